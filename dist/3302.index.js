export const id = 3302;
export const ids = [3302];
export const modules = {

/***/ 13302:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   migrated: () => (/* binding */ migrated)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60775);
/* harmony import */ var _yaml_document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47738);
/* harmony import */ var _shapes_kafka_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95795);





/** A config of version 1 or 2 as version 3, with its comments and its `${VARIABLES}` kept. */
function migrated(text, value, major, file) {
    // The failsafe schema reads every scalar as text, so numbers are written back digit for digit.
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { schema: 'failsafe' });
    const rewritten = [];
    let expected = value;
    const replaceText = (path, after) => {
        expected = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .withValueAt */ .h7)(expected, path, after);
        const parent = document.getIn(path.slice(0, -1));
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(parent))
            parent.set(path.at(-1), after);
    };
    replaceText(['version'], '3');
    const version = document.get('version', true);
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(version))
        version.type = yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5.QUOTE_DOUBLE;
    const kafka = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value.kafka) ? value.kafka : {};
    for (const { path, prefix } of major === 1 ? predicatesIn(value) : []) {
        const before = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(value, path);
        if (typeof before !== 'string' || before.trim() === '')
            continue;
        replaceText(path, prefix + before);
        rewritten.push({ path: path.join('.'), before, after: prefix + before });
    }
    const settings = Object.entries(kafka).filter(([key]) => Object.hasOwn(_shapes_kafka_js__WEBPACK_IMPORTED_MODULE_4__/* .brokerSettings */ .Bi, key));
    if (settings.length > 0) {
        const others = Object.entries((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(expected, ['kafka']) ?? {}).filter(([key]) => !Object.hasOwn(_shapes_kafka_js__WEBPACK_IMPORTED_MODULE_4__/* .brokerSettings */ .Bi, key));
        const clusters = { default: Object.fromEntries(settings) };
        expected = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .withValueAt */ .h7)(expected, ['kafka'], {
            clusters,
            default_cluster: 'default',
            ...Object.fromEntries(others),
        });
        moveIntoCluster(document.get('kafka'));
        rewritten.push(...settings.map(([key]) => ({
            path: `kafka.${key}`,
            before: `kafka.${key}`,
            after: `kafka.clusters.default.${key}`,
        })));
    }
    // A value that comes through an anchor is not where the edits above expect it.
    const result = document.toString({ lineWidth: 0, verifyAliasOrder: false });
    if (!readsAs(result, expected)) {
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`${file} shares settings through YAML anchors, so it has to be migrated by hand`, {
            detail: { path: file },
        });
    }
    return { text: text.includes('\r\n') ? result.replace(/\r?\n/g, '\r\n') : result, rewritten };
}
/** Where version 1 has jq that reads only the content, and what leads there from the whole. */
function predicatesIn(config) {
    const inEach = (section, field, prefix) => {
        const entries = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(config, section);
        const names = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(entries) ? Object.keys(entries) : [];
        return names.map((name) => ({ path: [...section, name, ...field], prefix }));
    };
    return [
        ...inEach(['kafka', 'patterns'], ['match'], '.value | '),
        ...inEach(['mocks', 'http', 'stubs'], ['match', 'jq'], '.body | '),
        ...inEach(['mocks', 'kafka', 'reactors'], ['match'], '.value | '),
    ];
}
function moveIntoCluster(kafka) {
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(kafka))
        return;
    const isSetting = ({ key }) => Object.hasOwn(_shapes_kafka_js__WEBPACK_IMPORTED_MODULE_4__/* .brokerSettings */ .Bi, String(key));
    const cluster = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLMap */ .CA();
    cluster.items = kafka.items.filter(isSetting);
    const clusters = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLMap */ .CA();
    clusters.add(new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Pair */ .Rm(new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5('default'), cluster));
    kafka.items = [
        new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Pair */ .Rm(new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5('clusters'), clusters),
        new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Pair */ .Rm(new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5('default_cluster'), new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5('default')),
        ...kafka.items.filter((pair) => !isSetting(pair)),
    ];
}
function readsAs(text, expected) {
    try {
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonEqual */ .Zm)((0,_yaml_document_js__WEBPACK_IMPORTED_MODULE_3__.parseYaml)(text, '').value, expected);
    }
    catch {
        return false;
    }
}


/***/ })

};
