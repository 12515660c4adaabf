"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_params = require("./params.js");
const require_state_folder = require("./state-folder.js");
const require_run_connector = require("./run-connector.js");
const require_read_secret = require("./read-secret.js");

// src/capabilities/packs/fetch.ts
const DOWNLOAD_SECONDS = 120;
async function fetchPack(request, { env, secrets }) {
	const { source, folder, base, policy, offline } = request;
	const context = {
		plan: { policy },
		place: { base },
		env
	};
	async function resolveSecret(reference) {
		const value = await require_read_secret.readSecret(reference, context, false);
		secrets.add(value);
		return value;
	}
	const online = async (download) => {
		if (offline) throw new require_failure.TaskError("error", "it is not in the cache, and --offline forbids a download", { hint: "load it once without --offline" });
		const connector = await require_run_connector.createConnector({
			...context,
			resolveSecret
		});
		const deadline = new AbortController();
		const late = new require_failure.TaskError("provider", `its download did not end within ${DOWNLOAD_SECONDS} s`);
		const timer = setTimeout(() => deadline.abort(late), DOWNLOAD_SECONDS * 1e3);
		try {
			return await download(connector, deadline.signal);
		} catch (cause) {
			throw cause instanceof require_params.NetworkError ? new require_failure.TaskError("provider", require_errors.messageOf(cause), { cause }) : cause;
		} finally {
			clearTimeout(timer);
			connector.close();
		}
	};
	const cacheFolder = (0, node_path.join)(folder, ".agentctl", "pack-cache");
	const createCacheFolder = () => require_state_folder.createStateFolder((0, node_path.dirname)(cacheFolder), (0, node_path.basename)(cacheFolder));
	const supply = {
		folder,
		cacheFolder,
		createCacheFolder,
		env,
		online
	};
	if ("git" in source) return (await Promise.resolve().then(() => require("./git.js"))).openCommit(source, supply);
	return (await Promise.resolve().then(() => require("./archive.js"))).openArchive(source, supply);
}

exports.fetchPack = fetchPack;