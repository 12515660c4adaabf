// Confluent's frame: a zero byte, the schema's id in four bytes, and the payload.

const HEADER_BYTES = 5

export function framed(schemaId: number, payload: Buffer): Buffer {
  const header = Buffer.alloc(HEADER_BYTES)
  header.writeUInt32BE(schemaId, 1)
  return Buffer.concat([header, payload])
}

export function isFramed(bytes: Buffer | null): boolean {
  return bytes !== null && bytes.length >= HEADER_BYTES && bytes[0] === 0
}

export function unframed(bytes: Buffer): { schemaId: number; payload: Buffer } {
  return { schemaId: bytes.readUInt32BE(1), payload: bytes.subarray(HEADER_BYTES) }
}
