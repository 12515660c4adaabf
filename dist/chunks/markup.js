"use strict";

const require_untrusted = require("./untrusted.js");

// src/report/markup.ts
var Markup = class {
	text;
	constructor(text) {
		this.text = text;
	}
};
const entities = {
	"&": "&amp;",
	"<": "&lt;",
	">": "&gt;",
	"\"": "&quot;",
	"\n": "&#10;"
};
function element(name, attributes, ...children) {
	let opening = name;
	for (const key in attributes) {
		const value = attributes[key];
		if (value !== void 0) opening += ` ${key}="${escaped(String(value), /[&<>"\n]/g)}"`;
	}
	return new Markup(`<${opening}>${textOf(children)}</${name}>`);
}
function textOf(content) {
	if (content instanceof Markup) return content.text;
	if (content === false || content === void 0) return "";
	if (typeof content === "object") return content.reduce((text, part) => text + textOf(part), "");
	return escaped(String(content), /[&<>"]/g);
}
function escaped(text, signs) {
	const defused = require_untrusted.defuse(text);
	return defused.search(signs) < 0 ? defused : defused.replace(signs, (sign) => entities[sign] ?? sign);
}

Object.defineProperty(exports, "Markup", {
  enumerable: true,
  get: function () {
    return Markup;
  }
});
Object.defineProperty(exports, "element", {
  enumerable: true,
  get: function () {
    return element;
  }
});