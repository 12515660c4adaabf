"use strict";

const require_effect = require("./effect.js");
const require_template_text = require("./template-text.js");
const require_policy = require("./policy.js");
const require_provider_kinds = require("./provider-kinds.js");

// src/workflow/requirements.ts
function predictabilityOf({ work }, kinds) {
	if (work.type !== "call") return "fully_predictable";
	return kinds.get(work.call.kind)?.predictability ?? "requires_execution";
}
function requirementsOf(plan, kinds) {
	const { providers, agents, tools, actions } = plan.definitions;
	const tasksByAction = /* @__PURE__ */ new Map();
	for (const { id, work, compensate } of plan.tasks) for (const call of [work.type === "call" ? work.call : void 0, compensate?.call]) {
		if (call?.name === void 0 || require_template_text.runsAgent(kinds, call)) continue;
		tasksByAction.set(call.name, (tasksByAction.get(call.name) ?? /* @__PURE__ */ new Set()).add(id));
	}
	const processes = byName(actions).filter(([name, { command }]) => command !== void 0 && tasksByAction.has(name)).map(([action, { isolation, container }]) => ({
		action,
		tasks: [...tasksByAction.get(action) ?? []],
		isolation,
		container
	}));
	return {
		providers: byName(providers).map(([name, { kind }]) => ({
			name,
			kind,
			agents: byName(agents).flatMap(([agent, { provider }]) => provider === name ? [agent] : []),
			capabilities: require_provider_kinds.providerKinds[kind].capabilities
		})),
		tools: byName(tools).map(([name, { capability, effectClass, risk, approval }]) => ({
			name,
			capability,
			effectClass,
			risk,
			approval
		})),
		effects: plan.tasks.flatMap((task) => declaredEffectsOf(task, plan, kinds)),
		processes: processes.length > 0 ? processes : void 0
	};
}
function byName(entries) {
	return Object.entries(entries).sort(([left], [right]) => left < right ? -1 : 1);
}
function declaredEffectsOf(task, { policy, definitions }, kinds) {
	if (task.work.type !== "call") return [];
	const { call } = task.work;
	const effect = (operation, traits, gated = false) => ({
		task: task.id,
		operation,
		effectClass: (traits ?? require_effect.pureTraits).effectClass,
		approvalPossible: gated || traits !== void 0 && require_policy.needsApproval(policy.approval, traits),
		predictability: predictabilityOf(task, kinds)
	});
	const traitsOf = ({ kind }) => kinds.get(kind)?.traits;
	const operationOf = ({ name, kind }) => `action:${name ?? kind}`;
	const effects = [];
	if (require_template_text.runsAgent(kinds, call)) {
		effects.push(effect(`agent:${call.name ?? ""}`, traitsOf(call), task.approval === "always"));
		for (const { name, call: toolCall } of definitions.agents[call.name ?? ""]?.tools ?? []) {
			const tool = toolCall ? void 0 : definitions.tools[name];
			const traits = toolCall ? traitsOf(toolCall) : tool && {
				...tool,
				scope: "runner",
				approval: void 0
			};
			effects.push(effect(`tool:${name}`, traits, tool?.approval === "always"));
		}
	} else {
		const traits = traitsOf(call);
		effects.push(effect(operationOf(call), traits && {
			...traits,
			scope: task.scope ?? traits.scope
		}, task.approval === "always"));
	}
	const undo = task.compensate?.call;
	return undo ? [...effects, effect(`compensate:${operationOf(undo)}`, traitsOf(undo))] : effects;
}

Object.defineProperty(exports, "declaredEffectsOf", {
  enumerable: true,
  get: function () {
    return declaredEffectsOf;
  }
});
Object.defineProperty(exports, "predictabilityOf", {
  enumerable: true,
  get: function () {
    return predictabilityOf;
  }
});
Object.defineProperty(exports, "requirementsOf", {
  enumerable: true,
  get: function () {
    return requirementsOf;
  }
});