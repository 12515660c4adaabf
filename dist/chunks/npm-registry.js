"use strict";

let node_fs = require("node:fs");
let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
const require_lookout = require("./lookout.js");
let node_crypto = require("node:crypto");
const require_index_min = require("./index.min.js");
const require_digest = require("./digest.js");

// src/capabilities/process/probes/package-content.ts
const manifestIn = (bytes) => require_lookout.mapIn(require_lookout.jsonIn(String(bytes).replace(/^\uFEFF/, "")));
async function packageAt(path) {
	if (/\.(?:tgz|tar|tar\.gz)$/.test(path)) {
		const { digests, manifest } = await readArchive(path);
		return {
			manifest,
			essentials: () => [...digests.keys()],
			digestOf: (file) => Promise.resolve(digests.get(file))
		};
	}
	return {
		manifest: manifestIn(await (0, node_fs_promises.readFile)((0, node_path.join)(path, "package.json"))),
		folder: path,
		essentials: ({ main, files }) => [main, files].flat().flatMap((entry) => require_lookout.textIn(entry) ?? []).map((entry) => node_path.posix.join(".", entry).replace(/\/$/, "")).filter((entry) => !entry.startsWith(".") && (0, node_fs.existsSync)((0, node_path.join)(path, entry))),
		digestOf: (file) => (0, node_fs_promises.readFile)((0, node_path.join)(path, file)).then(require_digest.sha256, () => void 0)
	};
}
async function firstDifference(archive, local) {
	const { digests, manifest } = await readArchive(archive);
	if (!needsTheSame(manifest, local.manifest)) return "package.json";
	for (const [path, digest] of digests) {
		const own = await local.digestOf(path);
		if (own !== digest && path !== "package.json" && (own || !/^LICEN[SC]E[^/]*$/i.test(path))) return path;
	}
	const paths = [...digests.keys()];
	return local.essentials(manifest).find((entry) => !digests.has(entry) && !paths.some((path) => path.startsWith(`${entry}/`)));
}
function needsTheSame(published, own) {
	const needs = (manifest) => ({
		...require_lookout.mapIn(manifest.peerDependencies),
		...require_lookout.mapIn(manifest.dependencies),
		...require_lookout.mapIn(manifest.optionalDependencies)
	});
	const [theirs, ours] = [needs(published), needs(own)];
	const isFilledIn = (name) => /^(?:workspace|catalog|jsr|patch):/.test(require_lookout.textIn(ours[name]) ?? "");
	return Object.keys({
		...theirs,
		...ours
	}).every((name) => theirs[name] === ours[name] || name in theirs && isFilledIn(name));
}
async function readArchive(file) {
	const digests = /* @__PURE__ */ new Map();
	const manifestParts = [];
	await require_index_min.Ct({
		file,
		strict: true,
		onReadEntry(entry) {
			if (entry.type !== "File") return;
			const path = entry.path.replace(/^[^/]*\//, "");
			const hash = (0, node_crypto.createHash)("sha256");
			entry.on("data", (chunk) => {
				hash.update(chunk);
				if (path === "package.json") manifestParts.push(chunk);
			});
			entry.on("end", () => digests.set(path, hash.digest("hex")));
		}
	});
	return {
		digests,
		manifest: manifestIn(Buffer.concat(manifestParts))
	};
}

// src/capabilities/process/probes/npm-registry.ts
const scopeOf = ({ name }) => /^@[^/]+/.exec(require_lookout.textIn(name) ?? "")?.[0];
function npmAimedAt(registry, local, lookout, env) {
	const scope = scopeOf(local.manifest);
	const aim = [`--registry=${registry}`, ...scope ? [`--${scope}:registry=${registry}`] : []];
	return {
		...local,
		npm: (args) => lookout.run([
			"npm",
			...aim,
			...args
		], { env })
	};
}
async function inventoryOf(uploads, options, lookout) {
	const items = [];
	for (const upload of uploads) items.push(await itemOf(upload, options, lookout));
	return {
		items,
		stdout: items.map(({ name }) => `+ ${name}`).join("\n")
	};
}
async function itemOf(upload, options, lookout) {
	const [packageName, version] = [require_lookout.textIn(upload.manifest.name), require_lookout.textIn(upload.manifest.version)];
	if (!packageName || !version || packageName.startsWith("-")) throw new Error("package.json lacks a name or a version");
	if (maySetVersion(upload)) throw new Error(`a script of ${packageName} may change its version before the upload`);
	const name = `${packageName}@${version}`;
	const { exitCode, stdout } = await ask(upload, ["view", name], lookout);
	const answer = require_lookout.mapIn([require_lookout.jsonIn(stdout) ?? null].flat()[0]);
	if (exitCode === 0 && answer.version !== void 0) return {
		name,
		isThere: true,
		flaw: lookout.inDoubt ? await flawOf(upload, name, answer, options, lookout) : void 0
	};
	const { code, summary } = require_lookout.mapIn(answer.error);
	if (code !== "E404") throw new Error(`npm view ${name} failed with ${require_lookout.textIn(code) ?? `code ${exitCode}`}`);
	if (require_lookout.textIn(summary)?.startsWith("No match found for version") || await wouldBeVisible(upload, options, lookout)) return {
		name,
		isThere: false
	};
	throw new require_lookout.Unsure("the registry answered 404 and recognised no login. That proves nothing, since it would hide a private package too");
}
function maySetVersion({ folder, manifest }) {
	const scripts = folder ? require_lookout.mapIn(manifest.scripts) : {};
	return [
		"prepublish",
		"prepublishOnly",
		"prepack",
		"prepare"
	].some((name) => /(?<!--)\bversion\b|\bbump/.test(require_lookout.textIn(scripts[name]) ?? ""));
}
function ask(upload, args, { scratch }) {
	const fresh = [
		`--cache=${(0, node_path.join)(scratch, "cache")}`,
		"--prefer-online",
		"--no-offline",
		"--fetch-retries=0"
	];
	return upload.npm([
		...args,
		"--json",
		"--loglevel=error",
		"--no-update-notifier",
		...fresh
	]);
}
function settingOf(name, { manifest }, options, { env }) {
	const inherited = env[`npm_config_${name}`] ?? env[`NPM_CONFIG_${name.toUpperCase()}`];
	return options.get(`--${name}`) ?? require_lookout.textIn(require_lookout.mapIn(manifest.publishConfig)[name]) ?? inherited;
}
async function wouldBeVisible(upload, options, lookout) {
	const scope = scopeOf(upload.manifest);
	const { stdout: root } = await upload.npm(["prefix", "--loglevel=error"]);
	const asRoot = ["--no-workspaces", ...root === lookout.cwd || !(0, node_fs.existsSync)(root) ? [] : [`--prefix=${root}`]];
	const configured = async (key) => {
		const { stdout } = await upload.npm([
			"config",
			"get",
			key,
			...asRoot,
			"--loglevel=error"
		]);
		return /^https?:\S+$/.exec(stdout)?.[0];
	};
	const registry = (scope && await configured(`${scope}:registry`)) ?? await configured("registry");
	if (registry === void 0) return false;
	if ((!scope || settingOf("access", upload, options, lookout) === "public") && /^https:\/\/registry\.(?:npmjs\.org|yarnpkg\.com)\/?$/.test(registry)) return true;
	const { exitCode, stdout } = await ask(upload, ["whoami", `--registry=${registry}`], lookout);
	return exitCode === 0 && require_lookout.textIn(require_lookout.jsonIn(stdout)) !== void 0;
}
async function flawOf(upload, name, published, options, lookout) {
	const scripts = upload.folder && options.get("--ignore-scripts") !== "true" ? require_lookout.mapIn(upload.manifest.scripts) : {};
	const lateScript = ["publish", "postpublish"].find((script) => script in scripts);
	if (lateScript) return `nothing shows whether its ${lateScript} script has run`;
	const tag = settingOf("tag", upload, options, lookout);
	if (tag && require_lookout.mapIn(published["dist-tags"])[tag] !== published.version) return `the tag ${tag} does not point at it`;
	if (await isFromThisCommit(upload, published, lookout)) return void 0;
	const folder = await (0, node_fs_promises.mkdtemp)((0, node_path.join)(lookout.scratch, "package-"));
	await ask(upload, [
		"pack",
		name,
		`--pack-destination=${folder}`,
		"--ignore-scripts"
	], lookout);
	const [archive] = await (0, node_fs_promises.readdir)(folder);
	if (archive === void 0) throw new Error(`${name} is there, but could not be fetched to compare it`);
	const path = await firstDifference((0, node_path.join)(folder, archive), upload);
	return path && `its ${path} is not the one here, so it may be someone else's`;
}
async function isFromThisCommit({ folder }, { gitHead }, lookout) {
	if (folder === void 0 || !require_lookout.textIn(gitHead)) return false;
	return (await lookout.run([
		"git",
		"rev-parse",
		"HEAD"
	], { cwd: folder }).catch(() => void 0))?.stdout === gitHead;
}

Object.defineProperty(exports, "inventoryOf", {
  enumerable: true,
  get: function () {
    return inventoryOf;
  }
});
Object.defineProperty(exports, "npmAimedAt", {
  enumerable: true,
  get: function () {
    return npmAimedAt;
  }
});
Object.defineProperty(exports, "packageAt", {
  enumerable: true,
  get: function () {
    return packageAt;
  }
});
Object.defineProperty(exports, "scopeOf", {
  enumerable: true,
  get: function () {
    return scopeOf;
  }
});