"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_buffer = require("node:buffer");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_v8 = require("node:v8");
let node_vm = require("node:vm");
let node_zlib = require("node:zlib");
let node_util = require("node:util");
const require_v8_flags = require("./v8-flags.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);

// src/bundled/cache-folder.ts
const OTHERS_WRITE = 18;
const OTHERS_ANYTHING = 63;
const STICKY = 512;
function codeCacheFolder(env) {
	const base = env.AGENTCTL_CODE_CACHE || env.XDG_CACHE_HOME || (0, node_path.join)(env.HOME ?? "", ".cache");
	if (!(0, node_path.isAbsolute)(base) || !process.getuid) return void 0;
	const folder = withoutLinks((0, node_path.join)(base, "agentctl", "code"));
	if (isInWorkspace(folder, env) || isInCheckout(folder)) return void 0;
	const user = process.getuid();
	const own = makeGuarded(folder, user);
	return own?.uid === user && (own.mode & OTHERS_ANYTHING) === 0 ? folder : void 0;
}
function isInWorkspace(folder, env) {
	const { values } = (0, node_util.parseArgs)({
		options: { workspace: { type: "string" } },
		strict: false
	});
	return [
		process.cwd(),
		values.workspace,
		env.GITHUB_WORKSPACE,
		env.CI_PROJECT_DIR
	].some((path) => typeof path === "string" && path && (folder + node_path.sep).startsWith((0, node_path.join)(withoutLinks(path), node_path.sep)));
}
function isInCheckout(path) {
	return (0, node_fs.existsSync)((0, node_path.join)(path, ".git")) || path !== (0, node_path.dirname)(path) && isInCheckout((0, node_path.dirname)(path));
}
function withoutLinks(path) {
	return (0, node_fs.lstatSync)(path, { throwIfNoEntry: false }) ? node_fs.realpathSync.native(path) : (0, node_path.join)(withoutLinks((0, node_path.dirname)(path)), (0, node_path.basename)(path));
}
function makeGuarded(path, user) {
	if (path !== (0, node_path.dirname)(path) && !makeGuarded((0, node_path.dirname)(path), user)) return void 0;
	let stats = (0, node_fs.lstatSync)(path, { throwIfNoEntry: false });
	if (!stats) {
		(0, node_fs.mkdirSync)(path, {
			recursive: true,
			mode: 448
		});
		stats = (0, node_fs.lstatSync)(path);
	}
	const isGuarded = (stats.mode & OTHERS_WRITE) === 0 || (stats.mode & STICKY) !== 0;
	return stats.isDirectory() && [0, user].includes(stats.uid) && isGuarded ? stats : void 0;
}

// src/bundled/code-cache.ts
const MAX_BYTES = 67108864;
const BLOCK_BYTES = 4096;
const CHECKSUM_BYTES = 4;
const compiled = [];
let folder;
let countAtLastSave = 0;
function attempt(work) {
	try {
		return work();
	} catch {
		return;
	}
}
function openCodeCache() {
	folder = attempt(() => codeCacheFolder(process.env));
	process.on("exit", saveCodeCache);
}
function codeCacheVariables() {
	return folder ? {} : { AGENTCTL_CODE_CACHE: "off" };
}
function compileCached(bytes, filename) {
	const source = bytes.toString((0, node_buffer.isAscii)(bytes) ? "latin1" : "utf8");
	if (!folder) return new node_vm.Script(source, { filename });
	const key = [
		(0, node_path.basename)(filename),
		(0, node_zlib.crc32)(bytes, (0, node_zlib.crc32)(filename)),
		(0, node_v8.cachedDataVersionTag)()
	];
	const entry = `${folder}/${key.join("-")}`;
	const cachedData = attempt(() => readEntry(entry));
	const script = new node_vm.Script(source, {
		filename,
		cachedData
	});
	const storedBytes = cachedData && !script.cachedDataRejected ? cachedData.length : 0;
	compiled.push({
		script,
		entry,
		storedBytes,
		restoreFlags: require_v8_flags.rememberV8Flags()
	});
	return script;
}
function saveCodeCache() {
	if (compiled.length === countAtLastSave) return;
	countAtLastSave = compiled.length;
	const restoreFlags = require_v8_flags.rememberV8Flags();
	attempt(() => folder && saveTo(folder));
	restoreFlags();
}
function saveTo(folder) {
	const entries = compiled.map(({ entry }) => entry).sort();
	const marker = (0, node_path.join)(folder, `seen-${(0, node_zlib.crc32)(entries.join())}`);
	const due = node_fs.existsSync(marker) ? compiled.filter(({ storedBytes }) => storedBytes === 0) : compiled;
	if (due.length === 0) return;
	node_fs.writeFileSync(marker, "", { mode: 384 });
	for (const chunk of due) {
		chunk.restoreFlags();
		const data = chunk.script.createCachedData();
		if (data.length <= chunk.storedBytes) continue;
		writeEntry(chunk.entry, data);
		chunk.storedBytes = data.length;
	}
	dropOldest(folder);
}
function checksum(entry, data) {
	return (0, node_zlib.crc32)(data, (0, node_zlib.crc32)(entry));
}
function readEntry(entry) {
	if (!node_fs.existsSync(entry)) return void 0;
	const bytes = node_fs.readFileSync(entry);
	const data = bytes.subarray(0, -4);
	return bytes.readUInt32LE(data.length) === checksum(entry, data) ? data : void 0;
}
function writeEntry(entry, data) {
	const bytes = Buffer.concat([data], data.length + CHECKSUM_BYTES);
	bytes.writeUInt32LE(checksum(entry, data), data.length);
	const draft = `${entry}.${process.pid}`;
	try {
		node_fs.writeFileSync(draft, bytes, { mode: 384 });
		node_fs.renameSync(draft, entry);
	} catch (error) {
		node_fs.rmSync(draft, { force: true });
		throw error;
	}
}
function dropOldest(folder) {
	const files = node_fs.readdirSync(folder).flatMap((name) => {
		const path = (0, node_path.join)(folder, name);
		const stats = node_fs.lstatSync(path, { throwIfNoEntry: false });
		return stats ? [{
			path,
			bytes: Math.max(stats.size, BLOCK_BYTES),
			writtenMs: stats.mtimeMs
		}] : [];
	});
	let total = 0;
	for (const { path, bytes } of files.sort((left, right) => right.writtenMs - left.writtenMs)) {
		total += bytes;
		if (total > MAX_BYTES) node_fs.rmSync(path, { force: true });
	}
}

Object.defineProperty(exports, "codeCacheVariables", {
  enumerable: true,
  get: function () {
    return codeCacheVariables;
  }
});
Object.defineProperty(exports, "compileCached", {
  enumerable: true,
  get: function () {
    return compileCached;
  }
});
Object.defineProperty(exports, "openCodeCache", {
  enumerable: true,
  get: function () {
    return openCodeCache;
  }
});
Object.defineProperty(exports, "saveCodeCache", {
  enumerable: true,
  get: function () {
    return saveCodeCache;
  }
});