import { resolve } from 'node:path'
import type { Place, RunContext } from '../kernel/capability.js'
import type { Plan, PlanTask } from '../kernel/plan.js'
import { filesOf } from '../kernel/suite.js'
import type { DrySession } from './session.js'

export interface OpenContext extends RunContext {
  /** The context of a task's file. In a run of one file, it is this one. */
  of(task: Pick<PlanTask, 'file'>): OpenContext
  /** Closes what capabilities shared. */
  close(): Promise<void>
}

/** `whole` is the context of the run of many files that `plan` is one of. */
export function openContext(session: DrySession, plan: Plan, place: Place, whole?: OpenContext): OpenContext {
  const { host, history } = session
  const ofFiles = new Map<string, OpenContext>()
  let closing: Promise<unknown> | undefined
  const shared = new Map<unknown, unknown>()
  const closers: (() => unknown)[] = []
  const resolved = new Map<string, Promise<string>>()

  const context: OpenContext = {
    plan,
    place,
    env: host.env,
    githubToken: host.githubToken,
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

    sharedByAllFiles: (create, close) => (whole ?? context).shared(create, close),

    of({ file = '' }) {
      const found = filesOf(plan).get(file)
      if (!found) return context
      const own =
        ofFiles.get(file) ??
        openContext(session, found.plan, { ...place, base: resolve(place.base, found.base) }, context)
      ofFiles.set(file, own)
      return own
    },

    // The verdict is already recorded, so a connection that will not close cleanly is of no consequence.
    async close() {
      await Promise.all([...ofFiles.values()].map((own) => own.close()))
      shared.clear()
      // A file's context is closed when the file ends, and the run must wait for that too.
      for (const close of closers.splice(0).reverse())
        closing = Promise.allSettled([Promise.resolve(closing).then(close)])
      await closing
    },
  }
  return context
}

/** A context for looking at a plan. It makes no connection, so it need not start a process for a CA's secret. */
export function openDryContext(session: DrySession, plan: Plan, place: Place): OpenContext {
  const dry = <Settings extends Pick<Plan, 'policy'>>({ policy, ...rest }: Settings) => ({
    ...rest,
    policy: { ...policy, network: { ...policy.network, customCa: undefined } },
  })
  const files = plan.files?.map((file) => ({ ...file, settings: dry(file.settings) }))
  return openContext(session, { ...dry(plan), files }, place)
}
