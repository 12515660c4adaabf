"use strict";

let node_fs = require("node:fs");
const require_kafka = require("./kafka.js");
const require_files = require("./files.js");

// src/config/text-file.ts
function readTextFile(path, at) {
	try {
		return new TextDecoder("utf-8", { fatal: true }).decode((0, node_fs.readFileSync)(path));
	} catch (cause) {
		throw unreadableFile(path, cause, at);
	}
}
function unreadableFile(path, cause, at) {
	return require_kafka.configError(require_files.unreadableMessage(path, cause), {
		at,
		detail: { path },
		cause
	});
}

Object.defineProperty(exports, "readTextFile", {
  enumerable: true,
  get: function () {
    return readTextFile;
  }
});
Object.defineProperty(exports, "unreadableFile", {
  enumerable: true,
  get: function () {
    return unreadableFile;
  }
});