import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { REDACTED } from '../../src/kernel/secrets.js'
import { escapeRegExp } from '../../src/secrets/known.js'
import { Masker } from '../../src/secrets/masker.js'
import { spellingsOf } from '../../src/secrets/spellings.js'

// Few letters, so that secrets overlap and contain each other. Two of them share their low byte.
const words = (minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom('a', 'b', 'š', '"'), minLength, maxLength })

test('every spelling of every secret is masked, the leftmost and longest first', () => {
  fc.assert(
    fc.property(
      fc.array(words(6, 9), { minLength: 1, maxLength: 12 }),
      fc.array(fc.oneof(words(0, 8), fc.nat()), { maxLength: 12 }),
      (values, parts) => {
        const spellings = values.flatMap(spellingsOf).sort((left, right) => right.length - left.length)
        const text = parts
          .map((part) => (typeof part === 'string' ? part : spellings[part % spellings.length]))
          .join('')
        const secrets = new Masker()
        for (const value of values) secrets.add(value)
        const expected = text.replace(new RegExp(spellings.map(escapeRegExp).join('|'), 'g'), REDACTED)
        expect(secrets.redactText(text)).toBe(expected)
        expect(secrets.occurIn(text)).toBe(expected !== text)
        expect(secrets.occurInBytes(Buffer.from(text))).toBe(expected !== text)
      },
    ),
    { seed: 1, numRuns: 200 },
  )
})
