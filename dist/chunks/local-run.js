"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_digest = require("./digest.js");
const require_errors = require("./errors.js");
const require_fold = require("./fold.js");
const require_ledger = require("./ledger.js");
const require_run = require("./run.js");
const require_failure = require("./failure.js");
const require_situation = require("./situation.js");
const require_history = require("./history.js");
const require_computed_children = require("./computed-children.js");
const require_answers = require("./answers.js");
const require_attempt = require("./attempt.js");
const require_look_ahead = require("./look-ahead.js");

// src/engine/retry/takeover.ts
function takeOver(live, takeover) {
	for (const [taskId, { result, reason }] of takeover) {
		const task = live.graph.find(taskId);
		if (!task) continue;
		const { state, nature, inputDigest, expectationsDigest, files, tolerated, heldIn, failureKind, failure } = result;
		const reusedFrom = {
			runId: result.reusedFrom?.runId ?? live.ledger.run.created.sourceRunId,
			startedAt: result.reusedFrom?.startedAt ?? result.startedAt
		};
		require_attempt.endTask(live, task, {
			disposition: "reused",
			state,
			nature,
			inputDigest,
			expectationsDigest,
			files,
			tolerated,
			heldIn,
			failureKind,
			waived: result.waived,
			reason,
			reusedFrom
		}, {
			failure,
			...require_look_ahead.productOf(result)
		});
	}
}
function hasTakenOver({ created, tasks }) {
	return [...tasks.values()].filter(({ results }) => results[0]?.reusedFrom?.runId !== void 0).length >= (created.reusedCount ?? 0);
}

// src/engine/local-run.ts
const idPrefixes = {
	execute: "run",
	check: "run"
};
async function startRun(session, request) {
	const { plan, inputs, place, family, reuse, answers = [], sourceValues, github = {} } = request;
	await assertPacksUnchanged(request);
	const { reason, ...lineage } = request.created ?? { mode: "execute" };
	const runId = require_digest.newId(idPrefixes[lineage.mode] ?? lineage.mode);
	const journal = await session.history.createRun(runId);
	const ledger = new require_ledger.Ledger(session.host.secrets, journal);
	try {
		const facts = {
			runId,
			traceId: require_digest.newId("trace"),
			...lineage,
			reusedCount: reuse?.size
		};
		ledger.record({
			kind: "run.created",
			facts,
			values: { reason }
		});
		const live = require_attempt.beginAttempt(session, {
			ledger,
			plan,
			inputs,
			place,
			github,
			sourceValues,
			relatives: family?.events,
			keySeed: family?.runs[0]?.runId ?? runId,
			facts: {
				attempt: 1,
				newRunner: false,
				gaps: []
			}
		});
		for (const answer of answers) accept(ledger, answer);
		if (reuse) takeOver(live, reuse);
		await require_attempt.executeAttempt(live);
	} finally {
		await journal.close();
	}
	return followUp(session, ledger.run, request);
}
async function resumeRun(session, runId, request = {}) {
	const { journal, events } = await session.history.continueRun(runId);
	let resumed;
	let ledger;
	try {
		ledger = new require_ledger.Ledger(session.host.secrets, journal, events);
		const last = ledger.run.attempts.at(-1);
		const setup = {
			...storedRequest(ledger.run, request),
			github: last?.github ?? {}
		};
		if (ledger.run.created.mode === "compensation") {
			const { resumedCompensation } = await Promise.resolve().then(() => require("./compensation-run.js"));
			Object.assign(setup, await resumedCompensation(session, ledger.run, setup));
		}
		await assertPacksUnchanged(setup);
		const facts = {
			attempt: (last?.attempt ?? 0) + 1,
			newRunner: false,
			gaps: []
		};
		const family = await relativesBefore(session, ledger.run);
		const attempt = {
			...setup,
			relatives: family?.events,
			keySeed: family?.runs[0]?.runId ?? runId,
			facts
		};
		const answers = answersTo(session, attempt, events, request.decisions ?? []);
		const live = require_attempt.beginAttempt(session, {
			...attempt,
			ledger
		});
		for (const answer of answers) accept(ledger, answer);
		await require_attempt.executeAttempt(live);
		resumed = setup;
	} finally {
		await journal.close();
	}
	return followUp(session, ledger.run, resumed);
}
function accept(ledger, answer) {
	ledger.record({
		kind: "decision.accepted",
		task: answer.taskId,
		facts: answer
	});
}
async function relativesBefore({ history }, { created }) {
	if (created.sourceRunId === void 0) return void 0;
	const { runs, events } = await (await Promise.resolve().then(() => require("./family.js")).then((n) => n.family_exports)).familyOf(history, created.runId);
	const isOther = (_, index) => runs[index]?.runId !== created.runId;
	return {
		runs: runs.filter(isOther),
		events: events.filter(isOther)
	};
}
function answersTo({ host }, setup, own, lines) {
	if (lines.length === 0) return [];
	const graph = setup.sourceValues?.graph ?? new require_situation.TaskGraph(require_computed_children.withLists(setup.plan, require_fold.foldEvents(own).lists));
	const { run } = require_history.joinRuns(graph, [...setup.relatives ?? [], own]);
	const situation = require_situation.localSituation(graph, host.kinds, run);
	return lines.map((line) => ({
		...require_answers.localAnswer(line, situation),
		through: setup.facts.attempt - 1
	}));
}
async function assertPacksUnchanged({ plan: { packFiles }, place }) {
	if (packFiles) (await Promise.resolve().then(() => require("./scripts.js"))).assertPackFiles(packFiles, place.workingDirectory);
}
function storedRequest(run, request) {
	const { runId } = run.created;
	if (require_run.isTerminal(run.state)) {
		const hint = `Try: agentctl ${run.state === "failed" ? `retry ${run.workflow.file} ${runId} --failed` : `fork ${runId}`}`;
		throw new require_errors.AgentctlError("failed", `${runId} has ${run.state === "cancelled" ? "been " : ""}${run.state}, so it cannot be resumed`, { hint });
	}
	const last = run.attempts.at(-1);
	const { plan = run.workflow.plan, place = last?.place } = request;
	const inputs = last?.inputs && {
		...last.inputs,
		...request.inputs
	};
	if (last?.identity !== void 0) throw new require_errors.AgentctlError("failed", `${runId} belongs to a CI job, so only another attempt of that job continues it`);
	if (!plan || !inputs || !place) throw new require_errors.AgentctlError("failed", `${runId} stopped before it started anything: run the workflow again`);
	const masked = last.withheld ? Object.keys(inputs).filter((key) => require_failure.isMasked(inputs[key])) : [];
	if (masked.length > 0) throw new require_errors.AgentctlError("usage", `${runId} did not store its secret inputs: give ${masked.join(", ")} again`);
	if (!hasTakenOver(run)) throw new require_errors.AgentctlError("failed", `${runId} stopped before it started anything`, { hint: `Cancel it, and ${run.created.mode} ${run.created.sourceRunId ?? "its source"} again.` });
	return {
		plan,
		inputs,
		place
	};
}
async function compensateRun(session, source, request, { steps, start }) {
	const { compensationWorkflow } = await Promise.resolve().then(() => require("./compensation-run.js"));
	const created = {
		mode: "compensation",
		sourceRunId: source.created.runId
	};
	const tasks = steps.map(({ task }) => task);
	const plan = compensationWorkflow(request.plan, tasks);
	return startRun(session, {
		...request,
		plan,
		...start,
		reuse: void 0,
		created
	});
}
async function followUp(session, run, request) {
	const { mode } = run.created;
	if (!(run.state === "failed" && mode !== "check" && request.plan.compensation.onFailure === "automatic") && mode !== "compensation") return run;
	const { markCompensated, planCompensation } = await Promise.resolve().then(() => require("./compensation-run.js"));
	if (mode === "compensation") {
		await markCompensated(session, run);
		return run;
	}
	const { plan, place, inputs } = request;
	const steps = await planCompensation(session, {
		run,
		plan,
		place,
		inputs
	});
	if (steps.steps.length > 0) await compensateRun(session, run, request, steps);
	return session.history.readRun(run.created.runId);
}

exports.compensateRun = compensateRun;
exports.resumeRun = resumeRun;
exports.startRun = startRun;