export const id = 9121;
export const ids = [9121,7309,2734,9690];
export const modules = {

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

/***/ 29690:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  describeFailures: () => (/* binding */ describeFailures)
});

// EXTERNAL MODULE: ./src/report/context-text.ts
var context_text = __webpack_require__(83765);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
;// CONCATENATED MODULE: ./src/report/failure-fingerprint.ts
// Tells the same failures, met again, from other ones. Whatever is not known to be noise counts as a difference.


/** A clock without a zone can be this far from ours. */
const NEAR_MS = 15 * 60 * 60 * 1000;
const isoTime = /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?/g;
const httpTime = /\b[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} \d\d:\d\d:\d\d GMT/g;
const epochTime = /\b(\d{10})(?:\d{3}|\.\d+)?\b/g;
/** What differs from one run to the next in a log, an output or an exchange. */
const noise = [
    // A log's clock, where it has no date or one such as 04/Jan/2027, 2027/01/04 or Jan 4.
    /(?:\b\d\d\/[A-Z][a-z]{2}\/\d{4}[: ]|\b\d{4}\/\d\d\/\d\d |\b[A-Z][a-z]{2} {1,2}\d\d? |(?<![\w:]|-\d\d ))\d\d:\d\d:\d\d(?:[.,]\d+)?(?![\d:])/g,
    /(?<![\w.])(?:\d+ ?m(?:in)? ?)?\d+(?:\.\d+)? ?(?:[nµum]?s|seconds?)\b/g,
    /(?<=\b(?:duration|elapsed|latency|response_?time)(?:_?ms)?"?[:= ] ?)\d+(?:\.\d+)?/gi,
    /(?<=\bpid"?[:= ] ?|\(node:)\d+/g,
    /\b\d+ (?:try|tries)\b/g,
    // A port that the system chose.
    /(?<=(?:localhost|127\.0\.0\.1|\[::1\]):)(?:3[3-9]|32(?=[89]|7[6-9])|[4-6]\d)\d{3}\b/g,
    /\b[\da-f]{8}-[\da-f]{4}-[47][\da-f]{3}-[\da-f]{4}-[\da-f]{12}\b/gi,
];
const isLog = ([label]) => label.endsWith(' logged');
/** It covers every failure whole, also what the text has no room for. */
function fingerprintOf(problems) {
    // Timing decides which failure a service's line is shown with, in what order, and after how many tries.
    const logged = problems
        .flatMap(({ context }) => context.filter(isLog))
        .flatMap(([label, text]) => text.split('\n').map((line) => `${label} ${withoutNoise(line)}`));
    const failures = problems.map(({ task, code, message, findings, context }) => [
        task?.id,
        code,
        withoutNoise(findings.reduce((rest, finding) => rest.replace(finding.message, ''), message)),
        findings.map(essenceOf),
        context.filter((row) => !isLog(row)).map(([label, text]) => [label, withoutNoise(text)]),
    ]);
    return (0,digest/* digestOf */.ol)([failures, [...new Set(logged)].sort()]);
}
/** A value that was judged is the failure itself, so only the present time and a measured duration are noise there. */
function essenceOf({ message, expected, actual, clauses }) {
    if (message.startsWith('response_time_ms '))
        return [message.replace(/[\d.]+$/, '')];
    return [withoutNoise(message), withoutPresent((0,json/* stringifyJson */.sd)({ expected, actual, clauses }))];
}
function withoutNoise(text) {
    return noise.reduce((rest, pattern) => rest.replace(pattern, '~'), withoutPresent(text));
}
/** A time far from now, such as a certificate's expiry, is data. */
function withoutPresent(text) {
    const unlessNear = (time, ms) => (Math.abs(ms - Date.now()) < NEAR_MS ? '~' : time);
    return text
        .replace(isoTime, (time) => unlessNear(time, Date.parse(time.replace(',', '.'))))
        .replace(httpTime, (time) => unlessNear(time, Date.parse(time)))
        .replace(epochTime, (time, seconds) => unlessNear(time, Number(seconds) * 1000));
}

// EXTERNAL MODULE: ./src/report/fitting.ts
var fitting = __webpack_require__(43185);
// EXTERNAL MODULE: ./src/report/lines.ts
var lines = __webpack_require__(22365);
// EXTERNAL MODULE: ./src/report/problems.ts
var report_problems = __webpack_require__(53300);
// EXTERNAL MODULE: ./src/report/publication.ts + 1 modules
var report_publication = __webpack_require__(51535);
// EXTERNAL MODULE: ./src/report/task-rows.ts
var task_rows = __webpack_require__(98967);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/failure-text.ts









const MAX_BYTES = 30_000;
const NOTE_BYTES = 50;
const MAX_IN_FULL = 10;
const MAX_BRIEF_LENGTH = 300;
/** What is kept for the one-line entries, if there are any. */
const BRIEF_BYTES = 6000;
/** The first failures as a terminal shows them, and a line for each of the rest. Tolerated ones are left out. */
function describeFailures(run, taskIds, publisher) {
    // The text may leave the runner, where nothing masks what the job was given.
    const publication = new report_publication/* Publication */.N(publisher, { run });
    const problems = (0,task_rows/* taskRowsOf */.e0)(run)
        .flatMap((row) => (taskIds.has(row.id) && !row.tolerated ? ((0,report_problems/* problemOfTask */.ue)(run, row) ?? []) : []))
        .map((problem) => publication.inProblem(problem));
    const [first, rest] = [problems.slice(0, MAX_IN_FULL), problems.slice(MAX_IN_FULL)];
    const room = MAX_BYTES - NOTE_BYTES;
    const share = (room - (rest.length > 0 ? BRIEF_BYTES : 0)) / first.length - 2;
    const full = (0,fitting/* paragraphs */.qN)(first.map((problem) => inFull(problem, share)));
    const brief = (0,fitting/* fittingTexts */.Oc)(rest, inBrief, room - (0,fitting/* bytesOf */.$$)(full));
    const more = rest.length - brief.length;
    return {
        text: (0,fitting/* paragraphs */.qN)([full, brief.join('\n'), more > 0 && `… and ${(0,wording/* plural */.LS)(more, 'more failure')}`]),
        fingerprint: fingerprintOf(problems),
    };
}
/** Each part shrinks alike, so that a long response cannot crowd out the service's log below it. */
function inFull(problem, maxBytes) {
    const whole = (0,lines.renderLines)((0,terminal.problemBlock)(problem));
    if ((0,fitting/* bytesOf */.$$)(whole) <= maxBytes)
        return whole;
    const findings = (0,lines.renderLines)((0,terminal.problemBlock)({ ...problem, context: [], hint: undefined }));
    for (let room = context_text/* ampleRoom */.V;; room = halved(room)) {
        const context = (0,lines.renderLines)((0,lines/* indented */.gu)((0,context_text/* contextLines */.z)(problem, room), 3));
        const text = [...(0,wording/* clipLines */.U_)(findings, 2 * room.lines, room.width), context].join('\n');
        if ((0,fitting/* bytesOf */.$$)(text) <= maxBytes)
            return text;
        // No UTF-16 unit takes more than three bytes.
        if (room.lines <= 2)
            return (0,wording/* clip */.$Q)(text, Math.floor(maxBytes / 3));
    }
}
function halved({ lines, width, commandLength }) {
    return { lines: Math.ceil(lines / 2), width: Math.max(120, width / 2), commandLength: commandLength / 2 };
}
function inBrief(problem) {
    return (0,wording/* clip */.$Q)((0,lines.renderLines)((0,terminal.problemBlock)(problem).slice(0, 1)), MAX_BRIEF_LENGTH);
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

/***/ 43185:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   Oc: () => (/* binding */ fittingTexts),
/* harmony export */   RR: () => (/* binding */ listing),
/* harmony export */   WK: () => (/* binding */ fitSections),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   qN: () => (/* binding */ paragraphs)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25594);

const GAP = '\n\n';
const NOTE_BYTES = 100;
const bytesOf = (text) => Buffer.byteLength(text);
/** Earlier sections come first when room is short, but none can crowd out a later one. */
function fitSections(sections, maxBytes) {
    const share = maxBytes / sections.length / 2;
    const reserved = sections.map((section) => bytesOf(section(share)) + GAP.length);
    let spare = maxBytes - reserved.reduce((sum, bytes) => sum + bytes, 0);
    const texts = sections.map((section, index) => {
        spare += (reserved[index] ?? 0) - GAP.length;
        const text = section(spare);
        spare -= bytesOf(text);
        return text;
    });
    return `${paragraphs(texts)}\n`;
}
function paragraphs(texts) {
    return texts.filter(Boolean).join(GAP);
}
function whole(text) {
    return (maxBytes) => (bytesOf(text) <= maxBytes ? text : '');
}
function listing({ head, items, render, noun, separator = '\n', tail }) {
    return (maxBytes) => {
        const room = maxBytes - bytesOf(head + (tail ?? '')) - NOTE_BYTES;
        if (items.length === 0 || room < 0)
            return '';
        const shown = fittingTexts(items, render, room);
        const more = items.length - shown.length;
        const note = more > 0 && `_There is no room here for ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(more, `more ${noun}`)}._`;
        return paragraphs([head + shown.join(separator), tail, note]);
    };
}
/** The texts of the first items, as many as fit with a gap after each. */
function fittingTexts(items, render, maxBytes) {
    const texts = [];
    let left = maxBytes;
    for (const item of items) {
        const text = render(item);
        left -= bytesOf(text) + GAP.length;
        if (left < 0)
            break;
        texts.push(text);
    }
    return texts;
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


/***/ })

};
