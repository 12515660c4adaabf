export const id = 8363;
export const ids = [8363];
export const modules = {

/***/ 58363:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   search: () => (/* binding */ search)
/* harmony export */ });
/* harmony import */ var _bounds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22466);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46195);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25719);
/* harmony import */ var _repo_kind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84350);




const LONGEST_MATCH = 300;
const NEWLINE = 10;
/** Each of these could be set otherwise in the repository's configuration. */
const plainOutput = [
    '--no-color',
    '--no-column',
    '--no-full-name',
    '--no-textconv',
    '--no-recurse-submodules',
];
const search = (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .repoKind */ .H)(({ pattern }) => `search for ${pattern}`, async ({ pattern, literal, ignoreCase, limit = 50, ...selection }, repo) => {
    if (/[\n\0]/.test(pattern))
        throw (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .badArgument */ .T)('pattern', 'pattern must be one line of text');
    // git would read it as the letter, and find nothing without saying why.
    if (!literal && /(?<!\\)(?:\\\\)*\\d/i.test(pattern))
        throw (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .badArgument */ .T)('pattern', 'pattern knows no \\d: write [0-9] for a digit');
    const args = [
        ...['grep', '-z', '-n', '-I', ...plainOutput, literal ? '-F' : '-E', ...(ignoreCase ? ['-i'] : [])],
        ...['-e', pattern, '--', (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathspecOf */ .wb)(selection)],
    ];
    let total = 0;
    const printed = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .runGit */ .E)(repo.checkout.launch(args), repo.signal, {
        nothingFound: 1,
        onOutput(chunk) {
            for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1))
                total++;
        },
    });
    if (total === 0 && (selection.path || selection.glob))
        await (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .trackedFiles */ .O)(selection, repo);
    const found = [];
    for (const [, file = '', line, text = ''] of printed.matchAll(/([^\0]+)\0(\d+)\0([^\n]*)\n/gy)) {
        if (found.length === limit)
            break;
        total -= file.split('\n').length - 1;
        found.push({ file, line: Number(line), text: (0,_bounds_js__WEBPACK_IMPORTED_MODULE_3__/* .shownLine */ .QN)(text, repo.context.secrets, LONGEST_MATCH) });
    }
    // git passes over a file that is a link, but follows a folder that has become one.
    const paths = await Promise.all(found.map(({ file }) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .unlinkedPath */ .cN)(file, repo)));
    const unlinked = found.filter((_, index) => paths[index] !== undefined);
    total -= found.length - unlinked.length;
    const matches = (0,_bounds_js__WEBPACK_IMPORTED_MODULE_3__/* .fitting */ ._Q)(unlinked, ({ file, text }) => file.length + text.length);
    const rest = total - matches.length;
    const leftOut = rest > 0 ? `${rest} more matching lines. Narrow the pattern, path or glob.` : null;
    return { matches, total, leftOut };
});


/***/ })

};
