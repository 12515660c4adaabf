"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_module = require("node:module");
const require_code_cache = require("./code-cache.js");
const require_v8_flags = require("./v8-flags.js");

// src/bundled/chunks.ts
const nodeRequire = (0, node_module.createRequire)(require("url").pathToFileURL(__filename).href);
const opening = Buffer.from("(function (exports, require, module, __filename, __dirname) {");
const closing = Buffer.from("\n})");
const loaded = /* @__PURE__ */ new Map();
function requireChunk(path) {
	const known = loaded.get(path) ?? nodeRequire.cache[path];
	if (known) return known.exports;
	const folder = (0, node_path.dirname)(path);
	const require$1 = (name) => name.startsWith("./") ? requireChunk(folder + node_path.sep + name.slice(2)) : nodeRequire(name);
	const source = Buffer.concat([
		opening,
		(0, node_fs.readFileSync)(path),
		closing
	]);
	const module = { exports: {} };
	loaded.set(path, module);
	try {
		require_code_cache.compileCached(source, path).runInThisContext().call(module.exports, module.exports, require$1, module, path, folder);
	} catch (error) {
		loaded.delete(path);
		throw error;
	}
	return module.exports;
}

// src/bundle.ts
const UNFINISHED_EXIT_CODE = 13;
function reportUnfinished() {
	process.exitCode ??= UNFINISHED_EXIT_CODE;
	process.stderr.write("error: the command stopped before its work was done. Please report this fault.\n");
}
async function start(program) {
	process.once("beforeExit", reportUnfinished);
	require_v8_flags.allowV8Flags();
	if (!(["action", "post"].includes(program) && process.env.RUNNER_ENVIRONMENT === "github-hosted")) require_code_cache.openCodeCache();
	const { main } = requireChunk((0, node_path.join)(__dirname, `${program}.js`));
	await main();
	process.off("beforeExit", reportUnfinished);
}

exports.start = start;