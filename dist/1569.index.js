export const id = 1569;
export const ids = [1569];
export const modules = {

/***/ 98928:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runMainStep: () => (/* binding */ runMainStep)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/report/trace/tracing.ts
var tracing = __webpack_require__(9034);
// EXTERNAL MODULE: ./src/capabilities/host.ts
var capabilities_host = __webpack_require__(94298);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/report/model.ts + 3 modules
var model = __webpack_require__(53992);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
// EXTERNAL MODULE: ./src/store/sqlite.ts + 1 modules
var sqlite = __webpack_require__(25308);
// EXTERNAL MODULE: ./src/workflow/inputs.ts
var inputs = __webpack_require__(59624);
// EXTERNAL MODULE: ./src/workflow/load.ts + 23 modules
var load = __webpack_require__(65545);
// EXTERNAL MODULE: ./src/github/api.ts
var api = __webpack_require__(28943);
// EXTERNAL MODULE: ./src/github/comment-lines.ts
var comment_lines = __webpack_require__(60468);
;// CONCATENATED MODULE: ./src/github/decisions.ts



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
        const threads = trigger.isPullRequest ? 'pull-requests' : 'issues';
        const remedy = (0,api/* isDenied */.G)(error)
            ? `The job needs the permission "${trigger.threadNumber ? threads : 'contents'}: read".`
            : 'A re-run reads them again.';
        step.log.warn(`Comments could not be read, so no /agentctl answer in them counts: ${(0,errors/* messageOf */.bD)(error)}. ` +
            `${remedy} The decisions input works without them.`);
        return given;
    }
}
async function commentedDecisions(api, { trigger }) {
    const { octokit, repository } = api;
    const list = { ...repository, per_page: 100 };
    const comments = await (trigger.threadNumber
        ? octokit.paginate(octokit.rest.issues.listComments, { ...list, issue_number: trigger.threadNumber })
        : octokit.paginate(octokit.rest.repos.listCommentsForCommit, { ...list, commit_sha: trigger.headSha }));
    const refusals = new Map();
    const decisions = [];
    for (const { user, body = '', html_url: source } of comments.toSorted((left, right) => left.id - right.id)) {
        if (!user || user.type === 'Bot')
            continue;
        for (const line of (0,comment_lines/* commandLines */.Z)(body)) {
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
        return `the write access of ${username} could not be checked (${(0,errors/* messageOf */.bD)(error)})`;
    }
}

// EXTERNAL MODULE: ./src/github/handover.ts
var handover = __webpack_require__(66708);
// EXTERNAL MODULE: ./src/github/outcome.ts
var github_outcome = __webpack_require__(50623);
;// CONCATENATED MODULE: ./src/github/sat-out.ts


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
        const remedy = (0,api/* isDenied */.G)(error) ? 'Give the job the permission "actions: read".' : 'A re-run asks again.';
        step.log.notice(`The list of jobs could not be read (${(0,errors/* messageOf */.bD)(error)}), so this step may have run in attempt ` +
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

// EXTERNAL MODULE: ./src/github/state-target.ts + 1 modules
var state_target = __webpack_require__(59559);
// EXTERNAL MODULE: ./src/github/trigger.ts
var github_trigger = __webpack_require__(87131);
;// CONCATENATED MODULE: ./src/github/commands.ts













async function performCommand(step, session) {
    const { command, workflow, workingDirectory, agctlConfig, resumeFrom } = step.inputs;
    const { host, history } = session;
    if (command !== 'check' && command !== 'plan') {
        (0,sqlite/* warmUpSqlite */.B_)();
        // What the reports need loads while the toolkit does. They report its faults.
        void Promise.allSettled([step.api(), Promise.all(/* import() */[__webpack_require__.e(59), __webpack_require__.e(2930)]).then(__webpack_require__.bind(__webpack_require__, 2930))]);
    }
    const inputs = await workflowInputs(step.inputs.inputs);
    const { plan, warnings, base } = await (0,load/* loadWorkflow */.G)(workflow, {
        kinds: host.kinds,
        workingDirectory,
        fetchPack: (0,capabilities_host/* packFetcherOf */._)(host),
    });
    const place = { workingDirectory, base, agctlConfig };
    const request = { plan, inputs, place, github: step.trigger.context };
    const verdict = `${plan.name} is valid, with ${(0,wording/* plural */.LS)(plan.tasks.length, 'task')}`;
    if (command === 'check') {
        const { scopeWarnings } = await __webpack_require__.e(/* import() */ 3893).then(__webpack_require__.bind(__webpack_require__, 83893));
        return {
            report: (0,model.reportOfDiagnostics)(verdict, [
                ...warnings,
                ...(await scopeWarnings(session, plan, place, inputs)),
            ]),
        };
    }
    if (command === 'plan') {
        const { describePlan } = await __webpack_require__.e(/* import() */ 9037).then(__webpack_require__.bind(__webpack_require__, 69037));
        const { planTable } = await __webpack_require__.e(/* import() */ 4046).then(__webpack_require__.bind(__webpack_require__, 4046));
        step.log.print(planTable(plan));
        return { report: (0,model.reportOfDiagnostics)(verdict, warnings), outputs: describePlan(plan, host.kinds) };
    }
    if (command === 'preview') {
        const { startRun } = await Promise.all(/* import() */[__webpack_require__.e(2067), __webpack_require__.e(542)]).then(__webpack_require__.bind(__webpack_require__, 32777));
        const run = await startRun(session, { ...request, created: { mode: 'check' } });
        return (0,github_outcome/* outcomeOfRun */.z_)({ run, events: await history.readEvents(run.created.runId) }, warnings);
    }
    const { runAttempt } = await Promise.all(/* import() */[__webpack_require__.e(2067), __webpack_require__.e(8886), __webpack_require__.e(246), __webpack_require__.e(1670)]).then(__webpack_require__.bind(__webpack_require__, 80246));
    (0,state_target/* claimIdentityInJob */.lo)(step);
    return (0,state_target/* withStateTarget */.dD)(step, async (target) => {
        (0,state_target/* printIdentity */.G1)(step, target);
        (0,handover/* leaveToPostStep */.jB)(step);
        const attempt = await runAttempt(session, {
            ...target,
            ...request,
            command,
            resumeFrom,
            ci: originOf(step),
            decisions: () => readDecisions(step),
            satOut: (attempts) => attemptsSatOut(step, attempts),
        });
        (0,handover/* leaveToPostStep */.jB)(step, { runId: attempt.run.created.runId, state: attempt.state });
        const outcome = (0,github_outcome/* outcomeOfRun */.z_)(attempt, warnings);
        return attempt.historyFault ? (0,github_outcome/* withError */.jT)(outcome, attempt.historyFault, step.secrets) : outcome;
    });
}
/** A fault shows no line of the text, which may hold secrets that only the runner knows how to mask. */
async function workflowInputs(text) {
    const where = 'the input "inputs"';
    try {
        return await (0,inputs/* parseInputs */.TL)(text, where);
    }
    catch (cause) {
        const [first] = cause instanceof errors/* AgentctlError */.Fj ? cause.diagnostics : [];
        if (!first)
            throw cause;
        throw new errors/* AgentctlError */.Fj('usage', `${where} is not YAML or JSON: line ${first.span?.line ?? 1}: ${first.message}`, {
            cause,
            hint: 'Write one "name: value" a line. Pass a value that may hold any text as ${{ toJSON(…) }}.',
        });
    }
}
function originOf({ trigger, identity, env }) {
    return {
        system: 'github-actions',
        repository: trigger.repository,
        commit: (0,github_trigger/* runnerVariable */.D)(env, 'GITHUB_SHA'),
        headCommit: trigger.headSha,
        ref: env.GITHUB_REF ?? '',
        run: String(trigger.runId),
        job: (0,github_trigger/* runnerVariable */.D)(env, 'GITHUB_JOB'),
        step: identity.label,
        actor: trigger.actor,
        url: trigger.runUrl,
    };
}

// EXTERNAL MODULE: ./src/github/log.ts
var log = __webpack_require__(53385);
// EXTERNAL MODULE: ./src/github/outputs.ts
var outputs = __webpack_require__(88353);
// EXTERNAL MODULE: ./src/github/publish.ts + 3 modules
var publish = __webpack_require__(87739);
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
var github_step = __webpack_require__(38936);
// EXTERNAL MODULE: ./src/github/toolkit/process.ts
var toolkit_process = __webpack_require__(38587);
;// CONCATENATED MODULE: ./src/github/main-step.ts











const EXIT_GRACE_MS = 1000;
async function runMainStep(toolkit) {
    // Until there is a verdict, whatever ends this process has failed the step and has set its outputs.
    process.exitCode = 1;
    (0,outputs/* setOutputs */.n)();
    const cancellation = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM']) {
        process.on(name, () => cancellation.abort(new Error(`the job was cancelled or timed out (${name})`)));
    }
    const secrets = (0,github_step/* maskedSecrets */.B)();
    let step;
    try {
        step = new github_step/* Step */.p({ ...process.env }, secrets, toolkit);
    }
    catch (error) {
        return (0,publish/* publishWithoutStep */.Y)((0,github_outcome/* outcomeOfError */.Sg)(error, secrets), new log/* Log */.t(secrets));
    }
    const outcome = await perform(step, cancellation.signal);
    await (0,publish/* publish */.m)(step, outcome);
    // After an error in the middle of an attempt, there may still be something to seal.
    if (outcome.events)
        (0,handover/* relievePostStep */.FZ)();
    if (outcome.report.status === 'succeeded')
        process.exitCode = 0;
    // A socket that some library forgot must not keep the job waiting.
    setTimeout(() => process.exit(), EXIT_GRACE_MS).unref();
}
async function perform(step, signal) {
    try {
        writeShims(step.binFolder, toolkit_process/* distFolder */.P7);
        (0,core/* addPath */.fM)(step.binFolder);
        const session = step.openSession(signal);
        const finishTracing = await (0,tracing/* startTracing */.b)(session, (message) => step.log.warn(message));
        return await performCommand(step, session).finally(finishTracing);
    }
    catch (error) {
        return (0,github_outcome/* outcomeOfError */.Sg)(error, step.secrets);
    }
}


/***/ }),

/***/ 28795:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ branchesOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   _m: () => (/* binding */ branchesAt),
/* harmony export */   cP: () => (/* binding */ pointerSegments),
/* harmony export */   pl: () => (/* binding */ typesOf)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);


const flattened = new WeakMap();
/** A schema and all that it refers to or chooses among, as one list. */
function branchesOf(root, schema) {
    const known = flattened.get(schema);
    if (known)
        return known;
    const found = new Set([schema]);
    for (const { $ref, anyOf, oneOf, allOf, then, else: otherwise } of found) {
        const target = typeof $ref === 'string' && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(root) && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(root, pointerSegments($ref));
        for (const branch of [target, anyOf, oneOf, allOf, then, otherwise].flat()) {
            if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(branch))
                found.add(branch);
        }
    }
    const branches = [...found];
    flattened.set(schema, branches);
    return branches;
}
const childrenOf = (0,_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)(() => new Map());
/** The branches that describe one key or index of a value that `branches` describe. */
function branchesAt(root, branches, key) {
    if (branches.length === 0)
        return branches;
    // All items are alike, and so are all keys that no branch declares.
    const slot = typeof key === 'number' ? 0 : declaredKeys(branches).has(key) ? key : 1;
    const known = childrenOf(branches);
    let found = known.get(slot);
    if (found)
        return found;
    found = branches.flatMap(({ items, properties, additionalProperties }) => {
        const declared = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) && Object.hasOwn(properties, key) ? properties[key] : undefined;
        const child = typeof key === 'number' ? items : (declared ?? additionalProperties);
        return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(child) ? branchesOf(root, child) : [];
    });
    known.set(slot, found);
    return found;
}
const typesOf = (0,_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((branches) => branches.flatMap(({ type }) => type).filter((type) => typeof type === 'string'));
const declaredKeys = (0,_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((branches) => new Set(branches.flatMap(({ properties }) => ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) ? Object.keys(properties) : []))));
function keysOf(branches) {
    return [...declaredKeys(branches)];
}
function pointerSegments(pointer) {
    return pointer
        .split('/')
        .slice(1)
        .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
}


/***/ }),

/***/ 80100:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ spanIdOf),
/* harmony export */   Ni: () => (/* binding */ otelSetting),
/* harmony export */   aB: () => (/* binding */ traceIdOf),
/* harmony export */   q$: () => (/* binding */ exportsTraces)
/* harmony export */ });
/** The run's `traceId` as W3C Trace Context spells it. */
function traceIdOf({ created }) {
    return created.traceId.slice(-36).replaceAll('-', '');
}
function spanIdOf(effectId) {
    return effectId.slice(0, 16);
}
/** An `OTEL_*` variable. By OpenTelemetry's rule, an empty one is not set. */
function otelSetting(env, name) {
    const value = env[`OTEL_${name}`]?.trim();
    return value === '' ? undefined : value;
}
/** Spans are sent only to an endpoint that the environment names, never to a default one. */
function exportsTraces(env) {
    const endpoint = otelSetting(env, 'EXPORTER_OTLP_TRACES_ENDPOINT') ?? otelSetting(env, 'EXPORTER_OTLP_ENDPOINT');
    const exporters = otelSetting(env, 'TRACES_EXPORTER') ?? 'otlp';
    const isDisabled = otelSetting(env, 'SDK_DISABLED')?.toLowerCase() === 'true';
    return endpoint !== undefined && /\botlp\b/i.test(exporters) && !isDisabled;
}


/***/ }),

/***/ 67229:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeViolations: () => (/* binding */ describeViolations),
/* harmony export */   j: () => (/* binding */ formatPath)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28795);
/* harmony import */ var _suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21631);



/** A validator's errors in plain words. They name keys and types but never values, which may be secret. */
function describeViolations(schema, value, violations) {
    if (!violations?.length)
        return [];
    const byPointer = new Map();
    for (const violation of violations) {
        const group = byPointer.get(violation.instancePath) ?? [];
        byPointer.set(violation.instancePath, group);
        group.push(violation);
    }
    const problems = [...byPointer].flatMap(([pointer, group]) => problemsAt(siteOf(schema, value, pointer, group)));
    if (problems.length > 0)
        return problems;
    // A value that was refused must never come back without a reason.
    return [...byPointer].map(([pointer, group]) => {
        const { path } = siteOf(schema, value, pointer, group);
        return { path, keyword: 'anyOf', message: `${subjectOf(path)} fits none of the forms that it may take` };
    });
}
/** Such as `spec.tasks[0].needs`. */
function formatPath(path) {
    return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i === 0 ? key : `.${key}`)).join('');
}
function siteOf(root, document, pointer, violations) {
    const site = { root, path: [], value: document, branches: (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(root, root), violations };
    for (const segment of (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .pointerSegments */ .cP)(pointer)) {
        const key = Array.isArray(site.value) ? Number(segment) : segment;
        site.path.push(key);
        site.value = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(site.value, [key]);
        site.branches = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(root, site.branches, key);
    }
    return site;
}
function problemsAt(site) {
    const wrongType = site.violations.find(({ keyword }) => keyword === 'type');
    const listed = site.violations.some(({ keyword }) => keyword === 'enum' || keyword === 'const');
    if (wrongType && !listed && !hasAllowedType(site, wrongType)) {
        return [{ path: site.path, keyword: 'type', ...typeWording(site, wrongType) }];
    }
    const problems = new Map();
    for (const violation of site.violations) {
        const wording = violation.schemaPath.includes('/propertyNames/') ? undefined : wordingOf(site, violation);
        if (!wording)
            continue;
        const { key, ...text } = wording;
        const path = key === undefined ? site.path : [...site.path, key];
        problems.set(text.message, { path, keyword: violation.keyword, ...text });
    }
    return [...problems.values()];
}
/** Under `anyOf`, the branches of other types complain too, and only add noise. */
function hasAllowedType({ value = null, branches }, violation) {
    if (!isAlternative(violation))
        return false;
    const types = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(branches);
    return types.includes((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)) || (types.includes('integer') && Number.isInteger(value));
}
function isAlternative({ schemaPath }) {
    return /\/(?:anyOf|oneOf)\/\d+\/\w+$/.test(schemaPath);
}
const typeNames = {
    array: 'a list',
    boolean: 'a boolean',
    integer: 'a whole number',
    null: 'null',
    number: 'a number',
    object: 'a map',
    string: 'a string',
};
function typeWording({ path, value = null, branches }, violation) {
    const types = isAlternative(violation) ? (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(branches) : [violation.params.type].flat().map(String);
    const expected = [...new Set(types)].map((type) => typeNames[type] ?? type).join(' or ');
    const actual = value === null ? 'empty' : typeNames[(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)];
    const help = types.includes('array') && typeof value === 'string' ? 'put it in brackets: [item]' : undefined;
    return { message: `${subjectOf(path)} must be ${expected}, not ${actual ?? ''}`, help };
}
function wordingOf(site, violation) {
    const { keyword, params } = violation;
    const subject = subjectOf(site.path);
    const limit = String(params.limit);
    switch (keyword) {
        case 'type':
        case 'if':
        case 'anyOf':
            return undefined;
        case 'oneOf':
            return params.passingSchemas ? { message: `${subject} mixes forms that exclude each other` } : undefined;
        case 'additionalProperties': {
            const key = String(params.additionalProperty);
            return { key, message: `unknown key "${key}"`, help: (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(key, (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(site.branches)) };
        }
        case 'propertyNames': {
            const key = String(params.propertyName);
            const rules = site.branches.map(({ propertyNames }) => propertyNames).filter(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW);
            return { key, message: `"${key}" is not a valid name in ${subject}`, help: descriptionOf(rules) };
        }
        case 'required':
            return missingKeyWording(site, violation);
        case 'const':
        case 'enum': {
            const allowed = [keyword === 'enum' ? params.allowedValues : [params.allowedValue]].flat();
            const names = allowed.map((choice) => (typeof choice === 'string' ? choice : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(choice)));
            const closest = typeof site.value === 'string' ? (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(site.value, names) : undefined;
            const choices = names.length > 1 ? `one of ${names.join(', ')}` : names.join('');
            return { message: `${subject} must be ${choices}`, help: closest && `did you mean "${closest}"?` };
        }
        case 'minimum':
            return { message: `${subject} must be at least ${limit}` };
        case 'maximum':
            return { message: `${subject} must be at most ${limit}` };
        case 'exclusiveMinimum':
            return { message: `${subject} must be more than ${limit}` };
        case 'minItems':
        case 'minLength':
        case 'minProperties':
            if (limit === '1')
                return { message: `${subject} must not be empty` };
            break;
        case 'uniqueItems':
            return { message: `${subject} lists the same item twice` };
        case 'pattern':
            return {
                message: `${subject} is not in the right form`,
                help: descriptionOf(site.branches) ?? `it must match ${String(params.pattern)}`,
            };
    }
    return { message: `${subject} ${violation.message?.replace('NOT', 'not') ?? `breaks "${keyword}"`}` };
}
function missingKeyWording(site, violation) {
    const subject = subjectOf(site.path);
    const key = String(violation.params.missingProperty);
    const known = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(site.branches);
    const misspelt = site.violations.some(({ keyword, params }) => keyword === 'additionalProperties' && (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(String(params.additionalProperty), known) === key);
    if (misspelt)
        return undefined;
    if (!isAlternative(violation)) {
        const help = descriptionOf((0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(site.root, site.branches, key));
        return { message: `${subject} is missing "${key}"`, help };
    }
    const keys = site.violations
        .filter((other) => other.keyword === 'required' && isAlternative(other))
        .map(({ params }) => `"${String(params.missingProperty)}"`);
    return { message: `${subject} is missing ${[...new Set(keys)].join(' or ')}` };
}
function descriptionOf(branches) {
    return branches.map(({ description }) => description).find((text) => typeof text === 'string');
}
/** The last key, with the indexes after it: `"needs[2]"`. */
function subjectOf(path) {
    if (path.length === 0)
        return 'the value';
    const lastKey = path.findLastIndex((key) => typeof key === 'string');
    return `"${formatPath(path.slice(Math.max(0, lastKey)))}"`;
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


/***/ }),

/***/ 24552:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ coerce)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28795);


/**
 * Fits scalars to their fields: a string field takes a number or a boolean as its text, and a numeric field
 * gets a plain number. Free-form values keep every digit. `textAt` tells how a scalar was typed.
 */
function coerce(root, document, textAt) {
    const path = [];
    function fit(value, branches) {
        if (branches.length === 0 || value === null || typeof value === 'string')
            return value;
        if (Array.isArray(value))
            return value.map((item, i) => fitChild(item, branches, i));
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value))
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (item, key) => fitChild(item, branches, key));
        const types = (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(branches);
        const allowed = types.some((type) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonNumber */ .OD)(value) ? type === 'number' || type === 'integer' : type === 'boolean');
        if (types.includes('string')) {
            if (allowed)
                return value;
            return (typeof value === 'boolean' ? textAt?.(path) : undefined) ?? String(value);
        }
        return allowed && value instanceof _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .ExactNumber */ .fh ? Number(value.digits) : value;
    }
    function fitChild(value, branches, key) {
        if (typeof value === 'string')
            return value;
        path.push(key);
        const fitted = fit(value, (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(root, branches, key));
        path.pop();
        return fitted;
    }
    return fit(document, (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(root, root));
}


/***/ }),

/***/ 59624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H9: () => (/* binding */ parseAssignment),
/* harmony export */   TL: () => (/* binding */ parseInputs),
/* harmony export */   dP: () => (/* binding */ withinDepth),
/* harmony export */   qS: () => (/* binding */ slipIn)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);


/** A YAML or JSON map. `where` names the option or file that it came from. */
async function parseInputs(text, where) {
    if (text.trim() === '')
        return {};
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(3975)]).then(__webpack_require__.bind(__webpack_require__, 43975));
    const value = parseYaml(text, where).value ?? {};
    const hint = 'Write one "name: value" a line, or a JSON object.';
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value)) {
        const message = `${where} must be a map of names to values, not of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}`;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', message, { hint });
    }
    const slip = slipIn(value);
    if (slip)
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `in ${where}, ${slip}`, { hint });
    return value;
}
/** YAML takes `{version:2}` and a `//` comment for a key, so the value that was meant would silently not be set. */
function slipIn(map) {
    for (const [key, value] of Object.entries(map)) {
        if (/^\/[/*][^]*["']$/.test(key))
            return 'a comment must start with "#"';
        const name = value === null ? /^([\w-]+) ?[:=]/.exec(key)?.[1] : undefined;
        if (name !== undefined)
            return `"${name}" needs a colon and a space before its value`;
    }
    return undefined;
}
/** `KEY=VALUE`. The value is JSON if it parses, and a string otherwise. */
function parseAssignment(assignment) {
    const equals = assignment.indexOf('=');
    if (equals < 1) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `"${assignment}" is not in the form KEY=VALUE`, {
            hint: 'For example: version=1.4.0',
        });
    }
    const [key, text] = [assignment.slice(0, equals), assignment.slice(equals + 1)];
    if (!/^[\w-]+$/.test(key)) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `no template could read "${key}": a name holds letters, digits, _ and -`, {
            hint: `For a nested value, give the whole of it as JSON: image='{"tag":"1.4.0"}'`,
        });
    }
    return [key, withinDepth((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOrText */ .BG)(text), `"${key}"`)];
}
/** For JSON from a command line or a file, which the YAML reader's own limit does not cover. */
function withinDepth(value, name) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .nestsDeeperThan */ .ix)(_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr, value))
        return value;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `${name} is nested more than ${_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr} levels deep`);
}


/***/ }),

/***/ 96011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ schemaViolations),
/* harmony export */   q: () => (/* binding */ validatorOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_violations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67229);


const byObject = new WeakMap();
const byText = new Map();
/** How `value` breaks a schema that a user wrote: one line each, and none when it fits. */
async function schemaViolations(schema, value) {
    const validate = await validatorOf(schema);
    if (validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(value)))
        return [];
    return (0,_kernel_violations_js__WEBPACK_IMPORTED_MODULE_1__.describeViolations)(schema, value, validate.errors).map(({ path, message }) => path.length > 1 ? `${(0,_kernel_violations_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path)}: ${message}` : message);
}
/** Rejects when the schema itself is at fault. */
function validatorOf(schema) {
    const known = byObject.get(schema);
    if (known)
        return known;
    const text = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(schema);
    const validator = byText.get(text) ?? compile((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(schema));
    byText.set(text, validator);
    byObject.set(schema, validator);
    return validator;
}
async function compile(schema) {
    const { compileUserSchema } = await Promise.all(/* import() */[__webpack_require__.e(1294), __webpack_require__.e(9147)]).then(__webpack_require__.bind(__webpack_require__, 20790));
    return compileUserSchema(schema);
}


/***/ }),

/***/ 14351:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ offerDocuments),
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
const parsed = new WeakMap();
const compiled = new WeakMap();
/** Spares the first failure a second parse, without keeping the trees for a run in which nothing fails. */
function offerDocuments(sources, documents) {
    compiled.set(sources, new WeakRef(documents));
}
/** The line of `at` inside `origin`, or of its nearest ancestor that is written. */
async function locate(sources, { file, path }, at = []) {
    const text = Object.hasOwn(sources, file) ? sources[file] : undefined;
    if (text === undefined)
        return undefined;
    const documents = parsed.get(sources) ?? compiled.get(sources)?.deref() ?? new Map();
    parsed.set(sources, documents);
    const document = documents.get(file) ?? (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(3975)]).then(__webpack_require__.bind(__webpack_require__, 43975))).parseYaml(text, file);
    documents.set(file, document);
    return document.locate([...path, ...at]);
}


/***/ }),

/***/ 44653:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ displayPath),
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   MY: () => (/* binding */ readFileBytes),
/* harmony export */   Pr: () => (/* binding */ unreadableMessage),
/* harmony export */   Sl: () => (/* binding */ assertSize),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);



/** An error's message follows the file's name. */
function readTextFile(path, maxMebibytes) {
    return decodeText(readFileBytes(path, maxMebibytes));
}
function readFileBytes(path, maxMebibytes) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    if (!stats.isFile())
        throw new Error('it is not a regular file');
    assertSize(stats, maxMebibytes);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
}
function assertSize({ size }, maxMebibytes) {
    if (size > maxMebibytes * 1024 * 1024)
        throw new Error(`it is larger than the limit of ${maxMebibytes} MiB`);
}
/** UTF-8 text without its byte-order mark, and with LF for CRLF. */
function decodeText(bytes) {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll('\r\n', '\n');
}
function unreadableMessage(name, error) {
    const reasons = {
        ENOENT: 'there is no such file',
        EISDIR: 'it is a folder',
        EACCES: 'permission is denied',
        ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
    };
    return `cannot read ${name}: ${reasons[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
}
/** Relative, with forward slashes. */
function displayPath(workingDirectory, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workingDirectory, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}


/***/ })

};
