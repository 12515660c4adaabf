import { stringify } from 'yaml'
import { folderWith, workflowText } from '../../__tests__/support/bundle.js'
import { type HttpServer, startHttpServer } from '../../__tests__/support/http-server.js'
import { startPostgres } from '../../__tests__/support/postgres.js'
import { assertSuccess, type Bench, program, type Work } from '../measure.js'
import { counted } from '../requests.js'
import { compareSuites } from '../peer-suites.js'
import { compare, hurl, installPeers, peer } from '../side-by-side.js'
import { chain, running } from './language.js'

export async function suite(bench: Bench): Promise<void> {
  installPeers()
  await compareSuites(bench)
  const [postgres, service] = await Promise.all([
    startPostgres({ durable: true }),
    startHttpServer(() => ({ body: { status: 'PENDING' } })),
  ])
  try {
    for (const [work, steps, atLeast] of [
      ['1 durable task', 1, 2],
      ['a chain of 1,000', 1000, 4],
    ] as const) {
      const peers = {
        DBOS: printing42('dbos', postgres.url, steps),
        LangGraph: printing42('langgraph', steps),
      }
      await compare(bench, work, running(chain(steps)), peers, { atLeast })
    }
    const posts = requests(service, 500, { method: 'POST' }, { scope: 'external' })
    const DBOS = counted(service, 500, printing42('dbos', postgres.url, 500, service.url))
    await compare(bench, '500 external POSTs, each synced first', posts, { DBOS }, { atLeast: 2 })

    const byPath = { status: 200, jqPath: '.status', equals: 'PENDING' }
    const byJq = { status: 200, match: '.body.status | test("^PEND")' }
    for (const [work, count, expectations, atLeast] of [
      ['1 HTTP assertion', 1, byPath, 4],
      ['200 HTTP assertions in a row', 200, byPath, 5],
      ['200 HTTP assertions in a row, with jq', 200, byJq, 3],
    ] as const) {
      await compare(bench, work, requests(service, count, expectations), assertingPeers(service, count), {
        atLeast,
      })
    }
    const entry = `GET ${urlsOf(service, 1)[0]}\nHTTP 200\n[Asserts]\njsonpath "$.status" == "PENDING"\n`
    const Hurl = counted(service, 1, hurl([], { 'order.hurl': entry }))
    await compare(bench, '1 HTTP assertion, beside a native program', requests(service, 1, byPath), { Hurl })
  } finally {
    await Promise.all([postgres.stop(), service.close()])
  }
}

function printing42(name: string, ...args: unknown[]): Work {
  return {
    ...peer(name, args),
    check(output) {
      assertSuccess(output)
      if (output.stdout.trim() !== '42') throw new Error(`${name} printed ${output.stdout}`)
    },
  }
}

function urlsOf(service: HttpServer, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${service.url}/orders/${index}`)
}

export function requests(service: HttpServer, count: number, input: object, more = {}): Work {
  const tasks = urlsOf(service, count).map((url, index) => ({
    id: `t${index}`,
    needs: index > 0 ? [`t${index - 1}`] : [],
    uses: 'http.request',
    with: { url, ...input },
    ...more,
  }))
  const policy = { approval: 'never', networkAllowlist: ['127.0.0.1'], network: { allowPrivate: true } }
  const files = { 'w.yaml': stringify(JSON.parse(workflowText({ policy, tasks }))) }
  return counted(service, count, { args: program('agentctl', 'run', 'w.yaml'), cwd: () => folderWith(files) })
}

function assertingPeers(service: HttpServer, count: number): Record<string, Work> {
  const urls = urlsOf(service, count)
  const exec = [
    "pm.test('order', () => { pm.response.to.have.status(200); pm.expect(pm.response.json().status).to.equal('PENDING') })",
  ]
  const item = urls.map((url) => ({ request: url, event: [{ listen: 'test', script: { exec } }] }))
  const check = { status: 200, jsonpath: { '$.status': 'PENDING' } }
  const steps = urls.map((url) => ({ http: { url, method: 'GET', check } }))
  const stepci = { version: '1.1', name: 'bench', tests: { orders: { steps } } }
  return {
    newman: counted(service, count, peer('newman', [], { 'collection.json': JSON.stringify({ item }) })),
    'Step CI': counted(
      service,
      count,
      peer('stepci', [], { 'stepci.yaml': stringify(stepci, { aliasDuplicateObjects: false }) }),
    ),
  }
}
