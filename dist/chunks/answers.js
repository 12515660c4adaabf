"use strict";

const require_decision = require("./decision.js");
const require_effect = require("./effect.js");
const require_errors = require("./errors.js");
const require_labels = require("./labels.js");
const require_run = require("./run.js");
const require_situation = require("./situation.js");
const require_suggest = require("./suggest.js");

// src/engine/answers.ts
function parseDecision(line, graph) {
	const [word = "", ...rest] = line.trim().replace(/^\/agentctl\s+/, "").split(/\s+/);
	const verb = require_decision.verbs.find((known) => known === word);
	if (!verb) return `"${word}" is no decision.${suggestion(word, require_decision.verbs) || ` Use one of: ${require_decision.verbs.join(", ")}.`}`;
	const taskId = verb === "start-over" ? void 0 : graph.idOf(rest.shift() ?? "");
	if (rest.length > 1) return "it has more words than a decision, its task and an id.";
	if (taskId !== void 0 && !graph.find(taskId) && !graph.find(require_run.compensatedIdOf(taskId))) {
		const [, parent = "", item] = /^(.+?)\[(.+)\]$/.exec(taskId) ?? [];
		if (graph.find(require_labels.listIdOf(parent))) return `the list of ${parent} has no item "${String(item)}" in this attempt.`;
		return `the workflow has no task "${taskId}".${suggestion(taskId, graph.plan.tasks.map(({ id }) => graph.nameOf(id)))}`;
	}
	return {
		verb,
		taskId,
		questionId: rest[0]
	};
}
function localAnswer(line, situation) {
	const { graph, run, attempt } = situation;
	const refusal = (why) => new require_errors.AgentctlError("usage", `--decision "${line}": ${why}`);
	const decision = parseDecision(line, graph);
	if (typeof decision === "string") throw refusal(decision);
	const { verb, taskId } = decision;
	if (taskId === void 0) throw refusal("to start over on this machine, use agentctl fork.");
	const through = attempt - 1;
	const { questions = [] } = run.attempts.find((earlier) => earlier.attempt === through) ?? {};
	if (!(require_decision.isApproval(verb) || verb === "rerun" || questions.some((question) => question.taskId === taskId && question.verbs.includes(verb)) || require_run.historyOf(run, taskId).effects.some(require_effect.mutates) || verb === "applied" && through === require_situation.endOfEarlierRuns(situation) && situation.mayOutlastRunner(taskId))) throw refusal(`${graph.nameOf(taskId)} has changed nothing, and the run did not ask this.`);
	return {
		verb,
		taskId,
		through,
		actor: "cli-user",
		source: "flag"
	};
}
function presume({ run, attempt }, answer) {
	run.answers.push({
		...answer,
		attempt,
		seq: 0,
		time: "",
		withheld: false
	});
}
function presumedAnswers({ run, attempt }) {
	return run.answers.filter((answer) => answer.attempt === attempt).map(({ verb, taskId, actor, source }) => ({
		verb,
		taskId,
		through: 0,
		actor,
		source
	}));
}
function suggestion(word, candidates) {
	const closest = require_suggest.didYouMean(word, candidates);
	return closest === void 0 ? "" : ` Did you mean ${closest}?`;
}

Object.defineProperty(exports, "localAnswer", {
  enumerable: true,
  get: function () {
    return localAnswer;
  }
});
Object.defineProperty(exports, "parseDecision", {
  enumerable: true,
  get: function () {
    return parseDecision;
  }
});
Object.defineProperty(exports, "presume", {
  enumerable: true,
  get: function () {
    return presume;
  }
});
Object.defineProperty(exports, "presumedAnswers", {
  enumerable: true,
  get: function () {
    return presumedAnswers;
  }
});