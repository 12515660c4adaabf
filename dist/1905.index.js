export const id = 1905;
export const ids = [1905,2893];
export const modules = {

/***/ 5928:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   TL: () => (/* binding */ assertNames),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39859);



const MAX_ENTRY_BYTES = 1024 * 1024;
/** Memory outlives the run, and the next one may not know this one's secrets, so they are masked here. */
function entryOf(fields, secrets) {
    const { value = null, text = typeof value === 'string' ? value : undefined } = fields;
    const content = contentOf(fields.entry?.content ?? fields.content ?? { type: 'json', value, text });
    const metadata = { ...fields.entry?.metadata, ...fields.metadata };
    if (content.text.trim() === '')
        throw refusal('a memory needs a text that is not empty');
    const entry = { formatVersion: 1, content, metadata };
    const bytes = Buffer.byteLength((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(entry));
    if (bytes > MAX_ENTRY_BYTES)
        throw refusal(`a memory holds at most 1 MiB, and this one has ${bytes} bytes`);
    return secrets.redact(entry);
}
function contentOf({ type, value, text }) {
    if ((type === 'json') !== (value !== undefined)) {
        throw refusal('content of the type json needs a "value", and content of the type text cannot have one');
    }
    return value === undefined
        ? { type: 'text', text: text ?? '' }
        : { type: 'json', value, text: text ?? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(value) };
}
function valueOf({ content }) {
    return content.type === 'json' ? content.value : content.text;
}
/** Names are stored in the clear, and SQLite would change these characters. */
function assertNames(secrets, ...names) {
    for (const name of names) {
        if (name === '' || /[\p{Cc}\p{Cs}]/u.test(name)) {
            throw refusal("a memory's namespace or key cannot be empty or hold a control character");
        }
        if (Array.from(name).length > _traits_js__WEBPACK_IMPORTED_MODULE_2__/* .LONGEST_NAME */ .B6)
            throw refusal(`a memory's namespace or key holds at most ${_traits_js__WEBPACK_IMPORTED_MODULE_2__/* .LONGEST_NAME */ .B6} characters`);
        if (secrets.occurIn(name))
            throw refusal("a memory's namespace or key cannot hold a secret");
    }
}
function refusal(message, hint) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', message, { outcome: 'not_applied', hint });
}


/***/ }),

/***/ 69640:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fb: () => (/* binding */ assertQuery),
  p1: () => (/* binding */ expiryOf),
  Np: () => (/* binding */ findMatches),
  U2: () => (/* binding */ memorise),
  I9: () => (/* binding */ recall)
});

// EXTERNAL MODULE: ./src/store/memory.ts
var store_memory = __webpack_require__(33534);
// EXTERNAL MODULE: ./src/capabilities/memory/entry.ts
var entry = __webpack_require__(5928);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/capabilities/memory/vectors.ts
var vectors = __webpack_require__(48092);
;// CONCATENATED MODULE: ./src/capabilities/memory/ranking.ts



const ONE = 1_000_000;
const LONGEST_PATTERN = 1000;
/** Best first, then by key. `embedding` is that of the query. */
function rank(memories, query, embedding) {
    const { mode, limit } = query;
    const queryTokens = (0,vectors/* tokensOf */.k8)((0,vectors/* foldCase */.SP)(query.text));
    const textScore = textScorer(new Set(queryTokens));
    const filters = Object.entries(query.filters);
    const hashed = (0,vectors/* localHasher */.VT)(embedding.dimensions);
    const target = embedding.vector ?? hashed(queryTokens).slice();
    const similarityOf = (memory, content) => (0,vectors/* cosine */.sw)(target, embedding.vector ? storedVector(memory, embedding) : hashed((0,vectors/* tokensOf */.k8)(content)));
    const ranked = [];
    for (const memory of memories) {
        const { key, entry } = memory;
        if (!filters.every(([name, value]) => (0,json/* jsonEqual */.Zm)((0,json/* valueAt */.fK)(entry.metadata, [name]), value)))
            continue;
        const content = (0,vectors/* foldCase */.SP)(entry.content.text);
        const text = textScore(content);
        const vector = mode === 'text' ? 0 : Math.round(ONE * Math.min(1, Math.max(0, similarityOf(memory, content))));
        const score = mode === 'hybrid' ? Math.floor((text + vector) / 2) : mode === 'text' ? text : vector;
        if (score > 0)
            ranked.push({ key, scoreMillionths: score, textScoreMillionths: text, vectorScoreMillionths: vector });
    }
    return ranked
        .sort((left, right) => right.scoreMillionths - left.scoreMillionths || (left.key < right.key ? -1 : 1))
        .slice(0, limit);
}
function textScorer(words) {
    if (words.size === 0)
        return () => 0;
    // For a short query, ruling an entry out is much quicker than splitting it. Words are only letters and digits.
    const pattern = [...words].join('|');
    const anyWord = new RegExp(pattern.length <= LONGEST_PATTERN ? pattern : '');
    return (content) => {
        if (!anyWord.test(content))
            return 0;
        const shared = new Set((0,vectors/* tokensOf */.k8)(content).filter((token) => words.has(token)));
        return Math.floor((ONE * shared.size) / words.size);
    };
}
/** Vectors of two models have nothing to do with each other, even at the same length. */
function storedVector({ key, embedding, embeddedBy = '' }, { provider, dimensions }) {
    const wanted = `${provider}:${dimensions}`;
    if (embedding && embeddedBy === wanted)
        return (0,vectors/* decodeVector */.sd)(embedding);
    throw (0,entry/* refusal */.x5)(`the memory "${key}" was embedded by ${embeddedBy}, and this search uses ${wanted}`, 'Write that entry again, use another namespace, or search with mode: text.');
}

;// CONCATENATED MODULE: ./src/capabilities/memory/operations.ts




const MAX_QUERY_BYTES = 64 * 1024;
const DAY_MS = 24 * 60 * 60 * 1000;
function expiryOf(retentionDays) {
    return retentionDays === undefined ? null : new Date(Date.now() + retentionDays * DAY_MS).toISOString();
}
async function recall(store, namespace, key) {
    const memory = await store.view((tables) => (0,store_memory/* selectMemory */.ip)(tables, namespace, key));
    return memory ? { value: (0,entry/* valueOf */.RP)(memory.entry), record: recordOf(memory) } : { value: null, record: null };
}
async function memorise(store, write, embedding) {
    const { provider: embeddingProvider, dimensions: embeddingDimensions, vector } = embedding;
    const written = { ...write, embeddingProvider, embeddingDimensions };
    await store.transact((tables) => (0,store_memory/* writeMemory */.xP)(tables, { ...written, embedding: vector ? (0,vectors/* encodeVector */.gj)(vector) : null }));
    return written;
}
function assertQuery(text) {
    if (text.trim() === '')
        throw (0,entry/* refusal */.x5)('the query is empty');
    if (Buffer.byteLength(text) > MAX_QUERY_BYTES)
        throw (0,entry/* refusal */.x5)('a query holds at most 64 KiB');
}
function findMatches(store, query, embedding) {
    const { namespace } = query;
    return store.view((tables) => rank((0,store_memory/* selectSearchable */.bt)(tables, namespace, embedding.vector !== undefined), query, embedding).flatMap(({ key, ...scores }) => {
        const memory = (0,store_memory/* selectMemory */.ip)(tables, namespace, key);
        return memory ? { record: recordOf(memory), ...scores } : [];
    }));
}
function recordOf({ embedding, ...record }) {
    return record;
}


/***/ }),

/***/ 39859:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ LONGEST_NAME),
/* harmony export */   Pg: () => (/* binding */ searchModes),
/* harmony export */   dQ: () => (/* binding */ recallTraits),
/* harmony export */   h7: () => (/* binding */ storeTraits)
/* harmony export */ });
const LONGEST_NAME = 1024;
const searchModes = ['text', 'vector', 'hybrid'];
const recallTraits = {
    effectClass: 'observe',
    risk: 'low',
    idempotency: 'keyed',
    scope: 'external',
};
const storeTraits = {
    effectClass: 'external_mutate',
    risk: 'medium',
    idempotency: 'keyed',
    scope: 'external',
};


/***/ }),

/***/ 48092:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SP: () => (/* binding */ foldCase),
/* harmony export */   VT: () => (/* binding */ localHasher),
/* harmony export */   X7: () => (/* binding */ LOCAL_HASH),
/* harmony export */   gj: () => (/* binding */ encodeVector),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   sd: () => (/* binding */ decodeVector),
/* harmony export */   sw: () => (/* binding */ cosine)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);

const LOCAL_HASH = 'local_hash';
function foldCase(text) {
    return text.normalize().toLowerCase();
}
/** `text` has been through `foldCase`. */
function tokensOf(text) {
    return text.match(/[\p{Alphabetic}\p{N}]+/gu) ?? [];
}
/** Counts each token, with a sign, in the slot that its SHA-256 picks. Every call fills the same array. */
function localHasher(dimensions) {
    const known = new Map();
    const placeOf = (token) => {
        const digest = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(token);
        const place = {
            slot: parseInt(digest.slice(0, 4), 16) % dimensions,
            sign: parseInt(digest.slice(4, 6), 16) % 2 === 0 ? 1 : -1,
        };
        known.set(token, place);
        return place;
    };
    const vector = new Float32Array(dimensions);
    return (tokens) => {
        vector.fill(0);
        for (const token of tokens) {
            const { slot, sign } = known.get(token) ?? placeOf(token);
            vector[slot] = (vector[slot] ?? 0) + sign;
        }
        return vector;
    };
}
function cosine(left, right) {
    let product = 0;
    let leftSquares = 0;
    let rightSquares = 0;
    for (let index = 0; index < left.length; index++) {
        const one = left[index] ?? 0;
        const other = right[index] ?? 0;
        product += one * other;
        leftSquares += one * one;
        rightSquares += other * other;
    }
    return product === 0 ? 0 : product / Math.sqrt(leftSquares * rightSquares);
}
function encodeVector(vector) {
    return Buffer.from(vector.buffer).toString('base64');
}
function decodeVector(text) {
    return new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer);
}


/***/ }),

/***/ 91905:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   get: () => (/* binding */ get),
/* harmony export */   put: () => (/* binding */ put),
/* harmony export */   reindex: () => (/* binding */ reindex),
/* harmony export */   search: () => (/* binding */ search)
/* harmony export */ });
/* harmony import */ var _capabilities_memory_entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5928);
/* harmony import */ var _capabilities_memory_operations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69640);
/* harmony import */ var _capabilities_memory_traits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39859);
/* harmony import */ var _capabilities_memory_vectors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48092);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80551);
/* harmony import */ var _report_columns_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(11197);
/* harmony import */ var _report_untrusted_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60480);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(25594);
/* harmony import */ var _store_memory_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33534);
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59624);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(92893);












const embedding = { provider: _capabilities_memory_vectors_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCAL_HASH */ .X7, dimensions: 64 };
const get = async (invocation) => {
    const [namespace, key] = [invocation.operand('NAMESPACE'), invocation.operand('KEY')];
    const found = await (0,_capabilities_memory_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .recall */ .I9)((0,_history_js__WEBPACK_IMPORTED_MODULE_9__.historyFor)(invocation).store, namespace, key);
    const text = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringifyJson */ .sd)(found.value, 2);
    return { kind: 'MemoryValue', data: { namespace, key, ...found }, text };
};
const put = async (invocation) => {
    const { secrets } = invocation;
    const [namespace, key] = [invocation.operand('NAMESPACE'), invocation.operand('KEY')];
    const value = jsonOf(invocation, invocation.operand('JSON'), 'the value');
    const metadata = jsonOf(invocation, invocation.text('metadata') ?? '{}', '--metadata');
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isJsonObject */ .OW)(metadata))
        return invocation.refuse('--metadata takes a JSON object');
    const entry = asUsage(invocation, () => {
        (0,_capabilities_memory_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .assertNames */ .TL)(secrets, namespace, key);
        return (0,_capabilities_memory_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .entryOf */ .Ms)({ value, metadata, text: invocation.text('text') }, secrets);
    });
    const expiresAt = (0,_capabilities_memory_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .expiryOf */ .p1)(invocation.integer('retention-days', { min: 1, max: 36_500 }));
    const written = await (0,_capabilities_memory_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .memorise */ .U2)((0,_history_js__WEBPACK_IMPORTED_MODULE_9__.historyFor)(invocation).store, { namespace, key, entry, expiresAt }, embedding);
    return {
        kind: 'MemoryWrite',
        data: { ...written, written: true },
        text: `Wrote ${namespace}/${key}`,
    };
};
const search = async (invocation) => {
    const query = {
        namespace: invocation.operand('NAMESPACE'),
        text: invocation.operand('QUERY'),
        mode: _capabilities_memory_traits_js__WEBPACK_IMPORTED_MODULE_2__/* .searchModes */ .Pg.find((mode) => mode === invocation.text('mode')) ?? 'text',
        limit: invocation.integer('limit', { min: 1, max: 100 }) ?? 10,
        filters: Object.fromEntries(invocation.list('filter').map((text) => filterOf(invocation, text))),
    };
    asUsage(invocation, () => (0,_capabilities_memory_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .assertQuery */ .fb)(query.text));
    const results = await (0,_capabilities_memory_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .findMatches */ .Np)((0,_history_js__WEBPACK_IMPORTED_MODULE_9__.historyFor)(invocation).store, query, embedding);
    const rows = results.map(({ record, scoreMillionths }) => [(scoreMillionths / 1e6).toFixed(3), record.key, (0,_report_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .clip */ .$Q)(record.entry.content.text, 100)].map(_report_untrusted_js__WEBPACK_IMPORTED_MODULE_6__/* .defuseLine */ .B));
    const text = rows.length > 0 ? (0,_report_columns_js__WEBPACK_IMPORTED_MODULE_11__/* .columns */ .Y)([['SCORE', 'KEY', 'TEXT'], ...rows]) : 'No memory matches';
    return { kind: 'MemorySearch', data: { query, results }, text };
};
const reindex = async (invocation) => {
    const namespace = invocation.operand('NAMESPACE');
    const local = {
        embedding: null,
        embeddingProvider: embedding.provider,
        embeddingDimensions: embedding.dimensions,
    };
    const entriesReindexed = await (0,_history_js__WEBPACK_IMPORTED_MODULE_9__.historyFor)(invocation).store.transact((tables) => {
        const memories = (0,_store_memory_js__WEBPACK_IMPORTED_MODULE_7__/* .selectNamespace */ .sj)(tables, namespace).map((memory) => ({ ...memory, ...local }));
        (0,_store_memory_js__WEBPACK_IMPORTED_MODULE_7__/* .mergeMemories */ .Km)(tables, memories);
        return memories.length;
    });
    return {
        kind: 'MemoryReindex',
        data: { namespace, ...embedding, entriesReindexed },
        text: `Reindexed ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(entriesReindexed, 'key')} of ${namespace} with ${_capabilities_memory_vectors_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCAL_HASH */ .X7}`,
    };
};
function filterOf(invocation, text) {
    const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (name === undefined)
        return invocation.refuse(`--filter takes KEY=JSON, not "${text}"`);
    return [name, jsonOf(invocation, value, `the value of --filter ${name}`)];
}
function jsonOf(invocation, text, what) {
    let value;
    try {
        value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qF)(text);
    }
    catch {
        return invocation.refuse(`${what} is not JSON. A string needs its own quotes: '"text"'`);
    }
    return (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_8__/* .withinDepth */ .dP)(value, what);
}
/** What would fail a task is a usage error on the command line. */
function asUsage(invocation, work) {
    try {
        return work();
    }
    catch (error) {
        if (error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .TaskError */ .I)
            invocation.refuse(error.message);
        throw error;
    }
}


/***/ }),

/***/ 92893:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   historyFor: () => (/* binding */ historyFor)
/* harmony export */ });
/* harmony import */ var _store_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59047);
/* harmony import */ var _store_sqlite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80137);


function historyFor({ databasePath, env }) {
    (0,_store_sqlite_js__WEBPACK_IMPORTED_MODULE_1__/* .skipWasmOptimiser */ .o8)();
    return new _store_history_js__WEBPACK_IMPORTED_MODULE_0__/* .History */ .B(databasePath, { env });
}


/***/ }),

/***/ 11197:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
/** Lines up rows of cells. The last cell of a row is not padded. */
function columns(rows, indent = '') {
    const widths = [];
    for (const row of rows)
        row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, cell.length)));
    return rows
        .map((row) => (indent + row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join('  ')).trimEnd())
        .join('\n');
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

/***/ 22351:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ FolderFileStore),
/* harmony export */   _: () => (/* binding */ fileDigestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22386);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22512);
/* harmony import */ var _state_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50969);







const BLOBS = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)('artifacts', 'sha256');
function fileDigestOf(content) {
    return `sha256:${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(content)}`;
}
/** Files by the digest of their content, in `artifacts/` beside the database. */
class FolderFileStore {
    stateFolder;
    folder;
    constructor(stateFolder) {
        this.stateFolder = stateFolder;
        this.folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(stateFolder, BLOBS);
    }
    pathOf(digest) {
        const hex = /^sha256:([\da-f]{64})$/.exec(digest)?.[1];
        if (hex !== undefined)
            return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, hex);
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('storage', `"${digest}" is not a digest: that is sha256: and 64 hexadecimal digits`);
    }
    put(content) {
        return Promise.resolve(content).then((bytes) => this.write(bytes));
    }
    get(digest) {
        return Promise.resolve(digest).then((wanted) => this.readVerified(wanted));
    }
    write(content) {
        const digest = fileDigestOf(content);
        const path = this.pathOf(digest);
        if (this.read(digest)?.equals(content)) {
            // Its time tells `artifacts gc` that it is in use again.
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(`write ${path}`, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(path, new Date(), new Date()));
        }
        else {
            (0,_state_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .createStateFolder */ .eb)(this.stateFolder, BLOBS);
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceFile */ .fR)(path, content, { stagingPath: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`) });
        }
        return digest;
    }
    readVerified(digest) {
        const content = this.read(digest);
        if (!content || fileDigestOf(content) === digest)
            return content;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('storage', `${this.pathOf(digest)} is damaged: it does not match its digest`, {
            hint: 'Restore it from a backup, or run the task that made it again.',
        });
    }
    read(digest) {
        const path = this.pathOf(digest);
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(`read ${path}`, () => (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMissing */ .F2)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)));
    }
}


/***/ }),

/***/ 59047:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ History)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/chain.ts
var chain = __webpack_require__(4316);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __webpack_require__(55874);
// EXTERNAL MODULE: ./src/store/file-store.ts
var file_store = __webpack_require__(22351);
// EXTERNAL MODULE: ./src/store/inbox.ts
var inbox = __webpack_require__(14077);
// EXTERNAL MODULE: ./src/store/journal-fold.ts
var journal_fold = __webpack_require__(47296);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/store/disk.ts
var disk = __webpack_require__(22512);
// EXTERNAL MODULE: ./src/store/journal-format.ts
var journal_format = __webpack_require__(39280);
;// CONCATENATED MODULE: ./src/store/journal-writer.ts







const BUFFER_CHARACTERS = 256 * 1024;
const syncData = (0,external_node_util_.promisify)(external_node_fs_.fdatasync);
/** Creating one takes the database's lock and the run's. */
class JournalWriter {
    folder;
    content;
    vault;
    finish;
    path;
    inboxPath;
    descriptor;
    buffer = '';
    /** After a failed write the file may end in half a line, and after a failed sync pages may be lost. */
    fault;
    newestSync;
    syncIsWaiting = false;
    closing;
    constructor(folder, content, vault, finish) {
        this.folder = folder;
        this.content = content;
        this.vault = vault;
        this.finish = finish;
        const { runId, base, events } = content;
        this.path = folder.pathOf(runId, 'journal');
        this.inboxPath = folder.pathOf(runId, 'inbox');
        const text = (0,journal_format/* headerLine */.iH)(runId, base) + events.map((event) => (0,journal_format/* eventLine */.V8)(event, vault)).join('');
        // The journal will replace the stored run, so it must never hold only a part of the earlier events.
        (0,disk/* replaceFile */.fR)(this.path, text, { stagingPath: folder.stagingPath, durable: events.length > 0 });
        this.descriptor = (0,disk/* onDisk */.FC)(`open ${this.path}`, () => (0,external_node_fs_.openSync)(this.path, 'a'));
    }
    append(event) {
        if (this.fault)
            throw this.fault;
        this.content.events.push(event);
        this.buffer += (0,journal_format/* eventLine */.V8)(event, this.vault);
        if (this.buffer.length > BUFFER_CHARACTERS)
            this.flush();
    }
    flush() {
        if (this.fault)
            throw this.fault;
        if (this.buffer === '')
            return;
        try {
            (0,external_node_fs_.writeFileSync)(this.descriptor, this.buffer);
        }
        catch (error) {
            throw this.fail(error);
        }
        this.buffer = '';
    }
    /** A sync in flight may have begun before the caller's events, so callers share the one after it. */
    async sync() {
        if (this.fault)
            throw this.fault;
        if (!this.syncIsWaiting) {
            this.syncIsWaiting = true;
            this.newestSync = this.syncAfter(this.newestSync);
        }
        await this.newestSync;
    }
    takeInbox() {
        if (this.closing)
            return [];
        const messages = (0,inbox/* readInbox */.n2)(this.inboxPath, this.vault).slice(this.content.delivered);
        if (messages.length === 0)
            return [];
        const line = (0,journal_format/* deliveredLine */.BI)((this.content.delivered += messages.length));
        // The receipt goes after the events that the caller now records, so that a crash cannot lose them.
        queueMicrotask(() => (this.buffer += line));
        return messages.map((message) => {
            const { seq, time, withheld, ...event } = (0,chain/* decodeEvent */.H5)(message);
            return event;
        });
    }
    close() {
        return (this.closing ??= this.end());
    }
    async syncAfter(previous) {
        await previous;
        this.syncIsWaiting = false;
        this.flush();
        try {
            await syncData(this.descriptor);
            if (!previous)
                this.folder.sync();
        }
        catch (error) {
            throw this.fail(error);
        }
    }
    async end() {
        // Every event is in memory too, so the database can take them even where the journal has failed.
        await Promise.allSettled([this.newestSync]);
        await Promise.allSettled([Promise.resolve().then(() => this.flush())]);
        this.fail(new Error('the journal is closed'));
        try {
            await this.finish();
        }
        catch (error) {
            await Promise.allSettled([syncData(this.descriptor)]);
            const { message, hint } = (0,disk/* storageError */.QX)(`save the run ${this.content.runId}`, error);
            const kept = `The run stays in ${this.path}, and the next command adds it to the database.`;
            throw new errors/* AgentctlError */.Fj('storage', message, { hint: [hint, kept].join(' ').trim(), cause: error });
        }
        finally {
            (0,external_node_fs_.closeSync)(this.descriptor);
        }
    }
    fail(error) {
        return (this.fault ??= (0,disk/* storageError */.QX)(`write ${this.path}`, error));
    }
}

// EXTERNAL MODULE: ./src/store/lock.ts
var lock = __webpack_require__(35074);
// EXTERNAL MODULE: ./src/store/run-table.ts
var run_table = __webpack_require__(8105);
;// CONCATENATED MODULE: ./src/store/run-lookup.ts


const LISTED_CANDIDATES = 10;
function unknownRun(database, runId) {
    return new errors/* AgentctlError */.Fj('storage', `there is no run "${runId}" in ${database.name}`, {
        hint: 'List the runs with "agentctl runs list", or name another database with --db.',
    });
}
/** `wanted` is an id, the start of exactly one, or `latest`. */
function findRun(database, wanted) {
    const runIds = (0,run_table/* selectRuns */.b0)(database).map(({ runId }) => runId);
    if (runIds.includes(wanted))
        return wanted;
    const matches = wanted === 'latest' ? runIds.slice(0, 1) : runIds.filter((id) => wanted && id.startsWith(wanted));
    if (matches[0] === undefined)
        throw unknownRun(database, wanted);
    if (matches.length === 1)
        return matches[0];
    const listed = matches.slice(0, LISTED_CANDIDATES).join(', ') + (matches.length > LISTED_CANDIDATES ? ', …' : '');
    throw new errors/* AgentctlError */.Fj('storage', `"${wanted}" is the start of ${matches.length} runs: ${listed}`, {
        hint: 'Give more of the id.',
    });
}
/** The run that first recorded it. An effect that waits for approval has not started, but has its id. */
function findRunOf(database, what, id) {
    const runId = database.value(`SELECT run_id FROM events
     WHERE kind IN ('effect.started', 'approval.requested') AND json_extract(facts, ?) = ?
     ORDER BY time LIMIT 1`, [`$.${what}Id`, id]);
    if (typeof runId === 'string')
        return runId;
    throw new errors/* AgentctlError */.Fj('storage', `there is no ${what} "${id}" in ${database.name}`, {
        hint: `List a run's ${what}s with "agentctl ${what}s list RUN", and give the whole id.`,
    });
}

// EXTERNAL MODULE: ./src/store/state-folder.ts
var state_folder = __webpack_require__(50969);
// EXTERNAL MODULE: ./src/store/store.ts + 1 modules
var store = __webpack_require__(38566);
;// CONCATENATED MODULE: ./src/store/history.ts













/** Every run of one database, whether it is stored or still in its journal. */
class History {
    path;
    files;
    /** The tables themselves, for long-term memory and upkeep. */
    store;
    constructor(databasePath, { env }) {
        this.path = (0,external_node_path_.resolve)(databasePath);
        this.files = new file_store/* FolderFileStore */.K((0,external_node_path_.dirname)(this.path));
        this.store = new store/* Store */.i(this.path, env);
    }
    /** `earlier` events, restored from a checkpoint, replace any stored run of that id. */
    async createRun(runId, earlier) {
        if (earlier)
            (0,chain/* assertIntact */.Qb)(earlier, `the restored run ${runId}`);
        const { journal } = await this.openJournal(runId, ({ database }) => {
            if (earlier || (0,run_table/* selectHead */.l5)(database, runId) === '')
                return [...(earlier ?? [])];
            throw new errors/* AgentctlError */.Fj('storage', `${database.name} already holds a run ${runId}`);
        });
        return journal;
    }
    /** Fails while the run has a live writer. */
    continueRun(runId) {
        return this.openJournal(runId, (tables) => knownEvents(tables, runId));
    }
    resolveRunId(idOrPrefixOrLatest) {
        return this.store.viewRuns(({ database }) => findRun(database, idOrPrefixOrLatest));
    }
    readEvents(runId) {
        return this.store.viewRuns((tables) => knownEvents(tables, runId));
    }
    readRun(idOrPrefixOrLatest) {
        return this.store.viewRuns((tables) => (0,fold/* foldEvents */.v0)(knownEvents(tables, findRun(tables.database, idOrPrefixOrLatest))));
    }
    async isLive(runId) {
        return (await (0,lock/* liveHolder */.$1)(new state_folder/* StateFolder */.sy(this.path).pathOf(runId, 'writer'))) !== undefined;
    }
    /**
     * Adds events through the run's inbox if it is live, else directly. `check` may throw to refuse: it sees the
     * run with all that was sent before, and no other sender can come between it and these.
     */
    async send(runId, sent, secrets, check) {
        await this.store.locked((access) => {
            const { folder } = access;
            const [file] = (0,journal_fold/* readJournalFiles */.Ho)(folder, [runId]);
            const messages = (0,inbox/* toMessages */.ie)([sent].flat(), secrets);
            if (!file) {
                access.change((tables) => {
                    const events = knownEvents(tables, runId);
                    check?.((0,fold/* foldEvents */.v0)(events));
                    (0,run_table/* insertRun */.d_)(tables, runId, (0,inbox/* withMessages */.$z)(events, messages));
                });
                return;
            }
            access.view((tables) => {
                const { events, delivered } = (0,journal_fold/* contentOf */.$E)(file, tables);
                const waiting = (0,inbox/* readInbox */.n2)(folder.pathOf(runId, 'inbox'), tables.vault).slice(delivered);
                check?.((0,fold/* foldEvents */.v0)((0,inbox/* withMessages */.$z)(events, waiting)));
                (0,inbox/* addToInbox */.hd)(folder, runId, messages, tables.vault);
            });
        });
    }
    /** Newest first. */
    listRuns() {
        return this.store.viewRuns(({ database }) => (0,run_table/* selectRuns */.b0)(database));
    }
    /** Fails at once while another process is at work under the same run's name. */
    async exclusively(runId, what, work) {
        const folder = new state_folder/* StateFolder */.sy(this.path);
        folder.create();
        const release = await (0,lock/* acquireLock */.IZ)(folder.pathOf(`${runId}.recovery`, 'writer'), what, 0);
        return work().finally(release);
    }
    runOfEffect(effectId) {
        return this.store.viewRuns(({ database }) => findRunOf(database, 'effect', effectId));
    }
    runOfApproval(approvalId) {
        return this.store.viewRuns(({ database }) => findRunOf(database, 'approval', approvalId));
    }
    openJournal(runId, earlierEvents) {
        return this.store.locked(async (access) => {
            const release = await (0,lock/* acquireLock */.IZ)(access.folder.pathOf(runId, 'writer'), `the run ${runId}`, 0);
            try {
                // The last writer may have died only just now.
                if (access.journalledRuns().includes(runId))
                    access.foldIn([runId]);
                return access.view((tables) => {
                    const { database, vault } = tables;
                    const events = earlierEvents(tables);
                    const content = {
                        runId,
                        base: (0,run_table/* selectHead */.l5)(database, runId),
                        events: [...events],
                        delivered: 0,
                        place: (0,run_table/* placeAfterAllRuns */.P0)(database),
                    };
                    const finish = () => this.store.locked((later) => saveRun(later, content, vault), { recover: false }).finally(release);
                    return { journal: new JournalWriter(access.folder, content, vault, finish), events };
                });
            }
            catch (error) {
                release();
                throw error;
            }
        });
    }
}
function saveRun(access, content, vault) {
    access.change((tables) => {
        // A task such as `git clean` can delete the database. Its successor must be encrypted too.
        const isNew = tables.database.foundVersion === 0;
        if (isNew)
            vault.register(tables.database);
        (0,journal_fold/* foldJournal */.n$)(isNew ? { ...tables, vault } : tables, access.folder, content);
    });
    (0,journal_fold/* deleteJournal */.BA)(access.folder, content.runId);
}
function knownEvents(tables, runId) {
    const events = (0,run_table/* selectEvents */.A$)(tables, runId);
    if (events.length === 0)
        throw unknownRun(tables.database, runId);
    return events;
}


/***/ }),

/***/ 33534:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Km: () => (/* binding */ mergeMemories),
/* harmony export */   OD: () => (/* binding */ selectWrittenSince),
/* harmony export */   bt: () => (/* binding */ selectSearchable),
/* harmony export */   ip: () => (/* binding */ selectMemory),
/* harmony export */   sj: () => (/* binding */ selectNamespace),
/* harmony export */   xP: () => (/* binding */ writeMemory)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _vault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69393);


const IS_LIVE = '(expires_at IS NULL OR expires_at > ?)';
function select(tables, where, parameters) {
    const rows = tables.database.rows(`SELECT namespace, key, entry, embedding_provider AS embeddingProvider,
       embedding_dimensions AS embeddingDimensions, created_at AS createdAt, updated_at AS updatedAt,
       expires_at AS expiresAt, embedding
     FROM memory WHERE ${where}`, parameters);
    return rows.map((row) => ({ ...row, ...opened(tables, row.namespace, row) }));
}
function opened({ database, vault }, namespace, { key, entry, embedding }) {
    const what = `the memory ${namespace}/${key} in ${database.name}`;
    return {
        entry: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(vault.open(entry, (0,_vault_js__WEBPACK_IMPORTED_MODULE_1__/* .memoryPlace */ .t)(namespace, key), what)),
        embedding: embedding ? vault.open(embedding, (0,_vault_js__WEBPACK_IMPORTED_MODULE_1__/* .embeddingPlace */ .rP)(namespace, key), what) : null,
    };
}
/**
 * Each column costs a call into SQLite for each row, so this reads no more than it must. Entries are opened one at
 * a time, so that a search does not hold them all.
 */
function* selectSearchable(tables, namespace, withVectors) {
    const more = withVectors
        ? ", embedding, embedding_provider || ':' || embedding_dimensions AS embeddedBy"
        : '';
    const rows = tables.database.eachRow(`SELECT key, entry${more} FROM memory WHERE namespace = ? AND ${IS_LIVE}`, [namespace, new Date().toISOString()]);
    for (const [key, encryptedEntry, encryptedEmbedding, embeddedBy] of rows) {
        const { entry, embedding } = opened(tables, namespace, {
            key,
            entry: encryptedEntry,
            embedding: encryptedEmbedding,
        });
        yield { key, entry, embedding, embeddedBy };
    }
}
function selectMemory(tables, namespace, key) {
    return select(tables, `namespace = ? AND key = ? AND ${IS_LIVE}`, [
        namespace,
        key,
        new Date().toISOString(),
    ])[0];
}
/** Those that have not expired. */
function selectNamespace(tables, namespace) {
    return select(tables, `namespace = ? AND ${IS_LIVE}`, [namespace, new Date().toISOString()]);
}
function selectWrittenSince(tables, time) {
    return select(tables, 'updated_at >= ?', [time]);
}
/** Each replaces the one with its key, unless that was written later. */
function mergeMemories({ database, vault }, memories) {
    database.runEach(`REPLACE INTO memory SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9
     WHERE NOT EXISTS (SELECT 1 FROM memory WHERE namespace = ?1 AND key = ?2 AND updated_at > ?8)`, memories.map(({ namespace, key, entry, embedding, ...rest }) => [
        namespace,
        key,
        vault.encrypt((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(entry), (0,_vault_js__WEBPACK_IMPORTED_MODULE_1__/* .memoryPlace */ .t)(namespace, key)),
        embedding && vault.encrypt(embedding, (0,_vault_js__WEBPACK_IMPORTED_MODULE_1__/* .embeddingPlace */ .rP)(namespace, key)),
        rest.embeddingProvider,
        rest.embeddingDimensions,
        rest.createdAt,
        rest.updatedAt,
        rest.expiresAt,
    ]));
}
/** It replaces the one with its key, even if that came from a machine whose clock is ahead. */
function writeMemory(tables, memory) {
    const { namespace, key } = memory;
    const last = tables.database.value('SELECT updated_at FROM memory WHERE namespace = ? AND key = ?', [
        namespace,
        key,
    ]);
    const lastMs = typeof last === 'string' ? Date.parse(last) : 0;
    const updatedAt = new Date(Math.max(Date.now(), lastMs + 1)).toISOString();
    const createdAt = selectMemory(tables, namespace, key)?.createdAt ?? updatedAt;
    mergeMemories(tables, [{ ...memory, createdAt, updatedAt }]);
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
