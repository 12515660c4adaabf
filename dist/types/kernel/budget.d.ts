/** Amounts by dimension, such as `{ providerRequests: 1, inputTokens: 812 }`. */
export type Usage = Readonly<Partial<Record<string, number>>>;
export interface Overrun {
    dimension: string;
    limit: number;
    attempted: number;
}
export declare function addUsage(total: Usage, more: Usage, factor?: 1 | -1): Usage;
/** `totalTokens` is never recorded: it is input plus output, plus the `tokens` of custom capabilities. */
export declare function amountOf(usage: Usage, dimension: string): number;
/** An upper bound is reserved before work starts, and replaced by the real use when it ends. */
export declare class Budget {
    readonly limits: Usage;
    used: Usage;
    private reserved;
    private waiting;
    constructor(limits: Usage, used?: Usage);
    /** All or nothing. Reaching a limit exactly is allowed. */
    reserve(amounts: Usage): Overrun | undefined;
    /** What `reserve` would say if nothing else were reserved. */
    overrunAlone(amounts: Usage): Overrun | undefined;
    onNextSettlement(listener: () => void): void;
    /** What was spent counts even when it passes a limit. */
    settle(reservation: Usage, spent: Usage): Overrun | undefined;
    private overrunOf;
}
