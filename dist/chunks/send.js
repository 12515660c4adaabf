"use strict";

const require_json = require("./json.js");
const require_failure = require("./failure.js");
const require_params = require("./params.js");
const require_elapsed = require("./elapsed.js");
const require_kafka = require("./kafka.js");
require("./service.js");
const require_redirects = require("./redirects.js");
const require_payload = require("./payload.js");
let node_buffer = require("node:buffer");

// src/operations/http/headers.ts
const httpToken = /^[\w!#$%&'*+.^`|~-]+$/;
const cookieAttribute = /;\s*(?:(?:path|domain|expires|max-age|samesite|priority)=[^;]*|(?:secure|httponly|partitioned)\s*(?=;|$))/gi;
function fieldsOf(given) {
	return require_json.mapValues(given, (value) => Array.isArray(value) ? value.map(require_params.asText) : require_params.asText(value));
}
function headersOf(template, given, bindings, defaults = {}) {
	const headers = {
		...notReplaced(defaults, {
			...template,
			...given
		}),
		...require_json.mapValues(notReplaced(template, given), (value) => require_params.fillText(value, bindings)),
		...withCookiesTogether(fieldsOf(Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null))))
	};
	return require_json.mapValues(headers, (value, name) => {
		const at = Object.hasOwn(given, name) ? "headers" : "params";
		if (!httpToken.test(name)) throw require_params.configError(`"${name.replace(/(?<=[:\s])[^]*/, "…")}" is not a header name`, { at });
		if (!Array.isArray(value)) return lineOf(value, name, at);
		const lines = value.map((item) => lineOf(item, name, at));
		return name.toLowerCase() === "cookie" && lines.length > 0 ? lines.map((line) => line.replace(cookieAttribute, "")).join("; ") : lines;
	});
}
function withCookiesTogether(headers) {
	const [first, ...others] = Object.keys(headers).filter((name) => name.toLowerCase() === "cookie");
	if (first === void 0 || others.length === 0) return headers;
	const rest = Object.entries(headers).filter(([name]) => !others.includes(name));
	return {
		...Object.fromEntries(rest),
		[first]: [first, ...others].flatMap((name) => headers[name] ?? [])
	};
}
function notReplaced(headers, over) {
	const replaced = new Set(Object.keys(over).map((name) => name.toLowerCase()));
	return Object.fromEntries(Object.entries(headers).filter(([name]) => !replaced.has(name.toLowerCase())));
}
function lineOf(value, name, at) {
	if (!/[^\P{Cc}\t]/u.test(value.trim())) return value.trim();
	throw require_params.configError(`the header ${name} would hold a line break or a control character`, {
		at,
		detail: { header: name }
	});
}

// src/operations/http/cookies.ts
const sessionName = /sess|sid$|auth|token|jwt|login|remember|[cx]srf/i;
const infrastructureName = /^(?:__cf_?\w+|_cfuvid|AWSALB\w*|AWSELB\w*|ARRAffinity\w*|GCLB)$/;
var Jar = class Jar {
	store;
	constructor(store) {
		this.store = store;
	}
	copy() {
		return new Jar(this.store?.then((store) => store.clone()));
	}
	async keep(setCookies, url) {
		if (setCookies.length === 0) return false;
		this.store ??= Promise.resolve().then(() => require("./dist2.js")).then(({ CookieJar }) => new CookieJar(void 0, { looseMode: true }));
		const store = await this.store;
		const before = contentOf(store);
		for (const line of setCookies) store.setCookieSync(line, url.href, { ignoreError: true });
		return contentOf(store) !== before;
	}
	async headerFor(url, given) {
		const replaced = new Set(given?.split(";").map((pair) => nameAndValue(pair)[0]));
		const cookies = (await this.store)?.getCookiesSync(url.href).filter(({ key }) => !replaced.has(key)) ?? [];
		if (cookies.length === 0) return void 0;
		return [...given ? [given] : [], ...cookies.map((cookie) => cookie.cookieString())].join("; ");
	}
};
const createJars = () => /* @__PURE__ */ new Map();
function jarOfFile(context) {
	const { file, setups = [] } = context.plan;
	const jars = context.sharedByAllFiles(createJars);
	const jar = jars.get(file) ?? setups.flatMap((setup) => jars.get(setup) ?? []).at(-1)?.copy() ?? new Jar();
	jars.set(file, jar);
	return jar;
}
function contentOf(store) {
	const cookies = store.serializeSync().cookies.filter(({ key = "" }) => !infrastructureName.test(key));
	return JSON.stringify(cookies.map(({ key, value, domain, path }) => [
		key,
		value,
		domain,
		path
	]));
}
function cookiesIn(setCookies, secrets) {
	const entries = setCookies.map((line) => {
		const [name, value] = nameAndValue(line);
		if (sessionName.test(name) || /;\s*httponly/i.test(line)) secrets.learn({ secret: value });
		return [name, value];
	});
	return Object.fromEntries(entries.filter(([name]) => name !== ""));
}
function nameAndValue(line) {
	const [, name = "", value = ""] = /^(?:([^=;]*)=)?([^;]*)/.exec(line) ?? [];
	return [name.trim(), value.trim()];
}

// src/operations/http/exchange.ts
function headersSent({ sent: { headers }, cookie }) {
	if (cookie === void 0) return headers;
	const others = Object.entries(headers).filter(([name]) => !require_failure.isCookieHeader(name));
	return {
		...Object.fromEntries(others),
		cookie
	};
}

// src/operations/http/send.ts
const DEEPEST_BODY = 500;
const TIMEOUTS_IN_ALL = 10;
const utf8 = new TextDecoder();
async function send(request, payload, context, { lateMs, jar = request.followRedirects === true && new Jar(), onJarChange, hops = [] } = {}) {
	const { method, url, shownUrl, insecure, timeoutSeconds = 10 } = request;
	const setCookies = [];
	let totalMs = 0;
	for (let sent = {
		method,
		url,
		insecure,
		...payload
	};;) {
		const hop = {
			sent,
			cookie: jar ? await jar.headerFor(sent.url, require_payload.headerOf(sent.headers, "cookie")) : void 0
		};
		hops.push(hop);
		const response = await sendOne(hop, context, timeoutSeconds * 1e3, lateMs);
		const lines = [response.headers["set-cookie"] ?? []].flat();
		setCookies.push(...lines);
		const cookies = cookiesIn(setCookies, context.secrets);
		hop.response = {
			...response,
			response_time_ms: totalMs += response.response_time_ms,
			...shownUrl !== void 0 && hops.length === 1 && { url: shownUrl },
			...context.task && { cookies }
		};
		if (jar && await jar.keep(lines, sent.url)) onJarChange?.();
		const next = request.followRedirects && require_redirects.redirected(hops, request, await context.connector(), context.secrets);
		if (!next) return hop.response;
		sent = next;
	}
}
async function sendOne(hop, context, timeoutMs, lateMs) {
	const [{ sendInTime }, connector] = await Promise.all([Promise.resolve().then(() => require("./timed-http.js")).then((n) => n.timed_http_exports), context.connector()]);
	const startMs = performance.now();
	const { status, headers: joined, setCookies, body } = await sendInTime(connector, {
		...hop.sent,
		headers: require_json.mapValues(headersSent(hop), (value) => Array.isArray(value) ? value.map(asBytes) : asBytes(value)),
		timeoutMs,
		wholeMs: timeoutMs * TIMEOUTS_IN_ALL,
		patienceMs: lateMs === void 0 ? void 0 : lateMs - startMs,
		signal: context.signal
	});
	const headers = {
		...joined,
		...setCookies.length > 1 && { "set-cookie": setCookies }
	};
	context.secrets.learn({ headers });
	hop.text = textOf(body, joined["content-type"]);
	return {
		status_code: status,
		response_time_ms: require_elapsed.msSince(startMs),
		headers,
		body: bodyOf(hop.text),
		url: require_kafka.requestedUrl(hop.sent.url),
		method: hop.sent.method
	};
}
function asBytes(text) {
	return Buffer.from(text).toString("latin1");
}
function bodyOf(text) {
	const body = require_json.jsonOrText(text);
	return text.length > 2 * DEEPEST_BODY && require_json.nestsDeeperThan(DEEPEST_BODY, body) ? text : body;
}
function textOf(bytes, contentType = "") {
	if ((0, node_buffer.isUtf8)(bytes)) return utf8.decode(bytes);
	const charset = /;\s*charset="?([\w-]+)/i.exec(contentType)?.[1];
	try {
		return new TextDecoder(charset).decode(bytes);
	} catch {
		return utf8.decode(bytes);
	}
}

Object.defineProperty(exports, "fieldsOf", {
  enumerable: true,
  get: function () {
    return fieldsOf;
  }
});
Object.defineProperty(exports, "headersOf", {
  enumerable: true,
  get: function () {
    return headersOf;
  }
});
Object.defineProperty(exports, "headersSent", {
  enumerable: true,
  get: function () {
    return headersSent;
  }
});
Object.defineProperty(exports, "httpToken", {
  enumerable: true,
  get: function () {
    return httpToken;
  }
});
Object.defineProperty(exports, "jarOfFile", {
  enumerable: true,
  get: function () {
    return jarOfFile;
  }
});
Object.defineProperty(exports, "send", {
  enumerable: true,
  get: function () {
    return send;
  }
});