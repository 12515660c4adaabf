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
  ] satisfies (keyof HttpResult)[],
  content: 'body',
  isContentOnly: false,
  hasLowerCaseHeaders: true,
}
