"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_registry = require("./registry.js");
const require_shape = require("./shape2.js");
const require_json = require("./json.js");
const require_document = require("./document2.js");
const require_shape$1 = require("./shape.js");
const require_operators = require("./operators.js");
const require_tasks = require("./tasks2.js");
const require_user_files = require("./user-files.js");

// src/workflow/schema/expect.ts
const matcher = require_tasks.ref("matcher");
const matchers = {
	type: "object",
	minProperties: 1,
	additionalProperties: matcher
};
const operands = {
	value: {},
	pattern: {
		type: "string",
		minLength: 1
	},
	schema: {
		type: ["object", "string"],
		minProperties: 1
	},
	matcher: { allOf: [matcher] },
	paths: matchers,
	selectors: matchers
};
function matcherSchema(orPlaceholder) {
	return {
		description: "A value that it equals, or a map of operators that all hold.",
		minProperties: 1,
		additionalProperties: false,
		properties: require_json.mapValues(require_operators.operators, ({ description, takes, schema }) => ({
			description,
			...schema ? orPlaceholder(schema) : operands[takes]
		}))
	};
}
function expectSchema({ fields, aliases = {} } = {}) {
	const names = [...Object.keys(aliases), ...fields ?? []];
	const paths = {
		...matchers,
		...fields && {
			properties: Object.fromEntries(names.map((name) => [name, matcher])),
			propertyNames: { pattern: `^\\.?(?:(?:${names.join("|")})(?:[.[]|$)|\\[["']|$)` }
		}
	};
	return { anyOf: [paths, {
		type: "array",
		minItems: 1,
		items: paths
	}] };
}

// src/workflow/editor-schema.ts
const placeholder = {
	type: "string",
	pattern: "\\$\\{\\{"
};
const using = (kind) => ({
	required: ["uses"],
	properties: { uses: { const: kind } }
});
const secret = { $ref: "#/definitions/secret" };
const fields = require_shape$1.definitions.task.properties;
const describedExpect = (output) => ({
	...fields.expect,
	...expectSchema(output)
});
function workflowJsonSchema(kinds) {
	const usable = require_document.usableKinds(kinds).filter(({ kind }) => !require_document.needsDeclaration(kind));
	const inputs = usable.map(({ kind, description, inputSchema, output, secretFields = [], secretValues = [] }) => ({
		if: kind === "http.request" ? { anyOf: [using(kind), { required: ["http"] }] } : using(kind),
		then: { properties: {
			with: {
				description,
				...unrenderedInput(inputSchema, [...secretFields, ...secretValues])
			},
			expect: describedExpect(output)
		} }
	}));
	const uses = {
		...fields.uses,
		examples: [...usable.map(({ kind }) => kind), "router"]
	};
	const ofCommand = {
		if: { anyOf: [{ required: ["run"] }, { required: ["once"] }] },
		then: { properties: { expect: describedExpect(kinds.get("process.run")?.output) } }
	};
	return withScalarsAsText({
		$schema: "http://json-schema.org/draft-07/schema#",
		title: "agentctl workflow",
		type: "object",
		if: { anyOf: require_document.ENVELOPE_KEYS.map((key) => ({ required: [key] })) },
		then: {
			...require_shape$1.envelope,
			properties: {
				...require_shape$1.envelope.properties,
				spec: require_tasks.ref("spec")
			}
		},
		else: require_tasks.ref("spec"),
		definitions: {
			...require_shape$1.definitions,
			spec: {
				...require_shape$1.spec,
				oneOf: [{ required: ["steps"] }, { required: ["tasks"] }]
			},
			secret: require_shape$1.schemas.secretReference,
			matcher: matcherSchema((value) => ({ anyOf: [value, placeholder] })),
			task: {
				...require_shape$1.definitions.task,
				properties: {
					...fields,
					uses,
					expect: describedExpect()
				},
				allOf: [...inputs, ofCommand]
			}
		}
	});
}
function unrenderedInput(inputSchema, secretFields) {
	const schema = inputSchema;
	if (!require_json.isJsonObject(schema.properties)) return schema;
	return {
		...schema,
		properties: require_json.mapValues(schema.properties, (field, key) => unrendered(field, secretFields.includes(key)))
	};
}
function unrendered(schema, holdsSecrets = false) {
	if (!require_json.isJsonObject(schema)) return schema;
	const { description, ...own } = schema;
	const inner = (part) => unrendered(part, holdsSecrets);
	if (require_json.isJsonObject(own.properties)) own.properties = require_json.mapValues(own.properties, inner);
	if (require_json.isJsonObject(own.items)) own.items = inner(own.items);
	if (require_json.isJsonObject(own.additionalProperties)) own.additionalProperties = inner(own.additionalProperties);
	const takesSecret = holdsSecrets && [own.type].flat().includes("string");
	return {
		...description !== void 0 && { description },
		anyOf: [
			own,
			placeholder,
			...takesSecret ? [secret] : []
		]
	};
}
function withScalarsAsText(schema) {
	if (Array.isArray(schema)) return schema.map(withScalarsAsText);
	if (!require_json.isJsonObject(schema)) return schema;
	const copy = require_json.mapValues(schema, withScalarsAsText);
	const types = [schema.type].flat();
	if (!types.includes("string") || schema.enum || schema.pattern === placeholder.pattern) return copy;
	return {
		...copy,
		type: [.../* @__PURE__ */ new Set([
			...types,
			"number",
			"boolean"
		])].filter((type) => typeof type === "string")
	};
}

// src/cli/agentctl/commands/schema.ts
const schema = async (invocation) => {
	const isConfig = invocation.has("agctl");
	const data = isConfig ? {
		$schema: "http://json-schema.org/draft-07/schema#",
		title: "agctl.yaml",
		...require_shape.configSchema
	} : workflowJsonSchema(require_registry.registry);
	const path = invocation.text("write");
	if (path === void 0) return {
		kind: isConfig ? "ConfigSchema" : "WorkflowSchema",
		data
	};
	await require_user_files.writeUserFile(path, require_json.stringifyJson(data, 2));
	return {
		kind: "SchemaWrite",
		data: {
			path,
			written: true
		},
		text: `Wrote ${path}`
	};
};

exports.schema = schema;