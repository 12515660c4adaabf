import type { SourceSpan } from './source.js'

export const exitCodes = {
  usage: 2,
  policy: 3,
  blocked: 3,
  failed: 4,
  storage: 5,
  provider: 6,
  cancelled: 130,
} as const

export type ErrorCategory = keyof typeof exitCodes

export type DiagnosticCode =
  | 'yaml_syntax'
  | 'schema_violation'
  | 'unsupported_version'
  | 'migration_required'
  | 'duplicate_task'
  | 'missing_reference'
  | 'dependency_cycle'
  | 'invalid_template'
  | 'unsupported_capability'
  | 'invalid_secret_reference'
  | 'policy_denied'
  | 'incompatible_state'

export interface Diagnostic {
  code: DiagnosticCode
  severity: 'error' | 'warning'
  message: string
  /** Such as `spec.tasks[0].needs`. */
  path?: string
  span?: SourceSpan
  help?: string
}

interface ErrorDetails {
  /** What to do next, such as a command to try. */
  hint?: string
  diagnostics?: Diagnostic[]
  cause?: unknown
}

/** A fault that stops a whole command. One task's fault is a `TaskError`. */
export class AgentctlError extends Error {
  readonly hint: string | undefined
  readonly diagnostics: Diagnostic[]

  constructor(
    readonly category: ErrorCategory,
    message: string,
    { hint, diagnostics = [], cause }: ErrorDetails = {},
  ) {
    super(message, { cause })
    this.hint = hint
    this.diagnostics = diagnostics
  }
}

export function isStorageError(error: unknown): boolean {
  return error instanceof AgentctlError && error.category === 'storage'
}

export function messageOf(error: unknown): string {
  if (typeof error !== 'object' || error === null || !('message' in error)) return String(error)
  return String(error.message)
}

/** The `code` of a system or library error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined
}
