export const id = 1539;
export const ids = [1539];
export const modules = {

/***/ 81122:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   ju: () => (/* binding */ defaultConnections),
/* harmony export */   yq: () => (/* binding */ defaultCluster)
/* harmony export */ });
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);


/** The cluster of a call that names none. */
function defaultCluster({ clusters, default_cluster }) {
    const [only, another] = Object.keys(clusters);
    return default_cluster ?? (another === undefined ? only : undefined);
}
/** The connection of a call that names none. More than one is a fault in the config. */
function defaultConnections({ defaults, database: { connections } }) {
    if (defaults.database_connection !== undefined)
        return [defaults.database_connection];
    return Object.keys(connections).filter((name) => connections[name]?.default);
}
/** An entry of one of the config's maps, or an error that suggests the nearest name. */
function named(entries, name, { noun, ...rest }) {
    const entry = Object.hasOwn(entries, name) ? entries[name] : undefined;
    if (entry !== undefined)
        return entry;
    const help = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(name, Object.keys(entries));
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`the config has no ${noun} "${name}"${help ? `: ${help}` : ''}`, rest);
}


/***/ }),

/***/ 24570:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   _: () => (/* binding */ unreadableFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18140);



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
    return (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)((0,_text_files_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadableMessage */ .Pr)(path, cause), { at, detail: { path }, cause });
}


/***/ }),

/***/ 21539:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeSchema: () => (/* binding */ describeSchema)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82453);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94185);
/* harmony import */ var _databases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83604);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20735);
/* harmony import */ var _statement_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89179);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58437);








/** The live tables and views, or the columns and keys of one. */
async function describeSchema(args, context) {
    const { schema, table } = args;
    const target = await (0,_target_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveTarget */ .u1)(args, context);
    const connection = target.name;
    async function ask(query) {
        const statement = (0,_statement_js__WEBPACK_IMPORTED_MODULE_6__/* .readingStatement */ .WW)(target.dialect.catalogue[query], target.dialect, {
            schema: schema ?? '',
            table: table ?? '',
        });
        try {
            return (await (await (0,_databases_js__WEBPACK_IMPORTED_MODULE_4__/* .driverFor */ .Q)(target, context)).read(statement, (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .limitsOf */ .A)({}, context))).rows;
        }
        catch (error) {
            throw (0,_databases_js__WEBPACK_IMPORTED_MODULE_4__/* .reported */ .Y)(error, target);
        }
    }
    if (table === undefined) {
        const items = await ask('tables');
        const hint = 'Add --table NAME to see the columns and keys of one.';
        return { connection, schema_filter: schema ?? null, count: items.length, items, hint };
    }
    const matches = (await ask('table')).map(({ description = null }) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)((0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(description)));
    if (matches.length > 1) {
        const candidates = matches.map(({ schema = null, kind = null }) => ({ schema, kind }));
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`more than one schema has a table "${table}": add --schema`, {
            detail: { table, candidates },
        });
    }
    if (matches[0])
        return { connection, ...matches[0], hint: 'Use these names in db query, db assert and db execute.' };
    const help = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(table, (await ask('tables')).map(({ name = null }) => (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(name)));
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`"${connection}" has no table "${table}"${help ? `: ${help}` : ''}`, {
        detail: { table },
    });
}


/***/ }),

/***/ 83604:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ driverFor),
/* harmony export */   Y: () => (/* binding */ reported)
/* harmony export */ });
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78506);


/** The drivers of one command or one run, so that its calls share connections. */
class Databases {
    drivers = new Map();
    driverFor(target) {
        const key = JSON.stringify([target.dialect.name, target.settings]);
        const driver = this.drivers.get(key) ?? target.createDriver();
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
const createDatabases = () => new Databases();
function driverFor(target, context) {
    return context.shared(createDatabases, (databases) => databases.close()).driverFor(target);
}
const errorTypes = {
    settings: 'ConfigError',
    connect: 'ConnectionError',
    statement: 'ConnectionError',
    timeout: 'TimeoutError',
};
/** A driver's fault as agctl reports it. `at` is the argument that holds the SQL. */
function reported(error, target, call = {}) {
    const { at, summary } = call;
    if (!(error instanceof _driver_js__WEBPACK_IMPORTED_MODULE_1__/* .DatabaseFault */ .Ki))
        return error;
    const { stage, message, details } = error;
    const { passing, outcome = 'not_applied', code, hint } = details;
    const isInSql = stage === 'statement' || stage === 'timeout';
    return new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .OperationError */ .OK(errorTypes[stage], message, {
        detail: isInSql
            ? { ...(code && { sqlstate: code }) }
            : { driver: target.dialect.name, config: target.shown },
        findings: isInSql && at ? [{ message, at: [at] }] : [],
        context: summary ? [['query', summary]] : [],
        transient: passing,
        outcome,
        hint,
        cause: error,
    });
}


/***/ }),

/***/ 20735:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ limitsOf),
/* harmony export */   M: () => (/* binding */ resolveRequest)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81122);
/* harmony import */ var _config_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24570);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76677);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60775);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82453);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90410);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(47613);
/* harmony import */ var _databases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83604);
/* harmony import */ var _statement_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(89179);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(58437);











const DEFAULT_TIMEOUT_SECONDS = 60;
const DEFAULT_MAX_ROWS = 100_000;
const SHOWN_SQL_LENGTH = 160;
function limitsOf({ timeout, maxRows }, { signal, task }) {
    return {
        timeoutMs: (timeout ?? task?.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
        maxRows: maxRows ?? DEFAULT_MAX_ROWS,
        signal,
    };
}
/** Checks a call's arguments, and sends nothing. `sql` is as it was written, with `:name`. */
async function resolveRequest(args, mode, context, { strictNames = false } = {}) {
    const { at, sql, script, connection } = await sourceOf(args, mode, context);
    const target = await targetOf({ url: args.url, connection: args.connection ?? connection }, context);
    // agctl has always needed `%%` for `%`. A file is shared with psql and other tools, so it is taken as it is.
    const text = script ?? sql.replaceAll('%%', '%');
    const { sqlFile, params = {} } = args;
    const query = strictNames ? target.dialect.withStrictNames(text) : text;
    const readable = () => (0,_statement_js__WEBPACK_IMPORTED_MODULE_8__/* .readingStatement */ .WW)(query, target.dialect, params);
    let statements;
    try {
        statements = mode === 'read' ? [readable()] : (0,_statement_js__WEBPACK_IMPORTED_MODULE_8__/* .writingStatements */ .tQ)(text, target.dialect, params);
    }
    catch (error) {
        throw (0,_databases_js__WEBPACK_IMPORTED_MODULE_7__/* .reported */ .Y)(error, target, { at });
    }
    (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseUnusedParams */ .HJ)(params, statements.flatMap((statement) => [...statement.params.keys()]), 'the SQL', context.task?.call);
    const summary = summarise(args, target, statements, context);
    const limits = limitsOf(args, context);
    async function use(work) {
        try {
            return await work(await (0,_databases_js__WEBPACK_IMPORTED_MODULE_7__/* .driverFor */ .Q)(target, context));
        }
        catch (error) {
            throw (0,_databases_js__WEBPACK_IMPORTED_MODULE_7__/* .reported */ .Y)(error, target, { at, summary });
        }
    }
    return {
        target,
        sql,
        summary,
        effect: async () => ({
            ...(mode === 'read' ? _traits_js__WEBPACK_IMPORTED_MODULE_10__/* .observation */ .l : _traits_js__WEBPACK_IMPORTED_MODULE_10__/* .mutation */ .g)(await target.scope()),
            summary,
            // The SQL itself counts, not the name of its template or file. Expectations do not.
            input: {
                database: target.address ?? target.name,
                ...(sqlFile === undefined ? { sql } : { sqlFile, sha256: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(sql) }),
                params,
            },
        }),
        read: (own) => use((driver) => driver.read(readable(), { ...limits, ...own })),
        write: () => use((driver) => driver.write(statements, limits)),
    };
}
/** A server that a pack or a model names gets none of the runner's credentials, unless the policy lists them. */
async function targetOf(args, context) {
    const { task } = context;
    if (args.url === undefined || !task || task.call.trusted)
        return (0,_target_js__WEBPACK_IMPORTED_MODULE_9__/* .resolveTarget */ .u1)(args, context);
    const credentials = _target_js__WEBPACK_IMPORTED_MODULE_9__/* .dialects */ .O9.flatMap(({ credentialVariables }) => credentialVariables);
    const isGranted = (name) => !credentials.includes(name) || task.plan.policy.environmentAllowlist.includes(name);
    const env = Object.fromEntries(Object.entries(context.env).filter(([name]) => isGranted(name)));
    const target = await (0,_target_js__WEBPACK_IMPORTED_MODULE_9__/* .resolveTarget */ .u1)(args, { ...context, env });
    for (const path of target.withholdStoredCredentials())
        await task.checkReadable((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path));
    return target;
}
async function sourceOf({ template, sql = '', sqlFile }, mode, context) {
    if (sqlFile !== undefined) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(context.workingDirectory, sqlFile);
        await context.task?.checkReadable(path);
        const saved = (0,_config_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readTextFile */ .G)(path, 'sqlFile');
        const sql = saved.replaceAll('\r\n', '\n');
        return { at: 'sqlFile', sql, script: withPlainLineEnds(saved) };
    }
    if (template === undefined)
        return { at: 'sql', sql };
    const entry = (0,_config_config_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)((await context.config()).database.templates, template, {
        noun: 'database template',
        at: 'template',
        type: 'TemplateNotFound',
        detail: { path: `database.templates.${template}` },
    });
    if (entry.mode !== mode) {
        const remedy = mode === 'write' ? 'db execute needs "mode: write"' : 'only db execute runs it';
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(`the template "${template}" has mode ${entry.mode}: ${remedy}`, {
            at: 'template',
            detail: { template, mode: entry.mode },
        });
    }
    return { at: 'template', sql: context.generators.fill(entry.sql), connection: entry.connection };
}
/** The first line shows how lines end. Any other CR is part of a value, as pg_dump writes one. */
function withPlainLineEnds(text) {
    const [ending = '\n'] = /\r?\n/.exec(text) ?? /\r/.exec(text) ?? [];
    return text.replaceAll(ending, '\n');
}
/** `find-order on main-db, orderId = "ord-789"`. */
function summarise(args, target, statements, { secrets }) {
    const line = secrets
        .redactText(args.template ?? args.sqlFile ?? args.sql ?? '')
        .replace(/\s+/g, ' ')
        .trim();
    const shown = line.length > SHOWN_SQL_LENGTH ? `${line.slice(0, SHOWN_SQL_LENGTH)}…` : line;
    const used = new Map(statements.flatMap(({ params }) => [...params]));
    return [`${shown} on ${target.name}`, ...(0,_preview_js__WEBPACK_IMPORTED_MODULE_6__/* .paramPreviews */ .j)(used, secrets)].join(', ');
}


/***/ }),

/***/ 58437:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O9: () => (/* binding */ dialects),
/* harmony export */   sw: () => (/* binding */ dialectOfTemplate),
/* harmony export */   u1: () => (/* binding */ resolveTarget)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81122);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60775);
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29633);
/* harmony import */ var _dialects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63579);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78506);






const dialects = Object.values(_dialects_js__WEBPACK_IMPORTED_MODULE_4__);
/** agctl assumes PostgreSQL where nothing says otherwise. */
function findDialect(isMeant) {
    return dialects.find(isMeant) ?? _dialects_js__WEBPACK_IMPORTED_MODULE_4__.postgresql;
}
function dialectOfTemplate(config, connection = (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultConnections */ .ju)(config)[0] ?? '') {
    return findDialect(({ name }) => name === config.database.connections[connection]?.type);
}
async function resolveTarget(args, context) {
    const { connection, url } = args;
    if (url !== undefined) {
        const { name: type } = findDialect(({ urlSchemes }) => urlSchemes.includes(url.trim().replace(/[:+][^]*/, '')));
        const target = targetOf('url', { type, url, default: false, writable: true, options: {} }, context);
        return { ...target, name: target.databaseName };
    }
    const config = await context.config();
    const name = connection ?? onlyDefault(config);
    const lookup = { noun: 'database connection', at: 'connection', detail: { connection: name } };
    return targetOf(name, (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(config.database.connections, name, lookup), context);
}
function onlyDefault(config) {
    const names = (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultConnections */ .ju)(config);
    if (names[0] !== undefined && names.length === 1)
        return names[0];
    const several = `more than one connection is the default: ${names.join(', ')}`;
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(names.length > 0 ? several : 'no database connection is named', {
        hint: 'Name a connection, or set defaults.database_connection in the config.',
    });
}
function targetOf(name, entry, context) {
    const shown = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)({ ...entry, options: {} }, (value, key) => {
        if (key === 'password')
            return '***';
        return typeof value === 'string' ? (0,_secrets_masker_js__WEBPACK_IMPORTED_MODULE_3__/* .starred */ .EZ)(value) : value;
    });
    const { type, writable } = entry;
    const dialect = dialects.find((each) => each.name === type);
    if (!dialect) {
        const types = new Intl.ListFormat('en-GB').format(dialects.map((each) => each.name));
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`connection "${name}": the type "${type}" is unknown; the types are ${types}`, {
            detail: { type },
        });
    }
    try {
        return { ...dialect.locate(entry, context), dialect, name, writable, shown };
    }
    catch (cause) {
        if (!(cause instanceof _driver_js__WEBPACK_IMPORTED_MODULE_5__/* .DatabaseFault */ .Ki))
            throw cause;
        const details = { detail: { connection: name }, hint: cause.details.hint, cause };
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`connection "${name}": ${cause.message}`, details);
    }
}


/***/ }),

/***/ 18140:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ displayPath),
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   MY: () => (/* binding */ readFileBytes),
/* harmony export */   Pr: () => (/* binding */ unreadableMessage),
/* harmony export */   Sl: () => (/* binding */ assertSize),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);



/** An error's message follows the file's name. */
function readTextFile(path, maxMebibytes) {
    return decodeText(readFileBytes(path, maxMebibytes));
}
function readFileBytes(path, maxMebibytes) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    if (!stats.isFile())
        throw new Error('it is not a regular file');
    assertSize(stats, maxMebibytes);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
}
function assertSize({ size }, maxMebibytes) {
    if (size > maxMebibytes * 1024 * 1024)
        throw new Error(`it is larger than the limit of ${maxMebibytes} MiB`);
}
/** UTF-8 text without its byte-order mark, and with LF for CRLF. */
function decodeText(bytes) {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll('\r\n', '\n');
}
function unreadableMessage(name, error) {
    const reasons = {
        ENOENT: 'there is no such file',
        EISDIR: 'it is a folder',
        EACCES: 'permission is denied',
        ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
    };
    return `cannot read ${name}: ${reasons[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
}
/** Relative, with forward slashes. */
function displayPath(workingDirectory, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workingDirectory, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}


/***/ })

};
