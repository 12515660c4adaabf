export const id = 1535;
export const ids = [1535];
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
            findings: report.findings.map((finding) => this.inSourceFinding(finding)),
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
    inSourceFinding(finding) {
        const { file, message, task, isAltered } = finding;
        const suggestion = finding.suggestion && this.standIns.inText(finding.suggestion);
        return {
            ...finding,
            file: this.standIns.inText(file),
            message: this.standIns.inText(message),
            suggestion,
            task: { ...task, name: this.text(task.name) },
            isAltered: isAltered || suggestion !== finding.suggestion,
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


/***/ })

};
