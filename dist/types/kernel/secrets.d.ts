import { type Json, type JsonObject } from './json.js';
export declare const REDACTED = "[REDACTED]";
export declare function isCredentialHeader(name: string): boolean;
/** False only if `redact` would find no credential header in this compact JSON. */
export declare function mayHoldCredentialHeader(json: string): boolean;
/** Whether a variable, input or field of this name holds a credential: `NPM_TOKEN`, `apiKey`. */
export declare function isCredentialName(name: string): boolean;
export declare function isTooShortToSearch(secret: string): boolean;
/** Whether redaction has taken something out of the value. */
export declare function isMasked(value: Json | undefined): boolean;
export declare function escapeRegExp(text: string): string;
/** The secrets that a process knows, and their removal from text and values. */
export declare class Secrets {
    private readonly onAdd?;
    private readonly known;
    private readonly spellings;
    private readonly guessed;
    private isAscii;
    private withoutGuesses;
    /** `onAdd` hears each new secret once, so that a CI runner can mask it too. */
    constructor(onAdd?: ((secret: string) => void) | undefined);
    /** A guess is redacted like any secret, but changes no digest: see `forDigests`. */
    add(value: string, { isGuess }?: {
        isGuess?: boolean | undefined;
    }): void;
    /** Adds every string and number inside `value`. */
    addAll(value: Json | undefined): void;
    /** Variables named like credentials count as secrets, whether or not anything reads them. */
    addEnvironment(env: Readonly<Partial<Record<string, string>>>): void;
    /** What is taken out of a value before it is digested. Stored runs hold such digests, so its rules cannot grow. */
    forDigests(): Secrets;
    /** Adds the values of credential headers, and the tokens inside them. */
    addHeaders(headers: Readonly<Record<string, Json | undefined>>): void;
    /** Whether `text` holds a secret in any spelling. */
    occurIn(text: string): boolean;
    /** The same for a file, read as UTF-8. Decoding binary data is slow, and only a secret outside ASCII needs it. */
    occurInBytes({ buffer, byteOffset, length }: Uint8Array): boolean;
    redactText(text: string): string;
    /** Masks known secrets at any depth, and the credentials in any map called `headers`. */
    redact(value: Json): Json;
}
/** Masks the fields that `isSecret` names, in nested maps too. It leaves lists, since stored digests rest on that. */
export declare function maskFields(object: JsonObject, isSecret: (name: string) => boolean): JsonObject;
/** The ways in which services and programs commonly echo a value. */
export declare function spellingsOf(secret: string): string[];
