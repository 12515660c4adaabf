export const id = 4257;
export const ids = [4257];
export const modules = {

/***/ 86638:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lineDiff: () => (/* binding */ lineDiff)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77551);

const CONTEXT_LINES = 3;
/** The search takes the square of this many steps. Two texts that differ more are shown whole. */
const MOST_EDITS = 2000;
/** The lines that were removed and added, with a few unchanged ones around them. */
function lineDiff(before, after) {
    const [old, now] = [before?.split('\n') ?? [], after.split('\n')];
    const changes = (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .diffArrays */ .E)(old, now, { maxEditLength: MOST_EDITS }) ?? [
        { removed: true, added: false, value: old },
        { removed: false, added: true, value: now },
    ];
    const lines = changes.flatMap(({ added, removed, value }, index) => {
        if (added || removed)
            return value.map((line) => (added ? '+' : '-') + line);
        const isLast = index === changes.length - 1;
        // The line break that ends both texts starts no line.
        const same = (isLast && value.at(-1) === '' ? value.slice(0, -1) : value).map((line) => ` ${line}`);
        const [head, tail] = [index === 0 ? 0 : CONTEXT_LINES, isLast ? 0 : CONTEXT_LINES];
        const hidden = same.length - head - tail;
        return hidden > 1 ? same.toSpliced(head, hidden, `@@ ${hidden} unchanged lines @@`) : same;
    });
    return ['--- before', '+++ after', ...lines].join('\n');
}


/***/ })

};
