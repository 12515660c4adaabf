import { argumentOf, count, jq } from '../argument.js'
import { expectationOf } from '../expectation.js'
import {
  contentExpectations,
  type Miss,
  type ResponseJudge,
  type ResponseSite,
} from '../response-expectations.js'
import { type GrpcResult, resultRoot } from './result.js'
import { type Status, statusName, statusNames, statusText } from './status.js'

export type Judge = ResponseJudge<GrpcResult>

const expectation = expectationOf<ResponseSite, Judge>()
const status = argumentOf<string | number>('text', { enum: [...statusNames, ...statusNames.keys()] })

export const expectations = {
  ...expectation(
    { status: status('The status to expect in place of OK, as a name or a code.', { shown: 'NAME' }) },
    ({ status: given }) =>
      (result) => {
        const miss = statusMiss(statusName(given) ?? '', result.status)
        return miss && { ...miss, finding: { ...miss.finding, at: ['status'] } }
      },
  ),
  ...contentExpectations<GrpcResult>(
    resultRoot,
    jq('A jq predicate on the whole result. Of a stream of responses, it picks messages.'),
  ),
  ...expectation(
    { expectCount: count('Expect at least this many messages of a stream to match. 0 expects none.') },
    ({ expectCount: expected }) =>
      ({ messages = [] }) => {
        const actual = messages.length
        if (expected === 0 ? actual === 0 : actual >= expected) return undefined
        const message = `${actual} of the stream's messages matched, not ${expected}`
        return {
          finding: { message, at: ['expectCount'], expected, actual },
          failure: { mode: 'expect-count', expected, actual },
        }
      },
  ),
}

export function statusMiss(expected: string, status: Status): Miss | undefined {
  const actual = status.name
  if (actual === expected) return undefined
  return {
    finding: { message: `the status is ${statusText(status)}, not ${expected}`, expected, actual },
    failure: { mode: 'status', expected, actual },
  }
}
