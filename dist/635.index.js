export const id = 635;
export const ids = [635,9328];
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

/***/ 99354:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B5: () => (/* binding */ shownState),
/* harmony export */   Fb: () => (/* binding */ learnSecretsOf),
/* harmony export */   Ok: () => (/* binding */ endedRun),
/* harmony export */   Yy: () => (/* binding */ taskFlagOf),
/* harmony export */   bm: () => (/* binding */ refuseRemote),
/* harmony export */   nV: () => (/* binding */ recovering)
/* harmony export */ });
/* harmony import */ var _engine_family_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49328);
/* harmony import */ var _engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64465);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80720);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94185);
/* harmony import */ var _views_inspection_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16840);






/** The next CI attempt goes on from the remote state, and would not know what was done to the local copy. */
function refuseRemote({ created, attempts }) {
    if (attempts.every(({ identity }) => identity === undefined))
        return;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('failed', `${created.runId} is a copy of a CI job's remote state`, {
        hint: 'Run the job again, with any answers as its decisions: agentctl ci --help',
    });
}
/** What a person adds to a run's record is redacted like the rest of it. */
function learnSecretsOf({ env, secrets }, { workflow: { plan } }) {
    if (plan)
        (0,_engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .learnSecrets */ .un)({ plan, env, secrets }, {});
}
/** The command's RUN, which must have ended. `verb` is for the message, such as `replayed`. */
async function endedRun(invocation, history, verb) {
    const run = await history.readRun(invocation.operand('RUN'));
    if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .isTerminal */ .Hd)(run.state))
        return run;
    const { runId } = run.created;
    const isLive = await history.isLive(runId);
    const cancel = invocation.suggest('cancel', runId);
    const hint = isLive
        ? `Wait for it, or stop it: ${cancel}`
        : `End it: ${cancel}\nOr go on with it: ${invocation.suggest('resume', runId)}`;
    const state = shownState(run.state, isLive);
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('failed', `${runId} is ${state}, and only a run that has ended can be ${verb}`, {
        hint,
    });
}
/** `--task`. A misspelt one would look like a task that did nothing. */
function taskFlagOf(invocation, run) {
    const taskId = invocation.text('task');
    const taskIds = (0,_views_inspection_js__WEBPACK_IMPORTED_MODULE_4__/* .taskIdsOf */ .h1)(run);
    if (taskId === undefined || taskIds.includes(taskId))
        return taskId;
    return invocation.refuse([`the run has no task "${taskId}"`, (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(taskId, taskIds)].filter(Boolean).join('; '));
}
/** `--plan` changes nothing, so it need not keep others out. */
function recovering(invocation, history, source, work) {
    return invocation.has('plan') ? work() : (0,_engine_family_js__WEBPACK_IMPORTED_MODULE_0__.aloneInFamily)(history, source.created.runId, work);
}
/** A run whose process died is still `running` in its ledger. */
function shownState(state, isLive) {
    return state === 'running' && !isLive ? 'interrupted' : state;
}


/***/ }),

/***/ 26517:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ pendingApprovals),
/* harmony export */   t: () => (/* binding */ approvalView)
/* harmony export */ });
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80720);

function pendingApprovals(run) {
    if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .isTerminal */ .Hd)(run.state))
        return [];
    return [...run.approvals.values()].filter(({ resolution, taskId }) => !resolution && !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .hasEnded */ .hY)((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .historyOf */ .om)(run, taskId).state));
}
function approvalView({ created, workflow }, approval) {
    const index = workflow.tasks.findIndex(({ id, runsAgent }) => runsAgent && id === approval.taskId);
    const work = workflow.plan?.tasks[index]?.work;
    return {
        approvalId: approval.approvalId,
        runId: created.runId,
        effectId: approval.effectId,
        taskId: approval.taskId,
        agent: work?.type === 'call' ? (work.call.name ?? null) : null,
        tool: approval.operation,
        capability: approval.effectClass,
        risk: approval.risk,
        redactedInput: approval.input ?? null,
        expectedEffect: approval.summary ?? null,
        reason: `this ${approval.effectClass} effect needs approval`,
        traceId: created.traceId,
        requestedAt: approval.time,
    };
}


/***/ }),

/***/ 93595:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ve: () => (/* binding */ effectView),
/* harmony export */   aN: () => (/* binding */ reconciliationViews),
/* harmony export */   yl: () => (/* binding */ effectStatus)
/* harmony export */ });
const statuses = { applied: 'succeeded', not_applied: 'failed', uncertain: 'uncertain' };
function effectStatus({ end }) {
    // A peer that ran the call and reported a failure.
    if (end?.outcome === 'applied' && end.failureKind === 'provider')
        return 'failed';
    return end ? statuses[end.outcome] : 'started';
}
function effectView({ created }, effect) {
    const { effectId, taskId, ordinal, operation, effectClass, risk, idempotency, scope, inputDigest } = effect;
    return {
        request: {
            formatVersion: 1,
            id: effectId,
            runId: created.runId,
            taskId,
            attempt: effect.try,
            ordinal,
            operation,
            effectClass,
            risk,
            idempotency,
            scope,
            idempotencyKey: effect.idempotencyKey ?? effectId,
            inputDigest,
            input: effect.input ?? null,
            expectedEffect: effect.summary ?? null,
            traceId: created.traceId,
        },
        status: effectStatus(effect),
        attemptNumber: effect.try,
        requestedAt: effect.time,
        startedAt: effect.time,
        completedAt: effect.end?.time ?? null,
        result: effect.end?.result ?? null,
        error: effect.end?.message ?? null,
        continuedBy: effect.continuedBy ?? null,
        confirmed: effect.end?.outcome === 'applied',
    };
}
function reconciliationViews({ created }, { reconciliations }) {
    return reconciliations.map((record, i) => ({
        reconciliationId: record.reconciliationId,
        effectId: record.effectId,
        runId: created.runId,
        formatVersion: 1,
        status: record.status,
        actor: record.actor,
        reason: record.reason ?? null,
        evidence: record.evidence ?? null,
        result: record.result ?? null,
        resultSchema: record.resultSchema ?? null,
        authorization: record.authorization ?? null,
        compensationEffectId: record.compensationEffectId ?? null,
        supersedesId: reconciliations[i - 1]?.reconciliationId ?? null,
        traceId: created.traceId,
        createdAt: record.time,
    }));
}


/***/ }),

/***/ 16840:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ inspectionView),
/* harmony export */   h1: () => (/* binding */ taskIdsOf),
/* harmony export */   mr: () => (/* binding */ artifactView)
/* harmony export */ });
/* harmony import */ var _kernel_budget_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66700);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80720);
/* harmony import */ var _workflow_budgets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86915);
/* harmony import */ var _approval_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26517);
/* harmony import */ var _effect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93595);
/* harmony import */ var _stream_event_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63011);








/** In plan order, and then the tasks that no plan lists, such as compensations. */
function taskIdsOf(run) {
    return [...new Set([...run.workflow.tasks.map(({ id }) => id), ...run.tasks.keys()])];
}
/** `plan` is the stored plan as `agentctl plan` describes it. */
function inspectionView(run, events, plan) {
    const effects = [...run.effects.values()];
    const tasks = taskIdsOf(run).map((taskId, position) => taskView(run, taskId, position));
    return {
        run: runView(run, plan),
        tasks,
        effects: effects.map((effect) => (0,_effect_js__WEBPACK_IMPORTED_MODULE_2__/* .effectView */ .Ve)(run, effect)),
        effectReconciliations: effects.flatMap((effect) => (0,_effect_js__WEBPACK_IMPORTED_MODULE_2__/* .reconciliationViews */ .aN)(run, effect)),
        approvals: (0,_approval_js__WEBPACK_IMPORTED_MODULE_3__/* .pendingApprovals */ .M)(run).map((approval) => (0,_approval_js__WEBPACK_IMPORTED_MODULE_3__/* .approvalView */ .t)(run, approval)),
        checkpoints: [],
        providerSessions: [],
        streamEvents: run.streamEvents.map((event) => (0,_stream_event_js__WEBPACK_IMPORTED_MODULE_4__/* .streamEventView */ ._)(run, event)),
        protocolSessions: [],
        protocolCalls: effects.filter(({ operation }) => /^(?:mcp|a2a)\./.test(operation)).map(protocolCallView),
        toolCalls: effects.filter(({ operation }) => operation.startsWith('tool.')).map(toolCallView),
        artifacts: tasks.flatMap(({ runId, taskId, sourceRunId, artifactManifest, updatedAt }) => artifactManifest.map(({ path, digest }) => ({
            runId,
            taskId,
            logicalPath: path,
            digest,
            sourceRunId,
            createdAt: updatedAt,
        }))),
        budget: budgetView(run),
        audit: events.map(({ seq, kind, task, facts, time }) => ({
            sequence: seq,
            eventType: kind,
            taskId: task,
            traceId: run.created.traceId,
            payload: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(facts),
            createdAt: time,
        })),
        traces: [],
    };
}
function runView(run, plan) {
    const { created, workflow } = run;
    const attempt = run.attempts.at(-1);
    const only = (mode, value) => created.mode === mode ? (value ?? null) : null;
    const writes = workflow.tasks.flatMap(({ id }) => Object.entries((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .historyOf */ .om)(run, id).current?.memory ?? {}));
    return {
        runId: created.runId,
        workflowDigest: workflow.workflowDigest,
        workflowSchemaVersion: 'agentctl.dev/v1',
        planDigest: workflow.planDigest,
        workflow: { metadata: { name: workflow.name }, file: workflow.file },
        plan,
        inputs: attempt?.inputs ?? null,
        workingMemory: { ...workflow.plan?.memory, ...Object.fromEntries(writes) },
        output: attempt?.end?.output ?? null,
        state: run.state,
        mode: created.mode,
        parentRunId: created.parentRunId ?? null,
        sourceRunId: created.sourceRunId ?? null,
        sourceWorkflowDigest: created.sourceWorkflowDigest ?? null,
        repairRoots: only('repair', created.roots) ?? [],
        repairReason: only('repair', created.reason),
        repairFormatVersion: only('repair', 1),
        retryRoots: only('retry', created.roots) ?? [],
        retryReason: only('retry', created.reason),
        retryFormatVersion: only('retry', 1),
        retryFailedOnly: created.failedOnly ?? false,
        basePath: attempt?.place?.base ?? null,
        cancellationRequested: run.cancellationRequested,
        createdAt: created.time,
        updatedAt: run.updatedAt,
    };
}
function taskView(run, taskId, position) {
    const { state, current, starts } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .historyOf */ .om)(run, taskId);
    const sourceRunId = current?.reusedFrom?.runId ?? null;
    const output = current?.output;
    const stateDelta = current?.memory && { formatVersion: 1, set: current.memory, remove: [] };
    return {
        runId: run.created.runId,
        taskId,
        position,
        state,
        attempt: starts.at(-1)?.try ?? (current?.disposition === 'executed' && state !== 'skipped' ? 1 : 0),
        output: output ?? null,
        error: current?.failure?.message ??
            (state === 'skipped' && output === undefined ? current?.reason : null) ??
            null,
        disposition: current?.disposition ?? 'executed',
        withheld: current?.withheld ?? false,
        sourceRunId,
        sourceTaskId: sourceRunId && taskId,
        sourceAttempt: current?.reusedFrom?.attempt ?? null,
        inputDigest: current?.inputDigest ?? null,
        outputDigest: output === undefined ? null : (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(output),
        stateDelta: stateDelta ?? null,
        stateDeltaDigest: stateDelta ? (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(stateDelta) : null,
        artifactManifest: (current?.files ?? []).map(artifactView),
        reuseDecision: current?.disposition === 'reused' ? { reason: current.reason } : null,
        updatedAt: current?.time ?? starts.at(-1)?.time ?? run.created.time,
    };
}
function artifactView({ path, digest, sizeBytes }) {
    return { path, digest, sizeBytes };
}
function toolCallView(effect) {
    const result = effect.end?.result;
    return {
        callId: effect.effectId,
        taskId: effect.taskId,
        effectId: effect.effectId,
        toolId: effect.operation.slice('tool.'.length),
        inputDigest: effect.inputDigest,
        outputDigest: result === undefined ? null : (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(result),
        status: (0,_effect_js__WEBPACK_IMPORTED_MODULE_2__/* .effectStatus */ .yl)(effect),
        createdAt: effect.time,
        completedAt: effect.end?.time ?? null,
    };
}
const counters = [
    'providerRequests',
    'turns',
    'toolCalls',
    'inputTokens',
    'outputTokens',
    'reasoningTokens',
    'cacheReadTokens',
    'cacheWriteTokens',
    'wallTimeSeconds',
    'processOutputBytes',
    'artifactBytes',
    'costMicrousd',
    'unpricedProviderRequests',
];
function budgetView(run) {
    const counted = (usage) => Object.fromEntries(counters.map((name) => [name, (0,_kernel_budget_js__WEBPACK_IMPORTED_MODULE_6__/* .amountOf */ .MT)(usage, name)]));
    return {
        formatVersion: 1,
        limits: (0,_workflow_budgets_js__WEBPACK_IMPORTED_MODULE_7__/* .asBudgets */ .V)(run.workflow.limits),
        pricingVersion: run.workflow.plan?.runtime.pricing?.version ?? null,
        usage: counted({ ...run.usage, wallTimeSeconds: Math.ceil((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .wallTimeMs */ .cH)(run) / 1000) }),
        exceeded: run.attempts.at(-1)?.end?.exceeded ?? null,
        plannedTasks: run.workflow.tasks.length,
        updatedAt: run.updatedAt,
    };
}
function protocolCallView(effect) {
    const { effectId, taskId, operation } = effect;
    return {
        effectId,
        taskId,
        operation,
        status: (0,_effect_js__WEBPACK_IMPORTED_MODULE_2__/* .effectStatus */ .yl)(effect),
        remote: effect.progress?.progress ?? null,
    };
}


/***/ }),

/***/ 49328:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aloneInFamily: () => (/* binding */ aloneInFamily),
/* harmony export */   familyBlock: () => (/* binding */ familyBlock),
/* harmony export */   familyOf: () => (/* binding */ familyOf),
/* harmony export */   situationBefore: () => (/* binding */ situationBefore)
/* harmony export */ });
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _recovery_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23719);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1127);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84820);




async function familyOf(history, runId) {
    const runs = relativesOf(await history.listRuns(), runId);
    const events = [];
    for (const run of runs)
        events.push(await history.readEvents(run.runId));
    return { runs, events };
}
/** Two commands that planned at the same time could each decide to apply the same effect. */
async function aloneInFamily(history, runId, work) {
    const first = relativesOf(await history.listRuns(), runId)[0]?.runId ?? runId;
    return history.exclusively(first, `the recovery of ${first}`, work);
}
function relativesOf(newestFirst, runId) {
    const derived = newestFirst.filter(({ sourceRunId }) => sourceRunId !== null);
    const ids = new Set([runId]);
    for (const id of ids) {
        for (const { runId: child, sourceRunId } of derived) {
            if (sourceRunId === id)
                ids.add(child);
            else if (child === id && sourceRunId)
                ids.add(sourceRunId);
        }
    }
    return newestFirst.filter((run) => ids.has(run.runId)).reverse();
}
/** Why nothing can go on from this family now. A relative that has not ended may yet apply or undo anything. */
function familyBlock({ runs }) {
    const open = runs.find(({ state }) => !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .isTerminal */ .Hd)(state));
    if (open) {
        const message = `${open.runId} has not ended: resume or cancel it first`;
        return { taskId: '$workflow', rule: `${open.mode}_in_progress`, message, openRunId: open.runId };
    }
    const lost = runs.find(({ sourceRunId }) => sourceRunId && !runs.some(({ runId }) => runId === sourceRunId));
    const message = `${lost?.sourceRunId ?? ''}, which holds some of its effects, is no longer stored`;
    return lost && { taskId: '$workflow', rule: 'indirect_effect_history', message, needsFork: true };
}
/** Where the next run of a family would stand, before it is created. Answers may be added to its history. */
function situationBefore({ host }, { events }, graph, lineage) {
    const history = (0,_recovery_history_js__WEBPACK_IMPORTED_MODULE_0__/* .joinRuns */ .xH)(graph, events);
    const spans = [...history.spans];
    const stamp = { seq: 0, time: '', withheld: false };
    history.add({ ...stamp, kind: 'run.created', facts: { ...lineage, runId: '', traceId: '' } });
    history.add({ ...stamp, kind: 'plan.adopted', facts: (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .adoptionOf */ .w)(graph.plan, host) });
    history.add({ ...stamp, kind: 'attempt.started', facts: { attempt: 1, newRunner: false, gaps: [] } });
    const attempt = history.spans.at(-1)?.through ?? 1;
    return { ...(0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_1__/* .localSituation */ .e_)(graph, host.kinds, history.run), attempt, earlierRuns: spans };
}


/***/ }),

/***/ 1127:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jp: () => (/* binding */ isCompensation),
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   e_: () => (/* binding */ localSituation),
/* harmony export */   f7: () => (/* binding */ earlierRunOf),
/* harmony export */   qg: () => (/* binding */ outlivesRunner),
/* harmony export */   ry: () => (/* binding */ endOfEarlierRuns),
/* harmony export */   sw: () => (/* binding */ isSameCommit)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);


function outlivesRunner({ nature, mayMutate }) {
    return nature === 'external' || nature === 'unknown' || mayMutate === true;
}
/** The situation of a command that stays on the machine of runs that are over. */
function localSituation(graph, kinds, run) {
    return {
        ...{ graph, kinds, run },
        attempt: (run.attempts.at(-1)?.attempt ?? 0) + 1,
        newRunner: false,
        earlierRuns: [],
        compensates: false,
        mayOutlastRunner: (taskId) => run.tasks.get(taskId)?.effects.some(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .outlastsRunner */ .oI) === true,
        subjectOf: () => undefined,
        hasFile: () => true,
    };
}
/** The last attempt that belongs to an earlier run, or 0. */
function endOfEarlierRuns({ earlierRuns }) {
    return earlierRuns.at(-1)?.through ?? 0;
}
/** The earlier run that an attempt belongs to, unless it is this run's own. */
function earlierRunOf({ earlierRuns }, attempt) {
    return earlierRuns.find(({ through }) => attempt <= through);
}
function isCompensation({ graph }, taskId) {
    return !graph.find(taskId) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensatedIdOf */ .S7)(taskId) !== taskId;
}
function gapsOf({ run }) {
    return run.attempts.at(-1)?.gaps ?? [];
}
/** Whether the attempt that is being planned has the checkout that `earlier` had. */
function isSameCommit({ run, attempt: now }, earlier) {
    const commitOf = (number) => run.attempts.findLast(({ attempt }) => attempt <= number)?.ci?.commit;
    return commitOf(earlier) === commitOf(now);
}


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
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80720);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35074);
/* harmony import */ var _run_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8105);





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
        const runIds = expiredRuns(access.viewRuns(({ database }) => (0,_run_table_js__WEBPACK_IMPORTED_MODULE_3__/* .selectRuns */ .b0)(database)), ({ runId, state, updatedAt }) => live.has(runId) || !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_4__/* .isTerminal */ .Hd)(state) || updatedAt > cutoff);
        return access.change(({ database }) => {
            (0,_run_table_js__WEBPACK_IMPORTED_MODULE_3__/* .deleteRuns */ .Sk)(database, runIds);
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
    for (const name of folder.list(_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAIM_SUFFIX */ .Lr)) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder.livePath, name + _lock_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAIM_SUFFIX */ .Lr);
        const changedMs = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
        if (changedMs < Date.now() - LEASE_MS)
            await (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .clearAbandoned */ .oC)(path);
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
