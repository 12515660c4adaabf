export const id = 8099;
export const ids = [8099,480];
export const modules = {

/***/ 60480:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ defuseLine),
/* harmony export */   defuse: () => (/* binding */ defuse)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/** Controls other than tab and line feed, other line breaks, half characters, and what reorders text. */
const unprintable = /[^\P{Cc}\t\n]|[\p{Zl}\p{Zp}\p{Cs}\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]/gu;
// The runner is written in .NET, whose string searches can pass over invisible characters.
const invisible = String.raw `\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}`;
const lineCommand = new RegExp(String.raw `^([\t\p{Zs}${invisible}]*)(?=:[${invisible}]*:)`, 'gmu');
const inlineCommand = new RegExp(String.raw `(#[${invisible}]*#[a-z${invisible}]*)\[`, 'gu');
/** Most text is ASCII and the reports' own marks, which one quick search can tell. */
const needsCare = /[^\t\n -~✓✗┌─│…]|::|##/;
const lineNeedsCare = /[^ -~✓✗┌─│…]|::|##/;
/**
 * Text that is safe in a terminal and a CI log. Colours go, control characters are spelt out, and a backslash
 * breaks what a runner would obey: `::` at the start of a line, and `##[` or `##vso[` anywhere.
 */
function defuse(text) {
    if (!needsCare.test(text))
        return text;
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?/g, '\n')
        .replace(unprintable, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
        .replace(lineCommand, '$1\\')
        .replace(inlineCommand, '$1\\[');
}
/** `defuse`, for a place that holds a single line. */
function defuseLine(text) {
    return lineNeedsCare.test(text) ? defuse(text.replace(/[\t\r\n]+/g, ' ')) : text;
}


/***/ })

};
