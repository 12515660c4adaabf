// What a set-up hands down to the files below it.
import { isJsonObject, type Json, mapValues, valueAt } from '../../kernel/json.js'
import type { DeclaredServices } from '../definitions/declared-service.js'
import type { SpecSyntax } from '../syntax.js'
import { rewriter } from './rewrite.js'

export interface Inheritance {
  policy: SpecSyntax['policy']
  /** Where the policy's roots start, if it names any. Absolute. */
  base?: string
  services?: DeclaredServices
  /** The names that `setup.NAME` can read. */
  outputs: string[]
}

/** A file's lists add to the set-up's, and its other settings replace the set-up's. */
export function policyOver(
  inherited: SpecSyntax['policy'],
  own: SpecSyntax['policy'],
  written: Json | undefined,
): SpecSyntax['policy'] {
  const writtenIn = (part: object, spelled: Json | undefined) =>
    Object.entries(part).filter(([key]) => isJsonObject(spelled) && Object.hasOwn(spelled, key))
  const lists = new Map(
    Object.entries(inherited).filter((entry): entry is [string, string[]] => Array.isArray(entry[1])),
  )
  const settings = writtenIn(own, written).map(([key, value]: [string, unknown]) => {
    const list = lists.get(key)
    return [key, list ? [...new Set([...list, value].flat())] : value] as const
  })
  const network = Object.fromEntries(writtenIn(own.network, valueAt(written, ['network'])))
  return { ...inherited, ...Object.fromEntries(settings), network: { ...inherited.network, ...network } }
}

export function bequestOf(
  { policy, outputs }: SpecSyntax,
  { file, services }: { file: string; services?: DeclaredServices },
  base: string,
  above?: Inheritance,
): Inheritance {
  const { workspaceRoot, writableRoots, secretFileRoots } = policy
  const namesRoots = workspaceRoot !== '.' || writableRoots.length + secretFileRoots.length > 0
  // A service is the same one for every file, so it keeps reading the inputs and variables of its set-up.
  const { templates, call } = rewriter((path) =>
    path[0] === 'inputs' || path[0] === 'env' ? ['files', file, ...path] : path,
  )
  return {
    policy,
    base: namesRoots ? base : undefined,
    services:
      services &&
      mapValues(services, (service) => ({
        ...service,
        settings: templates(service.settings),
        vars: service.vars && templates(service.vars),
        run: service.run && call(service.run),
      })),
    outputs: [...(above?.outputs ?? []), ...Object.keys(outputs)],
  }
}
