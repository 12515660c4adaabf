export const id = 2736;
export const ids = [2736];
export const modules = {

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


/***/ })

};
