"use strict";

const require_json = require("./json.js");
const require_params = require("./params.js");
const require_version = require("./version.js");
const require_operations = require("./operations.js");
const require_address = require("./address.js");
const require_errors = require("./errors2.js");
const require_status_outcome = require("./status-outcome.js");
const require_text_file = require("./text-file2.js");
const require_config = require("./config.js");
const require_grpc = require("./grpc.js");
let node_querystring = require("node:querystring");
let node_zlib = require("node:zlib");
let node_http2 = require("node:http2");

// src/operations/grpc/target.ts
async function templateOf(name, source) {
	const lookup = {
		noun: "gRPC template",
		at: "template",
		type: "TemplateNotFound",
		detail: { name }
	};
	return require_config.named((await source.config()).grpc.templates, name, lookup);
}
async function targetOf({ target: name = "", address, tls = false }, source) {
	if (address !== void 0) {
		const fault = require_grpc.addressFault(address);
		if (fault) throw require_params.configError(fault, { at: "address" });
		return {
			address,
			use_tls: tls,
			reflection: "auto"
		};
	}
	const lookup = {
		at: "target",
		detail: { target: name }
	};
	const target = require_config.named((await source.config()).grpc.targets, name, {
		noun: "gRPC target",
		...lookup
	});
	const fault = require_grpc.targetFault(target);
	if (fault) throw require_params.configError(`the gRPC target "${name}": ${fault}`, lookup);
	return target;
}
function urlOf({ address, use_tls }) {
	return new URL(`${use_tls ? "https" : "http"}://${address}`);
}
async function scopeOf(target, context) {
	return (await context.connector()).checkUrl(urlOf(target));
}
const setByProtocol = /^(grpc-(timeout|(accept-)?encoding)|content-(type|length)|te|host|connection)$/;
function metadataOf(template, given, bindings) {
	const lowered = (entries) => Object.fromEntries(Object.entries(entries).map(([key, value]) => [key.toLowerCase(), value]));
	const own = require_json.mapValues(lowered(given), require_params.asText);
	return require_json.mapValues({
		...lowered(template),
		...own
	}, (written, key) => {
		const value = (Object.hasOwn(own, key) ? written : require_params.fillText(written, bindings)).trim();
		const refusal = (message) => require_params.configError(message, { at: "metadata" });
		if (!/^[\w.-]+$/.test(key) || setByProtocol.test(key)) throw refusal(`"${key.replace(/(?<=[:\s])[^]*/, "…")}" cannot be a key of the metadata`);
		if (!/^[ -~]*$/.test(value)) throw refusal(`the metadata ${key} can hold only printable ASCII: send other data as Base64, under ${key}-bin`);
		return value;
	});
}

// src/operations/grpc/channel.ts
async function withChannel(target, context, timeoutSeconds, use) {
	const connector = await context.connector();
	const maxResponseBytes = connector.policy?.network.maxResponseBytes;
	const timeoutMs = connector.connectTimeoutMs(timeoutSeconds * 1e3);
	const socket = await socketTo(target, context, timeoutMs);
	const session = (0, node_http2.connect)(urlOf(target), { createConnection: () => socket });
	try {
		await greeted(session, target, timeoutMs, context.signal);
		return await use({
			session,
			target,
			signal: context.signal,
			maxResponseBytes
		});
	} finally {
		session.destroy();
	}
}
async function socketTo(target, context, timeoutMs) {
	const { signal, workingDirectory } = context;
	const { tls = {} } = target;
	const url = urlOf(target);
	const pems = require_text_file.readPemFiles(tls, workingDirectory);
	const connector = await context.connector();
	const socket = await connector.connect(url.hostname, require_address.portOf(url), {
		signal,
		timeoutMs
	});
	if (!target.use_tls) return socket;
	const { secure } = await Promise.resolve().then(() => require("./tls.js")).then((n) => n.tls_exports);
	return secure(connector, socket, tls.override_authority ? require_address.parseEndpoint(tls.override_authority).host : url.hostname, {
		...pems,
		ALPNProtocols: ["h2"],
		signal,
		timeoutMs
	});
}
function greeted(session, target, timeoutMs, signal) {
	const over = new AbortController();
	return new Promise((resolve, reject) => {
		const fail = (why) => {
			const guess = target.use_tls ? "a client certificate" : "TLS";
			const message = `${target.address} does not answer in gRPC: ${why}. Is it another kind of server, or does it need ${guess}?`;
			reject(new require_params.NetworkError("refused", message));
		};
		const timer = setTimeout(fail, timeoutMs, `it was silent for ${timeoutMs / 1e3} s`);
		over.signal.addEventListener("abort", () => clearTimeout(timer));
		signal.addEventListener("abort", () => reject(signal.reason), { signal: over.signal });
		session.once("remoteSettings", resolve).on("error", (error) => fail(require_errors.causeOf(error))).once("close", () => fail("it closed the connection"));
	}).finally(() => over.abort());
}

// src/operations/grpc/frames.ts
const HEAD_BYTES = 5;
const MAX_MEBIBYTES = 64;
const MAX_MESSAGES = 1e5;
function framed(message) {
	const head = Buffer.alloc(HEAD_BYTES);
	head.writeUInt32BE(message.length, 1);
	return Buffer.concat([head, message]);
}
var Frames = class {
	policyBytes;
	messages = [];
	chunks = [];
	held = 0;
	needed = HEAD_BYTES;
	total = 0;
	maxBytes;
	constructor(policyBytes) {
		this.policyBytes = policyBytes;
		this.maxBytes = policyBytes ?? MAX_MEBIBYTES * 1024 * 1024;
	}
	get isMidMessage() {
		return this.held > 0;
	}
	add(chunk) {
		this.chunks.push(chunk);
		this.held += chunk.length;
		if (this.held < this.needed) return;
		let rest = Buffer.concat(this.chunks);
		for (;;) {
			this.needed = HEAD_BYTES + (rest.length < HEAD_BYTES ? 0 : rest.readUInt32BE(1));
			if (rest.length > 0 && this.total + this.needed > this.maxBytes) throw this.tooLarge();
			if (rest.length < this.needed) break;
			if (this.messages.length === MAX_MESSAGES) throw new Error(`it has over ${MAX_MESSAGES} messages`);
			const content = rest.subarray(HEAD_BYTES, this.needed);
			const message = rest[0] ? this.unzipped(content) : content;
			this.messages.push(message);
			this.total += HEAD_BYTES + message.length;
			rest = rest.subarray(this.needed);
		}
		this.chunks = [rest];
		this.held = rest.length;
	}
	unzipped(content) {
		try {
			return (0, node_zlib.unzipSync)(content, { maxOutputLength: this.maxBytes - this.total });
		} catch (error) {
			throw error instanceof RangeError ? this.tooLarge() : error;
		}
	}
	tooLarge() {
		const limit = this.policyBytes ? `${this.policyBytes} bytes (policy.network.maxResponseBytes)` : `${MAX_MEBIBYTES} MiB`;
		return /* @__PURE__ */ new Error(`it is over ${limit}`);
	}
};

// src/operations/grpc/exchange.ts
function exchange(channel, outgoing) {
	const { target, signal } = channel;
	const { path, timeoutSeconds, maxMessages = 1e400 } = outgoing;
	const stream = send(channel, outgoing);
	const frames = new Frames(channel.maxResponseBytes);
	let head = {};
	let tail;
	let why = "the connection was closed";
	return new Promise((resolve) => {
		function end(status, more) {
			clearTimeout(timer);
			signal.removeEventListener("abort", interrupt);
			resolve({
				messages: frames.messages.slice(0, maxMessages),
				metadata: metadataIn(head),
				trailers: metadataIn(tail ?? {}),
				status,
				...more
			});
			stream.close(node_http2.constants.NGHTTP2_CANCEL);
		}
		const fail = (fault) => end(require_operations.statusOf("UNKNOWN", ""), { fault });
		const interrupt = () => end(require_operations.statusOf("CANCELLED", "interrupted"), { fault: signal.reason });
		function late(message = "") {
			const text = `${path} at ${target.address} passed its deadline${timeoutSeconds ? ` of ${timeoutSeconds} s` : ""}`;
			end(require_operations.statusOf("DEADLINE_EXCEEDED", message), { fault: new require_params.NetworkError("timeout", text, { sent: true }) });
		}
		function finish() {
			if (tail && !frames.isMidMessage) {
				const status = statusIn(tail);
				if (status.name === "DEADLINE_EXCEEDED") late(status.message);
				else end(status);
			} else if (performance.now() >= deadlineMs) late();
			else {
				const sent = stream.rstCode !== node_http2.constants.NGHTTP2_REFUSED_STREAM;
				fail(new require_params.NetworkError("lost", `${path} at ${target.address} was cut off: ${why}`, { sent }));
			}
		}
		const deadlineMs = performance.now() + (timeoutSeconds ?? 1e400) * 1e3;
		const timer = timeoutSeconds === void 0 ? void 0 : setTimeout(late, timeoutSeconds * 1e3);
		signal.addEventListener("abort", interrupt);
		stream.on("response", (headers) => {
			if ("grpc-status" in headers) tail = headers;
			else if (headers["content-type"]?.startsWith("application/grpc")) head = headers;
			else fail(notGrpc(target.address, headers[":status"] ?? 0));
		}).on("trailers", (headers) => {
			if ("grpc-status" in headers) tail = headers;
		}).on("data", (chunk) => {
			try {
				frames.add(chunk);
			} catch (cause) {
				fail(new require_params.NetworkError("too-large", `cannot read the answer to ${path}: ${require_errors.causeOf(cause)}`, { sent: true }));
			}
			if (frames.messages.length >= maxMessages) end(require_operations.statusOf("CANCELLED", "enough messages have come"), { isStopped: true });
		}).on("error", (error) => why = require_errors.causeOf(error)).on("end", () => tail && finish()).on("close", finish);
	});
}
function send({ session, target, signal }, outgoing) {
	const { path, metadata, messages, timeoutSeconds } = outgoing;
	signal.throwIfAborted();
	try {
		return session.request({
			":method": "POST",
			":path": `/${path}`,
			":authority": target.tls?.override_authority || target.address,
			"user-agent": `agctl/${require_version.version}`,
			...metadata,
			"content-type": "application/grpc",
			te: "trailers",
			"grpc-accept-encoding": "identity,gzip,deflate",
			...timeoutSeconds !== void 0 && { "grpc-timeout": timeoutText(timeoutSeconds) }
		}).end(Buffer.concat(messages.map(framed)));
	} catch (cause) {
		throw new require_params.NetworkError("lost", `cannot send ${path} to ${target.address}: ${require_errors.causeOf(cause)}`, { cause });
	}
}
function timeoutText(seconds) {
	return seconds < 86400 ? `${Math.ceil(seconds * 1e3)}m` : `${Math.ceil(seconds)}S`;
}
function notGrpc(address, status) {
	return new require_params.OperationError("ConnectionError", `${address} answered with HTTP ${status}, and not in gRPC`, {
		detail: { http_status: status },
		outcome: require_status_outcome.outcomeOfStatus(status) === "not_applied" ? "not_applied" : "uncertain",
		transient: require_status_outcome.isTransientStatus(status)
	});
}
function statusIn({ "grpc-status": code, "grpc-message": message = "" }) {
	return require_operations.statusOf(require_operations.statusName(String(code)) ?? "UNKNOWN", (0, node_querystring.unescape)(String(message)));
}
function metadataIn(headers) {
	const entries = Object.entries(headers).filter(([name]) => !/^(:|content-type$|grpc-(status|message|(accept-)?encoding)$)/.test(name));
	return Object.fromEntries(entries.map(([name, value]) => [name, [value].flat().join(", ")]));
}

Object.defineProperty(exports, "exchange", {
  enumerable: true,
  get: function () {
    return exchange;
  }
});
Object.defineProperty(exports, "metadataOf", {
  enumerable: true,
  get: function () {
    return metadataOf;
  }
});
Object.defineProperty(exports, "scopeOf", {
  enumerable: true,
  get: function () {
    return scopeOf;
  }
});
Object.defineProperty(exports, "targetOf", {
  enumerable: true,
  get: function () {
    return targetOf;
  }
});
Object.defineProperty(exports, "templateOf", {
  enumerable: true,
  get: function () {
    return templateOf;
  }
});
Object.defineProperty(exports, "withChannel", {
  enumerable: true,
  get: function () {
    return withChannel;
  }
});