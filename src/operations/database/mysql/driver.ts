import type { Connector } from '../../../net/connector.js'
import { causeOf } from '../../../net/errors.js'
import {
  addWritten,
  DatabaseFault,
  type Driver,
  type Limits,
  limitsInScript,
  placeIn,
  READ_ONLY_HINT,
  type Statement,
  statementFault,
  type Written,
} from '../driver.js'
import { inUserDatabase } from './catalogue.js'
import { explain, isServerError, wasCutOff } from './faults.js'
import { MysqlSession } from './session.js'
import type { MysqlSettings } from './settings.js'
import { executableComment, tokenise } from './tokens.js'

const CLEAN_UP_MS = 3000
const INCOMPLETE_ROLLBACK = 1196
const SERVER = 'CONCAT(@@hostname, @@port, @@server_id)'
const tablesWithoutRollback = `
  SELECT 1 FROM information_schema.tables t JOIN information_schema.engines e ON e.engine = t.engine
  WHERE ${inUserDatabase} AND e.transactions <> 'YES' LIMIT 1`

/** A session, and where another connection finds it. */
interface Begun {
  session: MysqlSession
  thread: number
  server: unknown
}

/** MySQL and MariaDB. Each call has a connection of its own, so no `USE`, lock or variable reaches the next. */
export class MysqlDriver implements Driver {
  constructor(
    private readonly connector: Connector,
    private readonly settings: MysqlSettings,
  ) {}

  async read(statement: Statement, limits: Limits) {
    refuseHiddenWrites(statement)
    // The session's mode also holds for what commits by itself, which a transaction's does not.
    const begun = await this.begin(
      ['SET SESSION TRANSACTION READ ONLY', 'START TRANSACTION READ ONLY'],
      limits,
    )
    try {
      const { rows, count, hasColumns } = await begun.session.run(statement, limits)
      if (hasColumns) return { rows, count }
    } catch (error) {
      if (wasCutOff(error)) await this.stop(begun)
      throw explain(error)
    } finally {
      begun.session.close()
    }
    throw statementFault('the statement returns no result set')
  }

  async write(statements: Statement[], limits: Limits): Promise<Written> {
    // Unlike START TRANSACTION, this still holds after a statement that commits by itself.
    const begun = await this.begin(['SET autocommit = 0'], limits)
    let written: Written = { rowsAffected: null, returning: [] }
    try {
      for (const [index, statement] of statements.entries()) {
        const own = limitsInScript(statement, statements, limits)
        const result = await begun.session.run(statement, own).catch(async (error: unknown) => {
          const fault = explain(error, placeIn(statements, statement))
          const isUndone = await this.undo(begun, error)
          throw withOutcome(fault, whyCommitted(statements.slice(0, index), statement, error), isUndone)
        })
        // MariaDB's RETURNING gives rows in place of a count.
        const returned = /^(?:insert|replace|delete)$/.test(statement.verb) ? result.count : 0
        written = addWritten(written, returned || result.rowsAffected, result.rows)
      }
      await begun.session.control('COMMIT').catch((cause: unknown) => {
        const message = `COMMIT was not confirmed, so the change may or may not have been made: ${causeOf(cause)}`
        throw statementFault(message, { outcome: 'uncertain', passing: true, cause })
      })
      return written
    } finally {
      begun.session.close()
    }
  }

  close(): void {
    // Each call has closed its connection.
  }

  private async begin(steps: string[], limits: Limits): Promise<Begun> {
    const session = await MysqlSession.open(this.connector, this.settings, limits)
    try {
      // The server's own collation, and a GROUP_CONCAT that is not cut short at 1 KB.
      await session.control('SET NAMES utf8mb4, group_concat_max_len = 16777216')
      const [[thread, server] = []] = await session.control(`SELECT CONNECTION_ID(), ${SERVER}`)
      for (const step of steps) await session.control(step)
      return { session, thread: Number(thread), server }
    } catch (error) {
      session.close()
      throw explain(error)
    }
  }

  /** Whether all that was not committed is certainly undone. */
  private async undo(begun: Begun, error: unknown): Promise<boolean> {
    // A deadlock has rolled back already, so a ROLLBACK of ours would warn of nothing.
    const hasRolledBack = isServerError(error) && error.sqlState.startsWith('40')
    if (!hasRolledBack) {
      try {
        await begun.session.control('ROLLBACK')
        const warnings = await begun.session.control('SHOW WARNINGS')
        return warnings.every(([, code]) => Number(code) !== INCOMPLETE_ROLLBACK)
      } catch {
        // The connection is gone, so another has to ask.
      }
    }
    return this.stop(begun, async (other) => (await other.control(tablesWithoutRollback)).length === 0)
  }

  /** The server goes on with a statement whose client has left, and holds its locks. False if it cannot be asked. */
  private async stop({ thread, server }: Begun, ask?: (other: MysqlSession) => Promise<boolean>) {
    const limits = { timeoutMs: CLEAN_UP_MS, maxRows: 1, signal: AbortSignal.timeout(CLEAN_UP_MS) }
    let other: MysqlSession | undefined
    try {
      other = await MysqlSession.open(this.connector, this.settings, limits)
      // Behind a balancer, that number may be a stranger's on another server.
      if ((await other.control(`SELECT ${SERVER}`))[0]?.[0] !== server) return false
      // It may have ended already.
      await other.control(`KILL ${thread}`).catch(() => undefined)
      return (await ask?.(other)) ?? true
    } catch {
      return false
    } finally {
      other?.close()
    }
  }
}

/** What a read-only session still allows. */
function refuseHiddenWrites({ text }: Statement): void {
  const opener = new RegExp(`^${executableComment}`)
  if ([...tokenise(text)].some((token) => opener.test(token.text)))
    throw statementFault('a query may not hold an executable comment, /*! … */', { hint: READ_ONLY_HINT })
  // Quotes do not excuse it, since the server's sql_mode decides where they end.
  const into = text.search(/into\b/i)
  if (into >= 0 && /(?:outfile|dumpfile)\b/i.test(text.slice(into))) {
    throw statementFault('a query only reads, so it may not hold INTO OUTFILE or INTO DUMPFILE', {
      hint: 'To write a file, use db execute. If those words are a value, give it as a parameter.',
    })
  }
}

/** Any value but a plain "off" may turn it on, as DEFAULT does. */
const mayTurnOnAutocommit = /\bautocommit\b(?!`?\s*:?=\s*(?:0|off|false)\s*(?:,|$))/i
const isSetting = ({ verb, text }: Statement) =>
  verb === 'set' &&
  !mayTurnOnAutocommit.test(text) &&
  !/\b(?:set\s+(?:password|statement|default|resource)|global|persist)/i.test(text)
const isIdle = (statement: Statement) => isSetting(statement) || /^(?:use|show)$/.test(statement.verb)
const staysInTransaction = (statement: Statement) =>
  isIdle(statement) ||
  /^(?:insert|update|delete|replace|select|with|values|table|do|savepoint|release|rollback)$/.test(
    statement.verb,
  ) ||
  /^(?:create|drop)\s+temporary\b/i.test(statement.text)

/** Undefined if nothing can have been committed by the time that `failed` failed. */
function whyCommitted(before: Statement[], failed: Statement, error: unknown): string | undefined {
  const committing = before.find((statement) => !staysInTransaction(statement))
  const reason = ({ verb, line }: Statement) => `${verb.toUpperCase()} on line ${line} can commit by itself`
  if (committing) return reason(committing)
  if (staysInTransaction(failed)) return undefined
  // The server makes or refuses one definition whole. MariaDB drops what it can of a list.
  const isWhole =
    /^(?:create|alter|truncate|rename)$/.test(failed.verb) ||
    (failed.verb === 'drop' && !failed.text.includes(','))
  const replaces = /^create\s+or\s+replace\b/i.test(failed.text)
  return isWhole && !replaces && !wasCutOff(error) && before.every(isIdle) ? undefined : reason(failed)
}

function withOutcome(fault: DatabaseFault, committed: string | undefined, isUndone: boolean): DatabaseFault {
  if (isUndone && !committed) return fault
  const reason = committed ?? 'a table without transactions, such as MyISAM, keeps what was written to it'
  return new DatabaseFault(
    fault.stage,
    `${fault.message}. Part of the SQL may have taken effect: ${reason}`,
    {
      ...fault.details,
      outcome: 'uncertain',
      hint: 'Look before you repeat it.',
    },
  )
}
