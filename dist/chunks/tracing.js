"use strict";

const require_errors = require("./errors.js");
const require_trace = require("./trace.js");

// src/report/trace/tracing.ts
async function startTracing(session, warn) {
	const { host, onEvent } = session;
	const report = (fault) => {
		if (fault !== void 0) warn(`the trace was not exported in full: ${fault}`);
	};
	try {
		if (require_trace.exportsTraces(host.env)) {
			const tracer = (await Promise.resolve().then(() => require("./tracer.js"))).openTracer(host.env);
			session.onEvent = (event, run) => {
				onEvent?.(event, run);
				tracer.listen(event, run);
			};
			return async () => report(await tracer.finish());
		}
	} catch (error) {
		report(require_errors.messageOf(error));
	}
	return () => Promise.resolve();
}

Object.defineProperty(exports, "startTracing", {
  enumerable: true,
  get: function () {
    return startTracing;
  }
});