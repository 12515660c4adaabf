export const id = 8149;
export const ids = [8149];
export const modules = {

/***/ 856:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ annotationsOf)
/* harmony export */ });
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4813);
/* harmony import */ var _context_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83765);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22365);
/* harmony import */ var _problem_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59253);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53300);
/* harmony import */ var _source_findings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37852);
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60480);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25594);








const MAX_TITLE_LENGTH = 255;
const MAX_MESSAGE_LENGTH = 4096;
/** Leaves the values of a finding their place. */
const MAX_LEAD_LENGTH = 1500;
/** The context gets the first of these in which it fits beside the cause. */
const rooms = [
    _context_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ampleRoom */ .V,
    { lines: 20, width: 400, commandLength: 1500 },
    { lines: 8, width: 200, commandLength: 1000 },
    { lines: 4, width: 120, commandLength: 0 },
];
/** Questions come first, because without a check run GitHub shows only the first ten of each level. */
function annotationsOf(problems, questions, file, onSource = []) {
    return [
        ...questions.filter(({ reason }) => reason !== 'offer').map((question) => ofQuestion(question, file)),
        ...problems.flatMap((problem) => {
            const findings = problem.findings.length > 0 ? problem.findings : [{ message: problem.message }];
            return findings.map((finding, index) => ofFinding(index > 0 ? inBrief(problem) : problem, finding, file));
        }),
        ...onSource.map(ofSourceFinding),
        ...questions.filter(({ reason }) => reason === 'offer').map((question) => ofQuestion(question, file)),
    ];
}
/** A task's context is in its first annotation. The others only say what was asked, and how it was answered. */
function inBrief(problem) {
    const context = problem.context
        .filter(([label]) => label === 'request' || label === 'response' || label === 'query')
        .map(([label, text]) => [label, text.split('\n', 1)[0] ?? '']);
    return { ...problem, context };
}
function ofFinding(problem, finding, file) {
    const { level, type, task, code, message, findings } = problem;
    // The message of a lone finding's failure adds to it: "… after 10 s (21 tries)".
    const messages = findings.length > 1
        ? [finding.message]
        : message.includes(finding.message)
            ? [message]
            : [message, finding.message];
    const lead = (0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(messages.flatMap((text) => (0,_problem_text_js__WEBPACK_IMPORTED_MODULE_3__/* .messageLines */ .VL)({ message: text })).join('\n'), MAX_LEAD_LENGTH);
    const cause = [...lead.split('\n').map((line) => [line]), ...(0,_comparison_js__WEBPACK_IMPORTED_MODULE_0__.comparisonLines)(finding)];
    const withContext = (room) => [...cause, ...(0,_context_text_js__WEBPACK_IMPORTED_MODULE_1__/* .contextLines */ .z)(problem, room)];
    const room = rooms.find((each) => (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__.renderLines)(withContext(each)).length <= MAX_MESSAGE_LENGTH);
    const lines = room ? withContext(room) : [...cause, ...(0,_context_text_js__WEBPACK_IMPORTED_MODULE_1__/* .contextLines */ .z)(inBrief(problem))];
    const subject = task ? `${task.title} (${task.kind})` : 'agentctl';
    const title = `${subject}: ${type === 'diagnostic' ? code.replaceAll('_', ' ') : (0,_problems_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(problem)}`;
    return annotation(level, finding.span ?? problem.span, file, title, lines);
}
function ofSourceFinding(finding) {
    const { level, file, line = 1, endLine, task } = finding;
    const title = `Reported by ${task.name}`;
    return { ...annotation(level, undefined, (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_6__/* .defuseLine */ .B)(file), title, (0,_source_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .quotedLines */ .G)(finding)), line, endLine };
}
function ofQuestion(question, file) {
    const { reason, waits, label, title, explanation, instruction, answers, hint, span } = question;
    const paste = answers.length > 0 ? [instruction, ...answers.map(({ line }) => `/agentctl ${line}`)] : [];
    const lines = [explanation ?? title, ...paste, ...(hint ? [hint] : [])]
        .flatMap((message) => (0,_problem_text_js__WEBPACK_IMPORTED_MODULE_3__/* .messageLines */ .VL)({ message }))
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
        title: (0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)((0,_untrusted_js__WEBPACK_IMPORTED_MODULE_6__/* .defuseLine */ .B)(title), MAX_TITLE_LENGTH),
        // The Checks API refuses an empty message.
        message: (0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)((0,_lines_js__WEBPACK_IMPORTED_MODULE_2__.renderLines)(lines).trimEnd() || (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_6__/* .defuseLine */ .B)(title), MAX_MESSAGE_LENGTH),
    };
}


/***/ }),

/***/ 83765:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ ampleRoom),
/* harmony export */   z: () => (/* binding */ contextLines)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22365);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);


const ampleRoom = { lines: 100, width: 4000, commandLength: 8000 };
/** The labelled texts that go with a failure, such as its request and response. */
function contextLines({ context, hint }, room = ampleRoom) {
    const rows = hint ? [...context, ['help', hint]] : context;
    const isLong = (label) => label.length > _lines_js__WEBPACK_IMPORTED_MODULE_0__/* .LABEL_WIDTH */ .s_ + 4;
    const width = Math.max(_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .LABEL_WIDTH */ .s_, ...rows.map(([label]) => (isLong(label) ? 0 : label.length)));
    const row = (label, text) => [['dim', `${label.padEnd(width)}  `], text];
    return rows.flatMap(([label, text]) => {
        if (label === 'curl') {
            if (text.length > room.commandLength)
                return [row(label, 'left out, since it is too long to show whole')];
            // It has no label, so that its line can be copied as it stands.
            return text.split('\n').map((line) => [['command', line]]);
        }
        const lines = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .clipLines */ .U_)(text, room.lines, room.width);
        if (isLong(label))
            return [[['dim', (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(label, 100)]], ...lines.map((line) => row('', line))];
        return lines.map((line, index) => row(index === 0 ? label : '', line));
    });
}


/***/ }),

/***/ 48149:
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
// EXTERNAL MODULE: ./src/report/annotations.ts
var report_annotations = __webpack_require__(856);
;// CONCATENATED MODULE: ./src/report/coverage.ts
/** For each contract that a request used. Earlier attempts count, since a re-run skips what has passed. */
function coverageOf({ contractNotes }) {
    const listed = new Map(contractNotes.flatMap(({ file, operations }) => (operations ? [[file, operations]] : [])));
    return [...listed].map(([file, operations]) => {
        const called = new Set(contractNotes.filter((note) => note.file === file).map((note) => note.called));
        return { file, operations: operations.length, uncalled: operations.filter((name) => !called.has(name)) };
    });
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
            taskName: (0,task_names/* taskNameOf */._V)(run, taskId),
            attempt,
            operation,
            summary,
            scope,
            outcome: (0,kernel_run/* statusOf */.c2)(effect),
        };
    });
}

// EXTERNAL MODULE: ./src/report/problems.ts
var report_problems = __webpack_require__(53300);
// EXTERNAL MODULE: ./src/report/questions.ts
var report_questions = __webpack_require__(63931);
// EXTERNAL MODULE: ./src/report/source-findings.ts
var source_findings = __webpack_require__(37852);
// EXTERNAL MODULE: ./src/kernel/budget.ts
var budget = __webpack_require__(66700);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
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
// EXTERNAL MODULE: ./src/report/verdict.ts + 1 modules
var verdict = __webpack_require__(83645);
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
        return `\`${(0,task_names/* taskNameOf */._V)(run, taskId)}\`: ${(0,wording/* plural */.LS)(count, 'model call')} had been interrupted and ${count === 1 ? 'was' : 'were'} asked again. What was reserved for the interrupted call counts as spent.`;
    });
}

;// CONCATENATED MODULE: ./src/report/model.ts













/** The report of the run's newest attempt. */
function buildReport(run) {
    const attempt = run.attempts.at(-1);
    const status = attempt?.end?.verdict ?? 'running';
    const tasks = (0,task_rows/* taskRowsOf */.e0)(run);
    const problems = (0,report_problems/* problemsOf */.GW)(run, tasks);
    const findings = (0,source_findings/* sourceFindingsOf */.z)(run, tasks);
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
        findings,
        questions,
        pending: [...new Set(questions.flatMap(({ answers }) => answers.map(({ line }) => line)))],
        // Only GitHub reads them.
        get annotations() {
            return (annotations ??= (0,report_annotations/* annotationsOf */.I)(problems, questions, run.workflow.file, findings));
        },
        tasks,
        effects: effectRowsOf(run),
        warnings: [...(unchecked ? [unchecked] : []), ...warningsOf(run)],
        decisions: (0,decisions/* decisionsOf */.b)(run),
        spend: spendOf(run),
        coverage: coverageOf(run),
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
function annotationsOfReport({ status, next, problems, findings, questions, run, }) {
    // An annotation is read alone, away from the advice that a report gives on a fault outside the run.
    const advised = problems.map((problem) => problem.type === 'error' && !problem.task && status !== 'failed' ? { ...problem, hint: next } : problem);
    return (0,report_annotations/* annotationsOf */.I)(advised, questions, run?.file, findings);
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
        findings: [],
        questions: [],
        pending: [],
        annotations: (0,report_annotations/* annotationsOf */.I)(problems, []),
        tasks: [],
        effects: [],
        warnings: [],
        decisions: [],
        spend: [],
        coverage: [],
    };
}


/***/ }),

/***/ 59253:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   VL: () => (/* binding */ messageLines),
/* harmony export */   aT: () => (/* binding */ leadLines),
/* harmony export */   wd: () => (/* binding */ problemBody)
/* harmony export */ });
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4813);
/* harmony import */ var _context_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83765);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22365);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25594);




const INDENT = 3;
const MAX_FINDINGS_IN_FULL = 50;
const MAX_SOURCE_WIDTH = 160;
/** How much stays before the point of interest when the start of a line is cut. */
const LEAD = 40;
function messageLines({ message }) {
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clipLines */ .U_)(message, 20, 1000);
}
/** A problem's message, in which findings that follow one by one are only counted. */
function leadLines({ message, findings }) {
    const all = findings.map((finding) => finding.message).join('; ');
    const lead = findings.length > 1 ? message.replace(all, `${findings.length} mismatches`) : message;
    return messageLines({ message: lead });
}
/** All that follows a problem's first line: each finding at its source, then the context. */
function problemBody(problem, style = 'red') {
    const { findings, span } = problem;
    const inBrief = (finding) => [
        ['cyan', finding.span ? `${placeOf(finding.span)}  ` : ''],
        messageLines(finding)[0] ?? '',
    ];
    return [
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .indented */ .gu)(leadLines(problem)
            .slice(1)
            .map((line) => [line]), INDENT),
        ...(span && !findings.some((finding) => finding.span) ? excerpt(span, style) : []),
        ...findings.slice(0, MAX_FINDINGS_IN_FULL).flatMap((finding) => findingBody(problem, finding, style)),
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .indented */ .gu)(findings.slice(MAX_FINDINGS_IN_FULL).map(inBrief), INDENT),
        ...(findings.length > 1 && problem.context.length > 0 ? [[]] : []),
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .indented */ .gu)((0,_context_text_js__WEBPACK_IMPORTED_MODULE_1__/* .contextLines */ .z)(problem), INDENT),
    ];
}
function findingBody(problem, finding, style) {
    const isNews = problem.findings.length > 1 || !problem.message.includes(finding.message);
    return [
        ...(problem.findings.length > 1 ? [[]] : []),
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .indented */ .gu)(isNews ? messageLines(finding).map((line) => [line]) : [], INDENT),
        ...(finding.span ? excerpt(finding.span, style) : []),
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .indented */ .gu)((0,_comparison_js__WEBPACK_IMPORTED_MODULE_0__.comparisonLines)(finding), INDENT),
    ];
}
function placeOf({ file, line, column }) {
    return `${file}:${line}:${column}`;
}
function excerpt(span, style) {
    const { line, column, endColumn } = span;
    const source = span.lineText.trimEnd().replaceAll('\t', ' ');
    const start = source.length > MAX_SOURCE_WIDTH ? Math.max(0, column - 1 - LEAD) : 0;
    const before = (start > 0 ? '…' : '') + source.slice(start, column - 1);
    const rest = (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(source.slice(column - 1), Math.max(LEAD, MAX_SOURCE_WIDTH - before.length));
    const carets = '^'.repeat(Math.max(1, (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .widthOf */ .qz)(rest.slice(0, endColumn - column))));
    const number = String(line).padStart(INDENT - 1);
    const gutter = ' '.repeat(number.length);
    return [
        [
            ['dim', `${gutter} ┌─ `],
            ['cyan', placeOf(span)],
        ],
        [['dim', `${number} │ `], before + rest],
        [['dim', `${gutter} │ `], ' '.repeat((0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .widthOf */ .qz)(before)), [style, carets]],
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
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   ue: () => (/* binding */ problemOfTask)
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
    const { id, name, title, kind, assertion, state, tolerated } = row;
    const heldIn = tolerated ? row.heldIn : undefined;
    const result = run.tasks.get(id)?.current;
    if (!result || !(state === 'failed' || (state === 'blocked' && result.failure)))
        return undefined;
    const { kind: code, message, findings, context, hint, span, } = result.failure ?? withheldFailure(result.failureKind);
    const type = code === 'assertion' ? code : assertion ? 'unevaluated' : 'error';
    const level = tolerated ? 'warning' : 'error';
    return {
        message,
        findings,
        context,
        hint,
        span,
        level,
        type,
        code,
        task: { id, name, title, kind },
        heldIn,
    };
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
/* harmony import */ var _kernel_decision_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28587);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80720);
/* harmony import */ var _task_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58952);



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
    const taskName = taskId && (0,_task_names_js__WEBPACK_IMPORTED_MODULE_1__/* .taskNameOf */ ._V)(run, taskId);
    const answerName = taskId && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .answerNameOf */ .vd)(run, taskId);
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
            ? verbs.map((verb) => ({ line: (0,_kernel_decision_js__WEBPACK_IMPORTED_MODULE_2__/* .answerLine */ .NO)(verb, answerName, id), meaning: meanings[verb] }))
            : [],
        span: run.tasks.get(taskId ?? '')?.current?.failure?.span,
    };
}


/***/ }),

/***/ 37852:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ quotedLines),
/* harmony export */   z: () => (/* binding */ sourceFindingsOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30880);
/* harmony import */ var _kernel_source_findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80679);
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60480);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25594);





const levels = ['error', 'warning', 'notice'];
/** Those of every `annotate` task, errors first. */
function sourceFindingsOf(run, tasks) {
    return tasks
        .filter(({ kind }) => kind === _kernel_source_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .ANNOTATE */ .BO)
        .flatMap(({ id, name }) => {
        const output = run.tasks.get(id)?.current?.output;
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(output) || !Array.isArray(output.findings))
            return [];
        // A task's `secrets` may have masked any part.
        return output.findings.filter(_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW).map(({ suggestion, line, endLine, ...finding }) => ({
            ...finding,
            line: Number(line) || undefined,
            endLine: Number(endLine) || undefined,
            suggestion,
            task: { id, name },
            comment: output.comment === true,
            isAltered: suggestion !== undefined && ((0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isMasked */ .So)(suggestion) || (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_3__.defuse)(suggestion) !== suggestion),
        }));
    })
        .sort((left, right) => levels.indexOf(left.level) - levels.indexOf(right.level));
}
/** Behind a bar, so that no line of it reads as the report's own. */
function quotedLines({ message, suggestion }) {
    const quoted = (text) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clipLines */ .U_)(text, 60, 2000).map((line) => [['dim', '│ '], line]);
    return [...quoted(message), ...(suggestion ? [['suggested:'], ...quoted(suggestion)] : [])];
}


/***/ }),

/***/ 83645:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gD: () => (/* binding */ headlineOf),
  Vt: () => (/* binding */ nextStepOf),
  YU: () => (/* binding */ uncheckedAssertions),
  SM: () => (/* binding */ whyNothingWasChecked)
});

// EXTERNAL MODULE: ./src/kernel/run.ts
var run = __webpack_require__(80720);
;// CONCATENATED MODULE: ./src/report/assertion-counts.ts
/** Each entry of an `expect` is an assertion. A task that states its expectations in another way is one. */
function assertionsIn(tasks) {
    return tasks.reduce((sum, { entries = 1 }) => sum + entries, 0);
}
/** Of the tasks that failed on an assertion: how many of their assertions did, and how many held all the same. */
function assertionsOfFailures(problems, tasks) {
    const entriesById = new Map(tasks.map(({ id, entries = 0 }) => [id, entries]));
    const counts = { failed: 0, held: 0 };
    for (const { task, findings } of problems) {
        const failed = new Set(findings.map(({ entry }) => entry));
        counts.failed += Math.max(1, failed.size);
        failed.delete(undefined);
        // Unless an entry failed, nothing shows that `expect` was evaluated at all.
        if (failed.size > 0)
            counts.held += Math.max(0, (entriesById.get(task?.id ?? '') ?? 0) - failed.size);
    }
    return counts;
}

// EXTERNAL MODULE: ./src/report/task-rows.ts
var task_rows = __webpack_require__(98967);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/verdict.ts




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
    const heldEarlier = assertionsIn(held.filter((task) => task.heldEarlier));
    const ofFailures = assertionsOfFailures(errors.filter(({ task, type }) => task && type === 'assertion'), tasks);
    const noLongerHold = problems.filter(({ heldIn }) => heldIn !== undefined).length;
    const counts = [
        [waiting, 'question', 'to answer'],
        [ofFailures.failed, 'assertion', 'failed'],
        [ofType('unevaluated'), 'assertion', 'could not be evaluated'],
        [ofType('error'), 'task', 'failed'],
        [assertionsIn(held) - heldEarlier + ofFailures.held, 'assertion', 'held'],
        [heldEarlier, 'assertion', 'held earlier'],
        [tasks.filter(({ failedIn }) => failedIn !== undefined).length, 'task', 'flaky'],
        [noLongerHold, 'gate', `held earlier but ${noLongerHold === 1 ? 'fails' : 'fail'} now`],
        [assertionsIn(uncheckedAssertions(run.created.mode, tasks)), 'assertion', 'not checked'],
        [problems.length - errors.length - noLongerHold, 'failure', 'tolerated'],
    ];
    const details = counts
        .filter(([count]) => count > 0)
        .map(([count, noun, rest]) => `${(0,wording/* plural */.LS)(count, noun)} ${rest}`);
    const exceeded = run.attempts.at(-1)?.end?.exceeded;
    if (exceeded)
        details.unshift(`the budget ${exceeded.dimension} ran out`);
    const verdict = `${subjects[run.created.mode] ?? ''}${run.workflow.name} ${predicates[status]}`;
    const caveat = whyNothingWasChecked(run, { status, tasks }) ? ', but nothing was checked' : '';
    return verdict + caveat + (details.length > 0 ? `: ${details.join(', ')}` : '');
}
/** Tasks that only route or gather others. */
const structuralKind = /^(?:router|list|(?:loop_|subworkflow_)?aggregate|subworkflow_input|file_boundary)$/;
/** A run succeeds when nothing fails, so also when all that could have failed was skipped. */
function whyNothingWasChecked({ created: { mode } }, { status, tasks }) {
    // In CI, compensations are added to the tasks of the run that they undo.
    const isUndoing = mode === 'compensation' || tasks.some(({ id }) => (0,run/* compensatedIdOf */.S7)(id) !== id);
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
    return mode === 'compensation' ? [] : tasks.filter(({ assertion, state }) => assertion && !(0,task_rows/* hasResult */.yX)(state));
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


/***/ })

};
