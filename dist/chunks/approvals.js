"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_history = require("./history3.js");
const require_stored_run = require("./stored-run.js");
const require_next_steps = require("./next-steps.js");

// src/cli/agentctl/commands/approvals.ts
const list = async (invocation) => {
	const run = await require_history.historyFor(invocation).readRun(invocation.operand("RUN"));
	const pending = require_next_steps.pendingApprovals(run);
	const blocks = pending.map((approval) => describe(invocation, approval));
	return {
		kind: "ApprovalList",
		data: pending.map((approval) => require_next_steps.approvalView(run, approval)),
		text: blocks.join("\n\n") || `${run.created.runId} waits for no approval`
	};
};
const approve = (invocation) => decide(invocation, "approved");
const reject = (invocation) => decide(invocation, "rejected");
function describe(invocation, { approvalId, taskId, summary, operation, risk, input }) {
	return [
		`${taskId}: ${summary ?? operation} (${risk} risk)`,
		`  Input: ${require_json.stringifyJson(input)}`,
		`  Approve: ${invocation.suggest("approvals", "approve", approvalId, "--reason", "reviewed")}`
	].join("\n");
}
async function decide(invocation, status) {
	const history = require_history.historyFor(invocation);
	const approvalId = invocation.operand("ID");
	const runId = await history.runOfApproval(approvalId);
	const asking = await history.readRun(runId);
	require_stored_run.learnSecretsOf(invocation, asking);
	await history.send(runId, {
		kind: "approval.resolved",
		task: asking.approvals.get(approvalId)?.taskId,
		facts: {
			approvalId,
			status,
			actor: invocation.required("actor")
		},
		values: { reason: invocation.required("reason") }
	}, invocation.secrets, (run) => assertPending(run, approvalId));
	return {
		kind: "ApprovalResolution",
		data: {
			approvalId,
			status
		},
		text: `${approvalId} is ${status}\nIf the run has paused: ${invocation.suggest("resume", runId)}`
	};
}
function assertPending(run, approvalId) {
	require_stored_run.refuseRemote(run);
	if (require_next_steps.pendingApprovals(run).some((approval) => approval.approvalId === approvalId)) return;
	const resolution = run.approvals.get(approvalId)?.resolution;
	const why = resolution ? `was already ${resolution.status} by ${resolution.actor}` : "is no longer waited for";
	throw new require_errors.AgentctlError("storage", `${approvalId} ${why}`);
}

exports.approve = approve;
exports.list = list;
exports.reject = reject;