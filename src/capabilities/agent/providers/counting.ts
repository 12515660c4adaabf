import { TaskError } from '../../../kernel/failure.js'
import { type Json, type JsonObject, jsonOrText, stringifyJson } from '../../../kernel/json.js'
import type { Assignment, Model } from '../model.js'
import { callOptionsOf } from './call-options.js'
import type { Dialect } from './dialect.js'
import { exchangeFailure } from './faults.js'
import { type Destination, post, type Sent } from './transport.js'

/** Has the provider count the very request that the adapter would send. */
export function counter(
  assignment: Assignment,
  dialect: Dialect,
  destination: Omit<Destination, 'url'>,
): Model['count'] {
  return async (request, signal) => {
    let built: Sent | undefined
    const wire = dialect(assignment, request.tools, (_url, init) => {
      built = init as Sent
      return Promise.reject(new Error('this request is only counted'))
    })
    const stopped: unknown = await wire.model
      .doGenerate(callOptionsOf(assignment.agent, request, wire))
      .then(undefined, (error: unknown) => error)
    if (!built) throw exchangeFailure(destination.name, stopped, false)

    const { headers, body } = built
    const send = async (url: URL, question: JsonObject): Promise<Json> => {
      try {
        const response = await post(
          { ...destination, url },
          { headers, body: stringifyJson(question), signal },
        )
        return jsonOrText(await response.text())
      } catch (error) {
        throw error instanceof TaskError ? error : exchangeFailure(destination.name, error)
      }
    }
    const count = await wire.count(JSON.parse(wire.amend?.(body) ?? body) as JsonObject, send)
    if (typeof count === 'number' && Number.isSafeInteger(count) && count > 0) return count
    throw new TaskError('provider', `the provider ${destination.name} answered with no count`)
  }
}
