"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_failure = require("./failure.js");
const require_grants = require("./grants.js");
const require_paths = require("./paths.js");
const require_text_file = require("./text-file.js");

// src/capabilities/secrets/read-secret.ts
const FILE_LIMIT_BYTES = 65536;
async function readSecret(reference, context, granted) {
	try {
		const value = (await textAt(reference, context, granted)).replace(/\r?\n$/, "");
		if (value !== "") return value;
		throw new require_failure.TaskError("error", "it is empty", { hint: "env" in reference ? "GitHub leaves a secret empty if it is not defined, and for forks." : void 0 });
	} catch (error) {
		const { kind, message, details } = require_failure.TaskError.from(error);
		throw new require_failure.TaskError(kind, `the secret ${nameOf(reference)} cannot be read: ${message}`, {
			...details,
			outcome: "not_applied"
		});
	}
}
function nameOf(reference) {
	if ("env" in reference) return `{env: ${reference.env}}`;
	return "file" in reference ? `{file: ${reference.file}}` : `{process: ${reference.process.command}}`;
}
async function textAt(reference, context, granted) {
	if ("process" in reference) return printedBy(reference.process, context);
	if ("file" in reference) {
		const path = await require_paths.grantedPath(reference.file, "secretFileRoots", context);
		const file = await require_text_file.readTextFile(path, "it", FILE_LIMIT_BYTES);
		if (!file) throw new require_failure.TaskError("error", `there is no file ${path}`);
		return file.text;
	}
	if (!granted) require_grants.requireListed(context.plan.policy, "environmentAllowlist", reference.env);
	const value = context.env[reference.env];
	if (typeof value === "string") return value;
	throw new require_failure.TaskError("error", "the variable is not set", { hint: `Set ${reference.env} in the environment. In a GitHub workflow, that is the step's env.` });
}
async function printedBy(source, context) {
	const { command, args, timeoutSeconds, outputLimitBytes } = source;
	require_grants.requireListed(context.plan.policy, "secretProcessAllowlist", (0, node_path.basename)(command));
	const [{ runChild }, { locateProgram }] = await Promise.all([Promise.resolve().then(() => require("./child.js")).then((n) => n.child_exports), Promise.resolve().then(() => require("./program.js")).then((n) => n.program_exports)]);
	const chunks = [];
	let sizeBytes = 0;
	const exitCode = await runChild({
		program: locateProgram(command, context.env),
		args,
		cwd: await require_paths.workspaceRootOf(context),
		env: {}
	}, {
		timeoutSeconds,
		onOutput(chunk, stream) {
			if (stream === "stderr") return;
			chunks.push(chunk);
			sizeBytes += chunk.length;
			if (sizeBytes <= outputLimitBytes) return;
			throw new require_failure.TaskError("error", `it printed more than outputLimitBytes (${outputLimitBytes} bytes)`);
		}
	});
	if (exitCode !== 0) throw new require_failure.TaskError("error", `it exited with code ${exitCode}`);
	return require_text_file.textOf(Buffer.concat(chunks), "its output");
}

exports.readSecret = readSecret;