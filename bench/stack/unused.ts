// What the other protocols cost a run that uses none of them. `BENCH_BASELINE` is another build's `dist`.
import { join } from 'node:path'
import { distFolder, folderWith } from '../../__tests__/support/bundle.js'
import { startHttpServer } from '../../__tests__/support/http-server.js'
import { type Bench, describe, ROUNDS } from '../measure.js'
import { counted } from '../requests.js'

const WORK = 'a run that uses none of this starts no slower'
/** Two timings of one build differ by about this much. */
const NOISE = 0.03

export async function suite(bench: Bench): Promise<void> {
  const { BENCH_BASELINE: baseline } = process.env
  if (!baseline) return bench.add({ work: WORK, result: 'not measured: set `BENCH_BASELINE`' })
  const service = await startHttpServer(() => ({ body: {} }))
  try {
    const files = {
      'one.test.yaml': `services:\n  app: { baseUrl: '${service.url}', scope: runner }\nsteps:\n  - http: GET /\n`,
    }
    const runBy = (dist: string) =>
      counted(service, 1, {
        args: [join(dist, 'agentctl.js'), 'run', 'one.test.yaml'],
        cwd: () => folderWith(files),
      })
    const { now, before } = await bench.measure(
      { now: runBy(distFolder), before: runBy(baseline) },
      5 * ROUNDS,
    )
    bench.add({
      work: WORK,
      result: `${describe(now)}; the baseline takes ${describe(before)}`,
      target: `within ${100 * NOISE}% of the baseline`,
      met: now.ms <= (1 + NOISE) * before.ms,
    })
  } finally {
    await service.close()
  }
}
