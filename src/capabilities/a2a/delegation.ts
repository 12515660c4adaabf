import { setTimeout as sleep } from 'node:timers/promises'
import { Message, StreamResponse, Task, TaskState } from '@a2a-js/sdk'
import type { Execution, RunContext } from '../../kernel/capability.js'
import type { A2aPeerDefinition } from '../../kernel/definitions.js'
import { messageOf } from '../../kernel/errors.js'
import { type Outcome, TaskError } from '../../kernel/failure.js'
import { type Json, valueAt } from '../../kernel/json.js'
import type { Secrets } from '../../kernel/secrets.js'
import { declared, outcomeOfRpcCode, peerFailure, quote } from '../peers/faults.js'
import { storeArtifacts } from './artifacts.js'
import { Peer } from './peer.js'

/** Within the time that the engine gives an interrupted step. */
const CANCEL_WITHIN_MS = 2000
const TASK_NOT_FOUND = -32001
/** The peer does not take the message's content type, needs an extension, or speaks another version. */
const refusalCodes = new Set([-32005, -32008, -32009])

const activeStates = [TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING]
const endings: Partial<Record<TaskState, [words: string, outcome: Outcome]>> = {
  [TaskState.TASK_STATE_FAILED]: ['failed', 'applied'],
  [TaskState.TASK_STATE_CANCELED]: ['was cancelled', 'applied'],
  [TaskState.TASK_STATE_REJECTED]: ['was rejected', 'not_applied'],
  [TaskState.TASK_STATE_INPUT_REQUIRED]: ['waits for more input', 'uncertain'],
  [TaskState.TASK_STATE_AUTH_REQUIRED]: ['waits for authorisation', 'uncertain'],
}
const hint = 'A re-run, or "agentctl effects continue-remote", goes on with it and sends nothing anew.'

/** Outside a run, there is no ledger to take the rest. */
type Witness = Pick<Execution, 'signal' | 'keep'> & Partial<Execution>

/** One message to a peer, and the remote task that comes of it. */
export class Delegation {
  readonly label: string
  readonly secrets: Secrets
  private readonly definition: A2aPeerDefinition
  private readonly peer: Peer
  /** A peer may reject a task at any time, so also after doing part of it. */
  private mayHaveWorked = false

  constructor(
    private readonly name: string,
    private readonly context: RunContext,
    private readonly witness: Witness,
  ) {
    this.label = `the A2A peer "${name}"`
    this.secrets = context.secrets
    this.definition = declared(context.plan.definitions.a2aPeers, name, 'peer')
    this.peer = new Peer(this.definition, context, witness.traceparent)
  }

  async start(messageId: string, message: string): Promise<Json> {
    const { signal } = this.witness
    await this.peer.open(signal).catch((error: unknown) => {
      throw peerFailure(this, error, { outcome: 'not_applied' })
    })
    const reply = await this.peer.send(messageId, message, signal).catch((error: unknown) => {
      const code = rpcCodeOf(error)
      if (code === undefined) throw peerFailure(this, error)
      throw peerFailure(this, error, {
        outcome: refusalCodes.has(code) ? 'not_applied' : outcomeOfRpcCode(code),
      })
    })
    if ('messageId' in reply) return Message.toJSON(reply) as Json
    if (!reply.id) throw peerFailure(this, 'it answered with a task that has no id')
    const task = await this.follow(reply.id, async () => {
      await this.witness.remember?.({ peer: this.name, remoteTaskId: reply.id, contextId: reply.contextId })
      return reply
    })
    return this.conclude(task)
  }

  /** Goes on from what `start` remembered. The message is not sent again. */
  async goOn(progress: Json): Promise<Json> {
    const id = valueAt(progress, ['remoteTaskId']) as string
    // "Not applied" would speak only of this try, and leave the first one in doubt.
    this.mayHaveWorked = true
    return this.conclude(await this.follow(id, () => this.peer.get(id, this.witness.signal)))
  }

  /** The peer has the message by now, so whatever goes wrong leaves the effect uncertain. */
  private async follow(id: string, first: () => Promise<Task>): Promise<Task> {
    const { signal } = this.witness
    const { maxPolls, pollIntervalMs } = this.definition
    try {
      let task = await first()
      if (this.goesOn(task) && this.peer.canStream) await this.watch(id)
      for (let polls = 0; this.goesOn(task) && polls < maxPolls; polls++) {
        if (polls > 0 || !this.peer.canStream) await sleep(pollIntervalMs, undefined, { signal })
        task = await this.peer.get(id, signal)
      }
      return task
    } catch (error) {
      // Only a run's own cancel or timeout reaches the remote task. A command that merely waits leaves it alone.
      if (signal.reason instanceof TaskError)
        await Promise.allSettled([this.peer.cancel(id, AbortSignal.timeout(CANCEL_WITHIN_MS))])
      if (rpcCodeOf(error) !== TASK_NOT_FOUND) throw peerFailure(this, error, { outcome: 'uncertain', hint })
      await this.witness.remember?.(null)
      throw peerFailure(this, `it no longer knows its task ${id}`)
    }
  }

  /** Returns when there is news. Polling then reads the whole task, and stands in for a stream that fails. */
  private async watch(id: string): Promise<void> {
    const { signal, stream } = this.witness
    try {
      await this.peer.watch(id, signal, (event) => {
        const { payload } = event
        stream?.(`a2a.${payload?.$case ?? 'event'}`, StreamResponse.toJSON(event) as Json)
        return payload?.$case === 'task' || payload?.$case === 'statusUpdate'
          ? this.goesOn(payload.value)
          : true
      })
    } catch (error) {
      signal.throwIfAborted()
      stream?.('a2a.streamEnded', { reason: messageOf(error) })
    }
  }

  private goesOn(task: Pick<Task, 'status'>): boolean {
    this.mayHaveWorked ||= task.status?.state === TaskState.TASK_STATE_WORKING
    return isActive(task)
  }

  private async conclude(task: Task): Promise<Json> {
    const output = Task.toJSON(task) as Json
    const state = task.status?.state ?? TaskState.UNRECOGNIZED
    if (state === TaskState.TASK_STATE_COMPLETED) {
      await this.takeArtifacts(task, output)
      return output
    }
    const unfinished = isActive(task)
      ? `is still at work after its maxPolls of ${this.definition.maxPolls}`
      : 'is in an unknown state'
    const [words, outcome] = endings[state] ?? [unfinished, 'uncertain']
    const didWork = this.mayHaveWorked || task.artifacts.length > 0
    const parts = task.status?.message?.parts ?? []
    const remark = parts
      .flatMap(({ content }) => (content?.$case === 'text' ? [content.value] : []))
      .join('\n')
    throw new TaskError(
      'provider',
      `the task ${task.id} of ${this.label} ${words}${remark && `: ${quote(remark, this.secrets)}`}`,
      {
        outcome: outcome === 'not_applied' && didWork ? 'applied' : outcome,
        ...(outcome === 'uncertain' ? { hint, transient: isActive(task) } : { output }),
      },
    )
  }

  private async takeArtifacts({ artifacts }: Task, output: Json): Promise<void> {
    const { signal, keep, spend } = this.witness
    try {
      for (const file of await storeArtifacts(artifacts, this.context, (url) =>
        this.peer.download(url, signal),
      )) {
        keep(file)
        spend?.({ artifactBytes: file.sizeBytes })
      }
    } catch (error) {
      const mayPass = signal.aborted || peerFailure(this, error).details.transient
      throw peerFailure(
        this,
        error,
        mayPass ? { outcome: 'uncertain', hint } : { outcome: 'applied', output },
      )
    }
  }
}

function isActive({ status }: Pick<Task, 'status'>): boolean {
  return status !== undefined && activeStates.includes(status.state)
}

function rpcCodeOf(error: unknown): number | undefined {
  return error instanceof Error && 'envelopeCode' in error ? Number(error.envelopeCode) : undefined
}
