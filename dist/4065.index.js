export const id = 4065;
export const ids = [4065];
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

// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/operations/database/postgresql/client.ts
var postgresql_client = __webpack_require__(62862);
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
        const pulse = postgresPulse(() => (0,postgresql_client/* connectPostgres */.M)(this.url, this.env), isLockFree);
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
            const client = await (this.connection ??= (0,postgresql_client/* connectPostgres */.M)(this.url, this.env));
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
