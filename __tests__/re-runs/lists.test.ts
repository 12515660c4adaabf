import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { filesOf } from '../action/files.js'
import { agentctl, folderWith, runProgram } from '../support/bundle.js'
import { ciJob } from './job.js'
import { offered, useReleaseWorld } from './steps.js'

const world = useReleaseWorld()
const { post, posts, asking, refuseOnce } = world
const ITEM = '${{ vars.item }}'
const FOUND = '${{ tasks.find.output.json }}'
const each = (id: string, foreach: object, more: object = {}) =>
  post(`${id}-${ITEM}`, { id, needs: ['find'], foreach, ...more })
const unpublished = (names = ['a', 'b', 'c']) =>
  asking('find', () => names.filter((name) => posts(`publish-${name}`) === 0))
const sent = () =>
  world.service.requests.flatMap(({ method, url }) => (method === 'POST' ? url.slice(1) : [])).join(' ')
const release = (names?: string[]) => [
  unpublished(names),
  each('publish', { items: FOUND }),
  each('tag', { items: FOUND }, { needs: ['publish'] }),
]
const undo = { uses: 'http.request', with: { method: 'POST', url: '' } }
const undoing = () => ({ compensate: { ...undo, with: { ...undo.with, url: world.url(`undo-${ITEM}`) } } })

function terminal(tasks: object[], spec: object = {}, files = {}) {
  const cwd = folderWith({ ...filesOf(tasks, spec), ...files })
  return Object.assign((...args: string[]) => agentctl(args, { cwd }), {
    cwd,
    text: async (...args: string[]) => {
      const { stdout, stderr } = await runProgram('agentctl', args, { cwd })
      return stdout + stderr
    },
  })
}

describe.each(['private', 'public'] as const)('on a %s repository', (visibility) => {
  test('a list that has lost what was published goes on whole, and so does one that was not reached', async () => {
    refuseOnce('publish-b')
    const run = world.run(release(), { visibility })
    expect([(await run.attempt()).status, sent()]).toEqual(['failed', 'publish-a publish-b'])
    const second = await run.attempt()
    expect([second.status, sent()]).toEqual([
      'succeeded',
      'publish-a publish-b publish-b publish-c tag-a tag-b tag-c',
    ])
    expect(second.summary).toMatch(/publish\\?\[a\\?\]/)
  })

  test.each([
    ['proceed', 'publish-a tag-a publish-new tag-a tag-new'],
    ['skip', 'publish-a tag-a tag-a'],
  ])('a new item is asked about once, for both tasks that read the list: %s', async (verb, effects) => {
    refuseOnce('tag-a')
    const names = ['a']
    const run = world.run(release(names), { visibility })
    await run.attempt()
    names.push('new')
    const asked = await run.attempt()
    expect(asked.status).toBe('blocked')
    run.comment(offered(asked, `${verb} publish`))
    expect([(await run.attempt()).status, sent()]).toEqual(['succeeded', effects])
    expect([(await run.attempt()).status, sent()]).toEqual(['succeeded', effects])
    names.push('newer')
    expect([(await run.attempt()).status, sent()]).toEqual(['blocked', effects])
  })
})

test('a sub-workflow is taken item by item, and a task in doubt is answered by its name', async () => {
  refuseOnce('tag-a', 500)
  const step = (id: string, needs: string[] = []) => post(`${id}-\${{ inputs.name }}`, { id, needs })
  const ship = {
    version: '1.0.0',
    inputSchema: { type: 'object' },
    outputSchema: { type: 'object' },
    tasks: [step('publish'), step('tag', ['publish'])],
  }
  const all = { id: 'ship', needs: ['find'], uses: 'workflow:ship', with: { name: ITEM } }
  const job = ciJob([unpublished(['a', 'b']), { ...all, foreach: { items: FOUND } }], {
    subworkflows: { ship },
  })
  const first = await job.attempt()
  expect([(await job.attempt(first.answer('applied ship[a]--tag'))).exitCode, sent()]).toEqual([
    0,
    'publish-a tag-a publish-b tag-b',
  ])
})

test('an answer about an item that the list lacks is not pointed at another item', async () => {
  refuseOnce('publish-a1', 500)
  const job = ciJob([unpublished(['a1']), each('publish', { items: FOUND })])
  const [flag, line] = (await job.attempt()).answer('not-applied publish[a1]')
  const second = await job.attempt([flag, line.replace('[a1]', '[a2]')])
  expect([second.exitCode, sent()]).toEqual([3, 'publish-a1'])
  expect(await second.report()).toContain('the list of publish has no item "a2" in this attempt.')
})

test('a file is read again, and one that has lost an item is asked about', async () => {
  refuseOnce('tag')
  const { run: command, ...find } = unpublished(['a'])
  const tasks = [
    { ...find, run: [...command, '-o', 'list.json'] },
    each('publish', { file: 'list.json' }),
    post('tag', { needs: ['publish'] }),
  ]
  const job = ciJob(tasks)
  await job.attempt()
  const asked = await job.attempt()
  expect([asked.exitCode, sent()]).toEqual([3, 'publish-a tag'])
  expect([(await job.attempt(asked.answer('proceed publish'))).exitCode, sent()]).toEqual([
    0,
    'publish-a tag tag',
  ])
})

test('a list that holds a secret is in no record, and is not taken for kept', async () => {
  refuseOnce('publish-b')
  const items = ['a', 'b'].map((name) => ({ name, password: `hunter2-of-${name}-0123456789` }))
  const publish = post('publish-${{ vars.item.name }}', {
    id: 'publish',
    needs: ['find'],
    foreach: { items: FOUND },
  })
  publish.with.headers = { Authorization: '${{ vars.item.password }}' }
  const job = ciJob([asking('find', () => items), publish])
  await job.attempt()
  items.reverse()
  const asked = await job.attempt()
  const second = await job.attempt(asked.answer('proceed publish[b]'))
  expect([second.exitCode, sent()]).toEqual([0, 'publish-a publish-b publish-b'])
  expect(world.service.requests.at(-1).headers.authorization).toBe('hunter2-of-b-0123456789')
  expect(
    (await runProgram('agentctl', ['inspect', 'latest', '--output', 'json'], second)).stdout,
  ).not.toContain('hunter2')
})

describe('on one machine', () => {
  test('a retry goes on with the pinned list, and compensate undoes each child, last first', async () => {
    refuseOnce('publish-b')
    const run = terminal([unpublished(), each('publish', { items: FOUND }, undoing())])
    await run('run', 'workflow.yaml')
    expect((await run('retry', 'workflow.yaml', 'latest', '--failed')).exitCode).toBe(0)
    expect(await run.text('report', 'latest', '--format', 'junit')).toContain('publish[c]')
    expect([(await run('compensate', 'latest')).exitCode, sent()]).toEqual([
      0,
      'publish-a publish-b publish-b publish-c undo-c undo-b undo-a',
    ])
  })

  test('a repair executes the mended children, and reuses the others', async () => {
    refuseOnce('tag-b')
    const run = terminal(release(['a', 'b']))
    await run('run', 'workflow.yaml')
    const mended = [...release(['a', 'b']), post('announce', { needs: ['tag'] })]
    writeFileSync(join(run.cwd, 'workflow.yaml'), filesOf(mended)['workflow.yaml'])
    expect([(await run('repair', 'workflow.yaml', 'latest', '--from', 'tag[b]')).exitCode, sent()]).toEqual([
      0,
      'publish-a publish-b tag-a tag-b tag-b announce',
    ])
  })

  test('compensate reads again a file whose passwords were not kept, and none is shown', async () => {
    const name = '${{ vars.item.name }}'
    const add = post(`add-${name}`, {
      id: 'add',
      foreach: { file: 'users.csv', key: 'name' },
      compensate: { ...undo, with: { ...undo.with, url: world.url(`undo-${name}`) } },
    })
    const echo = { id: 'echo', foreach: add.foreach, run: ['echo', 'with ${{ vars.item.password }}'] }
    const run = terminal(
      [add, echo],
      {},
      { 'users.csv': 'name,password\nann,hunter2-ann\nbob,hunter2-bob\n' },
    )
    const log = await run.text('run', 'workflow.yaml')
    expect(log).toContain('with [REDACTED]')
    expect(log + (await run.text('inspect', 'latest', '--output', 'json'))).not.toContain('hunter2')
    expect([(await run('compensate', 'latest')).exitCode, sent()]).toEqual([
      0,
      'add-ann add-bob undo-bob undo-ann',
    ])
  })

  test('a retry reads a mended file again', async () => {
    refuseOnce('publish-b')
    const run = terminal([each('publish', { file: 'l.yaml' }, { needs: [] })], {}, { 'l.yaml': '[a, b]' })
    await run('run', 'workflow.yaml')
    writeFileSync(join(run.cwd, 'l.yaml'), '[a, c]')
    const asked = await run('retry', 'workflow.yaml', 'latest', '--failed')
    expect([asked.exitCode, sent()]).toEqual([3, 'publish-a publish-b'])
    expect([(await run('resume', 'latest', '--decision', 'proceed publish')).exitCode, sent()]).toEqual([
      0,
      'publish-a publish-b publish-c',
    ])
  })

  test('a resume takes an approval for a child by its name', async () => {
    const run = terminal([unpublished(['a']), each('publish', { items: FOUND }, { approval: 'always' })])
    await run('run', 'workflow.yaml')
    expect(sent()).toBe('')
    const resumed = await run('resume', 'latest', '--decision', 'approve publish[a]')
    expect([resumed.exitCode, sent()]).toEqual([0, 'publish-a'])
  })

  test('items are data, and an empty list is fine for a mutation', async () => {
    const items = ['${{ inputs.hidden }}', '{{uuid}}']
    const echo = {
      id: 'echo',
      needs: ['find'],
      uses: 'builtin.assign',
      with: { got: ITEM },
      foreach: { items: FOUND },
    }
    const none = each('publish', { items: '${{ inputs.none }}' }, { expect: { status: 200 } })
    const run = terminal([asking('find', () => items), echo, none], {
      inputs: { hidden: 'no', none: [] },
      outputs: { got: '${{ tasks.echo.output.items[*].output.output.got }}' },
    })
    expect([(await run('run', 'workflow.yaml')).data.output, sent()]).toEqual([{ got: items }, ''])
  })

  test.each([
    [{ items: '${{ inputs.text }}' }, '"items" must be a list, and its type is string', '"items"'],
    [
      { items: '${{ inputs.twins }}', key: 'id' },
      'item 2 of the list: an earlier item has the same "id"',
      '"key"',
    ],
    [{ file: 'twins.csv', key: 'id' }, 'twins.csv:3: an earlier item has the same "id"', '"key"'],
    [{ file: 'many.json' }, 'passes the limit of 10000 items', '"file"'],
    [{ file: 'none.csv' }, 'none.csv', '"file"'],
    [{ items: '${{ inputs.twins }}', maxItems: 1 }, '2 items, and "maxItems" is 1', '"items"'],
    [
      { items: '${{ inputs.four }}' },
      'maxExpansionItems is 3, and with this list the plan needs 4',
      '"items"',
    ],
    [{ items: 'a, b' }, 'one placeholder', '"items"'],
    [{}, 'needs "items" or "file"', '"foreach"'],
  ])('%j is an error on its line, and no child starts', async (foreach, message, key) => {
    const inputs = { text: 'a', twins: [{ id: 1 }, { id: 1 }], four: [1, 2, 3, 4] }
    const files = { 'twins.csv': 'id\n1\n1\n', 'many.json': JSON.stringify(Array(10_001).fill(1)) }
    const runtime = { budgets: { maxExpansionItems: 3 } }
    const text = await terminal([post('publish', { foreach })], { inputs, runtime }, files).text(
      'run',
      'workflow.yaml',
    )
    expect([text, sent()]).toEqual([expect.stringContaining(message), ''])
    expect(text).toMatch(new RegExp(`│ +${key}:`))
  })

  test('an empty list of checks is an error', async () => {
    const check = world.get('look', { foreach: { items: '${{ inputs.none }}' }, expect: { status: 200 } })
    expect(await terminal([check], { inputs: { none: [] } }).text('run', 'workflow.yaml')).toContain(
      'would check nothing',
    )
  })

  test('plan shows it unexpanded, and a preview expands what it can', async () => {
    const run = terminal([...release(), each('known', { items: '${{ inputs.names }}' })], {
      inputs: { names: ['x'] },
    })
    expect((await run('plan', 'workflow.yaml')).data.order).toContain('publish[*]')
    const text = await run.text('run', 'workflow.yaml', '--check')
    expect([text, text, sent()]).toEqual([
      expect.stringContaining('publish[*]'),
      expect.stringContaining('known[x]'),
      '',
    ])
  })

  test('steps take it, in a run of many files', async () => {
    const file = (name: string) =>
      JSON.stringify({
        policy: JSON.parse(filesOf([])['workflow.yaml']).spec.policy,
        steps: [
          { id: 'find', uses: 'builtin.assign', with: { names: [`${name}1`, `${name}2`] } },
          each('publish', { items: '${{ steps.find.output.names }}' }, { needs: [], name: `ships ${ITEM}` }),
          post(`after-${name}`),
        ],
      })
    const run = terminal([], {}, { 'a.test.yaml': file('a'), 'b.test.yaml': file('b') })
    await run('run', 'a.test.yaml', 'b.test.yaml', '--jobs', '1')
    const text = await run.text('report', 'latest', '--format', 'junit')
    expect([sent(), text]).toEqual([
      'publish-a1 publish-a2 after-a publish-b1 publish-b2 after-b',
      expect.stringContaining('ships b2'),
    ])
  })
})
