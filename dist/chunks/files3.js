"use strict";

const require_group_by = require("./group-by.js");
const require_wording = require("./wording.js");

// src/report/states.ts
const looks = {
	succeeded: {
		word: "succeeded",
		mark: "✓",
		style: "green"
	},
	flaky: {
		word: "flaky",
		mark: "✓",
		style: "yellow"
	},
	reused: {
		word: "reused",
		mark: "↺",
		style: "cyan"
	},
	heldEarlier: {
		word: "held earlier",
		mark: "↺",
		style: "cyan"
	},
	failed: {
		word: "failed",
		mark: "✗",
		style: "red"
	},
	failedInPart: {
		word: "failed in part",
		mark: "✗",
		style: "red"
	},
	toleratedInPart: {
		word: "failed in part but tolerated",
		mark: "⚠",
		style: "yellow"
	},
	tolerated: {
		word: "failed but tolerated",
		mark: "⚠",
		style: "yellow"
	},
	noLongerHolds: {
		word: "held earlier but failing now",
		mark: "⚠",
		style: "yellow"
	},
	blocked: {
		word: "blocked",
		mark: "?",
		style: "yellow"
	},
	waiting_for_approval: {
		word: "waiting for approval",
		mark: "?",
		style: "yellow"
	},
	cancelled: {
		word: "cancelled",
		mark: "⊘",
		style: "yellow"
	},
	running: {
		word: "not ended",
		mark: "…",
		style: "yellow"
	},
	skipped: {
		word: "skipped",
		mark: "-",
		style: "dim"
	},
	pending: {
		word: "not started",
		mark: "·",
		style: "dim"
	}
};
function standingOf(task) {
	const { state, tolerated, heldIn, heldEarlier, reusedFrom, failedIn, troubleBelow } = task;
	if (troubleBelow) return `${troubleBelow}InPart`;
	if (failedIn !== void 0) return "flaky";
	if (state === "failed" && tolerated) return heldIn === void 0 ? "tolerated" : "noLongerHolds";
	if (heldEarlier) return "heldEarlier";
	return state === "succeeded" && reusedFrom ? "reused" : state;
}
function lookOfStatus(status) {
	return looks[status === "error" ? "failed" : status === "paused" ? "waiting_for_approval" : status];
}
function tally(tasks) {
	return tallyOf(tasks.map(standingOf));
}
function tallyOf(standings) {
	const counts = /* @__PURE__ */ new Map();
	for (const standing of standings) counts.set(standing, (counts.get(standing) ?? 0) + 1);
	return Object.entries(looks).flatMap(([standing, { word }]) => counts.has(standing) ? `${counts.get(standing) ?? 0} ${word}` : []).join(", ");
}
function notesOn(task) {
	const { reason, tries, durationMs } = task;
	return [
		standingOf(task) === "succeeded" ? reason : describeState(task),
		tries > 0 && require_wording.formatDuration(durationMs),
		tries > 1 && `${tries} tries`
	].flatMap((note) => note || []);
}
function describeState(task) {
	const standing = standingOf(task);
	if (task.failedIn !== void 0) return `flaky: it failed in attempt ${task.failedIn}, and passes now`;
	const source = task.state === "succeeded" && task.reusedFrom && `reused from ${task.reusedFrom}`;
	const state = [standing !== "reused" && looks[standing].word, source].filter(Boolean).join(", ");
	return task.reason ? `${state}: ${task.reason}` : state;
}

// src/report/files.ts
const worstFirst = [
	"failed",
	"blocked",
	"waiting_for_approval",
	"cancelled",
	"running",
	"pending",
	"noLongerHolds",
	"tolerated",
	"flaky",
	"succeeded",
	"heldEarlier",
	"reused"
];
function filesOf(tasks) {
	return [...groupByFile(tasks)].flatMap(([file, own]) => file === void 0 ? [] : fileRowOf(file, own));
}
function groupByFile(tasks) {
	return require_group_by.groupBy(tasks, ({ file }) => file);
}
function fileRowOf(file, tasks) {
	const standings = new Set(tasks.map(standingOf));
	const standing = worstFirst.find((each) => standings.has(each)) ?? "skipped";
	return {
		file,
		tasks,
		standing: standing === "reused" && !tasks.some(({ waived }) => waived) ? "heldEarlier" : standing
	};
}
function isQuiet({ standing }) {
	return standing === "succeeded" || standing === "heldEarlier";
}

Object.defineProperty(exports, "describeState", {
  enumerable: true,
  get: function () {
    return describeState;
  }
});
Object.defineProperty(exports, "fileRowOf", {
  enumerable: true,
  get: function () {
    return fileRowOf;
  }
});
Object.defineProperty(exports, "filesOf", {
  enumerable: true,
  get: function () {
    return filesOf;
  }
});
Object.defineProperty(exports, "groupByFile", {
  enumerable: true,
  get: function () {
    return groupByFile;
  }
});
Object.defineProperty(exports, "isQuiet", {
  enumerable: true,
  get: function () {
    return isQuiet;
  }
});
Object.defineProperty(exports, "lookOfStatus", {
  enumerable: true,
  get: function () {
    return lookOfStatus;
  }
});
Object.defineProperty(exports, "looks", {
  enumerable: true,
  get: function () {
    return looks;
  }
});
Object.defineProperty(exports, "notesOn", {
  enumerable: true,
  get: function () {
    return notesOn;
  }
});
Object.defineProperty(exports, "standingOf", {
  enumerable: true,
  get: function () {
    return standingOf;
  }
});
Object.defineProperty(exports, "tally", {
  enumerable: true,
  get: function () {
    return tally;
  }
});
Object.defineProperty(exports, "tallyOf", {
  enumerable: true,
  get: function () {
    return tallyOf;
  }
});