"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_digest = require("./digest.js");
const require_files = require("./files.js");
const require_templates = require("./templates.js");
let node_fs = require("node:fs");
const require_json = require("./json.js");
const require_manifest = require("./manifest.js");
const require_source = require("./source.js");
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_load = require("./load2.js");
const require_side_files = require("./side-files.js");
const require_document = require("./document2.js");
const require_secret_references = require("./secret-references.js");

// src/workflow/packs/lock.ts
const LOCK_NAME = "agentctl.pack.lock";
function lockOf(packs) {
	const sorted = packs.toSorted((left, right) => left.name < right.name ? -1 : 1);
	return {
		apiVersion: require_manifest.LOCK_VERSION,
		agentctl: require_manifest.FORMAT_LEVEL,
		packs: sorted
	};
}
var Lock = class Lock {
	faults;
	help;
	entries = /* @__PURE__ */ new Map();
	constructor(faults, help) {
		this.faults = faults;
		this.help = help;
	}
	static read(path, file, faults, help) {
		if (!(0, node_fs.existsSync)(path)) return void 0;
		const lock = new Lock(faults, help);
		const origin = {
			file,
			path: ["packs"]
		};
		let bytes;
		try {
			bytes = require_files.readFileBytes(path, 1);
		} catch (error) {
			return faults.fatal("missing_reference", origin, require_files.unreadableMessage(file, error));
		}
		const { packs } = require_manifest.readPackFile("lock", bytes, file, faults);
		for (const [i, entry] of packs.entries()) {
			if (lock.entries.has(entry.name)) lock.drift(require_templates.at(origin, i), `${entry.name} is locked twice`);
			const source = require_source.sourceOf({ source: entry.source }, require_templates.at(origin, i), faults);
			lock.entries.set(entry.name, {
				entry: {
					...entry,
					source
				},
				origin: require_templates.at(origin, i)
			});
		}
		return lock;
	}
	checkSource(name, source, usedAt) {
		const locked = this.entries.get(name)?.entry;
		if (!locked) this.drift(usedAt, `the pack ${name} is not in ${LOCK_NAME}`);
		if (require_json.canonicalJson(locked.source) !== require_json.canonicalJson(source)) this.drift(usedAt, `the source of the pack ${name} is not the one in ${LOCK_NAME}`);
	}
	checkContent(name, bytes, usedAt) {
		const change = require_manifest.changeOf(bytes, this.entries.get(name)?.entry.integrity ?? "");
		if (change) this.drift(usedAt, `the pack ${name} has changed since it was locked: ${change}`);
	}
	checkAll(packs) {
		for (const [name, { entry, origin }] of this.entries) {
			const found = packs.find((pack) => pack.name === name);
			if (!found) this.drift(origin, `${name} is locked, and this workflow does not load it`);
			for (const key of [
				"version",
				"compatibility",
				"dependencies",
				"signature",
				"trust"
			]) if (require_json.canonicalJson(entry[key]) !== require_json.canonicalJson(found[key])) this.drift(require_templates.at(origin, key), `the pack ${name} now has the ${key} ${require_json.canonicalJson(found[key])}`);
		}
	}
	drift(origin, message) {
		return this.faults.fatal("incompatible_state", origin, message, this.help);
	}
};

// src/workflow/packs/home.ts
function workflowHome({ source: { folder }, faults }, options) {
	const nameOf = (path) => require_files.displayPath(options.workingDirectory, (0, node_path.join)(folder, path));
	return {
		nameOf,
		read(path, maxMebibytes, usedAt) {
			try {
				require_side_files.refuseEscape(path, (0, node_path.join)(folder, path), folder, "the workflow's folder");
				return Promise.resolve(require_files.readFileBytes((0, node_path.join)(folder, path), maxMebibytes));
			} catch (error) {
				return faults.fatal("missing_reference", usedAt, require_files.unreadableMessage(nameOf(path), error));
			}
		}
	};
}
async function remoteHome(name, source, origin, compilation, { fetchPack, offline = false }) {
	const { faults } = compilation;
	const { folder, root: base } = compilation.source;
	const policy = require_load.policyOf(compilation);
	faults.throwIfAny();
	if (!fetchPack) return faults.fatal("unsupported_capability", origin, "only packs with a \"path\" can be loaded here");
	const tree = await fetchPack({
		source,
		folder,
		base,
		policy,
		offline
	}).catch((error) => {
		const { kind, message, details } = require_failure.TaskError.from(error);
		const code = kind === "policy" ? "policy_denied" : "missing_reference";
		faults.error(code, origin, `the pack ${name} cannot be loaded: ${message}`, details.hint);
		const category = kind === "error" ? "usage" : require_failure.failureCategories[kind];
		throw new require_errors.AgentctlError(category, faults.toError().message, {
			diagnostics: faults.diagnostics(),
			cause: error
		});
	});
	const nameOf = (path) => `${name}:${path}`;
	return {
		remote: source,
		nameOf,
		async read(path, maxMebibytes, usedAt) {
			try {
				return await tree.read(path, maxMebibytes);
			} catch (error) {
				return faults.fatal("missing_reference", usedAt, require_files.unreadableMessage(nameOf(path), error));
			}
		}
	};
}

// src/workflow/packs/trust.ts
function isSameSigner(left, right) {
	return left.identity === right.identity && left.issuer === right.issuer;
}
function admitSigner(signer, origin, { spec, faults }) {
	if (spec.packTrust.identities.some((trusted) => isSameSigner(trusted, signer))) return;
	const message = `the signer ${signer.identity} of ${signer.issuer} is not in packTrust.identities`;
	faults.fatal("policy_denied", origin, message, "list it there if you trust it");
}
function admitUnsigned(manifest, file, usedAt, { spec, faults }) {
	const { unsigned, allowUnsignedProcess } = spec.packTrust;
	const message = `the pack ${manifest.name} is not signed`;
	if (unsigned === "deny") faults.fatal("policy_denied", usedAt, `${message}, and packTrust.unsigned is deny`);
	const [process] = allowUnsignedProcess ? [] : processesIn(manifest, {
		file,
		path: []
	});
	if (process) faults.fatal("policy_denied", process, `${message}, so it may not start a process`, "have it signed, or review it and set packTrust.allowUnsignedProcess");
	if (unsigned === "warn") faults.warn("policy_denied", usedAt, message, "packTrust.unsigned: allow accepts that without a warning");
}
function* processesIn({ actions, workflows }, origin) {
	for (const [name, action] of Object.entries(actions)) if (require_document.needsDeclaration(action.kind) || readsFromProcess(action)) yield require_templates.at(origin, "actions", name);
	for (const [name, { tasks }] of Object.entries(workflows)) for (const [i, task] of tasks.entries()) if ([
		task,
		task?.reconcile,
		task?.compensate
	].flatMap((call) => call ?? []).some((call) => (call.run ?? call.once) !== void 0 || readsFromProcess(call))) yield require_templates.at(origin, "workflows", name, "tasks", i);
}
function readsFromProcess(call) {
	return Object.values(call.with ?? {}).some(require_secret_references.holdsProcessReference);
}

// src/workflow/packs/resolver.ts
const MOST_PACKS = 64;
const MOST_FILE_BYTES = 64 * 2 ** 20;
var PackResolver = class {
	compilation;
	options;
	lock;
	packs = /* @__PURE__ */ new Map();
	faults;
	fileBytes = 0;
	constructor(compilation, options, lock) {
		this.compilation = compilation;
		this.options = options;
		this.lock = lock;
		this.faults = compilation.faults;
	}
	async resolve() {
		const { spec, origin } = this.compilation;
		const home = workflowHome(this.compilation, this.options);
		for (const [i, reference] of spec.packs.entries()) await this.visit({
			reference,
			origin: require_templates.at(origin, "packs", i),
			home,
			trail: []
		});
		const packs = [...this.packs.values()];
		this.lock?.checkAll(packs.map(({ locked }) => locked));
		return packs;
	}
	async visit(mention) {
		const { reference, origin, home, trail } = mention;
		const { name, signature } = reference;
		if (trail.includes(name)) {
			const circle = [...trail.slice(trail.indexOf(name)), name].join(" -> ");
			this.faults.fatal("dependency_cycle", origin, `packs depend on each other: ${circle}`);
		}
		const source = require_source.sourceOf(reference, origin, this.faults, home.remote);
		const pack = this.packs.get(name) ?? await this.load(mention, source);
		if (require_json.canonicalJson([pack.locked.source, pack.locked.signature]) !== require_json.canonicalJson([source, signature])) this.refuse(origin, `the pack ${name} is also loaded from another source, or with another signature`);
		const requirement = reference.source ? reference.version : `=${reference.version}`;
		const mismatch = require_manifest.mismatchOf(`the pack ${name}`, pack.manifest.version, requirement);
		if (mismatch) this.faults.fatal("unsupported_version", require_templates.at(origin, "version"), mismatch);
		return pack;
	}
	async load(mention, source) {
		const { reference, origin, trail } = mention;
		const { name, signature } = reference;
		if (this.packs.size + trail.length >= MOST_PACKS) this.refuse(origin, `a workflow may load ${MOST_PACKS} packs`);
		this.lock?.checkSource(name, source, origin);
		const home = "path" in source || reference.source?.path !== void 0 ? mention.home : await remoteHome(name, source, origin, this.compilation, this.options);
		const path = require_source.manifestPathOf(source);
		const file = home.nameOf(path);
		const bytes = await home.read(path, 1, origin);
		this.lock?.checkContent(name, bytes, origin);
		const change = reference.integrity && require_manifest.changeOf(bytes, reference.integrity);
		if (change) this.refuse(require_templates.at(origin, "integrity"), `the pack ${name} has changed: ${change}`);
		const trust = await this.verifySignature(mention, bytes);
		const manifest = require_manifest.readManifest(bytes, file, this.faults);
		if (manifest.name !== name) this.refuse(origin, `${file} is the pack ${manifest.name}, not ${name}`);
		if (!signature) admitUnsigned(manifest, file, origin, this.compilation);
		const files = await this.readFiles(manifest, path, home);
		const dependencies = {};
		for (const [other, needed] of Object.entries(manifest.dependencies)) {
			const here = {
				file,
				path: ["dependencies", other]
			};
			const next = {
				reference: {
					...needed,
					name: other
				},
				origin: here,
				home,
				trail: [...trail, name]
			};
			dependencies[other] = (await this.visit(next)).manifest.version;
		}
		const { version, agentctl: compatibility } = manifest;
		const pack = {
			locked: {
				name,
				version,
				source,
				integrity: require_digest.fileDigestOf(bytes),
				compatibility,
				dependencies,
				signature,
				trust
			},
			manifest,
			file,
			text: require_files.decodeText(bytes),
			files
		};
		this.packs.set(name, pack);
		return pack;
	}
	async readFiles(manifest, manifestPath, home) {
		const files = /* @__PURE__ */ new Map();
		for (const [written, integrity] of Object.entries(manifest.files)) {
			const origin = {
				file: home.nameOf(manifestPath),
				path: ["files", written]
			};
			const name = require_source.innerPath(written, origin, this.faults);
			const path = node_path.posix.join(node_path.posix.dirname(manifestPath), name);
			const bytes = await home.read(path, 16, origin);
			const change = require_manifest.changeOf(bytes, integrity);
			if (change) this.refuse(origin, `${name} of the pack ${manifest.name} has changed: ${change}`);
			if ((this.fileBytes += bytes.length) > MOST_FILE_BYTES) this.refuse(origin, `the files of all packs may hold ${MOST_FILE_BYTES / 2 ** 20} MiB`);
			files.set(name, {
				file: home.nameOf(path),
				bytes
			});
		}
		return files;
	}
	async verifySignature({ reference, home, ...mention }, content) {
		const { name, signature } = reference;
		if (!signature) return { status: "unsigned" };
		const origin = require_templates.at(mention.origin, "signature");
		admitSigner(signature, origin, this.compilation);
		const bundleOrigin = require_templates.at(origin, "bundle");
		const bundle = await home.read(require_source.innerPath(signature.bundle, bundleOrigin, this.faults), 1, bundleOrigin);
		const root = this.readTrustedRoot();
		const { signerOf } = await Promise.resolve().then(() => require("./sigstore.js"));
		let signer;
		try {
			signer = signerOf(content, bundle, root);
		} catch (error) {
			const message = `the signature of the pack ${name} is not valid: ${require_errors.messageOf(error)}`;
			return this.faults.fatal("policy_denied", bundleOrigin, message);
		}
		if (!isSameSigner(signer, signature)) {
			const message = `the pack ${name} has the wrong signer: ${signer.identity} of ${signer.issuer}`;
			this.faults.fatal("policy_denied", origin, message);
		}
		return {
			status: "sigstore",
			...signer,
			bundle_integrity: require_digest.fileDigestOf(bundle)
		};
	}
	readTrustedRoot() {
		const { spec, source, origin } = this.compilation;
		const { trustedRoot: name } = spec.packTrust;
		if (name === void 0) return void 0;
		try {
			return require_files.readFileBytes((0, node_path.resolve)(source.folder, name), 1);
		} catch (error) {
			const here = require_templates.at(origin, "packTrust", "trustedRoot");
			return this.faults.fatal("missing_reference", here, require_files.unreadableMessage(name, error));
		}
	}
	refuse(origin, message) {
		return this.faults.fatal("incompatible_state", origin, message);
	}
};

// src/workflow/packs/loading.ts
function lockPathOf({ source }) {
	return (0, node_path.join)(source.folder, LOCK_NAME);
}
function currentPacks(compilation, options, lock) {
	compilation.faults.throwIfAny();
	return new PackResolver(compilation, options, lock).resolve();
}
async function lockedPacks(compilation, options) {
	const { faults, spec } = compilation;
	faults.throwIfAny();
	const origin = require_templates.at(compilation.origin, "packs");
	const path = lockPathOf(compilation);
	const update = `review the change, then run: agentctl packs update ${origin.file}`;
	const lock = Lock.read(path, require_files.displayPath(options.workingDirectory, path), faults, update);
	if (lock) return currentPacks(compilation, options, lock);
	const missing = `there is no ${LOCK_NAME} beside this workflow`;
	const help = `run: agentctl packs lock ${origin.file}`;
	const pinsItself = spec.packs.every(({ source, signature }) => !source && !signature);
	if (options.locked === true || !pinsItself) faults.fatal("missing_reference", origin, missing, help);
	const packs = await currentPacks(compilation, options);
	if (packs.some(({ manifest }) => Object.keys(manifest.dependencies).length > 0)) faults.fatal("missing_reference", origin, missing, help);
	faults.warn("missing_reference", origin, missing, help);
	return packs;
}
async function addPacks(compilation, options) {
	const { catalog, files } = compilation;
	const packs = await lockedPacks(compilation, options);
	for (const { manifest, file, files: listedFiles } of packs) {
		const source = {
			...compilation.source,
			prefix: `${manifest.name}.`,
			trusted: false,
			listedFiles
		};
		for (const section of [
			"actions",
			"agents",
			"tools"
		]) catalog.add(section, manifest[section], {
			file,
			path: [section]
		}, source);
		catalog.add("subworkflows", manifest.workflows, {
			file,
			path: ["workflows"]
		}, source);
		files.captured.set(`pack ${manifest.name}`, require_digest.digestOf(manifest));
	}
	const scripts = packs.flatMap(possibleScriptsOf);
	return {
		sources: Object.fromEntries(packs.map(({ file, text }) => [file, text])),
		...scripts.length > 0 && { packFiles: Object.fromEntries(scripts) }
	};
}
function possibleScriptsOf({ locked, manifest, file, files }) {
	const [process] = processesIn(manifest, {
		file,
		path: []
	});
	if (!process || !("path" in locked.source)) return [];
	return [...files.values()].map((listed) => [listed.file, require_digest.fileDigestOf(listed.bytes)]);
}

exports.addPacks = addPacks;
exports.currentPacks = currentPacks;
exports.lockOf = lockOf;
exports.lockPathOf = lockPathOf;
exports.lockedPacks = lockedPacks;