import { cpSync, readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { StandIns } from '../../src/secrets/stand-ins.js'
import { agentctl } from '../support/bundle.js'
import { cloneOf, git, repositoryWith } from '../support/git-checkout.js'
import { killTree } from '../support/github/process-tree.js'
import type { StepResult } from '../support/github/step-result.js'
import { checkpointText, filesOf, useWorld } from './world.js'

const world = useWorld()
const VALUE = 'plum&Orchard/71<x>'
const NAME = 'quince-orchard-71'

/** All that the runner does not mask, by where it is. */
function published({ outputs }: StepResult): Record<string, string> {
  const { checks, comments, artifacts, cache } = world.github
  const files = Object.entries(artifacts.unpack()).map(([name, bytes]) => [name.split('/')[1], String(bytes)])
  return {
    check: JSON.stringify(checks.runs),
    comment: comments.all.map(({ body }) => body).join('\n'),
    junit: readFileSync(outputs['junit-path'], 'utf8'),
    checkpoints: Object.values(cache.unpack()).map(checkpointText).join('\n'),
    ...Object.fromEntries(files),
  }
}

function placesWith(text: string, result: StepResult): string[] {
  return Object.entries(published(result)).flatMap(([place, content]) =>
    content.includes(text) ? place : [],
  )
}

const reports = ['check', 'comment', 'junit', 'report.html']
const inPublic = { visibility: 'public', event: 'pull_request' } as const
const manifestOf = ({ outputs }: StepResult) => JSON.parse(readFileSync(outputs['provenance-path'], 'utf8'))
const fails = (message: string) => ({ id: 'gate', uses: 'builtin.assert', with: { that: false, message } })

test('a value from the environment or the inputs stands as its name, except in the log and the summary', async () => {
  const hook = `${world.service.url}/hooks/Zq81mediar`
  const echo = [
    VALUE,
    encodeURIComponent(VALUE),
    Buffer.from(VALUE).toString('base64'),
    'plum&amp;Orchard/71&lt;x&gt;',
    `\u001b[31m${VALUE.slice(0, 6)}\u001b[0m${VALUE.slice(6)}`,
    `${VALUE.slice(0, 14)}…`,
    'Cannot POST /hooks/Zq81mediar',
  ]
  const result = await world
    .run([fails(`${echo.join('\n')}\n\${{ inputs.db.dsn }}`)], {
      ...inPublic,
      env: { TENANT: VALUE, HOOK: hook },
      inputs: { comment: 'true', inputs: `db: { dsn: ${NAME} }` },
    })
    .attempt()
  // The excerpt of the workflow's own line is covered too.
  for (const part of ['rchard', 'Zq81mediar', Buffer.from(VALUE).toString('base64').slice(0, 12)])
    expect([part, placesWith(part, result)]).toEqual([part, []])
  for (const name of ['${TENANT}', 'Cannot POST ${HOOK}', '${inputs.db.dsn}'])
    expect([name, placesWith(name, result)]).toEqual([name, reports])
  for (const text of [result.log, result.summary]) expect(text).toContain(NAME)
})

test('versions, paths, commits, task ids and what the runner sets stay', async () => {
  const env = {
    RELEASE: 'v14.1.0-beta.12',
    BASE_SHA: '9fceb02d0ae598e95dc970b74767f19372d61af8',
    JAVA_HOME_21_X64: '/usr/lib/jvm/temurin-21-jdk-amd64',
    DEBIAN_FRONTEND: 'noninteractive',
    BRANCH: 'refs/heads/main',
    STAGE: 'deploy-to-staging',
    TARGET: 'x86_64-unknown-linux',
    SHORT: 'production',
  }
  const message = Object.values(env).join(' ')
  const result = await world
    .run([{ ...fails(message), id: env.STAGE }], { env, matrix: { target: env.TARGET } })
    .attempt()
  expect(world.github.checks.runs[0].annotations).toMatchObject([
    {
      path: 'workflow.yaml',
      title: expect.stringContaining(env.STAGE),
      message: expect.stringContaining(message),
    },
  ])
  expect(JSON.stringify(manifestOf(result))).not.toContain('withheld-')
})

test('the line that answers for a child whose label holds a value works as the check run prints it', async () => {
  const arrived = world.hang('publish')
  const run = world.run([world.post('publish', { foreach: { items: [NAME], as: 'item' } })], {
    ...inPublic,
    env: { TENANT: NAME },
  })
  const step = run.start()
  await arrived
  step.die()
  await step.finished
  const blocked = await run.attempt()
  expect([blocked.status, placesWith(NAME, blocked)]).toEqual(['blocked', []])
  expect(placesWith('publish[${TENANT}]', blocked)).toContain('provenance.json')

  const [, line] = /\/agentctl (applied \S+ [\w-]+)/.exec(published(blocked).check)!
  expect([(await run.attempt({ inputs: { decisions: line } })).status, world.posts('publish')]).toEqual([
    'succeeded',
    1,
  ])
})

test('no digest in the manifest depends on a value, and it verifies against the head that is printed', async () => {
  const tasks = [
    world.post('send', {
      with: { method: 'POST', url: `${world.service.url}/send`, body: '${{ inputs.dsn }}' },
    }),
  ]
  const result = await world.run(tasks, { inputs: { inputs: `dsn: ${NAME}` } }).attempt()
  const manifest = manifestOf(result)
  const facts = manifest.chain.map(({ facts }: { facts: string }) => facts).join()
  expect(new Set(facts.match(/[\da-f]{64}/g))).toEqual(
    new Set([manifest.workflow.digest, manifest.workflow.plan_digest]),
  )
  expect(manifest.effects).toMatchObject([{ input_digest: expect.stringMatching(/^withheld-\d+$/) }])
  expect(placesWith(manifest.head, result)).toEqual(expect.arrayContaining(['check', 'report.html']))
  expect(result.summary).toContain(manifest.head)
  const verify = ['provenance', 'verify', result.outputs['provenance-path'], '--head', manifest.head]
  expect((await agentctl(verify)).exitCode).toBe(0)
})

test('nor does that of a pure task, whose input no event holds', async () => {
  const task = { id: 'gate', uses: 'builtin.assert', with: { that: "${{ env.TENANT != 'other' }}" } }
  const result = await world.run([task], { env: { TENANT: NAME } }).attempt()
  expect(result.status).toBe('succeeded')
  expect(manifestOf(result).tasks).toMatchObject([{ input_digest: expect.stringMatching(/^withheld-\d+$/) }])
})

test.each([
  ['puts it back', NAME, 'succeeded', NAME],
  ['asks, if the value has changed', 'another-orchard-72', 'blocked', ''],
])(
  'a public checkpoint names no tag that holds a value, and a re-run %s',
  async (_, later, status, pushed) => {
    const script = `require('child_process').execSync('git -c user.name=a -c user.email=a@example.com tag -a -m ${NAME} ${NAME}')`
    const origin = repositoryWith({
      'tag.cjs': script,
      ...filesOf([
        { id: 'publish', once: [process.execPath, 'tag.cjs'] },
        world.get('ready', { needs: ['publish'] }),
        { id: 'push', needs: ['ready'], once: 'git push origin --tags' },
      ]),
    })
    world.failFirst('ready')
    const run = world.github.workflowRun({ visibility: 'public' })
    const attempt = (TAG: string) => {
      const job = run.nextAttempt().job()
      cpSync(cloneOf(origin), job.workspace, { recursive: true })
      return job.step({ env: { TAG } })
    }
    const first = await attempt(NAME)
    expect([first.status, placesWith(NAME, first)]).toEqual(['failed', []])
    const objects = [...published(first).checkpoints.matchAll(/object\\*":\\*"([\w+/=]+)/g)]
    expect(objects.map(([, text]) => String(Buffer.from(text, 'base64')))).toContainEqual(
      expect.stringMatching(/\ntag \$\{TAG:\w{4}\}\n[^]*\n\n\$\{TAG:\w{4}\}\n$/),
    )
    expect([(await attempt(later)).status, git(origin, 'tag')]).toEqual([status, pushed])
  },
)

test('the post step of a killed step knows the secrets of the plan, and the values of the inputs', async () => {
  const write = `for (const name of [process.env.WORD, '${NAME}', 'plain']) require('fs').writeFileSync(name + '.txt', name)`
  const task = {
    id: 'publish',
    once: [process.execPath, '-e', `${write}; fetch('${world.service.url}/publish')`],
    env: { WORD: { env: 'WORD' } },
  }
  const arrived = world.hang('publish')
  const options = { ...inPublic, env: { WORD: 'mulberry' }, inputs: { inputs: `dsn: ${NAME}` } }
  const step = world.run([task], options, { inputs: { dsn: '' } }).start()
  await arrived
  killTree(step.child)
  const { post } = await step.finished
  expect(placesWith('plain.txt', post!)).toEqual(['checkpoints', 'provenance.json'])
  expect([placesWith('mulberry', post!), placesWith(NAME, post!)]).toEqual([[], []])
})

test('the stand-in for an address leaves the slash that follows it', () => {
  const standIns = new StandIns({ env: { SHOP_URL: 'https://shop.internal.example' } })
  expect(standIns.inText('POST https://shop.internal.example/checkouts')).toBe('POST ${SHOP_URL}/checkouts')
})
