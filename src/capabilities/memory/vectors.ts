import { sha256 } from '../../kernel/digest.js'

export const LOCAL_HASH = 'local_hash'

export function foldCase(text: string): string {
  return text.normalize().toLowerCase()
}

/** `text` has been through `foldCase`. */
export function tokensOf(text: string): string[] {
  return text.match(/[\p{Alphabetic}\p{N}]+/gu) ?? []
}

/** Counts each token, with a sign, in the slot that its SHA-256 picks. Every call fills the same array. */
export function localHasher(dimensions: number): (tokens: readonly string[]) => Float32Array {
  const known = new Map<string, { slot: number; sign: number }>()
  const placeOf = (token: string) => {
    const digest = sha256(token)
    const place = {
      slot: parseInt(digest.slice(0, 4), 16) % dimensions,
      sign: parseInt(digest.slice(4, 6), 16) % 2 === 0 ? 1 : -1,
    }
    known.set(token, place)
    return place
  }
  const vector = new Float32Array(dimensions)
  return (tokens) => {
    vector.fill(0)
    for (const token of tokens) {
      const { slot, sign } = known.get(token) ?? placeOf(token)
      vector[slot] = (vector[slot] ?? 0) + sign
    }
    return vector
  }
}

export function cosine(left: Float32Array, right: Float32Array): number {
  let product = 0
  let leftSquares = 0
  let rightSquares = 0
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
