export const id = 5295;
export const ids = [5295];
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

/***/ 15295:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  progressPrinter: () => (/* binding */ progressPrinter)
});

// EXTERNAL MODULE: ./src/kernel/memo.ts
var memo = __webpack_require__(95455);
// EXTERNAL MODULE: ./src/report/lines.ts
var lines = __webpack_require__(22365);
// EXTERNAL MODULE: ./src/report/states.ts
var states = __webpack_require__(49014);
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
            print((0,task_names/* taskNameOf */._)(run, task), text.slice(0, end));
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
// EXTERNAL MODULE: ./src/report/untrusted.ts
var untrusted = __webpack_require__(60480);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/progress.ts









const ERASE_LINE = '\r\u001b[2K';
const REDRAW_MS = 200;
/** Prints a line for each task as it ends. Details are left to the final report. */
function progressPrinter(write, { colour, live, columns = 80 }) {
    const status = live ? new StatusLine(write, columns) : undefined;
    const around = (print) => {
        status?.erase();
        return print();
    };
    const streamed = streamedText((name, text) => around(() => write((0,task_output/* taskOutput */.x)(name, text).toString())));
    const listener = (event, run) => {
        const { kind, task = '' } = event;
        streamed(event, run);
        if (kind === 'task.started')
            status?.add((0,task_names/* taskNameOf */._)(run, task));
        if (kind === 'attempt.ended')
            status?.close();
        const result = kind === 'task.ended' ? run.tasks.get(task)?.current : undefined;
        if (!result)
            return;
        status?.remove((0,task_names/* taskNameOf */._)(run, task));
        around(() => write(lineOf(run, result, colour)));
    };
    return Object.assign(listener, { around });
}
const assertionsOf = (0,memo/* perObject */.F)(({ tasks }) => new Set(tasks.filter(({ assertion }) => assertion).map(({ id }) => id)));
function lineOf(run, result, colour) {
    const { taskId, tries } = result;
    const task = (0,task_rows/* shownEndOf */.iF)(result, assertionsOf(run.workflow).has(taskId));
    const standing = (0,states/* standingOf */.YP)(task);
    const { mark, style } = states/* looks */.dx[standing];
    const notes = [
        standing === 'succeeded' ? task.reason : (0,states/* describeState */.Jw)(task),
        tries > 0 && (0,wording/* formatDuration */.a3)((0,task_rows/* durationMsOf */.aw)(result)),
        tries > 1 && `${tries} tries`,
    ].filter(Boolean);
    const note = notes.length > 0 ? [['dim', `  ${notes.join(', ')}`]] : [];
    return `${(0,lines/* renderLines */.ET)([[[style, `${mark} `], (0,task_names/* taskNameOf */._)(run, taskId), ...note]], colour)}\n`;
}
/** Drawn only by a timer, so that quick tasks and busy output cost nothing. */
class StatusLine {
    write;
    columns;
    startedMs = new Map();
    timer;
    isDrawn = false;
    constructor(write, columns) {
        this.write = write;
        this.columns = columns;
    }
    add(name) {
        if (!this.startedMs.has(name))
            this.startedMs.set(name, Date.now());
        this.timer ??= setInterval(() => this.draw(), REDRAW_MS).unref();
    }
    remove(name) {
        this.startedMs.delete(name);
    }
    erase() {
        if (this.isDrawn)
            this.write(ERASE_LINE);
        this.isDrawn = false;
    }
    close() {
        clearInterval(this.timer);
        this.timer = undefined;
        this.startedMs.clear();
        this.erase();
    }
    draw() {
        if (this.startedMs.size === 0)
            return;
        const running = [...this.startedMs].map(([id, ms]) => `${id} ${Math.floor((Date.now() - ms) / 1000)} s`);
        this.write(ERASE_LINE + (0,wording/* clip */.$Q)((0,untrusted/* defuseLine */.B)(`${states/* looks */.dx.running.mark} ${running.join(', ')}`), this.columns - 1));
        this.isDrawn = true;
    }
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
