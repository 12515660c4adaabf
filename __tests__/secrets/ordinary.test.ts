import { expect, test } from '@jest/globals'
import { Dice } from '../support/dice.js'
import { holding } from './sinks.js'
import { type Stage, useStage } from './stage.js'
import { base64, randomText } from './values.js'

const SEED = Number(process.env.FUZZ_SEED ?? 20270102)
const newStage = useStage()

/** What services really answer. Each value is long or odd enough to be found again in a report. */
function ordinaryValues(dice: Dice) {
  const hex = (length: number) => Array.from({ length }, () => dice.between(0, 15).toString(16)).join('')
  return {
    version: `14.${dice.between(0, 99)}.0`,
    prerelease: `2.0.0-beta.${dice.between(10, 99)}`,
    id: [hex(8), hex(4), `4${hex(3)}`, `a${hex(3)}`, hex(12)].join('-'),
    commit: hex(40),
    digest: `sha256:${hex(64)}`,
    next_page_token: randomText(dice, 24),
    nextPageToken: randomText(dice, 24),
    continuationToken: randomText(dice, 24),
    cursor: base64(JSON.stringify({ after: dice.between(1000, 9999) })),
    token_type: 'Bearer',
    token_endpoint: 'https://login.invalid/oauth/token',
    token_expires_at: '2030-01-02T03:04:05Z',
    password_changed_at: '2029-11-12T13:14:15Z',
    secret_name: 'prod-orders-database',
    idempotency_key: `order-${hex(12)}`,
    sort_key: `order-${hex(12)}`,
    partition_key_prod: `shop-${hex(12)}`,
    deploy_key_id: hex(16),
    key: `reports/${hex(8)}.csv`,
    author: 'Ada Lovelace',
    repository: 'ssh://git@git.invalid/acme/shop.git',
    image: `registry.invalid:5000/shop@sha256:${hex(12)}`,
    package: 'npm_config_registry',
  }
}

const validation = {
  errors: { password: ["can't be blank"], token: ['has already been taken'] },
  fieldErrors: { password: 'must have at least 8 characters' },
  usage: { total_tokens: 123456 },
  account: { password: null, has_password: true, secret: false, token: '' },
}

/** Brings the values in by each route that a secret may come by, and gives where each task's output holds them. */
async function addRoutes(stage: Stage, values: Record<string, string>) {
  const document = { ...values, ...validation }
  const url = stage.serve('document', document)
  stage.vars.document = document
  stage.add('variable', { uses: 'builtin.assign', with: { document: '${{ vars.document }}' } })
  stage.add('response', { uses: 'http.request', with: { url } })
  stage.add('row', { uses: 'db.query', with: stage.table('ordinary', [values]) })
  stage.add('message', { uses: 'kafka.consume', with: await stage.topic(document) })
  stage.add('process', { run: ['curl', '-sS', url] })
  const reply = ({ results }) =>
    results.length > 0
      ? { text: JSON.stringify(JSON.parse(results[0].text).body) }
      : { calls: [{ name: 'look', input: { path: '/document' } }] }
  stage.add('model', { uses: stage.agent('reader', reply, { tools: ['look'] }), with: { prompt: 'Read.' } })
  return {
    variable: { output: { document } },
    response: { body: document },
    row: { rows: [values] },
    message: { messages: [{ value: document }] },
    process: { json: document },
    model: { text: JSON.stringify(document) },
  }
}

test.each(['public', 'private'] as const)(
  `ordinary values stay as they are on a %s repository (seed ${SEED})`,
  async (visibility) => {
    const stage = newStage()
    const values = ordinaryValues(new Dice(SEED + visibility.length))
    const outputs = await addRoutes(stage, values)
    // A value that was taken for a secret is masked wherever it turns up later, as in these lines.
    const shown = [
      ...Object.values(values),
      ...Object.values(validation.errors).flat(),
      'at least 8 characters',
    ]
    const lines = shown.map((value, index) => `${value}${index % 2 ? '\n' : ' '}`).join('')
    const script = `curl -sS ${stage.serve('lines', lines)}; exit 1`
    stage.add('show', { needs: Object.keys(outputs), run: ['sh', '-c', script] })

    const step = await stage.run(visibility)
    expect(JSON.parse(step.outputs.outputs)).toMatchObject(outputs)
    const { log, summary, annotation, comment, JUnit, HTML, history } = step.sinks
    const reports = {
      log,
      summary,
      annotation,
      comment,
      JUnit,
      HTML,
      history,
      check: step.sinks['check run'],
    }
    const missing = shown.flatMap((value) =>
      Object.entries(reports)
        .filter(([, text]) => !text.replace(/&(?:#39|#x27|apos);/g, "'").includes(value))
        .map(([sink]) => `${value} in ${sink}`),
    )
    expect(missing).toEqual([])
    expect(holding(step.sinks, '[REDACTED]')).toEqual([])
    expect(step.masks.filter((mask) => shown.some((value) => value.includes(mask)))).toEqual([])
  },
)

test('versions, short words and the runner’s own variables stay, also when they come from the environment or inputs', async () => {
  const stage = newStage()
  Object.assign(stage.env, { VERSION: '14.1.0', NEXT: '15.0.0-beta.12', TARGET: 'production' })
  Object.assign(stage.inputs, { release: 'v2027.10.11-rc.1', channel: 'nightly' })
  const read = ['env.VERSION', 'env.NEXT', 'env.TARGET', 'env.GITHUB_SHA', 'inputs.release', 'inputs.channel']
  const message = read.map((path) => `\${{ ${path} }}`).join(' ')
  stage.add('say', { uses: 'builtin.assert', with: { that: false, message } })

  const { sinks } = await stage.run('public')
  const shown = /14\.1\.0 15\.0\.0-beta\.12 production [\da-f]{40} v2027\.10\.11-rc\.1 nightly/
  expect(Object.keys(sinks).filter((sink) => shown.test(sinks[sink]))).toEqual(
    expect.arrayContaining(['log', 'summary', 'annotation', 'check run', 'comment', 'JUnit', 'HTML']),
  )
})
