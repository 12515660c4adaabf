"use strict";

const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_params = require("./params.js");
const require_status_outcome = require("./status-outcome.js");
const require_kafka = require("./kafka.js");
const require_suggest = require("./suggest.js");

// src/capabilities/peers/faults.ts
const LONGEST_QUOTE = 2e3;
const refusalCodes = /* @__PURE__ */ new Set([
	-32700,
	-32600,
	-32601,
	-32602
]);
var StatusError = class extends Error {
	status;
	retryAfterMs;
	constructor(status, body, retryAfterMs) {
		const remark = status < 400 ? ", a redirect, which is never followed" : body && `: ${body}`;
		super(`it answered HTTP ${status}${remark}`);
		this.status = status;
		this.retryAfterMs = retryAfterMs;
	}
};
function quote(said, secrets) {
	return require_kafka.cut(secrets.redactText(said), LONGEST_QUOTE);
}
function outcomeOfRpcCode(code) {
	return refusalCodes.has(code) ? "not_applied" : "uncertain";
}
function peerFailure(peer, error, details = {}) {
	if (error instanceof require_errors.AgentctlError) throw error;
	if (error instanceof require_failure.TaskError) return require_failure.withDetails(error, details);
	const message = `${peer.label}: ${quote(require_errors.messageOf(error), peer.secrets)}`;
	return new require_failure.TaskError("provider", message, {
		...detailsOf(error),
		...details,
		cause: error
	});
}
function detailsOf(error) {
	if (error instanceof require_params.NetworkError) {
		const transient = error.reason !== "too-large" && error.reason !== "tls";
		return {
			outcome: error.sent ? "uncertain" : "not_applied",
			transient
		};
	}
	if (!(error instanceof StatusError)) return { outcome: "uncertain" };
	const { status, retryAfterMs } = error;
	const wasRefused = require_status_outcome.outcomeOfStatus(status) === "not_applied";
	const transient = require_status_outcome.isTransientStatus(status);
	return {
		outcome: wasRefused ? "not_applied" : "uncertain",
		transient,
		retryAfterMs
	};
}
function declared(entries, name, key) {
	const entry = Object.hasOwn(entries, name) ? entries[name] : void 0;
	if (entry !== void 0) return entry;
	const message = `the workflow declares no ${key} "${name}"`;
	throw new require_failure.TaskError("error", message, {
		findings: [{
			message,
			at: [key]
		}],
		hint: require_suggest.suggestion(name, Object.keys(entries)),
		outcome: "not_applied"
	});
}

Object.defineProperty(exports, "StatusError", {
  enumerable: true,
  get: function () {
    return StatusError;
  }
});
Object.defineProperty(exports, "declared", {
  enumerable: true,
  get: function () {
    return declared;
  }
});
Object.defineProperty(exports, "outcomeOfRpcCode", {
  enumerable: true,
  get: function () {
    return outcomeOfRpcCode;
  }
});
Object.defineProperty(exports, "peerFailure", {
  enumerable: true,
  get: function () {
    return peerFailure;
  }
});
Object.defineProperty(exports, "quote", {
  enumerable: true,
  get: function () {
    return quote;
  }
});