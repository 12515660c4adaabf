export const id = 8698;
export const ids = [8698,1846,2736];
export const modules = {

/***/ 88698:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inspect: () => (/* binding */ inspect),
/* harmony export */   lock: () => (/* binding */ lock),
/* harmony export */   update: () => (/* binding */ update),
/* harmony export */   verify: () => (/* binding */ verify),
/* harmony export */   verifyLock: () => (/* binding */ verifyLock)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(25594);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18140);
/* harmony import */ var _workflow_faults_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82240);
/* harmony import */ var _workflow_load_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26417);
/* harmony import */ var _workflow_packs_loading_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41846);
/* harmony import */ var _workflow_packs_lock_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96833);
/* harmony import */ var _workflow_packs_manifest_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68443);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72736);
/* harmony import */ var _user_files_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(83792);












const inspect = (invocation) => {
    const path = invocation.operand('MANIFEST');
    const bytes = manifestBytes(path);
    const manifest = (0,_workflow_packs_manifest_js__WEBPACK_IMPORTED_MODULE_8__/* .readManifest */ .WI)(bytes, path, new _workflow_faults_js__WEBPACK_IMPORTED_MODULE_4__/* .Faults */ .C(path));
    const sections = ['dependencies', 'actions', 'agents', 'tools', 'workflows', 'files'].flatMap((key) => {
        const names = Object.keys(manifest[key]);
        return names.length > 0 ? [`${key}: ${names.join(', ')}`] : [];
    });
    const text = [`${manifest.name} ${manifest.version}`, `integrity: ${(0,_workflow_packs_manifest_js__WEBPACK_IMPORTED_MODULE_8__/* .integrityOf */ .Ll)(bytes)}`, ...sections].join('\n');
    return { kind: 'PackInspection', data: manifest, text: text };
};
const verify = (invocation) => {
    const path = invocation.operand('MANIFEST');
    const integrity = invocation.required('integrity');
    const change = (0,_workflow_packs_manifest_js__WEBPACK_IMPORTED_MODULE_8__/* .changeOf */ .C2)(manifestBytes(path), integrity);
    if (change)
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('usage', `${path} does not match: ${change}`);
    return {
        kind: 'PackVerification',
        data: { path, integrity, valid: true },
        text: `${path} matches ${integrity}`,
    };
};
const lock = async (invocation) => {
    const { updated, text, diagnostics, ...data } = await writeLock(invocation);
    return { kind: 'PackLock', data, text, diagnostics };
};
const update = async (invocation) => {
    const { text, diagnostics, ...data } = await writeLock(invocation);
    return { kind: 'PackLockUpdate', data, text, diagnostics };
};
const verifyLock = async (invocation) => {
    const { compilation, options, path } = open(invocation);
    const packs = await (0,_workflow_packs_loading_js__WEBPACK_IMPORTED_MODULE_6__.lockedPacks)(compilation, { ...options, locked: true });
    const diagnostics = compilation.faults.diagnostics();
    const warnings = diagnostics.map(({ message }) => message);
    return {
        kind: 'PackLockVerification',
        data: { path, valid: true, packs: packs.length, warnings },
        text: `${path} matches ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_11__/* .plural */ .LS)(packs.length, 'pack')}`,
        diagnostics,
    };
};
async function writeLock(invocation) {
    const { compilation, options, path } = open(invocation);
    const [only] = invocation.list('pack');
    if (only !== undefined && !compilation.spec.packs.some(({ name }) => name === only))
        invocation.refuse(`${only} is not in the workflow's spec.packs`);
    const packs = await (0,_workflow_packs_loading_js__WEBPACK_IMPORTED_MODULE_6__.currentPacks)(compilation, options);
    const lock = (0,_workflow_packs_lock_js__WEBPACK_IMPORTED_MODULE_7__/* .lockOf */ .Vx)(packs.map(({ locked }) => locked));
    const content = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .As)(lock, { lineWidth: 0, aliasDuplicateObjects: false });
    const updated = !holds(path, content);
    if (updated && options.locked)
        invocation.refuse(`${path} would change, which --locked forbids`);
    if (updated)
        await (0,_user_files_js__WEBPACK_IMPORTED_MODULE_10__/* .writeUserFile */ .fL)(path, content);
    const lines = lock.packs.map(({ name, version, trust }) => `  ${name} ${version}, ${trust.status}`);
    const text = [updated ? `Wrote ${path}` : `${path} is up to date`, ...lines].join('\n');
    return { path, updated, lock, text, diagnostics: compilation.faults.diagnostics() };
}
/** A lock that cannot be read is one to replace. */
function holds(path, content) {
    try {
        return (0,_text_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readTextFile */ .Gu)(path, 1) === content;
    }
    catch {
        return false;
    }
}
function open(invocation) {
    const { options } = (0,_source_js__WEBPACK_IMPORTED_MODULE_9__/* .loadOptionsOf */ .I)(invocation);
    const { compilation } = (0,_workflow_load_js__WEBPACK_IMPORTED_MODULE_5__/* .beginCompilation */ .p)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(invocation.operand('FILE')), options);
    return { compilation, options, path: (0,_text_files_js__WEBPACK_IMPORTED_MODULE_3__/* .displayPath */ .Gt)(process.cwd(), (0,_workflow_packs_loading_js__WEBPACK_IMPORTED_MODULE_6__.lockPathOf)(compilation)) };
}
function manifestBytes(path) {
    try {
        return (0,_text_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readFileBytes */ .MY)(path, _workflow_packs_manifest_js__WEBPACK_IMPORTED_MODULE_8__/* .MANIFEST_MEBIBYTES */ .Td);
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('usage', (0,_text_files_js__WEBPACK_IMPORTED_MODULE_3__/* .unreadableMessage */ .Pr)(path, cause), { cause });
    }
}


/***/ }),

/***/ 84336:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ assignmentsOf),
/* harmony export */   V: () => (/* binding */ inputsOf)
/* harmony export */ });
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59624);
/* harmony import */ var _user_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83792);


/** `--inputs` or `--inputs-file`, and over it each `--input`. */
async function inputsOf(invocation) {
    const inline = invocation.text('inputs');
    const file = invocation.text('inputs-file');
    if (inline !== undefined && file !== undefined)
        invocation.refuse('give --inputs or --inputs-file, not both');
    const text = file === undefined ? inline : await (0,_user_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readUserFile */ .E1)(file, 4);
    const single = assignmentsOf(invocation, 'input');
    if (text === undefined)
        return single;
    return { ...(await (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInputs */ .TL)(text, file ?? '--inputs')), ...single };
}
function assignmentsOf(invocation, flag) {
    return Object.fromEntries(invocation.list(flag).map(_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAssignment */ .H9));
}


/***/ }),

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


/***/ }),

/***/ 83792:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ readUserFile),
/* harmony export */   JE: () => (/* binding */ readJsonFile),
/* harmony export */   fL: () => (/* binding */ writeUserFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80551);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18140);
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59624);







const JSON_MEBIBYTES = 64;
/** It may be a pipe such as `/dev/stdin`, whose size shows only as it is read. */
async function readUserFile(path, maxMebibytes = Infinity) {
    try {
        const chunks = [];
        let size = 0;
        for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path)) {
            (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .assertSize */ .Sl)({ size: (size += chunk.length) }, maxMebibytes);
            chunks.push(chunk);
        }
        return (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(Buffer.concat(chunks));
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('usage', (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .unreadableMessage */ .Pr)(path, cause), { cause });
    }
}
async function readJsonFile(path) {
    const text = await readUserFile(path, JSON_MEBIBYTES);
    let value;
    try {
        value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text);
    }
    catch (cause) {
        // The parser's own message quotes the text, which may hold a secret.
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('usage', `${path} is not valid JSON`, { cause });
    }
    return (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .withinDepth */ .dP)(value, path);
}
async function writeUserFile(path, text) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(path, text.endsWith('\n') ? text : `${text}\n`);
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('storage', `cannot write ${path}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}`, { cause });
    }
}


/***/ }),

/***/ 58320:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ whereNow),
/* harmony export */   B: () => (/* binding */ workspaceOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


function workspaceOf(invocation) {
    const folder = invocation.text('workspace');
    if (folder === undefined)
        return undefined;
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).isDirectory())
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder);
    return invocation.refuse(`--workspace ${folder} is not a folder`);
}
/**
 * Where a file that a run's plan names is now. `--workspace` may stand for the run's first working directory or
 * for its base, so the file can be in two places. If it is in neither, it has stayed where it was.
 */
function whereNow(file, { attempts }, place) {
    const first = attempts[0]?.place ?? place;
    const former = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(first.workingDirectory, file);
    const paths = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.workingDirectory, file), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.base, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(first.base, former))];
    const [path = former, ...others] = new Set(paths.filter((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(each)));
    return [path, ...others];
}


/***/ }),

/***/ 25594:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   U_: () => (/* binding */ clipLines),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   no: () => (/* binding */ splitAtCode)
/* harmony export */ });
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
function formatDuration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)} ms`;
    if (ms < 60_000)
        return `${Number((ms / 1000).toFixed(1))} s`;
    const seconds = Math.round(ms / 1000);
    return `${Math.floor(seconds / 60)} min${seconds % 60 > 0 ? ` ${seconds % 60} s` : ''}`;
}
/** At most `length` UTF-16 units, and never half a character. */
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}
/** Keeps both ends of a long text, since a program's last lines usually name its fault. */
function clipLines(text, count, width) {
    const lines = text.trimEnd().split(/\r\n|[\r\n]/);
    const half = Math.floor(count / 2);
    const kept = lines.length <= count
        ? lines
        : [
            ...lines.slice(0, half),
            `… ${plural(lines.length - 2 * half, 'line')} left out`,
            ...lines.slice(-half),
        ];
    return kept.map((line) => clip(line, width));
}
/** Every second piece stood between backticks. One with a `|` stays text, since it would end a table's cell. */
function splitAtCode(text) {
    return text.split(/(?<!`)`([^`|]+)`(?!`)/);
}


/***/ }),

/***/ 41846:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  addPacks: () => (/* binding */ addPacks),
  currentPacks: () => (/* binding */ currentPacks),
  lockPathOf: () => (/* binding */ lockPathOf),
  lockedPacks: () => (/* binding */ lockedPacks)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/text/files.ts
var text_files = __webpack_require__(18140);
// EXTERNAL MODULE: ./src/workflow/faults.ts
var workflow_faults = __webpack_require__(82240);
// EXTERNAL MODULE: ./src/workflow/packs/lock.ts
var packs_lock = __webpack_require__(96833);
// EXTERNAL MODULE: ./src/workflow/packs/manifest.ts
var packs_manifest = __webpack_require__(68443);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/workflow/definitions/settings.ts
var settings = __webpack_require__(80523);
// EXTERNAL MODULE: ./src/workflow/side-files.ts
var side_files = __webpack_require__(81376);
;// CONCATENATED MODULE: ./src/workflow/packs/home.ts






function workflowHome({ source: { folder }, faults }, options) {
    const nameOf = (path) => (0,text_files/* displayPath */.Gt)(options.workingDirectory, (0,external_node_path_.join)(folder, path));
    return {
        nameOf,
        read(path, maxMebibytes, usedAt) {
            try {
                (0,side_files/* refuseEscape */.S)(path, (0,external_node_path_.join)(folder, path), folder, "the workflow's folder");
                return Promise.resolve((0,text_files/* readFileBytes */.MY)((0,external_node_path_.join)(folder, path), maxMebibytes));
            }
            catch (error) {
                return faults.fatal('missing_reference', usedAt, (0,text_files/* unreadableMessage */.Pr)(nameOf(path), error));
            }
        },
    };
}
async function remoteHome(name, source, origin, compilation, { fetchPack, offline = false }) {
    const { faults } = compilation;
    const { folder, root: base } = compilation.source;
    const policy = (0,settings/* policyOf */.US)(compilation);
    if (faults.errorCount > 0)
        throw faults.toError();
    if (!fetchPack)
        return faults.fatal('unsupported_capability', origin, 'only packs with a "path" can be loaded here');
    const tree = await fetchPack({ source, folder, base, policy, offline }).catch((error) => {
        const { kind, message, details } = failure/* TaskError */.I.from(error);
        const code = kind === 'policy' ? 'policy_denied' : 'missing_reference';
        faults.error(code, origin, `the pack ${name} cannot be loaded: ${message}`, details.hint);
        const category = kind === 'error' ? 'usage' : failure/* failureCategories */.f[kind];
        throw new errors/* AgentctlError */.Fj(category, faults.toError().message, {
            diagnostics: faults.diagnostics(),
            cause: error,
        });
    });
    const nameOf = (path) => `${name}:${path}`;
    return {
        remote: source,
        nameOf,
        async read(path, maxMebibytes, usedAt) {
            try {
                return await tree.read(path, maxMebibytes);
            }
            catch (error) {
                return faults.fatal('missing_reference', usedAt, (0,text_files/* unreadableMessage */.Pr)(nameOf(path), error));
            }
        },
    };
}

// EXTERNAL MODULE: ./src/workflow/packs/source.ts
var packs_source = __webpack_require__(50795);
// EXTERNAL MODULE: ./src/workflow/definitions/kinds.ts
var kinds = __webpack_require__(35819);
;// CONCATENATED MODULE: ./src/workflow/packs/trust.ts



function isSameSigner(left, right) {
    return left.identity === right.identity && left.issuer === right.issuer;
}
function admitSigner(signer, origin, { spec, faults }) {
    if (spec.packTrust.identities.some((trusted) => isSameSigner(trusted, signer)))
        return;
    const message = `the signer ${signer.identity} of ${signer.issuer} is not in packTrust.identities`;
    faults.fatal('policy_denied', origin, message, 'list it there if you trust it');
}
function admitUnsigned(manifest, file, usedAt, { spec, faults }) {
    const { unsigned, allowUnsignedProcess } = spec.packTrust;
    const message = `the pack ${manifest.name} is not signed`;
    if (unsigned === 'deny')
        faults.fatal('policy_denied', usedAt, `${message}, and packTrust.unsigned is deny`);
    const [process] = allowUnsignedProcess ? [] : processesIn(manifest, { file, path: [] });
    if (process) {
        const help = 'have it signed, or review it and set packTrust.allowUnsignedProcess';
        faults.fatal('policy_denied', process, `${message}, so it may not start a process`, help);
    }
    if (unsigned === 'warn')
        faults.warn('policy_denied', usedAt, message, 'packTrust.unsigned: allow accepts that without a warning');
}
/** Every place from which the pack could start a program. */
function* processesIn({ actions, workflows }, origin) {
    for (const [name, action] of Object.entries(actions)) {
        if ((0,kinds/* needsDeclaration */.St)(action.kind) || readsFromProcess(action))
            yield (0,workflow_faults.at)(origin, 'actions', name);
    }
    for (const [name, { tasks }] of Object.entries(workflows)) {
        for (const [i, task] of tasks.entries()) {
            const calls = [task, task?.reconcile, task?.compensate].flatMap((call) => call ?? []);
            if (calls.some((call) => (call.run ?? call.once) !== undefined || readsFromProcess(call)))
                yield (0,workflow_faults.at)(origin, 'workflows', name, 'tasks', i);
        }
    }
}
/** A secret reference stands in a map of `with`, such as `headers`. */
function readsFromProcess(call) {
    return Object.values(call.with ?? {})
        .flatMap((map) => ((0,json/* isJsonObject */.OW)(map) ? Object.values(map) : []))
        .some((value) => (0,json/* isJsonObject */.OW)(value) && (0,json/* isJsonObject */.OW)(value.process) && 'command' in value.process);
}

// EXTERNAL MODULE: ./src/workflow/packs/versions.ts
var versions = __webpack_require__(59239);
;// CONCATENATED MODULE: ./src/workflow/packs/resolver.ts










const MOST_PACKS = 64;
const MOST_FILE_BYTES = 64 * 2 ** 20;
/** Reads and checks every pack that a workflow reaches. Nothing is returned unless all of them pass. */
class PackResolver {
    compilation;
    options;
    lock;
    packs = new Map();
    faults;
    fileBytes = 0;
    constructor(compilation, options, lock) {
        this.compilation = compilation;
        this.options = options;
        this.lock = lock;
        this.faults = compilation.faults;
    }
    async resolve() {
        const { spec, origin } = this.compilation;
        const home = workflowHome(this.compilation, this.options);
        for (const [i, reference] of spec.packs.entries())
            await this.visit({ reference, origin: (0,workflow_faults.at)(origin, 'packs', i), home, trail: [] });
        const packs = [...this.packs.values()];
        this.lock?.checkAll(packs.map(({ locked }) => locked));
        return packs;
    }
    async visit(mention) {
        const { reference, origin, home, trail } = mention;
        const { name, signature } = reference;
        if (trail.includes(name)) {
            const circle = [...trail.slice(trail.indexOf(name)), name].join(' -> ');
            this.faults.fatal('dependency_cycle', origin, `packs depend on each other: ${circle}`);
        }
        const source = (0,packs_source/* sourceOf */.vz)(reference, origin, this.faults, home.remote);
        const pack = this.packs.get(name) ?? (await this.load(mention, source));
        if ((0,json/* canonicalJson */.dj)([pack.locked.source, pack.locked.signature]) !== (0,json/* canonicalJson */.dj)([source, signature]))
            this.refuse(origin, `the pack ${name} is also loaded from another source, or with another signature`);
        const requirement = reference.source ? reference.version : `=${reference.version}`;
        const mismatch = (0,versions/* mismatchOf */.m)(`the pack ${name}`, pack.manifest.version, requirement);
        if (mismatch)
            this.faults.fatal('unsupported_version', (0,workflow_faults.at)(origin, 'version'), mismatch);
        return pack;
    }
    async load(mention, source) {
        const { reference, origin, trail } = mention;
        const { name, signature } = reference;
        if (this.packs.size + trail.length >= MOST_PACKS)
            this.refuse(origin, `a workflow may load ${MOST_PACKS} packs`);
        this.lock?.checkSource(name, source, origin);
        const isBeside = 'path' in source || reference.source?.path !== undefined;
        const home = isBeside
            ? mention.home
            : await remoteHome(name, source, origin, this.compilation, this.options);
        const path = (0,packs_source/* manifestPathOf */.Au)(source);
        const file = home.nameOf(path);
        const bytes = await home.read(path, packs_manifest/* MANIFEST_MEBIBYTES */.Td, origin);
        this.lock?.checkContent(name, bytes, origin);
        const change = reference.integrity && (0,packs_manifest/* changeOf */.C2)(bytes, reference.integrity);
        if (change)
            this.refuse((0,workflow_faults.at)(origin, 'integrity'), `the pack ${name} has changed: ${change}`);
        const trust = await this.verifySignature(mention, bytes);
        const manifest = (0,packs_manifest/* readManifest */.WI)(bytes, file, this.faults);
        if (manifest.name !== name)
            this.refuse(origin, `${file} is the pack ${manifest.name}, not ${name}`);
        if (!signature)
            admitUnsigned(manifest, file, origin, this.compilation);
        const files = await this.readFiles(manifest, path, home);
        const dependencies = {};
        for (const [other, needed] of Object.entries(manifest.dependencies)) {
            const here = { file, path: ['dependencies', other] };
            const next = { reference: { ...needed, name: other }, origin: here, home, trail: [...trail, name] };
            dependencies[other] = (await this.visit(next)).manifest.version;
        }
        const { version, agentctl: compatibility } = manifest;
        const integrity = (0,packs_manifest/* integrityOf */.Ll)(bytes);
        const locked = { name, version, source, integrity, compatibility, dependencies, signature, trust };
        const pack = { locked, manifest, file, text: (0,text_files/* decodeText */.g7)(bytes), files };
        this.packs.set(name, pack);
        return pack;
    }
    /** The bytes that are checked are the ones that are used: nothing is read a second time. */
    async readFiles(manifest, manifestPath, home) {
        const files = new Map();
        for (const [written, integrity] of Object.entries(manifest.files)) {
            const origin = { file: home.nameOf(manifestPath), path: ['files', written] };
            const name = (0,packs_source/* innerPath */.gh)(written, origin, this.faults);
            const path = external_node_path_.posix.join(external_node_path_.posix.dirname(manifestPath), name);
            const bytes = await home.read(path, packs_manifest/* FILE_MEBIBYTES */.MQ, origin);
            const change = (0,packs_manifest/* changeOf */.C2)(bytes, integrity);
            if (change)
                this.refuse(origin, `${name} of the pack ${manifest.name} has changed: ${change}`);
            if ((this.fileBytes += bytes.length) > MOST_FILE_BYTES)
                this.refuse(origin, `the files of all packs may hold ${MOST_FILE_BYTES / 2 ** 20} MiB`);
            files.set(name, { file: home.nameOf(path), bytes });
        }
        return files;
    }
    async verifySignature({ reference, home, ...mention }, content) {
        const { name, signature } = reference;
        if (!signature)
            return { status: 'unsigned' };
        const origin = (0,workflow_faults.at)(mention.origin, 'signature');
        admitSigner(signature, origin, this.compilation);
        const bundleOrigin = (0,workflow_faults.at)(origin, 'bundle');
        const bundle = await home.read((0,packs_source/* innerPath */.gh)(signature.bundle, bundleOrigin, this.faults), 1, bundleOrigin);
        const root = this.readTrustedRoot();
        const { signerOf } = await Promise.all(/* import() */[__webpack_require__.e(323), __webpack_require__.e(256)]).then(__webpack_require__.bind(__webpack_require__, 20256));
        let signer;
        try {
            signer = signerOf(content, bundle, root);
        }
        catch (error) {
            const message = `the signature of the pack ${name} is not valid: ${(0,errors/* messageOf */.bD)(error)}`;
            return this.faults.fatal('policy_denied', bundleOrigin, message);
        }
        if (!isSameSigner(signer, signature)) {
            const message = `the pack ${name} has the wrong signer: ${signer.identity} of ${signer.issuer}`;
            this.faults.fatal('policy_denied', origin, message);
        }
        return { status: 'sigstore', ...signer, bundle_integrity: (0,packs_manifest/* integrityOf */.Ll)(bundle) };
    }
    readTrustedRoot() {
        const { spec, source, origin } = this.compilation;
        const { trustedRoot: name } = spec.packTrust;
        if (name === undefined)
            return undefined;
        try {
            return (0,text_files/* readFileBytes */.MY)((0,external_node_path_.resolve)(source.folder, name), 1);
        }
        catch (error) {
            const here = (0,workflow_faults.at)(origin, 'packTrust', 'trustedRoot');
            return this.faults.fatal('missing_reference', here, (0,text_files/* unreadableMessage */.Pr)(name, error));
        }
    }
    refuse(origin, message) {
        return this.faults.fatal('incompatible_state', origin, message);
    }
}

;// CONCATENATED MODULE: ./src/workflow/packs/loading.ts








function lockPathOf({ source }) {
    return (0,external_node_path_.join)(source.folder, packs_lock/* LOCK_NAME */.Sy);
}
/** The workflow's packs as they are now, whatever a lock file says. */
function currentPacks(compilation, options, lock) {
    // A part of `policy` or `packTrust` that was dropped for a fault would count as its default.
    if (compilation.faults.errorCount > 0)
        throw compilation.faults.toError();
    return new PackResolver(compilation, options, lock).resolve();
}
/** The workflow's packs, which must be the ones in its lock file. */
async function lockedPacks(compilation, options) {
    const { faults, spec } = compilation;
    if (faults.errorCount > 0)
        throw faults.toError();
    const origin = (0,workflow_faults.at)(compilation.origin, 'packs');
    const path = lockPathOf(compilation);
    const update = `review the change, then run: agentctl packs update ${origin.file}`;
    const lock = packs_lock/* Lock */.c_.read(path, (0,text_files/* displayPath */.Gt)(options.workingDirectory, path), faults, update);
    if (lock)
        return currentPacks(compilation, options, lock);
    const missing = `there is no ${packs_lock/* LOCK_NAME */.Sy} beside this workflow`;
    const help = `run: agentctl packs lock ${origin.file}`;
    const pinsItself = spec.packs.every(({ source, signature }) => !source && !signature);
    if (options.locked === true || !pinsItself)
        faults.fatal('missing_reference', origin, missing, help);
    const packs = await currentPacks(compilation, options);
    // Nothing but a lock pins what a pack depends on.
    if (packs.some(({ manifest }) => Object.keys(manifest.dependencies).length > 0))
        faults.fatal('missing_reference', origin, missing, help);
    faults.warn('missing_reference', origin, missing, help);
    return packs;
}
/** Adds the packs' items to the catalog, and returns what the plan keeps of the packs. */
async function addPacks(compilation, options) {
    const { catalog, files } = compilation;
    const packs = await lockedPacks(compilation, options);
    for (const { manifest, file, files: listedFiles } of packs) {
        const source = { ...compilation.source, prefix: `${manifest.name}.`, trusted: false, listedFiles };
        for (const section of ['actions', 'agents', 'tools'])
            catalog.add(section, manifest[section], { file, path: [section] }, source);
        catalog.add('subworkflows', manifest.workflows, { file, path: ['workflows'] }, source);
        files.captured.set(`pack ${manifest.name}`, (0,digest/* digestOf */.ol)(manifest));
    }
    const scripts = packs.flatMap(possibleScriptsOf);
    return {
        sources: Object.fromEntries(packs.map(({ file, text }) => [file, text])),
        ...(scripts.length > 0 && { packFiles: Object.fromEntries(scripts) }),
    };
}
/** Only a `path` pack is on the disk, and only a process reads its files after the compiler has. */
function possibleScriptsOf({ locked, manifest, file, files }) {
    const [process] = processesIn(manifest, { file, path: [] });
    if (!process || !('path' in locked.source))
        return [];
    return [...files.values()].map((listed) => [listed.file, (0,packs_manifest/* integrityOf */.Ll)(listed.bytes)]);
}


/***/ }),

/***/ 96833:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sy: () => (/* binding */ LOCK_NAME),
/* harmony export */   Vx: () => (/* binding */ lockOf),
/* harmony export */   c_: () => (/* binding */ Lock)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18140);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82240);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68443);
/* harmony import */ var _pack_schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13222);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50795);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59239);








const LOCK_NAME = 'agentctl.pack.lock';
function lockOf(packs) {
    const sorted = packs.toSorted((left, right) => (left.name < right.name ? -1 : 1));
    return { apiVersion: _pack_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .LOCK_VERSION */ .T, agentctl: _versions_js__WEBPACK_IMPORTED_MODULE_7__/* .FORMAT_LEVEL */ .P, packs: sorted };
}
/** A lock file, held against each pack as it is read. The first difference is fatal. */
class Lock {
    faults;
    help;
    entries = new Map();
    /** `help` says how to accept a change. */
    constructor(faults, help) {
        this.faults = faults;
        this.help = help;
    }
    static read(path, file, faults, help) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
            return undefined;
        const lock = new Lock(faults, help);
        const origin = { file, path: ['packs'] };
        let bytes;
        try {
            bytes = (0,_text_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readFileBytes */ .MY)(path, 1);
        }
        catch (error) {
            return faults.fatal('missing_reference', origin, (0,_text_files_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadableMessage */ .Pr)(file, error));
        }
        const { packs } = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .readPackFile */ .u9)('lock', bytes, file, faults);
        for (const [i, entry] of packs.entries()) {
            if (lock.entries.has(entry.name))
                lock.drift((0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(origin, i), `${entry.name} is locked twice`);
            const source = (0,_source_js__WEBPACK_IMPORTED_MODULE_6__/* .sourceOf */ .vz)({ source: entry.source }, (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(origin, i), faults);
            lock.entries.set(entry.name, { entry: { ...entry, source }, origin: (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(origin, i) });
        }
        return lock;
    }
    /** Before anything is fetched. */
    checkSource(name, source, usedAt) {
        const locked = this.entries.get(name)?.entry;
        if (!locked)
            this.drift(usedAt, `the pack ${name} is not in ${LOCK_NAME}`);
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(locked.source) !== (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(source))
            this.drift(usedAt, `the source of the pack ${name} is not the one in ${LOCK_NAME}`);
    }
    /** Before the manifest is parsed. */
    checkContent(name, bytes, usedAt) {
        const change = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .changeOf */ .C2)(bytes, this.entries.get(name)?.entry.integrity ?? '');
        if (change)
            this.drift(usedAt, `the pack ${name} has changed since it was locked: ${change}`);
    }
    checkAll(packs) {
        for (const [name, { entry, origin }] of this.entries) {
            const found = packs.find((pack) => pack.name === name);
            if (!found)
                this.drift(origin, `${name} is locked, and this workflow does not load it`);
            for (const key of ['version', 'compatibility', 'dependencies', 'signature', 'trust']) {
                if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(entry[key]) !== (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(found[key]))
                    this.drift((0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.at)(origin, key), `the pack ${name} now has the ${key} ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(found[key])}`);
            }
        }
    }
    drift(origin, message) {
        return this.faults.fatal('incompatible_state', origin, message, this.help);
    }
}


/***/ }),

/***/ 50795:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Au: () => (/* binding */ manifestPathOf),
/* harmony export */   No: () => (/* binding */ staysInside),
/* harmony export */   gh: () => (/* binding */ innerPath),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82240);


const DEFAULT_MANIFEST = 'agentctl.pack.yaml';
const forms = ['path', 'git rev', 'git manifest rev', 'integrity url', 'integrity manifest url'];
/** A `path` in a pack that is itself from a repository or an archive, `within`, stays inside that. */
function sourceOf(reference, origin, faults, within) {
    const refuse = (place, message) => faults.fatal('schema_violation', place, message);
    const { source, path: olderPath, integrity: olderIntegrity } = reference;
    if (!source) {
        if (olderPath === undefined || olderIntegrity === undefined)
            return refuse(origin, 'a pack needs a "source", or else "path" and "integrity"');
        return { path: innerPath(olderPath, (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'path'), faults) };
    }
    if ((olderPath ?? olderIntegrity) !== undefined)
        refuse(origin, '"path" and "integrity" belong inside "source"');
    const here = (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'source');
    if (!forms.includes(Object.keys(source).sort().join(' ')))
        refuse(here, 'a source is {path}, {git, rev} or {url, integrity}, and the last two may add "manifest"');
    const { path, git, rev = '', url = '', integrity = '' } = source;
    if (path !== undefined) {
        const inner = innerPath(path, (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(here, 'path'), faults);
        return within ? { ...within, manifest: inner } : { path: inner };
    }
    const manifest = innerPath(source.manifest ?? DEFAULT_MANIFEST, (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(here, 'manifest'), faults);
    const fault = git === undefined ? urlFault(url, 'http:') : urlFault(git, 'file:');
    if (fault)
        refuse((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(here, git === undefined ? 'url' : 'git'), fault);
    return git === undefined ? { url, integrity, manifest } : { git, rev: rev.toLowerCase(), manifest };
}
function innerPath(path, origin, faults) {
    if (!staysInside(path))
        faults.fatal('schema_violation', origin, 'this must be a relative path with forward slashes and no ".."');
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path);
}
function staysInside(path) {
    return !node_path__WEBPACK_IMPORTED_MODULE_0__.win32.isAbsolute(path) && !/\\|^[a-z]:|\p{Cc}/iu.test(path) && !path.split('/').includes('..');
}
function manifestPathOf(source) {
    return 'path' in source ? source.path : source.manifest;
}
function urlFault(text, otherScheme) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    const isLoopback = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(url?.hostname ?? '');
    const isOther = url?.protocol === otherScheme && (otherScheme === 'file:' || isLoopback);
    if (!url || (url.protocol !== 'https:' && !isOther))
        return `this must be an https URL, or ${otherScheme === 'file:' ? 'a file URL' : 'an http URL on loopback'}`;
    if (url.username || url.password || /[?#]/.test(text))
        return "a pack's URL cannot hold credentials, a query or a fragment";
    return undefined;
}


/***/ })

};
