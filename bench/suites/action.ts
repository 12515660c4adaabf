import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'esbuild'
import { filesOf } from '../../__tests__/action/files.js'
import { folderWith } from '../../__tests__/support/bundle.js'
import { GitHub } from '../../__tests__/support/github/emulator.js'
import { commandFiles } from '../../__tests__/support/github/step-result.js'
import { startHttpServer } from '../../__tests__/support/http-server.js'
import { startPostgres } from '../../__tests__/support/postgres.js'
import { assertSuccess, type Bench, describe, program, type Work } from '../measure.js'

const MOST_MIB = 400
const KEY = 'bench-'.repeat(6)

export async function suite(bench: Bench): Promise<void> {
  const [github, service, postgres] = await Promise.all([
    GitHub.start(),
    startHttpServer(),
    startPostgres({ durable: true }),
  ])
  // The toolkit cannot work in a path that holds a space.
  const bareFolder = mkdtempSync(join(tmpdir(), 'bare-action-'))
  const calls = (count: number, method: string) =>
    Array.from({ length: count }, (_, index) => ({
      id: `t${index}`,
      needs: index > 0 ? [`t${index - 1}`] : [],
      uses: 'http.request',
      scope: 'external',
      with: { method, url: service.url, status: 200 },
    }))
  try {
    await bundleBareAction(join(bareFolder, 'bare.mjs'))
    for (const [work, tasks, saves] of [
      ['1 assertion', calls(1, 'GET'), 1],
      ['5 external POSTs', calls(5, 'POST'), 6],
    ] as const) {
      const { ours, bare } = await bench.measure({
        ours: step(github, program('action'), () => folderWith(filesOf(tasks)), saves),
        bare: step(github, [join(bareFolder, 'bare.mjs'), String(saves)], () => bareFolder, saves),
      })
      const ratio = ours.ms / bare.ms
      const result = `${Math.round(ours.ms)} ms, ${ratio.toFixed(2)}× the toolkit calls alone`
      bench.add({ work: `the Action, ${work}`, result, target: '≤ 1.25×', met: ratio <= 1.25 })
    }
    await measureOnce(bench, github, bareFolder)
    for (const [store, url] of Object.entries({ 'a folder': folderWith(), PostgreSQL: postgres.url })) {
      const { small, large } = await bench.measure(
        { small: ci(url, calls(200, 'POST')), large: ci(url, calls(2000, 'POST')) },
        3,
      )
      const growth = large.ms / small.ms
      bench.add({ work: `\`agentctl ci\`, 200 POSTs, state in ${store}`, result: describe(small) })
      bench.add({
        work: 'the same with 2,000',
        result: `${describe(large)}, ${growth.toFixed(1)}× as long`,
        target: '≤ 10×, < 400 MiB',
        met: growth <= 10 && large.peakMiB < MOST_MIB,
      })
    }
    const build = { id: 'build', run: 'dd if=/dev/urandom of=app.bin bs=1M count=50', produces: ['app.bin'] }
    const withFile = [
      build,
      ...calls(3, 'POST').map((task) => ({ ...task, needs: ['build', ...task.needs] })),
    ]
    const filesInWorkspace = () => folderWith(filesOf(withFile))
    const withKey = { 'INPUT_ENCRYPTION-KEY': KEY }
    const works = {
      '`agentctl ci`, 4 checkpoints that hold 50 MB': ci(folderWith(), withFile),
      'the same, encrypted': ci(folderWith(), withFile, '--encryption-key-env', 'KEY'),
      'the same, encrypted, in the Action': step(github, program('action'), filesInWorkspace, 4, withKey),
    }
    for (const [work, figure] of Object.entries(await bench.measure(works, 3)))
      bench.add({ work, result: describe(figure), target: '< 400 MiB', met: figure.peakMiB < MOST_MIB })
  } finally {
    rmSync(bareFolder, { recursive: true })
    await Promise.all([github.close(), service.close(), postgres.stop()])
  }
}

/** The one-line form saves an intent and a seal, and makes no check run. */
async function measureOnce(bench: Bench, github: GitHub, bareFolder: string): Promise<void> {
  const inputs = { INPUT_WORKFLOW: '', INPUT_ONCE: 'true' }
  const { ours, bare } = await bench.measure({
    ours: step(github, program('action'), folderWith, 2, inputs, 0),
    bare: step(github, [join(bareFolder, 'bare.mjs'), '2'], () => bareFolder, 2, inputs, 0),
  })
  const ratio = ours.ms / bare.ms
  const result = `${Math.round(ours.ms)} ms, ${ratio.toFixed(2)}× the toolkit calls alone`
  bench.add({ work: 'the Action, `once: true`', result, target: '≤ 1.15×', met: ratio <= 1.15 })
}

function bundleBareAction(outfile: string) {
  const js = "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url)"
  const entryPoints = [join(import.meta.dirname, '..', 'bare-action.ts')]
  return build({ entryPoints, outfile, bundle: true, platform: 'node', format: 'esm', banner: { js } })
}

function step(
  github: GitHub,
  args: string[],
  workspaceOf: () => string,
  saves: number,
  more = {},
  checks = 1,
): Work {
  let workspace: string
  return {
    args,
    cwd: () => (workspace = workspaceOf()),
    env: () => ({
      ...github.workflowRun().nextAttempt().job().env,
      ...commandFiles(),
      ...{ GITHUB_WORKSPACE: workspace, RUNNER_TEMP: workspace, GITHUB_ACTION: 'bench' },
      ...{ INPUT_WORKFLOW: 'workflow.yaml', 'INPUT_GITHUB-TOKEN': github.token, ...more },
    }),
    check(output) {
      assertSuccess(output)
      github.cache.evict()
      const seen = [github.cache.saved, github.checks.runs, github.artifacts.uploaded].map(
        (list) => list.splice(0).length,
      )
      if (seen.join() !== `${saves},${checks},1`)
        throw new Error(`saves, checks and artifacts: ${seen.join()}`)
    },
  }
}

let jobs = 0

function ci(url: string, tasks: object[], ...more: string[]): Work {
  return {
    args: () =>
      program('agentctl', 'ci', 'workflow.yaml', '--state-url', url, '--state-key', `job-${++jobs}`, ...more),
    env: { KEY },
    cwd: () => folderWith(filesOf(tasks)),
  }
}
