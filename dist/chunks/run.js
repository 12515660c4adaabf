"use strict";

const require_budget = require("./budget.js");
const require_memo = require("./memo.js");

// src/kernel/run.ts
function emptyHistory() {
	return {
		starts: [],
		results: [],
		effects: [],
		probes: [],
		surveys: [],
		state: "pending"
	};
}
function historyOf(run, taskId) {
	return run.tasks.get(taskId) ?? emptyHistory();
}
function didFail(run, taskId) {
	const { state, current } = historyOf(run, taskId);
	return state === "failed" && !current?.tolerated;
}
function labelOrId({ id, label }) {
	return label ?? id;
}
const answerNamesIn = require_memo.perObject(({ tasks }) => new Map(tasks.map((task) => [task.id, labelOrId(task)])));
function answerNameOf({ workflow }, taskId) {
	return answerNamesIn(workflow).get(taskId) ?? taskId;
}
function isTerminal(state) {
	return state === "succeeded" || state === "failed" || state === "cancelled";
}
function hasEnded(state) {
	return state === "succeeded" || state === "failed" || state === "skipped" || state === "cancelled";
}
function wallTimeMs(run) {
	return run.attempts.reduce((sum, { time, activeUntil }) => sum + Date.parse(activeUntil) - Date.parse(time), 0);
}
const COMPENSATION_PREFIX = "compensate--";
function compensationIdOf(taskId) {
	return COMPENSATION_PREFIX + taskId;
}
function compensatedIdOf(id) {
	return id.startsWith(COMPENSATION_PREFIX) ? id.slice(12) : id;
}
function statusOf({ end, reconciliations, continuedBy }) {
	if (continuedBy !== void 0) return "continued";
	return reconciliations.at(-1)?.status ?? end?.outcome ?? "uncertain";
}
function drawsOf({ attempts }) {
	return attempts.findLast(({ draws }) => draws)?.draws;
}
function usageOf(run, tasks) {
	return tasks.flatMap(({ id }) => [run.tasks.get(id) ?? [], run.tasks.get(compensationIdOf(id)) ?? []].flat()).flatMap(({ effects, results }) => [...effects.map(({ end, reserved }) => end ? end.usage : reserved), ...results.map(({ usage }) => usage)]).reduce((total, usage) => usage ? require_budget.addUsage(total, usage) : total, {});
}

Object.defineProperty(exports, "answerNameOf", {
  enumerable: true,
  get: function () {
    return answerNameOf;
  }
});
Object.defineProperty(exports, "compensatedIdOf", {
  enumerable: true,
  get: function () {
    return compensatedIdOf;
  }
});
Object.defineProperty(exports, "compensationIdOf", {
  enumerable: true,
  get: function () {
    return compensationIdOf;
  }
});
Object.defineProperty(exports, "didFail", {
  enumerable: true,
  get: function () {
    return didFail;
  }
});
Object.defineProperty(exports, "drawsOf", {
  enumerable: true,
  get: function () {
    return drawsOf;
  }
});
Object.defineProperty(exports, "emptyHistory", {
  enumerable: true,
  get: function () {
    return emptyHistory;
  }
});
Object.defineProperty(exports, "hasEnded", {
  enumerable: true,
  get: function () {
    return hasEnded;
  }
});
Object.defineProperty(exports, "historyOf", {
  enumerable: true,
  get: function () {
    return historyOf;
  }
});
Object.defineProperty(exports, "isTerminal", {
  enumerable: true,
  get: function () {
    return isTerminal;
  }
});
Object.defineProperty(exports, "labelOrId", {
  enumerable: true,
  get: function () {
    return labelOrId;
  }
});
Object.defineProperty(exports, "statusOf", {
  enumerable: true,
  get: function () {
    return statusOf;
  }
});
Object.defineProperty(exports, "usageOf", {
  enumerable: true,
  get: function () {
    return usageOf;
  }
});
Object.defineProperty(exports, "wallTimeMs", {
  enumerable: true,
  get: function () {
    return wallTimeMs;
  }
});