export const id = 9690;
export const ids = [9690];
export const modules = {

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


/***/ })

};
