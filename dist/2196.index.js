export const id = 2196;
export const ids = [2196];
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
// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __webpack_require__(55874);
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
function verifyManifestText(text, { head } = {}) {
    let manifest;
    try {
        manifest = JSON.parse(text);
    }
    catch {
        return refuse('it is not valid JSON');
    }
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
    const rebuiltText = JSON.stringify(rebuilt, null, 2);
    const edit = rebuiltText === text.trimEnd() ? undefined : editIn(text, manifest, JSON.parse(rebuiltText));
    if (edit !== undefined)
        return refuse(edit);
    if (head !== undefined && head.toLowerCase() !== rebuilt.head) {
        return refuse(`its head digest is ${rebuilt.head}, not ${head}`);
    }
    const { run_id: runId, status, event_count: eventCount } = rebuilt;
    return { valid: true, runId, status, eventCount, head: rebuilt.head };
}
/** The slow comparison, for a text that is not laid out as it was written. */
function editIn(text, manifest, rebuilt) {
    if ((0,json/* nestsDeeperThan */.ix)(json/* MAX_DEPTH */.lr, manifest))
        return `it is nested more than ${json/* MAX_DEPTH */.lr} levels deep`;
    const repeated = repeatedKeyIn(text);
    if (repeated !== undefined)
        return `it has the key "${(0,wording/* clip */.$Q)(repeated, 200)}" twice`;
    const difference = firstDifference(manifest, rebuilt);
    return difference === undefined ? undefined : `${(0,wording/* clip */.$Q)(difference, 200)} is not what its hash chain records`;
}
/** A field of the wrong type becomes one that does not match the hash. */
function storedEvent(link) {
    const text = (key) => {
        const value = (0,json/* valueAt */.fK)(link, [key]);
        return typeof value === 'string' ? value : undefined;
    };
    const seq = (0,json/* valueAt */.fK)(link, ['seq']);
    return {
        seq: typeof seq === 'number' ? seq : NaN,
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

// EXTERNAL MODULE: ./src/report/publication.ts + 1 modules
var publication = __webpack_require__(51535);
// EXTERNAL MODULE: ./src/cli/agentctl/user-files.ts
var user_files = __webpack_require__(83792);
;// CONCATENATED MODULE: ./src/cli/agentctl/commands/provenance.ts








const provenance_provenance = async (invocation) => {
    const { historyFor } = await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(2893)]).then(__webpack_require__.bind(__webpack_require__, 92893));
    const history = historyFor(invocation);
    const runId = await history.resolveRunId(invocation.operand('RUN'));
    const events = await history.readEvents(runId);
    const { ledger } = new publication/* Publication */.N({ env: invocation.env }, { run: (0,fold/* foldEvents */.v0)(events), events });
    const manifest = (0,provenance/* buildManifest */.u)(ledger);
    const text = (0,json/* stringifyJson */.sd)(manifest, 2);
    const path = invocation.text('write');
    if (path === undefined)
        return { kind: 'Provenance', data: manifest, text, verbatim: true };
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
    return { kind: 'ProvenanceVerification', data: result, text: lines.filter(Boolean).join('\n') };
};


/***/ }),

/***/ 83792:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ readUserFile),
/* harmony export */   JE: () => (/* binding */ readJsonFile),
/* harmony export */   fL: () => (/* binding */ writeUserFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80551);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18140);
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59624);







const JSON_MEBIBYTES = 64;
/** It may be a pipe such as `/dev/stdin`, whose size shows only as it is read. */
async function readUserFile(path, maxMebibytes = Infinity) {
    try {
        const chunks = [];
        let size = 0;
        for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path)) {
            (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .assertSize */ .Sl)({ size: (size += chunk.length) }, maxMebibytes);
            chunks.push(chunk);
        }
        return (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(Buffer.concat(chunks));
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('usage', (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .unreadableMessage */ .Pr)(path, cause), { cause });
    }
}
async function readJsonFile(path) {
    const text = await readUserFile(path, JSON_MEBIBYTES);
    let value;
    try {
        value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text);
    }
    catch (cause) {
        // The parser's own message quotes the text, which may hold a secret.
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('usage', `${path} is not valid JSON`, { cause });
    }
    return (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .withinDepth */ .dP)(value, path);
}
async function writeUserFile(path, text) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(path, text.endsWith('\n') ? text : `${text}\n`);
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('storage', `cannot write ${path}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}`, { cause });
    }
}


/***/ }),

/***/ 28587:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NO: () => (/* binding */ answerLine),
/* harmony export */   PB: () => (/* binding */ verbs),
/* harmony export */   Uw: () => (/* binding */ isApproval),
/* harmony export */   my: () => (/* binding */ answersConcern)
/* harmony export */ });
const verbs = [
    'approve',
    'reject',
    'applied',
    'not-applied',
    'rerun',
    'reuse',
    'proceed',
    'skip',
    'start-over',
];
function isApproval(verb) {
    return verb === 'approve' || verb === 'reject';
}
/** It answers a concern, and like an approval says nothing of what has happened. */
function answersConcern(verb) {
    return verb === 'proceed' || verb === 'skip';
}
/** The line to paste, without `/agentctl`. */
function answerLine(verb, taskId, questionId) {
    return [verb, verb === 'start-over' ? undefined : taskId, questionId].filter(Boolean).join(' ');
}


/***/ }),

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

/***/ 73744:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ imageEntry),
/* harmony export */   _p: () => (/* binding */ isRefEntry),
/* harmony export */   fx: () => (/* binding */ imageOfEntry),
/* harmony export */   oV: () => (/* binding */ HEAD_ENTRY)
/* harmony export */ });
const HEAD_ENTRY = '.git/HEAD';
function isRefEntry(entry) {
    return entry.startsWith('.git/');
}
function imageEntry(image) {
    return `image ${image}`;
}
/** The name of the image that an entry stands for, if it stands for one. */
function imageOfEntry(entry) {
    return /^image (\S+)$/.exec(entry)?.[1];
}


/***/ }),

/***/ 18140:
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
        EISDIR: 'it is a folder',
        EACCES: 'permission is denied',
        ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
    };
    return `cannot read ${name}: ${reasons[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
}
/** Relative, with forward slashes. */
function displayPath(workingDirectory, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workingDirectory, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}


/***/ }),

/***/ 59624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H9: () => (/* binding */ parseAssignment),
/* harmony export */   TL: () => (/* binding */ parseInputs),
/* harmony export */   dP: () => (/* binding */ withinDepth),
/* harmony export */   qS: () => (/* binding */ slipIn)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _yaml_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21277);



/** A YAML or JSON map. `where` names the option or file that it came from. */
async function parseInputs(text, where) {
    if (text.trim() === '')
        return {};
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(7738)]).then(__webpack_require__.bind(__webpack_require__, 47738));
    const value = parseYaml(text, where).value ?? {};
    const hint = 'Write one "name: value" a line, or a JSON object.';
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value)) {
        if (/^\s*\/[/*]/.test(text))
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `in ${where}, ${_yaml_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .HASH_COMMENTS */ .IR}`, { hint });
        const message = `${where} must be a map of names to values, not of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}`;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', message, { hint });
    }
    const slip = slipIn(value);
    if (slip)
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `in ${where}, ${slip}`, { hint });
    return value;
}
/** YAML takes `{version:2}` and a `//` comment for a key, so the value that was meant would silently not be set. */
function slipIn(map) {
    for (const [key, value] of Object.entries(map)) {
        if (/^\/[/*][^]*["']$/.test(key))
            return _yaml_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .HASH_COMMENTS */ .IR;
        const name = value === null ? /^([\w-]+) ?[:=]/.exec(key)?.[1] : undefined;
        if (name !== undefined)
            return `"${name}" needs a colon and a space before its value`;
    }
    return undefined;
}
/** `KEY=VALUE`. The value is JSON if it parses, and a string otherwise. */
function parseAssignment(assignment) {
    const equals = assignment.indexOf('=');
    if (equals < 1) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `"${assignment}" is not in the form KEY=VALUE`, {
            hint: 'For example: version=1.4.0',
        });
    }
    const [key, text] = [assignment.slice(0, equals), assignment.slice(equals + 1)];
    if (!/^[\w-]+$/.test(key)) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `no template could read "${key}": a name holds letters, digits, _ and -`, {
            hint: `For a nested value, give the whole of it as JSON: image='{"tag":"1.4.0"}'`,
        });
    }
    return [key, withinDepth((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOrText */ .BG)(text), `"${key}"`)];
}
/** For JSON from a command line or a file, which the YAML reader's own limit does not cover. */
function withinDepth(value, name) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .nestsDeeperThan */ .ix)(_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr, value))
        return value;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `${name} is nested more than ${_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr} levels deep`);
}


/***/ }),

/***/ 21277:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IR: () => (/* binding */ HASH_COMMENTS),
/* harmony export */   W_: () => (/* binding */ slashCommentIn),
/* harmony export */   gG: () => (/* binding */ endsInSlashComment)
/* harmony export */ });
const HASH_COMMENTS = 'a comment must start with "#", not with "//" or "/*"';
/** Where a comment of JavaScript's kind opens the text, or has a line of its own in JSON. */
function slashCommentIn(text) {
    if (!/^\s*(?:[{[]|\/[/*])/.test(text))
        return undefined;
    const match = /^[ \t]*(?=\/[/*])/m.exec(text);
    return match ? match.index + match[0].length : undefined;
}
/** YAML reads the `3 // three` of `{"count": 3 // three` as one text. */
function endsInSlashComment(plain) {
    return /^(?:true|false|null|-?\d[\d.]*)\s+\/[/*]/.test(plain);
}


/***/ })

};
