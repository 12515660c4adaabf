export const id = 7414;
export const ids = [7414];
export const modules = {

/***/ 97414:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   helpFor: () => (/* binding */ helpFor)
/* harmony export */ });
/* harmony import */ var _report_columns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11197);
/* harmony import */ var _table_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10899);
/* harmony import */ var _table_flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2709);



/** Help for a command, a group such as `db`, or with the empty name the whole program. */
function helpFor(name) {
    const command = _table_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .commands */ .Pi.find((each) => each.name === name);
    const below = _table_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .commands */ .Pi.filter((each) => each.name.startsWith(`${name} `));
    const parts = [
        ...(name === '' ? overview() : []),
        ...(command ? commandHelp(command) : []),
        ...(below.length > 0 ? [`Commands:\n${commandList(below)}`] : []),
        `Global flags, allowed anywhere:\n${flagList(_table_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .globalFlags */ .vP)}`,
        ...(command ? [`Example:\n  agentctl ${command.example}`] : []),
        ...(command ? [] : ['For flags and an example: agentctl COMMAND --help']),
    ];
    return parts.join('\n\n');
}
function overview() {
    return [
        'Runs YAML workflows of commands, assertions and agents, and makes re-runs safe.',
        'Usage: agentctl COMMAND [FLAGS], or agentctl --version',
        ...Object.entries(_table_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0).map(([title, section]) => `${title}:\n${commandList(section)}`),
    ];
}
function commandHelp(command) {
    const { summary, flags, operands } = command;
    const required = Object.entries(flags ?? {})
        .filter(([, flag]) => flag.required)
        .map(([name, flag]) => ` --${name} ${flag.value ?? ''}`);
    return [
        `${summary}.`,
        `Usage: agentctl ${synopsis(command)}${required.join('')} [FLAGS]`,
        ...(operands?.includes('RUN') ? ['RUN is a run id, a unique start of one, or "latest".'] : []),
        ...(flags ? [`Flags:\n${flagList(flags)}`] : []),
    ];
}
function synopsis({ name, operands = [] }) {
    return [name, ...operands].join(' ');
}
function commandList(list) {
    return (0,_report_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columns */ .Y)(list.map((command) => [synopsis(command), command.summary]), '  ');
}
function flagList(flags) {
    const rows = Object.entries(flags).map(([name, flag]) => {
        const notes = [
            flag.choices?.join(', '),
            flag.default && `default: ${flag.default}`,
            flag.repeatable && 'repeatable',
        ].filter(Boolean);
        return [
            `${flag.short ? `-${flag.short}, ` : ''}--${name} ${flag.value ?? ''}`,
            notes.length > 0 ? `${flag.help} (${notes.join('; ')})` : flag.help,
        ];
    });
    return (0,_report_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columns */ .Y)(rows, '  ');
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
