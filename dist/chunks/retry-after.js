"use strict";

// src/net/retry-after.ts
function retryAfterMs(header = "") {
	const waitMs = /^\d+$/.test(header) ? Number(header) * 1e3 : Date.parse(header) - Date.now();
	return Number.isNaN(waitMs) ? void 0 : Math.max(0, waitMs);
}

Object.defineProperty(exports, "retryAfterMs", {
  enumerable: true,
  get: function () {
    return retryAfterMs;
  }
});