"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_dist$1 = require("./dist4.js");
const require_digest = require("./digest.js");
const require_errors = require("./errors.js");
const require_files = require("./files.js");
const require_plural = require("./plural.js");
const require_templates = require("./templates.js");
const require_load = require("./load2.js");
const require_loading = require("./loading.js");
const require_manifest = require("./manifest.js");
const require_source = require("./source3.js");
const require_user_files = require("./user-files.js");

// src/cli/agentctl/commands/packs.ts
var import_dist = require_dist$1.require_dist();
const inspect = (invocation) => {
	const path = invocation.operand("MANIFEST");
	const bytes = manifestBytes(path);
	const manifest = require_manifest.readManifest(bytes, path, new require_templates.Faults(path));
	const sections = [
		"dependencies",
		"actions",
		"agents",
		"tools",
		"workflows",
		"files"
	].flatMap((key) => {
		const names = Object.keys(manifest[key]);
		return names.length > 0 ? [`${key}: ${names.join(", ")}`] : [];
	});
	return {
		kind: "PackInspection",
		data: manifest,
		text: [
			`${manifest.name} ${manifest.version}`,
			`integrity: ${require_digest.fileDigestOf(bytes)}`,
			...sections
		].join("\n")
	};
};
const verify = (invocation) => {
	const path = invocation.operand("MANIFEST");
	const integrity = invocation.required("integrity");
	const change = require_manifest.changeOf(manifestBytes(path), integrity);
	if (change) throw new require_errors.AgentctlError("usage", `${path} does not match: ${change}`);
	return {
		kind: "PackVerification",
		data: {
			path,
			integrity,
			valid: true
		},
		text: `${path} matches ${integrity}`
	};
};
const lock = async (invocation) => {
	const { updated, text, diagnostics, ...data } = await writeLock(invocation);
	return {
		kind: "PackLock",
		data,
		text,
		diagnostics
	};
};
const update = async (invocation) => {
	const { text, diagnostics, ...data } = await writeLock(invocation);
	return {
		kind: "PackLockUpdate",
		data,
		text,
		diagnostics
	};
};
const verifyLock = async (invocation) => {
	const { compilation, options, path } = open(invocation);
	const packs = await require_loading.lockedPacks(compilation, {
		...options,
		locked: true
	});
	const diagnostics = compilation.faults.diagnostics();
	const warnings = diagnostics.map(({ message }) => message);
	return {
		kind: "PackLockVerification",
		data: {
			path,
			valid: true,
			packs: packs.length,
			warnings
		},
		text: `${path} matches ${require_plural.plural(packs.length, "pack")}`,
		diagnostics
	};
};
async function writeLock(invocation) {
	const { compilation, options, path } = open(invocation);
	const [only] = invocation.list("pack");
	if (only !== void 0 && !compilation.spec.packs.some(({ name }) => name === only)) invocation.refuse(`${only} is not in the workflow's spec.packs`);
	const packs = await require_loading.currentPacks(compilation, options);
	const lock = require_loading.lockOf(packs.map(({ locked }) => locked));
	const content = (0, import_dist.stringify)(lock, {
		lineWidth: 0,
		aliasDuplicateObjects: false
	});
	const updated = !holds(path, content);
	if (updated && options.locked) invocation.refuse(`${path} would change, which --locked forbids`);
	if (updated) await require_user_files.writeUserFile(path, content);
	const lines = lock.packs.map(({ name, version, trust }) => `  ${name} ${version}, ${trust.status}`);
	return {
		path,
		updated,
		lock,
		text: [updated ? `Wrote ${path}` : `${path} is up to date`, ...lines].join("\n"),
		diagnostics: compilation.faults.diagnostics()
	};
}
function holds(path, content) {
	try {
		return require_files.readTextFile(path, 1) === content;
	} catch {
		return false;
	}
}
function open(invocation) {
	const { options } = require_source.loadOptionsOf(invocation);
	const { compilation } = require_load.beginCompilation((0, node_path.resolve)(invocation.operand("FILE")), options);
	return {
		compilation,
		options,
		path: require_files.displayPath(process.cwd(), require_loading.lockPathOf(compilation))
	};
}
function manifestBytes(path) {
	try {
		return require_files.readFileBytes(path, 1);
	} catch (cause) {
		throw new require_errors.AgentctlError("usage", require_files.unreadableMessage(path, cause), { cause });
	}
}

exports.inspect = inspect;
exports.lock = lock;
exports.update = update;
exports.verify = verify;
exports.verifyLock = verifyLock;