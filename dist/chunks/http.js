"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_http = require("node:http");
let node_stream = require("node:stream");
let node_timers_promises = require("node:timers/promises");
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_memo = require("./memo.js");
const require_params = require("./params.js");
const require_compiling = require("./compiling.js");
const require_v8_flags = require("./v8-flags.js");
const require_address = require("./address.js");
const require_credentials = require("./credentials.js");
const require_errors$1 = require("./errors2.js");
let node_events = require("node:events");
let node_http2 = require("node:http2");
const require_json = require("./json.js");

// src/net/connection.ts
let loading;
const loadUndici = () => loading ??= require_v8_flags.withoutWasmOptimiser([
	"node:assert",
	"node:http",
	"node:http2"
], async () => {
	const { clientOn, parserCompiled } = await Promise.resolve().then(() => require("./undici.js"));
	return require_compiling.whileCompiling(parserCompiled()).then(() => clientOn);
});
async function openConnection(connector, route) {
	const clientOn = await loadUndici();
	try {
		const socket = await openSocket(connector, route, "http/1.1");
		return {
			socket,
			client: clientOn(socket)
		};
	} catch (error) {
		if (!require_errors.codeOf(error.cause)?.endsWith("NO_APPLICATION_PROTOCOL")) throw error;
		return { socket: await openSocket(connector, route, "h2") };
	}
}
async function openSocket(connector, route, protocol) {
	const { url, proxy, insecure, tls, signal } = route;
	const options = {
		signal,
		timeoutMs: connector.connectTimeoutMs(route.timeoutMs)
	};
	const secure = async (socket, { hostname }, own, offer) => {
		const settings = {
			...options,
			...own,
			ALPNProtocols: [offer]
		};
		return (await Promise.resolve().then(() => require("./tls.js")).then((n) => n.tls_exports)).secure(connector, socket, hostname, settings);
	};
	let socket = await (proxy ? connector.connectToProxy(proxy, options) : connector.connect(url.hostname, require_address.portOf(url), options));
	if (proxy?.protocol === "https:") socket = await secure(socket, proxy, { rejectUnauthorized: true }, "http/1.1");
	if (proxy && url.protocol === "https:") await askForTunnel(socket, proxy, url, options);
	if (url.protocol === "https:") socket = await secure(socket, url, {
		...tls,
		rejectUnauthorized: !insecure
	}, protocol);
	if (socket.writable) return socket;
	throw new require_params.NetworkError("lost", `${url.host} closed the connection before the request was sent`);
}
async function askForTunnel(socket, proxy, url, { signal, timeoutMs = 0 }) {
	const path = require_address.endpointOf(url.hostname, require_address.portOf(url));
	const headers = {
		host: path,
		...require_credentials.basicAuthorization("proxy-authorization", proxy)
	};
	const late = `the proxy ${proxy.host} did not connect to ${path} within ${timeoutMs / 1e3} s`;
	const timer = setTimeout(() => socket.destroy(new require_params.NetworkError("connect-timeout", late)), timeoutMs);
	try {
		const { statusCode } = await (await loadUndici())(socket).connect({
			origin: proxy.origin,
			path,
			headers,
			signal
		});
		if (statusCode < 200 || statusCode > 299) throw new Error(`it answered ${statusCode}`);
	} catch (error) {
		socket.destroy();
		signal?.throwIfAborted();
		throw require_errors$1.connectFailure(error, `${path} through the proxy ${proxy.host}`);
	} finally {
		clearTimeout(timer);
	}
}

// src/net/http-versions.ts
const READ_AHEAD_BYTES = 67108864;
async function overHttp1(socket, client, request) {
	let head = "";
	const peek = () => {
		const chunk = socket.read();
		if (!chunk) return;
		head ||= chunk.toString("latin1", 0, 64);
		if (/^HTTP\/1\.. 100/.test(chunk.toString("latin1", 0, 12))) chunk.write("102", 9);
		socket.unshift(chunk);
	};
	socket.setTimeout(request.timeoutMs ?? 0).prependListener("readable", peek);
	const options = {
		...request,
		reset: false,
		responseHeaders: "raw",
		highWaterMark: READ_AHEAD_BYTES
	};
	const response = await client.request(options).catch((error) => {
		if (head.startsWith("\0\0") && head[3] === "") throw new Error("it speaks only HTTP/2, which needs https and ALPN");
		throw /^HTTP\/[^\r]*\n/.test(head) ? new Error("its lines end in LF, not CR LF", { cause: error }) : error;
	});
	socket.off("readable", peek);
	const { statusCode: status, body } = response;
	const { headers, setCookies } = readHeaders(response.headers);
	const { "content-length": length, "content-disposition": disposition } = headers;
	if (length && disposition) headers["content-disposition"] = asUtf8(disposition);
	const isEmpty = request.method === "HEAD" || status === 204 || status === 304;
	if (isEmpty && length) body.on("error", () => void 0).destroy();
	const isFramed = isEmpty || length !== void 0 || /chunked$/i.test(headers["transfer-encoding"] ?? "");
	const isWhole = () => isFramed || socket.readableEnded;
	return {
		status,
		headers,
		setCookies,
		body: isEmpty && length ? node_stream.Readable.from([]) : body,
		isWhole
	};
}
async function overHttp2(socket, request) {
	const maxSessionMemory = 10 + Math.ceil((request.body?.length ?? 0) / 1e6);
	const session = (0, node_http2.connect)("https://connected", {
		createConnection: () => socket,
		maxSessionMemory
	});
	session.on("error", () => void 0).setTimeout(request.timeoutMs ?? 0, () => socket.emit("timeout"));
	const fields = {
		":method": request.method,
		":path": request.path
	};
	for (const [name, value] of Object.entries(request.headers)) if (!/^connection$/i.test(name)) fields[name.replace(/^host$/i, ":authority")] = value;
	const stream = session.request(fields, {
		signal: request.signal,
		endStream: false
	}).end(request.body);
	let isWhole;
	stream.push = (chunk) => {
		if (chunk === null) isWhole ??= !stream.closed;
		return node_stream.Readable.prototype.push.call(stream, chunk);
	};
	stream.on("error", () => void 0).on("close", () => setImmediate(() => socket.destroy()));
	stream.on("close", () => stream.emit("error", /* @__PURE__ */ new Error("the server closed the stream")));
	const [{ ":status": status, ...rest }] = await (0, node_events.once)(stream, "response");
	const list = Object.entries(rest).flatMap(([name, value]) => [value ?? []].flat().flatMap((line) => [name, asUtf8(line)]));
	return {
		status: Number(status),
		...readHeaders(list),
		body: stream,
		isWhole: () => isWhole === true
	};
}
function readHeaders(raw) {
	const setCookies = [];
	const headers = {};
	for (let i = 0; i < raw.length; i += 2) {
		const name = String(raw[i]).toLowerCase();
		const value = String(raw[i + 1]).trim();
		if (name === "set-cookie") setCookies.push(value);
		require_json.setOwn(headers, name, Object.hasOwn(headers, name) ? `${String(headers[name])}, ${value}` : value);
	}
	return {
		headers,
		setCookies
	};
}
function asUtf8(value) {
	return Buffer.from(value, "latin1").toString();
}

// src/net/idle.ts
const A_MOMENT_MS = 250;
const HANG_UP_MS = 100;
function idleAfter(connection, status, headers) {
	const isKept = "sinceMs" in connection || /\bkeep-alive\b/i.test(headers.connection ?? "");
	return {
		...connection,
		sinceMs: performance.now(),
		isKept,
		hasFailed: status >= 400
	};
}
function isFitForChange({ sinceMs, isKept, hasFailed }, scope) {
	const idleMs = performance.now() - sinceMs;
	return !hasFailed && (isKept || idleMs > HANG_UP_MS) && (scope === "runner" || idleMs < A_MOMENT_MS);
}

// src/net/response-body.ts
const UNRESTRICTED_MAX_BYTES = 268435456;
const MOST_ENCODINGS = 3;
const encodings = /* @__PURE__ */ new Set([
	"gzip",
	"x-gzip",
	"deflate",
	"br"
]);
async function* readBody(connector, { status, headers, body, isWhole, explain, finishUpload }, { url, method, maxBytes = 1e400 }) {
	const policyBytes = connector.policy?.network.maxResponseBytes;
	const limitBytes = Math.min(maxBytes, policyBytes ?? UNRESTRICTED_MAX_BYTES);
	const fault = (reason, problem, cause) => new require_params.NetworkError(reason, `the response from ${url.host} ${problem}`, {
		sent: true,
		status,
		cause
	});
	const check = (bytes) => {
		if (bytes <= limitBytes) return;
		throw fault("too-large", `is larger than ${limitBytes} bytes (${limitBytes === policyBytes ? "policy.network.maxResponseBytes" : "the limit for this kind of call"})`);
	};
	async function* counted(chunks) {
		let bytes = 0;
		for await (const chunk of chunks) {
			check(bytes += chunk.length);
			yield chunk;
		}
		if (chunks === body && !isWhole()) throw new Error("it was cut off");
	}
	try {
		if (method !== "HEAD" && status !== 304) check(Number(headers["content-length"]) || 0);
		const steps = (headers["content-encoding"] ?? "").split(",").map((name) => name.trim().toLowerCase()).filter((name) => encodings.has(name));
		if (steps.length > MOST_ENCODINGS) throw fault("lost", `is compressed ${steps.length} times over`);
		let chunks = counted(body);
		for (const step of steps.reverse()) chunks = counted(decoded(chunks, step));
		yield* chunks;
		await finishUpload();
	} catch (error) {
		if (!/^(?:Z_|ERR__ERROR_)/.test(require_errors.codeOf(error) ?? "")) throw error instanceof require_params.NetworkError ? error : explain(error);
		throw fault("lost", `is not valid ${String(headers["content-encoding"])}: ${require_errors.messageOf(error)}`, error);
	} finally {
		body.destroy();
	}
}
async function* decoded(chunks, encoding) {
	const { value: first } = await chunks.next();
	if (!first) return;
	const zlib = await Promise.resolve().then(() => /* @__PURE__ */ require_rolldown_runtime.__toESM(require("node:zlib"), 1));
	const isRaw = encoding === "deflate" && ![8, 15].includes(first.readUInt8() & 15);
	const decoder = zlib[encoding === "br" ? "createBrotliDecompress" : isRaw ? "createInflateRaw" : "createUnzip"]();
	decoder.write(first);
	yield* (0, node_stream.pipeline)(node_stream.Readable.from(chunks), decoder, () => void 0);
}

// src/net/http.ts
const readingMethods = /* @__PURE__ */ new Set([
	"GET",
	"HEAD",
	"OPTIONS"
]);
const refusedHeaders = /* @__PURE__ */ new Set([
	"transfer-encoding",
	"upgrade",
	"expect"
]);
const idleByOrigin = require_memo.perObject(() => ({}));
async function sendHttp(connector, request) {
	const { status, headers, body } = await streamHttp(connector, request);
	const chunks = [];
	for await (const chunk of body) chunks.push(chunk);
	return {
		status,
		headers,
		body: Buffer.concat(chunks)
	};
}
async function streamHttp(connector, request) {
	const { insecure = false, tls, timeoutMs, signal, maxBytes } = request;
	const scope = checkRequest(connector, request);
	signal?.throwIfAborted();
	const url = typeof request.url === "string" ? new URL(request.url) : request.url;
	const method = request.method.toUpperCase();
	const { changesNothing = readingMethods.has(method) } = request;
	const proxy = connector.proxyFor(url);
	const forwarder = url.protocol === "http:" ? proxy : void 0;
	const body = typeof request.body === "string" ? Buffer.from(request.body) : request.body;
	const headers = headersOf(request.headers ?? {}, url, forwarder);
	if (body?.length) headers["content-length"] = String(body.length);
	if (method === "CONNECT") throw require_errors$1.unsendable("CONNECT is not supported");
	const raw = {
		method,
		path: (forwarder ? url.origin : "") + url.pathname + url.search,
		headers,
		body,
		timeoutMs,
		signal
	};
	const idle = idleByOrigin(tls ?? connector)[`${url.origin} ${String(insecure)}`] ??= [];
	const sendOn = async (connection) => {
		const response = await exchange(connection, url.host, raw, idle);
		const discard = () => response.body.destroy();
		const chunks = readBody(connector, response, {
			url,
			method,
			maxBytes
		});
		const { status, setCookies } = response;
		return {
			status,
			headers: response.headers,
			setCookies,
			body: chunks,
			discard
		};
	};
	const used = idle.pop();
	if (used && !changesNothing) await (0, node_timers_promises.setImmediate)();
	if (used?.socket.writable && (changesNothing || isFitForChange(used, scope))) {
		const { bytesRead } = used.socket;
		try {
			return await sendOn(used);
		} catch (error) {
			if (!(error instanceof require_params.NetworkError) || error.reason !== "lost") throw error;
			if (error.sent && (used.socket.bytesRead > bytesRead || !readingMethods.has(method))) throw error;
		}
	}
	used?.socket.destroy();
	return sendOn(await openConnection(connector, {
		url,
		proxy,
		insecure,
		tls,
		signal,
		timeoutMs
	}));
}
async function exchange(connection, host, raw, idle) {
	const { socket, client } = connection;
	const { signal, timeoutMs = 0 } = raw;
	const { bytesWritten } = socket;
	let response;
	let timeout;
	const onTimeout = () => {
		const silence = response ? "stopped in mid-response for" : "did not answer within";
		const details = {
			sent: true,
			status: response?.status
		};
		timeout = new require_params.NetworkError("timeout", `${host} ${silence} ${timeoutMs / 1e3} s`, details);
		socket.destroy(timeout);
	};
	const explain = (cause) => {
		if (timeout || signal?.aborted) return timeout ?? signal?.reason;
		if (require_errors.codeOf(cause) === "UND_ERR_INVALID_ARG") return require_errors$1.unsendable(require_errors.messageOf(cause), cause);
		const message = `the connection to ${host} was lost ${response ? "in mid-response" : "before it answered"}: ${require_errors$1.causeOf(cause)}`;
		const sent = !client || socket.bytesWritten !== bytesWritten;
		return new require_params.NetworkError("lost", message, {
			sent,
			status: response?.status,
			cause
		});
	};
	socket.on("timeout", onTimeout);
	try {
		response = await (client ? overHttp1(socket, client, raw) : overHttp2(socket, raw));
	} catch (error) {
		socket.destroy();
		throw explain(error);
	}
	const { status, headers, body } = response;
	(0, node_stream.finished)(body, () => {
		if (!client) return;
		if (socket.writableLength === 0) {
			socket.setTimeout(0).off("timeout", onTimeout);
			if (socket.writable) idle.push(idleAfter(connection, status, headers));
		} else if (status >= 300) socket.destroy();
		else socket.destroySoon();
	});
	const finishUpload = async () => {
		const isUploading = client ? socket.writableLength > 0 : raw.body?.length;
		if (status >= 300 || !isUploading) return;
		if (signal) (0, node_stream.addAbortSignal)(signal, socket);
		if (!socket.destroyed) await new Promise((resolve) => socket.once("close", resolve));
		signal?.throwIfAborted();
		if (!timeout) return;
		const message = `${host} answered ${status}, and then read no more of the request for ${timeoutMs / 1e3} s`;
		throw new require_params.NetworkError("timeout", message, { sent: true });
	};
	return {
		...response,
		explain,
		finishUpload
	};
}
function checkRequest(connector, { url, insecure }) {
	const scope = connector.checkUrl(url);
	if (!insecure || !connector.policy || scope === "runner") return scope;
	throw new require_failure.TaskError("policy", `insecure is refused: ${new URL(url).host} is not in policy.ephemeralHosts`, {
		hint: "To trust a private certificate authority, set policy.network.customCa.",
		outcome: "not_applied"
	});
}
function headersOf(given, url, forwarder) {
	const headers = {
		host: url.host,
		accept: "*/*",
		"accept-encoding": "gzip, deflate, br",
		"user-agent": "agentctl",
		...require_credentials.basicAuthorization("authorization", url),
		...forwarder && require_credentials.basicAuthorization("proxy-authorization", forwarder)
	};
	for (const [name, value] of Object.entries(given)) {
		for (const line of [value].flat()) checkHeader(name.toLowerCase(), line);
		Reflect.deleteProperty(headers, name.toLowerCase());
	}
	const kept = Object.entries(given).filter(([name]) => !/^(content-length|keep-alive)$/i.test(name));
	return {
		...headers,
		...Object.fromEntries(kept)
	};
}
function checkHeader(name, value) {
	if (refusedHeaders.has(name)) throw require_errors$1.unsendable(`the ${name} header is not supported`);
	try {
		(0, node_http.validateHeaderName)(name);
		(0, node_http.validateHeaderValue)(name, value);
	} catch (cause) {
		throw require_errors$1.unsendable(require_errors.messageOf(cause), cause);
	}
}

Object.defineProperty(exports, "sendHttp", {
  enumerable: true,
  get: function () {
    return sendHttp;
  }
});
Object.defineProperty(exports, "streamHttp", {
  enumerable: true,
  get: function () {
    return streamHttp;
  }
});