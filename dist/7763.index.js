export const id = 7763;
export const ids = [7763];
export const modules = {

/***/ 60856:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ readDecisions)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28943);
/* harmony import */ var _comment_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60468);
/* harmony import */ var _thread_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40703);




/** The answers in the `decisions` input, and then those in comments, oldest first. */
async function readDecisions(step) {
    const { inputs, trigger } = step;
    const given = inputs.decisions
        .split('\n')
        .map((line) => line.trim().replace(/^\/agentctl\s+/, ''))
        .filter(Boolean)
        .map((line) => ({ line, actor: trigger.actor, source: 'input', mayOmitId: true }));
    // No comment can answer a question that nobody has asked yet.
    if (trigger.attempt === 1 && !inputs.resumeFrom)
        return given;
    try {
        return [...given, ...(await commentedDecisions(await step.api(), step))];
    }
    catch (error) {
        const threads = trigger.thread?.isPullRequest ? 'pull-requests' : 'issues';
        const remedy = (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .isDenied */ .GZ)(error)
            ? `The job needs the permission "${trigger.thread ? threads : 'contents'}: read".`
            : 'A re-run reads them again.';
        step.log.warn(`Comments could not be read, so no /agentctl answer in them counts: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}. ` +
            `${remedy} The decisions input works without them.`);
        return given;
    }
}
/** Oldest first. */
async function commentsOf({ octokit, repository }, step) {
    const { trigger } = step;
    const list = { ...repository, per_page: 100 };
    const thread = await (0,_thread_js__WEBPACK_IMPORTED_MODULE_2__/* .findThread */ .q)(step).catch(_thread_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessDenied */ .Z);
    const onThread = thread
        ? await octokit.paginate(octokit.rest.issues.listComments, { ...list, issue_number: thread.number })
        : [];
    // A pull request that had to be searched for may not have been there when the answer was given.
    const onCommit = trigger.thread
        ? []
        : await octokit.paginate(octokit.rest.repos.listCommentsForCommit, {
            ...list,
            commit_sha: trigger.headSha,
        });
    return [...onThread, ...onCommit].sort((left, right) => Date.parse(left.created_at) - Date.parse(right.created_at) || left.id - right.id);
}
async function commentedDecisions(api, step) {
    const refusals = new Map();
    const decisions = [];
    for (const { user, body = '', html_url: source } of await commentsOf(api, step)) {
        if (!user || user.type === 'Bot')
            continue;
        for (const line of (0,_comment_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .commandLines */ .Z)(body)) {
            if (!refusals.has(user.login))
                refusals.set(user.login, await refusalOf(api, user.login));
            decisions.push({ line, actor: user.login, source, refusal: refusals.get(user.login) });
        }
    }
    return decisions;
}
async function refusalOf({ octokit, repository }, username) {
    try {
        // The roles `maintain` and `triage`, and custom ones, are reported as the base permission that they include.
        const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repository, username });
        if (data.permission === 'admin' || data.permission === 'write')
            return undefined;
        return `${username} does not have write access to the repository`;
    }
    catch (error) {
        return `the write access of ${username} could not be checked (${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)})`;
    }
}


/***/ }),

/***/ 67763:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runMainStep: () => (/* binding */ runMainStep)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/engine/kill-notice.ts
var kill_notice = __webpack_require__(29177);
// EXTERNAL MODULE: ./src/report/trace/tracing.ts
var tracing = __webpack_require__(9034);
;// CONCATENATED MODULE: ./src/github/checkout.ts
/** Nothing where there is no repository, or no git. */
async function readCheckout(folder, env) {
    const { Checkout } = await __webpack_require__.e(/* import() */ 3291).then(__webpack_require__.bind(__webpack_require__, 5672));
    // In a container job every checkout belongs to another user, and reading a commit runs nothing that it configures.
    const checkout = await Checkout.at(folder, env, ['*']);
    // `cat-file` names parents in a shallow clone too.
    const commit = await checkout?.text(['cat-file', '--batch'], 'HEAD\n');
    const [, sha, secondParent] = /^(\w+) commit \d+\ntree \w+\n(?:parent \w+\nparent (\w+)\n)?/.exec(commit ?? '') ?? [];
    return sha === undefined ? undefined : { sha, secondParent };
}

// EXTERNAL MODULE: ./src/engine/known-secrets.ts
var known_secrets = __webpack_require__(64465);
// EXTERNAL MODULE: ./src/kernel/suite.ts
var suite = __webpack_require__(22417);
// EXTERNAL MODULE: ./src/report/model.ts + 4 modules
var model = __webpack_require__(48149);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
// EXTERNAL MODULE: ./src/store/sqlite.ts
var sqlite = __webpack_require__(80137);
// EXTERNAL MODULE: ./src/workflow/slips.ts
var workflow_slips = __webpack_require__(33690);
// EXTERNAL MODULE: ./src/github/decisions.ts
var decisions = __webpack_require__(60856);
// EXTERNAL MODULE: ./src/github/handover.ts
var handover = __webpack_require__(66708);
// EXTERNAL MODULE: ./src/github/origin.ts
var origin = __webpack_require__(66901);
// EXTERNAL MODULE: ./src/github/outcome.ts
var github_outcome = __webpack_require__(50623);
// EXTERNAL MODULE: ./src/github/request.ts
var github_request = __webpack_require__(87398);
// EXTERNAL MODULE: ./src/github/sat-out.ts
var sat_out = __webpack_require__(43874);
// EXTERNAL MODULE: ./src/github/state-target.ts + 1 modules
var state_target = __webpack_require__(59559);
// EXTERNAL MODULE: ./src/github/teardown-terms.ts
var teardown_terms = __webpack_require__(51653);
;// CONCATENATED MODULE: ./src/github/commands.ts















async function performCommand(step, session) {
    const { command, resumeFrom } = step.inputs;
    const { host, history } = session;
    if (command !== 'check' && command !== 'plan') {
        (0,sqlite/* warmUpSqlite */.B_)();
        // What the reports need loads while the toolkit does. They report its faults.
        void Promise.allSettled([step.api(), step.checkTarget(), Promise.all(/* import() */[__webpack_require__.e(2440), __webpack_require__.e(5943)]).then(__webpack_require__.bind(__webpack_require__, 88324))]);
    }
    const { request, warnings, slips, fault } = await (0,github_request/* readRequest */.i)(step, session);
    const { plan, inputs, place } = request;
    (0,known_secrets/* learnSecrets */.un)({ ...host, plan }, { ...plan.inputs, ...inputs });
    if (fault && (command === 'check' || command === 'plan'))
        throw fault;
    const refusal = (0,workflow_slips/* refusalOfNewRun */.XV)(slips);
    if (refusal && (command !== 'run' || step.env.GITHUB_RUN_ATTEMPT === '1'))
        throw refusal;
    const verdict = `${plan.name} is valid, with ${(0,wording/* plural */.LS)(plan.tasks.length, 'task')}`;
    if (command === 'check') {
        const { scopeWarnings } = await Promise.all(/* import() */[__webpack_require__.e(1387), __webpack_require__.e(1208)]).then(__webpack_require__.bind(__webpack_require__, 91387));
        return {
            report: (0,model.reportOfDiagnostics)(verdict, [
                ...warnings,
                ...(await scopeWarnings(session, plan, place, inputs)),
            ]),
        };
    }
    if (command === 'plan') {
        const { describePlan } = await __webpack_require__.e(/* import() */ 5910).then(__webpack_require__.bind(__webpack_require__, 65910));
        const { planTable } = await __webpack_require__.e(/* import() */ 4046).then(__webpack_require__.bind(__webpack_require__, 4046));
        for (const each of (0,suite/* plansIn */.Q5)(plan))
            step.log.print(planTable(each));
        const described = (0,suite/* plansIn */.Q5)(plan).map((each) => [each.file, describePlan(each, host.kinds)]);
        return {
            report: (0,model.reportOfDiagnostics)(verdict, warnings),
            outputs: host.secrets.redact(plan.files ? Object.fromEntries(described) : (described[0]?.[1] ?? null)),
        };
    }
    if (command === 'preview') {
        const { startRun } = await Promise.all(/* import() */[__webpack_require__.e(6638), __webpack_require__.e(1387), __webpack_require__.e(740), __webpack_require__.e(4728)]).then(__webpack_require__.bind(__webpack_require__, 44728));
        const run = await startRun(session, { ...request, created: { mode: 'check' } });
        return (0,github_outcome/* outcomeOfRun */.z_)({ run, events: await history.readEvents(run.created.runId) }, warnings);
    }
    const { runAttempt } = await Promise.all(/* import() */[__webpack_require__.e(6638), __webpack_require__.e(1387), __webpack_require__.e(740), __webpack_require__.e(7549), __webpack_require__.e(8108)]).then(__webpack_require__.bind(__webpack_require__, 98108));
    (0,state_target/* claimIdentityInJob */.lo)(step);
    return (0,state_target/* withStateTarget */.dD)(step, async (target) => {
        (0,state_target/* printIdentity */.G1)(step, target);
        (0,handover/* leaveToPostStep */.jB)(step, { place, teardown: command === 'compensate' ? undefined : (0,teardown_terms/* termsOf */.fd)(plan, step.env) });
        const attempt = await runAttempt(session, {
            ...target,
            ...request,
            command,
            resumeFrom,
            refusal,
            ci: (0,origin/* originOf */.y)(step),
            decisions: () => (0,decisions/* readDecisions */.u)(step),
            satOut: (attempts) => (0,sat_out/* attemptsSatOut */.P)(step, attempts),
        }).catch((error) => {
            if (error instanceof kill_notice/* TeardownsLeft */.t)
                return error;
            throw error;
        });
        if (attempt instanceof kill_notice/* TeardownsLeft */.t) {
            const { interruptedStateOf } = await Promise.all(/* import() */[__webpack_require__.e(6638), __webpack_require__.e(1387), __webpack_require__.e(740), __webpack_require__.e(7549), __webpack_require__.e(4996)]).then(__webpack_require__.bind(__webpack_require__, 34996));
            step.log.print(`The step is cancelled, and ${attempt.message}. The post step runs them, and reports.`);
            const state = interruptedStateOf({ ...target, resumeFrom }, attempt.run);
            return { ...(0,github_outcome/* asCancelled */.Ke)((0,github_outcome/* outcomeOfRun */.z_)({ run: attempt.run, events: [], state })), isLeftToPostStep: true };
        }
        (0,handover/* leaveToPostStep */.jB)(step, { place, ended: { runId: attempt.run.created.runId, state: attempt.state } });
        const outcome = (0,github_outcome/* outcomeOfRun */.z_)(attempt, warnings);
        return attempt.historyFault ? (0,github_outcome/* withError */.jT)(outcome, attempt.historyFault, step.secrets) : outcome;
    });
}

// EXTERNAL MODULE: ./src/github/log.ts
var log = __webpack_require__(53385);
// EXTERNAL MODULE: ./src/github/main-process.ts
var main_process = __webpack_require__(25494);
// EXTERNAL MODULE: ./src/github/outputs.ts
var outputs = __webpack_require__(88353);
// EXTERNAL MODULE: ./src/github/publish.ts + 2 modules
var publish = __webpack_require__(38867);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/github/shims.ts


const programs = { agentctl: 'agentctl.js', agctl: 'agctl.js', agt: 'agctl.js' };
/** Writes commands that start the bundled programs with this Node, so that a job needs none of its own. */
function writeShims(folder, distFolder) {
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    for (const [name, program] of Object.entries(programs)) {
        const words = [process.execPath, (0,external_node_path_.join)(distFolder, program)];
        const forShell = words.map((word) => `'${word.replaceAll("'", String.raw `'\''`)}'`).join(' ');
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), `#!/bin/sh\nexec ${forShell} "$@"\n`, { mode: 0o755 });
        if (process.platform !== 'win32')
            continue;
        const forCmd = words.map((word) => `"${word.replaceAll('%', '%%')}"`).join(' ');
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, `${name}.cmd`), `@${forCmd} %*\r\n`);
    }
}

// EXTERNAL MODULE: ./src/github/step.ts + 2 modules
var github_step = __webpack_require__(20868);
// EXTERNAL MODULE: ./src/github/toolkit/process.ts
var toolkit_process = __webpack_require__(38587);
;// CONCATENATED MODULE: ./src/github/main-step.ts














async function runMainStep(toolkit, main) {
    // Until there is a verdict, whatever ends this process has failed the step and has set its outputs.
    process.exitCode = 1;
    (0,outputs/* setOutputs */.n)();
    const cancellation = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM']) {
        process.on(name, () => cancellation.abort(new kill_notice/* KillNotice */.X(`the job was cancelled or timed out (${name})`)));
    }
    const yielding = new AbortController();
    process.on(main_process/* YIELD_SIGNAL */.P, () => {
        yielding.abort();
        cancellation.abort(new kill_notice/* KillNotice */.X('the job was cancelled or timed out'));
    });
    const secrets = (0,github_step/* maskedSecrets */.Bc)();
    let step;
    try {
        step = new github_step/* Step */.pn({ ...process.env }, secrets, toolkit, main);
    }
    catch (error) {
        return (0,publish/* publishWithoutStep */.Y)((0,github_outcome/* outcomeOfError */.Sg)(error, secrets), new log/* Log */.t(secrets));
    }
    const outcome = await perform(step, cancellation.signal);
    if (outcome.isLeftToPostStep ?? yielding.signal.aborted)
        (0,outputs/* setOutputs */.n)(outcome);
    else {
        yielding.signal.addEventListener('abort', () => process.exit());
        await (0,publish/* publish */.m)(step, outcome);
        (0,handover/* relievePostStep */.FZ)(main.handoverFile);
        if (outcome.report.status === 'succeeded')
            process.exitCode = 0;
    }
    (0,github_step/* exitSoon */.Cp)();
}
async function perform(step, signal) {
    try {
        if (step.trigger.relay)
            step.checkout = await readCheckout(step.inputs.workingDirectory, step.env);
        const { isOnce } = step.inputs;
        if (!isOnce) {
            writeShims(step.binFolder, toolkit_process/* distFolder */.P7);
            (0,core/* addPath */.fM)(step.binFolder);
        }
        const performIt = isOnce ? (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4006), __webpack_require__.e(6638), __webpack_require__.e(1387), __webpack_require__.e(740), __webpack_require__.e(3206), __webpack_require__.e(7549), __webpack_require__.e(9027), __webpack_require__.e(8108), __webpack_require__.e(7755)]).then(__webpack_require__.bind(__webpack_require__, 17755))).performOnce : performCommand;
        const session = step.openSession(signal);
        const finishTracing = await (0,tracing/* startTracing */.b)(session, (message) => step.log.warn(message));
        return await performIt(step, session).finally(finishTracing);
    }
    catch (error) {
        return (0,github_outcome/* outcomeOfError */.Sg)(error, step.secrets);
    }
}


/***/ }),

/***/ 66901:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _trigger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87131);

/** Where an attempt ran, for its record. */
function originOf({ trigger, identity, env, checkout }) {
    return {
        system: 'github-actions',
        repository: trigger.repository,
        // Where the job chooses its own checkout, a re-run may get another, and must not reuse what was built before.
        commit: checkout?.sha ?? trigger.sha,
        headCommit: (trigger.relay === 'comment' && checkout?.sha) || trigger.headSha,
        ref: env.GITHUB_REF ?? '',
        run: String(trigger.runId),
        job: (0,_trigger_js__WEBPACK_IMPORTED_MODULE_0__/* .runnerVariable */ .D)(env, 'GITHUB_JOB'),
        step: identity.label,
        actor: trigger.actor,
        url: trigger.runUrl,
    };
}


/***/ }),

/***/ 43874:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ attemptsSatOut)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28943);


/** The API allows 100, and has been seen to answer 502 to pages that large. */
const JOBS_A_PAGE = 30;
/** Those of `attempts` in which, by the jobs API, this step never started. Any doubt leaves an attempt out. */
async function attemptsSatOut(step, attempts) {
    const ownId = step.inputs.job.check_run_id;
    if (typeof ownId !== 'number')
        return [];
    try {
        const { octokit, repository } = await step.api();
        const { runId, attempt: current } = step.trigger;
        const wanted = new Set([
            current,
            ...attempts.flatMap((attempt) => (attempt > 1 ? [attempt - 1, attempt] : [1])),
        ]);
        const listings = new Map();
        for (const attempt of wanted) {
            const request = { ...repository, run_id: runId, attempt_number: attempt, per_page: JOBS_A_PAGE };
            listings.set(attempt, await octokit.paginate(octokit.rest.actions.listJobsForWorkflowRunAttempt, request));
        }
        const jobsOf = (attempt) => listings.get(attempt) ?? [];
        const own = jobsOf(current).find(({ id }) => id === ownId);
        if (!own)
            return [];
        return attempts.filter((attempt) => satOut(own, jobsOf(current), jobsOf(attempt), jobsOf(attempt - 1)));
    }
    catch (error) {
        const remedy = (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .isDenied */ .GZ)(error) ? 'Give the job the permission "actions: read".' : 'A re-run asks again.';
        step.log.notice(`The list of jobs could not be read (${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}), so this step may have run in attempt ` +
            `${attempts.join(', ')} for all that is known. ${remedy}`);
        return [];
    }
}
/** Across attempts a job is known only by its name, so every job that may be ours has to be cleared. */
function satOut(own, now, then, before) {
    const namesakes = then.filter(({ name }) => name === own.name);
    if (namesakes.length > 0) {
        return namesakes.every((job) => job.conclusion === 'skipped' || isCarriedOver(job, before) || skippedOurStep(job, own));
    }
    // A matrix that was skipped is listed once, under a name without any leg.
    const strangers = then.filter(({ name }) => !now.some((job) => job.name === name));
    return strangers.length > 0 && strangers.every(({ conclusion }) => conclusion === 'skipped');
}
/** "Re-run failed jobs" lists the other jobs again, with the times at which they really ran. */
function isCarriedOver(job, before) {
    return (job.completed_at !== null &&
        before.some(({ name, started_at, completed_at }) => name === job.name && started_at === job.started_at && completed_at === job.completed_at));
}
/**
 * Steps have no ids, and the API lags behind the runner: the step that it shows in progress is ours, or one before
 * ours. So that step and all later ones must have been skipped. A dead runner reports nothing, which is not `skipped`.
 */
function skippedOurStep({ steps = [] }, own) {
    const earliest = own.steps?.find(({ status }) => status === 'in_progress');
    const first = steps.find(({ number }) => number === earliest?.number);
    if (!first || first.name !== earliest?.name)
        return false;
    const isCleanUp = ({ name }) => name === 'Complete job' ||
        name === 'Stop containers' ||
        steps.some((step) => name === `Post ${step.name}`);
    const later = steps.filter(({ number }) => number > first.number);
    return (first.conclusion === 'skipped' &&
        later.some(({ name }) => name === 'Complete job') &&
        later.every((step) => step.conclusion === 'skipped' || isCleanUp(step)));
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
