import { setTimeout as sleep } from 'node:timers/promises'
import { configError } from '../../kernel/operation-error.js'
import type { OperationContext } from '../context.js'
import { mayPass, reported } from './faults.js'
import { Session } from './session.js'
import type { Endpoint, Target } from './target.js'

/** A topic that has just been created, or whose leader has shut down, is back within this time. */
export const SETTLING_MS = 4000
/** A cluster goes on naming a leader that has crashed until `broker.session.timeout.ms`, by default 9 s, is over. */
export const ELECTION_MS = 15_000
const FIRST_DELAY_MS = 25
const LONGEST_DELAY_MS = 500

/** Does `work` in one session after another, for as long as its fault may pass and `isPatient` says so. */
export async function inSession<Result>(
  target: Target,
  context: OperationContext,
  isPatient: (error: unknown, isClusterUp: boolean) => boolean,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const { topic, topicAt: at } = target
  if (!/^[\w.-]{1,249}$/.test(topic)) {
    throw configError(
      `"${topic}" is not a topic's name, which has up to 249 letters, digits, ".", "_" and "-"`,
      { at, detail: { topic } },
    )
  }
  const { signal } = context
  const connector = await context.connector()
  let members: Endpoint[] = []
  for (let delayMs = FIRST_DELAY_MS; ; delayMs = Math.min(2 * delayMs, LONGEST_DELAY_MS)) {
    const session = new Session(connector, target, signal, members)
    try {
      return await work(session)
    } catch (error) {
      signal.throwIfAborted()
      if (!mayPass(error) || !isPatient(error, session.members !== undefined)) throw reported(error, target)
      members = session.members ?? members
    } finally {
      session.close()
    }
    await sleep(delayMs, undefined, { signal })
  }
}
