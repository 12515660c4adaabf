import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { once } from 'node:events'
import { connect } from 'node:net'
import { delimiter, join } from 'node:path'
import { expect, test } from '@jest/globals'
import { folderWith, repositoryRoot, runProgram } from '../support/bundle.js'
import { freePort } from '../services/project.js'

const env = {
  PATH: [join(repositoryRoot, '.tools/httpbin/bin'), process.env.PATH].join(delimiter),
  LIBRARY_PASSWORD: 'correct-horse-9',
  SESSION_ID: '5f1c0de47ab39e62',
}

/** Runs a copy of `real/`, whose set-up starts json-server and httpbin. */
async function runSuite(args: string[], prepare?: (folder: string) => void) {
  const cwd = folderWith()
  cpSync(join(repositoryRoot, '__tests__/suites/real'), cwd, { recursive: true })
  symlinkSync(join(repositoryRoot, 'node_modules'), join(cwd, 'node_modules'))
  prepare?.(cwd)
  const ports = { libraryPort: await freePort(), httpbinPort: await freePort() }
  const inputs = Object.entries(ports).flatMap(([name, port]) => ['--input', `${name}=${port}`])
  const { exitCode, stdout, stderr } = await runProgram('agentctl', ['run', 'tests', ...inputs, ...args], {
    cwd,
    env,
  })
  const printed = stdout + stderr
  for (const secret of [env.LIBRARY_PASSWORD, env.SESSION_ID, 'eyJhbGci'])
    expect(printed).not.toContain(secret)
  const database = JSON.parse(readFileSync(join(cwd, 'db.json'), 'utf8'))
  return { exitCode, printed, database, ports }
}

test.each([
  ['127.0.0.1', []],
  ['127.0.0.2', ['--input', 'host=127.0.0.2']],
])(
  'the suite passes against json-server and httpbin at %s, with one seed and one login',
  async (host, args) => {
    const { exitCode, printed, database, ports } = await runSuite(args)
    expect({ exitCode, printed }).toEqual({ exitCode: 0, printed: expect.not.stringContaining('skipped') })
    expect(Number(/(\d+) assertions held/.exec(printed)[1])).toBeGreaterThanOrEqual(90)
    expect(printed).toContain('11 of 11 operations called')
    expect(database).toMatchObject({
      users: [{ email: 'librarian@example.com' }, { email: 'reader@example.com' }],
      books: [{ title: 'Tides' }, { title: 'Glaciers' }, { title: 'Åsgård & back' }],
      notes: [
        {
          userId: 1,
          text: 'order more maps',
          address: expect.stringContaining(`//${host}:${ports.libraryPort}/`),
        },
      ],
    })
    for (const port of Object.values(ports))
      await expect(once(connect(port, host), 'connect')).rejects.toMatchObject({ code: 'ECONNREFUSED' })
  },
  60_000,
)

test("a stored book that breaks the contract is red, with the contract's line", async () => {
  const books = [{ id: 1, title: 'Moss', year: '1970', shelf: 'seeded' }]
  const { exitCode, printed } = await runSuite(['--tag', 'smoke'], (folder) =>
    writeFileSync(join(folder, 'db.json'), JSON.stringify({ users: [], notes: [], books })),
  )
  expect(exitCode).not.toBe(0)
  expect(printed).toMatch(/body\[\d\]\.year must be of type integer, not string \(openapi\.yaml:\d+\)/)
  expect(printed).toContain('✓ tests/sessions.test.yaml  1 succeeded')
}, 60_000)
