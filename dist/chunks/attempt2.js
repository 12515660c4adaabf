"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_attempt = require("./attempt.js");
const require_look_ahead = require("./look-ahead.js");
const require_digest = require("./digest.js");
const require_errors = require("./errors.js");
const require_ledger = require("./ledger.js");
const require_disk = require("./disk.js");
const require_remote_link = require("./remote-link.js");
const require_fold = require("./fold.js");
const require_steps = require("./steps.js");
const require_entry_series = require("./entry-series.js");
const require_open = require("./open.js");
const require_answers = require("./answers.js");
const require_decision = require("./decision.js");
const require_effect = require("./effect.js");
const require_labels = require("./labels.js");
const require_run = require("./run.js");
const require_situation = require("./situation.js");
const require_history = require("./history.js");

// src/checkpoint/gaps.ts
function unsealedAttempts({ attempts }, attempt) {
	const last = attempts.at(-1);
	const first = last ? last.attempt + (last.end ? 1 : 0) : 1;
	return [...last?.gaps ?? [], ...Array.from({ length: attempt - first }, (_, index) => first + index)];
}
async function findGaps(run, attempt, offset, satOut) {
	const unsealed = unsealedAttempts(run, attempt);
	const begun = new Set(run.attempts.map((earlier) => earlier.attempt));
	const unheardOf = unsealed.filter((number) => number > offset && !begun.has(number)).map((number) => number - offset);
	const cleared = unheardOf.length > 0 && satOut ? await satOut(unheardOf) : [];
	return unsealed.filter((number) => !cleared.includes(number - offset));
}

// src/checkpoint/inheritance.ts
var Inheritance = class {
	source;
	request;
	state;
	claimant;
	constructor(source, by, request) {
		this.source = source;
		this.request = request;
		const { command, ci = {} } = request;
		const label = [ci.step ?? ci.job ?? "another job", ci.run].filter(Boolean).join(" of run ");
		this.state = new require_remote_link.RemoteState(request, source.id);
		this.claimant = {
			by,
			label,
			command,
			attempt: request.store.lossless ? void 0 : source.attempt
		};
	}
	async take(signal) {
		const { state, source, claimant, request } = this;
		const checkpoint = await state.load();
		await state.claim.assertAbsent(claimant.by);
		if (!checkpoint) throw this.missingError();
		assertContinuable(checkpoint, source, request);
		return state.whileHeld({ signal }, async () => {
			await state.claim.take(claimant);
			return request.store.lossless ? state.load() : checkpoint;
		});
	}
	async assertNoRival() {
		if (this.request.store.lossless) return;
		await this.state.claim.assertAbsent(this.claimant.by).catch((error) => {
			if (!(error instanceof require_entry_series.StoreFault)) throw error;
		});
	}
	remind() {
		return this.state.claim.remind(this.claimant);
	}
	missingError() {
		const { name, lossless } = this.request.store;
		return new require_errors.AgentctlError("usage", `${name} does not hold the state ${require_open.formatStateName(this.source)}`, { hint: lossless ? "Give both jobs the same state-url." : "It was evicted, or never saved. GitHub removes a cache entry that was not used for 7 days, and an approval can take 30: to wait that long, give both jobs a state-url. For now, re-run all jobs." });
	}
};
function assertContinuable({ run }, source, { plan, command, store, ci }) {
	const refuse = (problem, hint) => new require_errors.AgentctlError("usage", `the state ${require_open.formatStateName(source)} ${problem}`, { hint });
	const { attempt = 0, ci: origin } = run.attempts.at(-1) ?? {};
	if (run.workflow.name !== plan.name) throw refuse(`is of the workflow "${run.workflow.name}", not "${plan.name}"`, "Name the same workflow in both jobs.");
	if (command === "run" && !require_steps.isWorkflowOf(plan, run.workflow)) throw refuse("is of another version of this workflow", "To go on with the corrected one, set \"command: repair\".");
	if (store.lossless) return;
	if (origin?.run !== ci?.run) throw refuse("is of another workflow run", "Give both workflow runs a state-url.");
	if (attempt > source.attempt) throw refuse("has had a later attempt", `Resume from ${require_open.formatStateName({
		...source,
		attempt
	})}.`);
}

// src/checkpoint/continuation.ts
async function findContinuation(state, request, signal) {
	const { store, attempt: ciAttempt = 1, ambiguous, resumeFrom } = request;
	const { id } = state;
	const source = resumeFrom === void 0 ? void 0 : require_open.parseStateName(resumeFrom);
	if (ambiguous !== void 0) {
		if (source) throw new require_errors.AgentctlError("usage", `resume-from cannot be used here: ${ambiguous}`);
		return {
			name: {
				id,
				root: id,
				attempt: ciAttempt
			},
			gaps: []
		};
	}
	const { checkpoint: own, claimant, fault } = await loadOwn(state, request);
	if (own && request.attempt !== void 0 && Number(own.run.attempts.at(-1)?.ci?.attempt) >= ciAttempt) throw new require_errors.AgentctlError("usage", `attempt ${ciAttempt} has already used this state, in another step or job`, { hint: "Give each its own state-key." });
	if (claimant) return handOnAgain(id, own, claimant, request);
	const inheritance = source && source.id !== id ? new Inheritance(source, id, request) : void 0;
	if (own) await inheritance?.assertNoRival();
	const checkpoint = own ?? await inheritance?.take(signal);
	const run = checkpoint?.run ?? require_fold.emptyRun();
	const { attempts } = run;
	const last = attempts.at(-1);
	if (store.lossless) {
		const attempt = Math.max((last?.attempt ?? 0) + 1, ciAttempt);
		return {
			name: {
				id,
				root: attempts[0]?.identity ?? id,
				attempt
			},
			checkpoint,
			gaps: []
		};
	}
	const offset = source?.attempt ?? 0;
	if (attempts.some((earlier) => earlier.identity === id !== earlier.attempt > offset)) throw new require_errors.AgentctlError("usage", "resume-from names another attempt than the one that this state went on from", { hint: "Give every attempt of this job the same resume-from." });
	const name = {
		id,
		root: source?.root ?? id,
		attempt: offset + ciAttempt
	};
	const { satOut } = request;
	const isUncontested = (attempt) => !mayHaveHadRival(run, id, attempt);
	const cleared = satOut && (async (numbers) => (await satOut(numbers)).filter(isUncontested));
	return {
		name,
		checkpoint,
		gaps: await findGaps(run, name.attempt, offset, cleared),
		fault,
		remind: inheritance && !fault ? () => inheritance.remind() : void 0
	};
}
function mayHaveHadRival({ attempts }, id, ciAttempt) {
	const handedOnIn = attempts.findLast(({ identity }) => identity !== id)?.ci?.attempt;
	const takenIn = attempts.find(({ identity }) => identity === id)?.ci?.attempt ?? 1e400;
	return ciAttempt >= Number(handedOnIn) && ciAttempt < Number(takenIn);
}
async function loadOwn(state, { store, attempt }) {
	if (!store.lossless && attempt === 1) return {};
	const loading = state.load();
	const early = store.lossless ? void 0 : state.claim.holder();
	await Promise.allSettled([loading, early]);
	let claimant;
	try {
		claimant = await early;
		if (claimant ?? store.lossless) claimant = await state.claim.holder() ?? claimant;
		return {
			claimant,
			checkpoint: await loading
		};
	} catch (error) {
		if (store.lossless || !(error instanceof require_entry_series.StoreFault)) throw error;
		return {
			claimant,
			fault: error
		};
	}
}
function handOnAgain(id, checkpoint, claimant, { plan, command, ci }) {
	const { attempts, workflow, state } = checkpoint?.run ?? require_fold.emptyRun();
	const last = attempts.at(-1);
	const isAsClaimed = last?.end && last.attempt === (claimant.attempt ?? last.attempt);
	const isSameJob = command !== "compensate" && require_steps.isWorkflowOf(plan, workflow);
	const isSameCommit = (last?.ci?.commit ?? ci?.commit) === ci?.commit;
	const isStillTrue = state !== "succeeded" || claimant.command === "run" && isSameCommit;
	if (!isAsClaimed || !isSameJob || !isStillTrue) throw require_remote_link.claimedError(claimant);
	return {
		name: {
			id,
			root: attempts[0]?.identity ?? id,
			attempt: last.attempt
		},
		checkpoint,
		gaps: [],
		claimed: `Nothing was executed: ${require_remote_link.claimedError(claimant).message}, and goes on from it. This is the result of attempt ${last.attempt}, with the same state output.`
	};
}

// src/checkpoint/reprint.ts
const titles = {
	applied: "is applied",
	reuse: "is applied, and may be reused",
	"not-applied": "is not applied"
};
function reprintsOf(live) {
	const { situation, plan } = live;
	const asked = situation.run.attempts.at(-1)?.questions ?? [];
	const open = new Set(asked.filter(({ reason, verbs }) => reason !== "offer" && reason !== "approval" && !verbs.includes("proceed")).map(({ taskId }) => taskId));
	const answered = new Set(situation.run.answers.map(({ taskId }) => taskId));
	const reprints = plan.tasks.flatMap((task) => {
		if (open.has(task.id) || !situation.mayOutlastRunner(task.id)) return [];
		if (require_labels.isPattern(task) && !answered.has(task.id)) return [];
		if (require_remote_link.writesMemory(task)) return [];
		const standing = require_history.standingOf(situation, task);
		const { presence } = standing;
		const isUnfinished = presence.state === "applied" && !presence.result && presence.proof === "result";
		const mayBeDue = presence.state === "applied" && task.always && require_run.historyOf(situation.run, task.id).state !== "succeeded";
		const verb = reprintedVerbOf(standing);
		if (!verb || isUnfinished || mayBeDue) return [];
		return reprintOf(live, task, verb);
	});
	const patterns = plan.tasks.filter(require_labels.isList).flatMap(({ work }) => work.pattern ?? []);
	return [...reprints, ...patterns.filter(({ id }) => answered.has(id)).map((each) => sumOfChildren(live, each))];
}
function sumOfChildren(live, pattern) {
	const presences = live.plan.tasks.filter(({ stamp }) => stamp?.pattern === pattern.id).map((child) => require_history.standingOf(live.situation, child).presence);
	const isApplied = [require_history.standingOf(live.situation, pattern).presence, ...presences].some(({ state }) => state === "applied");
	const doubt = isApplied ? void 0 : presences.find(({ state }) => state === "doubt");
	return doubt ? require_attempt.questionOf(live, pattern, {
		action: "ask",
		reason: "doubt"
	}, doubt) : reprintOf(live, pattern, isApplied ? "applied" : "not-applied");
}
function reprintOf({ situation, remote }, task, verb) {
	const name = situation.graph.nameOf(task.id);
	return {
		kind: "question.asked",
		task: task.id,
		facts: {
			id: remote?.questionId(),
			reason: "reprint",
			verbs: [verb]
		},
		values: {
			title: require_labels.isPattern(task) ? `${name} is applied for ${verb === "not-applied" ? "no" : "at least one"} item` : `${name} ${titles[verb]}`,
			explanation: "The next attempt may find no record of that."
		}
	};
}
function reprintedVerbOf({ presence, acceptedThrough }) {
	if (presence.state === "doubt") return void 0;
	return presence.state === "absent" ? "not-applied" : acceptedThrough > 0 ? "reuse" : "applied";
}

// src/checkpoint/decisions.ts
const MOST_WARNINGS = 5;
const LONGEST_QUOTE = 120;
function screenDecisions(lines, situation, root) {
	const recorded = new Map(situation.run.answers.map((answer) => [topicOf(answer), answer.verb]));
	const newest = /* @__PURE__ */ new Map();
	const warnings = [];
	const foreign = [];
	const ignore = ({ line, actor }, reason) => warnings.push(`"${line.slice(0, LONGEST_QUOTE)}" from ${actor} was ignored: ${reason}`);
	for (const given of lines) {
		const id = require_open.parseQuestionId(given.line.trim().split(/\s+/).at(-1) ?? "");
		if (id && !root.startsWith(id.root)) {
			foreign.push(given);
			continue;
		}
		const answer = given.refusal === void 0 ? read(given, situation) : `${given.refusal}.`;
		if (typeof answer === "string") ignore(given, answer);
		else {
			newest.delete(topicOf(answer));
			newest.set(topicOf(answer), {
				answer,
				given
			});
		}
	}
	const answers = [];
	for (const [topic, { answer, given }] of newest) {
		if (recorded.get(topic) === answer.verb) continue;
		const objection = objectionTo(answer, situation);
		if (objection === void 0) answers.push(answer);
		else ignore(given, objection);
	}
	const lastForeign = foreign.at(-1);
	const others = foreign.length > 1 ? ` So do ${foreign.length - 1} more.` : "";
	if (lastForeign) ignore(lastForeign, `it answers another job or workflow run.${others}`);
	const untold = warnings.length - MOST_WARNINGS;
	return {
		answers,
		warnings: untold > 1 ? [...warnings.slice(-5), `${untold} more decisions were ignored.`] : warnings
	};
}
function awaitsList(line, { graph, run, attempt }) {
	const unread = graph.plan.tasks.filter(require_labels.isList).filter(({ work }) => {
		const record = run.lists.get(work.parent);
		return record?.attempt !== attempt || record.carried;
	});
	return line.split(/\s+/).filter((word) => unread.some(({ work }) => ["[", "--"].some((mark) => word.startsWith(work.parent + mark)))).some((word) => !graph.find(graph.idOf(word)));
}
function topicOf({ verb, taskId, through, inputDigest }) {
	return JSON.stringify([
		taskId,
		require_decision.isApproval(verb) ? `input ${inputDigest ?? "any"}` : through,
		require_decision.answersConcern(verb) && (inputDigest ?? "any")
	]);
}
function read({ line, actor, source, mayOmitId }, { graph, attempt }) {
	const decision = require_answers.parseDecision(line, graph);
	if (typeof decision === "string") return decision;
	const { verb, taskId, questionId } = decision;
	if (questionId === void 0 && mayOmitId && require_decision.isApproval(verb)) return {
		verb,
		taskId,
		through: attempt - 1,
		actor,
		source
	};
	const id = require_open.parseQuestionId(questionId ?? "");
	if (!id || require_decision.isApproval(verb) && id.inputDigest === void 0) return "it must end with the id of its question. Paste the whole line that the attempt printed.";
	if (id.through >= attempt) return `it speaks for attempt ${id.through}, which has not ended.`;
	const inputDigest = require_decision.isApproval(verb) || require_decision.answersConcern(verb) ? id.inputDigest : void 0;
	return {
		verb,
		taskId,
		through: id.through,
		inputDigest,
		actor,
		source
	};
}
function objectionTo({ verb, taskId, through }, situation) {
	if (require_decision.isApproval(verb)) return void 0;
	const { run } = situation;
	const later = (taskId === void 0 ? [...run.effects.values()] : require_run.historyOf(run, taskId).effects).findLast((effect) => effect.attempt > through && require_effect.outlastsRunner(effect) && effect.end?.outcome !== "not_applied");
	if (later) return `it is stale. It speaks for attempts up to ${through}, and ${later.taskId} ran in attempt ${later.attempt}.`;
	if (taskId === void 0) return void 0;
	if (verb === "rerun") return namesAnotherItem(situation, taskId, through) ? `attempt ${through} had another item of that name.` : void 0;
	const asker = run.attempts.find(({ attempt }) => attempt === through);
	const wasAsked = asker?.questions.some((question) => question.taskId === taskId && question.verbs.includes(verb));
	const repeatsRecord = () => {
		const task = situation.graph.find(taskId);
		return task && verb === reprintedVerbOf(require_history.standingOf(situation, task));
	};
	if (asker?.end && !wasAsked && !repeatsRecord()) return `attempt ${through} asked no such question.`;
	const isOfList = require_decision.answersConcern(verb) && situation.graph.find(require_labels.listIdOf(taskId)) !== void 0;
	return wasAsked || isOfList || situation.mayOutlastRunner(taskId) ? void 0 : `${taskId} changes nothing outside the runner.`;
}
function namesAnotherItem(situation, taskId, through) {
	const { graph, run } = situation;
	const wasThere = require_run.historyOf(run, taskId).results.some(({ attempt }) => attempt <= through);
	return graph.nameOf(taskId) !== taskId && graph.find(taskId) !== void 0 && !wasThere && !require_situation.gapsOf(situation).some((gap) => gap <= through);
}

// src/checkpoint/attempt.ts
var attempt_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ runAttempt: () => runAttempt });
async function runAttempt(session, request) {
	require_remote_link.assertStrongKey(request.encryptionKey);
	const state = new require_remote_link.RemoteState(request, require_open.stateIdOf(request.identity));
	const work = () => continueState(session, request, state);
	if (request.ambiguous !== void 0) return work();
	return state.whileHeld({
		attempt: request.attempt,
		signal: session.signal
	}, work);
}
async function continueState(session, request, state) {
	const { plan, store, ambiguous, command } = request;
	const isWithheld = require_remote_link.withholdsValues(request) && !store.readOnlyReason && ambiguous === void 0;
	const foreseen = isWithheld ? await require_look_ahead.foreseePlan(session, request) : void 0;
	if (foreseen) require_remote_link.assertNoOutputIsNeeded(plan, foreseen);
	const decisions = request.decisions();
	Promise.allSettled([decisions]);
	const continuation = await findContinuation(state, request, session.signal);
	const { name, checkpoint, fault, claimed } = continuation;
	if (checkpoint && claimed !== void 0) return repeatResult(session, checkpoint, name, claimed);
	if (request.refusal && (!checkpoint || request.resumeFrom)) throw request.refusal;
	if (command !== "run" && !checkpoint) throw new require_errors.AgentctlError("usage", `there is no run to ${command}`, { hint: "Set resume-from to the state output of the job that ran it." });
	if (ambiguous === void 0) state.expectSave();
	const memory = await require_remote_link.restoreMemory(session.history, request);
	const lines = await decisions;
	for (const content of checkpoint?.files.values() ?? []) await session.history.files.put(content);
	const runId = checkpoint?.run.created.runId ?? require_digest.newId("run");
	const journal = await session.history.createRun(runId, checkpoint?.events);
	const ledger = new require_ledger.Ledger(session.host.secrets, journal, checkpoint?.events);
	let isSealed;
	let carried;
	try {
		if (!checkpoint) ledger.record({
			kind: "run.created",
			facts: {
				runId,
				traceId: require_digest.newId("trace"),
				mode: "execute"
			}
		});
		const checkpointer = ambiguous === void 0 ? new require_remote_link.Checkpointer(state, ledger, session.history) : void 0;
		const fileDigests = plan.files && await (await Promise.resolve().then(() => require("./file-digests.js"))).fileDigestsOf(request, session.host);
		const live = begin(session, {
			...request,
			plan: memory.plan,
			fileDigests
		}, continuation, ledger, checkpointer);
		if (ledger.run.lists.size === 0) live.foreseen = foreseen;
		carried = () => require_attempt.carriedOver(live.situation);
		await require_attempt.lookAhead(live, lines.length > 0);
		if (fault) checkpointer?.warn(fault);
		const publicWarning = isWithheld ? require_remote_link.publicStateWarning(plan, session.host.kinds) : void 0;
		if (publicWarning) ledger.warn(publicWarning);
		if (memory.warning) ledger.warn(memory.warning);
		if (request.refusal) ledger.warn(`A new run would be refused: ${request.refusal.message}`);
		if (request.warning) ledger.warn(request.warning);
		acceptDecisions(live, lines, name.root);
		await continuation.remind?.();
		await require_attempt.executeAttempt(live);
		const [hasSealed = false] = await Promise.all([checkpointer?.seal(), continuation.remind?.()]);
		isSealed = hasSealed;
		if (checkpointer && !isSealed && ledger.run.state !== "succeeded" && !store.lossless) {
			await require_attempt.lookAhead(live, true);
			for (const reprint of reprintsOf(live)) ledger.record(reprint);
		}
	} catch (error) {
		await Promise.allSettled([journal.close()]);
		throw error;
	}
	const historyFault = await journal.close().then(() => void 0, (cause) => {
		if (!isSealed) return require_disk.storageError("save the run", cause);
		const hint = `Nothing is lost: the attempt is sealed in ${store.name}, and a re-run goes on from there.`;
		return new require_errors.AgentctlError("storage", require_errors.messageOf(cause), {
			cause,
			hint
		});
	});
	return {
		run: ledger.run,
		events: ledger.events,
		state: require_open.formatStateName(name),
		historyFault,
		carried
	};
}
async function repeatResult({ history, host }, { run, events, files }, name, claimed) {
	for (const content of files.values()) await history.files.put(content);
	const journal = await history.createRun(run.created.runId, events);
	const ledger = new require_ledger.Ledger(host.secrets, journal, events);
	try {
		ledger.warn(claimed);
	} finally {
		await journal.close();
	}
	return {
		run: ledger.run,
		events: ledger.events,
		state: require_open.formatStateName(name),
		claimed
	};
}
function begin(session, request, { name, checkpoint, gaps }, ledger, checkpointer) {
	const { plan, inputs, place, github, attempt, fileDigests } = request;
	const remote = require_remote_link.remoteOf(request, name, checkpointer, (digest) => checkpoint?.files.has(digest) ?? false);
	const ci = attempt === void 0 ? request.ci : {
		...request.ci,
		attempt: String(attempt)
	};
	return require_attempt.beginAttempt(session, {
		ledger,
		plan,
		inputs,
		place,
		github,
		remote,
		facts: {
			attempt: name.attempt,
			newRunner: true,
			gaps,
			identity: name.id,
			ci,
			fileDigests
		},
		keySeed: name.root,
		keepsInputs: request.keepsInputs,
		neighbours: request.neighbours,
		compensateOnly: request.command === "compensate"
	});
}
function acceptDecisions(live, lines, root) {
	const { ledger, situation } = live;
	const waiting = new Set(lines.filter(({ line }) => awaitsList(line, situation)));
	live.onGrowth = waiting.size > 0 ? () => acceptDecisions(live, [...waiting], root) : void 0;
	const { answers, warnings } = screenDecisions(lines.filter((line) => !waiting.has(line)), situation, root);
	for (const answer of answers) ledger.record({
		kind: "decision.accepted",
		task: answer.taskId,
		facts: answer
	});
	for (const message of warnings) ledger.warn(message);
}

Object.defineProperty(exports, "attempt_exports", {
  enumerable: true,
  get: function () {
    return attempt_exports;
  }
});
Object.defineProperty(exports, "runAttempt", {
  enumerable: true,
  get: function () {
    return runAttempt;
  }
});