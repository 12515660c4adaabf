"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_esm = require("./esm.js");

// node_modules/@opentelemetry/resources/build/src/detectors/platform/node/machine-id/getMachineId-linux.js
var require_getMachineId_linux = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports) {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.getMachineId = void 0;
	const fs_1 = require("fs");
	const api_1 = (require_esm.init_esm(), require_rolldown_runtime.__requireESM(require_esm.esm_exports));
	async function getMachineId() {
		for (const path of ["/etc/machine-id", "/var/lib/dbus/machine-id"]) try {
			return (await fs_1.promises.readFile(path, { encoding: "utf8" })).trim();
		} catch (e) {
			api_1.diag.debug(`error reading machine id: ${e}`);
		}
	}
	exports.getMachineId = getMachineId;
}));

Object.defineProperty(exports, "default", {
  enumerable: true,
  get: function () {
    return require_getMachineId_linux();
  }
});