import type { ServerResponse } from 'node:http'
import { startHttpServer } from '../http-server.js'
import { chat } from './chat.js'
import { countingRoutes, type Counts } from './counting.js'
import { google } from './gemini.js'
import { anthropic } from './messages.js'
import { azure, openai } from './responses.js'
import type { Answer, Asked, Turn, Wire } from './wire.js'

export const wires = { openai, azure_openai: azure, anthropic, google, openai_chat: chat }
export type Kind = keyof typeof wires
export const modelKey = 'sk-local-0123456789abcdef'

/** The answers in order, or a function of the request and of how many came before it. */
export type Script = Answer[] | ((asked: Asked, earlier: number) => Answer | Promise<Answer>)

/** A model on a loopback port that speaks one vendor's API, and refuses a request that the vendor would. */
export async function startModelServer(kind: Kind, script: Script, counts?: Counts) {
  const wire = wires[kind]
  const asked: (Asked & { body })[] = []
  const server = await startHttpServer(async (request, response) => {
    const refuse = (status, message, headers?) => ({ status, headers, body: wire.error(status, message) })
    const counting = counts && request.method === 'POST' && countingRoutes[kind].target.test(request.url)
    if (!counting && (request.method !== 'POST' || !wire.target.test(request.url)))
      return refuse(404, 'no such route')
    const key = wire.keyOf(request.headers)
    if (key !== modelKey) return refuse(401, `Incorrect API key provided: ${key}`)
    const body = JSON.parse(request.body)
    if (counting) return countingRoutes[kind].answer(body, counts)
    const seen = wire.read(body, request)
    const fault = faultOf(seen)
    if (fault) return refuse(400, fault)

    const earlier = asked.push({ ...seen, body }) - 1
    const answer = Array.isArray(script) ? script[earlier] : await script(seen, earlier)
    if (!answer) return refuse(400, 'the script has no more answers')
    if (answer.hang) return
    if (answer.drop) return void response.destroy()
    if (answer.raw) return { status: answer.status, body: answer.raw }
    if (answer.status) return refuse(answer.status, 'scripted failure', answer.headers)
    const turn = turnOf(answer, earlier + 1)
    return seen.streams ? stream(wire, turn, response) : { body: wire.reply(turn) }
  })
  return {
    ...server,
    asked,
    model: wire.model,
    endpoint: server.url + wire.path,
    /** The entry for `spec.providers`, and the environment that it needs. */
    provider: { kind, endpoint: server.url + wire.path, credential: { env: 'MODEL_KEY' } },
    env: { MODEL_KEY: modelKey },
  }
}

function faultOf({ tools, callIds, results }: Asked): string | undefined {
  const names = tools.map(({ name }) => name)
  if (!names.every((name) => /^[\w-]{1,64}$/.test(name)) || new Set(names).size < names.length)
    return `invalid tool names: ${names}`
  if (!tools.every(({ schema }) => schema?.type === 'object')) return 'the schema of a tool must be an object'
  if (String(callIds) !== String(results.map(({ id }) => id)))
    return 'each tool call needs exactly one result'
}

function turnOf({ calls = [], usage, ...answer }: Answer, number: number): Turn {
  return {
    ...answer,
    number,
    calls: calls.map(({ name, input }, index) => ({
      id: `call_${number}_${index}`,
      name,
      arguments: typeof input === 'string' ? input : JSON.stringify(input),
    })),
    usage: usage === null ? undefined : { input: 100, output: 10, cached: 0, reasoning: 0, ...usage },
  }
}

function stream(wire: Wire, turn: Turn, response: ServerResponse): void {
  const { content, end } = wire.events(turn)
  const text = [...content, ...(turn.cut ? [] : turn.breaks ? [turn.breaks] : end)].map((event) => {
    if (typeof event === 'string') return `data: ${event}\n\n`
    return `${'type' in event ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`
  })
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.write(text.join(''), () => (turn.cut === 'drop' ? response.destroy() : response.end()))
}
