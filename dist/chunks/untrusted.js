"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_util = require("node:util");

// src/report/untrusted.ts
var untrusted_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ defuse: () => defuse });
const unprintable = /[^\P{Cc}\t\n]|[\p{Zl}\p{Zp}\p{Cs}\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]/gu;
const invisible = String.raw`\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}`;
const lineCommand = new RegExp(String.raw`^([\t\p{Zs}${invisible}]*)(?=:[${invisible}]*:)`, "gmu");
const inlineCommand = new RegExp(String.raw`(#[${invisible}]*#[a-z${invisible}]*)\[`, "gu");
const needsCare = /[^\t\n -~✓✗┌─│…]|::|##/;
const lineNeedsCare = /[^ -~✓✗┌─│…]|::|##/;
function defuse(text) {
	if (!needsCare.test(text)) return text;
	return (0, node_util.stripVTControlCharacters)(text).replace(/\r\n?/g, "\n").replace(unprintable, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`).replace(lineCommand, "$1\\").replace(inlineCommand, "$1\\[");
}
function defuseLine(text) {
	return lineNeedsCare.test(text) ? defuse(text.replace(/[\t\r\n]+/g, " ")) : text;
}

Object.defineProperty(exports, "defuse", {
  enumerable: true,
  get: function () {
    return defuse;
  }
});
Object.defineProperty(exports, "defuseLine", {
  enumerable: true,
  get: function () {
    return defuseLine;
  }
});
Object.defineProperty(exports, "untrusted_exports", {
  enumerable: true,
  get: function () {
    return untrusted_exports;
  }
});