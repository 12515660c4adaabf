export const id = 8755;
export const ids = [8755,2734];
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
