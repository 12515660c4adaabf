export const id = 2998;
export const ids = [2998,2734];
export const modules = {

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
