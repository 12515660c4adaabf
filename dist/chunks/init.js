"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_files = require("./files.js");
const require_shell_word = require("./shell-word.js");
const require_list = require("./list.js");
const require_provider_kinds = require("./provider-kinds.js");
const require_starter_files = require("./starter-files.js");

// src/cli/agentctl/ready/model.ts
const DEFAULT_MODEL = "claude-sonnet-4-6";
const kinds = Object.keys(require_provider_kinds.providerKinds).filter((kind) => kind !== "fake");
function modelOf(invocation) {
	const refuse = (message) => invocation.refuse(message);
	const written = invocation.text("provider") ?? "anthropic";
	const kind = kinds.find((each) => each === written) ?? refuse(`--provider takes ${kinds.join(", ")}, not "${written}"`);
	const name = invocation.text("model") ?? (kind === "anthropic" ? DEFAULT_MODEL : refuse(`--provider ${kind} needs --model`));
	const { endpoint: usual, credentialVariable } = require_provider_kinds.providerKinds[kind];
	const given = invocation.text("endpoint");
	const endpoint = given ?? usual ?? refuse(`--provider ${kind} needs --endpoint`);
	if (!/^https?:\/\//.test(endpoint) || !URL.canParse(endpoint)) refuse("--endpoint takes an http or https URL");
	const { host, hostname } = new URL(endpoint);
	const isOnRunner = [
		"localhost",
		"127.0.0.1",
		"[::1]"
	].includes(hostname);
	const keyVariable = credentialVariable ?? (isOnRunner ? void 0 : "MODEL_API_KEY");
	const fields = [
		`kind: ${kind}`,
		given && `endpoint: ${scalar(given)}`,
		keyVariable !== credentialVariable && `credential: { env: ${keyVariable ?? ""} }`
	];
	return {
		policy: isOnRunner ? `{ ephemeralHosts: [${scalar(host)}] }` : `{ networkAllowlist: [${scalar(hostname)}] }`,
		provider: `{ ${fields.filter(Boolean).join(", ")} }`,
		name: scalar(name),
		keyVariable
	};
}
function scalar(text) {
	return /^[a-z]\w*[.-][\w.-]+$/i.test(text) ? text : JSON.stringify(text);
}

// src/cli/agentctl/commands/init.ts
const init = async (invocation) => {
	const folder = invocation.optionalOperand("FOLDER") ?? ".";
	const action = invocation.required("action");
	if (!/^(?:\.\/[\w./-]*|\w[\w.-]*\/[\w./-]+@[\w./-]+)$/.test(action)) invocation.refuse(`--action takes OWNER/REPOSITORY@REF or ./FOLDER, not "${action}"`);
	const { files, next } = await readyStart(invocation, action) ?? {
		files: await filesFor(action, invocation.text("openapi"), folder),
		next: `agentctl run ${require_shell_word.shellWord((0, node_path.join)(folder, "tests"))}`
	};
	const written = [];
	const kept = [];
	for (const [name, text] of Object.entries(files)) {
		const path = (0, node_path.join)(folder, name);
		if (await create(path, text)) written.push(path);
		else kept.push(path);
	}
	const unfinished = action.startsWith("OWNER/") && written.filter((path) => path.endsWith(".yml")).join(" and ");
	const lines = [
		...written.map((path) => `Wrote ${path}`),
		...kept.map((path) => `Kept ${path}, which was already there`),
		invocation.has("explain") && kept.length > 0 && "To see what a kept file needs for the agent, run this in an empty folder.",
		`\nNext: ${next}`,
		unfinished && `In ${unfinished}, replace OWNER with the owner of the Action's repository.`
	];
	return {
		kind: "Init",
		data: {
			written,
			kept
		},
		text: lines.filter(Boolean).join("\n")
	};
};
async function readyStart(invocation, action) {
	const chosen = Object.entries(require_list.readyWorkflows).filter(([name]) => invocation.has(name));
	const switches = Object.keys(require_list.readyWorkflows).map((name) => `--${name}`);
	if (chosen.length === 0) {
		const stray = [
			"provider",
			"model",
			"endpoint"
		].find((flag) => invocation.has(flag));
		return stray === void 0 ? void 0 : invocation.refuse(`--${stray} needs ${switches.join(" or ")}`);
	}
	if (invocation.has("openapi")) invocation.refuse(`--openapi does not go with ${switches.join(" or ")}`);
	const model = modelOf(invocation);
	const files = {};
	for (const [, ready] of chosen) Object.assign(files, (await ready.load())(action, model));
	return {
		files,
		next: `${(model.keyVariable && `add the secret ${model.keyVariable} to the repository, `) ?? ""}commit these files, and open a pull request.`
	};
}
async function filesFor(action, contract, folder) {
	const starter = require_starter_files.starterFiles(action);
	if (contract === void 0) return starter;
	const { suiteOfContract } = await Promise.resolve().then(() => require("./suite.js"));
	const forGitHub = Object.entries(starter).filter(([name]) => name.startsWith(".github/"));
	return {
		...suiteOfContract(require_files.displayPath(folder, contract), folder),
		...Object.fromEntries(forGitHub)
	};
}
async function create(path, text) {
	const fail = (cause) => {
		throw new require_errors.AgentctlError("storage", `cannot write ${path}: ${require_errors.messageOf(cause)}`, { cause });
	};
	await (0, node_fs_promises.mkdir)((0, node_path.dirname)(path), { recursive: true }).catch(fail);
	return (0, node_fs_promises.writeFile)(path, text, { flag: "wx" }).then(() => true, (error) => require_errors.codeOf(error) === "EEXIST" ? false : fail(error));
}

exports.init = init;