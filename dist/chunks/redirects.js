"use strict";

const require_params = require("./params.js");
const require_redirect = require("./redirect.js");
const require_status_outcome = require("./status-outcome.js");
const require_kafka = require("./kafka.js");

// src/operations/http/redirects.ts
const aboutTheBody = /^(?:content-(?:type|length|encoding|language|location)|idempotency-key)$/i;
const forAnyOrigin = /^(?:accept(?:-encoding|-language)?|user-agent|range|traceparent)$/i;
function redirected(hops, { service }, connector, secrets) {
	const { sent, response } = hops.at(-1) ?? {};
	if (!sent || !response) return void 0;
	const location = response.headers.location?.toString();
	const answer = {
		url: sent.url,
		status: response.status_code,
		location
	};
	const url = require_redirect.redirectTarget(answer, hops.length - 1, refusal);
	if (!url) return void 0;
	secrets.learn(url.href);
	const becomesGet = turnsIntoGet(sent.method.toUpperCase(), response.status_code);
	const method = becomesGet ? "GET" : sent.method;
	const body = becomesGet ? void 0 : sent.body;
	const leavesOrigin = url.origin !== sent.url.origin;
	const scope = connector.checkUrl(url);
	if (!require_kafka.onlyObserves(method) && scope !== "runner" && connector.checkUrl(sent.url) === "runner") throw refusal(`it would take a ${method} from an ephemeral host to ${url.host}, which is not one`);
	if (leavesOrigin && body !== void 0 && holdsSecret(body, secrets)) throw refusal(`it would take a secret in the body to another origin, ${url.origin}`);
	const defaults = Object.keys({
		...service?.headers,
		...service?.secretHeaders
	});
	const headers = Object.entries(sent.headers).filter(([name]) => aboutTheBody.test(name) ? !becomesGet : !leavesOrigin || forAnyOrigin.test(name) && !defaults.includes(name));
	const insecure = sent.insecure && url.hostname === sent.url.hostname;
	return {
		method,
		url,
		headers: Object.fromEntries(headers),
		body,
		insecure
	};
}
function turnsIntoGet(method, status) {
	return status === 303 ? method !== "HEAD" : status < 303 && method === "POST";
}
function holdsSecret(body, secrets) {
	return typeof body === "string" ? secrets.redactText(body) !== body : secrets.occurInBytes(body);
}
function refusal(reason) {
	return new require_params.OperationError("ConnectionError", `the redirect is not followed: ${reason}`);
}
function outcomeOfHops(hops, last) {
	return furthest(hops.flatMap(({ sent, response }, index) => {
		if (index > 0 && require_kafka.onlyObserves(sent.method)) return [];
		if (index === hops.length - 1 && last) return last;
		return response ? require_status_outcome.outcomeOfStatus(response.status_code) : "uncertain";
	}));
}
function furthest(outcomes) {
	if (outcomes.includes("applied")) return "applied";
	return outcomes.includes("uncertain") ? "uncertain" : "not_applied";
}

Object.defineProperty(exports, "furthest", {
  enumerable: true,
  get: function () {
    return furthest;
  }
});
Object.defineProperty(exports, "outcomeOfHops", {
  enumerable: true,
  get: function () {
    return outcomeOfHops;
  }
});
Object.defineProperty(exports, "redirected", {
  enumerable: true,
  get: function () {
    return redirected;
  }
});