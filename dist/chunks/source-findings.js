"use strict";

// src/kernel/source-findings.ts
const ANNOTATE = "annotate";
function placeOfFinding({ file, line, endLine }) {
	return file + (line ? `:${line}` : "") + (endLine ? `-${endLine}` : "");
}
const properties = {
	file: {
		type: "string",
		description: "The path of the file, from the working directory."
	},
	line: {
		type: ["integer", "null"],
		description: "The line in the file as it is now, counted from 1. Null for the whole file."
	},
	endLine: {
		type: ["integer", "null"],
		description: "The last line, if it is about several. Otherwise null."
	},
	level: {
		type: "string",
		enum: [
			"error",
			"warning",
			"notice"
		],
		description: "An error fails the check."
	},
	message: {
		type: "string",
		description: "What is wrong and why, in Markdown."
	},
	suggestion: {
		type: ["string", "null"],
		description: "The exact code to replace those whole lines, with its indentation and no fence. Or null."
	}
};
function findingsSchema(required) {
	return {
		type: "array",
		description: "What was found. Empty if all is well.",
		items: {
			type: "object",
			additionalProperties: false,
			required,
			properties
		}
	};
}
const findingsOutput = {
	type: "object",
	additionalProperties: false,
	required: ["findings"],
	properties: { findings: findingsSchema(Object.keys(properties)) }
};

Object.defineProperty(exports, "ANNOTATE", {
  enumerable: true,
  get: function () {
    return ANNOTATE;
  }
});
Object.defineProperty(exports, "findingsOutput", {
  enumerable: true,
  get: function () {
    return findingsOutput;
  }
});
Object.defineProperty(exports, "findingsSchema", {
  enumerable: true,
  get: function () {
    return findingsSchema;
  }
});
Object.defineProperty(exports, "placeOfFinding", {
  enumerable: true,
  get: function () {
    return placeOfFinding;
  }
});