export const id = 3579;
export const ids = [3579];
export const modules = {

/***/ 26447:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ parseEndpoint),
/* harmony export */   CT: () => (/* binding */ knownKind),
/* harmony export */   HM: () => (/* binding */ portOf),
/* harmony export */   X5: () => (/* binding */ endpointOf),
/* harmony export */   Zu: () => (/* binding */ addressKind),
/* harmony export */   o4: () => (/* binding */ withoutBrackets),
/* harmony export */   rQ: () => (/* binding */ canonicalHost)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_1__);


const nonPublicV4 = [
    '0.0.0.0/8',
    '10.0.0.0/8',
    '100.64.0.0/10',
    '169.254.0.0/16',
    '172.16.0.0/12',
    '192.0.0.0/24',
    '192.0.2.0/24',
    '192.88.99.0/24',
    '192.168.0.0/16',
    '198.18.0.0/15',
    '198.51.100.0/24',
    '203.0.113.0/24',
    '224.0.0.0/3',
];
// Documentation, and the two tunnels (Teredo, 6to4) whose addresses carry any IPv4 address.
const nonPublicV6 = ['2001:db8::/32', '2001::/32', '2002::/16'];
function addressKind(text) {
    const address = ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().process(text);
    const range = address.range();
    if (range === 'multicast' || /^(?:0\.0\.0\.0|::)$/.test(address.toString()))
        return 'unroutable';
    if (range === 'loopback')
        return 'loopback';
    const isIn = (cidr) => address.match(ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parseCIDR(cidr));
    const isPublic = address.kind() === 'ipv4' ? !nonPublicV4.some(isIn) : isIn('2000::/3') && !nonPublicV6.some(isIn);
    return isPublic ? 'public' : 'private';
}
/** One spelling for each host: `LOCALHOST.` is `localhost`; `0x7f.1` and `[::ffff:7f00:1]` are `127.0.0.1`. */
function canonicalHost(host) {
    const bare = withoutBrackets(host);
    if ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(bare))
        return ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().process(bare).toString();
    const url = `http://${bare}`;
    const name = !/[/\\?#@:]/.test(bare) && URL.canParse(url) ? new URL(url).hostname : bare.toLowerCase();
    return name.replace(/\.$/, '');
}
function withoutBrackets(host) {
    return host.replace(/^\[(.*)\]$/, '$1');
}
/** What a canonical host is known to be without asking DNS. */
function knownKind(host) {
    if ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host))
        return addressKind(host);
    return host === 'localhost' || host.endsWith('.localhost') ? 'loopback' : undefined;
}
function endpointOf(host, port) {
    const bare = withoutBrackets(host);
    return `${bare.includes(':') ? `[${bare}]` : bare}:${port}`;
}
function portOf(url) {
    return Number(url.port || (url.protocol === 'https:' ? 443 : 80));
}
/** Reads `host`, `host:port`, `::1` or `[::1]:port`. */
function parseEndpoint(entry) {
    const [, host = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
    return { host: canonicalHost(host), port: port === undefined ? undefined : Number(port) };
}


/***/ }),

/***/ 64309:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ filled),
/* harmony export */   Je: () => (/* binding */ readPem),
/* harmony export */   bl: () => (/* binding */ checkedPort)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78506);



/** The settings that have a value, as text. */
function filled(entries) {
    const given = entries.filter(([, value]) => (value ?? '') !== '');
    return Object.fromEntries(given.map(([key, value]) => [key, String(value)]));
}
function checkedPort(given) {
    const port = Number(given);
    if (Number.isInteger(port) && port >= 1 && port <= 65535)
        return port;
    throw (0,_driver_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsFault */ .IZ)('the port must be a number from 1 to 65535');
}
function readPem(keyword, path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
    }
    catch (cause) {
        throw (0,_driver_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsFault */ .IZ)(`cannot read ${keyword}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause)}`, { cause });
    }
}


/***/ }),

/***/ 63579:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mysql: () => (/* reexport */ mysql),
  postgresql: () => (/* reexport */ postgresql),
  sqlite: () => (/* reexport */ sqlite)
});

// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/operations/database/mysql/catalogue.ts
var catalogue = __webpack_require__(47866);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./src/matching/params.ts
var params = __webpack_require__(82453);
// EXTERNAL MODULE: ./src/operations/database/connection-entry.ts
var connection_entry = __webpack_require__(64309);
// EXTERNAL MODULE: ./src/operations/database/driver.ts
var driver = __webpack_require__(78506);
;// CONCATENATED MODULE: ./src/operations/database/mysql/settings.ts






/** PyMySQL's names, which agctl's configs use, and the mysql client's `ssl-mode`. */
const keywords = [
    'host',
    'port',
    'database',
    'user',
    'password',
    'connect_timeout',
    'ssl_mode',
    'ssl_ca',
    'ssl_cert',
    'ssl_key',
    'ssl_key_password',
    'ssl_disabled',
    'ssl_verify_cert',
    'ssl_verify_identity',
];
const withoutEffect = /^(?:charset|use_unicode|autocommit|read_timeout|write_timeout)$/;
const tlsModes = ['disabled', 'preferred', 'required', 'verify_ca', 'verify_identity'];
/** As agctl decides: the entry's `options`, else its fields, else its `url`. */
function mysqlSettings({ url, host, port, dbname, user, password, options, }) {
    const chosen = Object.entries(options).filter(([name]) => !withoutEffect.test(name));
    const given = {
        ...(url ? parseUrl(url.trim()) : {}),
        ...(0,connection_entry/* filled */.Bq)(Object.entries({ host, port, database: dbname, user, password })),
        ...(0,connection_entry/* filled */.Bq)(chosen.map(([name, value]) => [keywordOf(name, 'the option'), (0,params/* asText */.e1)(value ?? '')])),
    };
    return {
        ...given,
        host: given.host ?? 'localhost',
        port: (0,connection_entry/* checkedPort */.bl)(given.port ?? 3306),
        user: given.user ?? (0,external_node_os_.userInfo)().username,
        ssl_mode: tlsModeOf(given),
    };
}
/** Clients spell them in many ways: `ssl-mode`, `sslMode`, `ssl_mode`. */
function keywordOf(name, noun) {
    const letters = (text) => text.toLowerCase().replace(/[-_]/g, '');
    const keyword = keywords.find((each) => letters(each) === letters(name));
    if (keyword)
        return keyword;
    throw (0,driver/* settingsFault */.IZ)(`${noun} "${name}" is not supported`, { hint: `These are: ${keywords.join(', ')}.` });
}
function tlsModeOf(given) {
    const flag = (name) => {
        const value = given[name];
        if (value === undefined || /^(?:true|false|1|0)$/i.test(value))
            return value && /^[t1]/i.test(value);
        throw (0,driver/* settingsFault */.IZ)(`${name} must be true or false, not "${value}"`);
    };
    if (given.ssl_mode !== undefined) {
        const mode = tlsModes.find((each) => each === given.ssl_mode?.toLowerCase());
        if (!mode)
            throw (0,driver/* settingsFault */.IZ)(`ssl_mode must be one of ${tlsModes.join(', ')}, not "${given.ssl_mode}"`);
        // Whoever names an authority expects it to be asked.
        return given.ssl_ca && (mode === 'preferred' || mode === 'required') ? 'verify_identity' : mode;
    }
    if (flag('ssl_disabled'))
        return 'disabled';
    const checksName = flag('ssl_verify_identity');
    if (checksName || (flag('ssl_verify_cert') ?? given.ssl_ca))
        return checksName === false ? 'verify_ca' : 'verify_identity';
    return (given.ssl_cert ?? given.ssl_ca) ? 'required' : 'preferred';
}
const urlParts = /^(?:mysql|mariadb)(?:\+\w+)?:\/\/(?:([^:/?]*)(?::([^/]*))?@)?(\[[^\]]*\]|[^:/?,@()]*)(?::(\d*))?(?:\/([^?@]*))?(?:\?(.*))?$/;
function parseUrl(url) {
    const match = urlParts.exec(url);
    // No message quotes the URL, since it may hold a password.
    if (!match) {
        const hint = 'Name one host, and percent-encode any / in the password as %2F.';
        throw (0,driver/* settingsFault */.IZ)('the url is not of the form mysql://USER:PASSWORD@HOST:PORT/DATABASE', { hint });
    }
    const [, user, password, host = '', port, database, query = ''] = match;
    const parts = Object.entries({ user, password, host: (0,address/* withoutBrackets */.o4)(host), port, database });
    for (const pair of query.split('&')) {
        const [name = '', ...value] = pair.split('=');
        // The service's own driver may have any parameter. One that asks for TLS must not be passed over.
        if (/ssl|tls/i.test(name))
            parts.push([keywordOf(name, "the url's parameter"), value.join('=')]);
    }
    return (0,connection_entry/* filled */.Bq)(parts.map(([keyword, value]) => [keyword, value && (0,external_node_querystring_.unescape)(value)]));
}

// EXTERNAL MODULE: ./src/operations/database/mysql/tokens.ts
var tokens = __webpack_require__(36181);
;// CONCATENATED MODULE: ./src/operations/database/mysql/dialect.ts




const mysql = {
    name: 'mysql',
    urlSchemes: ['mysql', 'mariadb'],
    credentialVariables: [],
    catalogue: catalogue/* catalogue */.s,
    tokenise: tokens/* tokenise */.t,
    statements: {
        // Not CALL: a procedure can end the read-only transaction, and start one that writes.
        reading: /^(?:select|with|values|table|show|explain|describe|desc)(?: |$)/,
        plainBegin: /^(?:begin(?: work)?|start transaction)$/,
        plainCommit: /^commit(?: work)?$/,
        transactionControl: /^(?:begin(?! not atomic)|start transaction|commit|xa|rollback(?!(?: work)? to))\b/,
        // The lexer finds the ends of bodies, which nest here.
        hasBody: /(?!)/,
    },
    placeholders: { areNumbered: false, allowsNative: false, text: () => '?' },
    withStrictNames: (sql) => sql,
    locate(entry, context) {
        const settings = mysqlSettings(entry);
        const { user, host, port, database = '', password = null, ssl_key_password = null } = settings;
        context.secrets.learn({ user, password, ssl_key_password });
        return {
            settings,
            address: `mysql://${user}@${(0,address/* endpointOf */.X5)(host, port)}/${database}`,
            databaseName: database || host,
            scope: async () => (await context.connector()).scopeOf(host, port),
            withholdStoredCredentials: () => [settings.ssl_cert, settings.ssl_key].filter((path) => path !== undefined),
            createDriver: async () => new (await Promise.all(/* import() */[__webpack_require__.e(6390), __webpack_require__.e(909), __webpack_require__.e(1470)]).then(__webpack_require__.bind(__webpack_require__, 21470))).MysqlDriver(await context.connector(), settings),
        };
    },
};

// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/operations/database/statement.ts
var statement = __webpack_require__(89179);
;// CONCATENATED MODULE: ./src/operations/database/postgresql/catalogue.ts
const kind = `CASE WHEN c.relkind = 'v' THEN 'view' ELSE 'table' END`;
const relations = `
  FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE c.relkind IN ('r', 'p', 'v') AND NOT c.relispartition
    AND n.nspname !~ '^(pg_|information_schema$)' AND :schema::text IN ('', n.nspname)`;
const liveColumns = 'a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped';
function columnNames(relation, numbers) {
    return `(
    SELECT coalesce(json_agg(a.attname ORDER BY key.position), '[]')
    FROM unnest(${numbers}) WITH ORDINALITY key(number, position)
    JOIN pg_attribute a ON a.attrelid = ${relation} AND a.attnum = key.number)`;
}
const indexedColumns = columnNames('c.oid', '(i.indkey::int2[])[0:i.indnkeyatts - 1]');
const catalogue_catalogue = {
    tables: `
    SELECT n.nspname AS schema, c.relname AS name, ${kind} AS kind,
      (SELECT count(*) FROM pg_attribute a WHERE ${liveColumns}) AS column_count
    ${relations} ORDER BY 1, 2`,
    table: `
    SELECT json_build_object(
      'schema', n.nspname, 'table', c.relname, 'kind', ${kind},
      'comment', obj_description(c.oid, 'pg_class'),
      'columns', (
        SELECT coalesce(json_agg(json_build_object(
          'name', a.attname, 'data_type', format_type(a.atttypid, a.atttypmod), 'nullable', NOT a.attnotnull,
          'default', CASE WHEN a.attgenerated = '' THEN pg_get_expr(d.adbin, d.adrelid) END,
          'generated', CASE WHEN a.attidentity = 'a' THEN 'always_identity'
            WHEN a.attidentity = 'd' THEN 'by_default_identity' WHEN a.attgenerated <> '' THEN 'stored' END,
          'enum_values', (SELECT json_agg(enumlabel ORDER BY enumsortorder) FROM pg_enum WHERE enumtypid = a.atttypid),
          'comment', col_description(c.oid, a.attnum)) ORDER BY a.attnum), '[]')
        FROM pg_attribute a LEFT JOIN pg_attrdef d ON d.adrelid = c.oid AND d.adnum = a.attnum
        WHERE ${liveColumns}),
      'primary_key', coalesce(
        (SELECT ${indexedColumns} FROM pg_index i WHERE i.indrelid = c.oid AND i.indisprimary), '[]'),
      'foreign_keys', (
        SELECT coalesce(json_agg(json_build_object(
          'name', k.conname, 'columns', ${columnNames('c.oid', 'k.conkey')},
          'references_schema', rn.nspname, 'references_table', r.relname,
          'references_columns', ${columnNames('r.oid', 'k.confkey')}) ORDER BY k.conname), '[]')
        FROM pg_constraint k JOIN pg_class r ON r.oid = k.confrelid JOIN pg_namespace rn ON rn.oid = r.relnamespace
        WHERE k.conrelid = c.oid AND k.contype = 'f' AND k.conparentid = 0),
      'unique_constraints', (
        SELECT coalesce(json_agg(json_build_object('name', x.relname, 'columns', ${indexedColumns}) ORDER BY x.relname), '[]')
        FROM pg_index i JOIN pg_class x ON x.oid = i.indexrelid
        WHERE i.indrelid = c.oid AND i.indisunique AND NOT i.indisprimary AND i.indpred IS NULL AND i.indexprs IS NULL)
    )::text AS description
    ${relations} AND c.relname = :table ORDER BY n.nspname`,
};

// EXTERNAL MODULE: ./src/operations/database/postgresql/settings.ts
var postgresql_settings = __webpack_require__(49148);
// EXTERNAL MODULE: ./src/operations/database/sql-tokens.ts
var sql_tokens = __webpack_require__(17149);
;// CONCATENATED MODULE: ./src/operations/database/postgresql/tokens.ts

/** psql's commands that change nothing here. pg_dump puts the first two around every dump. */
const idleCommand = String.raw `\\(?:(?:un)?restrict|echo|set[ \t]+ON_ERROR_STOP)\b[^\n\r\\]*`;
const pattern = new RegExp(String.raw `(?<blank>\s+|--[^\n\r]*|/\*|${idleCommand})|(?<quoted>[eE]'|'[^']*'?|"[^"]*"?|\$(?:[${sql_tokens/* letter */.Pv}][${sql_tokens/* letter */.Pv}\d]*)?\$)` +
    String.raw `|${sql_tokens/* wordOrParam */.XX}|(?<positional>\$\d+)|::`, 'y');
function* tokenise(sql) {
    let bracketDepth = 0;
    let words = [];
    for (let offset = 0; offset < sql.length;) {
        const { kind, text: start } = (0,sql_tokens/* tokenAt */.BN)(sql, offset, pattern);
        const text = sql.slice(offset, endOfToken(sql, start, kind, offset + start.length));
        bracketDepth += Number(text === '[') - Number(text === ']');
        // As in `tags[1:n]`.
        const isSlice = kind === 'param' && bracketDepth > 0 && /[\w)\]]/.test(sql.charAt(offset - 1));
        offset += text.length;
        if (kind === 'word')
            words.push(text);
        if (text === ';') {
            const data = sql_tokens/* copyFromStdin */.ql.test(words.join(' ')) ? inlineRows(sql, offset) : undefined;
            if (data !== undefined)
                yield { kind: 'data', text: data };
            offset += data?.length ?? 0;
            words = [];
        }
        yield { kind: isSlice ? 'symbol' : kind, text };
    }
}
/** From the end of a `COPY` to the `\.` that closes its rows. Undefined if nothing does. */
function inlineRows(sql, from) {
    const closing = /\n\\\.(?=\r?\n|$)/g;
    closing.lastIndex = from;
    return closing.test(sql) ? sql.slice(from, closing.lastIndex) : undefined;
}
/** Nested comments, escape strings and dollar quotes, of which the pattern finds only the start. */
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

;// CONCATENATED MODULE: ./src/operations/database/postgresql/dialect.ts






const postgresql = {
    name: 'postgresql',
    urlSchemes: ['postgresql', 'postgres'],
    credentialVariables: ['PGPASSWORD', 'PGSSLCERT', 'PGSSLKEY'],
    catalogue: catalogue_catalogue,
    tokenise: tokenise,
    statements: statement/* commonStatements */.Cj,
    // The server refuses an unbound `$1` itself, and allows one in a function's body.
    placeholders: { areNumbered: true, allowsNative: true, text: (position) => ` $${position}` },
    withStrictNames: (sql) => sql,
    locate(entry, context) {
        const { env, secrets } = context;
        const settings = (0,postgresql_settings/* postgresSettings */.b)(entry, env);
        const { user, host, port, dbname, password = null, sslpassword = null, sslcert, sslkey } = settings;
        secrets.learn({ user, password, sslpassword });
        return {
            settings,
            address: `${user}@${(0,address/* endpointOf */.X5)(host, port)}/${dbname}`,
            databaseName: dbname,
            async scope() {
                if (!host.startsWith('/'))
                    return (await context.connector()).scopeOf(host, port);
                throw new failure/* TaskError */.I('policy', `${host} is a Unix socket, which the network policy cannot grant`, {
                    hint: 'Connect to localhost, and add it to policy.ephemeralHosts.',
                });
            },
            withholdStoredCredentials() {
                // `pg` opens `~/.pgpass` only when it is given no password at all.
                settings.password ??= '';
                const files = [sslcert, sslkey].filter((path) => path !== undefined);
                return files.filter((path) => path !== env.PGSSLCERT && path !== env.PGSSLKEY);
            },
            createDriver: async () => new (await Promise.all(/* import() */[__webpack_require__.e(3849), __webpack_require__.e(2862), __webpack_require__.e(5553)]).then(__webpack_require__.bind(__webpack_require__, 55553))).PostgresDriver(await context.connector(), settings),
        };
    },
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
;// CONCATENATED MODULE: ./src/operations/database/sqlite/catalogue.ts
const catalogue_relations = `
  FROM sqlite_schema t
  WHERE t.type IN ('table', 'view') AND t.name NOT GLOB 'sqlite_*' AND :schema IN ('', 'main')`;
// A subquery's JSON arrives as plain text, hence each json().
const sqlite_catalogue_catalogue = {
    tables: `
    SELECT 'main' AS schema, t.name, t.type AS kind,
      (SELECT count(*) FROM pragma_table_xinfo(t.name) WHERE hidden <> 1) AS column_count
    ${catalogue_relations} ORDER BY t.name`,
    table: `
    SELECT json_object(
      'schema', 'main', 'table', t.name, 'kind', t.type, 'comment', NULL,
      'columns', json((
        SELECT json_group_array(json_object(
          'name', name, 'data_type', type, 'nullable', json(iif("notnull", 'false', 'true')), 'default', dflt_value,
          'generated', iif(hidden, 'stored', NULL), 'enum_values', NULL, 'comment', NULL))
        FROM pragma_table_xinfo(t.name) WHERE hidden <> 1)),
      'primary_key', json((SELECT json_group_array(name ORDER BY pk) FROM pragma_table_info(t.name) WHERE pk)),
      'foreign_keys', json((
        SELECT json_group_array(json(key)) FROM (
          SELECT json_object(
            'name', NULL, 'columns', json_group_array(k."from"), 'references_schema', NULL, 'references_table', k."table",
            'references_columns',
            json_group_array(coalesce(k."to", (SELECT name FROM pragma_table_info(k."table") WHERE pk = k.seq + 1)))) AS key
          FROM pragma_foreign_key_list(t.name) k GROUP BY k.id))),
      'unique_constraints', json((
        SELECT json_group_array(json_object(
          'name', i.name, 'columns', json((SELECT json_group_array(name) FROM pragma_index_info(i.name)))))
        FROM pragma_index_list(t.name) i WHERE i."unique" AND i.origin <> 'pk' AND NOT i.partial))
    ) AS description
    ${catalogue_relations} AND t.name = :table`,
};

;// CONCATENATED MODULE: ./src/operations/database/sqlite/dialect.ts






const dialect_pattern = new RegExp(String.raw `(?<blank>\s+|--[^\n]*|/\*[^]*?(?:\*/|$))|(?<quoted>'[^']*'?|(?:"[^"]*"?)+|\x60[^\x60]*\x60?|\[[^\]]*\]?)` +
    String.raw `|${sql_tokens/* wordOrParam */.XX}|(?<positional>\?\d*|[:@$#]${sql_tokens/* word */.Vm})`, 'y');
function* dialect_tokenise(sql) {
    for (let offset = 0, token; offset < sql.length; offset += token.text.length)
        yield (token = (0,sql_tokens/* tokenAt */.BN)(sql, offset, dialect_pattern));
}
/** SQLite reads an unknown name in double quotes as a string, and never one in backticks. */
function inBackticks({ text }) {
    return /^"[^]*"$/.test(text) ? `\`${text.slice(1, -1).replaceAll('""', '"').replaceAll('`', '``')}\`` : text;
}
const sqlite = {
    name: 'sqlite',
    urlSchemes: [],
    credentialVariables: [],
    catalogue: sqlite_catalogue_catalogue,
    tokenise: dialect_tokenise,
    statements: statement/* commonStatements */.Cj,
    placeholders: {
        areNumbered: true,
        // SQLite would read an unbound one as NULL.
        allowsNative: false,
        // sql.js would bind a large integer as a double.
        text: (position, value) => ((0,json/* isJsonNumber */.OD)(value) ? ` +CAST(?${position} AS NUMERIC)` : `?${position}`),
    },
    withStrictNames: (sql) => [...dialect_tokenise(sql)].map(inBackticks).join(''),
    locate({ url, dbname }, { workingDirectory }) {
        const text = url ?? dbname ?? ':memory:';
        const file = text.startsWith('file:')
            ? (0,external_node_querystring_.unescape)(text.replace(/^file:(?:\/\/(?:localhost)?)?|[?#].*/g, ''))
            : text;
        const path = file === ':memory:' ? undefined : (0,external_node_path_.resolve)(workingDirectory, file);
        return {
            settings: { path },
            // The path differs from one runner to the next.
            address: undefined,
            databaseName: file,
            scope: () => Promise.resolve('runner'),
            withholdStoredCredentials: () => [],
            createDriver: async () => new (await __webpack_require__.e(/* import() */ 7724).then(__webpack_require__.bind(__webpack_require__, 47724))).SqliteDriver(path),
        };
    },
};

;// CONCATENATED MODULE: ./src/operations/database/dialects.ts





/***/ }),

/***/ 78506:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IZ: () => (/* binding */ settingsFault),
/* harmony export */   Kb: () => (/* binding */ RowCollector),
/* harmony export */   Ki: () => (/* binding */ DatabaseFault),
/* harmony export */   Me: () => (/* binding */ statementFault),
/* harmony export */   N3: () => (/* binding */ connectFault),
/* harmony export */   OB: () => (/* binding */ rowOf),
/* harmony export */   e_: () => (/* binding */ READ_ONLY_HINT),
/* harmony export */   lA: () => (/* binding */ limitsInScript),
/* harmony export */   qE: () => (/* binding */ timeoutFault),
/* harmony export */   x7: () => (/* binding */ addWritten)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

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
const faultAt = (stage) => (message, details) => new DatabaseFault(stage, message, details);
const settingsFault = faultAt('settings');
const connectFault = faultAt('connect');
const statementFault = faultAt('statement');
const READ_ONLY_HINT = 'Queries and assertions only read. To change data, use db execute.';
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
            const hint = 'Narrow the query, or raise the limit.';
            throw statementFault(`the statement returns more than ${maxRows} rows (maxRows, --max-rows)`, { hint });
        }
        if (this.rows.length >= keptRows)
            return;
        if ((this.bytes += sizeBytes) > MAX_RESULT_BYTES)
            throw statementFault('the statement returns more than 128 MiB', {
                hint: 'Select fewer rows or columns.',
            });
        this.rows.push(row);
    }
}
/** A row has one value for each name, so columns that share a name must agree. */
function rowOf(cells, { usesColumn }) {
    const row = Object.fromEntries(cells);
    for (const [name, value] of cells) {
        if (value === row[name] || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(value, row[name]) || usesColumn?.(name) === false)
            continue;
        throw statementFault(`the statement returns more than one column named "${name}", with different values`, {
            hint: 'Give each column a name of its own with AS.',
        });
    }
    return row;
}
/** Of a script's rows, only those of the last statement are reported. */
function limitsInScript(statement, script, limits) {
    return statement === script.at(-1) ? limits : { ...limits, usesColumn: () => false };
}
function timeoutFault({ timeoutMs }, cause) {
    const message = `the statement did not end within ${timeoutMs / 1000} s (timeout, --timeout)`;
    return new DatabaseFault('timeout', message, { passing: true, cause });
}
/** What a script has written after one more statement. */
function addWritten({ rowsAffected }, count, returning) {
    return { rowsAffected: count === null ? rowsAffected : (rowsAffected ?? 0) + count, returning };
}


/***/ }),

/***/ 47866:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ inUserDatabase),
/* harmony export */   s: () => (/* binding */ catalogue)
/* harmony export */ });
const inUserDatabase = `t.table_schema NOT IN ('mysql', 'information_schema', 'performance_schema', 'sys')`;
const kind = `IF(t.table_type = 'VIEW', 'view', 'table')`;
const relations = `FROM information_schema.tables t WHERE ${inUserDatabase} AND (:schema = '' OR t.table_schema = :schema)`;
/** The one way to turn text into JSON that both servers have. */
const json = (text) => `JSON_EXTRACT(${text}, '$')`;
/** MySQL's JSON_ARRAYAGG keeps no order. */
const list = (item, order) => json(`CONCAT('[', COALESCE(GROUP_CONCAT(${item} ORDER BY ${order}), ''), ']')`);
const ofTable = (alias) => `${alias}.table_schema = t.table_schema AND ${alias}.table_name = t.table_name`;
const keyColumns = (column, constraint) => json(`(
  SELECT ${list(`JSON_QUOTE(k.${column})`, 'k.ordinal_position')} FROM information_schema.key_column_usage k
  WHERE ${ofTable('k')} AND ${constraint})`);
const ownKey = 'k.constraint_name = u.constraint_name AND k.referenced_table_name IS NULL';
const foreignKey = 'k.constraint_name = f.constraint_name AND k.referenced_table_name IS NOT NULL';
/** From `enum('a','b')`. */
const enumValues = json(`CONCAT('[', REPLACE(REPLACE(
  JSON_QUOTE(SUBSTRING(c.column_type, 7, CHAR_LENGTH(c.column_type) - 8)), ''',''', '","'), '''''', ''''), ']')`);
const column = `JSON_OBJECT(
  'name', c.column_name, 'data_type', CONVERT(c.column_type USING utf8mb4),
  'nullable', ${json(`IF(c.is_nullable = 'YES', 'true', 'false')`)},
  'default', NULLIF(CONVERT(c.column_default USING utf8mb4), 'NULL'),
  'generated', CASE WHEN c.extra LIKE '%auto_increment%' THEN 'by_default_identity'
    WHEN c.generation_expression <> '' THEN 'stored' END,
  'enum_values', ${json(`IF(c.data_type = 'enum', ${enumValues}, NULL)`)},
  'comment', NULLIF(CONVERT(c.column_comment USING utf8mb4), ''))`;
const reference = `JSON_OBJECT(
  'name', f.constraint_name, 'columns', ${keyColumns('column_name', foreignKey)},
  'references_schema', f.unique_constraint_schema, 'references_table', f.referenced_table_name,
  'references_columns', ${keyColumns('referenced_column_name', foreignKey)})`;
const unique = `JSON_OBJECT('name', u.constraint_name, 'columns', ${keyColumns('column_name', ownKey)})`;
const catalogue = {
    tables: `
    SELECT t.table_schema AS \`schema\`, t.table_name AS name, ${kind} AS kind,
      (SELECT COUNT(*) FROM information_schema.columns c WHERE ${ofTable('c')}) AS column_count
    ${relations} ORDER BY 1, 2`,
    table: `
    SELECT JSON_OBJECT(
      'schema', t.table_schema, 'table', t.table_name, 'kind', ${kind},
      'comment', IF(t.table_type = 'VIEW', NULL, NULLIF(t.table_comment, '')),
      'columns', ${json(`(SELECT ${list(column, 'c.ordinal_position')} FROM information_schema.columns c WHERE ${ofTable('c')})`)},
      'primary_key', ${keyColumns('column_name', `k.constraint_name = 'PRIMARY'`)},
      'foreign_keys', ${json(`(
        SELECT ${list(reference, 'f.constraint_name')} FROM information_schema.referential_constraints f
        WHERE f.constraint_schema = t.table_schema AND f.table_name = t.table_name)`)},
      'unique_constraints', ${json(`(
        SELECT ${list(unique, 'u.constraint_name')} FROM information_schema.table_constraints u
        WHERE ${ofTable('u')} AND u.constraint_type = 'UNIQUE')`)}
    ) AS description
    ${relations} AND t.table_name = :table ORDER BY t.table_schema`,
};


/***/ }),

/***/ 36181:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ tokenise),
/* harmony export */   w: () => (/* binding */ executableComment)
/* harmony export */ });
/* harmony import */ var _sql_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17149);

/** The server runs what is inside such a comment, so it is read as code. No server is of version 999999. */
const executableComment = String.raw `/\*M?!(?!999999)\d*`;
const pattern = new RegExp(String.raw `${executableComment}|(?<blank>\s+|(?:#|--(?![^\s]))[^\n]*|/\*[^]*?(?:\*/|$))` +
    String.raw `|(?<quoted>['"]|\x60[^\x60]*\x60?)|${_sql_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .wordOrParam */ .XX}|(?<positional>\?)`, 'y');
const delimiterCommand = /delimiter[ \t]+(\S+)/iy;
const storedProgram = /^(?:create (?:or replace )?(?:definer (?:\S+ ){0,2})?(?:aggregate )?(?:procedure|function|trigger|event)|begin not atomic) /;
/** Only a semicolon that ends a statement is the token `;`. */
const innerSemicolon = { kind: 'symbol', text: '; ' };
/** Follows the `DELIMITER` lines of the mysql client, which dumps have around each trigger and routine. */
function* tokenise(sql) {
    let delimiter = ';';
    let body = new Body();
    for (let offset = 0; offset < sql.length;) {
        delimiterCommand.lastIndex = offset;
        const command = body.isEmpty ? delimiterCommand.exec(sql) : null;
        if (command) {
            delimiter = command[1] ?? delimiter;
            offset += command[0].length;
        }
        else if (sql.startsWith(delimiter, offset) && !(delimiter === ';' && body.isOpen)) {
            offset += delimiter.length;
            body = new Body();
            yield { kind: 'symbol', text: ';' };
        }
        else {
            const token = nextToken(sql, offset, delimiter);
            offset += token.text.length;
            body.add(token);
            yield token.text === ';' ? innerSemicolon : token;
        }
    }
}
function nextToken(sql, offset, delimiter) {
    const { kind, text } = (0,_sql_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .tokenAt */ .BN)(sql, offset, pattern);
    if (text === "'" || text === '"')
        return { kind, text: sql.slice(offset, endOfString(sql, offset)) };
    // As in `END$$`.
    if (kind === 'word' && text.indexOf(delimiter) > 0)
        return { kind, text: text.slice(0, text.indexOf(delimiter)) };
    // A label, as in `again:LOOP`.
    if (kind === 'param' && /^:(?:begin|loop|repeat|while)$/i.test(text) && /\w/.test(sql.charAt(offset - 1)))
        return { kind: 'symbol', text: ':' };
    return { kind, text };
}
function endOfString(sql, start) {
    for (let i = start + 1; i < sql.length; i += sql[i] === '\\' ? 2 : 1)
        if (sql[i] === sql[start])
            return i + 1;
    return sql.length;
}
/** Tells whether a statement has got to the inside of a stored program's `BEGIN … END`. */
class Body {
    opening = [];
    previous = '';
    depth = 0;
    hasJustClosed = false;
    get isEmpty() {
        return this.previous === '';
    }
    get isOpen() {
        return this.depth > 0 && storedProgram.test(`${this.opening.join(' ')} `);
    }
    add({ kind, text }) {
        if (kind === 'blank')
            return;
        const word = kind === 'word' ? text.toLowerCase() : '';
        if (word && this.opening.length < 8)
            this.opening.push(word);
        // `END IF` and its like close something else.
        if (this.hasJustClosed && /^(?:if|case|loop|while|repeat|for)$/.test(word))
            this.depth++;
        this.hasJustClosed = word === 'end' && /^(?:;|begin)$/.test(this.previous);
        this.depth += Number(word === 'begin' && this.previous !== '.') - Number(this.hasJustClosed);
        this.previous = word || text;
    }
}


/***/ }),

/***/ 49148:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ postgresSettings)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82453);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26447);
/* harmony import */ var _connection_entry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64309);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78506);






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
function postgresSettings(entry, env) {
    const { url, host, port, dbname, user, password, options = {} } = entry;
    const tlsOptions = Object.entries(options).filter(([keyword]) => /^(?:ssl|channel_binding$)/.test(keyword));
    const given = {
        ...(0,_connection_entry_js__WEBPACK_IMPORTED_MODULE_4__/* .filled */ .Bq)(Object.entries(variables).map(([keyword, variable]) => [keyword, env[variable]])),
        ...(url ? parseUrl(url.trim()) : {}),
        ...(0,_connection_entry_js__WEBPACK_IMPORTED_MODULE_4__/* .filled */ .Bq)(tlsOptions.map(([keyword, value]) => [keyword, (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(value ?? '')])),
        ...(0,_connection_entry_js__WEBPACK_IMPORTED_MODULE_4__/* .filled */ .Bq)(Object.entries({ host, port, dbname, user, password })),
    };
    const role = given.user ?? (0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().username;
    const settings = {
        ...given,
        host: given.host ?? 'localhost',
        port: (0,_connection_entry_js__WEBPACK_IMPORTED_MODULE_4__/* .checkedPort */ .bl)(given.port ?? 5432),
        user: role,
        dbname: given.dbname ?? role,
        sslmode: given.sslmode ?? (given.sslrootcert === 'system' ? 'verify-full' : 'prefer'),
    };
    for (const keyword of ['sslmode', 'channel_binding']) {
        const value = settings[keyword];
        if (value === undefined || choices[keyword].includes(value))
            continue;
        throw (0,_driver_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsFault */ .IZ)(`${keyword} must be one of ${choices[keyword].join(', ')}, not "${value}"`);
    }
    return settings;
}
// `URL` refuses libpq's `postgresql://me@/shop`, which leaves out the host.
const urlParts = /^postgres(?:ql)?:\/\/(?:([^:/?]*)(?::([^/]*))?@)?(\[[^\]]*\]|[^:/?,@]*)(?::(\d*))?(?:\/([^?@]*))?(?:\?(.*))?$/;
function parseUrl(url) {
    const match = urlParts.exec(url);
    // No message quotes the URL, since it may hold a password.
    if (!match) {
        const message = 'the url is not of the form postgresql://USER:PASSWORD@HOST:PORT/DATABASE';
        const hint = 'Name one host, and percent-encode any / in the password as %2F.';
        throw (0,_driver_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsFault */ .IZ)(message, { hint });
    }
    const [, user, password, host = '', port, dbname, query = ''] = match;
    const parts = Object.entries({ user, password, host: (0,_net_address_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutBrackets */ .o4)(host), port, dbname });
    for (const pair of query.split('&').filter(Boolean)) {
        const [keyword = '', ...value] = (pair === 'ssl=true' ? 'sslmode=require' : pair).split('=');
        if (Object.hasOwn(variables, keyword))
            parts.push([keyword, value.join('=')]);
        else if (!keywordsWithoutEffect.test(keyword)) {
            throw (0,_driver_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsFault */ .IZ)(`the url's parameter "${keyword}" is not supported`, {
                hint: `These are: ${Object.keys(variables).join(', ')}.`,
            });
        }
    }
    return (0,_connection_entry_js__WEBPACK_IMPORTED_MODULE_4__/* .filled */ .Bq)(parts.map(([keyword, value]) => [keyword, value && (0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(value)]));
}


/***/ }),

/***/ 17149:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BN: () => (/* binding */ tokenAt),
/* harmony export */   Pv: () => (/* binding */ letter),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   XX: () => (/* binding */ wordOrParam),
/* harmony export */   ql: () => (/* binding */ copyFromStdin)
/* harmony export */ });
const letter = String.raw `A-Za-z_\u0080-\uffff`;
const word = `[${letter}\\d][${letter}\\d$]*`;
const wordOrParam = String.raw `(?<word>${word})|(?<param>:[A-Za-z_]\w*)`;
/** Matched with all of a statement's words. */
const copyFromStdin = /^copy (?:.* )?from stdin\b/i;
const kinds = ['blank', 'quoted', 'word', 'param', 'positional'];
/**
 * The token at `offset`, by a sticky pattern whose groups are named for the kinds. A doubled quote may read as
 * two tokens, which comes to the same. What is left open should run to the end, so the database names the fault.
 */
function tokenAt(sql, offset, pattern) {
    pattern.lastIndex = offset;
    const match = pattern.exec(sql);
    const kind = kinds.find((name) => match?.groups?.[name]) ?? 'symbol';
    return { kind, text: match?.[0] ?? sql.charAt(offset) };
}


/***/ }),

/***/ 89179:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ commonStatements),
/* harmony export */   SK: () => (/* binding */ sqlParamNames),
/* harmony export */   WW: () => (/* binding */ readingStatement),
/* harmony export */   tQ: () => (/* binding */ writingStatements)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82453);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78506);
/* harmony import */ var _sql_tokens_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17149);





/** Each is matched with a statement's first four words, in lower case. */
const commonStatements = {
    reading: /^(?:select|with|values|table|show|explain|call|pragma)(?: |$)/,
    plainBegin: /^(?:begin|start)(?: (?:work|transaction|deferred|immediate|exclusive))*$/,
    plainCommit: /^(?:commit|end)(?: work| transaction)?$/,
    transactionControl: /^(?:begin|start|commit|end|abort|prepare transaction|rollback(?!(?: \w+)? to))\b/,
    hasBody: /^create (?:or replace |temp |temporary )?(?:function|procedure|trigger)\b/,
};
/** The one statement of a read. The read-only transaction around it refuses what this lets through. */
function readingStatement(sql, syntax, params) {
    const [first, ...rest] = split(sql, syntax);
    const hint = 'To change data, use db execute.';
    const count = rest.length + 1;
    if (count > 1)
        throw (0,_driver_js__WEBPACK_IMPORTED_MODULE_3__/* .statementFault */ .Me)(`a query is one statement, and this SQL holds ${count}`, { hint });
    const statement = bind(first, syntax, params);
    // Nothing equals NULL, so an id that a service left empty would find no row, and pass `expectRows: 0`.
    for (const [name, value] of statement.params)
        if (value === null)
            throw missing(name, {});
    if (syntax.statements.reading.test(openingWords(first.tokens)))
        return statement;
    const message = `a query only reads, so it starts with SELECT or the like, not with "${statement.verb.toUpperCase()}"`;
    throw (0,_driver_js__WEBPACK_IMPORTED_MODULE_3__/* .statementFault */ .Me)(message, { hint });
}
/** The statements of a write, less a `BEGIN` and a final `COMMIT` of its own: it is one transaction anyway. */
function writingStatements(sql, syntax, params) {
    const { plainBegin, plainCommit, transactionControl } = syntax.statements;
    return split(sql, syntax).flatMap((source, i, all) => {
        const opening = openingWords(source.tokens);
        if (plainBegin.test(opening) || (plainCommit.test(opening) && all.slice(i + 1).every(isUpkeep)))
            return [];
        if (opening.startsWith('copy '))
            refuseMissingRows(source);
        if (!transactionControl.test(opening))
            return [bind(source, syntax, params)];
        const message = `"${opening.toUpperCase()}" on line ${source.line} is refused: the SQL runs as one transaction`;
        throw (0,_driver_js__WEBPACK_IMPORTED_MODULE_3__/* .statementFault */ .Me)(message, { hint: 'Use one db execute for each transaction.' });
    });
}
/** SQLite's migrations often turn foreign keys on again, or vacuum, after their `COMMIT`. */
function isUpkeep({ tokens }) {
    return /^(?:pragma|vacuum)$/.test(openingWords(tokens, 1));
}
function refuseMissingRows({ tokens, line, data }) {
    if (data !== undefined || !_sql_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .copyFromStdin */ .ql.test(openingWords(tokens, Infinity)))
        return;
    throw (0,_driver_js__WEBPACK_IMPORTED_MODULE_3__/* .statementFault */ .Me)(`the rows of COPY FROM STDIN on line ${line} do not end with a line that holds \\.`, {
        hint: 'If this is a dump, it was cut short.',
    });
}
/** The names of the `:name` params, sorted. */
function sqlParamNames(sql, syntax) {
    return [...new Set(paramsUsed([...syntax.tokenise(sql)]))].sort();
}
function paramsUsed(tokens) {
    return tokens.filter(({ kind }) => kind === 'param').map(({ text }) => text.slice(1));
}
function split(sql, syntax) {
    if (sql.includes('\0'))
        throw (0,_driver_js__WEBPACK_IMPORTED_MODULE_3__/* .statementFault */ .Me)('the SQL holds a NUL character');
    const sources = [];
    let current;
    let line = 1;
    let depth = 0;
    for (const token of syntax.tokenise(sql)) {
        if (token.text === ';' && depth <= 0) {
            current = undefined;
            depth = 0;
        }
        else if (current && token.kind === 'data') {
            current.data = token.text.slice(token.text.indexOf('\n') + 1, -'\\.'.length);
        }
        else if (current ?? token.kind !== 'blank') {
            if (!current)
                sources.push((current = { tokens: [], line }));
            depth += nesting(token, current.tokens, depth, syntax.statements.hasBody);
            current.tokens.push(token);
        }
        if (token.text.includes('\n'))
            line += token.text.split('\n').length - 1;
    }
    sources.forEach(refuseClientCommand);
    const [first, ...rest] = sources;
    if (!first)
        throw (0,_driver_js__WEBPACK_IMPORTED_MODULE_3__/* .statementFault */ .Me)('the SQL holds no statement');
    return [first, ...rest];
}
function refuseClientCommand({ tokens: [mark, name], line }) {
    if (mark?.text !== '\\' && mark?.text !== '.')
        return;
    const client = mark.text === '.' ? 'sqlite3' : 'psql';
    throw (0,_driver_js__WEBPACK_IMPORTED_MODULE_3__/* .statementFault */ .Me)(`${mark.text}${name?.text ?? ''} on line ${line} is a command of ${client}, not SQL`, {
        hint: `Remove the line, or run the file with ${client}.`,
    });
}
/** A semicolon inside parentheses, or in the `BEGIN … END` of a trigger or function, ends nothing. */
function nesting({ kind, text }, before, depth, hasBody) {
    if (kind === 'symbol')
        return Number(text === '(') - Number(text === ')');
    if (kind !== 'word' || !/^(?:begin|end)$/i.test(text) || !hasBody.test(openingWords(before)))
        return 0;
    const previous = before.findLast((token) => token.kind !== 'blank')?.text ?? '';
    if (/^begin$/i.test(text))
        return Number(depth === 0 && previous !== '.');
    // Any other END closes a CASE, or is the name of a column.
    return /^(?:;|atomic)$/i.test(previous) ? -1 : 0;
}
function openingWords(tokens, count = 4) {
    const words = [];
    for (const { kind, text } of tokens)
        if (kind === 'word' && words.push(text) === count)
            break;
    return words.join(' ').toLowerCase();
}
function bind({ tokens, line, data }, { placeholders }, given) {
    const used = paramsUsed(tokens);
    const native = tokens.find(({ kind }) => kind === 'positional');
    if (native && (!placeholders.allowsNative || used.length > 0))
        throw (0,_driver_js__WEBPACK_IMPORTED_MODULE_3__/* .statementFault */ .Me)(`the placeholder ${native.text} is not supported: write it as :name`);
    const params = new Map(used.map((name) => [name, valueOf(name, given)]));
    const bound = placeholders.areNumbered ? [...params.keys()] : used;
    const placeholder = (name) => placeholders.text(bound.indexOf(name) + 1, params.get(name));
    const text = tokens.map((token) => (token.kind === 'param' ? placeholder(token.text.slice(1)) : token.text));
    const values = bound.map((name) => valueOf(name, given));
    return { text: text.join(''), params, values, verb: openingWords(tokens, 1), line, data };
}
function valueOf(name, given) {
    const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(given, [name]);
    if (value === undefined)
        throw missing(name, given);
    return value;
}
/** agctl gives every fault in SQL this one type. */
function missing(name, given) {
    const { message, details } = (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .missingParam */ .wr)(name, given);
    return new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK('ConnectionError', message, details);
}


/***/ })

};
