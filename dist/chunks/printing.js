"use strict";

const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_untrusted = require("./untrusted.js");
const require_run_error = require("./run-error.js");

// src/cli/agentctl/printing.ts
const UNEXPECTED_EXIT_CODE = 1;
async function printResult(terminal, result, verbose) {
	const { kind, data, text, verbatim, diagnostics = [], exit } = result;
	if (kind !== void 0 && terminal.mode !== "human") terminal.writeEnvelope("stdout", {
		kind,
		ok: true,
		data,
		diagnostics: diagnostics.map(diagnosticView)
	});
	else {
		await printDiagnostics(terminal, diagnostics);
		if (text !== void 0) terminal.writeLine("stdout", verbatim ? text : require_untrusted.defuse(text));
		if (text === void 0 || verbose && data !== void 0) terminal.writeLine("stdout", require_untrusted.defuse(require_json.stringifyJson(data, 2)));
	}
	return result.exitCode ?? (exit ? require_errors.exitCodes[exit] : 0);
}
async function printError(terminal, thrown, verbose) {
	const known = categorise(thrown);
	const exitCode = known ? require_errors.exitCodes[known.category] : UNEXPECTED_EXIT_CODE;
	const { message, hint, diagnostics } = known ?? describeUnexpected(thrown, verbose);
	const run = thrown instanceof require_run_error.RunError ? thrown.run : void 0;
	if (terminal.mode === "human") {
		await printDiagnostics(terminal, diagnostics);
		const text = [run?.report ?? require_untrusted.defuse(`error: ${message}`), hint && require_untrusted.defuse(hint)].filter(Boolean).join("\n");
		terminal.writeLine("stderr", text);
	} else terminal.writeEnvelope("stderr", {
		kind: "Error",
		ok: false,
		error: {
			message,
			exitCode,
			runId: run?.runId ?? null,
			traceId: run?.traceId ?? null,
			hint,
			...run?.more
		},
		diagnostics: diagnostics.map(diagnosticView)
	});
	return exitCode;
}
async function printDiagnostics(terminal, diagnostics) {
	if (diagnostics.length === 0) return;
	const { renderDiagnostics } = await Promise.resolve().then(() => require("./terminal.js")).then((n) => n.terminal_exports);
	terminal.writeLine("stderr", renderDiagnostics(diagnostics, { colour: terminal.colour("stderr") }));
}
function categorise(error) {
	if (error instanceof require_errors.AgentctlError) return error;
	if (!(error instanceof require_failure.TaskError)) return void 0;
	return new require_errors.AgentctlError(require_failure.failureCategories[error.kind], error.message, { hint: error.details.hint });
}
function describeUnexpected(error, verbose) {
	const stack = verbose && error instanceof Error ? error.stack : void 0;
	return {
		message: `unexpected fault: ${require_errors.messageOf(error)}`,
		hint: stack ?? "This may be a bug in agentctl. Add --verbose for the details to report.",
		diagnostics: []
	};
}
function diagnosticView({ code, severity, message, span, path, help }) {
	return {
		code,
		severity,
		message,
		file: span?.file ?? null,
		line: span?.line ?? null,
		column: span?.column ?? null,
		path: path ?? null,
		help: help ?? null
	};
}

Object.defineProperty(exports, "printDiagnostics", {
  enumerable: true,
  get: function () {
    return printDiagnostics;
  }
});
Object.defineProperty(exports, "printError", {
  enumerable: true,
  get: function () {
    return printError;
  }
});
Object.defineProperty(exports, "printResult", {
  enumerable: true,
  get: function () {
    return printResult;
  }
});