import { folderWith, runProgram } from '../__tests__/support/bundle.js'
import type { HttpServer } from '../__tests__/support/http-server.js'
import { assertSuccess, program, type Work } from './measure.js'

/** Also requires that the server saw exactly `count` requests. */
export function counted(service: HttpServer, count: number, work: Work): Work {
  return {
    ...work,
    check(output) {
      ;(work.check ?? assertSuccess)(output)
      const { length } = service.requests.splice(0)
      if (length !== count) throw new Error(`${length} requests came, not ${count}`)
    },
  }
}

/** The set-up that gives the files in `tests` their service. */
export function setupFor({ url }: HttpServer): Record<string, string> {
  return {
    'tests/setup.yaml': `services:\n  app: { baseUrl: '${url}', scope: runner }\nsteps:\n  - { uses: builtin.assign, with: { ready: true } }\n`,
  }
}

/** The second attempt of `agentctl ci tests`, which must pass with `count` requests. The first meets an `outage`. */
export function rerunning(
  service: HttpServer,
  count: number,
  files: Record<string, string>,
  outage: { isOn: boolean },
): Work {
  const env = { CI_COMMIT_SHA: 'c0ffee' }
  let args: string[]
  async function failOnce() {
    const cwd = folderWith(files)
    outage.isOn = true
    args = ['ci', 'tests', '--state-url', folderWith(), '--state-key', 'job']
    const { exitCode, stderr } = await runProgram('agentctl', [...args, '--db', 'first.db'], { cwd, env })
    outage.isOn = false
    if (exitCode !== 4) throw new Error(`the attempt exited with ${exitCode}:\n${stderr.slice(-2000)}`)
    service.requests.length = 0
    return cwd
  }
  return counted(service, count, { cwd: failOnce, args: () => program('agentctl', ...args), env })
}
