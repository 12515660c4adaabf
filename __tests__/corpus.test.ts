import { cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { agentctl, folderWith, repositoryRoot } from './support/bundle.js'

/** What a case may list under `needs` and still run. */
const supportedFeatures: string[] = ['agents', 'memory', 'packs', 'protocols']

const corpus = join(repositoryRoot, '..', 'shared', 'corpus')
const casesFile = join(corpus, 'cases.json')

if (existsSync(casesFile)) {
  const cases = JSON.parse(readFileSync(casesFile, 'utf8'))
  const runnable = cases.filter(({ needs }) => needs.every((need) => supportedFeatures.includes(need)))
  const leftOut = cases.length - runnable.length
  process.stderr.write(`corpus: ${runnable.length} cases run, ${leftOut} left out for features not built\n`)
  for (const { name, cwd, steps } of runnable) test.concurrent(name, () => runCase(cwd, steps))
} else {
  process.stderr.write('corpus: not run, because ../shared/corpus is absent\n')
  test.skip('the workflow corpus', () => undefined)
}

async function runCase(cwd, steps) {
  const copy = folderWith()
  cpSync(corpus, copy, { recursive: true })
  const known = { $RUN: undefined, $APPROVAL: undefined }
  for (const { args, exit, contains, output } of steps) {
    const words = args.map((word) => known[word] ?? word)
    const { exitCode, stdout, stderr, data, error } = await agentctl(words, { cwd: join(copy, cwd) })
    expect({ args, exitCode, error }).toEqual({ args, exitCode: exit, error: exit === 0 ? undefined : error })
    for (const text of contains) expect(stdout + stderr).toContain(text)
    if (output !== undefined) expect(data).toMatchObject({ output })
    known.$RUN = data?.runId ?? error?.runId ?? known.$RUN
    if (args[0] === 'approvals' && args[1] === 'list') known.$APPROVAL = data[0]?.approvalId
  }
}
