import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Transcript } from '../../src/capabilities/process/transcript.js'
import { Masker } from '../../src/secrets/masker.js'

const secret = 'QZ7-é-WXJ9K'

function transcribe(text: string, chunkBytes: number, ended = true) {
  const secrets = new Masker()
  secrets.add(secret)
  const logged: string[] = []
  const onLines = (lines: string) => logged.push(secrets.redactText(lines))
  const transcript = new Transcript({ secrets, keepBytes: 1000, onLines, sought: 'né€dle' })
  const bytes = Buffer.from(text)
  for (let start = 0; start < bytes.length; start += chunkBytes) {
    transcript.write(bytes.subarray(start, start + chunkBytes))
  }
  if (ended) transcript.end()
  return { transcript, logged }
}

test('no cut of an endless line falls inside a secret, and nothing else is lost', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 40 }), fc.integer({ min: 500, max: 70_000 }), (gap, chunkBytes) => {
      const times = Math.ceil(300_000 / (gap + secret.length))
      const { transcript, logged } = transcribe(('.'.repeat(gap) + secret).repeat(times), chunkBytes)
      expect(logged.join('') === `${'.'.repeat(gap)}[REDACTED]`.repeat(times)).toBe(true)
      expect(Math.max(...logged.map((line) => line.length))).toBeLessThanOrEqual(200_000)
      expect(transcript.tail).toMatch(/^[.[\]REDACT]{2000}$/)
      expect(transcript.whole).toBeUndefined()
    }),
    { seed: 1, numRuns: 25 },
  )
})

test.each([1, 2, 7, 1000])('chunks of %i bytes give the same lines', (chunkBytes) => {
  const text = `one\r\n\n${secret} né€dle\nlast`
  const { transcript, logged } = transcribe(text, chunkBytes)
  expect(logged.join('\n')).toBe('one\n\n[REDACTED] né€dle\nlast')
  expect([transcript.whole, transcript.found]).toEqual([text, true])
})

test('the unfinished line of a stopped process is never shown', () => {
  const { transcript, logged } = transcribe(`done\n${secret.slice(0, -1)}`, 3, false)
  expect([logged, transcript.tail]).toEqual([['done'], 'done'])
})
