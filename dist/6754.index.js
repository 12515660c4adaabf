export const id = 6754;
export const ids = [6754];
export const modules = {

/***/ 76754:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  schema: () => (/* binding */ schema)
});

// EXTERNAL MODULE: ./src/capabilities/registry.ts + 5 modules
var registry = __webpack_require__(69802);
// EXTERNAL MODULE: ./src/config/shape.ts
var shape = __webpack_require__(98019);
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
    const inputs = usable.map(({ kind, description, inputSchema, secretFields = [], secretValues = [] }) => ({
        if: { required: ['uses'], properties: { uses: { const: kind } } },
        then: {
            properties: {
                with: { description, ...unrenderedInput(inputSchema, [...secretFields, ...secretValues]) },
            },
        },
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
    const inner = (part) => unrendered(part, holdsSecrets);
    if ((0,json/* isJsonObject */.OW)(own.properties))
        own.properties = (0,json/* mapValues */.LG)(own.properties, inner);
    if ((0,json/* isJsonObject */.OW)(own.items))
        own.items = inner(own.items);
    if ((0,json/* isJsonObject */.OW)(own.additionalProperties))
        own.additionalProperties = inner(own.additionalProperties);
    const takesSecret = holdsSecrets && [own.type].flat().includes('string');
    return {
        ...(description !== undefined && { description }),
        anyOf: [own, placeholder, ...(takesSecret ? [secret] : [])],
    };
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

/***/ 98019:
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

/***/ 93443:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ branchesOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   _m: () => (/* binding */ branchesAt),
/* harmony export */   cP: () => (/* binding */ pointerSegments),
/* harmony export */   pl: () => (/* binding */ typesOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);


const flattened = new WeakMap();
/** A schema and all that it refers to or chooses among, as one list. */
function branchesOf(root, schema) {
    const known = flattened.get(schema);
    if (known)
        return known;
    const found = new Set([schema]);
    for (const { $ref, anyOf, oneOf, allOf, then, else: otherwise } of found) {
        const target = typeof $ref === 'string' && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(root) && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(root, pointerSegments($ref));
        for (const branch of [target, anyOf, oneOf, allOf, then, otherwise].flat()) {
            if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(branch))
                found.add(branch);
        }
    }
    const branches = [...found];
    flattened.set(schema, branches);
    return branches;
}
const childrenOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)(() => new Map());
/** The branches that describe one key or index of a value that `branches` describe. */
function branchesAt(root, branches, key) {
    if (branches.length === 0)
        return branches;
    // All items are alike, and so are all keys that no branch declares.
    const slot = typeof key === 'number' ? 0 : declaredKeys(branches).has(key) ? key : 1;
    const known = childrenOf(branches);
    let found = known.get(slot);
    if (found)
        return found;
    found = branches.flatMap(({ items, properties, additionalProperties }) => {
        const declared = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) && Object.hasOwn(properties, key) ? properties[key] : undefined;
        const child = typeof key === 'number' ? items : (declared ?? additionalProperties);
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(child) ? branchesOf(root, child) : [];
    });
    known.set(slot, found);
    return found;
}
const typesOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((branches) => branches.flatMap(({ type }) => type).filter((type) => typeof type === 'string'));
const declaredKeys = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((branches) => new Set(branches.flatMap(({ properties }) => ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) ? Object.keys(properties) : []))));
function keysOf(branches) {
    return [...declaredKeys(branches)];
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
/* harmony import */ var _schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93443);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);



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
    const help = prefix ? `did you mean "${prefix}:${name}"?` : (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(name, names);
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
    return (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)((0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(inputSchema, inputSchema)).includes('within');
}
/** A descriptor tells only the worst that a call can be, and `within` is for calls that only observe. */
function canObserve(kind) {
    return kind.traits?.effectClass === 'observe' || takesWithin(kind);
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
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(134)]).then(__webpack_require__.bind(__webpack_require__, 60134));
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


/***/ })

};
