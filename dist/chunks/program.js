"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_which$1 = require("./which.js");

// src/capabilities/process/program.ts
var program_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	findOnPath: () => findOnPath,
	locateProgram: () => locateProgram
});
var import_which = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_which$1.require_which(), 1);
function findOnPath(name, env) {
	return import_which.default.sync(name, {
		path: env.PATH,
		nothrow: true
	}) ?? void 0;
}
function locateProgram(command, env) {
	return (0, node_path.basename)(command) === command ? findOnPath(command, env) ?? command : command;
}

Object.defineProperty(exports, "findOnPath", {
  enumerable: true,
  get: function () {
    return findOnPath;
  }
});
Object.defineProperty(exports, "locateProgram", {
  enumerable: true,
  get: function () {
    return locateProgram;
  }
});
Object.defineProperty(exports, "program_exports", {
  enumerable: true,
  get: function () {
    return program_exports;
  }
});