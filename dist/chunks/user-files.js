"use strict";

let node_fs = require("node:fs");
let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_files = require("./files.js");
const require_inputs = require("./inputs.js");

// src/cli/agentctl/user-files.ts
const JSON_MEBIBYTES = 64;
async function readUserFile(path, maxMebibytes = 1e400) {
	try {
		const chunks = [];
		let size = 0;
		for await (const chunk of (0, node_fs.createReadStream)(path)) {
			require_files.assertSize({ size: size += chunk.length }, maxMebibytes);
			chunks.push(chunk);
		}
		return require_files.decodeText(Buffer.concat(chunks));
	} catch (cause) {
		throw new require_errors.AgentctlError("usage", require_files.unreadableMessage(path, cause), { cause });
	}
}
async function readJsonFile(path) {
	const text = await readUserFile(path, JSON_MEBIBYTES);
	let value;
	try {
		value = require_json.parseJson(text);
	} catch (cause) {
		throw new require_errors.AgentctlError("usage", `${path} is not valid JSON`, { cause });
	}
	return require_inputs.withinDepth(value, path);
}
async function writeUserFile(path, text) {
	try {
		await (0, node_fs_promises.mkdir)((0, node_path.dirname)(path), { recursive: true });
		await (0, node_fs_promises.writeFile)(path, text.endsWith("\n") ? text : `${text}\n`);
	} catch (cause) {
		throw new require_errors.AgentctlError("storage", `cannot write ${path}: ${require_errors.messageOf(cause)}`, { cause });
	}
}

Object.defineProperty(exports, "readJsonFile", {
  enumerable: true,
  get: function () {
    return readJsonFile;
  }
});
Object.defineProperty(exports, "readUserFile", {
  enumerable: true,
  get: function () {
    return readUserFile;
  }
});
Object.defineProperty(exports, "writeUserFile", {
  enumerable: true,
  get: function () {
    return writeUserFile;
  }
});