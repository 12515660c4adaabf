import { expect, test } from '@jest/globals'
import { agentctl, folderWith, workflowText } from '../support/bundle.js'

const anHourAhead = `--import=data:text/javascript,${encodeURIComponent(`
  const Real = Date
  const now = () => Real.now() + 3_600_000
  globalThis.Date = class extends Real {
    constructor(...args) { super(...(args.length > 0 ? args : [now()])) }
    static now = now
  }
`)}`

test('the latest run is the one that ran last, although the clock has stepped back', async () => {
  const tasks = [{ id: 'a', uses: 'builtin.assign', with: { a: 1 } }]
  const cwd = folderWith({ 'w.yaml': workflowText({ tasks }) })
  const run = async (env = {}) => (await agentctl(['run', 'w.yaml'], { cwd, env })).data.runId
  const ids = [await run({ NODE_OPTIONS: anHourAhead }), await run(), await run()]
  const { runs } = (await agentctl(['runs', 'list'], { cwd })).data
  expect(runs.map(({ runId }) => runId)).toEqual(ids.toReversed())
  expect(runs.map(({ createdAt }) => Date.parse(createdAt) > Date.now())).toEqual([false, false, true])
  expect((await agentctl(['inspect', 'latest'], { cwd })).data.run.runId).toBe(ids[2])
})
