import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { useWorld, warningsOf } from '../action/world.js'
import { agentctl, folderWith, workflowText } from '../support/bundle.js'
import { inTurn, memoryTask } from './tasks.js'

const write = (key, value) => memoryTask(`write-${key}`, 'write', { key, value })
const search = memoryTask('search', 'search', { query: 'note', limit: 100 })
const valuesIn = (output) => output.search.results.map(({ record }) => record.entry.content.value)
const think = { id: 'think', uses: 'agent:writer', with: { prompt: 'go' } }
const writerOf = (value) => ({
  providers: { fake: { kind: 'fake' } },
  agents: {
    writer: {
      provider: 'fake',
      model: 'scripted',
      instructions: 'Take a note.',
      tools: ['builtin.long_term_memory.write'],
      providerOptions: { toolInput: { key: 'a', value }, finalText: 'done' },
    },
  },
})

describe('in the Action', () => {
  const world = useWorld()
  const inputs = { 'encryption-key': 'k'.repeat(32) }
  const memoryKeys = () => world.github.cache.saved.filter((key) => key.includes('-memory-'))
  const remembered = async (options = {}) =>
    valuesIn(JSON.parse((await world.run([search], options).attempt()).outputs.outputs))

  test('overlapping runs are merged, the newest write wins, and a run that only reads saves nothing', async () => {
    let release = () => {}
    const arrived = new Promise<void>((resolve) => {
      world.routes['/wait'] = () => (
        resolve(),
        new Promise((answer) => (release = () => answer({ body: {} })))
      )
    })
    const slow = world
      .run(inTurn([write('a', 'note, slow'), write('b', 'note, older'), world.get('wait')]))
      .attempt()
    await arrived
    await world.run([write('b', 'note, newer'), write('c', 'note, quick')]).attempt()
    release()
    expect((await slow).status).toBe('succeeded')
    const saved = memoryKeys().length
    expect(await remembered()).toEqual(['note, slow', 'note, newer', 'note, quick'])
    expect(memoryKeys()).toHaveLength(saved)
  })

  test('a write that a re-run reuses is there, although its runner died', async () => {
    const arrived = world.hang('wait')
    const run = world.run(inTurn([write('a', 'note'), world.post('deploy'), world.get('wait'), search]))
    const first = run.start()
    await arrived
    first.die()
    await first.finished
    const { pending } = await run.attempt()
    const decisions = pending.find((line) => line.startsWith('applied deploy'))
    const last = await run.attempt({ inputs: { decisions } })
    expect(last.summary).toMatch(/write-a.*reused from attempt 1/)
    expect(valuesIn(JSON.parse(last.outputs.outputs))).toEqual(['note'])
  })

  test('after a crash, the post step saves it', async () => {
    const arrived = world.hang('wait')
    const step = world.run(inTurn([write('a', 'note'), world.get('wait')])).start()
    await arrived
    step.child.kill('SIGKILL')
    await step.finished
    expect(await remembered()).toEqual(['note'])
  })

  test('a write that could not be saved is not offered as applied', async () => {
    world.failFirst('gate')
    const run = world.run(inTurn([write('a', 'note'), world.get('gate'), search]), { cacheMode: 'read' })
    expect((await run.attempt()).pending).toEqual([])
    expect(valuesIn(JSON.parse((await run.attempt()).outputs.outputs))).toEqual(['note'])
  })

  test('a public repository keeps none without a key, says so, and writes again in a re-run', async () => {
    world.failFirst('gate')
    const run = world.run(inTurn([write('a', 'note-in-private'), world.get('gate'), search]), {
      visibility: 'public',
    })
    expect(warningsOf(await run.attempt())).toEqual([expect.stringMatching(/starts empty.*encryption-key/)])
    expect(valuesIn(JSON.parse((await run.attempt()).outputs.outputs))).toEqual(['note-in-private'])
    expect(memoryKeys()).toEqual([])
    expect(Object.values(world.github.cache.unpack()).join()).not.toContain('in-private')
  })

  test('with a key it is kept encrypted, and another key is refused before anything runs', async () => {
    const options = { visibility: 'public', inputs } as const
    await world.run([write('a', 'note-in-private')], options).attempt()
    expect(Object.values(world.github.cache.unpack()).join()).not.toContain('in-private')
    expect(await remembered(options)).toEqual(['note-in-private'])
    const other = { inputs: { 'encryption-key': 'x'.repeat(32) } }
    const { status, summary } = await world.run(inTurn([world.post('deploy'), search]), other).attempt()
    expect([status, world.posts('deploy')]).toEqual(['error', 0])
    expect(summary).toContain('another encryption key')
  })

  test('a cache that cannot be read fails no run, and what it holds is not replaced', async () => {
    await world.run([write('a', 'note, kept')]).attempt()
    world.github.cache.fault = 'down'
    world.routes['/mend'] = () => ((world.github.cache.fault = undefined), { body: {} })
    const tasks = inTurn([world.get('mend'), write('a', 'note, blind'), think])
    const result = await world.run(tasks, {}, writerOf('note, by a blind model')).attempt()
    expect(result.status).toBe('succeeded')
    expect(warningsOf(result)).toContainEqual(expect.stringContaining('Long-term memory starts empty'))
    expect(await remembered()).toEqual(['note, kept'])
  })
})

describe('with a folder as the store', () => {
  const ci = (store, key, tasks, spec = {}) => {
    const cwd = folderWith({ 'w.yaml': workflowText({ policy: { approval: 'never' }, tasks, ...spec }) })
    return agentctl(['ci', 'w.yaml', '--state-url', store, '--state-key', key], { cwd })
  }

  test('jobs that end together lose no write, and damage is an error', async () => {
    const store = folderWith()
    const keys = [...'abcde']
    await Promise.all(keys.map((key) => ci(store, key, [write(key, `note ${key}`)])))
    expect(valuesIn((await ci(store, 'read', [search])).data.output)).toEqual(
      keys.map((key) => `note ${key}`),
    )

    const files = readdirSync(store, { recursive: true, encoding: 'utf8' })
    writeFileSync(
      join(
        store,
        files
          .filter((name) => name.includes('-memory-'))
          .sort()
          .at(-1)!,
      ),
      '[]',
    )
    const { error } = await ci(store, 'again', [search])
    expect(error).toMatchObject({ exitCode: 5, message: expect.stringContaining('damaged') })
  })

  test("an agent's writes are kept too", async () => {
    const store = folderWith()
    const { data } = await ci(store, 'one', [think], writerOf('note by a model'))
    expect(data.state).toBe('succeeded')
    expect(valuesIn((await ci(store, 'two', [search])).data.output)).toEqual(['note by a model'])
  })
})
