export const id = 8264;
export const ids = [8264,2734];
export const modules = {

/***/ 94298:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ createHost),
/* harmony export */   _: () => (/* binding */ packFetcherOf)
/* harmony export */ });
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29633);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46862);
/* harmony import */ var _services_mentions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1628);



function createHost(env, secrets = new _secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__/* .Masker */ .GX(), kinds = _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .registry */ .u) {
    secrets.addEnvironment(env);
    return {
        kinds,
        env,
        secrets,
        readSecret: async (...args) => (await __webpack_require__.e(/* import() */ 6467).then(__webpack_require__.bind(__webpack_require__, 16467))).readSecret(...args),
        async startServices(context, ...rest) {
            const start = async () => {
                if ((0,_services_mentions_js__WEBPACK_IMPORTED_MODULE_2__/* .hasServices */ .xb)(context.plan) || context.sharedByAllFiles(_services_mentions_js__WEBPACK_IMPORTED_MODULE_2__/* .assertsOnMocks */ .A$))
                    await (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3243), __webpack_require__.e(7342)]).then(__webpack_require__.bind(__webpack_require__, 37342))).startServices(context, ...rest);
            };
            if ((0,_services_mentions_js__WEBPACK_IMPORTED_MODULE_2__/* .logCallsOf */ .RL)(context.plan).length === 0)
                return start();
            await (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4090)]).then(__webpack_require__.bind(__webpack_require__, 51709))).markLogsAround(context, start);
        },
        stillRuns: async (effectId) => (await __webpack_require__.e(/* import() */ 3940).then(__webpack_require__.bind(__webpack_require__, 23940))).stillRuns(effectId),
        openWorkspace: async (context) => new (await __webpack_require__.e(/* import() */ 4849).then(__webpack_require__.bind(__webpack_require__, 14849))).LocalWorkspace(context),
    };
}
function packFetcherOf(host) {
    return async (request) => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4091)]).then(__webpack_require__.bind(__webpack_require__, 74091))).fetchPack(request, host);
}


/***/ }),

/***/ 84623:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ki: () => (/* binding */ lendCommandFiles),
/* harmony export */   Ob: () => (/* binding */ namesCommandFile),
/* harmony export */   jR: () => (/* binding */ pairsIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _store_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22512);
// The files through which a step of a GitHub job hands values to later steps.



const exported = ['GITHUB_OUTPUT', 'GITHUB_ENV', 'GITHUB_PATH'];
/** Empty files in place of the runner's, so that what is written there can be recorded. */
function lendCommandFiles({ env, folder }) {
    const own = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'files-'));
    const names = [...exported, 'GITHUB_STATE'].filter((name) => env[name]);
    for (const name of names)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(own, name), '');
    const textOf = (name) => (0,_store_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessMissing */ .F2)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(own, name), 'utf8')) ?? '';
    return {
        variables: Object.fromEntries(names.map((name) => [name, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(own, name)])),
        read: () => Object.fromEntries(exported.map((name) => [name, textOf(name)]).filter(([, text]) => text)),
    };
}
function namesCommandFile({ words }) {
    return exported.some((name) => words.some((word) => word.includes(name)));
}
/** Lines of `NAME=value`, and blocks from `NAME<<END` to `END`. It throws where the runner would fail the step. */
function pairsIn(text) {
    const lines = text.split(/\r?\n/);
    const pairs = new Map();
    for (let index = 0; index < lines.length; index++) {
        if (lines[index] === '')
            continue;
        const [, name, sign, rest = ''] = /^([^=]+?)(=|<<)(.*)$/s.exec(lines[index] ?? '') ?? [];
        if (name === undefined)
            throw new Error(`line ${index + 1} is neither NAME=value nor NAME<<END`);
        const end = sign === '=' ? index : lines.indexOf(rest, index + 1);
        if (end < 0)
            throw new Error(`the value that starts in line ${index + 1} has no end`);
        pairs.set(name, sign === '=' ? rest : lines.slice(index + 1, end).join('\n'));
        index = end;
    }
    return Object.fromEntries(pairs);
}


/***/ }),

/***/ 3133:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ SCRIPT),
/* harmony export */   v: () => (/* binding */ PROBE)
/* harmony export */ });
/** The one task of the plan, as answers name it. The plan holds these words in place of the commands. */
const SCRIPT = 'script';
const PROBE = 'probe';


/***/ }),

/***/ 1628:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A$: () => (/* binding */ assertsOnMocks),
/* harmony export */   RL: () => (/* binding */ logCallsOf),
/* harmony export */   Xj: () => (/* binding */ mayNameConfigured),
/* harmony export */   xb: () => (/* binding */ hasServices)
/* harmony export */ });
/* harmony import */ var _kernel_calls_of_task_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78136);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95455);
/* harmony import */ var _kernel_services_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19829);
/* harmony import */ var _workflow_templates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13694);




/** The children of a list share their input, so one stands for all. */
const logCallsOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((plan) => [
    ...new Map(plan.tasks
        .flatMap(_kernel_calls_of_task_js__WEBPACK_IMPORTED_MODULE_2__/* .callsOf */ .p)
        .filter(_kernel_services_js__WEBPACK_IMPORTED_MODULE_3__/* .isLogCall */ .RM)
        .map((call) => [call.input, call])).values(),
]);
/** Whether a task needs `agctl.yaml` to find its service. Otherwise the file is not read for that. */
const mayNameConfigured = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((plan) => {
    const declared = Object.keys(plan.services ?? {});
    const needsConfig = (call) => {
        const { service, url, address } = (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(call.input);
        if ((0,_kernel_services_js__WEBPACK_IMPORTED_MODULE_3__/* .isGrpcCall */ .rN)(call))
            return !address || declared.length === 0;
        if (call.kind === 'http.call')
            return true;
        if (service)
            return !declared.some((name) => name === (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .literalOf */ .Zc)(service));
        return declared.length === 0 && !url;
    };
    if (logCallsOf(plan).some((call) => 'service' in (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(call.input) && needsConfig(call)))
        return true;
    return plan.tasks.some((task) => (0,_kernel_services_js__WEBPACK_IMPORTED_MODULE_3__/* .serviceCallsOf */ .Qv)(plan, task).some(needsConfig));
});
/** Whether any file of the run does, given the context that they share. */
function assertsOnMocks({ plan }) {
    return plan.tasks.some((task) => (0,_kernel_calls_of_task_js__WEBPACK_IMPORTED_MODULE_2__/* .callsOf */ .p)(task).some(({ kind }) => kind === 'mock.assert'));
}
function hasServices(plan) {
    return plan.services !== undefined || mayNameConfigured(plan);
}


/***/ }),

/***/ 4947:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ runOnce)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/capabilities/script/command-files.ts
var command_files = __webpack_require__(84623);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/capabilities/process/known/settings.ts
var known_settings = __webpack_require__(36688);
;// CONCATENATED MODULE: ./src/capabilities/script/fingerprint.ts
// What tells a changed script from the same one, without letting anyone test a guess at a secret in it.


/** Three numbers exactly, since four are an address. */
const version = /(?<![\d.])\d{1,4}\.\d{1,4}\.\d{1,6}(?:-(?:alpha|beta|rc|next|canary)\.\d+)?(?!\.?\d)/g;
const onOrOff = /^(?:true|false|[01]?)$/i;
/** Returns the recorded input for a nonce, which is never published. Without one, only versions and switches count. */
function fingerprintOf({ words, env }, secrets) {
    const masked = words.map((word) => secrets.redactText(word));
    const named = [...words.join(' ').matchAll(/\$\{?(\w+)/g)]
        .map(([, name = '']) => env[name] ?? '')
        .filter((value) => !/[/\\]/.test(value) && !secrets.occurIn(value));
    // Those that come as digests may be secrets, and a rotated secret must raise no question.
    const settings = Object.entries((0,known_settings/* settingsOf */.f)(words, env))
        .filter(([, value]) => !value.startsWith('sha256:'))
        .map(([name, value]) => [name, secrets.redactText(value)])
        .sort(([left], [right]) => (left < right ? -1 : 1));
    return (nonce) => ({
        versions: [...masked, ...named].join(' ').match(version) ?? [],
        switches: Object.fromEntries(settings.filter(([, value]) => onOrOff.test(value))),
        ...(nonce !== undefined && { fingerprint: (0,digest/* digestOf */.ol)([nonce, masked, settings]) }),
    });
}

// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/capabilities/process/command.ts + 1 modules
var command = __webpack_require__(59027);
// EXTERNAL MODULE: ./src/capabilities/process/footprint.ts + 9 modules
var footprint = __webpack_require__(15548);
// EXTERNAL MODULE: ./src/capabilities/process/probes/step.ts
var probes_step = __webpack_require__(11330);
// EXTERNAL MODULE: ./src/capabilities/process/child.ts + 1 modules
var child = __webpack_require__(71730);
// EXTERNAL MODULE: ./src/capabilities/process/survivor.ts
var survivor = __webpack_require__(23940);
// EXTERNAL MODULE: ./src/capabilities/process/transcript.ts
var transcript = __webpack_require__(78804);
;// CONCATENATED MODULE: ./src/capabilities/script/relay.ts



const LONGEST_LINE_BYTES = 1024 * 1024;
/** Runs a process, and hands on its output as it is. It goes in whole lines, so that no line of ours falls inside one. */
async function relay(launch, { secrets, print, sought }, execution) {
    const { effectId, signal } = execution;
    const open = () => ({
        transcript: new transcript/* Transcript */.j({ secrets, keepBytes: 0, sought }),
        rest: Buffer.alloc(0),
    });
    const streams = { stdout: open(), stderr: open() };
    let backlog;
    const pass = (bytes, name) => {
        if (bytes.length === 0)
            return;
        // It learns what `add-mask` names.
        streams[name].transcript.write(bytes);
        const wait = print?.(bytes, name);
        backlog ??= wait?.finally(() => (backlog = undefined));
    };
    const onOutput = (chunk, name) => {
        const bytes = Buffer.concat([streams[name].rest, chunk]);
        const end = bytes.length > LONGEST_LINE_BYTES
            ? bytes.length
            : Math.max(bytes.lastIndexOf('\n'), bytes.lastIndexOf('\r')) + 1;
        streams[name].rest = bytes.subarray(end);
        pass(bytes.subarray(0, end), name);
    };
    const exitCode = await (0,child.runChild)({ ...launch, env: { ...launch.env, [survivor.EFFECT_VARIABLE]: effectId } }, { signal, onStart: (pid) => (0,survivor.noteProcess)(effectId, pid), onOutput, backlog: () => backlog });
    // Only now: the last line of a process that was stopped may be half a secret.
    for (const name of ['stdout', 'stderr']) {
        pass(streams[name].rest, name);
        streams[name].transcript.end();
    }
    return { exitCode, transcripts: [streams.stdout.transcript, streams.stderr.transcript] };
}

;// CONCATENATED MODULE: ./src/capabilities/script/kinds.ts







/** `input` gives what is recorded in place of the script. */
function kindsFor(script, kinds, input, seen) {
    const own = {
        'process.once': scriptCapability(script, input, seen),
        'process.run': probeCapability(script, seen),
    };
    return new Map([...kinds].map(([name, kind]) => {
        const capability = own[name];
        return [name, capability ? { ...kind, load: () => Promise.resolve(capability) } : kind];
    }));
}
function scriptCapability(script, input, seen) {
    const { words, env, inheritsStdin } = script;
    return {
        async prepare(_, context) {
            const variables = (0,json/* mapValues */.LG)({ ...env }, (value) => value ?? '');
            const step = await command.once.prepare({ command: words, env: variables }, context);
            const { workingDirectory } = context.place;
            const { afterRepeat, mayFailSilently } = (0,footprint/* footprintOf */.b)({
                words,
                env,
                cwd: workingDirectory,
                workingDirectory,
            });
            const mayExport = (0,command_files/* namesCommandFile */.Ob)(script);
            return {
                ...step,
                probe: step.probe && unquoting(step.probe, seen),
                effect: step.effect && { ...step.effect, summary: 'the script', input: input(), mayExport },
                async execute(execution) {
                    const files = (0,command_files/* lendCommandFiles */.Ki)(script);
                    const commands = afterRepeat && execution.isRepeat ? [words, afterRepeat] : [words];
                    try {
                        for (const command of commands) {
                            const launch = { ...launchOf(command, script, files.variables, context), inheritsStdin };
                            seen.exitCode = await runPrinting(launch, script, context, execution);
                            if (seen.exitCode !== 0)
                                throw new failure/* TaskError */.I('error', `it exited with code ${seen.exitCode}`, { outcome: 'uncertain' });
                        }
                        if (mayFailSilently)
                            await (0,probes_step/* assertArrived */.s)(step.probe, execution.signal);
                    }
                    finally {
                        seen.exports = files.read();
                        if (Object.keys(seen.exports).length > 0)
                            execution.noteExports();
                    }
                    return seen.exports;
                },
            };
        },
    };
}
/** A known command's probe names files, tags and packages in the script's own words, so only the log gets them. */
function unquoting(probe, seen) {
    return async (inDoubt, signal) => {
        const sighting = await probe(inDoubt, signal);
        seen.probeOutput = sighting.finding === 'nothing' ? sighting.message : undefined;
        if (sighting.finding === 'nothing')
            return { ...sighting, message: 'the log says why' };
        return sighting.finding === 'holds' ? { ...sighting, output: {} } : sighting;
    };
}
async function runPrinting(launch, script, { secrets }, execution) {
    const print = (bytes, stream) => script.print(bytes, stream);
    return (await relay(launch, { secrets, print }, execution)).exitCode;
}
/** The engine looks twice: whether the probe succeeds, and then, with `output`, whether it says "not applied". */
function probeCapability(script, seen) {
    return {
        async prepare(input, context) {
            const { probe } = script;
            const step = await command.run.prepare(input, context);
            if (!probe)
                return step;
            const sought = input.output === undefined ? undefined : probe.notApplied;
            return {
                effect: step.effect,
                async execute(execution) {
                    const launch = launchOf(probe.words, script, (0,command_files/* lendCommandFiles */.Ki)(script).variables, context);
                    const { exitCode, transcripts } = await relay(launch, { secrets: context.secrets, sought }, execution);
                    seen.probeOutput = transcripts.flatMap(({ tail }) => tail || []).join('\n');
                    const isFound = exitCode !== 0 && transcripts.some(({ found }) => found);
                    if (sought === undefined ? exitCode === 0 : isFound)
                        return {};
                    throw new failure/* TaskError */.I('assertion', `it exited with code ${exitCode}`);
                },
            };
        },
    };
}
function launchOf(words, { env }, files, context) {
    const [program = '', ...args] = words;
    const cwd = context.place.workingDirectory;
    return { program, args, cwd, env: { ...env, ...files } };
}

// EXTERNAL MODULE: ./src/capabilities/script/script.ts
var script = __webpack_require__(3133);
// EXTERNAL MODULE: ./src/workflow/load.ts + 26 modules
var load = __webpack_require__(98213);
// EXTERNAL MODULE: ./src/checkpoint/attempt.ts + 5 modules
var attempt = __webpack_require__(98108);
// EXTERNAL MODULE: ./src/checkpoint/state-name.ts
var state_name = __webpack_require__(21975);
// EXTERNAL MODULE: ./src/checkpoint/state-store.ts
var state_store = __webpack_require__(2415);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var secrets = __webpack_require__(30880);
;// CONCATENATED MODULE: ./src/checkpoint/once/exports.ts
// What a script wrote for the later steps of its job.





/** Those of a script that this attempt reused. A file that held a secret is left out. */
function exportsOf(run, mayExport) {
    const { state, effects } = (0,kernel_run/* historyOf */.om)(run, script/* SCRIPT */.M);
    if (state !== 'succeeded')
        return { exports: {}, isWhole: true };
    const end = effects.findLast(({ effectClass }) => effectClass !== 'observe')?.end;
    const files = ['GITHUB_OUTPUT', 'GITHUB_ENV', 'GITHUB_PATH'].flatMap((name) => {
        const text = (0,json/* valueAt */.fK)(end?.result, [name]);
        return typeof text === 'string' && !(0,secrets/* isMasked */.So)(text) ? [[name, text]] : [];
    });
    return {
        exports: Object.fromEntries(files),
        isWhole: end?.outcome === 'applied' ? !(end.exports && end.withheld) : !(mayExport || end?.exports),
    };
}
/** Writes them to the files that `env` names. */
function handOn(exports, env) {
    for (const [name, text] of Object.entries(exports)) {
        const file = env[name];
        if (file)
            (0,external_node_fs_.appendFileSync)(file, text.endsWith('\n') ? text : `${text}\n`);
    }
}

;// CONCATENATED MODULE: ./src/checkpoint/once/attempt.ts
// One attempt at a single script: the same engine, on a workflow of one task.










/** How long a probe waits for the work of a script that was cut short to show. */
const PROBE_SECONDS = 10;
async function runOnce(session, { script, ...request }) {
    const { workingDirectory, identity } = request;
    const seen = {};
    const fingerprint = fingerprintOf(script, session.host.secrets);
    // It is kept among the ledger's values, which are never published, and every attempt goes by the first one's.
    const inputs = (0,state_store/* withholdsValues */.Z)(request) ? {} : { nonce: (0,external_node_crypto_.randomBytes)(16).toString('hex') };
    let run;
    const kinds = kindsFor(script, session.host.kinds, () => fingerprint(run && nonceOf(run)), seen);
    const result = await (0,attempt.runAttempt)({
        ...session,
        host: { ...session.host, kinds },
        log: undefined,
        onEvent(event, current) {
            run = current;
            session.onEvent?.(event, current);
        },
    }, {
        ...{ ...request, inputs, keepsInputs: true, github: {}, command: 'run' },
        plan: await planOf(script, kinds, workingDirectory),
        place: { workingDirectory, base: workingDirectory },
        // The other scripts of a job read the same answers.
        decisions: async () => (await request.decisions()).filter(({ line }) => !isForAnother(line, identity)),
    });
    const { exports, isWhole } = seen.exports
        ? { exports: seen.exports, isWhole: true }
        : exportsOf(result.run, (0,command_files/* namesCommandFile */.Ob)(script));
    handOn(exports, script.env);
    return { ...result, ...seen, exports, lacksExports: !isWhole };
}
function nonceOf({ attempts }) {
    return attempts.map(({ inputs }) => inputs?.nonce).find((nonce) => typeof nonce === 'string');
}
function isForAnother(line, identity) {
    const id = (0,state_name/* parseQuestionId */.FS)(line.trim().split(/\s+/).at(-1) ?? '');
    return id !== undefined && !(0,state_name/* stateIdOf */.o6)(identity).startsWith(id.root);
}
async function planOf({ probe }, kinds, workingDirectory) {
    const reconcile = probe && {
        run: [script/* PROBE */.v],
        within: PROBE_SECONDS,
        ...(probe.notApplied !== undefined && { notApplied: { output: 'not-applied' } }),
    };
    const text = JSON.stringify({
        policy: { approval: 'never' },
        tasks: [{ id: script/* SCRIPT */.M, once: [script/* SCRIPT */.M], reconcile }],
    });
    const { plan } = await (0,load/* loadWorkflow */.G)('once', { kinds, workingDirectory, text });
    // It may take as long as the job lets it.
    return { ...plan, tasks: plan.tasks.map((task) => ({ ...task, timeoutSeconds: undefined })) };
}


/***/ }),

/***/ 5611:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   once: () => (/* binding */ once)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _checkpoint_once_attempt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4947);
/* harmony import */ var _checkpoint_stores_open_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20189);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80551);
/* harmony import */ var _kernel_script_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(21822);
/* harmony import */ var _report_model_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48149);
/* harmony import */ var _report_once_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40373);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87496);
/* harmony import */ var _report_untrusted_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(60480);
/* harmony import */ var _store_history_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(59047);
/* harmony import */ var _ci_job_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(73088);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(5817);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(13417);

















const once = async (invocation) => {
    const { env, terminal } = invocation;
    const { url, stateKey, encryptionKey, decisions } = (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_13__/* .readCiJob */ .A)(invocation);
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'agentctl-once-'));
    invocation.closers.push(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, { recursive: true, force: true }));
    const script = readScript(invocation, folder);
    const workingDirectory = process.cwd();
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_15__/* .openSession */ .f)(invocation);
    const { ci, warning } = await (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_13__/* .originOf */ .y)(workingDirectory, session.host);
    const store = await (0,_checkpoint_stores_open_js__WEBPACK_IMPORTED_MODULE_5__/* .openStateStore */ .V)(url, workingDirectory, env);
    // A history in the working directory could end up in what the command publishes.
    const history = new _store_history_js__WEBPACK_IMPORTED_MODULE_12__/* .History */ .B((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'state', 'runtime.db'), { env });
    const identity = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_7__/* .canonicalJson */ .dj)({ 'state-key': stateKey, once: true });
    const { run, exitCode, probeOutput, lacksExports, historyFault } = await (0,_checkpoint_once_attempt_js__WEBPACK_IMPORTED_MODULE_4__/* .runOnce */ .J)({ ...session, history, onEvent: undefined }, { script, workingDirectory, store, encryptionKey, identity, ci, warning, decisions }).finally(() => store.close?.());
    if (historyFault)
        throw historyFault;
    const report = (0,_report_once_js__WEBPACK_IMPORTED_MODULE_9__/* .onceReport */ .Q)((0,_report_model_js__WEBPACK_IMPORTED_MODULE_8__.buildReport)(run), run, {
        probeOptions: '--probe and --not-applied',
        howToAnswer: 'Run this again with --decision "LINE" before the "--", where LINE is one of the answers.',
    });
    if (lacksExports)
        report.warnings.push('Later steps go without the outputs and variables that it sets.');
    const exit = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_14__/* .exitOf */ .s)(run);
    if (terminal.mode === 'human') {
        if (exit && probeOutput)
            terminal.writeLine('stderr', (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_11__.defuse)(`The probe printed:\n${probeOutput}`));
        const colour = terminal.colour('stderr');
        terminal.writeLine('stderr', (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_10__.renderTerminal)({ ...report, run: undefined }, { colour }));
    }
    return {
        kind: 'OnceOutcome',
        data: { state: run.state, exitCode: exitCode ?? null, message: report.headline, pending: report.pending },
        text: '',
        exitCode: exit && ((run.state === 'failed' && exitCode) || _kernel_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .exitCodes */ .hS[exit]),
    };
};
function readScript(invocation, folder) {
    const { line, env, terminal } = invocation;
    // Without the dashes, a flag of the command could be taken for one of ours.
    if (line.operands.length !== line.wordsAfterDashes)
        invocation.refuse('write "--" before COMMAND');
    const [probe, notApplied] = [invocation.text('probe'), invocation.text('not-applied')];
    if (notApplied !== undefined && probe === undefined)
        invocation.refuse('--not-applied needs --probe');
    const keyName = invocation.text('encryption-key-env');
    return {
        words: line.operands,
        env: Object.fromEntries(Object.entries(env).filter(([name]) => name !== keyName)),
        inheritsStdin: true,
        probe: probe === undefined ? undefined : { words: [..._kernel_script_js__WEBPACK_IMPORTED_MODULE_16__/* .BASH_WORDS */ .N, probe], notApplied },
        folder,
        // In the JSON modes, stdout is kept for the result.
        print: (bytes, stream) => terminal.relay(terminal.mode === 'human' ? stream : 'stderr', bytes),
    };
}


/***/ }),

/***/ 29177:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ KillNotice),
/* harmony export */   t: () => (/* binding */ TeardownsLeft)
/* harmony export */ });
/** As the reason of a session's cancel: this process is killed in seconds, and another will run the teardowns. */
class KillNotice extends Error {
}
/** Thrown in place of ending an attempt, after a `KillNotice`. */
class TeardownsLeft extends Error {
    run;
    constructor(run, taskIds) {
        super(`teardowns have yet to run: ${taskIds.join(', ')}`);
        this.run = run;
    }
}


/***/ }),

/***/ 28587:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NO: () => (/* binding */ answerLine),
/* harmony export */   PB: () => (/* binding */ verbs),
/* harmony export */   Uw: () => (/* binding */ isApproval),
/* harmony export */   my: () => (/* binding */ answersConcern)
/* harmony export */ });
const verbs = [
    'approve',
    'reject',
    'applied',
    'not-applied',
    'rerun',
    'reuse',
    'proceed',
    'skip',
    'start-over',
];
function isApproval(verb) {
    return verb === 'approve' || verb === 'reject';
}
/** It answers a concern, and like an approval says nothing of what has happened. */
function answersConcern(verb) {
    return verb === 'proceed' || verb === 'skip';
}
/** The line to paste, without `/agentctl`. */
function answerLine(verb, taskId, questionId) {
    return [verb, verb === 'start-over' ? undefined : taskId, questionId].filter(Boolean).join(' ');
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

/***/ 19829:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ httpCallsOf),
/* harmony export */   KS: () => (/* binding */ headersVariableOf),
/* harmony export */   Qv: () => (/* binding */ serviceCallsOf),
/* harmony export */   RM: () => (/* binding */ isLogCall),
/* harmony export */   Xh: () => (/* binding */ isHttpCall),
/* harmony export */   bs: () => (/* binding */ READY_KIND),
/* harmony export */   gx: () => (/* binding */ LATE_OUTPUT_MS),
/* harmony export */   qb: () => (/* binding */ startedServices),
/* harmony export */   rN: () => (/* binding */ isGrpcCall)
/* harmony export */ });
/* harmony import */ var _calls_of_task_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78136);

/** A service often logs a request just after it has answered. */
const LATE_OUTPUT_MS = 25;
const byPort = () => new Map();
/** By port. They are stopped when the attempt ends. */
function startedServices(context) {
    return context.sharedByAllFiles(byPort, (all) => Promise.all([...all.values()].map((each) => each.stop())));
}
const READY_KIND = 'check.ready';
function isHttpCall({ kind }) {
    return kind === 'http.call' || kind === 'http.request' || kind === READY_KIND;
}
function isGrpcCall({ kind }) {
    return kind.startsWith('grpc.');
}
function httpCallsOf(plan, task) {
    return serviceCallsOf(plan, task).filter(isHttpCall);
}
/** The HTTP and gRPC calls that a task may make: its own, its probe's, its compensation's and its agent's. */
function serviceCallsOf({ definitions }, task) {
    return (0,_calls_of_task_js__WEBPACK_IMPORTED_MODULE_0__/* .callsOf */ .p)(task)
        .flatMap((call) => {
        const tools = call.kind === 'agent' ? definitions.agents[call.name ?? '']?.tools : undefined;
        return tools?.flatMap((tool) => tool.call ?? []) ?? [call];
    })
        .filter((call) => isHttpCall(call) || isGrpcCall(call));
}
function isLogCall({ kind }) {
    return kind.startsWith('logs.');
}
/** No file can spell this name. */
function headersVariableOf(service) {
    return `headers of ${service}`;
}


/***/ }),

/***/ 80100:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ spanIdOf),
/* harmony export */   Ni: () => (/* binding */ otelSetting),
/* harmony export */   aB: () => (/* binding */ traceIdOf),
/* harmony export */   q$: () => (/* binding */ exportsTraces)
/* harmony export */ });
/** The run's `traceId` as W3C Trace Context spells it. */
function traceIdOf({ created }) {
    return created.traceId.slice(-36).replaceAll('-', '');
}
function spanIdOf(effectId) {
    return effectId.slice(0, 16);
}
/** An `OTEL_*` variable. By OpenTelemetry's rule, an empty one is not set. */
function otelSetting(env, name) {
    const value = env[`OTEL_${name}`]?.trim();
    return value === '' ? undefined : value;
}
/** Spans are sent only to an endpoint that the environment names, never to a default one. */
function exportsTraces(env) {
    const endpoint = otelSetting(env, 'EXPORTER_OTLP_TRACES_ENDPOINT') ?? otelSetting(env, 'EXPORTER_OTLP_ENDPOINT');
    const exporters = otelSetting(env, 'TRACES_EXPORTER') ?? 'otlp';
    const isDisabled = otelSetting(env, 'SDK_DISABLED')?.toLowerCase() === 'true';
    return endpoint !== undefined && /\botlp\b/i.test(exporters) && !isDisabled;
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

/***/ 50561:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   S0: () => (/* binding */ fileRowOf),
/* harmony export */   XQ: () => (/* binding */ groupByFile),
/* harmony export */   rM: () => (/* binding */ isQuiet)
/* harmony export */ });
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49014);

/** A file stands as the first of these that any of its tasks does. */
const worstFirst = [
    'failed',
    'blocked',
    'waiting_for_approval',
    'cancelled',
    'running',
    'pending',
    'noLongerHolds',
    'tolerated',
    'flaky',
    'succeeded',
    'heldEarlier',
    'reused',
];
/** In plan order. Empty for a run of one file. */
function filesOf(tasks) {
    return [...groupByFile(tasks)].flatMap(([file, own]) => (file === undefined ? [] : fileRowOf(file, own)));
}
function groupByFile(tasks) {
    const groups = new Map();
    for (const task of tasks) {
        const group = groups.get(task.file);
        if (group)
            group.push(task);
        else
            groups.set(task.file, [task]);
    }
    return groups;
}
function fileRowOf(file, tasks) {
    const standings = new Set(tasks.map(_states_js__WEBPACK_IMPORTED_MODULE_0__/* .standingOf */ .YP));
    const standing = worstFirst.find((each) => standings.has(each)) ?? 'skipped';
    return { file, tasks, standing: standing === 'reused' ? 'heldEarlier' : standing };
}
/** There is nothing in it to look at. */
function isQuiet({ standing }) {
    return standing === 'succeeded' || standing === 'heldEarlier';
}


/***/ }),

/***/ 40373:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ onceReport)
/* harmony export */ });
/* harmony import */ var _annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(856);

const meanings = {
    applied: 'its work is there, so go on without running it',
    'not-applied': 'its work is not there, so run it',
    rerun: 'run it once more',
    reuse: 'go on without running it again',
    proceed: 'run it with what is here now',
};
function onceReport(report, run, terms) {
    const questions = report.questions
        .filter(({ reason }) => reason !== 'offer')
        .map((question) => reworded(question, terms));
    const problems = report.problems.map(({ level, type, code, task, message, hint }) => {
        const text = task ? `The script failed: ${message}` : message;
        return { level, type, code, message: text, hint, findings: [], context: [] };
    });
    const pending = questions.flatMap(({ answers }) => answers.map(({ line }) => line));
    const failed = report.status === 'cancelled' ? 'The script was cancelled' : 'The script failed';
    const stopped = report.status === 'blocked' ? 'This step needs an answer' : failed;
    const next = pending.length > 0 ? terms.howToAnswer : 'Fix the cause, then re-run the job.';
    return {
        ...{ ...report, problems, questions, pending, tasks: [], effects: [], spend: [] },
        headline: report.status === 'succeeded' ? successOf(run) : stopped,
        next: report.status === 'succeeded' && pending.length === 0 ? undefined : next,
        annotations: (0,_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationsOf */ .I)(problems, questions),
    };
}
function successOf({ tasks }) {
    const [{ current, effects = [] } = {}] = tasks.values();
    const attempt = current?.reusedFrom?.attempt;
    if (attempt !== undefined)
        return `The script was not run again: its work was done in attempt ${attempt}.`;
    return effects.findLast(({ effectClass }) => effectClass !== 'observe')?.end?.outcome === 'applied'
        ? 'The script is done. A re-run of this job will not repeat it.'
        : 'The script did not end well, but a probe shows that its work is done.';
}
function reworded(question, terms) {
    const { reason, title, explanation = '' } = question;
    const reruns = Object.entries(terms.reruns ?? {})
        .filter(([step]) => title.includes(step))
        .map(([step, line]) => ({ line, meaning: `run ${step} once more, so that both agree` }));
    const own = question.answers.map(({ line, meaning }) => ({
        line,
        meaning: meanings[line.split(' ')[0] ?? ''] ?? meaning,
    }));
    return {
        ...{ ...question, taskName: undefined, span: undefined, answers: [...own, ...reruns] },
        title: title.replace(/^script\b/, 'The script'),
        explanation,
        ...wordingOf(reason, question, terms),
    };
}
function wordingOf(reason, { hint }, terms) {
    switch (reason) {
        case 'doubt':
            return {
                title: 'The script may already have done its work',
                hint: hint?.includes('reconcile:')
                    ? `With ${terms.probeOptions}, this step would find that out by itself.`
                    : hint?.replaceAll('notApplied', 'not-applied').replace('the task', 'the script'),
            };
        case 'already-there':
            return {
                title: 'The work of the script seems to be done already',
                explanation: 'A probe found it there before this job had run the script, so it may be someone else’s.',
            };
        case 'input-changed':
            return {
                title: 'The script has changed since it ran',
                explanation: 'An earlier attempt ran it with another text, version or setting, so what is there may not be what this attempt would make.',
                hint: 'If only a secret in its text has changed, pass that in a variable, where a change raises no question.',
            };
        case 'files':
            return {
                hint: 'A build that gives the same files each time, or one that is downloaded from an earlier job, raises no question.',
            };
        case 'refs':
            return {
                hint: 'Tags are kept if the runner outlives the script. Commits, and tags on them, also take encryption-key or state-url.',
            };
        default:
            return {};
    }
}


/***/ }),

/***/ 49014:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jw: () => (/* binding */ describeState),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   dx: () => (/* binding */ looks),
/* harmony export */   lC: () => (/* binding */ lookOfStatus),
/* harmony export */   sv: () => (/* binding */ tallyOf),
/* harmony export */   vE: () => (/* binding */ notesOn)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25594);

const looks = {
    succeeded: { word: 'succeeded', mark: '✓', style: 'green' },
    flaky: { word: 'flaky', mark: '✓', style: 'yellow' },
    reused: { word: 'reused', mark: '↺', style: 'cyan' },
    heldEarlier: { word: 'held earlier', mark: '↺', style: 'cyan' },
    failed: { word: 'failed', mark: '✗', style: 'red' },
    failedInPart: { word: 'failed in part', mark: '✗', style: 'red' },
    toleratedInPart: { word: 'failed in part but tolerated', mark: '⚠', style: 'yellow' },
    tolerated: { word: 'failed but tolerated', mark: '⚠', style: 'yellow' },
    noLongerHolds: { word: 'held earlier but failing now', mark: '⚠', style: 'yellow' },
    blocked: { word: 'blocked', mark: '?', style: 'yellow' },
    waiting_for_approval: { word: 'waiting for approval', mark: '?', style: 'yellow' },
    cancelled: { word: 'cancelled', mark: '⊘', style: 'yellow' },
    running: { word: 'not ended', mark: '…', style: 'yellow' },
    skipped: { word: 'skipped', mark: '-', style: 'dim' },
    pending: { word: 'not started', mark: '·', style: 'dim' },
};
function standingOf(task) {
    const { state, tolerated, heldIn, heldEarlier, reusedFrom, failedIn, troubleBelow } = task;
    if (troubleBelow)
        return `${troubleBelow}InPart`;
    if (failedIn !== undefined)
        return 'flaky';
    if (state === 'failed' && tolerated)
        return heldIn === undefined ? 'tolerated' : 'noLongerHolds';
    if (heldEarlier)
        return 'heldEarlier';
    return state === 'succeeded' && reusedFrom ? 'reused' : state;
}
/** How the verdict of a whole run looks. */
function lookOfStatus(status) {
    return looks[status === 'error' ? 'failed' : status === 'paused' ? 'waiting_for_approval' : status];
}
/** Such as `3 succeeded, 1 failed, 2 skipped`. */
function tally(tasks) {
    return tallyOf(tasks.map(standingOf));
}
function tallyOf(standings) {
    const counts = new Map(Object.keys(looks).map((standing) => [standing, 0]));
    for (const standing of standings)
        counts.set(standing, (counts.get(standing) ?? 0) + 1);
    return Object.entries(looks)
        .flatMap(([standing, { word }]) => (counts.get(standing) ? `${counts.get(standing) ?? 0} ${word}` : []))
        .join(', ');
}
/** What a list of tasks says beside a name and its mark. */
function notesOn(task) {
    const { reason, tries, durationMs } = task;
    return [
        standingOf(task) === 'succeeded' ? reason : describeState(task),
        tries > 0 && (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(durationMs),
        tries > 1 && `${tries} tries`,
    ].flatMap((note) => note || []);
}
/** Such as `skipped: its condition is false`. */
function describeState(task) {
    const standing = standingOf(task);
    if (task.failedIn !== undefined)
        return `flaky: it failed in attempt ${task.failedIn}, and passes now`;
    const source = task.state === 'succeeded' && task.reusedFrom && `reused from ${task.reusedFrom}`;
    const state = [standing !== 'reused' && looks[standing].word, source].filter(Boolean).join(', ');
    return task.reason ? `${state}: ${task.reason}` : state;
}


/***/ }),

/***/ 87496:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diffBlock: () => (/* binding */ diffBlock),
/* harmony export */   findingBlock: () => (/* binding */ findingBlock),
/* harmony export */   problemBlock: () => (/* binding */ problemBlock),
/* harmony export */   renderDiagnostics: () => (/* binding */ renderDiagnostics),
/* harmony export */   renderTerminal: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var _kernel_source_findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80679);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50561);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22365);
/* harmony import */ var _problem_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59253);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53300);
/* harmony import */ var _source_findings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37852);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49014);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83645);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25594);









const MAX_UNCHECKED = 10;
const MAX_WAITING = 5;
/** The verdict comes last, where the eye rests when a command ends. The text ends with a line feed. */
function renderTerminal(report, { colour }) {
    const blocks = [
        ...report.tasks.map(({ name, diff }) => (diff ? diffBlock(name, diff) : [])),
        ...report.findings.map(findingBlock),
        ...report.problems.map(problemBlock),
        ...report.tasks.map(({ name, diagnosis }) => (diagnosis ? diagnosisBlock(name, diagnosis) : [])),
        uncheckedBlock(report),
        flakyBlock(report),
        ...report.coverage.map(coverageBlock),
        report.warnings.map((warning) => [['yellow', 'warning: '], warning]),
        ...report.questions.map(questionBlock),
        verdictBlock(report),
    ];
    return renderBlocks(blocks, colour);
}
/** Empty when there are none. Otherwise the text ends with a line feed. */
function renderDiagnostics(diagnostics, { colour }) {
    return renderBlocks(diagnostics.map(_problems_js__WEBPACK_IMPORTED_MODULE_4__/* .problemOfDiagnostic */ .Kv).map(problemBlock), colour);
}
function renderBlocks(blocks, colour) {
    return blocks
        .filter((block) => block.length > 0)
        .map((block) => `${(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__.renderLines)(block, colour)}\n`)
        .join('\n');
}
function problemBlock(problem) {
    const { level, type, task } = problem;
    const [message = ''] = (0,_problem_text_js__WEBPACK_IMPORTED_MODULE_3__/* .leadLines */ .aT)(problem);
    const style = level === 'warning' ? 'yellow' : type === 'unevaluated' ? 'magenta' : 'red';
    if (!task)
        return [
            [
                [style, `${level}: `],
                ['bold', message],
            ],
            ...(0,_problem_text_js__WEBPACK_IMPORTED_MODULE_3__/* .problemBody */ .wd)(problem, style),
        ];
    const mark = level === 'warning' ? _states_js__WEBPACK_IMPORTED_MODULE_6__/* .looks */ .dx.tolerated.mark : type === 'assertion' ? _states_js__WEBPACK_IMPORTED_MODULE_6__/* .looks */ .dx.failed.mark : '!';
    const label = level === 'warning' || type === 'unevaluated' ? ` ${(0,_problems_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(problem)}` : '';
    return [
        [[style, `${mark} `], ['bold', task.name], `  ${task.kind}${label}: ${message}`],
        ...(0,_problem_text_js__WEBPACK_IMPORTED_MODULE_3__/* .problemBody */ .wd)(problem, style),
    ];
}
function findingBlock(finding) {
    const { level, task } = finding;
    const style = level === 'error' ? 'red' : level === 'warning' ? 'yellow' : 'cyan';
    return [
        [[style, `${level} at `], ['bold', (0,_kernel_source_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOfFinding */ .A)(finding)], `  reported by ${task.name}`],
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .indented */ .gu)((0,_source_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .quotedLines */ .G)(finding), 3),
    ];
}
function diffBlock(name, diff) {
    const styleOf = (line) => line.startsWith('+') ? 'green' : line.startsWith('-') ? 'red' : 'dim';
    const lines = (0,_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .clipLines */ .U_)(diff, 2000, 1000).map((line) => [[styleOf(line), line]]);
    return [[['cyan', '~ '], ['bold', name], '  would change'], ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .indented */ .gu)(lines, 3)];
}
function diagnosisBlock(name, diagnosis) {
    const lines = (0,_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .clipLines */ .U_)(diagnosis, 200, 4000).map((line) => [['dim', '│ '], line]);
    return [[['bold', name], '  diagnosis, written by a model'], ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .indented */ .gu)(lines, 3)];
}
function uncheckedBlock({ run, tasks }) {
    const unchecked = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_7__/* .uncheckedAssertions */ .YU)(run?.mode, tasks);
    const lines = unchecked
        .slice(0, MAX_UNCHECKED)
        .map((task) => [
        ['dim', '- '],
        ['bold', task.name],
        `  ${task.kind} was not checked (${(0,_states_js__WEBPACK_IMPORTED_MODULE_6__/* .describeState */ .Jw)(task)})`,
    ]);
    const more = unchecked.length - lines.length;
    return more > 0 ? [...lines, [['dim', `- and ${more} more`]]] : lines;
}
function flakyBlock({ tasks }) {
    return tasks
        .filter(({ failedIn }) => failedIn !== undefined)
        .map((task) => [
        [_states_js__WEBPACK_IMPORTED_MODULE_6__/* .looks */ .dx.flaky.style, `${_states_js__WEBPACK_IMPORTED_MODULE_6__/* .looks */ .dx.flaky.mark} `],
        ['bold', task.name],
        `  ${(0,_states_js__WEBPACK_IMPORTED_MODULE_6__/* .describeState */ .Jw)(task)}`,
    ]);
}
function coverageBlock({ file, operations, uncalled }) {
    const more = uncalled.length - MAX_UNCHECKED;
    const names = [...uncalled.slice(0, MAX_UNCHECKED), ...(more > 0 ? [`and ${more} more`] : [])];
    const count = `${operations - uncalled.length} of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .plural */ .LS)(operations, 'operation')} called`;
    return [
        [['bold', file], `  ${count}${names.length > 0 ? '. Nothing called:' : ''}`],
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .indented */ .gu)(names.map((name) => [['dim', name]]), 3),
    ];
}
function questionBlock({ label, title, explanation, instruction, answers, hint }) {
    const prose = (message) => (message ? (0,_problem_text_js__WEBPACK_IMPORTED_MODULE_3__/* .messageLines */ .VL)({ message }).map((line) => [line]) : []);
    const width = Math.max(...answers.map(({ line }) => line.length));
    const paste = answers.map(({ line, meaning }) => [
        ['cyan', `  /agentctl ${line.padEnd(width)}`],
        ['dim', `   ${meaning}`],
    ]);
    const body = [...prose(explanation), ...(paste.length > 0 ? [[instruction], ...paste] : []), ...prose(hint)];
    return [
        [
            ['yellow', `? ${label}: `],
            ['bold', title],
        ],
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .indented */ .gu)(body, 3),
    ];
}
/** The tasks that an open question holds back. Nothing else shows them, since they have no end. */
function waitingIn(tasks) {
    const names = tasks.filter(({ state, reason }) => state === 'pending' && reason).map(({ name }) => name);
    const more = names.length - MAX_WAITING;
    return names.slice(0, MAX_WAITING).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
function verdictBlock({ status, headline, next, run, tasks, spend, problems }) {
    const { mark, style } = (0,_states_js__WEBPACK_IMPORTED_MODULE_6__/* .lookOfStatus */ .lC)(status);
    const spent = spend.map(({ label, used, limit }) => `${label} ${used}${limit ? ` of ${limit}` : ''}`);
    const rows = [
        ['files', (0,_states_js__WEBPACK_IMPORTED_MODULE_6__/* .tallyOf */ .sv)((0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .filesOf */ .R8)(tasks).map(({ standing }) => standing))],
        ['tasks', run && `${(0,_states_js__WEBPACK_IMPORTED_MODULE_6__/* .tally */ .N4)(tasks) || 'none'} in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .formatDuration */ .a3)(run.wallTimeMs)}`],
        ['waits', waitingIn(tasks)],
        ['spend', spent.join(', ')],
        ['run', run && (run.attempt > 1 ? `${run.id}, attempt ${run.attempt}` : run.id)],
        ['next', next],
    ];
    const details = rows.flatMap(([label, text]) => (text ? [[['dim', label.padEnd(7)], text]] : []));
    const isSaid = !run && problems.some(({ message }) => message === headline);
    return [
        ...(isSaid
            ? []
            : [
                [
                    [style, `${mark} `],
                    ['bold', headline],
                ],
            ]),
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .indented */ .gu)(details, 3),
    ];
}


/***/ }),

/***/ 22351:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ FolderFileStore),
/* harmony export */   _: () => (/* binding */ fileDigestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22386);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22512);
/* harmony import */ var _state_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50969);







const BLOBS = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)('artifacts', 'sha256');
function fileDigestOf(content) {
    return `sha256:${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(content)}`;
}
/** Files by the digest of their content, in `artifacts/` beside the database. */
class FolderFileStore {
    stateFolder;
    folder;
    constructor(stateFolder) {
        this.stateFolder = stateFolder;
        this.folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(stateFolder, BLOBS);
    }
    pathOf(digest) {
        const hex = /^sha256:([\da-f]{64})$/.exec(digest)?.[1];
        if (hex !== undefined)
            return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, hex);
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('storage', `"${digest}" is not a digest: that is sha256: and 64 hexadecimal digits`);
    }
    put(content) {
        return Promise.resolve(content).then((bytes) => this.write(bytes));
    }
    get(digest) {
        return Promise.resolve(digest).then((wanted) => this.readVerified(wanted));
    }
    write(content) {
        const digest = fileDigestOf(content);
        const path = this.pathOf(digest);
        if (this.read(digest)?.equals(content)) {
            // Its time tells `artifacts gc` that it is in use again.
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(`write ${path}`, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(path, new Date(), new Date()));
        }
        else {
            (0,_state_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .createStateFolder */ .eb)(this.stateFolder, BLOBS);
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceFile */ .fR)(path, content, { stagingPath: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`) });
        }
        return digest;
    }
    readVerified(digest) {
        const content = this.read(digest);
        if (!content || fileDigestOf(content) === digest)
            return content;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('storage', `${this.pathOf(digest)} is damaged: it does not match its digest`, {
            hint: 'Restore it from a backup, or run the task that made it again.',
        });
    }
    read(digest) {
        const path = this.pathOf(digest);
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(`read ${path}`, () => (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMissing */ .F2)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)));
    }
}


/***/ }),

/***/ 59047:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ History)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/chain.ts
var chain = __webpack_require__(4316);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __webpack_require__(55874);
// EXTERNAL MODULE: ./src/store/file-store.ts
var file_store = __webpack_require__(22351);
// EXTERNAL MODULE: ./src/store/inbox.ts
var inbox = __webpack_require__(14077);
// EXTERNAL MODULE: ./src/store/journal-fold.ts
var journal_fold = __webpack_require__(47296);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/store/disk.ts
var disk = __webpack_require__(22512);
// EXTERNAL MODULE: ./src/store/journal-format.ts
var journal_format = __webpack_require__(39280);
;// CONCATENATED MODULE: ./src/store/journal-writer.ts







const BUFFER_CHARACTERS = 256 * 1024;
const syncData = (0,external_node_util_.promisify)(external_node_fs_.fdatasync);
/** Creating one takes the database's lock and the run's. */
class JournalWriter {
    folder;
    content;
    vault;
    finish;
    path;
    inboxPath;
    descriptor;
    buffer = '';
    /** After a failed write the file may end in half a line, and after a failed sync pages may be lost. */
    fault;
    newestSync;
    syncIsWaiting = false;
    closing;
    constructor(folder, content, vault, finish) {
        this.folder = folder;
        this.content = content;
        this.vault = vault;
        this.finish = finish;
        const { runId, base, events } = content;
        this.path = folder.pathOf(runId, 'journal');
        this.inboxPath = folder.pathOf(runId, 'inbox');
        const text = (0,journal_format/* headerLine */.iH)(runId, base) + events.map((event) => (0,journal_format/* eventLine */.V8)(event, vault)).join('');
        // The journal will replace the stored run, so it must never hold only a part of the earlier events.
        (0,disk/* replaceFile */.fR)(this.path, text, { stagingPath: folder.stagingPath, durable: events.length > 0 });
        this.descriptor = (0,disk/* onDisk */.FC)(`open ${this.path}`, () => (0,external_node_fs_.openSync)(this.path, 'a'));
    }
    append(event) {
        if (this.fault)
            throw this.fault;
        this.content.events.push(event);
        this.buffer += (0,journal_format/* eventLine */.V8)(event, this.vault);
        if (this.buffer.length > BUFFER_CHARACTERS)
            this.flush();
    }
    flush() {
        if (this.fault)
            throw this.fault;
        if (this.buffer === '')
            return;
        try {
            (0,external_node_fs_.writeFileSync)(this.descriptor, this.buffer);
        }
        catch (error) {
            throw this.fail(error);
        }
        this.buffer = '';
    }
    /** A sync in flight may have begun before the caller's events, so callers share the one after it. */
    async sync() {
        if (this.fault)
            throw this.fault;
        if (!this.syncIsWaiting) {
            this.syncIsWaiting = true;
            this.newestSync = this.syncAfter(this.newestSync);
        }
        await this.newestSync;
    }
    takeInbox() {
        if (this.closing)
            return [];
        const messages = (0,inbox/* readInbox */.n2)(this.inboxPath, this.vault).slice(this.content.delivered);
        if (messages.length === 0)
            return [];
        const line = (0,journal_format/* deliveredLine */.BI)((this.content.delivered += messages.length));
        // The receipt goes after the events that the caller now records, so that a crash cannot lose them.
        queueMicrotask(() => (this.buffer += line));
        return messages.map((message) => {
            const { seq, time, withheld, ...event } = (0,chain/* decodeEvent */.H5)(message);
            return event;
        });
    }
    close() {
        return (this.closing ??= this.end());
    }
    async syncAfter(previous) {
        await previous;
        this.syncIsWaiting = false;
        this.flush();
        try {
            await syncData(this.descriptor);
            if (!previous)
                this.folder.sync();
        }
        catch (error) {
            throw this.fail(error);
        }
    }
    async end() {
        // Every event is in memory too, so the database can take them even where the journal has failed.
        await Promise.allSettled([this.newestSync]);
        await Promise.allSettled([Promise.resolve().then(() => this.flush())]);
        this.fail(new Error('the journal is closed'));
        try {
            await this.finish();
        }
        catch (error) {
            await Promise.allSettled([syncData(this.descriptor)]);
            const { message, hint } = (0,disk/* storageError */.QX)(`save the run ${this.content.runId}`, error);
            const kept = `The run stays in ${this.path}, and the next command adds it to the database.`;
            throw new errors/* AgentctlError */.Fj('storage', message, { hint: [hint, kept].join(' ').trim(), cause: error });
        }
        finally {
            (0,external_node_fs_.closeSync)(this.descriptor);
        }
    }
    fail(error) {
        return (this.fault ??= (0,disk/* storageError */.QX)(`write ${this.path}`, error));
    }
}

// EXTERNAL MODULE: ./src/store/lock.ts
var lock = __webpack_require__(35074);
// EXTERNAL MODULE: ./src/store/run-table.ts
var run_table = __webpack_require__(8105);
;// CONCATENATED MODULE: ./src/store/run-lookup.ts


const LISTED_CANDIDATES = 10;
function unknownRun(database, runId) {
    return new errors/* AgentctlError */.Fj('storage', `there is no run "${runId}" in ${database.name}`, {
        hint: 'List the runs with "agentctl runs list", or name another database with --db.',
    });
}
/** `wanted` is an id, the start of exactly one, or `latest`. */
function findRun(database, wanted) {
    const runIds = (0,run_table/* selectRuns */.b0)(database).map(({ runId }) => runId);
    if (runIds.includes(wanted))
        return wanted;
    const matches = wanted === 'latest' ? runIds.slice(0, 1) : runIds.filter((id) => wanted && id.startsWith(wanted));
    if (matches[0] === undefined)
        throw unknownRun(database, wanted);
    if (matches.length === 1)
        return matches[0];
    const listed = matches.slice(0, LISTED_CANDIDATES).join(', ') + (matches.length > LISTED_CANDIDATES ? ', …' : '');
    throw new errors/* AgentctlError */.Fj('storage', `"${wanted}" is the start of ${matches.length} runs: ${listed}`, {
        hint: 'Give more of the id.',
    });
}
/** The run that first recorded it. An effect that waits for approval has not started, but has its id. */
function findRunOf(database, what, id) {
    const runId = database.value(`SELECT run_id FROM events
     WHERE kind IN ('effect.started', 'approval.requested') AND json_extract(facts, ?) = ?
     ORDER BY time LIMIT 1`, [`$.${what}Id`, id]);
    if (typeof runId === 'string')
        return runId;
    throw new errors/* AgentctlError */.Fj('storage', `there is no ${what} "${id}" in ${database.name}`, {
        hint: `List a run's ${what}s with "agentctl ${what}s list RUN", and give the whole id.`,
    });
}

// EXTERNAL MODULE: ./src/store/state-folder.ts
var state_folder = __webpack_require__(50969);
// EXTERNAL MODULE: ./src/store/store.ts + 1 modules
var store = __webpack_require__(38566);
;// CONCATENATED MODULE: ./src/store/history.ts













/** Every run of one database, whether it is stored or still in its journal. */
class History {
    path;
    files;
    /** The tables themselves, for long-term memory and upkeep. */
    store;
    constructor(databasePath, { env }) {
        this.path = (0,external_node_path_.resolve)(databasePath);
        this.files = new file_store/* FolderFileStore */.K((0,external_node_path_.dirname)(this.path));
        this.store = new store/* Store */.i(this.path, env);
    }
    /** `earlier` events, restored from a checkpoint, replace any stored run of that id. */
    async createRun(runId, earlier) {
        if (earlier)
            (0,chain/* assertIntact */.Qb)(earlier, `the restored run ${runId}`);
        const { journal } = await this.openJournal(runId, ({ database }) => {
            if (earlier || (0,run_table/* selectHead */.l5)(database, runId) === '')
                return [...(earlier ?? [])];
            throw new errors/* AgentctlError */.Fj('storage', `${database.name} already holds a run ${runId}`);
        });
        return journal;
    }
    /** Fails while the run has a live writer. */
    continueRun(runId) {
        return this.openJournal(runId, (tables) => knownEvents(tables, runId));
    }
    resolveRunId(idOrPrefixOrLatest) {
        return this.store.viewRuns(({ database }) => findRun(database, idOrPrefixOrLatest));
    }
    readEvents(runId) {
        return this.store.viewRuns((tables) => knownEvents(tables, runId));
    }
    readRun(idOrPrefixOrLatest) {
        return this.store.viewRuns((tables) => (0,fold/* foldEvents */.v0)(knownEvents(tables, findRun(tables.database, idOrPrefixOrLatest))));
    }
    async isLive(runId) {
        return (await (0,lock/* liveHolder */.$1)(new state_folder/* StateFolder */.sy(this.path).pathOf(runId, 'writer'))) !== undefined;
    }
    /**
     * Adds events through the run's inbox if it is live, else directly. `check` may throw to refuse: it sees the
     * run with all that was sent before, and no other sender can come between it and these.
     */
    async send(runId, sent, secrets, check) {
        await this.store.locked((access) => {
            const { folder } = access;
            const [file] = (0,journal_fold/* readJournalFiles */.Ho)(folder, [runId]);
            const messages = (0,inbox/* toMessages */.ie)([sent].flat(), secrets);
            if (!file) {
                access.change((tables) => {
                    const events = knownEvents(tables, runId);
                    check?.((0,fold/* foldEvents */.v0)(events));
                    (0,run_table/* insertRun */.d_)(tables, runId, (0,inbox/* withMessages */.$z)(events, messages));
                });
                return;
            }
            access.view((tables) => {
                const { events, delivered } = (0,journal_fold/* contentOf */.$E)(file, tables);
                const waiting = (0,inbox/* readInbox */.n2)(folder.pathOf(runId, 'inbox'), tables.vault).slice(delivered);
                check?.((0,fold/* foldEvents */.v0)((0,inbox/* withMessages */.$z)(events, waiting)));
                (0,inbox/* addToInbox */.hd)(folder, runId, messages, tables.vault);
            });
        });
    }
    /** Newest first. */
    listRuns() {
        return this.store.viewRuns(({ database }) => (0,run_table/* selectRuns */.b0)(database));
    }
    /** Fails at once while another process is at work under the same run's name. */
    async exclusively(runId, what, work) {
        const folder = new state_folder/* StateFolder */.sy(this.path);
        folder.create();
        const release = await (0,lock/* acquireLock */.IZ)(folder.pathOf(`${runId}.recovery`, 'writer'), what, 0);
        return work().finally(release);
    }
    runOfEffect(effectId) {
        return this.store.viewRuns(({ database }) => findRunOf(database, 'effect', effectId));
    }
    runOfApproval(approvalId) {
        return this.store.viewRuns(({ database }) => findRunOf(database, 'approval', approvalId));
    }
    openJournal(runId, earlierEvents) {
        return this.store.locked(async (access) => {
            const release = await (0,lock/* acquireLock */.IZ)(access.folder.pathOf(runId, 'writer'), `the run ${runId}`, 0);
            try {
                // The last writer may have died only just now.
                if (access.journalledRuns().includes(runId))
                    access.foldIn([runId]);
                return access.view((tables) => {
                    const { database, vault } = tables;
                    const events = earlierEvents(tables);
                    const content = {
                        runId,
                        base: (0,run_table/* selectHead */.l5)(database, runId),
                        events: [...events],
                        delivered: 0,
                        place: (0,run_table/* placeAfterAllRuns */.P0)(database),
                    };
                    const finish = () => this.store.locked((later) => saveRun(later, content, vault), { recover: false }).finally(release);
                    return { journal: new JournalWriter(access.folder, content, vault, finish), events };
                });
            }
            catch (error) {
                release();
                throw error;
            }
        });
    }
}
function saveRun(access, content, vault) {
    access.change((tables) => {
        // A task such as `git clean` can delete the database. Its successor must be encrypted too.
        const isNew = tables.database.foundVersion === 0;
        if (isNew)
            vault.register(tables.database);
        (0,journal_fold/* foldJournal */.n$)(isNew ? { ...tables, vault } : tables, access.folder, content);
    });
    (0,journal_fold/* deleteJournal */.BA)(access.folder, content.runId);
}
function knownEvents(tables, runId) {
    const events = (0,run_table/* selectEvents */.A$)(tables, runId);
    if (events.length === 0)
        throw unknownRun(tables.database, runId);
    return events;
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

/***/ 18140:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ displayPath),
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   MY: () => (/* binding */ readFileBytes),
/* harmony export */   Pr: () => (/* binding */ unreadableMessage),
/* harmony export */   Sl: () => (/* binding */ assertSize),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);



/** An error's message follows the file's name. */
function readTextFile(path, maxMebibytes) {
    return decodeText(readFileBytes(path, maxMebibytes));
}
function readFileBytes(path, maxMebibytes) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    if (!stats.isFile())
        throw new Error('it is not a regular file');
    assertSize(stats, maxMebibytes);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
}
function assertSize({ size }, maxMebibytes) {
    if (size > maxMebibytes * 1024 * 1024)
        throw new Error(`it is larger than the limit of ${maxMebibytes} MiB`);
}
/** UTF-8 text without its byte-order mark, and with LF for CRLF. */
function decodeText(bytes) {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll('\r\n', '\n');
}
function unreadableMessage(name, error) {
    const reasons = {
        ENOENT: 'there is no such file',
        EISDIR: 'it is a folder',
        EACCES: 'permission is denied',
        ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
    };
    return `cannot read ${name}: ${reasons[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
}
/** Relative, with forward slashes. */
function displayPath(workingDirectory, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workingDirectory, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}


/***/ }),

/***/ 42052:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TL: () => (/* binding */ isWorkflowOf),
/* harmony export */   VN: () => (/* binding */ isPlanOf),
/* harmony export */   o2: () => (/* binding */ withDigests)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29633);


/** A symbol survives a copy of the plan, and is left out of the JSON that is stored. */
const unmasked = Symbol('digests over secrets');
/** The digests are published, so no secret among the variables goes into them. */
function withDigests(compiled, { document, files, overrides }, secretsOf) {
    const digestsOver = (...variables) => {
        const workflowDigest = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([document, ...variables]);
        return { workflowDigest, planDigest: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([workflowDigest, compiled.tasks.map(({ id }) => id)]) };
    };
    const digests = digestsOver(files, overrides);
    const plan = { ...compiled, ...digests };
    const variableFiles = Object.entries(files).filter(([, content]) => typeof content === 'object');
    if (variableFiles.length === 0 && Object.keys(overrides).length === 0)
        return plan;
    const [secrets, masker] = [secretsOf?.(plan), new _secrets_masker_js__WEBPACK_IMPORTED_MODULE_1__/* .Masker */ .GX()];
    const mask = (variables) => masker.redact(secrets?.redactWritten(variables) ?? variables);
    const maskedFiles = Object.fromEntries(variableFiles.map(([name, content]) => [name, mask(content)]));
    const masked = {
        ...plan,
        ...digestsOver({ ...files, ...maskedFiles }, mask(overrides)),
        [unmasked]: digests,
    };
    return masked;
}
/** Whether a run was made from this plan. Released versions recorded digests that the secrets went into. */
function isPlanOf(plan, recorded) {
    return [plan, plan[unmasked]].some((digests) => digests?.planDigest === recorded.planDigest);
}
/** The same for the workflow and its variables, whatever tasks they were compiled to. */
function isWorkflowOf(plan, recorded) {
    return [plan, plan[unmasked]].some((digests) => digests?.workflowDigest === recorded.workflowDigest);
}


/***/ }),

/***/ 14351:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ offerDocuments),
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
const parsed = new WeakMap();
const compiled = new WeakMap();
/** Spares the first failure a second parse, without keeping the trees for a run in which nothing fails. */
function offerDocuments(sources, documents) {
    compiled.set(sources, new WeakRef(documents));
}
/** The line of `at` inside `origin`, or of its nearest ancestor that is written. */
async function locate(sources, { file, path }, at = []) {
    const text = Object.hasOwn(sources, file) ? sources[file] : undefined;
    if (text === undefined)
        return undefined;
    const documents = parsed.get(sources) ?? compiled.get(sources)?.deref() ?? new Map();
    parsed.set(sources, documents);
    const document = documents.get(file) ?? (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(7738)]).then(__webpack_require__.bind(__webpack_require__, 47738))).parseYaml(text, file);
    documents.set(file, document);
    return document.locate([...path, ...at]);
}


/***/ }),

/***/ 70503:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LT: () => (/* binding */ StepOrder),
/* harmony export */   gG: () => (/* binding */ NEEDS_ID),
/* harmony export */   n3: () => (/* binding */ withIds),
/* harmony export */   qZ: () => (/* binding */ NEEDS_ID_HINT)
/* harmony export */ });
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95212);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82240);


/** Gives each step without an id one that tells its place, such as `step-3`. */
function withIds(steps) {
    const taken = new Set(steps.map((step) => step?.id));
    return steps.map((step, index) => {
        let id = `step-${index + 1}`;
        while (taken.has(id))
            id += '_';
        return step && { ...step, id: step.id ?? id };
    });
}
/** Chains the steps of one file through `needs`, so that all that reasons about `needs` also knows their order. */
class StepOrder {
    written;
    faults;
    later;
    previous;
    /** An `always` step starts whatever came before it, so the step after it also follows the last ordinary one. */
    lastOrdinary;
    constructor(written, faults) {
        this.written = written;
        this.faults = faults;
        this.later = new Set(written.flatMap((step) => step?.id ?? []));
    }
    /** `drafts` are all the tasks that the step at `index` has become. */
    place(step, index, origin, drafts) {
        const isUnnamed = this.written[index]?.id === undefined;
        if (isUnnamed)
            this.refuseKnownMutation(step, origin);
        const earlier = new Set([this.lastOrdinary, this.previous].filter((id) => id !== undefined));
        const own = new Set(drafts.map(({ task }) => task.id));
        this.later.delete(step.id);
        for (const draft of drafts) {
            this.refuseLaterSteps(draft);
            const { task } = draft;
            task.step = true;
            if (isUnnamed)
                task.unnamed = true;
            // A computed list's children are each a step, as written-out ones are.
            const listId = task.stamp && (0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .listIdOf */ .Z6)(task.stamp.parent);
            if (task.needs.some((id) => own.has(id) && id !== listId))
                continue;
            task.follows = [...earlier].filter((id) => !task.needs.includes(id));
            task.needs = [...task.needs, ...task.follows];
        }
        this.previous = step.id;
        if (!step.always && !step.teardown)
            this.lastOrdinary = step.id;
    }
    /** Where a request goes is known only in a run, which checks the other steps before it starts any. */
    refuseKnownMutation({ once, run, scope }, origin) {
        const isExternal = once === undefined ? run !== undefined && scope === 'external' : scope !== 'runner';
        if (!isExternal || this.faults.isLost((0,_faults_js__WEBPACK_IMPORTED_MODULE_0__.at)(origin, 'id')))
            return;
        this.faults.invalid(origin, NEEDS_ID, 'add one, such as "id: publish"');
    }
    refuseLaterSteps(draft) {
        draft.mentions = draft.mentions.filter(({ id, origin, as }) => {
            if (as === 'name' || !this.later.has(id))
                return true;
            this.faults.error('missing_reference', origin, `"${id}" is a later step`, 'move it above this one');
            return false;
        });
        draft.task.needs = draft.task.needs.filter((id) => !this.later.has(id));
    }
}
const NEEDS_ID = 'this step changes the outside world, so it needs an "id" for a re-run to know it by';
const NEEDS_ID_HINT = 'Add an id. If what it changes is thrown away with the runner, say "scope: runner" on the step or its service.';


/***/ })

};
