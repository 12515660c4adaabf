export const id = 7724;
export const ids = [7724,7934];
export const modules = {

/***/ 17934:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ whileCompiling)
/* harmony export */ });
/** Node 24 does not count WebAssembly that is compiling as work, and would end a process that only waits for it. */
function whileCompiling(loading) {
    const reasonToLive = setInterval(() => undefined, 60_000);
    return loading.finally(() => clearInterval(reasonToLive));
}


/***/ }),

/***/ 19957:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ requireUnbundled)
/* harmony export */ });
/** A `require` that the bundler cannot see, for the files that `imports` in package.json names. */
const requireUnbundled = process.getBuiltinModule('node:module').createRequire(import.meta.url);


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

/***/ 47724:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SqliteDriver: () => (/* binding */ SqliteDriver)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/store/sqlite.ts
var store_sqlite = __webpack_require__(80137);
// EXTERNAL MODULE: ./src/operations/database/cell-text.ts
var cell_text = __webpack_require__(32354);
// EXTERNAL MODULE: ./src/operations/database/driver.ts
var driver = __webpack_require__(78506);
// EXTERNAL MODULE: ./src/kernel/poll.ts
var poll = __webpack_require__(77624);
;// CONCATENATED MODULE: ./src/operations/database/sqlite/wal.ts
// The format is in section 4 of https://www.sqlite.org/fileformat2.html.
const WAL_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
const MAGIC = 0x377f0682;
/** The database as it is once the log's committed transactions are in it. sql.js cannot read a log itself. */
function withWalApplied(database, wal) {
    const { pageBytes, frames, pageCount } = committedFrames(wal);
    if (frames.length === 0)
        return database;
    const merged = Buffer.alloc(pageCount * pageBytes);
    database.copy(merged);
    for (const frame of frames) {
        const page = frame.readUInt32BE(0);
        if (page <= pageCount)
            frame.copy(merged, (page - 1) * pageBytes, FRAME_HEADER_BYTES);
    }
    return merged;
}
/** As in SQLite's own recovery, the log ends at the first frame whose salt or running checksum is wrong. */
function committedFrames(wal) {
    const isLog = wal.length >= WAL_HEADER_BYTES && (wal.readUInt32BE(0) & ~1) === MAGIC;
    if (!isLog)
        return { pageBytes: 0, frames: [], pageCount: 0 };
    const pageBytes = wal.readUInt32BE(8);
    const frameBytes = FRAME_HEADER_BYTES + pageBytes;
    const checksum = new Checksum(wal.readUInt32BE(0) === MAGIC);
    const frames = [];
    let commit = { frameCount: 0, pageCount: 0 };
    const isSound = checksum.add(wal.subarray(0, 24)).matches(wal, 24);
    for (let offset = WAL_HEADER_BYTES; isSound && offset + frameBytes <= wal.length; offset += frameBytes) {
        const frame = wal.subarray(offset, offset + frameBytes);
        checksum.add(frame.subarray(0, 8)).add(frame.subarray(FRAME_HEADER_BYTES));
        if (!frame.subarray(8, 16).equals(wal.subarray(16, 24)) || !checksum.matches(frame, 16))
            break;
        frames.push(frame);
        const pageCount = frame.readUInt32BE(4);
        if (pageCount > 0)
            commit = { frameCount: frames.length, pageCount };
    }
    return { pageBytes, frames: frames.slice(0, commit.frameCount), pageCount: commit.pageCount };
}
class Checksum {
    isLittleEndian;
    first = 0;
    second = 0;
    constructor(isLittleEndian) {
        this.isLittleEndian = isLittleEndian;
    }
    add(bytes) {
        const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
        for (let offset = 0; offset + 8 <= bytes.length; offset += 8) {
            this.first = (this.first + words.getUint32(offset, this.isLittleEndian) + this.second) >>> 0;
            this.second = (this.second + words.getUint32(offset + 4, this.isLittleEndian) + this.first) >>> 0;
        }
        return this;
    }
    matches(bytes, offset) {
        return bytes.readUInt32BE(offset) === this.first && bytes.readUInt32BE(offset + 4) === this.second;
    }
}

;// CONCATENATED MODULE: ./src/operations/database/sqlite/file.ts





// sql.js works on a copy in memory, and Node cannot take SQLite's file locks. These functions make up for both.
const MAX_FILE_BYTES = 512 * 1024 * 1024;
const PATIENCE_SECONDS = 2;
const LOCK_PATIENCE_SECONDS = 10;
const JOURNAL_MAGIC = Buffer.from('d9d505f920a163d7', 'hex');
/** Everything that is committed, even while another program writes. Undefined when there is no such file. */
async function readCommitted(path, signal) {
    const settled = (result) => typeof result !== 'string';
    const { result } = await (0,poll/* poll */.w)(() => tryReading(path), settled, { withinSeconds: PATIENCE_SECONDS, signal });
    if (typeof result !== 'string')
        return result;
    throw (0,driver/* connectFault */.N3)(`cannot read ${path}: ${result}`, { passing: true });
}
/** A string says why this try saw no settled state. */
async function tryReading(path) {
    const database = await contentOf(path);
    if (!database)
        return undefined;
    const wal = (await contentOf(`${path}-wal`)) ?? Buffer.alloc(0);
    if ((await contentOf(`${path}-journal`))?.subarray(0, 8).equals(JOURNAL_MAGIC)) {
        return 'its -journal file holds a transaction that has not ended. If its writer has died, open the database once with sqlite3, which rolls it back';
    }
    const walHeader = (bytes) => bytes?.toString('hex', 0, WAL_HEADER_BYTES) ?? '';
    const isSame = (await contentOf(path))?.equals(database) && walHeader(await contentOf(`${path}-wal`)) === walHeader(wal);
    return isSame ? withWalApplied(database, wal) : 'it keeps changing while it is read';
}
/** Puts `after` in place in one step, if the file still holds `before`. */
async function replaceIfUnchanged(path, before, after) {
    await refuseIfInUse(path);
    // The new content is staged under a name that only one writer can hold, and the rename lets go of it.
    const staging = `${path}.agctl-lock`;
    const file = await claim(staging);
    let isReplaced = false;
    try {
        const now = await contentOf(path);
        if (before ? !now?.equals(before) : now)
            return false;
        const old = await unlessMissing((0,promises_.stat)(path));
        if (old)
            await file.chmod(old.mode);
        if (old && process.getuid?.() === 0)
            await file.chown(old.uid, old.gid);
        await file.writeFile(after);
        await file.sync();
        await file.close();
        await (0,promises_.rename)(staging, path);
        return (isReplaced = true);
    }
    finally {
        if (!isReplaced)
            await file.close().finally(() => (0,promises_.rm)(staging));
    }
}
async function claim(staging) {
    const create = () => (0,promises_.open)(staging, 'wx').catch((error) => {
        if ((0,errors/* codeOf */.$N)(error) !== 'EEXIST')
            throw error;
    });
    const { result } = await (0,poll/* poll */.w)(create, Boolean, { withinSeconds: LOCK_PATIENCE_SECONDS });
    if (result)
        return result;
    throw (0,driver/* connectFault */.N3)(`another db execute holds ${staging}`, {
        hint: 'If none is running, one was killed before it changed the database: delete that file.',
    });
}
/** A program that has the file open would go on reading the one that was replaced. */
async function refuseIfInUse(path) {
    const userOf = async () => (await unlessMissing((0,promises_.stat)(`${path}-wal`))) ? 'it has a -wal file' : await processHolding(path);
    const { result } = await (0,poll/* poll */.w)(userOf, (user) => user === undefined, { withinSeconds: PATIENCE_SECONDS });
    if (result === undefined)
        return;
    throw (0,driver/* connectFault */.N3)(`cannot write ${path} while another program uses it: ${result}`, {
        hint: 'Write before that program starts, or use the sqlite3 command, which shares its locks.',
    });
}
/** Only Linux tells, and only of processes that we may inspect. Windows refuses the rename by itself. */
async function processHolding(path) {
    const entries = (folder) => (0,promises_.readdir)(folder).catch(() => []);
    for (const pid of await entries('/proc')) {
        if (!/^\d+$/.test(pid) || Number(pid) === process.pid)
            continue;
        const targetOf = (fd) => (0,promises_.readlink)(`/proc/${pid}/fd/${fd}`).catch(() => '');
        const targets = await Promise.all((await entries(`/proc/${pid}/fd`)).map(targetOf));
        if (targets.includes(path))
            return `process ${pid} has it open`;
    }
    return undefined;
}
async function contentOf(path) {
    if (((await unlessMissing((0,promises_.stat)(path)))?.size ?? 0) > MAX_FILE_BYTES)
        throw (0,driver/* connectFault */.N3)(`${path} is larger than 512 MiB, the most that the sqlite driver loads`);
    return unlessMissing((0,promises_.readFile)(path));
}
async function unlessMissing(work) {
    try {
        return await work;
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) === 'ENOENT')
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/operations/database/sqlite/driver.ts










/** Where the file's header says whether it uses a write-ahead log. */
const JOURNAL_MODE = { start: 18, end: 20 };
const MOST_CONFLICTS = 100;
const COMMIT = { text: 'COMMIT', values: [], verb: 'commit', line: 0 };
/** A SQLite file, loaded afresh for each call. Without a path, an empty database that lasts for one call. */
class SqliteDriver {
    path;
    engine;
    constructor(path) {
        this.path = path;
    }
    read(statement, limits) {
        return this.explained(async (path) => {
            const bytes = path === undefined ? undefined : await readCommitted(path, limits.signal);
            if (path && !bytes)
                throw (0,driver/* connectFault */.N3)(`there is no SQLite database at ${path}`, { passing: true });
            return this.use(bytes, limits, (database) => {
                database.run('PRAGMA query_only = ON');
                const { rows, count, hasColumns } = run(database, statement, limits);
                if (!hasColumns)
                    throw (0,driver/* statementFault */.Me)('the statement returns no result set');
                return { rows, count };
            });
        });
    }
    write(statements, limits) {
        return this.explained(async (path) => {
            // A rename would replace a file that is meant to be read-only.
            if (path)
                await (0,promises_.access)((0,external_node_path_.dirname)(path), external_node_fs_.constants.W_OK);
            if (path)
                await unlessMissing((0,promises_.access)(path, external_node_fs_.constants.W_OK));
            for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
                const before = path === undefined ? undefined : await readCommitted(path, limits.signal);
                const { written, after } = await this.use(before, limits, (database) => ({
                    written: transact(database, statements, limits),
                    after: database.export(),
                }));
                if (before?.length)
                    after.set(before.subarray(JOURNAL_MODE.start, JOURNAL_MODE.end), JOURNAL_MODE.start);
                // After a conflict only our copy has changed, so starting again repeats nothing.
                if (path === undefined || (await replaceIfUnchanged(path, before, after)))
                    return written;
            }
            throw (0,driver/* connectFault */.N3)(`cannot write ${String(path)}: others keep changing it`, { passing: true });
        });
    }
    close() {
        this.engine = undefined;
    }
    async explained(work) {
        try {
            return await work(this.path && ((await unlessMissing((0,promises_.realpath)(this.path))) ?? this.path));
        }
        catch (cause) {
            if (cause instanceof driver/* DatabaseFault */.Ki)
                throw cause;
            throw (0,driver/* connectFault */.N3)(`cannot use ${this.path ?? 'SQLite'}: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
        }
    }
    async use(bytes, limits, work) {
        const engine = (this.engine ??= (0,store_sqlite/* newSqlite */.jJ)());
        const sqlite = await engine;
        if (this.engine !== engine)
            return this.use(bytes, limits, work);
        limits.signal?.throwIfAborted();
        const withoutLog = bytes && new Uint8Array(bytes).fill(1, JOURNAL_MODE.start, JOURNAL_MODE.end);
        const database = new sqlite.Database(withoutLog);
        try {
            database.run('SELECT count(*) FROM sqlite_schema');
            // sql.js is synchronous, and this is the one way to stop it.
            const timeout = Math.ceil(limits.timeoutMs);
            return (0,external_node_vm_.runInNewContext)('work()', { work: () => work(database) }, { timeout });
        }
        catch (error) {
            if ((0,errors/* codeOf */.$N)(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
                throw error;
            // It was stopped at any point, so its memory is not to be trusted again.
            this.engine = undefined;
            throw (0,driver/* timeoutFault */.qE)(limits, error);
        }
        finally {
            if (this.engine === engine)
                database.close();
        }
    }
}
function transact(database, statements, limits) {
    // `PRAGMA foreign_keys` does nothing inside a transaction, so leading pragmas run before it.
    const firstChange = statements.findIndex(({ verb }) => verb !== 'pragma');
    let written = { rowsAffected: null, returning: [] };
    for (const [i, statement] of statements.entries()) {
        refuseOtherFiles(statement);
        if (i === firstChange)
            database.run('BEGIN');
        // VACUUM cannot run in a transaction. The file still gets all or nothing, since this is a copy.
        if (statement.verb === 'vacuum')
            run(database, COMMIT, limits);
        const { rows, isChange } = run(database, statement, (0,driver/* limitsInScript */.lA)(statement, statements, limits), statements.length > 1);
        if (statement.verb === 'vacuum')
            database.run('BEGIN');
        const count = isChange ? database.getRowsModified() : null;
        written = (0,driver/* addWritten */.x7)(written, count, rows);
    }
    if (firstChange >= 0)
        run(database, COMMIT, limits);
    return written;
}
/** sql.js would make such a file in its own memory, and report success. */
function refuseOtherFiles({ verb, text, line }) {
    const namesFile = verb === 'attach'
        ? !/^attach\s+(?:database\s+)?(['"])(?::memory:)?\1/i.test(text)
        : verb === 'vacuum' && /\binto\b/i.test(text);
    if (!namesFile)
        return;
    throw (0,driver/* statementFault */.Me)(`${verb.toUpperCase()} on line ${line} names another file, and only the connection's own can be used`, {
        hint: 'Run it with the sqlite3 command.',
    });
}
function run(database, statement, limits, inScript = false) {
    const { text, verb, line } = statement;
    const collector = new driver/* RowCollector */.Kb(limits);
    try {
        const values = statement.values.map(boundValue);
        const prepared = database.prepare(text, values);
        const columns = prepared.getColumnNames();
        while (prepared.step()) {
            const cells = prepared.get(null, { useBigInt: true });
            const size = cells.reduce((sum, cell) => sum + bytesOf(cell), 0);
            collector.add((0,driver/* rowOf */.OB)(columns.map((name, i) => [name, cellValue(cells[i] ?? null)]), limits), size);
        }
        prepared.free();
        const isChange = /^(?:insert|update|delete|replace)$/.test(verb) || (verb === 'with' && columns.length === 0);
        return { rows: collector.rows, count: collector.count, hasColumns: columns.length > 0, isChange };
    }
    catch (cause) {
        if (cause instanceof driver/* DatabaseFault */.Ki)
            throw cause;
        const place = inScript ? `the statement on line ${line} failed: ` : '';
        throw (0,driver/* statementFault */.Me)(`${place}${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    }
}
const bytesOf = (cell) => (typeof cell === 'string' || cell instanceof Uint8Array ? cell.length : 8);
const boundValue = (value) => (typeof value === 'boolean' ? Number(value) : (0,cell_text/* paramText */.$X)(value));
function cellValue(cell) {
    if (typeof cell === 'bigint')
        return (0,json/* numberFromDigits */.Ac)(String(cell));
    if (typeof cell === 'number')
        return Number.isFinite(cell) ? cell : String(cell);
    return cell === null || typeof cell === 'string' ? cell : (0,cell_text/* bytesText */.pV)(cell);
}


/***/ }),

/***/ 22512:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ withFile),
/* harmony export */   F2: () => (/* binding */ unlessMissing),
/* harmony export */   FC: () => (/* binding */ onDisk),
/* harmony export */   Q0: () => (/* binding */ isUnwritable),
/* harmony export */   QX: () => (/* binding */ storageError),
/* harmony export */   Yw: () => (/* binding */ syncFolder),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);



const PRIVATE_FILE = 0o600;
const freeSpace = 'Free some disk space, then try again.';
const allowWriting = 'Make the folder writable, or choose another database with --db.';
const remedies = {
    ENOSPC: freeSpace,
    EDQUOT: freeSpace,
    EFBIG: 'Raise the limit on the size of files (ulimit -f), then try again.',
    EROFS: allowWriting,
    EACCES: allowWriting,
    EPERM: allowWriting,
};
/** `action` completes "cannot …". An error that is already explained passes through. */
function storageError(action, cause) {
    if (cause instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj)
        return cause;
    const hint = remedies[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(cause) ?? ''];
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `cannot ${action}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}`, { hint, cause });
}
function onDisk(action, work) {
    try {
        return work();
    }
    catch (error) {
        throw storageError(action, error);
    }
}
/** Whether a storage error came from a disk that is full or read-only. */
function isUnwritable(error) {
    return error instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj && ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error.cause) ?? '') in remedies;
}
function unlessMissing(work) {
    try {
        return work();
    }
    catch (error) {
        if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT')
            return undefined;
        throw error;
    }
}
/** A folder that does not exist is empty. */
function namesIn(folder) {
    return onDisk(`read ${folder}`, () => unlessMissing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)) ?? []);
}
function withFile(path, flags, work) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, flags, PRIVATE_FILE);
    try {
        return work(descriptor);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/** Makes a new or renamed entry of the folder survive the machine. Windows cannot open a folder. */
function syncFolder(path) {
    if (process.platform !== 'win32')
        withFile(path, 'r', node_fs__WEBPACK_IMPORTED_MODULE_0__.fsyncSync);
}
/** Readers see the old content or the new, never a part. Nobody else may be using `stagingPath`. */
function replaceFile(path, content, { stagingPath, durable = true }) {
    onDisk(`write ${path}`, () => {
        try {
            withFile(stagingPath, 'w', (descriptor) => {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(descriptor, content);
                if (durable)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fsyncSync)(descriptor);
            });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(stagingPath, path);
        }
        catch (error) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(stagingPath, { force: true });
            throw error;
        }
        if (durable)
            syncFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
    });
}


/***/ }),

/***/ 80137:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ warmUpSqlite),
/* harmony export */   Tj: () => (/* binding */ loadSqlite),
/* harmony export */   jJ: () => (/* binding */ newSqlite),
/* harmony export */   o8: () => (/* binding */ skipWasmOptimiser)
/* harmony export */ });
/* harmony import */ var _bundled_compiling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17934);
/* harmony import */ var _bundled_unbundled_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19957);
/* harmony import */ var _bundled_v8_flags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94646);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22512);




let loading;
function loadSqlite() {
    return (loading ??= newSqlite().catch((error) => {
        throw (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .storageError */ .QX)('load SQLite', error);
    }));
}
/** An engine with memory of its own, for SQL that may have to be stopped midway. */
async function newSqlite() {
    // sql.js does not survive bundling.
    const initialise = (0,_bundled_unbundled_js__WEBPACK_IMPORTED_MODULE_0__/* .requireUnbundled */ .T)('#sql.js');
    // Each copy of the script starts one engine, and then hands that one out for ever.
    Reflect.deleteProperty(_bundled_unbundled_js__WEBPACK_IMPORTED_MODULE_0__/* .requireUnbundled */ .T.cache, _bundled_unbundled_js__WEBPACK_IMPORTED_MODULE_0__/* .requireUnbundled */ .T.resolve('#sql.js'));
    return await (0,_bundled_compiling_js__WEBPACK_IMPORTED_MODULE_2__/* .whileCompiling */ .o)(initialise());
}
/** For a command to call before it uses the history. */
function skipWasmOptimiser() {
    if (!loading)
        (0,_bundled_v8_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .switchOffWasmOptimiser */ .eX)();
}
/** For a command that is about to run a workflow: SQLite compiles on other threads while the workflow does on this one. */
function warmUpSqlite() {
    // The locks need `node:net`. Whoever needs SQLite reports its fault.
    (0,_bundled_v8_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutWasmOptimiser */ .du)(['node:net'], loadSqlite).catch(() => undefined);
}


/***/ })

};
