"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_workspace = require("./workspace.js");
const require_file_store = require("./file-store.js");
const require_state_folder = require("./state-folder.js");
const require_files = require("./files.js");
const require_environment = require("./environment.js");
const require_program = require("./program.js");
const require_checkout = require("./checkout.js");
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_timers_promises = require("node:timers/promises");
const require_digest = require("./digest.js");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
let node_fs_promises = require("node:fs/promises");

// src/capabilities/workspace/survey/file-digests.ts
const DIGEST_CHARS = 16;
const CHUNK_BYTES = 2 ** 20;
const OVERLAP_BYTES = 2 ** 16;
const LONGEST_TURN_MS = 20;
const LARGEST_CREDENTIALS_BYTES = 16384;
const inBuildFolder = /[\\/](?:dist|build|target|out)[\\/]/;
function shortDigest(text) {
	return require_digest.sha256(text).slice(0, DIGEST_CHARS);
}
const DELETED = "0".repeat(DIGEST_CHARS);
const UNREADABLE = "f".repeat(DIGEST_CHARS);
var FileDigests = class {
	secrets;
	known = /* @__PURE__ */ new Map();
	turnStartMs = performance.now();
	spare;
	constructor(secrets) {
		this.secrets = secrets;
	}
	async of(path) {
		await this.pause();
		try {
			const stats = (0, node_fs.lstatSync)(path);
			if (stats.isSymbolicLink()) {
				const target = (0, node_fs.readlinkSync)(path);
				return this.secrets.occurIn(target) ? void 0 : shortDigest(`link to ${target}`);
			}
			return stats.isFile() ? await this.ofFile(path, stats) : void 0;
		} catch (error) {
			return require_errors.codeOf(error) === "ENOENT" || require_errors.codeOf(error) === "ENOTDIR" ? DELETED : UNREADABLE;
		}
	}
	async pause() {
		if (performance.now() - this.turnStartMs < LONGEST_TURN_MS) return;
		await (0, node_timers_promises.setImmediate)();
		this.turnStartMs = performance.now();
	}
	async ofFile(path, stats) {
		const stamp = [
			stats.ino,
			stats.size,
			stats.mode,
			stats.mtimeMs,
			stats.ctimeMs
		].join();
		const known = this.known.get(path);
		if (known?.stamp === stamp) return known.digest;
		const tickMs = stats.ctimeMs % 1e3 === 0 ? 2e3 : 50;
		const isSettled = Date.now() - stats.ctimeMs > tickMs;
		const digest = await this.read(path, stats);
		if (isSettled) this.known.set(path, {
			stamp,
			digest
		});
		return digest;
	}
	withoutSecrets(path, size) {
		if (size <= LARGEST_CREDENTIALS_BYTES && !inBuildFolder.test(path)) return void 0;
		return shortDigest(require_json.stringifyJson(this.secrets.redactWritten((0, node_fs.readFileSync)(path, "utf8"))));
	}
	async read(path, { mode, size }) {
		const hash = (0, node_crypto.createHash)("sha256").update(mode & 64 ? "program " : "file ");
		const descriptor = (0, node_fs.openSync)(path, node_fs.constants.O_RDONLY | node_fs.constants.O_NONBLOCK);
		const buffer = this.spare ?? Buffer.allocUnsafe(OVERLAP_BYTES + CHUNK_BYTES);
		this.spare = void 0;
		try {
			for (let left = size, kept = 0; left > 0;) {
				const count = (0, node_fs.readSync)(descriptor, buffer, kept, Math.min(left, CHUNK_BYTES), null);
				const end = kept + count;
				if (this.secrets.occurInBytes(buffer.subarray(0, end))) return this.withoutSecrets(path, size);
				hash.update(buffer.subarray(kept, end));
				if (count === 0 || (left -= count) === 0) break;
				kept = buffer.copy(buffer, 0, Math.max(0, end - OVERLAP_BYTES), end);
				await this.pause();
			}
			return hash.digest("hex").slice(0, DIGEST_CHARS);
		} finally {
			(0, node_fs.closeSync)(descriptor);
			this.spare = buffer;
		}
	}
};

// src/capabilities/workspace/survey/skipped.ts
function anyOf(names) {
	const patterns = names.trim().replaceAll(".", "\\.").replaceAll("*", "[^/]*").split(/\s+/);
	return new RegExp(`(?:^|/)(?:${patterns.join("|")})$`);
}
const toolFolders = anyOf(`
  .git .hg .svn .agentctl
  node_modules bower_components jspm_packages .pnpm-store .npm .yarn/cache .yarn/unplugged .venv .tox .nox .eggs
  .bundle .m2 .gradle .terraform .terragrunt-cache .dart_tool .pub-cache .cargo/registry .cargo/git .husky/_
  .cache .turbo .nx .parcel-cache .next/cache .angular .swc .rush/temp .wireit .ccache .sccache .zig-cache
  __pycache__ .pytest_cache .mypy_cache .ruff_cache .hypothesis
  .nyc_output htmlcov surefire-reports failsafe-reports test-results playwright-report
  build/reports build/tmp target/maven-status
  .ssh .aws .gnupg .kube
`);
const projectFolders = anyOf("vendor Pods coverage log logs");
const manifest = anyOf("package.json composer.json go.mod Gemfile Podfile Cargo.toml pyproject.toml");
const cargoCaches = anyOf(".fingerprint build deps incremental");
const toolFiles = anyOf(`
  .git .DS_Store .agentctl-* .eslintcache .stylelintcache *.tsbuildinfo .yarn/install-state.gz .rustc_info.json
  *.log nohup.out *.pid .coverage .coverage.* coverage.xml coverage.out lcov.info junit.xml
  .npmrc .yarnrc .yarnrc.yml .pypirc .netrc _netrc .git-credentials .pgpass .env .env.* .envrc .dockercfg
  .docker/config.json .cargo/credentials* .gem/credentials gha-creds-*.json kubeconfig
  id_rsa id_ecdsa id_ed25519 *.key *.p12 *.pfx *.jks *.keystore
`);
const stateEntry = /(?:^|\/)agentctl-[\da-f]{24}[^/]*$/;
function skipsFolder(path, { siblings, isInSource, holdsSource }) {
	if (toolFolders.test(path) || stateEntry.test(path)) return true;
	if (cargoCaches.test(path)) return siblings.includes(".fingerprint");
	if (!projectFolders.test(path) || holdsSource) return false;
	return isInSource || siblings.some((name) => manifest.test(name));
}
function isVirtualEnvironment(names) {
	return names.includes("pyvenv.cfg");
}
function skipsFile(path) {
	return toolFiles.test(path) || stateEntry.test(path);
}

// src/capabilities/workspace/survey/tracked.ts
const nothingTracked = {
	files: /* @__PURE__ */ new Set(),
	folders: /* @__PURE__ */ new Set(),
	changed: /* @__PURE__ */ new Set()
};
async function trackedIn(checkout) {
	const [index, status] = await Promise.all([checkout.lines([
		"ls-files",
		"-z",
		"-v"
	]), checkout.lines([...[
		"status",
		"-z",
		"--porcelain",
		"--no-renames"
	], ...[
		"--untracked-files=no",
		"--ignore-submodules=all",
		"--",
		"."
	]])]);
	if (!index || !status) return nothingTracked;
	const changed = new Set(status.map((line) => line.slice(3 + checkout.prefix.length)));
	const tracked = {
		files: /* @__PURE__ */ new Set(),
		folders: /* @__PURE__ */ new Set(),
		changed
	};
	for (const line of index) {
		const path = line.slice(2);
		tracked.files.add(path);
		if (line.startsWith("h")) changed.add(path);
		for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1)) {
			const folder = path.slice(0, end);
			if (tracked.folders.has(folder)) break;
			tracked.folders.add(folder);
		}
	}
	return tracked;
}

// src/capabilities/workspace/survey/file-walk.ts
var FileWalk = class {
	options;
	entries = /* @__PURE__ */ new Map();
	constructor(options) {
		this.options = options;
	}
	async addCheckout(checkout, top = "") {
		const tracked = checkout ? await trackedIn(checkout) : nothingTracked;
		for (const path of tracked.changed) await this.addFile(top + path, { mayBeDeleted: true });
		await this.addFolder(top, top, tracked);
	}
	async addLooseRefs() {
		let top = this.options.root;
		while (!(0, node_fs.existsSync)((0, node_path.join)(top, ".git")) && (0, node_path.dirname)(top) !== top) top = (0, node_path.dirname)(top);
		const add = async (entry) => {
			const path = (0, node_path.join)(top, entry);
			const digest = await this.options.digests.of(path);
			if (digest === void 0) for (const { name } of listingOf(path) ?? []) await add(`${entry}/${name}`);
			else if (digest !== DELETED) this.entries.set(entry, digest);
		};
		for (const entry of [
			".git/HEAD",
			".git/refs/heads",
			".git/refs/tags"
		]) await add(entry);
	}
	async addFolder(folder, top, tracked) {
		await this.options.digests.pause();
		const listing = listingOf((0, node_path.join)(this.options.root, folder));
		if (!listing) return void this.entries.set(folder.slice(0, -1) || ".", UNREADABLE);
		const siblings = listing.map(({ name }) => name);
		const isInSource = folder === top || tracked.folders.has(folder.slice(top.length, -1));
		if (!isInSource && isVirtualEnvironment(siblings)) return;
		if (folder !== top && siblings.includes(".git") && await this.addInnerCheckout(folder)) return;
		for (const item of listing) {
			const path = folder + item.name;
			const inCheckout = path.slice(top.length);
			if (!item.isDirectory()) {
				if (item.isSymbolicLink() && skipsFolder(path, {
					siblings,
					isInSource,
					holdsSource: false
				})) continue;
				if (!tracked.files.has(inCheckout)) await this.addFile(path);
			} else if (!this.options.ownPaths.has(path)) {
				const holdsSource = tracked.folders.has(inCheckout);
				if (!skipsFolder(path, {
					siblings,
					isInSource,
					holdsSource
				})) await this.addFolder(`${path}/`, top, tracked);
			}
		}
	}
	async addInnerCheckout(folder) {
		const checkout = await require_checkout.Checkout.at((0, node_path.join)(this.options.root, folder), this.options.env);
		if (checkout?.prefix !== "") return false;
		const refs = await checkout.refs();
		for (const [ref, { commit }] of refs) if (commit === refs.get("HEAD")?.commit && !ref.startsWith("refs/heads/")) this.entries.set(`${folder}.git/${ref}`, commit);
		await this.addCheckout(checkout, folder);
		return true;
	}
	async addFile(path, { mayBeDeleted = false } = {}) {
		const { root, digests, ownPaths } = this.options;
		if (skipsFile(path) || ownPaths.has(path)) return;
		const digest = await digests.of((0, node_path.join)(root, path));
		if (digest !== void 0 && (mayBeDeleted || digest !== DELETED)) this.entries.set(path, digest);
	}
};
function listingOf(folder) {
	try {
		return (0, node_fs.readdirSync)(folder, { withFileTypes: true });
	} catch (error) {
		return require_errors.codeOf(error) === "ENOENT" ? [] : void 0;
	}
}

// src/capabilities/workspace/survey/found-tags.ts
async function watchRefs(checkout, env) {
	const startMs = Date.now();
	const before = await checkout.refs();
	const head = before.get("HEAD")?.commit;
	if (head === void 0) return void 0;
	const writtenMsOf = async (name) => {
		const path = await checkout.text([
			"rev-parse",
			"--git-path",
			name
		]);
		const file = path && await (0, node_fs_promises.stat)((0, node_path.resolve)(checkout.folder, path)).catch(() => void 0);
		return file ? file.mtimeMs : void 0;
	};
	const lastFetchMs = await writtenMsOf("FETCH_HEAD");
	const trigger = env.CI_COMMIT_TAG ? `refs/tags/${env.CI_COMMIT_TAG}` : env.GITHUB_REF;
	return async () => {
		const after = await checkout.refs();
		const isNew = (ref) => before.get(ref)?.id !== after.get(ref)?.id;
		const hasFetched = await writtenMsOf("FETCH_HEAD") !== lastFetchMs;
		const found = (await checkout.lines([
			"for-each-ref",
			"--format=%(refname) %(creatordate:unix)",
			`--contains=${head}`,
			"refs/tags"
		]) ?? []).flatMap((row) => {
			const [ref = "", seconds] = row.split(" ");
			return isNew(ref) && (!hasFetched || Number(seconds) * 1e3 >= startMs) || ref === trigger ? [] : ref;
		});
		return {
			haveMoved: [...after.keys()].some(isNew),
			foundTags: await Promise.all(found.map(async (ref) => ({
				ref,
				writtenMs: await writtenMsOf(ref)
			})))
		};
	};
}

// src/capabilities/workspace/survey/kept-tags.ts
function isObjectId(text) {
	return typeof text === "string" && /^(?:[\da-f]{40}|[\da-f]{64})$/.test(text);
}
async function keepTag(checkout, { ref, id, commit }, secrets) {
	if (id === commit) return {
		ref,
		commit
	};
	const object = await checkout.bytes([
		"cat-file",
		"tag",
		id
	]);
	return object && !secrets.occurInBytes(object) ? {
		ref,
		commit,
		object: object.toString("base64")
	} : void 0;
}
async function restoreTags(checkout, tags, tips) {
	const existing = await checkout.refs();
	const isWithinReach = async (commit) => {
		for (const tip of tips) if (await checkout.isAncestor(commit, tip)) return true;
		return false;
	};
	const bytesOf = ({ object }) => Buffer.from(typeof object === "string" ? object : "", "base64");
	const isNested = (tag) => Number(/^object \w+\ntype tag\n/.test(bytesOf(tag).toString("latin1")));
	for (const tag of tags.toSorted((left, right) => isNested(left) - isNested(right))) {
		const { ref, commit, object } = tag;
		if (existing.has(ref) || !isObjectId(commit) || !await isWithinReach(commit)) continue;
		const id = object === void 0 ? commit : await checkout.text(["mktag"], bytesOf(tag));
		if (id === void 0 || await checkout.text([
			"rev-parse",
			"--verify",
			`${id}^{commit}`
		]) !== commit) continue;
		if (await isRefName(checkout, ref, "refs/tags/")) await moveRef(checkout, ref, id);
	}
}
async function isRefName(checkout, ref, folder) {
	if (typeof ref !== "string" || !ref.startsWith(folder) || ref.length > 1024) return false;
	if (/^-|^HEAD$|\0/.test(ref.slice(folder.length))) return false;
	return checkout.succeeds(["check-ref-format", ref]);
}
function moveRef(checkout, ref, id, from = "") {
	return checkout.succeeds([
		"update-ref",
		"--no-deref",
		"-m",
		"agentctl: put back",
		ref,
		id,
		from
	]);
}

// src/capabilities/workspace/survey/kept-commits.ts
const MOST_PACK_BYTES = 64 * 2 ** 20;
function revisionsOf(ids, old) {
	return [...ids, ...[...new Set(old)].map((id) => `^${id}`)].map((line) => `${line}\n`).join("");
}
async function packCommits(checkout, { made, before, head }, secrets) {
	const base = before.get("HEAD");
	if (base === void 0 || head === void 0) return void 0;
	const revisions = revisionsOf([head, ...made.map(({ id }) => id)], before.values());
	const objects = await checkout.bytes([
		"rev-list",
		"--objects",
		"--no-object-names",
		"--stdin"
	], revisions);
	const contents = objects && await checkout.bytes(["cat-file", "--batch"], objects);
	if (!contents || secrets.occurInBytes(contents)) return void 0;
	const pack = await checkout.bytes([
		"pack-objects",
		"--quiet",
		"--stdout"
	], objects);
	if (!pack || pack.length > MOST_PACK_BYTES) return void 0;
	const header = {
		base,
		head,
		branch: await currentBranch(checkout),
		refs: made.filter(({ ref }) => ref !== "HEAD").map(({ ref, id }) => ({
			ref,
			id,
			was: before.get(ref)
		}))
	};
	const line = `${JSON.stringify(header)}\n`;
	return secrets.occurIn(line) ? void 0 : Buffer.concat([Buffer.from(line), pack]);
}
async function restoreCommits(checkout, content) {
	const packStart = content.indexOf("\n") + 1;
	const header = headerOf(content.subarray(0, packStart).toString());
	const existing = await checkout.refs();
	const now = existing.get("HEAD")?.commit;
	if (!header || now === void 0) return [];
	const { base, head, branch } = header;
	const movesHead = now === base;
	if (!movesHead && !await checkout.isAncestor(head, now)) return [];
	if (!await checkout.succeeds([
		"index-pack",
		"--stdin",
		"--fsck-objects"
	], content.subarray(packStart))) return [];
	const refs = await movableRefs(checkout, header, existing, movesHead ? void 0 : await currentBranch(checkout));
	if (movesHead) {
		const branchCommit = branch && (refs.find(({ ref }) => ref === branch)?.id ?? existing.get(branch)?.commit);
		if (!(branch === void 0 || branchCommit === head && branch.startsWith("refs/heads/")) || !await isComplete(checkout, head)) return [];
		if (!await checkout.succeeds([
			"read-tree",
			"--reset",
			"-u",
			base,
			`${head}^{commit}`
		])) return [];
	}
	for (const { ref, id } of refs) await moveRef(checkout, ref, id, existing.get(ref)?.id);
	if (movesHead) await checkout.succeeds(branch ? [
		"symbolic-ref",
		"HEAD",
		branch
	] : [
		"update-ref",
		"--no-deref",
		"HEAD",
		head
	]);
	return refs.map(({ id }) => id);
}
async function movableRefs(checkout, header, existing, fixedBranch) {
	const movable = [];
	for (const kept of header.refs) {
		const { ref, id, was } = kept;
		const isBranch = await isRefName(checkout, ref, "refs/heads/");
		if (ref === fixedBranch || !isBranch && !await isRefName(checkout, ref, "refs/tags/")) continue;
		const now = existing.get(ref)?.id;
		if ((now === void 0 || now === id || isBranch && now === was) && await isComplete(checkout, id)) movable.push(kept);
	}
	return movable;
}
function isComplete(checkout, id) {
	return checkout.succeeds([
		"rev-list",
		"--objects",
		"--quiet",
		id,
		"--not",
		"--all"
	]);
}
function currentBranch(checkout) {
	return checkout.text([
		"symbolic-ref",
		"--quiet",
		"HEAD"
	]);
}
function headerOf(line) {
	const json = require_json.jsonOrText(line);
	if (!require_json.isJsonObject(json)) return void 0;
	const { base, head, branch, refs } = json;
	if (!isObjectId(base) || !isObjectId(head) || !Array.isArray(refs)) return void 0;
	return {
		base,
		head,
		branch: typeof branch === "string" ? branch : void 0,
		refs: refs.filter(require_json.isJsonObject).flatMap(({ ref, id, was }) => {
			return typeof ref === "string" && isObjectId(id) ? [{
				ref,
				id,
				was: isObjectId(was) ? was : void 0
			}] : [];
		})
	};
}

// src/capabilities/workspace/survey/local-workspace.ts
var LocalWorkspace = class {
	context;
	digests;
	images = /* @__PURE__ */ new Set();
	restoredTips = /* @__PURE__ */ new Set();
	constructor(context) {
		this.context = context;
		this.digests = new FileDigests(context.secrets);
	}
	async survey(images = []) {
		const { place, env, secrets } = this.context;
		for (const image of images) this.images.add(image);
		const walk = new FileWalk({
			root: place.workingDirectory,
			env,
			digests: this.digests,
			ownPaths: this.ownPaths()
		});
		const checkout = await this.checkout();
		const [refs, imageEntries] = await Promise.all([
			checkout?.refs(),
			Promise.all([...this.images].map((image) => this.inspect(image))),
			walk.addCheckout(checkout)
		]);
		if (!refs) await walk.addLooseRefs();
		const refEntries = [...refs ?? []].map(([ref, { commit }]) => [require_workspace.refEntry(ref), commit]);
		const entries = [
			...walk.entries,
			...refEntries,
			...imageEntries.flat()
		];
		return new Map(entries.filter(([entry]) => !secrets.occurIn(entry)).sort(([a], [b]) => a < b ? -1 : 1));
	}
	async keepRefs(earlier, later, { withCommits }) {
		const [before, after] = [require_workspace.refsOf(earlier), require_workspace.refsOf(later)];
		const moved = [...after].filter(([ref, commit]) => before.get(ref) !== commit);
		const checkout = moved.length > 0 ? (await this.checkout())?.top() : void 0;
		if (!checkout) return void 0;
		const current = await checkout.refs();
		const made = moved.flatMap(([ref, commit]) => {
			const now = current.get(ref);
			if (now?.commit === commit) return [{
				ref,
				...now
			}];
			return ref.startsWith("refs/tags/") ? [] : [{
				ref,
				id: commit,
				commit
			}];
		});
		const revisions = revisionsOf(made.map(({ commit }) => commit), before.values());
		const newCommits = await checkout.lines(["rev-list", "--stdin"], revisions);
		if (!newCommits) return void 0;
		const isNew = new Set(newCommits);
		const needsCommits = ({ ref, commit }) => !ref.startsWith("refs/tags/") || isNew.has(commit);
		const tags = [];
		for (const ref of made.filter((other) => !needsCommits(other))) {
			const tag = await keepTag(checkout, ref, this.context.secrets);
			if (tag) tags.push(tag);
		}
		const rest = {
			made: made.filter(needsCommits),
			before,
			head: after.get("HEAD")
		};
		const pack = withCommits && rest.made.length > 0 && await packCommits(checkout, rest, this.context.secrets);
		if (pack) return {
			tags,
			commits: await this.store(pack)
		};
		return tags.length > 0 ? { tags } : void 0;
	}
	async restoreRefs({ tags, commits }) {
		const checkout = (await this.checkout())?.top();
		if (!checkout) return;
		const content = commits && await this.context.files.get(commits.digest).catch(() => void 0);
		if (content) for (const tip of await restoreCommits(checkout, Buffer.from(content))) this.restoredTips.add(tip);
		await restoreTags(checkout, tags, ["HEAD", ...this.restoredTips]);
	}
	async watchRefs() {
		const checkout = await this.checkout();
		return checkout && watchRefs(checkout, this.context.env);
	}
	checkout() {
		return require_checkout.Checkout.at(this.context.place.workingDirectory, this.context.env);
	}
	async store(pack) {
		return {
			path: "git-commits",
			digest: await this.context.files.put(pack),
			sizeBytes: pack.length,
			detached: true
		};
	}
	async inspect(image) {
		const { env, place } = this.context;
		const docker = require_program.findOnPath("docker", env);
		if (docker === void 0) return [];
		const options = {
			cwd: place.workingDirectory,
			env: require_environment.inheritedEnvironment(env)
		};
		const id = await require_checkout.stdoutOf(docker, [
			"image",
			"inspect",
			"--format",
			"{{.Id}}",
			"--",
			image
		], options);
		return id ? [[require_workspace.imageEntry(image), shortDigest(id.toString().trim())]] : [];
	}
	ownPaths() {
		const { databasePath, place } = this.context;
		const paths = [
			databasePath,
			databasePath + require_state_folder.LIVE_SUFFIX,
			new require_file_store.FolderFileStore((0, node_path.dirname)(databasePath)).folder
		];
		return new Set(paths.map((path) => require_files.displayPath(place.workingDirectory, path)));
	}
};

exports.LocalWorkspace = LocalWorkspace;