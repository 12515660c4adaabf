import { expect, test } from '@jest/globals'
import { projectWith } from '../cli/project.js'
import { assign } from './workflows.js'

/** What the manifest, which anyone may read, records of each child. */
async function childrenOf(...tasks: object[]) {
  const project = projectWith({ inputs: { x: 1 }, tasks })
  expect((await project.json('run w.yaml')).error).toBeUndefined()
  const { stdout } = await project.human('provenance latest')
  const { facts } = JSON.parse(stdout).chain.find(({ kind }) => kind === 'plan.adopted')
  return JSON.parse(facts).tasks.filter(({ label }) => label)
}
const each = (items: unknown[], more = {}, id = 'p') => assign(id, {}, { foreach: { items, ...more } })
const itemsOf = async (task: object) => (await childrenOf(task)).map(({ item }) => item)

test('a child is known by its item wherever it stands, and equal items stay apart', async () => {
  const [a, b, c, again] = await itemsOf(each(['a', 'b', 'c', 'c']))
  expect(new Set([a, b, c, again]).size).toBe(4)
  expect(await itemsOf(each(['c', 'a'], { as: 'renamed' }))).toEqual([c, a])
})

test('with a key the rest of an item may change, and a credential never counts', async () => {
  const paying = (amount: number, more = {}) => itemsOf(each([{ to: { id: 7 }, amount }], more))
  expect(await paying(1, { key: 'to.id' })).toEqual(await paying(2, { key: 'to.id' }))
  expect(await paying(1)).not.toEqual(await paying(2))
  const using = (password: string) => itemsOf(each([{ host: 'a', logins: [{ password }] }]))
  expect(await using('first-secret')).toEqual(await using('second-secret'))
})

test('a label is one safe word, unique in the plan', async () => {
  const children = await childrenOf(
    each(['core', '@acme/cli', 20, { name: 'web', n: 1 }]),
    each([{ sku: 'W-1' }], { key: 'sku' }, 'keyed'),
    assign('build', {}, { matrix: { axes: { os: ['linux'], version: [20], token: ['hunter2'] } } }),
    assign('again', {}, { loop: { maxIterations: 1, while: 'false' } }),
    each(['a', 'a', { name: 'a' }], {}, 'twin'),
    each(
      ['a b', '$(id)', '', { n: 1 }, 'https://u:pw@host', `ghp_${'a1'.repeat(18)}`, '${{ inputs.x }}'],
      {},
      'odd',
    ),
    each(['hunter2'], { as: 'password' }, 'odd2'),
  )
  const labels = children.map(({ label }) => label)
  expect(labels).toEqual([
    ...['p[core]', 'p[acme/cli]', 'p[20]', 'p[web]', 'keyed[W-1]', 'build[linux,20]', 'again[0]'],
    ...Array(3).fill(expect.stringMatching(/^twin\[a-[\da-f]{6}]$/)),
    ...Array(8).fill(expect.stringMatching(/^odd2?\[[\da-f]{6}]$/)),
  ])
  expect(new Set(labels).size).toBe(labels.length)
  expect(children.find(({ label }) => label === 'again[0]').item).toBeUndefined()
})

test('teardown, precondition and reads reach the plan, and a key changes no id', async () => {
  const planOf = async (more = {}) => {
    const foreach = { items: [{ name: 'a' }], ...more }
    const tasks = [
      { id: 'look', run: 'true', precondition: true, reads: [] },
      { id: 'clean', once: 'true', teardown: true, reads: ['${{ vars.item.name }}/**'], foreach },
    ]
    return (await projectWith({ tasks }).json('plan w.yaml')).data
  }
  const { order, tasks } = await planOf({ key: 'name' })
  expect(order.map((id) => tasks[id])).toMatchObject([
    { precondition: true, reads: [] },
    { teardown: true, always: true, reads: ['${{ vars.item.name }}/**'], expansion: { key: 'a' } },
    { teardown: true, always: true },
  ])
  expect((await planOf()).order).toEqual(order)
})
