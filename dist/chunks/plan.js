"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_known_secrets = require("./known-secrets.js");
const require_plan_table = require("./plan-table.js");
const require_plan_view = require("./plan-view.js");
const require_source = require("./source3.js");

// src/cli/agentctl/commands/plan.ts
const plan = async (invocation) => {
	const { plan, warnings, host } = await require_source.compile(invocation);
	require_known_secrets.learnSecrets({
		...host,
		plan
	}, plan.inputs);
	return {
		kind: "Plan",
		data: require_plan_view.describePlan(plan, host.kinds),
		text: require_plan_table.planTable(plan),
		diagnostics: warnings
	};
};

exports.plan = plan;