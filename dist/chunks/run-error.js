"use strict";

const require_errors = require("./errors.js");

// src/cli/agentctl/run-error.ts
var RunError = class extends require_errors.AgentctlError {
	run;
	constructor(category, message, run, hint) {
		super(category, message, { hint });
		this.run = run;
	}
};

Object.defineProperty(exports, "RunError", {
  enumerable: true,
  get: function () {
    return RunError;
  }
});