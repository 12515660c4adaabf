"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_lookout = require("./lookout.js");
const require_npm_registry = require("./npm-registry.js");

// src/capabilities/process/probes/yarn.ts
const NO_REGISTRY = "Yarn could not say which registry it uses";
async function linesOf(lookout, args) {
	const { exitCode, stdout } = await lookout.askTool([...args, "--json"]);
	if (exitCode !== 0) throw new Error(NO_REGISTRY);
	return stdout.split("\n").map(require_lookout.jsonIn);
}
const yarnPublish = (options) => async (lookout) => {
	const local = await require_npm_registry.packageAt((0, node_path.resolve)(lookout.cwd, options.operands[1] ?? "."));
	const [own, ofNpm] = (await linesOf(lookout, ["config", "list"])).map(require_lookout.mapIn).filter(({ type }) => type === "inspect").map(({ data }) => require_lookout.mapIn(data));
	const configured = (key) => require_lookout.textIn(ofNpm?.[key]) ?? require_lookout.textIn(own?.[key]);
	const registry = require_lookout.textIn(require_lookout.mapIn(local.manifest.publishConfig).registry) ?? configured(`${require_npm_registry.scopeOf(local.manifest) ?? ""}:registry`) ?? options.get("--registry") ?? configured("registry");
	if (!registry) throw new Error(NO_REGISTRY);
	return require_npm_registry.inventoryOf([require_npm_registry.npmAimedAt(registry, local, lookout)], options, lookout);
};
const yarnNpmPublish = (options) => async (lookout) => {
	const source = await require_npm_registry.packageAt(lookout.cwd);
	const scripts = Object.entries(require_lookout.mapIn(source.manifest.scripts)).filter(([name]) => name.startsWith("pre"));
	const local = {
		...source,
		manifest: {
			...source.manifest,
			scripts: Object.fromEntries(scripts)
		}
	};
	const setting = async (name) => (await linesOf(lookout, [
		"config",
		"get",
		name,
		"--no-redacted"
	]))[0];
	const scope = require_npm_registry.scopeOf(local.manifest);
	const ofScope = scope ? require_lookout.mapIn(require_lookout.mapIn(await setting("npmScopes"))[scope.slice(1)]) : {};
	const registry = (require_lookout.textIn(require_lookout.mapIn(local.manifest.publishConfig).registry) ?? require_lookout.textIn(ofScope.npmPublishRegistry) ?? require_lookout.textIn(ofScope.npmRegistryServer) ?? require_lookout.textIn(await setting("npmPublishRegistry")) ?? require_lookout.textIn(await setting("npmRegistryServer")))?.replace(/\/$/, "");
	if (!registry) throw new Error(NO_REGISTRY);
	const address = registry.replace(/^https?:/, "");
	const registries = require_lookout.mapIn(await setting("npmRegistries"));
	const entry = registries[registry] ?? registries[address];
	const token = require_lookout.textIn(ofScope.npmAuthToken) ?? require_lookout.textIn(entry ? require_lookout.mapIn(entry).npmAuthToken : await setting("npmAuthToken"));
	const login = token ? { [`npm_config_${address}/:_authToken`]: token } : {};
	return require_npm_registry.inventoryOf([require_npm_registry.npmAimedAt(registry, local, lookout, login)], options, lookout);
};

exports.yarnNpmPublish = yarnNpmPublish;
exports.yarnPublish = yarnPublish;