import type { Execution, Step, TaskContext } from '../../../kernel/capability.js'
import type { ProviderKind } from '../../../kernel/definitions.js'
import { mutates, pureTraits } from '../../../kernel/effect.js'
import { isFaultOfWork, TaskError } from '../../../kernel/failure.js'
import { type Json, type JsonObject, stringifyJson } from '../../../kernel/json.js'
import { denialOf } from '../../../kernel/policy.js'
import { REDACTED } from '../../../kernel/secrets.js'
import { preview } from '../../../operations/preview.js'
import { withDeadline } from '../deadline.js'
import {
  argumentsOf,
  type Assignment,
  OUTPUT_TOOL,
  type ToolCall,
  type ToolDescription,
  type ToolResult,
} from '../model.js'
import { builtinTool } from './builtin-tool.js'
import { callTool } from './call-tool.js'
import type { Tool } from './tool.js'

const LONGEST_RESULT_CHARACTERS = 256 * 1024
const LONGEST_NAME = 60

/** An agent's tools, by the names that the model sees. */
export class Toolbox {
  private readonly tools = new Map<string, Tool>()

  static async open(
    { agent, provider }: Assignment,
    context: TaskContext,
    execution: Execution,
  ): Promise<Toolbox> {
    const toolbox = new Toolbox(provider.kind, context, execution)
    for (const { name, call } of agent.tools) {
      const definition = context.plan.definitions.tools[name]
      if (call) toolbox.add(await callTool(name, call, context, execution))
      else if (definition) toolbox.add(builtinTool(name, definition, context))
    }
    return toolbox
  }

  private constructor(
    private readonly providerKind: ProviderKind,
    private readonly context: TaskContext,
    private readonly execution: Execution,
  ) {}

  get descriptions(): ToolDescription[] {
    return [...this.tools].map(([name, { description, inputSchema }]) => ({
      name,
      description: this.context.secrets.redactText(description),
      inputSchema,
    }))
  }

  /** `position` tells two equal calls apart, so that an approval or an idempotency key covers only one. */
  async run(call: ToolCall, position: string): Promise<ToolResult> {
    const tool = this.tools.get(call.name)
    try {
      if (!tool) throw new TaskError('error', `there is no tool called ${call.name}`)
      const input = argumentsOf(call)
      if (!input) throw new TaskError('error', 'the arguments are not a JSON object')
      const step = await this.stepOf(tool, input, position)
      const output = await this.execution.perform(step)
      return { call, text: this.textOf(output), failed: false, changed: step.effect && mutates(step.effect) }
    } catch (error) {
      if (!(error instanceof TaskError) || this.execution.signal.aborted) throw error
      const { kind, message, details } = error
      // The model may work around these. Anything else ends the task.
      if (isFaultOfWork(kind) && !details.endsAgent)
        return { call, text: this.textOf({ error: message, output: details.output ?? null }), failed: true }
      const named = `the agent called ${tool?.name ?? call.name} with ${preview(argumentsOf(call) ?? null, this.context.secrets)}: ${message}`
      // Findings point into the tool's arguments, which are nowhere in the file.
      throw new TaskError(kind, named, { ...details, findings: [] })
    }
  }

  /** Providers take only letters, digits, `_` and `-` in a name, and Gemini no digit or `-` at its start. */
  private add(tool: Tool): void {
    const plain = tool.name.replace(/[^\w-]/g, '_').slice(-LONGEST_NAME)
    const stem = this.providerKind === 'google' ? plain.replace(/^[\d-]/, '_$&') : plain
    let name = stem
    for (let copy = 2; this.tools.has(name) || name === OUTPUT_TOOL; copy++) name = `${stem}_${copy}`
    this.tools.set(name, tool)
  }

  private async stepOf(tool: Tool, input: JsonObject, position: string): Promise<Step> {
    const { name, alias, policyName, timeoutSeconds: seconds } = tool
    const { policy } = this.context.plan
    const denial = denialOf({ ...policy, toolsAllow: [] }, alias) ?? denialOf(policy, policyName)
    if (denial !== undefined) throw new TaskError('policy', denial, { outcome: 'not_applied' })
    const step = await tool.prepare(input)
    const { effect } = step
    const deadline = { seconds, message: `the tool did not end within ${seconds} s` }
    return {
      effect: {
        ...(effect ?? { ...pureTraits, summary: name }),
        operation: `tool.${name}`,
        input: { call: position, input: effect?.input ?? input },
        reserve: { ...effect?.reserve, toolCalls: 1 },
      },
      execute(execution) {
        execution.spend({ toolCalls: 1 })
        if (effect && mutates(effect) && stringifyJson(input).includes(REDACTED)) {
          const message = `the arguments hold ${REDACTED}, which stands for a secret and must not be written in its place`
          throw new TaskError('error', message, { outcome: 'not_applied' })
        }
        return withDeadline(execution.signal, deadline, (signal) =>
          step.execute(Object.create(execution, { signal: { value: signal } }) as Execution),
        )
      },
    }
  }

  private textOf(value: Json): string {
    const text = stringifyJson(this.context.secrets.redact(value))
    const excess = text.length - LONGEST_RESULT_CHARACTERS
    if (excess <= 0) return text
    const kept = Buffer.from(text.slice(0, LONGEST_RESULT_CHARACTERS)).toString()
    return `${kept}\n[The result is cut off here: ${excess} more characters are not shown.]`
  }
}
