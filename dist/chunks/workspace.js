"use strict";

// src/kernel/workspace.ts
const REF_PREFIX = ".git/";
const HEAD_ENTRY = refEntry("HEAD");
function isRefEntry(entry) {
	return entry.startsWith(REF_PREFIX);
}
function refEntry(ref) {
	return REF_PREFIX + ref;
}
function refsOf(survey) {
	const entries = [...survey].filter(([entry]) => isRefEntry(entry));
	return new Map(entries.map(([entry, commit]) => [entry.slice(5), commit]));
}
function imageEntry(image) {
	return `image ${image}`;
}
function imageOfEntry(entry) {
	return /^image (\S+)$/.exec(entry)?.[1];
}
function mayPush(reads) {
	return reads !== void 0 && (reads.names(HEAD_ENTRY) || reads.scriptsPush?.() === true);
}

Object.defineProperty(exports, "HEAD_ENTRY", {
  enumerable: true,
  get: function () {
    return HEAD_ENTRY;
  }
});
Object.defineProperty(exports, "imageEntry", {
  enumerable: true,
  get: function () {
    return imageEntry;
  }
});
Object.defineProperty(exports, "imageOfEntry", {
  enumerable: true,
  get: function () {
    return imageOfEntry;
  }
});
Object.defineProperty(exports, "isRefEntry", {
  enumerable: true,
  get: function () {
    return isRefEntry;
  }
});
Object.defineProperty(exports, "mayPush", {
  enumerable: true,
  get: function () {
    return mayPush;
  }
});
Object.defineProperty(exports, "refEntry", {
  enumerable: true,
  get: function () {
    return refEntry;
  }
});
Object.defineProperty(exports, "refsOf", {
  enumerable: true,
  get: function () {
    return refsOf;
  }
});