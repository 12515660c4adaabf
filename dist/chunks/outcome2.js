"use strict";

const require_once = require("./once.js");

// src/github/once/outcome.ts
function asOnce(outcome, reruns) {
	if (!outcome.run) return outcome;
	const report = require_once.onceReport(outcome.report, outcome.run, {
		probeOptions: "the inputs probe and not-applied",
		howToAnswer: "Post one of the /agentctl lines as a comment on the pull request or the commit of this run, then re-run the job.",
		reruns
	});
	return {
		...outcome,
		report,
		outputs: {}
	};
}

Object.defineProperty(exports, "asOnce", {
  enumerable: true,
  get: function () {
    return asOnce;
  }
});