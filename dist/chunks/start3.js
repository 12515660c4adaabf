"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_child_process = require("node:child_process");
let node_crypto = require("node:crypto");
let node_events = require("node:events");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_process_stat = require("./process-stat.js");
const require_records = require("./records.js");

// src/operations/mocks/start.ts
const START_SECONDS = 30;
const LOG_VARIABLE = "AGENTCTL_MOCK_LOG";
async function startMock(args, context) {
	const ownLog = context.env[LOG_VARIABLE];
	if (ownLog !== void 0 && process.send) return serveInBackground(args, ownLog, context);
	const folder = require_records.stateFolder(args, context);
	const logPath = (0, node_path.join)(folder, `mock-${(0, node_crypto.randomBytes)(4).toString("hex")}.log`);
	const log = openLog(logPath);
	const child = (0, node_child_process.spawn)(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
		env: {
			...context.env,
			[LOG_VARIABLE]: logPath
		},
		stdio: [
			"ignore",
			log,
			log,
			"ipc"
		],
		detached: true
	});
	(0, node_fs.closeSync)(log);
	const signal = AbortSignal.any([context.signal, AbortSignal.timeout(START_SECONDS * 1e3)]);
	const record = await Promise.race([(0, node_events.once)(child, "message", { signal }).then(([message]) => message), (0, node_events.once)(child, "close").then(() => void 0)]).catch(() => {
		child.kill("SIGKILL");
		context.signal.throwIfAborted();
		const detail = {
			pid: child.pid ?? null,
			log_path: logPath
		};
		throw require_params.configError(`the mock has not started after ${START_SECONDS} s`, { detail });
	});
	if (!record) throw failureIn(logPath);
	const { pid, listen, stubs, startedAtMs } = record;
	return {
		pid,
		listen,
		log_path: logPath,
		stubs,
		reactors: [],
		started_at: require_params.wholeSecondTimestamp(startedAtMs)
	};
}
function openLog(path) {
	try {
		(0, node_fs.mkdirSync)((0, node_path.dirname)(path), { recursive: true });
		return (0, node_fs.openSync)(path, "ax", 384);
	} catch (error) {
		throw require_params.configError(`the mock's log cannot be written: ${require_errors.messageOf(error)}`, { detail: { path } });
	}
}
function failureIn(logPath) {
	const { error } = require_records.linesOf(logPath).at(-1) ?? {};
	if (!require_json.isJsonObject(error)) return require_params.configError(`the mock ended as it started: see ${logPath}`);
	(0, node_fs.rmSync)(logPath);
	const { message, detail } = error;
	return require_params.configError(message, { detail });
}
async function serveInBackground(args, logPath, context) {
	const [{ runMock }, { openControl }] = await Promise.all([Promise.resolve().then(() => require("./run3.js")), Promise.resolve().then(() => require("./control.js"))]);
	const folder = (0, node_path.dirname)(logPath);
	const listen = args.httpListen ?? (await context.config()).mocks?.http?.listen ?? "";
	if (/:0+$/.test(listen)) throw require_params.configError("\"mock start\" needs a fixed port, and 0 is none", { detail: { listen } });
	const running = (await require_records.recordsIn(folder)).find((record) => record.isLive && record.listen === listen);
	if (running) {
		const { pid } = running;
		throw require_params.configError(`a mock is already running on ${listen}, as process ${pid}`, { detail: {
			pid,
			listen
		} });
	}
	return runMock(args, context, async (server, started) => {
		const { pid } = process;
		const control = await openControl(server, context.secrets);
		const own = {
			pid,
			startTicks: require_process_stat.statOf(pid)?.startTicks,
			startedAtMs: Date.now()
		};
		process.send?.(require_records.writeRecord(folder, {
			...own,
			...started,
			logPath,
			control
		}), () => void 0);
	});
}

exports.startMock = startMock;