import { unescape } from 'node:querystring'
import { perObject } from '../../../kernel/memo.js'
import { escapeRegExp } from '../../../secrets/known.js'
import type { ApiOperation, Contract } from './contract.js'

const variable = /\{[^{}]*\}/

/**
 * The operation that a request is for. Its path starts after that of one of the contract's servers, or after
 * `serviceBase`, since a service on this machine often has another prefix than the published one.
 */
export function operationFor(
  contract: Contract,
  method: string,
  { pathname }: URL,
  serviceBase: URL,
): ApiOperation | undefined {
  const segments = segmentsOf(pathname)
  const fits = (template: string) => {
    const wanted = segmentsOf(template)
    return (
      wanted.length === segments.length &&
      wanted.every((each, index) => fitsSegment(each, segments[index] ?? ''))
    )
  }
  const under = (base: string, path: string) => fits(base + path) || (path === '/' && fits(base))
  const candidates = literalsFirst(contract).filter((operation) => operation.method === method.toUpperCase())
  const ownBase = serviceBase.pathname.replace(/\/$/, '')
  return (
    candidates.find(({ bases, path }) => bases.some((base) => under(base, path))) ??
    candidates.find(({ path }) => under(ownBase, path))
  )
}

/** `/users/me` goes before `/users/{id}.json`, and that before `/users/{id}`. */
const literalsFirst = perObject(({ operations }: Contract) => {
  const rankOf = (segment: string) => (/^\{[^{}]*\}$/.test(segment) ? 2 : Number(variable.test(segment)))
  const ranks = perObject(({ path }: ApiOperation) => path.split('/').map(rankOf).join(''))
  return operations.toSorted((left, right) => ranks(left).localeCompare(ranks(right)))
})

function segmentsOf(path: string): string[] {
  return path.split('/').map((segment) => (segment.includes('%') ? unescape(segment) : segment))
}

function fitsSegment(template: string, segment: string): boolean {
  if (!template.includes('{')) return template === segment
  return new RegExp(`^${template.split(variable).map(escapeRegExp).join('.+')}$`, 's').test(segment)
}
