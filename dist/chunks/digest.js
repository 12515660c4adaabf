"use strict";

let node_crypto = require("node:crypto");
const require_json = require("./json.js");

// src/kernel/digest.ts
function sha256(data) {
	return (0, node_crypto.hash)("sha256", data);
}
function digestOf(value) {
	return sha256(require_json.canonicalJson(value));
}
function newId(prefix) {
	const time = Date.now().toString(16).padStart(12, "0");
	return `${prefix}-${time.slice(0, 8)}-${time.slice(8)}-7${(0, node_crypto.randomUUID)().slice(15)}`;
}
function fileDigestOf(content) {
	return `sha256:${sha256(content)}`;
}
function planDigestOf(base, tasks) {
	return digestOf([base, tasks.map(({ id }) => id)]);
}

Object.defineProperty(exports, "digestOf", {
  enumerable: true,
  get: function () {
    return digestOf;
  }
});
Object.defineProperty(exports, "fileDigestOf", {
  enumerable: true,
  get: function () {
    return fileDigestOf;
  }
});
Object.defineProperty(exports, "newId", {
  enumerable: true,
  get: function () {
    return newId;
  }
});
Object.defineProperty(exports, "planDigestOf", {
  enumerable: true,
  get: function () {
    return planDigestOf;
  }
});
Object.defineProperty(exports, "sha256", {
  enumerable: true,
  get: function () {
    return sha256;
  }
});