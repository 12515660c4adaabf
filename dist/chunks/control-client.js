"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_events = require("node:events");
let node_http = require("node:http");
let node_stream_consumers = require("node:stream/consumers");
const require_json = require("./json.js");

// src/operations/mocks/control-client.ts
const PATIENCE_MS = 3e4;
async function ask({ port, path }, question) {
	const signal = AbortSignal.timeout(PATIENCE_MS);
	const sent = (0, node_http.request)({
		host: "127.0.0.1",
		port,
		path,
		method: "POST",
		agent: false,
		signal
	});
	const [response] = await (0, node_events.once)(sent.end(require_json.stringifyJson(question)), "response");
	const answer = await (0, node_stream_consumers.text)(response);
	if (response.headers["x-mock"] !== path) throw new Error("another program answers in its place");
	return require_json.parseJson(answer);
}
function answers(control) {
	return ask(control, null).then(() => true, () => false);
}

exports.answers = answers;
exports.ask = ask;