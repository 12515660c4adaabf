export const id = 6558;
export const ids = [6558];
export const modules = {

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

/***/ 76558:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  avroCodec: () => (/* binding */ avroCodec)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/operations/protobuf/floats.ts
var floats = __webpack_require__(20193);
// EXTERNAL MODULE: ./src/operations/kafka/registry/varint.ts
var varint = __webpack_require__(71517);
;// CONCATENATED MODULE: ./src/operations/kafka/registry/avro/decimals.ts
// A decimal is a big-endian integer in two's complement, with the point's place in the schema.

const decimal = /^(-?\d+)(?:\.(\d+))?(?:[eE]([+-]?\d{1,3}))?$/;
function decimalFrom(bytes, scale = 0) {
    const units = BigInt.asIntN(8 * bytes.length, BigInt(`0x0${bytes.toString('hex')}`));
    const digits = String(units < 0n ? -units : units).padStart(scale + 1, '0');
    const point = digits.length - scale;
    const fraction = digits.slice(point).replace(/(?<!0)0+$/, '');
    return (0,json/* numberFromDigits */.Ac)(`${units < 0n ? '-' : ''}${digits.slice(0, point)}${fraction && '.'}${fraction}`);
}
/** The number times 10 to the power of `scale`, if that is whole. */
function unitsOf(number, scale = 0) {
    const [, whole, fraction = '', exponent = '0'] = decimal.exec(number) ?? [];
    if (whole === undefined)
        return undefined;
    const digits = BigInt(whole + fraction);
    const shift = scale + Number(exponent) - fraction.length;
    const factor = 10n ** BigInt(Math.abs(shift));
    if (shift >= 0)
        return digits * factor;
    return digits % factor === 0n ? digits / factor : undefined;
}
/** In as few bytes as hold it, and at least `size`. */
function bytesOfUnits(units, size = 1) {
    let length = size;
    while (BigInt.asIntN(8 * length, units) !== units)
        length++;
    const hex = BigInt.asUintN(8 * length, units).toString(16);
    return Buffer.from(hex.padStart(2 * length, '0'), 'hex');
}

;// CONCATENATED MODULE: ./src/operations/kafka/registry/avro/times.ts
const DAY_MS = 86_400_000;
const LAST_YEAR_MS = Date.parse('9999-12-31T23:59:59Z');
const FIRST_YEAR_MS = Date.parse('0000-01-01T00:00:00Z');
const dateTime = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)?$/;
function timestamp(digits, zone) {
    const perSecond = 10n ** BigInt(digits);
    return {
        example: `2024-01-02T03:04:05.678${zone}`,
        textOf(count) {
            const fraction = ((BigInt(count) % perSecond) + perSecond) % perSecond;
            const epochMs = Number((BigInt(count) - fraction) / perSecond) * 1000;
            if (epochMs < FIRST_YEAR_MS || epochMs > LAST_YEAR_MS)
                return undefined;
            return `${new Date(epochMs).toISOString().slice(0, 20)}${String(fraction).padStart(digits, '0')}${zone}`;
        },
        countOf(text) {
            const [, day = '', time = '', fraction = '', offset] = dateTime.exec(text) ?? [];
            if ((offset === undefined) !== (zone === '') || /[1-9]/.test(fraction.slice(digits)))
                return undefined;
            const epochMs = Date.parse(`${day}T${time}${offset ?? 'Z'}`);
            // Date.parse reads 30 February as a day in March.
            if (Number.isNaN(epochMs) || !new Date(day).toISOString().startsWith(day))
                return undefined;
            return BigInt(epochMs / 1000) * perSecond + BigInt(fraction.padEnd(digits, '0').slice(0, digits));
        },
    };
}
function timeOfDay(digits) {
    const local = timestamp(digits, '');
    const firstDay = '1970-01-01T';
    return {
        example: '03:04:05.678',
        textOf: (count) => local.textOf(count)?.split(firstDay)[1],
        countOf: (text) => local.countOf(firstDay + text),
    };
}
const localMillis = timestamp(3, '');
const date = {
    example: '2024-01-02',
    textOf: (days) => localMillis.textOf(BigInt(days) * BigInt(DAY_MS))?.slice(0, 10),
    countOf(text) {
        const epochMs = localMillis.countOf(`${text}T00:00:00`);
        return epochMs === undefined ? undefined : epochMs / BigInt(DAY_MS);
    },
};
const clocks = new Map([
    ['int date', date],
    ['int time-millis', timeOfDay(3)],
    ['long time-micros', timeOfDay(6)],
    ['long timestamp-millis', timestamp(3, 'Z')],
    ['long timestamp-micros', timestamp(6, 'Z')],
    ['long timestamp-nanos', timestamp(9, 'Z')],
    ['long local-timestamp-millis', localMillis],
    ['long local-timestamp-micros', timestamp(6, '')],
    ['long local-timestamp-nanos', timestamp(9, '')],
]);
function clockOf({ kind, logicalType }) {
    return logicalType === undefined ? undefined : clocks.get(`${kind} ${logicalType}`);
}

;// CONCATENATED MODULE: ./src/operations/kafka/registry/avro/read.ts






/** An item such as null takes no bytes, so a message's length alone does not limit their number. */
const MOST_EMPTY_ITEMS = 100_000;
function readAvro(type, bytes) {
    const reader = new AvroReader(bytes);
    const value = reader.read(type);
    if (reader.remaining > 0)
        throw new Error('it has bytes beyond the end of its schema');
    return value;
}
class AvroReader extends varint/* Cursor */.b {
    itemsLeft = this.remaining + MOST_EMPTY_ITEMS;
    read(type) {
        switch (type.kind) {
            case 'null':
                return null;
            case 'boolean':
                return chosen([false, true], this.take(1).readUInt8(), 'a boolean');
            case 'int':
            case 'long': {
                const count = this.varint();
                return (clockOf(type)?.textOf(count) ??
                    (typeof count === 'number' ? count : (0,json/* numberFromDigits */.Ac)(String(count))));
            }
            case 'float':
                return (0,floats/* floatJson */.F)(this.take(4).readFloatLE());
            case 'double': {
                const number = this.take(8).readDoubleLE();
                return Number.isFinite(number) ? number : String(number);
            }
            case 'string':
                return this.text();
            case 'bytes':
            case 'fixed': {
                const bytes = this.take(type.kind === 'fixed' ? type.size : this.count());
                return type.logicalType === 'decimal' ? decimalFrom(bytes, type.scale) : bytes.toString('base64');
            }
            case 'enum':
                return chosen(type.symbols, this.count(), type.name);
            case 'union':
                return this.read(chosen(type.branches, this.count(), 'a union'));
            case 'record': {
                const record = {};
                for (const field of type.fields)
                    (0,json/* setOwn */.P5)(record, field.name, this.read(field.type));
                return record;
            }
            case 'array': {
                const items = [];
                this.eachItem(() => items.push(this.read(type.items)));
                return items;
            }
            case 'map': {
                const map = {};
                this.eachItem(() => (0,json/* setOwn */.P5)(map, this.text(), this.read(type.items)));
                return map;
            }
        }
    }
    text() {
        const bytes = this.take(this.count());
        if (!(0,external_node_buffer_.isUtf8)(bytes))
            throw new Error('a string is not UTF-8');
        return bytes.toString();
    }
    eachItem(readItem) {
        for (let count = this.count(); count !== 0; count = this.count()) {
            // A negative count is followed by the block's size.
            if (count < 0)
                this.count();
            this.itemsLeft -= Math.abs(count);
            if (this.itemsLeft < 0)
                throw new Error('it counts more items than it holds');
            for (let left = Math.abs(count); left > 0; left--)
                readItem();
        }
    }
}
function chosen(choices, index, owner) {
    const choice = choices[index];
    if (choice === undefined)
        throw new Error(`${owner} has no choice number ${index}`);
    return choice;
}

;// CONCATENATED MODULE: ./src/operations/kafka/registry/avro/schema.ts
// https://avro.apache.org/docs/1.12.0/specification/
// avsc is not used: it believes a damaged message's item count until memory runs out, and rounds or refuses large longs.

const primitives = ['null', 'boolean', 'int', 'long', 'float', 'double', 'bytes', 'string'];
/** `references` define named types, and each comes after those that it uses. */
function parseAvroSchema(text, references) {
    const named = new Map();
    function typeOf(schema, namespace) {
        if (Array.isArray(schema))
            return { kind: 'union', branches: schema.map((one) => typeOf(one, namespace)) };
        if ((0,json/* isJsonObject */.OW)(schema))
            return describedType(schema, namespace);
        if (typeof schema !== 'string')
            throw new Error(`${(0,json/* stringifyJson */.sd)(schema)} is not a type`);
        const kind = primitives.find((primitive) => primitive === schema);
        const type = kind ? { kind } : (named.get(fullName(schema, namespace)) ?? named.get(schema));
        if (!type)
            throw new Error(`the type "${schema}" is not defined`);
        return type;
    }
    function describedType(schema, outer) {
        const { type: kind, logicalType, precision, scale = 0 } = schema;
        // A logical type that is not valid is ignored, as the specification asks.
        const isValid = typeof scale === 'number' && Number.isInteger(scale) && scale >= 0;
        const annotations = (isValid ? { logicalType, precision, scale } : {});
        if (kind === 'array')
            return { kind, items: typeOf(schema.items, outer) };
        if (kind === 'map')
            return { kind, items: typeOf(schema.values, outer) };
        if (kind !== 'record' && kind !== 'error' && kind !== 'enum' && kind !== 'fixed') {
            const type = typeOf(kind, outer);
            return 'name' in type ? type : { ...annotations, ...type };
        }
        const name = fullName(nameOf(schema), typeof schema.namespace === 'string' ? schema.namespace : outer);
        const define = (type) => (named.set(name, type), type);
        if (kind === 'enum')
            return define({ kind, name, symbols: listAt(schema, 'symbols') });
        if (kind === 'fixed')
            return define({ ...annotations, kind, name, size: Number(schema.size) });
        // A record is defined before its fields, which may refer to it.
        const fields = [];
        const record = define({ kind: 'record', name, fields });
        const namespace = name.replace(/\.?[^.]*$/, '');
        for (const field of listAt(schema, 'fields'))
            fields.push({ name: nameOf(field), type: typeOf(field.type, namespace), default: field.default });
        return record;
    }
    for (const reference of references)
        typeOf((0,json/* parseJson */.qF)(reference), '');
    return typeOf((0,json/* parseJson */.qF)(text), '');
}
function fullName(name, namespace) {
    return name.includes('.') || namespace === '' ? name : `${namespace}.${name}`;
}
function nameOf({ name }) {
    if (typeof name !== 'string')
        throw new Error('a type or a field has no name');
    return name;
}
function listAt(schema, key) {
    const list = schema[key];
    if (!Array.isArray(list))
        throw new Error(`"${nameOf(schema)}" has no ${key}`);
    return list;
}

// EXTERNAL MODULE: ./src/matching/path.ts
var path = __webpack_require__(52636);
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
// EXTERNAL MODULE: ./src/operations/kafka/registry/codec.ts
var codec = __webpack_require__(78041);
;// CONCATENATED MODULE: ./src/operations/kafka/registry/avro/write.ts







const base64 = /^[A-Za-z\d+/]*={0,2}$/;
const nonFinite = ['NaN', 'Infinity', '-Infinity'];
/** It names fields and types but no values, which may be secret. */
class Misfit extends Error {
    place;
    constructor(place, problem) {
        super(`${(0,path/* pathText */.LF)(place.path) || 'it'} ${problem}`);
        this.place = place;
    }
}
function writeAvro(type, value) {
    return write(type, value, { path: [] });
}
function write(type, value, place) {
    const bytes = bytesIfItFits(type, value, place);
    if (bytes)
        return bytes;
    throw new Misfit(place, `must be ${wanted(type)}, and this ${(0,json/* jsonType */.Br)(value)} is not`);
}
function bytesIfItFits(type, value, place) {
    switch (type.kind) {
        case 'null':
            return value === null && Buffer.alloc(0);
        case 'boolean':
            return typeof value === 'boolean' && Buffer.of(Number(value));
        case 'int':
        case 'long':
            return integer(type, value);
        case 'float':
        case 'double':
            return floating(type, value);
        case 'string':
            return typeof value === 'string' && sized(Buffer.from(value));
        case 'bytes': {
            const bytes = binary(type, value, place);
            return bytes && sized(bytes);
        }
        case 'fixed': {
            const bytes = binary(type, value, place);
            return bytes && bytes.length === type.size && bytes;
        }
        case 'enum':
            return typeof value === 'string' && type.symbols.includes(value) && (0,varint/* varint */.L)(type.symbols.indexOf(value));
        case 'union':
            return union(type.branches, value, place);
        case 'record':
            return (0,json/* isJsonObject */.OW)(value) && record(type, value, place);
        case 'array':
            return Array.isArray(value) && block(value.map((item, i) => write(type.items, item, inside(place, i))));
        case 'map': {
            const entry = ([key, item]) => Buffer.concat([sized(Buffer.from(key)), write(type.items, item, inside(place, key))]);
            return (0,json/* isJsonObject */.OW)(value) && block(Object.entries(value).map(entry));
        }
    }
}
const inside = (place, key) => ({ ...place, path: [...place.path, key] });
const sized = (bytes) => Buffer.concat([(0,varint/* varint */.L)(bytes.length), bytes]);
const block = (items) => items.length === 0 ? (0,varint/* varint */.L)(0) : Buffer.concat([(0,varint/* varint */.L)(items.length), ...items, (0,varint/* varint */.L)(0)]);
function integer(type, value) {
    const count = (0,json/* isJsonNumber */.OD)(value)
        ? unitsOf(String(value))
        : typeof value === 'string'
            ? clockOf(type)?.countOf(value)
            : undefined;
    return count !== undefined && BigInt.asIntN(type.kind === 'int' ? 32 : 64, count) === count && (0,varint/* varint */.L)(count);
}
function floating({ kind }, value) {
    const number = (0,json/* isJsonNumber */.OD)(value) ? Number(String(value)) : NaN;
    const isInRange = Number.isFinite(kind === 'float' ? Math.fround(number) : number);
    if (!isInRange && !nonFinite.includes(value))
        return false;
    const bytes = Buffer.alloc(kind === 'float' ? 4 : 8);
    bytes[kind === 'float' ? 'writeFloatLE' : 'writeDoubleLE'](isInRange ? number : Number(value));
    return bytes;
}
function binary(type, value, { isDefault }) {
    if (isDefault && typeof value === 'string')
        return Buffer.from(value, 'latin1');
    if (type.logicalType !== 'decimal')
        return (typeof value === 'string' &&
            base64.test(value) &&
            value.length % 4 === 0 &&
            Buffer.from(value, 'base64'));
    const units = (0,json/* isJsonNumber */.OD)(value) || typeof value === 'string' ? unitsOf(String(value), type.scale) : undefined;
    if (units === undefined || String(units).replace('-', '').length > (type.precision ?? Infinity))
        return false;
    return bytesOfUnits(units, type.kind === 'fixed' ? type.size : undefined);
}
function record(type, value, place) {
    if (!mayBe(type, value))
        return false;
    const names = type.fields.map(({ name }) => name);
    const unknown = Object.keys(value).find((key) => key !== codec/* RECORD_NAME */.q && !names.includes(key));
    if (unknown !== undefined) {
        const help = (0,suggest/* suggestion */.h)(unknown, names);
        throw new Misfit(inside(place, unknown), `is not a field of ${type.name}${help ? `: ${help}` : ''}`);
    }
    const fields = type.fields.map((field) => {
        const at = inside(place, field.name);
        const given = (0,json/* valueAt */.fK)(value, [field.name]);
        if (given !== undefined)
            return write(field.type, given, at);
        if (field.default === undefined)
            throw new Misfit(at, 'is missing, and has no default');
        return write(field.type, field.default, { ...at, isDefault: true });
    });
    return Buffer.concat(fields);
}
function mayBe(type, value) {
    const name = (0,json/* valueAt */.fK)(value, [codec/* RECORD_NAME */.q]);
    return name === undefined || (type.kind === 'record' && type.name === name);
}
/** A value is bare, so it takes the first branch that it fits. Records that look alike have to be told apart. */
function union(branches, value, place) {
    const misfits = [];
    const fits = branches.flatMap((branch, index) => {
        try {
            const bytes = mayBe(branch, value) && bytesIfItFits(branch, value, place);
            return bytes ? [{ branch, bytes: Buffer.concat([(0,varint/* varint */.L)(index), bytes]) }] : [];
        }
        catch (error) {
            if (!(error instanceof Misfit))
                throw error;
            misfits.push(error);
            return [];
        }
    });
    if (place.isDefault && fits[0])
        return fits[0].bytes;
    const records = fits.flatMap(({ branch }) => (branch.kind === 'record' ? branch.name : []));
    if (records.length > 1)
        throw new Misfit(place, `fits ${records.join(' and ')}: name one in its "${codec/* RECORD_NAME */.q}"`);
    const [best] = fits.sort((left, right) => reluctance(left.branch) - reluctance(right.branch));
    if (best)
        return best.bytes;
    if (misfits.length > 1)
        throw new Misfit(place, `fits no type of its union (${misfits.map(({ message }) => message).join('; ')})`);
    if (misfits[0])
        throw misfits[0];
    return false;
}
/** Another branch that fits is better than one that may drop digits, or that takes text for base64. */
function reluctance({ kind, logicalType }) {
    return logicalType === 'decimal' ? 0 : ['bytes', 'fixed', 'double', 'float'].indexOf(kind) + 1;
}
function wanted(type) {
    const clock = clockOf(type);
    if (clock)
        return `a ${String(type.logicalType)} such as "${clock.example}"`;
    if (type.logicalType === 'decimal')
        return `a decimal of at most ${String(type.precision)} digits, ${type.scale ?? 0} of them after the point`;
    switch (type.kind) {
        case 'union':
            return type.branches.map(wanted).join(' or ');
        case 'enum':
            return `one of ${type.symbols.join(', ')}`;
        case 'record':
            return `the record ${type.name}`;
        case 'fixed':
            return `${type.size} bytes in base64`;
        case 'bytes':
            return 'bytes in base64';
        case 'null':
            return 'null';
        default:
            return `${/^[ai]/.test(type.kind) ? 'an' : 'a'} ${type.kind}`;
    }
}

;// CONCATENATED MODULE: ./src/operations/kafka/registry/avro/codec.ts



function avroCodec({ text, references }) {
    const type = parseAvroSchema(text, references.values());
    return { decode: (payload) => readAvro(type, payload), encode: (value) => writeAvro(type, value) };
}


/***/ }),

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


/***/ })

};
