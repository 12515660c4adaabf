export const id = 3255;
export const ids = [3255];
export const modules = {

/***/ 63521:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ cut),
/* harmony export */   LO: () => (/* binding */ missing),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   gT: () => (/* binding */ having),
/* harmony export */   iY: () => (/* binding */ unmet),
/* harmony export */   nE: () => (/* binding */ typed)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30880);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52636);




const LONGEST_VALUE = 200;
const MOST_KEYS = 20;
function nameOf({ name }) {
    return name || 'the output';
}
/** A part's wish as the wish of what holds it: `have sku as string "a"`. */
function having(part, wish) {
    return `have ${part} ${wish.startsWith('be ') ? `as ${wish.slice('be '.length)}` : `that would ${wish}`}`;
}
function cut(text) {
    return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
/** Such as `string "5"`. `real` gives the type of a value that is masked. */
function typed(shown, real = shown) {
    if (real === null)
        return 'null';
    return `${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(real)} ${shown === _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF ? _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF : cut((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(shown))}`;
}
function unmet(at, subject, wish, { isMisfit = false, note = '' } = {}) {
    const message = (show) => `${nameOf(subject)} should ${wish(show, subject)}, but is ${typed(show.actual(subject), subject.value)}${note}`;
    return { at, subject, isMisfit, message };
}
function missing(at, { parent, segment }) {
    const message = (show) => {
        const lack = segment === _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6 ? 'needs a list with at least one item' : 'is missing';
        return `${(0,_path_js__WEBPACK_IMPORTED_MODULE_3__/* .pathText */ .LF)([segment], parent.name)} ${lack}, and ${nameOf(parent)} ${holdings(parent, segment, show)}`;
    };
    return { at, subject: parent, isMisfit: true, isMissing: true, message };
}
function holdings(parent, segment, show) {
    const shown = show.actual(parent);
    if (Array.isArray(shown)) {
        const size = shown.length === 0 ? 'an empty list' : `a list of ${shown.length}`;
        return `is ${size}${segment === 'length' ? ' (write "length" as an operator)' : ''}`;
    }
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(shown))
        return `is ${typed(shown, parent.value)}`;
    const keys = Object.keys(shown);
    if (keys.length === 0)
        return 'is an empty map';
    const more = keys.length > MOST_KEYS ? ` and ${keys.length - MOST_KEYS} more` : '';
    const closest = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(String(segment), keys);
    const guess = closest === undefined ? '' : ` (did you mean "${closest}"?)`;
    return `is a map with ${keys.slice(0, MOST_KEYS).map(cut).join(', ')}${more}${guess}`;
}


/***/ }),

/***/ 43255:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ selecting),
/* harmony export */   languageOf: () => (/* binding */ languageOf)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _mismatch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63521);


async function languageOf(name) {
    return name === 'xpath' ? (await Promise.all(/* import() */[__webpack_require__.e(4658), __webpack_require__.e(2530)]).then(__webpack_require__.bind(__webpack_require__, 72530))).xpath : (await Promise.all(/* import() */[__webpack_require__.e(5057), __webpack_require__.e(4498)]).then(__webpack_require__.bind(__webpack_require__, 22117))).css;
}
function selecting(language, selectors, at) {
    const isDocument = () => `be ${language.format}`;
    return {
        wish: (show, subject) => selectors.map(([selector, inner]) => (0,_mismatch_js__WEBPACK_IMPORTED_MODULE_1__/* .having */ .gT)(selector, inner.wish(show, subject))).join(' and '),
        test(subject) {
            if (typeof subject.value !== 'string')
                return [(0,_mismatch_js__WEBPACK_IMPORTED_MODULE_1__/* .unmet */ .iY)(at, subject, isDocument, { isMisfit: true })];
            let select;
            try {
                select = language.open(subject.value);
            }
            catch (error) {
                return [(0,_mismatch_js__WEBPACK_IMPORTED_MODULE_1__/* .unmet */ .iY)(at, subject, isDocument, { isMisfit: true, note: ` (${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)})` })];
            }
            return selectors.flatMap(([selector, inner]) => judged(subject, selector, select, inner, [...at, selector]));
        },
    };
}
function judged(subject, selector, select, inner, at) {
    const misfit = (problem) => {
        const message = (show) => `${selector} ${problem}, and ${(0,_mismatch_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(subject)} is ${(0,_mismatch_js__WEBPACK_IMPORTED_MODULE_1__/* .typed */ .nE)(show.actual(subject), subject.value)}`;
        return [{ at, subject, isMisfit: true, message }];
    };
    let found;
    try {
        found = select(selector);
    }
    catch (error) {
        return misfit(`cannot be evaluated (${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)})`);
    }
    if (found.length === 0)
        return inner.wantsAbsence ? [] : misfit('finds nothing');
    return found.flatMap((value, index) => {
        const which = found.length > 1 ? ` (${index + 1} of ${found.length})` : '';
        return inner.test({
            ...subject,
            value,
            name: `${selector}${which} in ${(0,_mismatch_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(subject)}`,
            isDerived: true,
        });
    });
}


/***/ })

};
