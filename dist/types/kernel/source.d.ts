/** Keys and list indexes, from the root of a document or of a task's `with`. */
export type KeyPath = (string | number)[];
/** Where something was written. It becomes a span only when a fault has to be shown. */
export interface Origin {
    file: string;
    path: KeyPath;
}
export interface SourceSpan {
    /** As in `Plan.sources`: relative to the working directory, with forward slashes. */
    file: string;
    /** Lines and columns count from 1. `endColumn` is one past the last character. */
    line: number;
    column: number;
    endColumn: number;
    lineText: string;
}
