import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { projectWith } from './project.js'

const env = { NPM_TOKEN: 'named-secret', WANTED: 'referred-secret' }
const reason = ['--reason', 'tried named-secret and referred-secret']
const publish = { id: 'publish', once: 'false', env: { A: { env: 'WANTED' } }, secrets: ['json.key'] }

test("an approval's reason and a reconciled result are redacted like the rest of a run", async () => {
  const project = projectWith(
    { tasks: [publish] },
    {
      'result.json': '{"json":{"key":"output-secret"}}',
      'deep.json': `${'['.repeat(9000)}${']'.repeat(9000)}`,
    },
  )
  await project.json('run w.yaml', { env })
  const [{ approvalId }] = (await project.json('approvals list latest')).data
  expect((await project.json(['approvals', 'approve', approvalId, ...reason], { env })).exitCode).toBe(0)
  await project.json('resume latest', { env })
  const [{ request }] = (await project.json('effects list latest')).data.effects
  const reconcile = ['effects', 'reconcile', request.id, '--status', 'applied', '--approved', ...reason]

  const deep = await project.json([...reconcile, '--result-file', 'deep.json'], { env })
  expect([deep.exitCode, deep.error.message]).toEqual([2, 'deep.json is nested more than 100 levels deep'])
  const { data } = await project.json([...reconcile, '--result-file', 'result.json'], { env })
  expect(data.result).toEqual({ json: { key: '[REDACTED]' } })
  expect(readFileSync(join(project.cwd, '.agentctl/runtime.db'), 'latin1').match(/\w+-secret/g)).toBeNull()
})

test('plan does not print a variable that is named like a credential', async () => {
  const project = projectWith({ tasks: [{ id: 'a', run: 'login ${{ vars.password }}' }] })
  const { data } = await project.json('plan w.yaml --var password=given-secret')
  expect(data.tasks.a.vars).toEqual({ password: '[REDACTED]' })
})
