import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Diagnostic } from '../../../kernel/errors.js'
import type { Plan } from '../../../kernel/plan.js'
import { plansIn } from '../../../kernel/suite.js'
import { locate } from '../../../workflow/locate.js'
import { literalOf } from '../../../workflow/templates.js'

/** Throws the fault of a broken contract. A missing one is only a warning, since a task may write it. */
export async function checkContracts(plan: Plan, workingDirectory: string): Promise<Diagnostic[]> {
  const services = plansIn(plan).flatMap((each) => Object.values(each.services ?? {}))
  const origins = new Map(services.map(({ settings, origin }) => [literalOf(settings.openapi), origin]))
  const warnings: Diagnostic[] = []
  for (const [file, origin] of origins) {
    if (typeof file !== 'string') continue
    if (existsSync(resolve(workingDirectory, file))) {
      const { readContract } = await import('../../../operations/http/openapi/contract.js')
      readContract(file, workingDirectory)
      continue
    }
    const message = `the contract ${file} does not exist`
    const help = 'its path starts at the working directory'
    const span = await locate(plan.sources, origin, ['openapi'])
    warnings.push({ code: 'missing_reference', severity: 'warning', message, help, span })
  }
  return warnings
}
