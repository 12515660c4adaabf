"use strict";

let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_digest = require("./digest.js");
const require_errors = require("./errors.js");
const require_disk = require("./disk.js");
const require_state_folder = require("./state-folder.js");

// src/store/file-store.ts
const BLOBS = (0, node_path.join)("artifacts", "sha256");
var FolderFileStore = class {
	stateFolder;
	folder;
	constructor(stateFolder) {
		this.stateFolder = stateFolder;
		this.folder = (0, node_path.join)(stateFolder, BLOBS);
	}
	pathOf(digest) {
		const hex = /^sha256:([\da-f]{64})$/.exec(digest)?.[1];
		if (hex !== void 0) return (0, node_path.join)(this.folder, hex);
		throw new require_errors.AgentctlError("storage", `"${digest}" is not a digest: that is sha256: and 64 hexadecimal digits`);
	}
	put(content) {
		return Promise.resolve(content).then((bytes) => this.write(bytes));
	}
	get(digest) {
		return Promise.resolve(digest).then((wanted) => this.readVerified(wanted));
	}
	write(content) {
		const digest = require_digest.fileDigestOf(content);
		const path = this.pathOf(digest);
		if (this.read(digest)?.equals(content)) require_disk.onDisk(`write ${path}`, () => (0, node_fs.utimesSync)(path, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date()));
		else {
			require_state_folder.createStateFolder(this.stateFolder, BLOBS);
			require_disk.replaceFile(path, content, { stagingPath: (0, node_path.join)(this.folder, `${(0, node_crypto.randomUUID)()}.tmp`) });
		}
		return digest;
	}
	readVerified(digest) {
		const content = this.read(digest);
		if (!content || require_digest.fileDigestOf(content) === digest) return content;
		throw new require_errors.AgentctlError("storage", `${this.pathOf(digest)} is damaged: it does not match its digest`, { hint: "Restore it from a backup, or run the task that made it again." });
	}
	read(digest) {
		const path = this.pathOf(digest);
		return require_disk.onDisk(`read ${path}`, () => require_disk.unlessMissing(() => (0, node_fs.readFileSync)(path)));
	}
};

Object.defineProperty(exports, "FolderFileStore", {
  enumerable: true,
  get: function () {
    return FolderFileStore;
  }
});