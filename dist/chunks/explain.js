"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_columns = require("./columns.js");
const require_source = require("./source3.js");

// src/cli/agentctl/commands/explain.ts
const explain = async (invocation) => {
	const loaded = await require_source.compile(invocation);
	const { plan, warnings, variableOrigins } = loaded;
	const effectiveOrigins = loaded.effectiveOrigins();
	const rows = Object.entries(effectiveOrigins).flatMap(([task, origins]) => Object.entries(origins).map(([variable, origin]) => [
		task,
		variable,
		origin
	]));
	return {
		kind: "SourceExplanation",
		data: {
			workflow: plan.name,
			planDigest: plan.planDigest,
			variableOrigins,
			effectiveOrigins
		},
		text: rows.length > 0 ? require_columns.columns([[
			"TASK",
			"VARIABLE",
			"FROM"
		], ...rows]) : `${plan.name} has no variables`,
		diagnostics: warnings
	};
};

exports.explain = explain;