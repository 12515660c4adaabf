export const id = 533;
export const ids = [533];
export const modules = {

/***/ 40533:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandHelp: () => (/* binding */ commandHelp),
/* harmony export */   overview: () => (/* binding */ overview)
/* harmony export */ });
/* harmony import */ var _table_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60530);
/* harmony import */ var _table_shared_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98174);


const valueNames = {
    switch: '',
    text: 'TEXT',
    list: 'TEXT',
    seconds: 'SECONDS',
    timeout: 'SECONDS',
    count: 'N',
    json: 'JSON',
    value: 'VALUE',
    pairs: 'KEY=VALUE',
};
/** The commands of one group, or all of them. */
function overview(group) {
    const inGroup = _table_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .commands */ .P.filter(({ name }) => name.split(' ')[0] === group);
    return [
        'Usage: agctl COMMAND [FLAGS]',
        'Calls and asserts on the HTTP services, Kafka topics and databases in agctl.yaml.\n' +
            'It prints one line of JSON, and exits 0, 1 if an assertion failed, or 2 on an error.',
        section('Commands', (inGroup.length > 0 ? inGroup : _table_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .commands */ .P).map(({ name, help }) => [name, help])),
        flagSection('Flags for every command', _table_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .rootFlags */ .qw),
    ].join('\n\n');
}
function commandHelp({ name, help, operand, flags }) {
    const shown = operand?.key.toUpperCase();
    const usage = ['agctl', name, operand && !operand.required ? `[${shown ?? ''}]` : shown, '[FLAGS]'];
    return [
        `Usage: ${usage.filter(Boolean).join(' ')}`,
        `${help}.`,
        ...(Object.keys(flags).length > 0 ? [flagSection('Flags', flags)] : []),
        flagSection('Flags for every command', _table_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .rootFlags */ .qw),
    ].join('\n\n');
}
function flagSection(title, flags) {
    const rows = Object.entries(flags).map(([name, { type, short, shown, help, required }]) => {
        const note = required ? ' (required)' : type === 'pairs' || type === 'list' ? ' (repeatable)' : '';
        return [`${short ? `-${short}, ` : ''}--${name} ${shown ?? valueNames[type]}`.trim(), help + note];
    });
    return section(title, rows);
}
function section(title, rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return [`${title}:`, ...rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`)].join('\n');
}


/***/ })

};
