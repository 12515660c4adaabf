export const id = 401;
export const ids = [401];
export const modules = {

/***/ 38464:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ paramText),
/* harmony export */   p: () => (/* binding */ bytesText)
/* harmony export */ });
/* harmony import */ var _params_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67084);

const escapes = { '\t': '\\t', '\n': '\\n', '\r': '\\r', '\\': '\\\\' };
/** Bytes in the form that scripts written for agctl compare with, which is Python's: `b'hi\x00'`. */
function bytesText(bytes) {
    const text = Buffer.from(bytes).toString('latin1');
    const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
    const escaped = text.replace(/[^ -[\]-~]/g, (char) => escapes[char] ?? `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`);
    return `b${quote}${escaped.replaceAll(quote, `\\${quote}`)}${quote}`;
}
/** A param as it is bound: text stays as it is, and a list or a map travels as JSON. */
function paramText(value) {
    return value === null ? null : (0,_params_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(value);
}


/***/ }),

/***/ 76501:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ connectPostgres),
/* harmony export */   o: () => (/* binding */ openPostgres)
/* harmony export */ });
/* harmony import */ var pg__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83849);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26447);
/* harmony import */ var _net_connector_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86320);
/* harmony import */ var _net_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3688);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4420);
/* harmony import */ var _postgres_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31447);
/* harmony import */ var _postgres_socket_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68427);








/** A connected client for a libpq URL, under no policy. No error that it throws holds the password. */
async function connectPostgres(url, env = process.env) {
    return (await openPostgres(new _net_connector_js__WEBPACK_IMPORTED_MODULE_3__.Connector({ env }), (0,_postgres_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .postgresSettings */ .b)({ url }, env))).client;
}
async function openPostgres(connector, settings, signal) {
    const wantedSeconds = Number(settings.connect_timeout);
    const timeoutMs = connector.connectTimeoutMs(wantedSeconds > 0 ? wantedSeconds * 1000 : undefined);
    let socket;
    let timer;
    let silence;
    const hangUp = () => socket?.destroy();
    signal?.addEventListener('abort', hangUp);
    try {
        socket = await (0,_postgres_socket_js__WEBPACK_IMPORTED_MODULE_7__/* .plainSocket */ .k)(connector, settings, { signal, timeoutMs });
        timer = setTimeout(() => {
            silence = new Error(`the server did not answer within ${timeoutMs / 1000} s`);
            hangUp();
        }, timeoutMs);
        socket = await (0,_postgres_socket_js__WEBPACK_IMPORTED_MODULE_7__/* .negotiateTls */ .U)(connector, socket, settings, { signal, timeoutMs });
        return { socket, client: await logIn(socket, settings) };
    }
    catch (error) {
        hangUp();
        throw explain(silence ?? error, settings);
    }
    finally {
        clearTimeout(timer);
        signal?.removeEventListener('abort', hangUp);
    }
}
/** TLS is in place before `pg` starts. Unless it is told, it takes these from `PGSSLMODE` and `PGSSLNEGOTIATION`. */
const withoutTls = { ssl: false, sslnegotiation: 'postgres' };
async function logIn(socket, settings) {
    const { host, port, user, password, dbname, options } = settings;
    if (socket.destroyed)
        throw new Error('the server closed the connection');
    // `pg` connects the socket that it is given, and this one is connected already.
    const stream = Object.assign(socket, { connect: () => process.nextTick(() => socket.emit('connect')) });
    const client = new pg__WEBPACK_IMPORTED_MODULE_0__/* ["default"].Client */ .Ay.Client({
        ...{ host, port, user, password, options, database: dbname },
        application_name: settings.application_name ?? 'agctl',
        enableChannelBinding: settings.channel_binding === 'require',
        keepAlive: true,
        ...withoutTls,
        stream: () => stream,
    });
    // Without a password, `pg` has taken the process's PGPASSWORD, which the settings may have left out on purpose.
    Object.assign(client, { password: password ?? null });
    if (settings.channel_binding === 'require')
        insistOnChannelBinding(client, socket);
    // A connection that breaks while it is idle fails its next query, which is where that is reported.
    await client.on('error', () => undefined).connect();
    return client;
}
/** `pg` only prefers it, and would give the password to an impostor that asks in another way. */
function insistOnChannelBinding({ connection }, socket) {
    let isBound = false;
    const refuse = () => {
        const message = 'channel_binding is "require", and the server does not log in with it';
        socket.destroy();
        connection.emit('error', new _driver_js__WEBPACK_IMPORTED_MODULE_5__/* .DatabaseFault */ .Ki('connect', message));
    };
    connection
        .prependListener('authenticationCleartextPassword', refuse)
        .prependListener('authenticationMD5Password', refuse)
        .prependListener('authenticationSASL', ({ mechanisms }) => {
        if (!('encrypted' in socket && mechanisms.includes('SCRAM-SHA-256-PLUS')))
            refuse();
    })
        // `pg` checks the server's proof, which this message carries.
        .prependListener('authenticationSASLFinal', () => (isBound = true))
        .prependListener('readyForQuery', () => {
        if (!isBound)
            refuse();
    });
}
/** A server that is starting, stopping or full may let us in later. PgBouncer gives 08P01 for a wrong password too. */
function mayLetIn({ code = '', message }) {
    return /^(?:57P0|53|08)/.test(code) && !message.includes('authentication failed');
}
function explain(error, { host, port, user, dbname }) {
    if (error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I || (error instanceof _driver_js__WEBPACK_IMPORTED_MODULE_5__/* .DatabaseFault */ .Ki && error.stage === 'settings'))
        return error;
    const fault = (problem, passing, code) => new _driver_js__WEBPACK_IMPORTED_MODULE_5__/* .DatabaseFault */ .Ki('connect', problem, { passing, code, cause: error });
    if (error instanceof _net_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .Dr)
        return fault(error.message, error.reason !== 'tls');
    const subject = `cannot connect to the database "${dbname}" at ${(0,_net_address_js__WEBPACK_IMPORTED_MODULE_2__/* .endpointOf */ .X5)(host, port)} as "${user}"`;
    if (error instanceof pg__WEBPACK_IMPORTED_MODULE_0__/* ["default"].DatabaseError */ .Ay.DatabaseError) {
        return fault(`${subject}: ${error.message}`, mayLetIn(error), error.code);
    }
    if (/password must be/.test((0,_net_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error))) {
        return fault(`${subject}: the server wants a password, and none is set (password, url or PGPASSWORD)`, false);
    }
    return fault(`${subject}: ${(0,_net_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error)}`, !(error instanceof _driver_js__WEBPACK_IMPORTED_MODULE_5__/* .DatabaseFault */ .Ki));
}


/***/ }),

/***/ 20401:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PostgresDriver: () => (/* binding */ PostgresDriver)
});

// EXTERNAL MODULE: ./node_modules/pg/esm/index.mjs
var esm = __webpack_require__(83849);
// EXTERNAL MODULE: ./src/net/errors.ts
var errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./src/harness/database/driver.ts
var driver = __webpack_require__(4420);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/harness/database/cell-text.ts
var cell_text = __webpack_require__(38464);
// EXTERNAL MODULE: ./src/harness/database/postgres-client.ts
var postgres_client = __webpack_require__(76501);
// EXTERNAL MODULE: ./src/harness/database/postgres-socket.ts
var postgres_socket = __webpack_require__(68427);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
;// CONCATENATED MODULE: ./src/harness/database/postgres-values.ts



const types = esm/* default.types */.Ay.types.builtins;
const TEXT_ARRAY = 1009;
/** `pg` knows the array types, and its typings do not. */
const parserOf = esm/* default.types */.Ay.types.getTypeParser;
const cells = new Map([
    [types.BOOL, (text) => text === 't'],
    [types.INT2, Number],
    [types.INT4, Number],
    [types.OID, Number],
    [types.INT8, json/* numberFromDigits */.Ac],
    [types.NUMERIC, decimal],
    [types.FLOAT4, postgres_values_float],
    [types.FLOAT8, postgres_values_float],
    [types.JSON, json/* parseJson */.qF],
    [types.JSONB, json/* parseJson */.qF],
    [types.TIMESTAMP, timestamp],
    [types.TIMESTAMPTZ, timestamp],
    [types.TIME, clock],
    [types.TIMETZ, clock],
    [types.INTERVAL, interval],
    [types.BYTEA, (text) => (0,cell_text/* bytesText */.p)(Buffer.from(text.slice(2), 'hex'))],
    // int4range, numrange, tsrange, tstzrange, daterange, int8range
    ...[3904, 3906, 3908, 3910, 3912, 3926].map((oid) => [oid, range]),
    ...[types.TEXT, types.VARCHAR, types.BPCHAR].map((oid) => [oid, String]),
]);
/** agctl gives these their plain text inside an array. */
const postgres_values_elements = new Map([
    ...cells,
    [types.NUMERIC, String],
    [types.TIMESTAMP, clock],
    [types.TIMESTAMPTZ, clock],
]);
/** Whether only the catalogue can tell if this cell is an array. */
function mayBeArray(typeOid, text) {
    return !cells.has(typeOid) && /^[{[]/.test(text ?? '');
}
/** From PostgreSQL's text to JSON, by the table in docs/database.md. No digit is lost. */
function cellValue(text, typeOid, elementOid) {
    if (text === null || text === undefined)
        return null;
    if (elementOid === undefined)
        return (cells.get(typeOid) ?? String)(text);
    const convert = postgres_values_elements.get(elementOid) ?? String;
    const walk = (tree) => Array.isArray(tree) ? tree.map(walk) : tree === null ? null : convert(tree);
    const parseArray = parserOf(TEXT_ARRAY);
    // Bounds such as `[0:1]=` come first when they are not the usual ones.
    return walk(parseArray(text.slice(text.indexOf('{'))));
}
/** JSON has no NaN or Infinity, and null would pass for a missing value, so those stay text. */
function postgres_values_float(text) {
    return Number.isFinite(Number(text)) ? Number(text) : text;
}
function decimal(text) {
    if (!/\d/.test(text))
        return text;
    return (0,json/* numberFromDigits */.Ac)(text.includes('.') ? text.replace(/\.?0*$/, '') : text);
}
function timestamp(text) {
    return clock(text).replace(' ', 'T');
}
/** Six digits for any fraction, and minutes for any offset. */
function clock(text) {
    return text
        .replace(/(?<=:\d\d)\.\d+/, (fraction) => fraction.padEnd(7, '0'))
        .replace(/(?<=:[\d.]+)[+-]\d\d$/, '$&:00');
}
function range(text) {
    const [, open, lower = '', upper = '', close = ''] = /^([[(])(.*),(.*)([\])])$/.exec(text) ?? [];
    const bound = (value) => clock(value.replaceAll('"', '')) || 'None';
    return open ? `${open}${bound(lower)}, ${bound(upper)}${close}` : text;
}
const MICROSECONDS_A_DAY = 86400000000n;
/** As Python prints a duration: `1 day, 2:00:00`. A month counts 30 days, and a year 365. */
function interval(text) {
    if (!/\d/.test(text))
        return text;
    const count = (unit) => BigInt(new RegExp(`(-?\\d+) ${unit}`).exec(text)?.[1] ?? 0);
    const [, sign, hours = 0, minutes = 0, seconds = 0, fraction = ''] = /(-?)(\d+):(\d+):(\d+)\.?(\d*)/.exec(text) ?? [];
    const time = ((BigInt(hours) * 60n + BigInt(minutes)) * 60n + BigInt(seconds)) * 1000000n +
        BigInt(fraction.padEnd(6, '0'));
    const total = (count('year') * 365n + count('mon') * 30n + count('day')) * MICROSECONDS_A_DAY + (sign ? -time : time);
    const rest = ((total % MICROSECONDS_A_DAY) + MICROSECONDS_A_DAY) % MICROSECONDS_A_DAY;
    const days = (total - rest) / MICROSECONDS_A_DAY;
    const wholeSeconds = new Date(Number(rest / 1000n)).toISOString().slice(11, 19).replace(/^0/, '');
    const microseconds = rest % 1000000n ? `.${String(rest % 1000000n).padStart(6, '0')}` : '';
    return `${days ? `${days} day${days * days === 1n ? '' : 's'}, ` : ''}${wholeSeconds}${microseconds}`;
}

;// CONCATENATED MODULE: ./src/harness/database/postgres-session.ts







/** The server enforces the timeout. This much later it is taken for dead. */
const GRACE_MS = 2000;
const CANCEL_REQUEST = 80877102;
const arrayElements = `
  SELECT list.oid AS list, coalesce(nullif(element.typbasetype, 0), element.oid) AS element
  FROM pg_catalog.pg_type list JOIN pg_catalog.pg_type element ON element.typarray = list.oid
  WHERE list.oid = ANY ($1) AND element.typdelim = ','`;
/** One connection, on which every wait is bounded and can be aborted. */
class PostgresSession {
    connection;
    connector;
    settings;
    /** Why we hung up, which says more than the error that `pg` then reports. */
    interruption;
    static async open(connector, settings, signal) {
        return new PostgresSession(await (0,postgres_client/* openPostgres */.o)(connector, settings, signal), connector, settings);
    }
    constructor(connection, connector, settings) {
        this.connection = connection;
        this.connector = connector;
        this.settings = settings;
    }
    /** Runs SQL of our own. */
    async control(sql, limits) {
        await this.bounded(() => this.connection.client.query(sql), limits);
    }
    async run(statement, limits) {
        const collector = new driver/* RowCollector */.Kb(limits);
        const { fields, rowCount } = await this.bounded(() => this.stream(statement, collector), limits);
        const unsure = fields.filter(({ dataTypeID }, i) => collector.rows.some((row) => mayBeArray(dataTypeID, row[i])));
        const elementOids = await this.elementOids(unsure, limits);
        const rows = collector.rows.map((row) => Object.fromEntries(fields.map(({ name, dataTypeID }, i) => [
            name,
            cellValue(row[i], dataTypeID, elementOids.get(dataTypeID)),
        ])));
        return { rows, count: collector.count, rowsAffected: rowCount, hasColumns: fields.length > 0 };
    }
    /** An idle session must not keep the process alive. */
    setIdle(isIdle) {
        this.connection.socket[isIdle ? 'unref' : 'ref']();
    }
    /** Says goodbye without waiting for an answer. The server rolls back whatever is open. */
    close() {
        this.setIdle(true);
        void this.connection.client.end();
    }
    stream({ text, params }, collector) {
        // The extended protocol takes one statement and no more, whatever the text holds.
        const config = {
            text,
            values: [...params.values()].map(cell_text/* paramText */.$),
            queryMode: 'extended',
            rowMode: 'array',
            types: { getTypeParser: () => String },
        };
        return new Promise((resolve, reject) => {
            const query = this.connection.client.query(new esm/* default.Query */.Ay.Query(config));
            query.on('end', resolve).on('error', reject);
            query.on('row', (row) => {
                if (this.interruption)
                    return;
                try {
                    collector.add(row, row.reduce((size, cell) => size + (cell?.length ?? 0), 0));
                }
                catch (error) {
                    this.interrupt(error);
                }
            });
        });
    }
    async elementOids(fields, limits) {
        if (fields.length === 0)
            return new Map();
        const oids = fields.map(({ dataTypeID }) => dataTypeID);
        const ask = () => this.connection.client.query(arrayElements, [oids]);
        return new Map((await this.bounded(ask, limits)).rows.map(({ list, element }) => [list, element]));
    }
    async bounded(work, limits) {
        const { signal } = limits;
        signal?.throwIfAborted();
        const abort = () => this.interrupt(signal?.reason);
        const timer = setTimeout(() => this.interrupt((0,driver/* timeoutFault */.qE)(limits)), limits.timeoutMs + GRACE_MS);
        signal?.addEventListener('abort', abort);
        try {
            const result = await work();
            // The last rows can share a packet with the one that broke a limit.
            if (this.interruption instanceof driver/* DatabaseFault */.Ki)
                throw this.interruption;
            return result;
        }
        catch (error) {
            if (signal?.aborted)
                await this.cancel();
            throw this.interruption ?? error;
        }
        finally {
            clearTimeout(timer);
            signal?.removeEventListener('abort', abort);
        }
    }
    interrupt(reason) {
        this.interruption ??= reason;
        this.connection.socket.destroy();
    }
    /** The server notices a closed socket only when it next writes, and holds its locks until then. */
    async cancel() {
        const { client } = this.connection;
        if (!('processID' in client && 'secretKey' in client))
            return;
        const request = Buffer.alloc(16);
        [16, CANCEL_REQUEST, client.processID, client.secretKey].forEach((word, i) => request.writeInt32BE(Number(word), i * 4));
        const signal = AbortSignal.timeout(1000);
        await (0,postgres_socket/* plainSocket */.k)(this.connector, this.settings, { signal })
            .then((socket) => (0,external_node_events_.once)(socket.unref().end(request), 'finish', { signal }))
            // Then the statement's timeout ends it.
            .catch(() => undefined);
    }
}

;// CONCATENATED MODULE: ./src/harness/database/postgres-driver.ts




/** Lost connections, deadlocks and serialisation failures, a full server, a busy lock, and a shutdown. */
const passingStates = /^(?:08|40|53|55P03|57P0)/;
const PROTOCOL_VIOLATION = '08P01';
const QUERY_CANCELED = '57014';
const READ_ONLY_TRANSACTION = '25006';
/** PostgreSQL, with connections kept between calls. */
class PostgresDriver {
    connector;
    settings;
    idle = [];
    constructor(connector, settings) {
        this.connector = connector;
        this.settings = settings;
    }
    async read(statement, limits) {
        const session = await this.begin('BEGIN READ ONLY', limits);
        try {
            const { rows, count, hasColumns } = await session.run(statement, limits);
            if (!hasColumns && statement.verb !== 'select')
                throw new driver/* DatabaseFault */.Ki('statement', 'the statement returns no result set');
            return { rows, count };
        }
        catch (error) {
            throw explain(error, limits);
        }
        finally {
            await this.release(session, limits);
        }
    }
    async write(statements, limits) {
        const session = await this.begin('BEGIN', limits);
        let written = { rowsAffected: null, returning: [] };
        for (const statement of statements) {
            const result = await session.run(statement, limits).catch(async (error) => {
                await this.release(session, limits);
                throw explain(error, limits, statements.length > 1 ? statement : undefined);
            });
            // In a script, a SELECT's count would pass for rows that changed.
            const count = statement.verb === 'select' && statements.length > 1 ? null : result.rowsAffected;
            written = { rowsAffected: (0,driver/* addCounts */.c5)(written.rowsAffected, count), returning: result.rows };
        }
        await this.commit(session, limits);
        return written;
    }
    close() {
        for (const session of this.idle.splice(0))
            session.close();
    }
    async begin(opening, limits) {
        // LOCAL, so that nothing outlives the transaction on a pooler's shared connection.
        const setUp = `${opening}; SET LOCAL statement_timeout = ${Math.ceil(limits.timeoutMs)}; SET LOCAL DateStyle = ISO;
      SET LOCAL IntervalStyle = postgres; SET LOCAL bytea_output = hex; SET LOCAL extra_float_digits = 3`;
        for (;;) {
            const kept = this.idle.pop();
            const session = kept ?? (await PostgresSession.open(this.connector, this.settings, limits.signal));
            session.setIdle(false);
            try {
                await session.control(setUp, limits);
                return session;
            }
            catch (error) {
                session.close();
                // A kept connection may have died since. Nothing of the user's was sent on it.
                if (!kept || limits.signal?.aborted)
                    throw explain(error, limits);
            }
        }
    }
    async commit(session, limits) {
        try {
            await session.control('COMMIT', limits);
        }
        catch (error) {
            // Only a server that names an error and then goes on talking has certainly rolled back.
            const isAlive = await this.release(session, limits);
            if (isAlive && error instanceof esm/* default.DatabaseError */.Ay.DatabaseError && !/^(?:08|40003)/.test(error.code ?? ''))
                throw explain(error, limits);
            const message = `the connection ended during COMMIT, so the change may or may not have been made: ${(0,errors/* causeOf */.rl)(error)}`;
            throw new driver/* DatabaseFault */.Ki('statement', message, { outcome: 'uncertain', passing: true, cause: error });
        }
        await this.release(session, limits, []);
    }
    /** Leaves no transaction, setting, lock or temporary table for the next task. False if the connection is gone. */
    async release(session, limits, steps = ['ROLLBACK']) {
        try {
            for (const step of [...steps, 'DISCARD ALL'])
                await session.control(step, limits);
        }
        catch {
            session.close();
            return false;
        }
        session.setIdle(true);
        this.idle.push(session);
        return true;
    }
}
function explain(error, limits, inScript) {
    if (error instanceof driver/* DatabaseFault */.Ki)
        return error;
    if (!(error instanceof esm/* default.DatabaseError */.Ay.DatabaseError)) {
        return new driver/* DatabaseFault */.Ki('statement', `the connection to the database was lost: ${(0,errors/* causeOf */.rl)(error)}`, {
            passing: true,
            cause: error,
        });
    }
    const { code = '', message, detail, hint, routine } = error;
    if (code === QUERY_CANCELED && !message.includes('user request'))
        return (0,driver/* timeoutFault */.qE)(limits, error);
    const place = inScript ? `the statement on line ${inScript.line} failed: ` : '';
    return new driver/* DatabaseFault */.Ki('statement', `${place}${message}${detail ? `. ${detail}` : ''} (SQLSTATE ${code})`, {
        code,
        hint: code === READ_ONLY_TRANSACTION
            ? 'Queries and assertions only read. To change data, use db execute.'
            : hint,
        // From PostgreSQL, which names a routine, that code means an unbound `$1`. From a pooler it is a lost server.
        passing: passingStates.test(code) && !(code === PROTOCOL_VIOLATION && routine),
        cause: error,
    });
}


/***/ }),

/***/ 68427:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ negotiateTls),
/* harmony export */   k: () => (/* binding */ plainSocket)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22386);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4420);





const SSL_REQUEST = Buffer.from([0, 0, 0, 8, 4, 210, 22, 47]);
async function plainSocket(connector, { host, port }, options) {
    if (!host.startsWith('/') || connector.policy)
        return connector.connect(host, port, options);
    const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_2__.connect)(`${host}/.s.PGSQL.${port}`).on('error', () => undefined);
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, 'connect', { signal: options.signal });
    return socket;
}
/** Negotiates TLS as libpq does. `pg` has no `prefer`, and takes `require` for `verify-full`. */
async function negotiateTls(connector, socket, settings, options) {
    const { host, sslmode } = settings;
    if (sslmode === 'disable' || host.startsWith('/'))
        return socket;
    const answer = await new Promise((resolve, reject) => {
        socket.once('data', (bytes) => resolve(bytes.toString('latin1')));
        socket.once('close', () => reject(new Error('the server closed the connection'))).write(SSL_REQUEST);
    });
    if (answer === 'S') {
        const { secure } = await __webpack_require__.e(/* import() */ 7638).then(__webpack_require__.bind(__webpack_require__, 77638));
        return secure(connector, socket, host, { ...options, ...tlsOptions(settings) });
    }
    if (answer !== 'N')
        throw new _driver_js__WEBPACK_IMPORTED_MODULE_4__/* .DatabaseFault */ .Ki('connect', 'the server does not answer as PostgreSQL does');
    if (sslmode === 'prefer' || sslmode === 'allow')
        return socket;
    throw new _driver_js__WEBPACK_IMPORTED_MODULE_4__/* .DatabaseFault */ .Ki('connect', `the server does not offer TLS, and sslmode is ${sslmode}`);
}
function tlsOptions({ sslmode, sslrootcert, sslcert, sslkey, sslpassword, }) {
    const ca = sslrootcert && sslrootcert !== 'system' ? readPem('sslrootcert', sslrootcert) : undefined;
    return {
        ...(ca && { ca }),
        ...(sslcert && { cert: readPem('sslcert', sslcert), key: readPem('sslkey', sslkey ?? sslcert) }),
        // Anyone can get a certificate from a public authority, so without the name that check would prove nothing.
        ...(ca && sslmode !== 'verify-full' && { checkServerIdentity: () => undefined }),
        passphrase: sslpassword,
        rejectUnauthorized: sslmode.startsWith('verify') || sslrootcert !== undefined,
    };
}
function readPem(keyword, path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path);
    }
    catch (cause) {
        throw new _driver_js__WEBPACK_IMPORTED_MODULE_4__/* .DatabaseFault */ .Ki('settings', `cannot read ${keyword}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}`, { cause });
    }
}


/***/ }),

/***/ 86320:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Connector: () => (/* binding */ Connector)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/net/address.ts
var net_address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/net/errors.ts
var errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
;// CONCATENATED MODULE: ./src/net/proxy.ts




/** The proxy that the environment names for `url`, unless `NO_PROXY` exempts it. */
function proxyFromEnvironment(url, env) {
    const scheme = url.protocol.slice(0, -1);
    const variable = [`${scheme}_proxy`, 'all_proxy']
        .flatMap((name) => [name, name.toUpperCase()])
        .find((name) => env[name]);
    const value = variable && env[variable];
    if (!value)
        return undefined;
    const exemptions = (env.no_proxy ?? env.NO_PROXY ?? '').split(/[\s,]+/).filter(Boolean);
    if (exemptions.some((entry) => exempts(entry, (0,net_address/* canonicalHost */.rQ)(url.hostname), (0,net_address/* portOf */.HM)(url))))
        return undefined;
    const text = value.includes('://') ? value : `http://${value}`;
    if (/^https?:/i.test(text) && URL.canParse(text))
        return new URL(text);
    // The value is left out of the message: it may hold a password.
    throw new failure/* TaskError */.I('error', `${variable} is not the URL of an http or https proxy`, {
        outcome: 'not_applied',
    });
}
function exempts(entry, host, port) {
    if (entry === '*')
        return true;
    if (ipaddr_default().isValidCIDR(entry)) {
        const range = ipaddr_default().parseCIDR(entry);
        const address = (0,external_node_net_.isIP)(host) ? ipaddr_default().parse(host) : undefined;
        return address?.kind() === range[0].kind() && address.match(range);
    }
    const exempt = (0,net_address/* parseEndpoint */.Bk)(entry.replace(/^\*?\./, ''));
    return (exempt.port ?? port) === port && (host === exempt.host || host.endsWith(`.${exempt.host}`));
}

;// CONCATENATED MODULE: ./src/net/rules.ts


const thisMachine = new Set(['localhost', '127.0.0.1', '::1']);
/** What a policy says about hosts, ports and addresses. It opens nothing. */
class NetworkRules {
    policy;
    ephemeral;
    allowlist;
    constructor(policy) {
        this.policy = policy;
        this.ephemeral = policy.ephemeralHosts.map(net_address/* parseEndpoint */.Bk);
        this.allowlist = policy.networkAllowlist.map(net_address/* canonicalHost */.rQ);
    }
    checkUrl(url) {
        if (url.username || url.password) {
            throw denial(`the URL for ${url.host} holds a user name or password`, 'Send credentials in an Authorization header, from a secret reference.');
        }
        const scheme = url.protocol.slice(0, -1);
        if (!this.policy.network.allowedSchemes.some((allowed) => allowed === scheme)) {
            throw denial(`${scheme}://${url.host} is refused: ${scheme} is not in policy.network.allowedSchemes`);
        }
    }
    /** All that can be decided without DNS. `host` is canonical. */
    scopeOf(host, port) {
        const endpoint = (0,net_address/* endpointOf */.X5)(host, port);
        const entries = this.ephemeralEntries(host, port);
        const kind = (0,net_address/* knownKind */.CT)(host);
        if (entries.length === 0 && !this.allowlist.some((pattern) => matches(pattern, host))) {
            throw denial(`${endpoint} is in neither policy.networkAllowlist nor policy.ephemeralHosts`, kind === 'loopback'
                ? `If it lives and dies with the runner, add "${host}" to policy.ephemeralHosts.`
                : `Add "${host}" to policy.networkAllowlist, or to policy.ephemeralHosts if it lives and dies with the runner.`);
        }
        const { allowedPorts } = this.policy.network;
        const isNamed = allowedPorts.includes(port) || entries.some((entry) => entry.port === port);
        if (allowedPorts.length > 0 && !isNamed) {
            throw denial(`${endpoint} is refused: port ${port} is not in policy.network.allowedPorts`);
        }
        if (kind)
            this.checkKind(kind, `${host} is`, entries.length > 0);
        return entries.length > 0 ? 'runner' : scopeOutsideRunner(host);
    }
    /** One bad answer refuses the host, since any of them may be the one that is dialled. */
    checkAnswers(host, port, addresses) {
        const isEphemeral = this.ephemeralEntries(host, port).length > 0;
        for (const address of addresses) {
            this.checkKind((0,net_address/* addressKind */.Zu)(address), `${host} resolves to ${address}, which is`, isEphemeral);
        }
    }
    checkKind(kind, subject, isEphemeral) {
        if (kind === 'unroutable') {
            throw denial(`${subject} an unspecified or multicast address, and no setting allows those`, 'To reach this machine, use localhost.');
        }
        if (kind !== 'public' && !isEphemeral && !this.policy.network.allowPrivate) {
            throw denial(`${subject} a ${kind} address, and policy.network.allowPrivate is false`, 'Set policy.network.allowPrivate, or add the host to policy.ephemeralHosts if it lives and dies with the runner.');
        }
    }
    ephemeralEntries(host, port) {
        return this.ephemeral.filter((entry) => (entry.port ?? port) === port &&
            (matches(entry.host, host) || (thisMachine.has(entry.host) && thisMachine.has(host))));
    }
}
/** A loopback port that nobody vouched for may be a tunnel to anywhere. */
function scopeOutsideRunner(host) {
    return (0,net_address/* knownKind */.CT)(host) === 'loopback' ? 'unknown' : 'external';
}
function matches(pattern, host) {
    return pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : pattern === host;
}
function denial(message, hint) {
    return new failure/* TaskError */.I('policy', message, { hint, outcome: 'not_applied' });
}

;// CONCATENATED MODULE: ./src/net/connector.ts







const DEFAULT_CONNECT_TIMEOUT_MS = 10_000;
// Node's own 250 ms gives up on a distant host's first address while it is about to answer.
const NEXT_ADDRESS_AFTER_MS = 1500;
/** The one way out to the network. */
class Connector {
    options;
    allowedEndpoints = new Map();
    policy;
    customCa;
    rules;
    pinned = new Map();
    sockets = new Set();
    constructor(options) {
        this.options = options;
        this.policy = options.policy;
        this.customCa = options.customCa;
        this.rules = options.policy && new NetworkRules(options.policy);
    }
    /** Throws the policy's denial, as far as it is known without DNS. */
    scopeOf(host, port) {
        const endpoint = `${host} ${port}`;
        const scope = this.allowedEndpoints.get(endpoint) ?? this.judge(host, port);
        this.allowedEndpoints.set(endpoint, scope);
        return scope;
    }
    judge(host, port) {
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        return this.rules ? this.rules.scopeOf(name, port) : scopeOutsideRunner(name);
    }
    checkUrl(target) {
        const url = httpUrl(target);
        this.rules?.checkUrl(url);
        return this.scopeOf(url.hostname, (0,net_address/* portOf */.HM)(url));
    }
    /** The addresses that a connection may use. Under a policy, a host's first good answers last for the run. */
    async addressesOf(host, port) {
        this.scopeOf(host, port);
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        if ((0,external_node_net_.isIP)(name))
            return [name];
        const answers = this.pinned.get(name) ?? (await this.lookUp(name));
        if (!this.rules)
            return answers;
        const addresses = this.pinned.get(name) ?? answers;
        this.rules.checkAnswers(name, port, addresses);
        this.pinned.set(name, addresses);
        return addresses;
    }
    /** A socket that is still connecting. Pass what it emits as an error through `connectFailure`. */
    socket(host, port, timeoutMs) {
        this.scopeOf(host, port);
        return this.dial(host, port, timeoutMs, () => this.addressesOf(host, port));
    }
    async connect(host, port, { signal, timeoutMs } = {}) {
        signal?.throwIfAborted();
        return connected(this.socket(host, port, timeoutMs), (0,net_address/* endpointOf */.X5)(host, port), signal);
    }
    proxyFor(url) {
        if (this.policy && (!this.policy.network.allowProxy || this.checkUrl(url) === 'runner'))
            return undefined;
        return proxyFromEnvironment(url, this.options.env);
    }
    /** `proxy` comes from `proxyFor`. `allowProxy` is its grant, so it needs no allowlist entry. */
    connectToProxy(proxy, { signal, timeoutMs }) {
        const socket = this.dial(proxy.hostname, (0,net_address/* portOf */.HM)(proxy), timeoutMs, () => this.lookUp(proxy.hostname));
        return connected(socket, `the proxy ${proxy.host}`, signal);
    }
    connectTimeoutMs(wantedMs) {
        if (!this.policy)
            return wantedMs ?? DEFAULT_CONNECT_TIMEOUT_MS;
        return Math.min(this.policy.network.connectTimeoutSeconds * 1000, wantedMs ?? Infinity);
    }
    close() {
        for (const socket of this.sockets)
            socket.destroy();
    }
    dial(host, port, wantedMs, find) {
        const socket = new external_node_net_.Socket();
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        const timeoutMs = this.connectTimeoutMs(wantedMs);
        let step = (0,external_node_net_.isIP)(name) ? 'no answer' : 'no DNS answer';
        const timer = setTimeout(() => {
            const setting = timeoutMs === this.connectTimeoutMs() && this.policy ? ' (policy.network.connectTimeoutSeconds)' : '';
            const message = `cannot connect to ${(0,net_address/* endpointOf */.X5)(host, port)}: ${step} within ${timeoutMs / 1000} s${setting}`;
            socket.destroy(new errors/* NetworkError */.Dr('connect-timeout', message));
        }, timeoutMs);
        const lookup = (_name, _options, callback) => {
            find().then((addresses) => {
                step = 'no answer';
                callback(null, addresses.map((address) => ({ address, family: (0,external_node_net_.isIP)(address) })));
            }, (error) => callback((0,errors/* connectFailure */.vZ)(error, host), []));
        };
        this.sockets.add(socket);
        return (socket
            .setNoDelay()
            // A reset can come while the socket is between two owners. The next one finds it destroyed.
            .on('error', () => undefined)
            .once('connect', () => clearTimeout(timer))
            .once('close', () => {
            clearTimeout(timer);
            this.sockets.delete(socket);
        })
            .connect({
            host: name,
            port,
            lookup,
            autoSelectFamily: true,
            autoSelectFamilyAttemptTimeout: NEXT_ADDRESS_AFTER_MS,
        }));
    }
    async lookUp(host) {
        const addresses = await (this.options.resolve ?? systemResolver)(host).catch((cause) => {
            throw new errors/* NetworkError */.Dr('dns', `cannot resolve ${host}: ${(0,errors/* causeOf */.rl)(cause)}`, { cause });
        });
        if (addresses.length === 0)
            throw new errors/* NetworkError */.Dr('dns', `cannot resolve ${host}: it has no address`);
        return addresses;
    }
}
async function systemResolver(host) {
    // A service may listen on either, whatever this machine's hosts file says.
    if (host === 'localhost')
        return ['127.0.0.1', '::1'];
    const { lookup } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 71553, 23));
    return (await lookup(host, { all: true })).map(({ address }) => address);
}
async function connected(socket, endpoint, signal) {
    const failIfClosed = () => socket.emit('error', new Error('the connection was closed'));
    try {
        await (0,external_node_events_.once)(socket.once('close', failIfClosed), 'connect', { signal });
        return socket;
    }
    catch (error) {
        socket.destroy();
        signal?.throwIfAborted();
        throw (0,errors/* connectFailure */.vZ)(error, endpoint);
    }
    finally {
        socket.off('close', failIfClosed);
    }
}
function httpUrl(target) {
    const url = target instanceof URL ? target : URL.parse(target);
    if (url?.protocol === 'http:' || url?.protocol === 'https:')
        return url;
    const shown = String(target).replace(/[^/]*@/, '');
    throw new failure/* TaskError */.I('error', `"${shown}" is not an http or https URL`, { outcome: 'not_applied' });
}


/***/ })

};
