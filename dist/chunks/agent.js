"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_provider_access = require("./provider-access.js");
const require_effect = require("./effect.js");
const require_kafka = require("./kafka.js");
const require_templates = require("./templates.js");

// src/capabilities/agent/tools/reach.ts
function changesTheOutside({ kind, input }, kinds) {
	const method = kind === "http.request" ? require_templates.literalOf(require_templates.fieldsOf(input).method) : void 0;
	if (typeof method === "string" && require_kafka.onlyObserves(method)) return false;
	const traits = kinds.get(kind)?.traits;
	return traits !== void 0 && require_effect.outlastsRunner(traits);
}

// src/capabilities/agent/agent.ts
const agentCapability = { async prepare(input, context) {
	const { instructions, with: given } = input;
	const name = context.call.name ?? "";
	const agent = context.plan.definitions.agents[name];
	if (!agent) throw new require_failure.TaskError("error", `there is no agent called ${name}`);
	const provider = await require_provider_access.allowedProvider(agent.provider, context);
	return {
		agent: { mayMutate: agent.tools.some(({ call }) => call && changesTheOutside(call, context.kinds)) },
		async execute(execution) {
			const { converse } = await Promise.resolve().then(() => require("./loop.js"));
			const prompt = typeof given.prompt === "string" ? given.prompt : require_json.canonicalJson(given);
			return converse({
				agent,
				provider,
				instructions,
				prompt
			}, context, execution);
		},
		preview: () => ({
			status: "requires_execution",
			changed: false,
			provider: agent.provider
		})
	};
} };

exports.agentCapability = agentCapability;