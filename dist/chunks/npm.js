"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_lookout = require("./lookout.js");
const require_npm_registry = require("./npm-registry.js");

// src/capabilities/process/probes/npm.ts
const picksWorkspaces = /^(?:-w|-ws|--(?:ws|workspaces?|include-workspace-root))$/;
const picksRegistry = /^--(?:(?:@[^:]+:)?registry|scope|userconfig|globalconfig|\/\/.*)$/;
const flagsLike = (pattern, given) => given.filter(([name]) => pattern.test(name)).map(([name, value]) => `${name}=${value}`);
const npmPublish = (options) => async (lookout) => {
	const packages = await packagesOf(options, lookout);
	return require_npm_registry.inventoryOf(packages.map((local) => uploadOf(local, options, lookout)), options, lookout);
};
async function packagesOf({ operands, all }, lookout) {
	const [, target = "."] = operands;
	const workspaces = flagsLike(picksWorkspaces, all).map((flag) => flag.replace(/^-ws=/, "--workspaces="));
	if (workspaces.length === 0 || target !== ".") {
		const local = await require_npm_registry.packageAt((0, node_path.resolve)(lookout.cwd, target));
		if (local.manifest.workspaces && await settingsPickWorkspaces(lookout)) throw new Error("npm's settings choose workspaces that the command does not name");
		return [local];
	}
	const { exitCode, stdout } = await lookout.askTool([
		"exec",
		...workspaces,
		"--call",
		"node -p \"process.cwd()\""
	]);
	if (exitCode !== 0) throw new Error("npm could not list the workspaces");
	return (await Promise.all(stdout.split(/\r?\n/).map(require_npm_registry.packageAt))).filter(({ manifest }) => !manifest.private);
}
async function settingsPickWorkspaces(lookout) {
	const { exitCode, stdout } = await lookout.askTool([
		"config",
		"get",
		"workspace",
		"workspaces"
	]);
	return exitCode !== 0 || /^workspace(?:=\S|s=true)/m.test(stdout);
}
function uploadOf(local, { all }, lookout) {
	const configured = Object.entries(require_lookout.mapIn(local.manifest.publishConfig)).map(([key, value]) => [`--${key}`, require_lookout.textIn(value) ?? ""]);
	const aim = flagsLike(picksRegistry, [...configured, ...all]);
	return {
		...local,
		npm: (args) => lookout.askTool([...aim, ...args])
	};
}

exports.npmPublish = npmPublish;