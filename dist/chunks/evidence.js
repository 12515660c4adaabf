"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_json = require("./json.js");
const require_shell_word = require("./shell-word.js");
const require_payload = require("./payload.js");
const require_failure = require("./failure.js");
const require_send = require("./send.js");
const require_kafka = require("./kafka.js");

// src/operations/http/abridge.ts
const LONGEST_BODY = 2e3;
const MOST_PLACES = 20;
const allowances = [
	{
		members: 20,
		characters: 400,
		depth: 8
	},
	{
		members: 8,
		characters: 160,
		depth: 4
	},
	{
		members: 3,
		characters: 80,
		depth: 2
	},
	{
		members: 1,
		characters: 40,
		depth: 0
	}
];
function abridged(body, places = []) {
	if (typeof body === "string") return withoutMiddle(body, LONGEST_BODY);
	let text = require_json.stringifyJson(body);
	for (const allowance of allowances) if (text.length > LONGEST_BODY) text = outline(body, places.slice(0, MOST_PLACES), allowance);
	return text;
}
function withoutMiddle(text, length) {
	if (text.length <= length) return text;
	const [start, end] = [text.slice(0, length * .75), text.slice(-length / 4)];
	const cut = text.length - start.length - end.length;
	return `${start.replace(/\p{Cs}$/u, "")}… (${cut} more characters) …${end.replace(/^\p{Cs}/u, "")}`;
}
function outline(value, places, allowance) {
	if (typeof value === "string") return require_json.stringifyJson(withoutMiddle(value, allowance.characters));
	const isList = Array.isArray(value);
	if (!isList && !require_json.isJsonObject(value)) return require_json.stringifyJson(value);
	const most = allowance.depth >= 0 || places.length > 0 ? allowance.members : 0;
	const shown = [];
	let skipped = 0;
	const noteSkipped = () => skipped > 0 && shown.push(`… ${skipped} more`);
	for (const [index, [key, member]] of Object.entries(value).entries()) {
		const below = places.filter(([first]) => String(first) === key).map((place) => place.slice(1));
		if (index >= most && below.length === 0) {
			skipped++;
			continue;
		}
		noteSkipped();
		skipped = 0;
		const label = isList ? "" : `${require_json.stringifyJson(withoutMiddle(key, allowance.characters))}:`;
		shown.push(label + outline(member, below, {
			...allowance,
			depth: allowance.depth - 1
		}));
	}
	noteSkipped();
	return isList ? `[${shown.join(",")}]` : `{${shown.join(",")}}`;
}

// src/operations/http/curl.ts
const LONGEST_INLINE_BODY = 6e3;
const escapes = {
	"\n": "\\n",
	"\r": "\\r",
	"	": "\\t"
};
function curlLine(request, hops, { references }) {
	const { method, url, headers, insecure } = request;
	const variables = references.flatMap(({ at, reference }) => "env" in reference ? {
		at,
		name: reference.env
	} : []);
	const names = variables.map(({ name }) => name);
	const word = (text) => quoted(text, names);
	const { words: body, remark = "" } = bodyOf(request);
	const hasParts = request.files !== void 0;
	const isImplied = method === (body.length > 0 ? "POST" : "GET");
	const headerWords = headers.flatMap(([name, value]) => {
		if (body.length > 0 && /^content-type$/i.test(name) && value === "application/x-www-form-urlencoded" || /^content-length$/i.test(name)) return [];
		if (hasParts && /^content-type$/i.test(name)) return ["-H", word(`${name}: ${value.replace(/;\s*boundary=[^;]*/i, "")}`)];
		if (/^cookie$/i.test(name) && value.includes("=")) return ["-b", word(value)];
		const variable = variables.find(({ at: [key, field] }) => key === "auth" ? field === "bearer" && name === "Authorization" : key === "headers" && field === name);
		if (variable) return ["-H", word(`${name}: ${variable.at[0] === "auth" ? "Bearer " : ""}\${${variable.name}}`)];
		return ["-H", word(value === "" ? `${name};` : `${name}: ${value}`)];
	});
	const { address, fields } = splitQuery(url, names);
	return [
		"curl",
		method === "HEAD" ? "-I" : "-i",
		...isImplied || method === "HEAD" ? [] : ["-X", word(method)],
		.../[[\]{}]/.test(address) ? ["--globoff"] : [],
		word(address),
		...fields.flatMap((field) => ["--url-query", word(field)]),
		"--compressed",
		...insecure ? ["--insecure"] : [],
		...followsAlike(hops, isImplied) ? [
			"-L",
			"-b",
			"''"
		] : [],
		...headers.some(([name]) => /^user-agent$/i.test(name)) ? [] : ["-A", "agentctl"],
		...body.map((text) => quoted(text, [])),
		...headerWords
	].join(" ") + remark;
}
function splitQuery(url, variables) {
	const whole = url.replace(/\?.*/s, (query) => query.replaceAll("'", "%27"));
	const [, base = whole, query = ""] = /^([^?]*)\?(.*)$/s.exec(whole) ?? [];
	const all = query.split("&");
	const isVariable = (field) => variables.some((name) => field.endsWith(`=\${${name}}`));
	const first = all.findIndex(isVariable);
	if (first < 0) return {
		address: whole,
		fields: []
	};
	return {
		address: first === 0 ? base : `${base}?${all.slice(0, first).join("&")}`,
		fields: all.slice(first).map((field) => isVariable(field) ? field : `+${field}`)
	};
}
function followsAlike([first, ...later], isMethodImplied) {
	const isAlike = ({ sent }) => sent.url.origin === first?.sent.url.origin && (isMethodImplied || sent.method === first.sent.method);
	return later.length > 0 && later.every(isAlike);
}
function bodyOf({ text, bodyFile, form = {}, files }) {
	if (bodyFile !== void 0) return { words: ["--data-binary", `@${asFile(bodyFile)}`] };
	const fields = require_payload.entriesOf(form).flatMap(([name, value]) => ["--form-string", `${name}=${value}`]);
	const parts = require_payload.entriesOf(files ?? {}).flatMap(([name, part]) => ["-F", `${name}=${partOf(part)}`]);
	const words = text === void 0 ? [...fields, ...parts] : ["--data-raw", text];
	const whole = words.join("");
	if (whole.length <= LONGEST_INLINE_BODY && !whole.includes("\0")) return { words };
	return {
		words: ["--data-binary", "@BODY"],
		remark: " # the body does not fit here: put it in the file BODY"
	};
}
function partOf({ path, text = "", contentType = require_payload.BYTES, filename }) {
	const inQuotes = (value) => `"${value.replace(/["\\]/g, "\\$&")}"`;
	return `${path === void 0 ? inQuotes(text) : `@${inQuotes(asFile(path))}`}${filename === void 0 ? "" : `;filename=${inQuotes(filename)}`};type=${contentType}`;
}
function asFile(path) {
	return path === "-" ? "./-" : path;
}
function quoted(text, variables) {
	if (variables.some((name) => text.includes(`\${${name}}`))) return `"${text.replace(/\$\{(\w+)\}|["$`\\]/g, (found, name = "") => variables.includes(String(name)) ? found : `\\${found}`)}"`;
	if (!/\p{Cc}/u.test(text)) return require_shell_word.shellWord(text);
	const inHex = (character) => Buffer.from(character).toString("hex").replace(/../g, "\\x$&");
	return `$'${text.replace(/['\\]/g, "\\$&").replace(/\p{Cc}/gu, (found) => escapes[found] ?? inHex(found))}'`;
}

// src/operations/http/shown.ts
function shownRequest(request, hop, secrets) {
	const { method, url, shownUrl, insecure } = request;
	return {
		...shownBody(request, hop.sent.body, secrets),
		method: method.toUpperCase(),
		url: secrets.redactText(shownUrl ?? require_kafka.requestedUrl(url)),
		headers: shownHeaders(require_send.headersSent(hop), secrets).filter(([name]) => name !== "traceparent"),
		insecure
	};
}
function shownBody(request, sent, secrets) {
	const { body, bodyFile, form, files = {} } = request;
	if (sent === void 0) return {};
	if (bodyFile !== void 0) return { bodyFile: secrets.redactText(bodyFile) };
	const safeForm = secrets.redact(form ?? {});
	if (typeof sent !== "string") return {
		form: safeForm,
		files: require_json.mapValues(files, (parts, name) => parts.map((part) => {
			const text = part.text && require_json.valueAt(secrets.redact({ [name]: part.text }), [name]);
			return {
				...part,
				...typeof text === "string" && { text }
			};
		}))
	};
	if (form) return { text: require_payload.urlEncoded(safeForm).replaceAll(encodeURIComponent(require_failure.REDACTED), require_failure.REDACTED) };
	if (body !== null && sent !== body) return { text: require_json.stringifyJson(secrets.redact(body)) };
	secrets.learn(require_json.jsonOrText(sent));
	return { text: secrets.redactText(sent) };
}
function shownHeaders(headers, secrets) {
	const safe = require_json.mapValues(headers, (lines, name) => [lines].flat().map((line) => {
		const masked = require_json.valueAt(secrets.redact({ headers: { [name]: line } }), ["headers", name]);
		if (typeof masked === "string" && masked !== "[REDACTED]") return name === "location" ? withoutTickets(masked) : masked;
		if (require_failure.isCookieHeader(name) && /^[^;]*=/.test(line)) return secrets.redactText(withoutCookieValues(name, line));
		return (/^(?:Bearer|Basic|Token) /i.exec(line)?.[0] ?? "") + require_failure.REDACTED;
	}));
	return require_payload.entriesOf(safe);
}
function withoutCookieValues(header, line) {
	return line.replace(/^set/i.test(header) ? /=[^;]*/ : /=[^;]*/g, (value) => value === "=" ? value : `=${require_failure.REDACTED}`);
}
function withoutTickets(location) {
	return location.replace(/(?<=[?&#])([^=&#]+)=([^&#]+)/g, (field, name, value) => {
		const isPath = /^(?:\/|%2F)/i.test(value);
		return /code|ticket|otp/i.test(name) || !isPath && require_failure.looksGenerated(value) ? `${name}=${require_failure.REDACTED}` : field;
	});
}

// src/operations/http/evidence.ts
const MOST_HEADERS = 40;
const LONGEST_HEADER = 300;
const connectionHeader = /^(?:connection|keep-alive|transfer-encoding|date)$/;
function evidenceOf(request, hops, findings, task) {
	const { secrets, secretPaths = [] } = task;
	const [first, ...later] = hops;
	if (!first) return [];
	const { response } = later.at(-1) ?? first;
	for (const path of secretPaths) secrets.addAll(require_json.valueAt(response, path));
	const mayLeak = response && response.status_code < 300 && secretPaths.some((path) => require_json.valueAt(response, path) === void 0);
	secrets.learn(response?.body);
	const shown = shownRequest(request, first, secrets);
	const redirects = later.map(({ sent }, index) => {
		const url = withoutTickets(secrets.redactText(require_kafka.requestedUrl(sent.url)));
		return `${hops[index]?.response?.status_code ?? ""} → ${sent.method} ${withoutMiddle(url, LONGEST_HEADER)}`;
	});
	return [
		["request", requestText(shown)],
		["redirects", redirects.join("\n")],
		["response", mayLeak ? `${response.status_code} (not shown, since it lacks what "secrets" names)` : response ? responseText(response, findings, secrets) : ""],
		["curl", curlLine(shown, hops, task.call)]
	].filter(([, text]) => text !== "");
}
function requestText({ method, url, headers, text, bodyFile, form = {}, files = {} }) {
	const parts = [...require_payload.entriesOf(form).map(([name, value]) => `${name}=${value}`), ...require_payload.entriesOf(files).map(([name, part]) => `${name}=${part.text ?? `(the file ${part.path ?? ""})`}`)];
	const body = bodyFile === void 0 ? text ?? parts.join("\n") : `(the file ${bodyFile})`;
	return messageText(`${method} ${url}`, headers, abridged(body) === body ? body : abridged(require_json.jsonOrText(body)));
}
function responseText({ status_code, headers, body }, findings, secrets) {
	const places = findings.flatMap(({ place: [root, ...path] = [] }) => root === "body" ? [path] : []);
	const lines = shownHeaders(headers, secrets).filter(([name]) => !connectionHeader.test(name));
	const isBinary = typeof body === "string" && body.includes("\0");
	return messageText(String(status_code), lines, isBinary ? "(not text)" : abridged(secrets.redact(body), places));
}
function messageText(start, headers, body) {
	const lines = headers.slice(0, MOST_HEADERS).map(([name, value]) => `${name}: ${withoutMiddle(value, LONGEST_HEADER)}`);
	if (headers.length > MOST_HEADERS) lines.push(`… ${headers.length - MOST_HEADERS} more headers`);
	return [
		start,
		...lines,
		...body === "" ? [] : ["", body]
	].join("\n");
}

exports.evidenceOf = evidenceOf;