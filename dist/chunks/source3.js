"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_host = require("./host.js");
const require_known_secrets = require("./known-secrets.js");
const require_load = require("./load3.js");
const require_request = require("./request.js");
const require_inputs = require("./inputs2.js");
const require_workspace = require("./workspace2.js");

// src/cli/agentctl/source.ts
async function compile(invocation, file = invocation.operand("FILE"), stored) {
	const { options, host } = loadOptionsOf(invocation, stored);
	const loaded = await require_load.loadOne(options.workingDirectory === process.cwd() ? file : (0, node_path.resolve)(file), options);
	const place = {
		workingDirectory: options.workingDirectory,
		base: loaded.base
	};
	return {
		...loaded,
		host,
		place
	};
}
async function compileSuite(invocation, stored) {
	const { options, host } = loadOptionsOf(invocation, stored?.place);
	const { workingDirectory } = options;
	const workspace = stored?.files?.some(({ base }) => base !== "") ? require_workspace.workspaceOf(invocation) : options.workspace;
	const request = stored?.request ?? requestOf(invocation, workingDirectory);
	const loaded = await require_load.loadSuite(request, {
		...options,
		workspace
	});
	const place = {
		workingDirectory,
		base: loaded.base
	};
	return {
		...loaded,
		host,
		place,
		request
	};
}
function requestOf(invocation, workingDirectory) {
	const { operands } = invocation.line;
	const [only, tags, shard] = [
		invocation.list("only"),
		require_request.parseTags(invocation.list("tag")),
		invocation.text("shard")
	];
	if (operands.includes("")) invocation.refuse("one FILE is empty");
	if (only.some((text) => text.trim() === "")) invocation.refuse("--only is empty");
	if (invocation.has("tag") && tags.length === 0) invocation.refuse("--tag is empty");
	return {
		paths: operands.map((path) => workingDirectory === process.cwd() ? path : (0, node_path.resolve)(path)),
		only,
		tags,
		shard: shard === void 0 ? void 0 : require_request.parseShard(shard) ?? invocation.refuse(`--shard ${"must be like 2/4, for the second of four"}`),
		jobs: invocation.integer("jobs", {
			min: 1,
			max: 256
		})
	};
}
function loadOptionsOf(invocation, stored) {
	const workspace = require_workspace.workspaceOf(invocation);
	const workingDirectory = workspace ?? stored?.workingDirectory ?? process.cwd();
	const host = require_host.createHost(invocation.env, invocation.secrets);
	return {
		options: {
			kinds: host.kinds,
			workingDirectory,
			workspace: workspace ?? stored?.base,
			varsFiles: invocation.list("vars-file").map((path) => (0, node_path.resolve)(path)),
			vars: require_inputs.assignmentsOf(invocation, "var"),
			offline: invocation.has("offline"),
			locked: invocation.has("locked"),
			fetchPack: require_host.packFetcherOf(host),
			secretsOf: (plan) => require_known_secrets.secretsKnownTo(host, plan)
		},
		host
	};
}

exports.compile = compile;
exports.compileSuite = compileSuite;
exports.loadOptionsOf = loadOptionsOf;