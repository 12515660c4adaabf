import { type Usage } from './budget.js';
import type { Answer } from './decision.js';
import type { Draw, EventKind, Facts, Stamp, TaskEnd, Values, Verdict } from './events.js';
import type { TaskOutline } from './task-outline.js';
/** An event's facts and, unless they are withheld, its values. */
export type Entry<Kind extends EventKind> = Facts<Kind> & Partial<Values<Kind>> & Stamp & {
    attempt: number;
};
type TaskEntry<Kind extends EventKind> = Entry<Kind> & {
    taskId: string;
};
export type TaskResult = TaskEntry<'task.ended'> & {
    startedAt: string;
    tries: number;
};
export type SurveyRecord = TaskEntry<'workspace.surveyed'>;
export type ListRecord = TaskEntry<'list.expanded'>;
export type Reconciliation = Entry<'effect.reconciled'>;
export type Question = Entry<'question.asked'> & {
    taskId?: string;
};
export type Approval = TaskEntry<'approval.requested'> & {
    resolution?: Entry<'approval.resolved'>;
};
export type EffectRecord = TaskEntry<'effect.started'> & {
    /** Absent while it is in flight, and for ever if the process died then. */
    end?: Entry<'effect.ended'>;
    progress?: Entry<'effect.progressed'>;
    /** The later effect that took this one over, and whose outcome stands for both. */
    continuedBy?: string;
    /** The newest one counts. */
    reconciliations: Reconciliation[];
};
/** All that a run has recorded of one task, oldest first. */
export interface TaskHistory {
    starts: TaskEntry<'task.started'>[];
    results: TaskResult[];
    effects: EffectRecord[];
    probes: TaskEntry<'probe.observed'>[];
    surveys: SurveyRecord[];
    /** Where it stands now. An attempt on a new runner starts every task afresh. */
    state: 'pending' | 'running' | TaskEnd;
    /** The result that `state` comes from. */
    current?: TaskResult;
}
export type Attempt = Entry<'attempt.started'> & {
    end?: Entry<'attempt.ended'>;
    /** The time of its last event before it ended or died. */
    activeUntil: string;
    questions: Question[];
    warnings: string[];
    surveys: SurveyRecord[];
    inputDigests?: Record<string, string>;
    /** By place. */
    draws?: ReadonlyMap<string, Draw>;
};
/** The fold of a run's events. Every report and command reads this, and nothing else. */
export interface Run {
    created: Entry<'run.created'>;
    /** The plan of the newest attempt. */
    workflow: Entry<'plan.adopted'>;
    /** The tasks of every plan that it has had, oldest first. */
    outlines: TaskOutline[][];
    /** By the task that gathers it: the children that each computed list last had. */
    lists: Map<string, ListRecord>;
    state: 'running' | Verdict;
    attempts: Attempt[];
    /** Holds only the tasks that have an event. Compensations are in it as `compensate--<id>`. */
    tasks: Map<string, TaskHistory>;
    effects: Map<string, EffectRecord>;
    approvals: Map<string, Approval>;
    answers: (Answer & Stamp & {
        attempt: number;
    })[];
    streamEvents: TaskEntry<'stream.emitted'>[];
    contractNotes: Entry<'contract.noted'>[];
    /** By external mutation: the last attempt in which a request followed it that the mocks could not answer. */
    mockFailures?: Map<string, number>;
    /** An effect that never ended counts with its whole reservation. */
    usage: Usage;
    /** An effect has started that may outlast the runner. */
    reachedOutside: boolean;
    cancellationRequested: boolean;
    updatedAt: string;
    /** The hash of the last event. */
    head: string;
}
export declare function emptyHistory(): TaskHistory;
export declare function historyOf(run: Run, taskId: string): TaskHistory;
/** A tolerated failure does not count. */
export declare function didFail(run: Run, taskId: string): boolean;
/** What an answer or a flag calls a task: `publish[core]` for a child, and otherwise its id. */
export declare function labelOrId({ id, label }: TaskOutline): string;
/** The name by which an answer finds the task. Only the labels of the newest plan are sure to. */
export declare function answerNameOf({ workflow }: Pick<Run, 'workflow'>, taskId: string): string;
export declare function isTerminal(state: Run['state']): boolean;
/** Whether a task is over, as opposed to unstarted, running or waiting for a person. */
export declare function hasEnded(state: TaskHistory['state']): boolean;
/** Active time over all attempts. Pauses between them do not count. */
export declare function wallTimeMs(run: Run): number;
export declare function compensationIdOf(taskId: string): string;
/** The task that a compensation undoes. Any other id is returned as it is. */
export declare function compensatedIdOf(id: string): string;
/** What an effect did to the world, by the newest word on it. */
export declare function statusOf({ end, reconciliations, continuedBy }: EffectRecord): "continued" | "compensated" | import("./failure.js").Outcome;
/** Those of the newest attempt that drew any. */
export declare function drawsOf({ attempts }: Run): Attempt['draws'];
/** The part of `run.usage` that these tasks account for. */
export declare function usageOf(run: Run, tasks: readonly {
    id: string;
}[]): Usage;
export {};
