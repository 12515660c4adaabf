export const id = 7733;
export const ids = [7733];
export const modules = {

/***/ 51255:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ expectations),
/* harmony export */   G: () => (/* binding */ expectationFaults)
/* harmony export */ });
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);
/* harmony import */ var _matching_subset_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21173);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);
/* harmony import */ var _argument_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44691);
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69685);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3512);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90410);







const expectation = (0,_expectation_js__WEBPACK_IMPORTED_MODULE_5__/* .expectationOf */ .EV)();
const expectations = {
    ...expectation({ expectRows: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)('The exact number of rows to expect.', { help: 'the exact number of rows' }) }, ({ expectRows: expected }, { sql, connection, summary }) => ({ rows, count: actual }) => {
        const result = {
            assertion_type: 'expect_rows',
            expected,
            actual,
            passed: actual === expected,
            sql,
            connection,
        };
        if (result.passed)
            return result;
        const message = `the query returns ${actual} ${actual === 1 ? 'row' : 'rows'}, not ${expected}`;
        throw failed(summary, { message, at: ['expectRows'], expected, actual }, { expected, actual, sql, connection, rows }, result);
    }),
    ...expectation({
        expectValue: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__/* .implied */ .TU)('Compare path with equals, which is implied.', {
            help: 'compare --path of the first row with --equals',
        }),
        path: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__.jq)('A jq path into the first row, such as .status.', { help: 'a jq path into the first row' }),
        equals: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__/* .equals */ .aI)('The value to expect at path.'),
    }, async ({ path = '', equals: expected = null }, { JqProgram, sql, connection, summary, secrets }) => {
        const program = await JqProgram.compile(path, 'path');
        const wanted = (0,_preview_js__WEBPACK_IMPORTED_MODULE_6__/* .preview */ .V)(expected, secrets, 80);
        return async ({ rows: [row] }) => {
            if (!row) {
                const message = `${path} is not ${wanted}: the query returns no row`;
                throw failed(summary, { message, at: ['equals'], expected }, { sql, connection, rows: [] });
            }
            // A failure shows a cell without its column's name.
            secrets.learn(row);
            checkColumns(program, row, summary);
            const outputs = await program.pick(row);
            const unequal = (0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_1__/* .firstUnequal */ .mB)(expected, outputs);
            const result = {
                assertion_type: 'expect_value',
                path,
                expected,
                actual: (unequal ? unequal.actual : outputs[0]) ?? null,
                passed: !unequal,
                connection,
            };
            if (!unequal)
                return result;
            const { actual, which } = unequal;
            const message = actual === undefined
                ? `${path} is not ${wanted}: the first row has nothing there${which}`
                : `${path} is not ${wanted}${which}`;
            const detail = { path, expected, actual: actual ?? null, connection, root: 'first row', row };
            throw failed(summary, { message, at: ['equals'], expected, actual }, detail, result);
        };
    }),
};
function expectationFaults(given) {
    const [comparing] = ['path', 'equals', 'expectValue'].filter((key) => key in given);
    if ((0,_expectation_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluatorsOf */ .aV)(expectations, given).length !== 1)
        return [{ message: 'give exactly one expectation: expectRows, or path with equals', at: comparing }];
    const isHalf = comparing !== undefined && !('path' in given && 'equals' in given);
    return (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_4__/* .faultIf */ .M1)(isHalf, 'comparing a value takes both path and equals', comparing);
}
/** jq reads a misspelt column as null, so `.typo | length` would equal 0. No wait brings a column. */
function checkColumns({ source: path, reads }, row, summary) {
    const named = reads.flatMap((read) => (read.isQuestion ? [] : (read.path[0] ?? [])));
    const column = named.find((name) => !Object.hasOwn(row, name));
    if (column === undefined)
        return;
    const columns = Object.keys(row);
    const help = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(column, columns);
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`the query has no column "${column}"${help ? `: ${help}` : ''}`, {
        at: 'path',
        detail: { path, columns },
        context: [['query', summary]],
    });
}
function failed(summary, finding, detail, output) {
    return new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .OperationError */ .OK('AssertionError', finding.message, {
        detail,
        output,
        findings: [finding],
        context: [['query', summary]],
    });
}


/***/ }),

/***/ 92156:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ statusMiss),
/* harmony export */   E: () => (/* binding */ expectations)
/* harmony export */ });
/* harmony import */ var _argument_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44691);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3512);
/* harmony import */ var _response_expectations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14307);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22506);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9221);





const expectation = (0,_expectation_js__WEBPACK_IMPORTED_MODULE_1__/* .expectationOf */ .EV)();
const status = (0,_argument_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentOf */ .Nf)('text', { enum: [..._status_js__WEBPACK_IMPORTED_MODULE_4__/* .statusNames */ .JM, ..._status_js__WEBPACK_IMPORTED_MODULE_4__/* .statusNames */ .JM.keys()] });
const expectations = {
    ...expectation({ status: status('The status to expect in place of OK, as a name or a code.', { shown: 'NAME' }) }, ({ status: given }) => (result) => {
        const miss = statusMiss((0,_status_js__WEBPACK_IMPORTED_MODULE_4__/* .statusName */ .Er)(given) ?? '', result.status);
        return miss && { ...miss, finding: { ...miss.finding, at: ['status'] } };
    }),
    ...(0,_response_expectations_js__WEBPACK_IMPORTED_MODULE_2__/* .contentExpectations */ .Hj)(_result_js__WEBPACK_IMPORTED_MODULE_3__/* .resultRoot */ .I, (0,_argument_js__WEBPACK_IMPORTED_MODULE_0__.jq)('A jq predicate on the whole result. Of a stream of responses, it picks messages.')),
    ...expectation({ expectCount: (0,_argument_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)('Expect at least this many messages of a stream to match. 0 expects none.') }, ({ expectCount: expected }) => ({ messages = [] }) => {
        const actual = messages.length;
        if (expected === 0 ? actual === 0 : actual >= expected)
            return undefined;
        const message = `${actual} of the stream's messages matched, not ${expected}`;
        return {
            finding: { message, at: ['expectCount'], expected, actual },
            failure: { mode: 'expect-count', expected, actual },
        };
    }),
};
function statusMiss(expected, status) {
    const actual = status.name;
    if (actual === expected)
        return undefined;
    return {
        finding: { message: `the status is ${(0,_status_js__WEBPACK_IMPORTED_MODULE_4__/* .statusText */ .qS)(status)}, not ${expected}`, expected, actual },
        failure: { mode: 'status', expected, actual },
    };
}


/***/ }),

/***/ 22506:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ resultRoot),
/* harmony export */   m: () => (/* binding */ grpcOutput)
/* harmony export */ });
const resultRoot = {
    noun: 'result',
    fields: [
        'target',
        'service',
        'method',
        'call_type',
        'status',
        'message',
        'messages',
        'initial_metadata',
        'trailers',
    ],
    content: 'message',
    isContentOnly: false,
};
const grpcOutput = {
    fields: resultRoot.fields,
    outcome: 'status',
    headers: ['initial_metadata', 'trailers'],
};


/***/ }),

/***/ 9221:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Er: () => (/* binding */ statusName),
/* harmony export */   JM: () => (/* binding */ statusNames),
/* harmony export */   Ss: () => (/* binding */ outcomeOfStatus),
/* harmony export */   bg: () => (/* binding */ mayPass),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   qS: () => (/* binding */ statusText)
/* harmony export */ });
/**
 * In the order of their codes, each with what a mutation did if the server answered so. Only a refusal of the
 * request itself says that nothing happened: a proxy sends UNAVAILABLE after the backend has done the work, and
 * RESOURCE_EXHAUSTED may be about the size of the response.
 */
const outcomeOfStatus = {
    OK: 'applied',
    CANCELLED: 'uncertain',
    UNKNOWN: 'uncertain',
    INVALID_ARGUMENT: 'not_applied',
    DEADLINE_EXCEEDED: 'uncertain',
    NOT_FOUND: 'not_applied',
    ALREADY_EXISTS: 'not_applied',
    PERMISSION_DENIED: 'not_applied',
    RESOURCE_EXHAUSTED: 'uncertain',
    FAILED_PRECONDITION: 'not_applied',
    ABORTED: 'uncertain',
    OUT_OF_RANGE: 'not_applied',
    UNIMPLEMENTED: 'not_applied',
    INTERNAL: 'uncertain',
    UNAVAILABLE: 'uncertain',
    DATA_LOSS: 'uncertain',
    UNAUTHENTICATED: 'not_applied',
};
const statusNames = Object.keys(outcomeOfStatus);
/** From a name or a code. */
function statusName(given) {
    return statusNames.find((name, code) => name === given || String(code) === String(given));
}
function statusOf(name, message) {
    return { code: statusNames.indexOf(name), name, message };
}
/** Such as `NOT_FOUND (no order 7)`. */
function statusText({ name, message }) {
    return message && message !== name ? `${name} (${message})` : name;
}
function mayPass({ name }) {
    return name === 'UNAVAILABLE' || name === 'RESOURCE_EXHAUSTED' || name === 'ABORTED';
}


/***/ }),

/***/ 51670:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JM: () => (/* binding */ predicateCriterion),
/* harmony export */   Qt: () => (/* binding */ messageRoot),
/* harmony export */   u4: () => (/* binding */ criteria)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82453);
/* harmony import */ var _matching_subset_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21173);
/* harmony import */ var _argument_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44691);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3512);





const stringLiteral = /"(?:[^"\\]|\\.)*"/g;
const envelopeKey = /(?<![\w\])?])\.(?:key\b|\[?"key")/;
const messageRoot = {
    noun: 'message',
    fields: ['key', 'value', 'partition', 'offset', 'timestamp', 'headers'],
    content: 'value',
    isContentOnly: false,
};
const criterion = (0,_expectation_js__WEBPACK_IMPORTED_MODULE_4__/* .expectationOf */ .EV)();
const criteria = {
    ...criterion({
        contains: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__/* .json */ .Pq)("A subset of the message's value."),
        path: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__.jq)('A jq path to the part of the value that contains is compared with.', {
            help: 'the part of the value that --contains is compared with',
        }),
    }, async ({ contains: needle = null, path }, { JqProgram, JqFault, seeksNone }) => {
        const program = path === undefined ? undefined : await JqProgram.compile(path, 'path');
        const partsOf = async (messages) => {
            const values = messages.map(({ value }) => value);
            return program ? program.pickEach(values) : values.map((value) => [value]);
        };
        // `contains: {}` is how one waits for any message.
        const isAnyMap = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(needle, {}) && (seeksNone || !program);
        const holds = (part) => (isAnyMap ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(part) : (0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_2__/* .isSubset */ .HS)(needle, part));
        const verdictOn = (parts) => {
            if (!seeksNone)
                return parts.every(holds);
            if (parts.some(holds))
                return true;
            return (parts.some((part) => (0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_2__/* .isSubset */ .HS)(needle, part, _matching_subset_js__WEBPACK_IMPORTED_MODULE_2__/* .isAlike */ .HI)) &&
                new JqFault('a message differs only in a type, as "5" does from 5: write the right type'));
        };
        return {
            at: 'contains',
            mode: { mode: 'contains', root: 'message value', needle, ...(path !== undefined && { path }) },
            clues: (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsIn */ .QQ)(needle),
            program,
            test: async (messages) => (await partsOf(messages)).map((parts) => (parts instanceof JqFault ? parts : verdictOn(parts))),
            async contrast(message) {
                const [parts = []] = await partsOf([message]);
                const [first] = parts instanceof JqFault ? [] : parts.flatMap((part) => (0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(needle, part));
                return (first && {
                    at: ['contains', ...first.path],
                    expected: first.expected,
                    actual: first.actual,
                    isPart: true,
                });
            },
        };
    }),
    ...criterion({
        match: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__.jq)('A jq predicate on a message, such as .value.total > 0.', {
            help: 'a jq predicate on a message',
        }),
    }, ({ match }, site) => predicateCriterion(match, site)),
};
/** In a config of version 1 a predicate reads the value, and later the whole message. */
async function predicateCriterion(source, { JqProgram, major, seeksNone }, pattern) {
    const at = pattern === undefined ? 'match' : 'pattern';
    const root = { ...messageRoot, isContentOnly: major === 1 };
    const program = await JqProgram.compile(source, at, { root, seeksNone });
    return {
        at,
        mode: {
            mode: at,
            root: major === 1 ? 'message value' : 'message envelope',
            ...(pattern !== undefined && { pattern }),
            expr: source,
        },
        clues: (source.match(stringLiteral) ?? []).flatMap((literal) => (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsIn */ .QQ)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOrText */ .BG)(literal))),
        readsKey: major > 1 && envelopeKey.test(source),
        program,
        test: (messages) => program.testEach(major === 1 ? messages.map(({ value }) => value) : messages),
        contrast: async (message, secrets) => ({
            clauses: await program.explain(major === 1 ? message.value : message, secrets),
        }),
    };
}


/***/ }),

/***/ 25132:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ query),
/* harmony export */   RT: () => (/* binding */ tail),
/* harmony export */   X2: () => (/* binding */ filterKeys),
/* harmony export */   vA: () => (/* binding */ assert)
/* harmony export */ });
/* harmony import */ var _argument_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44691);

const { /* count */ "U9": count, jq, /* name */ "UU": name, /* seconds */ "YA": seconds, /* text */ "Qq": text, /* timeout */ "wR": timeout, /* toggle */ "L$": toggle } = _argument_js__WEBPACK_IMPORTED_MODULE_0__;
const source = {
    source: name('A name under logs.sources in agctl.yaml.', { help: 'a log source in the config' }),
    file: text('The path of a log file, in place of source.', {
        shown: 'PATH',
        help: 'a log file, in place of --source',
    }),
    service: name('A service that the run starts, whose output is read in place of a file.', { only: 'task' }),
};
const filter = {
    level: text('The level, in any case. It is no threshold.', {
        shown: 'LEVEL',
        help: 'the level, in any case',
    }),
    logger: text("A glob for the logger's name.", { shown: 'GLOB' }),
    message: text('Text that the message holds.'),
    match: jq('A jq predicate on an entry, such as .fields.orderId == "ord-1".', {
        help: 'a jq predicate on an entry',
    }),
    params: { ..._argument_js__WEBPACK_IMPORTED_MODULE_0__/* .params */ .tz, only: 'command' },
};
const opening = {
    since: text('Open the window at this time: 30s, 5m or 2h ago, or ISO 8601.', { shown: 'TIME' }),
    lookback: seconds('Open the window this many seconds ago.', {
        schema: { type: 'number', minimum: 0 },
        only: 'task',
    }),
    fromBeginning: toggle('Open the window at the first line of the file.'),
};
const query = {
    ...source,
    ...filter,
    ...opening,
    until: text('Close the window at this time.', { shown: 'TIME' }),
    limit: count('How many entries to return. The default is logs.defaults.limit, else 50.', {
        help: 'how many entries to return',
    }),
    within: { ..._argument_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux, only: 'task' },
};
const assert = {
    ...source,
    ...filter,
    ...opening,
    not: toggle('Assert that no entry in the whole window matches.'),
    timeout: timeout('How long to wait. The default is logs.defaults.timeout_seconds, else 10.', {
        type: 'seconds',
        help: 'how long to wait (default: look once)',
    }),
    within: seconds('The same as timeout. 0 reads only what is there.', { help: 'the same as --timeout' }),
};
const tail = {
    ...source,
    ...filter,
    duration: seconds('Stop after this long.'),
    untilStopped: toggle('Run until SIGINT or SIGTERM, which is the default.'),
};
const filterKeys = ['level', 'logger', 'message', 'match'];


/***/ }),

/***/ 42899:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   MQ: () => (/* binding */ operation),
/* harmony export */   Oz: () => (/* binding */ argumentsFor)
/* harmony export */ });
function operation(definition) {
    return definition;
}
const kindOf = ({ name }) => name.replace(' ', '.');
/** The arguments that a task, or the command, takes. */
function argumentsFor(caller, { arguments: table }) {
    return Object.fromEntries(Object.entries(table).filter(([, { only = caller }]) => only === caller));
}


/***/ }),

/***/ 97733:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ operations)
});

// NAMESPACE OBJECT: ./src/operations/families.ts
var families_namespaceObject = {};
__webpack_require__.r(families_namespaceObject);
__webpack_require__.d(families_namespaceObject, {
  databaseOperations: () => (databaseOperations),
  grpcOperations: () => (grpcOperations),
  httpOperations: () => (httpOperations),
  kafkaOperations: () => (kafkaOperations),
  logOperations: () => (logOperations),
  mockOperations: () => (mockOperations)
});

// EXTERNAL MODULE: ./src/operations/argument-faults.ts
var argument_faults = __webpack_require__(69685);
// EXTERNAL MODULE: ./src/operations/operation.ts
var operation = __webpack_require__(42899);
// EXTERNAL MODULE: ./src/operations/traits.ts
var traits = __webpack_require__(47613);
// EXTERNAL MODULE: ./src/operations/argument.ts
var argument = __webpack_require__(44691);
// EXTERNAL MODULE: ./src/operations/database/expectations.ts
var expectations = __webpack_require__(51255);
;// CONCATENATED MODULE: ./src/operations/database/arguments.ts


const { /* count */ "U9": count, /* implied */ "TU": implied, /* name */ "UU": arguments_name, /* params */ "tz": params, /* plugIn */ "Ag": plugIn, /* text */ "Qq": arguments_text, /* timeout */ "wR": timeout, /* within */ "ux": within } = argument;
/** A workflow's placeholder is for what cannot be bound, such as the name of a table. */
const spliceSql = (value) => /^[\w.-]+$/.test(value) && !/^-|--|-$/.test(value)
    ? value
    : {
        refusal: 'cannot stand inside SQL, since it is not one plain word: write :name, and give it in params',
    };
const statement = {
    template: arguments_name('A name under database.templates in agctl.yaml.', {
        help: 'a database template in the config',
    }),
    sql: arguments_text('The SQL, with :name for each param.', {
        help: 'the statement, with :name for a parameter',
        splice: spliceSql,
    }),
    sqlFile: arguments_text('A file of SQL, from the working directory.', {
        help: 'a file that holds the statement',
        shown: 'FILE',
    }),
    params,
    connection: arguments_name('A name under database.connections in agctl.yaml.', {
        help: 'a connection in the config',
    }),
    url: arguments_text('A postgresql:// or mysql:// URL, in place of a connection.', { only: 'task' }),
    timeout: timeout('The longest that a statement may run, in seconds. The default is 60.', {
        help: 'the longest that the statement may run (default 60)',
    }),
    maxRows: count('The most rows that it may return. The default is 100000.', {
        help: 'the most rows that it may return (default 100000)',
    }),
};
const query = { ...statement, within };
const assert = { ...statement, ...expectations/* expectations */.E, within, assertion: plugIn };
const execute = {
    ...statement,
    write: implied('Commit, which is implied.', { help: 'confirm that the statement is to be committed' }),
};
const schema = {
    connection: statement.connection,
    schema: arguments_name('Only this schema.'),
    table: arguments_name('Describe this table.'),
};

;// CONCATENATED MODULE: ./src/operations/database/definitions.ts





const databaseOperations = [
    (0,operation/* operation */.MQ)({
        name: 'db query',
        help: 'Read rows',
        arguments: query,
        check: sqlFaults,
        task: {
            description: 'Reads rows from PostgreSQL, MySQL or SQLite with one read-only statement.',
            output: { fields: ['rows', 'row_count', 'connection'] },
            traits: (0,traits/* observation */.l)('external'),
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(645), __webpack_require__.e(3579), __webpack_require__.e(3275)]).then(__webpack_require__.bind(__webpack_require__, 73275))).prepareQuery,
    }),
    (0,operation/* operation */.MQ)({
        name: 'db assert',
        help: 'Assert on the number of rows, or on a value in the first',
        arguments: assert,
        check: (given) => [...sqlFaults(given), ...(0,expectations/* expectationFaults */.G)(given)],
        command: {
            refuse: ({ assertion }) => (0,argument_faults/* refusePlugIn */.qT)(assertion, /^expect[-_](?:rows|value)$/, '--expect-rows or --expect-value'),
        },
        task: {
            description: 'Asserts on the number of rows that a query returns, or on a value in the first.',
            output: { fields: ['assertion_type', 'path', 'expected', 'actual', 'passed', 'sql', 'connection'] },
            traits: (0,traits/* observation */.l)('external'),
            asserts: true,
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(645), __webpack_require__.e(3579), __webpack_require__.e(3275)]).then(__webpack_require__.bind(__webpack_require__, 73275))).prepareAssert,
    }),
    (0,operation/* operation */.MQ)({
        name: 'db execute',
        help: 'Run a statement that writes, and commit it',
        arguments: execute,
        check: executeFaults,
        task: {
            description: 'Runs SQL that writes, in one transaction, and commits it.',
            output: { fields: ['rows_affected', 'returning', 'connection', 'sql'] },
            traits: { ...(0,traits/* mutation */.g)('external'), risk: 'medium' },
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(645), __webpack_require__.e(3579), __webpack_require__.e(3275)]).then(__webpack_require__.bind(__webpack_require__, 73275))).prepareExecute,
    }),
    (0,operation/* operation */.MQ)({
        name: 'db schema',
        help: "List the tables, or one table's columns and keys",
        arguments: schema,
        command: { label: ({ table }) => (table === undefined ? 'db.schema.tables' : 'db.schema.table') },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3579), __webpack_require__.e(1539)]).then(__webpack_require__.bind(__webpack_require__, 21539))).describeSchema,
    }),
];
function sqlFaults(given) {
    const sources = ['template', 'sql', 'sqlFile'].filter((key) => key in given);
    return [
        ...(0,argument_faults/* faultIf */.M1)(sources.length !== 1, 'give exactly one of template, sql and sqlFile', sources[1]),
        ...(0,argument_faults/* faultIf */.M1)('url' in given && 'connection' in given, 'give either a connection or a url', 'url'),
    ];
}
function executeFaults(given) {
    const [source] = ['sql', 'sqlFile'].filter((key) => key in given);
    const isAimless = source !== undefined && !('connection' in given || 'url' in given);
    const message = 'SQL that writes must name its connection, unless it is a template';
    return [...sqlFaults(given), ...(0,argument_faults/* faultIf */.M1)(isAimless, message, source)];
}

// EXTERNAL MODULE: ./src/operations/response-expectations.ts
var response_expectations = __webpack_require__(14307);
// EXTERNAL MODULE: ./src/operations/grpc/expectations.ts
var grpc_expectations = __webpack_require__(92156);
;// CONCATENATED MODULE: ./src/operations/grpc/arguments.ts


const list = (0,argument/* argumentOf */.Nf)('json', { type: 'array' });
const server = {
    target: (0,argument/* name */.UU)('A target under grpc.targets in agctl.yaml.'),
    address: (0,argument/* text */.Qq)('The host and port, in place of a target.', { shown: 'HOST:PORT' }),
    tls: (0,argument/* toggle */.L$)('Connect to the address with TLS.'),
    metadata: {
        ...(0,argument/* headers */.b3)("Metadata, over the template's."),
        flag: 'metadata',
        help: 'an entry of the metadata',
    },
};
const call = {
    template: (0,argument/* name */.UU)('A template under grpc.templates in agctl.yaml.'),
    ...server,
    service: (0,argument/* name */.UU)('The service, with its package.'),
    method: (0,argument/* name */.UU)('The method.'),
    proto: (0,argument/* text */.Qq)('A .proto file with the service, in place of reflection.', { shown: 'FILE' }),
    message: (0,argument/* json */.Pq)("The request, merged over the template's.", { secret: 'values', braces: 'content' }),
    messages: list('The requests, for a method that takes a stream.', {
        only: 'task',
        secret: 'values',
        braces: 'content',
    }),
    params: argument/* params */.tz,
    timeout: (0,argument/* timeout */.wR)('The deadline of the call, in seconds.'),
    maxMessages: (0,argument/* count */.U9)('End a stream of responses once this many have come.', {
        schema: { type: 'integer', minimum: 1 },
    }),
    readOnly: (0,argument/* implied */.TU)('The call changes nothing, so it may be repeated.'),
    within: argument/* within */.ux,
    ...grpc_expectations/* expectations */.E,
};
const healthcheck = {
    ...server,
    all: (0,argument/* implied */.TU)('Check every target, as is done when none is named.'),
    service: (0,argument/* name */.UU)('The service to ask about, in place of the whole server.'),
    timeout: (0,argument/* timeout */.wR)('The longest wait for an answer, in seconds.'),
    within: argument/* within */.ux,
};

// EXTERNAL MODULE: ./src/operations/grpc/result.ts
var result = __webpack_require__(22506);
// EXTERNAL MODULE: ./src/operations/grpc/status.ts
var grpc_status = __webpack_require__(9221);
;// CONCATENATED MODULE: ./src/operations/grpc/definitions.ts







const grpcOperations = [
    (0,operation/* operation */.MQ)({
        name: 'grpc call',
        help: 'Call a gRPC method',
        arguments: call,
        check: (given) => [...callFaults(given), ...tlsFaults(given), ...(0,response_expectations/* jqPathFaults */.CN)(given)],
        command: { operand: 'template', handlesSignals: true },
        task: {
            description: 'Calls a gRPC method, and checks the response.',
            output: result/* grpcOutput */.m,
            traits: (0,traits/* mutation */.g)('external'),
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(6390), __webpack_require__.e(1853), __webpack_require__.e(6912), __webpack_require__.e(8681), __webpack_require__.e(645), __webpack_require__.e(5803), __webpack_require__.e(1525)]).then(__webpack_require__.bind(__webpack_require__, 64210))).prepareCall,
    }),
    (0,operation/* operation */.MQ)({
        name: 'grpc healthcheck',
        help: 'Assert that gRPC servers are serving',
        arguments: healthcheck,
        check: (given) => [
            ...(0,argument_faults/* faultIf */.M1)(['target', 'address', 'all'].filter((key) => key in given).length > 1, 'give one of a target, an address and "all"'),
            ...tlsFaults(given),
        ],
        task: {
            description: 'Asserts that gRPC servers answer the standard health check with SERVING.',
            output: { fields: ['targets', 'all_serving'] },
            traits: (0,traits/* observation */.l)('external'),
            asserts: true,
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(6390), __webpack_require__.e(1853), __webpack_require__.e(5803), __webpack_require__.e(5348)]).then(__webpack_require__.bind(__webpack_require__, 98257))).prepareHealthcheck,
    }),
];
function callFaults(given) {
    const has = (key) => key in given;
    const { status, maxMessages } = given;
    const isWhole = has('target') !== has('address') && has('service') && has('method');
    const isOneForm = has('template') ? !['target', 'address', 'service', 'method'].some(has) : isWhole;
    return [
        ...(0,argument_faults/* faultIf */.M1)(!isOneForm, 'give either a template, or a service, a method and one of target and address'),
        ...(0,argument_faults/* faultIf */.M1)(has('message') && has('messages'), 'give either "message" or "messages"', 'messages'),
        ...(0,argument_faults/* faultIf */.M1)(maxMessages === 0, 'a stream cannot end after 0 messages', 'maxMessages'),
        ...(0,argument_faults/* faultIf */.M1)(typeof status === 'string' && !(0,grpc_status/* statusName */.Er)(status), `the status must be a code from 0 to 16, or one of ${grpc_status/* statusNames */.JM.join(', ')}`, 'status'),
    ];
}
function tlsFaults(given) {
    return (0,argument_faults/* faultIf */.M1)('tls' in given && !('address' in given), '"tls" is for an address: a target says "use_tls"', 'tls');
}

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/operations/http/arguments.ts
var http_arguments = __webpack_require__(64595);
// EXTERNAL MODULE: ./src/operations/http/result.ts
var http_result = __webpack_require__(61538);
;// CONCATENATED MODULE: ./src/operations/http/definitions.ts







const load = async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(645), __webpack_require__.e(4249), __webpack_require__.e(5834)]).then(__webpack_require__.bind(__webpack_require__, 45834))).prepareRequest;
const httpOperations = [
    (0,operation/* operation */.MQ)({
        name: 'http call',
        help: 'Send a request template',
        arguments: http_arguments/* call */.T1,
        check: (given) => [...requestFaults({ template: '', ...given }), ...authFaults(given)],
        command: { operand: 'template' },
        task: {
            description: 'Sends a request template from agctl.yaml, and checks the response.',
            output: http_result/* httpOutput */.C,
            traits: (0,traits/* mutation */.g)('external'),
        },
        load,
    }),
    (0,operation/* operation */.MQ)({
        name: 'http request',
        help: 'Send one request',
        arguments: http_arguments/* request */.Em,
        check: (given, task) => [
            ...requestFaults(given),
            ...authFaults(given),
            ...(typeof given.method === 'string' ? (0,http_arguments/* withinFaults */.JV)(given, given.method, task) : []),
        ],
        task: {
            description: 'Sends one HTTP request, and checks the response.',
            output: http_result/* httpOutput */.C,
            traits: (0,traits/* mutation */.g)('external'),
        },
        load,
    }),
    (0,operation/* operation */.MQ)({
        name: 'http ping',
        help: 'Send a request again and again, and print a line for each',
        arguments: http_arguments/* ping */.hU,
        check: (given) => [
            ...(0,argument_faults/* faultIf */.M1)('duration' in given && 'untilStopped' in given, 'give either --duration or --until-stopped'),
            ...requestFaults(given),
        ],
        command: { operand: 'template', handlesSignals: true },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4249), __webpack_require__.e(3395)]).then(__webpack_require__.bind(__webpack_require__, 23395))).ping,
    }),
    (0,operation/* operation */.MQ)({
        name: 'check ready',
        help: 'Assert that services answer their health check',
        arguments: http_arguments/* ready */.Gc,
        check: (given) => (0,argument_faults/* faultIf */.M1)('service' in given && 'all' in given, 'give either a service or "all"', 'all'),
        task: {
            description: 'Asserts that services answer their health check with a 2xx.',
            traits: (0,traits/* observation */.l)('external'),
            output: { fields: ['services', 'all_ready'] },
            asserts: true,
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4249), __webpack_require__.e(7312)]).then(__webpack_require__.bind(__webpack_require__, 47312))).prepareReady,
    }),
];
function requestFaults(given) {
    const has = (key) => Object.hasOwn(given, key);
    const target = has('template') ? 'template' : has('url') ? 'url' : undefined;
    const bodies = ['body', 'text', 'bodyFile', has('form') ? 'form' : 'files'].filter(has);
    const rules = [
        [has('template') && has('url'), 'url', 'give either a template or a url, not both'],
        [
            target === 'url' && (has('service') || has('path')),
            'url',
            'give either a url, or a service and a path',
        ],
        [!target && !has('path'), 'service', 'give a url, or a service and a path'],
        [
            bodies.length > 1,
            bodies[0] ?? '',
            'a request has either a body, a text, a body file, or a form and files',
        ],
    ];
    return [
        ...rules.filter(([broken]) => broken).map(([, at, message]) => ({ at, message })),
        ...(0,response_expectations/* jqPathFaults */.CN)(given),
    ];
}
function authFaults({ auth, headers }) {
    if (!(0,json/* isJsonObject */.OW)(auth))
        return [];
    const username = (0,json/* isJsonObject */.OW)(auth.basic) ? auth.basic.username : undefined;
    return [
        ...(0,argument_faults/* faultIf */.M1)(Object.keys(auth).length !== 1, '"auth" takes either "basic" or "bearer"', 'auth'),
        ...(0,argument_faults/* faultIf */.M1)(typeof username === 'string' && username.includes(':'), 'a username cannot hold ":", since the server would take the rest for the password', 'auth'),
        ...(0,argument_faults/* faultIf */.M1)((0,json/* isJsonObject */.OW)(headers) &&
            Object.keys(headers).some((name) => /^authorization$/i.test(name) && headers[name] !== null), 'give either "auth" or an Authorization header, not both', 'auth'),
    ];
}

// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/config/shapes/kafka.ts
var kafka = __webpack_require__(95795);
// EXTERNAL MODULE: ./src/operations/kafka/criteria.ts
var criteria = __webpack_require__(51670);
;// CONCATENATED MODULE: ./src/operations/kafka/arguments.ts



const { /* count */ "U9": arguments_count, jq, /* json */ "Pq": arguments_json, /* name */ "UU": kafka_arguments_name, /* params */ "tz": arguments_params, /* plugIn */ "Ag": arguments_plugIn, /* required */ "mw": required, /* seconds */ "YA": seconds, /* timeout */ "wR": arguments_timeout, /* toggle */ "L$": toggle } = argument;
const format = argument/* argumentOf */.Nf('text', { enum: kafka/* formats */.Fx }, { shown: 'FORMAT' });
const target = {
    topic: kafka_arguments_name('The topic.'),
    cluster: kafka_arguments_name('A name under kafka.clusters in agctl.yaml.', { help: 'a cluster in the config' }),
    valueFormat: format('How values are encoded: json (the default), string, avro, protobuf or json_schema.', {
        help: 'json, string, avro, protobuf or json_schema',
    }),
    keyFormat: format('The same for keys. The default is string.', { help: 'the same for keys' }),
};
const arguments_window = {
    timeout: arguments_timeout("How long to wait for messages. The default is the cluster's timeout_seconds, else 30.", {
        help: 'how long to wait for messages',
    }),
    within: seconds('Like timeout, and it also waits for the broker and the topic.', {
        type: 'timeout',
        help: 'like --timeout, and it also waits for the broker and the topic',
    }),
    lookback: seconds('Open the window this many seconds ago.', {
        schema: { type: 'number', minimum: 0 },
        help: 'how far back to start (default: the timeout)',
    }),
    fromBeginning: toggle('Open the window at the earliest message.', {
        help: 'start at the earliest message',
    }),
    consumerGroup: kafka_arguments_name('Accepted and unused: reading joins no group.'),
};
const produce = {
    ...target,
    topic: required(target.topic),
    message: required(arguments_json("The message's value, as JSON. null sends a tombstone.", {
        help: "the message's value, or null for a tombstone",
        secret: 'values',
        braces: 'content',
    })),
    key: arguments_json("The message's key, which chooses the partition.", {
        type: 'text',
        schema: { type: ['string', 'number', 'object'] },
        help: "the message's key",
    }),
    partitioner: argument/* argumentOf */.Nf('text', { enum: ['crc32', 'murmur2'] }, { shown: 'HASH' })("How the key chooses: crc32 as in librdkafka, which is the default, or murmur2 as in Java's producer.", {
        help: "crc32 (librdkafka's, the default) or murmur2 (Java's)",
    }),
    headers: argument/* headers */.b3("The message's headers."),
};
const consume = {
    ...target,
    topic: required(target.topic),
    ...arguments_window,
    match: criteria/* criteria */.u4.match,
    expectCount: arguments_count('Stop at this many matches, and fail with fewer. 0 asserts that there is none.', {
        help: 'stop at this many matches, and fail with fewer',
    }),
    filterKey: jq('An old name for --match.', { only: 'command' }),
};
const arguments_assert = {
    ...target,
    ...arguments_window,
    pattern: kafka_arguments_name('A name under kafka.patterns in agctl.yaml.', { help: 'a Kafka pattern in the config' }),
    ...criteria/* criteria */.u4,
    absent: toggle('Assert that no message in the whole window matches.'),
    params: arguments_params,
    assertion: arguments_plugIn,
};

;// CONCATENATED MODULE: ./src/operations/kafka/definitions.ts






const kafkaOperations = [
    (0,operation/* operation */.MQ)({
        name: 'kafka produce',
        help: 'Publish one message',
        arguments: produce,
        task: {
            description: 'Publishes one message, and waits until every in-sync replica has it.',
            output: { fields: ['topic', 'partition', 'offset', 'key', 'timestamp'] },
            traits: (0,traits/* mutation */.g)('external'),
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2535), __webpack_require__.e(1027), __webpack_require__.e(8565), __webpack_require__.e(132)]).then(__webpack_require__.bind(__webpack_require__, 50132))).prepareProduce,
    }),
    (0,operation/* operation */.MQ)({
        name: 'kafka consume',
        help: 'Read messages',
        arguments: consume,
        check: consumeFaults,
        task: {
            description: 'Reads the messages of a window.',
            output: {
                fields: ['topic', 'messages', 'count', 'timed_out', 'decode_errors'],
                headers: ['messages[*].headers'],
            },
            traits: (0,traits/* observation */.l)('external'),
            expectations: ['expectCount'],
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2535), __webpack_require__.e(2871), __webpack_require__.e(645), __webpack_require__.e(8565), __webpack_require__.e(5245), __webpack_require__.e(2489)]).then(__webpack_require__.bind(__webpack_require__, 72489))).prepareConsume,
    }),
    (0,operation/* operation */.MQ)({
        name: 'kafka assert',
        help: 'Wait for a matching message, or assert that there is none',
        arguments: arguments_assert,
        check: assertFaults,
        command: {
            refuse({ timeout, within, assertion }) {
                if (timeout === undefined && within === undefined)
                    throw (0,operation_error/* configError */.Fj)('"kafka assert" needs --timeout or --within', { detail: { flag: '--timeout' } });
                (0,argument_faults/* refusePlugIn */.qT)(assertion, /^(?:contains|match|pattern)$/, '--contains, --match or --pattern');
            },
        },
        task: {
            description: 'Waits for a matching message, or asserts that there is none.',
            output: {
                fields: ['topic', 'matched', 'matching_message', 'messages_scanned', 'elapsed_ms', 'decode_errors'],
                headers: ['matching_message.headers'],
            },
            traits: (0,traits/* observation */.l)('external'),
            asserts: true,
            // The criteria say which message is meant, so a probe's `notApplied: { absent: true }` keeps them.
            expectations: ['absent'],
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2535), __webpack_require__.e(2871), __webpack_require__.e(645), __webpack_require__.e(8565), __webpack_require__.e(5245), __webpack_require__.e(395)]).then(__webpack_require__.bind(__webpack_require__, 30395))).prepareAssert,
    }),
];
function consumeFaults(given) {
    return [
        ...(0,argument_faults/* faultIf */.M1)('timeout' in given && 'within' in given, 'give either timeout or within', 'within'),
        ...(0,argument_faults/* faultIf */.M1)('match' in given && 'filterKey' in given, 'give either match or its old name, filterKey', 'match'),
    ];
}
function assertFaults(given) {
    const hasMode = ['pattern', ...Object.keys(criteria/* criteria */.u4)].some((key) => key !== 'path' && key in given);
    return [
        ...consumeFaults(given),
        ...(0,argument_faults/* faultIf */.M1)('path' in given && !('contains' in given), 'a path checks nothing without "contains"', 'path'),
        ...(0,argument_faults/* faultIf */.M1)(!hasMode, 'say which message is meant: give pattern, contains or match'),
        ...(0,argument_faults/* faultIf */.M1)(!('topic' in given || 'pattern' in given), 'give a topic or a pattern'),
    ];
}

// EXTERNAL MODULE: ./src/operations/logs/arguments.ts
var logs_arguments = __webpack_require__(25132);
;// CONCATENATED MODULE: ./src/operations/logs/definitions.ts




const openings = ['since', 'lookback', 'fromBeginning'];
const logOperations = [
    (0,operation/* operation */.MQ)({
        name: 'logs query',
        help: 'Read the entries of a log',
        arguments: logs_arguments/* query */.P,
        check: readingFaults,
        task: {
            description: 'Reads the log entries of a window.',
            output: { fields: ['source', 'matched', 'scanned', 'truncated', 'entries'] },
            traits: (0,traits/* observation */.l)('external'),
            exclusive: true,
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(645), __webpack_require__.e(39), __webpack_require__.e(3945)]).then(__webpack_require__.bind(__webpack_require__, 36116))).prepareQuery,
    }),
    (0,operation/* operation */.MQ)({
        name: 'logs assert',
        help: 'Wait for a matching log entry, or assert that there is none',
        arguments: logs_arguments/* assert */.vA,
        check: (given, task) => [
            ...readingFaults(given, task),
            ...(0,argument_faults/* faultIf */.M1)('timeout' in given && 'within' in given, 'give either timeout or within', 'within'),
            ...(0,argument_faults/* faultIf */.M1)(!task && countOf(openings, given) === 0, '"logs assert" needs --since or --from-beginning'),
            ...(0,argument_faults/* faultIf */.M1)(countOf(logs_arguments/* filterKeys */.X2, given) === 0 && given.not !== true, 'say which entry is meant: give level, logger, message or match'),
        ],
        task: {
            description: 'Waits for a matching log entry, or asserts that there is none.',
            output: { fields: ['source', 'matched', 'matching_entry', 'entries_scanned', 'elapsed_ms'] },
            traits: (0,traits/* observation */.l)('external'),
            asserts: true,
            exclusive: true,
            expectations: ['not'],
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(645), __webpack_require__.e(39), __webpack_require__.e(7825)]).then(__webpack_require__.bind(__webpack_require__, 25584))).prepareAssert,
    }),
    (0,operation/* operation */.MQ)({
        name: 'logs tail',
        help: 'Print each new entry of a log',
        arguments: logs_arguments/* tail */.RT,
        check: (given) => [
            ...readingFaults(given),
            ...(0,argument_faults/* faultIf */.M1)('duration' in given && 'untilStopped' in given, 'give either --duration or --until-stopped'),
        ],
        command: { handlesSignals: true },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(645), __webpack_require__.e(39), __webpack_require__.e(135)]).then(__webpack_require__.bind(__webpack_require__, 40036))).tail,
    }),
];
function readingFaults(given, task) {
    const sources = task ? 'source, file and service' : '--source and --file';
    return [
        ...(0,argument_faults/* faultIf */.M1)(countOf(['source', 'file', 'service'], given) !== 1, `give one of ${sources}`),
        ...(0,argument_faults/* faultIf */.M1)(countOf(openings, given) > 1, 'give only one of since, lookback and fromBeginning'),
        ...logs_arguments/* filterKeys */.X2.flatMap((key) => (0,argument_faults/* faultIf */.M1)(given[key] === '', `${key} is empty`, key)),
    ];
}
function countOf(keys, given) {
    return keys.filter((key) => key in given && given[key] !== false).length;
}

;// CONCATENATED MODULE: ./src/operations/mocks/arguments.ts

const { /* argumentOf */ "Nf": argumentOf, /* count */ "U9": mocks_arguments_count, jq: arguments_jq, /* json */ "Pq": mocks_arguments_json, /* name */ "UU": mocks_arguments_name, /* required */ "mw": arguments_required, /* seconds */ "YA": arguments_seconds, /* text */ "Qq": mocks_arguments_text, /* timeout */ "wR": mocks_arguments_timeout, /* toggle */ "L$": arguments_toggle } = argument;
const address = (description) => mocks_arguments_text(description, { shown: 'HOST:PORT', only: 'command' });
const stateDir = mocks_arguments_text('Where started mocks are recorded (default: ./.agctl).', {
    shown: 'DIR',
    only: 'command',
});
const selection = { listen: address('Which mock, if several are running.'), stateDir };
const serving = {
    only: argumentOf('text', { enum: ['http'] })('Serve only this part: http.', { shown: 'PART' }),
    httpListen: address('Where to listen, in place of mocks.http.listen.'),
    failFast: arguments_toggle('Stop at the first request that cannot be answered.'),
    duration: mocks_arguments_timeout('Stop after this many seconds.'),
};
const run = { ...serving, untilStopped: arguments_toggle('Run until SIGINT or SIGTERM, as it does by default.') };
const start = { ...serving, stateDir };
const arguments_status = selection;
const stop = {
    ...selection,
    pid: mocks_arguments_count('Which mock, by its process id.'),
    all: arguments_toggle('Stop every mock.'),
    timeout: mocks_arguments_timeout('How long to wait before SIGKILL (default: 10).'),
};
const mocks_arguments_assert = {
    stub: arguments_required(mocks_arguments_name('A name under mocks.http.stubs in agctl.yaml.', { help: 'a stub in the config' })),
    contains: mocks_arguments_json('Count only the calls whose body has this subset.', { secret: 'values' }),
    match: arguments_jq('Count only the calls that meet this jq predicate, such as .body.amount > 0.'),
    expectCount: mocks_arguments_count('Expect exactly this many calls. 0 asserts that there is none.'),
    within: arguments_seconds('How long to wait for calls. The default is 5.', {
        help: 'how long to wait for calls (default: 5)',
    }),
    timeout: arguments_seconds('Another name for within.', { help: 'another name for --within' }),
    lookback: arguments_seconds('Open the window this many seconds ago.', {
        help: 'how far back to start (default: when the mock started)',
    }),
    fromBeginning: arguments_toggle('Open the window when the mocks started.', { only: 'task' }),
    ...selection,
};

;// CONCATENATED MODULE: ./src/operations/mocks/definitions.ts




const mockOperations = [
    (0,operation/* operation */.MQ)({
        name: 'mock run',
        help: "Serve the config's stubs, and print a line for each request",
        arguments: run,
        check: (given) => atMostOne(given, ['duration', 'untilStopped'], '--duration or --until-stopped'),
        command: { handlesSignals: true },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(645), __webpack_require__.e(4278), __webpack_require__.e(9863)]).then(__webpack_require__.bind(__webpack_require__, 70887))).runMock,
    }),
    (0,operation/* operation */.MQ)({
        name: 'mock start',
        help: "Serve the config's stubs in the background",
        arguments: start,
        command: { handlesSignals: true },
        load: async () => (await __webpack_require__.e(/* import() */ 6490).then(__webpack_require__.bind(__webpack_require__, 16490))).startMock,
    }),
    (0,operation/* operation */.MQ)({
        name: 'mock status',
        help: 'Show what a started mock has seen',
        arguments: arguments_status,
        load: async () => (await __webpack_require__.e(/* import() */ 9640).then(__webpack_require__.bind(__webpack_require__, 19640))).mockStatus,
    }),
    (0,operation/* operation */.MQ)({
        name: 'mock stop',
        help: 'Stop a started mock, and fail if it could not answer a request',
        arguments: stop,
        check: (given) => atMostOne(given, ['listen', 'pid', 'all'], '--listen, --pid or --all'),
        load: async () => (await __webpack_require__.e(/* import() */ 9640).then(__webpack_require__.bind(__webpack_require__, 19640))).stopMock,
    }),
    (0,operation/* operation */.MQ)({
        name: 'mock assert',
        help: 'Judge the calls that a stub has received',
        arguments: mocks_arguments_assert,
        check: (given) => [
            ...atMostOne(given, ['timeout', 'within'], 'timeout or within'),
            ...atMostOne(given, ['fromBeginning', 'lookback'], 'fromBeginning or lookback'),
        ],
        task: {
            description: 'Judges the calls that a stub has received. Without expect, it needs one.',
            output: { fields: ['count', 'calls'], headers: ['calls[*].headers'] },
            traits: (0,traits/* observation */.l)('runner'),
            asserts: true,
            exclusive: true,
        },
        load: async () => (await __webpack_require__.e(/* import() */ 3834).then(__webpack_require__.bind(__webpack_require__, 93834))).prepareAssert,
    }),
];
function atMostOne(given, keys, choice) {
    const [, second] = keys.filter((key) => key in given);
    return (0,argument_faults/* faultIf */.M1)(second !== undefined, `give either ${choice}`, second);
}

;// CONCATENATED MODULE: ./src/operations/families.ts
// One line for each folder of operations.







;// CONCATENATED MODULE: ./src/operations/operations.ts

const { httpOperations: operations_httpOperations, kafkaOperations: operations_kafkaOperations, ...others } = families_namespaceObject;
/** In the order of help and the manual: HTTP and Kafka, and then the other families by name. */
const operations = [operations_httpOperations, operations_kafkaOperations, ...Object.values(others)].flat();


/***/ }),

/***/ 47613:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ mutation),
/* harmony export */   l: () => (/* binding */ observation)
/* harmony export */ });
function observation(scope) {
    return { effectClass: 'observe', risk: 'low', idempotency: 'idempotent', scope };
}
function mutation(scope) {
    return {
        effectClass: 'external_mutate',
        risk: scope === 'runner' ? 'medium' : 'high',
        idempotency: 'at_most_once',
        scope,
    };
}


/***/ })

};
