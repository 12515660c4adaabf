export const id = 8566;
export const ids = [8566];
export const modules = {

/***/ 15618:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Co: () => (/* binding */ KEY_BYTES),
/* harmony export */   Ve: () => (/* binding */ encryptPieces),
/* harmony export */   Yc: () => (/* binding */ decrypt),
/* harmony export */   w: () => (/* binding */ encrypt)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);


const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** AES-256-GCM. The result is nonce, ciphertext, tag. */
function encrypt(key, bytes, associatedData) {
    return Buffer.concat(encryptPieces(key, [bytes], associatedData));
}
/** `encrypt`, for bytes that are too many to copy. The caller joins the result. */
function encryptPieces(key, pieces, associatedData) {
    const nonce = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(NONCE_BYTES);
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)('aes-256-gcm', key, nonce).setAAD(Buffer.from(associatedData));
    return [nonce, ...Array.from(pieces, (piece) => cipher.update(piece)), cipher.final(), cipher.getAuthTag()];
}
/** Throws a storage error unless key, bytes and associated data are all as they were. */
function decrypt(key, bytes, associatedData) {
    try {
        const decipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)('aes-256-gcm', key, bytes.subarray(0, NONCE_BYTES), {
            authTagLength: TAG_BYTES,
        });
        decipher.setAAD(Buffer.from(associatedData)).setAuthTag(bytes.subarray(-TAG_BYTES));
        return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', 'cannot decrypt: the key is wrong or the data is damaged', { cause });
    }
}


/***/ }),

/***/ 45424:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ Database)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22512);
/* harmony import */ var _migrations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34376);



/** A SQLite database in memory, checked and migrated. Every fault is a storage error that names it. */
class Database {
    name;
    /** The schema version that the bytes had, before any migration. 0 for a new database. */
    foundVersion;
    connection;
    /** It may change `bytes`. Without them it is empty. */
    constructor(sqlite, name, bytes) {
        this.name = name;
        this.connection = new sqlite.Database(bytes);
        try {
            this.foundVersion = bytes?.length ? this.check(bytes.length) : 0;
            this.migrate();
        }
        catch (error) {
            this.close();
            throw error instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj ? error : this.damaged((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), error);
        }
    }
    /** The caller vouches that `Row` is the shape of the selected columns. */
    rows(sql, parameters = []) {
        const [result] = (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(`use ${this.name}`, () => this.connection.exec(sql, parameters));
        if (!result)
            return [];
        return result.values.map((values) => Object.fromEntries(result.columns.map((column, i) => [column, values[i]])));
    }
    /** Like `rows`, for more of them than are worth holding at once. A row is the list of its columns. */
    *eachRow(sql, parameters) {
        const use = `use ${this.name}`;
        const statement = (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(use, () => this.connection.prepare(sql, parameters));
        const next = () => (statement.step() ? statement.get() : undefined);
        try {
            for (let row = (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(use, next); row; row = (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(use, next))
                yield row;
        }
        finally {
            statement.free();
        }
    }
    /** The first column of the first row. */
    value(sql, parameters = []) {
        return Object.values(this.rows(sql, parameters)[0] ?? {})[0];
    }
    /** Returns how many rows it changed. */
    run(sql, parameters) {
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(`use ${this.name}`, () => this.connection.run(sql, parameters).getRowsModified());
    }
    /** Runs one statement once for each list of parameters. */
    runEach(sql, parameterLists) {
        (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(`use ${this.name}`, () => {
            const statement = this.connection.prepare(sql);
            try {
                for (const parameters of parameterLists)
                    statement.run(parameters);
            }
            finally {
                statement.free();
            }
        });
    }
    /** Rebuilds every page, which drops free space and any replaced text in it. Not inside a transaction. */
    compact() {
        this.run('PRAGMA secure_delete = ON; VACUUM');
    }
    export() {
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(`export ${this.name}`, () => this.connection.export());
    }
    close() {
        this.connection.close();
    }
    check(sizeBytes) {
        const pragma = (name) => this.connection.exec(`PRAGMA ${name}`)[0]?.values[0]?.[0];
        if (pragma('application_id') !== _migrations_js__WEBPACK_IMPORTED_MODULE_2__/* .APPLICATION_ID */ .j4) {
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('storage', `${this.name} is a SQLite database of another program`, {
                hint: 'It was left as it is. Choose another file with --db.',
            });
        }
        const version = Number(pragma('user_version'));
        if (version > _migrations_js__WEBPACK_IMPORTED_MODULE_2__/* .SCHEMA_VERSION */ .f$) {
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('storage', `${this.name} has schema version ${version}, which is newer than this agentctl's ${_migrations_js__WEBPACK_IMPORTED_MODULE_2__/* .SCHEMA_VERSION */ .f$}`, { hint: 'Upgrade agentctl, or choose another file with --db.' });
        }
        if (sizeBytes < Number(pragma('page_count')) * Number(pragma('page_size'))) {
            throw this.damaged('its end is missing');
        }
        const verdict = String(pragma('quick_check(1)'));
        if (verdict !== 'ok')
            throw this.damaged(verdict.replace(/^\*\*\*.*\n/, ''));
        return version;
    }
    migrate() {
        if (this.foundVersion === _migrations_js__WEBPACK_IMPORTED_MODULE_2__/* .SCHEMA_VERSION */ .f$)
            return;
        this.connection.exec(`BEGIN; ${_migrations_js__WEBPACK_IMPORTED_MODULE_2__/* .migrations */ .wR.slice(this.foundVersion).join('\n')}
       PRAGMA application_id = ${_migrations_js__WEBPACK_IMPORTED_MODULE_2__/* .APPLICATION_ID */ .j4}; PRAGMA user_version = ${_migrations_js__WEBPACK_IMPORTED_MODULE_2__/* .SCHEMA_VERSION */ .f$}; COMMIT`);
    }
    damaged(reason, cause) {
        return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('storage', `${this.name} is damaged or is no agentctl database: ${reason}`, {
            hint: 'It was left as it is. Restore it from a backup, move it away, or choose another file with --db.',
            cause,
        });
    }
}


/***/ }),

/***/ 14077:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ withMessages),
/* harmony export */   hd: () => (/* binding */ addToInbox),
/* harmony export */   ie: () => (/* binding */ toMessages),
/* harmony export */   n2: () => (/* binding */ readInbox)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_chain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4316);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24972);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22512);
/* harmony import */ var _journal_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39280);






/** A message is a redacted event that is a chain by itself, until a run takes it in. */
function toMessages(events, secrets) {
    return events.map((event) => (0,_kernel_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .storedEventOf */ .z)(event, secrets).stored);
}
function readInbox(path, vault) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return [];
    return (0,_journal_format_js__WEBPACK_IMPORTED_MODULE_5__/* .completeLines */ .fz)((0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .onDisk */ .FC)(`read ${path}`, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path))).map((line, index) => {
        const message = (0,_journal_format_js__WEBPACK_IMPORTED_MODULE_5__/* .parseEventLine */ ._T)(line, index + 1, vault, path);
        (0,_kernel_chain_js__WEBPACK_IMPORTED_MODULE_1__/* .assertIntact */ .Qb)([message], path);
        return message;
    });
}
/** The caller holds the database's lock. */
function addToInbox(folder, runId, messages, vault) {
    const path = folder.pathOf(runId, 'inbox');
    const lines = [...readInbox(path, vault), ...messages].map((event) => (0,_journal_format_js__WEBPACK_IMPORTED_MODULE_5__/* .eventLine */ .V8)(event, vault));
    (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceFile */ .fR)(path, lines.join(''), folder);
}
/** The run's events, with the messages chained onto their end. */
function withMessages(events, messages) {
    const all = [...events];
    for (const message of messages) {
        const { kind, task, time, facts } = message;
        const { values } = (0,_kernel_chain_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeEvent */ .H5)(message);
        all.push((0,_kernel_chain_js__WEBPACK_IMPORTED_MODULE_1__/* .chainEvent */ .MO)(all.at(-1), { kind, task, time, facts, values: values ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .sd)(values) : null }));
    }
    return all;
}


/***/ }),

/***/ 47296:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   BA: () => (/* binding */ deleteJournal),
/* harmony export */   Ho: () => (/* binding */ readJournalFiles),
/* harmony export */   aH: () => (/* binding */ overlayJournal),
/* harmony export */   n$: () => (/* binding */ foldJournal)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22512);
/* harmony import */ var _inbox_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14077);
/* harmony import */ var _journal_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39280);
/* harmony import */ var _run_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8105);





/** Leaves out the journals that have been folded in meanwhile. */
function readJournalFiles(folder, runIds) {
    return runIds.flatMap((runId) => {
        const path = folder.pathOf(runId, 'journal');
        const bytes = (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(`read ${path}`, () => (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessMissing */ .F2)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)));
        return bytes ? [{ runId, path, bytes }] : [];
    });
}
function contentOf({ bytes, runId, path }, { vault }) {
    return (0,_journal_format_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJournal */ .z8)(bytes, runId, vault, path);
}
/** Puts the journal's events into the tables, followed by the messages that its writer never took. */
function foldJournal(tables, folder, journal) {
    if (!isNews(tables, folder, journal))
        return;
    const messages = (0,_inbox_js__WEBPACK_IMPORTED_MODULE_2__/* .readInbox */ .n2)(folder.pathOf(journal.runId, 'inbox'), tables.vault).slice(journal.delivered);
    (0,_run_table_js__WEBPACK_IMPORTED_MODULE_4__/* .insertRun */ .d_)(tables, journal.runId, (0,_inbox_js__WEBPACK_IMPORTED_MODULE_2__/* .withMessages */ .$z)(journal.events, messages), journal.place);
}
/** Like `foldJournal`, for a reader: the messages stay where they are. */
function overlayJournal(tables, folder, journal) {
    if (isNews(tables, folder, journal))
        (0,_run_table_js__WEBPACK_IMPORTED_MODULE_4__/* .insertRun */ .d_)(tables, journal.runId, journal.events);
}
/** The inbox goes first, so that the run's next writer can never find an old one. */
function deleteJournal(folder, runId) {
    for (const path of [folder.pathOf(runId, 'inbox'), folder.pathOf(runId, 'journal')]) {
        (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(`delete ${path}`, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { force: true }));
    }
}
/** False when the database already holds the journal, as after a crash between saving it and deleting this. */
function isNews({ database }, folder, { runId, base, events }) {
    const last = events.at(-1);
    if (!last)
        return false;
    const head = (0,_run_table_js__WEBPACK_IMPORTED_MODULE_4__/* .selectHead */ .l5)(database, runId);
    if (head === base || head === '')
        return true;
    const stored = database.value('SELECT hash FROM events WHERE run_id = ? AND seq = ?', [runId, last.seq]);
    if (stored === last.hash)
        return false;
    if (events.some(({ hash }) => hash === head))
        return true;
    throw (0,_journal_format_js__WEBPACK_IMPORTED_MODULE_3__/* .unusableFile */ .c5)(`${folder.pathOf(runId, 'journal')} does not continue the run of that id in ${database.name}`);
}


/***/ }),

/***/ 39280:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BI: () => (/* binding */ deliveredLine),
/* harmony export */   V8: () => (/* binding */ eventLine),
/* harmony export */   _T: () => (/* binding */ parseEventLine),
/* harmony export */   c5: () => (/* binding */ unusableFile),
/* harmony export */   fz: () => (/* binding */ completeLines),
/* harmony export */   iH: () => (/* binding */ headerLine),
/* harmony export */   yj: () => (/* binding */ isStoredEvent),
/* harmony export */   z8: () => (/* binding */ parseJournal)
/* harmony export */ });
/* harmony import */ var _kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4316);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);



const FORMAT = 'agentctl.journal.v1';
function headerLine(runId, base) {
    return checkedLine([FORMAT, runId, base]);
}
function deliveredLine(count) {
    return checkedLine(['delivered', count]);
}
function eventLine(event, vault) {
    return `${JSON.stringify(vault.encryptEvent(event))}\n`;
}
/** Events are covered by their chain. Other lines end in a digest of their own. */
function checkedLine(fields) {
    return `${JSON.stringify([...fields, (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(JSON.stringify(fields)).slice(0, 16)])}\n`;
}
/** What follows the last line break is a write that was cut short, and is dropped. */
function completeLines(bytes) {
    const lines = [];
    for (let start = 0, end; (end = bytes.indexOf('\n', start)) >= 0; start = end + 1) {
        lines.push(bytes.toString('utf8', start, end + 1));
    }
    return lines;
}
function parseJournal(bytes, runId, vault, path) {
    const content = { runId, base: '', events: [], delivered: 0 };
    // After a power cut, a file that was never synced can be empty.
    if (bytes.length === 0)
        return content;
    const [header = '', ...lines] = completeLines(bytes);
    try {
        content.base = /"([\da-f]{64})","\w+"]\n$/.exec(header)?.[1] ?? '';
        if (header !== headerLine(runId, content.base)) {
            throw new Error(`${path} is damaged, or is not a journal of ${runId} in the format ${FORMAT}`);
        }
        for (const [index, line] of lines.entries()) {
            const count = Number(/^\["delivered",(\d+)/.exec(line)?.[1]);
            if (count >= 0 && line === deliveredLine(count))
                content.delivered = count;
            else
                content.events.push(parseEventLine(line, index + 2, vault, path));
        }
        (0,_kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .assertIntact */ .Qb)(content.events, path);
    }
    catch (cause) {
        throw unusableFile((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause), cause);
    }
    return content;
}
function parseEventLine(line, lineNumber, vault, path) {
    const event = tryParse(line);
    if (!isStoredEvent(event))
        throw unusableFile(`${path} is damaged: line ${lineNumber} is not an event`);
    return vault.openEvent(event, path);
}
function unusableFile(message, cause) {
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', message, {
        hint: 'The file was left as it is. It may record effects that happened: read it, then move it out of its folder to go on without it.',
        cause,
    });
}
function tryParse(line) {
    try {
        return JSON.parse(line);
    }
    catch {
        // The parser's message would quote the line, which may hold values.
        return undefined;
    }
}
function isStoredEvent(value) {
    if (typeof value !== 'object' || value === null)
        return false;
    const { seq, kind, task, time, facts, values, valuesDigest, hash } = value;
    return (typeof seq === 'number' &&
        [kind, time, facts, valuesDigest, hash].every((field) => typeof field === 'string') &&
        [task, values].every((field) => field === null || typeof field === 'string'));
}


/***/ }),

/***/ 46553:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ newHolderName),
/* harmony export */   Hc: () => (/* binding */ host),
/* harmony export */   IB: () => (/* binding */ mayBeAlive),
/* harmony export */   _Z: () => (/* binding */ processExists),
/* harmony export */   sG: () => (/* binding */ describeHolder),
/* harmony export */   yS: () => (/* binding */ announceHolder),
/* harmony export */   zj: () => (/* binding */ boot)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22386);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(22512);









// A holder is a listening socket. The kernel answers for a process that is busy or stopped, and refuses the
// moment it dies, whatever became of its pid and whichever container asks. Where a folder cannot hold a
// socket, the holder is an empty file, and its pid has to do.
const textOf = (path) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_8__/* .unlessMissing */ .F2)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(path, 'utf8')) ?? '';
const pidNamespace = (0,_disk_js__WEBPACK_IMPORTED_MODULE_8__/* .unlessMissing */ .F2)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readlinkSync)('/proc/self/ns/pid')) ?? '';
const host = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256 */ .sc)((0,node_os__WEBPACK_IMPORTED_MODULE_4__.hostname)() + textOf('/etc/machine-id') + pidNamespace).slice(0, 8);
const boot = textOf('/proc/sys/kernel/random/boot_id').slice(0, 8);
function newHolderName() {
    return [host, boot, process.pid, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex')].join('-');
}
function describeHolder(name) {
    const [itsHost, , pid = '?'] = name.split('-');
    return itsHost === host ? `process ${pid}` : `process ${pid} of another machine or container`;
}
/** Puts this process into `folder`. Call the result to withdraw. */
async function announceHolder(folder, name) {
    const server = (0,node_net__WEBPACK_IMPORTED_MODULE_3__.createServer)((socket) => socket.destroy()).unref();
    const listens = boot !== '' &&
        (await atShortPath(folder, name, (path) => (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(server.listen({ path, exclusive: true }), 'listening')).then(() => true, () => false));
    if (!listens)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folder, name), '');
    return () => server.close();
}
/** False only when it is certain that the holder is gone. */
async function mayBeAlive(folder, name) {
    const entry = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folder, name), { throwIfNoEntry: false });
    const [itsHost, itsBoot, pid] = name.split('-');
    if (!entry || pid === undefined)
        return false;
    if (itsBoot === boot && entry.isSocket())
        return answers(folder, name);
    // Nothing here can see another machine's processes. On this one, no process outlives a restart.
    return itsHost !== host || (itsBoot === boot && processExists(Number(pid)));
}
async function answers(folder, name) {
    try {
        await atShortPath(folder, name, async (path) => {
            const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_3__.connect)(path);
            await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(socket, 'connect');
            socket.destroy();
        });
        return true;
    }
    catch (error) {
        return (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$N)(error) !== 'ECONNREFUSED' && (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folder, name));
    }
}
/** A socket's path holds about 100 bytes, so its folder is named through a descriptor. */
async function atShortPath(folder, name, use) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.openSync)(folder, 'r');
    try {
        await use(`/proc/self/fd/${descriptor}/${name}`);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.closeSync)(descriptor);
    }
}
function processExists(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$N)(error) !== 'ESRCH';
    }
}


/***/ }),

/***/ 35074:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ liveHolder),
/* harmony export */   IZ: () => (/* binding */ acquireLock),
/* harmony export */   Lr: () => (/* binding */ CLAIM_SUFFIX),
/* harmony export */   oC: () => (/* binding */ clearAbandoned)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22386);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22512);
/* harmony import */ var _lock_holder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46553);






// A lock is a folder with one entry, its holder. It is taken by renaming a claim onto it, which fails unless
// it is absent or empty. Holders' names are unique, so removing a dead one can never remove its successor.
const CLAIM_SUFFIX = '.claim';
const RETRY_MS = 10;
/** For a rename that keeps failing although nobody holds the lock. */
const REFUSAL_PATIENCE_MS = 60_000;
const occupiedCodes = ['ENOTEMPTY', 'EEXIST', ...(process.platform === 'win32' ? ['EPERM'] : [])];
/** The holder's name, unless the lock is free or its holder is dead. */
async function liveHolder(path) {
    return (await survey(path)).alive;
}
/** Gives up once one and the same holder has kept it waiting for `patienceMs`. */
async function acquireLock(path, what, patienceMs) {
    const name = (0,_lock_holder_js__WEBPACK_IMPORTED_MODULE_5__/* .newHolderName */ .GW)();
    const claim = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), name + CLAIM_SUFFIX);
    let withdraw;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(claim);
        withdraw = await (0,_lock_holder_js__WEBPACK_IMPORTED_MODULE_5__/* .announceHolder */ .yS)(claim, name);
        await moveIn(claim, path, what, patienceMs);
    }
    catch (error) {
        withdraw?.();
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(claim, { recursive: true, force: true });
        throw (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .storageError */ .QX)(`lock ${what}`, error);
    }
    return () => {
        withdraw();
        vacate(path, [name]);
    };
}
/** Removes the lock, unless its holder may be alive. Returns that holder. */
async function clearAbandoned(path) {
    const { alive, dead } = await survey(path);
    if (alive === undefined)
        vacate(path, dead);
    return alive;
}
function heldError(path, what, holder) {
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('storage', `${what} is in use by ${(0,_lock_holder_js__WEBPACK_IMPORTED_MODULE_5__/* .describeHolder */ .sG)(holder)}`, {
        hint: `Wait for it to end. Only if you are sure that it no longer exists, delete ${path}.`,
    });
}
async function moveIn(claim, path, what, patienceMs) {
    let waiting;
    for (;;) {
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(claim, path);
            return;
        }
        catch (error) {
            if (!occupiedCodes.includes((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) ?? ''))
                throw error;
            const holder = await clearAbandoned(path);
            if (!waiting || waiting.holder !== holder)
                waiting = { holder, sinceMs: performance.now() };
            const waitedMs = performance.now() - waiting.sinceMs;
            if (holder !== undefined && waitedMs >= patienceMs)
                throw heldError(path, what, holder);
            if (holder === undefined && waitedMs >= REFUSAL_PATIENCE_MS)
                throw error;
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(RETRY_MS * (0.5 + Math.random()));
    }
}
async function survey(path) {
    const names = (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(path);
    for (const name of names)
        if (await (0,_lock_holder_js__WEBPACK_IMPORTED_MODULE_5__/* .mayBeAlive */ .IB)(path, name))
            return { alive: name, dead: [] };
    return { dead: names };
}
function vacate(path, names) {
    try {
        for (const name of names)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name), { force: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(path);
    }
    catch (error) {
        // Someone else has removed the lock, or has already taken it.
        if (!['ENOENT', ...occupiedCodes].includes((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) ?? ''))
            throw (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .storageError */ .QX)(`unlock ${path}`, error);
    }
}


/***/ }),

/***/ 34376:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f$: () => (/* binding */ SCHEMA_VERSION),
/* harmony export */   j4: () => (/* binding */ APPLICATION_ID),
/* harmony export */   wR: () => (/* binding */ migrations)
/* harmony export */ });
/** "actl", in the header of every database that agentctl writes. */
const APPLICATION_ID = 0x6163746c;
/** Migration N takes `PRAGMA user_version` from N - 1 to N. A released one is never edited. */
const migrations = [
    `CREATE TABLE events (
     run_id TEXT NOT NULL,
     seq INTEGER NOT NULL,
     kind TEXT NOT NULL,
     task TEXT,
     time TEXT NOT NULL,
     facts TEXT NOT NULL,
     "values" TEXT,
     values_digest TEXT NOT NULL,
     hash TEXT NOT NULL,
     PRIMARY KEY (run_id, seq)
   );
   CREATE TABLE runs (
     run_id TEXT PRIMARY KEY,
     workflow TEXT NOT NULL,
     mode TEXT NOT NULL,
     state TEXT NOT NULL,
     parent_run_id TEXT,
     source_run_id TEXT,
     created_at TEXT NOT NULL,
     updated_at TEXT NOT NULL,
     head TEXT NOT NULL
   ) WITHOUT ROWID;
   CREATE TABLE memory (
     namespace TEXT NOT NULL,
     key TEXT NOT NULL,
     entry TEXT NOT NULL,
     embedding TEXT,
     embedding_provider TEXT,
     embedding_dimensions INTEGER,
     created_at TEXT NOT NULL,
     updated_at TEXT NOT NULL,
     expires_at TEXT,
     PRIMARY KEY (namespace, key)
   );
   CREATE TABLE encryption (key_id TEXT NOT NULL, key_env TEXT NOT NULL, key_check TEXT NOT NULL);
   CREATE TABLE files (digest TEXT PRIMARY KEY, content BLOB NOT NULL);`,
];
const SCHEMA_VERSION = migrations.length;


/***/ }),

/***/ 8105:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A$: () => (/* binding */ selectEvents),
/* harmony export */   KR: () => (/* binding */ newestFacts),
/* harmony export */   P0: () => (/* binding */ placeAfterAllRuns),
/* harmony export */   Sk: () => (/* binding */ deleteRuns),
/* harmony export */   b0: () => (/* binding */ selectRuns),
/* harmony export */   d_: () => (/* binding */ insertRun),
/* harmony export */   l5: () => (/* binding */ selectHead)
/* harmony export */ });
/* harmony import */ var _kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4316);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _journal_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39280);



/** Newest first. */
function selectRuns(database) {
    return database.rows(`SELECT run_id AS runId, workflow, mode, state, parent_run_id AS parentRunId, source_run_id AS sourceRunId,
       (SELECT time FROM events WHERE events.run_id = runs.run_id AND seq = 1) AS createdAt, updated_at AS updatedAt
     FROM runs ORDER BY created_at DESC, run_id DESC`);
}
/** `created_at` orders the runs. If the clock has stepped back, a run that starts now needs a later one than it shows. */
function placeAfterAllRuns(database) {
    const newestMs = Date.parse(String(database.value('SELECT max(created_at) FROM runs')));
    return newestMs >= Date.now() ? new Date(newestMs + 1).toISOString() : undefined;
}
/** The hash of a run's last event. Empty when the run is not stored. */
function selectHead(database, runId) {
    return String(database.value('SELECT head FROM runs WHERE run_id = ?', [runId]) ?? '');
}
/** Decrypted and verified. Empty when the run is not stored. */
function selectEvents({ database, vault }, runId) {
    const where = `run ${runId} in ${database.name}`;
    const events = database
        .rows(`SELECT seq, kind, task, time, facts, "values", values_digest AS valuesDigest, hash
       FROM events WHERE run_id = ? ORDER BY seq`, [runId])
        .map((row) => {
        if ((0,_journal_format_js__WEBPACK_IMPORTED_MODULE_2__/* .isStoredEvent */ .yj)(row))
            return vault.openEvent(row, where);
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `${where} is damaged: one of its rows is not an event`);
    });
    (0,_kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .assertIntact */ .Qb)(events, where);
    // A chain that lost its end is still a chain.
    if ((events.at(-1)?.hash ?? '') !== selectHead(database, runId)) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `${where} is damaged: it does not end with the event that was saved last`);
    }
    return events;
}
/** Replaces whatever is stored of the run. `place` is from `placeAfterAllRuns`. */
function insertRun({ database, vault }, runId, events, place) {
    const [first, last] = [events[0], events.at(-1)];
    if (!first || !last)
        return;
    const createdAt = database.value('SELECT created_at FROM runs WHERE run_id = ?', [runId]) ?? place ?? first.time;
    deleteRuns(database, [runId]);
    database.runEach('INSERT INTO events VALUES (?, ?, ?, ?, ?, CAST(? AS TEXT), CAST(? AS TEXT), ?, ?)', rowsOf(runId, events, vault));
    const created = newestFacts(events, 'run.created');
    database.run('INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)', [
        runId,
        newestFacts(events, 'plan.adopted')?.name ?? '',
        created?.mode ?? 'execute',
        stateOf(events),
        created?.parentRunId ?? null,
        created?.sourceRunId ?? null,
        createdAt,
        last.time,
        last.hash,
    ]);
}
/** One at a time, so that a run's values are not all held once more as bytes. */
function* rowsOf(runId, events, vault) {
    for (const event of events) {
        const { seq, kind, task, time, facts, values, valuesDigest, hash } = vault.encryptEvent(event);
        // sql.js encodes text one character at a time, and copies bytes at once.
        yield [
            runId,
            seq,
            kind,
            task,
            time,
            Buffer.from(facts),
            values && Buffer.from(values),
            valuesDigest,
            hash,
        ];
    }
}
function deleteRuns(database, runIds) {
    const parameters = runIds.map((runId) => [runId]);
    database.runEach('DELETE FROM events WHERE run_id = ?', parameters);
    database.runEach('DELETE FROM runs WHERE run_id = ?', parameters);
}
function newestFacts(events, kind) {
    const event = events.findLast((candidate) => candidate.kind === kind);
    return event && JSON.parse(event.facts);
}
function stateOf(events) {
    const newestAttempt = events.slice(events.findLastIndex(({ kind }) => kind === 'attempt.started') + 1);
    return newestFacts(newestAttempt, 'attempt.ended')?.verdict ?? 'running';
}


/***/ }),

/***/ 50969:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eb: () => (/* binding */ createStateFolder),
/* harmony export */   hE: () => (/* binding */ LIVE_SUFFIX),
/* harmony export */   sy: () => (/* binding */ StateFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22512);




const LIVE_SUFFIX = '.live';
const PRIVATE_FOLDER = 0o700;
/** Where the files of one database lie. docs/storage.md has the map. */
class StateFolder {
    /** With links followed, so that two names for one database share its lock and a save keeps the link. */
    databasePath;
    livePath;
    lockPath;
    /** Only the holder of the database's lock writes here. */
    stagingPath;
    constructor(path) {
        this.databasePath = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(`read ${path}`, () => (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessMissing */ .F2)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path)) ?? path);
        this.livePath = this.databasePath + LIVE_SUFFIX;
        this.lockPath = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.livePath, 'database.lock');
        this.stagingPath = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.livePath, 'staging.tmp');
    }
    create() {
        createStateFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(this.databasePath), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(this.livePath));
    }
    /** Makes a new journal's entry durable. If a task has deleted the folder, the run is still saved at its end. */
    sync() {
        for (const path of [this.livePath, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(this.livePath)])
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessMissing */ .F2)(() => (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .syncFolder */ .Yw)(path));
    }
    pathOf(runId, file) {
        if (!/^\w[\w.-]*$/.test(runId))
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `"${runId}" is not a run id`);
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.livePath, `${runId}.${file}`);
    }
    /** The names, without `suffix`, of the entries that end in it. */
    list(suffix) {
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)(this.livePath)
            .filter((name) => name.endsWith(suffix) && !name.startsWith('.'))
            .map((name) => name.slice(0, -suffix.length));
    }
}
/** Creates `child` inside the database's folder, and that folder too if need be. */
function createStateFolder(folder, child) {
    (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(`create ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, child)}`, () => {
        const isNew = !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
        if (isNew && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder) === '.agentctl')
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.gitignore'), '*\n');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, child), { recursive: true, mode: PRIVATE_FOLDER });
    });
}


/***/ }),

/***/ 38566:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ Store)
});

// UNUSED EXPORTS: Access

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/store/database.ts
var database = __webpack_require__(45424);
// EXTERNAL MODULE: ./src/store/disk.ts
var disk = __webpack_require__(22512);
;// CONCATENATED MODULE: ./src/store/database-file.ts



const HEADER_BYTES = 100;
/** Reading and checking grow with the history, so the last database is kept for as long as its file is unchanged. */
let kept;
/** The result is valid until the next call. A missing file is an empty database. */
function loadDatabase(sqlite, path) {
    const open = (version, read) => {
        if (kept?.version === version)
            return kept.database;
        forgetDatabase();
        kept = { database: new database/* Database */.W(sqlite, path, read?.()), version };
        return kept.database;
    };
    const openFile = (descriptor) => open(versionOf(path, descriptor), () => (0,external_node_fs_.readFileSync)(descriptor));
    return (0,disk/* onDisk */.FC)(`read ${path}`, () => (0,disk/* unlessMissing */.F2)(() => (0,disk/* withFile */.D4)(path, 'r', openFile)) ?? open(path));
}
function saveDatabase(database, path, stagingPath) {
    (0,disk/* replaceFile */.fR)(path, database.export(), { stagingPath });
}
/** Must follow every change, whether or not it was saved. */
function forgetDatabase() {
    kept?.database.close();
    kept = undefined;
}
/** SQLite's header counts changes, which covers file systems with coarse times. */
function versionOf(path, descriptor) {
    const { ino, size, ctimeNs } = (0,external_node_fs_.fstatSync)(descriptor, { bigint: true });
    const header = Buffer.alloc(HEADER_BYTES);
    (0,external_node_fs_.readSync)(descriptor, header, 0, HEADER_BYTES, 0);
    return [path, ino, size, ctimeNs, header.toString('hex')].join('\0');
}

// EXTERNAL MODULE: ./src/store/journal-fold.ts
var journal_fold = __webpack_require__(47296);
// EXTERNAL MODULE: ./src/store/lock.ts
var lock = __webpack_require__(35074);
// EXTERNAL MODULE: ./src/store/sqlite.ts
var sqlite = __webpack_require__(80137);
// EXTERNAL MODULE: ./src/store/state-folder.ts
var state_folder = __webpack_require__(50969);
// EXTERNAL MODULE: ./src/store/vault.ts
var vault = __webpack_require__(69393);
;// CONCATENATED MODULE: ./src/store/store.ts







const LOCK_PATIENCE_MS = 60_000;
/** One database with its journals. Readers take no lock, and every change is made under the same one. */
class Store {
    path;
    env;
    constructor(path, env) {
        this.path = path;
        this.env = env;
    }
    /** Reads the database alone. Any change is dropped. */
    async view(work) {
        return (await this.open()).view(work);
    }
    /** Reads the database as it would be with every journal folded in. */
    async viewRuns(work) {
        const access = await this.open();
        if ((await access.abandonedRuns()).length > 0) {
            // On a full or read-only disk the journals stay, and are read like those of live runs.
            await this.locked(() => undefined).catch((error) => {
                if (!(0,disk/* isUnwritable */.Q0)(error))
                    throw error;
            });
        }
        return access.viewRuns(work);
    }
    /** Lock, reload, change, atomic rename. If `work` throws, nothing changes. */
    transact(work) {
        return this.locked((access) => access.change(work));
    }
    /** Holds the database's lock. Dead writers' journals are folded in first, so any that is left is live. */
    async locked(work, { recover = true } = {}) {
        const access = await this.open();
        const { folder } = access;
        // A file that is refused gets no folder beside it.
        if (recover)
            access.view(() => undefined);
        folder.create();
        const release = await (0,lock/* acquireLock */.IZ)(folder.lockPath, folder.databasePath, LOCK_PATIENCE_MS);
        try {
            if (recover)
                await access.recover();
            return await work(access);
        }
        finally {
            release();
        }
    }
    async open() {
        return new Access(await (0,sqlite/* loadSqlite */.Tj)(), new state_folder/* StateFolder */.sy(this.path), this.env);
    }
}
/** `change`, `recover` and `foldIn` are for the holder of the database's lock. */
class Access {
    sqlite;
    folder;
    env;
    constructor(sqlite, folder, env) {
        this.sqlite = sqlite;
        this.folder = folder;
        this.env = env;
    }
    view(work) {
        const tables = this.load();
        tables.database.run('BEGIN');
        try {
            return work(tables);
        }
        finally {
            tables.database.run('ROLLBACK');
        }
    }
    viewRuns(work) {
        // Journals first: one that disappears after this has reached the database that is loaded next.
        const files = (0,journal_fold/* readJournalFiles */.Ho)(this.folder, this.journalledRuns());
        return this.view((tables) => {
            for (const file of files)
                (0,journal_fold/* overlayJournal */.aH)(tables, this.folder, (0,journal_fold/* contentOf */.$E)(file, tables));
            return work(tables);
        });
    }
    /** With `compact`, nothing that was deleted or replaced survives in the file's bytes. */
    change(work, { compact = false } = {}) {
        const tables = this.load();
        const { database } = tables;
        try {
            database.run('PRAGMA secure_delete = ON; BEGIN');
            const result = work(tables);
            database.run('COMMIT');
            if (compact)
                database.compact();
            saveDatabase(database, this.folder.databasePath, this.folder.stagingPath);
            return result;
        }
        finally {
            forgetDatabase();
        }
    }
    journalledRuns() {
        return this.folder.list('.journal');
    }
    async abandonedRuns() {
        const runIds = this.journalledRuns();
        const holders = await Promise.all(runIds.map((runId) => (0,lock/* liveHolder */.$1)(this.folder.pathOf(runId, 'writer'))));
        return runIds.filter((_, index) => holders[index] === undefined);
    }
    async recover() {
        const runIds = await this.abandonedRuns();
        if (runIds.length > 0)
            this.foldIn(runIds);
        for (const runId of this.folder.list('.writer'))
            await (0,lock/* clearAbandoned */.oC)(this.folder.pathOf(runId, 'writer'));
    }
    /** The writers of these runs must be gone. */
    foldIn(runIds) {
        const files = (0,journal_fold/* readJournalFiles */.Ho)(this.folder, runIds);
        this.change((tables) => {
            for (const file of files)
                (0,journal_fold/* foldJournal */.n$)(tables, this.folder, (0,journal_fold/* contentOf */.$E)(file, tables));
        });
        for (const runId of runIds)
            (0,journal_fold/* deleteJournal */.BA)(this.folder, runId);
    }
    load() {
        const database = loadDatabase(this.sqlite, this.folder.databasePath);
        return { database, vault: vault/* Vault */.nq.of(database, this.env) };
    }
}


/***/ }),

/***/ 69393:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k4: () => (/* binding */ eventPlace),
/* harmony export */   nq: () => (/* binding */ Vault),
/* harmony export */   rP: () => (/* binding */ embeddingPlace),
/* harmony export */   t: () => (/* binding */ memoryPlace),
/* harmony export */   zh: () => (/* binding */ isCiphertext)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _cipher_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15618);



const ENVELOPE = 'agentctl.encrypted.v1:';
function isCiphertext(text) {
    return text.startsWith(ENVELOPE);
}
/** Turns protected text into its stored form and back. Without a key the two are the same. */
class Vault {
    key;
    constructor(key) {
        this.key = key;
    }
    static plain = new Vault();
    static withKey(reference, env) {
        const { keyId, keyEnv } = reference;
        const text = env[keyEnv]?.trim() ?? '';
        const bytes = Buffer.from(text, 'base64');
        if (bytes.length === _cipher_js__WEBPACK_IMPORTED_MODULE_2__/* .KEY_BYTES */ .Co && /^[\w+/-]+=?$/.test(text))
            return new Vault({ keyId, keyEnv, bytes });
        const fault = text ? `does not hold ${_cipher_js__WEBPACK_IMPORTED_MODULE_2__/* .KEY_BYTES */ .Co} bytes in base64` : 'is not set';
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `the encryption key "${keyId}" is needed, but ${keyEnv} ${fault}`, {
            hint: `Set ${keyEnv} to that key. Keys are made with: openssl rand -base64 ${_cipher_js__WEBPACK_IMPORTED_MODULE_2__/* .KEY_BYTES */ .Co}`,
        });
    }
    /** Fails unless the environment holds the key that the database was encrypted with. */
    static of(database, env) {
        const [row] = database.rows('SELECT key_id AS keyId, key_env AS keyEnv, key_check AS keyCheck FROM encryption');
        if (!row)
            return Vault.plain;
        const vault = Vault.withKey(row, env);
        if (vault.keyCheck() === row.keyCheck)
            return vault;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `${database.name} is encrypted with the key "${row.keyId}", but ${row.keyEnv} holds another key`, { hint: `Set ${row.keyEnv} to the key that was given to "agentctl db encryption".` });
    }
    get reference() {
        return this.key && { keyId: this.key.keyId, keyEnv: this.key.keyEnv };
    }
    /** Makes this the database's key. Its values must be encrypted with it in the same transaction. */
    register(database) {
        if (!this.key)
            return;
        database.run('DELETE FROM encryption');
        database.run('INSERT INTO encryption VALUES (?, ?, ?)', [
            this.key.keyId,
            this.key.keyEnv,
            this.keyCheck(),
        ]);
    }
    /** `place` ties the result to its row, so that it cannot be moved to another. */
    encrypt(text, place) {
        if (!this.key)
            return text;
        return `${ENVELOPE}${this.key.keyId}:${(0,_cipher_js__WEBPACK_IMPORTED_MODULE_2__/* .encrypt */ .w)(this.key.bytes, Buffer.from(text), place).toString('base64')}`;
    }
    /** `undefined` when the text is damaged, or was not encrypted with this key for this place. */
    tryOpen(stored, place) {
        if (!this.key)
            return isCiphertext(stored) ? undefined : stored;
        const prefix = `${ENVELOPE}${this.key.keyId}:`;
        if (!stored.startsWith(prefix))
            return undefined;
        try {
            return (0,_cipher_js__WEBPACK_IMPORTED_MODULE_2__/* .decrypt */ .Yc)(this.key.bytes, Buffer.from(stored.slice(prefix.length), 'base64'), place).toString();
        }
        catch {
            return undefined;
        }
    }
    /** `what` names the value in the error. */
    open(stored, place, what) {
        const text = this.tryOpen(stored, place);
        if (text !== undefined)
            return text;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `${what} is damaged, or is not encrypted with this database's key`);
    }
    encryptEvent(event) {
        if (!this.key || event.values === null)
            return event;
        return { ...event, values: this.encrypt(event.values, eventPlace(event.hash)) };
    }
    openEvent(event, where) {
        if (event.values === null)
            return event;
        return {
            ...event,
            values: this.open(event.values, eventPlace(event.hash), `event ${event.seq} of ${where}`),
        };
    }
    keyCheck() {
        return this.key ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', this.key.bytes).update('agentctl key check').digest('hex') : '';
    }
}
function eventPlace(hash) {
    return `events.values:${hash}`;
}
function embeddingPlace(namespace, key) {
    return `memory.embedding:${JSON.stringify([namespace, key])}`;
}
function memoryPlace(namespace, key) {
    return `memory.entry:${JSON.stringify([namespace, key])}`;
}


/***/ })

};
