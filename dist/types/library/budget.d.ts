import type { Usage } from '../kernel/budget.js';
/** `cost` is in US dollars, and counts in millionths. The others are whole numbers. */
export interface Amounts {
    steps: number;
    toolCalls: number;
    tokens: number;
    cost: number;
}
export interface Limits {
    maxSteps?: number;
    maxToolCalls?: number;
    maxTokens?: number;
    maxCost?: number;
}
/** The most that one task may consume. A limit that is left out does not apply. */
export declare class ExecutionBudget implements Limits {
    readonly maxSteps?: number;
    readonly maxToolCalls?: number;
    readonly maxTokens?: number;
    readonly maxCost?: number;
    constructor(limits?: Limits);
}
export declare function limitsOf({ maxSteps, maxToolCalls, maxTokens, maxCost }: Limits): Usage;
export declare function usageOf(amounts: Partial<Amounts>): Usage;
export declare function amountsOf({ steps, toolCalls, tokens, costMicrousd }: Usage): Amounts;
