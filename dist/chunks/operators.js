"use strict";

const require_json = require("./json.js");
const require_suggest = require("./suggest.js");
const require_subset = require("./subset.js");

// src/matching/expect/operators.ts
const typeNames = [
	"string",
	"number",
	"integer",
	"boolean",
	"null",
	"array",
	"object"
];
const ordering = (relation) => ({
	description: `A number or an ISO 8601 instant that the value is ${relation}.`,
	takes: "value",
	schema: { anyOf: [{ type: "number" }, {
		type: "string",
		pattern: "^\\d{4}-\\d\\d-\\d\\dT"
	}] },
	refuse(value, name) {
		if (require_json.isJsonNumber(value) || require_subset.isInstant(value)) return void 0;
		return {
			message: `"${name}" takes a number or an instant, and this ${require_json.jsonType(value)} is neither`,
			help: "write a number without quotes, or an instant such as 2030-01-31T12:00:00Z"
		};
	}
});
const table = {
	equals: {
		description: "The value, deep and strict about types.",
		takes: "value"
	},
	oneOf: {
		description: "A list of values. It equals one of them.",
		takes: "value",
		schema: {
			type: "array",
			minItems: 1
		},
		refuse: (value) => Array.isArray(value) && value.length > 0 ? void 0 : { message: "\"oneOf\" takes a list of at least one value" }
	},
	contains: {
		description: "A subset of a map, an item or items of a list, or a part of a text.",
		takes: "value",
		refuse: (value) => isEmpty(value) ? {
			message: "\"contains\" is empty, so it would check nothing",
			help: "to expect something empty, write \"length: 0\""
		} : void 0
	},
	matches: {
		description: "A JavaScript regular expression that is found anywhere in the text. A leading (?i) ignores case.",
		takes: "pattern"
	},
	type: {
		description: "The type, as JSON Schema names it.",
		takes: "value",
		schema: { enum: [...typeNames, null] },
		refuse: (value) => typeof value === "string" && typeNames.includes(value) ? void 0 : {
			message: "\"type\" takes the name of a type",
			help: require_suggest.suggestion(typeof value === "string" ? value : "", typeNames)
		}
	},
	schema: {
		description: "A JSON Schema, or the name of a JSON or YAML file with one, from the working directory.",
		takes: "schema"
	},
	gt: ordering("greater than"),
	gte: ordering("at least"),
	lt: ordering("less than"),
	lte: ordering("at most"),
	length: {
		description: "A matcher for the number of items, keys or characters.",
		takes: "matcher"
	},
	not: {
		description: "A matcher that does not hold. The value must still be there.",
		takes: "matcher"
	},
	some: {
		description: "A matcher that holds for at least one item of the list.",
		takes: "matcher"
	},
	where: {
		description: "Paths inside the value, each with its matcher.",
		takes: "paths"
	},
	exists: {
		description: "Whether the path is there. A null is there.",
		takes: "value",
		schema: { type: "boolean" },
		refuse: (value) => typeof value === "boolean" ? void 0 : { message: "\"exists\" takes true or false" }
	},
	xpath: {
		description: "XPath 1.0 selectors, each with a matcher for the XML text found.",
		takes: "selectors"
	},
	css: {
		description: "CSS selectors, each with a matcher for the HTML text found.",
		takes: "selectors"
	}
};
const operators = table;
function isOperator(name) {
	return Object.hasOwn(operators, name);
}
function isEmpty(value) {
	return value === "" || (Array.isArray(value) || require_json.isJsonObject(value)) && Object.keys(value).length === 0;
}
function isStatusClass(value) {
	return typeof value === "string" && /^[1-5]xx$/i.test(value);
}

Object.defineProperty(exports, "isEmpty", {
  enumerable: true,
  get: function () {
    return isEmpty;
  }
});
Object.defineProperty(exports, "isOperator", {
  enumerable: true,
  get: function () {
    return isOperator;
  }
});
Object.defineProperty(exports, "isStatusClass", {
  enumerable: true,
  get: function () {
    return isStatusClass;
  }
});
Object.defineProperty(exports, "operators", {
  enumerable: true,
  get: function () {
    return operators;
  }
});
Object.defineProperty(exports, "typeNames", {
  enumerable: true,
  get: function () {
    return typeNames;
  }
});