import { setTimeout as sleep } from 'node:timers/promises'
import type { RunContext } from '../../../kernel/capability.js'
import { TaskError } from '../../../kernel/failure.js'
import { type JsonObject, stringifyJson } from '../../../kernel/json.js'
import { type Assignment, type Model, type Part, textOf } from '../model.js'
import { noTokens } from '../pricing.js'

type Script = { delayMs?: number; failFirst?: number; toolInput?: JsonObject; finalText?: string }

const callsByProvider = () => new Map<string, number>()

/** Follows the script in the agent's `providerOptions`. */
export function fakeModel({ agent, provider }: Assignment, context: RunContext): Model {
  const { delayMs = 0, failFirst = 0, toolInput, finalText } = agent.providerOptions as Script
  const ask: Model['ask'] = async ({ prompt, tools: [tool], exchanges }, { signal, emit }) => {
    if (delayMs > 0) await sleep(delayMs, undefined, { signal })
    const calls = context.shared(callsByProvider)
    const number = (calls.get(provider.name) ?? 0) + 1
    calls.set(provider.name, number)
    if (number <= failFirst) {
      throw new TaskError(
        'provider',
        `the provider ${provider.name} answered 503: scripted transient failure`,
        {
          outcome: 'not_applied',
          transient: true,
          context: [['request id', `fake-${number}`]],
        },
      )
    }
    const parts: Part[] =
      toolInput && tool && exchanges.length === 0
        ? [{ type: 'tool-call', id: `fake-call-${number}`, name: tool.name, input: stringifyJson(toolInput) }]
        : [{ type: 'text', text: finalText ?? `fake: ${prompt}` }]
    if (agent.stream) {
      emit('response.created', {})
      const text = context.secrets.redactText(textOf(parts))
      for (const [delta] of text.matchAll(/.{1,8}/gsu)) emit('response.output_text.delta', { delta })
      emit('response.completed', {})
    }
    return { parts, ending: 'complete', tokens: { ...noTokens, inputTokens: 1, outputTokens: 1 } }
  }
  return { ask, count: () => Promise.resolve(1) }
}
