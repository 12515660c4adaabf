import type { ActionDefinition } from '../../kernel/definitions.js'
import type { Item } from '../catalog.js'
import type { Compilation } from '../compilation.js'
import { at, type Faults } from '../faults.js'
import { readReferences } from '../secret-references.js'
import type { ActionSyntax } from '../syntax.js'
import { checkArguments, readArguments } from '../tasks/arguments.js'
import { TemplateParser, warnOfUnfilled } from '../templates.js'
import { engineVariables } from './container-engine.js'
import { EXTENSION_KIND, findKind, needsDeclaration } from './kinds.js'

const MIB = 1024 * 1024

type Key = keyof ActionSyntax

const processKeys: Key[] = [
  'command',
  'args',
  'cwd',
  'env',
  'stdoutLimitBytes',
  'stderrLimitBytes',
  'combinedOutputLimitBytes',
  'isolation',
  'container',
]
const handshakeKeys: Key[] = ['protocolVersion', 'inputSchema', 'outputSchema']

export function compileAction(item: Item<ActionSyntax>, compilation: Compilation): ActionDefinition {
  const { faults } = compilation
  const { origin, syntax } = item
  const { with: defaults = {}, env, ...settings } = syntax
  const kind = findKind(syntax.kind, at(origin, 'kind'), compilation)
  if (kind) {
    const here = at(origin, 'with')
    const args = readArguments(kind, defaults, here, new TemplateParser(faults), compilation)
    checkArguments(kind, args, here, faults, { partial: true })
    checkSettings(item, faults)
  }
  for (const key of ['inputSchema', 'outputSchema'] as const) {
    if (syntax[key]) compilation.userSchemas.set(syntax[key], at(origin, key))
  }
  return {
    args: [],
    stdoutLimitBytes: MIB,
    stderrLimitBytes: MIB,
    combinedOutputLimitBytes: 2 * MIB,
    isolation: 'process',
    capabilities: [],
    ...settings,
    ...environmentOf(item, compilation),
  }
}

/** Its own `env`, over the part of `spec.env` that the policy lists. */
function environmentOf(
  { origin, syntax }: Item<ActionSyntax>,
  compilation: Compilation,
): Pick<ActionDefinition, 'env' | 'sharedEnv'> {
  const { env = {}, command, isolation } = syntax
  const own = readReferences(env, at(origin, 'env'), compilation)
  if (command === undefined) return { env: own }
  const listed = compilation.spec.policy.environmentAllowlist.filter(
    (name) => !Object.hasOwn(env, name) && !(isolation === 'container' && engineVariables.includes(name)),
  )
  const { names = [], references = [] } = compilation.environment?.sharedWith(listed) ?? {}
  return { env: { ...Object.fromEntries(references), ...own }, ...(names.length > 0 && { sharedEnv: names }) }
}

function checkSettings({ syntax, origin }: Item<ActionSyntax>, faults: Faults): void {
  const { kind } = syntax
  const refuse = (keys: Key[], reason: string) => faults.refuseKeys(origin, syntax, keys, reason)
  const demand = (keys: Key[], who: string) => {
    for (const key of keys.filter((key) => syntax[key] === undefined && !faults.isLost(at(origin, key)))) {
      faults.invalid(origin, `${who} needs "${key}"`)
    }
  }

  if (kind === EXTENSION_KIND) demand(['idempotency', ...handshakeKeys], kind)
  else refuse([...handshakeKeys, 'capabilities'], `is only for ${EXTENSION_KIND}`)
  if (kind !== EXTENSION_KIND && kind !== 'mcp.call')
    refuse(['idempotency'], `is only for mcp.call and ${EXTENSION_KIND}`)
  if (!needsDeclaration(kind))
    return refuse(processKeys, `is only for actions that start a process, not for ${kind}`)

  demand(['command'], kind)
  const { command, args, cwd } = syntax
  warnOfUnfilled(
    { command, args, cwd },
    origin,
    faults,
    'use "run" or "once" for a command that takes values',
  )
  if (syntax.isolation !== 'container') {
    if (!faults.isLost(at(origin, 'isolation'))) refuse(['container'], 'needs "isolation: container"')
    return
  }
  demand(['container'], '"isolation: container"')
  for (const name of Object.keys(syntax.env ?? {}).filter((name) => engineVariables.includes(name))) {
    faults.invalid(at(origin, 'env', name), `${name} cannot be set for a container: its engine reads it`)
  }
}
