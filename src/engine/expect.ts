import type { Step } from '../kernel/capability.js'
import { type Expect, type OutputShape, summaryOf } from '../kernel/expect.js'
import { TaskError, withDetails } from '../kernel/failure.js'
import { isJsonObject, type Json, type JsonObject, mapValues } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import { REDACTED, type Secrets } from '../kernel/secrets.js'
import type { Lookup } from '../kernel/template.js'
import { type Entry, entriesOf, type Site } from '../matching/expect/build.js'
import { findingsOf, showing } from '../matching/expect/findings.js'
import { fieldOf } from '../matching/expect/subject.js'
import { at } from '../workflow/faults.js'
import { checkerOf } from '../workflow/json-schema.js'
import { render } from '../workflow/render.js'
import { maskOutput, missingSecret } from './secret-output.js'

/** A task's `expect`. Its placeholders are filled and checked first, so that a fault in one sends nothing. */
export class TaskExpect implements Expect {
  readonly statesOutcome: boolean
  /** It asks for more than a probe's proof that the work was done. */
  readonly expectsMore: boolean
  private readonly aboutOutcome: Entry[]
  /** The last output that met it, which need not be judged twice. */
  private held: Json | undefined

  private constructor(
    private readonly task: PlanTask,
    private readonly entries: Entry[],
    private readonly shape: OutputShape,
    private readonly secrets: Secrets,
  ) {
    this.aboutOutcome = entries.filter(
      ({ path: [first] }) => typeof first === 'string' && fieldOf(first, shape) === shape.outcome,
    )
    this.statesOutcome = this.aboutOutcome.length > 0
    this.expectsMore = entries.length > this.aboutOutcome.length
  }

  static async of(task: PlanTask, lookup: Lookup, secrets: Secrets, shape: OutputShape = {}) {
    const origin = at(task.origin, 'expect')
    const site: Site = {
      shape,
      checkerOf,
      refuse({ message }, place) {
        throw new TaskError('error', message, { findings: [{ message, at: place }], outcome: 'not_applied' })
      },
    }
    try {
      const filled = render(task.expect ?? { literal: [] }, lookup) as JsonObject | JsonObject[]
      const groups = Array.isArray(filled)
        ? filled.map((paths, index) => entriesOf(paths, [index], site))
        : [entriesOf(filled, [], site)]
      return new TaskExpect(task, (await Promise.all(groups)).flat(), shape, secrets)
    } catch (error) {
      if (!(error instanceof TaskError)) throw error
      const findings = error.details.findings?.map((finding) => ({ ...finding, origin }))
      throw withDetails(error, { findings })
    }
  }

  acceptsOutcome(output: Json): boolean {
    return this.statesOutcome && mismatchesOf(this.aboutOutcome, output).length === 0
  }

  judge(output: Json) {
    const mismatches = output === this.held ? [] : mismatchesOf(this.entries, output)
    if (mismatches.length === 0) {
      this.held = output
      return []
    }
    const { task, secrets } = this
    const masked = this.masked(output)
    const origin = at(task.origin, 'expect')
    return findingsOf(mismatches, showing(output, masked, secrets)).map((finding) => ({ ...finding, origin }))
  }

  /** Returns the output if it meets every entry. The work is done either way. */
  assert(output: Json): Json {
    const findings = this.judge(output)
    if (findings.length === 0) return output
    throw new TaskError('assertion', summaryOf(findings), { findings, output, outcome: 'applied' })
  }

  /** Judges inside the step, so that the effect's record says whether its expectations held. */
  around(step: Step): Step {
    return { ...step, execute: async (execution) => this.assert(await step.execute(execution)) }
  }

  /** A secret that is not where `secrets` says may be anywhere. */
  private masked(output: Json): Json {
    const { task, secrets, shape } = this
    const masked = secrets.redact(maskOutput(task, output, secrets))
    if (!missingSecret(task, output)) return masked
    return isJsonObject(masked)
      ? mapValues(masked, (value, field) => (field === shape.outcome ? value : REDACTED))
      : REDACTED
  }
}

function mismatchesOf(entries: Entry[], output: Json) {
  return entries.flatMap(({ matcher }) => matcher.test({ value: output, name: '', path: [] }))
}
