"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_zlib = require("node:zlib");
const require_index_min = require("./index.min.js");
const require_digest = require("./digest.js");
const require_errors = require("./errors.js");
const require_disk = require("./disk.js");
const require_files = require("./files.js");
const require_source = require("./source.js");
let node_stream_consumers = require("node:stream/consumers");
const require_failure = require("./failure.js");
const require_http = require("./http.js");
const require_redirect = require("./redirect.js");

// src/capabilities/packs/download.ts
const MOST_PACKED_BYTES = 16 * 2 ** 20;
async function download(connector, source, signal) {
	const refusal = (reason) => new require_failure.TaskError("provider", `a redirect from ${source} is not followed: ${reason}`);
	for (let url = new URL(source), followed = 0;; followed++) {
		const route = `${source} redirects to ${url.origin}`;
		const { status, headers, body, discard } = await require_http.streamHttp(connector, {
			url,
			method: "GET",
			signal,
			maxBytes: MOST_PACKED_BYTES,
			headers: { "accept-encoding": "identity" },
			timeoutMs: connector.connectTimeoutMs()
		}).catch((error) => {
			if (followed > 0 && error instanceof require_failure.TaskError) error.message = `${route}: ${error.message}`;
			throw error;
		});
		if (status === 200) return (0, node_stream_consumers.buffer)(body);
		discard();
		const target = require_redirect.redirectTarget({
			url,
			status,
			location: headers.location
		}, followed, refusal);
		if (!target) throw new require_failure.TaskError("provider", `${followed > 0 ? `${route}, which` : source} answered HTTP ${status}`);
		if (!require_source.mayServeArchive(target)) throw refusal(`${target.origin} is not encrypted`);
		url = target;
	}
}

// src/capabilities/packs/archive.ts
const MIB = 2 ** 20;
const MOST_UNPACKED_BYTES = 64 * MIB;
const MOST_ENTRIES = 1024;
async function openArchive({ url, integrity }, supply) {
	const path = (0, node_path.join)(supply.cacheFolder, `${integrity.replace(":", "-")}.tar.gz`);
	const cached = require_disk.unlessMissing(() => (0, node_fs.readFileSync)(path));
	const isCached = cached !== void 0 && require_digest.fileDigestOf(cached) === integrity;
	const packed = isCached ? cached : await supply.online((connector, signal) => download(connector, url, signal));
	if (require_digest.fileDigestOf(packed) !== integrity) throw new Error(`the archive has changed: its digest is ${require_digest.fileDigestOf(packed)}, not ${integrity}`);
	const files = await unpack(packed);
	if (!isCached) {
		supply.createCacheFolder();
		require_disk.replaceFile(path, packed, {
			stagingPath: `${path}.${(0, node_crypto.randomUUID)()}`,
			durable: false
		});
	}
	return { read(name, maxMebibytes) {
		const bytes = files.get(name);
		const namesake = [...files.keys()].find((other) => other.endsWith(`/${name}`));
		if (!bytes) throw new Error(`the archive has no such file${namesake ? `, but it has ${namesake}` : ""}`);
		require_files.assertSize({ size: bytes.length }, maxMebibytes);
		return bytes;
	} };
}
async function unpack(packed) {
	const files = /* @__PURE__ */ new Map();
	const names = /* @__PURE__ */ new Set();
	const parser = new require_index_min.rt({
		strict: true,
		brotli: false,
		zstd: false
	});
	const take = (entry) => {
		const name = node_path.posix.normalize(entry.path);
		const fault = faultOf(entry, names.has(name), names.size);
		if (fault) {
			parser.abort(new Error(fault));
			return;
		}
		names.add(name);
		const chunks = [];
		entry.on("data", (chunk) => chunks.push(chunk));
		if (entry.type !== "Directory") entry.on("end", () => files.set(name, Buffer.concat(chunks)));
	};
	const tar = gunzip(packed);
	parser.on("entry", take).on("ignoredEntry", take);
	await new Promise((resolve, reject) => parser.on("error", reject).on("end", resolve).end(tar)).catch((cause) => {
		throw new Error(`the archive is refused: ${require_errors.messageOf(cause)}`, { cause });
	});
	return files;
}
function gunzip(packed) {
	try {
		const tar = (0, node_zlib.gunzipSync)(packed, { maxOutputLength: MOST_UNPACKED_BYTES });
		if (tar[0] === 31 && tar[1] === 139) throw new Error("it is compressed twice");
		return tar;
	} catch (cause) {
		const fault = require_errors.codeOf(cause) === "ERR_BUFFER_TOO_LARGE" ? `unpacks to more than ${MOST_UNPACKED_BYTES / MIB} MiB` : `is not a tar.gz file: ${require_errors.messageOf(cause)}`;
		throw new Error(`the archive ${fault}`, { cause });
	}
}
function faultOf({ path, type }, isRepeated, earlierEntries) {
	if (earlierEntries >= MOST_ENTRIES) return `it has more than ${MOST_ENTRIES} entries`;
	if (!require_source.staysInside(path)) return `${path} leads out of it`;
	if (type !== "File" && type !== "OldFile" && type !== "Directory") return `${path} is a link or a special file`;
	return isRepeated ? `${path} is in it twice` : void 0;
}

exports.openArchive = openArchive;