export const id = 5017;
export const ids = [5017];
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

/***/ 15017:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jsonSchemaCodec: () => (/* binding */ jsonSchemaCodec)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _codec_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78041);



/** Reading does not validate, as in Confluent's Java client: the payload is JSON whatever the schema says. */
function jsonSchemaCodec(schema) {
    return {
        decode(payload) {
            try {
                if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(payload))
                    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(payload.toString());
            }
            catch {
                // The parser's words would quote the message.
            }
            throw new Error('it is not JSON');
        },
        async encode(named) {
            const value = (0,_codec_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutRecordName */ .t)(named);
            (await Promise.all(/* import() */[__webpack_require__.e(9480), __webpack_require__.e(2246)]).then(__webpack_require__.bind(__webpack_require__, 93977))).checkAgainst(schema, value);
            return Buffer.from((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(value));
        },
    };
}


/***/ })

};
