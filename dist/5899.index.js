export const id = 5899;
export const ids = [5899];
export const modules = {

/***/ 78041:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ RECORD_NAME),
/* harmony export */   t: () => (/* binding */ withoutRecordName)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

/** The key by which a message names its own type. It is never sent. */
const RECORD_NAME = '__record_name__';
function withoutRecordName(value) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value))
        return value;
    return Object.fromEntries(Object.entries(value).filter(([key]) => key !== RECORD_NAME));
}


/***/ }),

/***/ 85899:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openEncoder: () => (/* binding */ openEncoder)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60775);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37708);
/* harmony import */ var _codec_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78041);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24731);
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73262);







const argumentOf = { key: 'key', value: 'message' };
/** Frames a key or a value with the latest schema of its subject. */
function openEncoder(settings, target, context) {
    const registry = new _client_js__WEBPACK_IMPORTED_MODULE_3__/* .Registry */ .O(settings, context);
    return (given, side, format) => encoded(given, { side, format }, target, registry);
}
async function encoded(given, { side, format }, target, registry) {
    const meant = side === 'key' ? otherReadingOf(given) : given;
    const subject = subjectOf(meant, side, target);
    const schema = await registry.latestOf(subject);
    const name = `schema ${schema.id} of the subject "${subject}"`;
    const details = { at: argumentOf[side], detail: { fmt: format, subject, schema_id: schema.id } };
    const codec = await (0,_formats_js__WEBPACK_IMPORTED_MODULE_5__/* .codecOf */ .u)(schema, format);
    if (typeof codec === 'string')
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`${name} ${codec}`, details);
    let problem = '';
    for (const value of new Set([given, meant])) {
        try {
            return (0,_frame_js__WEBPACK_IMPORTED_MODULE_6__/* .framed */ .Qu)(schema.id, await codec.encode(value));
        }
        catch (error) {
            problem = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
        }
    }
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`the ${argumentOf[side]} does not fit ${name}: ${problem}`, {
        ...details,
        type: 'SerializationError',
    });
}
/** A key may be given as text where its schema wants a number or a record, and YAML reads 42 as a number. */
function otherReadingOf(key) {
    if (typeof key === 'string')
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOrText */ .BG)(key);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(key) ? String(key) : key;
}
function subjectOf(value, side, { topic, subjectStrategy: strategy }) {
    const name = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(value, [_codec_js__WEBPACK_IMPORTED_MODULE_4__/* .RECORD_NAME */ .q]);
    // Most keys are no records, and their producers keep the topic's strategy for them.
    if (strategy === 'topic' || (side === 'key' && name === undefined))
        return `${topic}-${side}`;
    if (typeof name === 'string' && /\w/.test(name))
        return strategy === 'record' ? name : `${topic}-${name}`;
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`the subject_strategy of "${topic}" is ${strategy}, so the ${argumentOf[side]} needs its type's full name in "${_codec_js__WEBPACK_IMPORTED_MODULE_4__/* .RECORD_NAME */ .q}"`, { at: argumentOf[side], detail: { topic, which: side, strategy } });
}


/***/ })

};
