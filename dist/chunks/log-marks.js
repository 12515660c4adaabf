"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
let node_timers_promises = require("node:timers/promises");
const require_source = require("./source2.js");
const require_run_config = require("./run-config.js");
const require_known = require("./known.js");
const require_mentions = require("./mentions.js");
const require_needs = require("./needs.js");

// src/capabilities/services/log-marks.ts
const newCell = () => ({});
async function markLogsAround(context, startServices) {
	const cell = context.shared(newCell);
	const paths = await (cell.paths ??= pathsOfPlan(context).then((found) => markEach(found, context)));
	await startServices();
	await (0, node_timers_promises.setTimeout)(25);
	markEach(paths, context);
}
function markEach(paths, context) {
	for (const path of paths) try {
		require_source.addMark(context, path);
	} catch (error) {
		require_known.leftToTasks(error);
	}
	return paths;
}
async function pathsOfPlan(context) {
	const paths = /* @__PURE__ */ new Set();
	for (const call of require_mentions.logCallsOf(context.plan)) {
		const { file, source } = require_needs.foreseenTarget(call, context);
		const ofSource = (name) => require_run_config.configOf(context).then((config) => require_source.pathOfSource(config, name));
		const path = typeof source === "string" ? await ofSource(source).catch(require_known.leftToTasks) : file;
		if (typeof path === "string") paths.add((0, node_path.resolve)(context.place.workingDirectory, path));
	}
	return [...paths];
}

exports.markLogsAround = markLogsAround;