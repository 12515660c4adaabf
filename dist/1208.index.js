export const id = 1208;
export const ids = [1208];
export const modules = {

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
