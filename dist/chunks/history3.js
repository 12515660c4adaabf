"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_history = require("./history2.js");
const require_sqlite = require("./sqlite.js");

// src/cli/agentctl/history.ts
var history_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ historyFor: () => historyFor });
function historyFor({ databasePath, env }) {
	require_sqlite.skipWasmOptimiser();
	return new require_history.History(databasePath, { env });
}

Object.defineProperty(exports, "historyFor", {
  enumerable: true,
  get: function () {
    return historyFor;
  }
});
Object.defineProperty(exports, "history_exports", {
  enumerable: true,
  get: function () {
    return history_exports;
  }
});