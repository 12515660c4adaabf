import { OperationError } from '../../kernel/operation-error.js'
import type { OperationContext } from '../context.js'
import { DatabaseFault, type Driver } from './driver.js'
import type { Target } from './target.js'

/** The drivers of one command or one run, so that its calls share connections. */
export class Databases {
  private readonly drivers = new Map<string, Promise<Driver>>()

  driverFor(target: Target, context: OperationContext): Promise<Driver> {
    const key = JSON.stringify(target.dialect === 'sqlite' ? [target.path] : target.settings)
    const driver = this.drivers.get(key) ?? createDriver(target, context)
    this.drivers.set(key, driver)
    return driver
  }

  async close(): Promise<void> {
    for (const created of await Promise.allSettled(this.drivers.values())) {
      if (created.status === 'fulfilled') created.value.close()
    }
  }
}

async function createDriver(target: Target, context: OperationContext): Promise<Driver> {
  if (target.dialect === 'sqlite') return new (await import('./sqlite/driver.js')).SqliteDriver(target.path)
  const { PostgresDriver } = await import('./postgresql/driver.js')
  return new PostgresDriver(await context.connector(), target.settings)
}

const errorTypes = {
  settings: 'ConfigError',
  connect: 'ConnectionError',
  statement: 'ConnectionError',
  timeout: 'TimeoutError',
} as const

/** A driver's fault as agctl reports it. `at` is the argument that holds the SQL. */
export function reported(
  error: unknown,
  target: Target,
  { at, summary }: { at?: string; summary?: string } = {},
): unknown {
  if (!(error instanceof DatabaseFault)) return error
  const {
    stage,
    message,
    details: { passing, outcome = 'not_applied', code, hint },
  } = error
  const isInSql = stage === 'statement' || stage === 'timeout'
  return new OperationError(errorTypes[stage], message, {
    detail: isInSql ? { ...(code && { sqlstate: code }) } : { driver: target.dialect, config: target.shown },
    findings: isInSql && at ? [{ message, at: [at] }] : [],
    context: summary ? [['query', summary]] : [],
    transient: passing,
    outcome,
    hint,
    cause: error,
  })
}
