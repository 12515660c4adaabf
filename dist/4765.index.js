export const id = 4765;
export const ids = [4765];
export const modules = {

/***/ 14765:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   random: () => (/* binding */ random),
/* harmony export */   timestamp: () => (/* binding */ timestamp),
/* harmony export */   uuid: () => (/* binding */ uuid)
/* harmony export */ });
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);
/* harmony import */ var _matching_generators_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14753);


function generate(spec) {
    return new _matching_generators_js__WEBPACK_IMPORTED_MODULE_1__/* .Generators */ .ht().valueOf(`{{${spec}}}`);
}
function uuid({ count, upper }) {
    const text = generate(count === undefined ? 'uuid' : `uuid:${count}`);
    const value = upper ? text.toUpperCase() : text;
    return count === undefined ? { value } : { values: value.split(' ') };
}
function timestamp({ ms, iso }) {
    if (ms && iso)
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)('give either --ms or --iso');
    return { value: generate(ms ? 'ts:ms' : iso ? 'ts:iso' : 'ts') };
}
function random({ length }) {
    return { value: generate(length === undefined ? 'rand' : `rand:${length}`) };
}


/***/ })

};
