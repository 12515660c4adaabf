export const id = 240;
export const ids = [240,2893];
export const modules = {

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

/***/ 60240:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   report: () => (/* binding */ report)
/* harmony export */ });
/* harmony import */ var _kernel_fold_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55874);
/* harmony import */ var _report_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48149);
/* harmony import */ var _report_publication_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51535);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92893);
/* harmony import */ var _user_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83792);





/** What a job summary holds. */
const MAX_MARKDOWN_BYTES = 1_000_000;
const report = async (invocation) => {
    const history = (0,_history_js__WEBPACK_IMPORTED_MODULE_3__.historyFor)(invocation);
    const events = await history.readEvents(await history.resolveRunId(invocation.operand('RUN')));
    const run = (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_0__/* .foldEvents */ .v0)(events);
    // The text is for a log, which a CI runner masks. It masks no file.
    const isForLog = invocation.required('format') === 'text' && !invocation.has('write');
    const publication = new _report_publication_js__WEBPACK_IMPORTED_MODULE_2__/* .Publication */ .N({ env: invocation.env }, { run, events });
    const built = isForLog ? (0,_report_model_js__WEBPACK_IMPORTED_MODULE_1__.buildReport)(run) : publication.reportOf((0,_report_model_js__WEBPACK_IMPORTED_MODULE_1__.buildReport)(run));
    const content = await render(built, run, invocation, publication);
    const data = { runId: run.created.runId, status: built.status, format: invocation.required('format') };
    const path = invocation.text('write');
    if (path === undefined)
        return { kind: 'Report', data: { ...data, content }, text: content, verbatim: true };
    await (0,_user_files_js__WEBPACK_IMPORTED_MODULE_4__/* .writeUserFile */ .fL)(path, content);
    return { kind: 'ReportWrite', data: { ...data, path }, text: `Wrote ${path}` };
};
async function render(built, run, invocation, { text }) {
    switch (invocation.required('format')) {
        case 'markdown':
            return (await __webpack_require__.e(/* import() */ 8932).then(__webpack_require__.bind(__webpack_require__, 18932))).renderSummary(built, {
                maxBytes: MAX_MARKDOWN_BYTES,
            });
        case 'junit':
            return (await __webpack_require__.e(/* import() */ 2998).then(__webpack_require__.bind(__webpack_require__, 42998))).renderJunit(built);
        case 'html':
            return (await Promise.all(/* import() */[__webpack_require__.e(2440), __webpack_require__.e(8324), __webpack_require__.e(9470)]).then(__webpack_require__.bind(__webpack_require__, 88324))).renderPage(built, run, { withStandIns: text });
        default: {
            const colour = !invocation.has('write') && invocation.terminal.colour('stdout');
            return (await __webpack_require__.e(/* import() */ 5115).then(__webpack_require__.bind(__webpack_require__, 87496))).renderTerminal(built, { colour });
        }
    }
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

/***/ 49140:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ maskAroundAnswers)
/* harmony export */ });
/* harmony import */ var _kernel_decision_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28587);

const answerLine = new RegExp(String.raw `\b(?:${_kernel_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .verbs */ .PB.join('|')}) (?:(\S+) )?[\da-f]{6}-\d+(?:-[\da-f]{12})?\b`, 'g');
/**
 * Masks a text but for its answer lines, which must work as they are printed. `inLine` may rewrite one, or give
 * nothing for what only looks like one.
 */
function maskAroundAnswers(text, mask, inLine = (line) => line) {
    let result = '';
    let position = 0;
    for (const { 0: line, 1: task, index } of text.matchAll(answerLine)) {
        const shown = inLine(line, task);
        if (shown === undefined)
            continue;
        result += mask(text.slice(position, index)) + shown;
        position = index + line.length;
    }
    return result + mask(text.slice(position));
}


/***/ }),

/***/ 51535:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ Publication)
});

// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/secrets/stand-ins.ts + 1 modules
var stand_ins = __webpack_require__(35595);
// EXTERNAL MODULE: ./src/report/answer-lines.ts
var answer_lines = __webpack_require__(49140);
// EXTERNAL MODULE: ./src/report/model.ts + 4 modules
var model = __webpack_require__(48149);
// EXTERNAL MODULE: ./src/checkpoint/public-facts.ts
var public_facts = __webpack_require__(41315);
// EXTERNAL MODULE: ./src/kernel/chain.ts
var chain = __webpack_require__(4316);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/workspace.ts
var workspace = __webpack_require__(73744);
;// CONCATENATED MODULE: ./src/report/public-ledger.ts




/** A larger file is taken to hold more than can be guessed, and its digest is what an attestation is made for. */
const LARGEST_GUESSABLE_BYTES = 4096;
/** Digests of inputs, and the ids that are made from them. */
const madeFromInput = /Digest$|^(?:effectId|compensationEffectId|outputOf|continues|approvalId|idempotencyKey)$/;
const ofWorkflow = /^(?:workflow|plan|sourceWorkflow)Digest$/;
const digestInQuestionId = /(?<=^[\da-f]+-\d+-)[\da-f]+$/;
/**
 * The ledger that a manifest is made from. If the run handled a value that has a stand-in, every digest that could
 * confirm a guess at it becomes `withheld-N`, with one number for equal digests, and the chain is made anew.
 */
function publicLedger(ledger, standIns, { isRead, isWorkflowPlain }) {
    const name = (text) => standIns.inText(text);
    const isHandled = (event) => standIns.occurIn(event.values ?? '') || (0,public_facts/* withNames */.B1)(event, name) !== event;
    if (standIns.names.size === 0 || !(isRead || ledger.some(isHandled)))
        return ledger.map(chain/* withoutValues */.lO);
    const numbers = new Map();
    const withhold = (digest) => {
        if (typeof digest !== 'string' || digest === '')
            return digest;
        if (!numbers.has(digest))
            numbers.set(digest, numbers.size + 1);
        return `withheld-${numbers.get(digest) ?? 0}`;
    };
    const inFile = (file) => (0,json/* isJsonObject */.OW)(file) && Number(file.sizeBytes) <= LARGEST_GUESSABLE_BYTES
        ? { ...file, digest: withhold(file.digest ?? '') }
        : file;
    const inFact = (fact, key) => {
        if (key === 'files' && Array.isArray(fact))
            return fact.map(inFile);
        if (key === 'readDigests' && (0,json/* isJsonObject */.OW)(fact))
            return (0,json/* mapValues */.LG)(fact, withhold);
        if (key === 'changed' && (0,json/* isJsonObject */.OW)(fact))
            return (0,json/* mapValues */.LG)(fact, (digest, entry) => ((0,workspace/* isRefEntry */._p)(entry) ? digest : withhold(digest)));
        if (key === 'id' && typeof fact === 'string')
            return fact.replace(digestInQuestionId, 'withheld');
        return madeFromInput.test(key) && !(isWorkflowPlain && ofWorkflow.test(key)) ? withhold(fact) : fact;
    };
    return (0,chain/* rechained */.aW)(ledger, (event) => {
        const facts = JSON.parse((0,public_facts/* withNames */.B1)(event, name).facts);
        return { ...(0,chain/* withoutValues */.lO)(event), facts: JSON.stringify((0,json/* mapValues */.LG)(facts, inFact)) };
    });
}

;// CONCATENATED MODULE: ./src/report/publication.ts





/** A report and a ledger in which the values that the job was given stand as their names. */
class Publication {
    /** Empty without a run. */
    ledger;
    standIns;
    /** By label. */
    taskIds = new Map();
    constructor(publisher, { run, events = [] }) {
        const { name = '', file = '', tasks = [] } = run?.workflow ?? {};
        for (const task of tasks)
            this.taskIds.set((0,kernel_run/* labelOrId */.zp)(task), task.id).set(task.id, task.id);
        const origins = run?.attempts.flatMap(({ ci = {} }) => Object.values(ci)) ?? [];
        const published = [
            name,
            file,
            ...tasks.flatMap((task) => [task.id, task.file ?? file]),
            ...origins,
            ...(publisher.published ?? []),
        ];
        this.standIns = new stand_ins/* StandIns */.r({ ...publisher, published });
        this.ledger = publicLedger(events, this.standIns, this.exposureOf(publisher, run));
    }
    /** Every report must name the head of the manifest. The ledger's own would confirm a guess at what that withholds. */
    withHead(report) {
        const head = this.ledger.at(-1)?.hash;
        return report.run && head ? { ...report, run: { ...report.run, head } } : report;
    }
    /** It comes before any format escapes or cuts a text. Ids, and the files that annotations point at, stay. */
    reportOf(report) {
        const { text, optional } = this;
        const named = {
            ...this.withHead(report),
            headline: text(report.headline),
            next: optional(report.next),
            problems: report.problems.map((problem) => this.inProblem(problem)),
            questions: report.questions.map((question) => this.inQuestion(question)),
            pending: report.pending.map(text),
            tasks: report.tasks.map((task) => ({
                ...task,
                name: text(task.name),
                title: text(task.title),
                reason: optional(task.reason),
                diagnosis: optional(task.diagnosis),
                diff: optional(task.diff),
            })),
            effects: report.effects.map((effect) => ({
                ...effect,
                taskName: text(effect.taskName),
                summary: optional(effect.summary),
            })),
            warnings: report.warnings.map(text),
            decisions: report.decisions.map((decision) => ({ ...decision, taskName: optional(decision.taskName) })),
        };
        return { ...named, annotations: (0,model.annotationsOfReport)(named) };
    }
    /** An answer line stays whole. If its task's label holds a value, the task's id takes the label's place. */
    text = (text) => (0,answer_lines/* maskAroundAnswers */.j)(text, (part) => this.standIns.inText(part), (line, task) => {
        if (task === undefined)
            return line;
        const id = this.taskIds.get(task);
        return id && (this.standIns.occurIn(task) ? line.replace(` ${task} `, ` ${id} `) : line);
    });
    optional = (text) => text && this.text(text);
    inProblem(problem) {
        const { message, hint, context, findings, span, task } = problem;
        return {
            ...problem,
            message: this.text(message),
            hint: this.optional(hint),
            context: context.map(([label, text]) => [this.text(label), this.text(text)]),
            findings: findings.map((finding) => this.inFinding(finding)),
            span: this.inSpan(span),
            task: task && { ...task, name: this.text(task.name), title: this.text(task.title) },
        };
    }
    inFinding({ message, expected, actual, isPart, clauses, span }) {
        return {
            message: this.text(message),
            expected: expected && this.standIns.inValue(expected),
            actual: actual && this.standIns.inValue(actual),
            isPart,
            clauses: clauses?.map(({ source, reads }) => ({
                source: this.optional(source),
                reads: reads.map(({ path, value }) => ({
                    path: this.text(path),
                    value: value && this.standIns.inValue(value),
                })),
            })),
            span: this.inSpan(span),
        };
    }
    inQuestion(question) {
        const { taskName, title, explanation, hint, answers, span } = question;
        return {
            ...question,
            taskName: this.optional(taskName),
            title: this.text(title),
            explanation: this.optional(explanation),
            hint: this.optional(hint),
            answers: answers.map((answer) => ({ ...answer, line: this.text(answer.line) })),
            span: this.inSpan(span),
        };
    }
    inSpan(span) {
        return span && { ...span, lineText: this.text(span.lineText) };
    }
    /** No event holds a pure task's input, so the plan has to say what that may have read. */
    exposureOf({ ofAction }, run) {
        const read = new Set(ofAction?.reads ?? run?.workflow.plan?.env?.reads);
        const isRead = [...this.standIns.names.values()].some((name) => name.startsWith('inputs.') || read.has(name));
        return { isRead, isWorkflowPlain: ofAction !== undefined };
    }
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

/***/ 59624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H9: () => (/* binding */ parseAssignment),
/* harmony export */   TL: () => (/* binding */ parseInputs),
/* harmony export */   dP: () => (/* binding */ withinDepth),
/* harmony export */   qS: () => (/* binding */ slipIn)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _yaml_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21277);



/** A YAML or JSON map. `where` names the option or file that it came from. */
async function parseInputs(text, where) {
    if (text.trim() === '')
        return {};
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(7738)]).then(__webpack_require__.bind(__webpack_require__, 47738));
    const value = parseYaml(text, where).value ?? {};
    const hint = 'Write one "name: value" a line, or a JSON object.';
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value)) {
        if (/^\s*\/[/*]/.test(text))
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `in ${where}, ${_yaml_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .HASH_COMMENTS */ .IR}`, { hint });
        const message = `${where} must be a map of names to values, not of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}`;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', message, { hint });
    }
    const slip = slipIn(value);
    if (slip)
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `in ${where}, ${slip}`, { hint });
    return value;
}
/** YAML takes `{version:2}` and a `//` comment for a key, so the value that was meant would silently not be set. */
function slipIn(map) {
    for (const [key, value] of Object.entries(map)) {
        if (/^\/[/*][^]*["']$/.test(key))
            return _yaml_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .HASH_COMMENTS */ .IR;
        const name = value === null ? /^([\w-]+) ?[:=]/.exec(key)?.[1] : undefined;
        if (name !== undefined)
            return `"${name}" needs a colon and a space before its value`;
    }
    return undefined;
}
/** `KEY=VALUE`. The value is JSON if it parses, and a string otherwise. */
function parseAssignment(assignment) {
    const equals = assignment.indexOf('=');
    if (equals < 1) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `"${assignment}" is not in the form KEY=VALUE`, {
            hint: 'For example: version=1.4.0',
        });
    }
    const [key, text] = [assignment.slice(0, equals), assignment.slice(equals + 1)];
    if (!/^[\w-]+$/.test(key)) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `no template could read "${key}": a name holds letters, digits, _ and -`, {
            hint: `For a nested value, give the whole of it as JSON: image='{"tag":"1.4.0"}'`,
        });
    }
    return [key, withinDepth((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOrText */ .BG)(text), `"${key}"`)];
}
/** For JSON from a command line or a file, which the YAML reader's own limit does not cover. */
function withinDepth(value, name) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .nestsDeeperThan */ .ix)(_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr, value))
        return value;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `${name} is nested more than ${_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr} levels deep`);
}


/***/ }),

/***/ 21277:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IR: () => (/* binding */ HASH_COMMENTS),
/* harmony export */   W_: () => (/* binding */ slashCommentIn),
/* harmony export */   gG: () => (/* binding */ endsInSlashComment)
/* harmony export */ });
const HASH_COMMENTS = 'a comment must start with "#", not with "//" or "/*"';
/** Where a comment of JavaScript's kind opens the text, or has a line of its own in JSON. */
function slashCommentIn(text) {
    if (!/^\s*(?:[{[]|\/[/*])/.test(text))
        return undefined;
    const match = /^[ \t]*(?=\/[/*])/m.exec(text);
    return match ? match.index + match[0].length : undefined;
}
/** YAML reads the `3 // three` of `{"count": 3 // three` as one text. */
function endsInSlashComment(plain) {
    return /^(?:true|false|null|-?\d[\d.]*)\s+\/[/*]/.test(plain);
}


/***/ })

};
