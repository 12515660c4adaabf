import type { Capability, TaskContext } from '../../kernel/capability.js'
import type { ActionDefinition } from '../../kernel/definitions.js'
import type { Effect } from '../../kernel/effect.js'
import { TaskError, withDetails } from '../../kernel/failure.js'
import { isJsonObject, type Json, jsonEqual, type JsonObject, stringifyJson } from '../../kernel/json.js'
import { schemaViolations } from '../../workflow/json-schema.js'
import { declaredProcess } from './declared-process.js'
import { readsOf } from './footprint.js'
import { type Exited, exitFailure, previewOfProcess } from './task-process.js'
import { declaredProcessTraits } from './traits.js'

const protocolVersion = 'agentctl.dev/process-extension/v1'

export const extension: Capability = {
  async prepare(input, context) {
    const declared = await declaredProcess(context)
    const { action, command, invocation } = declared
    const violations = await schemaViolations(action.inputSchema ?? {}, input)
    if (violations.length > 0) {
      throw new TaskError('error', `with does not fit the extension's inputSchema: ${violations.join('; ')}`)
    }
    return {
      effect: {
        ...traitsOf(action, context),
        operation: 'extension.process',
        policyName: 'extension.process',
        summary: declared.commandLine,
        input: { ...declared.settings, input },
        reads: readsOf({ ...invocation, words: [...invocation.words, stringifyJson(input)] }),
        makesRefs: true,
        reserve: { processOutputBytes: 2 * action.combinedOutputLimitBytes },
      },
      async execute(execution) {
        const start = await declared.open(execution)
        try {
          checkHandshake(command, action, await start({ argument: '--agentctl-handshake' }))
        } catch (error) {
          throw withDetails(error, { outcome: 'not_applied' })
        }
        // A keyed extension recognises a repeat by this id, so it must be the same on every attempt.
        const effectId = execution.idempotencyKey ?? execution.effectId
        const stdin = `${stringifyJson({ protocolVersion, effectId, input })}\n`
        return replyOfExtension(
          command,
          action,
          effectId,
          await start({ argument: '--agentctl-invoke', stdin }),
        )
      },
      preview: previewOfProcess,
    }
  },
}

function traitsOf({ idempotency = 'unknown' }: ActionDefinition, { plan }: TaskContext) {
  const traits: Omit<Effect, 'operation' | 'summary'> = { ...declaredProcessTraits, idempotency }
  if (idempotency === 'idempotent' || idempotency === 'keyed') traits.scope = 'external'
  if (idempotency === 'pure') {
    traits.scope = 'runner'
    // Its own word is enough to run it again, but not to waive the approval that a process needs.
    if (plan.policy.approval === 'mutations') traits.approval = 'always'
  }
  return traits
}

function checkHandshake(command: string, action: ActionDefinition, exited: Exited): void {
  const { inputSchema, outputSchema, capabilities } = action
  const subject = `the handshake of ${command}`
  const { name } = replyOf(subject, exited, 'name', {
    protocolVersion,
    inputSchema,
    outputSchema,
    capabilities,
  })
  if (typeof name !== 'string' || name.trim() === '') throw protocolError(`${subject} gives no name`, exited)
}

async function replyOfExtension(command: string, action: ActionDefinition, effectId: string, exited: Exited) {
  if (exited.exitCode !== 0) throw exitFailure(command, exited)
  const subject = `the reply of ${command}`
  const { output = null } = replyOf(subject, exited, 'output', { protocolVersion, effectId })
  const violations = await schemaViolations(action.outputSchema ?? {}, output)
  if (violations.length === 0) return output
  throw protocolError(`${subject} does not fit outputSchema: ${violations.join('; ')}`, exited)
}

/** A reply is one JSON object with the `agreed` values, one key of its own, and nothing else. */
function replyOf(
  subject: string,
  exited: Exited,
  ownKey: string,
  agreed: Record<string, unknown>,
): JsonObject {
  if (exited.exitCode !== 0) throw protocolError(`${subject} exited with code ${exited.exitCode}`, exited)
  const reply = exited.stdout.json
  if (!isJsonObject(reply)) {
    throw protocolError(`${subject} is not one JSON object: anything else belongs on stderr`, exited)
  }
  const keys = [...Object.keys(agreed), ownKey]
  const missing = keys.find((key) => !Object.hasOwn(reply, key))
  if (missing) throw protocolError(`${subject} has no ${missing}`, exited)
  const extra = Object.keys(reply).find((key) => !keys.includes(key))
  if (extra !== undefined) throw protocolError(`${subject} has the unknown key "${extra}"`, exited)
  for (const [key, value] of Object.entries(agreed)) {
    const expected = value as Json
    if (jsonEqual(reply[key], expected)) continue
    const message = `${subject} has another value for ${key}`
    throw withDetails(protocolError(message, exited), {
      findings: [{ message, expected, actual: reply[key] }],
    })
  }
  return reply
}

function protocolError(message: string, exited: Exited): TaskError {
  return new TaskError('provider', message, { ...exited.evidence(), outcome: 'uncertain' })
}
