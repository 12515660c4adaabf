import { digestOf, planDigestOf } from '../kernel/digest.js'
import type { Json, JsonObject } from '../kernel/json.js'
import type { Plan } from '../kernel/plan.js'
import type { Secrets } from '../kernel/secrets.js'
import { Masker } from '../secrets/masker.js'

/** A symbol survives a copy of the plan, and is left out of the JSON that is stored. */
const unmasked = Symbol('digests over secrets')

type Digests = Pick<Plan, 'workflowDigest' | 'planDigest'>
type DigestedPlan = Plan & { [unmasked]?: Digests }

/** The plan follows from these alone, and they are much smaller than its expanded tasks. */
export interface Ingredients {
  document: unknown
  /** The files that the workflow declares. Those with variables are maps. */
  files: JsonObject
  /** The caller's variables. */
  overrides: JsonObject
}

/** The digests are published, so no secret among the variables goes into them. */
export function withDigests(
  compiled: Omit<Plan, keyof Digests>,
  { document, files, overrides }: Ingredients,
  secretsOf?: (plan: Plan) => Secrets,
): Plan {
  const digestsOver = (...variables: Json[]): Digests => {
    const workflowDigest = digestOf([document, ...variables])
    return { workflowDigest, planDigest: planDigestOf(workflowDigest, compiled.tasks) }
  }
  const digests = digestsOver(files, overrides)
  const plan = { ...compiled, ...digests }
  const variableFiles = Object.entries(files).filter(([, content]) => typeof content === 'object')
  if (variableFiles.length === 0 && Object.keys(overrides).length === 0) return plan

  const [secrets, masker] = [secretsOf?.(plan), new Masker()]
  const mask = (variables: Json) => masker.redact(secrets?.redactWritten(variables) ?? variables)
  const maskedFiles = Object.fromEntries(variableFiles.map(([name, content]) => [name, mask(content)]))
  const masked: DigestedPlan = {
    ...plan,
    ...digestsOver({ ...files, ...maskedFiles }, mask(overrides)),
    [unmasked]: digests,
  }
  return masked
}

/** Whether a run was made from this plan. Released versions recorded digests that the secrets went into. */
export function isPlanOf(plan: DigestedPlan, recorded: Digests): boolean {
  return [plan, plan[unmasked]].some((digests) => digests?.planDigest === recorded.planDigest)
}

/** The same for the workflow and its variables, whatever tasks they were compiled to. */
export function isWorkflowOf(plan: DigestedPlan, recorded: Digests): boolean {
  return [plan, plan[unmasked]].some((digests) => digests?.workflowDigest === recorded.workflowDigest)
}
