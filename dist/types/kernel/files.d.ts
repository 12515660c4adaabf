export interface StoredFile {
    /** Relative to the working directory, with forward slashes. */
    path: string;
    /** `sha256:<hex>`. */
    digest: string;
    sizeBytes: number;
    executable?: true;
    /** The file holds a secret, so only the digest of its redacted text is kept. */
    withheld?: true;
    /** It was never in the workspace, so a later attempt does not put it there. */
    detached?: true;
}
/** The content-addressed store beside the database. */
export interface FileStore {
    /** Returns the digest. */
    put(content: Uint8Array): Promise<string>;
    /** `undefined` when the content is absent. Damaged content is an error. */
    get(digest: string): Promise<Uint8Array | undefined>;
}
