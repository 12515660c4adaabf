export const id = 6295;
export const ids = [6295];
export const modules = {

/***/ 36295:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fieldsInUse: () => (/* binding */ fieldsInUse)
/* harmony export */ });
/* harmony import */ var _filter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78408);
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55783);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73714);



const SAMPLE_LINES = 100;
/** Logstash writes these on every line. */
const noise = ['@version', 'level_value'];
/** The names that a source's recent entries use, for `discover`. */
async function fieldsInUse(name, context) {
    const source = await (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceOf */ .v)({ source: name }, context);
    const scan = new _scan_js__WEBPACK_IMPORTED_MODULE_1__/* .Scan */ .s(source, { lastLines: SAMPLE_LINES }, await (0,_filter_js__WEBPACK_IMPORTED_MODULE_0__/* .filterOf */ .K)({}, context), context);
    const entries = [];
    for await (const entry of scan.allHits())
        entries.push(entry);
    const used = (slots) => slots.filter((slot) => entries.some((entry) => entry[slot] !== null && entry[slot] !== ''));
    const observed = new Set(entries.flatMap(({ fields }) => Object.keys(fields)));
    return {
        standard: used(['level', 'logger', 'message', 'service', 'thread', 'timestamp']),
        conditional: used(['stack_trace', 'tags']),
        observed: [...observed].filter((key) => !noise.includes(key)).sort(),
    };
}


/***/ })

};
