export const id = 5336;
export const ids = [5336,7084];
export const modules = {

/***/ 25336:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   discover: () => (/* binding */ discover)
/* harmony export */ });
/* harmony import */ var _harness_config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13097);
/* harmony import */ var _harness_database_statement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6557);
/* harmony import */ var _harness_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);
/* harmony import */ var _harness_params_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67084);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80551);
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29633);






const categories = {
    services: {
        path: 'services',
        items: ({ services }) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .mapValues */ .LG)(services, ({ base_url: url, health_path }, name) => ({
            base_url: (0,_secrets_masker_js__WEBPACK_IMPORTED_MODULE_5__/* .starred */ .EZ)(url),
            ...usage('check ready --service', name, []),
            ...(health_path && { health_path }),
        })),
    },
    'http-templates': {
        path: 'templates',
        items: ({ templates }) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .mapValues */ .LG)(templates, ({ description = null, method, service, path, headers, body = null }, name) => ({
            description,
            method,
            service,
            path,
            ...usage('http call', name, (0,_harness_params_js__WEBPACK_IMPORTED_MODULE_3__/* .paramNames */ ._b)([path, headers, body])),
        })),
    },
    'kafka-patterns': {
        path: 'kafka.patterns',
        items: (config) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .mapValues */ .LG)(config.kafka.patterns, ({ description = null, topic, match, cluster }, name) => ({
            description,
            topic,
            ...usage('kafka assert --pattern', name, (0,_harness_params_js__WEBPACK_IMPORTED_MODULE_3__/* .paramNames */ ._b)(match), ' --timeout 10'),
            ...(match && { match }),
            ...(config.major === 3 && formatsOf(config, topic, cluster)),
        })),
    },
    'db-templates': {
        path: 'database.templates',
        items: ({ database, major }) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .mapValues */ .LG)(database.templates, ({ description = null, sql, connection, mode }, name) => ({
            description,
            sql,
            ...usage(mode === 'write' ? 'db execute --write --template' : 'db query --template', name, (0,_harness_database_statement_js__WEBPACK_IMPORTED_MODULE_1__/* .sqlParamNames */ .SK)(sql)),
            ...(connection && { connection }),
            ...((major > 1 || mode === 'write') && { mode }),
        })),
    },
};
async function discover({ category, name, search }, harness) {
    if (category !== undefined && search !== undefined)
        throw (0,_harness_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)('give either --category or --search');
    if (name !== undefined && category === undefined)
        throw (0,_harness_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)('--name needs --category');
    const config = await harness.config();
    if (category === undefined)
        return search === undefined ? summary(config) : matching(config, search);
    const kind = (0,_harness_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(categories, category, { noun: 'category', detail: { category } });
    const items = kind.items(config);
    if (name === undefined) {
        const hint = `For one item: agctl discover --category ${category} --name NAME`;
        return { category, count: Object.keys(items).length, items: listing(items), hint };
    }
    const detail = { path: `${kind.path}.${name}` };
    const item = (0,_harness_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(items, name, { noun: `${category} item`, type: 'TemplateNotFound', detail });
    return harness.secrets.redact({ category, name, ...item });
}
function summary(config) {
    const counts = Object.entries(categories).map(([category, kind]) => [
        category.replace('-', '_'),
        Object.keys(kind.items(config)).length,
    ]);
    const hint = `For a list: agctl discover --category ${Object.keys(categories).join('|')}`;
    return { ...Object.fromEntries(counts), hint };
}
function matching(config, query) {
    const matches = Object.entries(categories)
        .flatMap(([category, kind]) => listing(kind.items(config)).map((item) => ({ category, ...item })))
        .filter(({ name, description }) => [name, description].some((text) => text?.toLowerCase().includes(query.toLowerCase())));
    return { query, matches, hint: 'For one item: agctl discover --category CATEGORY --name NAME' };
}
function listing(items) {
    return Object.entries(items).map(([name, { description }]) => ({
        name,
        ...(description !== undefined && { description }),
    }));
}
function usage(command, name, params, ending = '') {
    const word = /^[\w.:/-]+$/.test(name) ? name : `'${name.replaceAll("'", String.raw `'\''`)}'`;
    const flags = params.map((param, index) => ` --param ${param}=${index === 0 ? 'X' : 'Y'}`);
    return { params, example: `agctl ${command} ${word}${flags.join('')}${ending}` };
}
function formatsOf({ kafka }, topic, cluster = (0,_harness_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultCluster */ .yq)(kafka)) {
    const { clusters, topics } = kafka;
    const inherited = cluster === undefined ? undefined : clusters[cluster];
    return {
        cluster: cluster ?? null,
        value_format: topics[topic]?.value_format ?? inherited?.value_format ?? 'json',
        key_format: topics[topic]?.key_format ?? inherited?.key_format ?? 'string',
    };
}


/***/ }),

/***/ 13097:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   ju: () => (/* binding */ defaultConnections),
/* harmony export */   yq: () => (/* binding */ defaultCluster)
/* harmony export */ });
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21631);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65645);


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
    const help = (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestion */ .h)(name, Object.keys(entries));
    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`the config has no ${noun} "${name}"${help ? `: ${help}` : ''}`, rest);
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

/***/ 67084:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ fillText),
/* harmony export */   ES: () => (/* binding */ wellFormed),
/* harmony export */   Lc: () => (/* binding */ paramValue),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   _b: () => (/* binding */ paramNames),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   qf: () => (/* binding */ placeholder),
/* harmony export */   to: () => (/* binding */ mapStrings),
/* harmony export */   wr: () => (/* binding */ missingParam)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21631);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);
/* harmony import */ var _generators_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5212);




/** A generator token, or `{name}` with the name in group 1. `\p{L}` belongs to a regular expression. */
const placeholder = new RegExp(String.raw `${_generators_js__WEBPACK_IMPORTED_MODULE_3__/* .generatorToken */ .$4.source}|(?<!\\[pPx])\{([A-Za-z_]\w*)\}`, 'g');
function missingParam(name, params = {}) {
    const closest = (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(name, Object.keys(params));
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`the parameter "${name}" has no value`, {
        at: 'params',
        detail: { param: name },
        hint: closest ? `"${closest}" is given: did you mean "${name}"?` : undefined,
    });
}
/** Null counts as missing: a field that a service left empty must not become the text `null`. */
function paramValue(name, params = {}) {
    const value = Object.hasOwn(params, name) ? params[name] : undefined;
    if (value === undefined || value === null)
        throw missingParam(name, params);
    return value;
}
/** A string as it is, and anything else as JSON. */
function asText(value) {
    return typeof value === 'string' ? value : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(value);
}
/** Replaces half characters, which neither a URL nor jq can carry. */
function wellFormed(text) {
    return Buffer.from(text).toString();
}
/** One pass, so a value is never searched for placeholders. `encode` makes it fit the place where it lands. */
function fillText(template, { params, generators }, encode = (value) => value) {
    return template.replace(placeholder, (token, name) => name === undefined ? generators.valueOf(token) : encode(asText(paramValue(name, params))));
}
/** Converts string values at any depth, and never keys. */
function mapStrings(value, convert) {
    if (typeof value === 'string')
        return convert(value);
    if (Array.isArray(value))
        return value.map((item) => mapStrings(item, convert));
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (item) => mapStrings(item, convert)) : value;
}
function stringsIn(value) {
    if (typeof value === 'string')
        return [value];
    if (Array.isArray(value))
        return value.flatMap(stringsIn);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? Object.values(value).flatMap(stringsIn) : [];
}
/** The `{name}` placeholders in any string of `value`, sorted. */
function paramNames(value) {
    const matches = stringsIn(value).flatMap((text) => [...text.matchAll(placeholder)]);
    return [...new Set(matches.flatMap(([, name]) => name ?? []))].sort();
}


/***/ })

};
