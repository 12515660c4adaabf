export const id = 6038;
export const ids = [6038];
export const modules = {

/***/ 61578:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ Databases),
/* harmony export */   Y: () => (/* binding */ reported)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65645);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4420);


/** The drivers of one command or one run, so that its calls share connections. */
class Databases {
    drivers = new Map();
    driverFor(target, harness) {
        const key = JSON.stringify(target.dialect === 'sqlite' ? [target.path] : target.settings);
        const driver = this.drivers.get(key) ?? createDriver(target, harness);
        this.drivers.set(key, driver);
        return driver;
    }
    async close() {
        for (const created of await Promise.allSettled(this.drivers.values())) {
            if (created.status === 'fulfilled')
                created.value.close();
        }
    }
}
async function createDriver(target, harness) {
    if (target.dialect === 'sqlite')
        return new (await __webpack_require__.e(/* import() */ 233).then(__webpack_require__.bind(__webpack_require__, 50233))).SqliteDriver(target.path);
    const { PostgresDriver } = await Promise.all(/* import() */[__webpack_require__.e(3849), __webpack_require__.e(401)]).then(__webpack_require__.bind(__webpack_require__, 20401));
    return new PostgresDriver(await harness.connector(), target.settings);
}
const errorTypes = {
    settings: 'ConfigError',
    connect: 'ConnectionError',
    statement: 'ConnectionError',
    timeout: 'TimeoutError',
};
/** A driver's fault as agctl reports it. `at` is the argument that holds the SQL. */
function reported(error, target, { at, summary } = {}) {
    if (!(error instanceof _driver_js__WEBPACK_IMPORTED_MODULE_1__/* .DatabaseFault */ .Ki))
        return error;
    const { stage, message, details: { passing, outcome = 'not_applied', code, hint }, } = error;
    const isInSql = stage === 'statement' || stage === 'timeout';
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj(errorTypes[stage], message, {
        detail: isInSql ? { ...(code && { sqlstate: code }) } : { driver: target.dialect, config: target.shown },
        findings: isInSql && at ? [{ message, at: [at] }] : [],
        context: summary ? [['query', summary]] : [],
        transient: passing,
        outcome,
        hint,
        cause: error,
    });
}


/***/ }),

/***/ 4420:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ RowCollector),
/* harmony export */   Ki: () => (/* binding */ DatabaseFault),
/* harmony export */   c5: () => (/* binding */ addCounts),
/* harmony export */   qE: () => (/* binding */ timeoutFault)
/* harmony export */ });
class DatabaseFault extends Error {
    stage;
    details;
    /** `settings`: the connection's entry is at fault, and nothing was tried. */
    constructor(stage, message, details = {}) {
        super(message, { cause: details.cause });
        this.stage = stage;
        this.details = details;
    }
}
const MAX_RESULT_BYTES = 128 * 1024 * 1024;
/** Collects a statement's rows as they arrive, and throws before they outgrow the limits. */
class RowCollector {
    limits;
    rows = [];
    count = 0;
    bytes = 0;
    constructor(limits) {
        this.limits = limits;
    }
    add(row, sizeBytes) {
        const { maxRows, keptRows = Infinity } = this.limits;
        if (++this.count > maxRows) {
            throw new DatabaseFault('statement', `the statement returns more than ${maxRows} rows (maxRows, --max-rows)`, {
                hint: 'Narrow the query, or raise the limit.',
            });
        }
        if (this.rows.length >= keptRows)
            return;
        if ((this.bytes += sizeBytes) > MAX_RESULT_BYTES) {
            throw new DatabaseFault('statement', 'the statement returns more than 128 MiB', {
                hint: 'Select fewer rows or columns.',
            });
        }
        this.rows.push(row);
    }
}
function timeoutFault({ timeoutMs }, cause) {
    const message = `the statement did not end within ${timeoutMs / 1000} s (timeout, --timeout)`;
    return new DatabaseFault('timeout', message, { passing: true, cause });
}
function addCounts(total, count) {
    return count === null ? total : (total ?? 0) + count;
}


/***/ }),

/***/ 63523:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ prepareExecute)
/* harmony export */ });
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41747);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65645);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36252);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30361);




async function prepareExecute(args, harness) {
    (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)((0,_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .executeFaults */ .zv)(args));
    if (!args.write)
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)('db execute commits, so it needs --write');
    const request = await (0,_request_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveRequest */ .M)(args, 'write', harness);
    const { name: connection, writable } = request.target;
    if (!writable) {
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`the connection "${connection}" is not writable`, {
            at: 'connection',
            detail: { connection },
            hint: `Set database.connections.${connection}.writable to true in the config.`,
        });
    }
    return {
        ...request,
        async run(databases) {
            const { rowsAffected, returning } = await request.write(databases);
            return { rows_affected: rowsAffected, returning, connection, sql: request.sql };
        },
    };
}


/***/ }),

/***/ 31447:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ postgresSettings)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26447);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4420);




/** libpq's keywords, and the variable that stands in for each. */
const variables = {
    host: 'PGHOST',
    port: 'PGPORT',
    dbname: 'PGDATABASE',
    user: 'PGUSER',
    password: 'PGPASSWORD',
    options: 'PGOPTIONS',
    application_name: 'PGAPPNAME',
    connect_timeout: 'PGCONNECT_TIMEOUT',
    channel_binding: 'PGCHANNELBINDING',
    sslmode: 'PGSSLMODE',
    sslrootcert: 'PGSSLROOTCERT',
    sslcert: 'PGSSLCERT',
    sslkey: 'PGSSLKEY',
    sslpassword: '',
};
const keywordsWithoutEffect = /^(?:keepalives\w*|client_encoding|gssencmode|target_session_attrs)$/;
const choices = {
    sslmode: ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'],
    channel_binding: ['disable', 'prefer', 'require'],
};
/** As libpq decides: the entry's own fields, else its `url`, else the `PG*` variables. */
function postgresSettings({ url, host, port, dbname, user, password }, env) {
    const given = {
        ...filled(Object.entries(variables).map(([keyword, variable]) => [keyword, env[variable]])),
        ...(url ? parseUrl(String(url).trim()) : {}),
        ...filled(Object.entries({ host, port, dbname, user, password })),
    };
    const role = given.user ?? (0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().username;
    const settings = {
        ...given,
        host: given.host ?? 'localhost',
        port: Number(given.port ?? 5432),
        user: role,
        dbname: given.dbname ?? role,
        sslmode: given.sslmode ?? (given.sslrootcert === 'system' ? 'verify-full' : 'prefer'),
    };
    if (!Number.isInteger(settings.port) || settings.port < 1 || settings.port > 65535) {
        throw new _driver_js__WEBPACK_IMPORTED_MODULE_3__/* .DatabaseFault */ .Ki('settings', 'the port must be a number from 1 to 65535');
    }
    for (const keyword of ['sslmode', 'channel_binding']) {
        const value = settings[keyword];
        if (value === undefined || choices[keyword].includes(value))
            continue;
        throw new _driver_js__WEBPACK_IMPORTED_MODULE_3__/* .DatabaseFault */ .Ki('settings', `${keyword} must be one of ${choices[keyword].join(', ')}, not "${value}"`);
    }
    return settings;
}
// `URL` refuses libpq's `postgresql://me@/shop`, which leaves out the host.
const urlParts = /^postgres(?:ql)?:\/\/(?:([^:/?]*)(?::([^/]*))?@)?(\[[^\]]*\]|[^:/?,@]*)(?::(\d*))?(?:\/([^?@]*))?(?:\?(.*))?$/;
function parseUrl(url) {
    const match = urlParts.exec(url);
    // No message quotes the URL, since it may hold a password.
    if (!match) {
        throw new _driver_js__WEBPACK_IMPORTED_MODULE_3__/* .DatabaseFault */ .Ki('settings', 'the url is not of the form postgresql://USER:PASSWORD@HOST:PORT/DATABASE', {
            hint: 'Name one host, and percent-encode any / in the password as %2F.',
        });
    }
    const [, user, password, host = '', port, dbname, query = ''] = match;
    const parts = Object.entries({ user, password, host: (0,_net_address_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutBrackets */ .o4)(host), port, dbname });
    for (const pair of query.split('&').filter(Boolean)) {
        const [keyword = '', ...value] = (pair === 'ssl=true' ? 'sslmode=require' : pair).split('=');
        if (Object.hasOwn(variables, keyword))
            parts.push([keyword, value.join('=')]);
        else if (!keywordsWithoutEffect.test(keyword)) {
            throw new _driver_js__WEBPACK_IMPORTED_MODULE_3__/* .DatabaseFault */ .Ki('settings', `the url's parameter "${keyword}" is not supported`, {
                hint: `These are: ${Object.keys(variables).join(', ')}.`,
            });
        }
    }
    return filled(parts.map(([keyword, value]) => [keyword, value && (0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(value)]));
}
function filled(entries) {
    return Object.fromEntries(entries.filter(([, value]) => (value ?? '') !== '').map(([key, value]) => [key, String(value)]));
}


/***/ }),

/***/ 18084:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ prepareQuery)
/* harmony export */ });
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41747);
/* harmony import */ var _within_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48869);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36252);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30361);




async function prepareQuery(args, harness) {
    (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)((0,_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .sqlFaults */ .Wh)(args));
    const request = await (0,_request_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveRequest */ .M)(args, 'read', harness);
    return {
        ...request,
        async run(databases) {
            const { rows, count } = await (0,_within_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .u)(args.within, harness.signal, () => request.read(databases));
            return { rows, row_count: count, connection: request.target.name };
        },
    };
}


/***/ }),

/***/ 30361:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ limitsOf),
/* harmony export */   M: () => (/* binding */ resolveRequest)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13097);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98216);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75184);
/* harmony import */ var _databases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61578);
/* harmony import */ var _sql_tokens_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38719);
/* harmony import */ var _statement_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6557);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(75571);









const DEFAULT_TIMEOUT_SECONDS = 60;
const DEFAULT_MAX_ROWS = 100_000;
const SHOWN_SQL_LENGTH = 160;
function limitsOf({ timeout, maxRows }, { signal }) {
    return {
        timeoutMs: (timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
        maxRows: maxRows ?? DEFAULT_MAX_ROWS,
        signal,
    };
}
async function resolveRequest(args, mode, harness, { strictNames = false } = {}) {
    const { at, sql, connection } = await sourceOf(args, mode, harness);
    const target = await (0,_target_js__WEBPACK_IMPORTED_MODULE_8__/* .resolveTarget */ .u)({ url: args.url, connection: args.connection ?? connection }, harness);
    // agctl has always needed `%%` for `%`. A file is shared with psql and other tools, so it is taken as it is.
    const text = at === 'sqlFile' ? sql : sql.replaceAll('%%', '%');
    const { params = {} } = args;
    const query = strictNames && target.dialect === 'sqlite' ? (0,_sql_tokens_js__WEBPACK_IMPORTED_MODULE_6__/* .withStrictNames */ .U)(text) : text;
    const readable = () => (0,_statement_js__WEBPACK_IMPORTED_MODULE_7__/* .readingStatement */ .WW)(query, target.dialect, params);
    let statements;
    try {
        statements = mode === 'read' ? [readable()] : (0,_statement_js__WEBPACK_IMPORTED_MODULE_7__/* .writingStatements */ .tQ)(text, target.dialect, params);
    }
    catch (error) {
        throw (0,_databases_js__WEBPACK_IMPORTED_MODULE_5__/* .reported */ .Y)(error, target, { at });
    }
    const summary = summarise(args, target, statements, harness);
    const limits = limitsOf(args, harness);
    async function use(databases, work) {
        try {
            return await work(await databases.driverFor(target, harness));
        }
        catch (error) {
            throw (0,_databases_js__WEBPACK_IMPORTED_MODULE_5__/* .reported */ .Y)(error, target, { at, summary });
        }
    }
    return {
        target,
        sql,
        summary,
        read: (databases, own) => use(databases, (driver) => driver.read(readable(), { ...limits, ...own })),
        write: (databases) => use(databases, (driver) => driver.write(statements, limits)),
    };
}
async function sourceOf({ template, sql = '', sqlFile }, mode, harness) {
    if (sqlFile !== undefined) {
        const text = (0,_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readTextFile */ .G)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(harness.workingDirectory, sqlFile), 'sqlFile');
        return { at: 'sqlFile', sql: text.replaceAll('\r\n', '\n') };
    }
    if (template === undefined)
        return { at: 'sql', sql };
    const entry = (0,_config_config_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)((await harness.config()).database.templates, template, {
        noun: 'database template',
        at: 'template',
        type: 'TemplateNotFound',
        detail: { path: `database.templates.${template}` },
    });
    if (entry.mode !== mode) {
        const remedy = mode === 'write' ? 'db execute needs "mode: write"' : 'only db execute runs it';
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`the template "${template}" has mode ${entry.mode}: ${remedy}`, {
            at: 'template',
            detail: { template, mode: entry.mode },
        });
    }
    return { at: 'template', sql: harness.generators.fill(entry.sql), connection: entry.connection };
}
function summarise(args, target, statements, { secrets }) {
    const line = secrets
        .redactText(args.template ?? args.sqlFile ?? args.sql ?? '')
        .replace(/\s+/g, ' ')
        .trim();
    const shown = line.length > SHOWN_SQL_LENGTH ? `${line.slice(0, SHOWN_SQL_LENGTH)}…` : line;
    const used = new Map(statements.flatMap(({ params }) => [...params]));
    return [`${shown} on ${target.name}`, ...(0,_preview_js__WEBPACK_IMPORTED_MODULE_3__/* .paramPreviews */ .j)(used, secrets)].join(', ');
}


/***/ }),

/***/ 38719:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ withStrictNames),
/* harmony export */   t: () => (/* binding */ tokenise)
/* harmony export */ });
const letter = String.raw `A-Za-z_\u0080-\uffff`;
const word = `[${letter}\\d][${letter}\\d$]*`;
// A doubled quote mostly reads as two adjacent tokens, which comes to the same. What is left open runs to
// the end, and the database then names the fault.
const patterns = {
    postgresql: new RegExp(String.raw `(?<blank>\s+|--[^\n\r]*|/\*)|(?<quoted>[eE]'|'[^']*'?|"[^"]*"?|\$(?:[${letter}][${letter}\d]*)?\$)` +
        String.raw `|(?<word>${word})|(?<param>:[A-Za-z_]\w*)|(?<positional>\$\d+)|::|[^]`, 'y'),
    sqlite: new RegExp(String.raw `(?<blank>\s+|--[^\n]*|/\*[^]*?(?:\*/|$))|(?<quoted>'[^']*'?|(?:"[^"]*"?)+|\x60[^\x60]*\x60?|\[[^\]]*\]?)` +
        String.raw `|(?<word>${word})|(?<param>:[A-Za-z_]\w*)|(?<positional>\?\d*|[:@$#]${word})|[^]`, 'y'),
};
const kinds = ['blank', 'quoted', 'word', 'param', 'positional'];
/** Just enough of SQL's lexical rules to tell code from literals and comments. */
function* tokenise(sql, dialect) {
    const pattern = patterns[dialect];
    let bracketDepth = 0;
    for (let offset = 0; offset < sql.length;) {
        pattern.lastIndex = offset;
        const match = pattern.exec(sql);
        let text = match?.[0] ?? sql.slice(offset);
        let kind = kinds.find((name) => match?.groups?.[name]) ?? 'symbol';
        if (dialect === 'postgresql')
            text = sql.slice(offset, endOfToken(sql, text, kind, offset + text.length));
        if (text === '[')
            bracketDepth++;
        if (text === ']')
            bracketDepth--;
        // The slice in `tags[1:n]`.
        if (kind === 'param' && bracketDepth > 0 && /[\w)\]]/.test(sql.charAt(offset - 1)))
            kind = 'symbol';
        yield { kind, text, offset };
        offset += text.length;
    }
}
/** PostgreSQL's nested comments, escape strings and dollar quotes, of which the pattern finds only the start. */
function endOfToken(sql, start, kind, from) {
    if (start === '/*') {
        let depth = 1;
        return scan(sql, /\/\*|\*\//g, from, (mark) => (depth += mark === '/*' ? 1 : -1) === 0);
    }
    if (kind !== 'quoted')
        return from;
    if (/^e/i.test(start))
        return scan(sql, /\\[^]|''|'/g, from, (mark) => mark === "'");
    if (!start.startsWith('$'))
        return from;
    const closing = sql.indexOf(start, from);
    return closing < 0 ? sql.length : closing + start.length;
}
function scan(sql, marks, from, isLast) {
    marks.lastIndex = from;
    for (let match = marks.exec(sql); match; match = marks.exec(sql))
        if (isLast(match[0]))
            return marks.lastIndex;
    return sql.length;
}
/** SQLite reads an unknown name in double quotes as a string, and never one in backticks. */
function withStrictNames(sqlite) {
    const texts = [...tokenise(sqlite, 'sqlite')].map(({ text }) => /^"[^]*"$/.test(text) ? `\`${text.slice(1, -1).replaceAll('""', '"').replaceAll('`', '``')}\`` : text);
    return texts.join('');
}


/***/ }),

/***/ 6557:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SK: () => (/* binding */ sqlParamNames),
/* harmony export */   WW: () => (/* binding */ readingStatement),
/* harmony export */   tQ: () => (/* binding */ writingStatements)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65645);
/* harmony import */ var _params_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67084);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4420);
/* harmony import */ var _sql_tokens_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38719);





const readingVerbs = new Set(['select', 'with', 'values', 'table', 'show', 'explain', 'call', 'pragma']);
const plainBegin = /^(?:begin|start)(?: (?:work|transaction|deferred|immediate|exclusive))*$/;
const plainCommit = /^(?:commit|end)(?: work| transaction)?$/;
const transactionControl = /^(?:begin|start|commit|end|abort|prepare transaction|rollback(?!(?: \w+)? to))\b/;
const hasBody = /^create (?:or replace |temp |temporary )?(?:function|procedure|trigger)\b/;
/** The one statement of a read. The read-only transaction around it refuses what this lets through. */
function readingStatement(sql, dialect, params) {
    const [first, ...rest] = split(sql, dialect);
    const hint = 'To change data, use db execute.';
    if (rest.length > 0) {
        throw new _driver_js__WEBPACK_IMPORTED_MODULE_3__/* .DatabaseFault */ .Ki('statement', `a query is one statement, and this SQL holds ${rest.length + 1}`, {
            hint,
        });
    }
    const statement = bind(first, dialect, params);
    // Nothing equals NULL, so an id that a service left empty would find no row, and pass `expectRows: 0`.
    for (const [name, value] of statement.params)
        if (value === null)
            throw missing(name, {});
    if (readingVerbs.has(statement.verb))
        return statement;
    const message = `a query only reads, so it starts with SELECT or the like, not with "${statement.verb.toUpperCase()}"`;
    throw new _driver_js__WEBPACK_IMPORTED_MODULE_3__/* .DatabaseFault */ .Ki('statement', message, { hint });
}
/** The statements of a write, less a `BEGIN` and a final `COMMIT` of its own: it is one transaction anyway. */
function writingStatements(sql, dialect, params) {
    return split(sql, dialect).flatMap((source, i, all) => {
        const opening = openingWords(source.tokens);
        if (plainBegin.test(opening) || (plainCommit.test(opening) && i === all.length - 1))
            return [];
        if (opening.startsWith('copy '))
            refuseInlineData(source);
        if (!transactionControl.test(opening))
            return [bind(source, dialect, params)];
        const message = `"${opening.toUpperCase()}" on line ${source.line} is refused: the SQL runs as one transaction`;
        throw new _driver_js__WEBPACK_IMPORTED_MODULE_3__/* .DatabaseFault */ .Ki('statement', message, { hint: 'Use one db execute for each transaction.' });
    });
}
/** The rows that follow it in a dump are for psql to send. `pg` would leave the server waiting until the timeout. */
function refuseInlineData({ tokens, line }) {
    if (!/\bfrom stdin\b/.test(openingWords(tokens, Infinity)))
        return;
    throw new _driver_js__WEBPACK_IMPORTED_MODULE_3__/* .DatabaseFault */ .Ki('statement', `COPY FROM STDIN on line ${line} is not supported`, {
        hint: 'Write the rows as INSERT statements, as pg_dump --inserts does.',
    });
}
/** The names of the `:name` params, sorted. */
function sqlParamNames(sql) {
    const params = [...(0,_sql_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .tokenise */ .t)(sql, 'postgresql')].filter(({ kind }) => kind === 'param');
    return [...new Set(params.map(({ text }) => text.slice(1)))].sort();
}
function split(sql, dialect) {
    if (sql.includes('\0'))
        throw new _driver_js__WEBPACK_IMPORTED_MODULE_3__/* .DatabaseFault */ .Ki('statement', 'the SQL holds a NUL character');
    const sources = [];
    let current;
    let line = 1;
    let depth = 0;
    for (const token of (0,_sql_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .tokenise */ .t)(sql, dialect)) {
        if (token.text === ';' && depth <= 0) {
            current = undefined;
            depth = 0;
        }
        else if (current ?? token.kind !== 'blank') {
            if (!current)
                sources.push((current = { tokens: [], line }));
            depth += nesting(token, current.tokens, depth);
            current.tokens.push(token);
        }
        if (token.text.includes('\n'))
            line += token.text.split('\n').length - 1;
    }
    const [first, ...rest] = sources;
    if (!first)
        throw new _driver_js__WEBPACK_IMPORTED_MODULE_3__/* .DatabaseFault */ .Ki('statement', 'the SQL holds no statement');
    return [first, ...rest];
}
/** A semicolon inside parentheses, or in the `BEGIN … END` of a trigger or function, ends nothing. */
function nesting({ kind, text }, before, depth) {
    if (kind === 'symbol')
        return Number(text === '(') - Number(text === ')');
    if (kind !== 'word' || !/^(?:begin|case|end)$/i.test(text) || !hasBody.test(openingWords(before)))
        return 0;
    if (before.at(-1)?.text === '.')
        return 0;
    return /^end$/i.test(text) ? -1 : Number(depth === 0 || /^case$/i.test(text));
}
function openingWords(tokens, count = 4) {
    const words = [];
    for (const { kind, text } of tokens)
        if (kind === 'word' && words.push(text) === count)
            break;
    return words.join(' ').toLowerCase();
}
function bind({ tokens, line }, dialect, given) {
    const names = [...new Set(tokens.filter(({ kind }) => kind === 'param').map(({ text }) => text.slice(1)))];
    const positional = tokens.find(({ kind }) => kind === 'positional');
    // PostgreSQL refuses an unbound `$1` itself, and allows one in a function's body. SQLite would read NULL.
    if (positional && (dialect === 'sqlite' || names.length > 0)) {
        throw new _driver_js__WEBPACK_IMPORTED_MODULE_3__/* .DatabaseFault */ .Ki('statement', `the placeholder ${positional.text} is not supported: write it as :name`);
    }
    const params = new Map(names.map((name) => [name, valueOf(name, given)]));
    const placeholder = (name) => {
        const position = names.indexOf(name) + 1;
        if (dialect === 'postgresql')
            return ` $${position}`;
        // sql.js would bind a large integer as a double.
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonNumber */ .OD)(params.get(name)) ? ` +CAST(?${position} AS NUMERIC)` : `?${position}`;
    };
    const text = tokens.map((token) => (token.kind === 'param' ? placeholder(token.text.slice(1)) : token.text));
    return { text: text.join(''), params, verb: openingWords(tokens).replace(/ .*/, ''), line };
}
function valueOf(name, given) {
    const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(given, [name]);
    if (value === undefined)
        throw missing(name, given);
    return value;
}
/** agctl gives every fault in SQL this one type. */
function missing(name, given) {
    const { message, details } = (0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .missingParam */ .wr)(name, given);
    return new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .HarnessError */ .tj('ConnectionError', message, details);
}


/***/ }),

/***/ 75571:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ resolveTarget)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29633);
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13097);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65645);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4420);
/* harmony import */ var _postgres_settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31447);








async function resolveTarget({ connection, url }, harness) {
    if (url !== undefined) {
        const target = targetOf('url', { type: 'postgresql', url, default: false, writable: true, options: {} }, harness);
        return target.dialect === 'postgresql' ? { ...target, name: target.settings.dbname } : target;
    }
    const config = await harness.config();
    const name = connection ?? onlyDefault(config);
    const lookup = { noun: 'database connection', at: 'connection', detail: { connection: name } };
    return targetOf(name, (0,_config_config_js__WEBPACK_IMPORTED_MODULE_4__/* .named */ .KT)(config.database.connections, name, lookup), harness);
}
function onlyDefault(config) {
    const names = (0,_config_config_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultConnections */ .ju)(config);
    if (names[0] !== undefined && names.length === 1)
        return names[0];
    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .configError */ .Fj)(names.length > 0
        ? `more than one connection is the default: ${names.join(', ')}`
        : 'no database connection is named', {
        hint: 'Name a connection, or set defaults.database_connection in the config.',
    });
}
function targetOf(name, entry, harness) {
    const shown = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .LG)({ ...entry, options: {} }, (value, key) => {
        if (key === 'password')
            return '***';
        return typeof value === 'string' ? (0,_secrets_masker_js__WEBPACK_IMPORTED_MODULE_3__/* .starred */ .EZ)(value) : value;
    });
    const { type, writable } = entry;
    if (type === 'sqlite')
        return { name, writable, shown, dialect: type, path: sqlitePath(entry, harness) };
    if (type === 'postgresql')
        return { name, writable, shown, dialect: type, settings: settingsOf(name, entry, harness) };
    const problem = type === 'mysql' ? 'MySQL is not supported' : `the type "${type}" is unknown`;
    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .configError */ .Fj)(`connection "${name}": ${problem}; the types are postgresql and sqlite`, {
        detail: { type },
    });
}
function settingsOf(name, entry, { env, secrets }) {
    try {
        const settings = (0,_postgres_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .postgresSettings */ .b)(entry, env);
        const { user, password = null, sslpassword = null } = settings;
        secrets.learn({ user, password, sslpassword });
        return settings;
    }
    catch (cause) {
        if (!(cause instanceof _driver_js__WEBPACK_IMPORTED_MODULE_6__/* .DatabaseFault */ .Ki))
            throw cause;
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .configError */ .Fj)(`connection "${name}": ${cause.message}`, {
            detail: { connection: name },
            hint: cause.details.hint,
            cause,
        });
    }
}
/** A path or a `file:` URI. */
function sqlitePath({ url, dbname }, { workingDirectory }) {
    const text = url ?? dbname ?? ':memory:';
    const path = text.startsWith('file:')
        ? (0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(text.replace(/^file:(?:\/\/(?:localhost)?)?|[?#].*/g, ''))
        : text;
    return path === ':memory:' ? undefined : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory, path);
}


/***/ }),

/***/ 75184:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   _: () => (/* binding */ unreadableFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);



const plainCauses = {
    ENOENT: 'there is no such file',
    EISDIR: 'it is a folder',
    ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
};
/** UTF-8 text without its byte-order mark. `at` is the task's argument that named the file. */
function readTextFile(path, at) {
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
    }
    catch (cause) {
        throw unreadableFile(path, cause, at);
    }
}
function unreadableFile(path, cause, at) {
    const reason = plainCauses[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(cause) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause);
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`cannot read ${path}: ${reason}`, { at, detail: { path }, cause });
}


/***/ }),

/***/ 48869:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77624);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);



/** A try that ends this long after the deadline was slow enough to count as the last. */
const OVERRUN_MS = 1000;
/** Repeats an observation for `seconds`, while it fails in a way that time can mend. Without them it tries once. */
async function within(seconds, signal, observe) {
    if (!seconds)
        return observe();
    const lateMs = performance.now() + seconds * 1000 + OVERRUN_MS;
    const { result, tries } = await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .poll */ .w)(() => observe().catch(keepIfItMayChange), (outcome) => !(outcome instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj) || performance.now() > lateMs, { withinSeconds: seconds, signal });
    if (!(result instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj))
        return result;
    const message = `${result.message} after ${seconds} s (${tries} ${tries === 1 ? 'try' : 'tries'})`;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj(result.type, message, result.details);
}
function keepIfItMayChange(thrown) {
    if (thrown instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I)
        throw thrown;
    const error = _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj.from(thrown);
    if (error.type === 'AssertionError' || error.details.transient || error.details.mayChange)
        return error;
    throw thrown;
}


/***/ }),

/***/ 77624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ poll)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const FIRST_DELAY_MS = 25;
const LONGEST_DELAY_MS = 500;
/** Tries until `done`, and once more at the deadline. Without `withinSeconds` it tries once. */
async function poll(attempt, done, { withinSeconds = 0, signal }) {
    const deadline = performance.now() + withinSeconds * 1000;
    for (let tries = 1;; tries++) {
        const isLast = performance.now() >= deadline;
        const result = await attempt();
        if (isLast || done(result))
            return { result, tries };
        const delayMs = Math.min(FIRST_DELAY_MS * 2 ** (tries - 1), LONGEST_DELAY_MS, deadline - performance.now());
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.max(0, Math.ceil(delayMs)), undefined, { signal });
    }
}


/***/ })

};
