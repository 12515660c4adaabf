export const id = 6638;
export const ids = [6638,1208];
export const modules = {

/***/ 7015:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ adoptionOf),
  V: () => (/* binding */ outlinesOf)
});

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/workflow/tasks/assertion.ts
var tasks_assertion = __webpack_require__(12172);
// EXTERNAL MODULE: ./src/workflow/tasks/children.ts
var children = __webpack_require__(54149);
// EXTERNAL MODULE: ./src/workflow/template-text.ts
var template_text = __webpack_require__(67859);
// EXTERNAL MODULE: ./src/workflow/templates.ts
var templates = __webpack_require__(13694);
;// CONCATENATED MODULE: ./src/engine/step-names.ts

/** The arguments that tell one step from another. The first group that a step has names it. */
const tellingArguments = [['method', 'path'], ['method', 'url'], ['sql'], ['topic'], ['script'], ['command']];
/** By id: a name for each step that has neither name nor id, from what it does, such as `GET /orders/{id}`. */
function stepNamesOf({ tasks }) {
    const names = new Map();
    for (const { id, work, unnamed, expansion } of tasks) {
        const name = unnamed && work.type === 'call' && nameOf(work.call);
        if (name)
            names.set(expansion?.parent ?? id, name);
    }
    return names;
}
function nameOf({ input }) {
    const fields = (0,templates/* fieldsOf */.Pf)(input);
    const keys = tellingArguments.find((group) => group.every((key) => key in fields));
    const words = keys?.flatMap((key) => fields[key] ?? []).map(textOf);
    return words?.join(' ').replace(/\s+/g, ' ').trim();
}
/** As it is written, so that the name holds no value of the run. */
function textOf(template) {
    const hole = (path) => `{${path.at(-1) ?? ''}}`;
    if ('text' in template)
        return template.text.map((part) => (typeof part === 'string' ? part : hole(part))).join('');
    if ('list' in template)
        return template.list.map(textOf).join(' ');
    if ('expression' in template && 'path' in template.expression)
        return hole(template.expression.path);
    const words = 'literal' in template ? [template.literal].flat() : [];
    return words.filter((word) => typeof word === 'string').join(' ');
}

;// CONCATENATED MODULE: ./src/engine/outline.ts





const LONGEST_STEP_NAME = 80;
/** What anyone may know of a plan. */
function adoptionOf(plan, host) {
    const { name, file, workflowDigest, planDigest, runtime } = plan;
    return { name, file, workflowDigest, planDigest, limits: runtime.limits, tasks: outlinesOf(plan, host) };
}
function outlinesOf(plan, { kinds, secrets }) {
    const [items, labels] = [(0,children/* itemIdsOf */.j)(plan.tasks), (0,children/* labelsOf */.P)(plan.tasks)];
    // Facts are not redacted, so a child whose item is a secret goes by its id.
    for (const [id, label] of labels)
        if (secrets.occurIn(label))
            labels.delete(id);
    const stepNames = stepNamesOf(plan);
    const nameOf = ({ id, name }) => {
        if (name)
            return secrets.redactText(name);
        const made = stepNames.get(id);
        // It is cut only once it is redacted, since half a secret cannot be found.
        return made && Array.from(secrets.redactText(made)).slice(0, LONGEST_STEP_NAME).join('');
    };
    return plan.tasks.map((task) => ({
        ...outlineOf(task, kinds),
        name: nameOf(task),
        file: task.file,
        entries: task.expect && task.work.type === 'call' ? entryCountOf(task.expect) : undefined,
        item: items.get(task.id),
        label: labels.get(task.id),
        list: task.stamp?.parent,
    }));
}
function entryCountOf(expect) {
    return [(0,template_text/* templateText */.u)(expect)].flat().flatMap((map) => ((0,json/* isJsonObject */.OW)(map) ? Object.keys(map) : [])).length;
}
function outlineOf(task, kinds) {
    const { id, needs, work, reconcile, always } = task;
    const assertion = (0,tasks_assertion/* isAssertion */.F)(task, kinds) || undefined;
    if (work.type !== 'call')
        return { id, kind: work.type === 'file_fault' ? 'file' : work.type, needs, assertion };
    const { kind } = work.call;
    const { runsAgent } = kinds.get(kind) ?? {};
    return { id, kind, needs, assertion, runsAgent, probed: reconcile && true, always };
}


/***/ }),

/***/ 6048:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: () => (/* binding */ maskOutput),
/* harmony export */   Cy: () => (/* binding */ maskNewOutput),
/* harmony export */   _L: () => (/* binding */ secretsGivenBy),
/* harmony export */   bk: () => (/* binding */ missingSecret),
/* harmony export */   nm: () => (/* binding */ secretsDigestOf)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95455);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30880);
/* harmony import */ var _kernel_calls_of_task_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78136);
/* harmony import */ var _recovery_graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55591);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76533);
/* harmony import */ var _workflow_templates_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13694);









/** A digest would let its reader confirm a guess at a shorter secret. */
const SHORTEST_COMPARED_SECRET = 18;
/** Learns the parts of an output that the task's `secrets:` names, and returns it with them masked. */
function maskOutput({ secrets: paths = [], work }, output, secrets) {
    // A process's `json` is its `stdout` again, in another spelling.
    const isTwofold = work.type === 'call' &&
        work.call.kind.startsWith('process.') &&
        ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(output, ['json']) ?? null) !== null;
    const namesStdout = paths.some(([field]) => field === 'stdout');
    const named = isTwofold && namesStdout ? [...paths, ['json']] : paths;
    const masked = named.reduce((masked, path) => {
        const secret = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(output, path);
        secrets.addAll(secret);
        return secret === undefined ? masked : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .withValueAt */ .h7)(masked, path, _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .REDACTED */ .XF);
    }, output);
    const namesJson = paths.some(([field]) => field === 'json');
    return isTwofold && namesJson ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .withValueAt */ .h7)(masked, ['stdout'], _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .REDACTED */ .XF) : masked;
}
/**
 * `maskOutput`, once the parts that fill another task's credential are secrets too. Digests leave those fields out, so
 * nothing else would tell that a task on the runner gave a new value. Any other output must stay whole, to be reused.
 */
function maskNewOutput({ graph, ledger, subjects }, task, output) {
    const reads = subjects.get(task.id)?.nature === 'runner' ? graph.readsOf(task.id) : [];
    const fields = reads.flatMap(({ reader }) => (reader ? credentialFieldsVia(graph, reader) : []));
    for (const [name, path] of fields) {
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)({ tasks: { [task.id]: { output } } }, path);
        if (typeof value === 'string')
            ledger.secrets.learn({ [name]: value });
    }
    return maskOutput(task, output, ledger.secrets);
}
/** A set-up's outputs pass values on, so the fields that those fill in other files count too. */
function credentialFieldsVia(graph, reader) {
    if (reader.work.type !== 'file_boundary')
        return credentialFieldsOf(reader);
    const outputs = (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_7__/* .fieldsOf */ .Pf)(reader.work.outputs);
    const readers = new Set(graph.readsOf(reader.id).flatMap((read) => read.reader ?? []));
    const passedOn = [...readers]
        .flatMap((each) => credentialFieldsVia(graph, each))
        .flatMap(([name, [, id, , output = '', ...rest]]) => credentialFieldsIn((id === reader.id ? outputs[output] : undefined) ?? { literal: null }, name).map(([, path]) => [name, [...path, ...rest]]));
    return [...credentialFieldsIn(reader.work.outputs), ...passedOn];
}
const credentialFieldsOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .perObject */ .F)((task) => [{ map: task.vars }, ...(0,_kernel_calls_of_task_js__WEBPACK_IMPORTED_MODULE_8__/* .callsOf */ .p)(task).map(({ input }) => input)].flatMap((each) => credentialFieldsIn(each)));
/** The fields that are named like a credential, and that one placeholder fills, after a scheme at most. */
function credentialFieldsIn(template, name = '') {
    if ('map' in template)
        return Object.entries(template.map).flatMap(([key, part]) => credentialFieldsIn(part, name === 'auth' && key === 'bearer' ? 'token' : key));
    if ('list' in template)
        return template.list.flatMap((part) => credentialFieldsIn(part, name));
    if ('literal' in template || !(0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_6__/* .isCredentialName */ .hN)(name))
        return [];
    if ('expression' in template)
        return 'path' in template.expression ? [[name, template.expression.path]] : [];
    const [path, ...more] = template.text.filter((part) => typeof part !== 'string' || !/^\w+ $/.test(part));
    return typeof path === 'object' && more.length === 0 ? [[name, path]] : [];
}
/** A misspelt path would let the secret through, so it fails the task, and none of the output is kept. */
function missingSecret({ secrets: paths = [] }, output) {
    const missing = paths.find((path) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(output, path) === undefined);
    const message = `secrets names ${missing?.join('.') ?? ''}, which is not in the task's output`;
    return missing && new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', message, { outcome: 'applied' });
}
/** The secrets in those parts of an output that other tasks read. `masked` is what `maskOutput` made of it. */
function secretsGivenBy({ graph, ledger }, task, output, masked) {
    const reads = graph.readsOf(task.id);
    if (masked === undefined || reads.length === 0)
        return [];
    const safe = ledger.secrets.redact(masked);
    return safe === output
        ? []
        : reads.flatMap(({ path }) => hiddenParts((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(output, path), (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(safe, path)));
}
function hiddenParts(live, safe) {
    if (live === safe || live === undefined)
        return [];
    if (Array.isArray(safe) || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(safe))
        return Object.keys(safe).flatMap((key) => hiddenParts((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(live, [key]), (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(safe, [key])));
    const text = typeof live === 'string' ? live : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .sd)(live);
    const shown = typeof safe === 'string' ? safe.replaceAll(_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .REDACTED */ .XF, '') : '';
    return [{ text, hiddenLength: text.length - shown.length }];
}
function secretsDigestOf(keySeed, parts) {
    const isHardToGuess = parts.length > 0 && parts.every(({ hiddenLength }) => hiddenLength >= SHORTEST_COMPARED_SECRET);
    return isHardToGuess ? (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([keySeed, parts.map(({ text }) => text)]) : undefined;
}


/***/ }),

/***/ 80782:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jk: () => (/* binding */ agentOf),
/* harmony export */   qj: () => (/* binding */ actionOf),
/* harmony export */   wB: () => (/* binding */ runsAgent)
/* harmony export */ });
function runsAgent(kinds, subject) {
    const call = 'work' in subject ? subject.work.type === 'call' && subject.work.call : subject;
    return call && kinds.get(call.kind)?.runsAgent === true;
}
function agentOf({ definitions }, kinds, call) {
    return runsAgent(kinds, call) ? definitions.agents[call.name ?? ''] : undefined;
}
function actionOf({ definitions }, kinds, call) {
    return runsAgent(kinds, call) ? undefined : definitions.actions[call.name ?? ''];
}


/***/ }),

/***/ 79375:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ denialOf),
/* harmony export */   p1: () => (/* binding */ standInFor),
/* harmony export */   vb: () => (/* binding */ needsApproval)
/* harmony export */ });
/** What is shown and compared in place of a reference's value, such as `${SLACK_WEBHOOK}`. */
function standInFor(reference) {
    if ('env' in reference)
        return `\${${reference.env}}`;
    if ('file' in reference)
        return `\${file:${reference.file}}`;
    return `\${process:${[reference.process.command, ...reference.process.args].join(' ')}}`;
}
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

/***/ 55591:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Gq: () => (/* binding */ reachable),
/* harmony export */   Kt: () => (/* binding */ outputReadsIn),
/* harmony export */   Q5: () => (/* binding */ TaskGraph),
/* harmony export */   aR: () => (/* binding */ startsRegardless)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96517);
/* harmony import */ var _workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54149);
/* harmony import */ var _workflow_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28889);






/** A plan's tasks, with the lookups that scheduling and recovery need. */
class TaskGraph {
    plan;
    positions = new Map();
    dependents;
    labels;
    labelled;
    reads;
    needs = new WeakMap();
    needsOf = (task) => {
        const needs = this.needs.get(task) ?? task.needs.flatMap((id) => this.find(id) ?? []);
        this.needs.set(task, needs);
        return needs;
    };
    constructor(plan) {
        this.plan = plan;
        this.refresh();
    }
    /** The plan's tasks have changed, as they do when a computed list gets its children. */
    refresh() {
        this.positions = new Map(this.plan.tasks.map(({ id }, position) => [id, position]));
        this.dependents = this.labels = this.labelled = this.reads = undefined;
        this.needs = new WeakMap();
        (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .forget */ .y)(this);
    }
    /** A task outside the plan, such as a compensation, comes after all of it. */
    positionOf(taskId) {
        return this.positions.get(taskId) ?? this.plan.tasks.length;
    }
    find(taskId) {
        return this.plan.tasks[this.positionOf(taskId)];
    }
    /** What people call a task: `publish[core]` for a child, else its id. */
    nameOf(taskId) {
        const undone = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensatedIdOf */ .S7)(taskId);
        const label = (this.labels ??= (0,_workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_4__/* .labelsOf */ .P)(this.plan.tasks)).get(this.find(taskId) ? taskId : undone);
        return label === undefined ? taskId : this.find(taskId) ? label : (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensationIdOf */ .LE)(label);
    }
    /** The reverse of `nameOf`. An id, or a name that no task has, is returned as it is. */
    idOf(name) {
        this.labelled ??= new Map(this.plan.tasks.map(({ id }) => [this.nameOf(id), id]));
        const undone = this.labelled.get((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensatedIdOf */ .S7)(name));
        return this.labelled.get(name) ?? (undone === undefined ? name : (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensationIdOf */ .LE)(undone));
    }
    dependentsOf({ id }) {
        this.dependents ??= groupBy(this.plan.tasks.flatMap((dependent) => dependent.needs.map((need) => [need, dependent])));
        return this.dependents.get(id) ?? [];
    }
    /** In plan order. A task that `isKnown` is left out, with all that only it leads to. */
    ancestorsOf(task, isKnown) {
        const unknownNeeds = (next) => this.needsOf(next).filter((need) => !isKnown?.(need));
        return [...reachable(task, unknownNeeds)].sort((left, right) => this.positionOf(left.id) - this.positionOf(right.id));
    }
    hasAncestor(task, test) {
        for (const ancestor of reachable(task, this.needsOf))
            if (test(ancestor))
                return true;
        return false;
    }
    /** Who reads which part of a task's output. */
    readsOf(taskId) {
        return (this.reads ??= this.collectReads()).get(taskId) ?? [];
    }
    collectReads() {
        const { tasks, outputs } = this.plan;
        const reads = groupBy([
            ...tasks.flatMap((task) => outputReadsIn((0,_workflow_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_5__/* .templatesOf */ .r)(task), task)),
            ...outputReadsIn(outputs ? [outputs.template, ...Object.values(outputs.vars)] : []),
        ]);
        // An aggregate passes its children's outputs on, so whoever reads it reads them.
        for (const task of tasks.toReversed()) {
            if (task.work.type !== 'aggregate' && task.work.type !== 'loop_aggregate')
                continue;
            const passedOn = (reads.get(task.id) ?? []).filter(({ path }) => path[0] !== 'iterations');
            const { children } = task.work;
            for (const [index, child] of children.entries()) {
                const names = [_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6, `${index}`, `${index - children.length}`];
                const own = passedOn
                    .filter(({ path: [, item, field] }) => names.includes(item ?? _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6) && (field ?? 'output') === 'output')
                    .map(({ reader, path }) => ({ reader, path: path.slice(3) }));
                reads.set(child, [...(reads.get(child) ?? []), ...own]);
            }
        }
        return reads;
    }
}
/** The nearest first, and only as far as the caller reads. */
function* reachable(start, neighbours) {
    const found = new Set(neighbours(start));
    for (const task of found) {
        yield task;
        for (const next of neighbours(task))
            found.add(next);
    }
}
/** Each with the id of the task whose output it reads. */
function outputReadsIn(templates, reader) {
    return templates
        .flatMap((template) => (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(template))
        .filter(([root, , field]) => root === 'tasks' && field === 'output')
        .map(([, id = '', , ...path]) => [id, { reader, path }]);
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
    return task.always === true || 'children' in task.work || task.work.type === 'file_boundary';
}


/***/ }),

/***/ 23719:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h0: () => (/* binding */ hasMovedChildren),
/* harmony export */   xH: () => (/* binding */ joinRuns)
/* harmony export */ });
/* unused harmony export JoinedHistory */
/* harmony import */ var _kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4316);
/* harmony import */ var _kernel_fold_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55874);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54149);




/**
 * A first run with its retries, repairs and compensations, folded as if they were attempts of one run. They act on
 * one world, so each must heed what the others did. A child is on record under the id that its item has now.
 */
class JoinedHistory {
    run = (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyRun */ .dl)();
    /** Oldest first. */
    spans = [];
    idsByItem;
    currentIds = new Map();
    idsByRun = new Map();
    seq = 0;
    constructor(graph) {
        this.idsByItem = idsByItemOf(graph);
    }
    /** Takes each run's events in turn, the oldest run first. */
    add(event) {
        if (event.kind === 'run.created') {
            const after = this.spans.at(-1)?.through ?? 0;
            this.spans.push({ runId: event.facts.runId, after, through: after });
        }
        if (event.kind === 'plan.adopted')
            this.adopt(event.facts.tasks);
        const task = event.task === undefined ? undefined : this.currentIdOf(event.task);
        const suspect = 'mockFailedAfter' in event.facts ? event.facts.mockFailedAfter : undefined;
        const facts = {
            ...this.factsOf(event, task),
            ...(suspect && { mockFailedAfter: this.currentIdOf(suspect) }),
        };
        (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .applyEvent */ .Z8)(this.run, { ...event, seq: ++this.seq, task, facts });
    }
    adopt(tasks) {
        const { runId, mode, sourceRunId } = this.run.created;
        // A compensation run names its tasks after those of the run that it undoes.
        const inherited = mode === 'compensation' ? this.idsByRun.get(sourceRunId) : undefined;
        this.currentIds = inherited ?? movesOf(tasks, this.idsByItem);
        this.idsByRun.set(runId, this.currentIds);
    }
    factsOf({ kind, facts }, taskId) {
        const span = this.spans.at(-1) ?? { after: 0, through: 0 };
        if (kind === 'attempt.started')
            return { ...facts, attempt: (span.through = span.after + facts.attempt) };
        if (kind === 'decision.accepted')
            return { ...facts, taskId, through: span.after + facts.through };
        if (kind === 'plan.adopted')
            return { ...facts, tasks: facts.tasks.map((task) => ({ ...task, id: this.currentIdOf(task.id) })) };
        if (kind === 'task.ended' && facts.reusedFrom?.attempt !== undefined)
            return { ...facts, reusedFrom: { ...facts.reusedFrom, attempt: span.after + facts.reusedFrom.attempt } };
        return facts;
    }
    currentIdOf(taskId) {
        const undone = this.currentIds.get((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensatedIdOf */ .S7)(taskId));
        return this.currentIds.get(taskId) ?? (undone === undefined ? taskId : (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensationIdOf */ .LE)(undone));
    }
}
/** `runs` are the events of each run, oldest first. */
function joinRuns(graph, runs) {
    const history = new JoinedHistory(graph);
    for (const event of runs.flat())
        history.add((0,_kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeEvent */ .H5)(event));
    return history;
}
/** Whether some child of an earlier plan now stands at another place in its list, and so has another id. */
function hasMovedChildren({ outlines }, graph) {
    if (outlines.length < 2)
        return false;
    const idsByItem = idsByItemOf(graph);
    return outlines.some((tasks) => movesOf(tasks, idsByItem).size > 0);
}
function idsByItemOf({ plan }) {
    return new Map([...(0,_workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_3__/* .itemIdsOf */ .j)(plan.tasks)].map(([id, item]) => [item, id]));
}
function movesOf(tasks, idsByItem) {
    return new Map(tasks.flatMap(({ id, item = '' }) => {
        const current = idsByItem.get(item) ?? id;
        return current === id ? [] : [[id, current]];
    }));
}


/***/ }),

/***/ 21794:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ startedIn),
/* harmony export */   p: () => (/* binding */ triesOf)
/* harmony export */ });
function triesOf(presence) {
    return presence.state === 'absent' ? [] : presence.tries;
}
/** The last attempt in which it is known to have started, else the first in which it may have. */
function startedIn({ effect, firstAttempt }) {
    return effect?.attempt ?? firstAttempt;
}


/***/ }),

/***/ 1127:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jp: () => (/* binding */ isCompensation),
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   e_: () => (/* binding */ localSituation),
/* harmony export */   f7: () => (/* binding */ earlierRunOf),
/* harmony export */   jc: () => (/* binding */ hasProbe),
/* harmony export */   qg: () => (/* binding */ outlivesRunner),
/* harmony export */   ry: () => (/* binding */ endOfEarlierRuns),
/* harmony export */   sw: () => (/* binding */ isSameCommit)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);


function hasProbe({ reconcile }, subject) {
    return reconcile !== undefined || subject?.effect?.probed === true;
}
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

/***/ 1915:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ standingOf),
  $: () => (/* binding */ standingsIn)
});

// EXTERNAL MODULE: ./src/kernel/kinds.ts
var kinds = __webpack_require__(80782);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/recovery/graph.ts
var graph = __webpack_require__(55591);
// EXTERNAL MODULE: ./src/recovery/presence.ts
var recovery_presence = __webpack_require__(21794);
// EXTERNAL MODULE: ./src/recovery/situation.ts
var recovery_situation = __webpack_require__(1127);
// EXTERNAL MODULE: ./src/recovery/steps.ts
var steps = __webpack_require__(44556);
// EXTERNAL MODULE: ./src/kernel/decision.ts
var decision = __webpack_require__(28587);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
;// CONCATENATED MODULE: ./src/recovery/timeline.ts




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
    const startOf = (effect) => starts.findLast(({ seq }) => seq < effect.seq);
    const stillThere = (effect) => (0,kernel_effect/* outlastsRunner */.oI)(effect) ||
        ((0,kernel_effect/* mutates */.sf)(effect) && (effect.attempt === now || !(newRunner || startOf(effect)?.besideService)));
    const moments = [
        ...effects.filter(stillThere).flatMap((effect) => [
            at(effect, {
                type: 'mutation',
                effect,
                inputDigest: startOf(effect)?.inputDigest,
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
    const { run, newRunner, attempt: now } = situation;
    if (!(0,recovery_situation/* isCompensation */.Jp)(situation, id))
        return [];
    const through = newRunner ? now - 1 : (0,recovery_situation/* endOfEarlierRuns */.ry)(situation);
    const mayHaveRun = (0,recovery_situation/* gapsOf */.dc)(situation).length > 0 || (0,kernel_run/* historyOf */.om)(run, id).effects.some(({ attempt }) => attempt <= through);
    const answer = { verb: 'start-over', through, actor: '', source: '' };
    return mayHaveRun ? [{ type: 'answer', answer, attempt: answer.through, order: ANSWER_ORDER }] : [];
}
/** One for each attempt that was answered. Only what speaks of what happened counts. */
function newestAnswers(answers, taskId) {
    const relevant = answers.filter(({ verb, taskId: about }) => verb === 'start-over' || (about === taskId && !(0,decision/* isApproval */.Uw)(verb) && !(0,decision/* answersConcern */.my)(verb)));
    return [...new Map(relevant.map((answer) => [answer.through, answer])).values()];
}

;// CONCATENATED MODULE: ./src/recovery/standing.ts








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
            const holdsOthersBack = ancestor.failure !== 'warn' &&
                isPlainMutation(situation, ancestor) &&
                !(0,steps/* optionalSteps */.us)(situation.graph).has(ancestor);
            const absentIn = holdsOthersBack ? replay(situation, ancestor, () => heldBack).absentIn : [];
            unfinishedIn.set(ancestor.id, heldBack.concat(absentIn));
        }
        return gapsOfNeeds(task);
    }
    return (task) => replay(situation, task, heldBackIn);
}
/** An agent can succeed without changing anything, so its absence says nothing of its dependents. */
function isPlainMutation(situation, task) {
    return !(0,kinds/* runsAgent */.wB)(situation.kinds, task) && situation.mayOutlastRunner(task.id);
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
            return afterCompensation(standing, moment);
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
    const trace = {
        ...traceAfter(presence, attempt),
        effect,
        inputDigest,
        tries: [...(0,recovery_presence/* triesOf */.p)(presence), effect],
    };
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
function afterCompensation(standing, { effect, attempt }) {
    const status = (0,kernel_run/* statusOf */.c2)(effect);
    if (status === 'not_applied')
        return standing.presence;
    return status === 'applied'
        ? voided(standing, attempt)
        : mayHaveBeenUndone(standing.presence, attempt, effect);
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
    const hasMoreToDo = presence.state === 'applied' && (0,kinds/* runsAgent */.wB)(situation.kinds, task) && !presence.result;
    if (presence.state === 'doubt') {
        presence = { ...presence, attempt, gaps: [...presence.gaps, attempt] };
    }
    else if ((presence.state === 'absent' || hasMoreToDo) && mayHaveStarted()) {
        const gaps = [attempt];
        presence = {
            state: 'doubt',
            cause: 'gap',
            ...traceAfter(presence, attempt),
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
        const from = standing.forcedFrom ?? (presence.state === 'absent' ? undefined : (0,recovery_presence/* startedIn */.d)(presence));
        const gone = voided(standing, through);
        if (verb === 'rerun')
            Object.assign(standing, { forced: true, forcedFrom: from });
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
    return vouchedFor(presence.state === 'doubt' ? presence : traceAfter(presence, through), 'person');
}
/** What is left of `presence` once the task happens, or may have, in `attempt`. */
function traceAfter(presence, attempt) {
    const firstAttempt = presence.state === 'absent' ? attempt : presence.firstAttempt;
    return { attempt, firstAttempt, tries: (0,recovery_presence/* triesOf */.p)(presence) };
}
function vouchedFor({ attempt, firstAttempt, effect, inputDigest, tries }, proof) {
    const trace = { attempt, firstAttempt, effect, inputDigest, tries };
    return { state: 'applied', ...trace, proof, withheld: false, expectations: 'unknown' };
}
function mayHaveBeenUndone(presence, attempt, undo) {
    if (presence.state === 'absent')
        return presence;
    if (presence.state === 'doubt')
        return { ...presence, mayBeUndone: true, undo };
    const { effect, inputDigest } = presence;
    const doubt = { since: attempt, mayBeUndone: true, undo, before: presence, gaps: [] };
    return {
        state: 'doubt',
        cause: 'compensation',
        ...traceAfter(presence, attempt),
        effect,
        inputDigest,
        ...doubt,
    };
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
    Object.assign(standing, {
        voidedThrough: attempt,
        forced: false,
        forcedFrom: undefined,
        acceptedThrough: 0,
        baseline: false,
    });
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

/***/ 44556:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ requirementsOf),
/* harmony export */   Lp: () => (/* binding */ stepsReadBy),
/* harmony export */   eZ: () => (/* binding */ namedNeedsOf),
/* harmony export */   us: () => (/* binding */ optionalSteps),
/* harmony export */   vJ: () => (/* binding */ isRequiredBy)
/* harmony export */ });
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95455);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96517);
/* harmony import */ var _workflow_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28889);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55591);
// A step's `needs` hold the steps before it, which it follows even if they were skipped. What it cannot do without
// is less than that.




/** A task's needs, less those that are there only for the order of steps. */
function namedNeedsOf(graph, task) {
    const { follows } = task;
    return follows ? graph.needsOf(task).filter(({ id }) => !follows.includes(id)) : graph.needsOf(task);
}
/** The steps whose output a step reads. One that also asks how such a step ended looks after itself. */
function stepsReadBy(graph, task) {
    if (!task.follows)
        return [];
    const reads = (0,_workflow_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_3__/* .templatesOf */ .r)(task)
        .flatMap((template) => (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsOf */ .wG)(template))
        .filter(([root]) => root === 'tasks');
    const ids = new Set(reads.map(([, id = '']) => id));
    for (const [, id = '', field] of reads)
        if (field !== 'output')
            ids.delete(id);
    return [...ids].flatMap((id) => graph.find(id) ?? []);
}
/** The tasks that must have succeeded for a task to start. */
function requirementsOf(graph, task) {
    return [...namedNeedsOf(graph, task), ...stepsReadBy(graph, task)];
}
function isRequiredBy(graph, task, otherId) {
    const other = graph.find(otherId);
    return other !== undefined && [...(0,_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .reachable */ .Gq)(other, (next) => requirementsOf(graph, next))].includes(task);
}
/** The steps that a condition may skip, directly or through what they require, while later ones go on. */
const optionalSteps = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((graph) => {
    const optional = new Set();
    for (const task of graph.plan.tasks) {
        if (!task.step)
            continue;
        const isConditional = task.when !== undefined || task.routeGuards !== undefined;
        if (isConditional || requirementsOf(graph, task).some((each) => optional.has(each)))
            optional.add(task);
    }
    return optional;
});


/***/ }),

/***/ 54149:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ labelsOf),
/* harmony export */   j: () => (/* binding */ itemIdsOf)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30880);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76533);




const LONGEST_WORD = 60;
const SHORTEST_DIGEST = 6;
/** Nothing here means anything to a shell between double quotes. Without `:`, no URL's password can show. */
const plainWord = /^\w[\w.+/@-]*$/;
/** Names have short parts, and tokens have a long one. */
const tokenLike = /[A-Za-z0-9]{20}/;
/** The id of a task inside a sub-workflow under `foreach`: the innermost child's id, and the rest. */
const insideChild = /^(.*--(?:\d{4}|item)-[\da-f]{12})(--.+)$/;
/** Of a task that lies inside a child, such as `--publish` in that child of `release`. */
function placeInChild(id) {
    const [, child, rest] = insideChild.exec(id) ?? [];
    return child && rest ? { child, rest } : undefined;
}
/**
 * By task id: what each child of a `foreach` or a `matrix` and each task inside one, is known by, wherever it stands in its list.
 * Anyone may see these digests, so no field that is named like a credential goes into them.
 */
function itemIdsOf(tasks) {
    const ids = new Map();
    const counts = new Map();
    const knownAs = (id) => {
        const { child = '', rest } = placeInChild(id) ?? {};
        return ids.has(child) ? (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([ids.get(child), rest]) : id;
    };
    // The tasks inside a child are known through it, and have longer ids. Siblings keep their order.
    for (const { id, expansion } of tasks.toSorted((left, right) => left.id.length - right.id.length)) {
        if (!expansion || isIteration(expansion)) {
            const inside = knownAs(id);
            if (inside !== id)
                ids.set(id, inside);
            continue;
        }
        if (expansion.itemId !== undefined) {
            ids.set(id, expansion.itemId);
            continue;
        }
        const item = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([knownAs(expansion.parent), itemOf(expansion)]);
        const occurrence = counts.get(item) ?? 0;
        counts.set(item, occurrence + 1);
        ids.set(id, occurrence === 0 ? item : (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([item, occurrence]));
    }
    return ids;
}
/** By task id: what people call each child, and each task inside one, such as `release[core]--tag`. */
function labelsOf(tasks) {
    const own = childLabelsOf(tasks);
    for (const { id, expansion } of tasks)
        if (expansion?.label !== undefined)
            own.set(id, expansion.label);
    const inFull = (name) => {
        const { child = '', rest = '' } = placeInChild(name) ?? {};
        const label = own.get(child);
        return label === undefined ? name : inFull(label) + rest;
    };
    const labels = new Map();
    for (const { id } of own.size > 0 ? tasks : []) {
        const label = inFull(own.get(id) ?? id);
        if (label !== id)
            labels.set(id, label);
    }
    return labels;
}
/** Such as `publish[core]`, `build[linux,20]` or, in a loop, `migrate[0]`. */
function childLabelsOf(tasks) {
    const itemIds = itemIdsOf(tasks);
    const children = tasks.flatMap(({ id, expansion }) => {
        if (!expansion || expansion.label !== undefined)
            return [];
        const word = wordOf(expansion);
        const digestLength = word === undefined ? SHORTEST_DIGEST : 0;
        return [{ id, parent: expansion.parent, word, digest: itemIds.get(id) ?? '', digestLength }];
    });
    const labelOf = ({ parent, word, digest, digestLength }) => `${parent}[${[word, digest.slice(0, digestLength)].filter(Boolean).join('-')}]`;
    // Every child that shares a label gets more of its digest, so that the order of the list decides nothing.
    for (;;) {
        const counts = new Map();
        for (const label of children.map(labelOf))
            counts.set(label, (counts.get(label) ?? 0) + 1);
        const clashing = children.filter((child) => counts.get(labelOf(child)) !== 1);
        const growing = clashing.filter(({ digest, digestLength }) => digestLength < digest.length);
        if (growing.length === 0)
            return new Map(children.map((child) => [child.id, labelOf(child)]));
        for (const child of growing)
            child.digestLength += SHORTEST_DIGEST;
    }
}
function isIteration({ bindings }) {
    return Object.hasOwn(bindings, 'loopIndex');
}
/** The key, else the item or the matrix row. The variable's own name is left out, so that `as` can be changed. */
function itemOf({ key, bindings }) {
    if (key !== undefined)
        return masked(key);
    const [name = '', item = null] = Object.entries(bindings).find(([name]) => name !== 'foreachIndex' && name !== 'matrixIndex') ?? [];
    return masked(item, name);
}
function masked(value, name = '') {
    if ((0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_3__/* .namesCredential */ .si)(name))
        return _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF;
    if (Array.isArray(value))
        return value.map((item) => masked(item));
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(value, masked) : value;
}
function wordOf(expansion) {
    if (isIteration(expansion))
        return String(expansion.index);
    const parts = partsOf(itemOf(expansion), Object.hasOwn(expansion.bindings, 'matrixIndex'));
    // In a comment, the @ of `@scope/name` would notify a team.
    const words = parts.map((part) => typeof part === 'string' ? part.replace(/^(?:@|\.?\/)/, '') : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(part));
    const word = words.join(',');
    const isUsable = words.length > 0 && words.every((each) => plainWord.test(each));
    return isUsable && word.length <= LONGEST_WORD && !tokenLike.test(word) ? word : undefined;
}
function partsOf(item, isRow) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(item))
        return [item];
    if (!isRow)
        return [item.name ?? item.id ?? item];
    const cells = Object.keys(item)
        .sort()
        .flatMap((axis) => partsOf(item[axis] ?? null, false));
    return cells.filter((cell) => cell !== _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF);
}


/***/ }),

/***/ 79937:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OF: () => (/* binding */ withChildren),
/* harmony export */   Rs: () => (/* binding */ childrenIn),
/* harmony export */   ox: () => (/* binding */ storedPlanOf),
/* harmony export */   u7: () => (/* binding */ withLists)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95212);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82453);
/* harmony import */ var _item_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52386);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49441);
/* harmony import */ var _stamp_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37467);
// Puts the children of a computed list in the place of their pattern.






/** `tasks`, with these children in place of the list's pattern or of its earlier children. */
function withChildren(tasks, list, children) {
    const { parent } = list.work;
    const pattern = list.work.pattern ?? tasks.filter(({ stamp }) => stamp?.parent === parent);
    const ids = children.map(({ itemId }) => (0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .childIdOf */ .J8)(parent, itemId));
    return tasks.flatMap((task) => {
        if (task.id === list.id)
            return list.work.pattern ? task : { ...list, work: { ...list.work, pattern } };
        if (task.id !== parent)
            return task.stamp?.parent === parent ? [] : task;
        const gatherer = {
            ...task,
            work: { type: 'aggregate', children: ids },
            needs: [list.id, ...ids],
        };
        return [...children.flatMap((child, index) => stamped(pattern, list, child, index)), gatherer];
    });
}
function stamped(pattern, { work }, child, index) {
    const { parent, as, key, name } = work;
    const { itemId, item, shown = null, label } = child;
    const written = { [as]: shown, foreachIndex: index };
    const tasks = (0,_stamp_js__WEBPACK_IMPORTED_MODULE_4__/* .stamp */ .i)(pattern, index, {
        id: (0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .childIdOf */ .J8)(parent, itemId),
        known: { parent, itemId, label },
        written,
        // A literal is never read as a template, whatever text it holds.
        vars: { ...(item !== undefined && { [as]: { literal: item } }), foreachIndex: { literal: index } },
        key: key === undefined ? undefined : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(shown, (0,_item_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .segmentsOf */ .OD)(key)),
    });
    const own = tasks.at(-1);
    const textOf = (value = null) => value === null || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) || Array.isArray(value) ? '…' : (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value);
    if (own && name)
        own.name = (0,_labels_js__WEBPACK_IMPORTED_MODULE_3__/* .nameFrom */ .O)(name, (path) => textOf((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(written, path.slice(1))));
    return tasks;
}
/** The children that a record speaks of. It is data: its items are values, and its ids only digests. */
function childrenIn({ taskId, itemIds, items, tasks }) {
    const labels = new Map(items ? [] : tasks.map(({ id, label }) => [id, label]));
    return itemIds.map((itemId, index) => {
        const item = items?.[index];
        return { itemId, item, shown: item, label: labels.get((0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .childIdOf */ .J8)(taskId, itemId)) };
    });
}
/** The plan, with the children that its computed lists last had. It is the same plan if it has no such list. */
function withLists(plan, lists) {
    const own = plan.tasks.filter(_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .isList */ .Lv);
    if (own.length === 0)
        return plan;
    let tasks = [...plan.tasks];
    for (const list of own) {
        const record = lists.get(list.work.parent);
        if (record)
            tasks = withChildren(tasks, list, childrenIn(record));
    }
    return { ...plan, tasks };
}
/** The plan that a run stored, as far as the run has grown it. */
function storedPlanOf({ workflow: { plan }, lists }) {
    return plan && withLists(plan, lists);
}


/***/ }),

/***/ 67859:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ templateText)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _matching_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52636);
/* harmony import */ var _generated_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78204);



/** A template as it could be written in a workflow. */
function templateText(template) {
    if ('literal' in template)
        return template.literal;
    if ('expression' in template)
        return placeholder(template.expression);
    if ('list' in template)
        return template.list.map(templateText);
    if ('map' in template)
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(template.map, templateText);
    return template.text
        .map((part) => typeof part === 'string' ? part : ((0,_generated_js__WEBPACK_IMPORTED_MODULE_2__/* .generatorAt */ .P)(part)?.token ?? placeholder({ path: part })))
        .join('');
}
function placeholder(expression) {
    return `\${{ ${expressionText(expression)} }}`;
}
function expressionText(expression, nested = false) {
    if ('path' in expression)
        return (0,_matching_path_js__WEBPACK_IMPORTED_MODULE_1__/* .pathText */ .LF)(expression.path);
    if ('left' in expression)
        return `${(0,_matching_path_js__WEBPACK_IMPORTED_MODULE_1__/* .pathText */ .LF)(expression.left)} ${expression.operator} ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(expression.right)}`;
    if ('not' in expression)
        return `not ${expressionText(expression.not, true)}`;
    const [word, operands] = 'and' in expression ? [' and ', expression.and] : [' or ', expression.or];
    if (operands.length === 0)
        return String('and' in expression);
    const text = operands.map((operand) => expressionText(operand, true)).join(word);
    return nested ? `(${text})` : text;
}


/***/ })

};
