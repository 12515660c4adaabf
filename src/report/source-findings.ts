import { isJsonObject } from '../kernel/json.js'
import type { Run } from '../kernel/run.js'
import { isMasked } from '../kernel/secrets.js'
import { ANNOTATE, type SourceFinding } from '../kernel/source-findings.js'
import { behindBar, type Line } from './lines.js'
import type { TaskRow } from './task-rows.js'
import { defuse } from './untrusted.js'
import { clipLines } from './wording.js'

export interface ReportedFinding extends SourceFinding {
  task: Pick<TaskRow, 'id' | 'name'>
  /** Its task asks for a review. */
  comment: boolean
  /** The suggestion is shown otherwise than it was written, so nobody may be offered to commit it. */
  isAltered: boolean
}

const levels = ['error', 'warning', 'notice']

/** Those of every `annotate` task, errors first. */
export function sourceFindingsOf(run: Run, tasks: readonly TaskRow[]): ReportedFinding[] {
  return tasks
    .filter(({ kind }) => kind === ANNOTATE)
    .flatMap(({ id, name }) => {
      const output = run.tasks.get(id)?.current?.output
      if (!isJsonObject(output) || !Array.isArray(output.findings)) return []
      // A task's `secrets` may have masked any part.
      return (output.findings.filter(isJsonObject) as SourceFinding[]).map(
        ({ suggestion, line, endLine, ...finding }) => ({
          ...finding,
          line: Number(line) || undefined,
          endLine: Number(endLine) || undefined,
          suggestion,
          task: { id, name },
          comment: output.comment === true,
          isAltered: suggestion !== undefined && (isMasked(suggestion) || defuse(suggestion) !== suggestion),
        }),
      )
    })
    .sort((left, right) => levels.indexOf(left.level) - levels.indexOf(right.level))
}

export function quotedLines({ message, suggestion }: SourceFinding): Line[] {
  const quoted = (text: string) => behindBar(clipLines(text, 60, 2000))
  return [...quoted(message), ...(suggestion ? [['suggested:'], ...quoted(suggestion)] : [])]
}
