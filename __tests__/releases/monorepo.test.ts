import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, test } from '@jest/globals'
import { globSync } from 'tinyglobby'
import { repositoryRoot } from '../support/bundle.js'
import { around, type Case, casesOf, faultsAt } from './faults.js'
import { useNpm } from './npm.js'
import { onLoopback } from './recipes.js'
import { example, useStage } from './stage.js'

const stage = useStage()
const npm = useNpm(stage, 'in the listing')
const { world } = stage
const tags = ['@acme/core@1.1.0', '@acme/cli@2.0.0']

/** The receiver's announcements, by their idempotency key. */
let announced: Map<unknown, string>

beforeEach(() => {
  announced = new Map()
  world.routes['/releases'] = ({ headers, body }, response) => {
    const step = `announcement ${announced.size + 1}`
    if (announced.has(headers['idempotency-key'])) return {}
    if (!stage.moments.pass(`before ${step}`, response)) return
    announced.set(headers['idempotency-key'], JSON.parse(String(body)).text)
    return stage.moments.pass(`after ${step}`, response) ? {} : undefined
  }
})

/** The example as it is, but for the webhook's address. */
function project(): Record<string, string> {
  const names = globSync('**', { cwd: `${repositoryRoot}/examples/monorepo` })
  return {
    ...Object.fromEntries(names.map((name) => [name, example(`monorepo/${name}`)])),
    'workflow.yaml': onLoopback(example('monorepo/workflow.yaml'), world.service.url),
  }
}

/** A hook of git's that reports `WHEN STEP 1` for the first package's tag, and `WHEN STEP 2` for the second's. */
function hookFor(moment: string): string {
  const cases = tags.map((tag, index) => `*${tag}*) ${stage.reach(`${moment} ${index + 1}`)} ;;`)
  return `case "$(cat)" in ${cases.join(' ')} esac`
}

async function expectWholeRelease(fault: Case) {
  const { remote, attempts } = await stage.play(
    {
      files: project(),
      env: npm.env,
      hooks: { 'pre-receive': hookFor('before push'), 'post-receive': hookFor('after push') },
      prepare(workspace) {
        const script = `#!/bin/sh\n[ "$1" = prepared ] || exit 0\n${hookFor('in tag')}\n`
        writeFileSync(join(workspace, '.git/hooks/reference-transaction'), script, { mode: 0o755 })
      },
    },
    fault,
  )
  expect(attempts.flatMap(({ pending }) => pending)).toEqual([])
  expect(attempts.length).toBeLessThanOrEqual(2)
  expect(npm.uploads).toEqual(['@acme/core', '@acme/cli'])
  expect(remote.tags()).toEqual(
    Object.fromEntries(tags.map((tag) => [tag, { id: remote.sha, commit: remote.sha }])),
  )
  expect([...announced.values()]).toEqual(tags.map((tag) => `${tag} is out`))
  // Only an announcement that got no good answer is sent again.
  expect(world.service.count('POST', '/releases')).toBe(fault.moment.includes('announcement') ? 3 : 2)
  const pushes = stage.moments.reached.filter((moment) => moment.startsWith('after push'))
  expect(pushes).toEqual(['after push 1', 'after push 2'])
}

const onPublic = (faults: ReturnType<typeof faultsAt>) =>
  faults.map((fault): Case => ({ ...fault, visibility: 'public' }))
const stepsOf = (n: number) => [`in tag ${n}`, ...around(`upload ${n}`, `push ${n}`, `announcement ${n}`)]

describe('each package is published, tagged and announced once, in order, with no key and no question', () => {
  test.each(
    casesOf(
      onPublic([
        ...faultsAt(
          [
            'in the listing',
            'after upload 1',
            'in tag 1',
            'after announcement 1',
            'before upload 2',
            'before push 2',
            'before announcement 2',
          ],
          ['it fails'],
        ),
        ...faultsAt(['after upload 2'], ['the runner dies']),
      ]),
      onPublic(faultsAt(['in the listing', ...stepsOf(1), ...stepsOf(2)])),
    ),
  )('%s', async (_, fault) => {
    await expectWholeRelease(fault)
  })
})
