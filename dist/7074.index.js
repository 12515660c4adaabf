export const id = 7074;
export const ids = [7074];
export const modules = {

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

/***/ 47074:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describe: () => (/* binding */ describe)
/* harmony export */ });
/* harmony import */ var protobufjs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81853);
/* harmony import */ var protobufjs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(protobufjs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82453);
/* harmony import */ var _channel_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14388);
/* harmony import */ var _method_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36852);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22642);






/** What `discover` tells of a template's method. It connects only if no file has it. */
async function describe(name, context) {
    const template = await (0,_target_js__WEBPACK_IMPORTED_MODULE_5__/* .templateOf */ .kW)(name, context);
    const known = Object.entries(template.metadata).filter(([, value]) => (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .paramNames */ ._b)(value).length === 0);
    try {
        const wanted = { ...template, metadata: (0,_target_js__WEBPACK_IMPORTED_MODULE_5__/* .metadataOf */ .Nk)(Object.fromEntries(known), {}, context) };
        const { callType, input } = (await (0,_method_js__WEBPACK_IMPORTED_MODULE_4__/* .methodInFiles */ .GR)(wanted, context)) ??
            (await (0,_channel_js__WEBPACK_IMPORTED_MODULE_3__/* .withChannel */ ._)(await (0,_target_js__WEBPACK_IMPORTED_MODULE_5__/* .targetOf */ .$r)(template, context), context, _method_js__WEBPACK_IMPORTED_MODULE_4__/* .REFLECTION_TIMEOUT_SECONDS */ .al, (channel) => (0,_method_js__WEBPACK_IMPORTED_MODULE_4__/* .findMethod */ .XM)(wanted, channel, context)));
        const fields = input.fieldsArray.map((field) => ({
            name: field.protoName,
            type: `TYPE_${typeOf(field)}`,
            repeated: field.repeated || field.map,
        }));
        return { call_type: callType, request_fields: fields };
    }
    catch (error) {
        return { unavailable: true, error: _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK.from(error).message };
    }
}
function typeOf({ map, resolvedType, type }) {
    if (map || resolvedType instanceof (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().Type))
        return 'MESSAGE';
    return resolvedType ? 'ENUM' : type.toUpperCase();
}


/***/ }),

/***/ 36852:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  al: () => (/* binding */ REFLECTION_TIMEOUT_SECONDS),
  XM: () => (/* binding */ findMethod),
  $x: () => (/* binding */ isMarkedInFiles),
  GR: () => (/* binding */ methodInFiles)
});

// EXTERNAL MODULE: ./node_modules/protobufjs/index.js
var protobufjs = __webpack_require__(81853);
var protobufjs_default = /*#__PURE__*/__webpack_require__.n(protobufjs);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
// EXTERNAL MODULE: ./src/operations/protobuf/types.ts
var types = __webpack_require__(3573);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./node_modules/protobufjs/ext/descriptor.js
var descriptor = __webpack_require__(96912);
var descriptor_default = /*#__PURE__*/__webpack_require__.n(descriptor);
;// CONCATENATED MODULE: ./src/operations/protobuf/descriptors.ts
// Types from what `protoc` writes, and what a server's reflection sends.


function fileDescriptorOf(bytes) {
    return descriptor_default().FileDescriptorProto.decode(bytes);
}
function filesOfDescriptorSet(bytes) {
    return descriptor_default().FileDescriptorSet.decode(bytes).file;
}
function typesFromDescriptors(files) {
    for (const file of files) {
        // The library's JSON form of a `Struct` knows these fields only in camelCase.
        const value = file.package === 'google.protobuf' && file.messageType?.find(({ name }) => name === 'Value');
        for (const field of (value && value.field) || [])
            field.name = protobufjs_default().util.jsonName(field.name ?? '');
        // Custom options say nothing about messages, and servers often leave out the files that they build on.
        file.extension = file.extension?.filter(({ extendee }) => !extendee?.startsWith('.google.protobuf.'));
    }
    return protobufjs_default().Root.fromDescriptor({ file: files }, { keepCase: true });
}

// EXTERNAL MODULE: ./src/operations/grpc/exchange.ts + 1 modules
var exchange = __webpack_require__(62966);
// EXTERNAL MODULE: ./src/operations/grpc/status.ts
var grpc_status = __webpack_require__(9221);
;// CONCATENATED MODULE: ./src/operations/grpc/reflection.ts
// Asks a server for the types of one service.






/** The fields that we use. Both versions of the protocol have the same. */
const { root: protocol } = protobufjs_default().parse(`syntax = "proto3";
  message Question { oneof about { string file = 3; string symbol = 4; string list = 7; } }
  message Reply { Files files = 4; Services services = 6; }
  message Files { repeated bytes descriptors = 1; }
  message Services { repeated Service all = 1; }
  message Service { string name = 1; }`);
/** Undefined if the server has no reflection. */
async function reflect(channel, service, terms) {
    try {
        for (const version of ['v1', 'v1alpha']) {
            const path = `grpc.reflection.${version}.ServerReflection/ServerReflectionInfo`;
            const found = await typesOf(service, (questions) => ask(channel, { ...terms, path }, questions));
            if (found)
                return found;
        }
        return undefined;
    }
    catch (cause) {
        const { type, details } = operation_error/* OperationError */.OK.from(cause);
        const message = `cannot ask ${channel.target.address} for the types of ${service}: ${(0,errors/* messageOf */.bD)(cause)}`;
        // The call itself has not been sent.
        throw new operation_error/* OperationError */.OK(type, message, { ...details, outcome: 'not_applied' });
    }
}
async function typesOf(symbol, ask) {
    let replies = await ask([{ symbol }]);
    if (!replies)
        return undefined;
    if (!replies[0]?.files) {
        const [listed] = (await ask([{ list: '*' }])) ?? [];
        return { services: listed?.services?.all.map(({ name }) => name) };
    }
    const files = new Map();
    const asked = new Set();
    for (;;) {
        const sent = (replies ?? []).flatMap((reply) => reply.files?.descriptors ?? []).map(fileDescriptorOf);
        for (const file of sent)
            files.set(file.name, file);
        // An import that the server lacks matters only if a message uses it, and then the types do not build.
        const imports = new Set([...files.values()].flatMap(({ dependency }) => dependency));
        const missing = [...imports].filter((name) => !files.has(name) && !asked.has(name));
        if (missing.length === 0)
            return { root: typesFromDescriptors([...files.values()]) };
        missing.forEach((name) => asked.add(name));
        replies = await ask(missing.map((file) => ({ file })));
    }
}
async function ask(channel, terms, questions) {
    const messages = questions.map((question) => protocol.lookupType('Question').encode(question).finish());
    const { fault, status, messages: replies } = await (0,exchange/* exchange */.c)(channel, { ...terms, messages });
    // A proxy that routes by path has no route for it.
    const isUnrouted = fault instanceof operation_error/* OperationError */.OK && fault.details.detail?.http_status === 404;
    if (isUnrouted || status.name === 'UNIMPLEMENTED')
        return undefined;
    if (fault)
        throw fault;
    if (status.name === 'OK')
        return replies.map((bytes) => protocol.lookupType('Reply').decode(bytes));
    throw new operation_error/* OperationError */.OK('ConnectionError', `its reflection answered ${(0,grpc_status/* statusText */.qS)(status)}`, {
        transient: (0,grpc_status/* mayPass */.bg)(status),
        hint: 'To do without reflection, give the .proto file.',
    });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/locate.ts
var locate = __webpack_require__(55562);
// EXTERNAL MODULE: ./src/config/shapes/grpc.ts
var grpc = __webpack_require__(1305);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(24570);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
;// CONCATENATED MODULE: ./src/operations/grpc/type-files.ts
// Types from the user's .proto files and descriptor sets.










/** The types of the call's own file, else of each of the config's. Each is read only if it is reached. */
async function* typesInFiles(proto, context) {
    if (proto !== undefined)
        yield await typesIn({ proto, include_paths: ['.'] }, context, 'proto');
    else
        for (const entry of await configured(context))
            yield await typesIn(entry, context);
}
async function configured(context) {
    try {
        return (await context.config()).grpc.descriptors ?? [];
    }
    catch (error) {
        if (error instanceof locate/* NoConfig */.as)
            return [];
        throw error;
    }
}
/** `at` is the argument that named the file, if the config did not. */
async function typesIn(entry, { workingDirectory, task }, at) {
    const fault = (0,grpc/* descriptorFault */.M5)(entry);
    if (fault)
        throw (0,operation_error/* configError */.Fj)(`in grpc.descriptors, ${fault}`);
    const written = entry.proto || entry.descriptor_set || '';
    const path = (0,external_node_path_.resolve)(workingDirectory, written);
    const folders = [(0,external_node_path_.dirname)(path), ...(entry.include_paths ?? [])];
    async function read(name) {
        if (at)
            await task?.checkReadable(name);
        return { name, text: (0,text_file/* readTextFile */.G)(name, at) };
    }
    try {
        if (!entry.proto)
            return typesFromDescriptors(filesOfDescriptorSet((0,external_node_fs_.readFileSync)(path)));
        const { root } = await (0,types/* typesFromText */.HH)(await read(path), (imported) => {
            const found = folders.map((folder) => (0,external_node_path_.resolve)(workingDirectory, folder, imported)).find(external_node_fs_.existsSync);
            return found === undefined ? undefined : read(found);
        });
        return root;
    }
    catch (cause) {
        if (cause instanceof operation_error/* OperationError */.OK || cause instanceof failure/* TaskError */.I)
            throw cause;
        throw (0,operation_error/* configError */.Fj)(`cannot read the types in ${written}: ${(0,errors/* messageOf */.bD)(cause)}`, {
            at,
            detail: { path },
            hint: entry.proto ? undefined : 'Write it with "protoc --include_imports --descriptor_set_out".',
            cause,
        });
    }
}

;// CONCATENATED MODULE: ./src/operations/grpc/method.ts
// Finds a method's types: by reflection, or in files.






const REFLECTION_TIMEOUT_SECONDS = 10;
async function findMethod(wanted, channel, context) {
    const { service, proto, metadata, timeout = Infinity } = wanted;
    const { address, reflection } = channel.target;
    const asks = proto === undefined && reflection !== 'off';
    const timeoutSeconds = Math.min(timeout, REFLECTION_TIMEOUT_SECONDS);
    const reflected = asks ? await reflect(channel, service, { metadata, timeoutSeconds }) : undefined;
    const isOnlyWay = asks && reflection === 'on';
    const method = (reflected?.root && methodIn(reflected.root, wanted)) ??
        (isOnlyWay ? undefined : await methodInFiles(wanted, context));
    if (method)
        return method;
    if (asks && !reflected) {
        throw (0,operation_error/* configError */.Fj)(`${address} has no reflection${isOnlyWay ? '' : `, and no file describes ${service}`}`, {
            detail: { target: address },
            hint: isOnlyWay
                ? 'Say "reflection: auto" to use grpc.descriptors.'
                : 'Give its .proto file as "proto", or under grpc.descriptors in agctl.yaml.',
        });
    }
    const where = reflected ? `${address} has no` : `${proto ?? 'grpc.descriptors'} describes no`;
    const help = reflected?.services ? helpAmong(service, reflected.services) : 'its name includes its package';
    throw (0,operation_error/* configError */.Fj)(`${where} service "${service}": ${help}`, {
        type: 'TemplateNotFound',
        at: 'service',
        detail: { service },
    });
}
async function methodInFiles(wanted, context) {
    for await (const root of typesInFiles(wanted.proto, context)) {
        const method = methodIn(root, wanted);
        if (method)
            return method;
    }
    return undefined;
}
/** Whether a file marks it. One that cannot be read does not: it may not have been built yet, and the call will say so. */
async function isMarkedInFiles(wanted, context) {
    try {
        return (await methodInFiles(wanted, context))?.hasNoSideEffects === true;
    }
    catch (error) {
        if (error instanceof operation_error/* OperationError */.OK)
            return false;
        throw error;
    }
}
function methodIn(root, { service, method: name }) {
    const found = (0,types/* definitionOf */.Fg)(root, service);
    if (!(found instanceof (protobufjs_default()).Service))
        return undefined;
    const method = found.methodsArray.find((each) => each.name === name);
    if (!method?.resolvedRequestType || !method.resolvedResponseType) {
        throw (0,operation_error/* configError */.Fj)(`${service} has no method "${name}": ${helpAmong(name, Object.keys(found.methods))}`, {
            type: 'TemplateNotFound',
            at: 'method',
            detail: { service, method: name },
        });
    }
    const [takesStream, givesStream] = [method.requestStream === true, method.responseStream === true];
    const ofOneResponse = takesStream ? 'client_stream' : 'unary';
    return {
        callType: givesStream ? (takesStream ? 'bidi' : 'server_stream') : ofOneResponse,
        takesStream,
        givesStream,
        input: method.resolvedRequestType,
        output: method.resolvedResponseType,
        hasNoSideEffects: method.options?.idempotency_level === 'NO_SIDE_EFFECTS',
    };
}
function helpAmong(name, known) {
    return (0,suggest/* suggestion */.h)(name, known) ?? `it has ${known.join(', ')}`;
}


/***/ }),

/***/ 3573:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ definitionOf),
/* harmony export */   HH: () => (/* binding */ typesFromText),
/* harmony export */   ff: () => (/* binding */ hasOwnJsonForm)
/* harmony export */ });
/* harmony import */ var protobufjs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81853);
/* harmony import */ var protobufjs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(protobufjs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
// Protobuf types, from .proto texts or from descriptors. Faults are plain errors: the caller knows whom to blame.


/** Beside those in `protobuf.common`. Custom options need the first. */
const suppliedImports = {
    'google/protobuf/descriptor.proto': () => __webpack_require__.e(/* import() */ 3951).then(__webpack_require__.t.bind(__webpack_require__, 93951, 19)),
    'google/protobuf/source_context.proto': () => __webpack_require__.e(/* import() */ 2939).then(__webpack_require__.t.bind(__webpack_require__, 92939, 19)),
    'google/protobuf/type.proto': () => __webpack_require__.e(/* import() */ 6710).then(__webpack_require__.t.bind(__webpack_require__, 36710, 19)),
    'google/protobuf/api.proto': () => __webpack_require__.e(/* import() */ 5434).then(__webpack_require__.t.bind(__webpack_require__, 15434, 19)),
};
/** `messages` are the file's own top-level messages, in the order of its text. */
async function typesFromText(main, findImport) {
    const root = new (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().Root)();
    const seen = new Set();
    const isNew = (name) => !seen.has(name) && !!seen.add(name);
    async function addImportsOf(importer, { imports = [], weakImports = [] }) {
        for (const path of [...imports, ...weakImports]) {
            const supplied = protobufjs__WEBPACK_IMPORTED_MODULE_0___default().common.get(path) ?? (await suppliedImports[path]?.())?.default;
            const file = supplied ? undefined : await findImport(path);
            if (supplied && isNew(path))
                addMissing(root, supplied);
            else if (file && isNew(file.name))
                await addImportsOf(file.name, parse(file, root));
            else if (!supplied && !file && imports.includes(path))
                throw new Error(`${importer} imports "${path}", which was not found`);
        }
    }
    seen.add(main.name);
    const parsed = parse(main, root);
    const messages = root.define(parsed.package ?? []).nestedArray.filter((one) => one instanceof (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().Type));
    await addImportsOf(main.name, parsed);
    root.resolveAll();
    return { root, messages };
}
function parse({ name, text }, root) {
    try {
        return protobufjs__WEBPACK_IMPORTED_MODULE_0___default().parse(text.replace(/^\uFEFF/, ''), root, { keepCase: true });
    }
    catch (cause) {
        throw new Error(`${name}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause)}`, { cause });
    }
}
/** The supplied files repeat each other's types. */
function addMissing(root, file) {
    const { google } = file.nested;
    const namespace = root.define('google.protobuf');
    const types = Object.entries(google.nested.protobuf.nested).filter(([name]) => !namespace.get(name));
    namespace.addJSON(Object.fromEntries(types));
}
/** `lookup` would also find a name by its last parts. */
function definitionOf(root, fullName) {
    const found = fullName === '' ? null : root.lookup(`.${fullName}`);
    return found?.fullName === `.${fullName}` ? found : undefined;
}
/** Such a type is not a map of its fields in JSON, and an `Any` holds it under `value`. */
function hasOwnJsonForm({ fullName }) {
    return /^\.google\.protobuf\.(Any|Duration|Timestamp|FieldMask|Struct|(List|Double|Float|U?Int(32|64)|Bool|String|Bytes)?Value)$/.test(fullName);
}


/***/ })

};
