export const id = 7755;
export const ids = [7755];
export const modules = {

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

/***/ 9677:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ asOnce)
/* harmony export */ });
/* harmony import */ var _report_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40373);

/** In the words of someone who only wrote `once`. */
function asOnce(outcome, reruns) {
    if (!outcome.run)
        return outcome;
    const report = (0,_report_once_js__WEBPACK_IMPORTED_MODULE_0__/* .onceReport */ .Q)(outcome.report, outcome.run, {
        probeOptions: 'the inputs probe and not-applied',
        howToAnswer: 'Post one of the /agentctl lines as a comment on the pull request or the commit of this run, then re-run the job.',
        reruns,
    });
    return { ...outcome, report, outputs: {} };
}


/***/ }),

/***/ 17755:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  performOnce: () => (/* binding */ performOnce)
});

// EXTERNAL MODULE: ./src/capabilities/script/command-files.ts
var command_files = __webpack_require__(84623);
// EXTERNAL MODULE: ./src/checkpoint/once/attempt.ts + 4 modules
var once_attempt = __webpack_require__(4947);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/store/sqlite.ts
var sqlite = __webpack_require__(80137);
// EXTERNAL MODULE: ./src/github/decisions.ts
var decisions = __webpack_require__(60856);
// EXTERNAL MODULE: ./src/github/handover.ts
var handover = __webpack_require__(66708);
// EXTERNAL MODULE: ./src/github/origin.ts
var origin = __webpack_require__(66901);
// EXTERNAL MODULE: ./src/github/outcome.ts
var github_outcome = __webpack_require__(50623);
// EXTERNAL MODULE: ./src/github/sat-out.ts
var sat_out = __webpack_require__(43874);
// EXTERNAL MODULE: ./src/github/state-target.ts + 1 modules
var state_target = __webpack_require__(59559);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/capabilities/script/script.ts
var script = __webpack_require__(3133);
// EXTERNAL MODULE: ./src/checkpoint/state-name.ts
var state_name = __webpack_require__(21975);
// EXTERNAL MODULE: ./src/kernel/decision.ts
var decision = __webpack_require__(28587);
// EXTERNAL MODULE: ./src/kernel/workspace.ts
var workspace = __webpack_require__(73744);
// EXTERNAL MODULE: ./src/store/disk.ts
var disk = __webpack_require__(22512);
// EXTERNAL MODULE: ./src/github/trigger.ts
var github_trigger = __webpack_require__(87131);
;// CONCATENATED MODULE: ./src/github/once/neighbours.ts
// Each `once` step has a state of its own. One that is reused tells the later ones of its job which files it had.








function notesFile({ env, trigger }) {
    return (0,external_node_path_.join)((0,github_trigger/* runnerVariable */.D)(env, 'RUNNER_TEMP'), `agentctl-once-${trigger.runId}-${trigger.attempt}.jsonl`);
}
function tellLaterSteps(step, state, carried) {
    for (const { attempt, isRepeated, effect, before, after, here } of carried) {
        const entries = [workspace/* HEAD_ENTRY */.oV, ...[before, after, here].flatMap((survey) => [...(survey?.keys() ?? [])])];
        const { reads, makesRefs } = effect ?? {};
        const note = {
            ...{ id: `the step “${step.identity.label}”`, attempt, isRepeated, makesRefs },
            workingDirectory: step.inputs.workingDirectory,
            rerun: (0,decision/* answerLine */.NO)('rerun', script/* SCRIPT */.M, (0,state_name/* questionIdOf */.NQ)((0,state_name/* parseStateName */.kg)(state))),
            surveys: { before: before && [...before], after: after && [...after], here: here && [...here] },
            reads: reads && {
                everything: reads.everything,
                named: [...new Set(entries)].filter((entry) => reads.names(entry)),
            },
        };
        (0,external_node_fs_.appendFileSync)(notesFile(step), `${JSON.stringify(note)}\n`);
    }
}
function earlierSteps(step) {
    const lines = (0,disk/* unlessMissing */.F2)(() => (0,external_node_fs_.readFileSync)(notesFile(step), 'utf8'))?.split('\n') ?? [];
    const notes = lines.filter(Boolean).map((line) => JSON.parse(line));
    return {
        carried: notes.map((note) => carriedFrom(note, step.inputs.workingDirectory)),
        reruns: Object.fromEntries(notes.map(({ id, rerun }) => [id, rerun])),
    };
}
/** As seen from this step's working directory, outside which nothing is followed. */
function carriedFrom(note, workingDirectory) {
    const { id, attempt, isRepeated, surveys, makesRefs, reads } = note;
    const moved = (entry) => {
        if ((0,workspace/* isRefEntry */._p)(entry) || (0,workspace/* imageOfEntry */.fx)(entry))
            return [entry];
        const path = (0,external_node_path_.relative)(workingDirectory, (0,external_node_path_.join)(note.workingDirectory, entry)).replaceAll(external_node_path_.sep, '/');
        return path.startsWith('../') ? [] : [path];
    };
    const surveyOf = (entries) => entries && new Map(entries.flatMap(([entry, digest]) => moved(entry).map((path) => [path, digest])));
    const named = new Set(reads?.named.flatMap(moved));
    return {
        ...{ id, attempt, isRepeated },
        effect: {
            makesRefs,
            reads: reads && { everything: reads.everything, names: (entry) => named.has(entry) },
        },
        before: surveyOf(surveys.before),
        after: surveyOf(surveys.after),
        here: surveyOf(surveys.here),
    };
}

// EXTERNAL MODULE: ./src/github/once/outcome.ts
var once_outcome = __webpack_require__(9677);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/kernel/script.ts
var kernel_script = __webpack_require__(21822);
// EXTERNAL MODULE: ./src/report/backlog.ts
var backlog = __webpack_require__(11561);
;// CONCATENATED MODULE: ./src/github/once/script.ts



/** By name, since a job may have an `INPUT_FILE` of its own. */
const ownInput = /^INPUT_(?:ONCE|PROBE|NOT-APPLIED|WORKFLOW|COMMAND|INPUTS|JOBS?|ONLY|TAGS|SHARD|DECISIONS|COMMENT|MATRIX|\w+-[\w-]+)$/;
/** The runner gives these to an action, and not to a `run` step. */
const ofActions = /^ACTIONS_(?:RUNTIME_(?:TOKEN|URL)|CACHE_(?:URL|SERVICE_V2|MODE)|RESULTS_URL)$/;
/** The script as a `shell: bash` step would run it. */
function readScript({ env, folder }) {
    const [probe, notApplied] = [(0,core/* getInput */.V4)('probe'), (0,core/* getInput */.V4)('not-applied') || undefined];
    const variables = Object.entries(env).filter(([name]) => !ownInput.test(name) && !ofActions.test(name));
    return {
        words: [...kernel_script/* BASH_WORDS */.N, (0,core/* getInput */.V4)('once')],
        env: Object.fromEntries(variables),
        probe: probe ? { words: [...kernel_script/* BASH_WORDS */.N, probe], notApplied } : undefined,
        folder,
        print(bytes, stream) {
            process[stream].write(bytes);
            // The runner reads a command of ours only at the start of a line.
            if (!/[\r\n]/.test(bytes.subarray(-1).toString()))
                process[stream].write('\n');
            return (0,backlog/* backlogOf */.x)(process[stream]);
        },
    };
}

;// CONCATENATED MODULE: ./src/github/once/perform.ts













async function performOnce(step, session) {
    (0,sqlite/* warmUpSqlite */.B_)();
    const { workingDirectory } = step.inputs;
    const place = { workingDirectory, base: workingDirectory };
    const { carried, reruns } = earlierSteps(step);
    (0,state_target/* claimIdentityInJob */.lo)(step);
    // What only explains a question is held back until there is one.
    const release = step.log.holdBack();
    const attempt = await (0,state_target/* withStateTarget */.dD)(step, (target) => {
        (0,state_target/* printIdentity */.G1)(step, target);
        (0,handover/* leaveToPostStep */.jB)(step, { place });
        return (0,once_attempt/* runOnce */.J)(session, {
            ...{ ...target, workingDirectory, script: readScript(step), neighbours: carried },
            ci: (0,origin/* originOf */.y)(step),
            decisions: () => (0,decisions/* readDecisions */.u)(step),
            satOut: (attempts) => (0,sat_out/* attemptsSatOut */.P)(step, attempts),
        });
    }).catch((error) => {
        release(true);
        throw error;
    });
    const { run, state, exports, probeOutput, historyFault } = attempt;
    (0,handover/* leaveToPostStep */.jB)(step, { place, ended: { runId: run.created.runId, state } });
    release(run.state !== 'succeeded');
    if (run.state !== 'succeeded' && probeOutput)
        step.log.group('What the probe printed', probeOutput);
    tellLaterSteps(step, state, attempt.carried?.() ?? []);
    const outcome = (0,once_outcome/* asOnce */.W)((0,github_outcome/* outcomeOfRun */.z_)(attempt), reruns);
    if (attempt.lacksExports)
        outcome.report.warnings.push('Later steps go without the outputs and variables that the script sets.');
    try {
        outcome.outputs = (0,command_files/* pairsIn */.jR)(exports.GITHUB_OUTPUT ?? '');
    }
    catch (cause) {
        const message = `the script wrote something to GITHUB_OUTPUT that is no output: ${(0,errors/* messageOf */.bD)(cause)}`;
        return (0,github_outcome/* withError */.jT)(outcome, new errors/* AgentctlError */.Fj('failed', message, { cause }), step.secrets);
    }
    return historyFault ? (0,github_outcome/* withError */.jT)(outcome, historyFault, step.secrets) : outcome;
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


/***/ })

};
