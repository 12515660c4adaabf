export const id = 9154;
export const ids = [9154];
export const modules = {

/***/ 25494:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ YIELD_SIGNAL),
/* harmony export */   w: () => (/* binding */ announceMainProcess)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _store_process_stat_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73607);




/** From the post step: stop, and leave the reports to me. Until it has a listener, it ends the process. */
const YIELD_SIGNAL = 'SIGUSR2';
/** A cancel can come at any time, so this does not wait for `@actions/core` to load. */
function announceMainProcess({ GITHUB_STATE, RUNNER_TEMP = '' }) {
    const handoverFile = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(RUNNER_TEMP, `agentctl-handover-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.json`);
    const main = { pid: process.pid, startTicks: (0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(process.pid)?.startTicks, handoverFile };
    if (GITHUB_STATE)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(GITHUB_STATE, `unfinished<<END\n${JSON.stringify(main)}\nEND\n`);
    return main;
}


/***/ }),

/***/ 39154:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _main_process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25494);
/* harmony import */ var _toolkit_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38587);
/* harmony import */ var _toolkit_protocol_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16660);



async function main() {
    if (process.argv[2] === _toolkit_protocol_js__WEBPACK_IMPORTED_MODULE_2__/* .SERVE_ARGUMENT */ .mp)
        return (await __webpack_require__.e(/* import() */ 4195).then(__webpack_require__.bind(__webpack_require__, 64195))).serveToolkit();
    const mainProcess = (0,_main_process_js__WEBPACK_IMPORTED_MODULE_0__/* .announceMainProcess */ .w)(process.env);
    const toolkit = (0,_toolkit_process_js__WEBPACK_IMPORTED_MODULE_1__/* .toolkitOfRunner */ .aB)(process.env);
    // Nothing takes longer to load, so it starts before the inputs are even read.
    if (!/check|plan/i.test(process.env.INPUT_COMMAND ?? ''))
        toolkit.warmUp();
    await (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3243), __webpack_require__.e(7551), __webpack_require__.e(2258), __webpack_require__.e(3838), __webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1376), __webpack_require__.e(8213), __webpack_require__.e(4813), __webpack_require__.e(8149), __webpack_require__.e(3579), __webpack_require__.e(1535), __webpack_require__.e(8776), __webpack_require__.e(8755), __webpack_require__.e(6582), __webpack_require__.e(7763)]).then(__webpack_require__.bind(__webpack_require__, 67763))).runMainStep(toolkit, mainProcess).finally(() => toolkit.close());
}


/***/ }),

/***/ 38587:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P7: () => (/* binding */ distFolder),
/* harmony export */   aB: () => (/* binding */ toolkitOfRunner)
/* harmony export */ });
/* unused harmony export ToolkitProcess */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _protocol_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16660);







/** Where the stubs of the bundle's programs are. */
const distFolder = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(process.argv[1] ?? '');
function toolkitOfRunner(env) {
    return new ToolkitProcess((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(distFolder, 'action.js'), env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(), env);
}
/**
 * Runs the toolkit's cache and artifact clients in a child process, one call at a time. They print annotations,
 * cannot be aborted, and can throw outside any promise. In a child, their output is ours to read, and they can
 * be stopped.
 */
class ToolkitProcess {
    program;
    env;
    running;
    folder;
    /** `program` is `dist/action.js`. */
    constructor(program, parentFolder, env) {
        this.program = program;
        this.env = env;
        this.folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(parentFolder, 'agentctl-toolkit-'));
    }
    call(request, { tries, timeoutMs }) {
        const { child, lines } = (this.running ??= this.start());
        return new Promise((resolve, reject) => {
            const settle = ({ result, error }) => {
                clearTimeout(timer);
                lines.off('line', onLine).off('close', onClose);
                if (error === undefined)
                    resolve(result);
                else
                    reject(new Error(withoutSignatures(error)));
            };
            const giveUp = (error) => {
                settle({ error });
                this.stop();
            };
            const onClose = () => giveUp("the toolkit's process ended unexpectedly");
            const onLine = (line) => {
                const [, tried, reason] = /^Attempt (\d+) of \d+ failed with error: (.*)\. Retrying/.exec(line) ?? [];
                if (line.startsWith(_protocol_js__WEBPACK_IMPORTED_MODULE_6__/* .REPLY_PREFIX */ .E9))
                    settle(JSON.parse(line.slice(_protocol_js__WEBPACK_IMPORTED_MODULE_6__/* .REPLY_PREFIX */ .E9.length)));
                else if (reason && Number(tried) >= tries)
                    giveUp(reason);
            };
            const timer = setTimeout(() => giveUp(`no answer within ${timeoutMs / 1000} s`), timeoutMs);
            lines.on('line', onLine).on('close', onClose);
            child.stdin.write(`${JSON.stringify(request)}\n`);
        });
    }
    /** Lets the toolkit load while the workflow compiles and runs. */
    warmUp() {
        this.running ??= this.start();
    }
    async close() {
        this.stop();
        // Windows may hold the folder of a process that was just killed. That must not fail the step.
        await Promise.allSettled([(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(this.folder, { recursive: true, force: true, maxRetries: 3 })]);
    }
    stop() {
        this.running?.child.kill('SIGKILL');
        this.running = undefined;
    }
    start() {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, [this.program, _protocol_js__WEBPACK_IMPORTED_MODULE_6__/* .SERVE_ARGUMENT */ .mp], {
            cwd: this.folder,
            env: { ...this.env, GITHUB_WORKSPACE: this.folder, RUNNER_TEMP: this.folder },
            stdio: ['pipe', 'pipe', 'ignore'],
        });
        const lines = (0,node_readline__WEBPACK_IMPORTED_MODULE_5__.createInterface)({ input: child.stdout }).on('close', () => {
            if (this.running?.child === child)
                this.stop();
        });
        for (const emitter of [child, child.stdin])
            emitter.on('error', () => lines.close());
        return { child, lines };
    }
}
function withoutSignatures(text) {
    return text.replace(/\bsig=[^&\s"]+/g, 'sig=***');
}


/***/ }),

/***/ 16660:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ REPLY_PREFIX),
/* harmony export */   mp: () => (/* binding */ SERVE_ARGUMENT),
/* harmony export */   wO: () => (/* binding */ ENTRY_FILE)
/* harmony export */ });
/** The argument that makes the Action's program serve toolkit calls. */
const SERVE_ARGUMENT = '--serve-toolkit';
/** Starts the line that ends a call. The lines before it are what the toolkit printed. */
const REPLY_PREFIX = 'agentctl-reply ';
/** The one file in a cache entry. The two processes hand its content over under this name too. */
const ENTRY_FILE = 'agentctl-checkpoint';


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


/***/ })

};
