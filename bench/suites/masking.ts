// What the search for secrets costs. With BENCH_BASELINE set to another build's `dist`, that build is timed too.
import { createHash, randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { folderWith, workflowText } from '../../__tests__/support/bundle.js'
import { startHttpServer } from '../../__tests__/support/http-server.js'
import { assertSuccess, type Bench, program, ROUNDS, type Work } from '../measure.js'
import { requests } from './peers.js'

const MEGABYTE = 1_000_000
const time = (i: number) => new Date(1_770_000_000_000 + 37 * i).toISOString()
const lineMakers: Record<string, (i: number) => string> = {
  'log lines': (i) =>
    `${time(i)} INFO [worker-${i % 8}] GET https://shop.example/orders/${randomUUID()}?page=${i} passed with status=200 in ${i % 97} ms`,
  'JSON lines': (i) =>
    JSON.stringify({
      time: time(i),
      level: 'info',
      message: 'request completed',
      key: `order-${i}`,
      requestId: randomUUID(),
      commit: createHash('sha1').update(String(i)).digest('hex'),
    }),
}

export async function suite(bench: Bench): Promise<void> {
  const service = await startHttpServer(() => ({ body: { status: 'PENDING' } }))
  try {
    const expectations = { status: 200, jqPath: '.status', equals: 'PENDING' }
    await compare(bench, '200 HTTP assertions in a row', requests(service, 200, expectations))
  } finally {
    await service.close()
  }
  for (const [kind, lineAt] of Object.entries(lineMakers)) {
    await compare(bench, `100 MB of ${kind} from a process`, printing(lineAt))
  }
}

function printing(lineAt: (i: number) => string): Work {
  let text = ''
  for (let i = 0; text.length < MEGABYTE; i++) text += `${lineAt(i)}\n`
  const file = join(folderWith({ lines: text }), 'lines')
  const tasks = [{ id: 'print', run: ['cat', ...Array(100).fill(file)] }]
  return {
    args: program('agentctl', 'run', 'w.yaml'),
    cwd: () => folderWith({ 'w.yaml': workflowText({ tasks }) }),
    env: { NPM_TOKEN: 'each line is searched for this secret' },
    check(output) {
      assertSuccess(output)
      if (output.stderr.length < 100 * MEGABYTE) throw new Error('the output did not reach the log')
      if (output.stderr.includes('[REDACTED]')) throw new Error('something was masked that is no secret')
    },
  }
}

async function compare(bench: Bench, name: string, work: Work): Promise<void> {
  const { BENCH_BASELINE: baseline } = process.env
  const [, ...args] = work.args as string[]
  const works = {
    now: work,
    ...(baseline && { before: { ...work, args: [join(baseline, 'agentctl.js'), ...args] } }),
  }
  // A tenth is within the noise of fewer rounds.
  const { now, before } = await bench.measure(works, 3 * ROUNDS)
  const [ours, theirs] = [now, before].map((figure) => Math.round(figure?.ms))
  const result = `${ours} ms`
  if (!baseline) return bench.add({ work: name, result })
  bench.add({
    work: name,
    result: `${result}, against ${theirs} ms: ${(ours / theirs).toFixed(2)}×`,
    target: '≤ 1.10× the baseline',
    met: ours <= 1.1 * theirs,
  })
}
