import type { Origin } from '../../kernel/source.js'
import type { Compilation } from '../compilation.js'
import { needsDeclaration } from '../definitions/kinds.js'
import { at } from '../faults.js'
import { holdsProcessReference } from '../secret-references.js'
import type { CallSyntax, SignerSyntax } from '../syntax.js'
import type { Manifest } from './manifest.js'

export type Trust = { status: 'unsigned' } | ({ status: 'sigstore'; bundle_integrity: string } & SignerSyntax)

type Judge = Pick<Compilation, 'spec' | 'faults'>

export function isSameSigner(left: SignerSyntax, right: SignerSyntax): boolean {
  return left.identity === right.identity && left.issuer === right.issuer
}

export function admitSigner(signer: SignerSyntax, origin: Origin, { spec, faults }: Judge): void {
  if (spec.packTrust.identities.some((trusted) => isSameSigner(trusted, signer))) return
  const message = `the signer ${signer.identity} of ${signer.issuer} is not in packTrust.identities`
  faults.fatal('policy_denied', origin, message, 'list it there if you trust it')
}

export function admitUnsigned(
  manifest: Manifest,
  file: string,
  usedAt: Origin,
  { spec, faults }: Judge,
): void {
  const { unsigned, allowUnsignedProcess } = spec.packTrust
  const message = `the pack ${manifest.name} is not signed`
  if (unsigned === 'deny') faults.fatal('policy_denied', usedAt, `${message}, and packTrust.unsigned is deny`)
  const [process] = allowUnsignedProcess ? [] : processesIn(manifest, { file, path: [] })
  if (process) {
    const help = 'have it signed, or review it and set packTrust.allowUnsignedProcess'
    faults.fatal('policy_denied', process, `${message}, so it may not start a process`, help)
  }
  if (unsigned === 'warn')
    faults.warn('policy_denied', usedAt, message, 'packTrust.unsigned: allow accepts that without a warning')
}

/** Every place from which the pack could start a program. */
export function* processesIn({ actions, workflows }: Manifest, origin: Origin): Generator<Origin> {
  for (const [name, action] of Object.entries(actions)) {
    if (needsDeclaration(action.kind) || readsFromProcess(action)) yield at(origin, 'actions', name)
  }
  for (const [name, { tasks }] of Object.entries(workflows)) {
    for (const [i, task] of tasks.entries()) {
      const calls = [task, task?.reconcile, task?.compensate].flatMap((call) => call ?? [])
      if (calls.some((call) => (call.run ?? call.once) !== undefined || readsFromProcess(call)))
        yield at(origin, 'workflows', name, 'tasks', i)
    }
  }
}

/** A secret reference may be a whole field of `with`, such as `url`, or stand at any depth inside one. */
function readsFromProcess(call: Pick<CallSyntax, 'with'>): boolean {
  return Object.values(call.with ?? {}).some(holdsProcessReference)
}
