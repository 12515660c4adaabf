import { DatabaseFault, lostConnection, READ_ONLY_HINT, statementFault } from '../driver.js'

interface ServerError extends Error {
  errno: number
  sqlState: string
}

const WRITE_IN_READ_ONLY = 1792
/** A full server, a shutdown, a busy lock, a deadlock, and a connection that was killed. */
const passingErrors = [1040, 1203, 1053, 1205, 1213, 1927]

/** The server answered, with a refusal. */
export function isServerError(error: unknown): error is ServerError {
  return error instanceof Error && 'sqlState' in error
}

export function mayPass({ errno, sqlState }: ServerError): boolean {
  return passingErrors.includes(errno) || sqlState.startsWith('40')
}

/** The statement did not run to an end of its own: it was killed, or nobody heard how it ended. */
export function wasCutOff(error: unknown): boolean {
  return !isServerError(error) || /^(?:08|70100)/.test(error.sqlState)
}

export function explain(error: unknown, place = ''): DatabaseFault {
  if (error instanceof DatabaseFault) return error
  if (!isServerError(error)) return lostConnection(error)
  const { errno, sqlState, message } = error
  return statementFault(`${place}${message} (error ${errno}, SQLSTATE ${sqlState})`, {
    code: sqlState,
    hint: errno === WRITE_IN_READ_ONLY ? READ_ONLY_HINT : undefined,
    passing: mayPass(error),
    cause: error,
  })
}
