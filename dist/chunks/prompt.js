"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_readline_promises = require("node:readline/promises");
const require_untrusted = require("./untrusted.js");

// src/cli/agentctl/prompt.ts
function approvalPrompt(terminal, cancellation) {
	async function ask({ taskId, summary, operation }) {
		const reader = (0, node_readline_promises.createInterface)({
			input: process.stdin,
			output: process.stderr
		});
		const cancel = () => cancellation.abort(/* @__PURE__ */ new Error("stopped at the approval prompt"));
		reader.on("SIGINT", cancel).on("close", cancel);
		try {
			terminal.writeLine("stderr", `${taskId} needs approval: ${require_untrusted.defuse(summary ?? operation)}`);
			const answer = await reader.question("Approve? [y/N] ", { signal: cancellation.signal });
			return /^y(?:es)?$/i.test(answer.trim());
		} finally {
			reader.off("close", cancel).close();
		}
	}
	let previous = Promise.resolve();
	return (approval) => {
		const answer = previous.then(() => ask(approval));
		previous = answer;
		return answer;
	};
}

exports.approvalPrompt = approvalPrompt;