"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_protobufjs$1 = require("./protobufjs.js");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_encode = require("./encode.js");
const require_types = require("./types.js");
const require_codec = require("./codec2.js");
const require_varint = require("./varint.js");

// src/operations/kafka/registry/known-imports.ts
var import_protobufjs = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_protobufjs$1.require_protobufjs(), 1);
const file = (namespace, definitions) => `syntax = "proto3"; package ${namespace}; ${definitions}`;
const googleType = (name, fields) => [`google/type/${name.toLowerCase()}.proto`, file("google.type", `message ${name} { ${fields} }`)];
const knownImports = new Map([
	["confluent/meta.proto", file("confluent", "")],
	["confluent/type/decimal.proto", file("confluent.type", "message Decimal { bytes value = 1; uint32 precision = 2; int32 scale = 3; }")],
	googleType("Date", "int32 year = 1; int32 month = 2; int32 day = 3;"),
	googleType("Money", "string currency_code = 1; int64 units = 2; int32 nanos = 3;"),
	googleType("TimeOfDay", "int32 hours = 1; int32 minutes = 2; int32 seconds = 3; int32 nanos = 4;")
]);

// src/operations/kafka/registry/protobuf.ts
async function protobufCodec({ text, references }) {
	const { root, messages } = await require_types.typesFromText({
		name: "the schema",
		text
	}, (name) => {
		const imported = references.get(name) ?? knownImports.get(name);
		return imported === void 0 ? void 0 : {
			name,
			text: imported
		};
	});
	const all = placed(messages, []);
	restoreMaps(root);
	root.resolveAll();
	const byIndexes = new Map(all.map(({ type, indexes }) => [indexes.join("."), type]));
	return {
		decode(payload) {
			const cursor = new require_varint.Cursor(payload);
			const indexes = readIndexes(cursor);
			const type = byIndexes.get(indexes.join("."));
			if (!type) throw new Error("its message indexes are missing, or name no message of the schema");
			return require_encode.decodeMessage(type, cursor.take(cursor.remaining));
		},
		encode: (value) => encodeAsOneOf(candidatesFor(value, all), require_codec.withoutRecordName(value))
	};
}
function placed(types, outer) {
	return types.flatMap((type, index) => {
		const indexes = [...outer, index];
		const nested = type.fieldsArray.some(({ map }) => map) ? [] : type.nestedArray.filter((one) => one instanceof import_protobufjs.Type);
		return [{
			type,
			indexes
		}, ...placed(nested, indexes)];
	});
}
function restoreMaps(namespace) {
	for (const type of namespace.nestedArray) {
		if (type instanceof import_protobufjs.Namespace) restoreMaps(type);
		if (!(type instanceof import_protobufjs.Type)) continue;
		for (const field of [...type.fieldsArray]) {
			const { resolvedType: entry, name, id } = field;
			if (!(entry instanceof import_protobufjs.Type) || !entry.getOption("map_entry")) continue;
			const { key, value } = entry.fields;
			if (key && value) type.remove(field).add(new import_protobufjs.MapField(name, id, key.type, value.type));
		}
	}
}
function readIndexes(cursor) {
	const count = cursor.count();
	if (count < 0 || count > cursor.remaining) return [];
	return count === 0 ? [0] : Array.from({ length: count }, () => cursor.count());
}
const nameOf = ({ type }) => type.fullName.slice(1);
function candidatesFor(value, all) {
	const name = require_json.valueAt(value, [require_codec.RECORD_NAME]);
	if (name !== void 0) {
		const named = all.filter((one) => nameOf(one) === name);
		if (named.length > 0) return named;
		throw new Error(`"${require_params.asText(name)}" is not among its messages: ${all.map(nameOf).join(", ")}`);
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
			return [{
				...candidate,
				bytes: require_encode.encodeMessage(candidate.type, value)
			}];
		} catch (error) {
			problems.push(require_errors.messageOf(error));
			return [];
		}
	});
	const [only, another] = fits;
	if (!only) throw new Error(problems.join("; ") || "the schema has no message");
	if (another) throw new Error(`it could be ${fits.map(nameOf).join(" or ")}: name one in its "${require_codec.RECORD_NAME}"`);
	const { indexes, bytes } = only;
	const numbers = indexes.join() === "0" ? [0] : [indexes.length, ...indexes];
	return Buffer.concat([...numbers.map(require_varint.varint), bytes]);
}

exports.protobufCodec = protobufCodec;