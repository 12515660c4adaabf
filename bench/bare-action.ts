// The Action's own toolkit calls and nothing else, for `suites/action.ts` to time it against.
import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import artifacts from '@actions/artifact'
import { restoreCache, saveCache } from '@actions/cache'
import { addPath, getInput, saveState, setOutput, summary } from '@actions/core'
import { context, getOctokit } from '@actions/github'

addPath(process.cwd())
saveState('unfinished', '')
writeFileSync('checkpoint', Buffer.alloc(32_000, 'event'))
for (let number = 0; number < Number(process.argv[2]); number++) {
  const key = `bare-${context.runId}-${number}`
  await saveCache(['checkpoint'], key)
  if ((await restoreCache(['checkpoint'], key, [], { lookupOnly: true })) !== key)
    throw new Error('not saved')
}
setOutput('status', 'succeeded')
await summary.addRaw('Succeeded').write()
const check = { ...context.repo, name: 'bare', head_sha: context.sha, conclusion: 'success' } as const
await Promise.all([
  getOctokit(getInput('github-token')).rest.checks.create({
    ...check,
    output: { title: 'bare', summary: 'Succeeded' },
  }),
  artifacts.uploadArtifact('provenance', [resolve('checkpoint')], process.cwd()),
])
process.exit()
