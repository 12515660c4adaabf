import { setImmediate } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Transcript } from '../../src/capabilities/process/transcript.js'
import { Masker } from '../../src/secrets/masker.js'
import { drawn, jwt } from '../secrets/token-samples.js'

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

test('the unfinished line of a stopped process is never shown', async () => {
  const { transcript, logged } = transcribe(`done\n${secret.slice(0, -1)}`, 3, false)
  await setImmediate().then(() => setImmediate())
  expect([logged, transcript.tail]).toEqual([['done'], 'done'])
})

test('no cut of an endless line falls inside a token that only its shape gives away', () => {
  const line = Array.from({ length: 3000 }, (_, index) => `${jwt}${drawn(9, String(index))} `).join('')
  for (const chunkBytes of [1021, 65_536]) {
    expect(transcribe(line, chunkBytes).logged.join('') === '[REDACTED] '.repeat(3000)).toBe(true)
  }
})

test.each([1, 50, 5000])('a private key that comes %i bytes at a time is masked', (chunkBytes) => {
  const body = Array.from({ length: 50 }, (_, index) => drawn(64, String(index))).join('\n')
  const [begin, end] = ['BEGIN', 'END'].map((word) => `-----${word} PRIVATE KEY-----`)
  const coloured = begin.replace('PRIVATE', '\x1b[31mPRIVATE\x1b[m')
  const { transcript, logged } = transcribe(`a\n${coloured}\n${body}\nAb0=\n${end}\nz\n`, chunkBytes)
  expect(logged.join('\n')).toBe(`a\n${begin}\n[REDACTED]\n${end}\nz`)
  expect(transcript.tail).toContain(`${begin}\n[REDACTED]\n${end}\nz`)
  expect(transcribe(`a\n${begin}\n${body}\n`, chunkBytes, false).transcript.tail).toBe('a')
})

test.each([
  ['::add-mask::x7', 'x7'],
  ['  ::add-mask::a b c\r', 'a b c'],
  ['\x1b[0m::add-mask::50%25%250A', '50%%0A'],
  ['::add-mask::first-line%0Asecond-line', 'second-line'],
  ['note ##[add-mask]a%3Bb%5Dc', 'a;b]c'],
])('%j makes a secret, and leaves no trace', (command, value) => {
  const { transcript, logged } = transcribe(`one\n${command}\n"${value}"\n`, 3)
  expect(logged).toEqual(['one', '"[REDACTED]"'])
  expect(transcript.tail).toBe('one\n"[REDACTED]"')
  expect(transcript.whole).toBe(`one\n"${value}"\n`)
})
