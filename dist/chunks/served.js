"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_review_mocks = require("./review-mocks.js");
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_services = require("./services.js");
const require_events = require("./events.js");
const require_server = require("./server2.js");
const require_stubs = require("./stubs.js");

// src/operations/mocks/served.ts
const SHOWN_FAILURES = 10;
var ServedMocks = class {
	signature;
	file;
	name = "mocks";
	isMock = true;
	settled;
	readyAtMs;
	missedAtMs;
	fault;
	server;
	failures = /* @__PURE__ */ new Set();
	constructor(signature, file, start) {
		this.signature = signature;
		this.file = file;
		this.settled = start((event) => this.note(event)).then((server) => {
			this.server = server;
			this.readyAtMs = Date.now();
		}, (error) => {
			const { message, details } = require_params.OperationError.from(error);
			this.fault = new require_failure.TaskError("error", message, {
				hint: details.hint,
				outcome: "not_applied"
			});
		});
	}
	loggedSince() {
		return "";
	}
	async stop() {
		await this.settled;
		await this.server?.close();
	}
	note(event) {
		if (!require_events.isFailure(event) || this.failures.size >= SHOWN_FAILURES) return;
		this.missedAtMs ??= Date.now();
		this.failures.add(require_events.describeFailure(event));
		this.fault = new require_failure.TaskError("assertion", [...this.failures].join("; "), {
			context: [["stubs", this.file]],
			outcome: "not_applied"
		});
	}
};
async function serveMocks(http, { file, major }, context) {
	const port = require_review_mocks.addressOf(http.listen)?.port ?? 0;
	const signature = require_json.canonicalJson([
		http,
		Object.keys(http.stubs),
		major === 1
	]);
	const all = require_services.startedServices(context);
	const served = all.get(port) ?? new ServedMocks(signature, file, async (onEvent) => {
		const server = new require_server.MockServer(await require_stubs.prepareStubs(http, major), context.secrets, onEvent);
		if (port === 0) throw require_params.configError("mocks.http.listen needs a port that services can know, and 0 is none");
		await server.listen(http.listen);
		return server;
	});
	all.set(port, served);
	if (!(served instanceof ServedMocks) || served.signature !== signature) {
		const message = `the mocks of ${file} cannot listen on ${http.listen}, where ${served.file} runs ${served.isMock ? "other stubs" : served.name}`;
		throw new require_failure.TaskError("error", message, {
			hint: "Give each its own port.",
			outcome: "not_applied"
		});
	}
	await served.settled;
	if (!served.server) throw require_failure.TaskError.from(served.fault);
	return {
		server: served.server,
		fault: served.fault
	};
}

exports.serveMocks = serveMocks;