"use strict";

// src/text/group-by.ts
function groupBy(values, keyOf) {
	const groups = /* @__PURE__ */ new Map();
	for (const value of values) add(groups, keyOf(value), value);
	return groups;
}
function groupPairs(pairs) {
	const groups = /* @__PURE__ */ new Map();
	for (const [key, value] of pairs) add(groups, key, value);
	return groups;
}
function add(groups, key, value) {
	const group = groups.get(key);
	if (group) group.push(value);
	else groups.set(key, [value]);
}

Object.defineProperty(exports, "groupBy", {
  enumerable: true,
  get: function () {
    return groupBy;
  }
});
Object.defineProperty(exports, "groupPairs", {
  enumerable: true,
  get: function () {
    return groupPairs;
  }
});