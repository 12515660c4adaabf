/** Amounts by dimension, such as `{ providerRequests: 1, inputTokens: 812 }`. */
export type Usage = Readonly<Partial<Record<string, number>>>

export interface Overrun {
  dimension: string
  limit: number
  attempted: number
}

export function addUsage(total: Usage, more: Usage, factor: 1 | -1 = 1): Usage {
  const sum = { ...total }
  for (const [dimension, amount = 0] of Object.entries(more)) {
    sum[dimension] = (sum[dimension] ?? 0) + factor * amount
  }
  return sum
}

/** `totalTokens` is never recorded: it is input plus output, plus the `tokens` of custom capabilities. */
export function amountOf(usage: Usage, dimension: string): number {
  if (dimension === 'totalTokens')
    return (usage.inputTokens ?? 0) + (usage.outputTokens ?? 0) + (usage.tokens ?? 0)
  return usage[dimension] ?? 0
}

/** An upper bound is reserved before work starts, and replaced by the real use when it ends. */
export class Budget {
  private reserved: Usage = {}
  private waiting: (() => void)[] = []

  constructor(
    readonly limits: Usage,
    public used: Usage = {},
  ) {}

  /** All or nothing. Reaching a limit exactly is allowed. */
  reserve(amounts: Usage): Overrun | undefined {
    const reserved = addUsage(this.reserved, amounts)
    const overrun = this.overrunOf(addUsage(this.used, reserved), amounts)
    if (!overrun) this.reserved = reserved
    return overrun
  }

  /** What `reserve` would say if nothing else were reserved. */
  overrunAlone(amounts: Usage): Overrun | undefined {
    return this.overrunOf(addUsage(this.used, amounts), amounts)
  }

  onNextSettlement(listener: () => void): void {
    this.waiting.push(listener)
  }

  /** What was spent counts even when it passes a limit. */
  settle(reservation: Usage, spent: Usage): Overrun | undefined {
    this.reserved = addUsage(this.reserved, reservation, -1)
    this.used = addUsage(this.used, spent)
    for (const listener of this.waiting.splice(0)) listener()
    return this.overrunOf(this.used, spent)
  }

  private overrunOf(total: Usage, change: Usage): Overrun | undefined {
    for (const [dimension, limit = Infinity] of Object.entries(this.limits)) {
      const attempted = amountOf(total, dimension)
      if (attempted > limit && amountOf(change, dimension) > 0) return { dimension, limit, attempted }
    }
    return undefined
  }
}
