"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_timers_promises = require("node:timers/promises");
const require_failure = require("./failure.js");
const require_address = require("./address.js");
const require_child = require("./child.js");
const require_task_process = require("./task-process.js");
const require_tree = require("./tree.js");
const require_command = require("./command3.js");
const require_params = require("./params.js");
const require_timed_http = require("./timed-http.js");
const require_service = require("./service.js");
const require_kafka = require("./kafka.js");
const require_run_connector = require("./run-connector.js");
const require_survivors = require("./survivors.js");

// src/capabilities/services/health.ts
async function whyClosed({ baseUrl }, context, signal) {
	return (await require_run_connector.connectorOf(context)).connect(baseUrl.hostname, require_address.portOf(baseUrl), { signal }).then((socket) => void socket.destroy(), reasonOf);
}
async function whyUnhealthy(service, context, signal) {
	const { baseUrl, healthPath, timeoutSeconds = 10 } = service;
	if (healthPath === void 0) return void 0;
	const url = require_kafka.joinUrl(baseUrl, healthPath);
	const headers = url.origin === baseUrl.origin ? await require_service.headersOfService(service, context) : {};
	const timeoutMs = timeoutSeconds * 1e3;
	const request = {
		method: "GET",
		url,
		headers,
		insecure: true,
		timeoutMs,
		wholeMs: timeoutMs,
		signal
	};
	return require_timed_http.sendInTime(await require_run_connector.connectorOf(context), request).then(({ status }) => status < 300 ? void 0 : `GET ${require_kafka.requestedUrl(url)} answers ${status}`, reasonOf);
}
function reasonOf(error) {
	if (!(error instanceof require_params.NetworkError)) throw error;
	return error.message;
}

// src/capabilities/services/service-log.ts
const KEPT_CHARS = 1048576;
const SHOWN_CHARS = 6e3;
const SHOWN_LINES = 50;
const SEARCHED_CHARS = 65536;
var ServiceLog = class {
	secrets;
	entries = [];
	lastDropped;
	chars = 0;
	streams;
	writtenAtMs = /* @__PURE__ */ new Map();
	constructor(secrets) {
		this.secrets = secrets;
		const transcribe = () => new require_task_process.Transcript({
			secrets,
			keepBytes: 0,
			onLines: (text) => this.add(text)
		});
		this.streams = {
			stdout: transcribe(),
			stderr: transcribe()
		};
	}
	get brokenAtMs() {
		return Math.max(...Object.values(this.streams).map(({ brokenAtMs = -1e400 }) => brokenAtMs));
	}
	get openLines() {
		return [...this.writtenAtMs].map(([{ openLine }, timeMs]) => ({
			timeMs,
			text: openLine
		}));
	}
	write(chunk, stream) {
		this.writtenAtMs.set(this.streams[stream], Date.now());
		this.streams[stream].write(chunk);
	}
	end() {
		for (const stream of Object.values(this.streams)) stream.end();
	}
	since(timeMs) {
		const texts = [];
		for (let index = this.entries.length - 1, chars = 0; chars < SEARCHED_CHARS; index--) {
			const entry = this.entries[index];
			if (!entry || entry.timeMs < timeMs) break;
			texts.push(entry.text);
			chars += entry.text.length + 1;
		}
		return require_task_process.lastLines(this.secrets.redactText(texts.reverse().join("\n")), SHOWN_CHARS, SHOWN_LINES);
	}
	add(text) {
		this.entries.push({
			timeMs: Date.now(),
			text
		});
		this.chars += text.length + 1;
		if (this.chars <= 2 * KEPT_CHARS) return;
		const dropped = this.entries.findIndex((entry) => (this.chars -= entry.text.length + 1) <= KEPT_CHARS);
		this.lastDropped = this.entries.splice(0, dropped + 1).at(-1);
	}
};

// src/capabilities/services/service-process.ts
const START_SECONDS = 60;
const SHORTEST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 2e3;
const LAST_LINES_MS = 10;
var ServiceProcess = class {
	service;
	command;
	context;
	name;
	signature;
	file;
	settled;
	readyAtMs;
	fault;
	log;
	life = new AbortController();
	ended;
	constructor(service, command, context) {
		this.service = service;
		this.command = command;
		this.context = context;
		this.name = service.name;
		this.signature = command.signature;
		this.file = context.plan.file;
		this.log = new ServiceLog(context.secrets);
		this.settled = this.start().catch((error) => this.failWith(error));
	}
	loggedSince(timeMs) {
		return this.log.since(timeMs);
	}
	async stop() {
		this.life.abort();
		await this.settled;
		await this.ended;
	}
	async start() {
		const { service, context } = this;
		if (await whyClosed(service, context, this.life.signal) === void 0) {
			this.fail("baseUrl", `cannot start: ${service.baseUrl.host} already answers`, "Stop what listens there, or give the service another port. To test a service that already runs, leave out \"run\".");
			return;
		}
		this.ended = this.run();
		const reason = await this.waitUntilReady();
		if (reason === void 0) this.readyAtMs = Date.now();
		else this.fail(service.healthPath ? "healthPath" : "baseUrl", `is not ready after ${START_SECONDS} s: ${reason}`);
	}
	async waitUntilReady() {
		const { service, context } = this;
		const deadline = AbortSignal.timeout(START_SECONDS * 1e3);
		const signal = AbortSignal.any([this.life.signal, deadline]);
		let reason = "its port is closed";
		try {
			while ((reason = await whyClosed(service, context, signal)) !== void 0) await (0, node_timers_promises.setTimeout)(SHORTEST_PAUSE_MS, void 0, { signal });
			reason = "it does not answer";
			for (let pauseMs = SHORTEST_PAUSE_MS;; pauseMs = Math.min(pauseMs * 1.5, LONGEST_PAUSE_MS)) {
				reason = await whyUnhealthy(service, context, signal);
				if (reason === void 0) break;
				await (0, node_timers_promises.setTimeout)(pauseMs, void 0, { signal });
			}
		} catch (error) {
			if (!deadline.aborted) throw error;
		}
		return reason;
	}
	async run() {
		const { launch } = this.command;
		const mark = require_survivors.markOfService(require_address.portOf(this.service.baseUrl));
		let started;
		try {
			const exitCode = await require_child.runChild({
				...launch,
				env: {
					...launch.env,
					[require_survivors.SERVICE_VARIABLE]: mark
				}
			}, {
				signal: this.life.signal,
				onStart: (pid) => started = {
					pid,
					dismissWatch: require_survivors.watchOver(pid)
				},
				onOutput: (chunk, stream) => this.log.write(chunk, stream)
			});
			this.log.end();
			const hint = exitCode === 0 ? "The command must stay in the foreground while the service runs." : void 0;
			this.fail("run", `${this.howItEnded}: ${launch.program} exited with code ${exitCode}`, hint);
			if (started) await require_tree.endTree(started.pid);
		} catch (error) {
			await (0, node_timers_promises.setTimeout)(LAST_LINES_MS);
			this.failWith(error);
		}
		await require_survivors.endMarked(mark);
		started?.dismissWatch();
	}
	get howItEnded() {
		return this.readyAtMs === void 0 ? "did not start" : "died";
	}
	failWith(error) {
		const { message, details } = require_failure.TaskError.from(error);
		this.fail("run", `${this.howItEnded}: ${message}`, details.hint);
	}
	fail(key, what, hint) {
		if (this.life.signal.aborted) return;
		const { shown, heldBack } = this.command;
		const logged = this.log.since(0);
		const context = [["command", shown]];
		if (logged !== "") context.push([`${this.name} logged`, logged]);
		if (this.ended && heldBack.length > 0) context.push(require_task_process.heldBackLine(heldBack));
		this.fault = require_command.faultOf(this.command, key, `the service ${this.name} ${what}`, {
			context,
			hint
		});
		this.life.abort();
	}
};

exports.ServiceProcess = ServiceProcess;