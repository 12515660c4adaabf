"use strict";

const require_untrusted = require("./untrusted.js");

// src/report/backlog.ts
const MOST_WAITING_BYTES = 1048576;
function backlogOf(stream) {
	if (stream.writableLength <= MOST_WAITING_BYTES) return void 0;
	return new Promise((resolve) => stream.write("", () => resolve()));
}

// src/report/task-output.ts
const beyondAscii = /[^\t\n -~]/;
function taskOutput(taskId, text) {
	const mark = `${taskId} │ `;
	const isAscii = !beyondAscii.test(text);
	const safe = isAscii && !text.includes("::") && !text.includes("##") ? text : require_untrusted.defuse(text);
	const start = isAscii ? Buffer.from(mark).toString("latin1") : mark;
	const lines = (safe.endsWith("\n") ? safe.slice(0, -1) : safe).split("\n");
	return Buffer.from(`${start}${lines.join(`\n${start}`)}\n`, isAscii ? "latin1" : "utf8");
}

Object.defineProperty(exports, "backlogOf", {
  enumerable: true,
  get: function () {
    return backlogOf;
  }
});
Object.defineProperty(exports, "taskOutput", {
  enumerable: true,
  get: function () {
    return taskOutput;
  }
});