export const id = 6656;
export const ids = [6656,4996];
export const modules = {

/***/ 34996:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ sealInterrupted),
/* harmony export */   interruptedStateOf: () => (/* binding */ interruptedStateOf)
/* harmony export */ });
/* harmony import */ var _engine_attempt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10740);
/* harmony import */ var _engine_questions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83291);
/* harmony import */ var _engine_recovery_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61947);
/* harmony import */ var _engine_teardown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84616);
/* harmony import */ var _engine_verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24915);
/* harmony import */ var _engine_workspace_record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64977);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33660);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79535);
/* harmony import */ var _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(24972);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(77624);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(80720);
/* harmony import */ var _checkpointer_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(58201);
/* harmony import */ var _remote_link_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(65567);
/* harmony import */ var _remote_state_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(73903);
/* harmony import */ var _state_name_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(21975);
/* harmony import */ var _state_store_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(2415);

















const ORPHAN_PATIENCE_SECONDS = 2;
const interruption = () => new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_8__/* .TaskError */ .I('cancelled', 'the step was cancelled or killed, or crashed, before the run ended');
/**
 * Tears down, ends and seals, from its journal, an attempt whose process is gone from this runner. Without a
 * journal it stays a gap.
 */
async function sealInterrupted(session, target) {
    const { history, host } = session;
    const [stored] = await history.listRuns();
    if (!stored)
        return undefined;
    const { journal, events } = await history.continueRun(stored.runId);
    try {
        const ledger = new _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_9__/* .Ledger */ .O(host.secrets, journal, events);
        const name = nameOf(target, ledger.run);
        const attempt = ledger.run.attempts.at(-1);
        // It died while it restored an earlier attempt, which is not ours to seal.
        if (attempt?.identity !== name.id || attempt.ci?.attempt !== String(target.attempt))
            return undefined;
        const finish = async (checkpointer) => {
            if (!attempt.end) {
                // Before the teardowns, whose own changes must not be taken for the killed mutation's.
                const { place } = target;
                const isSettled = await haveOrphansEnded(session, ledger.run);
                if (place && isSettled)
                    await (0,_engine_workspace_record_js__WEBPACK_IMPORTED_MODULE_5__/* .surveyInterrupted */ .be)(session, ledger, { place, keepsCommits: (0,_state_store_js__WEBPACK_IMPORTED_MODULE_16__/* .keepsCommits */ .F)(target) });
                await tearDownInterrupted(session, target, ledger, attempt, checkpointer);
                endInterrupted(ledger, name);
            }
            await checkpointer?.seal();
        };
        if (target.ambiguous !== undefined)
            await finish();
        else {
            const state = new _remote_state_js__WEBPACK_IMPORTED_MODULE_14__/* .RemoteState */ .a(target, name.id);
            await state.whileHeld({ attempt: target.attempt }, async () => {
                const head = target.store.lossless ? (await state.load())?.run.head : undefined;
                if (head !== undefined && !events.some(({ hash }) => hash === head)) {
                    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .AgentctlError */ .Fj('storage', 'another process has written to this state');
                }
                await finish(new _checkpointer_js__WEBPACK_IMPORTED_MODULE_12__/* .Checkpointer */ .K(state, ledger, history));
            });
        }
        return { run: ledger.run, events: ledger.events, state: (0,_state_name_js__WEBPACK_IMPORTED_MODULE_15__/* .formatStateName */ .UT)(name) };
    }
    finally {
        await journal.close();
    }
}
/** What `resume-from` takes once `sealInterrupted` has sealed this run. */
function interruptedStateOf(target, run) {
    return (0,_state_name_js__WEBPACK_IMPORTED_MODULE_15__/* .formatStateName */ .UT)(nameOf(target, run));
}
function nameOf({ identity, resumeFrom }, { attempts }) {
    const id = (0,_state_name_js__WEBPACK_IMPORTED_MODULE_15__/* .stateIdOf */ .o6)(identity);
    const root = resumeFrom === undefined ? id : (0,_state_name_js__WEBPACK_IMPORTED_MODULE_15__/* .parseStateName */ .kg)(resumeFrom).root;
    return { id, root, attempt: attempts.at(-1)?.attempt ?? 0 };
}
/** A task's process outlives a step that was killed, and may yet make a tag. Without a survey, a re-run asks. */
async function haveOrphansEnded({ host }, { effects, attempts }) {
    const open = [...effects.values()].filter((effect) => effect.attempt === attempts.at(-1)?.attempt && !effect.end && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_6__/* .outlastsRunner */ .oI)(effect));
    const look = () => Promise.all(open.map(async ({ effectId }) => host.stillRuns?.(effectId)));
    const haveEnded = (running) => !running.includes(true);
    return haveEnded((await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_10__/* .poll */ .w)(look, haveEnded, { withinSeconds: ORPHAN_PATIENCE_SECONDS })).result);
}
async function tearDownInterrupted(session, target, ledger, facts, checkpointer) {
    const { teardown } = target;
    const left = teardown?.taskIds.filter((id) => !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .hasEnded */ .hY)((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .historyOf */ .om)(ledger.run, id).state)) ?? [];
    if (!teardown || left.length === 0)
        return;
    const request = await teardown.reload().catch((error) => {
        for (const id of left)
            ledger.warn(`The teardown ${id} did not run: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}.`);
    });
    if (!request)
        return;
    const name = nameOf(target, ledger.run);
    // The attempt has put the files of its checkpoint on this runner.
    const remote = (0,_remote_link_js__WEBPACK_IMPORTED_MODULE_13__/* .remoteOf */ .e)(target, name, checkpointer, () => true);
    const live = (0,_engine_attempt_js__WEBPACK_IMPORTED_MODULE_0__/* .rejoinAttempt */ .LH)(session, { ...request, ledger, remote, facts, keySeed: name.root });
    live.controller.abort(interruption());
    try {
        await (0,_engine_recovery_state_js__WEBPACK_IMPORTED_MODULE_2__/* .lookAhead */ .R)(live);
        await (0,_engine_teardown_js__WEBPACK_IMPORTED_MODULE_3__/* .tearDown */ .xQ)(live);
        (0,_engine_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .recordQuestions */ .Lz)(live, 'cancelled');
    }
    finally {
        await live.context.close();
    }
}
function endInterrupted(ledger, name) {
    for (const [task, { state }] of ledger.run.tasks) {
        if (state === 'running')
            ledger.record({ kind: 'task.ended', task, facts: { state: 'cancelled', disposition: 'executed' } });
    }
    const asked = new Set(ledger.run.attempts.at(-1)?.questions.map(({ taskId }) => taskId));
    for (const question of doubtsOf(ledger.run, name))
        if (!asked.has(question.task))
            ledger.record(question);
    ledger.record({
        kind: 'attempt.ended',
        facts: { verdict: 'cancelled', failureKind: 'cancelled' },
        values: { failure: interruption().toFailure() },
    });
}
/** The mutations that were in flight, and that no probe will settle. */
function doubtsOf({ effects, workflow }, name) {
    const probed = new Set(workflow.tasks.filter((task) => task.probed).map(({ id }) => id));
    const planned = new Set(workflow.tasks.map(({ id }) => id));
    return [...effects.values()]
        .filter((effect) => effect.attempt === name.attempt &&
        !effect.end &&
        !effect.progress &&
        !effect.probed &&
        !probed.has((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .compensatedIdOf */ .S7)(effect.taskId)))
        .filter((effect) => (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_6__/* .outlastsRunner */ .oI)(effect) && !(0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_6__/* .safeToRepeat */ ._r)(effect))
        .map((effect) => {
        const { effectId, attempt } = effect;
        // Of an interrupted compensation, a re-run asks whether the task that it undoes is still in effect.
        const taskId = planned.has(effect.taskId) ? effect.taskId : (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .compensatedIdOf */ .S7)(effect.taskId);
        const cause = taskId === effect.taskId ? 'interrupted' : 'compensation';
        const { verbs, ...values } = (0,_engine_questions_js__WEBPACK_IMPORTED_MODULE_1__/* .doubtWording */ .RL)((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .answerNameOf */ .vd)({ workflow }, taskId), {
            cause,
            effect,
            since: attempt,
            gaps: [],
        });
        const facts = { id: (0,_state_name_js__WEBPACK_IMPORTED_MODULE_15__/* .questionIdOf */ .NQ)(name), reason: 'doubt', verbs, effectId };
        return { kind: 'question.asked', task: taskId, facts, values };
    });
}


/***/ }),

/***/ 9677:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ asOnce)
/* harmony export */ });
/* harmony import */ var _report_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40373);

/** In the words of someone who only wrote `once`. */
function asOnce(outcome, reruns) {
    if (!outcome.run)
        return outcome;
    const report = (0,_report_once_js__WEBPACK_IMPORTED_MODULE_0__/* .onceReport */ .Q)(outcome.report, outcome.run, {
        probeOptions: 'the inputs probe and not-applied',
        howToAnswer: 'Post one of the /agentctl lines as a comment on the pull request or the commit of this run, then re-run the job.',
        reruns,
    });
    return { ...outcome, report, outputs: {} };
}


/***/ }),

/***/ 16656:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runPostStep: () => (/* binding */ runPostStep)
/* harmony export */ });
/* harmony import */ var _checkpoint_interrupted_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34996);
/* harmony import */ var _engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64465);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_fold_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55874);
/* harmony import */ var _handover_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66708);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53385);
/* harmony import */ var _once_outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9677);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(50623);
/* harmony import */ var _publish_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38867);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(87398);
/* harmony import */ var _state_target_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(59559);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(20868);
/* harmony import */ var _teardown_terms_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(51653);
/* harmony import */ var _toolkit_process_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(38587);














/**
 * Tears down, seals and reports for a main step that did not. That step has failed the job already.
 * `stopping` resolves once its process is gone, to whether that had to be stopped.
 */
async function runPostStep(handoverFile, stopping) {
    const secrets = (0,_step_js__WEBPACK_IMPORTED_MODULE_11__/* .maskedSecrets */ .Bc)();
    const toolkit = (0,_toolkit_process_js__WEBPACK_IMPORTED_MODULE_13__/* .toolkitOfRunner */ .aB)(process.env);
    let handover;
    try {
        const wasAlive = await stopping;
        if (wasAlive)
            new _log_js__WEBPACK_IMPORTED_MODULE_5__/* .Log */ .t(secrets).print('The step had not been told of the cancel. It is stopped now.');
        handover = (0,_handover_js__WEBPACK_IMPORTED_MODULE_4__/* .readHandover */ .IY)(handoverFile);
        if (!handover)
            return;
        const env = handover.teardown ? (0,_teardown_terms_js__WEBPACK_IMPORTED_MODULE_12__/* .environmentUnder */ .gf)(handover.teardown, process.env) : process.env;
        const step = new _step_js__WEBPACK_IMPORTED_MODULE_11__/* .Step */ .pn(env, secrets, toolkit, handover);
        const attempt = await finishAttempt(step, handover);
        if (!attempt)
            return;
        const outcome = step.inputs.isOnce ? (0,_once_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .asOnce */ .W)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .outcomeOfRun */ .z_)(attempt)) : (0,_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .outcomeOfRun */ .z_)(attempt);
        // It went on after the runner had given it up. If it made a check run, this one replaces that.
        const outranCancel = (wasAlive || handover.isOver) && outcome.report.status === 'succeeded';
        await (0,_publish_js__WEBPACK_IMPORTED_MODULE_8__/* .publish */ .m)(step, outranCancel ? (0,_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .asCancelled */ .Ke)(outcome) : outcome);
    }
    catch (error) {
        const teardowns = handover?.teardown?.taskIds.join(', ');
        new _log_js__WEBPACK_IMPORTED_MODULE_5__/* .Log */ .t(secrets).warn(handover?.ended
            ? `The attempt had ended, and its reports may be incomplete: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`
            : `The interrupted attempt could not be sealed: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. A re-run asks about what it cannot know.` +
                (teardowns ? ` These teardowns may not have run: ${teardowns}.` : ''));
    }
    finally {
        await toolkit.close();
        (0,_step_js__WEBPACK_IMPORTED_MODULE_11__/* .exitSoon */ .Cp)();
    }
}
async function finishAttempt(step, { ended, storeDigest, place, teardown }) {
    const session = step.openSession();
    // This process must know the secrets that the step knew. A workflow that is gone stops only the teardowns.
    const reading = step.inputs.isOnce
        ? Promise.reject(new Error('a script has no workflow file'))
        : (0,_request_js__WEBPACK_IMPORTED_MODULE_9__/* .readRequest */ .i)(step, session);
    const [read] = await Promise.allSettled([reading]);
    if (read.status === 'fulfilled') {
        const { plan, inputs } = read.value.request;
        (0,_engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .learnSecrets */ .un)({ ...session.host, plan }, { ...plan.inputs, ...inputs });
    }
    if (ended) {
        const events = await session.history.readEvents(ended.runId);
        return { run: (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_3__/* .foldEvents */ .v0)(events), events, state: ended.state };
    }
    // The seal would go to another store, or be saved without its key.
    if ((0,_handover_js__WEBPACK_IMPORTED_MODULE_4__/* .storeDigestOf */ .bI)(step.inputs) !== storeDigest)
        throw new Error('the runner gave the post step another state-url or encryption-key than the step');
    const { resumeFrom } = step.inputs;
    const reload = teardown &&
        (async () => {
            const { request } = await reading;
            (0,_teardown_terms_js__WEBPACK_IMPORTED_MODULE_12__/* .assertTermsHold */ .rY)(teardown, request.plan, step.env);
            return request;
        });
    return (0,_state_target_js__WEBPACK_IMPORTED_MODULE_10__/* .withStateTarget */ .dD)(step, (target) => (0,_checkpoint_interrupted_js__WEBPACK_IMPORTED_MODULE_0__/* .sealInterrupted */ .a)(session, {
        ...{ ...target, resumeFrom, place },
        teardown: reload && { taskIds: teardown.taskIds, reload },
    }));
}


/***/ }),

/***/ 38587:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P7: () => (/* binding */ distFolder),
/* harmony export */   aB: () => (/* binding */ toolkitOfRunner)
/* harmony export */ });
/* unused harmony export ToolkitProcess */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _protocol_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16660);







/** Where the stubs of the bundle's programs are. */
const distFolder = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(process.argv[1] ?? '');
function toolkitOfRunner(env) {
    return new ToolkitProcess((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(distFolder, 'action.js'), env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(), env);
}
/**
 * Runs the toolkit's cache and artifact clients in a child process, one call at a time. They print annotations,
 * cannot be aborted, and can throw outside any promise. In a child, their output is ours to read, and they can
 * be stopped.
 */
class ToolkitProcess {
    program;
    env;
    running;
    folder;
    /** `program` is `dist/action.js`. */
    constructor(program, parentFolder, env) {
        this.program = program;
        this.env = env;
        this.folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(parentFolder, 'agentctl-toolkit-'));
    }
    call(request, { tries, timeoutMs }) {
        const { child, lines } = (this.running ??= this.start());
        return new Promise((resolve, reject) => {
            const settle = ({ result, error }) => {
                clearTimeout(timer);
                lines.off('line', onLine).off('close', onClose);
                if (error === undefined)
                    resolve(result);
                else
                    reject(new Error(withoutSignatures(error)));
            };
            const giveUp = (error) => {
                settle({ error });
                this.stop();
            };
            const onClose = () => giveUp("the toolkit's process ended unexpectedly");
            const onLine = (line) => {
                const [, tried, reason] = /^Attempt (\d+) of \d+ failed with error: (.*)\. Retrying/.exec(line) ?? [];
                if (line.startsWith(_protocol_js__WEBPACK_IMPORTED_MODULE_6__/* .REPLY_PREFIX */ .E9))
                    settle(JSON.parse(line.slice(_protocol_js__WEBPACK_IMPORTED_MODULE_6__/* .REPLY_PREFIX */ .E9.length)));
                else if (reason && Number(tried) >= tries)
                    giveUp(reason);
            };
            const timer = setTimeout(() => giveUp(`no answer within ${timeoutMs / 1000} s`), timeoutMs);
            lines.on('line', onLine).on('close', onClose);
            child.stdin.write(`${JSON.stringify(request)}\n`);
        });
    }
    /** Lets the toolkit load while the workflow compiles and runs. */
    warmUp() {
        this.running ??= this.start();
    }
    async close() {
        this.stop();
        // Windows may hold the folder of a process that was just killed. That must not fail the step.
        await Promise.allSettled([(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(this.folder, { recursive: true, force: true, maxRetries: 3 })]);
    }
    stop() {
        this.running?.child.kill('SIGKILL');
        this.running = undefined;
    }
    start() {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, [this.program, _protocol_js__WEBPACK_IMPORTED_MODULE_6__/* .SERVE_ARGUMENT */ .mp], {
            cwd: this.folder,
            env: { ...this.env, GITHUB_WORKSPACE: this.folder, RUNNER_TEMP: this.folder },
            stdio: ['pipe', 'pipe', 'ignore'],
        });
        const lines = (0,node_readline__WEBPACK_IMPORTED_MODULE_5__.createInterface)({ input: child.stdout }).on('close', () => {
            if (this.running?.child === child)
                this.stop();
        });
        for (const emitter of [child, child.stdin])
            emitter.on('error', () => lines.close());
        return { child, lines };
    }
}
function withoutSignatures(text) {
    return text.replace(/\bsig=[^&\s"]+/g, 'sig=***');
}


/***/ }),

/***/ 16660:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ REPLY_PREFIX),
/* harmony export */   mp: () => (/* binding */ SERVE_ARGUMENT),
/* harmony export */   wO: () => (/* binding */ ENTRY_FILE)
/* harmony export */ });
/** The argument that makes the Action's program serve toolkit calls. */
const SERVE_ARGUMENT = '--serve-toolkit';
/** Starts the line that ends a call. The lines before it are what the toolkit printed. */
const REPLY_PREFIX = 'agentctl-reply ';
/** The one file in a cache entry. The two processes hand its content over under this name too. */
const ENTRY_FILE = 'agentctl-checkpoint';


/***/ }),

/***/ 40373:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ onceReport)
/* harmony export */ });
/* harmony import */ var _annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(856);

const meanings = {
    applied: 'its work is there, so go on without running it',
    'not-applied': 'its work is not there, so run it',
    rerun: 'run it once more',
    reuse: 'go on without running it again',
    proceed: 'run it with what is here now',
};
function onceReport(report, run, terms) {
    const questions = report.questions
        .filter(({ reason }) => reason !== 'offer')
        .map((question) => reworded(question, terms));
    const problems = report.problems.map(({ level, type, code, task, message, hint }) => {
        const text = task ? `The script failed: ${message}` : message;
        return { level, type, code, message: text, hint, findings: [], context: [] };
    });
    const pending = questions.flatMap(({ answers }) => answers.map(({ line }) => line));
    const failed = report.status === 'cancelled' ? 'The script was cancelled' : 'The script failed';
    const stopped = report.status === 'blocked' ? 'This step needs an answer' : failed;
    const next = pending.length > 0 ? terms.howToAnswer : 'Fix the cause, then re-run the job.';
    return {
        ...{ ...report, problems, questions, pending, tasks: [], effects: [], spend: [] },
        headline: report.status === 'succeeded' ? successOf(run) : stopped,
        next: report.status === 'succeeded' && pending.length === 0 ? undefined : next,
        annotations: (0,_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationsOf */ .I)(problems, questions),
    };
}
function successOf({ tasks }) {
    const [{ current, effects = [] } = {}] = tasks.values();
    const attempt = current?.reusedFrom?.attempt;
    if (attempt !== undefined)
        return `The script was not run again: its work was done in attempt ${attempt}.`;
    return effects.findLast(({ effectClass }) => effectClass !== 'observe')?.end?.outcome === 'applied'
        ? 'The script is done. A re-run of this job will not repeat it.'
        : 'The script did not end well, but a probe shows that its work is done.';
}
function reworded(question, terms) {
    const { reason, title, explanation = '' } = question;
    const reruns = Object.entries(terms.reruns ?? {})
        .filter(([step]) => title.includes(step))
        .map(([step, line]) => ({ line, meaning: `run ${step} once more, so that both agree` }));
    const own = question.answers.map(({ line, meaning }) => ({
        line,
        meaning: meanings[line.split(' ')[0] ?? ''] ?? meaning,
    }));
    return {
        ...{ ...question, taskName: undefined, span: undefined, answers: [...own, ...reruns] },
        title: title.replace(/^script\b/, 'The script'),
        explanation,
        ...wordingOf(reason, question, terms),
    };
}
function wordingOf(reason, { hint }, terms) {
    switch (reason) {
        case 'doubt':
            return {
                title: 'The script may already have done its work',
                hint: hint?.includes('reconcile:')
                    ? `With ${terms.probeOptions}, this step would find that out by itself.`
                    : hint?.replaceAll('notApplied', 'not-applied').replace('the task', 'the script'),
            };
        case 'already-there':
            return {
                title: 'The work of the script seems to be done already',
                explanation: 'A probe found it there before this job had run the script, so it may be someone else’s.',
            };
        case 'input-changed':
            return {
                title: 'The script has changed since it ran',
                explanation: 'An earlier attempt ran it with another text, version or setting, so what is there may not be what this attempt would make.',
                hint: 'If only a secret in its text has changed, pass that in a variable, where a change raises no question.',
            };
        case 'files':
            return {
                hint: 'A build that gives the same files each time, or one that is downloaded from an earlier job, raises no question.',
            };
        case 'refs':
            return {
                hint: 'Tags are kept if the runner outlives the script. Commits, and tags on them, also take encryption-key or state-url.',
            };
        default:
            return {};
    }
}


/***/ })

};
