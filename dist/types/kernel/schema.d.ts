export type JsonSchema = Readonly<Record<string, unknown>>;
export interface SchemaViolation {
    keyword: string;
    instancePath: string;
    schemaPath: string;
    params: Record<string, unknown>;
    message?: string;
}
/** The shape of an ajv validator. It knows only doubles, so pass values through `approximate` first. */
export interface Validator {
    (value: unknown): boolean;
    errors?: SchemaViolation[] | null;
}
