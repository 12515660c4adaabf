export const id = 6085;
export const ids = [6085];
export const modules = {

/***/ 46085:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  provenance: () => (/* binding */ provenance_provenance),
  verify: () => (/* binding */ verify)
});

// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/report/provenance.ts + 1 modules
var provenance = __webpack_require__(77338);
// EXTERNAL MODULE: ./node_modules/lossless-json/lib/esm/index.js + 6 modules
var esm = __webpack_require__(875);
// EXTERNAL MODULE: ./src/kernel/chain.ts
var kernel_chain = __webpack_require__(4316);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/provenance/verification.ts






function verifyManifestText(text, options) {
    let manifest;
    try {
        manifest = JSON.parse(text);
    }
    catch {
        return refuse('it is not valid JSON');
    }
    // The exact parser is slow, and a text that is laid out as it was written has no repeated key.
    const repeated = JSON.stringify(manifest, null, 2) === text.trimEnd() ? undefined : repeatedKeyIn(text);
    if (repeated !== undefined)
        return refuse(`it has the key "${(0,wording/* clip */.$Q)(repeated, 200)}" twice`);
    return verifyManifest(manifest, options);
}
/** Readers disagree on which of two equal keys counts, so a repeated one could hide an edit. */
function repeatedKeyIn(text) {
    let repeated;
    (0,esm/* parse */.qg)(text, null, { onDuplicateKey: ({ key }) => void (repeated ??= key) });
    return repeated;
}
function refuse(reason) {
    return { valid: false, reason };
}
/** Whoever edits a manifest can also compute a new chain. Only `head`, taken from elsewhere, shows that. */
function verifyManifest(manifest, { head } = {}) {
    if (!(0,json/* isJsonObject */.OW)(manifest) || manifest.schema !== provenance/* MANIFEST_SCHEMA */.K) {
        return refuse(`its "schema" is not "${provenance/* MANIFEST_SCHEMA */.K}"`);
    }
    const { chain } = manifest;
    if (!Array.isArray(chain) || chain.length === 0)
        return refuse('it has no hash chain');
    const ledger = chain.map(storedEvent);
    const broken = (0,kernel_chain/* firstBrokenEvent */.WM)(ledger);
    if (broken !== undefined)
        return refuse(`link ${broken} of its hash chain was edited, dropped or moved`);
    let rebuilt;
    try {
        rebuilt = (0,provenance/* buildManifest */.u)(ledger);
    }
    catch (error) {
        return refuse(`its hash chain is no ledger that this agentctl can read: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    const rebuiltText = JSON.stringify(rebuilt);
    const difference = JSON.stringify(manifest) === rebuiltText
        ? undefined
        : firstDifference(manifest, JSON.parse(rebuiltText));
    if (difference !== undefined)
        return refuse(`${(0,wording/* clip */.$Q)(difference, 200)} is not what its hash chain records`);
    if (head !== undefined && head.toLowerCase() !== rebuilt.head) {
        return refuse(`its head digest is ${rebuilt.head}, not ${head}`);
    }
    const { run_id: runId, status, event_count: eventCount } = rebuilt;
    return { valid: true, runId, status, eventCount, head: rebuilt.head };
}
/** A field of the wrong type becomes one that does not match the hash. */
function storedEvent(link) {
    const text = (key) => {
        const value = (0,json/* valueAt */.fK)(link, [key]);
        return typeof value === 'string' ? value : undefined;
    };
    return {
        seq: Number((0,json/* valueAt */.fK)(link, ['seq'])),
        kind: text('kind') ?? '',
        task: text('task') ?? null,
        time: text('time') ?? '',
        facts: text('facts') ?? '',
        values: null,
        valuesDigest: text('values_digest') ?? '',
        hash: text('hash') ?? '',
    };
}
/** A path such as `.events[3].state`. */
function firstDifference(found, expected) {
    if ((0,json/* jsonEqual */.Zm)(found, expected))
        return undefined;
    const keys = Array.isArray(found) && Array.isArray(expected)
        ? [...(found.length > expected.length ? found : expected).keys()]
        : (0,json/* isJsonObject */.OW)(found) && (0,json/* isJsonObject */.OW)(expected)
            ? [...Object.keys(expected), ...Object.keys(found)]
            : [];
    for (const key of keys) {
        const rest = firstDifference((0,json/* valueAt */.fK)(found, [key]), (0,json/* valueAt */.fK)(expected, [key]));
        if (rest !== undefined)
            return (typeof key === 'number' ? `[${key}]` : `.${key}`) + rest;
    }
    return '';
}

// EXTERNAL MODULE: ./src/report/untrusted.ts
var untrusted = __webpack_require__(60480);
// EXTERNAL MODULE: ./src/cli/agentctl/user-files.ts
var user_files = __webpack_require__(83792);
;// CONCATENATED MODULE: ./src/cli/agentctl/commands/provenance.ts







const provenance_provenance = async (invocation) => {
    const { historyFor } = await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(2893)]).then(__webpack_require__.bind(__webpack_require__, 92893));
    const history = historyFor(invocation);
    const runId = await history.resolveRunId(invocation.operand('RUN'));
    const manifest = (0,provenance/* buildManifest */.u)(await history.readEvents(runId));
    const text = (0,json/* stringifyJson */.sd)(manifest, 2);
    const path = invocation.text('write');
    if (path === undefined)
        return { kind: 'Provenance', data: manifest, text };
    await (0,user_files/* writeUserFile */.fL)(path, text);
    const { head } = manifest;
    return {
        kind: 'ProvenanceWrite',
        data: { runId, path, head },
        text: `Wrote ${path}, with the head digest ${head}`,
    };
};
const verify = async (invocation) => {
    const path = invocation.operand('FILE');
    const head = invocation.text('head');
    const result = verifyManifestText(await (0,user_files/* readUserFile */.E1)(path), { head });
    if (!result.valid)
        throw new errors/* AgentctlError */.Fj('failed', `${path} does not verify: ${result.reason}`);
    const lines = [
        `${path} is intact: ${result.runId} ${result.status}, with ${(0,wording/* plural */.LS)(result.eventCount, 'event')}`,
        `Head digest: ${result.head}`,
        head === undefined && 'Compare it with the one that the run printed, or pass that as --head.',
    ];
    return { kind: 'ProvenanceVerification', data: result, text: (0,untrusted.defuse)(lines.filter(Boolean).join('\n')) };
};


/***/ }),

/***/ 83792:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ readUserFile),
/* harmony export */   JE: () => (/* binding */ readJsonFile),
/* harmony export */   fL: () => (/* binding */ writeUserFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);
/* harmony import */ var _workflow_text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44653);





/** Past `maxMebibytes`, it is refused unread. A pipe such as `/dev/stdin` has no size to check. */
async function readUserFile(path, maxMebibytes = Infinity) {
    try {
        (0,_workflow_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .assertSize */ .Sl)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path), maxMebibytes);
        return (0,_workflow_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path));
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('usage', (0,_workflow_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadableMessage */ .Pr)(path, cause), { cause });
    }
}
async function readJsonFile(path) {
    const text = await readUserFile(path);
    try {
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(text);
    }
    catch (cause) {
        // The parser's own message quotes the text, which may hold a secret.
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('usage', `${path} is not valid JSON`, { cause });
    }
}
async function writeUserFile(path, text) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(path, text.endsWith('\n') ? text : `${text}\n`);
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `cannot write ${path}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}`, { cause });
    }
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


/***/ }),

/***/ 44653:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ displayPath),
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   MY: () => (/* binding */ readFileBytes),
/* harmony export */   Pr: () => (/* binding */ unreadableMessage),
/* harmony export */   Sl: () => (/* binding */ assertSize),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);



/** An error's message follows the file's name. */
function readTextFile(path, maxMebibytes) {
    return decodeText(readFileBytes(path, maxMebibytes));
}
function readFileBytes(path, maxMebibytes) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    if (!stats.isFile())
        throw new Error('it is not a regular file');
    assertSize(stats, maxMebibytes);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
}
function assertSize({ size }, maxMebibytes) {
    if (size > maxMebibytes * 1024 * 1024)
        throw new Error(`it is larger than the limit of ${maxMebibytes} MiB`);
}
/** UTF-8 text without its byte-order mark, and with LF for CRLF. */
function decodeText(bytes) {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll('\r\n', '\n');
}
function unreadableMessage(name, error) {
    const reasons = {
        ENOENT: 'there is no such file',
        EACCES: 'permission is denied',
        ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
    };
    return `cannot read ${name}: ${reasons[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
}
/** Relative, with forward slashes. */
function displayPath(workingDirectory, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workingDirectory, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}


/***/ })

};
