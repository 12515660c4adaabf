"use strict";

const require_json = require("./json.js");
const require_failure = require("./failure.js");
const require_calls_of_task = require("./calls-of-task.js");
const require_render = require("./render.js");

// src/workflow/tasks/task-templates.ts
function templatesOf({ work, vars, when, produces, reads, reconcile, expect }) {
	return [
		...Object.values(vars),
		when?.expression,
		produces,
		reads,
		expect,
		reconcile?.call.input,
		reconcile?.notApplied,
		work.type === "call" ? work.call.input : void 0,
		work.type === "list" ? work.source : void 0,
		work.type === "router" ? work.select : void 0,
		work.type === "loop_aggregate" ? work.condition.expression : void 0,
		work.type === "subworkflow_input" ? work.input : void 0,
		"outputs" in work ? work.outputs : void 0
	].filter((template) => template !== void 0);
}

// src/workflow/budgets.ts
function dimensionOf(budget) {
	return budget.replace(/^max(.)/, (_, first) => first.toLowerCase());
}
function budgetOf(dimension) {
	return `max${dimension.charAt(0).toUpperCase()}${dimension.slice(1)}`;
}
function asBudgets(limits) {
	return Object.fromEntries(Object.entries(limits).map(([dimension, limit]) => [budgetOf(dimension), limit]));
}

// src/secrets/fields.ts
function replaceCredentials(fields, replace) {
	return require_json.mapValues(fields, (value, name) => inValue(name, value, replace));
}
function replaceInVariables(vars, replace) {
	return require_json.mapValues(vars, (template, name) => inTemplate(name, template, replace));
}
function replaceInTask(task, replace) {
	const { vars, expansion } = task;
	return {
		...task,
		vars: replaceInVariables(vars, replace),
		expansion: expansion && {
			...expansion,
			bindings: replaceCredentials(expansion.bindings, replace)
		}
	};
}
function replaceLeaves(value, replace) {
	if (typeof value === "string" || require_json.isJsonNumber(value)) return replace(String(value)) ?? value;
	if (Array.isArray(value)) return value.map((item) => replaceLeaves(item, replace));
	return require_json.isJsonObject(value) ? require_json.mapValues(value, (item) => replaceLeaves(item, replace)) : value;
}
function inValue(name, value, replace) {
	if (require_json.isJsonObject(value)) return replaceCredentials(value, replace);
	if (require_failure.isCredentialName(name)) return replaceLeaves(value, (text) => replace(text, name));
	return Array.isArray(value) ? value.map((item) => inValue(name, item, replace)) : value;
}
function inTemplate(name, template, replace) {
	if ("literal" in template) return { literal: inValue(name, template.literal, replace) };
	if ("list" in template) return { list: template.list.map((item) => inTemplate(name, item, replace)) };
	return "map" in template ? { map: replaceInVariables(template.map, replace) } : template;
}

// src/engine/known-secrets.ts
function learnSecrets(context, inputs) {
	for (const plan of require_render.plansIn(context.plan)) learnSecretsOfFile({
		...context,
		plan
	}, plan === context.plan ? inputs : {
		...plan.inputs,
		...inputs
	});
}
function learnSecretsOfFile({ plan, env, secrets }, inputs) {
	for (const reference of secretReferencesOf(plan)) if ("env" in reference) secrets.add(env[reference.env] ?? "");
	secrets.learn([inputs, ...Object.values(plan.sources)]);
	const variables = [...plan.tasks, plan.outputs ?? { vars: {} }].map(({ vars }) => vars);
	const lookup = (path) => require_json.valueAt({ inputs }, path);
	const requests = new Set(everyCallOf(plan).map(({ input }) => input));
	for (const { settings, run } of Object.values(plan.services ?? {})) requests.add({ map: {
		...settings,
		...run && { run: run.input }
	} });
	for (const template of [...requests, ...variables.map((map) => ({ map }))]) secrets.learn(knownPartOf(template, lookup));
	const given = /* @__PURE__ */ new Map();
	const collect = (credential, name) => void given.set(`${name}=${credential}`, [credential, name]);
	replaceCredentials(inputs, collect);
	for (const vars of variables) replaceInVariables(vars, collect);
	const items = /* @__PURE__ */ new Set();
	for (const { expansion } of given.size > 0 ? plan.tasks : []) replaceCredentials(expansion?.bindings ?? {}, (item, name) => void items.add(`${name}=${item}`));
	for (const [key, [credential, name]] of given) {
		const before = items.has(key) ? BEFORE_ITEM : beforeValueOf(name);
		if (require_failure.holdsCredential(name, credential) && !isWrittenIn(plan, before, credential)) secrets.add(credential);
	}
}
function knownPartOf(template, lookup) {
	if ("map" in template) return require_json.mapValues(template.map, (part) => knownPartOf(part, lookup));
	if ("list" in template) return template.list.map((part) => knownPartOf(part, lookup));
	const isValue = !("expression" in template) || "path" in template.expression;
	const isKnown = require_render.pathsOf(template).every((path) => {
		const value = lookup(path);
		return value !== void 0 && !("text" in template && typeof value === "object");
	});
	return isValue && isKnown ? require_render.render(template, lookup) : null;
}
function planWithoutSecrets(plan, secrets) {
	const masked = [];
	const mask = (credential) => secrets.occurIn(credential) && masked.push(credential) ? require_failure.REDACTED : void 0;
	const outputs = plan.outputs && {
		...plan.outputs,
		vars: replaceInVariables(plan.outputs.vars, mask)
	};
	const tasks = plan.tasks.map((task) => replaceInTask(task, mask));
	return masked.length > 0 ? {
		...plan,
		outputs,
		tasks
	} : plan;
}
function inputsWithoutSecrets(inputs, plan, secrets) {
	return require_json.mapValues(inputs, (value, name) => require_json.jsonEqual(value, require_json.valueAt(plan.inputs, [name])) ? value : require_json.valueAt(secrets.redact({ [name]: value }), [name]) ?? "[REDACTED]");
}
const BEFORE_ITEM = String.raw`(?:[[,]|- )\s*`;
function beforeValueOf(name) {
	return String.raw`\b${require_failure.escapeRegExp(name)}["']?: *`;
}
function isWrittenIn({ sources }, before, value) {
	const entry = new RegExp(String.raw`${before}["']?${require_failure.escapeRegExp(value)}["']? *(?:[,}\]#]|$)`, "m");
	return Object.values(sources).some((text) => entry.test(text));
}
function secretReferencesOf(plan) {
	const { definitions, policy } = plan;
	const { actions, providers, mcpServers, a2aPeers } = definitions;
	return [
		...new Set(everyCallOf(plan).flatMap((call) => call.references.map(({ reference }) => reference))),
		...Object.values(actions).flatMap((action) => Object.values(action.env)),
		...Object.values(providers).flatMap(({ credential }) => credential ?? []),
		...[
			providers,
			mcpServers,
			a2aPeers
		].flatMap((peers) => Object.values(peers).flatMap(({ headers }) => Object.values(headers))),
		...Object.values(plan.services ?? {}).flatMap(({ secretHeaders, run }) => [...Object.values(secretHeaders), ...(run?.references ?? []).map(({ reference }) => reference)]),
		...policy.network.customCa ? [policy.network.customCa] : []
	];
}
function everyCallOf({ tasks, definitions }) {
	const tools = Object.values(definitions.agents).flatMap((agent) => agent.tools);
	return [...tasks.flatMap(require_calls_of_task.callsOf), ...tools.flatMap(({ call }) => call ?? [])];
}
function secretsKnownTo({ env, secrets }, plan) {
	learnSecrets({
		plan,
		env,
		secrets
	}, {});
	return secrets;
}

Object.defineProperty(exports, "asBudgets", {
  enumerable: true,
  get: function () {
    return asBudgets;
  }
});
Object.defineProperty(exports, "budgetOf", {
  enumerable: true,
  get: function () {
    return budgetOf;
  }
});
Object.defineProperty(exports, "dimensionOf", {
  enumerable: true,
  get: function () {
    return dimensionOf;
  }
});
Object.defineProperty(exports, "everyCallOf", {
  enumerable: true,
  get: function () {
    return everyCallOf;
  }
});
Object.defineProperty(exports, "inputsWithoutSecrets", {
  enumerable: true,
  get: function () {
    return inputsWithoutSecrets;
  }
});
Object.defineProperty(exports, "learnSecrets", {
  enumerable: true,
  get: function () {
    return learnSecrets;
  }
});
Object.defineProperty(exports, "planWithoutSecrets", {
  enumerable: true,
  get: function () {
    return planWithoutSecrets;
  }
});
Object.defineProperty(exports, "replaceInTask", {
  enumerable: true,
  get: function () {
    return replaceInTask;
  }
});
Object.defineProperty(exports, "secretReferencesOf", {
  enumerable: true,
  get: function () {
    return secretReferencesOf;
  }
});
Object.defineProperty(exports, "secretsKnownTo", {
  enumerable: true,
  get: function () {
    return secretsKnownTo;
  }
});
Object.defineProperty(exports, "templatesOf", {
  enumerable: true,
  get: function () {
    return templatesOf;
  }
});