"use strict";

const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_untrusted = require("./untrusted.js");
const require_computed_children = require("./computed-children.js");
const require_history = require("./history3.js");
const require_run_error = require("./run-error.js");

// src/cli/agentctl/outcome.ts
async function outcomeOf(invocation, run, { kind = "RunOutcome", more: given, next } = {}) {
	const { runId, traceId } = run.created;
	const exit = exitOf(run);
	const undo = await automaticCompensationOf(invocation, run);
	const more = undo ? {
		...given,
		compensation: {
			runId: undo.created.runId,
			state: undo.state
		}
	} : given;
	const unfinished = undo?.state === "succeeded" ? void 0 : undo;
	const hint = next ?? (exit && (await Promise.resolve().then(() => require("./next-steps.js")).then((n) => n.next_steps_exports)).nextSteps(invocation, run, unfinished));
	const isError = run.state === "blocked" || stoppedAtFailure(run);
	const report = await reportOf(invocation, unfinished ? [run, unfinished] : [run], isError ? "stderr" : "stdout");
	if (exit && isError) throw new require_run_error.RunError(exit, faultOf(run), {
		runId,
		traceId,
		report,
		more
	}, hint);
	const output = run.attempts.at(-1)?.end?.output ?? null;
	const showsOutput = output !== null && run.workflow.plan?.outputs;
	return {
		kind,
		data: {
			runId,
			traceId,
			state: run.state,
			output,
			...more
		},
		text: report && [
			report,
			showsOutput && require_untrusted.defuse(require_json.stringifyJson(output, 2)),
			hint && require_untrusted.defuse(hint)
		].filter(Boolean).join("\n"),
		verbatim: true,
		exit
	};
}
async function automaticCompensationOf(invocation, { state, created, workflow }) {
	if (state !== "failed" || workflow.plan?.compensation.onFailure !== "automatic") return void 0;
	const history = require_history.historyFor(invocation);
	const undo = (await history.listRuns()).find(({ mode, sourceRunId }) => mode === "compensation" && sourceRunId === created.runId);
	return undo && history.readRun(undo.runId);
}
function exitOf({ state, attempts }) {
	if (state === "succeeded") return void 0;
	if (state === "cancelled") return "cancelled";
	return state === "failed" ? require_failure.failureCategories[attempts.at(-1)?.end?.failureKind ?? "error"] : "blocked";
}
function stoppedAtFailure(run) {
	const { failureKind, failedTask } = run.attempts.at(-1)?.end ?? {};
	if (run.state !== "failed" || failureKind === "rejected" || run.created.mode === "replay") return false;
	if (failureKind === "budget" || failedTask === void 0) return true;
	return (require_computed_children.storedPlanOf(run)?.tasks)?.some(({ id, failure }) => failure === "stop" && run.tasks.get(id)?.state === "failed") ?? true;
}
function faultOf(run) {
	const { end, questions = [] } = run.attempts.at(-1) ?? {};
	if (run.state === "blocked") return `the run is blocked: ${questions.filter(({ reason }) => reason !== "offer").map(({ title, reason }) => title ?? reason).join("; ")}`;
	const cause = end?.failure?.message ?? "its cause was not recorded";
	return `${end?.failedTask === void 0 ? "the run" : `task "${end.failedTask}"`} failed: ${cause}`;
}
async function reportOf({ terminal }, runs, stream) {
	if (terminal.mode !== "human") return void 0;
	const [{ buildReport }, { renderTerminal }] = await Promise.all([Promise.resolve().then(() => require("./model.js")).then((n) => n.model_exports), Promise.resolve().then(() => require("./terminal.js")).then((n) => n.terminal_exports)]);
	return runs.map((run) => {
		const report = buildReport(run);
		if (run.state !== "succeeded" && !run.attempts.at(-1)?.identity) report.next = void 0;
		return renderTerminal(report, { colour: terminal.colour(stream) }).trimEnd();
	}).join("\n\n");
}

Object.defineProperty(exports, "exitOf", {
  enumerable: true,
  get: function () {
    return exitOf;
  }
});
Object.defineProperty(exports, "outcomeOf", {
  enumerable: true,
  get: function () {
    return outcomeOf;
  }
});