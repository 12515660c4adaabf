"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_esm = require("./esm.js");

// node_modules/@opentelemetry/resources/build/src/detectors/platform/node/machine-id/getMachineId-unsupported.js
var require_getMachineId_unsupported = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports) {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.getMachineId = void 0;
	const api_1 = (require_esm.init_esm(), require_rolldown_runtime.__requireESM(require_esm.esm_exports));
	async function getMachineId() {
		api_1.diag.debug("could not read machine-id: unsupported platform");
	}
	exports.getMachineId = getMachineId;
}));

Object.defineProperty(exports, "default", {
  enumerable: true,
  get: function () {
    return require_getMachineId_unsupported();
  }
});