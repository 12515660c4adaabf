export const id = 2067;
export const ids = [2067];
export const modules = {

/***/ 18133:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ parseDecision),
/* harmony export */   s: () => (/* binding */ localAnswer)
/* harmony export */ });
/* harmony import */ var _kernel_decision_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28587);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80720);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21631);





/** Reads `VERB TASK [ID]` or `start-over [ID]`. A string says what is wrong with the line. */
function parseDecision(line, graph) {
    const [word = '', ...rest] = line
        .trim()
        .replace(/^\/agentctl\s+/, '')
        .split(/\s+/);
    const verb = _kernel_decision_js__WEBPACK_IMPORTED_MODULE_3__/* .verbs */ .PB.find((known) => known === word);
    if (!verb)
        return `"${word}" is no decision.${suggestion(word, _kernel_decision_js__WEBPACK_IMPORTED_MODULE_3__/* .verbs */ .PB) || ` Use one of: ${_kernel_decision_js__WEBPACK_IMPORTED_MODULE_3__/* .verbs */ .PB.join(', ')}.`}`;
    const taskId = verb === 'start-over' ? undefined : (rest.shift() ?? '');
    if (rest.length > 1)
        return 'it has more words than a decision, its task and an id.';
    if (taskId !== undefined && !graph.find(taskId) && !graph.find((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_4__/* .compensatedIdOf */ .S7)(taskId))) {
        return `the workflow has no task "${taskId}".${suggestion(taskId, graph.plan.tasks.map(({ id }) => id))}`;
    }
    return { verb, taskId, questionId: rest[0] };
}
/** An answer that is given to `resume`, about the attempt that the run stopped in. */
function localAnswer(line, graph, run) {
    const refusal = (why) => new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `--decision "${line}": ${why}`);
    const decision = parseDecision(line, graph);
    if (typeof decision === 'string')
        throw refusal(decision);
    const { verb, taskId } = decision;
    if (taskId === undefined)
        throw refusal('to start over on this machine, use agentctl fork.');
    const { attempt: through = 0, questions = [] } = run.attempts.at(-1) ?? {};
    // Nobody's word can stand in for an assertion, or for a task that has not started.
    const isOpen = (0,_kernel_decision_js__WEBPACK_IMPORTED_MODULE_3__/* .isApproval */ .Uw)(verb) ||
        verb === 'rerun' ||
        questions.some((question) => question.taskId === taskId && question.verbs.includes(verb)) ||
        (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_4__/* .historyOf */ .om)(run, taskId).effects.some(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf);
    if (!isOpen)
        throw refusal(`${taskId} has changed nothing, and the run did not ask this.`);
    return { verb, taskId, through, actor: 'cli-user', source: 'flag' };
}
function suggestion(word, candidates) {
    const closest = (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(word, candidates);
    return closest === undefined ? '' : ` Did you mean ${closest}?`;
}


/***/ }),

/***/ 48911:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ awaitApproval),
/* harmony export */   _: () => (/* binding */ AwaitingApproval)
/* harmony export */ });
/* harmony import */ var _kernel_decision_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28587);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83291);




/** The task waits for a person. It is no `TaskError`, so that an agent cannot take it for a tool's fault. */
class AwaitingApproval extends Error {
}
/** Returns once this task is approved for this resolved input. */
async function awaitApproval(live, gated) {
    const { ledger, plan, session } = live;
    const { task, effect, inputDigest } = gated;
    const approvalId = `approval-${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)([ledger.run.created.runId, task.id, inputDigest].join('\0')).slice(0, 16)}`;
    const answer = newestAnswer(ledger.run, task.id, inputDigest);
    if (!answer &&
        !ledger.run.approvals.has(approvalId) &&
        !session.prompt &&
        plan.policy.nonInteractive !== 'pause') {
        const message = `${effect.summary} needs approval, and policy.nonInteractive is ${plan.policy.nonInteractive}`;
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('policy', message, { outcome: 'not_applied' });
    }
    const approval = ledger.run.approvals.get(approvalId) ?? request(live, approvalId, gated);
    const resolve = (approved, actor, reason) => {
        const status = approved ? 'approved' : 'rejected';
        if (approval.resolution?.status === status)
            return;
        ledger.record({
            kind: 'approval.resolved',
            task: task.id,
            facts: { approvalId, status, actor },
            values: { reason },
        });
    };
    if (answer)
        resolve(answer.verb === 'approve', answer.actor, `decided in ${answer.source}`);
    else if (!approval.resolution && session.prompt)
        resolve(await session.prompt(approval), 'cli-user', 'answered at the prompt');
    live.questions.delete(task.id);
    if (approval.resolution?.status === 'approved')
        return;
    if (!approval.resolution || live.remote)
        live.questions.set(task.id, (0,_questions_js__WEBPACK_IMPORTED_MODULE_2__/* .approvalQuestion */ .km)(live, approval, effect));
    if (!approval.resolution)
        throw new AwaitingApproval();
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('rejected', `${approval.resolution.actor} rejected ${effect.summary}`, {
        outcome: 'not_applied',
    });
}
function newestAnswer({ answers }, taskId, inputDigest) {
    return answers.findLast((answer) => answer.taskId === taskId && (0,_kernel_decision_js__WEBPACK_IMPORTED_MODULE_3__/* .isApproval */ .Uw)(answer.verb) && inputDigest.startsWith(answer.inputDigest ?? ''));
}
function request({ ledger }, approvalId, gated) {
    const { task, effect, effectId, input, inputDigest } = gated;
    const { operation, effectClass, risk, idempotency, scope, summary } = effect;
    ledger.record({
        kind: 'approval.requested',
        task: task.id,
        facts: { approvalId, effectId, operation, effectClass, risk, idempotency, scope, inputDigest },
        values: { summary, input },
    });
    return ledger.run.approvals.get(approvalId);
}


/***/ }),

/***/ 81167:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ beginAttempt),
  T: () => (/* binding */ executeAttempt)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/kernel/budget.ts
var budget = __webpack_require__(66700);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var kernel_failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/engine/compensation-task.ts
var compensation_task = __webpack_require__(83410);
// EXTERNAL MODULE: ./src/workflow/render.ts
var render = __webpack_require__(96517);
// EXTERNAL MODULE: ./src/engine/questions.ts
var engine_questions = __webpack_require__(83291);
// EXTERNAL MODULE: ./src/engine/recovery/planner.ts
var planner = __webpack_require__(63088);
// EXTERNAL MODULE: ./src/engine/recovery/relatives.ts
var relatives = __webpack_require__(32561);
;// CONCATENATED MODULE: ./src/engine/forecast.ts




/** What the next attempt would ask, so that it can be answered before anyone presses re-run. */
function forecastQuestions(live, verdict) {
    const next = { ...live.situation, attempt: live.facts.attempt + 1, hasFile: () => true };
    const questions = new Map();
    const reusable = new Set();
    for (const task of live.plan.tasks) {
        const subject = live.subjects.get(task.id);
        if (!subject || live.questions.has(task.id))
            continue;
        const { standing, ...ruling } = (0,planner/* planTask */.P)(next, task, subject);
        if (ruling.action === 'reuse')
            reusable.add(task.id);
        if (ruling.action === 'ask')
            questions.set(task.id, (0,engine_questions/* questionOf */.YH)(live, task, ruling, standing.presence));
        if (subject.nature === 'observation' && (0,kernel_run/* historyOf */.om)(live.ledger.run, task.id).state === 'failed') {
            for (const [id, question] of questionsBehind(live, task))
                questions.set(id, question);
        }
    }
    return [...questions.values(), ...(verdict === 'failed' ? offers(live, reusable, questions.size > 0) : [])];
}
/** "Does not exist yet" fails for good if a lost attempt has already made it, and only a person can say so. */
function questionsBehind(live, observation) {
    return [...(0,relatives/* guardedMutations */.Dp)(live.situation, observation)].flatMap(({ id, presence }) => {
        const task = live.graph.find(id);
        if (!task || presence.state !== 'doubt')
            return [];
        return [
            [id, (0,engine_questions/* questionOf */.YH)(live, { ...task, reconcile: undefined }, { action: 'ask', reason: 'doubt' }, presence)],
        ];
    });
}
function offers(live, reusable, hasQuestions) {
    const { run } = live.ledger;
    const offer = (taskId, verb, title, explanation) => ({
        kind: 'question.asked',
        task: taskId,
        facts: { id: live.remote?.questionId(), reason: 'offer', verbs: [verb] },
        values: { title, explanation },
    });
    const sources = hasQuestions ? undefined : fixedSources(live, reusable);
    const reruns = (sources ?? []).map(({ id }) => offer(id, 'rerun', 'A re-run alone cannot change this result', `The failure follows from the result of ${id}, which a re-run reuses. This executes it again.`));
    if (sources?.length === 0) {
        live.ledger.warn('A re-run cannot change this result: what failed depends only on the workflow and its inputs.');
    }
    const reusedAny = [...run.tasks.values()].some(({ current }) => current?.disposition === 'reused');
    if (!reusedAny && reruns.length === 0)
        return [];
    const explanation = 'This gives up every earlier result, so the next attempt executes all tasks again, external changes included.';
    return [...reruns, offer(undefined, 'start-over', 'To start from nothing', explanation)];
}
/** When every failure is computed from results that a re-run would reuse: the nearest of those. */
function fixedSources(live, reusable) {
    const { run } = live.ledger;
    const resultOf = ({ id }) => (0,kernel_run/* historyOf */.om)(run, id).current;
    const reached = new Set(live.plan.tasks.filter((task) => resultOf(task)?.state === 'failed' && !resultOf(task)?.tolerated));
    if (reached.size === 0 || [...reached].some((task) => resultOf(task)?.failureKind !== 'assertion'))
        return undefined;
    const sources = [];
    for (const task of reached) {
        if (reusable.has(task.id))
            sources.push(task);
        else if (resultOf(task)?.nature !== 'pure')
            return undefined;
        else
            for (const need of live.graph.needsOf(task))
                reached.add(need);
    }
    return sources;
}

// EXTERNAL MODULE: ./src/engine/task-end.ts
var task_end = __webpack_require__(13393);
// EXTERNAL MODULE: ./src/engine/values.ts
var engine_values = __webpack_require__(82370);
;// CONCATENATED MODULE: ./src/engine/verdict.ts






/** Records the open questions and the verdict. */
async function endAttempt(live) {
    const { ledger, plan, controller } = live;
    if (controller.signal.aborted && !live.compensateOnly) {
        for (const task of plan.tasks) {
            if (!(0,kernel_run/* hasEnded */.hY)((0,kernel_run/* historyOf */.om)(ledger.run, task.id).state))
                (0,task_end/* endTask */.ZJ)(live, task, { state: 'cancelled' });
        }
    }
    const { output, failure, ...facts } = await endingOf(live);
    const isOver = facts.verdict === 'failed' || facts.verdict === 'cancelled';
    // On one machine a run that is over cannot be resumed, so nothing is left to ask.
    const open = live.remote || !isOver ? [...live.questions.values()] : [];
    const ahead = live.remote && facts.verdict !== 'succeeded' ? forecastQuestions(live, facts.verdict) : [];
    for (const question of [...open, ...ahead])
        ledger.record(question);
    ledger.record({
        kind: 'attempt.ended',
        facts: { ...facts, exceeded: live.exceeded },
        values: { output, failure },
    });
}
async function endingOf(live) {
    const { ledger, graph, controller } = live;
    if (controller.signal.aborted) {
        const reason = kernel_failure/* TaskError */.I.from(controller.signal.reason);
        const verdict = reason.kind === 'cancelled' ? 'cancelled' : 'failed';
        return { verdict, failureKind: reason.kind, failure: reason.toFailure() };
    }
    const results = [...ledger.run.tasks.values()]
        .flatMap(({ current }) => current ?? [])
        .sort((left, right) => graph.positionOf(left.taskId) - graph.positionOf(right.taskId));
    const failed = results.find(({ state, tolerated }) => (state === 'failed' && !tolerated) || state === 'cancelled');
    const failure = failed && {
        failureKind: failed.failureKind,
        failedTask: failed.taskId,
        failure: failed.failure,
    };
    if (failure && live.stopped)
        return { verdict: 'failed', ...failure };
    if (results.some(({ state }) => state === 'blocked'))
        return { verdict: 'blocked' };
    if (results.some(({ state }) => state === 'waiting_for_approval'))
        return { verdict: 'paused' };
    try {
        const output = outputOf(live);
        return failure ? { verdict: 'failed', ...failure, output } : { verdict: 'succeeded', output };
    }
    catch (error) {
        if (failure)
            return { verdict: 'failed', ...failure };
        if (error instanceof engine_values/* Unpredictable */.lJ)
            return { verdict: 'succeeded' };
        const origin = live.plan.outputs?.origin;
        if (!(error instanceof kernel_failure/* TaskError */.I) || !origin)
            throw error;
        const fault = { ...error.toFailure(), message: `outputs: ${error.message}` };
        return {
            verdict: 'failed',
            failureKind: error.kind,
            failure: await (0,task_end/* withSpans */.sk)(live, fault, origin, origin),
        };
    }
}
function outputOf({ plan, values, ledger, compensateOnly }) {
    if (compensateOnly)
        return {};
    if (plan.outputs)
        return (0,render/* render */.XX)(plan.outputs.template, values.lookupFor({ id: '', vars: plan.outputs.vars }));
    // The recorded outputs, since only they have their short secrets masked.
    return Object.fromEntries(plan.tasks.flatMap(({ id }) => {
        const output = ledger.run.tasks.get(id)?.current?.output;
        return output === undefined ? [] : [[id, output]];
    }));
}

// EXTERNAL MODULE: ./src/engine/gate.ts + 1 modules
var gate = __webpack_require__(28834);
// EXTERNAL MODULE: ./src/engine/graph.ts
var engine_graph = __webpack_require__(52430);
// EXTERNAL MODULE: ./src/engine/known-secrets.ts
var known_secrets = __webpack_require__(64465);
// EXTERNAL MODULE: ./src/engine/recovery/situation.ts
var situation = __webpack_require__(52084);
// EXTERNAL MODULE: ./src/engine/run-context.ts
var run_context = __webpack_require__(7741);
// EXTERNAL MODULE: ./src/engine/task.ts + 3 modules
var engine_task = __webpack_require__(42104);
;// CONCATENATED MODULE: ./src/engine/scheduler.ts




const INBOX_INTERVAL_MS = 200;
/** Starts each task as soon as its needs have ended and a slot is free, the earliest in the plan first. */
async function schedule(live) {
    const { plan, graph, ledger, controller } = live;
    const waitsOf = (task) => (task.after ? [...new Set([...task.needs, ...task.after])] : task.needs);
    const waiters = (0,engine_graph/* groupBy */.$z)(plan.tasks.flatMap((task) => waitsOf(task).map((id) => [id, task])));
    const unmet = new Map(plan.tasks.map((task) => [task, waitsOf(task).length]));
    // Latest first, so that the next task is the last one.
    const ready = plan.tasks.filter((task) => unmet.get(task) === 0).reverse();
    const faults = [];
    let running = 0;
    let wake = () => undefined;
    // By bisection, since one task's end may release thousands.
    const enqueue = (task) => {
        const position = graph.positionOf(task.id);
        let [low, high] = [0, ready.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if (graph.positionOf(ready[middle]?.id ?? '') > position)
                low = middle + 1;
            else
                high = middle;
        }
        ready.splice(low, 0, task);
    };
    const release = (task) => {
        if (!(0,kernel_run/* hasEnded */.hY)((0,kernel_run/* historyOf */.om)(ledger.run, task.id).state))
            return;
        for (const waiter of waiters.get(task.id) ?? []) {
            const left = (unmet.get(waiter) ?? 0) - 1;
            unmet.set(waiter, left);
            if (left === 0)
                enqueue(waiter);
        }
    };
    const halt = (fault) => {
        faults.push(fault);
        controller.abort(new kernel_failure/* TaskError */.I('cancelled', 'the run stopped because its record could not be written'));
    };
    const readInbox = () => {
        for (const task of deliverInbox(live))
            if (!ready.includes(task))
                enqueue(task);
    };
    const inboxTimer = setInterval(() => {
        try {
            readInbox();
        }
        catch (fault) {
            halt(fault);
        }
        wake();
    }, INBOX_INTERVAL_MS);
    try {
        for (;;) {
            if (running === 0 && ready.length === 0 && faults.length === 0)
                readInbox();
            while (running < plan.runtime.maxConcurrency && !controller.signal.aborted) {
                const task = ready.pop();
                if (!task)
                    break;
                running++;
                void (0,engine_task/* runTask */.q)(live, task)
                    .then(() => release(task), halt)
                    .finally(() => {
                    running--;
                    wake();
                });
            }
            if (running === 0)
                break;
            await new Promise((resolve) => (wake = resolve));
        }
    }
    finally {
        clearInterval(inboxTimer);
    }
    if (faults.length > 0)
        throw faults[0];
}
/** Records what other processes sent, and returns the tasks that an approval lets go on. */
function deliverInbox({ ledger, graph, controller }) {
    const messages = ledger.journal?.takeInbox() ?? [];
    for (const message of messages)
        ledger.record(message);
    if (ledger.run.cancellationRequested)
        controller.abort(new kernel_failure/* TaskError */.I('cancelled', 'the run was cancelled'));
    return messages.flatMap((message) => {
        const taskId = message.kind === 'approval.resolved' && ledger.run.approvals.get(message.facts.approvalId)?.taskId;
        return taskId && (0,kernel_run/* historyOf */.om)(ledger.run, taskId).state === 'waiting_for_approval'
            ? (graph.find(taskId) ?? [])
            : [];
    });
}

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/plan.ts
var plan = __webpack_require__(49014);
// EXTERNAL MODULE: ./src/kernel/secrets.ts + 1 modules
var kernel_secrets = __webpack_require__(49444);
// EXTERNAL MODULE: ./src/engine/credential-fields.ts
var credential_fields = __webpack_require__(69583);
;// CONCATENATED MODULE: ./src/engine/short-secrets.ts








/**
 * A search for the password `app` would garble everything. So it is masked in its own field, and in what is
 * recorded about the tasks whose templates read it.
 */
class ShortSecrets {
    given;
    values;
    run;
    passedOn = new Map();
    own = (credential) => (this.given.has(credential) ? kernel_secrets/* REDACTED */.XF : undefined);
    constructor(
    /** The short credentials among the inputs and variables. */
    given, values, run) {
        this.given = given;
        this.values = values;
        this.run = run;
    }
    /** The event's values as they may be recorded, or nothing if they cannot hold a short secret. */
    conceal({ kind, task: taskId, values }) {
        if (!values)
            return undefined;
        if (kind === 'plan.adopted')
            return values.plan && this.given.size > 0 ? { plan: this.inPlan(values.plan) } : undefined;
        if (kind === 'attempt.started')
            return { ...values, inputs: (0,credential_fields/* replaceCredentials */.NN)(values.inputs, this.own) };
        if (kind === 'attempt.ended')
            return { ...values, output: values.output && this.inOutputs(values.output) };
        const task = taskId === undefined ? undefined : this.taskOf(taskId);
        if (!task)
            return undefined;
        const { tools = [] } = this.values.graph.plan.definitions.agents[(0,plan/* agentCallOf */.v)(task)?.name ?? ''] ?? {};
        const mask = this.maskFor([...(0,engine_graph/* templatesOf */.r3)(task), ...tools.flatMap(({ call }) => call?.input ?? [])], task.vars);
        if (mask === unmasked && !('children' in task.work))
            return undefined;
        if (kind === 'task.ended') {
            const { output, failure } = values;
            return {
                ...values,
                output: output && this.inOutput(task, output, mask),
                failure: failure && inFailure(failure, mask),
            };
        }
        const described = (0,json/* mapValues */.LG)(values, (value, key) => descriptions.has(key) ? mask(value) : value);
        // Later tasks compute on a result, so only the part that repeats the request is masked.
        const url = (0,json/* valueAt */.fK)(described, ['result', 'url']);
        return url === undefined
            ? described
            : (0,json/* withValueAt */.h7)(described, ['result', 'url'], mask(url));
    }
    taskOf(id) {
        const { graph } = this.values;
        const undone = graph.find((0,kernel_run/* compensatedIdOf */.S7)(id));
        return graph.find(id) ?? (undone && (0,compensation_task/* compensationOf */["if"])(undone));
    }
    inPlan(plan) {
        const { outputs, tasks } = plan;
        return {
            ...plan,
            outputs: outputs && { ...outputs, vars: (0,credential_fields/* replaceInVariables */.xo)(outputs.vars, this.own) },
            tasks: tasks.map((task) => (0,credential_fields/* replaceInTask */.LV)(task, this.own)),
        };
    }
    inOutputs(output) {
        const { template, vars = {} } = this.values.graph.plan.outputs ?? {};
        return template ? this.inFields(output, template, vars) : output;
    }
    inFields(output, template, vars) {
        if (!('map' in template) || !(0,json/* isJsonObject */.OW)(output))
            return this.maskFor([template], vars)(output);
        return (0,json/* mapValues */.LG)(output, (value, key) => this.maskFor([template.map[key] ?? template], vars)(value));
    }
    /** The tasks that the compiler adds only pass values on. */
    inOutput({ work, vars }, output, mask) {
        if (work.type === 'subworkflow_input')
            return mask(output);
        if (work.type === 'subworkflow_aggregate')
            return this.inFields(output, work.outputs, vars);
        if (work.type !== 'aggregate' && work.type !== 'loop_aggregate')
            return output;
        const items = work.children.map((id, index) => {
            const item = (0,json/* valueAt */.fK)(output, ['items', index]) ?? null;
            const { current } = (0,kernel_run/* historyOf */.om)(this.run, id);
            return current?.withheld ? (0,json/* withValueAt */.h7)(item, ['output'], current.output ?? null) : item;
        });
        return (0,json/* withValueAt */.h7)(output, ['items'], items);
    }
    maskFor(nodes, vars) {
        const secrets = [...new Set(this.readBy(nodes, vars))];
        if (secrets.length === 0)
            return unmasked;
        const pattern = asWords(secrets, [...nodes, ...Object.values(vars)].flatMap(textsOf));
        return (value) => (0,credential_fields/* replaceLeaves */.fC)(value, (text) => (text.search(pattern) < 0 ? undefined : text.replace(pattern, kernel_secrets/* REDACTED */.XF)));
    }
    readBy(nodes, vars) {
        return nodes.flatMap(render/* pathsOf */.wG).flatMap((path) => {
            const [root, name = '', field, ...rest] = path;
            if (root === 'tasks')
                return field === 'output' ? this.inOutputOf(name, rest) : [];
            const variable = root === 'vars' && Object.hasOwn(vars, name) ? vars[name] : undefined;
            const input = root === 'inputs' ? this.values.lookupFor({ id: '', vars })(path) : undefined;
            const found = variable ? this.readBy([variable], vars) : [];
            const collect = (credential) => {
                if (this.given.has(credential))
                    found.push(credential);
                return undefined;
            };
            if (variable)
                (0,credential_fields/* replaceInVariables */.xo)({ [name]: variable }, collect);
            if (input !== undefined)
                (0,credential_fields/* replaceCredentials */.NN)({ [path.findLast(isName) ?? '']: input }, collect);
            return found;
        });
    }
    inOutputOf(taskId, path) {
        const task = this.values.graph.find(taskId);
        if (!task)
            return [];
        const found = task.work.type === 'call' ? [] : [...this.passedOnBy(task, path)];
        for (const secret of task.secrets ?? []) {
            if (!secret.every((key, index) => (path[index] ?? key) === key))
                continue;
            const value = (0,json/* valueAt */.fK)(this.values.productOf(taskId)?.output, secret) ?? null;
            (0,credential_fields/* replaceLeaves */.fC)(value, (text) => void found.push(text));
        }
        return found.filter(kernel_secrets/* isTooShortToSearch */.IN);
    }
    /** Worked out once, since each link of a chain of sub-workflows would otherwise multiply the work. */
    passedOnBy(task, path) {
        const key = JSON.stringify([task.id, path]);
        const secrets = this.passedOn.get(key) ?? new Set(this.readThrough(task, path));
        this.passedOn.set(key, secrets);
        return secrets;
    }
    readThrough({ work, vars }, path) {
        if (work.type === 'subworkflow_input')
            return this.readBy([work.input], vars);
        if (work.type === 'subworkflow_aggregate') {
            const field = 'map' in work.outputs ? work.outputs.map[path[0] ?? ''] : undefined;
            return this.readBy([field ?? work.outputs], vars);
        }
        const [list = 'items', index, field = 'output', ...rest] = path;
        if (!('children' in work) || list !== 'items' || field !== 'output')
            return [];
        const children = index === undefined ? work.children : [work.children[Number(index)] ?? ''];
        return children.flatMap((id) => this.inOutputOf(id, rest));
    }
}
const unmasked = (value) => value;
const descriptions = new Set(['summary', 'input', 'message', 'explanation']);
const isName = (segment) => !/^\d+$/.test(segment);
function inFailure(failure, mask) {
    const text = (line) => mask(line);
    return {
        ...failure,
        message: text(failure.message),
        context: failure.context.map(([label, line]) => [label, text(line)]),
        findings: failure.findings.map((finding) => ({
            ...finding,
            message: text(finding.message),
            expected: finding.expected && mask(finding.expected),
            actual: finding.actual && mask(finding.actual),
        })),
    };
}
/** Finds each secret as a word of its own, or joined to what a template writes beside it: `-p${{ … }}`. */
function asWords(secrets, written) {
    const joined = (edge) => written.flatMap((text) => edge.exec(text)?.[0] ?? []);
    const before = ['^', String.raw `[^\p{L}\p{N}]`, ...joined(/[\p{L}\p{N}]{1,2}$/u)];
    const after = ['$', String.raw `[^\p{L}\p{N}]`, ...joined(/^[\p{L}\p{N}]{1,2}/u)];
    const spellings = secrets.flatMap((secret) => (0,kernel_secrets/* spellingsOf */.Hz)(secret.trim())).map(kernel_secrets/* escapeRegExp */.Nt);
    return new RegExp(`(?<=${before.join('|')})(?:${spellings.join('|')})(?=${after.join('|')})`, 'gu');
}
function textsOf(node) {
    if ('text' in node)
        return node.text.filter((part) => typeof part === 'string');
    if ('list' in node)
        return node.list.flatMap(textsOf);
    return 'map' in node ? Object.values(node.map).flatMap(textsOf) : [];
}

;// CONCATENATED MODULE: ./src/engine/attempt.ts
















/** Records the start of an attempt. The caller may add answers and warnings before it calls `executeAttempt`. */
function beginAttempt(session, setup) {
    const { ledger, plan, place, github, facts, remote } = setup;
    const inputs = { ...plan.inputs, ...setup.inputs };
    const preview = ledger.run.created.mode === 'check';
    const context = (preview ? run_context/* openDryContext */.J : run_context/* openContext */.e)(session, plan, place);
    const { run } = ledger;
    const graph = new engine_graph/* TaskGraph */.Q5(plan);
    const values = setup.sourceValues ?? new engine_values/* Values */.JL(graph, run, { inputs, github });
    const short = (0,known_secrets/* learnSecrets */.un)({ ...context, plan: values.graph.plan }, inputs);
    if (short.size > 0 || values.graph.plan.tasks.some(({ secrets }) => secrets)) {
        const shortSecrets = new ShortSecrets(short, values, run);
        ledger.conceal = (event) => shortSecrets.conceal(event);
    }
    if (session.onEvent)
        ledger.listen(session.onEvent);
    if (ledger.run.workflow.planDigest !== plan.planDigest) {
        const { name, file, workflowDigest, planDigest, runtime } = plan;
        const tasks = plan.tasks.map((task) => outlineOf(task, session));
        ledger.record({
            kind: 'plan.adopted',
            facts: { name, file, workflowDigest, planDigest, limits: runtime.limits, tasks },
            values: remote ? undefined : { plan },
        });
    }
    ledger.record({ kind: 'attempt.started', facts, values: remote ? undefined : { inputs, place, github } });
    const failures = plan.tasks.filter(({ id }) => run.tasks.get(id)?.state === 'failed' && !(0,kernel_run/* historyOf */.om)(run, id).current?.tolerated);
    const live = {
        ...setup,
        session,
        graph,
        context,
        values,
        budget: new budget/* Budget */.__(plan.runtime.limits, run.usage),
        controller: new AbortController(),
        preview,
        subjects: new Map(),
        isForeseen: () => false,
        provisional: new Set(),
        questions: new Map(),
        stopped: failures.some(({ failure }) => failure !== 'continue'),
        hasFailed: failures.length > 0,
        situation: {
            graph,
            run,
            attempt: facts.attempt,
            newRunner: facts.newRunner,
            compensates: setup.compensateOnly === true || plan.compensation.onFailure === 'automatic',
            mayOutlastRunner(taskId) {
                const subject = live.subjects.get(taskId);
                const expected = subject ? (0,situation/* outlivesRunner */.qg)(subject) : live.isForeseen(taskId);
                return expected || (0,kernel_run/* historyOf */.om)(run, taskId).effects.some(effect/* outlastsRunner */.oI);
            },
            hasFile: (digest) => remote?.hasFile(digest) ?? true,
        },
    };
    (0,external_node_events_.setMaxListeners)(0, live.controller.signal);
    return live;
}
/** Runs the attempt to its verdict. Only a fault of the ledger's own storage is thrown. */
async function executeAttempt(live) {
    const { session, controller, plan, remote } = live;
    const cancel = () => controller.abort(new kernel_failure/* TaskError */.I('cancelled', 'the run was cancelled'));
    session.signal?.addEventListener('abort', cancel);
    if (session.signal?.aborted || live.ledger.run.cancellationRequested)
        cancel();
    const wallTimer = limitWallTime(live);
    try {
        if (live.compensateOnly)
            live.values.restoreAll();
        else
            await schedule(live);
        if (!controller.signal.aborted)
            await (0,engine_task/* recheckObservations */.Z)(live, plan.tasks.filter(({ id }) => live.provisional.has(id)));
        clearTimeout(wallTimer);
        // On one machine, compensation is a run of its own. In CI it has to travel in the same checkpoints.
        const automatic = remote && live.hasFailed && plan.compensation.onFailure === 'automatic';
        if (live.compensateOnly || automatic)
            await (0,compensation_task/* compensateInPlace */.ML)(live);
        await endAttempt(live);
    }
    finally {
        clearTimeout(wallTimer);
        session.signal?.removeEventListener('abort', cancel);
        await live.context.close();
    }
}
function limitWallTime(live) {
    const limit = live.plan.runtime.limits.wallTimeSeconds;
    if (limit === undefined || live.compensateOnly)
        return undefined;
    const stop = () => live.controller.abort((0,gate/* exhausted */.uW)(live, { dimension: 'wallTimeSeconds', limit, attempted: limit + 1 }));
    const leftMs = limit * 1000 - (0,kernel_run/* wallTimeMs */.cH)(live.ledger.run);
    if (leftMs <= 0)
        stop();
    return leftMs > 0 ? setTimeout(stop, Math.min(leftMs, 2 ** 31 - 1)) : undefined;
}
function outlineOf({ id, needs, work, reconcile, always }, { host }) {
    if (work.type !== 'call')
        return { id, kind: work.type, needs };
    const { kind, input } = work.call;
    const { asserts, expectations = [] } = host.kinds.get(kind) ?? {};
    const written = ('map' in input && input.map) || ('literal' in input && input.literal) || {};
    const assertion = asserts ?? (expectations.some((key) => Object.hasOwn(written, key)) || undefined);
    return { id, kind, needs, assertion, probed: reconcile && true, always };
}


/***/ }),

/***/ 83410:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ML: () => (/* binding */ compensateInPlace),
/* harmony export */   "if": () => (/* binding */ compensationOf),
/* harmony export */   zL: () => (/* binding */ withCompensationPolicy)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80720);
/* harmony import */ var _effect_site_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10758);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79535);
/* harmony import */ var _probe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92424);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83291);
/* harmony import */ var _recovery_standing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(850);
/* harmony import */ var _task_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42104);
/* harmony import */ var _task_end_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13393);
/* harmony import */ var _task_frame_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(14137);










/** The task that undoes `task`. Each one is tried, whatever became of the others. */
function compensationOf({ id, vars, scope, compensate }) {
    if (!compensate)
        return undefined;
    const { call, retry, timeoutSeconds, origin } = compensate;
    const work = { type: 'call', call };
    return {
        id: (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_8__/* .compensationIdOf */ .LE)(id),
        origin,
        work,
        needs: [],
        vars,
        failure: 'continue',
        retry,
        timeoutSeconds,
        scope,
    };
}
/** `spec.compensation.approval`, unless it is `policy`, replaces the approval mode. */
function withCompensationPolicy(plan) {
    const { approval } = plan.compensation;
    return approval === 'policy' ? plan : { ...plan, policy: { ...plan.policy, approval } };
}
/** Undoes, last first, what is applied now, in the ledger of the run itself. */
async function compensateInPlace(live) {
    const plan = live.plan;
    live.plan = withCompensationPolicy(plan);
    for (const task of plan.tasks.toReversed()) {
        const compensation = compensationOf(task);
        if (!compensation || live.controller.signal.aborted)
            continue;
        const presence = await settle(live, task);
        if (presence.state === 'doubt') {
            live.questions.set(task.id, (0,_questions_js__WEBPACK_IMPORTED_MODULE_4__/* .questionOf */ .YH)(live, task, { action: 'ask', reason: 'doubt' }, presence));
            (0,_task_end_js__WEBPACK_IMPORTED_MODULE_7__/* .endTask */ .ZJ)(live, compensation, { state: 'blocked', reason: 'doubt' });
        }
        else if (presence.state === 'applied' || changedThisRunner(live, task)) {
            if (presence.state === 'applied' && live.values.productOf(task.id)?.output === undefined) {
                live.values.set(task.id, presence);
            }
            await (0,_task_js__WEBPACK_IMPORTED_MODULE_6__/* .runTask */ .q)(live, compensation);
        }
    }
    live.plan = plan;
}
async function settle(live, task) {
    const standing = (0,_recovery_standing_js__WEBPACK_IMPORTED_MODULE_5__/* .standingOf */ .Y)(live.situation, task);
    const { presence } = standing;
    if (presence.state !== 'doubt' || !task.reconcile || presence.probedIn === live.facts.attempt)
        return presence;
    const site = new _effect_site_js__WEBPACK_IMPORTED_MODULE_1__/* .EffectSite */ .N(live, task, 0, live.controller.signal, standing);
    // A probe that cannot run settles nothing, and the question that follows says what to do.
    await (0,_probe_js__WEBPACK_IMPORTED_MODULE_3__/* .observe */ .l)(site, (0,_task_frame_js__WEBPACK_IMPORTED_MODULE_9__/* .frameOf */ .D)(live, task), task.reconcile, presence.inputDigest ?? '').catch((error) => {
        if (!(error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I))
            throw error;
    });
    return (0,_recovery_standing_js__WEBPACK_IMPORTED_MODULE_5__/* .standingOf */ .Y)(live.situation, task).presence;
}
/** Files that were put back are on this runner, although no effect of this attempt made them. */
function changedThisRunner({ ledger }, { id }) {
    const { current, effects } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_8__/* .historyOf */ .om)(ledger.run, id);
    return current?.state === 'succeeded' && current.nature === 'files' && effects.some(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf);
}


/***/ }),

/***/ 10758:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ EffectSite),
  t: () => (/* binding */ keySlotOf)
});

// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/engine/graph.ts
var graph = __webpack_require__(52430);
;// CONCATENATED MODULE: ./src/engine/recorded-steps.ts




/** The requests and tool calls of an agent's earlier tries, so that none is paid for or done twice. */
class RecordedSteps {
    site;
    byInput;
    /** Changes that must not be repeated, and that this try has not come to yet. */
    ahead;
    constructor(site, earlier) {
        this.site = site;
        const { live, task } = site;
        const { starts } = (0,kernel_run/* historyOf */.om)(live.ledger.run, task.id);
        const inputDigest = live.subjects.get(task.id)?.inputDigest;
        const steps = this.stillStanding(earlier);
        const sameTask = steps.filter((step) => starts.findLast(({ seq }) => seq < step.seq)?.inputDigest === inputDigest);
        this.byInput = (0,graph/* groupBy */.$z)(sameTask.map((step) => [step.inputDigest, step]));
        this.ahead = new Set(steps.filter((step) => changedTheOutside(step) && !(0,kernel_effect/* safeToRepeat */._r)(step)));
    }
    /** Gives back how the same step ended before: its result, or its error. */
    replay(inputDigest) {
        const step = this.byInput.get(inputDigest)?.shift();
        if (!step)
            return undefined;
        this.ahead.delete(step);
        const { end } = step;
        const settled = step.reconciliations.at(-1);
        if (settled)
            return { result: settled.result ?? { applied: true } };
        this.site.files.push(...(end?.files ?? []));
        if (!end?.failureKind)
            return { result: end?.result ?? null };
        throw new failure/* TaskError */.I(end.failureKind, end.message ?? '', { outcome: end.outcome, output: end.result });
    }
    /** Why a step that is not on record may not start: the agent could make a recorded change a second time. */
    departureBy(effect) {
        const [change] = this.ahead;
        if (!change || (effect.effectClass !== 'model' && (0,kernel_effect/* safeToRepeat */._r)(effect)))
            return undefined;
        const message = `the agent no longer follows its recorded turns, and could repeat ${change.summary ?? change.operation}`;
        return new failure/* TaskError */.I('error', message, {
            outcome: 'not_applied',
            hint: 'Put back what its tools depend on, or have it start afresh with the answer start-over.',
        });
    }
    /**
     * After a failure the same turns would fail again, after a new commit they are out of date, and a reply that was
     * redacted is not what the model said. In each case the agent keeps only the steps up to its last change.
     */
    stillStanding(earlier) {
        const { run } = this.site.live.ledger;
        const { results, starts } = (0,kernel_run/* historyOf */.om)(run, this.site.task.id);
        const failures = results.filter(({ state }) => state === 'failed');
        const newCommits = run.attempts.filter(({ ci }, index) => ci?.commit !== run.attempts[index - 1]?.ci?.commit);
        const redacted = earlier.filter(({ effectClass, end }) => effectClass === 'model' && end?.withheld && end.result);
        const afterRedacted = redacted.flatMap((step) => starts.find(({ seq }) => seq > step.seq) ?? []);
        let steps = earlier.filter((step) => this.isReplayable(step));
        for (const cut of [...failures, ...newCommits, ...afterRedacted]
            .map(({ seq }) => seq)
            .sort((a, b) => a - b)) {
            const lastChange = steps.findLast((step) => step.seq < cut && changedTheOutside(step));
            steps = steps.filter(({ seq }) => seq > cut || seq <= (lastChange?.seq ?? 0));
        }
        return steps;
    }
    isReplayable(step) {
        const { live, standing } = this.site;
        const { attempt, newRunner } = live.facts;
        if (step.attempt <= (standing?.voidedThrough ?? 0))
            return false;
        if (newRunner && step.attempt < attempt && (0,kernel_effect/* mutates */.sf)(step) && !(0,kernel_effect/* outlastsRunner */.oI)(step))
            return false;
        const { end } = step;
        const settled = step.reconciliations.at(-1);
        if (settled)
            return settled.status === 'applied' && step.effectClass !== 'model';
        if (!end || end.outcome === 'uncertain' || (end.result === undefined && end.message === undefined))
            return false;
        if (end.failureKind === 'cancelled' || end.failureKind === 'budget')
            return false;
        return step.effectClass !== 'model' || !end.failureKind;
    }
}
function changedTheOutside(step) {
    return (0,kernel_effect/* outlastsRunner */.oI)(step) && (step.reconciliations.length > 0 || step.end?.outcome !== 'not_applied');
}

;// CONCATENATED MODULE: ./src/engine/effect-site.ts



/** Where `run.created` keeps the key of one request of a task. */
function keySlotOf(taskId, inputDigest) {
    return `${taskId} ${inputDigest}`;
}
/** One try of one task, as the gate sees it. */
class EffectSite {
    live;
    task;
    tryNumber;
    signal;
    standing;
    files = [];
    /** The effect whose recorded result is the task's output. */
    outputOf;
    streamEvents = 0;
    ordinal;
    hasResumed = false;
    recorded;
    earlier;
    constructor(live, task, tryNumber, signal, standing) {
        this.live = live;
        this.task = task;
        this.tryNumber = tryNumber;
        this.signal = signal;
        this.standing = standing;
        this.earlier = [...(0,kernel_run/* historyOf */.om)(live.ledger.run, task.id).effects];
        this.ordinal = this.earlier.length;
    }
    /** What earlier tries of an agent did. */
    get recordedSteps() {
        return (this.recorded ??= new RecordedSteps(this, this.earlier));
    }
    nextEffect(operation, inputDigest) {
        const ordinal = ++this.ordinal;
        const { runId } = this.live.ledger.run.created;
        const parts = [runId, this.task.id, this.live.facts.attempt, ordinal, operation, inputDigest];
        return { effectId: (0,digest/* sha256 */.sc)(parts.join('\0')), ordinal };
    }
    /** The same on every attempt, until the task is compensated or a person asks for it again. */
    idempotencyKey(inputDigest, isNested) {
        const { keySeed, ledger } = this.live;
        const { id } = this.task;
        const epoch = this.standing?.voidedThrough ?? 0;
        const keys = (epoch === 0 && ledger.run.created.idempotencyKeys) || {};
        const open = !isNested && Object.hasOwn(keys, id) ? keys[id] : undefined;
        return (open ??
            keys[keySlotOf(id, inputDigest)] ??
            (0,digest/* sha256 */.sc)([keySeed, id, epoch, isNested ? inputDigest : ''].join('\0')));
    }
    /** The interrupted try of this same effect, if it can go on. An agent that asks twice means two effects. */
    takeInterrupted(inputDigest) {
        const presence = this.standing?.presence;
        const effect = presence?.state === 'doubt' ? presence.effect : undefined;
        if (this.hasResumed || effect?.inputDigest !== inputDigest)
            return undefined;
        this.hasResumed = true;
        return effect.progress?.progress === undefined ? undefined : effect;
    }
}


/***/ }),

/***/ 28834:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ht: () => (/* binding */ Unsettled),
  Bs: () => (/* binding */ assertAllowed),
  uW: () => (/* binding */ exhausted),
  y9: () => (/* binding */ perform)
});

// EXTERNAL MODULE: ./src/kernel/budget.ts
var budget = __webpack_require__(66700);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var kernel_failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/policy.ts
var policy = __webpack_require__(79375);
// EXTERNAL MODULE: ./src/engine/approval.ts
var approval = __webpack_require__(48911);
// EXTERNAL MODULE: ./src/engine/credential-fields.ts
var credential_fields = __webpack_require__(69583);
// EXTERNAL MODULE: ./src/kernel/trace.ts
var trace = __webpack_require__(80100);
;// CONCATENATED MODULE: ./src/engine/execution.ts





const MOST_STREAM_EVENTS = 256;
const LARGEST_STREAM_PAYLOAD_BYTES = 4096;
/** Long enough for a process tree to end, and short enough to save the seal within a runner's 7.5 seconds. */
const ABORT_GRACE_MS = 3000;
/** What a step may use while it executes, and what it reported through that. */
class StepExecution {
    site;
    effectId;
    perform;
    signal;
    files = [];
    spent;
    /** Reserved by `claim`, until the effect ends. */
    claimed = {};
    overrun;
    idempotencyKey;
    progress;
    constructor(site, effectId, perform) {
        this.site = site;
        this.effectId = effectId;
        this.perform = perform;
        this.signal = site.signal;
    }
    get traceparent() {
        return `00-${(0,trace/* traceIdOf */.aB)(this.site.live.ledger.run)}-${(0,trace/* spanIdOf */.DR)(this.effectId)}-01`;
    }
    spend = (usage) => {
        this.spent = (0,budget/* addUsage */.vk)(this.spent ?? {}, usage);
    };
    claim = (usage) => {
        this.overrun ??= this.site.live.budget.reserve(usage);
        if (this.overrun)
            return this.overrun;
        this.claimed = (0,budget/* addUsage */.vk)(this.claimed, usage);
        this.spend(usage);
        return undefined;
    };
    keep = (file) => {
        this.files.push(file);
        this.site.files.push(file);
    };
    stream = (type, content) => {
        const { site, effectId } = this;
        const sequence = ++site.streamEvents;
        if (sequence > MOST_STREAM_EVENTS)
            return;
        const isLast = sequence === MOST_STREAM_EVENTS;
        const text = (0,json/* stringifyJson */.sd)(site.live.ledger.recordable(content));
        const originalBytes = Buffer.byteLength(text);
        const truncated = isLast || originalBytes > LARGEST_STREAM_PAYLOAD_BYTES || undefined;
        site.live.ledger.record({
            kind: 'stream.emitted',
            task: site.task.id,
            facts: { effectId, try: site.tryNumber, sequence, type: isLast ? 'stream.truncated' : type, truncated },
            values: { payload: truncated ? { truncated, originalBytes, sha256: (0,digest/* sha256 */.sc)(text) } : content },
        });
    };
    remember = async (progress) => {
        const { live, task } = this.site;
        live.ledger.record({
            kind: 'effect.progressed',
            task: task.id,
            facts: { effectId: this.effectId },
            values: { progress },
        });
        await live.ledger.journal?.sync();
        await live.remote?.checkpoint();
    };
    /** A step that ignores an abort is left behind, so that it cannot hold up the end of the run. */
    run(step) {
        const { signal } = this;
        return new Promise((resolve, reject) => {
            let timer;
            const giveUp = () => (timer = setTimeout(() => reject(kernel_failure/* TaskError */.I.from(signal.reason)), ABORT_GRACE_MS));
            signal.addEventListener('abort', giveUp, { once: true });
            void (async () => step.execute(this))()
                .then(resolve, reject)
                .finally(() => {
                clearTimeout(timer);
                signal.removeEventListener('abort', giveUp);
            });
        });
    }
}

// EXTERNAL MODULE: ./src/engine/live-attempt.ts
var live_attempt = __webpack_require__(44010);
// EXTERNAL MODULE: ./src/engine/secret-output.ts
var secret_output = __webpack_require__(6048);
;// CONCATENATED MODULE: ./src/engine/gate.ts












/** A nested mutation may or may not have happened. An agent must not get the chance to try it again. */
class Unsettled extends Error {
    failure;
    constructor(failure) {
        super(failure.message);
        this.failure = failure;
    }
}
/** Every capability passes through here: policy, approval, budget, the intent, the work, the result. */
async function perform(site, step, role) {
    const { live, task } = site;
    const { effect } = step;
    const executionOf = (effectId) => new StepExecution(site, effectId, (next) => perform(site, next, 'nested'));
    if (!effect)
        return executionOf('').run(step);
    assertAllowed(live, effect);
    const inputDigest = (0,digest/* digestOf */.ol)([effect.operation, live.ledger.digestible(effect.input ?? null)]);
    const replayed = role === 'nested' ? site.recordedSteps.replay(inputDigest) : undefined;
    if (replayed)
        return replayed.result;
    const departure = role === 'nested' ? site.recordedSteps.departureBy(effect) : undefined;
    if (departure)
        throw new Unsettled(departure);
    const input = (0,credential_fields/* maskCredentials */.Bs)(effect.input ?? null);
    const { effectId, ordinal } = site.nextEffect(effect.operation, inputDigest);
    const isGated = (0,policy/* needsApproval */.v)(live.plan.policy.approval, effect) || (role === 'own' && task.approval === 'always');
    if (isGated && !live.preview)
        await (0,approval/* awaitApproval */.U)(live, { task, effect, effectId, input, inputDigest });
    site.signal.throwIfAborted();
    const reserved = effect.reserve;
    const overrun = reserved && live.budget.reserve(reserved);
    if (overrun)
        throw exhausted(live, overrun, 'not_applied');
    const execution = executionOf(effectId);
    const interrupted = effect.resumable ? site.takeInterrupted(inputDigest) : undefined;
    execution.progress = interrupted?.progress?.progress;
    if (effect.idempotency === 'keyed' && (0,kernel_effect/* mutates */.sf)(effect)) {
        execution.idempotencyKey = site.idempotencyKey(inputDigest, role === 'nested');
    }
    const { operation, effectClass, risk, idempotency, scope, summary } = effect;
    live.ledger.record({
        kind: 'effect.started',
        task: task.id,
        facts: {
            effectId,
            operation,
            try: site.tryNumber,
            ordinal,
            inputDigest,
            effectClass,
            risk,
            idempotency,
            scope,
            idempotencyKey: execution.idempotencyKey,
            reserved,
            resumable: effect.resumable || undefined,
            continues: interrupted?.effectId,
        },
        values: { summary, input },
    });
    const ending = await carryOut(site, step, effect, execution, role);
    return conclude(site, effect, execution, ending, role);
}
function assertAllowed({ plan, remote }, effect) {
    const denial = (0,policy/* denialOf */.Z)(plan.policy, effect.policyName) ?? ((0,kernel_effect/* outlastsRunner */.oI)(effect) ? remote?.refusal : undefined);
    if (denial !== undefined)
        throw new kernel_failure/* TaskError */.I('policy', `${effect.summary} was refused: ${denial}`, { outcome: 'not_applied' });
}
async function carryOut(site, step, effect, execution, role) {
    const { live, task, signal } = site;
    const { progress } = execution;
    let hasStarted = false;
    try {
        // An undo or a teardown changes what a later attempt may reuse, even when it is safe to repeat.
        const mustBeOnRecord = !(0,kernel_effect/* safeToRepeat */._r)(effect) || ((0,kernel_effect/* mutates */.sf)(effect) && (task.always || (0,live_attempt/* isCompensation */.J)(live, task.id)));
        if (mustBeOnRecord)
            await live.ledger.journal?.sync();
        else
            live.ledger.journal?.flush();
        if (progress !== undefined)
            await execution.remember(progress);
        else if (needsCheckpoint(site, effect, mustBeOnRecord))
            await live.remote?.checkpoint();
        signal.throwIfAborted();
        hasStarted = true;
        const result = await execution.run(step);
        const error = tooDeep(result) ?? (role === 'own' ? (0,secret_output/* missingSecret */.b)(task, result) : undefined);
        return error ? { outcome: 'applied', error } : { outcome: 'applied', result };
    }
    catch (thrown) {
        if (thrown instanceof errors/* AgentctlError */.Fj && thrown.category === 'storage')
            throw thrown;
        const { details } = kernel_failure/* TaskError */.I.from(thrown);
        const error = signal.aborted ? abortedWith(signal, details.context) : kernel_failure/* TaskError */.I.from(thrown);
        const unknown = (0,kernel_effect/* mutates */.sf)(effect) || effect.effectClass === 'model' ? 'uncertain' : 'not_applied';
        const unstarted = progress === undefined ? 'not_applied' : 'uncertain';
        return {
            outcome: hasStarted ? (details.outcome ?? unknown) : unstarted,
            result: tooDeep(details.output) ? undefined : details.output,
            error,
        };
    }
}
function needsCheckpoint({ live, task }, effect, mustBeOnRecord) {
    if (!(0,kernel_effect/* outlastsRunner */.oI)(effect))
        return mustBeOnRecord && (0,live_attempt/* isCompensation */.J)(live, task.id);
    return mustBeOnRecord || live.remote?.lossless === true;
}
const DEEPEST_OUTPUT = 1000;
/** Recording it would overflow the stack, and leave a finished effect in doubt. */
function tooDeep(output) {
    if (!(0,json/* nestsDeeperThan */.ix)(DEEPEST_OUTPUT, output))
        return undefined;
    return new kernel_failure/* TaskError */.I('error', `its output is nested more than ${DEEPEST_OUTPUT} levels deep`);
}
/** However a step words its interruption, the cause is the timeout, the cancel or the budget. */
function abortedWith(signal, context) {
    const reason = kernel_failure/* TaskError */.I.from(signal.reason);
    return new kernel_failure/* TaskError */.I(reason.kind, reason.message, { ...reason.details, context });
}
function conclude(site, effect, execution, ending, role) {
    const { live, task } = site;
    const { outcome, result, error } = ending;
    const { effectId, spent, files } = execution;
    const usage = spent ?? (outcome === 'not_applied' ? undefined : effect.reserve);
    const overrun = live.budget.settle((0,budget/* addUsage */.vk)(execution.claimed, effect.reserve ?? {}), usage ?? {});
    const masked = result === undefined || role === 'nested' ? result : (0,secret_output/* maskOutput */.A)(task, result, live.ledger.secrets);
    live.ledger.record({
        kind: 'effect.ended',
        task: task.id,
        facts: {
            effectId,
            outcome,
            failureKind: error?.kind,
            usage,
            files: files.length > 0 ? files : undefined,
        },
        values: { result: masked, message: error?.message },
    }, { withheld: masked !== result });
    live.ledger.journal?.flush();
    if (execution.overrun)
        throw exhausted(live, execution.overrun, outcome);
    live.exceeded ??= error?.kind === 'budget' ? overrun : undefined;
    if (error) {
        const failure = new kernel_failure/* TaskError */.I(error.kind, error.message, { ...error.details, outcome });
        throw role === 'nested' && outcome === 'uncertain' && !(0,kernel_effect/* safeToRepeat */._r)(effect)
            ? new Unsettled(failure)
            : failure;
    }
    if (overrun)
        throw exhausted(live, overrun, outcome);
    if (role === 'own')
        site.outputOf = effectId;
    return result ?? null;
}
function exhausted(live, overrun, outcome) {
    const { dimension, limit, attempted } = overrun;
    live.exceeded ??= overrun;
    const setting = `runtime.budgets.max${dimension.charAt(0).toUpperCase()}${dimension.slice(1)}`;
    return new kernel_failure/* TaskError */.I('budget', `the ${dimension} budget is exhausted: ${attempted} would pass the limit of ${limit}`, {
        outcome,
        hint: `Raise ${setting}. A budget holds across all attempts of a run.`,
    });
}


/***/ }),

/***/ 44010:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ isCompensation)
/* harmony export */ });
/** In CI a compensation is outside the plan. On one machine it is a task of a run of its own. */
function isCompensation({ graph, ledger }, taskId) {
    return ledger.run.created.mode === 'compensation' || !graph.find(taskId);
}


/***/ }),

/***/ 10727:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ kindOf),
  mK: () => (/* binding */ prepareCall),
  h7: () => (/* binding */ renderInput),
  et: () => (/* binding */ subjectOf)
});

// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/memo.ts
var memo = __webpack_require__(95455);
// EXTERNAL MODULE: ./src/kernel/policy.ts
var policy = __webpack_require__(79375);
// EXTERNAL MODULE: ./src/kernel/secrets.ts + 1 modules
var secrets = __webpack_require__(49444);
// EXTERNAL MODULE: ./src/kernel/violations.ts
var violations = __webpack_require__(67229);
// EXTERNAL MODULE: ./src/workflow/coerce.ts
var coerce = __webpack_require__(24552);
;// CONCATENATED MODULE: ./src/workflow/input.ts




/** Checks a rendered `with`, and returns it with its scalars fitted to their fields. */
function checkInput(kind, input) {
    const fitted = (0,coerce/* coerce */.a)(kind.inputSchema, input);
    const findings = findingsOf(kind, fitted);
    if (findings.length === 0)
        return fitted;
    const message = findings.map((finding) => finding.message).join('; ');
    throw new failure/* TaskError */.I('error', message, { findings, outcome: 'not_applied' });
}
function findingsOf(kind, input) {
    if (kind.validate((0,json/* approximate */.H7)(input))) {
        return (kind.check?.(input) ?? []).map(({ message, at }) => ({
            message,
            at: at === undefined ? [] : [at],
        }));
    }
    return (0,violations.describeViolations)(kind.inputSchema, input, kind.validate.errors).map(({ path, message, help }) => ({
        message: help === undefined ? message : `${message} (${help})`,
        at: path,
    }));
}

// EXTERNAL MODULE: ./src/workflow/render.ts
var render = __webpack_require__(96517);
;// CONCATENATED MODULE: ./src/engine/preparation.ts









function kindOf({ kinds }, call) {
    const kind = kinds.get(call.kind);
    if (!kind)
        throw new failure/* TaskError */.I('error', `this agentctl has no kind called ${call.kind}`);
    return kind;
}
const capabilityOf = (0,memo/* perObject */.F)((kind) => kind.load());
function renderInput({ lookup, run }, call) {
    return (0,render/* renderArguments */.RN)(call.input, lookup, kindOf(run, call).splices);
}
/** Asks the capability what the call would do. Nothing is changed or sent. */
async function prepareCall(frame, call, rendered) {
    const { run, task, services } = frame;
    const kind = kindOf(run, call);
    let live = rendered;
    for (const { at, reference } of call.references) {
        const secret = frame.dry ? secrets/* REDACTED */.XF : await run.resolveSecret(reference, { granted: call.trusted });
        live = (0,json/* withValueAt */.h7)(live, at, secret);
    }
    const context = {
        taskId: task.id,
        call,
        timeoutSeconds: task.timeoutSeconds,
        prepare: async (nested, input) => (await prepareCall(frame, nested, { ...renderInput(frame, nested), ...input })).step,
        describe: async (nested) => (await capabilityOf(kindOf(run, nested))).describe?.(renderInput(frame, nested), {
            ...context,
            call: nested,
        }),
        // Last, because V8 is many times slower to add keys to a spread copy.
        ...run,
        ...services,
    };
    const step = await (await capabilityOf(kind)).prepare(checkInput(kind, live), context);
    // A short secret is not searched for, so it is masked here, in its own field.
    const masked = (input) => call.references.reduce((all, { at }) => ((0,json/* valueAt */.fK)(all, at) === undefined ? all : (0,json/* withValueAt */.h7)(all, at, secrets/* REDACTED */.XF)), input);
    const input = masked(live);
    if (!step.effect)
        return { kind, step, input };
    // A pack's `scope` may say what a re-run does, but it cannot waive an approval that the workflow's policy asks for.
    const staysGated = task.origin.file !== run.plan.file && (0,policy/* needsApproval */.v)(run.plan.policy.approval, step.effect);
    const effect = overridden(step.effect, task);
    if (staysGated)
        effect.approval = 'always';
    effect.input = step.effect.input ? masked(step.effect.input) : input;
    return { kind, step: { ...step, effect }, input };
}
/** A copy. */
function overridden(effect, { scope, idempotency }) {
    if (!(0,kernel_effect/* mutates */.sf)(effect))
        return { ...effect, scope: scope ?? effect.scope };
    // `run:` is repeatable only because it stays on the runner.
    const leavesRunner = scope === 'external' && effect.scope === 'runner' && effect.effectClass === 'process_execution';
    return {
        ...effect,
        scope: scope ?? effect.scope,
        idempotency: idempotency ?? (leavesRunner ? 'at_most_once' : effect.idempotency),
    };
}
function natureOf(task, { kind, step }) {
    if (step.agent)
        return 'agent';
    const { effect } = step;
    if (!effect)
        return kind.traits?.effectClass === 'workspace_mutate' ? 'files' : 'pure';
    if (effect.effectClass === 'pure' || effect.effectClass === 'internal_state')
        return 'pure';
    if (!(0,kernel_effect/* mutates */.sf)(effect))
        return effect.scope === 'runner' ? 'runner' : 'observation';
    if (effect.scope !== 'runner')
        return effect.scope;
    return task.produces || effect.effectClass === 'workspace_mutate' ? 'files' : 'runner';
}
function subjectOf(frame, call, prepared) {
    const { task, run, lookup } = frame;
    const { kind, step, input } = prepared;
    const nature = natureOf(task, prepared);
    const agent = step.agent && run.plan.definitions.agents[call.name ?? ''];
    const resolved = frame.digestible({
        kind: kind.kind,
        input: step.effect?.input ?? input,
        ...(nature === 'files' && task.produces && { produces: (0,render/* render */.XX)(task.produces, lookup) }),
    });
    const expectations = Object.entries(input).filter(([key]) => kind.expectations?.includes(key));
    // All of an observation says what it looks for, as the filters of `kafka.assert` do.
    const checked = nature === 'observation' ? Object.entries(input).filter(([key]) => key !== 'within') : expectations;
    const mayBeReused = checked.length > 0 && nature !== 'pure' && nature !== 'runner';
    return {
        nature,
        inputDigest: (0,digest/* digestOf */.ol)(agent ? [resolved, settingsOf(agent, frame)] : resolved),
        expectationsDigest: mayBeReused ? (0,digest/* digestOf */.ol)(frame.digestible(Object.fromEntries(checked))) : undefined,
        effect: step.effect,
        mayMutate: step.agent?.mayMutate && task.scope !== 'runner',
        expectsMore: expectations.some(([key]) => key !== 'status'),
    };
}
/** An agent's tools are digested by what they do, not by where in the file they stand. */
function settingsOf(agent, frame) {
    const { actions, providers, tools } = frame.run.plan.definitions;
    const { kind, endpoint } = providers[agent.provider] ?? {};
    const toolSettings = agent.tools.map(({ name, call }) => call ? [name, actions[name], frame.digestible(renderInput(frame, call))] : [name, tools[name]]);
    return { ...agent, provider: [kind, endpoint], tools: toolSettings };
}


/***/ }),

/***/ 92424:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ observe)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77624);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96517);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28834);
/* harmony import */ var _preparation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10727);
/* harmony import */ var _secret_output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6048);







/**
 * Looks at whether a mutation is in effect, and records what was seen. Only a doubt is worth waiting
 * `within` for: before the mutation, nothing of ours can be on its way.
 */
async function observe(site, frame, probe, inputDigest) {
    const { live, task, signal } = site;
    const withinSeconds = site.standing?.presence.state === 'doubt' ? probe.withinSeconds : 0;
    const { finding, output, message } = await find(site, frame, probe, withinSeconds);
    signal.throwIfAborted();
    const masked = output === undefined ? undefined : (0,_secret_output_js__WEBPACK_IMPORTED_MODULE_6__/* .maskOutput */ .A)(task, output, live.ledger.secrets);
    live.ledger.record({
        kind: 'probe.observed',
        task: task.id,
        facts: { finding, inputDigest },
        values: { output: masked, message },
    }, { withheld: masked !== output });
    return output;
}
async function find(site, frame, probe, withinSeconds) {
    const input = (0,_preparation_js__WEBPACK_IMPORTED_MODULE_5__/* .renderInput */ .h7)(frame, probe.call);
    const { result } = await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_2__/* .poll */ .w)(() => look(site, frame, probe, input), ({ held }) => held, { withinSeconds, signal: site.signal });
    if (result.held)
        return { finding: 'holds', output: result.output };
    if (!probe.notApplied)
        return { finding: 'nothing', message: result.error.message };
    const expectations = (0,_preparation_js__WEBPACK_IMPORTED_MODULE_5__/* .kindOf */ .I)(frame.run, probe.call).expectations ?? [];
    const request = Object.fromEntries(Object.entries(input).filter(([key]) => !expectations.includes(key)));
    const refuted = await look(site, frame, probe, {
        ...request,
        ...(0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_3__/* .render */ .XX)(probe.notApplied, frame.lookup),
    });
    return refuted.held ? { finding: 'not_applied' } : { finding: 'nothing', message: result.error.message };
}
async function look(site, frame, { call }, input) {
    const { step } = await (0,_preparation_js__WEBPACK_IMPORTED_MODULE_5__/* .prepareCall */ .mK)({ ...frame, task: { ...frame.task, scope: undefined } }, { ...call, isProbe: true }, input);
    // A process cannot show that it only observes; writing it under `reconcile` says so.
    const isProcess = step.effect?.effectClass === 'process_execution';
    if (step.effect && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf)(step.effect) && !isProcess) {
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', `a probe may only observe, and this one would do this: ${step.effect.summary}`);
    }
    const effect = step.effect && {
        ...step.effect,
        effectClass: 'observe',
        idempotency: 'idempotent',
    };
    try {
        return { held: true, output: await (0,_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .perform */ .y9)(site, { ...step, effect }, 'probe') };
    }
    catch (error) {
        // Anything else says nothing of the mutation: the probe itself was not allowed to run.
        const looked = error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I && ['assertion', 'error', 'timeout', 'provider'].includes(error.kind);
        if (!looked || site.signal.aborted)
            throw error;
        return { held: false, error };
    }
}


/***/ }),

/***/ 77466:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ restoreFiles),
/* harmony export */   WI: () => (/* binding */ usageOfFiles),
/* harmony export */   tn: () => (/* binding */ producedPaths),
/* harmony export */   wf: () => (/* binding */ captureFiles)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79535);
/* harmony import */ var _kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48906);
/* harmony import */ var _store_kept_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4972);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28834);






const MOST_PRODUCED_BYTES = 512 * 2 ** 20;
/** `.git/config` holds the checkout's token, and neither folder may be put back over a newer one. */
const NEVER_PRODUCED = ['**/.git', '**/.git/**', '**/.agentctl/**'];
async function producedPaths(workingDirectory, globs) {
    const { glob } = await __webpack_require__.e(/* import() */ 3382).then(__webpack_require__.bind(__webpack_require__, 73382));
    const patterns = [globs]
        .flat()
        .map((pattern) => (typeof pattern === 'string' ? pattern : JSON.stringify(pattern)));
    const paths = (await glob(patterns, { cwd: workingDirectory, dot: true, absolute: true, ignore: NEVER_PRODUCED })).sort();
    if (paths.length === 0)
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('error', `produces matched no file: ${patterns.join(', ')}`);
    return paths;
}
/** Stores the files that a task's `produces` names. */
async function captureFiles(live, globs) {
    const { workingDirectory } = live.place;
    const paths = await producedPaths(workingDirectory, globs);
    const root = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(workingDirectory);
    const files = [];
    let artifactBytes = 0;
    for (const path of paths) {
        if (!(0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .F)(workingDirectory, path) || !(0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .F)(root, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path))) {
            throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('policy', `produces matched ${path}, which leads out of the working directory`);
        }
        const { size, mode } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path);
        if ((artifactBytes += size) > MOST_PRODUCED_BYTES) {
            throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('error', `produces matched more than ${MOST_PRODUCED_BYTES / 2 ** 20} MiB`);
        }
        files.push(await (0,_store_kept_file_js__WEBPACK_IMPORTED_MODULE_4__/* .keepFile */ .a)(live.context, path, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path), (mode & 0o100) !== 0));
    }
    const overrun = live.budget.settle({}, { artifactBytes });
    if (overrun)
        throw (0,_gate_js__WEBPACK_IMPORTED_MODULE_5__/* .exhausted */ .uW)(live, overrun);
    return files;
}
function usageOfFiles(files = []) {
    if (files.length === 0)
        return undefined;
    return { artifactBytes: files.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0) };
}
/** A checkpoint is only data, so no path in it may lead out of the folders that tasks can write. */
async function restoreFiles({ files, place, plan }, kept) {
    const workspace = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.base, plan.policy.workspaceRoot);
    const roots = [place.workingDirectory, ...plan.policy.writableRoots.map((root) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, root))];
    for (const { path, digest, executable } of kept.filter(({ detached }) => !detached)) {
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.workingDirectory, path);
        const content = await files.get(digest);
        const root = roots.find((folder) => (0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .F)(folder, target));
        if (root === undefined || /(?:^|[\\/])\.git(?:$|[\\/])/i.test(path)) {
            throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('policy', `${path} cannot be put back: it is outside the folders that tasks may write`);
        }
        if (!content)
            throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('error', `${path} cannot be put back: its content is not stored`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), { recursive: true });
        if (!(0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .F)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(root), await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target)))) {
            throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('policy', `${path} cannot be put back: a link leads out of ${root}`);
        }
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(target, { force: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(target, content, { mode: executable ? 0o755 : 0o644 });
    }
}


/***/ }),

/***/ 83291:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RL: () => (/* binding */ doubtWording),
/* harmony export */   YH: () => (/* binding */ questionOf),
/* harmony export */   km: () => (/* binding */ approvalQuestion)
/* harmony export */ });
function approvalQuestion({ remote }, approval, { summary }) {
    const { taskId, approvalId, effectId, inputDigest, resolution } = approval;
    return {
        kind: 'question.asked',
        task: taskId,
        facts: {
            id: remote?.questionId(inputDigest),
            reason: resolution ? 'offer' : 'approval',
            verbs: resolution ? ['approve'] : ['approve', 'reject'],
            approvalId,
            effectId,
        },
        values: {
            title: resolution ? `${taskId} was rejected` : `${taskId} needs approval`,
            explanation: `It would do this: ${summary}. An approval covers this task with this input.`,
        },
    };
}
function questionOf(asker, task, ask, presence) {
    const { title, explanation, verbs, hint } = wordingOf(asker, task, ask, presence);
    const effectId = presence.state === 'doubt' ? presence.effect?.effectId : undefined;
    const commands = verbs.map((verb) => `agentctl resume ${asker.ledger.run.created.runId} --decision "${verb} ${task.id}"`);
    const localHint = effectId === undefined ? `Decide with ${commands.join(' or ')}` : hint;
    return {
        kind: 'question.asked',
        task: task.id,
        facts: { id: asker.remote?.questionId(), reason: ask.reason, verbs, effectId },
        values: { title, explanation, hint: asker.remote ? hint : localHint },
    };
}
function wordingOf({ ledger }, task, ask, presence) {
    const { id } = task;
    const applied = presence.state === 'absent' ? '' : `Attempt ${presence.attempt} applied it`;
    const choice = 'Answer reuse to go on with what is there, or rerun to do it once more.';
    const either = (title, why, hint) => ({
        title,
        explanation: `${why} ${choice}`,
        verbs: ['reuse', 'rerun'],
        hint,
    });
    switch (ask.reason) {
        case 'doubt': {
            const probe = ledger.run.tasks.get(id)?.probes.at(-1);
            const hint = task.reconcile
                ? probe && `Its probe settled nothing: ${probe.message ?? unsettledFindings[probe.finding]}`
                : 'A reconcile: probe on this task would settle it without you.';
            return { ...doubtWording(id, presence.state === 'doubt' ? presence : undefined), hint };
        }
        case 'already-there': {
            const { former } = ask;
            const why = former
                ? `${former.id}, which the workflow no longer has, ${former.hadSameInput ? 'ran with the same input' : 'made the same sort of change, and this task is new'}.`
                : 'Its probe held before this run had started it, so what is there may be someone else’s.';
            return {
                title: former?.hadSameInput === false
                    ? `${id} may be ${former.id} under a new name`
                    : `${id} seems to be done already`,
                explanation: `${why} Answer applied to take it as this task’s, or rerun to execute the task all the same.`,
                verbs: ['applied', 'rerun'],
            };
        }
        case 'input-changed':
            return either(`${id} was applied with another input`, `${applied}, and its resolved input has changed since.`);
        case 'expectations':
            return either(`${id} was applied, but not checked`, `${applied}, and its expectations failed or were never evaluated.`);
        case 'teardown':
            return either(`${id} ran before what it follows ran again`, `${applied}, and a task that it needs has changed the outside since.`);
        case 'unknown-scope':
            return either(`${id} may have lived only on its runner`, `${applied}, and nothing says whether that outlasts the runner.`, 'scope: runner or scope: external on this task would settle it without you.');
        case 'withheld':
            if (ask.onlyFiles)
                return either(`${id} was applied, but its work was not kept`, `${applied}, and no checkpoint holds what it made.`);
            return {
                title: `${id} was applied, but its output is not available`,
                explanation: `${applied}, and a later task reads a part of its output that was not kept, or was a secret. Only doing it once more gives that value.`,
                verbs: ['rerun'],
            };
    }
}
const unsettledFindings = {
    holds: 'it holds, but no probe is on record that showed "not applied" before the task started.',
    not_applied: 'it shows "not applied", but a teardown may have run since.',
    nothing: 'it neither held nor matched notApplied.',
};
function doubtWording(taskId, doubt) {
    return {
        title: `${taskId} may already have run`,
        explanation: `${doubt ? causeOf(doubt) : ''} Check whether it is in effect now.`,
        verbs: ['applied', 'not-applied'],
    };
}
function causeOf({ cause, effect, since, gaps }) {
    if (cause === 'compensation')
        return `It was applied, and attempt ${since} may have compensated it.`;
    if (cause === 'gap' || !effect) {
        const attempts = gaps.length > 1 ? `attempts ${gaps.join(', ')}` : `attempt ${since}`;
        return `No complete record of ${attempts} was found, and it could have started there.`;
    }
    const started = `Attempt ${effect.attempt} started ${effect.summary ?? effect.operation} at ${effect.time.slice(11, 19)} UTC`;
    if (cause === 'interrupted')
        return `${started} and the runner stopped before it ended.`;
    return `${started}, and it ended in a way that leaves the outcome open${effect.end?.message ? `: ${effect.end.message}` : ''}.`;
}


/***/ }),

/***/ 35784:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TV: () => (/* binding */ formerOf),
/* harmony export */   UP: () => (/* binding */ isOneOff),
/* harmony export */   ac: () => (/* binding */ sortOf),
/* harmony export */   hQ: () => (/* binding */ couldRepeat)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);


const byGraph = new WeakMap();
/** Effects are on record by task id. A rename changes that, and so does a new `foreach` item. */
function formerOf({ graph, run }, task, subject) {
    const departed = byGraph.get(graph) ?? departedFrom(graph, run);
    byGraph.set(graph, departed);
    const twin = departed.byInput.get(subject.inputDigest);
    if (twin !== undefined)
        return { id: twin, hadSameInput: true };
    const id = task.work.type === 'call' ? departed.bySort.get(sortOf(task.work.call.kind)) : undefined;
    if (id === undefined || !graph.find(task.id) || !couldRepeat(task, subject))
        return undefined;
    return takesPlaceOf(run, task, id) ? { id, hadSameInput: false } : undefined;
}
/** Two tasks of one plan are two tasks, and an item that makes its list longer only moves the others. */
function takesPlaceOf({ outlines, workflow }, { id, expansion }, formerId) {
    const find = (tasks, wanted) => tasks.find((outline) => outline.id === wanted);
    const itemsIn = (tasks) => find(tasks, expansion?.parent)?.needs.length ?? Infinity;
    return outlines
        .filter((tasks) => find(tasks, formerId))
        .every((tasks) => !find(tasks, id) && itemsIn(tasks) >= itemsIn(workflow.tasks));
}
/** An edit may well turn `http.call` into `http.request`, but not into a process. */
function sortOf(kind) {
    return kind.replace(/\..*/, '');
}
/** A probe looks before the task starts, and a new id gets a new idempotency key. */
function couldRepeat({ reconcile, idempotency }, subject) {
    return !reconcile && (subject?.effect?.idempotency ?? idempotency) !== 'idempotent';
}
/** Under another id it would happen a second time. */
function isOneOff(effect) {
    return (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .outlastsRunner */ .oI)(effect) && (!(0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .safeToRepeat */ ._r)(effect) || effect.idempotency === 'keyed');
}
function departedFrom(graph, run) {
    const departed = { byInput: new Map(), bySort: new Map() };
    const kinds = new Map(run.outlines.flat().map(({ id, kind }) => [id, kind]));
    for (const [id, history] of run.tasks) {
        if (graph.find(id) ?? graph.find((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensatedIdOf */ .S7)(id)))
            continue;
        const changes = changesOf(history);
        if (changes.length === 0)
            continue;
        for (const start of history.starts)
            departed.byInput.set(start.inputDigest, id);
        const undoneAt = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensationIdOf */ .LE)(id)).effects.findLast(({ end }) => end?.outcome === 'applied');
        const kind = kinds.get(id);
        if (kind && changes.some((change) => isOneOff(change) && change.seq > (undoneAt?.seq ?? 0)))
            departed.bySort.set(sortOf(kind), id);
    }
    return departed;
}
function changesOf({ effects }) {
    return effects.filter((effect) => (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .outlastsRunner */ .oI)(effect) && effect.end?.outcome !== 'not_applied');
}


/***/ }),

/***/ 63088:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ planTask)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80720);
/* harmony import */ var _former_ids_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35784);
/* harmony import */ var _relatives_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32561);
/* harmony import */ var _situation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52084);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(850);
/* harmony import */ var _usable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55390);







/** What an attempt does with one task. It is a pure function, and the only place that decides this. */
function planTask(situation, task, subject) {
    const standing = (0,_standing_js__WEBPACK_IMPORTED_MODULE_3__/* .standingOf */ .Y)(situation, task);
    return { standing, ...rule(situation, task, subject, standing) };
}
function rule(situation, task, subject, standing) {
    const { presence } = standing;
    if (presence.state === 'doubt')
        return ruleOnDoubt(situation, task, subject, presence);
    if (presence.state === 'applied')
        return ruleOnApplied(situation, task, subject, { ...standing, presence });
    const former = (0,_situation_js__WEBPACK_IMPORTED_MODULE_5__/* .outlivesRunner */ .qg)(subject) && standing.voidedThrough === 0 && (0,_former_ids_js__WEBPACK_IMPORTED_MODULE_1__/* .formerOf */ .TV)(situation, task, subject);
    if (former)
        return { action: 'ask', reason: 'already-there', former };
    if (subject.nature === 'external' || subject.nature === 'unknown')
        return ruleOnAbsent(situation, task, standing);
    const earlier = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_6__/* .historyOf */ .om)(situation.run, task.id).results.findLast(({ state }) => state === 'succeeded');
    if (subject.nature === 'observation')
        return ruleOnObservation(situation, task, subject, earlier);
    if (!earlier || !situation.newRunner || subject.nature === 'pure')
        return { action: 'execute' };
    if (subject.nature === 'runner')
        return { action: 'execute', reason: 'what it did lived on the earlier runner' };
    return ruleOnKeptWork(situation, task, subject, earlier, standing);
}
function ruleOnAbsent({ run, attempt }, task, standing) {
    const { probes, effects } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_6__/* .historyOf */ .om)(run, task.id);
    if (task.reconcile) {
        const probe = probes.findLast((entry) => entry.attempt === attempt);
        if (!probe)
            return { action: 'probe' };
        if (probe.finding === 'holds' && !standing.forced)
            return { action: 'ask', reason: 'already-there' };
    }
    if (standing.voidedThrough > 0)
        return { action: 'execute', reason: 'its earlier result was undone or given up' };
    const triedBefore = effects.some((effect) => effect.attempt < attempt && effect.effectClass !== 'observe');
    return { action: 'execute', reason: triedBefore ? 'it was not applied' : undefined };
}
function ruleOnDoubt(situation, task, subject, doubt) {
    const sameInput = (doubt.inputDigest ?? subject.inputDigest) === subject.inputDigest;
    // An agent's doubt is about one call, unless a gap may hide more of them.
    const effect = subject.effect ?? (doubt.gaps.length > 0 && subject.mayMutate ? undefined : doubt.effect);
    const keyIsSpent = effect?.idempotency === 'keyed' && (doubt.mayBeUndone || !sameInput);
    if (effect && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .safeToRepeat */ ._r)(effect) && !keyIsSpent)
        return { action: 'execute', reason: 'it is safe to repeat' };
    if (doubt.effect?.resumable &&
        doubt.effect.progress?.progress !== undefined &&
        sameInput &&
        !doubt.mayBeUndone) {
        return { action: 'execute', reason: 'it goes on from where it was interrupted' };
    }
    // A probe looks for what the task would do now, which says nothing of another input.
    if (task.reconcile && sameInput && doubt.probedIn !== situation.attempt)
        return { action: 'probe' };
    return { action: 'ask', reason: 'doubt' };
}
function ruleOnApplied(situation, task, subject, { presence: applied, acceptedThrough }) {
    const accepted = acceptedThrough > 0;
    const idempotency = subject.effect?.idempotency;
    const again = (reason) => ({
        action: 'execute',
        reason: `${reason}, and it is safe to repeat`,
    });
    const repeatable = subject.effect !== undefined && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .safeToRepeat */ ._r)(subject.effect);
    const changed = (applied.inputDigest ?? subject.inputDigest) !== subject.inputDigest;
    if (changed && !(accepted && coversChange(situation, task, subject, applied, acceptedThrough))) {
        return repeatable && subject.effect?.scope === 'runner'
            ? again('its input changed')
            : { action: 'ask', reason: 'input-changed' };
    }
    if (subject.nature === 'agent' && !applied.result && applied.effect && !accepted) {
        if (turnsAreLost(situation, task))
            return { action: 'ask', reason: 'withheld', onlyFiles: true };
        return { action: 'execute', reason: 'it goes on from its recorded turns' };
    }
    if (task.always && (0,_relatives_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorExecutedSince */ .JG)(situation, task, Math.max(applied.attempt, acceptedThrough))) {
        // The same key would be answered from the server's memory, and tear nothing down.
        return idempotency === 'idempotent'
            ? again('what it follows executed again')
            : { action: 'ask', reason: 'teardown' };
    }
    if (isUnchecked(task, subject, applied) && !accepted) {
        return repeatable ? again('its expectations were not met') : { action: 'ask', reason: 'expectations' };
    }
    const isFromEarlierRunner = situation.newRunner && applied.attempt < situation.attempt;
    if (subject.nature === 'unknown' && isFromEarlierRunner && !accepted) {
        return repeatable ? again('it may have lived on the runner') : { action: 'ask', reason: 'unknown-scope' };
    }
    const stored = { ...applied, standIn: applied.proof !== 'result' || applied.output === undefined };
    if (!(0,_usable_js__WEBPACK_IMPORTED_MODULE_4__/* .outputIsUsable */ .q)(situation, task, stored)) {
        return repeatable ? again('its output was not kept') : { action: 'ask', reason: 'withheld' };
    }
    const files = applied.result?.files;
    const lostFiles = !(0,_usable_js__WEBPACK_IMPORTED_MODULE_4__/* .filesAreUsable */ .A)(situation, files) || (isFromEarlierRunner && task.produces && !applied.result);
    if (lostFiles && !accepted) {
        return repeatable
            ? again('its files were not kept')
            : { action: 'ask', reason: 'withheld', onlyFiles: true };
    }
    return {
        action: 'reuse',
        reason: accepted ? 'a person chose to reuse it' : proofs[applied.proof],
        attempt: applied.attempt,
        startedAt: applied.effect?.time,
        output: applied.output,
        withheld: applied.withheld,
        files: lostFiles ? undefined : files,
    };
}
const proofs = {
    result: 'it was applied, and its input is the same',
    probe: 'its probe shows that it was applied',
    person: 'a person said that it was applied',
};
/** `reuse` speaks of the input that its attempt had. One that differs in every attempt may go on differing. */
function coversChange(situation, task, subject, applied, through) {
    const { results } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_6__/* .historyOf */ .om)(situation.run, task.id);
    const shown = results.findLast(({ attempt }) => attempt === through)?.inputDigest;
    if (shown === undefined || shown === subject.inputDigest)
        return true;
    return shown !== applied.inputDigest && (0,_situation_js__WEBPACK_IMPORTED_MODULE_5__/* .isSameCommit */ .sw)(situation, through);
}
function isUnchecked(task, subject, applied) {
    const { expectations, result, withheld } = applied;
    if (result)
        return expectsAnew(subject, result);
    if (expectations === 'unknown')
        return subject.expectsMore;
    // An output that was kept is held against its schema when it is reused.
    return expectations === 'failed' || (withheld && task.outputSchema !== undefined);
}
function expectsAnew({ expectationsDigest }, earlier) {
    return expectationsDigest !== undefined && expectationsDigest !== earlier.expectationsDigest;
}
function turnsAreLost({ run }, task) {
    return (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_6__/* .historyOf */ .om)(run, task.id).effects.some(({ end }) => end?.withheld && end.result === undefined && !end.message);
}
const ANCESTOR_VOIDED = 'what it follows was undone or given up';
/** "This version does not exist yet" has done its job once the version is published. */
function ruleOnObservation(situation, task, subject, earlier) {
    if (!situation.newRunner || situation.attempt === 1)
        return { action: 'execute' };
    const guarded = (0,_relatives_js__WEBPACK_IMPORTED_MODULE_2__/* .surestGuardedMutation */ .Y_)(situation, task);
    const proven = guarded?.presence.state === 'applied';
    const mutation = proven || earlier ? guarded : undefined;
    const stored = earlier ?? { withheld: true };
    if (!mutation || !(0,_usable_js__WEBPACK_IMPORTED_MODULE_4__/* .outputIsUsable */ .q)(situation, task, stored))
        return { action: 'execute' };
    // Without a success on record, only a gap can hold one.
    const neverHeld = earlier
        ? earlier.inputDigest !== subject.inputDigest || expectsAnew(subject, earlier)
        : (0,_situation_js__WEBPACK_IMPORTED_MODULE_5__/* .gapsOf */ .dc)(situation).length === 0;
    if (neverHeld)
        return { action: 'execute', reason: 'it has not held as it is now' };
    const seen = reuseOf(earlier, mutation.presence.attempt);
    const heldIn = Math.max(seen.attempt, mutation.presence.attempt);
    if ((0,_relatives_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorVoidedSince */ .no)(situation, task, heldIn))
        return { action: 'execute', reason: ANCESTOR_VOIDED };
    return {
        ...seen,
        reason: `${mutation.id} depends on it, and ${proven ? 'was' : 'may have been'} applied`,
        provisional: !proven,
    };
}
/** Files that a task made, and an agent's answer, are worth keeping although they could be made again. */
function ruleOnKeptWork(situation, task, subject, earlier, { voidedThrough }) {
    const made = reuseOf(earlier, earlier.attempt);
    // What an agent's tools saw is no part of its input.
    const readsTheCheckout = subject.nature === 'files' ||
        (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_6__/* .historyOf */ .om)(situation.run, task.id).effects.some(({ effectClass }) => effectClass !== 'model');
    const obstacle = (made.attempt <= voidedThrough && 'its earlier result was undone or given up') ||
        (earlier.inputDigest !== subject.inputDigest && 'its input changed') ||
        (readsTheCheckout && !(0,_situation_js__WEBPACK_IMPORTED_MODULE_5__/* .isSameCommit */ .sw)(situation, made.attempt) && 'the commit changed') ||
        (readsTheCheckout && (0,_relatives_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorVoidedSince */ .no)(situation, task, made.attempt) && ANCESTOR_VOIDED) ||
        (!(0,_usable_js__WEBPACK_IMPORTED_MODULE_4__/* .filesAreUsable */ .A)(situation, earlier.files) && 'its files were not kept') ||
        (!(0,_usable_js__WEBPACK_IMPORTED_MODULE_4__/* .outputIsUsable */ .q)(situation, task, earlier) && 'its output was not kept');
    if (obstacle)
        return { action: 'execute', reason: obstacle };
    const putBack = earlier.files?.length ? ', and its files were put back' : '';
    return { ...made, reason: `it succeeded on the same input${putBack}` };
}
function reuseOf(earlier, otherwise) {
    return {
        action: 'reuse',
        attempt: earlier?.reusedFrom?.attempt ?? earlier?.attempt ?? otherwise,
        startedAt: earlier?.reusedFrom?.startedAt ?? earlier?.startedAt,
        output: earlier?.output,
        withheld: earlier?.withheld ?? true,
        files: earlier?.files,
    };
}


/***/ }),

/***/ 32561:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dp: () => (/* binding */ guardedMutations),
/* harmony export */   JG: () => (/* binding */ ancestorExecutedSince),
/* harmony export */   Y_: () => (/* binding */ surestGuardedMutation),
/* harmony export */   no: () => (/* binding */ ancestorVoidedSince)
/* harmony export */ });
/* harmony import */ var _kernel_decision_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28587);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52430);
/* harmony import */ var _situation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52084);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(850);
// What the planner asks about the tasks above and below the one that it rules on. It asks for every task of a
// re-run, so each search stops as early as it can, and replays only the tasks that could matter.






function ancestorExecutedSince(situation, task, attempt) {
    const standingOf = (0,_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .standingsIn */ .$)(situation);
    return situation.graph.hasAncestor(task, (ancestor) => {
        const { presence } = standingOf(ancestor);
        return presence.state !== 'absent' && presence.attempt > attempt && presence.effect?.scope !== 'runner';
    });
}
/** What a task saw of the outside in `attempt` says nothing of a change that has to be made anew. */
function ancestorVoidedSince(situation, task, attempt) {
    const { tasks } = situation.run;
    const standingOf = (0,_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .standingsIn */ .$)(situation);
    const anyMayBe = goesBeyondEffects(situation);
    const mayBeVoided = ({ id }) => anyMayBe ||
        tasks.get(id)?.effects.some(({ reconciliations }) => reconciliations.length > 0) === true ||
        tasks.has((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .compensationIdOf */ .LE)(id));
    return situation.graph.hasAncestor(task, (ancestor) => mayBeVoided(ancestor) &&
        situation.mayOutlastRunner(ancestor.id) &&
        standingOf(ancestor).voidedThrough >= attempt);
}
/** The external mutations that could start only because `task` held, and that did or may have. The nearest first. */
function* guardedMutations(situation, task) {
    const { graph, run } = situation;
    const standingOf = (0,_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .standingsIn */ .$)(situation);
    const anyMayBe = goesBeyondEffects(situation);
    if (!anyMayBe && !run.reachedOutside)
        return;
    for (const next of (0,_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .reachable */ .Gq)(task, (above) => above.always && above !== task ? [] : graph.dependentsOf(above))) {
        const mayBePresent = anyMayBe || run.tasks.get(next.id)?.effects.some(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf);
        if (!mayBePresent || next.always || !situation.mayOutlastRunner(next.id))
            continue;
        const { presence } = standingOf(next);
        if (presence.state !== 'absent')
            yield { id: next.id, presence };
    }
}
/** The nearest that was applied, else the nearest that may have been. */
function surestGuardedMutation(situation, task) {
    let doubted;
    for (const guarded of guardedMutations(situation, task)) {
        if (guarded.presence.state === 'applied')
            return guarded;
        doubted ??= guarded;
    }
    return doubted;
}
/** Without a gap or an answer, all that can have happened to a task is on record as an effect. */
function goesBeyondEffects(situation) {
    return (0,_situation_js__WEBPACK_IMPORTED_MODULE_4__/* .gapsOf */ .dc)(situation).length > 0 || situation.run.answers.some(({ verb }) => !(0,_kernel_decision_js__WEBPACK_IMPORTED_MODULE_5__/* .isApproval */ .Uw)(verb));
}


/***/ }),

/***/ 52084:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   e_: () => (/* binding */ localSituation),
/* harmony export */   qg: () => (/* binding */ outlivesRunner),
/* harmony export */   sw: () => (/* binding */ isSameCommit)
/* harmony export */ });
function outlivesRunner({ nature, mayMutate }) {
    return nature === 'external' || nature === 'unknown' || mayMutate === true;
}
/** The situation of a command that stays on the machine of a run that is over. */
function localSituation(graph, run) {
    return {
        graph,
        run,
        attempt: (run.attempts.at(-1)?.attempt ?? 0) + 1,
        newRunner: false,
        compensates: false,
        mayOutlastRunner: () => true,
        hasFile: () => true,
    };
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

/***/ 850:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ standingOf),
  $: () => (/* binding */ standingsIn)
});

// EXTERNAL MODULE: ./src/kernel/plan.ts
var plan = __webpack_require__(49014);
// EXTERNAL MODULE: ./src/engine/graph.ts
var graph = __webpack_require__(52430);
// EXTERNAL MODULE: ./src/engine/recovery/situation.ts
var recovery_situation = __webpack_require__(52084);
// EXTERNAL MODULE: ./src/kernel/decision.ts
var decision = __webpack_require__(28587);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
;// CONCATENATED MODULE: ./src/engine/recovery/timeline.ts




const GAP_ORDER = Number.MAX_SAFE_INTEGER - 1;
const ANSWER_ORDER = Number.MAX_SAFE_INTEGER;
/**
 * What is known of a task, in the order in which it holds. A gap comes after what its attempt did save, and an
 * answer after the attempt that it speaks for, however late it was given: that is why an old answer fires once.
 */
function timelineOf(situation, task) {
    const { run, newRunner, attempt: now } = situation;
    const isUntouched = !run.tasks.has(task.id) && !run.tasks.has((0,kernel_run/* compensationIdOf */.LE)(task.id));
    if (isUntouched && run.answers.length === 0 && (0,recovery_situation/* gapsOf */.dc)(situation).length === 0)
        return [];
    const { starts, effects, probes, results } = (0,kernel_run/* historyOf */.om)(run, task.id);
    const at = ({ attempt, seq }, happening) => ({
        attempt,
        order: seq,
        ...happening,
    });
    const stillThere = (effect) => (0,kernel_effect/* outlastsRunner */.oI)(effect) || ((0,kernel_effect/* mutates */.sf)(effect) && (!newRunner || effect.attempt === now));
    const moments = [
        ...effects.filter(stillThere).flatMap((effect) => [
            at(effect, {
                type: 'mutation',
                effect,
                inputDigest: starts.findLast(({ seq }) => seq < effect.seq)?.inputDigest,
            }),
            ...effect.reconciliations.map((entry) => at(entry, { type: 'reconciliation', effect, reconciliation: entry })),
        ]),
        ...(0,kernel_run/* historyOf */.om)(run, (0,kernel_run/* compensationIdOf */.LE)(task.id)).effects.map((effect) => at(effect, { type: 'compensation', effect })),
        ...probes.map((probe) => at(probe, { type: 'probe', probe })),
        ...results.map((result) => at(result, { type: 'result', result })),
        ...(0,recovery_situation/* gapsOf */.dc)(situation).map((attempt) => at({ attempt, seq: GAP_ORDER }, { type: 'gap', taskEnded: results.some((end) => end.attempt === attempt) })),
        ...newestAnswers(run.answers, task.id).map((answer) => at({ attempt: answer.through, seq: ANSWER_ORDER }, { type: 'answer', answer })),
        ...freshStartOfCompensation(situation, task),
    ];
    return moments.sort((left, right) => left.attempt - right.attempt || left.order - right.order);
}
/** A compensation runs only on a task that is known to be in effect now, so no earlier one can have done its work. */
function freshStartOfCompensation(situation, { id }) {
    const { graph, run, attempt: now } = situation;
    if (graph.find(id))
        return [];
    const mayHaveRun = (0,recovery_situation/* gapsOf */.dc)(situation).length > 0 || (0,kernel_run/* historyOf */.om)(run, id).effects.some(({ attempt }) => attempt < now);
    const answer = { verb: 'start-over', through: now - 1, actor: '', source: '' };
    return mayHaveRun ? [{ type: 'answer', answer, attempt: answer.through, order: ANSWER_ORDER }] : [];
}
/** One for each attempt that was answered. Approvals are no part of what happened. */
function newestAnswers(answers, taskId) {
    const relevant = answers.filter((answer) => answer.verb === 'start-over' || (answer.taskId === taskId && !(0,decision/* isApproval */.Uw)(answer.verb)));
    return [...new Map(relevant.map((answer) => [answer.through, answer])).values()];
}

;// CONCATENATED MODULE: ./src/engine/recovery/standing.ts




const absent = { state: 'absent' };
function standingOf(situation, task) {
    return standingsIn(situation)(task);
}
/** `standingOf` for many tasks, which share the work on their ancestors. It holds until the ledger grows. */
function standingsIn(situation) {
    // A task cannot have started in a gap throughout which something that it needs was absent.
    const unfinishedIn = new Map();
    const gapsOfNeeds = (task) => (0,graph/* startsRegardless */.aR)(task) ? [] : [...new Set(task.needs.flatMap((id) => unfinishedIn.get(id) ?? []))];
    function heldBackIn(task) {
        for (const ancestor of situation.graph.ancestorsOf(task, ({ id }) => unfinishedIn.has(id))) {
            const heldBack = gapsOfNeeds(ancestor);
            const holdsOthersBack = ancestor.failure !== 'warn' && isPlainMutation(situation, ancestor);
            const absentIn = holdsOthersBack ? replay(situation, ancestor, () => heldBack).absentIn : [];
            unfinishedIn.set(ancestor.id, heldBack.concat(absentIn));
        }
        return gapsOfNeeds(task);
    }
    return (task) => replay(situation, task, heldBackIn);
}
/** An agent can succeed without changing anything, so its absence says nothing of its dependents. */
function isPlainMutation(situation, task) {
    return !(0,plan/* agentCallOf */.v)(task) && situation.mayOutlastRunner(task.id);
}
function replay(situation, task, heldBackIn) {
    const standing = {
        presence: absent,
        voidedThrough: 0,
        forced: false,
        acceptedThrough: 0,
        baseline: false,
        absentIn: [],
    };
    for (const moment of timelineOf(situation, task)) {
        standing.presence = advance(standing, moment, { situation, task, heldBackIn });
    }
    return standing;
}
function advance(standing, moment, setting) {
    const { presence } = standing;
    switch (moment.type) {
        case 'mutation':
            return afterMutation(standing, moment);
        case 'compensation':
            if (moment.effect.end?.outcome === 'not_applied')
                return presence;
            if (moment.effect.end?.outcome === 'applied')
                return voided(standing, moment.attempt);
            return mayHaveBeenUndone(presence, moment.attempt);
        case 'reconciliation':
            return afterReconciliation(standing, moment);
        case 'probe':
            return afterProbe(standing, moment, setting);
        case 'result':
            return afterResult(presence, moment.result);
        case 'gap':
            return afterGap(standing, moment, setting);
        case 'answer':
            return afterAnswer(standing, moment.answer, setting);
    }
}
function afterMutation(standing, { effect, inputDigest, attempt }) {
    const { presence } = standing;
    const { end } = effect;
    if (end?.outcome === 'not_applied')
        return presence;
    standing.acceptedThrough = 0;
    const trace = { attempt, effect, inputDigest };
    if (end?.outcome === 'applied') {
        const expectations = end.failureKind ? 'failed' : 'held';
        return {
            state: 'applied',
            ...trace,
            proof: 'result',
            output: end.result,
            withheld: end.withheld,
            expectations,
        };
    }
    const cause = end ? 'uncertain' : 'interrupted';
    if (presence.state === 'doubt')
        return { ...presence, ...trace, cause, probedIn: undefined };
    return { state: 'doubt', ...trace, cause, since: attempt, mayBeUndone: false, before: presence, gaps: [] };
}
function afterResult(presence, result) {
    if (presence.state !== 'applied' || result.state !== 'succeeded' || presence.result)
        return presence;
    return { ...presence, result, output: result.output, withheld: result.withheld, expectations: 'held' };
}
function afterReconciliation(standing, moment) {
    const { presence } = standing;
    const { status, result, withheld } = moment.reconciliation;
    if (status === 'compensated')
        return voided(standing, moment.attempt);
    if (presence.state === 'absent' || presence.effect !== moment.effect)
        return presence;
    if (status === 'applied')
        return { ...vouchedFor(presence, 'person'), output: result, withheld };
    return presence.state === 'doubt' ? presence.before : presence;
}
function afterProbe(standing, { probe, attempt }, setting) {
    const { presence } = standing;
    if (presence.state !== 'doubt') {
        if (presence.state === 'absent' && probe.finding !== 'nothing')
            standing.baseline = probe.finding !== 'holds';
        return presence;
    }
    if (probe.finding === 'holds' && standing.baseline) {
        if (presence.cause === 'compensation')
            return presence.before;
        return { ...vouchedFor(presence, 'probe'), output: probe.output, withheld: probe.withheld };
    }
    // Where the doubt is whether it was undone, any teardown since it was applied would look the same.
    const since = presence.before.state === 'applied' ? presence.before.attempt : presence.since;
    if (probe.finding === 'not_applied' && !teardownMayHaveRun(setting, since)) {
        const settled = ruledOut(standing, presence, setting);
        standing.baseline = true;
        return settled;
    }
    return { ...presence, probedIn: attempt };
}
function afterGap(standing, { attempt, taskEnded }, setting) {
    const { situation, task, heldBackIn } = setting;
    let { presence } = standing;
    if (!situation.mayOutlastRunner(task.id))
        return presence;
    const mayHaveStarted = () => !taskEnded && !heldBackIn(task).includes(attempt);
    const hasMoreToDo = presence.state === 'applied' && (0,plan/* agentCallOf */.v)(task) && !presence.result;
    if (presence.state === 'doubt') {
        presence = { ...presence, attempt, gaps: [...presence.gaps, attempt] };
    }
    else if ((presence.state === 'absent' || hasMoreToDo) && mayHaveStarted()) {
        const gaps = [attempt];
        presence = {
            state: 'doubt',
            cause: 'gap',
            attempt,
            since: attempt,
            mayBeUndone: false,
            before: presence,
            gaps,
        };
    }
    const mayHaveCompensated = situation.compensates && task.compensate !== undefined;
    return mayHaveCompensated ? mayHaveBeenUndone(presence, attempt) : presence;
}
function afterAnswer(standing, { verb, through }, setting) {
    const { presence } = standing;
    if (verb === 'rerun' || verb === 'start-over') {
        const gone = voided(standing, through);
        standing.forced = verb === 'rerun';
        return gone;
    }
    if (verb === 'not-applied')
        return presence.state === 'doubt' ? ruledOut(standing, presence, setting) : presence;
    if (verb === 'reuse')
        standing.acceptedThrough = through;
    if (presence.state === 'applied')
        return presence;
    if (presence.state === 'doubt' && presence.cause === 'compensation')
        return presence.before;
    return vouchedFor(presence.state === 'doubt' ? presence : { attempt: through }, 'person');
}
function vouchedFor({ attempt, effect, inputDigest }, proof) {
    return { state: 'applied', attempt, effect, inputDigest, proof, withheld: false, expectations: 'unknown' };
}
function mayHaveBeenUndone(presence, attempt) {
    if (presence.state === 'absent')
        return presence;
    if (presence.state === 'doubt')
        return { ...presence, mayBeUndone: true };
    const { effect, inputDigest } = presence;
    const doubt = {
        attempt,
        effect,
        inputDigest,
        since: attempt,
        mayBeUndone: true,
        before: presence,
        gaps: [],
    };
    return { state: 'doubt', cause: 'compensation', ...doubt };
}
/** The doubt is settled as "not applied". Where it may have been undone, that does not mean "never applied". */
function ruledOut(standing, doubt, setting) {
    if (doubt.mayBeUndone)
        return voided(standing, doubt.attempt);
    if (doubt.before.state === 'absent' && !teardownMayHaveRun(setting, doubt.since)) {
        standing.absentIn.push(...doubt.gaps);
    }
    return doubt.before;
}
function voided(standing, attempt) {
    Object.assign(standing, { voidedThrough: attempt, forced: false, acceptedThrough: 0, baseline: false });
    return absent;
}
/** An `always` task that changes the outside may have removed what `task` made, in attempt `since` or later. */
function teardownMayHaveRun({ situation, task }, since) {
    const { graph, run } = situation;
    const inGap = (0,recovery_situation/* gapsOf */.dc)(situation).some((gap) => gap >= since);
    const teardowns = graph.plan.tasks.filter((other) => other.always && other !== task && situation.mayOutlastRunner(other.id));
    if (teardowns.length === 0)
        return false;
    const earlier = new Set(graph.ancestorsOf(task));
    return teardowns
        .filter((teardown) => !earlier.has(teardown))
        .some(({ id }) => inGap ||
        run.tasks
            .get(id)
            ?.effects.some((effect) => effect.attempt >= since && effect.scope !== 'runner' && effect.end?.outcome !== 'not_applied'));
}


/***/ }),

/***/ 55390:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ filesAreUsable),
/* harmony export */   q: () => (/* binding */ outputIsUsable)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49444);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(850);




/** Whether a stored output still gives everyone who reads it what they read. */
function outputIsUsable(situation, task, stored) {
    if (!stored.withheld && !stored.standIn)
        return true;
    return situation.graph.readsOf(task.id).every(({ reader, path }) => {
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(stored.output, path);
        if (value === undefined)
            return false;
        // Digests and the run's outputs are redacted anyway, so only a reader that executes needs the live value.
        return !(0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isMasked */ .So)(value) || reader === undefined || isDone(situation, reader);
    });
}
function filesAreUsable(situation, files = []) {
    return (!situation.newRunner ||
        files.every((file) => file.detached ?? (!file.withheld && situation.hasFile(file.digest))));
}
function isDone(situation, reader) {
    const { current } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .historyOf */ .om)(situation.run, reader.id);
    if (!situation.newRunner && current?.state === 'succeeded')
        return !current.withheld;
    const { presence } = (0,_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .standingOf */ .Y)(situation, reader);
    return presence.state === 'applied' && presence.result !== undefined && !presence.withheld && !reader.always;
}


/***/ }),

/***/ 7741:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ openDryContext),
/* harmony export */   e: () => (/* binding */ openContext)
/* harmony export */ });
function openContext({ host, history }, plan, place) {
    const shared = new Map();
    const closers = [];
    const resolved = new Map();
    const context = {
        plan,
        place,
        env: host.env,
        databasePath: history.path,
        files: history.files,
        kinds: host.kinds,
        secrets: host.secrets,
        resolveSecret(reference, { granted = false } = {}) {
            const read = async () => {
                const value = await host.readSecret(reference, context, granted);
                host.secrets.add(value);
                return value;
            };
            // A file or a helper may give a newer value later in the run. The environment cannot.
            if (!('env' in reference))
                return read();
            const key = `${String(granted)}:${reference.env}`;
            const value = resolved.get(key) ?? read();
            resolved.set(key, value);
            return value;
        },
        shared(create, close) {
            if (shared.has(create))
                return shared.get(create);
            const value = create(context);
            shared.set(create, value);
            if (close)
                closers.push(() => close(value));
            return value;
        },
        // The verdict is already recorded, so a connection that will not close cleanly is of no consequence.
        async close() {
            for (const close of closers.splice(0).reverse())
                await Promise.allSettled([Promise.resolve().then(close)]);
        },
    };
    return context;
}
/** A context for looking at a plan. It makes no connection, so it need not start a process for a CA's secret. */
function openDryContext(session, plan, place) {
    const network = { ...plan.policy.network, customCa: undefined };
    return openContext(session, { ...plan, policy: { ...plan.policy, network } }, place);
}


/***/ }),

/***/ 6048:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ maskOutput),
/* harmony export */   b: () => (/* binding */ missingSecret)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49444);



/** Learns the parts of an output that the task's `secrets:` names, and returns it with them masked. */
function maskOutput({ secrets: paths = [], work }, output, secrets) {
    // A process's `json` is its `stdout` again, in another spelling.
    const isTwofold = work.type === 'call' &&
        work.call.kind.startsWith('process.') &&
        ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(output, ['json']) ?? null) !== null;
    const namesStdout = paths.some(([field]) => field === 'stdout');
    const named = isTwofold && namesStdout ? [...paths, ['json']] : paths;
    const masked = named.reduce((masked, path) => {
        const secret = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(output, path);
        secrets.addAll(secret);
        return secret === undefined ? masked : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .withValueAt */ .h7)(masked, path, _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF);
    }, output);
    const namesJson = paths.some(([field]) => field === 'json');
    return isTwofold && namesJson ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .withValueAt */ .h7)(masked, ['stdout'], _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF) : masked;
}
/** A misspelt path would let the secret through, so it fails the task, and none of the output is kept. */
function missingSecret({ secrets: paths = [] }, output) {
    const missing = paths.find((path) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(output, path) === undefined);
    const message = `secrets names ${missing?.join('.') ?? ''}, which is not in the task's output`;
    return missing && new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', message, { outcome: 'applied' });
}


/***/ }),

/***/ 13393:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FL: () => (/* binding */ skipTask),
/* harmony export */   ZJ: () => (/* binding */ endTask),
/* harmony export */   cN: () => (/* binding */ failTask),
/* harmony export */   sk: () => (/* binding */ withSpans),
/* harmony export */   vf: () => (/* binding */ assertOutputSchema)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96011);
/* harmony import */ var _workflow_locate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14351);
/* harmony import */ var _secret_output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6048);




/** Makes the product readable by later tasks, and records it. */
function endTask(live, task, facts, product = {}) {
    const { output, memory, failure, withheld = false } = product;
    const masked = output === undefined ? undefined : (0,_secret_output_js__WEBPACK_IMPORTED_MODULE_3__/* .maskOutput */ .A)(task, output, live.ledger.secrets);
    const subject = live.subjects.get(task.id);
    live.values.set(task.id, product);
    live.ledger.record({
        kind: 'task.ended',
        task: task.id,
        facts: {
            state: 'succeeded',
            disposition: 'executed',
            nature: subject?.nature,
            inputDigest: subject?.inputDigest,
            expectationsDigest: subject?.expectationsDigest,
            unpredictable: product.unpredictable === true || undefined,
            ...facts,
        },
        values: { output: facts.outputOf === undefined ? masked : undefined, memory, failure },
    }, { withheld: withheld || masked !== output });
}
function skipTask(live, task, reason, output) {
    endTask(live, task, { state: 'skipped', reason }, { output });
}
/** `origin` is where the findings' paths start. */
async function failTask(live, task, error, origin) {
    const failure = await withSpans(live, error.toFailure(), task.origin, origin);
    const cancelled = error.kind === 'cancelled';
    // A denial, a rejection or an exhausted budget never shows as success.
    const tolerated = task.failure === 'warn' && ['assertion', 'error', 'timeout', 'provider'].includes(error.kind);
    const goesOn = tolerated || (task.failure === 'continue' && error.kind !== 'budget' && error.kind !== 'rejected');
    if (!goesOn)
        live.stopped = true;
    if (!tolerated)
        live.hasFailed = true;
    const subject = live.subjects.get(task.id);
    live.values.set(task.id, {});
    live.ledger.record({
        kind: 'task.ended',
        task: task.id,
        facts: {
            state: cancelled ? 'cancelled' : 'failed',
            disposition: 'executed',
            nature: subject?.nature,
            inputDigest: subject?.inputDigest,
            failureKind: error.kind,
            tolerated: tolerated || undefined,
        },
        values: { failure },
    });
}
async function withSpans({ plan }, failure, whole, parts) {
    const findings = [];
    for (const { message, at, expected, actual } of failure.findings)
        findings.push({ message, at, expected, actual, span: await (0,_workflow_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .locate */ .x)(plan.sources, parts, at) });
    const { kind, message, context, hint } = failure;
    return { kind, message, findings, context, hint, span: await (0,_workflow_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .locate */ .x)(plan.sources, whole) };
}
async function assertOutputSchema({ outputSchema }, output) {
    const violations = outputSchema ? await (0,_workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .schemaViolations */ .K)(outputSchema, output) : [];
    if (violations.length > 0)
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', `the output does not match its schema: ${violations.join('; ')}`);
}


/***/ }),

/***/ 14137:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ frameOf)
/* harmony export */ });
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80720);

function frameOf(live, task) {
    const { session, ledger, values } = live;
    const frame = {
        task,
        run: live.context,
        lookup: values.lookupFor(task, (taskId) => (frame.maskedSource = taskId)),
        digestible: (value) => ledger.digestible(value),
        dry: live.preview,
        writes: {},
        services: {
            diff: session.diff ?? false,
            memory: {
                get: (key) => values.memoryFor(task.id, key),
                set(key, value) {
                    if (task.memoryWrites && !task.memoryWrites.includes(key)) {
                        throw new Error(`the key ${key} is not among this task's memoryWrites`);
                    }
                    frame.writes = { ...frame.writes, [key]: value };
                },
            },
            windowStartMs: () => windowStartMs(live, task),
            log(text, stream) {
                // What `secrets:` names is not known until the process has ended.
                if (!task.secrets)
                    session.log?.(task.id, ledger.secrets.redactText(text), stream);
            },
        },
    };
    return frame;
}
function windowStartMs({ graph, ledger: { run }, facts }, task) {
    const starts = graph.ancestorsOf(task).flatMap(({ id }) => {
        const { current, effects } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .historyOf */ .om)(run, id);
        if (!current || current.nature === 'pure' || current.nature === 'observation')
            return [];
        // A mutation that was settled without a record of its start happened after the run was created.
        if (current.disposition === 'reused')
            return [current.reusedFrom?.startedAt ?? run.created.time];
        const mutated = effects.some(({ effectClass, attempt }) => effectClass !== 'observe' && attempt === current.attempt);
        return mutated ? [current.startedAt] : [];
    });
    const runStart = facts.newRunner ? run.attempts.at(-1)?.time : undefined;
    return Date.parse(starts.sort()[0] ?? runStart ?? run.created.time);
}


/***/ }),

/***/ 42104:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ recheckObservations),
  q: () => (/* binding */ runTask)
});

// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/run.ts
var run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/workflow/render.ts
var render = __webpack_require__(96517);
// EXTERNAL MODULE: ./src/engine/approval.ts
var approval = __webpack_require__(48911);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/engine/effect-site.ts + 1 modules
var effect_site = __webpack_require__(10758);
// EXTERNAL MODULE: ./src/engine/gate.ts + 1 modules
var gate = __webpack_require__(28834);
// EXTERNAL MODULE: ./src/engine/preparation.ts + 1 modules
var preparation = __webpack_require__(10727);
// EXTERNAL MODULE: ./src/engine/task-end.ts
var task_end = __webpack_require__(13393);
;// CONCATENATED MODULE: ./src/engine/preview.ts




const notExecuted = { status: 'requires_execution', changed: false };
/** `run --check`: what can be known without changing or sending anything. */
async function previewCall(live, frame, { step }) {
    const { task } = frame;
    if (step.effect)
        (0,gate/* assertAllowed */.Bs)(live, step.effect);
    const isPure = live.subjects.get(task.id)?.nature === 'pure';
    if (!step.preview && !isPure) {
        endUnpredictable(live, task);
        return;
    }
    const output = step.preview
        ? await step.preview()
        : await (0,gate/* perform */.y9)(new effect_site/* EffectSite */.N(live, task, 1, live.controller.signal), step, 'own');
    (0,task_end/* endTask */.ZJ)(live, task, {}, { output, memory: frame.writes, unpredictable: isStandIn(output) });
}
function endUnpredictable(live, task) {
    (0,task_end/* endTask */.ZJ)(live, task, {}, { output: notExecuted, unpredictable: true });
}
function isStandIn(output) {
    return (0,json/* valueAt */.fK)(output, ['status']) === notExecuted.status;
}

// EXTERNAL MODULE: ./src/engine/probe.ts
var probe = __webpack_require__(92424);
// EXTERNAL MODULE: ./src/engine/produced-files.ts
var produced_files = __webpack_require__(77466);
// EXTERNAL MODULE: ./src/engine/questions.ts
var questions = __webpack_require__(83291);
// EXTERNAL MODULE: ./src/engine/recovery/planner.ts
var planner = __webpack_require__(63088);
// EXTERNAL MODULE: ./src/engine/task-frame.ts
var task_frame = __webpack_require__(14137);
;// CONCATENATED MODULE: ./src/engine/call-task.ts

















const LONGEST_RETRY_AFTER_MS = 60_000;
/** Takes one call to its end, doing at each turn what the planner says. A failure is thrown. */
async function runCall(live, task, call, holdBack) {
    const frame = (0,task_frame/* frameOf */.D)(live, task);
    const prepared = await (0,preparation/* prepareCall */.mK)(frame, call, (0,preparation/* renderInput */.h7)(frame, call));
    const subject = (0,preparation/* subjectOf */.et)(frame, call, prepared);
    live.subjects.set(task.id, subject);
    if (live.preview)
        return previewCall(live, frame, prepared);
    let failure;
    let probed;
    for (let tries = 0;;) {
        const ruling = (0,planner/* planTask */.P)(live.situation, task, subject);
        const { standing } = ruling;
        if (ruling.action === 'probe' && task.reconcile) {
            const site = new effect_site/* EffectSite */.N(live, task, tries, signalFor(live, task), standing);
            probed = await (0,probe/* observe */.l)(site, frame, task.reconcile, subject.inputDigest);
        }
        else if (ruling.action === 'reuse') {
            if (failure && probed === undefined)
                throw failure;
            return reuse(live, frame, ruling, standing, probed);
        }
        else if (ruling.action === 'ask') {
            // Without a probe the failure is the news; the end of the attempt adds the question that a re-run would ask.
            if (failure && !(task.reconcile && standing.presence.state === 'doubt'))
                throw failure;
            if (!live.remote && ruling.reason === 'expectations')
                rethrowRecordedFailure(standing);
            live.questions.set(task.id, (0,questions/* questionOf */.YH)(live, task, ruling, standing.presence));
            (0,task_end/* endTask */.ZJ)(live, task, { state: 'blocked', reason: ruling.reason });
            return;
        }
        else if (ruling.action === 'execute') {
            if (failure)
                await waitToRetry(live, task, subject, failure, tries);
            const obstacle = failure ? undefined : await holdBack(subject);
            if (obstacle !== undefined) {
                (0,task_end/* skipTask */.FL)(live, task, obstacle);
                return;
            }
            const site = new effect_site/* EffectSite */.N(live, task, ++tries, signalFor(live, task), standing);
            failure = await execute(site, frame, prepared, subject, ruling.reason);
            if (!failure)
                return;
            if (live.controller.signal.aborted || !couldGoOn(failure))
                throw failure;
        }
    }
}
/** Returns the failure of the work itself. What goes wrong after it has succeeded is thrown. */
async function execute(site, frame, { step, input, kind }, subject, reason) {
    const { live, task } = site;
    const { nature, inputDigest } = subject;
    if (frame.maskedSource !== undefined && nature !== 'pure') {
        throw new failure/* TaskError */.I('error', `it reads a part of ${frame.maskedSource}'s output that was a secret, and was not kept`);
    }
    if (task.approval === 'always' && !step.effect) {
        const effect = { ...kernel_effect/* pureTraits */.SX, operation: kind.kind, summary: `start ${task.id}` };
        await (0,approval/* awaitApproval */.U)(live, { task, effect, effectId: inputDigest, input, inputDigest });
    }
    if (step.effect || step.agent) {
        live.ledger.record({
            kind: 'task.started',
            task: task.id,
            facts: { try: site.tryNumber, nature, inputDigest },
        });
    }
    if (step.agent)
        await startAgent(site);
    let output;
    try {
        output = await (0,gate/* perform */.y9)(site, step, 'own');
    }
    catch (error) {
        if (error instanceof gate/* Unsettled */.ht)
            return error.failure;
        if (error instanceof failure/* TaskError */.I)
            return site.signal.aborted && !step.effect ? failure/* TaskError */.I.from(site.signal.reason) : error;
        throw error;
    }
    await (0,task_end/* assertOutputSchema */.vf)(task, output);
    const produced = task.produces ? await (0,produced_files/* captureFiles */.wf)(live, (0,render/* render */.XX)(task.produces, frame.lookup)) : [];
    const files = [...new Map([...site.files, ...produced].map((file) => [file.path, file])).values()];
    const memory = Object.keys(frame.writes).length > 0 ? frame.writes : undefined;
    const facts = {
        reason,
        outputOf: site.outputOf,
        usage: (0,produced_files/* usageOfFiles */.WI)(produced),
        files: files.length > 0 ? files : undefined,
    };
    (0,task_end/* endTask */.ZJ)(live, task, facts, { output, memory, withheld: frame.maskedSource !== undefined });
    return undefined;
}
async function startAgent({ live, task, standing }) {
    const presence = standing?.presence;
    const effect = presence?.state === 'applied' && presence.proof === 'person' ? presence.effect : undefined;
    // The agent's replay finds the answer here, beside the call that it is about.
    if (effect && effect.reconciliations.length === 0) {
        const actor = live.ledger.run.answers.findLast(({ taskId }) => taskId === task.id)?.actor ?? 'unknown';
        live.ledger.record({
            kind: 'effect.reconciled',
            task: task.id,
            facts: {
                reconciliationId: (0,digest/* newId */.Si)('reconciliation'),
                effectId: effect.effectId,
                status: 'applied',
                actor,
            },
            values: { reason: 'answered as applied', evidence: null },
        });
    }
    await live.remote?.checkpoint();
}
async function reuse(live, frame, ruling, { presence }, probed) {
    const { task } = frame;
    const { reason, attempt, startedAt, withheld, provisional } = ruling;
    const isOwnResult = presence.state !== 'applied' || presence.proof === 'result';
    if (isOwnResult && !withheld && ruling.output !== undefined)
        await (0,task_end/* assertOutputSchema */.vf)(task, ruling.output);
    if (provisional)
        live.provisional.add(task.id);
    const isNew = attempt === live.facts.attempt;
    const madeHere = task.produces && !ruling.files && (isNew || !live.facts.newRunner);
    const files = madeHere && task.produces ? await (0,produced_files/* captureFiles */.wf)(live, (0,render/* render */.XX)(task.produces, frame.lookup)) : ruling.files;
    if (live.facts.newRunner && !madeHere)
        await (0,produced_files/* restoreFiles */.Ce)(live.context, files ?? []);
    const product = probed === undefined ? { output: ruling.output, withheld } : { output: probed };
    const origin = isNew ? {} : { disposition: 'reused', reusedFrom: { attempt, startedAt } };
    (0,task_end/* endTask */.ZJ)(live, task, { ...origin, reason, files, usage: madeHere ? (0,produced_files/* usageOfFiles */.WI)(files) : undefined }, product);
}
/** The process died between the effect's failure and the task's, and the resumed run owes the same verdict. */
function rethrowRecordedFailure({ presence }) {
    const end = presence.state === 'applied' && presence.proof === 'result' ? presence.effect?.end : undefined;
    if (end?.failureKind)
        throw new failure/* TaskError */.I(end.failureKind, end.message ?? 'its expectations failed');
}
function couldGoOn({ kind }) {
    return kind !== 'policy' && kind !== 'budget' && kind !== 'rejected';
}
/** The planner has said that another try is safe. */
async function waitToRetry(live, { retry }, { effect }, failure, tries) {
    const { transient, reconnects, outcome, retryAfterMs = 0 } = failure.details;
    const leastTries = reconnects && (outcome === 'not_applied' || (effect && (0,kernel_effect/* safeToRepeat */._r)(effect))) ? 2 : 1;
    if (!transient || tries >= Math.max(retry.maxAttempts, leastTries))
        throw failure;
    const delayMs = Math.max(retry.backoffMs, Math.min(retryAfterMs, LONGEST_RETRY_AFTER_MS));
    await (0,promises_.setTimeout)(delayMs, undefined, { signal: live.controller.signal });
}
function signalFor({ controller }, { timeoutSeconds }) {
    if (timeoutSeconds === undefined)
        return controller.signal;
    const timeout = new AbortController();
    const reason = new failure/* TaskError */.I('timeout', `it did not end within its timeoutSeconds of ${timeoutSeconds}`);
    setTimeout(() => timeout.abort(reason), timeoutSeconds * 1000).unref();
    return AbortSignal.any([controller.signal, timeout.signal]);
}

// EXTERNAL MODULE: ./src/engine/graph.ts
var graph = __webpack_require__(52430);
// EXTERNAL MODULE: ./src/engine/live-attempt.ts
var live_attempt = __webpack_require__(44010);
// EXTERNAL MODULE: ./src/engine/recovery/situation.ts
var situation = __webpack_require__(52084);
// EXTERNAL MODULE: ./src/engine/recovery/usable.ts
var usable = __webpack_require__(55390);
;// CONCATENATED MODULE: ./src/engine/structure.ts



/** The output of a task that the compiler made, or of a router. None of them has an effect. */
function computeStructure(work, values, lookup) {
    switch (work.type) {
        case 'router': {
            const selected = (0,render/* render */.XX)(work.select, lookup);
            const match = work.cases.find(({ equals }) => (0,json/* jsonEqual */.Zm)(equals, selected));
            return { selected, matched: match !== undefined, destinations: match?.tasks ?? work.default };
        }
        case 'aggregate':
            return { items: itemsOf(work.children, values) };
        case 'loop_aggregate': {
            const items = itemsOf(work.children, values);
            if (items.at(-1)?.state === 'succeeded' && (0,render/* holds */.v9)(work.condition.expression, lookup)) {
                throw new failure/* TaskError */.I('error', `${work.condition.source} still holds after ${items.length} iterations`, {
                    hint: 'Raise loop.maxIterations.',
                });
            }
            return { iterations: items.filter(({ state }) => state !== 'skipped').length, items };
        }
        case 'subworkflow_input':
            return (0,render/* render */.XX)(work.input, lookup);
        case 'subworkflow_aggregate':
            return (0,render/* render */.XX)(work.outputs, lookup);
    }
}
function itemsOf(children, values) {
    return children.map((taskId, index) => {
        const { state, error } = values.stateOf(taskId);
        return { index, taskId, state, output: values.productOf(taskId)?.output ?? null, error };
    });
}

// EXTERNAL MODULE: ./src/engine/values.ts
var engine_values = __webpack_require__(82370);
;// CONCATENATED MODULE: ./src/engine/task.ts


















const DEPENDENCY_FAILED = 'dependency did not succeed';
/** Takes a task whose needs have ended to its own end, or to a question. Only a storage fault is thrown. */
async function runTask(live, task) {
    const { current } = (0,run/* historyOf */.om)(live.ledger.run, task.id);
    if (current && (0,run/* hasEnded */.hY)(current.state) && (current.state !== 'succeeded' || isWhole(live, task, current))) {
        live.values.set(task.id, (0,engine_values/* productOf */.$7)(current));
        return;
    }
    await guarded(live, task, async (blame) => {
        if (!(0,graph/* startsRegardless */.aR)(task) && !task.needs.every((id) => didSucceed(live, id))) {
            (0,task_end/* skipTask */.FL)(live, task, DEPENDENCY_FAILED);
            return;
        }
        blame({ file: task.origin.file, path: [...task.origin.path, 'when'] });
        const skip = routeSkip(live, task) ?? conditionSkip(live, task);
        if (skip) {
            (0,task_end/* skipTask */.FL)(live, task, skip.reason, skip);
            return;
        }
        await work(live, task, blame);
    });
}
/** Executes the observations that were reused for a mutation which has since turned out not to be applied. */
async function recheckObservations(live, candidates) {
    for (const task of candidates) {
        const subject = live.provisional.has(task.id) ? live.subjects.get(task.id) : undefined;
        if (!subject || (0,planner/* planTask */.P)(live.situation, task, subject).action !== 'execute')
            continue;
        live.provisional.delete(task.id);
        await guarded(live, task, (blame) => work(live, task, blame));
    }
    return candidates.every(({ id }) => (0,run/* historyOf */.om)(live.ledger.run, id).state !== 'failed' || didSucceed(live, id));
}
async function guarded(live, task, body) {
    let origin = task.origin;
    try {
        await body((part) => (origin = part));
    }
    catch (error) {
        if (error instanceof errors/* AgentctlError */.Fj && error.category === 'storage')
            throw error;
        if (error instanceof approval/* AwaitingApproval */._) {
            (0,task_end/* endTask */.ZJ)(live, task, { state: 'waiting_for_approval' });
            return;
        }
        if (error instanceof engine_values/* Unpredictable */.lJ) {
            endUnpredictable(live, task);
            return;
        }
        const { signal } = live.controller;
        await (0,task_end/* failTask */.cN)(live, task, failure/* TaskError */.I.from(signal.aborted && !(error instanceof failure/* TaskError */.I) ? signal.reason : error), origin);
    }
}
async function work(live, task, blame) {
    const { work } = task;
    blame(work.type === 'call' ? work.call.origin : task.origin);
    if (work.type === 'call')
        return runCall(live, task, work.call, (subject) => obstacleTo(live, task, subject));
    const children = 'children' in work ? work.children : [];
    // The outputs of a sub-workflow that did not run through would only fail a second time.
    const isBroken = (id) => !didSucceed(live, id) && live.values.productOf(id)?.output === undefined;
    if (work.type === 'subworkflow_aggregate' && (hasFailureAbove(live, task) || task.needs.every(isBroken))) {
        (0,task_end/* skipTask */.FL)(live, task, DEPENDENCY_FAILED);
        return;
    }
    const products = children.map((id) => live.values.productOf(id));
    let withheld = work.type !== 'subworkflow_aggregate' && products.some((product) => product?.withheld);
    const output = computeStructure(work, live.values, live.values.lookupFor(task, () => (withheld = true)));
    if (!live.preview)
        await (0,task_end/* assertOutputSchema */.vf)(task, output);
    (0,task_end/* endTask */.ZJ)(live, task, { nature: 'pure' }, { output, withheld, unpredictable: products.some((product) => product?.unpredictable) });
}
async function obstacleTo(live, task, subject) {
    const { nature, effect } = subject;
    const changesNothing = nature !== 'agent' && !(effect && (0,kernel_effect/* mutates */.sf)(effect));
    if (changesNothing || task.always || (0,live_attempt/* isCompensation */.J)(live, task.id))
        return undefined;
    if (live.provisional.size > 0) {
        const observations = live.graph.ancestorsOf(task).filter(({ id }) => live.provisional.has(id));
        if (!(await recheckObservations(live, observations)))
            return DEPENDENCY_FAILED;
    }
    if (live.stopped)
        return 'not started after an earlier failure';
    // An aggregate succeeds whatever became of its children, which must not let a deploy through.
    return (0,situation/* outlivesRunner */.qg)(subject) && hasFailureAbove(live, task) ? DEPENDENCY_FAILED : undefined;
}
function hasFailureAbove(live, task) {
    if (!live.hasFailed)
        return false;
    const reached = new Set(live.graph.needsOf(task));
    for (const next of reached) {
        if ((0,run/* historyOf */.om)(live.ledger.run, next.id).state === 'failed' && !didSucceed(live, next.id))
            return true;
        if (!next.always)
            for (const need of live.graph.needsOf(next))
                reached.add(need);
    }
    return false;
}
/** A tolerated failure lets its dependents go on: skipping them would leave a green run unchecked. */
function didSucceed({ ledger }, taskId) {
    const result = ledger.run.tasks.get(taskId)?.current;
    return result?.state === 'succeeded' || result?.tolerated === true;
}
function isWhole(live, task, result) {
    // Its effects are on record in another run, so this one could not tell whether repeating it is safe.
    if (result.reusedFrom?.runId !== undefined)
        return true;
    return (0,usable/* outputIsUsable */.q)(live.situation, task, result) && !(result.withheld && result.memory);
}
function routeSkip({ values }, task) {
    for (const router of task.routeGuards ?? []) {
        const { output, unpredictable } = values.productOf(router) ?? {};
        if (unpredictable)
            throw new engine_values/* Unpredictable */.lJ();
        const field = (name) => (0,json/* valueAt */.fK)(output, [name]) ?? null;
        const destinations = field('destinations');
        if (Array.isArray(destinations) && destinations.includes(task.id))
            continue;
        return {
            reason: 'route not selected',
            route: { router, selected: field('selected'), matched: field('matched') },
        };
    }
    return undefined;
}
function conditionSkip({ values, ledger }, task) {
    const lookup = values.lookupFor(task);
    if (!task.when || (0,render/* holds */.v9)(task.when.expression, lookup))
        return undefined;
    const contextDigest = (0,digest/* digestOf */.ol)(ledger.digestible((0,render/* pathsOf */.wG)(task.when.expression).map((path) => lookup(path) ?? null)));
    return {
        reason: 'when condition was false',
        condition: { expression: task.when.source, contextDigest, result: false },
    };
}


/***/ }),

/***/ 82370:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ productOf),
/* harmony export */   JL: () => (/* binding */ Values),
/* harmony export */   lJ: () => (/* binding */ Unpredictable)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49444);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96517);




/** Under `run --check`, a template read something that only a real run gives. */
class Unpredictable extends Error {
}
/** The live values of an attempt. They are never redacted, and never leave the process from here. */
class Values {
    graph;
    run;
    roots;
    products = new Map();
    /** In plan order. Tasks end roughly in that order, so searches start from the end. */
    memoryWrites = new Map();
    constructor(graph, run, roots) {
        this.graph = graph;
        this.run = run;
        this.roots = roots;
    }
    set(taskId, product) {
        this.products.set(taskId, product);
        for (const [key, value] of Object.entries(product.memory ?? {})) {
            const position = this.graph.positionOf(taskId);
            const writes = this.memoryWrites.get(key) ?? [];
            writes.splice(writes.findLastIndex((write) => write.position <= position) + 1, 0, { position, value });
            this.memoryWrites.set(key, writes);
        }
    }
    /** Takes each task's last success from the ledger, for work that follows a run that is over. */
    restoreAll() {
        for (const [taskId, { results }] of this.run.tasks) {
            const result = results.findLast(({ state }) => state === 'succeeded');
            if (result)
                this.set(taskId, productOf(result));
        }
    }
    productOf(taskId) {
        return this.products.get(taskId);
    }
    stateOf(taskId) {
        const { state, current } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .historyOf */ .om)(this.run, taskId);
        const skipReason = state === 'skipped' && current?.output === undefined ? current?.reason : undefined;
        return { state, error: current?.failure?.message ?? skipReason ?? null };
    }
    /** A reader sees the last write before its own place in the plan, so timing never matters. */
    memoryFor(readerId, key) {
        const position = this.graph.positionOf(readerId);
        const newest = this.memoryWrites.get(key)?.findLast((write) => write.position < position);
        return newest ? newest.value : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(this.graph.plan.memory, [key]);
    }
    /** `onMasked` hears of each task whose redacted output was read in place of the real one. */
    lookupFor(reader, onMasked) {
        const lookup = (path) => {
            const [root, name, ...rest] = path;
            if (root === 'inputs' || root === 'github')
                return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(this.roots[root], path.slice(1));
            if (name === undefined)
                return root === 'vars' ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(reader.vars, () => null) : undefined;
            if (root === 'memory')
                return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(this.memoryFor(reader.id, name), rest);
            if (root === 'tasks')
                return this.readTask(name, rest, onMasked);
            const variable = Object.hasOwn(reader.vars, name) ? reader.vars[name] : undefined;
            return variable && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)((0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_2__/* .render */ .XX)(variable, lookup), rest);
        };
        return lookup;
    }
    readTask(taskId, [field, ...path], onMasked) {
        if (field === 'state' || field === 'error')
            return this.stateOf(taskId)[field];
        const product = this.products.get(taskId);
        const task = product?.withheld ? this.graph.find(taskId) : undefined;
        // A sub-workflow's inputs only pass values on, so a secret among them is read where it came from.
        if (task?.work.type === 'subworkflow_input')
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)((0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_2__/* .render */ .XX)(task.work.input, this.lookupFor(task, onMasked)), path);
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(product?.output, path);
        if (product?.unpredictable && value === undefined)
            throw new Unpredictable();
        if (product?.withheld && value !== undefined && (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isMasked */ .So)(value))
            onMasked?.(taskId);
        return value;
    }
}
function productOf({ output, memory, withheld }) {
    return { output, memory, withheld };
}


/***/ }),

/***/ 79375:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ denialOf),
/* harmony export */   v: () => (/* binding */ needsApproval)
/* harmony export */ });
/** Why the tool lists refuse `policyName`, if they do. */
function denialOf(policy, policyName) {
    if (policyName === undefined)
        return undefined;
    if (policy.toolsDeny.includes(policyName))
        return `${policyName} is in policy.toolsDeny`;
    if (policy.toolsAllow.length > 0 && !policy.toolsAllow.includes(policyName)) {
        return `${policyName} is not in policy.toolsAllow`;
    }
    return undefined;
}
const gatedUnlessOnRunner = new Set(['external_mutate', 'process_execution', 'remote_agent']);
function needsApproval(mode, effect) {
    if (mode === 'always' || effect.approval === 'always')
        return true;
    if (mode === 'high_risk')
        return effect.risk === 'high' || effect.risk === 'critical';
    if (mode === 'never')
        return false;
    if (effect.effectClass === 'workspace_mutate')
        return true;
    return gatedUnlessOnRunner.has(effect.effectClass) && effect.scope !== 'runner';
}


/***/ }),

/***/ 4972:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ keepFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76677);



/** Stores what a task wrote. A file that holds a secret is not stored, so it can never reach a checkpoint. */
async function keepFile({ files, secrets, place }, absolutePath, content, executable = false) {
    // The working directory may be named through a link, as all of /tmp is on macOS, and the file by its real path.
    const realRoot = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(place.workingDirectory);
    const root = absolutePath.startsWith(place.workingDirectory + node_path__WEBPACK_IMPORTED_MODULE_1__.sep) ? place.workingDirectory : realRoot;
    const file = {
        path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, absolutePath).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/'),
        sizeBytes: content.byteLength,
        ...(executable && { executable }),
    };
    const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
    if (!secrets.occurInBytes(bytes))
        return { ...file, digest: await files.put(content) };
    return { ...file, digest: `sha256:${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(secrets.redactText(bytes.toString()))}`, withheld: true };
}


/***/ })

};
