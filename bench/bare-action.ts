// The Action's own toolkit calls and nothing else, for `suites/action.ts` to time it against. They are made one
// after the other in one process, through the same clients, and the suite checks that GitHub sees the same requests.
import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import artifacts from '@actions/artifact'
import { getInput, saveState, setOutput, summary } from '@actions/core'
import { lookUpEntry, saveEntry } from '../src/github/toolkit/cache-entries.js'
import { ENTRY_FILE } from '../src/github/toolkit/protocol.js'

// A `once` step that succeeds has no use for the REST API.
const github = getInput('once') ? undefined : await import('@actions/github')
saveState('unfinished', '')
writeFileSync(ENTRY_FILE, Buffer.alloc(32_000, 'event'))
const keys = Array.from({ length: Number(process.argv[2]) }, (_, at) => `${process.env.GITHUB_RUN_ID}-${at}`)
for (const key of keys) await saveEntry(key)
const seal = keys.at(-1)
if ((await lookUpEntry(seal)) !== seal) throw new Error('not saved')
setOutput('status', 'succeeded')
await Promise.all([
  github && reportThrough(github),
  artifacts.uploadArtifact('provenance', [resolve(ENTRY_FILE)], process.cwd()),
])
process.exit()

async function reportThrough({ context, getOctokit }: NonNullable<typeof github>) {
  await summary.addRaw('Succeeded').write()
  await getOctokit(getInput('github-token')).rest.checks.create({
    ...{ ...context.repo, name: 'bare', head_sha: context.sha, conclusion: 'success' },
    output: { title: 'bare', summary: 'Succeeded' },
  })
}
