export const id = 7087;
export const ids = [7087,134];
export const modules = {

/***/ 15371:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ readLayer)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60775);
/* harmony import */ var _yaml_document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60134);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24570);





function readLayer(file) {
    const { value, locate } = parseFile(file);
    if (value !== null && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value)) {
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`${file} must be a map with keys such as "version" and "services"`, {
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
        return (0,_yaml_document_js__WEBPACK_IMPORTED_MODULE_3__.parseYaml)((0,_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readTextFile */ .G)(file), file);
    }
    catch (cause) {
        if (!(cause instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj))
            throw cause;
        const [{ span, message, help } = { message: cause.message }] = cause.diagnostics;
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(span ? `${file}:${span.line}:${span.column}: not valid YAML: ${message}` : message, {
            detail: { path: file, line: span?.line ?? null },
            hint: help,
            cause,
        });
    }
}


/***/ }),

/***/ 37087:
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
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/matching/params.ts
var params = __webpack_require__(82453);
// EXTERNAL MODULE: ./src/matching/subset.ts
var subset = __webpack_require__(21173);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/config/env-syntax.ts
const singleQuoted = `'[^']*'`;
const doubleQuoted = String.raw `"(?:[^"\\]|\\[^])*"`;
/** Shells write `it's` as `'it'\''s'`. */
const shellPiece = String.raw `${singleQuoted}|${doubleQuoted}|\\'`;
const valueForms = [
    String.raw `"(?<windowsPath>[A-Za-z]:\\(?!\\)[^"\n]*)"`,
    `(?<pieces>(?:${shellPiece})+)`,
    String.raw `'(?<escapedSingle>(?:[^'\\]|\\[^])*)'`,
    '`(?<backticked>[^`]*)`',
    String.raw `(?<bare>(?![ \t"'\x60])(?:(?<![ \t])#|[^#\n])*)`,
];
const opening = String.raw `[ \t]*(?:(?:export|set|declare -x)[ \t]+)?(?<name>[A-Za-z_][\w.-]*)[ \t]*(?:=|:(?=\s))[ \t]*`;
/** It matches every line. One that assigns nothing, such as `set -a`, has no name. */
const entry = new RegExp(String.raw `(?:${opening}(?:(?:${valueForms.join('|')})[ \t]*(?:(?<=[ \t])#[^\n]*)?|[^\n]*)|[^\n]*)(?:\n|$)`, 'gy');
const escapeOrReference = /\\([nrt"\\$`])|\$\{(\w+)(?::?-([^${}]*))?\}|\$([A-Z]\w*)/g;
const controls = { n: '\n', r: '\r', t: '\t' };
/** What dotenv, Docker Compose and shells write. Node's `parseEnv` cuts `pa#ss` short, and knows no `\"`. */
function* assignments(text, lookUp) {
    let line = 1;
    for (const { 0: whole, groups = {} } of text.replace(/\r\n?/g, '\n').matchAll(entry)) {
        if (groups.name)
            yield { name: groups.name, line, value: env_syntax_valueOf(groups, lookUp) };
        line += whole.split('\n').length - 1;
    }
}
function env_syntax_valueOf(groups, lookUp) {
    const { windowsPath, pieces, escapedSingle, backticked, bare } = groups;
    // Only a shell can say what a command prints, or what `$'…'` holds.
    if (/^(?:"?\$\(.*\)"?|\$'.*')\s*$/.test(bare ?? pieces ?? ''))
        return undefined;
    if (bare !== undefined)
        return expanded(bare.trim(), lookUp, { hasEscapes: false });
    if (pieces === undefined)
        return windowsPath ?? backticked ?? escapedSingle?.replaceAll("\\'", "'");
    return pieces.replace(new RegExp(shellPiece, 'g'), (piece) => {
        if (piece.startsWith('"'))
            return expanded(piece.slice(1, -1), lookUp, { hasEscapes: true });
        return piece.startsWith("'") ? piece.slice(1, -1) : "'";
    });
}
/** A reference to nothing stays as it is, since `pa$SWORD` is more likely a password. */
function expanded(text, lookUp, { hasEscapes }) {
    const replace = (whole, escaped, braced, fallback, plain = '') => {
        if (escaped !== undefined)
            return hasEscapes ? (controls[escaped] ?? escaped) : whole;
        const value = lookUp(braced ?? plain);
        return (value === '' && whole.includes(':-') ? fallback : value) ?? fallback ?? whole;
    };
    return text.replace(escapeOrReference, replace);
}

// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(24570);
;// CONCATENATED MODULE: ./src/config/env-file.ts





/**
 * The environment, over the variables of the named file, else of an optional `.env` beside the config.
 * That file also serves other tools, so a value that cannot be understood throws only when it is read.
 */
function withEnvFile(configFile, { env, envFile, workingDirectory, secrets }) {
    const named = envFile ?? (env.AGCTL_ENV_FILE || undefined);
    const path = named === undefined ? (0,external_node_path_.join)((0,external_node_path_.dirname)(configFile), '.env') : (0,external_node_path_.resolve)(workingDirectory, named);
    // A Python virtual environment is often a folder of this name.
    if (named === undefined && !((0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).isFile()))
        return env;
    const values = new Map();
    const faults = new Map();
    let inherited;
    function lookUp(name) {
        if (Object.hasOwn(env, name))
            return env[name];
        inherited ??= faults.get(name);
        return values.get(name);
    }
    for (const { name, line, value } of assignments(readLeniently(path), lookUp)) {
        if (value === undefined || value.includes('\uFFFD'))
            faults.set(name, unreadableValue(path, line, name));
        else if (inherited)
            faults.set(name, inherited);
        else
            faults.delete(name);
        values.set(name, value ?? '');
        inherited = undefined;
    }
    secrets.addEnvironment(Object.fromEntries(values));
    const variables = { ...Object.fromEntries(values), ...env };
    for (const [name, fault] of faults) {
        if (env[name] !== undefined)
            continue;
        Object.defineProperty(variables, name, {
            get() {
                throw fault;
            },
        });
    }
    return variables;
}
/** A byte that is not UTF-8 spoils only its own value. In UTF-16, which has NULs, no name would be found. */
function readLeniently(path) {
    try {
        const text = new TextDecoder().decode((0,external_node_fs_.readFileSync)(path));
        if (text.includes('\0'))
            throw new Error('it is not UTF-8 text; save it as UTF-8');
        return text;
    }
    catch (cause) {
        throw (0,text_file/* unreadableFile */._)(path, cause);
    }
}
function unreadableValue(path, line, name) {
    return (0,operation_error/* configError */.Fj)(`${path}:${line}: cannot read the value of ${name}`, {
        detail: { path },
        hint: 'Close its quotes, write out what a command would print, and save the file as UTF-8.',
    });
}

;// CONCATENATED MODULE: ./src/config/interpolation.ts


const MOST_NESTED = 25;
const interpolation_opening = /\$\{([A-Z_][A-Z0-9_]*)(\}|:-)/;
/** Fills `${NAME}` and `${NAME:-default}` in string values. With `rescan`, also those inside a variable's value. */
function interpolate(document, env, rescan) {
    const unset = new Set();
    function expand(text, depth) {
        let done = '';
        for (let rest = text;;) {
            const match = interpolation_opening.exec(rest);
            if (!match)
                return done + rest;
            const [{ length }, name = '', ending] = match;
            const start = match.index + length;
            const end = ending === '}' ? start - 1 : closingBrace(rest, start);
            if (end < 0)
                return done + rest;
            if (depth >= MOST_NESTED) {
                throw (0,operation_error/* configError */.Fj)(`\${${name}} refers to itself, or is nested more than ${MOST_NESTED} deep`, {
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
    throw (0,operation_error/* configError */.Fj)(`the config needs variables that are not set: ${variables.join(', ')}`, {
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

// EXTERNAL MODULE: ./src/config/layer.ts
var config_layer = __webpack_require__(15371);
// EXTERNAL MODULE: ./src/config/locate.ts
var locate = __webpack_require__(55562);
;// CONCATENATED MODULE: ./src/config/overrides.ts


const PREFIX = 'AGCTL_';
/** Only a file may grant writing to a database. */
const protectedFields = ['writable', 'mode'];
/** A layer for each variable such as `AGCTL_SERVICES__ORDER_SERVICE__BASE_URL`. */
function overrideLayers(document, env) {
    return Object.keys(env)
        .sort()
        .flatMap((name) => {
        const segments = name.slice(PREFIX.length).toLowerCase().split('__');
        if (!name.startsWith(PREFIX) || segments.length < 2 || segments.includes(''))
            return [];
        const text = env[name];
        if (text === undefined)
            return [];
        const field = segments.at(-1) ?? '';
        if (segments[0] === 'database' && protectedFields.includes(field)) {
            throw (0,operation_error/* configError */.Fj)(`${name} is refused: "${field}" can be set only in a file`, { detail: { field } });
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

// EXTERNAL MODULE: ./src/config/file.validators.cjs
var file_validators = __webpack_require__(59998);
// EXTERNAL MODULE: ./src/config/shape.ts
var config_shape = __webpack_require__(98019);
;// CONCATENATED MODULE: ./src/config/validation.ts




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
        const { describeViolations } = await __webpack_require__.e(/* import() */ 339).then(__webpack_require__.bind(__webpack_require__, 10339));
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
    throw (0,operation_error/* configError */.Fj)(errors.map(({ at, msg }) => `${at}: ${msg}`).join('\n'), {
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

;// CONCATENATED MODULE: ./src/config/load.ts











/** Sections for commands that are not built. They are neither read nor checked. */
const ignoredSections = ['mocks', 'logs', 'grpc'];
async function loadConfig(source) {
    const file = (0,locate/* locateConfig */.p)(source);
    const written = (0,config_layer/* readLayer */.w)(file);
    const overlays = (source.overlays ?? []).map((name) => (0,config_layer/* readLayer */.w)((0,external_node_path_.resolve)(source.workingDirectory, name)));
    const env = withEnvFile(file, source);
    const major = majorOf(interpolate({ version: written.value.version ?? '' }, env, false).version, file);
    const base = resolved(written, env, major);
    const layers = [base];
    const overrides = [];
    let document = base.value;
    const apply = (layer) => {
        layers.push(layer);
        document = (0,subset/* merged */.Zu)(document, layer.value);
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
    throw (0,operation_error/* configError */.Fj)(`${file} ${text ? `has version "${text}"` : 'has no version'}: it must be "1", "2" or "3"`, {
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
    throw (0,operation_error/* configError */.Fj)(`the overlay ${name} has version "${(0,params/* asText */.e1)(version)}", and the config has "${major}"`, {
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

/***/ 55562:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ locateConfig),
/* harmony export */   u: () => (/* binding */ findConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60775);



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
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`there is no agctl.yaml in ${search.startDirectory ?? search.workingDirectory} or above it`, {
        hint: 'Write one with "agctl config init", or name one in AGCTL_CONFIG.',
    });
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

/***/ 24570:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   _: () => (/* binding */ unreadableFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18140);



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
    return (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)((0,_text_files_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadableMessage */ .Pr)(path, cause), { at, detail: { path }, cause });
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
// EXTERNAL MODULE: ./src/yaml/comments.ts
var comments = __webpack_require__(21277);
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

// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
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
            if (key.kind === 'text' && value.kind === 'plain' && (0,comments/* endsInSlashComment */.gG)(value.text))
                this.faults.push(new YamlFault(comments/* HASH_COMMENTS */.IR, value, 'remove the comment, or quote the value'));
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
        const start = (0,comments/* slashCommentIn */.W_)(tree.text);
        const isComment = start !== undefined && start <= error.range.start;
        reader.faults.push(isComment ? new YamlFault(comments/* HASH_COMMENTS */.IR, { start, end: start + 2 }) : error);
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

/***/ 59998:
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
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data0.brokers !== undefined){
let data1 = data0.brokers;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(typeof data1[i0] !== "string"){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/brokers/" + i0,schemaPath:"#/additionalProperties/properties/brokers/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
else {
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/brokers",schemaPath:"#/additionalProperties/properties/brokers/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data0.default_consumer_group !== undefined){
if(typeof data0.default_consumer_group !== "string"){
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/default_consumer_group",schemaPath:"#/additionalProperties/properties/default_consumer_group/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data0.schema_registry_url !== undefined){
if(typeof data0.schema_registry_url !== "string"){
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/schema_registry_url",schemaPath:"#/additionalProperties/properties/schema_registry_url/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data0.timeout_seconds !== undefined){
let data5 = data0.timeout_seconds;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_seconds",schemaPath:"#/additionalProperties/properties/timeout_seconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 86400 || isNaN(data5)){
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_seconds",schemaPath:"#/additionalProperties/properties/timeout_seconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data5 < 1 || isNaN(data5)){
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_seconds",schemaPath:"#/additionalProperties/properties/timeout_seconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
if(data0.ssl !== undefined){
let data6 = data0.ssl;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
for(const key2 in data6){
if(!((((((key2 === "ca_location") || (key2 === "certificate_location")) || (key2 === "key_location")) || (key2 === "key_password")) || (key2 === "endpoint_identification_algorithm")) || (key2 === "security_protocol"))){
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl",schemaPath:"#/additionalProperties/properties/ssl/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data6.ca_location !== undefined){
if(typeof data6.ca_location !== "string"){
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl/ca_location",schemaPath:"#/additionalProperties/properties/ssl/properties/ca_location/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data6.certificate_location !== undefined){
if(typeof data6.certificate_location !== "string"){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl/certificate_location",schemaPath:"#/additionalProperties/properties/ssl/properties/certificate_location/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data6.key_location !== undefined){
if(typeof data6.key_location !== "string"){
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl/key_location",schemaPath:"#/additionalProperties/properties/ssl/properties/key_location/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data6.key_password !== undefined){
if(typeof data6.key_password !== "string"){
const err12 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl/key_password",schemaPath:"#/additionalProperties/properties/ssl/properties/key_password/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data6.endpoint_identification_algorithm !== undefined){
if(typeof data6.endpoint_identification_algorithm !== "string"){
const err13 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl/endpoint_identification_algorithm",schemaPath:"#/additionalProperties/properties/ssl/properties/endpoint_identification_algorithm/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data6.security_protocol !== undefined){
let data12 = data6.security_protocol;
if(typeof data12 !== "string"){
const err14 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl/security_protocol",schemaPath:"#/additionalProperties/properties/ssl/properties/security_protocol/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(!((((data12 === "PLAINTEXT") || (data12 === "SSL")) || (data12 === "SASL_SSL")) || (data12 === "SASL_PLAINTEXT"))){
const err15 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl/security_protocol",schemaPath:"#/additionalProperties/properties/ssl/properties/security_protocol/enum",keyword:"enum",params:{allowedValues: schema8.additionalProperties.properties.ssl.properties.security_protocol.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
else {
const err16 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl",schemaPath:"#/additionalProperties/properties/ssl/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data0.sasl !== undefined){
let data13 = data0.sasl;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.mechanism === undefined){
const err17 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl",schemaPath:"#/additionalProperties/properties/sasl/required",keyword:"required",params:{missingProperty: "mechanism"},message:"must have required property '"+"mechanism"+"'"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data13.username === undefined){
const err18 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl",schemaPath:"#/additionalProperties/properties/sasl/required",keyword:"required",params:{missingProperty: "username"},message:"must have required property '"+"username"+"'"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(data13.password === undefined){
const err19 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl",schemaPath:"#/additionalProperties/properties/sasl/required",keyword:"required",params:{missingProperty: "password"},message:"must have required property '"+"password"+"'"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
for(const key3 in data13){
if(!(((key3 === "mechanism") || (key3 === "username")) || (key3 === "password"))){
const err20 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl",schemaPath:"#/additionalProperties/properties/sasl/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data13.mechanism !== undefined){
let data14 = data13.mechanism;
if(typeof data14 !== "string"){
const err21 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl/mechanism",schemaPath:"#/additionalProperties/properties/sasl/properties/mechanism/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(!(((data14 === "PLAIN") || (data14 === "SCRAM-SHA-256")) || (data14 === "SCRAM-SHA-512"))){
const err22 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl/mechanism",schemaPath:"#/additionalProperties/properties/sasl/properties/mechanism/enum",keyword:"enum",params:{allowedValues: schema8.additionalProperties.properties.sasl.properties.mechanism.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data13.username !== undefined){
if(typeof data13.username !== "string"){
const err23 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl/username",schemaPath:"#/additionalProperties/properties/sasl/properties/username/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data13.password !== undefined){
if(typeof data13.password !== "string"){
const err24 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl/password",schemaPath:"#/additionalProperties/properties/sasl/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
}
else {
const err25 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl",schemaPath:"#/additionalProperties/properties/sasl/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data0.value_format !== undefined){
let data17 = data0.value_format;
if(typeof data17 !== "string"){
const err26 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/value_format",schemaPath:"#/additionalProperties/properties/value_format/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
if(!((((data17 === "json") || (data17 === "string")) || (data17 === "avro")) || (data17 === "protobuf"))){
const err27 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/value_format",schemaPath:"#/additionalProperties/properties/value_format/enum",keyword:"enum",params:{allowedValues: schema8.additionalProperties.properties.value_format.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data0.key_format !== undefined){
let data18 = data0.key_format;
if(typeof data18 !== "string"){
const err28 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/key_format",schemaPath:"#/additionalProperties/properties/key_format/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if(!((((data18 === "string") || (data18 === "json")) || (data18 === "avro")) || (data18 === "protobuf"))){
const err29 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/key_format",schemaPath:"#/additionalProperties/properties/key_format/enum",keyword:"enum",params:{allowedValues: schema8.additionalProperties.properties.key_format.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
}
else {
const err30 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
}
else {
const err31 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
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
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.brokers !== undefined){
let data0 = data.brokers;
if(Array.isArray(data0)){
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
if(typeof data0[i0] !== "string"){
const err1 = {instancePath:instancePath+"/brokers/" + i0,schemaPath:"#/properties/brokers/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
else {
const err2 = {instancePath:instancePath+"/brokers",schemaPath:"#/properties/brokers/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.default_consumer_group !== undefined){
if(typeof data.default_consumer_group !== "string"){
const err3 = {instancePath:instancePath+"/default_consumer_group",schemaPath:"#/properties/default_consumer_group/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.schema_registry_url !== undefined){
if(typeof data.schema_registry_url !== "string"){
const err4 = {instancePath:instancePath+"/schema_registry_url",schemaPath:"#/properties/schema_registry_url/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.timeout_seconds !== undefined){
let data4 = data.timeout_seconds;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err5 = {instancePath:instancePath+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 86400 || isNaN(data4)){
const err6 = {instancePath:instancePath+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data4 < 1 || isNaN(data4)){
const err7 = {instancePath:instancePath+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
if(data.ssl !== undefined){
let data5 = data.ssl;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key1 in data5){
if(!((((((key1 === "ca_location") || (key1 === "certificate_location")) || (key1 === "key_location")) || (key1 === "key_password")) || (key1 === "endpoint_identification_algorithm")) || (key1 === "security_protocol"))){
const err8 = {instancePath:instancePath+"/ssl",schemaPath:"#/properties/ssl/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data5.ca_location !== undefined){
if(typeof data5.ca_location !== "string"){
const err9 = {instancePath:instancePath+"/ssl/ca_location",schemaPath:"#/properties/ssl/properties/ca_location/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data5.certificate_location !== undefined){
if(typeof data5.certificate_location !== "string"){
const err10 = {instancePath:instancePath+"/ssl/certificate_location",schemaPath:"#/properties/ssl/properties/certificate_location/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data5.key_location !== undefined){
if(typeof data5.key_location !== "string"){
const err11 = {instancePath:instancePath+"/ssl/key_location",schemaPath:"#/properties/ssl/properties/key_location/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data5.key_password !== undefined){
if(typeof data5.key_password !== "string"){
const err12 = {instancePath:instancePath+"/ssl/key_password",schemaPath:"#/properties/ssl/properties/key_password/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data5.endpoint_identification_algorithm !== undefined){
if(typeof data5.endpoint_identification_algorithm !== "string"){
const err13 = {instancePath:instancePath+"/ssl/endpoint_identification_algorithm",schemaPath:"#/properties/ssl/properties/endpoint_identification_algorithm/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data5.security_protocol !== undefined){
let data11 = data5.security_protocol;
if(typeof data11 !== "string"){
const err14 = {instancePath:instancePath+"/ssl/security_protocol",schemaPath:"#/properties/ssl/properties/security_protocol/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(!((((data11 === "PLAINTEXT") || (data11 === "SSL")) || (data11 === "SASL_SSL")) || (data11 === "SASL_PLAINTEXT"))){
const err15 = {instancePath:instancePath+"/ssl/security_protocol",schemaPath:"#/properties/ssl/properties/security_protocol/enum",keyword:"enum",params:{allowedValues: schema7.properties.ssl.properties.security_protocol.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
else {
const err16 = {instancePath:instancePath+"/ssl",schemaPath:"#/properties/ssl/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.sasl !== undefined){
let data12 = data.sasl;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
if(data12.mechanism === undefined){
const err17 = {instancePath:instancePath+"/sasl",schemaPath:"#/properties/sasl/required",keyword:"required",params:{missingProperty: "mechanism"},message:"must have required property '"+"mechanism"+"'"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data12.username === undefined){
const err18 = {instancePath:instancePath+"/sasl",schemaPath:"#/properties/sasl/required",keyword:"required",params:{missingProperty: "username"},message:"must have required property '"+"username"+"'"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(data12.password === undefined){
const err19 = {instancePath:instancePath+"/sasl",schemaPath:"#/properties/sasl/required",keyword:"required",params:{missingProperty: "password"},message:"must have required property '"+"password"+"'"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
for(const key2 in data12){
if(!(((key2 === "mechanism") || (key2 === "username")) || (key2 === "password"))){
const err20 = {instancePath:instancePath+"/sasl",schemaPath:"#/properties/sasl/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data12.mechanism !== undefined){
let data13 = data12.mechanism;
if(typeof data13 !== "string"){
const err21 = {instancePath:instancePath+"/sasl/mechanism",schemaPath:"#/properties/sasl/properties/mechanism/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(!(((data13 === "PLAIN") || (data13 === "SCRAM-SHA-256")) || (data13 === "SCRAM-SHA-512"))){
const err22 = {instancePath:instancePath+"/sasl/mechanism",schemaPath:"#/properties/sasl/properties/mechanism/enum",keyword:"enum",params:{allowedValues: schema7.properties.sasl.properties.mechanism.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data12.username !== undefined){
if(typeof data12.username !== "string"){
const err23 = {instancePath:instancePath+"/sasl/username",schemaPath:"#/properties/sasl/properties/username/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data12.password !== undefined){
if(typeof data12.password !== "string"){
const err24 = {instancePath:instancePath+"/sasl/password",schemaPath:"#/properties/sasl/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
}
else {
const err25 = {instancePath:instancePath+"/sasl",schemaPath:"#/properties/sasl/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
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
const err26 = {instancePath:instancePath+"/default_cluster",schemaPath:"#/properties/default_cluster/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data.patterns !== undefined){
let data18 = data.patterns;
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
for(const key3 in data18){
let data19 = data18[key3];
if(data19 && typeof data19 == "object" && !Array.isArray(data19)){
if(data19.topic === undefined){
const err27 = {instancePath:instancePath+"/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/patterns/additionalProperties/required",keyword:"required",params:{missingProperty: "topic"},message:"must have required property '"+"topic"+"'"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
for(const key4 in data19){
if(!((((key4 === "description") || (key4 === "topic")) || (key4 === "match")) || (key4 === "cluster"))){
const err28 = {instancePath:instancePath+"/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/patterns/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data19.description !== undefined){
if(typeof data19.description !== "string"){
const err29 = {instancePath:instancePath+"/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/patterns/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data19.topic !== undefined){
if(typeof data19.topic !== "string"){
const err30 = {instancePath:instancePath+"/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/topic",schemaPath:"#/properties/patterns/additionalProperties/properties/topic/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data19.match !== undefined){
if(typeof data19.match !== "string"){
const err31 = {instancePath:instancePath+"/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/match",schemaPath:"#/properties/patterns/additionalProperties/properties/match/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data19.cluster !== undefined){
if(typeof data19.cluster !== "string"){
const err32 = {instancePath:instancePath+"/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/cluster",schemaPath:"#/properties/patterns/additionalProperties/properties/cluster/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
}
else {
const err33 = {instancePath:instancePath+"/patterns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/patterns/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
}
else {
const err34 = {instancePath:instancePath+"/patterns",schemaPath:"#/properties/patterns/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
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
const err35 = {instancePath:instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/topics/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data25.cluster !== undefined){
if(typeof data25.cluster !== "string"){
const err36 = {instancePath:instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/cluster",schemaPath:"#/properties/topics/additionalProperties/properties/cluster/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data25.value_format !== undefined){
let data27 = data25.value_format;
if(typeof data27 !== "string"){
const err37 = {instancePath:instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/value_format",schemaPath:"#/properties/topics/additionalProperties/properties/value_format/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if(!((((data27 === "json") || (data27 === "string")) || (data27 === "avro")) || (data27 === "protobuf"))){
const err38 = {instancePath:instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/value_format",schemaPath:"#/properties/topics/additionalProperties/properties/value_format/enum",keyword:"enum",params:{allowedValues: schema7.properties.topics.additionalProperties.properties.value_format.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data25.key_format !== undefined){
let data28 = data25.key_format;
if(typeof data28 !== "string"){
const err39 = {instancePath:instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/key_format",schemaPath:"#/properties/topics/additionalProperties/properties/key_format/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
if(!((((data28 === "string") || (data28 === "json")) || (data28 === "avro")) || (data28 === "protobuf"))){
const err40 = {instancePath:instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/key_format",schemaPath:"#/properties/topics/additionalProperties/properties/key_format/enum",keyword:"enum",params:{allowedValues: schema7.properties.topics.additionalProperties.properties.key_format.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data25.subject_strategy !== undefined){
if(typeof data25.subject_strategy !== "string"){
const err41 = {instancePath:instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/subject_strategy",schemaPath:"#/properties/topics/additionalProperties/properties/subject_strategy/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
}
else {
const err42 = {instancePath:instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/topics/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
}
else {
const err43 = {instancePath:instancePath+"/topics",schemaPath:"#/properties/topics/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
}
else {
const err44 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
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
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key1 in data0){
if(!(func2.call(schema9.additionalProperties.properties, key1))){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data0.type !== undefined){
if(typeof data0.type !== "string"){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/additionalProperties/properties/type/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data0.url !== undefined){
if(typeof data0.url !== "string"){
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/additionalProperties/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data0.host !== undefined){
if(typeof data0.host !== "string"){
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/host",schemaPath:"#/additionalProperties/properties/host/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data0.port !== undefined){
let data4 = data0.port;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/port",schemaPath:"#/additionalProperties/properties/port/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 65535 || isNaN(data4)){
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/port",schemaPath:"#/additionalProperties/properties/port/maximum",keyword:"maximum",params:{comparison: "<=", limit: 65535},message:"must be <= 65535"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data4 < 1 || isNaN(data4)){
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/port",schemaPath:"#/additionalProperties/properties/port/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
if(data0.dbname !== undefined){
if(typeof data0.dbname !== "string"){
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/dbname",schemaPath:"#/additionalProperties/properties/dbname/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data0.user !== undefined){
if(typeof data0.user !== "string"){
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/user",schemaPath:"#/additionalProperties/properties/user/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data0.password !== undefined){
if(typeof data0.password !== "string"){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/password",schemaPath:"#/additionalProperties/properties/password/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data0.default !== undefined){
if(typeof data0.default !== "boolean"){
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/default",schemaPath:"#/additionalProperties/properties/default/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data0.writable !== undefined){
if(typeof data0.writable !== "boolean"){
const err12 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/writable",schemaPath:"#/additionalProperties/properties/writable/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data0.options !== undefined){
let data10 = data0.options;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
}
else {
const err13 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/options",schemaPath:"#/additionalProperties/properties/options/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
else {
const err14 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
validate26.errors = vErrors;
return errors === 0;
}


function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.version === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "version"},message:"must have required property '"+"version"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((((((key0 === "version") || (key0 === "services")) || (key0 === "kafka")) || (key0 === "database")) || (key0 === "templates")) || (key0 === "defaults"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.version !== undefined){
if(typeof data.version !== "string"){
const err2 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.services !== undefined){
let data1 = data.services;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
for(const key1 in data1){
let data2 = data1[key1];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.base_url === undefined){
const err3 = {instancePath:instancePath+"/services/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/services/additionalProperties/required",keyword:"required",params:{missingProperty: "base_url"},message:"must have required property '"+"base_url"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key2 in data2){
if(!(((key2 === "base_url") || (key2 === "health_path")) || (key2 === "timeout_seconds"))){
const err4 = {instancePath:instancePath+"/services/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/services/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data2.base_url !== undefined){
if(typeof data2.base_url !== "string"){
const err5 = {instancePath:instancePath+"/services/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/base_url",schemaPath:"#/properties/services/additionalProperties/properties/base_url/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data2.health_path !== undefined){
if(typeof data2.health_path !== "string"){
const err6 = {instancePath:instancePath+"/services/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/health_path",schemaPath:"#/properties/services/additionalProperties/properties/health_path/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data2.timeout_seconds !== undefined){
let data5 = data2.timeout_seconds;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err7 = {instancePath:instancePath+"/services/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_seconds",schemaPath:"#/properties/services/additionalProperties/properties/timeout_seconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 86400 || isNaN(data5)){
const err8 = {instancePath:instancePath+"/services/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_seconds",schemaPath:"#/properties/services/additionalProperties/properties/timeout_seconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data5 < 1 || isNaN(data5)){
const err9 = {instancePath:instancePath+"/services/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_seconds",schemaPath:"#/properties/services/additionalProperties/properties/timeout_seconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
}
else {
const err10 = {instancePath:instancePath+"/services/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/services/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath:instancePath+"/services",schemaPath:"#/properties/services/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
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
const err12 = {instancePath:instancePath+"/database",schemaPath:"#/properties/database/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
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
const err13 = {instancePath:instancePath+"/database/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/database/properties/templates/additionalProperties/required",keyword:"required",params:{missingProperty: "sql"},message:"must have required property '"+"sql"+"'"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
for(const key5 in data10){
if(!((((key5 === "description") || (key5 === "connection")) || (key5 === "sql")) || (key5 === "mode"))){
const err14 = {instancePath:instancePath+"/database/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/database/properties/templates/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data10.description !== undefined){
if(typeof data10.description !== "string"){
const err15 = {instancePath:instancePath+"/database/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/database/properties/templates/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data10.connection !== undefined){
if(typeof data10.connection !== "string"){
const err16 = {instancePath:instancePath+"/database/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/connection",schemaPath:"#/properties/database/properties/templates/additionalProperties/properties/connection/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data10.sql !== undefined){
if(typeof data10.sql !== "string"){
const err17 = {instancePath:instancePath+"/database/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/sql",schemaPath:"#/properties/database/properties/templates/additionalProperties/properties/sql/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data10.mode !== undefined){
let data14 = data10.mode;
if(typeof data14 !== "string"){
const err18 = {instancePath:instancePath+"/database/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/mode",schemaPath:"#/properties/database/properties/templates/additionalProperties/properties/mode/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(!((data14 === "read") || (data14 === "write"))){
const err19 = {instancePath:instancePath+"/database/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/mode",schemaPath:"#/properties/database/properties/templates/additionalProperties/properties/mode/enum",keyword:"enum",params:{allowedValues: schema6.properties.database.properties.templates.additionalProperties.properties.mode.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
}
else {
const err20 = {instancePath:instancePath+"/database/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/database/properties/templates/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
}
else {
const err21 = {instancePath:instancePath+"/database/templates",schemaPath:"#/properties/database/properties/templates/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
}
else {
const err22 = {instancePath:instancePath+"/database",schemaPath:"#/properties/database/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data.templates !== undefined){
let data15 = data.templates;
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
for(const key6 in data15){
let data16 = data15[key6];
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
if(data16.method === undefined){
const err23 = {instancePath:instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/templates/additionalProperties/required",keyword:"required",params:{missingProperty: "method"},message:"must have required property '"+"method"+"'"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(data16.service === undefined){
const err24 = {instancePath:instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/templates/additionalProperties/required",keyword:"required",params:{missingProperty: "service"},message:"must have required property '"+"service"+"'"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(data16.path === undefined){
const err25 = {instancePath:instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/templates/additionalProperties/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
for(const key7 in data16){
if(!((((((key7 === "description") || (key7 === "method")) || (key7 === "service")) || (key7 === "path")) || (key7 === "headers")) || (key7 === "body"))){
const err26 = {instancePath:instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/templates/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data16.description !== undefined){
if(typeof data16.description !== "string"){
const err27 = {instancePath:instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/templates/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data16.method !== undefined){
if(typeof data16.method !== "string"){
const err28 = {instancePath:instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1")+"/method",schemaPath:"#/properties/templates/additionalProperties/properties/method/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data16.service !== undefined){
if(typeof data16.service !== "string"){
const err29 = {instancePath:instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1")+"/service",schemaPath:"#/properties/templates/additionalProperties/properties/service/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data16.path !== undefined){
if(typeof data16.path !== "string"){
const err30 = {instancePath:instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1")+"/path",schemaPath:"#/properties/templates/additionalProperties/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data16.headers !== undefined){
let data21 = data16.headers;
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
for(const key8 in data21){
if(typeof data21[key8] !== "string"){
const err31 = {instancePath:instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/templates/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
}
else {
const err32 = {instancePath:instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/properties/templates/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
}
else {
const err33 = {instancePath:instancePath+"/templates/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/templates/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
}
else {
const err34 = {instancePath:instancePath+"/templates",schemaPath:"#/properties/templates/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data.defaults !== undefined){
let data23 = data.defaults;
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
for(const key9 in data23){
if(!((key9 === "timeout_seconds") || (key9 === "database_connection"))){
const err35 = {instancePath:instancePath+"/defaults",schemaPath:"#/properties/defaults/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key9},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data23.timeout_seconds !== undefined){
let data24 = data23.timeout_seconds;
if(!(((typeof data24 == "number") && (!(data24 % 1) && !isNaN(data24))) && (isFinite(data24)))){
const err36 = {instancePath:instancePath+"/defaults/timeout_seconds",schemaPath:"#/properties/defaults/properties/timeout_seconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if((typeof data24 == "number") && (isFinite(data24))){
if(data24 > 86400 || isNaN(data24)){
const err37 = {instancePath:instancePath+"/defaults/timeout_seconds",schemaPath:"#/properties/defaults/properties/timeout_seconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if(data24 < 1 || isNaN(data24)){
const err38 = {instancePath:instancePath+"/defaults/timeout_seconds",schemaPath:"#/properties/defaults/properties/timeout_seconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
}
if(data23.database_connection !== undefined){
if(typeof data23.database_connection !== "string"){
const err39 = {instancePath:instancePath+"/defaults/database_connection",schemaPath:"#/properties/defaults/properties/database_connection/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
}
else {
const err40 = {instancePath:instancePath+"/defaults",schemaPath:"#/properties/defaults/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
}
else {
const err41 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}


/***/ })

};
