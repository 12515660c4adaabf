// Many files in one run, against a server that takes its time.
import { setTimeout as sleep } from 'node:timers/promises'
import { folderWith, runProgram } from '../../__tests__/support/bundle.js'
import { type HttpServer, startHttpServer } from '../../__tests__/support/http-server.js'
import { type Bench, type Output, program, type Work } from '../measure.js'
import { counted } from '../requests.js'

const DELAY_MS = 20
const STEPS = 10

export async function suite(bench: Bench): Promise<void> {
  const service = await startHttpServer(async ({ url }) => {
    await sleep(DELAY_MS)
    return { status: url === `/broken/${STEPS}` ? 500 : 200, body: { url } }
  })
  try {
    const run = (files: number, steps = STEPS) =>
      counted(service, files * steps, {
        args: program('agentctl', 'run', 'tests'),
        cwd: () => suiteOf(service, files, { steps }),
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
      small: rerun(service, 20),
      large: rerun(service, 200),
    })
  } finally {
    await service.close()
  }
}

function suiteOf({ url }: HttpServer, count: number, { steps = STEPS, firstName = 'first' }): string {
  const names = Array.from({ length: count }, (_, index) => (index === 0 ? firstName : `file-${index}`))
  const textOf = (name: string) =>
    `steps:\n${Array.from({ length: steps }, (_, index) => `  - http: GET /${name}/${index + 1}\n`).join('')}`
  return folderWith({
    'tests/setup.yaml': `services:\n  app: { baseUrl: '${url}', scope: runner }\nsteps:\n  - { uses: builtin.assign, with: { ready: true } }\n`,
    ...Object.fromEntries(names.map((name) => [`tests/${name}.test.yaml`, textOf(name)])),
  })
}

function rerun(service: HttpServer, files: number): Work {
  const env = { CI_COMMIT_SHA: 'c0ffee' }
  let args: string[]
  const assertFailed = ({ exitCode, stderr }: Output) => {
    if (exitCode !== 4) throw new Error(`the attempt exited with ${exitCode}:\n${stderr.slice(-2000)}`)
  }
  return counted(service, STEPS, {
    async cwd() {
      const cwd = suiteOf(service, files, { firstName: 'broken' })
      args = ['ci', 'tests', '--state-url', folderWith(), '--state-key', 'job']
      assertFailed(await runProgram('agentctl', [...args, '--db', 'first.db'], { cwd, env }))
      service.requests.length = 0
      return cwd
    },
    args: () => program('agentctl', ...args),
    env,
    check: assertFailed,
  })
}
