"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_events = require("node:events");
let node_fs = require("node:fs");
let node_net = require("node:net");
let node_tls = require("node:tls");
const require_params = require("./params.js");
const require_address = require("./address.js");
const require_errors = require("./errors2.js");
node_tls = require_rolldown_runtime.__toESM(node_tls, 1);

// src/net/tls.ts
var tls_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ secure: () => secure });
async function secure(connector, socket, host, { signal, timeoutMs: wantedMs, ...settings } = {}) {
	const name = require_address.withoutBrackets(host);
	const timeoutMs = connector.connectTimeoutMs(wantedMs);
	let timer;
	try {
		const servername = (0, node_net.isIP)(name) ? void 0 : name;
		const secured = node_tls.default.connect({
			socket,
			host: name,
			servername,
			...trust(connector, settings),
			...settings
		});
		timer = setTimeout(() => {
			const message = `the TLS handshake with ${name} did not end within ${timeoutMs / 1e3} s`;
			secured.destroy(new require_params.NetworkError("connect-timeout", message));
		}, timeoutMs);
		await (0, node_events.once)(secured.on("error", () => void 0), "secureConnect", { signal });
		return secured;
	} catch (cause) {
		socket.destroy();
		signal?.throwIfAborted();
		if (cause instanceof require_params.NetworkError) throw cause;
		const reason = /ECONNRESET|EPIPE/.test(require_errors.causeOf(cause)) ? "refused" : "tls";
		throw new require_params.NetworkError(reason, `TLS with ${name} failed: ${require_errors.causeOf(cause)}`, { cause });
	} finally {
		clearTimeout(timer);
	}
}
function trust(connector, settings) {
	if (connector.customCa === void 0 || settings.ca) return {};
	const secureContext = node_tls.default.createSecureContext(settings);
	secureContext.context.addCACert(withExtraCa(connector.customCa));
	return { secureContext };
}
function withExtraCa(customCa) {
	try {
		return `${customCa}\n${(0, node_fs.readFileSync)(process.env.NODE_EXTRA_CA_CERTS ?? "", "utf8")}`;
	} catch {
		return customCa;
	}
}

Object.defineProperty(exports, "secure", {
  enumerable: true,
  get: function () {
    return secure;
  }
});
Object.defineProperty(exports, "tls_exports", {
  enumerable: true,
  get: function () {
    return tls_exports;
  }
});
Object.defineProperty(exports, "withExtraCa", {
  enumerable: true,
  get: function () {
    return withExtraCa;
  }
});