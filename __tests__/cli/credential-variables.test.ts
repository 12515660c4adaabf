import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { projectWith, startWorld } from './project.js'

const secret = 'a-value-that-must-not-show'

test.each([`--var api_token=${secret}`, '--vars-file vars.yaml'])(
  'a credential given with %s reaches the server, and neither the output nor the history',
  async (flag) => {
    const world = await startWorld(({ body }) => ({ body: { echo: body } }))
    const send = world.post('send', { approval: 'always' })
    send.with.body = 'token ${{ vars.api_token }}'
    const spec = { policy: world.policy, vars: { api_token: '' }, tasks: [send] }
    const project = projectWith(spec, { 'vars.yaml': `api_token: ${secret}\n` })
    const paused = await project.human(`run w.yaml ${flag}`)
    const [{ approvalId }] = (await project.json('approvals list latest')).data
    await project.json(`approvals approve ${approvalId} --reason reviewed`)
    const resumed = await project.json(`resume latest ${flag}`)

    expect([resumed.exitCode, world.requests.map(({ body }) => body)]).toEqual([
      0,
      [expect.stringContaining(secret)],
    ])
    const history = readFileSync(join(project.cwd, '.agentctl/runtime.db'), 'latin1')
    expect(
      [paused.stdout, paused.stderr, resumed.stdout, history].filter((text) => text.includes(secret)).length,
    ).toBe(0)
  },
)
