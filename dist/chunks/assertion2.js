"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_params = require("./params.js");
const require_poll = require("./poll.js");
const require_elapsed = require("./elapsed.js");
const require_expected = require("./expected.js");
const require_operations = require("./operations.js");
const require_scan = require("./scan.js");
const require_source = require("./source2.js");

// src/operations/logs/assertion.ts
async function prepareAssert(args, context) {
	const source = await require_source.sourceOf(args, context);
	const filter = await require_scan.filterOf(args, context);
	const { task, secrets, signal } = context;
	const { not = false } = args;
	const { name } = source;
	return {
		effect: source.effect,
		async run() {
			const startMs = performance.now();
			const window = require_scan.windowOf(args, task ? source.defaults.timeout_seconds : 0, context);
			const scan = new require_scan.Scan(source, window, filter, context);
			const counts = () => ({
				entries_scanned: scan.scanned,
				elapsed_ms: require_elapsed.msSince(startMs)
			});
			const outputWith = (entry) => ({
				source: name,
				matched: not === (entry === null),
				matching_entry: entry,
				...counts()
			});
			const isWanted = (entry) => not || !task?.expect?.judge(outputWith(entry)).length;
			const hit = await firstHit(scan, isWanted, {
				withinSeconds: window.seconds,
				signal
			});
			if (!hit) scan.checkRead();
			if (!hit && not) scan.checkWhole();
			const lines = [scan.readLine()];
			if (hit) lines.push(["found", scan.shown(hit)]);
			if (not === (hit === null)) return task ? require_expected.asExpected(outputWith(hit), context, lines) : secrets.redact(outputWith(hit));
			if (!hit && scan.last) lines.push(["last", scan.shown(scan.last)]);
			if (!hit && scan.log.gap) lines.push(["unread", scan.log.gap]);
			if (!hit && window.predatesAttempt) lines.push(["window", "it opened in an earlier attempt"]);
			const waited = window.seconds > 0 ? ` after ${window.seconds} s` : "";
			const finding = hit ? {
				message: `an entry of ${name} matches, and none should`,
				at: ["not"]
			} : {
				message: `no entry of ${name} matches${waited} (${require_scan.entries(scan.scanned)} read)`,
				at: require_operations.filterKeys.filter((key) => key in args).slice(-1)
			};
			throw new require_params.OperationError("AssertionError", finding.message, {
				findings: [finding],
				output: outputWith(hit),
				context: lines,
				detail: {
					source: name,
					not,
					filter: Object.fromEntries(require_operations.filterKeys.map((key) => [key, args[key] ?? null])),
					since: window.sinceMs === void 0 ? null : new Date(Math.max(0, window.sinceMs)).toISOString(),
					...counts(),
					...hit && { matching_entry: hit }
				}
			});
		}
	};
}
async function firstHit(scan, isWanted, waiting) {
	let found = null;
	async function look(hits) {
		for await (found of hits) if (isWanted(found)) return true;
		return false;
	}
	const { result } = await require_poll.poll(() => look(scan.hits()), Boolean, waiting);
	if (!result) await look(scan.lastHits());
	return found;
}

exports.prepareAssert = prepareAssert;