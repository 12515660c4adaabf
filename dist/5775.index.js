export const id = 5775;
export const ids = [5775,7665];
export const modules = {

/***/ 95775:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadMany: () => (/* binding */ loadMany)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/workflow/slips.ts
var slips = __webpack_require__(33690);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/text/files.ts
var files = __webpack_require__(18140);
// EXTERNAL MODULE: ./src/workflow/tasks/draft.ts
var draft = __webpack_require__(97327);
// EXTERNAL MODULE: ./src/workflow/templates.ts
var templates = __webpack_require__(13694);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/workflow/tasks/rename.ts
var tasks_rename = __webpack_require__(63544);
// EXTERNAL MODULE: ./src/workflow/suite/rewrite.ts
var rewrite = __webpack_require__(63542);
;// CONCATENATED MODULE: ./src/workflow/suite/prefix.ts
// Gives a file's tasks the ids that they have among those of other files.




/**
 * Gives `tests/orders` for `tests/orders.test.yaml`. People type it in answers, so it is one plain word. It
 * depends on the file's own path only, so that it stays the same when other files come and go.
 */
function prefixOf(file) {
    const stem = file.replace(/\.test\.yaml$/, '');
    const word = stem.replace(/[^\p{L}\p{N}_./-]|^-/gu, '_');
    // `a b` and `a_b` are two files, and so are `a.yaml` and `a.yaml.test.yaml`.
    const isDistinct = word === stem && (stem === file) === /\.ya?ml$/.test(stem);
    return isDistinct ? word : `${word}-${(0,digest/* sha256 */.sc)(file).slice(0, 6)}`;
}
/** `giverOf` names the task whose output holds `setup.NAME`. */
function withPrefix(plan, giverOf) {
    const prefix = `${prefixOf(plan.file)}:`;
    const id = (written) => prefix + written;
    const path = (written) => {
        const [root, name = '', ...rest] = written;
        if (root === 'setup')
            return ['tasks', giverOf(name), 'output', name, ...rest];
        return root === 'tasks' ? [root, id(name), ...rest] : written;
    };
    const { template, templates, call } = (0,rewrite/* rewriter */.V)(path);
    const rename = (0,tasks_rename/* renamer */.f)(id, path);
    const task = (each) => ({
        ...rename(each),
        file: plan.file,
        ...(each.stamp && { stamp: { parent: id(each.stamp.parent), pattern: id(each.stamp.pattern) } }),
    });
    const { tasks, outputs, definitions } = plan;
    const agents = (0,json/* mapValues */.LG)(definitions.agents, (agent) => ({
        ...agent,
        tools: agent.tools.map((tool) => (tool.call ? { ...tool, call: call(tool.call) } : tool)),
    }));
    return {
        ...plan,
        tasks: tasks.map(task),
        outputs: outputs && { ...outputs, template: template(outputs.template), vars: templates(outputs.vars) },
        definitions: { ...definitions, agents },
    };
}

;// CONCATENATED MODULE: ./src/workflow/suite/join.ts
// Joins the plans of many files into one.





/** No task that a person writes has a colon in its id. */
function addedId({ file }, name) {
    return `${prefixOf(file)}::${name}`;
}
/** `blank` gives the settings of the whole run, and of each file that does not compile. */
function joinPlans(tests, blank, base) {
    const joiner = new Joiner(blank, base);
    // A set-up is not worth running for files that cannot run.
    const foldersOf = ({ fault, folders }) => (fault ? [] : folders);
    const lastBelow = new Map(tests.flatMap((test) => foldersOf(test).map((folder) => [folder, test])));
    const starts = new Map();
    for (const test of tests) {
        for (const folder of foldersOf(test).filter((each) => !starts.has(each))) {
            starts.set(folder, joiner.lastTasks.length);
            if (folder.setup)
                joiner.add(folder.setup, { role: 'setup', setup: folder.setup.setups.at(-1) });
        }
        joiner.add(test, { setup: test.setups.at(-1) });
        for (const folder of foldersOf(test).toReversed()) {
            const { setup, teardown } = folder;
            if (!teardown || lastBelow.get(folder) !== test)
                continue;
            // It also cleans up after its own folder's set-up, however far that came.
            const outer = (setup ?? teardown).setups.at(-1);
            joiner.add(teardown, {
                role: 'teardown',
                setup: outer,
                after: joiner.lastTasks.slice(starts.get(folder)),
            });
        }
    }
    return joiner.toPlan();
}
class Joiner {
    blank;
    base;
    /** Of each file so far: the tasks that none of its others needs. */
    lastTasks = [];
    tasks = [];
    files = [];
    sources = {};
    outputs = {};
    constructor(blank, base) {
        this.blank = blank;
        this.base = base;
    }
    add(member, position) {
        const { file, loaded, fault } = member;
        const { role, setup } = position;
        const { tasks: own, sources, outputs, ...settings } = loaded
            ? withPrefix(loaded.plan, (name) => giverOf(member, name))
            : { ...this.blank, file, tasks: [faultTaskOf(member)] };
        const requires = setup && !fault ? addedId(setup, setup.loaded ? 'outputs' : 'file') : undefined;
        const tasks = placed(member, own, position, requires);
        if (loaded && (outputs ?? role === 'setup')) {
            const work = { type: 'file_boundary', outputs: outputs?.template ?? { map: {} } };
            const end = addedTask(member, 'outputs', work, lastOf(tasks));
            tasks.push({ ...end, ...(outputs && { vars: outputs.vars, origin: outputs.origin }) });
            for (const name of role ? [] : Object.keys((0,templates/* fieldsOf */.Pf)(outputs?.template)))
                this.outputs[`${prefixOf(file)}:${name}`] = {
                    expression: { path: ['tasks', end.id, 'output', name] },
                };
        }
        for (const id of lastOf(tasks))
            this.lastTasks.push(id);
        this.tasks.push(tasks);
        Object.assign(this.sources, sources);
        const inherited = member.setups.flatMap((each) => (each.loaded ? each.file : []));
        const base = (0,files/* displayPath */.Gt)(this.base, loaded?.base ?? this.base);
        if (inherited.length > 0)
            settings.setups = inherited;
        this.files.push({ settings, sources: [...Object.keys(sources), ...inherited], base, role, requires });
    }
    toPlan() {
        const { blank, files, sources, outputs } = this;
        const settings = files.map((file) => file.settings);
        const reads = [...new Set(settings.flatMap(({ env }) => env?.reads ?? []))];
        const packFiles = settings.flatMap((each) => Object.entries(each.packFiles ?? {}));
        const tasks = this.tasks.flat();
        const workflowDigest = (0,digest/* digestOf */.ol)(settings.map(({ file, workflowDigest: digest }) => [file, digest]));
        const origin = { file: blank.file, path: [] };
        return {
            ...{ ...blank, files, sources, tasks, workflowDigest },
            planDigest: (0,digest/* digestOf */.ol)([workflowDigest, tasks.map(({ id }) => id)]),
            ...(reads.length > 0 && { env: { values: {}, vars: {}, reads } }),
            ...(packFiles.length > 0 && { packFiles: Object.fromEntries(packFiles) }),
            ...(Object.keys(outputs).length > 0 && { outputs: { template: { map: outputs }, vars: {}, origin } }),
        };
    }
}
/** The nearest set-up that has this output. */
function giverOf(member, name) {
    const gives = ({ loaded }) => Object.hasOwn((0,templates/* fieldsOf */.Pf)(loaded?.plan.outputs?.template), name);
    return addedId(member.setups.findLast(gives) ?? member, 'outputs');
}
/** Puts a file's first tasks below its set-up, or those of a teardown below all that it cleans up after. */
function placed(member, tasks, { after }, requires) {
    const below = (id) => tasks.map((task) => (task.needs.length > 0 ? task : { ...task, needs: [id] }));
    if (!after)
        return requires === undefined ? tasks : below(requires);
    const start = addedTask(member, 'start', { type: 'file_boundary', outputs: { map: {} } }, after);
    return [start, ...below(start.id)].map((task) => ({
        ...task,
        always: true,
        teardown: true,
        ...(!task.always && task !== start && { heedsOwnFile: true }),
    }));
}
function lastOf(tasks) {
    const needed = new Set(tasks.flatMap(({ needs }) => needs));
    return tasks.flatMap(({ id }) => (needed.has(id) ? [] : id));
}
function addedTask(member, name, work, needs) {
    const { file } = member;
    return { ...(0,draft/* plainTask */.Qi)(addedId(member, name), { file, path: [] }, work, needs, 'stop'), file };
}
/** Stands for a file that does not compile, so that the reports list it. */
function faultTaskOf(member) {
    const failure = member.fault && failureOf(member.fault);
    return { ...addedTask(member, 'file', { type: 'file_fault', failure }, []), name: 'compiles' };
}
function failureOf({ message, hint, diagnostics }) {
    const findings = diagnostics
        .filter(({ severity }) => severity === 'error')
        .map(({ message: text, help, span }) => ({ message: help ? `${text} (${help})` : text, span }));
    return { kind: 'error', message, hint, findings, context: [], span: findings[0]?.span };
}

// EXTERNAL MODULE: ./src/workflow/suite/members.ts
var members = __webpack_require__(97665);
// EXTERNAL MODULE: ./src/workflow/suite/pick.ts
var pick = __webpack_require__(33369);
// EXTERNAL MODULE: ./src/workflow/suite/request.ts
var suite_request = __webpack_require__(50251);
;// CONCATENATED MODULE: ./src/workflow/suite/many.ts







/** Every shard compiles every file, so that all of them agree on who runs what, and on which inputs are known. */
async function loadMany(files, request, options) {
    const { workingDirectory, workspace = '.' } = options;
    const { all, tests } = await (0,members.compileMembers)(files, options);
    const fault = (0,members.faultOf)(all);
    const compiled = all.flatMap(({ loaded }) => loaded ?? []);
    const runnable = tests.flatMap(({ loaded }) => loaded?.plan ?? []);
    const [sample] = runnable;
    if (!sample)
        throw fault ?? (0,pick/* nothingPicked */.Or)(request);
    // What is asked for may be in a file that does not compile.
    if (!fault)
        (0,pick/* assertEachPicks */.wd)(runnable.map((plan) => [plan, prefixOf(plan.file)]), request);
    const picked = tests.flatMap((test) => {
        if (!test.loaded)
            return test;
        const plan = (0,pick/* pickTasks */.O5)(test.loaded.plan, request, prefixOf(test.file));
        return plan.tasks.length > 0 ? { ...test, loaded: { ...test.loaded, plan } } : [];
    });
    if (picked.length === 0)
        throw (0,pick/* nothingPicked */.Or)(request);
    const base = (0,external_node_path_.resolve)(workingDirectory, workspace);
    const blank = blankPlan((0,suite_request/* subjectOf */.et)(request.paths, workingDirectory), sample);
    const plan = { ...joinPlans((0,pick/* pickShard */.M3)(picked, request.shard), blank, base), request };
    const running = new Set(plan.files?.map(({ settings }) => settings.file));
    return {
        plan,
        base,
        fault,
        warnings: compiled.flatMap((each) => (running.has(each.plan.file) ? warningsOf(each) : [])),
        screen: (given) => ({
            // Each file takes them as its own defaults say, when it starts.
            inputs: given,
            slips: [...(fault ? [] : unknownNames(compiled, given, options.vars)), ...misfits(compiled, given)],
        }),
    };
}
/** Less those about a variable that is meant for another file. */
function warningsOf({ warnings, screen }) {
    const foreign = new Set(screen({}).slips.flatMap(({ isUnknown, message }) => (isUnknown ? message : [])));
    return warnings.filter(({ message }) => !foreign.has(message));
}
function unknownNames(compiled, inputs, vars = {}) {
    const unknown = (noun, given) => {
        const known = new Set(compiled.flatMap(({ names }) => [...names[noun]]));
        return Object.keys(given)
            .filter((name) => !known.has(name))
            .map((name) => (0,slips/* unknownName */.U0)(noun, name, known, 'no file declares or reads'));
    };
    return [...unknown('input', inputs), ...unknown('variable', vars)];
}
function misfits(compiled, given) {
    return compiled.flatMap(({ plan, screen }) => screen(given).slips.flatMap((slip) => slip.isUnknown ? [] : { ...slip, message: `${plan.file}: ${slip.message}` }));
}
/** No task runs under these settings, since each has its own file's. */
function blankPlan(subject, { policy, runtime, definitions }) {
    const { longTermMemory } = definitions;
    return {
        ...{ name: subject === '.' ? 'tests' : subject, file: subject, workflowDigest: '', planDigest: '' },
        ...{ sources: {}, inputs: {}, memory: {}, tasks: [], policy },
        runtime: { maxConcurrency: 1, defaultTimeoutSeconds: runtime.defaultTimeoutSeconds, limits: {} },
        compensation: { onFailure: 'manual', approval: 'policy' },
        definitions: {
            actions: {},
            providers: {},
            agents: {},
            tools: {},
            mcpServers: {},
            a2aPeers: {},
            longTermMemory,
        },
    };
}


/***/ }),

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
