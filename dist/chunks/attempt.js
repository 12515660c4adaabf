"use strict";

let node_events = require("node:events");
const require_budget = require("./budget.js");
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_situation = require("./situation.js");
const require_steps = require("./steps.js");
const require_labels = require("./labels.js");
const require_run = require("./run.js");
const require_memo = require("./memo.js");
const require_effect = require("./effect.js");
const require_decision = require("./decision.js");
const require_digest = require("./digest.js");
const require_history = require("./history.js");
const require_workspace = require("./workspace.js");
let node_timers_promises = require("node:timers/promises");
const require_poll = require("./poll.js");
const require_render = require("./render.js");
const require_errors = require("./errors.js");
const require_policy = require("./policy.js");
const require_known_secrets = require("./known-secrets.js");
const require_trace = require("./trace.js");
const require_secret_output = require("./secret-output.js");
const require_look_ahead = require("./look-ahead.js");
const require_group_by = require("./group-by.js");
const require_template_text = require("./template-text.js");
const require_templates = require("./templates.js");
const require_source_findings = require("./source-findings.js");
const require_subset = require("./subset.js");
const require_json_schema = require("./json-schema.js");
const require_services = require("./services.js");
let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
const require_kept_file = require("./kept-file.js");
let node_fs = require("node:fs");
const require_is_inside = require("./is-inside.js");
const require_fold = require("./fold.js");
const require_computed_children = require("./computed-children.js");
const require_run_context = require("./run-context.js");
const require_calls_of_task = require("./calls-of-task.js");
const require_kill_notice = require("./kill-notice.js");

// src/recovery/concern.ts
function digestOfConcern({ reason, applied, change, items = [] }) {
	if (change) return require_digest.digestOf([
		reason,
		change,
		items.map((item) => require_digest.digestOf(item)).sort()
	]);
	return require_digest.digestOf([topicOf(reason), isMendedByRerun(reason) ? applied.toSorted() : []]);
}
function isMendedByRerun(reason) {
	return reason === "files" || reason === "refs" || reason === "secret";
}
function topicOf(reason) {
	return reason === "steering" ? "condition" : reason;
}
function isWaived(situation, task, concern) {
	return answerTo(situation, task, concern) === "proceed";
}
function answerTo(situation, task, concern) {
	const { run } = situation;
	return run.answers.findLast(({ verb, taskId, through, inputDigest, attempt }) => {
		if (!require_decision.answersConcern(verb) || taskId !== task.id) return false;
		if (through < ((inputDigest === void 0 ? void 0 : concern.answeredSince) ?? concern.attempt)) return false;
		if (inputDigest !== void 0) return digestOfConcern(concern).startsWith(inputDigest);
		const asked = run.attempts.find((asker) => asker.attempt === through)?.questions.find((question) => question.taskId === taskId && question.verbs.includes(verb));
		if (!asked) return attempt > require_situation.endOfEarlierRuns(situation);
		return topicOf(asked.reason === "offer" ? "order" : asked.reason) === topicOf(concern.reason);
	})?.verb;
}

// src/recovery/compensation.ts
function undoPlanner(situation, isPresumedUndone) {
	const { graph, run } = situation;
	const cleared = /* @__PURE__ */ new Set();
	const isInEffect = (task) => task.compensate !== void 0 && !isPresumedUndone?.(task) && require_run.historyOf(run, require_run.compensationIdOf(task.id)).state !== "succeeded" && require_history.standingOf(situation, task).presence.state !== "absent";
	function dependentInEffect(task) {
		const below = [];
		for (const next of require_situation.reachable(task, (above) => graph.dependentsOf(above).filter((each) => !cleared.has(each)))) {
			if (isInEffect(next)) return next;
			below.push(next);
		}
		for (const each of below) cleared.add(each);
	}
	return (task) => {
		const standing = require_history.standingOf(situation, task);
		const { presence } = standing;
		if (presence.state === "absent" && !changedThisRunner(situation, task)) return {
			standing,
			action: "none"
		};
		const mayUndoAgain = presence.state === "doubt" && presence.cause === "compensation" && presence.undo && require_effect.safeToRepeat(presence.undo);
		if (presence.state === "doubt" && !mayUndoAgain) return {
			standing,
			action: task.reconcile && presence.probedIn !== situation.attempt ? "probe" : "ask"
		};
		const concern = orderConcern(situation, dependentInEffect(task));
		return concern && !isWaived(situation, task, concern) ? {
			standing,
			action: "wait",
			concern
		} : {
			standing,
			action: "undo"
		};
	};
}
function orderConcern(situation, dependent) {
	if (!dependent) return void 0;
	const started = require_run.historyOf(situation.run, dependent.id).effects.findLast(require_effect.mutates);
	return {
		reason: "order",
		applied: [dependent.id],
		attempt: started?.attempt ?? 0,
		about: [dependent.id]
	};
}
function changedThisRunner({ run, newRunner }, { id }) {
	const { current, effects } = require_run.historyOf(run, id);
	return newRunner && current?.state === "succeeded" && current.nature === "files" && effects.some(require_effect.mutates);
}

// src/engine/concern-wording.ts
const MOST_NAMED = 8;
function concernWording(graph, taskId, concern, { withholds, keepsCommits } = {}) {
	const task = graph.nameOf(taskId);
	const applied = listOf$1(concern.applied.map((id) => graph.nameOf(id)));
	const isOfFiles = concern.reason === "files" || concern.reason === "refs";
	const about = listOf$1(concern.about.map((name) => isOfFiles ? name.replace(/^\.git\//, "") : graph.nameOf(name)));
	const proceed = `Answer proceed to execute ${task} regardless`;
	const orRepeat = `To make them agree, answer rerun for ${concern.applied.length > 1 ? "each of " : ""}${applied}, which then executes once more. Answer proceed only if the difference does no harm.`;
	const precondition = `If ${about || "that"} speaks only of the time before ${applied || "the release"}, precondition: true on it would settle this without you.`;
	if (isMendedByRerun(concern.reason) && concern.applied.includes(taskId)) {
		const others = listOf$1(concern.applied.flatMap((id) => id === taskId ? [] : graph.nameOf(id)));
		return {
			title: `${task} may have had other ${isOfFiles ? "files" : "values"} than ${others} had`,
			explanation: `It was applied in an attempt whose record is lost, and ${others} executed in a later one. No record shows that these were the same: ${about}. ${orRepeat}`,
			hint: `With state-url, no attempt’s record is ever lost.${isOfFiles ? " If a task does not read them, say so with reads." : ""}`
		};
	}
	switch (concern.reason) {
		case "gate": return {
			title: `${task} relies on ${about}, ${concern.isUnrecorded ? "whose values have changed" : "which fails now"}`,
			explanation: `It held in an earlier attempt${applied && `, before ${applied}`}. Mend the cause and try again. ${proceed}.`,
			hint: precondition
		};
		case "condition": return {
			title: `${task} is still to do, but its condition no longer holds`,
			explanation: `It held in the attempt that started ${applied}${about && `, and ${about} has changed since`}. ${proceed}.`,
			hint: precondition
		};
		case "steering": return {
			title: applied ? `${task} reads a value that has changed since it steered ${applied}` : `${task} would be skipped, but other items of its list may have been let through`,
			explanation: `Nothing shows that ${about} is what it was in attempt ${concern.attempt}, and the old value was not kept. ${proceed}, whatever its condition says, and with the new value.`,
			hint: /^(?:inputs|env)\./.test(about) ? `Give every attempt the same ${about.startsWith("env.") ? "variables" : "inputs"}, or have a task compute the value, since its output is kept.` : about.endsWith(".state") ? "Have the task print what it finds, and read its output, since that is kept." : withholds ? "With encryption-key or state-url, the old value would have been kept." : "With state-url, no attempt’s record is ever lost."
		};
		case "files": return {
			title: `${task} would read other files than ${applied} had`,
			explanation: concern.isUnrecorded ? `No record shows that these are the same as in attempt ${concern.attempt}: ${about}. ${orRepeat}` : `These differ from attempt ${concern.attempt}, or are missing: ${about}. ${orRepeat}`,
			hint: `produces on the task that makes them would carry them over${withholds ? ", with encryption-key" : ""}. If ${task} does not read them, say so with reads.`
		};
		case "refs": return {
			title: `${task} needs refs that ${applied} had`,
			explanation: concern.isUnrecorded ? `Attempt ${concern.attempt} may have made tags or commits, and left no record of them. ${orRepeat}` : `These differ from attempt ${concern.attempt}, or were not kept: ${about}. ${orRepeat}`,
			hint: keepsCommits ? "Refs are kept if a once task makes them, and its runner outlives it. A run task makes them anew." : "Commits that a once task makes are kept with encryption-key or state-url, and so are the tags on them."
		};
		case "secret":
			if (about.startsWith("vars.")) return {
				title: `${task} would get another ${about} than ${applied} got`,
				explanation: `It was generated anew, since the value of attempt ${concern.attempt} was not kept. ${orRepeat}`,
				hint: "A generated credential is never stored, so give it as a secret. With state-url, no other generated value is ever lost."
			};
			return {
				title: `${task} would get another secret than ${applied} got`,
				explanation: `${about} has made its secret anew, and the earlier one was never stored. ${orRepeat}`,
				hint: `If any value that ${about} gives will do, as with a login, idempotency: idempotent on it would settle this without you.`
			};
		case "list": return listWording(task, concern);
		case "order": return {
			title: `${task} is not undone while ${applied} is in effect`,
			explanation: `${applied} needed it, and has not been compensated. Answer proceed to undo it regardless.`,
			hint: `Compensate ${applied} first.`
		};
	}
}
function listWording(task, { change, attempt, items = [] }) {
	const earlier = `attempt ${attempt} started on`;
	switch (change) {
		case "grown": return {
			title: `${task} has ${items.length > 1 ? `${items.length} items that were` : "an item that was"} not in the list that ${earlier}`,
			explanation: "Answer proceed to take the new items on as well.",
			hint: "If it is an earlier item that has changed, foreach.key would have it known by the part that stays."
		};
		case "shrunk": return {
			title: `${task} has lost an item of the list that ${earlier}`,
			explanation: "Its work may be half done. Finish or undo that by hand, and answer proceed to go on without it.",
			hint: "A list that a task gives as its output is kept, unless it holds a secret."
		};
		case "hidden": return {
			title: `${task} may have new items, since what its list is made from has changed`,
			explanation: `Answer proceed to go on with the list that ${earlier}.`,
			hint: "Have foreach.items read the list straight from the task that finds it, or say precondition: true on that task."
		};
		default: return {
			title: `${task} may have had other items in attempt ${attempt}`,
			explanation: "Its list was not kept. Finish by hand, also in the tasks that follow, what was started for any item that it now lacks, and answer proceed to go on with the list as it is now.",
			hint: "With state-url, no attempt’s record is ever lost. A list that holds a secret is never kept."
		};
	}
}
function listOf$1(names) {
	const untold = names.length - MOST_NAMED;
	return untold > 1 ? `${names.slice(0, MOST_NAMED).join(", ")} and ${untold} more` : names.join(", ");
}

// src/engine/open-doubts.ts
var OpenDoubts = class {
	isBlocked = false;
	probing = /* @__PURE__ */ new Map();
	open(taskId) {
		if (this.probing.has(taskId)) return;
		let end = () => void 0;
		const ended = new Promise((resolve) => end = resolve);
		this.probing.set(taskId, {
			ended,
			end
		});
	}
	close(taskId) {
		this.probing.get(taskId)?.end();
		this.probing.delete(taskId);
	}
	async settled() {
		for (const { ended } of this.probing.values()) await ended;
	}
};
var HeldBack = class extends Error {};

// src/recovery/surveys.ts
const emptySurvey = /* @__PURE__ */ new Map();
const surveysIn = require_memo.perObject(() => []);
function surveyOf(run, record) {
	const attempt = record && run.attempts.findLast((each) => each.attempt === record.attempt);
	if (!attempt) return void 0;
	const surveys = surveysIn(attempt);
	for (const { changed } of attempt.surveys.slice(surveys.length)) surveys.push(withChanges(surveys.at(-1) ?? emptySurvey, changed));
	return surveys[attempt.surveys.lastIndexOf(record)];
}
function firstSurveyOf(run, taskId, attempt, point) {
	const { surveys } = require_run.historyOf(run, taskId);
	return surveyOf(run, surveys.find((each) => each.attempt === attempt && each.point === point));
}
function withChanges(previous, changed) {
	const changes = Object.entries(changed);
	if (changes.length === 0) return previous;
	const survey = new Map(previous);
	for (const [entry, digest] of changes) if (digest === null) survey.delete(entry);
	else survey.set(entry, digest);
	return survey;
}
const differencesFrom = require_memo.perObject((left) => require_memo.perObject((right) => [...[...left].flatMap(([entry, digest]) => right.get(entry) === digest ? [] : entry), ...[...right.keys()].filter((entry) => !left.has(entry))]));
function differences(left, right) {
	return left === right ? [] : differencesFrom(left)(right);
}
function keptRefsOf(run, taskId, { presence }) {
	const attempts = new Set(require_history.triesOf(presence).map(({ attempt }) => attempt));
	return require_run.historyOf(run, taskId).surveys.flatMap(({ attempt, tags, files }) => tags && attempts.has(attempt) ? {
		tags,
		commits: files?.[0]
	} : []);
}

// src/recovery/own-tags.ts
function brokenTriesOf(situation, { id }) {
	const { effects, probes, results } = require_run.historyOf(situation.run, id);
	const tries = effects.filter(require_effect.mutates);
	const whole = tries.findLast(({ end }) => end && !end.failureKind);
	const recorded = tries.filter(({ seq }) => seq > (whole?.seq ?? -1));
	const [first] = recorded;
	return (probes.length > 0 || situation.run.answers.some(({ taskId = id }) => taskId === id)) && require_situation.gapsOf(situation).some((gap) => gap > (whole?.attempt ?? 0) && gap < (first?.attempt ?? 1e400) && !results.some(({ attempt }) => attempt === gap)) ? { recorded } : first && {
		recorded,
		first
	};
}
function refsMadeIn(run, taskId, attempt) {
	return refsBetween(firstSurveyOf(run, taskId, attempt, "before"), firstSurveyOf(run, taskId, attempt, "after"));
}
function refsBetween(before, after) {
	return before && after && differences(before, after).filter(require_workspace.isRefEntry);
}
function signsOfIdleness(situation, { id }, { effect }, { recorded, first }, { foundTags, haveMoved }) {
	const { run, newRunner } = situation;
	const before = first && firstSurveyOf(run, id, first.attempt, "before");
	const made = recorded.map(({ attempt }) => refsMadeIn(run, id, attempt));
	const others = foundTags.length > 0 ? refsMadeByOthers(situation, id) : /* @__PURE__ */ new Set();
	const tags = foundTags.flatMap(({ ref, writtenMs = 0 }) => {
		return (newRunner ? before?.has(require_workspace.refEntry(ref)) : writtenMs < Date.parse(first?.time ?? "")) || others.has(require_workspace.refEntry(ref)) ? [] : ref.slice(10);
	});
	const madeRefs = made.some((refs) => refs ? refs.length > 0 : newRunner && require_workspace.mayPush(effect?.reads));
	return tags.length > 0 || madeRefs && !haveMoved ? { tags } : void 0;
}
function refsMadeByOthers({ run, neighbours = [] }, taskId) {
	const surveys = run.attempts.flatMap((attempt) => attempt.surveys);
	return /* @__PURE__ */ new Set([...surveys.flatMap(({ taskId: other, point, attempt }) => other !== taskId && point === "after" ? refsMadeIn(run, other, attempt) ?? [] : []), ...neighbours.flatMap(({ before, after }) => refsBetween(before, after) ?? [])]);
}

// src/engine/approval.ts
var AwaitingApproval = class extends Error {};
async function awaitApproval(live, gated) {
	const { ledger, plan, session } = live;
	const { task, effect, inputDigest } = gated;
	const approvalId = `approval-${require_digest.sha256([
		ledger.run.created.runId,
		task.id,
		inputDigest
	].join("\0")).slice(0, 16)}`;
	const answer = newestAnswer(live.situation, task.id, inputDigest);
	if (!answer && !ledger.run.approvals.has(approvalId) && !session.prompt && plan.policy.nonInteractive !== "pause") {
		const message = `${effect.summary} needs approval, and policy.nonInteractive is ${plan.policy.nonInteractive}`;
		throw new require_failure.TaskError("policy", message, { outcome: "not_applied" });
	}
	const approval = ledger.run.approvals.get(approvalId) ?? request(live, approvalId, gated);
	const resolve = (approved, actor, reason) => {
		const status = approved ? "approved" : "rejected";
		if (approval.resolution?.status === status) return;
		ledger.record({
			kind: "approval.resolved",
			task: task.id,
			facts: {
				approvalId,
				status,
				actor
			},
			values: { reason }
		});
	};
	if (answer) resolve(answer.verb === "approve", answer.actor, `decided in ${answer.source}`);
	else if (!approval.resolution && session.prompt) resolve(await session.prompt(approval), "cli-user", "answered at the prompt");
	live.questions.delete(task.id);
	if (approval.resolution?.status === "approved") return;
	if (!approval.resolution || live.remote) live.questions.set(task.id, approvalQuestion(live, approval, effect));
	if (!approval.resolution) throw new AwaitingApproval();
	throw new require_failure.TaskError("rejected", `${approval.resolution.actor} rejected ${effect.summary}`, { outcome: "not_applied" });
}
function newestAnswer(situation, taskId, inputDigest) {
	return situation.run.answers.findLast((answer) => answer.attempt > require_situation.endOfEarlierRuns(situation) && answer.taskId === taskId && require_decision.isApproval(answer.verb) && inputDigest.startsWith(answer.inputDigest ?? ""));
}
function request({ ledger }, approvalId, gated) {
	const { task, effect, effectId, input, inputDigest } = gated;
	const { operation, effectClass, risk, idempotency, scope, summary } = effect;
	ledger.record({
		kind: "approval.requested",
		task: task.id,
		facts: {
			approvalId,
			effectId,
			operation,
			effectClass,
			risk,
			idempotency,
			scope,
			inputDigest
		},
		values: {
			summary,
			input
		}
	});
	ledger.journal?.flush();
	return ledger.run.approvals.get(approvalId);
}
function approvalQuestion({ remote, situation }, approval, { summary }) {
	const { taskId, approvalId, effectId, inputDigest, resolution } = approval;
	const name = situation.graph.nameOf(taskId);
	return {
		kind: "question.asked",
		task: taskId,
		facts: {
			id: remote?.questionId(inputDigest),
			reason: resolution ? "offer" : "approval",
			verbs: resolution ? ["approve"] : ["approve", "reject"],
			approvalId,
			effectId
		},
		values: {
			title: resolution ? `${name} was rejected` : `${name} needs approval`,
			explanation: `It would do this: ${summary}. An approval covers this task with this input.`
		}
	};
}

// src/engine/execution.ts
const MOST_STREAM_EVENTS = 256;
const LARGEST_STREAM_PAYLOAD_BYTES = 4096;
const ABORT_GRACE_MS = 3e3;
var StepExecution = class {
	site;
	effectId;
	perform;
	signal;
	files = [];
	spent;
	claimed = {};
	overrun;
	idempotencyKey;
	progress;
	setCookies;
	exports;
	constructor(site, effectId, perform) {
		this.site = site;
		this.effectId = effectId;
		this.perform = perform;
		this.signal = site.signal;
	}
	get isRepeat() {
		const { live, task, standing } = this.site;
		if ((standing?.presence.state ?? "absent") !== "absent") return true;
		const { run } = live.situation;
		return run.attempts.some(({ gaps }) => gaps.length > 0) || require_run.historyOf(run, task.id).effects.some((effect) => require_effect.mutates(effect) && effect.effectId !== this.effectId);
	}
	get traceparent() {
		return `00-${require_trace.traceIdOf(this.site.live.ledger.run)}-${require_trace.spanIdOf(this.effectId)}-01`;
	}
	spend = (usage) => {
		this.spent = require_budget.addUsage(this.spent ?? {}, usage);
	};
	claim = (usage) => {
		this.overrun ??= this.site.live.budget.reserve(usage);
		if (this.overrun) return this.overrun;
		this.claimed = require_budget.addUsage(this.claimed, usage);
		this.spend(usage);
	};
	keep = (file) => {
		this.files.push(file);
		this.site.files.push(file);
	};
	noteExports = () => {
		this.exports = true;
	};
	noteCookies = () => {
		this.setCookies = true;
	};
	noteContract = (facts) => {
		this.site.live.ledger.record({
			kind: "contract.noted",
			facts
		});
	};
	stream = (type, content) => {
		const { site, effectId } = this;
		const sequence = ++site.streamEvents;
		if (sequence > MOST_STREAM_EVENTS) return;
		const isLast = sequence === MOST_STREAM_EVENTS;
		const text = require_json.stringifyJson(site.live.ledger.secrets.redact(content));
		const originalBytes = Buffer.byteLength(text);
		const truncated = isLast || originalBytes > LARGEST_STREAM_PAYLOAD_BYTES || void 0;
		site.live.ledger.record({
			kind: "stream.emitted",
			task: site.task.id,
			facts: {
				effectId,
				try: site.tryNumber,
				sequence,
				type: isLast ? "stream.truncated" : type,
				truncated
			},
			values: { payload: truncated ? {
				truncated,
				originalBytes,
				sha256: require_digest.sha256(text)
			} : content }
		});
	};
	remember = async (progress) => {
		const { live, task } = this.site;
		live.ledger.record({
			kind: "effect.progressed",
			task: task.id,
			facts: { effectId: this.effectId },
			values: { progress }
		});
		await live.ledger.journal?.sync();
		await live.remote?.checkpoint();
	};
	run(step) {
		const { signal } = this;
		return new Promise((resolve, reject) => {
			let timer;
			const giveUp = () => timer = setTimeout(() => reject(require_failure.TaskError.from(signal.reason)), ABORT_GRACE_MS);
			signal.addEventListener("abort", giveUp, { once: true });
			(async () => step.execute(this))().then(resolve, reject).finally(() => {
				clearTimeout(timer);
				signal.removeEventListener("abort", giveUp);
			});
		});
	}
};

// src/engine/reservation.ts
async function reserveTightly(budget, first, { reserve: reserved = first, obstacle }, signal) {
	for (;;) {
		signal.throwIfAborted();
		const overrun = budget.overrunAlone(reserved);
		if (overrun) return {
			reserved,
			overrun,
			obstacle
		};
		if (!budget.reserve(reserved)) return { reserved };
		await new Promise((resolve) => {
			const wake = () => {
				signal.removeEventListener("abort", wake);
				resolve();
			};
			signal.addEventListener("abort", wake);
			budget.onNextSettlement(wake);
		});
	}
}

// src/engine/gate.ts
var Unsettled = class extends Error {
	failure;
	constructor(failure) {
		super(failure.message);
		this.failure = failure;
	}
};
async function perform(site, step, role) {
	const { live, task } = site;
	const { effect } = step;
	const executionOf = (effectId) => new StepExecution(site, effectId, (next) => perform(site, next, "nested"));
	if (!effect) return executionOf("").run(step);
	assertAllowed(live, effect);
	const input = live.ledger.secrets.redact(effect.input ?? null);
	const inputDigest = require_digest.digestOf([effect.operation, input]);
	const replayed = role === "nested" ? site.recordedSteps.replay(inputDigest) : void 0;
	if (replayed) return replayed.result;
	const departure = role === "nested" ? site.recordedSteps.departureBy(effect) : void 0;
	if (departure) throw new Unsettled(departure);
	const { effectId, ordinal } = site.nextEffect(effect.operation, inputDigest);
	if ((require_policy.needsApproval(live.plan.policy.approval, effect) || role === "own" && task.approval === "always") && !live.preview) await awaitApproval(live, {
		task,
		effect,
		effectId,
		input,
		inputDigest
	});
	site.signal.throwIfAborted();
	const first = {
		reserved: effect.reserve,
		overrun: effect.reserve && live.budget.reserve(effect.reserve)
	};
	const { reserved, overrun, obstacle } = first.reserved && first.overrun && step.tighten ? await reserveTightly(live.budget, first.reserved, await step.tighten(first.overrun, site.signal), site.signal) : first;
	if (overrun) throw exhausted(live, overrun, "not_applied", obstacle);
	const execution = executionOf(effectId);
	const interrupted = effect.resumable ? site.takeInterrupted(inputDigest) : void 0;
	execution.progress = interrupted?.progress?.progress;
	if (effect.idempotency === "keyed" && require_effect.mutates(effect)) execution.idempotencyKey = site.idempotencyKey(inputDigest, role === "nested");
	const { operation, effectClass, risk, idempotency, scope, summary } = effect;
	live.ledger.record({
		kind: "effect.started",
		task: task.id,
		facts: {
			effectId,
			operation,
			try: site.tryNumber,
			ordinal,
			inputDigest,
			effectClass,
			risk,
			idempotency,
			scope,
			idempotencyKey: execution.idempotencyKey,
			reserved,
			resumable: effect.resumable || void 0,
			probed: effect.probed,
			continues: interrupted?.effectId
		},
		values: {
			summary,
			input
		}
	});
	const ending = await carryOut(site, step, effect, execution, role);
	return conclude(site, {
		...effect,
		reserve: reserved
	}, execution, ending, role);
}
function assertAllowed({ plan, remote }, effect) {
	const denial = require_policy.denialOf(plan.policy, effect.policyName) ?? (require_effect.outlastsRunner(effect) ? remote?.refusal : void 0);
	if (denial !== void 0) throw new require_failure.TaskError("policy", `${effect.summary} was refused: ${denial}`, { outcome: "not_applied" });
}
async function carryOut(site, step, effect, execution, role) {
	const { live, task, signal } = site;
	const { progress } = execution;
	let hasStarted = false;
	try {
		const mustBeOnRecord = !require_effect.safeToRepeat(effect) || effect.skipsExisting === true || effect.reads?.names(require_workspace.HEAD_ENTRY) === true || require_effect.mutates(effect) && (task.always || require_situation.isCompensation(live.situation, task.id));
		if (mustBeOnRecord) await live.ledger.journal?.sync();
		else live.ledger.journal?.flush();
		if (progress !== void 0) await execution.remember(progress);
		else if (needsCheckpoint(site, effect, mustBeOnRecord)) await live.remote?.checkpoint();
		signal.throwIfAborted();
		hasStarted = true;
		const result = await execution.run(step);
		const error = tooDeep(result) ?? (role === "own" ? require_secret_output.missingSecret(task, result) : void 0);
		return error ? {
			outcome: "applied",
			error
		} : {
			outcome: "applied",
			result
		};
	} catch (thrown) {
		if (require_errors.isStorageError(thrown)) throw thrown;
		const { details } = require_failure.TaskError.from(thrown);
		const error = signal.aborted ? abortedWith(signal, details) : require_failure.TaskError.from(thrown);
		const unknown = require_effect.mutates(effect) || effect.effectClass === "model" ? "uncertain" : "not_applied";
		const unstarted = progress === void 0 ? "not_applied" : "uncertain";
		const mayLeak = role === "own" && details.outcome === "applied" && require_secret_output.missingSecret(task, details.output ?? null);
		return {
			outcome: hasStarted ? details.outcome ?? unknown : unstarted,
			result: mayLeak || tooDeep(details.output) ? void 0 : details.output,
			error
		};
	}
}
function needsCheckpoint({ live, task }, effect, mustBeOnRecord) {
	if (!require_effect.outlastsRunner(effect)) return mustBeOnRecord && require_situation.isCompensation(live.situation, task.id);
	return mustBeOnRecord || live.remote?.lossless === true;
}
const DEEPEST_OUTPUT = 1e3;
function tooDeep(output) {
	if (!require_json.nestsDeeperThan(DEEPEST_OUTPUT, output)) return void 0;
	return new require_failure.TaskError("error", `its output is nested more than ${DEEPEST_OUTPUT} levels deep`);
}
function abortedWith(signal, { context, failedOutput }) {
	return require_failure.withDetails(signal.reason, {
		context,
		failedOutput
	});
}
function conclude(site, effect, execution, ending, role) {
	const { live, task } = site;
	const { outcome, result, error } = ending;
	const { effectId, spent, files } = execution;
	const usage = spent ?? (outcome === "not_applied" ? void 0 : effect.reserve);
	const overrun = live.budget.settle(require_budget.addUsage(execution.claimed, effect.reserve ?? {}), usage ?? {});
	const masked = result === void 0 || role === "nested" ? result : require_secret_output.maskNewOutput(live, task, result);
	live.ledger.record({
		kind: "effect.ended",
		task: task.id,
		facts: {
			effectId,
			outcome,
			failureKind: error?.kind,
			usage,
			setCookies: execution.setCookies,
			exports: execution.exports,
			files: files.length > 0 ? files : void 0
		},
		values: {
			result: masked,
			message: error?.message
		}
	}, { withheld: masked !== result });
	live.ledger.journal?.flush();
	if (execution.overrun) throw exhausted(live, execution.overrun, outcome);
	live.exceeded ??= error?.kind === "budget" ? overrun : void 0;
	if (error) {
		const failure = require_failure.withDetails(error, { outcome });
		throw role === "nested" && outcome === "uncertain" && !require_effect.safeToRepeat(effect) ? new Unsettled(failure) : failure;
	}
	if (overrun) throw exhausted(live, overrun, outcome);
	if (role === "own") site.outputOf = effectId;
	return result ?? null;
}
function exhausted(live, overrun, outcome, obstacle) {
	const { dimension, limit, attempted } = overrun;
	live.exceeded ??= overrun;
	return new require_failure.TaskError("budget", `the ${dimension} budget is exhausted: ${attempted} would pass the limit of ${limit}${obstacle ? `. ${obstacle}` : ""}`, {
		outcome,
		hint: `Raise runtime.budgets.${require_known_secrets.budgetOf(dimension)}. A budget holds across all attempts of a run.`
	});
}

// src/engine/probe.ts
async function observe(site, frame, step, inputDigest) {
	const { live, task, signal } = site;
	await awaitOrphan(live, task, signal);
	const inDoubt = site.standing?.presence.state === "doubt";
	const { finding, output, message } = task.reconcile ? await find(site, frame, task.reconcile, inDoubt ? task.reconcile.withinSeconds : 0) : await findByOwnProbe(site, step.probe, inDoubt);
	signal.throwIfAborted();
	const masked = output === void 0 ? void 0 : require_secret_output.maskOutput(task, output, live.ledger.secrets);
	live.ledger.record({
		kind: "probe.observed",
		task: task.id,
		facts: {
			finding,
			inputDigest
		},
		values: {
			output: masked,
			message
		}
	}, { withheld: masked !== output });
	return output;
}
async function awaitOrphan({ session, situation }, { id }, signal) {
	const orphan = require_run.historyOf(situation.run, id).effects.findLast(require_effect.mutates);
	if (!orphan || orphan.end || orphan.effectClass !== "process_execution") return;
	const stillRuns = async () => await session.host.stillRuns?.(orphan.effectId) === true;
	if (!await stillRuns()) return;
	session.log?.(id, "The process that an earlier attempt started still runs. Waiting for it to end.", "stderr");
	await require_poll.poll(stillRuns, (runs) => !runs, {
		withinSeconds: 1e400,
		signal
	}).catch((error) => {
		throw require_failure.TaskError.from(signal.aborted ? signal.reason : error);
	});
}
const LAG_PAUSES_MS = [3e3, 7e3];
async function findByOwnProbe({ live, task, signal }, probe, inDoubt) {
	const effect = live.subjects.get(task.id)?.effect;
	if (!probe || !effect) return { finding: "nothing" };
	assertAllowed(live, effect);
	let sighting = await probe(inDoubt, signal);
	for (const pauseMs of inDoubt ? LAG_PAUSES_MS : []) {
		if (sighting.finding === "holds" || "isFinal" in sighting) break;
		await (0, node_timers_promises.setTimeout)(pauseMs, void 0, { signal }).catch(() => signal.throwIfAborted());
		sighting = await probe(inDoubt, signal);
	}
	return sighting;
}
async function find(site, frame, probe, withinSeconds) {
	const input = require_look_ahead.renderInput(frame, probe.call);
	const { result } = await require_poll.poll(() => look(site, frame, probe, input), ({ held }) => held, {
		withinSeconds,
		signal: site.signal
	});
	if (result.held) return {
		finding: "holds",
		output: result.output
	};
	if (!probe.notApplied) return {
		finding: "nothing",
		message: result.error.message
	};
	return (await look(site, frame, probe, {
		...require_look_ahead.withoutExpectations(frame, probe.call, input),
		...require_render.render(probe.notApplied, frame.lookup)
	})).held ? { finding: "not_applied" } : {
		finding: "nothing",
		message: result.error.message
	};
}
async function look(site, frame, { call }, input) {
	const { step } = await require_look_ahead.prepareCall({
		...frame,
		task: {
			...frame.task,
			scope: void 0
		}
	}, {
		...call,
		isProbe: true
	}, input);
	const isProcess = step.effect?.effectClass === "process_execution";
	if (step.effect && require_effect.mutates(step.effect) && !isProcess) throw new require_failure.TaskError("error", `a probe may only observe, and this one would do this: ${step.effect.summary}`);
	const effect = step.effect && {
		...step.effect,
		effectClass: "observe",
		idempotency: "idempotent"
	};
	try {
		return {
			held: true,
			output: await perform(site, {
				...step,
				effect
			}, "probe")
		};
	} catch (error) {
		if (!(error instanceof require_failure.TaskError && require_failure.isFaultOfWork(error.kind)) || site.signal.aborted) throw error;
		return {
			held: false,
			error
		};
	}
}

// src/engine/idle-repeat.ts
const DENIED_BY_PROBE = "it succeeded, but its probe shows that its work is still not there";
const MAY_BE_IDLE = "it succeeded, but may have done nothing";
function confirmingRepeat(site, frame, step) {
	const { live, task } = site;
	const { effect } = step;
	if (effect?.effectClass !== "process_execution") return step;
	const broken = brokenTriesOf(live.situation, task);
	const { reconcile } = task;
	const isRefutable = reconcile?.notApplied !== void 0 && Boolean(broken?.recorded.length);
	const mayTag = effect.makesRefs && require_effect.outlastsRunner(effect) && !require_effect.safeToRepeat(effect) && !effect.probed;
	if (!broken || !(isRefutable || mayTag)) return step;
	return {
		...step,
		async execute(execution) {
			const report = await (mayTag ? await live.session.host.openWorkspace?.(live.context) : void 0)?.watchRefs?.();
			const output = await step.execute(execution);
			const signs = report && signsOfIdleness(live.situation, task, step, broken, await report());
			const seen = reconcile && (isRefutable || signs) && await find(site, frame, reconcile, reconcile.withinSeconds);
			const failure = (message, hint) => new require_failure.TaskError("assertion", message, {
				hint,
				output,
				outcome: "applied"
			});
			if (seen && seen.finding === "not_applied") throw failure(DENIED_BY_PROBE, "It may have found what an earlier try left, such as a tag, and done nothing. Remove that, or finish by hand.");
			if (!signs || seen && seen.finding === "holds") return output;
			const sign = signs.tags.length > 0 ? `it found ${signs.tags.join(", ")}, which an earlier try may have tagged` : "it made no tag or commit, and an earlier try may have pushed some";
			throw failure(`${MAY_BE_IDLE}: ${sign}`, `${WAYS_OUT} A probe would settle this without you.`);
		}
	};
}
const WAYS_OUT = "If all of its work is there, or once you have finished it by hand, answer reuse. Or remove the pushed tags and commits, and answer rerun.";
function ownTagWarning(run, taskId, mayMakeRefs = false) {
	const attempts = require_run.historyOf(run, taskId).surveys.flatMap(({ point, attempt }) => point === "before" ? attempt : []);
	const made = attempts.some((attempt) => refsMadeIn(run, taskId, attempt)?.length);
	const last = attempts.at(-1);
	const isUnrecorded = last === void 0 || !refsMadeIn(run, taskId, last) && firstSurveyOf(run, taskId, last, "before")?.has(require_workspace.HEAD_ENTRY);
	if (!made && !(mayMakeRefs && isUnrecorded)) return "";
	return ` It ${made ? "made" : "may have made"} tags or commits. If they were pushed, remove them before it is repeated, or finish by hand.`;
}
function whyUnchecked(task, { expectsMore }, presence) {
	const effect = presence.state === "absent" ? void 0 : presence.effect;
	const { message, failureKind } = effect?.end ?? {};
	const idle = `it may have found the tag of an earlier try, and done nothing. ${WAYS_OUT}`;
	if (message?.startsWith(MAY_BE_IDLE)) return `but ${idle}`;
	if (message === DENIED_BY_PROBE) return `but its probe then showed that its work was not there. ${WAYS_OUT}`;
	if (effect?.effectClass === "process_execution" && !message && failureKind === "assertion") {
		if (task.reconcile?.notApplied) return "but its probe or one of its checks then failed.";
		if (!expectsMore) return `but ${idle}`;
	}
	return "and its expectations failed or were never evaluated.";
}

// src/engine/questions.ts
const AFTER_CLEAN_UP = " A clean-up may have run since, and removed the signs of it. Answer not-applied only if it may happen again.";
const FOR_ANY_ITEM = " Answer applied if it is for any item, even if others are still to do. Each item is then settled on its own.";
function questionOf(asker, task, ask, presence) {
	const { title, explanation, verbs, hint } = wordingOf(asker, task, ask, presence);
	const effectId = presence.state === "doubt" ? presence.effect?.effectId : void 0;
	return {
		kind: "question.asked",
		task: task.id,
		facts: {
			id: asker.remote?.questionId(),
			reason: ask.reason,
			verbs,
			effectId
		},
		values: {
			title,
			explanation,
			hint
		}
	};
}
function askAbout(live, task, concern, verbs) {
	const { remote, situation, questions } = live;
	const { reason, applied } = concern;
	const values = concernWording(situation.graph, task.id, concern, remote);
	const skipped = reason === "list" ? "them out" : "it out, with all that needs it";
	if (verbs.includes("skip")) values.explanation += ` Answer skip to leave ${skipped}.`;
	if (verbs.includes("applied")) values.explanation += " An earlier try may have done its work: answer applied if so.";
	const lacksCommit = reason === "refs" && concern.about.includes(require_workspace.HEAD_ENTRY);
	if (lacksCommit) values.explanation += ` If the earlier commit was pushed, remove it before a rerun, or do the work of ${situation.graph.nameOf(task.id)} by hand from that commit and answer applied.`;
	const offered = lacksCommit ? [.../* @__PURE__ */ new Set([...verbs, "applied"])] : verbs;
	const facts = {
		id: remote?.questionId(digestOfConcern(concern)),
		reason,
		verbs: offered
	};
	questions.set(task.id, {
		kind: "question.asked",
		task: task.id,
		facts,
		values
	});
	for (const id of isMendedByRerun(reason) ? applied.filter((each) => !situation.neighbours?.some(({ id }) => id === each)) : []) {
		const title = `To do ${situation.graph.nameOf(id)} once more`;
		questions.set(`rerun ${id}`, offerOf(live, id, "rerun", title, "It then gets what the remaining tasks get."));
	}
}
function offerOf({ remote }, taskId, verb, title, explanation) {
	return {
		kind: "question.asked",
		task: taskId,
		facts: {
			id: remote?.questionId(),
			reason: "offer",
			verbs: [verb]
		},
		values: {
			title,
			explanation
		}
	};
}
function wordingOf({ situation }, task, ask, presence) {
	const id = situation.graph.nameOf(task.id);
	const applied = presence.state === "absent" ? "" : `${attemptName(situation, presence.attempt)} applied it`;
	const choice = "Answer reuse to go on with what is there, or rerun to do it once more.";
	const either = (title, why, hint) => ({
		title,
		explanation: `${why} ${choice}`,
		verbs: ["reuse", "rerun"],
		hint
	});
	switch (ask.reason) {
		case "doubt": {
			const probes = situation.run.tasks.get(task.id)?.probes ?? [];
			const hint = task.reconcile || presence.state === "doubt" && presence.probedIn !== void 0 ? whyUnsettled(probes, presence) : "A reconcile: probe on this task would settle it without you.";
			const mayMakeRefs = situation.newRunner && situation.subjectOf(task.id)?.effect?.makesRefs;
			const doubt = presence.state === "doubt" ? presence : void 0;
			const cleanUp = doubt?.effect && !task.always && require_history.teardownMayHaveRun({
				situation,
				task
			}, doubt.since);
			return {
				...doubtWording(id, doubt, (require_labels.isPattern(task) ? FOR_ANY_ITEM : "") + (cleanUp ? AFTER_CLEAN_UP : "") + ownTagWarning(situation.run, task.id, mayMakeRefs)),
				hint
			};
		}
		case "already-there": {
			const { former } = ask;
			const why = former ? `${former.name}, which the workflow no longer has, ${former.hadSameInput ? "ran with the same input" : "made the same sort of change, and this task is new"}.` : "Its probe held before this run had started it, so what is there may be someone else’s.";
			return {
				title: former?.hadSameInput === false ? `${id} may be ${former.name} under a new name` : `${id} seems to be done already`,
				explanation: `${why} Answer applied to take it as this task’s, or rerun to execute the task all the same.`,
				verbs: ["applied", "rerun"]
			};
		}
		case "input-changed":
			if (!ask.onlyFiles && hasOlderDigests(situation, presence)) return either(`${id} may have been applied with another input`, `${applied} under an earlier version, which masked other secrets. Either its input has changed since, or it holds a secret and cannot be compared.`);
			return either(`${id} was applied with another input`, `${applied}, and ${ask.onlyFiles ? "a task before it has since made anew the files or refs that it names" : "its resolved input has changed since"}.`);
		case "expectations": return either(`${id} was applied, but not checked`, `${applied}, ${whyUnchecked(task, situation.subjectOf(task.id) ?? { expectsMore: true }, presence)}`);
		case "restart": return either(`${id} is not safe to repeat`, `${applied}, and it is among the tasks to execute again.`);
		case "teardown": return either(`${id} ran before what it follows ran again`, `${applied}, and a task that it needs has changed the outside since.`, "If it is safe to repeat, idempotency: idempotent would settle it without you.");
		case "torn-down": return either(`${id} may have been undone by a clean-up`, `${applied}, and ${situation.graph.nameOf(ask.cleanUp ?? "")} ran after it. A check that has yet to hold would now look at what the clean-up left.`, "If it is safe to repeat, idempotency: idempotent would settle it without you.");
		case "unknown-scope": return either(`${id} may have lived only on its runner`, `${applied}, and nothing says whether that outlasts the runner.`, "scope: runner or scope: external on this task would settle it without you.");
		case "withheld":
			if (ask.onlyExports) return either(`${id} is done, but what it set for later steps was not kept`, "Later steps would go without what it writes to GITHUB_OUTPUT, GITHUB_ENV or GITHUB_PATH.", "On a public repository, that is kept only with the input encryption-key. It is never kept if it holds a secret, or if the script was cut short.");
			if (ask.onlyCookies) return either(`${id} was applied, but its cookies were not kept`, `${applied}, and it set cookies that later requests would now go without.`, "If it is safe to repeat, as a login is, idempotency: idempotent would settle it without you. So would cookies: false, if nothing needs them.");
			if (ask.onlyFiles) return either(`${id} was applied, but its work was not kept`, `${applied}, and no checkpoint holds what it made.`);
			return {
				title: `${id} was applied, but its output is not available`,
				explanation: `${applied}, and a later task reads a part of its output that was not kept, or was a secret. Only doing it once more gives that value.`,
				verbs: ["rerun"],
				hint: "If it is safe to repeat, as a login is, idempotency: idempotent would settle it without you."
			};
	}
}
function attemptName(situation, attempt) {
	return require_situation.earlierRunOf(situation, attempt)?.runId ?? `Attempt ${attempt - require_situation.endOfEarlierRuns(situation)}`;
}
const unsettledFindings = {
	holds: "it holds, but no probe is on record that showed \"not applied\" before the task started.",
	not_applied: "it shows \"not applied\", but a teardown may have run since.",
	nothing: "it neither held nor matched notApplied."
};
function whyUnsettled(probes, presence) {
	const probe = probes.at(-1);
	const started = presence.state === "doubt" ? presence.effect : void 0;
	const before = started && probes.findLast(({ seq }) => seq < started.seq);
	if (probe?.finding === "holds" && before?.message) return `Its probe settled nothing: it holds, but it could not tell whether it did before the task started: ${before.message}`;
	return probe && `Its probe settled nothing: ${probe.message ?? unsettledFindings[probe.finding]}`;
}
function doubtWording(taskId, doubt, warning) {
	return {
		title: `${taskId} ${doubt?.cause === "compensation" ? "may have been undone" : "may already have run"}`,
		explanation: `${doubt ? causeOf(doubt) : ""} Check whether it is in effect now.${warning}`,
		verbs: ["applied", "not-applied"]
	};
}
function causeOf({ cause, effect, since, gaps }) {
	if (cause === "compensation") return `It was applied, and attempt ${since} may have compensated it. If that undid it, it counts as not applied.`;
	if (cause === "gap" || !effect) return `No complete record of ${gaps.length > 1 ? `attempts ${gaps.join(", ")}` : `attempt ${since}`} was found, and it could have started there.`;
	const started = `Attempt ${effect.attempt} started ${effect.summary ?? "it"} at ${effect.time.slice(11, 19)} UTC`;
	if (cause === "interrupted") return `${started} and the runner stopped before it ended.`;
	return `${started}, and it ended in a way that leaves the outcome open${effect.end?.message ? `: ${effect.end.message}` : ""}.`;
}
function hasOlderDigests({ run }, presence) {
	const then = presence.state !== "absent" && run.attempts.find(({ attempt }) => attempt === presence.attempt);
	return then ? then.digestVersion !== 2 : false;
}

// src/engine/compensation-order.ts
const plannerOf = require_memo.perObject(({ situation }) => undoPlanner(situation));
function planUndo(live, task) {
	return plannerOf(live)(task);
}
function obstacleToUndo(live, compensation) {
	const { graph, run } = live.situation;
	const task = graph.find(require_run.compensatedIdOf(compensation.id));
	const ruling = task && planUndo(live, task);
	if (!task || ruling?.action !== "wait") return void 0;
	const [dependent = ""] = ruling.concern.applied;
	const { state } = require_run.historyOf(run, require_run.compensationIdOf(dependent));
	if (live.graph.find(require_run.compensationIdOf(dependent)) && !require_run.hasEnded(state)) throw new HeldBack();
	const { title, explanation } = concernWording(graph, task.id, ruling.concern);
	if (live.compensateOnly) live.questions.set(task.id, offerOf(live, task.id, "proceed", title, explanation));
	return `${dependent}, which needed it, is not compensated`;
}

// src/recovery/restart.ts
function isRestarted(situation, task) {
	return restartedIn(situation).has(task.id);
}
const restartedIn = require_memo.perObject(({ graph, run }) => {
	const ids = new Set(run.created.roots);
	if (ids.size === 0) return ids;
	for (const { id, needs, after = [] } of graph.plan.tasks) if ([...needs, ...after].some((earlier) => ids.has(earlier))) ids.add(id);
	return ids;
});
function isWantedAnew(situation, task) {
	if (!isRestarted(situation, task) || hasSucceededInThisRun(situation, task)) return false;
	return isAskedForAgain(situation, task) || situation.graph.needsOf(task).some((need) => isRestarted(situation, need));
}
function hasSucceededInThisRun(situation, { id }) {
	return require_run.historyOf(situation.run, id).results.some(({ state, attempt }) => state === "succeeded" && attempt > require_situation.endOfEarlierRuns(situation));
}
function isAskedForAgain(situation, { id }) {
	return situation.run.created.roots?.includes(id) === true && succeededInSource(situation, id);
}
function succeededInSource(situation, taskId) {
	return sourceResultOf(situation, taskId)?.state === "succeeded";
}
function sourceResultOf(situation, taskId) {
	const { run } = situation;
	return require_run.historyOf(run, taskId).results.findLast(({ attempt }) => require_situation.earlierRunOf(situation, attempt)?.runId === run.created.sourceRunId);
}
function originOf(situation, taskId) {
	const runId = sourceResultOf(situation, taskId)?.reusedFrom?.runId ?? situation.run.created.sourceRunId;
	return situation.earlierRuns.find((span) => span.runId === runId);
}

// src/recovery/keys.ts
function idempotencyKeyOf(situation, task, standing, { seed, inputDigest, isNested }) {
	const epoch = standing?.voidedThrough ?? 0;
	const sent = require_run.historyOf(situation.run, task.id).effects.findLast((effect) => effect.idempotencyKey !== void 0 && effect.attempt > epoch && (!isNested || effect.inputDigest === inputDigest));
	const key = sent?.idempotencyKey;
	if (sent && key !== void 0 && !isSpent(situation, task, standing, sent, inputDigest)) return key;
	return require_digest.sha256([
		seed,
		task.id,
		epoch,
		isNested ? inputDigest : "",
		...key ? [key] : []
	].join("\0"));
}
function isSpent(situation, task, standing, sent, inputDigest) {
	const presence = standing?.presence;
	if (!(presence?.state === "applied" && presence.tries.includes(sent)) || sent.attempt > require_situation.endOfEarlierRuns(situation)) return false;
	if (task.always) return true;
	return presence.result !== void 0 && (sent.inputDigest !== inputDigest || isAskedForAgain(situation, task));
}

// src/engine/recorded-steps.ts
var RecordedSteps = class {
	site;
	byInput;
	ahead;
	constructor(site, earlier) {
		this.site = site;
		const { live, task } = site;
		const { starts } = require_run.historyOf(live.situation.run, task.id);
		const inputDigest = live.subjects.get(task.id)?.inputDigest;
		const steps = this.stillStanding(earlier);
		const sameTask = steps.filter((step) => starts.findLast(({ seq }) => seq < step.seq)?.inputDigest === inputDigest);
		this.byInput = require_group_by.groupBy(sameTask, ({ inputDigest }) => inputDigest);
		this.ahead = new Set(steps.filter((step) => changedTheOutside(step) && !require_effect.safeToRepeat(step)));
	}
	replay(inputDigest) {
		const step = this.byInput.get(inputDigest)?.shift();
		if (!step) return void 0;
		this.ahead.delete(step);
		const { end } = step;
		const settled = step.reconciliations.at(-1);
		if (settled) return { result: settled.result ?? { applied: true } };
		this.site.files.push(...end?.files ?? []);
		if (!end?.failureKind) return { result: end?.result ?? null };
		throw new require_failure.TaskError(end.failureKind, end.message ?? "", {
			outcome: end.outcome,
			output: end.result
		});
	}
	departureBy(effect) {
		const [change] = this.ahead;
		if (!change || effect.effectClass !== "model" && require_effect.safeToRepeat(effect)) return void 0;
		const message = `the agent no longer follows its recorded turns, and could repeat ${change.summary ?? change.operation}`;
		return new require_failure.TaskError("error", message, {
			outcome: "not_applied",
			hint: "Put back what its tools depend on, or have it start afresh with the answer start-over."
		});
	}
	stillStanding(earlier) {
		const { run } = this.site.live.situation;
		const { results, starts } = require_run.historyOf(run, this.site.task.id);
		const failures = results.filter(({ state }) => state === "failed");
		const newCommits = run.attempts.filter(({ ci }, index) => ci?.commit !== run.attempts[index - 1]?.ci?.commit);
		const afterRedacted = earlier.filter(({ effectClass, end }) => effectClass === "model" && end?.withheld && end.result).flatMap((step) => starts.find(({ seq }) => seq > step.seq) ?? []);
		let steps = earlier.filter((step) => this.isReplayable(step));
		for (const cut of [
			...failures,
			...newCommits,
			...afterRedacted
		].map(({ seq }) => seq).sort((a, b) => a - b)) {
			const lastChange = steps.findLast((step) => step.seq < cut && changedTheOutside(step));
			steps = steps.filter(({ seq }) => seq > cut || seq <= (lastChange?.seq ?? 0));
		}
		return steps;
	}
	isReplayable(step) {
		const { live, standing } = this.site;
		const { attempt, newRunner } = live.situation;
		if (step.attempt <= (standing?.voidedThrough ?? 0)) return false;
		if (newRunner && step.attempt < attempt && require_effect.mutates(step) && !require_effect.outlastsRunner(step)) return false;
		const { end } = step;
		const settled = step.reconciliations.at(-1);
		if (settled) return settled.status === "applied" && step.effectClass !== "model";
		if (!end || end.outcome === "uncertain" || end.result === void 0 && end.message === void 0) return false;
		if (end.failureKind === "cancelled" || end.failureKind === "budget") return false;
		return step.effectClass !== "model" || !end.failureKind;
	}
};
function changedTheOutside(step) {
	return require_effect.outlastsRunner(step) && (step.reconciliations.length > 0 || step.end?.outcome !== "not_applied");
}

// src/engine/effect-site.ts
var EffectSite = class {
	live;
	task;
	tryNumber;
	signal;
	standing;
	files = [];
	outputOf;
	streamEvents = 0;
	ordinal;
	hasResumed = false;
	recorded;
	earlier;
	constructor(live, task, tryNumber, signal, standing) {
		this.live = live;
		this.task = task;
		this.tryNumber = tryNumber;
		this.signal = signal;
		this.standing = standing;
		const { situation } = live;
		const since = require_situation.endOfEarlierRuns(situation);
		this.earlier = require_run.historyOf(situation.run, task.id).effects.filter(({ attempt }) => attempt > since);
		this.ordinal = this.earlier.length;
	}
	get recordedSteps() {
		return this.recorded ??= new RecordedSteps(this, this.earlier);
	}
	nextEffect(operation, inputDigest) {
		const ordinal = ++this.ordinal;
		const { runId } = this.live.ledger.run.created;
		const parts = [
			runId,
			this.task.id,
			this.live.facts.attempt,
			ordinal,
			operation,
			inputDigest
		];
		return {
			effectId: require_digest.sha256(parts.join("\0")),
			ordinal
		};
	}
	idempotencyKey(inputDigest, isNested) {
		const { situation, keySeed: seed } = this.live;
		return idempotencyKeyOf(situation, this.task, this.standing, {
			seed,
			inputDigest,
			isNested
		});
	}
	takeInterrupted(inputDigest) {
		const presence = this.standing?.presence;
		const effect = presence?.state === "doubt" ? presence.effect : void 0;
		if (this.hasResumed || effect?.inputDigest !== inputDigest || !this.earlier.includes(effect)) return void 0;
		this.hasResumed = true;
		return effect.progress?.progress === void 0 ? void 0 : effect;
	}
};

// src/recovery/usable.ts
function outputIsUsable(situation, task, stored) {
	if (!stored.withheld && !stored.standIn) return true;
	return situation.graph.readsOf(task.id).every(({ reader, path }) => {
		const value = require_json.valueAt(stored.output, path);
		if (value === void 0) return false;
		return !require_failure.isMasked(value) || reader === void 0 || isDone(situation, reader);
	});
}
function skipsWhatIsRead({ graph }, task, { effect }) {
	return effect?.skipsExisting === true && graph.readsOf(task.id).length > 0;
}
function filesAreUsable(situation, files = []) {
	return !situation.newRunner || files.every((file) => file.detached ?? (!file.withheld && situation.hasFile(file.digest)));
}
function isVoided(situation, task, result) {
	return situation.run.answers.length > 0 && require_history.standingOf(situation, task).voidedThrough >= result.attempt;
}
function isDone(situation, reader) {
	const { current } = require_run.historyOf(situation.run, reader.id);
	if (!situation.newRunner && current?.state === "succeeded") return outputIsUsable(situation, reader, current) && !isVoided(situation, reader, current);
	const { presence } = require_history.standingOf(situation, reader);
	return presence.state === "applied" && presence.result !== void 0 && !reader.always && outputIsUsable(situation, reader, presence);
}

// src/recovery/cookies.ts
const loginAddress = /\b(?:(?:log|sign)[-_]?(?:in|on)|sessions?|auth|authenticate)\b/i;
function cookiesAreLost(situation, task) {
	return usersOfLostCookies(situation, task).some((user) => !isDone(situation, user));
}
function mayHaveMissedCookies(situation, task) {
	const { path, url, template } = task.work.type === "call" ? require_templates.fieldsOf(task.work.call.input) : {};
	const target = path ?? url ?? template;
	return target !== void 0 && loginAddress.test(require_json.stringifyJson(require_template_text.templateText(target))) && mayUseJar(task) && usersOfJar(situation, task).some((user) => !isDone(situation, user));
}
function usersOfLostCookies(situation, task) {
	const setter = require_run.historyOf(situation.run, task.id).effects.findLast(({ end }) => end?.setCookies);
	return setter && setter.attempt !== situation.attempt ? usersOfJar(situation, task) : [];
}
function usersOfJar({ graph }, task) {
	const later = graph.plan.tasks.slice(graph.positionOf(task.id) + 1);
	const getsThem = (other) => other.file === task.file || require_render.planOf(graph.plan, other).setups?.includes(task.file ?? "");
	return later.filter((other) => getsThem(other) && mayUseJar(other));
}
function mayUseJar({ work, step }) {
	if (work.type !== "call" || !work.call.kind.startsWith("http.")) return false;
	const { cookies } = require_templates.fieldsOf(work.call.input);
	return cookies ? require_templates.literalOf(cookies) !== false : step === true;
}

// src/recovery/relatives.ts
function ancestorExecutedSince(situation, task, attempt, isAccepted) {
	const standingOf = require_history.standingsIn(situation);
	return situation.graph.hasAncestor(task, (ancestor) => {
		if (situation.willChange?.(ancestor)) return true;
		const { presence } = standingOf(ancestor);
		const isMereRepeat = (require_situation.gapsOf(situation).includes(attempt) || require_history.triesOf(presence).some((each) => each.attempt === attempt)) && require_history.triesOf(presence).at(-1)?.idempotency === "idempotent";
		if (isAccepted && isMereRepeat) return false;
		return presence.state !== "absent" && presence.attempt > attempt && presence.effect?.scope !== "runner";
	});
}
function isTeardownDue(situation, task, endedIn) {
	if (!task.always) return false;
	const { presence, acceptedThrough } = require_history.standingsIn(situation)(task);
	const isAccepted = acceptedThrough > 0;
	return presence.state === "applied" && ancestorExecutedSince(situation, task, isAccepted ? endedIn : presence.attempt, isAccepted);
}
function ancestorVoidedSince(situation, task, attempt) {
	const { tasks } = situation.run;
	const standingOf = require_history.standingsIn(situation);
	const anyMayBe = goesBeyondEffects(situation);
	const mayBeVoided = ({ id }) => anyMayBe || tasks.get(id)?.effects.some(({ reconciliations }) => reconciliations.length > 0) === true || tasks.has(require_run.compensationIdOf(id));
	return situation.graph.hasAncestor(task, (ancestor) => mayBeVoided(ancestor) && situation.mayOutlastRunner(ancestor.id) && standingOf(ancestor).voidedThrough >= attempt);
}
function* guardedMutations(situation, task) {
	const { graph, run } = situation;
	const standingOf = require_history.standingsIn(situation);
	const anyMayBe = goesBeyondEffects(situation);
	if (!anyMayBe && !run.reachedOutside) return;
	for (const next of require_situation.reachable(task, (above) => above.always && above !== task ? [] : graph.dependentsOf(above))) {
		if (!(anyMayBe || run.tasks.get(next.id)?.effects.some(require_effect.mutates)) || next.always || !situation.mayOutlastRunner(next.id)) continue;
		const { presence } = standingOf(next);
		if (presence.state !== "absent") yield {
			id: next.id,
			presence
		};
	}
}
function surestGuardedMutation(situation, task) {
	let doubted;
	for (const guarded of guardedMutations(situation, task)) {
		if (guarded.presence.state === "applied") return guarded;
		doubted ??= guarded;
	}
	return doubted;
}
function mutationRemainsBelow(situation, task) {
	return aboveRemainingMutations(situation).has(task);
}
const aboveRemainingMutations = require_memo.perObject((situation) => {
	const { graph } = situation;
	const standingOf = require_history.standingsIn(situation);
	const above = /* @__PURE__ */ new Set();
	for (const task of graph.plan.tasks.toReversed()) {
		if (task.always) continue;
		const remains = () => situation.mayOutlastRunner(task.id) && standingOf(task).presence.state !== "applied";
		if (above.has(task) || remains() || mayGainMutations(situation, task)) for (const need of graph.needsOf(task)) above.add(need);
	}
	return above;
});
function mayGainMutations(situation, { work }) {
	if (work.type !== "list") return false;
	const { run, graph, attempt } = situation;
	const record = run.lists.get(work.parent);
	if (!record || record.attempt === attempt) return false;
	return run.answers.some(({ verb, taskId = "", through }) => verb === "proceed" && through >= record.attempt && graph.find(require_labels.listIdOf(taskId))) || record.itemIds.length === 0;
}
const firstStandings = /* @__PURE__ */ new WeakMap();
function firstStandingsIn(situation) {
	const known = firstStandings.get(situation) ?? /* @__PURE__ */ new Map();
	firstStandings.set(situation, known);
	const standingOf = require_history.standingsIn(situation);
	return (task) => {
		const standing = (task.stamp === void 0 || require_run.historyOf(situation.run, task.id).state !== "pending" ? known.get(task.id) : void 0) ?? standingOf(task);
		known.set(task.id, standing);
		return standing;
	};
}
const earlierMutations = require_memo.perObject((situation) => {
	const { graph, run, attempt: now } = situation;
	if (now === 1 || !run.reachedOutside && !goesBeyondEffects(situation)) return [];
	const standingOf = firstStandingsIn(situation);
	return graph.plan.tasks.filter(({ id }) => situation.mayOutlastRunner(id)).flatMap((task) => {
		const standing = standingOf(task);
		const attempt = standing.presence.state === "absent" ? standing.forcedFrom : require_history.startedIn(standing.presence);
		return attempt === void 0 ? [] : {
			task,
			standing,
			attempt
		};
	}).filter(({ attempt }) => attempt < now).sort((left, right) => left.attempt - right.attempt);
});
function attemptsThatStand(situation, { task, standing: { presence: earlier }, attempt }, otherVoidedThrough) {
	const { presence } = require_history.standingsIn(situation)(task);
	if (earlier.state === "absent" || presence.state === "absent" || presence.firstAttempt === situation.attempt) return [];
	if (keepsEarlierWork(situation, task)) return [.../* @__PURE__ */ new Set([
		earlier.firstAttempt,
		...earlier.tries.map((each) => each.attempt),
		earlier.attempt
	])];
	if (presence.state === "doubt" && !presence.effect && presence.since > otherVoidedThrough) return [];
	return isRepeatedNow(situation, presence) ? [] : [.../* @__PURE__ */ new Set([attempt, earlier.attempt])];
}
function keepsEarlierWork(situation, task) {
	const { idempotency = task.idempotency, skipsExisting } = situation.subjectOf(task.id)?.effect ?? {};
	return idempotency === "keyed" || skipsExisting === true;
}
function isRepeatedNow({ attempt }, presence) {
	return require_history.triesOf(presence).at(-1)?.attempt === attempt;
}
function goesBeyondEffects(situation) {
	return require_situation.gapsOf(situation).length > 0 || situation.run.answers.some(({ verb }) => !require_decision.isApproval(verb));
}

// src/recovery/ruling.ts
const ANCESTOR_VOIDED = "what it follows was undone or given up";
function expectsAnew({ expectationsDigest }, earlier) {
	return expectationsDigest !== void 0 && expectationsDigest !== earlier.expectationsDigest;
}
function reuseOf(earlier, otherwise) {
	return {
		action: "reuse",
		attempt: earlier?.reusedFrom?.attempt ?? earlier?.attempt ?? otherwise,
		startedAt: earlier?.reusedFrom?.startedAt ?? earlier?.startedAt,
		output: earlier?.output,
		withheld: earlier?.withheld ?? true,
		files: earlier?.files
	};
}

// src/recovery/observations.ts
function ruleOnObservation(situation, task, subject) {
	const held = heldEarlier(situation, task, subject);
	if (held.action === "reuse" && !task.precondition && cookiesAreLost(situation, task)) return {
		action: "execute",
		reason: "its cookies were not kept"
	};
	if (held.action !== "reuse" || task.precondition || !mutationRemainsBelow(situation, task)) return held;
	return {
		action: "execute",
		reason: "a mutation that relies on it remains"
	};
}
function ruleOnFailure(situation, task, subject) {
	if (require_look_ahead.isAssertion(situation, task)) return assertionHeldEarlier(situation, task);
	const held = subject.nature === "observation" || subject.nature === "runner" && task.precondition ? heldEarlier(situation, task, subject) : void 0;
	return held?.action === "reuse" ? held : void 0;
}
function assertionHeldEarlier(situation, task) {
	const { run, newRunner } = situation;
	const earlier = require_look_ahead.steadyResultOf(run, task.id);
	const mayBeEdited = newRunner ? run.workflow.seq > (earlier?.seq ?? 0) : isRestarted(situation, task) && !hasSucceededInThisRun(situation, task);
	if (!earlier || mayBeEdited || !(task.precondition ?? mutationRemainsBelow(situation, task))) return void 0;
	const guarded = surestGuardedMutation(situation, task);
	const provisional = guarded?.presence.state !== "applied";
	return guarded && {
		...reuseOf(earlier, earlier.attempt),
		reason: "it held earlier",
		provisional
	};
}
function judgesAfresh(situation, task) {
	return situation.attempt > 1 && !task.precondition && require_look_ahead.isAssertion(situation, task) && mutationRemainsBelow(situation, task);
}
function isStaleAssertion(situation, task) {
	return require_look_ahead.inputSourcesOf(situation, task).some((source) => {
		const { giver, isIndirect } = source;
		if (!giver || giver.precondition || !isIndirect || !require_run.historyOf(situation.run, giver.id).current?.pinned) return false;
		return require_look_ahead.hasChangedSince(situation, source, require_look_ahead.steadyResultOf(situation.run, giver.id)?.attempt ?? 0);
	});
}
const indirectAssertionsIn = require_memo.perObject((situation) => situation.graph.plan.tasks.filter((task) => judgesAfresh(situation, task) && require_look_ahead.inputSourcesOf(situation, task).some(({ isIndirect }) => isIndirect)));
function needsSecondLook(situation, task, result) {
	const isEarlier = result.attempt < situation.attempt || result.reusedFrom?.runId !== void 0;
	if (result.heldIn !== void 0) return isEarlier;
	if (!isEarlier || result.state !== "succeeded" || task.precondition) return false;
	const isObserved = ({ giver }) => giver !== void 0 && !giver.precondition && require_look_ahead.steadyResultOf(situation.run, giver.id)?.nature === "observation";
	return (result.nature === "observation" || require_look_ahead.isAssertion(situation, task) && require_look_ahead.inputSourcesOf(situation, task).some(isObserved)) && mutationRemainsBelow(situation, task);
}
function gateConcern(situation, task, failedGates) {
	const stale = indirectAssertionsIn(situation).filter((assertion) => isStaleAssertion(situation, assertion));
	if (failedGates.size === 0 && stale.length === 0 || task.always) return void 0;
	const gates = situation.graph.ancestorsOf(task).filter((gate) => failedGates.has(gate.id) || stale.includes(gate));
	const guarded = gates.flatMap((gate) => surestGuardedMutation(situation, gate) ?? []);
	if (gates.length === 0) return void 0;
	const attempt = Math.max(0, ...guarded.map(({ presence }) => presence.attempt).filter((each) => each < situation.attempt));
	const about = gates.map(({ id }) => id);
	const isUnrecorded = !about.some((id) => failedGates.has(id));
	return {
		reason: "gate",
		applied: [...new Set(guarded.map(({ id }) => id))],
		attempt,
		about,
		isUnrecorded
	};
}
function heldEarlier(situation, task, subject) {
	if (situation.attempt === 1 || isWantedAnew(situation, task)) return { action: "execute" };
	const earlier = require_look_ahead.steadyResultOf(situation.run, task.id);
	const guarded = surestGuardedMutation(situation, task);
	const proven = guarded?.presence.state === "applied";
	const mutation = proven || earlier ? guarded : void 0;
	if (!mutation || !outputIsUsable(situation, task, earlier ?? { withheld: true })) return { action: "execute" };
	if (earlier ? earlier.inputDigest !== subject.inputDigest || expectsAnew(subject, earlier) : require_situation.gapsOf(situation).length === 0) return {
		action: "execute",
		reason: "it has not held as it is now"
	};
	const seen = reuseOf(earlier, mutation.presence.attempt);
	const lastHeld = require_run.historyOf(situation.run, task.id).results.findLast(({ state, disposition }) => state === "succeeded" && disposition === "executed");
	const heldIn = Math.max(seen.attempt, lastHeld?.attempt ?? 0, mutation.presence.attempt);
	if (ancestorVoidedSince(situation, task, heldIn)) return {
		action: "execute",
		reason: ANCESTOR_VOIDED
	};
	return {
		...seen,
		reason: `${mutation.id} depends on it, and ${proven ? "was" : "may have been"} applied`,
		provisional: !proven
	};
}

// src/recovery/services.ts
function wentWithService({ run, attempt }, { id }) {
	const start = require_run.historyOf(run, id).starts.at(-1);
	return start?.besideService === true && start.attempt < attempt;
}
function followsLostWork(situation, task, result) {
	if (result.nature !== "pure" || result.attempt === situation.attempt) return false;
	const lost = lostTasks(situation);
	return lost.size > 0 && situation.graph.hasAncestor(task, ({ id }) => lost.has(id));
}
const lostTasks = require_memo.perObject(({ run, attempt }) => {
	const lost = [...run.tasks].filter(([, { starts }]) => starts.some((start) => start.besideService && start.attempt < attempt));
	return new Set(lost.map(([id]) => id));
});

// src/recovery/former-ids.ts
function formerOf(situation, task, subject, { voidedThrough }) {
	const { graph, run } = situation;
	if (run.outlines.length < 2 || !graph.find(task.id) || task.work.type !== "call") return void 0;
	function replaced(mark, hadSameInput) {
		const former = departedBefore(situation, task, mark).find(({ attempt }) => attempt > voidedThrough);
		return former && {
			id: former.id,
			name: former.name,
			hadSameInput
		};
	}
	const twin = replaced(`input ${subject.inputDigest}`, true);
	if (twin || !require_situation.outlivesRunner(subject)) return twin;
	return replaced(`list ${listOf(task.id)}`, false) ?? (couldRepeat(task, subject) ? replaced(`sort ${sortOf(task.work.call.kind)}`, false) : void 0);
}
function hasLostSibling(situation, { id }) {
	return situation.run.outlines.length > 1 && departedIn(situation).has(`list ${listOf(id)}`);
}
function departedBefore(situation, task, mark) {
	const plans = plansOf(situation.run);
	return (departedIn(situation).get(mark) ?? []).filter(({ id }) => !plans.some((ids) => ids.has(id) && ids.has(task.id)));
}
const plansOf = require_memo.perObject(({ outlines }) => outlines.map((tasks) => new Set(tasks.map(({ id }) => id))));
const departedIn = require_memo.perObject((situation) => {
	const { graph, run } = situation;
	const outlines = new Map(run.outlines.flat().map((outline) => [outline.id, outline]));
	const inputsNow = new Set(graph.plan.tasks.map(({ id }) => situation.subjectOf(id)?.inputDigest));
	return require_group_by.groupPairs([...run.tasks].flatMap(([id, { starts }]) => {
		const outline = outlines.get(id);
		if (!outline || graph.find(id) || require_situation.isCompensation(situation, id)) return [];
		const oneOffs = require_history.triesOf(require_history.standingOf(situation, placeholderFor(id)).presence).filter(isOneOff);
		if (oneOffs.length === 0) return [];
		const marks = starts.map(({ inputDigest }) => `input ${inputDigest}`);
		if (!starts.some(({ inputDigest }) => inputsNow.has(inputDigest)) && oneOffs.some(require_effect.outlastsRunner)) {
			marks.push(`sort ${sortOf(outline.kind)}`);
			if (listOf(id)) marks.push(`list ${listOf(id)}`);
		}
		const attempt = Math.max(...oneOffs.map((effect) => effect.attempt));
		return marks.map((mark) => [mark, {
			id,
			name: require_run.labelOrId(outline),
			attempt
		}]);
	}));
});
function placeholderFor(id) {
	return {
		id,
		origin: {
			file: "",
			path: []
		},
		work: {
			type: "aggregate",
			children: []
		},
		needs: [],
		vars: {},
		failure: "stop",
		retry: {
			maxAttempts: 1,
			backoffMs: 0
		}
	};
}
function listOf(id) {
	return /^(.*?)--(?:\d{4}|item)-[\da-f]{12}(?:--|$)/.exec(id)?.[1] ?? "";
}
function sortOf(kind) {
	return kind.replace(/\..*/, "");
}
function couldRepeat({ reconcile, idempotency }, { effect }) {
	return !reconcile && (effect?.idempotency ?? idempotency) !== "idempotent";
}
function isOneOff(effect) {
	return !require_effect.safeToRepeat(effect) || effect.idempotency === "keyed";
}

// src/recovery/list-twins.ts
function isFromTask(situation, list) {
	return !list.work.isFile && require_look_ahead.listSourcesOf(situation, list).some(({ giver }) => giver !== void 0);
}
function twinsOf(situation, list) {
	const path = require_look_ahead.directSourceOf(situation, list);
	const isTwin = (other) => path && other.id !== list.id && require_json.jsonEqual(path, require_look_ahead.directSourceOf(situation, other));
	return [list, ...situation.graph.plan.tasks.filter(require_labels.isList).filter(isTwin)];
}
function recordsOf({ run }, list, twins) {
	return twins.flatMap(({ work }) => run.lists.get(work.parent) ?? []).filter(({ items, taskId }) => items !== void 0 || taskId === list.work.parent);
}
function firstGuarded(situation, list) {
	const [guarded] = guardedMutations(situation, list);
	return guarded?.id;
}

// src/recovery/pins.ts
const pinsIn = require_memo.perObject((situation) => {
	const anchors = earlierMutations(situation).filter(hasStarted).map(({ task, standing, attempt }) => ({
		mutation: task,
		attempt: standing.forcedFrom ?? require_history.triesOf(standing.presence)[0]?.attempt ?? attempt
	})).sort((left, right) => left.attempt - right.attempt);
	const pins = /* @__PURE__ */ new Map();
	const pin = (source, { mutation, attempt }) => {
		const found = pins.get(require_look_ahead.holderOf(source)) ?? {
			mutation: mutation.id,
			attempt,
			sources: []
		};
		if (!found.sources.some(({ name }) => name === source.name)) found.sources.push(source);
		pins.set(require_look_ahead.holderOf(source), found);
	};
	for (const [task, anchor] of leadingTo(situation, anchors, (each) => !each.always)) for (const source of require_look_ahead.conditionSourcesOf(situation, task)) pin(source, anchor);
	const changers = anchors.filter(({ mutation }) => !mutation.always);
	const needed = leadingTo(situation, changers, (each) => !each.always);
	const firstAfter = require_memo.perObject((giver) => needed.get(giver) ?? changers.find((anchor) => ranBefore(situation, giver, anchor)) ?? false);
	for (const task of changers.length > 0 ? situation.graph.plan.tasks : []) for (const source of require_look_ahead.conditionSourcesOf(situation, task)) {
		const anchor = source.giver && !situation.mayOutlastRunner(source.giver.id) && firstAfter(source.giver);
		if (anchor) pin(source, anchor);
	}
	return {
		pins,
		held: heldBy(situation, anchors)
	};
});
function heldBy(situation, anchors) {
	const { graph, run } = situation;
	const above = leadingTo(situation, anchors, (task) => !require_situation.startsRegardless(task));
	const held = new Set(anchors.map(({ mutation }) => mutation));
	for (const task of graph.plan.tasks.toReversed()) {
		const anchor = above.get(task);
		if (!anchor) continue;
		const result = require_run.historyOf(run, task.id).results.findLast(({ attempt }) => attempt <= anchor.attempt);
		if (!require_history.optionalSteps(graph).has(task) || result && result.state !== "skipped") held.add(task);
		if (task.step && held.has(task) && !require_situation.startsRegardless(task)) for (const required of require_history.requirementsOf(graph, task)) held.add(required);
	}
	return held;
}
function leadingTo({ graph, run }, anchors, needsRan) {
	const found = /* @__PURE__ */ new Map();
	for (const anchor of anchors) {
		const hasRun = ({ id }) => require_run.historyOf(run, id).results.findLast(({ attempt }) => attempt <= anchor.attempt)?.state === "succeeded";
		const next = (task) => graph.needsOf(task).filter((need) => !found.has(need) && (needsRan(task) || hasRun(need)));
		for (const task of [anchor.mutation, ...require_situation.reachable(anchor.mutation, next)]) if (!found.has(task)) found.set(task, anchor);
	}
	return found;
}
function ranBefore({ run }, giver, { mutation, attempt }) {
	const started = require_run.historyOf(run, mutation.id).starts.findLast((start) => start.attempt === attempt);
	return require_run.historyOf(run, giver.id).results.some(({ attempt: endedIn, seq, state }) => endedIn === attempt && seq < (started?.seq ?? 0) && state !== "skipped");
}
function hasStarted({ standing: { presence } }) {
	return presence.state !== "doubt" || presence.cause === "compensation" || presence.effect !== void 0;
}
function isNeverSkipped(situation, task) {
	return pinsIn(situation).held.has(task) && !require_look_ahead.reactsToStates(task);
}
function brokenPinOf(situation, source) {
	const pin = activePin(situation, require_look_ahead.holderOf(source), source.giver);
	const hasChanged = (each) => pin !== void 0 && require_look_ahead.hasChangedSince(situation, each, pin.attempt);
	return pin?.sources.some(hasChanged) && hasChanged(source) ? pin : void 0;
}
function lostPinOf(situation, source) {
	const pin = brokenPinOf(situation, source);
	if (!pin || !source.giver || source.isState) return pin;
	const seen = require_look_ahead.resultSeenIn(situation, source.giver.id, pin.attempt);
	const isWithin = ({ path }) => path.every((key, index) => key === source.path[index]);
	return seen && (seen.output !== void 0 || require_look_ahead.keptListsOf(situation, seen).some(isWithin)) ? void 0 : pin;
}
function hasPins(situation) {
	return pinsIn(situation).pins.size > 0;
}
function activePin(situation, holder, giver) {
	const pin = pinsIn(situation).pins.get(holder);
	return pin && giver && require_history.standingOf(situation, giver).voidedThrough >= pin.attempt ? void 0 : pin;
}
function pinnedResultOf(situation, task, subject) {
	if (situation.attempt === 1) return void 0;
	const pin = activePin(situation, task.id, task);
	if (pin?.sources.some(({ isState }) => !isState)) return require_look_ahead.resultSeenIn(situation, task.id, pin.attempt);
	return subject?.nature === "observation" ? builtOn(situation, task, subject) : void 0;
}
function builtOn(situation, task, subject) {
	const earlier = require_look_ahead.steadyResultOf(situation.run, task.id);
	if (earlier?.inputDigest !== subject.inputDigest) return void 0;
	return (!situation.newRunner && hasSucceededInThisRun(situation, task) || !isWantedAnew(situation, task) && readByAppliedMutations(situation).has(task)) && !ancestorVoidedSince(situation, task, earlier.attempt) ? earlier : void 0;
}
const readByAppliedMutations = require_memo.perObject((situation) => new Set(earlierMutations(situation).filter((mutation) => mutation.standing.presence.state !== "absent" && hasStarted(mutation)).flatMap(({ task }) => require_look_ahead.inputSourcesOf(situation, task).map(({ giver }) => giver))));

// src/recovery/list-gaps.ts
function gapConcern(situation, list, twins) {
	const { run } = situation;
	const { results } = require_run.historyOf(run, list.id);
	const acting = twins.filter((twin) => mayHaveActed(situation, twin));
	const knownThrough = Math.max(0, ...recordsOf(situation, list, acting).map(({ attempt }) => attempt));
	const open = require_situation.gapsOf(situation).filter((gap) => gap > knownThrough && !results.some(({ attempt }) => attempt === gap));
	if (open.length === 0 || !mayDiffer$1(situation, list) || !acting.includes(list)) return void 0;
	const attempt = Math.max(...open);
	const startedOver = startedOverThrough(situation);
	if (startedOver >= attempt) return void 0;
	const answers = run.answers.filter(({ verb, taskId }) => require_decision.answersConcern(verb) && twins.some(({ work }) => work.parent === taskId));
	const wasPinned = knownThrough > 0 && twins.some((twin) => isNeverSkipped(situation, twin));
	const mayHaveGrown = answers.some(({ verb, through }) => verb === "proceed" && through >= knownThrough && through < attempt);
	if (wasPinned && !mayHaveGrown) return void 0;
	return {
		reason: "list",
		applied: [],
		attempt,
		about: [],
		change: "unknown",
		answeredSince: Math.max(startedOver + 1, knownThrough + 1, ...answers.map(({ through }) => through))
	};
}
function gapsWithOtherItems(situation, list) {
	const { results } = require_run.historyOf(situation.run, list.id);
	const firstKnown = results.find(({ state }) => state === "succeeded")?.attempt ?? 1e400;
	const startedOver = startedOverThrough(situation);
	const lost = require_situation.gapsOf(situation).filter((gap) => gap > startedOver && gap < firstKnown && !results.some(({ attempt }) => attempt === gap));
	return lost.length > 0 && mayDiffer$1(situation, list) ? lost : [];
}
function mayDiffer$1(situation, list) {
	return list.work.isFile ? require_look_ahead.preparersOf(situation, list).length > 0 : isFromTask(situation, list);
}
function startedOverThrough({ run }) {
	return Math.max(0, ...run.answers.flatMap(({ verb, through }) => verb === "start-over" ? through : []));
}
function mayHaveActed(situation, list) {
	const { pattern = situation.graph.plan.tasks, parent } = list.work;
	return firstGuarded(situation, list) !== void 0 || pattern.some(({ id, stamp }) => stamp?.parent === parent && situation.mayOutlastRunner(id));
}

// src/recovery/conditions.ts
const skipReasons = {
	condition: "when condition was false",
	route: "route not selected"
};
function planCondition(situation, task, evaluate) {
	if (hasLostSibling(situation, task) && require_look_ahead.conditionSourcesOf(situation, task).length > 0 || isNeverSkipped(situation, task)) return { action: "start" };
	const ruleBy = (concern) => {
		const answer = answerTo(situation, task, concern);
		return answer ? { action: answer === "skip" ? "skip" : "start" } : {
			action: "ask",
			concern
		};
	};
	const lost = hasPins(situation) ? lostValue(situation, require_look_ahead.conditionSourcesOf(situation, task)) : void 0;
	if (lost) {
		if (wasRuledOut(situation, task, lost.pin) && (!evaluate(task) || lost.source.giver !== void 0)) return { action: "skip" };
		return ruleBy(lost.concern);
	}
	const holds = evaluate(task);
	const doubted = holds ? doubtedOnOtherBranches(situation, task, evaluate) : doubtedInGaps(situation, task);
	if (doubted.length > 0) return {
		action: "settle",
		doubted
	};
	const sibling = holds ? void 0 : lostSiblingConcern(situation, task);
	if (sibling) return ruleBy(sibling);
	return { action: holds ? "start" : "skip" };
}
function lostSiblingConcern(situation, task) {
	const list = task.stamp && situation.graph.find(require_labels.listIdOf(task.stamp.parent));
	const gaps = list && require_labels.isList(list) ? gapsWithOtherItems(situation, list) : [];
	if (gaps.length === 0 || !situation.mayOutlastRunner(task.id)) return void 0;
	const about = require_look_ahead.conditionSourcesOf(situation, task).map(({ name }) => name);
	if (about.length === 0) return void 0;
	return {
		reason: "steering",
		applied: [],
		attempt: Math.max(...gaps),
		about,
		answeredSince: Math.min(...gaps)
	};
}
function doubtedOnOtherBranches(situation, task, evaluate) {
	if (require_situation.gapsOf(situation).length === 0) return [];
	const branches = branchesIn(situation);
	const mayBeSkipped = (other) => !(evaluate(other) ?? other.routeGuards === void 0);
	return require_look_ahead.conditionSourcesOf(situation, task).flatMap(({ name }) => {
		const branch = branches.get(name);
		if (!branch) return [];
		branch.doubted ??= branch.tasks.filter((other) => !isNeverSkipped(situation, other) && mayBeSkipped(other)).flatMap((other) => doubtedInGaps(situation, other));
		return branch.doubted;
	});
}
const branchesIn = require_memo.perObject((situation) => {
	const readers = require_group_by.groupPairs(situation.graph.plan.tasks.flatMap((task) => require_look_ahead.conditionSourcesOf(situation, task).map(({ name }) => [name, task])));
	return new Map([...readers].map(([name, tasks]) => [name, { tasks }]));
});
function isRuledOut(result) {
	return result?.state === "skipped" && Object.values(skipReasons).includes(result.reason ?? "");
}
function wasRuledOut({ run }, { id }, pin) {
	return isRuledOut(require_run.historyOf(run, id).results.findLast(({ attempt }) => attempt === pin.attempt));
}
function doubtedInGaps(situation, task) {
	if (require_situation.gapsOf(situation).length === 0 || !couldHaveHeld(situation, task)) return [];
	const { run } = situation;
	const { results } = require_run.historyOf(run, task.id);
	const open = require_situation.gapsOf(situation).filter((gap) => !results.some(({ attempt, state }) => attempt === gap && state === "skipped"));
	return [{
		id: task.id,
		presence: require_history.standingOf(situation, task).presence
	}, ...[...guardedMutations(situation, task)].filter(({ id }) => !task.step || require_history.isRequiredBy(situation.graph, task, id))].filter(({ presence }) => presence.state === "doubt" && presence.gaps.some((gap) => open.includes(gap))).map(({ id }) => id);
}
function couldHaveHeld(situation, task) {
	return require_look_ahead.reactsToStates(task) || require_look_ahead.conditionSourcesOf(situation, task).length > 0;
}
function conditionConcern(situation, task, { forcedFrom }, holdsAfresh) {
	if (forcedFrom !== void 0 || !task.when && !task.routeGuards) return void 0;
	const broken = require_look_ahead.conditionSourcesOf(situation, task).flatMap((source) => {
		const pin = brokenPinOf(situation, source);
		return pin ? {
			source,
			pin
		} : [];
	});
	const unexcused = broken.filter(({ source }) => !source.giver?.precondition);
	if (!(!holdsAfresh() || unexcused.some(({ source }) => source.isIndirect)) || broken.length > 0 && unexcused.length === 0) return void 0;
	const [first] = earlierMutations(situation);
	const { mutation = first?.task.id ?? task.id, attempt = first?.attempt ?? 0 } = unexcused[0]?.pin ?? {};
	const about = unexcused.map(({ source }) => source.giver?.id ?? source.name);
	return {
		reason: "condition",
		applied: [mutation],
		attempt,
		about: [...new Set(about)]
	};
}
function steeringConcern(situation, task) {
	if (!hasPins(situation)) return void 0;
	return lostValue(situation, [task, ...require_look_ahead.preparersOf(situation, task)].flatMap((reader) => require_look_ahead.inputSourcesOf(situation, reader)))?.concern;
}
function lostValue(situation, sources) {
	for (const source of sources) {
		const pin = lostPinOf(situation, source);
		if (!pin) continue;
		return {
			source,
			pin,
			concern: {
				reason: "steering",
				applied: [pin.mutation],
				attempt: pin.attempt,
				about: [source.name]
			}
		};
	}
}

// src/recovery/second-commit.ts
function secondCommit({ run, attempt }, { effect, isRepeated, before, after, here }, reads, now) {
	const head = here?.get(require_workspace.HEAD_ENTRY);
	if (head === void 0 || isRepeated || !usesCommit(reads) || effect && !usesCommit(effect.reads)) return void 0;
	const finding = {
		reason: "refs",
		about: [require_workspace.HEAD_ENTRY]
	};
	if (before) {
		const had = [before.get(require_workspace.HEAD_ENTRY), after?.get(require_workspace.HEAD_ENTRY)];
		return had[0] !== void 0 && !had.includes(head) && !had.includes(now.get(require_workspace.HEAD_ENTRY)) ? finding : void 0;
	}
	const isCheckedOut = run.attempts.at(-1)?.ci?.commit?.startsWith(head) ?? true;
	const isOnRecord = run.attempts.some((earlier) => earlier.attempt < attempt && earlier.surveys.some(({ changed }) => changed[require_workspace.HEAD_ENTRY] === head));
	return isCheckedOut || isOnRecord ? void 0 : finding;
}
function usesCommit(reads) {
	return reads?.everything === true || reads?.names(require_workspace.HEAD_ENTRY) === true;
}

// src/recovery/files.ts
function filesConcerns(situation, task, subject, { voidedThrough }, now) {
	const carried = touchingTheWorkspace(situation).flatMap((mutation) => mutation.task === task ? [] : carriedBy(situation, mutation, voidedThrough));
	carried.push(...situation.neighbours ?? []);
	if (carried.length === 0) return [];
	const reads = subject.effect?.reads ?? { names: () => false };
	const unwritten = new Set(carried.flatMap(({ before, after }) => before && after ? differences(before, after).filter((entry) => now.get(entry) === before.get(entry)) : []));
	const reader = {
		task,
		subject,
		reads
	};
	const found = carried.flatMap((mutation) => {
		const finding = lostWork(situation, mutation, reader, now) ?? secondBuild(situation, mutation, reader, now, unwritten) ?? (unwritten.has(require_workspace.HEAD_ENTRY) ? void 0 : secondCommit(situation, mutation, reads, now));
		return finding ? {
			...finding,
			mutation
		} : [];
	});
	return ["refs", "files"].flatMap((reason) => {
		const alike = found.filter((finding) => finding.reason === reason);
		if (alike.length === 0) return [];
		return {
			reason,
			applied: [...new Set(alike.map(({ mutation }) => mutation.id))],
			attempt: Math.max(...alike.map(({ mutation }) => mutation.attempt)),
			about: [...new Set(alike.flatMap(({ about }) => about))].sort(),
			isUnrecorded: alike.every(({ isUnrecorded }) => isUnrecorded)
		};
	});
}
function readsNewerWork(situation, task, { effect }, attempt) {
	const { graph, run } = situation;
	const reads = effect?.reads;
	if (!reads) return false;
	const writers = run.attempts.flatMap((later) => later.attempt > attempt ? later.surveys : []).filter(({ point, changed }) => point === "after" && Object.keys(changed).some((entry) => reads.names(entry)));
	const pushes = reads.names(require_workspace.HEAD_ENTRY);
	const mayHaveMadeRefs = (ancestor) => {
		if (!pushes || !situation.mayOutlastRunner(ancestor.id) || !situation.subjectOf(ancestor.id)?.effect?.makesRefs) return false;
		const { presence } = require_history.standingOf(situation, ancestor);
		const isRecorded = require_run.historyOf(run, ancestor.id).surveys.some((each) => each.point === "after" && each.attempt > attempt);
		return presence.state !== "absent" && presence.firstAttempt > attempt && !isRecorded;
	};
	return (pushes || writers.length > 0) && graph.hasAncestor(task, (ancestor) => writers.some(({ taskId }) => taskId === ancestor.id) || mayHaveMadeRefs(ancestor));
}
function carriesFiles(situation) {
	return touchingTheWorkspace(situation).length > 0 || (situation.neighbours ?? []).length > 0;
}
function carriedOver(situation) {
	return touchingTheWorkspace(situation).flatMap((mutation) => carriedBy(situation, mutation, 0));
}
const touchingTheWorkspace = require_memo.perObject((situation) => earlierMutations(situation).filter(({ task }) => {
	const subject = situation.subjectOf(task.id);
	return subject ? subject.effect?.reads ?? subject.effect?.makesRefs : require_run.historyOf(situation.run, task.id).surveys.length > 0;
}));
function carriedBy(situation, mutation, readerVoidedThrough) {
	const { run, attempt: now } = situation;
	const { id } = mutation.task;
	const { effect } = situation.subjectOf(id) ?? {};
	const { surveys } = require_run.historyOf(run, id);
	const isRepeated = isRepeatedNow(situation, require_history.standingOf(situation, mutation.task).presence);
	const surveyAt = (number, point) => surveyOf(run, surveys.findLast((survey) => survey.attempt === number && survey.point === point));
	return attemptsThatStand(situation, mutation, readerVoidedThrough).map((number) => ({
		id,
		effect,
		isRepeated,
		attempt: number,
		before: surveyAt(number, "before"),
		after: surveyAt(number, "after"),
		here: surveyAt(now, isRepeated ? "before" : "reused")
	}));
}
function lostWork(situation, { effect, attempt, isRepeated, before, after, here }, { reads, subject }, now) {
	if (isRepeated || !here) return void 0;
	const built = differences(here, now).filter((entry) => !require_workspace.isRefEntry(entry) && reads.names(entry)).flatMap((entry) => now.get(entry) ?? []);
	const known = built.length > 0 ? digestsIn(situation, attempt) : void 0;
	const namesNewBuild = built.some((digest) => !known?.has(digest));
	if (!before || !after) {
		const packs = reads.everything === true && subject.effect?.makesRefs === false;
		const followsPush = reads.everything === true && require_workspace.mayPush(effect?.reads);
		const needsCommit = reads.names(require_workspace.HEAD_ENTRY) || now.has(require_workspace.HEAD_ENTRY) && (packs || followsPush || namesNewBuild || require_workspace.mayPush(reads));
		return (effect?.makesRefs ?? !effect) && needsCommit ? {
			reason: "refs",
			about: [],
			isUnrecorded: true
		} : void 0;
	}
	const countsUnnamed = (entry) => require_workspace.isRefEntry(entry) ? entry === require_workspace.HEAD_ENTRY : now.has(entry) && now.get(entry) !== before.get(entry);
	const mayFeedBuild = (entry) => !require_workspace.isRefEntry(entry) || entry === require_workspace.HEAD_ENTRY;
	const lost = differences(before, after).filter((entry) => [here, now].every((survey) => survey.get(entry) !== after.get(entry)) && (reads.names(entry) || reads.everything === true && countsUnnamed(entry) || namesNewBuild && mayFeedBuild(entry)));
	return lost.length > 0 ? {
		reason: lost.some(require_workspace.isRefEntry) ? "refs" : "files",
		about: lost
	} : void 0;
}
function secondBuild(situation, { effect, attempt, before, after, here }, reader, now, unwritten) {
	if (effect && !effect.reads) return void 0;
	if (!before) {
		const unknown = unrecordedReads(situation, attempt, reader.reads, now);
		return unknown.length > 0 ? {
			reason: "files",
			about: unknown,
			isUnrecorded: true
		} : void 0;
	}
	const wasRead = (entry) => covers(effect?.reads ?? {
		everything: true,
		names: () => false
	}, entry);
	const hasChanged = (entry) => ![before.get(entry), after?.get(entry) ?? ""].includes(now.get(entry));
	const stale = differences(before, here ?? now).filter((entry) => before.has(entry) && hasChanged(entry) && !unwritten.has(entry) && wasRead(entry));
	if (stale.length === 0) return void 0;
	const known = digestsIn(situation, attempt);
	const unseen = [...now].flatMap(([entry, digest]) => known.has(digest) ? [] : entry);
	const missing = [...before.keys()].filter((entry) => !now.has(entry) && !unwritten.has(entry));
	const read = [...unseen, ...missing].filter((entry) => covers(reader.reads, entry));
	if (read.length === 0 && !readsChangedOutput(situation, reader, attempt)) return void 0;
	const about = [...stale, ...read];
	return {
		reason: about.every(require_workspace.isRefEntry) ? "refs" : "files",
		about
	};
}
function predatesSurveys(situation) {
	return touchingTheWorkspace(situation).some(({ task }) => {
		const { effects, surveys } = require_run.historyOf(situation.run, task.id);
		return effects.some(require_effect.mutates) && surveys.length === 0;
	});
}
function covers(reads, entry) {
	return reads.everything === true && !require_workspace.isRefEntry(entry) || reads.names(entry);
}
function unrecordedReads({ graph, run, surveyAtStart }, attempt, reads, now) {
	const putBack = [...run.tasks.values()].flatMap(({ current }) => (current?.reusedFrom?.attempt ?? 1e400) <= attempt ? (current?.files ?? []).map(({ path }) => path) : []);
	const same = /* @__PURE__ */ new Set([...Object.keys(graph.plan.sources), ...putBack]);
	return [...now].flatMap(([entry, digest]) => require_workspace.isRefEntry(entry) || same.has(entry) || surveyAtStart?.get(entry) === digest || !covers(reads, entry) ? [] : entry);
}
function digestsIn({ run, neighbours }, attempt) {
	const surveyed = run.attempts.find((each) => each.attempt === attempt);
	const own = surveyed ? digestsOf(surveyed) : /* @__PURE__ */ new Set();
	if (!neighbours) return own;
	const surveys = neighbours.flatMap((each) => each.attempt === attempt ? [each.before, each.after] : []);
	return /* @__PURE__ */ new Set([...own, ...surveys.flatMap((survey) => [...survey?.values() ?? []])]);
}
const digestsOf = require_memo.perObject(({ surveys }) => new Set(surveys.flatMap(({ changed }) => Object.values(changed))));
function readsChangedOutput(situation, { task, subject }, attempt) {
	const { run } = situation;
	return !require_run.historyOf(run, task.id).starts.some((start) => start.attempt === attempt && start.inputDigest === subject.inputDigest) && require_look_ahead.inputSourcesOf(situation, task).some((source) => {
		const { nature, pinned } = require_run.historyOf(run, source.giver?.id ?? "").current ?? {};
		return (nature === "runner" || nature === "files") && !pinned && require_look_ahead.hasChangedSince(situation, source, attempt);
	});
}

// src/recovery/teardowns.ts
function judgeTeardown(situation, teardown, { attempt: since }) {
	const { graph, run } = situation;
	if (require_run.historyOf(run, teardown.id).effects.some((effect) => require_effect.mutates(effect) && effect.attempt > since)) return void 0;
	const standingOf = require_history.standingsIn(situation);
	const above = graph.ancestorsOf(teardown).filter(({ id }) => situation.mayOutlastRunner(id)).map((task) => ({
		task,
		presence: standingOf(task).presence
	})).filter(({ task, presence }) => presence.state !== "absent" || situation.willChange?.(task));
	const redone = above.filter(({ task, presence }) => situation.willChange?.(task) === true || presence.state !== "absent" && presence.attempt > since);
	if (redone.length === 0) return void 0;
	const isAskedFor = ({ id }) => run.answers.some(({ verb, taskId, through }) => verb === "rerun" && taskId === id && through >= since);
	if (redone.some(({ task }) => !task.always && isAskedFor(task))) return "due";
	const isRepeat = (presence) => presence.state === "applied" && presence.firstAttempt <= since && require_history.triesOf(presence).at(-1)?.idempotency === "idempotent";
	if (!redone.every(({ task, presence }) => task.always === true || isRepeat(presence))) return void 0;
	const reused = above.filter((each) => !each.task.always && !redone.includes(each));
	if (reused.length === 0) return redone.some(({ task }) => !task.always) ? "due" : void 0;
	const givers = require_look_ahead.inputSourcesOf(situation, teardown).map(({ giver }) => giver);
	return reused.some(({ task }) => givers.includes(task)) && redone.every(({ presence }) => isLogin(presence)) ? "done" : void 0;
}
function isLogin(presence) {
	if (presence.state !== "applied" || presence.effect?.idempotency !== "idempotent") return false;
	return presence.effect.end?.setCookies === true || require_failure.isMasked(presence.output ?? null);
}

// src/recovery/torn-down.ts
function cleanUpAfter(situation, task) {
	const cleanUp = cleanUpsPastOpenChecks(situation).get(task.id);
	if (!cleanUp || task.always) return void 0;
	const { presence, acceptedThrough } = require_history.standingOf(situation, task);
	if (presence.state !== "applied" || presence.proof === "person" || acceptedThrough > 0) return void 0;
	return cleanUp.attempt >= presence.attempt ? cleanUp.taskId : void 0;
}
const cleanUpsPastOpenChecks = require_memo.perObject((situation) => {
	const below = /* @__PURE__ */ new Map();
	const pastOpenCheck = /* @__PURE__ */ new Map();
	for (const task of situation.graph.plan.tasks.toReversed()) {
		const next = below.get(task.id);
		const nearest = later(next, asCleanUp(situation, task));
		const spoiling = next && isOpenCheck(situation, task) ? next : pastOpenCheck.get(task.id);
		for (const need of nearest ? task.needs : []) {
			below.set(need, later(below.get(need), nearest));
			pastOpenCheck.set(need, later(pastOpenCheck.get(need), spoiling));
		}
	}
	return pastOpenCheck;
});
function later(one, other) {
	return (other?.attempt ?? 0) > (one?.attempt ?? 0) ? other : one;
}
function asCleanUp(situation, { id, teardown, always, step }) {
	if (!teardown && !(always && step)) return void 0;
	const lasts = situation.newRunner ? require_effect.outlastsRunner : require_effect.mutates;
	const attempts = require_run.historyOf(situation.run, id).effects.filter((effect) => lasts(effect) && effect.end?.outcome !== "not_applied").map(({ attempt }) => attempt).concat(situation.mayOutlastRunner(id) ? require_situation.gapsOf(situation) : []).filter((attempt) => attempt < situation.attempt);
	return attempts.length > 0 ? {
		taskId: id,
		attempt: Math.max(...attempts)
	} : void 0;
}
function isOpenCheck({ run, kinds, attempt }, task) {
	if (task.always || task.failure === "warn" || !require_labels.isAssertion(task, kinds)) return false;
	const last = require_run.historyOf(run, task.id).results.findLast((result) => result.attempt < attempt);
	return last?.state !== "succeeded" && !isRuledOut(last);
}

// src/recovery/applied.ts
function ruleOnApplied(situation, task, subject, { presence: applied, acceptedThrough }) {
	const accepted = acceptedThrough > 0;
	const idempotency = subject.effect?.idempotency;
	const again = (reason) => ({
		action: "execute",
		reason: `${reason}, and it is safe to repeat`
	});
	const repeatable = subject.effect !== void 0 && require_effect.safeToRepeat(subject.effect) && !skipsWhatIsRead(situation, task, subject);
	const changed = (applied.inputDigest ?? subject.inputDigest) !== subject.inputDigest;
	const teardown = task.teardown && !accepted ? judgeTeardown(situation, task, applied) : void 0;
	if (teardown === "due" && idempotency !== "keyed") return {
		action: "execute",
		reason: "what it follows was made anew"
	};
	if (changed && !(accepted && coversChange(situation, task, subject, applied, acceptedThrough))) return repeatable && subject.effect?.scope === "runner" ? again("its input changed") : {
		action: "ask",
		reason: "input-changed"
	};
	if (subject.nature === "agent" && !applied.result && applied.effect && !accepted) {
		if (turnsAreLost(situation, task)) return {
			action: "ask",
			reason: "withheld",
			onlyFiles: true
		};
		return {
			action: "execute",
			reason: "it goes on from its recorded turns"
		};
	}
	const since = Math.max(applied.attempt, acceptedThrough);
	if (readsNewerWork(situation, task, subject, since)) return idempotency === "idempotent" && repeatable ? again("what it reads was made anew") : {
		action: "ask",
		reason: "input-changed",
		onlyFiles: true
	};
	const isSettled = accepted && acceptedThrough === require_situation.endOfEarlierRuns(situation) && !ancestorVoidedSince(situation, task, acceptedThrough + 1) || teardown === "done" && idempotency !== "idempotent";
	if (task.always && !isSettled && ancestorExecutedSince(situation, task, since, accepted)) return idempotency === "idempotent" ? again("what it follows executed again") : {
		action: "ask",
		reason: "teardown"
	};
	const unchecked = isUnchecked(task, subject, applied);
	if (unchecked && !accepted) return repeatable ? again("its expectations were not met") : {
		action: "ask",
		reason: "expectations"
	};
	const cleanUp = cleanUpAfter(situation, task);
	if (cleanUp !== void 0) return repeatable && idempotency !== "keyed" ? again("a clean-up ran after it") : {
		action: "ask",
		reason: "torn-down",
		cleanUp
	};
	const isFromEarlierRunner = situation.newRunner && applied.attempt < situation.attempt;
	if (subject.nature === "unknown" && isFromEarlierRunner && !accepted) return repeatable ? again("it may have lived on the runner") : {
		action: "ask",
		reason: "unknown-scope"
	};
	const stored = {
		...applied,
		standIn: applied.proof !== "result" || applied.output === void 0
	};
	if (!outputIsUsable(situation, task, stored)) return repeatable ? again("its output was not kept") : {
		action: "ask",
		reason: "withheld"
	};
	const lacksCookies = cookiesAreLost(situation, task) || applied.proof !== "result" && mayHaveMissedCookies(situation, task);
	if (!accepted && lacksCookies) return repeatable ? again("its cookies were not kept") : {
		action: "ask",
		reason: "withheld",
		onlyCookies: true
	};
	if (!accepted && exportsAreLost(situation, task, subject, applied)) return repeatable ? again("its output was not kept") : {
		action: "ask",
		reason: "withheld",
		onlyExports: true
	};
	const files = applied.result?.files;
	const lostFiles = !filesAreUsable(situation, files) || isFromEarlierRunner && task.produces && !applied.result;
	if (lostFiles && !accepted) return repeatable ? again("its files were not kept") : {
		action: "ask",
		reason: "withheld",
		onlyFiles: true
	};
	return {
		action: "reuse",
		reason: accepted ? "a person chose to reuse it" : proofs[applied.proof],
		attempt: applied.attempt,
		startedAt: applied.effect?.time,
		output: applied.output,
		withheld: applied.withheld,
		files: lostFiles ? void 0 : files,
		waived: unchecked || applied.result?.waived
	};
}
const proofs = {
	result: "it was applied, and its input is the same",
	probe: "its probe shows that it was applied",
	person: "a person said that it was applied"
};
function coversChange(situation, task, subject, applied, through) {
	if (through === require_situation.endOfEarlierRuns(situation)) return true;
	const { results } = require_run.historyOf(situation.run, task.id);
	const shown = results.findLast(({ attempt }) => attempt === through)?.inputDigest;
	if (shown === void 0 || shown === subject.inputDigest) return true;
	const { attempts, workflow } = situation.run;
	const isSamePlan = attempts.some(({ attempt, seq }) => attempt <= through && seq > workflow.seq);
	return shown !== applied.inputDigest && isSamePlan && require_situation.isSameCommit(situation, through);
}
function isUnchecked(task, subject, applied) {
	const { expectations, result, withheld } = applied;
	if (result) return expectsAnew(subject, result);
	if (expectations === "unknown") return subject.expectsMore;
	return expectations === "failed" || withheld && task.outputSchema !== void 0;
}
function exportsAreLost({ run }, task, { effect }, { proof, effect: applied }) {
	if (proof === "probe") return effect?.mayExport === true || require_run.historyOf(run, task.id).effects.some(({ end }) => end?.exports);
	return applied?.end?.exports === true && applied.end.withheld;
}
function turnsAreLost({ run }, task) {
	return require_run.historyOf(run, task.id).effects.some(({ end }) => end?.withheld && end.result === void 0 && !end.message);
}

// src/recovery/generated-secrets.ts
function secretsReaching(situation, task, givers) {
	if (givers.size === 0) return [];
	const generatorsOf = (reader) => new Set(outputsReaching(situation)(reader).flatMap(({ giver, path }) => giver && givers.has(giver.id) && require_failure.isMaskedAt(require_run.historyOf(situation.run, giver.id).current?.output, path) ? giver : []));
	return [...generatorsOf(task)].map((generator) => ({
		name: generator.id,
		isReadBy: (other) => generatorsOf(other).has(generator),
		mayDifferSince: (attempt) => mayDifferSince(situation, generator, attempt)
	}));
}
function otherValueConcern(situation, task, voidedThrough, value) {
	const uses = earlierMutations(situation).filter((other) => other.task !== task && value.isReadBy(other.task)).flatMap((other) => attemptsThatStand(situation, other, voidedThrough).filter((attempt) => value.mayDifferSince(attempt)).map((attempt) => ({
		id: other.task.id,
		attempt
	})));
	if (uses.length === 0) return void 0;
	return {
		reason: "secret",
		applied: [...new Set(uses.map(({ id }) => id))],
		attempt: Math.max(...uses.map((use) => use.attempt)),
		about: [value.name]
	};
}
function mayDifferSince({ run }, { id }, attempt) {
	const made = require_run.historyOf(run, id).results.filter(({ state, disposition }) => state === "succeeded" && disposition === "executed");
	const [then, now] = [made.findLast((result) => result.attempt <= attempt), made.at(-1)];
	if (then === now) return false;
	return !(then?.attempt === attempt || !run.attempts.at(-1)?.newRunner) || then?.secretsDigest === void 0 || then.secretsDigest !== now?.secretsDigest;
}
const outputsReaching = require_memo.perObject((situation) => require_memo.perObject((task) => {
	const reaching = [];
	const readsFiles = situation.subjectOf(task.id)?.effect?.reads !== void 0;
	const preparers = new Set(require_look_ahead.preparersOf(situation, task));
	const readers = /* @__PURE__ */ new Set([task, ...readsFiles ? preparers : []]);
	for (const reader of readers) {
		const nodes = reader.work.type === "call" ? withoutCredentials(reader.work.call.input) : [];
		const list = reader.stamp && situation.graph.find(require_labels.listIdOf(reader.stamp.parent));
		for (const source of [...require_look_ahead.sourcesOf(situation, reader, nodes), ...require_look_ahead.listSourcesOf(situation, list)]) {
			if (!source.isState) reaching.push(source);
			if (source.giver && preparers.has(source.giver)) readers.add(source.giver);
		}
	}
	return reaching;
}));
function withoutCredentials(input) {
	if (!("map" in input)) return [input];
	const { headers } = input.map;
	const rest = Object.entries(input.map).flatMap(([key, value]) => key === "headers" || key === "auth" ? [] : value);
	const others = headers && "map" in headers ? Object.entries(headers.map).flatMap(([name, value]) => require_failure.namesCredential(name) ? [] : value) : headers ?? [];
	return rest.concat(others);
}

// src/recovery/draws.ts
function generatorsOf({ plan }, task) {
	return [task.vars, require_render.planOf(plan, task).env?.vars ?? {}].flatMap((vars) => Object.values(vars)).flatMap((template) => require_render.pathsOf(template)).flatMap((path) => require_labels.generatorAt(path) ?? []);
}
const generatorsIn = require_memo.perObject((graph) => {
	const all = graph.plan.tasks.flatMap((task) => generatorsOf(graph, task));
	return [...new Map(all.map((each) => [each.place + each.token, each])).values()];
});
const generatorsReaching = require_memo.perObject((situation) => require_memo.perObject((task) => {
	const { graph } = situation;
	if (generatorsIn(graph).length === 0) return [];
	const giversOf = (reader) => [...[
		...require_known_secrets.templatesOf(reader).flatMap((template) => require_render.pathsOf(template)).flatMap(([root, id = ""]) => root === "tasks" ? id : []),
		..."children" in reader.work ? reader.work.children : [],
		...reader.after ?? [],
		...reader.stamp ? [require_labels.listIdOf(reader.stamp.parent)] : []
	].flatMap((id) => graph.find(id) ?? []), ...reader === task && situation.subjectOf(task.id)?.effect?.reads ? require_look_ahead.preparersOf(situation, task) : []];
	return [task, ...require_situation.reachable(task, giversOf)].flatMap((reader) => generatorsOf(graph, reader));
}));
function keptDraws(situation) {
	if (!situation.newRunner) return require_run.drawsOf(situation.run) ?? /* @__PURE__ */ new Map();
	const kept = /* @__PURE__ */ new Map();
	for (const { task, standing, attempt } of earlierMutations(situation)) {
		const { presence } = standing;
		const attempts = presence.state === "absent" ? [attempt] : attemptsOf(presence);
		for (const { place } of generatorsReaching(situation)(task)) {
			const draw = kept.get(place) ?? attempts.map((each) => drawIn(situation, each, place)).find(Boolean);
			if (draw) kept.set(place, draw);
		}
	}
	return kept;
}
function hadOtherDraws(situation, task, doubt) {
	return generatorsReaching(situation)(task).some(({ place }) => attemptsOf(doubt).some((attempt) => mayDiffer(situation, attempt, place)));
}
function generatedValuesOf(situation, task, secretGivers) {
	return [...secretsReaching(situation, task, secretGivers), ...drawsReaching(situation, task)];
}
function drawsReaching(situation, task) {
	const reaching = generatorsReaching(situation);
	return reaching(task).map(({ place, name }) => ({
		name,
		isReadBy: (other) => reaching(other).some((each) => each.place === place),
		mayDifferSince: (attempt) => mayDiffer(situation, attempt, place)
	}));
}
function attemptsOf({ tries, firstAttempt, attempt, gaps = [] }) {
	return [...tries.length > 0 ? tries.map((each) => each.attempt) : [firstAttempt, attempt], ...gaps];
}
function drawIn({ run }, attempt, place) {
	return run.attempts.find((each) => each.attempt === attempt)?.draws?.get(place);
}
function mayDiffer(situation, attempt, place) {
	if (attempt === situation.attempt || !situation.newRunner) return false;
	const then = drawIn(situation, attempt, place);
	return then === void 0 || then.seed !== require_run.drawsOf(situation.run)?.get(place)?.seed;
}

// src/recovery/planner.ts
function planTask(situation, task, subject) {
	const standing = require_history.standingOf(situation, task);
	return {
		standing,
		...rule(situation, task, subject, standing)
	};
}
function concernOver(situation, task, subject, standing, { holdsAfresh, failedGates, secretGivers, survey }) {
	if (situation.attempt === 1 && !situation.neighbours?.length || !require_situation.outlivesRunner(subject) || require_situation.isCompensation(situation, task.id)) return void 0;
	return [
		gateConcern(situation, task, failedGates),
		conditionConcern(situation, task, standing, holdsAfresh),
		steeringConcern(situation, task),
		...generatedValuesOf(situation, task, secretGivers).map((value) => otherValueConcern(situation, task, standing.voidedThrough, value)),
		...survey && !task.teardown ? filesConcerns(situation, task, subject, standing, survey) : []
	].find((concern) => concern && !isWaived(situation, task, concern));
}
function rule(situation, task, subject, standing) {
	const { presence } = standing;
	const restart = ruleOnRestart(situation, task, subject, standing);
	if (restart) return restart;
	if (presence.state === "doubt") return ruleOnDoubt(situation, task, subject, presence);
	if (presence.state === "applied") return ruleOnApplied(situation, task, subject, {
		...standing,
		presence
	});
	const former = formerOf(situation, task, subject, standing);
	if (former) return {
		action: "ask",
		reason: "already-there",
		former
	};
	if (subject.nature === "external" || subject.nature === "unknown") return ruleOnAbsent(situation, task, subject, standing);
	if (subject.nature === "observation") return ruleOnObservation(situation, task, subject);
	const earlier = require_look_ahead.steadyResultOf(situation.run, task.id);
	if (!earlier || !situation.newRunner || subject.nature === "pure") return { action: "execute" };
	if (subject.nature === "runner") return {
		action: "execute",
		reason: "what it did lived on the earlier runner"
	};
	return ruleOnKeptWork(situation, task, subject, earlier, standing);
}
function ruleOnRestart(situation, task, subject, { presence, acceptedThrough }) {
	const earlierRuns = require_situation.endOfEarlierRuns(situation);
	if (presence.state === "absent" || presence.attempt > earlierRuns || acceptedThrough >= earlierRuns) return void 0;
	const isSafe = (subject.effect ? [subject.effect] : require_history.triesOf(presence)).every(require_effect.safeToRepeat);
	if (presence.state === "doubt") return isSafe || subject.effect ? void 0 : {
		action: "ask",
		reason: "doubt"
	};
	if (presence.proof !== "result" && subject.effect) return void 0;
	if (subject.effect?.idempotency === "keyed" && presence.inputDigest !== subject.inputDigest && !task.always && !isAskedForAgain(situation, task)) return void 0;
	if (keyHidesNewWork(situation, task, subject, presence)) return {
		action: "ask",
		reason: "restart"
	};
	if (isSafe && !skipsWhatIsRead(situation, task, subject)) return { action: "execute" };
	return presence.result !== void 0 && !task.always && isRestarted(situation, task) || subject.nature === "agent" && !presence.result ? {
		action: "ask",
		reason: "restart"
	} : void 0;
}
function keyHidesNewWork(situation, task, { effect }, { firstAttempt }) {
	return effect?.idempotency === "keyed" && effect.reads !== void 0 && ancestorVoidedSince(situation, task, firstAttempt);
}
function ruleOnAbsent({ run, attempt }, task, subject, standing) {
	const { probes, effects } = require_run.historyOf(run, task.id);
	if (require_situation.hasProbe(task, subject)) {
		const probe = probes.findLast((entry) => entry.attempt === attempt);
		if (!probe) return { action: "probe" };
		if (probe.finding === "holds" && !standing.forced) return {
			action: "ask",
			reason: "already-there"
		};
	}
	if (standing.voidedThrough > 0) return {
		action: "execute",
		reason: "its earlier result was undone or given up"
	};
	return {
		action: "execute",
		reason: effects.some((effect) => effect.attempt < attempt && effect.effectClass !== "observe") ? "it was not applied" : void 0
	};
}
function ruleOnDoubt(situation, task, subject, doubt) {
	if (hadOtherDraws(situation, task, doubt)) return {
		action: "ask",
		reason: "doubt"
	};
	const sameInput = (doubt.inputDigest ?? subject.inputDigest) === subject.inputDigest;
	const effect = subject.effect ?? (doubt.gaps.length > 0 && subject.mayMutate ? void 0 : doubt.effect);
	const keyIsSpent = effect?.idempotency === "keyed" && (doubt.mayBeUndone || !sameInput || keyHidesNewWork(situation, task, subject, doubt));
	if (effect && require_effect.safeToRepeat(effect) && !keyIsSpent && !skipsWhatIsRead(situation, task, subject)) return {
		action: "execute",
		reason: "it is safe to repeat"
	};
	if (doubt.attempt > require_situation.endOfEarlierRuns(situation) && doubt.effect?.resumable && doubt.effect.progress?.progress !== void 0 && sameInput && !doubt.mayBeUndone) return {
		action: "execute",
		reason: "it goes on from where it was interrupted"
	};
	if (require_situation.hasProbe(task, subject) && sameInput && doubt.probedIn !== situation.attempt) return { action: "probe" };
	return {
		action: "ask",
		reason: "doubt"
	};
}
function ruleOnKeptWork(situation, task, subject, earlier, { voidedThrough }) {
	const made = reuseOf(earlier, earlier.attempt);
	const readsTheCheckout = subject.nature === "files" || require_run.historyOf(situation.run, task.id).effects.some(({ effectClass }) => effectClass !== "model");
	const lacksDiagnosis = subject.nature === "agent" && task.always === true && earlier.output === void 0;
	const obstacle = made.attempt <= voidedThrough && "its earlier result was undone or given up" || earlier.inputDigest !== subject.inputDigest && "its input changed" || expectsAnew(subject, earlier) && "its expectations changed" || readsTheCheckout && !require_situation.isSameCommit(situation, made.attempt) && "the commit changed" || readsTheCheckout && ancestorVoidedSince(situation, task, made.attempt) && "what it follows was undone or given up" || !filesAreUsable(situation, earlier.files) && "its files were not kept" || (lacksDiagnosis || !outputIsUsable(situation, task, earlier)) && "its output was not kept";
	if (obstacle) return {
		action: "execute",
		reason: obstacle
	};
	const putBack = earlier.files?.length ? ", and its files were put back" : "";
	return {
		...made,
		reason: `it succeeded on the same input${putBack}`
	};
}

// src/recovery/settled-late.ts
function settledLateConcern(situation, task, { presence }, { secretGivers, survey }) {
	if (presence.state !== "applied" || presence.effect) return void 0;
	const { firstAttempt, settledIn = 0 } = presence;
	if (settledIn <= firstAttempt || keepsEarlierWork(situation, task)) return void 0;
	const values = generatedValuesOf(situation, task, secretGivers);
	const readsFiles = survey && situation.subjectOf(task.id)?.effect?.reads;
	if (values.length === 0 && !readsFiles) return void 0;
	const starts = startsBetween(situation, task, firstAttempt, settledIn);
	const concernOf = (reason, aboutOf) => {
		const found = starts.map((start) => ({
			...start,
			about: aboutOf(start)
		})).filter(({ about }) => about.length > 0);
		if (found.length === 0) return void 0;
		return {
			reason,
			applied: [task.id, ...found.map(({ other }) => other.id)],
			attempt: Math.max(...found.map(({ attempt }) => attempt)),
			about: [...new Set(found.flatMap(({ about }) => about))].sort(),
			isUnrecorded: true
		};
	};
	return [concernOf("secret", ({ other }) => values.flatMap((value) => value.isReadBy(other) ? value.name : [])), concernOf("files", ({ other: { id }, attempt }) => {
		const reads = situation.subjectOf(id)?.effect?.reads;
		if (!readsFiles || !reads) return [];
		const files = firstSurveyOf(situation.run, id, attempt, "before") ?? survey;
		return unrecordedReads(situation, firstAttempt, reads, files);
	})].find((concern) => concern && !isWaived(situation, task, concern));
}
function startsBetween(situation, task, gap, settledIn) {
	const { graph } = situation;
	const standingOf = require_history.standingsIn(situation);
	const below = new Set([...guardedMutations(situation, task)].map(({ id }) => id));
	return graph.plan.tasks.flatMap((other) => {
		if (!situation.mayOutlastRunner(other.id) || other === task || other.teardown || below.has(other.id)) return [];
		const { presence, voidedThrough } = standingOf(other);
		if (presence.state === "absent" || presence.state === "doubt" && !presence.effect) return [];
		const attempt = require_history.startedIn(presence);
		if (attempt <= gap || attempt > settledIn || voidedThrough >= gap) return [];
		if (keepsEarlierWork(situation, other) && graph.hasAncestor(task, (above) => above === other)) return [];
		return {
			other,
			attempt
		};
	});
}

// src/recovery/standing-findings.ts
function attemptThatFoundErrors(situation, agent, { voidedThrough }) {
	const { run, graph, newRunner } = situation;
	if (!newRunner || situation.attempt === 1) return void 0;
	const earlierRuns = require_situation.endOfEarlierRuns(situation);
	const readers = /* @__PURE__ */ new Set([agent]);
	for (const { id } of readers) for (const { reader } of graph.readsOf(id)) if (reader) readers.add(reader);
	const failure = [...readers].filter(({ work }) => work.type === "call" && work.call.kind === "annotate").flatMap(({ id }) => require_run.historyOf(run, id).results).find(({ attempt, failureKind, tolerated }) => failureKind === "assertion" && !tolerated && attempt > Math.max(earlierRuns, voidedThrough) && attempt < situation.attempt && require_situation.isSameCommit(situation, attempt));
	return failure && failure.attempt - earlierRuns;
}

// src/engine/structure.ts
function computeStructure(work, values, lookup, plan) {
	switch (work.type) {
		case "router": {
			const selected = require_render.render(work.select, lookup);
			const match = work.cases.find(({ equals }) => require_json.jsonEqual(equals, selected));
			return {
				selected,
				matched: match !== void 0,
				destinations: match?.tasks ?? work.default
			};
		}
		case "aggregate": return { items: itemsOf(work.children.filter((id) => !isStandIn$1(values, id)), values) };
		case "loop_aggregate": {
			const items = itemsOf(work.children, values);
			if (items.at(-1)?.state === "succeeded" && require_render.holds(work.condition.expression, lookup)) throw new require_failure.TaskError("error", `${work.condition.source} still holds after ${items.length} iterations`, { hint: "Raise loop.maxIterations." });
			return {
				iterations: items.filter(({ state }) => state !== "skipped").length,
				items
			};
		}
		case "subworkflow_input": {
			const defaults = require_json.valueAt(plan.subworkflowDefaults, [work.name]);
			const fitted = require_labels.fitBooleans(defaults, require_render.render(work.input, lookup), "inputs");
			if (fitted.misfits.length === 0) return fitted.values;
			throw new require_failure.TaskError("error", fitted.misfits.map(({ message }) => message).join("; "));
		}
		case "subworkflow_aggregate":
		case "file_boundary": return require_render.render(work.outputs, lookup);
		case "file_fault": return null;
	}
}
function itemsOf(children, values) {
	return children.map((taskId, index) => {
		const { state, error } = values.stateOf(taskId);
		const { output, failedOutput } = values.productOf(taskId) ?? {};
		return {
			index,
			taskId,
			state,
			output: output ?? failedOutput ?? null,
			error
		};
	});
}
function isStandIn$1({ graph }, taskId) {
	const task = graph.find(taskId);
	return task !== void 0 && require_labels.isPattern(task);
}

// src/engine/failures.ts
const DEPENDENCY_FAILED = "dependency did not succeed";
const AFTER_FAILURE = "not started after an earlier failure";
function stopsTheRun(run, task) {
	const { current, effects } = require_run.historyOf(run, task.id);
	const { nature, tolerated, failureKind, attempt } = current ?? {};
	if (tolerated) return false;
	if (failureKind === "budget" || failureKind === "rejected") return true;
	const own = effects.filter((effect) => effect.attempt === attempt);
	const onlyLooked = nature === "pure" || nature === "observation" || nature === "runner" && own.length > 0 && !own.some(require_effect.mutates);
	return task.failure !== "continue" && !(task.step && onlyLooked);
}
function reasonToSkip(live, task) {
	const { graph } = live;
	if (task.entry !== void 0 && !didSucceed(live, task.entry)) {
		const { state, reason } = require_run.historyOf(live.ledger.run, task.entry).current ?? {};
		return (state === "skipped" ? reason : void 0) ?? "dependency did not succeed";
	}
	const wasHeldBack = (id) => require_run.historyOf(live.ledger.run, id).current?.reason === AFTER_FAILURE;
	if (task.work.type === "subworkflow_aggregate" && !hasFailureAbove(live, task) && task.needs.some(wasHeldBack)) return AFTER_FAILURE;
	if (task.teardown && readsWhatWaits(live, task)) return "it reads a task that waits for an answer";
	if (require_situation.startsRegardless(task)) return require_history.stepsReadBy(graph, task).every((step) => hasOutput(live, step)) ? void 0 : DEPENDENCY_FAILED;
	if (task.step && live.stopped) return AFTER_FAILURE;
	return require_history.namedNeedsOf(graph, task).every(({ id }) => didSucceed(live, id)) && require_history.stepsReadBy(graph, task).every((step) => isSound(live, step)) ? void 0 : DEPENDENCY_FAILED;
}
function readsWhatWaits({ doubts, ledger }, task) {
	const waits = ([id]) => ["blocked", "pending"].includes(require_run.historyOf(ledger.run, id).state);
	return doubts.isBlocked && require_situation.outputReadsIn(require_known_secrets.templatesOf(task)).some(waits);
}
function reasonToHoldBack(live, task, subject) {
	if (require_situation.outlivesRunner(subject)) return live.stopped || task.step && live.hasFailed ? AFTER_FAILURE : void 0;
	if (!live.stopped) return void 0;
	return subject.effect?.effectClass === "external_mutate" && !hasFailureAbove(live, task) ? void 0 : AFTER_FAILURE;
}
function hasFailureAbove(live, task) {
	if (!live.hasFailed) return false;
	const above = require_situation.reachable(task, (next) => next.always && next !== task ? [] : require_history.namedNeedsOf(live.graph, next));
	for (const { id } of above) if (require_run.didFail(live.ledger.run, id)) return true;
	return false;
}
function didSucceed({ ledger }, taskId) {
	const result = ledger.run.tasks.get(taskId)?.current;
	return result?.state === "succeeded" || result?.tolerated === true;
}
function partsOf({ id, work }) {
	return (work.type === "aggregate" || work.type === "loop_aggregate") && work.children.length > 0 ? work.children : [id];
}
function isSound(live, step) {
	const parts = partsOf(step);
	if (parts.some((id) => require_run.didFail(live.ledger.run, id))) return false;
	return didSucceed(live, step.id) && parts.some((id) => didSucceed(live, id));
}
function hasOutput(live, step) {
	return partsOf(step).some((id) => didSucceed(live, id) || live.values.productOf(id)?.failedOutput !== void 0);
}

// src/engine/mock-faults.ts
function suspectOf({ context, situation: { run, attempt } }) {
	const times = [...require_services.startedServices(context).values()].flatMap(({ missedAtMs }) => missedAtMs ?? []);
	if (times.length === 0) return void 0;
	const missedAtMs = Math.min(...times);
	const before = [...run.effects.values()].filter((each) => each.attempt === attempt && require_effect.mutates(each) && Date.parse(each.time) <= missedAtMs).sort((left, right) => left.seq - right.seq);
	const mayBeCause = (effect) => effect === before.at(-1) || !effect.end || Date.parse(effect.end.time) > missedAtMs;
	return before.findLast((effect) => effect.scope !== "runner" && mayBeCause(effect))?.taskId;
}
function standingMockFault({ situation }, starting) {
	const { run, attempt } = situation;
	const [suspect] = [...run.mockFailures ?? []].find(([id, failedIn]) => failedIn < attempt && id !== starting && isOnlyReused(run, id, failedIn)) ?? [];
	if (suspect === void 0) return void 0;
	const message = `in an earlier attempt the mocks could not answer a request that followed ${suspect}, which has not run again`;
	return new require_failure.TaskError("error", message, {
		hint: "Have that task run again, or start a new run.",
		outcome: "not_applied"
	});
}
function isOnlyReused(run, id, failedIn) {
	const { current, effects } = require_run.historyOf(run, id);
	if (!current || effects.some((effect) => effect.attempt > failedIn && require_effect.mutates(effect))) return false;
	return current.disposition === "reused" || current.attempt <= failedIn && require_run.hasEnded(current.state);
}

// src/engine/task-end.ts
const READ_DIGEST_LENGTH = 12;
function endTask(live, task, facts, product = {}) {
	const { output, memory, failure, withheld = false } = product;
	const masked = output === void 0 ? void 0 : require_secret_output.maskNewOutput(live, task, output);
	const subject = live.subjects.get(task.id);
	const hasSucceeded = (facts.state ?? "succeeded") === "succeeded";
	const pin = hasSucceeded ? pinnedResultOf(live.situation, task, subject) : void 0;
	const read = hasSucceeded && live.remote && masked !== void 0 && require_look_ahead.sourcesToNote(live.situation).get(task.id);
	const given = require_secret_output.secretsGivenBy(live, task, output, masked);
	if (given.length > 0 && task.idempotency !== "idempotent") live.secretGivers.add(task.id);
	live.values.set(task.id, pin ? require_look_ahead.pinnedTo(withKeptLists(live, pin, output), product) : product);
	live.ledger.record({
		kind: "task.ended",
		task: task.id,
		facts: {
			state: "succeeded",
			disposition: "executed",
			nature: subject?.nature,
			inputDigest: subject?.inputDigest,
			expectationsDigest: subject?.expectationsDigest,
			unpredictable: product.unpredictable === true || void 0,
			pinned: pin && true,
			readDigests: read ? readDigestsOf(live, read, (path) => require_json.valueAt(masked, path)) : void 0,
			lists: hasSucceeded ? listsIn(live, task, masked) : void 0,
			mockFailedAfter: suspectOf(live),
			...facts
		},
		values: {
			output: facts.outputOf === void 0 ? masked : void 0,
			memory,
			failure,
			secretsDigest: withheld ? void 0 : require_secret_output.secretsDigestOf(live.keySeed, given)
		}
	}, { withheld: withheld || masked !== output });
}
function listsIn({ remote, situation, ledger }, { id }, masked) {
	const lists = (remote?.withholds ? require_look_ahead.listsToKeep(situation).get(id) ?? [] : []).flatMap((path) => {
		const items = require_json.valueAt(masked, path);
		return Array.isArray(items) && !require_failure.isMasked(ledger.secrets.redact(items)) ? [[path.join("."), items]] : [];
	});
	return lists.length > 0 ? Object.fromEntries(lists) : void 0;
}
function withKeptLists({ situation }, pin, fresh) {
	const lists = pin.output === void 0 ? require_look_ahead.keptListsOf(situation, pin) : [];
	if (lists.length === 0) return pin;
	return { output: lists.reduce((output, { path, items }) => require_json.withValueAt(output, path, items), fresh) };
}
function readDigestsOf({ ledger }, sources, read) {
	const digestAt = (path) => require_digest.digestOf(ledger.secrets.redact({ [path.at(-1) ?? ""]: read(path) ?? null }));
	return Object.fromEntries(sources.map(({ name, path }) => [name, digestAt(path).slice(0, READ_DIGEST_LENGTH)]));
}
function blockTask(live, task, reason) {
	if (task.failure === "stop") live.doubts.isBlocked = true;
	endTask(live, task, {
		state: "blocked",
		reason
	});
}
function skipTask(live, task, reason, output) {
	endTask(live, task, {
		state: "skipped",
		reason
	}, { output });
}
async function failTask(live, task, error, origin, heldEarlier) {
	const failure = await withSpans(live, onRequestLine(error.toFailure(), task, origin), task.origin, origin);
	const cancelled = error.kind === "cancelled";
	const isOrdinary = require_failure.isFaultOfWork(error.kind) && !error.details.isBinding;
	const held = isOrdinary && task.failure !== "warn" ? heldEarlier?.() : void 0;
	const tolerated = isOrdinary && (task.failure === "warn" || held !== void 0);
	if (held && !task.precondition) live.failedGates.add(task.id);
	if (held?.provisional) live.provisional.add(task.id);
	if (!tolerated) live.hasFailed = true;
	const subject = live.subjects.get(task.id);
	const failedOutput = held ? void 0 : outputLeftBy(task, error);
	const masked = failedOutput === void 0 ? void 0 : require_secret_output.maskNewOutput(live, task, failedOutput);
	live.values.set(task.id, held ? {
		output: held.output,
		withheld: held.withheld
	} : { failedOutput });
	live.ledger.record({
		kind: "task.ended",
		task: task.id,
		facts: {
			state: cancelled ? "cancelled" : "failed",
			disposition: "executed",
			nature: subject?.nature,
			inputDigest: subject?.inputDigest,
			failureKind: error.kind,
			tolerated: tolerated || void 0,
			heldIn: held && Math.max(0, held.attempt - require_situation.endOfEarlierRuns(live.situation))
		},
		values: {
			failure,
			output: masked
		}
	}, { withheld: masked !== failedOutput });
	if (stopsTheRun(live.ledger.run, task)) live.stopped = true;
}
function onRequestLine(failure, { work }, parts) {
	const origin = work.type === "call" && work.call.origin === parts ? work.call.requestLine : void 0;
	if (!origin) return failure;
	const findings = failure.findings.map((finding) => {
		const [key = "url"] = finding.at ?? [];
		return !finding.origin && (key === "method" || key === "url" || key === "path") ? {
			...finding,
			origin,
			at: []
		} : finding;
	});
	return {
		...failure,
		findings
	};
}
function outputLeftBy(task, { kind, details: { output, failedOutput } }) {
	if (kind !== "assertion" || output === void 0 || require_secret_output.missingSecret(task, output)) return failedOutput;
	return failedOutput === void 0 ? output : require_subset.merged(failedOutput, output);
}
function entryAt$1({ path }, at = []) {
	return path.at(-1) === "expect" ? at.slice(0, typeof at[0] === "number" ? 2 : 1).join(" ") : void 0;
}
async function withSpans({ plan }, failure, whole, parts) {
	const findings = [];
	for (const { origin = parts, ...finding } of failure.findings) findings.push({
		...finding,
		entry: entryAt$1(origin, finding.at),
		span: finding.span ?? await require_steps.locate(plan.sources, origin, finding.at)
	});
	return {
		...failure,
		findings,
		span: await require_steps.locate(plan.sources, whole)
	};
}
async function assertOutputSchema({ outputSchema }, output) {
	const violations = outputSchema ? await require_json_schema.schemaViolations(outputSchema, output) : [];
	if (violations.length > 0) throw new require_failure.TaskError("error", `the output does not match its schema: ${violations.join("; ")}`);
}
async function assertReusedOutput(task, presence, { output, withheld }) {
	if ((presence.state !== "applied" || presence.proof === "result") && !withheld && output !== void 0) await assertOutputSchema(task, output);
}

// src/engine/conditions.ts
function passesConditions(live, task) {
	if (!task.when && !task.routeGuards) return true;
	let skip;
	const ruling = planCondition(live.situation, task, (each) => each === task ? !(skip = skipOf(live, task)) : wouldStart(live, each));
	if (ruling.action === "skip") skipTask(live, task, skip?.reason ?? skipReasons.condition, skip);
	if (ruling.action === "ask") {
		askAbout(live, task, ruling.concern, ["proceed", "skip"]);
		blockTask(live, task, ruling.concern.reason);
	}
	if (ruling.action === "settle") {
		for (const doubted of ruling.doubted.flatMap((id) => live.graph.find(id) ?? [])) {
			const { presence } = require_history.standingOf(live.situation, doubted);
			const unprobed = {
				...doubted,
				reconcile: void 0
			};
			const question = questionOf(live, unprobed, {
				action: "ask",
				reason: "doubt"
			}, presence);
			const hint = `A condition would now skip it. With state-url, no attempt's record is ever lost.`;
			live.questions.set(doubted.id, {
				...question,
				values: question.values && {
					...question.values,
					hint
				}
			});
		}
		blockTask(live, task, "doubt");
	}
	return ruling.action === "start";
}
function skipOf(live, task) {
	return routeSkip(live, task) ?? conditionSkip(live, task);
}
function wouldStart(live, task) {
	if (task.routeGuards?.some((router) => !live.values.productOf(router))) return void 0;
	try {
		return !skipOf(live, task);
	} catch (error) {
		require_look_ahead.unforeseeable(error);
		return;
	}
}
function holdsAfresh({ values, graph, plan }, task) {
	const isRouted = (id) => {
		const router = graph.find(id);
		if (router?.work.type !== "router") return true;
		return isAmong(task, computeStructure(router.work, values, values.freshLookupFor(router), plan));
	};
	try {
		return (task.routeGuards?.every(isRouted) ?? true) && (!task.when || require_render.holds(task.when.expression, values.freshLookupFor(task)));
	} catch (error) {
		if (error instanceof require_failure.TaskError) return false;
		throw error;
	}
}
function isAmong({ id }, routed) {
	const destinations = require_json.valueAt(routed, ["destinations"]);
	return Array.isArray(destinations) && destinations.includes(id);
}
function routeSkip({ values }, task) {
	for (const router of task.routeGuards ?? []) {
		const { output, unpredictable } = values.productOf(router) ?? {};
		if (unpredictable) throw new require_look_ahead.Unpredictable();
		if (isAmong(task, output)) continue;
		const field = (name) => require_json.valueAt(output, [name]) ?? null;
		return {
			reason: skipReasons.route,
			route: {
				router,
				selected: field("selected"),
				matched: field("matched")
			}
		};
	}
}
function conditionSkip({ values, ledger }, task) {
	const lookup = values.lookupFor(task);
	if (!task.when || require_render.holds(task.when.expression, lookup)) return void 0;
	const contextDigest = require_digest.digestOf(ledger.secrets.redact(require_render.pathsOf(task.when.expression).map((path) => lookup(path) ?? null)));
	return {
		reason: skipReasons.condition,
		condition: {
			expression: task.when.source,
			contextDigest,
			result: false
		}
	};
}

// src/engine/preview.ts
const notExecuted = {
	status: "requires_execution",
	changed: false
};
async function previewCall(live, frame, { step }) {
	const { task } = frame;
	if (step.effect) assertAllowed(live, step.effect);
	const isPure = live.subjects.get(task.id)?.nature === "pure";
	if (!step.preview && !isPure) {
		endUnpredictable(live, task);
		return;
	}
	const output = step.preview ? await step.preview() : await perform(new EffectSite(live, task, 1, live.controller.signal), step, "own");
	endTask(live, task, {}, {
		output,
		memory: frame.writes,
		unpredictable: isStandIn(output)
	});
}
function endUnpredictable(live, task) {
	endTask(live, task, {}, {
		output: notExecuted,
		unpredictable: true
	});
}
function isStandIn(output) {
	return require_json.valueAt(output, ["status"]) === notExecuted.status;
}

// src/kernel/files.ts
function usualModeOf({ type, executable }) {
	return type === "folder" || executable ? 493 : 420;
}

// src/store/produced-tree.ts
const NEVER_PRODUCED = [
	"**/.git",
	"**/.git/**",
	"**/.agentctl",
	"**/.agentctl/**"
];
async function matchTree(workingDirectory, patterns) {
	const { glob } = await Promise.resolve().then(() => require("./dist.js")).then((n) => n.dist_exports);
	const root = await (0, node_fs_promises.realpath)(workingDirectory);
	const spelt = patterns.map((pattern) => (0, node_path.resolve)(workingDirectory, pattern));
	const isSpeltThrough = (link) => spelt.some((pattern) => pattern.startsWith(link + node_path.sep)) && (0, node_fs.statSync)(link, { throwIfNoEntry: false })?.isDirectory() === true;
	let fault;
	const unreadable = /* @__PURE__ */ new Map();
	const entriesIn = (folder) => {
		try {
			const real = node_fs.realpathSync.native(folder);
			if (!require_is_inside.isInside(root, real) || require_is_inside.isInGitFolder((0, node_path.relative)(root, real))) {
				const where = require_is_inside.isInside(root, real) ? "into .git" : "out of the working directory";
				fault ??= new require_failure.TaskError("policy", `produces matched ${(0, node_path.resolve)(folder)}, which leads ${where}`);
				return [];
			}
			return (0, node_fs.readdirSync)(folder, { withFileTypes: true }).map((entry) => entry.isSymbolicLink() ? disguised(entry, isSpeltThrough((0, node_path.resolve)(folder, entry.name))) : entry);
		} catch (error) {
			unreadable.set((0, node_path.resolve)(folder), error);
			return [];
		}
	};
	const readdir = (folder, _, done) => setImmediate(() => done(null, entriesIn(folder)));
	const matches = await glob(patterns, {
		cwd: workingDirectory,
		dot: true,
		absolute: true,
		onlyFiles: false,
		ignore: NEVER_PRODUCED,
		fs: { readdir }
	});
	if (fault) throw fault;
	const cause = matches.map((match) => unreadable.get((0, node_path.resolve)(match))).find(Boolean);
	if (cause) throw new require_failure.TaskError("error", `produces cannot be read: ${require_errors.messageOf(cause)}`, { cause });
	return {
		paths: await withoutDetours(workingDirectory, root, matches.map((match) => (0, node_path.resolve)(match))),
		hasFiles: matches.some((match) => !match.endsWith("/"))
	};
}
function disguised(link, asFolder) {
	return Object.assign(link, {
		isFile: () => !asFolder,
		isDirectory: () => asFolder
	});
}
async function withoutDetours(workingDirectory, root, matches) {
	const top = (0, node_path.resolve)(workingDirectory);
	const paths = /* @__PURE__ */ new Set();
	const realFolders = /* @__PURE__ */ new Map([[top, top]]);
	const placeOf = async (path) => (0, node_path.join)(await realFolderOf((0, node_path.dirname)(path)), (0, node_path.basename)(path));
	const realFolderOf = async (folder) => {
		let real = realFolders.get(folder);
		if (real !== void 0) return real;
		real = await placeOf(folder);
		if ((await (0, node_fs_promises.lstat)(real)).isSymbolicLink()) {
			paths.add(real);
			real = (0, node_path.join)(top, (0, node_path.relative)(root, await (0, node_fs_promises.realpath)(real)));
		}
		realFolders.set(folder, real);
		return real;
	};
	for (const match of matches) if (match !== top && require_is_inside.isInside(top, match)) paths.add(await placeOf(match));
	return [...paths].sort();
}

// src/store/restored-tree.ts
async function restoreTree(store, entries, bounds) {
	const folders = [];
	for (const entry of entries) {
		const { path, digest, type, mode } = entry;
		try {
			const target = await placeOf(entry, bounds);
			const content = await store.get(digest);
			if (!content) throw new require_failure.TaskError("error", "its content is not stored");
			await put(entry, target, content);
			if (mode === void 0 || type === "link") continue;
			if (type === "folder") folders.unshift([target, mode]);
			else await (0, node_fs_promises.chmod)(target, mode & 511);
		} catch (cause) {
			if (!(cause instanceof require_failure.TaskError) && require_errors.codeOf(cause) === void 0) throw cause;
			const kind = cause instanceof require_failure.TaskError ? cause.kind : "error";
			throw new require_failure.TaskError(kind, `${path} cannot be put back: ${require_errors.messageOf(cause)}`, { cause });
		}
	}
	for (const [path, mode] of folders) await (0, node_fs_promises.chmod)(path, mode & 511);
}
async function placeOf({ path, type }, { workingDirectory, writableRoots }) {
	const target = (0, node_path.resolve)(workingDirectory, path);
	const root = (type ? [workingDirectory] : [workingDirectory, ...writableRoots]).find((folder) => require_is_inside.isInside(folder, target));
	if (root === void 0 || require_is_inside.isInGitFolder(path)) throw new require_failure.TaskError("policy", "it is outside the folders that tasks may write");
	const [realRoot, realFolder] = await Promise.all([realPathToBe(root), realPathToBe((0, node_path.dirname)(target))]);
	if (!require_is_inside.isInside(realRoot, realFolder)) throw new require_failure.TaskError("policy", `a link leads out of ${root}`);
	if (require_is_inside.isInGitFolder((0, node_path.relative)(realRoot, realFolder))) throw new require_failure.TaskError("policy", "a link leads into .git");
	return (0, node_path.join)(realFolder, (0, node_path.basename)(target));
}
async function realPathToBe(folder) {
	try {
		return await (0, node_fs_promises.realpath)(folder);
	} catch (error) {
		if (require_errors.codeOf(error) !== "ENOENT" || (0, node_path.dirname)(folder) === folder) throw error;
		if (await entryAt(folder)) throw new require_failure.TaskError("policy", `the link ${folder} leads nowhere`);
		return (0, node_path.join)(await realPathToBe((0, node_path.dirname)(folder)), (0, node_path.basename)(folder));
	}
}
async function put(entry, target, content) {
	await (0, node_fs_promises.mkdir)((0, node_path.dirname)(target), { recursive: true });
	if ((await entryAt(target))?.isDirectory()) {
		if (entry.type === "folder") return;
		throw new require_failure.TaskError("error", "a folder stands in its place");
	}
	await (0, node_fs_promises.rm)(target, { force: true });
	if (entry.type === "folder") await (0, node_fs_promises.mkdir)(target);
	else if (entry.type === "link") await (0, node_fs_promises.symlink)(Buffer.from(content), target);
	else await (0, node_fs_promises.writeFile)(target, content, {
		mode: (entry.mode ?? usualModeOf(entry)) & 511,
		flag: "wx"
	});
}
function entryAt(path) {
	return (0, node_fs_promises.lstat)(path).catch((error) => {
		if (require_errors.codeOf(error) !== "ENOENT") throw error;
	});
}

// src/engine/produced-files.ts
const MOST_PRODUCED_BYTES = 512 * 2 ** 20;
async function producedPaths(workingDirectory, globs) {
	const patterns = [globs].flat().map((pattern) => typeof pattern === "string" ? pattern : JSON.stringify(pattern));
	const { paths, hasFiles } = await matchTree(workingDirectory, patterns);
	if (!hasFiles) throw new require_failure.TaskError("error", `produces matched no file: ${patterns.join(", ")}`);
	return paths;
}
async function captureFiles(live, globs) {
	const paths = await producedPaths(live.place.workingDirectory, globs);
	const parents = new Set(paths.map((path) => (0, node_path.dirname)(path)));
	const files = [];
	let artifactBytes = 0;
	for (const path of paths) {
		const stats = await (0, node_fs_promises.lstat)(path);
		const { executable, ...shape } = shapeOf(stats);
		if (parents.has(path) && shape.mode === void 0) continue;
		if ((artifactBytes += stats.isDirectory() ? 0 : stats.size) > MOST_PRODUCED_BYTES) throw new require_failure.TaskError("error", `produces matched more than ${MOST_PRODUCED_BYTES / 2 ** 20} MiB`);
		files.push({
			...await require_kept_file.keepFile(live.context, path, await contentOf(path, stats), executable),
			...shape
		});
	}
	const withheld = files.filter((file) => file.withheld).map(({ path }) => path);
	if (live.remote && withheld.length > 0) live.ledger.warn(`A re-run cannot put back ${withheld.slice(0, 5).join(", ")}: a file that holds a secret is not kept.`);
	const overrun = live.budget.settle({}, { artifactBytes });
	if (overrun) throw exhausted(live, overrun);
	return files;
}
function shapeOf(stats) {
	if (stats.isSymbolicLink()) return { type: "link" };
	const mode = stats.mode & 511;
	const shape = stats.isDirectory() ? { type: "folder" } : mode & 64 ? { executable: true } : {};
	return mode === usualModeOf(shape) || process.platform === "win32" ? shape : {
		...shape,
		mode
	};
}
async function contentOf(path, stats) {
	if (stats.isDirectory()) return /* @__PURE__ */ new Uint8Array();
	return stats.isSymbolicLink() ? (0, node_fs_promises.readlink)(path, "buffer") : (0, node_fs_promises.readFile)(path);
}
function usageOfFiles(files = []) {
	if (files.length === 0) return void 0;
	return { artifactBytes: files.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0) };
}
async function restoreFiles({ files, place, plan }, kept) {
	const workspace = (0, node_path.resolve)(place.base, plan.policy.workspaceRoot);
	const writableRoots = plan.policy.writableRoots.map((root) => (0, node_path.resolve)(workspace, root));
	const entries = kept.filter(({ detached }) => !detached);
	await restoreTree(files, entries, {
		workingDirectory: place.workingDirectory,
		writableRoots
	});
}

// src/engine/services.ts
const LATE_EXIT_SECONDS = .3;
async function awaitServices(live, task, prepared) {
	const { context, step, input } = prepared;
	if (!step.effect && !step.agent) return;
	async function admit(effect) {
		assertAllowed(live, effect);
		if (live.plan.policy.approval !== "always") return;
		const inputDigest = require_digest.digestOf(live.ledger.secrets.redactText(effect.summary));
		await awaitApproval(live, {
			task,
			effect,
			effectId: inputDigest,
			input: null,
			inputDigest
		});
	}
	const needsAllWell = !(task.always === true || require_situation.isCompensation(live.situation, task.id)) && !!step.effect && require_effect.mutates(step.effect) && step.effect.scope !== "runner";
	const standing = needsAllWell ? standingMockFault(live, task.id) : void 0;
	if (standing) throw standing;
	const demand = {
		onlyItsOwn: task.always === true,
		needsAllWell,
		signal: live.controller.signal,
		admit
	};
	await live.session.host.startServices?.(context, input, demand);
}
function goesWithServices(live, nature) {
	return [...require_services.startedServices(live.context).values()].some(({ readyAtMs, isMock }) => readyAtMs !== void 0 && (nature === "runner" || nature === "observation" && isMock));
}
function serviceFault(live) {
	return [...require_services.startedServices(live.context).values()].find(({ fault }) => fault)?.fault ?? standingMockFault(live);
}
async function withServiceLogs(live, error, sinceMs) {
	const all = [...require_services.startedServices(live.context).values()];
	const services = all.filter(({ readyAtMs }) => readyAtMs !== void 0);
	const isTheirOwn = all.some(({ fault }) => fault === error);
	if (services.length === 0 || isTheirOwn || error.kind === "cancelled") return error;
	await (0, node_timers_promises.setTimeout)(25);
	const { kind, message, details } = error;
	if (details.transient && kind === "error") await require_poll.poll(() => Promise.resolve(serviceFault(live)), Boolean, { withinSeconds: LATE_EXIT_SECONDS });
	const deaths = services.flatMap(({ fault }) => fault ?? []);
	const logs = services.flatMap((service) => {
		const text = service.loggedSince(Math.max(sinceMs, service.readyAtMs ?? 0));
		return text === "" ? [] : [[`${service.name} logged`, text]];
	});
	const own = details.findings?.length || deaths.length === 0 ? details.findings ?? [] : [{ message }];
	return new require_failure.TaskError(kind, [message, ...deaths.map((death) => death.message)].join("; "), {
		...details,
		findings: [...own, ...deaths.flatMap((death) => death.details.findings ?? [])],
		context: [...details.context ?? [], ...logs]
	});
}

// src/engine/window.ts
function windowStartMs(live, task) {
	const { run } = live.ledger;
	const runStart = live.facts.newRunner ? run.attempts.at(-1)?.time : void 0;
	return Date.parse(openingStart(live, task) ?? runStart ?? run.created.time);
}
function windowPredatesAttempt(live, task) {
	const start = openingStart(live, task);
	return start !== void 0 && start < (live.ledger.run.attempts.at(-1)?.time ?? "");
}
function openingStart(live, task) {
	const ofStep = task.follows ? startsBeforeStep(live, task) : [];
	return (ofStep.length > 0 ? ofStep : mutationStarts(live.ledger.run, live.graph.ancestorsOf(task))).sort()[0];
}
function startsBeforeStep({ graph, ledger: { run } }, task) {
	const isSibling = ({ step, file }) => step === true && file === task.file;
	const tasksOf = (step) => [step, ...require_situation.reachable(step, (next) => next.follows ? [] : graph.needsOf(next))];
	const named = require_history.namedNeedsOf(graph, task).filter(isSibling);
	if (named.length > 0) return named.flatMap(tasksOf).flatMap((each) => startOf(run, each) ?? []);
	const isWholeStep = (each) => isSibling(each) && !each.expansion;
	for (const step of graph.ancestorsOf(task).filter(isWholeStep).reverse()) {
		const starts = mutationStarts(run, tasksOf(step));
		if (starts.length > 0) return starts;
	}
	return [];
}
function mutationStarts(run, tasks) {
	return tasks.flatMap((task) => {
		const { current, effects } = require_run.historyOf(run, task.id);
		if (!current || current.nature === "pure" || current.nature === "observation") return [];
		return (current.disposition === "reused" || effects.some(({ effectClass, attempt }) => effectClass !== "observe" && attempt === current.attempt) ? startOf(run, task) : void 0) ?? [];
	});
}
function startOf(run, { id }) {
	const { current } = require_run.historyOf(run, id);
	return current?.disposition === "reused" ? current.reusedFrom?.startedAt ?? run.created.time : current?.startedAt;
}

// src/engine/task-frame.ts
function frameOf(live, task) {
	const { session, ledger, values, situation } = live;
	const frame = {
		task,
		run: live.context,
		lookup: judgesAfresh(situation, task) ? values.freshLookupFor(task, (taskId) => situation.graph.find(taskId)?.precondition === true) : values.lookupFor(task, (taskId) => frame.maskedSource = taskId),
		failures: values.failures,
		dry: live.preview,
		writes: {},
		services: {
			diff: session.diff ?? false,
			memory: {
				get: (key) => values.memoryFor(task.id, key),
				set(key, value) {
					if (task.memoryWrites && !task.memoryWrites.includes(key)) throw new Error(`the key ${key} is not among this task's memoryWrites`);
					frame.writes = {
						...frame.writes,
						[key]: value
					};
				}
			},
			windowStartMs: () => windowStartMs(live, task),
			windowPredatesAttempt: () => windowPredatesAttempt(live, task),
			isOnNewRunner: situation.newRunner,
			log(text, stream) {
				if (task.secrets) return void 0;
				return session.log?.(situation.graph.nameOf(task.id), ledger.secrets.redactText(text), stream);
			}
		}
	};
	return frame;
}

// src/engine/unnamed-steps.ts
function assertNamed(task, subject) {
	if (!task.unnamed || !subject || !require_situation.outlivesRunner(subject)) return;
	throw new require_failure.TaskError("error", require_steps.NEEDS_ID, {
		hint: require_steps.NEEDS_ID_HINT,
		outcome: "not_applied"
	});
}
async function isHeldForUnnamed(live, task) {
	const { mutations, files } = await unnamedMutations(live.whole ?? live);
	assertNamed(task, mutations.get(task.id));
	return files.has(task.file);
}
const unnamedMutations = require_memo.perObject(async ({ session, plan, place, inputs, github, graph }) => {
	const tasks = plan.tasks.filter((task) => task.unnamed && !require_history.optionalSteps(graph).has(task));
	const mutations = await require_look_ahead.foreseePlan(session, {
		plan: {
			...plan,
			tasks
		},
		place,
		inputs,
		github
	});
	return {
		mutations,
		files: new Set(tasks.filter(({ id }) => mutations.get(id)).map(({ file }) => file))
	};
});

// src/engine/workspace-record.ts
const recorderOf = require_memo.perObject(async ({ session, context, ledger, remote }) => {
	const workspace = remote && await session.host.openWorkspace?.(context);
	return workspace && {
		ledger,
		workspace,
		keepsCommits: remote.keepsCommits
	};
});
function isFollowed(live, task, subject) {
	return live.remote !== void 0 && require_situation.outlivesRunner(subject) && !require_situation.isCompensation(live.situation, task.id);
}
function touchesWorkspace(effect) {
	return effect?.reads !== void 0 || effect?.makesRefs === true;
}
async function surveyAtStart(live) {
	if (live.remote && predatesSurveys(live.situation)) live.situation.surveyAtStart = await (await recorderOf(live))?.workspace.survey();
}
async function arriveAt(live, task, subject, standing, point) {
	if (!isFollowed(live, task, subject)) return void 0;
	const isRecorded = touchesWorkspace(subject.effect);
	const recorder = isRecorded || point === "before" && carriesFiles(live.situation) ? await recorderOf(live) : void 0;
	if (!recorder) return void 0;
	const { workspace, keepsCommits } = recorder;
	for (const { tags, commits } of keptRefsOf(live.situation.run, task.id, standing)) {
		const isTrusted = keepsCommits && commits && live.situation.hasFile(commits.digest);
		await workspace.restoreRefs({
			tags,
			commits: isTrusted ? commits : void 0
		});
	}
	const survey = await workspace.survey(subject.effect?.reads?.images);
	if (isRecorded) record(recorder, task.id, survey, { point });
	return survey;
}
async function leave(live, task, subject) {
	const recorder = isFollowed(live, task, subject) && touchesWorkspace(subject.effect) && await recorderOf(live);
	if (recorder) await recordAfter(recorder, task.id);
}
async function surveyInterrupted({ host, history }, ledger, { place, keepsCommits }) {
	const { surveys = [] } = ledger.run.attempts.at(-1) ?? {};
	const open = [...new Map(surveys.map((survey) => [survey.taskId, survey])).values()].filter(({ point, taskId, seq }) => point === "before" && require_run.historyOf(ledger.run, taskId).effects.some((effect) => effect.seq > seq));
	const context = {
		...host,
		place,
		files: history.files,
		databasePath: history.path
	};
	const workspace = open.length > 0 ? await host.openWorkspace?.(context) : void 0;
	for (const { taskId } of open) if (workspace) await recordAfter({
		ledger,
		workspace,
		keepsCommits
	}, taskId);
}
async function recordAfter(recorder, taskId) {
	const { ledger, workspace, keepsCommits } = recorder;
	const { attempt } = ledger.run.attempts.at(-1) ?? {};
	const before = firstSurveyOf(ledger.run, taskId, attempt, "before") ?? emptySurvey;
	try {
		const after = await workspace.survey();
		const kept = differences(before, after).some(require_workspace.isRefEntry) ? await workspace.keepRefs(before, after, { withCommits: keepsCommits }) : void 0;
		record(recorder, taskId, after, {
			point: "after",
			tags: kept?.tags,
			files: kept?.commits && [kept.commits]
		});
		ledger.journal?.flush();
	} catch (error) {
		if (require_errors.isStorageError(error)) throw error;
		ledger.warn(`What ${taskId} left in the working directory could not be recorded: ${require_errors.messageOf(error)}`);
	}
}
function record({ ledger }, task, survey, facts) {
	const previous = surveyOf(ledger.run, ledger.run.attempts.at(-1)?.surveys.at(-1)) ?? emptySurvey;
	const changed = Object.fromEntries(differences(previous, survey).map((entry) => [entry, survey.get(entry) ?? null]));
	ledger.record({
		kind: "workspace.surveyed",
		task,
		facts: {
			...facts,
			changed
		}
	});
}

// src/engine/call-task.ts
const LONGEST_RETRY_AFTER_MS = 6e4;
async function runCall(live, task, call, holdBack) {
	const frame = frameOf(live, task);
	const prepared = await require_look_ahead.prepareCall(frame, call, require_look_ahead.renderInput(frame, call));
	const subject = require_look_ahead.subjectOf(frame, call, prepared);
	assertNamed(task, subject);
	live.subjects.set(task.id, subject);
	if (live.preview) return previewCall(live, frame, prepared);
	let failure;
	let probed;
	for (let tries = 0;;) {
		const ruling = planTask(live.situation, task, subject);
		const { standing } = ruling;
		if (ruling.action === "probe") {
			if (standing.presence.state === "doubt" && task.failure === "stop") live.doubts.open(task.id);
			await awaitServices(live, task, prepared);
			const site = new EffectSite(live, task, tries, signalFor(live, task), standing);
			probed = await observe(site, frame, prepared.step, subject.inputDigest);
		} else if (ruling.action === "reuse") {
			if (failure && probed === void 0) throw failure;
			return reuse(live, frame, subject, ruling, standing, probed);
		} else if (ruling.action === "ask") {
			if (failure && !(require_situation.hasProbe(task, subject) && standing.presence.state === "doubt")) throw failure;
			if (!live.remote && ruling.reason === "expectations") rethrowRecordedFailure(standing);
			live.questions.set(task.id, questionOf(live, task, ruling, standing.presence));
			blockTask(live, task, ruling.reason);
			return;
		} else {
			if (failure) await waitToRetry(live, task, subject, failure, tries);
			live.doubts.close(task.id);
			if (!failure && !await mayStart(live, task, subject, standing, holdBack)) return;
			await awaitServices(live, task, prepared);
			failure = await execute(new EffectSite(live, task, ++tries, signalFor(live, task), standing), frame, prepared, subject, ruling.reason);
			if (!failure) return;
			if (live.controller.signal.aborted || !couldGoOn(failure)) throw failure;
		}
	}
}
async function mayStart(live, task, subject, standing, holdBack) {
	const obstacle = await holdBack(subject);
	if (obstacle !== void 0) {
		skipTask(live, task, obstacle);
		return false;
	}
	if (live.remote && subject.nature === "agent") assertNoFindingStands(live, task, standing);
	await awaitOrphan(live, task, signalFor(live, task));
	const { situation, failedGates, secretGivers } = live;
	const evidence = {
		survey: await arriveAt(live, task, subject, standing, "before"),
		failedGates,
		secretGivers,
		holdsAfresh: () => holdsAfresh(live, task)
	};
	const concern = concernOver(situation, task, subject, standing, evidence);
	if (!concern) return true;
	if (answerTo(situation, task, concern) === "skip") {
		skipTask(live, task, skipReasons.condition);
		return false;
	}
	const verbs = concern.reason === "condition" ? ["proceed", "skip"] : ["proceed"];
	askAbout(live, task, concern, standing.presence.state === "doubt" ? ["proceed", "applied"] : verbs);
	blockTask(live, task, concern.reason);
	return false;
}
function assertNoFindingStands({ situation }, task, standing) {
	const attempt = attemptThatFoundErrors(situation, task, standing);
	if (attempt === void 0) return;
	throw new require_failure.TaskError("assertion", `it found errors in this commit in attempt ${attempt}, and is not asked again`, {
		hint: `The findings are in the summary of attempt ${attempt}. A new commit gets a new review.`,
		isBinding: true
	});
}
async function execute(site, frame, { step, input, kind }, subject, reason) {
	const { live, task } = site;
	const { nature, inputDigest } = subject;
	if (frame.maskedSource !== void 0 && nature !== "pure") throw require_secret_output.lostSecretError(frame.maskedSource);
	if (task.approval === "always" && !step.effect) {
		const effect = {
			...require_effect.pureTraits,
			operation: kind.kind,
			summary: `start ${task.id}`
		};
		await awaitApproval(live, {
			task,
			effect,
			effectId: inputDigest,
			input,
			inputDigest
		});
	}
	if (step.effect || step.agent) live.ledger.record({
		kind: "task.started",
		task: task.id,
		facts: {
			try: site.tryNumber,
			nature,
			inputDigest,
			...goesWithServices(live, nature) && { besideService: true }
		}
	});
	if (step.agent) await startAgent(site);
	let output;
	try {
		output = await perform(site, confirmingRepeat(site, frame, step), "own");
	} catch (error) {
		if (error instanceof Unsettled) return error.failure;
		if (error instanceof require_failure.TaskError) return site.signal.aborted && !step.effect ? require_failure.TaskError.from(site.signal.reason) : error;
		throw error;
	} finally {
		await leave(live, task, subject);
	}
	await assertOutputSchema(task, output);
	const produced = task.produces ? await captureFiles(live, require_render.render(task.produces, frame.lookup)) : [];
	const files = [...new Map([...site.files, ...produced].map((file) => [file.path, file])).values()];
	const memory = Object.keys(frame.writes).length > 0 ? frame.writes : void 0;
	const facts = {
		reason,
		outputOf: site.outputOf,
		usage: usageOfFiles(produced),
		files: files.length > 0 ? files : void 0
	};
	endTask(live, task, facts, {
		output,
		memory,
		withheld: frame.maskedSource !== void 0
	});
}
async function startAgent({ live, task, standing }) {
	const presence = standing?.presence;
	const effect = presence?.state === "applied" && presence.proof === "person" ? presence.effect : void 0;
	if (effect?.reconciliations.length === 0 && live.ledger.run.effects.has(effect.effectId)) {
		const actor = live.ledger.run.answers.findLast(({ taskId }) => taskId === task.id)?.actor ?? "unknown";
		live.ledger.record({
			kind: "effect.reconciled",
			task: task.id,
			facts: {
				reconciliationId: require_digest.newId("reconciliation"),
				effectId: effect.effectId,
				status: "applied",
				actor
			},
			values: {
				reason: "answered as applied",
				evidence: null
			}
		});
	}
	await live.remote?.checkpoint();
}
async function reuse(live, frame, subject, ruling, standing, probed) {
	const { task } = frame;
	const { situation, secretGivers } = live;
	const { presence } = standing;
	const { reason, attempt, startedAt, withheld, provisional } = ruling;
	await assertReusedOutput(task, presence, ruling);
	if (provisional) live.provisional.add(task.id);
	const isNew = attempt === situation.attempt;
	const madeHere = task.produces && !ruling.files && (isNew || !live.facts.newRunner);
	const files = madeHere && task.produces ? await captureFiles(live, require_render.render(task.produces, frame.lookup)) : ruling.files;
	if (live.facts.newRunner && !madeHere) await restoreFiles(live.context, files ?? []);
	const survey = isNew ? void 0 : await arriveAt(live, task, subject, standing, "reused");
	const concern = !isNew && settledLateConcern(situation, task, standing, {
		survey,
		secretGivers
	});
	if (concern) {
		askAbout(live, task, concern, ["proceed"]);
		blockTask(live, task, concern.reason);
		return;
	}
	const product = probed === void 0 ? {
		output: ruling.output,
		withheld
	} : { output: probed };
	const runId = require_situation.earlierRunOf(situation, attempt)?.runId;
	const place = runId === void 0 ? { attempt: attempt - require_situation.endOfEarlierRuns(situation) } : { runId };
	const origin = isNew ? {} : {
		disposition: "reused",
		reusedFrom: {
			...place,
			startedAt
		}
	};
	endTask(live, task, {
		...origin,
		reason,
		files,
		...ruling.waived && { waived: true },
		usage: madeHere ? usageOfFiles(files) : void 0
	}, product);
}
function rethrowRecordedFailure({ presence }) {
	const end = presence.state === "applied" && presence.proof === "result" ? presence.effect?.end : void 0;
	if (end?.failureKind) throw new require_failure.TaskError(end.failureKind, end.message ?? "its expectations failed");
}
function couldGoOn({ kind }) {
	return kind !== "policy" && kind !== "budget" && kind !== "rejected";
}
async function waitToRetry(live, { retry }, { effect }, failure, tries) {
	const { transient, reconnects, outcome, retryAfterMs = 0 } = failure.details;
	const isHarmless = effect !== void 0 && require_effect.safeToRepeat(effect);
	const leastTries = reconnects && (outcome === "not_applied" || isHarmless) ? 2 : 1;
	if (!(transient === true || failure.kind === "timeout" && isHarmless) || tries >= Math.max(retry.maxAttempts, leastTries)) throw failure;
	const delayMs = Math.max(retry.backoffMs, Math.min(retryAfterMs, LONGEST_RETRY_AFTER_MS));
	await (0, node_timers_promises.setTimeout)(delayMs, void 0, { signal: live.controller.signal });
}
function signalFor({ controller }, { timeoutSeconds }) {
	if (timeoutSeconds === void 0) return controller.signal;
	const timeout = new AbortController();
	const reason = new require_failure.TaskError("timeout", `it did not end within its timeoutSeconds of ${timeoutSeconds}`);
	setTimeout(() => timeout.abort(reason), timeoutSeconds * 1e3).unref();
	return AbortSignal.any([controller.signal, timeout.signal]);
}

// src/engine/failures-so-far.ts
function readsFailures({ plan }, task) {
	if (!task.always && !require_render.isNamedAs("teardown", plan.file)) return false;
	return require_known_secrets.templatesOf(task).some((node) => require_render.pathsOf(node).some(([root]) => root === "run"));
}
async function noteFailures(live, task) {
	const { session, ledger, plan, graph, values } = live;
	const others = [...plan.tasks, ...graph.ancestorsOf(task)].filter(({ id }) => id !== task.id);
	const { text, fingerprint } = await session.describeFailures(ledger.run, new Set(others.map(({ id }) => id)));
	values.failures.set(task.id, {
		text: ledger.secrets.redactText(text),
		fingerprint
	});
}

// src/recovery/passed-files.ts
function passedResultOf(situation, { id }) {
	return passedIn(situation).get(id);
}
const passedIn = require_memo.perObject((situation) => {
	const { run, graph, newRunner } = situation;
	const [earlier, now] = [run.attempts.at(-2), run.attempts.at(-1)];
	const results = /* @__PURE__ */ new Map();
	if (!newRunner || !earlier || earlier.end?.verdict === "succeeded") return results;
	if (earlier.end?.serviceFailed || hasTeardownFailed(situation, earlier.attempt)) return results;
	const askedAgain = new Set(run.answers.flatMap(({ verb, taskId, through }) => through >= earlier.attempt && (verb === "rerun" || verb === "start-over") ? [taskId] : []));
	if (askedAgain.has(void 0)) return results;
	for (const [name, file] of require_render.filesOf(graph.plan)) {
		const digest = now?.fileDigests?.[name];
		if (file.role || digest === void 0 || digest !== earlier.fileDigests?.[name]) continue;
		if (file.plan.tasks.some(({ id }) => askedAgain.has(id))) continue;
		for (const result of passOf(situation, file, earlier.attempt)) results.set(result.taskId, result);
	}
	return results;
});
function hasTeardownFailed({ run, graph }, attempt) {
	return [...require_render.filesOf(graph.plan).values()].flatMap(({ role, plan }) => role === "teardown" ? plan.tasks : []).flatMap(({ id }) => require_run.historyOf(run, id).results).some((result) => result.attempt === attempt && result.state === "failed" && !result.tolerated);
}
function passOf({ run }, { plan, requires }, attempt) {
	const resultOf = (id) => require_run.historyOf(run, id).results.findLast((each) => each.attempt === attempt);
	if (requires !== void 0 && resultOf(requires)?.state !== "succeeded") return [];
	const results = [];
	for (const { id, work, produces } of plan.tasks) {
		const result = resultOf(id);
		if (result?.state !== "succeeded" && result?.state !== "skipped") return [];
		const leftMachine = require_run.historyOf(run, id).effects.some(({ scope }) => scope !== "runner");
		const givesMore = produces !== void 0 || work.type === "file_boundary" && result.withheld;
		if (leftMachine || givesMore) return [];
		results.push(result);
	}
	return results;
}

// src/engine/file-tasks.ts
const SETUP_FAILED = "the set-up did not succeed";
function endsWithItsFile(live, task) {
	if (!live.whole) return false;
	const { work } = task;
	const { requires } = require_render.filesOf(live.whole.plan).get(live.plan.file) ?? {};
	if (work.type === "file_fault" && work.failure) {
		live.hasFailed = true;
		const { failure } = work;
		endTask(live, task, {
			state: "failed",
			failureKind: failure.kind
		}, { failure });
		return true;
	}
	const reason = requires !== void 0 && require_run.historyOf(live.ledger.run, requires).state !== "succeeded" || work.type === "file_fault" ? SETUP_FAILED : failureInFile(live, task);
	const passed = passedResultOf(live.situation, task);
	if (reason !== void 0) skipTask(live, task, reason);
	else if (passed) repeat(live, task, passed);
	return reason !== void 0 || passed !== void 0;
}
function repeat(live, task, result) {
	const { state, nature, inputDigest, attempt, startedAt, reusedFrom = {
		attempt,
		startedAt
	} } = result;
	const facts = {
		state,
		nature,
		inputDigest,
		reason: state === "skipped" ? result.reason : "its file passed, and nothing has changed since",
		reusedFrom
	};
	endTask(live, task, {
		...facts,
		disposition: "reused"
	}, require_look_ahead.productOf(result));
}
function failureInFile(live, task) {
	if (task.work.type === "file_boundary") return live.hasFailed ? "its file failed" : void 0;
	return task.heedsOwnFile && reasonToSkip(live, {
		...task,
		always: void 0
	});
}

// src/engine/task.ts
async function runTask(live, task) {
	const { run } = live.situation;
	const { current } = require_run.historyOf(run, task.id);
	if (current && require_run.hasEnded(current.state) && stands(live, task, current)) {
		if (!live.values.productOf(task.id)) live.values.set(task.id, require_look_ahead.productGivenBy(run, current));
		return;
	}
	await guarded(live, task, async (blame) => {
		if (endsWithItsFile(live, task)) return;
		if (endsWithoutItem(live, task)) return;
		const reason = task.step === true && await isHeldForUnnamed(live, task) ? "not started, since a step needs an id" : reasonToSkip(live, task);
		if (reason !== void 0) {
			skipTask(live, task, reason);
			return;
		}
		if (readsFailures(live, task)) await noteFailures(live, task);
		blame(require_templates.at(task.origin, "when"));
		if (passesConditions(live, task)) await work(live, task, blame);
	});
}
function endsWithoutItem(live, task) {
	if (!task.stamp) return false;
	const listId = require_labels.listIdOf(task.stamp.parent);
	if (live.values.productOf(listId)?.unpredictable) throw new require_look_ahead.Unpredictable();
	if (!require_labels.isPattern(task) && require_run.historyOf(live.ledger.run, listId).state === "succeeded") return false;
	skipTask(live, task, DEPENDENCY_FAILED);
	return true;
}
async function recheckObservations(live, candidates) {
	const { provisional, rechecks, situation } = live;
	for (const task of candidates) {
		const subject = provisional.has(task.id) ? live.subjects.get(task.id) : void 0;
		if (subject && !ruleOnFailure(situation, task, subject)) {
			provisional.delete(task.id);
			live.failedGates.delete(task.id);
			rechecks.set(task.id, guarded(live, task, (blame) => work(live, task, blame)));
		}
		await rechecks.get(task.id);
	}
	return !candidates.some(({ id }) => require_run.didFail(live.ledger.run, id));
}
async function guarded(live, task, body) {
	let origin = task.origin;
	const startMs = Date.now();
	try {
		await body((part) => origin = part);
	} catch (error) {
		if (require_errors.isStorageError(error)) throw error;
		if (error instanceof HeldBack) return;
		if (error instanceof AwaitingApproval) {
			endTask(live, task, { state: "waiting_for_approval" });
			return;
		}
		if (error instanceof require_look_ahead.Unpredictable) {
			endUnpredictable(live, task);
			return;
		}
		const { signal } = live.controller;
		const subject = live.subjects.get(task.id);
		const failure = require_failure.TaskError.from(signal.aborted && !(error instanceof require_failure.TaskError) ? signal.reason : error);
		await failTask(live, task, await withServiceLogs(live, failure, startMs), origin, () => subject && ruleOnFailure(live.situation, task, subject));
	} finally {
		live.doubts.close(task.id);
	}
}
async function work(live, task, blame) {
	const { work } = task;
	blame(work.type === "call" ? work.call.origin : task.origin);
	if (work.type === "call") return runCall(live, task, work.call, (subject) => obstacleTo(live, task, subject));
	if (work.type === "list") return (await Promise.resolve().then(() => require("./list-task.js"))).runList(live, task);
	const children = "children" in work ? work.children : [];
	const isBroken = (id) => !didSucceed(live, id) && live.values.productOf(id)?.output === void 0;
	if (work.type === "aggregate" && require_run.didFail(live.ledger.run, require_labels.listIdOf(task.id))) {
		skipTask(live, task, DEPENDENCY_FAILED);
		return;
	}
	if (work.type === "subworkflow_aggregate" && (hasFailureAbove(live, task) || task.needs.every(isBroken))) {
		skipTask(live, task, DEPENDENCY_FAILED);
		return;
	}
	const products = children.map((id) => live.values.productOf(id));
	let withheld = work.type !== "subworkflow_aggregate" && products.some((product) => product?.withheld);
	const output = computeStructure(work, live.values, live.values.lookupFor(task, () => withheld = true), live.plan);
	if (!live.preview) await assertOutputSchema(task, output);
	if (!live.preview && task.expect) {
		const { TaskExpect } = await Promise.resolve().then(() => require("./expect.js"));
		(await TaskExpect.of(task, live.values.lookupFor(task), live.ledger.secrets)).assert(output);
	}
	endTask(live, task, { nature: "pure" }, {
		output,
		withheld,
		unpredictable: products.some((product) => product?.unpredictable)
	});
}
async function obstacleTo(live, task, subject) {
	const { nature, effect } = subject;
	const changesNothing = nature !== "agent" && !(effect && require_effect.mutates(effect));
	if (require_situation.isCompensation(live.situation, task.id)) return obstacleToUndo(live, task);
	if (changesNothing || task.always && !task.heedsOwnFile) return void 0;
	if (require_situation.outlivesRunner(subject)) await live.doubts.settled();
	if (live.provisional.size + live.rechecks.size > 0) {
		if (!await recheckObservations(live, live.graph.ancestorsOf(task).filter(({ id }) => live.provisional.has(id) || live.rechecks.has(id)))) return DEPENDENCY_FAILED;
	}
	const reason = reasonToHoldBack(live, task, subject);
	if (reason !== void 0) return reason;
	if (live.doubts.isBlocked && require_situation.outlivesRunner(subject)) throw new HeldBack();
	return require_situation.outlivesRunner(subject) && hasFailureAbove(live, task) ? DEPENDENCY_FAILED : void 0;
}
function stands({ situation }, task, result) {
	if (needsSecondLook(situation, task, result)) return false;
	if (result.state !== "succeeded") return true;
	if (require_labels.isList(task) && !situation.run.lists.get(task.work.parent)?.items) return false;
	if (isVoided(situation, task, result) || isTeardownDue(situation, task, result.attempt)) return false;
	if (result.reusedFrom?.runId !== void 0 && result.attempt === situation.attempt) return true;
	if (cookiesAreLost(situation, task)) return false;
	if (wentWithService(situation, task) || followsLostWork(situation, task, result)) return false;
	return outputIsUsable(situation, task, result) && !(result.withheld && result.memory);
}

// src/engine/compensation-task.ts
function compensationOf({ id, file, vars, scope, compensate }) {
	if (!compensate) return void 0;
	const { call, retry, timeoutSeconds, origin } = compensate;
	const work = {
		type: "call",
		call
	};
	return {
		id: require_run.compensationIdOf(id),
		file,
		origin,
		work,
		needs: [],
		vars,
		failure: "continue",
		retry,
		timeoutSeconds,
		scope
	};
}
function withCompensationPolicy(plan) {
	const { approval } = plan.compensation;
	return approval === "policy" ? plan : {
		...plan,
		policy: {
			...plan.policy,
			approval
		}
	};
}
async function compensateInPlace(live) {
	const plan = live.plan;
	if (plan.tasks.some(require_labels.isList)) await (await Promise.resolve().then(() => require("./list-task.js"))).recallItems(live);
	live.plan = withCompensationPolicy(plan);
	for (const task of plan.tasks.toReversed()) {
		const compensation = compensationOf(task);
		if (!compensation || live.controller.signal.aborted) continue;
		const first = planUndo(live, task);
		if (first.action === "probe") await probe(live, task, first.standing);
		const { action, standing } = first.action === "probe" ? planUndo(live, task) : first;
		const { presence } = standing;
		if (action === "ask" || action === "probe") {
			live.questions.set(task.id, questionOf(live, task, {
				action: "ask",
				reason: "doubt"
			}, presence));
			endTask(live, compensation, {
				state: "blocked",
				reason: "doubt"
			});
		} else if (action !== "none") {
			if (presence.state === "applied" && live.values.productOf(task.id)?.output === void 0) live.values.set(task.id, presence);
			await runTask(live, compensation);
		}
	}
	live.plan = plan;
}
async function probe(live, task, standing) {
	const { presence } = standing;
	if (presence.state !== "doubt" || !task.reconcile) return;
	const site = new EffectSite(live, task, 0, live.controller.signal, standing);
	await observe(site, frameOf(live, task), {}, presence.inputDigest ?? "").catch((error) => {
		if (!(error instanceof require_failure.TaskError)) throw error;
	});
}

// src/engine/draws.ts
function drawGenerators({ situation, ledger, remote }) {
	const generators = generatorsIn(situation.graph);
	if (generators.length === 0) return;
	const kept = keptDraws(situation);
	const drawsOfThose = (areSecret) => {
		return [...new Set(generators.filter(({ isSecret }) => isSecret === areSecret).map(({ place }) => place))].map((place) => kept.get(place) ?? require_look_ahead.newDraw(place));
	};
	ledger.record({
		kind: "generators.drawn",
		facts: { draws: drawsOfThose(false) },
		values: { secretDraws: remote ? [] : drawsOfThose(true) }
	});
}

// src/engine/file-attempt.ts
const attemptsByFile = require_memo.perObject(() => /* @__PURE__ */ new Map());
function attemptOf(live, { file }) {
	if (file === void 0) return live;
	const whole = live.whole ?? live;
	const attempts = attemptsByFile(whole);
	const own = attempts.get(file) ?? openFile(whole, file);
	attempts.set(file, own);
	return own;
}
function attemptsOfFiles(live) {
	return live.plan.files?.map(({ settings }) => attemptOf(live, settings)) ?? [live];
}
function openFile(whole, file) {
	const plan = require_render.planOf(whole.plan, { file });
	const { run } = whole.ledger;
	const context = whole.context.of({ file });
	const controller = new AbortController();
	(0, node_events.setMaxListeners)(0, controller.signal);
	const { signal } = whole.controller;
	if (signal.aborted) controller.abort(signal.reason);
	if (attemptsByFile(whole).size === 0) signal.addEventListener("abort", () => {
		for (const each of attemptsByFile(whole).values()) each.controller.abort(signal.reason);
	});
	const own = {
		whole,
		plan,
		controller,
		context,
		place: context.place,
		budget: new require_budget.Budget(plan.runtime.limits, require_run.usageOf(run, plan.tasks)),
		doubts: new OpenDoubts(),
		...failuresAmong(run, plan.tasks)
	};
	return Object.assign(Object.create(whole, { exceeded: {
		get: () => whole.exceeded,
		set: (overrun) => whole.exceeded = overrun
	} }), own);
}
function failuresAmong(run, tasks) {
	const failures = tasks.filter(({ id }) => run.tasks.get(id)?.state === "failed" && !require_run.historyOf(run, id).current?.tolerated);
	return {
		stopped: failures.some((task) => stopsTheRun(run, task)),
		hasFailed: failures.length > 0
	};
}

// src/engine/growth.ts
function startingPlanOf({ plan, ledger, relatives = [] }) {
	if (!plan.tasks.some(require_labels.isList)) return plan;
	const earlier = require_fold.emptyRun();
	for (const event of relatives.flat()) if (event.kind === "list.expanded") require_fold.applyEvent(earlier, require_fold.decodeEvent(event));
	return require_computed_children.withLists(plan, new Map([...earlier.lists, ...ledger.run.lists]));
}
function carryLists(live) {
	const { lists } = live.situation.run;
	const unexpanded = new Set(live.ledger.run.workflow.tasks.map(({ id }) => id));
	for (const { work } of live.plan.tasks.filter(require_labels.isList)) {
		const record = lists.get(work.parent);
		if (!record || !work.pattern?.some(({ id }) => unexpanded.has(id))) continue;
		const { itemIds, publicItems, items } = record;
		recordList(live, work.parent, {
			itemIds,
			carried: true,
			...publicItems ? { publicItems } : { items }
		});
	}
}
function recordList({ ledger, graph, session }, parent, { items, ...facts }) {
	const own = graph.plan.tasks.filter((task) => require_labels.belongsToList(task, parent));
	const tasks = require_history.outlinesOf({
		...graph.plan,
		tasks: own
	}, session.host);
	ledger.record({
		kind: "list.expanded",
		task: parent,
		facts: {
			...facts,
			tasks
		},
		values: { items }
	});
}
async function grow(live, list, children, check) {
	const whole = live.whole ?? live;
	const { parent } = list.work;
	const isOwn = (task) => task.id === list.id || require_labels.belongsToList(task, parent);
	const grown = require_computed_children.withChildren(live.plan.tasks.filter(isOwn), list, children);
	const foreseen = whole.foreseen && await require_look_ahead.foreseePlan(live.session, {
		...whole,
		plan: {
			...whole.plan,
			tasks: grown
		}
	}, live.ledger.run);
	const replaced = (tasks) => tasks.flatMap((task) => {
		if (task.id === list.id) return grown.slice(0, 1);
		return task.id === parent ? grown.slice(1) : isOwn(task) ? [] : task;
	});
	check?.(replaced(live.plan.tasks));
	for (const tasks of /* @__PURE__ */ new Set([whole.graph.plan.tasks, require_render.planOf(whole.graph.plan, list).tasks])) for (const [position, task] of replaced(tasks.splice(0)).entries()) tasks[position] = task;
	if (foreseen) whole.foreseen = new Map([...whole.foreseen ?? [], ...foreseen]);
	whole.graph.refresh();
	require_memo.forget(whole.situation);
}

// src/engine/recovery-state.ts
function recoveryStateOf(setup, ownGraph, live) {
	const { ledger, plan, facts, remote, sourceValues } = setup;
	const graph = sourceValues?.graph ?? ownGraph;
	const { run, spans } = historyFor(setup, graph) ?? {
		run: ledger.run,
		spans: []
	};
	const subjects = /* @__PURE__ */ new Map();
	return {
		situation: {
			graph,
			run,
			get kinds() {
				return live().session.host.kinds;
			},
			attempt: run.attempts.at(-1)?.attempt ?? facts.attempt,
			newRunner: facts.newRunner,
			neighbours: setup.neighbours,
			earlierRuns: spans.slice(0, -1),
			compensates: setup.compensateOnly === true || require_render.plansIn(plan).some(({ compensation }) => compensation.onFailure === "automatic"),
			mayOutlastRunner(taskId) {
				const subject = subjects.get(taskId);
				return (subject ? require_situation.outlivesRunner(subject) : live().foreseen?.has(taskId) === true) || require_run.historyOf(run, taskId).effects.some(require_effect.outlastsRunner);
			},
			subjectOf: (taskId) => subjects.get(taskId) ?? atWorst(live().foreseen?.get(taskId)),
			hasFile: (digest) => remote?.hasFile(digest) ?? true
		},
		subjects,
		provisional: /* @__PURE__ */ new Set(),
		rechecks: /* @__PURE__ */ new Map(),
		failedGates: /* @__PURE__ */ new Set(),
		doubts: new OpenDoubts()
	};
}
function historyFor({ ledger, relatives = [] }, graph) {
	if (relatives.length === 0 && !require_history.hasMovedChildren(ledger.run, graph)) return void 0;
	const history = require_history.joinRuns(graph, [...relatives, ledger.events]);
	ledger.listen((event) => history.add(event));
	return history;
}
function atWorst(subject) {
	const { effect } = subject ?? {};
	return subject && effect?.reads ? {
		...subject,
		effect: {
			...effect,
			reads: {
				...effect.reads,
				everything: true
			}
		}
	} : subject;
}
async function lookAhead(live, wantsForesight = false) {
	const { situation, ledger } = live;
	if (!ledger.run.attempts.at(-1)?.inputDigests) noteInputs(live);
	if (wantsForesight || situation.attempt > 1) live.foreseen ??= await require_look_ahead.foreseePlan(live.session, live, ledger.run);
}
function noteInputs(live) {
	const { situation, ledger, remote, values } = live;
	if (!remote && !situation.graph.plan.env) return;
	const sources = require_look_ahead.sourcesToNote(situation).get("") ?? [];
	const variables = sources.filter(({ isVariable }) => isVariable);
	const inputs = remote ? sources.filter(({ isVariable }) => !isVariable) : [];
	if (variables.length === 0 && inputs.length === 0) return;
	const readDigests = {
		...readDigestsOf(live, inputs, (path) => require_json.valueAt(values.roots.inputs, path)),
		...readDigestsOf(live, variables, (path) => require_json.valueAt(values.roots.env, path))
	};
	ledger.record({
		kind: "inputs.noted",
		facts: { readDigests }
	});
}

// src/engine/lanes.ts
const DEFAULT_JOBS = 16;
var Lanes = class {
	graph;
	enter;
	lanes = /* @__PURE__ */ new Map();
	open = /* @__PURE__ */ new Set();
	waiting = [];
	plan;
	constructor(graph, kinds, enter) {
		this.graph = graph;
		this.enter = enter;
		this.plan = graph.plan;
		for (const [position, plan] of require_render.plansIn(this.plan).entries()) {
			const isExclusive = this.plan.files !== void 0 && runsAlone(plan, kinds);
			this.lanes.set(plan.file, {
				plan,
				position,
				isExclusive,
				ready: [],
				running: 0
			});
		}
	}
	get isEmpty() {
		return this.open.size + this.waiting.length === 0;
	}
	has(task) {
		return this.laneOf(task).ready.includes(task);
	}
	add(task) {
		const lane = this.laneOf(task);
		if (lane.ready.length === 0 && !this.open.has(lane)) insert(this.waiting, lane, ({ position }) => position);
		insert(lane.ready, task, ({ id }) => this.graph.positionOf(id));
	}
	take() {
		const lane = [...this.open].find(({ ready, running, plan }) => ready.length > 0 && running < plan.runtime.maxConcurrency) ?? this.openNext();
		if (lane) lane.running++;
		return lane?.ready.pop();
	}
	finish(task) {
		const lane = this.laneOf(task);
		if (--lane.running > 0 || lane.ready.length > 0) return;
		this.open.delete(lane);
		lane.leave?.();
	}
	openNext() {
		const [next, [other]] = [this.waiting.at(-1), this.open];
		if (!next || this.open.size >= (this.plan.request?.jobs ?? DEFAULT_JOBS)) return void 0;
		if (other && (other.isExclusive || next.isExclusive)) return void 0;
		this.waiting.pop();
		this.open.add(next);
		next.leave = this.enter(next.plan);
		return next;
	}
	laneOf({ id, file = this.plan.file }) {
		const lane = this.lanes.get(file);
		if (!lane) throw new Error(`the plan lacks the file of ${id}`);
		return lane;
	}
};
function runsAlone({ exclusive, tasks }, kinds) {
	return exclusive ?? tasks.flatMap(require_calls_of_task.callsOf).some(({ kind }) => kinds.get(kind)?.exclusive);
}
function insert(items, item, positionOf) {
	const position = positionOf(item);
	let [low, high] = [0, items.length];
	while (low < high) {
		const middle = low + high >> 1;
		if (positionOf(items[middle] ?? item) > position) low = middle + 1;
		else high = middle;
	}
	items.splice(low, 0, item);
}

// src/engine/next-questions.ts
function questionsOfNextAttempt(live, verdict) {
	const next = {
		...live.situation,
		attempt: live.facts.attempt + 1,
		hasFile: () => true
	};
	const questions = /* @__PURE__ */ new Map();
	const reusable = /* @__PURE__ */ new Set();
	const due = /* @__PURE__ */ new Set();
	for (const task of live.plan.tasks) {
		const subject = live.subjects.get(task.id);
		if (!subject || live.questions.has(task.id)) continue;
		const { standing, ...ruling } = planTask(next, task, subject);
		if (ruling.action === "reuse") reusable.add(task.id);
		if (ruling.action === "execute") due.add(task.id);
		if (ruling.action === "ask") questions.set(task.id, questionOf(live, task, ruling, standing.presence));
		if (subject.nature === "observation" && require_run.historyOf(live.ledger.run, task.id).state === "failed") {
			for (const [id, question] of questionsBehind(live, task)) if (!live.questions.has(id)) questions.set(id, question);
		}
	}
	const isPinned = [...live.questions.values()].some(({ facts }) => [
		"condition",
		"steering",
		"list"
	].includes(facts.reason));
	const reruns = verdict === "failed" ? rerunOffers(live, reusable, questions.size > 0) : [];
	const reusedAny = [...live.ledger.run.tasks.values()].some(({ current }) => current?.disposition === "reused");
	const isTornDown = [...live.questions.values(), ...questions.values()].some(({ facts }) => facts.reason === "torn-down");
	const mayStartOver = isPinned || isTornDown || reruns.length > 0 || verdict === "failed" && reusedAny;
	const startOver = offerOf(live, void 0, "start-over", "To start from nothing", "This gives up every earlier result, so the next attempt executes all tasks again, external changes included.");
	return [
		...questions.values(),
		...reruns,
		...teardownOffers(live, /* @__PURE__ */ new Set([
			...due,
			...questions.keys(),
			...live.questions.keys()
		])),
		...mayStartOver ? [startOver] : []
	];
}
function questionsBehind(live, observation) {
	return [...guardedMutations(live.situation, observation)].flatMap(({ id, presence }) => {
		const task = live.graph.find(id);
		if (!task || presence.state !== "doubt") return [];
		return [[id, questionOf(live, {
			...task,
			reconcile: void 0
		}, {
			action: "ask",
			reason: "doubt"
		}, presence)]];
	});
}
function rerunOffers(live, reusable, hasQuestions) {
	const sources = hasQuestions ? void 0 : fixedSources(live, reusable);
	const reruns = (sources ?? []).map(({ id }) => offerOf(live, id, "rerun", "A re-run alone cannot change this result", `The failure follows from the result of ${live.graph.nameOf(id)}, which a re-run reuses. This executes it again.`));
	if (sources?.length === 0) live.ledger.warn("A re-run cannot change this result: what failed depends only on the workflow and its inputs.");
	return reruns;
}
function teardownOffers(live, covered) {
	const { graph, situation } = live;
	const isApplied = (task) => situation.mayOutlastRunner(task.id) && require_history.standingOf(situation, task).presence.state === "applied";
	return [...new Map(graph.plan.tasks.filter((task) => task.teardown && isApplied(task)).flatMap((teardown) => graph.ancestorsOf(teardown).filter((task) => !task.always && isApplied(task) && !covered.has(task.id)).map(({ id }) => [id, graph.nameOf(teardown.id)])))].map(([id, teardown]) => {
		const title = `A re-run reuses ${graph.nameOf(id)}, although ${teardown} has run after it`;
		return offerOf(live, id, "rerun", title, "If the teardown removed what it made, this makes that again, and the teardown follows.");
	});
}
function fixedSources(live, reusable) {
	const { run } = live.ledger;
	const resultOf = ({ id }) => require_run.historyOf(run, id).current;
	const reached = new Set(live.plan.tasks.filter((task) => resultOf(task)?.state === "failed" && !resultOf(task)?.tolerated));
	if (reached.size === 0 || [...reached].some((task) => resultOf(task)?.failureKind !== "assertion")) return void 0;
	const sources = [];
	for (const task of reached) if (reusable.has(task.id)) sources.push(task);
	else if (resultOf(task)?.nature !== "pure") return void 0;
	else for (const need of live.graph.needsOf(task)) reached.add(need);
	return sources;
}

// src/engine/verdict.ts
async function endAttempt(live) {
	const { ledger, plan, controller } = live;
	if (controller.signal.aborted && !live.compensateOnly) cancelUnfinished(live, plan.tasks);
	const { output, failure, ...facts } = await endingOf(live);
	recordQuestions(live, facts.verdict);
	ledger.record({
		kind: "attempt.ended",
		facts: {
			...facts,
			exceeded: live.exceeded,
			mockFailedAfter: suspectOf(live),
			...serviceFault(live) && { serviceFailed: true }
		},
		values: {
			output,
			failure
		}
	});
}
function cancelUnfinished(live, tasks) {
	for (const task of tasks) if (!require_run.hasEnded(require_run.historyOf(live.ledger.run, task.id).state)) endTask(live, task, { state: "cancelled" });
}
function recordQuestions(live, verdict) {
	const isOver = verdict === "failed" || verdict === "cancelled";
	const open = live.remote || !isOver ? [...live.questions.values()] : [];
	const ahead = live.remote && verdict !== "succeeded" ? questionsOfNextAttempt(live, verdict) : [];
	for (const question of [...open, ...ahead]) live.ledger.record(question);
}
async function endingOf(live) {
	const { ledger, graph, controller } = live;
	if (controller.signal.aborted) {
		const reason = require_failure.TaskError.from(controller.signal.reason);
		return {
			verdict: reason.kind === "cancelled" ? "cancelled" : "failed",
			failureKind: reason.kind,
			failure: reason.toFailure()
		};
	}
	const results = [...ledger.run.tasks.values()].flatMap(({ current }) => current ?? []).sort((left, right) => graph.positionOf(left.taskId) - graph.positionOf(right.taskId));
	const failed = results.find(({ state, tolerated }) => state === "failed" && !tolerated || state === "cancelled");
	const failure = failed && {
		failureKind: failed.failureKind,
		failedTask: failed.taskId,
		failure: failed.failure
	};
	if (failure && live.stopped) return {
		verdict: "failed",
		...failure
	};
	const fault = failure ? void 0 : serviceFault(live);
	if (fault) {
		const { origin = {
			file: live.plan.file,
			path: []
		} } = fault.details.findings?.[0] ?? {};
		return failedAt(live, fault.toFailure(), origin);
	}
	if (results.some(({ state }) => state === "blocked")) return { verdict: "blocked" };
	if (results.some(({ state }) => state === "waiting_for_approval")) return { verdict: "paused" };
	try {
		return {
			verdict: failure ? "failed" : "succeeded",
			...failure,
			...workflowOutputs(live)
		};
	} catch (error) {
		if (failure) return {
			verdict: "failed",
			...failure
		};
		if (error instanceof require_look_ahead.Unpredictable) return { verdict: "succeeded" };
		const origin = live.plan.outputs?.origin;
		if (!(error instanceof require_failure.TaskError) || !origin) throw error;
		return failedAt(live, {
			...error.toFailure(),
			message: `outputs: ${error.message}`
		}, origin);
	}
}
async function failedAt(live, failure, origin) {
	return {
		verdict: "failed",
		failureKind: failure.kind,
		failure: await withSpans(live, failure, origin, origin)
	};
}
function workflowOutputs({ plan, values, compensateOnly }) {
	if (compensateOnly) return { output: {} };
	if (!plan.outputs) return { outputsEveryTask: true };
	return { output: require_render.render(plan.outputs.template, values.lookupFor({
		id: "",
		vars: plan.outputs.vars
	})) };
}

// src/engine/teardown.ts
const SAME_SIGNAL_MS = 500;
const stopSignals = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP"
];
const teardownControllerOf = require_memo.perObject(() => {
	const controller = new AbortController();
	(0, node_events.setMaxListeners)(0, controller.signal);
	return controller;
});
const shelterOf = require_memo.perObject((live) => {
	const controller = teardownControllerOf(live.whole ?? live);
	return new Proxy(live, { get: (target, key) => key === "controller" ? controller : target[key] });
});
async function tearDown(live) {
	const { ledger, plan, controller, session } = live;
	if (live.preview || live.compensateOnly) return;
	const shelter = shelterOf(live);
	const stateOf = ({ id }) => require_run.historyOf(ledger.run, id).state;
	const due = plan.tasks.filter((task) => task.teardown && !require_run.hasEnded(stateOf(task)));
	if (due.length === 0 || !(controller.signal.aborted || live.remote)) return;
	if (controller.signal.aborted) cancelUnfinished(live, plan.tasks.filter(({ teardown }) => !teardown));
	const asked = askedToLookAt(live);
	const waiting = /* @__PURE__ */ new Set();
	if (asked.size > 0 && !controller.signal.aborted) await lookAhead(live, true);
	for (const [index, task] of due.entries()) {
		if (session.signal?.reason instanceof require_kill_notice.KillNotice) {
			const left = due.slice(index);
			if (!(task.idempotency !== void 0 && left.some((each) => followsSecret(live, each)))) return handOver(live, left);
		}
		const isStopped = shelter.controller.signal.aborted;
		const awaited = ledger.run.approvals.size > 0 && live.graph.hasAncestor(task, (above) => stateOf(above) === "waiting_for_approval");
		const hasAsked = ["blocked", "waiting_for_approval"].includes(stateOf(task));
		const wouldSpoil = (above) => waiting.has(above) || asked.has(above.id) && live.situation.mayOutlastRunner(task.id);
		if (asked.size > 0 && !controller.signal.aborted && !hasAsked && live.graph.hasAncestor(task, wouldSpoil)) {
			waiting.add(task);
			ledger.warn(`The teardown ${live.graph.nameOf(task.id)} has not run, since it could remove what you are asked to look at. It runs after your answer.`);
		} else if (!isStopped && !awaited && !hasAsked) await runTask(shelterOf(attemptOf(live, task)), task);
		if (controller.signal.aborted && !require_run.hasEnded(stateOf(task))) {
			const cause = isStopped ? "a second signal stopped the teardowns" : "it waits for an approval or an answer";
			ledger.warn(`The teardown ${task.id} did not run: ${cause}.`);
		}
		if (task.work.type !== "list") continue;
		const later = plan.tasks.slice(live.graph.positionOf(task.id) + 1);
		due.length = index + 1;
		for (const each of later) if (each.teardown && !require_run.hasEnded(stateOf(each))) due.push(each);
	}
}
function askedToLookAt({ questions }) {
	const looks = ({ facts }) => facts.verbs.some((verb) => verb === "applied" || verb === "reuse");
	return new Set([...questions.values()].filter(looks).map(({ task }) => task));
}
function followsSecret({ graph, ledger }, task) {
	return graph.hasAncestor(task, ({ id }) => require_run.historyOf(ledger.run, id).current?.withheld === true);
}
async function handOver(live, tasks) {
	recordQuestions(live, "cancelled");
	await Promise.allSettled([live.remote?.checkpoint()]);
	throw new require_kill_notice.TeardownsLeft(live.ledger.run, tasks.map(({ id }) => id));
}
function heedSecondSignal(live) {
	const { signal } = live.session;
	if (!signal || !live.plan.tasks.some(({ teardown }) => teardown)) return () => void 0;
	let cancelledAtMs = signal.aborted ? performance.now() : 1e400;
	const noteCancel = () => cancelledAtMs = performance.now();
	const stop = () => {
		if (performance.now() - cancelledAtMs < SAME_SIGNAL_MS || signal.reason instanceof require_kill_notice.KillNotice) return;
		shelterOf(live).controller.abort(new require_failure.TaskError("cancelled", "a second signal stopped it"));
	};
	const handled = stopSignals.filter((name) => process.listenerCount(name) > 0);
	signal.addEventListener("abort", noteCancel);
	for (const name of handled) process.on(name, stop);
	return () => {
		signal.removeEventListener("abort", noteCancel);
		for (const name of handled) process.off(name, stop);
	};
}

// src/engine/wall-time.ts
function limitWallTime(live) {
	const limit = live.plan.runtime.limits.wallTimeSeconds;
	if (limit === void 0 || live.compensateOnly) return void 0;
	const stop = () => live.controller.abort(exhausted(live, {
		dimension: "wallTimeSeconds",
		limit,
		attempted: limit + 1
	}));
	const leftMs = limit * 1e3 - (live.whole ? 0 : require_run.wallTimeMs(live.ledger.run));
	if (leftMs <= 0) stop();
	return leftMs > 0 ? setTimeout(stop, Math.min(leftMs, 2 ** 31 - 1)) : void 0;
}

// src/engine/scheduler.ts
const INBOX_INTERVAL_MS = 200;
async function schedule(live) {
	const { plan, graph, ledger, controller } = live;
	const waitsOf = (task) => task.after ? [.../* @__PURE__ */ new Set([...task.needs, ...task.after])] : task.needs;
	const waiters = /* @__PURE__ */ new Map();
	const unmet = /* @__PURE__ */ new Map();
	const released = /* @__PURE__ */ new Set();
	const faults = [];
	let running = 0;
	let wake = () => void 0;
	const lanes = new Lanes(graph, live.session.host.kinds, (file) => enterFile(live, file));
	const enlist = (task) => {
		const waits = waitsOf(task).filter((id) => !released.has(id));
		for (const id of waits) (waiters.get(id) ?? waiters.set(id, []).get(id))?.push(task);
		unmet.set(task, waits.length);
		if (waits.length === 0) lanes.add(task);
	};
	const computed = new Set(plan.tasks.filter(require_labels.isList).map(({ work }) => work.parent));
	for (const task of plan.tasks) if (!computed.has(task.stamp?.parent ?? task.id)) enlist(task);
	const release = (task) => {
		if (!require_run.hasEnded(require_run.historyOf(ledger.run, task.id).state)) return;
		released.add(task.id);
		if (require_labels.isList(task)) {
			for (const each of plan.tasks) if (require_labels.belongsToList(each, task.work.parent)) enlist(each);
		}
		for (const waiter of waiters.get(task.id) ?? []) {
			const left = (unmet.get(waiter) ?? 0) - 1;
			unmet.set(waiter, left);
			if (left === 0) lanes.add(waiter);
		}
	};
	const halt = (fault) => {
		faults.push(fault);
		const reason = new require_failure.TaskError("cancelled", "the run stopped because its record could not be written");
		for (const each of [controller, shelterOf(live).controller]) each.abort(reason);
	};
	const readInbox = () => {
		for (const task of deliverInbox(live)) if (!lanes.has(task)) lanes.add(task);
	};
	const inboxTimer = setInterval(() => {
		try {
			readInbox();
		} catch (fault) {
			halt(fault);
		}
		wake();
	}, INBOX_INTERVAL_MS);
	try {
		for (;;) {
			if (running === 0 && lanes.isEmpty && faults.length === 0) readInbox();
			while (!controller.signal.aborted) {
				const task = lanes.take();
				if (!task) break;
				running++;
				start(attemptOf(live, task), task).then(() => release(task), halt).finally(() => {
					running--;
					lanes.finish(task);
					wake();
				});
			}
			if (running === 0) break;
			await new Promise((resolve) => wake = resolve);
		}
	} finally {
		clearInterval(inboxTimer);
	}
	if (faults.length > 0) throw faults[0];
}
async function start(live, task) {
	if (task.teardown) await runTask(shelterOf(live), task);
	else if (live.controller.signal.aborted) cancelUnfinished(live, [task]);
	else await runTask(live, task);
}
function enterFile(whole, { file, tasks }) {
	if (!whole.plan.files) return () => void 0;
	const live = attemptOf(whole, { file });
	const wallTimer = limitWallTime(live);
	return () => {
		clearTimeout(wallTimer);
		if (tasks.every(({ id, compensate }) => !compensate && require_run.hasEnded(require_run.historyOf(live.ledger.run, id).state))) live.context.close();
	};
}
function deliverInbox({ ledger, graph, controller }) {
	const messages = ledger.journal?.takeInbox() ?? [];
	for (const message of messages) ledger.record(message);
	if (ledger.run.cancellationRequested) controller.abort(new require_failure.TaskError("cancelled", "the run was cancelled"));
	return messages.flatMap((message) => {
		const taskId = message.kind === "approval.resolved" && ledger.run.approvals.get(message.facts.approvalId)?.taskId;
		return taskId && require_run.historyOf(ledger.run, taskId).state === "waiting_for_approval" ? graph.find(taskId) ?? [] : [];
	});
}

// src/engine/attempt.ts
function beginAttempt(session, setup) {
	const live = openAttempt(session, setup, (inputs, roots) => recordStart(session, setup, inputs, roots));
	carryLists(live);
	return live;
}
function rejoinAttempt(session, setup) {
	const live = openAttempt(session, setup, () => void 0);
	const { run } = live.situation;
	for (const [id, { current }] of run.tasks) if (current) live.values.set(id, require_look_ahead.productGivenBy(run, current));
	return live;
}
function recordStart(session, setup, inputs, roots) {
	const { ledger, plan, place, github, facts, remote } = setup;
	if (!require_steps.isPlanOf(plan, ledger.run.workflow)) {
		const stored = remote ? plan : require_known_secrets.planWithoutSecrets(plan, ledger.secrets);
		ledger.record({
			kind: "plan.adopted",
			facts: require_history.adoptionOf(plan, session.host),
			values: remote ? void 0 : { plan: stored }
		}, { withheld: stored !== plan });
	}
	const stored = remote ? inputs : require_known_secrets.inputsWithoutSecrets(inputs, plan, ledger.secrets);
	ledger.record({
		kind: "attempt.started",
		facts: {
			...facts,
			digestVersion: 2
		},
		values: remote && !setup.keepsInputs ? void 0 : {
			inputs: stored,
			place,
			github,
			...require_look_ahead.plainVariablesOf(roots, ledger.secrets)
		}
	}, { withheld: !require_json.jsonEqual(stored, inputs) });
}
function openAttempt(session, setup, start) {
	const { ledger, place, github, remote } = setup;
	const plan = startingPlanOf(setup);
	const inputs = {
		...plan.inputs,
		...setup.inputs
	};
	const preview = ledger.run.created.mode === "check";
	const context = (preview ? require_run_context.openDryContext : require_run_context.openContext)(session, setup.plan, place);
	const { run } = ledger;
	const graph = new require_situation.TaskGraph(plan);
	const values = setup.sourceValues ?? new require_look_ahead.Values(graph, run, require_look_ahead.rootsOf(context, {
		inputs,
		github
	}, run), ledger.secrets);
	require_known_secrets.learnSecrets({
		...context,
		plan: values.graph.plan
	}, inputs);
	if (session.onEvent) ledger.listen(session.onEvent);
	if (remote && plan.tasks.some(({ teardown }) => teardown)) ledger.listen(({ kind }) => kind === "task.ended" && ledger.journal?.flush());
	start(inputs, values.roots);
	const live = {
		...setup,
		plan,
		session,
		graph,
		context,
		values,
		budget: new require_budget.Budget(plan.runtime.limits, run.usage),
		controller: new AbortController(),
		preview,
		questions: /* @__PURE__ */ new Map(),
		secretGivers: /* @__PURE__ */ new Set(),
		...failuresAmong(run, plan.files ? [] : plan.tasks),
		...recoveryStateOf(setup, graph, () => live)
	};
	(0, node_events.setMaxListeners)(0, live.controller.signal);
	return live;
}
async function executeAttempt(live) {
	const { session, controller, remote } = live;
	const cancel = () => controller.abort(new require_failure.TaskError("cancelled", "the run was cancelled"));
	session.signal?.addEventListener("abort", cancel);
	if (session.signal?.aborted || live.ledger.run.cancellationRequested) cancel();
	const wallTimer = limitWallTime(live);
	const ignoreSignals = heedSecondSignal(live);
	try {
		await lookAhead(live);
		drawGenerators(live);
		await surveyAtStart(live);
		if (live.compensateOnly) live.values.restoreAll(live.situation.run);
		else await schedule(live);
		for (const file of attemptsOfFiles(live)) {
			const provisional = file.plan.tasks.filter(({ id }) => live.provisional.has(id));
			if (!file.controller.signal.aborted) await recheckObservations(file, provisional);
		}
		clearTimeout(wallTimer);
		const wasAborted = controller.signal.aborted;
		await tearDown(live);
		for (const file of attemptsOfFiles(live).toReversed()) {
			const automatic = (remote ?? (file.whole && !live.preview)) && file.hasFailed && file.plan.compensation.onFailure === "automatic";
			if (live.compensateOnly || automatic) await compensateInPlace(file);
		}
		if (controller.signal.aborted && !wasAborted) await tearDown(live);
		await endAttempt(live);
	} finally {
		clearTimeout(wallTimer);
		ignoreSignals();
		session.signal?.removeEventListener("abort", cancel);
		await live.context.close();
	}
}

Object.defineProperty(exports, "answerTo", {
  enumerable: true,
  get: function () {
    return answerTo;
  }
});
Object.defineProperty(exports, "askAbout", {
  enumerable: true,
  get: function () {
    return askAbout;
  }
});
Object.defineProperty(exports, "assertReusedOutput", {
  enumerable: true,
  get: function () {
    return assertReusedOutput;
  }
});
Object.defineProperty(exports, "beginAttempt", {
  enumerable: true,
  get: function () {
    return beginAttempt;
  }
});
Object.defineProperty(exports, "blockTask", {
  enumerable: true,
  get: function () {
    return blockTask;
  }
});
Object.defineProperty(exports, "brokenPinOf", {
  enumerable: true,
  get: function () {
    return brokenPinOf;
  }
});
Object.defineProperty(exports, "carriedOver", {
  enumerable: true,
  get: function () {
    return carriedOver;
  }
});
Object.defineProperty(exports, "cleanUpAfter", {
  enumerable: true,
  get: function () {
    return cleanUpAfter;
  }
});
Object.defineProperty(exports, "compensationOf", {
  enumerable: true,
  get: function () {
    return compensationOf;
  }
});
Object.defineProperty(exports, "doubtWording", {
  enumerable: true,
  get: function () {
    return doubtWording;
  }
});
Object.defineProperty(exports, "endTask", {
  enumerable: true,
  get: function () {
    return endTask;
  }
});
Object.defineProperty(exports, "executeAttempt", {
  enumerable: true,
  get: function () {
    return executeAttempt;
  }
});
Object.defineProperty(exports, "firstGuarded", {
  enumerable: true,
  get: function () {
    return firstGuarded;
  }
});
Object.defineProperty(exports, "gapConcern", {
  enumerable: true,
  get: function () {
    return gapConcern;
  }
});
Object.defineProperty(exports, "grow", {
  enumerable: true,
  get: function () {
    return grow;
  }
});
Object.defineProperty(exports, "isFromTask", {
  enumerable: true,
  get: function () {
    return isFromTask;
  }
});
Object.defineProperty(exports, "isNeverSkipped", {
  enumerable: true,
  get: function () {
    return isNeverSkipped;
  }
});
Object.defineProperty(exports, "isTeardownDue", {
  enumerable: true,
  get: function () {
    return isTeardownDue;
  }
});
Object.defineProperty(exports, "lookAhead", {
  enumerable: true,
  get: function () {
    return lookAhead;
  }
});
Object.defineProperty(exports, "lostPinOf", {
  enumerable: true,
  get: function () {
    return lostPinOf;
  }
});
Object.defineProperty(exports, "mutationRemainsBelow", {
  enumerable: true,
  get: function () {
    return mutationRemainsBelow;
  }
});
Object.defineProperty(exports, "needsSecondLook", {
  enumerable: true,
  get: function () {
    return needsSecondLook;
  }
});
Object.defineProperty(exports, "originOf", {
  enumerable: true,
  get: function () {
    return originOf;
  }
});
Object.defineProperty(exports, "ownTagWarning", {
  enumerable: true,
  get: function () {
    return ownTagWarning;
  }
});
Object.defineProperty(exports, "planTask", {
  enumerable: true,
  get: function () {
    return planTask;
  }
});
Object.defineProperty(exports, "producedPaths", {
  enumerable: true,
  get: function () {
    return producedPaths;
  }
});
Object.defineProperty(exports, "questionOf", {
  enumerable: true,
  get: function () {
    return questionOf;
  }
});
Object.defineProperty(exports, "recordList", {
  enumerable: true,
  get: function () {
    return recordList;
  }
});
Object.defineProperty(exports, "recordQuestions", {
  enumerable: true,
  get: function () {
    return recordQuestions;
  }
});
Object.defineProperty(exports, "recordsOf", {
  enumerable: true,
  get: function () {
    return recordsOf;
  }
});
Object.defineProperty(exports, "rejoinAttempt", {
  enumerable: true,
  get: function () {
    return rejoinAttempt;
  }
});
Object.defineProperty(exports, "sourceResultOf", {
  enumerable: true,
  get: function () {
    return sourceResultOf;
  }
});
Object.defineProperty(exports, "succeededInSource", {
  enumerable: true,
  get: function () {
    return succeededInSource;
  }
});
Object.defineProperty(exports, "surveyInterrupted", {
  enumerable: true,
  get: function () {
    return surveyInterrupted;
  }
});
Object.defineProperty(exports, "tearDown", {
  enumerable: true,
  get: function () {
    return tearDown;
  }
});
Object.defineProperty(exports, "twinsOf", {
  enumerable: true,
  get: function () {
    return twinsOf;
  }
});
Object.defineProperty(exports, "undoPlanner", {
  enumerable: true,
  get: function () {
    return undoPlanner;
  }
});
Object.defineProperty(exports, "usersOfLostCookies", {
  enumerable: true,
  get: function () {
    return usersOfLostCookies;
  }
});
Object.defineProperty(exports, "wentWithService", {
  enumerable: true,
  get: function () {
    return wentWithService;
  }
});
Object.defineProperty(exports, "withCompensationPolicy", {
  enumerable: true,
  get: function () {
    return withCompensationPolicy;
  }
});