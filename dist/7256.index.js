export const id = 7256;
export const ids = [7256,2736];
export const modules = {

/***/ 97256:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ci: () => (/* binding */ ci)
});

// EXTERNAL MODULE: ./src/checkpoint/attempt.ts + 5 modules
var attempt = __webpack_require__(98108);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
;// CONCATENATED MODULE: ./src/checkpoint/checkout-commit.ts







/** What `rev-parse --verify --quiet` exits with in a repository that has no commit yet. */
const NO_SUCH_REVISION = '1';
/**
 * Names the sources in `folder`, so that two attempts with the same name may share what they built. That is git's
 * commit, followed by `+` and a digest when tracked files are edited, or the CI system has `declared` another.
 */
async function checkoutCommit(folder, env, declared) {
    if (!isInCheckout(folder))
        return { commit: declared };
    const git = async (...args) => {
        const options = { cwd: folder, env, maxBuffer: Infinity, encoding: 'latin1' };
        return (await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('git', args, options)).stdout;
    };
    try {
        const head = (await git('rev-parse', '--verify', '--quiet', 'HEAD')).trim();
        // The patch names the old and the new content of each file in full, of a binary one too.
        const edits = await git('diff-index', '--patch', '--full-index', head, '--');
        const other = declared === head ? '' : (declared ?? '');
        return { commit: edits || other ? `${head}+${(0,digest/* sha256 */.sc)(`${other}\n${edits}`).slice(0, 12)}` : head };
    }
    catch (error) {
        if (declared !== undefined || (0,errors/* codeOf */.$N)(error) === NO_SUCH_REVISION)
            return { commit: declared };
        const cause = (0,errors/* codeOf */.$N)(error) === 'ENOENT' ? 'it is not on the PATH' : (0,errors/* messageOf */.bD)(error).split('\n', 2).join(': ');
        return {
            commit: `unknown+${(0,external_node_crypto_.randomUUID)()}`,
            warning: `git cannot name the commit of this checkout (${cause}), so no attempt reuses the files of another. Set GIT_COMMIT.`,
        };
    }
}
function isInCheckout(folder) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')) || ((0,external_node_path_.dirname)(folder) !== folder && isInCheckout((0,external_node_path_.dirname)(folder)));
}

// EXTERNAL MODULE: ./src/checkpoint/github-context.ts
var github_context = __webpack_require__(37177);
// EXTERNAL MODULE: ./src/checkpoint/state-name.ts
var state_name = __webpack_require__(21975);
// EXTERNAL MODULE: ./src/checkpoint/stores/open.ts
var stores_open = __webpack_require__(20189);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/report/questions.ts
var questions = __webpack_require__(63931);
// EXTERNAL MODULE: ./src/cli/agentctl/inputs.ts
var agentctl_inputs = __webpack_require__(84336);
// EXTERNAL MODULE: ./src/cli/agentctl/outcome.ts
var outcome = __webpack_require__(5817);
// EXTERNAL MODULE: ./src/cli/agentctl/printing.ts
var printing = __webpack_require__(39652);
// EXTERNAL MODULE: ./src/cli/agentctl/run-error.ts
var run_error = __webpack_require__(54339);
// EXTERNAL MODULE: ./src/cli/agentctl/session.ts
var session = __webpack_require__(13417);
// EXTERNAL MODULE: ./src/cli/agentctl/source.ts
var source = __webpack_require__(72736);
;// CONCATENATED MODULE: ./src/cli/agentctl/commands/ci.ts













/** Each in GitLab, GitHub, Buildkite, CircleCI and Jenkins. */
const originVariables = {
    commit: ['CI_COMMIT_SHA', 'GITHUB_SHA', 'BUILDKITE_COMMIT', 'CIRCLE_SHA1', 'GIT_COMMIT'],
    run: ['CI_PIPELINE_ID', 'GITHUB_RUN_ID', 'BUILDKITE_BUILD_ID', 'CIRCLE_WORKFLOW_ID', 'BUILD_NUMBER'],
    job: ['CI_JOB_NAME', 'GITHUB_JOB', 'BUILDKITE_LABEL', 'CIRCLE_JOB', 'JOB_NAME'],
    actor: ['GITLAB_USER_LOGIN', 'GITHUB_TRIGGERING_ACTOR', 'BUILDKITE_BUILD_CREATOR', 'CIRCLE_USERNAME'],
};
const ci = async (invocation) => {
    const { env, secrets } = invocation;
    const url = invocation.required('state-url');
    const stateKey = invocation.required('state-key').trim();
    // "$A-$B" with neither set would give every job one state, and all but the first would do nothing.
    if (!/[\p{L}\p{N}]/u.test(stateKey))
        invocation.refuse('--state-key has no letter or digit');
    const resumeFrom = (0,state_name/* resumeFromOf */.v0)(invocation.text('resume-from'));
    const encryptionKey = encryptionKeyOf(invocation);
    for (const credential of [...(0,stores_open/* credentialsIn */.W)(url), encryptionKey ?? ''])
        secrets.add(credential);
    const { plan, place, warnings } = await (0,source.compile)(invocation);
    const inputs = await (0,agentctl_inputs/* inputsOf */.V)(invocation);
    const origin = originOf(env);
    const { commit, warning } = await checkoutCommit(place.workingDirectory, env, origin.commit);
    if (commit !== undefined)
        origin.commit = commit;
    await (0,printing/* printDiagnostics */.aE)(invocation.terminal, warnings);
    const lines = invocation
        .list('decision')
        .flatMap((text) => text.split('\n'))
        .filter((line) => line.trim() !== '');
    const actor = origin.actor ?? 'cli-user';
    const command = invocation.required('command');
    const store = await (0,stores_open/* openStateStore */.V)(url, process.cwd(), env);
    const { run, state, historyFault, claimed } = await (0,attempt.runAttempt)(await (0,session/* openSession */.f)(invocation), {
        ...{ plan, inputs, place, store, encryptionKey },
        github: (0,github_context/* githubContext */.h)(env),
        identity: (0,json/* canonicalJson */.dj)({ 'state-key': stateKey, 'workflow file': plan.file }),
        command: command === 'repair' || command === 'compensate' ? command : 'run',
        ci: origin,
        warning,
        resumeFrom,
        decisions: () => Promise.resolve(lines.map((line) => ({ line, actor, source: 'flag', mayOmitId: true }))),
    }).finally(() => store.close?.());
    if (historyFault)
        throw historyFault;
    const pending = (0,questions/* questionsOf */.P)(run).flatMap(({ answers }) => answers.map(({ line }) => line));
    const answerer = claimed === undefined ? 'the next attempt' : 'the job that goes on';
    const advice = pending.length > 0 ? `To answer, give ${answerer}: --decision "LINE"\n` : '';
    return (0,outcome/* outcomeOf */.s)(invocation, run, {
        more: { remoteState: state, pending },
        next: `${advice}State: ${state}`,
    }).catch((error) => {
        // The failure is an earlier attempt's, and trying this job again will not change it.
        if (claimed !== undefined && error instanceof run_error/* RunError */.e)
            error.message += `. ${claimed}`;
        throw error;
    });
};
function encryptionKeyOf(invocation) {
    const name = invocation.text('encryption-key-env');
    if (name === undefined)
        return undefined;
    return (invocation.env[name]?.trim() || invocation.refuse(`--encryption-key-env names ${name}, which is not set`));
}
function originOf(env) {
    return Object.fromEntries(Object.entries(originVariables).flatMap(([fact, names]) => {
        const value = names.map((name) => env[name]).find(Boolean);
        return value === undefined ? [] : [[fact, value]];
    }));
}


/***/ }),

/***/ 92893:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   historyFor: () => (/* binding */ historyFor)
/* harmony export */ });
/* harmony import */ var _store_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59047);
/* harmony import */ var _store_sqlite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25308);


function historyFor({ databasePath, env }) {
    (0,_store_sqlite_js__WEBPACK_IMPORTED_MODULE_1__/* .skipWasmOptimiser */ .o8)();
    return new _store_history_js__WEBPACK_IMPORTED_MODULE_0__/* .History */ .B(databasePath, { env });
}


/***/ }),

/***/ 84336:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ assignmentsOf),
/* harmony export */   V: () => (/* binding */ inputsOf)
/* harmony export */ });
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59624);
/* harmony import */ var _user_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83792);


/** `--inputs` or `--inputs-file`, and over it each `--input`. */
async function inputsOf(invocation) {
    const inline = invocation.text('inputs');
    const file = invocation.text('inputs-file');
    if (inline !== undefined && file !== undefined)
        invocation.refuse('give --inputs or --inputs-file, not both');
    const text = file === undefined ? inline : await (0,_user_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readUserFile */ .E1)(file, 4);
    const single = assignmentsOf(invocation, 'input');
    if (text === undefined)
        return single;
    return { ...(await (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInputs */ .TL)(text, file ?? '--inputs')), ...single };
}
function assignmentsOf(invocation, flag) {
    return Object.fromEntries(invocation.list(flag).map(_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAssignment */ .H9));
}


/***/ }),

/***/ 5817:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _report_untrusted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60480);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92893);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54339);





/** The result of a command that ran something. A run that blocked, or stopped at a failure, is thrown. */
async function outcomeOf(invocation, run, { kind = 'RunOutcome', more: given, next } = {}) {
    const { runId, traceId } = run.created;
    const exit = exitOf(run);
    const undo = await automaticCompensationOf(invocation, run);
    const more = undo ? { ...given, compensation: { runId: undo.created.runId, state: undo.state } } : given;
    const unfinished = undo?.state === 'succeeded' ? undefined : undo;
    const hint = next ?? (exit && (await __webpack_require__.e(/* import() */ 4850).then(__webpack_require__.bind(__webpack_require__, 44850))).nextSteps(invocation, run, unfinished));
    const isError = run.state === 'blocked' || stoppedAtFailure(run);
    const report = await reportOf(invocation, unfinished ? [run, unfinished] : [run], isError ? 'stderr' : 'stdout');
    if (exit && isError)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_4__/* .RunError */ .e(exit, faultOf(run), { runId, traceId, report, more }, hint);
    const output = run.attempts.at(-1)?.end?.output ?? null;
    // Without `spec.outputs` the output is every task's, which is too much to read.
    const showsOutput = output !== null && run.workflow.plan?.outputs;
    return {
        kind,
        data: { runId, traceId, state: run.state, output, ...more },
        text: report &&
            [report, showsOutput && (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_2__.defuse)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(output, 2)), hint && (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_2__.defuse)(hint)]
                .filter(Boolean)
                .join('\n'),
        verbatim: true,
        exit,
    };
}
/** It is a run of its own, of which the failed run's record says nothing unless it succeeded. */
async function automaticCompensationOf(invocation, { state, created, workflow }) {
    if (state !== 'failed' || workflow.plan?.compensation.onFailure !== 'automatic')
        return undefined;
    const history = (0,_history_js__WEBPACK_IMPORTED_MODULE_3__.historyFor)(invocation);
    const undo = (await history.listRuns()).find(({ mode, sourceRunId }) => mode === 'compensation' && sourceRunId === created.runId);
    return undo && history.readRun(undo.runId);
}
function exitOf({ state, attempts }) {
    if (state === 'succeeded')
        return undefined;
    if (state === 'cancelled')
        return 'cancelled';
    return state === 'failed' ? _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failureCategories */ .f[attempts.at(-1)?.end?.failureKind ?? 'error'] : 'blocked';
}
/** As opposed to a run that went on to its end past `failure: continue`, was refused, or is a copy. */
function stoppedAtFailure(run) {
    const { failureKind, failedTask } = run.attempts.at(-1)?.end ?? {};
    if (run.state !== 'failed' || failureKind === 'rejected' || run.created.mode === 'replay')
        return false;
    if (failureKind === 'budget' || failedTask === undefined)
        return true;
    const tasks = run.workflow.plan?.tasks;
    return tasks?.some(({ id, failure }) => failure === 'stop' && run.tasks.get(id)?.state === 'failed') ?? true;
}
function faultOf(run) {
    const { end, questions = [] } = run.attempts.at(-1) ?? {};
    if (run.state === 'blocked') {
        return `the run is blocked: ${questions
            .filter(({ reason }) => reason !== 'offer')
            .map(({ title, reason }) => title ?? reason)
            .join('; ')}`;
    }
    const cause = end?.failure?.message ?? 'its cause was not recorded';
    return `${end?.failedTask === undefined ? 'the run' : `task "${end.failedTask}"`} failed: ${cause}`;
}
async function reportOf({ terminal }, runs, stream) {
    if (terminal.mode !== 'human')
        return undefined;
    const [{ buildReport }, { renderTerminal }] = await Promise.all([
        __webpack_require__.e(/* import() */ 3992).then(__webpack_require__.bind(__webpack_require__, 53992)),
        __webpack_require__.e(/* import() */ 7496).then(__webpack_require__.bind(__webpack_require__, 87496)),
    ]);
    const texts = runs.map((run) => {
        const report = buildReport(run);
        // The commands that follow the report know the database and the effects' ids, which its own advice does not.
        if (run.state !== 'succeeded' && !run.attempts.at(-1)?.identity)
            report.next = undefined;
        return renderTerminal(report, { colour: terminal.colour(stream) }).trimEnd();
    });
    return texts.join('\n\n');
}


/***/ }),

/***/ 13417:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ openSession)
/* harmony export */ });
/* harmony import */ var _capabilities_host_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94298);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _report_task_output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90663);
/* harmony import */ var _report_trace_tracing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9034);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92893);
/* harmony import */ var _views_stream_event_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63011);






const LONGEST_TIMEOUT_SECONDS = 2_000_000;
/** Connects a run to this process: its signals, its terminal and its history. */
async function openSession(invocation) {
    const { terminal } = invocation;
    const isInteractive = invocation.has('interactive');
    if (isInteractive && !process.stdin.isTTY) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('policy', '--interactive needs a terminal to ask at', {
            hint: 'Leave it out: the run then pauses, and prints the commands that approve it.',
        });
    }
    const cancellation = watchForCancellation(invocation);
    const progress = terminal.mode === 'human' ? await progressOn(terminal, isInteractive) : undefined;
    const print = (line) => {
        if (progress)
            progress.around(() => terminal.writeLine('stderr', line));
        else
            terminal.writeLine('stderr', line);
    };
    const session = {
        history: (0,_history_js__WEBPACK_IMPORTED_MODULE_4__.historyFor)(invocation),
        host: (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_0__/* .createHost */ .D)(invocation.env, invocation.secrets),
        signal: cancellation.signal,
        diff: invocation.has('diff'),
        onEvent: terminal.mode === 'jsonl' ? streamEventPrinter(terminal) : progress,
        log: (taskId, text) => print((0,_report_task_output_js__WEBPACK_IMPORTED_MODULE_2__/* .taskOutput */ .x)(taskId, text)),
        prompt: isInteractive ? (await __webpack_require__.e(/* import() */ 2019).then(__webpack_require__.bind(__webpack_require__, 62019))).approvalPrompt(terminal, cancellation) : undefined,
    };
    // In the JSON modes, stderr is kept for the error's envelope.
    const warn = (message) => terminal.mode === 'human' && print(`warning: ${message}`);
    invocation.closers.push(await (0,_report_trace_tracing_js__WEBPACK_IMPORTED_MODULE_3__/* .startTracing */ .b)(session, warn));
    return session;
}
function watchForCancellation(invocation) {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        // Not `once`: npm and the terminal each deliver the same Ctrl-C, and the second must not cut the record short.
        process.on(name, () => controller.abort(new Error(`stopped by ${name}`)));
    }
    const seconds = invocation.integer('timeout-seconds', { min: 1, max: LONGEST_TIMEOUT_SECONDS });
    if (seconds !== undefined) {
        setTimeout(() => controller.abort(new Error(`--timeout-seconds ${seconds} passed`)), seconds * 1000);
    }
    return controller;
}
function streamEventPrinter(terminal) {
    return ({ kind }, run) => {
        const event = kind === 'stream.emitted' && run.streamEvents.at(-1);
        if (!event)
            return;
        const data = (0,_views_stream_event_js__WEBPACK_IMPORTED_MODULE_5__/* .streamEventView */ ._)(run, event);
        terminal.writeEnvelope('stdout', { kind: 'StreamEvent', ok: true, data, diagnostics: [] });
    };
}
async function progressOn(terminal, isInteractive) {
    const { progressPrinter } = await __webpack_require__.e(/* import() */ 5295).then(__webpack_require__.bind(__webpack_require__, 15295));
    return progressPrinter((text) => terminal.writeSoon(text), {
        colour: terminal.colour('stderr'),
        // A status line would be drawn over a prompt.
        live: terminal.isLive && !isInteractive,
        columns: process.stderr.columns || undefined,
    });
}


/***/ }),

/***/ 72736:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ loadOptionsOf),
/* harmony export */   compile: () => (/* binding */ compile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94298);
/* harmony import */ var _workflow_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19309);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84336);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58320);





/** Compiles the command's FILE. `stored` is the place of a run whose workflow is compiled again. */
async function compile(invocation, file = invocation.operand('FILE'), stored) {
    const { options, host } = loadOptionsOf(invocation, stored);
    const loaded = await (0,_workflow_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadWorkflow */ .G)(options.workingDirectory === process.cwd() ? file : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(file), options);
    const place = { workingDirectory: options.workingDirectory, base: loaded.base };
    return { ...loaded, host, place };
}
function loadOptionsOf(invocation, stored) {
    const workspace = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .workspaceOf */ .B)(invocation);
    const workingDirectory = workspace ?? stored?.workingDirectory ?? process.cwd();
    const host = (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .createHost */ .D)(invocation.env, invocation.secrets);
    const options = {
        kinds: host.kinds,
        workingDirectory,
        workspace: workspace ?? stored?.base,
        varsFiles: invocation.list('vars-file').map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path)),
        vars: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .assignmentsOf */ .I)(invocation, 'var'),
        offline: invocation.has('offline'),
        locked: invocation.has('locked'),
        fetchPack: (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .packFetcherOf */ ._)(host),
    };
    return { options, host };
}


/***/ }),

/***/ 83792:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ readUserFile),
/* harmony export */   JE: () => (/* binding */ readJsonFile),
/* harmony export */   fL: () => (/* binding */ writeUserFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80551);
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59624);
/* harmony import */ var _workflow_text_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44653);







const JSON_MEBIBYTES = 64;
/** It may be a pipe such as `/dev/stdin`, whose size shows only as it is read. */
async function readUserFile(path, maxMebibytes = Infinity) {
    try {
        const chunks = [];
        let size = 0;
        for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path)) {
            (0,_workflow_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .assertSize */ .Sl)({ size: (size += chunk.length) }, maxMebibytes);
            chunks.push(chunk);
        }
        return (0,_workflow_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)(Buffer.concat(chunks));
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('usage', (0,_workflow_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .unreadableMessage */ .Pr)(path, cause), { cause });
    }
}
async function readJsonFile(path) {
    const text = await readUserFile(path, JSON_MEBIBYTES);
    let value;
    try {
        value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text);
    }
    catch (cause) {
        // The parser's own message quotes the text, which may hold a secret.
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('usage', `${path} is not valid JSON`, { cause });
    }
    return (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .withinDepth */ .dP)(value, path);
}
async function writeUserFile(path, text) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(path, text.endsWith('\n') ? text : `${text}\n`);
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('storage', `cannot write ${path}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}`, { cause });
    }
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

/***/ 58320:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ whereNow),
/* harmony export */   B: () => (/* binding */ workspaceOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


function workspaceOf(invocation) {
    const folder = invocation.text('workspace');
    if (folder === undefined)
        return undefined;
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).isDirectory())
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder);
    return invocation.refuse(`--workspace ${folder} is not a folder`);
}
/**
 * Where a file that a run's plan names is now. `--workspace` may stand for the run's first working directory or
 * for its base, so the file can be in two places. If it is in neither, it has stayed where it was.
 */
function whereNow(file, { attempts }, place) {
    const first = attempts[0]?.place ?? place;
    const former = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(first.workingDirectory, file);
    const paths = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.workingDirectory, file), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.base, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(first.base, former))];
    const [path = former, ...others] = new Set(paths.filter((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(each)));
    return [path, ...others];
}


/***/ }),

/***/ 28587:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NO: () => (/* binding */ answerLine),
/* harmony export */   PB: () => (/* binding */ verbs),
/* harmony export */   Uw: () => (/* binding */ isApproval),
/* harmony export */   my: () => (/* binding */ answersConcern)
/* harmony export */ });
const verbs = [
    'approve',
    'reject',
    'applied',
    'not-applied',
    'rerun',
    'reuse',
    'proceed',
    'skip',
    'start-over',
];
function isApproval(verb) {
    return verb === 'approve' || verb === 'reject';
}
/** It answers a concern, and like an approval says nothing of what has happened. */
function answersConcern(verb) {
    return verb === 'proceed' || verb === 'skip';
}
/** The line to paste, without `/agentctl`. */
function answerLine(verb, taskId, questionId) {
    return [verb, verb === 'start-over' ? undefined : taskId, questionId].filter(Boolean).join(' ');
}


/***/ }),

/***/ 63931:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ questionsOf),
/* harmony export */   v: () => (/* binding */ markedTitle)
/* harmony export */ });
/* harmony import */ var _kernel_decision_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28587);
/* harmony import */ var _task_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58952);


const meanings = {
    approve: 'let it run',
    reject: 'do not run it',
    applied: 'it happened, so go on without repeating it',
    'not-applied': 'it did not happen, so execute it',
    rerun: 'execute it again',
    reuse: 'keep its earlier result',
    proceed: 'go on regardless',
    skip: 'leave it out, as a false condition would',
    'start-over': 'reuse nothing, and execute every task again',
};
const labels = {
    approval: 'Approval needed',
    offer: 'Optional',
    reprint: 'Not saved',
};
const instructions = {
    offer: 'If you want that, give this as a decision, then re-run the job:',
    reprint: 'This attempt could not save its state. Paste these before re-running:',
};
function questionsOf(run) {
    const questions = (run.attempts.at(-1)?.questions ?? []).map((question) => openQuestion(run, question));
    const isOffer = ({ reason }) => Number(reason === 'offer');
    return questions.sort((left, right) => isOffer(left) - isOffer(right));
}
/** For formats that can show code. */
function markedTitle({ title, taskName }) {
    return taskName && title.startsWith(`${taskName} `)
        ? `\`${taskName}\`${title.slice(taskName.length)}`
        : title;
}
function openQuestion(run, question) {
    const { id, reason, taskId, verbs, title, explanation, hint } = question;
    const taskName = taskId && (0,_task_names_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNameOf */ ._)(run, taskId);
    const answerName = taskId && (0,_task_names_js__WEBPACK_IMPORTED_MODULE_0__/* .answerNameOf */ .v)(run, taskId);
    const named = taskId && title?.startsWith(`${taskId} `) ? `${taskName}${title.slice(taskId.length)}` : title;
    return {
        reason,
        waits: reason !== 'offer' && reason !== 'reprint',
        label: labels[reason] ?? 'Blocked',
        taskId,
        taskName,
        title: named ??
            `${taskName ? `\`${taskName}\`` : 'The run'} has a question (${reason}; the details are withheld)`,
        explanation,
        hint,
        instruction: instructions[reason] ?? 'Answer with one of these, then re-run the job:',
        answers: id
            ? verbs.map((verb) => ({ line: (0,_kernel_decision_js__WEBPACK_IMPORTED_MODULE_1__/* .answerLine */ .NO)(verb, answerName, id), meaning: meanings[verb] }))
            : [],
        span: run.tasks.get(taskId ?? '')?.current?.failure?.span,
    };
}


/***/ }),

/***/ 9034:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ startTracing)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_trace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80100);


/**
 * Traces the session's runs, if its environment asks for that. Call the result when they have ended. Whatever
 * goes wrong is one warning, and never an error.
 */
async function startTracing(session, warn) {
    const { host, onEvent } = session;
    const report = (fault) => {
        if (fault !== undefined)
            warn(`the trace was not exported in full: ${fault}`);
    };
    try {
        if ((0,_kernel_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .exportsTraces */ .q$)(host.env)) {
            const tracer = (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3914), __webpack_require__.e(1416), __webpack_require__.e(7556)]).then(__webpack_require__.bind(__webpack_require__, 97556))).openTracer(host.env);
            session.onEvent = (event, run) => {
                onEvent?.(event, run);
                tracer.listen(event, run);
            };
            return async () => report(await tracer.finish());
        }
    }
    catch (error) {
        report((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
    }
    return () => Promise.resolve();
}


/***/ })

};
