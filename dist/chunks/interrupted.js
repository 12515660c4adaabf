"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_attempt = require("./attempt.js");
const require_effect = require("./effect.js");
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_ledger = require("./ledger.js");
const require_poll = require("./poll.js");
const require_run = require("./run.js");
const require_remote_link = require("./remote-link.js");
const require_open = require("./open.js");

// src/checkpoint/interrupted.ts
const ORPHAN_PATIENCE_SECONDS = 2;
const interruption = () => new require_failure.TaskError("cancelled", "the step was cancelled or killed, or crashed, before the run ended");
async function sealInterrupted(session, target) {
	const { history, host } = session;
	const [stored] = await history.listRuns();
	if (!stored) return void 0;
	const { journal, events } = await history.continueRun(stored.runId);
	try {
		const ledger = new require_ledger.Ledger(host.secrets, journal, events);
		const name = nameOf(target, ledger.run);
		const attempt = ledger.run.attempts.at(-1);
		if (attempt?.identity !== name.id || attempt.ci?.attempt !== String(target.attempt)) return void 0;
		const finish = async (checkpointer) => {
			if (!attempt.end) {
				const { place } = target;
				const isSettled = await haveOrphansEnded(session, ledger.run);
				if (place && isSettled) await require_attempt.surveyInterrupted(session, ledger, {
					place,
					keepsCommits: require_remote_link.keepsCommits(target)
				});
				await tearDownInterrupted(session, target, ledger, attempt, checkpointer);
				endInterrupted(ledger, name);
			}
			await checkpointer?.seal();
		};
		if (target.ambiguous !== void 0) await finish();
		else {
			const state = new require_remote_link.RemoteState(target, name.id);
			await state.whileHeld({ attempt: target.attempt }, async () => {
				const head = target.store.lossless ? (await state.load())?.run.head : void 0;
				if (head !== void 0 && !events.some(({ hash }) => hash === head)) throw new require_errors.AgentctlError("storage", "another process has written to this state");
				await finish(new require_remote_link.Checkpointer(state, ledger, history));
			});
		}
		return {
			run: ledger.run,
			events: ledger.events,
			state: require_open.formatStateName(name)
		};
	} finally {
		await journal.close();
	}
}
function interruptedStateOf(target, run) {
	return require_open.formatStateName(nameOf(target, run));
}
function nameOf({ identity, resumeFrom }, { attempts }) {
	const id = require_open.stateIdOf(identity);
	return {
		id,
		root: resumeFrom === void 0 ? id : require_open.parseStateName(resumeFrom).root,
		attempt: attempts.at(-1)?.attempt ?? 0
	};
}
async function haveOrphansEnded({ host }, { effects, attempts }) {
	const open = [...effects.values()].filter((effect) => effect.attempt === attempts.at(-1)?.attempt && !effect.end && require_effect.outlastsRunner(effect));
	const look = () => Promise.all(open.map(async ({ effectId }) => host.stillRuns?.(effectId)));
	const haveEnded = (running) => !running.includes(true);
	return haveEnded((await require_poll.poll(look, haveEnded, { withinSeconds: ORPHAN_PATIENCE_SECONDS })).result);
}
async function tearDownInterrupted(session, target, ledger, facts, checkpointer) {
	const { teardown } = target;
	const left = teardown?.taskIds.filter((id) => !require_run.hasEnded(require_run.historyOf(ledger.run, id).state)) ?? [];
	if (!teardown || left.length === 0) return;
	const request = await teardown.reload().catch((error) => {
		for (const id of left) ledger.warn(`The teardown ${id} did not run: ${require_errors.messageOf(error)}.`);
	});
	if (!request) return;
	const name = nameOf(target, ledger.run);
	const remote = require_remote_link.remoteOf(target, name, checkpointer, () => true);
	const live = require_attempt.rejoinAttempt(session, {
		...request,
		ledger,
		remote,
		facts,
		keySeed: name.root
	});
	live.controller.abort(interruption());
	try {
		await require_attempt.lookAhead(live);
		await require_attempt.tearDown(live);
		require_attempt.recordQuestions(live, "cancelled");
	} finally {
		await live.context.close();
	}
}
function endInterrupted(ledger, name) {
	for (const [task, { state }] of ledger.run.tasks) if (state === "running") ledger.record({
		kind: "task.ended",
		task,
		facts: {
			state: "cancelled",
			disposition: "executed"
		}
	});
	const asked = new Set(ledger.run.attempts.at(-1)?.questions.map(({ taskId }) => taskId));
	for (const question of doubtsOf(ledger.run, name)) if (!asked.has(question.task)) ledger.record(question);
	ledger.record({
		kind: "attempt.ended",
		facts: {
			verdict: "cancelled",
			failureKind: "cancelled"
		},
		values: { failure: interruption().toFailure() }
	});
}
function doubtsOf(run, name) {
	const { effects, workflow } = run;
	const probed = new Set(workflow.tasks.filter((task) => task.probed).map(({ id }) => id));
	const planned = new Set(workflow.tasks.map(({ id }) => id));
	return [...effects.values()].filter((effect) => effect.attempt === name.attempt && !effect.end && !effect.progress && !effect.probed && !probed.has(require_run.compensatedIdOf(effect.taskId))).filter((effect) => require_effect.outlastsRunner(effect) && !require_effect.safeToRepeat(effect)).map((effect) => {
		const { effectId, attempt } = effect;
		const taskId = planned.has(effect.taskId) ? effect.taskId : require_run.compensatedIdOf(effect.taskId);
		const cause = taskId === effect.taskId ? "interrupted" : "compensation";
		const { verbs, ...values } = require_attempt.doubtWording(require_run.answerNameOf({ workflow }, taskId), {
			cause,
			effect,
			since: attempt,
			gaps: []
		}, require_attempt.ownTagWarning(run, taskId));
		return {
			kind: "question.asked",
			task: taskId,
			facts: {
				id: require_open.questionIdOf(name),
				reason: "doubt",
				verbs,
				effectId
			},
			values
		};
	});
}

exports.interruptedStateOf = interruptedStateOf;
exports.sealInterrupted = sealInterrupted;