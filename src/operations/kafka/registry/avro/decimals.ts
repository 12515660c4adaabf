// A decimal is a big-endian integer in two's complement, with the point's place in the schema.
import { type Json, numberFromDigits } from '../../../../kernel/json.js'

const decimal = /^(-?\d+)(?:\.(\d+))?(?:[eE]([+-]?\d{1,3}))?$/

export function decimalFrom(bytes: Buffer, scale = 0): Json {
  const units = BigInt.asIntN(8 * bytes.length, BigInt(`0x0${bytes.toString('hex')}`))
  const digits = String(units < 0n ? -units : units).padStart(scale + 1, '0')
  const point = digits.length - scale
  const fraction = digits.slice(point).replace(/(?<!0)0+$/, '')
  return numberFromDigits(`${units < 0n ? '-' : ''}${digits.slice(0, point)}${fraction && '.'}${fraction}`)
}

/** The number times 10 to the power of `scale`, if that is whole. */
export function unitsOf(number: string, scale = 0): bigint | undefined {
  const [, whole, fraction = '', exponent = '0'] = decimal.exec(number) ?? []
  if (whole === undefined) return undefined
  const digits = BigInt(whole + fraction)
  const shift = scale + Number(exponent) - fraction.length
  const factor = 10n ** BigInt(Math.abs(shift))
  if (shift >= 0) return digits * factor
  return digits % factor === 0n ? digits / factor : undefined
}

/** In as few bytes as hold it, and at least `size`. */
export function bytesOfUnits(units: bigint, size = 1): Buffer {
  let length = size
  while (BigInt.asIntN(8 * length, units) !== units) length++
  const hex = BigInt.asUintN(8 * length, units).toString(16)
  return Buffer.from(hex.padStart(2 * length, '0'), 'hex')
}
