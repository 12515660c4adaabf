export const id = 4065;
export const ids = [4065,6320];
export const modules = {

/***/ 92934:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Me: () => (/* binding */ EntrySeries),
/* harmony export */   WX: () => (/* binding */ StoreFault),
/* harmony export */   zY: () => (/* binding */ RETRY_DELAYS_MS)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77624);




const RETRY_DELAYS_MS = [150, 600];
const MOST_ROUNDS = 20;
/** The store could not be reached, which says nothing of what it holds. */
class StoreFault extends _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj {
}
/** The entries of a store whose keys are one prefix and a number, with brief retries. */
class EntrySeries {
    store;
    prefix;
    options;
    /** The last number that `append` has tried. */
    tried = 0;
    constructor(store, prefix, options) {
        this.store = store;
        this.prefix = prefix;
        this.options = options;
    }
    numberOf(entry) {
        return entry ? Number.parseInt(entry.key.slice(this.prefix.length), 10) : 0;
    }
    newest() {
        return this.patiently(this.options.reading, () => this.store.newest(this.prefix));
    }
    at(number) {
        return this.patiently(this.options.reading, () => this.store.get(this.keyOf(number)));
    }
    /** For a series with one writer. False when there is another after all, which only a lossless store can tell. */
    async save(number, bytes) {
        // The cache keeps the key of a failed save for good, so there each try has its own.
        const suffix = () => (this.store.lossless ? '' : `x${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex')}`);
        const create = () => this.store.create({ key: this.keyOf(number) + suffix(), bytes });
        return (await this.patiently(this.options.saving, create)) === 'created';
    }
    /**
     * For a series with many writers: adds what `next` makes of the newest entry, unless that is nothing. Only one
     * writer gets each number. The others wait for its entry, and start again from that.
     */
    async append(next) {
        const { store, options } = this;
        const delaysMs = [...(options.delaysMs ?? RETRY_DELAYS_MS)];
        let newest = await this.newest();
        for (let round = 0; round < MOST_ROUNDS; round++) {
            const bytes = next(newest);
            if (!bytes)
                return;
            const number = Math.max(this.tried, this.numberOf(newest)) + 1;
            const create = () => store.create({ key: this.keyOf(number), bytes });
            if ((await this.patiently(options.saving, create, delaysMs)) === 'created') {
                this.tried = number;
                return this.discard(this.numberOf(newest), this.numberOf(newest));
            }
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(50));
            // An entry that has not appeared by then never will: its upload failed, and its number is passed over.
            const appeared = await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_3__/* .poll */ .w)(() => this.newest(), (entry) => this.numberOf(entry) >= number, { withinSeconds: store.longestSaveSeconds });
            newest = appeared.result;
            this.tried = number;
        }
        throw this.fault(options.saving, new Error('other jobs kept changing it'));
    }
    /** Frees the bytes of the entries from `first` to `last`. Any that stay behind only take room. */
    async discard(first, last) {
        if (last > 0)
            await Promise.allSettled([this.store.discard?.(this.keyOf(first), this.keyOf(last))]);
    }
    keyOf(number) {
        return this.prefix + String(number).padStart(this.options.digits ?? 9, '0');
    }
    /** It uses `delaysMs` up. */
    async patiently(action, work, delaysMs = [...RETRY_DELAYS_MS]) {
        for (;;) {
            try {
                return await work();
            }
            catch (cause) {
                const isHopeless = action === this.options.saving && this.store.readOnlyReason !== undefined;
                const delayMs = isHopeless ? undefined : delaysMs.shift();
                if (delayMs === undefined)
                    throw this.fault(action, cause);
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(delayMs);
            }
        }
    }
    fault(action, cause) {
        const { name, remedy } = this.store;
        return new StoreFault('storage', `cannot ${action} ${name}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}`, { cause, hint: remedy });
    }
}


/***/ }),

/***/ 48234:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ RENEWAL_MS),
  _: () => (/* binding */ takeLease)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/poll.ts
var poll = __webpack_require__(77624);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/store/lock-holder.ts
var lock_holder = __webpack_require__(46553);
// EXTERNAL MODULE: ./src/store/process-stat.ts
var process_stat = __webpack_require__(73607);
;// CONCATENATED MODULE: ./src/store/lock-process.ts




function markOfThisProcess() {
    return { place: thisPlace(), pid: process.pid, startTicks: (0,process_stat/* statOf */._N)(process.pid)?.startTicks };
}
function fateOf({ place, pid, startTicks }) {
    if (place !== thisPlace())
        return 'unknown';
    if (!(0,lock_holder/* processExists */._Z)(pid))
        return 'dead';
    if (!(0,process_stat/* statOf */._N)(pid) || startTicks === undefined)
        return 'unknown';
    return (0,process_stat/* isRunning */.W_)({ pid, startTicks }) ? 'alive' : 'dead';
}
/** Machines that were cloned from one image can share all of this but their addresses. */
function thisPlace() {
    return (0,digest/* sha256 */.sc)([lock_holder/* host */.Hc, lock_holder/* boot */.zj, ...ownAddresses().sort()].join(' ')).slice(0, 16);
}
function ownAddresses() {
    try {
        return Object.values((0,external_node_os_.networkInterfaces)()).flatMap((list = []) => list.filter(({ family }) => family === 'IPv4').map(({ address }) => address));
    }
    catch {
        // Some sandboxes refuse the question.
        return [];
    }
}

// EXTERNAL MODULE: ./src/checkpoint/entry-series.ts
var entry_series = __webpack_require__(92934);
;// CONCATENATED MODULE: ./src/checkpoint/stores/lease.ts






// A state's holder is named in the newest of a series of entries, and empties it to release it. Only one process
// can add the next number, and that entry is also how the holder before it learns that it has lost the state.
/** Silence for this long is death. The one who waits counts it, so the clocks of two hosts need not agree. */
const LEASE_SECONDS = 20;
const RENEWAL_MS = 1000;
/** `StateStore.hold`, for a store that loses nothing. */
async function takeLease(store, pulse, stateId, { attempt, signal }, leaseSeconds = LEASE_SECONDS) {
    const series = new entry_series/* EntrySeries */.Me(store, `agentctl-${stateId}-hold-`, {
        reading: 'read the state from',
        saving: 'hold the state in',
    });
    const pulseNameOf = ({ token }) => series.prefix + token;
    async function isAlive(holder) {
        if (attempt !== undefined && holder.attempt !== undefined && holder.attempt < attempt)
            return false;
        const hasPulse = pulse.watch(pulseNameOf(holder));
        const look = async () => {
            const fate = fateOf(holder);
            // A machine restored from a snapshot can pass for this one, so a pulse outweighs a missing process.
            if (fate === 'alive' || (await hasPulse().catch(fault)))
                return 'alive';
            if (fate === 'dead')
                return fate;
            return (await series.at(number))?.bytes.length ? 'unknown' : 'released';
        };
        const { result } = await (0,poll/* poll */.w)(look, (fate) => fate !== 'unknown', { withinSeconds: leaseSeconds, signal });
        return result === 'alive';
    }
    function fault(cause) {
        const message = `cannot hold the state in ${store.name}: ${(0,errors/* messageOf */.bD)(cause)}`;
        throw new errors/* AgentctlError */.Fj('storage', message, { cause, hint: store.remedy });
    }
    const newest = await series.newest();
    const number = series.numberOf(newest);
    const holder = holderIn(newest);
    if (holder && (await isAlive(holder)))
        return { heldBy: `process ${holder.pid} on ${holder.host}, since ${holder.since}` };
    const own = {
        ...markOfThisProcess(),
        ...{ token: (0,external_node_crypto_.randomBytes)(12).toString('hex'), host: (0,external_node_os_.hostname)(), since: new Date().toISOString(), attempt },
    };
    const stopPulse = await pulse.start(pulseNameOf(own)).catch(fault);
    let isTaken = false;
    try {
        isTaken = await series.save(number + 1, Buffer.from(JSON.stringify(own)));
    }
    finally {
        if (!isTaken)
            await stopPulse();
    }
    if (!isTaken)
        return { heldBy: 'one that has just started' };
    return {
        isHeld: async () => !(await series.at(number + 2)),
        release: () => series.discard(number + 1, number + 1).finally(stopPulse),
    };
}
/** An entry that cannot be read names nobody. Whoever wrote it loses the state, and starts nothing more. */
function holderIn(entry) {
    try {
        const holder = JSON.parse(Buffer.from(entry?.bytes ?? []).toString());
        return /^[\da-f]{24}$/.test(holder.token) && holder.pid > 0 ? holder : undefined;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 44065:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PostgresStore: () => (/* binding */ PostgresStore)
});

// EXTERNAL MODULE: ./src/harness/database/postgres-client.ts
var postgres_client = __webpack_require__(76501);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/checkpoint/stores/lease.ts + 1 modules
var lease = __webpack_require__(48234);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
;// CONCATENATED MODULE: ./src/checkpoint/stores/postgres-pulse.ts



const ANSWER_TIMEOUT_MS = 5000;
/** The server is to notice a host that has vanished, and never to end the transaction of one that is only idle. */
const SET_TIMEOUTS = `
  SELECT set_config(name, wanted, true)
  FROM pg_settings JOIN (VALUES
    ('tcp_keepalives_idle', '10'), ('tcp_keepalives_interval', '5'), ('tcp_keepalives_count', '3'),
    ('tcp_user_timeout', '25000'), ('idle_in_transaction_session_timeout', '0'), ('transaction_timeout', '0')
  ) AS timeouts (name, wanted) USING (name)`;
/**
 * An advisory lock, on a connection of its own, which the server keeps for a process that is stopped or busy. It
 * belongs to a transaction, since a pooler would keep a session's lock after its client had died.
 */
function postgresPulse(connect, isLockFree) {
    async function lock(name) {
        const client = await connect();
        try {
            // Read committed keeps no snapshot that would hold a vacuum back. A shared lock can be taken again while
            // the server still believes in a connection that was dropped.
            const statements = ['BEGIN ISOLATION LEVEL READ COMMITTED', SET_TIMEOUTS];
            await ask(client, [...statements, `SELECT pg_advisory_xact_lock_shared(${keyOf(name)})`].join(';'));
            return client;
        }
        catch (error) {
            await client.end();
            throw error;
        }
    }
    return {
        async start(name) {
            let client = await lock(name);
            const ending = new AbortController();
            const keepLocked = async () => {
                for (;;) {
                    await (0,promises_.setTimeout)(lease/* RENEWAL_MS */.a, undefined, { signal: ending.signal });
                    try {
                        if (client)
                            await ask(client, 'SELECT 1');
                        else
                            client = await lock(name);
                    }
                    catch {
                        // The next round connects anew. A server that stays away is reported by the next checkpoint.
                        await client?.end();
                        client = undefined;
                    }
                }
            };
            const kept = Promise.allSettled([keepLocked()]);
            return async () => {
                ending.abort();
                await kept;
                await client?.end();
            };
        },
        watch: (name) => async () => !(await isLockFree(keyOf(name))),
    };
}
function ask(client, text) {
    const statement = { text, query_timeout: ANSWER_TIMEOUT_MS };
    return client.query(statement);
}
/** A positive `bigint`. */
function keyOf(name) {
    return BigInt(`0x${(0,digest/* sha256 */.sc)(name).slice(0, 15)}`).toString();
}

;// CONCATENATED MODULE: ./src/checkpoint/stores/postgres.ts




const QUERY_TIMEOUT_MS = 60_000;
const UNDEFINED_TABLE = '42P01';
/** `pg` reads a value as one string of hex digits, and crashes on one of 256 MiB. */
const SLICE_BYTES = 16 * 2 ** 20;
const SELECT_LAST = `
  SELECT key, substring(bytes FROM start FOR ${SLICE_BYTES}) AS bytes
  FROM (SELECT key, bytes FROM agentctl_state WHERE key BETWEEN $1 AND $2 ORDER BY key DESC LIMIT 1) AS entry,
    generate_series(1, greatest(length(bytes), 1), ${SLICE_BYTES}) AS start
  ORDER BY start`;
// Without the lock, jobs that start together would race to create the table.
const CREATE_TABLE = `
  SELECT pg_advisory_xact_lock(hashtext('agentctl_state'));
  CREATE TABLE IF NOT EXISTS agentctl_state (
    key text COLLATE "C" PRIMARY KEY,
    bytes bytea NOT NULL,
    saved_at timestamptz NOT NULL DEFAULT now()
  )`;
/** One row for each entry, in the table `agentctl_state`. */
class PostgresStore {
    url;
    env;
    leaseSeconds;
    name = 'PostgreSQL';
    lossless = true;
    remedy = 'Check state-url, and that its user may create and write the table agentctl_state.';
    connection;
    constructor(url, env, leaseSeconds) {
        this.url = url;
        this.env = env;
        this.leaseSeconds = leaseSeconds;
    }
    get(key) {
        return this.lastBetween(key, key);
    }
    newest(prefix) {
        return this.lastBetween(prefix, `${prefix}~`);
    }
    async create({ key, bytes }) {
        // The same bytes are there when only the reply to an earlier try was lost.
        const { rowCount } = await this.query(`INSERT INTO agentctl_state AS entry (key, bytes) VALUES ($1, $2)
       ON CONFLICT (key) DO UPDATE SET saved_at = entry.saved_at WHERE entry.bytes = excluded.bytes`, [key, bytes]);
        return rowCount === 1 ? 'created' : 'taken';
    }
    async discard(firstKey, lastKey) {
        await this.query("UPDATE agentctl_state SET bytes = '' WHERE key BETWEEN $1 AND $2", [firstKey, lastKey]);
    }
    hold(stateId, options) {
        const isLockFree = async (key) => {
            const { rows } = await this.query('SELECT pg_try_advisory_xact_lock($1) AS free', [
                key,
            ]);
            return rows[0]?.free === true;
        };
        const pulse = postgresPulse(() => (0,postgres_client/* connectPostgres */.M)(this.url, this.env), isLockFree);
        return (0,lease/* takeLease */._)(this, pulse, stateId, options, this.leaseSeconds);
    }
    async close() {
        const closing = this.connection?.then((client) => client.end());
        this.connection = undefined;
        await Promise.allSettled([closing]);
    }
    async lastBetween(firstKey, lastKey) {
        const { rows } = await this.query(SELECT_LAST, [firstKey, lastKey]);
        return rows[0] && { key: rows[0].key, bytes: Buffer.concat(rows.map(({ bytes }) => bytes)) };
    }
    async query(text, values) {
        const statement = { text, values, query_timeout: QUERY_TIMEOUT_MS };
        try {
            const client = await (this.connection ??= (0,postgres_client/* connectPostgres */.M)(this.url, this.env));
            return await client.query(statement).catch(async (error) => {
                if ((0,errors/* codeOf */.$N)(error) !== UNDEFINED_TABLE)
                    throw error;
                await client.query(CREATE_TABLE);
                return client.query(statement);
            });
        }
        catch (error) {
            // The next try connects anew: a long task outlasts many an idle connection.
            await this.close();
            throw error;
        }
    }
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


/***/ }),

/***/ 73607:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   X9: () => (/* binding */ allProcesses),
/* harmony export */   _N: () => (/* binding */ statOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** What Linux says of a process, from fields 3 to 6 and 22 of proc_pid_stat(5). */
function statOf(pid) {
    try {
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/stat`, 'latin1');
        // The program's name comes before them, and may hold spaces and brackets.
        const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        const [state, parent, group, session] = fields;
        const ids = { pid, parent: Number(parent), group: Number(group), session: Number(session) };
        return { ...ids, hasEnded: state === 'Z', startTicks: fields[19] };
    }
    catch {
        // It has ended, belongs to someone else, or this is not Linux.
        return undefined;
    }
}
/** Empty on other systems than Linux. */
function allProcesses() {
    const pids = process.platform === 'linux' ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)('/proc').map(Number).filter(Number.isInteger) : [];
    return pids.flatMap((pid) => statOf(pid) ?? []);
}
/** Whether the process that had this id and start time still runs. Only Linux can tell. */
function isRunning({ pid, startTicks }) {
    const stat = statOf(pid);
    return stat !== undefined && !stat.hasEnded && stat.startTicks === startTicks;
}


/***/ })

};
