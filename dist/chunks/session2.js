"use strict";

const require_host = require("./host.js");
const require_errors = require("./errors.js");
const require_tracing = require("./tracing.js");
const require_history = require("./history3.js");
const require_stream_event = require("./stream-event.js");

// src/cli/agentctl/session.ts
const LONGEST_TIMEOUT_SECONDS = 2e6;
async function openSession(invocation) {
	const { terminal } = invocation;
	const isInteractive = invocation.has("interactive");
	if (isInteractive && !process.stdin.isTTY) throw new require_errors.AgentctlError("policy", "--interactive needs a terminal to ask at", { hint: "Leave it out: the run then pauses, and prints the commands that approve it." });
	const cancellation = watchForCancellation(invocation);
	const progress = terminal.mode === "human" ? await progressOn(terminal, isInteractive) : void 0;
	const clearOfProgress = (write) => progress ? progress.around(write) : write();
	const session = {
		history: require_history.historyFor(invocation),
		host: require_host.createHost(invocation.env, invocation.secrets),
		describeFailures: async (...args) => (await Promise.resolve().then(() => require("./failure-text.js"))).describeFailures(...args, { env: invocation.env }),
		signal: cancellation.signal,
		diff: invocation.has("diff"),
		onEvent: terminal.mode === "jsonl" ? streamEventPrinter(terminal) : progress,
		log: (taskId, text) => clearOfProgress(() => terminal.writeTaskOutput(taskId, text)),
		prompt: isInteractive ? (await Promise.resolve().then(() => require("./prompt.js"))).approvalPrompt(terminal, cancellation) : void 0
	};
	const warn = (message) => progress?.around(() => terminal.writeLine("stderr", `warning: ${message}`));
	invocation.closers.push(await require_tracing.startTracing(session, warn));
	return session;
}
function watchForCancellation(invocation) {
	const controller = new AbortController();
	for (const name of [
		"SIGINT",
		"SIGTERM",
		"SIGHUP"
	]) process.on(name, () => controller.abort(/* @__PURE__ */ new Error(`stopped by ${name}`)));
	const seconds = invocation.integer("timeout-seconds", {
		min: 1,
		max: LONGEST_TIMEOUT_SECONDS
	});
	if (seconds !== void 0) setTimeout(() => controller.abort(/* @__PURE__ */ new Error(`--timeout-seconds ${seconds} passed`)), seconds * 1e3);
	return controller;
}
function streamEventPrinter(terminal) {
	return ({ kind }, run) => {
		const event = kind === "stream.emitted" && run.streamEvents.at(-1);
		if (!event) return;
		const data = require_stream_event.streamEventView(run, event);
		terminal.writeEnvelope("stdout", {
			kind: "StreamEvent",
			ok: true,
			data,
			diagnostics: []
		});
	};
}
async function progressOn(terminal, isInteractive) {
	const { progressPrinter } = await Promise.resolve().then(() => require("./progress.js")).then((n) => n.progress_exports);
	return progressPrinter((text) => terminal.writeSoon(text), {
		colour: terminal.colour("stderr"),
		live: terminal.isLive && !isInteractive,
		columns: () => process.stderr.columns || 80
	});
}

Object.defineProperty(exports, "openSession", {
  enumerable: true,
  get: function () {
    return openSession;
  }
});