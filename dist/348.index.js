export const id = 348;
export const ids = [348,339];
export const modules = {

/***/ 36214:
/***/ (function (__unused_webpack_module, exports) {


Object.defineProperty(exports, "__esModule", ({ value: true }));
// https://mathiasbynens.be/notes/javascript-encoding
// https://github.com/bestiejs/punycode.js - punycode.ucs2.decode
function ucs2length(str) {
    const len = str.length;
    let length = 0;
    let pos = 0;
    let value;
    while (pos < len) {
        length++;
        value = str.charCodeAt(pos++);
        if (value >= 0xd800 && value <= 0xdbff && pos < len) {
            // high surrogate, and there is a next character
            value = str.charCodeAt(pos);
            if ((value & 0xfc00) === 0xdc00)
                pos++; // low surrogate
        }
    }
    return length;
}
exports["default"] = ucs2length;
ucs2length.code = 'require("ajv/dist/runtime/ucs2length").default';
//# sourceMappingURL=ucs2length.js.map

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

/***/ 7097:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ mapOf),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   N_: () => (/* binding */ textsByName),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   _z: () => (/* binding */ shapeOfKey),
/* harmony export */   h_: () => (/* binding */ description),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
const text = (description, more) => ({
    description,
    type: 'string',
    ...more,
});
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
const textsByName = (description, entry) => ({
    description,
    type: 'object',
    additionalProperties: text(entry),
});
function shapeOfKey({ properties, additionalProperties }, key) {
    if (properties)
        return Object.hasOwn(properties, key) ? properties[key] : undefined;
    return additionalProperties || undefined;
}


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

/***/ 95795:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ brokerSettings),
/* harmony export */   Fx: () => (/* binding */ formats),
/* harmony export */   Kc: () => (/* binding */ kafkaSection)
/* harmony export */ });
/* harmony import */ var _builders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7097);

const ssl = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('TLS', {
    ca_location: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('a PEM file of trusted authorities'),
    certificate_location: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the PEM file of the client certificate'),
    key_location: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the PEM file of the client key'),
    key_password: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the password of the client key'),
    endpoint_identification_algorithm: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('"none" skips the check of the host name'),
    security_protocol: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the protocol', { enum: ['PLAINTEXT', 'SSL', 'SASL_SSL', 'SASL_PLAINTEXT'] }),
});
const sasl = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('the login at the brokers', {
    mechanism: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512', {
        enum: ['PLAIN', 'SCRAM-SHA-256', 'SCRAM-SHA-512'],
    }),
    username: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the user'),
    password: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the password'),
}, ['mechanism', 'username', 'password']);
/** Directly under `kafka` in versions 1 and 2, and in a cluster in version 3. */
const brokerSettings = {
    brokers: { description: 'a list of host:port', type: 'array', items: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('host:port') },
    default_consumer_group: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('accepted and unused: reading joins no group'),
    schema_registry_url: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the URL of the schema registry'),
    timeout_seconds: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA)('how long a read waits'),
    ssl,
    sasl,
};
const formats = ['json', 'string', 'avro', 'protobuf', 'json_schema'];
const valueFormat = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('how message values are encoded', { enum: formats });
const keyFormat = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('how message keys are encoded', { enum: formats });
const partitioner = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)("crc32 (librdkafka's, the default) or murmur2 (Java's)", {
    enum: ['crc32', 'murmur2'],
});
const clusterName = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('a name under "kafka.clusters"');
const schemaRegistry = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('how to reach the schema registry', {
    auth: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('which of the other two must be there', { enum: ['plaintext', 'basic', 'mtls'] }),
    basic_auth: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('the login at the registry', {
        username: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the user'),
        password: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the password'),
    }),
    ssl,
});
const cluster = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('a Kafka cluster', {
    ...brokerSettings,
    brokers: { description: 'a list of host:port', ...brokerSettings.brokers, default: [] },
    schema_registry: schemaRegistry,
    value_format: { ...valueFormat, default: 'json' },
    key_format: { ...keyFormat, default: 'string' },
    partitioner,
});
const pattern = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('a message to look for', {
    description: _builders_js__WEBPACK_IMPORTED_MODULE_0__/* .description */ .h_,
    topic: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the topic'),
    match: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('a jq predicate, with {name} for a parameter'),
    cluster: clusterName,
}, ['topic']);
const topic = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('the settings of a topic', {
    cluster: clusterName,
    value_format: valueFormat,
    key_format: keyFormat,
    partitioner,
    subject_strategy: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the subject whose schema is used to produce', {
        enum: ['topic', 'record', 'topic_record'],
    }),
});
const kafkaSection = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)('Kafka', {
    ...brokerSettings,
    clusters: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(cluster),
    default_cluster: clusterName,
    patterns: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(pattern),
    topics: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(topic),
});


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

/***/ 56336:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ NetworkError)
/* harmony export */ });
class NetworkError extends Error {
    reason;
    /** False only when it is certain that no byte of the request left. */
    sent;
    /** The HTTP status, when the fault came after the response's head. */
    status;
    constructor(reason, message, { sent = false, status, cause } = {}) {
        super(message, { cause });
        this.reason = reason;
        this.sent = sent;
        this.status = status;
    }
}


/***/ }),

/***/ 60775:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ configError),
/* harmony export */   OK: () => (/* binding */ OperationError),
/* harmony export */   xO: () => (/* binding */ exitCodeOfType)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _network_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56336);



/** Each `error.type` of the envelope, with its exit code. */
const exitCodeOfType = {
    AssertionError: 1,
    TimeoutError: 1,
    ConfigError: 2,
    TemplateNotFound: 2,
    ConnectionError: 2,
    SerializationError: 2,
    InternalError: 2,
};
/** A failure as both the command and a task report it. Only an `AssertionError` says "evaluated, and false". */
class OperationError extends Error {
    type;
    details;
    constructor(type, message, details = {}) {
        super(message, { cause: details.cause });
        this.type = type;
        this.details = details;
    }
    static from(error) {
        if (error instanceof OperationError)
            return error;
        if (error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I)
            return new OperationError('ConfigError', error.message, error.details);
        if (!(error instanceof _network_error_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .D)) {
            return new OperationError('InternalError', (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), { cause: error });
        }
        return new OperationError(error.reason === 'timeout' ? 'TimeoutError' : 'ConnectionError', error.message, {
            outcome: error.sent ? 'uncertain' : 'not_applied',
            transient: error.reason !== 'tls' && error.reason !== 'too-large',
            cause: error,
        });
    }
}
/** Bad input, found before anything was sent. `at` is the task's argument that is at fault. */
function configError(message, { at, type = 'ConfigError', ...details } = {}) {
    const findings = at === undefined ? [] : [{ message, at: [at] }];
    return new OperationError(type, message, { outcome: 'not_applied', findings, ...details });
}


/***/ }),

/***/ 14753:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ generatorToken),
/* harmony export */   Ed: () => (/* binding */ wholeSecondTimestamp),
/* harmony export */   ht: () => (/* binding */ Generators),
/* harmony export */   nc: () => (/* binding */ escapeHint)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);


const LARGEST_COUNT = 1024;
const ESCAPE_START = '{{raw:';
/** `{{uuid}}`, `{{ts:iso}}`, or an escape such as `{{raw:{id}}}` and `{{raw:{{uuid}}}}`. */
const generatorToken = /(?<!\$)\{\{(?:raw:(?:\{[^{}\s"]*\}|\{\{[^{}\s"]*\}\})|[A-Za-z_]\w*(?::[^{}\s"]*)?)\}\}/g;
/** A generator's name, or a slip of one: `{{UUID}}`, `{{uuids}}`, `{{uid}}`, `{{random}}`, `{{ts:sec}}`. */
const meantAsGenerator = /^\{\{(?:u+i+d+[sv]?\d*|udid|uudi|uiud|guid|ts|timestamp|rand(?:om)?\d*|rnd|raw)[:}]/i;
/** Gives each token one value for as long as it lives: one command, or one task. */
class Generators {
    seed;
    nowMs;
    /** Leaves every token as it is written. */
    static off = new Generators(null);
    values = new Map();
    /** The same `seed` gives the same `uuid` and `rand`, so that a keyed request can be repeated unchanged. */
    constructor(seed = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(), nowMs = Date.now()) {
        this.seed = seed;
        this.nowMs = nowMs;
    }
    valueOf(token, braces) {
        if (this.seed === null || braces === 'verbatim')
            return token;
        if (braces === 'content' && !meantAsGenerator.test(token))
            return token;
        if (token.startsWith(`${ESCAPE_START}{`)) {
            const text = token.slice(ESCAPE_START.length, -2);
            return braces === 'url' ? text.replace(/[{}]/g, encodeURIComponent) : text;
        }
        const value = this.values.get(token) ?? this.generate(token, this.seed);
        this.values.set(token, value);
        return value;
    }
    fill(text, braces) {
        return text.replace(generatorToken, (token) => this.valueOf(token, braces));
    }
    generate(token, seed) {
        const hex = (digits) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('shake256', { outputLength: digits })
            .update(`${seed}\n${token}`)
            .digest('hex')
            .slice(0, digits);
        const spec = token.slice(2, -2);
        if (spec === 'uuid')
            return hex(30).replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-a$4-');
        if (spec === 'ts')
            return String(Math.floor(this.nowMs / 1000));
        if (spec === 'ts:ms')
            return String(this.nowMs);
        if (spec === 'ts:iso')
            return wholeSecondTimestamp(this.nowMs);
        const count = Number(/^uuid:(\d+)$/.exec(spec)?.[1]);
        if (count >= 1 && count <= LARGEST_COUNT) {
            return Array.from({ length: count }, (_, i) => this.generate('{{uuid}}', `${seed}${token}${i}`)).join(' ');
        }
        const digits = spec === 'rand' ? 16 : Number(/^rand:(\d+)$/.exec(spec)?.[1]);
        if (digits >= 1 && digits <= LARGEST_COUNT)
            return hex(digits);
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`${token} is not a generator`, {
            detail: { token },
            hint: `The generators are {{uuid}}, {{uuid:N}}, {{ts}}, {{ts:ms}}, {{ts:iso}}, {{rand}} and {{rand:N}}, N up to ${LARGEST_COUNT}. ${escapeHint(token)}`,
        });
    }
}
function escapeHint(text) {
    return `To keep the braces as text, write ${ESCAPE_START}${text}}}.`;
}
/** `2027-01-02T03:04:05Z`. */
function wholeSecondTimestamp(epochMs) {
    return new Date(epochMs).toISOString().replace(/\.\d+Z$/, 'Z');
}


/***/ }),

/***/ 82453:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ fillText),
/* harmony export */   ES: () => (/* binding */ wellFormed),
/* harmony export */   HJ: () => (/* binding */ refuseUnusedParams),
/* harmony export */   Lc: () => (/* binding */ paramValue),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   _b: () => (/* binding */ paramNames),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   nx: () => (/* binding */ overTemplate),
/* harmony export */   qf: () => (/* binding */ placeholder),
/* harmony export */   to: () => (/* binding */ mapStrings),
/* harmony export */   wr: () => (/* binding */ missingParam)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);
/* harmony import */ var _generators_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14753);




/** A generator token, or `{name}` with the name in group 1. `\p{L}` belongs to a regular expression. */
const placeholder = new RegExp(String.raw `${_generators_js__WEBPACK_IMPORTED_MODULE_3__/* .generatorToken */ .$4.source}|(?<!\\[pPx])\{([A-Za-z_]\w*)\}`, 'g');
function missingParam(name, params = {}, hint) {
    const closest = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(name, Object.keys(params));
    return (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`the parameter "${name}" has no value`, {
        at: 'params',
        detail: { param: name },
        hint: closest ? `"${closest}" is given: did you mean "${name}"?` : hint,
    });
}
/**
 * A param that nothing reads would leave the call wider than its author meant it. A record that one placeholder
 * gives as the params, such as a response's body, may have fields to spare.
 */
function refuseUnusedParams(params, used, reader, call) {
    const written = call && 'map' in call.input ? call.input.map.params : undefined;
    if (written && 'expression' in written && used.length > 0)
        return;
    const name = Object.keys(params ?? {}).find((given) => !used.includes(given));
    if (name === undefined)
        return;
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`the parameter "${name}" is not used by ${reader}`, {
        at: 'params',
        detail: { param: name },
        hint: `Remove it, or add a placeholder for it.${used.length > 0 ? ` In use: ${[...new Set(used)].join(', ')}.` : ''}`,
    });
}
/** Null counts as missing: a field that a service left empty must not become the text `null`. */
function paramValue(name, params = {}) {
    const value = Object.hasOwn(params, name) ? params[name] : undefined;
    if (value === undefined)
        throw missingParam(name, params, (0,_generators_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeHint */ .nc)(`{${name}}`));
    if (value === null)
        throw missingParam(name, params);
    return value;
}
/** A string as it is, and anything else as JSON. */
function asText(value) {
    return typeof value === 'string' ? value : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(value);
}
/** Replaces half characters, which neither a URL nor jq can carry. */
function wellFormed(text) {
    return Buffer.from(text).toString();
}
/** One pass, so a value is never searched for placeholders. `encode` makes it fit the place where it lands. */
function fillText(template, { params, generators, braces }, encode = (value) => value) {
    return template.replace(placeholder, (token, name) => name === undefined ? generators.valueOf(token, braces) : encode(asText(paramValue(name, params))));
}
/** Converts string values at any depth, and never keys. */
function mapStrings(value, convert) {
    if (typeof value === 'string')
        return convert(value);
    if (Array.isArray(value))
        return value.map((item) => mapStrings(item, convert));
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (item) => mapStrings(item, convert)) : value;
}
/** `given` merges over the template. A placeholder in a part that it replaces needs no value. */
function overTemplate(template, given, bindings) {
    if (given === undefined)
        return mapStrings(template ?? null, (text) => fillText(text, bindings));
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(template) || !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(given))
        return given;
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)({ ...template, ...given }, (_, key) => overTemplate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(template, [key]), (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(given, [key]), bindings));
}
function stringsIn(value) {
    if (typeof value === 'string')
        return [value];
    if (Array.isArray(value))
        return value.flatMap(stringsIn);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? Object.values(value).flatMap(stringsIn) : [];
}
/** The `{name}` placeholders in any string of `value`, sorted. */
function paramNames(value) {
    const matches = stringsIn(value).flatMap((text) => [...text.matchAll(placeholder)]);
    return [...new Set(matches.flatMap(([, name]) => name ?? []))].sort();
}


/***/ }),

/***/ 52636:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ readPath),
/* harmony export */   LF: () => (/* binding */ pathText),
/* harmony export */   Rr: () => (/* binding */ parsePath),
/* harmony export */   gt: () => (/* binding */ PATH_HELP)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

const bracket = /\[(?:(\*)|(0|-?[1-9]\d{0,14})|("(?:[^"\\]|\\.)*")|'([^']*)')\]/y;
const plainKey = /^[\p{L}\p{N}_$@:-]+$/u;
const PATH_HELP = 'write a path as body.items[0].id, with [-1], [*] or ["a.b"] where needed';
/**
 * Reads as much of a path as stands at `start`. `key` is a sticky pattern for a key that needs no brackets. An index
 * in brackets is a number, and `[*]` is `EVERY_ITEM`.
 */
function readPath(text, start, key) {
    const path = [];
    for (let end = start;;) {
        const hasDot = text[end] === '.';
        bracket.lastIndex = key.lastIndex = hasDot ? end + 1 : end;
        const inBrackets = bracket.exec(text);
        const segment = inBrackets
            ? segmentOf(inBrackets)
            : hasDot || end === start
                ? key.exec(text)?.[0]
                : undefined;
        if (segment === undefined)
            return { path, end };
        path.push(segment);
        end = inBrackets ? bracket.lastIndex : key.lastIndex;
    }
}
function segmentOf([, star, index, doubleQuoted, singleQuoted]) {
    if (star)
        return _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6;
    if (index)
        return Number(index);
    try {
        return singleQuoted ?? JSON.parse(doubleQuoted ?? '');
    }
    catch {
        return undefined;
    }
}
/** The whole text as a path, if it is one. A lone dot is the value itself. */
function parsePath(text) {
    if (text === '.')
        return [];
    const { path, end } = readPath(text, 0, /[^\s.[\]*"'(){}|,=<>?]+/y);
    return end === text.length && path.length > 0 ? path : undefined;
}
/** The reverse of `parsePath`. `path` may go on from the text of another. */
function pathText(path, from = '') {
    return path.reduce((text, segment) => {
        if (segment === _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6)
            return text + segment;
        if (typeof segment === 'number' || !plainKey.test(segment))
            return `${text}[${JSON.stringify(segment)}]`;
        return text === '' ? segment : `${text}.${segment}`;
    }, from);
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

/***/ 10339:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeViolations: () => (/* binding */ describeViolations),
/* harmony export */   j: () => (/* binding */ formatPath)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93443);



/** A validator's errors in plain words. They name keys and types but never values, which may be secret. */
function describeViolations(schema, value, violations) {
    if (!violations?.length)
        return [];
    const byPointer = new Map();
    for (const violation of violations) {
        const group = byPointer.get(violation.instancePath) ?? [];
        byPointer.set(violation.instancePath, group);
        group.push(violation);
    }
    const problems = [...byPointer].flatMap(([pointer, group]) => problemsAt(siteOf(schema, value, pointer, group)));
    if (problems.length > 0)
        return problems;
    // A value that was refused must never come back without a reason.
    return [...byPointer].map(([pointer, group]) => {
        const { path } = siteOf(schema, value, pointer, group);
        return { path, keyword: 'anyOf', message: `${subjectOf(path)} fits none of the forms that it may take` };
    });
}
/** Such as `spec.tasks[0].needs`. */
function formatPath(path) {
    return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i === 0 ? key : `.${key}`)).join('');
}
function siteOf(root, document, pointer, violations) {
    const site = { root, path: [], value: document, branches: (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesOf */ .IJ)(root, root), violations };
    for (const segment of (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerSegments */ .cP)(pointer)) {
        const key = Array.isArray(site.value) ? Number(segment) : segment;
        site.path.push(key);
        site.value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(site.value, [key]);
        site.branches = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesAt */ ._m)(root, site.branches, key);
    }
    return site;
}
function problemsAt(site) {
    const wrongType = site.violations.find(({ keyword }) => keyword === 'type');
    const listed = site.violations.some(({ keyword }) => keyword === 'enum' || keyword === 'const');
    if (wrongType && !listed && !hasAllowedType(site, wrongType)) {
        return [{ path: site.path, keyword: 'type', ...typeWording(site, wrongType) }];
    }
    const problems = new Map();
    for (const violation of site.violations) {
        const wording = violation.schemaPath.includes('/propertyNames/') ? undefined : wordingOf(site, violation);
        if (!wording)
            continue;
        const { key, ...text } = wording;
        const path = key === undefined ? site.path : [...site.path, key];
        problems.set(text.message, { path, keyword: violation.keyword, ...text });
    }
    return [...problems.values()];
}
/** Under `anyOf`, the branches of other types complain too, and only add noise. */
function hasAllowedType({ value = null, branches }, violation) {
    if (!isAlternative(violation))
        return false;
    const types = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .typesOf */ .pl)(branches);
    return types.includes((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)) || (types.includes('integer') && Number.isInteger(value));
}
function isAlternative({ schemaPath }) {
    return /\/(?:anyOf|oneOf)\/\d+\/\w+$/.test(schemaPath);
}
const typeNames = {
    array: 'a list',
    boolean: 'a boolean',
    integer: 'a whole number',
    null: 'null',
    number: 'a number',
    object: 'a map',
    string: 'a string',
};
function typeWording({ path, value = null, branches }, violation) {
    const types = isAlternative(violation) ? (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .typesOf */ .pl)(branches) : [violation.params.type].flat().map(String);
    const expected = [...new Set(types)].map((type) => typeNames[type] ?? type).join(' or ');
    const actual = value === null ? 'empty' : typeNames[(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)];
    const help = types.includes('array') && typeof value === 'string' ? 'put it in brackets: [item]' : undefined;
    return { message: `${subjectOf(path)} must be ${expected}, not ${actual ?? ''}`, help };
}
function wordingOf(site, violation) {
    const { keyword, params } = violation;
    const subject = subjectOf(site.path);
    const limit = String(params.limit);
    switch (keyword) {
        case 'type':
        case 'if':
        case 'anyOf':
            return undefined;
        case 'oneOf':
            return params.passingSchemas ? { message: `${subject} mixes forms that exclude each other` } : undefined;
        case 'additionalProperties': {
            const key = String(params.additionalProperty);
            return { key, message: `unknown key "${key}"`, help: (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(key, (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(site.branches)) };
        }
        case 'propertyNames': {
            const key = String(params.propertyName);
            const rules = site.branches.map(({ propertyNames }) => propertyNames).filter(_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW);
            return { key, message: `"${key}" is not a valid name in ${subject}`, help: descriptionOf(rules) };
        }
        case 'required':
            return missingKeyWording(site, violation);
        case 'const':
        case 'enum': {
            const allowed = [keyword === 'enum' ? params.allowedValues : [params.allowedValue]].flat();
            const names = allowed.map((choice) => (typeof choice === 'string' ? choice : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(choice)));
            const closest = typeof site.value === 'string' ? (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(site.value, names) : undefined;
            const choices = names.length > 1 ? `one of ${names.join(', ')}` : names.join('');
            return { message: `${subject} must be ${choices}`, help: closest && `did you mean "${closest}"?` };
        }
        case 'minimum':
            return { message: `${subject} must be at least ${limit}` };
        case 'maximum':
            return { message: `${subject} must be at most ${limit}` };
        case 'exclusiveMinimum':
            return { message: `${subject} must be more than ${limit}` };
        case 'minItems':
        case 'minLength':
        case 'minProperties':
            if (limit === '1')
                return { message: `${subject} must not be empty` };
            break;
        case 'uniqueItems':
            return { message: `${subject} lists the same item twice` };
        case 'pattern':
            return {
                message: `${subject} is not in the right form`,
                help: descriptionOf(site.branches) ?? `it must match ${String(params.pattern)}`,
            };
    }
    return { message: `${subject} ${violation.message?.replace('NOT', 'not') ?? `breaks "${keyword}"`}` };
}
function missingKeyWording(site, violation) {
    const subject = subjectOf(site.path);
    const key = String(violation.params.missingProperty);
    const known = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(site.branches);
    const misspelt = site.violations.some(({ keyword, params }) => keyword === 'additionalProperties' && (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(String(params.additionalProperty), known) === key);
    if (misspelt)
        return undefined;
    if (!isAlternative(violation)) {
        const help = descriptionOf((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesAt */ ._m)(site.root, site.branches, key));
        return { message: `${subject} is missing "${key}"`, help };
    }
    const keys = site.violations
        .filter((other) => other.keyword === 'required' && isAlternative(other))
        .map(({ params }) => `"${String(params.missingProperty)}"`);
    return { message: `${subject} is missing ${[...new Set(keys)].join(' or ')}` };
}
function descriptionOf(branches) {
    return branches.map(({ description }) => description).find((text) => typeof text === 'string');
}
/** The last key, with the indexes after it: `"needs[2]"`. */
function subjectOf(path) {
    if (path.length === 0)
        return 'the value';
    const lastKey = path.findLastIndex((key) => typeof key === 'string');
    return `"${formatPath(path.slice(Math.max(0, lastKey)))}"`;
}


/***/ }),

/***/ 24552:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ coerce)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93443);


/**
 * Fits scalars to their fields: a string field takes a number or a boolean as its text, and a numeric field
 * gets a plain number. Free-form values keep every digit. `textAt` tells how a scalar was typed.
 */
function coerce(root, document, textAt) {
    const path = [];
    function fit(value, branches) {
        if (branches.length === 0 || value === null || typeof value === 'string')
            return value;
        if (Array.isArray(value))
            return value.map((item, i) => fitChild(item, branches, i));
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value))
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (item, key) => fitChild(item, branches, key));
        const types = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(branches);
        const allowed = types.some((type) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonNumber */ .OD)(value) ? type === 'number' || type === 'integer' : type === 'boolean');
        if (types.includes('string')) {
            if (allowed)
                return value;
            return (typeof value === 'boolean' ? textAt?.(path) : undefined) ?? String(value);
        }
        return allowed && value instanceof _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .ExactNumber */ .fh ? Number(value.digits) : value;
    }
    function fitChild(value, branches, key) {
        if (typeof value === 'string')
            return value;
        path.push(key);
        const fitted = fit(value, (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(root, branches, key));
        path.pop();
        return fitted;
    }
    return fit(document, (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(root, root));
}


/***/ }),

/***/ 82549:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mG: () => (/* binding */ API_VERSION),
  BG: () => (/* binding */ definitions),
  RE: () => (/* binding */ envelope),
  jo: () => (/* binding */ schemas),
  IC: () => (/* binding */ spec)
});

// EXTERNAL MODULE: ./src/workflow/schema/actions.ts
var actions = __webpack_require__(64178);
// EXTERNAL MODULE: ./src/workflow/schema/agents.ts
var agents = __webpack_require__(51327);
// EXTERNAL MODULE: ./src/workflow/schema/fields.ts
var fields = __webpack_require__(55012);
// EXTERNAL MODULE: ./src/workflow/schema/packs.ts
var packs = __webpack_require__(60559);
// EXTERNAL MODULE: ./src/workflow/schema/policy.ts
var policy = __webpack_require__(89747);
;// CONCATENATED MODULE: ./src/workflow/schema/runtime.ts

const budgets = (0,fields/* shape */.cW)('Limits for the whole run. Reaching one exactly is allowed.', {
    maxTasks: (0,fields/* whole */.WQ)('Tasks in the compiled plan.', 1),
    maxExpansionItems: (0,fields/* whole */.WQ)('Children of every foreach and matrix.', 1),
    maxLoopIterations: (0,fields/* whole */.WQ)('The sum of every maxIterations.', 1),
    maxProviderRequests: (0,fields/* whole */.WQ)('Requests to model providers.', 1),
    maxTurns: (0,fields/* whole */.WQ)('Turns of every agent.', 1),
    maxToolCalls: (0,fields/* whole */.WQ)('Tool calls of every agent.', 1),
    maxInputTokens: (0,fields/* whole */.WQ)('Tokens sent to models.', 1),
    maxOutputTokens: (0,fields/* whole */.WQ)('Tokens that models return.', 1),
    maxTotalTokens: (0,fields/* whole */.WQ)('Input plus output tokens.', 1),
    maxWallTimeSeconds: (0,fields/* whole */.WQ)('Active time. Pauses do not count.', 1),
    maxProcessOutputBytes: (0,fields/* whole */.WQ)('Bytes that processes print.', 1),
    maxArtifactBytes: (0,fields/* whole */.WQ)('Bytes of the files that tasks write or produce.', 1),
    maxCostMicrousd: (0,fields/* whole */.WQ)('Money, in millionths of a US dollar. Needs pricing.', 1),
});
const rates = (0,fields/* shape */.cW)('What one model costs, in millionths of a US dollar for a million tokens.', {
    inputMicrousdPerMillionTokens: (0,fields/* whole */.WQ)('The rate of input tokens.', 1),
    outputMicrousdPerMillionTokens: (0,fields/* whole */.WQ)('The rate of output tokens.', 1),
    reasoningMicrousdPerMillionTokens: (0,fields/* whole */.WQ)('The rate of reasoning tokens. Default: the output rate.', 0),
    cacheReadMicrousdPerMillionTokens: (0,fields/* whole */.WQ)('The rate of cache reads. Default: the input rate.', 0),
    cacheWriteMicrousdPerMillionTokens: (0,fields/* whole */.WQ)('The rate of cache writes. Default: the input rate.', 0),
}, ['inputMicrousdPerMillionTokens', 'outputMicrousdPerMillionTokens']);
const runtime = (0,fields/* shape */.cW)('Concurrency, timeouts and budgets.', {
    maxConcurrency: (0,fields.or)(1, (0,fields/* whole */.WQ)('How many tasks may run at once.', 1, 64)),
    defaultTimeoutSeconds: (0,fields.or)(120, (0,fields/* seconds */.YA)('The timeout of declared process actions that set none.')),
    budgets: (0,fields.or)({}, budgets),
    pricing: (0,fields/* shape */.cW)('The prices that cost limits are measured in.', {
        version: (0,fields/* text */.Qq)('A label for this price list, such as its date.', { pattern: '\\S' }),
        models: (0,fields/* named */.KT)('Rates by PROVIDER/MODEL.', rates, {
            minProperties: 1,
            propertyNames: { pattern: '^[^/]+/.+$', description: 'Write it as PROVIDER/MODEL.' },
        }),
    }, ['version', 'models']),
});
const embedding = (0,fields/* shape */.cW)('How entries become vectors.', {
    provider: (0,fields.or)('local_hash', (0,fields/* text */.Qq)('local_hash, or the name of an openai or fake provider.')),
    model: (0,fields/* text */.Qq)('The embedding model. An openai provider needs it.'),
    dimensions: (0,fields.or)(64, (0,fields/* whole */.WQ)('The length of each vector.', 8, 4096)),
});
const memory = (0,fields/* shape */.cW)('Working and long-term memory.', {
    working: (0,fields.or)({}, (0,fields/* values */.zu)('What working memory holds when the run starts.')),
    longTerm: (0,fields.or)({}, (0,fields/* shape */.cW)('Memory that outlasts a run.', {
        provider: (0,fields/* choice */.Yq)('Where it is stored.', ['sqlite']),
        namespace: (0,fields.or)('default', (0,fields/* text */.Qq)('The namespace of tasks that name none.')),
        retentionDays: (0,fields/* whole */.WQ)('How long an entry is kept.', 1, 36_500),
        embedding: (0,fields.or)({}, embedding),
    })),
});
const compensation = (0,fields/* shape */.cW)('When and how compensations run.', {
    onFailure: (0,fields.or)('manual', (0,fields/* choice */.Yq)('Whether a failed run compensates by itself.', ['manual', 'automatic'])),
    approval: (0,fields.or)('policy', (0,fields/* choice */.Yq)('The approval mode of compensations.', ['policy', 'never', 'always'])),
});

// EXTERNAL MODULE: ./src/config/shape.ts + 1 modules
var shape = __webpack_require__(56895);
;// CONCATENATED MODULE: ./src/workflow/schema/services.ts


const camelCase = (key) => key.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());
const sentence = (words) => `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
const services_fields = Object.entries(shape/* serviceShape */.d.properties ?? {}).map(([key, field]) => [
    camelCase(key),
    { ...field, description: sentence(field.description) },
]);
/** The fields of a service in `agctl.yaml`. Only a workflow has secret references. */
const services = (0,fields/* named */.KT)('HTTP services by name. Declaring one grants its host and port.', (0,fields/* shape */.cW)('An HTTP service.', {
    ...Object.fromEntries(services_fields),
    env: (0,fields/* processVariables */.vO)('Variables for the command.'),
    headers: (0,fields/* named */.KT)('Default headers of its requests.', {
        description: 'Text, or a secret reference such as {env: NAME}.',
        type: ['string', 'number', 'boolean', 'object'],
    }),
}, shape/* serviceShape */.d.required?.map(camelCase)), { propertyNames: fields/* identifierNames */.M8 });

// EXTERNAL MODULE: ./src/workflow/schema/tasks.ts
var tasks = __webpack_require__(69035);
;// CONCATENATED MODULE: ./src/workflow/document.schema.ts









const API_VERSION = 'agentctl.dev/v1';
/** Secret references are checked one by one, with a code of their own, so here any value may stand for one. */
const definitions = { task: tasks/* task */._W, retry: tasks/* retry */.L5, secret: { description: policy/* secretReference */.Q.description } };
const metadata = (0,fields/* shape */.cW)('What the workflow is.', {
    name: (0,fields/* text */.Qq)('Its name, as reports show it.', { pattern: '\\S' }),
    description: (0,fields/* prose */.CS)('What it is for.'),
    labels: (0,fields/* named */.KT)('Labels for your own use.', { type: 'string' }),
}, ['name']);
const spec = (0,fields/* shape */.cW)('What the workflow does.', {
    tasks: tasks/* tasks */.vB,
    steps: tasks/* steps */.Ci,
    inputs: (0,fields.or)({}, (0,fields/* values */.zu)('Default inputs, read as inputs.NAME.')),
    outputs: (0,fields.or)({}, (0,fields/* values */.zu)("The run's output, with placeholders. Empty: every task's output.")),
    ...fields/* variableFields */.wv,
    env: (0,fields/* processVariables */.vO)("Variables for every process. A task's own env goes over them."),
    services: services,
    exclusive: (0,fields/* flag */.Jt)('In a run of many files, no other runs beside this one.'),
    policy: (0,fields.or)({}, policy/* policy */.J),
    runtime: (0,fields.or)({}, runtime),
    memory: (0,fields.or)({}, memory),
    compensation: (0,fields.or)({}, compensation),
    actions: (0,fields.or)({}, (0,fields/* named */.KT)('Actions by name.', actions/* action */.XI)),
    subworkflows: (0,fields.or)({}, (0,fields/* named */.KT)('Sub-workflows by name.', tasks/* subworkflow */.qC)),
    providers: (0,fields.or)({}, (0,fields/* named */.KT)('Model providers by name.', agents/* provider */.Mn)),
    agents: (0,fields.or)({}, (0,fields/* named */.KT)('Agents by name.', agents/* agent */.MA)),
    tools: (0,fields.or)({}, (0,fields/* named */.KT)('Tools by name.', agents/* tool */.z6, { propertyNames: fields/* identifierNames */.M8 })),
    mcpServers: (0,fields.or)({}, (0,fields/* named */.KT)('MCP servers by name.', actions/* mcpServer */.uQ)),
    a2aPeers: (0,fields.or)({}, (0,fields/* named */.KT)('A2A peers by name.', actions/* a2aPeer */.TJ)),
    packs: (0,fields.or)([], (0,fields/* list */.p_)('The packs to load.', packs/* pack */.qq)),
    packTrust: (0,fields.or)({}, packs/* packTrust */.eV),
    output: (0,fields/* shape */.cW)('Accepted, and without effect.', {
        verbose: (0,fields/* flag */.Jt)('Without effect: use --verbose.'),
        showDiff: (0,fields/* flag */.Jt)('Without effect: use --diff.'),
    }),
});
const envelope = (0,fields/* shape */.cW)('An agentctl workflow.', {
    apiVersion: (0,fields/* choice */.Yq)('The version of this format.', [API_VERSION]),
    kind: (0,fields/* choice */.Yq)('Always Workflow.', ['Workflow']),
    metadata,
    spec,
}, ['apiVersion', 'kind', 'metadata', 'spec']);
const workflow = { ...envelope, definitions };
const schemas = {
    workflow,
    secretReference: policy/* secretReference */.Q,
    fakeOptions: agents/* fakeOptions */.Cl,
    openaiOptions: agents/* openaiOptions */.pH,
    anthropicOptions: agents/* anthropicOptions */.NL,
    noOptions: (0,fields/* shape */.cW)('This kind of provider has no options.', {}),
};


/***/ }),

/***/ 18127:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cg: () => (/* binding */ checkPath),
/* harmony export */   YK: () => (/* binding */ parseExpression),
/* harmony export */   pR: () => (/* binding */ refuseEveryItem),
/* harmony export */   rz: () => (/* binding */ TemplateFault)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _matching_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52636);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);



const MAX_NESTING = 32;
const roots = ['inputs', 'vars', 'memory', 'tasks', 'steps', 'github', 'env', 'setup', 'run'];
const taskFields = ['output', 'state', 'error'];
const endStates = ['succeeded', 'failed', 'skipped', 'cancelled'];
const useReference = 'a secret is a reference, such as {env: NAME}, in place of the whole value';
const useTasks = "read another task's output as tasks.ID.output";
const foreignRoots = new Map([
    ['secrets', useReference],
    ['needs', useTasks],
    ['matrix', 'write vars.matrix.AXIS'],
    ['item', 'write vars.item'],
    ['loop', 'loop.output is for "while"; elsewhere write vars.loopPrevious'],
]);
class TemplateFault extends Error {
    help;
    constructor(message, help) {
        super(message);
        this.help = help;
    }
}
/** `resolve` checks each path as it is written, and returns the one to read. */
function parseExpression(source, resolve) {
    let position = 0;
    const read = [];
    function take(token) {
        token.lastIndex = position;
        const match = token.exec(source);
        if (match)
            position = token.lastIndex;
        return match?.[0].trim();
    }
    function unexpected(wanted) {
        const rest = source.slice(position).trim();
        if (rest === '')
            return new TemplateFault(`"${source.trim()}" ends where ${wanted} should follow`);
        return new TemplateFault(`expected ${wanted} at "${rest.slice(0, 40)}"`, helpFor(rest));
    }
    function either(depth) {
        const operands = [both(depth)];
        while (take(/\s*or(?![\w.-])/y))
            operands.push(both(depth));
        return operands.length === 1 ? operands[0] : { or: operands };
    }
    function both(depth) {
        const operands = [operand(depth)];
        while (take(/\s*and(?![\w.-])/y))
            operands.push(operand(depth));
        return operands.length === 1 ? operands[0] : { and: operands };
    }
    function operand(depth) {
        if (depth > MAX_NESTING)
            throw new TemplateFault(`a condition may nest ${MAX_NESTING} levels deep`);
        if (take(/\s*not(?![\w.-])/y))
            return { not: operand(depth + 1) };
        if (!take(/\s*\(/y))
            return comparison();
        const inner = either(depth + 1);
        if (!take(/\s*\)/y))
            throw unexpected('")"');
        return inner;
    }
    function comparison() {
        const written = take(/\s*[\w-][\w.-]*/y);
        if (written === undefined)
            throw unexpected('a path such as inputs.name');
        if (written === 'true' || written === 'false')
            return written === 'true' ? { and: [] } : { or: [] };
        if (source[position] === '(')
            throw new TemplateFault(`there are no functions such as ${written}()`);
        const path = source[position] === '[' ? withBrackets(written) : written.split('.');
        read.push(path);
        const left = resolve(path);
        const operator = take(/\s*(?:[=!<>]=|[<>])/y);
        if (operator === undefined)
            return { path: left };
        const right = literal();
        checkComparison(left, operator, right);
        return { left, operator, right };
    }
    function withBrackets(start) {
        const { path, end } = (0,_matching_path_js__WEBPACK_IMPORTED_MODULE_1__/* .readPath */ .G7)(source, position, /[\w-]+/y);
        position = end;
        if (/[.[]/.test(source.charAt(end)))
            throw unexpected('a key, or [0], [-1], [*] or ["a.b"]');
        return [...start.replace(/\.$/, '').split('.'), ...path.map(String)];
    }
    function literal() {
        const quoted = take(/\s*(?:"(?:\\.|[^"\\])*"|'[^']*')/y);
        if (quoted !== undefined)
            return (quoted.startsWith('"') ? tryJson(quoted) : undefined) ?? quoted.slice(1, -1);
        const start = position;
        const collection = take(/\s*[[{](?:"(?:\\.|[^"\\])*"|[-+\d\s,.:eE[\]{}]|true|false|null)*/y);
        const value = collection === undefined ? undefined : tryJson(collection);
        if (value !== undefined)
            return value;
        position = start;
        const word = take(/\s*[^\s()=<>!&|'"[\]{}]+/y);
        if (word === undefined)
            throw unexpected('a value such as 3, true or "text"');
        return bareLiteral(word);
    }
    if (source.trim() === '')
        throw new TemplateFault('the placeholder is empty');
    const expression = either(0);
    if (source.slice(position).trim() !== '')
        throw unexpected('"and", "or" or the end');
    if (!('path' in expression))
        read.forEach(refuseEveryItem);
    return expression;
}
/** A list of `false`s is true, and differs from any one value, so such a condition would hold by accident. */
function refuseEveryItem(path) {
    if (!path.includes(_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6))
        return;
    throw new TemplateFault('[*] gives a list, so it cannot stand in a condition', 'to check every item, use "expect"');
}
function checkPath(path) {
    const [root = '', name, field, deeper] = path;
    const written = path.join('.');
    if (!roots.includes(root)) {
        const help = foreignRoots.get(root) ?? (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(root, roots);
        throw new TemplateFault(`a path cannot start with "${root}"`, help);
    }
    if (root === 'run' && written !== 'run.failures')
        throw new TemplateFault(`there is no "${written}"`, 'the only path under run is run.failures');
    if (name === undefined || path.includes('')) {
        throw new TemplateFault(`"${written}" is not a whole path`, `write ${root}.NAME`);
    }
    if (root === 'env' && field !== undefined)
        throw new TemplateFault(`env.${name} is text, and has no "${field}"`);
    if (root !== 'tasks')
        return;
    if (field === undefined || !taskFields.includes(field)) {
        const closest = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(field ?? '', taskFields);
        const meant = closest ? [closest, ...path.slice(3)] : ['output', ...path.slice(2)];
        const help = `did you mean "tasks.${name}.${meant.join('.')}"?`;
        throw new TemplateFault(`"${written}" must go on with output, state or error after the task`, help);
    }
    if (field !== 'output' && deeper !== undefined) {
        throw new TemplateFault(`tasks.${name}.${field} is text, and has no "${deeper}"`);
    }
}
/** A comparison that could never hold would make its opposite pass whatever happened. */
function checkComparison([root, name = '', field], operator, right) {
    const isOrdering = operator !== '==' && operator !== '!=';
    if (root === 'run' && (isOrdering || typeof right !== 'string'))
        throw new TemplateFault('run.failures is text', 'write run.failures alone: it is true if anything failed');
    if (root === 'env' && isOrdering)
        throw new TemplateFault(`${operator} compares numbers, and env.${name} is text`);
    if (root === 'env' && right !== null && typeof right !== 'string') {
        const written = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(right);
        throw new TemplateFault(`env.${name} is text, so it never equals ${written}`, `write '${written}', in quotes`);
    }
    if (isOrdering && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonNumber */ .OD)(right)) {
        throw new TemplateFault(`${operator} needs a number on its right`);
    }
    if (root === 'tasks' && field === 'state' && !endStates.some((state) => state === right)) {
        const help = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(typeof right === 'string' ? right : '', endStates);
        throw new TemplateFault('a task never ends in this state', help);
    }
}
function bareLiteral(word) {
    const value = tryJson(word);
    if (value !== undefined)
        return value;
    const [first = '', second] = word.split('.');
    // `env` is so short that text such as `en.US` would pass for a misspelling of it, and `setup.py` and `run.sh` are files.
    const isMisspelt = !['env', 'setup', 'run'].includes((0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(first, roots) ?? 'env');
    const isRoot = (roots.includes(first) && first !== 'setup' && first !== 'run') || foreignRoots.has(first) || isMisspelt;
    if (word.startsWith('$') || (second !== undefined && isRoot)) {
        const help = `the right side is never read as a path; if you mean the text, quote it: "${word}"`;
        throw new TemplateFault(`${word} would be compared as text, not as its value`, help);
    }
    if (/^(?:true|false|null)$/i.test(word)) {
        throw new TemplateFault(`${word} would be compared as text`, `write ${word.toLowerCase()}, or quote it`);
    }
    return word;
}
function tryJson(text) {
    try {
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    }
    catch {
        return undefined;
    }
}
function helpFor(rest) {
    if (/^(?:&&|\|\||!(?!=)|AND\b|OR\b)/.test(rest))
        return 'write "and", "or" and "not"';
    if (rest.startsWith('='))
        return 'compare with ==';
    if (rest.startsWith('['))
        return 'write an index as items[0], with no space before it, and a list of values as JSON';
    return 'a placeholder holds a path, or compares a path with a value; quote a value that has spaces or symbols';
}


/***/ }),

/***/ 82240:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Faults),
/* harmony export */   at: () => (/* binding */ at)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _schema_violations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10339);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);



const MAX_ERRORS = 200;
function at({ file, path }, ...keys) {
    return { file, path: [...path, ...keys] };
}
/** Collects what is wrong with a workflow, so that all of it is shown at once. */
class Faults {
    file;
    /** Each parsed file, for positions. */
    documents = new Map();
    /** It also counts an error that repeats an earlier one. */
    errorCount = 0;
    found = new Map();
    distinctErrors = 0;
    lost = new Set();
    aboveLost = new Set();
    constructor(file) {
        this.file = file;
    }
    error(code, origin, message, help) {
        this.add({ code, severity: 'error', message, help, ...this.placeOf(origin) });
    }
    warn(code, origin, message, help) {
        this.add({ code, severity: 'warning', message, help, ...this.placeOf(origin) });
    }
    /** A key that is well-formed, and wrong where it stands. */
    invalid(origin, message, help) {
        this.error('schema_violation', origin, message, help);
    }
    unknown(noun, name, origin, known, otherwise) {
        this.error('missing_reference', origin, `unknown ${noun} "${name}"`, (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(name, known) ?? otherwise);
    }
    /** An error after which there is no point in going on. */
    fatal(code, origin, message, help) {
        this.error(code, origin, message, help);
        throw this.toError();
    }
    add(diagnostic) {
        const { severity, span, path, message } = diagnostic;
        if (severity === 'error')
            this.errorCount++;
        const key = [span?.file, span?.line, span?.column, span ? '' : path, message].join('\0');
        if (this.found.has(key))
            return;
        this.found.set(key, diagnostic);
        if (severity === 'error' && ++this.distinctErrors >= MAX_ERRORS)
            throw this.toError();
    }
    /** Notes that a part was dropped for a fault, so that its absence is not reported as a second one. */
    lose({ file, path }) {
        this.lost.add(keyOf(file, path));
        for (let length = 0; length < path.length; length++)
            this.aboveLost.add(keyOf(file, path.slice(0, length)));
    }
    /** Whether the part at `origin` was dropped, in whole or in part. */
    isLost({ file, path }) {
        if (this.lost.size === 0)
            return false;
        return (this.aboveLost.has(keyOf(file, path)) ||
            path.some((_, i) => this.lost.has(keyOf(file, path.slice(0, i + 1)))));
    }
    /** A scalar as it was typed. */
    textAt({ file, path }) {
        return this.documents.get(file)?.textAt(path);
    }
    diagnostics() {
        const files = [...this.documents.keys()];
        const rank = ({ span }) => files.indexOf(span?.file ?? '');
        return [...this.found.values()].sort((left, right) => rank(left) - rank(right) ||
            (left.span?.line ?? 0) - (right.span?.line ?? 0) ||
            (left.span?.column ?? 0) - (right.span?.column ?? 0));
    }
    toError() {
        const count = this.distinctErrors;
        const errors = count === 1 ? '1 error' : `${count >= MAX_ERRORS ? 'at least ' : ''}${count} errors`;
        return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `${this.file} has ${errors}`, { diagnostics: this.diagnostics() });
    }
    placeOf({ file, path }) {
        const span = this.documents.get(file)?.locate(path);
        return { span, path: (span ? (0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path) : `${file} ${(0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path)}`.trim()) || undefined };
    }
}
function keyOf(file, path) {
    return [file, ...path].join('\0');
}


/***/ }),

/***/ 64178:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TJ: () => (/* binding */ a2aPeer),
/* harmony export */   XI: () => (/* binding */ action),
/* harmony export */   uQ: () => (/* binding */ mcpServer)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55012);


const MIB = 1024 * 1024;
const container = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('The container that the command runs in.', {
    image: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A local image by digest: NAME@sha256:HEX or sha256:HEX, with 64 hex digits.', {
        pattern: '^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$',
    }),
    runtime: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)('auto', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('The container engine.', ['auto', 'docker', 'podman'])),
    memoryLimitBytes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(256 * MIB, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('Its memory.', 16 * MIB, 16 * 1024 * MIB)),
    cpuLimitMillis: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(1000, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('Its processor share, in thousandths of a core.', 1, 64_000)),
    pidsLimit: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(64, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('How many processes it may hold.', 1, 4096)),
}, ['image']);
const action = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('A kind with settings and default inputs, used as action:NAME.', {
    kind: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('What the action does, such as builtin.assign or http.request.'),
    description: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)('What the action is for.'),
    with: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)("Default inputs. A task's own replace them key by key."),
    command: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The program of builtin.shell.exec or extension.process.'),
    args: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('Its arguments. They are not rendered.', { type: 'string' }),
    cwd: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The folder that it starts in, inside the workspace.'),
    env: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)('Its whole environment. Each value is a secret reference.', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .ref */ .KR)('secret'), {
        propertyNames: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .variableNames */ .zo,
    }),
    timeoutSeconds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA)("How long it may take. Default: the task's timeout."),
    stdoutLimitBytes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('The most that it may print to stdout. Default: 1 MiB.', 1, 16 * MIB),
    stderrLimitBytes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('The most that it may print to stderr. Default: 1 MiB.', 1, 16 * MIB),
    combinedOutputLimitBytes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('The most that it may print in all. Default: 2 MiB.', 1, 16 * MIB),
    isolation: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('Where the command runs. Default: process.', ['process', 'container']),
    container,
    idempotency: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('Whether an mcp.call or an extension.process may be repeated.', _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .idempotencies */ .uh),
    protocolVersion: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('The protocol of an extension.', ['agentctl.dev/process-extension/v1']),
    inputSchema: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)("The JSON Schema of an extension's input."),
    outputSchema: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)("The JSON Schema of an extension's output."),
    capabilities: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('What an extension must report in its handshake.', { uniqueItems: true }),
}, ['kind']);
const mcpServer = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('An MCP server, over Streamable HTTP.', {
    url: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('Its endpoint.'),
    headers: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .secretHeaders */ .Z6,
    timeoutSeconds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(120, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA)('How long one call may take.')),
    protocolVersion: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('For the reader: the client and the server agree on a version by themselves.'),
}, ['url']);
const a2aPeer = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('An A2A agent.', {
    cardUrl: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The URL of its agent card.'),
    headers: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .secretHeaders */ .Z6,
    timeoutSeconds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(120, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA)('How long one request may take.')),
    maxPolls: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(100, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('How often a remote task is polled.', 1, 1000)),
    pollIntervalMs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(100, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('The wait between polls.', 1, 60_000)),
    protocolVersion: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('For the reader: the client always speaks 1.0.'),
}, ['cardUrl']);


/***/ }),

/***/ 51327:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ fakeOptions),
/* harmony export */   MA: () => (/* binding */ agent),
/* harmony export */   Mn: () => (/* binding */ provider),
/* harmony export */   NL: () => (/* binding */ anthropicOptions),
/* harmony export */   pH: () => (/* binding */ openaiOptions),
/* harmony export */   z6: () => (/* binding */ tool)
/* harmony export */ });
/* harmony import */ var _definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27677);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55012);



const provider = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .shape */ .cW)('A model provider.', {
    kind: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('The API that it speaks.', Object.keys(_definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .providerKinds */ .vO)),
    endpoint: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('The full URL. azure_openai and openai_chat need it.'),
    credential: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .ref */ .KR)('secret', 'The API key, as a secret reference.'),
    apiVersion: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('The api-version of azure_openai. Default: v1.'),
    headers: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .secretHeaders */ .Z6,
}, ['kind']);
const agent = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .shape */ .cW)('A model with instructions, tools and limits.', {
    provider: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('The name of an entry in spec.providers.'),
    model: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("The provider's name for the model."),
    description: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)('What the agent is for.'),
    instructions: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('The system prompt. It may hold placeholders.'),
    instructionsFile: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('A file that holds the instructions, relative to this file.'),
    ..._fields_js__WEBPACK_IMPORTED_MODULE_1__/* .variableFields */ .wv,
    tools: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .texts */ .Te)('Tools, declared actions or kinds that it may call.', { uniqueItems: true })),
    maxTurns: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.or)(8, (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)('How many requests it may make.', 1, 64)),
    maxToolCalls: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.or)(16, (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)('How many tool calls it may make.', 0, 256)),
    maxOutputTokens: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.or)(2048, (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)('The longest reply to one request.', 1)),
    timeoutSeconds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.or)(120, (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA)('How long one request may take.')),
    retry: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .ref */ .KR)('retry', 'The retry of its tasks, unless they set their own.'),
    reasoning: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .shape */ .cW)('How much the model reasons.', {
        effort: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('The effort.', ['none', 'low', 'medium', 'high', 'xhigh', 'max']),
        mode: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('The reasoning mode of the Responses API.', ['standard', 'pro']),
    }, ['effort']),
    structuredOutput: {
        description: 'A JSON Schema that the reply must fit, which then is the output. "findings" asks for what annotate takes.',
        type: ['object', 'string'],
    },
    usageLimit: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .shape */ .cW)('Limits for one try of a task.', {
        maxInputTokens: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)('Input tokens.', 1),
        maxOutputTokens: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)('Output tokens.', 1),
        maxCostUsd: { description: 'US dollars. Needs runtime.pricing.', type: 'number', exclusiveMinimum: 0 },
    }),
    stream: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.or)(false, (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt)('Streams the reply, and records its events.')),
    providerOptions: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.or)({}, (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .values */ .zu)("Options of the provider's kind.")),
}, ['provider', 'model']);
const fakeOptions = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .shape */ .cW)('The script of the fake provider.', {
    delayMs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)('How long each call waits.', 0),
    failFirst: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)('How many calls fail before one succeeds.', 0),
    toolInput: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .values */ .zu)("The input of one call to the agent's first tool."),
    finalText: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)('The reply.'),
});
const openaiOptions = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .shape */ .cW)('Options of the Responses API.', {
    store: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt)('Whether the provider stores responses.'),
    parallelToolCalls: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt)('Whether one reply may call several tools.'),
    reasoningContext: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('Which turns keep their reasoning.', ['auto', 'current_turn', 'all_turns']),
    promptCacheMode: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('How prompts are cached.', ['implicit', 'explicit']),
    promptCacheTtl: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('How long prompts are cached.', ['30m']),
    safetyIdentifier: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('A stable identifier of the end user.'),
});
const anthropicOptions = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .shape */ .cW)('Options of the Messages API.', {
    promptCacheTtl: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('Caches the prompt, for this long.', ['5m', '1h']),
});
const effectClasses = [
    'pure',
    'internal_state',
    'observe',
    'workspace_mutate',
    'external_mutate',
    'process_execution',
    'network',
    'model',
    'remote_agent',
];
const toolFields = {
    kind: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('What the tool does.', ['builtin.echo', 'builtin.workspace.read', 'builtin.workspace.write']),
    description: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('What the model is told about it.'),
    inputSchema: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .values */ .zu)('The JSON Schema of its input: an object with every property required, and no others.'),
    outputSchema: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .values */ .zu)('The JSON Schema of its output.'),
    capability: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('internal, filesystem.read or filesystem.write, as its kind demands.'),
    risk: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('Its risk, for policy.approval.', ['low', 'medium', 'high', 'critical']),
    effectClass: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('Its effect class, as its kind demands.', effectClasses),
    idempotency: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('Whether it may be repeated, as its kind demands.', _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .idempotencies */ .uh),
    retrySafe: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt)('Whether a call may be retried. idempotency is what decides.'),
    timeoutSeconds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA)('How long one call may take.'),
};
const tool = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .shape */ .cW)('A built-in tool for agents.', {
    ...toolFields,
    approval: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.or)('policy', (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('always asks for each call.', ['policy', 'never', 'always'])),
    secrets: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)('Must be empty: built-in tools take no secrets.', {}, { maxItems: 0 }),
    network: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)('Must be empty: built-in tools reach no hosts.', {}, { maxItems: 0 }),
}, Object.keys(toolFields));


/***/ }),

/***/ 55012:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   KR: () => (/* binding */ ref),
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   M8: () => (/* binding */ identifierNames),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Te: () => (/* binding */ texts),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   Z6: () => (/* binding */ secretHeaders),
/* harmony export */   cS: () => (/* binding */ IDENTIFIER),
/* harmony export */   cW: () => (/* binding */ shape),
/* harmony export */   eM: () => (/* binding */ identifierRule),
/* harmony export */   nN: () => (/* binding */ VARIABLE_NAME),
/* harmony export */   or: () => (/* binding */ or),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   uh: () => (/* binding */ idempotencies),
/* harmony export */   vO: () => (/* binding */ processVariables),
/* harmony export */   wv: () => (/* binding */ variableFields),
/* harmony export */   zo: () => (/* binding */ variableNames),
/* harmony export */   zu: () => (/* binding */ values)
/* harmony export */ });
const IDENTIFIER = '^[A-Za-z][A-Za-z0-9_-]*$';
const identifierRule = 'It starts with a letter, and holds only letters, digits, _ and -.';
const identifierNames = { pattern: IDENTIFIER, description: `A name. ${identifierRule}` };
const VARIABLE_NAME = '^[A-Za-z_][A-Za-z0-9_]*$';
const variableNames = {
    pattern: VARIABLE_NAME,
    description: 'A variable name holds letters, digits and _, and does not start with a digit.',
};
function shape(description, properties, required = []) {
    return { description, type: 'object', additionalProperties: false, required, properties };
}
function text(description, more = {}) {
    return { description, type: 'string', minLength: 1, ...more };
}
function prose(description) {
    return { description, type: 'string' };
}
function whole(description, minimum, maximum) {
    return { description, type: 'integer', minimum, maximum: maximum ?? Number.MAX_SAFE_INTEGER };
}
function seconds(description) {
    return whole(description, 1, 86_400);
}
function flag(description) {
    return { description, type: 'boolean' };
}
function choice(description, values) {
    return { description, type: 'string', enum: values };
}
function list(description, items, more = {}) {
    return { description, type: 'array', items, ...more };
}
function texts(description, more = {}) {
    return list(description, { type: 'string', minLength: 1 }, more);
}
/** Any keys and any values. */
function values(description) {
    return { description, type: 'object' };
}
/** Entries of one shape, by name. */
function named(description, entry, more = {}) {
    return { description, type: 'object', additionalProperties: entry, ...more };
}
/** Fills in `value` where the key is left out. */
function or(value, schema) {
    return { ...schema, default: value };
}
function ref(name, description) {
    return { $ref: `#/definitions/${name}`, ...(description && { description }) };
}
const idempotencies = ['pure', 'idempotent', 'keyed', 'at_most_once', 'unknown'];
const secretHeaders = or({}, named('Headers to send. Each value is a secret reference.', ref('secret')));
const variableFields = {
    vars: values('Variables, read as vars.NAME. They go over varsFiles.'),
    varsFiles: texts('YAML or JSON files of variables, relative to this file. The last one wins.'),
};
function processVariables(description) {
    const value = {
        description: 'Text, or a secret reference such as {env: NAME}.',
        type: ['string', 'object'],
    };
    return named(description, value, { propertyNames: variableNames });
}


/***/ }),

/***/ 60559:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F4: () => (/* binding */ packSource),
/* harmony export */   HC: () => (/* binding */ packName),
/* harmony export */   SJ: () => (/* binding */ packSignature),
/* harmony export */   eV: () => (/* binding */ packTrust),
/* harmony export */   me: () => (/* binding */ integrity),
/* harmony export */   qq: () => (/* binding */ pack)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55012);

const integrity = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A digest: sha256: and 64 hex digits.', { pattern: '^sha256:[0-9a-f]{64}$' });
const signer = {
    identity: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)("The signer's identity, as its certificate states it."),
    issuer: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The OIDC issuer that vouched for the signer.'),
};
const packName = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A name with a dot, such as acme.release. It becomes the prefix of its items.', {
    pattern: '^[\\w-]+(?:\\.[\\w-]+)+$',
});
const packSource = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('Where it comes from: {path}, {git, rev} or {url, integrity}.', {
    path: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)("Its manifest, inside this file's folder."),
    git: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The URL of a git repository.'),
    rev: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A commit, as 40 hex digits.', { pattern: '^[0-9a-fA-F]{40}$' }),
    url: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The URL of a tar.gz archive.'),
    integrity,
    manifest: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The manifest inside the repository or archive. Default: agentctl.pack.yaml.'),
});
const packSignature = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('A Sigstore signature over the manifest.', { bundle: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The file that holds the Sigstore bundle.'), ...signer }, ['bundle', 'identity', 'issuer']);
const pack = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('A pack of actions, agents, tools and sub-workflows.', {
    name: packName,
    version: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The versions that will do, such as ^1.0.'),
    source: packSource,
    signature: packSignature,
    path: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The manifest, in the older form that has no source.'),
    integrity,
}, ['name', 'version']);
const packTrust = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('Which packs may load.', {
    unsigned: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)('warn', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('What to do with a pack that has no signature.', ['warn', 'deny', 'allow'])),
    identities: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The signers that are trusted.', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('A signer.', signer, ['identity', 'issuer']))),
    allowUnsignedProcess: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(false, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)('Lets an unsigned pack start processes.')),
    trustedRoot: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)("A Sigstore trusted_root.json, in place of the public instance's."),
});


/***/ }),

/***/ 89747:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ policy),
/* harmony export */   Q: () => (/* binding */ secretReference)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55012);

const secretReference = {
    ...(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('Where a secret comes from: {env: NAME}, {file: PATH} or {process: {command}}.', {
        env: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The name of an environment variable, such as NPM_TOKEN.', { pattern: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .VARIABLE_NAME */ .nN }),
        file: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A file under policy.secretFileRoots.'),
        process: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('A program that prints the secret.', {
            command: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The program. Its name must be in policy.secretProcessAllowlist.'),
            args: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('Its arguments.', { type: 'string', maxLength: 4096 }, { maxItems: 64 })),
            timeoutSeconds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(5, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('How long it may take.', 1, 60)),
            outputLimitBytes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(16_384, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('How much it may print.', 1, 65_536)),
        }, ['command']),
    }),
    minProperties: 1,
    maxProperties: 1,
};
const network = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('Limits on every connection.', {
    allowedSchemes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(['https', 'http'], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The URL schemes that may be used.', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('A scheme.', ['https', 'http']), { minItems: 1 })),
    allowedPorts: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The ports that may be used. Empty: any.', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('A port.', 1, 65_535))),
    allowPrivate: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(false, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)('Lets allowed hosts resolve to private and loopback addresses.')),
    allowProxy: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(false, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)('Honours the proxy variables of the environment.')),
    customCa: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .ref */ .KR)('secret', 'PEM certificates to trust, as a secret reference.'),
    connectTimeoutSeconds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(10, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('How long a name lookup and a connection may take.', 1, 120)),
    maxResponseBytes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(8_388_608, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('The largest response that is read.', 1, 67_108_864)),
});
const allowedHost = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A host name, an IP address or *.suffix, with no scheme, port or path.', {
    pattern: '^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$',
});
const ephemeralHost = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A host or host:port, with no scheme, path or wildcard.', {
    pattern: '^[^\\s/*]+$',
});
const policy = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('What the workflow may touch, and what needs approval.', {
    workspaceRoot: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)('.', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The folder that file reads stay inside.')),
    writableRoots: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The folders that may be written, relative to workspaceRoot.')),
    environmentAllowlist: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The environment variables that declared actions and packs may read.')),
    networkAllowlist: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The hosts that may be reached.', allowedHost)),
    ephemeralHosts: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('Hosts that live and die with the runner. Grants access.', ephemeralHost)),
    processAllowlist: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The programs that declared actions, packs and models may start.')),
    secretFileRoots: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The folders that {file: PATH} secrets may come from.')),
    secretProcessAllowlist: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The programs that {process: …} secrets may come from.')),
    providers: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The providers that may be called. Empty: all.')),
    toolsAllow: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The tools and actions that may be used, by policy name. Empty: all.')),
    toolsDeny: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The tools and actions that are refused, by policy name.')),
    approval: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)('mutations', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('Which effects need approval.', ['never', 'mutations', 'high_risk', 'always'])),
    nonInteractive: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)('pause', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('What happens when approval is needed and nobody can be asked.', [
        'pause',
        'deny_approval',
        'fail',
    ])),
    network: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)({}, network),
});


/***/ }),

/***/ 69035:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ci: () => (/* binding */ steps),
/* harmony export */   L5: () => (/* binding */ retry),
/* harmony export */   _W: () => (/* binding */ task),
/* harmony export */   hw: () => (/* binding */ MOST_WRITTEN_ITEMS),
/* harmony export */   qC: () => (/* binding */ subworkflow),
/* harmony export */   tw: () => (/* binding */ MAX_CHILDREN),
/* harmony export */   vB: () => (/* binding */ tasks)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55012);


const MAX_CHILDREN = 10_000;
const retry = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('Tries again after a fault that may pass, where repeating is safe.', {
    maxAttempts: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(1, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('How many tries in all.', 1, 20)),
    backoffMs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(0, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('The wait between tries.', 0, 60_000)),
});
function command(description) {
    return { description, type: ['string', 'array'], minItems: 1, items: { type: 'string' } };
}
function within(description) {
    return { description, type: 'number', minimum: 0, maximum: 86_400 };
}
const callFields = {
    uses: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A kind such as http.call, or action:NAME, agent:NAME, workflow:NAME or router.'),
    http: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A request, such as "POST /orders": short for "uses: http.request". The target is a path or a URL.'),
    with: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)('The inputs of what "uses" names, or the rest of an "http" request.'),
    run: command('A command whose effects stay on the runner: a list, or a string split into words.'),
    shell: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('Makes the command a script, which stops at the first line or pipe that fails.', ['bash']),
    env: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .processVariables */ .vO)('Variables for the command.'),
    cwd: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The folder that the command starts in, relative to the working directory.'),
};
const effectFields = {
    ...callFields,
    once: command('A command that changes the outside world, and is never silently repeated.'),
    retry: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .ref */ .KR)('retry', 'Tries again after a fault that may pass, where repeating is safe.'),
    timeoutSeconds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA)('How long one try may take.'),
};
const MOST_WRITTEN_ITEMS = 32;
const maxItems = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(MOST_WRITTEN_ITEMS, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('The most children that it may have.', 1, MAX_CHILDREN));
const DOTTED_PATH = '^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$';
const foreach = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('Makes one child task for each item.', {
    items: {
        ...(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The items: a list, or one placeholder that gives a list.', {}),
        type: ['array', 'string'],
    },
    file: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A CSV, JSON or YAML file that holds the items. An earlier task may write it.', {
        pattern: '\\S',
    }),
    as: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)('item', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(`The variable that holds the item. ${_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .identifierRule */ .eM}`, { pattern: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .IDENTIFIER */ .cS })),
    key: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A path inside each item, such as name or package.id. A re-run knows a child by the value there.', { pattern: DOTTED_PATH }),
    maxItems: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(`The most children that it may have. Default: ${MOST_WRITTEN_ITEMS} if they are written out, else ${MAX_CHILDREN}.`, 1, MAX_CHILDREN),
});
const matrix = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('Makes one child task for each combination, read as vars.matrix.AXIS.', {
    axes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)('The values of each axis.', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The values, written out as a list.', {}), {
        minProperties: 1,
        propertyNames: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .identifierNames */ .M8,
    }),
    maxItems,
}, ['axes']);
const loop = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('Repeats the task while a condition holds.', {
    maxIterations: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('The most iterations. The loop fails if it would need more.', 1, 64),
    while: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The condition, tested before each iteration. loop.output is the previous output.'),
    initial: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(null, { description: 'What vars.loopPrevious holds in the first iteration.' }),
}, ['maxIterations', 'while']);
const routeCase = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('The tasks that run for one value.', { equals: { description: 'The value.' }, tasks: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The tasks that it selects.', { minItems: 1 }) }, ['equals', 'tasks']);
const route = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('How a router chooses among the tasks that need it.', {
    select: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('One placeholder, whose value is compared with each case.'),
    cases: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The cases.', routeCase, { minItems: 1 }),
    default: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The tasks that run when no case matches.')),
}, ['select', 'cases']);
const reconcile = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('A probe that tells whether the change happened, after a failure or a crash.', {
    ...callFields,
    notApplied: { ...(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)('Expectations that show that the change did not happen.'), minProperties: 1 },
    within: within('How many seconds the change may take to show.'),
});
const outputPath = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A path inside the output, such as body.token or items.0.key.', {
    pattern: DOTTED_PATH,
});
const task = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('One task or step of the workflow.', {
    id: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(`What other tasks and re-runs know it by. ${_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .identifierRule */ .eM}`, { pattern: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .IDENTIFIER */ .cS }),
    name: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('What reports call it. Under foreach or matrix, it may read the item.', { pattern: '\\S' }),
    tags: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('Words that --tag picks it by.'),
    needs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The tasks that must succeed first.'),
    ...effectFields,
    within: within('Tries a "run" again until it succeeds, for this many seconds.'),
    when: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The task is skipped unless this condition holds.'),
    ..._fields_js__WEBPACK_IMPORTED_MODULE_0__/* .variableFields */ .wv,
    failure: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('What its failure does to the run. Default: stop.', ['stop', 'continue', 'warn']),
    always: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)('Runs once its needs have ended, however they ended.'),
    teardown: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)('Like "always", and it also runs after a cancel.'),
    precondition: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)('It speaks of the time before the changes that follow it, which may make it false.'),
    approval: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)("Asks for approval, whatever the policy's mode.", ['always']),
    scope: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('Whether its effect dies with the runner or outlasts it.', ['runner', 'external']),
    idempotency: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('Declares that it is safe to repeat.', ['idempotent', 'keyed']),
    reads: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('Globs of the files that its process reads. [] is none. Default: all.'),
    produces: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('Globs of the files that it makes. A re-run puts them back.', { minItems: 1 }),
    secrets: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The parts of its output that are secrets.', outputPath),
    expect: { description: 'Paths in its output, each with a matcher. It may be a list of such maps.' },
    outputSchema: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)('A JSON Schema that its output must fit.'),
    memoryWrites: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The working-memory keys that it may write.', { uniqueItems: true, minItems: 1 }),
    reconcile,
    compensate: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('What undoes this task.', effectFields),
    foreach,
    matrix,
    loop,
    route,
});
const tasks = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The tasks. Among those that are ready, the first goes first.', { ...(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .ref */ .KR)('task'), type: 'object', required: ['id'] }, {
    minItems: 1,
});
const steps = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('In place of "tasks": steps that run in order, and share a cookie jar.', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .ref */ .KR)('task'), {
    minItems: 1,
});
const subworkflow = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('A group of tasks, used as workflow:NAME.', {
    version: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A semantic version, such as 1.0.0.', {
        pattern: '^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$',
    }),
    inputSchema: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)('The JSON Schema of its inputs.'),
    outputSchema: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)('The JSON Schema of its outputs.'),
    inputs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)({}, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)('Default inputs.')),
    outputs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)({}, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)('Its output, with placeholders.')),
    tasks,
}, ['version', 'inputSchema', 'outputSchema', 'tasks']);


/***/ }),

/***/ 38576:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ readShape)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);
/* harmony import */ var _schema_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93443);
/* harmony import */ var _schema_violations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10339);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94185);
/* harmony import */ var _coerce_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24552);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82240);







/**
 * Reports each way in which `written` breaks its shape, and returns it with its defaults and without the parts
 * at fault. What is left has the right types below its top level, so the other checks can go on.
 */
function readShape(shape, written, origin, faults) {
    const { schema, validate, code = 'schema_violation', impliedLevels = 0 } = shape;
    const placeOf = (path) => (0,_faults_js__WEBPACK_IMPORTED_MODULE_6__.at)(origin, ...path.slice(impliedLevels));
    const value = (0,_coerce_js__WEBPACK_IMPORTED_MODULE_5__/* .coerce */ .a)(schema, written, (path) => faults.textAt(placeOf(path)));
    if (!validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(value))) {
        const violations = validate.errors ?? [];
        for (const { path, message, help } of (0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_3__.describeViolations)(schema, value, violations)) {
            faults.error(code, placeOf(path), message, help);
        }
        for (const violation of violations) {
            for (const path of drop(schema, value, violation))
                faults.lose(placeOf(path));
        }
    }
    fillDefaults(schema, value, (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesOf */ .IJ)(schema, schema));
    return value;
}
/** Removes the smallest part around a violation that its parent can do without, and returns what is lost. */
function drop(root, document, { instancePath, params }) {
    const unknownKey = params.additionalProperty ?? params.propertyName;
    const segments = [...(0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerSegments */ .cP)(instancePath), ...(typeof unknownKey === 'string' ? [unknownKey] : [])];
    let removal;
    let branches = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesOf */ .IJ)(root, root);
    let parent = document;
    for (const [i, key] of segments.entries()) {
        const above = segments.slice(0, i);
        if (Array.isArray(parent)) {
            const holdsTasks = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)((0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesAt */ ._m)(root, branches, 0)).includes('id');
            if (holdsTasks)
                removal = { parent, key, lost: [[...above, key]] };
        }
        else if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(parent))
            return [];
        else if (i === 0 || !branches.some(({ required }) => Array.isArray(required) && required.includes(key))) {
            const known = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(branches);
            const meant = known.includes(key) ? key : ((0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_4__/* .didYouMean */ .a)(key, known) ?? key);
            removal = { parent, key, lost: [[...above, meant]] };
        }
        branches = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesAt */ ._m)(root, branches, Array.isArray(parent) ? Number(key) : key);
        parent = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(parent, [key]);
    }
    if (!removal)
        return [];
    if (Array.isArray(removal.parent))
        removal.parent[Number(removal.key)] = null;
    else
        Reflect.deleteProperty(removal.parent, removal.key);
    return removal.lost;
}
function fillDefaults(root, value, branches) {
    if (branches.length === 0)
        return;
    if (Array.isArray(value)) {
        const itemBranches = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesAt */ ._m)(root, branches, 0);
        for (const item of value)
            fillDefaults(root, item, itemBranches);
    }
    else if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value)) {
        for (const { key, fallback } of defaultsOf(branches)) {
            if (!Object.hasOwn(value, key))
                value[key] = structuredClone(fallback);
        }
        for (const key of Object.keys(value)) {
            if (typeof value[key] === 'object')
                fillDefaults(root, value[key], (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesAt */ ._m)(root, branches, key));
        }
    }
}
const defaultsOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((branches) => branches
    .flatMap(({ properties }) => Object.entries((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) ? properties : {}))
    .flatMap(([key, field]) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(field) && field.default !== undefined ? [{ key, fallback: field.default }] : []));


/***/ }),

/***/ 13694:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ mapOf),
/* harmony export */   Ip: () => (/* binding */ TemplateParser),
/* harmony export */   JK: () => (/* binding */ splitPlaceholders),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   WJ: () => (/* binding */ refuseFailureReads),
/* harmony export */   Zc: () => (/* binding */ literalOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   pv: () => (/* binding */ warnOfUnfilled),
/* harmony export */   vP: () => (/* binding */ OPEN)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18127);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82240);



const OPEN = '${{';
const CLOSE = '}}';
/** Stands for a template at fault, so that nothing more is reported about it. */
const unreadable = { or: [] };
/** Parses the templates of one task, and notes what they read. */
class TemplateParser {
    faults;
    rename;
    reads;
    constructor(faults, rename = (path) => path, reads = []) {
        this.faults = faults;
        this.rename = rename;
        this.reads = reads;
    }
    /** For what is written outside the task's sub-workflow, such as an action's defaults. */
    withoutRenaming() {
        return new TemplateParser(this.faults, undefined, this.reads);
    }
    value(value, origin) {
        if (Array.isArray(value))
            return listOf(value.map((item, i) => this.value(item, (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__.at)(origin, i))));
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value))
            return mapOf((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (item, key) => this.value(item, (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__.at)(origin, key))));
        if (typeof value !== 'string' || !value.includes(OPEN))
            return { literal: value };
        return (this.attempt(origin, () => parseText(value, (path) => this.read(path, origin))) ?? {
            expression: unreadable,
        });
    }
    /** One placeholder, or what would stand inside it. In a loop, `loop.output` is the previous output. */
    condition(source, origin, { inLoop = false } = {}) {
        const resolve = (path) => {
            (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseEveryItem */ .pR)(path);
            const isPrevious = inLoop && path[0] === 'loop' && path[1] === 'output';
            return this.read(isPrevious ? ['vars', 'loopPrevious', ...path.slice(2)] : path, origin);
        };
        const expression = this.attempt(origin, () => (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .parseExpression */ .YK)(soleExpression(source), resolve));
        return { source, expression: expression ?? unreadable };
    }
    read(written, origin) {
        (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .checkPath */ .Cg)(written);
        const [root, id = '', ...rest] = written;
        const path = this.rename(root === 'steps' ? ['tasks', id, 'output', ...rest] : written);
        this.reads.push({ path, origin });
        return path;
    }
    attempt(origin, parse) {
        try {
            return parse();
        }
        catch (error) {
            if (!(error instanceof _expression_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateFault */ .rz))
                throw error;
            this.faults.error('invalid_template', origin, error.message, error.help);
            return undefined;
        }
    }
}
/** For what does not run after a failure, where `run.failures` could only ever be empty. */
function refuseFailureReads(reads, faults) {
    for (const { origin } of reads.filter(({ path }) => path[0] === 'run')) {
        const help = 'read it in a task that has "always: true", or in teardown.yaml';
        faults.error('invalid_template', origin, 'run.failures cannot be read here', help);
    }
}
/** For the keys of a map that is never rendered, where a placeholder would silently stay text. */
function warnOfUnfilled(map, origin, faults, help) {
    for (const [key, value] of Object.entries(map)) {
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(value).includes(OPEN))
            continue;
        faults.warn('invalid_template', (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__.at)(origin, key), `a placeholder in "${key}" is passed on as it is, unfilled`, help);
    }
}
/** Text and the insides of placeholders, in turn: every odd part is a placeholder. */
function splitPlaceholders(text) {
    const parts = [];
    let position = 0;
    for (let open = text.indexOf(OPEN); open >= 0; open = text.indexOf(OPEN, position)) {
        const close = text.indexOf(CLOSE, open);
        if (close < 0)
            throw new _expression_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateFault */ .rz('a placeholder is not closed', `end it with ${CLOSE}`);
        parts.push(text.slice(position, open), text.slice(open + OPEN.length, close));
        position = close + CLOSE.length;
    }
    return [...parts, text.slice(position)];
}
const keepInside = 'put the whole condition inside one ${{ … }}, with nothing around it';
function soleExpression(source) {
    const [before = '', inside, ...after] = splitPlaceholders(source.trim());
    if (inside === undefined)
        return before;
    if (before === '' && after.length === 1 && after[0] === '')
        return inside;
    throw new _expression_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateFault */ .rz('this must be exactly one placeholder', keepInside);
}
function parseText(text, resolve) {
    const parts = splitPlaceholders(text);
    const [before, inside = '', after] = parts;
    if (parts.length === 3 && before === '' && after === '')
        return { expression: (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .parseExpression */ .YK)(inside, resolve) };
    const parsed = parts.map((part, i) => {
        if (i % 2 === 0)
            return part;
        const expression = (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .parseExpression */ .YK)(part, resolve);
        if ('path' in expression)
            return expression.path;
        throw new _expression_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateFault */ .rz('a placeholder inside text must be a plain path', keepInside);
    });
    return { text: parsed.filter((part) => part !== '') };
}
function isLiteral(template) {
    return 'literal' in template;
}
function listOf(items) {
    return items.every(isLiteral) ? { literal: items.map(({ literal }) => literal) } : { list: items };
}
function mapOf(fields) {
    if (!Object.values(fields).every(isLiteral))
        return { map: fields };
    return { literal: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(fields, (field) => literalOf(field) ?? null) };
}
/** The reverse of `mapOf`. */
function fieldsOf(template) {
    if (template && 'map' in template)
        return template.map;
    const value = literalOf(template);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (literal) => ({ literal })) : {};
}
function literalOf(template) {
    return template && isLiteral(template) ? template.literal : undefined;
}


/***/ }),

/***/ 95280:
/***/ (function (__unused_webpack_module, exports, __webpack_require__) {


exports.workflow = validate21;
const schema6 = {"type":"object","additionalProperties":false,"required":["apiVersion","kind","metadata","spec"],"properties":{"apiVersion":{"type":"string","enum":["agentctl.dev/v1"]},"kind":{"type":"string","enum":["Workflow"]},"metadata":{"type":"object","additionalProperties":false,"required":["name"],"properties":{"name":{"type":"string","minLength":1,"pattern":"\\S"},"description":{"type":"string"},"labels":{"type":"object","additionalProperties":{"type":"string"}}}},"spec":{"$ref":"#/definitions/field16"}},"definitions":{"task":{"type":"object","additionalProperties":false,"required":[],"properties":{"id":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"name":{"type":"string","minLength":1,"pattern":"\\S"},"tags":{"type":"array","items":{"type":"string","minLength":1}},"needs":{"type":"array","items":{"type":"string","minLength":1}},"uses":{"type":"string","minLength":1},"http":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"shell":{"type":"string","enum":["bash"]},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"within":{"type":"number","minimum":0,"maximum":86400},"when":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"failure":{"type":"string","enum":["stop","continue","warn"]},"always":{"type":"boolean"},"teardown":{"type":"boolean"},"precondition":{"type":"boolean"},"approval":{"type":"string","enum":["always"]},"scope":{"type":"string","enum":["runner","external"]},"idempotency":{"type":"string","enum":["idempotent","keyed"]},"reads":{"type":"array","items":{"type":"string","minLength":1}},"produces":{"type":"array","items":{"type":"string","minLength":1},"minItems":1},"secrets":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"}},"expect":{},"outputSchema":{"type":"object"},"memoryWrites":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true,"minItems":1},"reconcile":{"$ref":"#/definitions/field17"},"compensate":{"$ref":"#/definitions/field18"},"foreach":{"$ref":"#/definitions/field19"},"matrix":{"type":"object","additionalProperties":false,"required":["axes"],"properties":{"axes":{"type":"object","additionalProperties":{"type":"array","items":{}},"minProperties":1,"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"loop":{"type":"object","additionalProperties":false,"required":["maxIterations","while"],"properties":{"maxIterations":{"type":"integer","minimum":1,"maximum":64},"while":{"type":"string","minLength":1},"initial":{}}},"route":{"$ref":"#/definitions/field20"}}},"retry":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxAttempts":{"type":"integer","minimum":1,"maximum":20},"backoffMs":{"type":"integer","minimum":0,"maximum":60000}}},"secret":{},"field0":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["baseUrl"],"properties":{"baseUrl":{"type":"string"},"healthPath":{"type":"string"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"headers":{"type":"object","additionalProperties":{"type":["string","number","boolean","object"]}},"openapi":{"type":"string"},"scope":{"type":"string","enum":["runner"]},"run":{"type":["string","array"],"items":{"type":"string"}},"shell":{"type":"string","enum":["bash"]},"cwd":{"type":"string"},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}}}},"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}},"field1":{"type":"object","additionalProperties":false,"required":[],"properties":{"allowedSchemes":{"type":"array","items":{"type":"string","enum":["https","http"]},"minItems":1},"allowedPorts":{"type":"array","items":{"type":"integer","minimum":1,"maximum":65535}},"allowPrivate":{"type":"boolean"},"allowProxy":{"type":"boolean"},"customCa":{"$ref":"#/definitions/secret"},"connectTimeoutSeconds":{"type":"integer","minimum":1,"maximum":120},"maxResponseBytes":{"type":"integer","minimum":1,"maximum":67108864}}},"field2":{"type":"object","additionalProperties":false,"required":[],"properties":{"workspaceRoot":{"type":"string","minLength":1},"writableRoots":{"type":"array","items":{"type":"string","minLength":1}},"environmentAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"networkAllowlist":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"}},"ephemeralHosts":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^[^\\s/*]+$"}},"processAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"secretFileRoots":{"type":"array","items":{"type":"string","minLength":1}},"secretProcessAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"providers":{"type":"array","items":{"type":"string","minLength":1}},"toolsAllow":{"type":"array","items":{"type":"string","minLength":1}},"toolsDeny":{"type":"array","items":{"type":"string","minLength":1}},"approval":{"type":"string","enum":["never","mutations","high_risk","always"]},"nonInteractive":{"type":"string","enum":["pause","deny_approval","fail"]},"network":{"$ref":"#/definitions/field1"}}},"field3":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxTasks":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxExpansionItems":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxLoopIterations":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxProviderRequests":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxTurns":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxToolCalls":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxTotalTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxWallTimeSeconds":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxProcessOutputBytes":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxArtifactBytes":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostMicrousd":{"type":"integer","minimum":1,"maximum":9007199254740991}}},"field4":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["inputMicrousdPerMillionTokens","outputMicrousdPerMillionTokens"],"properties":{"inputMicrousdPerMillionTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"outputMicrousdPerMillionTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"reasoningMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"cacheReadMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"cacheWriteMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"minProperties":1,"propertyNames":{"pattern":"^[^/]+/.+$"}},"field5":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxConcurrency":{"type":"integer","minimum":1,"maximum":64},"defaultTimeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"budgets":{"$ref":"#/definitions/field3"},"pricing":{"type":"object","additionalProperties":false,"required":["version","models"],"properties":{"version":{"type":"string","minLength":1,"pattern":"\\S"},"models":{"$ref":"#/definitions/field4"}}}}},"field6":{"type":"object","additionalProperties":false,"required":[],"properties":{"provider":{"type":"string","enum":["sqlite"]},"namespace":{"type":"string","minLength":1},"retentionDays":{"type":"integer","minimum":1,"maximum":36500},"embedding":{"type":"object","additionalProperties":false,"required":[],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"dimensions":{"type":"integer","minimum":8,"maximum":4096}}}}},"field7":{"type":"object","additionalProperties":false,"required":["image"],"properties":{"image":{"type":"string","minLength":1,"pattern":"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"},"runtime":{"type":"string","enum":["auto","docker","podman"]},"memoryLimitBytes":{"type":"integer","minimum":16777216,"maximum":17179869184},"cpuLimitMillis":{"type":"integer","minimum":1,"maximum":64000},"pidsLimit":{"type":"integer","minimum":1,"maximum":4096}}},"field8":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","minLength":1},"description":{"type":"string"},"with":{"type":"object"},"command":{"type":"string","minLength":1},"args":{"type":"array","items":{"type":"string"}},"cwd":{"type":"string","minLength":1},"env":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"stdoutLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"stderrLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"combinedOutputLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"isolation":{"type":"string","enum":["process","container"]},"container":{"$ref":"#/definitions/field7"},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"protocolVersion":{"type":"string","enum":["agentctl.dev/process-extension/v1"]},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capabilities":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true}}}},"field9":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["version","inputSchema","outputSchema","tasks"],"properties":{"version":{"type":"string","minLength":1,"pattern":"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"inputs":{"type":"object"},"outputs":{"type":"object"},"tasks":{"type":"array","items":{"$ref":"#/definitions/task","type":"object","required":["id"]},"minItems":1}}}},"field10":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","enum":["fake","openai","azure_openai","anthropic","google","openai_chat"]},"endpoint":{"type":"string","minLength":1},"credential":{"$ref":"#/definitions/secret"},"apiVersion":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}}}}},"field11":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["provider","model"],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"description":{"type":"string"},"instructions":{"type":"string","minLength":1},"instructionsFile":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"tools":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"maxTurns":{"type":"integer","minimum":1,"maximum":64},"maxToolCalls":{"type":"integer","minimum":0,"maximum":256},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"retry":{"$ref":"#/definitions/retry"},"reasoning":{"type":"object","additionalProperties":false,"required":["effort"],"properties":{"effort":{"type":"string","enum":["none","low","medium","high","xhigh","max"]},"mode":{"type":"string","enum":["standard","pro"]}}},"structuredOutput":{"type":["object","string"]},"usageLimit":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostUsd":{"type":"number","exclusiveMinimum":0}}},"stream":{"type":"boolean"},"providerOptions":{"type":"object"}}}},"field12":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind","description","inputSchema","outputSchema","capability","risk","effectClass","idempotency","retrySafe","timeoutSeconds"],"properties":{"kind":{"type":"string","enum":["builtin.echo","builtin.workspace.read","builtin.workspace.write"]},"description":{"type":"string","minLength":1},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capability":{"type":"string","minLength":1},"risk":{"type":"string","enum":["low","medium","high","critical"]},"effectClass":{"type":"string","enum":["pure","internal_state","observe","workspace_mutate","external_mutate","process_execution","network","model","remote_agent"]},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"retrySafe":{"type":"boolean"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"approval":{"type":"string","enum":["policy","never","always"]},"secrets":{"type":"array","items":{},"maxItems":0},"network":{"type":"array","items":{},"maxItems":0}}},"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}},"field13":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["cardUrl"],"properties":{"cardUrl":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"maxPolls":{"type":"integer","minimum":1,"maximum":1000},"pollIntervalMs":{"type":"integer","minimum":1,"maximum":60000},"protocolVersion":{"type":"string","minLength":1}}}},"field14":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["name","version"],"properties":{"name":{"type":"string","minLength":1,"pattern":"^[\\w-]+(?:\\.[\\w-]+)+$"},"version":{"type":"string","minLength":1},"source":{"type":"object","additionalProperties":false,"required":[],"properties":{"path":{"type":"string","minLength":1},"git":{"type":"string","minLength":1},"rev":{"type":"string","minLength":1,"pattern":"^[0-9a-fA-F]{40}$"},"url":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"},"manifest":{"type":"string","minLength":1}}},"signature":{"type":"object","additionalProperties":false,"required":["bundle","identity","issuer"],"properties":{"bundle":{"type":"string","minLength":1},"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}},"path":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"}}}},"field15":{"type":"object","additionalProperties":false,"required":[],"properties":{"unsigned":{"type":"string","enum":["warn","deny","allow"]},"identities":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["identity","issuer"],"properties":{"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}}},"allowUnsignedProcess":{"type":"boolean"},"trustedRoot":{"type":"string","minLength":1}}},"field16":{"type":"object","additionalProperties":false,"required":[],"properties":{"tasks":{"type":"array","items":{"$ref":"#/definitions/task","type":"object","required":["id"]},"minItems":1},"steps":{"type":"array","items":{"$ref":"#/definitions/task"},"minItems":1},"inputs":{"type":"object"},"outputs":{"type":"object"},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"services":{"$ref":"#/definitions/field0"},"exclusive":{"type":"boolean"},"policy":{"$ref":"#/definitions/field2"},"runtime":{"$ref":"#/definitions/field5"},"memory":{"type":"object","additionalProperties":false,"required":[],"properties":{"working":{"type":"object"},"longTerm":{"$ref":"#/definitions/field6"}}},"compensation":{"type":"object","additionalProperties":false,"required":[],"properties":{"onFailure":{"type":"string","enum":["manual","automatic"]},"approval":{"type":"string","enum":["policy","never","always"]}}},"actions":{"$ref":"#/definitions/field8"},"subworkflows":{"$ref":"#/definitions/field9"},"providers":{"$ref":"#/definitions/field10"},"agents":{"$ref":"#/definitions/field11"},"tools":{"$ref":"#/definitions/field12"},"mcpServers":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["url"],"properties":{"url":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"protocolVersion":{"type":"string","minLength":1}}}},"a2aPeers":{"$ref":"#/definitions/field13"},"packs":{"$ref":"#/definitions/field14"},"packTrust":{"$ref":"#/definitions/field15"},"output":{"type":"object","additionalProperties":false,"required":[],"properties":{"verbose":{"type":"boolean"},"showDiff":{"type":"boolean"}}}}},"field17":{"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"http":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"shell":{"type":"string","enum":["bash"]},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"notApplied":{"type":"object","minProperties":1},"within":{"type":"number","minimum":0,"maximum":86400}}},"field18":{"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"http":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"shell":{"type":"string","enum":["bash"]},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400}}},"field19":{"type":"object","additionalProperties":false,"required":[],"properties":{"items":{"type":["array","string"],"items":{}},"file":{"type":"string","minLength":1,"pattern":"\\S"},"as":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"key":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"field20":{"type":"object","additionalProperties":false,"required":["select","cases"],"properties":{"select":{"type":"string","minLength":1},"cases":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["equals","tasks"],"properties":{"equals":{},"tasks":{"type":"array","items":{"type":"string","minLength":1},"minItems":1}}},"minItems":1},"default":{"type":"array","items":{"type":"string","minLength":1}}}}}};
const func2 = (__webpack_require__(36214)["default"]);
const pattern0 = new RegExp("\\S", "u");
const schema7 = {"type":"object","additionalProperties":false,"required":[],"properties":{"tasks":{"type":"array","items":{"$ref":"#/definitions/task","type":"object","required":["id"]},"minItems":1},"steps":{"type":"array","items":{"$ref":"#/definitions/task"},"minItems":1},"inputs":{"type":"object"},"outputs":{"type":"object"},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"services":{"$ref":"#/definitions/field0"},"exclusive":{"type":"boolean"},"policy":{"$ref":"#/definitions/field2"},"runtime":{"$ref":"#/definitions/field5"},"memory":{"type":"object","additionalProperties":false,"required":[],"properties":{"working":{"type":"object"},"longTerm":{"$ref":"#/definitions/field6"}}},"compensation":{"type":"object","additionalProperties":false,"required":[],"properties":{"onFailure":{"type":"string","enum":["manual","automatic"]},"approval":{"type":"string","enum":["policy","never","always"]}}},"actions":{"$ref":"#/definitions/field8"},"subworkflows":{"$ref":"#/definitions/field9"},"providers":{"$ref":"#/definitions/field10"},"agents":{"$ref":"#/definitions/field11"},"tools":{"$ref":"#/definitions/field12"},"mcpServers":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["url"],"properties":{"url":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"protocolVersion":{"type":"string","minLength":1}}}},"a2aPeers":{"$ref":"#/definitions/field13"},"packs":{"$ref":"#/definitions/field14"},"packTrust":{"$ref":"#/definitions/field15"},"output":{"type":"object","additionalProperties":false,"required":[],"properties":{"verbose":{"type":"boolean"},"showDiff":{"type":"boolean"}}}}};
const func3 = Object.prototype.hasOwnProperty;
const schema8 = {"type":"object","additionalProperties":false,"required":[],"properties":{"id":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"name":{"type":"string","minLength":1,"pattern":"\\S"},"tags":{"type":"array","items":{"type":"string","minLength":1}},"needs":{"type":"array","items":{"type":"string","minLength":1}},"uses":{"type":"string","minLength":1},"http":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"shell":{"type":"string","enum":["bash"]},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"within":{"type":"number","minimum":0,"maximum":86400},"when":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"failure":{"type":"string","enum":["stop","continue","warn"]},"always":{"type":"boolean"},"teardown":{"type":"boolean"},"precondition":{"type":"boolean"},"approval":{"type":"string","enum":["always"]},"scope":{"type":"string","enum":["runner","external"]},"idempotency":{"type":"string","enum":["idempotent","keyed"]},"reads":{"type":"array","items":{"type":"string","minLength":1}},"produces":{"type":"array","items":{"type":"string","minLength":1},"minItems":1},"secrets":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"}},"expect":{},"outputSchema":{"type":"object"},"memoryWrites":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true,"minItems":1},"reconcile":{"$ref":"#/definitions/field17"},"compensate":{"$ref":"#/definitions/field18"},"foreach":{"$ref":"#/definitions/field19"},"matrix":{"type":"object","additionalProperties":false,"required":["axes"],"properties":{"axes":{"type":"object","additionalProperties":{"type":"array","items":{}},"minProperties":1,"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}},"loop":{"type":"object","additionalProperties":false,"required":["maxIterations","while"],"properties":{"maxIterations":{"type":"integer","minimum":1,"maximum":64},"while":{"type":"string","minLength":1},"initial":{}}},"route":{"$ref":"#/definitions/field20"}}};
const pattern1 = new RegExp("^[A-Za-z][A-Za-z0-9_-]*$", "u");
const pattern3 = new RegExp("^[A-Za-z_][A-Za-z0-9_]*$", "u");
const pattern4 = new RegExp("^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$", "u");
const schema9 = {"type":"object","additionalProperties":false,"required":[],"properties":{"maxAttempts":{"type":"integer","minimum":1,"maximum":20},"backoffMs":{"type":"integer","minimum":0,"maximum":60000}}};

function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((key0 === "maxAttempts") || (key0 === "backoffMs"))){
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
if(data.maxAttempts !== undefined){
let data0 = data.maxAttempts;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
const err1 = {instancePath:instancePath+"/maxAttempts",schemaPath:"#/properties/maxAttempts/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 20 || isNaN(data0)){
const err2 = {instancePath:instancePath+"/maxAttempts",schemaPath:"#/properties/maxAttempts/maximum",keyword:"maximum",params:{comparison: "<=", limit: 20},message:"must be <= 20"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0 < 1 || isNaN(data0)){
const err3 = {instancePath:instancePath+"/maxAttempts",schemaPath:"#/properties/maxAttempts/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
if(data.backoffMs !== undefined){
let data1 = data.backoffMs;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/backoffMs",schemaPath:"#/properties/backoffMs/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 60000 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/backoffMs",schemaPath:"#/properties/backoffMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 60000},message:"must be <= 60000"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1 < 0 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/backoffMs",schemaPath:"#/properties/backoffMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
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
}
else {
const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate24.errors = vErrors;
return errors === 0;
}

const schema10 = {"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"http":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"shell":{"type":"string","enum":["bash"]},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"notApplied":{"type":"object","minProperties":1},"within":{"type":"number","minimum":0,"maximum":86400}}};

function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func3.call(schema10.properties, key0))){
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
if(data.uses !== undefined){
let data0 = data.uses;
if(typeof data0 === "string"){
if(func2(data0) < 1){
const err1 = {instancePath:instancePath+"/uses",schemaPath:"#/properties/uses/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/uses",schemaPath:"#/properties/uses/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.http !== undefined){
let data1 = data.http;
if(typeof data1 === "string"){
if(func2(data1) < 1){
const err3 = {instancePath:instancePath+"/http",schemaPath:"#/properties/http/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/http",schemaPath:"#/properties/http/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.with !== undefined){
let data2 = data.with;
if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){
const err5 = {instancePath:instancePath+"/with",schemaPath:"#/properties/with/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.run !== undefined){
let data3 = data.run;
if((typeof data3 !== "string") && (!(Array.isArray(data3)))){
const err6 = {instancePath:instancePath+"/run",schemaPath:"#/properties/run/type",keyword:"type",params:{type: schema10.properties.run.type},message:"must be string,array"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(Array.isArray(data3)){
if(data3.length < 1){
const err7 = {instancePath:instancePath+"/run",schemaPath:"#/properties/run/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(typeof data3[i0] !== "string"){
const err8 = {instancePath:instancePath+"/run/" + i0,schemaPath:"#/properties/run/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
}
if(data.shell !== undefined){
let data5 = data.shell;
if(typeof data5 !== "string"){
const err9 = {instancePath:instancePath+"/shell",schemaPath:"#/properties/shell/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(!(data5 === "bash")){
const err10 = {instancePath:instancePath+"/shell",schemaPath:"#/properties/shell/enum",keyword:"enum",params:{allowedValues: schema10.properties.shell.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.env !== undefined){
let data6 = data.env;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
for(const key1 in data6){
const _errs16 = errors;
if(typeof key1 === "string"){
if(!pattern3.test(key1)){
const err11 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},message:"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"",propertyName:key1};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
var valid3 = _errs16 === errors;
if(!valid3){
const err12 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/propertyNames",keyword:"propertyNames",params:{propertyName: key1},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
for(const key2 in data6){
let data7 = data6[key2];
if((typeof data7 !== "string") && (!(data7 && typeof data7 == "object" && !Array.isArray(data7)))){
const err13 = {instancePath:instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/additionalProperties/type",keyword:"type",params:{type: schema10.properties.env.additionalProperties.type},message:"must be string,object"};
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
const err14 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.cwd !== undefined){
let data8 = data.cwd;
if(typeof data8 === "string"){
if(func2(data8) < 1){
const err15 = {instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.notApplied !== undefined){
let data9 = data.notApplied;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
if(Object.keys(data9).length < 1){
const err17 = {instancePath:instancePath+"/notApplied",schemaPath:"#/properties/notApplied/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/notApplied",schemaPath:"#/properties/notApplied/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data.within !== undefined){
let data10 = data.within;
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 86400 || isNaN(data10)){
const err19 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data10 < 0 || isNaN(data10)){
const err20 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/type",keyword:"type",params:{type: "number"},message:"must be number"};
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
const err22 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
validate26.errors = vErrors;
return errors === 0;
}

const schema11 = {"type":"object","additionalProperties":false,"required":[],"properties":{"uses":{"type":"string","minLength":1},"http":{"type":"string","minLength":1},"with":{"type":"object"},"run":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"shell":{"type":"string","enum":["bash"]},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"cwd":{"type":"string","minLength":1},"once":{"type":["string","array"],"minItems":1,"items":{"type":"string"}},"retry":{"$ref":"#/definitions/retry"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400}}};

function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func3.call(schema11.properties, key0))){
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
if(data.uses !== undefined){
let data0 = data.uses;
if(typeof data0 === "string"){
if(func2(data0) < 1){
const err1 = {instancePath:instancePath+"/uses",schemaPath:"#/properties/uses/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/uses",schemaPath:"#/properties/uses/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.http !== undefined){
let data1 = data.http;
if(typeof data1 === "string"){
if(func2(data1) < 1){
const err3 = {instancePath:instancePath+"/http",schemaPath:"#/properties/http/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/http",schemaPath:"#/properties/http/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.with !== undefined){
let data2 = data.with;
if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){
const err5 = {instancePath:instancePath+"/with",schemaPath:"#/properties/with/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.run !== undefined){
let data3 = data.run;
if((typeof data3 !== "string") && (!(Array.isArray(data3)))){
const err6 = {instancePath:instancePath+"/run",schemaPath:"#/properties/run/type",keyword:"type",params:{type: schema11.properties.run.type},message:"must be string,array"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(Array.isArray(data3)){
if(data3.length < 1){
const err7 = {instancePath:instancePath+"/run",schemaPath:"#/properties/run/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(typeof data3[i0] !== "string"){
const err8 = {instancePath:instancePath+"/run/" + i0,schemaPath:"#/properties/run/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
}
if(data.shell !== undefined){
let data5 = data.shell;
if(typeof data5 !== "string"){
const err9 = {instancePath:instancePath+"/shell",schemaPath:"#/properties/shell/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(!(data5 === "bash")){
const err10 = {instancePath:instancePath+"/shell",schemaPath:"#/properties/shell/enum",keyword:"enum",params:{allowedValues: schema11.properties.shell.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.env !== undefined){
let data6 = data.env;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
for(const key1 in data6){
const _errs16 = errors;
if(typeof key1 === "string"){
if(!pattern3.test(key1)){
const err11 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},message:"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"",propertyName:key1};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
var valid3 = _errs16 === errors;
if(!valid3){
const err12 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/propertyNames",keyword:"propertyNames",params:{propertyName: key1},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
for(const key2 in data6){
let data7 = data6[key2];
if((typeof data7 !== "string") && (!(data7 && typeof data7 == "object" && !Array.isArray(data7)))){
const err13 = {instancePath:instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/additionalProperties/type",keyword:"type",params:{type: schema11.properties.env.additionalProperties.type},message:"must be string,object"};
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
const err14 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.cwd !== undefined){
let data8 = data.cwd;
if(typeof data8 === "string"){
if(func2(data8) < 1){
const err15 = {instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.once !== undefined){
let data9 = data.once;
if((typeof data9 !== "string") && (!(Array.isArray(data9)))){
const err17 = {instancePath:instancePath+"/once",schemaPath:"#/properties/once/type",keyword:"type",params:{type: schema11.properties.once.type},message:"must be string,array"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(Array.isArray(data9)){
if(data9.length < 1){
const err18 = {instancePath:instancePath+"/once",schemaPath:"#/properties/once/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const len1 = data9.length;
for(let i1=0; i1<len1; i1++){
if(typeof data9[i1] !== "string"){
const err19 = {instancePath:instancePath+"/once/" + i1,schemaPath:"#/properties/once/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
}
if(data.retry !== undefined){
if(!(validate24(data.retry, {instancePath:instancePath+"/retry",parentData:data,parentDataProperty:"retry",rootData}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
}
if(data.timeoutSeconds !== undefined){
let data12 = data.timeoutSeconds;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err20 = {instancePath:instancePath+"/timeoutSeconds",schemaPath:"#/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 86400 || isNaN(data12)){
const err21 = {instancePath:instancePath+"/timeoutSeconds",schemaPath:"#/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(data12 < 1 || isNaN(data12)){
const err22 = {instancePath:instancePath+"/timeoutSeconds",schemaPath:"#/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
}
else {
const err23 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
validate28.errors = vErrors;
return errors === 0;
}

const schema12 = {"type":"object","additionalProperties":false,"required":[],"properties":{"items":{"type":["array","string"],"items":{}},"file":{"type":"string","minLength":1,"pattern":"\\S"},"as":{"type":"string","minLength":1,"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"},"key":{"type":"string","minLength":1,"pattern":"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},"maxItems":{"type":"integer","minimum":1,"maximum":10000}}};

function validate31(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((((key0 === "items") || (key0 === "file")) || (key0 === "as")) || (key0 === "key")) || (key0 === "maxItems"))){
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
if(data.items !== undefined){
let data0 = data.items;
if((!(Array.isArray(data0))) && (typeof data0 !== "string")){
const err1 = {instancePath:instancePath+"/items",schemaPath:"#/properties/items/type",keyword:"type",params:{type: schema12.properties.items.type},message:"must be array,string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.file !== undefined){
let data1 = data.file;
if(typeof data1 === "string"){
if(func2(data1) < 1){
const err2 = {instancePath:instancePath+"/file",schemaPath:"#/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(!pattern0.test(data1)){
const err3 = {instancePath:instancePath+"/file",schemaPath:"#/properties/file/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/file",schemaPath:"#/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.as !== undefined){
let data2 = data.as;
if(typeof data2 === "string"){
if(func2(data2) < 1){
const err5 = {instancePath:instancePath+"/as",schemaPath:"#/properties/as/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!pattern1.test(data2)){
const err6 = {instancePath:instancePath+"/as",schemaPath:"#/properties/as/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},message:"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\""};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/as",schemaPath:"#/properties/as/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.key !== undefined){
let data3 = data.key;
if(typeof data3 === "string"){
if(func2(data3) < 1){
const err8 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(!pattern4.test(data3)){
const err9 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/pattern",keyword:"pattern",params:{pattern: "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},message:"must match pattern \""+"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"+"\""};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.maxItems !== undefined){
let data4 = data.maxItems;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err11 = {instancePath:instancePath+"/maxItems",schemaPath:"#/properties/maxItems/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 10000 || isNaN(data4)){
const err12 = {instancePath:instancePath+"/maxItems",schemaPath:"#/properties/maxItems/maximum",keyword:"maximum",params:{comparison: "<=", limit: 10000},message:"must be <= 10000"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data4 < 1 || isNaN(data4)){
const err13 = {instancePath:instancePath+"/maxItems",schemaPath:"#/properties/maxItems/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
else {
const err14 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
validate31.errors = vErrors;
return errors === 0;
}

const schema13 = {"type":"object","additionalProperties":false,"required":["select","cases"],"properties":{"select":{"type":"string","minLength":1},"cases":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["equals","tasks"],"properties":{"equals":{},"tasks":{"type":"array","items":{"type":"string","minLength":1},"minItems":1}}},"minItems":1},"default":{"type":"array","items":{"type":"string","minLength":1}}}};

function validate33(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.select === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "select"},message:"must have required property '"+"select"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.cases === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "cases"},message:"must have required property '"+"cases"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "select") || (key0 === "cases")) || (key0 === "default"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.select !== undefined){
let data0 = data.select;
if(typeof data0 === "string"){
if(func2(data0) < 1){
const err3 = {instancePath:instancePath+"/select",schemaPath:"#/properties/select/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/select",schemaPath:"#/properties/select/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.cases !== undefined){
let data1 = data.cases;
if(Array.isArray(data1)){
if(data1.length < 1){
const err5 = {instancePath:instancePath+"/cases",schemaPath:"#/properties/cases/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.equals === undefined){
const err6 = {instancePath:instancePath+"/cases/" + i0,schemaPath:"#/properties/cases/items/required",keyword:"required",params:{missingProperty: "equals"},message:"must have required property '"+"equals"+"'"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data2.tasks === undefined){
const err7 = {instancePath:instancePath+"/cases/" + i0,schemaPath:"#/properties/cases/items/required",keyword:"required",params:{missingProperty: "tasks"},message:"must have required property '"+"tasks"+"'"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
for(const key1 in data2){
if(!((key1 === "equals") || (key1 === "tasks"))){
const err8 = {instancePath:instancePath+"/cases/" + i0,schemaPath:"#/properties/cases/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data2.tasks !== undefined){
let data3 = data2.tasks;
if(Array.isArray(data3)){
if(data3.length < 1){
const err9 = {instancePath:instancePath+"/cases/" + i0+"/tasks",schemaPath:"#/properties/cases/items/properties/tasks/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
let data4 = data3[i1];
if(typeof data4 === "string"){
if(func2(data4) < 1){
const err10 = {instancePath:instancePath+"/cases/" + i0+"/tasks/" + i1,schemaPath:"#/properties/cases/items/properties/tasks/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/cases/" + i0+"/tasks/" + i1,schemaPath:"#/properties/cases/items/properties/tasks/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err12 = {instancePath:instancePath+"/cases/" + i0+"/tasks",schemaPath:"#/properties/cases/items/properties/tasks/type",keyword:"type",params:{type: "array"},message:"must be array"};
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
const err13 = {instancePath:instancePath+"/cases/" + i0,schemaPath:"#/properties/cases/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
const err14 = {instancePath:instancePath+"/cases",schemaPath:"#/properties/cases/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.default !== undefined){
let data5 = data.default;
if(Array.isArray(data5)){
const len2 = data5.length;
for(let i2=0; i2<len2; i2++){
let data6 = data5[i2];
if(typeof data6 === "string"){
if(func2(data6) < 1){
const err15 = {instancePath:instancePath+"/default/" + i2,schemaPath:"#/properties/default/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/default/" + i2,schemaPath:"#/properties/default/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath:instancePath+"/default",schemaPath:"#/properties/default/type",keyword:"type",params:{type: "array"},message:"must be array"};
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
const err18 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
validate33.errors = vErrors;
return errors === 0;
}

const emptyObj0 = Object.create(null);

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func3.call(schema8.properties, key0))){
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
if(data.id !== undefined){
let data0 = data.id;
if(typeof data0 === "string"){
if(func2(data0) < 1){
const err1 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!pattern1.test(data0)){
const err2 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},message:"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\""};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.name !== undefined){
let data1 = data.name;
if(typeof data1 === "string"){
if(func2(data1) < 1){
const err4 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!pattern0.test(data1)){
const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.tags !== undefined){
let data2 = data.tags;
if(Array.isArray(data2)){
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
let data3 = data2[i0];
if(typeof data3 === "string"){
if(func2(data3) < 1){
const err7 = {instancePath:instancePath+"/tags/" + i0,schemaPath:"#/properties/tags/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/tags/" + i0,schemaPath:"#/properties/tags/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
else {
const err9 = {instancePath:instancePath+"/tags",schemaPath:"#/properties/tags/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.needs !== undefined){
let data4 = data.needs;
if(Array.isArray(data4)){
const len1 = data4.length;
for(let i1=0; i1<len1; i1++){
let data5 = data4[i1];
if(typeof data5 === "string"){
if(func2(data5) < 1){
const err10 = {instancePath:instancePath+"/needs/" + i1,schemaPath:"#/properties/needs/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/needs/" + i1,schemaPath:"#/properties/needs/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err12 = {instancePath:instancePath+"/needs",schemaPath:"#/properties/needs/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.uses !== undefined){
let data6 = data.uses;
if(typeof data6 === "string"){
if(func2(data6) < 1){
const err13 = {instancePath:instancePath+"/uses",schemaPath:"#/properties/uses/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/uses",schemaPath:"#/properties/uses/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.http !== undefined){
let data7 = data.http;
if(typeof data7 === "string"){
if(func2(data7) < 1){
const err15 = {instancePath:instancePath+"/http",schemaPath:"#/properties/http/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/http",schemaPath:"#/properties/http/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.with !== undefined){
let data8 = data.with;
if(!(data8 && typeof data8 == "object" && !Array.isArray(data8))){
const err17 = {instancePath:instancePath+"/with",schemaPath:"#/properties/with/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data.run !== undefined){
let data9 = data.run;
if((typeof data9 !== "string") && (!(Array.isArray(data9)))){
const err18 = {instancePath:instancePath+"/run",schemaPath:"#/properties/run/type",keyword:"type",params:{type: schema8.properties.run.type},message:"must be string,array"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(Array.isArray(data9)){
if(data9.length < 1){
const err19 = {instancePath:instancePath+"/run",schemaPath:"#/properties/run/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const len2 = data9.length;
for(let i2=0; i2<len2; i2++){
if(typeof data9[i2] !== "string"){
const err20 = {instancePath:instancePath+"/run/" + i2,schemaPath:"#/properties/run/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
}
if(data.shell !== undefined){
let data11 = data.shell;
if(typeof data11 !== "string"){
const err21 = {instancePath:instancePath+"/shell",schemaPath:"#/properties/shell/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(!(data11 === "bash")){
const err22 = {instancePath:instancePath+"/shell",schemaPath:"#/properties/shell/enum",keyword:"enum",params:{allowedValues: schema8.properties.shell.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data.env !== undefined){
let data12 = data.env;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
for(const key1 in data12){
const _errs28 = errors;
if(typeof key1 === "string"){
if(!pattern3.test(key1)){
const err23 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},message:"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"",propertyName:key1};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
var valid7 = _errs28 === errors;
if(!valid7){
const err24 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/propertyNames",keyword:"propertyNames",params:{propertyName: key1},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
for(const key2 in data12){
let data13 = data12[key2];
if((typeof data13 !== "string") && (!(data13 && typeof data13 == "object" && !Array.isArray(data13)))){
const err25 = {instancePath:instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/additionalProperties/type",keyword:"type",params:{type: schema8.properties.env.additionalProperties.type},message:"must be string,object"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
else {
const err26 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data.cwd !== undefined){
let data14 = data.cwd;
if(typeof data14 === "string"){
if(func2(data14) < 1){
const err27 = {instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
else {
const err28 = {instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data.once !== undefined){
let data15 = data.once;
if((typeof data15 !== "string") && (!(Array.isArray(data15)))){
const err29 = {instancePath:instancePath+"/once",schemaPath:"#/properties/once/type",keyword:"type",params:{type: schema8.properties.once.type},message:"must be string,array"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(Array.isArray(data15)){
if(data15.length < 1){
const err30 = {instancePath:instancePath+"/once",schemaPath:"#/properties/once/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
const len3 = data15.length;
for(let i3=0; i3<len3; i3++){
if(typeof data15[i3] !== "string"){
const err31 = {instancePath:instancePath+"/once/" + i3,schemaPath:"#/properties/once/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
}
if(data.retry !== undefined){
if(!(validate24(data.retry, {instancePath:instancePath+"/retry",parentData:data,parentDataProperty:"retry",rootData}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
}
if(data.timeoutSeconds !== undefined){
let data18 = data.timeoutSeconds;
if(!(((typeof data18 == "number") && (!(data18 % 1) && !isNaN(data18))) && (isFinite(data18)))){
const err32 = {instancePath:instancePath+"/timeoutSeconds",schemaPath:"#/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
if((typeof data18 == "number") && (isFinite(data18))){
if(data18 > 86400 || isNaN(data18)){
const err33 = {instancePath:instancePath+"/timeoutSeconds",schemaPath:"#/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
if(data18 < 1 || isNaN(data18)){
const err34 = {instancePath:instancePath+"/timeoutSeconds",schemaPath:"#/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
}
if(data.within !== undefined){
let data19 = data.within;
if((typeof data19 == "number") && (isFinite(data19))){
if(data19 > 86400 || isNaN(data19)){
const err35 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(data19 < 0 || isNaN(data19)){
const err36 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
else {
const err37 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data.when !== undefined){
let data20 = data.when;
if(typeof data20 === "string"){
if(func2(data20) < 1){
const err38 = {instancePath:instancePath+"/when",schemaPath:"#/properties/when/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
else {
const err39 = {instancePath:instancePath+"/when",schemaPath:"#/properties/when/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data.vars !== undefined){
let data21 = data.vars;
if(!(data21 && typeof data21 == "object" && !Array.isArray(data21))){
const err40 = {instancePath:instancePath+"/vars",schemaPath:"#/properties/vars/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data.varsFiles !== undefined){
let data22 = data.varsFiles;
if(Array.isArray(data22)){
const len4 = data22.length;
for(let i4=0; i4<len4; i4++){
let data23 = data22[i4];
if(typeof data23 === "string"){
if(func2(data23) < 1){
const err41 = {instancePath:instancePath+"/varsFiles/" + i4,schemaPath:"#/properties/varsFiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
else {
const err42 = {instancePath:instancePath+"/varsFiles/" + i4,schemaPath:"#/properties/varsFiles/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err43 = {instancePath:instancePath+"/varsFiles",schemaPath:"#/properties/varsFiles/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
if(data.failure !== undefined){
let data24 = data.failure;
if(typeof data24 !== "string"){
const err44 = {instancePath:instancePath+"/failure",schemaPath:"#/properties/failure/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
if(!(((data24 === "stop") || (data24 === "continue")) || (data24 === "warn"))){
const err45 = {instancePath:instancePath+"/failure",schemaPath:"#/properties/failure/enum",keyword:"enum",params:{allowedValues: schema8.properties.failure.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
if(data.always !== undefined){
if(typeof data.always !== "boolean"){
const err46 = {instancePath:instancePath+"/always",schemaPath:"#/properties/always/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data.teardown !== undefined){
if(typeof data.teardown !== "boolean"){
const err47 = {instancePath:instancePath+"/teardown",schemaPath:"#/properties/teardown/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
if(data.precondition !== undefined){
if(typeof data.precondition !== "boolean"){
const err48 = {instancePath:instancePath+"/precondition",schemaPath:"#/properties/precondition/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
if(data.approval !== undefined){
let data28 = data.approval;
if(typeof data28 !== "string"){
const err49 = {instancePath:instancePath+"/approval",schemaPath:"#/properties/approval/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
if(!(data28 === "always")){
const err50 = {instancePath:instancePath+"/approval",schemaPath:"#/properties/approval/enum",keyword:"enum",params:{allowedValues: schema8.properties.approval.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
if(data.scope !== undefined){
let data29 = data.scope;
if(typeof data29 !== "string"){
const err51 = {instancePath:instancePath+"/scope",schemaPath:"#/properties/scope/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
if(!((data29 === "runner") || (data29 === "external"))){
const err52 = {instancePath:instancePath+"/scope",schemaPath:"#/properties/scope/enum",keyword:"enum",params:{allowedValues: schema8.properties.scope.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
if(data.idempotency !== undefined){
let data30 = data.idempotency;
if(typeof data30 !== "string"){
const err53 = {instancePath:instancePath+"/idempotency",schemaPath:"#/properties/idempotency/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
if(!((data30 === "idempotent") || (data30 === "keyed"))){
const err54 = {instancePath:instancePath+"/idempotency",schemaPath:"#/properties/idempotency/enum",keyword:"enum",params:{allowedValues: schema8.properties.idempotency.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
if(data.reads !== undefined){
let data31 = data.reads;
if(Array.isArray(data31)){
const len5 = data31.length;
for(let i5=0; i5<len5; i5++){
let data32 = data31[i5];
if(typeof data32 === "string"){
if(func2(data32) < 1){
const err55 = {instancePath:instancePath+"/reads/" + i5,schemaPath:"#/properties/reads/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
else {
const err56 = {instancePath:instancePath+"/reads/" + i5,schemaPath:"#/properties/reads/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
}
else {
const err57 = {instancePath:instancePath+"/reads",schemaPath:"#/properties/reads/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
if(data.produces !== undefined){
let data33 = data.produces;
if(Array.isArray(data33)){
if(data33.length < 1){
const err58 = {instancePath:instancePath+"/produces",schemaPath:"#/properties/produces/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
const len6 = data33.length;
for(let i6=0; i6<len6; i6++){
let data34 = data33[i6];
if(typeof data34 === "string"){
if(func2(data34) < 1){
const err59 = {instancePath:instancePath+"/produces/" + i6,schemaPath:"#/properties/produces/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
else {
const err60 = {instancePath:instancePath+"/produces/" + i6,schemaPath:"#/properties/produces/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
}
else {
const err61 = {instancePath:instancePath+"/produces",schemaPath:"#/properties/produces/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
if(data.secrets !== undefined){
let data35 = data.secrets;
if(Array.isArray(data35)){
const len7 = data35.length;
for(let i7=0; i7<len7; i7++){
let data36 = data35[i7];
if(typeof data36 === "string"){
if(func2(data36) < 1){
const err62 = {instancePath:instancePath+"/secrets/" + i7,schemaPath:"#/properties/secrets/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
if(!pattern4.test(data36)){
const err63 = {instancePath:instancePath+"/secrets/" + i7,schemaPath:"#/properties/secrets/items/pattern",keyword:"pattern",params:{pattern: "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"},message:"must match pattern \""+"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"+"\""};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
}
else {
const err64 = {instancePath:instancePath+"/secrets/" + i7,schemaPath:"#/properties/secrets/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
}
else {
const err65 = {instancePath:instancePath+"/secrets",schemaPath:"#/properties/secrets/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
if(data.outputSchema !== undefined){
let data37 = data.outputSchema;
if(!(data37 && typeof data37 == "object" && !Array.isArray(data37))){
const err66 = {instancePath:instancePath+"/outputSchema",schemaPath:"#/properties/outputSchema/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
if(data.memoryWrites !== undefined){
let data38 = data.memoryWrites;
if(Array.isArray(data38)){
if(data38.length < 1){
const err67 = {instancePath:instancePath+"/memoryWrites",schemaPath:"#/properties/memoryWrites/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
const len8 = data38.length;
for(let i8=0; i8<len8; i8++){
let data39 = data38[i8];
if(typeof data39 === "string"){
if(func2(data39) < 1){
const err68 = {instancePath:instancePath+"/memoryWrites/" + i8,schemaPath:"#/properties/memoryWrites/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
else {
const err69 = {instancePath:instancePath+"/memoryWrites/" + i8,schemaPath:"#/properties/memoryWrites/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
let i9 = data38.length;
let j0;
if(i9 > 1){
const indices0 = Object.create(emptyObj0);
for(;i9--;){
let item0 = data38[i9];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
const err70 = {instancePath:instancePath+"/memoryWrites",schemaPath:"#/properties/memoryWrites/uniqueItems",keyword:"uniqueItems",params:{i: i9, j: j0},message:"must NOT have duplicate items (items ## "+j0+" and "+i9+" are identical)"};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
break;
}
indices0[item0] = i9;
}
}
}
else {
const err71 = {instancePath:instancePath+"/memoryWrites",schemaPath:"#/properties/memoryWrites/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
if(data.reconcile !== undefined){
if(!(validate26(data.reconcile, {instancePath:instancePath+"/reconcile",parentData:data,parentDataProperty:"reconcile",rootData}))){
vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
errors = vErrors.length;
}
}
if(data.compensate !== undefined){
if(!(validate28(data.compensate, {instancePath:instancePath+"/compensate",parentData:data,parentDataProperty:"compensate",rootData}))){
vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
errors = vErrors.length;
}
}
if(data.foreach !== undefined){
if(!(validate31(data.foreach, {instancePath:instancePath+"/foreach",parentData:data,parentDataProperty:"foreach",rootData}))){
vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
errors = vErrors.length;
}
}
if(data.matrix !== undefined){
let data43 = data.matrix;
if(data43 && typeof data43 == "object" && !Array.isArray(data43)){
if(data43.axes === undefined){
const err72 = {instancePath:instancePath+"/matrix",schemaPath:"#/properties/matrix/required",keyword:"required",params:{missingProperty: "axes"},message:"must have required property '"+"axes"+"'"};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
for(const key3 in data43){
if(!((key3 === "axes") || (key3 === "maxItems"))){
const err73 = {instancePath:instancePath+"/matrix",schemaPath:"#/properties/matrix/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
if(data43.axes !== undefined){
let data44 = data43.axes;
if(data44 && typeof data44 == "object" && !Array.isArray(data44)){
if(Object.keys(data44).length < 1){
const err74 = {instancePath:instancePath+"/matrix/axes",schemaPath:"#/properties/matrix/properties/axes/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties"};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
for(const key4 in data44){
const _errs91 = errors;
if(typeof key4 === "string"){
if(!pattern1.test(key4)){
const err75 = {instancePath:instancePath+"/matrix/axes",schemaPath:"#/properties/matrix/properties/axes/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},message:"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"",propertyName:key4};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
var valid23 = _errs91 === errors;
if(!valid23){
const err76 = {instancePath:instancePath+"/matrix/axes",schemaPath:"#/properties/matrix/properties/axes/propertyNames",keyword:"propertyNames",params:{propertyName: key4},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
for(const key5 in data44){
if(!(Array.isArray(data44[key5]))){
const err77 = {instancePath:instancePath+"/matrix/axes/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/matrix/properties/axes/additionalProperties/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
}
else {
const err78 = {instancePath:instancePath+"/matrix/axes",schemaPath:"#/properties/matrix/properties/axes/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
if(data43.maxItems !== undefined){
let data46 = data43.maxItems;
if(!(((typeof data46 == "number") && (!(data46 % 1) && !isNaN(data46))) && (isFinite(data46)))){
const err79 = {instancePath:instancePath+"/matrix/maxItems",schemaPath:"#/properties/matrix/properties/maxItems/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
if((typeof data46 == "number") && (isFinite(data46))){
if(data46 > 10000 || isNaN(data46)){
const err80 = {instancePath:instancePath+"/matrix/maxItems",schemaPath:"#/properties/matrix/properties/maxItems/maximum",keyword:"maximum",params:{comparison: "<=", limit: 10000},message:"must be <= 10000"};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
if(data46 < 1 || isNaN(data46)){
const err81 = {instancePath:instancePath+"/matrix/maxItems",schemaPath:"#/properties/matrix/properties/maxItems/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
}
}
else {
const err82 = {instancePath:instancePath+"/matrix",schemaPath:"#/properties/matrix/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
if(data.loop !== undefined){
let data47 = data.loop;
if(data47 && typeof data47 == "object" && !Array.isArray(data47)){
if(data47.maxIterations === undefined){
const err83 = {instancePath:instancePath+"/loop",schemaPath:"#/properties/loop/required",keyword:"required",params:{missingProperty: "maxIterations"},message:"must have required property '"+"maxIterations"+"'"};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
if(data47.while === undefined){
const err84 = {instancePath:instancePath+"/loop",schemaPath:"#/properties/loop/required",keyword:"required",params:{missingProperty: "while"},message:"must have required property '"+"while"+"'"};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
for(const key6 in data47){
if(!(((key6 === "maxIterations") || (key6 === "while")) || (key6 === "initial"))){
const err85 = {instancePath:instancePath+"/loop",schemaPath:"#/properties/loop/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
}
if(data47.maxIterations !== undefined){
let data48 = data47.maxIterations;
if(!(((typeof data48 == "number") && (!(data48 % 1) && !isNaN(data48))) && (isFinite(data48)))){
const err86 = {instancePath:instancePath+"/loop/maxIterations",schemaPath:"#/properties/loop/properties/maxIterations/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
if((typeof data48 == "number") && (isFinite(data48))){
if(data48 > 64 || isNaN(data48)){
const err87 = {instancePath:instancePath+"/loop/maxIterations",schemaPath:"#/properties/loop/properties/maxIterations/maximum",keyword:"maximum",params:{comparison: "<=", limit: 64},message:"must be <= 64"};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
if(data48 < 1 || isNaN(data48)){
const err88 = {instancePath:instancePath+"/loop/maxIterations",schemaPath:"#/properties/loop/properties/maxIterations/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
}
}
if(data47.while !== undefined){
let data49 = data47.while;
if(typeof data49 === "string"){
if(func2(data49) < 1){
const err89 = {instancePath:instancePath+"/loop/while",schemaPath:"#/properties/loop/properties/while/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
}
else {
const err90 = {instancePath:instancePath+"/loop/while",schemaPath:"#/properties/loop/properties/while/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
}
}
else {
const err91 = {instancePath:instancePath+"/loop",schemaPath:"#/properties/loop/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
}
if(data.route !== undefined){
if(!(validate33(data.route, {instancePath:instancePath+"/route",parentData:data,parentDataProperty:"route",rootData}))){
vErrors = vErrors === null ? validate33.errors : vErrors.concat(validate33.errors);
errors = vErrors.length;
}
}
}
else {
const err92 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
validate23.errors = vErrors;
return errors === 0;
}

const schema14 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["baseUrl"],"properties":{"baseUrl":{"type":"string"},"healthPath":{"type":"string"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"headers":{"type":"object","additionalProperties":{"type":["string","number","boolean","object"]}},"openapi":{"type":"string"},"scope":{"type":"string","enum":["runner"]},"run":{"type":["string","array"],"items":{"type":"string"}},"shell":{"type":"string","enum":["bash"]},"cwd":{"type":"string"},"env":{"type":"object","additionalProperties":{"type":["string","object"]},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}}}},"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}};

function validate37(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
const _errs1 = errors;
if(typeof key0 === "string"){
if(!pattern1.test(key0)){
const err0 = {instancePath,schemaPath:"#/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},message:"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"",propertyName:key0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
var valid0 = _errs1 === errors;
if(!valid0){
const err1 = {instancePath,schemaPath:"#/propertyNames",keyword:"propertyNames",params:{propertyName: key0},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
for(const key1 in data){
let data0 = data[key1];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.baseUrl === undefined){
const err2 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "baseUrl"},message:"must have required property '"+"baseUrl"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key2 in data0){
if(!(func3.call(schema14.additionalProperties.properties, key2))){
const err3 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data0.baseUrl !== undefined){
if(typeof data0.baseUrl !== "string"){
const err4 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/baseUrl",schemaPath:"#/additionalProperties/properties/baseUrl/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data0.healthPath !== undefined){
if(typeof data0.healthPath !== "string"){
const err5 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/healthPath",schemaPath:"#/additionalProperties/properties/healthPath/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data0.timeoutSeconds !== undefined){
let data3 = data0.timeoutSeconds;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err6 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 86400 || isNaN(data3)){
const err7 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err8 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
if(data0.headers !== undefined){
let data4 = data0.headers;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key3 in data4){
let data5 = data4[key3];
if((((typeof data5 !== "string") && (!((typeof data5 == "number") && (isFinite(data5))))) && (typeof data5 !== "boolean")) && (!(data5 && typeof data5 == "object" && !Array.isArray(data5)))){
const err9 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/properties/headers/additionalProperties/type",keyword:"type",params:{type: schema14.additionalProperties.properties.headers.additionalProperties.type},message:"must be string,number,boolean,object"};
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
else {
const err10 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data0.openapi !== undefined){
if(typeof data0.openapi !== "string"){
const err11 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/openapi",schemaPath:"#/additionalProperties/properties/openapi/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data0.scope !== undefined){
let data7 = data0.scope;
if(typeof data7 !== "string"){
const err12 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/scope",schemaPath:"#/additionalProperties/properties/scope/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(!(data7 === "runner")){
const err13 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/scope",schemaPath:"#/additionalProperties/properties/scope/enum",keyword:"enum",params:{allowedValues: schema14.additionalProperties.properties.scope.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data0.run !== undefined){
let data8 = data0.run;
if((typeof data8 !== "string") && (!(Array.isArray(data8)))){
const err14 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/run",schemaPath:"#/additionalProperties/properties/run/type",keyword:"type",params:{type: schema14.additionalProperties.properties.run.type},message:"must be string,array"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(Array.isArray(data8)){
const len0 = data8.length;
for(let i0=0; i0<len0; i0++){
if(typeof data8[i0] !== "string"){
const err15 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/run/" + i0,schemaPath:"#/additionalProperties/properties/run/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
}
if(data0.shell !== undefined){
let data10 = data0.shell;
if(typeof data10 !== "string"){
const err16 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/shell",schemaPath:"#/additionalProperties/properties/shell/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(!(data10 === "bash")){
const err17 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/shell",schemaPath:"#/additionalProperties/properties/shell/enum",keyword:"enum",params:{allowedValues: schema14.additionalProperties.properties.shell.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data0.cwd !== undefined){
if(typeof data0.cwd !== "string"){
const err18 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/additionalProperties/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data0.env !== undefined){
let data12 = data0.env;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
for(const key4 in data12){
const _errs31 = errors;
if(typeof key4 === "string"){
if(!pattern3.test(key4)){
const err19 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/additionalProperties/properties/env/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},message:"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"",propertyName:key4};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
var valid6 = _errs31 === errors;
if(!valid6){
const err20 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/additionalProperties/properties/env/propertyNames",keyword:"propertyNames",params:{propertyName: key4},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
for(const key5 in data12){
let data13 = data12[key5];
if((typeof data13 !== "string") && (!(data13 && typeof data13 == "object" && !Array.isArray(data13)))){
const err21 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/properties/env/additionalProperties/type",keyword:"type",params:{type: schema14.additionalProperties.properties.env.additionalProperties.type},message:"must be string,object"};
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
const err22 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/additionalProperties/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
const err23 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
const err24 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
validate37.errors = vErrors;
return errors === 0;
}

const schema15 = {"type":"object","additionalProperties":false,"required":[],"properties":{"workspaceRoot":{"type":"string","minLength":1},"writableRoots":{"type":"array","items":{"type":"string","minLength":1}},"environmentAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"networkAllowlist":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"}},"ephemeralHosts":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^[^\\s/*]+$"}},"processAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"secretFileRoots":{"type":"array","items":{"type":"string","minLength":1}},"secretProcessAllowlist":{"type":"array","items":{"type":"string","minLength":1}},"providers":{"type":"array","items":{"type":"string","minLength":1}},"toolsAllow":{"type":"array","items":{"type":"string","minLength":1}},"toolsDeny":{"type":"array","items":{"type":"string","minLength":1}},"approval":{"type":"string","enum":["never","mutations","high_risk","always"]},"nonInteractive":{"type":"string","enum":["pause","deny_approval","fail"]},"network":{"$ref":"#/definitions/field1"}}};
const pattern14 = new RegExp("^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$", "u");
const pattern15 = new RegExp("^[^\\s/*]+$", "u");
const schema16 = {"type":"object","additionalProperties":false,"required":[],"properties":{"allowedSchemes":{"type":"array","items":{"type":"string","enum":["https","http"]},"minItems":1},"allowedPorts":{"type":"array","items":{"type":"integer","minimum":1,"maximum":65535}},"allowPrivate":{"type":"boolean"},"allowProxy":{"type":"boolean"},"customCa":{"$ref":"#/definitions/secret"},"connectTimeoutSeconds":{"type":"integer","minimum":1,"maximum":120},"maxResponseBytes":{"type":"integer","minimum":1,"maximum":67108864}}};
const schema17 = {};

function validate41(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
validate41.errors = null;
return true;
}


function validate40(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((((((key0 === "allowedSchemes") || (key0 === "allowedPorts")) || (key0 === "allowPrivate")) || (key0 === "allowProxy")) || (key0 === "customCa")) || (key0 === "connectTimeoutSeconds")) || (key0 === "maxResponseBytes"))){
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
if(data.allowedSchemes !== undefined){
let data0 = data.allowedSchemes;
if(Array.isArray(data0)){
if(data0.length < 1){
const err1 = {instancePath:instancePath+"/allowedSchemes",schemaPath:"#/properties/allowedSchemes/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(typeof data1 !== "string"){
const err2 = {instancePath:instancePath+"/allowedSchemes/" + i0,schemaPath:"#/properties/allowedSchemes/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(!((data1 === "https") || (data1 === "http"))){
const err3 = {instancePath:instancePath+"/allowedSchemes/" + i0,schemaPath:"#/properties/allowedSchemes/items/enum",keyword:"enum",params:{allowedValues: schema16.properties.allowedSchemes.items.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath:instancePath+"/allowedSchemes",schemaPath:"#/properties/allowedSchemes/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.allowedPorts !== undefined){
let data2 = data.allowedPorts;
if(Array.isArray(data2)){
const len1 = data2.length;
for(let i1=0; i1<len1; i1++){
let data3 = data2[i1];
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err5 = {instancePath:instancePath+"/allowedPorts/" + i1,schemaPath:"#/properties/allowedPorts/items/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 65535 || isNaN(data3)){
const err6 = {instancePath:instancePath+"/allowedPorts/" + i1,schemaPath:"#/properties/allowedPorts/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 65535},message:"must be <= 65535"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err7 = {instancePath:instancePath+"/allowedPorts/" + i1,schemaPath:"#/properties/allowedPorts/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
}
else {
const err8 = {instancePath:instancePath+"/allowedPorts",schemaPath:"#/properties/allowedPorts/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.allowPrivate !== undefined){
if(typeof data.allowPrivate !== "boolean"){
const err9 = {instancePath:instancePath+"/allowPrivate",schemaPath:"#/properties/allowPrivate/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.allowProxy !== undefined){
if(typeof data.allowProxy !== "boolean"){
const err10 = {instancePath:instancePath+"/allowProxy",schemaPath:"#/properties/allowProxy/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.customCa !== undefined){
if(!(validate41(data.customCa, {instancePath:instancePath+"/customCa",parentData:data,parentDataProperty:"customCa",rootData}))){
vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
errors = vErrors.length;
}
}
if(data.connectTimeoutSeconds !== undefined){
let data7 = data.connectTimeoutSeconds;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err11 = {instancePath:instancePath+"/connectTimeoutSeconds",schemaPath:"#/properties/connectTimeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 120 || isNaN(data7)){
const err12 = {instancePath:instancePath+"/connectTimeoutSeconds",schemaPath:"#/properties/connectTimeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 120},message:"must be <= 120"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data7 < 1 || isNaN(data7)){
const err13 = {instancePath:instancePath+"/connectTimeoutSeconds",schemaPath:"#/properties/connectTimeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data.maxResponseBytes !== undefined){
let data8 = data.maxResponseBytes;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
const err14 = {instancePath:instancePath+"/maxResponseBytes",schemaPath:"#/properties/maxResponseBytes/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 67108864 || isNaN(data8)){
const err15 = {instancePath:instancePath+"/maxResponseBytes",schemaPath:"#/properties/maxResponseBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 67108864},message:"must be <= 67108864"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data8 < 1 || isNaN(data8)){
const err16 = {instancePath:instancePath+"/maxResponseBytes",schemaPath:"#/properties/maxResponseBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
}
else {
const err17 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
validate40.errors = vErrors;
return errors === 0;
}


function validate39(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func3.call(schema15.properties, key0))){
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
if(data.workspaceRoot !== undefined){
let data0 = data.workspaceRoot;
if(typeof data0 === "string"){
if(func2(data0) < 1){
const err1 = {instancePath:instancePath+"/workspaceRoot",schemaPath:"#/properties/workspaceRoot/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/workspaceRoot",schemaPath:"#/properties/workspaceRoot/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.writableRoots !== undefined){
let data1 = data.writableRoots;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(typeof data2 === "string"){
if(func2(data2) < 1){
const err3 = {instancePath:instancePath+"/writableRoots/" + i0,schemaPath:"#/properties/writableRoots/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/writableRoots/" + i0,schemaPath:"#/properties/writableRoots/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {instancePath:instancePath+"/writableRoots",schemaPath:"#/properties/writableRoots/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.environmentAllowlist !== undefined){
let data3 = data.environmentAllowlist;
if(Array.isArray(data3)){
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
let data4 = data3[i1];
if(typeof data4 === "string"){
if(func2(data4) < 1){
const err6 = {instancePath:instancePath+"/environmentAllowlist/" + i1,schemaPath:"#/properties/environmentAllowlist/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/environmentAllowlist/" + i1,schemaPath:"#/properties/environmentAllowlist/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err8 = {instancePath:instancePath+"/environmentAllowlist",schemaPath:"#/properties/environmentAllowlist/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.networkAllowlist !== undefined){
let data5 = data.networkAllowlist;
if(Array.isArray(data5)){
const len2 = data5.length;
for(let i2=0; i2<len2; i2++){
let data6 = data5[i2];
if(typeof data6 === "string"){
if(func2(data6) < 1){
const err9 = {instancePath:instancePath+"/networkAllowlist/" + i2,schemaPath:"#/properties/networkAllowlist/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(!pattern14.test(data6)){
const err10 = {instancePath:instancePath+"/networkAllowlist/" + i2,schemaPath:"#/properties/networkAllowlist/items/pattern",keyword:"pattern",params:{pattern: "^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"},message:"must match pattern \""+"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"+"\""};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/networkAllowlist/" + i2,schemaPath:"#/properties/networkAllowlist/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err12 = {instancePath:instancePath+"/networkAllowlist",schemaPath:"#/properties/networkAllowlist/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.ephemeralHosts !== undefined){
let data7 = data.ephemeralHosts;
if(Array.isArray(data7)){
const len3 = data7.length;
for(let i3=0; i3<len3; i3++){
let data8 = data7[i3];
if(typeof data8 === "string"){
if(func2(data8) < 1){
const err13 = {instancePath:instancePath+"/ephemeralHosts/" + i3,schemaPath:"#/properties/ephemeralHosts/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(!pattern15.test(data8)){
const err14 = {instancePath:instancePath+"/ephemeralHosts/" + i3,schemaPath:"#/properties/ephemeralHosts/items/pattern",keyword:"pattern",params:{pattern: "^[^\\s/*]+$"},message:"must match pattern \""+"^[^\\s/*]+$"+"\""};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/ephemeralHosts/" + i3,schemaPath:"#/properties/ephemeralHosts/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err16 = {instancePath:instancePath+"/ephemeralHosts",schemaPath:"#/properties/ephemeralHosts/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.processAllowlist !== undefined){
let data9 = data.processAllowlist;
if(Array.isArray(data9)){
const len4 = data9.length;
for(let i4=0; i4<len4; i4++){
let data10 = data9[i4];
if(typeof data10 === "string"){
if(func2(data10) < 1){
const err17 = {instancePath:instancePath+"/processAllowlist/" + i4,schemaPath:"#/properties/processAllowlist/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/processAllowlist/" + i4,schemaPath:"#/properties/processAllowlist/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err19 = {instancePath:instancePath+"/processAllowlist",schemaPath:"#/properties/processAllowlist/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.secretFileRoots !== undefined){
let data11 = data.secretFileRoots;
if(Array.isArray(data11)){
const len5 = data11.length;
for(let i5=0; i5<len5; i5++){
let data12 = data11[i5];
if(typeof data12 === "string"){
if(func2(data12) < 1){
const err20 = {instancePath:instancePath+"/secretFileRoots/" + i5,schemaPath:"#/properties/secretFileRoots/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/secretFileRoots/" + i5,schemaPath:"#/properties/secretFileRoots/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err22 = {instancePath:instancePath+"/secretFileRoots",schemaPath:"#/properties/secretFileRoots/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data.secretProcessAllowlist !== undefined){
let data13 = data.secretProcessAllowlist;
if(Array.isArray(data13)){
const len6 = data13.length;
for(let i6=0; i6<len6; i6++){
let data14 = data13[i6];
if(typeof data14 === "string"){
if(func2(data14) < 1){
const err23 = {instancePath:instancePath+"/secretProcessAllowlist/" + i6,schemaPath:"#/properties/secretProcessAllowlist/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
else {
const err24 = {instancePath:instancePath+"/secretProcessAllowlist/" + i6,schemaPath:"#/properties/secretProcessAllowlist/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err25 = {instancePath:instancePath+"/secretProcessAllowlist",schemaPath:"#/properties/secretProcessAllowlist/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data.providers !== undefined){
let data15 = data.providers;
if(Array.isArray(data15)){
const len7 = data15.length;
for(let i7=0; i7<len7; i7++){
let data16 = data15[i7];
if(typeof data16 === "string"){
if(func2(data16) < 1){
const err26 = {instancePath:instancePath+"/providers/" + i7,schemaPath:"#/properties/providers/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
else {
const err27 = {instancePath:instancePath+"/providers/" + i7,schemaPath:"#/properties/providers/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
}
else {
const err28 = {instancePath:instancePath+"/providers",schemaPath:"#/properties/providers/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data.toolsAllow !== undefined){
let data17 = data.toolsAllow;
if(Array.isArray(data17)){
const len8 = data17.length;
for(let i8=0; i8<len8; i8++){
let data18 = data17[i8];
if(typeof data18 === "string"){
if(func2(data18) < 1){
const err29 = {instancePath:instancePath+"/toolsAllow/" + i8,schemaPath:"#/properties/toolsAllow/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
else {
const err30 = {instancePath:instancePath+"/toolsAllow/" + i8,schemaPath:"#/properties/toolsAllow/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err31 = {instancePath:instancePath+"/toolsAllow",schemaPath:"#/properties/toolsAllow/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data.toolsDeny !== undefined){
let data19 = data.toolsDeny;
if(Array.isArray(data19)){
const len9 = data19.length;
for(let i9=0; i9<len9; i9++){
let data20 = data19[i9];
if(typeof data20 === "string"){
if(func2(data20) < 1){
const err32 = {instancePath:instancePath+"/toolsDeny/" + i9,schemaPath:"#/properties/toolsDeny/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
else {
const err33 = {instancePath:instancePath+"/toolsDeny/" + i9,schemaPath:"#/properties/toolsDeny/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err34 = {instancePath:instancePath+"/toolsDeny",schemaPath:"#/properties/toolsDeny/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data.approval !== undefined){
let data21 = data.approval;
if(typeof data21 !== "string"){
const err35 = {instancePath:instancePath+"/approval",schemaPath:"#/properties/approval/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(!((((data21 === "never") || (data21 === "mutations")) || (data21 === "high_risk")) || (data21 === "always"))){
const err36 = {instancePath:instancePath+"/approval",schemaPath:"#/properties/approval/enum",keyword:"enum",params:{allowedValues: schema15.properties.approval.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data.nonInteractive !== undefined){
let data22 = data.nonInteractive;
if(typeof data22 !== "string"){
const err37 = {instancePath:instancePath+"/nonInteractive",schemaPath:"#/properties/nonInteractive/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if(!(((data22 === "pause") || (data22 === "deny_approval")) || (data22 === "fail"))){
const err38 = {instancePath:instancePath+"/nonInteractive",schemaPath:"#/properties/nonInteractive/enum",keyword:"enum",params:{allowedValues: schema15.properties.nonInteractive.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data.network !== undefined){
if(!(validate40(data.network, {instancePath:instancePath+"/network",parentData:data,parentDataProperty:"network",rootData}))){
vErrors = vErrors === null ? validate40.errors : vErrors.concat(validate40.errors);
errors = vErrors.length;
}
}
}
else {
const err39 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
validate39.errors = vErrors;
return errors === 0;
}

const schema18 = {"type":"object","additionalProperties":false,"required":[],"properties":{"maxConcurrency":{"type":"integer","minimum":1,"maximum":64},"defaultTimeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"budgets":{"$ref":"#/definitions/field3"},"pricing":{"type":"object","additionalProperties":false,"required":["version","models"],"properties":{"version":{"type":"string","minLength":1,"pattern":"\\S"},"models":{"$ref":"#/definitions/field4"}}}}};
const schema19 = {"type":"object","additionalProperties":false,"required":[],"properties":{"maxTasks":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxExpansionItems":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxLoopIterations":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxProviderRequests":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxTurns":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxToolCalls":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxTotalTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxWallTimeSeconds":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxProcessOutputBytes":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxArtifactBytes":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostMicrousd":{"type":"integer","minimum":1,"maximum":9007199254740991}}};

function validate46(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func3.call(schema19.properties, key0))){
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
if(data.maxTasks !== undefined){
let data0 = data.maxTasks;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
const err1 = {instancePath:instancePath+"/maxTasks",schemaPath:"#/properties/maxTasks/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
const err2 = {instancePath:instancePath+"/maxTasks",schemaPath:"#/properties/maxTasks/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0 < 1 || isNaN(data0)){
const err3 = {instancePath:instancePath+"/maxTasks",schemaPath:"#/properties/maxTasks/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
if(data.maxExpansionItems !== undefined){
let data1 = data.maxExpansionItems;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/maxExpansionItems",schemaPath:"#/properties/maxExpansionItems/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/maxExpansionItems",schemaPath:"#/properties/maxExpansionItems/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/maxExpansionItems",schemaPath:"#/properties/maxExpansionItems/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data.maxLoopIterations !== undefined){
let data2 = data.maxLoopIterations;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err7 = {instancePath:instancePath+"/maxLoopIterations",schemaPath:"#/properties/maxLoopIterations/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 9007199254740991 || isNaN(data2)){
const err8 = {instancePath:instancePath+"/maxLoopIterations",schemaPath:"#/properties/maxLoopIterations/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data2 < 1 || isNaN(data2)){
const err9 = {instancePath:instancePath+"/maxLoopIterations",schemaPath:"#/properties/maxLoopIterations/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data.maxProviderRequests !== undefined){
let data3 = data.maxProviderRequests;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err10 = {instancePath:instancePath+"/maxProviderRequests",schemaPath:"#/properties/maxProviderRequests/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
const err11 = {instancePath:instancePath+"/maxProviderRequests",schemaPath:"#/properties/maxProviderRequests/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err12 = {instancePath:instancePath+"/maxProviderRequests",schemaPath:"#/properties/maxProviderRequests/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data.maxTurns !== undefined){
let data4 = data.maxTurns;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err13 = {instancePath:instancePath+"/maxTurns",schemaPath:"#/properties/maxTurns/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 9007199254740991 || isNaN(data4)){
const err14 = {instancePath:instancePath+"/maxTurns",schemaPath:"#/properties/maxTurns/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data4 < 1 || isNaN(data4)){
const err15 = {instancePath:instancePath+"/maxTurns",schemaPath:"#/properties/maxTurns/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data.maxToolCalls !== undefined){
let data5 = data.maxToolCalls;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err16 = {instancePath:instancePath+"/maxToolCalls",schemaPath:"#/properties/maxToolCalls/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 9007199254740991 || isNaN(data5)){
const err17 = {instancePath:instancePath+"/maxToolCalls",schemaPath:"#/properties/maxToolCalls/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data5 < 1 || isNaN(data5)){
const err18 = {instancePath:instancePath+"/maxToolCalls",schemaPath:"#/properties/maxToolCalls/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data.maxInputTokens !== undefined){
let data6 = data.maxInputTokens;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err19 = {instancePath:instancePath+"/maxInputTokens",schemaPath:"#/properties/maxInputTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 9007199254740991 || isNaN(data6)){
const err20 = {instancePath:instancePath+"/maxInputTokens",schemaPath:"#/properties/maxInputTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data6 < 1 || isNaN(data6)){
const err21 = {instancePath:instancePath+"/maxInputTokens",schemaPath:"#/properties/maxInputTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data.maxOutputTokens !== undefined){
let data7 = data.maxOutputTokens;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err22 = {instancePath:instancePath+"/maxOutputTokens",schemaPath:"#/properties/maxOutputTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 9007199254740991 || isNaN(data7)){
const err23 = {instancePath:instancePath+"/maxOutputTokens",schemaPath:"#/properties/maxOutputTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(data7 < 1 || isNaN(data7)){
const err24 = {instancePath:instancePath+"/maxOutputTokens",schemaPath:"#/properties/maxOutputTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data.maxTotalTokens !== undefined){
let data8 = data.maxTotalTokens;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
const err25 = {instancePath:instancePath+"/maxTotalTokens",schemaPath:"#/properties/maxTotalTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 9007199254740991 || isNaN(data8)){
const err26 = {instancePath:instancePath+"/maxTotalTokens",schemaPath:"#/properties/maxTotalTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
if(data8 < 1 || isNaN(data8)){
const err27 = {instancePath:instancePath+"/maxTotalTokens",schemaPath:"#/properties/maxTotalTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
}
if(data.maxWallTimeSeconds !== undefined){
let data9 = data.maxWallTimeSeconds;
if(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9)))){
const err28 = {instancePath:instancePath+"/maxWallTimeSeconds",schemaPath:"#/properties/maxWallTimeSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 9007199254740991 || isNaN(data9)){
const err29 = {instancePath:instancePath+"/maxWallTimeSeconds",schemaPath:"#/properties/maxWallTimeSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data9 < 1 || isNaN(data9)){
const err30 = {instancePath:instancePath+"/maxWallTimeSeconds",schemaPath:"#/properties/maxWallTimeSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data.maxProcessOutputBytes !== undefined){
let data10 = data.maxProcessOutputBytes;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err31 = {instancePath:instancePath+"/maxProcessOutputBytes",schemaPath:"#/properties/maxProcessOutputBytes/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 9007199254740991 || isNaN(data10)){
const err32 = {instancePath:instancePath+"/maxProcessOutputBytes",schemaPath:"#/properties/maxProcessOutputBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
if(data10 < 1 || isNaN(data10)){
const err33 = {instancePath:instancePath+"/maxProcessOutputBytes",schemaPath:"#/properties/maxProcessOutputBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data.maxArtifactBytes !== undefined){
let data11 = data.maxArtifactBytes;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err34 = {instancePath:instancePath+"/maxArtifactBytes",schemaPath:"#/properties/maxArtifactBytes/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 9007199254740991 || isNaN(data11)){
const err35 = {instancePath:instancePath+"/maxArtifactBytes",schemaPath:"#/properties/maxArtifactBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(data11 < 1 || isNaN(data11)){
const err36 = {instancePath:instancePath+"/maxArtifactBytes",schemaPath:"#/properties/maxArtifactBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
}
if(data.maxCostMicrousd !== undefined){
let data12 = data.maxCostMicrousd;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err37 = {instancePath:instancePath+"/maxCostMicrousd",schemaPath:"#/properties/maxCostMicrousd/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 9007199254740991 || isNaN(data12)){
const err38 = {instancePath:instancePath+"/maxCostMicrousd",schemaPath:"#/properties/maxCostMicrousd/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
if(data12 < 1 || isNaN(data12)){
const err39 = {instancePath:instancePath+"/maxCostMicrousd",schemaPath:"#/properties/maxCostMicrousd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
}
else {
const err40 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
validate46.errors = vErrors;
return errors === 0;
}

const schema20 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["inputMicrousdPerMillionTokens","outputMicrousdPerMillionTokens"],"properties":{"inputMicrousdPerMillionTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"outputMicrousdPerMillionTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"reasoningMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"cacheReadMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"cacheWriteMicrousdPerMillionTokens":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"minProperties":1,"propertyNames":{"pattern":"^[^/]+/.+$"}};
const pattern17 = new RegExp("^[^/]+/.+$", "u");

function validate48(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(Object.keys(data).length < 1){
const err0 = {instancePath,schemaPath:"#/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
const _errs1 = errors;
if(typeof key0 === "string"){
if(!pattern17.test(key0)){
const err1 = {instancePath,schemaPath:"#/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[^/]+/.+$"},message:"must match pattern \""+"^[^/]+/.+$"+"\"",propertyName:key0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
var valid0 = _errs1 === errors;
if(!valid0){
const err2 = {instancePath,schemaPath:"#/propertyNames",keyword:"propertyNames",params:{propertyName: key0},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
for(const key1 in data){
let data0 = data[key1];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.inputMicrousdPerMillionTokens === undefined){
const err3 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "inputMicrousdPerMillionTokens"},message:"must have required property '"+"inputMicrousdPerMillionTokens"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data0.outputMicrousdPerMillionTokens === undefined){
const err4 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "outputMicrousdPerMillionTokens"},message:"must have required property '"+"outputMicrousdPerMillionTokens"+"'"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
for(const key2 in data0){
if(!(((((key2 === "inputMicrousdPerMillionTokens") || (key2 === "outputMicrousdPerMillionTokens")) || (key2 === "reasoningMicrousdPerMillionTokens")) || (key2 === "cacheReadMicrousdPerMillionTokens")) || (key2 === "cacheWriteMicrousdPerMillionTokens"))){
const err5 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data0.inputMicrousdPerMillionTokens !== undefined){
let data1 = data0.inputMicrousdPerMillionTokens;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err6 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/inputMicrousdPerMillionTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
const err7 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/inputMicrousdPerMillionTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err8 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/inputMicrousdPerMillionTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
if(data0.outputMicrousdPerMillionTokens !== undefined){
let data2 = data0.outputMicrousdPerMillionTokens;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err9 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/outputMicrousdPerMillionTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 9007199254740991 || isNaN(data2)){
const err10 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/outputMicrousdPerMillionTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data2 < 1 || isNaN(data2)){
const err11 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/outputMicrousdPerMillionTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data0.reasoningMicrousdPerMillionTokens !== undefined){
let data3 = data0.reasoningMicrousdPerMillionTokens;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err12 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoningMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/reasoningMicrousdPerMillionTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
const err13 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoningMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/reasoningMicrousdPerMillionTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(data3 < 0 || isNaN(data3)){
const err14 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoningMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/reasoningMicrousdPerMillionTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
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
if(data0.cacheReadMicrousdPerMillionTokens !== undefined){
let data4 = data0.cacheReadMicrousdPerMillionTokens;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err15 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheReadMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/cacheReadMicrousdPerMillionTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 9007199254740991 || isNaN(data4)){
const err16 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheReadMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/cacheReadMicrousdPerMillionTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data4 < 0 || isNaN(data4)){
const err17 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheReadMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/cacheReadMicrousdPerMillionTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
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
if(data0.cacheWriteMicrousdPerMillionTokens !== undefined){
let data5 = data0.cacheWriteMicrousdPerMillionTokens;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err18 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheWriteMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/cacheWriteMicrousdPerMillionTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 9007199254740991 || isNaN(data5)){
const err19 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheWriteMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/cacheWriteMicrousdPerMillionTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data5 < 0 || isNaN(data5)){
const err20 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/cacheWriteMicrousdPerMillionTokens",schemaPath:"#/additionalProperties/properties/cacheWriteMicrousdPerMillionTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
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
}
else {
const err21 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
const err22 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
validate48.errors = vErrors;
return errors === 0;
}


function validate45(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "maxConcurrency") || (key0 === "defaultTimeoutSeconds")) || (key0 === "budgets")) || (key0 === "pricing"))){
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
if(data.maxConcurrency !== undefined){
let data0 = data.maxConcurrency;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
const err1 = {instancePath:instancePath+"/maxConcurrency",schemaPath:"#/properties/maxConcurrency/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 64 || isNaN(data0)){
const err2 = {instancePath:instancePath+"/maxConcurrency",schemaPath:"#/properties/maxConcurrency/maximum",keyword:"maximum",params:{comparison: "<=", limit: 64},message:"must be <= 64"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0 < 1 || isNaN(data0)){
const err3 = {instancePath:instancePath+"/maxConcurrency",schemaPath:"#/properties/maxConcurrency/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
if(data.defaultTimeoutSeconds !== undefined){
let data1 = data.defaultTimeoutSeconds;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/defaultTimeoutSeconds",schemaPath:"#/properties/defaultTimeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 86400 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/defaultTimeoutSeconds",schemaPath:"#/properties/defaultTimeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/defaultTimeoutSeconds",schemaPath:"#/properties/defaultTimeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data.budgets !== undefined){
if(!(validate46(data.budgets, {instancePath:instancePath+"/budgets",parentData:data,parentDataProperty:"budgets",rootData}))){
vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
errors = vErrors.length;
}
}
if(data.pricing !== undefined){
let data3 = data.pricing;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.version === undefined){
const err7 = {instancePath:instancePath+"/pricing",schemaPath:"#/properties/pricing/required",keyword:"required",params:{missingProperty: "version"},message:"must have required property '"+"version"+"'"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data3.models === undefined){
const err8 = {instancePath:instancePath+"/pricing",schemaPath:"#/properties/pricing/required",keyword:"required",params:{missingProperty: "models"},message:"must have required property '"+"models"+"'"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
for(const key1 in data3){
if(!((key1 === "version") || (key1 === "models"))){
const err9 = {instancePath:instancePath+"/pricing",schemaPath:"#/properties/pricing/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data3.version !== undefined){
let data4 = data3.version;
if(typeof data4 === "string"){
if(func2(data4) < 1){
const err10 = {instancePath:instancePath+"/pricing/version",schemaPath:"#/properties/pricing/properties/version/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(!pattern0.test(data4)){
const err11 = {instancePath:instancePath+"/pricing/version",schemaPath:"#/properties/pricing/properties/version/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
else {
const err12 = {instancePath:instancePath+"/pricing/version",schemaPath:"#/properties/pricing/properties/version/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data3.models !== undefined){
if(!(validate48(data3.models, {instancePath:instancePath+"/pricing/models",parentData:data3,parentDataProperty:"models",rootData}))){
vErrors = vErrors === null ? validate48.errors : vErrors.concat(validate48.errors);
errors = vErrors.length;
}
}
}
else {
const err13 = {instancePath:instancePath+"/pricing",schemaPath:"#/properties/pricing/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
const err14 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
validate45.errors = vErrors;
return errors === 0;
}

const schema21 = {"type":"object","additionalProperties":false,"required":[],"properties":{"provider":{"type":"string","enum":["sqlite"]},"namespace":{"type":"string","minLength":1},"retentionDays":{"type":"integer","minimum":1,"maximum":36500},"embedding":{"type":"object","additionalProperties":false,"required":[],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"dimensions":{"type":"integer","minimum":8,"maximum":4096}}}}};

function validate51(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "provider") || (key0 === "namespace")) || (key0 === "retentionDays")) || (key0 === "embedding"))){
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
if(data.provider !== undefined){
let data0 = data.provider;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!(data0 === "sqlite")){
const err2 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/enum",keyword:"enum",params:{allowedValues: schema21.properties.provider.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.namespace !== undefined){
let data1 = data.namespace;
if(typeof data1 === "string"){
if(func2(data1) < 1){
const err3 = {instancePath:instancePath+"/namespace",schemaPath:"#/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/namespace",schemaPath:"#/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.retentionDays !== undefined){
let data2 = data.retentionDays;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err5 = {instancePath:instancePath+"/retentionDays",schemaPath:"#/properties/retentionDays/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 36500 || isNaN(data2)){
const err6 = {instancePath:instancePath+"/retentionDays",schemaPath:"#/properties/retentionDays/maximum",keyword:"maximum",params:{comparison: "<=", limit: 36500},message:"must be <= 36500"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data2 < 1 || isNaN(data2)){
const err7 = {instancePath:instancePath+"/retentionDays",schemaPath:"#/properties/retentionDays/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data.embedding !== undefined){
let data3 = data.embedding;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(!(((key1 === "provider") || (key1 === "model")) || (key1 === "dimensions"))){
const err8 = {instancePath:instancePath+"/embedding",schemaPath:"#/properties/embedding/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data3.provider !== undefined){
let data4 = data3.provider;
if(typeof data4 === "string"){
if(func2(data4) < 1){
const err9 = {instancePath:instancePath+"/embedding/provider",schemaPath:"#/properties/embedding/properties/provider/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/embedding/provider",schemaPath:"#/properties/embedding/properties/provider/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data3.model !== undefined){
let data5 = data3.model;
if(typeof data5 === "string"){
if(func2(data5) < 1){
const err11 = {instancePath:instancePath+"/embedding/model",schemaPath:"#/properties/embedding/properties/model/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
else {
const err12 = {instancePath:instancePath+"/embedding/model",schemaPath:"#/properties/embedding/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data3.dimensions !== undefined){
let data6 = data3.dimensions;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err13 = {instancePath:instancePath+"/embedding/dimensions",schemaPath:"#/properties/embedding/properties/dimensions/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 4096 || isNaN(data6)){
const err14 = {instancePath:instancePath+"/embedding/dimensions",schemaPath:"#/properties/embedding/properties/dimensions/maximum",keyword:"maximum",params:{comparison: "<=", limit: 4096},message:"must be <= 4096"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data6 < 8 || isNaN(data6)){
const err15 = {instancePath:instancePath+"/embedding/dimensions",schemaPath:"#/properties/embedding/properties/dimensions/minimum",keyword:"minimum",params:{comparison: ">=", limit: 8},message:"must be >= 8"};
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
}
else {
const err16 = {instancePath:instancePath+"/embedding",schemaPath:"#/properties/embedding/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
validate51.errors = vErrors;
return errors === 0;
}

const schema22 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","minLength":1},"description":{"type":"string"},"with":{"type":"object"},"command":{"type":"string","minLength":1},"args":{"type":"array","items":{"type":"string"}},"cwd":{"type":"string","minLength":1},"env":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"},"propertyNames":{"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"stdoutLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"stderrLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"combinedOutputLimitBytes":{"type":"integer","minimum":1,"maximum":16777216},"isolation":{"type":"string","enum":["process","container"]},"container":{"$ref":"#/definitions/field7"},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"protocolVersion":{"type":"string","enum":["agentctl.dev/process-extension/v1"]},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capabilities":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true}}}};
const schema23 = {"type":"object","additionalProperties":false,"required":["image"],"properties":{"image":{"type":"string","minLength":1,"pattern":"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"},"runtime":{"type":"string","enum":["auto","docker","podman"]},"memoryLimitBytes":{"type":"integer","minimum":16777216,"maximum":17179869184},"cpuLimitMillis":{"type":"integer","minimum":1,"maximum":64000},"pidsLimit":{"type":"integer","minimum":1,"maximum":4096}}};
const pattern19 = new RegExp("^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$", "u");

function validate55(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.image === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "image"},message:"must have required property '"+"image"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!(((((key0 === "image") || (key0 === "runtime")) || (key0 === "memoryLimitBytes")) || (key0 === "cpuLimitMillis")) || (key0 === "pidsLimit"))){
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
if(data.image !== undefined){
let data0 = data.image;
if(typeof data0 === "string"){
if(func2(data0) < 1){
const err2 = {instancePath:instancePath+"/image",schemaPath:"#/properties/image/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(!pattern19.test(data0)){
const err3 = {instancePath:instancePath+"/image",schemaPath:"#/properties/image/pattern",keyword:"pattern",params:{pattern: "^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"},message:"must match pattern \""+"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"+"\""};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/image",schemaPath:"#/properties/image/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.runtime !== undefined){
let data1 = data.runtime;
if(typeof data1 !== "string"){
const err5 = {instancePath:instancePath+"/runtime",schemaPath:"#/properties/runtime/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!(((data1 === "auto") || (data1 === "docker")) || (data1 === "podman"))){
const err6 = {instancePath:instancePath+"/runtime",schemaPath:"#/properties/runtime/enum",keyword:"enum",params:{allowedValues: schema23.properties.runtime.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.memoryLimitBytes !== undefined){
let data2 = data.memoryLimitBytes;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err7 = {instancePath:instancePath+"/memoryLimitBytes",schemaPath:"#/properties/memoryLimitBytes/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 17179869184 || isNaN(data2)){
const err8 = {instancePath:instancePath+"/memoryLimitBytes",schemaPath:"#/properties/memoryLimitBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 17179869184},message:"must be <= 17179869184"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data2 < 16777216 || isNaN(data2)){
const err9 = {instancePath:instancePath+"/memoryLimitBytes",schemaPath:"#/properties/memoryLimitBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 16777216},message:"must be >= 16777216"};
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
if(data.cpuLimitMillis !== undefined){
let data3 = data.cpuLimitMillis;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err10 = {instancePath:instancePath+"/cpuLimitMillis",schemaPath:"#/properties/cpuLimitMillis/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 64000 || isNaN(data3)){
const err11 = {instancePath:instancePath+"/cpuLimitMillis",schemaPath:"#/properties/cpuLimitMillis/maximum",keyword:"maximum",params:{comparison: "<=", limit: 64000},message:"must be <= 64000"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err12 = {instancePath:instancePath+"/cpuLimitMillis",schemaPath:"#/properties/cpuLimitMillis/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data.pidsLimit !== undefined){
let data4 = data.pidsLimit;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err13 = {instancePath:instancePath+"/pidsLimit",schemaPath:"#/properties/pidsLimit/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 4096 || isNaN(data4)){
const err14 = {instancePath:instancePath+"/pidsLimit",schemaPath:"#/properties/pidsLimit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 4096},message:"must be <= 4096"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data4 < 1 || isNaN(data4)){
const err15 = {instancePath:instancePath+"/pidsLimit",schemaPath:"#/properties/pidsLimit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
}
else {
const err16 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
validate55.errors = vErrors;
return errors === 0;
}


function validate53(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.kind === undefined){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key1 in data0){
if(!(func3.call(schema22.additionalProperties.properties, key1))){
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
if(data0.kind !== undefined){
let data1 = data0.kind;
if(typeof data1 === "string"){
if(func2(data1) < 1){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",schemaPath:"#/additionalProperties/properties/kind/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",schemaPath:"#/additionalProperties/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data0.description !== undefined){
if(typeof data0.description !== "string"){
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data0.with !== undefined){
let data3 = data0.with;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/with",schemaPath:"#/additionalProperties/properties/with/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data0.command !== undefined){
let data4 = data0.command;
if(typeof data4 === "string"){
if(func2(data4) < 1){
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/command",schemaPath:"#/additionalProperties/properties/command/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/command",schemaPath:"#/additionalProperties/properties/command/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data0.args !== undefined){
let data5 = data0.args;
if(Array.isArray(data5)){
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
if(typeof data5[i0] !== "string"){
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/args/" + i0,schemaPath:"#/additionalProperties/properties/args/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
else {
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/args",schemaPath:"#/additionalProperties/properties/args/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data0.cwd !== undefined){
let data7 = data0.cwd;
if(typeof data7 === "string"){
if(func2(data7) < 1){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/additionalProperties/properties/cwd/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cwd",schemaPath:"#/additionalProperties/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data0.env !== undefined){
let data8 = data0.env;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
for(const key2 in data8){
const _errs21 = errors;
if(typeof key2 === "string"){
if(!pattern3.test(key2)){
const err12 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/additionalProperties/properties/env/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},message:"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"",propertyName:key2};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
var valid4 = _errs21 === errors;
if(!valid4){
const err13 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/additionalProperties/properties/env/propertyNames",keyword:"propertyNames",params:{propertyName: key2},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
for(const key3 in data8){
if(!(validate41(data8[key3], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data8,parentDataProperty:key3,rootData}))){
vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
errors = vErrors.length;
}
}
}
else {
const err14 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/additionalProperties/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data0.timeoutSeconds !== undefined){
let data10 = data0.timeoutSeconds;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err15 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 86400 || isNaN(data10)){
const err16 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data10 < 1 || isNaN(data10)){
const err17 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data0.stdoutLimitBytes !== undefined){
let data11 = data0.stdoutLimitBytes;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err18 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stdoutLimitBytes",schemaPath:"#/additionalProperties/properties/stdoutLimitBytes/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 16777216 || isNaN(data11)){
const err19 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stdoutLimitBytes",schemaPath:"#/additionalProperties/properties/stdoutLimitBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 16777216},message:"must be <= 16777216"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data11 < 1 || isNaN(data11)){
const err20 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stdoutLimitBytes",schemaPath:"#/additionalProperties/properties/stdoutLimitBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data0.stderrLimitBytes !== undefined){
let data12 = data0.stderrLimitBytes;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err21 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stderrLimitBytes",schemaPath:"#/additionalProperties/properties/stderrLimitBytes/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 16777216 || isNaN(data12)){
const err22 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stderrLimitBytes",schemaPath:"#/additionalProperties/properties/stderrLimitBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 16777216},message:"must be <= 16777216"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data12 < 1 || isNaN(data12)){
const err23 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stderrLimitBytes",schemaPath:"#/additionalProperties/properties/stderrLimitBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data0.combinedOutputLimitBytes !== undefined){
let data13 = data0.combinedOutputLimitBytes;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
const err24 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/combinedOutputLimitBytes",schemaPath:"#/additionalProperties/properties/combinedOutputLimitBytes/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 16777216 || isNaN(data13)){
const err25 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/combinedOutputLimitBytes",schemaPath:"#/additionalProperties/properties/combinedOutputLimitBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 16777216},message:"must be <= 16777216"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(data13 < 1 || isNaN(data13)){
const err26 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/combinedOutputLimitBytes",schemaPath:"#/additionalProperties/properties/combinedOutputLimitBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
}
if(data0.isolation !== undefined){
let data14 = data0.isolation;
if(typeof data14 !== "string"){
const err27 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/isolation",schemaPath:"#/additionalProperties/properties/isolation/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(!((data14 === "process") || (data14 === "container"))){
const err28 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/isolation",schemaPath:"#/additionalProperties/properties/isolation/enum",keyword:"enum",params:{allowedValues: schema22.additionalProperties.properties.isolation.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data0.container !== undefined){
if(!(validate55(data0.container, {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/container",parentData:data0,parentDataProperty:"container",rootData}))){
vErrors = vErrors === null ? validate55.errors : vErrors.concat(validate55.errors);
errors = vErrors.length;
}
}
if(data0.idempotency !== undefined){
let data16 = data0.idempotency;
if(typeof data16 !== "string"){
const err29 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency",schemaPath:"#/additionalProperties/properties/idempotency/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(!(((((data16 === "pure") || (data16 === "idempotent")) || (data16 === "keyed")) || (data16 === "at_most_once")) || (data16 === "unknown"))){
const err30 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency",schemaPath:"#/additionalProperties/properties/idempotency/enum",keyword:"enum",params:{allowedValues: schema22.additionalProperties.properties.idempotency.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data0.protocolVersion !== undefined){
let data17 = data0.protocolVersion;
if(typeof data17 !== "string"){
const err31 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion",schemaPath:"#/additionalProperties/properties/protocolVersion/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(!(data17 === "agentctl.dev/process-extension/v1")){
const err32 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion",schemaPath:"#/additionalProperties/properties/protocolVersion/enum",keyword:"enum",params:{allowedValues: schema22.additionalProperties.properties.protocolVersion.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data0.inputSchema !== undefined){
let data18 = data0.inputSchema;
if(!(data18 && typeof data18 == "object" && !Array.isArray(data18))){
const err33 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputSchema",schemaPath:"#/additionalProperties/properties/inputSchema/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data0.outputSchema !== undefined){
let data19 = data0.outputSchema;
if(!(data19 && typeof data19 == "object" && !Array.isArray(data19))){
const err34 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputSchema",schemaPath:"#/additionalProperties/properties/outputSchema/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data0.capabilities !== undefined){
let data20 = data0.capabilities;
if(Array.isArray(data20)){
const len1 = data20.length;
for(let i1=0; i1<len1; i1++){
let data21 = data20[i1];
if(typeof data21 === "string"){
if(func2(data21) < 1){
const err35 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities/" + i1,schemaPath:"#/additionalProperties/properties/capabilities/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
else {
const err36 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities/" + i1,schemaPath:"#/additionalProperties/properties/capabilities/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
let i2 = data20.length;
let j0;
if(i2 > 1){
const indices0 = Object.create(emptyObj0);
for(;i2--;){
let item0 = data20[i2];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
const err37 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities",schemaPath:"#/additionalProperties/properties/capabilities/uniqueItems",keyword:"uniqueItems",params:{i: i2, j: j0},message:"must NOT have duplicate items (items ## "+j0+" and "+i2+" are identical)"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
break;
}
indices0[item0] = i2;
}
}
}
else {
const err38 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/capabilities",schemaPath:"#/additionalProperties/properties/capabilities/type",keyword:"type",params:{type: "array"},message:"must be array"};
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
else {
const err39 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
const err40 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
validate53.errors = vErrors;
return errors === 0;
}

const schema24 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["version","inputSchema","outputSchema","tasks"],"properties":{"version":{"type":"string","minLength":1,"pattern":"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"inputs":{"type":"object"},"outputs":{"type":"object"},"tasks":{"type":"array","items":{"$ref":"#/definitions/task","type":"object","required":["id"]},"minItems":1}}}};
const pattern20 = new RegExp("^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$", "u");

function validate58(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.version === undefined){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "version"},message:"must have required property '"+"version"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data0.inputSchema === undefined){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "inputSchema"},message:"must have required property '"+"inputSchema"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data0.outputSchema === undefined){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "outputSchema"},message:"must have required property '"+"outputSchema"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0.tasks === undefined){
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "tasks"},message:"must have required property '"+"tasks"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key1 in data0){
if(!((((((key1 === "version") || (key1 === "inputSchema")) || (key1 === "outputSchema")) || (key1 === "inputs")) || (key1 === "outputs")) || (key1 === "tasks"))){
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data0.version !== undefined){
let data1 = data0.version;
if(typeof data1 === "string"){
if(func2(data1) < 1){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version",schemaPath:"#/additionalProperties/properties/version/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!pattern20.test(data1)){
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version",schemaPath:"#/additionalProperties/properties/version/pattern",keyword:"pattern",params:{pattern: "^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"},message:"must match pattern \""+"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"+"\""};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/version",schemaPath:"#/additionalProperties/properties/version/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data0.inputSchema !== undefined){
let data2 = data0.inputSchema;
if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputSchema",schemaPath:"#/additionalProperties/properties/inputSchema/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data0.outputSchema !== undefined){
let data3 = data0.outputSchema;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputSchema",schemaPath:"#/additionalProperties/properties/outputSchema/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data0.inputs !== undefined){
let data4 = data0.inputs;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputs",schemaPath:"#/additionalProperties/properties/inputs/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data0.outputs !== undefined){
let data5 = data0.outputs;
if(!(data5 && typeof data5 == "object" && !Array.isArray(data5))){
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputs",schemaPath:"#/additionalProperties/properties/outputs/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data0.tasks !== undefined){
let data6 = data0.tasks;
if(Array.isArray(data6)){
if(data6.length < 1){
const err12 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tasks",schemaPath:"#/additionalProperties/properties/tasks/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const len0 = data6.length;
for(let i0=0; i0<len0; i0++){
let data7 = data6[i0];
if(!(validate23(data7, {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tasks/" + i0,parentData:data6,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.id === undefined){
const err13 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tasks/" + i0,schemaPath:"#/additionalProperties/properties/tasks/items/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tasks/" + i0,schemaPath:"#/additionalProperties/properties/tasks/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
const err15 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tasks",schemaPath:"#/additionalProperties/properties/tasks/type",keyword:"type",params:{type: "array"},message:"must be array"};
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
const err16 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
validate58.errors = vErrors;
return errors === 0;
}

const schema25 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","enum":["fake","openai","azure_openai","anthropic","google","openai_chat"]},"endpoint":{"type":"string","minLength":1},"credential":{"$ref":"#/definitions/secret"},"apiVersion":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}}}}};

function validate61(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.kind === undefined){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key1 in data0){
if(!(((((key1 === "kind") || (key1 === "endpoint")) || (key1 === "credential")) || (key1 === "apiVersion")) || (key1 === "headers"))){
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
if(data0.kind !== undefined){
let data1 = data0.kind;
if(typeof data1 !== "string"){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",schemaPath:"#/additionalProperties/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(!((((((data1 === "fake") || (data1 === "openai")) || (data1 === "azure_openai")) || (data1 === "anthropic")) || (data1 === "google")) || (data1 === "openai_chat"))){
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",schemaPath:"#/additionalProperties/properties/kind/enum",keyword:"enum",params:{allowedValues: schema25.additionalProperties.properties.kind.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data0.endpoint !== undefined){
let data2 = data0.endpoint;
if(typeof data2 === "string"){
if(func2(data2) < 1){
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/endpoint",schemaPath:"#/additionalProperties/properties/endpoint/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/endpoint",schemaPath:"#/additionalProperties/properties/endpoint/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data0.credential !== undefined){
if(!(validate41(data0.credential, {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/credential",parentData:data0,parentDataProperty:"credential",rootData}))){
vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
errors = vErrors.length;
}
}
if(data0.apiVersion !== undefined){
let data4 = data0.apiVersion;
if(typeof data4 === "string"){
if(func2(data4) < 1){
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/apiVersion",schemaPath:"#/additionalProperties/properties/apiVersion/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/apiVersion",schemaPath:"#/additionalProperties/properties/apiVersion/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data0.headers !== undefined){
let data5 = data0.headers;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key2 in data5){
if(!(validate41(data5[key2], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data5,parentDataProperty:key2,rootData}))){
vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
errors = vErrors.length;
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
}
else {
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
else {
const err10 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
validate61.errors = vErrors;
return errors === 0;
}

const schema26 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["provider","model"],"properties":{"provider":{"type":"string","minLength":1},"model":{"type":"string","minLength":1},"description":{"type":"string"},"instructions":{"type":"string","minLength":1},"instructionsFile":{"type":"string","minLength":1},"vars":{"type":"object"},"varsFiles":{"type":"array","items":{"type":"string","minLength":1}},"tools":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"maxTurns":{"type":"integer","minimum":1,"maximum":64},"maxToolCalls":{"type":"integer","minimum":0,"maximum":256},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"retry":{"$ref":"#/definitions/retry"},"reasoning":{"type":"object","additionalProperties":false,"required":["effort"],"properties":{"effort":{"type":"string","enum":["none","low","medium","high","xhigh","max"]},"mode":{"type":"string","enum":["standard","pro"]}}},"structuredOutput":{"type":["object","string"]},"usageLimit":{"type":"object","additionalProperties":false,"required":[],"properties":{"maxInputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxOutputTokens":{"type":"integer","minimum":1,"maximum":9007199254740991},"maxCostUsd":{"type":"number","exclusiveMinimum":0}}},"stream":{"type":"boolean"},"providerOptions":{"type":"object"}}}};

function validate65(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.provider === undefined){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "provider"},message:"must have required property '"+"provider"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data0.model === undefined){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "model"},message:"must have required property '"+"model"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key1 in data0){
if(!(func3.call(schema26.additionalProperties.properties, key1))){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data0.provider !== undefined){
let data1 = data0.provider;
if(typeof data1 === "string"){
if(func2(data1) < 1){
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/provider",schemaPath:"#/additionalProperties/properties/provider/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/provider",schemaPath:"#/additionalProperties/properties/provider/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data0.model !== undefined){
let data2 = data0.model;
if(typeof data2 === "string"){
if(func2(data2) < 1){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/model",schemaPath:"#/additionalProperties/properties/model/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/model",schemaPath:"#/additionalProperties/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data0.description !== undefined){
if(typeof data0.description !== "string"){
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data0.instructions !== undefined){
let data4 = data0.instructions;
if(typeof data4 === "string"){
if(func2(data4) < 1){
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructions",schemaPath:"#/additionalProperties/properties/instructions/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructions",schemaPath:"#/additionalProperties/properties/instructions/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data0.instructionsFile !== undefined){
let data5 = data0.instructionsFile;
if(typeof data5 === "string"){
if(func2(data5) < 1){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructionsFile",schemaPath:"#/additionalProperties/properties/instructionsFile/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/instructionsFile",schemaPath:"#/additionalProperties/properties/instructionsFile/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data0.vars !== undefined){
let data6 = data0.vars;
if(!(data6 && typeof data6 == "object" && !Array.isArray(data6))){
const err12 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/vars",schemaPath:"#/additionalProperties/properties/vars/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data0.varsFiles !== undefined){
let data7 = data0.varsFiles;
if(Array.isArray(data7)){
const len0 = data7.length;
for(let i0=0; i0<len0; i0++){
let data8 = data7[i0];
if(typeof data8 === "string"){
if(func2(data8) < 1){
const err13 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/varsFiles/" + i0,schemaPath:"#/additionalProperties/properties/varsFiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/varsFiles/" + i0,schemaPath:"#/additionalProperties/properties/varsFiles/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err15 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/varsFiles",schemaPath:"#/additionalProperties/properties/varsFiles/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data0.tools !== undefined){
let data9 = data0.tools;
if(Array.isArray(data9)){
const len1 = data9.length;
for(let i1=0; i1<len1; i1++){
let data10 = data9[i1];
if(typeof data10 === "string"){
if(func2(data10) < 1){
const err16 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools/" + i1,schemaPath:"#/additionalProperties/properties/tools/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
else {
const err17 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools/" + i1,schemaPath:"#/additionalProperties/properties/tools/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
let i2 = data9.length;
let j0;
if(i2 > 1){
const indices0 = Object.create(emptyObj0);
for(;i2--;){
let item0 = data9[i2];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
const err18 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools",schemaPath:"#/additionalProperties/properties/tools/uniqueItems",keyword:"uniqueItems",params:{i: i2, j: j0},message:"must NOT have duplicate items (items ## "+j0+" and "+i2+" are identical)"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
break;
}
indices0[item0] = i2;
}
}
}
else {
const err19 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/tools",schemaPath:"#/additionalProperties/properties/tools/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data0.maxTurns !== undefined){
let data11 = data0.maxTurns;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err20 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxTurns",schemaPath:"#/additionalProperties/properties/maxTurns/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 64 || isNaN(data11)){
const err21 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxTurns",schemaPath:"#/additionalProperties/properties/maxTurns/maximum",keyword:"maximum",params:{comparison: "<=", limit: 64},message:"must be <= 64"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(data11 < 1 || isNaN(data11)){
const err22 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxTurns",schemaPath:"#/additionalProperties/properties/maxTurns/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data0.maxToolCalls !== undefined){
let data12 = data0.maxToolCalls;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err23 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxToolCalls",schemaPath:"#/additionalProperties/properties/maxToolCalls/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 256 || isNaN(data12)){
const err24 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxToolCalls",schemaPath:"#/additionalProperties/properties/maxToolCalls/maximum",keyword:"maximum",params:{comparison: "<=", limit: 256},message:"must be <= 256"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(data12 < 0 || isNaN(data12)){
const err25 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxToolCalls",schemaPath:"#/additionalProperties/properties/maxToolCalls/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
if(data0.maxOutputTokens !== undefined){
let data13 = data0.maxOutputTokens;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
const err26 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxOutputTokens",schemaPath:"#/additionalProperties/properties/maxOutputTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 9007199254740991 || isNaN(data13)){
const err27 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxOutputTokens",schemaPath:"#/additionalProperties/properties/maxOutputTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data13 < 1 || isNaN(data13)){
const err28 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxOutputTokens",schemaPath:"#/additionalProperties/properties/maxOutputTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
}
if(data0.timeoutSeconds !== undefined){
let data14 = data0.timeoutSeconds;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
const err29 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 86400 || isNaN(data14)){
const err30 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(data14 < 1 || isNaN(data14)){
const err31 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data0.retry !== undefined){
if(!(validate24(data0.retry, {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/retry",parentData:data0,parentDataProperty:"retry",rootData}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
}
if(data0.reasoning !== undefined){
let data16 = data0.reasoning;
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
if(data16.effort === undefined){
const err32 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning",schemaPath:"#/additionalProperties/properties/reasoning/required",keyword:"required",params:{missingProperty: "effort"},message:"must have required property '"+"effort"+"'"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
for(const key2 in data16){
if(!((key2 === "effort") || (key2 === "mode"))){
const err33 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning",schemaPath:"#/additionalProperties/properties/reasoning/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data16.effort !== undefined){
let data17 = data16.effort;
if(typeof data17 !== "string"){
const err34 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/effort",schemaPath:"#/additionalProperties/properties/reasoning/properties/effort/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if(!((((((data17 === "none") || (data17 === "low")) || (data17 === "medium")) || (data17 === "high")) || (data17 === "xhigh")) || (data17 === "max"))){
const err35 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/effort",schemaPath:"#/additionalProperties/properties/reasoning/properties/effort/enum",keyword:"enum",params:{allowedValues: schema26.additionalProperties.properties.reasoning.properties.effort.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data16.mode !== undefined){
let data18 = data16.mode;
if(typeof data18 !== "string"){
const err36 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/mode",schemaPath:"#/additionalProperties/properties/reasoning/properties/mode/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if(!((data18 === "standard") || (data18 === "pro"))){
const err37 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning/mode",schemaPath:"#/additionalProperties/properties/reasoning/properties/mode/enum",keyword:"enum",params:{allowedValues: schema26.additionalProperties.properties.reasoning.properties.mode.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
}
else {
const err38 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/reasoning",schemaPath:"#/additionalProperties/properties/reasoning/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data0.structuredOutput !== undefined){
let data19 = data0.structuredOutput;
if((!(data19 && typeof data19 == "object" && !Array.isArray(data19))) && (typeof data19 !== "string")){
const err39 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/structuredOutput",schemaPath:"#/additionalProperties/properties/structuredOutput/type",keyword:"type",params:{type: schema26.additionalProperties.properties.structuredOutput.type},message:"must be object,string"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data0.usageLimit !== undefined){
let data20 = data0.usageLimit;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
for(const key3 in data20){
if(!(((key3 === "maxInputTokens") || (key3 === "maxOutputTokens")) || (key3 === "maxCostUsd"))){
const err40 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit",schemaPath:"#/additionalProperties/properties/usageLimit/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data20.maxInputTokens !== undefined){
let data21 = data20.maxInputTokens;
if(!(((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21))) && (isFinite(data21)))){
const err41 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxInputTokens",schemaPath:"#/additionalProperties/properties/usageLimit/properties/maxInputTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
if((typeof data21 == "number") && (isFinite(data21))){
if(data21 > 9007199254740991 || isNaN(data21)){
const err42 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxInputTokens",schemaPath:"#/additionalProperties/properties/usageLimit/properties/maxInputTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
if(data21 < 1 || isNaN(data21)){
const err43 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxInputTokens",schemaPath:"#/additionalProperties/properties/usageLimit/properties/maxInputTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data20.maxOutputTokens !== undefined){
let data22 = data20.maxOutputTokens;
if(!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))){
const err44 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxOutputTokens",schemaPath:"#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
if((typeof data22 == "number") && (isFinite(data22))){
if(data22 > 9007199254740991 || isNaN(data22)){
const err45 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxOutputTokens",schemaPath:"#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
if(data22 < 1 || isNaN(data22)){
const err46 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxOutputTokens",schemaPath:"#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
}
if(data20.maxCostUsd !== undefined){
let data23 = data20.maxCostUsd;
if((typeof data23 == "number") && (isFinite(data23))){
if(data23 <= 0 || isNaN(data23)){
const err47 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxCostUsd",schemaPath:"#/additionalProperties/properties/usageLimit/properties/maxCostUsd/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0"};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
else {
const err48 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit/maxCostUsd",schemaPath:"#/additionalProperties/properties/usageLimit/properties/maxCostUsd/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
}
else {
const err49 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/usageLimit",schemaPath:"#/additionalProperties/properties/usageLimit/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
if(data0.stream !== undefined){
if(typeof data0.stream !== "boolean"){
const err50 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/stream",schemaPath:"#/additionalProperties/properties/stream/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
if(data0.providerOptions !== undefined){
let data25 = data0.providerOptions;
if(!(data25 && typeof data25 == "object" && !Array.isArray(data25))){
const err51 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/providerOptions",schemaPath:"#/additionalProperties/properties/providerOptions/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
}
else {
const err52 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
}
else {
const err53 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
validate65.errors = vErrors;
return errors === 0;
}

const schema27 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["kind","description","inputSchema","outputSchema","capability","risk","effectClass","idempotency","retrySafe","timeoutSeconds"],"properties":{"kind":{"type":"string","enum":["builtin.echo","builtin.workspace.read","builtin.workspace.write"]},"description":{"type":"string","minLength":1},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"capability":{"type":"string","minLength":1},"risk":{"type":"string","enum":["low","medium","high","critical"]},"effectClass":{"type":"string","enum":["pure","internal_state","observe","workspace_mutate","external_mutate","process_execution","network","model","remote_agent"]},"idempotency":{"type":"string","enum":["pure","idempotent","keyed","at_most_once","unknown"]},"retrySafe":{"type":"boolean"},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"approval":{"type":"string","enum":["policy","never","always"]},"secrets":{"type":"array","items":{},"maxItems":0},"network":{"type":"array","items":{},"maxItems":0}}},"propertyNames":{"pattern":"^[A-Za-z][A-Za-z0-9_-]*$"}};

function validate68(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
const _errs1 = errors;
if(typeof key0 === "string"){
if(!pattern1.test(key0)){
const err0 = {instancePath,schemaPath:"#/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z][A-Za-z0-9_-]*$"},message:"must match pattern \""+"^[A-Za-z][A-Za-z0-9_-]*$"+"\"",propertyName:key0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
var valid0 = _errs1 === errors;
if(!valid0){
const err1 = {instancePath,schemaPath:"#/propertyNames",keyword:"propertyNames",params:{propertyName: key0},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
for(const key1 in data){
let data0 = data[key1];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.kind === undefined){
const err2 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0.description === undefined){
const err3 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "description"},message:"must have required property '"+"description"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data0.inputSchema === undefined){
const err4 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "inputSchema"},message:"must have required property '"+"inputSchema"+"'"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data0.outputSchema === undefined){
const err5 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "outputSchema"},message:"must have required property '"+"outputSchema"+"'"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data0.capability === undefined){
const err6 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "capability"},message:"must have required property '"+"capability"+"'"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data0.risk === undefined){
const err7 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "risk"},message:"must have required property '"+"risk"+"'"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data0.effectClass === undefined){
const err8 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "effectClass"},message:"must have required property '"+"effectClass"+"'"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data0.idempotency === undefined){
const err9 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "idempotency"},message:"must have required property '"+"idempotency"+"'"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data0.retrySafe === undefined){
const err10 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "retrySafe"},message:"must have required property '"+"retrySafe"+"'"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data0.timeoutSeconds === undefined){
const err11 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "timeoutSeconds"},message:"must have required property '"+"timeoutSeconds"+"'"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
for(const key2 in data0){
if(!(func3.call(schema27.additionalProperties.properties, key2))){
const err12 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data0.kind !== undefined){
let data1 = data0.kind;
if(typeof data1 !== "string"){
const err13 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",schemaPath:"#/additionalProperties/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(!(((data1 === "builtin.echo") || (data1 === "builtin.workspace.read")) || (data1 === "builtin.workspace.write"))){
const err14 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",schemaPath:"#/additionalProperties/properties/kind/enum",keyword:"enum",params:{allowedValues: schema27.additionalProperties.properties.kind.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data0.description !== undefined){
let data2 = data0.description;
if(typeof data2 === "string"){
if(func2(data2) < 1){
const err15 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/additionalProperties/properties/description/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/description",schemaPath:"#/additionalProperties/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data0.inputSchema !== undefined){
let data3 = data0.inputSchema;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
const err17 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/inputSchema",schemaPath:"#/additionalProperties/properties/inputSchema/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data0.outputSchema !== undefined){
let data4 = data0.outputSchema;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
const err18 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/outputSchema",schemaPath:"#/additionalProperties/properties/outputSchema/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data0.capability !== undefined){
let data5 = data0.capability;
if(typeof data5 === "string"){
if(func2(data5) < 1){
const err19 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/capability",schemaPath:"#/additionalProperties/properties/capability/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/capability",schemaPath:"#/additionalProperties/properties/capability/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data0.risk !== undefined){
let data6 = data0.risk;
if(typeof data6 !== "string"){
const err21 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk",schemaPath:"#/additionalProperties/properties/risk/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(!((((data6 === "low") || (data6 === "medium")) || (data6 === "high")) || (data6 === "critical"))){
const err22 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/risk",schemaPath:"#/additionalProperties/properties/risk/enum",keyword:"enum",params:{allowedValues: schema27.additionalProperties.properties.risk.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data0.effectClass !== undefined){
let data7 = data0.effectClass;
if(typeof data7 !== "string"){
const err23 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/effectClass",schemaPath:"#/additionalProperties/properties/effectClass/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(!(((((((((data7 === "pure") || (data7 === "internal_state")) || (data7 === "observe")) || (data7 === "workspace_mutate")) || (data7 === "external_mutate")) || (data7 === "process_execution")) || (data7 === "network")) || (data7 === "model")) || (data7 === "remote_agent"))){
const err24 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/effectClass",schemaPath:"#/additionalProperties/properties/effectClass/enum",keyword:"enum",params:{allowedValues: schema27.additionalProperties.properties.effectClass.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data0.idempotency !== undefined){
let data8 = data0.idempotency;
if(typeof data8 !== "string"){
const err25 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency",schemaPath:"#/additionalProperties/properties/idempotency/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(!(((((data8 === "pure") || (data8 === "idempotent")) || (data8 === "keyed")) || (data8 === "at_most_once")) || (data8 === "unknown"))){
const err26 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/idempotency",schemaPath:"#/additionalProperties/properties/idempotency/enum",keyword:"enum",params:{allowedValues: schema27.additionalProperties.properties.idempotency.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data0.retrySafe !== undefined){
if(typeof data0.retrySafe !== "boolean"){
const err27 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/retrySafe",schemaPath:"#/additionalProperties/properties/retrySafe/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data0.timeoutSeconds !== undefined){
let data10 = data0.timeoutSeconds;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err28 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 86400 || isNaN(data10)){
const err29 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data10 < 1 || isNaN(data10)){
const err30 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data0.approval !== undefined){
let data11 = data0.approval;
if(typeof data11 !== "string"){
const err31 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/approval",schemaPath:"#/additionalProperties/properties/approval/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(!(((data11 === "policy") || (data11 === "never")) || (data11 === "always"))){
const err32 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/approval",schemaPath:"#/additionalProperties/properties/approval/enum",keyword:"enum",params:{allowedValues: schema27.additionalProperties.properties.approval.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data0.secrets !== undefined){
let data12 = data0.secrets;
if(Array.isArray(data12)){
if(data12.length > 0){
const err33 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/secrets",schemaPath:"#/additionalProperties/properties/secrets/maxItems",keyword:"maxItems",params:{limit: 0},message:"must NOT have more than 0 items"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
else {
const err34 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/secrets",schemaPath:"#/additionalProperties/properties/secrets/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data0.network !== undefined){
let data13 = data0.network;
if(Array.isArray(data13)){
if(data13.length > 0){
const err35 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/network",schemaPath:"#/additionalProperties/properties/network/maxItems",keyword:"maxItems",params:{limit: 0},message:"must NOT have more than 0 items"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
else {
const err36 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/network",schemaPath:"#/additionalProperties/properties/network/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
}
else {
const err37 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
}
else {
const err38 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
validate68.errors = vErrors;
return errors === 0;
}

const schema28 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["cardUrl"],"properties":{"cardUrl":{"type":"string","minLength":1},"headers":{"type":"object","additionalProperties":{"$ref":"#/definitions/secret"}},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":86400},"maxPolls":{"type":"integer","minimum":1,"maximum":1000},"pollIntervalMs":{"type":"integer","minimum":1,"maximum":60000},"protocolVersion":{"type":"string","minLength":1}}}};

function validate71(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.cardUrl === undefined){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "cardUrl"},message:"must have required property '"+"cardUrl"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key1 in data0){
if(!((((((key1 === "cardUrl") || (key1 === "headers")) || (key1 === "timeoutSeconds")) || (key1 === "maxPolls")) || (key1 === "pollIntervalMs")) || (key1 === "protocolVersion"))){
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
if(data0.cardUrl !== undefined){
let data1 = data0.cardUrl;
if(typeof data1 === "string"){
if(func2(data1) < 1){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cardUrl",schemaPath:"#/additionalProperties/properties/cardUrl/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cardUrl",schemaPath:"#/additionalProperties/properties/cardUrl/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data0.headers !== undefined){
let data2 = data0.headers;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key2 in data2){
if(!(validate41(data2[key2], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data2,parentDataProperty:key2,rootData}))){
vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
errors = vErrors.length;
}
}
}
else {
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data0.timeoutSeconds !== undefined){
let data4 = data0.timeoutSeconds;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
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
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data4 < 1 || isNaN(data4)){
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/additionalProperties/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data0.maxPolls !== undefined){
let data5 = data0.maxPolls;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxPolls",schemaPath:"#/additionalProperties/properties/maxPolls/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 1000 || isNaN(data5)){
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxPolls",schemaPath:"#/additionalProperties/properties/maxPolls/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000},message:"must be <= 1000"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data5 < 1 || isNaN(data5)){
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/maxPolls",schemaPath:"#/additionalProperties/properties/maxPolls/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data0.pollIntervalMs !== undefined){
let data6 = data0.pollIntervalMs;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/pollIntervalMs",schemaPath:"#/additionalProperties/properties/pollIntervalMs/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 60000 || isNaN(data6)){
const err12 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/pollIntervalMs",schemaPath:"#/additionalProperties/properties/pollIntervalMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 60000},message:"must be <= 60000"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data6 < 1 || isNaN(data6)){
const err13 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/pollIntervalMs",schemaPath:"#/additionalProperties/properties/pollIntervalMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data0.protocolVersion !== undefined){
let data7 = data0.protocolVersion;
if(typeof data7 === "string"){
if(func2(data7) < 1){
const err14 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion",schemaPath:"#/additionalProperties/properties/protocolVersion/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion",schemaPath:"#/additionalProperties/properties/protocolVersion/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err16 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
validate71.errors = vErrors;
return errors === 0;
}

const schema29 = {"type":"array","items":{"type":"object","additionalProperties":false,"required":["name","version"],"properties":{"name":{"type":"string","minLength":1,"pattern":"^[\\w-]+(?:\\.[\\w-]+)+$"},"version":{"type":"string","minLength":1},"source":{"type":"object","additionalProperties":false,"required":[],"properties":{"path":{"type":"string","minLength":1},"git":{"type":"string","minLength":1},"rev":{"type":"string","minLength":1,"pattern":"^[0-9a-fA-F]{40}$"},"url":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"},"manifest":{"type":"string","minLength":1}}},"signature":{"type":"object","additionalProperties":false,"required":["bundle","identity","issuer"],"properties":{"bundle":{"type":"string","minLength":1},"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}},"path":{"type":"string","minLength":1},"integrity":{"type":"string","minLength":1,"pattern":"^sha256:[0-9a-f]{64}$"}}}};
const pattern22 = new RegExp("^[\\w-]+(?:\\.[\\w-]+)+$", "u");
const pattern23 = new RegExp("^[0-9a-fA-F]{40}$", "u");
const pattern24 = new RegExp("^sha256:[0-9a-f]{64}$", "u");

function validate74(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.name === undefined){
const err0 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data0.version === undefined){
const err1 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/required",keyword:"required",params:{missingProperty: "version"},message:"must have required property '"+"version"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data0){
if(!((((((key0 === "name") || (key0 === "version")) || (key0 === "source")) || (key0 === "signature")) || (key0 === "path")) || (key0 === "integrity"))){
const err2 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data0.name !== undefined){
let data1 = data0.name;
if(typeof data1 === "string"){
if(func2(data1) < 1){
const err3 = {instancePath:instancePath+"/" + i0+"/name",schemaPath:"#/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!pattern22.test(data1)){
const err4 = {instancePath:instancePath+"/" + i0+"/name",schemaPath:"#/items/properties/name/pattern",keyword:"pattern",params:{pattern: "^[\\w-]+(?:\\.[\\w-]+)+$"},message:"must match pattern \""+"^[\\w-]+(?:\\.[\\w-]+)+$"+"\""};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/" + i0+"/name",schemaPath:"#/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data0.version !== undefined){
let data2 = data0.version;
if(typeof data2 === "string"){
if(func2(data2) < 1){
const err6 = {instancePath:instancePath+"/" + i0+"/version",schemaPath:"#/items/properties/version/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/" + i0+"/version",schemaPath:"#/items/properties/version/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data0.source !== undefined){
let data3 = data0.source;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(!((((((key1 === "path") || (key1 === "git")) || (key1 === "rev")) || (key1 === "url")) || (key1 === "integrity")) || (key1 === "manifest"))){
const err8 = {instancePath:instancePath+"/" + i0+"/source",schemaPath:"#/items/properties/source/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data3.path !== undefined){
let data4 = data3.path;
if(typeof data4 === "string"){
if(func2(data4) < 1){
const err9 = {instancePath:instancePath+"/" + i0+"/source/path",schemaPath:"#/items/properties/source/properties/path/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/" + i0+"/source/path",schemaPath:"#/items/properties/source/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data3.git !== undefined){
let data5 = data3.git;
if(typeof data5 === "string"){
if(func2(data5) < 1){
const err11 = {instancePath:instancePath+"/" + i0+"/source/git",schemaPath:"#/items/properties/source/properties/git/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
else {
const err12 = {instancePath:instancePath+"/" + i0+"/source/git",schemaPath:"#/items/properties/source/properties/git/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data3.rev !== undefined){
let data6 = data3.rev;
if(typeof data6 === "string"){
if(func2(data6) < 1){
const err13 = {instancePath:instancePath+"/" + i0+"/source/rev",schemaPath:"#/items/properties/source/properties/rev/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(!pattern23.test(data6)){
const err14 = {instancePath:instancePath+"/" + i0+"/source/rev",schemaPath:"#/items/properties/source/properties/rev/pattern",keyword:"pattern",params:{pattern: "^[0-9a-fA-F]{40}$"},message:"must match pattern \""+"^[0-9a-fA-F]{40}$"+"\""};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/" + i0+"/source/rev",schemaPath:"#/items/properties/source/properties/rev/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data3.url !== undefined){
let data7 = data3.url;
if(typeof data7 === "string"){
if(func2(data7) < 1){
const err16 = {instancePath:instancePath+"/" + i0+"/source/url",schemaPath:"#/items/properties/source/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
else {
const err17 = {instancePath:instancePath+"/" + i0+"/source/url",schemaPath:"#/items/properties/source/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data3.integrity !== undefined){
let data8 = data3.integrity;
if(typeof data8 === "string"){
if(func2(data8) < 1){
const err18 = {instancePath:instancePath+"/" + i0+"/source/integrity",schemaPath:"#/items/properties/source/properties/integrity/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(!pattern24.test(data8)){
const err19 = {instancePath:instancePath+"/" + i0+"/source/integrity",schemaPath:"#/items/properties/source/properties/integrity/pattern",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},message:"must match pattern \""+"^sha256:[0-9a-f]{64}$"+"\""};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/" + i0+"/source/integrity",schemaPath:"#/items/properties/source/properties/integrity/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data3.manifest !== undefined){
let data9 = data3.manifest;
if(typeof data9 === "string"){
if(func2(data9) < 1){
const err21 = {instancePath:instancePath+"/" + i0+"/source/manifest",schemaPath:"#/items/properties/source/properties/manifest/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
else {
const err22 = {instancePath:instancePath+"/" + i0+"/source/manifest",schemaPath:"#/items/properties/source/properties/manifest/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err23 = {instancePath:instancePath+"/" + i0+"/source",schemaPath:"#/items/properties/source/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data0.signature !== undefined){
let data10 = data0.signature;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.bundle === undefined){
const err24 = {instancePath:instancePath+"/" + i0+"/signature",schemaPath:"#/items/properties/signature/required",keyword:"required",params:{missingProperty: "bundle"},message:"must have required property '"+"bundle"+"'"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(data10.identity === undefined){
const err25 = {instancePath:instancePath+"/" + i0+"/signature",schemaPath:"#/items/properties/signature/required",keyword:"required",params:{missingProperty: "identity"},message:"must have required property '"+"identity"+"'"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(data10.issuer === undefined){
const err26 = {instancePath:instancePath+"/" + i0+"/signature",schemaPath:"#/items/properties/signature/required",keyword:"required",params:{missingProperty: "issuer"},message:"must have required property '"+"issuer"+"'"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
for(const key2 in data10){
if(!(((key2 === "bundle") || (key2 === "identity")) || (key2 === "issuer"))){
const err27 = {instancePath:instancePath+"/" + i0+"/signature",schemaPath:"#/items/properties/signature/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data10.bundle !== undefined){
let data11 = data10.bundle;
if(typeof data11 === "string"){
if(func2(data11) < 1){
const err28 = {instancePath:instancePath+"/" + i0+"/signature/bundle",schemaPath:"#/items/properties/signature/properties/bundle/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
else {
const err29 = {instancePath:instancePath+"/" + i0+"/signature/bundle",schemaPath:"#/items/properties/signature/properties/bundle/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data10.identity !== undefined){
let data12 = data10.identity;
if(typeof data12 === "string"){
if(func2(data12) < 1){
const err30 = {instancePath:instancePath+"/" + i0+"/signature/identity",schemaPath:"#/items/properties/signature/properties/identity/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
else {
const err31 = {instancePath:instancePath+"/" + i0+"/signature/identity",schemaPath:"#/items/properties/signature/properties/identity/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data10.issuer !== undefined){
let data13 = data10.issuer;
if(typeof data13 === "string"){
if(func2(data13) < 1){
const err32 = {instancePath:instancePath+"/" + i0+"/signature/issuer",schemaPath:"#/items/properties/signature/properties/issuer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
else {
const err33 = {instancePath:instancePath+"/" + i0+"/signature/issuer",schemaPath:"#/items/properties/signature/properties/issuer/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err34 = {instancePath:instancePath+"/" + i0+"/signature",schemaPath:"#/items/properties/signature/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data0.path !== undefined){
let data14 = data0.path;
if(typeof data14 === "string"){
if(func2(data14) < 1){
const err35 = {instancePath:instancePath+"/" + i0+"/path",schemaPath:"#/items/properties/path/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
else {
const err36 = {instancePath:instancePath+"/" + i0+"/path",schemaPath:"#/items/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data0.integrity !== undefined){
let data15 = data0.integrity;
if(typeof data15 === "string"){
if(func2(data15) < 1){
const err37 = {instancePath:instancePath+"/" + i0+"/integrity",schemaPath:"#/items/properties/integrity/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if(!pattern24.test(data15)){
const err38 = {instancePath:instancePath+"/" + i0+"/integrity",schemaPath:"#/items/properties/integrity/pattern",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},message:"must match pattern \""+"^sha256:[0-9a-f]{64}$"+"\""};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
else {
const err39 = {instancePath:instancePath+"/" + i0+"/integrity",schemaPath:"#/items/properties/integrity/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err40 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
const err41 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
validate74.errors = vErrors;
return errors === 0;
}

const schema30 = {"type":"object","additionalProperties":false,"required":[],"properties":{"unsigned":{"type":"string","enum":["warn","deny","allow"]},"identities":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["identity","issuer"],"properties":{"identity":{"type":"string","minLength":1},"issuer":{"type":"string","minLength":1}}}},"allowUnsignedProcess":{"type":"boolean"},"trustedRoot":{"type":"string","minLength":1}}};

function validate76(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "unsigned") || (key0 === "identities")) || (key0 === "allowUnsignedProcess")) || (key0 === "trustedRoot"))){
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
if(data.unsigned !== undefined){
let data0 = data.unsigned;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/unsigned",schemaPath:"#/properties/unsigned/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!(((data0 === "warn") || (data0 === "deny")) || (data0 === "allow"))){
const err2 = {instancePath:instancePath+"/unsigned",schemaPath:"#/properties/unsigned/enum",keyword:"enum",params:{allowedValues: schema30.properties.unsigned.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.identities !== undefined){
let data1 = data.identities;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.identity === undefined){
const err3 = {instancePath:instancePath+"/identities/" + i0,schemaPath:"#/properties/identities/items/required",keyword:"required",params:{missingProperty: "identity"},message:"must have required property '"+"identity"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data2.issuer === undefined){
const err4 = {instancePath:instancePath+"/identities/" + i0,schemaPath:"#/properties/identities/items/required",keyword:"required",params:{missingProperty: "issuer"},message:"must have required property '"+"issuer"+"'"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
for(const key1 in data2){
if(!((key1 === "identity") || (key1 === "issuer"))){
const err5 = {instancePath:instancePath+"/identities/" + i0,schemaPath:"#/properties/identities/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data2.identity !== undefined){
let data3 = data2.identity;
if(typeof data3 === "string"){
if(func2(data3) < 1){
const err6 = {instancePath:instancePath+"/identities/" + i0+"/identity",schemaPath:"#/properties/identities/items/properties/identity/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/identities/" + i0+"/identity",schemaPath:"#/properties/identities/items/properties/identity/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data2.issuer !== undefined){
let data4 = data2.issuer;
if(typeof data4 === "string"){
if(func2(data4) < 1){
const err8 = {instancePath:instancePath+"/identities/" + i0+"/issuer",schemaPath:"#/properties/identities/items/properties/issuer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/identities/" + i0+"/issuer",schemaPath:"#/properties/identities/items/properties/issuer/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
else {
const err10 = {instancePath:instancePath+"/identities/" + i0,schemaPath:"#/properties/identities/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
const err11 = {instancePath:instancePath+"/identities",schemaPath:"#/properties/identities/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.allowUnsignedProcess !== undefined){
if(typeof data.allowUnsignedProcess !== "boolean"){
const err12 = {instancePath:instancePath+"/allowUnsignedProcess",schemaPath:"#/properties/allowUnsignedProcess/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.trustedRoot !== undefined){
let data6 = data.trustedRoot;
if(typeof data6 === "string"){
if(func2(data6) < 1){
const err13 = {instancePath:instancePath+"/trustedRoot",schemaPath:"#/properties/trustedRoot/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/trustedRoot",schemaPath:"#/properties/trustedRoot/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
validate76.errors = vErrors;
return errors === 0;
}


function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func3.call(schema7.properties, key0))){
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
if(data.tasks !== undefined){
let data0 = data.tasks;
if(Array.isArray(data0)){
if(data0.length < 1){
const err1 = {instancePath:instancePath+"/tasks",schemaPath:"#/properties/tasks/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(!(validate23(data1, {instancePath:instancePath+"/tasks/" + i0,parentData:data0,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
if(data1.id === undefined){
const err2 = {instancePath:instancePath+"/tasks/" + i0,schemaPath:"#/properties/tasks/items/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/tasks/" + i0,schemaPath:"#/properties/tasks/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath:instancePath+"/tasks",schemaPath:"#/properties/tasks/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.steps !== undefined){
let data2 = data.steps;
if(Array.isArray(data2)){
if(data2.length < 1){
const err5 = {instancePath:instancePath+"/steps",schemaPath:"#/properties/steps/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const len1 = data2.length;
for(let i1=0; i1<len1; i1++){
if(!(validate23(data2[i1], {instancePath:instancePath+"/steps/" + i1,parentData:data2,parentDataProperty:i1,rootData}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
}
}
else {
const err6 = {instancePath:instancePath+"/steps",schemaPath:"#/properties/steps/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.inputs !== undefined){
let data4 = data.inputs;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
const err7 = {instancePath:instancePath+"/inputs",schemaPath:"#/properties/inputs/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.outputs !== undefined){
let data5 = data.outputs;
if(!(data5 && typeof data5 == "object" && !Array.isArray(data5))){
const err8 = {instancePath:instancePath+"/outputs",schemaPath:"#/properties/outputs/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.vars !== undefined){
let data6 = data.vars;
if(!(data6 && typeof data6 == "object" && !Array.isArray(data6))){
const err9 = {instancePath:instancePath+"/vars",schemaPath:"#/properties/vars/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.varsFiles !== undefined){
let data7 = data.varsFiles;
if(Array.isArray(data7)){
const len2 = data7.length;
for(let i2=0; i2<len2; i2++){
let data8 = data7[i2];
if(typeof data8 === "string"){
if(func2(data8) < 1){
const err10 = {instancePath:instancePath+"/varsFiles/" + i2,schemaPath:"#/properties/varsFiles/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/varsFiles/" + i2,schemaPath:"#/properties/varsFiles/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err12 = {instancePath:instancePath+"/varsFiles",schemaPath:"#/properties/varsFiles/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.env !== undefined){
let data9 = data.env;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key1 in data9){
const _errs21 = errors;
if(typeof key1 === "string"){
if(!pattern3.test(key1)){
const err13 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},message:"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\"",propertyName:key1};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
var valid7 = _errs21 === errors;
if(!valid7){
const err14 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/propertyNames",keyword:"propertyNames",params:{propertyName: key1},message:"property name must be valid"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
for(const key2 in data9){
let data10 = data9[key2];
if((typeof data10 !== "string") && (!(data10 && typeof data10 == "object" && !Array.isArray(data10)))){
const err15 = {instancePath:instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/additionalProperties/type",keyword:"type",params:{type: schema7.properties.env.additionalProperties.type},message:"must be string,object"};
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
const err16 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.services !== undefined){
if(!(validate37(data.services, {instancePath:instancePath+"/services",parentData:data,parentDataProperty:"services",rootData}))){
vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
errors = vErrors.length;
}
}
if(data.exclusive !== undefined){
if(typeof data.exclusive !== "boolean"){
const err17 = {instancePath:instancePath+"/exclusive",schemaPath:"#/properties/exclusive/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data.policy !== undefined){
if(!(validate39(data.policy, {instancePath:instancePath+"/policy",parentData:data,parentDataProperty:"policy",rootData}))){
vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
errors = vErrors.length;
}
}
if(data.runtime !== undefined){
if(!(validate45(data.runtime, {instancePath:instancePath+"/runtime",parentData:data,parentDataProperty:"runtime",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data.memory !== undefined){
let data15 = data.memory;
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
for(const key3 in data15){
if(!((key3 === "working") || (key3 === "longTerm"))){
const err18 = {instancePath:instancePath+"/memory",schemaPath:"#/properties/memory/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data15.working !== undefined){
let data16 = data15.working;
if(!(data16 && typeof data16 == "object" && !Array.isArray(data16))){
const err19 = {instancePath:instancePath+"/memory/working",schemaPath:"#/properties/memory/properties/working/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data15.longTerm !== undefined){
if(!(validate51(data15.longTerm, {instancePath:instancePath+"/memory/longTerm",parentData:data15,parentDataProperty:"longTerm",rootData}))){
vErrors = vErrors === null ? validate51.errors : vErrors.concat(validate51.errors);
errors = vErrors.length;
}
}
}
else {
const err20 = {instancePath:instancePath+"/memory",schemaPath:"#/properties/memory/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data.compensation !== undefined){
let data18 = data.compensation;
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
for(const key4 in data18){
if(!((key4 === "onFailure") || (key4 === "approval"))){
const err21 = {instancePath:instancePath+"/compensation",schemaPath:"#/properties/compensation/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data18.onFailure !== undefined){
let data19 = data18.onFailure;
if(typeof data19 !== "string"){
const err22 = {instancePath:instancePath+"/compensation/onFailure",schemaPath:"#/properties/compensation/properties/onFailure/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(!((data19 === "manual") || (data19 === "automatic"))){
const err23 = {instancePath:instancePath+"/compensation/onFailure",schemaPath:"#/properties/compensation/properties/onFailure/enum",keyword:"enum",params:{allowedValues: schema7.properties.compensation.properties.onFailure.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data18.approval !== undefined){
let data20 = data18.approval;
if(typeof data20 !== "string"){
const err24 = {instancePath:instancePath+"/compensation/approval",schemaPath:"#/properties/compensation/properties/approval/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(!(((data20 === "policy") || (data20 === "never")) || (data20 === "always"))){
const err25 = {instancePath:instancePath+"/compensation/approval",schemaPath:"#/properties/compensation/properties/approval/enum",keyword:"enum",params:{allowedValues: schema7.properties.compensation.properties.approval.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
else {
const err26 = {instancePath:instancePath+"/compensation",schemaPath:"#/properties/compensation/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data.actions !== undefined){
if(!(validate53(data.actions, {instancePath:instancePath+"/actions",parentData:data,parentDataProperty:"actions",rootData}))){
vErrors = vErrors === null ? validate53.errors : vErrors.concat(validate53.errors);
errors = vErrors.length;
}
}
if(data.subworkflows !== undefined){
if(!(validate58(data.subworkflows, {instancePath:instancePath+"/subworkflows",parentData:data,parentDataProperty:"subworkflows",rootData}))){
vErrors = vErrors === null ? validate58.errors : vErrors.concat(validate58.errors);
errors = vErrors.length;
}
}
if(data.providers !== undefined){
if(!(validate61(data.providers, {instancePath:instancePath+"/providers",parentData:data,parentDataProperty:"providers",rootData}))){
vErrors = vErrors === null ? validate61.errors : vErrors.concat(validate61.errors);
errors = vErrors.length;
}
}
if(data.agents !== undefined){
if(!(validate65(data.agents, {instancePath:instancePath+"/agents",parentData:data,parentDataProperty:"agents",rootData}))){
vErrors = vErrors === null ? validate65.errors : vErrors.concat(validate65.errors);
errors = vErrors.length;
}
}
if(data.tools !== undefined){
if(!(validate68(data.tools, {instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"tools",rootData}))){
vErrors = vErrors === null ? validate68.errors : vErrors.concat(validate68.errors);
errors = vErrors.length;
}
}
if(data.mcpServers !== undefined){
let data26 = data.mcpServers;
if(data26 && typeof data26 == "object" && !Array.isArray(data26)){
for(const key5 in data26){
let data27 = data26[key5];
if(data27 && typeof data27 == "object" && !Array.isArray(data27)){
if(data27.url === undefined){
const err27 = {instancePath:instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/mcpServers/additionalProperties/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
for(const key6 in data27){
if(!((((key6 === "url") || (key6 === "headers")) || (key6 === "timeoutSeconds")) || (key6 === "protocolVersion"))){
const err28 = {instancePath:instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/mcpServers/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data27.url !== undefined){
let data28 = data27.url;
if(typeof data28 === "string"){
if(func2(data28) < 1){
const err29 = {instancePath:instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/mcpServers/additionalProperties/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
else {
const err30 = {instancePath:instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/url",schemaPath:"#/properties/mcpServers/additionalProperties/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data27.headers !== undefined){
let data29 = data27.headers;
if(data29 && typeof data29 == "object" && !Array.isArray(data29)){
for(const key7 in data29){
if(!(validate41(data29[key7], {instancePath:instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data29,parentDataProperty:key7,rootData}))){
vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
errors = vErrors.length;
}
}
}
else {
const err31 = {instancePath:instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/headers",schemaPath:"#/properties/mcpServers/additionalProperties/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data27.timeoutSeconds !== undefined){
let data31 = data27.timeoutSeconds;
if(!(((typeof data31 == "number") && (!(data31 % 1) && !isNaN(data31))) && (isFinite(data31)))){
const err32 = {instancePath:instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/properties/mcpServers/additionalProperties/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
if((typeof data31 == "number") && (isFinite(data31))){
if(data31 > 86400 || isNaN(data31)){
const err33 = {instancePath:instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/properties/mcpServers/additionalProperties/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
if(data31 < 1 || isNaN(data31)){
const err34 = {instancePath:instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/timeoutSeconds",schemaPath:"#/properties/mcpServers/additionalProperties/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
}
if(data27.protocolVersion !== undefined){
let data32 = data27.protocolVersion;
if(typeof data32 === "string"){
if(func2(data32) < 1){
const err35 = {instancePath:instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion",schemaPath:"#/properties/mcpServers/additionalProperties/properties/protocolVersion/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
else {
const err36 = {instancePath:instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/protocolVersion",schemaPath:"#/properties/mcpServers/additionalProperties/properties/protocolVersion/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
}
else {
const err37 = {instancePath:instancePath+"/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/mcpServers/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
}
else {
const err38 = {instancePath:instancePath+"/mcpServers",schemaPath:"#/properties/mcpServers/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data.a2aPeers !== undefined){
if(!(validate71(data.a2aPeers, {instancePath:instancePath+"/a2aPeers",parentData:data,parentDataProperty:"a2aPeers",rootData}))){
vErrors = vErrors === null ? validate71.errors : vErrors.concat(validate71.errors);
errors = vErrors.length;
}
}
if(data.packs !== undefined){
if(!(validate74(data.packs, {instancePath:instancePath+"/packs",parentData:data,parentDataProperty:"packs",rootData}))){
vErrors = vErrors === null ? validate74.errors : vErrors.concat(validate74.errors);
errors = vErrors.length;
}
}
if(data.packTrust !== undefined){
if(!(validate76(data.packTrust, {instancePath:instancePath+"/packTrust",parentData:data,parentDataProperty:"packTrust",rootData}))){
vErrors = vErrors === null ? validate76.errors : vErrors.concat(validate76.errors);
errors = vErrors.length;
}
}
if(data.output !== undefined){
let data36 = data.output;
if(data36 && typeof data36 == "object" && !Array.isArray(data36)){
for(const key8 in data36){
if(!((key8 === "verbose") || (key8 === "showDiff"))){
const err39 = {instancePath:instancePath+"/output",schemaPath:"#/properties/output/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data36.verbose !== undefined){
if(typeof data36.verbose !== "boolean"){
const err40 = {instancePath:instancePath+"/output/verbose",schemaPath:"#/properties/output/properties/verbose/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data36.showDiff !== undefined){
if(typeof data36.showDiff !== "boolean"){
const err41 = {instancePath:instancePath+"/output/showDiff",schemaPath:"#/properties/output/properties/showDiff/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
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
const err42 = {instancePath:instancePath+"/output",schemaPath:"#/properties/output/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
const err43 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
validate22.errors = vErrors;
return errors === 0;
}


function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.apiVersion === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "apiVersion"},message:"must have required property '"+"apiVersion"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.kind === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.metadata === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "metadata"},message:"must have required property '"+"metadata"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.spec === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "spec"},message:"must have required property '"+"spec"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key0 in data){
if(!((((key0 === "apiVersion") || (key0 === "kind")) || (key0 === "metadata")) || (key0 === "spec"))){
const err4 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.apiVersion !== undefined){
let data0 = data.apiVersion;
if(typeof data0 !== "string"){
const err5 = {instancePath:instancePath+"/apiVersion",schemaPath:"#/properties/apiVersion/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!(data0 === "agentctl.dev/v1")){
const err6 = {instancePath:instancePath+"/apiVersion",schemaPath:"#/properties/apiVersion/enum",keyword:"enum",params:{allowedValues: schema6.properties.apiVersion.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.kind !== undefined){
let data1 = data.kind;
if(typeof data1 !== "string"){
const err7 = {instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(!(data1 === "Workflow")){
const err8 = {instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/enum",keyword:"enum",params:{allowedValues: schema6.properties.kind.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.metadata !== undefined){
let data2 = data.metadata;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.name === undefined){
const err9 = {instancePath:instancePath+"/metadata",schemaPath:"#/properties/metadata/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
for(const key1 in data2){
if(!(((key1 === "name") || (key1 === "description")) || (key1 === "labels"))){
const err10 = {instancePath:instancePath+"/metadata",schemaPath:"#/properties/metadata/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data2.name !== undefined){
let data3 = data2.name;
if(typeof data3 === "string"){
if(func2(data3) < 1){
const err11 = {instancePath:instancePath+"/metadata/name",schemaPath:"#/properties/metadata/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(!pattern0.test(data3)){
const err12 = {instancePath:instancePath+"/metadata/name",schemaPath:"#/properties/metadata/properties/name/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
else {
const err13 = {instancePath:instancePath+"/metadata/name",schemaPath:"#/properties/metadata/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data2.description !== undefined){
if(typeof data2.description !== "string"){
const err14 = {instancePath:instancePath+"/metadata/description",schemaPath:"#/properties/metadata/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data2.labels !== undefined){
let data5 = data2.labels;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key2 in data5){
if(typeof data5[key2] !== "string"){
const err15 = {instancePath:instancePath+"/metadata/labels/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metadata/properties/labels/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err16 = {instancePath:instancePath+"/metadata/labels",schemaPath:"#/properties/metadata/properties/labels/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath:instancePath+"/metadata",schemaPath:"#/properties/metadata/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data.spec !== undefined){
if(!(validate22(data.spec, {instancePath:instancePath+"/spec",parentData:data,parentDataProperty:"spec",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
}
else {
const err18 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}

exports.secretReference = validate79;
const schema31 = {"type":"object","additionalProperties":false,"required":[],"properties":{"env":{"type":"string","minLength":1,"pattern":"^[A-Za-z_][A-Za-z0-9_]*$"},"file":{"type":"string","minLength":1},"process":{"type":"object","additionalProperties":false,"required":["command"],"properties":{"command":{"type":"string","minLength":1},"args":{"type":"array","items":{"type":"string","maxLength":4096},"maxItems":64},"timeoutSeconds":{"type":"integer","minimum":1,"maximum":60},"outputLimitBytes":{"type":"integer","minimum":1,"maximum":65536}}}},"minProperties":1,"maxProperties":1,"definitions":{}};

function validate79(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(Object.keys(data).length > 1){
const err0 = {instancePath,schemaPath:"#/maxProperties",keyword:"maxProperties",params:{limit: 1},message:"must NOT have more than 1 properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(Object.keys(data).length < 1){
const err1 = {instancePath,schemaPath:"#/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "env") || (key0 === "file")) || (key0 === "process"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.env !== undefined){
let data0 = data.env;
if(typeof data0 === "string"){
if(func2(data0) < 1){
const err3 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!pattern3.test(data0)){
const err4 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z_][A-Za-z0-9_]*$"},message:"must match pattern \""+"^[A-Za-z_][A-Za-z0-9_]*$"+"\""};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.file !== undefined){
let data1 = data.file;
if(typeof data1 === "string"){
if(func2(data1) < 1){
const err6 = {instancePath:instancePath+"/file",schemaPath:"#/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/file",schemaPath:"#/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.process !== undefined){
let data2 = data.process;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.command === undefined){
const err8 = {instancePath:instancePath+"/process",schemaPath:"#/properties/process/required",keyword:"required",params:{missingProperty: "command"},message:"must have required property '"+"command"+"'"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
for(const key1 in data2){
if(!((((key1 === "command") || (key1 === "args")) || (key1 === "timeoutSeconds")) || (key1 === "outputLimitBytes"))){
const err9 = {instancePath:instancePath+"/process",schemaPath:"#/properties/process/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data2.command !== undefined){
let data3 = data2.command;
if(typeof data3 === "string"){
if(func2(data3) < 1){
const err10 = {instancePath:instancePath+"/process/command",schemaPath:"#/properties/process/properties/command/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/process/command",schemaPath:"#/properties/process/properties/command/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data2.args !== undefined){
let data4 = data2.args;
if(Array.isArray(data4)){
if(data4.length > 64){
const err12 = {instancePath:instancePath+"/process/args",schemaPath:"#/properties/process/properties/args/maxItems",keyword:"maxItems",params:{limit: 64},message:"must NOT have more than 64 items"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
let data5 = data4[i0];
if(typeof data5 === "string"){
if(func2(data5) > 4096){
const err13 = {instancePath:instancePath+"/process/args/" + i0,schemaPath:"#/properties/process/properties/args/items/maxLength",keyword:"maxLength",params:{limit: 4096},message:"must NOT have more than 4096 characters"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/process/args/" + i0,schemaPath:"#/properties/process/properties/args/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err15 = {instancePath:instancePath+"/process/args",schemaPath:"#/properties/process/properties/args/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data2.timeoutSeconds !== undefined){
let data6 = data2.timeoutSeconds;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err16 = {instancePath:instancePath+"/process/timeoutSeconds",schemaPath:"#/properties/process/properties/timeoutSeconds/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 60 || isNaN(data6)){
const err17 = {instancePath:instancePath+"/process/timeoutSeconds",schemaPath:"#/properties/process/properties/timeoutSeconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 60},message:"must be <= 60"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data6 < 1 || isNaN(data6)){
const err18 = {instancePath:instancePath+"/process/timeoutSeconds",schemaPath:"#/properties/process/properties/timeoutSeconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
if(data2.outputLimitBytes !== undefined){
let data7 = data2.outputLimitBytes;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err19 = {instancePath:instancePath+"/process/outputLimitBytes",schemaPath:"#/properties/process/properties/outputLimitBytes/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 65536 || isNaN(data7)){
const err20 = {instancePath:instancePath+"/process/outputLimitBytes",schemaPath:"#/properties/process/properties/outputLimitBytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 65536},message:"must be <= 65536"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data7 < 1 || isNaN(data7)){
const err21 = {instancePath:instancePath+"/process/outputLimitBytes",schemaPath:"#/properties/process/properties/outputLimitBytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
}
else {
const err22 = {instancePath:instancePath+"/process",schemaPath:"#/properties/process/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
const err23 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
validate79.errors = vErrors;
return errors === 0;
}

exports.fakeOptions = validate80;
const schema32 = {"type":"object","additionalProperties":false,"required":[],"properties":{"delayMs":{"type":"integer","minimum":0,"maximum":9007199254740991},"failFirst":{"type":"integer","minimum":0,"maximum":9007199254740991},"toolInput":{"type":"object"},"finalText":{"type":"string"}},"definitions":{}};

function validate80(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "delayMs") || (key0 === "failFirst")) || (key0 === "toolInput")) || (key0 === "finalText"))){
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
if(data.delayMs !== undefined){
let data0 = data.delayMs;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
const err1 = {instancePath:instancePath+"/delayMs",schemaPath:"#/properties/delayMs/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
const err2 = {instancePath:instancePath+"/delayMs",schemaPath:"#/properties/delayMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0 < 0 || isNaN(data0)){
const err3 = {instancePath:instancePath+"/delayMs",schemaPath:"#/properties/delayMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
if(data.failFirst !== undefined){
let data1 = data.failFirst;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/failFirst",schemaPath:"#/properties/failFirst/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/failFirst",schemaPath:"#/properties/failFirst/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1 < 0 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/failFirst",schemaPath:"#/properties/failFirst/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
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
if(data.toolInput !== undefined){
let data2 = data.toolInput;
if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){
const err7 = {instancePath:instancePath+"/toolInput",schemaPath:"#/properties/toolInput/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.finalText !== undefined){
if(typeof data.finalText !== "string"){
const err8 = {instancePath:instancePath+"/finalText",schemaPath:"#/properties/finalText/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
else {
const err9 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
validate80.errors = vErrors;
return errors === 0;
}

exports.openaiOptions = validate81;
const schema33 = {"type":"object","additionalProperties":false,"required":[],"properties":{"store":{"type":"boolean"},"parallelToolCalls":{"type":"boolean"},"reasoningContext":{"type":"string","enum":["auto","current_turn","all_turns"]},"promptCacheMode":{"type":"string","enum":["implicit","explicit"]},"promptCacheTtl":{"type":"string","enum":["30m"]},"safetyIdentifier":{"type":"string","minLength":1}},"definitions":{}};

function validate81(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((((key0 === "store") || (key0 === "parallelToolCalls")) || (key0 === "reasoningContext")) || (key0 === "promptCacheMode")) || (key0 === "promptCacheTtl")) || (key0 === "safetyIdentifier"))){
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
if(data.store !== undefined){
if(typeof data.store !== "boolean"){
const err1 = {instancePath:instancePath+"/store",schemaPath:"#/properties/store/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.parallelToolCalls !== undefined){
if(typeof data.parallelToolCalls !== "boolean"){
const err2 = {instancePath:instancePath+"/parallelToolCalls",schemaPath:"#/properties/parallelToolCalls/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.reasoningContext !== undefined){
let data2 = data.reasoningContext;
if(typeof data2 !== "string"){
const err3 = {instancePath:instancePath+"/reasoningContext",schemaPath:"#/properties/reasoningContext/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!(((data2 === "auto") || (data2 === "current_turn")) || (data2 === "all_turns"))){
const err4 = {instancePath:instancePath+"/reasoningContext",schemaPath:"#/properties/reasoningContext/enum",keyword:"enum",params:{allowedValues: schema33.properties.reasoningContext.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.promptCacheMode !== undefined){
let data3 = data.promptCacheMode;
if(typeof data3 !== "string"){
const err5 = {instancePath:instancePath+"/promptCacheMode",schemaPath:"#/properties/promptCacheMode/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!((data3 === "implicit") || (data3 === "explicit"))){
const err6 = {instancePath:instancePath+"/promptCacheMode",schemaPath:"#/properties/promptCacheMode/enum",keyword:"enum",params:{allowedValues: schema33.properties.promptCacheMode.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.promptCacheTtl !== undefined){
let data4 = data.promptCacheTtl;
if(typeof data4 !== "string"){
const err7 = {instancePath:instancePath+"/promptCacheTtl",schemaPath:"#/properties/promptCacheTtl/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(!(data4 === "30m")){
const err8 = {instancePath:instancePath+"/promptCacheTtl",schemaPath:"#/properties/promptCacheTtl/enum",keyword:"enum",params:{allowedValues: schema33.properties.promptCacheTtl.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.safetyIdentifier !== undefined){
let data5 = data.safetyIdentifier;
if(typeof data5 === "string"){
if(func2(data5) < 1){
const err9 = {instancePath:instancePath+"/safetyIdentifier",schemaPath:"#/properties/safetyIdentifier/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/safetyIdentifier",schemaPath:"#/properties/safetyIdentifier/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err11 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
validate81.errors = vErrors;
return errors === 0;
}

exports.anthropicOptions = validate82;
const schema34 = {"type":"object","additionalProperties":false,"required":[],"properties":{"promptCacheTtl":{"type":"string","enum":["5m","1h"]}},"definitions":{}};

function validate82(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(key0 === "promptCacheTtl")){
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
if(data.promptCacheTtl !== undefined){
let data0 = data.promptCacheTtl;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/promptCacheTtl",schemaPath:"#/properties/promptCacheTtl/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!((data0 === "5m") || (data0 === "1h"))){
const err2 = {instancePath:instancePath+"/promptCacheTtl",schemaPath:"#/properties/promptCacheTtl/enum",keyword:"enum",params:{allowedValues: schema34.properties.promptCacheTtl.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate82.errors = vErrors;
return errors === 0;
}

exports.noOptions = validate83;
const schema35 = {"type":"object","additionalProperties":false,"required":[],"properties":{},"definitions":{}};

function validate83(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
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
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate83.errors = vErrors;
return errors === 0;
}


/***/ })

};
