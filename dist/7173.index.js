export const id = 7173;
export const ids = [7173];
export const modules = {

/***/ 20635:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  exportArtifact: () => (/* binding */ exportArtifact),
  gc: () => (/* binding */ artifacts_gc),
  inspect: () => (/* binding */ inspect),
  list: () => (/* binding */ list),
  verify: () => (/* binding */ verify)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/report/columns.ts
var columns = __webpack_require__(11197);
// EXTERNAL MODULE: ./src/report/untrusted.ts
var untrusted = __webpack_require__(60480);
// EXTERNAL MODULE: ./src/store/disk.ts
var disk = __webpack_require__(22512);
// EXTERNAL MODULE: ./src/store/migrations.ts
var migrations = __webpack_require__(34376);
// EXTERNAL MODULE: ./src/store/retention.ts
var retention = __webpack_require__(89311);
// EXTERNAL MODULE: ./src/store/state-folder.ts
var state_folder = __webpack_require__(50969);
// EXTERNAL MODULE: ./src/store/store.ts + 1 modules
var store = __webpack_require__(38566);
;// CONCATENATED MODULE: ./src/store/artifacts.ts








/** In the header of an SQLite file. */
const APPLICATION_ID_OFFSET = 68;
/** Every file that a task or one of its effects kept, oldest first. */
async function fileReferences(store) {
    const events = await store.viewRuns(({ database }) => database.rows(`SELECT run_id AS runId, task AS taskId, time AS createdAt, facts FROM events
       WHERE kind IN ('task.ended', 'effect.ended', 'effect.reconciled') AND instr(facts, '"files":[{') ORDER BY time, seq`));
    const references = new Map();
    for (const { facts, ...event } of events) {
        const { files = [], reusedFrom } = JSON.parse(facts);
        for (const file of files) {
            const key = JSON.stringify([event.runId, event.taskId, file.path, file.digest]);
            if (!references.has(key))
                references.set(key, { ...file, ...event, sourceRunId: reusedFrom?.runId ?? null });
        }
    }
    return [...references.values()];
}
function listBlobs({ files }) {
    return entriesOf(files.folder, /^[\da-f]{64}$/).map(({ name, sizeBytes, changed }) => ({
        digest: `sha256:${name}`,
        sizeBytes,
        storedAt: changed.toISOString(),
    }));
}
/** Deletes the blobs that no run refers to and that were last stored before `before`, and stale temporary files. */
async function collectBlobs(history, env, before, dryRun) {
    const { referenced, anyIsLive } = await useOfBlobs(history, env);
    const leasedSince = new Date(Date.now() - retention/* LEASE_MS */.W);
    // A live run stores a file before it records the event that names it.
    const cutoff = (anyIsLive && leasedSince < before ? leasedSince : before).toISOString();
    const blobs = listBlobs(history);
    const unused = blobs.filter(({ digest, storedAt }) => !referenced.has(digest) && storedAt <= cutoff);
    const temporary = entriesOf(history.files.folder, /^[\da-f-]{36}\.tmp$/);
    const stale = temporary.filter(({ changed }) => changed < leasedSince);
    const paths = [
        ...unused.map(({ digest }) => history.files.pathOf(digest)),
        ...stale.map(({ name }) => (0,external_node_path_.join)(history.files.folder, name)),
    ];
    if (!dryRun)
        for (const path of paths)
            (0,disk/* onDisk */.FC)(`delete ${path}`, () => (0,external_node_fs_.rmSync)(path, { force: true }));
    return {
        considered: blobs.length,
        removed: unused.map(({ digest }) => digest),
        reclaimedBytes: [...unused, ...stale].reduce((sum, { sizeBytes }) => sum + sizeBytes, 0),
        temporaryFilesConsidered: temporary.length,
        temporaryFilesRemoved: stale.length,
    };
}
/** Databases in one folder share `artifacts/`, so the references of each of them count. */
async function useOfBlobs(history, env) {
    const folder = (0,external_node_path_.dirname)(history.path);
    // One that was copied here has no folder of live files yet, and one in its first run has nothing else.
    const neighbours = (0,disk/* namesIn */.wX)(folder)
        .map((name) => (0,external_node_path_.join)(folder, name))
        .flatMap((path) => path.endsWith(state_folder/* LIVE_SUFFIX */.hE) ? path.slice(0, -state_folder/* LIVE_SUFFIX */.hE.length) : isHistory(path) ? path : []);
    const referenced = new Set();
    let anyIsLive = false;
    for (const path of new Set([history.path, ...neighbours])) {
        for (const { digest } of await fileReferences(new store/* Store */.i(path, env)))
            referenced.add(digest);
        anyIsLive ||= new state_folder/* StateFolder */.sy(path).list('.journal').length > 0;
    }
    return { referenced, anyIsLive };
}
function isHistory(path) {
    const header = Buffer.alloc(APPLICATION_ID_OFFSET + 4);
    try {
        if ((0,external_node_fs_.statSync)(path).isFile())
            (0,disk/* withFile */.D4)(path, 'r', (descriptor) => (0,external_node_fs_.readSync)(descriptor, header));
    }
    catch (error) {
        // It has gone, or is another user's.
        if ((0,errors/* codeOf */.$N)(error) !== 'ENOENT' && (0,errors/* codeOf */.$N)(error) !== 'EACCES')
            throw (0,disk/* storageError */.QX)(`read ${path}`, error);
    }
    return header.readUInt32BE(APPLICATION_ID_OFFSET) === migrations/* APPLICATION_ID */.j4;
}
function entriesOf(folder, pattern) {
    return (0,disk/* namesIn */.wX)(folder)
        .filter((name) => pattern.test(name))
        .flatMap((name) => {
        const stats = (0,external_node_fs_.statSync)((0,external_node_path_.join)(folder, name), { throwIfNoEntry: false });
        return stats ? [{ name, sizeBytes: stats.size, changed: new Date(Math.floor(stats.mtimeMs)) }] : [];
    });
}

// EXTERNAL MODULE: ./src/cli/agentctl/history.ts
var agentctl_history = __webpack_require__(92893);
// EXTERNAL MODULE: ./src/cli/agentctl/stored-run.ts
var stored_run = __webpack_require__(99354);
// EXTERNAL MODULE: ./src/cli/agentctl/commands/gc.ts
var gc = __webpack_require__(6576);
;// CONCATENATED MODULE: ./src/cli/agentctl/commands/artifacts.ts











const list = async (invocation) => {
    const history = (0,agentctl_history.historyFor)(invocation);
    const run = invocation.text('run');
    if (invocation.has('task') && run === undefined)
        invocation.refuse('--task needs --run');
    const stored = run === undefined ? undefined : await history.readRun(run);
    const runId = stored?.created.runId;
    const task = stored && (0,stored_run/* taskFlagOf */.Yy)(invocation, stored);
    const references = (await fileReferences(history.store)).filter((reference) => (runId ?? reference.runId) === reference.runId && (task ?? reference.taskId) === reference.taskId);
    const digests = new Set(references.map(({ digest }) => digest));
    const blobs = listBlobs(history).filter(({ digest }) => runId === undefined || digests.has(digest));
    return {
        kind: 'ArtifactList',
        data: { references: references.map(referenceView), blobs },
        text: referenceTable(references),
    };
};
const inspect = async (invocation) => {
    const history = (0,agentctl_history.historyFor)(invocation);
    const digest = digestIn(invocation);
    const references = await referencesTo(history, digest);
    const blob = listBlobs(history).find((candidate) => candidate.digest === digest);
    if (!blob)
        throw absent(invocation, history, digest, references);
    return {
        kind: 'ArtifactInspection',
        data: { blob, references: references.map(referenceView) },
        text: `${blob.sizeBytes} bytes in ${history.files.pathOf(digest)}\n${referenceTable(references)}`,
    };
};
const verify = async (invocation) => {
    if (invocation.has('all') === (invocation.optionalOperand('DIGEST') !== undefined)) {
        invocation.refuse('give either a DIGEST or --all');
    }
    const history = (0,agentctl_history.historyFor)(invocation);
    const artifacts = [];
    for (const digest of invocation.has('all') ? await expectedDigests(history) : [digestIn(invocation)]) {
        const error = await contentOf(invocation, history, digest).then(() => null, errors/* messageOf */.bD);
        artifacts.push({ digest, valid: error === null, error });
    }
    const faults = artifacts.flatMap(({ error }) => error ?? []);
    return {
        kind: 'ArtifactVerification',
        data: { valid: faults.length === 0, artifacts },
        text: [...faults, `Files intact: ${artifacts.length - faults.length} of ${artifacts.length}.`].join('\n'),
        exit: faults.length > 0 ? 'storage' : undefined,
    };
};
const exportArtifact = async (invocation) => {
    const history = (0,agentctl_history.historyFor)(invocation);
    const digest = digestIn(invocation);
    const destination = (0,external_node_path_.resolve)(invocation.operand('DEST'));
    const content = await contentOf(invocation, history, digest);
    const references = await referencesTo(history, digest);
    const isExecutable = references.some(({ executable }) => executable);
    const [only] = references.every(({ type }) => type) ? references : [];
    if (only?.type === 'folder')
        invocation.refuse(`${(0,untrusted/* defuseLine */.B)(only.path)} is a folder, and has no content to export`);
    const existing = (0,disk/* onDisk */.FC)(`write ${destination}`, () => (0,external_node_fs_.lstatSync)(destination, { throwIfNoEntry: false }));
    if (existing && !existing.isFile())
        invocation.refuse(`${destination} is not a regular file: name one as DEST`);
    if (existing && !invocation.has('overwrite'))
        invocation.refuse(`${destination} exists: --overwrite replaces it`);
    (0,disk/* onDisk */.FC)(`write ${destination}`, () => {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(destination), { recursive: true });
        (0,disk/* replaceFile */.fR)(destination, content, { stagingPath: (0,external_node_path_.resolve)(destination, '..', `${(0,external_node_crypto_.randomUUID)()}.tmp`) });
        if (isExecutable)
            (0,external_node_fs_.chmodSync)(destination, 0o700);
    });
    return {
        kind: 'ArtifactExport',
        data: { digest, destination, overwritten: existing !== undefined },
        text: `Wrote ${content.length} bytes to ${destination}${only ? `: the target of the link ${(0,untrusted/* defuseLine */.B)(only.path)}` : ''}.`,
    };
};
const artifacts_gc = async (invocation) => {
    const [before, dryRun] = [(0,gc.cutoffOf)(invocation), invocation.has('dry-run')];
    const report = await collectBlobs((0,agentctl_history.historyFor)(invocation), invocation.env, before, dryRun);
    const { removed, considered, reclaimedBytes } = report;
    return {
        kind: 'ArtifactGarbageCollection',
        data: { dryRun, before: before.toISOString(), report },
        text: `${dryRun ? 'Would remove' : 'Removed'} ${removed.length} of ${considered} files, ${reclaimedBytes} bytes.`,
    };
};
/** As `sha256sum` prints it, or with its prefix. */
function digestIn(invocation) {
    const text = invocation.operand('DIGEST');
    const hex = /^(?:sha256:)?([\da-f]{64})$/.exec(text.toLowerCase())?.[1];
    return `sha256:${hex ?? invocation.refuse(`DIGEST is sha256: and 64 hexadecimal digits, not "${text}"`)}`;
}
/** A withheld file was never stored, so it cannot be missing. */
async function expectedDigests(history) {
    const references = (await fileReferences(history.store)).filter(({ withheld }) => !withheld);
    return new Set([...references, ...listBlobs(history)].map(({ digest }) => digest));
}
async function referencesTo(history, digest) {
    return (await fileReferences(history.store)).filter((reference) => reference.digest === digest);
}
async function contentOf(invocation, history, digest) {
    const content = await history.files.get(digest);
    if (!content)
        throw absent(invocation, history, digest, await referencesTo(history, digest));
    return content;
}
function absent(invocation, history, digest, [reference]) {
    const message = reference?.withheld
        ? `${reference.path} (${digest}) held a secret, so its content was not kept`
        : `there is no file ${digest} in ${history.files.folder}`;
    return new errors/* AgentctlError */.Fj('storage', message, {
        hint: `List the kept files: ${invocation.suggest('artifacts', 'list')}`,
    });
}
const mediaTypes = { file: 'application/octet-stream', link: 'inode/symlink', folder: 'inode/directory' };
function referenceView(reference) {
    const { runId, taskId, path, type, digest, sourceRunId, createdAt, withheld } = reference;
    return {
        runId,
        taskId,
        logicalPath: path,
        logicalName: (0,external_node_path_.basename)(path),
        mediaType: mediaTypes[type ?? 'file'],
        digest,
        sourceRunId,
        sourceTaskId: sourceRunId && taskId,
        createdAt,
        withheld: withheld ?? false,
    };
}
function referenceTable(references) {
    if (references.length === 0)
        return 'No kept file is referred to.';
    return (0,columns/* columns */.Y)([
        ['RUN', 'TASK', 'PATH', 'BYTES', 'DIGEST'],
        ...references.map(({ runId, taskId, path, type, sizeBytes, digest, withheld }) => [
            runId,
            taskId,
            (0,untrusted/* defuseLine */.B)(path),
            withheld ? 'withheld' : (type ?? String(sizeBytes)),
            digest,
        ]),
    ]);
}


/***/ }),

/***/ 6576:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cutoffOf: () => (/* binding */ cutoffOf),
/* harmony export */   gc: () => (/* binding */ gc)
/* harmony export */ });
/* harmony import */ var _store_retention_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89311);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92893);


const DAY_MS = 24 * 60 * 60 * 1000;
function cutoffOf(invocation) {
    const days = invocation.integer('older-than-days', { max: 100_000 });
    return new Date(Date.now() - (days ?? invocation.refuse('--older-than-days is missing')) * DAY_MS);
}
const gc = async (invocation) => {
    const before = cutoffOf(invocation);
    const { runs, memoryEntries } = await (0,_store_retention_js__WEBPACK_IMPORTED_MODULE_0__/* .collectGarbage */ .i)((0,_history_js__WEBPACK_IMPORTED_MODULE_1__.historyFor)(invocation).store, before);
    return {
        kind: 'GarbageCollection',
        data: { removed: runs + memoryEntries, before: before.toISOString() },
        text: [
            `Removed from before ${before.toISOString()}: runs ${runs}, memory entries ${memoryEntries}.`,
            ...(runs > 0 ? [`Their files stay until: ${invocation.suggest('artifacts', 'gc')}`] : []),
        ].join('\n'),
    };
};


/***/ }),

/***/ 11197:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
/** Lines up rows of cells. The last cell of a row is not padded. */
function columns(rows, indent = '') {
    const widths = [];
    for (const row of rows)
        row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, cell.length)));
    return rows
        .map((row) => (indent + row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join('  ')).trimEnd())
        .join('\n');
}


/***/ }),

/***/ 89311:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ LEASE_MS),
/* harmony export */   i: () => (/* binding */ collectGarbage)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35074);
/* harmony import */ var _run_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8105);





/** How long a file that another process may be about to use is left alone. */
const LEASE_MS = 60 * 60 * 1000;
/** Deletes the runs that ended before `before`, and the memory entries that had expired by then. */
async function collectGarbage(store, before) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(store.path))
        return { runs: 0, memoryEntries: 0 };
    const cutoff = before.toISOString();
    return store.locked(async (access) => {
        await removeAbandonedClaims(access.folder);
        const live = new Set(access.journalledRuns());
        const runIds = expiredRuns(access.viewRuns(({ database }) => (0,_run_table_js__WEBPACK_IMPORTED_MODULE_4__/* .selectRuns */ .b0)(database)), ({ runId, state, updatedAt }) => live.has(runId) || !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .isTerminal */ .Hd)(state) || updatedAt > cutoff);
        return access.change(({ database }) => {
            (0,_run_table_js__WEBPACK_IMPORTED_MODULE_4__/* .deleteRuns */ .Sk)(database, runIds);
            const memoryEntries = database.run('DELETE FROM memory WHERE expires_at <= ?', [cutoff]);
            return { runs: runIds.length, memoryEntries };
        }, { compact: true });
    });
}
/**
 * A kept run keeps the runs that it came from. It also keeps its retries, repairs and compensations: they know
 * which of its effects have happened since, so without them a later retry could repeat one.
 */
function expiredRuns(runs, mustStay) {
    const needs = new Map(runs.map((run) => [run.runId, [run.parentRunId, run.sourceRunId]]));
    for (const { runId, sourceRunId } of runs)
        needs.get(sourceRunId ?? '')?.push(runId);
    const kept = new Set(runs.filter(mustStay).map(({ runId }) => runId));
    // A set's iterator also visits what is added on the way.
    for (const runId of kept)
        for (const needed of needs.get(runId) ?? [])
            if (needed !== null)
                kept.add(needed);
    return runs.map(({ runId }) => runId).filter((runId) => !kept.has(runId));
}
/** A process that is killed while it waits for a lock leaves its claim behind. */
async function removeAbandonedClaims(folder) {
    for (const name of folder.list(_lock_js__WEBPACK_IMPORTED_MODULE_3__/* .CLAIM_SUFFIX */ .Lr)) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder.livePath, name + _lock_js__WEBPACK_IMPORTED_MODULE_3__/* .CLAIM_SUFFIX */ .Lr);
        const changedMs = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
        if (changedMs < Date.now() - LEASE_MS)
            await (0,_lock_js__WEBPACK_IMPORTED_MODULE_3__/* .clearAbandoned */ .oC)(path);
    }
}


/***/ }),

/***/ 86915:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ asBudgets),
/* harmony export */   e: () => (/* binding */ dimensionOf)
/* harmony export */ });
/** `maxProviderRequests` limits `providerRequests`. */
function dimensionOf(budget) {
    return budget.replace(/^max(.)/, (_, first) => first.toLowerCase());
}
/** The limits under the names that `runtime.budgets` gives them. */
function asBudgets(limits) {
    const nameOf = (dimension) => `max${dimension.charAt(0).toUpperCase()}${dimension.slice(1)}`;
    return Object.fromEntries(Object.entries(limits).map(([dimension, limit]) => [nameOf(dimension), limit]));
}


/***/ })

};
