import { randomBytes } from 'node:crypto'
import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setOutput } from '@actions/core'
import { messageOf } from '../kernel/errors.js'
import { isJsonObject, stringifyJson } from '../kernel/json.js'
import { renderJunit } from '../report/junit.js'
import { renderSummary } from '../report/markdown.js'
import { annotationsOfReport, type Report } from '../report/model.js'
import { buildManifest } from '../report/provenance.js'
import { Publication } from '../report/publication.js'
import { renderTerminal } from '../report/terminal.js'
import { isPlaced, placeAnnotations, printAnnotations } from './annotations.js'
import { isDenied } from './api.js'
import { publishCheckRun } from './check-run.js'
import type { Log } from './log.js'
import type { Outcome } from './outcome.js'
import { type ReportFiles, setOutputs } from './outputs.js'
import { publishComment } from './pull-request-comment.js'
import type { Step } from './step.js'
import { runnerVariable } from './trigger.js'

/** A summary over 1 MiB is dropped without a word, and the runner's masking can lengthen it. */
const MAX_SUMMARY_BYTES = 1_000_000
const MAX_NAME_LENGTH = 150

/** What stays on the runner comes first, since a cancelled job has only seconds. No fault here changes the verdict. */
export async function publish(step: Step, outcome: Outcome): Promise<void> {
  const { events, run } = outcome
  const publication = new Publication(step.publisher(), outcome)
  const report = publication.reportOf(outcome.report)
  const { log, folder, inputs } = step
  const write = (name: string, text: string) => {
    writeFileSync(join(folder, name), text)
    return join(folder, name)
  }
  const files: ReportFiles = {
    junit: await tolerate(log, 'The JUnit report', () => write('junit.xml', renderJunit(report))),
    provenance:
      events &&
      (await tolerate(log, 'The provenance manifest', () =>
        write('provenance.json', `${stringifyJson(buildManifest(publication.ledger), 2)}\n`),
      )),
  }
  // The runner masks its own secrets in the log and the summary, so other values stay readable there.
  await publishOnRunner(
    { ...outcome, report: publication.withHead(outcome.report) },
    files,
    log,
    inputs.isOnce,
  )

  const findings =
    report.findings.length > 0
      ? await (
          await import('./review/placement.js')
        ).placeFindings(step, report.findings, outcome.report.findings)
      : []
  const annotations = placeAnnotations(annotationsOfReport({ ...report, findings }), step)
  const { provenance } = files
  const page =
    run && !inputs.isOnce
      ? await tolerate(log, 'The HTML report', async () => {
          const { renderPage } = await import('../report/page.js')
          // The runner does not mask artifacts, and anyone can download those of a public repository.
          const disclosure = { isPublic: !step.trigger.isKnownPrivate, withStandIns: publication.text }
          return write('report.html', renderPage(report, run, disclosure))
        })
      : undefined
  const placed = annotations.filter(isPlaced)
  const [delivered] = await Promise.all([
    // A script's step needs no permission that a `run` step would not.
    inputs.isOnce && !inputs.checkName ? 0 : publishCheckRun(step, report, placed),
    provenance && tolerate(log, 'The provenance artifact', () => uploadManifest(step, provenance, page)),
    inputs.comment && tolerate(log, 'The pull request comment', () => comment(step, report)),
    findings.length > 0 &&
      run &&
      run.created.mode !== 'check' &&
      import('./review/review.js').then(({ publishReview }) =>
        publishReview(step, run.created.runId, findings),
      ),
  ])
  const taken = new Set<object>(placed.slice(0, delivered))
  printAnnotations(annotations.filter((annotation) => !taken.has(annotation)))
}

/** For a fault in the inputs themselves, which leaves no step to report through. */
export async function publishWithoutStep(outcome: Outcome, log: Log): Promise<void> {
  await publishOnRunner(outcome, {}, log)
  printAnnotations(annotationsOfReport(outcome.report))
}

async function publishOnRunner(
  outcome: Outcome,
  files: ReportFiles,
  log: Log,
  isOnce = false,
): Promise<void> {
  const report = isOnce ? { ...outcome.report, run: undefined } : outcome.report
  await tolerate(log, "The step's output", () => {
    setOutputs(outcome, files)
    // A script's own outputs keep the names that they had in a `run` step, also where one of ours is called the same.
    if (isOnce && isJsonObject(outcome.outputs))
      for (const [name, value] of Object.entries(outcome.outputs)) setOutput(name, value)
  })
  if (isOnce && report.status === 'succeeded' && report.questions.length === 0) {
    for (const warning of report.warnings) log.warn(warning)
    log.print(report.headline)
    return
  }
  await tolerate(log, 'The report', () =>
    // Warnings are printed as annotations, which the log shows too.
    log.printRendered(`\n${renderTerminal({ ...report, warnings: [] }, { colour: log.hasColour })}`),
  )
  for (const warning of report.warnings) log.warn(warning)
  await tolerate(log, 'The job summary', async () => {
    const summary = await renderSummary(report, { maxBytes: MAX_SUMMARY_BYTES })
    appendFileSync(runnerVariable(process.env, 'GITHUB_STEP_SUMMARY'), summary)
  })
}

async function uploadManifest(
  { identity, trigger, toolkit, log, env, inputs }: Step,
  file: string,
  page?: string,
): Promise<void> {
  if (!env.ACTIONS_RESULTS_URL) {
    if (!inputs.isOnce) log.print(`This runner offers no artifacts. The manifest is at ${file}`)
    return
  }
  const words = identity.label.replace(/[^\w.]+/g, '-').slice(0, MAX_NAME_LENGTH)
  // Two calls of a reusable workflow have the same label, and so has a post step that reports for a killed step.
  const name = `provenance-${words}-${randomBytes(3).toString('hex')}-attempt-${trigger.attempt}`
  await toolkit.uploadArtifact(name, page ? [file, page] : [file])
  if (!inputs.isOnce) log.print(`Provenance artifact: ${name}`)
}

async function comment(step: Step, report: Report): Promise<void> {
  try {
    await publishComment(step, report)
  } catch (cause) {
    throw isDenied(cause) ? new Error('the token lacks "pull-requests: write"', { cause }) : cause
  }
}

async function tolerate<Result>(log: Log, what: string, work: () => Result | Promise<Result>) {
  try {
    return await work()
  } catch (error) {
    log.warn(`${what} is missing: ${messageOf(error)}`)
    return undefined
  }
}
