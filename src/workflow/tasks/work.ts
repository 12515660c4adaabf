import type { OutputShape } from '../../kernel/expect.js'
import { isJsonObject } from '../../kernel/json.js'
import type { PlanTask, Work } from '../../kernel/plan.js'
import type { Template } from '../../kernel/template.js'
import type { Compilation } from '../compilation.js'
import type { CompiledAgent } from '../definitions/agents.js'
import { canBeUndone } from '../definitions/kinds.js'
import { at } from '../faults.js'
import type { EffectSyntax, TaskSyntax } from '../syntax.js'
import { literalOf, mapOf } from '../templates.js'
import {
  closeCall,
  formOf,
  MEMORY_READER,
  memoryWriters,
  type OpenCall,
  openCall,
  type Site,
} from './call.js'
import { type Draft, noWork, singleTry } from './draft.js'
import { compileRouter } from './router.js'
import { checkCallTask } from './rules.js'

/** What a task does, and what follows from that for its other fields. */
export interface CompiledWork extends Pick<PlanTask, 'memoryWrites'> {
  work: Work
  call?: OpenCall
  agent?: CompiledAgent
  memoryReads?: Draft['memoryReads']
}

export function compileWork(
  syntax: TaskSyntax,
  site: Site,
  agents: ReadonlyMap<string, CompiledAgent>,
): CompiledWork {
  const { origin, compilation } = site
  const form = formOf(syntax, site)
  const uses = syntax.uses ?? ''
  if (uses === 'router') return { work: compileRouter(syntax, site) }
  if (form) compilation.faults.refuseKeys(origin, syntax, ['route'], 'goes with "uses: router" only')
  if (uses.startsWith('agent:')) return compileAgentWork(syntax, site, agents)

  const call = form && openCall(form, syntax, site, { terms: syntax })
  if (!call) return { work: noWork }
  checkCallTask(syntax, call, origin, compilation)
  const { within } = syntax
  if (form === 'run' && within !== undefined) {
    call.args.set('within', { written: within, template: { literal: within }, references: [], origin })
  }
  return { work: { type: 'call', call: closeCall(call) }, call, ...memoryUseOf(syntax, call, site) }
}

/** What `expect` may name. An agent with `structuredOutput` answers with whatever that allows. */
export function outputShapeOf(
  { work, agent }: CompiledWork,
  { kinds }: Compilation,
): OutputShape | undefined {
  if (work.type === 'router') return { fields: ['selected', 'matched', 'destinations'] }
  const schema = agent?.definition.structuredOutput
  if (!schema) return work.type === 'call' ? kinds.get(work.call.kind)?.output : undefined
  const { properties, additionalProperties, patternProperties } = schema
  const isClosed = additionalProperties === false && !patternProperties && isJsonObject(properties)
  return isClosed ? { fields: Object.keys(properties) } : undefined
}

function compileAgentWork(
  syntax: TaskSyntax,
  site: Site,
  agents: ReadonlyMap<string, CompiledAgent>,
): CompiledWork {
  const { parser, scope, compilation } = site
  const { faults, catalog, kinds } = compilation
  const origin = at(site.origin, 'with')
  const own: Template = parser.value(syntax.with ?? {}, origin)
  const name = scope.source.prefix + (syntax.uses ?? '').slice('agent:'.length)
  const agent = catalog.find('agents', name, at(site.origin, 'uses')) && agents.get(name)
  const refuse = (keys: (keyof TaskSyntax)[], reason: string) =>
    faults.refuseKeys(site.origin, syntax, keys, reason)
  const notHere = 'cannot be set on an agent task'
  refuse(['scope', 'idempotency', 'reconcile', 'reads', 'produces', 'memoryWrites', 'within'], notHere)
  refuse(['secrets'], `${notHere}: its replies are recorded as they arrive`)
  if (!agent) return { work: noWork }
  const { kind = '' } = [...kinds.values()].find(({ runsAgent }) => runsAgent) ?? {}
  if (!kind) faults.error('unsupported_capability', at(site.origin, 'uses'), 'agents are not available here')
  if (!agent.mayMutate) refuse(['compensate'], 'has nothing to undo: no tool of this agent changes anything')
  for (const read of agent.reads) parser.reads.push(read)
  const input = mapOf({ instructions: agent.instructions, with: own })
  const trusted = scope.source.trusted && agent.trusted
  return {
    work: { type: 'call', call: { kind, name, input, references: [], trusted, origin } },
    agent,
  }
}

function memoryUseOf(
  syntax: TaskSyntax,
  call: OpenCall,
  site: Site,
): Pick<CompiledWork, 'memoryReads' | 'memoryWrites'> {
  const { origin, scope, compilation } = site
  const argument = call.args.get('key')
  const literal = literalOf(argument?.template)
  const key = typeof literal === 'string' ? literal : undefined
  if (call.kind.kind === MEMORY_READER) return { memoryReads: [key] }
  if (!argument || !memoryWriters.includes(call.kind.kind)) return {}

  const listed = syntax.memoryWrites?.map((name) => scope.memoryPrefix + name)
  if (listed && key !== undefined && !listed.includes(key)) {
    compilation.faults.invalid(
      at(origin, 'memoryWrites'),
      '"memoryWrites" must list the key that the task writes',
    )
  }
  if (!listed && literal === undefined && !compilation.faults.isLost(at(origin, 'memoryWrites'))) {
    const help = 'list every key that it may write in "memoryWrites"'
    compilation.faults.invalid(argument.origin, 'a key with a placeholder needs "memoryWrites"', help)
  }
  return { memoryWrites: listed ?? (key === undefined ? [] : [key]) }
}

export function compileCompensation(
  syntax: EffectSyntax,
  site: Site,
  task: OpenCall | undefined,
): PlanTask['compensate'] {
  const { origin, compilation } = site
  const form = formOf(syntax, site)
  const call = form && openCall(form, syntax, site, { task })
  if (!call) return undefined
  if (!canBeUndone(call.kind)) {
    compilation.faults.invalid(
      at(origin, 'uses'),
      `${call.kind.kind} changes nothing, so it cannot undo anything`,
    )
  }
  const { retry = singleTry, timeoutSeconds } = syntax
  return { call: closeCall(call), retry, ...(timeoutSeconds && { timeoutSeconds }), origin }
}
