export const id = 3083;
export const ids = [3083];
export const modules = {

/***/ 83083:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _workspace_text_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3800);
/* harmony import */ var _bounds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22466);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25719);
/* harmony import */ var _repo_kind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84350);




const DEFAULT_LINES = 400;
const LIMIT_BYTES = 16 * 2 ** 20;
const read = (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .repoKind */ .H)(({ path }) => `read ${path}`, async ({ path, startLine = 1, endLine }, repo) => {
    if (endLine !== undefined && endLine < startLine)
        throw (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .badArgument */ .T)('endLine', `endLine ${endLine} comes before startLine ${startLine}`);
    const file = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(path);
    const lines = (await trackedText(file, repo)).split('\n');
    if (lines.at(-1) === '')
        lines.pop();
    if (startLine > Math.max(lines.length, 1))
        throw (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .badArgument */ .T)('startLine', `${file} has only ${lines.length} lines`);
    const wanted = lines
        .slice(startLine - 1, endLine ?? startLine - 1 + DEFAULT_LINES)
        .slice(0, _bounds_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_CHARACTERS */ .vy);
    const numbered = wanted.map((line, index) => `${startLine + index}: ${(0,_bounds_js__WEBPACK_IMPORTED_MODULE_3__/* .shownLine */ .QN)(line, repo.context.secrets)}`);
    const shown = (0,_bounds_js__WEBPACK_IMPORTED_MODULE_3__/* .fitting */ ._Q)(numbered, (line) => line.length);
    const next = startLine + shown.length;
    const last = Math.min(endLine ?? Infinity, lines.length);
    return {
        file,
        text: shown.join('\n'),
        startLine,
        endLine: next - 1,
        totalLines: lines.length,
        leftOut: next <= last ? `Lines ${next} to ${last}. Go on with startLine ${next}.` : null,
    };
});
async function trackedText(file, repo) {
    if (!(await (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .trackedFiles */ .O)({ path: file }, repo)).includes(file))
        throw (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .badArgument */ .T)('path', `${file || '.'} is a folder`);
    const path = await (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .unlinkedPath */ .cN)(file, repo);
    const content = path === undefined ? undefined : await (0,_workspace_text_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readTextFile */ .G)(path, file, LIMIT_BYTES);
    if (!content)
        throw (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .badArgument */ .T)('path', `${file} is missing, or behind a symbolic link, and no link is followed`);
    if (content.bytes.includes(0))
        throw (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .badArgument */ .T)('path', `${file} is a binary file`);
    return content.text;
}


/***/ }),

/***/ 3800:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   b: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);




/** `undefined` when there is no such file. Errors call it `name`, and never show its content. */
async function readTextFile(realPath, name, limitBytes) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(realPath).catch((error) => {
        if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'ENOENT')
            throw error;
    });
    if (!stats)
        return undefined;
    if (!stats.isFile())
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', `${name} is not a regular file`);
    if (stats.size > limitBytes) {
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', `${name} has ${stats.size} bytes, and the limit is ${limitBytes}`);
    }
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(realPath);
    return { text: textOf(bytes, name), bytes, mode: stats.mode & 0o777 };
}
function textOf(bytes, name) {
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', `${name} is not UTF-8 text`);
    return new TextDecoder().decode(bytes);
}


/***/ })

};
