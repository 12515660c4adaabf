export declare const verbs: readonly ["approve", "reject", "applied", "not-applied", "rerun", "reuse", "proceed", "skip", "start-over"];
export type Verb = (typeof verbs)[number];
export declare function isApproval(verb: Verb): boolean;
/** It answers a concern, and like an approval says nothing of what has happened. */
export declare function answersConcern(verb: Verb): boolean;
/** Why a mutation that remains might not agree with those that were applied. Each is answered with `proceed`. */
export type ConcernReason = 'gate' | 'condition' | 'steering' | 'files' | 'refs' | 'secret' | 'order' | 'list';
export type QuestionReason = ConcernReason | 'approval'
/** It may or may not have happened. */
 | 'doubt'
/** Its probe held before it ever started. */
 | 'already-there' | 'input-changed' | 'expectations' | 'teardown'
/** A clean-up may have removed what it made, and a check of that has yet to hold. */
 | 'torn-down' | 'unknown-scope' | 'withheld'
/** A retry or a repair would execute it again, and it is not safe to repeat. */
 | 'restart'
/** A way on that is offered, although nothing waits for it. */
 | 'offer'
/** What an attempt knew but could not save. */
 | 'reprint';
/** A person's decision, tied to the question that it answers. */
export interface Answer {
    verb: Verb;
    /** Absent for `start-over`. */
    taskId?: string;
    /** It speaks only for attempts up to this one. */
    through: number;
    /** For an approval, the start of the resolved input's digest, and for a concern of that concern's. Absent, it covers any. */
    inputDigest?: string;
    actor: string;
    /** Where it came from: `input`, `flag`, or a comment's address. */
    source: string;
}
/** The line to paste, without `/agentctl`. */
export declare function answerLine(verb: Verb, taskId: string | undefined, questionId: string): string;
