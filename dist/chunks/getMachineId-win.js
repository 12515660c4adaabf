"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_execAsync$1 = require("./execAsync.js");
const require_esm = require("./esm.js");

// node_modules/@opentelemetry/resources/build/src/detectors/platform/node/machine-id/getMachineId-win.js
var require_getMachineId_win = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports) {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.getMachineId = void 0;
	const process = require("process");
	const execAsync_1 = require_execAsync$1.require_execAsync();
	const api_1 = (require_esm.init_esm(), require_rolldown_runtime.__requireESM(require_esm.esm_exports));
	async function getMachineId() {
		const args = "QUERY HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Cryptography /v MachineGuid";
		let command = "%windir%\\System32\\REG.exe";
		if (process.arch === "ia32" && "PROCESSOR_ARCHITEW6432" in process.env) command = "%windir%\\sysnative\\cmd.exe /c " + command;
		try {
			const parts = (await (0, execAsync_1.execAsync)(`${command} ${args}`)).stdout.split("REG_SZ");
			if (parts.length === 2) return parts[1].trim();
		} catch (e) {
			api_1.diag.debug(`error reading machine id: ${e}`);
		}
	}
	exports.getMachineId = getMachineId;
}));

Object.defineProperty(exports, "default", {
  enumerable: true,
  get: function () {
    return require_getMachineId_win();
  }
});