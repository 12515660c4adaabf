import { addUsage, type Usage } from '../../kernel/budget.js'
import type { Execution, TaskContext } from '../../kernel/capability.js'
import type { AgentDefinition } from '../../kernel/definitions.js'
import { TaskError } from '../../kernel/failure.js'
import { type Json, mapValues, parseJson } from '../../kernel/json.js'
import { Conversation } from './conversation.js'
import { type Assignment, type Model, textOf, toolCallsOf, type ToolResult, type Turn } from './model.js'
import { noTokens } from './pricing.js'
import { openModel } from './providers/open-model.js'
import { Toolbox } from './tools/toolbox.js'
import { turnStep } from './turn.js'

/**
 * Asks the model, and runs the tools that it calls, until it answers. Each request and each call is a step of its
 * own through the gate, so an agent that is run again passes through its recorded turns without sending anything.
 */
export async function converse(
  assignment: Assignment,
  context: TaskContext,
  execution: Execution,
): Promise<Json> {
  const { agent } = assignment
  const toolbox = await Toolbox.open(assignment, context, execution)
  const conversation = new Conversation(assignment, toolbox.descriptions, context.secrets)
  // Recorded turns need no key, so it is read for the first request that is sent.
  let model: Promise<Model> | undefined
  const open = () => (model ??= openModel(assignment, conversation.request.tools, context))
  let usage: Usage = {}
  let toolCalls = 0
  for (let number = 1; ; number++) {
    const turn = (await execution.perform(turnStep(assignment, conversation, open, context))) as Turn
    usage = addUsage(usage, turn.usage)
    assertWithinUsageLimit(agent, usage)
    const calls = toolCallsOf(turn.parts)
    if (calls.length === 0) return finalAnswer(agent, textOf(turn.parts), usage)

    toolCalls += calls.length
    if (toolCalls > agent.maxToolCalls)
      throw pastBound('maxToolCalls', agent.maxToolCalls, `${toolCalls} tool calls`)
    if (number === agent.maxTurns) throw pastBound('maxTurns', agent.maxTurns, 'another turn')
    const results: ToolResult[] = []
    for (const [index, call] of calls.entries())
      results.push(await toolbox.run(call, `${number}.${index + 1}`))
    conversation.add(turn, results)
  }
}

function finalAnswer({ structuredOutput }: AgentDefinition, text: string, usage: Usage): Json {
  if (structuredOutput) return parseJson(text)
  const tokens = mapValues(noTokens, (_, dimension) => usage[dimension] ?? 0)
  return { text, usage: { ...tokens, costMicrousd: usage.costMicrousd ?? null } }
}

function assertWithinUsageLimit({ usageLimit = {} }: AgentDefinition, usage: Usage): void {
  const { inputTokens = 0, outputTokens = 0, costMicrousd = 0 } = usage
  const measures = [
    ['maxInputTokens', inputTokens, 'input tokens'],
    ['maxOutputTokens', outputTokens, 'output tokens'],
    ['maxCostUsd', costMicrousd / 1e6, 'USD'],
  ] as const
  for (const [setting, used, unit] of measures) {
    const limit = usageLimit[setting] ?? Infinity
    if (used > limit) throw pastBound(`usageLimit.${setting}`, limit, `${used} ${unit}`)
  }
}

function pastBound(setting: string, limit: number, needed: string): TaskError {
  return new TaskError('error', `the agent needed ${needed}, and its ${setting} is ${limit}`, {
    hint: `Raise the agent's ${setting}, or give it a narrower job.`,
  })
}
