"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_readline = require("node:readline");
const require_code_cache = require("./code-cache.js");
const require_errors = require("./errors.js");
const require_process = require("./process.js");

// src/github/toolkit/server.ts
async function serveToolkit() {
	for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void 0);
	Promise.allSettled([Promise.resolve().then(() => require("./cache-entries.js"))]);
	const lines = (0, node_readline.createInterface)({ input: process.stdin }).on("close", () => process.exit());
	for await (const line of lines) {
		const { id, request } = JSON.parse(line);
		const answered = perform(request).then((result) => reply({
			id,
			result
		}), (error) => reply({
			id,
			error: require_errors.messageOf(error)
		}));
		if (request.call === "reserve") Promise.allSettled([answered.then(loadForUploads)]);
	}
}
async function loadForUploads() {
	await Promise.resolve(FormData);
	await Promise.resolve().then(() => require("./artifacts2.js"));
}
function reply(message) {
	process.stdout.write(`\n${require_process.REPLY_PREFIX}${JSON.stringify(message)}\n`);
	require_code_cache.saveCodeCache();
}
async function perform(request) {
	if (request.call === "upload") {
		await (await Promise.resolve().then(() => require("./artifacts2.js"))).uploadFiles(request.name, request.files);
		return request.name;
	}
	const { lookUpEntry, reserveEntry, restoreEntry, saveEntry } = await Promise.resolve().then(() => require("./cache-entries.js"));
	const { key } = request;
	if (request.call === "reserve") return reserveEntry(key);
	if (request.call === "lookUp") return lookUpEntry(key);
	if (request.call === "restore") return restoreEntry(key, request.file);
	await saveEntry(key, request.uploadUrl);
	return key;
}

exports.serveToolkit = serveToolkit;