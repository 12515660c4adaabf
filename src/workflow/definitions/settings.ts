import type { PlanTask, Runtime } from '../../kernel/plan.js'
import type { Policy } from '../../kernel/policy.js'
import { didYouMean } from '../../text/suggest.js'
import { dimensionOf } from '../budgets.js'
import type { Compilation } from '../compilation.js'
import { at } from '../faults.js'
import { graphSize } from '../graph/size.js'
import { readReference } from '../secret-references.js'

export function compilePolicy(compilation: Compilation): Policy {
  checkDenials(compilation)
  return policyOf(compilation)
}

export function policyOf(compilation: Compilation): Policy {
  const { policy } = compilation.spec
  const origin = at(compilation.origin, 'policy', 'network', 'customCa')
  const { customCa: written, ...network } = policy.network
  const customCa = written === undefined ? undefined : readReference(written, origin, compilation)
  if (customCa && 'env' in customCa && !policy.environmentAllowlist.includes(customCa.env)) {
    const help = 'add it to policy.environmentAllowlist'
    compilation.faults.error('invalid_secret_reference', origin, `${customCa.env} may not be read`, help)
  }
  return { ...policy, network: { ...network, ...(customCa && { customCa }) } }
}

/** A misspelt denial denies nothing. */
function checkDenials({ spec, origin, kinds, catalog, faults }: Compilation): void {
  const names = [
    ...[...kinds.values()].flatMap(({ policyName }) => policyName ?? []),
    ...catalog.items.tools.keys(),
  ]
  for (const [i, name] of spec.policy.toolsDeny.entries()) {
    if (names.includes(name)) continue
    const meant =
      kinds.get(catalog.items.actions.get(name)?.syntax.kind ?? name)?.policyName ?? didYouMean(name, names)
    const help = meant && `did you mean "${meant}"?`
    faults.warn(
      'policy_denied',
      at(origin, 'policy', 'toolsDeny', i),
      `"${name}" is no policy name, so it denies nothing`,
      help,
    )
  }
}

export function compileRuntime({ spec, origin, faults }: Compilation, tasks: readonly PlanTask[]): Runtime {
  const { budgets, ...runtime } = spec.runtime
  const size: Partial<Record<string, number>> = graphSize(tasks)
  const limits: Record<string, number> = {}
  const graphLimits: Record<string, number> = {}
  for (const [key, limit] of Object.entries(budgets)) {
    const here = at(origin, 'runtime', 'budgets', key)
    const dimension = dimensionOf(key)
    const planned = size[dimension]
    if (planned === undefined) limits[dimension] = limit
    else graphLimits[dimension] = limit
    if (planned !== undefined && planned > limit)
      faults.invalid(here, `${key} is ${limit}, and the plan needs ${planned}`)
    if (
      dimension === 'costMicrousd' &&
      !runtime.pricing &&
      !faults.isLost(at(origin, 'runtime', 'pricing'))
    ) {
      faults.invalid(here, `${key} needs runtime.pricing`)
    }
  }
  return { ...runtime, limits, graphLimits }
}
