"use strict";

// src/operations/window.ts
function spanOf(args, defaultSeconds, { task }) {
	const { within, timeout, lookback, fromBeginning } = task?.call.isProbe ? asProbe(args) : args;
	const nowMs = task ? Date.now() : performance.timeOrigin;
	const opensMs = task?.windowStartMs();
	const seconds = within ?? timeout ?? defaultSeconds;
	const sinceMs = lookback === void 0 ? opensMs ?? nowMs - seconds * 1e3 : nowMs - lookback * 1e3;
	return {
		sinceMs: fromBeginning ? void 0 : sinceMs,
		seconds,
		waits: within !== void 0
	};
}
function asProbe(args) {
	return {
		fromBeginning: args.lookback === void 0,
		...args.timeout === void 0 && { within: 0 },
		...args
	};
}
function openingText(sinceMs) {
	return sinceMs === void 0 || sinceMs <= 0 ? "the beginning" : `${new Date(sinceMs).toISOString()} on`;
}

Object.defineProperty(exports, "openingText", {
  enumerable: true,
  get: function () {
    return openingText;
  }
});
Object.defineProperty(exports, "spanOf", {
  enumerable: true,
  get: function () {
    return spanOf;
  }
});