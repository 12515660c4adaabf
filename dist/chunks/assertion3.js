"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_config = require("./config.js");
const require_kafka = require("./kafka.js");
const require_params = require("./params.js");
const require_poll = require("./poll.js");
const require_operations = require("./operations.js");
const require_window = require("./window2.js");

// src/operations/mocks/assertion.ts
const DEFAULT_SECONDS = 5;
const SHOWN_CALL_LENGTH = 1e3;
const FURTHER_CALLS = [1, 1e3];
async function prepareAssert(args, context) {
	const { stub } = args;
	const { task } = context;
	const finder = task ? await finderInRun(stub, task, context) : void 0;
	return {
		effect: () => ({
			...require_operations.observation("runner"),
			summary: `read the calls to ${stub}`,
			input: { stub }
		}),
		async run() {
			if (task?.windowPredatesAttempt()) throw windowIsGone(stub);
			return judge(args, finder ?? await (await Promise.resolve().then(() => require("./control.js"))).finderOf(args, context), context);
		}
	};
}
async function finderInRun(stub, task, context) {
	if (task.call.isProbe) throw require_params.configError("a mock forgets its calls with each attempt, so it cannot be a probe");
	const config = await context.config();
	const http = config.mocks?.http ?? {
		listen: "",
		stubs: {}
	};
	require_config.named(http.stubs, stub, {
		noun: "stub",
		at: "stub",
		type: "TemplateNotFound",
		detail: { stub }
	});
	return async (search) => (await (await Promise.resolve().then(() => require("./served.js"))).serveMocks(http, config, task)).server.find(search);
}
function windowIsGone(stub) {
	const message = `the calls to ${stub} cannot be judged: the window opens at a task that ran in an earlier attempt, and its calls went with that attempt's mocks`;
	return require_params.configError(message, { hint: "Have that task run again, or start a new run. If it is safe to repeat, give it \"scope: runner\"." });
}
async function judge(args, find, context) {
	const { task, secrets, signal } = context;
	const { stub, contains, match, lookback } = args;
	const fromBeginning = task ? args.fromBeginning : lookback === void 0;
	const { sinceMs = 0, seconds } = require_window.spanOf({
		...args,
		fromBeginning
	}, DEFAULT_SECONDS, context);
	const findingsOf = (calls) => [...countFindings(args, calls.length, task), ...task?.expect?.judge({
		count: calls.length,
		calls
	}) ?? []];
	const look = async () => {
		const { calls, ...rest } = await find({
			stub,
			sinceMs,
			contains,
			match
		});
		return {
			...rest,
			output: {
				count: calls.length,
				calls
			},
			findings: findingsOf(calls)
		};
	};
	const mayBreak = (calls) => FURTHER_CALLS.some((count) => findingsOf([...calls, ...Array(count).fill({})]).length > 0);
	let hasHeld = false;
	const isSettled = ({ findings, output }) => {
		if (findings.length > 0) return hasHeld;
		hasHeld = true;
		return output.count > 0 && !mayBreak(output.calls);
	};
	const { result } = await require_poll.poll(look, isSettled, {
		withinSeconds: seconds,
		signal
	});
	const { output, findings, others, nearest } = result;
	if (findings.length === 0) return output;
	const from = require_window.openingText(sinceMs);
	const lines = [["read", `${callsText(output.count + others)} to ${stub}, from ${from}`]];
	const shown = output.calls.at(-1) ?? nearest;
	if (shown) {
		const { method, path, body } = secrets.redact(shown);
		lines.push([output.count > 0 ? "last call" : "nearest", `${method} ${path} ${require_kafka.preview(body, secrets, SHOWN_CALL_LENGTH)}`]);
	}
	throw new require_params.OperationError("AssertionError", require_kafka.summaryOf(findings), {
		findings,
		output,
		outcome: "applied",
		context: lines,
		detail: {
			stub,
			...output,
			timeout: seconds,
			nearest_miss: nearest
		}
	});
}
function countFindings({ stub, expectCount, contains, match }, count, task) {
	const filter = contains === void 0 ? match && "match" : "contains";
	const received = `${stub} received ${callsText(count)}${filter ? " of that kind" : ""}`;
	if (expectCount === void 0) return count > 0 || task?.expect ? [] : [{
		message: received,
		at: [filter ?? "stub"]
	}];
	if (count === expectCount) return [];
	return [{
		message: `${received}, and not ${expectCount}`,
		at: ["expectCount"],
		expected: expectCount,
		actual: count
	}];
}
function callsText(count) {
	return count === 1 ? "1 call" : `${count || "no"} calls`;
}

exports.prepareAssert = prepareAssert;