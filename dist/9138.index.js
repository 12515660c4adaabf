export const id = 9138;
export const ids = [9138,9328,2736];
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
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var kernel_secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/recovery/graph.ts
var recovery_graph = __webpack_require__(55591);
// EXTERNAL MODULE: ./src/recovery/observations.ts
var observations = __webpack_require__(14064);
// EXTERNAL MODULE: ./src/recovery/relatives.ts
var relatives = __webpack_require__(13054);
// EXTERNAL MODULE: ./src/recovery/restart.ts
var restart = __webpack_require__(81632);
// EXTERNAL MODULE: ./src/recovery/upstream-rules.ts
var upstream_rules = __webpack_require__(99556);
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
// EXTERNAL MODULE: ./src/workflow/digests.ts
var digests = __webpack_require__(42052);
// EXTERNAL MODULE: ./src/engine/answers.ts
var answers = __webpack_require__(18133);
// EXTERNAL MODULE: ./src/engine/environment-values.ts
var environment_values = __webpack_require__(86994);
// EXTERNAL MODULE: ./src/engine/family.ts
var engine_family = __webpack_require__(49328);
// EXTERNAL MODULE: ./src/engine/known-secrets.ts
var known_secrets = __webpack_require__(64465);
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
// EXTERNAL MODULE: ./src/workflow/tasks/call.ts + 2 modules
var call = __webpack_require__(84278);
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
    const paths = (0,recovery_graph/* templatesOf */.r3)(task)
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
    const stored = source.workflow.plan;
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
        values: new engine_values/* Values */.JL(graph, source, given),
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
        if (ruling?.disposition !== 'reuse' || !ruling.takeover?.withheld)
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
        return reused ? `${reused.id} is reused, but ${teardown.id} ran after it and may have undone it` : [];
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
        const nameOf = (id) => source.workflow.tasks.find((task) => task.id === id)?.label ?? id;
        const kept = request.roots.map((id) => graph.idOf(nameOf(id))).filter((id) => graph.find(id));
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
    return (0,stored_run/* recovering */.nV)(invocation, session.history, source, () => planAndRun(invocation, session, mode, source));
}
async function planAndRun(invocation, session, mode, source) {
    const { plan, place, warnings } = await (0,agentctl_source.compile)(invocation, undefined, (0,restoration/* restorePlace */.Om)(invocation, source));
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
        ...{ plan, place, inputs, github: source.attempts.at(-1)?.github },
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
    return (0,outcome/* outcomeOf */.s)(invocation, run, { kind: `${kindPrefixes[mode]}Outcome`, more });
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

/***/ 44850:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   goOnCommand: () => (/* binding */ goOnCommand),
/* harmony export */   nextSteps: () => (/* binding */ nextSteps),
/* harmony export */   reconcileAdvice: () => (/* binding */ reconcileAdvice),
/* harmony export */   sourceFlagsOf: () => (/* binding */ sourceFlagsOf),
/* harmony export */   startFlagsOf: () => (/* binding */ startFlagsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29321);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(80720);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30880);
/* harmony import */ var _recovery_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55591);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1127);
/* harmony import */ var _recovery_standing_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1915);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76533);
/* harmony import */ var _table_flags_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2709);
/* harmony import */ var _views_approval_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(26517);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(58320);












/** The commands that go on from a run that did not succeed. `undo` is its automatic compensation, if that did not either. */
function nextSteps(invocation, run, undo) {
    if (undo) {
        return [
            `The automatic compensation did not finish (${undo.state}).`,
            nextSteps(invocation, undo),
            'After that, for the run itself:',
            nextSteps(invocation, run),
        ].join('\n');
    }
    const doubts = doubtsOf(run);
    const decisions = decisionAdvice(invocation, run, doubts);
    const answers = [
        ...doubts.map((effect) => reconcileAdvice(invocation, run, effect)),
        ...(0,_views_approval_js__WEBPACK_IMPORTED_MODULE_10__/* .pendingApprovals */ .M)(run).map(({ taskId, approvalId }) => `Approve ${taskId}: ${invocation.suggest('approvals', 'approve', approvalId, '--reason', 'reviewed')}`),
    ];
    if (decisions.length > 0)
        return [...answers, ...decisions].join('\n');
    return [...answers, `${answers.length > 0 ? 'Then' : 'Try'}: ${goOnCommand(invocation, run)}`].join('\n');
}
/** The `resume` commands that answer the questions which no statement about one of the run's own effects would. */
function decisionAdvice(invocation, run, doubts) {
    const { runId } = run.created;
    const names = new Map(run.workflow.tasks.map(({ id, label }) => [id, label ?? id]));
    const questions = (run.attempts.at(-1)?.questions ?? []).filter(({ reason, effectId }) => reason !== 'approval' && !doubts.some((doubt) => doubt.effectId === effectId));
    const lineOf = (verb, taskId = '') => `${verb} ${names.get(taskId) ?? taskId}`;
    const advice = (...lines) => `To answer ${lines.join(', ')}: ${invocation.suggest('resume', runId, ...lines.flatMap((line) => ['--decision', line]), ...startFlagsOf(invocation, run))}`;
    const offers = questions
        .filter(({ reason }) => reason === 'offer')
        .map(({ taskId }) => lineOf('rerun', taskId));
    return [
        ...questions.flatMap(({ reason, verbs, taskId }) => reason === 'offer' ? [] : verbs.map((verb) => advice(lineOf(verb, taskId)))),
        ...(offers.length > 0 ? [advice(...offers)] : []),
        ...(questions.some(({ reason }) => reason === 'gate')
            ? [`To look again: ${invocation.suggest('resume', runId)}`]
            : []),
    ];
}
function goOnCommand(invocation, run) {
    const { runId, mode, sourceRunId = runId } = run.created;
    if (!(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .isTerminal */ .Hd)(run.state))
        return invocation.suggest('resume', runId);
    if (mode === 'compensation')
        return invocation.suggest('compensate', sourceRunId);
    if (mode === 'check' || mode === 'replay')
        return invocation.suggest('inspect', runId);
    return rerunCommand(invocation, run);
}
/** A probe or a decision settles a doubt without a record on the effect itself. */
function doubtsOf(run) {
    const graph = run.workflow.plan && new _recovery_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .TaskGraph */ .Q5(run.workflow.plan);
    const isSettled = ({ taskId }) => {
        const task = graph?.find(taskId);
        return graph && task && (0,_recovery_standing_js__WEBPACK_IMPORTED_MODULE_6__/* .standingOf */ .Y)((0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_5__/* .localSituation */ .e_)(graph, new Map(), run), task).presence.state !== 'doubt';
    };
    return [...run.effects.values()].filter((effect) => !(0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_2__/* .safeToRepeat */ ._r)(effect) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .statusOf */ .c2)(effect) === 'uncertain' && !isSettled(effect));
}
function reconcileAdvice(invocation, run, effect) {
    const approved = (0,_engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__/* .reconcileNeedsApproval */ .ZD)(run, effect) ? ['--approved'] : [];
    const command = (status) => invocation.suggest('effects', 'reconcile', effect.effectId, '--status', status, '--reason', 'checked', ...approved);
    const advice = `If ${effect.taskId} happened: ${command('applied')}\nIf it did not: ${command('not-applied')}`;
    if (!effect.progress)
        return advice;
    const wait = invocation.suggest('effects', 'continue-remote', effect.effectId, '--reason', 'waited', ...approved);
    return `To wait for the remote task of ${effect.taskId}: ${wait}\n${advice}`;
}
function rerunCommand(invocation, run) {
    const { place, end } = run.attempts.at(-1) ?? {};
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)('.', place ? (0,_workspace_js__WEBPACK_IMPORTED_MODULE_9__/* .whereNow */ .A)(run.workflow.file, run, place)[0] : run.workflow.file);
    const isUndone = (id) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .historyOf */ .om)(run, id).effects.some((effect) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .statusOf */ .c2)(effect) === 'compensated');
    const ids = run.workflow.tasks.map(({ id }) => id);
    const undone = ids.filter(isUndone);
    // The same file would be denied again.
    const denied = end?.failureKind === 'policy' ? end.failedTask : undefined;
    const failed = ids.filter((id) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .historyOf */ .om)(run, id).state === 'failed' && !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .historyOf */ .om)(run, id).current?.tolerated);
    const roots = new Set([...undone, ...(denied === undefined ? failed : [denied])]);
    const selection = undone.length === 0 && denied === undefined ? ['--failed'] : [...roots].flatMap((id) => ['--from', id]);
    return invocation.suggest(...[denied === undefined ? 'retry' : 'repair', file, run.created.runId, ...selection], ...(undone.length > 0 ? ['--restart-successful'] : []), ...startFlagsOf(invocation, run));
}
/** `sourceFlagsOf`, and a place for each input that held a secret, since that was not stored. */
function startFlagsOf(invocation, { attempts }) {
    const { inputs = {} } = attempts.at(-1) ?? {};
    const secret = Object.keys(inputs).filter((name) => (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .isMasked */ .So)(inputs[name]));
    return [...sourceFlagsOf(invocation), ...secret.flatMap((name) => ['--input', `${name}=${_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .REDACTED */ .XF}`])];
}
/** The flags that a later command needs, to compile the file as this one did. */
function sourceFlagsOf(invocation) {
    return Object.keys(_table_flags_js__WEBPACK_IMPORTED_MODULE_8__/* .sourceFlags */ .Bj).flatMap((flag) => invocation
        .list(flag)
        .flatMap((value) => [`--${flag}`, flag === 'var' ? withoutCredential(value) : value]));
}
function withoutCredential(assignment) {
    const [name = ''] = assignment.split('=');
    return (0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_7__/* .isCredentialName */ .hN)(name) ? `${name}=${_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .REDACTED */ .XF}` : assignment;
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
/* harmony import */ var _engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64465);
/* harmony import */ var _workflow_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26417);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84336);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58320);






/** Compiles the command's FILE. `stored` is the place of a run whose workflow is compiled again. */
async function compile(invocation, file = invocation.operand('FILE'), stored) {
    const { options, host } = loadOptionsOf(invocation, stored);
    const loaded = await (0,_workflow_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadWorkflow */ .G)(options.workingDirectory === process.cwd() ? file : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(file), options);
    const place = { workingDirectory: options.workingDirectory, base: loaded.base };
    return { ...loaded, host, place };
}
function loadOptionsOf(invocation, stored) {
    const workspace = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .workspaceOf */ .B)(invocation);
    const workingDirectory = workspace ?? stored?.workingDirectory ?? process.cwd();
    const host = (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .createHost */ .D)(invocation.env, invocation.secrets);
    const options = {
        kinds: host.kinds,
        workingDirectory,
        workspace: workspace ?? stored?.base,
        varsFiles: invocation.list('vars-file').map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path)),
        vars: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .assignmentsOf */ .I)(invocation, 'var'),
        offline: invocation.has('offline'),
        locked: invocation.has('locked'),
        fetchPack: (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .packFetcherOf */ ._)(host),
        secretsOf: (plan) => (0,_engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsKnownTo */ .Gw)(host, plan),
    };
    return { options, host };
}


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

/***/ 29321:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NR: () => (/* binding */ startedEffect),
/* harmony export */   XG: () => (/* binding */ assertOpenToStatement),
/* harmony export */   ZD: () => (/* binding */ reconcileNeedsApproval),
/* harmony export */   u7: () => (/* binding */ reconcileEffect)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79375);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80720);
/* harmony import */ var _workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96011);
/* harmony import */ var _secret_output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6048);







/** Appends the statement to the effect's run, and returns the effect with it. */
async function reconcileEffect(history, run, statement, secrets) {
    const { effectId, status, actor, compensationEffectId, reason, result, resultSchema, approved } = statement;
    const { runId } = run.created;
    const effect = startedEffect(run, effectId);
    checkTransition(effect, status);
    await checkResult(run, effect, statement);
    await checkCompensation(history, run, effect, statement);
    await assertOpenToStatement(history, run, effect, approved);
    const task = run.workflow.plan?.tasks.find(({ id }) => id === effect.taskId);
    // This learns what the task's `secrets` names. The ledger then masks it, and marks the result as withheld.
    if (task && result !== undefined)
        (0,_secret_output_js__WEBPACK_IMPORTED_MODULE_5__/* .maskOutput */ .AH)(task, result, secrets);
    const reconciliationId = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .newId */ .Si)('reconciliation');
    const facts = { reconciliationId, effectId, status, actor, compensationEffectId, files: statement.files };
    const evidence = statement.evidence ?? { kind: 'operator_statement', statement: reason };
    const values = { reason, evidence, result, resultSchema, authorization: { approved } };
    await history.send(runId, { kind: 'effect.reconciled', task: effect.taskId, facts, values }, secrets, (newest) => checkTransition(startedEffect(newest, effectId), status));
    // A live run takes the event from its inbox later, so the caller cannot read it back yet.
    const stamp = { seq: 0, time: new Date().toISOString(), withheld: false, attempt: effect.attempt };
    return { ...effect, reconciliations: [...effect.reconciliations, { ...facts, ...values, ...stamp }] };
}
async function assertOpenToStatement(history, run, effect, approved) {
    const isInNewestAttempt = effect.attempt === run.attempts.at(-1)?.attempt;
    if (!effect.end && isInNewestAttempt && (await history.isLive(run.created.runId))) {
        throw illegal(effect, 'is still in flight');
    }
    if (reconcileNeedsApproval(run, effect) && !approved) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('policy', `the policy asks for approval of ${effect.effectClass} effects`, {
            hint: 'Add --approved to give it.',
        });
    }
}
function reconcileNeedsApproval({ workflow }, effect) {
    // Redaction can alter a stored plan's text, but not its approval mode.
    return workflow.plan !== undefined && (0,_kernel_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .needsApproval */ .vb)(workflow.plan.policy.approval, effect);
}
function startedEffect(run, effectId) {
    const effect = run.effects.get(effectId);
    if (effect)
        return effect;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `the effect ${effectId} has not started: it needed approval`);
}
function checkTransition(effect, to) {
    const from = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_6__/* .statusOf */ .c2)(effect);
    if (from === 'applied' && to === 'compensated')
        return;
    if (from === 'uncertain' ? to !== 'compensated' : from === to && effect.reconciliations.length > 0)
        return;
    const words = (status) => status.replace('_', ' ');
    throw illegal(effect, `is on record as ${words(from)}, and cannot be reconciled as ${words(to)}`);
}
async function checkResult(run, effect, { status, result, resultSchema }) {
    if (result === undefined) {
        if (resultSchema !== undefined)
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', '--result-schema-file needs --result-file');
        return;
    }
    if (status !== 'applied')
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', 'only --status applied takes --result-file');
    if (resultSchema !== undefined && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(resultSchema)) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', '--result-schema-file must hold a JSON object');
    }
    const toolName = /^tool\.(.+)/.exec(effect.operation)?.[1];
    const tool = toolName === undefined ? undefined : run.workflow.plan?.definitions.tools[toolName];
    for (const schema of [resultSchema, tool?.outputSchema]) {
        const violations = schema ? await (0,_workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .schemaViolations */ .K)(schema, result) : [];
        if (violations.length > 0)
            throw illegal(effect, `cannot have that result: ${violations.join('; ')}`);
    }
}
async function checkCompensation(history, run, effect, statement) {
    const { status, compensationEffectId } = statement;
    if (status !== 'compensated') {
        if (compensationEffectId === undefined)
            return;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', 'only --status compensated takes --compensation-effect');
    }
    if (compensationEffectId === undefined || compensationEffectId === effect.effectId) {
        throw illegal(effect, 'needs --compensation-effect, with the id of the other effect that undid it');
    }
    const other = await history.readRun(await history.runOfEffect(compensationEffectId));
    const { runId, mode, sourceRunId } = other.created;
    if ((mode === 'compensation' ? sourceRunId : runId) !== run.created.runId) {
        throw illegal(effect, `cannot have been undone by ${runId}, which is neither its run nor a compensation of it`);
    }
    if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_6__/* .statusOf */ .c2)(startedEffect(other, compensationEffectId)) !== 'applied') {
        throw illegal(effect, `cannot have been undone by ${compensationEffectId}, which is not applied`);
    }
}
function illegal({ taskId }, fault) {
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `this effect of "${taskId}" ${fault}`);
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
function obstacleOf(situation, task, { reason, former }, presence) {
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


/***/ })

};
