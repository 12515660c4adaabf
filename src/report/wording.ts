import { plural } from '../text/plural.js'

export function formatDuration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`
  if (ms < 60_000) return `${Number((ms / 1000).toFixed(1))} s`
  const seconds = Math.round(ms / 1000)
  return `${Math.floor(seconds / 60)} min${seconds % 60 > 0 ? ` ${seconds % 60} s` : ''}`
}

/** At most `length` UTF-16 units, and never half a character. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`
}

/** Keeps both ends of a long text, since a program's last lines usually name its fault. */
export function clipLines(text: string, count: number, width: number): string[] {
  const lines = text.trimEnd().split(/\r\n|[\r\n]/)
  const half = Math.floor(count / 2)
  const kept =
    lines.length <= count
      ? lines
      : [
          ...lines.slice(0, half),
          `… ${plural(lines.length - 2 * half, 'line')} left out`,
          ...lines.slice(-half),
        ]
  return kept.map((line) => clip(line, width))
}

/** Every second piece stood between backticks. One with a `|` stays text, since it would end a table's cell. */
export function splitAtCode(text: string): string[] {
  return text.split(/(?<!`)`([^`|]+)`(?!`)/)
}
