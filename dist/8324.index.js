export const id = 8324;
export const ids = [8324,5943];
export const modules = {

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

/***/ 88324:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderPage: () => (/* binding */ renderPage)
});

// EXTERNAL MODULE: ./src/report/fitting.ts
var fitting = __webpack_require__(43185);
// EXTERNAL MODULE: ./src/report/graph.ts
var report_graph = __webpack_require__(68174);
// EXTERNAL MODULE: ./src/report/markup.ts
var markup = __webpack_require__(68132);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/page/blocks.ts


const MAX_ROWS = 500;
const MAX_PROSE_LENGTH = 2000;
const isExcerpt = /^ *\d* │ /;
function section(heading, ...content) {
    return (0,markup/* element */.N)('section', { 'aria-label': heading }, (0,markup/* element */.N)('h2', {}, heading), content);
}
/** Text with `code spans`. */
function prose(text) {
    return (0,wording/* splitAtCode */.no)((0,wording/* clip */.$Q)(text, MAX_PROSE_LENGTH)).map((piece, index) => index % 2 === 1 ? (0,markup/* element */.N)('code', {}, piece) : piece);
}
/** Lines as a terminal would colour them. */
function preformatted(lines, className) {
    const painted = lines.map((line) => {
        const text = line.map((piece) => (typeof piece === 'string' ? piece : piece[1])).join('');
        const pieces = line.map((piece) => typeof piece === 'string' ? piece : (0,markup/* element */.N)('span', { class: piece[0] }, piece[1]));
        // The marks below a line of the workflow are right only while neither line wraps.
        return isExcerpt.test(text) ? (0,markup/* element */.N)('samp', {}, pieces, '\n') : [pieces, '\n'];
    });
    return (0,markup/* element */.N)('pre', { class: className }, painted);
}
function grid(header, rows, className) {
    const row = (cells, tag) => (0,markup/* element */.N)('tr', {}, cells.map((cell) => (0,markup/* element */.N)(tag, {}, cell)));
    const table = (0,markup/* element */.N)('table', { class: className }, row(header, 'th'), rows.map((cells) => row(cells, 'td')));
    return (0,markup/* element */.N)('div', { class: 'wide' }, table);
}
function tableSection({ heading, columns, rows }) {
    const shown = rows.slice(0, MAX_ROWS).map((cells) => cells.map(prose));
    return rows.length > 0 && section(heading, grid(columns, shown), leftOut(rows.length - shown.length, 'row'));
}
function leftOut(count, noun) {
    return (count > 0 && (0,markup/* element */.N)('p', { class: 'dim' }, `There is no room here for ${(0,wording/* plural */.LS)(count, `more ${noun}`)}.`));
}

// EXTERNAL MODULE: ./node_modules/@dagrejs/dagre/dist/dagre.esm.js
var dagre_esm = __webpack_require__(42440);
// EXTERNAL MODULE: ./src/report/lines.ts
var lines = __webpack_require__(22365);
// EXTERNAL MODULE: ./src/report/states.ts
var states = __webpack_require__(49014);
;// CONCATENATED MODULE: ./src/report/page/drawing.ts





const CHARACTER_PX = 7.9;
const PADDING_PX = 24;
const NODE_HEIGHT_PX = 46;
function drawGraph(graph) {
    const placed = new dagre_esm/* Graph */.TS();
    const rankdir = (0,report_graph/* runsDownwards */.gW)(graph) ? 'TB' : 'LR';
    placed.setGraph({ rankdir, nodesep: 14, ranksep: rankdir === 'TB' ? 28 : 48, marginx: 2, marginy: 2 });
    graph.nodes.forEach(({ title, caption }, index) => {
        const width = Math.round(Math.max((0,lines/* widthOf */.qz)(title), (0,lines/* widthOf */.qz)(caption)) * CHARACTER_PX) + PADDING_PX;
        placed.setNode(String(index), { width, height: NODE_HEIGHT_PX });
    });
    // Dagre puts the last edge first.
    for (const [from, to] of graph.edges.toReversed())
        placed.setEdge(String(from), String(to), {});
    (0,dagre_esm/* layout */.Zp)(placed);
    const edges = graph.edges.map(([from, to]) => {
        const points = placed
            .edge(String(from), String(to))
            .points.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`);
        return (0,markup/* element */.N)('polyline', { points: points.join(' ') });
    });
    const nodes = graph.nodes.map(({ title, caption, standing }, index) => {
        const { x, y, width, height } = placed.node(String(index));
        return (0,markup/* element */.N)('g', { class: states/* looks */.dx[standing].style }, (0,markup/* element */.N)('rect', { x: x - width / 2, y: y - height / 2, width, height, rx: 6 }), (0,markup/* element */.N)('text', { x, y: y - 4 }, title), (0,markup/* element */.N)('text', { x, y: y + 14 }, caption));
    });
    const head = (0,markup/* element */.N)('path', { d: 'M0 0L8 4L0 8z' });
    const arrow = (0,markup/* element */.N)('marker', { id: 'arrow', markerWidth: 8, markerHeight: 8, refX: 8, refY: 4, orient: 'auto' }, head);
    const { width, height } = placed.graph();
    return (0,markup/* element */.N)('svg', { width, height, role: 'img', 'aria-label': 'The tasks, and what each needs' }, arrow, edges, nodes);
}

;// CONCATENATED MODULE: ./src/report/page/styles.ts
const styles = `
:root {
  color-scheme: light dark;
  --page: light-dark(#ffffff, #0d1117);
  --panel: light-dark(#f6f8fa, #151b23);
  --line: light-dark(#d1d9e0, #3d444d);
  --text: light-dark(#1f2328, #f0f6fc);
  --dim: light-dark(#59636e, #9198a1);
}
.green { --tone: light-dark(#1a7f37, #3fb950) }
.red { --tone: light-dark(#cf222e, #ff7b72) }
.yellow { --tone: light-dark(#9a6700, #d29922) }
.magenta { --tone: light-dark(#8250df, #ab7df8) }
.cyan { --tone: light-dark(#0969da, #58a6ff) }
.dim { --tone: var(--dim) }
.bold { --tone: var(--text); font-weight: 600 }
span[class], p.dim, small { color: var(--tone, var(--dim)) }

body { margin: 0 auto; padding: 1.5rem 1rem; max-width: 68rem; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word }
h1 { margin: 0; font-size: 1.4rem }
h2 { margin: 2rem 0 0.75rem; font-size: 1.1rem }
p, ul { margin: 0.5rem 0 }
code, pre { font: 13px/1.45 ui-monospace, 'DejaVu Sans Mono', monospace }
pre { margin: 0.75rem 0; padding: 0.75rem 1rem; border-radius: 6px; background: var(--panel); overflow-x: auto;
  white-space: pre-wrap; overflow-wrap: anywhere }
samp { font: inherit; white-space: pre }
.command { --tone: var(--text) }
li code, .command { user-select: all }
header, aside { margin-bottom: 0.75rem; padding: 0.75rem 1rem; border-left: 4px solid var(--tone); border-radius: 6px;
  background: color-mix(in srgb, var(--tone) 9%, var(--page)) }
summary { cursor: pointer }
.file > summary { padding: 0.2rem 0; font-weight: 600 }
.file > .task { margin-left: 1.25rem }
.task, .file { overflow-wrap: anywhere }
.task small, .file small { font-weight: 400 }
div.task { padding-left: 1rem }
.exchange { margin: 0.25rem 0 0.5rem; max-height: 40rem; overflow-y: auto }
footer { margin-top: 2rem; overflow-wrap: anywhere }

.wide { overflow-x: auto }
table { width: 100%; border-collapse: collapse }
th, td { padding: 0.3rem 0.75rem 0.3rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
th { font-weight: 600 }
th small { display: block; font-weight: 400 }
.timeline { table-layout: fixed; min-width: 40rem }
.timeline tr > :first-child { width: 13rem }
.timeline td + td, .timeline th + th { padding-left: 0.75rem; border-left: 1px solid var(--line) }
.timeline td small { display: block; line-height: 1.3 }
.bar { height: 0.5rem; min-width: 4px; margin: 0.2rem 0; border-radius: 2px; background: var(--tone) }

svg { display: block }
svg rect { fill: color-mix(in srgb, var(--tone) 12%, var(--page)); stroke: var(--tone); stroke-width: 1.5 }
svg text { fill: var(--text); font: 600 13px ui-monospace, 'DejaVu Sans Mono', monospace; text-anchor: middle }
svg text + text { fill: var(--dim); font-weight: 400 }
svg polyline { fill: none; stroke: var(--dim); stroke-linejoin: round; marker-end: url(#arrow) }
svg marker path { fill: var(--dim) }
`;

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/report/context-text.ts
var context_text = __webpack_require__(83765);
// EXTERNAL MODULE: ./src/report/files.ts
var files = __webpack_require__(50561);
// EXTERNAL MODULE: ./src/report/task-rows.ts
var task_rows = __webpack_require__(98967);
;// CONCATENATED MODULE: ./src/report/page/tasks.ts









const MAX_TASKS = 10_000;
/** What all tasks sent and got shares this many characters. */
const TOTAL_LENGTH = 12_000_000;
const MAX_TEXT_LENGTH = 50_000;
const MAX_UNFOLDED_TASKS = 50;
/** Every task, by file. Each opens to what it sent and what came back. */
function tasksSection({ tasks, problems }, run, disclosure) {
    if (tasks.length === 0)
        return undefined;
    const shown = tasks.slice(0, MAX_TASKS);
    const length = Math.min(MAX_TEXT_LENGTH, Math.floor(TOTAL_LENGTH / shown.length / 2));
    const room = { lines: Infinity, width: Infinity, commandLength: Infinity };
    const problemsByTask = new Map(problems.map((problem) => [problem.task?.id, problem]));
    const entryOf = (task) => {
        const problem = problemsByTask.get(task.id);
        const told = problem?.context ?? [];
        const hasRequest = told.some(([label]) => label === 'request');
        const recorded = hasRequest || disclosure.isPublic ? [] : exchangeOf(run, task);
        const context = [
            ...(problem ? [['failure', problem.message]] : []),
            ...told,
            ...recorded.map(([label, text]) => [
                label,
                disclosure.withStandIns((0,wording/* clip */.$Q)(text, length)),
            ]),
        ].map(([label, text]) => [label, label === 'curl' ? text : (0,wording/* clip */.$Q)(text, length)]);
        const line = summaryOf((0,states/* standingOf */.YP)(task), task.title, [task.kind, ...(0,states/* notesOn */.vE)(task)].join(', '));
        if (context.length === 0)
            return (0,markup/* element */.N)('div', { class: 'task' }, line);
        const body = preformatted((0,context_text/* contextLines */.z)({ context }, { ...room, commandLength: length }), 'exchange');
        return (0,markup/* element */.N)('details', { class: 'task' }, (0,markup/* element */.N)('summary', {}, line), body);
    };
    const groups = [...(0,files/* groupByFile */.XQ)(shown)].map(([file, own]) => {
        const row = (0,files/* fileRowOf */.S0)(file ?? 'All tasks', own);
        const isFew = shown.length <= MAX_UNFOLDED_TASKS;
        if (file === undefined && isFew)
            return own.map(entryOf);
        const isOpen = isFew || (!(0,files/* isQuiet */.rM)(row) && own.length <= MAX_UNFOLDED_TASKS);
        const summary = (0,markup/* element */.N)('summary', {}, summaryOf(row.standing, row.file, (0,states/* tally */.N4)(own)));
        return (0,markup/* element */.N)('details', { class: 'file', open: isOpen ? '' : undefined }, summary, own.map(entryOf));
    });
    const note = 'Anyone may download this page, so only tasks that failed show what they sent and got.';
    return section('Each task', disclosure.isPublic && (0,markup/* element */.N)('p', { class: 'dim' }, note), groups, leftOut(tasks.length - shown.length, 'task'));
}
function summaryOf(standing, name, note) {
    const { mark, style } = states/* looks */.dx[standing];
    return [(0,markup/* element */.N)('span', { class: style }, mark), ` ${(0,wording/* clip */.$Q)(name, 500)} `, (0,markup/* element */.N)('small', {}, note)];
}
/** From the ledger, which is redacted. */
function exchangeOf(run, { id, kind }) {
    const { current, effects } = (0,kernel_run/* historyOf */.om)(run, id);
    if (!current || current.state === 'skipped' || (0,task_rows/* isParent */.pu)({ kind }))
        return [];
    const effect = effects.at(-1);
    const output = current.output ?? effect?.end?.result;
    const entries = kind === 'http.request'
        ? [
            ['request', httpText(effect?.summary, effect?.input)],
            [
                'response',
                (0,json/* isJsonObject */.OW)(output) ? httpText((0,json/* stringifyJson */.sd)(output.status_code), output) : undefined,
            ],
        ]
        : [
            ['input', textOf(effect?.input)],
            ['output', textOf(output)],
        ];
    return entries.flatMap(([label, text]) => (text ? [[label, text]] : []));
}
function httpText(firstLine, message) {
    if (!(0,json/* isJsonObject */.OW)(message))
        return firstLine;
    const { headers, query, body, text, form, files, bodyFile } = message;
    const fields = Object.entries((0,json/* isJsonObject */.OW)(headers) ? headers : {}).flatMap(([name, values]) => [values].flat().map((value) => `${name}: ${textOf(value) ?? ''}`));
    const parts = Object.entries({ query, form, files, bodyFile }).flatMap(([name, value]) => value === undefined ? [] : `${name} ${(0,json/* stringifyJson */.sd)(value)}`);
    return [firstLine, ...fields, '', ...parts, textOf(body ?? text)].join('\n');
}
function textOf(value) {
    if (value === undefined || value === null)
        return undefined;
    return typeof value === 'string' ? value : (0,json/* stringifyJson */.sd)(value, 2);
}

;// CONCATENATED MODULE: ./src/report/page/timeline.ts






const timeline_MAX_TASKS = 100;
const MAX_ATTEMPTS = 6;
/** A row for each task and a column for each attempt. A bar shows when, within its attempt, the task ran. */
function timelineSection(run, tasks) {
    const newest = run.attempts.at(-1);
    if (!newest || tasks.length === 0)
        return undefined;
    const recorded = new Map(run.attempts.map((attempt) => [attempt.attempt, attempt]));
    const known = [...new Set([...recorded.keys(), ...newest.gaps])].sort((left, right) => left - right);
    const numbers = known.slice(-MAX_ATTEMPTS);
    const shown = mostTelling(tasks);
    const rows = shown.map(({ id, name, assertion }) => [
        (0,markup/* element */.N)('code', {}, name),
        ...numbers.map((number) => {
            const attempt = recorded.get(number);
            return attempt && cellOf((0,kernel_run/* historyOf */.om)(run, id), attempt, assertion);
        }),
    ]);
    const header = ['Task', ...numbers.map((number) => headerOf(number, recorded.get(number)))];
    return section('Timeline', grid(header, rows, 'timeline'), leftOut(tasks.length - shown.length, 'task'), leftOut(known.length - numbers.length, 'attempt'));
}
/** Those in trouble, then the slowest, in plan order. */
function mostTelling(tasks) {
    const isQuiet = ({ state }) => Number(state === 'succeeded' || state === 'skipped' || state === 'pending');
    const ranked = tasks.toSorted((left, right) => isQuiet(left) - isQuiet(right) || right.durationMs - left.durationMs);
    const chosen = new Set(ranked.slice(0, timeline_MAX_TASKS));
    return tasks.filter((task) => chosen.has(task));
}
function lengthMsOf({ time, activeUntil }) {
    return Math.max(1, Date.parse(activeUntil) - Date.parse(time));
}
function headerOf(number, attempt) {
    if (!attempt)
        return [`Attempt ${number}`, (0,markup/* element */.N)('small', {}, 'no record')];
    const { style, word } = (0,states/* lookOfStatus */.lC)(attempt.end?.verdict ?? 'running');
    const started = `${attempt.time.slice(0, 19).replace('T', ' ')} UTC`;
    return [
        `Attempt ${number} `,
        (0,markup/* element */.N)('span', { class: style }, word),
        (0,markup/* element */.N)('small', {}, `${started}, ${(0,wording/* formatDuration */.a3)(lengthMsOf(attempt))}`),
    ];
}
function cellOf({ starts, results }, attempt, isAssertion) {
    const inAttempt = (entry) => entry.attempt === attempt.attempt;
    const result = results.findLast(inAttempt);
    const startedAt = result?.startedAt ?? starts.find(inAttempt)?.time;
    if (startedAt === undefined)
        return undefined;
    const standing = result ? (0,states/* standingOf */.YP)((0,task_rows/* shownEndOf */.iF)(result, isAssertion)) : 'running';
    const { mark, word, style } = states/* looks */.dx[standing];
    const offsetMs = Date.parse(startedAt) - Date.parse(attempt.time);
    const ms = result ? (0,task_rows/* durationMsOf */.aw)(result) : lengthMsOf(attempt) - offsetMs;
    const percent = (part) => `${((99 * part) / lengthMsOf(attempt)).toFixed(1)}%`;
    const hasRun = standing !== 'reused' && standing !== 'heldEarlier' && standing !== 'skipped';
    const notes = [
        word,
        result && result.tries > 0 && (0,wording/* formatDuration */.a3)(ms),
        result && result.tries > 1 && `${result.tries} tries`,
    ];
    return [
        hasRun &&
            (0,markup/* element */.N)('div', {
                class: `bar ${style}`,
                style: `margin-left:${percent(offsetMs)};width:${percent(ms)}`,
            }),
        (0,markup/* element */.N)('small', { class: style }, `${mark} ${notes.filter(Boolean).join(', ')}`),
    ];
}

// EXTERNAL MODULE: ./src/report/problems.ts
var report_problems = __webpack_require__(53300);
// EXTERNAL MODULE: ./src/report/questions.ts
var questions = __webpack_require__(63931);
// EXTERNAL MODULE: ./src/report/tables.ts
var tables = __webpack_require__(46677);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
;// CONCATENATED MODULE: ./src/report/page.ts














const MAX_FAILURE_BYTES = 8_000_000;
const MAX_UNFOLDED = 20;
const MAX_TEXTS = 100;
const HEAD = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>${styles}</style>
`;
/** One HTML file that loads nothing and has no script. */
function renderPage(report, run, disclosure) {
    const { isPublic = false } = disclosure;
    const { status, headline, next, questions, warnings, problems, tasks } = report;
    const { mark, style } = (0,states/* lookOfStatus */.lC)(status);
    const verdict = (0,markup/* element */.N)('h1', {}, (0,markup/* element */.N)('span', { class: style }, mark), ' ', prose(headline));
    const body = (0,markup/* element */.N)('body', {}, (0,markup/* element */.N)('header', { class: style }, verdict, next && (0,markup/* element */.N)('p', {}, prose(next))), questions.slice(0, MAX_ROWS).map(questionOf), leftOut(questions.length - MAX_ROWS, 'question'), warnings.map((warning) => (0,markup/* element */.N)('aside', { class: 'yellow' }, prose(warning))), problems.length > 0 && section((0,report_problems/* headingOf */.Wm)(problems), failuresOf(problems)), textSections(report), tableSection((0,tables/* uncheckedTable */.h4)(report)), tasks.some(({ file }) => file)
        ? tableSection((0,tables/* filesTable */.M5)(report))
        : tasks.length > 0 && graphSection(report), tasksSection(report, run, disclosure), timelineSection(run, tasks), [effectTable(report, isPublic), ...(0,tables/* accountTables */.jt)(report)].map(tableSection), (0,markup/* element */.N)('footer', {}, (0,markup/* element */.N)('small', {}, prose(`Run \`${run.created.runId}\`. Head digest \`${report.run?.head ?? ''}\``))));
    return `${HEAD}${(0,markup/* element */.N)('title', {}, (0,wording/* clip */.$Q)(headline, 200)).text}\n${body.text}\n</html>\n`;
}
function questionOf(question) {
    const { label, explanation, instruction, answers, hint } = question;
    const paragraph = (text) => text && (0,markup/* element */.N)('p', {}, prose(text));
    const lines = answers.map(({ line, meaning }) => (0,markup/* element */.N)('li', {}, (0,markup/* element */.N)('code', {}, `/agentctl ${line}`), `: ${meaning}`));
    return (0,markup/* element */.N)('aside', { class: 'yellow' }, (0,markup/* element */.N)('strong', {}, `${label}: `, prose((0,questions/* markedTitle */.v)(question))), paragraph(explanation), lines.length > 0 && [paragraph(instruction), (0,markup/* element */.N)('ul', {}, lines)], paragraph(hint));
}
function failuresOf(problems) {
    const render = (problem) => preformatted((0,terminal.problemBlock)(problem)).text;
    const blocks = (0,fitting/* fittingTexts */.Oc)(problems, render, MAX_FAILURE_BYTES).map((text) => new markup/* Markup */.V(text));
    const folded = blocks.slice(MAX_UNFOLDED);
    return [
        blocks.slice(0, MAX_UNFOLDED),
        folded.length > 0 && (0,markup/* element */.N)('details', {}, (0,markup/* element */.N)('summary', {}, `${folded.length} more`), folded),
        leftOut(problems.length - blocks.length, 'failure'),
    ];
}
function textSections({ tasks, findings }) {
    const diagnoses = tasks.filter(({ diagnosis }) => diagnosis);
    const diffs = tasks.filter(({ diff }) => diff);
    return [
        findings.length > 0 &&
            section('Findings', findings.slice(0, MAX_TEXTS).map((finding) => preformatted((0,terminal.findingBlock)(finding))), leftOut(findings.length - MAX_TEXTS, 'finding')),
        diagnoses.length > 0 &&
            section('Diagnosis', diagnoses
                .slice(0, MAX_TEXTS)
                .map(({ name, diagnosis = '' }) => [
                (0,markup/* element */.N)('p', {}, (0,markup/* element */.N)('code', {}, name), ': a model wrote this, and nothing has checked it.'),
                (0,markup/* element */.N)('pre', { class: 'prose' }, (0,wording/* clipLines */.U_)(diagnosis, 200, 4000).join('\n')),
            ]), leftOut(diagnoses.length - MAX_TEXTS, 'text')),
        diffs.length > 0 &&
            section('Changes', diffs.slice(0, MAX_TEXTS).map(({ name, diff = '' }) => preformatted((0,terminal.diffBlock)(name, diff))), leftOut(diffs.length - MAX_TEXTS, 'change')),
    ];
}
function graphSection(report) {
    const graph = (0,report_graph/* graphOf */.cQ)(report.tasks);
    return section('Tasks', (0,markup/* element */.N)('p', {}, (0,report_graph/* describeGraph */.uG)(report, graph)), (0,markup/* element */.N)('div', { class: 'wide' }, drawGraph(graph)));
}
function effectTable({ effects }, isPublic) {
    const rows = effects.map(({ taskName, attempt, operation, summary, scope, outcome }) => [
        `\`${taskName}\``,
        String(attempt),
        (0,wording/* clip */.$Q)(isPublic ? operation : (summary ?? operation), 200),
        scope,
        outcome.replace('_', ' '),
    ]);
    return { heading: 'Effects', columns: ['Task', 'Attempt', 'Change', 'Scope', 'Outcome'], rows };
}


/***/ })

};
