// Many files in one run, against a server that takes its time.
import { setTimeout as sleep } from 'node:timers/promises'
import { folderWith } from '../../__tests__/support/bundle.js'
import { type HttpServer, startHttpServer } from '../../__tests__/support/http-server.js'
import { type Bench, program } from '../measure.js'
import { counted, rerunning, setupFor } from '../requests.js'

const DELAY_MS = 20
const STEPS = 10

export async function suite(bench: Bench): Promise<void> {
  const outage = { isOn: false }
  const service = await startHttpServer(async ({ url }) => {
    await sleep(DELAY_MS)
    return { status: outage.isOn && url === `/file-0/${STEPS}` ? 500 : 200, body: { url } }
  })
  try {
    const run = (files: number, steps = STEPS) =>
      counted(service, files * steps, {
        args: program('agentctl', 'run', 'tests'),
        cwd: () => folderWith(suiteOf(service, files, steps)),
      })
    const { startUp, twenty } = await bench.measure({ startUp: run(1, 1), twenty: run(20) })
    const inARowMs = 20 * STEPS * DELAY_MS
    const share = (twenty.ms - startUp.ms) / inARowMs
    bench.add({
      work: `20 files of ${STEPS} steps, whose requests take ${inARowMs} ms in a row`,
      result: `${Math.round(twenty.ms)} ms, of which ${Math.round(startUp.ms)} are start-up: ${Math.round(100 * share)}%`,
      target: '< 20%',
      met: share < 0.2,
    })
    await bench.growth(`Files of ${STEPS} steps`, 20, { small: run(20), large: run(200) })
    await bench.growth(`A re-run that sends only the ${STEPS} requests of one failed file, among files`, 20, {
      small: rerunning(service, STEPS, suiteOf(service, 20), outage),
      large: rerunning(service, STEPS, suiteOf(service, 200), outage),
    })
  } finally {
    await service.close()
  }
}

function suiteOf(service: HttpServer, count: number, steps = STEPS): Record<string, string> {
  const names = Array.from({ length: count }, (_, index) => `file-${index}`)
  const textOf = (name: string) =>
    `steps:\n${Array.from({ length: steps }, (_, index) => `  - http: GET /${name}/${index + 1}\n`).join('')}`
  return {
    ...setupFor(service),
    ...Object.fromEntries(names.map((name) => [`tests/${name}.test.yaml`, textOf(name)])),
  }
}
