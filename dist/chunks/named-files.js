"use strict";

let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_stream_promises = require("node:stream/promises");
const require_dist = require("./dist.js");

// src/capabilities/process/probes/named-files.ts
async function filesNamedBy(patterns, cwd) {
	const matches = patterns.map(async (pattern) => {
		if ((0, node_fs.existsSync)((0, node_path.resolve)(cwd, pattern))) return [(0, node_path.resolve)(cwd, pattern)];
		const files = await require_dist.glob(pattern, {
			cwd,
			absolute: true,
			expandDirectories: false
		});
		if (files.length === 0) throw new Error(`no file here matches ${pattern}`);
		return files.sort();
	});
	return (await Promise.all(matches)).flat();
}
async function digestOfFile(path, algorithm) {
	const hash = (0, node_crypto.createHash)(algorithm);
	await (0, node_stream_promises.pipeline)((0, node_fs.createReadStream)(path), hash);
	return hash.digest("hex");
}

Object.defineProperty(exports, "digestOfFile", {
  enumerable: true,
  get: function () {
    return digestOfFile;
  }
});
Object.defineProperty(exports, "filesNamedBy", {
  enumerable: true,
  get: function () {
    return filesNamedBy;
  }
});