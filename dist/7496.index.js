export const id = 7496;
export const ids = [7496,5115];
export const modules = {

/***/ 22365:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ET: () => (/* binding */ renderLines),
/* harmony export */   gu: () => (/* binding */ indented),
/* harmony export */   qz: () => (/* binding */ widthOf)
/* harmony export */ });
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60480);

const codes = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, magenta: 35, cyan: 36 };
function renderLines(lines, colour = false) {
    return lines
        .map((line) => line.reduce((text, piece) => text + paint(piece, colour), '').trimEnd())
        .join('\n');
}
function paint(piece, colour) {
    if (typeof piece === 'string')
        return (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__/* .defuseLine */ .B)(piece);
    const [style, text] = piece;
    return colour ? `\u001b[${codes[style]}m${(0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__/* .defuseLine */ .B)(text)}\u001b[0m` : (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__/* .defuseLine */ .B)(text);
}
function indented(lines, width) {
    return lines.map((line) => [' '.repeat(width), ...line]);
}
/** The columns that a terminal gives the text: none to a combining mark, and two to a wide character. */
function widthOf(text) {
    const shown = (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__/* .defuseLine */ .B)(text);
    if (!/[^ -~]/.test(shown))
        return shown.length;
    return shown
        .replace(/[\p{M}\p{Cf}]/gu, '')
        .replace(/[\p{sc=Han}\p{sc=Hangul}\u3000-\u30FF\uFF01-\uFF60\p{Emoji_Presentation}]/gu, '..')
        .replace(/[^\x20-\x7E]/gu, '.').length;
}


/***/ }),

/***/ 59253:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   VL: () => (/* binding */ messageLines),
/* harmony export */   pf: () => (/* binding */ comparisonLines),
/* harmony export */   wd: () => (/* binding */ problemBody),
/* harmony export */   zY: () => (/* binding */ contextLines)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22365);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25594);



const INDENT = 3;
const LABEL_WIDTH = 8;
const MAX_FINDINGS = 20;
const MAX_VALUE_LENGTH = 400;
const MAX_SOURCE_WIDTH = 160;
/** How much stays before the point of interest when the start of a line is cut. */
const LEAD = 40;
function messageLines({ message }) {
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .clipLines */ .U_)(message, 20, 1000);
}
/** All that follows a problem's first line: each finding at its source, then the context. */
function problemBody(problem, style = 'red') {
    const { findings, span } = problem;
    const more = findings.length - MAX_FINDINGS;
    return [
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indented */ .gu)(messageLines(problem)
            .slice(1)
            .map((line) => [line]), INDENT),
        ...(span && !findings.some((finding) => finding.span) ? excerpt(span, style) : []),
        ...findings.slice(0, MAX_FINDINGS).flatMap((finding) => findingBody(problem, finding, style)),
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indented */ .gu)(more > 0 ? [[`… and ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(more, 'more finding')}`]] : [], INDENT),
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indented */ .gu)(contextLines(problem), INDENT),
    ];
}
function findingBody(problem, finding, style) {
    const isNews = problem.findings.length > 1 || !problem.message.includes(finding.message);
    return [
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indented */ .gu)(isNews ? messageLines(finding).map((line) => [line]) : [], INDENT),
        ...(finding.span ? excerpt(finding.span, style) : []),
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indented */ .gu)(comparisonLines(finding), INDENT),
    ];
}
function comparisonLines({ expected, actual }) {
    const side = (label, style, value) => value === undefined ? undefined : { label, style, type: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value), text: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(value) };
    const rows = [side('expected', 'green', expected), side('actual', 'red', actual)].filter((row) => !!row);
    const typeWidth = Math.max(...rows.map(({ type }) => type.length));
    const start = windowStart(rows.map(({ text }) => text));
    return rows.map(({ label, style, type, text }) => [
        ['dim', `${label.padEnd(LABEL_WIDTH)}  ${type.padEnd(typeWidth)}  `],
        [style, (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(start > 0 ? `…${text.slice(start)}` : text, MAX_VALUE_LENGTH)],
    ]);
}
/** Two long values must not be cut before the point at which they differ. */
function windowStart([left = '', right = '']) {
    let same = 0;
    while (same < left.length && left[same] === right[same])
        same++;
    return same > MAX_VALUE_LENGTH - LEAD && left !== right ? same - LEAD : 0;
}
function contextLines({ context, hint }) {
    const rows = hint ? [...context, ['help', hint]] : context;
    if (rows.length === 0)
        return [];
    const labels = rows.map(([label]) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(label, 24));
    const width = Math.max(LABEL_WIDTH, ...labels.map((label) => label.length));
    return rows.flatMap(([, text], row) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .clipLines */ .U_)(text, 20, MAX_VALUE_LENGTH).map((line, index) => {
        const label = index === 0 ? (labels[row] ?? '') : '';
        return [['dim', `${label.padEnd(width)}  `], line];
    }));
}
function placeOf({ file, line, column }) {
    return `${file}:${line}:${column}`;
}
function excerpt(span, style) {
    const { line, column, endColumn } = span;
    const source = span.lineText.trimEnd().replaceAll('\t', ' ');
    const start = source.length > MAX_SOURCE_WIDTH ? Math.max(0, column - 1 - LEAD) : 0;
    const before = (start > 0 ? '…' : '') + source.slice(start, column - 1);
    const rest = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(source.slice(column - 1), Math.max(LEAD, MAX_SOURCE_WIDTH - before.length));
    const carets = '^'.repeat(Math.max(1, (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .widthOf */ .qz)(rest.slice(0, endColumn - column))));
    const number = String(line).padStart(INDENT - 1);
    const gutter = ' '.repeat(number.length);
    return [
        [
            ['dim', `${gutter} ┌─ `],
            ['cyan', placeOf(span)],
        ],
        [['dim', `${number} │ `], before + rest],
        [['dim', `${gutter} │ `], ' '.repeat((0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .widthOf */ .qz)(before)), [style, carets]],
    ];
}


/***/ }),

/***/ 53300:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ problemOfError),
/* harmony export */   GW: () => (/* binding */ problemsOf),
/* harmony export */   Kv: () => (/* binding */ problemOfDiagnostic),
/* harmony export */   Wm: () => (/* binding */ headingOf),
/* harmony export */   Wy: () => (/* binding */ labelOf)
/* harmony export */ });
const withheldMessages = {
    assertion: 'an expectation did not hold',
    error: 'it ended with an error',
    timeout: 'it ran out of time',
    policy: 'the policy denied it',
    provider: 'a provider or peer failed',
    budget: 'a budget ran out',
    rejected: 'it was rejected',
    cancelled: 'it was cancelled',
};
function problemsOf(run, tasks) {
    const ofTasks = tasks.flatMap((task) => problemOfTask(run, task) ?? []);
    const errors = ofTasks.filter(({ level }) => level === 'error');
    const warnings = ofTasks.filter(({ level }) => level === 'warning');
    const end = run.attempts.at(-1)?.end;
    const ofRun = end && problemOfRun(end, errors);
    return [...errors, ...(ofRun ? [ofRun] : []), ...warnings];
}
function problemOfTask(run, row) {
    const { id, name, kind, assertion, state, tolerated } = row;
    const heldIn = tolerated ? row.heldIn : undefined;
    const result = run.tasks.get(id)?.current;
    if (!result || !(state === 'failed' || (state === 'blocked' && result.failure)))
        return undefined;
    const { kind: code, message, findings, context, hint, span, } = result.failure ?? withheldFailure(result.failureKind);
    const type = code === 'assertion' ? code : assertion ? 'unevaluated' : 'error';
    const level = tolerated ? 'warning' : 'error';
    return { message, findings, context, hint, span, level, type, code, task: { id, name, kind }, heldIn };
}
/** What no task's failure explains, such as a fault in `outputs` or the end of the wall time. */
function problemOfRun(end, ofTasks) {
    if (end.verdict !== 'failed')
        return undefined;
    const isExplained = ofTasks.some(({ task, message }) => task?.id === end.failedTask || message === end.failure?.message);
    if (isExplained || (ofTasks.length > 0 && !end.failure && !end.exceeded))
        return undefined;
    const { kind: code, ...failure } = end.failure ?? withheldFailure(end.failureKind);
    return { ...failure, level: 'error', type: 'error', code };
}
function withheldFailure(kind = 'error') {
    return { kind, message: `${withheldMessages[kind]} (the details are withheld)`, findings: [], context: [] };
}
function problemOfDiagnostic({ severity, code, message, span, path, help }) {
    const context = path && !span ? [['at', path]] : [];
    return { level: severity, type: 'diagnostic', code, message, span, hint: help, findings: [], context };
}
function problemOfError({ category, message }) {
    return { level: 'error', type: 'error', code: category, message, findings: [], context: [] };
}
/** What kind of problem it is, in a few words. */
function labelOf({ type, level, task, heldIn }) {
    if (heldIn !== undefined)
        return `held in attempt ${heldIn}, but fails now`;
    if (level === 'warning')
        return task ? 'failed, but tolerated' : 'warning';
    if (type === 'unevaluated')
        return 'could not be evaluated';
    return type === 'assertion' ? 'assertion failed' : 'error';
}
function headingOf(problems) {
    return problems.some(({ level }) => level === 'error') ? 'Failures' : 'Warnings';
}


/***/ }),

/***/ 49014:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jw: () => (/* binding */ describeState),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   dx: () => (/* binding */ looks),
/* harmony export */   lC: () => (/* binding */ lookOfStatus)
/* harmony export */ });
const looks = {
    succeeded: { word: 'succeeded', mark: '✓', style: 'green' },
    reused: { word: 'reused', mark: '↺', style: 'cyan' },
    heldEarlier: { word: 'held earlier', mark: '↺', style: 'cyan' },
    failed: { word: 'failed', mark: '✗', style: 'red' },
    tolerated: { word: 'failed but tolerated', mark: '⚠', style: 'yellow' },
    noLongerHolds: { word: 'held earlier but failing now', mark: '⚠', style: 'yellow' },
    blocked: { word: 'blocked', mark: '?', style: 'yellow' },
    waiting_for_approval: { word: 'waiting for approval', mark: '?', style: 'yellow' },
    cancelled: { word: 'cancelled', mark: '⊘', style: 'yellow' },
    running: { word: 'not ended', mark: '…', style: 'yellow' },
    skipped: { word: 'skipped', mark: '-', style: 'dim' },
    pending: { word: 'not started', mark: '·', style: 'dim' },
};
function standingOf({ state, tolerated, heldIn, heldEarlier, reusedFrom }) {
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
    const counts = new Map(Object.keys(looks).map((standing) => [standing, 0]));
    for (const standing of tasks.map(standingOf))
        counts.set(standing, (counts.get(standing) ?? 0) + 1);
    return Object.entries(looks)
        .flatMap(([standing, { word }]) => (counts.get(standing) ? `${counts.get(standing) ?? 0} ${word}` : []))
        .join(', ');
}
/** Such as `skipped: its condition is false`. */
function describeState(task) {
    const standing = standingOf(task);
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
/* harmony export */   problemBlock: () => (/* binding */ problemBlock),
/* harmony export */   renderDiagnostics: () => (/* binding */ renderDiagnostics),
/* harmony export */   renderTerminal: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22365);
/* harmony import */ var _problem_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59253);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53300);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49014);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90687);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25594);






const MAX_UNCHECKED = 10;
const MAX_WAITING = 5;
/** The verdict comes last, where the eye rests when a command ends. The text ends with a line feed. */
function renderTerminal(report, { colour }) {
    const blocks = [
        ...report.tasks.map(({ name, diff }) => (diff ? diffBlock(name, diff) : [])),
        ...report.problems.map(problemBlock),
        ...report.tasks.map(({ name, diagnosis }) => (diagnosis ? diagnosisBlock(name, diagnosis) : [])),
        uncheckedBlock(report),
        report.warnings.map((warning) => [['yellow', 'warning: '], warning]),
        ...report.questions.map(questionBlock),
        verdictBlock(report),
    ];
    return renderBlocks(blocks, colour);
}
/** Empty when there are none. Otherwise the text ends with a line feed. */
function renderDiagnostics(diagnostics, { colour }) {
    return renderBlocks(diagnostics.map(_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .problemOfDiagnostic */ .Kv).map(problemBlock), colour);
}
function renderBlocks(blocks, colour) {
    return blocks
        .filter((block) => block.length > 0)
        .map((block) => `${(0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .renderLines */ .ET)(block, colour)}\n`)
        .join('\n');
}
function problemBlock(problem) {
    const { level, type, task } = problem;
    const [message = ''] = (0,_problem_text_js__WEBPACK_IMPORTED_MODULE_1__/* .messageLines */ .VL)(problem);
    const style = level === 'warning' ? 'yellow' : type === 'unevaluated' ? 'magenta' : 'red';
    if (!task)
        return [
            [
                [style, `${level}: `],
                ['bold', message],
            ],
            ...(0,_problem_text_js__WEBPACK_IMPORTED_MODULE_1__/* .problemBody */ .wd)(problem, style),
        ];
    const mark = level === 'warning' ? _states_js__WEBPACK_IMPORTED_MODULE_3__/* .looks */ .dx.tolerated.mark : type === 'assertion' ? _states_js__WEBPACK_IMPORTED_MODULE_3__/* .looks */ .dx.failed.mark : '!';
    const label = level === 'warning' || type === 'unevaluated' ? ` ${(0,_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(problem)}` : '';
    return [
        [[style, `${mark} `], ['bold', task.name], `  ${task.kind}${label}: ${message}`],
        ...(0,_problem_text_js__WEBPACK_IMPORTED_MODULE_1__/* .problemBody */ .wd)(problem, style),
    ];
}
function diffBlock(name, diff) {
    const styleOf = (line) => line.startsWith('+') ? 'green' : line.startsWith('-') ? 'red' : 'dim';
    const lines = (0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .clipLines */ .U_)(diff, 2000, 1000).map((line) => [[styleOf(line), line]]);
    return [[['cyan', '~ '], ['bold', name], '  would change'], ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .indented */ .gu)(lines, 3)];
}
function diagnosisBlock(name, diagnosis) {
    const lines = (0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .clipLines */ .U_)(diagnosis, 200, 4000).map((line) => [['dim', '│ '], line]);
    return [[['bold', name], '  diagnosis, written by a model'], ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .indented */ .gu)(lines, 3)];
}
function uncheckedBlock({ run, tasks }) {
    const unchecked = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .uncheckedAssertions */ .YU)(run?.mode, tasks);
    const lines = unchecked
        .slice(0, MAX_UNCHECKED)
        .map((task) => [
        ['dim', '- '],
        ['bold', task.name],
        `  ${task.kind} was not checked (${(0,_states_js__WEBPACK_IMPORTED_MODULE_3__/* .describeState */ .Jw)(task)})`,
    ]);
    const more = unchecked.length - lines.length;
    return more > 0 ? [...lines, [['dim', `- and ${more} more`]]] : lines;
}
function questionBlock({ label, title, explanation, instruction, answers, hint }) {
    const prose = (message) => (message ? (0,_problem_text_js__WEBPACK_IMPORTED_MODULE_1__/* .messageLines */ .VL)({ message }).map((line) => [line]) : []);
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
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .indented */ .gu)(body, 3),
    ];
}
/** The tasks that an open question holds back. Nothing else shows them, since they have no end. */
function waitingIn(tasks) {
    const names = tasks.filter(({ state, reason }) => state === 'pending' && reason).map(({ name }) => name);
    const more = names.length - MAX_WAITING;
    return names.slice(0, MAX_WAITING).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
function verdictBlock({ status, headline, next, run, tasks, spend, problems }) {
    const { mark, style } = (0,_states_js__WEBPACK_IMPORTED_MODULE_3__/* .lookOfStatus */ .lC)(status);
    const spent = spend.map(({ label, used, limit }) => `${label} ${used}${limit ? ` of ${limit}` : ''}`);
    const rows = [
        ['tasks', run && `${(0,_states_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4)(tasks) || 'none'} in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .formatDuration */ .a3)(run.wallTimeMs)}`],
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
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .indented */ .gu)(details, 3),
    ];
}


/***/ }),

/***/ 90687:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SM: () => (/* binding */ whyNothingWasChecked),
/* harmony export */   Vt: () => (/* binding */ nextStepOf),
/* harmony export */   YU: () => (/* binding */ uncheckedAssertions),
/* harmony export */   gD: () => (/* binding */ headlineOf)
/* harmony export */ });
/* harmony import */ var _task_rows_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98967);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);


const subjects = {
    check: 'Preview of ',
    replay: 'Replay of ',
};
const predicates = {
    succeeded: 'succeeded',
    failed: 'failed',
    error: 'failed',
    paused: 'is paused',
    blocked: 'is blocked',
    cancelled: 'was cancelled',
    running: 'has not ended',
};
function headlineOf(run, { status, tasks, problems, questions }) {
    const waiting = questions.filter(({ waits }) => waits).length;
    const errors = problems.filter(({ level }) => level === 'error');
    const ofType = (type) => errors.filter((error) => error.task && error.type === type).length;
    const held = tasks.filter(({ state, assertion }) => assertion && state === 'succeeded');
    const heldEarlier = held.filter((task) => task.heldEarlier).length;
    const noLongerHold = problems.filter(({ heldIn }) => heldIn !== undefined).length;
    const counts = [
        [waiting, 'question', 'to answer'],
        [ofType('assertion'), 'assertion', 'failed'],
        [ofType('unevaluated'), 'assertion', 'could not be evaluated'],
        [ofType('error'), 'task', 'failed'],
        [held.length - heldEarlier, 'assertion', 'held'],
        [heldEarlier, 'assertion', 'held earlier'],
        [noLongerHold, 'gate', `held earlier but ${noLongerHold === 1 ? 'fails' : 'fail'} now`],
        [uncheckedAssertions(run.created.mode, tasks).length, 'assertion', 'not checked'],
        [problems.length - errors.length - noLongerHold, 'failure', 'tolerated'],
    ];
    const details = counts
        .filter(([count]) => count > 0)
        .map(([count, noun, rest]) => `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, noun)} ${rest}`);
    const exceeded = run.attempts.at(-1)?.end?.exceeded;
    if (exceeded)
        details.unshift(`the budget ${exceeded.dimension} ran out`);
    const verdict = `${subjects[run.created.mode] ?? ''}${run.workflow.name} ${predicates[status]}`;
    const caveat = whyNothingWasChecked(run, { status, tasks }) ? ', but nothing was checked' : '';
    return verdict + caveat + (details.length > 0 ? `: ${details.join(', ')}` : '');
}
/** Tasks that only route or gather others. */
const structuralKind = /^(?:router|(?:loop_|subworkflow_)?aggregate|subworkflow_input)$/;
/** A run succeeds when nothing fails, so also when all that could have failed was skipped. */
function whyNothingWasChecked({ created: { mode }, workflow }, { status, tasks }) {
    // In CI, compensations are added to the tasks of the run that they undo.
    const isUndoing = mode === 'compensation' || tasks.length > workflow.tasks.length;
    if (status !== 'succeeded' || mode === 'check' || isUndoing)
        return undefined;
    const assertions = tasks.filter(({ assertion }) => assertion);
    const checks = assertions.length > 0 ? assertions : tasks.filter(({ kind }) => !structuralKind.test(kind));
    if (checks.some(({ state }) => state !== 'skipped'))
        return undefined;
    return `Nothing was checked: every ${assertions.length > 0 ? 'assertion' : 'task'} was skipped.`;
}
function uncheckedAssertions(mode, tasks) {
    // A compensation undoes the plan's work, and has no business with its assertions.
    return mode === 'compensation' ? [] : tasks.filter(({ assertion, state }) => assertion && !(0,_task_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .hasResult */ .yX)(state));
}
function nextStepOf(run, { status, questions }) {
    if (run.created.mode === 'check') {
        return 'This was only a preview: nothing was changed, and tasks that have to execute were left out.';
    }
    const attempt = run.attempts.at(-1);
    const inCi = attempt?.identity !== undefined || attempt?.ci !== undefined;
    if (questions.some(({ reason }) => reason === 'reprint')) {
        return 'This attempt could not save its state. Before any re-run, give the decisions below.';
    }
    if (status === 'succeeded')
        return undefined;
    if (questions.some(({ waits, answers }) => waits && answers.length > 0)) {
        return 'Answer below, in a comment or through the `decisions` input (`--decision` outside GitHub), then re-run the job.';
    }
    if (attempt?.end?.failureKind === 'budget')
        return 'Raise the limit or do less: a budget holds across attempts.';
    return inCi ? nextStepInCi(status) : nextStepLocally(run, status);
}
function nextStepInCi(status) {
    const promise = 'A re-run does not repeat what already changed the outside world without asking.';
    if (status === 'running')
        return `It is still running, or it was interrupted. ${promise}`;
    return `${status === 'cancelled' ? 'Re-run the job to go on.' : 'Fix the cause, then re-run the job.'} ${promise}`;
}
function nextStepLocally({ created, workflow }, status) {
    const resume = `\`agentctl resume ${created.runId}\``;
    if (status === 'running')
        return `It is still running, or it was interrupted: ${resume} goes on from there.`;
    if (status === 'paused' || status === 'blocked')
        return `Settle what it asks, then go on with ${resume}.`;
    if (status !== 'failed' || !workflow.file || created.mode in subjects)
        return undefined;
    return `To see everything that it recorded: \`agentctl inspect ${created.runId}\``;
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


/***/ })

};
