"use strict";

let node_fs = require("node:fs");
let node_path = require("node:path");
const require_errors = require("./errors.js");

// src/text/files.ts
function readTextFile(path, maxMebibytes) {
	return decodeText(readFileBytes(path, maxMebibytes));
}
function readFileBytes(path, maxMebibytes) {
	const stats = (0, node_fs.statSync)(path);
	if (!stats.isFile()) throw new Error("it is not a regular file");
	assertSize(stats, maxMebibytes);
	return (0, node_fs.readFileSync)(path);
}
function assertSize({ size }, maxMebibytes) {
	if (size > maxMebibytes * 1024 * 1024) throw new Error(`it is larger than the limit of ${maxMebibytes} MiB`);
}
function decodeText(bytes) {
	return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replaceAll("\r\n", "\n");
}
function unreadableMessage(name, error) {
	return `cannot read ${name}: ${{
		ENOENT: "there is no such file",
		EISDIR: "it is a folder",
		EACCES: "permission is denied",
		ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8 text; save it as UTF-8"
	}[require_errors.codeOf(error) ?? ""] ?? require_errors.messageOf(error)}`;
}
function displayPath(workingDirectory, path) {
	return (0, node_path.relative)(workingDirectory, path).replaceAll(node_path.sep, "/");
}

Object.defineProperty(exports, "assertSize", {
  enumerable: true,
  get: function () {
    return assertSize;
  }
});
Object.defineProperty(exports, "decodeText", {
  enumerable: true,
  get: function () {
    return decodeText;
  }
});
Object.defineProperty(exports, "displayPath", {
  enumerable: true,
  get: function () {
    return displayPath;
  }
});
Object.defineProperty(exports, "readFileBytes", {
  enumerable: true,
  get: function () {
    return readFileBytes;
  }
});
Object.defineProperty(exports, "readTextFile", {
  enumerable: true,
  get: function () {
    return readTextFile;
  }
});
Object.defineProperty(exports, "unreadableMessage", {
  enumerable: true,
  get: function () {
    return unreadableMessage;
  }
});