"use strict";

let node_fs = require("node:fs");
let node_net = require("node:net");
let node_path = require("node:path");
let node_tls = require("node:tls");
const require_failure = require("./failure.js");
const require_address = require("./address.js");
const require_tls = require("./tls.js");
const require_program = require("./program.js");
const require_git_settings = require("./git-settings.js");

// src/capabilities/workspace/bare-git.ts
function bareGit(args, repository, env, options = {}) {
	const program = require_program.findOnPath("git", env);
	if (program === void 0) throw new require_failure.TaskError("error", "it needs git, which is not on the PATH");
	const settings = Object.entries({
		"gc.auto": "0",
		...options.settings
	});
	return {
		program,
		args,
		cwd: repository,
		env: {
			PATH: env.PATH,
			SystemRoot: env.SystemRoot,
			GIT_DIR: repository,
			LC_ALL: "C",
			GIT_CONFIG_NOSYSTEM: "1",
			GIT_CONFIG_GLOBAL: "/dev/null",
			GIT_TERMINAL_PROMPT: "0",
			GIT_ALLOW_PROTOCOL: args[0] === "fetch" ? options.protocols ?? "" : "",
			...require_git_settings.settingVariables(settings)
		}
	};
}
async function httpsSettings(url, connector, folder) {
	connector.checkUrl(url);
	const proxy = connector.proxyFor(url);
	const settings = {
		"http.followRedirects": "false",
		"http.proxy": proxy?.href ?? "",
		"http.lowSpeedLimit": "1",
		"http.lowSpeedTime": "30"
	};
	if (!proxy && !(0, node_net.isIP)(require_address.canonicalHost(url.hostname))) {
		const list = (await connector.addressesOf(url.hostname, require_address.portOf(url))).map((address) => (0, node_net.isIP)(address) === 6 ? `[${address}]` : address);
		settings["http.curloptResolve"] = `${url.hostname}:${require_address.portOf(url)}:${list.join(",")}`;
	}
	if (connector.customCa !== void 0) {
		const roots = settings["http.sslCAInfo"] = (0, node_path.join)(folder, "roots.pem");
		(0, node_fs.writeFileSync)(roots, [...node_tls.rootCertificates, require_tls.withExtraCa(connector.customCa)].join("\n"));
	}
	return settings;
}

Object.defineProperty(exports, "bareGit", {
  enumerable: true,
  get: function () {
    return bareGit;
  }
});
Object.defineProperty(exports, "httpsSettings", {
  enumerable: true,
  get: function () {
    return httpsSettings;
  }
});