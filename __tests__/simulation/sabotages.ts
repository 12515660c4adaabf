// Each rule of the engine, broken on purpose. The simulation must notice every one.

interface Sabotage {
  /** A module below `src`, and one of its exports: `recovery/timeline#timelineOf`. */
  of: string
  /** Takes the real export, and gives what the rest of the engine gets in its place. */
  wrap: (real) => unknown
}

/** The function always gives `result`. */
const always = (of: string, result?: unknown): Sabotage => ({ of, wrap: () => () => result })

/** `alter` gets what the function gave, and then its arguments. */
const result = (of: string, alter: (given, ...args) => unknown): Sabotage => ({
  of,
  wrap:
    (real) =>
    (...args) => {
      const given = real(...args)
      return given instanceof Promise ? given.then((value) => alter(value, ...args)) : alter(given, ...args)
    },
})

/** `alter` gets the function's arguments, and gives the fields that replace those of the one at `index`. */
const argument = (of: string, index: number, alter: (...args) => object): Sabotage => ({
  of,
  wrap:
    (real) =>
    (...args) =>
      real(...args.with(index, { ...args[index], ...alter(...args) })),
})

/** `replace` gets the instance, and a function that calls the real method. */
const method = (of: string, name: string, replace: (instance, callReal) => unknown): Sabotage => ({
  of,
  wrap: (Real) =>
    class extends Real {
      [name](...args) {
        return replace(this, () => super[name](...args))
      }
    },
})

const withoutGaps = (isDropped: (gap: number, attempts) => boolean) =>
  result('checkpoint/gaps#findGaps', (gaps, { attempts }) => gaps.filter((gap) => !isDropped(gap, attempts)))

/** `alter` gives what stands for each moment of a task's timeline: nothing, to forget it. */
const moments = (type: string, alter: (moment, situation, task) => unknown) =>
  result('recovery/timeline#timelineOf', (timeline, situation, task) =>
    timeline
      .flatMap((moment) => (moment.type === type ? alter(moment, situation, task) || [] : moment))
      .sort((left, right) => left.attempt - right.attempt || left.order - right.order),
  )

/** The engine is given a plan whose tasks have these fields. */
const tasksWith = (fields: (task) => object) =>
  result('workflow/load#loadWorkflow', ({ plan }) => ({
    plan: { ...plan, tasks: plan.tasks.map((task) => ({ ...task, ...fields(task) })) },
  }))

const situationWith = (fields: (situation, task) => object) =>
  argument('recovery/standing#standingOf', 0, fields)
const beforeEffect = (replace: (callReal) => unknown) =>
  method('checkpoint/checkpointer#Checkpointer', 'beforeEffect', async (_, callReal) => replace(callReal))

const withoutConcern = (reason: string) =>
  result('recovery/files#filesConcerns', (concerns) => concerns.filter((each) => each.reason !== reason))

// The hint is a seed that has shown it. The search starts there, and goes on if that history has changed.
const rules: [rule: string, hint: number, sabotage: Sabotage][] = [
  ['a miss proves nothing', 11, withoutGaps((gap, attempts) => gap > (attempts.at(-1)?.attempt ?? 0))],
  [
    'only a seal accounts for an attempt',
    672,
    withoutGaps((gap, attempts) => gap === attempts.at(-1)?.attempt),
  ],
  ['gaps are carried forward', 216, withoutGaps((gap, attempts) => attempts.at(-1)?.gaps.includes(gap))],
  ['the intent is saved first', 96, beforeEffect(() => undefined)],
  [
    'an unsaved intent stops the effect where nothing is lost',
    4,
    beforeEffect((save) => save().catch(() => undefined)),
  ],
  [
    'an uncertain mutation may have happened',
    16,
    moments('mutation', (moment) => moment.effect.end?.outcome !== 'uncertain' && moment),
  ],
  [
    'an answer speaks only for its attempts',
    6,
    moments('answer', (moment, { attempt }) => ({ ...moment, attempt: attempt - 1 })),
  ],
  [
    'a probe waits out its lag',
    1,
    tasksWith(({ reconcile }) => ({ reconcile: reconcile && { ...reconcile, withinSeconds: 0 } })),
  ],
  [
    'a probe that saw nothing settles nothing',
    126,
    moments('probe', (moment) =>
      moment.probe.finding === 'nothing'
        ? { ...moment, probe: { ...moment.probe, finding: 'not_applied' } }
        : moment,
    ),
  ],
  [
    'a teardown blinds a probe',
    576,
    situationWith(({ graph, mayOutlastRunner }, task) => ({
      mayOutlastRunner: (id) => (id === task.id || !graph.find(id)?.always) && mayOutlastRunner(id),
    })),
  ],
  ['a teardown is due again', 15, always('recovery/relatives#ancestorExecutedSince', false)],
  [
    'only what was absent throughout a gap holds its dependents back',
    13,
    moments('gap', (moment, { mayOutlastRunner }, { needs }) => ({
      ...moment,
      taskEnded: moment.taskEnded || needs.some(mayOutlastRunner),
    })),
  ],
  ['compensation voids reuse', 1, moments('compensation', () => undefined)],
  ['a gap may have compensated', 1, situationWith(() => ({ compensates: false }))],
  [
    'each application gets its own compensation',
    1,
    moments('answer', (moment) => moment.answer.actor !== '' && moment),
  ],
  [
    'a compensated task gets a new key',
    70,
    method('engine/effect-site#EffectSite', 'idempotencyKey', ({ task }) => task.id),
  ],
  [
    'a key outlives the ledger',
    202,
    argument('engine/attempt#beginAttempt', 1, (_, { ledger }) => ({ keySeed: ledger.run.created.runId })),
  ],
  ['a guard has done its job', 38, always('recovery/relatives#surestGuardedMutation')],
  [
    'a live attempt holds its state',
    55,
    argument('checkpoint/attempt#runAttempt', 1, (_, { store }) => ({
      store: { ...store, hold: undefined },
    })),
  ],
  ['what led to a mutation is not skipped', 218, always('recovery/pins#isNeverSkipped', false)],
  ['what steered a mutation keeps its value', 27, always('recovery/pins#pinnedResultOf')],
  ['a steering value that was not kept is asked about', 40, always('recovery/pins#lostPinOf')],
  ['a condition that is false now is asked about', 221, always('recovery/conditions#conditionConcern')],
  [
    'a condition does not skip what a gap may hold',
    225,
    result('recovery/conditions#planCondition', (ruling) =>
      ruling.action === 'settle' ? { action: 'skip' } : ruling,
    ),
  ],
  ['a gate is looked at again', 190, always('recovery/relatives#mutationRemainsBelow', false)],
  ['a gate that fails now is asked about', 93, always('recovery/observations#gateConcern')],
  ['a precondition raises no question', 77, tasksWith(() => ({ precondition: undefined }))],
  ['files are part of the input', 63, withoutConcern('files')],
  ['refs that were not kept are asked about', 6, withoutConcern('refs')],
  ['refs come back', 51, always('recovery/surveys#keptRefsOf', [])],
  ['a generated secret counts', 23, always('recovery/generated-secrets#secretsReaching', [])],
  ['a secret in a credential header is exempt', 235, always('secrets/names#namesCredential', false)],
  [
    'an undo waits for those of its dependents',
    126,
    result('recovery/compensation#undoPlanner', (planUndo) => (task) => {
      const ruling = planUndo(task)
      return ruling.action === 'wait' ? { ...ruling, action: 'undo' } : ruling
    }),
  ],
  ['a new child may be an edited one', 125, always('recovery/former-ids#formerOf')],
  ['a child is known by its item', 310, always('workflow/tasks/children#itemIdsOf', new Map())],
  ['what a redone mutation made is pushed again', 149, always('recovery/files#readsNewerWork', false)],
  ['a resumed teardown is due again', 5398, always('recovery/relatives#isTeardownDue', false)],
  [
    'a blocked task holds back other mutations',
    66,
    result('engine/task-end#blockTask', (_, live) => void (live.doubts.isBlocked = false)),
  ],
  [
    'a retry heeds the runs before it',
    70,
    argument('engine/attempt#beginAttempt', 1, () => ({ relatives: undefined })),
  ],
]

export const sabotages = Object.fromEntries(
  rules.map(([rule, hint, sabotage]) => [rule, { ...sabotage, hint }]),
)
