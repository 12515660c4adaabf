import { expect, test } from '@jest/globals'
import { type Sabotage, simulate } from './build.js'

test('no history repeats an effect, is green without one, or fails to end', async () => {
  expect(await simulate(1, 1000, 1)).toMatchObject({ histories: 1000, failures: [] })
}, 300_000)

test('a teardown that came before an uncertain compensation blinds the probe too', async () => {
  const { histories, failures } = await simulate(3985, 3985, 1)
  expect([histories, failures]).toEqual([1, []])
})

const standing = 'recovery/standing.ts'
const planner = 'recovery/planner.ts'
const timeline = 'recovery/timeline.ts'

const sabotages: Record<string, Sabotage> = {
  'a miss proves nothing': {
    file: 'checkpoint/gaps.ts',
    rule: 'length: attempt - first',
    broken: 'length: 0',
  },
  'only a seal accounts for an attempt': {
    file: 'checkpoint/gaps.ts',
    rule: '(last.end ? 1 : 0)',
    broken: '1',
  },
  'gaps are carried forward': { file: 'checkpoint/gaps.ts', rule: '(last?.gaps ?? [])', broken: '[]' },
  'the intent is saved first': {
    file: 'engine/gate.ts',
    rule: 'await live.remote?.checkpoint()',
    broken: ';',
  },
  'an unsaved intent stops the effect where nothing is lost': {
    file: 'checkpoint/checkpointer.ts',
    rule: 'if (lossless) {',
    broken: 'if (false) {',
  },
  'an uncertain mutation may have happened': {
    file: standing,
    rule: "if (end?.outcome === 'not_applied') return",
    broken: "if (end && end.outcome !== 'applied') return",
  },
  'an answer speaks only for its attempts': {
    file: timeline,
    rule: 'attempt: answer.through, seq',
    broken: 'attempt: now - 1, seq',
  },
  'a probe waits out its lag': { file: 'engine/probe.ts', rule: '? probe.withinSeconds :', broken: '? 0 :' },
  'a probe that saw nothing settles nothing': {
    file: standing,
    rule: "probe.finding === 'not_applied' &&",
    broken: "probe.finding !== 'holds' &&",
  },
  'a teardown blinds a probe': { file: standing, rule: 'teardowns.length === 0', broken: 'true' },
  'a teardown is due again': {
    file: planner,
    rule: 'task.always && ancestorExecutedSince',
    broken: 'false && ancestorExecutedSince',
  },
  'only what was absent throughout a gap holds its dependents back': {
    file: standing,
    rule: 'replay(situation, ancestor, () => heldBack).absentIn',
    broken: 'gapsOf(situation)',
  },
  'compensation voids reuse': {
    file: standing,
    rule: "moment.effect.end?.outcome === 'not_applied'",
    broken: 'true',
  },
  'a gap may have compensated': { file: standing, rule: 'situation.compensates &&', broken: 'false &&' },
  'each application gets its own compensation': { file: timeline, rule: 'mayHaveRun ?', broken: 'false ?' },
  'a compensated task gets a new key': {
    file: 'engine/effect-site.ts',
    rule: /const epoch = .*/,
    broken: 'const epoch = 0',
  },
  'a key outlives the ledger': {
    file: 'checkpoint/attempt.ts',
    rule: 'keySeed: name.root',
    broken: 'keySeed: ledger.run.created.runId',
  },
  'a guard has done its job': { file: planner, rule: 'if (!mutation ||', broken: 'if (true ||' },
}

test.each(Object.entries(sabotages))(
  'the simulation notices when this rule is broken: %s',
  async (_, sabotage) => {
    expect((await simulate(1, 3000, 1, sabotage)).failures).toHaveLength(1)
  },
  300_000,
)
