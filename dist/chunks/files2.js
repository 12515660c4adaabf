"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_file_access = require("./file-access.js");
const require_status = require("./status.js");
const require_registry = require("./registry.js");

// src/capabilities/builtins/files.ts
const read = { async prepare(input, context) {
	const { path } = input;
	const readFile = await require_file_access.prepareRead(path, context, context.call);
	const execute = async () => ({
		...require_status.statusOf(false),
		content: (await readFile()).text
	});
	return {
		effect: {
			...require_registry.readTraits,
			operation: "builtin.read",
			policyName: "filesystem.read",
			summary: `read ${path}`
		},
		execute,
		preview: execute
	};
} };
const write = { async prepare(input, context) {
	const { path, content } = input;
	const prepared = await require_file_access.prepareWrite(path, content, context);
	const { before, changed } = prepared;
	const diff = async () => changed ? (await Promise.resolve().then(() => require("./line-diff.js"))).lineDiff(before, content) : "";
	const output = {
		...require_status.statusOf(changed),
		before,
		after: content,
		diff: context.diff ? await diff() : null,
		path,
		predictability: "fully_predictable"
	};
	const effect = {
		...require_registry.writeTraits,
		operation: "builtin.write",
		policyName: "filesystem.write",
		summary: `write ${path}`,
		reserve: { artifactBytes: prepared.bytes.length }
	};
	return {
		effect: changed ? effect : void 0,
		async execute(execution) {
			await prepared.apply(execution);
			return output;
		},
		preview: () => output
	};
} };

exports.read = read;
exports.write = write;