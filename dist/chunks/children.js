"use strict";

const require_digest = require("./digest.js");
const require_json = require("./json.js");
const require_failure = require("./failure.js");

// src/workflow/tasks/children.ts
const LONGEST_WORD = 60;
const SHORTEST_DIGEST = 6;
const plainWord = /^\w[\w.+/@-]*$/;
const tokenLike = /[A-Za-z0-9]{20}/;
const insideChild = /^(.*--(?:\d{4}|item)-[\da-f]{12})(--.+)$/;
function placeInChild(id) {
	const [, child, rest] = insideChild.exec(id) ?? [];
	return child && rest ? {
		child,
		rest
	} : void 0;
}
function itemIdsOf(tasks) {
	const ids = /* @__PURE__ */ new Map();
	const counts = /* @__PURE__ */ new Map();
	const knownAs = (id) => {
		const { child = "", rest } = placeInChild(id) ?? {};
		return ids.has(child) ? require_digest.digestOf([ids.get(child), rest]) : id;
	};
	for (const { id, expansion } of tasks.toSorted((left, right) => left.id.length - right.id.length)) {
		if (!expansion || isIteration(expansion)) {
			const inside = knownAs(id);
			if (inside !== id) ids.set(id, inside);
			continue;
		}
		if (expansion.itemId !== void 0) {
			ids.set(id, expansion.itemId);
			continue;
		}
		const item = require_digest.digestOf([knownAs(expansion.parent), itemOf(expansion)]);
		const occurrence = counts.get(item) ?? 0;
		counts.set(item, occurrence + 1);
		ids.set(id, occurrence === 0 ? item : require_digest.digestOf([item, occurrence]));
	}
	return ids;
}
function labelsOf(tasks) {
	const own = childLabelsOf(tasks);
	for (const { id, expansion } of tasks) if (expansion?.label !== void 0) own.set(id, expansion.label);
	const inFull = (name) => {
		const { child = "", rest = "" } = placeInChild(name) ?? {};
		const label = own.get(child);
		return label === void 0 ? name : inFull(label) + rest;
	};
	const labels = /* @__PURE__ */ new Map();
	for (const { id } of own.size > 0 ? tasks : []) {
		const label = inFull(own.get(id) ?? id);
		if (label !== id) labels.set(id, label);
	}
	return labels;
}
function childLabelsOf(tasks) {
	const itemIds = itemIdsOf(tasks);
	const children = tasks.flatMap(({ id, expansion }) => {
		if (!expansion || expansion.label !== void 0) return [];
		const word = wordOf(expansion);
		const digestLength = word === void 0 ? SHORTEST_DIGEST : 0;
		return [{
			id,
			parent: expansion.parent,
			word,
			digest: itemIds.get(id) ?? "",
			digestLength
		}];
	});
	const labelOf = ({ parent, word, digest, digestLength }) => `${parent}[${[word, digest.slice(0, digestLength)].filter(Boolean).join("-")}]`;
	for (;;) {
		const counts = /* @__PURE__ */ new Map();
		for (const label of children.map(labelOf)) counts.set(label, (counts.get(label) ?? 0) + 1);
		const growing = children.filter((child) => counts.get(labelOf(child)) !== 1).filter(({ digest, digestLength }) => digestLength < digest.length);
		if (growing.length === 0) return new Map(children.map((child) => [child.id, labelOf(child)]));
		for (const child of growing) child.digestLength += SHORTEST_DIGEST;
	}
}
function isIteration({ bindings }) {
	return Object.hasOwn(bindings, "loopIndex");
}
function itemOf({ key, bindings }) {
	if (key !== void 0) return masked(key);
	const [name = "", item = null] = Object.entries(bindings).find(([name]) => name !== "foreachIndex" && name !== "matrixIndex") ?? [];
	return masked(item, name);
}
function masked(value, name = "") {
	if (require_failure.namesCredential(name)) return require_failure.REDACTED;
	if (Array.isArray(value)) return value.map((item) => masked(item));
	return require_json.isJsonObject(value) ? require_json.mapValues(value, masked) : value;
}
function wordOf(expansion) {
	if (isIteration(expansion)) return String(expansion.index);
	const words = partsOf(itemOf(expansion), Object.hasOwn(expansion.bindings, "matrixIndex")).map((part) => typeof part === "string" ? part.replace(/^(?:@|\.?\/)/, "") : require_json.stringifyJson(part));
	const word = words.join(",");
	return words.length > 0 && words.every((each) => plainWord.test(each)) && word.length <= LONGEST_WORD && !tokenLike.test(word) ? word : void 0;
}
function partsOf(item, isRow) {
	if (!require_json.isJsonObject(item)) return [item];
	if (!isRow) return [item.name ?? item.id ?? item];
	return Object.keys(item).sort().flatMap((axis) => partsOf(item[axis] ?? null, false)).filter((cell) => cell !== require_failure.REDACTED);
}

Object.defineProperty(exports, "itemIdsOf", {
  enumerable: true,
  get: function () {
    return itemIdsOf;
  }
});
Object.defineProperty(exports, "labelsOf", {
  enumerable: true,
  get: function () {
    return labelsOf;
  }
});