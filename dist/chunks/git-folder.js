"use strict";

let node_fs = require("node:fs");
let node_path = require("node:path");

// src/checkpoint/git-folder.ts
function gitFolderOf(folder) {
	const candidate = (0, node_path.join)(folder, ".git");
	if ((0, node_fs.existsSync)(candidate)) return candidate;
	return (0, node_path.dirname)(folder) === folder ? void 0 : gitFolderOf((0, node_path.dirname)(folder));
}

Object.defineProperty(exports, "gitFolderOf", {
  enumerable: true,
  get: function () {
    return gitFolderOf;
  }
});