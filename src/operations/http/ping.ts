import { setTimeout as sleep } from 'node:timers/promises'
import { wholeSecondTimestamp } from '../../matching/generators.js'
import type { CommandContext } from '../context.js'
import { msSince } from '../elapsed.js'
import type { PingArguments } from './arguments.js'
import { payloadOf } from './payload.js'
import { probe } from './probe.js'
import { buildRequest } from './request.js'

export async function ping({ interval, duration, ...args }: PingArguments, context: CommandContext) {
  const request = await buildRequest(args, context)
  const payload = await payloadOf(request, context.workingDirectory)
  const { signal } = context
  const unlessStopped = (error: unknown) => {
    if (!signal.aborted) throw error
    return undefined
  }
  const startMs = performance.now()
  let total = 0
  let failed = 0
  while (!signal.aborted) {
    const timestamp = wholeSecondTimestamp(Date.now())
    const sentMs = performance.now()
    const answer = await probe(request, payload, context).catch(unlessStopped)
    if (!answer) break
    const { status, error } = answer
    if (error) failed++
    const line = { ping: ++total, ok: !error, status_code: status, duration_ms: msSince(sentMs), timestamp }
    context.emit({ ...line, ...(error && { error }) })
    if (duration !== undefined && msSince(startMs) >= duration * 1000) break
    await sleep(interval * 1000, undefined, { signal }).catch(unlessStopped)
  }
  context.emit({ summary: true, total_pings: total, failed_pings: failed, duration_ms: msSince(startMs) })
  // Stopped before any answer came, it has seen nothing that would be a success.
  context.setExitCode(failed > 0 || total === 0 ? 1 : 0)
  return null
}
