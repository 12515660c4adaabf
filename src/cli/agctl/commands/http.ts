import { setTimeout as sleep } from 'node:timers/promises'
import { findConfig } from '../../../config/locate.js'
import { configError } from '../../../kernel/operation-error.js'
import { wholeSecondTimestamp } from '../../../matching/generators.js'
import type { HttpArguments } from '../../../operations/http/arguments.js'
import { callHttp } from '../../../operations/http/call.js'
import { payloadOf } from '../../../operations/http/payload.js'
import { probe } from '../../../operations/http/probe.js'
import { assertReady, healthChecks, type ReadyArguments } from '../../../operations/http/ready.js'
import { buildRequest, type Request } from '../../../operations/http/request.js'
import type { Invocation } from '../command.js'

interface PingArguments extends HttpArguments {
  interval: number
  duration?: number
  untilStopped?: boolean
}

export async function request(args: HttpArguments, invocation: Invocation) {
  return callHttp(await requestOf(args, invocation), args, invocation, 'command')
}

export async function ready(args: ReadyArguments, invocation: Invocation) {
  return assertReady(await healthChecks(args, invocation), args, invocation)
}

export async function ping(
  { interval, duration, untilStopped, ...args }: PingArguments,
  invocation: Invocation,
) {
  if (duration !== undefined && untilStopped) throw configError('give either --duration or --until-stopped')
  const request = await requestOf(args, invocation)
  const payload = await payloadOf(request, invocation.workingDirectory)
  const { signal } = invocation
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
    const answer = await probe(request, payload, invocation).catch(unlessStopped)
    if (!answer) break
    const { status, error } = answer
    if (error) failed++
    const line = { ping: ++total, ok: !error, status_code: status, duration_ms: msSince(sentMs), timestamp }
    invocation.emit({ ...line, ...(error && { error }) })
    if (duration !== undefined && msSince(startMs) >= duration * 1000) break
    await sleep(interval * 1000, undefined, { signal }).catch(unlessStopped)
  }
  invocation.emit({ summary: true, total_pings: total, failed_pings: failed, duration_ms: msSince(startMs) })
  // Stopped before any answer came, it has seen nothing that would be a success.
  invocation.setExitCode(failed > 0 || total === 0 ? 1 : 0)
  return null
}

/** A `--url` needs no config, but one that is there still gives its default timeout and its meaning of `--match`. */
async function requestOf(args: HttpArguments, invocation: Invocation): Promise<Request> {
  const built = await buildRequest(args, invocation)
  if (args.url === undefined || findConfig(invocation.search) === undefined) return built
  const { defaults, major } = await invocation.config()
  return {
    ...built,
    timeoutSeconds: built.timeoutSeconds ?? defaults.timeout_seconds,
    matchesBody: major === 1,
  }
}

function msSince(startMs: number): number {
  return Math.trunc(performance.now() - startMs)
}
