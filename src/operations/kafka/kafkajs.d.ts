// kafkajs has no public way to read without a consumer group. Its wire formats and logins are used by path,
// which is why package.json pins its version.

declare module 'kafkajs/src/protocol/request.js' {
  import type { Request } from 'kafkajs/src/protocol/requests/*'
  export default function frame(parts: {
    request: Request
    correlationId: number
    clientId: string
  }): Promise<{ buffer: Buffer }>
}

declare module 'kafkajs/src/protocol/requests/*' {
  export interface Request {
    apiKey: number
  }
  export interface Exchange {
    request: Request
    response: { decode(payload: Buffer): unknown; parse(decoded: unknown): unknown }
  }
  export interface Api {
    versions: string[]
    protocol(choice: { version: number }): (fields: object) => Exchange
  }
  const api: Api
  export default api
}

declare module 'kafkajs/src/protocol/decoder.js' {
  export default class Decoder {
    constructor(buffer: Buffer)
    forward(bytes: number): void
    readInt16(): number
    readInt32(): number
    readInt64(): bigint
    readString(): string | null
    readBytes(): Buffer | null
    readArray<Item>(read: () => Item): Item[]
  }
}

declare module 'kafkajs/src/protocol/error.js' {
  const errors: { createErrorFromCode(code: number): Error }
  export default errors
}

declare module 'kafkajs/src/protocol/message/compression/index.js' {
  const compression: { Codecs: Record<number, () => { decompress(bytes: Buffer): Promise<Buffer> }> }
  export default compression
}

declare module 'kafkajs/src/protocol/recordBatch/v0/decoder.js' {
  import type Decoder from 'kafkajs/src/protocol/decoder.js'
  export interface WireRecord {
    offset: string
    timestamp: string
    key: Buffer | null
    value: Buffer | null
    headers: Record<string, Buffer | null | (Buffer | null)[]>
  }
  export default function decodeBatch(decoder: Decoder): Promise<{
    firstOffset: string
    lastOffsetDelta: number
    producerId: string
    inTransaction: boolean
    isControlBatch: boolean
    records: WireRecord[]
  }>
}

declare module 'kafkajs/src/broker/saslAuthenticator/index.js' {
  export default class Authenticator {
    constructor(connection: object, logger: object, versions: object, hasAuthenticateApi: true)
    authenticate(): Promise<void>
  }
}

declare module 'kafkajs/src/producer/partitioners/default/murmur2.js' {
  export default function murmur2(key: Buffer): number
}

declare module 'kafkajs-snappy' {
  export default function snappy(): { decompress(bytes: Buffer): Promise<Buffer> }
}

declare module 'lz4js' {
  const lz4: { decompress(frame: Uint8Array): Uint8Array }
  export default lz4
}
