export const id = 2684;
export const ids = [2684,2893];
export const modules = {

/***/ 52684:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cancel: () => (/* binding */ cancel)
});

// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/ledger.ts
var kernel_ledger = __webpack_require__(24972);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/workflow/tasks/computed-children.ts
var computed_children = __webpack_require__(79937);
// EXTERNAL MODULE: ./src/engine/replay.ts
var replay = __webpack_require__(79211);
;// CONCATENATED MODULE: ./src/engine/cancellation.ts





/** Asks a live run to stop, and ends any other here. Returns the run, if it has ended. */
async function cancelRun(history, runId, secrets) {
    await history.send(runId, { kind: 'cancel.requested', facts: {} }, secrets, ({ state }) => {
        if ((0,kernel_run/* isTerminal */.Hd)(state))
            throw new errors/* AgentctlError */.Fj('storage', `${runId} has already ended as ${state}`);
    });
    if (await history.isLive(runId))
        return undefined;
    const { journal, events } = await history.continueRun(runId);
    try {
        const ledger = new kernel_ledger/* Ledger */.O(secrets, journal, events);
        endAsCancelled(ledger);
        return ledger.run;
    }
    finally {
        await journal.close();
    }
}
function endAsCancelled(ledger) {
    const { run } = ledger;
    if ((0,kernel_run/* isTerminal */.Hd)(run.state))
        return;
    const last = run.attempts.at(-1);
    // An attempt of its own, so that the time since the run stopped does not count as active.
    if (last)
        ledger.record((0,replay/* attemptLike */.tk)(last, last.attempt + 1), { withheld: last.withheld });
    const teardowns = new Set((0,computed_children/* storedPlanOf */.ox)(run)?.tasks.flatMap(({ id, teardown }) => (teardown ? id : [])));
    for (const { id } of run.workflow.tasks) {
        if ((0,kernel_run/* hasEnded */.hY)((0,kernel_run/* historyOf */.om)(run, id).state))
            continue;
        // This command may have neither the run's environment nor its secrets, so it executes nothing.
        const reason = teardowns.has(id)
            ? 'this teardown did not run, since the run was not live when it was cancelled'
            : 'the run was cancelled';
        const facts = { state: 'cancelled', disposition: 'executed', reason };
        ledger.record({ kind: 'task.ended', task: id, facts });
    }
    ledger.record({ kind: 'attempt.ended', facts: { verdict: 'cancelled', failureKind: 'cancelled' } });
}

// EXTERNAL MODULE: ./src/cli/agentctl/history.ts
var agentctl_history = __webpack_require__(92893);
;// CONCATENATED MODULE: ./src/cli/agentctl/commands/cancel.ts



const cancel = async (invocation) => {
    const history = (0,agentctl_history.historyFor)(invocation);
    const runId = await history.resolveRunId(invocation.operand('RUN'));
    const ended = await cancelRun(history, runId, invocation.secrets);
    const left = ((ended && (0,computed_children/* storedPlanOf */.ox)(ended))?.tasks ?? [])
        .filter(({ id, teardown }) => teardown && ended?.tasks.get(id)?.state === 'cancelled')
        .map(({ id }) => `\nThe teardown ${id} did not run, since the run was not live.`);
    return {
        kind: 'Cancellation',
        data: { runId, requested: true },
        text: ended ? `${runId} is cancelled${left.join('')}` : `${runId} was asked to stop`,
    };
};


/***/ }),

/***/ 92893:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   historyFor: () => (/* binding */ historyFor)
/* harmony export */ });
/* harmony import */ var _store_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59047);
/* harmony import */ var _store_sqlite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80137);


function historyFor({ databasePath, env }) {
    (0,_store_sqlite_js__WEBPACK_IMPORTED_MODULE_1__/* .skipWasmOptimiser */ .o8)();
    return new _store_history_js__WEBPACK_IMPORTED_MODULE_0__/* .History */ .B(databasePath, { env });
}


/***/ }),

/***/ 79211:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X8: () => (/* binding */ replayRun),
/* harmony export */   nr: () => (/* binding */ firstLostFile),
/* harmony export */   tk: () => (/* binding */ attemptLike)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24972);



/** Copies what an ended run recorded into a new one. Nothing executes, and no credential is read. */
async function replayRun({ history, host, onEvent }, source) {
    const results = [...source.tasks.values()].flatMap(({ current }) => current ?? []);
    for (const { taskId, files } of results) {
        const lost = await firstLostFile(history.files, files);
        if (lost)
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `${lost.path}, which "${taskId}" kept, is no longer stored`);
    }
    const runId = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .newId */ .Si)('replay');
    const journal = await history.createRun(runId);
    const ledger = new _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .Ledger */ .O(host.secrets, journal);
    if (onEvent)
        ledger.listen(onEvent);
    try {
        const facts = {
            runId,
            traceId: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .newId */ .Si)('trace'),
            mode: 'replay',
            parentRunId: source.created.runId,
        };
        ledger.record({ kind: 'run.created', facts });
        for (const [event, withheld] of copiesOf(source, results))
            ledger.record(event, { withheld });
    }
    finally {
        await journal.close();
    }
    return ledger.run;
}
/** The content of a withheld file was never stored. Damaged content is an error. */
async function firstLostFile(store, files = []) {
    for (const file of files)
        if (!file.withheld && !(await store.get(file.digest)))
            return file;
    return undefined;
}
function* copiesOf(source, results) {
    const { name, file, workflowDigest, planDigest, limits, tasks, plan, withheld } = source.workflow;
    const outline = { name, file, workflowDigest, planDigest, limits, tasks };
    yield [{ kind: 'plan.adopted', facts: outline, values: { plan } }, withheld];
    const attempt = source.attempts.at(-1);
    if (!attempt?.end)
        return;
    yield [attemptLike(attempt, 1), attempt.withheld];
    for (const event of source.streamEvents) {
        const { taskId, effectId, sequence, type, truncated, payload = null } = event;
        const facts = { effectId, try: event.try, sequence, type, truncated };
        yield [{ kind: 'stream.emitted', task: taskId, facts, values: { payload } }, event.withheld];
    }
    for (const result of results)
        yield [recordedResult(source, result), result.withheld];
    const { verdict, failureKind, failedTask, exceeded, output, failure } = attempt.end;
    const facts = { verdict, failureKind, failedTask, exceeded };
    yield [{ kind: 'attempt.ended', facts, values: { output, failure } }, attempt.end.withheld];
}
/** Opens an attempt in the same place, and on the same inputs, as an earlier one. */
function attemptLike({ inputs, place, github = {} }, attempt) {
    const values = inputs && place && { inputs, place, github };
    return { kind: 'attempt.started', facts: { attempt, newRunner: false, gaps: [] }, values };
}
function recordedResult({ created }, result) {
    const { state, nature, inputDigest, failureKind, tolerated, unpredictable, reason, files } = result;
    const { output, failure, memory } = result;
    const facts = { state, nature, inputDigest, failureKind, tolerated, unpredictable, reason, files };
    return {
        kind: 'task.ended',
        task: result.taskId,
        facts: { ...facts, disposition: 'recorded', reusedFrom: { runId: created.runId } },
        values: { output, failure, memory },
    };
}


/***/ }),

/***/ 22351:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ FolderFileStore),
/* harmony export */   _: () => (/* binding */ fileDigestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22386);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22512);
/* harmony import */ var _state_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50969);







const BLOBS = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)('artifacts', 'sha256');
function fileDigestOf(content) {
    return `sha256:${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(content)}`;
}
/** Files by the digest of their content, in `artifacts/` beside the database. */
class FolderFileStore {
    stateFolder;
    folder;
    constructor(stateFolder) {
        this.stateFolder = stateFolder;
        this.folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(stateFolder, BLOBS);
    }
    pathOf(digest) {
        const hex = /^sha256:([\da-f]{64})$/.exec(digest)?.[1];
        if (hex !== undefined)
            return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, hex);
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('storage', `"${digest}" is not a digest: that is sha256: and 64 hexadecimal digits`);
    }
    put(content) {
        return Promise.resolve(content).then((bytes) => this.write(bytes));
    }
    get(digest) {
        return Promise.resolve(digest).then((wanted) => this.readVerified(wanted));
    }
    write(content) {
        const digest = fileDigestOf(content);
        const path = this.pathOf(digest);
        if (this.read(digest)?.equals(content)) {
            // Its time tells `artifacts gc` that it is in use again.
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(`write ${path}`, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(path, new Date(), new Date()));
        }
        else {
            (0,_state_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .createStateFolder */ .eb)(this.stateFolder, BLOBS);
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceFile */ .fR)(path, content, { stagingPath: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`) });
        }
        return digest;
    }
    readVerified(digest) {
        const content = this.read(digest);
        if (!content || fileDigestOf(content) === digest)
            return content;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('storage', `${this.pathOf(digest)} is damaged: it does not match its digest`, {
            hint: 'Restore it from a backup, or run the task that made it again.',
        });
    }
    read(digest) {
        const path = this.pathOf(digest);
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(`read ${path}`, () => (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMissing */ .F2)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)));
    }
}


/***/ }),

/***/ 59047:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ History)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/chain.ts
var chain = __webpack_require__(4316);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __webpack_require__(55874);
// EXTERNAL MODULE: ./src/store/file-store.ts
var file_store = __webpack_require__(22351);
// EXTERNAL MODULE: ./src/store/inbox.ts
var inbox = __webpack_require__(14077);
// EXTERNAL MODULE: ./src/store/journal-fold.ts
var journal_fold = __webpack_require__(47296);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/store/disk.ts
var disk = __webpack_require__(22512);
// EXTERNAL MODULE: ./src/store/journal-format.ts
var journal_format = __webpack_require__(39280);
;// CONCATENATED MODULE: ./src/store/journal-writer.ts







const BUFFER_CHARACTERS = 256 * 1024;
const syncData = (0,external_node_util_.promisify)(external_node_fs_.fdatasync);
/** Creating one takes the database's lock and the run's. */
class JournalWriter {
    folder;
    content;
    vault;
    finish;
    path;
    inboxPath;
    descriptor;
    buffer = '';
    /** After a failed write the file may end in half a line, and after a failed sync pages may be lost. */
    fault;
    newestSync;
    syncIsWaiting = false;
    closing;
    constructor(folder, content, vault, finish) {
        this.folder = folder;
        this.content = content;
        this.vault = vault;
        this.finish = finish;
        const { runId, base, events } = content;
        this.path = folder.pathOf(runId, 'journal');
        this.inboxPath = folder.pathOf(runId, 'inbox');
        const text = (0,journal_format/* headerLine */.iH)(runId, base) + events.map((event) => (0,journal_format/* eventLine */.V8)(event, vault)).join('');
        // The journal will replace the stored run, so it must never hold only a part of the earlier events.
        (0,disk/* replaceFile */.fR)(this.path, text, { stagingPath: folder.stagingPath, durable: events.length > 0 });
        this.descriptor = (0,disk/* onDisk */.FC)(`open ${this.path}`, () => (0,external_node_fs_.openSync)(this.path, 'a'));
    }
    append(event) {
        if (this.fault)
            throw this.fault;
        this.content.events.push(event);
        this.buffer += (0,journal_format/* eventLine */.V8)(event, this.vault);
        if (this.buffer.length > BUFFER_CHARACTERS)
            this.flush();
    }
    flush() {
        if (this.fault)
            throw this.fault;
        if (this.buffer === '')
            return;
        try {
            (0,external_node_fs_.writeFileSync)(this.descriptor, this.buffer);
        }
        catch (error) {
            throw this.fail(error);
        }
        this.buffer = '';
    }
    /** A sync in flight may have begun before the caller's events, so callers share the one after it. */
    async sync() {
        if (this.fault)
            throw this.fault;
        if (!this.syncIsWaiting) {
            this.syncIsWaiting = true;
            this.newestSync = this.syncAfter(this.newestSync);
        }
        await this.newestSync;
    }
    takeInbox() {
        if (this.closing)
            return [];
        const messages = (0,inbox/* readInbox */.n2)(this.inboxPath, this.vault).slice(this.content.delivered);
        if (messages.length === 0)
            return [];
        const line = (0,journal_format/* deliveredLine */.BI)((this.content.delivered += messages.length));
        // The receipt goes after the events that the caller now records, so that a crash cannot lose them.
        queueMicrotask(() => (this.buffer += line));
        return messages.map((message) => {
            const { seq, time, withheld, ...event } = (0,chain/* decodeEvent */.H5)(message);
            return event;
        });
    }
    close() {
        return (this.closing ??= this.end());
    }
    async syncAfter(previous) {
        await previous;
        this.syncIsWaiting = false;
        this.flush();
        try {
            await syncData(this.descriptor);
            if (!previous)
                this.folder.sync();
        }
        catch (error) {
            throw this.fail(error);
        }
    }
    async end() {
        // Every event is in memory too, so the database can take them even where the journal has failed.
        await Promise.allSettled([this.newestSync]);
        await Promise.allSettled([Promise.resolve().then(() => this.flush())]);
        this.fail(new Error('the journal is closed'));
        try {
            await this.finish();
        }
        catch (error) {
            await Promise.allSettled([syncData(this.descriptor)]);
            const { message, hint } = (0,disk/* storageError */.QX)(`save the run ${this.content.runId}`, error);
            const kept = `The run stays in ${this.path}, and the next command adds it to the database.`;
            throw new errors/* AgentctlError */.Fj('storage', message, { hint: [hint, kept].join(' ').trim(), cause: error });
        }
        finally {
            (0,external_node_fs_.closeSync)(this.descriptor);
        }
    }
    fail(error) {
        return (this.fault ??= (0,disk/* storageError */.QX)(`write ${this.path}`, error));
    }
}

// EXTERNAL MODULE: ./src/store/lock.ts
var lock = __webpack_require__(35074);
// EXTERNAL MODULE: ./src/store/run-table.ts
var run_table = __webpack_require__(8105);
;// CONCATENATED MODULE: ./src/store/run-lookup.ts


const LISTED_CANDIDATES = 10;
function unknownRun(database, runId) {
    return new errors/* AgentctlError */.Fj('storage', `there is no run "${runId}" in ${database.name}`, {
        hint: 'List the runs with "agentctl runs list", or name another database with --db.',
    });
}
/** `wanted` is an id, the start of exactly one, or `latest`. */
function findRun(database, wanted) {
    const runIds = (0,run_table/* selectRuns */.b0)(database).map(({ runId }) => runId);
    if (runIds.includes(wanted))
        return wanted;
    const matches = wanted === 'latest' ? runIds.slice(0, 1) : runIds.filter((id) => wanted && id.startsWith(wanted));
    if (matches[0] === undefined)
        throw unknownRun(database, wanted);
    if (matches.length === 1)
        return matches[0];
    const listed = matches.slice(0, LISTED_CANDIDATES).join(', ') + (matches.length > LISTED_CANDIDATES ? ', …' : '');
    throw new errors/* AgentctlError */.Fj('storage', `"${wanted}" is the start of ${matches.length} runs: ${listed}`, {
        hint: 'Give more of the id.',
    });
}
/** The run that first recorded it. An effect that waits for approval has not started, but has its id. */
function findRunOf(database, what, id) {
    const runId = database.value(`SELECT run_id FROM events
     WHERE kind IN ('effect.started', 'approval.requested') AND json_extract(facts, ?) = ?
     ORDER BY time LIMIT 1`, [`$.${what}Id`, id]);
    if (typeof runId === 'string')
        return runId;
    throw new errors/* AgentctlError */.Fj('storage', `there is no ${what} "${id}" in ${database.name}`, {
        hint: `List a run's ${what}s with "agentctl ${what}s list RUN", and give the whole id.`,
    });
}

// EXTERNAL MODULE: ./src/store/state-folder.ts
var state_folder = __webpack_require__(50969);
// EXTERNAL MODULE: ./src/store/store.ts + 1 modules
var store = __webpack_require__(38566);
;// CONCATENATED MODULE: ./src/store/history.ts













/** Every run of one database, whether it is stored or still in its journal. */
class History {
    path;
    files;
    /** The tables themselves, for long-term memory and upkeep. */
    store;
    constructor(databasePath, { env }) {
        this.path = (0,external_node_path_.resolve)(databasePath);
        this.files = new file_store/* FolderFileStore */.K((0,external_node_path_.dirname)(this.path));
        this.store = new store/* Store */.i(this.path, env);
    }
    /** `earlier` events, restored from a checkpoint, replace any stored run of that id. */
    async createRun(runId, earlier) {
        if (earlier)
            (0,chain/* assertIntact */.Qb)(earlier, `the restored run ${runId}`);
        const { journal } = await this.openJournal(runId, ({ database }) => {
            if (earlier || (0,run_table/* selectHead */.l5)(database, runId) === '')
                return [...(earlier ?? [])];
            throw new errors/* AgentctlError */.Fj('storage', `${database.name} already holds a run ${runId}`);
        });
        return journal;
    }
    /** Fails while the run has a live writer. */
    continueRun(runId) {
        return this.openJournal(runId, (tables) => knownEvents(tables, runId));
    }
    resolveRunId(idOrPrefixOrLatest) {
        return this.store.viewRuns(({ database }) => findRun(database, idOrPrefixOrLatest));
    }
    readEvents(runId) {
        return this.store.viewRuns((tables) => knownEvents(tables, runId));
    }
    readRun(idOrPrefixOrLatest) {
        return this.store.viewRuns((tables) => (0,fold/* foldEvents */.v0)(knownEvents(tables, findRun(tables.database, idOrPrefixOrLatest))));
    }
    async isLive(runId) {
        return (await (0,lock/* liveHolder */.$1)(new state_folder/* StateFolder */.sy(this.path).pathOf(runId, 'writer'))) !== undefined;
    }
    /**
     * Adds events through the run's inbox if it is live, else directly. `check` may throw to refuse: it sees the
     * run with all that was sent before, and no other sender can come between it and these.
     */
    async send(runId, sent, secrets, check) {
        await this.store.locked((access) => {
            const { folder } = access;
            const [file] = (0,journal_fold/* readJournalFiles */.Ho)(folder, [runId]);
            const messages = (0,inbox/* toMessages */.ie)([sent].flat(), secrets);
            if (!file) {
                access.change((tables) => {
                    const events = knownEvents(tables, runId);
                    check?.((0,fold/* foldEvents */.v0)(events));
                    (0,run_table/* insertRun */.d_)(tables, runId, (0,inbox/* withMessages */.$z)(events, messages));
                });
                return;
            }
            access.view((tables) => {
                const { events, delivered } = (0,journal_fold/* contentOf */.$E)(file, tables);
                const waiting = (0,inbox/* readInbox */.n2)(folder.pathOf(runId, 'inbox'), tables.vault).slice(delivered);
                check?.((0,fold/* foldEvents */.v0)((0,inbox/* withMessages */.$z)(events, waiting)));
                (0,inbox/* addToInbox */.hd)(folder, runId, messages, tables.vault);
            });
        });
    }
    /** Newest first. */
    listRuns() {
        return this.store.viewRuns(({ database }) => (0,run_table/* selectRuns */.b0)(database));
    }
    /** Fails at once while another process is at work under the same run's name. */
    async exclusively(runId, what, work) {
        const folder = new state_folder/* StateFolder */.sy(this.path);
        folder.create();
        const release = await (0,lock/* acquireLock */.IZ)(folder.pathOf(`${runId}.recovery`, 'writer'), what, 0);
        return work().finally(release);
    }
    runOfEffect(effectId) {
        return this.store.viewRuns(({ database }) => findRunOf(database, 'effect', effectId));
    }
    runOfApproval(approvalId) {
        return this.store.viewRuns(({ database }) => findRunOf(database, 'approval', approvalId));
    }
    openJournal(runId, earlierEvents) {
        return this.store.locked(async (access) => {
            const release = await (0,lock/* acquireLock */.IZ)(access.folder.pathOf(runId, 'writer'), `the run ${runId}`, 0);
            try {
                // The last writer may have died only just now.
                if (access.journalledRuns().includes(runId))
                    access.foldIn([runId]);
                return access.view((tables) => {
                    const { database, vault } = tables;
                    const events = earlierEvents(tables);
                    const content = {
                        runId,
                        base: (0,run_table/* selectHead */.l5)(database, runId),
                        events: [...events],
                        delivered: 0,
                        place: (0,run_table/* placeAfterAllRuns */.P0)(database),
                    };
                    const finish = () => this.store.locked((later) => saveRun(later, content, vault), { recover: false }).finally(release);
                    return { journal: new JournalWriter(access.folder, content, vault, finish), events };
                });
            }
            catch (error) {
                release();
                throw error;
            }
        });
    }
}
function saveRun(access, content, vault) {
    access.change((tables) => {
        // A task such as `git clean` can delete the database. Its successor must be encrypted too.
        const isNew = tables.database.foundVersion === 0;
        if (isNew)
            vault.register(tables.database);
        (0,journal_fold/* foldJournal */.n$)(isNew ? { ...tables, vault } : tables, access.folder, content);
    });
    (0,journal_fold/* deleteJournal */.BA)(access.folder, content.runId);
}
function knownEvents(tables, runId) {
    const events = (0,run_table/* selectEvents */.A$)(tables, runId);
    if (events.length === 0)
        throw unknownRun(tables.database, runId);
    return events;
}


/***/ }),

/***/ 79937:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OF: () => (/* binding */ withChildren),
/* harmony export */   Rs: () => (/* binding */ childrenIn),
/* harmony export */   ox: () => (/* binding */ storedPlanOf),
/* harmony export */   u7: () => (/* binding */ withLists)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95212);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82453);
/* harmony import */ var _item_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52386);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49441);
/* harmony import */ var _stamp_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37467);
// Puts the children of a computed list in the place of their pattern.






/** `tasks`, with these children in place of the list's pattern or of its earlier children. */
function withChildren(tasks, list, children) {
    const { parent } = list.work;
    const pattern = list.work.pattern ?? tasks.filter(({ stamp }) => stamp?.parent === parent);
    const ids = children.map(({ itemId }) => (0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .childIdOf */ .J8)(parent, itemId));
    return tasks.flatMap((task) => {
        if (task.id === list.id)
            return list.work.pattern ? task : { ...list, work: { ...list.work, pattern } };
        if (task.id !== parent)
            return task.stamp?.parent === parent ? [] : task;
        const gatherer = {
            ...task,
            work: { type: 'aggregate', children: ids },
            needs: [list.id, ...ids],
        };
        return [...children.flatMap((child, index) => stamped(pattern, list, child, index)), gatherer];
    });
}
function stamped(pattern, { work }, child, index) {
    const { parent, as, key, name } = work;
    const { itemId, item, shown = null, label } = child;
    const written = { [as]: shown, foreachIndex: index };
    const tasks = (0,_stamp_js__WEBPACK_IMPORTED_MODULE_4__/* .stamp */ .i)(pattern, index, {
        id: (0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .childIdOf */ .J8)(parent, itemId),
        known: { parent, itemId, label },
        written,
        // A literal is never read as a template, whatever text it holds.
        vars: { ...(item !== undefined && { [as]: { literal: item } }), foreachIndex: { literal: index } },
        key: key === undefined ? undefined : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(shown, (0,_item_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .segmentsOf */ .OD)(key)),
    });
    const own = tasks.at(-1);
    const textOf = (value = null) => value === null || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) || Array.isArray(value) ? '…' : (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value);
    if (own && name)
        own.name = (0,_labels_js__WEBPACK_IMPORTED_MODULE_3__/* .nameFrom */ .O)(name, (path) => textOf((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(written, path.slice(1))));
    return tasks;
}
/** The children that a record speaks of. It is data: its items are values, and its ids only digests. */
function childrenIn({ taskId, itemIds, items, tasks }) {
    const labels = new Map(items ? [] : tasks.map(({ id, label }) => [id, label]));
    return itemIds.map((itemId, index) => {
        const item = items?.[index];
        return { itemId, item, shown: item, label: labels.get((0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .childIdOf */ .J8)(taskId, itemId)) };
    });
}
/** The plan, with the children that its computed lists last had. It is the same plan if it has no such list. */
function withLists(plan, lists) {
    const own = plan.tasks.filter(_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .isList */ .Lv);
    if (own.length === 0)
        return plan;
    let tasks = [...plan.tasks];
    for (const list of own) {
        const record = lists.get(list.work.parent);
        if (record)
            tasks = withChildren(tasks, list, childrenIn(record));
    }
    return { ...plan, tasks };
}
/** The plan that a run stored, as far as the run has grown it. */
function storedPlanOf({ workflow: { plan }, lists }) {
    return plan && withLists(plan, lists);
}


/***/ })

};
