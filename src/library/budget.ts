import type { Usage } from '../kernel/budget.js'
import { AgentctlError } from '../kernel/errors.js'

/** `cost` is in US dollars, and counts in millionths. The others are whole numbers. */
export interface Amounts {
  steps: number
  toolCalls: number
  tokens: number
  cost: number
}

export interface Limits {
  maxSteps?: number
  maxToolCalls?: number
  maxTokens?: number
  maxCost?: number
}

/** The most that one task may consume. A limit that is left out does not apply. */
export class ExecutionBudget implements Limits {
  readonly maxSteps?: number
  readonly maxToolCalls?: number
  readonly maxTokens?: number
  readonly maxCost?: number

  constructor(limits: Limits = {}) {
    assertAmounts(limits, ['maxSteps', 'maxToolCalls', 'maxTokens', 'maxCost'], 'a budget')
    Object.freeze(Object.assign(this, limits))
  }
}

export function limitsOf({ maxSteps, maxToolCalls, maxTokens, maxCost }: Limits): Usage {
  const costMicrousd = maxCost && Math.floor(millionths(maxCost))
  return { steps: maxSteps, toolCalls: maxToolCalls, tokens: maxTokens, costMicrousd }
}

export function usageOf(amounts: Partial<Amounts>): Usage {
  assertAmounts(amounts, ['steps', 'toolCalls', 'tokens', 'cost'], 'consume')
  const { steps, toolCalls, tokens, cost = 0 } = amounts
  return { steps, toolCalls, tokens, costMicrousd: Math.ceil(millionths(cost)) }
}

export function amountsOf({ steps = 0, toolCalls = 0, tokens = 0, costMicrousd = 0 }: Usage): Amounts {
  return { steps, toolCalls, tokens, cost: costMicrousd / 1e6 }
}

/** Whole numbers add up exactly, so 0.1 and 0.2 fit a limit of 0.3. */
function millionths(dollars: number): number {
  return Number((dollars * 1e6).toPrecision(15))
}

/** A misspelt or meaningless amount would otherwise be a limit that never holds. */
function assertAmounts(amounts: unknown, names: string[], taker: string): void {
  const refuse = (what: string) => new AgentctlError('usage', `${taker} takes ${what}`)
  if (typeof amounts !== 'object' || amounts === null) throw refuse(`an object with ${names.join(', ')}`)
  for (const [name, amount] of Object.entries<unknown>({ ...amounts })) {
    if (!names.includes(name)) throw refuse(`${names.join(', ')}, but not "${name}"`)
    const [fits, kind] = /cost/i.test(name)
      ? [Number.isFinite, 'number']
      : [Number.isSafeInteger, 'whole number']
    if (amount !== undefined && !(typeof amount === 'number' && fits(amount) && amount >= 0)) {
      const found = typeof amount === 'number' ? amount : `a value of type ${typeof amount}`
      throw refuse(`a ${kind} from 0 as "${name}", not ${found}`)
    }
  }
}
