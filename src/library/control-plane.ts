import { newId } from '../kernel/digest.js'
import { AgentctlError } from '../kernel/errors.js'
import { TaskError } from '../kernel/failure.js'
import { Ledger } from '../kernel/ledger.js'
import { buildManifest, type Manifest } from '../report/provenance.js'
import { Masker } from '../secrets/masker.js'
import { recorder } from './recorder.js'
import { type CapabilityOptions, type Handler, type Policy, Registry } from './registry.js'
import { lifecycleOf, nameOf, refuseUnknown, type Task } from './task.js'

const registries = new WeakMap<object, Registry>()

/** Dispatches tasks to capabilities under one policy, and keeps a ledger of them in memory. */
export class ControlPlane {
  readonly runId: string
  private readonly ledger = new Ledger(new Masker())
  private readonly taskIds = new Set<string>()

  constructor(options: { runId?: string; policy?: Policy } = {}) {
    // A bare policy function has no keys, and would leave every task allowed.
    if (typeof options !== 'object')
      throw new AgentctlError('usage', 'a control plane takes an object of options')
    const { runId = newId('run'), policy, ...unknown } = options
    refuseUnknown(unknown, 'a control plane')
    this.runId = nameOf(runId, 'runId')
    registries.set(this, new Registry(policy))
    this.ledger.record({ kind: 'run.created', facts: { runId, traceId: newId('trace'), mode: 'execute' } })
  }

  register<Payload>(name: string, handler: Handler<Payload>, options: CapabilityOptions = {}): void {
    registryOf(this).add(name, handler as Handler, options)
  }

  /** Resolves once the handler has returned, however the task ended. An unknown capability rejects. */
  async dispatch<Payload>(name: string, task: Task<Payload>): Promise<Task<Payload>> {
    const lifecycle = lifecycleOf(task)
    if (lifecycle.owner) throw lifecycle.refusal('be dispatched')
    this.adopt(task, name)
    const registry = registryOf(this)
    const entry = registry.entries.get(name)
    if (!entry) {
      const message = `no capability called "${name}" is registered`
      lifecycle.end('rejected', new TaskError('rejected', message))
      throw new AgentctlError('usage', message)
    }
    await registry.run(name, entry.handler, task)
    return task
  }

  /** The task ends at once. A handler that is running sees `task.signal` abort, and its result is dropped. */
  cancel<Payload>(task: Task<Payload>): Task<Payload> {
    const lifecycle = lifecycleOf(task)
    if (lifecycle.hasEnded) throw lifecycle.refusal('be cancelled')
    if (!lifecycle.owner) this.adopt(task)
    lifecycle.cancel()
    return task
  }

  provenanceManifest(): Manifest {
    return buildManifest(this.ledger.events)
  }

  private adopt(task: Task, capability?: string): void {
    if (this.taskIds.has(task.id)) {
      throw new AgentctlError('usage', `${this.runId} already has a task with the id ${task.id}`)
    }
    this.taskIds.add(task.id)
    const lifecycle = lifecycleOf(task)
    lifecycle.owner = recorder(this.ledger, task.id, lifecycle, capability)
  }
}

export function registryOf(plane: ControlPlane): Registry {
  const registry = registries.get(plane)
  if (!registry) throw new AgentctlError('usage', 'a control plane must be made with new ControlPlane()')
  return registry
}
