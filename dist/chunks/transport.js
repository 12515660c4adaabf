"use strict";

let node_stream_consumers = require("node:stream/consumers");
const require_json = require("./json.js");
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_web_stream = require("./web-stream.js");
const require_http = require("./http.js");
const require_params = require("./params.js");
const require_retry_after = require("./retry-after.js");
const require_kafka = require("./kafka.js");

// src/capabilities/agent/providers/faults.ts
const OVERLOADED = 529;
const spentCodes = /insufficient_quota|credit_balance_exhausted|(?:spend|usage)_limit_(?:exceeded|reached)/;
const passingCodes = /overload|rate_limit|too_many_requests|slow_down|capacity|server_error|api_error|timeout/;
const hints = {
	passing: "This may pass. Set retry on the agent or on its task to try again.",
	spent: "The account's quota or credit is used up, and asking again will not help. Check it at the provider.",
	credential: "Check the provider's credential.",
	address: "Check the agent's model, and that the provider's endpoint is the full URL."
};
function errorIn(reply) {
	return [
		["error"],
		[0, "error"],
		["response", "error"]
	].map((path) => require_json.valueAt(reply, path)).find((error) => error !== void 0 && error !== null);
}
function statusFailure(speaker, { status, headers, body }) {
	const error = errorIn(body) ?? body;
	const isSpent = status === 402 || saysSpent(error);
	const advice = headers["x-should-retry"];
	const transient = !isSpent && (advice === void 0 ? mayPass(status) : advice === "true");
	const requestId = headers["x-request-id"] ?? headers["request-id"];
	return new require_failure.TaskError("provider", said(speaker, `answered ${status}`, error), {
		outcome: status < 500 || status === 503 || status === OVERLOADED ? "not_applied" : "uncertain",
		transient,
		retryAfterMs: waitMsOf(error, headers),
		context: requestId === void 0 ? [] : [["request id", requestId]],
		hint: isSpent ? hints.spent : transient ? hints.passing : hintFor(status)
	});
}
function reportedFailure(speaker, error) {
	const isSpent = saysSpent(error);
	const transient = !isSpent && (mayPass(Number(require_json.valueAt(error, ["code"]))) || passingCodes.test(codesOf(error)));
	return new require_failure.TaskError("provider", said(speaker, "reported an error", error), {
		outcome: "uncertain",
		transient,
		retryAfterMs: waitMsOf(error),
		hint: isSpent ? hints.spent : transient ? hints.passing : void 0
	});
}
function exchangeFailure(name, cause, wasSent = true) {
	const fault = cause instanceof require_params.NetworkError ? cause : void 0;
	const sent = fault?.sent ?? wasSent;
	const [firstLine = ""] = require_errors.messageOf(cause).split(/\n|: Value: |: Text: /, 1);
	return new require_failure.TaskError("provider", `the provider ${name} ${sent ? "gave no usable reply" : "could not be asked"}: ${firstLine}`, {
		outcome: sent ? "uncertain" : "not_applied",
		transient: fault !== void 0 && fault.status === void 0,
		cause
	});
}
function said({ name, secrets }, verb, error) {
	return `the provider ${name} ${verb}: ${require_kafka.preview(require_json.valueAt(error, ["message"]) ?? error, secrets, 500)}`;
}
function mayPass(status) {
	return status === 408 || status === 409 || status === 429 || status >= 500 && status < 600;
}
function codesOf(error) {
	return require_json.stringifyJson([
		["type"],
		["code"],
		["details", "error_code"]
	].map((path) => require_json.valueAt(error, path)));
}
function saysSpent(error) {
	return spentCodes.test(codesOf(error)) || require_json.stringifyJson(googleDetail(error, "violations")).includes("PerDay");
}
function waitMsOf(error, headers = {}) {
	const delay = googleDetail(error, "retryDelay");
	return [
		parseFloat(headers["retry-after-ms"] ?? ""),
		require_retry_after.retryAfterMs(headers["retry-after"]),
		typeof delay === "string" ? parseFloat(delay) * 1e3 : void 0
	].find((ms) => ms !== void 0 && ms >= 0);
}
function googleDetail(error, key) {
	const details = require_json.valueAt(error, ["details"]);
	return Array.isArray(details) ? details.map((detail) => require_json.valueAt(detail, [key])).find(Boolean) : void 0;
}
function hintFor(status) {
	if (status === 401 || status === 403) return hints.credential;
	return status === 404 || status < 400 ? hints.address : void 0;
}

// src/capabilities/agent/providers/transport.ts
const adapterKeyHeaders = [
	"authorization",
	"x-api-key",
	"x-goog-api-key"
];
async function post(destination, sent) {
	const { name, url, connector } = destination;
	for (const [header, value] of Object.entries(destination.headers)) {
		if (!/[^\t -~]/.test(value)) continue;
		const message = `the ${header} header of the provider ${name} holds a character that HTTP cannot carry`;
		throw new require_failure.TaskError("provider", message, { outcome: "not_applied" });
	}
	const adapters = Object.entries(sent.headers).filter(([header]) => !adapterKeyHeaders.includes(header));
	const request = {
		url,
		method: "POST",
		headers: {
			...Object.fromEntries(adapters),
			...destination.headers
		},
		body: sent.body,
		signal: sent.signal,
		changesNothing: true
	};
	const response = await require_http.streamHttp(connector, request);
	if (response.status >= 300) {
		const body = require_json.jsonOrText(await (0, node_stream_consumers.text)(response.body).catch(require_errors.messageOf));
		throw statusFailure(destination, {
			...response,
			body
		});
	}
	const type = response.headers["content-type"] ?? "";
	return new Response(require_web_stream.webStreamOf(response), { headers: { "content-type": type } });
}

Object.defineProperty(exports, "errorIn", {
  enumerable: true,
  get: function () {
    return errorIn;
  }
});
Object.defineProperty(exports, "exchangeFailure", {
  enumerable: true,
  get: function () {
    return exchangeFailure;
  }
});
Object.defineProperty(exports, "post", {
  enumerable: true,
  get: function () {
    return post;
  }
});
Object.defineProperty(exports, "reportedFailure", {
  enumerable: true,
  get: function () {
    return reportedFailure;
  }
});