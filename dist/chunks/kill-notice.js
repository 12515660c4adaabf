"use strict";

// src/engine/kill-notice.ts
var KillNotice = class extends Error {};
var TeardownsLeft = class extends Error {
	run;
	constructor(run, taskIds) {
		super(`teardowns have yet to run: ${taskIds.join(", ")}`);
		this.run = run;
	}
};

Object.defineProperty(exports, "KillNotice", {
  enumerable: true,
  get: function () {
    return KillNotice;
  }
});
Object.defineProperty(exports, "TeardownsLeft", {
  enumerable: true,
  get: function () {
    return TeardownsLeft;
  }
});