import { AgentctlError, type ErrorCategory } from '../../kernel/errors.js'

interface StoppedRun {
  runId: string
  traceId: string
  /** What a person reads in place of the message. */
  report?: string
  /** Further keys for the envelope's `error`. */
  more?: object
}

/** A run that was recorded, and then failed or blocked. */
export class RunError extends AgentctlError {
  constructor(
    category: ErrorCategory,
    message: string,
    readonly run: StoppedRun,
    hint?: string,
  ) {
    super(category, message, { hint })
  }
}
