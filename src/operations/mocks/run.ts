import { once } from 'node:events'
import { leftOutMocks } from '../../config/shapes/mocks.js'
import type { JsonObject } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import { wholeSecondTimestamp } from '../../matching/generators.js'
import type { CommandContext } from '../context.js'
import { msSince } from '../elapsed.js'
import type { RunArguments } from './arguments.js'
import { isFailure, Tally } from './events.js'
import { MockServer } from './server.js'
import { prepareStubs } from './stubs.js'

/** `onListening` lets a mock in the background make itself known. */
export async function runMock(
  args: RunArguments,
  context: CommandContext,
  onListening?: (server: MockServer, started: { listen: string; stubs: number }) => Promise<void>,
) {
  const stubs = await stubsOf(args, context)
  const emit = (event: JsonObject) => context.emit({ ...event, timestamp: wholeSecondTimestamp(Date.now()) })
  const tally = new Tally()
  const over = new AbortController()
  const server = new MockServer(stubs.ready, context.secrets, (event) => {
    tally.add(event)
    emit(event)
    if (!isFailure(event)) return
    context.setExitCode(1)
    // The request that failed still gets its answer.
    if (args.failFast) setImmediate(() => over.abort())
  })
  const http = { listen: await server.listen(args.httpListen ?? stubs.listen), stubs: stubs.ready.length }
  const startMs = performance.now()
  emit({ event: 'started', http, kafka: null, grpc: null })
  await onListening?.(server, http)
  if (args.duration !== undefined) setTimeout(() => over.abort(), args.duration * 1000)
  const signal = AbortSignal.any([context.signal, over.signal])
  if (!signal.aborted) await once(signal, 'abort')
  await server.close()
  emit({ event: 'summary', ...tally.counters, duration_ms: msSince(startMs) })
  return null
}

async function stubsOf({ only }: RunArguments, context: CommandContext) {
  const { mocks = {}, major } = await context.config()
  if (only !== undefined && only !== 'http' && !Object.hasOwn(leftOutMocks, only))
    throw configError(`--only takes http, and not "${only}"`, { detail: { only } })
  for (const [part, what] of Object.entries(leftOutMocks)) {
    if (only === part || (only === undefined && part in mocks))
      throw configError(`${what} are not part of this agctl`, {
        detail: { path: `mocks.${part}` },
        hint: '"--only http" serves the HTTP stubs alone.',
      })
  }
  if (!mocks.http || Object.keys(mocks.http.stubs).length === 0)
    throw configError('the config has no stubs under mocks.http.stubs', {
      detail: { path: 'mocks.http.stubs' },
    })
  return { listen: mocks.http.listen, ready: await prepareStubs(mocks.http, major) }
}
