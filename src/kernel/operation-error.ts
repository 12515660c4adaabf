import { messageOf } from './errors.js'
import { TaskError, type TaskErrorDetails } from './failure.js'
import type { Json, JsonObject } from './json.js'
import { NetworkError } from './network-error.js'

/** Each `error.type` of the envelope, with its exit code. */
export const exitCodeOfType = {
  AssertionError: 1,
  TimeoutError: 1,
  ConfigError: 2,
  TemplateNotFound: 2,
  ConnectionError: 2,
  SerializationError: 2,
  InternalError: 2,
} as const

export type OperationErrorType = keyof typeof exitCodeOfType

interface OperationErrorDetails extends TaskErrorDetails {
  /** The envelope's `error.detail`. */
  detail?: JsonObject
  /** The envelope's `result`, for the few commands that have one when they fail. */
  result?: Json
  /** `within` tries again, as it does after a failed assertion or a transient fault. */
  mayChange?: boolean
}

/** A failure as both the command and a task report it. Only an `AssertionError` says "evaluated, and false". */
export class OperationError extends Error {
  constructor(
    readonly type: OperationErrorType,
    message: string,
    readonly details: OperationErrorDetails = {},
  ) {
    super(message, { cause: details.cause })
  }

  static from(error: unknown): OperationError {
    if (error instanceof OperationError) return error
    if (error instanceof TaskError) return new OperationError('ConfigError', error.message, error.details)
    if (!(error instanceof NetworkError)) {
      return new OperationError('InternalError', messageOf(error), { cause: error })
    }
    return new OperationError(
      error.reason === 'timeout' ? 'TimeoutError' : 'ConnectionError',
      error.message,
      {
        outcome: error.sent ? 'uncertain' : 'not_applied',
        transient: error.reason !== 'tls' && error.reason !== 'too-large',
        cause: error,
      },
    )
  }
}

/** Bad input, found before anything was sent. `at` is the task's argument that is at fault. */
export function configError(
  message: string,
  {
    at,
    type = 'ConfigError',
    ...details
  }: OperationErrorDetails & { at?: string; type?: OperationErrorType } = {},
): OperationError {
  const findings = at === undefined ? [] : [{ message, at: [at] }]
  return new OperationError(type, message, { outcome: 'not_applied', findings, ...details })
}
