"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_fold = require("./fold.js");
const require_model = require("./model.js");
const require_publication = require("./publication.js");
const require_history = require("./history3.js");
const require_user_files = require("./user-files.js");

// src/cli/agentctl/commands/report.ts
const MAX_MARKDOWN_BYTES = 1e6;
const report = async (invocation) => {
	const history = require_history.historyFor(invocation);
	const events = await history.readEvents(await history.resolveRunId(invocation.operand("RUN")));
	const run = require_fold.foldEvents(events);
	const isForLog = invocation.required("format") === "text" && !invocation.has("write");
	const publication = new require_publication.Publication({ env: invocation.env }, {
		run,
		events
	});
	const built = isForLog ? require_model.buildReport(run) : publication.reportOf(require_model.buildReport(run));
	const content = await render(built, run, invocation, publication);
	const data = {
		runId: run.created.runId,
		status: built.status,
		format: invocation.required("format")
	};
	const path = invocation.text("write");
	if (path === void 0) return {
		kind: "Report",
		data: {
			...data,
			content
		},
		text: content,
		verbatim: true
	};
	await require_user_files.writeUserFile(path, content);
	return {
		kind: "ReportWrite",
		data: {
			...data,
			path
		},
		text: `Wrote ${path}`
	};
};
async function render(built, run, invocation, { text }) {
	switch (invocation.required("format")) {
		case "markdown": return (await Promise.resolve().then(() => require("./markdown.js")).then((n) => n.markdown_exports)).renderSummary(built, { maxBytes: MAX_MARKDOWN_BYTES });
		case "junit": return (await Promise.resolve().then(() => require("./junit.js")).then((n) => n.junit_exports)).renderJunit(built);
		case "html": return (await Promise.resolve().then(() => require("./page.js"))).renderPage(built, run, { withStandIns: text });
		default: {
			const colour = !invocation.has("write") && invocation.terminal.colour("stdout");
			return (await Promise.resolve().then(() => require("./terminal.js")).then((n) => n.terminal_exports)).renderTerminal(built, { colour });
		}
	}
}

exports.report = report;