"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_files = require("./files.js");
const require_manifest = require("./manifest.js");

// src/workflow/packs/scripts.ts
function assertPackFiles(packFiles, workingDirectory) {
	const hint = "Put the file back as it was, or lock the changed pack and start a new run.";
	for (const [file, integrity] of Object.entries(packFiles)) {
		let change;
		try {
			change = require_manifest.changeOf(require_files.readFileBytes((0, node_path.resolve)(workingDirectory, file), 16), integrity);
		} catch (cause) {
			throw new require_errors.AgentctlError("usage", require_files.unreadableMessage(file, cause), {
				cause,
				hint
			});
		}
		if (change) throw new require_errors.AgentctlError("usage", `${file}, a file of a pack, has changed: ${change}`, { hint });
	}
}

exports.assertPackFiles = assertPackFiles;