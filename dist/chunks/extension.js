"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_json_schema = require("./json-schema.js");
const require_declared_process = require("./declared-process.js");
const require_task_process = require("./task-process.js");
const require_registry = require("./registry.js");

// src/capabilities/process/extension.ts
const protocolVersion = "agentctl.dev/process-extension/v1";
const extension = { async prepare(input, context) {
	const declared = await require_declared_process.declaredProcess(context);
	const { action, command, invocation } = declared;
	const violations = await require_json_schema.schemaViolations(action.inputSchema ?? {}, input);
	if (violations.length > 0) throw new require_failure.TaskError("error", `with does not fit the extension's inputSchema: ${violations.join("; ")}`);
	return {
		effect: {
			...traitsOf(action, context),
			operation: "extension.process",
			policyName: "extension.process",
			summary: declared.commandLine,
			input: {
				...declared.settings,
				input
			},
			reads: require_task_process.readsOf({
				...invocation,
				words: [...invocation.words, require_json.stringifyJson(input)]
			}),
			makesRefs: true,
			reserve: { processOutputBytes: 2 * action.combinedOutputLimitBytes }
		},
		async execute(execution) {
			const start = await declared.open(execution);
			try {
				checkHandshake(command, action, await start({ argument: "--agentctl-handshake" }));
			} catch (error) {
				throw require_failure.withDetails(error, { outcome: "not_applied" });
			}
			const effectId = execution.idempotencyKey ?? execution.effectId;
			const stdin = `${require_json.stringifyJson({
				protocolVersion,
				effectId,
				input
			})}\n`;
			return replyOfExtension(command, action, effectId, await start({
				argument: "--agentctl-invoke",
				stdin
			}));
		},
		preview: require_task_process.previewOfProcess
	};
} };
function traitsOf({ idempotency = "unknown" }, { plan }) {
	const traits = {
		...require_registry.declaredProcessTraits,
		idempotency
	};
	if (idempotency === "idempotent" || idempotency === "keyed") traits.scope = "external";
	if (idempotency === "pure") {
		traits.scope = "runner";
		if (plan.policy.approval === "mutations") traits.approval = "always";
	}
	return traits;
}
function checkHandshake(command, action, exited) {
	const { inputSchema, outputSchema, capabilities } = action;
	const subject = `the handshake of ${command}`;
	const { name } = replyOf(subject, exited, "name", {
		protocolVersion,
		inputSchema,
		outputSchema,
		capabilities
	});
	if (typeof name !== "string" || name.trim() === "") throw protocolError(`${subject} gives no name`, exited);
}
async function replyOfExtension(command, action, effectId, exited) {
	if (exited.exitCode !== 0) throw require_task_process.exitFailure(command, exited);
	const subject = `the reply of ${command}`;
	const { output = null } = replyOf(subject, exited, "output", {
		protocolVersion,
		effectId
	});
	const violations = await require_json_schema.schemaViolations(action.outputSchema ?? {}, output);
	if (violations.length === 0) return output;
	throw protocolError(`${subject} does not fit outputSchema: ${violations.join("; ")}`, exited);
}
function replyOf(subject, exited, ownKey, agreed) {
	if (exited.exitCode !== 0) throw protocolError(`${subject} exited with code ${exited.exitCode}`, exited);
	const reply = exited.stdout.json;
	if (!require_json.isJsonObject(reply)) throw protocolError(`${subject} is not one JSON object: anything else belongs on stderr`, exited);
	const keys = [...Object.keys(agreed), ownKey];
	const missing = keys.find((key) => !Object.hasOwn(reply, key));
	if (missing) throw protocolError(`${subject} has no ${missing}`, exited);
	const extra = Object.keys(reply).find((key) => !keys.includes(key));
	if (extra !== void 0) throw protocolError(`${subject} has the unknown key "${extra}"`, exited);
	for (const [key, value] of Object.entries(agreed)) {
		const expected = value;
		if (require_json.jsonEqual(reply[key], expected)) continue;
		const message = `${subject} has another value for ${key}`;
		throw require_failure.withDetails(protocolError(message, exited), { findings: [{
			message,
			expected,
			actual: reply[key]
		}] });
	}
	return reply;
}
function protocolError(message, exited) {
	return new require_failure.TaskError("provider", message, {
		...exited.evidence(),
		outcome: "uncertain"
	});
}

exports.extension = extension;