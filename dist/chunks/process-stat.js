"use strict";

let node_fs = require("node:fs");
const require_errors = require("./errors.js");

// src/store/process-stat.ts
function statOf(pid) {
	try {
		const stat = (0, node_fs.readFileSync)(`/proc/${pid}/stat`, "latin1");
		const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
		const [state, parent, group, session] = fields;
		return {
			pid,
			parent: Number(parent),
			group: Number(group),
			session: Number(session),
			hasEnded: state === "Z",
			startTicks: fields[19]
		};
	} catch {
		return;
	}
}
function allProcesses() {
	return (process.platform === "linux" ? (0, node_fs.readdirSync)("/proc").map(Number).filter(Number.isInteger) : []).flatMap((pid) => statOf(pid) ?? []);
}
function isRunning({ pid, startTicks }) {
	const stat = statOf(pid);
	return stat !== void 0 && !stat.hasEnded && stat.startTicks === startTicks;
}
function sendSignal(pid, signal) {
	try {
		process.kill(pid, signal);
	} catch (error) {
		if (require_errors.codeOf(error) !== "ESRCH") throw error;
	}
}

Object.defineProperty(exports, "allProcesses", {
  enumerable: true,
  get: function () {
    return allProcesses;
  }
});
Object.defineProperty(exports, "isRunning", {
  enumerable: true,
  get: function () {
    return isRunning;
  }
});
Object.defineProperty(exports, "sendSignal", {
  enumerable: true,
  get: function () {
    return sendSignal;
  }
});
Object.defineProperty(exports, "statOf", {
  enumerable: true,
  get: function () {
    return statOf;
  }
});