// What it costs `agentctl ci` to record the working directory around a mutating process.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderWith, workflowText } from '../../__tests__/support/bundle.js'
import { repositoryWith, writeFiles } from '../../__tests__/support/git-checkout.js'
import { assertSuccess, type Bench, program, type Work } from '../measure.js'

const filesBelow = (folder: string, count: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, i) => [
      `${folder}/${Math.floor(i / 20)}/${i}.js`,
      `// ${i}\n`.repeat(256),
    ]),
  )

function checkoutWith({ source = 0, built = 0, dependencies = 0 }): string {
  const folder = repositoryWith({ '.gitignore': 'dist\nnode_modules\n', ...filesBelow('src', source) })
  writeFiles(folder, { ...filesBelow('dist', built), ...filesBelow('node_modules', dependencies) })
  return folder
}

/** `recorded`: how many of the built files the run's history must name. */
function ciIn(cwd: string, key: 'once' | 'run', recorded: number): Work {
  const tasks = [{ id: 'task', [key]: ['true'] }]
  const workflow = join(
    folderWith({ 'w.yaml': workflowText({ policy: { approval: 'never' }, tasks }) }),
    'w.yaml',
  )
  let database: string
  return {
    cwd,
    env: { NPM_TOKEN: 'each file is searched for this secret' },
    args() {
      database = join(folderWith(), 'runtime.db')
      return program(
        'agentctl',
        'ci',
        workflow,
        '--db',
        database,
        '--state-url',
        folderWith(),
        '--state-key',
        'k',
      )
    },
    check(output) {
      assertSuccess(output)
      const named = new Set(readFileSync(database, 'latin1').match(/dist\/\d+\/\d+\.js/g)).size
      // A name may be split between two pages of the database.
      if (named < 0.95 * recorded || named > recorded)
        throw new Error(`${named} files were recorded, not ${recorded}`)
    },
  }
}

export async function suite(bench: Bench): Promise<void> {
  const empty = checkoutWith({})
  const full = checkoutWith({ source: 5000, built: 2000, dependencies: 93_000 })
  const figures = await bench.measure({
    onceEmpty: ciIn(empty, 'once', 0),
    onceFull: ciIn(full, 'once', 2000),
    runEmpty: ciIn(empty, 'run', 0),
    // Every `ci` asks git whether the committed files were edited, to name its sources.
    runCommitted: ciIn(checkoutWith({ source: 5000 }), 'run', 0),
    runFull: ciIn(full, 'run', 0),
  })
  const [onceEmpty, onceFull, runEmpty, runCommitted, runFull] = Object.values(figures).map(({ ms }) =>
    Math.round(ms),
  )
  bench.add({
    work: '`once:` among 100,000 files: 93,000 in `node_modules`, 5,000 committed, 2,000 built',
    result: `${onceFull} ms, against ${runEmpty} ms with nothing to record and ${onceEmpty} ms in an empty checkout`,
    target: 'adds < 1 s',
    met: onceFull - runEmpty < 1000,
  })
  bench.add({
    work: '`run:` among the same files',
    result: `${runFull} ms, against ${runCommitted} ms with the committed files alone, and no file recorded`,
    target: 'adds nothing, within 10%',
    met: runFull < 1.1 * runCommitted,
  })
  await bench.growth('`once:`, built files to record', 2000, {
    small: ciIn(full, 'once', 2000),
    large: ciIn(checkoutWith({ source: 50_000, built: 20_000 }), 'once', 20_000),
  })
}
