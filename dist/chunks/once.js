"use strict";

const require_questions = require("./questions.js");

// src/report/once.ts
const meanings = {
	applied: "its work is there, so go on without running it",
	"not-applied": "its work is not there, so run it",
	rerun: "run it once more",
	reuse: "go on without running it again",
	proceed: "run it with what is here now"
};
function onceReport(report, run, terms) {
	const questions = report.questions.filter((question) => !require_questions.isOffer(question)).map((question) => reworded(question, terms));
	const problems = report.problems.map(({ level, type, code, task, message, hint }) => {
		return {
			level,
			type,
			code,
			message: task ? `The script failed: ${message}` : message,
			hint,
			findings: [],
			context: []
		};
	});
	const pending = questions.flatMap(({ answers }) => answers.map(({ line }) => line));
	const failed = report.status === "cancelled" ? "The script was cancelled" : "The script failed";
	const stopped = report.status === "blocked" ? "This step needs an answer" : failed;
	const next = pending.length > 0 ? terms.howToAnswer : "Fix the cause, then re-run the job.";
	return {
		...report,
		problems,
		questions,
		pending,
		tasks: [],
		effects: [],
		spend: [],
		headline: report.status === "succeeded" ? successOf(run) : stopped,
		next: report.status === "succeeded" && pending.length === 0 ? void 0 : next
	};
}
function successOf({ tasks }) {
	const [{ current, effects = [] } = {}] = tasks.values();
	const attempt = current?.reusedFrom?.attempt;
	if (attempt !== void 0) return `The script was not run again: its work was done in attempt ${attempt}.`;
	return effects.findLast(({ effectClass }) => effectClass !== "observe")?.end?.outcome === "applied" ? "The script is done. A re-run of this job will not repeat it." : "The script did not end well, but a probe shows that its work is done.";
}
function reworded(question, terms) {
	const { title, explanation = "" } = question;
	const reruns = Object.entries(terms.reruns ?? {}).filter(([step]) => title.includes(step)).map(([step, line]) => ({
		line,
		meaning: `run ${step} once more, so that both agree`
	}));
	const own = question.answers.map(({ line, meaning }) => ({
		line,
		meaning: meanings[line.split(" ")[0] ?? ""] ?? meaning
	}));
	return {
		...question,
		taskName: void 0,
		span: void 0,
		answers: [...own, ...reruns],
		title: title.replace(/^script\b/, "The script"),
		explanation,
		...wordingOf(question, terms)
	};
}
function wordingOf({ reason, hint }, terms) {
	switch (reason) {
		case "doubt": return {
			title: "The script may already have done its work",
			hint: hint?.includes("reconcile:") ? `With ${terms.probeOptions}, this step would find that out by itself.` : hint?.replaceAll("notApplied", "not-applied").replace("the task", "the script")
		};
		case "already-there": return {
			title: "The work of the script seems to be done already",
			explanation: "A probe found it there before this job had run the script, so it may be someone else’s."
		};
		case "input-changed": return {
			title: "The script has changed since it ran",
			explanation: "An earlier attempt ran it with another text, version or setting, so what is there may not be what this attempt would make.",
			hint: "If only a secret in its text has changed, pass that in a variable, where a change raises no question."
		};
		case "files": return { hint: "A build that gives the same files each time, or one that is downloaded from an earlier job, raises no question." };
		case "refs": return { hint: "Tags are kept if the runner outlives the script. Commits, and tags on them, also take encryption-key or state-url." };
		default: return {};
	}
}

Object.defineProperty(exports, "onceReport", {
  enumerable: true,
  get: function () {
    return onceReport;
  }
});