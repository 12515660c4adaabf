export const id = 790;
export const ids = [790];
export const modules = {

/***/ 20790:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileUserSchema: () => (/* binding */ compileUserSchema),
/* harmony export */   formatNames: () => (/* binding */ formatNames),
/* harmony export */   isDraft7: () => (/* binding */ isDraft7)
/* harmony export */ });
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42463);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ajv__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52210);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var ajv_formats_dist_formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10779);



const formatNames = Object.keys(ajv_formats_dist_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .fullFormats */ .U9);
/** A schema is read as draft 2020-12, unless its `$schema` names draft-07 or an older one. */
function isDraft7($schema) {
    return typeof $schema === 'string' && $schema.includes('draft-0');
}
function compileUserSchema({ $schema, ...schema }) {
    // An asynchronous validator returns a promise, which would read as a pass.
    if (Object.hasOwn(schema, '$async'))
        throw new Error('"$async" is not part of JSON Schema');
    const Dialect = isDraft7($schema) ? ajv__WEBPACK_IMPORTED_MODULE_1__.Ajv : ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_2__.Ajv2020;
    // Compiling the meta-schema costs more than all the rest, and each keyword checks its own value anyway.
    const ajv = new Dialect({
        allErrors: true,
        strict: false,
        logger: false,
        meta: false,
        validateSchema: false,
        ownProperties: true,
        formats: ajv_formats_dist_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .fullFormats */ .U9,
    });
    return ajv.compile(schema);
}


/***/ })

};
