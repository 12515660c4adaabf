import type { Json } from '../../kernel/json.js'

export type HttpResult = {
  status_code: number
  response_time_ms: number
  headers: Record<string, string>
  body: Json
  url: string
  method: string
}
