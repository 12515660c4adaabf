export const id = 8808;
export const ids = [8808];
export const modules = {

/***/ 8808:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  discover: () => (/* binding */ discover)
});

// EXTERNAL MODULE: ./src/config/config.ts
var config_config = __webpack_require__(81122);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/matching/params.ts
var params = __webpack_require__(82453);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/operations/database/statement.ts
var statement = __webpack_require__(89179);
// EXTERNAL MODULE: ./src/operations/database/target.ts
var target = __webpack_require__(58437);
// EXTERNAL MODULE: ./src/secrets/masker.ts + 5 modules
var masker = __webpack_require__(29633);
;// CONCATENATED MODULE: ./src/cli/agctl/discovery/category.ts
function usage(command, name, params, ending = '') {
    const word = /^[\w.:/-]+$/.test(name) ? name : `'${name.replaceAll("'", String.raw `'\''`)}'`;
    const flags = params.map((param, index) => ` --param ${param}=${index === 0 ? 'X' : 'Y'}`);
    return { params, example: `agctl ${command} ${word}${flags.join('')}${ending}` };
}

;// CONCATENATED MODULE: ./src/cli/agctl/discovery/grpc.ts



const grpcServices = {
    path: 'grpc.targets',
    countKey: 'grpc_targets',
    searched: ['address'],
    items: ({ grpc }) => (0,json/* mapValues */.LG)(grpc.targets, ({ address, use_tls, reflection }, name) => ({
        description: `gRPC server at ${address}`,
        address,
        use_tls,
        reflection,
        example: usage('grpc healthcheck --target', name, []).example,
    })),
};
const grpcMethods = {
    path: 'grpc.templates',
    items: ({ grpc }) => (0,json/* mapValues */.LG)(grpc.templates, ({ description = null, target, service, method, metadata, message = null }, name) => ({
        description,
        target,
        service,
        method,
        ...usage('grpc call', name, (0,params/* paramNames */._b)([metadata, message])),
    })),
    details: async (name, context) => (await Promise.all(/* import() */[__webpack_require__.e(6390), __webpack_require__.e(1853), __webpack_require__.e(6912), __webpack_require__.e(5803), __webpack_require__.e(7074)]).then(__webpack_require__.bind(__webpack_require__, 47074))).describe(name, context),
};

// EXTERNAL MODULE: ./src/text/shell-word.ts
var shell_word = __webpack_require__(75502);
;// CONCATENATED MODULE: ./src/cli/agctl/discovery/mocks.ts


const mockHttpStubs = {
    path: 'mocks.http.stubs',
    listed: ['method', 'path'],
    searched: ['path'],
    items: ({ mocks: { http } = {} }) => (0,json/* mapValues */.LG)(http?.stubs ?? {}, ({ description = null, method: written, ...stub }) => {
        const method = written.toUpperCase();
        const url = (0,shell_word/* shellWord */.r)(`http://${http?.listen ?? ''}${stub.path}`);
        const note = 'It answers after "agctl mock start", and in a run that starts a service.';
        return { description, method, ...stub, example: `curl -gi -X ${method} ${url}`, note };
    }),
};

;// CONCATENATED MODULE: ./src/cli/agctl/discovery/logs.ts


const logSources = {
    path: 'logs.sources',
    items: ({ logs }) => (0,json/* mapValues */.LG)(logs.sources, ({ type, path = null, format }, name) => ({
        // A search reads the description, and so finds the path.
        description: `${type} logs for ${name} (${path ?? '?'})`,
        path,
        type,
        format,
        example: usage('logs query --source', name, [], ' --level ERROR --since 5m').example,
    })),
    details: async (name, context) => ({
        schema_fields: await (await Promise.all(/* import() */[__webpack_require__.e(645), __webpack_require__.e(39), __webpack_require__.e(6295)]).then(__webpack_require__.bind(__webpack_require__, 36295))).fieldsInUse(name, context),
    }),
};

;// CONCATENATED MODULE: ./src/cli/agctl/discovery/categories.ts










const categories = {
    services: {
        path: 'services',
        items: ({ services }) => (0,json/* mapValues */.LG)(services, ({ base_url: url, health_path }, name) => ({
            base_url: (0,masker/* starred */.EZ)(url),
            ...usage('check ready --service', name, []),
            ...(health_path && { health_path }),
        })),
    },
    'http-templates': {
        path: 'templates',
        items: ({ templates }) => (0,json/* mapValues */.LG)(templates, ({ description = null, method, service, path, headers, body = null }, name) => ({
            description,
            method,
            service,
            path,
            ...usage('http call', name, (0,params/* paramNames */._b)([path, headers, body])),
        })),
    },
    'kafka-patterns': {
        path: 'kafka.patterns',
        items: (config) => (0,json/* mapValues */.LG)(config.kafka.patterns, ({ description = null, topic, match, cluster }, name) => ({
            description,
            topic,
            ...usage('kafka assert --pattern', name, (0,params/* paramNames */._b)(match), ' --timeout 10'),
            ...(match && { match }),
            ...(config.major === 3 && formatsOf(config, topic, cluster)),
        })),
    },
    'db-templates': {
        path: 'database.templates',
        items: (config) => (0,json/* mapValues */.LG)(config.database.templates, ({ description = null, sql, connection, mode }, name) => ({
            description,
            sql,
            ...usage(mode === 'write' ? 'db execute --write --template' : 'db query --template', name, (0,statement/* sqlParamNames */.SK)(sql, (0,target/* dialectOfTemplate */.sw)(config, connection))),
            ...(connection && { connection }),
            ...((config.major > 1 || mode === 'write') && { mode }),
        })),
    },
    'mock-http-stubs': mockHttpStubs,
    'log-sources': logSources,
    'grpc-services': grpcServices,
    'grpc-methods': grpcMethods,
};
function formatsOf({ kafka }, topic, cluster = (0,config_config/* defaultCluster */.yq)(kafka)) {
    const { clusters, topics } = kafka;
    const inherited = cluster === undefined ? undefined : clusters[cluster];
    return {
        cluster: cluster ?? null,
        value_format: topics[topic]?.value_format ?? inherited?.value_format ?? 'json',
        key_format: topics[topic]?.key_format ?? inherited?.key_format ?? 'string',
    };
}

;// CONCATENATED MODULE: ./src/cli/agctl/commands/discover.ts




async function discover({ category, name, search }, context) {
    if (category !== undefined && search !== undefined)
        throw (0,operation_error/* configError */.Fj)('give either --category or --search');
    if (name !== undefined && category === undefined)
        throw (0,operation_error/* configError */.Fj)('--name needs --category');
    const config = await context.config();
    if (category === undefined)
        return search === undefined ? summary(config) : matching(config, search);
    const kind = (0,config_config/* named */.KT)(categories, category, { noun: 'category', detail: { category } });
    const items = kind.items(config);
    if (name === undefined) {
        const hint = `For one item: agctl discover --category ${category} --name NAME`;
        return { category, count: Object.keys(items).length, items: listing(items, kind.listed), hint };
    }
    const detail = { path: `${kind.path}.${name}` };
    const item = (0,config_config/* named */.KT)(items, name, { noun: `${category} item`, type: 'TemplateNotFound', detail });
    return context.secrets.redact({ category, name, ...item, ...(await kind.details?.(name, context)) });
}
function summary(config) {
    const counts = Object.entries(categories).map(([category, kind]) => [
        kind.countKey ?? category.replaceAll('-', '_'),
        Object.keys(kind.items(config)).length,
    ]);
    const hint = `For a list: agctl discover --category ${Object.keys(categories).join('|')}`;
    return { ...Object.fromEntries(counts), hint };
}
function matching(config, query) {
    const matches = Object.entries(categories)
        .flatMap(([category, kind]) => listing(kind.items(config), kind.searched).map((item) => ({ category, ...item })))
        .filter((item) => (0,params/* stringsIn */.QQ)({ ...item, category: null }).some((text) => text.toLowerCase().includes(query.toLowerCase())));
    return { query, matches, hint: 'For one item: agctl discover --category CATEGORY --name NAME' };
}
function listing(items, more = []) {
    const keys = ['description', ...more];
    return Object.entries(items).map(([name, item]) => ({
        name,
        ...Object.fromEntries(Object.entries(item).filter(([key]) => keys.includes(key))),
    }));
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

/***/ 58437:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O9: () => (/* binding */ dialects),
/* harmony export */   sw: () => (/* binding */ dialectOfTemplate),
/* harmony export */   u1: () => (/* binding */ resolveTarget)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81122);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60775);
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29633);
/* harmony import */ var _dialects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63579);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78506);






const dialects = Object.values(_dialects_js__WEBPACK_IMPORTED_MODULE_4__);
/** agctl assumes PostgreSQL where nothing says otherwise. */
function findDialect(isMeant) {
    return dialects.find(isMeant) ?? _dialects_js__WEBPACK_IMPORTED_MODULE_4__.postgresql;
}
function dialectOfTemplate(config, connection = (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultConnections */ .ju)(config)[0] ?? '') {
    return findDialect(({ name }) => name === config.database.connections[connection]?.type);
}
async function resolveTarget(args, context) {
    const { connection, url } = args;
    if (url !== undefined) {
        const { name: type } = findDialect(({ urlSchemes }) => urlSchemes.includes(url.trim().replace(/[:+][^]*/, '')));
        const target = targetOf('url', { type, url, default: false, writable: true, options: {} }, context);
        return { ...target, name: target.databaseName };
    }
    const config = await context.config();
    const name = connection ?? onlyDefault(config);
    const lookup = { noun: 'database connection', at: 'connection', detail: { connection: name } };
    return targetOf(name, (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(config.database.connections, name, lookup), context);
}
function onlyDefault(config) {
    const names = (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultConnections */ .ju)(config);
    if (names[0] !== undefined && names.length === 1)
        return names[0];
    const several = `more than one connection is the default: ${names.join(', ')}`;
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(names.length > 0 ? several : 'no database connection is named', {
        hint: 'Name a connection, or set defaults.database_connection in the config.',
    });
}
function targetOf(name, entry, context) {
    const shown = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)({ ...entry, options: {} }, (value, key) => {
        if (key === 'password')
            return '***';
        return typeof value === 'string' ? (0,_secrets_masker_js__WEBPACK_IMPORTED_MODULE_3__/* .starred */ .EZ)(value) : value;
    });
    const { type, writable } = entry;
    const dialect = dialects.find((each) => each.name === type);
    if (!dialect) {
        const types = new Intl.ListFormat('en-GB').format(dialects.map((each) => each.name));
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`connection "${name}": the type "${type}" is unknown; the types are ${types}`, {
            detail: { type },
        });
    }
    try {
        return { ...dialect.locate(entry, context), dialect, name, writable, shown };
    }
    catch (cause) {
        if (!(cause instanceof _driver_js__WEBPACK_IMPORTED_MODULE_5__/* .DatabaseFault */ .Ki))
            throw cause;
        const details = { detail: { connection: name }, hint: cause.details.hint, cause };
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`connection "${name}": ${cause.message}`, details);
    }
}


/***/ }),

/***/ 75502:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
/** The word as a POSIX shell takes it, with nothing in it expanded. */
function shellWord(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}


/***/ })

};
