export const id = 39;
export const ids = [39];
export const modules = {

/***/ 26190:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WK: () => (/* binding */ logSourceFault),
/* harmony export */   XF: () => (/* binding */ logsSection),
/* harmony export */   Zh: () => (/* binding */ withoutLokiSettings),
/* harmony export */   oW: () => (/* binding */ reviewLogs),
/* harmony export */   qv: () => (/* binding */ IN_LOKI),
/* harmony export */   vU: () => (/* binding */ logDefaults)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _builders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7097);


const logDefaults = { tail_lines: 200, limit: 50, timeout_seconds: 10, poll_interval_ms: 100 };
const IN_LOKI = 'is in Loki, and this agctl reads only files';
const source = (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)('a log', {
    type: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('"file". A source of type "loki" loads, and cannot be read', { default: 'file' }),
    path: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('the file, from the working directory'),
    format: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('accepted and unused: each line shows whether it is JSON', { default: 'logstash' }),
    service: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('for Loki only'),
    url: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('for Loki only'),
    query: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('for Loki only'),
    options: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .mapOf */ .A7)({ description: 'a setting for Loki' }),
});
function positive(description, key) {
    return { description, type: 'integer', minimum: 1, maximum: 1_000_000, default: logDefaults[key] };
}
const logsSection = (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)('log files', {
    sources: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .mapOf */ .A7)(source),
    defaults: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)('what applies where a call says nothing else', {
        tail_lines: positive('how many lines "logs query" reads when it is given no time', 'tail_lines'),
        limit: positive('how many entries "logs query" returns', 'limit'),
        timeout_seconds: {
            ...(0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA)('how long a logs.assert task waits'),
            default: logDefaults.timeout_seconds,
        },
        poll_interval_ms: positive('the pause between two looks of "logs tail"', 'poll_interval_ms'),
    }),
});
/** They are never used, so their variables need not be set. */
function withoutLokiSettings(document) {
    const sources = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(document, ['logs', 'sources']);
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(sources))
        return document;
    const bare = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(sources, (each) => ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(each, ['type']) === 'loki' ? { type: 'loki' } : each));
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .withValueAt */ .h7)(document, ['logs', 'sources'], bare);
}
/** It ends a sentence about the source. */
function logSourceFault({ type, path }) {
    if (type === 'file')
        return path ? undefined : 'has no path';
    return type === 'loki' ? undefined : `has the type "${type}", and only "file" is read`;
}
function reviewLogs({ sources }) {
    const remarks = (describe) => Object.entries(sources).flatMap(([name, each]) => {
        const ending = describe(each);
        return ending ? [{ path: `logs.sources.${name}`, message: `it ${ending}` }] : [];
    });
    return {
        errors: remarks(logSourceFault),
        warnings: remarks(({ type }) => (type === 'loki' ? IN_LOKI : undefined)),
    };
}


/***/ }),

/***/ 78136:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ callsOf)
/* harmony export */ });
function callsOf({ work, reconcile, compensate }) {
    return [work.type === 'call' ? work.call : undefined, reconcile?.call, compensate?.call].filter((call) => !!call);
}


/***/ }),

/***/ 19829:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ httpCallsOf),
/* harmony export */   KS: () => (/* binding */ headersVariableOf),
/* harmony export */   Qv: () => (/* binding */ serviceCallsOf),
/* harmony export */   RM: () => (/* binding */ isLogCall),
/* harmony export */   Xh: () => (/* binding */ isHttpCall),
/* harmony export */   bs: () => (/* binding */ READY_KIND),
/* harmony export */   gx: () => (/* binding */ LATE_OUTPUT_MS),
/* harmony export */   qb: () => (/* binding */ startedServices),
/* harmony export */   rN: () => (/* binding */ isGrpcCall)
/* harmony export */ });
/* harmony import */ var _calls_of_task_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78136);

/** A service often logs a request just after it has answered. */
const LATE_OUTPUT_MS = 25;
const byPort = () => new Map();
/** By port. They are stopped when the attempt ends. */
function startedServices(context) {
    return context.sharedByAllFiles(byPort, (all) => Promise.all([...all.values()].map((each) => each.stop())));
}
const READY_KIND = 'check.ready';
function isHttpCall({ kind }) {
    return kind === 'http.call' || kind === 'http.request' || kind === READY_KIND;
}
function isGrpcCall({ kind }) {
    return kind.startsWith('grpc.');
}
function httpCallsOf(plan, task) {
    return serviceCallsOf(plan, task).filter(isHttpCall);
}
/** The HTTP and gRPC calls that a task may make: its own, its probe's, its compensation's and its agent's. */
function serviceCallsOf({ definitions }, task) {
    return (0,_calls_of_task_js__WEBPACK_IMPORTED_MODULE_0__/* .callsOf */ .p)(task)
        .flatMap((call) => {
        const tools = call.kind === 'agent' ? definitions.agents[call.name ?? '']?.tools : undefined;
        return tools?.flatMap((tool) => tool.call ?? []) ?? [call];
    })
        .filter((call) => isHttpCall(call) || isGrpcCall(call));
}
function isLogCall({ kind }) {
    return kind.startsWith('logs.');
}
/** No file can spell this name. */
function headersVariableOf(service) {
    return `headers of ${service}`;
}


/***/ }),

/***/ 17448:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L0: () => (/* binding */ cleaned),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   gw: () => (/* binding */ looksLikeJson)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82453);
/* harmony import */ var _secrets_plain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29137);
/* harmony import */ var _stamps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94950);




const logstashKeys = new Set('@timestamp level logger_name message thread_name service stack_trace tags'.split(' '));
const pinoLevels = {
    10: 'TRACE',
    20: 'DEBUG',
    30: 'INFO',
    40: 'WARN',
    50: 'ERROR',
    60: 'FATAL',
};
const levels = 'TRACE|DEBUG|INFO|NOTICE|LOG|WARN|WARNING|ERR|ERROR|SEVERE|CRIT|CRITICAL|ALERT|EMERG|FATAL|PANIC';
const anyCase = `${levels}|${levels.toLowerCase()}`;
/** `ERROR`, `[error]`, `level=error`, or `Error:` at the start, which may be a `TypeError:`. */
const levelWord = new RegExp(String.raw `(?<![\w/=.-])(${levels})(?![\w/=.-])|[[:](${anyCase})\]|\blevel"?[=:] ?"?(${anyCase})\b|^(${anyCase}|Warning):|^\w*(Error):`);
const LEVEL_WITHIN_CHARS = 120;
/** `text` is a line as `cleaned` gives it. */
function entryOf(text) {
    const record = looksLikeJson(text) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOrText */ .BG)(text) : text;
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(record) ? ofRecord(record) : ofPlainLine(text);
}
/** Without colours and byte-order marks. */
function cleaned(line) {
    return (0,_secrets_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .w)(line).trimEnd();
}
function looksLikeJson(text) {
    return /^\s*\{/.test(text);
}
/** Logstash's keys come first. Those of other loggers fill what is left, and stay in `fields` too. */
function ofRecord(record) {
    const fields = {};
    for (const key in record)
        if (!logstashKeys.has(key))
            (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .setOwn */ .P5)(fields, key, record[key] ?? null);
    const level = (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(record.level ?? record.severity ?? record.levelname ?? record['log.level'] ?? '').trim();
    return {
        timestamp: record['@timestamp'] ?? record.timestamp ?? record.time ?? record.ts ?? null,
        level: pinoLevels[level.toUpperCase()] ?? level.toUpperCase(),
        logger: record.logger_name ?? record.logger ?? null,
        message: record.message ?? record.msg ?? null,
        thread: record.thread_name ?? null,
        service: record.service ?? null,
        stack_trace: record.stack_trace ?? null,
        tags: record.tags ?? null,
        fields,
    };
}
function ofPlainLine(text) {
    const level = levelWord.exec(text.slice(0, LEVEL_WITHIN_CHARS))?.slice(1).find(Boolean);
    return ofRecord({ '@timestamp': (0,_stamps_js__WEBPACK_IMPORTED_MODULE_3__/* .timeIn */ .Hi)(text) ?? null, level: level ?? '', message: text });
}


/***/ }),

/***/ 74919:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   Fg: () => (/* binding */ markOf),
/* harmony export */   S5: () => (/* binding */ closeAll),
/* harmony export */   VV: () => (/* binding */ placeIn),
/* harmony export */   _p: () => (/* binding */ whyUnreadable),
/* harmony export */   fN: () => (/* binding */ continues),
/* harmony export */   h8: () => (/* binding */ isCopyOf),
/* harmony export */   kR: () => (/* binding */ LINE_FEED),
/* harmony export */   pQ: () => (/* binding */ startOfLines),
/* harmony export */   rL: () => (/* binding */ openFamily)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60775);
// A log file with its rotated copies, and places in them that can be found again after a rotation.




const SAMPLE_BYTES = 4096;
const LINE_FEED = 0x0a;
function markOf(path) {
    const timeMs = Date.now();
    const files = openFamily(path, []);
    try {
        return { timeMs, places: files.map((file) => placeIn(file, file.stats.size)) };
    }
    finally {
        closeAll(files);
    }
}
function placeIn(file, offset) {
    return {
        inode: file.stats.ino,
        offset,
        modifiedMs: file.stats.mtimeMs,
        head: bytesOf(file, 0, Math.min(offset, SAMPLE_BYTES)),
        last: bytesOf(file, Math.max(0, offset - SAMPLE_BYTES), offset),
        wasLive: file.isLive,
    };
}
/** Whether the file still has what was there, up to the place. */
function continues(file, place) {
    const { offset, last } = place;
    return startsAlike(file, place) && bytesOf(file, offset - last.length, offset).equals(last);
}
/** A copy may have been made before the place was reached, or still be in the making. */
function isCopyOf(file, place) {
    if (file.isLive || place.offset === 0)
        return false;
    return file.stats.size < place.offset ? startsAlike(file, place) : continues(file, place);
}
function startsAlike(file, { head }) {
    const start = bytesOf(file, 0, head.length);
    return start.equals(head.subarray(0, start.length));
}
function bytesOf({ descriptor }, start, end) {
    const buffer = Buffer.allocUnsafe(end - start);
    return buffer.subarray(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, 0, buffer.length, start));
}
/** Oldest first, and the live one last. One of `places` is also found under any other name in the folder. */
function openFamily(path, places) {
    const files = [];
    const isOpen = (inode) => files.some(({ stats }) => stats.ino === inode);
    const add = (each) => {
        const file = openFile(each, each === path);
        if (file && isOpen(file.stats.ino))
            closeAll([file]);
        else if (file)
            files.push(file);
    };
    try {
        // A copy is made before the file is cut, so in this order no cut is seen without its copy.
        add(path);
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
        const others = unlessMissing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder), folder) ?? [];
        for (const name of others)
            if (isRotated(name, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)))
                add((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
        const moved = places.filter(({ inode }) => !isOpen(inode));
        for (const other of moved.length > 0 ? others.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)) : []) {
            const inode = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(other, { throwIfNoEntry: false })?.ino;
            if (moved.some((place) => place.inode === inode))
                add(other);
        }
        // The system gives a deleted file's number to the next one that it makes.
        const strangers = files.filter((file) => !file.isLive &&
            !isRotated((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file.path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)) &&
            !moved.some((place) => place.inode === file.stats.ino && place.offset > 0 && continues(file, place)));
        closeAll(strangers);
        return files
            .filter((file) => !strangers.includes(file))
            .sort((a, b) => Number(a.isLive) - Number(b.isLive) || a.stats.mtimeMs - b.stats.mtimeMs);
    }
    catch (error) {
        closeAll(files);
        throw error;
    }
}
function closeAll(files) {
    for (const { descriptor } of files)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
}
/** `app.log.1`, `app.log-20270102.gz`, `app.log.old` or `app-2027-01-02.log`. `app-1.log` may be another process's. */
function isRotated(name, live) {
    if (name.startsWith(live))
        return /^[.-](?:\d[\d._T-]*|old)(?:\.(?:gz|bz2|xz|zst|zip))?$/.test(name.slice(live.length));
    const stem = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(live, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(live));
    const date = /^[._-]\d{4}-?\d\d-?\d\d[\d._T-]*(?<!\.)/.exec(name.slice(stem.length))?.[0];
    return date !== undefined && name.replace(/\.(?:gz|zip)$/, '') === stem + date + (0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(live);
}
function openFile(path, isLive) {
    // Opening a named pipe would wait for its writer. A link beside the log may lead where the policy does not.
    const flags = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK | (isLive ? 0 : node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOFOLLOW);
    const descriptor = unlessMissing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, flags), path);
    if (descriptor === undefined)
        return undefined;
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor);
    if (stats.isFile())
        return { path, descriptor, stats, isLive };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    if (isLive)
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`the log ${path} is not a regular file`);
    return undefined;
}
function unlessMissing(read, path) {
    try {
        return read();
    }
    catch (cause) {
        if (cause.code === 'ENOENT')
            return undefined;
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`${path} cannot be read: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}`, { cause });
    }
}
/** Why a file cannot be read as lines of UTF-8, if its first bytes say so. */
function whyUnreadable(file) {
    const start = bytesOf(file, 0, 4).toString('hex');
    if (/^(?:fffe|feff)/.test(start))
        return `${file.path} is in UTF-16, and only UTF-8 is read`;
    const isPacked = /^(?:1f8b|28b52ffd|fd377a58|504b0304|425a683)/.test(start);
    return isPacked ? `${file.path} is compressed, and only text is read` : undefined;
}
/** Where the last `count` lines before an offset start. */
function startOfLines(file, count, offset) {
    let left = count;
    for (let end = offset; end > 0; end -= SAMPLE_BYTES) {
        const start = Math.max(0, end - SAMPLE_BYTES);
        const bytes = bytesOf(file, start, end);
        for (let index = bytes.length - 1; index >= 0; index--)
            if (bytes[index] === LINE_FEED && --left === 0)
                return start + index + 1;
    }
    return 0;
}


/***/ }),

/***/ 78408:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ filterOf)
/* harmony export */ });
/* harmony import */ var _matching_jq_fill_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92736);
/* harmony import */ var _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80645);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82453);
/* harmony import */ var _secrets_plain_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29137);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17448);





const entryRoot = {
    noun: 'entry',
    fields: Object.keys((0,_entry_js__WEBPACK_IMPORTED_MODULE_4__/* .entryOf */ .Ms)('')),
    content: 'fields',
    isContentOnly: false,
};
const synonyms = { WARNING: 'WARN', ERR: 'ERROR', CRIT: 'CRITICAL' };
async function filterOf(args, context) {
    const { level, logger, message } = args;
    const program = await programOf(args, context);
    const tests = [];
    if (message !== undefined)
        tests.push(messageTest(message));
    if (level !== undefined)
        tests.push(levelTest(level));
    if (logger !== undefined)
        tests.push(await loggerTest(logger));
    return async (lines) => {
        const verdicts = lines.map((line) => tests.reduce((all, test) => all && both(all, test(line)), true));
        if (!program)
            return verdicts;
        const left = lines.filter((_, index) => verdicts[index]).map(({ entry }) => entry);
        const answers = (await program.testEach(left)).reverse();
        return verdicts.map((verdict) => {
            const answer = verdict && (answers.pop() ?? false);
            return verdict && both(verdict, answer instanceof _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_1__.JqFault ? { at: 'match', fault: answer } : answer);
        });
    };
}
/** One test that is false rules a line out, whatever another could not tell. */
function both(first, second) {
    return second && (first === true ? second : first);
}
async function programOf({ match, params, not }, { task, generators }) {
    (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseUnusedParams */ .HJ)(params, task ? [] : (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .paramNames */ ._b)(match), '--match');
    if (match === undefined)
        return undefined;
    const source = task ? match : (0,_matching_jq_fill_js__WEBPACK_IMPORTED_MODULE_0__/* .fillJq */ .z)(match, { params, generators });
    return _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_1__.JqProgram.compile(source, 'match', { root: entryRoot, seeksNone: not });
}
function lacking(at) {
    return { at, fault: new _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_1__.JqFault(`no line gives a ${at}`, true) };
}
/** A record whose message has a key that is not known is searched whole. */
function messageTest(message) {
    const wanted = (0,_secrets_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .w)(message);
    return ({ entry, text }) => (0,_secrets_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .w)((0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(entry.message ?? text)).includes(wanted);
}
function levelTest(level) {
    const canonical = (name) => synonyms[name] ?? name;
    const [wanted, unknown] = [canonical(level.toUpperCase()), lacking('level')];
    return ({ entry }) => (entry.level === '' ? unknown : canonical(entry.level) === wanted);
}
async function loggerTest(glob) {
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 4006).then(__webpack_require__.t.bind(__webpack_require__, 14006, 23));
    // A logger's name is no path, so a star passes a slash too.
    const flat = (name) => name.replaceAll('/', '\u2215');
    const [matches, unknown] = [picomatch(flat(glob), { dot: true }), lacking('logger')];
    return ({ entry }) => (entry.logger === null ? unknown : matches(flat((0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(entry.logger))));
}


/***/ }),

/***/ 2394:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ addMark),
/* harmony export */   O: () => (/* binding */ marksOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74919);
// A run notes where its log files end before each task, which places a line exactly, whatever time it gives.


const byPath = () => new Map();
function marksOf(context, path) {
    return context.shared(byPath).get(path) ?? [];
}
function addMark(context, path) {
    const marks = marksOf(context, path);
    const mark = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .markOf */ .Fg)(path);
    const earlier = marks.at(-1)?.places ?? [];
    // Most files have not changed, so the marks share their samples.
    mark.places = mark.places.map((place) => earlier.find((each) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(each, place)) ?? place);
    marks.push(mark);
    context.shared(byPath).set(path, marks);
}


/***/ }),

/***/ 55783:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ entries),
/* harmony export */   s: () => (/* binding */ Scan)
/* harmony export */ });
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);
/* harmony import */ var _secrets_private_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88707);
/* harmony import */ var _secrets_whole_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4828);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90410);
/* harmony import */ var _window_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93776);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17448);
/* harmony import */ var _window_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24366);







const SHOWN_LENGTH = 500;
class Scan {
    source;
    window;
    filter;
    context;
    /** Entries inside the window, up to the latest hit that was taken. */
    scanned = 0;
    /** Entries that match, and may or may not lie in the window. */
    undated = 0;
    last;
    log;
    placer;
    firstUndated;
    judged = 0;
    undecided;
    hasHalfRecord = false;
    hasOlderLine = false;
    openKey = '';
    constructor(source, window, filter, context) {
        this.source = source;
        this.window = window;
        this.filter = filter;
        this.context = context;
        this.log = source.open(window);
        this.placer = new _window_js__WEBPACK_IMPORTED_MODULE_5__/* .Placer */ .U(window);
    }
    /** The matching entries that have come since the last call. */
    async *hits() {
        for await (const lines of this.log.read())
            yield* this.hitsAmong(lines);
    }
    /** Those among the lines that still lack their ending, for when there is no more waiting. */
    async *lastHits() {
        for (const lines of this.log.unfinished())
            yield* this.hitsAmong(lines);
    }
    /** For a reader that looks once. */
    async *allHits() {
        yield* this.hits();
        yield* this.lastHits();
    }
    /** Throws if the log is missing, or if it is not known whether a matching line is in the window. */
    checkRead({ allowsUndated = false } = {}) {
        const { name, path = name } = this.source;
        if (this.log.isMissing)
            throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`the log file ${path} does not exist`, {
                detail: { source: name, path },
                mayChange: true,
            });
        if (this.undecided && this.judged === 0)
            throw faultOf(this.undecided);
        if (!this.firstUndated || allowsUndated)
            return;
        const opening = this.context.task ? 'fromBeginning: true' : '--from-beginning';
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`a line of ${name} matches, and nothing shows whether it was written inside the window`, {
            context: [this.readLine(), ['line', this.shown(this.firstUndated.entry)]],
            detail: { source: name, entry: this.firstUndated.entry },
            hint: `Have the service write times with a zone, or judge the whole file with ${opening}.`,
        });
    }
    /** Throws unless every line of the window was read and judged. One that lacks a field is of another kind. */
    checkWhole() {
        if (this.undecided && !this.undecided.fault.lacksField)
            throw faultOf(this.undecided);
        const { name } = this.source;
        const incomplete = (why, hint) => (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`not all of the window could be read: ${why}`, { detail: { source: name }, hint });
        const anew = this.source.path && 'If a step writes the file anew, judge all of it with fromBeginning.';
        if (this.log.gap)
            throw incomplete(this.log.gap, this.context.task && anew);
        if (this.hasHalfRecord)
            throw incomplete(`the last line of ${name} is half written`);
        if (this.window.predatesAttempt && !this.log.reachesBack && !this.hasOlderLine) {
            const hint = 'Let the step that opens the window run again, or start a new run.';
            throw incomplete(`it opened in an earlier attempt, and ${name} does not reach back that far`, hint);
        }
    }
    readLine() {
        const { scanned, source, window } = this;
        return ['read', `${entries(scanned)} of ${source.name}, from ${(0,_window_js__WEBPACK_IMPORTED_MODULE_6__/* .openingText */ .U)(window.sinceMs)}`];
    }
    shown(entry) {
        const given = Object.entries(entry).filter(([, value]) => value !== null && value !== '');
        const isPlain = entry.logger === null && Object.keys(entry.fields).length === 0 && entry.message !== null;
        return (0,_preview_js__WEBPACK_IMPORTED_MODULE_3__/* .preview */ .V)(isPlain ? entry.message : Object.fromEntries(given), this.context.secrets, SHOWN_LENGTH);
    }
    async *hitsAmong(lines) {
        const candidates = [];
        for (const written of lines.texts) {
            const text = (0,_entry_js__WEBPACK_IMPORTED_MODULE_4__/* .cleaned */ .L0)(written);
            if (text === '')
                continue;
            this.learnKey(text);
            const entry = (0,_entry_js__WEBPACK_IMPORTED_MODULE_4__/* .entryOf */ .Ms)(text);
            const placing = this.placer.placingOf(entry, text, lines);
            const isHalfRecord = lines.isUnfinished && entry.message === text && (0,_entry_js__WEBPACK_IMPORTED_MODULE_4__/* .looksLikeJson */ .gw)(text);
            if (placing === 'before') {
                // What stands above an old line is old too.
                while (candidates.at(-1)?.isInside === false)
                    candidates.pop();
                this.forgetUndated(lines);
            }
            else if (isHalfRecord)
                this.hasHalfRecord = true;
            else if (placing !== 'after')
                candidates.push({ entry, text, isInside: placing === 'inside' });
        }
        const verdicts = await this.filter(candidates);
        for (const [index, { entry: whole, text, isInside }] of candidates.entries()) {
            const verdict = verdicts[index] ?? false;
            // The last word of a line that is still being written may be half a secret, which nothing would mask.
            const entry = lines.isUnfinished && whole.message === text ? (0,_entry_js__WEBPACK_IMPORTED_MODULE_4__/* .entryOf */ .Ms)(text.replace(/\S{9,}$/, '…')) : whole;
            if (typeof verdict !== 'boolean')
                this.noteUndecided(verdict);
            else
                this.judged++;
            if (isInside) {
                this.scanned++;
                this.last = entry;
                if (verdict === true)
                    yield entry;
            }
            else if (verdict === true) {
                this.undated++;
                this.firstUndated ??= { entry, origin: lines.origin };
            }
        }
    }
    /** The lines of a private key show what they are only together. */
    learnKey(line) {
        if (this.openKey === '' && !line.includes('PRIVATE KEY'))
            return;
        const text = `${this.openKey}${line}\n`.slice(-_secrets_whole_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .LONGEST_KEY_CHARS */ .d);
        this.context.secrets.learn(text);
        this.openKey = text.slice((0,_secrets_private_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .startOfOpenKey */ .t)(text));
    }
    forgetUndated({ origin }) {
        this.hasOlderLine = true;
        if (origin !== this.firstUndated?.origin)
            return;
        this.undated = 0;
        this.firstUndated = undefined;
    }
    noteUndecided(undecided) {
        if (this.undecided?.fault.lacksField !== false)
            this.undecided = undecided;
    }
}
function faultOf({ at, fault }) {
    const hint = at === 'match' ? undefined : 'Look for a text with "message".';
    return (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`${at} could not be evaluated: ${fault.message}`, { at, hint, mayChange: true });
}
function entries(count) {
    return `${count} ${count === 1 ? 'entry' : 'entries'}`;
}


/***/ }),

/***/ 73714:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ pathOfSource),
  v: () => (/* binding */ sourceOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/config.ts
var config = __webpack_require__(81122);
// EXTERNAL MODULE: ./src/config/shapes/logs.ts
var shapes_logs = __webpack_require__(26190);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/kernel/services.ts
var services = __webpack_require__(19829);
// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/operations/traits.ts
var traits = __webpack_require__(47613);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/operations/logs/files.ts
var files = __webpack_require__(74919);
;// CONCATENATED MODULE: ./src/operations/logs/file-log.ts
// Follows a log file through its rotations, a piece at a time, so that memory does not grow with it.




const PIECE_BYTES = 64 * 1024;
const LONGEST_LINE_BYTES = 8 * 1024 * 1024;
/** The clock that dates files runs in steps, and so a little behind. */
const FILE_CLOCK_LAG_MS = 20;
const NOTHING = Buffer.alloc(0);
class FileLog {
    path;
    start;
    signal;
    isMissing = true;
    reachesBack = false;
    cursors;
    lost = [];
    passedOver;
    constructor(path, start, signal) {
        this.path = path;
        this.start = start;
        this.signal = signal;
        this.cursors = start.mark.places.map((place) => ({ place, isAtMark: true, rest: NOTHING }));
    }
    get gap() {
        const isCut = this.lost.some(({ place }) => place.wasLive);
        return isCut ? `${this.path} was cut or replaced, and no copy of it is in its folder` : this.passedOver;
    }
    async *read() {
        const family = files/* openFamily */.rL(this.path, this.cursors.map(({ place }) => place));
        try {
            for (const [file, cursor] of this.paired(family))
                yield* this.readOn(file, cursor);
        }
        finally {
            files/* closeAll */.S5(family);
        }
    }
    unfinished() {
        return this.cursors.flatMap(({ rest, aboutRest, dropsLine }) => aboutRest && rest.length > 0 && !dropsLine
            ? { ...aboutRest, texts: [rest.toString()], isUnfinished: true }
            : []);
    }
    /** Gives each file the cursor that was in it or in its original, or else a new one. */
    paired(family) {
        const own = family.map((file) => this.cursors.find(({ place }) => place.inode === file.stats.ino && files/* continues */.fN(file, place)));
        this.lost = this.cursors.filter((cursor) => !own.includes(cursor));
        return family.flatMap((file, index) => {
            const cursor = own[index] ?? this.cursorOfNewcomer(file);
            return cursor ? [[file, cursor]] : [];
        });
    }
    cursorOfNewcomer(file) {
        const isOriginal = ({ place }) => files/* isCopyOf */.h8(file, place);
        const inherited = this.lost.find(isOriginal);
        this.lost = this.lost.filter((cursor) => cursor !== inherited);
        if (inherited)
            return inherited;
        // A copy waits until its original is cut.
        if (!file.isLive && (file.stats.size === 0 || this.cursors.some(isOriginal)))
            return undefined;
        const cursor = { place: files/* placeIn */.VV(file, 0), isAtMark: false, rest: NOTHING };
        this.cursors.push(cursor);
        return cursor;
    }
    async *readOn(file, cursor) {
        const { size, mtimeMs, birthtimeMs } = file.stats;
        const { place, isAtMark } = cursor;
        const known = Math.min(place.offset, size);
        const isRewritten = file.isLive && place.offset === size && place.modifiedMs !== mtimeMs;
        const latestMs = mtimeMs + FILE_CLOCK_LAG_MS;
        const old = { origin: file.path, areNew: false, earliestMs: file.isLive ? birthtimeMs : 0, latestMs };
        const from = isRewritten ? 0 : isAtMark ? this.startOfHistory(file, place) : known;
        if (file.isLive || from < size)
            this.isMissing = false;
        cursor.place = files/* placeIn */.VV(file, size);
        cursor.isAtMark = false;
        const fault = files/* whyUnreadable */._p(file);
        if (fault && file.isLive)
            throw (0,operation_error/* configError */.Fj)(fault);
        if (fault) {
            if (from < size)
                this.passedOver = fault;
            return;
        }
        if (isRewritten) {
            // The same bytes were written again, or the file was only touched.
            Object.assign(cursor, { rest: NOTHING, dropsLine: false });
            yield* this.linesOf(file, cursor, [0, size], old);
            return;
        }
        const writtenByMs = Math.min(place.modifiedMs + FILE_CLOCK_LAG_MS, this.start.mark.timeMs - 1);
        // A line that was half written at the mark is read from its start.
        const opened = isAtMark && from === known ? files/* startOfLines */.pQ(file, 1, known) : from;
        yield* this.linesOf(file, cursor, [opened, known], { ...old, latestMs: writtenByMs });
        const fresh = { ...old, areNew: true, earliestMs: this.start.mark.timeMs };
        yield* this.linesOf(file, cursor, [known, size], fresh);
    }
    startOfHistory(file, { offset, modifiedMs, wasLive }) {
        const { history, causedAtMs = 0 } = this.start;
        const end = Math.min(offset, file.stats.size);
        if (history === 'none')
            return end;
        const { birthtimeMs } = file.stats;
        if (wasLive && birthtimeMs > 0 && birthtimeMs < causedAtMs)
            this.reachesBack = true;
        if (history === 'live')
            return wasLive ? 0 : end;
        const isOlder = 'sinceMs' in history && modifiedMs + FILE_CLOCK_LAG_MS < history.sinceMs;
        const start = 'sinceMs' in history ? 0 : wasLive ? files/* startOfLines */.pQ(file, history.lines, end - 1) : end;
        if (isOlder || (wasLive && start > 0))
            this.reachesBack = true;
        return isOlder ? end : Math.min(start, end);
    }
    async *linesOf(file, cursor, [from, to], about) {
        for (let position = from; position < to; position += PIECE_BYTES) {
            let piece = files/* bytesOf */.$$(file, position, Math.min(position + PIECE_BYTES, to));
            // A writer that does not append leaves a hole where its file was cut.
            if (piece[0] === 0)
                piece = Buffer.from(piece.filter(Boolean));
            const end = Math.max(piece.lastIndexOf(files/* LINE_FEED */.kR), piece.lastIndexOf('\r')) + 1;
            if (end > 0) {
                const firstEnd = piece.indexOf(files/* LINE_FEED */.kR) + 1 || end;
                const first = Buffer.concat([cursor.rest, piece.subarray(0, firstEnd)]);
                const aboutFirst = aboutLine(cursor, piece.subarray(0, firstEnd), about);
                if (!cursor.dropsLine)
                    yield { ...aboutFirst, texts: split(first) };
                Object.assign(cursor, { rest: NOTHING, dropsLine: false });
                yield { ...about, texts: split(piece.subarray(firstEnd, end)) };
            }
            this.hold(cursor, piece.subarray(end), about);
            await (0,promises_.setImmediate)(undefined, { signal: this.signal });
        }
    }
    hold(cursor, bytes, about) {
        cursor.aboutRest = aboutLine(cursor, bytes, about);
        cursor.rest = Buffer.concat([cursor.rest, bytes]);
        if (cursor.rest.length <= LONGEST_LINE_BYTES)
            return;
        this.passedOver = `${about.origin} has a line of more than 8 MiB`;
        Object.assign(cursor, { rest: NOTHING, dropsLine: true });
    }
}
/** A line that is written in parts lasts from the first to the last, unless that is only its ending. */
function aboutLine({ rest, aboutRest }, more, about) {
    if (rest.length === 0 || !aboutRest)
        return about;
    return more.toString().trim() === '' ? aboutRest : { ...aboutRest, latestMs: about.latestMs };
}
function split(bytes) {
    return bytes.toString().split(/[\r\n]+/);
}

// EXTERNAL MODULE: ./src/operations/logs/marks.ts
var logs_marks = __webpack_require__(2394);
;// CONCATENATED MODULE: ./src/operations/logs/service-output.ts
/** What a started service has printed since a time. The time at which a line arrived is what places it. */
class ServiceOutput {
    name;
    printed;
    sinceMs;
    isMissing = false;
    reachesBack = false;
    gap;
    lastRead;
    constructor(name, printed, sinceMs = 0) {
        this.name = name;
        this.printed = printed;
        this.sinceMs = sinceMs;
    }
    read() {
        const { entries, lastDropped, brokenAtMs } = this.printed;
        const next = this.lastRead ? entries.lastIndexOf(this.lastRead) + 1 : 0;
        if (brokenAtMs >= this.sinceMs)
            this.gap = `${this.name} printed a line of more than 128 KiB`;
        if (next === 0 && lastDropped && lastDropped !== this.lastRead && lastDropped.timeMs >= this.sinceMs)
            this.gap = `${this.name} printed more than the last megabyte that is kept`;
        this.lastRead = entries.at(-1) ?? lastDropped;
        return this.linesOf(entries.slice(next));
    }
    unfinished() {
        return this.linesOf(this.printed.openLines).map((lines) => ({ ...lines, isUnfinished: true }));
    }
    linesOf(parts) {
        return parts
            .filter(({ timeMs }) => timeMs >= this.sinceMs)
            .map(({ timeMs, text }) => ({
            texts: text.split(/[\r\n]+/),
            origin: this.name,
            areNew: true,
            earliestMs: timeMs,
            latestMs: timeMs,
        }));
    }
}

;// CONCATENATED MODULE: ./src/operations/logs/source.ts
// Which log is meant, and where reading it starts.











async function sourceOf(args, context) {
    const { source, file = '', service } = args;
    const { task, workingDirectory } = context;
    if (task && service !== undefined)
        return ofService(service, task, context);
    if (source === undefined) {
        await task?.checkReadable((0,external_node_path_.resolve)(workingDirectory, file));
        return ofFile(file, file, shapes_logs/* logDefaults */.vU, context);
    }
    const config = await context.config();
    return ofFile(source, pathOfSource(config, source), config.logs.defaults, context);
}
function pathOfSource({ logs }, name) {
    const source = (0,config/* named */.KT)(logs.sources, name, { noun: 'log source', at: 'source', detail: { source: name } });
    const { type, path = '' } = source;
    const fault = type === 'loki' ? shapes_logs/* IN_LOKI */.qv : (0,shapes_logs/* logSourceFault */.WK)(source);
    if (fault)
        throw (0,operation_error/* configError */.Fj)(`the log source "${name}" ${fault}`, { at: 'source', detail: { type } });
    return path;
}
function ofFile(name, file, defaults, context) {
    const path = (0,external_node_path_.resolve)(context.workingDirectory, file);
    return {
        name,
        path,
        defaults,
        effect: () => ({ ...(0,traits/* observation */.l)('external'), summary: `read the log ${name}`, input: { file } }),
        open: (window) => new FileLog(path, startOf(path, window, context.task), context.signal),
    };
}
function startOf(path, { sinceMs, lastLines, opensAt }, task) {
    if (opensAt === 'end')
        return { mark: (0,files/* markOf */.Fg)(path), history: 'none' };
    if (lastLines)
        return { mark: (0,files/* markOf */.Fg)(path), history: { lines: lastLines } };
    // What a probe looks for may be older than any record.
    const causedAtMs = task?.call.isProbe ? undefined : task?.windowStartMs();
    if (sinceMs === undefined)
        return { mark: (0,files/* markOf */.Fg)(path), history: 'live', causedAtMs };
    const marks = task ? (0,logs_marks/* marksOf */.O)(task, path) : [];
    const own = opensAt === 'task' ? marks.findLast(({ timeMs }) => timeMs <= sinceMs) : undefined;
    if (own)
        return { mark: own, history: 'none' };
    return { mark: marks.find(({ timeMs }) => timeMs >= sinceMs) ?? (0,files/* markOf */.Fg)(path), history: { sinceMs } };
}
async function ofService(name, task, context) {
    const { serviceOf } = await __webpack_require__.e(/* import() */ 9616).then(__webpack_require__.bind(__webpack_require__, 89616));
    const { isStartedByRun, baseUrl } = await serviceOf(context, name, 'service');
    const notStarted = () => (0,operation_error/* configError */.Fj)(`the run does not start the service ${name}, so it does not have its output`, {
        at: 'service',
        hint: 'Give the service "run" and an address on this machine, or read its log with "file" or "source".',
    });
    if (!isStartedByRun)
        throw notStarted();
    return {
        name,
        defaults: shapes_logs/* logDefaults */.vU,
        effect: () => ({
            ...(0,traits/* observation */.l)('runner'),
            summary: `read the output of ${name}`,
            input: { service: name },
        }),
        open({ sinceMs }) {
            const printed = (0,services/* startedServices */.qb)(task).get((0,address/* portOf */.HM)(baseUrl))?.log;
            if (!printed)
                throw notStarted();
            return new ServiceOutput(name, printed, sinceMs);
        },
    };
}


/***/ }),

/***/ 94950:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hi: () => (/* binding */ timeIn),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   jH: () => (/* binding */ periodOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
// The times that log lines give for themselves.

const months = 'JanFebMarAprMayJunJulAugSepOctNovDec';
const dateTime = String.raw `(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,](\d+))?(?: ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)\b)?`;
const accessTime = String.raw `(\d\d)/([A-Z][a-z]{2})/(\d{4}):(\d\d:\d\d:\d\d) ([+-]\d{4})`;
const wholeDateTime = new RegExp(`^${dateTime}`);
const wholeAccessTime = new RegExp(`^${accessTime}`);
/** A date further in is more likely to be what the line is about. `app-1 | ` is how Compose starts a line. */
const opensLine = new RegExp(String.raw `^(?:[\w.-]+ +\| )?(?:(?:\[?[A-Z]{4,8}\]?:? +)?(?:\[|(?:time|ts)="?)?(?<date>${dateTime})|\S+ \S+ \S+ \[(?<access>${accessTime}))`);
/** The time at the start of a plain line, or where an access log has it, as it is written. */
function timeIn(line) {
    const groups = opensLine.exec(line)?.groups;
    return groups?.date ?? groups?.access;
}
function stampOf(value) {
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonNumber */ .OD)(value))
        return ofEpoch((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(value));
    if (typeof value !== 'string')
        return undefined;
    const date = wholeDateTime.exec(value);
    if (date)
        return ofParts(`${date[1]}-${date[2]}-${date[3]}T${date[4]}`, date[5], date[6]);
    const [, day, month, year, time, zone] = wholeAccessTime.exec(value) ?? [];
    if (month === undefined)
        return undefined;
    const number = String(months.indexOf(month) / 3 + 1).padStart(2, '0');
    return ofParts(`${year}-${number}-${day}T${time}`, undefined, zone);
}
function ofParts(wholeSeconds, fraction = '', zone) {
    const offset = zone && /^[+-]/.test(zone) ? `${zone.slice(0, 3)}:${zone.slice(3).slice(-2) || '00'}` : 'Z';
    const secondMs = Date.parse(wholeSeconds + offset);
    if (Number.isNaN(secondMs))
        return undefined;
    return {
        earliestMs: secondMs + Number(fraction.padEnd(3, '0').slice(0, 3)),
        latestMs: secondMs + Number(fraction.padEnd(3, '9').slice(0, 3)),
        localShiftMs: zone ? undefined : Date.parse(wholeSeconds) - secondMs,
    };
}
/** Its size tells seconds from milliseconds, microseconds and nanoseconds. A smaller number is no date. */
function ofEpoch(count) {
    const perSecond = [1, 1e3, 1e6, 1e9].find((unit) => count / unit >= 1e9 && count / unit < 1e11);
    if (!perSecond)
        return undefined;
    const earliestMs = Math.floor(count * (1000 / perSecond));
    return { earliestMs, latestMs: earliestMs + (perSecond === 1 && Number.isInteger(count) ? 999 : 0) };
}
/** A time without a zone is UTC or local. A reading that is later than `writtenByMs` is ruled out. */
function periodOf(stamp, writtenByMs) {
    const { earliestMs, latestMs, localShiftMs } = stamp;
    if (!localShiftMs)
        return stamp;
    const [back, forward] = [Math.min(0, localShiftMs), Math.max(0, localShiftMs)];
    return {
        earliestMs: earliestMs + back,
        latestMs: latestMs + (earliestMs + forward > writtenByMs ? back : forward),
    };
}


/***/ }),

/***/ 24366:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ windowOf),
/* harmony export */   U: () => (/* binding */ Placer)
/* harmony export */ });
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);
/* harmony import */ var _matching_instants_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91605);
/* harmony import */ var _window_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93776);
/* harmony import */ var _stamps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94950);
// A window of a log, and whether a line lies in it.




const unitMs = { s: 1000, m: 60_000, h: 3_600_000 };
/** How far the clock of a service on this machine, or in a container, may be behind. */
const SKEW_MS = 1000;
function windowOf(args, defaultSeconds, context) {
    const { task } = context;
    const span = (0,_window_js__WEBPACK_IMPORTED_MODULE_2__/* .spanOf */ .e)(args, defaultSeconds, context);
    const nowMs = task ? Date.now() : Math.floor(performance.timeOrigin);
    const [since, untilMs] = ['since', 'until'].map((key) => timeOf(args[key], key, nowMs));
    const sinceMs = since ?? (task && span.sinceMs);
    if (sinceMs !== undefined && untilMs !== undefined && untilMs < sinceMs)
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)('the window closes before it opens', { at: 'until' });
    const isOfTask = task && sinceMs !== undefined && since === undefined && args.lookback === undefined;
    // A service's output goes with its attempt, however the window is opened, and a file may go with its runner.
    const dependsOnAttempt = isOfTask === true || args.service !== undefined || (args.fromBeginning && task?.isOnNewRunner);
    return {
        sinceMs,
        untilMs,
        seconds: span.seconds,
        opensAt: isOfTask ? 'task' : undefined,
        predatesAttempt: task?.call.isProbe ?? (dependsOnAttempt && task?.windowPredatesAttempt()),
    };
}
function timeOf(value, at, nowMs) {
    if (value === undefined)
        return undefined;
    const [, count, unit] = /^(\d+)([smh])$/.exec(value) ?? [];
    const timeMs = unit ? nowMs - Number(count) * unitMs[unit] : (0,_matching_instants_js__WEBPACK_IMPORTED_MODULE_3__/* .epochMsOf */ .DS)(value);
    if (timeMs !== undefined)
        return timeMs;
    const message = `${at} must be a time such as 30s, 5m, 2h or 2027-01-02T03:04:05Z, not "${value}"`;
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(message, { at, detail: { value } });
}
/** Places the lines of a log, which it must be given in their order. */
class Placer {
    window;
    origin = '';
    /** Of the latest line that gave a time. */
    stamp;
    constructor(window) {
        this.window = window;
    }
    placingOf(entry, text, lines) {
        const { sinceMs = -Infinity, untilMs = Infinity, opensAt } = this.window;
        if (opensAt === 'end')
            return lines.areNew ? 'inside' : 'before';
        if (sinceMs === -Infinity && untilMs === Infinity)
            return 'inside';
        if (lines.origin !== this.origin)
            this.stamp = undefined;
        this.origin = lines.origin;
        const own = (0,_stamps_js__WEBPACK_IMPORTED_MODULE_1__/* .stampOf */ .Zs)(entry.timestamp);
        this.stamp = own ?? this.stamp;
        const { earliestMs, latestMs } = lines.areNew ? this.ofNew(own, lines) : this.ofOld(own, text, lines);
        if (latestMs < sinceMs)
            return 'before';
        if (earliestMs > untilMs)
            return 'after';
        return earliestMs >= sinceMs && latestMs <= untilMs ? 'inside' : 'unknown';
    }
    /** A new line that gives an old time was flushed late, or copied from another log, or its clock is wrong. */
    ofNew(own, lines) {
        const { sinceMs = -Infinity, opensAt } = this.window;
        const earliestMs = opensAt === 'task' ? Math.max(sinceMs, lines.earliestMs) : lines.earliestMs;
        const latestMs = Math.max(earliestMs, lines.latestMs);
        const isZoned = own && own.localShiftMs === undefined;
        if (isZoned && own.earliestMs >= earliestMs)
            return own;
        return { earliestMs: isZoned ? Math.min(earliestMs, own.latestMs + SKEW_MS) : earliestMs, latestMs };
    }
    ofOld(own, text, lines) {
        const latest = this.stamp && (0,_stamps_js__WEBPACK_IMPORTED_MODULE_1__/* .periodOf */ .jH)(this.stamp, lines.latestMs);
        if (!latest)
            return lines;
        // An indented line, as of a stack trace, belongs to the one above it.
        if (own ?? /^\s/.test(text))
            return latest;
        return { earliestMs: Math.max(latest.earliestMs, lines.earliestMs), latestMs: lines.latestMs };
    }
}


/***/ }),

/***/ 93776:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ openingText),
/* harmony export */   e: () => (/* binding */ spanOf)
/* harmony export */ });
/** Without `sinceMs` it opens at the beginning. `waits`: `within` is given, so what is not there yet may come. */
function spanOf(args, defaultSeconds, { task }) {
    const { within, timeout, lookback, fromBeginning } = task?.call.isProbe ? asProbe(args) : args;
    // A command counts back from the start of its process, so that a slow start cannot lose a message.
    const nowMs = task ? Date.now() : performance.timeOrigin;
    const opensMs = task?.windowStartMs();
    const seconds = within ?? timeout ?? defaultSeconds;
    const sinceMs = lookback === undefined ? (opensMs ?? nowMs - seconds * 1000) : nowMs - lookback * 1000;
    return { sinceMs: fromBeginning ? undefined : sinceMs, seconds, waits: within !== undefined };
}
/** The message in doubt may be from an attempt of which no record is left, so no start time is safe. */
function asProbe(args) {
    return {
        fromBeginning: args.lookback === undefined,
        ...(args.timeout === undefined && { within: 0 }),
        ...args,
    };
}
/** `the beginning`, or `2027-01-02T03:04:05.678Z on`. */
function openingText(sinceMs) {
    return sinceMs === undefined || sinceMs <= 0 ? 'the beginning' : `${new Date(sinceMs).toISOString()} on`;
}


/***/ }),

/***/ 4828:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ LONGEST_KEY_CHARS),
/* harmony export */   w: () => (/* binding */ WholeLines)
/* harmony export */ });
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29137);
/* harmony import */ var _private_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88707);


/** More than the largest private keys in use have. */
const LONGEST_KEY_CHARS = 16 * 1024;
/** Also the longest secret that a cut is sure to keep whole. */
const LINE_LIMIT_CHARS = 64 * 1024;
/** Gathers text that arrives in pieces, and lets it go only where no secret can be cut in two. */
class WholeLines {
    /** An unfinished line, after the lines of a private key whose end has not come. */
    held = '';
    get unfinished() {
        return this.held;
    }
    /** The lines that are complete now, with their line feeds. */
    add(text) {
        const lineEnd = text.lastIndexOf('\n') + 1;
        if (lineEnd === 0) {
            this.held += text;
            return '';
        }
        const lines = this.held + text.slice(0, lineEnd);
        const end = startOfKeyLines(lines);
        this.held = lines.slice(end) + text.slice(lineEnd);
        return lines.slice(0, end);
    }
    /** The start of a line that has grown too long, redacted. Its end is held back, since a secret may have begun there. */
    breakLongLine(secrets) {
        const { held } = this;
        if (held.length <= 2 * LINE_LIMIT_CHARS)
            return '';
        // To mask the half of a token that has come would hide that the other half is one.
        const settled = held.length - unsettledChars(held.slice(-LONGEST_KEY_CHARS));
        const line = secrets.redactText(held.slice(0, settled)) + held.slice(settled);
        this.held = line.slice(-LINE_LIMIT_CHARS);
        return line.slice(0, -LINE_LIMIT_CHARS);
    }
    flush() {
        const { held } = this;
        this.held = '';
        return held;
    }
}
/** Colours may stand inside the key's marker, so its place is carried over from the plain text as a count of lines. */
function startOfKeyLines(lines) {
    const last = lines.slice(-LONGEST_KEY_CHARS);
    if (!last.includes('BEGIN'))
        return lines.length;
    const plain = (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(last);
    let start = lines.length;
    for (let count = plain.slice((0,_private_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .startOfOpenKey */ .t)(plain)).split('\n').length - 1; count > 0; count--) {
        start = lines.lastIndexOf('\n', start - 2) + 1;
    }
    return start;
}
/** How many characters the last word has, or the private key that is not closed yet. */
function unsettledChars(last) {
    const wordStart = Math.max(0, ...[' ', '"', '&', ',', '\r'].map((border) => last.lastIndexOf(border)));
    return last.length - Math.min(wordStart, (0,_private_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .startOfOpenKey */ .t)(last));
}


/***/ })

};
