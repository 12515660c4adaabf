"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_timers_promises = require("node:timers/promises");
const require_params = require("./params.js");
const require_elapsed = require("./elapsed.js");
const require_payload = require("./payload.js");
const require_probe = require("./probe.js");
const require_request = require("./request3.js");

// src/operations/http/ping.ts
async function ping({ interval, duration, ...args }, context) {
	const request = await require_request.buildRequest(args, context);
	const payload = await require_payload.payloadOf(request, context.workingDirectory);
	const { signal } = context;
	const unlessStopped = (error) => {
		if (!signal.aborted) throw error;
	};
	const startMs = performance.now();
	let total = 0;
	let failed = 0;
	while (!signal.aborted) {
		const timestamp = require_params.wholeSecondTimestamp(Date.now());
		const sentMs = performance.now();
		const answer = await require_probe.probe(request, payload, context).catch(unlessStopped);
		if (!answer) break;
		const { status, error } = answer;
		if (error) failed++;
		const line = {
			ping: ++total,
			ok: !error,
			status_code: status,
			duration_ms: require_elapsed.msSince(sentMs),
			timestamp
		};
		context.emit({
			...line,
			...error && { error }
		});
		if (duration !== void 0 && require_elapsed.msSince(startMs) >= duration * 1e3) break;
		await (0, node_timers_promises.setTimeout)(interval * 1e3, void 0, { signal }).catch(unlessStopped);
	}
	context.emit({
		summary: true,
		total_pings: total,
		failed_pings: failed,
		duration_ms: require_elapsed.msSince(startMs)
	});
	context.setExitCode(failed > 0 || total === 0 ? 1 : 0);
	return null;
}

exports.ping = ping;