"use strict";

let node_path = require("node:path");
const require_failure = require("./failure.js");

// src/capabilities/process/grants.ts
function requireListed(policy, setting, name) {
	if (policy[setting].includes(name)) return;
	throw new require_failure.TaskError("policy", `${name} is not in policy.${setting}`, {
		hint: `Add ${name} to policy.${setting} to allow it.`,
		outcome: "not_applied"
	});
}
function requireProcessGrants(policy, program, variableNames) {
	requireListed(policy, "processAllowlist", (0, node_path.basename)(program));
	for (const name of variableNames) requireListed(policy, "environmentAllowlist", name);
}

Object.defineProperty(exports, "requireListed", {
  enumerable: true,
  get: function () {
    return requireListed;
  }
});
Object.defineProperty(exports, "requireProcessGrants", {
  enumerable: true,
  get: function () {
    return requireProcessGrants;
  }
});