export const id = 5860;
export const ids = [5860];
export const modules = {

/***/ 89097:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ statusOf)
/* harmony export */ });
/** The two keys that lead the output of every built-in action. */
function statusOf(changed) {
    return { status: changed ? 'changed' : 'unchanged', changed };
}


/***/ }),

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

/***/ 55860:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  read: () => (/* binding */ read),
  search: () => (/* binding */ search),
  write: () => (/* binding */ write)
});

// EXTERNAL MODULE: ./src/store/store.ts + 1 modules
var store = __webpack_require__(38566);
// EXTERNAL MODULE: ./src/capabilities/builtins/status.ts
var builtins_status = __webpack_require__(89097);
// EXTERNAL MODULE: ./src/capabilities/memory/vectors.ts
var vectors = __webpack_require__(48092);
;// CONCATENATED MODULE: ./src/capabilities/memory/embedder.ts

function localEmbedder({ plan }) {
    const { dimensions } = plan.definitions.longTermMemory.embedding;
    return { embed: () => ({ provider: vectors/* LOCAL_HASH */.X7, dimensions }) };
}
/** Throws the policy's denial. Nothing is sent yet. */
async function embedderOf(text, context) {
    const name = context.plan.definitions.longTermMemory.embedding.provider;
    if (name === vectors/* LOCAL_HASH */.X7)
        return localEmbedder(context);
    const provider = await (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(7846)]).then(__webpack_require__.bind(__webpack_require__, 17846))).allowedProvider(name, context);
    if (provider.kind === 'fake')
        return localEmbedder(context);
    return (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(1993), __webpack_require__.e(7846), __webpack_require__.e(7681)]).then(__webpack_require__.bind(__webpack_require__, 87681))).openAiEmbedder(text, provider, context);
}

// EXTERNAL MODULE: ./src/capabilities/memory/entry.ts
var memory_entry = __webpack_require__(5928);
// EXTERNAL MODULE: ./src/capabilities/memory/operations.ts + 1 modules
var operations = __webpack_require__(69640);
// EXTERNAL MODULE: ./src/capabilities/memory/traits.ts
var traits = __webpack_require__(39859);
;// CONCATENATED MODULE: ./src/capabilities/memory/tasks.ts






const notExecuted = { status: 'requires_execution', changed: false };
function tasks_open({ plan, databasePath, env }) {
    return { store: new store/* Store */.i(databasePath, env), defaults: plan.definitions.longTermMemory };
}
const read = {
    prepare(input, context) {
        const { store, defaults } = tasks_open(context);
        const { namespace = defaults.namespace, key } = input;
        (0,memory_entry/* assertNames */.TL)(context.secrets, namespace, key);
        const summary = `read the memory ${namespace}/${key}`;
        return {
            effect: { ...traits/* recallTraits */.dQ, operation: context.call.kind, policyName: 'memory.read', summary },
            execute: async () => ({ ...(0,builtins_status/* statusOf */.c)(false), ...(await (0,operations/* recall */.I9)(store, namespace, key)) }),
            preview: () => ({ ...notExecuted, namespace, key }),
        };
    },
};
const search = {
    async prepare(input, context) {
        const { store, defaults } = tasks_open(context);
        const fields = input;
        const { namespace = defaults.namespace, query: text, mode = 'text', limit = 10, filters = {} } = fields;
        (0,memory_entry/* assertNames */.TL)(context.secrets, namespace);
        (0,operations/* assertQuery */.fb)(text);
        const query = { namespace, text, mode, limit, filters };
        const embedder = mode === 'text' ? localEmbedder(context) : await embedderOf(text, context);
        const summary = `search the memories of ${namespace}`;
        return {
            effect: {
                ...traits/* recallTraits */.dQ,
                operation: context.call.kind,
                policyName: 'memory.search',
                summary,
                reserve: embedder.reserve,
            },
            async execute(execution) {
                const results = await (0,operations/* findMatches */.Np)(store, query, await embedder.embed(execution));
                return { ...(0,builtins_status/* statusOf */.c)(false), count: results.length, query, results };
            },
            preview: () => ({ ...notExecuted, query }),
        };
    },
};
const write = {
    async prepare(input, context) {
        const { store, defaults } = tasks_open(context);
        const fields = input;
        const { namespace = defaults.namespace, key, retentionDays = defaults.retentionDays } = fields;
        (0,memory_entry/* assertNames */.TL)(context.secrets, namespace, key);
        const entry = (0,memory_entry/* entryOf */.Ms)(fields, context.secrets);
        const embedder = await embedderOf(entry.content.text, context);
        const written = () => ({ namespace, key, entry, expiresAt: (0,operations/* expiryOf */.p1)(retentionDays) });
        return {
            effect: {
                ...traits/* storeTraits */.h7,
                operation: context.call.kind,
                policyName: 'memory.write',
                summary: `write the memory ${namespace}/${key}`,
                input: { ...input, namespace },
                reserve: embedder.reserve,
            },
            async execute(execution) {
                const embedding = await embedder.embed(execution);
                return { ...(0,builtins_status/* statusOf */.c)(true), ...(await (0,operations/* memorise */.U2)(store, written(), embedding)) };
            },
            preview: () => ({ ...notExecuted, ...written() }),
        };
    },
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


/***/ })

};
