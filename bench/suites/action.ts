import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'esbuild'
import { filesOf } from '../../__tests__/action/files.js'
import { folderWith } from '../../__tests__/support/bundle.js'
import { GitHub } from '../../__tests__/support/github/emulator.js'
import { startHttpServer } from '../../__tests__/support/http-server.js'
import { startPostgres } from '../../__tests__/support/postgres.js'
import { type Job, step } from '../action-step.js'
import { type Bench, cold, describe, program, type Work } from '../measure.js'

const MOST_MIB = 400
const DELAY_MS = 100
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
    const files = (count: number, method: string) => () => folderWith(filesOf(calls(count, method)))
    const suite = () =>
      folderWith(
        Object.fromEntries(
          Array.from({ length: 20 }, (_, at) => [
            `tests/${at}.test.yaml`,
            filesOf(calls(10, 'GET'))['workflow.yaml'],
          ]),
        ),
      )
    const assertion = { workspace: files(1, 'GET'), saves: 1, sent: 1 }
    const posts = { workspace: files(5, 'POST'), saves: 6, sent: 5 }
    // The one-line form saves an intent and a seal, and makes no check run.
    const once = {
      workspace: folderWith,
      saves: 2,
      checks: 0,
      inputs: { INPUT_WORKFLOW: '', INPUT_ONCE: 'true' },
    }
    const action = (job: Job) => step(github, service, program('action'), job)
    for (const [work, job, most] of [
      ['1 assertion', assertion, 1.25],
      ['5 external POSTs', posts, 1.25],
      ['`once: true`', once, 1.15],
    ] as const) {
      const bareArgs = [join(bareFolder, 'bare.mjs'), String(job.saves)]
      const { ours, first, bare } = await bench.measure({
        ours: action(job),
        first: cold(action(job)),
        bare: step(github, service, bareArgs, { ...job, workspace: () => bareFolder, sent: 0 }),
      })
      const [ratio, coldRatio] = [ours, first].map(({ ms }) => ms / bare.ms)
      const result = `${Math.round(ours.ms)} ms, ${ratio.toFixed(2)}× the toolkit calls alone, ${coldRatio.toFixed(2)}× when cold`
      bench.add({ work: `the Action, ${work}`, result, target: `≤ ${most}×`, met: ratio <= most })
    }
    for (const [work, job] of Object.entries<Job>({
      '1 assertion': assertion,
      '20 files of 10 assertions': {
        workspace: suite,
        saves: 1,
        sent: 200,
        inputs: { INPUT_WORKFLOW: 'tests' },
      },
      '5 external POSTs': posts,
      'their re-run': { ...posts, saves: 1, sent: 0, isRerun: true },
      '`once: true`': once,
    })) {
      const { near, far } = await bench.measure(
        { near: action(job), far: action({ ...job, delayMs: DELAY_MS }) },
        3,
      )
      const waits = ((far.ms - near.ms) / DELAY_MS).toFixed(1)
      const result = `${Math.round(far.ms)} ms, against ${Math.round(near.ms)} ms: ${waits} round trips`
      bench.add({ work: `${DELAY_MS} ms for each call to GitHub, ${work}`, result })
    }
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
      'the same, encrypted, in the Action': action({
        workspace: filesInWorkspace,
        saves: 4,
        sent: 3,
        inputs: withKey,
      }),
    }
    for (const [work, figure] of Object.entries(await bench.measure(works, 3)))
      bench.add({ work, result: describe(figure), target: '< 400 MiB', met: figure.peakMiB < MOST_MIB })
  } finally {
    rmSync(bareFolder, { recursive: true })
    await Promise.all([github.close(), service.close(), postgres.stop()])
  }
}

function bundleBareAction(outfile: string) {
  const js = "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url)"
  const entryPoints = [join(import.meta.dirname, '..', 'bare-action.ts')]
  return build({ entryPoints, outfile, bundle: true, platform: 'node', format: 'esm', banner: { js } })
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
