export const id = 9293;
export const ids = [9293];
export const modules = {

/***/ 78041:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ RECORD_NAME),
/* harmony export */   t: () => (/* binding */ withoutRecordName)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

/** The key by which a message names its own type. It is never sent. */
const RECORD_NAME = '__record_name__';
function withoutRecordName(value) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value))
        return value;
    return Object.fromEntries(Object.entries(value).filter(([key]) => key !== RECORD_NAME));
}


/***/ }),

/***/ 70529:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  protobufCodec: () => (/* binding */ protobufCodec)
});

// EXTERNAL MODULE: ./node_modules/protobufjs/index.js
var protobufjs = __webpack_require__(81853);
var protobufjs_default = /*#__PURE__*/__webpack_require__.n(protobufjs);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/matching/params.ts
var params = __webpack_require__(82453);
// EXTERNAL MODULE: ./src/operations/protobuf/decode.ts
var decode = __webpack_require__(47448);
// EXTERNAL MODULE: ./src/operations/protobuf/encode.ts
var encode = __webpack_require__(89588);
// EXTERNAL MODULE: ./src/operations/protobuf/types.ts
var types = __webpack_require__(3573);
// EXTERNAL MODULE: ./src/operations/kafka/registry/codec.ts
var codec = __webpack_require__(78041);
;// CONCATENATED MODULE: ./src/operations/kafka/registry/known-imports.ts
// A registry knows these files, so a schema imports them without a reference.
const file = (namespace, definitions) => `syntax = "proto3"; package ${namespace}; ${definitions}`;
const googleType = (name, fields) => [
    `google/type/${name.toLowerCase()}.proto`,
    file('google.type', `message ${name} { ${fields} }`),
];
const knownImports = new Map([
    // It has only options, which say nothing about a message's bytes.
    ['confluent/meta.proto', file('confluent', '')],
    [
        'confluent/type/decimal.proto',
        file('confluent.type', 'message Decimal { bytes value = 1; uint32 precision = 2; int32 scale = 3; }'),
    ],
    googleType('Date', 'int32 year = 1; int32 month = 2; int32 day = 3;'),
    googleType('Money', 'string currency_code = 1; int64 units = 2; int32 nanos = 3;'),
    googleType('TimeOfDay', 'int32 hours = 1; int32 minutes = 2; int32 seconds = 3; int32 nanos = 4;'),
]);

// EXTERNAL MODULE: ./src/operations/kafka/registry/varint.ts
var varint = __webpack_require__(71517);
;// CONCATENATED MODULE: ./src/operations/kafka/registry/protobuf.ts
// After the schema's id, a frame says which message it holds: a count, then an index for each level of nesting.










async function protobufCodec({ text, references }) {
    const { root, messages } = await (0,types/* typesFromText */.HH)({ name: 'the schema', text }, (name) => {
        const imported = references.get(name) ?? knownImports.get(name);
        return imported === undefined ? undefined : { name, text: imported };
    });
    const all = placed(messages, []);
    restoreMaps(root);
    root.resolveAll();
    const byIndexes = new Map(all.map(({ type, indexes }) => [indexes.join('.'), type]));
    return {
        decode(payload) {
            const cursor = new varint/* Cursor */.b(payload);
            const indexes = readIndexes(cursor);
            const type = byIndexes.get(indexes.join('.'));
            if (!type)
                throw new Error('its message indexes are missing, or name no message of the schema');
            return (0,decode/* decodeMessage */.Y)(type, cursor.take(cursor.remaining));
        },
        encode: (value) => encodeAsOneOf(candidatesFor(value, all), (0,codec/* withoutRecordName */.t)(value)),
    };
}
/** Clients disagree on whether a map counts as a nested message, so one that stands beside a map has no sure place. */
function placed(types, outer) {
    return types.flatMap((type, index) => {
        const indexes = [...outer, index];
        const hasMap = type.fieldsArray.some(({ map }) => map);
        const nested = hasMap ? [] : type.nestedArray.filter((one) => one instanceof (protobufjs_default()).Type);
        return [{ type, indexes }, ...placed(nested, indexes)];
    });
}
/** A schema that was registered from compiled code spells each map as a list of entries. */
function restoreMaps(namespace) {
    for (const type of namespace.nestedArray) {
        if (type instanceof (protobufjs_default()).Namespace)
            restoreMaps(type);
        if (!(type instanceof (protobufjs_default()).Type))
            continue;
        for (const field of [...type.fieldsArray]) {
            const { resolvedType: entry, name, id } = field;
            if (!(entry instanceof (protobufjs_default()).Type) || !entry.getOption('map_entry'))
                continue;
            const { key, value } = entry.fields;
            if (key && value)
                type.remove(field).add(new (protobufjs_default()).MapField(name, id, key.type, value.type));
        }
    }
}
/** A count of 0 is short for the first message. */
function readIndexes(cursor) {
    const count = cursor.count();
    if (count < 0 || count > cursor.remaining)
        return [];
    return count === 0 ? [0] : Array.from({ length: count }, () => cursor.count());
}
const nameOf = ({ type }) => type.fullName.slice(1);
/** Without a name, these are the top-level messages that are not a part of another. */
function candidatesFor(value, all) {
    const name = (0,json/* valueAt */.fK)(value, [codec/* RECORD_NAME */.q]);
    if (name !== undefined) {
        const named = all.filter((one) => nameOf(one) === name);
        if (named.length > 0)
            return named;
        throw new Error(`"${(0,params/* asText */.e1)(name)}" is not among its messages: ${all.map(nameOf).join(', ')}`);
    }
    const top = all.filter(({ indexes }) => indexes.length === 1);
    const isPart = (part) => all.some(({ type }) => type !== part && type.fieldsArray.some((field) => field.resolvedType === part));
    const whole = top.filter(({ type }) => !isPart(type));
    return whole.length > 0 ? whole : top;
}
function encodeAsOneOf(candidates, value) {
    const problems = [];
    const fits = candidates.flatMap((candidate) => {
        try {
            return [{ ...candidate, bytes: (0,encode/* encodeMessage */.m)(candidate.type, value) }];
        }
        catch (error) {
            problems.push((0,errors/* messageOf */.bD)(error));
            return [];
        }
    });
    const [only, another] = fits;
    if (!only)
        throw new Error(problems.join('; ') || 'the schema has no message');
    if (another)
        throw new Error(`it could be ${fits.map(nameOf).join(' or ')}: name one in its "${codec/* RECORD_NAME */.q}"`);
    const { indexes, bytes } = only;
    const numbers = indexes.join() === '0' ? [0] : [indexes.length, ...indexes];
    return Buffer.concat([...numbers.map(varint/* varint */.L), bytes]);
}


/***/ }),

/***/ 71517:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ varint),
/* harmony export */   b: () => (/* binding */ Cursor)
/* harmony export */ });
// Zigzag integers of variable length, which Avro and the message indexes of a Protobuf frame share.
const MOST_BYTES = 10;
/** Seven bytes hold 49 bits, which a double counts exactly. */
const EXACT_BYTES = 7;
class Cursor {
    bytes;
    position = 0;
    constructor(bytes) {
        this.bytes = bytes;
    }
    get remaining() {
        return this.bytes.length - this.position;
    }
    take(length) {
        if (!(length >= 0 && length <= this.remaining))
            throw new Error('it ends too early');
        return this.bytes.subarray(this.position, (this.position += length));
    }
    varint() {
        const start = this.position;
        let zigzag = 0;
        for (let weight = 1, byte = 0x80; byte >= 0x80; weight *= 0x80) {
            if (this.remaining === 0)
                throw new Error('it ends too early');
            byte = this.bytes.readUInt8(this.position++);
            zigzag += (byte & 0x7f) * weight;
        }
        const length = this.position - start;
        if (length <= EXACT_BYTES)
            return zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2;
        if (length > MOST_BYTES)
            throw new Error('an integer is longer than 64 bits');
        const digits = this.bytes.subarray(start, this.position);
        const exact = digits.reduceRight((sum, byte) => (sum << 7n) | BigInt(byte & 0x7f), 0n);
        return (exact >> 1n) ^ -(exact & 1n);
    }
    /** A length or an index. */
    count() {
        return Number(this.varint());
    }
}
function varint(value) {
    const bytes = [];
    let rest = (BigInt(value) << 1n) ^ (BigInt(value) >> 63n);
    for (; rest >= 0x80n; rest >>= 7n)
        bytes.push(Number(rest & 0x7fn) | 0x80);
    return Buffer.from([...bytes, Number(rest)]);
}


/***/ }),

/***/ 47448:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ decodeMessage)
/* harmony export */ });
/* harmony import */ var protobufjs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81853);
/* harmony import */ var protobufjs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(protobufjs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var protobufjs_ext_protojson_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38681);
/* harmony import */ var protobufjs_ext_protojson_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(protobufjs_ext_protojson_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _floats_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20193);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3573);





/**
 * Protobuf's JSON form, with the names of the .proto file, and with the defaults of fields that have no presence.
 * The library's own has neither. Bytes that are not such a message throw.
 */
function decodeMessage(type, bytes) {
    return messageJson(type, type.decode(bytes));
}
function messageJson(type, decoded) {
    const message = decoded;
    if (type.fullName === '.google.protobuf.Any')
        return anyJson(type, message);
    if (type.fullName === '.google.protobuf.FloatValue')
        return (0,_floats_js__WEBPACK_IMPORTED_MODULE_4__/* .floatJson */ .F)(message.value);
    if ((0,_types_js__WEBPACK_IMPORTED_MODULE_3__/* .hasOwnJsonForm */ .ff)(type))
        return protobufjs_ext_protojson_js__WEBPACK_IMPORTED_MODULE_1___default().toJson(type, message);
    const json = {};
    for (const field of type.fieldsArray) {
        const isSet = Object.hasOwn(message, field.name);
        const value = isSet ? message[field.name] : undefined;
        const key = field.declaringField ? `[${field.name.slice(1)}]` : field.protoName;
        if (field instanceof (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().MapField))
            (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .setOwn */ .P5)(json, key, mapJson(field, (value ?? {})));
        else if (field.repeated)
            (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .setOwn */ .P5)(json, key, listJson(field, (value ?? [])));
        else if (isSet)
            (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .setOwn */ .P5)(json, key, valueJson(field, value));
        else if (!field.hasPresence && !(field.resolvedType instanceof (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().Type)))
            (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .setOwn */ .P5)(json, key, valueJson(field, field.typeDefault));
    }
    return json;
}
function listJson(field, items) {
    return items.map((item) => valueJson(field, item));
}
function mapJson(field, entries) {
    const { keyType } = field;
    // The library keeps a 64-bit key as its eight bytes.
    const keyOf = (key) => keyType in (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().types).long && key.length === 8
        ? longText(protobufjs__WEBPACK_IMPORTED_MODULE_0___default().util.longFromHash(key, /^[uf]/.test(keyType)))
        : key;
    return Object.fromEntries(Object.entries(entries).map(([key, item]) => [keyOf(key), valueJson(field, item)]));
}
function valueJson({ resolvedType, type }, value) {
    if (resolvedType instanceof (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().Type))
        return messageJson(resolvedType, value ?? resolvedType.create());
    if (resolvedType?.fullName === '.google.protobuf.NullValue')
        return null;
    if (resolvedType)
        return resolvedType.valuesById[value] ?? value;
    if (type in (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().types).long)
        return longText(value);
    if (type === 'bytes')
        return base64Of(value);
    if (type === 'float')
        return (0,_floats_js__WEBPACK_IMPORTED_MODULE_4__/* .floatJson */ .F)(value);
    return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}
const longText = (value) => String(value);
const base64Of = (bytes) => Buffer.from(bytes).toString('base64');
/** A type that the schema does not have is left packed, so that the rest of the message can be read. */
function anyJson(type, message) {
    const url = message.type_url;
    if (!url)
        return {};
    const packed = (0,_types_js__WEBPACK_IMPORTED_MODULE_3__/* .definitionOf */ .Fg)(type.root, url.replace(/.*\//, ''));
    if (!(packed instanceof (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().Type)))
        return { '@type': url, '@value': base64Of(message.value) };
    const value = decodeMessage(packed, Buffer.from(message.value));
    return {
        '@type': url,
        ...((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(value) && !(0,_types_js__WEBPACK_IMPORTED_MODULE_3__/* .hasOwnJsonForm */ .ff)(packed) ? value : { value }),
    };
}


/***/ }),

/***/ 89588:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ encodeMessage)
/* harmony export */ });
/* harmony import */ var protobufjs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81853);
/* harmony import */ var protobufjs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(protobufjs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var protobufjs_ext_protojson_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38681);
/* harmony import */ var protobufjs_ext_protojson_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(protobufjs_ext_protojson_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3573);





/** Takes Protobuf's JSON form, with either spelling of a name. An unknown field or a bad value throws. */
function encodeMessage(type, json) {
    try {
        return type.encode(protobufjs_ext_protojson_js__WEBPACK_IMPORTED_MODULE_1___default().fromJson(type, withExactIntegers(type, json))).finish();
    }
    catch (cause) {
        throw new Error((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause).replace(/^\./, ''), { cause });
    }
}
/** A 64-bit integer keeps its digits only as text. This also refuses a missing `required` field, as the library does not. */
function withExactIntegers(type, json) {
    if (/^\.google\.protobuf\.U?Int64Value$/.test(type.fullName))
        return digitsOf(json);
    if (/^\.google\.protobuf\.(Struct|(List)?Value)$/.test(type.fullName))
        return asDoubles(json);
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isJsonObject */ .OW)(json))
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .approximate */ .H7)(json);
    if (type.fullName === '.google.protobuf.Any' && typeof json['@type'] === 'string') {
        const packed = (0,_types_js__WEBPACK_IMPORTED_MODULE_4__/* .definitionOf */ .Fg)(type.root, json['@type'].replace(/.*\//, ''));
        if (packed instanceof (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().Type)) {
            if (!(0,_types_js__WEBPACK_IMPORTED_MODULE_4__/* .hasOwnJsonForm */ .ff)(packed))
                return withExactIntegers(packed, json);
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(json, (value, key) => (key === 'value' ? withExactIntegers(packed, value) : value));
        }
    }
    const missing = type.fieldsArray.find(({ required, name, jsonName }) => required && (json[name] ?? json[jsonName] ?? null) === null);
    if (missing)
        throw new Error(`${missing.fullName}: the field is required`);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(json, (value, key) => {
        const field = type.fieldsArray.find(({ name, jsonName }) => key === name || key === jsonName);
        if (!field)
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .approximate */ .H7)(value);
        if (field.map && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isJsonObject */ .OW)(value))
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(value, (item) => itemOf(field, item));
        return field.repeated && Array.isArray(value)
            ? value.map((item) => itemOf(field, item))
            : itemOf(field, value);
    });
}
function itemOf({ resolvedType, type, fullName }, value) {
    // The library's own refusal does not name the field.
    const isBytes = type === 'bytes' || resolvedType?.fullName === '.google.protobuf.BytesValue';
    if (isBytes && typeof value === 'string' && !isBase64(value))
        throw new Error(`${fullName}: expected Base64`);
    if (resolvedType instanceof (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().Type))
        return withExactIntegers(resolvedType, value);
    return type in (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().types).long ? digitsOf(value) : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .approximate */ .H7)(value);
}
/** In either alphabet, with or without padding. */
function isBase64(text) {
    const digits = text.replace(/={1,2}$/, '');
    return !/[^\w+/-]/.test(digits) && digits.length % 4 !== 1;
}
/** A `Struct` has only doubles, which would turn a long id into another. */
function asDoubles(json) {
    if (Array.isArray(json))
        return json.map(asDoubles);
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isJsonObject */ .OW)(json))
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(json, asDoubles);
    const digits = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isJsonNumber */ .OD)(json) ? String(json) : '';
    if (/^-?\d+$/.test(digits) &&
        String(Number(digits)) !== digits &&
        Math.abs(Number(digits)) > Number.MAX_SAFE_INTEGER)
        throw new Error(`a Struct would round an integer of ${digits.replace('-', '').length} digits: give it as a string`);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .approximate */ .H7)(json);
}
function digitsOf(value) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isJsonNumber */ .OD)(value) ? String(value) : value;
}


/***/ }),

/***/ 20193:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ floatJson)
/* harmony export */ });
/** The fewest digits that give this float: 0.1, not 0.10000000149011612. */
function floatJson(value) {
    if (!Number.isFinite(value))
        return String(value);
    for (let digits = 1;; digits++) {
        const short = Number(value.toPrecision(digits));
        if (Math.fround(short) === Math.fround(value))
            return short;
    }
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


/***/ }),

/***/ 80365:
/***/ (function (module, __unused_webpack_exports, __webpack_require__) {

// light library entry point.


module.exports = __webpack_require__(67253);

/***/ })

};
