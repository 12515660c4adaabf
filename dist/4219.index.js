export const id = 4219;
export const ids = [4219];
export const modules = {

/***/ 54219:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   annotate: () => (/* binding */ annotate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_source_findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80679);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18140);




/** GitHub refuses a line that does not fit 32 bits, and with it every annotation of the request. */
const LAST_LINE = 2 ** 31 - 1;
/** It is pure: the reports read its output, and the Action posts the review as it does the check run. */
const annotate = {
    prepare: (input, { place }) => ({
        execute() {
            const findings = input.findings.map((written) => findingOf({ level: 'warning', ...written }, place.workingDirectory));
            const count = (level) => findings.filter((each) => each.level === level).length;
            const errors = count('error');
            const comment = input.comment === true;
            const output = { findings, errors, warnings: count('warning'), notices: count('notice'), comment };
            if (errors === 0)
                return output;
            const message = `${errors} ${errors === 1 ? 'finding has' : 'findings have'} the level error`;
            // For JUnit and `run.failures`, which show only the failure.
            const places = findings.filter(({ level }) => level === 'error').map(_kernel_source_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOfFinding */ .A);
            throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('assertion', message, { output, context: [['at', places.join('\n')]] });
        },
    }),
};
/** Lines that cannot be cost a finding its place and its suggestion, but neither it nor the others are lost. */
function findingOf(written, workingDirectory) {
    const { level, message, suggestion } = written;
    const file = (0,_text_files_js__WEBPACK_IMPORTED_MODULE_3__/* .displayPath */ .Gt)(workingDirectory, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory, written.file)) || '.';
    const line = Number(written.line ?? 0);
    const endLine = Number(written.endLine ?? line);
    if (line < 1 || line > LAST_LINE)
        return { file, level, message };
    if (endLine < line || endLine > LAST_LINE)
        return { file, line, level, message };
    return {
        file,
        line,
        ...(endLine > line && { endLine }),
        level,
        message,
        // Models write an empty text for "none", which GitHub would offer as a deletion.
        ...(suggestion?.trim() && { suggestion: suggestion.replaceAll('\r\n', '\n').replace(/\n$/, '') }),
    };
}


/***/ }),

/***/ 18140:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ displayPath),
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   MY: () => (/* binding */ readFileBytes),
/* harmony export */   Pr: () => (/* binding */ unreadableMessage),
/* harmony export */   Sl: () => (/* binding */ assertSize),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);



/** An error's message follows the file's name. */
function readTextFile(path, maxMebibytes) {
    return decodeText(readFileBytes(path, maxMebibytes));
}
function readFileBytes(path, maxMebibytes) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    if (!stats.isFile())
        throw new Error('it is not a regular file');
    assertSize(stats, maxMebibytes);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
}
function assertSize({ size }, maxMebibytes) {
    if (size > maxMebibytes * 1024 * 1024)
        throw new Error(`it is larger than the limit of ${maxMebibytes} MiB`);
}
/** UTF-8 text without its byte-order mark, and with LF for CRLF. */
function decodeText(bytes) {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll('\r\n', '\n');
}
function unreadableMessage(name, error) {
    const reasons = {
        ENOENT: 'there is no such file',
        EISDIR: 'it is a folder',
        EACCES: 'permission is denied',
        ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
    };
    return `cannot read ${name}: ${reasons[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
}
/** Relative, with forward slashes. */
function displayPath(workingDirectory, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workingDirectory, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}


/***/ })

};
