"use strict";

let node_child_process = require("node:child_process");
const require_errors = require("./errors.js");
const require_poll = require("./poll.js");
const require_process_stat = require("./process-stat.js");

// src/capabilities/process/tree.ts
const GRACE_SECONDS = 2;
async function endTree(pid) {
	if (process.platform === "win32") return new Promise((resolve) => (0, node_child_process.execFile)("taskkill", [
		"/pid",
		String(pid),
		"/T",
		"/F"
	], () => resolve()));
	let groups = signalGroups(groupsOf(pid), "SIGTERM");
	await require_poll.poll(() => Promise.resolve(groups = signalGroups(groups, 0)), (alive) => alive.length === 0, { withinSeconds: GRACE_SECONDS });
	if (groups.length > 0) signalGroups([...groups, ...groupsOf(pid)], "SIGKILL");
}
function killTree(pid) {
	if (process.platform !== "win32") signalGroups(groupsOf(pid), "SIGKILL");
}
function signalGroups(groups, signal) {
	return groups.filter((group) => {
		try {
			return process.kill(-group, signal);
		} catch (error) {
			if (require_errors.codeOf(error) === "ESRCH" || require_errors.codeOf(error) === "EPERM") return false;
			throw error;
		}
	});
}
function groupsOf(leader) {
	const processes = require_process_stat.allProcesses();
	const family = new Set(processes.filter(({ session }) => session === leader));
	for (const member of family) for (const other of processes) if (other.parent === member.pid) family.add(other);
	return [.../* @__PURE__ */ new Set([leader, ...[...family].map(({ group }) => group)])];
}

Object.defineProperty(exports, "endTree", {
  enumerable: true,
  get: function () {
    return endTree;
  }
});
Object.defineProperty(exports, "killTree", {
  enumerable: true,
  get: function () {
    return killTree;
  }
});