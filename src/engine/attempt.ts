import { setMaxListeners } from 'node:events'
import { Budget } from '../kernel/budget.js'
import { TaskError } from '../kernel/failure.js'
import { jsonEqual, type JsonObject } from '../kernel/json.js'
import { TaskGraph } from '../recovery/graph.js'
import { DIGEST_VERSION } from '../secrets/masker.js'
import { isPlanOf } from '../workflow/digests.js'
import { compensateInPlace } from './compensation-task.js'
import { drawGenerators } from './draws.js'
import { plainVariablesOf, type Roots, rootsOf } from './environment-values.js'
import { attemptsOfFiles, failuresAmong } from './file-attempt.js'
import { carryLists, startingPlanOf } from './growth.js'
import { inputsWithoutSecrets, learnSecrets, planWithoutSecrets } from './known-secrets.js'
import type { AttemptSetup, LiveAttempt } from './live-attempt.js'
import { adoptionOf } from './outline.js'
import { lookAhead, recoveryStateOf } from './recovery-state.js'
import { openContext, openDryContext } from './run-context.js'
import { schedule } from './scheduler.js'
import type { Session } from './session.js'
import { recheckObservations } from './task.js'
import { heedSecondSignal, tearDown } from './teardown.js'
import { productGivenBy, Values } from './values.js'
import { endAttempt } from './verdict.js'
import { limitWallTime } from './wall-time.js'
import { surveyAtStart } from './workspace-record.js'

/** Records the start of an attempt. The caller may add answers and warnings before it calls `executeAttempt`. */
export function beginAttempt(session: Session, setup: AttemptSetup): LiveAttempt {
  const live = openAttempt(session, setup, (inputs, roots) => recordStart(session, setup, inputs, roots))
  carryLists(live)
  return live
}

/** Takes up the attempt that the ledger ends in, whose process is gone, with the values that it recorded. */
export function rejoinAttempt(session: Session, setup: AttemptSetup): LiveAttempt {
  const live = openAttempt(session, setup, () => undefined)
  const { run } = live.situation
  for (const [id, { current }] of run.tasks) if (current) live.values.set(id, productGivenBy(run, current))
  return live
}

function recordStart(session: Session, setup: AttemptSetup, inputs: JsonObject, roots: Roots): void {
  const { ledger, plan, place, github, facts, remote } = setup
  if (!isPlanOf(plan, ledger.run.workflow)) {
    const stored = remote ? plan : planWithoutSecrets(plan, ledger.secrets)
    ledger.record(
      {
        kind: 'plan.adopted',
        facts: adoptionOf(plan, session.host),
        values: remote ? undefined : { plan: stored },
      },
      { withheld: stored !== plan },
    )
  }
  const stored = remote ? inputs : inputsWithoutSecrets(inputs, plan, ledger.secrets)
  ledger.record(
    {
      kind: 'attempt.started',
      facts: { ...facts, digestVersion: DIGEST_VERSION },
      values:
        remote && !setup.keepsInputs
          ? undefined
          : { inputs: stored, place, github, ...plainVariablesOf(roots, ledger.secrets) },
    },
    { withheld: !jsonEqual(stored, inputs) },
  )
}

function openAttempt(
  session: Session,
  setup: AttemptSetup,
  start: (inputs: JsonObject, roots: Roots) => void,
): LiveAttempt {
  const { ledger, place, github, remote } = setup
  const plan = startingPlanOf(setup)
  const inputs = { ...plan.inputs, ...setup.inputs }
  const preview = ledger.run.created.mode === 'check'
  const context = (preview ? openDryContext : openContext)(session, setup.plan, place)
  const { run } = ledger
  const graph = new TaskGraph(plan)
  const values =
    setup.sourceValues ?? new Values(graph, run, rootsOf(context, { inputs, github }, run), ledger.secrets)
  learnSecrets({ ...context, plan: values.graph.plan }, inputs)
  if (session.onEvent) ledger.listen(session.onEvent)
  // If this process dies, the teardowns go by the journal, and read there what other tasks gave.
  if (remote && plan.tasks.some(({ teardown }) => teardown))
    ledger.listen(({ kind }) => kind === 'task.ended' && ledger.journal?.flush())
  start(inputs, values.roots)

  const live: LiveAttempt = {
    ...setup,
    plan,
    session,
    graph,
    context,
    values,
    budget: new Budget(plan.runtime.limits, run.usage),
    controller: new AbortController(),
    preview,
    questions: new Map(),
    secretGivers: new Set(),
    // Of many files, one's failure stops no other.
    ...failuresAmong(run, plan.files ? [] : plan.tasks),
    ...recoveryStateOf(setup, graph, () => live),
  }
  setMaxListeners(0, live.controller.signal)
  return live
}

/** Runs the attempt to its verdict. Only a fault of the ledger's own storage is thrown, or `TeardownsLeft`. */
export async function executeAttempt(live: LiveAttempt): Promise<void> {
  const { session, controller, remote } = live
  const cancel = () => controller.abort(new TaskError('cancelled', 'the run was cancelled'))
  session.signal?.addEventListener('abort', cancel)
  if (session.signal?.aborted || live.ledger.run.cancellationRequested) cancel()
  const wallTimer = limitWallTime(live)
  const ignoreSignals = heedSecondSignal(live)
  try {
    await lookAhead(live)
    drawGenerators(live)
    await surveyAtStart(live)
    if (live.compensateOnly) live.values.restoreAll(live.situation.run)
    else await schedule(live)
    for (const file of attemptsOfFiles(live)) {
      const provisional = file.plan.tasks.filter(({ id }) => live.provisional.has(id))
      if (!file.controller.signal.aborted) await recheckObservations(file, provisional)
    }
    clearTimeout(wallTimer)
    const wasAborted = controller.signal.aborted
    await tearDown(live)
    for (const file of attemptsOfFiles(live).toReversed()) {
      // On one machine, one file's compensation is a run of its own. In CI it has to travel in the same checkpoints.
      const isInPlace = remote ?? (file.whole && !live.preview)
      const automatic = isInPlace && file.hasFailed && file.plan.compensation.onFailure === 'automatic'
      if (live.compensateOnly || automatic) await compensateInPlace(file)
    }
    // A cancel may have come since, and ended the wait for an approval that held a teardown back.
    if (controller.signal.aborted && !wasAborted) await tearDown(live)
    await endAttempt(live)
  } finally {
    clearTimeout(wallTimer)
    ignoreSignals()
    session.signal?.removeEventListener('abort', cancel)
    await live.context.close()
  }
}
