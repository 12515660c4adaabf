export const id = 6636;
export const ids = [6636];
export const modules = {

/***/ 66636:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ pathsInWords),
/* harmony export */   M: () => (/* binding */ entriesOf),
/* harmony export */   pathMatcher: () => (/* binding */ pathMatcher)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48906);
/* harmony import */ var _kernel_workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73744);





const LONGEST_PATH_CHARS = 1024;
/** Whether one of `paths`, which may be globs, is a file of a survey or, `withFolders`, a folder above it. */
function pathMatcher(paths, folders, { withFolders = false } = {}) {
    // Most runs never ask.
    let named;
    const compile = () => {
        const exact = new Set(paths().flatMap((path) => entriesOf(path, folders)));
        const globs = [...exact].filter((path) => /[*?[{]/.test(path) && !path.startsWith('!'));
        return { exact, globs: globs.map((glob) => picomatch__WEBPACK_IMPORTED_MODULE_3___default()(glob, { dot: true })) };
    };
    return (entry) => {
        if ((0,_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .isRefEntry */ ._p)(entry) || (0,_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .imageOfEntry */ .fx)(entry) !== undefined)
            return false;
        const { exact, globs } = (named ??= compile());
        for (let path = entry; path !== '.' && path !== '/'; path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path)) {
            if (exact.has(path) || globs.some((matches) => matches(path)))
                return true;
            if (!withFolders)
                return false;
        }
        return exact.has('.');
    };
}
/** A survey's names for a path, and for what it leads to if it goes through a link. */
function entriesOf(path, { cwd, workingDirectory }) {
    if (path === '' || path.length > LONGEST_PATH_CHARS)
        return [];
    const written = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path);
    return [
        [workingDirectory, written],
        [realPathOf(workingDirectory), realPathOf(written)],
    ].flatMap(([root, target]) => (0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .F)(root, target) ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, target).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/') || '.'] : []);
}
function realPathOf(path) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    }
    catch {
        // Most words are not paths.
        return path;
    }
}
/** All that could be a path in a command's words: each word, what it quotes, and its parts, as in `--file=a.zip`. */
function pathsInWords(words, env) {
    return words.flatMap((word) => {
        // A variable that only the script knows may stand for anything, as in `dist/app-$version.zip`.
        const text = word.replace(/\$(?:(\w+)|\{(\w+)\})/g, (_, name, braced) => env[name ?? braced ?? ''] ?? '\0');
        const quoted = [...text.matchAll(/"([^"]*)"|'([^']*)'/g)].map(([, double, single]) => double ?? single ?? '');
        const separators = /[\s"'`=@,;|&<>()#:]+/;
        const parts = [...text.split(separators), ...text.replace(/["']/g, '').split(separators)];
        return [word, ...quoted, ...parts]
            .filter((part) => !/^\0+$/.test(part))
            .map((part) => part.replaceAll('\0', '*'));
    });
}


/***/ }),

/***/ 73744:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ imageEntry),
/* harmony export */   _p: () => (/* binding */ isRefEntry),
/* harmony export */   fx: () => (/* binding */ imageOfEntry),
/* harmony export */   oV: () => (/* binding */ HEAD_ENTRY)
/* harmony export */ });
const HEAD_ENTRY = '.git/HEAD';
function isRefEntry(entry) {
    return entry.startsWith('.git/');
}
function imageEntry(image) {
    return `image ${image}`;
}
/** The name of the image that an entry stands for, if it stands for one. */
function imageOfEntry(entry) {
    return /^image (\S+)$/.exec(entry)?.[1];
}


/***/ })

};
