"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_store = require("./store.js");
const require_status = require("./status.js");
const require_operations = require("./operations2.js");
const require_traits = require("./traits.js");

// src/capabilities/memory/embedder.ts
function localEmbedder({ plan }) {
	const { dimensions } = plan.definitions.longTermMemory.embedding;
	return { embed: () => ({
		provider: require_operations.LOCAL_HASH,
		dimensions
	}) };
}
async function embedderOf(text, context) {
	const name = context.plan.definitions.longTermMemory.embedding.provider;
	if (name === "local_hash") return localEmbedder(context);
	const provider = await (await Promise.resolve().then(() => require("./provider-access.js"))).allowedProvider(name, context);
	if (provider.kind === "fake") return localEmbedder(context);
	return (await Promise.resolve().then(() => require("./openai-embedder.js"))).openAiEmbedder(text, provider, context);
}

// src/capabilities/memory/tasks.ts
const notExecuted = {
	status: "requires_execution",
	changed: false
};
function open({ plan, databasePath, env }) {
	return {
		store: new require_store.Store(databasePath, env),
		defaults: plan.definitions.longTermMemory
	};
}
const read = { prepare(input, context) {
	const { store, defaults } = open(context);
	const { namespace = defaults.namespace, key } = input;
	require_operations.assertNames(context.secrets, namespace, key);
	const summary = `read the memory ${namespace}/${key}`;
	return {
		effect: {
			...require_traits.recallTraits,
			operation: context.call.kind,
			policyName: "memory.read",
			summary
		},
		execute: async () => ({
			...require_status.statusOf(false),
			...await require_operations.recall(store, namespace, key)
		}),
		preview: () => ({
			...notExecuted,
			namespace,
			key
		})
	};
} };
const search = { async prepare(input, context) {
	const { store, defaults } = open(context);
	const { namespace = defaults.namespace, query: text, mode = "text", limit = 10, filters = {} } = input;
	require_operations.assertNames(context.secrets, namespace);
	require_operations.assertQuery(text);
	const query = {
		namespace,
		text,
		mode,
		limit,
		filters
	};
	const embedder = mode === "text" ? localEmbedder(context) : await embedderOf(text, context);
	const summary = `search the memories of ${namespace}`;
	return {
		effect: {
			...require_traits.recallTraits,
			operation: context.call.kind,
			policyName: "memory.search",
			summary,
			reserve: embedder.reserve
		},
		async execute(execution) {
			const results = await require_operations.findMatches(store, query, await embedder.embed(execution));
			return {
				...require_status.statusOf(false),
				count: results.length,
				query,
				results
			};
		},
		preview: () => ({
			...notExecuted,
			query
		})
	};
} };
const write = { async prepare(input, context) {
	const { store, defaults } = open(context);
	const fields = input;
	const { namespace = defaults.namespace, key, retentionDays = defaults.retentionDays } = fields;
	require_operations.assertNames(context.secrets, namespace, key);
	const entry = require_operations.entryOf(fields, context.secrets);
	const embedder = await embedderOf(entry.content.text, context);
	const written = () => ({
		namespace,
		key,
		entry,
		expiresAt: require_operations.expiryOf(retentionDays)
	});
	return {
		effect: {
			...require_traits.storeTraits,
			operation: context.call.kind,
			policyName: "memory.write",
			summary: `write the memory ${namespace}/${key}`,
			input: {
				...input,
				namespace
			},
			reserve: embedder.reserve
		},
		async execute(execution) {
			const embedding = await embedder.embed(execution);
			return {
				...require_status.statusOf(true),
				...await require_operations.memorise(store, written(), embedding)
			};
		},
		preview: () => ({
			...notExecuted,
			...written()
		})
	};
} };

exports.read = read;
exports.search = search;
exports.write = write;