export const id = 6501;
export const ids = [6501];
export const modules = {

/***/ 54476:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   approve: () => (/* binding */ approve),
/* harmony export */   list: () => (/* binding */ list),
/* harmony export */   reject: () => (/* binding */ reject)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92893);
/* harmony import */ var _stored_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99354);
/* harmony import */ var _views_approval_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26517);





const list = async (invocation) => {
    const run = await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__.historyFor)(invocation).readRun(invocation.operand('RUN'));
    const pending = (0,_views_approval_js__WEBPACK_IMPORTED_MODULE_4__/* .pendingApprovals */ .M)(run);
    const blocks = pending.map((approval) => describe(invocation, approval));
    return {
        kind: 'ApprovalList',
        data: pending.map((approval) => (0,_views_approval_js__WEBPACK_IMPORTED_MODULE_4__/* .approvalView */ .t)(run, approval)),
        text: blocks.join('\n\n') || `${run.created.runId} waits for no approval`,
    };
};
const approve = (invocation) => decide(invocation, 'approved');
const reject = (invocation) => decide(invocation, 'rejected');
function describe(invocation, { approvalId, taskId, summary, operation, risk, input }) {
    return [
        `${taskId}: ${summary ?? operation} (${risk} risk)`,
        `  Input: ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(input)}`,
        `  Approve: ${invocation.suggest('approvals', 'approve', approvalId, '--reason', 'reviewed')}`,
    ].join('\n');
}
async function decide(invocation, status) {
    const history = (0,_history_js__WEBPACK_IMPORTED_MODULE_2__.historyFor)(invocation);
    const approvalId = invocation.operand('ID');
    const runId = await history.runOfApproval(approvalId);
    const asking = await history.readRun(runId);
    (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_3__/* .learnSecretsOf */ .Fb)(invocation, asking);
    await history.send(runId, {
        kind: 'approval.resolved',
        task: asking.approvals.get(approvalId)?.taskId,
        facts: { approvalId, status, actor: invocation.required('actor') },
        values: { reason: invocation.required('reason') },
    }, invocation.secrets, (run) => assertPending(run, approvalId));
    return {
        kind: 'ApprovalResolution',
        data: { approvalId, status },
        text: `${approvalId} is ${status}\nIf the run has paused: ${invocation.suggest('resume', runId)}`,
    };
}
function assertPending(run, approvalId) {
    (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseRemote */ .bm)(run);
    if ((0,_views_approval_js__WEBPACK_IMPORTED_MODULE_4__/* .pendingApprovals */ .M)(run).some((approval) => approval.approvalId === approvalId))
        return;
    const resolution = run.approvals.get(approvalId)?.resolution;
    const why = resolution
        ? `was already ${resolution.status} by ${resolution.actor}`
        : 'is no longer waited for';
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('storage', `${approvalId} ${why}`);
}


/***/ }),

/***/ 18610:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PC: () => (/* binding */ labelsOf),
/* harmony export */   jB: () => (/* binding */ itemIdsOf),
/* harmony export */   si: () => (/* binding */ namesCredential)
/* harmony export */ });
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49444);



const LONGEST_WORD = 60;
const SHORTEST_DIGEST = 6;
/** Nothing here means anything to a shell between double quotes. Without `:`, no URL's password can show. */
const plainWord = /^\w[\w.+/@-]*$/;
/** Names have short parts, and tokens have a long one. */
const tokenLike = /[A-Za-z0-9]{20}/;
/**
 * By task id: what each child of a `foreach` or a `matrix` is known by, wherever it stands in its list.
 * Anyone may see these digests, so no field that is named like a credential goes into them.
 */
function itemIdsOf(tasks) {
    const ids = new Map();
    const counts = new Map();
    for (const { id, expansion } of tasks) {
        if (!expansion || isIteration(expansion))
            continue;
        const item = (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([expansion.parent, itemOf(expansion)]);
        const occurrence = counts.get(item) ?? 0;
        counts.set(item, occurrence + 1);
        ids.set(id, occurrence === 0 ? item : (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([item, occurrence]));
    }
    return ids;
}
/** By task id: what people call each child, such as `publish[core]`, `build[linux,20]` or, in a loop, `migrate[0]`. */
function labelsOf(tasks) {
    const itemIds = itemIdsOf(tasks);
    const children = tasks.flatMap(({ id, expansion }) => {
        if (!expansion)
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
function namesCredential(name) {
    return (0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .isCredentialName */ .hN)(name) || (0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .isCredentialHeader */ .b5)(name);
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
    if (namesCredential(name))
        return _secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF;
    if (Array.isArray(value))
        return value.map((item) => masked(item));
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value) ? (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(value, masked) : value;
}
function wordOf(expansion) {
    if (isIteration(expansion))
        return String(expansion.index);
    const parts = partsOf(itemOf(expansion), Object.hasOwn(expansion.bindings, 'matrixIndex'));
    // In a comment, the @ of `@scope/name` would notify a team.
    const words = parts.map((part) => typeof part === 'string' ? part.replace(/^(?:@|\.?\/)/, '') : (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(part));
    const word = words.join(',');
    const isUsable = words.length > 0 && words.every((each) => plainWord.test(each));
    return isUsable && word.length <= LONGEST_WORD && !tokenLike.test(word) ? word : undefined;
}
function partsOf(item, isRow) {
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(item))
        return [item];
    if (!isRow)
        return [item.name ?? item.id ?? item];
    const cells = Object.keys(item)
        .sort()
        .flatMap((axis) => partsOf(item[axis] ?? null, false));
    return cells.filter((cell) => cell !== _secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF);
}


/***/ }),

/***/ 86915:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ asBudgets),
/* harmony export */   e: () => (/* binding */ dimensionOf)
/* harmony export */ });
/** `maxProviderRequests` limits `providerRequests`. */
function dimensionOf(budget) {
    return budget.replace(/^max(.)/, (_, first) => first.toLowerCase());
}
/** The limits under the names that `runtime.budgets` gives them. */
function asBudgets(limits) {
    const nameOf = (dimension) => `max${dimension.charAt(0).toUpperCase()}${dimension.slice(1)}`;
    return Object.fromEntries(Object.entries(limits).map(([dimension, limit]) => [nameOf(dimension), limit]));
}


/***/ })

};
