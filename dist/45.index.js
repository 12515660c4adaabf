export const id = 45;
export const ids = [45];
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


/***/ }),

/***/ 76754:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  schema: () => (/* binding */ schema)
});

// EXTERNAL MODULE: ./src/capabilities/registry.ts + 5 modules
var registry = __webpack_require__(59129);
// EXTERNAL MODULE: ./src/harness/config/shape.ts
var shape = __webpack_require__(71138);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/workflow/definitions/kinds.ts
var definitions_kinds = __webpack_require__(35819);
// EXTERNAL MODULE: ./src/workflow/document.schema.ts + 1 modules
var document_schema = __webpack_require__(49584);
;// CONCATENATED MODULE: ./src/workflow/editor-schema.ts



const placeholder = { type: 'string', pattern: '\\$\\{\\{' };
const secret = { $ref: '#/definitions/secret' };
/** The JSON Schema of a workflow file, for editors. It knows the `with` of each kind. */
function workflowJsonSchema(kinds) {
    const usable = (0,definitions_kinds/* usableKinds */.ey)(kinds).filter(({ kind }) => !(0,definitions_kinds/* needsDeclaration */.St)(kind));
    const inputs = usable.map(({ kind, description, inputSchema, secretFields = [] }) => ({
        if: { required: ['uses'], properties: { uses: { const: kind } } },
        then: { properties: { with: { description, ...unrenderedInput(inputSchema, secretFields) } } },
    }));
    const fields = document_schema/* definitions */.BG.task.properties;
    const uses = { ...fields.uses, examples: [...usable.map(({ kind }) => kind), 'router'] };
    const schema = {
        $schema: 'http://json-schema.org/draft-07/schema#',
        title: 'agentctl workflow',
        ...document_schema/* schemas */.jo.workflow,
        definitions: {
            ...document_schema/* definitions */.BG,
            secret: document_schema/* schemas */.jo.secretReference,
            task: {
                ...document_schema/* definitions */.BG.task,
                properties: { ...fields, uses },
                ...(inputs.length > 0 && { allOf: inputs }),
            },
        },
    };
    return withScalarsAsText(schema);
}
function unrenderedInput(inputSchema, secretFields) {
    const schema = inputSchema;
    if (!(0,json/* isJsonObject */.OW)(schema.properties))
        return schema;
    return {
        ...schema,
        properties: (0,json/* mapValues */.LG)(schema.properties, (field, key) => unrendered(field, secretFields.includes(key))),
    };
}
/** Before rendering, a placeholder may stand for any value. */
function unrendered(schema, holdsSecrets = false) {
    if (!(0,json/* isJsonObject */.OW)(schema))
        return schema;
    const { description, ...own } = schema;
    if ((0,json/* isJsonObject */.OW)(own.properties))
        own.properties = (0,json/* mapValues */.LG)(own.properties, (field) => unrendered(field));
    if ((0,json/* isJsonObject */.OW)(own.items))
        own.items = unrendered(own.items);
    if ((0,json/* isJsonObject */.OW)(own.additionalProperties)) {
        const entry = unrendered(own.additionalProperties);
        own.additionalProperties = holdsSecrets ? { anyOf: [entry, secret] } : entry;
    }
    return { ...(description !== undefined && { description }), anyOf: [own, placeholder] };
}
/** The compiler takes a number or a boolean in a free text field as its text, so an editor must too. */
function withScalarsAsText(schema) {
    if (Array.isArray(schema))
        return schema.map(withScalarsAsText);
    if (!(0,json/* isJsonObject */.OW)(schema))
        return schema;
    const copy = (0,json/* mapValues */.LG)(schema, withScalarsAsText);
    const types = [schema.type].flat();
    if (!types.includes('string') || schema.enum || schema.pattern === placeholder.pattern)
        return copy;
    return {
        ...copy,
        type: [...new Set([...types, 'number', 'boolean'])].filter((type) => typeof type === 'string'),
    };
}

// EXTERNAL MODULE: ./src/cli/agentctl/user-files.ts
var user_files = __webpack_require__(83792);
;// CONCATENATED MODULE: ./src/cli/agentctl/commands/schema.ts





const schema = async (invocation) => {
    const isConfig = invocation.has('agctl');
    const data = isConfig
        ? { $schema: 'http://json-schema.org/draft-07/schema#', title: 'agctl.yaml', ...shape/* configSchema */.Qn }
        : workflowJsonSchema(registry/* registry */.u);
    const path = invocation.text('write');
    if (path === undefined)
        return { kind: isConfig ? 'ConfigSchema' : 'WorkflowSchema', data };
    await (0,user_files/* writeUserFile */.fL)(path, (0,json/* stringifyJson */.sd)(data, 2));
    return { kind: 'SchemaWrite', data: { path, written: true }, text: `Wrote ${path}` };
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

/***/ 71138:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ brokerSettings),
/* harmony export */   Qn: () => (/* binding */ configSchema),
/* harmony export */   _z: () => (/* binding */ shapeOfKey)
/* harmony export */ });
const text = (description, more) => ({ description, type: 'string', ...more });
const flag = (description) => ({ description, type: 'boolean', default: false });
const seconds = (description) => ({
    description,
    type: 'integer',
    minimum: 1,
    maximum: 86_400,
});
function fields(description, properties, required = []) {
    return { description, type: 'object', properties, required, additionalProperties: false };
}
function section(description, properties) {
    return { ...fields(description, properties), default: {} };
}
function mapOf(entry, description = `By name: ${entry.description}`) {
    return { description, type: 'object', additionalProperties: entry, default: {} };
}
const description = text('what it is for, as "agctl discover" shows it');
const service = fields('an HTTP service', {
    base_url: text('the URL that paths are appended to, such as http://localhost:8081'),
    health_path: text('the path that "check ready" asks for'),
    timeout_seconds: seconds('the longest wait for this service'),
}, ['base_url']);
const httpTemplate = fields('an HTTP request', {
    description,
    method: text('such as GET or POST'),
    service: text('a name under "services"'),
    path: text('the path and query, with {name} for a parameter'),
    headers: mapOf(text('the value of a header')),
    body: { description: 'any value, sent as JSON' },
}, ['method', 'service', 'path']);
const ssl = fields('TLS to the brokers', {
    ca_location: text('a PEM file of trusted authorities'),
    certificate_location: text('the PEM file of the client certificate'),
    key_location: text('the PEM file of the client key'),
    key_password: text('the password of the client key'),
    endpoint_identification_algorithm: text('"none" skips the check of the host name'),
    security_protocol: text('the protocol', { enum: ['PLAINTEXT', 'SSL', 'SASL_SSL', 'SASL_PLAINTEXT'] }),
});
const sasl = fields('the login at the brokers', {
    mechanism: text('PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512', {
        enum: ['PLAIN', 'SCRAM-SHA-256', 'SCRAM-SHA-512'],
    }),
    username: text('the user'),
    password: text('the password'),
}, ['mechanism', 'username', 'password']);
/** Directly under `kafka` in versions 1 and 2, and in a cluster in version 3. */
const brokerSettings = {
    brokers: { description: 'a list of host:port', type: 'array', items: text('host:port') },
    default_consumer_group: text('accepted and unused: reading joins no group'),
    schema_registry_url: text('accepted and unused'),
    timeout_seconds: seconds('how long a read waits'),
    ssl,
    sasl,
};
const valueFormat = text('how message values are encoded', { enum: ['json', 'string', 'avro', 'protobuf'] });
const keyFormat = text('how message keys are encoded', { enum: ['string', 'json', 'avro', 'protobuf'] });
const clusterName = text('a name under "kafka.clusters"');
const cluster = fields('a Kafka cluster', {
    ...brokerSettings,
    brokers: { description: 'a list of host:port', ...brokerSettings.brokers, default: [] },
    schema_registry: { description: 'accepted and unused' },
    value_format: { ...valueFormat, default: 'json' },
    key_format: { ...keyFormat, default: 'string' },
});
const pattern = fields('a message to look for', {
    description,
    topic: text('the topic'),
    match: text('a jq predicate, with {name} for a parameter'),
    cluster: clusterName,
}, ['topic']);
const topic = fields('the settings of a topic', {
    cluster: clusterName,
    value_format: valueFormat,
    key_format: keyFormat,
    subject_strategy: text('accepted and unused'),
});
const connection = fields('a database', {
    type: text('postgresql or sqlite'),
    url: text('a connection URL, or the path of a SQLite file'),
    host: text('the host'),
    port: { description: 'the port', type: 'integer', minimum: 1, maximum: 65_535 },
    dbname: text('the database'),
    user: text('the user'),
    password: text('the password'),
    default: flag('used when nothing else names a connection'),
    writable: flag('allows "db execute"'),
    options: mapOf({ description: 'a setting for the driver' }),
}, ['type']);
const sqlTemplate = fields('an SQL statement', {
    description,
    connection: text('a name under "database.connections"'),
    sql: text('the statement, with :name for a parameter'),
    mode: text('"write" is for "db execute"', { enum: ['read', 'write'], default: 'read' }),
}, ['sql']);
const configSchema = fields('the services, topics and databases that agctl works with', {
    version: text('"1", "2" or "3", in quotes'),
    services: mapOf(service),
    kafka: section('Kafka', {
        ...brokerSettings,
        clusters: mapOf(cluster),
        default_cluster: clusterName,
        patterns: mapOf(pattern),
        topics: mapOf(topic),
    }),
    database: section('databases', { connections: mapOf(connection), templates: mapOf(sqlTemplate) }),
    templates: mapOf(httpTemplate),
    defaults: section('what applies where nothing else is said', {
        timeout_seconds: seconds('the longest wait for an HTTP service'),
        database_connection: text('a name under "database.connections"'),
    }),
}, ['version']);
function shapeOfKey({ properties, additionalProperties }, key) {
    if (properties)
        return Object.hasOwn(properties, key) ? properties[key] : undefined;
    return additionalProperties || undefined;
}


/***/ }),

/***/ 33660:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SX: () => (/* binding */ pureTraits),
/* harmony export */   _r: () => (/* binding */ safeToRepeat),
/* harmony export */   oI: () => (/* binding */ outlastsRunner),
/* harmony export */   sf: () => (/* binding */ mutates)
/* harmony export */ });
const pureTraits = {
    effectClass: 'pure',
    risk: 'low',
    idempotency: 'pure',
    scope: 'runner',
};
const harmlessClasses = new Set(['pure', 'internal_state', 'observe', 'model']);
function mutates({ effectClass }) {
    return !harmlessClasses.has(effectClass);
}
/** A mutation that may still be there when the runner is gone. */
function outlastsRunner(effect) {
    return mutates(effect) && effect.scope !== 'runner';
}
function safeToRepeat(effect) {
    return !mutates(effect) || (effect.idempotency !== 'at_most_once' && effect.idempotency !== 'unknown');
}


/***/ }),

/***/ 28795:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ branchesOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   _m: () => (/* binding */ branchesAt),
/* harmony export */   cP: () => (/* binding */ pointerSegments),
/* harmony export */   pl: () => (/* binding */ typesOf)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

const flattened = new WeakMap();
/** A schema and all that it refers to or chooses among, as one list. */
function branchesOf(root, schema) {
    const known = flattened.get(schema);
    if (known)
        return known;
    const found = new Set([schema]);
    for (const { $ref, anyOf, oneOf, allOf, then, else: otherwise } of found) {
        const target = typeof $ref === 'string' && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(root) && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(root, pointerSegments($ref));
        for (const branch of [target, anyOf, oneOf, allOf, then, otherwise].flat()) {
            if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(branch))
                found.add(branch);
        }
    }
    flattened.set(schema, [...found]);
    return [...found];
}
/** The branches that describe one key or index of a value that `branches` describe. */
function branchesAt(root, branches, key) {
    let found = [];
    for (const { items, properties, additionalProperties } of branches) {
        const declared = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) && Object.hasOwn(properties, key) ? properties[key] : undefined;
        const child = typeof key === 'number' ? items : (declared ?? additionalProperties);
        if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(child))
            found = found.concat(branchesOf(root, child));
    }
    return found;
}
function typesOf(branches) {
    return branches.flatMap(({ type }) => type).filter((type) => typeof type === 'string');
}
function keysOf(branches) {
    return [
        ...new Set(branches.flatMap(({ properties }) => ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) ? Object.keys(properties) : []))),
    ];
}
function pointerSegments(pointer) {
    return pointer
        .split('/')
        .slice(1)
        .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
}


/***/ }),

/***/ 35819:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ EXTENSION_KIND),
/* harmony export */   JP: () => (/* binding */ canMutate),
/* harmony export */   NH: () => (/* binding */ canBeUndone),
/* harmony export */   OA: () => (/* binding */ SHELL_KIND),
/* harmony export */   SS: () => (/* binding */ takesWithin),
/* harmony export */   St: () => (/* binding */ needsDeclaration),
/* harmony export */   ey: () => (/* binding */ usableKinds),
/* harmony export */   hb: () => (/* binding */ canObserve),
/* harmony export */   oH: () => (/* binding */ findKind)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28795);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21631);



const SHELL_KIND = 'builtin.shell.exec';
const EXTENSION_KIND = 'extension.process';
/** These take their command from an entry of `spec.actions`. */
function needsDeclaration(kind) {
    return kind === SHELL_KIND || kind === EXTENSION_KIND;
}
function usableKinds(kinds) {
    return [...kinds.values()].filter(({ internal }) => !internal);
}
/** Reports a kind that is not there. */
function findKind(name, origin, { kinds, faults, catalog }) {
    const kind = kinds.get(name);
    if (kind && !kind.internal)
        return kind;
    const { actions, agents, subworkflows } = catalog.items;
    const declared = Object.entries({ action: actions, agent: agents, workflow: subworkflows });
    const inUses = origin.path.at(-1) === 'uses';
    const prefix = inUses ? declared.find(([, items]) => items.has(name))?.[0] : undefined;
    const names = [...usableKinds(kinds).map((usable) => usable.kind), ...(inUses ? ['router'] : [])];
    const help = prefix ? `did you mean "${prefix}:${name}"?` : (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(name, names);
    faults.error('unsupported_capability', origin, `unknown kind "${name}"`, help);
    return undefined;
}
function canMutate({ traits }) {
    return traits !== undefined && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf)(traits);
}
/** Whether some call of this kind changes anything, working memory included. */
function canBeUndone(kind) {
    return canMutate(kind) || kind.traits?.effectClass === 'internal_state';
}
function takesWithin({ inputSchema }) {
    return (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)((0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(inputSchema, inputSchema)).includes('within');
}
/** A descriptor tells only the worst that a call can be, and `within` is for calls that only observe. */
function canObserve(kind) {
    return kind.traits?.effectClass === 'observe' || takesWithin(kind);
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
