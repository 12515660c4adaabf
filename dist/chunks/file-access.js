"use strict";

let node_crypto = require("node:crypto");
let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
const require_failure = require("./failure.js");
const require_kept_file = require("./kept-file.js");
const require_paths = require("./paths.js");
const require_text_file = require("./text-file.js");

// src/capabilities/workspace/file-access.ts
const READ_LIMIT_BYTES = 1048576;
const WRITE_LIMIT_BYTES = 16777216;
async function prepareRead(path, context, { trusted }) {
	const locate = () => trusted ? require_paths.grantedPath(path, "workspaceRoot", context) : require_paths.pathForUntrustedReader(path, context);
	await blamePath(path, locate);
	return () => blamePath(path, async () => {
		const realPath = await locate();
		const file = await require_text_file.readTextFile(realPath, path, READ_LIMIT_BYTES);
		if (file) return file;
		throw new require_failure.TaskError("error", `${path} does not exist`, { context: [["looked for", realPath]] });
	});
}
async function prepareWrite(path, content, context) {
	const bytes = Buffer.from(content);
	if (bytes.length > WRITE_LIMIT_BYTES) {
		const message = `the content has ${bytes.length} bytes, and the limit is ${WRITE_LIMIT_BYTES}`;
		throw new require_failure.TaskError("error", message, { findings: [{
			message,
			at: ["content"]
		}] });
	}
	const locate = () => require_paths.grantedPath(path, "writableRoots", context);
	const existing = await blamePath(path, async () => require_text_file.readTextFile(await locate(), path, WRITE_LIMIT_BYTES));
	const changed = !existing || !bytes.equals(existing.bytes);
	return {
		before: existing?.text ?? null,
		changed,
		bytes,
		async apply(execution) {
			const realPath = await blamePath(path, locate);
			if (changed) {
				await blamePath(path, () => replaceFile(realPath, bytes, existing?.mode));
				execution.spend({ artifactBytes: bytes.length });
			}
			const executable = existing !== void 0 && (existing.mode & 64) !== 0;
			execution.keep(await require_kept_file.keepFile(context, realPath, bytes, executable));
		}
	};
}
async function replaceFile(path, bytes, mode) {
	await (0, node_fs_promises.mkdir)((0, node_path.dirname)(path), { recursive: true });
	const draft = (0, node_path.join)((0, node_path.dirname)(path), `.agentctl-${(0, node_crypto.randomUUID)()}`);
	try {
		await (0, node_fs_promises.writeFile)(draft, bytes, {
			flag: "wx",
			mode
		});
		if (mode !== void 0) await (0, node_fs_promises.chmod)(draft, mode);
		await (0, node_fs_promises.rename)(draft, path);
	} finally {
		await (0, node_fs_promises.rm)(draft, { force: true });
	}
}
async function blamePath(path, work) {
	try {
		return await work();
	} catch (error) {
		const fault = require_failure.TaskError.from(error);
		const message = fault === error ? fault.message : `${path} cannot be used: ${fault.message}`;
		throw new require_failure.TaskError(fault.kind, message, {
			...fault.details,
			findings: [{
				message,
				at: ["path"]
			}],
			outcome: "not_applied",
			transient: fault !== error
		});
	}
}

Object.defineProperty(exports, "prepareRead", {
  enumerable: true,
  get: function () {
    return prepareRead;
  }
});
Object.defineProperty(exports, "prepareWrite", {
  enumerable: true,
  get: function () {
    return prepareWrite;
  }
});