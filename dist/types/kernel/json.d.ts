export type Json = null | boolean | number | string | ExactNumber | Json[] | JsonObject;
export interface JsonObject {
    [key: string]: Json;
}
/** A number whose digits a double would change: `9007199254740993`, `0.10000000000000000001`, `1.10`. */
export declare class ExactNumber {
    readonly digits: string;
    constructor(digits: string);
    toString(): string;
    toJSON(): string;
}
/** `digits` must be a number in JSON's syntax. */
export declare function numberFromDigits(digits: string): number | ExactNumber;
export declare function parseJson(text: string): Json;
/** The value that the text spells in JSON, else the text: `5` is a number, and `007` and `PENDING` are strings. */
export declare function jsonOrText(text: string): Json;
/** Use this in place of `JSON.stringify` for anything that may hold a `Json` value. */
export declare function stringifyJson(value: unknown, indent?: number): string;
/** The same text whatever the order of keys, for digests. */
export declare function canonicalJson(value: unknown): string;
/** An assignment that is safe with a key called `__proto__`. */
export declare function setOwn<Value>(object: Record<string, Value>, key: string, value: Value): void;
export declare function isJsonObject(value: unknown): value is JsonObject;
export declare function isJsonNumber(value: unknown): value is number | ExactNumber;
export declare function compareNumbers(left: number | ExactNumber, right: number | ExactNumber): number;
/** By their digits, since doubles would make 1.00000000000000000001 whole, and 19.99 no multiple of 0.01. */
export declare function isMultipleOf(value: number | ExactNumber, unit: number | ExactNumber): boolean;
/** Deep and strict about types. Numbers compare by value, with every digit. */
export declare function jsonEqual(left: Json | undefined, right: Json | undefined): boolean;
export type JsonType = 'null' | 'boolean' | 'number' | 'string' | 'array' | 'object';
export declare function jsonType(value: Json): JsonType;
/** The segment of a path that stands for every item of a list. */
export declare const EVERY_ITEM = "[*]";
/** Follows own keys and array indexes, of which -1 is the last. `undefined` means that the path is missing. */
export declare function valueAt(root: Json | undefined, path: readonly (string | number)[]): Json | undefined;
/** A copy with `replacement` at `path`. Missing objects on the way are created. */
export declare function withValueAt(root: Json | undefined, path: readonly string[], replacement: Json): Json;
export declare function mapValues<From, To>(object: Readonly<Record<string, From>>, convert: (value: From, key: string) => To): Record<string, To>;
/** `mapValues` for a `Map`. */
export declare function fieldsFrom<From, To>(map: ReadonlyMap<string, From>, convert: (value: From) => To): Record<string, To>;
/** Exact numbers become doubles, for libraries that know no other kind. What holds none is shared, not copied. */
export declare function approximate(value: Json): Json;
/** How deep a value that a user writes may nest. */
export declare const MAX_DEPTH = 100;
export declare function nestsDeeperThan(levels: number, value: Json | undefined): boolean;
