import type { Place, RunContext } from '../kernel/capability.js'
import type { Plan } from '../kernel/plan.js'
import type { Session } from './session.js'

export interface OpenContext extends RunContext {
  /** Closes what capabilities shared. */
  close(): Promise<void>
}

export function openContext({ host, history }: Session, plan: Plan, place: Place): OpenContext {
  const shared = new Map<unknown, unknown>()
  const closers: (() => unknown)[] = []
  const resolved = new Map<string, Promise<string>>()

  const context: OpenContext = {
    plan,
    place,
    env: host.env,
    databasePath: history.path,
    files: history.files,
    kinds: host.kinds,
    secrets: host.secrets,

    resolveSecret(reference, { granted = false } = {}) {
      const read = async () => {
        const value = await host.readSecret(reference, context, granted)
        host.secrets.add(value)
        return value
      }
      // A file or a helper may give a newer value later in the run. The environment cannot.
      if (!('env' in reference)) return read()
      const key = `${String(granted)}:${reference.env}`
      const value = resolved.get(key) ?? read()
      resolved.set(key, value)
      return value
    },

    shared<Value>(create: (context: RunContext) => Value, close?: (value: Value) => unknown) {
      if (shared.has(create)) return shared.get(create) as Value
      const value = create(context)
      shared.set(create, value)
      if (close) closers.push(() => close(value))
      return value
    },

    sharedByAllFiles: (create, close) => context.shared(create, close),

    // The verdict is already recorded, so a connection that will not close cleanly is of no consequence.
    async close() {
      for (const close of closers.splice(0).reverse())
        await Promise.allSettled([Promise.resolve().then(close)])
    },
  }
  return context
}

/** A context for looking at a plan. It makes no connection, so it need not start a process for a CA's secret. */
export function openDryContext(session: Session, plan: Plan, place: Place): OpenContext {
  const network = { ...plan.policy.network, customCa: undefined }
  return openContext(session, { ...plan, policy: { ...plan.policy, network } }, place)
}
