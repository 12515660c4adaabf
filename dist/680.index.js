export const id = 680;
export const ids = [680];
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


/***/ })

};
