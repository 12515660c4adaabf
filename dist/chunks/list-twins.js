"use strict";

const require_json = require("./json.js");
const require_labels = require("./labels.js");
const require_attempt = require("./attempt.js");
const require_look_ahead = require("./look-ahead.js");

// src/recovery/list-twins.ts
function isFromTask(situation, list) {
	return !list.work.isFile && require_look_ahead.listSourcesOf(situation, list).some(({ giver }) => giver !== void 0);
}
function twinsOf(situation, list) {
	const path = require_look_ahead.directSourceOf(situation, list);
	const isTwin = (other) => path && other.id !== list.id && require_json.jsonEqual(path, require_look_ahead.directSourceOf(situation, other));
	return [list, ...situation.graph.plan.tasks.filter(require_labels.isList).filter(isTwin)];
}
function recordsOf({ run }, list, twins) {
	return twins.flatMap(({ work }) => run.lists.get(work.parent) ?? []).filter(({ items, taskId }) => items !== void 0 || taskId === list.work.parent);
}
function firstGuarded(situation, list) {
	const [guarded] = require_attempt.guardedMutations(situation, list);
	return guarded?.id;
}

Object.defineProperty(exports, "firstGuarded", {
  enumerable: true,
  get: function () {
    return firstGuarded;
  }
});
Object.defineProperty(exports, "isFromTask", {
  enumerable: true,
  get: function () {
    return isFromTask;
  }
});
Object.defineProperty(exports, "recordsOf", {
  enumerable: true,
  get: function () {
    return recordsOf;
  }
});
Object.defineProperty(exports, "twinsOf", {
  enumerable: true,
  get: function () {
    return twinsOf;
  }
});