import type { Finding } from './failure.js';
import type { Json } from './json.js';
/** What `expect` knows of a kind's output. */
export interface OutputShape {
    /** Every field that it may have at its top. Absent, it may have any. */
    fields?: readonly string[];
    /** Other names for fields, such as `status` for `status_code`. */
    aliases?: Record<string, string>;
    /** The field that says whether the work succeeded. An entry about it replaces the kind's own demand. */
    outcome?: string;
    /** The outcome is an HTTP status, so `2xx` stands for a class of them. */
    hasStatusClasses?: true;
    /** The paths of maps whose keys match in any case, such as `messages[*].headers`. */
    headers?: readonly string[];
}
/**
 * A task's `expect`, with its placeholders filled. The engine holds every output against it. A capability calls it
 * too, so as to try again `within` a time, or to add its own context to the failure.
 */
export interface Expect {
    /** An entry speaks of the status or the exit code, so the kind does not demand a 2xx or a 0. */
    statesOutcome: boolean;
    /** Whether entries speak of the outcome, and this output meets them. */
    acceptsOutcome(output: Json): boolean;
    /** One finding for each mismatch, without secrets. */
    judge(output: Json): Finding[];
}
export declare function summaryOf(findings: readonly Finding[]): string;
