"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_operations = require("./operations2.js");
const require_traits = require("./traits.js");
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_columns = require("./columns.js");
const require_untrusted = require("./untrusted.js");
const require_wording = require("./wording.js");
const require_memory = require("./memory.js");
const require_plural = require("./plural.js");
const require_inputs = require("./inputs.js");
const require_history = require("./history3.js");

// src/cli/agentctl/commands/memory.ts
const embedding = {
	provider: require_operations.LOCAL_HASH,
	dimensions: 64
};
const get = async (invocation) => {
	const [namespace, key] = [invocation.operand("NAMESPACE"), invocation.operand("KEY")];
	const found = await require_operations.recall(require_history.historyFor(invocation).store, namespace, key);
	const text = require_json.stringifyJson(found.value, 2);
	return {
		kind: "MemoryValue",
		data: {
			namespace,
			key,
			...found
		},
		text
	};
};
const put = async (invocation) => {
	const { secrets } = invocation;
	const [namespace, key] = [invocation.operand("NAMESPACE"), invocation.operand("KEY")];
	const value = jsonOf(invocation, invocation.operand("JSON"), "the value");
	const metadata = jsonOf(invocation, invocation.text("metadata") ?? "{}", "--metadata");
	if (!require_json.isJsonObject(metadata)) return invocation.refuse("--metadata takes a JSON object");
	const entry = asUsage(invocation, () => {
		require_operations.assertNames(secrets, namespace, key);
		return require_operations.entryOf({
			value,
			metadata,
			text: invocation.text("text")
		}, secrets);
	});
	const expiresAt = require_operations.expiryOf(invocation.integer("retention-days", {
		min: 1,
		max: 36500
	}));
	return {
		kind: "MemoryWrite",
		data: {
			...await require_operations.memorise(require_history.historyFor(invocation).store, {
				namespace,
				key,
				entry,
				expiresAt
			}, embedding),
			written: true
		},
		text: `Wrote ${namespace}/${key}`
	};
};
const search = async (invocation) => {
	const query = {
		namespace: invocation.operand("NAMESPACE"),
		text: invocation.operand("QUERY"),
		mode: require_traits.searchModes.find((mode) => mode === invocation.text("mode")) ?? "text",
		limit: invocation.integer("limit", {
			min: 1,
			max: 100
		}) ?? 10,
		filters: Object.fromEntries(invocation.list("filter").map((text) => filterOf(invocation, text)))
	};
	asUsage(invocation, () => require_operations.assertQuery(query.text));
	const results = await require_operations.findMatches(require_history.historyFor(invocation).store, query, embedding);
	const rows = results.map(({ record, scoreMillionths }) => [
		(scoreMillionths / 1e6).toFixed(3),
		record.key,
		require_wording.clip(record.entry.content.text, 100)
	].map(require_untrusted.defuseLine));
	const text = rows.length > 0 ? require_columns.columns([[
		"SCORE",
		"KEY",
		"TEXT"
	], ...rows]) : "No memory matches";
	return {
		kind: "MemorySearch",
		data: {
			query,
			results
		},
		text
	};
};
const reindex = async (invocation) => {
	const namespace = invocation.operand("NAMESPACE");
	const local = {
		embedding: null,
		embeddingProvider: embedding.provider,
		embeddingDimensions: embedding.dimensions
	};
	const entriesReindexed = await require_history.historyFor(invocation).store.transact((tables) => {
		const memories = require_memory.selectNamespace(tables, namespace).map((memory) => ({
			...memory,
			...local
		}));
		require_memory.mergeMemories(tables, memories);
		return memories.length;
	});
	return {
		kind: "MemoryReindex",
		data: {
			namespace,
			...embedding,
			entriesReindexed
		},
		text: `Reindexed ${require_plural.plural(entriesReindexed, "key")} of ${namespace} with ${require_operations.LOCAL_HASH}`
	};
};
function filterOf(invocation, text) {
	const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
	if (name === void 0) return invocation.refuse(`--filter takes KEY=JSON, not "${text}"`);
	return [name, jsonOf(invocation, value, `the value of --filter ${name}`)];
}
function jsonOf(invocation, text, what) {
	let value;
	try {
		value = require_json.parseJson(text);
	} catch {
		return invocation.refuse(`${what} is not JSON. A string needs its own quotes: '"text"'`);
	}
	return require_inputs.withinDepth(value, what);
}
function asUsage(invocation, work) {
	try {
		return work();
	} catch (error) {
		if (error instanceof require_failure.TaskError) invocation.refuse(error.message);
		throw error;
	}
}

exports.get = get;
exports.put = put;
exports.reindex = reindex;
exports.search = search;