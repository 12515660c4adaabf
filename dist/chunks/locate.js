"use strict";

let node_fs = require("node:fs");
let node_path = require("node:path");
const require_params = require("./params.js");

// src/config/locate.ts
function findConfig({ env, workingDirectory, startDirectory, file }) {
	const named = file ?? (env.AGCTL_CONFIG || void 0);
	if (named !== void 0) return (0, node_path.resolve)(workingDirectory, named);
	for (let folder = startDirectory ?? workingDirectory;; folder = (0, node_path.dirname)(folder)) {
		if ((0, node_fs.existsSync)((0, node_path.join)(folder, "agctl.yaml"))) return (0, node_path.join)(folder, "agctl.yaml");
		if ((0, node_fs.existsSync)((0, node_path.join)(folder, ".git")) || (0, node_path.dirname)(folder) === folder) return void 0;
	}
}
var NoConfig = class extends require_params.OperationError {};
function unlessAbsent(error) {
	if (!(error instanceof NoConfig)) throw error;
}
function locateConfig(search) {
	const file = findConfig(search);
	if (file !== void 0) return file;
	throw new NoConfig("ConfigError", `there is no agctl.yaml in ${search.startDirectory ?? search.workingDirectory} or above it`, {
		outcome: "not_applied",
		hint: "Write one with \"agctl config init\", or name one in AGCTL_CONFIG."
	});
}

Object.defineProperty(exports, "findConfig", {
  enumerable: true,
  get: function () {
    return findConfig;
  }
});
Object.defineProperty(exports, "locateConfig", {
  enumerable: true,
  get: function () {
    return locateConfig;
  }
});
Object.defineProperty(exports, "unlessAbsent", {
  enumerable: true,
  get: function () {
    return unlessAbsent;
  }
});