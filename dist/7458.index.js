export const id = 7458;
export const ids = [7458];
export const modules = {

/***/ 37458:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  placeFindings: () => (/* binding */ placeFindings)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/text/files.ts
var files = __webpack_require__(18140);
// EXTERNAL MODULE: ./src/github/identity.ts
var identity = __webpack_require__(77369);
// EXTERNAL MODULE: ./src/github/thread.ts
var github_thread = __webpack_require__(40703);
;// CONCATENATED MODULE: ./src/github/review/hunks.ts
function hunksOf(patch) {
    const hunks = [];
    for (const line of patch.split('\n')) {
        const start = /^@@ -[\d,]+ \+(\d+)/.exec(line)?.[1];
        if (start)
            hunks.push({ start: Number(start), lines: [] });
        else if (/^[ +]/.test(line))
            hunks.at(-1)?.lines.push(line.slice(1).replace(/^\uFEFF|\r$/g, ''));
    }
    return hunks;
}
/**
 * What to add to the lines `first` to `last` of the checked-out file to get those of the pull request's head.
 * Nothing unless one hunk holds them all. A job checks out a merge, in which the base may have moved the lines,
 * so each hunk is found by its text.
 */
function shiftToHead(hunks, file, first, last) {
    let drift = 0;
    for (const { start, lines } of hunks) {
        const found = nearest(lines, file, start + drift);
        if (found === undefined)
            continue;
        if (found <= first && last < found + lines.length)
            return start - found;
        drift = found - start;
    }
    return undefined;
}
/** The line closest to `expected` at which the file has `lines`. */
function nearest(lines, file, expected) {
    const isAt = (start) => lines.every((line, index) => file[start - 1 + index] === line);
    for (let distance = 0; distance <= Math.max(expected, file.length); distance++) {
        const found = [expected + distance, expected - distance].find(isAt);
        if (found !== undefined)
            return found;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/github/review/placement.ts







const MAX_FILE_MEBIBYTES = 16;
/** `findings` are those of the publication, and `originals` the same without stand-ins. It throws nothing. */
async function placeFindings(step, findings, originals) {
    const patches = await patchesOf(step)
        .catch(github_thread/* unlessDenied */.Z)
        .catch((error) => step.log.warn(`The pull request's diff is missing: ${(0,errors/* messageOf */.bD)(error)}`));
    const absolute = (file) => (0,external_node_path_.resolve)(step.inputs.workingDirectory, file);
    const files = new Map();
    return findings.map((finding, index) => {
        const original = originals[index]?.file ?? finding.file;
        // The name of a file that is there gives nothing away.
        const file = (0,external_node_fs_.existsSync)(absolute(original)) ? original : finding.file;
        const path = (0,identity/* repositoryPath */.S)(step.workspace, absolute(file));
        const placed = { ...finding, file, path, isInDiff: false };
        const { line, endLine } = finding;
        const patch = patches?.get(path);
        if (!patch || !line)
            return placed;
        const lines = files.get(path) ?? linesOf(absolute(file));
        files.set(path, lines);
        const shift = shiftToHead(hunksOf(patch), lines, line, endLine ?? line);
        if (shift === undefined)
            return placed;
        return { ...placed, line: line + shift, endLine: endLine && endLine + shift, isInDiff: true };
    });
}
/** By path. GitHub gives no patch for a binary or very large file, and only those of the newest commit. */
async function patchesOf(step) {
    const thread = await (0,github_thread/* findThread */.q)(step);
    if (!thread?.isPullRequest)
        return undefined;
    const { sha, isElsewhere } = await step.checkTarget();
    if (isElsewhere)
        return undefined;
    const { octokit, repository } = await step.api();
    const request = { ...repository, pull_number: thread.number };
    const files = await octokit.paginate(octokit.rest.pulls.listFiles, { ...request, per_page: 100 });
    // Asked last, so that a push in between shows.
    const { head } = (await octokit.rest.pulls.get(request)).data;
    return head.sha === sha ? new Map(files.map(({ filename, patch }) => [filename, patch])) : undefined;
}
/** None of a file that is gone, or is not text. */
function linesOf(path) {
    try {
        return (0,files/* readTextFile */.Gu)(path, MAX_FILE_MEBIBYTES).split('\n');
    }
    catch {
        return [];
    }
}


/***/ })

};
