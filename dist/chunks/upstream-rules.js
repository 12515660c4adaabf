"use strict";

const require_situation = require("./situation.js");

// src/recovery/upstream-rules.ts
const either = ["reuse", "rerun"];
const withheldOutput = {
	rule: "withheld_output",
	message: "a part of its output is needed, was not kept, and only repeating its effect would give it",
	needsFork: true,
	verbs: ["rerun"]
};
const appliedBut = {
	"input-changed": "with another input",
	expectations: "but its expectations failed or were never evaluated",
	"torn-down": "before a clean-up that may have undone it"
};
function obstacleOf(situation, task, { reason, former, onlyCookies }, presence) {
	if (former?.hadSameInput) return {
		rule: "unreconciled_effect",
		message: `it has already run as ${former.name}, and is not safe to repeat`,
		needsFork: true,
		verbs: ["applied", "rerun"]
	};
	if (former) return {
		rule: "possibly_renamed_effect",
		message: `it is new, and ${former.name}, which the file no longer has, made the same sort of change`,
		needsRoot: true,
		verbs: ["applied", "rerun"]
	};
	if (presence.state === "doubt" && presence.undo) return doubtfulUndo(presence);
	const runId = presence.state === "absent" ? void 0 : require_situation.earlierRunOf(situation, presence.attempt)?.runId;
	const where = runId === void 0 || runId === situation.run.created.sourceRunId ? "" : ` in ${runId}`;
	if (presence.state === "doubt") return {
		rule: "unreconciled_effect",
		message: `it may already have run${where}, and is not safe to repeat`,
		doubt: presence.effect
	};
	if (onlyCookies) {
		const message = "its cookies were not kept, and it is not safe to repeat";
		return {
			...withheldOutput,
			message,
			verbs: ["reuse", "rerun"]
		};
	}
	if (reason === "withheld") return withheldOutput;
	return {
		rule: "unreconciled_effect",
		message: `it was applied${where}${appliedBut[reason] ? ` ${appliedBut[reason]}` : ""}, and is not safe to repeat`,
		...task.always ? { needsRoot: true } : { needsFork: true },
		verbs: either
	};
}
function doubtfulUndo({ undo }) {
	return {
		rule: "unreconciled_compensation_effect",
		message: "nobody knows whether its last compensation was applied",
		doubt: undo
	};
}

Object.defineProperty(exports, "doubtfulUndo", {
  enumerable: true,
  get: function () {
    return doubtfulUndo;
  }
});
Object.defineProperty(exports, "obstacleOf", {
  enumerable: true,
  get: function () {
    return obstacleOf;
  }
});
Object.defineProperty(exports, "withheldOutput", {
  enumerable: true,
  get: function () {
    return withheldOutput;
  }
});