export const id = 7665;
export const ids = [7665];
export const modules = {

/***/ 97665:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileMembers: () => (/* binding */ compileMembers),
/* harmony export */   faultOf: () => (/* binding */ faultOf)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98213);
// Compiles each file of a run, under the set-ups above it.


async function compileMembers(files, options) {
    const all = [];
    async function compile(file, setups) {
        const member = { file, setups };
        all.push(member);
        const above = setups.at(-1);
        // Without its set-up's services and outputs, a file would show faults that it does not have.
        if (above && !above.loaded)
            return member;
        try {
            member.loaded = await (0,_load_js__WEBPACK_IMPORTED_MODULE_1__/* .loadWorkflow */ .G)(file, { ...options, inheritance: above?.loaded?.bequest() });
        }
        catch (error) {
            if (!(error instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj))
                throw error;
            member.fault = error;
        }
        return member;
    }
    const compiled = new Map();
    const tests = [];
    for (const { file, folders: found } of files) {
        const folders = [];
        for (const folder of found) {
            const known = compiled.get(folder);
            const own = known ?? {};
            const outer = setupsOf(folders);
            folders.push(own);
            if (known)
                continue;
            compiled.set(folder, own);
            if (folder.setup)
                own.setup = await compile(folder.setup, outer);
            if (folder.teardown)
                own.teardown = await compile(folder.teardown, setupsOf(folders));
        }
        tests.push({ ...(await compile(file, setupsOf(folders))), folders });
    }
    return { all, tests };
}
function setupsOf(folders) {
    return folders.flatMap(({ setup }) => setup ?? []);
}
/** One error for all that is wrong with the files. */
function faultOf(members) {
    const faults = members.flatMap(({ fault }) => fault ?? []);
    if (faults.length <= 1)
        return faults[0];
    const diagnostics = faults.flatMap(({ diagnostics: own, message }) => own.length > 0 ? own : { code: 'yaml_syntax', severity: 'error', message });
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `${faults.length} files have errors`, { diagnostics });
}


/***/ })

};
