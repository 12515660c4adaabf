"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_ajv$1 = require("./ajv.js");
const require_ajv_options = require("./ajv-options.js");
const require_json = require("./json.js");
const require_subset = require("./subset.js");
const require_violations = require("./violations.js");

// src/workflow/exact-keywords.ts
var import__2020 = require_ajv_options.require__2020();
var import_formats = require_ajv_options.require_formats();
var import_ajv = require_ajv$1.require_ajv();
const bound = (comparison, signs) => ({
	type: "number",
	schemaType: "number",
	holds: (value, limit) => signs.includes(require_json.compareNumbers(value, limit)),
	error: (limit) => ({
		params: { limit },
		message: `must be ${comparison} ${String(limit)}`
	})
});
const rules = {
	minimum: bound(">=", [0, 1]),
	maximum: bound("<=", [-1, 0]),
	exclusiveMinimum: bound(">", [1]),
	exclusiveMaximum: bound("<", [-1]),
	multipleOf: {
		type: "number",
		schemaType: "number",
		holds: require_json.isMultipleOf,
		error: (unit) => ({
			params: {},
			message: `must be multiple of ${String(unit)}`
		})
	},
	type: {
		type: "number",
		holds: (value, type) => typeof value === "number" || [type].flat().includes("number") || require_json.isMultipleOf(value, 1),
		error: (type) => ({ params: { type } })
	},
	const: {
		holds: require_json.jsonEqual,
		error: (allowedValue) => ({ params: { allowedValue } })
	},
	enum: {
		schemaType: "array",
		holds: (value, choices) => choices.some((choice) => require_json.jsonEqual(choice, value)),
		error: (allowedValues) => ({ params: { allowedValues } })
	},
	uniqueItems: {
		type: "array",
		schemaType: "boolean",
		holds: (items, isWanted) => !isWanted || ![...require_subset.bySpelling(items).values()].some(repeats),
		error: () => ({ params: {} })
	}
};
function repeats(items) {
	return items.some((item, index) => items.findIndex((other) => require_json.jsonEqual(item, other)) < index);
}
function compileExactly(ajv, schema) {
	const rounded = require_json.approximate(schema);
	const originals = new Map(pairsOf(rounded, schema));
	const operandOf = (parent, keyword) => (originals.get(parent) ?? parent)[keyword] ?? null;
	let exact;
	const definitionOf = (keyword, rule) => ({
		keyword,
		type: rule.type,
		schemaType: rule.schemaType,
		errors: false,
		error: {
			message: ({ parentSchema = {} }) => rule.error(operandOf(parentSchema, keyword)).message ?? "",
			params: ({ parentSchema = {}, gen }) => gen.scopeValue("obj", { ref: rule.error(operandOf(parentSchema, keyword)).params })
		},
		compile(_, parent) {
			const operand = operandOf(parent, keyword);
			if (keyword === "enum" && require_json.jsonEqual(operand, [])) throw new Error("enum must have non-empty array");
			return (data, place) => {
				const value = exact === void 0 || typeof data === "string" ? data : require_json.valueAt(exact, require_violations.pointerSegments(place?.instancePath ?? ""));
				return rule.holds(value ?? data, operand);
			};
		}
	});
	for (const [keyword, rule] of Object.entries(rules)) ajv.removeKeyword(keyword).addKeyword(definitionOf(keyword, rule));
	const validate = ajv.compile(rounded);
	const validator = (value) => {
		const doubles = require_json.approximate(value);
		exact = doubles === value ? void 0 : value;
		const fits = validate(doubles);
		validator.errors = validate.errors;
		return fits;
	};
	return validator;
}
function pairsOf(copy, original) {
	if (copy === original || !(require_json.isJsonObject(copy) || Array.isArray(copy))) return [];
	const inner = Object.entries(original).flatMap(([key, part]) => pairsOf(require_json.valueAt(copy, [key]), part));
	return [[copy, original], ...inner];
}

// src/workflow/schema-compiler.ts
const formatNames = Object.keys(import_formats.fullFormats);
function isDraft7($schema) {
	return typeof $schema === "string" && $schema.includes("draft-0");
}
function compileUserSchema({ $schema, ...schema }) {
	if (Object.hasOwn(schema, "$async")) throw new Error("\"$async\" is not part of JSON Schema");
	const Dialect = isDraft7($schema) ? import_ajv.Ajv : import__2020.Ajv2020;
	return compileExactly(new Dialect(require_ajv_options.userSchemaOptions), schema);
}

exports.compileUserSchema = compileUserSchema;
exports.formatNames = formatNames;
exports.isDraft7 = isDraft7;