"use strict";

// src/kernel/policy.ts
function standInFor(reference) {
	if ("env" in reference) return `\${${reference.env}}`;
	if ("file" in reference) return `\${file:${reference.file}}`;
	return `\${process:${[reference.process.command, ...reference.process.args].join(" ")}}`;
}
function denialOf(policy, policyName) {
	if (policyName === void 0) return void 0;
	if (policy.toolsDeny.includes(policyName)) return `${policyName} is in policy.toolsDeny`;
	if (policy.toolsAllow.length > 0 && !policy.toolsAllow.includes(policyName)) return `${policyName} is not in policy.toolsAllow`;
}
const gatedUnlessOnRunner = /* @__PURE__ */ new Set([
	"external_mutate",
	"process_execution",
	"remote_agent"
]);
function needsApproval(mode, effect) {
	if (mode === "always" || effect.approval === "always") return true;
	if (mode === "high_risk") return effect.risk === "high" || effect.risk === "critical";
	if (mode === "never") return false;
	if (effect.effectClass === "workspace_mutate") return true;
	return gatedUnlessOnRunner.has(effect.effectClass) && effect.scope !== "runner";
}

Object.defineProperty(exports, "denialOf", {
  enumerable: true,
  get: function () {
    return denialOf;
  }
});
Object.defineProperty(exports, "needsApproval", {
  enumerable: true,
  get: function () {
    return needsApproval;
  }
});
Object.defineProperty(exports, "standInFor", {
  enumerable: true,
  get: function () {
    return standInFor;
  }
});