import type { StoredFile } from './files.js';
/**
 * What a working directory holds beyond its commit, as short digests. A file stands under its path, with forward
 * slashes. A ref stands under `.git/HEAD`, `.git/refs/heads/NAME` or `.git/refs/tags/NAME`, with the commit that it
 * leads to. A container image stands under `image NAME`, with its id.
 */
export type Survey = ReadonlyMap<string, string>;
export declare const HEAD_ENTRY: string;
export declare function isRefEntry(entry: string): boolean;
export declare function refEntry(ref: string): string;
/** The refs in a survey, by git's own names. */
export declare function refsOf(survey: Survey): Map<string, string>;
export declare function imageEntry(image: string): string;
/** The name of the image that an entry stands for, if it stands for one. */
export declare function imageOfEntry(entry: string): string | undefined;
/** The entries of a survey that a mutation's work depends on. */
export interface Reads {
    everything?: true;
    /** Whether its arguments or its `reads` name the entry. A command that pushes names every ref. */
    names(entry: string): boolean;
    /** Whether a script that it leads to has a push in it. That is a guess, for when no record says what it did. */
    scriptsPush?(): boolean;
    /** A survey looks only at the images that something asks for. */
    images?: string[];
}
export declare function mayPush(reads: Reads | undefined): boolean;
export interface KeptTag {
    /** Such as `refs/tags/v1.0.0`. */
    ref: string;
    commit: string;
    /** The bytes of an annotated tag, in base64. */
    object?: string;
}
/** The refs that a mutation made. Anyone may see this, and whoever can write the state can forge it. */
export interface KeptRefs {
    /** Those on commits that the checkout already had. */
    tags: KeptTag[];
    /** Its commits, with the branches, tags and `HEAD` that lead to them. */
    commits?: StoredFile;
}
/** What a command did to the refs, and what it met. */
export interface RefReport {
    haveMoved: boolean;
    /**
     * The tags on the commit that it started from, or on later ones, that it cannot be shown to have made. The tag that
     * started the CI run is none of them. `writtenMs` is when this checkout got the tag, if git still knows.
     */
    foundTags: {
        ref: string;
        writtenMs?: number;
    }[];
}
/** To be called when the command has ended. */
export type RefWatch = () => Promise<RefReport>;
/** The working directory of one attempt. Outside a git checkout, every file is beyond its commit. */
export interface Workspace {
    /** It covers `images`, and every image that an earlier call named. */
    survey(images?: readonly string[]): Promise<Survey>;
    /** The refs that are new or have moved since `before`. Nothing, if none of them can be kept. */
    keepRefs(before: Survey, after: Survey, options: {
        withCommits: boolean;
    }): Promise<KeptRefs | undefined>;
    /** Puts back as much as is safe to. The next survey shows what did not come back. */
    restoreRefs(kept: KeptRefs): Promise<void>;
    /** For a command that is about to start. Nothing outside a git checkout. */
    watchRefs?(): Promise<RefWatch | undefined>;
}
