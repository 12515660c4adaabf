import { amountOf } from '../kernel/budget.js'
import { type Run, wallTimeMs } from '../kernel/run.js'
import { formatDuration } from './wording.js'

/** One budget, over all attempts, as text. */
export interface Spend {
  label: string
  used: string
  limit?: string
  exhausted: boolean
}

export function spendOf(run: Run): Spend[] {
  const { limits } = run.workflow
  const exceeded = run.attempts.at(-1)?.end?.exceeded?.dimension
  const usage = { ...run.usage, wallTimeSeconds: wallTimeMs(run) / 1000 }
  return [...new Set([...Object.keys(limits), ...Object.keys(usage)])]
    .map((dimension) => ({ dimension, used: amountOf(usage, dimension), limit: limits[dimension] }))
    .filter(({ dimension, used, limit }) => limit !== undefined || (used > 0 && isCostly(dimension)))
    .map(({ dimension, used, limit }) => ({
      label: labelOf(dimension),
      used: formatAmount(dimension, used),
      limit: limit === undefined ? undefined : formatAmount(dimension, limit),
      exhausted: dimension === exceeded || used > (limit ?? Infinity),
    }))
}

/** Time and bytes are worth a line only when they have a limit. */
function isCostly(dimension: string): boolean {
  return !/(?:Seconds|Bytes)$/.test(dimension)
}

function labelOf(dimension: string): string {
  return dimension
    .replace(/(?:Seconds|Microusd)$/, '')
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
}

function formatAmount(dimension: string, amount: number): string {
  if (dimension.endsWith('Seconds')) return formatDuration(amount * 1000)
  if (dimension.endsWith('Microusd')) return `${amount / 1e6} USD`
  return String(amount)
}
