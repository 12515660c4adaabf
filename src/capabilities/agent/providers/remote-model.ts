import type { RunContext } from '../../../kernel/capability.js'
import { TaskError } from '../../../kernel/failure.js'
import { isJsonObject, type Json, jsonOrText, valueAt } from '../../../kernel/json.js'
import { NetworkError } from '../../../kernel/network-error.js'
import { connectorOf } from '../../run-connector.js'
import type { Assignment, Model, Reply, ToolDescription } from '../model.js'
import { providerHeaders } from '../provider-access.js'
import { callOptionsOf } from './call-options.js'
import { counter } from './counting.js'
import type { Dialect } from './dialect.js'
import { errorIn, exchangeFailure, reportedFailure, type Speaker } from './faults.js'
import { replyOf } from './reply.js'
import { collectStream } from './stream.js'
import { post, type Sent } from './transport.js'

/** Gemini's adapter asks again by itself for the rest of a long reply, which no budget would have seen. */
class SecondRequest extends Error {}

/** A model behind one of the AI SDK's adapters, which only translate: the request itself is ours. */
export async function remoteModel(
  assignment: Assignment,
  tools: ToolDescription[],
  dialect: Dialect,
  context: RunContext,
): Promise<Model> {
  const { agent, provider } = assignment
  const headers = await providerHeaders(provider, context)
  const destination = {
    name: provider.name,
    headers,
    connector: await connectorOf(context),
    secrets: context.secrets,
  }
  let requests = 0
  let wholeBody = ''
  const wire = dialect(assignment, tools, async (_url, init) => {
    if (requests++ > 0) throw new SecondRequest()
    const sent = init as Sent
    const body = wire.amend?.(sent.body) ?? sent.body
    const response = await post({ ...destination, url: wire.url }, { ...sent, body })
    if (agent.stream) return response
    wholeBody = await response.text()
    return new Response(wholeBody, { headers: response.headers })
  })
  const revised = (reply: Reply, raw: () => Json) => wire.revise?.(reply, raw()) ?? reply

  const ask: Model['ask'] = async (request, { signal, emit }) => {
    requests = 0
    const options = { ...callOptionsOf(agent, request, wire), abortSignal: signal }
    try {
      if (!agent.stream)
        return revised(replyOf(await wire.model.doGenerate(options)), () => jsonOrText(wholeBody))
      const { stream } = await wire.model.doStream({ ...options, includeRawChunks: true })
      const { lastEvent, ...generated } = await collectStream(stream, emit)
      return revised(replyOf(generated), () => lastEvent)
    } catch (error) {
      const causes = causesOf(error)
      if (causes.some((cause) => cause instanceof SecondRequest))
        return { parts: [], ending: 'truncated', reason: 'CONTINUATION' }
      throw failureOf(destination, causes, requests > 0)
    }
  }
  return { ask, count: counter(assignment, dialect, destination) }
}

function causesOf(error: unknown): unknown[] {
  return error instanceof Error && error.cause !== undefined ? [error, ...causesOf(error.cause)] : [error]
}

/** The adapters wrap what they meet. */
function failureOf(speaker: Speaker, causes: unknown[], wasSent: boolean): TaskError {
  const own = causes.find((cause) => cause instanceof TaskError || cause instanceof NetworkError)
  if (own instanceof TaskError) return own
  const reported = own ? undefined : causes.map(providerErrorIn).find((error) => error !== undefined)
  if (reported !== undefined) return reportedFailure(speaker, reported)
  return exchangeFailure(speaker.name, own ?? causes[0], wasSent)
}

/** An adapter passes the provider's error on as it is, as `data`, or as the `responseBody` of an error of its own. */
function providerErrorIn(cause: unknown): Json | undefined {
  if (!isJsonObject(cause)) return undefined
  const { responseBody, data } = cause
  const isAdapters = cause instanceof Error
  const report =
    typeof responseBody === 'string' ? jsonOrText(responseBody) : isAdapters ? null : (data ?? cause)
  return errorIn(report) ?? (typeof valueAt(report, ['message']) === 'string' ? report : undefined)
}
