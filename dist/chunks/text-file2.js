"use strict";

let node_fs = require("node:fs");
let node_path = require("node:path");
const require_params = require("./params.js");
const require_files = require("./files.js");

// src/config/text-file.ts
function readTextFile(path, at) {
	try {
		return new TextDecoder("utf-8", { fatal: true }).decode((0, node_fs.readFileSync)(path));
	} catch (cause) {
		throw unreadableFile(path, cause, at);
	}
}
function readPemFiles(tls, workingDirectory) {
	const read = (path) => path ? readTextFile((0, node_path.resolve)(workingDirectory, path)) : void 0;
	return {
		ca: read(tls.ca_location),
		cert: read(tls.certificate_location),
		key: read(tls.key_location)
	};
}
function unreadableFile(path, cause, at) {
	return require_params.configError(require_files.unreadableMessage(path, cause), {
		at,
		detail: { path },
		cause
	});
}

Object.defineProperty(exports, "readPemFiles", {
  enumerable: true,
  get: function () {
    return readPemFiles;
  }
});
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