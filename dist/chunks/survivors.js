"use strict";

let node_child_process = require("node:child_process");
const require_process_stat = require("./process-stat.js");
const require_survivor = require("./survivor.js");
const require_tree = require("./tree.js");

// src/capabilities/services/survivors.ts
const SERVICE_VARIABLE = "AGENTCTL_SERVICE";
function markOfOwner({ pid, startTicks = "" }) {
	return `${pid}-${startTicks}/`;
}
function markOfService(port) {
	return `${markOfOwner(require_process_stat.statOf(process.pid) ?? process)}${port}/`;
}
async function endMarked(mark) {
	const marked = require_process_stat.allProcesses().filter(({ pid }) => require_survivor.variablesOf(pid).some((variable) => variable.startsWith(`${SERVICE_VARIABLE}=${mark}`)));
	await Promise.all([...new Set(marked.map(({ session }) => session))].map(require_tree.endTree));
}
const watchScript = "read -r line || { kill -s TERM -- \"-$1\" && sleep 2 && kill -s KILL -- \"-$1\"; }";
function watchOver(leader) {
	if (process.platform === "win32") return () => void 0;
	const watch = (0, node_child_process.spawn)("/bin/sh", [
		"-c",
		watchScript,
		"agentctl-watch",
		String(leader)
	], {
		env: { PATH: process.env.PATH },
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		],
		detached: true
	});
	for (const emitter of [watch, watch.stdin]) emitter.on("error", () => void 0);
	watch.unref();
	return () => void watch.stdin.end("\n");
}

Object.defineProperty(exports, "SERVICE_VARIABLE", {
  enumerable: true,
  get: function () {
    return SERVICE_VARIABLE;
  }
});
Object.defineProperty(exports, "endMarked", {
  enumerable: true,
  get: function () {
    return endMarked;
  }
});
Object.defineProperty(exports, "markOfOwner", {
  enumerable: true,
  get: function () {
    return markOfOwner;
  }
});
Object.defineProperty(exports, "markOfService", {
  enumerable: true,
  get: function () {
    return markOfService;
  }
});
Object.defineProperty(exports, "watchOver", {
  enumerable: true,
  get: function () {
    return watchOver;
  }
});