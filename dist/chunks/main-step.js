"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_core = require("./core.js");
const require_kill_notice = require("./kill-notice.js");
const require_tracing = require("./tracing.js");
const require_sqlite = require("./sqlite.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_git_folder = require("./git-folder.js");
const require_process = require("./process.js");
const require_step = require("./step.js");
const require_main_process = require("./main-process.js");

// src/github/checkout.ts
function mayHoldAnotherCommit(folder, sha) {
	const gitFolder = require_git_folder.gitFolderOf(folder);
	if (gitFolder === void 0) return false;
	const read = (name) => (0, node_fs.readFileSync)((0, node_path.join)(gitFolder, name), "utf8").trim();
	try {
		const head = read("HEAD");
		return (head.startsWith("ref: ") ? read(head.slice(5)) : head) !== sha;
	} catch {
		return true;
	}
}
async function readCheckout(folder, env) {
	const { Checkout } = await Promise.resolve().then(() => require("./checkout.js")).then((n) => n.checkout_exports);
	const head = await (await Checkout.at(folder, env, ["*"]))?.head();
	return head && {
		sha: head.id,
		secondParent: head.parents[1]
	};
}

// src/github/shims.ts
const programs = {
	agentctl: "agentctl.js",
	agctl: "agctl.js",
	agt: "agctl.js"
};
function writeShims(folder, distFolder) {
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	for (const [name, program] of Object.entries(programs)) {
		const words = [process.execPath, (0, node_path.join)(distFolder, program)];
		const forShell = words.map((word) => `'${word.replaceAll("'", String.raw`'\''`)}'`).join(" ");
		(0, node_fs.writeFileSync)((0, node_path.join)(folder, name), `#!/bin/sh\nexec ${forShell} "$@"\n`, { mode: 493 });
		if (process.platform !== "win32") continue;
		const forCmd = words.map((word) => `"${word.replaceAll("%", "%%")}"`).join(" ");
		(0, node_fs.writeFileSync)((0, node_path.join)(folder, `${name}.cmd`), `@${forCmd} %*\r\n`);
	}
}

// src/github/main-step.ts
async function runMainStep(toolkit, main) {
	process.exitCode = 1;
	require_step.setOutputs();
	const cancellation = new AbortController();
	for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => cancellation.abort(new require_kill_notice.KillNotice(`the job was cancelled or timed out (${name})`)));
	const yielding = new AbortController();
	process.on(require_main_process.YIELD_SIGNAL, () => {
		yielding.abort();
		cancellation.abort(new require_kill_notice.KillNotice("the job was cancelled or timed out"));
	});
	const secrets = require_step.maskedSecrets();
	let step;
	try {
		step = new require_step.Step({ ...process.env }, secrets, toolkit, main);
	} catch (error) {
		return require_step.publishWithoutStep(require_step.outcomeOfError(error, secrets), new require_step.Log(secrets));
	}
	const outcome = await perform(step, cancellation.signal);
	if (outcome.isLeftToPostStep ?? yielding.signal.aborted) require_step.setOutputs(outcome);
	else {
		yielding.signal.addEventListener("abort", () => process.exit());
		await require_step.publish(step, outcome);
		require_step.relievePostStep(main.handoverFile);
		if (outcome.report.status === "succeeded") process.exitCode = 0;
	}
}
async function perform(step, signal) {
	try {
		const { command, isOnce, workingDirectory } = step.inputs;
		if (!isOnce && !require_process.onlyCompiles(command)) await require_sqlite.warmUpSqlite();
		if (step.trigger.relay !== void 0 || mayHoldAnotherCommit(workingDirectory, step.trigger.sha)) step.checkout = await readCheckout(workingDirectory, step.env);
		if (!isOnce) {
			writeShims(step.binFolder, require_process.distFolder);
			require_core.addPath(step.binFolder);
		}
		const performIt = isOnce ? (await Promise.resolve().then(() => require("./perform.js"))).performOnce : (await Promise.resolve().then(() => require("./commands3.js"))).performCommand;
		const session = step.openSession(signal);
		const finishTracing = await require_tracing.startTracing(session, (message) => step.log.warn(message));
		return await performIt(step, session).finally(finishTracing);
	} catch (error) {
		return require_step.outcomeOfError(error, step.secrets);
	}
}

exports.runMainStep = runMainStep;