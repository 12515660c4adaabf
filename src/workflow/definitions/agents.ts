import type { AgentDefinition, ProviderKind } from '../../kernel/definitions.js'
import { mutates } from '../../kernel/effect.js'
import type { Retry } from '../../kernel/plan.js'
import type { Origin } from '../../kernel/source.js'
import { ANNOTATE, findingsOutput } from '../../kernel/source-findings.js'
import type { Template } from '../../kernel/template.js'
import type { Item } from '../catalog.js'
import type { Compilation } from '../compilation.js'
import { schemas } from '../document.schema.js'
import validators from '../document.validators.cjs'
import { at, type Faults } from '../faults.js'
import { readShape } from '../shape.js'
import type { AgentSyntax } from '../syntax.js'
import { closeCall, MEMORY_READER, memoryWriters, openUse } from '../tasks/call.js'
import { rootScope } from '../tasks/scope.js'
import { type Read, TemplateParser } from '../templates.js'
import type { Layer } from '../variables.js'
import { canMutate, needsDeclaration, usableKinds } from './kinds.js'
import {
  claudeThinking,
  isBeforeClaude41,
  isBeforeGemini3,
  LEAST_THINKING_TOKENS,
  providerKinds,
} from './provider-kinds.js'
import { findProvider } from './services.js'

/** An agent, and what it adds to each task that uses it. */
export interface CompiledAgent {
  definition: AgentDefinition
  instructions: Template
  /** What its instructions and its tools' defaults read. */
  reads: Read[]
  variables: Layer
  retry?: Retry
  mayMutate: boolean
  trusted: boolean
}

export function compileAgent(item: Item<AgentSyntax>, compilation: Compilation): CompiledAgent {
  const { name, syntax, origin, source } = item
  const { instructions, vars, varsFiles, retry, structuredOutput: written, ...settings } = syntax
  const parser = new TemplateParser(compilation.faults)
  const kind = findProvider(syntax.provider, at(origin, 'provider'), compilation)?.kind
  const providerOptions = kind ? checkCapabilities(item, kind, compilation) : {}
  if (kind) checkPricing(item, compilation)
  const structuredOutput = outputSchemaOf(written, at(origin, 'structuredOutput'), compilation)
  const tools = syntax.tools.flatMap((_, i) => compileAgentTool(item, i, parser, compilation) ?? [])
  const text = instructionsOf(item, compilation)
  return {
    definition: {
      ...settings,
      ...(structuredOutput && { structuredOutput }),
      providerOptions,
      tools: tools.map(({ tool }) => tool),
    },
    instructions: parser.value(
      text,
      at(origin, instructions === undefined ? 'instructionsFile' : 'instructions'),
    ),
    reads: parser.reads,
    variables: compilation.variables.layer(`agent:${name}`, { vars, varsFiles }, origin, source),
    retry,
    mayMutate: tools.length < syntax.tools.length || tools.some(({ mayMutate }) => mayMutate),
    trusted: source.trusted,
  }
}

function outputSchemaOf(
  written: AgentSyntax['structuredOutput'],
  origin: Origin,
  { faults, userSchemas }: Compilation,
) {
  if (typeof written === 'object') userSchemas.set(written, origin)
  if (typeof written !== 'string') return written
  if (written !== 'findings')
    faults.invalid(origin, `"structuredOutput" takes a JSON Schema or "findings", not "${written}"`)
  return findingsOutput
}

function instructionsOf(
  { syntax, origin, source }: Item<AgentSyntax>,
  { faults, files }: Compilation,
): string {
  const { instructions, instructionsFile } = syntax
  const fileOrigin = at(origin, 'instructionsFile')
  if (instructions !== undefined) {
    if (instructionsFile) faults.invalid(fileOrigin, '"instructionsFile" cannot stand beside "instructions"')
    return instructions
  }
  if (instructionsFile) return files.instructions(instructionsFile, fileOrigin, source) ?? ''
  if (!faults.isLost(fileOrigin) && !faults.isLost(at(origin, 'instructions'))) {
    faults.invalid(origin, 'an agent needs "instructions" or "instructionsFile"')
  }
  return ''
}

function compileAgentTool(
  { syntax, origin: agentOrigin, source }: Item<AgentSyntax>,
  index: number,
  parser: TemplateParser,
  compilation: Compilation,
): { tool: AgentDefinition['tools'][number]; mayMutate: boolean } | undefined {
  const { catalog, kinds, faults } = compilation
  const { tools, actions } = catalog.items
  const origin = at(agentOrigin, 'tools', index)
  const written = (syntax.tools[index] ?? '').replace(/^action:/, '')
  const name = source.prefix + written
  const declared = written === syntax.tools[index] ? tools.get(name) : undefined
  if (declared) return { tool: { name }, mayMutate: mutates(declared.syntax) }

  const kindNames = usableKinds(kinds).flatMap(({ kind }) => (needsDeclaration(kind) ? [] : [kind]))
  if (!actions.has(name) && !kindNames.includes(written)) {
    if (catalog.wasDropped('tools', name) || catalog.wasDropped('actions', name)) return undefined
    faults.unknown('tool', name, origin, [...tools.keys(), ...actions.keys(), ...kindNames])
    return undefined
  }
  const site = { origin, parser, scope: rootScope(source), compilation }
  const call = openUse(actions.has(name) ? `action:${written}` : written, {}, site, { partial: true })
  if (!call) return undefined
  if (call.kind.kind === MEMORY_READER || memoryWriters.includes(call.kind.kind)) {
    faults.invalid(
      origin,
      'an agent cannot use working memory as a tool',
      'pass values in "with", and read its output',
    )
  }
  if (call.kind.kind === ANNOTATE) {
    const help = 'give the agent "structuredOutput: findings", and annotate them in a task'
    faults.invalid(origin, 'an agent cannot use annotate as a tool', help)
  }
  // The model chooses the arguments, so the call gets none of the grants that a literal one has.
  const tool = { name: call.name ?? written, call: { ...closeCall(call), trusted: false, origin } }
  return { tool, mayMutate: canMutate(call.kind) }
}

function checkCapabilities(
  { syntax, origin }: Item<AgentSyntax>,
  kind: ProviderKind,
  { faults }: Compilation,
): AgentDefinition['providerOptions'] {
  const code = 'unsupported_capability'
  const demands = [
    { wanted: syntax.stream, capability: 'streaming', path: ['stream'] },
    { wanted: syntax.reasoning, capability: 'reasoning_effort', path: ['reasoning'] },
    { wanted: syntax.reasoning?.mode, capability: 'reasoning_mode', path: ['reasoning', 'mode'] },
  ]
  for (const { wanted, capability, path } of demands) {
    if (!wanted || providerKinds[kind].capabilities.includes(capability)) continue
    const able = Object.entries(providerKinds).filter(([, { capabilities }]) =>
      capabilities.includes(capability),
    )
    const help = `these kinds have it: ${able.map(([name]) => name).join(', ')}`
    faults.error(code, at(origin, ...path), `a provider of kind ${kind} has no ${capability}`, help)
  }
  if (kind === 'google') checkGemini(syntax, origin, faults)
  if (kind === 'anthropic') checkClaude(syntax, origin, faults)
  const options = optionShapes[kind]
  if (
    options === 'openaiOptions' &&
    typeof syntax.structuredOutput === 'object' &&
    syntax.structuredOutput.type !== 'object'
  ) {
    const message = `a provider of kind ${kind} needs "type: object" at the top of structuredOutput`
    faults.error(code, at(origin, 'structuredOutput'), message, 'make the value a property of an object')
  }
  const shape = { schema: schemas[options], validate: validators[options], code } as const
  return readShape(
    shape,
    syntax.providerOptions,
    at(origin, 'providerOptions'),
    faults,
  ) as AgentDefinition['providerOptions']
}

const optionShapes = {
  fake: 'fakeOptions',
  openai: 'openaiOptions',
  azure_openai: 'openaiOptions',
  anthropic: 'anthropicOptions',
  google: 'noOptions',
  openai_chat: 'noOptions',
} as const

function checkGemini(syntax: AgentSyntax, origin: Origin, faults: Faults): void {
  const code = 'unsupported_capability'
  const effort = syntax.reasoning?.effort
  if (effort === 'xhigh' || effort === 'max') {
    faults.error(
      code,
      at(origin, 'reasoning', 'effort'),
      `a provider of kind google has no effort ${effort}`,
      'use high',
    )
  }
  if (isBeforeGemini3(syntax.model) && syntax.structuredOutput && syntax.tools.length > 0) {
    const help = 'use Gemini 3 or later, or hand the text to a second agent without tools'
    faults.error(
      code,
      at(origin, 'structuredOutput'),
      `${syntax.model} cannot give structured output beside tools`,
      help,
    )
  }
}

function checkClaude(syntax: AgentSyntax, origin: Origin, faults: Faults): void {
  const { model, reasoning, maxOutputTokens, structuredOutput } = syntax
  if (!reasoning || reasoning.effort === 'none') return
  const refuse = (message: string, help = 'remove reasoning, or use a later model') =>
    faults.error('unsupported_capability', at(origin, 'reasoning'), `${model} ${message}`, help)
  const style = claudeThinking(model)
  if (style === 'none') refuse('cannot reason')
  else if (structuredOutput && isBeforeClaude41(model))
    refuse('cannot both reason and give structured output')
  else if (style === 'budget' && maxOutputTokens <= LEAST_THINKING_TOKENS)
    refuse(
      `needs ${LEAST_THINKING_TOKENS} tokens for reasoning, and more for its answer`,
      'raise maxOutputTokens',
    )
}

/** A cost limit that could not be measured would never be reached. */
function checkPricing(
  { syntax, origin }: Item<AgentSyntax>,
  { spec, faults, origin: specOrigin }: Compilation,
): void {
  const { budgets, pricing } = spec.runtime
  const limited =
    syntax.usageLimit?.maxCostUsd !== undefined || (pricing && budgets.maxCostMicrousd !== undefined)
  const key = `${syntax.provider}/${syntax.model}`
  if (
    !limited ||
    Object.hasOwn(pricing?.models ?? {}, key) ||
    faults.isLost(at(specOrigin, 'runtime', 'pricing'))
  )
    return
  const help = `add "${key}" to runtime.pricing.models`
  faults.error(
    'missing_reference',
    at(origin, 'model'),
    'a cost limit applies, and this model has no price',
    help,
  )
}
