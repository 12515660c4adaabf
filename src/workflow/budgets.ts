import type { Usage } from '../kernel/budget.js'

/** `maxProviderRequests` limits `providerRequests`. */
export function dimensionOf(budget: string): string {
  return budget.replace(/^max(.)/, (_, first: string) => first.toLowerCase())
}

/** The limits under the names that `runtime.budgets` gives them. */
export function asBudgets(limits: Usage): Usage {
  const nameOf = (dimension: string) => `max${dimension.charAt(0).toUpperCase()}${dimension.slice(1)}`
  return Object.fromEntries(Object.entries(limits).map(([dimension, limit]) => [nameOf(dimension), limit]))
}
