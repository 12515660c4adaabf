// A started mock keeps its calls in memory, and searches them for `mock assert`. So no secret is ever in a file.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { messageOf } from '../../kernel/errors.js'
import { type JsonObject, parseJson, stringifyJson } from '../../kernel/json.js'
import { configError, OperationError, type OperationErrorType } from '../../kernel/operation-error.js'
import type { Secrets } from '../../kernel/secrets.js'
import type { OperationContext } from '../context.js'
import type { StatusArguments } from './arguments.js'
import type { Found, Search } from './calls.js'
import { ask } from './control-client.js'
import { type MockRecord, selectRecord } from './records.js'
import type { MockServer } from './server.js'

type Answer = { found: Found } | { type: OperationErrorType; message: string; detail: JsonObject }

/** Only someone who can read the record knows the path. */
export async function openControl(mock: MockServer, secrets: Secrets): Promise<MockRecord['control']> {
  const path = `/${randomUUID()}`
  const answerTo = async (question: string): Promise<Answer | null> => {
    try {
      const search = parseJson(question) as Search | null
      return search && { found: await mock.find(search) }
    } catch (error) {
      const { type, message, details } = OperationError.from(error)
      return { type, message, detail: details.detail ?? {} }
    }
  }
  const server = createServer((request, response) => {
    if (request.url !== path) return void response.writeHead(404).end()
    text(request)
      .then(answerTo)
      .then((answer) => response.setHeader('x-mock', path).end(stringifyJson(secrets.redact(answer))))
      .catch(() => response.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { port: (server.address() as AddressInfo).port, path }
}

export async function finderOf(args: StatusArguments, context: OperationContext) {
  const record = await selectRecord(args, context)
  if (!record?.isLive) throw configError('no mock is running', { hint: 'Start one with "agctl mock start".' })
  return async (search: Search): Promise<Found> => {
    const answer = (await ask(record.control, search).catch((error: unknown) => {
      throw new OperationError(
        'ConnectionError',
        `the mock on ${record.listen} does not answer: ${messageOf(error)}`,
      )
    })) as Answer
    if ('found' in answer) return answer.found
    throw new OperationError(answer.type, answer.message, { detail: answer.detail })
  }
}
