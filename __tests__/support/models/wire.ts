import type { SeenRequest } from '../http-server.js'

/** What the model does in one turn, in no API's terms. */
export interface Answer {
  text?: string
  /** An `input` that is a string is sent as it is. */
  calls?: { name: string; input: unknown }[]
  /** Reasoning comes first, with a signature that the next request must carry. */
  reasons?: boolean
  /** `unexplained` is for the Responses API: incomplete, with no reason. */
  ending?: 'refusal' | 'length' | 'unexplained'
  /** Cached tokens are part of `input`, and reasoning is part of `output`. `null` leaves usage out. */
  usage?: Partial<Counts> | null
  /** An error in place of a reply. */
  status?: number
  headers?: Record<string, string>
  /** A reply, or an error's body, in place of the API's own. */
  raw?: unknown
  /** A stream stops before its last events: the response ends, or the connection drops. */
  cut?: 'end' | 'drop'
  /** This event takes the place of a stream's last ones. */
  breaks?: object
  hang?: true
  /** The connection is closed before any answer. */
  drop?: true
}

interface Counts {
  input: number
  output: number
  cached: number
  reasoning: number
}

export interface Turn extends Omit<Answer, 'calls' | 'usage'> {
  number: number
  calls: { id: string; name: string; arguments: string }[]
  usage?: Counts
}

/** A request, in no API's terms. */
export interface Asked {
  instructions: string
  prompt: string
  tools: { name: string; description: string; schema }[]
  /** The ids of the tool calls in the history. */
  callIds: string[]
  results: { id: string; text: string }[]
  outputSchema?: object
  maxOutputTokens: number
  streams: boolean
}

/** One vendor's HTTP API. */
export interface Wire {
  /** The endpoint's path, and the request targets that it accepts. */
  path: string
  target: RegExp
  model: string
  keyOf(headers: SeenRequest['headers']): unknown
  read(body, request: SeenRequest): Asked
  error(status: number, message: string): object
  reply(turn: Turn): object
  /** The events of a stream: its content, and those that end it. */
  events(turn: Turn): { content: object[]; end: (object | string)[] }
}

export const signature = 'c2lnbmF0dXJlLW9mLXJlYXNvbmluZw'
export const refusal = 'I cannot help with that.'

/** Text in the small pieces in which it streams. */
export function pieces(text = ''): string[] {
  return text.match(/.{1,5}/gsu) ?? []
}
