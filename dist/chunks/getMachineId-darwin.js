"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_execAsync$1 = require("./execAsync.js");
const require_esm = require("./esm.js");

// node_modules/@opentelemetry/resources/build/src/detectors/platform/node/machine-id/getMachineId-darwin.js
var require_getMachineId_darwin = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports) {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.getMachineId = void 0;
	const execAsync_1 = require_execAsync$1.require_execAsync();
	const api_1 = (require_esm.init_esm(), require_rolldown_runtime.__requireESM(require_esm.esm_exports));
	const EXEC_TIMEOUT_MS = 5e3;
	async function getMachineId() {
		try {
			const idLine = (await (0, execAsync_1.execFileAsync)("/usr/sbin/ioreg", [
				"-rd1",
				"-c",
				"IOPlatformExpertDevice"
			], { timeout: EXEC_TIMEOUT_MS })).stdout.split("\n").find((line) => line.includes("IOPlatformUUID"));
			if (!idLine) return;
			const parts = idLine.split("\" = \"");
			if (parts.length === 2) return parts[1].slice(0, -1);
		} catch (e) {
			api_1.diag.debug(`error reading machine id: ${e}`);
		}
	}
	exports.getMachineId = getMachineId;
}));

Object.defineProperty(exports, "default", {
  enumerable: true,
  get: function () {
    return require_getMachineId_darwin();
  }
});