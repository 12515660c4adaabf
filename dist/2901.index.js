export const id = 2901;
export const ids = [2901];
export const modules = {

/***/ 22901:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
async function main() {
    // The main step empties this once it has sealed and reported.
    const unfinished = process.env.STATE_unfinished;
    if (unfinished)
        await (await Promise.all(/* import() */[__webpack_require__.e(3838), __webpack_require__.e(8566), __webpack_require__.e(743), __webpack_require__.e(3992), __webpack_require__.e(8886), __webpack_require__.e(8932), __webpack_require__.e(204), __webpack_require__.e(4824)]).then(__webpack_require__.bind(__webpack_require__, 52708))).runPostStep(unfinished);
}


/***/ })

};
