"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_version = require("./version.js");

// src/cli/agentctl/commands/version.ts
const printVersion = () => ({
	kind: "Version",
	data: {
		version: require_version.version,
		node: process.versions.node,
		machineOutput: "agentctl.dev/cli/v1"
	},
	text: `agentctl ${require_version.version}`
});

exports.printVersion = printVersion;