"use strict";

const require_calls_of_task = require("./calls-of-task.js");

// src/kernel/services.ts
const byPort = () => /* @__PURE__ */ new Map();
function startedServices(context) {
	return context.sharedByAllFiles(byPort, (all) => Promise.all([...all.values()].map((each) => each.stop())));
}
const READY_KIND = "check.ready";
function isHttpCall({ kind }) {
	return kind === "http.call" || kind === "http.request" || kind === "check.ready";
}
function isGrpcCall({ kind }) {
	return kind.startsWith("grpc.");
}
function httpCallsOf(plan, task) {
	return serviceCallsOf(plan, task).filter(isHttpCall);
}
function serviceCallsOf({ definitions }, task) {
	return require_calls_of_task.callsOf(task).flatMap((call) => {
		return (call.kind === "agent" ? definitions.agents[call.name ?? ""]?.tools : void 0)?.flatMap((tool) => tool.call ?? []) ?? [call];
	}).filter((call) => isHttpCall(call) || isGrpcCall(call));
}
function isLogCall({ kind }) {
	return kind.startsWith("logs.");
}
function headersVariableOf(service) {
	return `headers of ${service}`;
}

Object.defineProperty(exports, "READY_KIND", {
  enumerable: true,
  get: function () {
    return READY_KIND;
  }
});
Object.defineProperty(exports, "headersVariableOf", {
  enumerable: true,
  get: function () {
    return headersVariableOf;
  }
});
Object.defineProperty(exports, "httpCallsOf", {
  enumerable: true,
  get: function () {
    return httpCallsOf;
  }
});
Object.defineProperty(exports, "isGrpcCall", {
  enumerable: true,
  get: function () {
    return isGrpcCall;
  }
});
Object.defineProperty(exports, "isHttpCall", {
  enumerable: true,
  get: function () {
    return isHttpCall;
  }
});
Object.defineProperty(exports, "isLogCall", {
  enumerable: true,
  get: function () {
    return isLogCall;
  }
});
Object.defineProperty(exports, "serviceCallsOf", {
  enumerable: true,
  get: function () {
    return serviceCallsOf;
  }
});
Object.defineProperty(exports, "startedServices", {
  enumerable: true,
  get: function () {
    return startedServices;
  }
});