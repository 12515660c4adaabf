import { LABEL_WIDTH, type Line } from './lines.js'
import type { Problem } from './problems.js'
import { clip, clipLines } from './wording.js'

/** How much of each entry of a failure's context is shown. */
export interface Room {
  lines: number
  width: number
  /** Of the `curl` command, which is of use only if it is whole. */
  commandLength: number
}

export const ampleRoom: Room = { lines: 100, width: 4000, commandLength: 8000 }

/** The labelled texts that go with a failure, such as its request and response. */
export function contextLines({ context, hint }: Pick<Problem, 'context' | 'hint'>, room = ampleRoom): Line[] {
  const rows: Problem['context'] = hint ? [...context, ['help', hint]] : context
  const isLong = (label: string) => label.length > LABEL_WIDTH + 4
  const width = Math.max(LABEL_WIDTH, ...rows.map(([label]) => (isLong(label) ? 0 : label.length)))
  const row = (label: string, text: string): Line => [['dim', `${label.padEnd(width)}  `], text]
  return rows.flatMap(([label, text]): Line[] => {
    if (label === 'curl') {
      if (text.length > room.commandLength)
        return [row(label, 'left out, since it is too long to show whole')]
      // It has no label, so that its line can be copied as it stands.
      return text.split('\n').map((line) => [['command', line]])
    }
    const lines = clipLines(text, room.lines, room.width)
    if (isLong(label)) return [[['dim', clip(label, 100)]], ...lines.map((line) => row('', line))]
    return lines.map((line, index) => row(index === 0 ? label : '', line))
  })
}
