export const id = 5677;
export const ids = [5677,4298];
export const modules = {

/***/ 1193:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   _G: () => (/* binding */ memoryWriteTraits),
/* harmony export */   aS: () => (/* binding */ readTraits),
/* harmony export */   ev: () => (/* binding */ builtinDescriptors),
/* harmony export */   nr: () => (/* binding */ writeTraits)
/* harmony export */ });
const readTraits = {
    effectClass: 'observe',
    risk: 'low',
    idempotency: 'idempotent',
    scope: 'runner',
};
const writeTraits = {
    effectClass: 'workspace_mutate',
    risk: 'medium',
    idempotency: 'idempotent',
    scope: 'runner',
};
const memoryWriteTraits = {
    effectClass: 'internal_state',
    risk: 'low',
    idempotency: 'keyed',
    scope: 'runner',
};
function fields(required, properties) {
    return { type: 'object', additionalProperties: false, required, properties };
}
const path = {
    type: 'string',
    minLength: 1,
    description: 'The file, relative to policy.workspaceRoot.',
};
const key = { type: 'string', minLength: 1, description: 'The key in working memory.' };
const value = { description: 'Any value. Left out, it is null.' };
const builtinDescriptors = [
    {
        kind: 'builtin.assign',
        description: 'Gives names to values. Read them as tasks.ID.output.output.KEY.',
        inputSchema: { type: 'object' },
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 541).then(__webpack_require__.bind(__webpack_require__, 20541))).assign,
    },
    {
        kind: 'builtin.assert',
        description: 'Fails unless a condition is true.',
        inputSchema: fields(['that'], {
            that: { type: 'boolean', description: 'The condition, such as ${{ inputs.count > 0 }}.' },
            message: { type: 'string', description: 'What the failure says.' },
        }),
        predictability: 'fully_predictable',
        expectations: ['that'],
        asserts: true,
        load: async () => (await __webpack_require__.e(/* import() */ 541).then(__webpack_require__.bind(__webpack_require__, 20541))).assert,
    },
    {
        kind: 'builtin.read',
        description: 'Reads a text file inside the workspace.',
        inputSchema: fields(['path'], { path }),
        traits: readTraits,
        policyName: 'filesystem.read',
        predictability: 'partially_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 7632).then(__webpack_require__.bind(__webpack_require__, 47632))).read,
    },
    {
        kind: 'builtin.write',
        description: 'Writes a text file inside policy.writableRoots.',
        inputSchema: fields(['path', 'content'], {
            path,
            content: { type: 'string', description: 'The whole text of the file.' },
        }),
        traits: writeTraits,
        policyName: 'filesystem.write',
        predictability: 'partially_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 7632).then(__webpack_require__.bind(__webpack_require__, 47632))).write,
    },
    {
        kind: 'builtin.memory.read',
        description: "Reads a key of the run's working memory.",
        inputSchema: fields(['key'], { key }),
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 1386).then(__webpack_require__.bind(__webpack_require__, 11386))).read,
    },
    {
        kind: 'builtin.memory.write',
        description: "Sets a key of the run's working memory.",
        inputSchema: fields(['key'], { key, value }),
        traits: memoryWriteTraits,
        policyName: 'memory.write',
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 1386).then(__webpack_require__.bind(__webpack_require__, 11386))).write,
    },
    {
        kind: 'builtin.long_term_memory.promote',
        description: 'Copies a value, usually one found in long-term memory, into working memory.',
        inputSchema: fields(['key'], { key, value }),
        traits: memoryWriteTraits,
        policyName: 'memory.promote',
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 1386).then(__webpack_require__.bind(__webpack_require__, 11386))).promote,
    },
];


/***/ }),

/***/ 94298:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createHost: () => (/* binding */ createHost),
/* harmony export */   packFetcherOf: () => (/* binding */ packFetcherOf)
/* harmony export */ });
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30880);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59129);


/** Variables named like credentials count as secrets from the start, whether or not the workflow reads them. */
function createHost(env, secrets = new _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .Secrets */ .Sb(), kinds = _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .registry */ .u) {
    for (const [name, value] of Object.entries(env))
        if (value && (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialName */ .hN)(name))
            secrets.add(value);
    return {
        kinds,
        env,
        secrets,
        readSecret: async (...args) => (await __webpack_require__.e(/* import() */ 6467).then(__webpack_require__.bind(__webpack_require__, 16467))).readSecret(...args),
    };
}
function packFetcherOf(host) {
    return async (request) => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4091)]).then(__webpack_require__.bind(__webpack_require__, 74091))).fetchPack(request, host);
}


/***/ }),

/***/ 33958:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pg: () => (/* binding */ searchModes),
/* harmony export */   c1: () => (/* binding */ memoryDescriptors),
/* harmony export */   dQ: () => (/* binding */ recallTraits),
/* harmony export */   gY: () => (/* binding */ MEMORY_WRITE),
/* harmony export */   h7: () => (/* binding */ storeTraits)
/* harmony export */ });
/* harmony import */ var _builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1193);

const MEMORY_WRITE = 'builtin.long_term_memory.write';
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
const name = (description) => ({
    type: 'string',
    minLength: 1,
    maxLength: 1024,
    description,
});
const map = (description) => ({ type: 'object', description });
const key = name('The name of the entry.');
const namespace = name('Default: memory.longTerm.namespace.');
const text = { type: 'string', minLength: 1, description: 'What searches look at.' };
const metadata = map('Values that a search can filter by.');
const content = {
    ...(0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['type'], {
        type: { enum: ['text', 'json'], description: 'With json, it has a value.' },
        value: { description: 'Any value.' },
        text,
    }),
    description: 'A text, or a value with a text for it.',
};
const memoryDescriptors = [
    {
        kind: 'builtin.long_term_memory.read',
        description: 'Reads an entry of long-term memory. Its value is null when it is absent or has expired.',
        inputSchema: (0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['key'], { key, namespace }),
        traits: recallTraits,
        policyName: 'memory.read',
        predictability: 'requires_execution',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(5860)]).then(__webpack_require__.bind(__webpack_require__, 55860))).read,
    },
    {
        kind: 'builtin.long_term_memory.search',
        description: 'Finds entries of long-term memory, best first.',
        inputSchema: (0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['query'], {
            query: { type: 'string', minLength: 1, description: 'The words to look for.' },
            namespace,
            mode: { enum: searchModes, description: 'By shared words (the default), by vectors, or by both.' },
            limit: { type: 'integer', minimum: 1, maximum: 100, description: 'The most results. Default: 10.' },
            filters: map('Metadata that an entry must have, exactly.'),
        }),
        traits: recallTraits,
        policyName: 'memory.search',
        predictability: 'requires_execution',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(5860)]).then(__webpack_require__.bind(__webpack_require__, 55860))).search,
    },
    {
        kind: MEMORY_WRITE,
        description: 'Writes an entry of long-term memory. Give one of value, content and entry.',
        inputSchema: (0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['key'], {
            key,
            namespace,
            value: { description: 'Any value.' },
            text: { ...text, description: 'What searches look at. Default: the value.' },
            content,
            entry: {
                ...(0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['content'], { formatVersion: { const: 1, description: 'Always 1.' }, content, metadata }),
                description: 'A whole entry, as a read returns it.',
            },
            metadata,
            retentionDays: { type: 'integer', minimum: 1, maximum: 36_500, description: 'When it expires.' },
        }),
        traits: storeTraits,
        policyName: 'memory.write',
        predictability: 'requires_execution',
        check(input) {
            const [form, second] = ['value', 'content', 'entry'].filter((field) => field in input);
            if (form === undefined || second !== undefined) {
                return [{ message: 'give exactly one of "value", "content" and "entry"', at: second }];
            }
            return form !== 'value' && 'text' in input
                ? [{ message: '"text" goes only with "value"', at: 'text' }]
                : [];
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(5860)]).then(__webpack_require__.bind(__webpack_require__, 55860))).write,
    },
];


/***/ })

};
