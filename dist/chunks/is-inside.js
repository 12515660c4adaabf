"use strict";

let node_path = require("node:path");

// src/kernel/is-inside.ts
function isInside(folder, path) {
	const way = (0, node_path.relative)(folder, path);
	return way.split(node_path.sep)[0] !== ".." && !(0, node_path.isAbsolute)(way);
}
function isInGitFolder(relativePath) {
	return /(?:^|[\\/])\.git(?:$|[\\/])/i.test(relativePath);
}

Object.defineProperty(exports, "isInGitFolder", {
  enumerable: true,
  get: function () {
    return isInGitFolder;
  }
});
Object.defineProperty(exports, "isInside", {
  enumerable: true,
  get: function () {
    return isInside;
  }
});