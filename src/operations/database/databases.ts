import { OperationError } from '../../kernel/operation-error.js'
import type { OperationContext } from '../context.js'
import { DatabaseFault, type Driver } from './driver.js'
import type { Target } from './target.js'

/** The drivers of one command or one run, so that its calls share connections. */
const createDrivers = () => new Map<string, Promise<Driver>>()

export function driverFor(target: Target, context: OperationContext): Promise<Driver> {
  const drivers = context.shared(createDrivers, closeAll)
  const key = JSON.stringify([target.dialect.name, target.settings])
  const driver = drivers.get(key) ?? target.createDriver()
  drivers.set(key, driver)
  return driver
}

async function closeAll(drivers: Map<string, Promise<Driver>>): Promise<void> {
  for (const created of await Promise.allSettled(drivers.values()))
    if (created.status === 'fulfilled') created.value.close()
}

const errorTypes = {
  settings: 'ConfigError',
  connect: 'ConnectionError',
  statement: 'ConnectionError',
  timeout: 'TimeoutError',
} as const

/** A driver's fault as agctl reports it. `at` is the argument that holds the SQL. */
export function reported(error: unknown, target: Target, call: { at?: string; summary?: string } = {}) {
  const { at, summary } = call
  if (!(error instanceof DatabaseFault)) return error
  const { stage, message, details } = error
  const { passing, outcome = 'not_applied', code, hint } = details
  const isInSql = stage === 'statement' || stage === 'timeout'
  return new OperationError(errorTypes[stage], message, {
    detail: isInSql
      ? { ...(code && { sqlstate: code }) }
      : { driver: target.dialect.name, config: target.shown },
    findings: isInSql && at ? [{ message, at: [at] }] : [],
    context: summary ? [['query', summary]] : [],
    transient: passing,
    outcome,
    hint,
    cause: error,
  })
}
