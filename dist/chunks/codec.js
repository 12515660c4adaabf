"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_buffer = require("node:buffer");
const require_json = require("./json.js");
const require_floats = require("./floats.js");
const require_varint = require("./varint.js");
const require_path = require("./path.js");
const require_suggest = require("./suggest.js");
const require_codec = require("./codec2.js");

// src/operations/kafka/registry/avro/decimals.ts
const decimal = /^(-?\d+)(?:\.(\d+))?(?:[eE]([+-]?\d{1,3}))?$/;
function decimalFrom(bytes, scale = 0) {
	const units = BigInt.asIntN(8 * bytes.length, BigInt(`0x0${bytes.toString("hex")}`));
	const digits = String(units < 0n ? -units : units).padStart(scale + 1, "0");
	const point = digits.length - scale;
	const fraction = digits.slice(point).replace(/(?<!0)0+$/, "");
	return require_json.numberFromDigits(`${units < 0n ? "-" : ""}${digits.slice(0, point)}${fraction && "."}${fraction}`);
}
function unitsOf(number, scale = 0) {
	const [, whole, fraction = "", exponent = "0"] = decimal.exec(number) ?? [];
	if (whole === void 0) return void 0;
	const digits = BigInt(whole + fraction);
	const shift = scale + Number(exponent) - fraction.length;
	const factor = 10n ** BigInt(Math.abs(shift));
	if (shift >= 0) return digits * factor;
	return digits % factor === 0n ? digits / factor : void 0;
}
function bytesOfUnits(units, size = 1) {
	let length = size;
	while (BigInt.asIntN(8 * length, units) !== units) length++;
	const hex = BigInt.asUintN(8 * length, units).toString(16);
	return Buffer.from(hex.padStart(2 * length, "0"), "hex");
}

// src/operations/kafka/registry/avro/times.ts
const DAY_MS = 864e5;
const LAST_YEAR_MS = Date.parse("9999-12-31T23:59:59Z");
const FIRST_YEAR_MS = Date.parse("0000-01-01T00:00:00Z");
const dateTime = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)?$/;
function timestamp(digits, zone) {
	const perSecond = 10n ** BigInt(digits);
	return {
		example: `2024-01-02T03:04:05.678${zone}`,
		textOf(count) {
			const fraction = (BigInt(count) % perSecond + perSecond) % perSecond;
			const epochMs = Number((BigInt(count) - fraction) / perSecond) * 1e3;
			if (epochMs < FIRST_YEAR_MS || epochMs > LAST_YEAR_MS) return void 0;
			return `${new Date(epochMs).toISOString().slice(0, 20)}${String(fraction).padStart(digits, "0")}${zone}`;
		},
		countOf(text) {
			const [, day = "", time = "", fraction = "", offset] = dateTime.exec(text) ?? [];
			if (offset === void 0 !== (zone === "") || /[1-9]/.test(fraction.slice(digits))) return void 0;
			const epochMs = Date.parse(`${day}T${time}${offset ?? "Z"}`);
			if (Number.isNaN(epochMs) || !new Date(day).toISOString().startsWith(day)) return void 0;
			return BigInt(epochMs / 1e3) * perSecond + BigInt(fraction.padEnd(digits, "0").slice(0, digits));
		}
	};
}
function timeOfDay(digits) {
	const local = timestamp(digits, "");
	const firstDay = "1970-01-01T";
	return {
		example: "03:04:05.678",
		textOf: (count) => local.textOf(count)?.split(firstDay)[1],
		countOf: (text) => local.countOf(firstDay + text)
	};
}
const localMillis = timestamp(3, "");
const clocks = /* @__PURE__ */ new Map([
	["int date", {
		example: "2024-01-02",
		textOf: (days) => localMillis.textOf(BigInt(days) * BigInt(DAY_MS))?.slice(0, 10),
		countOf(text) {
			const epochMs = localMillis.countOf(`${text}T00:00:00`);
			return epochMs === void 0 ? void 0 : epochMs / BigInt(DAY_MS);
		}
	}],
	["int time-millis", timeOfDay(3)],
	["long time-micros", timeOfDay(6)],
	["long timestamp-millis", timestamp(3, "Z")],
	["long timestamp-micros", timestamp(6, "Z")],
	["long timestamp-nanos", timestamp(9, "Z")],
	["long local-timestamp-millis", localMillis],
	["long local-timestamp-micros", timestamp(6, "")],
	["long local-timestamp-nanos", timestamp(9, "")]
]);
function clockOf({ kind, logicalType }) {
	return logicalType === void 0 ? void 0 : clocks.get(`${kind} ${logicalType}`);
}

// src/operations/kafka/registry/avro/read.ts
const MOST_EMPTY_ITEMS = 1e5;
function readAvro(type, bytes) {
	const reader = new AvroReader(bytes);
	const value = reader.read(type);
	if (reader.remaining > 0) throw new Error("it has bytes beyond the end of its schema");
	return value;
}
var AvroReader = class extends require_varint.Cursor {
	itemsLeft = this.remaining + MOST_EMPTY_ITEMS;
	read(type) {
		switch (type.kind) {
			case "null": return null;
			case "boolean": return chosen([false, true], this.take(1).readUInt8(), "a boolean");
			case "int":
			case "long": {
				const count = this.varint();
				return clockOf(type)?.textOf(count) ?? (typeof count === "number" ? count : require_json.numberFromDigits(String(count)));
			}
			case "float": return require_floats.floatJson(this.take(4).readFloatLE());
			case "double": {
				const number = this.take(8).readDoubleLE();
				return Number.isFinite(number) ? number : String(number);
			}
			case "string": return this.text();
			case "bytes":
			case "fixed": {
				const bytes = this.take(type.kind === "fixed" ? type.size : this.count());
				return type.logicalType === "decimal" ? decimalFrom(bytes, type.scale) : bytes.toString("base64");
			}
			case "enum": return chosen(type.symbols, this.count(), type.name);
			case "union": return this.read(chosen(type.branches, this.count(), "a union"));
			case "record": {
				const record = {};
				for (const field of type.fields) require_json.setOwn(record, field.name, this.read(field.type));
				return record;
			}
			case "array": {
				const items = [];
				this.eachItem(() => items.push(this.read(type.items)));
				return items;
			}
			case "map": {
				const map = {};
				this.eachItem(() => require_json.setOwn(map, this.text(), this.read(type.items)));
				return map;
			}
		}
	}
	text() {
		const bytes = this.take(this.count());
		if (!(0, node_buffer.isUtf8)(bytes)) throw new Error("a string is not UTF-8");
		return bytes.toString();
	}
	eachItem(readItem) {
		for (let count = this.count(); count !== 0; count = this.count()) {
			if (count < 0) this.count();
			this.itemsLeft -= Math.abs(count);
			if (this.itemsLeft < 0) throw new Error("it counts more items than it holds");
			for (let left = Math.abs(count); left > 0; left--) readItem();
		}
	}
};
function chosen(choices, index, owner) {
	const choice = choices[index];
	if (choice === void 0) throw new Error(`${owner} has no choice number ${index}`);
	return choice;
}

// src/operations/kafka/registry/avro/schema.ts
const primitives = [
	"null",
	"boolean",
	"int",
	"long",
	"float",
	"double",
	"bytes",
	"string"
];
function parseAvroSchema(text, references) {
	const named = /* @__PURE__ */ new Map();
	function typeOf(schema, namespace) {
		if (Array.isArray(schema)) return {
			kind: "union",
			branches: schema.map((one) => typeOf(one, namespace))
		};
		if (require_json.isJsonObject(schema)) return describedType(schema, namespace);
		if (typeof schema !== "string") throw new Error(`${require_json.stringifyJson(schema)} is not a type`);
		const kind = primitives.find((primitive) => primitive === schema);
		const type = kind ? { kind } : named.get(fullName(schema, namespace)) ?? named.get(schema);
		if (!type) throw new Error(`the type "${schema}" is not defined`);
		return type;
	}
	function describedType(schema, outer) {
		const { type: kind, logicalType, precision, scale = 0 } = schema;
		const annotations = typeof scale === "number" && Number.isInteger(scale) && scale >= 0 ? {
			logicalType,
			precision,
			scale
		} : {};
		if (kind === "array") return {
			kind,
			items: typeOf(schema.items, outer)
		};
		if (kind === "map") return {
			kind,
			items: typeOf(schema.values, outer)
		};
		if (kind !== "record" && kind !== "error" && kind !== "enum" && kind !== "fixed") {
			const type = typeOf(kind, outer);
			return "name" in type ? type : {
				...annotations,
				...type
			};
		}
		const name = fullName(nameOf(schema), typeof schema.namespace === "string" ? schema.namespace : outer);
		const define = (type) => (named.set(name, type), type);
		if (kind === "enum") return define({
			kind,
			name,
			symbols: listAt(schema, "symbols")
		});
		if (kind === "fixed") return define({
			...annotations,
			kind,
			name,
			size: Number(schema.size)
		});
		const fields = [];
		const record = define({
			kind: "record",
			name,
			fields
		});
		const namespace = name.replace(/\.?[^.]*$/, "");
		for (const field of listAt(schema, "fields")) fields.push({
			name: nameOf(field),
			type: typeOf(field.type, namespace),
			default: field.default
		});
		return record;
	}
	for (const reference of references) typeOf(require_json.parseJson(reference), "");
	return typeOf(require_json.parseJson(text), "");
}
function fullName(name, namespace) {
	return name.includes(".") || namespace === "" ? name : `${namespace}.${name}`;
}
function nameOf({ name }) {
	if (typeof name !== "string") throw new Error("a type or a field has no name");
	return name;
}
function listAt(schema, key) {
	const list = schema[key];
	if (!Array.isArray(list)) throw new Error(`"${nameOf(schema)}" has no ${key}`);
	return list;
}

// src/operations/kafka/registry/avro/write.ts
const base64 = /^[A-Za-z\d+/]*={0,2}$/;
const nonFinite = [
	"NaN",
	"Infinity",
	"-Infinity"
];
var Misfit = class extends Error {
	constructor(place, problem) {
		super(`${require_path.pathText(place.path) || "it"} ${problem}`);
	}
};
function writeAvro(type, value) {
	return write(type, value, { path: [] });
}
function write(type, value, place) {
	const bytes = bytesIfItFits(type, value, place);
	if (bytes) return bytes;
	throw new Misfit(place, `must be ${wanted(type)}, and this ${require_json.jsonType(value)} is not`);
}
function bytesIfItFits(type, value, place) {
	switch (type.kind) {
		case "null": return value === null && Buffer.alloc(0);
		case "boolean": return typeof value === "boolean" && Buffer.of(Number(value));
		case "int":
		case "long": return integer(type, value);
		case "float":
		case "double": return floating(type, value);
		case "string": return typeof value === "string" && sized(Buffer.from(value));
		case "bytes": {
			const bytes = binary(type, value, place);
			return bytes && sized(bytes);
		}
		case "fixed": {
			const bytes = binary(type, value, place);
			return bytes && bytes.length === type.size && bytes;
		}
		case "enum": return typeof value === "string" && type.symbols.includes(value) && require_varint.varint(type.symbols.indexOf(value));
		case "union": return union(type.branches, value, place);
		case "record": return require_json.isJsonObject(value) && record(type, value, place);
		case "array": return Array.isArray(value) && block(value.map((item, i) => write(type.items, item, inside(place, i))));
		case "map": {
			const entry = ([key, item]) => Buffer.concat([sized(Buffer.from(key)), write(type.items, item, inside(place, key))]);
			return require_json.isJsonObject(value) && block(Object.entries(value).map(entry));
		}
	}
}
const inside = (place, key) => ({
	...place,
	path: [...place.path, key]
});
const sized = (bytes) => Buffer.concat([require_varint.varint(bytes.length), bytes]);
const block = (items) => items.length === 0 ? require_varint.varint(0) : Buffer.concat([
	require_varint.varint(items.length),
	...items,
	require_varint.varint(0)
]);
function integer(type, value) {
	const count = require_json.isJsonNumber(value) ? unitsOf(String(value)) : typeof value === "string" ? clockOf(type)?.countOf(value) : void 0;
	return count !== void 0 && BigInt.asIntN(type.kind === "int" ? 32 : 64, count) === count && require_varint.varint(count);
}
function floating({ kind }, value) {
	const number = require_json.isJsonNumber(value) ? Number(String(value)) : NaN;
	const isInRange = Number.isFinite(kind === "float" ? Math.fround(number) : number);
	if (!isInRange && !nonFinite.includes(value)) return false;
	const bytes = Buffer.alloc(kind === "float" ? 4 : 8);
	bytes[kind === "float" ? "writeFloatLE" : "writeDoubleLE"](isInRange ? number : Number(value));
	return bytes;
}
function binary(type, value, { isDefault }) {
	if (isDefault && typeof value === "string") return Buffer.from(value, "latin1");
	if (type.logicalType !== "decimal") return typeof value === "string" && base64.test(value) && value.length % 4 === 0 && Buffer.from(value, "base64");
	const units = require_json.isJsonNumber(value) || typeof value === "string" ? unitsOf(String(value), type.scale) : void 0;
	if (units === void 0 || String(units).replace("-", "").length > (type.precision ?? 1e400)) return false;
	return bytesOfUnits(units, type.kind === "fixed" ? type.size : void 0);
}
function record(type, value, place) {
	if (!mayBe(type, value)) return false;
	const names = type.fields.map(({ name }) => name);
	const unknown = Object.keys(value).find((key) => key !== "__record_name__" && !names.includes(key));
	if (unknown !== void 0) throw new Misfit(inside(place, unknown), require_suggest.withSuggestion(`is not a field of ${type.name}`, unknown, names));
	const fields = type.fields.map((field) => {
		const at = inside(place, field.name);
		const given = require_json.valueAt(value, [field.name]);
		if (given !== void 0) return write(field.type, given, at);
		if (field.default === void 0) throw new Misfit(at, "is missing, and has no default");
		return write(field.type, field.default, {
			...at,
			isDefault: true
		});
	});
	return Buffer.concat(fields);
}
function mayBe(type, value) {
	const name = require_json.valueAt(value, [require_codec.RECORD_NAME]);
	return name === void 0 || type.kind === "record" && type.name === name;
}
function union(branches, value, place) {
	const misfits = [];
	const fits = branches.flatMap((branch, index) => {
		try {
			const bytes = mayBe(branch, value) && bytesIfItFits(branch, value, place);
			return bytes ? [{
				branch,
				bytes: Buffer.concat([require_varint.varint(index), bytes])
			}] : [];
		} catch (error) {
			if (!(error instanceof Misfit)) throw error;
			misfits.push(error);
			return [];
		}
	});
	if (place.isDefault && fits[0]) return fits[0].bytes;
	const records = fits.flatMap(({ branch }) => branch.kind === "record" ? branch.name : []);
	if (records.length > 1) throw new Misfit(place, `fits ${records.join(" and ")}: name one in its "${require_codec.RECORD_NAME}"`);
	const [best] = fits.sort((left, right) => reluctance(left.branch) - reluctance(right.branch));
	if (best) return best.bytes;
	if (misfits.length > 1) throw new Misfit(place, `fits no type of its union (${misfits.map(({ message }) => message).join("; ")})`);
	if (misfits[0]) throw misfits[0];
	return false;
}
function reluctance({ kind, logicalType }) {
	return logicalType === "decimal" ? 0 : [
		"bytes",
		"fixed",
		"double",
		"float"
	].indexOf(kind) + 1;
}
function wanted(type) {
	const clock = clockOf(type);
	if (clock) return `a ${String(type.logicalType)} such as "${clock.example}"`;
	if (type.logicalType === "decimal") return `a decimal of at most ${String(type.precision)} digits, ${type.scale ?? 0} of them after the point`;
	switch (type.kind) {
		case "union": return type.branches.map(wanted).join(" or ");
		case "enum": return `one of ${type.symbols.join(", ")}`;
		case "record": return `the record ${type.name}`;
		case "fixed": return `${type.size} bytes in base64`;
		case "bytes": return "bytes in base64";
		case "null": return "null";
		default: return `${/^[ai]/.test(type.kind) ? "an" : "a"} ${type.kind}`;
	}
}

// src/operations/kafka/registry/avro/codec.ts
function avroCodec({ text, references }) {
	const type = parseAvroSchema(text, references.values());
	return {
		decode: (payload) => readAvro(type, payload),
		encode: (value) => writeAvro(type, value)
	};
}

exports.avroCodec = avroCodec;