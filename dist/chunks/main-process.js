"use strict";

let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_process_stat = require("./process-stat.js");

// src/github/main-process.ts
const YIELD_SIGNAL = "SIGUSR2";
function announceMainProcess({ GITHUB_STATE, RUNNER_TEMP = "" }) {
	const handoverFile = (0, node_path.join)(RUNNER_TEMP, `agentctl-handover-${(0, node_crypto.randomUUID)()}.json`);
	const main = {
		pid: process.pid,
		startTicks: require_process_stat.statOf(process.pid)?.startTicks,
		handoverFile
	};
	if (GITHUB_STATE) (0, node_fs.appendFileSync)(GITHUB_STATE, `unfinished<<END\n${JSON.stringify(main)}\nEND\n`);
	return main;
}

Object.defineProperty(exports, "YIELD_SIGNAL", {
  enumerable: true,
  get: function () {
    return YIELD_SIGNAL;
  }
});
Object.defineProperty(exports, "announceMainProcess", {
  enumerable: true,
  get: function () {
    return announceMainProcess;
  }
});