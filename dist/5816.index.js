export const id = 5816;
export const ids = [5816];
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
;// CONCATENATED MODULE: ./src/config/review.ts





/** What the schema cannot see. Other commands meet these faults only when they use the entry. */
function reviewConfig({ config, ignored, overrides }) {
    const described = {
        templates: config.templates,
        'database.templates': config.database.templates,
        'kafka.patterns': config.kafka.patterns,
    };
    const entries = Object.entries(described).flatMap(([section, map]) => Object.entries(map).map(([name, entry]) => ({
        path: `${section}.${name}`,
        entry,
    })));
    return {
        errors: [
            ...danglingReferences(config),
            ...unwritableTemplates(config),
            ...entries.flatMap(({ path, entry }) => unknownTokens({ ...entry, description: null }, path)),
        ],
        warnings: [
            ...entries
                .filter(({ entry }) => !entry.description?.trim())
                .map(({ path }) => ({ path, message: 'it has no description for "agctl discover" to show' })),
            ...ignored.map((path) => ({
                path,
                message: `this agctl has no "${path}" commands, so the section is ignored`,
            })),
            ...overrides.map(({ path, overlay }) => ({
                path,
                message: `it is replaced by the overlay ${overlay}`,
            })),
        ],
    };
}
function danglingReferences({ services, templates, database, kafka, defaults }) {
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
            new generators/* Generators */.ht().valueOf(token, /^templates\.[^.]+\.body\b/.test(path) ? 'content' : undefined);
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
// EXTERNAL MODULE: ./src/config/shape.ts
var config_shape = __webpack_require__(98019);
;// CONCATENATED MODULE: ./src/config/view.ts




const MASK = '***';
/** Fields that a version does not have. They are listed only where they are set. */
const newerThanVersion2 = ['clusters', 'default_cluster', 'topics', 'cluster', 'sasl'];
const newerThanVersion1 = [...newerThanVersion2, 'url', 'writable', 'options', 'mode'];
/** The settings with every field of their version present. */
function completeView({ document, config: { major } }) {
    const isForeign = (key, parent) => major === 3
        ? parent === config_shape/* configSchema */.Qn.properties?.kafka && key in config_shape/* brokerSettings */.Bi
        : (major === 1 ? newerThanVersion1 : newerThanVersion2).includes(key);
    function complete(value, shape) {
        if (!(0,json/* isJsonObject */.OW)(value) || shape?.type !== 'object')
            return value;
        if (!shape.properties)
            return (0,json/* mapValues */.LG)(value, (item, key) => complete(item, (0,config_shape/* shapeOfKey */._z)(shape, key)));
        const fields = Object.entries(shape.properties).flatMap(([key, field]) => {
            const item = (0,json/* valueAt */.fK)(value, [key]);
            if (isForeign(key, shape) && (0,json/* jsonEqual */.Zm)(item, field.default))
                return [];
            return [[key, complete(item ?? (field.type === 'array' ? [] : null), field)]];
        });
        return Object.fromEntries(fields);
    }
    return complete(document, config_shape/* configSchema */.Qn);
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
var errors = __webpack_require__(22386);
;// CONCATENATED MODULE: ./src/cli/agctl/commands/config.ts










async function validate(_, invocation) {
    const { errors, warnings } = reviewConfig(await config_load(invocation));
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
    const path = (0,locate/* locateConfig */.p)(search);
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
        if ((0,errors/* codeOf */.$N)(cause) === 'EEXIST' && !force && (0,external_node_fs_.existsSync)(path))
            return false;
        throw (0,operation_error/* configError */.Fj)(`cannot write ${path}: ${(0,errors/* messageOf */.bD)(cause)}`, { detail: { path }, cause });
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


/***/ })

};
