// What `${{ run.failures }}` reads.
import type { FailureText } from '../kernel/failure.js'
import type { Run } from '../kernel/run.js'
import { plural } from '../text/plural.js'
import { ampleRoom, contextLines, type Room } from './context-text.js'
import { fingerprintOf } from './failure-fingerprint.js'
import { bytesOf, fittingTexts, paragraphs } from './fitting.js'
import { indented, renderLines } from './lines.js'
import { type Problem, problemOfTask } from './problems.js'
import { Publication, type Publisher } from './publication.js'
import { taskRowsOf } from './task-rows.js'
import { problemBlock } from './terminal.js'
import { clip, clipLines } from './wording.js'

const MAX_BYTES = 30_000
const NOTE_BYTES = 50
const MAX_IN_FULL = 10
const MAX_BRIEF_LENGTH = 300
/** What is kept for the one-line entries, if there are any. */
const BRIEF_BYTES = 6000

/** The first failures as a terminal shows them, and a line for each of the rest. Tolerated ones are left out. */
export function describeFailures(run: Run, taskIds: ReadonlySet<string>, publisher: Publisher): FailureText {
  // The text may leave the runner, where nothing masks what the job was given.
  const publication = new Publication(publisher, { run })
  const problems = taskRowsOf(run)
    .flatMap((row) => (taskIds.has(row.id) && !row.tolerated ? (problemOfTask(run, row) ?? []) : []))
    .map((problem) => publication.inProblem(problem))
  const [first, rest] = [problems.slice(0, MAX_IN_FULL), problems.slice(MAX_IN_FULL)]
  const room = MAX_BYTES - NOTE_BYTES
  const share = (room - (rest.length > 0 ? BRIEF_BYTES : 0)) / first.length - 2
  const full = paragraphs(first.map((problem) => inFull(problem, share)))
  const brief = fittingTexts(rest, inBrief, room - bytesOf(full))
  const more = rest.length - brief.length
  return {
    text: paragraphs([full, brief.join('\n'), more > 0 && `… and ${plural(more, 'more failure')}`]),
    fingerprint: fingerprintOf(problems),
  }
}

/** Each part shrinks alike, so that a long response cannot crowd out the service's log below it. */
function inFull(problem: Problem, maxBytes: number): string {
  const whole = renderLines(problemBlock(problem))
  if (bytesOf(whole) <= maxBytes) return whole
  const findings = renderLines(problemBlock({ ...problem, context: [], hint: undefined }))
  for (let room = ampleRoom; ; room = halved(room)) {
    const context = renderLines(indented(contextLines(problem, room), 3))
    const text = [...clipLines(findings, 2 * room.lines, room.width), context].join('\n')
    if (bytesOf(text) <= maxBytes) return text
    // No UTF-16 unit takes more than three bytes.
    if (room.lines <= 2) return clip(text, Math.floor(maxBytes / 3))
  }
}

function halved({ lines, width, commandLength }: Room): Room {
  return { lines: Math.ceil(lines / 2), width: Math.max(120, width / 2), commandLength: commandLength / 2 }
}

function inBrief(problem: Problem): string {
  return clip(renderLines(problemBlock(problem).slice(0, 1)), MAX_BRIEF_LENGTH)
}
