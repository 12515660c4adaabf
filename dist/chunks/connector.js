"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_events = require("node:events");
let node_net = require("node:net");
const require_failure = require("./failure.js");
const require_params = require("./params.js");
const require_address = require("./address.js");
const require_errors = require("./errors2.js");

// src/net/proxy.ts
var import_ipaddr = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_address.require_ipaddr(), 1);
function proxyFromEnvironment(url, env) {
	const variable = [`${url.protocol.slice(0, -1)}_proxy`, "all_proxy"].flatMap((name) => [name, name.toUpperCase()]).find((name) => env[name]);
	const value = variable && env[variable];
	if (!value) return void 0;
	if ((env.no_proxy ?? env.NO_PROXY ?? "").split(/[\s,]+/).filter(Boolean).some((entry) => exempts(entry, require_address.canonicalHost(url.hostname), require_address.portOf(url)))) return void 0;
	const text = value.includes("://") ? value : `http://${value}`;
	if (/^https?:/i.test(text) && URL.canParse(text)) return new URL(text);
	throw new require_failure.TaskError("error", `${variable} is not the URL of an http or https proxy`, { outcome: "not_applied" });
}
function exempts(entry, host, port) {
	if (entry === "*") return true;
	if (import_ipaddr.default.isValidCIDR(entry)) {
		const range = import_ipaddr.default.parseCIDR(entry);
		const address = (0, node_net.isIP)(host) ? import_ipaddr.default.parse(host) : void 0;
		return address?.kind() === range[0].kind() && address.match(range);
	}
	const exempt = require_address.parseEndpoint(entry.replace(/^\*?\./, ""));
	return (exempt.port ?? port) === port && (host === exempt.host || host.endsWith(`.${exempt.host}`));
}

// src/net/rules.ts
const thisMachine = /* @__PURE__ */ new Set([
	"localhost",
	"127.0.0.1",
	"::1"
]);
var NetworkRules = class {
	policy;
	ephemeral;
	allowlist;
	services;
	constructor(policy, services = []) {
		this.policy = policy;
		this.services = services.map((service) => ({
			...service,
			host: require_address.canonicalHost(service.host)
		}));
		this.ephemeral = [...policy.ephemeralHosts.map(require_address.parseEndpoint), ...this.services.filter(({ isAllowed, isEphemeral }) => isAllowed && isEphemeral)];
		this.allowlist = policy.networkAllowlist.map(require_address.canonicalHost);
	}
	checkUrl(url) {
		if (url.username || url.password) throw denial(`the URL for ${url.host} holds a user name or password`, "Send credentials in an Authorization header, from a secret reference.");
		const scheme = url.protocol.slice(0, -1);
		if (!this.policy.network.allowedSchemes.some((allowed) => allowed === scheme)) throw denial(`${scheme}://${url.host} is refused: ${scheme} is not in policy.network.allowedSchemes`);
	}
	scopeOf(host, port) {
		const endpoint = require_address.endpointOf(host, port);
		const entries = this.ephemeralEntries(host, port);
		const kind = require_address.knownKind(host);
		const services = this.servicesAt(host, port);
		const isDeclared = services.some(({ isAllowed }) => isAllowed);
		if (entries.length === 0 && !isDeclared && !this.allowlist.some((pattern) => matches(pattern, host))) throw denial(`${endpoint} is in neither policy.networkAllowlist nor policy.ephemeralHosts`, kind === "loopback" ? `If it lives and dies with the runner, add "${host}" to policy.ephemeralHosts.` : `Add "${host}" to policy.networkAllowlist, or to policy.ephemeralHosts if it lives and dies with the runner.`);
		const { allowedPorts } = this.policy.network;
		const isNamed = isDeclared || allowedPorts.includes(port) || entries.some((entry) => entry.port === port);
		if (allowedPorts.length > 0 && !isNamed) throw denial(`${endpoint} is refused: port ${port} is not in policy.network.allowedPorts`);
		if (kind) this.checkKind(kind, `${host} is`, this.mayBePrivate(host, port));
		return entries.length > 0 || services.some(({ isEphemeral }) => isEphemeral) ? "runner" : scopeOutsideRunner(host);
	}
	checkAnswers(host, port, addresses) {
		const mayBePrivate = this.mayBePrivate(host, port);
		for (const address of addresses) this.checkKind(require_address.addressKind(address), `${host} resolves to ${address}, which is`, mayBePrivate);
	}
	mayBePrivate(host, port) {
		if (this.ephemeralEntries(host, port).length > 0) return true;
		return require_address.knownKind(host) === "loopback" && this.servicesAt(host, port).some(({ isAllowed }) => isAllowed);
	}
	servicesAt(host, port) {
		return this.services.filter((service) => service.port === port && isSameHost(service.host, host));
	}
	checkKind(kind, subject, mayBePrivate) {
		if (kind === "unroutable") throw denial(`${subject} an unspecified or multicast address, and no setting allows those`, "To reach this machine, use localhost.");
		if (kind !== "public" && !mayBePrivate && !this.policy.network.allowPrivate) throw denial(`${subject} a ${kind} address, and policy.network.allowPrivate is false`, "Set policy.network.allowPrivate, or add the host to policy.ephemeralHosts if it lives and dies with the runner.");
	}
	ephemeralEntries(host, port) {
		return this.ephemeral.filter((entry) => (entry.port ?? port) === port && (matches(entry.host, host) || isSameHost(entry.host, host)));
	}
};
function scopeOutsideRunner(host) {
	return require_address.knownKind(host) === "loopback" ? "unknown" : "external";
}
function isSameHost(one, other) {
	return one === other || thisMachine.has(one) && thisMachine.has(other);
}
function matches(pattern, host) {
	return pattern.startsWith("*.") ? host.endsWith(pattern.slice(1)) : pattern === host;
}
function denial(message, hint) {
	return new require_failure.TaskError("policy", message, {
		hint,
		outcome: "not_applied"
	});
}

// src/net/connector.ts
var connector_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ Connector: () => Connector });
const DEFAULT_CONNECT_TIMEOUT_MS = 1e4;
const NEXT_ADDRESS_AFTER_MS = 1500;
const KEEP_ALIVE_AFTER_MS = 3e4;
var Connector = class {
	options;
	policy;
	customCa;
	rules;
	pinned = /* @__PURE__ */ new Map();
	scopes = /* @__PURE__ */ new Map();
	sockets = /* @__PURE__ */ new Set();
	constructor(options) {
		this.options = options;
		this.policy = options.policy;
		this.customCa = options.customCa;
		this.rules = options.policy && new NetworkRules(options.policy, options.services);
	}
	scopeOf(host, port) {
		const key = `${port} ${host}`;
		let scope = this.scopes.get(key);
		if (scope) return scope;
		const name = require_address.canonicalHost(host);
		scope = this.rules ? this.rules.scopeOf(name, port) : scopeOutsideRunner(name);
		this.scopes.set(key, scope);
		return scope;
	}
	checkUrl(target) {
		const url = httpUrl(target);
		this.rules?.checkUrl(url);
		return this.scopeOf(url.hostname, require_address.portOf(url));
	}
	async addressesOf(host, port) {
		this.scopeOf(host, port);
		const name = require_address.canonicalHost(host);
		if ((0, node_net.isIP)(name)) return [name];
		const answers = this.pinned.get(name) ?? await this.lookUp(name);
		if (!this.rules) return answers;
		const addresses = this.pinned.get(name) ?? answers;
		this.rules.checkAnswers(name, port, addresses);
		this.pinned.set(name, addresses);
		return addresses;
	}
	async connect(host, port, { signal, timeoutMs } = {}) {
		signal?.throwIfAborted();
		this.scopeOf(host, port);
		return connected(this.dial(host, port, timeoutMs, () => this.addressesOf(host, port)), require_address.endpointOf(host, port), signal);
	}
	proxyFor(url) {
		if (this.policy && (!this.policy.network.allowProxy || this.checkUrl(url) === "runner")) return void 0;
		return proxyFromEnvironment(url, this.options.env);
	}
	connectToProxy(proxy, { signal, timeoutMs }) {
		return connected(this.dial(proxy.hostname, require_address.portOf(proxy), timeoutMs, () => this.lookUp(proxy.hostname)), `the proxy ${proxy.host}`, signal);
	}
	connectTimeoutMs(wantedMs) {
		if (!this.policy) return wantedMs ?? DEFAULT_CONNECT_TIMEOUT_MS;
		return Math.min(this.policy.network.connectTimeoutSeconds * 1e3, wantedMs ?? 1e400);
	}
	close() {
		for (const socket of this.sockets) socket.destroy();
	}
	dial(host, port, wantedMs, find) {
		const socket = new node_net.Socket();
		const name = require_address.canonicalHost(host);
		const timeoutMs = this.connectTimeoutMs(wantedMs);
		let step = (0, node_net.isIP)(name) ? "no answer" : "no DNS answer";
		const timer = setTimeout(() => {
			const setting = timeoutMs === this.connectTimeoutMs() && this.policy ? " (policy.network.connectTimeoutSeconds)" : "";
			const message = `cannot connect to ${require_address.endpointOf(host, port)}: ${step} within ${timeoutMs / 1e3} s${setting}`;
			socket.destroy(new require_params.NetworkError("connect-timeout", message));
		}, timeoutMs);
		const lookup = (_name, _options, callback) => {
			find().then((addresses) => {
				step = "no answer";
				callback(null, addresses.map((address) => ({
					address,
					family: (0, node_net.isIP)(address)
				})));
			}, (error) => callback(require_errors.connectFailure(error, host), []));
		};
		this.sockets.add(socket);
		return socket.setNoDelay().setKeepAlive(true, KEEP_ALIVE_AFTER_MS).on("error", () => void 0).once("connect", () => clearTimeout(timer)).once("close", () => {
			clearTimeout(timer);
			this.sockets.delete(socket);
		}).connect({
			host: name,
			port,
			lookup,
			autoSelectFamily: true,
			autoSelectFamilyAttemptTimeout: NEXT_ADDRESS_AFTER_MS
		});
	}
	async lookUp(host) {
		const addresses = await (this.options.resolve ?? systemResolver)(host).catch((cause) => {
			throw new require_params.NetworkError("dns", `cannot resolve ${host}: ${require_errors.causeOf(cause)}`, { cause });
		});
		if (addresses.length === 0) throw new require_params.NetworkError("dns", `cannot resolve ${host}: it has no address`);
		return addresses;
	}
};
async function systemResolver(host) {
	if (host === "localhost") return ["127.0.0.1", "::1"];
	const { lookup } = await Promise.resolve().then(() => /* @__PURE__ */ require_rolldown_runtime.__toESM(require("node:dns/promises"), 1));
	return (await lookup(host, { all: true })).map(({ address }) => address);
}
async function connected(socket, endpoint, signal) {
	const failIfClosed = () => socket.emit("error", /* @__PURE__ */ new Error("the connection was closed"));
	try {
		await (0, node_events.once)(socket.once("close", failIfClosed), "connect", { signal });
		return socket;
	} catch (error) {
		socket.destroy();
		signal?.throwIfAborted();
		throw require_errors.connectFailure(error, endpoint);
	} finally {
		socket.off("close", failIfClosed);
	}
}
function httpUrl(target) {
	const url = target instanceof URL ? target : URL.parse(target);
	if (url?.protocol === "http:" || url?.protocol === "https:") return url;
	const shown = String(target).replace(/[^/]*@/, "");
	throw new require_failure.TaskError("error", `"${shown}" is not an http or https URL`, { outcome: "not_applied" });
}

Object.defineProperty(exports, "Connector", {
  enumerable: true,
  get: function () {
    return Connector;
  }
});
Object.defineProperty(exports, "connector_exports", {
  enumerable: true,
  get: function () {
    return connector_exports;
  }
});