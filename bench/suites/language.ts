import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { folderWith, workflowText } from '../../__tests__/support/bundle.js'
import { createHost } from '../../src/capabilities/host.js'
import { startRun } from '../../src/engine/local-run.js'
import { insertRun } from '../../src/store/run-table.js'
import { History } from '../../src/store/history.js'
import { loadWorkflow } from '../../src/workflow/load.js'
import { assertSuccess, type Bench, cold, describe, program, type Work } from '../measure.js'
import { upTo } from '../sized.js'

const header = 'apiVersion: agentctl.dev/v1\nkind: Workflow\nmetadata: { name: bench }\nspec:\n'

/** Each task passes on what the one before it holds, so the output shows that all of them ran. */
export function chain(length: number): string {
  const tasks = Array.from({ length }, (_, i) =>
    i === 0
      ? '    - id: t0\n      uses: builtin.assign\n      with: { n: 42 }\n'
      : `    - id: t${i}\n      needs: [t${i - 1}]\n      uses: builtin.assign\n      with:\n        n: \${{ tasks.t${i - 1}.output.output.n }}\n`,
  )
  return `${header}  outputs:\n    n: \${{ tasks.t${length - 1}.output.output.n }}\n  tasks:\n${tasks.join('')}`
}

export function matrix(size: number): string {
  const axes = { a: upTo(size / 50), b: upTo(50).map((i) => i - 7) }
  return workflowText({
    outputs: { n: `\${{ tasks.grid.output.items.${size - 1}.output.output.n }}` },
    tasks: [
      {
        id: 'grid',
        uses: 'builtin.assign',
        with: { n: '${{ vars.matrix.b }}' },
        matrix: { axes, maxItems: size },
      },
    ],
  })
}

/** One task for each of `size` numbers, which are written out or come from another task. The last is 42. */
function list(size: number, isComputed: boolean): string {
  const numbers = Array.from({ length: size }, (_, i) => i + 43 - size)
  const items = isComputed ? '${{ tasks.find.output.output.numbers }}' : numbers
  return workflowText({
    outputs: { n: `\${{ tasks.each.output.items.${size - 1}.output.output.n }}` },
    tasks: [
      { id: 'find', uses: 'builtin.assign', with: { numbers } },
      {
        id: 'each',
        needs: ['find'],
        uses: 'builtin.assign',
        with: { n: '${{ vars.item }}' },
        foreach: { items, maxItems: size },
      },
    ],
  })
}

function largeOutputs(count: number): string {
  const tasks = Array.from({ length: count }, (_, i) => ({
    id: `t${i}`,
    uses: 'builtin.read',
    with: { path: 'large.txt' },
  }))
  return workflowText({ tasks })
}

export function running(workflow: string, prepare?: (folder: string) => void, files = {}): Work {
  return {
    args: program('agentctl', 'run', 'w.yaml', '--output', 'json'),
    cwd() {
      const folder = folderWith({ 'w.yaml': workflow, ...files })
      prepare?.(folder)
      return folder
    },
    check(output) {
      assertSuccess(output)
      if (JSON.parse(output.stdout).data.output.n !== 42) throw new Error(`wrong output: ${output.stdout}`)
    },
  }
}

/** A database with the events of one real run, stored under `count` ids. */
export async function historyOf(count: number): Promise<string> {
  const folder = folderWith({ 'w.yaml': chain(1) })
  const host = createHost({})
  const history = new History(join(folder, '.agentctl/runtime.db'), host)
  const { plan, base } = await loadWorkflow('w.yaml', { kinds: host.kinds, workingDirectory: folder })
  const run = await startRun(
    { history, host },
    { plan, inputs: {}, place: { workingDirectory: folder, base } },
  )
  const events = await history.readEvents(run.created.runId)
  await history.store.transact((tables) => {
    for (let i = 1; i < count; i++) insertRun(tables, `${run.created.runId}-${i}`, events)
  })
  return history.path
}

export async function suite(bench: Bench): Promise<void> {
  await bench.time('1 task', running(chain(1)), { atMost: 6 })
  await bench.time('1 task, with a cold code cache', cold(running(chain(1))))
  await bench.time('a chain of 1,000', running(chain(1000)), { atMost: 12 })

  const { written, computed } = await bench.measure({
    written: running(list(1000, false)),
    computed: running(list(1000, true)),
  })
  const cost = computed.ms / written.ms
  bench.add({
    work: '1,000 computed children',
    result: `${describe(computed)}, ${cost.toFixed(2)}× as long as written out`,
    target: '≤ 1.5×',
    met: cost <= 1.5,
  })

  const database = await historyOf(1000)
  const restore = (folder: string) => cpSync(database, join(folder, '.agentctl/runtime.db'))
  const { empty, full } = await bench.measure({ empty: running(chain(1)), full: running(chain(1), restore) })
  const growth = full.ms / empty.ms
  bench.add({
    work: '1 task after 1,000 earlier runs',
    result: `${describe(full)}, ${growth.toFixed(2)}× as long as after none`,
    target: '≤ 1.5×',
    met: growth <= 1.5,
  })

  const files = { 'large.txt': 'A line of a "large" output.\n'.repeat(37_000) }
  const check: Work['check'] = (output) => {
    assertSuccess(output)
    if (JSON.parse(output.stdout).data.output.t99.content !== files['large.txt'])
      throw new Error('an output is missing')
  }
  const { large } = await bench.measure(
    { large: { ...running(largeOutputs(100), undefined, files), check } },
    3,
  )
  bench.add({
    work: '100 outputs of 1 MB',
    result: describe(large),
    target: '< 800 MiB',
    met: large.peakMiB < 800,
  })
}
