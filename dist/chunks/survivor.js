"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_digest = require("./digest.js");
const require_process_stat = require("./process-stat.js");

// src/capabilities/process/survivor.ts
var survivor_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ stillRuns: () => stillRuns });
const EFFECT_VARIABLE = "AGENTCTL_EFFECT_ID";
const notes = /* @__PURE__ */ new Set();
process.once("exit", () => notes.forEach((path) => (0, node_fs.rmSync)(path, { force: true })));
function notePath(effectId) {
	return (0, node_path.join)((0, node_os.tmpdir)(), `agentctl-process-${require_digest.sha256(effectId).slice(0, 32)}`);
}
function noteProcess(effectId, pid) {
	if (process.platform === "win32") return;
	const path = notePath(effectId);
	try {
		if (notes.has(path)) (0, node_fs.rmSync)(path);
		(0, node_fs.writeFileSync)(path, `${pid} ${require_process_stat.statOf(pid)?.startTicks ?? ""}`, {
			flag: "wx",
			mode: 384
		});
		notes.add(path);
	} catch {}
}
async function stillRuns(effectId) {
	if (process.platform === "win32") return false;
	const [pid = "", startTicks] = textOf(notePath(effectId)).split(" ");
	const marker = `${EFFECT_VARIABLE}=${effectId}`;
	if (process.platform !== "linux") return (await leadersWith(marker)).some((found) => !pid || found === pid);
	if (pid) return require_process_stat.isRunning({
		pid: Number(pid),
		startTicks
	});
	return require_process_stat.allProcesses().some((found) => found.pid === found.session && variablesOf(found.pid).includes(marker));
}
function variablesOf(pid) {
	return textOf(`/proc/${pid}/environ`).split("\0");
}
function textOf(path) {
	try {
		return (0, node_fs.readFileSync)(path, "latin1");
	} catch {
		return "";
	}
}
function leadersWith(marker) {
	const args = [
		"-xww",
		process.platform === "darwin" ? "-E" : "-e",
		"-o",
		"pid=",
		"-o",
		"pgid=",
		"-o",
		"command="
	];
	return new Promise((resolve) => {
		(0, node_child_process.execFile)("/bin/ps", args, { maxBuffer: 2 ** 28 }, (_error, stdout) => {
			resolve(stdout.split("\n").map((line) => line.trim().split(/\s+/)).flatMap(([pid = "", group, ...words]) => pid === group && words.includes(marker) ? pid : []));
		});
	});
}

Object.defineProperty(exports, "EFFECT_VARIABLE", {
  enumerable: true,
  get: function () {
    return EFFECT_VARIABLE;
  }
});
Object.defineProperty(exports, "noteProcess", {
  enumerable: true,
  get: function () {
    return noteProcess;
  }
});
Object.defineProperty(exports, "survivor_exports", {
  enumerable: true,
  get: function () {
    return survivor_exports;
  }
});
Object.defineProperty(exports, "variablesOf", {
  enumerable: true,
  get: function () {
    return variablesOf;
  }
});