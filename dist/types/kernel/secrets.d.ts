import { type Json, type JsonObject } from './json.js';
export declare const REDACTED = "[REDACTED]";
export declare function isCredentialHeader(name: string): boolean;
/** Whether a variable, input or field of this name holds a credential: `NPM_TOKEN`, `apiKey`. */
export declare function isCredentialName(name: string): boolean;
/** The secrets that a process knows, and their removal from text and values. */
export declare class Secrets {
    private readonly onAdd?;
    private readonly known;
    private readonly spellings;
    private pattern;
    /** `onAdd` hears each new secret once, so that a CI runner can mask it too. */
    constructor(onAdd?: ((secret: string) => void) | undefined);
    add(value: string): void;
    /** Adds every string and number inside `value`. */
    addAll(value: Json | undefined): void;
    /** Adds the values of credential headers, and the tokens inside them. */
    addHeaders(headers: Readonly<Record<string, Json | undefined>>): void;
    /** Whether `text` holds a secret in any spelling. */
    occurIn(text: string): boolean;
    redactText(text: string): string;
    /** Masks known secrets at any depth, and the credentials in any map called `headers`. */
    redact(value: Json): Json;
    private search;
}
/** Masks the scalar fields that `isSecret` names, at any depth. */
export declare function maskFields(object: JsonObject, isSecret: (name: string) => boolean): JsonObject;
