import type { SourceSpan } from './source.js';
export declare const exitCodes: {
    readonly usage: 2;
    readonly policy: 3;
    readonly blocked: 3;
    readonly failed: 4;
    readonly storage: 5;
    readonly provider: 6;
    readonly cancelled: 130;
};
export type ErrorCategory = keyof typeof exitCodes;
export type DiagnosticCode = 'yaml_syntax' | 'schema_violation' | 'unsupported_version' | 'migration_required' | 'duplicate_task' | 'missing_reference' | 'dependency_cycle' | 'invalid_template' | 'unsupported_capability' | 'invalid_secret_reference' | 'policy_denied' | 'incompatible_state';
export interface Diagnostic {
    code: DiagnosticCode;
    severity: 'error' | 'warning';
    message: string;
    /** Such as `spec.tasks[0].needs`. */
    path?: string;
    span?: SourceSpan;
    help?: string;
}
interface ErrorDetails {
    /** What to do next, such as a command to try. */
    hint?: string;
    diagnostics?: Diagnostic[];
    cause?: unknown;
}
/** A fault that stops a whole command. One task's fault is a `TaskError`. */
export declare class AgentctlError extends Error {
    readonly category: ErrorCategory;
    readonly hint: string | undefined;
    readonly diagnostics: Diagnostic[];
    constructor(category: ErrorCategory, message: string, { hint, diagnostics, cause }?: ErrorDetails);
}
export declare function isStorageError(error: unknown): boolean;
export declare function messageOf(error: unknown): string;
/** The `code` of a system or library error, such as `ENOENT`. */
export declare function codeOf(error: unknown): string | undefined;
export {};
