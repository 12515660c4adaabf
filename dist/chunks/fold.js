"use strict";

const require_budget = require("./budget.js");
let node_crypto = require("node:crypto");
const require_digest = require("./digest.js");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_effect = require("./effect.js");
const require_memo = require("./memo.js");
const require_run = require("./run.js");

// src/kernel/chain.ts
function chainEvent(previous, content) {
	const { kind, task, time, facts } = content;
	const values = content.values && `{"salt":"${(0, node_crypto.randomUUID)()}",${content.values.slice(1)}`;
	const valuesDigest = values ? require_digest.sha256(values) : "";
	const event = {
		seq: (previous?.seq ?? 0) + 1,
		kind,
		task,
		time,
		facts,
		values,
		valuesDigest,
		hash: ""
	};
	event.hash = hashOf(event, previous);
	return event;
}
function hashOf({ seq, kind, task, time, facts, valuesDigest }, previous) {
	return require_digest.sha256(JSON.stringify([
		seq,
		previous?.hash ?? "",
		kind,
		task,
		time,
		require_digest.sha256(facts + valuesDigest)
	]));
}
function rechained(events, edit) {
	let previous;
	let isChanged = false;
	return events.map((event) => {
		const edited = edit(event);
		isChanged ||= edited.facts !== event.facts;
		return previous = isChanged ? {
			...edited,
			hash: hashOf(edited, previous)
		} : edited;
	});
}
function firstBrokenEvent(events) {
	const index = events.findIndex((event, i) => event.seq !== i + 1 || event.hash !== hashOf(event, events[i - 1]) || event.values !== null && require_digest.sha256(event.values) !== event.valuesDigest);
	return index < 0 ? void 0 : index + 1;
}
function assertIntact(events, where) {
	const broken = firstBrokenEvent(events);
	if (broken !== void 0) throw new require_errors.AgentctlError("storage", `${where} is damaged: event ${broken} does not match its hash`);
}
function withoutValues(event) {
	return {
		...event,
		values: null
	};
}
function decodeEvent({ seq, kind, task, time, facts, values, valuesDigest }) {
	const { redacted, ...rest } = JSON.parse(facts);
	const decoded = values === null ? void 0 : require_json.parseJson(values);
	delete decoded?.salt;
	return {
		seq,
		kind,
		task: task ?? void 0,
		time,
		facts: rest,
		values: decoded,
		withheld: redacted === true || values === null && valuesDigest !== ""
	};
}

// src/kernel/fold.ts
function foldEvents(events) {
	const run = emptyRun();
	for (const event of events) applyEvent(run, decodeEvent(event));
	run.head = events.at(-1)?.hash ?? "";
	return run;
}
function emptyRun() {
	const stamp = {
		seq: 0,
		time: "",
		withheld: false,
		attempt: 0
	};
	return {
		created: {
			...stamp,
			runId: "",
			traceId: "",
			mode: "execute"
		},
		workflow: {
			...stamp,
			name: "",
			file: "",
			workflowDigest: "",
			planDigest: "",
			limits: {},
			tasks: []
		},
		outlines: [],
		lists: /* @__PURE__ */ new Map(),
		state: "running",
		attempts: [],
		tasks: /* @__PURE__ */ new Map(),
		effects: /* @__PURE__ */ new Map(),
		approvals: /* @__PURE__ */ new Map(),
		answers: [],
		streamEvents: [],
		contractNotes: [],
		usage: {},
		reachedOutside: false,
		cancellationRequested: false,
		updatedAt: "",
		head: ""
	};
}
const handlers = {
	"run.created": (run, entry) => run.created = entry,
	"plan.adopted"(run, entry) {
		const tasks = entry.tasks.map((task) => task.kind === "agent" ? {
			...task,
			runsAgent: true
		} : task);
		run.workflow = {
			...entry,
			tasks
		};
		run.outlines.push(tasks);
	},
	"list.expanded"(run, entry) {
		const { taskId, tasks: own, carried, publicItems, items = publicItems } = entry;
		const attempt = (carried && run.lists.get(taskId)?.attempt) ?? entry.attempt;
		run.lists.set(taskId, {
			...entry,
			attempt,
			items: entry.withheld ? publicItems : items
		});
		const tasks = run.workflow.tasks.flatMap((task) => task.id === taskId ? own : task.list === taskId ? [] : task);
		run.workflow = {
			...run.workflow,
			tasks
		};
		run.outlines.push(tasks);
		require_memo.forget(run);
	},
	"attempt.started"(run, entry) {
		run.attempts.push({
			...entry,
			activeUntil: entry.time,
			questions: [],
			warnings: [],
			surveys: []
		});
		run.state = "running";
		if (entry.newRunner) run.cancellationRequested = false;
		const startsAfresh = entry.newRunner || entry.attempt === run.created.attempt + 1;
		for (const task of run.tasks.values()) {
			if (require_run.hasEnded(task.state) && !startsAfresh) continue;
			task.state = "pending";
			task.current = void 0;
		}
	},
	"attempt.ended"(run, entry) {
		const attempt = run.attempts.at(-1);
		if (attempt) attempt.end = entry.outputsEveryTask ? {
			...entry,
			output: taskOutputsOf(run)
		} : entry;
		run.state = entry.verdict;
		noteMockFailure(run, entry);
	},
	"task.started"(run, entry) {
		const task = taskOf(run, entry.taskId);
		task.starts.push(entry);
		task.state = "running";
		task.current = void 0;
	},
	"task.ended"(run, entry) {
		const task = taskOf(run, entry.taskId);
		const starts = task.state === "running" ? task.starts.filter(({ attempt }) => attempt === entry.attempt) : [];
		const source = entry.outputOf === void 0 ? void 0 : effectOf(run, entry.outputOf).end;
		task.current = Object.assign(entry, {
			output: source ? source.result : entry.output,
			withheld: entry.withheld || source?.withheld === true,
			startedAt: starts[0]?.time ?? entry.time,
			tries: starts.length
		});
		task.results.push(task.current);
		task.state = entry.state;
		noteMockFailure(run, entry);
		if (entry.usage) run.usage = require_budget.addUsage(run.usage, entry.usage);
	},
	"effect.started"(run, entry) {
		const effect = Object.assign(entry, { reconciliations: [] });
		run.effects.set(effect.effectId, effect);
		taskOf(run, entry.taskId).effects.push(effect);
		run.reachedOutside ||= require_effect.outlastsRunner(effect);
		if (effect.continues) effectOf(run, effect.continues).continuedBy = effect.effectId;
		if (effect.reserved) run.usage = require_budget.addUsage(run.usage, effect.reserved);
	},
	"effect.progressed": (run, entry) => effectOf(run, entry.effectId).progress = entry.progress === null ? void 0 : entry,
	"effect.ended"(run, entry) {
		const effect = effectOf(run, entry.effectId);
		effect.end = entry;
		if (effect.reserved) run.usage = require_budget.addUsage(run.usage, effect.reserved, -1);
		if (entry.usage) run.usage = require_budget.addUsage(run.usage, entry.usage);
	},
	"effect.reconciled": (run, entry) => effectOf(run, entry.effectId).reconciliations.push(entry),
	"probe.observed": (run, entry) => taskOf(run, entry.taskId).probes.push(entry),
	"workspace.surveyed"(run, entry) {
		taskOf(run, entry.taskId).surveys.push(entry);
		run.attempts.at(-1)?.surveys.push(entry);
	},
	"inputs.noted"(run, { readDigests }) {
		const attempt = run.attempts.at(-1);
		if (attempt) attempt.inputDigests = readDigests;
	},
	"generators.drawn"(run, { draws, secretDraws = [] }) {
		const attempt = run.attempts.at(-1);
		if (attempt) attempt.draws = new Map([...draws, ...secretDraws].map((draw) => [draw.place, draw]));
	},
	"approval.requested": (run, entry) => run.approvals.set(entry.approvalId, entry),
	"approval.resolved"(run, entry) {
		const approval = run.approvals.get(entry.approvalId);
		if (approval) approval.resolution = entry;
	},
	"question.asked": (run, entry) => run.attempts.at(-1)?.questions.push({
		...entry,
		taskId: entry.taskId || void 0
	}),
	"decision.accepted": (run, entry) => run.answers.push({
		...entry,
		taskId: entry.taskId || void 0
	}),
	"stream.emitted": (run, entry) => run.streamEvents.push(entry),
	"contract.noted": (run, entry) => run.contractNotes.push(entry),
	"warning.raised": (run, { message }) => message && run.attempts.at(-1)?.warnings.push(message),
	"cancel.requested": (run) => run.cancellationRequested = true
};
const outsideAttempts = /* @__PURE__ */ new Set([
	"effect.reconciled",
	"approval.resolved",
	"cancel.requested"
]);
function applyEvent(run, { kind, task, facts, values, seq, time, withheld }) {
	if (!Object.hasOwn(handlers, kind)) throw new require_errors.AgentctlError("storage", `event ${seq} is of the kind "${kind}", which a newer agentctl wrote`);
	const attempt = run.attempts.at(-1);
	const opensAttempt = kind === "attempt.started" || kind === "plan.adopted";
	if (attempt && !attempt.end && !opensAttempt && !outsideAttempts.has(kind)) attempt.activeUntil = time;
	run.updatedAt = time;
	(0, handlers[kind])(run, {
		attempt: attempt?.attempt ?? 0,
		taskId: task ?? "",
		...facts,
		...values,
		seq,
		time,
		withheld
	});
}
function noteMockFailure(run, { mockFailedAfter, attempt }) {
	if (mockFailedAfter !== void 0) (run.mockFailures ??= /* @__PURE__ */ new Map()).set(mockFailedAfter, attempt);
}
function taskOf(run, taskId) {
	const task = run.tasks.get(taskId) ?? require_run.emptyHistory();
	run.tasks.set(taskId, task);
	return task;
}
function effectOf(run, effectId) {
	const effect = run.effects.get(effectId);
	if (!effect) throw new require_errors.AgentctlError("storage", `the ledger names the effect ${effectId}, which never started`);
	return effect;
}
function taskOutputsOf({ workflow, tasks }) {
	return Object.fromEntries(workflow.tasks.flatMap(({ id }) => {
		const output = tasks.get(id)?.current?.output;
		return output === void 0 ? [] : [[id, output]];
	}));
}

Object.defineProperty(exports, "applyEvent", {
  enumerable: true,
  get: function () {
    return applyEvent;
  }
});
Object.defineProperty(exports, "assertIntact", {
  enumerable: true,
  get: function () {
    return assertIntact;
  }
});
Object.defineProperty(exports, "chainEvent", {
  enumerable: true,
  get: function () {
    return chainEvent;
  }
});
Object.defineProperty(exports, "decodeEvent", {
  enumerable: true,
  get: function () {
    return decodeEvent;
  }
});
Object.defineProperty(exports, "emptyRun", {
  enumerable: true,
  get: function () {
    return emptyRun;
  }
});
Object.defineProperty(exports, "firstBrokenEvent", {
  enumerable: true,
  get: function () {
    return firstBrokenEvent;
  }
});
Object.defineProperty(exports, "foldEvents", {
  enumerable: true,
  get: function () {
    return foldEvents;
  }
});
Object.defineProperty(exports, "rechained", {
  enumerable: true,
  get: function () {
    return rechained;
  }
});
Object.defineProperty(exports, "withoutValues", {
  enumerable: true,
  get: function () {
    return withoutValues;
  }
});