import { setTimeout as sleep } from 'node:timers/promises'
import type { TaskContext } from '../../kernel/capability.js'
import { type Failure, TaskError } from '../../kernel/failure.js'
import type { StartedService } from '../../kernel/services.js'
import { portOf } from '../../net/address.js'
import type { Service } from '../../operations/http/service.js'
import { runChild } from '../process/child.js'
import { heldBackLine } from '../process/task-process.js'
import { endTree } from '../process/tree.js'
import { faultOf, type ServiceCommand } from './command.js'
import { whyClosed, whyUnhealthy } from './health.js'
import { ServiceLog } from './service-log.js'
import { endMarked, markOfService, SERVICE_VARIABLE, watchOver } from './survivors.js'

const START_SECONDS = 60
const SHORTEST_PAUSE_MS = 50
const LONGEST_PAUSE_MS = 2000
const LAST_LINES_MS = 10

/** A service from its start to the end of all its processes. */
export class ServiceProcess implements StartedService {
  readonly name: string
  readonly signature: string
  readonly file: string
  readonly settled: Promise<void>
  readyAtMs?: number
  fault?: TaskError
  readonly log: ServiceLog
  /** Aborted by a stop, and by the first fault. */
  private readonly life = new AbortController()
  private ended?: Promise<void>

  constructor(
    private readonly service: Service,
    private readonly command: ServiceCommand,
    private readonly context: TaskContext,
  ) {
    this.name = service.name
    this.signature = command.signature
    this.file = context.plan.file
    this.log = new ServiceLog(context.secrets)
    this.settled = this.start().catch((error: unknown) => this.failWith(error))
  }

  loggedSince(timeMs: number): string {
    return this.log.since(timeMs)
  }

  async stop(): Promise<void> {
    this.life.abort()
    await this.settled
    await this.ended
  }

  private async start(): Promise<void> {
    const { service, context } = this
    if ((await whyClosed(service, context, this.life.signal)) === undefined) {
      const hint =
        'Stop what listens there, or give the service another port. To test a service that already runs, leave out "run".'
      this.fail('baseUrl', `cannot start: ${service.baseUrl.host} already answers`, hint)
      return
    }
    this.ended = this.run()
    const reason = await this.waitUntilReady()
    if (reason === undefined) this.readyAtMs = Date.now()
    else
      this.fail(
        service.healthPath ? 'healthPath' : 'baseUrl',
        `is not ready after ${START_SECONDS} s: ${reason}`,
      )
  }

  /** Gives the last reason why it was not ready, if the time ran out. */
  private async waitUntilReady(): Promise<string | undefined> {
    const { service, context } = this
    const deadline = AbortSignal.timeout(START_SECONDS * 1000)
    const signal = AbortSignal.any([this.life.signal, deadline])
    let reason: string | undefined = 'its port is closed'
    try {
      while ((reason = await whyClosed(service, context, signal)) !== undefined)
        await sleep(SHORTEST_PAUSE_MS, undefined, { signal })
      reason = 'it does not answer'
      // Many services log each request, which would soon bury what they said as they started.
      for (let pauseMs = SHORTEST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 1.5, LONGEST_PAUSE_MS)) {
        reason = await whyUnhealthy(service, context, signal)
        if (reason === undefined) break
        await sleep(pauseMs, undefined, { signal })
      }
    } catch (error) {
      if (!deadline.aborted) throw error
    }
    return reason
  }

  private async run(): Promise<void> {
    const { launch } = this.command
    const mark = markOfService(portOf(this.service.baseUrl))
    let started: { pid: number; dismissWatch: () => void } | undefined
    try {
      const exitCode = await runChild(
        { ...launch, env: { ...launch.env, [SERVICE_VARIABLE]: mark } },
        {
          signal: this.life.signal,
          onStart: (pid) => (started = { pid, dismissWatch: watchOver(pid) }),
          onOutput: (chunk, stream) => this.log.write(chunk, stream),
        },
      )
      this.log.end()
      const hint =
        exitCode === 0 ? 'The command must stay in the foreground while the service runs.' : undefined
      this.fail('run', `${this.howItEnded}: ${launch.program} exited with code ${exitCode}`, hint)
      if (started) await endTree(started.pid)
    } catch (error) {
      // Its last lines reach the log a moment after they came.
      await sleep(LAST_LINES_MS)
      this.failWith(error)
    }
    await endMarked(mark)
    started?.dismissWatch()
  }

  private get howItEnded(): string {
    return this.readyAtMs === undefined ? 'did not start' : 'died'
  }

  private failWith(error: unknown): void {
    const { message, details } = TaskError.from(error)
    this.fail('run', `${this.howItEnded}: ${message}`, details.hint)
  }

  private fail(key: string, what: string, hint?: string): void {
    if (this.life.signal.aborted) return
    const { shown, heldBack } = this.command
    const logged = this.log.since(0)
    const context: Failure['context'] = [['command', shown]]
    if (logged !== '') context.push([`${this.name} logged`, logged])
    if (this.ended && heldBack.length > 0) context.push(heldBackLine(heldBack))
    this.fault = faultOf(this.command, key, `the service ${this.name} ${what}`, { context, hint })
    this.life.abort()
  }
}
