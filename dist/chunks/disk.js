"use strict";

let node_fs = require("node:fs");
let node_path = require("node:path");
const require_errors = require("./errors.js");

// src/store/disk.ts
const PRIVATE_FILE = 384;
const freeSpace = "Free some disk space, then try again.";
const allowWriting = "Make the folder writable, or choose another database with --db.";
const remedies = {
	ENOSPC: freeSpace,
	EDQUOT: freeSpace,
	EFBIG: "Raise the limit on the size of files (ulimit -f), then try again.",
	EROFS: allowWriting,
	EACCES: allowWriting,
	EPERM: allowWriting
};
function storageError(action, cause) {
	if (cause instanceof require_errors.AgentctlError) return cause;
	const hint = remedies[require_errors.codeOf(cause) ?? ""];
	return new require_errors.AgentctlError("storage", `cannot ${action}: ${require_errors.messageOf(cause)}`, {
		hint,
		cause
	});
}
function onDisk(action, work) {
	try {
		return work();
	} catch (error) {
		throw storageError(action, error);
	}
}
function isUnwritable(error) {
	return error instanceof require_errors.AgentctlError && (require_errors.codeOf(error.cause) ?? "") in remedies;
}
function unlessMissing(work) {
	try {
		return work();
	} catch (error) {
		if (require_errors.codeOf(error) === "ENOENT") return void 0;
		throw error;
	}
}
function namesIn(folder) {
	return onDisk(`read ${folder}`, () => unlessMissing(() => (0, node_fs.readdirSync)(folder)) ?? []);
}
function withFile(path, flags, work) {
	const descriptor = (0, node_fs.openSync)(path, flags, PRIVATE_FILE);
	try {
		return work(descriptor);
	} finally {
		(0, node_fs.closeSync)(descriptor);
	}
}
function syncFolder(path) {
	if (process.platform !== "win32") withFile(path, "r", node_fs.fsyncSync);
}
function replaceFile(path, content, { stagingPath, durable = true }) {
	onDisk(`write ${path}`, () => {
		try {
			withFile(stagingPath, "w", (descriptor) => {
				(0, node_fs.writeFileSync)(descriptor, content);
				if (durable) (0, node_fs.fsyncSync)(descriptor);
			});
			(0, node_fs.renameSync)(stagingPath, path);
		} catch (error) {
			(0, node_fs.rmSync)(stagingPath, { force: true });
			throw error;
		}
		if (durable) syncFolder((0, node_path.dirname)(path));
	});
}

Object.defineProperty(exports, "isUnwritable", {
  enumerable: true,
  get: function () {
    return isUnwritable;
  }
});
Object.defineProperty(exports, "namesIn", {
  enumerable: true,
  get: function () {
    return namesIn;
  }
});
Object.defineProperty(exports, "onDisk", {
  enumerable: true,
  get: function () {
    return onDisk;
  }
});
Object.defineProperty(exports, "replaceFile", {
  enumerable: true,
  get: function () {
    return replaceFile;
  }
});
Object.defineProperty(exports, "storageError", {
  enumerable: true,
  get: function () {
    return storageError;
  }
});
Object.defineProperty(exports, "syncFolder", {
  enumerable: true,
  get: function () {
    return syncFolder;
  }
});
Object.defineProperty(exports, "unlessMissing", {
  enumerable: true,
  get: function () {
    return unlessMissing;
  }
});
Object.defineProperty(exports, "withFile", {
  enumerable: true,
  get: function () {
    return withFile;
  }
});