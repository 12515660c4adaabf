"use strict";

// src/yaml/comments.ts
const HASH_COMMENTS = "a comment must start with \"#\", not with \"//\" or \"/*\"";
function slashCommentIn(text) {
	if (!/^\s*(?:[{[]|\/[/*])/.test(text)) return void 0;
	const match = /^[ \t]*(?=\/[/*])/m.exec(text);
	return match ? match.index + match[0].length : void 0;
}
function endsInSlashComment(plain) {
	return /^(?:true|false|null|-?\d[\d.]*)\s+\/[/*]/.test(plain);
}

Object.defineProperty(exports, "HASH_COMMENTS", {
  enumerable: true,
  get: function () {
    return HASH_COMMENTS;
  }
});
Object.defineProperty(exports, "endsInSlashComment", {
  enumerable: true,
  get: function () {
    return endsInSlashComment;
  }
});
Object.defineProperty(exports, "slashCommentIn", {
  enumerable: true,
  get: function () {
    return slashCommentIn;
  }
});