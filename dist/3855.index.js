export const id = 3855;
export const ids = [3855];
export const modules = {

/***/ 63855:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   list: () => (/* binding */ list)
/* harmony export */ });
/* harmony import */ var _bounds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22466);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25719);
/* harmony import */ var _repo_kind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84350);



const MOST_FOLDERS = 100;
const list = (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .repoKind */ .H)(({ path = '.' }) => `list ${path}`, async ({ offset = 0, limit = 200, ...selection }, repo) => {
    const all = await (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .trackedFiles */ .O)(selection, repo);
    const files = (0,_bounds_js__WEBPACK_IMPORTED_MODULE_2__/* .fitting */ ._Q)(all.slice(offset, offset + limit), (file) => file.length);
    const next = offset + files.length;
    const rest = all.slice(next);
    return {
        files,
        total: all.length,
        folders: largestFolders(rest, (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePath */ .iZ)(selection.path)),
        leftOut: rest.length > 0
            ? `${rest.length} more files. "folders" counts them in the largest folders. Give one as path, or go on with offset ${next}.`
            : null,
    };
});
/** The first page of a large repository may be all one folder, so this shows what else there is. */
function largestFolders(files, start) {
    const counts = new Map();
    for (const file of files) {
        const folder = file.slice(0, file.indexOf('/', start.length + 1) + 1);
        if (folder)
            counts.set(folder, (counts.get(folder) ?? 0) + 1);
    }
    return Object.fromEntries([...counts].sort(([, one], [, other]) => other - one).slice(0, MOST_FOLDERS));
}


/***/ })

};
