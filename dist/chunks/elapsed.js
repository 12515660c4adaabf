"use strict";

// src/operations/elapsed.ts
function msSince(startMs) {
	return Math.trunc(performance.now() - startMs);
}

Object.defineProperty(exports, "msSince", {
  enumerable: true,
  get: function () {
    return msSince;
  }
});