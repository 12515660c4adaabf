"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_tree = require("./tree.js");
const require_survivors = require("./survivors.js");
const require_poll = require("./poll.js");
const require_process_stat = require("./process-stat.js");
const require_main_process = require("./main-process.js");

// src/github/stop-main.ts
const GRACE_SECONDS = 7.5;
function stopMainStep(main) {
	return stopMainProcess(main).finally(() => require_survivors.endMarked(require_survivors.markOfOwner(main)));
}
async function stopMainProcess(main) {
	const ends = async () => {
		const look = () => Promise.resolve(!require_process_stat.isRunning(main));
		return (await require_poll.poll(look, Boolean, { withinSeconds: GRACE_SECONDS })).result;
	};
	if (!require_process_stat.isRunning(main)) return false;
	require_process_stat.sendSignal(main.pid, require_main_process.YIELD_SIGNAL);
	if (await ends()) return true;
	require_process_stat.sendSignal(main.pid, "SIGSTOP");
	const children = require_process_stat.allProcesses().filter(({ parent }) => parent === main.pid);
	require_process_stat.sendSignal(main.pid, "SIGKILL");
	await Promise.all(children.map(({ pid }) => require_tree.endTree(pid)));
	if (await ends()) return true;
	throw new Error(`the step's process ${main.pid} could not be stopped`);
}

exports.stopMainStep = stopMainStep;