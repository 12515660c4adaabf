export const id = 7496;
export const ids = [7496,2734,5115];
export const modules = {

/***/ 80679:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ placeOfFinding),
/* harmony export */   BO: () => (/* binding */ ANNOTATE),
/* harmony export */   Qr: () => (/* binding */ findingsSchema),
/* harmony export */   m$: () => (/* binding */ findingsOutput)
/* harmony export */ });
const ANNOTATE = 'annotate';
function placeOfFinding({ file, line, endLine }) {
    return file + (line ? `:${line}` : '') + (endLine ? `-${endLine}` : '');
}
// It has no bounds, since some vendors' structured output refuses them.
const properties = {
    file: { type: 'string', description: 'The path of the file, from the working directory.' },
    line: {
        type: ['integer', 'null'],
        description: 'The line in the file as it is now, counted from 1. Null for the whole file.',
    },
    endLine: {
        type: ['integer', 'null'],
        description: 'The last line, if it is about several. Otherwise null.',
    },
    level: { type: 'string', enum: ['error', 'warning', 'notice'], description: 'An error fails the check.' },
    message: { type: 'string', description: 'What is wrong and why, in Markdown.' },
    suggestion: {
        type: ['string', 'null'],
        description: 'The exact code to replace those whole lines, with its indentation and no fence. Or null.',
    },
};
function findingsSchema(required) {
    return {
        type: 'array',
        description: 'What was found. Empty if all is well.',
        items: { type: 'object', additionalProperties: false, required, properties },
    };
}
/** What `structuredOutput: findings` stands for. A strict mode wants every property to be required. */
const findingsOutput = {
    type: 'object',
    additionalProperties: false,
    required: ['findings'],
    properties: { findings: findingsSchema(Object.keys(properties)) },
};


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
