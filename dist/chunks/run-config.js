"use strict";

let node_path = require("node:path");

// src/capabilities/run-config.ts
function configOf(context) {
	return context.shared(loadRunConfig);
}
function configSearchOf({ plan, place: { workingDirectory, agctlConfig }, env }) {
	return {
		env,
		workingDirectory,
		startDirectory: (0, node_path.dirname)((0, node_path.resolve)(workingDirectory, plan.file)),
		file: agctlConfig
	};
}
async function loadRunConfig(context) {
	const { loadConfig } = await Promise.resolve().then(() => require("./load.js"));
	return (await loadConfig({
		...configSearchOf(context),
		secrets: context.secrets
	})).config;
}

Object.defineProperty(exports, "configOf", {
  enumerable: true,
  get: function () {
    return configOf;
  }
});
Object.defineProperty(exports, "configSearchOf", {
  enumerable: true,
  get: function () {
    return configSearchOf;
  }
});