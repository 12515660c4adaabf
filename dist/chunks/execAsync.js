"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");

// node_modules/@opentelemetry/resources/build/src/detectors/platform/node/machine-id/execAsync.js
var require_execAsync = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports) {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.execFileAsync = exports.execAsync = void 0;
	const child_process = require("child_process");
	const util = require("util");
	exports.execAsync = util.promisify(child_process.exec);
	exports.execFileAsync = util.promisify(child_process.execFile);
}));

Object.defineProperty(exports, "require_execAsync", {
  enumerable: true,
  get: function () {
    return require_execAsync;
  }
});