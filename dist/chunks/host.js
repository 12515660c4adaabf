"use strict";

const require_failure = require("./failure.js");
const require_registry = require("./registry.js");
const require_mentions = require("./mentions.js");

// src/capabilities/host.ts
function createHost(env, secrets = new require_failure.Masker(), kinds = require_registry.registry) {
	secrets.addEnvironment(env);
	return {
		kinds,
		env,
		secrets,
		readSecret: async (...args) => (await Promise.resolve().then(() => require("./read-secret.js"))).readSecret(...args),
		async startServices(context, ...rest) {
			const start = async () => {
				if (require_mentions.hasServices(context.plan) || context.sharedByAllFiles(require_mentions.assertsOnMocks)) await (await Promise.resolve().then(() => require("./start2.js"))).startServices(context, ...rest);
			};
			if (require_mentions.logCallsOf(context.plan).length === 0) return start();
			await (await Promise.resolve().then(() => require("./log-marks.js"))).markLogsAround(context, start);
		},
		stillRuns: async (effectId) => (await Promise.resolve().then(() => require("./survivor.js")).then((n) => n.survivor_exports)).stillRuns(effectId),
		openWorkspace: async (context) => new (await (Promise.resolve().then(() => require("./local-workspace.js")))).LocalWorkspace(context)
	};
}
function packFetcherOf(host) {
	return async (request) => (await Promise.resolve().then(() => require("./fetch.js"))).fetchPack(request, host);
}

Object.defineProperty(exports, "createHost", {
  enumerable: true,
  get: function () {
    return createHost;
  }
});
Object.defineProperty(exports, "packFetcherOf", {
  enumerable: true,
  get: function () {
    return packFetcherOf;
  }
});