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
    if (!unfinished)
        return;
    const mainProcess = JSON.parse(unfinished);
    // It may be about to start a mutation, so it is stopped before anything else loads.
    const stopping = (await __webpack_require__.e(/* import() */ 8185).then(__webpack_require__.bind(__webpack_require__, 48185))).stopMainStep(mainProcess);
    const [{ runPostStep }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3243), __webpack_require__.e(7551), __webpack_require__.e(2258), __webpack_require__.e(3838), __webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(6638), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1387), __webpack_require__.e(1376), __webpack_require__.e(8213), __webpack_require__.e(740), __webpack_require__.e(4813), __webpack_require__.e(8149), __webpack_require__.e(3579), __webpack_require__.e(7549), __webpack_require__.e(1535), __webpack_require__.e(8776), __webpack_require__.e(8755), __webpack_require__.e(6582), __webpack_require__.e(6656)]).then(__webpack_require__.bind(__webpack_require__, 16656)), Promise.allSettled([stopping])]);
    await runPostStep(mainProcess.handoverFile, stopping);
}


/***/ })

};
