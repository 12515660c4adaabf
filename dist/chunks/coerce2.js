"use strict";

const require_json = require("./json.js");
const require_violations = require("./violations.js");

// src/workflow/coerce.ts
function coerce(root, document, textAt) {
	const path = [];
	function fit(value, branches) {
		if (branches.length === 0 || value === null || typeof value === "string") return value;
		if (Array.isArray(value)) return value.map((item, i) => fitChild(item, branches, i));
		if (require_json.isJsonObject(value)) return require_json.mapValues(value, (item, key) => fitChild(item, branches, key));
		const types = require_violations.typesOf(branches);
		const allowed = types.some((type) => require_json.isJsonNumber(value) ? type === "number" || type === "integer" : type === "boolean");
		if (types.includes("string")) {
			if (allowed) return value;
			return (typeof value === "boolean" ? textAt?.(path) : void 0) ?? String(value);
		}
		return allowed && value instanceof require_json.ExactNumber ? Number(value.digits) : value;
	}
	function fitChild(value, branches, key) {
		if (typeof value === "string") return value;
		path.push(key);
		const fitted = fit(value, require_violations.branchesAt(root, branches, key));
		path.pop();
		return fitted;
	}
	return fit(document, require_violations.branchesOf(root, root));
}

Object.defineProperty(exports, "coerce", {
  enumerable: true,
  get: function () {
    return coerce;
  }
});