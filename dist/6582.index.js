export const id = 6582;
export const ids = [6582,480,8099,2570,7934];
export const modules = {

/***/ 21916:
/***/ (function (__unused_webpack_module, exports) {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 17934:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ whileCompiling)
/* harmony export */ });
/** Node 24 does not count WebAssembly that is compiling as work, and would end a process that only waits for it. */
function whileCompiling(loading) {
    const reasonToLive = setInterval(() => undefined, 60_000);
    return loading.finally(() => clearInterval(reasonToLive));
}


/***/ }),

/***/ 19957:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ requireUnbundled)
/* harmony export */ });
/** A `require` that the bundler cannot see, for the files that `imports` in package.json names. */
const requireUnbundled = process.getBuiltinModule('node:module').createRequire(import.meta.url);


/***/ }),

/***/ 21975:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ parseQuestionId),
/* harmony export */   NQ: () => (/* binding */ questionIdOf),
/* harmony export */   UT: () => (/* binding */ formatStateName),
/* harmony export */   kg: () => (/* binding */ parseStateName),
/* harmony export */   o6: () => (/* binding */ stateIdOf),
/* harmony export */   v0: () => (/* binding */ resumeFromOf)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);


const ID_LENGTH = 24;
const QUESTION_PREFIX_LENGTH = 6;
const INPUT_PREFIX_LENGTH = 12;
function stateIdOf(identity) {
    return (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(identity).slice(0, ID_LENGTH);
}
function formatStateName({ id, attempt, root }) {
    return root === id ? `${id}.${attempt}` : `${id}.${attempt}.${root}`;
}
/** An empty value is not "none": it is what a job that crashed, or a misspelt output, hands on. */
function resumeFromOf(text = 'none') {
    if (text.trim() !== '')
        return text.trim() === 'none' ? undefined : text;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', 'resume-from is empty, and starting from nothing could repeat what was done', {
        hint: 'Re-run the job that should have given its "state" output. To go on from no other job, give "none".',
    });
}
function parseStateName(text) {
    const [, id, attempt, root] = /^([\da-f]{24})\.([1-9]\d{0,3})(?:\.([\da-f]{24}))?$/.exec(text.trim()) ?? [];
    if (id !== undefined)
        return { id, attempt: Number(attempt), root: root ?? id };
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `resume-from is "${text}", which is not the name of a state`, {
        hint: 'Give it the "state" output of the job to continue.',
    });
}
/** Computed, not stored: a comment stays visible for ever, and the state that asked may be lost. */
function questionIdOf({ root, attempt }, inputDigest) {
    const parts = [root.slice(0, QUESTION_PREFIX_LENGTH), attempt, inputDigest?.slice(0, INPUT_PREFIX_LENGTH)];
    return parts.filter((part) => part !== undefined).join('-');
}
function parseQuestionId(text) {
    const [, root, attempt, inputDigest] = /^([\da-f]{6})-([1-9]\d{0,5})(?:-([\da-f]{12}))?$/.exec(text) ?? [];
    return root === undefined ? undefined : { root, through: Number(attempt), inputDigest };
}


/***/ }),

/***/ 20189:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ openStateStore),
/* harmony export */   W: () => (/* binding */ credentialsIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22386);
/* harmony import */ var _kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48906);
/* harmony import */ var _operations_database_dialects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63579);







/** The passwords in a state's URL, as written and as meant. */
function credentialsIn(url) {
    return [/:\/\/[^:/]*:(.+)@/, /[?&]password=([^&]+)/]
        .flatMap((pattern) => pattern.exec(url)?.[1] ?? [])
        .flatMap((password) => [password, (0,node_querystring__WEBPACK_IMPORTED_MODULE_2__.unescape)(password)]);
}
async function openStateStore(url, workingDirectory, env, 
/** Folders that are emptied between jobs. */
transient = []) {
    const scheme = /^([a-z][\w+.-]+):\/\//i.exec(url)?.[1]?.toLowerCase();
    if (_operations_database_dialects_js__WEBPACK_IMPORTED_MODULE_6__.postgresql.urlSchemes.includes(scheme ?? '')) {
        return new (await Promise.all(/* import() */[__webpack_require__.e(3849), __webpack_require__.e(2862), __webpack_require__.e(4065)]).then(__webpack_require__.bind(__webpack_require__, 44065))).PostgresStore(url, env);
    }
    if (url.trim() === '' || (scheme !== undefined && scheme !== 'file')) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('usage', `state-url ${scheme ? `cannot be a ${scheme}:// URL` : 'is empty'}`, {
            hint: 'Give a postgresql:// URL, or the path of a folder that outlives the job.',
        });
    }
    const folder = scheme ? pathOf(url) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, url);
    // Creating it would turn a volume that is not mounted into a state in which nothing ever happened.
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder, { throwIfNoEntry: false })?.isDirectory()) {
        // Another kind of connection string may hold a password, and nothing masks a check run.
        const mayHoldPassword = /=|:.*@/.test(url);
        const problem = mayHoldPassword ? 'neither a postgresql:// URL nor a folder' : `not a folder: ${folder}`;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('usage', `state-url is ${problem}`, {
            hint: 'Create it on storage that outlives the job, and that every runner mounts.',
        });
    }
    if (transient.some((root) => (0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .F)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder)))) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('usage', `state-url does not outlive the job: ${folder}`, {
            hint: 'A re-run would find it empty, and repeat everything. Use storage that every runner mounts.',
        });
    }
    return new (await __webpack_require__.e(/* import() */ 9393).then(__webpack_require__.bind(__webpack_require__, 79393))).FolderStore(folder);
}
function pathOf(fileUrl) {
    try {
        return (0,node_url__WEBPACK_IMPORTED_MODULE_3__.fileURLToPath)(fileUrl);
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('usage', `state-url is not the URL of a folder: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause)}`, {
            cause,
            hint: 'Write file:///PATH, with three slashes, or the path alone.',
        });
    }
}


/***/ }),

/***/ 28943:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GZ: () => (/* binding */ isDenied),
/* harmony export */   Nd: () => (/* binding */ openApi),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _trigger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87131);


const REQUEST_TIMEOUT_MS = 10_000;
async function openApi(token, env) {
    if (!token)
        throw Object.assign(new Error('the github-token input is empty'), { status: 401 });
    const [owner = '', repo = ''] = (0,_trigger_js__WEBPACK_IMPORTED_MODULE_1__/* .runnerVariable */ .D)(env, 'GITHUB_REPOSITORY').split('/');
    const { getOctokit } = await __webpack_require__.e(/* import() */ 1351).then(__webpack_require__.bind(__webpack_require__, 61351));
    const octokit = getOctokit(token, { baseUrl: (0,_trigger_js__WEBPACK_IMPORTED_MODULE_1__/* .runnerVariable */ .D)(env, 'GITHUB_API_URL') });
    octokit.hook.before('request', (options) => {
        options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
    });
    // Octokit takes a reply that was cut short for an empty page, and a list with a hole in it proves nothing.
    octokit.hook.after('request', ({ data }, { method }) => {
        if (method === 'GET' && typeof data !== 'object')
            throw new Error('the reply was cut short, or is not JSON');
    });
    return { octokit, repository: { owner, repo } };
}
function statusOf(error) {
    return error instanceof Error && 'status' in error ? error.status : undefined;
}
/** Whether the token lacks a permission, as opposed to GitHub having a fault. A rate limit is a 403 too. */
function isDenied(error) {
    const status = statusOf(error);
    return (status === 401 || status === 403 || status === 404) && !/rate limit/i.test((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
}


/***/ }),

/***/ 60468:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ COMMENT_MARKER),
/* harmony export */   Z: () => (/* binding */ commandLines)
/* harmony export */ });
/** Starts every comment that the Action writes. */
const COMMENT_MARKER = '<!-- agentctl ';
/**
 * The `/agentctl …` lines that a comment's author meant as commands, without the prefix. A line that is quoted,
 * in a code block, hidden or in the middle of a sentence only mentions one.
 */
function commandLines(body) {
    if (body.startsWith(COMMENT_MARKER))
        return [];
    const spoken = body.replace(/<!--[^]*?(?:-->|$)/g, '').replace(/<(blockquote|pre)\b[^]*?(?:<\/\1>|$)/gi, '');
    const commands = [];
    let openFence;
    // Anyone can comment, so no pattern here may take more than linear time.
    for (const line of spoken.split('\n').map((text) => text.trimEnd())) {
        const [, fence, info = ''] = /^ {0,3}(`{3,}|~{3,})([^]*)/.exec(line) ?? [];
        const command = /^ {0,3}(`?)\/agentctl[ \t]([^`]+)\1$/.exec(line)?.[2];
        if (openFence) {
            if (fence?.startsWith(openFence) && info === '')
                openFence = undefined;
        }
        else if (command)
            commands.push(command.trim());
        else if (fence?.startsWith('~') || !info.includes('`'))
            openFence = fence;
    }
    return commands;
}


/***/ }),

/***/ 66708:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FZ: () => (/* binding */ relievePostStep),
/* harmony export */   IY: () => (/* binding */ readHandover),
/* harmony export */   bI: () => (/* binding */ storeDigestOf),
/* harmony export */   jB: () => (/* binding */ leaveToPostStep)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76677);
/* harmony import */ var _store_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22512);




function leaveToPostStep({ inputs: all, identity, folder, checkout, handoverFile }, more) {
    // Tasks can read the file.
    const inputs = { ...all, decisions: '', stateUrl: undefined, encryptionKey: undefined };
    write({ inputs, identity, folder, checkout, handoverFile, storeDigest: storeDigestOf(all), ...more });
}
function readHandover(file) {
    return (0,_store_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessMissing */ .F2)(() => JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')));
}
function storeDigestOf({ stateUrl = '', encryptionKey = '' }) {
    return (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .ol)([stateUrl, encryptionKey]);
}
/** For a step that has reported. After an error in the middle of an attempt, there is still something to seal. */
function relievePostStep(file) {
    const handover = readHandover(file);
    if (handover && !handover.ended)
        return;
    if (handover)
        write({ ...handover, isOver: true });
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .saveState */ .LZ)('unfinished', '');
}
function write(handover) {
    const file = handover.handoverFile;
    (0,_store_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .fR)(file, Buffer.from(JSON.stringify(handover)), { stagingPath: `${file}.new`, durable: false });
}


/***/ }),

/***/ 77369:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ repositoryPath),
/* harmony export */   l: () => (/* binding */ identify)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76677);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50251);
/* harmony import */ var _trigger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87131);





const LONGEST_LEG = 80;
function identify(inputs, trigger, env) {
    const file = repositoryPath((0,_trigger_js__WEBPACK_IMPORTED_MODULE_4__/* .runnerVariable */ .D)(env, 'GITHUB_WORKSPACE'), inputs.workflow);
    const job = (0,_trigger_js__WEBPACK_IMPORTED_MODULE_4__/* .runnerVariable */ .D)(env, 'GITHUB_JOB');
    const step = (0,_trigger_js__WEBPACK_IMPORTED_MODULE_4__/* .runnerVariable */ .D)(env, 'GITHUB_ACTION');
    const caller = withoutRef(env.GITHUB_WORKFLOW_REF ?? env.GITHUB_WORKFLOW ?? '');
    const owner = inputs.job.workflow_ref;
    const reusable = typeof owner === 'string' && withoutRef(owner) !== caller ? withoutRef(owner) : '';
    const selection = (0,_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_3__/* .selectionIdentityOf */ .o6)(inputs.suite);
    const picked = Object.entries(selection).map((entry) => entry.join(' '));
    const lasting = {
        'reusable workflow': reusable,
        job,
        step,
        'matrix leg': (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalJson */ .dj)(inputs.matrix),
        'workflow file': file,
        'state-key': inputs.stateKey ?? '',
        ...selection,
    };
    return {
        ingredients: { repository: trigger.repository, 'workflow run': String(trigger.runId), ...lasting },
        file,
        label: [jobLabel(job, inputs), stepLabel(step), inputs.stateKey, file, ...picked]
            .filter(Boolean)
            .join(' / '),
        seriesKey: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)({ caller, ...lasting }).slice(0, 12),
        ambiguous: reusable && !inputs.stateKey
            ? 'this step is in a reusable workflow, whose calls all look the same until the state-key input is set'
            : undefined,
    };
}
function repositoryPath(workspace, absolutePath) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(workspace, absolutePath).replaceAll('\\', '/');
}
function withoutRef(workflowRef) {
    return workflowRef.replace(/(\.ya?ml)@.*$/, '$1');
}
function jobLabel(job, { matrix }) {
    const leg = Object.values(matrix)
        .map((value) => (typeof value === 'string' ? value : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalJson */ .dj)(value)))
        .join(', ');
    if (leg.length > LONGEST_LEG)
        return `${job} (${leg.slice(0, LONGEST_LEG)}… ${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(matrix).slice(0, 6)})`;
    return leg ? `${job} (${leg})` : job;
}
/** A step without an id is called `__owner_repo`, then `__owner_repo_2`. Only the number tells a reader anything. */
function stepLabel(step) {
    return step.startsWith('__') ? /_(\d+)$/.exec(step)?.[1] : step;
}


/***/ }),

/***/ 65446:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ readInputs),
/* harmony export */   L1: () => (/* binding */ readCredentials),
/* harmony export */   db: () => (/* binding */ readStoreInputs),
/* harmony export */   qB: () => (/* binding */ workflowInputsText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33838);
/* harmony import */ var _checkpoint_state_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21975);
/* harmony import */ var _checkpoint_stores_open_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20189);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80551);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94185);
/* harmony import */ var _workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(50251);









const commands = ['run', 'check', 'plan', 'preview', 'repair', 'compensate'];
function readInputs(workspace) {
    const workingDirectory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, (0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .getInput */ .V4)('working-directory'));
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(workingDirectory, { throwIfNoEntry: false })?.isDirectory()) {
        throw refusal('working-directory', `is not a folder: ${workingDirectory}`, 'Check out the repository first.');
    }
    const paths = (0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .getMultilineInput */ .q3)('workflow').filter(Boolean);
    const isOnce = optional('once') !== undefined;
    checkForm(isOnce, paths.length > 0);
    const agctlConfig = optional('agctl-config');
    return {
        isOnce,
        workflow: isOnce ? workspace : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, (0,_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_8__/* .subjectOf */ .et)(paths, workingDirectory)),
        suite: { paths, ...readSelection() },
        command: choice('command', commands, 'run'),
        workingDirectory,
        agctlConfig: agctlConfig && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, agctlConfig),
        decisions: (0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .getInput */ .V4)('decisions'),
        // `getInput` does not tell an empty input from an absent one.
        resumeFrom: (0,_checkpoint_state_name_js__WEBPACK_IMPORTED_MODULE_3__/* .resumeFromOf */ .v0)(process.env['INPUT_RESUME-FROM']),
        stateKey: optional('state-key'),
        ...readStoreInputs(),
        checkName: optional('check-name'),
        comment: choice('comment', ['true', 'false'], 'false') === 'true',
        matrix: context('matrix'),
        job: context('job'),
    };
}
/** The inputs that mean nothing to a script, with their defaults. */
const ofWorkflows = {
    ...{ workflow: '', command: 'run', inputs: '', jobs: '', only: '', tags: '', shard: '' },
    ...{ 'agctl-config': '', 'resume-from': 'none' },
};
function checkForm(isOnce, hasWorkflow) {
    if (optional('probe') && !isOnce)
        throw refusal('probe', 'needs the input "once"', 'In a workflow file, a task has "reconcile" for that.');
    if (optional('not-applied') && !optional('probe'))
        throw refusal('not-applied', 'needs the input "probe"', 'It is text that the probe prints.');
    if (!isOnce && !hasWorkflow) {
        const hint = 'Name a workflow file, as in "workflow: ci/gate.yaml", or a script, as in "once: npm publish".';
        throw refusal('workflow', 'is required, unless "once" is given', hint);
    }
    for (const [name, fallback] of isOnce ? Object.entries(ofWorkflows) : []) {
        if ((optional(name) ?? fallback) !== fallback)
            throw refusal(name, 'cannot be given together with "once"', 'Remove one of the two.');
    }
}
function readSelection() {
    const [shardText, jobsText] = [optional('shard'), optional('jobs')];
    const shard = shardText === undefined ? undefined : (0,_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_8__/* .parseShard */ .uK)(shardText);
    if (shardText !== undefined && !shard)
        throw refusal('shard', `${_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_8__/* .SHARD_FORM */ .KN}, not "${shardText}"`);
    const jobs = jobsText === undefined ? undefined : Number(jobsText);
    if (jobs !== undefined && !(Number.isInteger(jobs) && jobs >= 1 && jobs <= _workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_8__/* .MOST_JOBS */ .r2))
        throw refusal('jobs', `must be a whole number from 1 to ${_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_8__/* .MOST_JOBS */ .r2}, not "${String(jobsText)}"`);
    return { only: (0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .getMultilineInput */ .q3)('only').filter(Boolean), tags: (0,_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_8__/* .parseTags */ .rL)([(0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .getInput */ .V4)('tags')]), shard, jobs };
}
/** The text of a YAML or JSON map. It may hold secrets, so it is no part of `Inputs`. */
function workflowInputsText() {
    // Trimming would break the indentation of a map whose lines are all indented.
    return (0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .getInput */ .V4)('inputs', { trimWhitespace: false });
}
function readStoreInputs() {
    return { stateUrl: optional('state-url'), encryptionKey: optional('encryption-key') };
}
/** The credentials among the inputs. They are read apart, so that they are masked even if another input is bad. */
function readCredentials() {
    const token = optional('github-token');
    const all = [token, optional('encryption-key'), ...(0,_checkpoint_stores_open_js__WEBPACK_IMPORTED_MODULE_4__/* .credentialsIn */ .W)((0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .getInput */ .V4)('state-url'))];
    return { token, all: all.filter((value) => value !== undefined) };
}
function optional(name) {
    return (0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .getInput */ .V4)(name) || undefined;
}
function choice(name, words, fallback) {
    const given = optional(name) ?? fallback;
    const word = words.find((candidate) => candidate === given.toLowerCase());
    if (word)
        return word;
    const nearest = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_7__/* .didYouMean */ .a)(given, words);
    throw refusal(name, `must be one of ${words.join(', ')}, not "${given}"`, nearest && `Did you mean "${nearest}"?`);
}
function context(name) {
    const hint = `Remove the input. Its default is the runner's "${name}" context.`;
    try {
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .qF)(optional(name) ?? 'null') ?? {};
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isJsonObject */ .OW)(value))
            return value;
    }
    catch (cause) {
        throw refusal(name, 'is not JSON', hint, cause);
    }
    throw refusal(name, 'is not a JSON object', hint);
}
function refusal(name, problem, hint, cause) {
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .AgentctlError */ .Fj('usage', `the input "${name}" ${problem}`, { hint, cause });
}


/***/ }),

/***/ 53385:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ Log)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _report_answer_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49140);
/* harmony import */ var _report_backlog_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11561);
/* harmony import */ var _report_task_output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90663);
/* harmony import */ var _report_untrusted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60480);





const title = 'agentctl';
/** The step's log. No text that goes through it holds a known secret, or can command the runner. */
class Log {
    secrets;
    hasColour = !process.env.NO_COLOR;
    held;
    constructor(secrets) {
        this.secrets = secrets;
    }
    print(text) {
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq)(this.safe(text));
    }
    /** For what the report's renderers made: it is defused already, and defusing it again would drop its colours. */
    printRendered(text) {
        process.stdout.write((0,_report_answer_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .maskAroundAnswers */ .j)(text, (part) => this.secrets.redactText(part)));
    }
    /** The engine has redacted the lines, and they may be too many to search twice. */
    printTaskOutput(taskName, lines) {
        process.stdout.write((0,_report_task_output_js__WEBPACK_IMPORTED_MODULE_2__/* .taskOutput */ .x)(this.secrets.redactText(taskName), lines));
        return (0,_report_backlog_js__WEBPACK_IMPORTED_MODULE_4__/* .backlogOf */ .x)(process.stdout);
    }
    warn(message) {
        this.say(() => (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)(this.safe(message), { title }));
    }
    notice(message) {
        this.say(() => (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .notice */ .lm)(this.safe(message), { title }));
    }
    /** A folded group. */
    group(heading, text) {
        this.say(() => {
            (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .startGroup */ .Oh)(heading);
            this.print(text);
            (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .endGroup */ .N4)();
        });
    }
    /** Keeps warnings, notices and groups back until the returned function prints or drops them. */
    holdBack() {
        const held = (this.held = []);
        return (isWanted) => {
            this.held = undefined;
            if (isWanted)
                for (const print of held)
                    print();
        };
    }
    say(print) {
        if (this.held)
            this.held.push(print);
        else
            print();
    }
    safe(text) {
        return (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_3__.defuse)(this.secrets.redactText(text));
    }
}


/***/ }),

/***/ 50623:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ke: () => (/* binding */ asCancelled),
/* harmony export */   Sg: () => (/* binding */ outcomeOfError),
/* harmony export */   jT: () => (/* binding */ withError),
/* harmony export */   z_: () => (/* binding */ outcomeOfRun)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _report_model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48149);



/** What a command leaves to be published. */
/** GitHub allows a job's outputs 1 MB, counted in UTF-16. */
const MOST_OUTPUT_CHARS = 490_000;
/** `warnings` are the compiler's. */
function outcomeOfRun({ run, events, state }, warnings = []) {
    const report = (0,_report_model_js__WEBPACK_IMPORTED_MODULE_2__.buildReport)(run);
    const { problems, annotations } = (0,_report_model_js__WEBPACK_IMPORTED_MODULE_2__.reportOfDiagnostics)(report.title, warnings);
    report.annotations.push(...annotations);
    report.problems.push(...problems);
    const { output, outputsEveryTask } = run.attempts.at(-1)?.end ?? {};
    const { kept, dropped } = outputsEveryTask && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(output) ? withinOutputLimit(output) : { kept: output, dropped: [] };
    if (dropped.length > 0) {
        const named = dropped.slice(0, 5).join(', ') + (dropped.length > 5 ? ` and ${dropped.length - 5} more` : '');
        report.warnings.push(`The step's outputs leave out ${named}, since GitHub takes 1 MB. Name what later steps need in spec.outputs.`);
    }
    return { report, outputs: kept, events, run, state };
}
/** Leaves out the largest outputs until the rest fit. */
function withinOutputLimit(outputs) {
    const sizes = Object.entries(outputs).map(([id, output]) => ({
        id,
        size: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)({ [id]: output }).length,
    }));
    let total = 0;
    const dropped = new Set(sizes
        .sort((left, right) => left.size - right.size)
        .flatMap(({ id, size }) => ((total += size) > MOST_OUTPUT_CHARS ? id : [])));
    return {
        kept: Object.fromEntries(Object.entries(outputs).filter(([id]) => !dropped.has(id))),
        dropped: [...dropped],
    };
}
/** A fault that came after the run fails the step, and takes none of the run's evidence away. */
function withError({ report, ...rest }, error, secrets) {
    const { status, headline, next, problems, annotations } = outcomeOfError(error, secrets).report;
    return {
        ...rest,
        report: {
            ...{ ...report, status, headline, next },
            problems: [...problems, ...report.problems],
            annotations: [...annotations, ...report.annotations],
        },
    };
}
function asCancelled({ report, ...rest }) {
    const headline = 'The job was cancelled or timed out before this step ended';
    return { ...rest, report: { ...report, status: 'cancelled', headline } };
}
/** An error has not been through the ledger, so it is redacted here. */
function outcomeOfError(error, secrets) {
    const { category, message, hint, diagnostics } = error instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj ? error : new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('failed', (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
    const redact = (text) => secrets.redactText(text);
    const safe = diagnostics.map((diagnostic) => ({
        ...diagnostic,
        message: redact(diagnostic.message),
        span: diagnostic.span && { ...diagnostic.span, lineText: redact(diagnostic.span.lineText) },
    }));
    return {
        report: (0,_report_model_js__WEBPACK_IMPORTED_MODULE_2__.reportOfError)(new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj(category, redact(message), { hint: hint && redact(hint), diagnostics: safe })),
    };
}


/***/ }),

/***/ 88353:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ setOutputs)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);


/** Sets every output of action.yml. Without an outcome, they are those of a step that crashed. */
function setOutputs(outcome, files = {}) {
    const status = outcome?.report.status ?? 'error';
    const outputs = {
        status: status === 'running' ? 'error' : status,
        'run-id': outcome?.report.run?.id,
        outputs: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(outcome?.outputs ?? {}),
        state: outcome?.state,
        pending: outcome?.report.pending.join('\n'),
        'provenance-path': files.provenance,
        'junit-path': files.junit,
    };
    for (const [name, value = ''] of Object.entries(outputs))
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)(name, value);
}


/***/ }),

/***/ 38867:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ publish),
  Y: () => (/* binding */ publishWithoutStep)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/report/junit.ts
var junit = __webpack_require__(42998);
// EXTERNAL MODULE: ./src/report/markdown.ts + 2 modules
var markdown = __webpack_require__(42570);
// EXTERNAL MODULE: ./src/report/model.ts + 4 modules
var model = __webpack_require__(48149);
// EXTERNAL MODULE: ./src/report/provenance.ts + 1 modules
var report_provenance = __webpack_require__(77338);
// EXTERNAL MODULE: ./src/report/publication.ts + 1 modules
var report_publication = __webpack_require__(51535);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/github/identity.ts
var identity = __webpack_require__(77369);
;// CONCATENATED MODULE: ./src/github/annotations.ts



/** The runner drops any more of one level from a step. */
const MOST_OF_A_LEVEL = 10;
function placeAnnotations(annotations, { workspace, inputs }) {
    return annotations.map(({ file = inputs.workflow, column, endColumn, ...rest }) => ({
        ...rest,
        file: (0,identity/* repositoryPath */.S)(workspace, (0,external_node_path_.resolve)(inputs.workingDirectory, file)),
        column,
        endColumn: column && endColumn && Math.max(column, endColumn - 1),
    }));
}
/** Annotates through workflow commands. */
function printAnnotations(annotations) {
    for (const [level, print] of Object.entries({ error: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm })) {
        const shown = annotations.filter((annotation) => annotation.level === level).slice(0, MOST_OF_A_LEVEL);
        for (const { file, line, endLine, column, endColumn, title, message } of shown) {
            print(message, {
                title,
                ...(file && { file, startLine: line, endLine, startColumn: column, endColumn }),
            });
        }
    }
}

// EXTERNAL MODULE: ./src/github/api.ts
var api = __webpack_require__(28943);
// EXTERNAL MODULE: ./src/report/untrusted.ts
var untrusted = __webpack_require__(60480);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/github/check-run.ts





const BATCH_SIZE = 50;
const MAX_SUMMARY_BYTES = 65_000;
const MAX_TITLE_LENGTH = 255;
const DEADLINE_MS = 45_000;
const conclusions = {
    succeeded: 'success',
    failed: 'failure',
    error: 'failure',
    running: 'failure',
    cancelled: 'cancelled',
    paused: 'action_required',
    blocked: 'action_required',
};
/** Returns how many of the annotations GitHub took. It throws nothing. */
async function publishCheckRun(step, report, annotations) {
    const { inputs, identity, trigger, log } = step;
    const deadline = performance.now() + DEADLINE_MS;
    let delivered = 0;
    try {
        const { octokit, repository } = await step.api();
        const { sha, isElsewhere, noPass } = await step.checkTarget();
        if (noPass && report.status === 'succeeded') {
            log.notice(`No check run: ${noPass}. Check out the pull request's head to get one.`);
            return 0;
        }
        const suffix = isElsewhere ? ' (not checked out)' : '';
        const name = inputs.checkName ?? (0,wording/* clip */.$Q)(`agentctl / ${identity.label}`, MAX_TITLE_LENGTH - suffix.length);
        const texts = {
            title: (0,wording/* clip */.$Q)((0,untrusted/* defuseLine */.B)(report.headline), MAX_TITLE_LENGTH),
            summary: await (0,markdown.renderSummary)(report, { maxBytes: MAX_SUMMARY_BYTES }),
            text: report.run && `Head digest of the provenance manifest: \`${report.run.head}\``,
        };
        const nextOutput = () => ({
            ...texts,
            annotations: annotations.slice(delivered, delivered + BATCH_SIZE).map(forChecksApi),
        });
        const { data } = await octokit.rest.checks.create({
            ...repository,
            name: name + suffix,
            head_sha: sha,
            details_url: trigger.runUrl,
            status: 'completed',
            conclusion: report.status === 'succeeded' && report.checkedNothing ? 'neutral' : conclusions[report.status],
            output: nextOutput(),
        });
        for (delivered = BATCH_SIZE; delivered < annotations.length; delivered += BATCH_SIZE) {
            if (performance.now() > deadline)
                throw new Error(`it took more than ${DEADLINE_MS / 1000} s`);
            await octokit.rest.checks.update({ ...repository, check_run_id: data.id, output: nextOutput() });
        }
        log.print(`Check run: ${data.html_url ?? data.id}`);
    }
    catch (error) {
        // A fork's token never has the permission, and nobody can change that.
        if (delivered === 0 && (0,api/* isDenied */.GZ)(error))
            log.print('No check run: the token lacks "checks: write".');
        else
            log.warn(`The check run is ${delivered > 0 ? 'incomplete' : 'missing'}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    return delivered;
}
function forChecksApi({ level, file, line, endLine, column, endColumn, title, message }) {
    return {
        path: file,
        start_line: line,
        end_line: endLine ?? line,
        start_column: column,
        end_column: endColumn,
        annotation_level: level === 'error' ? 'failure' : level,
        title,
        message,
    };
}

// EXTERNAL MODULE: ./src/github/outputs.ts
var outputs = __webpack_require__(88353);
// EXTERNAL MODULE: ./src/github/pull-request-comment.ts
var pull_request_comment = __webpack_require__(29444);
// EXTERNAL MODULE: ./src/github/trigger.ts
var trigger = __webpack_require__(87131);
;// CONCATENATED MODULE: ./src/github/publish.ts


















/** A summary over 1 MiB is dropped without a word, and the runner's masking can lengthen it. */
const publish_MAX_SUMMARY_BYTES = 1_000_000;
const MAX_NAME_LENGTH = 150;
/** What stays on the runner comes first, since a cancelled job has only seconds. No fault here changes the verdict. */
async function publish(step, outcome) {
    const { events, run } = outcome;
    const publication = new report_publication/* Publication */.N(step.publisher(), outcome);
    const report = publication.reportOf(outcome.report);
    const { log, folder, inputs } = step;
    const write = (name, text) => {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), text);
        return (0,external_node_path_.join)(folder, name);
    };
    const files = {
        junit: await tolerate(log, 'The JUnit report', () => write('junit.xml', (0,junit.renderJunit)(report))),
        provenance: events &&
            (await tolerate(log, 'The provenance manifest', () => write('provenance.json', `${(0,json/* stringifyJson */.sd)((0,report_provenance/* buildManifest */.u)(publication.ledger), 2)}\n`))),
    };
    // The runner masks its own secrets in the log and the summary, so other values stay readable there.
    await publishOnRunner({ ...outcome, report: publication.withHead(outcome.report) }, files, log, inputs.isOnce);
    const findings = report.findings.length > 0
        ? await (await __webpack_require__.e(/* import() */ 7458).then(__webpack_require__.bind(__webpack_require__, 37458))).placeFindings(step, report.findings, outcome.report.findings)
        : [];
    const annotations = placeAnnotations(findings.length > 0 ? (0,model.annotationsOfReport)({ ...report, findings }) : report.annotations, step);
    const { provenance } = files;
    const page = run && !inputs.isOnce
        ? await tolerate(log, 'The HTML report', async () => {
            const { renderPage } = await Promise.all(/* import() */[__webpack_require__.e(2440), __webpack_require__.e(5943)]).then(__webpack_require__.bind(__webpack_require__, 88324));
            // The runner does not mask artifacts, and anyone can download those of a public repository.
            const disclosure = { isPublic: !step.trigger.isKnownPrivate, withStandIns: publication.text };
            return write('report.html', renderPage(report, run, disclosure));
        })
        : undefined;
    const [delivered] = await Promise.all([
        // A script's step needs no permission that a `run` step would not.
        inputs.isOnce && !inputs.checkName ? 0 : publishCheckRun(step, report, annotations),
        provenance && tolerate(log, 'The provenance artifact', () => uploadManifest(step, provenance, page)),
        inputs.comment && tolerate(log, 'The pull request comment', () => comment(step, report)),
        findings.length > 0 &&
            run &&
            run.created.mode !== 'check' &&
            Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(2670)]).then(__webpack_require__.bind(__webpack_require__, 92670)).then(({ publishReview }) => publishReview(step, run.created.runId, findings)),
    ]);
    printAnnotations(annotations.slice(delivered));
}
/** For a fault in the inputs themselves, which leaves no step to report through. */
async function publishWithoutStep(outcome, log) {
    await publishOnRunner(outcome, {}, log);
    printAnnotations(outcome.report.annotations);
}
async function publishOnRunner(outcome, files, log, isOnce = false) {
    const report = isOnce ? { ...outcome.report, run: undefined } : outcome.report;
    await tolerate(log, "The step's output", () => {
        (0,outputs/* setOutputs */.n)(outcome, files);
        // A script's own outputs keep the names that they had in a `run` step, also where one of ours is called the same.
        if (isOnce && (0,json/* isJsonObject */.OW)(outcome.outputs))
            for (const [name, value] of Object.entries(outcome.outputs))
                (0,core/* setOutput */.uH)(name, value);
    });
    if (isOnce && report.status === 'succeeded' && report.questions.length === 0) {
        for (const warning of report.warnings)
            log.warn(warning);
        log.print(report.headline);
        return;
    }
    await tolerate(log, 'The report', () => 
    // Warnings are printed as annotations, which the log shows too.
    log.printRendered(`\n${(0,terminal.renderTerminal)({ ...report, warnings: [] }, { colour: log.hasColour })}`));
    for (const warning of report.warnings)
        log.warn(warning);
    await tolerate(log, 'The job summary', async () => {
        const summary = await (0,markdown.renderSummary)(report, { maxBytes: publish_MAX_SUMMARY_BYTES });
        (0,external_node_fs_.appendFileSync)((0,trigger/* runnerVariable */.D)(process.env, 'GITHUB_STEP_SUMMARY'), summary);
    });
}
async function uploadManifest({ identity, trigger, toolkit, log, env, inputs }, file, page) {
    if (!env.ACTIONS_RESULTS_URL) {
        if (!inputs.isOnce)
            log.print(`This runner offers no artifacts. The manifest is at ${file}`);
        return;
    }
    const words = identity.label.replace(/[^\w.]+/g, '-').slice(0, MAX_NAME_LENGTH);
    // Two calls of a reusable workflow have the same label, and so has a post step that reports for a killed step.
    const name = `provenance-${words}-${(0,external_node_crypto_.randomBytes)(3).toString('hex')}-attempt-${trigger.attempt}`;
    await toolkit.uploadArtifact(name, page ? [file, page] : [file]);
    if (!inputs.isOnce)
        log.print(`Provenance artifact: ${name}`);
}
async function comment(step, report) {
    try {
        await (0,pull_request_comment/* publishComment */.p)(step, report);
    }
    catch (cause) {
        throw (0,api/* isDenied */.GZ)(cause) ? new Error('the token lacks "pull-requests: write"', { cause }) : cause;
    }
}
async function tolerate(log, what, work) {
    try {
        return await work();
    }
    catch (error) {
        log.warn(`${what} is missing: ${(0,errors/* messageOf */.bD)(error)}`);
        return undefined;
    }
}


/***/ }),

/***/ 29444:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ ownAmong),
/* harmony export */   p: () => (/* binding */ publishComment)
/* harmony export */ });
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42570);
/* harmony import */ var _comment_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60468);
/* harmony import */ var _thread_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40703);



const MAX_SUMMARY_BYTES = 60_000;
/** Keeps one comment for each step, over all pushes to the pull request. */
async function publishComment(step, report) {
    const { runId, runUrl, attempt } = step.trigger;
    const thread = await (0,_thread_js__WEBPACK_IMPORTED_MODULE_1__/* .findThread */ .q)(step);
    if (!thread?.isPullRequest)
        return;
    const { sha, isElsewhere } = await step.checkTarget();
    const api = await step.api();
    const { issues } = api.octokit.rest;
    const marker = `${_comment_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .COMMENT_MARKER */ .J}${step.identity.seriesKey} run `;
    const body = [
        `${marker}${runId} -->`,
        await (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__.renderSummary)(report, { maxBytes: MAX_SUMMARY_BYTES }),
        `<sub>[Attempt ${attempt}](${runUrl}) on ${sha}${isElsewhere ? ', which the job did not check out' : ''}</sub>`,
    ].join('\n\n');
    const own = await ownComment(api, thread.number, marker);
    if (!own)
        await issues.createComment({ ...api.repository, issue_number: thread.number, body });
    // A late run on an older commit must not replace the verdict on a newer one.
    else if (parseInt(own.body?.slice(marker.length) ?? '') > runId)
        step.log.print('A newer run has the comment.');
    else
        await issues.updateComment({ ...api.repository, comment_id: own.id, body });
}
async function ownComment(api, threadNumber, marker) {
    const request = { ...api.repository, issue_number: threadNumber, per_page: 100 };
    const comments = await api.octokit.paginate(api.octokit.rest.issues.listComments, request);
    return (await ownAmong(api, comments, marker))[0];
}
/** Anyone can copy the marker, and the token may edit anyone's comment, so the author is checked too. */
async function ownAmong({ octokit }, posts, marker) {
    const marked = posts.filter(({ body }) => body?.startsWith(marker));
    if (marked.length === 0)
        return [];
    // The REST API does not say whose an installation token is. GraphQL may leave `[bot]` off an app's login.
    const { viewer } = await octokit.graphql('query { viewer { login } }');
    return marked.filter(({ user }) => user?.login === viewer.login || user?.login === `${viewer.login}[bot]`);
}


/***/ }),

/***/ 87398:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ readRequest)
/* harmony export */ });
/* harmony import */ var _capabilities_host_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94298);
/* harmony import */ var _engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64465);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59624);
/* harmony import */ var _workflow_suite_load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78194);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65446);






/** What this step is to run, the compiler's warnings, and the slips among the inputs. */
async function readRequest(step, { host }) {
    const { suite, workingDirectory, agctlConfig } = step.inputs;
    const given = await workflowInputs((0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .workflowInputsText */ .qB)());
    step.request.inputs = given;
    const { plan, warnings, base, screen, fault } = await (0,_workflow_suite_load_js__WEBPACK_IMPORTED_MODULE_4__/* .loadSuite */ .b)(suite, {
        kinds: host.kinds,
        workingDirectory,
        fetchPack: (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_0__/* .packFetcherOf */ ._)(host),
        secretsOf: (plan) => (0,_engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secretsKnownTo */ .Gw)(host, plan),
    });
    step.request.reads = plan.env?.reads ?? [];
    const { inputs, slips } = screen(given);
    const place = { workingDirectory, base, agctlConfig };
    return { request: { plan, inputs, place, github: step.trigger.context }, warnings, slips, fault };
}
/** A fault shows no line of the text, which may hold secrets that only the runner knows how to mask. */
async function workflowInputs(text) {
    const where = 'the input "inputs"';
    try {
        return await (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .parseInputs */ .TL)(text, where);
    }
    catch (cause) {
        const [first] = cause instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj ? cause.diagnostics : [];
        if (!first)
            throw cause;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('usage', `${where} is not YAML or JSON: line ${first.span?.line ?? 1}: ${first.message}`, {
            cause,
            hint: 'Write one "name: value" a line. Pass a value that may hold any text as ${{ toJSON(…) }}.',
        });
    }
}


/***/ }),

/***/ 59559:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lo: () => (/* binding */ claimIdentityInJob),
  G1: () => (/* binding */ printIdentity),
  dD: () => (/* binding */ withStateTarget)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/poll.ts
var poll = __webpack_require__(77624);
;// CONCATENATED MODULE: ./src/checkpoint/stores/actions-cache.ts


/** The service acknowledges an entry seconds before lookups see it. */
const LONGEST_LAG_SECONDS = 10;
class ActionsCacheStore {
    client;
    isMidAttempt;
    name = 'the Actions cache';
    lossless = false;
    /** An upload is given up after 20 s. */
    longestSaveSeconds = 30;
    readOnlyReason;
    remedy = 'Set the state-url input to keep checkpoints in PostgreSQL or a folder.';
    isReadable;
    /** The keys that were acknowledged, and that no lookup has seen yet. Oldest first. */
    unseen = [];
    hasLostAnEntry = false;
    /**
     * While `isMidAttempt`, a save counts once it is acknowledged. Nobody reads it before the attempt ends, and
     * if it never shows, the attempt is a gap unless its seal shows. A claim and a seal are waited for.
     */
    constructor(client, env, isMidAttempt = () => false) {
        this.client = client;
        this.isMidAttempt = isMidAttempt;
        // Without an address, each call of the toolkit would spend 10 s on finding that out.
        const address = env.ACTIONS_CACHE_SERVICE_V2 ? env.ACTIONS_RESULTS_URL : env.ACTIONS_CACHE_URL;
        const isOffered = Boolean(address && env.ACTIONS_RUNTIME_TOKEN);
        const mode = env.ACTIONS_CACHE_MODE?.trim().toLowerCase() ?? '';
        this.isReadable = isOffered && mode !== 'none' && mode !== 'write-only';
        if (!isOffered)
            this.readOnlyReason = 'this runner offers no cache service';
        // A save that cannot be read back cannot be confirmed, so `write-only` is of no use either.
        else if (!this.isReadable || mode === 'read') {
            this.readOnlyReason = `this job's cache mode is "${mode}"`;
            this.remedy = 'Set "cache-mode: write" in the GitHub workflow, or set the state-url input.';
        }
    }
    async get(key) {
        const entry = await this.newest(key);
        return entry?.key === key ? entry : undefined;
    }
    async newest(prefix) {
        const own = this.unseen.findLast((key) => key.startsWith(prefix));
        if (own !== undefined)
            await this.confirm(own);
        const entry = this.isReadable ? await this.client.restore(prefix) : undefined;
        return entry?.key.startsWith(prefix) ? entry : undefined;
    }
    async create(entry) {
        if (this.readOnlyReason)
            throw new errors/* AgentctlError */.Fj('storage', this.readOnlyReason);
        const refusal = await this.client.save(entry);
        if (!refusal) {
            if (this.isMidAttempt())
                this.unseen.push(entry.key);
            else
                await this.confirm(entry.key);
            return 'created';
        }
        // Only the reply may have been lost, and then the entry that is there is this one.
        const existing = await this.get(entry.key);
        if (existing)
            return Buffer.compare(existing.bytes, entry.bytes) ? 'taken' : 'created';
        if (refusal.isConflict)
            return 'taken';
        throw new errors/* AgentctlError */.Fj('storage', refusal.reason);
    }
    async confirm(key) {
        const { result } = await (0,poll/* poll */.w)(() => this.client.lookUp(key), (found) => found === key, 
        // A cache that has lost one entry must not hold the job up for each retry.
        { withinSeconds: this.hasLostAnEntry ? 0 : LONGEST_LAG_SECONDS });
        this.unseen = this.unseen.filter((other) => other !== key);
        if (result === key)
            return;
        this.hasLostAnEntry = true;
        throw new errors/* AgentctlError */.Fj('storage', 'the service accepted the entry and then did not find it');
    }
}

// EXTERNAL MODULE: ./src/checkpoint/stores/open.ts
var stores_open = __webpack_require__(20189);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/secrets/stand-ins.ts + 1 modules
var stand_ins = __webpack_require__(35595);
// EXTERNAL MODULE: ./src/github/trigger.ts
var github_trigger = __webpack_require__(87131);
;// CONCATENATED MODULE: ./src/github/state-target.ts









/** Opens this step's remote state for the length of `work`. */
async function withStateTarget(step, work) {
    const { inputs, trigger, identity, toolkit, env, workspace } = step;
    const { stateUrl, workingDirectory, encryptionKey } = inputs;
    const transient = [workspace, (0,github_trigger/* runnerVariable */.D)(env, 'RUNNER_TEMP')];
    const store = stateUrl
        ? await (0,stores_open/* openStateStore */.V)(stateUrl, workingDirectory, env, transient)
        : new ActionsCacheStore(toolkit, env, () => step.isMidAttempt);
    const publiclyReadable = !stateUrl && !trigger.isKnownPrivate;
    try {
        return await work({
            store,
            identity: (0,json/* canonicalJson */.dj)(identity.ingredients),
            attempt: trigger.attempt,
            encryptionKey,
            publiclyReadable,
            standIns: publiclyReadable ? new stand_ins/* StandIns */.r(step.publisher()) : undefined,
            ambiguous: identity.ambiguous,
        });
    }
    finally {
        await store.close?.();
    }
}
/** Two calls of one composite action can have one identity. The second must not take the first's results for its own. */
function claimIdentityInJob({ identity, trigger, env }) {
    const marker = `agentctl-${(0,digest/* digestOf */.ol)([identity.ingredients, trigger.attempt])}`;
    try {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)((0,github_trigger/* runnerVariable */.D)(env, 'RUNNER_TEMP'), marker), '', { flag: 'wx' });
    }
    catch (cause) {
        if ((0,errors/* codeOf */.$N)(cause) !== 'EEXIST')
            throw cause;
        throw new errors/* AgentctlError */.Fj('usage', `an earlier step of this job has the same identity (${identity.label})`, {
            cause,
            hint: 'Give each call its own state-key input.',
        });
    }
}
function printIdentity({ identity, trigger, inputs, log }, target) {
    const values = target.publiclyReadable ? 'withheld, since the repository may be public' : 'kept';
    const rows = Object.entries({
        ...identity.ingredients,
        attempt: String(trigger.attempt),
        store: target.store.name,
        'values and files': inputs.encryptionKey ? 'encrypted' : values,
    });
    log.group('Whose state this is', rows.map(([name, value]) => `${name.padEnd(19)}${value || '-'}`).join('\n'));
}


/***/ }),

/***/ 20868:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pn: () => (/* binding */ Step),
  Cp: () => (/* binding */ exitSoon),
  Bc: () => (/* binding */ maskedSecrets)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/capabilities/host.ts
var host = __webpack_require__(94298);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/report/progress.ts + 2 modules
var progress = __webpack_require__(77482);
// EXTERNAL MODULE: ./src/secrets/masker.ts + 5 modules
var masker = __webpack_require__(29633);
// EXTERNAL MODULE: ./src/store/history.ts + 2 modules
var store_history = __webpack_require__(59047);
// EXTERNAL MODULE: ./src/github/api.ts
var api = __webpack_require__(28943);
;// CONCATENATED MODULE: ./src/github/check-target.ts

async function findCheckTarget(job) {
    const { trigger, checkout } = job;
    if (trigger.relay === undefined)
        return { sha: trigger.headSha };
    if (trigger.relay === 'commit')
        return { sha: trigger.headSha, isElsewhere: trigger.headSha !== (checkout?.sha ?? trigger.sha) };
    try {
        return await commitBehindComment(job);
    }
    catch (cause) {
        throw (0,api/* isDenied */.GZ)(cause) ? new Error('the token lacks "pull-requests: read"', { cause }) : cause;
    }
}
/** A comment names no commit, and the pull request's author can push at any time after it. */
async function commitBehindComment(job) {
    const { trigger, checkout } = job;
    const { octokit, repository } = await job.api();
    const request = { ...repository, pull_number: trigger.thread?.number ?? 0 };
    const { head, merge_commit_sha: mergeSha } = (await octokit.rest.pulls.get(request)).data;
    if (checkout?.sha === head.sha)
        return { sha: head.sha };
    // Only GitHub's own merge vouches for its parent. The author can make a merge with any content.
    if (checkout?.secondParent && checkout.sha === mergeSha)
        return { sha: checkout.secondParent };
    if (checkout && checkout.sha !== trigger.sha) {
        const commits = await octokit.paginate(octokit.rest.pulls.listCommits, { ...request, per_page: 100 });
        if (commits.some(({ sha }) => sha === checkout.sha))
            return { sha: checkout.sha };
    }
    // GitHub stamps a push itself, whereas a commit's date is its author's word. A deleted fork has no repository.
    const pushedAt = head.repo?.pushed_at;
    const isUnmoved = Date.parse(pushedAt ?? '') < Date.parse(trigger.commentedAt ?? '');
    const noPass = `the job did not check out ${head.sha}, which may have been pushed after the comment`;
    return { sha: head.sha, isElsewhere: true, noPass: isUnmoved ? undefined : noPass };
}

// EXTERNAL MODULE: ./src/github/identity.ts
var identity = __webpack_require__(77369);
// EXTERNAL MODULE: ./src/github/inputs.ts
var inputs = __webpack_require__(65446);
// EXTERNAL MODULE: ./src/github/log.ts
var log = __webpack_require__(53385);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/github/toolkit/protocol.ts
var protocol = __webpack_require__(16660);
;// CONCATENATED MODULE: ./src/github/toolkit/client.ts




const CALL_TIMEOUT_MS = 20_000;
/** The size of a download is not known beforehand. */
const DOWNLOAD_TIMEOUT_MS = 90_000;
const SLOWEST_BYTES_PER_MS = 2000;
/** The cache and artifacts. */
class ToolkitClient {
    toolkit;
    entryPath;
    queue = Promise.resolve();
    constructor(toolkit) {
        this.toolkit = toolkit;
        this.entryPath = (0,external_node_path_.join)(toolkit.folder, protocol/* ENTRY_FILE */.wO);
    }
    save({ key, bytes }) {
        return this.inTurn(async () => {
            await (0,promises_.writeFile)(this.entryPath, bytes);
            const timeoutMs = CALL_TIMEOUT_MS + Math.floor(bytes.length / SLOWEST_BYTES_PER_MS);
            return this.toolkit.call({ call: 'save', key }, { tries: 1, timeoutMs }).then(() => undefined, (error) => {
                const reason = (0,errors/* messageOf */.bD)(error);
                return { reason, isConflict: /\(409\)|already exists/i.test(reason) };
            });
        });
    }
    restore(keyOrPrefix) {
        return this.inTurn(async () => {
            await (0,promises_.rm)(this.entryPath, { force: true });
            const key = await this.find(keyOrPrefix, false);
            return key === undefined ? undefined : { key, bytes: await (0,promises_.readFile)(this.entryPath) };
        });
    }
    lookUp(keyOrPrefix) {
        return this.inTurn(() => this.find(keyOrPrefix, true));
    }
    async uploadArtifact(name, files) {
        await this.inTurn(() => this.toolkit.call({ call: 'upload', name, files }, { tries: 2, timeoutMs: CALL_TIMEOUT_MS }));
    }
    find(key, lookupOnly) {
        const patience = { tries: 2, timeoutMs: lookupOnly ? CALL_TIMEOUT_MS : DOWNLOAD_TIMEOUT_MS };
        return this.toolkit.call({ call: 'restore', key, lookupOnly }, patience);
    }
    inTurn(work) {
        const turn = this.queue.then(work, work);
        this.queue = turn;
        return turn;
    }
}

// EXTERNAL MODULE: ./src/github/trigger.ts
var trigger = __webpack_require__(87131);
;// CONCATENATED MODULE: ./src/github/step.ts















const EXIT_GRACE_MS = 1000;
/** Secrets that the runner masks too, starting with the credentials among the inputs. */
function maskedSecrets() {
    const secrets = new masker/* Masker */.GX(core/* setSecret */.Pq);
    for (const credential of (0,inputs/* readCredentials */.L1)().all)
        secrets.add(credential);
    return secrets;
}
/** A socket that some library forgot must not keep the job waiting. */
function exitSoon() {
    setTimeout(() => process.exit(), EXIT_GRACE_MS).unref();
}
/** One use of the Action in a job, and its ways of reaching GitHub. */
class Step {
    env;
    secrets;
    workspace;
    inputs;
    trigger;
    identity;
    folder;
    handoverFile;
    checkout;
    binFolder;
    log;
    toolkit;
    /** Between the start of an attempt and its end. */
    isMidAttempt = false;
    /** The input `inputs`, and the variables that the plan reads, as far as they are known. */
    request = { reads: [] };
    foundCheckTarget;
    openedApi;
    constructor(env, secrets, toolkit, 
    /** In the main step only the file is known yet. */
    known) {
        this.env = env;
        this.secrets = secrets;
        const earlier = 'inputs' in known ? known : undefined;
        this.handoverFile = known.handoverFile;
        this.workspace = (0,trigger/* runnerVariable */.D)(env, 'GITHUB_WORKSPACE');
        this.inputs = earlier ? { ...earlier.inputs, ...(0,inputs/* readStoreInputs */.db)() } : (0,inputs/* readInputs */.Ko)(this.workspace);
        this.trigger = (0,trigger/* readTrigger */.v)(env);
        this.identity = earlier?.identity ?? (0,identity/* identify */.l)(this.inputs, this.trigger, env);
        this.folder = earlier?.folder ?? (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,trigger/* runnerVariable */.D)(env, 'RUNNER_TEMP'), 'agentctl-'));
        this.checkout = earlier?.checkout;
        this.binFolder = (0,external_node_path_.join)(this.folder, 'bin');
        this.log = new log/* Log */.t(secrets);
        this.toolkit = new ToolkitClient(toolkit);
    }
    api() {
        return (this.openedApi ??= (0,api/* openApi */.Nd)((0,inputs/* readCredentials */.L1)().token, this.env));
    }
    checkTarget() {
        return (this.foundCheckTarget ??= findCheckTarget(this));
    }
    /** A matrix leg's values are in the name of its job. */
    publisher() {
        const { inputs, reads } = this.request;
        const published = [(0,json/* stringifyJson */.sd)(this.inputs.matrix), this.trigger.headSha];
        return { env: this.workflowEnvironment(), inputs, published, ofAction: { reads } };
    }
    openSession(signal) {
        const env = this.workflowEnvironment();
        const printProgress = (0,progress.progressPrinter)((text) => this.log.printRendered(text), {
            colour: this.log.hasColour,
            live: false,
        });
        return {
            history: new store_history/* History */.B((0,external_node_path_.join)(this.folder, 'state', 'runtime.db'), { env }),
            host: { ...(0,host/* createHost */.D)(env, this.secrets), githubToken: (0,inputs/* readCredentials */.L1)().token },
            describeFailures: async (...args) => (await __webpack_require__.e(/* import() */ 9690).then(__webpack_require__.bind(__webpack_require__, 29690))).describeFailures(...args, this.publisher()),
            signal,
            diff: this.inputs.command === 'preview',
            onEvent: (event, run) => {
                this.isMidAttempt = run.attempts.length > 0 && !run.attempts.at(-1)?.end;
                if (!this.inputs.isOnce)
                    printProgress(event, run);
            },
            log: (taskId, text) => this.log.printTaskOutput(taskId, text),
        };
    }
    /** The workflow cannot read the Action's inputs, and finds the Action's commands on its `PATH`. */
    workflowEnvironment() {
        const variables = Object.entries(this.env)
            .filter(([name]) => !name.startsWith('INPUT_'))
            .map(([name, value]) => [name, /^path$/i.test(name) ? [this.binFolder, value].join(external_node_path_.delimiter) : value]);
        return Object.fromEntries(variables);
    }
}


/***/ }),

/***/ 51653:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fd: () => (/* binding */ termsOf),
/* harmony export */   gf: () => (/* binding */ environmentUnder),
/* harmony export */   rY: () => (/* binding */ assertTermsHold)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65446);


/** The runner sets these anew for each step. */
const perStep = /^(?:(?:GITHUB|ACTIONS|RUNNER|INPUT|STATE)_|(?:PATH|_)$)/i;
function termsOf({ tasks, planDigest }, env) {
    const taskIds = tasks.filter(({ teardown }) => teardown).map(({ id }) => id);
    if (taskIds.length === 0)
        return undefined;
    const variables = Object.entries(env)
        .filter(([name]) => !perStep.test(name))
        .map(([name, value = '']) => [name, (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(value)]);
    const inputsDigest = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)((0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowInputsText */ .qB)());
    return { taskIds, planDigest, inputsDigest, variables: Object.fromEntries(variables) };
}
/** Without the variables that later steps have added. */
function environmentUnder({ variables }, env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => perStep.test(name) || Object.hasOwn(variables, name)));
}
function assertTermsHold(terms, plan, env) {
    if (plan.planDigest !== terms.planDigest)
        throw new Error('the workflow has changed since the step began');
    const changed = Object.keys(terms.variables).filter((name) => (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(env[name] ?? '') !== terms.variables[name]);
    if ((0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)((0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowInputsText */ .qB)()) !== terms.inputsDigest)
        changed.push('the input "inputs"');
    if (changed.length > 0)
        throw new Error(`the runner gave the post step another value than the step for ${changed.join(', ')}`);
}


/***/ }),

/***/ 40703:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ unlessDenied),
/* harmony export */   q: () => (/* binding */ findThread)
/* harmony export */ });
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28943);

/** The pull request or issue that this run is about. Some events name only its commit. */
async function findThread(step) {
    const { thread, threadSearch, headSha } = step.trigger;
    if (thread ?? !threadSearch)
        return thread;
    const { octokit, repository } = await step.api();
    const list = { ...repository, per_page: 100 };
    const { branch } = threadSearch;
    const pulls = await (branch
        ? octokit.paginate(octokit.rest.pulls.list, { ...list, head: branch, state: 'all' })
        : octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, {
            ...list,
            commit_sha: headSha,
        }));
    const open = pulls.filter(({ state }) => state === 'open');
    // A branch may have moved on since the run, but a commit in the middle of some pull request is not its subject.
    const pull = open.find(({ head }) => head.sha === headSha) ?? (branch ? (open[0] ?? pulls[0]) : undefined);
    return pull && { number: pull.number, isPullRequest: true };
}
/** A job that may not look for the pull request still has the commit's comments. */
function unlessDenied(error) {
    if ((0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isDenied */ .GZ)(error))
        return undefined;
    throw error;
}


/***/ }),

/***/ 87131:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ runnerVariable),
/* harmony export */   v: () => (/* binding */ readTrigger)
/* harmony export */ });
/* harmony import */ var _checkpoint_github_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37177);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);



function readTrigger(env) {
    const context = (0,_checkpoint_github_context_js__WEBPACK_IMPORTED_MODULE_0__/* .githubContext */ .h)(env);
    const event = (path) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(context.event, path.split('.'));
    const repository = runnerVariable(env, 'GITHUB_REPOSITORY');
    const runId = Number(runnerVariable(env, 'GITHUB_RUN_ID'));
    const attempt = Number(runnerVariable(env, 'GITHUB_RUN_ATTEMPT'));
    const sha = runnerVariable(env, 'GITHUB_SHA');
    return {
        repository,
        runId,
        attempt,
        runUrl: `${runnerVariable(env, 'GITHUB_SERVER_URL')}/${repository}/actions/runs/${runId}/attempts/${attempt}`,
        actor: env.GITHUB_TRIGGERING_ACTOR ?? runnerVariable(env, 'GITHUB_ACTOR'),
        sha,
        ...subjectOf(env.GITHUB_EVENT_NAME ?? '', context.event, sha),
        isKnownPrivate: event('repository.private') === true,
        context,
    };
}
function subjectOf(eventName, payload, sha) {
    const at = (path, root = payload) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(root, path.split('.'));
    const text = (path) => [at(path)].find((value) => typeof value === 'string');
    const threadOf = (number, isPullRequest = true) => typeof number === 'number' ? { number, isPullRequest } : undefined;
    switch (eventName) {
        case 'workflow_run':
        case 'check_suite':
        case 'check_run': {
            const headSha = text(`${eventName}.head_sha`) ?? sha;
            // The list leaves out pull requests from forks, and has those that forks have opened on their own copies.
            const listed = [at(`${eventName}.pull_requests`) ?? []]
                .flat()
                .filter((pull) => at('base.repo.id', pull) === at('repository.id'));
            const pull = listed.find((candidate) => at('head.sha', candidate) === headSha) ?? listed[0];
            const owner = text('workflow_run.head_repository.owner.login');
            const branch = text('workflow_run.head_branch');
            const hasPull = owner && branch && text('workflow_run.event')?.startsWith('pull_request');
            return {
                headSha,
                relay: 'commit',
                thread: threadOf(at('number', pull ?? null)),
                threadSearch: hasPull ? { branch: `${owner}:${branch}` } : {},
            };
        }
        case 'status':
            return { headSha: text('sha') ?? sha, relay: 'commit', threadSearch: {} };
        case 'deployment':
        case 'deployment_status':
            return { headSha: sha, threadSearch: {} };
    }
    const isPullRequest = Boolean(at('pull_request') ?? at('issue.pull_request'));
    return {
        headSha: text('pull_request.head.sha') ?? text('merge_group.head_sha') ?? sha,
        thread: threadOf(at('pull_request.number') ?? at('issue.number'), isPullRequest),
        ...(eventName === 'issue_comment' &&
            isPullRequest && { relay: 'comment', commentedAt: text('comment.created_at') }),
    };
}
function runnerVariable(env, name) {
    const value = env[name];
    if (value)
        return value;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `${name} is not set, so this is not a GitHub Actions runner`, {
        hint: 'On other CI systems, use "agentctl ci".',
    });
}


/***/ }),

/***/ 11561:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ backlogOf)
/* harmony export */ });
const MOST_WAITING_BYTES = 1024 * 1024;
/** If the stream's reader has fallen behind, a promise of the moment when it has caught up, or left. */
function backlogOf(stream) {
    if (stream.writableLength <= MOST_WAITING_BYTES)
        return undefined;
    return new Promise((resolve) => stream.write('', () => resolve()));
}


/***/ }),

/***/ 42998:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderJunit: () => (/* binding */ renderJunit)
/* harmony export */ });
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50561);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22365);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68132);
/* harmony import */ var _problem_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59253);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53300);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49014);
/* harmony import */ var _task_rows_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98967);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87496);








/**
 * One suite for each file, and one test case for each task. A run that did not succeed always has a failure or an
 * error among them.
 */
function renderJunit(report) {
    const { title, run } = report;
    const cases = casesOf(report);
    const wallTimeMs = run?.wallTimeMs ?? 0;
    const suites = [...(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .groupByFile */ .XQ)(cases)].map(([file, own]) => {
        const name = file ?? title;
        const ms = own.length === cases.length ? wallTimeMs : own.reduce((sum, each) => sum + each.durationMs, 0);
        const lines = withOwnNames(own).map((each) => ['\n    ', testCase(each, name)]);
        const attributes = { ...totalsOf(name, own, ms), timestamp: run?.startedAt.slice(0, 19), file };
        return ['\n  ', (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .element */ .N)('testsuite', attributes, lines, '\n  ')];
    });
    const all = (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .element */ .N)('testsuites', totalsOf(title, cases, wallTimeMs), suites, '\n');
    return `<?xml version="1.0" encoding="UTF-8"?>\n${all.text}\n`;
}
function totalsOf(name, cases, durationMs) {
    const count = (type) => cases.filter(({ result }) => result?.type === type).length;
    const counts = { failures: count('failure'), errors: count('error'), skipped: count('skipped') };
    return { name, tests: cases.length, ...counts, time: seconds(durationMs) };
}
/** Readers keep only one of several cases with the same name. */
function withOwnNames(cases) {
    const counts = new Map();
    return cases.map((each) => {
        const count = (counts.get(each.name) ?? 0) + 1;
        counts.set(each.name, count);
        return count > 1 ? { ...each, name: `${each.name} (${count})` } : each;
    });
}
function casesOf({ status, title, headline, tasks, problems }) {
    const problemsByTask = new Map(problems.map((problem) => [problem.task?.id, problem]));
    const cases = [
        ...tasks
            // Its children speak for a parent.
            .filter((task) => !(0,_task_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .isParent */ .pu)(task) || task.state !== 'succeeded')
            .map((task) => ({ ...caseOfTask(task, problemsByTask.get(task.id)), file: task.file })),
        ...problems
            .filter(({ task, level }) => !task && level === 'error')
            .map((problem, index) => caseOfProblem(`${problem.code} (${index + 1})`, 0, problem)),
    ];
    const isRed = cases.some(({ result }) => result && result.type !== 'skipped');
    if (status === 'succeeded' ? cases.length > 0 : isRed)
        return cases;
    const result = status === 'succeeded' ? undefined : { type: 'error', message: headline, code: status };
    return [...cases, { name: `(${title})`, durationMs: 0, result }];
}
function caseOfTask(task, problem) {
    const { title: name, durationMs, state } = task;
    if (problem)
        return caseOfProblem(name, durationMs, problem);
    const message = (0,_states_js__WEBPACK_IMPORTED_MODULE_5__/* .describeState */ .Jw)(task);
    if (task.failedIn !== undefined)
        return { name, durationMs, flake: message };
    if (state === 'succeeded')
        return { name, durationMs, note: task.reusedFrom || task.heldEarlier ? message : undefined };
    const type = state === 'skipped' || state === 'pending' ? 'skipped' : 'error';
    return { name, durationMs, result: { type, message, code: type === 'error' ? state : undefined } };
}
function caseOfProblem(name, durationMs, problem) {
    const [message = ''] = (0,_problem_text_js__WEBPACK_IMPORTED_MODULE_3__/* .messageLines */ .VL)(problem);
    const text = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__.renderLines)((0,_terminal_js__WEBPACK_IMPORTED_MODULE_7__.problemBlock)(problem));
    // JUnit has no state for a failure that does not count, and it must not look like a pass.
    const result = problem.level === 'warning'
        ? { type: 'skipped', message: `${(0,_problems_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(problem)}: ${message}`, text }
        : { type: problem.type === 'assertion' ? 'failure' : 'error', message, code: problem.code, text };
    return { name, durationMs, result, problem };
}
function testCase({ name, file, durationMs, result, flake, note, problem }, classname) {
    const span = problem?.findings[0]?.span ?? problem?.span;
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .element */ .N)('testcase', { name, classname, time: seconds(durationMs), file: span?.file ?? file, line: span?.line }, result && (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .element */ .N)(result.type, { message: result.message, type: result.code }, result.text), flake && (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .element */ .N)('flakyFailure', { message: flake, type: 'flaky' }), note && (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .element */ .N)('system-out', {}, note));
}
function seconds(ms) {
    return (ms / 1000).toFixed(3);
}


/***/ }),

/***/ 42570:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderSummary: () => (/* binding */ renderSummary)
});

// EXTERNAL MODULE: ./src/report/fitting.ts
var fitting = __webpack_require__(43185);
// EXTERNAL MODULE: ./src/report/graph.ts
var report_graph = __webpack_require__(68174);
// EXTERNAL MODULE: ./src/report/markdown/escaping.ts
var escaping = __webpack_require__(94100);
// EXTERNAL MODULE: ./src/report/comparison.ts + 1 modules
var report_comparison = __webpack_require__(4813);
// EXTERNAL MODULE: ./src/report/lines.ts
var lines = __webpack_require__(22365);
// EXTERNAL MODULE: ./src/report/problem-text.ts
var problem_text = __webpack_require__(59253);
// EXTERNAL MODULE: ./src/report/problems.ts
var report_problems = __webpack_require__(53300);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/markdown/failures.ts








const MAX_IN_FULL = 30;
const MAX_BRIEF_LENGTH = 200;
const MAX_BRIEF_VALUES = 3;
const MAX_BRIEF_FINDINGS = 20;
/** The first problems as a terminal shows them, and a line for each of the rest. */
function failuresSection(problems) {
    const heading = `### ${(0,report_problems/* headingOf */.Wm)(problems)}`;
    return (maxBytes) => {
        if (problems.length === 0 || maxBytes < 2 * heading.length)
            return '';
        const full = (0,fitting/* fittingTexts */.Oc)(problems.slice(0, MAX_IN_FULL), inFull, maxBytes / 2);
        const start = (0,fitting/* paragraphs */.qN)([heading, ...full]);
        const items = problems.slice(full.length);
        const rest = (0,fitting/* listing */.RR)({
            head: `<details><summary>${items.length} more, in brief</summary>\n\n`,
            items,
            render: inBrief,
            noun: 'failure',
            tail: '</details>',
        });
        return (0,fitting/* paragraphs */.qN)([start, rest(maxBytes - (0,fitting/* bytesOf */.$$)(start) - 2)]);
    };
}
function inFull(problem) {
    return (0,escaping/* fenced */.OF)((0,lines.renderLines)((0,terminal.problemBlock)(problem)));
}
function inBrief(problem) {
    const { task, span, findings } = problem;
    const [first, ...others] = findings;
    const lineOf = (name, finding) => {
        const place = finding.span ?? span;
        const comparison = (0,lines.renderLines)((0,report_comparison.comparisonLines)(finding).slice(0, MAX_BRIEF_VALUES)).split('\n');
        const values = comparison.map((line) => line.replace(/ {2,}/g, ' ').trim());
        const texts = [name, place && (0,problem_text/* placeOf */.$t)(place), (0,problem_text/* messageLines */.VL)(finding)[0], ...values];
        return `- ${texts.flatMap((text) => (text ? (0,escaping/* code */.aY)((0,wording/* clip */.$Q)(text, MAX_BRIEF_LENGTH)) : [])).join(' ')}`;
    };
    return [
        lineOf(task?.title, first && others.length > 0 ? first : { ...first, message: problem.message }),
        ...others.slice(0, MAX_BRIEF_FINDINGS).map((finding) => `  ${lineOf(undefined, finding)}`),
        ...(others.length > MAX_BRIEF_FINDINGS ? [`  - and ${others.length - MAX_BRIEF_FINDINGS} more`] : []),
    ].join('\n');
}

// EXTERNAL MODULE: ./src/report/states.ts
var states = __webpack_require__(49014);
// EXTERNAL MODULE: ./src/report/untrusted.ts
var untrusted = __webpack_require__(60480);
;// CONCATENATED MODULE: ./src/report/markdown/mermaid.ts



/** Fill and text are both set, so that a node reads the same on a light and on a dark page. */
const paints = {
    green: 'fill:#dafbe1,stroke:#1a7f37',
    red: 'fill:#ffebe9,stroke:#cf222e,stroke-width:3px',
    yellow: 'fill:#fff8c5,stroke:#9a6700,stroke-width:3px',
    cyan: 'fill:#ddf4ff,stroke:#0969da',
    dim: 'fill:#eff2f5,stroke:#818b98,stroke-dasharray:4',
};
function mermaidOf(graph) {
    const { nodes, edges } = graph;
    const styles = new Set(nodes.map(({ standing }) => states/* looks */.dx[standing].style));
    return [
        '%%{init: {"flowchart": {"nodeSpacing": 12, "rankSpacing": 32, "padding": 8}}}%%',
        `flowchart ${(0,report_graph/* runsDownwards */.gW)(graph) ? 'TD' : 'LR'}`,
        ...nodes.map(({ title, caption, standing }, index) => `  n${index}("${label(title)}<br>${label(caption)}"):::${states/* looks */.dx[standing].style}`),
        ...edges.map(([from, to]) => `  n${from} --> n${to}`),
        ...[...styles].map((style) => `  classDef ${style} ${paints[style] ?? ''},color:#1f2328`),
    ].join('\n');
}
/** Mermaid reads Markdown, HTML and its own directives inside a label. */
function label(text) {
    return (0,untrusted/* defuseLine */.B)(text).replace(/[!-,/:-@[-`{-~]|^-/g, (sign) => `#${sign.charCodeAt(0)};`);
}

// EXTERNAL MODULE: ./src/report/questions.ts
var questions = __webpack_require__(63931);
// EXTERNAL MODULE: ./src/report/tables.ts
var tables = __webpack_require__(46677);
;// CONCATENATED MODULE: ./src/report/markdown.ts








const MAX_TEXT_LENGTH = 20_000;
const icons = {
    succeeded: '✅',
    failed: '❌',
    error: '❌',
    paused: '⏸️',
    blocked: '🛑',
    cancelled: '🚫',
    running: '⏳',
};
/** GitHub's Markdown, of at most `maxBytes`. Whatever is left out for room is counted. */
async function renderSummary(report, { maxBytes }) {
    const { status, headline, next, questions, warnings, problems, findings, tasks } = report;
    return (0,fitting/* fitSections */.WK)([
        (0,fitting/* whole */.WQ)((0,fitting/* paragraphs */.qN)([`## ${icons[status]} ${(0,escaping/* prose */.CS)(headline)}`, next && (0,escaping/* prose */.CS)(next)])),
        (0,fitting/* listing */.RR)({ head: '', items: questions, render: questionOf, noun: 'question', separator: '\n\n' }),
        (0,fitting/* listing */.RR)({
            head: '> [!WARNING]\n',
            items: warnings,
            render: quoted,
            noun: 'warning',
            separator: '\n>\n',
        }),
        failuresSection(problems),
        findings.length > 0 ? (await Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(8834)]).then(__webpack_require__.bind(__webpack_require__, 88834))).findingsSection(findings) : (0,fitting/* whole */.WQ)(''),
        await diagnosisSection(tasks),
        textsSection(tasks, 'diff', 'Changes', 'It would make this change:', (text) => (0,escaping/* fenced */.OF)(text, 'diff')),
        tableSection((0,tables/* uncheckedTable */.h4)(report)),
        tasks.some(({ file }) => file) ? tableSection((0,tables/* filesTable */.M5)(report)) : (0,fitting/* whole */.WQ)(graphSection(report)),
        ...(0,tables/* accountTables */.jt)(report).map(tableSection),
        (0,fitting/* whole */.WQ)(footerOf(report)),
    ], maxBytes);
}
function quoted(text) {
    return `> ${(0,escaping/* prose */.CS)(text)}`;
}
function questionOf(question) {
    const { label, explanation, instruction, answers, hint } = question;
    const lines = answers.map(({ line, meaning }) => `> - ${(0,escaping/* code */.aY)(`/agentctl ${line}`)}: ${meaning}`);
    return [
        `> **${label}: ${(0,escaping/* prose */.CS)((0,questions/* markedTitle */.v)(question).replace(/\.?$/, '.'))}** ${(0,escaping/* prose */.CS)(explanation ?? '')}`.trimEnd(),
        ...(lines.length > 0 ? [quoted(instruction), lines.join('\n')] : []),
        ...(hint ? [quoted(hint)] : []),
    ].join('\n>\n');
}
async function diagnosisSection(tasks) {
    if (!tasks.some(({ diagnosis }) => diagnosis))
        return (0,fitting/* whole */.WQ)('');
    const { safeMarkdown } = await Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(8999)]).then(__webpack_require__.bind(__webpack_require__, 78999));
    const lead = 'A model wrote this, and nothing has checked it:';
    return textsSection(tasks, 'diagnosis', 'Diagnosis', lead, safeMarkdown);
}
function textsSection(tasks, key, heading, lead, blockOf) {
    const render = (task) => {
        const text = (0,wording/* clip */.$Q)((0,wording/* clipLines */.U_)(task[key] ?? '', 200, 4000).join('\n'), MAX_TEXT_LENGTH);
        return `${(0,escaping/* code */.aY)(task.name)}: ${lead}\n\n${blockOf(text)}`;
    };
    const items = tasks.filter((task) => task[key]);
    return (0,fitting/* listing */.RR)({ head: `### ${heading}\n\n`, items, render, noun: 'text', separator: '\n\n' });
}
function graphSection(report) {
    if (report.tasks.length === 0)
        return '';
    const graph = (0,report_graph/* graphOf */.cQ)(report.tasks);
    return (0,fitting/* paragraphs */.qN)(['### Tasks', (0,report_graph/* describeGraph */.uG)(report, graph), (0,escaping/* fenced */.OF)(mermaidOf(graph), 'mermaid')]);
}
function tableSection({ heading, columns, rows }) {
    const row = (cells) => `| ${cells.join(' | ')} |`;
    return (0,fitting/* listing */.RR)({
        head: `### ${heading}\n\n${row(columns)}\n${row(columns.map(() => '---'))}\n`,
        items: rows,
        render: (cells) => row(cells.map(escaping/* prose */.CS)),
        noun: 'row',
    });
}
function footerOf({ run }) {
    return run ? `<sub>Run ${(0,escaping/* code */.aY)(run.id)}, attempt ${run.attempt}. Head digest ${(0,escaping/* code */.aY)(run.head)}</sub>` : '';
}


/***/ }),

/***/ 94100:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   hd: () => (/* binding */ unlinked)
/* harmony export */ });
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60480);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);


const MAX_PROSE_LENGTH = 2000;
/** One line of text in which only `code spans` keep their meaning. It links to nothing and mentions nobody. */
function prose(text) {
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAtCode */ .no)((0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__/* .defuseLine */ .B)((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(text, MAX_PROSE_LENGTH)).trim())
        .map((piece, index) => (index % 2 === 1 ? code(piece) : plain(piece)))
        .join('');
}
function plain(text) {
    return unlinked(text
        .replace(/[\\`*_[\]|~$#]|^[-+=]|(?<=^\d+)[.)](?= |$)/g, '\\$&')
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;')
        .replaceAll('>', '&gt;'));
}
/** GitHub finds mentions, references and addresses in the rendered text, where only a character stops it. */
function unlinked(escaped) {
    return escaped.replace(/@|#(?=\d)|\bGH-(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi, '$&&#8203;');
}
/** A code span. Not for a table's cell, where a `|` would end it. */
function code(text) {
    const line = (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__/* .defuseLine */ .B)(text);
    const ticks = ticksAround(line, 1);
    return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line || ' '}\``;
}
function fenced(text, language = 'text') {
    const ticks = ticksAround(text, 3);
    return `${ticks}${language}\n${(0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__.defuse)(text)}\n${ticks}`;
}
/** Longer than any run of backticks that the text can hold once it is defused. */
function ticksAround(text, least) {
    const runs = (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__.defuse)(text).match(/`+/g) ?? [];
    return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}


/***/ }),

/***/ 68132:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ element),
/* harmony export */   V: () => (/* binding */ Markup)
/* harmony export */ });
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60480);

/** XML or HTML that is safe as it stands. Any other text is escaped on its way into an element. */
class Markup {
    text;
    constructor(text) {
        this.text = text;
    }
}
const entities = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '"': '&quot;',
    '\n': '&#10;',
};
function element(name, attributes, ...children) {
    let opening = name;
    for (const key in attributes) {
        const value = attributes[key];
        if (value !== undefined)
            opening += ` ${key}="${escaped(String(value), /[&<>"\n]/g)}"`;
    }
    return new Markup(`<${opening}>${textOf(children)}</${name}>`);
}
function textOf(content) {
    if (content instanceof Markup)
        return content.text;
    if (content === false || content === undefined)
        return '';
    if (typeof content === 'object')
        return content.reduce((text, part) => text + textOf(part), '');
    return escaped(String(content), /[&<>"]/g);
}
/** Defusing also spells out the characters that XML cannot hold, even as entities. */
function escaped(text, signs) {
    const defused = (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__.defuse)(text);
    return defused.search(signs) < 0 ? defused : defused.replace(signs, (sign) => entities[sign] ?? sign);
}


/***/ }),

/***/ 77482:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  progressPrinter: () => (/* binding */ progressPrinter)
});

// EXTERNAL MODULE: ./src/kernel/memo.ts
var memo = __webpack_require__(95455);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/report/files.ts
var files = __webpack_require__(50561);
// EXTERNAL MODULE: ./src/report/lines.ts
var report_lines = __webpack_require__(22365);
// EXTERNAL MODULE: ./src/report/states.ts
var states = __webpack_require__(49014);
// EXTERNAL MODULE: ./src/report/untrusted.ts
var untrusted = __webpack_require__(60480);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/status-line.ts




const ERASE_LINE = '\r\u001b[2K';
const REDRAW_MS = 200;
/** How far the run is, and what it waits for. Drawn only by a timer, so that quick tasks and busy output cost nothing. */
class StatusLine {
    write;
    columns;
    describeProgress;
    running = new Map();
    timer;
    isDrawn = false;
    constructor(write, columns, describeProgress) {
        this.write = write;
        this.columns = columns;
        this.describeProgress = describeProgress;
    }
    add(id, name) {
        if (!this.running.has(id))
            this.running.set(id, { name, startedMs: Date.now() });
        this.timer ??= setInterval(() => this.draw(), REDRAW_MS).unref();
    }
    remove(id) {
        this.running.delete(id);
    }
    erase() {
        if (this.isDrawn)
            this.write(ERASE_LINE);
        this.isDrawn = false;
    }
    close() {
        clearInterval(this.timer);
        this.timer = undefined;
        this.running.clear();
        this.erase();
    }
    draw() {
        if (this.running.size === 0)
            return;
        const names = [...this.running.values()].map(({ name, startedMs }) => `${name} ${Math.floor((Date.now() - startedMs) / 1000)} s`);
        const room = this.columns() - 1;
        let text = (0,wording/* clip */.$Q)((0,untrusted/* defuseLine */.B)(`${states/* looks */.dx.running.mark} ${this.describeProgress()}: ${names.join(', ')}`), room);
        // A line that wraps cannot be erased, and some characters take two columns.
        while (text.length > 2 && (0,report_lines/* widthOf */.qz)(text) > room)
            text = (0,wording/* clip */.$Q)(text, text.length - 1);
        this.write(ERASE_LINE + text);
        this.isDrawn = true;
    }
}

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/report/task-names.ts
var task_names = __webpack_require__(58952);
;// CONCATENATED MODULE: ./src/report/streamed-text.ts


/** Hands `print` what each agent streams, in whole lines. */
function streamedText(print) {
    const unfinished = new Map();
    return (event, run) => {
        const { task = '' } = event;
        if (event.kind !== 'stream.emitted' && !unfinished.has(task))
            return;
        const isText = event.kind === 'stream.emitted' && event.facts.type === 'response.output_text.delta';
        const delta = isText ? ((0,json/* valueAt */.fK)(event.values?.payload, ['delta']) ?? '[…]\n') : undefined;
        const text = (unfinished.get(task) ?? '') + (typeof delta === 'string' ? delta : '');
        const end = isText ? text.lastIndexOf('\n') + 1 : text.length;
        if (end > 0)
            print((0,task_names/* taskNameOf */._V)(run, task), text.slice(0, end));
        if (end < text.length)
            unfinished.set(task, text.slice(end));
        else
            unfinished.delete(task);
    };
}

// EXTERNAL MODULE: ./src/report/task-output.ts
var task_output = __webpack_require__(90663);
// EXTERNAL MODULE: ./src/report/task-rows.ts
var task_rows = __webpack_require__(98967);
;// CONCATENATED MODULE: ./src/report/progress.ts










const filesIn = (0,memo/* perObject */.F)(({ tasks }) => (0,files/* groupByFile */.XQ)(tasks));
/**
 * Prints a line for each task as it ends. Files run side by side, so in a run of many each is printed in one piece
 * when it ends, and one that passed takes a single line. Details are left to the final report.
 */
function progressPrinter(write, { colour, live, columns = () => 80 }) {
    const ended = new Set();
    /** By file, until it is printed: the tasks that have yet to end. */
    const awaited = new Map();
    let [total, failed] = [0, 0];
    const describe = () => `${ended.size} of ${total} done${failed > 0 ? `, ${failed} failed` : ''}`;
    const status = live ? new StatusLine(write, columns, describe) : undefined;
    const around = (print) => {
        status?.erase();
        return print();
    };
    const print = (lines) => around(() => write(`${(0,report_lines.renderLines)(lines, colour)}\n`));
    const printFile = (run, file) => {
        awaited.delete(file);
        print(fileLines(run, file));
    };
    const streamed = streamedText((name, text) => around(() => write((0,task_output/* taskOutput */.x)(name, text).toString())));
    function taskEnded(run, id) {
        const outline = (0,task_names/* outlineById */.HR)(run, id);
        const row = (0,task_rows/* taskRowOf */.nT)(run, outline ?? { id, kind: 'none', needs: [] });
        status?.remove(id);
        ended.add(id);
        if ((0,states/* standingOf */.YP)(row) === 'failed')
            failed++;
        const file = outline?.file;
        if (file === undefined) {
            print([taskLine(row, row.name)]);
            return;
        }
        const others = awaited.get(file) ?? unendedIn(run, file);
        others.delete(id);
        awaited.set(file, others);
        if (others.size === 0)
            printFile(run, file);
    }
    const listener = (event, run) => {
        const { kind, task = '' } = event;
        streamed(event, run);
        total = Math.max(run.workflow.tasks.length, ended.size);
        if (kind === 'task.started')
            status?.add(task, (0,task_names/* taskNameOf */._V)(run, task));
        if (kind === 'task.ended')
            taskEnded(run, task);
        if (kind !== 'attempt.ended')
            return;
        status?.close();
        for (const file of [...awaited.keys()])
            printFile(run, file);
    };
    return Object.assign(listener, { around });
}
function unendedIn(run, file) {
    const ids = (filesIn(run.workflow).get(file) ?? []).map(({ id }) => id);
    return new Set(ids.filter((id) => ['pending', 'running'].includes((0,kernel_run/* historyOf */.om)(run, id).state)));
}
function fileLines(run, file) {
    const tasks = (filesIn(run.workflow).get(file) ?? [])
        .map((outline) => (0,task_rows/* taskRowOf */.nT)(run, outline))
        .filter(task_rows/* isShown */.aJ);
    const row = (0,files/* fileRowOf */.S0)(file, tasks);
    const { mark, style } = states/* looks */.dx[row.standing];
    const lines = (0,files/* isQuiet */.rM)(row) ? [] : tasks.map((task) => taskLine(task, task.title));
    return [[[style, `${mark} `], file, ['dim', `  ${(0,states/* tally */.N4)(tasks)}`]], ...(0,report_lines/* indented */.gu)(lines, 2)];
}
function taskLine(task, name) {
    const { mark, style } = states/* looks */.dx[(0,states/* standingOf */.YP)(task)];
    const notes = (0,states/* notesOn */.vE)(task);
    const line = [[style, `${mark} `], name];
    return notes.length > 0 ? [...line, ['dim', `  ${notes.join(', ')}`]] : line;
}


/***/ }),

/***/ 90663:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ taskOutput)
/* harmony export */ });
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60480);

const beyondAscii = /[^\t\n -~]/;
/** Lines that a task's process printed, each marked with the task and ended, as the bytes to write. */
function taskOutput(taskId, text) {
    const mark = `${taskId} │ `;
    const isAscii = !beyondAscii.test(text);
    const safe = isAscii && !text.includes('::') && !text.includes('##') ? text : (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__.defuse)(text);
    // With the mark spelt in bytes, ASCII stays at one byte a character, and is written several times as fast.
    const start = isAscii ? Buffer.from(mark).toString('latin1') : mark;
    const lines = (safe.endsWith('\n') ? safe.slice(0, -1) : safe).split('\n');
    return Buffer.from(`${start}${lines.join(`\n${start}`)}\n`, isAscii ? 'latin1' : 'utf8');
}


/***/ }),

/***/ 60480:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ defuseLine),
/* harmony export */   defuse: () => (/* binding */ defuse)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/** Controls other than tab and line feed, other line breaks, half characters, and what reorders text. */
const unprintable = /[^\P{Cc}\t\n]|[\p{Zl}\p{Zp}\p{Cs}\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]/gu;
// The runner is written in .NET, whose string searches can pass over invisible characters.
const invisible = String.raw `\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}`;
const lineCommand = new RegExp(String.raw `^([\t\p{Zs}${invisible}]*)(?=:[${invisible}]*:)`, 'gmu');
const inlineCommand = new RegExp(String.raw `(#[${invisible}]*#[a-z${invisible}]*)\[`, 'gu');
/** Most text is ASCII and the reports' own marks, which one quick search can tell. */
const needsCare = /[^\t\n -~✓✗┌─│…]|::|##/;
const lineNeedsCare = /[^ -~✓✗┌─│…]|::|##/;
/**
 * Text that is safe in a terminal and a CI log. Colours go, control characters are spelt out, and a backslash
 * breaks what a runner would obey: `::` at the start of a line, and `##[` or `##vso[` anywhere.
 */
function defuse(text) {
    if (!needsCare.test(text))
        return text;
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?/g, '\n')
        .replace(unprintable, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
        .replace(lineCommand, '$1\\')
        .replace(inlineCommand, '$1\\[');
}
/** `defuse`, for a place that holds a single line. */
function defuseLine(text) {
    return lineNeedsCare.test(text) ? defuse(text.replace(/[\t\r\n]+/g, ' ')) : text;
}


/***/ }),

/***/ 22512:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ withFile),
/* harmony export */   F2: () => (/* binding */ unlessMissing),
/* harmony export */   FC: () => (/* binding */ onDisk),
/* harmony export */   Q0: () => (/* binding */ isUnwritable),
/* harmony export */   QX: () => (/* binding */ storageError),
/* harmony export */   Yw: () => (/* binding */ syncFolder),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);



const PRIVATE_FILE = 0o600;
const freeSpace = 'Free some disk space, then try again.';
const allowWriting = 'Make the folder writable, or choose another database with --db.';
const remedies = {
    ENOSPC: freeSpace,
    EDQUOT: freeSpace,
    EFBIG: 'Raise the limit on the size of files (ulimit -f), then try again.',
    EROFS: allowWriting,
    EACCES: allowWriting,
    EPERM: allowWriting,
};
/** `action` completes "cannot …". An error that is already explained passes through. */
function storageError(action, cause) {
    if (cause instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj)
        return cause;
    const hint = remedies[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(cause) ?? ''];
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `cannot ${action}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}`, { hint, cause });
}
function onDisk(action, work) {
    try {
        return work();
    }
    catch (error) {
        throw storageError(action, error);
    }
}
/** Whether a storage error came from a disk that is full or read-only. */
function isUnwritable(error) {
    return error instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj && ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error.cause) ?? '') in remedies;
}
function unlessMissing(work) {
    try {
        return work();
    }
    catch (error) {
        if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT')
            return undefined;
        throw error;
    }
}
/** A folder that does not exist is empty. */
function namesIn(folder) {
    return onDisk(`read ${folder}`, () => unlessMissing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)) ?? []);
}
function withFile(path, flags, work) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, flags, PRIVATE_FILE);
    try {
        return work(descriptor);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/** Makes a new or renamed entry of the folder survive the machine. Windows cannot open a folder. */
function syncFolder(path) {
    if (process.platform !== 'win32')
        withFile(path, 'r', node_fs__WEBPACK_IMPORTED_MODULE_0__.fsyncSync);
}
/** Readers see the old content or the new, never a part. Nobody else may be using `stagingPath`. */
function replaceFile(path, content, { stagingPath, durable = true }) {
    onDisk(`write ${path}`, () => {
        try {
            withFile(stagingPath, 'w', (descriptor) => {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(descriptor, content);
                if (durable)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fsyncSync)(descriptor);
            });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(stagingPath, path);
        }
        catch (error) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(stagingPath, { force: true });
            throw error;
        }
        if (durable)
            syncFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
    });
}


/***/ }),

/***/ 80137:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ warmUpSqlite),
/* harmony export */   Tj: () => (/* binding */ loadSqlite),
/* harmony export */   jJ: () => (/* binding */ newSqlite),
/* harmony export */   o8: () => (/* binding */ skipWasmOptimiser)
/* harmony export */ });
/* harmony import */ var _bundled_compiling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17934);
/* harmony import */ var _bundled_unbundled_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19957);
/* harmony import */ var _bundled_v8_flags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94646);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22512);




let loading;
function loadSqlite() {
    return (loading ??= newSqlite().catch((error) => {
        throw (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .storageError */ .QX)('load SQLite', error);
    }));
}
/** An engine with memory of its own, for SQL that may have to be stopped midway. */
async function newSqlite() {
    // sql.js does not survive bundling.
    const initialise = (0,_bundled_unbundled_js__WEBPACK_IMPORTED_MODULE_0__/* .requireUnbundled */ .T)('#sql.js');
    // Each copy of the script starts one engine, and then hands that one out for ever.
    Reflect.deleteProperty(_bundled_unbundled_js__WEBPACK_IMPORTED_MODULE_0__/* .requireUnbundled */ .T.cache, _bundled_unbundled_js__WEBPACK_IMPORTED_MODULE_0__/* .requireUnbundled */ .T.resolve('#sql.js'));
    return await (0,_bundled_compiling_js__WEBPACK_IMPORTED_MODULE_2__/* .whileCompiling */ .o)(initialise());
}
/** For a command to call before it uses the history. */
function skipWasmOptimiser() {
    if (!loading)
        (0,_bundled_v8_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .switchOffWasmOptimiser */ .eX)();
}
/** For a command that is about to run a workflow: SQLite compiles on other threads while the workflow does on this one. */
function warmUpSqlite() {
    // The locks need `node:net`. Whoever needs SQLite reports its fault.
    (0,_bundled_v8_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutWasmOptimiser */ .du)(['node:net'], loadSqlite).catch(() => undefined);
}


/***/ }),

/***/ 94185:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ didYouMean),
/* harmony export */   h: () => (/* binding */ suggestion)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const LONGEST_COMPARED = 100;
/** The candidate that `word` most likely misspells, if any is close. Case, `_` and `-` do not count. */
function didYouMean(word, candidates) {
    if (word.length > LONGEST_COMPARED)
        return undefined;
    const typed = simplify(word);
    let best;
    let bestDistance = Math.max(1, Math.floor(typed.length / 3)) + 1;
    for (const candidate of candidates) {
        if (candidate === word)
            continue;
        const edits = editsBetween(typed, simplify(candidate));
        if (edits < bestDistance && edits < typed.length)
            [best, bestDistance] = [candidate, edits];
    }
    return best;
}
/** `did you mean "status"?`, or else the choices when they are few enough to read. */
function suggestion(word, candidates) {
    const choices = [...candidates];
    const closest = didYouMean(word, choices);
    if (closest !== undefined)
        return `did you mean "${closest}"?`;
    return choices.length > 0 && choices.length <= 30 ? `choose from: ${choices.join(', ')}` : undefined;
}
function simplify(word) {
    return word.toLowerCase().replace(/[_-]/g, '');
}
/** Two swapped letters count as one edit, and so does a longer or shorter ending. */
function editsBetween(typed, candidate) {
    const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, candidate);
    if (edits < 2)
        return edits;
    const swapped = edits === 2 && sortLetters(typed) === sortLetters(candidate);
    if (swapped)
        return 1;
    const sharesStem = Math.min(typed.length, candidate.length) >= 5 &&
        (candidate.startsWith(typed) || typed.startsWith(candidate));
    return sharesStem ? 2 : edits;
}
function sortLetters(word) {
    return word.split('').sort().join('');
}


/***/ }),

/***/ 78194:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ loadOne),
  b: () => (/* binding */ loadSuite)
});

// EXTERNAL MODULE: ./src/workflow/load.ts + 26 modules
var load = __webpack_require__(98213);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/suite.ts
var suite = __webpack_require__(22417);
// EXTERNAL MODULE: ./src/text/files.ts
var text_files = __webpack_require__(18140);
;// CONCATENATED MODULE: ./src/workflow/suite/find.ts
// Which files a run is of.





function isTestFile(file) {
    return /\.test\.ya?ml$/.test(file);
}
/** `paths` are files, folders and globs. One that gives no file is an error. */
async function findFiles(paths, workingDirectory) {
    const statOf = (path) => {
        try {
            return (0,external_node_fs_.statSync)((0,external_node_path_.resolve)(workingDirectory, path));
        }
        catch {
            return undefined;
        }
    };
    const names = new Set();
    let isExpanded = false;
    for (const path of paths) {
        const stats = statOf(path);
        const expands = stats ? stats.isDirectory() : /[*?[{]/.test(path);
        // Of a single file, the compiler says why it cannot be read.
        if (!stats && !expands && paths.length > 1)
            throw new errors/* AgentctlError */.Fj('usage', (0,text_files/* unreadableMessage */.Pr)(path, { code: 'ENOENT' }));
        const found = expands ? await expand(path, stats !== undefined, workingDirectory) : [path];
        for (const name of found)
            names.add((0,text_files/* displayPath */.Gt)(workingDirectory, (0,external_node_path_.resolve)(workingDirectory, name)));
        isExpanded ||= expands;
    }
    const known = new Map();
    const foldersOver = (path) => {
        let folders = known.get(path);
        if (folders)
            return folders;
        const [setup, teardown] = ['setup', 'teardown'].map((role) => {
            const [file, rival] = (0,suite/* fileNamesOf */.Si)(role)
                .map((name) => external_node_path_.posix.join(path, name))
                .filter((each) => statOf(each)?.isFile());
            if (file && rival)
                throw new errors/* AgentctlError */.Fj('usage', `there is both ${file} and ${rival}: keep one`);
            return file;
        });
        const parent = external_node_path_.posix.dirname(path);
        // The search ends at the working directory or, for a file outside that, before a folder that holds both.
        const isTop = parent === path || external_node_path_.posix.basename(parent) === '..' || external_node_path_.posix.basename(path) === '..';
        folders = [
            ...(isTop ? [] : foldersOver(parent)),
            ...((setup ?? teardown) ? [{ path, setup, teardown }] : []),
        ];
        known.set(path, folders);
        return folders;
    };
    const all = [...names].sort(inPathOrder).map((file) => ({
        file,
        folders: isTestFile(file) && statOf(file) ? foldersOver(external_node_path_.posix.dirname(file)) : [],
    }));
    // A glob such as `tests/*.yaml` also finds these, and they must not run twice.
    const fixtures = new Set([...known.values()].flat().flatMap(({ setup, teardown }) => [setup, teardown]));
    const files = all.filter(({ file }) => !fixtures.has(file));
    return { files, isSingle: !isExpanded && all.length === 1 && all[0]?.folders.length === 0 };
}
async function expand(path, isFolder, workingDirectory) {
    const { glob } = await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3382)]).then(__webpack_require__.bind(__webpack_require__, 73382));
    const options = { absolute: true, expandDirectories: false, ignore: ['**/node_modules/**'] };
    const found = isFolder
        ? await glob('**/*.test.{yaml,yml}', { ...options, cwd: (0,external_node_path_.resolve)(workingDirectory, path) })
        : await glob(path, { ...options, cwd: workingDirectory });
    if (found.length > 0)
        return found;
    if (!isFolder)
        throw new errors/* AgentctlError */.Fj('usage', `no file matches ${path}`);
    throw new errors/* AgentctlError */.Fj('usage', `the folder ${path} holds no *.test.yaml file`, {
        hint: 'Name each test file like orders.test.yaml, or give the files themselves.',
    });
}
/** The same on every machine, and a folder's files stay together. */
function inPathOrder(left, right) {
    return left.replaceAll('/', '\0') < right.replaceAll('/', '\0') ? -1 : 1;
}

// EXTERNAL MODULE: ./src/workflow/suite/pick.ts
var pick = __webpack_require__(33369);
;// CONCATENATED MODULE: ./src/workflow/suite/load.ts



/** Compiles files, folders and globs to one plan. That of one file is the file's own. */
async function loadSuite(request, options) {
    const { files, isSingle } = await findFiles(request.paths, options.workingDirectory);
    if (!isSingle)
        return (await __webpack_require__.e(/* import() */ 5775).then(__webpack_require__.bind(__webpack_require__, 95775))).loadMany(files, request, options);
    const [path = ''] = (0,pick/* pickShard */.M3)(request.paths.slice(0, 1), request.shard);
    const loaded = await (0,load/* loadWorkflow */.G)(path, options);
    if (!(0,pick/* picksTasks */.zt)(request))
        return loaded;
    (0,pick/* assertEachPicks */.wd)([[loaded.plan, '']], request);
    const plan = (0,pick/* pickTasks */.O5)(loaded.plan, request, '');
    if (plan.tasks.length === 0)
        throw (0,pick/* nothingPicked */.Or)(request);
    return { ...loaded, plan: { ...plan, request } };
}
/** For commands that look at one file. A test file is compiled with what its set-ups hand down. */
async function loadOne(path, options) {
    const found = isTestFile(path) ? await findFiles([path], options.workingDirectory) : undefined;
    if (found?.files.length !== 1 || found.isSingle)
        return (0,load/* loadWorkflow */.G)(path, options);
    const { compileMembers, faultOf } = await __webpack_require__.e(/* import() */ 7665).then(__webpack_require__.bind(__webpack_require__, 97665));
    const { all, tests } = await compileMembers(found.files, options);
    const loaded = tests[0]?.loaded;
    if (loaded)
        return loaded;
    throw faultOf(all) ?? new Error(`${path} was not compiled`);
}


/***/ }),

/***/ 33369:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M3: () => (/* binding */ pickShard),
/* harmony export */   O5: () => (/* binding */ pickTasks),
/* harmony export */   Or: () => (/* binding */ nothingPicked),
/* harmony export */   wd: () => (/* binding */ assertEachPicks),
/* harmony export */   zt: () => (/* binding */ picksTasks)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95212);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96517);
/* harmony import */ var _tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28889);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13694);
// `--only`, `--tag` and `--shard`.







function picksTasks({ only = [], tags = [] }) {
    return only.length + tags.length > 0;
}
function isNamed({ id, name = '' }, text, prefix) {
    const wanted = text.toLowerCase();
    // A part of a file's path would otherwise pick all of that file.
    return [name, text.includes(':') ? `${prefix}:${id}` : id].some((each) => each.toLowerCase().includes(wanted));
}
/**
 * The plan with only the tasks that are asked for, what those need, the steps before them, and the `always` ones.
 * It has no task if none is asked for. `prefix` is what the file's ids start with in a run of many.
 */
function pickTasks(plan, selection, prefix) {
    if (!picksTasks(selection))
        return plan;
    const { only = [], tags = [] } = selection;
    const isWanted = (task) => (only.length === 0 || only.some((text) => isNamed(task, text, prefix))) &&
        (tags.length === 0 || tags.some((tag) => task.tags?.includes(tag)));
    // A computed list is picked whole, through the task that gathers it.
    const picked = new Set(plan.tasks
        .filter(isWanted)
        .map((task) => ((0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .isList */ .Lv)(task) ? task.work.parent : (task.stamp?.parent ?? task.id))));
    // A step needs the one before it.
    for (const task of plan.tasks.toReversed()) {
        if (!picked.has(task.id))
            continue;
        for (const id of [task.id, ...task.needs, ...(task.after ?? [])])
            picked.add(id);
    }
    if (picked.size === 0)
        return { ...plan, tasks: [] };
    const canRead = (nodes) => nodes.flatMap(_render_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG).every(([root, id = '']) => root !== 'tasks' || picked.has(id));
    const isPicked = (id) => picked.has(id);
    for (const task of plan.tasks) {
        // What would clean up after a task that is left out has nothing to do.
        const hasItsParts = !('children' in task.work) || task.work.children.every(isPicked);
        const hasItsRouters = task.routeGuards?.every(isPicked) ?? true;
        const hasItsList = !task.stamp || isPicked((0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .listIdOf */ .Z6)(task.stamp.parent));
        if (task.always && hasItsList && hasItsParts && hasItsRouters && canRead((0,_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_6__/* .templatesOf */ .r)(task)))
            picked.add(task.id);
    }
    const tasks = withoutOthers(plan.tasks, isPicked);
    const planDigest = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([plan.workflowDigest, tasks.map(({ id }) => id)]);
    if (!plan.outputs)
        return { ...plan, tasks, planDigest };
    const { template, vars } = plan.outputs;
    const variablesIn = (field) => (0,_render_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(field).flatMap(([root, name = '']) => (root === 'vars' ? (vars[name] ?? []) : []));
    const fields = Object.entries((0,_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .Pf)(template)).filter(([, field]) => canRead([field, ...variablesIn(field)]));
    return {
        ...plan,
        tasks,
        planDigest,
        outputs: { ...plan.outputs, template: (0,_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .mapOf */ .A7)(Object.fromEntries(fields)) },
    };
}
/** An `always` task that needed one that is left out waits for what that one needed. */
function withoutOthers(tasks, isPicked) {
    const standIns = new Map();
    const resolve = (ids) => [...new Set(ids.flatMap((id) => standIns.get(id) ?? id))];
    return tasks.flatMap((task) => {
        const needs = resolve(task.needs);
        if (isPicked(task.id))
            return {
                ...task,
                needs,
                follows: task.follows && resolve(task.follows),
                after: task.after?.filter(isPicked),
            };
        standIns.set(task.id, needs);
        return [];
    });
}
/** A run that checks nothing must not be green, and neither must one in which a misspelt tag leaves tests out. */
function assertEachPicks(plans, { only = [], tags = [] }) {
    const known = new Set(plans.flatMap(([plan]) => plan.tasks.flatMap((task) => task.tags ?? [])));
    for (const tag of tags.filter((each) => !known.has(each))) {
        const nearest = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(tag, known);
        const listed = known.size > 0 ? `The tags are: ${[...known].sort().slice(0, 30).join(', ')}.` : undefined;
        const hint = nearest === undefined ? listed : `Did you mean "${nearest}"?`;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `no task has the tag "${tag}"`, { hint });
    }
    for (const text of only) {
        if (plans.some(([plan, prefix]) => plan.tasks.some((task) => isNamed(task, text, prefix))))
            continue;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `no task has "${text}" in its name or its id`);
    }
}
function nothingPicked({ only = [], tags = [] }) {
    const quoted = (texts) => texts.map((text) => `"${text}"`).join(' or ');
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `no task has both ${quoted(only)} in its name or id and the tag ${quoted(tags)}`);
}
/** The files are dealt out like cards, so shards differ by one file at most. */
function pickShard(files, shard) {
    if (!shard)
        return files;
    const { index, count } = shard;
    if (index <= files.length)
        return files.filter((_, position) => position % count === index - 1);
    const there = files.length === 1 ? 'there is only 1' : `there are only ${files.length}`;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `the shard ${index}/${count} has no file to run: ${there}`, {
        hint: 'Use fewer shards.',
    });
}


/***/ }),

/***/ 50251:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ SHARD_FORM),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   o6: () => (/* binding */ selectionIdentityOf),
/* harmony export */   r2: () => (/* binding */ MOST_JOBS),
/* harmony export */   rL: () => (/* binding */ parseTags),
/* harmony export */   uK: () => (/* binding */ parseShard)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18140);
// What the command line and the Action share of reading a request for many files.


const MOST_JOBS = 256;
const SHARD_FORM = 'must be like 2/4, for the second of four';
function parseShard(text) {
    const [, index = 0, count = 0] = (/^(\d{1,6}) *\/ *(\d{1,6})$/.exec(text.trim()) ?? []).map(Number);
    return index >= 1 && index <= count ? { index, count } : undefined;
}
function parseTags(texts) {
    return texts.flatMap((text) => text.split(/[,\n]/).map((tag) => tag.trim())).filter(Boolean);
}
/** The parts of a state's identity that keep shards and selections apart. A run of everything has none. */
function selectionIdentityOf({ shard, only = [], tags = [] }) {
    const parts = {};
    if (shard)
        parts.shard = `${shard.index}/${shard.count}`;
    if (only.length > 0)
        parts.only = only.join(', ');
    if (tags.length > 0)
        parts.tags = tags.join(', ');
    return parts;
}
/** What stands for the files in a state's identity and in reports. Adding a file to a folder does not change it. */
function subjectOf(paths, workingDirectory) {
    const [first = [], ...others] = paths.map((path) => (0,_text_files_js__WEBPACK_IMPORTED_MODULE_1__/* .displayPath */ .Gt)(workingDirectory, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory, path)).split('/'));
    const end = first.findIndex((part, index) => others.some((other) => other[index] !== part));
    return first.slice(0, end < 0 ? undefined : end).join('/') || '.';
}


/***/ })

};
