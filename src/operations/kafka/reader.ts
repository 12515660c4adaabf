import { setTimeout as sleep } from 'node:timers/promises'
import type { WireRecord } from 'kafkajs/src/protocol/recordBatch/v0/decoder.js'
import { OperationError } from '../../kernel/operation-error.js'
import type { OperationContext } from '../context.js'
import { committedBatches } from './batches.js'
import { brokerErrorOf, mayPass } from './faults.js'
import { type Fetched, fetchFrom, type FetchResponse } from './fetch.js'
import { type Received, received } from './message.js'
import { ELECTION_MS, inSession, SETTLING_MS } from './patience.js'
import { EARLIEST, LATEST, type Leader, type Session } from './session.js'
import type { Target } from './target.js'

const FETCH_WAIT_MS = 100
/** After the deadline: the time for a backlog, and for an open transaction. A longer window gets its own length. */
const CATCH_UP_MS = 300_000
const STALL_MS = 10_000
const CHUNK_MESSAGES = 1000
const CHUNK_CHARACTERS = 512 * 1024

export interface Window {
  /** Epoch milliseconds. Without it, the window opens at each partition's earliest message. */
  sinceMs?: number
  seconds: number
  /** A broker that is down, or a topic that is missing, gets all of `seconds` to appear. */
  waitsForTopic: boolean
  /** Nothing may stay unread behind an open transaction. */
  isExhaustive: boolean
}

/** Gets the messages of a window in chunks, and returns true when it has seen enough. */
export type Visitor = (chunk: Received[]) => Promise<boolean>

/**
 * Reads a window without a consumer group. Unless the visitor stops it, it returns only when every partition has
 * been read up to where it ended at the deadline, so that "no such message" is never a guess.
 */
export class Reader {
  private readonly positions = new Map<number, bigint>()
  /** Where each partition ended when reading began. */
  private readonly firstEnds = new Map<number, bigint>()
  private readonly ends = new Map<number, bigint>()
  private readonly startMs = performance.now()
  private readonly deadlineMs: number
  private readonly catchUpMs: number
  private answeredMs: number | undefined
  private hasSeenEnough = false

  constructor(
    private readonly target: Target,
    private readonly window: Window,
    private readonly visit: Visitor,
  ) {
    this.deadlineMs = this.startMs + window.seconds * 1000
    this.catchUpMs = Math.max(CATCH_UP_MS, window.seconds * 1000)
  }

  read(context: OperationContext): Promise<void> {
    const isPatient = (error: unknown, isClusterUp: boolean) =>
      performance.now() < this.patienceEndMs(error, isClusterUp)
    return inSession(this.target, context, isPatient, async (session) => {
      if (performance.now() < this.deadlineMs)
        await this.onEachLeader(session, (leader) => this.follow(session, leader))
      // This asks for the leaders again, and so finds partitions that were added meanwhile.
      if (!this.hasSeenEnough) await this.onEachLeader(session, (leader) => this.catchUp(session, leader))
    })
  }

  private patienceEndMs(error: unknown, isClusterUp: boolean): number {
    if (this.answeredMs !== undefined) {
      return Math.min(
        Math.max(this.deadlineMs, this.answeredMs + (isClusterUp ? ELECTION_MS : SETTLING_MS)),
        this.deadlineMs + this.catchUpMs,
      )
    }
    if (this.window.waitsForTopic) return this.deadlineMs
    return brokerErrorOf(error) ? Math.min(this.deadlineMs, this.startMs + SETTLING_MS) : 0
  }

  /** The first fault or the first "enough" ends all of them, and none is still running afterwards. */
  private async onEachLeader(session: Session, work: (leader: Leader) => Promise<void>): Promise<void> {
    const faults: unknown[] = []
    const run = async (leader: Leader) => {
      try {
        await this.seek(session, leader)
        await work(leader)
      } catch (error) {
        faults.push(error)
      }
      if (faults.length > 0 || this.hasSeenEnough) session.close()
    }
    await Promise.all((await session.leaders()).map(run))
    if (faults.length > 0 && !this.hasSeenEnough) throw faults.find((fault) => !mayPass(fault)) ?? faults[0]
  }

  private async seek(session: Session, leader: Leader): Promise<void> {
    const unplaced = {
      ...leader,
      partitions: leader.partitions.filter((partition) => !this.positions.has(partition)),
    }
    if (unplaced.partitions.length === 0) return
    const { sinceMs } = this.window
    // The ends come first: a message that arrives between the two questions must not be skipped.
    // Both look past open transactions, or the old messages that one holds back would fall into the window.
    const offsetsAt = (timestamp: number) => session.offsets(unplaced, timestamp, { uncommitted: true })
    const bounds = await offsetsAt(sinceMs === undefined ? EARLIEST : LATEST)
    const byTime = sinceMs === undefined ? undefined : await offsetsAt(Math.max(0, Math.floor(sinceMs)))
    for (const [partition, bound] of bounds) {
      const first = byTime?.get(partition) ?? -1n
      this.positions.set(partition, first >= 0n && first < bound ? first : bound)
      if (byTime) this.firstEnds.set(partition, bound)
    }
  }

  private async follow(session: Session, leader: Leader): Promise<void> {
    while (!this.hasSeenEnough && performance.now() < this.deadlineMs) await this.fetch(session, leader)
  }

  private async catchUp(session: Session, leader: Leader): Promise<void> {
    const ends = await session.offsets(leader, LATEST, { uncommitted: this.window.isExhaustive })
    for (const [partition, end] of ends) if (!this.ends.has(partition)) this.ends.set(partition, end)
    const stallMs = Math.max(STALL_MS, this.window.seconds * 1000)
    let movedMs = performance.now()
    for (let unread = this.dropFinished(leader); unread > 0n;) {
      const { throttleMs, answers } = await this.fetch(session, leader)
      const left = this.dropFinished(leader)
      if (this.hasSeenEnough || left === 0n) return
      if (left < unread || throttleMs > 0) movedMs = performance.now()
      else if (performance.now() > movedMs + stallMs) {
        const isHeldBack = answers.some((answer) => answer.isHeldBack)
        throw this.unfinished(left, isHeldBack ? 'a transaction is still open' : 'the broker sends no more')
      }
      if (performance.now() > this.deadlineMs + this.catchUpMs)
        throw this.unfinished(left, throttleMs > 0 ? 'a quota slows this client' : 'the backlog is too long')
      unread = left
    }
  }

  /** Keeps the partitions that are short of their end, and returns by how many offsets in all. */
  private dropFinished(leader: Leader): bigint {
    const unread = (partition: number) => (this.ends.get(partition) ?? 0n) - this.positionOf(partition)
    leader.partitions = leader.partitions.filter((partition) => unread(partition) > 0n)
    return leader.partitions.reduce((sum, partition) => sum + unread(partition), 0n)
  }

  private unfinished(offsets: bigint, reason: string): OperationError {
    const { topic } = this.target
    const message = `the window of "${topic}" cannot be read to its end, because ${reason} (unread offsets: ${String(offsets)})`
    return new OperationError('TimeoutError', message, { detail: { topic }, transient: true })
  }

  private async fetch(session: Session, leader: Leader): Promise<FetchResponse> {
    const positions = leader.partitions.map((partition): [number, bigint] => [
      partition,
      this.positionOf(partition),
    ])
    const connection = await session.connectionTo(leader)
    const response = await fetchFrom(connection, this.target.topic, positions, FETCH_WAIT_MS)
    const { throttleMs, answers } = response
    this.answeredMs = performance.now()
    // A broker fills its response in the order asked, so those that were served go to the back.
    const served = new Set(
      answers.filter(({ batches }) => batches.length > 0).map(({ partition }) => partition),
    )
    leader.partitions.sort((left, right) => Number(served.has(left)) - Number(served.has(right)))
    if (served.size > 0) await this.deliver(answers)
    else if (throttleMs > 0) {
      const waitMs = Math.min(throttleMs, this.catchUpMs)
      // A session that was closed meanwhile fails its next request, which is where that is reported.
      await sleep(waitMs, undefined, { signal: session.signal }).catch(() => undefined)
    }
    return response
  }

  private async deliver(answers: Fetched[]): Promise<void> {
    let chunk: Received[] = []
    let characters = 0
    const flush = async () => {
      if (chunk.length > 0 && !this.hasSeenEnough && (await this.visit(chunk))) this.hasSeenEnough = true
      chunk = []
      characters = 0
    }
    for (const answer of answers) {
      for await (const { records, nextOffset } of committedBatches(
        answer,
        this.positionOf(answer.partition),
      )) {
        for (const record of records) {
          if (this.isFromBefore(record, answer.partition)) continue
          const item = received(record, answer.partition, this.target)
          characters += item.text.length
          if (chunk.push(item) >= CHUNK_MESSAGES || characters >= CHUNK_CHARACTERS) await flush()
          if (this.hasSeenEnough) return
        }
        this.positions.set(answer.partition, nextOffset)
      }
    }
    await flush()
  }

  /**
   * A broker finds the first stamp in the window, and older messages may follow one that is stamped ahead. They must
   * not pass an assertion. Where finding none passes they are kept, since they may be new and stamped by a slow clock.
   */
  private isFromBefore({ timestamp, offset }: WireRecord, partition: number): boolean {
    const { sinceMs, isExhaustive } = this.window
    if (isExhaustive || sinceMs === undefined || Number(timestamp) >= Math.floor(sinceMs)) return false
    return BigInt(offset) < (this.firstEnds.get(partition) ?? 0n)
  }

  private positionOf(partition: number): bigint {
    return this.positions.get(partition) ?? 0n
  }
}
