import { randomUUID } from 'node:crypto'
import { chmodSync, lstatSync, mkdirSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { AgentctlError, messageOf } from '../../../kernel/errors.js'
import { columns } from '../../../report/columns.js'
import { defuseLine } from '../../../report/untrusted.js'
import { collectBlobs, type FileReference, fileReferences, listBlobs } from '../../../store/artifacts.js'
import { onDisk, replaceFile } from '../../../store/disk.js'
import type { History } from '../../../store/history.js'
import type { Handler } from '../command.js'
import { historyFor } from '../history.js'
import type { Invocation } from '../invocation.js'
import { taskFlagOf } from '../stored-run.js'
import { cutoffOf } from './gc.js'

export const list: Handler = async (invocation) => {
  const history = historyFor(invocation)
  const run = invocation.text('run')
  if (invocation.has('task') && run === undefined) invocation.refuse('--task needs --run')
  const stored = run === undefined ? undefined : await history.readRun(run)
  const runId = stored?.created.runId
  const task = stored && taskFlagOf(invocation, stored)
  const references = (await fileReferences(history.store)).filter(
    (reference) =>
      (runId ?? reference.runId) === reference.runId && (task ?? reference.taskId) === reference.taskId,
  )
  const digests = new Set(references.map(({ digest }) => digest))
  const blobs = listBlobs(history).filter(({ digest }) => runId === undefined || digests.has(digest))
  return {
    kind: 'ArtifactList',
    data: { references: references.map(referenceView), blobs },
    text: referenceTable(references),
  }
}

export const inspect: Handler = async (invocation) => {
  const history = historyFor(invocation)
  const digest = digestIn(invocation)
  const references = await referencesTo(history, digest)
  const blob = listBlobs(history).find((candidate) => candidate.digest === digest)
  if (!blob) throw absent(invocation, history, digest, references)
  return {
    kind: 'ArtifactInspection',
    data: { blob, references: references.map(referenceView) },
    text: `${blob.sizeBytes} bytes in ${history.files.pathOf(digest)}\n${referenceTable(references)}`,
  }
}

export const verify: Handler = async (invocation) => {
  if (invocation.has('all') === (invocation.optionalOperand('DIGEST') !== undefined)) {
    invocation.refuse('give either a DIGEST or --all')
  }
  const history = historyFor(invocation)
  const artifacts = []
  for (const digest of invocation.has('all') ? await expectedDigests(history) : [digestIn(invocation)]) {
    const error = await contentOf(invocation, history, digest).then(() => null, messageOf)
    artifacts.push({ digest, valid: error === null, error })
  }
  const faults = artifacts.flatMap(({ error }) => error ?? [])
  return {
    kind: 'ArtifactVerification',
    data: { valid: faults.length === 0, artifacts },
    text: [...faults, `Files intact: ${artifacts.length - faults.length} of ${artifacts.length}.`].join('\n'),
    exit: faults.length > 0 ? 'storage' : undefined,
  }
}

export const exportArtifact: Handler = async (invocation) => {
  const history = historyFor(invocation)
  const digest = digestIn(invocation)
  const destination = resolve(invocation.operand('DEST'))
  const content = await contentOf(invocation, history, digest)
  const references = await referencesTo(history, digest)
  const isExecutable = references.some(({ executable }) => executable)
  const [only] = references.every(({ type }) => type) ? references : []
  if (only?.type === 'folder')
    invocation.refuse(`${defuseLine(only.path)} is a folder, and has no content to export`)
  const existing = onDisk(`write ${destination}`, () => lstatSync(destination, { throwIfNoEntry: false }))
  if (existing && !existing.isFile())
    invocation.refuse(`${destination} is not a regular file: name one as DEST`)
  if (existing && !invocation.has('overwrite'))
    invocation.refuse(`${destination} exists: --overwrite replaces it`)
  onDisk(`write ${destination}`, () => {
    mkdirSync(dirname(destination), { recursive: true })
    replaceFile(destination, content, { stagingPath: resolve(destination, '..', `${randomUUID()}.tmp`) })
    if (isExecutable) chmodSync(destination, 0o700)
  })
  return {
    kind: 'ArtifactExport',
    data: { digest, destination, overwritten: existing !== undefined },
    text: `Wrote ${content.length} bytes to ${destination}${only ? `: the target of the link ${defuseLine(only.path)}` : ''}.`,
  }
}

export const gc: Handler = async (invocation) => {
  const [before, dryRun] = [cutoffOf(invocation), invocation.has('dry-run')]
  const report = await collectBlobs(historyFor(invocation), invocation.env, before, dryRun)
  const { removed, considered, reclaimedBytes } = report
  return {
    kind: 'ArtifactGarbageCollection',
    data: { dryRun, before: before.toISOString(), report },
    text: `${dryRun ? 'Would remove' : 'Removed'} ${removed.length} of ${considered} files, ${reclaimedBytes} bytes.`,
  }
}

/** As `sha256sum` prints it, or with its prefix. */
function digestIn(invocation: Invocation): string {
  const text = invocation.operand('DIGEST')
  const hex = /^(?:sha256:)?([\da-f]{64})$/.exec(text.toLowerCase())?.[1]
  return `sha256:${hex ?? invocation.refuse(`DIGEST is sha256: and 64 hexadecimal digits, not "${text}"`)}`
}

/** A withheld file was never stored, so it cannot be missing. */
async function expectedDigests(history: History): Promise<Set<string>> {
  const references = (await fileReferences(history.store)).filter(({ withheld }) => !withheld)
  return new Set([...references, ...listBlobs(history)].map(({ digest }) => digest))
}

async function referencesTo(history: History, digest: string): Promise<FileReference[]> {
  return (await fileReferences(history.store)).filter((reference) => reference.digest === digest)
}

async function contentOf(invocation: Invocation, history: History, digest: string): Promise<Uint8Array> {
  const content = await history.files.get(digest)
  if (!content) throw absent(invocation, history, digest, await referencesTo(history, digest))
  return content
}

function absent(
  invocation: Invocation,
  history: History,
  digest: string,
  [reference]: FileReference[],
): AgentctlError {
  const message = reference?.withheld
    ? `${reference.path} (${digest}) held a secret, so its content was not kept`
    : `there is no file ${digest} in ${history.files.folder}`
  return new AgentctlError('storage', message, {
    hint: `List the kept files: ${invocation.suggest('artifacts', 'list')}`,
  })
}

const mediaTypes = { file: 'application/octet-stream', link: 'inode/symlink', folder: 'inode/directory' }

function referenceView(reference: FileReference) {
  const { runId, taskId, path, type, digest, sourceRunId, createdAt, withheld } = reference
  return {
    runId,
    taskId,
    logicalPath: path,
    logicalName: basename(path),
    mediaType: mediaTypes[type ?? 'file'],
    digest,
    sourceRunId,
    sourceTaskId: sourceRunId && taskId,
    createdAt,
    withheld: withheld ?? false,
  }
}

function referenceTable(references: FileReference[]): string {
  if (references.length === 0) return 'No kept file is referred to.'
  return columns([
    ['RUN', 'TASK', 'PATH', 'BYTES', 'DIGEST'],
    ...references.map(({ runId, taskId, path, type, sizeBytes, digest, withheld }) => [
      runId,
      taskId,
      defuseLine(path),
      withheld ? 'withheld' : (type ?? String(sizeBytes)),
      digest,
    ]),
  ])
}
