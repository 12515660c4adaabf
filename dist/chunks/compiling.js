"use strict";

// src/bundled/compiling.ts
function whileCompiling(loading) {
	const reasonToLive = setInterval(() => void 0, 6e4);
	return loading.finally(() => clearInterval(reasonToLive));
}

Object.defineProperty(exports, "whileCompiling", {
  enumerable: true,
  get: function () {
    return whileCompiling;
  }
});