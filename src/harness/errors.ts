import { messageOf } from '../kernel/errors.js'
import { TaskError, type TaskErrorDetails } from '../kernel/failure.js'
import type { Json, JsonObject } from '../kernel/json.js'
import { NetworkError } from '../net/errors.js'

/** Each `error.type` of the envelope, with its exit code. */
export const exitCodeOfType = {
  AssertionError: 1,
  TimeoutError: 1,
  ConfigError: 2,
  TemplateNotFound: 2,
  ConnectionError: 2,
  InternalError: 2,
} as const

export type HarnessErrorType = keyof typeof exitCodeOfType

interface HarnessErrorDetails extends TaskErrorDetails {
  /** The envelope's `error.detail`. */
  detail?: JsonObject
  /** The envelope's `result`, for the few commands that have one when they fail. */
  result?: Json
  /** `within` tries again, as it does after a failed assertion or a transient fault. */
  mayChange?: boolean
}

/** A failure as both the command and a task report it. Only an `AssertionError` says "evaluated, and false". */
export class HarnessError extends Error {
  constructor(
    readonly type: HarnessErrorType,
    message: string,
    readonly details: HarnessErrorDetails = {},
  ) {
    super(message, { cause: details.cause })
  }

  static from(error: unknown): HarnessError {
    if (error instanceof HarnessError) return error
    if (error instanceof TaskError) return new HarnessError('ConfigError', error.message, error.details)
    if (!(error instanceof NetworkError)) {
      return new HarnessError('InternalError', messageOf(error), { cause: error })
    }
    return new HarnessError(error.reason === 'timeout' ? 'TimeoutError' : 'ConnectionError', error.message, {
      outcome: error.sent ? 'uncertain' : 'not_applied',
      transient: error.reason !== 'tls' && error.reason !== 'too-large',
      cause: error,
    })
  }
}

/** Bad input, found before anything was sent. `at` is the task's argument that is at fault. */
export function configError(
  message: string,
  {
    at,
    type = 'ConfigError',
    ...details
  }: HarnessErrorDetails & { at?: string; type?: HarnessErrorType } = {},
): HarnessError {
  const findings = at === undefined ? [] : [{ message, at: [at] }]
  return new HarnessError(type, message, { outcome: 'not_applied', findings, ...details })
}
