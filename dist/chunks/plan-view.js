"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_digest = require("./digest.js");
const require_json = require("./json.js");
const require_template_text = require("./template-text.js");
const require_known_secrets = require("./known-secrets.js");
const require_size = require("./size.js");
const require_requirements = require("./requirements.js");
const require_templates = require("./templates.js");

// src/workflow/plan-view.ts
const worstFirst = [
	"requires_execution",
	"partially_predictable",
	"fully_predictable"
];
function describePlan(plan, kinds) {
	const { tasks, runtime } = plan;
	const size = require_size.graphSize(tasks);
	const predictabilities = new Set(tasks.map((task) => require_requirements.predictabilityOf(task, kinds)));
	const view = {
		formatVersion: 1,
		workflowName: plan.name,
		workflowDigest: plan.workflowDigest,
		planDigest: plan.planDigest,
		order: tasks.map(({ id }) => id),
		maxConcurrency: runtime.maxConcurrency,
		tasks: Object.fromEntries(tasks.map((task) => [task.id, describeTask(task, plan, kinds)])),
		predictability: worstFirst.find((level) => predictabilities.has(level)),
		requirements: require_requirements.requirementsOf(plan, kinds),
		budget: {
			limits: require_known_secrets.asBudgets({
				...runtime.graphLimits,
				...runtime.limits
			}),
			pricing: runtime.pricing,
			plannedTasks: size.tasks,
			plannedExpansionItems: size.expansionItems,
			plannedLoopIterations: size.loopIterations
		}
	};
	return require_json.parseJson(require_json.stringifyJson(view));
}
function describeTask(task, { runtime }, kinds) {
	const { id, work, needs, expansion, memoryWrites, retry, failure, compensate, reconcile } = task;
	const { always, teardown, precondition, approval, scope, idempotency, after } = task;
	const agentInput = work.type === "call" && require_template_text.runsAgent(kinds, task) ? require_templates.fieldsOf(work.call.input) : void 0;
	const timeoutOf = (call, own) => own ?? (call?.kind.startsWith("process.") ? null : runtime.defaultTimeoutSeconds);
	return {
		id,
		uses: usesOf(work, kinds),
		needs,
		expansion,
		routeGuards: task.routeGuards?.map((router) => ({ router })),
		memoryWrites,
		when: task.when?.source ?? null,
		vars: require_json.mapValues(task.vars, require_template_text.templateText),
		input: agentInput?.with ? require_template_text.templateText(agentInput.with) : inputOf(work),
		retry,
		timeoutSeconds: timeoutOf(work.type === "call" ? work.call : void 0, task.timeoutSeconds),
		failure,
		compensate: compensate && {
			uses: compensate.call.name ?? compensate.call.kind,
			input: callInput(compensate.call),
			retry: compensate.retry,
			timeoutSeconds: timeoutOf(compensate.call, compensate.timeoutSeconds)
		},
		outputSchema: task.outputSchema ?? (agentInput ? null : { type: "object" }),
		predictability: require_requirements.predictabilityOf(task, kinds),
		instructionsDigest: agentInput?.instructions && require_digest.digestOf(require_template_text.templateText(agentInput.instructions)),
		always,
		teardown,
		precondition,
		approval,
		scope,
		idempotency,
		after,
		expect: task.expect && require_template_text.templateText(task.expect),
		reads: task.reads && require_template_text.templateText(task.reads),
		produces: task.produces && require_template_text.templateText(task.produces),
		secrets: task.secrets?.map((path) => path.join(".")),
		reconcile: reconcile && {
			uses: reconcile.call.name ?? reconcile.call.kind,
			input: callInput(reconcile.call),
			notApplied: reconcile.notApplied && require_template_text.templateText(reconcile.notApplied),
			within: reconcile.withinSeconds
		}
	};
}
function usesOf(work, kinds) {
	const kind = work.type;
	switch (work.type) {
		case "call": return {
			kind: require_template_text.runsAgent(kinds, work.call) ? "agent" : "action",
			name: work.call.name ?? work.call.kind
		};
		case "router": return {
			kind,
			name: {
				select: require_template_text.templateText(work.select),
				cases: work.cases,
				default: work.default
			}
		};
		case "aggregate": return {
			kind,
			name: work.children
		};
		case "list": return {
			kind,
			name: {
				[work.isFile ? "file" : "items"]: require_template_text.templateText(work.source),
				key: work.key
			}
		};
		case "loop_aggregate": return {
			kind,
			name: {
				children: work.children,
				condition: work.condition.source
			}
		};
		case "subworkflow_input": return {
			kind,
			name: {
				name: work.name,
				version: work.version
			}
		};
		case "subworkflow_aggregate": return {
			kind,
			name: {
				name: work.name,
				version: work.version,
				children: work.children
			}
		};
		case "file_boundary":
		case "file_fault": return {
			kind,
			name: null
		};
	}
}
function inputOf(work) {
	if (work.type === "call") return callInput(work.call);
	if (work.type === "subworkflow_input") return require_template_text.templateText(work.input);
	return "outputs" in work ? require_template_text.templateText(work.outputs) : {};
}
function callInput({ input, references }) {
	return references.reduce((value, { at, reference }) => require_json.withValueAt(value, at, reference), require_template_text.templateText(input));
}

exports.describePlan = describePlan;