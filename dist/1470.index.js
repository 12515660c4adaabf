export const id = 1470;
export const ids = [1470,7638];
export const modules = {

/***/ 3688:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yf: () => (/* binding */ unsendable),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   vZ: () => (/* binding */ connectFailure)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56336);



const plainCauses = {
    ECONNREFUSED: 'connection refused',
    ECONNRESET: 'connection reset',
    EHOSTUNREACH: 'no route to the host',
    ENETUNREACH: 'the network is unreachable',
    ENOTFOUND: 'no such host',
    EAI_AGAIN: 'the name server did not answer',
    EPIPE: 'the server closed the connection',
    ERR_SSL_WRONG_VERSION_NUMBER: 'the server does not speak TLS on this port',
    ERR_SSL_PACKET_LENGTH_TOO_LONG: 'the server does not speak TLS on this port',
};
/** A system error in words. Node gives no message at all when several addresses failed. */
function causeOf(error) {
    const code = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error);
    const plain = code === undefined ? undefined : plainCauses[code];
    return plain ? `${plain} (${String(code)})` : (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).trim() || String(code);
}
function unsendable(reason, cause) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', `the request cannot be sent: ${reason}`, { outcome: 'not_applied', cause });
}
/** Names what a socket emitted before it was connected. A policy denial stays one. */
function connectFailure(error, endpoint) {
    if (error instanceof _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .D || error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I)
        return error;
    const reason = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) === 'ETIMEDOUT' ? 'connect-timeout' : 'refused';
    return new _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .D(reason, `cannot connect to ${endpoint}: ${causeOf(error)}`, { cause: error });
}


/***/ }),

/***/ 77638:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   secure: () => (/* binding */ secure),
/* harmony export */   withExtraCa: () => (/* binding */ withExtraCa)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56336);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26447);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3688);







/** Starts TLS on a connected socket. Unless `settings` bring certificates, the connector's CA is trusted too. */
async function secure(connector, socket, host, { signal, timeoutMs: wantedMs, ...settings } = {}) {
    const name = (0,_address_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutBrackets */ .o4)(host);
    const timeoutMs = connector.connectTimeoutMs(wantedMs);
    let timer;
    try {
        const servername = (0,node_net__WEBPACK_IMPORTED_MODULE_2__.isIP)(name) ? undefined : name;
        const secured = node_tls__WEBPACK_IMPORTED_MODULE_3___default().connect({
            socket,
            host: name,
            servername,
            ...trust(connector, settings),
            ...settings,
        });
        timer = setTimeout(() => {
            const message = `the TLS handshake with ${name} did not end within ${timeoutMs / 1000} s`;
            secured.destroy(new _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .D('connect-timeout', message));
        }, timeoutMs);
        // As for a plain socket: whoever takes it next finds it destroyed.
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(secured.on('error', () => undefined), 'secureConnect', { signal });
        return secured;
    }
    catch (cause) {
        socket.destroy();
        signal?.throwIfAborted();
        if (cause instanceof _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .D)
            throw cause;
        // A port that is published before its service listens accepts, then hangs up. That passes; a bad certificate does not.
        const reason = /ECONNRESET|EPIPE/.test((0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .causeOf */ .rl)(cause)) ? 'refused' : 'tls';
        throw new _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .D(reason, `TLS with ${name} failed: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .causeOf */ .rl)(cause)}`, { cause });
    }
    finally {
        clearTimeout(timer);
    }
}
function trust(connector, settings) {
    if (connector.customCa === undefined || settings.ca)
        return {};
    const secureContext = node_tls__WEBPACK_IMPORTED_MODULE_3___default().createSecureContext(settings);
    secureContext.context.addCACert(withExtraCa(connector.customCa));
    return { secureContext };
}
/** Node leaves `NODE_EXTRA_CA_CERTS` out of its list of roots, and has already warned if the file cannot be read. */
function withExtraCa(customCa) {
    try {
        return `${customCa}\n${(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(process.env.NODE_EXTRA_CA_CERTS ?? '', 'utf8')}`;
    }
    catch {
        return customCa;
    }
}


/***/ }),

/***/ 32354:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $X: () => (/* binding */ paramText),
/* harmony export */   _: () => (/* binding */ decimal),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   pV: () => (/* binding */ bytesText),
/* harmony export */   pm: () => (/* binding */ clock),
/* harmony export */   vE: () => (/* binding */ timestamp)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82453);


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
    return value === null ? null : (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value);
}
function decimal(text) {
    if (!/\d/.test(text))
        return text;
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .numberFromDigits */ .Ac)(text.includes('.') ? text.replace(/\.?0*$/, '') : text);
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
const MICROSECONDS_A_DAY = 86400000000n;
/** As Python prints a duration: `1 day, 2:00:00`. A month counts 30 days, and a year 365. */
function duration(text) {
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


/***/ }),

/***/ 21470:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MysqlDriver: () => (/* binding */ MysqlDriver)
});

// EXTERNAL MODULE: ./src/net/errors.ts
var errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./src/operations/database/driver.ts
var driver = __webpack_require__(78506);
// EXTERNAL MODULE: ./src/operations/database/mysql/catalogue.ts
var catalogue = __webpack_require__(47866);
;// CONCATENATED MODULE: ./src/operations/database/mysql/faults.ts


const WRITE_IN_READ_ONLY = 1792;
/** A full server, a shutdown, a busy lock, a deadlock, and a connection that was killed. */
const passingErrors = [1040, 1203, 1053, 1205, 1213, 1927];
/** The server answered, with a refusal. */
function isServerError(error) {
    return error instanceof Error && 'sqlState' in error;
}
function mayPass({ errno, sqlState }) {
    return passingErrors.includes(errno) || sqlState.startsWith('40');
}
/** The statement did not run to an end of its own: it was killed, or nobody heard how it ended. */
function wasCutOff(error) {
    return !isServerError(error) || /^(?:08|70100)/.test(error.sqlState);
}
function explain(error, inScript) {
    if (error instanceof driver/* DatabaseFault */.Ki)
        return error;
    if (!isServerError(error)) {
        const message = `the connection to the database was lost: ${(0,errors/* causeOf */.rl)(error)}`;
        return (0,driver/* statementFault */.Me)(message, { passing: true, cause: error });
    }
    const { errno, sqlState, message } = error;
    const place = inScript ? `the statement on line ${inScript.line} failed: ` : '';
    return (0,driver/* statementFault */.Me)(`${place}${message} (error ${errno}, SQLSTATE ${sqlState})`, {
        code: sqlState,
        hint: errno === WRITE_IN_READ_ONLY ? driver/* READ_ONLY_HINT */.e_ : undefined,
        passing: mayPass(error),
        cause: error,
    });
}

// EXTERNAL MODULE: ./src/matching/params.ts
var params = __webpack_require__(82453);
// EXTERNAL MODULE: ./node_modules/mysql2/index.js
var mysql2 = __webpack_require__(20909);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/network-error.ts
var network_error = __webpack_require__(56336);
// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/net/tls.ts
var net_tls = __webpack_require__(77638);
// EXTERNAL MODULE: ./src/operations/database/connection-entry.ts
var connection_entry = __webpack_require__(64309);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/operations/database/cell-text.ts
var cell_text = __webpack_require__(32354);
;// CONCATENATED MODULE: ./src/operations/database/mysql/values.ts




const { Types } = mysql2;
/** A column's `decimals` when the type does not fix them. */
const FLOATING = 31;
const keepShapesAsBytes = (field, next) => field.type === 'GEOMETRY' || field.type === 'VECTOR' ? field.buffer() : next();
/** Left to itself, `mysql2` rounds large numbers, and reads times in the runner's zone. */
const exactCells = {
    rowsAsArray: true,
    supportBigNumbers: true,
    bigNumberStrings: true,
    dateStrings: true,
    jsonStrings: true,
    typeCast: keepShapesAsBytes,
};
/**
 * A number goes as text, which keeps its digits and compares as text with a text column. Where MySQL wants JSON,
 * that would be a JSON string, which equals no number. `place` is what the server says of the placeholder.
 */
function boundValue(value, place) {
    const isInJson = place?.columnType === Types.JSON;
    if (isInJson && (0,json/* isJsonNumber */.OD)(value))
        return /e/i.test(String(value)) ? Number(String(value)) : mysql2.TypedParameter.NEWDECIMAL(String(value));
    if (typeof value !== 'boolean')
        return (0,cell_text/* paramText */.$X)(value);
    if (!isInJson)
        return value;
    throw (0,driver/* statementFault */.Me)(`MySQL would read the parameter ${value} as the JSON number ${Number(value)}`, {
        hint: `Give the text "${value}", and write CAST(:name AS JSON).`,
    });
}
/** From a cell to JSON, by the table in docs/database.md. No digit is lost. */
function cellValue(cell, { columnType, decimals }) {
    if (cell === null || cell === undefined)
        return null;
    if (Buffer.isBuffer(cell))
        return (0,cell_text/* bytesText */.pV)(cell);
    if (typeof cell === 'number') {
        if (columnType !== Types.FLOAT)
            return cell;
        // With a bound param the server sends the bits, and without one it rounds them like this.
        return Number(decimals < FLOATING ? cell.toFixed(decimals) : cell.toPrecision(6));
    }
    switch (columnType) {
        case Types.LONGLONG:
        case Types.NEWDECIMAL:
            // ZEROFILL pads them.
            return (0,cell_text/* decimal */._)(cell.replace(/^0+(?=\d)/, ''));
        case Types.DATETIME:
        case Types.TIMESTAMP:
            return (0,cell_text/* timestamp */.vE)(cell.replace(/\.0*$/, ''));
        case Types.TIME:
            return (0,cell_text/* duration */.p0)(cell);
        default:
            return cell;
    }
}

;// CONCATENATED MODULE: ./src/operations/database/mysql/client.ts










const SERVER_OFFERS_TLS = 0x800;
/** A connection that has logged in. No error that it throws holds the password. */
async function openMysql(connector, settings, signal) {
    const { host, port, user, password, database, ssl_mode: mode } = settings;
    const wantedSeconds = Number(settings.connect_timeout);
    const timeoutMs = connector.connectTimeoutMs(wantedSeconds > 0 ? wantedSeconds * 1000 : undefined);
    const tls = mode === 'disabled' ? {} : tlsOptions(settings);
    const socket = await connector.connect(host, port, { signal, timeoutMs }).catch((error) => {
        throw client_explain(error, settings);
    });
    const hangUp = () => socket.destroy();
    let cause;
    const timer = setTimeout(() => {
        cause = new Error(`the server did not answer within ${timeoutMs / 1000} s`);
        hangUp();
    }, timeoutMs);
    signal?.addEventListener('abort', hangUp);
    try {
        const connection = mysql2.createConnection({
            ...{ user, password, database, stream: socket, connectTimeout: 0, ...exactCells },
            // The server may not ask for our files, and counts the rows that changed, not those that matched.
            flags: ['-LOCAL_FILES', '-FOUND_ROWS', '-IGNORE_SPACE'],
            // MySQL's default login needs the key where there is no TLS. Only `verify_…` keeps an impostor out.
            allowPublicKeyRetrieval: true,
        });
        // `mysql2` has no `preferred`. It looks at this once it has the server's greeting.
        Object.defineProperty(connection.config, 'ssl', {
            get: () => mode === 'preferred' ? connection.serverCapabilityFlags & SERVER_OFFERS_TLS : mode !== 'disabled',
        });
        // Its own TLS knows nothing of the policy's authority, and does not check a certificate against an IP address.
        connection.startTLS = (done) => {
            (0,net_tls.secure)(connector, socket.removeAllListeners('data'), host, { signal, timeoutMs, ...tls }).then((secured) => {
                connection.stream = secured.on('data', (bytes) => connection.packetParser.execute(bytes));
                done();
            }, (error) => connection.emit('error', (cause ??= error)));
        };
        await new Promise((resolve, reject) => connection.once('connect', resolve).on('error', reject));
        return { connection, socket };
    }
    catch (error) {
        hangUp();
        throw client_explain(cause ?? error, settings);
    }
    finally {
        clearTimeout(timer);
        signal?.removeEventListener('abort', hangUp);
    }
}
function tlsOptions({ ssl_mode: mode, ssl_ca, ssl_cert, ssl_key, ssl_key_password, }) {
    return {
        ...(ssl_ca && { ca: (0,connection_entry/* readPem */.Je)('ssl_ca', ssl_ca) }),
        ...(ssl_cert && { cert: (0,connection_entry/* readPem */.Je)('ssl_cert', ssl_cert), key: (0,connection_entry/* readPem */.Je)('ssl_key', ssl_key ?? ssl_cert) }),
        // Anyone can get a certificate from a public authority, so without the name that check would prove nothing.
        ...(ssl_ca && mode === 'verify_ca' && { checkServerIdentity: () => undefined }),
        passphrase: ssl_key_password,
        rejectUnauthorized: mode.startsWith('verify'),
    };
}
const ACCESS_DENIED = 1045;
function client_explain(error, { host, port, user, password, ssl_mode }) {
    if (error instanceof failure/* TaskError */.I)
        return error;
    if (error instanceof network_error/* NetworkError */.D)
        return (0,driver/* connectFault */.N3)(error.message, { passing: error.reason !== 'tls', cause: error });
    const fault = (problem, passing) => (0,driver/* connectFault */.N3)(`cannot connect to MySQL at ${(0,address/* endpointOf */.X5)(host, port)} as "${user}": ${problem}`, {
        passing,
        cause: error,
    });
    if (isServerError(error)) {
        if (error.errno !== ACCESS_DENIED)
            return fault(error.message, mayPass(error));
        const reason = password ? 'the user or the password is wrong' : 'no password is set (password or url)';
        return fault(`${reason}, or the account demands TLS or another host. The server says: ${error.message}`, false);
    }
    const { code = '' } = error;
    if (code === 'HANDSHAKE_NO_SSL_SUPPORT')
        return fault(`the server does not offer TLS, and ssl_mode is ${ssl_mode}`, false);
    return fault((0,errors/* causeOf */.rl)(error), !/AUTH|PASSWORD/.test(code));
}

;// CONCATENATED MODULE: ./src/operations/database/mysql/session.ts




/** "Truncated incorrect DOUBLE value", and its like for dates. */
const coercions = [1292, 1366, 1411, 1525];
/** One connection, on which every wait is bounded and can be aborted. */
class MysqlSession {
    link;
    limits;
    static async open(connector, settings, limits) {
        return new MysqlSession(await openMysql(connector, settings, limits.signal), limits);
    }
    constructor(link, limits) {
        this.link = link;
        this.limits = limits;
    }
    /** Runs SQL of our own. */
    async control(sql) {
        const rows = [];
        await this.send(sql, [], (row) => rows.push(row));
        return rows;
    }
    async run({ text, values }, limits) {
        const collector = new driver/* RowCollector */.Kb(limits);
        const size = (row) => row.reduce((sum, cell) => sum + (typeof cell === 'number' ? 8 : (cell?.length ?? 0)), 0);
        const ending = await this.send(text, values, (row, fields) => collector.add([row, fields], size(row)));
        if (values.length > 0)
            await this.refuseCoercedParams(values);
        const rows = collector.rows.map(([row, fields]) => (0,driver/* rowOf */.OB)(fields.map((field, i) => [field.name, cellValue(row[i], field)]), limits));
        return { ...ending, rows, count: collector.count };
    }
    /** Says goodbye without waiting for an answer. The server rolls back whatever is open. */
    close() {
        const { connection, socket } = this.link;
        socket.unref();
        if (!socket.destroyed)
            connection.end(() => undefined);
    }
    /** MySQL reads `'abc'` as 0 beside a number and only warns, so the wrong rows would be found. */
    async refuseCoercedParams(values) {
        const quoted = values
            .map((value) => `'${(0,params/* asText */.e1)(value).slice(0, 100)}`)
            .map((text) => (text.length > 100 ? text : `${text}'`));
        for (const [, code, message] of await this.control('SHOW WARNINGS')) {
            const text = String(message);
            if (!coercions.includes(Number(code)) || !quoted.some((value) => text.includes(value)))
                continue;
            throw (0,driver/* statementFault */.Me)(`a parameter does not fit the type of its place: ${text}`, {
                hint: 'A BOOLEAN column holds 1 or 0.',
            });
        }
    }
    send(sql, values, onRow) {
        const { connection, socket } = this.link;
        const { signal, timeoutMs } = this.limits;
        signal?.throwIfAborted();
        const ending = { hasColumns: false, rowsAffected: 0 };
        let stopWatching;
        return new Promise((resolve, reject) => {
            const fail = (reason) => reject(reason instanceof Error ? reason : new Error(String(reason)));
            const interrupt = (reason) => {
                fail(reason);
                socket.destroy();
            };
            const abort = () => interrupt(signal?.reason);
            // A limit on the server would make SLEEP and its like return early, as if they had succeeded.
            const timer = setTimeout(() => interrupt((0,driver/* timeoutFault */.qE)(this.limits)), timeoutMs);
            signal?.addEventListener('abort', abort);
            connection.on('error', interrupt);
            stopWatching = () => {
                clearTimeout(timer);
                signal?.removeEventListener('abort', abort);
                connection.off('error', interrupt);
            };
            if (socket.destroyed)
                throw new Error('the server closed the connection');
            const follow = (command) => {
                let columns = [];
                command.on('error', reject).on('end', () => resolve(ending));
                command.on('fields', (fields) => {
                    columns = fields ?? [];
                    ending.hasColumns ||= fields !== undefined;
                });
                command.on('result', (result) => {
                    try {
                        if (Array.isArray(result))
                            onRow(result, columns);
                        else
                            ending.rowsAffected = result.affectedRows;
                    }
                    catch (error) {
                        interrupt(error);
                    }
                });
            };
            // Some statements, such as CREATE TRIGGER, cannot be prepared.
            if (values.length === 0)
                return follow(connection.query(sql));
            connection.prepare(sql, (error, prepared) => {
                try {
                    if (error)
                        throw error;
                    const { parameters } = prepared;
                    follow(connection.execute(sql, values.map((value, i) => boundValue(value, parameters[i]))));
                }
                catch (cause) {
                    fail(cause);
                }
            });
        }).finally(() => stopWatching());
    }
}

// EXTERNAL MODULE: ./src/operations/database/mysql/tokens.ts
var tokens = __webpack_require__(36181);
;// CONCATENATED MODULE: ./src/operations/database/mysql/driver.ts






const CLEAN_UP_MS = 3000;
const INCOMPLETE_ROLLBACK = 1196;
const SERVER = 'CONCAT(@@hostname, @@port, @@server_id)';
const tablesWithoutRollback = `
  SELECT 1 FROM information_schema.tables t JOIN information_schema.engines e ON e.engine = t.engine
  WHERE ${catalogue/* inUserDatabase */.k} AND e.transactions <> 'YES' LIMIT 1`;
/** MySQL and MariaDB. Each call has a connection of its own, so no `USE`, lock or variable reaches the next. */
class MysqlDriver {
    connector;
    settings;
    constructor(connector, settings) {
        this.connector = connector;
        this.settings = settings;
    }
    async read(statement, limits) {
        refuseHiddenWrites(statement);
        // The session's mode also holds for what commits by itself, which a transaction's does not.
        const begun = await this.begin(['SET SESSION TRANSACTION READ ONLY', 'START TRANSACTION READ ONLY'], limits);
        try {
            const { rows, count, hasColumns } = await begun.session.run(statement, limits);
            if (hasColumns)
                return { rows, count };
        }
        catch (error) {
            if (wasCutOff(error))
                await this.stop(begun);
            throw explain(error);
        }
        finally {
            begun.session.close();
        }
        throw (0,driver/* statementFault */.Me)('the statement returns no result set');
    }
    async write(statements, limits) {
        // Unlike START TRANSACTION, this still holds after a statement that commits by itself.
        const begun = await this.begin(['SET autocommit = 0'], limits);
        let written = { rowsAffected: null, returning: [] };
        try {
            for (const [index, statement] of statements.entries()) {
                const own = (0,driver/* limitsInScript */.lA)(statement, statements, limits);
                const result = await begun.session.run(statement, own).catch(async (error) => {
                    const fault = explain(error, statements.length > 1 ? statement : undefined);
                    const isUndone = await this.undo(begun, error);
                    throw withOutcome(fault, whyCommitted(statements.slice(0, index), statement, error), isUndone);
                });
                // MariaDB's RETURNING gives rows in place of a count.
                const returned = /^(?:insert|replace|delete)$/.test(statement.verb) ? result.count : 0;
                written = (0,driver/* addWritten */.x7)(written, returned || result.rowsAffected, result.rows);
            }
            await begun.session.control('COMMIT').catch((cause) => {
                const message = `COMMIT was not confirmed, so the change may or may not have been made: ${(0,errors/* causeOf */.rl)(cause)}`;
                throw (0,driver/* statementFault */.Me)(message, { outcome: 'uncertain', passing: true, cause });
            });
            return written;
        }
        finally {
            begun.session.close();
        }
    }
    close() {
        // Each call has closed its connection.
    }
    async begin(steps, limits) {
        const session = await MysqlSession.open(this.connector, this.settings, limits);
        try {
            // The server's own collation, and a GROUP_CONCAT that is not cut short at 1 KB.
            await session.control('SET NAMES utf8mb4, group_concat_max_len = 16777216');
            const [[thread, server] = []] = await session.control(`SELECT CONNECTION_ID(), ${SERVER}`);
            for (const step of steps)
                await session.control(step);
            return { session, thread: Number(thread), server };
        }
        catch (error) {
            session.close();
            throw explain(error);
        }
    }
    /** Whether all that was not committed is certainly undone. */
    async undo(begun, error) {
        // A deadlock has rolled back already, so a ROLLBACK of ours would warn of nothing.
        const hasRolledBack = isServerError(error) && error.sqlState.startsWith('40');
        if (!hasRolledBack) {
            try {
                await begun.session.control('ROLLBACK');
                const warnings = await begun.session.control('SHOW WARNINGS');
                return warnings.every(([, code]) => Number(code) !== INCOMPLETE_ROLLBACK);
            }
            catch {
                // The connection is gone, so another has to ask.
            }
        }
        return this.stop(begun, async (other) => (await other.control(tablesWithoutRollback)).length === 0);
    }
    /** The server goes on with a statement whose client has left, and holds its locks. False if it cannot be asked. */
    async stop({ thread, server }, ask) {
        const limits = { timeoutMs: CLEAN_UP_MS, maxRows: 1, signal: AbortSignal.timeout(CLEAN_UP_MS) };
        let other;
        try {
            other = await MysqlSession.open(this.connector, this.settings, limits);
            // Behind a balancer, that number may be a stranger's on another server.
            if ((await other.control(`SELECT ${SERVER}`))[0]?.[0] !== server)
                return false;
            // It may have ended already.
            await other.control(`KILL ${thread}`).catch(() => undefined);
            return (await ask?.(other)) ?? true;
        }
        catch {
            return false;
        }
        finally {
            other?.close();
        }
    }
}
/** What a read-only session still allows. */
function refuseHiddenWrites({ text }) {
    const opener = new RegExp(`^${tokens/* executableComment */.w}`);
    if ([...(0,tokens/* tokenise */.t)(text)].some((token) => opener.test(token.text)))
        throw (0,driver/* statementFault */.Me)('a query may not hold an executable comment, /*! … */', { hint: driver/* READ_ONLY_HINT */.e_ });
    // Quotes do not excuse it, since the server's sql_mode decides where they end.
    const into = text.search(/into\b/i);
    if (into >= 0 && /(?:outfile|dumpfile)\b/i.test(text.slice(into))) {
        throw (0,driver/* statementFault */.Me)('a query only reads, so it may not hold INTO OUTFILE or INTO DUMPFILE', {
            hint: 'To write a file, use db execute. If those words are a value, give it as a parameter.',
        });
    }
}
/** Any value but a plain "off" may turn it on, as DEFAULT does. */
const mayTurnOnAutocommit = /\bautocommit\b(?!`?\s*:?=\s*(?:0|off|false)\s*(?:,|$))/i;
const isSetting = ({ verb, text }) => verb === 'set' &&
    !mayTurnOnAutocommit.test(text) &&
    !/\b(?:set\s+(?:password|statement|default|resource)|global|persist)/i.test(text);
const isIdle = (statement) => isSetting(statement) || /^(?:use|show)$/.test(statement.verb);
const staysInTransaction = (statement) => isIdle(statement) ||
    /^(?:insert|update|delete|replace|select|with|values|table|do|savepoint|release|rollback)$/.test(statement.verb) ||
    /^(?:create|drop)\s+temporary\b/i.test(statement.text);
/** Undefined if nothing can have been committed by the time that `failed` failed. */
function whyCommitted(before, failed, error) {
    const committing = before.find((statement) => !staysInTransaction(statement));
    const reason = ({ verb, line }) => `${verb.toUpperCase()} on line ${line} can commit by itself`;
    if (committing)
        return reason(committing);
    if (staysInTransaction(failed))
        return undefined;
    // The server makes or refuses one definition whole. MariaDB drops what it can of a list.
    const isWhole = /^(?:create|alter|truncate|rename)$/.test(failed.verb) ||
        (failed.verb === 'drop' && !failed.text.includes(','));
    const replaces = /^create\s+or\s+replace\b/i.test(failed.text);
    return isWhole && !replaces && !wasCutOff(error) && before.every(isIdle) ? undefined : reason(failed);
}
function withOutcome(fault, committed, isUndone) {
    if (isUndone && !committed)
        return fault;
    const reason = committed ?? 'a table without transactions, such as MyISAM, keeps what was written to it';
    return new driver/* DatabaseFault */.Ki(fault.stage, `${fault.message}. Part of the SQL may have taken effect: ${reason}`, {
        ...fault.details,
        outcome: 'uncertain',
        hint: 'Look before you repeat it.',
    });
}


/***/ })

};
