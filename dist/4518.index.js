export const id = 4518;
export const ids = [4518];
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
        program,
        test: (messages) => program.testEach(major === 1 ? messages.map(({ value }) => value) : messages),
        contrast: async (message, secrets) => ({
            clauses: await program.explain(major === 1 ? message.value : message, secrets),
        }),
    };
}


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

/***/ 84518:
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
  httpOperations: () => (httpOperations),
  kafkaOperations: () => (kafkaOperations)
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
    url: arguments_text('A postgresql:// URL, in place of a connection.', { only: 'task' }),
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
            description: 'Reads rows from PostgreSQL or SQLite with one read-only statement.',
            output: { fields: ['rows', 'row_count', 'connection'] },
            traits: (0,traits/* observation */.l)('external'),
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(1935), __webpack_require__.e(9296), __webpack_require__.e(3275)]).then(__webpack_require__.bind(__webpack_require__, 73275))).prepareQuery,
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
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(1935), __webpack_require__.e(9296), __webpack_require__.e(3275)]).then(__webpack_require__.bind(__webpack_require__, 73275))).prepareAssert,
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
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(1935), __webpack_require__.e(9296), __webpack_require__.e(3275)]).then(__webpack_require__.bind(__webpack_require__, 73275))).prepareExecute,
    }),
    (0,operation/* operation */.MQ)({
        name: 'db schema',
        help: "List the tables, or one table's columns and keys",
        arguments: schema,
        command: { label: ({ table }) => (table === undefined ? 'db.schema.tables' : 'db.schema.table') },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(1935), __webpack_require__.e(1539)]).then(__webpack_require__.bind(__webpack_require__, 21539))).describeSchema,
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

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/operations/http/arguments.ts
var http_arguments = __webpack_require__(64595);
// EXTERNAL MODULE: ./src/operations/http/result.ts
var result = __webpack_require__(61538);
;// CONCATENATED MODULE: ./src/operations/http/definitions.ts






const load = async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(9296), __webpack_require__.e(4249), __webpack_require__.e(5834)]).then(__webpack_require__.bind(__webpack_require__, 45834))).prepareRequest;
const httpOperations = [
    (0,operation/* operation */.MQ)({
        name: 'http call',
        help: 'Send a request template',
        arguments: http_arguments/* call */.T1,
        check: (given) => [...requestFaults({ template: '', ...given }), ...authFaults(given)],
        command: { operand: 'template' },
        task: {
            description: 'Sends a request template from agctl.yaml, and checks the response.',
            output: result/* httpOutput */.C,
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
            output: result/* httpOutput */.C,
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
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4249), __webpack_require__.e(7006)]).then(__webpack_require__.bind(__webpack_require__, 23395))).ping,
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
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4249), __webpack_require__.e(4014)]).then(__webpack_require__.bind(__webpack_require__, 47312))).prepareReady,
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
        [has('jqPath') && !has('equals'), 'jqPath', 'a jq path checks nothing without "equals"'],
        [has('equals') && !has('jqPath'), 'equals', '"equals" needs a jq path that picks the value to compare'],
        [
            bodies.length > 1,
            bodies[0] ?? '',
            'a request has either a body, a text, a body file, or a form and files',
        ],
    ];
    return rules.filter(([broken]) => broken).map(([, at, message]) => ({ at, message }));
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
// EXTERNAL MODULE: ./src/operations/kafka/criteria.ts
var criteria = __webpack_require__(51670);
;// CONCATENATED MODULE: ./src/operations/kafka/arguments.ts


const { /* count */ "U9": arguments_count, jq, /* json */ "Pq": arguments_json, /* name */ "UU": kafka_arguments_name, /* params */ "tz": arguments_params, /* plugIn */ "Ag": arguments_plugIn, /* required */ "mw": required, /* seconds */ "YA": seconds, /* timeout */ "wR": arguments_timeout, /* toggle */ "L$": toggle } = argument;
const format = argument/* argumentOf */.Nf('text', { enum: ['json', 'string'] }, { shown: 'FORMAT' });
const target = {
    topic: kafka_arguments_name('The topic.'),
    cluster: kafka_arguments_name('A name under kafka.clusters in agctl.yaml.', { help: 'a cluster in the config' }),
    valueFormat: format('How values are encoded. The default is json.', { help: 'how values are encoded' }),
    keyFormat: format('How keys are encoded. The default is string.', { help: 'how keys are encoded' }),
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
    message: required(arguments_json("The message's value, sent as JSON. null sends a tombstone.", {
        help: "the message's value, or null for a tombstone",
        secret: 'values',
        braces: 'content',
    })),
    key: arguments_json("The message's key, which chooses the partition.", {
        type: 'text',
        schema: { type: ['string', 'number'] },
        help: "the message's key",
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
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2535), __webpack_require__.e(1027), __webpack_require__.e(8097), __webpack_require__.e(6282)]).then(__webpack_require__.bind(__webpack_require__, 82859))).prepareProduce,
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
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2535), __webpack_require__.e(2871), __webpack_require__.e(9296), __webpack_require__.e(8097), __webpack_require__.e(7288), __webpack_require__.e(2489)]).then(__webpack_require__.bind(__webpack_require__, 72489))).prepareConsume,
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
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2535), __webpack_require__.e(2871), __webpack_require__.e(9296), __webpack_require__.e(8097), __webpack_require__.e(7288), __webpack_require__.e(395)]).then(__webpack_require__.bind(__webpack_require__, 30395))).prepareAssert,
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
