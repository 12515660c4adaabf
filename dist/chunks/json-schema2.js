"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_buffer = require("node:buffer");
const require_json = require("./json.js");
const require_codec = require("./codec2.js");

// src/operations/kafka/registry/json-schema.ts
function jsonSchemaCodec(schema) {
	return {
		decode(payload) {
			try {
				if ((0, node_buffer.isUtf8)(payload)) return require_json.parseJson(payload.toString());
			} catch {}
			throw new Error("it is not JSON");
		},
		async encode(named) {
			const value = require_codec.withoutRecordName(named);
			(await Promise.resolve().then(() => require("./json-validation.js"))).checkAgainst(schema, value);
			return Buffer.from(require_json.stringifyJson(value));
		}
	};
}

exports.jsonSchemaCodec = jsonSchemaCodec;