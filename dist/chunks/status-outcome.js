"use strict";

// src/net/status-outcome.ts
function outcomeOfStatus(status) {
	if (status >= 200 && status < 300 || status === 303) return "applied";
	if (status >= 400 && status < 500 || status === 307 || status === 308) return "not_applied";
	return "uncertain";
}
function isTransientStatus(status) {
	return status === 429 || status >= 500;
}

Object.defineProperty(exports, "isTransientStatus", {
  enumerable: true,
  get: function () {
    return isTransientStatus;
  }
});
Object.defineProperty(exports, "outcomeOfStatus", {
  enumerable: true,
  get: function () {
    return outcomeOfStatus;
  }
});