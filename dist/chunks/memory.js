"use strict";

const require_json = require("./json.js");
const require_store = require("./store.js");

// src/store/memory.ts
const IS_LIVE = "(expires_at IS NULL OR expires_at > ?)";
function select(tables, where, parameters) {
	return tables.database.rows(`SELECT namespace, key, entry, embedding_provider AS embeddingProvider,
       embedding_dimensions AS embeddingDimensions, created_at AS createdAt, updated_at AS updatedAt,
       expires_at AS expiresAt, embedding
     FROM memory WHERE ${where}`, parameters).map((row) => ({
		...row,
		...opened(tables, row.namespace, row)
	}));
}
function opened({ database, vault }, namespace, { key, entry, embedding }) {
	const what = `the memory ${namespace}/${key} in ${database.name}`;
	return {
		entry: require_json.parseJson(vault.open(entry, require_store.memoryPlace(namespace, key), what)),
		embedding: embedding ? vault.open(embedding, require_store.embeddingPlace(namespace, key), what) : null
	};
}
function* selectSearchable(tables, namespace, withVectors) {
	const more = withVectors ? ", embedding, embedding_provider || ':' || embedding_dimensions AS embeddedBy" : "";
	const rows = tables.database.eachRow(`SELECT key, entry${more} FROM memory WHERE namespace = ? AND ${IS_LIVE}`, [namespace, (/* @__PURE__ */ new Date()).toISOString()]);
	for (const [key, encryptedEntry, encryptedEmbedding, embeddedBy] of rows) {
		const { entry, embedding } = opened(tables, namespace, {
			key,
			entry: encryptedEntry,
			embedding: encryptedEmbedding
		});
		yield {
			key,
			entry,
			embedding,
			embeddedBy
		};
	}
}
function selectMemory(tables, namespace, key) {
	return select(tables, `namespace = ? AND key = ? AND ${IS_LIVE}`, [
		namespace,
		key,
		(/* @__PURE__ */ new Date()).toISOString()
	])[0];
}
function selectNamespace(tables, namespace) {
	return select(tables, `namespace = ? AND ${IS_LIVE}`, [namespace, (/* @__PURE__ */ new Date()).toISOString()]);
}
function selectWrittenSince(tables, time) {
	return select(tables, "updated_at >= ?", [time]);
}
function mergeMemories({ database, vault }, memories) {
	database.runEach(`REPLACE INTO memory SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9
     WHERE NOT EXISTS (SELECT 1 FROM memory WHERE namespace = ?1 AND key = ?2 AND updated_at > ?8)`, memories.map(({ namespace, key, entry, embedding, ...rest }) => [
		namespace,
		key,
		vault.encrypt(require_json.stringifyJson(entry), require_store.memoryPlace(namespace, key)),
		embedding && vault.encrypt(embedding, require_store.embeddingPlace(namespace, key)),
		rest.embeddingProvider,
		rest.embeddingDimensions,
		rest.createdAt,
		rest.updatedAt,
		rest.expiresAt
	]));
}
function writeMemory(tables, memory) {
	const { namespace, key } = memory;
	const last = tables.database.value("SELECT updated_at FROM memory WHERE namespace = ? AND key = ?", [namespace, key]);
	const updatedAt = new Date(Math.max(Date.now(), (typeof last === "string" ? Date.parse(last) : 0) + 1)).toISOString();
	const createdAt = selectMemory(tables, namespace, key)?.createdAt ?? updatedAt;
	mergeMemories(tables, [{
		...memory,
		createdAt,
		updatedAt
	}]);
}

Object.defineProperty(exports, "mergeMemories", {
  enumerable: true,
  get: function () {
    return mergeMemories;
  }
});
Object.defineProperty(exports, "selectMemory", {
  enumerable: true,
  get: function () {
    return selectMemory;
  }
});
Object.defineProperty(exports, "selectNamespace", {
  enumerable: true,
  get: function () {
    return selectNamespace;
  }
});
Object.defineProperty(exports, "selectSearchable", {
  enumerable: true,
  get: function () {
    return selectSearchable;
  }
});
Object.defineProperty(exports, "selectWrittenSince", {
  enumerable: true,
  get: function () {
    return selectWrittenSince;
  }
});
Object.defineProperty(exports, "writeMemory", {
  enumerable: true,
  get: function () {
    return writeMemory;
  }
});