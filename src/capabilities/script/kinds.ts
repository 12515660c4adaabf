// `once:` and `run:` for a plan whose one task stands for a script that is kept out of it.
import type { Capability, OwnProbe, Registry, TaskContext } from '../../kernel/capability.js'
import { TaskError } from '../../kernel/failure.js'
import { type JsonObject, mapValues } from '../../kernel/json.js'
import type { Launch } from '../process/child.js'
import { once, run } from '../process/command.js'
import { footprintOf } from '../process/footprint.js'
import { assertArrived } from '../process/probes/step.js'
import { lendCommandFiles } from './command-files.js'
import { relay } from './relay.js'
import type { Script, Sightings } from './script.js'

/** `input` gives what is recorded in place of the script. */
export function kindsFor(
  script: Script,
  mayExport: boolean,
  kinds: Registry,
  input: () => JsonObject,
  seen: Sightings,
): Registry {
  const own: Partial<Record<string, Capability>> = {
    'process.once': scriptCapability(script, mayExport, input, seen),
    'process.run': probeCapability(script, seen),
  }
  return new Map(
    [...kinds].map(([name, kind]) => {
      const capability = own[name]
      return [name, capability ? { ...kind, load: () => Promise.resolve(capability) } : kind]
    }),
  )
}

function scriptCapability(
  script: Script,
  mayExport: boolean,
  input: () => JsonObject,
  seen: Sightings,
): Capability {
  const { words, env, inheritsStdin, print } = script
  return {
    async prepare(_, context) {
      const variables = mapValues({ ...env }, (value) => value ?? '')
      const step = await once.prepare({ command: words, env: variables }, context)
      const { workingDirectory } = context.place
      const { afterRepeat, mayFailSilently } = footprintOf({
        words,
        env,
        cwd: workingDirectory,
        workingDirectory,
      })
      return {
        ...step,
        probe: step.probe && unquoting(step.probe, seen),
        effect: step.effect && { ...step.effect, summary: 'the script', input: input(), mayExport },
        async execute(execution) {
          const files = lendCommandFiles(script)
          const commands = afterRepeat && execution.isRepeat ? [words, afterRepeat] : [words]
          try {
            for (const command of commands) {
              const launch = { ...launchOf(command, script, files.variables, context), inheritsStdin }
              seen.exitCode = (await relay(launch, { secrets: context.secrets, print }, execution)).exitCode
              if (seen.exitCode !== 0)
                throw new TaskError('error', `it exited with code ${seen.exitCode}`, { outcome: 'uncertain' })
            }
            if (mayFailSilently) await assertArrived(step.probe, execution.signal)
          } finally {
            seen.exports = files.read()
            if (Object.keys(seen.exports).length > 0) execution.noteExports()
          }
          return seen.exports
        },
      }
    },
  }
}

/** A known command's probe names files, tags and packages in the script's own words, so only the log gets them. */
function unquoting(probe: OwnProbe, seen: Sightings): OwnProbe {
  return async (inDoubt, signal) => {
    const sighting = await probe(inDoubt, signal)
    seen.probeOutput = sighting.finding === 'nothing' ? sighting.message : undefined
    if (sighting.finding === 'nothing') return { ...sighting, message: sighting.gist ?? 'the log says why' }
    return sighting.finding === 'holds' ? { ...sighting, output: {} } : sighting
  }
}

/** The engine looks twice: whether the probe succeeds, and then, with `output`, whether it says "not applied". */
function probeCapability(script: Script, seen: Sightings): Capability {
  return {
    async prepare(input, context) {
      const { probe } = script
      const step = await run.prepare(input, context)
      if (!probe) return step
      const sought = input.output === undefined ? undefined : probe.notApplied
      return {
        effect: step.effect,
        async execute(execution) {
          const launch = launchOf(probe.words, script, lendCommandFiles(script).variables, context)
          const { exitCode, transcripts } = await relay(
            launch,
            { secrets: context.secrets, sought },
            execution,
          )
          seen.probeOutput = transcripts.flatMap(({ tail }) => tail || []).join('\n')
          const isFound = exitCode !== 0 && transcripts.some(({ found }) => found)
          if (sought === undefined ? exitCode === 0 : isFound) return {}
          throw new TaskError('assertion', `it exited with code ${exitCode}`)
        },
      }
    },
  }
}

function launchOf(words: string[], { env }: Script, files: Record<string, string>, context: TaskContext) {
  const [program = '', ...args] = words
  const cwd = context.place.workingDirectory
  return { program, args, cwd, env: { ...env, ...files } } satisfies Launch
}
