export const id = 7482;
export const ids = [7482];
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

/***/ 22365:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gu: () => (/* binding */ indented),
/* harmony export */   qz: () => (/* binding */ widthOf),
/* harmony export */   renderLines: () => (/* binding */ renderLines),
/* harmony export */   s_: () => (/* binding */ LABEL_WIDTH),
/* harmony export */   wW: () => (/* binding */ labelled)
/* harmony export */ });
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60480);

const codes = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, magenta: 35, cyan: 36, command: 0 };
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
const LABEL_WIDTH = 8;
function labelled(label, ...pieces) {
    return [['dim', `${label.padEnd(LABEL_WIDTH)}  `], ...pieces];
}
/** A command stays at the margin, where it is copied as it is. */
function indented(lines, width) {
    const isCommand = ([first]) => Array.isArray(first) && first[0] === 'command';
    return lines.map((line) => (isCommand(line) ? line : [' '.repeat(width), ...line]));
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

/***/ 77482:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  progressPrinter: () => (/* binding */ progressPrinter)
});

// EXTERNAL MODULE: ./src/kernel/memo.ts
var memo = __webpack_require__(95455);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/report/files.ts
var files = __webpack_require__(50561);
// EXTERNAL MODULE: ./src/report/lines.ts
var report_lines = __webpack_require__(22365);
// EXTERNAL MODULE: ./src/report/states.ts
var states = __webpack_require__(49014);
// EXTERNAL MODULE: ./src/report/untrusted.ts
var untrusted = __webpack_require__(60480);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/status-line.ts




const ERASE_LINE = '\r\u001b[2K';
const REDRAW_MS = 200;
/** How far the run is, and what it waits for. Drawn only by a timer, so that quick tasks and busy output cost nothing. */
class StatusLine {
    write;
    columns;
    describeProgress;
    running = new Map();
    timer;
    isDrawn = false;
    constructor(write, columns, describeProgress) {
        this.write = write;
        this.columns = columns;
        this.describeProgress = describeProgress;
    }
    add(id, name) {
        if (!this.running.has(id))
            this.running.set(id, { name, startedMs: Date.now() });
        this.timer ??= setInterval(() => this.draw(), REDRAW_MS).unref();
    }
    remove(id) {
        this.running.delete(id);
    }
    erase() {
        if (this.isDrawn)
            this.write(ERASE_LINE);
        this.isDrawn = false;
    }
    close() {
        clearInterval(this.timer);
        this.timer = undefined;
        this.running.clear();
        this.erase();
    }
    draw() {
        if (this.running.size === 0)
            return;
        const names = [...this.running.values()].map(({ name, startedMs }) => `${name} ${Math.floor((Date.now() - startedMs) / 1000)} s`);
        const room = this.columns() - 1;
        let text = (0,wording/* clip */.$Q)((0,untrusted/* defuseLine */.B)(`${states/* looks */.dx.running.mark} ${this.describeProgress()}: ${names.join(', ')}`), room);
        // A line that wraps cannot be erased, and some characters take two columns.
        while (text.length > 2 && (0,report_lines/* widthOf */.qz)(text) > room)
            text = (0,wording/* clip */.$Q)(text, text.length - 1);
        this.write(ERASE_LINE + text);
        this.isDrawn = true;
    }
}

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/report/task-names.ts
var task_names = __webpack_require__(58952);
;// CONCATENATED MODULE: ./src/report/streamed-text.ts


/** Hands `print` what each agent streams, in whole lines. */
function streamedText(print) {
    const unfinished = new Map();
    return (event, run) => {
        const { task = '' } = event;
        if (event.kind !== 'stream.emitted' && !unfinished.has(task))
            return;
        const isText = event.kind === 'stream.emitted' && event.facts.type === 'response.output_text.delta';
        const delta = isText ? ((0,json/* valueAt */.fK)(event.values?.payload, ['delta']) ?? '[…]\n') : undefined;
        const text = (unfinished.get(task) ?? '') + (typeof delta === 'string' ? delta : '');
        const end = isText ? text.lastIndexOf('\n') + 1 : text.length;
        if (end > 0)
            print((0,task_names/* taskNameOf */._V)(run, task), text.slice(0, end));
        if (end < text.length)
            unfinished.set(task, text.slice(end));
        else
            unfinished.delete(task);
    };
}

// EXTERNAL MODULE: ./src/report/task-output.ts
var task_output = __webpack_require__(90663);
// EXTERNAL MODULE: ./src/report/task-rows.ts
var task_rows = __webpack_require__(98967);
;// CONCATENATED MODULE: ./src/report/progress.ts










const filesIn = (0,memo/* perObject */.F)(({ tasks }) => (0,files/* groupByFile */.XQ)(tasks));
/**
 * Prints a line for each task as it ends. Files run side by side, so in a run of many each is printed in one piece
 * when it ends, and one that passed takes a single line. Details are left to the final report.
 */
function progressPrinter(write, { colour, live, columns = () => 80 }) {
    const ended = new Set();
    /** By file, until it is printed: the tasks that have yet to end. */
    const awaited = new Map();
    let [total, failed] = [0, 0];
    const describe = () => `${ended.size} of ${total} done${failed > 0 ? `, ${failed} failed` : ''}`;
    const status = live ? new StatusLine(write, columns, describe) : undefined;
    const around = (print) => {
        status?.erase();
        return print();
    };
    const print = (lines) => around(() => write(`${(0,report_lines.renderLines)(lines, colour)}\n`));
    const printFile = (run, file) => {
        awaited.delete(file);
        print(fileLines(run, file));
    };
    const streamed = streamedText((name, text) => around(() => write((0,task_output/* taskOutput */.x)(name, text).toString())));
    function taskEnded(run, id) {
        const outline = (0,task_names/* outlineById */.HR)(run, id);
        const row = (0,task_rows/* taskRowOf */.nT)(run, outline ?? { id, kind: 'none', needs: [] });
        status?.remove(id);
        ended.add(id);
        if ((0,states/* standingOf */.YP)(row) === 'failed')
            failed++;
        const file = outline?.file;
        if (file === undefined) {
            print([taskLine(row, row.name)]);
            return;
        }
        const others = awaited.get(file) ?? unendedIn(run, file);
        others.delete(id);
        awaited.set(file, others);
        if (others.size === 0)
            printFile(run, file);
    }
    const listener = (event, run) => {
        const { kind, task = '' } = event;
        streamed(event, run);
        total = Math.max(run.workflow.tasks.length, ended.size);
        if (kind === 'task.started')
            status?.add(task, (0,task_names/* taskNameOf */._V)(run, task));
        if (kind === 'task.ended')
            taskEnded(run, task);
        if (kind !== 'attempt.ended')
            return;
        status?.close();
        for (const file of [...awaited.keys()])
            printFile(run, file);
    };
    return Object.assign(listener, { around });
}
function unendedIn(run, file) {
    const ids = (filesIn(run.workflow).get(file) ?? []).map(({ id }) => id);
    return new Set(ids.filter((id) => ['pending', 'running'].includes((0,kernel_run/* historyOf */.om)(run, id).state)));
}
function fileLines(run, file) {
    const tasks = (filesIn(run.workflow).get(file) ?? [])
        .map((outline) => (0,task_rows/* taskRowOf */.nT)(run, outline))
        .filter(task_rows/* isShown */.aJ);
    const row = (0,files/* fileRowOf */.S0)(file, tasks);
    const { mark, style } = states/* looks */.dx[row.standing];
    const lines = (0,files/* isQuiet */.rM)(row) ? [] : tasks.map((task) => taskLine(task, task.title));
    return [[[style, `${mark} `], file, ['dim', `  ${(0,states/* tally */.N4)(tasks)}`]], ...(0,report_lines/* indented */.gu)(lines, 2)];
}
function taskLine(task, name) {
    const { mark, style } = states/* looks */.dx[(0,states/* standingOf */.YP)(task)];
    const notes = (0,states/* notesOn */.vE)(task);
    const line = [[style, `${mark} `], name];
    return notes.length > 0 ? [...line, ['dim', `  ${notes.join(', ')}`]] : line;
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
