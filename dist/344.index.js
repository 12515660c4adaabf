export const id = 344;
export const ids = [344];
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
