"use strict";

let node_fs = require("node:fs");
let node_path = require("node:path");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_disk = require("./disk.js");
const require_process_stat = require("./process-stat.js");

// src/operations/mocks/records.ts
function stateFolder({ stateDir = ".agctl" }, { workingDirectory }) {
	return (0, node_path.resolve)(workingDirectory, stateDir);
}
function writeRecord(folder, record) {
	const file = (0, node_path.join)(folder, `mock-${record.listen.replace(/[^\w.]/g, "-")}.json`);
	(0, node_fs.writeFileSync)(`${file}.new`, JSON.stringify(record), { mode: 384 });
	(0, node_fs.renameSync)(`${file}.new`, file);
	return {
		...record,
		file
	};
}
async function recordsIn(folder) {
	const names = (require_disk.unlessMissing(() => (0, node_fs.readdirSync)(folder)) ?? []).filter((name) => /^mock-.*\.json$/.test(name));
	return Promise.all(names.sort().map(async (name) => {
		const file = (0, node_path.join)(folder, name);
		const fields = require_json.jsonOrText((0, node_fs.readFileSync)(file, "utf8"));
		if (!require_json.isJsonObject(fields) || !require_json.isJsonObject(fields.control) || typeof fields.logPath !== "string") throw require_params.configError(`${file} is not the record of a mock: delete it`, { detail: { path: file } });
		const record = {
			...fields,
			file
		};
		return {
			...record,
			isLive: await isLive(record)
		};
	}));
}
async function isLive(record) {
	if (record.startTicks !== void 0) return require_process_stat.isRunning(record);
	return (await Promise.resolve().then(() => require("./control-client.js"))).answers(record.control);
}
async function selectRecord({ listen, pid, ...args }, context) {
	const all = await recordsIn(stateFolder(args, context));
	if (listen !== void 0 || pid !== void 0) {
		const found = all.find((record) => record.listen === listen || record.pid === pid);
		if (found) return found;
		const detail = listen === void 0 ? { pid: pid ?? null } : { listen };
		throw require_params.configError(`no mock was started ${listen === void 0 ? `as process ${String(pid)}` : `on ${listen}`}`, { detail });
	}
	const candidates = all.some((record) => record.isLive) ? all.filter((record) => record.isLive) : all;
	if (candidates.length <= 1) return candidates[0];
	const addresses = candidates.map((record) => record.listen);
	throw require_params.configError(`there are several mocks: choose one of ${addresses.join(", ")} with --listen`, { detail: { candidates: addresses } });
}
function linesOf(logPath) {
	return (require_disk.unlessMissing(() => (0, node_fs.readFileSync)(logPath, "utf8")) ?? "").split("\n").map(require_json.jsonOrText).filter(require_json.isJsonObject);
}

Object.defineProperty(exports, "isLive", {
  enumerable: true,
  get: function () {
    return isLive;
  }
});
Object.defineProperty(exports, "linesOf", {
  enumerable: true,
  get: function () {
    return linesOf;
  }
});
Object.defineProperty(exports, "recordsIn", {
  enumerable: true,
  get: function () {
    return recordsIn;
  }
});
Object.defineProperty(exports, "selectRecord", {
  enumerable: true,
  get: function () {
    return selectRecord;
  }
});
Object.defineProperty(exports, "stateFolder", {
  enumerable: true,
  get: function () {
    return stateFolder;
  }
});
Object.defineProperty(exports, "writeRecord", {
  enumerable: true,
  get: function () {
    return writeRecord;
  }
});