import { join } from 'node:path'
import { folderWith, workflowText } from '../../__tests__/support/bundle.js'
import { git, repositoryWith, writeFiles } from '../../__tests__/support/git-checkout.js'
import { type Bench, program, type Work } from '../measure.js'

const FILES = 50_000

/** One file in a thousand has a needle, and each has one `export`. */
function sourceFiles(): Record<string, string> {
  return Object.fromEntries(
    Array.from({ length: FILES }, (_, i) => [
      `src/${Math.floor(i / 50)}/${i}.js`,
      `${`const value = compute(${i})\n`.repeat(80)}export { ${i % 1000 === 0 ? 'needle' : 'value'} }\n`,
    ]),
  )
}

function runOf(task: object, cwd: string): Work {
  const folder = folderWith({ 'w.yaml': workflowText({ tasks: [{ id: 'task', ...task }] }) })
  return {
    cwd,
    args: () => program('agentctl', 'run', join(folder, 'w.yaml'), '--db', join(folderWith(), 'runs.db')),
  }
}

export async function suite(bench: Bench): Promise<void> {
  const cwd = repositoryWith()
  // Packing in the background would take a core from whatever is being timed.
  git(cwd, 'config', 'gc.auto', '0')
  writeFiles(cwd, sourceFiles())
  git(cwd, 'add', '--all')
  for (const [pattern, total] of [
    ['needle', FILES / 1000],
    ['export', FILES],
  ] as const) {
    const { ours, grep, startUp } = await bench.measure({
      ours: runOf({ uses: 'repo.search', with: { pattern }, expect: { total } }, cwd),
      grep: { executable: 'git', args: ['grep', '-n', pattern], cwd },
      startUp: runOf({ uses: 'builtin.assign', with: { total }, expect: { 'output.total': total } }, cwd),
    })
    const ms = ours.ms - startUp.ms
    bench.add({
      work: `\`repo.search\` in 50,000 files, ${total.toLocaleString('en')} matches, start-up aside`,
      result: `${Math.round(ms)} ms, ${(ms / grep.ms).toFixed(2)} times \`git grep\``,
      target: '≤ 1.5 times',
      met: ms <= 1.5 * grep.ms,
    })
  }
}
