"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_host = require("./host.js");
const require_github_context = require("./github-context.js");
const require_known_secrets = require("./known-secrets.js");
const require_local_run = require("./local-run.js");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_run = require("./run.js");
const require_model = require("./model.js");
const require_provenance = require("./provenance.js");
const require_terminal = require("./terminal.js");
const require_failure = require("./failure.js");
const require_default_database = require("./default-database.js");
const require_history = require("./history2.js");
const require_steps = require("./steps.js");
const require_load = require("./load2.js");
const require_labels = require("./labels.js");
const require_registry = require("./registry.js");
const require_json_schema = require("./json-schema.js");
const require_control_plane = require("./control-plane.js");
let node_util = require("node:util");

// src/library/plain-json.ts
function plainJson(value) {
	if (value instanceof require_json.ExactNumber) {
		const number = Number(value.digits);
		return Number.isFinite(number) && require_json.compareNumbers(value, number) === 0 ? number : value.digits;
	}
	if (Array.isArray(value)) return value.map(plainJson);
	return require_json.isJsonObject(value) ? require_json.mapValues(value, plainJson) : value;
}
function jsonOf(value) {
	const text = JSON.stringify(value ?? null, (_key, part) => {
		if (typeof part === "number" && !Number.isFinite(part)) throw new Error(`it holds ${part}`);
		if (node_util.types.isMap(part) || node_util.types.isSet(part)) throw new Error("it holds a Map or a Set");
		return part;
	});
	return require_json.parseJson(text);
}

// src/library/custom-kinds.ts
const traitsByEffect = {
	mutation: {
		effectClass: "external_mutate",
		risk: "high",
		idempotency: "at_most_once",
		scope: "external"
	},
	idempotent: {
		effectClass: "external_mutate",
		risk: "medium",
		idempotency: "idempotent",
		scope: "external"
	},
	observation: {
		effectClass: "observe",
		risk: "low",
		idempotency: "idempotent",
		scope: "external"
	}
};
async function kindsWith(plane) {
	if (plane === void 0) return require_registry.registry;
	const registry$1 = require_control_plane.registryOf(plane);
	const kinds = new Map(require_registry.registry);
	for (const [name, { handler, ...options }] of registry$1.entries) {
		if (kinds.has(name) || name === "router" || name.includes(":")) throw new require_errors.AgentctlError("usage", `in a workflow, "${name}" already means something else`, { hint: "Register the capability under a name that is no built-in kind and has no colon." });
		kinds.set(name, await kindOf(registry$1, name, handler, options));
	}
	return kinds;
}
async function kindOf(registry, name, handler, { effect = "mutation", inputSchema = { type: "object" } }) {
	const traits = traitsByEffect[effect];
	return {
		kind: name,
		description: "A custom capability.",
		inputSchema,
		validate: await require_json_schema.validatorOf(inputSchema).catch((cause) => {
			throw new require_errors.AgentctlError("usage", `the inputSchema of "${name}" is faulty: ${require_errors.messageOf(cause)}`, { cause });
		}),
		traits,
		policyName: name,
		predictability: "requires_execution",
		load: () => Promise.resolve({ prepare: (input, { taskId }) => ({
			effect: {
				...traits,
				operation: name,
				policyName: name,
				summary: name
			},
			execute(execution) {
				const task = new require_control_plane.Task({
					id: taskId,
					payload: plainJson(input)
				});
				return runHandler(task, execution, () => registry.run(name, handler, task));
			}
		}) })
	};
}
async function runHandler(task, execution, run) {
	const lifecycle = require_control_plane.lifecycleOf(task);
	const cancel = () => lifecycle.cancel();
	lifecycle.owner = { claim: (usage) => execution.claim(usage) };
	execution.signal.addEventListener("abort", cancel);
	await run().finally(() => execution.signal.removeEventListener("abort", cancel));
	const { state, error, result } = lifecycle;
	if (error) {
		const outcome = state === "denied" ? "not_applied" : void 0;
		throw new require_failure.TaskError(error.kind, error.message, {
			outcome,
			transient: state === "failed"
		});
	}
	try {
		return jsonOf(result);
	} catch (cause) {
		const message = `its result is not JSON: ${require_errors.messageOf(cause)}`;
		throw new require_failure.TaskError("error", message, {
			outcome: "applied",
			cause
		});
	}
}

// src/library/workflows.ts
const compiled = /* @__PURE__ */ new WeakMap();
async function compileWorkflow(file, options = {}) {
	const { plane, workingDirectory: folder = ".", vars, ...unknown } = options;
	require_control_plane.refuseUnknown(unknown, "compileWorkflow");
	const workingDirectory = (0, node_path.resolve)(folder);
	const kinds = await kindsWith(plane);
	const host = require_host.createHost(process.env);
	const { plan, warnings, base, screen } = await require_load.loadWorkflow(file, {
		kinds,
		workingDirectory,
		vars: mapOf(vars),
		fetchPack: require_host.packFetcherOf(host),
		secretsOf: (plan) => require_known_secrets.secretsKnownTo(host, plan)
	});
	const taskIds = plan.tasks.map(({ id }) => id);
	const workflow = {
		name: plan.name,
		digest: plan.workflowDigest,
		taskIds,
		warnings
	};
	compiled.set(workflow, {
		plan,
		screen,
		place: {
			workingDirectory,
			base
		},
		plane
	});
	return workflow;
}
async function runWorkflow(workflow, options = {}) {
	const { session, request, screen } = await open(workflow, options);
	const { inputs, slips } = screen(mapOf(options.inputs));
	require_labels.refuseSlips(slips);
	const github = require_github_context.githubContext(session.host.env);
	return resultOf(session, await require_local_run.startRun(session, {
		...request,
		inputs,
		github
	}));
}
async function resumeWorkflow(workflow, runId, { decisions, ...options } = {}) {
	const { session, request } = await open(workflow, options);
	const { created, workflow: recorded, attempts } = await session.history.readRun(runId);
	if (!require_steps.isPlanOf(request.plan, recorded)) throw new require_errors.AgentctlError("usage", `${created.runId} is a run of another workflow, or of another version of it`);
	const inputs = options.inputs && inputsAgain(request.plan, attempts.at(-1)?.inputs ?? {}, mapOf(options.inputs));
	return resultOf(session, await require_local_run.resumeRun(session, created.runId, {
		...request,
		inputs,
		decisions
	}));
}
function inputsAgain(plan, stored, given) {
	const changed = Object.entries(given).filter(([name, value]) => !require_json.jsonEqual(require_json.valueAt(stored, [name]), value));
	const { inputs, slips } = require_labels.screenInputs(plan, Object.keys(stored), Object.fromEntries(changed));
	require_labels.refuseSlips(slips);
	return inputs;
}
async function open(workflow, options) {
	const { inputs, database = require_default_database.defaultDatabase, env = process.env, signal, approve, onOutput, ...unknown } = options;
	require_control_plane.refuseUnknown(unknown, "a run");
	const source = compiled.get(workflow);
	if (!source) throw new require_errors.AgentctlError("usage", "a workflow must come from compileWorkflow()");
	const { plan, place, plane, screen } = source;
	return {
		session: {
			history: new require_history.History((0, node_path.resolve)(place.workingDirectory, database), { env }),
			host: require_host.createHost(env, new require_failure.Masker(), await kindsWith(plane)),
			describeFailures: async (...args) => (await Promise.resolve().then(() => require("./failure-text.js"))).describeFailures(...args, { env }),
			signal,
			log: onOutput,
			prompt: approve && (async ({ taskId, summary = "", input = null }) => {
				return await approve({
					taskId,
					summary,
					input: plainJson(input)
				}) === true;
			})
		},
		request: {
			plan,
			place
		},
		screen
	};
}
function mapOf(values = {}) {
	try {
		const map = jsonOf(values);
		if (require_json.isJsonObject(map)) return map;
		throw new Error("it is another kind of value");
	} catch (cause) {
		throw new require_errors.AgentctlError("usage", `inputs or vars is not a JSON object: ${require_errors.messageOf(cause)}`, { cause });
	}
}
async function resultOf({ history }, run) {
	const { runId } = run.created;
	const tasks = run.workflow.tasks.map(({ id }) => {
		const { state, current } = require_run.historyOf(run, id);
		return [id, {
			state,
			output: plainJson(current?.output ?? null),
			error: current?.failure?.message
		}];
	});
	return {
		runId,
		status: run.state,
		output: plainJson(run.attempts.at(-1)?.end?.output ?? null),
		tasks: Object.fromEntries(tasks),
		report: require_terminal.renderTerminal({
			...require_model.buildReport(run),
			next: void 0
		}, { colour: false }),
		manifest: require_provenance.buildManifest(await history.readEvents(runId))
	};
}

exports.compileWorkflow = compileWorkflow;
exports.resumeWorkflow = resumeWorkflow;
exports.runWorkflow = runWorkflow;