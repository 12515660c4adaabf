import { expect, test } from '@jest/globals'
import { Dice } from '../support/dice.js'
import { type Planting, routes } from './routes.js'
import { holding, type Sink, unmaskedSinks } from './sinks.js'
import { type Stage, useStage, WORKFLOW_NAME } from './stage.js'
import {
  type Form,
  formNames,
  forms,
  inChunks,
  searchFor,
  type Secret,
  shapedSecret,
  shapelessSecret,
} from './values.js'

const SEED = Number(process.env.FUZZ_SEED ?? 20270102)
const NAMES = ['access_token', 'password', 'clientSecret', 'api_key', 'refreshToken']
const newStage = useStage()

/** An ordinary word that is echoed next to a route's secrets, to show that a sink holds what was echoed. */
const markerOf = (id: string) => `beside-${id}`

/** The service gives back what it took, in each form: as a response, and as a stream that a process prints. */
function addEchoes({ stage, id, fails }: Planting, taken: Record<string, Record<Form, string>>) {
  const said = (form: Form) => forms[form](String(taken[id]?.[form]))
  stage.world.routes[`/echo/${id}`] = () => ({
    body: { marker: markerOf(id), ...Object.fromEntries(formNames.map((form) => [form, said(form)])) },
  })
  const stream = stage.trickle(`stream/${id}`, () => [
    formNames.map((form) => (form === 'chunks' ? '' : `${said(form)}\n`)).join(''),
    ...inChunks(said('chunks')),
    `\n${markerOf(id)}\n`,
  ])
  const request = { url: stage.url(`echo/${id}`), ...(fails && { status: 201, contains: { role: 'admin' } }) }
  stage.add(`${id}-echoed`, { needs: [id], uses: 'http.request', with: request })
  const script = `curl -sSN ${stream}${fails ? ' >&2; exit 1' : ''}`
  stage.add(`${id}-printed`, { needs: [id], run: ['sh', '-c', script] })
}

async function plantAll(stage: Stage, dice: Dice, fails: boolean) {
  const secrets = { known: {} as Record<string, Secret>, neutral: {} as Record<string, Secret> }
  const planted: Record<string, Record<Form, string>> = {}
  const taken: typeof planted = {}
  for (const [id, { plant, isShaped, isNeutral }] of Object.entries(routes)) {
    const firstShape = dice.between(0, 99)
    const values = formNames.map((form, index) => {
      const secret = isShaped ? shapedSecret(dice, firstShape + index) : shapelessSecret(dice)
      const shape = isShaped ? ` (${secret.value.slice(0, 4)}…)` : ''
      secrets[isNeutral ? 'neutral' : 'known'][`${id} as ${form}${shape}`] = secret
      return [form, secret.value]
    })
    planted[id] = Object.fromEntries(values)
    const planting = { stage, id, fails, values: planted[id], name: dice.pick(NAMES), takePath: `take/${id}` }
    stage.world.routes[`/take/${id}`] = ({ body }) => ((taken[id] = JSON.parse(body)), { body: {} })
    await plant(planting)
    addEchoes(planting, taken)
  }
  return { secrets, planted, taken }
}

/** An agent that repeats all that the service took, in a text that reports show as its diagnosis. */
function addDiagnosis(stage: Stage, taken: Record<string, Record<Form, string>>) {
  const lines = () =>
    Object.values(taken).flatMap((values) =>
      formNames.filter((form) => form !== 'cut').map((form) => forms[form](String(values[form]))),
    )
  const uses = stage.agent('doctor', () => ({ text: [markerOf('doctor'), ...lines()].join('\n') }))
  stage.add('diagnose', { needs: Object.keys(routes), always: true, uses, with: { prompt: 'Why?' } })
}

test.each([
  ['failed', 'public', 0],
  ['failed', 'private', 1],
  ['succeeded', 'public', 2],
  ['succeeded', 'private', 3],
] as const)(
  `no secret is in any sink of a run that %s on a %s repository (seed ${SEED})`,
  async (status, visibility, number) => {
    const stage = newStage()
    const fails = status === 'failed'
    const { secrets, planted, taken } = await plantAll(stage, new Dice(SEED * 4 + number), fails)
    addDiagnosis(stage, taken)
    const { sinks, ...step } = await stage.run(visibility)
    expect(step).toMatchObject({ status })

    const [findKnown, findNeutral] = [searchFor(secrets.known), searchFor(secrets.neutral)]
    const leaks: Record<string, string> = {}
    for (const [sink, text] of Object.entries(sinks)) {
      const isUnmasked = unmaskedSinks(visibility).includes(sink as Sink)
      for (const name of [...findKnown(text), ...(isUnmasked ? findNeutral(text) : [])])
        leaks[name] = leaks[name] ? `${leaks[name]}, ${sink}` : sink
    }
    expect(leaks).toEqual({})

    // Finding nothing proves something only if the secrets travelled, the search sees them, and the sinks were read.
    expect(taken).toEqual(planted)
    for (const form of formNames) {
      const echoed = Object.values(planted).map((values) => forms[form](values[form]))
      expect([...findKnown(String(echoed)), ...findNeutral(String(echoed))]).toHaveLength(echoed.length)
    }
    const unread = Object.keys(sinks).filter(
      (sink) => !new RegExp(`${WORKFLOW_NAME}|response-`).test(sinks[sink]),
    )
    expect(unread).toEqual(fails ? [] : ['annotation'])
    const showing = fails ? ['log', 'JUnit', 'HTML', 'history'] : ['log', 'step outputs', 'history']
    for (const id of Object.keys(routes))
      expect([id, ...holding(sinks, markerOf(id))]).toEqual(expect.arrayContaining([id, ...showing]))
    // A summary shows the first 30 failures in full, and the start of each of the rest.
    const inSummary = Object.keys(routes).filter((id) => sinks.summary.includes(markerOf(id)))
    if (fails) expect(inSummary.length).toBeGreaterThanOrEqual(10)
    expect(holding(sinks, markerOf('doctor'))).toEqual(
      expect.arrayContaining(['log', 'summary', 'check run', 'comment']),
    )
    if (visibility === 'private') expect(sinks.checkpoint).toContain(markerOf('response'))
  },
)
