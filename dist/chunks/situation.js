"use strict";

const require_effect = require("./effect.js");
const require_run = require("./run.js");

// src/recovery/situation.ts
function hasProbe({ reconcile }, subject) {
	return reconcile !== void 0 || subject?.effect?.probed === true;
}
function outlivesRunner({ nature, mayMutate }) {
	return nature === "external" || nature === "unknown" || mayMutate === true;
}
function localSituation(graph, kinds, run) {
	return {
		graph,
		kinds,
		run,
		attempt: (run.attempts.at(-1)?.attempt ?? 0) + 1,
		newRunner: false,
		earlierRuns: [],
		compensates: false,
		mayOutlastRunner: (taskId) => run.tasks.get(taskId)?.effects.some(require_effect.outlastsRunner) === true,
		subjectOf: () => void 0,
		hasFile: () => true
	};
}
function endOfEarlierRuns({ earlierRuns }) {
	return earlierRuns.at(-1)?.through ?? 0;
}
function earlierRunOf({ earlierRuns }, attempt) {
	return earlierRuns.find(({ through }) => attempt <= through);
}
function isCompensation({ graph }, taskId) {
	return !graph.find(taskId) && require_run.compensatedIdOf(taskId) !== taskId;
}
function gapsOf({ run }) {
	return run.attempts.at(-1)?.gaps ?? [];
}
function isSameCommit({ run, attempt: now }, earlier) {
	const commitOf = (number) => run.attempts.findLast(({ attempt }) => attempt <= number)?.ci?.commit;
	return commitOf(earlier) === commitOf(now);
}

Object.defineProperty(exports, "earlierRunOf", {
  enumerable: true,
  get: function () {
    return earlierRunOf;
  }
});
Object.defineProperty(exports, "endOfEarlierRuns", {
  enumerable: true,
  get: function () {
    return endOfEarlierRuns;
  }
});
Object.defineProperty(exports, "gapsOf", {
  enumerable: true,
  get: function () {
    return gapsOf;
  }
});
Object.defineProperty(exports, "hasProbe", {
  enumerable: true,
  get: function () {
    return hasProbe;
  }
});
Object.defineProperty(exports, "isCompensation", {
  enumerable: true,
  get: function () {
    return isCompensation;
  }
});
Object.defineProperty(exports, "isSameCommit", {
  enumerable: true,
  get: function () {
    return isSameCommit;
  }
});
Object.defineProperty(exports, "localSituation", {
  enumerable: true,
  get: function () {
    return localSituation;
  }
});
Object.defineProperty(exports, "outlivesRunner", {
  enumerable: true,
  get: function () {
    return outlivesRunner;
  }
});