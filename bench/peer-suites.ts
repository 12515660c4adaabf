// A suite of many files against a service that takes its time. Every tool makes the same five checks of each response.
import { setTimeout as sleep } from 'node:timers/promises'
import { stringify } from 'yaml'
import { folderWith } from '../__tests__/support/bundle.js'
import { type HttpServer, startHttpServer } from '../__tests__/support/http-server.js'
import { type Bench, program, ROUNDS, type Work } from './measure.js'
import { counted, rerunning, setupFor } from './requests.js'
import { compare, hurl, peer } from './side-by-side.js'

const DELAY_MS = 20
const STEPS = 10
const OUR_JOBS = 16

export async function compareSuites(bench: Bench): Promise<void> {
  const outage = { isOn: false }
  const service = await startHttpServer(async ({ url }) => {
    await sleep(DELAY_MS)
    const lines = [{ sku: 'WIDGET' }, { sku: 'GADGET' }]
    return {
      body: {
        id: url,
        status: outage.isOn && url === `/orders/0-${STEPS - 1}` ? 'LOST' : 'PENDING',
        total: 42,
        lines,
      },
    }
  })
  const ours = (count: number, ...flags: string[]) =>
    counted(service, count * STEPS, {
      args: program('agentctl', 'run', 'tests', ...flags),
      cwd: () => folderWith(ourFiles(service, count)),
    })
  const rerun = rerunning(service, STEPS, ourFiles(service, 200), outage)
  const hurlWith = (count: number, jobs: number) => ({ Hurl: hurlOn(service, count, '--jobs', String(jobs)) })
  const [few, many] = [20, 200].map((count) => ({
    Hurl: hurlOn(service, count),
    'Step CI': stepCiOn(service, count),
    newman: newmanOn(service, count),
  }))
  const stepCi = { 'Step CI': many['Step CI'] }
  const rounds = Math.min(ROUNDS, 3)
  try {
    for (const [work, own, peers, atLeast] of [
      [`20 files of ${STEPS} requests, ${DELAY_MS} ms each`, ours(20), few, 2],
      ['200 files', ours(200), { Hurl: many.Hurl }, 5],
      ['200 files, with `--jobs 200`', ours(200, '--jobs', '200'), stepCi, 2],
      // newman sends one request at a time, so it takes 40 s or more and is never the fastest.
      ['a re-run of 200 files, one of which failed', rerun, { Hurl: many.Hurl, ...stepCi }, 5],
      [`20 files, and Hurl too with ${OUR_JOBS} jobs`, ours(20), hurlWith(20, OUR_JOBS)],
      [`200 files, and Hurl too with ${OUR_JOBS} jobs`, ours(200), hurlWith(200, OUR_JOBS)],
      ['200 files, and both with 200 jobs', ours(200, '--jobs', '200'), hurlWith(200, 200)],
    ] as [string, Work, Record<string, Work>, number?][])
      await compare(bench, work, own, peers, { atLeast, rounds })
  } finally {
    await service.close()
  }
}

/** The paths that each file asks for. */
function pathsOf(count: number): string[][] {
  return Array.from({ length: count }, (_, file) =>
    Array.from({ length: STEPS }, (_, step) => `/orders/${file}-${step}`),
  )
}

function filesOf(count: number, ending: string, textOf: (paths: string[]) => string): Record<string, string> {
  return Object.fromEntries(pathsOf(count).map((paths, index) => [`tests/${index}${ending}`, textOf(paths)]))
}

function ourFiles(service: HttpServer, count: number): Record<string, string> {
  const step = (path: string) => `  - http: GET ${path}
    expect:
      status: 200
      headers.Content-Type: application/json
      body.id: ${path}
      body.status: { matches: ^PEND }
      body.total: { gt: 0 }
`
  return {
    ...setupFor(service),
    ...filesOf(count, '.test.yaml', (paths) => `steps:\n${paths.map(step).join('')}`),
  }
}

function hurlOn(service: HttpServer, count: number, ...flags: string[]): Work {
  const entry = (path: string) => `GET ${service.url}${path}
HTTP 200
[Asserts]
header "Content-Type" == "application/json"
jsonpath "$.id" == "${path}"
jsonpath "$.status" matches /^PEND/
jsonpath "$.total" > 0
`
  const files = filesOf(count, '.hurl', (paths) => paths.map(entry).join('\n'))
  return counted(service, count * STEPS, hurl(flags, files))
}

/** One workflow with a test for each file, since it runs those all at once. */
function stepCiOn(service: HttpServer, count: number): Work {
  const step = (path: string) => {
    const jsonpath = { '$.id': path, '$.status': [{ match: '^PEND' }], '$.total': [{ gt: 0 }] }
    const check = { status: 200, headers: { 'Content-Type': 'application/json' }, jsonpath }
    return { http: { url: service.url + path, method: 'GET', check } }
  }
  const tests = Object.fromEntries(pathsOf(count).map((paths, n) => [`file${n}`, { steps: paths.map(step) }]))
  const files = { 'stepci.yaml': stringify({ version: '1.1', name: 'bench', tests }) }
  return counted(service, count * STEPS, peer('stepci', [], files))
}

/** One collection with a folder for each file. */
function newmanOn(service: HttpServer, count: number): Work {
  const request = (path: string) => {
    const exec = `pm.test('order', () => {
      const body = pm.response.json()
      pm.response.to.have.status(200)
      pm.response.to.have.header('Content-Type', 'application/json')
      pm.expect(body.id).to.equal('${path}')
      pm.expect(body.status).to.match(/^PEND/)
      pm.expect(body.total).to.be.above(0)
    })`
    return { request: service.url + path, event: [{ listen: 'test', script: { exec } }] }
  }
  const item = pathsOf(count).map((paths) => ({ item: paths.map(request) }))
  return counted(service, count * STEPS, peer('newman', [], { 'collection.json': JSON.stringify({ item }) }))
}
