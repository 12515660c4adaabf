"use strict";

let node_path = require("node:path");
const require_files = require("./files.js");

// src/workflow/suite/request.ts
const SHARD_FORM = "must be like 2/4, for the second of four";
function parseShard(text) {
	const [, index = 0, count = 0] = (/^(\d{1,6}) *\/ *(\d{1,6})$/.exec(text.trim()) ?? []).map(Number);
	return index >= 1 && index <= count ? {
		index,
		count
	} : void 0;
}
function parseTags(texts) {
	return texts.flatMap((text) => text.split(/[,\n]/).map((tag) => tag.trim())).filter(Boolean);
}
function selectionIdentityOf({ shard, only = [], tags = [] }) {
	const parts = {};
	if (shard) parts.shard = `${shard.index}/${shard.count}`;
	if (only.length > 0) parts.only = only.join(", ");
	if (tags.length > 0) parts.tags = tags.join(", ");
	return parts;
}
function subjectOf(paths, workingDirectory) {
	const [first = [], ...others] = paths.map((path) => require_files.displayPath(workingDirectory, (0, node_path.resolve)(workingDirectory, path)).split("/"));
	const end = first.findIndex((part, index) => others.some((other) => other[index] !== part));
	return first.slice(0, end < 0 ? void 0 : end).join("/") || ".";
}

Object.defineProperty(exports, "SHARD_FORM", {
  enumerable: true,
  get: function () {
    return SHARD_FORM;
  }
});
Object.defineProperty(exports, "parseShard", {
  enumerable: true,
  get: function () {
    return parseShard;
  }
});
Object.defineProperty(exports, "parseTags", {
  enumerable: true,
  get: function () {
    return parseTags;
  }
});
Object.defineProperty(exports, "selectionIdentityOf", {
  enumerable: true,
  get: function () {
    return selectionIdentityOf;
  }
});
Object.defineProperty(exports, "subjectOf", {
  enumerable: true,
  get: function () {
    return subjectOf;
  }
});