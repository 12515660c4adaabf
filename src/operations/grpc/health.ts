// The standard health check, grpc.health.v1.
import protobuf from 'protobufjs'
import type { GrpcTarget } from '../../config/shapes/grpc.js'
import { summaryOf } from '../../kernel/expect.js'
import { configError, OperationError } from '../../kernel/operation-error.js'
import type { OperationContext } from '../context.js'
import { asExpected } from '../expected.js'
import type { Prepared } from '../operation.js'
import { observation } from '../traits.js'
import { within } from '../within.js'
import type { HealthArguments } from './arguments.js'
import { withChannel } from './channel.js'
import { exchange } from './exchange.js'
import { mayPass, statusText } from './status.js'
import { type Metadata, metadataOf, scopeOf, targetOf } from './target.js'

const DEFAULT_TIMEOUT_SECONDS = 10

const { root: protocol } = protobuf.parse(`syntax = "proto3";
  message Question { string service = 1; }
  message Reply { int32 status = 1; }`)
const healthNames = ['UNKNOWN', 'SERVING', 'NOT_SERVING', 'SERVICE_UNKNOWN']

type Health = { address: string; status: string; note?: string }

export async function prepareHealthcheck(
  args: HealthArguments,
  context: OperationContext,
): Promise<Prepared> {
  const one = args.target ?? args.address
  const names = one === undefined ? Object.keys((await context.config()).grpc.targets) : [one]
  if (names.length === 0) throw configError('the config has no gRPC targets, so there is nothing to check')
  const targets = await Promise.all(
    names.map(async (name) => ({ name, target: await targetOf({ ...args, target: name }, context) })),
  )
  const metadata = metadataOf({}, args.metadata ?? {}, context)

  async function assertServing() {
    const answers = await Promise.all(
      targets.map(
        async ({ name, target }) => [name, await healthOf(target, metadata, args, context)] as const,
      ),
    )
    const findings = answers
      .filter(([, { status }]) => status !== 'SERVING')
      .map(([name, { status, note }]) => ({ message: `${name} is ${status}${note ? `: ${note}` : ''}` }))
    const result = { targets: Object.fromEntries(answers), all_serving: findings.length === 0 }
    if (result.all_serving) return asExpected(result, context, [])
    const details = { result, detail: result, output: result, findings, transient: true }
    throw new OperationError('AssertionError', summaryOf(findings), details)
  }

  return {
    async effect() {
      const scopes = await Promise.all(targets.map(({ target }) => scopeOf(target, context)))
      const addresses = targets.map(({ target }) => target.address)
      return {
        ...observation(scopes.includes('runner') ? 'runner' : 'external'),
        summary: `check the health of ${addresses.join(', ')}`,
        input: { addresses, service: args.service ?? '' },
      }
    },
    run: () => within(args.within, context.signal, assertServing),
  }
}

async function healthOf(
  target: GrpcTarget,
  metadata: Metadata,
  { service = '', timeout: timeoutSeconds = DEFAULT_TIMEOUT_SECONDS }: HealthArguments,
  context: OperationContext,
): Promise<Health> {
  const { address } = target
  const question = protocol.lookupType('Question').encode({ service }).finish()
  const { fault, status, messages } = await withChannel(target, context, timeoutSeconds, (channel) =>
    exchange(channel, {
      path: 'grpc.health.v1.Health/Check',
      metadata,
      messages: [question],
      timeoutSeconds,
    }),
  )
  if (fault) throw fault
  if (status.name === 'UNIMPLEMENTED') return { address, status: 'UNKNOWN', note: 'it has no health service' }
  const [reply] = messages
  if (status.name !== 'OK' || !reply) {
    const subject = `the health check${service && ` of "${service}"`}`
    throw new OperationError('ConnectionError', `${address} answered ${subject} with ${statusText(status)}`, {
      transient: mayPass(status),
      // A server that is starting may not have registered the service yet.
      mayChange: status.name === 'NOT_FOUND',
    })
  }
  const { status: code } = protocol.lookupType('Reply').decode(reply) as unknown as { status: number }
  return { address, status: healthNames[code] ?? 'UNKNOWN' }
}
