"use strict";

// src/kernel/errors.ts
const exitCodes = {
	usage: 2,
	policy: 3,
	blocked: 3,
	failed: 4,
	storage: 5,
	provider: 6,
	cancelled: 130
};
var AgentctlError = class extends Error {
	category;
	hint;
	diagnostics;
	constructor(category, message, { hint, diagnostics = [], cause } = {}) {
		super(message, { cause });
		this.category = category;
		this.hint = hint;
		this.diagnostics = diagnostics;
	}
};
function isStorageError(error) {
	return error instanceof AgentctlError && error.category === "storage";
}
function messageOf(error) {
	if (typeof error !== "object" || error === null || !("message" in error)) return String(error);
	return String(error.message);
}
function codeOf(error) {
	return typeof error === "object" && error !== null && "code" in error ? String(error.code) : void 0;
}

Object.defineProperty(exports, "AgentctlError", {
  enumerable: true,
  get: function () {
    return AgentctlError;
  }
});
Object.defineProperty(exports, "codeOf", {
  enumerable: true,
  get: function () {
    return codeOf;
  }
});
Object.defineProperty(exports, "exitCodes", {
  enumerable: true,
  get: function () {
    return exitCodes;
  }
});
Object.defineProperty(exports, "isStorageError", {
  enumerable: true,
  get: function () {
    return isStorageError;
  }
});
Object.defineProperty(exports, "messageOf", {
  enumerable: true,
  get: function () {
    return messageOf;
  }
});