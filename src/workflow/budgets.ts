import type { Usage } from '../kernel/budget.js'

/** `maxProviderRequests` limits `providerRequests`. */
export function dimensionOf(budget: string): string {
  return budget.replace(/^max(.)/, (_, first: string) => first.toLowerCase())
}

export function budgetOf(dimension: string): string {
  return `max${dimension.charAt(0).toUpperCase()}${dimension.slice(1)}`
}

/** The limits under the names that `runtime.budgets` gives them. */
export function asBudgets(limits: Usage): Usage {
  return Object.fromEntries(Object.entries(limits).map(([dimension, limit]) => [budgetOf(dimension), limit]))
}
