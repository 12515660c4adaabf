import { TaskError } from '../../src/kernel/failure.js'
import type { ModelTask } from './model.js'
import type { Runner } from './runner.js'
import { tagEntry } from './workspace.js'
import type { World } from './world.js'

const mutation = { effectClass: 'external_mutate', idempotency: 'at_most_once', scope: 'external' }
const observation = { effectClass: 'observe', idempotency: 'idempotent', scope: 'external' }
const reading = { ...observation, scope: 'runner' }
const localProcess = { effectClass: 'process_execution', idempotency: 'idempotent', scope: 'runner' }
const properties = { name: {}, status: {}, amount: {}, body: {}, session: {}, headers: {} }

/** The kinds of the model's workflows, as one runner executes them. Without a runner they only compile. */
export function kindsOf(world: World, runner?: Runner) {
  const { weather, circumstances, lastSeen } = world
  const hasOutage = runner && weather.trouble(10)
  const kind = (name: string, nature: object, work: (task: ModelTask, input, execution) => unknown) => {
    const traits = { ...nature, risk: 'low' }
    const prepare = (input) => {
      const task = world.taskOf(input.name)
      const uses = ['sim.change', 'sim.sums'].includes(name) && task && usesOf(task)
      const execute = async (execution) => {
        await runner.step()
        return (await work(task, input, execution)) ?? {}
      }
      return { effect: { ...traits, ...uses, operation: name, summary: `${name} ${input.name}` }, execute }
    }
    const inputSchema = { type: 'object', properties }
    const descriptor = {
      kind: name,
      traits,
      expectations: name === 'sim.look' ? ['status'] : [],
      inputSchema,
    }
    return [name, { ...descriptor, validate: () => true, load: async () => ({ prepare }) }] as const
  }
  const write = ({ writes }: ModelTask, content: string) =>
    writes.forEach((path) => runner.workspace.entries.set(path, content))

  return new Map([
    kind('sim.change', mutation, (task, input, { idempotencyKey }) =>
      send(world, runner, idempotencyKey, () => change(world, runner, task, input)),
    ),
    kind('sim.undo', mutation, ({ id }, { name }, { idempotencyKey }) =>
      send(world, runner, idempotencyKey, () => {
        world.undo(name)
        runner.workspace.entries.delete(tagEntry(id))
      }),
    ),
    kind('sim.look', observation, (_, { name, status }) => {
      if (hasOutage || weather.trouble(6)) throw new TaskError('error', 'outage')
      const found = world.shows(name) ? 200 : 404
      if (found !== status) throw new TaskError('assertion', `status ${found}`)
    }),
    kind('sim.check', observation, ({ id }) => {
      // In an ordinary history, what has held goes on holding.
      const fails = lastSeen.has(id) ? weather.trouble(25) : weather.mishap(40)
      if (fails) throw new TaskError('assertion', 'flaky')
      lastSeen.set(id, true)
    }),
    kind('sim.gate', observation, ({ id }) => {
      lastSeen.set(id, !circumstances.redGates.has(id))
      if (!lastSeen.get(id)) throw new TaskError('assertion', 'red')
    }),
    kind('sim.flag', reading, ({ id }) => {
      lastSeen.set(id, circumstances.switches[id])
      return { value: lastSeen.get(id) }
    }),
    kind('sim.exists', reading, ({ target }) => ({ value: world.shows(target) })),
    kind('sim.find', reading, ({ target }) => ({ items: circumstances.find(target) })),
    kind('sim.unpublished', reading, ({ target }) => ({
      items: circumstances.find(target).filter(({ name }) => !world.things.has(`${target}/${name}`)),
    })),
    kind('sim.secret', localProcess, ({ id }) => ({ value: world.draw(id) })),
    kind('sim.build', localProcess, (task) =>
      write(task, task.isReproducible ? 'the same bytes' : world.draw(task.id)),
    ),
    kind('sim.sums', localProcess, (task) =>
      write(task, `sum of ${runner.workspace.entries.get(task.file)}`),
    ),
  ])
}

/** What an effect tells the engine of its use of the workspace. */
function usesOf({ file, pushes, makes, readsEverything }: ModelTask) {
  const names = (entry: string) => (pushes ? entry.startsWith('.git/') : !readsEverything && entry === file)
  return {
    ...((file || pushes || readsEverything) && {
      reads: { names, ...(readsEverything && { everything: true }) },
    }),
    ...(makes && { makesRefs: true }),
  }
}

/** One request, which may be refused or lost, and whose reply may be lost. */
async function send(world: World, runner: Runner, key: string | undefined, arrive: () => void) {
  const { weather, usedKeys } = world
  if (weather.mishap(18)) throw new TaskError('error', 'refused', { outcome: 'not_applied' })
  if (weather.mishap(7)) throw new TaskError('error', 'the request was lost')
  await runner.whileRequestIsSlow?.()
  if (key === undefined || !usedKeys.has(key)) arrive()
  if (key !== undefined) usedKeys.add(key)
  await runner.step()
  if (weather.mishap(12)) throw new TaskError('error', 'the reply was lost')
}

function change(world: World, { workspace }: Runner, task: ModelTask, input): void {
  const { name, amount, body, session, headers } = input
  if (task.secret && !(body?.value ?? session ?? headers.Authorization).includes(`<${task.secret.from}#`))
    world.fault('an effect sent a masked secret', name)
  if (task.makes === 'commit') workspace.commit(world.draw(task.id))
  if (task.makes) workspace.tag(task.id, task.makes === 'commit')
  const parts = [workspace.entries.get(task.file), workspace.entries.get(tagEntry(task.pushes ?? task.id))]
  world.apply(name, [...parts, body?.value, amount].filter(Boolean).join())
}
