export const id = 7087;
export const ids = [7087];
export const modules = {

/***/ 15371:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ readLayer)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60775);
/* harmony import */ var _yaml_document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47738);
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
/** Only a file may say what is run, or that a service's data does not matter. */
const protectedOfService = ['run', 'shell', 'cwd', 'env', 'scope'];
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
        const [section, , ofEntry = ''] = segments;
        const field = section === 'services' ? ofEntry : (segments.at(-1) ?? '');
        const refused = section === 'services' ? protectedOfService : section === 'database' ? protectedFields : [];
        if (refused.includes(field)) {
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
    const file = (0,locate/* locateConfig */.p0)(source);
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
/* harmony export */   as: () => (/* binding */ NoConfig),
/* harmony export */   p0: () => (/* binding */ locateConfig),
/* harmony export */   u0: () => (/* binding */ findConfig)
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
/** The search found no file. */
class NoConfig extends _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .OperationError */ .OK {
}
function locateConfig(search) {
    const file = findConfig(search);
    if (file !== undefined)
        return file;
    throw new NoConfig('ConfigError', `there is no agctl.yaml in ${search.startDirectory ?? search.workingDirectory} or above it`, {
        outcome: 'not_applied',
        hint: 'Write one with "agctl config init", or name one in AGCTL_CONFIG.',
    });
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

/***/ 59998:
/***/ (function (__unused_webpack_module, exports) {


exports.config = validate21;
const schema6 = {"type":"object","properties":{"version":{"type":"string"},"services":{"$ref":"#/definitions/field0"},"kafka":{"$ref":"#/definitions/field2"},"database":{"type":"object","properties":{"connections":{"$ref":"#/definitions/field3"},"templates":{"type":"object","additionalProperties":{"type":"object","properties":{"description":{"type":"string"},"connection":{"type":"string"},"sql":{"type":"string"},"mode":{"type":"string","enum":["read","write"]}},"required":["sql"],"additionalProperties":false}}},"required":[],"additionalProperties":false},"templates":{"type":"object","additionalProperties":{"type":"object","properties":{"description":{"type":"string"},"method":{"type":"string"},"service":{"type":"string"},"path":{"type":"string"},"headers":{"type":"object","additionalProperties":{"type":"string"}},"body":{}},"required":["method","service","path"],"additionalProperties":false}},"defaults":{"type":"object","properties":{"timeout_seconds":{"type":"integer","minimum":1,"maximum":86400},"database_connection":{"type":"string"}},"required":[],"additionalProperties":false}},"required":["version"],"additionalProperties":false,"definitions":{"field0":{"type":"object","additionalProperties":{"type":"object","properties":{"base_url":{"type":"string"},"health_path":{"type":"string"},"timeout_seconds":{"type":"integer","minimum":1,"maximum":86400},"headers":{"type":"object","additionalProperties":{"type":"string"}},"openapi":{"type":"string"},"scope":{"type":"string","enum":["runner"]},"run":{"type":["string","array"],"items":{"type":"string"}},"shell":{"type":"string","enum":["bash"]},"cwd":{"type":"string"},"env":{"type":"object","additionalProperties":{"type":"string"}}},"required":["base_url"],"additionalProperties":false}},"field1":{"type":"object","additionalProperties":{"type":"object","properties":{"brokers":{"type":"array","items":{"type":"string"}},"default_consumer_group":{"type":"string"},"schema_registry_url":{"type":"string"},"timeout_seconds":{"type":"integer","minimum":1,"maximum":86400},"ssl":{"type":"object","properties":{"ca_location":{"type":"string"},"certificate_location":{"type":"string"},"key_location":{"type":"string"},"key_password":{"type":"string"},"endpoint_identification_algorithm":{"type":"string"},"security_protocol":{"type":"string","enum":["PLAINTEXT","SSL","SASL_SSL","SASL_PLAINTEXT"]}},"required":[],"additionalProperties":false},"sasl":{"type":"object","properties":{"mechanism":{"type":"string","enum":["PLAIN","SCRAM-SHA-256","SCRAM-SHA-512"]},"username":{"type":"string"},"password":{"type":"string"}},"required":["mechanism","username","password"],"additionalProperties":false},"schema_registry":{},"value_format":{"type":"string","enum":["json","string","avro","protobuf"]},"key_format":{"type":"string","enum":["string","json","avro","protobuf"]}},"required":[],"additionalProperties":false}},"field2":{"type":"object","properties":{"brokers":{"type":"array","items":{"type":"string"}},"default_consumer_group":{"type":"string"},"schema_registry_url":{"type":"string"},"timeout_seconds":{"type":"integer","minimum":1,"maximum":86400},"ssl":{"type":"object","properties":{"ca_location":{"type":"string"},"certificate_location":{"type":"string"},"key_location":{"type":"string"},"key_password":{"type":"string"},"endpoint_identification_algorithm":{"type":"string"},"security_protocol":{"type":"string","enum":["PLAINTEXT","SSL","SASL_SSL","SASL_PLAINTEXT"]}},"required":[],"additionalProperties":false},"sasl":{"type":"object","properties":{"mechanism":{"type":"string","enum":["PLAIN","SCRAM-SHA-256","SCRAM-SHA-512"]},"username":{"type":"string"},"password":{"type":"string"}},"required":["mechanism","username","password"],"additionalProperties":false},"clusters":{"$ref":"#/definitions/field1"},"default_cluster":{"type":"string"},"patterns":{"type":"object","additionalProperties":{"type":"object","properties":{"description":{"type":"string"},"topic":{"type":"string"},"match":{"type":"string"},"cluster":{"type":"string"}},"required":["topic"],"additionalProperties":false}},"topics":{"type":"object","additionalProperties":{"type":"object","properties":{"cluster":{"type":"string"},"value_format":{"type":"string","enum":["json","string","avro","protobuf"]},"key_format":{"type":"string","enum":["string","json","avro","protobuf"]},"subject_strategy":{"type":"string"}},"required":[],"additionalProperties":false}}},"required":[],"additionalProperties":false},"field3":{"type":"object","additionalProperties":{"type":"object","properties":{"type":{"type":"string"},"url":{"type":"string"},"host":{"type":"string"},"port":{"type":"integer","minimum":1,"maximum":65535},"dbname":{"type":"string"},"user":{"type":"string"},"password":{"type":"string"},"default":{"type":"boolean"},"writable":{"type":"boolean"},"options":{"type":"object","additionalProperties":{}}},"required":["type"],"additionalProperties":false}}}};
const schema7 = {"type":"object","additionalProperties":{"type":"object","properties":{"base_url":{"type":"string"},"health_path":{"type":"string"},"timeout_seconds":{"type":"integer","minimum":1,"maximum":86400},"headers":{"type":"object","additionalProperties":{"type":"string"}},"openapi":{"type":"string"},"scope":{"type":"string","enum":["runner"]},"run":{"type":["string","array"],"items":{"type":"string"}},"shell":{"type":"string","enum":["bash"]},"cwd":{"type":"string"},"env":{"type":"object","additionalProperties":{"type":"string"}}},"required":["base_url"],"additionalProperties":false}};
const func2 = Object.prototype.hasOwnProperty;

function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.base_url === undefined){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "base_url"},message:"must have required property '"+"base_url"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key1 in data0){
if(!(func2.call(schema7.additionalProperties.properties, key1))){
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
if(data0.base_url !== undefined){
if(typeof data0.base_url !== "string"){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/base_url",schemaPath:"#/additionalProperties/properties/base_url/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data0.health_path !== undefined){
if(typeof data0.health_path !== "string"){
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/health_path",schemaPath:"#/additionalProperties/properties/health_path/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data0.timeout_seconds !== undefined){
let data3 = data0.timeout_seconds;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_seconds",schemaPath:"#/additionalProperties/properties/timeout_seconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 86400 || isNaN(data3)){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_seconds",schemaPath:"#/additionalProperties/properties/timeout_seconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeout_seconds",schemaPath:"#/additionalProperties/properties/timeout_seconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
if(data0.headers !== undefined){
let data4 = data0.headers;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key2 in data4){
if(typeof data4[key2] !== "string"){
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
else {
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data0.openapi !== undefined){
if(typeof data0.openapi !== "string"){
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/openapi",schemaPath:"#/additionalProperties/properties/openapi/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data0.scope !== undefined){
let data7 = data0.scope;
if(typeof data7 !== "string"){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/scope",schemaPath:"#/additionalProperties/properties/scope/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(!(data7 === "runner")){
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/scope",schemaPath:"#/additionalProperties/properties/scope/enum",keyword:"enum",params:{allowedValues: schema7.additionalProperties.properties.scope.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data0.run !== undefined){
let data8 = data0.run;
if((typeof data8 !== "string") && (!(Array.isArray(data8)))){
const err12 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/run",schemaPath:"#/additionalProperties/properties/run/type",keyword:"type",params:{type: schema7.additionalProperties.properties.run.type},message:"must be string,array"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(Array.isArray(data8)){
const len0 = data8.length;
for(let i0=0; i0<len0; i0++){
if(typeof data8[i0] !== "string"){
const err13 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/run/" + i0,schemaPath:"#/additionalProperties/properties/run/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
}
if(data0.shell !== undefined){
let data10 = data0.shell;
if(typeof data10 !== "string"){
const err14 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/shell",schemaPath:"#/additionalProperties/properties/shell/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(!(data10 === "bash")){
const err15 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/shell",schemaPath:"#/additionalProperties/properties/shell/enum",keyword:"enum",params:{allowedValues: schema7.additionalProperties.properties.shell.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data0.cwd !== undefined){
if(typeof data0.cwd !== "string"){
const err16 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/additionalProperties/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data0.env !== undefined){
let data12 = data0.env;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
for(const key3 in data12){
if(typeof data12[key3] !== "string"){
const err17 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
else {
const err18 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/additionalProperties/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
}
else {
const err19 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
const err20 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
validate22.errors = vErrors;
return errors === 0;
}

const schema8 = {"type":"object","properties":{"brokers":{"type":"array","items":{"type":"string"}},"default_consumer_group":{"type":"string"},"schema_registry_url":{"type":"string"},"timeout_seconds":{"type":"integer","minimum":1,"maximum":86400},"ssl":{"type":"object","properties":{"ca_location":{"type":"string"},"certificate_location":{"type":"string"},"key_location":{"type":"string"},"key_password":{"type":"string"},"endpoint_identification_algorithm":{"type":"string"},"security_protocol":{"type":"string","enum":["PLAINTEXT","SSL","SASL_SSL","SASL_PLAINTEXT"]}},"required":[],"additionalProperties":false},"sasl":{"type":"object","properties":{"mechanism":{"type":"string","enum":["PLAIN","SCRAM-SHA-256","SCRAM-SHA-512"]},"username":{"type":"string"},"password":{"type":"string"}},"required":["mechanism","username","password"],"additionalProperties":false},"clusters":{"$ref":"#/definitions/field1"},"default_cluster":{"type":"string"},"patterns":{"type":"object","additionalProperties":{"type":"object","properties":{"description":{"type":"string"},"topic":{"type":"string"},"match":{"type":"string"},"cluster":{"type":"string"}},"required":["topic"],"additionalProperties":false}},"topics":{"type":"object","additionalProperties":{"type":"object","properties":{"cluster":{"type":"string"},"value_format":{"type":"string","enum":["json","string","avro","protobuf"]},"key_format":{"type":"string","enum":["string","json","avro","protobuf"]},"subject_strategy":{"type":"string"}},"required":[],"additionalProperties":false}}},"required":[],"additionalProperties":false};
const schema9 = {"type":"object","additionalProperties":{"type":"object","properties":{"brokers":{"type":"array","items":{"type":"string"}},"default_consumer_group":{"type":"string"},"schema_registry_url":{"type":"string"},"timeout_seconds":{"type":"integer","minimum":1,"maximum":86400},"ssl":{"type":"object","properties":{"ca_location":{"type":"string"},"certificate_location":{"type":"string"},"key_location":{"type":"string"},"key_password":{"type":"string"},"endpoint_identification_algorithm":{"type":"string"},"security_protocol":{"type":"string","enum":["PLAINTEXT","SSL","SASL_SSL","SASL_PLAINTEXT"]}},"required":[],"additionalProperties":false},"sasl":{"type":"object","properties":{"mechanism":{"type":"string","enum":["PLAIN","SCRAM-SHA-256","SCRAM-SHA-512"]},"username":{"type":"string"},"password":{"type":"string"}},"required":["mechanism","username","password"],"additionalProperties":false},"schema_registry":{},"value_format":{"type":"string","enum":["json","string","avro","protobuf"]},"key_format":{"type":"string","enum":["string","json","avro","protobuf"]}},"required":[],"additionalProperties":false}};

function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
for(const key1 in data0){
if(!(func2.call(schema9.additionalProperties.properties, key1))){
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
const err15 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/ssl/security_protocol",schemaPath:"#/additionalProperties/properties/ssl/properties/security_protocol/enum",keyword:"enum",params:{allowedValues: schema9.additionalProperties.properties.ssl.properties.security_protocol.enum},message:"must be equal to one of the allowed values"};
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
const err22 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/sasl/mechanism",schemaPath:"#/additionalProperties/properties/sasl/properties/mechanism/enum",keyword:"enum",params:{allowedValues: schema9.additionalProperties.properties.sasl.properties.mechanism.enum},message:"must be equal to one of the allowed values"};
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
const err27 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/value_format",schemaPath:"#/additionalProperties/properties/value_format/enum",keyword:"enum",params:{allowedValues: schema9.additionalProperties.properties.value_format.enum},message:"must be equal to one of the allowed values"};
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
const err29 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/key_format",schemaPath:"#/additionalProperties/properties/key_format/enum",keyword:"enum",params:{allowedValues: schema9.additionalProperties.properties.key_format.enum},message:"must be equal to one of the allowed values"};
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
validate25.errors = vErrors;
return errors === 0;
}


function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func2.call(schema8.properties, key0))){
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
const err15 = {instancePath:instancePath+"/ssl/security_protocol",schemaPath:"#/properties/ssl/properties/security_protocol/enum",keyword:"enum",params:{allowedValues: schema8.properties.ssl.properties.security_protocol.enum},message:"must be equal to one of the allowed values"};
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
const err22 = {instancePath:instancePath+"/sasl/mechanism",schemaPath:"#/properties/sasl/properties/mechanism/enum",keyword:"enum",params:{allowedValues: schema8.properties.sasl.properties.mechanism.enum},message:"must be equal to one of the allowed values"};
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
if(!(validate25(data.clusters, {instancePath:instancePath+"/clusters",parentData:data,parentDataProperty:"clusters",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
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
const err38 = {instancePath:instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/value_format",schemaPath:"#/properties/topics/additionalProperties/properties/value_format/enum",keyword:"enum",params:{allowedValues: schema8.properties.topics.additionalProperties.properties.value_format.enum},message:"must be equal to one of the allowed values"};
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
const err40 = {instancePath:instancePath+"/topics/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/key_format",schemaPath:"#/properties/topics/additionalProperties/properties/key_format/enum",keyword:"enum",params:{allowedValues: schema8.properties.topics.additionalProperties.properties.key_format.enum},message:"must be equal to one of the allowed values"};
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
validate24.errors = vErrors;
return errors === 0;
}

const schema10 = {"type":"object","additionalProperties":{"type":"object","properties":{"type":{"type":"string"},"url":{"type":"string"},"host":{"type":"string"},"port":{"type":"integer","minimum":1,"maximum":65535},"dbname":{"type":"string"},"user":{"type":"string"},"password":{"type":"string"},"default":{"type":"boolean"},"writable":{"type":"boolean"},"options":{"type":"object","additionalProperties":{}}},"required":["type"],"additionalProperties":false}};

function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(func2.call(schema10.additionalProperties.properties, key1))){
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
validate28.errors = vErrors;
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
if(!(validate22(data.services, {instancePath:instancePath+"/services",parentData:data,parentDataProperty:"services",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data.kafka !== undefined){
if(!(validate24(data.kafka, {instancePath:instancePath+"/kafka",parentData:data,parentDataProperty:"kafka",rootData}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
}
if(data.database !== undefined){
let data3 = data.database;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(!((key1 === "connections") || (key1 === "templates"))){
const err3 = {instancePath:instancePath+"/database",schemaPath:"#/properties/database/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data3.connections !== undefined){
if(!(validate28(data3.connections, {instancePath:instancePath+"/database/connections",parentData:data3,parentDataProperty:"connections",rootData}))){
vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
errors = vErrors.length;
}
}
if(data3.templates !== undefined){
let data5 = data3.templates;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key2 in data5){
let data6 = data5[key2];
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
if(data6.sql === undefined){
const err4 = {instancePath:instancePath+"/database/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/database/properties/templates/additionalProperties/required",keyword:"required",params:{missingProperty: "sql"},message:"must have required property '"+"sql"+"'"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
for(const key3 in data6){
if(!((((key3 === "description") || (key3 === "connection")) || (key3 === "sql")) || (key3 === "mode"))){
const err5 = {instancePath:instancePath+"/database/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/database/properties/templates/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data6.description !== undefined){
if(typeof data6.description !== "string"){
const err6 = {instancePath:instancePath+"/database/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/database/properties/templates/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data6.connection !== undefined){
if(typeof data6.connection !== "string"){
const err7 = {instancePath:instancePath+"/database/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/connection",schemaPath:"#/properties/database/properties/templates/additionalProperties/properties/connection/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data6.sql !== undefined){
if(typeof data6.sql !== "string"){
const err8 = {instancePath:instancePath+"/database/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/sql",schemaPath:"#/properties/database/properties/templates/additionalProperties/properties/sql/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data6.mode !== undefined){
let data10 = data6.mode;
if(typeof data10 !== "string"){
const err9 = {instancePath:instancePath+"/database/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/mode",schemaPath:"#/properties/database/properties/templates/additionalProperties/properties/mode/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(!((data10 === "read") || (data10 === "write"))){
const err10 = {instancePath:instancePath+"/database/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/mode",schemaPath:"#/properties/database/properties/templates/additionalProperties/properties/mode/enum",keyword:"enum",params:{allowedValues: schema6.properties.database.properties.templates.additionalProperties.properties.mode.enum},message:"must be equal to one of the allowed values"};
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
const err11 = {instancePath:instancePath+"/database/templates/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/database/properties/templates/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath:instancePath+"/database/templates",schemaPath:"#/properties/database/properties/templates/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
}
else {
const err13 = {instancePath:instancePath+"/database",schemaPath:"#/properties/database/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.templates !== undefined){
let data11 = data.templates;
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
for(const key4 in data11){
let data12 = data11[key4];
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
if(data12.method === undefined){
const err14 = {instancePath:instancePath+"/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/templates/additionalProperties/required",keyword:"required",params:{missingProperty: "method"},message:"must have required property '"+"method"+"'"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data12.service === undefined){
const err15 = {instancePath:instancePath+"/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/templates/additionalProperties/required",keyword:"required",params:{missingProperty: "service"},message:"must have required property '"+"service"+"'"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data12.path === undefined){
const err16 = {instancePath:instancePath+"/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/templates/additionalProperties/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
for(const key5 in data12){
if(!((((((key5 === "description") || (key5 === "method")) || (key5 === "service")) || (key5 === "path")) || (key5 === "headers")) || (key5 === "body"))){
const err17 = {instancePath:instancePath+"/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/templates/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data12.description !== undefined){
if(typeof data12.description !== "string"){
const err18 = {instancePath:instancePath+"/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/properties/templates/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data12.method !== undefined){
if(typeof data12.method !== "string"){
const err19 = {instancePath:instancePath+"/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/method",schemaPath:"#/properties/templates/additionalProperties/properties/method/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data12.service !== undefined){
if(typeof data12.service !== "string"){
const err20 = {instancePath:instancePath+"/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/service",schemaPath:"#/properties/templates/additionalProperties/properties/service/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data12.path !== undefined){
if(typeof data12.path !== "string"){
const err21 = {instancePath:instancePath+"/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/path",schemaPath:"#/properties/templates/additionalProperties/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data12.headers !== undefined){
let data17 = data12.headers;
if(data17 && typeof data17 == "object" && !Array.isArray(data17)){
for(const key6 in data17){
if(typeof data17[key6] !== "string"){
const err22 = {instancePath:instancePath+"/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/templates/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
}
else {
const err23 = {instancePath:instancePath+"/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/properties/templates/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
}
else {
const err24 = {instancePath:instancePath+"/templates/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/templates/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
const err25 = {instancePath:instancePath+"/templates",schemaPath:"#/properties/templates/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data.defaults !== undefined){
let data19 = data.defaults;
if(data19 && typeof data19 == "object" && !Array.isArray(data19)){
for(const key7 in data19){
if(!((key7 === "timeout_seconds") || (key7 === "database_connection"))){
const err26 = {instancePath:instancePath+"/defaults",schemaPath:"#/properties/defaults/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data19.timeout_seconds !== undefined){
let data20 = data19.timeout_seconds;
if(!(((typeof data20 == "number") && (!(data20 % 1) && !isNaN(data20))) && (isFinite(data20)))){
const err27 = {instancePath:instancePath+"/defaults/timeout_seconds",schemaPath:"#/properties/defaults/properties/timeout_seconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if((typeof data20 == "number") && (isFinite(data20))){
if(data20 > 86400 || isNaN(data20)){
const err28 = {instancePath:instancePath+"/defaults/timeout_seconds",schemaPath:"#/properties/defaults/properties/timeout_seconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if(data20 < 1 || isNaN(data20)){
const err29 = {instancePath:instancePath+"/defaults/timeout_seconds",schemaPath:"#/properties/defaults/properties/timeout_seconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data19.database_connection !== undefined){
if(typeof data19.database_connection !== "string"){
const err30 = {instancePath:instancePath+"/defaults/database_connection",schemaPath:"#/properties/defaults/properties/database_connection/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err31 = {instancePath:instancePath+"/defaults",schemaPath:"#/properties/defaults/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
const err32 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}


/***/ })

};
