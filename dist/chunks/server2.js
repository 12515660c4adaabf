"use strict";

let node_events = require("node:events");
let node_http = require("node:http");
let node_timers_promises = require("node:timers/promises");
const require_config = require("./config.js");
const require_review_mocks = require("./review-mocks.js");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_address = require("./address.js");
const require_program = require("./program2.js");
const require_subset = require("./subset.js");
const require_stubs = require("./stubs.js");
const require_suggest = require("./suggest.js");

// src/operations/mocks/calls.ts
const KEPT_MIB = 64;
var CallLog = class {
	entries = [];
	bytes = 0;
	forgotten = /* @__PURE__ */ new Map();
	add(entry) {
		this.entries.push(entry);
		this.bytes += entry.bytes;
		if (this.bytes <= KEPT_MIB * 2 ** 20) return;
		const last = this.entries.findIndex(({ bytes }) => (this.bytes -= bytes) <= KEPT_MIB * 2 ** 19);
		for (const { stub, timeMs } of this.entries.splice(0, last + 1)) this.forgotten.set(stub, timeMs);
	}
	async find({ stub, sinceMs, contains, match }) {
		if ((this.forgotten.get(stub) ?? -1) >= sinceMs) throw require_params.configError(`the mocks keep ${KEPT_MIB} MiB of calls, and some to ${stub} in this window are gone`, { hint: "Open the window later, with lookback." });
		const all = this.entries.flatMap((each) => each.stub === stub && each.timeMs >= sinceMs ? each.call : []);
		let calls = all;
		if (contains !== void 0) calls = containing(contains, calls);
		if (match !== void 0) calls = await meeting(match, calls);
		const meant = new Set(calls);
		return {
			calls,
			others: all.length - calls.length,
			nearest: all.findLast((call) => !meant.has(call)) ?? null
		};
	}
};
function containing(needle, calls) {
	if (calls.some(({ body }) => !require_subset.isSubset(needle, body) && require_subset.isSubset(needle, body, require_subset.isAlike))) throw require_params.configError("a call differs only in a type, as \"5\" does from 5: write the right type", { at: "contains" });
	return calls.filter(({ body }) => require_subset.isSubset(needle, body));
}
async function meeting(source, calls) {
	const program = await require_program.JqProgram.compile(source, "match", {
		root: require_stubs.callRoot,
		seeksNone: true
	});
	const verdicts = await program.testEach(calls);
	const fault = verdicts.find((verdict) => verdict instanceof require_program.JqFault);
	if (fault) throw program.errorOf(fault);
	return calls.filter((_, index) => verdicts[index]);
}

// src/operations/mocks/response.ts
var Unfilled = class extends Error {};
function replyOf(status, body, given = {}) {
	if (body === null) return {
		status,
		headers: given,
		text: ""
	};
	const hasType = Object.keys(given).some((name) => name.toLowerCase() === "content-type");
	const type = require_json.isJsonObject(body) || Array.isArray(body) ? "application/json" : "text/plain; charset=utf-8";
	return {
		status,
		headers: hasType ? given : {
			"Content-Type": type,
			...given
		},
		text: require_params.asText(body)
	};
}
async function render(stub, call) {
	const texts = implicitValues(stub, call);
	const wholes = /* @__PURE__ */ new Map();
	const missing = [];
	for (const { name, type, program } of stub.captures) {
		const [value = null] = await program.pick(call);
		if (value === null) missing.push({
			name,
			from: program.source
		});
		if (type === "object") wholes.set(`{${name}}`, value);
		else texts.set(name, type === "json" && value !== null ? require_json.stringifyJson(value) : value);
	}
	const fillText = (text) => text.replace(require_params.placeholder, (token, name) => {
		if (name === void 0) return literalIn(token);
		if (texts.has(name)) return require_params.asText(texts.get(name) ?? "");
		const help = require_suggest.suggestion(name, texts.keys());
		throw new Unfilled(`the request has no value for ${token}${help ? `: ${help}` : `. ${require_params.escapeHint(token)}`}`);
	});
	const fill = (text) => wholes.has(text) ? wholes.get(text) ?? null : fillText(text);
	const { status, headers = {}, body = null } = stub.response;
	const filled = require_json.mapValues(headers, fillText);
	for (const [name, value] of Object.entries(filled)) (0, node_http.validateHeaderValue)(name, value);
	return {
		reply: replyOf(status, require_params.mapStrings(body, fill), filled),
		missing
	};
}
function implicitValues({ segments }, { path, body }) {
	const values = new Map(require_json.isJsonObject(body) ? Object.entries(body) : []);
	for (const [index, given] of path.split("/").entries()) {
		const name = require_review_mocks.segmentName(segments[index] ?? "");
		if (name !== void 0) values.set(name, given);
	}
	return values;
}
function literalIn(token) {
	return token.startsWith("{{raw:{") ? new require_params.Generators().valueOf(token) : token;
}

// src/operations/mocks/server.ts
var MockServer = class {
	stubs;
	secrets;
	onEvent;
	log = new CallLog();
	closing = new AbortController();
	judging = Promise.resolve();
	server = (0, node_http.createServer)((request, response) => {
		this.serve(request, response).catch(() => response.destroy());
	});
	constructor(stubs, secrets, onEvent) {
		this.stubs = stubs;
		this.secrets = secrets;
		this.onEvent = onEvent;
		this.server.keepAliveTimeout = 0;
	}
	async listen(listen) {
		const address = require_review_mocks.addressOf(listen);
		if (!address) throw require_params.configError(`the mocks cannot listen on "${listen}": ${require_review_mocks.ADDRESS_HELP}`);
		await (0, node_events.once)(this.server.listen(address), "listening").catch((error) => {
			const isBusy = require_errors.codeOf(error) === "EADDRINUSE";
			throw require_params.configError(`the mocks cannot listen on ${listen}: ${isBusy ? "the port is in use" : require_errors.messageOf(error)}`, {
				detail: { listen },
				hint: isBusy ? "Stop what listens there, as with \"agctl mock stop\", or change mocks.http.listen." : void 0
			});
		});
		return require_address.endpointOf(address.host, this.server.address().port);
	}
	async find(search) {
		const { stub } = search;
		const byName = Object.fromEntries(this.stubs.map((each) => [each.name, each]));
		require_config.named(byName, stub, {
			noun: "stub",
			at: "stub",
			type: "TemplateNotFound",
			detail: { stub }
		});
		await this.judging;
		return this.log.find(search);
	}
	async close() {
		await this.judging;
		this.closing.abort();
		const closed = new Promise((resolve) => this.server.close(resolve));
		this.server.closeAllConnections();
		await closed;
	}
	async serve(request, response) {
		const timeMs = Date.now();
		const received = await require_stubs.readCall(request);
		const judged = this.judging.then(() => this.judge(received, request.url ?? "", timeMs));
		this.judging = judged.catch(() => void 0);
		const { status, headers, text, delayMs } = await judged;
		if (delayMs) await (0, node_timers_promises.setTimeout)(delayMs, void 0, { signal: this.closing.signal });
		response.statusCode = status;
		for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
		response.end(text);
	}
	async judge({ call, bytes, isTooLarge }, target, timeMs) {
		let stub;
		const tell = (event, fields) => {
			const whole = {
				event,
				...stub && { stub: stub.name },
				method: call.method,
				path: target,
				...fields
			};
			this.onEvent(this.secrets.redact(whole));
		};
		try {
			this.secrets.learn(call);
			if (isTooLarge) throw new Error(`its body is larger than ${10} MiB`);
			stub = await require_stubs.stubFor(call, this.stubs);
			if (!stub) {
				tell("http.unmatched", {
					status: 404,
					nearest: require_stubs.nearestStub(call, this.stubs, this.secrets) ?? null
				});
				return replyOf(404, { mock_error: "no matching stub" });
			}
			this.log.add({
				stub: stub.name,
				timeMs,
				bytes,
				call
			});
			const { reply, missing } = await render(stub, call);
			for (const capture of missing) tell("capture.missing", capture);
			tell("http.hit", {
				status: reply.status,
				duration_ms: Date.now() - timeMs + stub.delay_ms
			});
			return {
				...reply,
				delayMs: stub.delay_ms
			};
		} catch (error) {
			const [status, reason] = [isTooLarge ? 413 : 500, this.secrets.redactText(require_errors.messageOf(error))];
			tell(eventOf(error, call), {
				status,
				reason
			});
			return replyOf(status, { mock_error: reason });
		}
	}
};
function eventOf(error, { body }) {
	return error instanceof Unfilled && body !== null && !require_json.isJsonObject(body) ? "http.body_parse_skipped" : "http.error";
}

Object.defineProperty(exports, "MockServer", {
  enumerable: true,
  get: function () {
    return MockServer;
  }
});