"use strict";

let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
const require_digest = require("./digest.js");

// src/store/kept-file.ts
async function keepFile({ files, secrets, place }, absolutePath, content, executable = false) {
	const realRoot = await (0, node_fs_promises.realpath)(place.workingDirectory);
	const root = absolutePath.startsWith(place.workingDirectory + node_path.sep) ? place.workingDirectory : realRoot;
	const path = (0, node_path.relative)(root, absolutePath).replaceAll(node_path.sep, "/");
	const isNameSecret = secrets.occurInBytes(Buffer.from(path));
	const file = {
		path: isNameSecret ? secrets.redactText(path) : path,
		sizeBytes: content.byteLength,
		...executable && { executable }
	};
	const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
	if (!isNameSecret && !secrets.occurInBytes(bytes)) return {
		...file,
		digest: await files.put(content)
	};
	return {
		...file,
		digest: `sha256:${require_digest.sha256(secrets.redactText(bytes.toString()))}`,
		withheld: true
	};
}

Object.defineProperty(exports, "keepFile", {
  enumerable: true,
  get: function () {
    return keepFile;
  }
});