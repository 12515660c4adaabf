import { foldEvents } from '../../../kernel/fold.js'
import type { Run } from '../../../kernel/run.js'
import { buildReport, type Report } from '../../../report/model.js'
import { Publication } from '../../../report/publication.js'
import type { Handler } from '../command.js'
import { historyFor } from '../history.js'
import type { Invocation } from '../invocation.js'
import { writeUserFile } from '../user-files.js'

/** What a job summary holds. */
const MAX_MARKDOWN_BYTES = 1_000_000

export const report: Handler = async (invocation) => {
  const history = historyFor(invocation)
  const events = await history.readEvents(await history.resolveRunId(invocation.operand('RUN')))
  const run = foldEvents(events)
  // The text is for a log, which a CI runner masks. It masks no file.
  const isForLog = invocation.required('format') === 'text' && !invocation.has('write')
  const publication = new Publication({ env: invocation.env }, { run, events })
  const built = isForLog ? buildReport(run) : publication.reportOf(buildReport(run))
  const content = await render(built, run, invocation, publication)
  const data = { runId: run.created.runId, status: built.status, format: invocation.required('format') }
  const path = invocation.text('write')
  if (path === undefined) return { kind: 'Report', data: { ...data, content }, text: content, verbatim: true }
  await writeUserFile(path, content)
  return { kind: 'ReportWrite', data: { ...data, path }, text: `Wrote ${path}` }
}

async function render(
  built: Report,
  run: Run,
  invocation: Invocation,
  { text }: Publication,
): Promise<string> {
  switch (invocation.required('format')) {
    case 'markdown':
      return (await import('../../../report/markdown.js')).renderSummary(built, {
        maxBytes: MAX_MARKDOWN_BYTES,
      })
    case 'junit':
      return (await import('../../../report/junit.js')).renderJunit(built)
    case 'html':
      return (await import('../../../report/page.js')).renderPage(built, run, { withStandIns: text })
    default: {
      const colour = !invocation.has('write') && invocation.terminal.colour('stdout')
      return (await import('../../../report/terminal.js')).renderTerminal(built, { colour })
    }
  }
}
