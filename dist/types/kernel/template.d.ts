import type { Json } from './json.js';
/** Such as `['tasks', 'create', 'output', 'body', 'id']`. The root is inputs, vars, memory, github, env, run or tasks. */
export type ValuePath = string[];
export type Operator = '==' | '!=' | '<=' | '>=' | '<' | '>';
export type Expression = {
    path: ValuePath;
} | {
    left: ValuePath;
    operator: Operator;
    right: Json;
} | {
    not: Expression;
} | {
    and: Expression[];
} | {
    or: Expression[];
};
/** A parsed value. Any part without a placeholder is one `literal`. */
export type Template = {
    literal: Json;
} | {
    expression: Expression;
} | {
    text: (string | ValuePath)[];
} | {
    list: Template[];
} | {
    map: Record<string, Template>;
};
export interface Condition {
    /** As written. */
    source: string;
    expression: Expression;
}
/** `undefined` means that the path is missing. */
export type Lookup = (path: ValuePath) => Json | undefined;
/**
 * Fits a value into text that has a syntax, such as a URL. `before` and `after` are what is written on each side
 * of its placeholder, without any other placeholder. `source` is the path that the placeholder reads.
 */
export type Splice = (value: string, before: string, after: string, source: ValuePath) => string | {
    refusal: string;
};
