import { amountOf } from '../kernel/budget.js'
import { type Run, usageOf, wallTimeMs } from '../kernel/run.js'
import { formatDuration } from './wording.js'

/** One budget, over all attempts, as text. */
export interface Spend {
  label: string
  used: string
  limit?: string
  exhausted: boolean
}

const MOST_FILE_ROWS = 20

interface Amount {
  dimension: string
  used: number
  limit?: number
  file?: string
}

export function spendOf(run: Run): Spend[] {
  const { limits } = run.workflow
  const exceeded = run.attempts.at(-1)?.end?.exceeded
  const usage = { ...run.usage, wallTimeSeconds: wallTimeMs(run) / 1000 }
  const totals = [...new Set([...Object.keys(limits), ...Object.keys(usage)])]
    .map((dimension): Amount => ({ dimension, used: amountOf(usage, dimension), limit: limits[dimension] }))
    .filter(({ dimension, used, limit }) => limit !== undefined || (used > 0 && isCostly(dimension)))
  const ranOut = ({ dimension, limit, file }: Amount) =>
    dimension === exceeded?.dimension &&
    (file === undefined
      ? !run.workflow.fileLimits
      : limit === exceeded.limit &&
        tasksIn(run, file).some(({ id }) => run.tasks.get(id)?.current?.failureKind === 'budget'))
  return [...totals, ...amountsOfFiles(run)].map((amount) => {
    const { dimension, used, limit, file } = amount
    return {
      label: labelOf(dimension) + (file === undefined ? '' : ` in ${file}`),
      used: formatAmount(dimension, used),
      limit: limit === undefined ? undefined : formatAmount(dimension, limit),
      exhausted: ranOut(amount) || used > (limit ?? Infinity),
    }
  })
}

/** The fullest first. Time is left out, since a file has all of its time whenever it starts. */
function amountsOfFiles(run: Run): Amount[] {
  return (run.workflow.fileLimits ?? [])
    .flatMap(({ file, limits }) => {
      const usage = usageOf(run, tasksIn(run, file))
      return Object.entries(limits)
        .filter(([dimension]) => dimension !== 'wallTimeSeconds')
        .map(([dimension, limit = 0]) => ({ dimension, used: amountOf(usage, dimension), limit, file }))
    })
    .sort((left, right) => right.used / (right.limit || 1) - left.used / (left.limit || 1))
    .slice(0, MOST_FILE_ROWS)
}

function tasksIn(run: Run, file: string) {
  return run.workflow.tasks.filter((task) => task.file === file)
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
