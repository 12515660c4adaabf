export const id = 6454;
export const ids = [6454];
export const modules = {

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

/***/ 66454:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  annotationsOfReport: () => (/* binding */ annotationsOfReport),
  buildReport: () => (/* binding */ buildReport),
  reportOfDiagnostics: () => (/* binding */ reportOfDiagnostics),
  reportOfError: () => (/* binding */ reportOfError)
});

// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/report/lines.ts
var report_lines = __webpack_require__(22365);
// EXTERNAL MODULE: ./src/report/problem-text.ts
var problem_text = __webpack_require__(59253);
// EXTERNAL MODULE: ./src/report/problems.ts
var report_problems = __webpack_require__(53300);
// EXTERNAL MODULE: ./src/report/untrusted.ts
var untrusted = __webpack_require__(60480);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/annotations.ts





const MAX_TITLE_LENGTH = 255;
const MAX_MESSAGE_LENGTH = 4096;
/** Questions come first, because without a check run GitHub shows only the first ten of each level. */
function annotationsOf(problems, questions, file) {
    return [
        ...questions.filter(({ reason }) => reason !== 'offer').map((question) => ofQuestion(question, file)),
        ...problems.flatMap((problem) => {
            const findings = problem.findings.length > 0 ? problem.findings : [{ message: problem.message }];
            return findings.map((finding) => ofFinding(problem, finding, file));
        }),
        ...questions.filter(({ reason }) => reason === 'offer').map((question) => ofQuestion(question, file)),
    ];
}
function ofFinding(problem, finding, file) {
    const { level, type, task, code, message, findings } = problem;
    // The message of a lone finding's failure adds to it: "… after 10 s (21 tries)".
    const messages = findings.length > 1
        ? [finding.message]
        : message.includes(finding.message)
            ? [message]
            : [message, finding.message];
    const lines = [
        ...messages.flatMap((text) => (0,problem_text/* messageLines */.VL)({ message: text })).map((line) => [line]),
        ...(0,problem_text/* comparisonLines */.pf)(finding),
        ...(0,problem_text/* contextLines */.zY)(problem),
    ];
    const subject = task ? `${task.name} (${task.kind})` : 'agentctl';
    const title = `${subject}: ${type === 'diagnostic' ? code.replaceAll('_', ' ') : (0,report_problems/* labelOf */.Wy)(problem)}`;
    return annotation(level, finding.span ?? problem.span, file, title, lines);
}
function ofQuestion(question, file) {
    const { reason, waits, label, title, explanation, instruction, answers, hint, span } = question;
    const paste = answers.length > 0 ? [instruction, ...answers.map(({ line }) => `/agentctl ${line}`)] : [];
    const lines = [explanation ?? title, ...paste, ...(hint ? [hint] : [])]
        .flatMap((message) => (0,problem_text/* messageLines */.VL)({ message }))
        .map((line) => [line]);
    const level = waits ? 'error' : reason === 'offer' ? 'notice' : 'warning';
    return annotation(level, span, file, `${label}: ${title}`, lines);
}
function annotation(level, span, file, title, lines) {
    return {
        level,
        file: span?.file ?? file,
        line: span?.line ?? 1,
        column: span?.column,
        endColumn: span?.endColumn,
        title: (0,wording/* clip */.$Q)((0,untrusted/* defuseLine */.B)(title), MAX_TITLE_LENGTH),
        // The Checks API refuses an empty message.
        message: (0,wording/* clip */.$Q)((0,report_lines/* renderLines */.ET)(lines).trimEnd() || (0,untrusted/* defuseLine */.B)(title), MAX_MESSAGE_LENGTH),
    };
}

// EXTERNAL MODULE: ./src/report/decisions.ts
var decisions = __webpack_require__(64257);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/report/task-names.ts
var task_names = __webpack_require__(58952);
;// CONCATENATED MODULE: ./src/report/effects.ts



function effectRowsOf(run) {
    return [...run.effects.values()].filter(effect/* mutates */.sf).map((effect) => {
        const { taskId, attempt, operation, summary, scope } = effect;
        return {
            taskName: (0,task_names/* taskNameOf */._)(run, taskId),
            attempt,
            operation,
            summary,
            scope,
            outcome: (0,kernel_run/* statusOf */.c2)(effect),
        };
    });
}

// EXTERNAL MODULE: ./src/report/questions.ts
var report_questions = __webpack_require__(63931);
// EXTERNAL MODULE: ./src/kernel/budget.ts
var budget = __webpack_require__(66700);
;// CONCATENATED MODULE: ./src/report/spend.ts



function spendOf(run) {
    const { limits } = run.workflow;
    const exceeded = run.attempts.at(-1)?.end?.exceeded?.dimension;
    const usage = { ...run.usage, wallTimeSeconds: (0,kernel_run/* wallTimeMs */.cH)(run) / 1000 };
    return [...new Set([...Object.keys(limits), ...Object.keys(usage)])]
        .map((dimension) => ({ dimension, used: (0,budget/* amountOf */.MT)(usage, dimension), limit: limits[dimension] }))
        .filter(({ dimension, used, limit }) => limit !== undefined || (used > 0 && isCostly(dimension)))
        .map(({ dimension, used, limit }) => ({
        label: labelOf(dimension),
        used: formatAmount(dimension, used),
        limit: limit === undefined ? undefined : formatAmount(dimension, limit),
        exhausted: dimension === exceeded || used > (limit ?? Infinity),
    }));
}
/** Time and bytes are worth a line only when they have a limit. */
function isCostly(dimension) {
    return !/(?:Seconds|Bytes)$/.test(dimension);
}
function labelOf(dimension) {
    return dimension
        .replace(/(?:Seconds|Microusd)$/, '')
        .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
function formatAmount(dimension, amount) {
    if (dimension.endsWith('Seconds'))
        return (0,wording/* formatDuration */.a3)(amount * 1000);
    if (dimension.endsWith('Microusd'))
        return `${amount / 1e6} USD`;
    return String(amount);
}

// EXTERNAL MODULE: ./src/report/task-rows.ts
var task_rows = __webpack_require__(98967);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
;// CONCATENATED MODULE: ./src/report/warnings.ts


/** The attempt's own warnings, and what its reader could not otherwise know of earlier ones. */
function warningsOf(run) {
    const attempt = run.attempts.at(-1);
    if (!attempt)
        return [];
    return [
        ...new Set(attempt.warnings),
        ...gapWarnings(run, attempt.gaps),
        ...unsavedSpend(run, attempt),
        ...repeatedModelCalls(run, attempt.attempt),
    ];
}
function gapWarnings(run, gaps) {
    if (gaps.length === 0)
        return [];
    const [attempts, them] = gaps.length === 1 ? ['attempt', 'it'] : ['attempts', 'them'];
    const hasAgents = run.workflow.tasks.some(({ runsAgent }) => runsAgent);
    const spend = hasAgents ? ` What agents spent in ${them} is unknown, and is not counted.` : '';
    return [`There is no complete record of ${attempts} ${gaps.join(', ')}.${spend}`];
}
/** A store that loses nothing leaves no gap, but an agent's turns reach it only now and then. */
function unsavedSpend({ attempts, workflow }, { attempt: now, gaps }) {
    if (!workflow.tasks.some(({ runsAgent }) => runsAgent))
        return [];
    return attempts
        .filter(({ attempt, end, identity }) => identity && !end && attempt < now && !gaps.includes(attempt))
        .map(({ attempt }) => `The record of attempt ${attempt} ends at its last checkpoint. What agents spent in it after that is unknown, and is not counted.`);
}
function repeatedModelCalls(run, attempt) {
    return [...run.tasks].flatMap(([taskId, { effects }]) => {
        const calls = effects.filter(({ effectClass }) => effectClass === 'model');
        const count = calls.filter(({ end }, index) => (!end || end.failureKind === 'cancelled' || end.attempt > (calls[index]?.attempt ?? 0)) &&
            calls[index + 1]?.attempt === attempt).length;
        if (count === 0)
            return [];
        return `\`${(0,task_names/* taskNameOf */._)(run, taskId)}\`: ${(0,wording/* plural */.LS)(count, 'model call')} had been interrupted and ${count === 1 ? 'was' : 'were'} asked again. What was reserved for the interrupted call counts as spent.`;
    });
}

;// CONCATENATED MODULE: ./src/report/model.ts











/** The report of the run's newest attempt. */
function buildReport(run) {
    const attempt = run.attempts.at(-1);
    const status = attempt?.end?.verdict ?? 'running';
    const tasks = (0,task_rows/* taskRowsOf */.e0)(run);
    const problems = (0,report_problems/* problemsOf */.GW)(run, tasks);
    const questions = (0,report_questions/* questionsOf */.P)(run);
    const unchecked = (0,verdict/* whyNothingWasChecked */.SM)(run, { status, tasks });
    let annotations;
    return {
        status,
        title: run.workflow.name,
        headline: (0,verdict/* headlineOf */.gD)(run, { status, tasks, problems, questions }),
        next: (0,verdict/* nextStepOf */.Vt)(run, { status, questions }),
        ...(unchecked && { checkedNothing: true }),
        // A copy, so that what a caller adds to it does not reach the annotations a second time.
        problems: [...problems],
        questions,
        pending: [...new Set(questions.flatMap(({ answers }) => answers.map(({ line }) => line)))],
        // Only GitHub reads them.
        get annotations() {
            return (annotations ??= annotationsOf(problems, questions, run.workflow.file));
        },
        tasks,
        effects: effectRowsOf(run),
        warnings: [...(unchecked ? [unchecked] : []), ...warningsOf(run)],
        decisions: (0,decisions/* decisionsOf */.b)(run),
        spend: spendOf(run),
        run: {
            id: run.created.runId,
            mode: run.created.mode,
            attempt: attempt?.attempt ?? 0,
            file: run.workflow.file,
            startedAt: attempt?.time ?? run.created.time,
            wallTimeMs: (0,kernel_run/* wallTimeMs */.cH)(run),
            head: run.head,
        },
    };
}
/** For a fault that left no run to report, such as a workflow that does not compile. */
function reportOfError(error) {
    const { category, message, hint, diagnostics } = error;
    const problems = diagnostics.map(report_problems/* problemOfDiagnostic */.Kv);
    if (!problems.some(({ level }) => level === 'error'))
        problems.unshift((0,report_problems/* problemOfError */.Bq)(error));
    const status = category === 'blocked' || category === 'cancelled' ? category : 'error';
    const report = reportWithoutRun({ status, title: 'agentctl', headline: message, next: hint }, problems);
    return { ...report, annotations: annotationsOfReport(report) };
}
function annotationsOfReport({ status, next, problems, questions, run }) {
    // An annotation is read alone, away from the advice that a report gives on a fault outside the run.
    const advised = problems.map((problem) => problem.type === 'error' && !problem.task && status !== 'failed' ? { ...problem, hint: next } : problem);
    return annotationsOf(advised, questions, run?.file);
}
/** For a command that only examines a workflow. It has succeeded unless a diagnostic is an error. */
function reportOfDiagnostics(title, diagnostics) {
    const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
    const warnings = diagnostics.length - errors;
    const counts = [errors > 0 && (0,wording/* plural */.LS)(errors, 'error'), warnings > 0 && (0,wording/* plural */.LS)(warnings, 'warning')];
    const headline = diagnostics.length > 0 ? `${title}: ${counts.filter(Boolean).join(', ')}` : title;
    const status = errors > 0 ? 'error' : 'succeeded';
    return reportWithoutRun({ status, title, headline }, diagnostics.map(report_problems/* problemOfDiagnostic */.Kv));
}
function reportWithoutRun(verdict, found) {
    const problems = found.toSorted((left, right) => left.level.localeCompare(right.level));
    return {
        ...verdict,
        problems,
        questions: [],
        pending: [],
        annotations: annotationsOf(problems, []),
        tasks: [],
        effects: [],
        warnings: [],
        decisions: [],
        spend: [],
    };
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

/***/ 63931:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ questionsOf),
/* harmony export */   v: () => (/* binding */ markedTitle)
/* harmony export */ });
/* harmony import */ var _kernel_decision_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28587);
/* harmony import */ var _task_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58952);


const meanings = {
    approve: 'let it run',
    reject: 'do not run it',
    applied: 'it happened, so go on without repeating it',
    'not-applied': 'it did not happen, so execute it',
    rerun: 'execute it again',
    reuse: 'keep its earlier result',
    proceed: 'go on regardless',
    skip: 'leave it out, as a false condition would',
    'start-over': 'reuse nothing, and execute every task again',
};
const labels = {
    approval: 'Approval needed',
    offer: 'Optional',
    reprint: 'Not saved',
};
const instructions = {
    offer: 'If you want that, give this as a decision, then re-run the job:',
    reprint: 'This attempt could not save its state. Paste these before re-running:',
};
function questionsOf(run) {
    const questions = (run.attempts.at(-1)?.questions ?? []).map((question) => openQuestion(run, question));
    const isOffer = ({ reason }) => Number(reason === 'offer');
    return questions.sort((left, right) => isOffer(left) - isOffer(right));
}
/** For formats that can show code. */
function markedTitle({ title, taskName }) {
    return taskName && title.startsWith(`${taskName} `)
        ? `\`${taskName}\`${title.slice(taskName.length)}`
        : title;
}
function openQuestion(run, question) {
    const { id, reason, taskId, verbs, title, explanation, hint } = question;
    const taskName = taskId && (0,_task_names_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNameOf */ ._)(run, taskId);
    const answerName = taskId && (0,_task_names_js__WEBPACK_IMPORTED_MODULE_0__/* .answerNameOf */ .v)(run, taskId);
    const named = taskId && title?.startsWith(`${taskId} `) ? `${taskName}${title.slice(taskId.length)}` : title;
    return {
        reason,
        waits: reason !== 'offer' && reason !== 'reprint',
        label: labels[reason] ?? 'Blocked',
        taskId,
        taskName,
        title: named ??
            `${taskName ? `\`${taskName}\`` : 'The run'} has a question (${reason}; the details are withheld)`,
        explanation,
        hint,
        instruction: instructions[reason] ?? 'Answer with one of these, then re-run the job:',
        answers: id
            ? verbs.map((verb) => ({ line: (0,_kernel_decision_js__WEBPACK_IMPORTED_MODULE_1__/* .answerLine */ .NO)(verb, answerName, id), meaning: meanings[verb] }))
            : [],
        span: run.tasks.get(taskId ?? '')?.current?.failure?.span,
    };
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
