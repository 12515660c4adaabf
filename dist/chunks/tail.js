"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_timers_promises = require("node:timers/promises");
const require_elapsed = require("./elapsed.js");
const require_scan = require("./scan.js");
const require_source = require("./source2.js");

// src/operations/logs/tail.ts
async function tail({ duration = 1e400, ...args }, context) {
	const source = await require_source.sourceOf(args, context);
	const scan = new require_scan.Scan(source, { opensAt: "end" }, await require_scan.filterOf(args, context), context);
	const { signal } = context;
	const startMs = performance.now();
	let total = 0;
	try {
		for (;;) {
			const leftMs = startMs + duration * 1e3 - performance.now();
			for await (const entry of scan.hits()) {
				total++;
				context.emit(entry);
			}
			if (leftMs <= 0) break;
			await (0, node_timers_promises.setTimeout)(Math.min(source.defaults.poll_interval_ms, leftMs), void 0, { signal });
		}
	} catch (error) {
		if (!signal.aborted) throw error;
	}
	context.emit({
		summary: true,
		total_emitted: total,
		duration_ms: require_elapsed.msSince(startMs)
	});
	return null;
}

exports.tail = tail;