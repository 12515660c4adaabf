"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_events = require("node:events");
const require_mocks = require("./mocks.js");
const require_params = require("./params.js");
const require_elapsed = require("./elapsed.js");
const require_events = require("./events.js");
const require_server = require("./server2.js");
const require_stubs = require("./stubs.js");

// src/operations/mocks/run.ts
async function runMock(args, context, onListening) {
	const stubs = await stubsOf(args, context);
	const emit = (event) => context.emit({
		...event,
		timestamp: require_params.wholeSecondTimestamp(Date.now())
	});
	const tally = new require_events.Tally();
	const over = new AbortController();
	const server = new require_server.MockServer(stubs.ready, context.secrets, (event) => {
		tally.add(event);
		emit(event);
		if (!require_events.isFailure(event)) return;
		context.setExitCode(1);
		if (args.failFast) setImmediate(() => over.abort());
	});
	const http = {
		listen: await server.listen(args.httpListen ?? stubs.listen),
		stubs: stubs.ready.length
	};
	const startMs = performance.now();
	emit({
		event: "started",
		http,
		kafka: null,
		grpc: null
	});
	await onListening?.(server, http);
	if (args.duration !== void 0) setTimeout(() => over.abort(), args.duration * 1e3);
	const signal = AbortSignal.any([context.signal, over.signal]);
	if (!signal.aborted) await (0, node_events.once)(signal, "abort");
	await server.close();
	emit({
		event: "summary",
		...tally.counters,
		duration_ms: require_elapsed.msSince(startMs)
	});
	return null;
}
async function stubsOf({ only }, context) {
	const { mocks = {}, major } = await context.config();
	if (only !== void 0 && only !== "http" && !Object.hasOwn(require_mocks.leftOutMocks, only)) throw require_params.configError(`--only takes http, and not "${only}"`, { detail: { only } });
	for (const [part, what] of Object.entries(require_mocks.leftOutMocks)) if (only === part || only === void 0 && part in mocks) throw require_params.configError(`${what} are not part of this agctl`, {
		detail: { path: `mocks.${part}` },
		hint: "\"--only http\" serves the HTTP stubs alone."
	});
	if (!mocks.http || Object.keys(mocks.http.stubs).length === 0) throw require_params.configError("the config has no stubs under mocks.http.stubs", { detail: { path: "mocks.http.stubs" } });
	return {
		listen: mocks.http.listen,
		ready: await require_stubs.prepareStubs(mocks.http, major)
	};
}

exports.runMock = runMock;