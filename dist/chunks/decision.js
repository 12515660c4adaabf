"use strict";

// src/kernel/decision.ts
const verbs = [
	"approve",
	"reject",
	"applied",
	"not-applied",
	"rerun",
	"reuse",
	"proceed",
	"skip",
	"start-over"
];
function isApproval(verb) {
	return verb === "approve" || verb === "reject";
}
function answersConcern(verb) {
	return verb === "proceed" || verb === "skip";
}
function answerLine(verb, taskId, questionId) {
	return [
		verb,
		verb === "start-over" ? void 0 : taskId,
		questionId
	].filter(Boolean).join(" ");
}

Object.defineProperty(exports, "answerLine", {
  enumerable: true,
  get: function () {
    return answerLine;
  }
});
Object.defineProperty(exports, "answersConcern", {
  enumerable: true,
  get: function () {
    return answersConcern;
  }
});
Object.defineProperty(exports, "isApproval", {
  enumerable: true,
  get: function () {
    return isApproval;
  }
});
Object.defineProperty(exports, "verbs", {
  enumerable: true,
  get: function () {
    return verbs;
  }
});