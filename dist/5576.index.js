export const id = 5576;
export const ids = [5576];
export const modules = {

/***/ 35476:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findOnPath: () => (/* binding */ findOnPath),
/* harmony export */   locateProgram: () => (/* binding */ locateProgram)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26848);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(which__WEBPACK_IMPORTED_MODULE_1__);


function findOnPath(name, env) {
    return which__WEBPACK_IMPORTED_MODULE_1___default().sync(name, { path: env.PATH, nothrow: true }) ?? undefined;
}
/** A process that gets no `PATH` of its own is still looked for on ours. */
function locateProgram(command, env) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(command) === command ? (findOnPath(command, env) ?? command) : command;
}


/***/ }),

/***/ 5672:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Checkout: () => (/* binding */ Checkout),
/* harmony export */   N: () => (/* binding */ stdoutOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80725);
/* harmony import */ var _process_program_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35476);






const TIMEOUT_MS = 120_000;
const MOST_OUTPUT_BYTES = 256 * 2 ** 20;
/** What a program printed, or `undefined` if it failed, hung or printed too much. */
function stdoutOf(program, args, { stdin, ...options }) {
    const limits = { timeout: TIMEOUT_MS, maxBuffer: MOST_OUTPUT_BYTES, windowsHide: true };
    return new Promise((resolve) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(program, args, { ...options, ...limits, encoding: 'buffer' }, (error, stdout) => resolve(error ? undefined : stdout));
        // A program that refuses its input closes the pipe, and its exit code says so.
        child.stdin?.on('error', () => undefined).end(stdin);
    });
}
/** A folder of a git checkout. Each method gives `undefined` where git refuses. */
class Checkout {
    program;
    folder;
    env;
    /** The way from the checkout's top to the folder, with a slash at its end unless it is empty. */
    prefix = '';
    constructor(program, folder, env) {
        this.program = program;
        this.folder = folder;
        this.env = env;
    }
    /** `undefined` without git, outside a checkout, and in one that git distrusts for its owner. */
    static async at(folder, env, trusted = runnerCheckouts(env)) {
        const program = (0,_process_program_js__WEBPACK_IMPORTED_MODULE_5__.findOnPath)('git', env);
        if (program === undefined)
            return undefined;
        const checkout = new Checkout(program, folder, gitEnvironment(env, trusted));
        const [isInside, prefix = ''] = (await checkout.lines(['rev-parse', '--is-inside-work-tree', '--show-prefix'])) ?? [];
        checkout.prefix = prefix;
        return isInside === 'true' ? checkout : undefined;
    }
    /** Some commands see only a part of a commit from a folder below the top. */
    top() {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(this.folder), this.prefix.replace(/[^/]+/g, '..'));
        return new Checkout(this.program, folder, this.env);
    }
    /** For a caller that must be able to stop git, or to tell why it failed. */
    launch(args) {
        return { program: this.program, args, cwd: this.folder, env: this.env };
    }
    bytes(args, stdin) {
        return stdoutOf(this.program, args, { cwd: this.folder, env: this.env, stdin });
    }
    async succeeds(args, stdin) {
        return (await this.bytes(args, stdin)) !== undefined;
    }
    async text(args, stdin) {
        return (await this.bytes(args, stdin))?.toString().trimEnd();
    }
    async lines(args, stdin) {
        const end = args.includes('-z') ? '\0' : '\n';
        return (await this.bytes(args, stdin))?.toString().split(end).slice(0, -1);
    }
    /** `HEAD`, the branches and the tags. `id` differs from `commit` for an annotated tag. */
    async refs() {
        const refs = new Map();
        // It fails in a repository that has no refs yet.
        for (const line of (await this.lines(['show-ref', '--head', '--heads', '--tags', '--dereference'])) ??
            []) {
            const [id = '', name = ''] = line.split(' ');
            const ref = name.replace(/\^\{\}$/, '');
            refs.set(ref, { id: refs.get(ref)?.id ?? id, commit: id });
        }
        return refs;
    }
    /** A commit is its own ancestor. */
    isAncestor(commit, of) {
        return this.succeeds(['merge-base', '--is-ancestor', commit, of]);
    }
}
/** What a task's own git sees, but that it runs no hook, takes no lock to read, and fetches nothing. */
function gitEnvironment(env, trusted) {
    const settings = [
        ['core.hooksPath', node_os__WEBPACK_IMPORTED_MODULE_2__.devNull],
        ['core.fsmonitor', ''],
        ...trusted.map((folder) => ['safe.directory', folder]),
    ];
    return {
        ...(0,_process_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .inheritedEnvironment */ .a)(env),
        GIT_OPTIONAL_LOCKS: '0',
        GIT_NO_REPLACE_OBJECTS: '1',
        GIT_TERMINAL_PROMPT: '0',
        GIT_ALLOW_PROTOCOL: '',
        GIT_CONFIG_COUNT: String(settings.length),
        ...Object.fromEntries(settings.flatMap(([key, value], i) => [
            [`GIT_CONFIG_KEY_${i}`, key],
            [`GIT_CONFIG_VALUE_${i}`, value],
        ])),
    };
}
/** In a container job the runner's own checkout belongs to another user. actions/checkout trusts it in the same way. */
function runnerCheckouts({ GITHUB_WORKSPACE, CI_PROJECT_DIR }) {
    return [GITHUB_WORKSPACE, CI_PROJECT_DIR].flatMap((folder) => {
        try {
            return folder ? [(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(folder).replaceAll('\\', '/')] : [];
        }
        catch {
            // A folder that is not there holds no checkout.
            return [];
        }
    });
}


/***/ }),

/***/ 41315:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B1: () => (/* binding */ withNames),
/* harmony export */   HX: () => (/* binding */ withStandIns),
/* harmony export */   LS: () => (/* binding */ withoutStandIns)
/* harmony export */ });
/* harmony import */ var _kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4316);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76677);
/* harmony import */ var _secrets_stand_ins_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35595);
// The names among a ledger's facts, for the copies that strangers can read.



/** Tells a value that has changed since it was saved. Too short to confirm a guess. */
const CHECK_LENGTH = 4;
const checkedStandIn = /\$\{[^{}]+:[\da-f]{4}\}/g;
/** Rewrites what a run's data can give a name to: children's labels, files, refs, images and tags' messages. */
function withNames(event, rename) {
    if (!/"(?:label|files|changed|lists|publicItems)":/.test(event.facts))
        return event;
    const facts = JSON.parse(event.facts);
    for (const task of facts.tasks ?? [])
        task.label &&= rename(task.label);
    // Items are used as they are, so a list that would be changed is not kept.
    const isChanged = (items) => JSON.stringify(items) !== JSON.stringify(items, renameTexts);
    const renameTexts = (key, value) => rename(key) === key ? (typeof value === 'string' ? rename(value) : value) : undefined;
    if (isChanged(facts.lists))
        delete facts.lists;
    if (isChanged(facts.publicItems))
        delete facts.publicItems;
    if (facts.itemIds)
        for (const task of facts.tasks ?? [])
            task.name &&= rename(task.name);
    for (const file of facts.files ?? [])
        file.path = rename(file.path);
    facts.changed &&= Object.fromEntries(Object.entries(facts.changed).map(([entry, digest]) => [rename(entry), digest]));
    for (const tag of facts.tags ?? []) {
        tag.ref = rename(tag.ref);
        const text = Buffer.from(tag.object ?? '', 'base64').toString();
        const renamed = rename(text);
        if (renamed !== text)
            tag.object = Buffer.from(renamed).toString('base64');
    }
    const text = JSON.stringify(facts);
    return text === event.facts ? event : { ...event, facts: text };
}
/** For a public checkpoint. A later attempt that is given the same values gets the same events back. */
function withStandIns(events, standIns) {
    return (0,_kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .rechained */ .aW)(events, (event) => withNames(event, (text) => standIns.replace(text, checkedStandInFor)));
}
/** A name whose value has changed stays. No file or tag has it, so the attempt asks before it counts on one. */
function withoutStandIns(events, { names }) {
    const spellingOf = (standIn) => [...names].find(([spelling, name]) => checkedStandInFor(name, spelling) === standIn)?.[0] ?? standIn;
    return (0,_kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .rechained */ .aW)(events, (event) => withNames(event, (text) => text.replace(checkedStandIn, spellingOf)));
}
function checkedStandInFor(name, spelling) {
    return (0,_secrets_stand_ins_js__WEBPACK_IMPORTED_MODULE_2__/* .standInFor */ .p)(`${name}:${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(spelling).slice(0, CHECK_LENGTH)}`);
}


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

/***/ 73088:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ originOf),
  A: () => (/* binding */ readCiJob)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/capabilities/workspace/survey/checkout.ts
var survey_checkout = __webpack_require__(5672);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
;// CONCATENATED MODULE: ./src/checkpoint/checkout-commit.ts





/**
 * Names the sources in `folder`, so that two attempts with the same name may share what they built. That is git's
 * commit, followed by `+` and a digest when tracked files are edited, or the CI system has `declared` another.
 */
async function checkoutCommit(folder, { env, secrets }, declared) {
    if (!isInCheckout(folder))
        return { commit: declared };
    const checkout = await survey_checkout.Checkout.at(folder, env);
    const head = await checkout?.text(['rev-parse', '--verify', '--quiet', 'HEAD']);
    if (checkout && head === undefined)
        return { commit: declared };
    // The patch names the old and the new content of each file in full, of a binary one too.
    const patch = head && (await checkout?.bytes(['diff-index', '--patch', '--full-index', head, '--']));
    if (head && patch) {
        const edits = withoutSecrets(patch, secrets);
        const other = declared === head ? '' : (declared ?? '');
        return { commit: edits || other ? `${head}+${(0,digest/* sha256 */.sc)(`${other}\n${edits}`).slice(0, 12)}` : head };
    }
    if (declared !== undefined)
        return { commit: declared };
    return {
        commit: `unknown+${(0,external_node_crypto_.randomUUID)()}`,
        warning: 'git cannot name the commit of this checkout, so no attempt reuses the files of another. Set GIT_COMMIT, or mend what "git status" reports there.',
    };
}
/** A job may write a token into a tracked file. The id of that file's content would confirm a guess too. */
function withoutSecrets(patch, secrets) {
    const masked = (file) => {
        const bytes = Buffer.from(file, 'latin1');
        return secrets.occurInBytes(bytes) ? secrets.redactText(bytes.toString().replace(/^index .*/m, '')) : file;
    };
    return patch
        .toString('latin1')
        .split(/^(?=diff --git )/m)
        .map(masked)
        .join('');
}
function isInCheckout(folder) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')) || ((0,external_node_path_.dirname)(folder) !== folder && isInCheckout((0,external_node_path_.dirname)(folder)));
}

// EXTERNAL MODULE: ./src/checkpoint/stores/open.ts
var stores_open = __webpack_require__(20189);
;// CONCATENATED MODULE: ./src/cli/agentctl/ci-job.ts
// What `ci` and `once` read of the job that they run in.


/** Each in GitLab, GitHub, Buildkite, CircleCI and Jenkins. */
const originVariables = {
    commit: ['CI_COMMIT_SHA', 'GITHUB_SHA', 'BUILDKITE_COMMIT', 'CIRCLE_SHA1', 'GIT_COMMIT'],
    run: ['CI_PIPELINE_ID', 'GITHUB_RUN_ID', 'BUILDKITE_BUILD_ID', 'CIRCLE_WORKFLOW_ID', 'BUILD_NUMBER'],
    job: ['CI_JOB_NAME', 'GITHUB_JOB', 'BUILDKITE_LABEL', 'CIRCLE_JOB', 'JOB_NAME'],
    actor: ['GITLAB_USER_LOGIN', 'GITHUB_TRIGGERING_ACTOR', 'BUILDKITE_BUILD_CREATOR', 'CIRCLE_USERNAME'],
};
function readCiJob(invocation) {
    const { env, secrets } = invocation;
    const url = invocation.required('state-url');
    const stateKey = invocation.required('state-key').trim();
    // "$A-$B" with neither set would give every job one state, and all but the first would do nothing.
    if (!/[\p{L}\p{N}]/u.test(stateKey))
        invocation.refuse('--state-key has no letter or digit');
    const encryptionKey = encryptionKeyOf(invocation);
    for (const credential of [...(0,stores_open/* credentialsIn */.W)(url), encryptionKey ?? ''])
        secrets.add(credential);
    const lines = invocation
        .list('decision')
        .flatMap((text) => text.split('\n'))
        .filter((line) => line.trim() !== '');
    const actor = namedOrigin(env).actor ?? 'cli-user';
    const decisions = () => Promise.resolve(lines.map((line) => ({ line, actor, source: 'flag', mayOmitId: true })));
    return { url, stateKey, encryptionKey, decisions };
}
async function originOf(workingDirectory, host) {
    const ci = namedOrigin(host.env);
    const { commit, warning } = await checkoutCommit(workingDirectory, host, ci.commit);
    if (commit !== undefined)
        ci.commit = commit;
    return { ci, warning };
}
function encryptionKeyOf(invocation) {
    const name = invocation.text('encryption-key-env');
    if (name === undefined)
        return undefined;
    return (invocation.env[name]?.trim() || invocation.refuse(`--encryption-key-env names ${name}, which is not set`));
}
function namedOrigin(env) {
    return Object.fromEntries(Object.entries(originVariables).flatMap(([fact, names]) => {
        const value = names.map((name) => env[name]).find(Boolean);
        return value === undefined ? [] : [[fact, value]];
    }));
}


/***/ }),

/***/ 92893:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   historyFor: () => (/* binding */ historyFor)
/* harmony export */ });
/* harmony import */ var _store_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59047);
/* harmony import */ var _store_sqlite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80137);


function historyFor({ databasePath, env }) {
    (0,_store_sqlite_js__WEBPACK_IMPORTED_MODULE_1__/* .skipWasmOptimiser */ .o8)();
    return new _store_history_js__WEBPACK_IMPORTED_MODULE_0__/* .History */ .B(databasePath, { env });
}


/***/ }),

/***/ 5817:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ outcomeOf),
/* harmony export */   s: () => (/* binding */ exitOf)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _report_untrusted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60480);
/* harmony import */ var _workflow_tasks_computed_children_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79937);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92893);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54339);






/** The result of a command that ran something. A run that blocked, or stopped at a failure, is thrown. */
async function outcomeOf(invocation, run, { kind = 'RunOutcome', more: given, next } = {}) {
    const { runId, traceId } = run.created;
    const exit = exitOf(run);
    const undo = await automaticCompensationOf(invocation, run);
    const more = undo ? { ...given, compensation: { runId: undo.created.runId, state: undo.state } } : given;
    const unfinished = undo?.state === 'succeeded' ? undefined : undo;
    const hint = next ?? (exit && (await __webpack_require__.e(/* import() */ 4850).then(__webpack_require__.bind(__webpack_require__, 44850))).nextSteps(invocation, run, unfinished));
    const isError = run.state === 'blocked' || stoppedAtFailure(run);
    const report = await reportOf(invocation, unfinished ? [run, unfinished] : [run], isError ? 'stderr' : 'stdout');
    if (exit && isError)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_5__/* .RunError */ .e(exit, faultOf(run), { runId, traceId, report, more }, hint);
    const output = run.attempts.at(-1)?.end?.output ?? null;
    // Without `spec.outputs` the output is every task's, which is too much to read.
    const showsOutput = output !== null && run.workflow.plan?.outputs;
    return {
        kind,
        data: { runId, traceId, state: run.state, output, ...more },
        text: report &&
            [report, showsOutput && (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_2__.defuse)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(output, 2)), hint && (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_2__.defuse)(hint)]
                .filter(Boolean)
                .join('\n'),
        verbatim: true,
        exit,
    };
}
/** It is a run of its own, of which the failed run's record says nothing unless it succeeded. */
async function automaticCompensationOf(invocation, { state, created, workflow }) {
    if (state !== 'failed' || workflow.plan?.compensation.onFailure !== 'automatic')
        return undefined;
    const history = (0,_history_js__WEBPACK_IMPORTED_MODULE_4__.historyFor)(invocation);
    const undo = (await history.listRuns()).find(({ mode, sourceRunId }) => mode === 'compensation' && sourceRunId === created.runId);
    return undo && history.readRun(undo.runId);
}
function exitOf({ state, attempts }) {
    if (state === 'succeeded')
        return undefined;
    if (state === 'cancelled')
        return 'cancelled';
    return state === 'failed' ? _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failureCategories */ .f[attempts.at(-1)?.end?.failureKind ?? 'error'] : 'blocked';
}
/** As opposed to a run that went on to its end past `failure: continue`, was refused, or is a copy. */
function stoppedAtFailure(run) {
    const { failureKind, failedTask } = run.attempts.at(-1)?.end ?? {};
    if (run.state !== 'failed' || failureKind === 'rejected' || run.created.mode === 'replay')
        return false;
    if (failureKind === 'budget' || failedTask === undefined)
        return true;
    const tasks = (0,_workflow_tasks_computed_children_js__WEBPACK_IMPORTED_MODULE_3__/* .storedPlanOf */ .ox)(run)?.tasks;
    return tasks?.some(({ id, failure }) => failure === 'stop' && run.tasks.get(id)?.state === 'failed') ?? true;
}
function faultOf(run) {
    const { end, questions = [] } = run.attempts.at(-1) ?? {};
    if (run.state === 'blocked') {
        return `the run is blocked: ${questions
            .filter(({ reason }) => reason !== 'offer')
            .map(({ title, reason }) => title ?? reason)
            .join('; ')}`;
    }
    const cause = end?.failure?.message ?? 'its cause was not recorded';
    return `${end?.failedTask === undefined ? 'the run' : `task "${end.failedTask}"`} failed: ${cause}`;
}
async function reportOf({ terminal }, runs, stream) {
    if (terminal.mode !== 'human')
        return undefined;
    const [{ buildReport }, { renderTerminal }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(4813), __webpack_require__.e(8149)]).then(__webpack_require__.bind(__webpack_require__, 48149)),
        Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(4813), __webpack_require__.e(5115)]).then(__webpack_require__.bind(__webpack_require__, 87496)),
    ]);
    const texts = runs.map((run) => {
        const report = buildReport(run);
        // The commands that follow the report know the database and the effects' ids, which its own advice does not.
        if (run.state !== 'succeeded' && !run.attempts.at(-1)?.identity)
            report.next = undefined;
        return renderTerminal(report, { colour: terminal.colour(stream) }).trimEnd();
    });
    return texts.join('\n\n');
}


/***/ }),

/***/ 13417:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ openSession)
/* harmony export */ });
/* harmony import */ var _capabilities_host_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94298);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _report_trace_tracing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9034);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92893);
/* harmony import */ var _views_stream_event_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63011);





const LONGEST_TIMEOUT_SECONDS = 2_000_000;
/** Connects a run to this process: its signals, its terminal and its history. */
async function openSession(invocation) {
    const { terminal } = invocation;
    const isInteractive = invocation.has('interactive');
    if (isInteractive && !process.stdin.isTTY) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('policy', '--interactive needs a terminal to ask at', {
            hint: 'Leave it out: the run then pauses, and prints the commands that approve it.',
        });
    }
    const cancellation = watchForCancellation(invocation);
    const progress = terminal.mode === 'human' ? await progressOn(terminal, isInteractive) : undefined;
    const clearOfProgress = (write) => (progress ? progress.around(write) : write());
    const print = (line) => clearOfProgress(() => terminal.writeLine('stderr', line));
    const session = {
        history: (0,_history_js__WEBPACK_IMPORTED_MODULE_3__.historyFor)(invocation),
        host: (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_0__/* .createHost */ .D)(invocation.env, invocation.secrets),
        describeFailures: async (...args) => (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(4813), __webpack_require__.e(8149), __webpack_require__.e(1535), __webpack_require__.e(9121)]).then(__webpack_require__.bind(__webpack_require__, 29690))).describeFailures(...args, { env: invocation.env }),
        signal: cancellation.signal,
        diff: invocation.has('diff'),
        onEvent: terminal.mode === 'jsonl' ? streamEventPrinter(terminal) : progress,
        log: (taskId, text) => clearOfProgress(() => terminal.writeTaskOutput(taskId, text)),
        prompt: isInteractive ? (await __webpack_require__.e(/* import() */ 2019).then(__webpack_require__.bind(__webpack_require__, 62019))).approvalPrompt(terminal, cancellation) : undefined,
    };
    // In the JSON modes, stderr is kept for the error's envelope.
    const warn = (message) => terminal.mode === 'human' && print(`warning: ${message}`);
    invocation.closers.push(await (0,_report_trace_tracing_js__WEBPACK_IMPORTED_MODULE_2__/* .startTracing */ .b)(session, warn));
    return session;
}
function watchForCancellation(invocation) {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        // Not `once`: npm and the terminal each deliver the same Ctrl-C, and the second must not cut the record short.
        process.on(name, () => controller.abort(new Error(`stopped by ${name}`)));
    }
    const seconds = invocation.integer('timeout-seconds', { min: 1, max: LONGEST_TIMEOUT_SECONDS });
    if (seconds !== undefined) {
        setTimeout(() => controller.abort(new Error(`--timeout-seconds ${seconds} passed`)), seconds * 1000);
    }
    return controller;
}
function streamEventPrinter(terminal) {
    return ({ kind }, run) => {
        const event = kind === 'stream.emitted' && run.streamEvents.at(-1);
        if (!event)
            return;
        const data = (0,_views_stream_event_js__WEBPACK_IMPORTED_MODULE_4__/* .streamEventView */ ._)(run, event);
        terminal.writeEnvelope('stdout', { kind: 'StreamEvent', ok: true, data, diagnostics: [] });
    };
}
async function progressOn(terminal, isInteractive) {
    const { progressPrinter } = await __webpack_require__.e(/* import() */ 7482).then(__webpack_require__.bind(__webpack_require__, 77482));
    return progressPrinter((text) => terminal.writeSoon(text), {
        colour: terminal.colour('stderr'),
        // A status line would be drawn over a prompt.
        live: terminal.isLive && !isInteractive,
        columns: () => process.stderr.columns || 80,
    });
}


/***/ }),

/***/ 63011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ streamEventView)
/* harmony export */ });
function streamEventView({ created }, event) {
    const isCopy = created.mode === 'replay';
    return {
        runId: created.runId,
        taskId: event.taskId,
        taskAttempt: event.try,
        sequence: event.sequence,
        effectId: event.effectId,
        eventType: event.type,
        providerSequence: null,
        payload: event.payload ?? null,
        truncated: event.truncated ?? false,
        sourceRunId: (isCopy && created.parentRunId) || null,
        sourceSequence: isCopy ? event.sequence : null,
        createdAt: event.time,
    };
}


/***/ }),

/***/ 9034:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ startTracing)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_trace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80100);


/**
 * Traces the session's runs, if its environment asks for that. Call the result when they have ended. Whatever
 * goes wrong is one warning, and never an error.
 */
async function startTracing(session, warn) {
    const { host, onEvent } = session;
    const report = (fault) => {
        if (fault !== undefined)
            warn(`the trace was not exported in full: ${fault}`);
    };
    try {
        if ((0,_kernel_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .exportsTraces */ .q$)(host.env)) {
            const tracer = (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3914), __webpack_require__.e(1416), __webpack_require__.e(7556)]).then(__webpack_require__.bind(__webpack_require__, 97556))).openTracer(host.env);
            session.onEvent = (event, run) => {
                onEvent?.(event, run);
                tracer.listen(event, run);
            };
            return async () => report(await tracer.finish());
        }
    }
    catch (error) {
        report((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
    }
    return () => Promise.resolve();
}


/***/ }),

/***/ 35595:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ StandIns),
  p: () => (/* binding */ standInFor)
});

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/secrets/phrases.ts
var phrases = __webpack_require__(38839);
// EXTERNAL MODULE: ./src/secrets/plain-text.ts
var plain_text = __webpack_require__(29137);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
;// CONCATENATED MODULE: ./src/secrets/public-variables.ts
// Which values of the environment anyone may see.


/** `GITHUB_*` and `CI_*` are spelt out, because people name their own secrets so too: `GITHUB_BOT`, `CI_HOOK`. */
const runnerNames = `
  GITHUB_ACTION GITHUB_ACTION_* GITHUB_ACTOR GITHUB_ACTOR_ID GITHUB_TRIGGERING_ACTOR GITHUB_API_URL GITHUB_GRAPHQL_URL
  GITHUB_SERVER_URL GITHUB_BASE_REF GITHUB_HEAD_REF GITHUB_EVENT_* GITHUB_JOB GITHUB_REF GITHUB_REF_* GITHUB_REPOSITORY
  GITHUB_REPOSITORY_* GITHUB_RUN_* GITHUB_SHA GITHUB_WORKFLOW GITHUB_WORKFLOW_* GITHUB_WORKSPACE GITHUB_ENV
  GITHUB_OUTPUT GITHUB_PATH GITHUB_STATE GITHUB_STEP_SUMMARY RUNNER_* ACTIONS_CACHE_* ACTIONS_RESULTS_URL
  ACTIONS_RUNNER_* ACTIONS_ORCHESTRATION_ID

  IMAGEOS IMAGEVERSION AGENT_TOOLSDIRECTORY DEBIAN_FRONTEND INVOCATION_ID JOURNAL_STREAM MEMORY_PRESSURE_* HOMEBREW_NO_*
  HOMEBREW_CLEANUP_* POWERSHELL_DISTRIBUTION_CHANNEL PSMODULEPATH XPC_* __CF_USER_TEXT_ENCODING PROCESSOR_* COMPUTERNAME
  USERDOMAIN USERDOMAIN_* LOGONSERVER PATHEXT

  CI_COMMIT_* CI_PIPELINE_* CI_PROJECT_* CI_MERGE_REQUEST_* CI_OPEN_MERGE_REQUESTS CI_SERVER_* CI_RUNNER_* CI_API_*_URL
  CI_PAGES_* CI_ENVIRONMENT_* CI_JOB_* CI_CONFIG_PATH CI_DEFAULT_BRANCH CI_DEFAULT_BRANCH_SLUG CI_REGISTRY
  CI_REGISTRY_IMAGE CI_REGISTRY_USER GITLAB_FEATURES GITLAB_USER_*
  BUILDKITE_COMMIT BUILDKITE_BRANCH BUILDKITE_BUILD_* BUILDKITE_LABEL BUILDKITE_PIPELINE_* CIRCLE_SHA1 CIRCLE_BRANCH
  CIRCLE_JOB CIRCLE_PROJECT_* CIRCLE_USERNAME CIRCLE_WORKFLOW_* GIT_COMMIT GIT_BRANCH JOB_NAME BUILD_TAG BUILD_URL

  PATH HOME PWD OLDPWD USER USERNAME LOGNAME HOSTNAME SHELL TERM TERM_PROGRAM TZ LANG LANGUAGE LC_* XDG_* NODE_ENV
  NODE_OPTIONS NPM_PACKAGE_* NPM_LIFECYCLE_*
`;
const runnerName = new RegExp(`^(?:${runnerNames.trim().replace(/\s+/g, '|').replaceAll('*', '.*')})$`, 'i');
const version = /^v?\d+\.\d+(?:\.\d+)?(?:[-+][\w.+-]{1,24})?$/;
const commitName = /(?:^|[_.])(?:sha|commit|rev|revision|ref)(?:$|_)|[a-z](?:Sha|Commit)$/i;
const commitHash = /^[\da-f]{7,40}$/;
/** A key in Base64 and a webhook's path may start with a slash too, so that alone makes no path. */
const usualPath = /^(?:[A-Za-z]:[\\/]|(?:\.{1,2}|~|\$HOME)\/|\/(?:home|usr|opt|tmp|var|etc|run|mnt|root|builds|github|__[a-z]|Users|Library|Applications)\/)/;
/** Whether the runner, its image or the CI system sets the variable, and not to a credential. */
function isRunnerVariable(name) {
    return runnerName.test(name) && !(0,names/* isCredentialName */.hN)(name) && !/_jwt/i.test(name);
}
/** A version, a commit or a path of this machine. */
function isPlainlyPublic(name, value) {
    if ((0,names/* isCredentialName */.hN)(name))
        return false;
    if (version.test(value) || (commitName.test(name) && commitHash.test(value)))
        return true;
    // Two slashes would have Windows ask another host.
    return usualPath.test(value) || (/^\/[^\\/]/.test(value) && (0,external_node_fs_.existsSync)(value));
}

// EXTERNAL MODULE: ./src/secrets/spellings.ts
var spellings = __webpack_require__(90218);
;// CONCATENATED MODULE: ./src/secrets/stand-ins.ts





const SHORTEST = 12;
const SHORTEST_MIXED = 8;
/** Where a preview has cut a text short. */
const cutMark = /…|\.{3}/g;
/** For what no runner masks: each given value that could be a secret stands as its name, such as `${SLACK_WEBHOOK}`. */
class StandIns {
    /** By spelling. */
    names = new Map();
    phrases = new phrases/* Phrases */.p();
    constructor({ env, inputs = {}, published = [] }) {
        const variables = Object.entries(env).map(([name, value = '']) => [name, value.trim()]);
        const ofRunner = variables.flatMap(([name, value]) => (isRunnerVariable(name) ? value : []));
        const known = [...ofRunner, ...published].join('\0');
        const given = [...variables, ...leavesOf('inputs', inputs)].filter(([name, value]) => couldHide(value) && !known.includes(value) && !isPlainlyPublic(name, value));
        // Whole values come first, so that one which is also a part of another keeps its own name.
        const parts = given.flatMap(([name, value]) => partsOf(value).map((part) => [name, part]));
        for (const [name, value] of [...given, ...parts]) {
            if (!couldHide(value) || known.includes(value))
                continue;
            for (const spelling of (0,spellings/* spellingsOf */.H)(value)) {
                if (this.names.has(spelling))
                    continue;
                this.names.set(spelling, name);
                this.phrases.add(spelling);
            }
        }
    }
    occurIn(text) {
        return this.inText(text) !== text;
    }
    inText(text) {
        if (this.names.size === 0)
            return text;
        // Every format drops colours, which would join a value that they had split. A preview shows them as JSON does.
        const plain = (0,plain_text/* plainText */.w)(text.replaceAll('\\u001b[', '\x1b['));
        const named = this.nameCutValues(this.replace(plain, standInFor));
        return named === plain ? text : named;
    }
    inValue(value) {
        if (typeof value === 'string')
            return this.inText(value);
        if ((0,json/* isJsonNumber */.OD)(value))
            return this.occurIn(String(value)) ? this.inText(String(value)) : value;
        if (Array.isArray(value))
            return value.map((item) => this.inValue(item));
        if (!(0,json/* isJsonObject */.OW)(value))
            return value;
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.inText(key), this.inValue(item)]));
    }
    /** Replaces each whole value. */
    replace(text, replacement) {
        let result = '';
        let position = 0;
        for (let found; (found = this.phrases.find(text, position)); position = found.end) {
            const spelling = text.slice(found.start, found.end);
            result += text.slice(position, found.start) + replacement(this.names.get(spelling) ?? '', spelling);
        }
        return result + text.slice(position);
    }
    nameCutValues(text) {
        let result = '';
        let position = 0;
        for (const { index } of text.matchAll(cutMark)) {
            const before = text.slice(position, index);
            const cut = this.cutValueAtEndOf(before);
            result += cut ? before.slice(0, -cut.length) + standInFor(cut.name) : before;
            position = index;
        }
        return result + text.slice(position);
    }
    cutValueAtEndOf(text) {
        if (text.length < SHORTEST_MIXED)
            return undefined;
        const end = text.slice(-SHORTEST_MIXED);
        let longest;
        for (const [spelling, name] of this.names) {
            for (let at = spelling.indexOf(end); at >= 0; at = spelling.indexOf(end, at + 1)) {
                const start = spelling.slice(0, at + end.length);
                if (start.length > (longest?.length ?? 0) && couldHide(start) && text.endsWith(start))
                    longest = { name, length: start.length };
            }
        }
        return longest;
    }
}
function standInFor(name) {
    return `\${${name}}`;
}
function couldHide(value) {
    return (value.length >= SHORTEST || (value.length >= SHORTEST_MIXED && /\p{L}/u.test(value) && /\d/.test(value)));
}
function leavesOf(name, value) {
    if (typeof value === 'string' || (0,json/* isJsonNumber */.OD)(value))
        return [[name, String(value).trim()]];
    if (typeof value !== 'object' || value === null)
        return [];
    return Object.entries(value).flatMap(([key, item]) => leavesOf(`${name}.${key}`, item));
}
/** What is shown alone of a value: each of its lines, or a URL as a client rewrites it and as a server sees it. */
function partsOf(value) {
    if (value.includes('\n'))
        return value.split('\n').map((line) => line.trim());
    if (!value.includes('://') || !URL.canParse(value))
        return [];
    const { href, protocol, host, pathname, search } = new URL(value);
    const path = pathname.replace(/\/+$/, '');
    const address = `${protocol}//${host}`;
    return [
        href.replace(/\/+$/, ''),
        address + pathname + search,
        address + path,
        pathname + search,
        path,
        search,
    ];
}


/***/ })

};
