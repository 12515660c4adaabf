import { resolve } from 'node:path'
import type { JsonObject } from '../../kernel/json.js'
import type { Plan, SuiteRequest } from '../../kernel/plan.js'
import type { LoadOptions } from '../compilation.js'
import type { LoadedWorkflow } from '../load.js'
import { type Slip, unknownName } from '../slips.js'
import type { FoundFile } from './find.js'
import { joinPlans } from './join.js'
import type { LoadedSuite } from './loaded-suite.js'
import { compileMembers, faultOf } from './members.js'
import { assertEachPicks, nothingPicked, pickShard, pickTasks } from './pick.js'
import { prefixOf } from './prefix.js'
import { subjectOf } from './request.js'

/** Every shard compiles every file, so that all of them agree on who runs what, and on which inputs are known. */
export async function loadMany(
  files: FoundFile[],
  request: SuiteRequest,
  options: LoadOptions,
): Promise<LoadedSuite> {
  const { workingDirectory, workspace = '.' } = options
  const { all, tests } = await compileMembers(files, options)
  const fault = faultOf(all)
  const compiled = all.flatMap(({ loaded }) => loaded ?? [])
  const runnable = tests.flatMap(({ loaded }) => loaded?.plan ?? [])
  const [sample] = runnable
  if (!sample) throw fault ?? nothingPicked(request)
  // What is asked for may be in a file that does not compile.
  if (!fault)
    assertEachPicks(
      runnable.map((plan) => [plan, prefixOf(plan.file)]),
      request,
    )
  const picked = tests.flatMap((test) => {
    if (!test.loaded) return test
    const plan = pickTasks(test.loaded.plan, request, prefixOf(test.file))
    return plan.tasks.length > 0 ? { ...test, loaded: { ...test.loaded, plan } } : []
  })
  if (picked.length === 0) throw nothingPicked(request)

  const base = resolve(workingDirectory, workspace)
  const blank = blankPlan(subjectOf(request.paths, workingDirectory), sample)
  const plan = { ...joinPlans(pickShard(picked, request.shard), blank, base), request }
  const running = new Set(plan.files?.map(({ settings }) => settings.file))
  return {
    plan,
    base,
    fault,
    warnings: compiled.flatMap((each) => (running.has(each.plan.file) ? warningsOf(each) : [])),
    screen: (given) => ({
      // Each file takes them as its own defaults say, when it starts.
      inputs: given,
      slips: [...(fault ? [] : unknownNames(compiled, given, options.vars)), ...misfits(compiled, given)],
    }),
  }
}

/** Less those about a variable that is meant for another file. */
function warningsOf({ warnings, screen }: LoadedWorkflow) {
  const foreign = new Set(screen({}).slips.flatMap(({ isUnknown, message }) => (isUnknown ? message : [])))
  return warnings.filter(({ message }) => !foreign.has(message))
}

function unknownNames(compiled: LoadedWorkflow[], inputs: JsonObject, vars: JsonObject = {}): Slip[] {
  const unknown = (noun: 'input' | 'variable', given: JsonObject) => {
    const known = new Set(compiled.flatMap(({ names }) => [...names[noun]]))
    return Object.keys(given)
      .filter((name) => !known.has(name))
      .map((name) => unknownName(noun, name, known, 'no file declares or reads'))
  }
  return [...unknown('input', inputs), ...unknown('variable', vars)]
}

function misfits(compiled: LoadedWorkflow[], given: JsonObject): Slip[] {
  return compiled.flatMap(({ plan, screen }) =>
    screen(given).slips.flatMap((slip) =>
      slip.isUnknown ? [] : { ...slip, message: `${plan.file}: ${slip.message}` },
    ),
  )
}

/** No task runs under these settings, since each has its own file's. */
function blankPlan(subject: string, { policy, runtime, definitions }: Plan): Plan {
  const { longTermMemory } = definitions
  return {
    ...{ name: subject === '.' ? 'tests' : subject, file: subject, workflowDigest: '', planDigest: '' },
    ...{ sources: {}, inputs: {}, memory: {}, tasks: [], policy },
    runtime: { maxConcurrency: 1, defaultTimeoutSeconds: runtime.defaultTimeoutSeconds, limits: {} },
    compensation: { onFailure: 'manual', approval: 'policy' },
    definitions: {
      actions: {},
      providers: {},
      agents: {},
      tools: {},
      mcpServers: {},
      a2aPeers: {},
      longTermMemory,
    },
  }
}
