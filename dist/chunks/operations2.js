"use strict";

const require_memory = require("./memory.js");
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_traits = require("./traits.js");
const require_digest = require("./digest.js");

// src/capabilities/memory/entry.ts
const MAX_ENTRY_BYTES = 1048576;
function entryOf(fields, secrets) {
	const { value = null, text = typeof value === "string" ? value : void 0 } = fields;
	const content = contentOf(fields.entry?.content ?? fields.content ?? {
		type: "json",
		value,
		text
	});
	const metadata = {
		...fields.entry?.metadata,
		...fields.metadata
	};
	if (content.text.trim() === "") throw refusal("a memory needs a text that is not empty");
	const entry = {
		formatVersion: 1,
		content,
		metadata
	};
	const bytes = Buffer.byteLength(require_json.stringifyJson(entry));
	if (bytes > MAX_ENTRY_BYTES) throw refusal(`a memory holds at most 1 MiB, and this one has ${bytes} bytes`);
	return secrets.redact(entry);
}
function contentOf({ type, value, text }) {
	if (type === "json" !== (value !== void 0)) throw refusal("content of the type json needs a \"value\", and content of the type text cannot have one");
	return value === void 0 ? {
		type: "text",
		text: text ?? ""
	} : {
		type: "json",
		value,
		text: text ?? require_json.stringifyJson(value)
	};
}
function valueOf({ content }) {
	return content.type === "json" ? content.value : content.text;
}
function assertNames(secrets, ...names) {
	for (const name of names) {
		if (name === "" || /[\p{Cc}\p{Cs}]/u.test(name)) throw refusal("a memory's namespace or key cannot be empty or hold a control character");
		if (Array.from(name).length > 1024) throw refusal(`a memory's namespace or key holds at most ${require_traits.LONGEST_NAME} characters`);
		if (secrets.occurIn(name)) throw refusal("a memory's namespace or key cannot hold a secret");
	}
}
function refusal(message, hint) {
	return new require_failure.TaskError("error", message, {
		outcome: "not_applied",
		hint
	});
}

// src/capabilities/memory/vectors.ts
const LOCAL_HASH = "local_hash";
function foldCase(text) {
	return text.normalize().toLowerCase();
}
function tokensOf(text) {
	return text.match(/[\p{Alphabetic}\p{N}]+/gu) ?? [];
}
function localHasher(dimensions) {
	const known = /* @__PURE__ */ new Map();
	const placeOf = (token) => {
		const digest = require_digest.sha256(token);
		const place = {
			slot: parseInt(digest.slice(0, 4), 16) % dimensions,
			sign: parseInt(digest.slice(4, 6), 16) % 2 === 0 ? 1 : -1
		};
		known.set(token, place);
		return place;
	};
	const vector = new Float32Array(dimensions);
	return (tokens) => {
		vector.fill(0);
		for (const token of tokens) {
			const { slot, sign } = known.get(token) ?? placeOf(token);
			vector[slot] = (vector[slot] ?? 0) + sign;
		}
		return vector;
	};
}
function cosine(left, right) {
	let product = 0;
	let leftSquares = 0;
	let rightSquares = 0;
	for (let index = 0; index < left.length; index++) {
		const one = left[index] ?? 0;
		const other = right[index] ?? 0;
		product += one * other;
		leftSquares += one * one;
		rightSquares += other * other;
	}
	return product === 0 ? 0 : product / Math.sqrt(leftSquares * rightSquares);
}
function encodeVector(vector) {
	return Buffer.from(vector.buffer).toString("base64");
}
function decodeVector(text) {
	return new Float32Array(new Uint8Array(Buffer.from(text, "base64")).buffer);
}

// src/capabilities/memory/ranking.ts
const ONE = 1e6;
const LONGEST_PATTERN = 1e3;
function rank(memories, query, embedding) {
	const { mode, limit } = query;
	const queryTokens = tokensOf(foldCase(query.text));
	const textScore = textScorer(new Set(queryTokens));
	const filters = Object.entries(query.filters);
	const hashed = localHasher(embedding.dimensions);
	const target = embedding.vector ?? hashed(queryTokens).slice();
	const similarityOf = (memory, content) => cosine(target, embedding.vector ? storedVector(memory, embedding) : hashed(tokensOf(content)));
	const ranked = [];
	for (const memory of memories) {
		const { key, entry } = memory;
		if (!filters.every(([name, value]) => require_json.jsonEqual(require_json.valueAt(entry.metadata, [name]), value))) continue;
		const content = foldCase(entry.content.text);
		const text = textScore(content);
		const vector = mode === "text" ? 0 : Math.round(ONE * Math.min(1, Math.max(0, similarityOf(memory, content))));
		const score = mode === "hybrid" ? Math.floor((text + vector) / 2) : mode === "text" ? text : vector;
		if (score > 0) ranked.push({
			key,
			scoreMillionths: score,
			textScoreMillionths: text,
			vectorScoreMillionths: vector
		});
	}
	return ranked.sort((left, right) => right.scoreMillionths - left.scoreMillionths || (left.key < right.key ? -1 : 1)).slice(0, limit);
}
function textScorer(words) {
	if (words.size === 0) return () => 0;
	const pattern = [...words].join("|");
	const anyWord = new RegExp(pattern.length <= LONGEST_PATTERN ? pattern : "");
	return (content) => {
		if (!anyWord.test(content)) return 0;
		const shared = new Set(tokensOf(content).filter((token) => words.has(token)));
		return Math.floor(ONE * shared.size / words.size);
	};
}
function storedVector({ key, embedding, embeddedBy = "" }, { provider, dimensions }) {
	const wanted = `${provider}:${dimensions}`;
	if (embedding && embeddedBy === wanted) return decodeVector(embedding);
	throw refusal(`the memory "${key}" was embedded by ${embeddedBy}, and this search uses ${wanted}`, "Write that entry again, use another namespace, or search with mode: text.");
}

// src/capabilities/memory/operations.ts
const MAX_QUERY_BYTES = 65536;
const DAY_MS = 864e5;
function expiryOf(retentionDays) {
	return retentionDays === void 0 ? null : new Date(Date.now() + retentionDays * DAY_MS).toISOString();
}
async function recall(store, namespace, key) {
	const memory = await store.view((tables) => require_memory.selectMemory(tables, namespace, key));
	return memory ? {
		value: valueOf(memory.entry),
		record: recordOf(memory)
	} : {
		value: null,
		record: null
	};
}
async function memorise(store, write, embedding) {
	const { provider: embeddingProvider, dimensions: embeddingDimensions, vector } = embedding;
	const written = {
		...write,
		embeddingProvider,
		embeddingDimensions
	};
	await store.transact((tables) => require_memory.writeMemory(tables, {
		...written,
		embedding: vector ? encodeVector(vector) : null
	}));
	return written;
}
function assertQuery(text) {
	if (text.trim() === "") throw refusal("the query is empty");
	if (Buffer.byteLength(text) > MAX_QUERY_BYTES) throw refusal("a query holds at most 64 KiB");
}
function findMatches(store, query, embedding) {
	const { namespace } = query;
	return store.view((tables) => rank(require_memory.selectSearchable(tables, namespace, embedding.vector !== void 0), query, embedding).flatMap(({ key, ...scores }) => {
		const memory = require_memory.selectMemory(tables, namespace, key);
		return memory ? {
			record: recordOf(memory),
			...scores
		} : [];
	}));
}
function recordOf({ embedding, ...record }) {
	return record;
}

Object.defineProperty(exports, "LOCAL_HASH", {
  enumerable: true,
  get: function () {
    return LOCAL_HASH;
  }
});
Object.defineProperty(exports, "assertNames", {
  enumerable: true,
  get: function () {
    return assertNames;
  }
});
Object.defineProperty(exports, "assertQuery", {
  enumerable: true,
  get: function () {
    return assertQuery;
  }
});
Object.defineProperty(exports, "entryOf", {
  enumerable: true,
  get: function () {
    return entryOf;
  }
});
Object.defineProperty(exports, "expiryOf", {
  enumerable: true,
  get: function () {
    return expiryOf;
  }
});
Object.defineProperty(exports, "findMatches", {
  enumerable: true,
  get: function () {
    return findMatches;
  }
});
Object.defineProperty(exports, "memorise", {
  enumerable: true,
  get: function () {
    return memorise;
  }
});
Object.defineProperty(exports, "recall", {
  enumerable: true,
  get: function () {
    return recall;
  }
});
Object.defineProperty(exports, "refusal", {
  enumerable: true,
  get: function () {
    return refusal;
  }
});