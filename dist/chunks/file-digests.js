"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_load = require("./load.js");
const require_look_ahead = require("./look-ahead.js");
const require_digest = require("./digest.js");
const require_render = require("./render.js");

// src/checkpoint/file-digests.ts
async function fileDigestsOf({ plan, inputs, place, ci }, { env, secrets }) {
	if (ci?.commit === void 0) return void 0;
	const { workingDirectory, agctlConfig } = place;
	const configs = /* @__PURE__ */ new Map();
	const configDigestIn = async (startDirectory) => {
		const config = await require_load.loadConfig({
			env,
			secrets,
			workingDirectory,
			startDirectory,
			file: agctlConfig
		}).then(({ document }) => document, () => null);
		return require_digest.digestOf(secrets.redact(config));
	};
	const digests = {};
	const byTask = /* @__PURE__ */ new Map();
	for (const [name, { plan: own, requires }] of require_render.filesOf(plan)) {
		const folder = (0, node_path.dirname)((0, node_path.resolve)(workingDirectory, name));
		configs.set(folder, configs.get(folder) ?? await configDigestIn(folder));
		const { inputs: taken, env: variables } = require_look_ahead.rootsOf({
			plan: own,
			env,
			secrets
		}, {
			inputs,
			github: {}
		});
		const given = secrets.redact({
			taken,
			variables,
			sources: own.sources
		});
		const digest = require_digest.digestOf([
			ci.commit,
			own.planDigest,
			given,
			configs.get(folder),
			byTask.get(requires) ?? null
		]);
		digests[name] = digest;
		byTask.set(own.tasks.at(-1)?.id, digest);
	}
	return digests;
}

exports.fileDigestsOf = fileDigestsOf;