export const id = 2570;
export const ids = [2570];
export const modules = {

/***/ 42570:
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
// EXTERNAL MODULE: ./src/report/markdown/escaping.ts
var escaping = __webpack_require__(94100);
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
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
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
    return (0,escaping/* fenced */.OF)((0,lines.renderLines)((0,terminal.problemBlock)(problem)));
}
function inBrief(problem) {
    const { task, span, findings } = problem;
    const [first, ...others] = findings;
    const lineOf = (name, finding) => {
        const place = finding.span ?? span;
        const comparison = (0,lines.renderLines)((0,report_comparison.comparisonLines)(finding).slice(0, MAX_BRIEF_VALUES)).split('\n');
        const values = comparison.map((line) => line.replace(/ {2,}/g, ' ').trim());
        const texts = [name, place && (0,problem_text/* placeOf */.$t)(place), (0,problem_text/* messageLines */.VL)(finding)[0], ...values];
        return `- ${texts.flatMap((text) => (text ? (0,escaping/* code */.aY)((0,wording/* clip */.$Q)(text, MAX_BRIEF_LENGTH)) : [])).join(' ')}`;
    };
    return [
        lineOf(task?.title, first && others.length > 0 ? first : { ...first, message: problem.message }),
        ...others.slice(0, MAX_BRIEF_FINDINGS).map((finding) => `  ${lineOf(undefined, finding)}`),
        ...(others.length > MAX_BRIEF_FINDINGS ? [`  - and ${others.length - MAX_BRIEF_FINDINGS} more`] : []),
    ].join('\n');
}

// EXTERNAL MODULE: ./src/report/states.ts
var states = __webpack_require__(49014);
// EXTERNAL MODULE: ./src/report/untrusted.ts
var untrusted = __webpack_require__(60480);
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
async function renderSummary(report, { maxBytes }) {
    const { status, headline, next, questions, warnings, problems, findings, tasks } = report;
    return (0,fitting/* fitSections */.WK)([
        (0,fitting/* whole */.WQ)((0,fitting/* paragraphs */.qN)([`## ${icons[status]} ${(0,escaping/* prose */.CS)(headline)}`, next && (0,escaping/* prose */.CS)(next)])),
        (0,fitting/* listing */.RR)({ head: '', items: questions, render: questionOf, noun: 'question', separator: '\n\n' }),
        (0,fitting/* listing */.RR)({
            head: '> [!WARNING]\n',
            items: warnings,
            render: quoted,
            noun: 'warning',
            separator: '\n>\n',
        }),
        failuresSection(problems),
        findings.length > 0 ? (await Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(8834)]).then(__webpack_require__.bind(__webpack_require__, 88834))).findingsSection(findings) : (0,fitting/* whole */.WQ)(''),
        await diagnosisSection(tasks),
        textsSection(tasks, 'diff', 'Changes', 'It would make this change:', (text) => (0,escaping/* fenced */.OF)(text, 'diff')),
        tableSection((0,tables/* uncheckedTable */.h4)(report)),
        tasks.some(({ file }) => file) ? tableSection((0,tables/* filesTable */.M5)(report)) : (0,fitting/* whole */.WQ)(graphSection(report)),
        ...(0,tables/* accountTables */.jt)(report).map(tableSection),
        (0,fitting/* whole */.WQ)(footerOf(report)),
    ], maxBytes);
}
function quoted(text) {
    return `> ${(0,escaping/* prose */.CS)(text)}`;
}
function questionOf(question) {
    const { label, explanation, instruction, answers, hint } = question;
    const lines = answers.map(({ line, meaning }) => `> - ${(0,escaping/* code */.aY)(`/agentctl ${line}`)}: ${meaning}`);
    return [
        `> **${label}: ${(0,escaping/* prose */.CS)((0,questions/* markedTitle */.v)(question).replace(/\.?$/, '.'))}** ${(0,escaping/* prose */.CS)(explanation ?? '')}`.trimEnd(),
        ...(lines.length > 0 ? [quoted(instruction), lines.join('\n')] : []),
        ...(hint ? [quoted(hint)] : []),
    ].join('\n>\n');
}
async function diagnosisSection(tasks) {
    if (!tasks.some(({ diagnosis }) => diagnosis))
        return (0,fitting/* whole */.WQ)('');
    const { safeMarkdown } = await Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(8999)]).then(__webpack_require__.bind(__webpack_require__, 78999));
    const lead = 'A model wrote this, and nothing has checked it:';
    return textsSection(tasks, 'diagnosis', 'Diagnosis', lead, safeMarkdown);
}
function textsSection(tasks, key, heading, lead, blockOf) {
    const render = (task) => {
        const text = (0,wording/* clip */.$Q)((0,wording/* clipLines */.U_)(task[key] ?? '', 200, 4000).join('\n'), MAX_TEXT_LENGTH);
        return `${(0,escaping/* code */.aY)(task.name)}: ${lead}\n\n${blockOf(text)}`;
    };
    const items = tasks.filter((task) => task[key]);
    return (0,fitting/* listing */.RR)({ head: `### ${heading}\n\n`, items, render, noun: 'text', separator: '\n\n' });
}
function graphSection(report) {
    if (report.tasks.length === 0)
        return '';
    const graph = (0,report_graph/* graphOf */.cQ)(report.tasks);
    return (0,fitting/* paragraphs */.qN)(['### Tasks', (0,report_graph/* describeGraph */.uG)(report, graph), (0,escaping/* fenced */.OF)(mermaidOf(graph), 'mermaid')]);
}
function tableSection({ heading, columns, rows }) {
    const row = (cells) => `| ${cells.join(' | ')} |`;
    return (0,fitting/* listing */.RR)({
        head: `### ${heading}\n\n${row(columns)}\n${row(columns.map(() => '---'))}\n`,
        items: rows,
        render: (cells) => row(cells.map(escaping/* prose */.CS)),
        noun: 'row',
    });
}
function footerOf({ run }) {
    return run ? `<sub>Run ${(0,escaping/* code */.aY)(run.id)}, attempt ${run.attempt}. Head digest ${(0,escaping/* code */.aY)(run.head)}</sub>` : '';
}


/***/ }),

/***/ 94100:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   hd: () => (/* binding */ unlinked)
/* harmony export */ });
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60480);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);


const MAX_PROSE_LENGTH = 2000;
/** One line of text in which only `code spans` keep their meaning. It links to nothing and mentions nobody. */
function prose(text) {
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAtCode */ .no)((0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__/* .defuseLine */ .B)((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(text, MAX_PROSE_LENGTH)).trim())
        .map((piece, index) => (index % 2 === 1 ? code(piece) : plain(piece)))
        .join('');
}
function plain(text) {
    return unlinked(text
        .replace(/[\\`*_[\]|~$#]|^[-+=]|(?<=^\d+)[.)](?= |$)/g, '\\$&')
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;')
        .replaceAll('>', '&gt;'));
}
/** GitHub finds mentions, references and addresses in the rendered text, where only a character stops it. */
function unlinked(escaped) {
    return escaped.replace(/@|#(?=\d)|\bGH-(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi, '$&&#8203;');
}
/** A code span. Not for a table's cell, where a `|` would end it. */
function code(text) {
    const line = (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__/* .defuseLine */ .B)(text);
    const ticks = ticksAround(line, 1);
    return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line || ' '}\``;
}
function fenced(text, language = 'text') {
    const ticks = ticksAround(text, 3);
    return `${ticks}${language}\n${(0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__.defuse)(text)}\n${ticks}`;
}
/** Longer than any run of backticks that the text can hold once it is defused. */
function ticksAround(text, least) {
    const runs = (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__.defuse)(text).match(/`+/g) ?? [];
    return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}


/***/ })

};
