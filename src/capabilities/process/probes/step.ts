import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { OwnProbe, Sighting } from '../../../kernel/capability.js'
import { messageOf } from '../../../kernel/errors.js'
import { TaskError, withDetails } from '../../../kernel/failure.js'
import { type Launch, runChild } from '../child.js'
import type { SimpleCommand } from '../known/simple-command.js'
import { type Inventory, type Look, type Lookout, type Reply, Unsure } from './lookout.js'

const TOOL_TIMEOUT_SECONDS = 60

/** The probe of a known command. Its tools get the command's variables and folder, and print nothing to the log. */
export function probeOf(load: () => Promise<Look>, command: SimpleCommand, launch: Launch): OwnProbe {
  const { cwd, env } = launch
  return async (inDoubt, signal) => {
    const run: Lookout['run'] = ([program = '', ...args], more) =>
      replyOf({ program, args, cwd, ...more, env: { ...env, ...more?.env } }, signal)
    const askTool = (args: string[]) => run(command.withArgs(args))
    const scratch = await mkdtemp(join(tmpdir(), 'agentctl-probe-'))
    try {
      const look = await load()
      return sightingOf(await look({ cwd, env, scratch, inDoubt, run, askTool }))
    } catch (error) {
      signal.throwIfAborted()
      return {
        finding: 'nothing',
        message: messageOf(error),
        ...(error instanceof Unsure && { gist: error.message }),
      }
    } finally {
      await rm(scratch, { recursive: true, force: true })
    }
  }
}

/** The outcome is left open, so that the engine waits for a registry that is slow to show an upload. */
export async function assertArrived(probe: OwnProbe | undefined, signal: AbortSignal): Promise<void> {
  const uncertain = (error: unknown) => {
    throw withDetails(error, { outcome: 'uncertain' })
  }
  if ((await probe?.(false, signal).catch(uncertain))?.finding !== 'not_applied') return
  const message = 'it exited with code 0, but the registry does not have the version'
  throw new TaskError('error', message, { outcome: 'uncertain' })
}

async function replyOf(launch: Launch, signal: AbortSignal): Promise<Reply> {
  const chunks = { stdout: new Array<Buffer>(), stderr: new Array<Buffer>() }
  const exitCode = await runChild(launch, {
    signal,
    timeoutSeconds: TOOL_TIMEOUT_SECONDS,
    onOutput: (chunk, stream) => chunks[stream].push(chunk),
  })
  const textOf = (parts: Buffer[]) => Buffer.concat(parts).toString().trim()
  return { exitCode, stdout: textOf(chunks.stdout), stderr: textOf(chunks.stderr) }
}

function sightingOf({ items, stdout = '' }: Inventory): Sighting {
  if (items.length === 0) return { finding: 'nothing', message: 'the command names nothing to look for' }
  const flawed = items.find(({ flaw }) => flaw !== undefined)
  const lacking = items.flatMap(({ lacks = [] }) => lacks)
  const missing = items.filter(({ isThere }) => !isThere).map(({ name }) => name)
  if (flawed) {
    const absent = [...missing, ...lacking].join(', ')
    const message = `${flawed.name} is there, but ${flawed.flaw}${absent && `. Missing: ${absent}`}`
    return { finding: 'nothing', message, isFinal: true }
  }
  if (lacking.length > 0) return { ...partWithout(lacking), isFinal: true }
  if (missing.length === 0) return { finding: 'holds', output: { exitCode: 0, stdout, json: null } }
  if (missing.length === items.length) return { finding: 'not_applied' }
  return partWithout(missing)
}

/** Neither answer fits as things stand: one would send again what is there, and the other would leave the rest out. */
function partWithout(missing: string[]) {
  const advice = 'Upload the rest by hand, and then answer applied.'
  return {
    finding: 'nothing' as const,
    message: `only a part is there, without ${missing.join(', ')}. ${advice}`,
    gist: `only a part is there, and the log names what is missing. ${advice}`,
  }
}
