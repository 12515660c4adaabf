import type { OutputShape } from '../../kernel/expect.js'
import type { Json } from '../../kernel/json.js'
import type { Root } from '../../matching/jq/root.js'

export type HttpResult = {
  status_code: number
  response_time_ms: number
  /** Only Set-Cookie is ever a list, when there are several. */
  headers: Record<string, string | string[]>
  body: Json
  url: string
  method: string
  /** What the response and its redirects set, by name. Only a task's result has them. */
  cookies?: Record<string, string>
}

export const resultRoot: Root = {
  noun: 'result',
  fields: [
    'status_code',
    'response_time_ms',
    'headers',
    'body',
    'url',
    'method',
    'cookies',
  ] satisfies (keyof HttpResult)[],
  content: 'body',
  isContentOnly: false,
  hasLowerCaseHeaders: true,
}

export const httpOutput: OutputShape = {
  fields: resultRoot.fields,
  aliases: { status: 'status_code' },
  outcome: 'status_code',
  hasStatusClasses: true,
  headers: ['headers'],
}
