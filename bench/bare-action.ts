// The Action's own toolkit calls and nothing else, for `suites/action.ts` to time it against.
import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import artifacts from '@actions/artifact'
import { restoreCache, saveCache } from '@actions/cache'
import { addPath, getInput, saveState, setOutput, summary } from '@actions/core'

// A `once` step that succeeds has no use for the REST API.
const github = getInput('once') ? undefined : await import('@actions/github')
addPath(process.cwd())
saveState('unfinished', '')
writeFileSync('checkpoint', Buffer.alloc(32_000, 'event'))
for (let number = 0; number < Number(process.argv[2]); number++) {
  const key = `bare-${process.env.GITHUB_RUN_ID}-${number}`
  await saveCache(['checkpoint'], key)
  if ((await restoreCache(['checkpoint'], key, [], { lookupOnly: true })) !== key)
    throw new Error('not saved')
}
setOutput('status', 'succeeded')
await Promise.all([
  github && reportThrough(github),
  artifacts.uploadArtifact('provenance', [resolve('checkpoint')], process.cwd()),
])
process.exit()

async function reportThrough({ context, getOctokit }: NonNullable<typeof github>) {
  await summary.addRaw('Succeeded').write()
  await getOctokit(getInput('github-token')).rest.checks.create({
    ...{ ...context.repo, name: 'bare', head_sha: context.sha, conclusion: 'success' },
    output: { title: 'bare', summary: 'Succeeded' },
  })
}
