"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_failure = require("./failure.js");
const require_run_connector = require("./run-connector.js");

// src/capabilities/agent/provider-access.ts
const keyHeaders = {
	azure_openai: "api-key",
	anthropic: "x-api-key",
	google: "x-goog-api-key"
};
async function allowedProvider(name, context) {
	const { definitions, policy } = context.plan;
	const provider = definitions.providers[name];
	if (!provider) throw new require_failure.TaskError("error", `there is no provider called ${name}`);
	if (policy.providers.length > 0 && !policy.providers.includes(name)) throw new require_failure.TaskError("policy", `the provider ${name} is not in policy.providers`, { outcome: "not_applied" });
	if (provider.kind !== "fake") (await require_run_connector.connectorOf(context)).checkUrl(provider.endpoint ?? "");
	return {
		...provider,
		name
	};
}
async function providerHeaders(provider, context) {
	const read = (reference, granted) => context.resolveSecret(reference, { granted }).catch((error) => {
		const { kind, message, details } = require_failure.TaskError.from(error);
		const named = `the provider ${provider.name} has no credential: ${message}`;
		throw new require_failure.TaskError(kind === "policy" ? kind : "provider", named, {
			...details,
			outcome: "not_applied"
		});
	});
	const headers = {};
	if (provider.credential) {
		const key = (await read(provider.credential, true)).trim();
		const header = keyHeaders[provider.kind];
		headers[header ?? "authorization"] = header ? key : `Bearer ${key}`;
	}
	for (const [name, reference] of Object.entries(provider.headers)) headers[name.toLowerCase()] = await read(reference, false);
	return headers;
}

exports.allowedProvider = allowedProvider;
exports.providerHeaders = providerHeaders;