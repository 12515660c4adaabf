export const id = 2974;
export const ids = [2974,2893,6100];
export const modules = {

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

/***/ 63011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ streamEventView)
/* harmony export */ });
function streamEventView({ created }, event) {
    const isCopy = created.mode === 'replay';
    return {
        runId: created.runId,
        taskId: event.taskId,
        taskAttempt: event.try,
        sequence: event.sequence,
        effectId: event.effectId,
        eventType: event.type,
        providerSequence: null,
        payload: event.payload ?? null,
        truncated: event.truncated ?? false,
        sourceRunId: (isCopy && created.parentRunId) || null,
        sourceSequence: isCopy ? event.sequence : null,
        createdAt: event.time,
    };
}


/***/ }),

/***/ 84820:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ adoptionOf)
/* harmony export */ });
/* harmony import */ var _workflow_tasks_assertion_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12172);
/* harmony import */ var _workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54149);


/** What anyone may know of a plan. */
function adoptionOf(plan, host) {
    const { name, file, workflowDigest, planDigest, runtime } = plan;
    return { name, file, workflowDigest, planDigest, limits: runtime.limits, tasks: outlinesOf(plan, host) };
}
function outlinesOf(plan, { kinds, secrets }) {
    const [items, labels] = [(0,_workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_1__/* .itemIdsOf */ .j)(plan.tasks), (0,_workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_1__/* .labelsOf */ .P)(plan.tasks)];
    // Facts are not redacted, so a child whose item is a secret goes by its id.
    for (const [id, label] of labels)
        if (secrets.occurIn(label))
            labels.delete(id);
    return plan.tasks.map((task) => ({
        ...outlineOf(task, kinds),
        item: items.get(task.id),
        label: labels.get(task.id),
    }));
}
function outlineOf({ id, needs, work, reconcile, always }, kinds) {
    if (work.type !== 'call')
        return { id, kind: work.type, needs };
    const { kind } = work.call;
    const { runsAgent } = kinds.get(kind) ?? {};
    const assertion = (0,_workflow_tasks_assertion_js__WEBPACK_IMPORTED_MODULE_0__/* .isAssertion */ .F)(work, kinds) || undefined;
    return { id, kind, needs, assertion, runsAgent, probed: reconcile && true, always };
}


/***/ }),

/***/ 23719:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h0: () => (/* binding */ hasMovedChildren),
/* harmony export */   xH: () => (/* binding */ joinRuns)
/* harmony export */ });
/* unused harmony export JoinedHistory */
/* harmony import */ var _kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4316);
/* harmony import */ var _kernel_fold_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55874);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54149);




/**
 * A first run with its retries, repairs and compensations, folded as if they were attempts of one run. They act on
 * one world, so each must heed what the others did. A child is on record under the id that its item has now.
 */
class JoinedHistory {
    run = (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyRun */ .dl)();
    /** Oldest first. */
    spans = [];
    idsByItem;
    currentIds = new Map();
    idsByRun = new Map();
    seq = 0;
    constructor(graph) {
        this.idsByItem = idsByItemOf(graph);
    }
    /** Takes each run's events in turn, the oldest run first. */
    add(event) {
        if (event.kind === 'run.created') {
            const after = this.spans.at(-1)?.through ?? 0;
            this.spans.push({ runId: event.facts.runId, after, through: after });
        }
        if (event.kind === 'plan.adopted')
            this.adopt(event.facts.tasks);
        const task = event.task === undefined ? undefined : this.currentIdOf(event.task);
        (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .applyEvent */ .Z8)(this.run, { ...event, seq: ++this.seq, task, facts: this.factsOf(event, task) });
    }
    adopt(tasks) {
        const { runId, mode, sourceRunId } = this.run.created;
        // A compensation run names its tasks after those of the run that it undoes.
        const inherited = mode === 'compensation' ? this.idsByRun.get(sourceRunId) : undefined;
        this.currentIds = inherited ?? movesOf(tasks, this.idsByItem);
        this.idsByRun.set(runId, this.currentIds);
    }
    factsOf({ kind, facts }, taskId) {
        const span = this.spans.at(-1) ?? { after: 0, through: 0 };
        if (kind === 'attempt.started')
            return { ...facts, attempt: (span.through = span.after + facts.attempt) };
        if (kind === 'decision.accepted')
            return { ...facts, taskId, through: span.after + facts.through };
        if (kind === 'plan.adopted')
            return { ...facts, tasks: facts.tasks.map((task) => ({ ...task, id: this.currentIdOf(task.id) })) };
        if (kind === 'task.ended' && facts.reusedFrom?.attempt !== undefined)
            return { ...facts, reusedFrom: { ...facts.reusedFrom, attempt: span.after + facts.reusedFrom.attempt } };
        return facts;
    }
    currentIdOf(taskId) {
        const undone = this.currentIds.get((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .compensatedIdOf */ .S7)(taskId));
        return this.currentIds.get(taskId) ?? (undone === undefined ? taskId : (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .compensationIdOf */ .LE)(undone));
    }
}
/** `runs` are the events of each run, oldest first. */
function joinRuns(graph, runs) {
    const history = new JoinedHistory(graph);
    for (const event of runs.flat())
        history.add((0,_kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeEvent */ .H5)(event));
    return history;
}
/** Whether some child of an earlier plan now stands at another place in its list, and so has another id. */
function hasMovedChildren({ outlines }, graph) {
    if (outlines.length < 2)
        return false;
    const idsByItem = idsByItemOf(graph);
    return outlines.some((tasks) => movesOf(tasks, idsByItem).size > 0);
}
function idsByItemOf({ plan }) {
    return new Map([...(0,_workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_2__/* .itemIdsOf */ .j)(plan.tasks)].map(([id, item]) => [item, id]));
}
function movesOf(tasks, idsByItem) {
    return new Map(tasks.flatMap(({ id, item = '' }) => {
        const current = idsByItem.get(item) ?? id;
        return current === id ? [] : [[id, current]];
    }));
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


/***/ })

};
