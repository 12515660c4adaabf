"use strict";

let node_stream_consumers = require("node:stream/consumers");
const require_http = require("./http.js");
const require_retry_after = require("./retry-after.js");
const require_run_connector = require("./run-connector.js");
const require_faults = require("./faults.js");

// src/capabilities/peers/link.ts
const LARGEST_REPLY_BYTES = 4 * 2 ** 20;
var PeerLink = class {
	context;
	references;
	secretHeaders;
	constructor(context, references) {
		this.context = context;
		this.references = references;
	}
	async send(request) {
		let reply = await this.sendOnce(request);
		if (reply.status === 401 && Object.keys(this.references).length > 0) {
			reply.discard();
			this.secretHeaders = void 0;
			reply = await this.sendOnce(request);
		}
		if (reply.status < 300) return reply;
		const body = await (0, node_stream_consumers.text)(reply.body).catch(() => "");
		throw new require_faults.StatusError(reply.status, body.trim(), require_retry_after.retryAfterMs(reply.headers["retry-after"]));
	}
	async sendOnce(request) {
		const headers = {
			...await (this.secretHeaders ??= this.resolveHeaders()),
			...request.headers
		};
		return require_http.streamHttp(await require_run_connector.connectorOf(this.context), {
			maxBytes: LARGEST_REPLY_BYTES,
			...request,
			headers
		});
	}
	async resolveHeaders() {
		const headers = {};
		for (const [name, reference] of Object.entries(this.references)) headers[name.toLowerCase()] = await this.context.resolveSecret(reference);
		this.context.secrets.learn({ headers });
		return headers;
	}
};
function isEventStream({ headers }) {
	return /^text\/event-stream/i.test(headers["content-type"] ?? "");
}

Object.defineProperty(exports, "PeerLink", {
  enumerable: true,
  get: function () {
    return PeerLink;
  }
});
Object.defineProperty(exports, "isEventStream", {
  enumerable: true,
  get: function () {
    return isEventStream;
  }
});