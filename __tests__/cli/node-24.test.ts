import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { agentctl, folderWith, repositoryRoot, runProgram, workflowText } from '../support/bundle.js'
import { startHttpServer } from '../support/http-server.js'

const node = join(repositoryRoot, '.tools', 'bin', 'node')

test('on Node 24, a run that waits for nothing but SQLite is stored and can be read', async () => {
  expect(execFileSync(node, ['--version'], { encoding: 'utf8' })).toMatch(/^v24\./)
  const tasks = [{ id: 'a', uses: 'builtin.assign', with: { n: 42 } }]
  const options = { node, cwd: folderWith({ 'w.yaml': workflowText({ tasks }) }) }
  const { data } = await agentctl(['run', 'w.yaml'], options)
  expect(data.state).toBe('succeeded')
  expect((await runProgram('agentctl', ['inspect', 'latest'], options)).stdout).toContain(data.runId)
})

test('on Node 24, requests, jq and a SQLite file work', async () => {
  const server = await startHttpServer(() => ({ body: { status: 'PENDING' } }))
  const match = '.body.status | test("^PEND")'
  const tasks = ['POST', 'GET', 'GET'].map((method, i) => ({
    id: `t${i}`,
    uses: 'http.request',
    with: { url: server.url, method, match },
  }))
  const cwd = folderWith({
    'w.yaml': workflowText({ policy: { ephemeralHosts: ['localhost'] }, tasks }),
    'agctl.yaml':
      'version: "3"\ndatabase: { connections: { app: { type: sqlite, url: app.db, default: true } } }',
  })
  execFileSync('sqlite3', ['app.db', 'create table t (n); insert into t values (42)'], { cwd })
  try {
    expect((await agentctl(['run', 'w.yaml'], { node, cwd })).data.state).toBe('succeeded')
    const request = await runProgram('agctl', ['http', 'request', '--url', server.url, '--match', match], {
      node,
      cwd,
    })
    expect([request.exitCode, server.requests.length]).toEqual([0, 4])
  } finally {
    await server.close()
  }
  const query = await runProgram('agctl', ['db', 'query', '--sql', 'select n from t'], { node, cwd })
  expect(JSON.parse(query.stdout).result.rows).toEqual([{ n: 42 }])
})
