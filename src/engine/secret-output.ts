import { TaskError } from '../kernel/failure.js'
import { type Json, valueAt, withValueAt } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import { REDACTED, type Secrets } from '../kernel/secrets.js'

/** Learns the parts of an output that the task's `secrets:` names, and returns it with them masked. */
export function maskOutput({ secrets: paths = [] }: PlanTask, output: Json, secrets: Secrets): Json {
  return paths.reduce((masked, path) => {
    const secret = valueAt(output, path)
    secrets.addAll(secret)
    return secret === undefined ? masked : withValueAt(masked, path, REDACTED)
  }, output)
}

/** A misspelt path would let the secret through, so it fails the task, and none of the output is kept. */
export function missingSecret({ secrets: paths = [] }: PlanTask, output: Json): TaskError | undefined {
  const missing = paths.find((path) => valueAt(output, path) === undefined)
  const message = `secrets names ${missing?.join('.') ?? ''}, which is not in the task's output`
  return missing && new TaskError('error', message, { outcome: 'applied' })
}
