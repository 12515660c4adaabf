"use strict";

const require_json = require("./json.js");

// src/capabilities/agent/providers/strict-schema.ts
const keywords = new Set(`type description title enum const properties required additionalProperties items anyOf pattern multipleOf
  minimum maximum exclusiveMinimum exclusiveMaximum minItems maxItems`.split(/\s+/));
function fitsStrictMode(schema) {
	if (!require_json.isJsonObject(schema) || !Object.keys(schema).every((key) => keywords.has(key))) return false;
	const { type, properties, required, additionalProperties, items, anyOf } = schema;
	if (Array.isArray(anyOf)) return type === void 0 && anyOf.every(fitsStrictMode);
	const types = [type].flat();
	if (types.includes("array") && !fitsStrictMode(items)) return false;
	if (!types.includes("object")) return type !== void 0;
	return additionalProperties === false && require_json.isJsonObject(properties) && Object.entries(properties).every(([name, child]) => [required].flat().includes(name) && fitsStrictMode(child));
}

Object.defineProperty(exports, "fitsStrictMode", {
  enumerable: true,
  get: function () {
    return fitsStrictMode;
  }
});