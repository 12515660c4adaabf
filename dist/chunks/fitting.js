"use strict";

const require_plural = require("./plural.js");

// src/report/fitting.ts
const GAP = "\n\n";
const NOTE_BYTES = 100;
const bytesOf = (text) => Buffer.byteLength(text);
function fitSections(sections, maxBytes) {
	const share = maxBytes / sections.length / 2;
	const reserved = sections.map((section) => bytesOf(section(share)) + 2);
	let spare = maxBytes - reserved.reduce((sum, bytes) => sum + bytes, 0);
	return `${paragraphs(sections.map((section, index) => {
		spare += (reserved[index] ?? 0) - 2;
		const text = section(spare);
		spare -= bytesOf(text);
		return text;
	}))}\n`;
}
function paragraphs(texts) {
	return texts.filter(Boolean).join(GAP);
}
function whole(text) {
	return (maxBytes) => bytesOf(text) <= maxBytes ? text : "";
}
function listing({ head, items, render, noun, separator = "\n", tail }) {
	return (maxBytes) => {
		const room = maxBytes - bytesOf(head + (tail ?? "")) - NOTE_BYTES;
		if (items.length === 0 || room < 0) return "";
		const shown = fittingTexts(items, render, room);
		const more = items.length - shown.length;
		const note = more > 0 && `_There is no room here for ${require_plural.plural(more, `more ${noun}`)}._`;
		return paragraphs([
			head + shown.join(separator),
			tail,
			note
		]);
	};
}
function fittingTexts(items, render, maxBytes) {
	const texts = [];
	let left = maxBytes;
	for (const item of items) {
		const text = render(item);
		left -= bytesOf(text) + 2;
		if (left < 0) break;
		texts.push(text);
	}
	return texts;
}

Object.defineProperty(exports, "bytesOf", {
  enumerable: true,
  get: function () {
    return bytesOf;
  }
});
Object.defineProperty(exports, "fitSections", {
  enumerable: true,
  get: function () {
    return fitSections;
  }
});
Object.defineProperty(exports, "fittingTexts", {
  enumerable: true,
  get: function () {
    return fittingTexts;
  }
});
Object.defineProperty(exports, "listing", {
  enumerable: true,
  get: function () {
    return listing;
  }
});
Object.defineProperty(exports, "paragraphs", {
  enumerable: true,
  get: function () {
    return paragraphs;
  }
});
Object.defineProperty(exports, "whole", {
  enumerable: true,
  get: function () {
    return whole;
  }
});