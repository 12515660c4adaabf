import type { Call } from '../kernel/call.js'
import type { RegisteredKind, RunContext, Step, TaskContext } from '../kernel/capability.js'
import type { AgentDefinition } from '../kernel/definitions.js'
import { digestOf } from '../kernel/digest.js'
import { type Effect, mutates, type Nature, outlastsRunner, safeToRepeat } from '../kernel/effect.js'
import { type FailureText, TaskError } from '../kernel/failure.js'
import { type Json, type JsonObject, parseJson, stringifyJson, valueAt, withValueAt } from '../kernel/json.js'
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { needsApproval, standInFor } from '../kernel/policy.js'
import { REDACTED } from '../kernel/secrets.js'
import type { Lookup, Template } from '../kernel/template.js'
import { isRefEntry, type Reads } from '../kernel/workspace.js'
import type { Subject } from '../recovery/situation.js'
import { checkInput } from '../workflow/input.js'
import { pathsOf, render, renderArguments } from '../workflow/render.js'
import { asData, holdsData } from '../workflow/secret-references.js'
import { templateText } from '../workflow/template-text.js'
import type { TaskExpect } from './expect.js'

/** What every call of one task shares. */
export interface TaskFrame {
  task: PlanTask
  run: RunContext
  lookup: Lookup
  services: Pick<
    TaskContext,
    'diff' | 'memory' | 'windowStartMs' | 'windowPredatesAttempt' | 'isOnNewRunner' | 'log'
  >
  /** The texts of `run.failures` that its input may hold. */
  failures?: ReadonlyMap<string, FailureText>
  /** Nothing will be sent, so secrets need not be there. */
  dry?: boolean
}

export interface Prepared {
  kind: RegisteredKind
  step: Step
  context: TaskContext
  /** The resolved `with`, with its secret references masked. */
  input: JsonObject
  expect?: TaskExpect
}

export function kindOf({ kinds }: RunContext, call: Call): RegisteredKind {
  const kind = kinds.get(call.kind)
  if (!kind) throw new TaskError('error', `this agentctl has no kind called ${call.kind}`)
  return kind
}

const capabilityOf = perObject((kind: RegisteredKind) => kind.load())

export function renderInput({ lookup, run }: TaskFrame, call: Call): JsonObject {
  return renderArguments(call.input, lookup, kindOf(run, call).splices) as JsonObject
}

export function withoutExpectations({ run }: TaskFrame, call: Call, input: JsonObject): JsonObject {
  const { expectations = [] } = kindOf(run, call)
  return Object.fromEntries(Object.entries(input).filter(([key]) => !expectations.includes(key)))
}

/** Asks the capability what the call would do. Nothing is changed or sent. */
export async function prepareCall(frame: TaskFrame, call: Call, rendered: JsonObject): Promise<Prepared> {
  const { run, task, services } = frame
  const kind = kindOf(run, call)
  let live: Json = rendered
  for (const entry of call.references) live = withValueAt(live, entry.at, await secretOf(frame, call, entry))
  const isOwnCall = task.work.type === 'call' && task.work.call === call
  const expect =
    task.expect && isOwnCall
      ? await (await import('./expect.js')).TaskExpect.of(task, frame.lookup, run.secrets, kind.output)
      : undefined
  const context: TaskContext = {
    taskId: task.stamp?.pattern ?? task.id,
    call,
    expect,
    isStep: task.step === true,
    timeoutSeconds: task.timeoutSeconds,
    idempotency: task.idempotency,
    secretPaths: task.secrets,
    render: (map) => renderInput(frame, { ...call, input: { map } }),
    variable: (name) => render({ text: [['env', name]] }, frame.lookup) as string,
    prepare: async (nested, input) =>
      (await prepareCall(frame, nested, { ...renderInput(frame, nested), ...input })).step,
    describe: async (nested) =>
      (await capabilityOf(kindOf(run, nested))).describe?.(renderInput(frame, nested), {
        ...context,
        call: nested,
        expect: undefined,
      }),
    // Last, because V8 is many times slower to add keys to a spread copy.
    ...run,
    ...services,
  }
  const unjudged = await (
    await capabilityOf(kind)
  ).prepare(checkInput(kind, live as JsonObject, call.input, task), context)
  const step = expect?.around(unjudged) ?? unjudged

  // An empty secret is masked too, so that a digest does not depend on it.
  const masked = (input: Json) =>
    call.references.reduce((all, { at, reference }) => {
      if (valueAt(all, at) === undefined) return all
      // Stored digests have headers, params and variables without their references' names.
      return withValueAt(all, at, kind.secretValues?.includes(at[0] ?? '') ? standInFor(reference) : REDACTED)
    }, input)
  const input = masked(live) as JsonObject
  if (!step.effect) return { kind, step, context, input, expect }
  // A pack's `scope` may say what a re-run does, but it cannot waive an approval that the workflow's policy asks for.
  const staysGated =
    task.origin.file !== run.plan.file && needsApproval(run.plan.policy.approval, step.effect)
  const effect = overridden(step.effect, task)
  if (task.reads && mutates(effect))
    effect.reads = await declaredReads(render(task.reads, frame.lookup), effect.reads)
  if (step.probe && !task.reconcile && outlastsRunner(effect) && !safeToRepeat(effect)) effect.probed = true
  if (staysGated) effect.approval = 'always'
  effect.input = step.effect.input ? masked(step.effect.input) : input
  return { kind, step: { ...step, effect }, context, input, expect }
}

async function secretOf({ run, dry }: TaskFrame, call: Call, { at, reference }: Call['references'][number]) {
  const read = () => run.resolveSecret(reference, { granted: call.trusted })
  // A URL says where the call goes, which is worth knowing beforehand if that starts no process.
  if (dry) return at[0] === 'url' && !('process' in reference) ? read().catch(() => REDACTED) : REDACTED
  try {
    return await read()
  } catch (error) {
    if (!(error instanceof TaskError) || !holdsData(kindOf(run, call), at[0] ?? '')) throw error
    const { kind, message, details } = error
    const hint = [details.hint, `If this is data and no secret reference, ${asData}.`].join(' ').trim()
    throw new TaskError(kind, message, { ...details, hint, findings: [{ message, at }] })
  }
}

/** `reads` speaks of files, so a command that pushes still reads its refs. */
async function declaredReads(globs: Json, found: Reads | undefined): Promise<Reads> {
  const { readsOfGlobs } = await import('../workflow/file-globs.js')
  const declared = readsOfGlobs(
    [globs].flat().map((glob) => (typeof glob === 'string' ? glob : JSON.stringify(glob))),
  )
  return {
    ...declared,
    names: (entry) => declared.names(entry) || (isRefEntry(entry) && found?.names(entry) === true),
    scriptsPush: () => found?.scriptsPush?.() === true,
  }
}

/** A copy of the effect, with the `scope` and `idempotency` that the task declares. */
function overridden(effect: Effect, { scope, idempotency }: PlanTask): Effect {
  if (!mutates(effect)) return { ...effect, scope: scope ?? effect.scope }
  // `run:` is repeatable only because it stays on the runner.
  const leavesRunner =
    scope === 'external' && effect.scope === 'runner' && effect.effectClass === 'process_execution'
  const assumed = (scope === undefined && effect.unlessScoped) || effect
  return {
    ...effect,
    scope: scope ?? assumed.scope,
    idempotency: idempotency ?? (leavesRunner ? 'at_most_once' : assumed.idempotency),
  }
}

function natureOf(task: PlanTask, { kind, step }: Prepared): Nature {
  if (step.agent) return 'agent'
  const { effect } = step
  if (!effect) return kind.traits?.effectClass === 'workspace_mutate' ? 'files' : 'pure'
  if (effect.effectClass === 'pure' || effect.effectClass === 'internal_state') return 'pure'
  if (!mutates(effect)) return effect.scope === 'runner' ? 'runner' : 'observation'
  if (effect.scope !== 'runner') return effect.scope
  return task.produces || effect.effectClass === 'workspace_mutate' ? 'files' : 'runner'
}

export function subjectOf(frame: TaskFrame, call: Call, prepared: Prepared): Subject {
  const { task, run, lookup } = frame
  const { kind, step, input, expect } = prepared
  const nature = natureOf(task, prepared)
  const agent = step.agent && run.plan.definitions.agents[call.name ?? '']
  const resolved = run.secrets.redact({
    kind: kind.kind,
    input: step.effect?.input ?? (agent ? withFingerprints(input, frame) : input),
    ...(nature === 'files' && task.produces && { produces: render(task.produces, lookup) }),
  })
  const expectations = Object.entries(input).filter(([key]) => kind.expectations?.includes(key))
  // Every argument of an observation, such as a filter of `kafka.assert`, is part of what it checks.
  const checked =
    nature === 'observation' ? Object.entries(input).filter(([key]) => key !== 'within') : [...expectations]
  if (task.expect) checked.push(['expect', expectedOf(task.expect, frame)])
  const mayBeReused = checked.length > 0 && nature !== 'pure' && nature !== 'runner'
  return {
    nature,
    inputDigest: digestOf(agent ? [resolved, settingsOf(agent, frame)] : resolved),
    expectationsDigest: mayBeReused ? digestOf(run.secrets.redact(Object.fromEntries(checked))) : undefined,
    effect: step.effect,
    mayMutate: step.agent?.mayMutate && task.scope !== 'runner',
    expectsMore: expectations.some(([key]) => key !== 'status') || expect?.expectsMore === true,
  }
}

/** An agent is not paid again for failures that differ only in their noise. */
function withFingerprints(input: Json, { failures }: TaskFrame): Json {
  const texts = [...(failures?.values() ?? [])].filter(({ text }) => text !== '')
  if (texts.length === 0) return input
  // One text may be the start of another.
  texts.sort((left, right) => right.text.length - left.text.length)
  return parseJson(
    texts.reduce(
      (json, { text, fingerprint }) => json.replaceAll(stringifyJson(text).slice(1, -1), fingerprint),
      stringifyJson(input),
    ),
  )
}

/** What is written and what it reads are masked apart, since `password: {type: string}` would make "string" a secret. */
function expectedOf(expect: Template, { run: { secrets }, lookup }: TaskFrame): string {
  const read = pathsOf(expect).map((path) => ({ [path.at(-1) ?? '']: lookup(path) ?? null }))
  return digestOf([secrets.redactWritten(templateText(expect)), secrets.redact(read)])
}

/** An agent's tools are digested by what they do, not by where in the file they stand. */
function settingsOf(agent: AgentDefinition, frame: TaskFrame): object {
  const { actions, providers, tools } = frame.run.plan.definitions
  const { kind, endpoint } = providers[agent.provider] ?? {}
  const toolSettings = agent.tools.map(({ name, call }) =>
    call ? [name, actions[name], frame.run.secrets.redact(renderInput(frame, call))] : [name, tools[name]],
  )
  return { ...agent, provider: [kind, endpoint], tools: toolSettings }
}
