"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_deadline = require("./deadline.js");
const require_provider_access = require("./provider-access.js");
const require_transport = require("./transport.js");
const require_run_connector = require("./run-connector.js");
const require_operations = require("./operations2.js");

// src/capabilities/memory/openai-embedder.ts
function openAiEmbedder(text, provider, context) {
	const { definitions, runtime } = context.plan;
	const { model = "", dimensions } = definitions.longTermMemory.embedding;
	const rates = require_deadline.ratesOf(runtime.pricing, provider.name, model);
	if (!rates && runtime.limits.costMicrousd !== void 0) throw require_operations.refusal(`runtime.budgets.maxCostMicrousd needs the rates of ${provider.name}/${model} in runtime.pricing`);
	const usageOf = (inputTokens) => ({
		providerRequests: 1,
		inputTokens,
		...rates ? { costMicrousd: require_deadline.costMicrousd({
			...require_deadline.noTokens,
			inputTokens
		}, rates) } : { unpricedProviderRequests: 1 }
	});
	const reserve = usageOf(Buffer.byteLength(text));
	const seconds = runtime.defaultTimeoutSeconds;
	const deadline = {
		seconds,
		message: `no reply came within ${seconds} s`,
		hint: "Raise runtime.defaultTimeoutSeconds."
	};
	const body = {
		model,
		input: context.secrets.redactText(text),
		encoding_format: "float",
		dimensions: model.includes("ada-002") ? void 0 : dimensions
	};
	return {
		reserve,
		async embed(execution) {
			const reply = await require_deadline.withDeadline(execution.signal, deadline, (signal) => ask(provider, body, signal, context)).catch((cause) => {
				const { kind, message, details } = cause instanceof require_failure.TaskError ? cause : require_transport.exchangeFailure(provider.name, cause);
				execution.spend(details.outcome === "not_applied" ? { providerRequests: 1 } : reserve);
				throw new require_failure.TaskError(kind, message, {
					...details,
					outcome: "not_applied"
				});
			});
			const tokens = require_json.valueAt(reply, ["usage", "prompt_tokens"]);
			const isCount = typeof tokens === "number" && Number.isSafeInteger(tokens) && tokens > 0;
			execution.spend(isCount ? usageOf(tokens) : reserve);
			const numbers = require_json.valueAt(reply, [
				"data",
				0,
				"embedding"
			]);
			const vector = Float32Array.from(Array.isArray(numbers) ? numbers : [], (each) => typeof each === "number" ? each : NaN);
			if (vector.length !== dimensions || !vector.every(Number.isFinite)) {
				const message = `the provider ${provider.name} returned no embedding of ${dimensions} numbers`;
				throw new require_failure.TaskError("provider", message, {
					outcome: "not_applied",
					hint: "Check memory.longTerm.embedding."
				});
			}
			return {
				provider: `openai/${model}`,
				dimensions,
				vector
			};
		}
	};
}
async function ask(provider, body, signal, context) {
	const url = new URL(provider.endpoint ?? "");
	url.pathname = url.pathname.replace(/(?:\/responses|\/embeddings)?\/?$/, "/embeddings");
	const [headers, connector] = [await require_provider_access.providerHeaders(provider, context), await require_run_connector.connectorOf(context)];
	return await (await require_transport.post({
		name: provider.name,
		url,
		headers,
		connector,
		secrets: context.secrets
	}, {
		headers: { "content-type": "application/json" },
		body: JSON.stringify(body),
		signal
	})).json();
}

exports.openAiEmbedder = openAiEmbedder;