"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_run_context = require("./run-context.js");
const require_columns = require("./columns.js");
const require_provider_kinds = require("./provider-kinds.js");
const require_history = require("./history3.js");
const require_source = require("./source3.js");

// src/cli/agentctl/commands/providers.ts
const inspectProviders = async (invocation) => {
	const { plan, warnings } = await require_source.compile(invocation);
	const data = Object.entries(plan.definitions.providers).map(([name, { kind, endpoint, credential }]) => ({
		name,
		kind,
		endpoint: endpoint ?? null,
		capabilities: require_provider_kinds.providerKinds[kind].capabilities,
		credential: credential ? describe(credential) : null
	}));
	return {
		kind: "ProviderCapabilities",
		data,
		text: tableOf([
			"PROVIDER",
			"KIND",
			"CREDENTIAL",
			"CAPABILITIES"
		], data.map(({ name, kind, credential, capabilities }) => [
			name,
			kind,
			credential?.reference ?? "none",
			capabilities.join(", ")
		])),
		diagnostics: warnings
	};
};
const checkAuth = async (invocation) => {
	const { plan, place, host, warnings } = await require_source.compile(invocation);
	const context = require_run_context.openContext({
		history: require_history.historyFor(invocation),
		host
	}, plan, place);
	const data = await Promise.all(Object.entries(plan.definitions.providers).map(async ([provider, { credential }]) => ({
		provider,
		credential: credential ? {
			...describe(credential),
			availability: await availabilityOf(credential, context)
		} : null
	})));
	return {
		kind: "AuthStatus",
		data,
		text: tableOf([
			"PROVIDER",
			"CREDENTIAL",
			"AVAILABILITY"
		], data.map(({ provider, credential }) => [
			provider,
			credential ? `${credential.kind} ${credential.reference}` : "none",
			credential?.availability ?? "not needed"
		])),
		diagnostics: warnings
	};
};
function describe(credential) {
	if ("env" in credential) return {
		kind: "env",
		reference: credential.env
	};
	if ("file" in credential) return {
		kind: "file",
		reference: credential.file
	};
	return {
		kind: "process",
		reference: credential.process.command
	};
}
async function availabilityOf(credential, context) {
	if ("process" in credential) return "unchecked";
	return context.resolveSecret(credential, { granted: true }).then(() => "present", () => "env" in credential ? "missing" : "missing_or_denied");
}
function tableOf(heading, rows) {
	return rows.length === 0 ? "The workflow declares no providers." : require_columns.columns([heading, ...rows]);
}

exports.checkAuth = checkAuth;
exports.inspectProviders = inspectProviders;