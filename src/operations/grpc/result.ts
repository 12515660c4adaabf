import type { OutputShape } from '../../kernel/expect.js'
import type { Json } from '../../kernel/json.js'
import type { Root } from '../../matching/jq/root.js'
import type { Status } from './status.js'

export type GrpcResult = {
  /** The address. */
  target: string
  service: string
  method: string
  call_type: 'unary' | 'client_stream' | 'server_stream' | 'bidi'
  status: Status
  /** Null for a stream of responses, and unless the status is OK. */
  message: Json
  /** Only a stream of responses has them: those that `match` picked. */
  messages?: Json[]
  initial_metadata: Record<string, string>
  trailers: Record<string, string>
}

export const resultRoot: Root = {
  noun: 'result',
  fields: [
    'target',
    'service',
    'method',
    'call_type',
    'status',
    'message',
    'messages',
    'initial_metadata',
    'trailers',
  ] satisfies (keyof GrpcResult)[],
  content: 'message',
  isContentOnly: false,
}

export const grpcOutput: OutputShape = {
  fields: resultRoot.fields,
  outcome: 'status',
  headers: ['initial_metadata', 'trailers'],
}
