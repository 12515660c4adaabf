"use strict";

let node_fs = require("node:fs");
let node_path = require("node:path");

// src/cli/agentctl/workspace.ts
function workspaceOf(invocation) {
	const folder = invocation.text("workspace");
	if (folder === void 0) return void 0;
	if ((0, node_fs.existsSync)(folder) && (0, node_fs.statSync)(folder).isDirectory()) return (0, node_path.resolve)(folder);
	return invocation.refuse(`--workspace ${folder} is not a folder`);
}
function whereNow(file, { attempts }, place) {
	const first = attempts[0]?.place ?? place;
	const former = (0, node_path.resolve)(first.workingDirectory, file);
	const paths = [(0, node_path.resolve)(place.workingDirectory, file), (0, node_path.resolve)(place.base, (0, node_path.relative)(first.base, former))];
	const [path = former, ...others] = new Set(paths.filter((each) => (0, node_fs.existsSync)(each)));
	return [path, ...others];
}

Object.defineProperty(exports, "whereNow", {
  enumerable: true,
  get: function () {
    return whereNow;
  }
});
Object.defineProperty(exports, "workspaceOf", {
  enumerable: true,
  get: function () {
    return workspaceOf;
  }
});