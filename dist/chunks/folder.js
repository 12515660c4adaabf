"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_disk = require("./disk.js");
let node_child_process = require("node:child_process");
const require_lease = require("./lease.js");

// src/checkpoint/stores/folder-pulse.ts
const COUNTER = `
  let count = 0
  const write = () => require('node:fs').writeFile(process.argv[1], String(++count), { flag: 'r+' }, () => {})
  setInterval(write, ${require_lease.RENEWAL_MS})
  process.stdin.on('close', () => process.exit()).resume()`;
function folderPulse(pathOf) {
	return {
		start: (name) => Promise.resolve(pathOf(name)).then(startCounting),
		watch(name) {
			const read = () => require_disk.unlessMissing(() => (0, node_fs.readFileSync)(pathOf(name), "utf8"));
			let first;
			return async () => await (first ??= Promise.resolve().then(read)) !== read();
		}
	};
}
function startCounting(path) {
	try {
		(0, node_fs.mkdirSync)((0, node_path.dirname)(path));
	} catch (error) {
		if (require_errors.codeOf(error) !== "EEXIST") throw error;
	}
	(0, node_fs.writeFileSync)(path, "0", { mode: 384 });
	const start = () => {
		const child = (0, node_child_process.spawn)(process.execPath, [
			"--eval",
			COUNTER,
			path
		], {
			detached: true,
			windowsHide: true,
			env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
			stdio: [
				"pipe",
				"ignore",
				"ignore"
			]
		});
		child.on("error", () => void 0).unref();
		return child;
	};
	let counter = start();
	const supervision = setInterval(() => {
		if (counter.exitCode !== null || counter.signalCode !== null) counter = start();
	}, require_lease.RENEWAL_MS).unref();
	return () => Promise.resolve().then(() => {
		clearInterval(supervision);
		counter.kill("SIGKILL");
		(0, node_fs.rmSync)(path, { force: true });
	});
}

// src/checkpoint/stores/folder.ts
var FolderStore = class {
	folder;
	leaseSeconds;
	name;
	lossless = true;
	remedy = "Make the folder writable, with room to spare, and mount it on every runner.";
	constructor(folder, leaseSeconds) {
		this.folder = folder;
		this.leaseSeconds = leaseSeconds;
		this.name = `the folder ${folder}`;
	}
	get(key) {
		return Promise.resolve((0, node_path.join)(this.folderOf(key), key)).then((path) => require_disk.unlessMissing(() => ({
			key,
			bytes: (0, node_fs.readFileSync)(path)
		})));
	}
	newest(prefix) {
		return Promise.resolve(prefix).then((wanted) => this.read(wanted));
	}
	create(entry) {
		return Promise.resolve(entry).then((wanted) => this.write(wanted));
	}
	discard(firstKey, lastKey) {
		return Promise.resolve(this.folderOf(firstKey)).then((folder) => {
			for (const key of require_disk.namesIn(folder)) if (key >= firstKey && key <= lastKey) (0, node_fs.truncateSync)((0, node_path.join)(folder, key));
		});
	}
	hold(stateId, options) {
		const pulse = folderPulse((name) => (0, node_path.join)(this.folderOf(name), `.${name}`));
		return require_lease.takeLease(this, pulse, stateId, options, this.leaseSeconds);
	}
	read(prefix) {
		const folder = this.folderOf(prefix);
		const lastKey = () => require_disk.namesIn(folder).filter((name) => name.startsWith(prefix)).sort().at(-1);
		for (let key = lastKey(); key !== void 0;) {
			const bytes = (0, node_fs.readFileSync)((0, node_path.join)(folder, key));
			const next = lastKey();
			if (next === key) return {
				key,
				bytes
			};
			key = next;
		}
	}
	write({ key, bytes }) {
		const folder = this.folderOf(key);
		const path = (0, node_path.join)(folder, key);
		const stagingPath = (0, node_path.join)(folder, `.${(0, node_crypto.randomUUID)()}.tmp`);
		const isNewFolder = !(0, node_fs.existsSync)(folder);
		if (isNewFolder) (0, node_fs.mkdirSync)(folder);
		try {
			require_disk.withFile(stagingPath, "wx", (descriptor) => {
				(0, node_fs.writeFileSync)(descriptor, bytes);
				(0, node_fs.fsyncSync)(descriptor);
			});
			(0, node_fs.linkSync)(stagingPath, path);
		} catch (error) {
			if (require_errors.codeOf(error) !== "EEXIST") throw error;
			if (!(0, node_fs.readFileSync)(path).equals(bytes)) return "taken";
		} finally {
			(0, node_fs.rmSync)(stagingPath, { force: true });
		}
		require_disk.syncFolder(folder);
		if (isNewFolder) require_disk.syncFolder(this.folder);
		return "created";
	}
	folderOf(keyOrPrefix) {
		return (0, node_path.join)(this.folder, keyOrPrefix.split("-").slice(0, -1).slice(0, 2).join("-"));
	}
};

exports.FolderStore = FolderStore;