"use strict";

let node_crypto = require("node:crypto");
const require_failure = require("./failure.js");
const require_connector = require("./connector.js");
const require_mentions = require("./mentions.js");

// src/capabilities/run-connector.ts
const pemCertificate = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;
const newCell = () => ({});
function connectorOf(context) {
	const cell = context.shared(newCell, ({ connector }) => connector?.then((created) => created.close(), () => void 0));
	return cell.connector ??= grantsOf(context).then((grants) => createConnector(context, grants));
}
async function grantsOf(context) {
	if (!("render" in context) || !require_mentions.hasServices(context.plan)) return [];
	return (await Promise.resolve().then(() => require("./known.js")).then((n) => n.known_exports)).serviceGrants(context);
}
async function createConnector(context, services = []) {
	const { policy } = context.plan;
	const reference = policy.network.customCa;
	const customCa = reference && certificatesIn(await context.resolveSecret(reference));
	return new require_connector.Connector({
		policy,
		services,
		customCa,
		env: context.env
	});
}
function certificatesIn(pem) {
	try {
		if (pem.includes("PRIVATE KEY-----")) throw new Error("it holds a private key");
		return (pem.match(pemCertificate) ?? [pem]).map((text) => new node_crypto.X509Certificate(text).toString()).join("");
	} catch (cause) {
		throw new require_failure.TaskError("policy", "policy.network.customCa must hold PEM certificates and no private key", {
			outcome: "not_applied",
			cause
		});
	}
}

Object.defineProperty(exports, "connectorOf", {
  enumerable: true,
  get: function () {
    return connectorOf;
  }
});
Object.defineProperty(exports, "createConnector", {
  enumerable: true,
  get: function () {
    return createConnector;
  }
});