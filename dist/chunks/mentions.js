"use strict";

const require_calls_of_task = require("./calls-of-task.js");
const require_memo = require("./memo.js");
const require_services = require("./services.js");
const require_templates = require("./templates.js");

// src/capabilities/services/mentions.ts
const logCallsOf = require_memo.perObject((plan) => [...new Map(plan.tasks.flatMap(require_calls_of_task.callsOf).filter(require_services.isLogCall).map((call) => [call.input, call])).values()]);
const mayNameConfigured = require_memo.perObject((plan) => {
	const declared = Object.keys(plan.services ?? {});
	const needsConfig = (call) => {
		const { service, url, address } = require_templates.fieldsOf(call.input);
		if (require_services.isGrpcCall(call)) return !address || declared.length === 0;
		if (call.kind === "http.call") return true;
		if (service) return !declared.some((name) => name === require_templates.literalOf(service));
		return declared.length === 0 && !url;
	};
	if (logCallsOf(plan).some((call) => "service" in require_templates.fieldsOf(call.input) && needsConfig(call))) return true;
	return plan.tasks.some((task) => require_services.serviceCallsOf(plan, task).some(needsConfig));
});
function assertsOnMocks({ plan }) {
	return plan.tasks.some((task) => require_calls_of_task.callsOf(task).some(({ kind }) => kind === "mock.assert"));
}
function hasServices(plan) {
	return plan.services !== void 0 || mayNameConfigured(plan);
}

Object.defineProperty(exports, "assertsOnMocks", {
  enumerable: true,
  get: function () {
    return assertsOnMocks;
  }
});
Object.defineProperty(exports, "hasServices", {
  enumerable: true,
  get: function () {
    return hasServices;
  }
});
Object.defineProperty(exports, "logCallsOf", {
  enumerable: true,
  get: function () {
    return logCallsOf;
  }
});
Object.defineProperty(exports, "mayNameConfigured", {
  enumerable: true,
  get: function () {
    return mayNameConfigured;
  }
});