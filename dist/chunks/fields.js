"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_scan = require("./scan.js");
const require_source = require("./source2.js");

// src/operations/logs/fields.ts
const SAMPLE_LINES = 100;
const noise = ["@version", "level_value"];
async function fieldsInUse(name, context) {
	const source = await require_source.sourceOf({ source: name }, context);
	const scan = new require_scan.Scan(source, { lastLines: SAMPLE_LINES }, await require_scan.filterOf({}, context), context);
	const entries = [];
	for await (const entry of scan.allHits()) entries.push(entry);
	const used = (slots) => slots.filter((slot) => entries.some((entry) => entry[slot] !== null && entry[slot] !== ""));
	const observed = new Set(entries.flatMap(({ fields }) => Object.keys(fields)));
	return {
		standard: used([
			"level",
			"logger",
			"message",
			"service",
			"thread",
			"timestamp"
		]),
		conditional: used(["stack_trace", "tags"]),
		observed: [...observed].filter((key) => !noise.includes(key)).sort()
	};
}

exports.fieldsInUse = fieldsInUse;