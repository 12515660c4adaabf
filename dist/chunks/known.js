"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_failure = require("./failure.js");
const require_params = require("./params.js");
const require_address = require("./address.js");
const require_service = require("./service.js");
const require_run_config = require("./run-config.js");
const require_mentions = require("./mentions.js");

// src/capabilities/services/known.ts
var known_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ serviceGrants: () => serviceGrants });
const newCell = () => ({});
function sourceOf(context) {
	return {
		config: () => require_run_config.configOf(context),
		task: context
	};
}
function knownServices(context) {
	return context.shared(newCell).services ??= findServices(context);
}
async function findServices(context) {
	const { plan } = context;
	const config = require_mentions.mayNameConfigured(plan) ? await require_run_config.configOf(context).catch(leftToTasks) : void 0;
	const names = Object.keys({
		...plan.services,
		...config?.services
	});
	return (await Promise.all(names.map((name) => require_service.serviceOf(sourceOf(context), name).catch(leftToTasks)))).filter((service) => service !== void 0);
}
function leftToTasks(error) {
	if (!(error instanceof require_params.OperationError || error instanceof require_failure.TaskError)) throw error;
}
async function serviceGrants(context) {
	return (await knownServices(context)).map(({ baseUrl, origin, isStartedByRun, isEphemeral }) => ({
		host: baseUrl.hostname,
		port: require_address.portOf(baseUrl),
		isAllowed: origin !== void 0 || isStartedByRun,
		isEphemeral
	}));
}

Object.defineProperty(exports, "knownServices", {
  enumerable: true,
  get: function () {
    return knownServices;
  }
});
Object.defineProperty(exports, "known_exports", {
  enumerable: true,
  get: function () {
    return known_exports;
  }
});
Object.defineProperty(exports, "leftToTasks", {
  enumerable: true,
  get: function () {
    return leftToTasks;
  }
});
Object.defineProperty(exports, "sourceOf", {
  enumerable: true,
  get: function () {
    return sourceOf;
  }
});