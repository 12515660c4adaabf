"use strict";

// src/operations/protobuf/floats.ts
function floatJson(value) {
	if (!Number.isFinite(value)) return String(value);
	for (let digits = 1;; digits++) {
		const short = Number(value.toPrecision(digits));
		if (Math.fround(short) === Math.fround(value)) return short;
	}
}

Object.defineProperty(exports, "floatJson", {
  enumerable: true,
  get: function () {
    return floatJson;
  }
});