"use strict";

const require_digest = require("./digest.js");
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_ledger = require("./ledger.js");
const require_provenance = require("./provenance.js");
const require_budget = require("./budget.js");

// src/library/budget.ts
var ExecutionBudget = class {
	maxSteps;
	maxToolCalls;
	maxTokens;
	maxCost;
	constructor(limits = {}) {
		assertAmounts(limits, [
			"maxSteps",
			"maxToolCalls",
			"maxTokens",
			"maxCost"
		], "a budget");
		Object.freeze(Object.assign(this, limits));
	}
};
function limitsOf({ maxSteps, maxToolCalls, maxTokens, maxCost }) {
	return {
		steps: maxSteps,
		toolCalls: maxToolCalls,
		tokens: maxTokens,
		costMicrousd: maxCost && Math.floor(millionths(maxCost))
	};
}
function usageOf(amounts) {
	assertAmounts(amounts, [
		"steps",
		"toolCalls",
		"tokens",
		"cost"
	], "consume");
	const { steps, toolCalls, tokens, cost = 0 } = amounts;
	return {
		steps,
		toolCalls,
		tokens,
		costMicrousd: Math.ceil(millionths(cost))
	};
}
function amountsOf({ steps = 0, toolCalls = 0, tokens = 0, costMicrousd = 0 }) {
	return {
		steps,
		toolCalls,
		tokens,
		cost: costMicrousd / 1e6
	};
}
function millionths(dollars) {
	return Number((dollars * 1e6).toPrecision(15));
}
function assertAmounts(amounts, names, taker) {
	const refuse = (what) => new require_errors.AgentctlError("usage", `${taker} takes ${what}`);
	if (typeof amounts !== "object" || amounts === null) throw refuse(`an object with ${names.join(", ")}`);
	for (const [name, amount] of Object.entries({ ...amounts })) {
		if (!names.includes(name)) throw refuse(`${names.join(", ")}, but not "${name}"`);
		const [fits, kind] = /cost/i.test(name) ? [Number.isFinite, "number"] : [Number.isSafeInteger, "whole number"];
		if (amount !== void 0 && !(typeof amount === "number" && fits(amount) && amount >= 0)) throw refuse(`a ${kind} from 0 as "${name}", not ${typeof amount === "number" ? amount : `a value of type ${typeof amount}`}`);
	}
}

// src/library/recorder.ts
const start = {
	try: 1,
	inputDigest: ""
};
const traits = {
	effectClass: "external_mutate",
	risk: "high",
	idempotency: "unknown",
	scope: "unknown"
};
function recorder(ledger, task, lifecycle, capability) {
	const effectId = require_digest.digestOf([ledger.run.created.runId, task]);
	return {
		started() {
			ledger.record({
				kind: "task.started",
				task,
				facts: {
					nature: "unknown",
					...start
				}
			});
			ledger.record({
				kind: "effect.started",
				task,
				facts: {
					effectId,
					operation: capability ?? "",
					ordinal: 1,
					...start,
					...traits
				}
			});
		},
		ended() {
			const { state, error, budget } = lifecycle;
			const failureKind = error?.kind;
			if (ledger.run.effects.has(effectId)) {
				const facts = {
					effectId,
					outcome: error ? "uncertain" : "applied",
					failureKind,
					usage: budget.used
				};
				ledger.record({
					kind: "effect.ended",
					task,
					facts
				});
			}
			ledger.record({
				kind: "task.ended",
				task,
				facts: {
					state: state === "completed" ? "succeeded" : state === "cancelled" ? state : "failed",
					disposition: "executed",
					failureKind,
					reason: reasonOf(lifecycle),
					capability
				}
			});
		}
	};
}
function reasonOf({ state, error }) {
	if (state === "failed") return void 0;
	return error?.cause === void 0 ? error?.message : "the policy failed";
}

// src/library/lifecycle.ts
var Lifecycle = class {
	id;
	state = "created";
	result;
	error;
	owner;
	budget;
	controller = new AbortController();
	constructor(id, limits) {
		this.id = id;
		this.budget = new require_budget.Budget(limits);
	}
	get hasEnded() {
		return this.state !== "created" && this.state !== "running";
	}
	async run(ask, work) {
		const denial = await denialFrom(ask);
		if (denial) this.end("denied", denial);
		if (this.hasEnded) return;
		this.state = "running";
		this.owner?.started?.();
		try {
			this.end("completed", void 0, await work());
		} catch (cause) {
			this.end("failed", new require_failure.TaskError("error", require_errors.messageOf(cause), { cause }));
		}
	}
	consume(usage) {
		if (this.state !== "running") throw this.error ?? this.refusal("consume anything");
		const overrun = this.budget.reserve(usage) ?? this.owner?.claim?.(usage);
		if (!overrun) return void this.budget.settle(usage, usage);
		const { dimension, attempted, limit } = overrun;
		const message = `the ${dimension} budget is exhausted: ${attempted} would pass the limit of ${limit}`;
		const error = new require_failure.TaskError("budget", message);
		this.end("budget_exhausted", error);
		throw error;
	}
	cancel() {
		this.end("cancelled", new require_failure.TaskError("cancelled", "the task was cancelled"));
	}
	end(state, error, result) {
		if (this.hasEnded) return;
		this.state = state;
		this.error = error;
		this.result = result;
		this.owner?.ended?.();
		if (error) this.controller.abort(error);
	}
	refusal(action) {
		const state = this.state === "created" && this.owner ? "being dispatched" : this.state;
		return new require_errors.AgentctlError("usage", `the task ${this.id} cannot ${action}: it is ${state}`);
	}
};
async function denialFrom(ask) {
	try {
		const answer = await ask();
		if (answer === void 0 || answer === null) return void 0;
		if (typeof answer === "string" && answer.trim() !== "") return new require_failure.TaskError("policy", answer);
		return new require_failure.TaskError("policy", "the policy must return a denial's reason or nothing, and it returned neither");
	} catch (cause) {
		return new require_failure.TaskError("policy", `the policy failed: ${require_errors.messageOf(cause)}`, { cause });
	}
}

// src/library/task.ts
const lifecycles = /* @__PURE__ */ new WeakMap();
var Task = class {
	id;
	payload;
	budget;
	constructor(options = {}) {
		const { id = require_digest.newId("task"), payload, budget, ...unknown } = options;
		refuseUnknown(unknown, "a task");
		this.id = nameOf(id, "a task's id");
		this.payload = payload;
		this.budget = budget === void 0 ? void 0 : new ExecutionBudget(budget);
		lifecycles.set(this, new Lifecycle(id, limitsOf(this.budget ?? {})));
		Object.freeze(this);
	}
	get state() {
		return lifecycleOf(this).state;
	}
	get result() {
		return lifecycleOf(this).result;
	}
	get error() {
		return lifecycleOf(this).error?.message;
	}
	get usage() {
		return amountsOf(lifecycleOf(this).budget.used);
	}
	get signal() {
		return lifecycleOf(this).controller.signal;
	}
	consume(amounts) {
		lifecycleOf(this).consume(usageOf(amounts));
	}
};
function lifecycleOf(task) {
	const lifecycle = lifecycles.get(task);
	if (!lifecycle) throw new require_errors.AgentctlError("usage", "a task must be made with new Task()");
	return lifecycle;
}
function nameOf(name, what) {
	if (typeof name === "string" && name.trim() !== "") return name;
	throw new require_errors.AgentctlError("usage", `${what} must be a string that is not empty`);
}
function refuseUnknown(options, taker) {
	const [name] = Object.keys(options);
	if (name !== void 0) throw new require_errors.AgentctlError("usage", `${taker} has no option "${name}"`);
}

// src/library/registry.ts
const effects = [
	"mutation",
	"idempotent",
	"observation"
];
var Registry = class {
	policy;
	entries = /* @__PURE__ */ new Map();
	constructor(policy) {
		this.policy = policy;
		if (policy !== void 0) assertFunction(policy, "a policy");
	}
	add(name, handler, { effect, inputSchema, ...unknown }) {
		nameOf(name, "a capability's name");
		assertFunction(handler, `the handler of "${name}"`);
		refuseUnknown(unknown, "a capability");
		if (effect !== void 0 && !effects.includes(effect)) throw new require_errors.AgentctlError("usage", `the effect of "${name}" must be one of ${effects.join(", ")}`);
		if (this.entries.has(name)) throw new require_errors.AgentctlError("usage", `"${name}" is already registered`);
		this.entries.set(name, {
			handler,
			effect,
			inputSchema
		});
	}
	run(name, handler, task) {
		return lifecycleOf(task).run(() => this.policy?.(name, task), () => handler(task));
	}
};
function assertFunction(value, what) {
	if (typeof value !== "function") throw new require_errors.AgentctlError("usage", `${what} must be a function`);
}

// src/library/control-plane.ts
const registries = /* @__PURE__ */ new WeakMap();
var ControlPlane = class {
	runId;
	ledger = new require_ledger.Ledger(new require_failure.Masker());
	taskIds = /* @__PURE__ */ new Set();
	constructor(options = {}) {
		if (typeof options !== "object") throw new require_errors.AgentctlError("usage", "a control plane takes an object of options");
		const { runId = require_digest.newId("run"), policy, ...unknown } = options;
		refuseUnknown(unknown, "a control plane");
		this.runId = nameOf(runId, "runId");
		registries.set(this, new Registry(policy));
		this.ledger.record({
			kind: "run.created",
			facts: {
				runId,
				traceId: require_digest.newId("trace"),
				mode: "execute"
			}
		});
	}
	register(name, handler, options = {}) {
		registryOf(this).add(name, handler, options);
	}
	async dispatch(name, task) {
		const lifecycle = lifecycleOf(task);
		if (lifecycle.owner) throw lifecycle.refusal("be dispatched");
		this.adopt(task, name);
		const registry = registryOf(this);
		const entry = registry.entries.get(name);
		if (!entry) {
			const message = `no capability called "${name}" is registered`;
			lifecycle.end("rejected", new require_failure.TaskError("rejected", message));
			throw new require_errors.AgentctlError("usage", message);
		}
		await registry.run(name, entry.handler, task);
		return task;
	}
	cancel(task) {
		const lifecycle = lifecycleOf(task);
		if (lifecycle.hasEnded) throw lifecycle.refusal("be cancelled");
		if (!lifecycle.owner) this.adopt(task);
		lifecycle.cancel();
		return task;
	}
	provenanceManifest() {
		return require_provenance.buildManifest(this.ledger.events);
	}
	adopt(task, capability) {
		if (this.taskIds.has(task.id)) throw new require_errors.AgentctlError("usage", `${this.runId} already has a task with the id ${task.id}`);
		this.taskIds.add(task.id);
		const lifecycle = lifecycleOf(task);
		lifecycle.owner = recorder(this.ledger, task.id, lifecycle, capability);
	}
};
function registryOf(plane) {
	const registry = registries.get(plane);
	if (!registry) throw new require_errors.AgentctlError("usage", "a control plane must be made with new ControlPlane()");
	return registry;
}

Object.defineProperty(exports, "ControlPlane", {
  enumerable: true,
  get: function () {
    return ControlPlane;
  }
});
Object.defineProperty(exports, "ExecutionBudget", {
  enumerable: true,
  get: function () {
    return ExecutionBudget;
  }
});
Object.defineProperty(exports, "Task", {
  enumerable: true,
  get: function () {
    return Task;
  }
});
Object.defineProperty(exports, "lifecycleOf", {
  enumerable: true,
  get: function () {
    return lifecycleOf;
  }
});
Object.defineProperty(exports, "refuseUnknown", {
  enumerable: true,
  get: function () {
    return refuseUnknown;
  }
});
Object.defineProperty(exports, "registryOf", {
  enumerable: true,
  get: function () {
    return registryOf;
  }
});