import type { RunContext } from '../../../kernel/capability.js'
import { messageOf } from '../../../kernel/errors.js'
import { TaskError } from '../../../kernel/failure.js'
import { NetworkError } from '../../../net/errors.js'
import { connectorOf } from '../../run-connector.js'
import type { Assignment, Model, ToolDescription } from '../model.js'
import { providerHeaders } from '../provider-access.js'
import { callOptionsOf } from './call-options.js'
import type { Dialect } from './dialect.js'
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
  const wire = dialect(assignment, tools, (_url, init) => {
    if (requests++ > 0) throw new SecondRequest()
    const sent = init as Sent
    return post({ ...destination, url: wire.url }, { ...sent, body: wire.amend?.(sent.body) ?? sent.body })
  })
  return async (request, { signal, emit }) => {
    requests = 0
    const options = { ...callOptionsOf(agent, request, wire), abortSignal: signal }
    try {
      if (!agent.stream) return replyOf(await wire.model.doGenerate(options))
      return replyOf(await collectStream((await wire.model.doStream(options)).stream, emit))
    } catch (error) {
      const causes = causesOf(error)
      if (causes.some((cause) => cause instanceof SecondRequest))
        return { parts: [], ending: 'truncated', reason: 'CONTINUATION' }
      throw failureOf(provider.name, causes, requests > 0)
    }
  }
}

function causesOf(error: unknown): unknown[] {
  return error instanceof Error && error.cause !== undefined ? [error, ...causesOf(error.cause)] : [error]
}

/** The adapters wrap what they meet, and their deeper messages quote whole replies. */
function failureOf(name: string, causes: unknown[], wasSent: boolean): TaskError {
  const own = causes.find((cause) => cause instanceof TaskError || cause instanceof NetworkError)
  if (own instanceof TaskError) return own
  const [cause] = causes
  const [firstLine] = messageOf(own ?? cause).split(/\n|: Value: |: Text: /, 1)
  const sent = own?.sent ?? wasSent
  const problem = sent ? 'gave no usable reply' : 'could not be asked'
  return new TaskError('provider', `the provider ${name} ${problem}: ${firstLine ?? ''}`, {
    outcome: sent ? 'uncertain' : 'not_applied',
    transient: own !== undefined && !sent,
    cause,
  })
}
