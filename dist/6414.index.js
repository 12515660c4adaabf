export const id = 6414;
export const ids = [6414];
export const modules = {

/***/ 26414:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fileDigestsOf: () => (/* binding */ fileDigestsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37087);
/* harmony import */ var _engine_environment_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86994);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76677);
/* harmony import */ var _kernel_suite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22417);





/**
 * By file: its commit, text, config, inputs and variables, and those of the set-ups above it. Without a commit
 * there are none, since nothing then says that the code under test is the same. They are public, so secrets are masked first.
 */
async function fileDigestsOf({ plan, inputs, place, ci }, { env, secrets }) {
    if (ci?.commit === undefined)
        return undefined;
    const { workingDirectory, agctlConfig } = place;
    const configs = new Map();
    const configDigestIn = async (startDirectory) => {
        const options = { env, secrets, workingDirectory, startDirectory, file: agctlConfig };
        // A task that needs the config reports what is wrong with it.
        const config = await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__.loadConfig)(options).then(({ document }) => document, () => null);
        return (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOf */ .ol)(secrets.redact(config));
    };
    const digests = {};
    const byTask = new Map();
    for (const [name, { plan: own, requires }] of (0,_kernel_suite_js__WEBPACK_IMPORTED_MODULE_4__/* .filesOf */ .R8)(plan)) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory, name));
        configs.set(folder, configs.get(folder) ?? (await configDigestIn(folder)));
        const { inputs: taken, env: variables } = (0,_engine_environment_values_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD)({ plan: own, env, secrets }, { inputs, github: {} });
        const given = secrets.redact({ taken, variables, sources: own.sources });
        const digest = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOf */ .ol)([
            ci.commit,
            own.planDigest,
            given,
            configs.get(folder),
            byTask.get(requires) ?? null,
        ]);
        digests[name] = digest;
        byTask.set(own.tasks.at(-1)?.id, digest);
    }
    return digests;
}


/***/ })

};
