import { createHash } from 'node:crypto'
import type { StoredEvent } from '../../src/kernel/events.js'
import { foldEvents } from '../../src/kernel/fold.js'
import { toMessages, withMessages } from '../../src/store/inbox.js'

/** One machine's history, in memory. Only one process uses it at a time. */
export class Disk {
  private readonly events = new Map<string, StoredEvent[]>()
  private readonly contents = new Map<string, Uint8Array>()

  /** Oldest first. */
  runs() {
    return [...this.events.values()].filter(({ length }) => length > 0).map((events) => foldEvents(events))
  }

  /** The part of `History` that the engine uses. What a process has not flushed dies with it. */
  historyFor(process: { isDead: boolean }) {
    const { events, contents } = this
    const journalOf = (runId: string) => {
      const buffer: StoredEvent[] = []
      const flush = () => void (process.isDead || events.get(runId).push(...buffer.splice(0)))
      const sync = async () => flush()
      return { append: (event) => buffer.push(event), flush, sync, close: sync, takeInbox: () => [] }
    }
    return {
      files: {
        get: async (digest: string) => contents.get(digest),
        async put(content: Uint8Array) {
          const digest = `sha256:${createHash('sha256').update(content).digest('hex')}`
          contents.set(digest, content)
          return digest
        },
      },
      async createRun(runId: string, earlier = []) {
        if (!process.isDead) events.set(runId, [...earlier])
        return journalOf(runId)
      },
      continueRun: async (runId: string) => ({ journal: journalOf(runId), events: [...events.get(runId)] }),
      readEvents: async (runId: string) => [...events.get(runId)],
      readRun: async (runId: string) => foldEvents(events.get(runId)),
      listRuns: async () => this.runs().map(summaryOf).reverse(),
      isLive: async () => false,
      exclusively: (_runId, _what, work) => work(),
      async send(runId: string, sent, secrets, check) {
        check?.(foldEvents(events.get(runId)))
        if (!process.isDead)
          events.set(runId, withMessages(events.get(runId), toMessages([sent].flat(), secrets)))
      },
    }
  }
}

function summaryOf({ created, workflow, state, updatedAt }) {
  const { runId, mode, time: createdAt, parentRunId = null, sourceRunId = null } = created
  return { runId, workflow: workflow.name, mode, state, parentRunId, sourceRunId, createdAt, updatedAt }
}
