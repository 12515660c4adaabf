export const id = 8932;
export const ids = [8932,5115];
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

/***/ 68174:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cQ: () => (/* binding */ graphOf),
/* harmony export */   gW: () => (/* binding */ runsDownwards),
/* harmony export */   uG: () => (/* binding */ describeGraph)
/* harmony export */ });
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49014);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);


const MAX_UNGROUPED_TASKS = 24;
const MAX_STAGES = 8;
const MAX_STAGES_ACROSS = 5;
const MAX_SINGLED_OUT = 3;
const MAX_TITLE_LENGTH = 32;
const troubles = new Set(['failed', 'blocked', 'waiting_for_approval', 'running']);
/** A graph of a size that can be read. In a large plan, only the first tasks in trouble keep a node of their own. */
function graphOf(tasks) {
    const depths = depthsOf(tasks);
    const depthOf = ({ id }) => depths.get(id) ?? 0;
    const isGrouped = tasks.length > MAX_UNGROUPED_TASKS;
    const alone = isGrouped
        ? tasks.filter((task) => troubles.has((0,_states_js__WEBPACK_IMPORTED_MODULE_0__/* .standingOf */ .YP)(task))).slice(0, MAX_SINGLED_OUT)
        : tasks;
    const starts = stageStarts([...new Set(depths.values())], alone.map(depthOf), isGrouped);
    const groups = new Map();
    for (const task of tasks) {
        const stage = starts.findLastIndex((start) => start <= depthOf(task));
        const key = alone.includes(task) ? `task ${task.id}` : `stage ${stage} ${(0,_states_js__WEBPACK_IMPORTED_MODULE_0__/* .standingOf */ .YP)(task)}`;
        const group = groups.get(key);
        if (group)
            group.members.push(task);
        else
            groups.set(key, { stage, members: [task] });
    }
    const ordered = [...groups.values()].sort((left, right) => left.stage - right.stage);
    return { nodes: ordered.map(nodeOf), edges: edgesOf(ordered), isGrouped };
}
/** With many stages, a graph that runs from left to right is too wide to read. */
function runsDownwards({ nodes }) {
    return nodes.some(({ stage }) => stage >= MAX_STAGES_ACROSS);
}
function describeGraph({ tasks, run }, { isGrouped }) {
    const note = isGrouped ? ' Tasks in the same state share a box.' : '';
    return `${(0,_states_js__WEBPACK_IMPORTED_MODULE_0__/* .tally */ .N4)(tasks)} in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(run?.wallTimeMs ?? 0)}.${note}`;
}
/** The length of the longest path to each task. A plan lists a task after those that it needs. */
function depthsOf(tasks) {
    const depths = new Map();
    for (const { id, needs } of tasks) {
        depths.set(id, needs.reduce((depth, need) => Math.max(depth, (depths.get(need) ?? 0) + 1), 0));
    }
    return depths;
}
/** The depth at which each stage begins. A deep plan is cut only around the depths of interest. */
function stageStarts(depths, ofInterest, isGrouped) {
    const ascending = (left, right) => left - right;
    if (!isGrouped || depths.length <= MAX_STAGES)
        return depths.sort(ascending);
    const cuts = new Set([0, 1, ...ofInterest.flatMap((depth) => [depth, depth + 1]), depths.length - 1]);
    return [...cuts].filter((depth) => depth < depths.length).sort(ascending);
}
function nodeOf({ stage, members }) {
    const [first] = members;
    const standing = (0,_states_js__WEBPACK_IMPORTED_MODULE_0__/* .standingOf */ .YP)(first);
    const { mark, word } = _states_js__WEBPACK_IMPORTED_MODULE_0__/* .looks */ .dx[standing];
    const name = (task) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(task.name, MAX_TITLE_LENGTH);
    const [title, caption] = members.length === 1
        ? [name(first), standing === 'succeeded' ? first.kind : word]
        : [`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(members.length, 'task')} ${word}`, `${name(first)} … ${name(members.at(-1) ?? first)}`];
    return { title: `${mark} ${title}`, caption, standing, stage };
}
function edgesOf(groups) {
    const indexes = new Map(groups.flatMap(({ members }, index) => members.map(({ id }) => [id, index])));
    const ancestors = [];
    return groups.flatMap(({ members }, to) => {
        const needed = new Set(members.flatMap(({ needs }) => needs.flatMap((need) => indexes.get(need) ?? [])));
        const parents = [...needed].filter((from) => from < to);
        const implied = new Set(parents.flatMap((from) => [...(ancestors[from] ?? [])]));
        ancestors[to] = new Set([...parents, ...implied]);
        return parents.filter((from) => !implied.has(from)).map((from) => [from, to]);
    });
}


/***/ }),

/***/ 18932:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderSummary: () => (/* binding */ renderSummary)
});

// EXTERNAL MODULE: ./src/report/fitting.ts
var fitting = __webpack_require__(43185);
// EXTERNAL MODULE: ./src/report/graph.ts
var report_graph = __webpack_require__(68174);
// EXTERNAL MODULE: ./src/report/untrusted.ts
var untrusted = __webpack_require__(60480);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/markdown/escaping.ts


const MAX_PROSE_LENGTH = 2000;
/** One line of text in which only `code spans` keep their meaning. It links to nothing and mentions nobody. */
function prose(text) {
    return (0,wording/* splitAtCode */.no)((0,untrusted/* defuseLine */.B)((0,wording/* clip */.$Q)(text, MAX_PROSE_LENGTH)).trim())
        .map((piece, index) => (index % 2 === 1 ? code(piece) : plain(piece)))
        .join('');
}
function plain(text) {
    return (text
        .replace(/[\\`*_[\]|~$#]|^[-+=]|(?<=^\d+)[.)](?= |$)/g, '\\$&')
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;')
        .replaceAll('>', '&gt;')
        // GitHub finds mentions, references and addresses in the rendered text, where only a character stops it.
        .replace(/@|#(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi, '$&&#8203;'));
}
/** A code span. Not for a table's cell, where a `|` would end it. */
function code(text) {
    const line = (0,untrusted/* defuseLine */.B)(text);
    const ticks = ticksAround(line, 1);
    return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line || ' '}\``;
}
function fenced(text, language = 'text') {
    const ticks = ticksAround(text, 3);
    return `${ticks}${language}\n${(0,untrusted.defuse)(text)}\n${ticks}`;
}
/** Longer than any run of backticks that the text can hold once it is defused. */
function ticksAround(text, least) {
    const runs = (0,untrusted.defuse)(text).match(/`+/g) ?? [];
    return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}

// EXTERNAL MODULE: ./src/report/comparison.ts + 1 modules
var report_comparison = __webpack_require__(4813);
// EXTERNAL MODULE: ./src/report/lines.ts
var lines = __webpack_require__(22365);
// EXTERNAL MODULE: ./src/report/problem-text.ts
var problem_text = __webpack_require__(59253);
// EXTERNAL MODULE: ./src/report/problems.ts
var report_problems = __webpack_require__(53300);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
;// CONCATENATED MODULE: ./src/report/markdown/failures.ts








const MAX_IN_FULL = 30;
const MAX_BRIEF_LENGTH = 200;
const MAX_BRIEF_VALUES = 3;
const MAX_BRIEF_FINDINGS = 20;
/** The first problems as a terminal shows them, and a line for each of the rest. */
function failuresSection(problems) {
    const heading = `### ${(0,report_problems/* headingOf */.Wm)(problems)}`;
    return (maxBytes) => {
        if (problems.length === 0 || maxBytes < 2 * heading.length)
            return '';
        const full = (0,fitting/* fittingTexts */.Oc)(problems.slice(0, MAX_IN_FULL), inFull, maxBytes / 2);
        const start = (0,fitting/* paragraphs */.qN)([heading, ...full]);
        const items = problems.slice(full.length);
        const rest = (0,fitting/* listing */.RR)({
            head: `<details><summary>${items.length} more, in brief</summary>\n\n`,
            items,
            render: inBrief,
            noun: 'failure',
            tail: '</details>',
        });
        return (0,fitting/* paragraphs */.qN)([start, rest(maxBytes - (0,fitting/* bytesOf */.$$)(start) - 2)]);
    };
}
function inFull(problem) {
    return fenced((0,lines.renderLines)((0,terminal.problemBlock)(problem)));
}
function inBrief(problem) {
    const { task, span, findings } = problem;
    const [first, ...others] = findings;
    const lineOf = (name, finding) => {
        const place = finding.span ?? span;
        const comparison = (0,lines.renderLines)((0,report_comparison.comparisonLines)(finding).slice(0, MAX_BRIEF_VALUES)).split('\n');
        const values = comparison.map((line) => line.replace(/ {2,}/g, ' ').trim());
        const texts = [name, place && (0,problem_text/* placeOf */.$t)(place), (0,problem_text/* messageLines */.VL)(finding)[0], ...values];
        return `- ${texts.flatMap((text) => (text ? code((0,wording/* clip */.$Q)(text, MAX_BRIEF_LENGTH)) : [])).join(' ')}`;
    };
    return [
        lineOf(task?.title, first && others.length > 0 ? first : { ...first, message: problem.message }),
        ...others.slice(0, MAX_BRIEF_FINDINGS).map((finding) => `  ${lineOf(undefined, finding)}`),
        ...(others.length > MAX_BRIEF_FINDINGS ? [`  - and ${others.length - MAX_BRIEF_FINDINGS} more`] : []),
    ].join('\n');
}

// EXTERNAL MODULE: ./src/report/states.ts
var states = __webpack_require__(49014);
;// CONCATENATED MODULE: ./src/report/markdown/mermaid.ts



/** Fill and text are both set, so that a node reads the same on a light and on a dark page. */
const paints = {
    green: 'fill:#dafbe1,stroke:#1a7f37',
    red: 'fill:#ffebe9,stroke:#cf222e,stroke-width:3px',
    yellow: 'fill:#fff8c5,stroke:#9a6700,stroke-width:3px',
    cyan: 'fill:#ddf4ff,stroke:#0969da',
    dim: 'fill:#eff2f5,stroke:#818b98,stroke-dasharray:4',
};
function mermaidOf(graph) {
    const { nodes, edges } = graph;
    const styles = new Set(nodes.map(({ standing }) => states/* looks */.dx[standing].style));
    return [
        '%%{init: {"flowchart": {"nodeSpacing": 12, "rankSpacing": 32, "padding": 8}}}%%',
        `flowchart ${(0,report_graph/* runsDownwards */.gW)(graph) ? 'TD' : 'LR'}`,
        ...nodes.map(({ title, caption, standing }, index) => `  n${index}("${label(title)}<br>${label(caption)}"):::${states/* looks */.dx[standing].style}`),
        ...edges.map(([from, to]) => `  n${from} --> n${to}`),
        ...[...styles].map((style) => `  classDef ${style} ${paints[style] ?? ''},color:#1f2328`),
    ].join('\n');
}
/** Mermaid reads Markdown, HTML and its own directives inside a label. */
function label(text) {
    return (0,untrusted/* defuseLine */.B)(text).replace(/[!-,/:-@[-`{-~]|^-/g, (sign) => `#${sign.charCodeAt(0)};`);
}

// EXTERNAL MODULE: ./src/report/questions.ts
var questions = __webpack_require__(63931);
// EXTERNAL MODULE: ./src/report/tables.ts
var tables = __webpack_require__(46677);
;// CONCATENATED MODULE: ./src/report/markdown.ts








const MAX_TEXT_LENGTH = 20_000;
const icons = {
    succeeded: '✅',
    failed: '❌',
    error: '❌',
    paused: '⏸️',
    blocked: '🛑',
    cancelled: '🚫',
    running: '⏳',
};
/** GitHub's Markdown, of at most `maxBytes`. Whatever is left out for room is counted. */
function renderSummary(report, { maxBytes }) {
    const { status, headline, next, questions, warnings, problems, tasks } = report;
    return (0,fitting/* fitSections */.WK)([
        (0,fitting/* whole */.WQ)((0,fitting/* paragraphs */.qN)([`## ${icons[status]} ${prose(headline)}`, next && prose(next)])),
        (0,fitting/* listing */.RR)({ head: '', items: questions, render: questionOf, noun: 'question', separator: '\n\n' }),
        (0,fitting/* listing */.RR)({
            head: '> [!WARNING]\n',
            items: warnings,
            render: quoted,
            noun: 'warning',
            separator: '\n>\n',
        }),
        failuresSection(problems),
        textsSection(tasks, 'diagnosis', 'Diagnosis', 'A model wrote this, and nothing has checked it:'),
        textsSection(tasks, 'diff', 'Changes', 'It would make this change:'),
        tableSection((0,tables/* uncheckedTable */.h4)(report)),
        tasks.some(({ file }) => file) ? tableSection((0,tables/* filesTable */.M5)(report)) : (0,fitting/* whole */.WQ)(graphSection(report)),
        ...(0,tables/* accountTables */.jt)(report).map(tableSection),
        (0,fitting/* whole */.WQ)(footerOf(report)),
    ], maxBytes);
}
function quoted(text) {
    return `> ${prose(text)}`;
}
function questionOf(question) {
    const { label, explanation, instruction, answers, hint } = question;
    const lines = answers.map(({ line, meaning }) => `> - ${code(`/agentctl ${line}`)}: ${meaning}`);
    return [
        `> **${label}: ${prose((0,questions/* markedTitle */.v)(question).replace(/\.?$/, '.'))}** ${prose(explanation ?? '')}`.trimEnd(),
        ...(lines.length > 0 ? [quoted(instruction), lines.join('\n')] : []),
        ...(hint ? [quoted(hint)] : []),
    ].join('\n>\n');
}
function textsSection(tasks, key, heading, lead) {
    const render = (task) => {
        const text = (0,wording/* clip */.$Q)((0,wording/* clipLines */.U_)(task[key] ?? '', 200, 4000).join('\n'), MAX_TEXT_LENGTH);
        const block = key === 'diff' ? fenced(text, 'diff') : fenced(wrapped(text));
        return `${code(task.name)}: ${lead}\n\n${block}`;
    };
    const items = tasks.filter((task) => task[key]);
    return (0,fitting/* listing */.RR)({ head: `### ${heading}\n\n`, items, render, noun: 'text', separator: '\n\n' });
}
/** A code block does not wrap by itself, and a model writes a paragraph on one line. */
function wrapped(text) {
    return text.replace(/(?=.{101})(.{40,100}) /g, '$1\n');
}
function graphSection(report) {
    if (report.tasks.length === 0)
        return '';
    const graph = (0,report_graph/* graphOf */.cQ)(report.tasks);
    return (0,fitting/* paragraphs */.qN)(['### Tasks', (0,report_graph/* describeGraph */.uG)(report, graph), fenced(mermaidOf(graph), 'mermaid')]);
}
function tableSection({ heading, columns, rows }) {
    const row = (cells) => `| ${cells.join(' | ')} |`;
    return (0,fitting/* listing */.RR)({
        head: `### ${heading}\n\n${row(columns)}\n${row(columns.map(() => '---'))}\n`,
        items: rows,
        render: (cells) => row(cells.map(prose)),
        noun: 'row',
    });
}
function footerOf({ run }) {
    return run ? `<sub>Run ${code(run.id)}, attempt ${run.attempt}. Head digest ${code(run.head)}</sub>` : '';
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

/***/ 46677:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M5: () => (/* binding */ filesTable),
/* harmony export */   h4: () => (/* binding */ uncheckedTable),
/* harmony export */   jt: () => (/* binding */ accountTables)
/* harmony export */ });
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50561);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49014);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83645);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25594);




function uncheckedTable({ run, tasks }) {
    return taskTable('Assertions that were not checked', (0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .uncheckedAssertions */ .YU)(run?.mode, tasks));
}
const MAX_QUIET_FILES = 10;
/** The files that call for a look, and then the others if those are few. */
function filesTable({ tasks }) {
    const files = (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .filesOf */ .R8)(tasks);
    const quiet = files.filter(_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isQuiet */ .rM);
    const isFew = quiet.length <= MAX_QUIET_FILES;
    const rows = [...files.filter((file) => !(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isQuiet */ .rM)(file)), ...(isFew ? quiet : [])].map(({ file, standing, tasks: own }) => [
        `\`${file}\``,
        `${_states_js__WEBPACK_IMPORTED_MODULE_1__/* .looks */ .dx[standing].mark} ${_states_js__WEBPACK_IMPORTED_MODULE_1__/* .looks */ .dx[standing].word}`,
        (0,_states_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(own),
    ]);
    const together = ['succeeded', 'heldEarlier'].flatMap((standing) => {
        const alike = isFew ? [] : quiet.filter((file) => file.standing === standing);
        const { mark, word } = _states_js__WEBPACK_IMPORTED_MODULE_1__/* .looks */ .dx[standing];
        const counts = (0,_states_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(alike.flatMap((file) => file.tasks));
        return alike.length > 0 ? [[(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(alike.length, 'file'), `${mark} ${word}`, counts]] : [];
    });
    return { heading: 'Files', columns: ['File', 'State', 'Tasks'], rows: [...rows, ...together] };
}
/** What the run left out of its contracts, what earlier attempts and people contributed, and what it all cost. */
function accountTables({ tasks, effects, decisions, spend, coverage }) {
    // The table of files speaks for a file that a re-run skipped.
    const skipped = (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .filesOf */ .R8)(tasks).filter(({ standing }) => standing === 'heldEarlier');
    const skippedTasks = new Set(skipped.flatMap((file) => file.tasks));
    const reused = tasks.filter((task) => task.reusedFrom && !skippedTasks.has(task));
    // The other files run again as a whole, which is news only of a change that outlasts the runner.
    const lasting = new Set(effects.filter(({ scope }) => scope !== 'runner').map(({ taskName }) => taskName));
    const repeated = tasks.filter(({ executedAgain, file, name }) => executedAgain && (!file || lasting.has(name)));
    const flaky = tasks.filter(({ failedIn }) => failedIn !== undefined);
    return [
        taskTable('Flaky', flaky),
        {
            heading: 'Operations that nothing called',
            columns: ['Operation', 'Contract'],
            rows: coverage.flatMap(({ file, uncalled }) => uncalled.map((name) => [`\`${name}\``, file])),
        },
        taskTable('Reused', reused),
        taskTable('Executed again', repeated),
        {
            heading: 'Decisions',
            columns: ['Decision', 'By', 'Through', 'Attempt'],
            rows: decisions.map(({ verb, taskName, actor, source, attempt }) => [
                `\`${[verb, taskName].join(' ').trim()}\``,
                actor,
                source ? `\`${source}\`` : 'a command',
                String(attempt),
            ]),
        },
        {
            heading: 'Spend',
            columns: ['Budget', 'Used', 'Limit'],
            rows: spend.map(({ label, used, limit = 'none', exhausted }) => [
                label,
                used,
                exhausted ? `${limit} (ran out)` : limit,
            ]),
        },
    ];
}
function taskTable(heading, tasks) {
    const rows = tasks.map((task) => [
        `\`${task.name}\``,
        task.kind,
        (0,_states_js__WEBPACK_IMPORTED_MODULE_1__/* .describeState */ .Jw)({ ...task, reason: undefined }),
        task.reason ?? '',
    ]);
    return { heading, columns: ['Task', 'Kind', 'State', 'Why'], rows };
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
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50561);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22365);
/* harmony import */ var _problem_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59253);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53300);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49014);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83645);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25594);







const MAX_UNCHECKED = 10;
const MAX_WAITING = 5;
/** The verdict comes last, where the eye rests when a command ends. The text ends with a line feed. */
function renderTerminal(report, { colour }) {
    const blocks = [
        ...report.tasks.map(({ name, diff }) => (diff ? diffBlock(name, diff) : [])),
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
    return renderBlocks(diagnostics.map(_problems_js__WEBPACK_IMPORTED_MODULE_3__/* .problemOfDiagnostic */ .Kv).map(problemBlock), colour);
}
function renderBlocks(blocks, colour) {
    return blocks
        .filter((block) => block.length > 0)
        .map((block) => `${(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__.renderLines)(block, colour)}\n`)
        .join('\n');
}
function problemBlock(problem) {
    const { level, type, task } = problem;
    const [message = ''] = (0,_problem_text_js__WEBPACK_IMPORTED_MODULE_2__/* .leadLines */ .aT)(problem);
    const style = level === 'warning' ? 'yellow' : type === 'unevaluated' ? 'magenta' : 'red';
    if (!task)
        return [
            [
                [style, `${level}: `],
                ['bold', message],
            ],
            ...(0,_problem_text_js__WEBPACK_IMPORTED_MODULE_2__/* .problemBody */ .wd)(problem, style),
        ];
    const mark = level === 'warning' ? _states_js__WEBPACK_IMPORTED_MODULE_4__/* .looks */ .dx.tolerated.mark : type === 'assertion' ? _states_js__WEBPACK_IMPORTED_MODULE_4__/* .looks */ .dx.failed.mark : '!';
    const label = level === 'warning' || type === 'unevaluated' ? ` ${(0,_problems_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(problem)}` : '';
    return [
        [[style, `${mark} `], ['bold', task.name], `  ${task.kind}${label}: ${message}`],
        ...(0,_problem_text_js__WEBPACK_IMPORTED_MODULE_2__/* .problemBody */ .wd)(problem, style),
    ];
}
function diffBlock(name, diff) {
    const styleOf = (line) => line.startsWith('+') ? 'green' : line.startsWith('-') ? 'red' : 'dim';
    const lines = (0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .clipLines */ .U_)(diff, 2000, 1000).map((line) => [[styleOf(line), line]]);
    return [[['cyan', '~ '], ['bold', name], '  would change'], ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indented */ .gu)(lines, 3)];
}
function diagnosisBlock(name, diagnosis) {
    const lines = (0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .clipLines */ .U_)(diagnosis, 200, 4000).map((line) => [['dim', '│ '], line]);
    return [[['bold', name], '  diagnosis, written by a model'], ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indented */ .gu)(lines, 3)];
}
function uncheckedBlock({ run, tasks }) {
    const unchecked = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .uncheckedAssertions */ .YU)(run?.mode, tasks);
    const lines = unchecked
        .slice(0, MAX_UNCHECKED)
        .map((task) => [
        ['dim', '- '],
        ['bold', task.name],
        `  ${task.kind} was not checked (${(0,_states_js__WEBPACK_IMPORTED_MODULE_4__/* .describeState */ .Jw)(task)})`,
    ]);
    const more = unchecked.length - lines.length;
    return more > 0 ? [...lines, [['dim', `- and ${more} more`]]] : lines;
}
function flakyBlock({ tasks }) {
    return tasks
        .filter(({ failedIn }) => failedIn !== undefined)
        .map((task) => [
        [_states_js__WEBPACK_IMPORTED_MODULE_4__/* .looks */ .dx.flaky.style, `${_states_js__WEBPACK_IMPORTED_MODULE_4__/* .looks */ .dx.flaky.mark} `],
        ['bold', task.name],
        `  ${(0,_states_js__WEBPACK_IMPORTED_MODULE_4__/* .describeState */ .Jw)(task)}`,
    ]);
}
function coverageBlock({ file, operations, uncalled }) {
    const more = uncalled.length - MAX_UNCHECKED;
    const names = [...uncalled.slice(0, MAX_UNCHECKED), ...(more > 0 ? [`and ${more} more`] : [])];
    const count = `${operations - uncalled.length} of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(operations, 'operation')} called`;
    return [
        [['bold', file], `  ${count}${names.length > 0 ? '. Nothing called:' : ''}`],
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indented */ .gu)(names.map((name) => [['dim', name]]), 3),
    ];
}
function questionBlock({ label, title, explanation, instruction, answers, hint }) {
    const prose = (message) => (message ? (0,_problem_text_js__WEBPACK_IMPORTED_MODULE_2__/* .messageLines */ .VL)({ message }).map((line) => [line]) : []);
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
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indented */ .gu)(body, 3),
    ];
}
/** The tasks that an open question holds back. Nothing else shows them, since they have no end. */
function waitingIn(tasks) {
    const names = tasks.filter(({ state, reason }) => state === 'pending' && reason).map(({ name }) => name);
    const more = names.length - MAX_WAITING;
    return names.slice(0, MAX_WAITING).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
function verdictBlock({ status, headline, next, run, tasks, spend, problems }) {
    const { mark, style } = (0,_states_js__WEBPACK_IMPORTED_MODULE_4__/* .lookOfStatus */ .lC)(status);
    const spent = spend.map(({ label, used, limit }) => `${label} ${used}${limit ? ` of ${limit}` : ''}`);
    const rows = [
        ['files', (0,_states_js__WEBPACK_IMPORTED_MODULE_4__/* .tallyOf */ .sv)((0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .filesOf */ .R8)(tasks).map(({ standing }) => standing))],
        ['tasks', run && `${(0,_states_js__WEBPACK_IMPORTED_MODULE_4__/* .tally */ .N4)(tasks) || 'none'} in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .formatDuration */ .a3)(run.wallTimeMs)}`],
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
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indented */ .gu)(details, 3),
    ];
}


/***/ })

};
