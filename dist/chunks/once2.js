"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_fs = require("node:fs");
let node_fs_promises = require("node:fs/promises");
let node_os = require("node:os");
let node_path = require("node:path");
const require_attempt = require("./attempt3.js");
const require_open = require("./open.js");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_script = require("./script.js");
const require_model = require("./model.js");
const require_once = require("./once.js");
const require_terminal = require("./terminal.js");
const require_untrusted = require("./untrusted.js");
const require_history = require("./history2.js");
const require_ci_job = require("./ci-job.js");
const require_outcome = require("./outcome.js");
const require_session = require("./session2.js");

// src/cli/agentctl/commands/once.ts
const once = async (invocation) => {
	const { env, terminal } = invocation;
	const { url, stateKey, encryptionKey, decisions } = require_ci_job.readCiJob(invocation);
	const folder = (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "agentctl-once-"));
	invocation.closers.push(() => (0, node_fs_promises.rm)(folder, {
		recursive: true,
		force: true
	}));
	const script = readScript(invocation, folder);
	const workingDirectory = process.cwd();
	const session = await require_session.openSession(invocation);
	const { ci, warning } = await require_ci_job.originOf(workingDirectory, session.host);
	const store = await require_open.openStateStore(url, workingDirectory, env);
	const history = new require_history.History((0, node_path.join)(folder, "state", "runtime.db"), { env });
	const identity = require_json.canonicalJson({
		"state-key": stateKey,
		once: true
	});
	const { run, exitCode, probeOutput, lacksExports, historyFault } = await require_attempt.runOnce({
		...session,
		history,
		onEvent: void 0
	}, {
		script,
		workingDirectory,
		store,
		encryptionKey,
		identity,
		ci,
		warning,
		decisions
	}).finally(() => store.close?.());
	if (historyFault) throw historyFault;
	const report = require_once.onceReport(require_model.buildReport(run), run, {
		probeOptions: "--probe and --not-applied",
		howToAnswer: "Run this again with --decision \"LINE\" before the \"--\", where LINE is one of the answers."
	});
	if (lacksExports) report.warnings.push("Later steps go without the outputs and variables that it sets.");
	const exit = require_outcome.exitOf(run);
	if (terminal.mode === "human") {
		if (exit && probeOutput) terminal.writeLine("stderr", require_untrusted.defuse(`The probe printed:\n${probeOutput}`));
		const colour = terminal.colour("stderr");
		terminal.writeLine("stderr", require_terminal.renderTerminal({
			...report,
			run: void 0
		}, { colour }));
	}
	return {
		kind: "OnceOutcome",
		data: {
			state: run.state,
			exitCode: exitCode ?? null,
			message: report.headline,
			pending: report.pending
		},
		text: "",
		exitCode: exit && (run.state === "failed" && exitCode || require_errors.exitCodes[exit])
	};
};
function readScript(invocation, folder) {
	const { line, env, terminal } = invocation;
	if (line.operands.length !== line.wordsAfterDashes) invocation.refuse("write \"--\" before COMMAND");
	const [probe, notApplied] = [invocation.text("probe"), invocation.text("not-applied")];
	if (notApplied !== void 0 && probe === void 0) invocation.refuse("--not-applied needs --probe");
	const keyName = invocation.text("encryption-key-env");
	return {
		words: line.operands,
		env: Object.fromEntries(Object.entries(env).filter(([name]) => name !== keyName)),
		inheritsStdin: true,
		probe: probe === void 0 ? void 0 : {
			words: [...require_script.BASH_WORDS, probe],
			notApplied
		},
		folder,
		print: (bytes, stream) => terminal.relay(terminal.mode === "human" ? stream : "stderr", bytes)
	};
}

exports.once = once;