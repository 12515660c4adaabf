export const id = 7539;
export const ids = [7539];
export const modules = {

/***/ 9074:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandOf: () => (/* binding */ commandOf),
/* harmony export */   faultOf: () => (/* binding */ faultOf)
/* harmony export */ });
/* harmony import */ var _config_layer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15371);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60775);
/* harmony import */ var _kernel_script_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(21822);
/* harmony import */ var _operations_http_service_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89616);
/* harmony import */ var _workflow_expression_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18127);
/* harmony import */ var _workflow_input_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70009);
/* harmony import */ var _workflow_tasks_command_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37178);
/* harmony import */ var _workflow_templates_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13694);
/* harmony import */ var _process_command_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(59027);
/* harmony import */ var _run_config_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(23034);












async function commandOf({ name, origin }, context) {
    const own = origin && context.plan.services?.[name];
    const declaration = await (own?.run ? inWorkflow(own, own.run, context) : inConfig(name, context));
    const input = declaration.input;
    const asItsOwn = { ...context, call: { ...context.call, trusted: declaration.trusted } };
    const launch = (0,_process_command_js__WEBPACK_IMPORTED_MODULE_9__.launchOf)(input, asItsOwn);
    context.secrets.learn(input);
    return {
        launch,
        shown: (0,_process_command_js__WEBPACK_IMPORTED_MODULE_9__.shownCommand)(input),
        heldBack: (0,_process_command_js__WEBPACK_IMPORTED_MODULE_9__.heldBackFrom)(input, asItsOwn),
        signature: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalJson */ .dj)([input.command.map(String), launch.cwd, { ...launch.env }]),
        declaredAt: declaration.declaredAt,
    };
}
/** `key` is the field of the declaration to point at. */
function faultOf({ declaredAt }, key, message, details = {}) {
    const place = typeof declaredAt === 'string'
        ? { context: [['declared at', declaredAt], ...(details.context ?? [])] }
        : { findings: [{ message, origin: declaredAt, at: [key] }] };
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', message, { ...details, ...place, outcome: 'not_applied' });
}
async function inWorkflow(service, run, context) {
    const declaredAt = service.origin;
    let filled = (0,_operations_http_service_js__WEBPACK_IMPORTED_MODULE_4__/* .onLineOf */ .bO)(service, () => context.render((0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_8__/* .fieldsOf */ .Pf)(run.input)));
    for (const { at, reference } of run.references) {
        const value = await context.resolveSecret(reference, { granted: run.trusted }).catch((error) => {
            const { message, details } = _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I.from(error);
            throw faultOf({ declaredAt }, 'env', message, details);
        });
        filled = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .withValueAt */ .h7)(filled, at, value);
    }
    const kind = context.kinds.get(run.kind);
    const input = filled;
    return {
        input: kind ? (0,_operations_http_service_js__WEBPACK_IMPORTED_MODULE_4__/* .onLineOf */ .bO)(service, () => (0,_workflow_input_js__WEBPACK_IMPORTED_MODULE_6__/* .checkInput */ .D)(kind, input, run.input, {})) : input,
        trusted: run.trusted,
        declaredAt,
    };
}
async function inConfig(name, context) {
    const { services, file } = await (0,_run_config_js__WEBPACK_IMPORTED_MODULE_10__/* .configOf */ .W)(context);
    const { run = [], shell, cwd = '.', env = {} } = services[name] ?? {};
    const declaredAt = (0,_config_layer_js__WEBPACK_IMPORTED_MODULE_0__/* .readLayer */ .w)(file).placeOf(['services', name, 'run']);
    try {
        if (shell && typeof run !== 'string')
            throw new _workflow_expression_js__WEBPACK_IMPORTED_MODULE_5__/* .TemplateFault */ .rz('with "shell", the command is a script and not a list');
        const command = typeof run !== 'string' ? run : shell ? [..._kernel_script_js__WEBPACK_IMPORTED_MODULE_11__/* .BASH_WORDS */ .N, run] : (0,_workflow_tasks_command_js__WEBPACK_IMPORTED_MODULE_7__/* .splitWords */ .y)(run);
        return { input: { command, cwd, env, ...(shell && { shell }) }, trusted: true, declaredAt };
    }
    catch (error) {
        if (!(error instanceof _workflow_expression_js__WEBPACK_IMPORTED_MODULE_5__/* .TemplateFault */ .rz))
            throw error;
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`${declaredAt}: ${error.message}`, { hint: error.help });
    }
}


/***/ }),

/***/ 48906:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isInside)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** By their names alone: links are not followed. A folder is inside itself. */
function isInside(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path);
    return way.split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep)[0] !== '..' && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(way);
}


/***/ }),

/***/ 77624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ poll)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const FIRST_DELAY_MS = 25;
const LONGEST_DELAY_MS = 500;
/** Tries until `done`, and once more at the deadline. Without `withinSeconds` it tries once. */
async function poll(attempt, done, { withinSeconds = 0, signal }) {
    const deadline = performance.now() + withinSeconds * 1000;
    for (let tries = 1;; tries++) {
        const isLast = performance.now() >= deadline;
        const result = await attempt();
        if (isLast || done(result))
            return { result, tries };
        const delayMs = Math.min(FIRST_DELAY_MS * 2 ** (tries - 1), LONGEST_DELAY_MS, deadline - performance.now());
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.max(0, Math.ceil(delayMs)), undefined, { signal });
    }
}


/***/ }),

/***/ 73744:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ imageEntry),
/* harmony export */   _p: () => (/* binding */ isRefEntry),
/* harmony export */   fx: () => (/* binding */ imageOfEntry),
/* harmony export */   oV: () => (/* binding */ HEAD_ENTRY)
/* harmony export */ });
const HEAD_ENTRY = '.git/HEAD';
function isRefEntry(entry) {
    return entry.startsWith('.git/');
}
function imageEntry(image) {
    return `image ${image}`;
}
/** The name of the image that an entry stands for, if it stands for one. */
function imageOfEntry(entry) {
    return /^image (\S+)$/.exec(entry)?.[1];
}


/***/ }),

/***/ 73607:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   X9: () => (/* binding */ allProcesses),
/* harmony export */   _N: () => (/* binding */ statOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** What Linux says of a process, from fields 3 to 6 and 22 of proc_pid_stat(5). */
function statOf(pid) {
    try {
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/stat`, 'latin1');
        // The program's name comes before them, and may hold spaces and brackets.
        const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        const [state, parent, group, session] = fields;
        const ids = { pid, parent: Number(parent), group: Number(group), session: Number(session) };
        return { ...ids, hasEnded: state === 'Z', startTicks: fields[19] };
    }
    catch {
        // It has ended, belongs to someone else, or this is not Linux.
        return undefined;
    }
}
/** Empty on other systems than Linux. */
function allProcesses() {
    const pids = process.platform === 'linux' ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)('/proc').map(Number).filter(Number.isInteger) : [];
    return pids.flatMap((pid) => statOf(pid) ?? []);
}
/** Whether the process that had this id and start time still runs. Only Linux can tell. */
function isRunning({ pid, startTicks }) {
    const stat = statOf(pid);
    return stat !== undefined && !stat.hasEnded && stat.startTicks === startTicks;
}


/***/ }),

/***/ 70009:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ checkInput)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _schema_violations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10339);
/* harmony import */ var _coerce_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24552);




/** Checks a rendered `with`, and returns it with its scalars fitted to their fields. */
function checkInput(kind, input, template, task) {
    const fitted = (0,_coerce_js__WEBPACK_IMPORTED_MODULE_3__/* .coerce */ .a)(kind.inputSchema, input);
    const findings = findingsOf(kind, fitted, task).map((finding) => {
        const { at = [], message } = finding;
        const source = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(input, at) === null ? placeholderAt(template, at) : undefined;
        return source === undefined ? finding : { ...finding, message: `${source} has no value: ${message}` };
    });
    if (findings.length === 0)
        return fitted;
    const message = findings.map((finding) => finding.message).join('; ');
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', message, { findings, outcome: 'not_applied' });
}
/** The path that fills the field at `at`, if that is one placeholder. */
function placeholderAt(template, [key, ...rest]) {
    if (!template)
        return undefined;
    if ('expression' in template)
        return key === undefined && 'path' in template.expression ? template.expression.path.join('.') : undefined;
    if ('list' in template)
        return placeholderAt(template.list[Number(key)], rest);
    return 'map' in template && key !== undefined ? placeholderAt(template.map[key], rest) : undefined;
}
function findingsOf(kind, input, task) {
    if (kind.validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .approximate */ .H7)(input))) {
        return (kind.check?.(input, task) ?? []).map(({ message, at }) => ({
            message,
            at: at === undefined ? [] : [at],
        }));
    }
    return (0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_2__.describeViolations)(kind.inputSchema, input, kind.validate.errors).map(({ path, message, help }) => ({
        message: help === undefined ? message : `${message} (${help})`,
        at: path,
    }));
}


/***/ })

};
