export const id = 2530;
export const ids = [2530];
export const modules = {

/***/ 72530:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   xpath: () => (/* binding */ xpath)
/* harmony export */ });
/* harmony import */ var _xmldom_xmldom__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98351);
/* harmony import */ var xpath__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28408);
/* harmony import */ var xpath__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(xpath__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);



const xpath = {
    format: 'XML',
    check(selector) {
        xpath__WEBPACK_IMPORTED_MODULE_1___default().parse(selector);
    },
    open(text) {
        const document = parseXml(text);
        const elements = Array.from(document.getElementsByTagName('*'));
        const namespaces = namespacesOf(elements);
        const root = document;
        if (!xpath__WEBPACK_IMPORTED_MODULE_1___default().isNodeLike(root))
            throw new Error('it has no root');
        return (selector) => {
            checkNames(selector, elements, namespaces);
            // By the standard, `//b` finds nothing under a default namespace, and a check that it is absent would pass.
            const options = { allowAnyNamespaceForNoPrefix: true, namespaces: Object.fromEntries(namespaces) };
            return valuesOf(xpath__WEBPACK_IMPORTED_MODULE_1___default().parse(selector).evaluate({ node: root, ...options }));
        };
    },
};
/** The parser only reports a bad attribute or an unknown entity, and goes on. */
function parseXml(text) {
    let fault;
    const onError = (_level, message) => {
        // A replacement character is ordinary text.
        if (message.includes('replacement character'))
            return;
        throw new Error((fault ??= message));
    };
    try {
        return new _xmldom_xmldom__WEBPACK_IMPORTED_MODULE_0__/* .DOMParser */ .S4({ onError }).parseFromString(text.trimStart(), 'text/xml');
    }
    catch (cause) {
        throw new Error(`${fault?.split('\n')[0] ?? 'it does not parse'}; for HTML, use "css"`, { cause });
    }
}
/** The first declaration of each prefix, wherever it stands. */
function namespacesOf(elements) {
    const namespaces = new Map([['xml', 'http://www.w3.org/XML/1998/namespace']]);
    for (const element of elements) {
        for (const { prefix, localName, value } of Array.from(element.attributes))
            if (prefix === 'xmlns' && localName && !namespaces.has(localName))
                namespaces.set(localName, value);
    }
    return namespaces;
}
/** A prefix that is misspelt or left out finds nothing, and `//Fault` would be absent from a `soap:Fault`. */
function checkNames(selector, elements, namespaces) {
    const unquoted = selector.replace(/"[^"]*"|'[^']*'|[\w-]+::/g, ' ');
    for (const [, attribute, name = '', next] of unquoted.matchAll(/(@?)((?:[\p{L}\p{N}_.-]|:\*?)+)(\s*\()?/gu)) {
        const [prefix = '', local] = name.split(':');
        if (local !== undefined && !namespaces.has(prefix))
            throw new Error(`the document declares no prefix "${prefix}"`);
        if (local !== undefined || attribute || next || /^(?:and|or|div|mod)$/.test(name))
            continue;
        const namesakes = elements.filter(({ localName }) => localName === name);
        if (namesakes[0] && namesakes.every((element) => element.prefix))
            throw new Error(`write ${namesakes[0].nodeName}, as the document does`);
    }
}
/** The text of each node, or the one value of an expression such as `count(//item)`. */
function valuesOf(result) {
    if ('toArray' in result)
        return result.toArray().map((node) => (node.textContent ?? node.lastChild?.textContent ?? '').trim());
    const text = result.stringValue();
    const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonOrText */ .BG)(text);
    // The library does not declare its classes of results, so they are told by their fields.
    if ('b' in result)
        return [result.booleanValue()];
    if (!('num' in result))
        return [text];
    if (typeof value === 'string')
        throw new Error(`it gives ${text}`);
    return [value];
}


/***/ })

};
