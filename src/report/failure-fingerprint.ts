// Tells the same failures, met again, from other ones. Whatever is not known to be noise counts as a difference.
import { digestOf } from '../kernel/digest.js'
import type { Finding } from '../kernel/failure.js'
import { stringifyJson } from '../kernel/json.js'
import type { Problem } from './problems.js'

/** A clock without a zone can be this far from ours. */
const NEAR_MS = 15 * 60 * 60 * 1000

const isoTime = /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?/g
const httpTime = /\b[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} \d\d:\d\d:\d\d GMT/g
const epochTime = /\b(\d{10})(?:\d{3}|\.\d+)?\b/g

/** What differs from one run to the next in a log, an output or an exchange. */
const noise = [
  // A log's clock, where it has no date or one such as 04/Jan/2027, 2027/01/04 or Jan 4.
  /(?:\b\d\d\/[A-Z][a-z]{2}\/\d{4}[: ]|\b\d{4}\/\d\d\/\d\d |\b[A-Z][a-z]{2} {1,2}\d\d? |(?<![\w:]|-\d\d ))\d\d:\d\d:\d\d(?:[.,]\d+)?(?![\d:])/g,
  /(?<![\w.])(?:\d+ ?m(?:in)? ?)?\d+(?:\.\d+)? ?(?:[nµum]?s|seconds?)\b/g,
  /(?<=\b(?:duration|elapsed|latency|response_?time)(?:_?ms)?"?[:= ] ?)\d+(?:\.\d+)?/gi,
  /(?<=\bpid"?[:= ] ?|\(node:)\d+/g,
  /\b\d+ (?:try|tries)\b/g,
  // A port that the system chose.
  /(?<=(?:localhost|127\.0\.0\.1|\[::1\]):)(?:3[3-9]|32(?=[89]|7[6-9])|[4-6]\d)\d{3}\b/g,
  /\b[\da-f]{8}-[\da-f]{4}-[47][\da-f]{3}-[\da-f]{4}-[\da-f]{12}\b/gi,
]

const isLog = ([label]: Problem['context'][number]) => label.endsWith(' logged')

/** It covers every failure whole, also what the text has no room for. */
export function fingerprintOf(problems: readonly Problem[]): string {
  // Timing decides which failure a service's line is shown with, in what order, and after how many tries.
  const logged = problems
    .flatMap(({ context }) => context.filter(isLog))
    .flatMap(([label, text]) => text.split('\n').map((line) => `${label} ${withoutNoise(line)}`))
  const failures = problems.map(({ task, code, message, findings, context }) => [
    task?.id,
    code,
    withoutNoise(findings.reduce((rest, finding) => rest.replace(finding.message, ''), message)),
    findings.map(essenceOf),
    context.filter((row) => !isLog(row)).map(([label, text]) => [label, withoutNoise(text)]),
  ])
  return digestOf([failures, [...new Set(logged)].sort()])
}

/** A value that was judged is the failure itself, so only the present time and a measured duration are noise there. */
function essenceOf({ message, expected, actual, clauses }: Finding) {
  if (message.startsWith('response_time_ms ')) return [message.replace(/[\d.]+$/, '')]
  return [withoutNoise(message), withoutPresent(stringifyJson({ expected, actual, clauses }))]
}

function withoutNoise(text: string): string {
  return noise.reduce((rest, pattern) => rest.replace(pattern, '~'), withoutPresent(text))
}

/** A time far from now, such as a certificate's expiry, is data. */
function withoutPresent(text: string): string {
  const unlessNear = (time: string, ms: number) => (Math.abs(ms - Date.now()) < NEAR_MS ? '~' : time)
  return text
    .replace(isoTime, (time) => unlessNear(time, Date.parse(time.replace(',', '.'))))
    .replace(httpTime, (time) => unlessNear(time, Date.parse(time)))
    .replace(epochTime, (time, seconds: string) => unlessNear(time, Number(seconds) * 1000))
}
