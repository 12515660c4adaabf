import type { Config } from '../../config/config.js'
import { addressOf } from '../../config/review-mocks.js'
import type { HttpMocks } from '../../config/shapes/mocks.js'
import type { TaskContext } from '../../kernel/capability.js'
import { TaskError } from '../../kernel/failure.js'
import { canonicalJson } from '../../kernel/json.js'
import { configError, OperationError } from '../../kernel/operation-error.js'
import { type StartedService, startedServices } from '../../kernel/services.js'
import { describeFailure, isFailure, type MockEvent } from './events.js'
import { MockServer } from './server.js'
import { prepareStubs } from './stubs.js'

const SHOWN_FAILURES = 10

/** The mocks of one config while a run lasts. To the engine they are a service, whose fault fails the run. */
class ServedMocks implements StartedService {
  readonly name = 'mocks'
  readonly isMock = true
  readonly settled: Promise<void>
  readyAtMs?: number
  missedAtMs?: number
  fault?: TaskError
  server?: MockServer
  private readonly failures = new Set<string>()

  constructor(
    readonly signature: string,
    readonly file: string,
    start: (onEvent: (event: MockEvent) => void) => Promise<MockServer>,
  ) {
    this.settled = start((event) => this.note(event)).then(
      (server) => {
        this.server = server
        this.readyAtMs = Date.now()
      },
      (error: unknown) => {
        const { message, details } = OperationError.from(error)
        this.fault = new TaskError('error', message, { hint: details.hint, outcome: 'not_applied' })
      },
    )
  }

  loggedSince(): string {
    return ''
  }

  async stop(): Promise<void> {
    await this.settled
    await this.server?.close()
  }

  private note(event: MockEvent): void {
    if (!isFailure(event) || this.failures.size >= SHOWN_FAILURES) return
    this.missedAtMs ??= Date.now()
    this.failures.add(describeFailure(event))
    this.fault = new TaskError('assertion', [...this.failures].join('; '), {
      context: [['stubs', this.file]],
      outcome: 'not_applied',
    })
  }
}

/** Returns once the config's stubs are served. Files whose configs declare them alike share one server. */
export async function serveMocks(http: HttpMocks, { file, major }: Config, context: TaskContext) {
  const port = addressOf(http.listen)?.port ?? 0
  const signature = canonicalJson([http, Object.keys(http.stubs), major === 1])
  const all = startedServices(context)
  const served =
    all.get(port) ??
    new ServedMocks(signature, file, async (onEvent) => {
      const server = new MockServer(await prepareStubs(http, major), context.secrets, onEvent)
      if (port === 0)
        throw configError('mocks.http.listen needs a port that services can know, and 0 is none')
      await server.listen(http.listen)
      return server
    })
  all.set(port, served)
  if (!(served instanceof ServedMocks) || served.signature !== signature) {
    const message = `the mocks of ${file} cannot listen on ${http.listen}, where ${served.file} runs ${served.isMock ? 'other stubs' : served.name}`
    throw new TaskError('error', message, { hint: 'Give each its own port.', outcome: 'not_applied' })
  }
  await served.settled
  if (!served.server) throw TaskError.from(served.fault)
  return { server: served.server, fault: served.fault }
}
