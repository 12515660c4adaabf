"use strict";

let node_fs = require("node:fs");
let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_disk = require("./disk.js");

// src/store/state-folder.ts
const LIVE_SUFFIX = ".live";
const PRIVATE_FOLDER = 448;
var StateFolder = class {
	databasePath;
	livePath;
	lockPath;
	stagingPath;
	constructor(path) {
		this.databasePath = require_disk.onDisk(`read ${path}`, () => require_disk.unlessMissing(() => (0, node_fs.realpathSync)(path)) ?? path);
		this.livePath = this.databasePath + LIVE_SUFFIX;
		this.lockPath = (0, node_path.join)(this.livePath, "database.lock");
		this.stagingPath = (0, node_path.join)(this.livePath, "staging.tmp");
	}
	create() {
		createStateFolder((0, node_path.dirname)(this.databasePath), (0, node_path.basename)(this.livePath));
	}
	sync() {
		for (const path of [this.livePath, (0, node_path.dirname)(this.livePath)]) require_disk.unlessMissing(() => require_disk.syncFolder(path));
	}
	pathOf(runId, file) {
		if (!/^\w[\w.-]*$/.test(runId)) throw new require_errors.AgentctlError("storage", `"${runId}" is not a run id`);
		return (0, node_path.join)(this.livePath, `${runId}.${file}`);
	}
	list(suffix) {
		return require_disk.namesIn(this.livePath).filter((name) => name.endsWith(suffix) && !name.startsWith(".")).map((name) => name.slice(0, -suffix.length));
	}
};
function createStateFolder(folder, child) {
	require_disk.onDisk(`create ${(0, node_path.join)(folder, child)}`, () => {
		const isNew = !(0, node_fs.existsSync)(folder);
		(0, node_fs.mkdirSync)(folder, { recursive: true });
		if (isNew && (0, node_path.basename)(folder) === ".agentctl") (0, node_fs.writeFileSync)((0, node_path.join)(folder, ".gitignore"), "*\n");
		(0, node_fs.mkdirSync)((0, node_path.join)(folder, child), {
			recursive: true,
			mode: PRIVATE_FOLDER
		});
	});
}

Object.defineProperty(exports, "LIVE_SUFFIX", {
  enumerable: true,
  get: function () {
    return LIVE_SUFFIX;
  }
});
Object.defineProperty(exports, "StateFolder", {
  enumerable: true,
  get: function () {
    return StateFolder;
  }
});
Object.defineProperty(exports, "createStateFolder", {
  enumerable: true,
  get: function () {
    return createStateFolder;
  }
});