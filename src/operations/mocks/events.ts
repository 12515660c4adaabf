/** What became of one request. Every event but a hit is a failure. */
export type MockEvent = { method: string; path: string; stub?: string } & (
  | { event: 'http.hit' }
  | {
      event: 'http.unmatched'
      nearest: { stub: string; method: string; path: string; differs: string } | null
    }
  | { event: 'http.error' | 'http.body_parse_skipped'; reason: string }
  | { event: 'capture.missing'; name: string; from: string }
)

export type MockFailure = Exclude<MockEvent, { event: 'http.hit' }>

const counterOf = {
  'http.hit': 'http_hits',
  'http.unmatched': 'http_unmatched',
  'http.body_parse_skipped': 'http_body_parse_skipped',
  'http.error': 'http_errors',
  'capture.missing': 'captures_missing',
} satisfies Record<MockEvent['event'], string>

/** Scripts written for the Python agctl read these too. */
const unusedCounters = [
  'kafka_reactions',
  'kafka_skipped',
  'kafka_errors',
  'grpc_hits',
  'grpc_unmatched',
  'grpc_errors',
]

export class Tally {
  readonly counters = Object.fromEntries(
    [...Object.values(counterOf), ...unusedCounters].map((name) => [name, 0]),
  )

  add({ event }: MockEvent): void {
    this.counters[counterOf[event]] = (this.counters[counterOf[event]] ?? 0) + 1
  }
}

export function isMockEvent(line: { event?: unknown }): line is MockEvent {
  return typeof line.event === 'string' && Object.hasOwn(counterOf, line.event)
}

export function isFailure(event: MockEvent): event is MockFailure {
  return event.event !== 'http.hit'
}

export function describeFailure(failure: MockFailure): string {
  const request = `${failure.method} ${failure.path}`
  if (failure.event === 'http.unmatched') {
    const { nearest } = failure
    const near =
      nearest && `; the nearest is ${nearest.stub} (${nearest.method} ${nearest.path}): ${nearest.differs}`
    return `no stub matches ${request}${near ?? ''}`
  }
  const reason =
    'reason' in failure ? failure.reason : `the capture ${failure.name} found nothing at ${failure.from}`
  return `${failure.stub === undefined ? 'the mocks' : `the stub ${failure.stub}`} could not answer ${request}: ${reason}`
}
