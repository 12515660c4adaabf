"use strict";

let node_buffer = require("node:buffer");
let node_fs_promises = require("node:fs/promises");
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");

// src/capabilities/workspace/text-file.ts
async function readTextFile(realPath, name, limitBytes) {
	const stats = await (0, node_fs_promises.stat)(realPath).catch((error) => {
		if (require_errors.codeOf(error) !== "ENOENT") throw error;
	});
	if (!stats) return void 0;
	if (!stats.isFile()) throw new require_failure.TaskError("error", `${name} is not a regular file`);
	if (stats.size > limitBytes) throw new require_failure.TaskError("error", `${name} has ${stats.size} bytes, and the limit is ${limitBytes}`);
	const bytes = await (0, node_fs_promises.readFile)(realPath);
	return {
		text: textOf(bytes, name),
		bytes,
		mode: stats.mode & 511
	};
}
function textOf(bytes, name) {
	if (!(0, node_buffer.isUtf8)(bytes)) throw new require_failure.TaskError("error", `${name} is not UTF-8 text`);
	return new TextDecoder().decode(bytes);
}

Object.defineProperty(exports, "readTextFile", {
  enumerable: true,
  get: function () {
    return readTextFile;
  }
});
Object.defineProperty(exports, "textOf", {
  enumerable: true,
  get: function () {
    return textOf;
  }
});