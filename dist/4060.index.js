export const id = 4060;
export const ids = [4060];
export const modules = {

/***/ 52430:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Q5: () => (/* binding */ TaskGraph),
/* harmony export */   aR: () => (/* binding */ startsRegardless),
/* harmony export */   p9: () => (/* binding */ callsOf),
/* harmony export */   r3: () => (/* binding */ templatesOf)
/* harmony export */ });
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96517);

/** A plan's tasks, with the lookups that scheduling and recovery need. */
class TaskGraph {
    plan;
    positions;
    dependents;
    reads;
    constructor(plan) {
        this.plan = plan;
        this.positions = new Map(plan.tasks.map(({ id }, position) => [id, position]));
    }
    /** A task outside the plan, such as a compensation, comes after all of it. */
    positionOf(taskId) {
        return this.positions.get(taskId) ?? this.plan.tasks.length;
    }
    find(taskId) {
        return this.plan.tasks[this.positionOf(taskId)];
    }
    needsOf(task) {
        return task.needs.flatMap((id) => this.find(id) ?? []);
    }
    /** In plan order. */
    ancestorsOf(task) {
        return this.reachable(task, (next) => this.needsOf(next));
    }
    /** In plan order. */
    descendantsOf(task) {
        const dependents = (this.dependents ??= groupBy(this.plan.tasks.flatMap((dependent) => dependent.needs.map((id) => [id, dependent]))));
        return this.reachable(task, ({ id }) => dependents.get(id) ?? []);
    }
    /** Who reads which part of a task's output. */
    readsOf(taskId) {
        return (this.reads ??= this.collectReads()).get(taskId) ?? [];
    }
    reachable(start, neighbours) {
        const found = new Set(neighbours(start));
        for (const task of found)
            for (const next of neighbours(task))
                found.add(next);
        return [...found].sort((left, right) => this.positionOf(left.id) - this.positionOf(right.id));
    }
    collectReads() {
        const { tasks, outputs } = this.plan;
        const readsIn = (templates, reader) => templates
            .flatMap((template) => (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(template))
            .filter(([root, , field]) => root === 'tasks' && field === 'output')
            .map(([, id = '', , ...path]) => [id, { reader, path }]);
        const reads = groupBy([
            ...tasks.flatMap((task) => readsIn(templatesOf(task), task)),
            ...readsIn(outputs ? [outputs.template, ...Object.values(outputs.vars)] : []),
        ]);
        // An aggregate passes its children's outputs on, so whoever reads it reads them.
        for (const task of tasks.toReversed()) {
            if (task.work.type !== 'aggregate' && task.work.type !== 'loop_aggregate')
                continue;
            const passedOn = (reads.get(task.id) ?? []).filter(({ path }) => path[0] !== 'iterations');
            for (const [index, child] of task.work.children.entries()) {
                const own = passedOn
                    .filter(({ path: [, item, field] }) => (item ?? `${index}`) === `${index}` && (field ?? 'output') === 'output')
                    .map(({ reader, path }) => ({ reader, path: path.slice(3) }));
                reads.set(child, [...(reads.get(child) ?? []), ...own]);
            }
        }
        return reads;
    }
}
function templatesOf({ work, vars, when, produces, reconcile }) {
    return [
        ...Object.values(vars),
        when?.expression,
        produces,
        reconcile?.call.input,
        reconcile?.notApplied,
        work.type === 'call' ? work.call.input : undefined,
        work.type === 'router' ? work.select : undefined,
        work.type === 'loop_aggregate' ? work.condition.expression : undefined,
        work.type === 'subworkflow_input' ? work.input : undefined,
        work.type === 'subworkflow_aggregate' ? work.outputs : undefined,
    ].filter((template) => template !== undefined);
}
function callsOf({ work, reconcile, compensate }) {
    return [work.type === 'call' ? work.call : undefined, reconcile?.call, compensate?.call].filter((call) => !!call);
}
function groupBy(pairs) {
    const groups = new Map();
    for (const [key, value] of pairs) {
        const group = groups.get(key) ?? [];
        group.push(value);
        groups.set(key, group);
    }
    return groups;
}
/** Such a task starts however its needs ended. */
function startsRegardless(task) {
    return task.always === true || 'children' in task.work;
}


/***/ }),

/***/ 52084:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   e_: () => (/* binding */ localSituation),
/* harmony export */   sw: () => (/* binding */ isSameCommit)
/* harmony export */ });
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
  Y: () => (/* binding */ standingOf)
});

// UNUSED EXPORTS: teardownMayHaveRun

// EXTERNAL MODULE: ./src/engine/graph.ts
var graph = __webpack_require__(52430);
// EXTERNAL MODULE: ./src/engine/recovery/situation.ts
var recovery_situation = __webpack_require__(52084);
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
        ...happening,
        attempt,
        order: seq,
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
    const relevant = answers.filter((answer) => answer.verb === 'start-over' ||
        (answer.taskId === taskId && answer.verb !== 'approve' && answer.verb !== 'reject'));
    return [...new Map(relevant.map((answer) => [answer.through, answer])).values()];
}

;// CONCATENATED MODULE: ./src/engine/recovery/standing.ts



const absent = { state: 'absent' };
function standingOf(situation, task) {
    if ((0,recovery_situation/* gapsOf */.dc)(situation).length === 0)
        return replay(situation, task, new Set());
    // A task cannot have started in a gap throughout which something that it needs was absent.
    const unfinishedIn = new Map();
    const unstartedIn = ({ needs }) => new Set(needs.flatMap((id) => [...(unfinishedIn.get(id) ?? [])]));
    const heldBackIn = (next) => ((0,graph/* startsRegardless */.aR)(next) ? new Set() : unstartedIn(next));
    for (const ancestor of situation.graph.ancestorsOf(task)) {
        const heldBack = heldBackIn(ancestor);
        const holdsOthersBack = ancestor.failure !== 'warn' && isPlainMutation(situation, ancestor);
        unfinishedIn.set(ancestor.id, holdsOthersBack ? replay(situation, ancestor, heldBack).absentIn : heldBack);
    }
    return replay(situation, task, heldBackIn(task));
}
/** An agent can succeed without changing anything, so its absence says nothing of its dependents. */
function isPlainMutation(situation, task) {
    return !isAgent(task) && situation.mayOutlastRunner(task.id);
}
function isAgent({ work }) {
    return work.type === 'call' && work.call.kind === 'agent';
}
function replay(situation, task, heldBackIn) {
    const standing = {
        presence: absent,
        voidedThrough: 0,
        forced: false,
        acceptedThrough: 0,
        baseline: false,
        absentIn: new Set(heldBackIn),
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
    const mayHaveStarted = !taskEnded && !heldBackIn.has(attempt);
    const hasMoreToDo = presence.state === 'applied' && isAgent(task) && !presence.result;
    if (presence.state === 'doubt') {
        presence = { ...presence, attempt, gaps: [...presence.gaps, attempt] };
    }
    else if (mayHaveStarted && (presence.state === 'absent' || hasMoreToDo)) {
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
        for (const gap of doubt.gaps)
            standing.absentIn.add(gap);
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

/***/ 96517:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RN: () => (/* binding */ renderArguments),
/* harmony export */   XX: () => (/* binding */ render),
/* harmony export */   XZ: () => (/* binding */ literalAt),
/* harmony export */   v9: () => (/* binding */ holds),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21631);



/** Fills a template. What is filled in is never rendered again. */
function render(template, lookup, at = []) {
    if ('literal' in template)
        return template.literal;
    if ('expression' in template)
        return evaluate(template.expression, lookup, at);
    if ('list' in template)
        return template.list.map((item, i) => render(item, lookup, [...at, i]));
    if ('map' in template)
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(template.map, (item, key) => render(item, lookup, [...at, key]));
    return template.text.map((part) => (typeof part === 'string' ? part : readText(part, lookup, at))).join('');
}
/** Fills a call's `with`. A placeholder that is a whole field gives that field as it is. */
function renderArguments(input, lookup, splices = {}) {
    if (!('map' in input))
        return render(input, lookup);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(input.map, (field, key) => {
        const splice = Object.hasOwn(splices, key) ? splices[key] : undefined;
        return splice && 'text' in field
            ? spliced(field.text, splice, lookup, [key])
            : render(field, lookup, [key]);
    });
}
function spliced(parts, splice, lookup, at) {
    const written = (some) => some.filter((part) => typeof part === 'string').join('');
    const texts = parts.map((part, i) => {
        if (typeof part === 'string')
            return part;
        // The text `null` would find nothing, and so pass an assertion that nothing is there.
        if (lookup(part) === null)
            throw fault(`${part.join('.')} is null`, at);
        const text = splice(readText(part, lookup, at), written(parts.slice(0, i)), written(parts.slice(i + 1)));
        if (typeof text === 'string')
            return text;
        throw fault(`${part.join('.')} ${text.refusal}`, at);
    });
    return texts.join('');
}
/** `and` and `or` stop at the first operand that decides, so a later one may read a path that is missing. */
function holds(expression, lookup, at = []) {
    if ('path' in expression)
        return isTruthy(read(expression.path, lookup, at));
    if ('not' in expression)
        return !holds(expression.not, lookup, at);
    if ('and' in expression)
        return expression.and.every((operand) => holds(operand, lookup, at));
    if ('or' in expression)
        return expression.or.some((operand) => holds(operand, lookup, at));
    const { left, operator, right } = expression;
    const value = read(left, lookup, at);
    if (operator === '==' || operator === '!=')
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonEqual */ .Zm)(value, right) === (operator === '==');
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(value) && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(right))
        return orderings[operator].includes((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .compareNumbers */ .S$)(value, right));
    throw fault(`${operator} compares numbers, and ${left.join('.')} is of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}`, at);
}
/** Every path that a template or an expression may read. */
function pathsOf(node) {
    if ('literal' in node)
        return [];
    if ('expression' in node)
        return pathsOf(node.expression);
    if ('text' in node)
        return node.text.filter((part) => typeof part !== 'string');
    if ('list' in node)
        return node.list.flatMap(pathsOf);
    if ('map' in node)
        return Object.values(node.map).flatMap(pathsOf);
    if ('path' in node)
        return [node.path];
    if ('left' in node)
        return [node.left];
    if ('not' in node)
        return pathsOf(node.not);
    return ('and' in node ? node.and : node.or).flatMap(pathsOf);
}
/** What is written out at `path`. Of a map, that is the entries without placeholders. */
function literalAt(template, path) {
    if (!template || 'literal' in template)
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(template?.literal, path);
    const [key, ...rest] = path;
    if ('list' in template)
        return literalAt(template.list[Number(key)], rest);
    if (!('map' in template))
        return undefined;
    if (key !== undefined)
        return literalAt(template.map[key], rest);
    return Object.fromEntries(Object.entries(template.map).flatMap(([name, value]) => 'literal' in value ? [[name, value.literal]] : []));
}
const orderings = {
    '<': [-1],
    '<=': [-1, 0],
    '>': [1],
    '>=': [0, 1],
};
function evaluate(expression, lookup, at) {
    return 'path' in expression ? read(expression.path, lookup, at) : holds(expression, lookup, at);
}
function isTruthy(value) {
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(value))
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .compareNumbers */ .S$)(value, 0) !== 0;
    return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}
function read(path, lookup, at) {
    const value = lookup(path);
    if (value === undefined)
        throw fault(`${path.join('.')} is missing`, at, nearestHint(path, lookup));
    return value;
}
function readText(path, lookup, at) {
    const value = read(path, lookup, at);
    if (!Array.isArray(value) && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value))
        return String(value);
    const hint = 'Name one of its fields, or make the placeholder the whole value.';
    throw fault(`${path.join('.')} is an ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}, which cannot stand inside text`, at, hint);
}
/** Says what the deepest part of the path that does exist holds. */
function nearestHint(path, lookup) {
    for (let length = path.length - 1; length >= (path[0] === 'tasks' ? 3 : 1); length--) {
        const parent = lookup(path.slice(0, length));
        if (parent === undefined)
            continue;
        const name = path.slice(0, length).join('.');
        if (Array.isArray(parent))
            return `${name} is a list of ${parent.length}.`;
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(parent))
            return `${name} is of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(parent)}.`;
        const keys = Object.keys(parent);
        const closest = (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(path[length] ?? '', keys);
        if (closest !== undefined)
            return `Did you mean ${name}.${closest}?`;
        return keys.length > 0 ? `${name} has: ${keys.slice(0, 20).join(', ')}.` : `${name} is empty.`;
    }
    return undefined;
}
function fault(message, at, hint) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', message, { findings: [{ message, at }], hint, outcome: 'not_applied' });
}


/***/ })

};
