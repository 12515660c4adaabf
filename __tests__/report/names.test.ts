import { expect, test } from '@jest/globals'
import { chainEvent } from '../../src/kernel/chain.js'
import { foldEvents } from '../../src/kernel/fold.js'
import { renderJunit } from '../../src/report/junit.js'
import { annotationsOfReport, buildReport } from '../../src/report/model.js'
import { buildManifest } from '../../src/report/provenance.js'
import { renderTerminal } from '../../src/report/terminal.js'
import { startWorld } from '../cli/project.js'
import { ciJob } from '../re-runs/job.js'
import { folderWith, runProgram, workflowText } from '../support/bundle.js'
import { check, reportIn } from './runs.js'

const formats = ['text', 'markdown', 'junit', 'html']
const childId = /--\d{4}-[\da-f]{12}/

test('people see a child by its label, and the manifest keeps its id', async () => {
  const tasks = [{ id: 'test', foreach: { items: ['core', 'cli'] }, run: 'test ${{ vars.item }} = core' }]
  const cwd = folderWith({ 'w.yaml': workflowText({ tasks }) })
  const { stderr } = await runProgram('agentctl', ['run', 'w.yaml'], { cwd })
  expect(stderr).toMatch(/✓ test\[core][^]*✗ test\[cli]/)
  for (const format of formats) {
    const report = await reportIn(cwd, format)
    expect(report).toContain('test[cli]')
    expect(report).not.toMatch(childId)
  }
  const { stdout } = await runProgram('agentctl', ['provenance', 'latest'], { cwd })
  expect(JSON.parse(stdout).tasks[0].task_id).toMatch(childId)
})

test('a question names the child, and the report says what waits for the answer', async () => {
  const tasks = [
    { id: 'publish', foreach: { items: ['core'] }, once: 'true', approval: 'always' },
    check('listed', true, ['publish']),
  ]
  const { cwd } = await ciJob(tasks).attempt()
  const text = await reportIn(cwd, 'text')
  expect(text).toMatch(/\/agentctl approve publish\[core] \S+/)
  expect(text).toContain('not started: the run waits for an answer about publish[core]')
  expect(text).toMatch(/waits +publish, listed/)
  expect(await reportIn(cwd, 'markdown')).toContain('`/agentctl approve publish[core] ')
})

test('what held earlier is counted apart from what held now', async () => {
  const world = await startWorld()
  const expecting = (task) => ({ ...task, with: { ...task.with, status: 200 } })
  const tasks = [world.post('deploy'), world.get('smoke', { needs: ['deploy'] })].map(expecting)
  const job = ciJob(tasks, { policy: world.policy })
  world.statuses.set('/smoke', 500)
  await job.attempt()
  world.statuses.clear()
  const { cwd } = await job.attempt()
  for (const format of formats) {
    const report = await reportIn(cwd, format)
    if (format !== 'junit') expect(report).toContain('1 assertion held, 1 assertion held earlier')
    if (format !== 'text') expect(report).toContain('held earlier, reused from attempt 1')
  }
})

test('a gate that held for a change and fails now is neither held nor a tolerated failure', () => {
  const tasks = [{ id: 'gate', kind: 'http.request', needs: [], assertion: true }]
  const end = {
    state: 'failed',
    disposition: 'executed',
    failureKind: 'assertion',
    tolerated: true,
    heldIn: 1,
  }
  const ledger = []
  for (const [kind, facts, task = null] of [
    ['run.created', { runId: 'run-1', mode: 'execute' }],
    ['plan.adopted', { name: 'release', file: 'w.yaml', limits: {}, tasks }],
    ['attempt.started', { attempt: 2, newRunner: true, gaps: [] }],
    ['task.ended', end, 'gate'],
    ['attempt.ended', { verdict: 'succeeded' }],
  ] as const) {
    const time = new Date(0).toISOString()
    ledger.push(chainEvent(ledger.at(-1), { kind, task, time, facts: JSON.stringify(facts), values: null }))
  }
  const report = buildReport(foldEvents(ledger))
  expect(report.headline).toBe('release succeeded: 1 gate held earlier but fails now')
  for (const text of [
    renderTerminal(report, { colour: false }),
    renderJunit(report),
    annotationsOfReport(report)[0].title,
  ]) {
    expect(text).toContain('held in attempt 1, but fails now')
    expect(text).not.toContain('tolerated')
  }
  expect(buildManifest(ledger).assertions).toEqual([{ task_id: 'gate', result: 'failed', held_in: 1 }])
})
