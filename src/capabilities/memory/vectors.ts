import { hash } from 'node:crypto'

export const LOCAL_HASH = 'local_hash'

export function tokensOf(text: string): string[] {
  return (
    text
      .normalize()
      .toLowerCase()
      .match(/[\p{Alphabetic}\p{N}]+/gu) ?? []
  )
}

/** Counts each token, with a sign, in the slot that its SHA-256 picks. It knows spelling, not meaning. */
export function localHasher(dimensions: number): (tokens: readonly string[]) => Float32Array {
  const known = new Map<string, { slot: number; sign: number }>()
  const placeOf = (token: string) => {
    const digest = hash('sha256', token, 'buffer')
    const place = { slot: digest.readUInt16BE(0) % dimensions, sign: digest.readUInt8(2) % 2 === 0 ? 1 : -1 }
    known.set(token, place)
    return place
  }
  return (tokens) => {
    const vector = new Float32Array(dimensions)
    for (const token of tokens) {
      const { slot, sign } = known.get(token) ?? placeOf(token)
      vector[slot] = (vector[slot] ?? 0) + sign
    }
    return vector
  }
}

export function cosine(left: Float32Array, right: Float32Array): number {
  let [product, leftSquares, rightSquares] = [0, 0, 0]
  for (let index = 0; index < left.length; index++) {
    const one = left[index] ?? 0
    const other = right[index] ?? 0
    product += one * other
    leftSquares += one * one
    rightSquares += other * other
  }
  return product === 0 ? 0 : product / Math.sqrt(leftSquares * rightSquares)
}

export function encodeVector(vector: Float32Array): string {
  return Buffer.from(vector.buffer).toString('base64')
}

export function decodeVector(text: string): Float32Array {
  return new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer)
}
