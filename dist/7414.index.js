export const id = 7414;
export const ids = [7414];
export const modules = {

/***/ 97414:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   helpFor: () => (/* binding */ helpFor)
/* harmony export */ });
/* harmony import */ var _syntax_command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59641);
/* harmony import */ var _syntax_help_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(473);
/* harmony import */ var _table_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10899);
/* harmony import */ var _table_flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2709);




/** Help for a command, a group such as `db`, or with the empty name the whole program. */
function helpFor(name) {
    const command = _table_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .commands */ .Pi.find((each) => each.name === name);
    return (0,_syntax_help_js__WEBPACK_IMPORTED_MODULE_0__/* .page */ .MY)(command && commandHelp(command), name === '' ? overview() : (0,_syntax_help_js__WEBPACK_IMPORTED_MODULE_0__/* .commandSection */ .pe)('Commands', (0,_syntax_command_js__WEBPACK_IMPORTED_MODULE_3__/* .commandsIn */ .GO)(_table_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .commands */ .Pi, name)), (0,_syntax_help_js__WEBPACK_IMPORTED_MODULE_0__/* .flagSection */ .mh)('Global flags, allowed anywhere', _table_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .globalFlags */ .vP), command ? `Example:\n  agentctl ${command.example}` : 'For flags and an example: agentctl COMMAND --help');
}
function overview() {
    return (0,_syntax_help_js__WEBPACK_IMPORTED_MODULE_0__/* .page */ .MY)('Runs YAML workflows of commands, assertions and agents, and makes re-runs safe.', 'Usage: agentctl COMMAND [FLAGS], or agentctl --version', ...Object.entries(_table_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V0).map(([title, section]) => (0,_syntax_help_js__WEBPACK_IMPORTED_MODULE_0__/* .commandSection */ .pe)(title, section)));
}
function commandHelp(command) {
    const required = Object.entries(command.flags ?? {})
        .filter(([, flag]) => flag.required)
        .map(([name, flag]) => ` --${name} ${flag.shown ?? ''}`);
    return (0,_syntax_help_js__WEBPACK_IMPORTED_MODULE_0__/* .page */ .MY)(`${command.help}.`, `Usage: agentctl ${(0,_syntax_help_js__WEBPACK_IMPORTED_MODULE_0__/* .synopsis */ .ZJ)(command)}${required.join('')} [FLAGS]`, command.operands?.includes('FILE...') &&
        'FILE is a file, a glob, or a folder with *.test.yaml files in or below it.', command.operands?.includes('RUN') && 'RUN is a run id, a unique start of one, or "latest".', (0,_syntax_help_js__WEBPACK_IMPORTED_MODULE_0__/* .flagSection */ .mh)('Flags', command.flags));
}


/***/ }),

/***/ 473:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MY: () => (/* binding */ page),
/* harmony export */   ZJ: () => (/* binding */ synopsis),
/* harmony export */   mh: () => (/* binding */ flagSection),
/* harmony export */   pe: () => (/* binding */ commandSection)
/* harmony export */ });
/* harmony import */ var _report_columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11197);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59641);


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
    fields: 'KEY=VALUE',
};
function page(...paragraphs) {
    return paragraphs.filter(Boolean).join('\n\n');
}
function synopsis({ name, operands = [] }) {
    return [name, ...operands].join(' ');
}
function commandSection(title, commands, label = synopsis) {
    const rows = commands.map((command) => [label(command), command.help]);
    return section(title, rows);
}
/** `marksRequired` is for a page whose usage line does not show the required flags. */
function flagSection(title, flags = {}, { marksRequired = false } = {}) {
    const rows = Object.entries(flags).map(([name, flag]) => {
        const notes = [
            flag.choices?.join(', '),
            flag.default && `default: ${flag.default}`,
            marksRequired && flag.required ? 'required' : (0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .isRepeatable */ .su)(flag) && 'repeatable',
        ].filter(Boolean);
        const spelling = `${flag.short ? `-${flag.short}, ` : ''}--${name} ${flag.shown ?? valueNames[flag.type]}`;
        return [spelling.trim(), notes.length > 0 ? `${flag.help} (${notes.join('; ')})` : flag.help];
    });
    return section(title, rows);
}
function section(title, rows) {
    return rows.length > 0 ? `${title}:\n${(0,_report_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .columns */ .Y)(rows, '  ')}` : '';
}


/***/ }),

/***/ 11197:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
/** Lines up rows of cells. The last cell of a row is not padded. */
function columns(rows, indent = '') {
    const widths = [];
    for (const row of rows)
        row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, cell.length)));
    return rows
        .map((row) => (indent + row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join('  ')).trimEnd())
        .join('\n');
}


/***/ })

};
