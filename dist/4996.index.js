export const id = 4996;
export const ids = [4996];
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


/***/ })

};
