export const id = 1465;
export const ids = [1465];
export const modules = {

/***/ 11465:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readsOfGlobs: () => (/* binding */ readsOfGlobs)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_workspace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73744);



/**
 * The entries that globs name, from the working directory. A folder covers what is below it, and `!GLOB` takes
 * entries out again. Refs count only under `.git`, and an image only as `image NAME`, so `**` means the files.
 */
function readsOfGlobs(globs) {
    const images = globs.flatMap((glob) => (0,_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .imageOfEntry */ .fx)(glob) ?? []);
    const ofPaths = globs.filter((glob) => glob !== '' && (0,_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .imageOfEntry */ .fx)(glob) === undefined);
    const isExclusion = (glob) => /^![^(]/.test(glob);
    const wanted = ofPaths.filter((glob) => !isExclusion(glob)).map(matcherOf);
    const excluded = ofPaths.filter(isExclusion).map((glob) => matcherOf(glob.slice(1)));
    if (wanted.length === 0 && excluded.length > 0)
        wanted.push(matcherOf('.'));
    return {
        names(entry) {
            const image = (0,_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .imageOfEntry */ .fx)(entry);
            if (image !== undefined)
                return images.includes(image);
            return wanted.some((matches) => matches(entry)) && !excluded.some((matches) => matches(entry));
        },
        ...(images.length > 0 && { images }),
    };
}
function matcherOf(written) {
    const glob = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(written).replace(/(?<=.)\/$/, '');
    if (glob === '.')
        return (entry) => !(0,_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .isRefEntry */ ._p)(entry);
    const meansRefs = (0,_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .isRefEntry */ ._p)(`${glob}/`);
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_2___default()(glob, { dot: true });
    return (entry) => {
        if ((0,_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .isRefEntry */ ._p)(entry) !== meansRefs)
            return false;
        for (let path = entry; path !== '.' && path !== '/'; path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)) {
            if (matches(path))
                return true;
        }
        return false;
    };
}


/***/ })

};
