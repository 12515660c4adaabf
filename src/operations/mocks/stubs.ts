// Which stub answers a request, or which one came nearest.
import type { Config } from '../../config/config.js'
import { mockErrors, segmentName } from '../../config/review-mocks.js'
import type { HttpMocks, Stub } from '../../config/shapes/mocks.js'
import { valueAt } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import type { Secrets } from '../../kernel/secrets.js'
import { JqFault, JqProgram } from '../../matching/jq/program.js'
import { pathText } from '../../matching/path.js'
import { differences, isSubset } from '../../matching/subset.js'
import { didYouMean } from '../../text/suggest.js'
import { preview } from '../preview.js'
import { type Call, callRoot } from './request.js'

export interface ReadyStub extends Stub {
  name: string
  segments: string[]
  predicate?: { program: JqProgram; readsBody: boolean }
  captures: { name: string; type: string; program: JqProgram }[]
}

/** Throws a ConfigError for a stub that could never answer as it is written. */
export async function prepareStubs(http: HttpMocks, major: Config['major']): Promise<ReadyStub[]> {
  const errors = mockErrors(http)
  if (errors.length > 0)
    throw configError(errors.map(({ path, message }) => `${path}: ${message}`).join('\n'), {
      detail: { errors },
    })
  const stubs: ReadyStub[] = []
  for (const [name, stub] of Object.entries(http.stubs)) {
    const at = `mocks.http.stubs.${name}`
    const method = stub.method.toUpperCase()
    const ready: ReadyStub = { ...stub, name, method, segments: stub.path.split('/'), captures: [] }
    if (stub.match?.jq !== undefined) {
      const root = { ...callRoot, isContentOnly: major === 1 }
      const program = await JqProgram.compile(stub.match.jq, `${at}.match.jq`, { root })
      ready.predicate = { program, readsBody: root.isContentOnly }
    }
    for (const [key, { from, type }] of Object.entries(stub.capture ?? {}))
      ready.captures.push({ name: key, type, program: await JqProgram.compile(from, `${at}.capture.${key}`) })
    stubs.push(ready)
  }
  return stubs
}

/** The first that matches. A predicate that cannot be evaluated throws, unless the request only lacks its field. */
export async function stubFor(call: Call, stubs: ReadyStub[]): Promise<ReadyStub | undefined> {
  for (const stub of stubs) {
    if (stub.method !== call.method || strayCount(stub, call) > 0) continue
    if (stub.match?.body && !isSubset(stub.match.body, call.body)) continue
    if (!stub.predicate) return stub
    const { program, readsBody } = stub.predicate
    if (await holds(program, readsBody ? call.body : call)) return stub
  }
  return undefined
}

async function holds(program: JqProgram, input: Call['body']): Promise<boolean> {
  const [verdict] = await program.testEach([input])
  if (verdict instanceof JqFault && !verdict.lacksField) throw program.errorOf(verdict)
  return verdict === true
}

/** How many segments of the path differ. */
function strayCount({ segments }: ReadyStub, { path }: Call): number {
  const given = path.split('/')
  const fits = (segment: string, index: number) =>
    segmentName(segment) ? Boolean(given[index]) : segment === given[index]
  return (
    segments.filter((each, index) => !fits(each, index)).length + Math.max(0, given.length - segments.length)
  )
}

/** For a request that no stub matches: the stub that is most like it, and how they differ. */
export function nearestStub(call: Call, stubs: ReadyStub[], secrets: Secrets) {
  const alike = didYouMean(call.path, new Set(stubs.map(({ path }) => path)))
  // The path says more than the method, and spelling decides between equals.
  const distance = (stub: ReadyStub) =>
    4 * strayCount(stub, call) + (stub.method === call.method ? 0 : 2) + (stub.path === alike ? 0 : 1)
  const [stub] = stubs.toSorted((left, right) => distance(left) - distance(right))
  return (
    stub && { stub: stub.name, method: stub.method, path: stub.path, differs: contrast(stub, call, secrets) }
  )
}

function contrast(stub: ReadyStub, call: Call, secrets: Secrets): string {
  if (strayCount(stub, call) > 0) return 'the path differs'
  if (stub.method !== call.method) return 'the method differs'
  const wanted = stub.match?.body
  const [first] = wanted ? differences(wanted, call.body) : []
  if (!wanted || !first) return `match.jq does not hold: ${secrets.redactText(stub.match?.jq ?? '').trim()}`
  // A value is masked by its name, so it is taken from the masked whole.
  const [expected, actual] = [wanted, call.body].map((whole) => {
    const value = valueAt(secrets.redact(whole), first.path)
    return value === undefined ? 'missing' : preview(value, secrets)
  })
  return `${pathText(first.path, 'body')} is ${String(actual)}, and should be ${String(expected)}`
}
