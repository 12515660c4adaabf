"use strict";

// src/kernel/calls-of-task.ts
function callsOf({ work, reconcile, compensate }) {
	return [
		work.type === "call" ? work.call : void 0,
		reconcile?.call,
		compensate?.call
	].filter((call) => !!call);
}

Object.defineProperty(exports, "callsOf", {
  enumerable: true,
  get: function () {
    return callsOf;
  }
});