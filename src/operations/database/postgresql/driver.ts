import pg from 'pg'
import type { Connector } from '../../../net/connector.js'
import { causeOf } from '../../../net/errors.js'
import {
  addWritten,
  DatabaseFault,
  type Driver,
  type Limits,
  limitsInScript,
  lostConnection,
  placeIn,
  READ_ONLY_HINT,
  type Statement,
  statementFault,
  timeoutFault,
  type Written,
} from '../driver.js'
import { PostgresSession } from './session.js'
import type { PostgresSettings } from './settings.js'

/** Lost connections, deadlocks and serialisation failures, a full server, a busy lock, and a shutdown. */
const passingStates = /^(?:08|40|53|55P03|57P0)/
const PROTOCOL_VIOLATION = '08P01'
const QUERY_CANCELED = '57014'
const READ_ONLY_TRANSACTION = '25006'
/** The statement cannot run inside a transaction, as `VACUUM` cannot, or is a procedure that commits. */
const needsNoTransaction = /^(?:25001|2D000)$/
/** Its object is missing, exists already or is in use, which the server finds before it changes anything. */
const refusedAtOnce = /^(?:42P0[147]|4270[34]|42710|3D000|55006)$/
const ALONE_HINT = 'Give that statement a db execute of its own, where it runs outside a transaction.'

/** PostgreSQL, with connections kept between calls. */
export class PostgresDriver implements Driver {
  private readonly idle: PostgresSession[] = []

  constructor(
    private readonly connector: Connector,
    private readonly settings: PostgresSettings,
  ) {}

  async read(statement: Statement, limits: Limits) {
    const session = await this.begin('BEGIN READ ONLY', limits)
    try {
      const { rows, count, hasColumns } = await session.run(statement, limits)
      if (!hasColumns && statement.verb !== 'select')
        throw statementFault('the statement returns no result set')
      return { rows, count }
    } catch (error) {
      throw explain(error, limits)
    } finally {
      await this.release(session, limits)
    }
  }

  async write(statements: Statement[], limits: Limits): Promise<Written> {
    const session = await this.begin('BEGIN', limits)
    let written: Written = { rowsAffected: null, returning: [] }
    for (const statement of statements) {
      let result
      try {
        result = await session.run(statement, limitsInScript(statement, statements, limits))
      } catch (error) {
        await this.release(session, limits)
        const fault = explain(error, limits, placeIn(statements, statement))
        if (!needsNoTransaction.test(fault.details.code ?? '')) throw fault
        if (standsAlone(statement, statements)) return this.writeWithoutTransaction(statements, limits)
        throw statementFault(fault.message, { ...fault.details, hint: ALONE_HINT })
      }
      // In a script, a SELECT's count would pass for rows that changed.
      const count = statement.verb === 'select' && statements.length > 1 ? null : result.rowsAffected
      written = addWritten(written, count, result.rows)
    }
    await this.commit(session, limits)
    return written
  }

  close(): void {
    for (const session of this.idle.splice(0)) session.close()
  }

  /** The server has no timeout here, since a setting that is not LOCAL could outlive us on a pooler. We cancel. */
  private async writeWithoutTransaction(statements: Statement[], limits: Limits): Promise<Written> {
    // An empty transaction shows that a kept connection is still alive.
    const session = await this.connect('BEGIN; ROLLBACK', limits)
    let written: Written = { rowsAffected: null, returning: [] }
    try {
      for (const statement of statements) {
        const { rowsAffected, rows } = await session.run(statement, limits)
        written = addWritten(written, rowsAffected, rows)
      }
      return written
    } catch (error) {
      throw partlyApplied(explain(error, limits), statements)
    } finally {
      await this.release(session, limits, [])
    }
  }

  private begin(opening: string, limits: Limits): Promise<PostgresSession> {
    // LOCAL, so that nothing outlives the transaction on a pooler's shared connection.
    const setUp = `${opening}; SET LOCAL statement_timeout = ${Math.ceil(limits.timeoutMs)}; SET LOCAL DateStyle = ISO;
      SET LOCAL IntervalStyle = postgres; SET LOCAL bytea_output = hex; SET LOCAL extra_float_digits = 3`
    return this.connect(setUp, limits)
  }

  private async connect(setUp: string, limits: Limits): Promise<PostgresSession> {
    for (;;) {
      const kept = this.idle.pop()
      const session = kept ?? (await PostgresSession.open(this.connector, this.settings, limits.signal))
      session.setIdle(false)
      try {
        await session.control(setUp, limits)
        return session
      } catch (error) {
        session.close()
        // A kept connection may have died since. Nothing of the user's was sent on it.
        if (!kept || limits.signal?.aborted) throw explain(error, limits)
      }
    }
  }

  private async commit(session: PostgresSession, limits: Limits): Promise<void> {
    try {
      await session.control('COMMIT', limits)
    } catch (error) {
      // Only a server that names an error and then goes on talking has certainly rolled back.
      const isAlive = await this.release(session, limits)
      if (isAlive && error instanceof pg.DatabaseError && !/^(?:08|40003)/.test(error.code ?? ''))
        throw explain(error, limits)
      const message = `the connection ended during COMMIT, so the change may or may not have been made: ${causeOf(error)}`
      throw statementFault(message, { outcome: 'uncertain', passing: true, cause: error })
    }
    await this.release(session, limits, [])
  }

  /** Leaves no transaction, setting, lock or temporary table for the next task. False if the connection is gone. */
  private async release(session: PostgresSession, limits: Limits, steps = ['ROLLBACK']): Promise<boolean> {
    try {
      for (const step of [...steps, 'DISCARD ALL']) await session.control(step, limits)
    } catch {
      session.close()
      return false
    }
    session.setIdle(true)
    this.idle.push(session)
    return true
  }
}

/** Only settings such as `SET lock_timeout` come before it. `SET LOCAL` would do nothing without a transaction. */
function standsAlone(statement: Statement, statements: Statement[]): boolean {
  const isSetting = ({ verb, text }: Statement) =>
    verb === 'set' && !/^set\s+(?:local|transaction)\b/i.test(text)
  return statement === statements.at(-1) && statements.slice(0, -1).every(isSetting)
}

function partlyApplied(fault: DatabaseFault, statements: Statement[]): DatabaseFault {
  const isProcedure = statements.some(({ verb }) => verb === 'call' || verb === 'do')
  if (!isProcedure && refusedAtOnce.test(fault.details.code ?? '')) return fault
  const message = `${fault.message}. It ran outside a transaction, so part of it may have taken effect`
  return new DatabaseFault(fault.stage, message, {
    ...fault.details,
    outcome: 'uncertain',
    hint: 'Look before you repeat it. A failed CREATE INDEX CONCURRENTLY leaves an invalid index, which must be dropped.',
  })
}

function explain(error: unknown, limits: Limits, place = ''): DatabaseFault {
  if (error instanceof DatabaseFault) return error
  if (!(error instanceof pg.DatabaseError)) return lostConnection(error)
  const { code = '', message, detail, hint, routine } = error
  if (code === QUERY_CANCELED && !message.includes('user request')) return timeoutFault(limits, error)
  return statementFault(`${place}${message}${detail ? `. ${detail}` : ''} (SQLSTATE ${code})`, {
    code,
    hint: code === READ_ONLY_TRANSACTION ? READ_ONLY_HINT : hint,
    // From PostgreSQL, which names a routine, that code means an unbound `$1`. From a pooler it is a lost server.
    passing: passingStates.test(code) && !(code === PROTOCOL_VIOLATION && routine),
    cause: error,
  })
}
