import { expect, test } from '@jest/globals'
import { Dice } from '../support/dice.js'
import { holding } from './sinks.js'
import { useStage } from './stage.js'
import { randomText, searchFor, type Secret, shapedSecret, shapelessSecret } from './values.js'

const SEED = Number(process.env.FUZZ_SEED ?? 20270102)
const newStage = useStage()

/** Each kind gives a text of many secrets, none of which the run has seen before, or of one that it knows. */
const kinds: Record<string, (dice: Dice, known: Secret) => [Secret, string]> = {
  known: (_, known) => [known, known.value],
  shaped(dice) {
    const secret = shapedSecret(dice, dice.between(0, 3))
    return [secret, secret.value]
  },
  named(dice) {
    const value = randomText(dice, 60)
    return [{ value, cores: [value] }, JSON.stringify({ token: value })]
  },
}

test(`no piece of a secret is left where a long line, an output or a response is cut (seed ${SEED})`, async () => {
  const stage = newStage()
  const dice = new Dice(SEED)
  const known = shapelessSecret(dice)
  const secrets: Record<string, Secret> = {}
  stage.env.GIVEN = known.value
  for (const [kind, make] of Object.entries(kinds)) {
    /** One line, which is longer than the log takes and than a report shows. */
    const line = (place: string, count: number) => {
      const made = Array.from({ length: count }, () => make(dice, known))
      made.forEach(
        ([secret], index) => (secrets[kind === 'known' ? kind : `${kind} in ${place} ${index}`] = secret),
      )
      return `[${made.map(([, text]) => text)}]`
    }
    const env = { V: { env: 'GIVEN' } }
    // Past 1 MiB, only the end of an output is kept.
    const flood = `yes filler-of-the-output-that-is-ordinary | head -n 30000`
    const print = (place: string, count: number) =>
      `curl -sS ${stage.serve(`${kind}/${place}`, line(place, count))}`
    stage.add(`${kind}-line`, {
      env,
      run: ['sh', '-c', `${print('line', kind === 'known' ? 7000 : 2800)}; exit 1`],
    })
    stage.add(`${kind}-tail`, { env, run: ['sh', '-c', `${flood}; ${print('tail', 100)}`] })
    const url = stage.serve(`${kind}/response`, line('response', 100))
    stage.add(`${kind}-response`, { uses: 'http.request', with: { url, status: 201 } })
  }
  const { status, sinks } = await stage.run('private')

  const find = searchFor(secrets)
  const leaks = Object.entries(sinks).flatMap(([sink, text]) => find(text).map((name) => `${name}: ${sink}`))
  expect([status, leaks.length, leaks.slice(0, 40)]).toEqual(['failed', 0, []])
  expect(stage.world.service.requests).toHaveLength(3 * Object.keys(kinds).length)
  expect(holding(sinks, '[REDACTED],[REDACTED]')).toEqual(
    expect.arrayContaining(['log', 'summary', 'history']),
  )
})
