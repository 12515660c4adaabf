import type { Call } from '../../kernel/call.js'
import type { RegisteredKind, TaskTerms } from '../../kernel/capability.js'
import { isJsonObject, type JsonObject } from '../../kernel/json.js'
import type { Origin } from '../../kernel/source.js'
import { didYouMean } from '../../text/suggest.js'
import type { Item } from '../catalog.js'
import type { Compilation } from '../compilation.js'
import { findKind, needsDeclaration } from '../definitions/kinds.js'
import { at } from '../faults.js'
import type { ActionSyntax, CallSyntax } from '../syntax.js'
import { fieldsOf, literalOf, mapOf, OPEN, type TemplateParser } from '../templates.js'
import { type Argument, checkArguments, checkKeys, inputOf, readArguments } from './arguments.js'
import { commandWords } from './command.js'
import { HTTP_KIND, requestLineOf } from './http.js'
import type { Scope } from './scope.js'

/** A place where a call is written: a task, its probe or its compensation. */
export interface Site {
  origin: Origin
  parser: TemplateParser
  scope: Scope
  compilation: Compilation
}

/** A call whose arguments can still be looked at and changed. */
export interface OpenCall extends Pick<Call, 'name' | 'trusted' | 'origin' | 'requestLine'> {
  kind: RegisteredKind
  action?: Item<ActionSyntax>
  args: Map<string, Argument>
}

export function closeCall({ kind, name, args, trusted, origin, requestLine }: OpenCall): Call {
  return {
    kind: kind.kind,
    ...(name !== undefined && { name }),
    ...inputOf(args),
    trusted,
    origin,
    ...(requestLine && { requestLine }),
  }
}

/** The HTTP method that the call spells out, unless it only observes. */
export function mutatingMethodOf({ args }: OpenCall): string | undefined {
  const method = literalOf(args.get('method')?.template)
  return typeof method === 'string' && !/^(?:GET|HEAD|OPTIONS)$/i.test(method) ? method : undefined
}

const forms = ['uses', 'http', 'run', 'once'] as const

/** Which of `uses`, `http`, `run` and `once` is written. Reports the keys that do not go with it. */
export function formOf(
  syntax: CallSyntax,
  { origin, compilation: { faults } }: Site,
): (typeof forms)[number] | undefined {
  const [form, second] = forms.filter((key) => syntax[key] !== undefined)
  if (form === undefined) {
    const explained = forms.some((key) => faults.isLost(at(origin, key)))
    const choices =
      origin.path.at(-1) === 'reconcile' ? '"uses", "http" or "run"' : '"uses", "http", "run" or "once"'
    if (!explained) faults.invalid(origin, `this needs ${choices}, to say what it does`)
    return undefined
  }
  if (second)
    faults.invalid(at(origin, second), `"${second}" cannot stand beside "${form}"`, 'keep one of them')
  else if (form === 'run' || form === 'once') {
    const help = 'write arguments in the command, and variables in "env"'
    if (syntax.with) faults.invalid(at(origin, 'with'), `"with" belongs to "uses", not to "${form}"`, help)
  } else {
    const reason = `belongs to "run" and "once", not to "${form}"`
    faults.refuseKeys(origin, syntax, ['shell', 'env', 'cwd'], reason)
  }
  return form
}

/** The call that `form` writes. The command of a probe or a compensation starts from the `env` and `cwd` of its `task`. */
export function openCall(
  form: (typeof forms)[number],
  syntax: CallSyntax,
  site: Site,
  { task, terms }: { task?: OpenCall; terms?: TaskTerms },
): OpenCall | undefined {
  if (form === 'run' || form === 'once') return openCommand(form, syntax, site, task)
  const own = syntax.with ?? {}
  if (form === 'uses') return openUse(syntax.uses ?? '', own, site, { task: terms })
  const requestLine = requestLineOf(syntax.http ?? '', own, site.origin, site.compilation.faults)
  const call = requestLine && openUse(HTTP_KIND, own, site, { task: terms, requestLine })
  return call && { ...call, requestLine: at(site.origin, 'http') }
}

export function openCommand(
  form: 'run' | 'once',
  syntax: CallSyntax,
  site: Site,
  task?: OpenCall,
): OpenCall | undefined {
  const { origin, parser, scope, compilation } = site
  const kind = compilation.kinds.get(`process.${form}`)
  const { shell, env, cwd } = syntax
  const args = readArguments(
    kind,
    { ...(shell && { shell }), ...(env && { env }), ...(cwd && { cwd }) },
    origin,
    parser,
    compilation,
  )
  const here = at(origin, form)
  const words = commandWords(syntax[form] ?? [], here, compilation.faults, shell)
  if (!kind) compilation.faults.error('unsupported_capability', here, `"${form}" is not available here`)
  if (!kind || !words) return undefined
  args.set('command', { written: words, template: parser.value(words, here), references: [], origin: here })
  checkArguments(kind, args, origin, compilation.faults)
  if (task?.args.has('command') && task.kind.internal) inherit(args, task.args)
  else shareEnvironment(args, site)
  return { kind, args, origin, trusted: scope.source.trusted && !words[0]?.includes(OPEN) }
}

function inherit(args: Map<string, Argument>, from: Map<string, Argument>): void {
  const cwd = args.get('cwd') ?? from.get('cwd')
  if (cwd) args.set('cwd', cwd)
  const inherited = from.get('env')
  if (inherited) putUnderEnv(args, inherited)
}

/** A pack's process gets only the part of `spec.env` that the policy lists. */
function shareEnvironment(args: Map<string, Argument>, { origin, scope, compilation }: Site): void {
  const { environment, spec } = compilation
  const { names = [], references = [] } =
    environment?.sharedWith(scope.source.trusted ? undefined : spec.policy.environmentAllowlist) ?? {}
  if (names.length === 0 && references.length === 0) return
  putUnderEnv(args, {
    written: {},
    template: mapOf(Object.fromEntries(names.map((name) => [name, { expression: { path: ['env', name] } }]))),
    references: references.map(([name, reference]) => ({ at: ['env', name], reference })),
    origin,
  })
}

/** Adds the variables of `inherited` that the call does not set itself. */
function putUnderEnv(args: Map<string, Argument>, inherited: Argument): void {
  const own = args.get('env')
  const isInherited = (name = '') => !(isJsonObject(own?.written) && Object.hasOwn(own.written, name))
  const fields = Object.entries(fieldsOf(inherited.template)).filter(([name]) => isInherited(name))
  args.set('env', {
    ...(own ?? inherited),
    template: mapOf({ ...Object.fromEntries(fields), ...fieldsOf(own?.template) }),
    references: [
      ...inherited.references.filter((entry) => isInherited(entry.at[1])),
      ...(own?.references ?? []),
    ],
  })
}

/** A `uses:` that names a kind or an action. `partial`: a model supplies the rest of the arguments. */
export function openUse(
  uses: string,
  own: JsonObject,
  site: Site,
  {
    partial = false,
    task,
    requestLine = {},
  }: { partial?: boolean; task?: TaskTerms; requestLine?: JsonObject },
): OpenCall | undefined {
  const { parser, scope, compilation } = site
  const { faults } = compilation
  const origin = at(site.origin, 'with')
  const { kind, action } = resolveUse(uses, site)
  const args = readArguments(kind, own, origin, parser, compilation)
  if (!kind) return undefined
  for (const [key, written] of Object.entries(requestLine)) {
    const here = at(site.origin, 'http')
    args.set(key, { written, template: parser.value(written, here), references: [], origin: here })
  }
  if (action?.syntax.with) {
    const defaults = Object.fromEntries(Object.entries(action.syntax.with).filter(([key]) => !args.has(key)))
    const defaultArgs = readArguments(
      kind,
      defaults,
      at(action.origin, 'with'),
      parser.withoutRenaming(),
      compilation,
    )
    for (const [key, argument] of defaultArgs) args.set(key, argument)
  }
  const incomplete = faults.isLost(origin) || (action !== undefined && faults.isLost(action.origin))
  checkArguments(kind, args, origin, faults, { partial: partial || incomplete, task })
  if (action?.syntax.inputSchema) checkKeys(action.syntax.inputSchema, Object.keys(own), origin, faults)
  checkPeer(kind, args, compilation)
  isolateMemory(kind, args, site)
  const trusted = scope.source.trusted && (action?.source.trusted ?? true)
  return { kind, action, name: action?.name, args, origin, trusted }
}

function resolveUse(uses: string, site: Site): { kind?: RegisteredKind; action?: Item<ActionSyntax> } {
  const { scope, compilation } = site
  const { catalog, faults, kinds } = compilation
  const origin = at(site.origin, 'uses')
  const [, prefix, name = ''] = /^(\w+):(.*)$/s.exec(uses) ?? []
  if (prefix === 'action') {
    const action = catalog.find('actions', scope.source.prefix + name, origin)
    const kind = action && kinds.get(action.syntax.kind)
    return kind?.internal ? {} : { kind, action }
  }
  if (prefix === 'agent' || prefix === 'workflow' || uses === 'router') {
    faults.invalid(origin, `only a task can use "${uses}"`, 'name a kind or an action here')
  } else if (prefix !== undefined) {
    const closest = didYouMean(prefix, ['action', 'agent', 'workflow'])
    const help = closest
      ? `did you mean "${closest}:${name}"?`
      : 'write action:NAME, agent:NAME or workflow:NAME'
    faults.error('unsupported_capability', origin, `"${prefix}:" is not supported`, help)
  } else if (needsDeclaration(uses)) {
    const help = 'use "run" or "once", or declare an action with a "command" and use action:NAME'
    faults.invalid(origin, `${uses} needs the settings of a declared action`, help)
  } else return { kind: findKind(uses, origin, compilation) }
  return {}
}

const peerFields = new Map([
  ['mcp.call', { key: 'server', section: 'mcpServers', noun: 'MCP server' } as const],
  ['a2a.delegate', { key: 'peer', section: 'a2aPeers', noun: 'A2A peer' } as const],
])

function checkPeer({ kind }: RegisteredKind, args: Map<string, Argument>, compilation: Compilation): void {
  const field = peerFields.get(kind)
  const argument = field && args.get(field.key)
  const name = literalOf(argument?.template)
  if (!field || !argument || typeof name !== 'string') return
  const { spec, origin, faults } = compilation
  if (Object.hasOwn(spec[field.section], name) || faults.isLost(at(origin, field.section, name))) return
  const declared = Object.keys(spec[field.section])
  faults.unknown(field.noun, name, argument.origin, declared, `declare it under spec.${field.section}`)
}

export const memoryWriters = ['builtin.memory.write', 'builtin.long_term_memory.promote']
export const MEMORY_READER = 'builtin.memory.read'

/** Each use of a sub-workflow has memory of its own. */
function isolateMemory(
  { kind }: RegisteredKind,
  args: Map<string, Argument>,
  { scope, compilation }: Site,
): void {
  if (scope.memoryPrefix === '') return
  const isWorking = kind === MEMORY_READER || memoryWriters.includes(kind)
  if (!isWorking && !kind.startsWith('builtin.long_term_memory.')) return
  const key = isWorking ? 'key' : 'namespace'
  const argument = args.get(key)
  if (!argument) return
  const name = literalOf(argument.template)
  if (typeof name === 'string')
    args.set(key, { ...argument, template: { literal: scope.memoryPrefix + name } })
  else if (name === undefined) {
    compilation.faults.invalid(argument.origin, `inside a sub-workflow, "${key}" cannot hold a placeholder`)
  }
}
