"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_run_context = require("./run-context.js");
const require_json = require("./json.js");
const require_columns = require("./columns.js");
const require_history = require("./history3.js");
let node_path = require("node:path");
const require_program = require("./program.js");
const require_known_secrets = require("./known-secrets.js");
const require_look_ahead = require("./look-ahead.js");
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_template_text = require("./template-text.js");
const require_policy = require("./policy.js");
const require_calls_of_task = require("./calls-of-task.js");
const require_render = require("./render.js");
const require_source = require("./source3.js");

// src/cli/agentctl/readiness.ts
function secretChecks(plan, context) {
	require_known_secrets.learnSecrets(context, plan.inputs);
	const granted = grantedReferencesOf(plan);
	const checks = require_known_secrets.secretReferencesOf(plan).map(async (reference) => {
		if ("process" in reference) return {
			kind: "secret",
			name: reference.process.command,
			status: "unverified",
			message: "a process prints it"
		};
		const name = "env" in reference ? reference.env : reference.file;
		try {
			await context.resolveSecret(reference, { granted: granted.has(reference) });
			return {
				kind: "secret",
				name,
				status: "ready",
				message: null
			};
		} catch (error) {
			return {
				kind: "secret",
				name,
				status: isDenial(error) ? "denied" : "missing",
				message: require_errors.messageOf(error)
			};
		}
	});
	return Promise.all(checks);
}
function grantedReferencesOf(plan) {
	return /* @__PURE__ */ new Set([...require_known_secrets.everyCallOf(plan).flatMap(({ trusted, references }) => trusted ? references.map(({ reference }) => reference) : []), ...Object.values(plan.definitions.providers).flatMap(({ credential }) => credential ?? [])]);
}
async function grantChecks(context) {
	const { plan, kinds } = context;
	const values = require_look_ahead.idleValues(context);
	const checks = [];
	for (const task of plan.tasks) {
		const note = (status, message) => {
			if (message) checks.push({
				kind: "policy",
				name: task.expansion?.parent ?? task.id,
				status,
				message
			});
		};
		for (const call of require_calls_of_task.callsOf(task)) {
			const { policyName, traits } = kinds.get(call.kind) ?? {};
			if (!traits) continue;
			try {
				const subject = await require_look_ahead.drySubject(context, {
					...task,
					work: {
						type: "call",
						call
					}
				}, values);
				note("denied", require_policy.denialOf(plan.policy, subject?.effect?.policyName));
			} catch (error) {
				const denial = isDenial(error) ? require_errors.messageOf(error) : require_policy.denialOf(plan.policy, policyName);
				note(denial ? "denied" : "unverified", denial ?? `it cannot be judged yet: ${require_errors.messageOf(error)}`);
			}
		}
	}
	return checks;
}
function isDenial(error) {
	return error instanceof require_failure.TaskError && error.kind === "policy";
}
function programChecks(context) {
	return require_known_secrets.everyCallOf(context.plan).flatMap((call) => programCheck(context, call) ?? []);
}
function programCheck({ plan, kinds, env, place }, call) {
	const action = require_template_text.actionOf(plan, kinds, call);
	const written = (...path) => {
		const value = call.kind.startsWith("process.") ? require_render.literalAt(call.input, path) : void 0;
		return typeof value === "string" ? value : void 0;
	};
	const name = action?.command ?? written("command", "0");
	if (name === void 0) return void 0;
	const check = (status, message = null) => ({
		kind: "program",
		name,
		status,
		message
	});
	if (action?.container) return check("unverified", "it is in a container");
	if ((0, node_path.basename)(name) === name) return require_program.findOnPath(name, { PATH: written("env", "PATH") ?? env.PATH }) !== void 0 ? check("ready") : check("missing", "it is not on PATH");
	const folder = action ? (0, node_path.resolve)(place.base, ...action.cwd === void 0 ? [] : [plan.policy.workspaceRoot, action.cwd]) : (0, node_path.resolve)(place.workingDirectory, written("cwd") ?? ".");
	if (require_program.findOnPath((0, node_path.resolve)(folder, name), env) !== void 0) return check("ready");
	return check("unverified", "it is not there or not executable yet: an earlier task may make it");
}

// src/cli/agentctl/commands/doctor.ts
const scope = "Secrets, programs and grants on this machine. Nothing was sent, and no process was started.";
const doctor = async (invocation) => {
	const { plan, place, host, warnings } = await require_source.compile(invocation);
	const context = require_run_context.openDryContext({
		history: require_history.historyFor(invocation),
		host
	}, plan, place);
	const all = [...(await Promise.all([secretChecks(plan, context), grantChecks(context)]).finally(() => context.close())).flat(), ...programChecks(context)];
	const unique = [...new Map(all.map((check) => [require_json.stringifyJson(check), check])).values()];
	const checks = unique.filter(({ status }) => status !== "unverified");
	const unverified = unique.filter(({ status }) => status === "unverified");
	const ready = checks.every(({ status }) => status === "ready");
	const table = require_columns.columns(unique.map(({ kind, name, status, message }) => [
		status,
		kind,
		name,
		message ?? ""
	]));
	return {
		kind: "DoctorResult",
		data: {
			ready,
			workflow: plan.name,
			planDigest: plan.planDigest,
			checks,
			unverified,
			scope
		},
		text: [table, `${plan.name} is ${ready ? "ready" : "not ready"}. ${scope}`].filter(Boolean).join("\n\n"),
		diagnostics: warnings,
		exit: ready ? void 0 : "provider"
	};
};

exports.doctor = doctor;