"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_effect = require("./effect.js");
const require_failure = require("./failure.js");
const require_fold = require("./fold.js");
const require_json = require("./json.js");
const require_situation = require("./situation.js");
const require_steps = require("./steps.js");
const require_templates = require("./templates.js");
const require_render = require("./render.js");
const require_labels = require("./labels.js");
const require_digest = require("./digest.js");
const require_memo = require("./memo.js");
const require_policy = require("./policy.js");
const require_workspace = require("./workspace.js");
const require_input = require("./input.js");
const require_secret_references = require("./secret-references.js");
const require_template_text = require("./template-text.js");
const require_run_context = require("./run-context.js");
let node_crypto = require("node:crypto");
const require_run = require("./run.js");
const require_params = require("./params.js");
const require_group_by = require("./group-by.js");
const require_known_secrets = require("./known-secrets.js");

// src/engine/preparation.ts
function kindOf({ kinds }, call) {
	const kind = kinds.get(call.kind);
	if (!kind) throw new require_failure.TaskError("error", `this agentctl has no kind called ${call.kind}`);
	return kind;
}
const capabilityOf = require_memo.perObject((kind) => kind.load());
function renderInput({ lookup, run }, call) {
	return require_render.renderArguments(call.input, lookup, kindOf(run, call).splices);
}
function withoutExpectations({ run }, call, input) {
	const { expectations = [] } = kindOf(run, call);
	return Object.fromEntries(Object.entries(input).filter(([key]) => !expectations.includes(key)));
}
async function prepareCall(frame, call, rendered) {
	const { run, task, services } = frame;
	const kind = kindOf(run, call);
	let live = rendered;
	for (const entry of call.references) live = require_json.withValueAt(live, entry.at, await secretOf(frame, call, entry));
	const isOwnCall = task.work.type === "call" && task.work.call === call;
	const expect = task.expect && isOwnCall ? await (await Promise.resolve().then(() => require("./expect.js"))).TaskExpect.of(task, frame.lookup, run.secrets, kind.output) : void 0;
	const context = {
		taskId: task.stamp?.pattern ?? task.id,
		call,
		expect,
		isStep: task.step === true,
		timeoutSeconds: task.timeoutSeconds,
		idempotency: task.idempotency,
		secretPaths: task.secrets,
		render: (map) => renderInput(frame, {
			...call,
			input: { map }
		}),
		variable: (name) => require_render.render({ text: [["env", name]] }, frame.lookup),
		prepare: async (nested, input) => (await prepareCall(frame, nested, {
			...renderInput(frame, nested),
			...input
		})).step,
		describe: async (nested) => (await capabilityOf(kindOf(run, nested))).describe?.(renderInput(frame, nested), {
			...context,
			call: nested,
			expect: void 0
		}),
		...run,
		...services
	};
	const unjudged = await (await capabilityOf(kind)).prepare(require_input.checkInput(kind, live, call.input, task), context);
	const step = expect?.around(unjudged) ?? unjudged;
	const masked = (input) => call.references.reduce((all, { at, reference }) => {
		if (require_json.valueAt(all, at) === void 0) return all;
		return require_json.withValueAt(all, at, kind.secretValues?.includes(at[0] ?? "") ? require_policy.standInFor(reference) : require_failure.REDACTED);
	}, input);
	const input = masked(live);
	if (!step.effect) return {
		kind,
		step,
		context,
		input,
		expect
	};
	const staysGated = task.origin.file !== run.plan.file && require_policy.needsApproval(run.plan.policy.approval, step.effect);
	const effect = overridden(step.effect, task);
	if (task.reads && require_effect.mutates(effect)) effect.reads = await declaredReads(require_render.render(task.reads, frame.lookup), effect.reads);
	if (step.probe && !task.reconcile && require_effect.outlastsRunner(effect) && !require_effect.safeToRepeat(effect)) effect.probed = true;
	if (staysGated) effect.approval = "always";
	effect.input = step.effect.input ? masked(step.effect.input) : input;
	return {
		kind,
		step: {
			...step,
			effect
		},
		context,
		input,
		expect
	};
}
async function secretOf({ run, dry }, call, { at, reference }) {
	const read = () => run.resolveSecret(reference, { granted: call.trusted });
	if (dry) return at[0] === "url" && !("process" in reference) ? read().catch(() => require_failure.REDACTED) : require_failure.REDACTED;
	try {
		return await read();
	} catch (error) {
		if (!(error instanceof require_failure.TaskError) || !require_secret_references.holdsData(kindOf(run, call), at[0] ?? "")) throw error;
		const { kind, message, details } = error;
		const hint = [details.hint, `If this is data and no secret reference, ${require_secret_references.asData}.`].join(" ").trim();
		throw new require_failure.TaskError(kind, message, {
			...details,
			hint,
			findings: [{
				message,
				at
			}]
		});
	}
}
async function declaredReads(globs, found) {
	const { readsOfGlobs } = await Promise.resolve().then(() => require("./file-globs.js"));
	const declared = readsOfGlobs([globs].flat().map((glob) => typeof glob === "string" ? glob : JSON.stringify(glob)));
	return {
		...declared,
		names: (entry) => declared.names(entry) || require_workspace.isRefEntry(entry) && found?.names(entry) === true,
		scriptsPush: () => found?.scriptsPush?.() === true
	};
}
function overridden(effect, { scope, idempotency }) {
	if (!require_effect.mutates(effect)) return {
		...effect,
		scope: scope ?? effect.scope
	};
	const leavesRunner = scope === "external" && effect.scope === "runner" && effect.effectClass === "process_execution";
	const assumed = scope === void 0 && effect.unlessScoped || effect;
	return {
		...effect,
		scope: scope ?? assumed.scope,
		idempotency: idempotency ?? (leavesRunner ? "at_most_once" : assumed.idempotency)
	};
}
function natureOf(task, { kind, step }) {
	if (step.agent) return "agent";
	const { effect } = step;
	if (!effect) return kind.traits?.effectClass === "workspace_mutate" ? "files" : "pure";
	if (effect.effectClass === "pure" || effect.effectClass === "internal_state") return "pure";
	if (!require_effect.mutates(effect)) return effect.scope === "runner" ? "runner" : "observation";
	if (effect.scope !== "runner") return effect.scope;
	return task.produces || effect.effectClass === "workspace_mutate" ? "files" : "runner";
}
function subjectOf(frame, call, prepared) {
	const { task, run, lookup } = frame;
	const { kind, step, input, expect } = prepared;
	const nature = natureOf(task, prepared);
	const agent = step.agent && run.plan.definitions.agents[call.name ?? ""];
	const resolved = run.secrets.redact({
		kind: kind.kind,
		input: step.effect?.input ?? (agent ? withFingerprints(input, frame) : input),
		...nature === "files" && task.produces && { produces: require_render.render(task.produces, lookup) }
	});
	const expectations = Object.entries(input).filter(([key]) => kind.expectations?.includes(key));
	const checked = nature === "observation" ? Object.entries(input).filter(([key]) => key !== "within") : [...expectations];
	if (task.expect) checked.push(["expect", expectedOf(task.expect, frame)]);
	const mayBeReused = checked.length > 0 && nature !== "pure" && nature !== "runner";
	return {
		nature,
		inputDigest: require_digest.digestOf(agent ? [resolved, settingsOf(agent, frame)] : resolved),
		expectationsDigest: mayBeReused ? require_digest.digestOf(run.secrets.redact(Object.fromEntries(checked))) : void 0,
		effect: step.effect,
		mayMutate: step.agent?.mayMutate && task.scope !== "runner",
		expectsMore: expectations.some(([key]) => key !== "status") || expect?.expectsMore === true
	};
}
function withFingerprints(input, { failures }) {
	const texts = [...failures?.values() ?? []].filter(({ text }) => text !== "");
	if (texts.length === 0) return input;
	texts.sort((left, right) => right.text.length - left.text.length);
	return require_json.parseJson(texts.reduce((json, { text, fingerprint }) => json.replaceAll(require_json.stringifyJson(text).slice(1, -1), fingerprint), require_json.stringifyJson(input)));
}
function expectedOf(expect, { run: { secrets }, lookup }) {
	const read = require_render.pathsOf(expect).map((path) => ({ [path.at(-1) ?? ""]: lookup(path) ?? null }));
	return require_digest.digestOf([secrets.redactWritten(require_template_text.templateText(expect)), secrets.redact(read)]);
}
function settingsOf(agent, frame) {
	const { actions, providers, tools } = frame.run.plan.definitions;
	const { kind, endpoint } = providers[agent.provider] ?? {};
	const toolSettings = agent.tools.map(({ name, call }) => call ? [
		name,
		actions[name],
		frame.run.secrets.redact(renderInput(frame, call))
	] : [name, tools[name]]);
	return {
		...agent,
		provider: [kind, endpoint],
		tools: toolSettings
	};
}

// src/recovery/sources.ts
function conditionSourcesOf(workflow, task) {
	const routers = (task.routeGuards ?? []).flatMap((id) => workflow.graph.find(id) ?? []);
	return [
		...task.when ? sourcesOf(workflow, task, [task.when.expression]) : [],
		...routers.flatMap((router) => sourcesOf(workflow, router, require_known_secrets.templatesOf(router))),
		...listSourcesOf(workflow, task)
	];
}
function listSourcesOf(workflow, task) {
	return task?.work.type === "list" ? sourcesOf(workflow, task, [task.work.source]) : [];
}
function directSourceOf(workflow, list) {
	const follow = (reader, template, rest) => {
		if (template && "map" in template) return follow(reader, template.map[rest[0] ?? ""], rest.slice(1));
		const sole = require_templates.solePathOf(template);
		if (!sole) return void 0;
		const path = [...sole, ...rest];
		const [root, name = "", ...within] = path;
		if (root === "vars") return follow(reader, reader.vars[name], within);
		const giver = root === "tasks" && within[0] === "output" ? workflow.graph.find(name) : void 0;
		if (!giver || !onlyComputes(workflow, giver)) return giver && path;
		const { work } = giver;
		const passedOn = work.type === "subworkflow_input" ? work.input : "outputs" in work ? work.outputs : void 0;
		return follow(giver, passedOn, within.slice(1));
	};
	return list.work.isFile ? void 0 : follow(list, list.work.source, []);
}
function inputSourcesOf(workflow, task) {
	if (task.work.type !== "call") return [];
	const { input } = task.work.call;
	const shared = (require_template_text.actionOf(require_render.planOf(workflow.graph.plan, task), workflow.kinds, task.work.call)?.sharedEnv ?? []).map((variable) => ({ path: ["env", variable] }));
	const judged = task.expect && isAssertion(workflow, task) ? [task.expect] : [];
	return sourcesOf(workflow, task, [
		input,
		...shared,
		...judged
	]);
}
function sourcesOf(workflow, reader, nodes) {
	return trace(workflow, reader, nodes, computedIn(workflow));
}
function pathsThroughVariables({ vars }, nodes) {
	const variables = /* @__PURE__ */ new Set();
	const collect = (node) => require_render.pathsOf(node).flatMap((path) => {
		const [root, name = ""] = path;
		if (root !== "vars") return [path];
		const variable = Object.hasOwn(vars, name) ? vars[name] : void 0;
		if (!variable || variables.has(variable)) return [];
		variables.add(variable);
		return collect(variable);
	});
	return nodes.flatMap(collect);
}
function throughSpecEnv({ env }, path) {
	const [root, name = ""] = path;
	const value = root === "env" && env && Object.hasOwn(env.values, name) ? env.values[name] : void 0;
	return env && value ? pathsThroughVariables(env, [value]) : [path];
}
function reactsToStates(task) {
	return task.always === true && pathsThroughVariables(task, task.when ? [task.when.expression] : []).some(([root, , field]) => root === "run" || root === "tasks" && field !== "output");
}
function onlyComputes({ kinds }, { work }) {
	if (work.type !== "call") return true;
	const { traits } = kinds.get(work.call.kind) ?? {};
	return !traits || traits.effectClass === "internal_state";
}
function isAssertion(workflow, task) {
	const { work } = task;
	if (work.type !== "call" || !onlyComputes(workflow, task)) return false;
	const { asserts, traits } = workflow.kinds.get(work.call.kind) ?? {};
	return asserts ?? (task.expect !== void 0 && !traits && workflow.graph.readsOf(task.id).length === 0);
}
function preparersOf(situation, task) {
	return situation.graph.ancestorsOf(task).filter((ancestor) => !situation.mayOutlastRunner(ancestor.id) && !onlyComputes(situation, ancestor));
}
const computedIn = require_memo.perObject((workflow) => {
	const computed = /* @__PURE__ */ new Map();
	for (const task of workflow.graph.plan.tasks) {
		if (!onlyComputes(workflow, task)) continue;
		const writers = (task.after ?? []).flatMap((id) => computed.get(id) ?? []);
		const children = "children" in task.work ? task.work.children : [];
		const sources = [
			...trace(workflow, task, require_known_secrets.templatesOf(task), computed),
			...children.flatMap((id) => fromOutput(workflow, id, [], computed)),
			...writers
		];
		computed.set(task.id, distinct(sources).map(indirectly));
	}
	return computed;
});
function trace(workflow, reader, nodes, computed) {
	return distinct(pathsThroughVariables(reader, nodes).flatMap((path) => throughSpecEnv(require_render.planOf(workflow.graph.plan, reader), path)).flatMap(([root, ...path]) => {
		if (root === "env") return {
			name: [root, ...path].join("."),
			path,
			isVariable: true,
			isIndirect: false
		};
		if (root === "inputs") return {
			name: [root, ...path].join("."),
			path,
			isIndirect: false
		};
		if (root === "memory") return (reader.after ?? []).flatMap((id) => computed.get(id) ?? []);
		const [id = "", field, ...within] = path;
		const giver = root === "tasks" ? workflow.graph.find(id) : void 0;
		if (field === "output") return giver ? fromOutput(workflow, id, within, computed) : [];
		if (!giver || reader.always) return [];
		return {
			name: `tasks.${id}.state`,
			giver,
			path: [],
			isState: true,
			isIndirect: false
		};
	}));
}
function fromOutput(workflow, taskId, path, computed) {
	const giver = workflow.graph.find(taskId);
	if (!giver) return [];
	if (!onlyComputes(workflow, giver)) return [{
		name: [
			"tasks",
			taskId,
			"output",
			...path
		].join("."),
		giver,
		path,
		isIndirect: false
	}];
	const { work } = giver;
	const [key = "", index, field = "output", ...rest] = path;
	const fields = work.type === "subworkflow_input" ? work.input : "outputs" in work && work.outputs;
	const passedOn = fields && "map" in fields && Object.hasOwn(fields.map, key) ? fields.map[key] : void 0;
	if (passedOn) return trace(workflow, giver, [passedOn], computed).map(indirectly);
	const child = !fields && "children" in work && key === "items" ? work.children[Number(index)] : void 0;
	if (child !== void 0) return field === "output" ? fromOutput(workflow, child, rest, computed).map(indirectly) : [];
	return computed.get(taskId) ?? [];
}
function indirectly(source) {
	return source.isIndirect ? source : {
		...source,
		isIndirect: true
	};
}
function distinct(sources) {
	return [...new Map(sources.map((source) => [`${source.name} ${source.isIndirect}`, source])).values()];
}
function holderOf({ giver, name }) {
	return giver?.id ?? name.split(".", 2).join(".");
}

// src/recovery/changes.ts
function steadyResultOf(run, taskId, attempt = 1e400) {
	return require_run.historyOf(run, taskId).results.findLast((result) => result.state === "succeeded" && !result.pinned && result.attempt <= attempt);
}
function resultIn({ run, newRunner }, taskId, attempt) {
	const last = require_run.historyOf(run, taskId).results.findLast((result) => result.attempt <= attempt);
	return !newRunner || last?.attempt === attempt ? last : void 0;
}
function resultSeenIn(situation, taskId, attempt) {
	return resultIn(situation, taskId, attempt)?.state === "succeeded" ? steadyResultOf(situation.run, taskId, attempt) : void 0;
}
function hasChangedSince(situation, { name, giver, path, isState, isVariable }, attempt) {
	const { run, newRunner } = situation;
	if (!giver) {
		if (!newRunner && !isVariable) return false;
		const then = run.attempts.find((earlier) => earlier.attempt === attempt)?.inputDigests?.[name];
		const latest = run.attempts.findLast(({ inputDigests }) => newRunner || inputDigests);
		return then === void 0 || then !== latest?.inputDigests?.[name];
	}
	const now = require_run.historyOf(run, giver.id).current;
	if (isState) return resultIn(situation, giver.id, attempt)?.state !== now?.state;
	if (now?.state !== "succeeded") return false;
	const then = resultSeenIn(situation, giver.id, attempt);
	if (now.disposition === "reused" && (then || now.nature !== "observation")) return false;
	if (then?.output !== void 0) return !require_json.jsonEqual(require_json.valueAt(then.output, path), require_json.valueAt(now.output, path));
	return then?.readDigests?.[name] === void 0 || then.readDigests[name] !== now.readDigests?.[name];
}
const sourcesToNote = require_memo.perObject((situation) => {
	const { tasks } = situation.graph.plan;
	const steering = tasks.flatMap((task) => conditionSourcesOf(situation, task));
	const steeringInputs = new Set(steering.filter(({ giver }) => !giver).map(holderOf));
	const read = tasks.flatMap((task) => inputSourcesOf(situation, task)).filter((source) => source.giver !== void 0 || steeringInputs.has(holderOf(source)));
	const sources = new Map([...steering, ...read].filter(({ isState }) => !isState).map((source) => [source.name, source]));
	return require_group_by.groupBy(sources.values(), ({ giver }) => giver?.id ?? "");
});
const listsToKeep = require_memo.perObject((situation) => {
	const paths = situation.graph.plan.tasks.filter(require_labels.isList).map((list) => directSourceOf(situation, list));
	return require_group_by.groupPairs(paths.flatMap((path) => path ? [[path[1] ?? "", path.slice(3)]] : []));
});
function keptListsOf(situation, { taskId, lists = {} }) {
	return (listsToKeep(situation).get(taskId) ?? []).flatMap((path) => {
		const items = require_json.valueAt(lists, [path.join(".")]);
		return Array.isArray(items) ? {
			path,
			items
		} : [];
	});
}

// src/engine/environment-values.ts
function rootsOf({ plan, env, secrets }, { inputs, github }, earlier) {
	const kept = new Map(earlier?.attempts.flatMap((attempt) => Object.entries(attempt.env ?? {})));
	const variables = (plan.env?.reads ?? []).flatMap((name) => {
		const recorded = kept.get(name);
		const value = recorded === void 0 || require_failure.isMasked(recorded) ? env[name] : recorded;
		return typeof value === "string" ? [[name, value]] : [];
	});
	const roots = {
		inputs: {
			...plan.inputs,
			...inputs
		},
		github,
		env: Object.fromEntries(variables)
	};
	for (const [name, value] of variables) learnVariable(name, value, secrets);
	for (const own of require_render.plansIn(plan)) learnDeclared(own, own === plan ? roots : rootsOfFile(own, roots), secrets);
	return roots;
}
function rootsOfFile({ inputs }, roots) {
	return {
		...roots,
		inputs: {
			...inputs,
			...require_labels.fitBooleans(inputs, roots.inputs, "inputs").values
		}
	};
}
function learnDeclared(plan, roots, secrets) {
	for (const [name, template] of Object.entries(plan.env?.values ?? {})) {
		if ("literal" in template) continue;
		try {
			learnVariable(name, variableOf(plan, roots, name) ?? "", secrets);
		} catch (error) {
			if (!(error instanceof require_failure.TaskError)) throw error;
		}
	}
}
function learnVariable(name, value, secrets) {
	if (require_failure.isCredentialName(name) && require_failure.couldBeSecret(value) || require_failure.holdsSuffixedCredential(name, value)) secrets.add(value);
	else secrets.learn(value);
}
function plainVariablesOf({ env }, secrets) {
	const plain = Object.entries(env).filter(([name, value]) => !require_failure.isMasked(secrets.redact({ [name]: value })));
	return plain.length > 0 ? { env: Object.fromEntries(plain) } : {};
}
function variableOf({ env: declared }, roots, name, generated) {
	const template = declared && Object.hasOwn(declared.values, name) ? declared.values[name] : void 0;
	if (!declared || !template) return Object.hasOwn(roots.env, name) ? roots.env[name] : void 0;
	const lookup = (path) => {
		if (require_labels.generatorAt(path)) return generated?.(path);
		const [root, key = "", ...rest] = path;
		const variable = root === "vars" && Object.hasOwn(declared.vars, key) ? declared.vars[key] : void 0;
		return variable ? require_json.valueAt(require_render.render(variable, lookup), rest) : require_json.valueAt({ ...roots }, path);
	};
	return asVariable(name, require_render.render(template, lookup));
}
function asVariable(name, value) {
	if (value !== null && !Array.isArray(value) && !require_json.isJsonObject(value)) return String(value);
	throw new require_failure.TaskError("error", `spec.env.${name} must be text, and is of type ${require_json.jsonType(value)}`, { outcome: "not_applied" });
}

// src/engine/values.ts
var Unpredictable = class extends Error {};
var Values = class {
	graph;
	run;
	roots;
	secrets;
	failures = /* @__PURE__ */ new Map();
	products = /* @__PURE__ */ new Map();
	memoryWrites = /* @__PURE__ */ new Map();
	rootsIn = require_memo.perObject((plan) => plan === this.graph.plan ? this.roots : rootsOfFile(plan, this.roots));
	draws = /* @__PURE__ */ new Map();
	constructor(graph, run, roots, secrets) {
		this.graph = graph;
		this.run = run;
		this.roots = roots;
		this.secrets = secrets;
	}
	set(taskId, product) {
		this.products.set(taskId, product);
		for (const [key, value] of Object.entries(product.memory ?? {})) {
			const position = this.graph.positionOf(taskId);
			const slot = this.slotOf(taskId, key);
			const writes = this.memoryWrites.get(slot) ?? [];
			const before = writes.findLastIndex((write) => this.graph.positionOf(write.taskId) <= position);
			writes.splice(before + 1, 0, {
				taskId,
				value
			});
			this.memoryWrites.set(slot, writes);
		}
	}
	restoreAll(run = this.run, through) {
		for (const taskId of run.tasks.keys()) {
			const result = steadyResultOf(run, taskId, through);
			if (result) this.set(taskId, productOf(result));
		}
	}
	generated(generator) {
		const { place } = generator;
		const draw = require_run.drawsOf(this.run)?.get(place) ?? this.draws.get(place) ?? newDraw(place);
		this.draws.set(place, draw);
		const value = new require_params.Generators(draw.seed, draw.timeMs).valueOf(generator.token);
		if (generator.isSecret) this.secrets?.add(value);
		return value;
	}
	productOf(taskId) {
		return this.products.get(taskId);
	}
	stateOf(taskId) {
		const { state, current } = require_run.historyOf(this.run, taskId);
		const skipReason = state === "skipped" && current?.output === void 0 ? current?.reason : void 0;
		return {
			state,
			error: current?.failure?.message ?? skipReason ?? null
		};
	}
	memoryFor(readerId, key) {
		const position = this.graph.positionOf(readerId);
		const newest = this.memoryWrites.get(this.slotOf(readerId, key))?.findLast((write) => this.graph.positionOf(write.taskId) < position);
		return newest ? newest.value : require_json.valueAt(this.planOf(readerId).memory, [key]);
	}
	planOf(taskId) {
		return require_render.planOf(this.graph.plan, this.graph.find(taskId) ?? this.graph.find(require_run.compensatedIdOf(taskId)));
	}
	slotOf(taskId, key) {
		return `${this.planOf(taskId).file}\0${key}`;
	}
	lookupFor(reader, onMasked) {
		return this.lookup(reader, (taskId, path) => this.readTask(taskId, path, onMasked));
	}
	freshLookupFor(reader, staysPinned) {
		return this.lookup(reader, (taskId, path) => {
			const fresh = path[0] === "output" && !staysPinned?.(taskId) ? this.products.get(taskId)?.fresh : void 0;
			return fresh === void 0 ? this.readTask(taskId, path) : require_json.valueAt(fresh, path.slice(1));
		});
	}
	lookup(reader, readTask) {
		const plan = require_render.planOf(this.graph.plan, reader);
		const roots = this.rootsIn(plan);
		const lookup = (path) => {
			const [root, name, ...rest] = path;
			if (root === "inputs" || root === "github") return require_json.valueAt(roots[root], path.slice(1));
			if (name === void 0) return root === "vars" ? require_json.mapValues(reader.vars, () => null) : void 0;
			if (root === "files") return this.lookupFor({
				id: "",
				file: name,
				vars: {}
			})(rest);
			if (root === "env") return variableOf(plan, roots, name, lookup);
			const generator = require_labels.generatorAt(path);
			if (generator) return this.generated(generator);
			if (root === "memory") return require_json.valueAt(this.memoryFor(reader.id, name), rest);
			if (root === "run") return this.failures.get(reader.id)?.text;
			if (root === "tasks") return readTask(name, rest);
			const variable = Object.hasOwn(reader.vars, name) ? reader.vars[name] : void 0;
			return variable && require_json.valueAt(require_render.render(variable, lookup), rest);
		};
		return lookup;
	}
	readTask(taskId, [field, ...path], onMasked) {
		if (field === "state" || field === "error") return this.stateOf(taskId)[field];
		const product = this.products.get(taskId);
		const task = product?.withheld || product?.output === void 0 ? this.graph.find(taskId) : void 0;
		if (task?.work.type === "subworkflow_input" && product?.withheld) return require_json.valueAt(require_render.render(task.work.input, this.lookupFor(task, onMasked)), path);
		const passedOn = task?.work.type === "file_boundary" && require_templates.fieldsOf(task.work.outputs)[path[0] ?? ""];
		if (passedOn) return require_json.valueAt(require_render.render(passedOn, this.lookupFor(task, onMasked)), path.slice(1));
		const value = require_json.valueAt(product?.failedOutput ?? product?.output, path);
		if (product?.unpredictable && value === void 0) throw new Unpredictable();
		if (product?.withheld && value !== void 0 && require_failure.isMasked(value)) onMasked?.(taskId);
		return value;
	}
};
function newDraw(place) {
	return {
		place,
		seed: (0, node_crypto.randomUUID)(),
		timeMs: Date.now()
	};
}
function productOf({ output, memory, withheld }) {
	return {
		output,
		memory,
		withheld
	};
}
function productGivenBy(run, result) {
	const hadStandIn = result.pinned === true || result.heldIn !== void 0;
	if (result.failure && !hadStandIn) return {
		failedOutput: result.output,
		withheld: result.withheld
	};
	return productOf((hadStandIn ? steadyResultOf(run, result.taskId, result.attempt) : void 0) ?? result);
}
function pinnedTo({ output: earlier }, product) {
	if (earlier === void 0) return product;
	const output = unmasked(earlier, product.output);
	return {
		...product,
		output,
		fresh: product.output,
		withheld: require_failure.isMasked(output)
	};
}
function unmasked(earlier, live) {
	if (!require_failure.isMasked(earlier)) return earlier;
	if (Array.isArray(earlier)) return earlier.map((item, index) => unmasked(item, require_json.valueAt(live, [index])));
	if (require_json.isJsonObject(earlier)) return require_json.mapValues(earlier, (item, key) => unmasked(item, require_json.valueAt(live, [key])));
	return live ?? earlier;
}

// src/engine/look-ahead.ts
var look_ahead_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ scopeWarnings: () => scopeWarnings });
function dryFrame(run, task, values, lookup) {
	return {
		task,
		run,
		lookup: lookup ?? values.lookupFor(task),
		dry: true,
		services: {
			diff: false,
			memory: {
				get: (key) => values.memoryFor(task.id, key),
				set: () => void 0
			},
			windowStartMs: Date.now,
			windowPredatesAttempt: () => false,
			isOnNewRunner: false,
			log: () => void 0
		}
	};
}
async function drySubject(run, task, values, lookup) {
	if (task.work.type !== "call") return void 0;
	const { call } = task.work;
	const frame = dryFrame(run, task, values, lookup);
	return subjectOf(frame, call, await prepareCall(frame, call, renderInput(frame, call)));
}
function idleValues(context, inputs = {}, github = {}, earlier) {
	return new Values(new require_situation.TaskGraph(context.plan), require_fold.emptyRun(), rootsOf(context, {
		inputs,
		github
	}, earlier));
}
async function foresee(run, task, values) {
	if (task.work.type !== "call") return void 0;
	const { call } = task.work;
	const known = values.lookupFor({
		id: task.id,
		file: task.file,
		vars: {}
	});
	const lookup = (path) => (path[0] === "vars" ? variables(path) : known(path)) ?? "1";
	const variables = (path) => attempt(() => values.lookupFor(task)(path));
	const frame = dryFrame(run, task, values, lookup);
	try {
		const request = withoutExpectations(frame, call, renderInput(frame, call));
		return subjectOf(frame, call, await prepareCall(frame, call, request));
	} catch (error) {
		unforeseeable(error);
		return;
	}
}
function attempt(read) {
	try {
		return read();
	} catch (error) {
		unforeseeable(error);
		return;
	}
}
function unforeseeable(error) {
	if (!(error instanceof require_failure.TaskError)) throw error;
}
async function foreseeMutations(run, values) {
	const mutations = /* @__PURE__ */ new Map();
	for (const task of run.plan.tasks) {
		if (task.work.type !== "call" || task.scope === "runner") continue;
		const { call } = task.work;
		const { traits, runsAgent, observes } = kindOf(run, call);
		if (observes?.(require_json.mapValues(require_templates.fieldsOf(call.input), (field) => require_templates.literalOf(field) ?? null))) continue;
		const canMutate = traits && require_effect.mutates(traits) && (traits.scope !== "runner" || task.scope === "external");
		if (!canMutate && !runsAgent && traits?.effectClass !== "process_execution") continue;
		const subject = await foresee(run.of(task), task, values);
		if (subject ? require_situation.outlivesRunner(subject) : canMutate || runsAgent) mutations.set(task.id, subject);
	}
	return mutations;
}
async function foreseePlan(session, { plan, place, inputs, github }, earlier) {
	const context = require_run_context.openDryContext(session, plan, place);
	return foreseeMutations(context, idleValues(context, inputs, github, earlier)).finally(() => context.close());
}
async function scopeWarnings(session, plan, place, inputs = {}) {
	const mutations = await foreseePlan(session, {
		plan,
		place,
		inputs,
		github: {}
	});
	const warnings = /* @__PURE__ */ new Map();
	for (const { id, origin, expansion, unnamed } of plan.tasks) {
		const subject = mutations.get(id);
		const isOutward = subject?.effect?.unlessScoped !== void 0;
		const isUnknown = subject?.nature === "unknown" && (isOutward || subject.effect?.effectClass !== "process_execution");
		const lacksId = unnamed && subject;
		if (!isUnknown && !lacksId) continue;
		const name = expansion?.parent ?? id;
		const { message, help } = lacksId ? {
			message: require_steps.NEEDS_ID,
			help: require_steps.NEEDS_ID_HINT
		} : scopeWording(name, isOutward);
		const span = await require_steps.locate(plan.sources, origin);
		warnings.set(name, {
			code: "incompatible_state",
			severity: "warning",
			message,
			span,
			help
		});
	}
	return [...warnings.values()];
}
function scopeWording(name, isOutward) {
	return isOutward ? {
		message: `${name} seems to publish or deploy, though run: is for what stays on the runner`,
		help: "Write once: in place of run:, or give the task scope: runner."
	} : {
		message: `${name} changes something on a loopback host, which may be a tunnel, so a re-run will ask what to do`,
		help: "Add the host to policy.ephemeralHosts if it dies with the runner, or give the task scope: external."
	};
}

Object.defineProperty(exports, "Unpredictable", {
  enumerable: true,
  get: function () {
    return Unpredictable;
  }
});
Object.defineProperty(exports, "Values", {
  enumerable: true,
  get: function () {
    return Values;
  }
});
Object.defineProperty(exports, "conditionSourcesOf", {
  enumerable: true,
  get: function () {
    return conditionSourcesOf;
  }
});
Object.defineProperty(exports, "directSourceOf", {
  enumerable: true,
  get: function () {
    return directSourceOf;
  }
});
Object.defineProperty(exports, "drySubject", {
  enumerable: true,
  get: function () {
    return drySubject;
  }
});
Object.defineProperty(exports, "foresee", {
  enumerable: true,
  get: function () {
    return foresee;
  }
});
Object.defineProperty(exports, "foreseePlan", {
  enumerable: true,
  get: function () {
    return foreseePlan;
  }
});
Object.defineProperty(exports, "hasChangedSince", {
  enumerable: true,
  get: function () {
    return hasChangedSince;
  }
});
Object.defineProperty(exports, "holderOf", {
  enumerable: true,
  get: function () {
    return holderOf;
  }
});
Object.defineProperty(exports, "idleValues", {
  enumerable: true,
  get: function () {
    return idleValues;
  }
});
Object.defineProperty(exports, "inputSourcesOf", {
  enumerable: true,
  get: function () {
    return inputSourcesOf;
  }
});
Object.defineProperty(exports, "isAssertion", {
  enumerable: true,
  get: function () {
    return isAssertion;
  }
});
Object.defineProperty(exports, "keptListsOf", {
  enumerable: true,
  get: function () {
    return keptListsOf;
  }
});
Object.defineProperty(exports, "listSourcesOf", {
  enumerable: true,
  get: function () {
    return listSourcesOf;
  }
});
Object.defineProperty(exports, "listsToKeep", {
  enumerable: true,
  get: function () {
    return listsToKeep;
  }
});
Object.defineProperty(exports, "look_ahead_exports", {
  enumerable: true,
  get: function () {
    return look_ahead_exports;
  }
});
Object.defineProperty(exports, "newDraw", {
  enumerable: true,
  get: function () {
    return newDraw;
  }
});
Object.defineProperty(exports, "pinnedTo", {
  enumerable: true,
  get: function () {
    return pinnedTo;
  }
});
Object.defineProperty(exports, "plainVariablesOf", {
  enumerable: true,
  get: function () {
    return plainVariablesOf;
  }
});
Object.defineProperty(exports, "prepareCall", {
  enumerable: true,
  get: function () {
    return prepareCall;
  }
});
Object.defineProperty(exports, "preparersOf", {
  enumerable: true,
  get: function () {
    return preparersOf;
  }
});
Object.defineProperty(exports, "productGivenBy", {
  enumerable: true,
  get: function () {
    return productGivenBy;
  }
});
Object.defineProperty(exports, "productOf", {
  enumerable: true,
  get: function () {
    return productOf;
  }
});
Object.defineProperty(exports, "reactsToStates", {
  enumerable: true,
  get: function () {
    return reactsToStates;
  }
});
Object.defineProperty(exports, "renderInput", {
  enumerable: true,
  get: function () {
    return renderInput;
  }
});
Object.defineProperty(exports, "resultSeenIn", {
  enumerable: true,
  get: function () {
    return resultSeenIn;
  }
});
Object.defineProperty(exports, "rootsOf", {
  enumerable: true,
  get: function () {
    return rootsOf;
  }
});
Object.defineProperty(exports, "scopeWarnings", {
  enumerable: true,
  get: function () {
    return scopeWarnings;
  }
});
Object.defineProperty(exports, "sourcesOf", {
  enumerable: true,
  get: function () {
    return sourcesOf;
  }
});
Object.defineProperty(exports, "sourcesToNote", {
  enumerable: true,
  get: function () {
    return sourcesToNote;
  }
});
Object.defineProperty(exports, "steadyResultOf", {
  enumerable: true,
  get: function () {
    return steadyResultOf;
  }
});
Object.defineProperty(exports, "subjectOf", {
  enumerable: true,
  get: function () {
    return subjectOf;
  }
});
Object.defineProperty(exports, "unforeseeable", {
  enumerable: true,
  get: function () {
    return unforeseeable;
  }
});
Object.defineProperty(exports, "withoutExpectations", {
  enumerable: true,
  get: function () {
    return withoutExpectations;
  }
});