export const id = 4498;
export const ids = [4498];
export const modules = {

/***/ 22117:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   css: () => (/* binding */ css)
/* harmony export */ });
/* harmony import */ var css_select__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21164);
/* harmony import */ var parse5__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92009);
/* harmony import */ var parse5_htmlparser2_tree_adapter__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3462);



/** parse5 builds the tree that a browser would, so a selector that was copied from one finds the same. */
const css = {
    format: 'HTML',
    check(selector) {
        if (/[>+~]\s*$/.test(selector))
            throw new Error('it ends with a combinator');
        (0,css_select__WEBPACK_IMPORTED_MODULE_2__/* .compile */ .wE)(selector);
    },
    open(text) {
        // Any text parses as HTML, and nothing would be found in "Bad gateway".
        if (!/<[a-z]/i.test(text))
            throw new Error('it has no tag');
        const document = (0,parse5__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { treeAdapter: parse5_htmlparser2_tree_adapter__WEBPACK_IMPORTED_MODULE_1__/* .adapter */ .O });
        return (selector) => (0,css_select__WEBPACK_IMPORTED_MODULE_2__/* .selectAll */ .Ub)(selector, document).map((element) => textOf(element)
            .replace(/[ \t\n\f\r]+/g, ' ')
            .trim());
    },
};
function textOf(node) {
    if (parse5_htmlparser2_tree_adapter__WEBPACK_IMPORTED_MODULE_1__/* .adapter */ .O.isTextNode(node))
        return node.data;
    return 'children' in node ? node.children.map(textOf).join('') : '';
}


/***/ })

};
