export const id = 2736;
export const ids = [2736];
export const modules = {

/***/ 72736:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ loadOptionsOf),
/* harmony export */   compile: () => (/* binding */ compile),
/* harmony export */   compileSuite: () => (/* binding */ compileSuite)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94298);
/* harmony import */ var _engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64465);
/* harmony import */ var _workflow_suite_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78194);
/* harmony import */ var _workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50251);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84336);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58320);







/** Compiles the command's FILE. `stored` is the place of a run whose workflow is compiled again. */
async function compile(invocation, file = invocation.operand('FILE'), stored) {
    const { options, host } = loadOptionsOf(invocation, stored);
    const loaded = await (0,_workflow_suite_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadOne */ .t)(options.workingDirectory === process.cwd() ? file : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(file), options);
    const place = { workingDirectory: options.workingDirectory, base: loaded.base };
    return { ...loaded, host, place };
}
/** Compiles the command's files, folders and globs or, for a stored run, those that it was asked to run. */
async function compileSuite(invocation, stored) {
    const { options, host } = loadOptionsOf(invocation, stored?.place);
    const { workingDirectory } = options;
    // Files whose bases differ were not given a --workspace, so the run's base does not stand for one.
    const workspace = stored?.files?.some(({ base }) => base !== '')
        ? (0,_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .workspaceOf */ .B)(invocation)
        : options.workspace;
    const request = stored?.request ?? requestOf(invocation, workingDirectory);
    const loaded = await (0,_workflow_suite_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadSuite */ .b)(request, { ...options, workspace });
    const place = { workingDirectory, base: loaded.base };
    return { ...loaded, host, place, request };
}
function requestOf(invocation, workingDirectory) {
    const { operands } = invocation.line;
    const [only, tags, shard] = [
        invocation.list('only'),
        (0,_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__/* .parseTags */ .rL)(invocation.list('tag')),
        invocation.text('shard'),
    ];
    // An unset shell variable must not turn into "run everything".
    if (operands.includes(''))
        invocation.refuse('one FILE is empty');
    if (only.some((text) => text.trim() === ''))
        invocation.refuse('--only is empty');
    if (invocation.has('tag') && tags.length === 0)
        invocation.refuse('--tag is empty');
    return {
        paths: operands.map((path) => (workingDirectory === process.cwd() ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path))),
        ...{ only, tags },
        shard: shard === undefined ? undefined : ((0,_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__/* .parseShard */ .uK)(shard) ?? invocation.refuse(`--shard ${_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__/* .SHARD_FORM */ .KN}`)),
        jobs: invocation.integer('jobs', { min: 1, max: _workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__/* .MOST_JOBS */ .r2 }),
    };
}
function loadOptionsOf(invocation, stored) {
    const workspace = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .workspaceOf */ .B)(invocation);
    const workingDirectory = workspace ?? stored?.workingDirectory ?? process.cwd();
    const host = (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .createHost */ .D)(invocation.env, invocation.secrets);
    const options = {
        kinds: host.kinds,
        workingDirectory,
        workspace: workspace ?? stored?.base,
        varsFiles: invocation.list('vars-file').map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path)),
        vars: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .assignmentsOf */ .I)(invocation, 'var'),
        offline: invocation.has('offline'),
        locked: invocation.has('locked'),
        fetchPack: (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .packFetcherOf */ ._)(host),
        secretsOf: (plan) => (0,_engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsKnownTo */ .Gw)(host, plan),
    };
    return { options, host };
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
