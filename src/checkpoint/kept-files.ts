import type { StoredFile } from '../kernel/files.js'
import type { Run, TaskHistory } from '../kernel/run.js'

/** The digests of the files that a later attempt may put back. */
export function reusableFiles(run: Run): string[] {
  return [...[...run.tasks.values()].flatMap(writtenFiles), ...keptCommits(run)]
    .filter(({ withheld }) => !withheld)
    .map(({ digest }) => digest)
}

/** The packs of the commits that mutations made. */
export function keptCommits({ tasks }: Run): StoredFile[] {
  return [...tasks.values()].flatMap(({ surveys }) => surveys.flatMap(({ files = [] }) => files))
}

/** Those of its last success, and what its effects have written since. */
function writtenFiles({ results, effects }: TaskHistory): StoredFile[] {
  const success = results.findLast(({ state }) => state === 'succeeded')
  const later = effects.filter(({ seq }) => seq > (success?.seq ?? 0))
  return [success, ...later.map(({ end }) => end)].flatMap((entry) => entry?.files ?? [])
}
