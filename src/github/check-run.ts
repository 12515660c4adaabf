import { messageOf } from '../kernel/errors.js'
import { renderSummary } from '../report/markdown.js'
import type { Report } from '../report/model.js'
import { defuseLine } from '../report/untrusted.js'
import type { Status } from '../report/verdict.js'
import { clip } from '../report/wording.js'
import type { PlacedAnnotation } from './annotations.js'
import { isDenied } from './api.js'
import type { Step } from './step.js'

const BATCH_SIZE = 50
const MAX_SUMMARY_BYTES = 65_000
const MAX_TITLE_LENGTH = 255
const DEADLINE_MS = 45_000

const conclusions = {
  succeeded: 'success',
  failed: 'failure',
  error: 'failure',
  running: 'failure',
  cancelled: 'cancelled',
  paused: 'action_required',
  blocked: 'action_required',
} as const satisfies Record<Status, string>

/** Returns how many of the annotations GitHub took. It throws nothing. */
export async function publishCheckRun(
  step: Step,
  report: Report,
  annotations: PlacedAnnotation[],
): Promise<number> {
  const { inputs, identity, trigger, log } = step
  const deadline = performance.now() + DEADLINE_MS
  let delivered = 0
  try {
    const { octokit, repository } = await step.api()
    const { sha, isElsewhere, noPass } = await step.checkTarget()
    if (noPass && report.status === 'succeeded') {
      log.notice(`No check run: ${noPass}. Check out the pull request's head to get one.`)
      return 0
    }
    const suffix = isElsewhere ? ' (not checked out)' : ''
    const name = inputs.checkName ?? clip(`agentctl / ${identity.label}`, MAX_TITLE_LENGTH - suffix.length)
    const texts = {
      title: clip(defuseLine(report.headline), MAX_TITLE_LENGTH),
      summary: await renderSummary(report, { maxBytes: MAX_SUMMARY_BYTES }),
      text: report.run && `Head digest of the provenance manifest: \`${report.run.head}\``,
    }
    const nextOutput = () => ({
      ...texts,
      annotations: annotations.slice(delivered, delivered + BATCH_SIZE).map(forChecksApi),
    })
    const { data } = await octokit.rest.checks.create({
      ...repository,
      name: name + suffix,
      head_sha: sha,
      details_url: trigger.runUrl,
      status: 'completed',
      conclusion:
        report.status === 'succeeded' && report.checkedNothing ? 'neutral' : conclusions[report.status],
      output: nextOutput(),
    })
    for (delivered = BATCH_SIZE; delivered < annotations.length; delivered += BATCH_SIZE) {
      if (performance.now() > deadline) throw new Error(`it took more than ${DEADLINE_MS / 1000} s`)
      await octokit.rest.checks.update({ ...repository, check_run_id: data.id, output: nextOutput() })
    }
    log.print(`Check run: ${data.html_url ?? data.id}`)
  } catch (error) {
    // A fork's token never has the permission, and nobody can change that.
    if (delivered === 0 && isDenied(error)) log.print('No check run: the token lacks "checks: write".')
    else log.warn(`The check run is ${delivered > 0 ? 'incomplete' : 'missing'}: ${messageOf(error)}`)
  }
  return delivered
}

function forChecksApi({ level, file, line, endLine, column, endColumn, title, message }: PlacedAnnotation) {
  return {
    path: file,
    start_line: line,
    end_line: endLine ?? line,
    start_column: column,
    end_column: endColumn,
    annotation_level: level === 'error' ? ('failure' as const) : level,
    title,
    message,
  }
}
