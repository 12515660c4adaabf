import type { Origin } from '../../kernel/source.js'
import type { Compilation } from '../compilation.js'
import {
  canBeUndone,
  canMutate,
  canObserve,
  EXTENSION_KIND,
  needsDeclaration,
  SHELL_KIND,
  takesWithin,
} from '../definitions/kinds.js'
import { at, type Faults } from '../faults.js'
import type { TaskSyntax } from '../syntax.js'
import { memoryWriters, mutatingMethodOf, type OpenCall } from './call.js'

type Key = keyof TaskSyntax

/** `uses` has already refused `shell`, `env` and `cwd`. */
export function allowOnly(
  syntax: TaskSyntax,
  keys: Key[],
  what: string,
  origin: Origin,
  faults: Faults,
): void {
  const allowed: Key[] = [
    'id',
    'name',
    'tags',
    'uses',
    'http',
    'run',
    'once',
    'shell',
    'env',
    'cwd',
    'needs',
    'failure',
    ...keys,
  ]
  const others = (Object.keys(syntax) as Key[]).filter((key) => !allowed.includes(key))
  faults.refuseKeys(origin, syntax, others, `cannot be set on ${what}`)
}

/** A key that would be ignored is a promise that nobody keeps, so each is refused. */
export function checkCallTask(
  syntax: TaskSyntax,
  call: OpenCall,
  origin: Origin,
  { faults }: Compilation,
): void {
  const { kind } = call
  const name = kind.internal ? `"${kind.kind.replace('process.', '')}"` : kind.kind
  const refuse = (keys: Key[], reason: string) => faults.refuseKeys(origin, syntax, keys, reason)

  if (!kind.traits || kind.traits.effectClass === 'internal_state') {
    refuse(['scope'], `means nothing for ${name}, which touches nothing outside the run`)
  }
  // On a task that gives a secret, `idempotency` also says that any value of it will do.
  const ofChanges: Key[] = ['reconcile', 'produces', ...(syntax.secrets ? [] : (['idempotency'] as const))]
  if (!canMutate(kind)) refuse(ofChanges, `means nothing for ${name}, which changes nothing`)
  if (!canBeUndone(kind)) refuse(['compensate'], `has nothing to undo: ${name} changes nothing`)
  if (!kind.kind.startsWith('process.') && !needsDeclaration(kind.kind))
    refuse(['reads'], `is only for tasks that run a process, which ${name} does not`)
  if (syntax.precondition && isSurelyChange(syntax, call)) {
    const help = 'put it on the task that checks whether the change is needed'
    faults.invalid(
      at(origin, 'precondition'),
      '"precondition" means nothing for a task that makes a change',
      help,
    )
  }
  if (!memoryWriters.includes(kind.kind))
    refuse(['memoryWrites'], 'is only for tasks that write working memory')
  if (syntax.run !== undefined && syntax.scope !== 'external' && syntax.reconcile) {
    const help = 'write "once" in place of "run" if the command changes the outside world'
    faults.invalid(
      at(origin, 'reconcile'),
      '"reconcile" means nothing for "run", which is simply run again',
      help,
    )
  }
  if (syntax.idempotency === 'keyed' && /^(?:kafka|db|a2a)\.|^builtin\.write$/.test(kind.kind)) {
    const help = 'write "idempotent" if repeating it does no harm, or add a "reconcile" probe'
    faults.invalid(at(origin, 'idempotency'), `${name} has no way to send an idempotency key`, help)
  }
  if (syntax.failure === 'warn' && (kind.asserts || kind.expectations?.some((key) => call.args.has(key)))) {
    const help = 'write "continue" to let the other tasks go on; the run still fails'
    faults.invalid(at(origin, 'failure'), 'an assertion cannot be "failure: warn"', help)
  }
  if (syntax.within !== undefined && syntax.run === undefined) {
    const help = takesWithin(kind) ? 'move it into "with"' : undefined
    const reason = syntax.once === undefined ? 'stands beside "run" only' : 'would repeat a "once" command'
    faults.invalid(at(origin, 'within'), `"within" ${reason}`, help)
  }
  if (
    syntax.within !== undefined &&
    syntax.run !== undefined &&
    syntax.scope === 'external' &&
    !syntax.idempotency
  ) {
    const help =
      'wait in a task of its own that only looks, or write "idempotency: idempotent" if repeating does no harm'
    faults.invalid(
      at(origin, 'within'),
      '"within" would repeat a command that changes the outside world',
      help,
    )
  }
  if (syntax.scope === undefined && hasUnknownScope(syntax, call)) {
    faults.warn(
      'incompatible_state',
      at(origin, 'uses'),
      `nothing says whether "${syntax.id}" changes more than the runner, so a re-run will stop and ask`,
      'add "scope: runner" or "scope: external" to the task',
    )
  }
}

/** A call that stays on the runner executes in every attempt, so it may serve to look at something. */
function isSurelyChange({ run, once, scope }: TaskSyntax, call: OpenCall): boolean {
  const { kind } = call
  if (once !== undefined || kind.traits?.effectClass === 'workspace_mutate') return true
  if (!canMutate(kind) || scope === 'runner') return false
  if (run !== undefined) return scope === 'external'
  return !canObserve(kind) || mutatingMethodOf(call) !== undefined
}

function hasUnknownScope({ idempotency }: TaskSyntax, { kind, action }: OpenCall): boolean {
  const repeatable = ['pure', 'idempotent', 'keyed'].includes(idempotency ?? action?.syntax.idempotency ?? '')
  return kind.kind === SHELL_KIND || (kind.kind === EXTENSION_KIND && !repeatable)
}
