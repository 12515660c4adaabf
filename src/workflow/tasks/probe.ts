import type { JsonObject } from '../../kernel/json.js'
import type { Probe } from '../../kernel/plan.js'
import type { Template } from '../../kernel/template.js'
import { suggestion } from '../../text/suggest.js'
import { canObserve } from '../definitions/kinds.js'
import { at } from '../faults.js'
import type { ProbeSyntax } from '../syntax.js'
import { literalOf } from '../templates.js'
import { checkArguments, inputOf, readArguments } from './arguments.js'
import { closeCall, formOf, mutatingMethodOf, type OpenCall, openCall, type Site } from './call.js'

/** The `reconcile` of `task`. */
export function compileProbe(syntax: ProbeSyntax, site: Site, task: OpenCall | undefined): Probe | undefined {
  const { faults } = site.compilation
  const before = faults.errorCount
  const form = formOf(syntax, site)
  if (!form) return undefined
  const call = openCall(form, syntax, site, { task })
  if (!call) return undefined
  const mutatingMethod = mutatingMethodOf(call)
  if (form !== 'run' && (!canObserve(call.kind) || mutatingMethod)) {
    const what = mutatingMethod ? `a ${mutatingMethod} request` : call.kind.kind
    const help = 'use "run", a GET request, db.assert or kafka.assert'
    faults.invalid(at(site.origin, form), `a probe must observe, and ${what} does not`, help)
    return undefined
  }
  const withinSeconds = takeWithin(syntax, call, site)
  const notApplied =
    syntax.notApplied && readNotApplied(syntax.notApplied, call, site, faults.errorCount === before)
  return {
    call: closeCall(call),
    ...(notApplied && { notApplied }),
    ...(withinSeconds !== undefined && { withinSeconds }),
  }
}

/** The engine does a probe's waiting, so `within` leaves the call's own input. */
function takeWithin(
  syntax: ProbeSyntax,
  call: OpenCall,
  { compilation: { faults } }: Site,
): number | undefined {
  const argument = call.args.get('within')
  if (!argument) return syntax.within
  call.args.delete('within')
  const seconds = literalOf(argument.template)
  if (seconds === undefined)
    faults.invalid(argument.origin, 'the "within" of a probe cannot hold a placeholder')
  if (syntax.within !== undefined && !call.action?.syntax.with?.within) {
    faults.invalid(argument.origin, '"within" is set twice for this probe', 'keep one of them')
  }
  return syntax.within ?? (typeof seconds === 'number' ? seconds : undefined)
}

function readNotApplied(written: JsonObject, call: OpenCall, site: Site, callIsSound: boolean): Template {
  const { compilation, parser } = site
  const { faults } = compilation
  const { kind } = call
  const origin = at(site.origin, 'notApplied')
  const expectations = kind.expectations ?? []
  const args = readArguments(kind, written, origin, parser, compilation)
  const strangers = [...args.keys()].filter((key) => !expectations.includes(key))
  for (const key of strangers) {
    const help = suggestion(key, expectations) ?? `${kind.kind} has no expectations`
    faults.invalid(at(origin, key), `"${key}" is not an expectation of this probe`, help)
    args.delete(key)
  }
  const rest = callIsSound ? [...call.args].filter(([key]) => !expectations.includes(key)) : []
  checkArguments(kind, new Map([...rest, ...args]), origin, faults, {
    partial: !callIsSound || strangers.length > 0,
  })
  return inputOf(args).input
}
