import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { app, green, project } from '../services/project.js'
import { startHttpServer } from '../support/http-server.js'
import { startPostgres } from '../support/postgres.js'

const script = (run: string) => ({ run, shell: 'bash' })
const look = (input: object, more = {}) => ({ uses: 'logs.assert', with: { within: 0, ...input }, ...more })
const inFile = (input: object, more = {}) => look({ file: 'app.log', ...input }, more)
const red = (text: string) => ({ exitCode: 4, text: expect.stringContaining(text) })
const run = (steps: object[], files = {}) => project({ 'w.yaml': { steps }, ...files }).run()

describe('a file whose lines have no times', () => {
  test('has a window that opens with the step before', async () => {
    const steps = [
      script('echo first >> app.log'),
      inFile({ message: 'first' }),
      inFile({ message: 'stale', not: true }),
      script('printf "second 1\\nsecond 2\\n" >> app.log'),
      inFile({ message: 'first', not: true }),
      inFile({ message: 'second' }, { expect: { 'matching_entry.message': 'second 2' } }),
      { uses: 'logs.query', with: { file: 'app.log' }, expect: { matched: 2 } },
      inFile({ message: 'stale', fromBeginning: true }),
    ]
    expect(await run(steps, { 'app.log': 'stale\n' })).toEqual(green)
  })

  test('does not take an old line, even one that lacks its ending', async () => {
    const steps = [
      script('printf paid >> app.log'),
      script('printf "\\nother\\n" >> app.log'),
      inFile({ message: 'paid' }),
    ]
    expect(await run(steps)).toEqual(red('no entry of app.log matches (1 entry read)'))
  })

  test.each([
    ['renamed', 'mv app.log app.log.1', 'an entry of app.log matches'],
    ['given any name', 'mv app.log kept', 'an entry of app.log matches'],
    ['copied and cut', 'cp app.log app.log.1; : > app.log', 'an entry of app.log matches'],
    ['compressed', 'gzip -c app.log > app.log.1.gz; : > app.log', 'not all of the window could be read'],
    ['cut', ': > app.log', 'was cut or replaced'],
  ])('hides no hit when it is %s', async (_, rotation, text) => {
    const steps = [
      script(`echo boom >> app.log; ${rotation}; echo "more than there was before" >> app.log`),
      inFile({ message: 'stale', not: true }, { name: 'no old line' }),
      inFile({ message: 'boom', not: true }),
    ]
    const result = await run(steps, { 'app.log': 'stale\n' })
    expect(result).toEqual(red(text))
    expect(result.text).not.toMatch(/found:? +"stale/)
  })

  test('passes neither way on the same bytes written again', async () => {
    const steps = [script('echo done > app.log'), inFile({ message: 'done' })]
    expect(await run(steps, { 'app.log': 'done\n' })).toEqual(red('nothing shows whether'))
  })
})

describe("a started service's output", () => {
  const ofApp = (input: object) => look({ service: 'app', ...input })
  const runBeside = async (steps: object[]) =>
    project({ 'w.yaml': { services: { app: await app() }, steps } }).run()

  test('is read from the run’s start, and then from the latest mutation', async () => {
    const steps = [
      ofApp({ message: 'starting up', within: 30 }),
      { http: 'POST /fail', with: { status: 500 } },
      ofApp({ level: 'error', message: 'no price', within: 30 }),
      { http: 'POST /items' },
      ofApp({ message: 'saw /items', within: 30 }),
      ofApp({ message: 'no price', not: true }),
    ]
    expect(await runBeside(steps)).toEqual(green)
  })

  test('proves no absence once a part of the window has been dropped', async () => {
    const steps = [{ http: 'POST /flood', with: { status: 500 } }, ofApp({ message: 'line 0 ', not: true })]
    expect(await runBeside(steps)).toEqual(red('printed more than'))
  })

  test('gives no count once a part of the window has been dropped', async () => {
    const count = { uses: 'logs.query', with: { service: 'app', message: 'line 0 ' }, expect: { matched: 0 } }
    const steps = [{ http: 'POST /flood', with: { status: 500 } }, count]
    expect(await runBeside(steps)).toEqual(red('printed more than'))
  })

  test.each([
    ['lacks its ending', '/unended', 'an entry of app matches'],
    ['is too long to be kept whole', '/long', 'a line of more than 128 KiB'],
  ])('hides no error in a line that %s', async (_, path, text) => {
    const steps = [{ http: `POST ${path}` }, ofApp({ level: 'error', not: true, within: 0.2 })]
    expect(await runBeside(steps)).toEqual(red(text))
  })
})

test('a retry that reuses the step before still sees the line that failed it', async () => {
  const steps = [script('echo boom >> app.log'), inFile({ message: 'boom', not: true })]
  const { run: attempt } = project({ 'w.yaml': { steps } })
  const [, retry] = /Try: agentctl (retry .*)/.exec((await attempt()).text)
  expect(await attempt(retry)).toMatchObject({ exitCode: 4, text: expect.stringMatching(/app\.log matches/) })
})

test('a link beside a log is not followed', async () => {
  const steps = [script('ln -s private app.log.1'), inFile({ message: 'hidden' })]
  expect(await run(steps, { 'app.log': '', private: 'hidden\n' })).toEqual(red('app.log.1 cannot be read'))
})

const openings = [{}, { fromBeginning: true }]
test.each(openings)(
  'a re-run does not pass "not" on a log that lacks the first attempt: %j',
  async (opening) => {
    const server = await startHttpServer(() => ({ body: {} }))
    try {
      const policy = { approval: 'never', networkAllowlist: ['127.0.0.1'], network: { allowPrivate: true } }
      const steps = [
        script('echo started >> app.log'),
        { id: 'pay', http: `POST ${server.url}/pay`, scope: 'external' },
        { ...script('[ -e broken ] && echo boom >> app.log || true'), id: 'work' },
        inFile({ message: 'boom', not: true, ...opening }, { needs: ['pay'] }),
      ]
      const { cwd, run: attempt } = project({ 'w.yaml': { policy, steps }, broken: '', 'state/.keep': '' })
      const ci = (name: string) =>
        attempt(`ci w.yaml --state-url state --state-key job --db ${name}.db`, { CI_COMMIT_SHA: 'c0ffee' })
      expect(await ci('first')).toEqual(red('an entry of app.log matches'))
      expect(await ci('kept')).toEqual(red('an entry of app.log matches'))
      for (const name of ['broken', 'app.log']) rmSync(join(cwd, name))
      expect(await ci('second')).toEqual(red('it opened in an earlier attempt'))
      expect(server.requests).toHaveLength(1)
    } finally {
      await server.close()
    }
  },
)

test("PostgreSQL's own log is followed through a rename and a copy that is cut", async () => {
  const postgres = await startPostgres({ settings: { logging_collector: 'on', log_filename: 'pg.log' } })
  try {
    const file = join(postgres.dataFolder, 'log', 'pg.log')
    const config = {
      version: '3',
      database: { connections: { main: { ...postgres.entry, default: true, writable: true } } },
      logs: { sources: { pg: { path: file } } },
    }
    const warn = (text: string) => ({
      uses: 'db.execute',
      with: { connection: 'main', sql: `do $$ begin raise warning '${text}'; end $$` },
    })
    const ofPg = (message: string, more = {}) =>
      look({ source: 'pg', level: 'warn', message, within: 30, ...more })
    const steps = [
      look({ source: 'pg', message: 'ready to accept connections', fromBeginning: true, within: 30 }),
      { ...warn('first'), id: 'first' },
      ofPg('first'),
      script(`mv ${file} ${file}.1`),
      warn('in the renamed file'),
      ofPg('renamed'),
      { uses: 'db.query', with: { sql: 'select pg_rotate_logfile()' } },
      script(`until [ -e ${file} ]; do sleep 0.05; done`),
      warn('in the new file'),
      ofPg('new file'),
      script(`cp ${file} ${file}.2; : > ${file}`),
      warn('after the cut'),
      ofPg('after the cut'),
      ofPg('new file', { not: true, within: 0 }),
      {
        uses: 'logs.query',
        needs: ['first'],
        with: { source: 'pg', level: 'warning' },
        expect: { matched: 4 },
      },
    ]
    const policy = { ephemeralHosts: ['localhost'] }
    expect(await project({ 'w.yaml': { policy, steps }, 'agctl.yaml': config }).run()).toEqual(green)
  } finally {
    await postgres.stop()
  }
})
