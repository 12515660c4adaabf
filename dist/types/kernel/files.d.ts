export interface StoredFile {
    /** Relative to the working directory, with forward slashes. */
    path: string;
    /** `sha256:<hex>`. */
    digest: string;
    sizeBytes: number;
    /** Absent for a plain file. The stored content of a link is its target, and that of a folder is empty. */
    type?: 'link' | 'folder';
    executable?: true;
    /** Its permissions, where they are not the usual ones. */
    mode?: number;
    /** The file holds a secret, so only the digest of its redacted text is kept. */
    withheld?: true;
    /** It was never in the workspace, so a later attempt does not put it there. */
    detached?: true;
}
/** Without setuid, setgid and the sticky bit. */
export declare const PERMISSION_BITS = 511;
export declare function usualModeOf({ type, executable }: Pick<StoredFile, 'type' | 'executable'>): number;
/** The content-addressed store beside the database. */
export interface FileStore {
    /** Returns the digest. */
    put(content: Uint8Array): Promise<string>;
    /** `undefined` when the content is absent. Damaged content is an error. */
    get(digest: string): Promise<Uint8Array | undefined>;
}
