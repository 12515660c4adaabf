"use strict";

const require_labels = require("./labels.js");

// src/workflow/graph/size.ts
function graphSize(tasks) {
	const size = {
		tasks: tasks.length,
		expansionItems: 0,
		loopIterations: 0
	};
	const patterns = new Set(tasks.filter(require_labels.isPattern).map(({ id }) => id));
	size.tasks -= patterns.size;
	for (const { id, work } of tasks) {
		if (patterns.has(id)) continue;
		if (work.type === "aggregate") size.expansionItems += work.children.filter((child) => !patterns.has(child)).length;
		if (work.type === "loop_aggregate") size.loopIterations += work.children.length;
	}
	return size;
}

Object.defineProperty(exports, "graphSize", {
  enumerable: true,
  get: function () {
    return graphSize;
  }
});