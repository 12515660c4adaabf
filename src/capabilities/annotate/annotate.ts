import { resolve } from 'node:path'
import type { Capability } from '../../kernel/capability.js'
import { TaskError } from '../../kernel/failure.js'
import type { ExactNumber } from '../../kernel/json.js'
import { placeOfFinding, type SourceFinding } from '../../kernel/source-findings.js'
import { displayPath } from '../../text/files.js'
import { plural } from '../../text/plural.js'

type Written = Pick<SourceFinding, 'file' | 'message' | 'level'> & {
  line?: number | ExactNumber | null
  endLine?: number | ExactNumber | null
  suggestion?: string | null
}

/** GitHub refuses a line that does not fit 32 bits, and with it every annotation of the request. */
const LAST_LINE = 2 ** 31 - 1

/** It is pure: the reports read its output, and the Action posts the review as it does the check run. */
export const annotate: Capability = {
  prepare: (input, { place }) => ({
    execute() {
      const findings = (input.findings as Partial<Written>[]).map((written) =>
        findingOf({ level: 'warning', ...written } as Written, place.workingDirectory),
      )
      const count = (level: SourceFinding['level']) => findings.filter((each) => each.level === level).length
      const errors = count('error')
      const comment = input.comment === true
      const output = { findings, errors, warnings: count('warning'), notices: count('notice'), comment }
      if (errors === 0) return output
      const message = `${plural(errors, 'finding has', 'findings have')} the level error`
      // For JUnit and `run.failures`, which show only the failure.
      const places = findings.filter(({ level }) => level === 'error').map(placeOfFinding)
      throw new TaskError('assertion', message, { output, context: [['at', places.join('\n')]] })
    },
  }),
}

/** Lines that cannot be cost a finding its place and its suggestion, but neither it nor the others are lost. */
function findingOf(written: Written, workingDirectory: string): SourceFinding {
  const { level, message, suggestion } = written
  const file = displayPath(workingDirectory, resolve(workingDirectory, written.file)) || '.'
  const line = Number(written.line ?? 0)
  const endLine = Number(written.endLine ?? line)
  if (line < 1 || line > LAST_LINE) return { file, level, message }
  if (endLine < line || endLine > LAST_LINE) return { file, line, level, message }
  return {
    file,
    line,
    ...(endLine > line && { endLine }),
    level,
    message,
    // Models write an empty text for "none", which GitHub would offer as a deletion.
    ...(suggestion?.trim() && { suggestion: suggestion.replaceAll('\r\n', '\n').replace(/\n$/, '') }),
  }
}
