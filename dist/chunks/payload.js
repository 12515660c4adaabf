"use strict";

let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
const require_text_file = require("./text-file2.js");
const require_json = require("./json.js");

// src/operations/http/payload.ts
const BYTES = "application/octet-stream";
const FORM = "application/x-www-form-urlencoded";
const typesByExtension = {
	".csv": "text/csv",
	".gif": "image/gif",
	".html": "text/html",
	".jpeg": "image/jpeg",
	".jpg": "image/jpeg",
	".json": "application/json",
	".pdf": "application/pdf",
	".png": "image/png",
	".txt": "text/plain",
	".xml": "application/xml",
	".zip": "application/zip"
};
function headerOf(headers, name) {
	return Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1].toString();
}
function withDefaultHeaders(headers, defaults) {
	const all = { ...headers };
	for (const [name, value] of Object.entries(defaults)) if (value !== void 0 && headerOf(headers, name) === void 0) all[name] = value;
	return all;
}
async function payloadOf(request, workingDirectory, rawText = false) {
	const { headers, body, text, bodyFile, form, files } = request;
	const typed = (type, content) => ({
		headers: withDefaultHeaders(headers, { "content-type": type }),
		body: content
	});
	const type = headerOf(headers, "content-type") ?? "application/json";
	if (text !== void 0) return typed("text/plain; charset=utf-8", text);
	if (bodyFile !== void 0) {
		const bytes = await bytesOf(bodyFile, workingDirectory, "bodyFile");
		return typed(typesByExtension[(0, node_path.extname)(bodyFile).toLowerCase()] ?? "application/octet-stream", bytes);
	}
	if (files || form && /^multipart\//i.test(type)) return multipart(request, workingDirectory);
	if (form) return typed(FORM, urlEncoded(form));
	if (body === null) return { headers };
	return typed(type, rawText && typeof body === "string" && !/\bjson\b/i.test(type) ? body : require_json.stringifyJson(body));
}
async function multipart({ headers, form = {}, files = {} }, workingDirectory) {
	const data = new FormData();
	for (const [name, value] of entriesOf(form)) data.append(name, value);
	for (const [name, { path, text = "", contentType = BYTES, filename }] of entriesOf(files)) {
		const content = path === void 0 ? text : await bytesOf(path, workingDirectory, "files");
		data.append(name, new Blob([content], { type: contentType }), filename ?? (0, node_path.basename)(path ?? ""));
	}
	const encoded = new Response(data);
	const given = headerOf(headers, "content-type")?.replace(/;\s*boundary=[^;]*/i, "") ?? "";
	const made = encoded.headers.get("content-type") ?? "";
	const type = /^multipart\//i.test(given) ? given + made.slice(made.indexOf(";")) : made;
	const others = Object.entries(headers).filter(([name]) => name.toLowerCase() !== "content-type");
	return {
		headers: Object.fromEntries([...others, ["content-type", type]]),
		body: new Uint8Array(await encoded.arrayBuffer())
	};
}
function urlEncoded(form) {
	return new URLSearchParams(entriesOf(form)).toString();
}
function entriesOf(fields) {
	return Object.entries(fields).flatMap(([name, values]) => (Array.isArray(values) ? values : [values]).map((value) => [name, value]));
}
function bytesOf(path, workingDirectory, at) {
	return (0, node_fs_promises.readFile)((0, node_path.resolve)(workingDirectory, path)).catch((cause) => {
		throw require_text_file.unreadableFile(path, cause, at);
	});
}

Object.defineProperty(exports, "BYTES", {
  enumerable: true,
  get: function () {
    return BYTES;
  }
});
Object.defineProperty(exports, "FORM", {
  enumerable: true,
  get: function () {
    return FORM;
  }
});
Object.defineProperty(exports, "entriesOf", {
  enumerable: true,
  get: function () {
    return entriesOf;
  }
});
Object.defineProperty(exports, "headerOf", {
  enumerable: true,
  get: function () {
    return headerOf;
  }
});
Object.defineProperty(exports, "payloadOf", {
  enumerable: true,
  get: function () {
    return payloadOf;
  }
});
Object.defineProperty(exports, "urlEncoded", {
  enumerable: true,
  get: function () {
    return urlEncoded;
  }
});
Object.defineProperty(exports, "withDefaultHeaders", {
  enumerable: true,
  get: function () {
    return withDefaultHeaders;
  }
});