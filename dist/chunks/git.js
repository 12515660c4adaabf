"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_url = require("node:url");
const require_digest = require("./digest.js");
const require_failure = require("./failure.js");
const require_files = require("./files.js");
const require_side_files = require("./side-files.js");
const require_child = require("./child.js");
const require_bare_git = require("./bare-git.js");

// src/capabilities/packs/git.ts
const LOCAL_SECONDS = 120;
async function openCommit({ git: url, rev }, supply) {
	const repository = (0, node_path.join)(supply.cacheFolder, `git-${require_digest.sha256(url).slice(0, 16)}-${rev}`);
	if (!(0, node_fs.existsSync)(repository)) await fetchCommit(url, rev, repository, supply);
	return { read: (path, maxMebibytes) => git([
		"cat-file",
		"blob",
		`${rev}:${path}`
	], repository, supply, { maxMebibytes }) };
}
async function fetchCommit(url, rev, repository, supply) {
	supply.createCacheFolder();
	const draft = (0, node_fs.mkdtempSync)(`${repository}.`);
	const fetchFrom = (address, options) => git([
		"fetch",
		"--quiet",
		"--no-tags",
		"--depth=1",
		"--",
		address,
		`${rev}:refs/pack`
	], draft, supply, options);
	try {
		await git([
			"init",
			"--quiet",
			"--bare",
			"--template="
		], draft, supply);
		const address = new URL(url, (0, node_url.pathToFileURL)((0, node_path.join)(supply.folder, "/")));
		if (address.protocol === "file:") await fetchFrom(containedUrl(address, supply.folder), {});
		else await supply.online(async (connector, signal) => fetchFrom(address.href, {
			signal,
			settings: await require_bare_git.httpsSettings(address, connector, draft)
		}));
		(0, node_fs.renameSync)(draft, repository);
	} catch (error) {
		if (!(0, node_fs.existsSync)(repository)) throw error;
	} finally {
		(0, node_fs.rmSync)(draft, {
			recursive: true,
			force: true
		});
	}
}
function containedUrl(address, folder) {
	try {
		const path = (0, node_url.fileURLToPath)(address);
		require_side_files.refuseEscape(path, path, folder, "the workflow's folder");
		return (0, node_url.pathToFileURL)((0, node_fs.realpathSync)(path)).href;
	} catch (cause) {
		throw new Error(require_files.unreadableMessage(address.href, cause), { cause });
	}
}
async function git(args, repository, { env }, options = {}) {
	const { signal, maxMebibytes = 1 } = options;
	const output = {
		stdout: [],
		stderr: []
	};
	let sizeBytes = 0;
	const onOutput = (chunk, stream) => {
		require_files.assertSize({ size: sizeBytes += chunk.length }, maxMebibytes);
		output[stream].push(chunk);
	};
	const launch = require_bare_git.bareGit(args, repository, env, {
		settings: options.settings,
		protocols: "file:https"
	});
	if (await require_child.runChild(launch, {
		signal,
		timeoutSeconds: LOCAL_SECONDS,
		onOutput
	}) === 0) return Buffer.concat(output.stdout);
	const reason = Buffer.concat(output.stderr).toString().trim().split("\n")[0];
	throw new require_failure.TaskError(signal ? "provider" : "error", `git ${String(args[0])} failed: ${String(reason)}`);
}

exports.openCommit = openCommit;