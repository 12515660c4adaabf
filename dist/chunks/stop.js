"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_fs = require("node:fs");
const require_params = require("./params.js");
const require_poll = require("./poll.js");
const require_process_stat = require("./process-stat.js");
const require_events = require("./events.js");
const require_records = require("./records.js");

// src/operations/mocks/stop.ts
const DEFAULT_SECONDS = 10;
async function mockStatus(args, context) {
	const record = await require_records.selectRecord(args, context);
	if (!record) return { running: false };
	const { events, failures } = seenBy(record);
	const tally = new require_events.Tally();
	for (const event of events) tally.add(event);
	return {
		running: record.isLive,
		pid: record.pid,
		listen: record.listen,
		...record.isLive && { uptime_ms: Date.now() - record.startedAtMs },
		summary_so_far: tally.counters,
		failures_so_far: failures
	};
}
async function stopMock(args, context) {
	const records = args.all ? await require_records.recordsIn(require_records.stateFolder(args, context)) : [await require_records.selectRecord(args, context) ?? []].flat();
	const ends = await Promise.all(records.map((record) => stop(record, args.timeout ?? DEFAULT_SECONDS)));
	const verdicts = ends.map(({ verdict }) => verdict);
	const result = args.all ? { stopped: verdicts } : verdicts[0] ?? { stopped: false };
	const [first, ...more] = ends.flatMap(({ faults }) => faults);
	if (first === void 0) return result;
	throw new require_params.OperationError("AssertionError", more.length > 0 ? `${first} (and ${more.length} more)` : first, { detail: result });
}
async function stop(record, seconds) {
	let signal = null;
	for (const next of ["SIGTERM", "SIGKILL"]) {
		if (!await require_records.isLive(record)) break;
		require_process_stat.sendSignal(record.pid, signal = next);
		await require_poll.poll(() => require_records.isLive(record), (live) => !live, { withinSeconds: seconds });
	}
	const { summary, failures, isIntact } = seenBy(record);
	(0, node_fs.rmSync)(record.file, { force: true });
	const faults = failures.map(require_events.describeFailure);
	if (!isIntact) faults.push(`the log of the mock on ${record.listen} is gone, and with it what the mock saw`);
	else if (!summary && signal === null) faults.push(`the mock on ${record.listen} had died: see ${record.logPath}`);
	const verdict = {
		stopped: true,
		pid: record.pid,
		signal,
		summary: summary ?? {},
		failures
	};
	if (signal === "SIGKILL") verdict.warning = `it had not ended ${seconds} s after SIGTERM, and was killed`;
	return {
		verdict,
		faults
	};
}
function seenBy({ logPath }) {
	const lines = require_records.linesOf(logPath);
	const events = lines.flatMap((line) => require_events.isMockEvent(line) ? [line] : []);
	return {
		events,
		failures: events.filter(require_events.isFailure),
		summary: lines.find(({ event }) => event === "summary"),
		isIntact: lines.some(({ event }) => event === "started")
	};
}

exports.mockStatus = mockStatus;
exports.stopMock = stopMock;