export const id = 4688;
export const ids = [4688,5255,7738,561];
export const modules = {

/***/ 45816:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init),
  migrate: () => (/* binding */ migrate),
  show: () => (/* binding */ show),
  validate: () => (/* binding */ validate)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/layer.ts
var config_layer = __webpack_require__(15371);
// EXTERNAL MODULE: ./src/config/load.ts + 5 modules
var load = __webpack_require__(37087);
// EXTERNAL MODULE: ./src/config/locate.ts
var locate = __webpack_require__(55562);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/matching/generators.ts
var generators = __webpack_require__(14753);
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
// EXTERNAL MODULE: ./src/config/config.ts
var config_config = __webpack_require__(81122);
// EXTERNAL MODULE: ./src/config/kafka-review.ts
var kafka_review = __webpack_require__(76877);
// EXTERNAL MODULE: ./src/config/shapes/logs.ts
var shapes_logs = __webpack_require__(26190);
// EXTERNAL MODULE: ./src/config/review-mocks.ts
var review_mocks = __webpack_require__(63814);
// EXTERNAL MODULE: ./src/config/shapes/grpc.ts
var grpc = __webpack_require__(1305);
;// CONCATENATED MODULE: ./src/config/review.ts









/** What the schema cannot see. Other commands meet these faults only when they use the entry. */
function reviewConfig({ config, overrides }) {
    const described = {
        templates: config.templates,
        'database.templates': config.database.templates,
        'kafka.patterns': config.kafka.patterns,
        'grpc.templates': config.grpc.templates,
    };
    const entries = Object.entries(described).flatMap(([section, map]) => Object.entries(map).map(([name, entry]) => ({
        path: `${section}.${name}`,
        entry,
    })));
    const logs = (0,shapes_logs/* reviewLogs */.oW)(config.logs);
    // Generators are never filled in a stub, so only its description is reviewed here.
    const stubs = Object.entries(config.mocks?.http?.stubs ?? {}).map(([name, entry]) => ({
        path: `mocks.http.stubs.${name}`,
        entry,
    }));
    const registries = (0,kafka_review/* reviewRegistries */.qP)(config);
    return {
        errors: [
            ...registries.errors,
            ...danglingReferences(config),
            ...unwritableTemplates(config),
            ...logs.errors,
            ...(0,review_mocks/* mockErrors */.El)(config.mocks?.http),
            ...(0,grpc/* grpcFaults */.Ws)(config.grpc),
            ...entries.flatMap(({ path, entry }) => unknownTokens({ ...entry, description: null }, path)),
        ],
        warnings: [
            ...registries.warnings,
            ...[...entries, ...stubs]
                .filter(({ entry }) => !entry.description?.trim())
                .map(({ path }) => ({ path, message: 'it has no description for "agctl discover" to show' })),
            ...logs.warnings,
            ...(0,review_mocks/* mockWarnings */.yz)(config.mocks),
            ...overrides.map(({ path, overlay }) => ({
                path,
                message: `it is replaced by the overlay ${overlay}`,
            })),
        ],
    };
}
function danglingReferences({ services, templates, database, kafka, grpc, defaults }) {
    const check = (path, name, noun, known) => {
        if (name === undefined || Object.hasOwn(known, name))
            return [];
        const help = (0,suggest/* suggestion */.h)(name, Object.keys(known));
        return [{ path, message: `there is no ${noun} "${name}"${help ? `: ${help}` : ''}` }];
    };
    const clustersIn = (section) => Object.entries(kafka[section]).flatMap(([name, { cluster }]) => check(`kafka.${section}.${name}.cluster`, cluster, 'cluster', kafka.clusters));
    return [
        ...Object.entries(templates).flatMap(([name, { service }]) => check(`templates.${name}.service`, service, 'service', services)),
        ...Object.entries(database.templates).flatMap(([name, { connection }]) => check(`database.templates.${name}.connection`, connection, 'connection', database.connections)),
        ...check('defaults.database_connection', defaults.database_connection, 'connection', database.connections),
        ...check('kafka.default_cluster', kafka.default_cluster, 'cluster', kafka.clusters),
        ...clustersIn('patterns'),
        ...clustersIn('topics'),
        ...Object.entries(grpc.templates).flatMap(([name, { target }]) => check(`grpc.templates.${name}.target`, target, 'target', grpc.targets)),
    ];
}
function unwritableTemplates(config) {
    const { templates, connections } = config.database;
    const [fallback] = (0,config_config/* defaultConnections */.ju)(config);
    return Object.entries(templates).flatMap(([name, { mode, connection = fallback }]) => {
        if (mode !== 'write' || connection === undefined || connections[connection]?.writable !== false)
            return [];
        const message = `it writes, and the connection "${connection}" is not writable`;
        return [{ path: `database.templates.${name}`, message }];
    });
}
function unknownTokens(value, path) {
    if (Array.isArray(value) || (0,json/* isJsonObject */.OW)(value)) {
        return Object.entries(value).flatMap(([key, item]) => unknownTokens(item, `${path}.${key}`));
    }
    return ((typeof value === 'string' ? value.match(generators/* generatorToken */.$4) : null) ?? []).flatMap((token) => {
        try {
            new generators/* Generators */.ht().valueOf(token, /^(grpc\.)?templates\.[^.]+\.(body|message)\b/.test(path) ? 'content' : undefined);
            return [];
        }
        catch (error) {
            return [{ path, message: operation_error/* OperationError */.OK.from(error).message }];
        }
    });
}

// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(24570);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var kernel_secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
// EXTERNAL MODULE: ./src/config/shape.ts + 1 modules
var shape = __webpack_require__(56895);
// EXTERNAL MODULE: ./src/config/shapes/builders.ts
var builders = __webpack_require__(7097);
// EXTERNAL MODULE: ./src/config/shapes/kafka.ts
var kafka = __webpack_require__(95795);
;// CONCATENATED MODULE: ./src/config/view.ts






const MASK = '***';
/** Fields that a version does not have. They are listed only where they are set. */
const newerThanVersion2 = ['clusters', 'default_cluster', 'topics', 'cluster', 'sasl'];
const newerThanVersion1 = [...newerThanVersion2, 'url', 'writable', 'options', 'mode'];
/** The Python agctl has none of these, so they too are listed only where they are set. */
const ownServiceFields = ['headers', 'openapi', 'scope', 'run', 'shell', 'cwd', 'env'];
/** The settings with every field of their version present. */
function completeView({ document, config: { major } }) {
    const isForeign = (key, parent) => parent === shape/* serviceShape */.d
        ? ownServiceFields.includes(key)
        : major === 3
            ? parent === shape/* configSchema */.Q.properties?.kafka && key in kafka/* brokerSettings */.Bi
            : (major === 1 ? newerThanVersion1 : newerThanVersion2).includes(key);
    function complete(value, shape) {
        if (!(0,json/* isJsonObject */.OW)(value) || shape?.type !== 'object')
            return value;
        if (!shape.properties)
            return (0,json/* mapValues */.LG)(value, (item, key) => complete(item, (0,builders/* shapeOfKey */._z)(shape, key)));
        const fields = Object.entries(shape.properties).flatMap(([key, field]) => {
            const item = (0,json/* valueAt */.fK)(value, [key]);
            if (isForeign(key, shape) && (0,json/* jsonEqual */.Zm)(item, field.default))
                return [];
            return [[key, complete(item ?? (field.type === 'array' ? [] : null), field)]];
        });
        return Object.fromEntries(fields);
    }
    return complete(document, shape/* configSchema */.Q);
}
/** Masks by the name of a field or header, inside URLs, and wherever else a known secret stands. */
function maskedView(value, secrets) {
    if (typeof value === 'string') {
        return secrets.redactText(value).replaceAll(kernel_secrets/* REDACTED */.XF, MASK);
    }
    if (Array.isArray(value))
        return value.map((item) => maskedView(item, secrets));
    if (!(0,json/* isJsonObject */.OW)(value))
        return value;
    return (0,json/* mapValues */.LG)(value, (item, key) => {
        const isEmpty = item === null || item === '' || (0,json/* jsonEqual */.Zm)(item, {}) || (0,json/* jsonEqual */.Zm)(item, []);
        return isSecretKey(key) && !isEmpty ? MASK : maskedView(item, secrets);
    });
}
function isSecretKey(key) {
    return /password|token|secret|^key$|_key$|\.auth\.user\.info$/i.test(key) || (0,names/* namesCredential */.si)(key);
}

// EXTERNAL MODULE: ./src/kernel/errors.ts
var kernel_errors = __webpack_require__(22386);
;// CONCATENATED MODULE: ./src/cli/agctl/commands/config.ts










async function validate(_, invocation) {
    const loaded = await config_load(invocation);
    const { errors, warnings } = reviewConfig(loaded);
    const { mocks, major } = loaded.config;
    if (mocks?.http && errors.length === 0) {
        const { prepareStubs } = await Promise.all(/* import() */[__webpack_require__.e(645), __webpack_require__.e(431)]).then(__webpack_require__.bind(__webpack_require__, 60431));
        await prepareStubs(mocks.http, major).catch((error) => {
            errors.push({ path: 'mocks.http.stubs', message: (0,kernel_errors/* messageOf */.bD)(error) });
        });
    }
    if (errors.length === 0)
        return { valid: true, warnings };
    throw (0,operation_error/* configError */.Fj)(errors.map(({ path, message }) => `${path}: ${message}`).join('\n'), {
        detail: { errors, warnings },
        result: { valid: false, errors, warnings },
    });
}
async function show({ unmask }, invocation) {
    const loaded = await config_load(invocation);
    const config = unmask ? completeView(loaded) : maskedView(completeView(loaded), invocation.secrets);
    return loaded.hasOverlays ? { config, overrides: loaded.overrides } : config;
}
async function init({ output = 'agctl.yaml', force }) {
    const { sampleConfig } = await __webpack_require__.e(/* import() */ 4522).then(__webpack_require__.bind(__webpack_require__, 24522));
    const path = (0,external_node_path_.resolve)(output);
    if (writeNew(path, sampleConfig, { force }))
        return { path, created: true, bytes: Buffer.byteLength(sampleConfig) };
    throw (0,operation_error/* configError */.Fj)(`${path} exists: --force replaces it`, { result: { path, created: false } });
}
async function migrate({ dryRun }, { search }) {
    const { migrated } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(3302)]).then(__webpack_require__.bind(__webpack_require__, 13302));
    const path = (0,locate/* locateConfig */.p0)(search);
    const { value } = (0,config_layer/* readLayer */.w)(path);
    const major = (0,load.majorOf)(value.version, path);
    const original = (0,text_file/* readTextFile */.G)(path);
    const { text, rewritten } = major === 3 ? { text: original, rewritten: [] } : migrated(original, value, major, path);
    if (major < 3 && !dryRun) {
        // The copy may hold passwords, so it is no more readable than the original.
        if (!writeNew(`${path}.bak`, original, { mode: (0,external_node_fs_.statSync)(path).mode })) {
            throw (0,operation_error/* configError */.Fj)(`${path}.bak exists: move it away first`, { detail: { path: `${path}.bak` } });
        }
        writeNew(path, text, { force: true });
    }
    return {
        path,
        already_current: major === 3,
        from_version: String(major),
        to_version: '3',
        rewritten,
        cli_flags_note: major === 1
            ? 'In scripts and workflows, start each Kafka match with ".value | " and each HTTP match with ".body | ".'
            : null,
        formatting_note: major === 3 ? null : 'Comments are kept. Indentation and spacing may change.',
    };
}
async function config_load(invocation) {
    try {
        return await invocation.loadConfig();
    }
    catch (thrown) {
        const { type, message, details } = operation_error/* OperationError */.OK.from(thrown);
        throw new operation_error/* OperationError */.OK(type, message, {
            ...details,
            result: { valid: false, errors: [{ message, ...details.detail }] },
        });
    }
}
/** False if the file exists and may not be replaced. */
function writeNew(path, text, { force, mode }) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, text, { flag: force ? 'w' : 'wx', mode });
        return true;
    }
    catch (cause) {
        if ((0,kernel_errors/* codeOf */.$N)(cause) === 'EEXIST' && !force && (0,external_node_fs_.existsSync)(path))
            return false;
        throw (0,operation_error/* configError */.Fj)(`cannot write ${path}: ${(0,kernel_errors/* messageOf */.bD)(cause)}`, { detail: { path }, cause });
    }
}


/***/ }),

/***/ 81122:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   ju: () => (/* binding */ defaultConnections),
/* harmony export */   yq: () => (/* binding */ defaultCluster)
/* harmony export */ });
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);


/** The cluster of a call that names none. */
function defaultCluster({ clusters, default_cluster }) {
    const [only, another] = Object.keys(clusters);
    return default_cluster ?? (another === undefined ? only : undefined);
}
/** The connection of a call that names none. More than one is a fault in the config. */
function defaultConnections({ defaults, database: { connections } }) {
    if (defaults.database_connection !== undefined)
        return [defaults.database_connection];
    return Object.keys(connections).filter((name) => connections[name]?.default);
}
/** An entry of one of the config's maps, or an error that suggests the nearest name. */
function named(entries, name, { noun, ...rest }) {
    const entry = Object.hasOwn(entries, name) ? entries[name] : undefined;
    if (entry !== undefined)
        return entry;
    const help = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(name, Object.keys(entries));
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`the config has no ${noun} "${name}"${help ? `: ${help}` : ''}`, rest);
}


/***/ }),

/***/ 76877:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PT: () => (/* binding */ isRegistryFormat),
/* harmony export */   eZ: () => (/* binding */ registryFault),
/* harmony export */   qP: () => (/* binding */ reviewRegistries)
/* harmony export */ });
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81122);

function isRegistryFormat(format) {
    return format !== undefined && format !== 'json' && format !== 'string';
}
/** Why a cluster's schema registry cannot be used, as words that follow the cluster's name. */
function registryFault({ schema_registry_url: url, schema_registry = {}, }) {
    const { auth, basic_auth: login, ssl } = schema_registry;
    if (!url)
        return 'has no schema_registry_url, which avro, protobuf and json_schema need';
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url) || /,\s*https?:/i.test(url))
        return 'has a schema_registry_url that is not one http or https URL';
    if (auth === 'basic' && !login?.username)
        return 'has schema_registry.auth "basic", and no basic_auth with a username';
    if (auth === 'mtls' && !ssl?.certificate_location)
        return 'has schema_registry.auth "mtls", and no ssl with a certificate_location';
    if (ssl?.certificate_location && !/^https/i.test(url))
        return 'has a client certificate for its schema registry, whose URL is not https';
    return undefined;
}
function reviewRegistries({ kafka }) {
    const topics = Object.entries(kafka.topics).map(([name, topic]) => {
        const cluster = kafka.clusters[topic.cluster ?? (0,_config_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultCluster */ .yq)(kafka) ?? ''];
        const formats = [topic.value_format ?? cluster?.value_format, topic.key_format ?? cluster?.key_format];
        return { name, topic, cluster, usesRegistry: formats.some(isRegistryFormat) };
    });
    const errors = Object.entries(kafka.clusters).flatMap(([name, cluster]) => {
        const isUsed = Boolean(cluster.schema_registry_url) ||
            cluster.schema_registry?.auth !== undefined ||
            [cluster.value_format, cluster.key_format].some(isRegistryFormat) ||
            topics.some((topic) => topic.cluster === cluster && topic.usesRegistry);
        const fault = isUsed ? registryFault(cluster) : undefined;
        return fault ? [{ path: `kafka.clusters.${name}`, message: `it ${fault}` }] : [];
    });
    const warnings = topics
        .filter(({ topic, usesRegistry }) => topic.subject_strategy !== undefined && !usesRegistry)
        .map(({ name }) => ({
        path: `kafka.topics.${name}.subject_strategy`,
        message: "it has no effect, since the topic's formats need no schema registry",
    }));
    return { errors, warnings };
}


/***/ }),

/***/ 63814:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   El: () => (/* binding */ mockErrors),
/* harmony export */   Jc: () => (/* binding */ segmentName),
/* harmony export */   TC: () => (/* binding */ ADDRESS_HELP),
/* harmony export */   ci: () => (/* binding */ addressOf),
/* harmony export */   yz: () => (/* binding */ mockWarnings)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82453);
/* harmony import */ var _shapes_mocks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45362);




/** The name of a segment such as `{id}`. */
const segmentName = (segment) => /^\{([A-Za-z_]\w*)\}$/.exec(segment)?.[1];
function addressOf(listen) {
    const [, bracketed, host = bracketed, port] = /^(?:\[([^\]]+)\]|([^:\s/]+)):(\d{1,5})$/.exec(listen) ?? [];
    return host === undefined || Number(port) > 65_535 ? undefined : { host, port: Number(port) };
}
const ADDRESS_HELP = 'write a host and a port, such as 127.0.0.1:18080 or [::1]:18080';
/** What would keep a stub from ever answering as it is written. No mock starts with one of these. */
function mockErrors(http) {
    if (!http)
        return [];
    return [
        ...(addressOf(http.listen) ? [] : [{ path: 'mocks.http.listen', message: ADDRESS_HELP }]),
        ...Object.entries(http.stubs).flatMap(([name, stub]) => faultsOf(stub).map(([key, message]) => ({ path: `mocks.http.stubs.${name}.${key}`, message }))),
    ];
}
function faultsOf({ method, path, capture = {}, response }) {
    const faults = [];
    if (!/^[A-Za-z-]+$/.test(method))
        faults.push(['method', 'write one method, such as POST']);
    if (!path.startsWith('/'))
        faults.push(['path', 'it must start with "/"']);
    if (/[?#]/.test(path))
        faults.push(['path', 'it cannot hold a query: ask for .query.NAME in match.jq']);
    if (path.split('/').some((segment) => /[{}]/.test(segment) && !segmentName(segment)))
        faults.push(['path', 'a {name} must be a whole segment']);
    for (const [name, value] of Object.entries(response.headers ?? {})) {
        try {
            (0,node_http__WEBPACK_IMPORTED_MODULE_0__.validateHeaderName)(name);
            (0,node_http__WEBPACK_IMPORTED_MODULE_0__.validateHeaderValue)(name, value);
        }
        catch (error) {
            faults.push([`response.headers.${name}`, (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)]);
        }
    }
    for (const [name, { type }] of Object.entries(capture)) {
        const inText = [
            ...(0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ)(response.body).filter((text) => text !== `{${name}}`),
            ...(0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ)(response.headers),
        ];
        if (type === 'object' && (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .paramNames */ ._b)(inText).includes(name))
            faults.push([`capture.${name}`, `an object can only stand for a whole value of the body: "{${name}}"`]);
    }
    return faults;
}
function mockWarnings(mocks = {}) {
    const stubs = Object.entries(mocks.http?.stubs ?? {});
    const hidden = stubs.flatMap(([name, stub], index) => {
        const [earlier] = stubs.slice(0, index).find(([, other]) => hides(other, stub)) ?? [];
        const message = `it never answers, since "${String(earlier)}" comes first and matches all that it does`;
        return earlier === undefined ? [] : [{ path: `mocks.http.stubs.${name}`, message }];
    });
    const unserved = Object.entries(_shapes_mocks_js__WEBPACK_IMPORTED_MODULE_3__/* .leftOutMocks */ .fo)
        .filter(([part]) => part in mocks)
        .map(([part, what]) => ({
        path: `mocks.${part}`,
        message: `this agctl has no ${what}, so it is ignored`,
    }));
    return [...hidden, ...unserved];
}
function hides(first, second) {
    if (first.match?.body ?? first.match?.jq)
        return false;
    const [wide, narrow] = [first.path.split('/'), second.path.split('/')];
    return (first.method.toUpperCase() === second.method.toUpperCase() &&
        wide.length === narrow.length &&
        wide.every((segment, index) => segment === narrow[index] || (segmentName(segment) && narrow[index])));
}


/***/ }),

/***/ 56895:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ configSchema),
  d: () => (/* binding */ serviceShape)
});

// EXTERNAL MODULE: ./src/config/shapes/builders.ts
var builders = __webpack_require__(7097);
;// CONCATENATED MODULE: ./src/config/shapes/database.ts

const connection = (0,builders/* fields */.OA)('a database', {
    type: (0,builders/* text */.Qq)('postgresql, mysql or sqlite'),
    url: (0,builders/* text */.Qq)('a connection URL, or the path of a SQLite file'),
    host: (0,builders/* text */.Qq)('the host'),
    port: { description: 'the port', type: 'integer', minimum: 1, maximum: 65_535 },
    dbname: (0,builders/* text */.Qq)('the database'),
    user: (0,builders/* text */.Qq)('the user'),
    password: (0,builders/* text */.Qq)('the password'),
    default: (0,builders/* flag */.Jt)('used when nothing else names a connection'),
    writable: (0,builders/* flag */.Jt)('allows "db execute"'),
    options: (0,builders/* mapOf */.A7)({ description: 'a setting for the driver' }),
}, ['type']);
const sqlTemplate = (0,builders/* fields */.OA)('an SQL statement', {
    description: builders/* description */.h_,
    connection: (0,builders/* text */.Qq)('a name under "database.connections"'),
    sql: (0,builders/* text */.Qq)('the statement, with :name for a parameter'),
    mode: (0,builders/* text */.Qq)('"write" is for "db execute"', { enum: ['read', 'write'], default: 'read' }),
}, ['sql']);
const databaseSection = (0,builders/* section */.uW)('databases', {
    connections: (0,builders/* mapOf */.A7)(connection),
    templates: (0,builders/* mapOf */.A7)(sqlTemplate),
});

// EXTERNAL MODULE: ./src/config/shapes/grpc.ts
var grpc = __webpack_require__(1305);
// EXTERNAL MODULE: ./src/config/shapes/kafka.ts
var kafka = __webpack_require__(95795);
// EXTERNAL MODULE: ./src/config/shapes/logs.ts
var logs = __webpack_require__(26190);
// EXTERNAL MODULE: ./src/config/shapes/mocks.ts
var mocks = __webpack_require__(45362);
;// CONCATENATED MODULE: ./src/config/shape.ts






/** A workflow's services have these fields too, in camelCase. */
const serviceShape = (0,builders/* fields */.OA)('an HTTP service', {
    base_url: (0,builders/* text */.Qq)('the URL that paths are appended to, such as http://localhost:8081'),
    health_path: (0,builders/* text */.Qq)('the path that answers with a 2xx once it is ready'),
    timeout_seconds: (0,builders/* seconds */.YA)('the longest wait for this service'),
    headers: (0,builders/* textsByName */.N_)('default headers of its requests', 'the value of a header'),
    openapi: (0,builders/* text */.Qq)('the file of its OpenAPI contract, which every response must keep'),
    scope: (0,builders/* text */.Qq)('"runner" says that its data is thrown away, so requests may be repeated', {
        enum: ['runner'],
    }),
    run: {
        description: 'the command that starts it, while its address is on this machine',
        type: ['string', 'array'],
        items: (0,builders/* text */.Qq)('a word of the command'),
    },
    shell: (0,builders/* text */.Qq)('"bash" makes the command a script', { enum: ['bash'] }),
    cwd: (0,builders/* text */.Qq)('the folder that the command starts in'),
    env: (0,builders/* textsByName */.N_)('variables for the command', 'the value of a variable'),
}, ['base_url']);
const httpTemplate = (0,builders/* fields */.OA)('an HTTP request', {
    description: builders/* description */.h_,
    method: (0,builders/* text */.Qq)('such as GET or POST'),
    service: (0,builders/* text */.Qq)('a name under "services"'),
    path: (0,builders/* text */.Qq)('the path and query, with {name} for a parameter'),
    headers: (0,builders/* mapOf */.A7)((0,builders/* text */.Qq)('the value of a header')),
    body: { description: 'any value, sent as JSON' },
}, ['method', 'service', 'path']);
const configSchema = (0,builders/* fields */.OA)('the services, topics and databases that agctl works with', {
    version: (0,builders/* text */.Qq)('"1", "2" or "3", in quotes'),
    services: (0,builders/* mapOf */.A7)(serviceShape),
    kafka: kafka/* kafkaSection */.Kc,
    database: databaseSection,
    grpc: grpc/* grpcSection */.Q$,
    logs: logs/* logsSection */.XF,
    templates: (0,builders/* mapOf */.A7)(httpTemplate),
    mocks: mocks/* mocksSection */.RB,
    defaults: (0,builders/* section */.uW)('what applies where nothing else is said', {
        timeout_seconds: (0,builders/* seconds */.YA)('the longest wait for an HTTP service'),
        database_connection: (0,builders/* text */.Qq)('a name under "database.connections"'),
    }),
}, ['version']);


/***/ }),

/***/ 1305:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M5: () => (/* binding */ descriptorFault),
/* harmony export */   Q$: () => (/* binding */ grpcSection),
/* harmony export */   RM: () => (/* binding */ addressFault),
/* harmony export */   Ws: () => (/* binding */ grpcFaults),
/* harmony export */   or: () => (/* binding */ targetFault)
/* harmony export */ });
/* harmony import */ var _builders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7097);

const target = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('a gRPC server', {
    address: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('its host and port, such as localhost:50051'),
    use_tls: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)('connects with TLS'),
    tls: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('the settings of TLS', {
        ca_location: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the file of the authorities to trust'),
        certificate_location: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)("the file of the client's certificate"),
        key_location: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)("the file of the client's key"),
        override_authority: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)("the name that the server's certificate must have"),
    }),
    reflection: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('whether the server is asked for its types: "auto" falls back to the descriptors', {
        enum: ['auto', 'on', 'off'],
        default: 'auto',
    }),
}, ['address']);
const descriptor = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('a file of types', {
    proto: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('a .proto file'),
    descriptor_set: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('a file from "protoc --include_imports --descriptor_set_out"'),
    include_paths: {
        description: "where imports are looked for, after the file's own folder",
        type: 'array',
        items: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('a folder'),
    },
});
const template = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('a gRPC call', {
    description: _builders_js__WEBPACK_IMPORTED_MODULE_0__/* .description */ .h_,
    target: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('a name under "grpc.targets"'),
    service: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the service, with its package'),
    method: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the method'),
    metadata: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)((0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('a value of the metadata')),
    message: { description: 'the request, with {name} for a parameter', type: 'object' },
}, ['target', 'service', 'method']);
const grpcSection = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)('gRPC servers and calls', {
    targets: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(target),
    descriptors: { description: 'types for servers without reflection', type: 'array', items: descriptor },
    templates: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(template),
});
function addressFault(address) {
    const port = Number(/^(?:\[[\da-f:.]+\]|[\w.-]+):(\d+)$/i.exec(address)?.[1]);
    if (port > 0 && URL.canParse(`http://${address}`))
        return undefined;
    return `"${address.replace(/.*@/s, '')}" is not a host and port, such as localhost:50051`;
}
function targetFault({ address, use_tls, tls = {} }) {
    if (!use_tls && (tls.ca_location || tls.certificate_location))
        return 'it names certificates, but without "use_tls: true" it would send plain text';
    if (!tls.certificate_location !== !tls.key_location)
        return 'give "certificate_location" and "key_location" together';
    return addressFault(address);
}
function descriptorFault({ proto, descriptor_set }) {
    return !proto === !descriptor_set ? 'give either "proto" or "descriptor_set"' : undefined;
}
/** What the schema cannot see. */
function grpcFaults({ targets, descriptors = [] }) {
    return [
        ...Object.entries(targets).map(([name, entry]) => [`targets.${name}`, targetFault(entry)]),
        ...descriptors.map((entry, index) => [`descriptors.${index}`, descriptorFault(entry)]),
    ].flatMap(([path, message]) => (message ? { path: `grpc.${path}`, message } : []));
}


/***/ }),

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

/***/ 45362:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RB: () => (/* binding */ mocksSection),
/* harmony export */   fo: () => (/* binding */ leftOutMocks),
/* harmony export */   sJ: () => (/* binding */ withoutUnservedMocks)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _builders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7097);


/** The mocks of the Python agctl that this one lacks. */
const leftOutMocks = { kafka: 'Kafka reactors', grpc: 'gRPC mocks' };
const capture = (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)('a value taken from the request', {
    from: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a jq path, such as .body.order.id'),
    type: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('"scalar" gives text, "json" JSON text, and "object" the value itself', {
        enum: ['scalar', 'object', 'json'],
        default: 'scalar',
    }),
}, ['from']);
const stub = (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)('a request and its answer', {
    description: _builders_js__WEBPACK_IMPORTED_MODULE_1__/* .description */ .h_,
    method: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('such as GET or POST'),
    path: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('the path, with {name} for a whole segment'),
    match: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)('what else the request must have', {
        body: { description: 'a subset of its body', type: 'object' },
        jq: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a jq predicate on its method, path, query, headers and body'),
    }),
    capture: { description: 'values for {name}, by name', type: 'object', additionalProperties: capture },
    response: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)('the answer', {
        status: { description: 'its status', type: 'integer', minimum: 200, maximum: 599, default: 200 },
        headers: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .textsByName */ .N_)('its headers', 'the value of a header'),
        body: { description: 'a map or a list is sent as JSON, and anything else as text' },
    }),
    delay_ms: {
        description: 'how long to wait before answering',
        type: 'integer',
        minimum: 0,
        maximum: 86_400_000,
        default: 0,
    },
}, ['method', 'path', 'response']);
const mocksSection = (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)('stand-ins for the services that cannot be started', {
    http: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)('an HTTP server', {
        listen: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('its host and port', { default: '127.0.0.1:18080' }),
        stubs: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .mapOf */ .A7)(stub),
    }),
    kafka: { description: 'not served by this agctl', type: 'object' },
    grpc: { description: 'not served by this agctl', type: 'object' },
});
/** Of a part that is left out only its presence is kept, so that its variables need not be set. */
function withoutUnservedMocks(document) {
    const { mocks } = document;
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(mocks))
        return document;
    const present = Object.keys(leftOutMocks).filter((part) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(mocks, [part])));
    return { ...document, mocks: { ...mocks, ...Object.fromEntries(present.map((part) => [part, {}])) } };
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


/***/ }),

/***/ 47738:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseYaml: () => (/* binding */ parseYaml)
});

// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
// EXTERNAL MODULE: ./src/yaml/comments.ts
var comments = __webpack_require__(21277);
;// CONCATENATED MODULE: ./src/yaml/quoting.ts
/** A key with brackets in it, such as `body.lines[0].id` or `a[href]`. */
const bracketedKey = /(?<=^|[\s{,])(?:[^\s{},'"[\]]*\[[^\]]*\])+[^\s{},'"]*(?=:(?:\s|$))/g;
const pattern = /\bmatches: +(?!')(.+)$/;
/** The quoted form of the path or the pattern that YAML could not read, if the fault is in one. */
function quotingHelp({ lineText, column }) {
    const position = column - 1;
    for (const { 0: key, index } of lineText.slice(0, 1000).matchAll(bracketedKey)) {
        const start = key.startsWith('[') ? index : index + 1;
        if (position >= start && position <= index + key.length + 1)
            return `quote it: ${quoted(key)}`;
    }
    const match = pattern.exec(lineText);
    if (!match?.[1] || position < match.index + 'matches:'.length || match[1].includes('${{'))
        return undefined;
    const before = lineText.slice(0, match.index);
    let text = match[1];
    for (let open = before.split('{').length - before.split('}').length; open > 0; open--)
        text = text.replace(/ *}$/, '');
    return `put the pattern in single quotes: matches: ${quoted(text.replace(/^"(.*)"$/, '$1'))}`;
}
function quoted(text) {
    return `'${text.replaceAll("'", "''")}'`;
}

// EXTERNAL MODULE: ./src/yaml/tree.ts
var yaml_tree = __webpack_require__(40639);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
;// CONCATENATED MODULE: ./src/yaml/document.ts







const MAX_DOCUMENT_BYTES = 4 * 1024 * 1024;
const MAX_FAULTS_SHOWN = 20;
/** Reads one YAML 1.2 document with merge keys. An empty one is `null`. */
function parseYaml(source, file) {
    if (Buffer.byteLength(source) > MAX_DOCUMENT_BYTES) {
        const message = `${file} is larger than 4 MiB, the limit for one document`;
        throw new errors/* AgentctlError */.Fj('usage', message, {
            diagnostics: [{ code: 'yaml_syntax', severity: 'error', message }],
        });
    }
    const tree = new yaml_tree/* YamlTree */.c(source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
    const spanOf = spansIn(tree, file);
    const reader = new value/* ValueReader */.DR();
    try {
        const root = soleRoot(tree);
        const value = root ? reader.read(root) : null;
        if (reader.faults.length === 0) {
            return {
                value,
                locate: (path) => spanOf(find(root, path, reader).range),
                textAt(path) {
                    const { node } = find(root, path, reader);
                    return node?.kind === 'plain' ? tree.text.slice(node.start, node.end) : undefined;
                },
            };
        }
    }
    catch (error) {
        if (!(error instanceof yaml_tree/* YamlFault */.I))
            throw error;
        const start = (0,comments/* slashCommentIn */.W_)(tree.text);
        const isComment = start !== undefined && start <= error.range.start;
        reader.faults.push(isComment ? new yaml_tree/* YamlFault */.I(comments/* HASH_COMMENTS */.IR, { start, end: start + 2 }) : error);
    }
    const diagnostics = reader.faults.slice(0, MAX_FAULTS_SHOWN).map(({ message, range, help }) => {
        const span = spanOf(range);
        const shown = withoutCredential(message, span);
        return {
            code: 'yaml_syntax',
            severity: 'error',
            ...shown,
            help: quotingHelp(shown.span) ?? help ?? helpFor(span, tree.text),
        };
    });
    throw new errors/* AgentctlError */.Fj('usage', `${file} is not valid YAML: ${diagnostics[0]?.message ?? ''}`, {
        diagnostics,
    });
}
/** A password is the likeliest value to break YAML, and one that was never read cannot be redacted later. */
function withoutCredential(message, span) {
    const keys = span.lineText.matchAll(/(?<![\w.-])([\w.-]+)["']?: *(?![ {]|\$\{|$)/g);
    const key = [...keys].find(([, name = '']) => (0,names/* isCredentialName */.hN)(name));
    if (!key)
        return { message, span };
    const kept = key.index + key[0].length;
    const lineText = span.lineText.slice(0, kept) + secrets/* REDACTED */.XF;
    const endColumn = Math.min(span.endColumn, lineText.length + 1);
    if (span.column <= kept)
        return { message, span: { ...span, lineText, endColumn } };
    const place = { lineText, column: kept + 1, endColumn: lineText.length + 1 };
    return { message: message.replace(/ ".*"/, ''), span: { ...span, ...place } };
}
function soleRoot(tree) {
    const [first, second] = tree.roots().filter(({ kind, text }) => kind !== 'plain' || text !== '');
    if (!second)
        return first;
    const help = 'a file holds one document: remove the "---" or move the rest to its own file';
    throw new yaml_tree/* YamlFault */.I('a second YAML document starts here', second, help);
}
function helpFor({ lineText, column }, text) {
    if (lineText.startsWith('```'))
        return 'remove the Markdown fence around the file';
    if (lineText.startsWith('${{', column - 2))
        return 'inside [ ] or { }, quote a placeholder: "${{ … }}"';
    if (/: +[^\s"'[{][^:]*: /.test(lineText))
        return 'quote a value that holds ": "';
    if (/[@`%]/.test(lineText.charAt(column - 1)))
        return 'quote a value that starts with this character';
    return /^ *(?:[\w-]+:|-)?\u00A0/m.test(text)
        ? 'the file holds a no-break space: type a plain one'
        : undefined;
}
function find(root, path, reader) {
    let found = { node: root, range: root ?? { start: 0, end: 0 } };
    for (const key of path) {
        found = (found.node && childOf(found.node, key, reader)) ?? { range: found.range };
    }
    return found;
}
function childOf(node, name, reader) {
    if (node.kind === 'list') {
        const item = node.children[Number(name)];
        return item && { node: reader.resolve(item), range: item };
    }
    const pairs = (0,value/* pairsOf */.fq)(node);
    const pair = pairs.find(({ key }) => reader.resolve(key).text === String(name));
    if (pair)
        return { node: reader.resolve(pair.value), range: { start: pair.key.start, end: pair.value.end } };
    return pairs
        .filter(({ key }) => (0,value/* isMergeKey */.yJ)(key))
        .flatMap(({ value }) => (value.kind === 'list' ? value.children : [value]))
        .map((merged) => childOf(reader.resolve(merged), name, reader))
        .find((child) => child !== undefined);
}
/** Lines are counted only once a span is asked for. */
function spansIn(tree, file) {
    let lineStarts;
    return ({ start, end }) => {
        lineStarts ??= [0, ...Array.from(tree.text.matchAll(/\n(?!$)/g), ({ index }) => index + 1)];
        const line = countUpTo(lineStarts, start);
        const column = start - (lineStarts[line - 1] ?? 0) + 1;
        const lineText = tree.text.slice(lineStarts[line - 1], lineStarts[line]).trimEnd();
        const endColumn = Math.max(column + 1, Math.min(column + end - start, lineText.length + 1));
        return { file, line, column, endColumn, lineText };
    };
}
/** By bisection, since a report may ask for thousands of lines. */
function countUpTo(ascending, limit) {
    let [low, high] = [0, ascending.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if ((ascending[middle] ?? 0) <= limit)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}


/***/ }),

/***/ 40639:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ YamlFault),
/* harmony export */   c: () => (/* binding */ YamlTree)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);


const MOST_REPARSED_CHARACTERS = 32 * 1024 * 1024;
const closing = /[\s,]*[\]}]|/y;
const noChildren = [];
class YamlFault extends Error {
    range;
    help;
    constructor(message, range, help) {
        super(message);
        this.range = range;
        this.help = help;
    }
    static tooDeep(range) {
        return new YamlFault(`values are nested more than ${_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr} levels deep`, range);
    }
}
/** The text of one file, and the root of each of its documents. */
class YamlTree {
    text;
    events = [];
    position = 0;
    /** Where the last node ended, which is where an empty one stands. */
    reached = 0;
    constructor(text) {
        this.text = text;
    }
    roots() {
        this.events = this.parse();
        const roots = [];
        while (this.events[this.position++])
            roots.push(...this.children());
        this.events = [];
        return roots;
    }
    /** People close a bracket under its key, as in JSON. Most parsers allow that, and js-yaml wants a space more. */
    parse() {
        for (let parsed = 0;; parsed += this.text.length) {
            try {
                return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(this.text, { maxDepth: 2 * _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr });
            }
            catch (error) {
                if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB))
                    throw error;
                const start = error.mark?.position ?? 0;
                const range = { start, end: start + 1 };
                if (error.reason.includes('maxDepth'))
                    throw YamlFault.tooDeep(range);
                if (error.reason !== 'deficient indentation')
                    throw new YamlFault(error.reason, range);
                if (!/[\]}]/.test(this.text.charAt(start)) || parsed > MOST_REPARSED_CHARACTERS) {
                    const help = 'close the bracket or quote that is open above, or indent this line further';
                    throw new YamlFault('this line is not indented enough', range, help);
                }
                this.text = `${this.text.slice(0, start)} ${this.text.slice(start)}`;
            }
        }
    }
    children() {
        const nodes = [];
        for (let node; (node = this.next());)
            nodes.push(node);
        return nodes;
    }
    next() {
        const event = this.events[this.position++];
        if (!event || !('anchorStart' in event))
            return undefined;
        const { anchorStart, anchorEnd } = event;
        const anchor = anchorStart < 0 ? undefined : this.text.slice(anchorStart, anchorEnd);
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS)
            return this.node('alias', anchorStart - 1, anchorEnd, anchor);
        const tag = this.tagOf(event);
        if (event.type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR) {
            this.reached = event.start + 1;
            const children = this.children();
            closing.lastIndex = this.reached;
            if ('[{'.includes(this.text.charAt(event.start)))
                closing.test(this.text);
            const kind = event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.MAPPING ? 'map' : 'list';
            return this.node(kind, event.start, closing.lastIndex, '', anchor, children);
        }
        const { valueStart, valueEnd, style } = event;
        const kind = (tag === undefined ? style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.PLAIN : tag !== '!!str') ? 'plain' : 'text';
        if (valueStart < 0)
            return this.node(kind, this.reached, this.reached, '', anchor);
        const quote = style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.SINGLE_QUOTED || style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.DOUBLE_QUOTED ? 1 : 0;
        return this.node(kind, valueStart - quote, valueEnd + quote, (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.text, event), anchor);
    }
    node(kind, start, end, text = '', anchor, children = noChildren) {
        this.reached = end;
        return { kind, start, end, text, anchor, children };
    }
    tagOf({ tagStart: start, tagEnd: end }) {
        if (start < 0)
            return undefined;
        const tag = this.text.slice(start, end);
        if (/^!!(?:str|int|float|bool|null|seq|map)$/.test(tag))
            return tag;
        throw new YamlFault(`unknown tag "${tag}"`, { start, end }, 'quote a value that starts with "!"');
    }
}


/***/ }),

/***/ 46202:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ ValueReader),
/* harmony export */   _y: () => (/* binding */ plainValue),
/* harmony export */   fq: () => (/* binding */ pairsOf),
/* harmony export */   yJ: () => (/* binding */ isMergeKey)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21277);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40639);




/** In characters, with each value counted as at least `VALUE_WEIGHT` of them. */
const MAX_ALIASED_WEIGHT = 16 * 1024 * 1024;
const VALUE_WEIGHT = 16;
function isMergeKey({ kind, text }) {
    return kind === 'plain' && text === '<<';
}
function pairsOf({ children }) {
    const pairs = [];
    for (let i = 0; i < children.length; i += 2) {
        const key = children[i];
        const value = children[i + 1];
        if (key && value)
            pairs.push({ key, value });
    }
    return pairs;
}
/** Turns a document's nodes into JSON. Each alias becomes a copy, within a limit. */
class ValueReader {
    faults = [];
    anchors = new Map();
    targets = new Map();
    openAliases = [];
    aliasedWeight = 0;
    /** What an alias stands for. Any other node stands for itself. */
    resolve(node) {
        return this.targets.get(node) ?? node;
    }
    read(node, depth = 0) {
        if (depth > _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_DEPTH */ .lr)
            throw _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I.tooDeep(node);
        if (node.kind === 'alias')
            return this.readAlias(node, depth);
        this.note(node);
        if (node.kind === 'map')
            return this.readMap(node, depth + 1);
        if (node.kind === 'list')
            return node.children.map((item) => this.read(item, depth + 1));
        return node.kind === 'plain' ? plainValue(node.text) : node.text;
    }
    note(node) {
        const outermost = this.openAliases[0];
        if (!outermost) {
            if (node.anchor)
                this.anchors.set(node.anchor, node);
            return;
        }
        this.aliasedWeight += VALUE_WEIGHT + node.text.length;
        if (this.aliasedWeight > MAX_ALIASED_WEIGHT)
            throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I('aliases expand to more than 16 MiB', outermost);
    }
    targetOf(alias) {
        const target = this.targets.get(alias) ?? this.anchors.get(alias.text);
        if (!target) {
            const help = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(alias.text, this.anchors.keys()) ?? 'quote a value that starts with "*"';
            throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I(`no anchor "&${alias.text}" comes before this alias`, alias, help);
        }
        this.targets.set(alias, target);
        return target;
    }
    readAlias(alias, depth) {
        const target = this.targetOf(alias);
        if (this.openAliases.includes(alias))
            throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I('this alias contains itself', alias);
        this.openAliases.push(alias);
        const value = this.read(target, depth);
        this.openAliases.pop();
        return value;
    }
    readMap({ children }, depth) {
        const map = {};
        let merged;
        for (let i = 0, key, value; (key = children[i]) && (value = children[i + 1]); i += 2) {
            if (isMergeKey(key)) {
                const maps = [this.read(value, depth)].flat();
                if (!maps.every(_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW))
                    throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I('"<<" takes a map or a list of maps', key);
                merged = [...(merged ?? []), ...maps];
                continue;
            }
            const name = this.readKey(key);
            if (Object.hasOwn(map, name) && this.openAliases.length === 0) {
                this.faults.push(new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I(`the key "${name}" is written twice in this map`, key));
            }
            if (key.kind === 'text' && value.kind === 'plain' && (0,_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .endsInSlashComment */ .gG)(value.text))
                this.faults.push(new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I(_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .HASH_COMMENTS */ .IR, value, 'remove the comment, or quote the value'));
            (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .setOwn */ .P5)(map, name, this.read(value, depth));
        }
        merged?.forEach((other) => {
            for (const [name, value] of Object.entries(other))
                if (!Object.hasOwn(map, name))
                    (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .setOwn */ .P5)(map, name, value);
        });
        return map;
    }
    readKey(key) {
        const node = key.kind === 'alias' ? this.targetOf(key) : key;
        if (node.kind === 'map' || node.kind === 'list') {
            throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I('a key must be text', key, 'quote a value that starts with "{{"');
        }
        this.note(node);
        return node.text;
    }
}
const jsonNumber = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?$/;
const keywords = new Map([
    ...['', '~', 'null', 'Null', 'NULL'].map((word) => [word, null]),
    ...['true', 'True', 'TRUE'].map((word) => [word, true]),
    ...['false', 'False', 'FALSE'].map((word) => [word, false]),
]);
/** What JSON could not hold digit for digit (`007`, `+49301234`, `0x1F`, `.inf`) stays text. */
function plainValue(text) {
    const keyword = keywords.get(text);
    if (keyword !== undefined)
        return keyword;
    if (text.charAt(0) > '9')
        return text;
    const digits = text.replace(/^(-?)\./, '$10.');
    return jsonNumber.test(digits) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .numberFromDigits */ .Ac)(digits) : text;
}


/***/ })

};
