"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_ajv$1 = require("./ajv.js");
const require_exact_keywords = require("./exact-keywords.js");

// src/workflow/schema-compiler.ts
var import_ajv = require_ajv$1.require_ajv();
var import__2020 = require_exact_keywords.require__2020();
var import_formats = require_exact_keywords.require_formats();
const formatNames = Object.keys(import_formats.fullFormats);
function isDraft7($schema) {
	return typeof $schema === "string" && $schema.includes("draft-0");
}
function compileUserSchema({ $schema, ...schema }) {
	if (Object.hasOwn(schema, "$async")) throw new Error("\"$async\" is not part of JSON Schema");
	const Dialect = isDraft7($schema) ? import_ajv.Ajv : import__2020.Ajv2020;
	return require_exact_keywords.withExactNumbers(new Dialect(require_exact_keywords.userSchemaOptions)).compile(schema);
}

exports.compileUserSchema = compileUserSchema;
exports.formatNames = formatNames;
exports.isDraft7 = isDraft7;