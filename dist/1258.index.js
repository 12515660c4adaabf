export const id = 1258;
export const ids = [1258];
export const modules = {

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

/***/ 61258:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  recallItems: () => (/* binding */ recallItems),
  runList: () => (/* binding */ runList)
});

// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/lists.ts
var lists = __webpack_require__(95212);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/recovery/list-twins.ts
var list_twins = __webpack_require__(97209);
// EXTERNAL MODULE: ./src/recovery/concern.ts
var recovery_concern = __webpack_require__(42235);
// EXTERNAL MODULE: ./src/kernel/decision.ts
var decision = __webpack_require__(28587);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/recovery/pins.ts
var pins = __webpack_require__(17859);
// EXTERNAL MODULE: ./src/recovery/situation.ts
var recovery_situation = __webpack_require__(1127);
// EXTERNAL MODULE: ./src/recovery/sources.ts
var recovery_sources = __webpack_require__(51753);
;// CONCATENATED MODULE: ./src/recovery/list-gaps.ts
// An attempt whose record is lost may have had other items in a list, and have left their work half done.






function gapConcern(situation, list, twins) {
    const { run } = situation;
    const { results } = (0,kernel_run/* historyOf */.om)(run, list.id);
    // A twin that can change nothing was expanded without a question.
    const acting = twins.filter((twin) => mayHaveActed(situation, twin));
    const knownThrough = Math.max(0, ...(0,list_twins/* recordsOf */.M$)(situation, list, acting).map(({ attempt }) => attempt));
    const open = (0,recovery_situation/* gapsOf */.dc)(situation).filter((gap) => gap > knownThrough && !results.some(({ attempt }) => attempt === gap));
    const mayDiffer = list.work.isFile ? (0,recovery_sources/* preparersOf */.C9)(situation, list).length > 0 : (0,list_twins/* isFromTask */.ei)(situation, list);
    if (open.length === 0 || !mayDiffer || !acting.includes(list))
        return undefined;
    const attempt = Math.max(...open);
    const startedOver = Math.max(0, ...run.answers.flatMap(({ verb, through }) => (verb === 'start-over' ? through : [])));
    if (startedOver >= attempt)
        return undefined;
    const answers = run.answers.filter(({ verb, taskId }) => (0,decision/* answersConcern */.my)(verb) && twins.some(({ work }) => work.parent === taskId));
    // Under a pin, an attempt takes no new item unless an answer lets it.
    const wasPinned = knownThrough > 0 && twins.some((twin) => (0,pins/* isNeverSkipped */.jy)(situation, twin));
    const mayHaveGrown = answers.some(({ verb, through }) => verb === 'proceed' && through >= knownThrough && through < attempt);
    if (wasPinned && !mayHaveGrown)
        return undefined;
    // Since the last answer, no attempt has gone on with other items than that named. So it need not be given again.
    const answeredSince = Math.max(startedOver + 1, knownThrough + 1, ...answers.map(({ through }) => through));
    return { reason: 'list', applied: [], attempt, about: [], change: 'unknown', answeredSince };
}
function mayHaveActed(situation, list) {
    const { pattern = situation.graph.plan.tasks, parent } = list.work;
    return ((0,list_twins/* firstGuarded */.Rb)(situation, list) !== undefined ||
        pattern.some(({ id, stamp }) => stamp?.parent === parent && situation.mayOutlastRunner(id)));
}

// EXTERNAL MODULE: ./src/recovery/relatives.ts
var relatives = __webpack_require__(13054);
// EXTERNAL MODULE: ./src/recovery/standing.ts + 1 modules
var standing = __webpack_require__(1915);
;// CONCATENATED MODULE: ./src/recovery/lists.ts







function planList(situation, list, { fresh, given, identify }) {
    const expand = (entries) => ({ action: 'expand', entries });
    if (situation.attempt === 1)
        return expand(fresh);
    const parent = situation.graph.find(list.work.parent) ?? list;
    const twins = (0,list_twins/* twinsOf */.HJ)(situation, list);
    const unless = (concern, proceed, skip = proceed) => {
        const [answer] = twins.flatMap((twin) => (0,recovery_concern/* answerTo */.oy)(situation, situation.graph.find(twin.work.parent) ?? twin, concern) ?? []);
        return answer ? expand(answer === 'skip' ? skip : proceed) : { action: 'ask', concern };
    };
    const lost = gapConcern(situation, list, twins);
    if (lost)
        return unless({ ...lost, items: shownOf(fresh) }, fresh);
    const sources = (0,recovery_sources/* listSourcesOf */.Cw)(situation, list);
    const record = pinnedRecordOf(situation, list, twins);
    const [pin] = sources.flatMap((source) => (source.giver && (0,pins/* brokenPinOf */.QQ)(situation, source)) ?? []);
    if (!record && !pin)
        return expand(fresh);
    const concernOf = (change) => ({
        reason: 'list',
        applied: [(0,list_twins/* firstGuarded */.Rb)(situation, list) ?? pin?.mutation ?? parent.id],
        attempt: record?.attempt ?? pin?.attempt ?? 0,
        about: [],
        change,
    });
    const isLost = sources.some((source) => source.giver && (0,pins/* lostPinOf */.NB)(situation, source));
    const kept = (0,list_twins/* isFromTask */.ei)(situation, list)
        ? identify(record ? record.items : isLost ? undefined : given)
        : undefined;
    const earlierIds = kept?.map(({ itemId }) => itemId) ?? record?.itemIds;
    const matters = (0,relatives/* mutationRemainsBelow */.QR)(situation, list) || list.always === true || fresh.length > 0;
    if (!earlierIds)
        return matters ? unless(concernOf('unknown'), fresh) : expand(fresh);
    const earlier = new Set(earlierIds);
    const now = new Set(fresh.map(({ itemId }) => itemId));
    const added = fresh.filter(({ itemId }) => !earlier.has(itemId));
    const grown = { ...concernOf('grown'), items: shownOf(added), answeredSince: 0 };
    if (!kept) {
        const hasShrunk = earlierIds.some((itemId) => !now.has(itemId));
        if (hasShrunk && (0,relatives/* mutationRemainsBelow */.QR)(situation, list))
            return unless(concernOf('shrunk'), fresh);
        const known = fresh.filter(({ itemId }) => earlier.has(itemId));
        return added.length > 0 ? unless(grown, fresh, known) : expand(fresh);
    }
    // What a computing task would make of the fresh value is not known, since it was given the pinned one.
    const isHidden = pin && !isLost && !(0,recovery_sources/* directSourceOf */.Gw)(situation, list);
    if (isHidden && !sources.every(({ giver }) => giver?.precondition ?? !giver))
        return unless(concernOf('hidden'), kept);
    if (added.length === 0)
        return expand(kept);
    // Those that have left the list are done or nearly so, and the others may depend on the new ones.
    const keptById = new Map(kept.map((entry) => [entry.itemId, entry]));
    const gone = kept.filter(({ itemId }) => !now.has(itemId));
    return unless(grown, [...gone, ...fresh.map((each) => keptById.get(each.itemId) ?? each)], kept);
}
function shownOf(entries) {
    return entries.map(({ shown = null }) => shown);
}
/** Each list that was expanded under the pin holds all the items of those before it, so the newest counts. */
function pinnedRecordOf(situation, list, twins) {
    const [record] = (0,list_twins/* recordsOf */.M$)(situation, list, twins).sort((left, right) => right.attempt - left.attempt);
    if (!record)
        return undefined;
    // A person who asks for the task that gave the list again wants its new result.
    const isLifted = (0,recovery_sources/* listSourcesOf */.Cw)(situation, list).some(({ giver }) => giver && (0,standing/* standingOf */.Y)(situation, giver).voidedThrough >= record.attempt);
    const isPinned = (twin) => (0,pins/* isNeverSkipped */.jy)(situation, twin) || (0,list_twins/* firstGuarded */.Rb)(situation, twin);
    return !isLifted && twins.some(isPinned) ? record : undefined;
}

// EXTERNAL MODULE: ./src/workflow/graph/size.ts
var graph_size = __webpack_require__(43997);
// EXTERNAL MODULE: ./src/workflow/render.ts
var render = __webpack_require__(96517);
// EXTERNAL MODULE: ./src/workflow/tasks/assertion.ts
var assertion = __webpack_require__(12172);
// EXTERNAL MODULE: ./src/workflow/tasks/draft.ts
var draft = __webpack_require__(97327);
// EXTERNAL MODULE: ./src/engine/growth.ts
var growth = __webpack_require__(96207);
// EXTERNAL MODULE: ./src/engine/list-items.ts
var list_items = __webpack_require__(83129);
// EXTERNAL MODULE: ./src/engine/look-ahead.ts
var look_ahead = __webpack_require__(91387);
// EXTERNAL MODULE: ./src/engine/questions.ts
var questions = __webpack_require__(83291);
// EXTERNAL MODULE: ./src/engine/task-end.ts
var task_end = __webpack_require__(13393);
// EXTERNAL MODULE: ./src/engine/values.ts
var engine_values = __webpack_require__(82370);
;// CONCATENATED MODULE: ./src/engine/list-task.ts
// The task that reads a computed list, and so makes the plan grow.
















async function runList(live, list) {
    const { context, values, situation, graph } = live;
    const { source, parent, isFile } = list.work;
    // In a preview, the task that writes the file has not executed.
    if (live.preview &&
        isFile &&
        graph.hasAncestor(list, ({ id }) => values.productOf(id)?.unpredictable === true))
        throw new engine_values/* Unpredictable */.lJ();
    const direct = (0,recovery_sources/* directSourceOf */.Gw)(situation, list);
    const reading = direct
        ? { ...list, work: { ...list.work, source: { expression: { path: direct } } } }
        : list;
    const items = await (0,list_items/* readItems */.F1)(context, reading, values.freshLookupFor(list));
    const given = (0,render/* render */.XX)(source, values.lookupFor(list));
    if ((0,secrets/* isMasked */.So)(items) && (0,secrets/* isMasked */.So)(given))
        throw (0,list_items/* listFault */.Fx)(list, 'the list holds a value that was a secret, and was not kept');
    const isWhole = (earlier) => !(0,secrets/* isMasked */.So)(earlier) && context.secrets.redact(earlier) === earlier;
    const fresh = (0,list_items/* childrenOf */.LU)(context, list, items);
    const ruling = planList(situation, list, {
        fresh,
        given,
        identify: (earlier) => Array.isArray(earlier) && isWhole(earlier) ? (0,list_items/* childrenOf */.LU)(context, list, earlier) : undefined,
    });
    if (ruling.action === 'ask') {
        const { concern } = ruling;
        (0,questions/* askAbout */.D2)(live, graph.find(parent) ?? list, concern, concern.change === 'grown' ? ['proceed', 'skip'] : ['proceed']);
        (0,task_end/* blockTask */.d$)(live, list, concern.reason);
        return;
    }
    await expand(live, list, ruling.entries);
    const reason = ruling.entries === fresh ? undefined : 'it keeps the items that an earlier attempt started on';
    (0,task_end/* endTask */.ZJ)(live, list, { nature: 'pure', reason }, { output: { count: ruling.entries.length } });
}
async function expand(live, list, children) {
    const { plan, situation, session } = live;
    const { parent } = list.work;
    const pattern = list.work.pattern ?? plan.tasks.filter(({ stamp }) => stamp?.parent === parent);
    if (children.length === 0 && (0,assertion/* checksOnly */.i)(pattern, session.host.kinds)) {
        // Having nothing to publish is ordinary. Having nothing to check would pass whatever the service does.
        const whole = live.whole ?? live;
        const mutations = await (0,look_ahead/* foreseePlan */.Df)(session, { ...whole, plan: { ...whole.plan, tasks: pattern } });
        if (![...mutations.values()].some((subject) => subject?.nature === 'external'))
            throw (0,list_items/* listFault */.Fx)(list, 'the list is empty, so the assertion would check nothing', 'If the task changes the outside world, say "scope: external".');
    }
    if (children.length * pattern.length > draft/* MAX_TASKS */.G6)
        throw (0,list_items/* listFault */.Fx)(list, `its ${children.length} items make more than the limit of ${draft/* MAX_TASKS */.G6} tasks`);
    await (0,growth/* grow */.wS)(live, list, children, (tasks) => assertWithinBudgets(live, list, tasks));
    const items = children.map(({ item }) => item);
    const isKept = live.ledger.secrets.redact(items) === items;
    const isPublic = isKept && live.remote?.withholds === true && (0,list_twins/* isFromTask */.ei)(situation, list);
    (0,growth/* recordList */._u)(live, parent, {
        itemIds: children.map(({ itemId }) => itemId),
        ...(isPublic ? { publicItems: items } : isKept && { items }),
    });
    live.onGrowth?.();
}
function assertWithinBudgets({ plan }, list, tasks) {
    const size = (0,graph_size/* graphSize */.G)(tasks);
    const budgets = {
        tasks: 'maxTasks',
        expansionItems: 'maxExpansionItems',
        loopIterations: 'maxLoopIterations',
    };
    for (const dimension of ['tasks', 'expansionItems', 'loopIterations']) {
        const limit = plan.runtime.graphLimits?.[dimension] ?? Infinity;
        if (size[dimension] <= limit)
            continue;
        const { message, details } = (0,list_items/* listFault */.Fx)(list, `${budgets[dimension]} is ${limit}, and with this list the plan needs ${size[dimension]}`);
        throw new failure/* TaskError */.I('budget', message, details);
    }
}
/** Before compensations, which may read items that were not kept. */
async function recallItems(live) {
    const { context, values, situation, plan } = live;
    for (const list of plan.tasks.filter(lists/* isList */.Lv)) {
        if (values.productOf(list.id)?.output !== undefined && !live.compensateOnly)
            continue;
        const children = await (0,list_items/* recalledChildren */.SD)(context.of(list), list, situation.run, values);
        if (children)
            await (0,growth/* grow */.wS)(live, list, children);
    }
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

/***/ 43997:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ graphSize)
/* harmony export */ });
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95212);

/** The dimensions of the budgets that are checked at compile time, and again when a computed list gets its children. */
function graphSize(tasks) {
    const size = { tasks: tasks.length, expansionItems: 0, loopIterations: 0 };
    const patterns = new Set(tasks.filter(_kernel_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .isPattern */ .Pt).map(({ id }) => id));
    size.tasks -= patterns.size;
    for (const { id, work } of tasks) {
        if (patterns.has(id))
            continue;
        if (work.type === 'aggregate')
            size.expansionItems += work.children.filter((child) => !patterns.has(child)).length;
        if (work.type === 'loop_aggregate')
            size.loopIterations += work.children.length;
    }
    return size;
}


/***/ })

};
