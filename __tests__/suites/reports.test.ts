import { expect, test } from '@jest/globals'
import { useWorld } from '../action/world.js'
import { agentctl, folderWith, runProgram, workflowText } from '../support/bundle.js'

const world = useWorld()
const policy = { ephemeralHosts: ['127.0.0.1'], approval: 'never' }
const file = (tasks: object[], spec: object = {}) => workflowText({ policy, tasks, ...spec })
const ids = Array.from({ length: 12 }, (_, index) => `make-${index}`)
const makers = () => ids.map((id) => world.post(id))
const failing = (that: string) => ({ id: 'judge', needs: ids, uses: 'builtin.assert', with: { that } })
const onEveryResult = `\${{ ${ids.map((id) => `tasks.${id}.output.status_code == 1`).join(' or ')} }}`

/** The files of all annotations, in the check run and in the log. */
const annotatedBy = ({ annotations }) => [
  ...world.github.checks.runs.flatMap((run) => run.annotations).map(({ path }) => path),
  ...annotations.map(({ properties }) => properties.file),
]

test('offers come after the failure, in a few lines, and are not annotated', async () => {
  const files = { 'tests/a.test.yaml': file([...makers(), failing(onEveryResult)]) }
  const result = await world.github.workflowRun({ files, inputs: { workflow: 'tests' } }).attempt()
  const { log, summary, pending } = result
  expect(pending).toHaveLength(ids.length + 1)
  const afterFailure = log.slice(log.lastIndexOf('actual'), log.indexOf('tests failed'))
  expect(afterFailure).toMatch(/Optional[^]*\/agentctl rerun [^]*\/agentctl start-over [^]*and 9 more/)
  expect(afterFailure.split('\n').length).toBeLessThan(16)
  expect(summary).toMatch(/^[^>]*### Failures[^]*Optional/)
  for (const line of pending) expect(summary).toContain(line)
  expect(annotatedBy(result)).toEqual(['tests/a.test.yaml'])
})

test('the first annotation is the failure, and a question is on the file of its task', async () => {
  const cleanUp = world.post('clean', { needs: ['judge'], teardown: true })
  const files = { 'tests/a.test.yaml': file([...makers(), failing(onEveryResult), cleanUp]) }
  const result = await world.github.workflowRun({ files, inputs: { workflow: 'tests' } }).attempt()
  const [first, second] = world.github.checks.runs[0].annotations
  expect([first.title, second.title]).toEqual([
    expect.stringContaining('assertion failed'),
    expect.stringContaining('Blocked'),
  ])
  expect(new Set(annotatedBy(result))).toEqual(new Set(['tests/a.test.yaml']))
})

test.each(['tests', 'tests/*.test.yaml'])(
  'a fault of all of %s is annotated on no file',
  async (workflow) => {
    const files = { 'tests/a.test.yaml': file([world.get('a')]), 'tests/b.test.yaml': file([world.get('b')]) }
    const result = await world.github.workflowRun({ files, inputs: { workflow, only: 'nothing' } }).attempt()
    expect([result.status, annotatedBy(result)]).toEqual(['error', [undefined]])
  },
)

test('resume prints a file once, with only the tasks that ended since', async () => {
  // Their secrets are not stored, so they execute again in a file that had ended.
  const logins = ['a', 'b'].map((id) => ({ id, run: `echo secret-of-${id}`, secrets: ['stdout'] }))
  const outputs = { a: '${{ tasks.a.output.stdout }}', b: '${{ tasks.b.output.stdout }}' }
  const env = { A: '${{ setup.a }}', B: '${{ setup.b }}' }
  const gated = (id: string, need: string) => ({ id, once: 'true', env, needs: [need], approval: 'always' })
  const cwd = folderWith({
    'tests/setup.yaml': file(logins, { outputs }),
    'tests/a.test.yaml': file([{ id: 'built', run: 'true' }, gated('ship', 'built'), gated('tell', 'ship')]),
  })
  await agentctl(['run', 'tests'], { cwd })
  const [{ approvalId }] = (await agentctl(['approvals', 'list', 'latest'], { cwd })).data
  await agentctl(['approvals', 'approve', approvalId, '--reason', 'reviewed'], { cwd })
  const { stderr } = await runProgram('agentctl', ['resume', 'latest'], { cwd })
  expect(stderr.match(/tests\/\S+/g)).toEqual(['tests/setup.yaml', 'tests/a.test.yaml'])
  expect(stderr).toMatch(/✓ ship[^]*\? tell/)
  expect(stderr).not.toContain('built')
})
