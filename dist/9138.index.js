export const id = 9138;
export const ids = [9138,2736];
export const modules = {

/***/ 99138:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  repair: () => (/* binding */ repair),
  retry: () => (/* binding */ retry)
});

// EXTERNAL MODULE: ./src/engine/local-run.ts + 1 modules
var local_run = __webpack_require__(44728);
// EXTERNAL MODULE: ./src/kernel/decision.ts
var decision = __webpack_require__(28587);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/lists.ts
var lists = __webpack_require__(95212);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var kernel_secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/recovery/cookies.ts
var cookies = __webpack_require__(37508);
// EXTERNAL MODULE: ./src/recovery/graph.ts
var recovery_graph = __webpack_require__(55591);
// EXTERNAL MODULE: ./src/recovery/list-twins.ts
var list_twins = __webpack_require__(97209);
// EXTERNAL MODULE: ./src/recovery/observations.ts
var observations = __webpack_require__(14064);
// EXTERNAL MODULE: ./src/recovery/relatives.ts
var relatives = __webpack_require__(13054);
// EXTERNAL MODULE: ./src/recovery/restart.ts
var restart = __webpack_require__(81632);
// EXTERNAL MODULE: ./src/recovery/services.ts
var services = __webpack_require__(54451);
// EXTERNAL MODULE: ./src/recovery/upstream-rules.ts
var upstream_rules = __webpack_require__(99556);
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
// EXTERNAL MODULE: ./src/workflow/digests.ts
var digests = __webpack_require__(42052);
// EXTERNAL MODULE: ./src/workflow/tasks/computed-children.ts
var computed_children = __webpack_require__(79937);
// EXTERNAL MODULE: ./src/engine/answers.ts
var answers = __webpack_require__(18133);
// EXTERNAL MODULE: ./src/engine/environment-values.ts
var environment_values = __webpack_require__(86994);
// EXTERNAL MODULE: ./src/engine/family.ts
var engine_family = __webpack_require__(49328);
// EXTERNAL MODULE: ./src/engine/known-secrets.ts
var known_secrets = __webpack_require__(64465);
// EXTERNAL MODULE: ./src/engine/list-items.ts
var list_items = __webpack_require__(83129);
// EXTERNAL MODULE: ./src/engine/look-ahead.ts
var look_ahead = __webpack_require__(91387);
// EXTERNAL MODULE: ./src/engine/run-context.ts
var run_context = __webpack_require__(7741);
// EXTERNAL MODULE: ./src/engine/values.ts
var engine_values = __webpack_require__(82370);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/recovery/planner.ts + 2 modules
var planner = __webpack_require__(76527);
// EXTERNAL MODULE: ./src/recovery/presence.ts
var recovery_presence = __webpack_require__(21794);
// EXTERNAL MODULE: ./src/recovery/standing.ts + 1 modules
var standing = __webpack_require__(1915);
// EXTERNAL MODULE: ./src/workflow/render.ts
var render = __webpack_require__(96517);
// EXTERNAL MODULE: ./src/engine/produced-files.ts + 3 modules
var produced_files = __webpack_require__(31835);
// EXTERNAL MODULE: ./src/engine/task-end.ts
var task_end = __webpack_require__(13393);
;// CONCATENATED MODULE: ./src/engine/retry/review.ts
function blocked(obstacle) {
    return { disposition: 'blocked', reason: obstacle.message, obstacle };
}

;// CONCATENATED MODULE: ./src/engine/retry/due-tasks.ts
// Asks the planner about a task that a retry or a repair cannot take over. The run asks again, with the live input.















async function judgeDueTask(review, task, reason) {
    const { situation, values } = review;
    const missing = unreadablePath(review, task);
    if (missing !== undefined)
        return blocked({
            rule: 'target_input_resolution',
            message: `it reads ${missing}, which a reused output lacks`,
        });
    const known = await subjectNow(review, task);
    const subject = known ?? (await likelySubject(review, task));
    if (!subject)
        return { disposition: 'execute', reason };
    let ruling = (0,planner/* planTask */.P)(situation, task, subject);
    // `--restart-successful` on a root is the answer to the questions that are only about naming it.
    const isAboutNaming = ruling.action === 'ask' && ruling.former?.hadSameInput === false && !hasSuccessfulRoot(review);
    const isTeardown = task.always && ruling.action !== 'execute' && ruling.standing.presence.state === 'applied';
    const isUndecided = () => (0,answers/* presumedAnswers */.fk)(situation).every(({ taskId }) => taskId !== task.id);
    if ((isAboutNaming || isTeardown) &&
        review.roots.has(task.id) &&
        review.restartSuccessful &&
        isUndecided()) {
        (0,answers/* presume */.qA)(situation, (0,answers/* localAnswer */.sw)(`rerun ${task.id}`, situation));
        ruling = (0,planner/* planTask */.P)(situation, task, subject);
    }
    const { presence } = ruling.standing;
    if (ruling.action === 'ask')
        return blocked((0,upstream_rules/* obstacleOf */.HD)(situation, task, ruling, presence));
    if (ruling.action === 'probe' && presence.state === 'doubt')
        return { disposition: 'execute', reason: 'its probe will tell whether it happened' };
    if (ruling.action !== 'reuse')
        return { disposition: 'execute', reason };
    const unmet = await unmetContract(review, task, presence, ruling);
    if (!unmet)
        values.set(task.id, { output: ruling.output, withheld: ruling.withheld });
    return unmet ?? { disposition: 'reuse', reason: ruling.reason };
}
/** A root that had succeeded needs `--restart-successful` anyway, so the flag is then no answer for other tasks. */
function hasSuccessfulRoot({ situation, roots }) {
    return [...roots].some((id) => (0,restart/* succeededInSource */.eI)(situation, id));
}
/** Whether a task has done something that a plain `--from` must not do again. */
function isAppliedForGood({ situation }, task) {
    const { presence } = (0,standing/* standingOf */.Y)(situation, task);
    return presence.state === 'applied' && !(0,recovery_presence/* triesOf */.p)(presence).every(kernel_effect/* safeToRepeat */._r);
}
/** It is known only if the task reads nothing that is yet to be computed. */
function subjectNow({ context, values, renewed }, task) {
    const stored = values.lookupFor(task);
    const isUnknown = (path) => path[0] === 'tasks' &&
        renewed.has(path[1] ?? '') &&
        (path[2] !== 'output' || !values.productOf(path[1] ?? ''));
    if (Object.values(task.vars).flatMap(render/* pathsOf */.wG).some(isUnknown))
        return Promise.resolve(undefined);
    const lookup = (path) => (isUnknown(path) ? undefined : stored(path));
    return (0,look_ahead/* drySubject */.y9)(context, task, values, lookup).catch(look_ahead/* unforeseeable */.H4);
}
/** What the task will be if its input comes out as before. */
async function likelySubject({ situation, context, values }, task) {
    const { starts, effects } = (0,kernel_run/* historyOf */.om)(situation.run, task.id);
    const start = starts.at(-1);
    const foreseen = await (0,look_ahead/* foresee */.Sh)(context, task, values);
    if (!start)
        return foreseen;
    const last = effects.findLast(kernel_effect/* mutates */.sf);
    const effect = foreseen?.effect ?? (start.nature === 'agent' ? undefined : last && { ...last, summary: '' });
    return { ...foreseen, nature: start.nature, inputDigest: start.inputDigest, effect, expectsMore: false };
}
/** A task can fail after its effect was applied, and reusing the effect must not wave that through. */
async function unmetContract({ context, values }, task, presence, ruling) {
    const { output, withheld, files } = ruling;
    const isOwnResult = presence.state !== 'applied' || presence.proof === 'result';
    try {
        if (isOwnResult && !withheld && output !== undefined)
            await (0,task_end/* assertOutputSchema */.vf)(task, output);
        if (task.produces && !files)
            await (0,produced_files/* producedPaths */.tn)(context.place.workingDirectory, (0,render/* render */.XX)(task.produces, values.lookupFor(task)));
        return undefined;
    }
    catch (error) {
        if (!(error instanceof failure/* TaskError */.I))
            throw error;
        const message = `it was applied, and is not safe to repeat, but ${error.message}`;
        return blocked({ rule: 'output_contract_validation', message, verbs: ['rerun'] });
    }
}
/** Whether a task that has been judged is about to change the outside, so that a teardown below it is due again. */
function willChangeOutside({ situation, context }, { id, work }) {
    if (work.type !== 'call')
        return false;
    const nature = (0,restart/* sourceResultOf */.io)(situation, id)?.nature;
    if (nature)
        return ((0,kernel_run/* historyOf */.om)(situation.run, id).effects.some(kernel_effect/* outlastsRunner */.oI) ||
            ['external', 'unknown', 'agent'].includes(nature));
    const { traits, runsAgent = false } = context.kinds.get(work.call.kind) ?? {};
    return runsAgent || (traits !== undefined && (0,kernel_effect/* outlastsRunner */.oI)(traits));
}
/** A task with a condition may never get to read it. */
function unreadablePath({ values, renewed, roots }, task) {
    if (!roots.has(task.id) || task.work.type !== 'call' || task.when || task.routeGuards)
        return undefined;
    return (0,render/* pathsOf */.wG)(task.work.call.input)
        .find(([root, id = '', field, ...path]) => {
        const output = root === 'tasks' && field === 'output' && !renewed.has(id) && values.productOf(id)?.output;
        return output !== false && output !== undefined && (0,json/* valueAt */.fK)(output, path) === undefined;
    })
        ?.join('.');
}

// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/kinds.ts
var kernel_kinds = __webpack_require__(80782);
// EXTERNAL MODULE: ./src/secrets/fields.ts
var fields = __webpack_require__(17160);
;// CONCATENATED MODULE: ./src/engine/retry/fingerprint.ts





/** Covers what a task does, and not where it is written. A stored plan is redacted, so every plan is, here. */
function fingerprintOf(plan, task, { secrets, kinds }) {
    const { work, reconcile, compensate } = task;
    const definition = {
        ...(0,fields/* replaceInTask */.LV)(task, (credential) => (secrets.occurIn(credential) ? kernel_secrets/* REDACTED */.XF : undefined)),
        origin: undefined,
        after: undefined,
        work: work.type === 'call' ? meaningOf(plan, kinds, work.call) : work,
        reconcile: reconcile && { ...reconcile, call: meaningOf(plan, kinds, reconcile.call) },
        compensate: compensate && {
            ...compensate,
            origin: undefined,
            call: meaningOf(plan, kinds, compensate.call),
        },
    };
    return `sha256:v1:${(0,digest/* digestOf */.ol)(secrets.redactWritten((0,json/* parseJson */.qF)((0,json/* stringifyJson */.sd)(definition))))}`;
}
function meaningOf(plan, kinds, call) {
    const { providers, tools } = plan.definitions;
    const agent = (0,kernel_kinds/* agentOf */.jk)(plan, kinds, call);
    const definition = agent && {
        ...agent,
        provider: providers[agent.provider],
        tools: agent.tools.map((tool) => [
            tool.name,
            tool.call ? meaningOf(plan, kinds, tool.call) : tools[tool.name],
        ]),
    };
    return { ...call, origin: undefined, definition: definition ?? (0,kernel_kinds/* actionOf */.qj)(plan, kinds, call) };
}

// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/policy.ts
var policy = __webpack_require__(79375);
// EXTERNAL MODULE: ./src/recovery/changes.ts
var changes = __webpack_require__(73066);
// EXTERNAL MODULE: ./src/workflow/tasks/call.ts
var call = __webpack_require__(3106);
// EXTERNAL MODULE: ./src/workflow/tasks/task-templates.ts
var task_templates = __webpack_require__(28889);
// EXTERNAL MODULE: ./src/engine/replay.ts
var replay = __webpack_require__(79211);
;// CONCATENATED MODULE: ./src/engine/retry/stale-results.ts
















const obstacle = (rule, message) => ({ rule, message, needsRoot: true });
/** Why the source's result of a task no longer stands, if it does not. */
async function obstacleToReuse(review, task, result) {
    return (definitionChange(review, task) ??
        missingContract(review, task) ??
        undoing(review, task) ??
        (await inputChange(review, task, result)) ??
        memoryChange(review, task) ??
        (await lostFile(review, result)));
}
function definitionChange(review, task) {
    const { source, target } = review.fingerprintsOf(task.id);
    if (source === target)
        return undefined;
    const earlier = review.earlier.get(task.id);
    if ((0,json/* canonicalJson */.dj)(earlier?.outputSchema) !== (0,json/* canonicalJson */.dj)(task.outputSchema)) {
        return obstacle('output_contract_mismatch', 'its outputSchema changed');
    }
    return earlier?.needs.join() === task.needs.join()
        ? obstacle('definition_fingerprint_mismatch', 'its definition changed')
        : obstacle('dependency_set_mismatch', 'its needs changed');
}
/** Edited tasks would read a model's answer of which nothing states the shape. */
function missingContract({ mode, situation: { graph, kinds } }, task) {
    if (mode === 'retry' ||
        !(0,kernel_kinds/* runsAgent */.wB)(kinds, task) ||
        task.outputSchema ||
        graph.dependentsOf(task).length === 0)
        return undefined;
    return obstacle('missing_output_contract', 'it has dependents, and no outputSchema or structuredOutput');
}
function undoing({ situation }, task) {
    const { presence, voidedThrough } = (0,standing/* standingOf */.Y)(situation, task);
    const { after = 0, through } = (0,restart/* originOf */.yv)(situation, task.id) ?? {};
    // A task that a person has reconciled has no success in the run that applied it.
    const madeIn = Math.max((0,changes/* steadyResultOf */.Jn)(situation.run, task.id, through)?.attempt ?? 0, after + 1);
    if (voidedThrough >= madeIn)
        return obstacle('unresolved_reused_effect', 'its effect was compensated, or given up');
    return presence.state === 'doubt' && presence.undo ? (0,upstream_rules/* doubtfulUndo */.AK)(presence) : undefined;
}
/** A condition, a router and `builtin.memory.read` see memory without it being part of a resolved input. */
function memoryChange({ values, earlierValues, context }, task) {
    if (!earlierValues)
        return undefined;
    const { id, work } = task;
    const paths = (0,task_templates/* templatesOf */.r)(task)
        .flatMap(render/* pathsOf */.wG)
        .filter(([root]) => root === 'memory');
    if (work.type === 'call' && work.call.kind === call/* MEMORY_READER */.Os) {
        const key = (0,json/* valueAt */.fK)((0,render/* render */.XX)(work.call.input, values.lookupFor(task)), ['key']);
        if (typeof key === 'string')
            paths.push(['memory', key]);
    }
    const changed = paths.find(([, key = '', ...rest]) => {
        const seenIn = (each) => {
            const value = (0,json/* valueAt */.fK)(each.memoryFor(id, key), rest);
            return value === undefined ? value : context.secrets.redact(value);
        };
        return !(0,json/* jsonEqual */.Zm)(seenIn(values), seenIn(earlierValues));
    });
    return (changed && obstacle('resolved_input_digest_mismatch', `${changed.join('.')}, which it reads, changed`));
}
async function inputChange(review, task, result) {
    const { context, values } = review;
    const maskedSources = [];
    try {
        const lookup = values.lookupFor(task, (id) => maskedSources.push(id));
        const subject = await (0,look_ahead/* drySubject */.y9)(context, task, values, lookup);
        const denial = (0,policy/* denialOf */.Z9)(context.plan.policy, subject?.effect?.policyName);
        if (denial !== undefined)
            throw new failure/* TaskError */.I('policy', denial);
        if (subject?.inputDigest === result.inputDigest)
            return undefined;
        if (maskedSources.length > 0 && subject?.effect && isOnRecord(review, task, subject.effect))
            return undefined;
        return obstacle('resolved_input_digest_mismatch', 'its resolved input changed');
    }
    catch (error) {
        if (!(error instanceof failure/* TaskError */.I))
            throw error;
        return error.kind === 'policy'
            ? { rule: 'policy_denied', message: `the policy now denies it: ${error.message}` }
            : obstacle('resolved_input_unavailable', `its input cannot be rebuilt: ${error.message}`);
    }
}
/** A digest cannot be rebuilt from a secret that was not kept, but the masked request can. */
function isOnRecord({ situation, context }, { id }, { operation, input = null }) {
    const through = (0,restart/* originOf */.yv)(situation, id)?.through ?? 0;
    const recorded = (0,kernel_run/* historyOf */.om)(situation.run, id).effects.findLast((effect) => effect.operation === operation && effect.attempt <= through)?.input;
    return recorded !== undefined && (0,json/* jsonEqual */.Zm)(context.secrets.redact(recorded), context.secrets.redact(input));
}
async function lostFile({ context }, { files }) {
    const fault = await (0,replay/* firstLostFile */.nr)(context.files, files).then((lost) => lost && `${lost.path} is no longer stored`, errors/* messageOf */.bD);
    return fault === undefined ? undefined : obstacle('artifact_integrity', fault);
}

;// CONCATENATED MODULE: ./src/engine/retry/plan.ts





























/** What a retry or a repair would reuse and execute. It changes nothing. */
async function planRerun(session, request) {
    const family = await (0,engine_family.familyOf)(session.history, request.source.created.runId);
    const tasks = new Map();
    const review = await openReview(session, request, family, tasks);
    const { situation, values, renewed, fingerprintsOf } = review;
    const blocks = wholeRunBlocks(review, family);
    try {
        for (const line of request.decisions ?? [])
            (0,answers/* presume */.qA)(situation, (0,answers/* localAnswer */.sw)(line, situation));
        for (const task of blocks.length > 0 ? [] : request.plan.tasks) {
            const ruling = await judge(review, task);
            tasks.set(task.id, ruling);
            const takeover = 'takeover' in ruling ? ruling.takeover : undefined;
            if (takeover)
                values.set(task.id, (0,engine_values/* productOf */.$7)(takeover));
            const isAsBefore = takeover ?? (ruling.disposition === 'reuse' && (0,restart/* succeededInSource */.eI)(review.situation, task.id));
            if (!isAsBefore && ruling.disposition !== 'skip')
                renewed.add(task.id);
        }
        await recomputeWithheld(review, tasks);
    }
    finally {
        await review.context.close();
    }
    const reuse = new Map([...tasks].flatMap(([id, ruling]) => 'takeover' in ruling && ruling.takeover
        ? [[id, { result: ruling.takeover, reason: ruling.reason }]]
        : []));
    for (const [taskId, ruling] of tasks)
        if ('obstacle' in ruling)
            blocks.push({ taskId, ...ruling.obstacle });
    const start = { family, reuse, answers: (0,answers/* presumedAnswers */.fk)(situation) };
    return { tasks, blocks, warnings: teardownWarnings(review, tasks), fingerprintsOf, start };
}
async function openReview(session, request, family, judged) {
    const { mode, source, plan, place, roots, restartSuccessful } = request;
    const inputs = { ...plan.inputs, ...request.inputs };
    const context = (0,run_context/* openContext */.e)(session, plan, place);
    (0,known_secrets/* learnSecrets */.un)(context, inputs);
    const graph = new recovery_graph/* TaskGraph */.Q5(plan);
    const stored = (0,computed_children/* storedPlanOf */.ox)(source);
    const earlier = new Map(stored?.tasks.map((task) => [task.id, task]));
    const print = (of, task) => of && task && fingerprintOf(of, task, context);
    const given = (0,environment_values/* rootsOf */.RD)(context, { inputs, github: source.attempts.at(-1)?.github ?? {} });
    const isSameFile = (0,digests/* isPlanOf */.VN)(plan, source.workflow);
    const earlierValues = stored && !isSameFile ? new engine_values/* Values */.JL(new recovery_graph/* TaskGraph */.Q5(stored), source, given) : undefined;
    earlierValues?.restoreAll();
    const before = (0,engine_family.situationBefore)(session, family, graph, { mode, sourceRunId: source.created.runId, roots });
    const foreseen = await (0,look_ahead/* foreseePlan */.Df)(session, { plan, place, ...given });
    const review = {
        ...{ mode, source, context, earlier, earlierValues, restartSuccessful },
        situation: {
            ...before,
            mayOutlastRunner: (id) => foreseen.has(id) || before.mayOutlastRunner(id),
            subjectOf: (id) => foreseen.get(id),
            willChange: (task) => judged.get(task.id)?.disposition !== 'reuse' &&
                review.renewed.has(task.id) &&
                willChangeOutside(review, task),
        },
        values: new engine_values/* Values */.JL(graph, source, given, context.secrets),
        roots: new Set(roots),
        renewed: new Set(),
        fingerprintsOf(id) {
            const target = print(plan, graph.find(id));
            return { source: isSameFile ? target : print(stored, earlier.get(id)), target };
        },
    };
    return review;
}
function wholeRunBlocks({ mode, source, situation: { graph }, roots }, family) {
    const open = (0,engine_family.familyBlock)(family);
    if (open)
        return [open];
    const { plan } = graph;
    const whole = (rule, message) => ({ taskId: '$workflow', rule, message });
    if (source.created.mode === 'replay' || source.created.mode === 'check') {
        const message = `a ${source.created.mode === 'check' ? 'preview' : 'replay'} has no effects of its own to go on from`;
        return [{ ...whole('recorded_replay_has_no_direct_effect_history', message), needsFork: true }];
    }
    if (plan.name !== source.workflow.name) {
        const message = `the run is of the workflow "${source.workflow.name}", and the file holds "${plan.name}"`;
        return [{ ...whole('workflow_identity_mismatch', message), needsFork: true }];
    }
    if (mode === 'retry' && !(0,digests/* isWorkflowOf */.TL)(plan, source.workflow)) {
        return [
            whole('retry_workflow_definition_mismatch', 'the workflow or its variables changed since the run'),
        ];
    }
    const ids = plan.tasks.map(({ id }) => id);
    return [...roots]
        .filter((id) => !graph.find(id))
        .map((taskId) => ({
        taskId,
        rule: 'repair_root_missing',
        message: ['the workflow has no such task', (0,suggest/* suggestion */.h)(taskId, ids)].filter(Boolean).join('; '),
    }));
}
async function judge(review, task) {
    const { source, situation, roots, renewed, earlier } = review;
    const result = (0,restart/* sourceResultOf */.io)(situation, task.id);
    const isDecided = (0,answers/* presumedAnswers */.fk)(situation).some(({ taskId, verb }) => taskId === task.id && !(0,decision/* answersConcern */.my)(verb) && !(0,decision/* isApproval */.Uw)(verb));
    if (isDecided)
        return judgeDueTask(review, task, 'a person asked for it');
    if (roots.has(task.id)) {
        if (result?.state !== 'succeeded' || review.restartSuccessful)
            return judgeDueTask(review, task, result?.state === 'failed' ? 'it failed' : 'it was named');
        const message = 'it succeeded, so executing it again needs --restart-successful';
        return blocked({ rule: 'successful_root_requires_acknowledgement', message, needsRoot: true });
    }
    const cause = [...task.needs, ...(task.after ?? [])].find((id) => renewed.has(id));
    if (cause !== undefined)
        return judgeDueTask(review, task, `it follows ${situation.graph.nameOf(cause)}`);
    if (!earlier.has(task.id)) {
        return result
            ? judgeDueTask(review, task, 'its item has moved')
            : blocked({ rule: 'new_task_outside_repair_closure', message: 'it is new', needsRoot: true });
    }
    if (result?.state === 'succeeded' && (0,services/* wentWithService */.y)(situation, task))
        return judgeDueTask(review, task, 'the service that it ran beside has been stopped');
    if ((0,lists/* isList */.Lv)(task) && result?.state === 'succeeded' && !(await hasSameItems(review, task)))
        return judgeDueTask(review, task, 'its items have changed, or were not kept');
    if (result && (result.state === 'succeeded' || result.tolerated))
        return judgeKept(review, task, result);
    if (result?.state === 'failed')
        return blocked({ rule: 'source_task_not_successful', message: 'it failed', needsRoot: true });
    const wasRuledOut = result?.state === 'skipped' &&
        (result.output !== undefined ||
            task.needs.some((id) => (0,restart/* sourceResultOf */.io)(situation, id)?.state === 'skipped'));
    const isUnchanged = !definitionChange(review, task) && (0,json/* jsonEqual */.Zm)(situation.graph.plan.memory, source.workflow.plan?.memory);
    if (wasRuledOut && isUnchanged)
        return { disposition: 'skip', reason: result.reason ?? 'it was skipped' };
    return judgeDueTask(review, task, result?.state === 'cancelled' ? 'it was cancelled' : 'it did not run');
}
async function hasSameItems({ situation, source, context, values }, list) {
    const { items } = source.lists.get(list.work.parent) ?? {};
    if (!items || (0,list_twins/* isFromTask */.ei)(situation, list))
        return items !== undefined;
    return (0,json/* jsonEqual */.Zm)(items, await (0,list_items/* readItems */.F1)(context.of(list), list, values.lookupFor(list)).catch(look_ahead/* unforeseeable */.H4));
}
async function judgeKept(review, task, result) {
    const { situation } = review;
    if ((0,relatives/* isTeardownDue */.Hd)(situation, task, result.attempt))
        return judgeDueTask(review, task, 'what it follows executed again');
    const obstacle = await obstacleToReuse(review, task, result);
    if (obstacle) {
        // Naming it in `--from` would only meet the next block.
        const isAChoice = obstacle.needsRoot && isAppliedForGood(review, task);
        return blocked(isAChoice ? { ...obstacle, verbs: ['reuse', 'rerun'] } : obstacle);
    }
    const takeover = { ...result, ...(0,engine_values/* productGivenBy */.o3)(situation.run, result) };
    if ((0,observations/* needsSecondLook */.RY)(situation, task, result))
        return { disposition: 'execute', reason: 'a mutation that relies on it remains', takeover };
    const reason = result.tolerated ? 'its failure was only a warning' : 'it succeeded on the same input';
    return { disposition: 'reuse', reason, takeover };
}
/** A secret in an output was never stored, so a task that needs it must get it anew. Readers are judged first. */
async function recomputeWithheld(review, tasks) {
    for (const task of review.situation.graph.plan.tasks.toReversed()) {
        const ruling = tasks.get(task.id);
        if (ruling?.disposition !== 'reuse')
            continue;
        if ((0,cookies/* usersOfLostCookies */.b4)(review.situation, task).some(({ id }) => tasks.get(id)?.disposition === 'execute')) {
            const again = await judgeDueTask(review, task, 'its cookies are needed, and were not kept');
            if (again.disposition !== 'reuse') {
                tasks.set(task.id, again);
                continue;
            }
        }
        if (!ruling.takeover?.withheld)
            continue;
        const { output, memory } = ruling.takeover;
        const isNeeded = review.situation.graph.readsOf(task.id).some(({ reader, path }) => {
            const value = (0,json/* valueAt */.fK)(output, path);
            return (reader && tasks.get(reader.id)?.disposition === 'execute' && (value === undefined || (0,kernel_secrets/* isMasked */.So)(value)));
        });
        if (!isNeeded && !memory)
            continue;
        const again = await judgeDueTask(review, task, 'a secret in its output is needed, and was not kept');
        tasks.set(task.id, again.disposition === 'execute' ? again : blocked(upstream_rules/* withheldOutput */.F7));
    }
}
function teardownWarnings({ situation: { graph }, source }, tasks) {
    const changed = ({ id }) => (0,kernel_run/* historyOf */.om)(source, id).effects.some(kernel_effect/* mutates */.sf);
    return graph.plan.tasks
        .filter((task) => task.always && changed(task))
        .flatMap((teardown) => {
        const reused = graph
            .ancestorsOf(teardown)
            .find((task) => tasks.get(task.id)?.disposition === 'reuse' && changed(task));
        return reused
            ? `${graph.nameOf(reused.id)} is reused, but ${graph.nameOf(teardown.id)} ran after it and may have undone it`
            : [];
    });
}

;// CONCATENATED MODULE: ./src/engine/retry/way-on.ts
// A command that is suggested must work, so each is planned before it is printed.



const MOST_ROUNDS = 12;
/**
 * The nearest request that nothing blocks but uncertain effects. Where a person has the choice, it keeps what was
 * applied, or with `repeats` executes again the tasks that first raise that choice.
 */
async function findWayOn(session, first, firstBlocks, { repeats }) {
    let [request, blocks] = [first, firstBlocks];
    for (let round = 0; round < MOST_ROUNDS; round++) {
        const open = blocks.filter(({ doubt }) => !doubt);
        if (open.length === 0)
            return { request, doubts: blocks };
        const hasChosen = request.decisions?.length !== first.decisions?.length;
        const next = mended(request, open, repeats && !hasChosen);
        if (!next)
            return undefined;
        request = next;
        blocks = (await planRerun(session, request)).blocks;
    }
    return undefined;
}
function mended(request, blocks, repeats) {
    const { source, plan, decisions = [] } = request;
    const graph = new recovery_graph/* TaskGraph */.Q5(plan);
    if (blocks.some(({ rule }) => rule === 'retry_workflow_definition_mismatch')) {
        // A child has another id once its list is edited, and keeps its name.
        const kept = request.roots
            .map((id) => graph.idOf((0,kernel_run/* answerNameOf */.vd)(source, id)))
            .filter((id) => graph.find(id));
        const unfinished = plan.tasks.find(({ id }) => (0,kernel_run/* historyOf */.om)(source, id).state !== 'succeeded');
        return { ...request, mode: 'repair', roots: kept.length > 0 || !unfinished ? kept : [unfinished.id] };
    }
    if (blocks.some(({ verbs, needsRoot }) => !verbs && !needsRoot))
        return undefined;
    // A new root changes what is asked, so the choices wait for it.
    const named = blocks.flatMap(({ verbs, taskId }) => (verbs ? [] : taskId));
    if (named.length > 0) {
        const roots = [...new Set([...request.roots, ...named])];
        const restarts = roots.some((id) => (0,kernel_run/* historyOf */.om)(source, id).state === 'succeeded');
        return { ...request, roots, restartSuccessful: request.restartSuccessful || restarts };
    }
    const asked = new Set(blocks.map(({ taskId }) => taskId));
    const answers = blocks.map(({ verbs: [keep = 'rerun'] = [], taskId }) => {
        const task = graph.find(taskId);
        const isFirst = repeats && task && !graph.hasAncestor(task, ({ id }) => asked.has(id));
        return `${isFirst ? 'rerun' : keep} ${graph.nameOf(taskId)}`;
    });
    return { ...request, decisions: [...decisions, ...answers] };
}

// EXTERNAL MODULE: ./src/report/columns.ts
var columns = __webpack_require__(11197);
// EXTERNAL MODULE: ./src/cli/agentctl/next-steps.ts
var next_steps = __webpack_require__(44850);
// EXTERNAL MODULE: ./src/cli/agentctl/outcome.ts
var outcome = __webpack_require__(5817);
// EXTERNAL MODULE: ./src/cli/agentctl/printing.ts
var printing = __webpack_require__(39652);
// EXTERNAL MODULE: ./src/cli/agentctl/restoration.ts
var restoration = __webpack_require__(47133);
// EXTERNAL MODULE: ./src/cli/agentctl/session.ts
var agentctl_session = __webpack_require__(13417);
// EXTERNAL MODULE: ./src/cli/agentctl/source.ts
var agentctl_source = __webpack_require__(72736);
// EXTERNAL MODULE: ./src/cli/agentctl/stored-run.ts
var stored_run = __webpack_require__(99354);
// EXTERNAL MODULE: ./src/cli/agentctl/views/inspection.ts
var inspection = __webpack_require__(16840);
// EXTERNAL MODULE: ./src/workflow/requirements.ts
var requirements = __webpack_require__(33573);
;// CONCATENATED MODULE: ./src/cli/agentctl/views/rerun-plan.ts



function idsWith({ tasks }, wanted) {
    return [...tasks].filter(([, { disposition }]) => disposition === wanted).map(([id]) => id);
}
function rerunPlanView(request, rerun, kinds, failedOnly) {
    const { mode, source, plan, roots, restartSuccessful } = request;
    const fingerprints = (taskId) => {
        const prints = rerun.fingerprintsOf(taskId);
        return { sourceFingerprint: prints.source ?? null, targetFingerprint: prints.target ?? null };
    };
    const ids = new Set(plan.tasks.map(({ id }) => id));
    const removedTasks = source.workflow.tasks.map(({ id }) => id).filter((id) => !ids.has(id));
    const removal = { disposition: 'removed', reason: 'it is no longer in the workflow' };
    const tasks = [...rerun.tasks, ...removedTasks.map((id) => [id, removal])].map(([taskId, { disposition, reason }]) => ({
        taskId,
        disposition,
        reason,
        sourceState: source.tasks.get(taskId)?.state ?? null,
        ...fingerprints(taskId),
    }));
    const common = {
        apiVersion: `agentctl.dev/${mode}-plan/v1`,
        compatible: rerun.blocks.length === 0,
        sourceRunId: source.created.runId,
        restartSuccessful,
        reusedTasks: idsWith(rerun, 'reuse'),
        rerunTasks: idsWith(rerun, 'execute'),
        blockedReuse: rerun.blocks.map(({ taskId, rule, message, needsRoot, needsFork = false }) => ({
            ...{ taskId, rule, message, ...fingerprints(taskId) },
            suggestedRepairRoots: needsRoot ? [taskId] : [],
            fullForkRequired: needsFork,
        })),
        ...freshWork(request, rerun, kinds),
        warnings: rerun.warnings,
        tasks,
    };
    if (mode === 'retry')
        return { ...common, workflowDigest: plan.workflowDigest, failedOnly, retryRoots: roots };
    const kept = tasks.filter(({ targetFingerprint }) => targetFingerprint !== null);
    return {
        ...common,
        sourceWorkflowDigest: source.workflow.workflowDigest,
        targetWorkflowDigest: plan.workflowDigest,
        repairRoots: roots,
        newTasks: kept.filter((task) => task.sourceFingerprint === null).map(({ taskId }) => taskId),
        removedTasks,
        changedTasks: kept
            .filter((task) => task.sourceFingerprint !== null && task.sourceFingerprint !== task.targetFingerprint)
            .map(({ taskId }) => taskId),
    };
}
function freshWork({ plan, source }, rerun, kinds) {
    const fresh = plan.tasks.filter(({ id }) => rerun.tasks.get(id)?.disposition === 'execute');
    const calls = fresh.flatMap(({ work }) => (work.type === 'call' ? [work.call] : []));
    const providerTasks = calls.filter((call) => (0,kernel_kinds/* runsAgent */.wB)(kinds, call)).length;
    const effects = fresh
        .flatMap((task) => (0,requirements/* declaredEffectsOf */.el)(task, plan, kinds))
        .filter(({ operation }) => !operation.startsWith('compensate:'));
    const uncertain = plan.tasks
        .flatMap(({ id }) => (0,kernel_run/* historyOf */.om)(source, id).effects)
        .filter((effect) => (0,kernel_run/* statusOf */.c2)(effect) === 'uncertain');
    return {
        freshEffectSummary: {
            providerTasks,
            actionTasks: calls.length - providerTasks,
            declaredEffects: effects.length,
            uncertainSourceEffects: uncertain.length,
        },
        approvalSummary: effects
            .filter((effect) => effect.approvalPossible)
            .map(({ task, operation }) => `${task}:${operation}`),
        estimatedProviderTasks: providerTasks,
    };
}

;// CONCATENATED MODULE: ./src/cli/agentctl/commands/rerun.ts

















const retry = (invocation) => {
    if (invocation.has('failed') === invocation.has('from'))
        invocation.refuse('give either --failed or --from TASK');
    return rerun(invocation, 'retry');
};
const repair = (invocation) => rerun(invocation, 'repair');
const kindPrefixes = { retry: 'Retry', repair: 'Repair' };
async function rerun(invocation, mode) {
    const session = await (0,agentctl_session/* openSession */.f)(invocation);
    const source = await (0,stored_run/* endedRun */.Ok)(invocation, session.history, mode === 'retry' ? 'retried' : 'repaired');
    (0,stored_run/* refuseRemote */.bm)(source);
    (0,stored_run/* refuseSuite */.HI)(invocation, source, mode);
    return (0,stored_run/* recovering */.nV)(invocation, session.history, source, () => planAndRun(invocation, session, mode, source));
}
async function planAndRun(invocation, session, mode, source) {
    const { plan: compiled, place, warnings, } = await (0,agentctl_source.compile)(invocation, undefined, (0,restoration/* restorePlace */.Om)(invocation, source));
    const plan = (0,computed_children/* withLists */.u7)(compiled, source.lists);
    const failedOnly = invocation.has('failed');
    const graph = new recovery_graph/* TaskGraph */.Q5(plan);
    const named = invocation.list('from').map((name) => graph.idOf(name));
    const request = {
        ...{ mode, source, plan, place },
        inputs: await (0,restoration/* restoreInputs */.Yl)(invocation, source),
        roots: failedOnly ? failedTasksOf(invocation, source) : [...new Set(named)],
        decisions: invocation.list('decision'),
        restartSuccessful: invocation.has('restart-successful'),
    };
    const planned = await planRerun(session, request);
    if (invocation.has('plan') || planned.blocks.length > 0) {
        return {
            kind: `${kindPrefixes[mode]}Plan`,
            data: rerunPlanView(request, planned, session.host.kinds, failedOnly),
            text: planText(graph, planned, await wayOn(invocation, session, request, planned)),
            diagnostics: warnings,
            exit: planned.blocks.length > 0 ? 'blocked' : undefined,
        };
    }
    const cautions = planned.warnings.map((message) => ({ code: 'incompatible_state', severity: 'warning', message }));
    await (0,printing/* printDiagnostics */.aE)(invocation.terminal, [...warnings, ...cautions]);
    const { roots, inputs } = request;
    const sourceRunId = source.created.runId;
    const run = await (0,local_run.startRun)(session, {
        ...{ plan: compiled, place, inputs, github: source.attempts.at(-1)?.github },
        ...planned.start,
        created: {
            ...{ mode, sourceRunId, roots, failedOnly, reason: invocation.text('reason') },
            sourceWorkflowDigest: source.workflow.workflowDigest,
        },
    });
    const more = {
        sourceRunId,
        reusedTasks: idsWith(planned, 'reuse'),
        executedTasks: idsWith(planned, 'execute').filter((id) => didExecute(run, id)),
        artifacts: plan.tasks.flatMap(({ id }) => (0,kernel_run/* historyOf */.om)(run, id).current?.files ?? []).map(inspection/* artifactView */.mr),
        ...(mode === 'retry' && { failedOnly, retryRoots: roots }),
    };
    return (0,outcome/* outcomeOf */.$)(invocation, run, { kind: `${kindPrefixes[mode]}Outcome`, more });
}
function didExecute(run, taskId) {
    const { state, starts } = (0,kernel_run/* historyOf */.om)(run, taskId);
    return state === 'succeeded' || state === 'failed' || starts.length > 0;
}
function failedTasksOf(invocation, run) {
    const failed = run.workflow.tasks.map(({ id }) => id).filter((id) => (0,kernel_run/* historyOf */.om)(run, id).state === 'failed');
    const fatal = failed.filter((id) => !(0,kernel_run/* historyOf */.om)(run, id).current?.tolerated);
    // What a cancel or a budget cut short executes without being a root.
    if (fatal.length > 0 || [...run.tasks.values()].some(({ state }) => state === 'cancelled'))
        return fatal;
    if (failed.length > 0)
        return failed;
    throw new errors/* AgentctlError */.Fj('failed', `no task of ${run.created.runId} failed`, {
        hint: `Name one with --from TASK --restart-successful, or run it all again: ${invocation.suggest('fork', run.created.runId)}`,
    });
}
function planText(graph, { tasks, warnings, blocks }, advice) {
    const rows = [...tasks].map(([id, { disposition, reason }]) => [graph.nameOf(id), disposition, reason]);
    return [
        rows.length > 0 && (0,columns/* columns */.Y)([['TASK', 'PLAN', 'WHY'], ...rows]),
        warnings.map((warning) => `warning: ${warning}`).join('\n'),
        blocks
            .map(({ taskId, message, rule }) => `Blocked: ${graph.nameOf(taskId)}: ${message} (${rule})`)
            .join('\n'),
        advice,
    ]
        .filter(Boolean)
        .join('\n\n');
}
async function wayOn(invocation, session, request, { blocks }) {
    const file = invocation.operand('FILE');
    const openRunId = blocks[0]?.openRunId;
    if (openRunId)
        return `Try: ${invocation.suggest('resume', openRunId)}`;
    const keeping = await findWayOn(session, request, blocks, { repeats: false });
    const offersChoice = keeping?.request.decisions?.length !== request.decisions?.length;
    const repeating = offersChoice ? await findWayOn(session, request, blocks, { repeats: true }) : undefined;
    const way = keeping ?? repeating;
    if (!way) {
        return blocks.some(({ needsFork }) => needsFork)
            ? `To start afresh, repeating every effect: ${invocation.suggest('run', file, ...(0,next_steps.sourceFlagsOf)(invocation))}`
            : `Try: ${invocation.suggest('plan', file)}`;
    }
    const answers = way.doubts.flatMap(({ doubt }) => doubt ? (0,next_steps.reconcileAdvice)(invocation, request.source, doubt) : []);
    const [keep, repeat] = [keeping, repeating].map((each) => each && commandOf(invocation, each.request));
    const label = blocks.length === 0 ? 'To do it' : answers.length > 0 ? 'Then' : 'Try';
    const choices = [
        keep && keep !== repeat && `${repeat ? 'To keep what was applied' : label}: ${keep}`,
        repeat && `To do it once more: ${repeat}`,
    ];
    return [...answers, ...choices].filter(Boolean).join('\n');
}
function commandOf(invocation, request) {
    const { mode, source, roots, restartSuccessful, decisions = [] } = request;
    return invocation.suggest(...[mode, invocation.operand('FILE'), source.created.runId], ...(roots.length > 0 ? roots.flatMap((id) => ['--from', id]) : ['--failed']), ...(restartSuccessful ? ['--restart-successful'] : []), ...decisions.flatMap((line) => ['--decision', line]), ...(0,next_steps.startFlagsOf)(invocation, source));
}


/***/ }),

/***/ 72736:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ loadOptionsOf),
/* harmony export */   compile: () => (/* binding */ compile),
/* harmony export */   compileSuite: () => (/* binding */ compileSuite)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94298);
/* harmony import */ var _engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64465);
/* harmony import */ var _workflow_suite_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78194);
/* harmony import */ var _workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50251);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84336);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58320);







/** Compiles the command's FILE. `stored` is the place of a run whose workflow is compiled again. */
async function compile(invocation, file = invocation.operand('FILE'), stored) {
    const { options, host } = loadOptionsOf(invocation, stored);
    const loaded = await (0,_workflow_suite_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadOne */ .t)(options.workingDirectory === process.cwd() ? file : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(file), options);
    const place = { workingDirectory: options.workingDirectory, base: loaded.base };
    return { ...loaded, host, place };
}
/** Compiles the command's files, folders and globs or, for a stored run, those that it was asked to run. */
async function compileSuite(invocation, stored) {
    const { options, host } = loadOptionsOf(invocation, stored?.place);
    const { workingDirectory } = options;
    // Files whose bases differ were not given a --workspace, so the run's base does not stand for one.
    const workspace = stored?.files?.some(({ base }) => base !== '')
        ? (0,_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .workspaceOf */ .B)(invocation)
        : options.workspace;
    const request = stored?.request ?? requestOf(invocation, workingDirectory);
    const loaded = await (0,_workflow_suite_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadSuite */ .b)(request, { ...options, workspace });
    const place = { workingDirectory, base: loaded.base };
    return { ...loaded, host, place, request };
}
function requestOf(invocation, workingDirectory) {
    const { operands } = invocation.line;
    const [only, tags, shard] = [
        invocation.list('only'),
        (0,_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__/* .parseTags */ .rL)(invocation.list('tag')),
        invocation.text('shard'),
    ];
    // An unset shell variable must not turn into "run everything".
    if (operands.includes(''))
        invocation.refuse('one FILE is empty');
    if (only.some((text) => text.trim() === ''))
        invocation.refuse('--only is empty');
    if (invocation.has('tag') && tags.length === 0)
        invocation.refuse('--tag is empty');
    return {
        paths: operands.map((path) => (workingDirectory === process.cwd() ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path))),
        ...{ only, tags },
        shard: shard === undefined ? undefined : ((0,_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__/* .parseShard */ .uK)(shard) ?? invocation.refuse(`--shard ${_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__/* .SHARD_FORM */ .KN}`)),
        jobs: invocation.integer('jobs', { min: 1, max: _workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__/* .MOST_JOBS */ .r2 }),
    };
}
function loadOptionsOf(invocation, stored) {
    const workspace = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .workspaceOf */ .B)(invocation);
    const workingDirectory = workspace ?? stored?.workingDirectory ?? process.cwd();
    const host = (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .createHost */ .D)(invocation.env, invocation.secrets);
    const options = {
        kinds: host.kinds,
        workingDirectory,
        workspace: workspace ?? stored?.base,
        varsFiles: invocation.list('vars-file').map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path)),
        vars: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .assignmentsOf */ .I)(invocation, 'var'),
        offline: invocation.has('offline'),
        locked: invocation.has('locked'),
        fetchPack: (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .packFetcherOf */ ._)(host),
        secretsOf: (plan) => (0,_engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsKnownTo */ .Gw)(host, plan),
    };
    return { options, host };
}


/***/ }),

/***/ 83129:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F1: () => (/* binding */ readItems),
/* harmony export */   Fx: () => (/* binding */ listFault),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   SD: () => (/* binding */ recalledChildren)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30880);
/* harmony import */ var _workflow_faults_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82240);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96517);
/* harmony import */ var _workflow_schema_tasks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69035);
/* harmony import */ var _workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(54149);
/* harmony import */ var _workflow_tasks_computed_children_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(79937);
/* harmony import */ var _workflow_tasks_item_keys_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(52386);
/* harmony import */ var _look_ahead_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(91387);
// Reads and checks the items of a computed list.












function listFault({ origin, work }, message, hint, field) {
    const place = (0,_workflow_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(origin, 'foreach', field ?? (work.isFile ? 'file' : 'items'));
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('error', message, { hint, findings: [{ message, origin: place }] });
}
async function readItems(context, list, lookup) {
    const { source, isFile, key, maxItems } = list.work;
    const value = (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_6__/* .render */ .XX)(source, lookup);
    const { items, placeOf } = isFile ? await fromFile(context, list, value) : fromValue(list, value);
    if (items.length > maxItems) {
        const limit = maxItems < _workflow_schema_tasks_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_CHILDREN */ .tw ? `"maxItems" is ${maxItems}` : `the limit is ${_workflow_schema_tasks_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_CHILDREN */ .tw}`;
        throw listFault(list, `the list has ${items.length} items, and ${limit}`);
    }
    const invalid = ({ path }, message, help) => {
        throw listFault(list, `${placeOf(Number(path[1]))}: ${message}`, help, 'key');
    };
    if (key !== undefined)
        (0,_workflow_tasks_item_keys_js__WEBPACK_IMPORTED_MODULE_10__/* .keysOfItems */ ._e)(items, key, { file: '', path: [] }, { invalid });
    return items;
}
function fromValue(list, items) {
    if (Array.isArray(items))
        return { items, placeOf: (index) => `item ${index + 1} of the list` };
    const hint = typeof items === 'string' ? 'If a command prints the list as JSON, read its output.json.' : undefined;
    throw listFault(list, `"items" must be a list, and its type is ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonType */ .Br)(items)}`, hint);
}
async function fromFile({ place }, list, name) {
    if (typeof name !== 'string')
        throw listFault(list, `"file" must be text, and its type is ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonType */ .Br)(name)}`);
    const { readListFile } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8100)]).then(__webpack_require__.bind(__webpack_require__, 58100));
    const { items, lineOf } = await readListFile((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(place.workingDirectory, name), name).catch((error) => {
        throw listFault(list, (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
    });
    return { items, placeOf: (index) => `${name}:${lineOf(index)}` };
}
/** Anyone may see what a child is known by, so that is made from the masked item. */
function childrenOf({ secrets }, { work }, items) {
    const { parent, as, key } = work;
    const masked = secrets.redact(items);
    const shown = items.map((_, index) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(masked, [index]) ?? null);
    const itemIds = (0,_workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_8__/* .itemIdsOf */ .j)(shown.map((item, index) => {
        const keyValue = key === undefined ? undefined : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(item, (0,_workflow_tasks_item_keys_js__WEBPACK_IMPORTED_MODULE_10__/* .segmentsOf */ .OD)(key));
        return { id: String(index), expansion: { parent, index, bindings: { [as]: item }, key: keyValue } };
    }));
    return items.map((item, index) => ({ itemId: itemIds.get(String(index)) ?? '', item, shown: shown[index] }));
}
/** The children on record, if their items were not kept and can be read again. One whose item is gone stays without. */
async function recalledChildren(context, list, { lists }, values) {
    const record = lists.get(list.work.parent);
    if (!record || record.items)
        return undefined;
    const items = await readItems(context, list, values.lookupFor(list)).catch(_look_ahead_js__WEBPACK_IMPORTED_MODULE_11__/* .unforeseeable */ .H4);
    if (!items || (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .isMasked */ .So)(items))
        return undefined;
    const found = new Map(childrenOf(context, list, items).map((child) => [child.itemId, child]));
    return (0,_workflow_tasks_computed_children_js__WEBPACK_IMPORTED_MODULE_9__/* .childrenIn */ .Rs)(record).map((child) => found.get(child.itemId) ?? child);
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

/***/ 97209:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HJ: () => (/* binding */ twinsOf),
/* harmony export */   M$: () => (/* binding */ recordsOf),
/* harmony export */   Rb: () => (/* binding */ firstGuarded),
/* harmony export */   ei: () => (/* binding */ isFromTask)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95212);
/* harmony import */ var _relatives_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13054);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51753);
// Lists that read the same part of a task's output are twins. They keep the same items, on one answer.




/** Lists from inputs and files are read again. */
function isFromTask(situation, list) {
    return !list.work.isFile && (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .listSourcesOf */ .Cw)(situation, list).some(({ giver }) => giver !== undefined);
}
/** The list itself comes first. */
function twinsOf(situation, list) {
    const path = (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .directSourceOf */ .Gw)(situation, list);
    const isTwin = (other) => path && other.id !== list.id && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(path, (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .directSourceOf */ .Gw)(situation, other));
    return [list, ...situation.graph.plan.tasks.filter(_kernel_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv).filter(isTwin)];
}
/** A twin's record is of use only with its items, since its children have ids of their own. */
function recordsOf({ run }, list, twins) {
    return twins
        .flatMap(({ work }) => run.lists.get(work.parent) ?? [])
        .filter(({ items, taskId }) => items !== undefined || taskId === list.work.parent);
}
/** The nearest mutation in or below the list that has started, or may have. */
function firstGuarded(situation, list) {
    const [guarded] = (0,_relatives_js__WEBPACK_IMPORTED_MODULE_1__/* .guardedMutations */ .Dp)(situation, list);
    return guarded?.id;
}


/***/ }),

/***/ 99556:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ doubtfulUndo),
/* harmony export */   F7: () => (/* binding */ withheldOutput),
/* harmony export */   HD: () => (/* binding */ obstacleOf)
/* harmony export */ });
/* harmony import */ var _situation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1127);

const either = ['reuse', 'rerun'];
const withheldOutput = {
    rule: 'withheld_output',
    message: 'a part of its output is needed, was not kept, and only repeating its effect would give it',
    needsFork: true,
    verbs: ['rerun'],
};
const appliedBut = {
    'input-changed': 'with another input',
    expectations: 'but its expectations failed or were never evaluated',
};
/** What stands in the way of a task about which the planner would ask. */
function obstacleOf(situation, task, { reason, former, onlyCookies }, presence) {
    if (former?.hadSameInput) {
        const message = `it has already run as ${former.name}, and is not safe to repeat`;
        return { rule: 'unreconciled_effect', message, needsFork: true, verbs: ['applied', 'rerun'] };
    }
    if (former) {
        const message = `it is new, and ${former.name}, which the file no longer has, made the same sort of change`;
        return { rule: 'possibly_renamed_effect', message, needsRoot: true, verbs: ['applied', 'rerun'] };
    }
    if (presence.state === 'doubt' && presence.undo)
        return doubtfulUndo(presence);
    const runId = presence.state === 'absent' ? undefined : (0,_situation_js__WEBPACK_IMPORTED_MODULE_0__/* .earlierRunOf */ .f7)(situation, presence.attempt)?.runId;
    const where = runId === undefined || runId === situation.run.created.sourceRunId ? '' : ` in ${runId}`;
    if (presence.state === 'doubt') {
        const message = `it may already have run${where}, and is not safe to repeat`;
        return { rule: 'unreconciled_effect', message, doubt: presence.effect };
    }
    if (onlyCookies) {
        const message = 'its cookies were not kept, and it is not safe to repeat';
        return { ...withheldOutput, message, verbs: ['reuse', 'rerun'] };
    }
    if (reason === 'withheld')
        return withheldOutput;
    const how = reason === 'input-changed' || reason === 'expectations' ? ` ${appliedBut[reason]}` : '';
    return {
        rule: 'unreconciled_effect',
        message: `it was applied${where}${how}, and is not safe to repeat`,
        ...(task.always ? { needsRoot: true } : { needsFork: true }),
        verbs: either,
    };
}
function doubtfulUndo({ undo }) {
    const message = 'nobody knows whether its last compensation was applied';
    return { rule: 'unreconciled_compensation_effect', message, doubt: undo };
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

/***/ 33573:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ requirementsOf),
/* harmony export */   el: () => (/* binding */ declaredEffectsOf),
/* harmony export */   r7: () => (/* binding */ predictabilityOf)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80782);
/* harmony import */ var _kernel_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79375);
/* harmony import */ var _definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27677);




function predictabilityOf({ work }, kinds) {
    if (work.type !== 'call')
        return 'fully_predictable';
    return kinds.get(work.call.kind)?.predictability ?? 'requires_execution';
}
/** What a plan may call on. An effect is listed with the worst that its kind can do. */
function requirementsOf(plan, kinds) {
    const { providers, agents, tools, actions } = plan.definitions;
    const tasksByAction = new Map();
    for (const { id, work, compensate } of plan.tasks) {
        for (const call of [work.type === 'call' ? work.call : undefined, compensate?.call]) {
            if (call?.name === undefined || (0,_kernel_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .runsAgent */ .wB)(kinds, call))
                continue;
            tasksByAction.set(call.name, (tasksByAction.get(call.name) ?? new Set()).add(id));
        }
    }
    const processes = byName(actions)
        .filter(([name, { command }]) => command !== undefined && tasksByAction.has(name))
        .map(([action, { isolation, container }]) => ({
        action,
        tasks: [...(tasksByAction.get(action) ?? [])],
        isolation,
        container,
    }));
    return {
        providers: byName(providers).map(([name, { kind }]) => ({
            name,
            kind,
            agents: byName(agents).flatMap(([agent, { provider }]) => (provider === name ? [agent] : [])),
            capabilities: _definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .providerKinds */ .vO[kind].capabilities,
        })),
        tools: byName(tools).map(([name, { capability, effectClass, risk, approval }]) => ({
            name,
            capability,
            effectClass,
            risk,
            approval,
        })),
        effects: plan.tasks.flatMap((task) => declaredEffectsOf(task, plan, kinds)),
        processes: processes.length > 0 ? processes : undefined,
    };
}
function byName(entries) {
    return Object.entries(entries).sort(([left], [right]) => (left < right ? -1 : 1));
}
function declaredEffectsOf(task, { policy, definitions }, kinds) {
    if (task.work.type !== 'call')
        return [];
    const { call } = task.work;
    const effect = (operation, traits, gated = false) => ({
        task: task.id,
        operation,
        effectClass: (traits ?? _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .pureTraits */ .SX).effectClass,
        approvalPossible: gated || (traits !== undefined && (0,_kernel_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .needsApproval */ .vb)(policy.approval, traits)),
        predictability: predictabilityOf(task, kinds),
    });
    const traitsOf = ({ kind }) => kinds.get(kind)?.traits;
    const operationOf = ({ name, kind }) => `action:${name ?? kind}`;
    const effects = [];
    if ((0,_kernel_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .runsAgent */ .wB)(kinds, call)) {
        effects.push(effect(`agent:${call.name ?? ''}`, traitsOf(call), task.approval === 'always'));
        for (const { name, call: toolCall } of definitions.agents[call.name ?? '']?.tools ?? []) {
            const tool = toolCall ? undefined : definitions.tools[name];
            const traits = toolCall
                ? traitsOf(toolCall)
                : tool && { ...tool, scope: 'runner', approval: undefined };
            effects.push(effect(`tool:${name}`, traits, tool?.approval === 'always'));
        }
    }
    else {
        const traits = traitsOf(call);
        effects.push(effect(operationOf(call), traits && { ...traits, scope: task.scope ?? traits.scope }, task.approval === 'always'));
    }
    const undo = task.compensate?.call;
    return undo ? [...effects, effect(`compensate:${operationOf(undo)}`, traitsOf(undo))] : effects;
}


/***/ }),

/***/ 78194:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ loadOne),
  b: () => (/* binding */ loadSuite)
});

// EXTERNAL MODULE: ./src/workflow/load.ts + 26 modules
var load = __webpack_require__(98213);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/suite.ts
var suite = __webpack_require__(22417);
// EXTERNAL MODULE: ./src/text/files.ts
var text_files = __webpack_require__(18140);
;// CONCATENATED MODULE: ./src/workflow/suite/find.ts
// Which files a run is of.





function isTestFile(file) {
    return /\.test\.ya?ml$/.test(file);
}
/** `paths` are files, folders and globs. One that gives no file is an error. */
async function findFiles(paths, workingDirectory) {
    const statOf = (path) => {
        try {
            return (0,external_node_fs_.statSync)((0,external_node_path_.resolve)(workingDirectory, path));
        }
        catch {
            return undefined;
        }
    };
    const names = new Set();
    let isExpanded = false;
    for (const path of paths) {
        const stats = statOf(path);
        const expands = stats ? stats.isDirectory() : /[*?[{]/.test(path);
        // Of a single file, the compiler says why it cannot be read.
        if (!stats && !expands && paths.length > 1)
            throw new errors/* AgentctlError */.Fj('usage', (0,text_files/* unreadableMessage */.Pr)(path, { code: 'ENOENT' }));
        const found = expands ? await expand(path, stats !== undefined, workingDirectory) : [path];
        for (const name of found)
            names.add((0,text_files/* displayPath */.Gt)(workingDirectory, (0,external_node_path_.resolve)(workingDirectory, name)));
        isExpanded ||= expands;
    }
    const known = new Map();
    const foldersOver = (path) => {
        let folders = known.get(path);
        if (folders)
            return folders;
        const [setup, teardown] = ['setup', 'teardown'].map((role) => {
            const [file, rival] = (0,suite/* fileNamesOf */.Si)(role)
                .map((name) => external_node_path_.posix.join(path, name))
                .filter((each) => statOf(each)?.isFile());
            if (file && rival)
                throw new errors/* AgentctlError */.Fj('usage', `there is both ${file} and ${rival}: keep one`);
            return file;
        });
        const parent = external_node_path_.posix.dirname(path);
        // The search ends at the working directory or, for a file outside that, before a folder that holds both.
        const isTop = parent === path || external_node_path_.posix.basename(parent) === '..' || external_node_path_.posix.basename(path) === '..';
        folders = [
            ...(isTop ? [] : foldersOver(parent)),
            ...((setup ?? teardown) ? [{ path, setup, teardown }] : []),
        ];
        known.set(path, folders);
        return folders;
    };
    const all = [...names].sort(inPathOrder).map((file) => ({
        file,
        folders: isTestFile(file) && statOf(file) ? foldersOver(external_node_path_.posix.dirname(file)) : [],
    }));
    // A glob such as `tests/*.yaml` also finds these, and they must not run twice.
    const fixtures = new Set([...known.values()].flat().flatMap(({ setup, teardown }) => [setup, teardown]));
    const files = all.filter(({ file }) => !fixtures.has(file));
    return { files, isSingle: !isExpanded && all.length === 1 && all[0]?.folders.length === 0 };
}
async function expand(path, isFolder, workingDirectory) {
    const { glob } = await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3382)]).then(__webpack_require__.bind(__webpack_require__, 73382));
    const options = { absolute: true, expandDirectories: false, ignore: ['**/node_modules/**'] };
    const found = isFolder
        ? await glob('**/*.test.{yaml,yml}', { ...options, cwd: (0,external_node_path_.resolve)(workingDirectory, path) })
        : await glob(path, { ...options, cwd: workingDirectory });
    if (found.length > 0)
        return found;
    if (!isFolder)
        throw new errors/* AgentctlError */.Fj('usage', `no file matches ${path}`);
    throw new errors/* AgentctlError */.Fj('usage', `the folder ${path} holds no *.test.yaml file`, {
        hint: 'Name each test file like orders.test.yaml, or give the files themselves.',
    });
}
/** The same on every machine, and a folder's files stay together. */
function inPathOrder(left, right) {
    return left.replaceAll('/', '\0') < right.replaceAll('/', '\0') ? -1 : 1;
}

// EXTERNAL MODULE: ./src/workflow/suite/pick.ts
var pick = __webpack_require__(33369);
;// CONCATENATED MODULE: ./src/workflow/suite/load.ts



/** Compiles files, folders and globs to one plan. That of one file is the file's own. */
async function loadSuite(request, options) {
    const { files, isSingle } = await findFiles(request.paths, options.workingDirectory);
    if (!isSingle)
        return (await __webpack_require__.e(/* import() */ 5775).then(__webpack_require__.bind(__webpack_require__, 95775))).loadMany(files, request, options);
    const [path = ''] = (0,pick/* pickShard */.M3)(request.paths.slice(0, 1), request.shard);
    const loaded = await (0,load/* loadWorkflow */.G)(path, options);
    if (!(0,pick/* picksTasks */.zt)(request))
        return loaded;
    (0,pick/* assertEachPicks */.wd)([[loaded.plan, '']], request);
    const plan = (0,pick/* pickTasks */.O5)(loaded.plan, request, '');
    if (plan.tasks.length === 0)
        throw (0,pick/* nothingPicked */.Or)(request);
    return { ...loaded, plan: { ...plan, request } };
}
/** For commands that look at one file. A test file is compiled with what its set-ups hand down. */
async function loadOne(path, options) {
    const found = isTestFile(path) ? await findFiles([path], options.workingDirectory) : undefined;
    if (found?.files.length !== 1 || found.isSingle)
        return (0,load/* loadWorkflow */.G)(path, options);
    const { compileMembers, faultOf } = await __webpack_require__.e(/* import() */ 7665).then(__webpack_require__.bind(__webpack_require__, 97665));
    const { all, tests } = await compileMembers(found.files, options);
    const loaded = tests[0]?.loaded;
    if (loaded)
        return loaded;
    throw faultOf(all) ?? new Error(`${path} was not compiled`);
}


/***/ }),

/***/ 33369:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M3: () => (/* binding */ pickShard),
/* harmony export */   O5: () => (/* binding */ pickTasks),
/* harmony export */   Or: () => (/* binding */ nothingPicked),
/* harmony export */   wd: () => (/* binding */ assertEachPicks),
/* harmony export */   zt: () => (/* binding */ picksTasks)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95212);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96517);
/* harmony import */ var _tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28889);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13694);
// `--only`, `--tag` and `--shard`.







function picksTasks({ only = [], tags = [] }) {
    return only.length + tags.length > 0;
}
function isNamed({ id, name = '' }, text, prefix) {
    const wanted = text.toLowerCase();
    // A part of a file's path would otherwise pick all of that file.
    return [name, text.includes(':') ? `${prefix}:${id}` : id].some((each) => each.toLowerCase().includes(wanted));
}
/**
 * The plan with only the tasks that are asked for, what those need, the steps before them, and the `always` ones.
 * It has no task if none is asked for. `prefix` is what the file's ids start with in a run of many.
 */
function pickTasks(plan, selection, prefix) {
    if (!picksTasks(selection))
        return plan;
    const { only = [], tags = [] } = selection;
    const isWanted = (task) => (only.length === 0 || only.some((text) => isNamed(task, text, prefix))) &&
        (tags.length === 0 || tags.some((tag) => task.tags?.includes(tag)));
    // A computed list is picked whole, through the task that gathers it.
    const picked = new Set(plan.tasks
        .filter(isWanted)
        .map((task) => ((0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .isList */ .Lv)(task) ? task.work.parent : (task.stamp?.parent ?? task.id))));
    // A step needs the one before it.
    for (const task of plan.tasks.toReversed()) {
        if (!picked.has(task.id))
            continue;
        for (const id of [task.id, ...task.needs, ...(task.after ?? [])])
            picked.add(id);
    }
    if (picked.size === 0)
        return { ...plan, tasks: [] };
    const canRead = (nodes) => nodes.flatMap(_render_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG).every(([root, id = '']) => root !== 'tasks' || picked.has(id));
    const isPicked = (id) => picked.has(id);
    for (const task of plan.tasks) {
        // What would clean up after a task that is left out has nothing to do.
        const hasItsParts = !('children' in task.work) || task.work.children.every(isPicked);
        const hasItsRouters = task.routeGuards?.every(isPicked) ?? true;
        const hasItsList = !task.stamp || isPicked((0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .listIdOf */ .Z6)(task.stamp.parent));
        if (task.always && hasItsList && hasItsParts && hasItsRouters && canRead((0,_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_6__/* .templatesOf */ .r)(task)))
            picked.add(task.id);
    }
    const tasks = withoutOthers(plan.tasks, isPicked);
    const planDigest = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([plan.workflowDigest, tasks.map(({ id }) => id)]);
    if (!plan.outputs)
        return { ...plan, tasks, planDigest };
    const { template, vars } = plan.outputs;
    const variablesIn = (field) => (0,_render_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(field).flatMap(([root, name = '']) => (root === 'vars' ? (vars[name] ?? []) : []));
    const fields = Object.entries((0,_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .Pf)(template)).filter(([, field]) => canRead([field, ...variablesIn(field)]));
    return {
        ...plan,
        tasks,
        planDigest,
        outputs: { ...plan.outputs, template: (0,_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .mapOf */ .A7)(Object.fromEntries(fields)) },
    };
}
/** An `always` task that needed one that is left out waits for what that one needed. */
function withoutOthers(tasks, isPicked) {
    const standIns = new Map();
    const resolve = (ids) => [...new Set(ids.flatMap((id) => standIns.get(id) ?? id))];
    return tasks.flatMap((task) => {
        const needs = resolve(task.needs);
        if (isPicked(task.id))
            return {
                ...task,
                needs,
                follows: task.follows && resolve(task.follows),
                after: task.after?.filter(isPicked),
            };
        standIns.set(task.id, needs);
        return [];
    });
}
/** A run that checks nothing must not be green, and neither must one in which a misspelt tag leaves tests out. */
function assertEachPicks(plans, { only = [], tags = [] }) {
    const known = new Set(plans.flatMap(([plan]) => plan.tasks.flatMap((task) => task.tags ?? [])));
    for (const tag of tags.filter((each) => !known.has(each))) {
        const nearest = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(tag, known);
        const listed = known.size > 0 ? `The tags are: ${[...known].sort().slice(0, 30).join(', ')}.` : undefined;
        const hint = nearest === undefined ? listed : `Did you mean "${nearest}"?`;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `no task has the tag "${tag}"`, { hint });
    }
    for (const text of only) {
        if (plans.some(([plan, prefix]) => plan.tasks.some((task) => isNamed(task, text, prefix))))
            continue;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `no task has "${text}" in its name or its id`);
    }
}
function nothingPicked({ only = [], tags = [] }) {
    const quoted = (texts) => texts.map((text) => `"${text}"`).join(' or ');
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `no task has both ${quoted(only)} in its name or id and the tag ${quoted(tags)}`);
}
/** The files are dealt out like cards, so shards differ by one file at most. */
function pickShard(files, shard) {
    if (!shard)
        return files;
    const { index, count } = shard;
    if (index <= files.length)
        return files.filter((_, position) => position % count === index - 1);
    const there = files.length === 1 ? 'there is only 1' : `there are only ${files.length}`;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `the shard ${index}/${count} has no file to run: ${there}`, {
        hint: 'Use fewer shards.',
    });
}


/***/ }),

/***/ 50251:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ SHARD_FORM),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   o6: () => (/* binding */ selectionIdentityOf),
/* harmony export */   r2: () => (/* binding */ MOST_JOBS),
/* harmony export */   rL: () => (/* binding */ parseTags),
/* harmony export */   uK: () => (/* binding */ parseShard)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18140);
// What the command line and the Action share of reading a request for many files.


const MOST_JOBS = 256;
const SHARD_FORM = 'must be like 2/4, for the second of four';
function parseShard(text) {
    const [, index = 0, count = 0] = (/^(\d{1,6}) *\/ *(\d{1,6})$/.exec(text.trim()) ?? []).map(Number);
    return index >= 1 && index <= count ? { index, count } : undefined;
}
function parseTags(texts) {
    return texts.flatMap((text) => text.split(/[,\n]/).map((tag) => tag.trim())).filter(Boolean);
}
/** The parts of a state's identity that keep shards and selections apart. A run of everything has none. */
function selectionIdentityOf({ shard, only = [], tags = [] }) {
    const parts = {};
    if (shard)
        parts.shard = `${shard.index}/${shard.count}`;
    if (only.length > 0)
        parts.only = only.join(', ');
    if (tags.length > 0)
        parts.tags = tags.join(', ');
    return parts;
}
/** What stands for the files in a state's identity and in reports. Adding a file to a folder does not change it. */
function subjectOf(paths, workingDirectory) {
    const [first = [], ...others] = paths.map((path) => (0,_text_files_js__WEBPACK_IMPORTED_MODULE_1__/* .displayPath */ .Gt)(workingDirectory, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory, path)).split('/'));
    const end = first.findIndex((part, index) => others.some((other) => other[index] !== part));
    return first.slice(0, end < 0 ? undefined : end).join('/') || '.';
}


/***/ })

};
