"use strict";

// src/capabilities/builtins/status.ts
function statusOf(changed) {
	return {
		status: changed ? "changed" : "unchanged",
		changed
	};
}

Object.defineProperty(exports, "statusOf", {
  enumerable: true,
  get: function () {
    return statusOf;
  }
});