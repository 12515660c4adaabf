"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_events = require("node:events");
const require_params = require("./params.js");
const require_http = require("./http.js");

// src/net/timed-http.ts
var timed_http_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ sendInTime: () => sendInTime });
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const SHORTEST_BODY_MS = 1e3;
async function sendInTime(connector, request) {
	const { timeoutMs, wholeMs, patienceMs = 1e400 } = request;
	const startMs = performance.now();
	const controller = new AbortController();
	let timer;
	const giveUpAt = (wantedMs, status) => {
		const limitMs = Math.min(wantedMs, wholeMs, LONGEST_TIMER_MS);
		const giveUp = () => {
			const message = `the response from ${new URL(request.url).host} did not end within ${Math.round(limitMs / 100) / 10} s`;
			controller.abort(new require_params.NetworkError("timeout", message, {
				sent: true,
				status
			}));
		};
		clearTimeout(timer);
		timer = setTimeout(giveUp, Math.max(0, startMs + limitMs - performance.now()));
	};
	const passOn = () => controller.abort(request.signal.reason);
	(0, node_events.setMaxListeners)(0, request.signal);
	if (request.signal.aborted) passOn();
	else request.signal.addEventListener("abort", passOn);
	try {
		giveUpAt(Math.max(0, patienceMs) + timeoutMs);
		const { signal } = controller;
		const { status, headers, setCookies, body } = await require_http.streamHttp(connector, {
			...request,
			signal
		});
		giveUpAt(Math.max(patienceMs, performance.now() - startMs + SHORTEST_BODY_MS), status);
		const chunks = [];
		for await (const chunk of body) chunks.push(chunk);
		return {
			status,
			headers,
			setCookies,
			body: Buffer.concat(chunks)
		};
	} finally {
		request.signal.removeEventListener("abort", passOn);
		clearTimeout(timer);
	}
}

Object.defineProperty(exports, "sendInTime", {
  enumerable: true,
  get: function () {
    return sendInTime;
  }
});
Object.defineProperty(exports, "timed_http_exports", {
  enumerable: true,
  get: function () {
    return timed_http_exports;
  }
});