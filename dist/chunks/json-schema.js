"use strict";

const require_json = require("./json.js");
const require_violations = require("./violations.js");

// src/workflow/json-schema.ts
const byObject = /* @__PURE__ */ new WeakMap();
const byText = /* @__PURE__ */ new Map();
async function schemaViolations(schema, value) {
	return (await checkerOf(schema))(value);
}
async function checkerOf(schema) {
	const validate = await validatorOf(schema);
	return (value) => {
		if (validate(value)) return [];
		return require_violations.describeViolations(schema, value, validate.errors).map(({ path, message }) => path.length > 1 ? `${require_violations.formatPath(path)}: ${message}` : message);
	};
}
function validatorOf(schema) {
	const known = byObject.get(schema);
	if (known) return known;
	const text = require_json.stringifyJson(schema);
	const validator = byText.get(text) ?? compile(schema);
	byText.set(text, validator);
	byObject.set(schema, validator);
	return validator;
}
async function compile(schema) {
	const { compileUserSchema } = await Promise.resolve().then(() => require("./schema-compiler.js"));
	return compileUserSchema(schema);
}

Object.defineProperty(exports, "checkerOf", {
  enumerable: true,
  get: function () {
    return checkerOf;
  }
});
Object.defineProperty(exports, "schemaViolations", {
  enumerable: true,
  get: function () {
    return schemaViolations;
  }
});
Object.defineProperty(exports, "validatorOf", {
  enumerable: true,
  get: function () {
    return validatorOf;
  }
});