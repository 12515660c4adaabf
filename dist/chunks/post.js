"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_exit = require("./exit.js");

// src/github/post.ts
async function main() {
	const unfinished = process.env.STATE_unfinished;
	if (!unfinished) return;
	const mainProcess = JSON.parse(unfinished);
	const stopping = (await Promise.resolve().then(() => require("./stop-main.js"))).stopMainStep(mainProcess);
	const [{ runPostStep }] = await Promise.all([Promise.resolve().then(() => require("./post-step.js")), Promise.allSettled([stopping])]);
	await runPostStep(mainProcess.handoverFile, stopping);
	require_exit.exitOncePrinted();
}

exports.main = main;