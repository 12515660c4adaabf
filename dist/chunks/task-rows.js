"use strict";

const require_json = require("./json.js");
const require_run = require("./run.js");
const require_task_names = require("./task-names.js");

// src/report/task-rows.ts
function outlineOf(run) {
	const planned = new Set(run.workflow.tasks.map(({ id }) => id));
	const attempt = run.attempts.at(-1)?.attempt;
	const unplanned = [...run.tasks].filter(([id, { state, starts }]) => !planned.has(id) && (state !== "pending" || starts.at(-1)?.attempt === attempt)).map(([id, history]) => ({
		id,
		kind: unplannedKind(history) ?? "none",
		needs: []
	}));
	return [...run.workflow.tasks, ...unplanned];
}
function unplannedKind({ effects, results }) {
	return effects[0]?.operation ?? results[0]?.capability;
}
function taskRowsOf(run) {
	const obstacle = obstacleIn(run);
	return outlineOf(run).map((outline) => taskRowOf(run, outline, obstacle)).filter(isShown);
}
function isShown({ kind, state }) {
	return kind !== "file_boundary" || state === "failed";
}
function taskRowOf(run, outline, obstacle) {
	const { id, kind, needs, assertion } = outline;
	const history = require_run.historyOf(run, id);
	const { current } = history;
	return {
		id,
		kind,
		needs,
		assertion,
		entries: outline.entries,
		name: require_task_names.taskNameOf(run, id),
		title: require_task_names.titleOf(run, id),
		file: require_task_names.fileOf(run, id),
		...endOf(run, outline, obstacle),
		durationMs: current ? durationMsOf(current) : 0,
		tries: current?.tries ?? 0,
		executedAgain: executedAgain(run, history),
		diagnosis: outline.runsAgent && outline.always ? textAt(current, "text") : void 0,
		diff: run.created.mode === "check" ? textAt(current, "diff") : void 0
	};
}
function endOf(run, outline, obstacle) {
	const history = require_run.historyOf(run, outline.id);
	const { current, state } = history;
	if (!current) return {
		state,
		reason: state === "pending" ? obstacle : void 0,
		tolerated: false,
		heldEarlier: false
	};
	const end = shownEndOf(current, outline.assertion, run.attempts.at(-1)?.attempt);
	if (end.state === "skipped" && outline.item && isParent(outline)) return {
		...end,
		...endOfChildren(run, outline)
	};
	if (end.state !== "succeeded") return end;
	return {
		...end,
		...isParent(outline) ? endOfChildren(run, outline) : { failedIn: failedIn(history, outline) }
	};
}
function isParent({ kind }) {
	return kind.endsWith("aggregate");
}
function endOfChildren(run, { id, needs }) {
	const children = needs.flatMap((need) => need.startsWith(`${id}--`) && require_task_names.outlineById(run, need) || []).filter(({ kind }) => kind !== "subworkflow_input" && kind !== "list").map((child) => endOf(run, child));
	if (children.length > 0 && children.every(({ state }) => state === "skipped")) return {
		state: "skipped",
		reason: children[0]?.reason
	};
	const count = (trouble) => children.filter((child) => troubleOf(child) === trouble).length;
	const troubleBelow = ["failed", "tolerated"].find((trouble) => count(trouble) > 0);
	return troubleBelow ? {
		troubleBelow,
		reason: `${count(troubleBelow)} of ${children.length}`
	} : {};
}
function troubleOf({ state, tolerated, troubleBelow }) {
	if (state !== "failed" && state !== "cancelled") return troubleBelow;
	return tolerated ? "tolerated" : "failed";
}
function failedIn({ current, results }, { assertion }) {
	if (current?.disposition !== "executed") return void 0;
	if (!assertion && current.nature !== "observation" && current.nature !== "runner") return void 0;
	return results.findLast(({ attempt, state }) => attempt < current.attempt && state === "failed")?.attempt;
}
function obstacleIn(run) {
	if (run.state !== "blocked" && run.state !== "paused") return void 0;
	const [first, ...others] = [...run.tasks].filter(([, { state }]) => state === "blocked" || state === "waiting_for_approval").map(([id]) => id);
	if (first === void 0) return void 0;
	return `the run waits for an answer about ${require_task_names.taskNameOf(run, first)}${others.length > 0 ? ` and ${others.length} more` : ""}`;
}
const blockingReasons = new Map(Object.entries({
	doubt: "it may already have run",
	"already-there": "what it would make is already there",
	"input-changed": "its input has changed since it ran",
	expectations: "it was applied, but not checked",
	teardown: "a task that it follows has run again",
	"torn-down": "a clean-up may have undone it",
	"unknown-scope": "it may have lived only on its runner",
	withheld: "it was applied, but its result was not kept",
	restart: "it is not safe to repeat",
	gate: "a check that held earlier fails now",
	condition: "a condition has changed since an earlier attempt",
	steering: "a value that steered an earlier change is different now",
	files: "files have changed since an earlier attempt",
	refs: "Git refs have changed since an earlier attempt",
	secret: "a secret has changed since an earlier attempt",
	list: "its list may differ from that of an earlier attempt",
	order: "a change that should follow it has been made already"
}));
function shownEndOf(result, isAssertion = false, seenIn = result.attempt) {
	const { state, heldIn } = result;
	const reason = state === "blocked" && blockingReasons.get(result.reason) || result.reason;
	if (result.unpredictable) return {
		state: "skipped",
		reason: "only a real run can tell",
		tolerated: false,
		heldEarlier: false
	};
	const reusedFrom = sourceOf(result);
	if (isAssertion && result.waived) return {
		state,
		reason: "a person chose to go on, although its checks never held",
		tolerated: false,
		heldEarlier: false,
		waived: true,
		reusedFrom
	};
	const heldEarlier = isAssertion && state === "succeeded" && (reusedFrom !== void 0 || result.attempt < seenIn);
	return {
		state,
		reason,
		tolerated: result.tolerated === true,
		heldIn,
		heldEarlier,
		reusedFrom
	};
}
function durationMsOf({ startedAt, time }) {
	return Math.max(0, Date.parse(time) - Date.parse(startedAt));
}
function sourceOf({ disposition, reusedFrom }) {
	if (disposition !== "reused") return void 0;
	const { attempt, runId } = reusedFrom ?? {};
	return [attempt !== void 0 && `attempt ${attempt}`, runId].filter(Boolean).join(" of ") || "an earlier attempt";
}
function hasResult(state) {
	return state === "succeeded" || state === "failed";
}
function executedAgain(run, { current, starts }) {
	if (current?.disposition !== "executed" || !hasResult(current.state) || current.tries === 0) return false;
	if (current.attempt !== run.attempts.at(-1)?.attempt) return false;
	const isLater = current.attempt > 1 || run.created.sourceRunId !== void 0;
	return starts.some(({ attempt }) => attempt < current.attempt) || isLater && current.reason !== void 0;
}
function textAt(result, key) {
	const value = require_json.valueAt(result?.output, [key]);
	return typeof value === "string" && value.trim() !== "" ? value : void 0;
}

Object.defineProperty(exports, "durationMsOf", {
  enumerable: true,
  get: function () {
    return durationMsOf;
  }
});
Object.defineProperty(exports, "hasResult", {
  enumerable: true,
  get: function () {
    return hasResult;
  }
});
Object.defineProperty(exports, "isParent", {
  enumerable: true,
  get: function () {
    return isParent;
  }
});
Object.defineProperty(exports, "isShown", {
  enumerable: true,
  get: function () {
    return isShown;
  }
});
Object.defineProperty(exports, "outlineOf", {
  enumerable: true,
  get: function () {
    return outlineOf;
  }
});
Object.defineProperty(exports, "shownEndOf", {
  enumerable: true,
  get: function () {
    return shownEndOf;
  }
});
Object.defineProperty(exports, "taskRowOf", {
  enumerable: true,
  get: function () {
    return taskRowOf;
  }
});
Object.defineProperty(exports, "taskRowsOf", {
  enumerable: true,
  get: function () {
    return taskRowsOf;
  }
});
Object.defineProperty(exports, "unplannedKind", {
  enumerable: true,
  get: function () {
    return unplannedKind;
  }
});