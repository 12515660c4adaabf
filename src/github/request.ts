import { packFetcherOf } from '../capabilities/host.js'
import { secretsKnownTo } from '../engine/known-secrets.js'
import type { Session } from '../engine/session.js'
import type { Place } from '../kernel/capability.js'
import { AgentctlError } from '../kernel/errors.js'
import type { JsonObject } from '../kernel/json.js'
import { parseInputs } from '../workflow/inputs.js'
import { loadSuite } from '../workflow/suite/load.js'
import { workflowInputsText } from './inputs.js'
import type { Step } from './step.js'

/** What this step is to run, the compiler's warnings, and the slips among the inputs. */
export async function readRequest(step: Step, { host }: Session) {
  const { suite, workingDirectory, agctlConfig } = step.inputs
  const given = await workflowInputs(workflowInputsText())
  step.request.inputs = given
  const { plan, warnings, base, screen, fault } = await loadSuite(suite, {
    kinds: host.kinds,
    workingDirectory,
    fetchPack: packFetcherOf(host),
    secretsOf: (plan) => secretsKnownTo(host, plan),
  })
  step.request.reads = plan.env?.reads ?? []
  const { inputs, slips } = screen(given)
  const place: Place = { workingDirectory, base, agctlConfig }
  return { request: { plan, inputs, place, github: step.trigger.context }, warnings, slips, fault }
}

/** A fault shows no line of the text, which may hold secrets that only the runner knows how to mask. */
async function workflowInputs(text: string): Promise<JsonObject> {
  const where = 'the input "inputs"'
  try {
    return await parseInputs(text, where)
  } catch (cause) {
    const [first] = cause instanceof AgentctlError ? cause.diagnostics : []
    if (!first) throw cause
    throw new AgentctlError(
      'usage',
      `${where} is not YAML or JSON: line ${first.span?.line ?? 1}: ${first.message}`,
      {
        cause,
        hint: 'Write one "name: value" a line. Pass a value that may hold any text as ${{ toJSON(…) }}.',
      },
    )
  }
}
