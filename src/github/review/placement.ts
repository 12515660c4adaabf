import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { messageOf } from '../../kernel/errors.js'
import type { ReportedFinding } from '../../report/source-findings.js'
import { readTextFile } from '../../text/files.js'
import { repositoryPath } from '../identity.js'
import type { Step } from '../step.js'
import { findThread, unlessDenied } from '../thread.js'
import { hunksOf, shiftToHead } from './hunks.js'

const MAX_FILE_MEBIBYTES = 16

export interface PlacedFinding extends ReportedFinding {
  /** From the repository's root. */
  path: string
  /** Its lines are in the pull request's diff, and are counted as in its head commit. */
  isInDiff: boolean
}

/** `findings` are those of the publication, and `originals` the same without stand-ins. It throws nothing. */
export async function placeFindings(
  step: Step,
  findings: readonly ReportedFinding[],
  originals: readonly ReportedFinding[],
): Promise<PlacedFinding[]> {
  const patches = await patchesOf(step)
    .catch(unlessDenied)
    .catch((error: unknown) => step.log.warn(`The pull request's diff is missing: ${messageOf(error)}`))
  const absolute = (file: string) => resolve(step.inputs.workingDirectory, file)
  const files = new Map<string, string[]>()
  return findings.map((finding, index) => {
    const original = originals[index]?.file ?? finding.file
    // The name of a file that is there gives nothing away.
    const file = existsSync(absolute(original)) ? original : finding.file
    const path = repositoryPath(step.workspace, absolute(file))
    const placed = { ...finding, file, path, isInDiff: false }
    const { line, endLine } = finding
    const patch = patches?.get(path)
    if (!patch || !line) return placed
    const lines = files.get(path) ?? linesOf(absolute(file))
    files.set(path, lines)
    const shift = shiftToHead(hunksOf(patch), lines, line, endLine ?? line)
    if (shift === undefined) return placed
    return { ...placed, line: line + shift, endLine: endLine && endLine + shift, isInDiff: true }
  })
}

/** By path. GitHub gives no patch for a binary or very large file, and only those of the newest commit. */
async function patchesOf(step: Step): Promise<Map<string, string | undefined> | undefined> {
  const thread = await findThread(step)
  if (!thread?.isPullRequest) return undefined
  const { sha, isElsewhere } = await step.checkTarget()
  if (isElsewhere) return undefined
  const { octokit, repository } = await step.api()
  const request = { ...repository, pull_number: thread.number }
  const files = await octokit.paginate(octokit.rest.pulls.listFiles, { ...request, per_page: 100 })
  // Asked last, so that a push in between shows.
  const { head } = (await octokit.rest.pulls.get(request)).data
  return head.sha === sha ? new Map(files.map(({ filename, patch }) => [filename, patch])) : undefined
}

/** None of a file that is gone, or is not text. */
function linesOf(path: string): string[] {
  try {
    return readTextFile(path, MAX_FILE_MEBIBYTES).split('\n')
  } catch {
    return []
  }
}
