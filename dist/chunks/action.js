"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_process = require("./process.js");
const require_exit = require("./exit.js");
const require_main_process = require("./main-process.js");

// src/github/main.ts
async function main() {
	if (process.argv[2] === "--serve-toolkit") return (await Promise.resolve().then(() => require("./server.js"))).serveToolkit();
	const mainProcess = require_main_process.announceMainProcess(process.env);
	const toolkit = require_process.toolkitOfRunner(process.env);
	if (!require_process.onlyCompiles(process.env.INPUT_COMMAND?.trim().toLowerCase() ?? "")) toolkit.warmUp();
	await (await Promise.resolve().then(() => require("./main-step.js"))).runMainStep(toolkit, mainProcess);
	require_exit.exitOncePrinted();
}

exports.main = main;