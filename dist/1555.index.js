export const id = 1555;
export const ids = [1555,134];
export const modules = {

/***/ 490:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ readLayer)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _yaml_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60134);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65645);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75184);





function readLayer(file) {
    const { value, locate } = parseFile(file);
    if (value !== null && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value)) {
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`${file} must be a map with keys such as "version" and "services"`, {
            detail: { path: file },
        });
    }
    return {
        name: file,
        value: value ?? {},
        placeOf: (path) => `${file}:${locate(path).line}:${locate(path).column}`,
    };
}
function parseFile(file) {
    try {
        return (0,_yaml_document_js__WEBPACK_IMPORTED_MODULE_2__.parseYaml)((0,_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readTextFile */ .G)(file), file);
    }
    catch (cause) {
        if (!(cause instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj))
            throw cause;
        const [{ span, message, help } = { message: cause.message }] = cause.diagnostics;
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(span ? `${file}:${span.line}:${span.column}: not valid YAML: ${message}` : message, {
            detail: { path: file, line: span?.line ?? null },
            hint: help,
            cause,
        });
    }
}


/***/ }),

/***/ 61555:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadConfig: () => (/* binding */ loadConfig),
  majorOf: () => (/* binding */ majorOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/harness/errors.ts
var harness_errors = __webpack_require__(65645);
// EXTERNAL MODULE: ./src/harness/matching.ts
var matching = __webpack_require__(67977);
// EXTERNAL MODULE: ./src/harness/params.ts
var params = __webpack_require__(67084);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/harness/text-file.ts
var text_file = __webpack_require__(75184);
;// CONCATENATED MODULE: ./src/harness/config/env-file.ts





/** One comment, blank line or assignment, as every reader of `.env` files understands it. */
const entry = /[ \t]*(?:(?:export[ \t]+)?([A-Za-z_][\w.-]*)[ \t]*=[ \t]*("[^"]*"|'[^']*'|(?![ \t"'`])[^#\n]*))?[ \t]*(?:(?<!\S)#.*)?(?:\n|$)/gy;
/** The variables of the named file, else of an optional `.env` beside the config. */
function readEnvFile(configFile, search) {
    const named = search.envFile ?? (search.env.AGCTL_ENV_FILE || undefined);
    const path = named === undefined ? (0,external_node_path_.join)((0,external_node_path_.dirname)(configFile), '.env') : (0,external_node_path_.resolve)(search.workingDirectory, named);
    // A Python virtual environment is often a folder of this name.
    if (named === undefined && !((0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).isFile()))
        return {};
    const text = (0,text_file/* readTextFile */.G)(path).replace(/\r\n?/g, '\n');
    // Node's reader never fails: it cuts `pa#ss` short and joins a broken line to the next. So it gets only sound lines.
    const entries = [...text.matchAll(entry)];
    const sound = entries.map(([whole]) => whole).join('');
    if (sound.length < text.length) {
        throw (0,harness_errors/* configError */.Fj)(`${path}:${sound.split('\n').length}: this line is not NAME=value`, {
            detail: { path },
            hint: 'Put a value that holds # or " in single quotes.',
        });
    }
    const assignments = entries.flatMap(([, name, value = '']) => name ? [`${name}=${value.trim() || '""'}\n`] : []);
    return (0,external_node_util_.parseEnv)(assignments.join(''));
}

;// CONCATENATED MODULE: ./src/harness/config/interpolation.ts


const MOST_NESTED = 25;
const opening = /\$\{([A-Z_][A-Z0-9_]*)(\}|:-)/;
/** Fills `${NAME}` and `${NAME:-default}` in string values. With `rescan`, also those inside a variable's value. */
function interpolate(document, env, rescan) {
    const unset = new Set();
    function expand(text, depth) {
        let done = '';
        for (let rest = text;;) {
            const match = opening.exec(rest);
            if (!match)
                return done + rest;
            const [{ length }, name = '', ending] = match;
            const start = match.index + length;
            const end = ending === '}' ? start - 1 : closingBrace(rest, start);
            if (end < 0)
                return done + rest;
            if (depth >= MOST_NESTED) {
                throw (0,harness_errors/* configError */.Fj)(`\${${name}} refers to itself, or is nested more than ${MOST_NESTED} deep`, {
                    detail: { variables: [name] },
                });
            }
            const value = env[name];
            done += rest.slice(0, match.index);
            if (value !== undefined)
                done += rescan ? expand(value, depth + 1) : value;
            else if (ending === '}')
                unset.add(name);
            else
                done += expand(rest.slice(start, end), depth + 1);
            rest = rest.slice(end + 1);
        }
    }
    const filled = (0,params/* mapStrings */.to)(document, (text) => expand(text, 0));
    if (unset.size === 0)
        return filled;
    const variables = [...unset].sort();
    throw (0,harness_errors/* configError */.Fj)(`the config needs variables that are not set: ${variables.join(', ')}`, {
        detail: { variables },
        hint: 'Set them, list them in a .env file beside the config, or give a default as in ${NAME:-text}.',
    });
}
function closingBrace(text, start) {
    let open = 1;
    for (const { 0: mark, index } of text.slice(start).matchAll(/\$\{|\}/g)) {
        open += mark === '}' ? -1 : 1;
        if (open === 0)
            return start + index;
    }
    return -1;
}

// EXTERNAL MODULE: ./src/harness/config/layer.ts
var config_layer = __webpack_require__(490);
// EXTERNAL MODULE: ./src/harness/config/locate.ts
var locate = __webpack_require__(36153);
;// CONCATENATED MODULE: ./src/harness/config/overrides.ts


const PREFIX = 'AGCTL_';
/** Only a file may grant writing to a database. */
const protectedFields = ['writable', 'mode'];
/** A layer for each variable such as `AGCTL_SERVICES__ORDER_SERVICE__BASE_URL`. */
function overrideLayers(document, env) {
    return Object.keys(env)
        .sort()
        .flatMap((name) => {
        const segments = name.slice(PREFIX.length).toLowerCase().split('__');
        const text = env[name];
        if (!name.startsWith(PREFIX) || segments.length < 2 || segments.includes('') || text === undefined)
            return [];
        const field = segments.at(-1) ?? '';
        if (segments[0] === 'database' && protectedFields.includes(field)) {
            throw (0,harness_errors/* configError */.Fj)(`${name} is refused: "${field}" can be set only in a file`, { detail: { field } });
        }
        return [{ name, value: nest(document, segments, text), placeOf: () => name }];
    });
}
function nest(existing, [segment, ...rest], text) {
    if (segment === undefined)
        return text;
    const [key = segment, child] = Object.entries((0,json/* isJsonObject */.OW)(existing) ? existing : {}).find(([name]) => name.toLowerCase().replaceAll('-', '_') === segment) ?? [];
    return { [key]: nest(child, rest, text) };
}

// EXTERNAL MODULE: ./src/harness/config/file.validators.cjs
var file_validators = __webpack_require__(55857);
// EXTERNAL MODULE: ./src/harness/config/shape.ts
var config_shape = __webpack_require__(71138);
;// CONCATENATED MODULE: ./src/harness/config/validation.ts




const errorTypes = {
    required: 'missing',
    additionalProperties: 'extra_forbidden',
};
/** The document with its fields typed and its defaults filled in. Each fault names the layer that brought it. */
async function validated(document, major, layers) {
    const typed = conform(document, config_shape/* configSchema */.Qn);
    const problems = misplacedKeys(document, major);
    if (!file_validators.config((0,json/* approximate */.H7)(typed))) {
        const { errors } = file_validators.config;
        const { describeViolations } = await __webpack_require__.e(/* import() */ 7229).then(__webpack_require__.bind(__webpack_require__, 67229));
        problems.push(...describeViolations(config_shape/* configSchema */.Qn, typed, errors));
    }
    if (problems.length === 0)
        return typed;
    const errors = problems.map(({ path, keyword, message, help }) => {
        const advice = help ?? (/must be a string, not a (?:number|boolean)/.test(message) ? 'put it in quotes' : '');
        const msg = advice ? `${message}: ${advice}` : message;
        // The value is left out, as it may be a password under a misspelt key.
        return {
            type: errorTypes[keyword] ?? keyword,
            loc: path,
            msg,
            input: null,
            url: null,
            at: placeOf(path, layers),
        };
    });
    throw (0,harness_errors/* configError */.Fj)(errors.map(({ at, msg }) => `${at}: ${msg}`).join('\n'), {
        detail: { validation_errors: errors },
    });
}
/** Variables give only text, so numbers, booleans and choices may be written as text. */
function conform(value, shape) {
    if (typeof value === 'string')
        return shape ? fromText(value, shape) : value;
    if (!(0,json/* isJsonObject */.OW)(value) || shape?.type !== 'object')
        return value;
    const defaults = Object.entries(shape.properties ?? {}).flatMap(([key, field]) => field.default === undefined ? [] : [[key, field.default]]);
    const given = Object.entries(value).filter(([key, item]) => !isLeftEmpty(item, key, shape));
    return Object.fromEntries([...defaults, ...given].map(([key, item]) => [key, conform(item, (0,config_shape/* shapeOfKey */._z)(shape, key))]));
}
function isLeftEmpty(value, key, parent) {
    if (value !== null || !parent.properties || parent.required?.includes(key))
        return false;
    return (0,config_shape/* shapeOfKey */._z)(parent, key) !== undefined;
}
function fromText(text, { type, enum: choices }) {
    if (type === 'integer' && /^\s*[+-]?\d+\s*$/.test(text))
        return Number(text);
    if (type === 'boolean' && /^(?:true|yes|on|t|y|1)$/i.test(text))
        return true;
    if (type === 'boolean' && /^(?:false|no|off|f|n|0)$/i.test(text))
        return false;
    return choices?.find((choice) => choice.toLowerCase() === text.toLowerCase()) ?? text;
}
function misplacedKeys(document, major) {
    const [keys, message, help] = major === 3
        ? [
            Object.keys(config_shape/* brokerSettings */.Bi),
            'belongs in a cluster in version 3',
            'move it under kafka.clusters.NAME',
        ]
        : [['clusters', 'default_cluster', 'topics'], 'needs version "3"', 'run "agctl config migrate" first'];
    return keys
        .filter((key) => (0,json/* valueAt */.fK)(document, ['kafka', key]) !== undefined)
        .map((key) => ({
        path: ['kafka', key],
        keyword: 'additionalProperties',
        message: `"${key}" ${message}`,
        help,
    }));
}
function placeOf(path, layers) {
    const layer = layers.findLast(({ value }) => (0,json/* valueAt */.fK)(value, path) !== undefined);
    return layer ? layer.placeOf(path) : placeOf(path.slice(0, -1), layers);
}

;// CONCATENATED MODULE: ./src/harness/config/load.ts











/** Sections for commands that are not built. They are neither read nor checked. */
const ignoredSections = ['mocks', 'logs', 'grpc'];
async function loadConfig(source) {
    const file = (0,locate/* locateConfig */.p)(source);
    const written = (0,config_layer/* readLayer */.w)(file);
    const overlays = (source.overlays ?? []).map((name) => (0,config_layer/* readLayer */.w)((0,external_node_path_.resolve)(source.workingDirectory, name)));
    const fromFile = readEnvFile(file, source);
    source.secrets.addEnvironment(fromFile);
    const env = { ...fromFile, ...source.env };
    const major = majorOf(interpolate({ version: written.value.version ?? '' }, env, false).version, file);
    const base = resolved(written, env, major);
    const layers = [base];
    const overrides = [];
    let document = base.value;
    const apply = (layer) => {
        layers.push(layer);
        document = (0,matching/* merged */.Zu)(document, layer.value);
    };
    for (const overlay of overlays.map((layer) => resolved(layer, env, major))) {
        checkOverlayVersion(overlay, major);
        overrides.push(...replacedPaths(document, overlay.value).map((path) => ({ path, overlay: overlay.name })));
        apply(overlay);
    }
    overrideLayers(document, env).forEach(apply);
    source.secrets.learn(document);
    document = await validated(withoutIgnored(document), major, layers);
    const ignored = ignoredSections.filter((name) => [written, ...overlays].some(({ value }) => name in value));
    return {
        config: normalised(document, file, major),
        document,
        ignored,
        hasOverlays: overlays.length > 0,
        overrides,
    };
}
function majorOf(version, file) {
    const text = (0,params/* asText */.e1)(version ?? '');
    const major = [1, 2, 3].find((known) => text.split('.')[0] === String(known));
    if (major)
        return major;
    throw (0,harness_errors/* configError */.Fj)(`${file} ${text ? `has version "${text}"` : 'has no version'}: it must be "1", "2" or "3"`, {
        detail: { config_version: text, tool_major: '3' },
    });
}
function resolved(layer, env, major) {
    return { ...layer, value: interpolate(withoutIgnored(layer.value), env, major > 1) };
}
function withoutIgnored(document) {
    return Object.fromEntries(Object.entries(document).filter(([name]) => !ignoredSections.includes(name)));
}
function checkOverlayVersion({ name, value: { version } }, major) {
    if (version === undefined || majorOf(version, name) === major)
        return;
    throw (0,harness_errors/* configError */.Fj)(`the overlay ${name} has version "${(0,params/* asText */.e1)(version)}", and the config has "${major}"`, {
        detail: { config_version: (0,params/* asText */.e1)(version), tool_major: String(major), overlay: name },
    });
}
function replacedPaths(base, over, path = []) {
    if (base === undefined || path[0] === 'version')
        return [];
    if (!(0,json/* isJsonObject */.OW)(base) || !(0,json/* isJsonObject */.OW)(over))
        return [path.join('.')];
    return Object.entries(over).flatMap(([key, value]) => replacedPaths((0,json/* valueAt */.fK)(base, [key]), value, [...path, key]));
}
function normalised(document, file, major) {
    const config = { ...document, file, major };
    if (major === 3)
        return config;
    const { clusters, patterns, topics, ...settings } = config.kafka;
    if (Object.keys(settings).length === 0)
        return config;
    const cluster = { brokers: [], value_format: 'json', key_format: 'string', ...settings };
    return {
        ...config,
        kafka: { clusters: { ...clusters, default: cluster }, default_cluster: 'default', patterns, topics },
    };
}


/***/ }),

/***/ 36153:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ locateConfig),
/* harmony export */   u: () => (/* binding */ findConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);



/** A file that is named is returned whether or not it exists: there is no falling back from it. */
function findConfig({ env, workingDirectory, startDirectory, file, }) {
    const named = file ?? (env.AGCTL_CONFIG || undefined);
    if (named !== undefined)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, named);
    for (let folder = startDirectory ?? workingDirectory;; folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'agctl.yaml')))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'agctl.yaml');
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder)
            return undefined;
    }
}
function locateConfig(search) {
    const file = findConfig(search);
    if (file !== undefined)
        return file;
    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`there is no agctl.yaml in ${search.startDirectory ?? search.workingDirectory} or above it`, {
        hint: 'Write one with "agctl config init", or name one in AGCTL_CONFIG.',
    });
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

/***/ 67977:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HS: () => (/* binding */ isSubset),
/* harmony export */   Zu: () => (/* binding */ merged),
/* harmony export */   lu: () => (/* binding */ valuesEqual),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

/** Every key of an object and every element of an array must be found, in any order. Scalars are equal. */
function isSubset(needle, value) {
    if (Array.isArray(needle)) {
        return Array.isArray(value) && needle.every((wanted) => value.some((item) => isSubset(wanted, item)));
    }
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(needle))
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(needle, value);
    return ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) &&
        Object.entries(needle).every(([key, part]) => isSubset(part, (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(value, [key]))));
}
/** Why `isSubset` is false. It is empty exactly when that is true. */
function differences(needle, value, path = []) {
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(needle) && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value)) {
        return Object.entries(needle).flatMap(([key, part]) => differences(part, (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(value, [key]), [...path, key]));
    }
    return isSubset(needle, value) ? [] : [{ path, expected: needle, actual: value }];
}
/** `equals`: strict about types and digits. Two ISO 8601 date-times are equal when they are the same instant. */
function valuesEqual(expected, actual) {
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(expected, actual))
        return true;
    const instant = instantOf(expected);
    return instant !== undefined && instant === instantOf(actual);
}
/** Maps merge by key, at any depth. In every other pairing `over` wins. */
function merged(base, over) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(base) || !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(over))
        return over;
    const changed = Object.entries(over).map(([key, value]) => [
        key,
        merged((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(base, [key]), value),
    ]);
    return { ...base, ...Object.fromEntries(changed) };
}
const dateTime = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?:Z|([+-]\d\d)(?::?(\d\d))?)?$/;
/** A `Date` keeps only milliseconds, so the fraction stays text. No offset means UTC. */
function instantOf(value) {
    const match = typeof value === 'string' ? dateTime.exec(value) : null;
    if (!match)
        return undefined;
    const [, day = '', time = '', seconds = '00', fraction = '', hours = '+00', minutes = '00'] = match;
    const epochMs = Date.parse(`${day}T${time}:${seconds}${hours}:${minutes}`);
    // Date.parse reads 30 February as a day in March.
    if (Number.isNaN(epochMs) || !new Date(day).toISOString().startsWith(day))
        return undefined;
    return `${epochMs}.${fraction.replace(/(?<!0)0+$/, '')}`;
}


/***/ }),

/***/ 75184:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   _: () => (/* binding */ unreadableFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);



const plainCauses = {
    ENOENT: 'there is no such file',
    EISDIR: 'it is a folder',
    ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
};
/** UTF-8 text without its byte-order mark. `at` is the task's argument that named the file. */
function readTextFile(path, at) {
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
    }
    catch (cause) {
        throw unreadableFile(path, cause, at);
    }
}
function unreadableFile(path, cause, at) {
    const reason = plainCauses[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(cause) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause);
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`cannot read ${path}: ${reason}`, { at, detail: { path }, cause });
}


/***/ }),

/***/ 60134:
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
// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
;// CONCATENATED MODULE: ./src/yaml/tree.ts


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
        return new YamlFault(`values are nested more than ${json/* MAX_DEPTH */.lr} levels deep`, range);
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
                return (0,js_yaml/* parseEvents */.PH)(this.text, { maxDepth: 2 * json/* MAX_DEPTH */.lr });
            }
            catch (error) {
                if (!(error instanceof js_yaml/* YAMLException */.tB))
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
        if (event.type === js_yaml/* EVENT_ID */.hy.ALIAS)
            return this.node('alias', anchorStart - 1, anchorEnd, anchor);
        const tag = this.tagOf(event);
        if (event.type !== js_yaml/* EVENT_ID */.hy.SCALAR) {
            this.reached = event.start + 1;
            const children = this.children();
            closing.lastIndex = this.reached;
            if ('[{'.includes(this.text.charAt(event.start)))
                closing.test(this.text);
            const kind = event.type === js_yaml/* EVENT_ID */.hy.MAPPING ? 'map' : 'list';
            return this.node(kind, event.start, closing.lastIndex, '', anchor, children);
        }
        const { valueStart, valueEnd, style } = event;
        const kind = (tag === undefined ? style === js_yaml/* SCALAR_STYLE */.jK.PLAIN : tag !== '!!str') ? 'plain' : 'text';
        if (valueStart < 0)
            return this.node(kind, this.reached, this.reached, '', anchor);
        const quote = style === js_yaml/* SCALAR_STYLE */.jK.SINGLE_QUOTED || style === js_yaml/* SCALAR_STYLE */.jK.DOUBLE_QUOTED ? 1 : 0;
        return this.node(kind, valueStart - quote, valueEnd + quote, (0,js_yaml/* getScalarValue */.KE)(this.text, event), anchor);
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

// EXTERNAL MODULE: ./src/kernel/suggest.ts
var suggest = __webpack_require__(21631);
;// CONCATENATED MODULE: ./src/yaml/value.ts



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
        if (depth > json/* MAX_DEPTH */.lr)
            throw YamlFault.tooDeep(node);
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
            throw new YamlFault('aliases expand to more than 16 MiB', outermost);
    }
    targetOf(alias) {
        const target = this.targets.get(alias) ?? this.anchors.get(alias.text);
        if (!target) {
            const help = (0,suggest/* suggestion */.h)(alias.text, this.anchors.keys()) ?? 'quote a value that starts with "*"';
            throw new YamlFault(`no anchor "&${alias.text}" comes before this alias`, alias, help);
        }
        this.targets.set(alias, target);
        return target;
    }
    readAlias(alias, depth) {
        const target = this.targetOf(alias);
        if (this.openAliases.includes(alias))
            throw new YamlFault('this alias contains itself', alias);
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
                if (!maps.every(json/* isJsonObject */.OW))
                    throw new YamlFault('"<<" takes a map or a list of maps', key);
                merged = [...(merged ?? []), ...maps];
                continue;
            }
            const name = this.readKey(key);
            if (Object.hasOwn(map, name) && this.openAliases.length === 0) {
                this.faults.push(new YamlFault(`the key "${name}" is written twice in this map`, key));
            }
            (0,json/* setOwn */.P5)(map, name, this.read(value, depth));
        }
        merged?.forEach((other) => {
            for (const [name, value] of Object.entries(other))
                if (!Object.hasOwn(map, name))
                    (0,json/* setOwn */.P5)(map, name, value);
        });
        return map;
    }
    readKey(key) {
        const node = key.kind === 'alias' ? this.targetOf(key) : key;
        if (node.kind === 'map' || node.kind === 'list') {
            throw new YamlFault('a key must be text', key, 'quote a value that starts with "{{"');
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
    return jsonNumber.test(digits) ? (0,json/* numberFromDigits */.Ac)(digits) : text;
}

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
    const tree = new YamlTree(source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
    const spanOf = spansIn(tree, file);
    const reader = new ValueReader();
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
        if (!(error instanceof YamlFault))
            throw error;
        reader.faults.push(error);
    }
    const diagnostics = reader.faults.slice(0, MAX_FAULTS_SHOWN).map(({ message, range, help }) => {
        const span = spanOf(range);
        const shown = withoutCredential(message, span);
        return { code: 'yaml_syntax', severity: 'error', ...shown, help: help ?? helpFor(span, tree.text) };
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
    throw new YamlFault('a second YAML document starts here', second, help);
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
    const pairs = pairsOf(node);
    const pair = pairs.find(({ key }) => reader.resolve(key).text === String(name));
    if (pair)
        return { node: reader.resolve(pair.value), range: { start: pair.key.start, end: pair.value.end } };
    return pairs
        .filter(({ key }) => isMergeKey(key))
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

/***/ 55857:
/***/ (function (__unused_webpack_module, exports) {


exports.config = validate21;
const schema6 = {"type":"object","properties":{"version":{"type":"string"},"services":{"type":"object","additionalProperties":{"type":"object","properties":{"base_url":{"type":"string"},"health_path":{"type":"string"},"timeout_seconds":{"type":"integer","minimum":1,"maximum":86400}},"required":["base_url"],"additionalProperties":false}},"kafka":{"$ref":"#/definitions/field1"},"database":{"type":"object","properties":{"connections":{"$ref":"#/definitions/field2"},"templates":{"type":"object","additionalProperties":{"type":"object","properties":{"description":{"type":"string"},"connection":{"type":"string"},"sql":{"type":"string"},"mode":{"type":"string","enum":["read","write"]}},"required":["sql"],"additionalProperties":false}}},"required":[],"additionalProperties":false},"templates":{"type":"object","additionalProperties":{"type":"object","properties":{"description":{"type":"string"},"method":{"type":"string"},"service":{"type":"string"},"path":{"type":"string"},"headers":{"type":"object","additionalProperties":{"type":"string"}},"body":{}},"required":["method","service","path"],"additionalProperties":false}},"defaults":{"type":"object","properties":{"timeout_seconds":{"type":"integer","minimum":1,"maximum":86400},"database_connection":{"type":"string"}},"required":[],"additionalProperties":false}},"required":["version"],"additionalProperties":false,"definitions":{"field0":{"type":"object","additionalProperties":{"type":"object","properties":{"brokers":{"type":"array","items":{"type":"string"}},"default_consumer_group":{"type":"string"},"schema_registry_url":{"type":"string"},"timeout_seconds":{"type":"integer","minimum":1,"maximum":86400},"ssl":{"type":"object","properties":{"ca_location":{"type":"string"},"certificate_location":{"type":"string"},"key_location":{"type":"string"},"key_password":{"type":"string"},"endpoint_identification_algorithm":{"type":"string"},"security_protocol":{"type":"string","enum":["PLAINTEXT","SSL","SASL_SSL","SASL_PLAINTEXT"]}},"required":[],"additionalProperties":false},"sasl":{"type":"object","properties":{"mechanism":{"type":"string","enum":["PLAIN","SCRAM-SHA-256","SCRAM-SHA-512"]},"username":{"type":"string"},"password":{"type":"string"}},"required":["mechanism","username","password"],"additionalProperties":false},"schema_registry":{},"value_format":{"type":"string","enum":["json","string","avro","protobuf"]},"key_format":{"type":"string","enum":["string","json","avro","protobuf"]}},"required":[],"additionalProperties":false}},"field1":{"type":"object","properties":{"brokers":{"type":"array","items":{"type":"string"}},"default_consumer_group":{"type":"string"},"schema_registry_url":{"type":"string"},"timeout_seconds":{"type":"integer","minimum":1,"maximum":86400},"ssl":{"type":"object","properties":{"ca_location":{"type":"string"},"certificate_location":{"type":"string"},"key_location":{"type":"string"},"key_password":{"type":"string"},"endpoint_identification_algorithm":{"type":"string"},"security_protocol":{"type":"string","enum":["PLAINTEXT","SSL","SASL_SSL","SASL_PLAINTEXT"]}},"required":[],"additionalProperties":false},"sasl":{"type":"object","properties":{"mechanism":{"type":"string","enum":["PLAIN","SCRAM-SHA-256","SCRAM-SHA-512"]},"username":{"type":"string"},"password":{"type":"string"}},"required":["mechanism","username","password"],"additionalProperties":false},"clusters":{"$ref":"#/definitions/field0"},"default_cluster":{"type":"string"},"patterns":{"type":"object","additionalProperties":{"type":"object","properties":{"description":{"type":"string"},"topic":{"type":"string"},"match":{"type":"string"},"cluster":{"type":"string"}},"required":["topic"],"additionalProperties":false}},"topics":{"type":"object","additionalProperties":{"type":"object","properties":{"cluster":{"type":"string"},"value_format":{"type":"string","enum":["json","string","avro","protobuf"]},"key_format":{"type":"string","enum":["string","json","avro","protobuf"]},"subject_strategy":{"type":"string"}},"required":[],"additionalProperties":false}}},"required":[],"additionalProperties":false},"field2":{"type":"object","additionalProperties":{"type":"object","properties":{"type":{"type":"string"},"url":{"type":"string"},"host":{"type":"string"},"port":{"type":"integer","minimum":1,"maximum":65535},"dbname":{"type":"string"},"user":{"type":"string"},"password":{"type":"string"},"default":{"type":"boolean"},"writable":{"type":"boolean"},"options":{"type":"object","additionalProperties":{}}},"required":["type"],"additionalProperties":false}}}};
const schema7 = {"type":"object","properties":{"brokers":{"type":"array","items":{"type":"string"}},"default_consumer_group":{"type":"string"},"schema_registry_url":{"type":"string"},"timeout_seconds":{"type":"integer","minimum":1,"maximum":86400},"ssl":{"type":"object","properties":{"ca_location":{"type":"string"},"certificate_location":{"type":"string"},"key_location":{"type":"string"},"key_password":{"type":"string"},"endpoint_identification_algorithm":{"type":"string"},"security_protocol":{"type":"string","enum":["PLAINTEXT","SSL","SASL_SSL","SASL_PLAINTEXT"]}},"required":[],"additionalProperties":false},"sasl":{"type":"object","properties":{"mechanism":{"type":"string","enum":["PLAIN","SCRAM-SHA-256","SCRAM-SHA-512"]},"username":{"type":"string"},"password":{"type":"string"}},"required":["mechanism","username","password"],"additionalProperties":false},"clusters":{"$ref":"#/definitions/field0"},"default_cluster":{"type":"string"},"patterns":{"type":"object","additionalProperties":{"type":"object","properties":{"description":{"type":"string"},"topic":{"type":"string"},"match":{"type":"string"},"cluster":{"type":"string"}},"required":["topic"],"additionalProperties":false}},"topics":{"type":"object","additionalProperties":{"type":"object","properties":{"cluster":{"type":"string"},"value_format":{"type":"string","enum":["json","string","avro","protobuf"]},"key_format":{"type":"string","enum":["string","json","avro","protobuf"]},"subject_strategy":{"type":"string"}},"required":[],"additionalProperties":false}}},"required":[],"additionalProperties":false};
const func2 = Object.prototype.hasOwnProperty;
const schema8 = {"type":"object","additionalProperties":{"type":"object","properties":{"brokers":{"type":"array","items":{"type":"string"}},"default_consumer_group":{"type":"string"},"schema_registry_url":{"type":"string"},"timeout_seconds":{"type":"integer","minimum":1,"maximum":86400},"ssl":{"type":"object","properties":{"ca_location":{"type":"string"},"certificate_location":{"type":"string"},"key_location":{"type":"string"},"key_password":{"type":"string"},"endpoint_identification_algorithm":{"type":"string"},"security_protocol":{"type":"string","enum":["PLAINTEXT","SSL","SASL_SSL","SASL_PLAINTEXT"]}},"required":[],"additionalProperties":false},"sasl":{"type":"object","properties":{"mechanism":{"type":"string","enum":["PLAIN","SCRAM-SHA-256","SCRAM-SHA-512"]},"username":{"type":"string"},"password":{"type":"string"}},"required":["mechanism","username","password"],"additionalProperties":false},"schema_registry":{},"value_format":{"type":"string","enum":["json","string","avro","protobuf"]},"key_format":{"type":"string","enum":["string","json","avro","protobuf"]}},"required":[],"additionalProperties":false}};

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
for(const key1 in data0){
if(!(func2.call(schema8.additionalProperties.properties, key1))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data0.brokers !== undefined){
let data1 = data0.brokers;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(typeof data1[i0] !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/brokers/" + i0,"#/additionalProperties/properties/brokers/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/brokers","#/additionalProperties/properties/brokers/type","type",{type: "array"},"must be array");
}
}
if(data0.default_consumer_group !== undefined){
if(typeof data0.default_consumer_group !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/default_consumer_group","#/additionalProperties/properties/default_consumer_group/type","type",{type: "string"},"must be string");
}
}
if(data0.schema_registry_url !== undefined){
if(typeof data0.schema_registry_url !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/schema_registry_url","#/additionalProperties/properties/schema_registry_url/type","type",{type: "string"},"must be string");
}
}
if(data0.timeout_seconds !== undefined){
let data5 = data0.timeout_seconds;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_seconds","#/additionalProperties/properties/timeout_seconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 86400 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_seconds","#/additionalProperties/properties/timeout_seconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data5 < 1 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_seconds","#/additionalProperties/properties/timeout_seconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.ssl !== undefined){
let data6 = data0.ssl;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
for(const key2 in data6){
if(!((((((key2 === "ca_location") || (key2 === "certificate_location")) || (key2 === "key_location")) || (key2 === "key_password")) || (key2 === "endpoint_identification_algorithm")) || (key2 === "security_protocol"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl","#/additionalProperties/properties/ssl/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data6.ca_location !== undefined){
if(typeof data6.ca_location !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl/ca_location","#/additionalProperties/properties/ssl/properties/ca_location/type","type",{type: "string"},"must be string");
}
}
if(data6.certificate_location !== undefined){
if(typeof data6.certificate_location !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl/certificate_location","#/additionalProperties/properties/ssl/properties/certificate_location/type","type",{type: "string"},"must be string");
}
}
if(data6.key_location !== undefined){
if(typeof data6.key_location !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl/key_location","#/additionalProperties/properties/ssl/properties/key_location/type","type",{type: "string"},"must be string");
}
}
if(data6.key_password !== undefined){
if(typeof data6.key_password !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl/key_password","#/additionalProperties/properties/ssl/properties/key_password/type","type",{type: "string"},"must be string");
}
}
if(data6.endpoint_identification_algorithm !== undefined){
if(typeof data6.endpoint_identification_algorithm !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl/endpoint_identification_algorithm","#/additionalProperties/properties/ssl/properties/endpoint_identification_algorithm/type","type",{type: "string"},"must be string");
}
}
if(data6.security_protocol !== undefined){
let data12 = data6.security_protocol;
if(typeof data12 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl/security_protocol","#/additionalProperties/properties/ssl/properties/security_protocol/type","type",{type: "string"},"must be string");
}
if(!((((data12 === "PLAINTEXT") || (data12 === "SSL")) || (data12 === "SASL_SSL")) || (data12 === "SASL_PLAINTEXT"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl/security_protocol","#/additionalProperties/properties/ssl/properties/security_protocol/enum","enum",{allowedValues: schema8.additionalProperties.properties.ssl.properties.security_protocol.enum},"must be equal to one of the allowed values");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl","#/additionalProperties/properties/ssl/type","type",{type: "object"},"must be object");
}
}
if(data0.sasl !== undefined){
let data13 = data0.sasl;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.mechanism === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl","#/additionalProperties/properties/sasl/required","required",{missingProperty: "mechanism"},"must have required property '"+"mechanism"+"'");
}
if(data13.username === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl","#/additionalProperties/properties/sasl/required","required",{missingProperty: "username"},"must have required property '"+"username"+"'");
}
if(data13.password === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl","#/additionalProperties/properties/sasl/required","required",{missingProperty: "password"},"must have required property '"+"password"+"'");
}
for(const key3 in data13){
if(!(((key3 === "mechanism") || (key3 === "username")) || (key3 === "password"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl","#/additionalProperties/properties/sasl/additionalProperties","additionalProperties",{additionalProperty: key3},"must NOT have additional properties");
}
}
if(data13.mechanism !== undefined){
let data14 = data13.mechanism;
if(typeof data14 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl/mechanism","#/additionalProperties/properties/sasl/properties/mechanism/type","type",{type: "string"},"must be string");
}
if(!(((data14 === "PLAIN") || (data14 === "SCRAM-SHA-256")) || (data14 === "SCRAM-SHA-512"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl/mechanism","#/additionalProperties/properties/sasl/properties/mechanism/enum","enum",{allowedValues: schema8.additionalProperties.properties.sasl.properties.mechanism.enum},"must be equal to one of the allowed values");
}
}
if(data13.username !== undefined){
if(typeof data13.username !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl/username","#/additionalProperties/properties/sasl/properties/username/type","type",{type: "string"},"must be string");
}
}
if(data13.password !== undefined){
if(typeof data13.password !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl/password","#/additionalProperties/properties/sasl/properties/password/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl","#/additionalProperties/properties/sasl/type","type",{type: "object"},"must be object");
}
}
if(data0.value_format !== undefined){
let data17 = data0.value_format;
if(typeof data17 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/value_format","#/additionalProperties/properties/value_format/type","type",{type: "string"},"must be string");
}
if(!((((data17 === "json") || (data17 === "string")) || (data17 === "avro")) || (data17 === "protobuf"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/value_format","#/additionalProperties/properties/value_format/enum","enum",{allowedValues: schema8.additionalProperties.properties.value_format.enum},"must be equal to one of the allowed values");
}
}
if(data0.key_format !== undefined){
let data18 = data0.key_format;
if(typeof data18 !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/key_format","#/additionalProperties/properties/key_format/type","type",{type: "string"},"must be string");
}
if(!((((data18 === "string") || (data18 === "json")) || (data18 === "avro")) || (data18 === "protobuf"))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/key_format","#/additionalProperties/properties/key_format/enum","enum",{allowedValues: schema8.additionalProperties.properties.key_format.enum},"must be equal to one of the allowed values");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate23.errors = vErrors;
return errors === 0;
}


function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func2.call(schema7.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.brokers !== undefined){
let data0 = data.brokers;
if(Array.isArray(data0)){
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
if(typeof data0[i0] !== "string"){
errors = add(vErrors ??= [], instancePath+"/brokers/" + i0,"#/properties/brokers/items/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/brokers","#/properties/brokers/type","type",{type: "array"},"must be array");
}
}
if(data.default_consumer_group !== undefined){
if(typeof data.default_consumer_group !== "string"){
errors = add(vErrors ??= [], instancePath+"/default_consumer_group","#/properties/default_consumer_group/type","type",{type: "string"},"must be string");
}
}
if(data.schema_registry_url !== undefined){
if(typeof data.schema_registry_url !== "string"){
errors = add(vErrors ??= [], instancePath+"/schema_registry_url","#/properties/schema_registry_url/type","type",{type: "string"},"must be string");
}
}
if(data.timeout_seconds !== undefined){
let data4 = data.timeout_seconds;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
errors = add(vErrors ??= [], instancePath+"/timeout_seconds","#/properties/timeout_seconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 86400 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/timeout_seconds","#/properties/timeout_seconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data4 < 1 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/timeout_seconds","#/properties/timeout_seconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.ssl !== undefined){
let data5 = data.ssl;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key1 in data5){
if(!((((((key1 === "ca_location") || (key1 === "certificate_location")) || (key1 === "key_location")) || (key1 === "key_password")) || (key1 === "endpoint_identification_algorithm")) || (key1 === "security_protocol"))){
errors = add(vErrors ??= [], instancePath+"/ssl","#/properties/ssl/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data5.ca_location !== undefined){
if(typeof data5.ca_location !== "string"){
errors = add(vErrors ??= [], instancePath+"/ssl/ca_location","#/properties/ssl/properties/ca_location/type","type",{type: "string"},"must be string");
}
}
if(data5.certificate_location !== undefined){
if(typeof data5.certificate_location !== "string"){
errors = add(vErrors ??= [], instancePath+"/ssl/certificate_location","#/properties/ssl/properties/certificate_location/type","type",{type: "string"},"must be string");
}
}
if(data5.key_location !== undefined){
if(typeof data5.key_location !== "string"){
errors = add(vErrors ??= [], instancePath+"/ssl/key_location","#/properties/ssl/properties/key_location/type","type",{type: "string"},"must be string");
}
}
if(data5.key_password !== undefined){
if(typeof data5.key_password !== "string"){
errors = add(vErrors ??= [], instancePath+"/ssl/key_password","#/properties/ssl/properties/key_password/type","type",{type: "string"},"must be string");
}
}
if(data5.endpoint_identification_algorithm !== undefined){
if(typeof data5.endpoint_identification_algorithm !== "string"){
errors = add(vErrors ??= [], instancePath+"/ssl/endpoint_identification_algorithm","#/properties/ssl/properties/endpoint_identification_algorithm/type","type",{type: "string"},"must be string");
}
}
if(data5.security_protocol !== undefined){
let data11 = data5.security_protocol;
if(typeof data11 !== "string"){
errors = add(vErrors ??= [], instancePath+"/ssl/security_protocol","#/properties/ssl/properties/security_protocol/type","type",{type: "string"},"must be string");
}
if(!((((data11 === "PLAINTEXT") || (data11 === "SSL")) || (data11 === "SASL_SSL")) || (data11 === "SASL_PLAINTEXT"))){
errors = add(vErrors ??= [], instancePath+"/ssl/security_protocol","#/properties/ssl/properties/security_protocol/enum","enum",{allowedValues: schema7.properties.ssl.properties.security_protocol.enum},"must be equal to one of the allowed values");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/ssl","#/properties/ssl/type","type",{type: "object"},"must be object");
}
}
if(data.sasl !== undefined){
let data12 = data.sasl;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
if(data12.mechanism === undefined){
errors = add(vErrors ??= [], instancePath+"/sasl","#/properties/sasl/required","required",{missingProperty: "mechanism"},"must have required property '"+"mechanism"+"'");
}
if(data12.username === undefined){
errors = add(vErrors ??= [], instancePath+"/sasl","#/properties/sasl/required","required",{missingProperty: "username"},"must have required property '"+"username"+"'");
}
if(data12.password === undefined){
errors = add(vErrors ??= [], instancePath+"/sasl","#/properties/sasl/required","required",{missingProperty: "password"},"must have required property '"+"password"+"'");
}
for(const key2 in data12){
if(!(((key2 === "mechanism") || (key2 === "username")) || (key2 === "password"))){
errors = add(vErrors ??= [], instancePath+"/sasl","#/properties/sasl/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data12.mechanism !== undefined){
let data13 = data12.mechanism;
if(typeof data13 !== "string"){
errors = add(vErrors ??= [], instancePath+"/sasl/mechanism","#/properties/sasl/properties/mechanism/type","type",{type: "string"},"must be string");
}
if(!(((data13 === "PLAIN") || (data13 === "SCRAM-SHA-256")) || (data13 === "SCRAM-SHA-512"))){
errors = add(vErrors ??= [], instancePath+"/sasl/mechanism","#/properties/sasl/properties/mechanism/enum","enum",{allowedValues: schema7.properties.sasl.properties.mechanism.enum},"must be equal to one of the allowed values");
}
}
if(data12.username !== undefined){
if(typeof data12.username !== "string"){
errors = add(vErrors ??= [], instancePath+"/sasl/username","#/properties/sasl/properties/username/type","type",{type: "string"},"must be string");
}
}
if(data12.password !== undefined){
if(typeof data12.password !== "string"){
errors = add(vErrors ??= [], instancePath+"/sasl/password","#/properties/sasl/properties/password/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/sasl","#/properties/sasl/type","type",{type: "object"},"must be object");
}
}
if(data.clusters !== undefined){
if(!(validate23(data.clusters, {instancePath:instancePath+"/clusters",parentData:data,parentDataProperty:"clusters",rootData}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
}
if(data.default_cluster !== undefined){
if(typeof data.default_cluster !== "string"){
errors = add(vErrors ??= [], instancePath+"/default_cluster","#/properties/default_cluster/type","type",{type: "string"},"must be string");
}
}
if(data.patterns !== undefined){
let data18 = data.patterns;
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
for(const key3 in data18){
let data19 = data18[key3];
if(data19 && typeof data19 == "object" && !Array.isArray(data19)){
if(data19.topic === undefined){
errors = add(vErrors ??= [], instancePath+"/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/patterns/additionalProperties/required","required",{missingProperty: "topic"},"must have required property '"+"topic"+"'");
}
for(const key4 in data19){
if(!((((key4 === "description") || (key4 === "topic")) || (key4 === "match")) || (key4 === "cluster"))){
errors = add(vErrors ??= [], instancePath+"/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/patterns/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key4},"must NOT have additional properties");
}
}
if(data19.description !== undefined){
if(typeof data19.description !== "string"){
errors = add(vErrors ??= [], instancePath+"/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/description","#/properties/patterns/additionalProperties/properties/description/type","type",{type: "string"},"must be string");
}
}
if(data19.topic !== undefined){
if(typeof data19.topic !== "string"){
errors = add(vErrors ??= [], instancePath+"/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/topic","#/properties/patterns/additionalProperties/properties/topic/type","type",{type: "string"},"must be string");
}
}
if(data19.match !== undefined){
if(typeof data19.match !== "string"){
errors = add(vErrors ??= [], instancePath+"/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/match","#/properties/patterns/additionalProperties/properties/match/type","type",{type: "string"},"must be string");
}
}
if(data19.cluster !== undefined){
if(typeof data19.cluster !== "string"){
errors = add(vErrors ??= [], instancePath+"/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/cluster","#/properties/patterns/additionalProperties/properties/cluster/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/patterns/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/patterns","#/properties/patterns/type","type",{type: "object"},"must be object");
}
}
if(data.topics !== undefined){
let data24 = data.topics;
if(data24 && typeof data24 == "object" && !Array.isArray(data24)){
for(const key5 in data24){
let data25 = data24[key5];
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
for(const key6 in data25){
if(!((((key6 === "cluster") || (key6 === "value_format")) || (key6 === "key_format")) || (key6 === "subject_strategy"))){
errors = add(vErrors ??= [], instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/topics/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key6},"must NOT have additional properties");
}
}
if(data25.cluster !== undefined){
if(typeof data25.cluster !== "string"){
errors = add(vErrors ??= [], instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/cluster","#/properties/topics/additionalProperties/properties/cluster/type","type",{type: "string"},"must be string");
}
}
if(data25.value_format !== undefined){
let data27 = data25.value_format;
if(typeof data27 !== "string"){
errors = add(vErrors ??= [], instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/value_format","#/properties/topics/additionalProperties/properties/value_format/type","type",{type: "string"},"must be string");
}
if(!((((data27 === "json") || (data27 === "string")) || (data27 === "avro")) || (data27 === "protobuf"))){
errors = add(vErrors ??= [], instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/value_format","#/properties/topics/additionalProperties/properties/value_format/enum","enum",{allowedValues: schema7.properties.topics.additionalProperties.properties.value_format.enum},"must be equal to one of the allowed values");
}
}
if(data25.key_format !== undefined){
let data28 = data25.key_format;
if(typeof data28 !== "string"){
errors = add(vErrors ??= [], instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/key_format","#/properties/topics/additionalProperties/properties/key_format/type","type",{type: "string"},"must be string");
}
if(!((((data28 === "string") || (data28 === "json")) || (data28 === "avro")) || (data28 === "protobuf"))){
errors = add(vErrors ??= [], instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/key_format","#/properties/topics/additionalProperties/properties/key_format/enum","enum",{allowedValues: schema7.properties.topics.additionalProperties.properties.key_format.enum},"must be equal to one of the allowed values");
}
}
if(data25.subject_strategy !== undefined){
if(typeof data25.subject_strategy !== "string"){
errors = add(vErrors ??= [], instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/subject_strategy","#/properties/topics/additionalProperties/properties/subject_strategy/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/topics/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/topics","#/properties/topics/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate22.errors = vErrors;
return errors === 0;
}

const schema9 = {"type":"object","additionalProperties":{"type":"object","properties":{"type":{"type":"string"},"url":{"type":"string"},"host":{"type":"string"},"port":{"type":"integer","minimum":1,"maximum":65535},"dbname":{"type":"string"},"user":{"type":"string"},"password":{"type":"string"},"default":{"type":"boolean"},"writable":{"type":"boolean"},"options":{"type":"object","additionalProperties":{}}},"required":["type"],"additionalProperties":false}};

function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.type === undefined){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/required","required",{missingProperty: "type"},"must have required property '"+"type"+"'");
}
for(const key1 in data0){
if(!(func2.call(schema9.additionalProperties.properties, key1))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data0.type !== undefined){
if(typeof data0.type !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/type","#/additionalProperties/properties/type/type","type",{type: "string"},"must be string");
}
}
if(data0.url !== undefined){
if(typeof data0.url !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/url","#/additionalProperties/properties/url/type","type",{type: "string"},"must be string");
}
}
if(data0.host !== undefined){
if(typeof data0.host !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/host","#/additionalProperties/properties/host/type","type",{type: "string"},"must be string");
}
}
if(data0.port !== undefined){
let data4 = data0.port;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/port","#/additionalProperties/properties/port/type","type",{type: "integer"},"must be integer");
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 65535 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/port","#/additionalProperties/properties/port/maximum","maximum",{comparison: "<=", limit: 65535},"must be <= 65535");
}
if(data4 < 1 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/port","#/additionalProperties/properties/port/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data0.dbname !== undefined){
if(typeof data0.dbname !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/dbname","#/additionalProperties/properties/dbname/type","type",{type: "string"},"must be string");
}
}
if(data0.user !== undefined){
if(typeof data0.user !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/user","#/additionalProperties/properties/user/type","type",{type: "string"},"must be string");
}
}
if(data0.password !== undefined){
if(typeof data0.password !== "string"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/password","#/additionalProperties/properties/password/type","type",{type: "string"},"must be string");
}
}
if(data0.default !== undefined){
if(typeof data0.default !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/default","#/additionalProperties/properties/default/type","type",{type: "boolean"},"must be boolean");
}
}
if(data0.writable !== undefined){
if(typeof data0.writable !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/writable","#/additionalProperties/properties/writable/type","type",{type: "boolean"},"must be boolean");
}
}
if(data0.options !== undefined){
let data10 = data0.options;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/options","#/additionalProperties/properties/options/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),"#/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate26.errors = vErrors;
return errors === 0;
}


function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.version === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "version"},"must have required property '"+"version"+"'");
}
for(const key0 in data){
if(!((((((key0 === "version") || (key0 === "services")) || (key0 === "kafka")) || (key0 === "database")) || (key0 === "templates")) || (key0 === "defaults"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.version !== undefined){
if(typeof data.version !== "string"){
errors = add(vErrors ??= [], instancePath+"/version","#/properties/version/type","type",{type: "string"},"must be string");
}
}
if(data.services !== undefined){
let data1 = data.services;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
for(const key1 in data1){
let data2 = data1[key1];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.base_url === undefined){
errors = add(vErrors ??= [], instancePath+"/services/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/services/additionalProperties/required","required",{missingProperty: "base_url"},"must have required property '"+"base_url"+"'");
}
for(const key2 in data2){
if(!(((key2 === "base_url") || (key2 === "health_path")) || (key2 === "timeout_seconds"))){
errors = add(vErrors ??= [], instancePath+"/services/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/services/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data2.base_url !== undefined){
if(typeof data2.base_url !== "string"){
errors = add(vErrors ??= [], instancePath+"/services/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/base_url","#/properties/services/additionalProperties/properties/base_url/type","type",{type: "string"},"must be string");
}
}
if(data2.health_path !== undefined){
if(typeof data2.health_path !== "string"){
errors = add(vErrors ??= [], instancePath+"/services/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/health_path","#/properties/services/additionalProperties/properties/health_path/type","type",{type: "string"},"must be string");
}
}
if(data2.timeout_seconds !== undefined){
let data5 = data2.timeout_seconds;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
errors = add(vErrors ??= [], instancePath+"/services/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_seconds","#/properties/services/additionalProperties/properties/timeout_seconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 86400 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/services/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_seconds","#/properties/services/additionalProperties/properties/timeout_seconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data5 < 1 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/services/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_seconds","#/properties/services/additionalProperties/properties/timeout_seconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/services/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/services/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/services","#/properties/services/type","type",{type: "object"},"must be object");
}
}
if(data.kafka !== undefined){
if(!(validate22(data.kafka, {instancePath:instancePath+"/kafka",parentData:data,parentDataProperty:"kafka",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data.database !== undefined){
let data7 = data.database;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
for(const key3 in data7){
if(!((key3 === "connections") || (key3 === "templates"))){
errors = add(vErrors ??= [], instancePath+"/database","#/properties/database/additionalProperties","additionalProperties",{additionalProperty: key3},"must NOT have additional properties");
}
}
if(data7.connections !== undefined){
if(!(validate26(data7.connections, {instancePath:instancePath+"/database/connections",parentData:data7,parentDataProperty:"connections",rootData}))){
vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
errors = vErrors.length;
}
}
if(data7.templates !== undefined){
let data9 = data7.templates;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key4 in data9){
let data10 = data9[key4];
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.sql === undefined){
errors = add(vErrors ??= [], instancePath+"/database/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/database/properties/templates/additionalProperties/required","required",{missingProperty: "sql"},"must have required property '"+"sql"+"'");
}
for(const key5 in data10){
if(!((((key5 === "description") || (key5 === "connection")) || (key5 === "sql")) || (key5 === "mode"))){
errors = add(vErrors ??= [], instancePath+"/database/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/database/properties/templates/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key5},"must NOT have additional properties");
}
}
if(data10.description !== undefined){
if(typeof data10.description !== "string"){
errors = add(vErrors ??= [], instancePath+"/database/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/description","#/properties/database/properties/templates/additionalProperties/properties/description/type","type",{type: "string"},"must be string");
}
}
if(data10.connection !== undefined){
if(typeof data10.connection !== "string"){
errors = add(vErrors ??= [], instancePath+"/database/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/connection","#/properties/database/properties/templates/additionalProperties/properties/connection/type","type",{type: "string"},"must be string");
}
}
if(data10.sql !== undefined){
if(typeof data10.sql !== "string"){
errors = add(vErrors ??= [], instancePath+"/database/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/sql","#/properties/database/properties/templates/additionalProperties/properties/sql/type","type",{type: "string"},"must be string");
}
}
if(data10.mode !== undefined){
let data14 = data10.mode;
if(typeof data14 !== "string"){
errors = add(vErrors ??= [], instancePath+"/database/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/mode","#/properties/database/properties/templates/additionalProperties/properties/mode/type","type",{type: "string"},"must be string");
}
if(!((data14 === "read") || (data14 === "write"))){
errors = add(vErrors ??= [], instancePath+"/database/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/mode","#/properties/database/properties/templates/additionalProperties/properties/mode/enum","enum",{allowedValues: schema6.properties.database.properties.templates.additionalProperties.properties.mode.enum},"must be equal to one of the allowed values");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/database/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/database/properties/templates/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/database/templates","#/properties/database/properties/templates/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/database","#/properties/database/type","type",{type: "object"},"must be object");
}
}
if(data.templates !== undefined){
let data15 = data.templates;
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
for(const key6 in data15){
let data16 = data15[key6];
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
if(data16.method === undefined){
errors = add(vErrors ??= [], instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/templates/additionalProperties/required","required",{missingProperty: "method"},"must have required property '"+"method"+"'");
}
if(data16.service === undefined){
errors = add(vErrors ??= [], instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/templates/additionalProperties/required","required",{missingProperty: "service"},"must have required property '"+"service"+"'");
}
if(data16.path === undefined){
errors = add(vErrors ??= [], instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/templates/additionalProperties/required","required",{missingProperty: "path"},"must have required property '"+"path"+"'");
}
for(const key7 in data16){
if(!((((((key7 === "description") || (key7 === "method")) || (key7 === "service")) || (key7 === "path")) || (key7 === "headers")) || (key7 === "body"))){
errors = add(vErrors ??= [], instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/templates/additionalProperties/additionalProperties","additionalProperties",{additionalProperty: key7},"must NOT have additional properties");
}
}
if(data16.description !== undefined){
if(typeof data16.description !== "string"){
errors = add(vErrors ??= [], instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1")+"/description","#/properties/templates/additionalProperties/properties/description/type","type",{type: "string"},"must be string");
}
}
if(data16.method !== undefined){
if(typeof data16.method !== "string"){
errors = add(vErrors ??= [], instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1")+"/method","#/properties/templates/additionalProperties/properties/method/type","type",{type: "string"},"must be string");
}
}
if(data16.service !== undefined){
if(typeof data16.service !== "string"){
errors = add(vErrors ??= [], instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1")+"/service","#/properties/templates/additionalProperties/properties/service/type","type",{type: "string"},"must be string");
}
}
if(data16.path !== undefined){
if(typeof data16.path !== "string"){
errors = add(vErrors ??= [], instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1")+"/path","#/properties/templates/additionalProperties/properties/path/type","type",{type: "string"},"must be string");
}
}
if(data16.headers !== undefined){
let data21 = data16.headers;
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
for(const key8 in data21){
if(typeof data21[key8] !== "string"){
errors = add(vErrors ??= [], instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/templates/additionalProperties/properties/headers/additionalProperties/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers","#/properties/templates/additionalProperties/properties/headers/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/templates/additionalProperties/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/templates","#/properties/templates/type","type",{type: "object"},"must be object");
}
}
if(data.defaults !== undefined){
let data23 = data.defaults;
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
for(const key9 in data23){
if(!((key9 === "timeout_seconds") || (key9 === "database_connection"))){
errors = add(vErrors ??= [], instancePath+"/defaults","#/properties/defaults/additionalProperties","additionalProperties",{additionalProperty: key9},"must NOT have additional properties");
}
}
if(data23.timeout_seconds !== undefined){
let data24 = data23.timeout_seconds;
if(!(((typeof data24 == "number") && (!(data24 % 1) && !isNaN(data24))) && (isFinite(data24)))){
errors = add(vErrors ??= [], instancePath+"/defaults/timeout_seconds","#/properties/defaults/properties/timeout_seconds/type","type",{type: "integer"},"must be integer");
}
if((typeof data24 == "number") && (isFinite(data24))){
if(data24 > 86400 || isNaN(data24)){
errors = add(vErrors ??= [], instancePath+"/defaults/timeout_seconds","#/properties/defaults/properties/timeout_seconds/maximum","maximum",{comparison: "<=", limit: 86400},"must be <= 86400");
}
if(data24 < 1 || isNaN(data24)){
errors = add(vErrors ??= [], instancePath+"/defaults/timeout_seconds","#/properties/defaults/properties/timeout_seconds/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data23.database_connection !== undefined){
if(typeof data23.database_connection !== "string"){
errors = add(vErrors ??= [], instancePath+"/defaults/database_connection","#/properties/defaults/properties/database_connection/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/defaults","#/properties/defaults/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate21.errors = vErrors;
return errors === 0;
}

function add(violations, instancePath, schemaPath, keyword, params, message) {
  return violations.push({ instancePath, schemaPath, keyword, params, message });
}


/***/ })

};
