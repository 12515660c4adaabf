import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { text } from 'node:stream/consumers'
import { type Json, parseJson, stringifyJson } from '../../kernel/json.js'

const PATIENCE_MS = 30_000

type Control = { port: number; path: string }

/** Asks a started mock on this machine, so no proxy or network policy applies. */
export async function ask({ port, path }: Control, question: Json): Promise<Json> {
  const signal = AbortSignal.timeout(PATIENCE_MS)
  const sent = request({ host: '127.0.0.1', port, path, method: 'POST', agent: false, signal })
  const [response] = (await once(sent.end(stringifyJson(question)), 'response')) as [IncomingMessage]
  const answer = await text(response)
  if (response.headers['x-mock'] !== path) throw new Error('another program answers in its place')
  return parseJson(answer)
}

export function answers(control: Control): Promise<boolean> {
  return ask(control, null).then(
    () => true,
    () => false,
  )
}
