import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { filesOf } from '../action/files.js'
import { library } from '../library/library.js'
import { useReleaseWorld } from '../re-runs/steps.js'
import { agctl } from '../support/agctl.js'
import { folderWith, runProgram } from '../support/bundle.js'
import { Dice } from '../support/dice.js'
import type { WorkflowRunOptions } from '../support/github/workflow-run.js'
import { attemptAndRead, everywhere, holding, textOfFolder, unmaskedSinks } from './sinks.js'
import { randomText, searchFor } from './values.js'

const world = useReleaseWorld()
const dice = new Dice(1)
const REPORTS = ['log', 'summary', 'check run', 'comment', 'JUnit', 'HTML']
const failingScript = (script: string, more = {}) => ({
  id: 'script',
  run: ['sh', '-c', `${script}; exit 1`],
  ...more,
})

function attempt(tasks: object[], { env, inputs, ...options }: WorkflowRunOptions = {}, spec = {}) {
  return attemptAndRead(world.run(tasks, { ...everywhere, visibility: 'public', ...options }, spec), {
    env,
    inputs,
  })
}

describe('a failed assertion on a login', () => {
  const accessToken = randomText(dice, 32)
  const body = { accessToken, role: 'visitor' }
  function login() {
    world.routes['/login'] = () => ({ body })
    return world.send('login', { contains: { role: 'admin' } })
  }

  test.each(['public', 'private'] as const)(
    'shows all but the token on a %s repository',
    async (visibility) => {
      const { status, sinks } = await attempt([login()], { visibility })
      expect([status, holding(sinks, accessToken)]).toEqual(['failed', []])
      expect(holding(sinks, 'visitor')).toEqual(expect.arrayContaining(REPORTS))
    },
  )

  test('shows all but the token in the annotations of a pull request from a fork', async () => {
    world.github.makeTokenReadOnly()
    const { sinks } = await attempt([login()])
    expect([holding(sinks, accessToken), sinks.annotation]).toEqual([[], expect.stringContaining('visitor')])
  })

  test('shows all but the token in a terminal, in inspect and in the history', async () => {
    const cwd = folderWith(filesOf([login()]))
    const commands = [
      ['run', 'workflow.yaml'],
      ['inspect', 'latest', '--output', 'json'],
      ['report', 'latest'],
    ]
    const texts = []
    for (const command of commands) {
      const { stdout, stderr } = await runProgram('agentctl', command, { cwd })
      texts.push(stdout + stderr)
    }
    for (const text of [...texts, textOfFolder(join(cwd, '.agentctl'))]) {
      expect(text).toContain('visitor')
      expect(text).not.toContain(accessToken)
    }
  })

  test('shows all but the token in what the library returns', async () => {
    const workflow = await library.compileWorkflow('workflow.yaml', {
      workingDirectory: folderWith(filesOf([login()])),
    })
    const result = await library.runWorkflow(workflow)
    expect(result).toMatchObject({ status: 'failed', report: expect.stringContaining('visitor') })
    expect(JSON.stringify(result)).not.toContain(accessToken)
  })

  test('shows all but the token in agctl, which prints a successful result as it came', async () => {
    const request = ['http', 'request', '--method', 'POST', '--url', login().with.url]
    const options = { cwd: folderWith(), env: { GITHUB_ACTIONS: 'true' } }
    const failed = await agctl([...request, '--contains', '{"role":"admin"}'], options)
    expect([failed.exitCode, failed.stdout]).toEqual([1, expect.stringContaining('visitor')])
    expect(failed.stdout + failed.stderr).not.toContain(accessToken)
    expect((await agctl(request, options)).result.body).toEqual(body)
  })
})

describe('a webhook that refuses', () => {
  function webhook() {
    const key = randomText(dice, 68)
    const path = `/api/webhooks/123456789012345678/${key}`
    world.routes[path] = world.routes[`${path}/`] = () => ({
      status: 400,
      body: { message: 'Empty message' },
    })
    const arrived = () => world.service.requests.filter(({ url }) => url.startsWith(path)).length
    return { key, arrived, env: { DISCORD_WEBHOOK: world.service.url + path } }
  }

  test('is not published when it is the base_url of a service', async () => {
    const { key, arrived, env } = webhook()
    const config = { version: '3', services: { chat: { base_url: '${DISCORD_WEBHOOK}' } } }
    const task = { id: 'tell', uses: 'http.request', with: { method: 'POST', service: 'chat', path: '/' } }
    const { sinks } = await attempt([], {
      env,
      files: { ...filesOf([task]), 'agctl.yaml': JSON.stringify(config) },
    })
    expect(arrived()).toBe(1)
    expect(unmaskedSinks('public').filter((sink) => sinks[sink].includes(key))).toEqual([])
    expect(holding(sinks, 'Empty message')).toEqual(expect.arrayContaining(REPORTS))
  })

  test('is in no sink when a reference stands for the url', async () => {
    const { key, arrived, env } = webhook()
    const { sinks } = await attempt([world.send('tell', { url: { env: 'DISCORD_WEBHOOK' } })], { env })
    expect([arrived(), holding(sinks, key)]).toEqual([1, []])
    expect(holding(sinks, 'Empty message')).toEqual(expect.arrayContaining(REPORTS))
  })
})

test.each(['pat', 'dsn', 'setting'])('an input named %s is not published', async (name) => {
  const value = randomText(dice, 20)
  world.routes['/use'] = ({ body }) => ({ status: 400, body: { refused: JSON.parse(body).given } })
  const use = world.send('use', { body: { given: `\${{ inputs.${name} }}` } })
  const { sinks } = await attempt(
    [use],
    { inputs: { inputs: `${name}: ${value}` } },
    { inputs: { [name]: '' } },
  )
  expect(world.bodies('use')).toEqual([JSON.stringify({ given: value })])
  expect(unmaskedSinks('public').filter((sink) => sinks[sink].includes(value))).toEqual([])
  expect(holding(sinks, 'refused')).toEqual(expect.arrayContaining(REPORTS))
})

test('an input is not published where the end of an output starts inside it', async () => {
  const value = randomText(dice, 3000)
  const task = failingScript('echo "$V"; echo "got $((6 * 7))"', { env: { V: '${{ inputs.setting }}' } })
  const { sinks } = await attempt(
    [task],
    { inputs: { inputs: `setting: ${value}` } },
    { inputs: { setting: '' } },
  )
  const find = searchFor({ setting: { value, cores: [value] } })
  expect(unmaskedSinks('public').filter((sink) => find(sinks[sink]).length > 0)).toEqual([])
  expect([find(sinks.log), holding(sinks, 'got 42')]).toEqual([['setting'], expect.arrayContaining(REPORTS)])
})

test('what a script names with add-mask is masked, and passed on to the runner', async () => {
  const value = randomText(dice, 20)
  world.routes['/value'] = () => ({ body: value })
  const script = `V=$(curl -sS ${world.url('value')}); echo "::add-mask::$V"; echo "got $V $((6 * 7))"`
  const { sinks, masks } = await attempt([failingScript(script)])
  expect([holding(sinks, value), masks]).toEqual([[], expect.arrayContaining([value])])
  expect(holding(sinks, 'got [REDACTED] 42')).toEqual(expect.arrayContaining(REPORTS))
})

test('a secret that grep has coloured is masked', async () => {
  const [start, end] = [randomText(dice, 10), randomText(dice, 10)]
  const task = failingScript('echo "got $V $((6 * 7))" | grep --color=always -e -x-', {
    env: { V: { env: 'GIVEN' } },
  })
  const { sinks } = await attempt([task], { env: { GIVEN: `${start}-x-${end}` } })
  expect([holding(sinks, start), holding(sinks, end)]).toEqual([[], []])
  expect(holding(sinks, 'got [REDACTED] 42')).toEqual(expect.arrayContaining(REPORTS))
})

test('a password of five characters is masked as a whole word, and not inside another', async () => {
  const task = failingScript('echo "got $V in ${V}ing"', { env: { V: { env: 'DB_PASSWORD' } } })
  const { sinks } = await attempt([task], { env: { DB_PASSWORD: 'zebra' } })
  expect(Object.keys(sinks).filter((sink) => /\bzebra\b/.test(sinks[sink]))).toEqual([])
  expect(holding(sinks, 'got [REDACTED] in zebraing')).toEqual(expect.arrayContaining(REPORTS))
})

describe('a guess at a password cannot be confirmed', () => {
  const use = () => world.send('use', { body: { given: '${{ vars.password }}' } })
  const digestsIn = (text: string) => [...new Set(text.match(/\b[\da-f]{64}\b/g))]

  /** Whoever guesses runs the same workflow, and looks for a digest that only the right guess gives. */
  async function expectNoWitness(publishedWith: (password: string) => Promise<string>) {
    const published = digestsIn(await publishedWith('correct-horse'))
    const [right, wrong] = [await publishedWith('correct-horse'), await publishedWith('another-horse')]
    expect(world.bodies('use').map((body) => JSON.parse(body).given)).toEqual([
      'correct-horse',
      'correct-horse',
      'another-horse',
    ])
    expect(published).not.toEqual([])
    expect(published.filter((digest) => right.includes(digest) && !wrong.includes(digest))).toEqual([])
  }

  test('by the manifest of a run with --var', () =>
    expectNoWitness(async (password) => {
      const cwd = folderWith(filesOf([use()], { vars: { password: '' } }))
      await runProgram('agentctl', ['run', 'workflow.yaml', '--var', `password=${password}`], { cwd })
      return (await runProgram('agentctl', ['provenance', 'latest'], { cwd })).stdout
    }))

  test.each(['password', 'setting'])('by what the Action publishes, for an input named %s', (name) =>
    expectNoWitness(async (password) => {
      world.github.artifacts.uploaded.length = world.github.cache.entries.length = 0
      const spec = { inputs: { [name]: '' }, vars: { password: `\${{ inputs.${name} }}` } }
      const { sinks } = await attempt([use()], { inputs: { inputs: `${name}: ${password}` } }, spec)
      return unmaskedSinks('public')
        .map((sink) => sinks[sink])
        .join('\n')
    }),
  )
})
