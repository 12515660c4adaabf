import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals'
import { filesOf } from '../action/files.js'
import { warningsOf } from '../action/world.js'
import { around, type Case, casesOf, evicting, faultsAt, onBothRepositories } from './faults.js'
import { useStage } from './stage.js'

const stage = useStage()
const assets: Record<string, string> = { linux: 'linux.tar.gz', mac: 'mac.tar.gz', list: 'SHA256SUMS' }
const published = new Map<string, Buffer>()
let uploads: string[]
let bucketUrl: string

/** As in object storage, an upload replaces what was there. */
const bucket = createServer(async (request, response) => {
  const name = request.url!.slice(1)
  const body = await buffer(request).catch(() => undefined)
  if (request.method !== 'PUT') return response.writeHead(published.has(name) ? 200 : 404).end()
  if (!body || !stage.moments.pass(`before ${name}`, response, 403)) return
  published.set(name, body)
  uploads.push(name)
  if (stage.moments.pass(`after ${name}`, response)) response.end()
})
beforeAll(async () => {
  await once(bucket.listen(0, '127.0.0.1'), 'listening')
  bucketUrl = `http://127.0.0.1:${(bucket.address() as AddressInfo).port}`
})
beforeEach(() => {
  published.clear()
  uploads = []
})
afterAll(() => bucket.close().closeAllConnections())

const orders = {
  before: ['build', 'sums', 'linux', 'mac', 'list'],
  between: ['build', 'linux', 'sums', 'mac', 'list'],
}

interface Variant {
  sums: keyof typeof orders
  /** What settles an upload that ended badly. */
  settledBy?: 'probe' | 'idempotency'
  produces?: boolean
}

function tasksOf({ sums, settledBy, produces }: Variant) {
  const upload = (name: string) => ({
    once: `curl -fsS -T dist/${name} ${bucketUrl}/${name}`,
    ...(settledBy === 'idempotency' && { idempotency: 'idempotent' }),
    ...(settledBy === 'probe' && {
      reconcile: { run: `curl -fsSI ${bucketUrl}/${name}`, notApplied: { output: 'error: 404' } },
    }),
  })
  const others = {
    build: { run: 'sh -e build.sh', ...(produces && { produces: ['dist/*.tar.gz'] }) },
    sums: { run: 'sh -e sums.sh' },
  }
  return orders[sums].map((id, index, ids) => ({
    id,
    needs: ids.slice(0, index).slice(-1),
    ...(others[id] ?? upload(assets[id])),
  }))
}

async function expectMatchingSums(variant: Variant, fault: Case) {
  const files = {
    ...filesOf(tasksOf(variant)),
    '.gitignore': 'dist\n',
    'build.sh': `mkdir -p dist && cd dist
      for system in linux mac; do head -c 64 /dev/urandom > app; tar czf $system.tar.gz app; rm app; done
      ${stage.reach('in the build')}`,
    'sums.sh': `cd dist && sha256sum *.tar.gz > SHA256SUMS\n${stage.reach('in the sums')}`,
  }
  const played = await stage.play({ files, isInEffect: (task) => published.has(assets[task]) }, fault)
  const lineOf = (name: string) =>
    `${createHash('sha256').update(published.get(name)!).digest('hex')}  ${name}\n`
  expect([...published.keys()].sort()).toEqual(Object.values(assets).sort())
  expect(String(published.get(assets.list))).toBe(lineOf(assets.linux) + lineOf(assets.mac))
  for (const { pending, summary } of played.attempts)
    if (pending.some((line) => line.startsWith('proceed ')))
      expect(summary).toMatch(/dist\/(?:\w+\.tar\.gz|SHA256SUMS)/)
  return played
}

const ordinary = [
  ...faultsAt(
    ['in the build', 'in the sums', ...around(...Object.values(assets))],
    ['it fails', 'the runner dies'],
  ),
  ...faultsAt(
    ['after linux.tar.gz', 'in the save after mac.tar.gz'],
    ['the step is killed', 'the job is cancelled'],
  ),
]
const all = onBothRepositories([...ordinary, ...evicting(faultsAt(['before SHA256SUMS'], ['it fails']))])
// No checkpoint precedes an upload that is safe to repeat.
const unsaved = all.filter(({ moment }) => !moment.startsWith('in the save'))

describe.each<[Variant, Case[]]>([
  [
    { sums: 'before' },
    [
      { visibility: 'private', mishap: 'it fails', moment: 'before SHA256SUMS' },
      { visibility: 'public', mishap: 'the runner dies', moment: 'after linux.tar.gz' },
      { visibility: 'public', mishap: 'it fails', moment: 'before SHA256SUMS', evicts: true },
    ],
  ],
  [
    { sums: 'between', settledBy: 'probe' },
    [{ visibility: 'public', mishap: 'it fails', moment: 'in the sums' }],
  ],
  [
    { sums: 'between', settledBy: 'idempotency' },
    [{ visibility: 'private', mishap: 'the step is killed', moment: 'after mac.tar.gz' }],
  ],
])('the sums match the archives, %j', (variant, few) => {
  test.each(casesOf(few, variant.settledBy === 'idempotency' ? unsaved : all))('%s', async (_, fault) => {
    await expectMatchingSums(variant, fault)
  })
})

describe.each(['before', 'between'] as const)(
  'with produces, and the sums computed %s the uploads',
  (sums) => {
    const variant = { sums, settledBy: 'probe', produces: true } as const

    test.each(
      casesOf<Case>(
        [
          { visibility: 'private', mishap: 'it fails', moment: 'before SHA256SUMS' },
          { visibility: 'private', mishap: 'the runner dies', moment: 'after linux.tar.gz' },
        ],
        ordinary.map((fault) => ({ ...fault, visibility: 'private' })),
      ),
    )('nothing is asked or uploaded twice, %s', async (_, fault) => {
      const { answers } = await expectMatchingSums(variant, fault)
      expect([answers, uploads]).toEqual([[], Object.values(assets)])
    })

    test('on a public repository, the first attempt says that produces needs encryption-key', async () => {
      const fault = { visibility: 'public', mishap: 'it fails', moment: 'before SHA256SUMS' } as const
      const { attempts } = await expectMatchingSums(variant, fault)
      expect(warningsOf(attempts[0])).toContainEqual(expect.stringMatching(/produces[^]*encryption-key/))
    })
  },
)
