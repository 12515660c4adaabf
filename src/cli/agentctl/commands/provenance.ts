import { AgentctlError } from '../../../kernel/errors.js'
import { foldEvents } from '../../../kernel/fold.js'
import { stringifyJson } from '../../../kernel/json.js'
import { buildManifest } from '../../../report/provenance.js'
import { verifyManifestText } from '../../../report/provenance/verification.js'
import { Publication } from '../../../report/publication.js'
import { plural } from '../../../text/plural.js'
import type { Handler } from '../command.js'
import { readUserFile, writeUserFile } from '../user-files.js'

export const provenance: Handler = async (invocation) => {
  const { historyFor } = await import('../history.js')
  const history = historyFor(invocation)
  const runId = await history.resolveRunId(invocation.operand('RUN'))
  const events = await history.readEvents(runId)
  const { ledger } = new Publication({ env: invocation.env }, { run: foldEvents(events), events })
  const manifest = buildManifest(ledger)
  const text = stringifyJson(manifest, 2)
  const path = invocation.text('write')
  if (path === undefined) return { kind: 'Provenance', data: manifest, text, verbatim: true }
  await writeUserFile(path, text)
  const { head } = manifest
  return {
    kind: 'ProvenanceWrite',
    data: { runId, path, head },
    text: `Wrote ${path}, with the head digest ${head}`,
  }
}

export const verify: Handler = async (invocation) => {
  const path = invocation.operand('FILE')
  const head = invocation.text('head')
  const result = verifyManifestText(await readUserFile(path), { head })
  if (!result.valid) throw new AgentctlError('failed', `${path} does not verify: ${result.reason}`)
  const lines = [
    `${path} is intact: ${result.runId} ${result.status}, with ${plural(result.eventCount, 'event')}`,
    `Head digest: ${result.head}`,
    head === undefined && 'Compare it with the one that the run printed, or pass that as --head.',
  ]
  return { kind: 'ProvenanceVerification', data: result, text: lines.filter(Boolean).join('\n') }
}
