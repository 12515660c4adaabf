import { count, jq } from '../argument.js'
import { expectationOf } from '../expectation.js'
import { contentExpectations, type ResponseJudge, type ResponseSite } from '../response-expectations.js'
import { type HttpResult, resultRoot } from './result.js'

export type Judge = ResponseJudge<HttpResult>

const expectation = expectationOf<ResponseSite, Judge>()

export const expectations = {
  ...expectation(
    {
      status: count('The status code to expect.', {
        schema: { type: 'integer', minimum: 100, maximum: 599 },
      }),
    },
    ({ status: expected }) =>
      ({ status_code: actual }) => {
        if (actual === expected) return undefined
        return {
          finding: { message: `the status is ${actual}, not ${expected}`, at: ['status'], expected, actual },
          failure: { mode: 'status', expected, actual },
        }
      },
  ),
  ...contentExpectations<HttpResult>(
    resultRoot,
    jq('A jq predicate on the whole result, such as .body.total > 0.', {
      help: 'a jq predicate on the whole result (config version 1: on the body)',
    }),
  ),
}
