import { execFileSync } from 'node:child_process'
import { expect, test } from '@jest/globals'
import { agctl } from '../support/agctl.js'
import { agentctl, folderWith, workflowText } from '../support/bundle.js'
import { startHttpServer } from '../support/http-server.js'
import { mapValues } from '../../src/kernel/json.js'

/** The config has one service for each variable, whose `health_path` is that variable. */
function show(names: string[], dotEnv: string | Uint8Array, env = {}) {
  const entry = (name: string) => [name, { base_url: 'http://localhost', health_path: `\${${name}}` }]
  const config = { version: '1', services: Object.fromEntries(names.map(entry)) }
  const cwd = folderWith({ 'agctl.yaml': JSON.stringify(config), '.env': dotEnv })
  return agctl(['config', 'show'], { cwd, env })
}

async function expectValues(dotEnv: string, values: Record<string, string>, env = {}) {
  const { result, error } = await show(Object.keys(values), dotEnv, env)
  expect(error).toBeNull()
  expect(result.services).toMatchObject(mapValues(values, (value) => ({ health_path: value })))
}

test('values are read as dotenv and Docker Compose write them', async () => {
  const lines = [
    ['A=kite#42', 'kite#42'],
    ['B=kite #42', 'kite'],
    ['C= # nothing', ''],
    ['D=#fff', '#fff'],
    [String.raw`E="{\"a\":\t\"#1\\2\"}" # json`, '{"a":\t"#1\\2"}'],
    [String.raw`F='Let\'s go'`, "Let's go"],
    ['G: colon', 'colon'],
    ['H=`a "b" \'c\'`', `a "b" 'c'`],
    [String.raw`I="C:\temp\new"`, String.raw`C:\temp\new`],
    ['J=${B}/$B/${UNSET:-d}/${C:-e}/$REAL', 'kite/kite/d/e/real'],
    ['K=pa$word$UNSET', 'pa$word$UNSET'],
    ["L='$B'", '$B'],
    ['M=${M:-own}', 'own'],
  ]
  const values = Object.fromEntries(lines.map(([line, value]) => [line[0], value]))
  await expectValues(lines.map(([line]) => line).join('\r\n'), values, { REAL: 'real' })
})

test.each(['export -p', 'for name in A B C; do echo "export $name=${!name@Q}"; done'])(
  'values are read as bash writes them with: %s',
  async (script) => {
    const values = { A: `it's "so" #1`, B: 'a\\b $A `c`', C: '' }
    const env = { PATH: process.env.PATH, ...values }
    await expectValues(execFileSync('bash', ['--norc', '-c', script], { env, encoding: 'utf8' }), values)
  },
)

const troubled = Buffer.from(
  'set -a\nBARE\nOPEN="never closed\nGOOD=yes\nNOW=$(date)\nLATIN=caf\xe9\nBUILT=x${NOW}\n[section]\n',
  'latin1',
)

test('a line that nothing reads never refuses the config', async () => {
  const { result } = await show(['GOOD', 'OPEN'], troubled, { OPEN: 'real' })
  expect(result.services).toMatchObject({ GOOD: { health_path: 'yes' }, OPEN: { health_path: 'real' } })
})

test.each([
  ['OPEN', '.env:3: cannot read the value of OPEN'],
  ['NOW', '.env:5: cannot read the value of NOW'],
  ['LATIN', '.env:6: cannot read the value of LATIN'],
  ['BUILT', '.env:5: cannot read the value of NOW'],
])('reading %s names the line at fault', async (name, message) => {
  expect((await show([name], troubled)).error.message).toContain(message)
})

test('a task reads the same file', async () => {
  const server = await startHttpServer(() => ({ body: {} }))
  const call = { method: 'GET', service: 'api', path: '/', headers: { 'x-code': '${CODE}' } }
  const cwd = folderWith({
    'agctl.yaml': JSON.stringify({
      version: '3',
      services: { api: { base_url: server.url } },
      templates: { call },
    }),
    '.env': 'UNUSED="open\nCODE=kite#42\n',
    'workflow.yaml': workflowText({
      policy: { ephemeralHosts: ['localhost'] },
      tasks: [{ id: 'call', uses: 'http.call', with: { template: 'call' } }],
    }),
  })
  await agentctl(['run', 'workflow.yaml'], { cwd }).finally(server.close)
  expect(server.requests.map(({ headers }) => headers['x-code'])).toEqual(['kite#42'])
})
