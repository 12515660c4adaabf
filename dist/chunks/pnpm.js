"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_lookout = require("./lookout.js");
const require_npm_registry = require("./npm-registry.js");

// src/capabilities/process/probes/pnpm.ts
const pnpmPublish = (options) => async (lookout) => {
	const folder = (0, node_path.resolve)(lookout.cwd, options.get("-C", "--dir") ?? ".");
	const source = await require_npm_registry.packageAt((0, node_path.resolve)(folder, options.operands[1] ?? "."));
	const publishConfig = require_lookout.mapIn(source.manifest.publishConfig);
	const directory = require_lookout.textIn(publishConfig.directory);
	const packed = source.folder && directory ? await require_npm_registry.packageAt((0, node_path.resolve)(source.folder, directory)) : source;
	const local = {
		...packed,
		manifest: {
			...packed.manifest,
			scripts: source.manifest.scripts ?? {}
		}
	};
	const configured = async (key) => {
		const { exitCode, stdout } = await lookout.askTool([
			"--dir",
			folder,
			"config",
			"get",
			key
		]);
		if (exitCode !== 0) throw new Error("pnpm could not say which registry it uses");
		return /https?:[^\s"]+/.exec(stdout)?.[0];
	};
	const scope = require_npm_registry.scopeOf(local.manifest);
	const named = [
		scope && (require_lookout.textIn(publishConfig[`${scope}:registry`]) ?? await configured(`${scope}:registry`)),
		options.get("--registry"),
		require_lookout.textIn(publishConfig.registry)
	].flatMap((url) => url ?? []);
	if (new Set(named.map((url) => url.replace(/\/$/, ""))).size > 1) throw new Error("the scope, --registry and publishConfig do not name the same registry");
	const registry = named[0] ?? await configured("registry") ?? "https://registry.npmjs.org/";
	return require_npm_registry.inventoryOf([require_npm_registry.npmAimedAt(registry, local, lookout)], options, lookout);
};

exports.pnpmPublish = pnpmPublish;