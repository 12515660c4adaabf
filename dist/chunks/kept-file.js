"use strict";

let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
const require_digest = require("./digest.js");
const require_files = require("./files.js");

// src/store/kept-file.ts
async function keepFile({ files, secrets, place }, absolutePath, content, executable = false) {
	const realRoot = await (0, node_fs_promises.realpath)(place.workingDirectory);
	const root = absolutePath.startsWith(place.workingDirectory + node_path.sep) ? place.workingDirectory : realRoot;
	const path = require_files.displayPath(root, absolutePath);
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
		digest: require_digest.fileDigestOf(secrets.redactText(bytes.toString())),
		withheld: true
	};
}

Object.defineProperty(exports, "keepFile", {
  enumerable: true,
  get: function () {
    return keepFile;
  }
});