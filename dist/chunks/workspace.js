"use strict";

// src/kernel/workspace.ts
const HEAD_ENTRY = ".git/HEAD";
function isRefEntry(entry) {
	return entry.startsWith(".git/");
}
function refEntry(ref) {
	return `.git/${ref}`;
}
function imageEntry(image) {
	return `image ${image}`;
}
function imageOfEntry(entry) {
	return /^image (\S+)$/.exec(entry)?.[1];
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
Object.defineProperty(exports, "refEntry", {
  enumerable: true,
  get: function () {
    return refEntry;
  }
});