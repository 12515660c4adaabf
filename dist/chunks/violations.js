"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_json = require("./json.js");
const require_group_by = require("./group-by.js");
const require_suggest = require("./suggest.js");
const require_memo = require("./memo.js");

// src/schema/tree.ts
const flattened = /* @__PURE__ */ new WeakMap();
function branchesOf(root, schema) {
	const known = flattened.get(schema);
	if (known) return known;
	const found = /* @__PURE__ */ new Set([schema]);
	for (const { $ref, anyOf, oneOf, allOf, then, else: otherwise } of found) {
		const target = typeof $ref === "string" && require_json.isJsonObject(root) && require_json.valueAt(root, pointerSegments($ref));
		for (const branch of [
			target,
			anyOf,
			oneOf,
			allOf,
			then,
			otherwise
		].flat()) if (require_json.isJsonObject(branch)) found.add(branch);
	}
	const branches = [...found];
	flattened.set(schema, branches);
	return branches;
}
const childrenOf = require_memo.perObject(() => /* @__PURE__ */ new Map());
function branchesAt(root, branches, key) {
	if (branches.length === 0) return branches;
	const slot = typeof key === "number" ? 0 : declaredKeys(branches).has(key) ? key : 1;
	const known = childrenOf(branches);
	let found = known.get(slot);
	if (found) return found;
	found = branches.flatMap(({ items, properties, additionalProperties }) => {
		const declared = require_json.isJsonObject(properties) && Object.hasOwn(properties, key) ? properties[key] : void 0;
		const child = typeof key === "number" ? items : declared ?? additionalProperties;
		return require_json.isJsonObject(child) ? branchesOf(root, child) : [];
	});
	known.set(slot, found);
	return found;
}
const typesOf = require_memo.perObject((branches) => branches.flatMap(({ type }) => type).filter((type) => typeof type === "string"));
const declaredKeys = require_memo.perObject((branches) => new Set(branches.flatMap(({ properties }) => require_json.isJsonObject(properties) ? Object.keys(properties) : [])));
function keysOf(branches) {
	return [...declaredKeys(branches)];
}
function pointerSegments(pointer) {
	return pointer.split("/").slice(1).map((segment) => segment.replaceAll("~1", "/").replaceAll("~0", "~"));
}

// src/schema/violations.ts
var violations_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ describeViolations: () => describeViolations });
function describeViolations(schema, value, violations) {
	if (!violations?.length) return [];
	const byPointer = require_group_by.groupBy(violations, ({ instancePath }) => instancePath);
	const problems = [...byPointer].flatMap(([pointer, group]) => problemsAt(siteOf(schema, value, pointer, group)));
	if (problems.length > 0) return problems;
	return [...byPointer].map(([pointer, group]) => {
		const { path } = siteOf(schema, value, pointer, group);
		return {
			path,
			keyword: "anyOf",
			message: `${subjectOf(path)} fits none of the forms that it may take`
		};
	});
}
function formatPath(path) {
	return path.map((key, i) => typeof key === "number" ? `[${key}]` : i === 0 ? key : `.${key}`).join("");
}
function siteOf(root, document, pointer, violations) {
	const site = {
		root,
		path: [],
		value: document,
		branches: branchesOf(root, root),
		violations
	};
	for (const segment of pointerSegments(pointer)) {
		const key = Array.isArray(site.value) ? Number(segment) : segment;
		site.path.push(key);
		site.value = require_json.valueAt(site.value, [key]);
		site.branches = branchesAt(root, site.branches, key);
	}
	return site;
}
function problemsAt(site) {
	const wrongType = site.violations.find(({ keyword }) => keyword === "type");
	const listed = site.violations.some(({ keyword }) => keyword === "enum" || keyword === "const");
	if (wrongType && !listed && !hasAllowedType(site, wrongType)) return [{
		path: site.path,
		keyword: "type",
		...typeWording(site, wrongType)
	}];
	const problems = /* @__PURE__ */ new Map();
	for (const violation of site.violations) {
		const wording = violation.schemaPath.includes("/propertyNames/") ? void 0 : wordingOf(site, violation);
		if (!wording) continue;
		const { key, ...text } = wording;
		const path = key === void 0 ? site.path : [...site.path, key];
		problems.set(text.message, {
			path,
			keyword: violation.keyword,
			...text
		});
	}
	return [...problems.values()];
}
function hasAllowedType({ value = null, branches }, violation) {
	if (!isAlternative(violation)) return false;
	const types = typesOf(branches);
	return types.includes(require_json.jsonType(value)) || types.includes("integer") && Number.isInteger(value);
}
function isAlternative({ schemaPath }) {
	return /\/(?:anyOf|oneOf)\/\d+\/\w+$/.test(schemaPath);
}
const typeNames = {
	array: "a list",
	boolean: "a boolean",
	integer: "a whole number",
	null: "null",
	number: "a number",
	object: "a map",
	string: "a string"
};
function typeWording({ path, value = null, branches }, violation) {
	const types = isAlternative(violation) ? typesOf(branches) : [violation.params.type].flat().map(String);
	const expected = [...new Set(types)].map((type) => typeNames[type] ?? type).join(" or ");
	const actual = value === null ? "empty" : typeNames[require_json.jsonType(value)];
	const help = types.includes("array") && typeof value === "string" ? "put it in brackets: [item]" : void 0;
	return {
		message: `${subjectOf(path)} must be ${expected}, not ${actual ?? ""}`,
		help
	};
}
function wordingOf(site, violation) {
	const { keyword, params } = violation;
	const subject = subjectOf(site.path);
	const limit = String(params.limit);
	switch (keyword) {
		case "type":
		case "if":
		case "anyOf": return;
		case "oneOf": return params.passingSchemas ? { message: `${subject} mixes forms that exclude each other` } : void 0;
		case "additionalProperties": {
			const key = String(params.additionalProperty);
			return {
				key,
				message: `unknown key "${key}"`,
				help: require_suggest.suggestion(key, keysOf(site.branches))
			};
		}
		case "propertyNames": {
			const key = String(params.propertyName);
			const rules = site.branches.map(({ propertyNames }) => propertyNames).filter(require_json.isJsonObject);
			return {
				key,
				message: `"${key}" is not a valid name in ${subject}`,
				help: descriptionOf(rules)
			};
		}
		case "required": return missingKeyWording(site, violation);
		case "const":
		case "enum": {
			const names = [keyword === "enum" ? params.allowedValues : [params.allowedValue]].flat().map((choice) => typeof choice === "string" ? choice : require_json.stringifyJson(choice));
			const closest = typeof site.value === "string" ? require_suggest.didYouMean(site.value, names) : void 0;
			return {
				message: `${subject} must be ${names.length > 1 ? `one of ${names.join(", ")}` : names.join("")}`,
				help: closest && `did you mean "${closest}"?`
			};
		}
		case "minimum": return { message: `${subject} must be at least ${limit}` };
		case "maximum": return { message: `${subject} must be at most ${limit}` };
		case "exclusiveMinimum": return { message: `${subject} must be more than ${limit}` };
		case "minItems":
		case "minLength":
		case "minProperties":
			if (limit === "1") return { message: `${subject} must not be empty` };
			break;
		case "uniqueItems": return { message: `${subject} lists the same item twice` };
		case "pattern": return {
			message: `${subject} is not in the right form`,
			help: descriptionOf(site.branches) ?? `it must match ${String(params.pattern)}`
		};
	}
	return { message: `${subject} ${violation.message?.replace("NOT", "not") ?? `breaks "${keyword}"`}` };
}
function missingKeyWording(site, violation) {
	const subject = subjectOf(site.path);
	const key = String(violation.params.missingProperty);
	const known = keysOf(site.branches);
	if (site.violations.some(({ keyword, params }) => keyword === "additionalProperties" && require_suggest.didYouMean(String(params.additionalProperty), known) === key)) return void 0;
	if (!isAlternative(violation)) {
		const help = descriptionOf(branchesAt(site.root, site.branches, key));
		return {
			message: `${subject} is missing "${key}"`,
			help
		};
	}
	const keys = site.violations.filter((other) => other.keyword === "required" && isAlternative(other)).map(({ params }) => `"${String(params.missingProperty)}"`);
	return { message: `${subject} is missing ${[...new Set(keys)].join(" or ")}` };
}
function descriptionOf(branches) {
	return branches.map(({ description }) => description).find((text) => typeof text === "string");
}
function subjectOf(path) {
	if (path.length === 0) return "the value";
	const lastKey = path.findLastIndex((key) => typeof key === "string");
	return `"${formatPath(path.slice(Math.max(0, lastKey)))}"`;
}

Object.defineProperty(exports, "branchesAt", {
  enumerable: true,
  get: function () {
    return branchesAt;
  }
});
Object.defineProperty(exports, "branchesOf", {
  enumerable: true,
  get: function () {
    return branchesOf;
  }
});
Object.defineProperty(exports, "describeViolations", {
  enumerable: true,
  get: function () {
    return describeViolations;
  }
});
Object.defineProperty(exports, "formatPath", {
  enumerable: true,
  get: function () {
    return formatPath;
  }
});
Object.defineProperty(exports, "keysOf", {
  enumerable: true,
  get: function () {
    return keysOf;
  }
});
Object.defineProperty(exports, "pointerSegments", {
  enumerable: true,
  get: function () {
    return pointerSegments;
  }
});
Object.defineProperty(exports, "typesOf", {
  enumerable: true,
  get: function () {
    return typesOf;
  }
});
Object.defineProperty(exports, "violations_exports", {
  enumerable: true,
  get: function () {
    return violations_exports;
  }
});