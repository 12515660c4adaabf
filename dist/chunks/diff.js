"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_failure = require("./failure.js");
const require_templates = require("./templates.js");
const require_paths = require("./paths2.js");
let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
const require_bare_git = require("./bare-git.js");
const require_json = require("./json.js");
const require_run_connector = require("./run-connector.js");
let node_fs = require("node:fs");
let node_os = require("node:os");

// src/capabilities/repo/changes.ts
const statuses = {
	A: "added",
	D: "deleted",
	R: "renamed"
};
function changesIn(printed) {
	const words = printed.split("\0").slice(0, -1).reverse();
	const changes = [];
	for (let code = words.pop(); code !== void 0; code = words.pop()) {
		const origin = code.startsWith("R") ? { from: words.pop() } : {};
		changes.push({
			file: words.pop() ?? "",
			status: statuses[code.charAt(0)] ?? "modified",
			...origin
		});
	}
	return changes;
}
function patchesIn(printed) {
	const patches = [];
	let lastHeader;
	for (const part of `\n${printed}`.split("\ndiff --git ").slice(1)) {
		const header = part.slice(0, part.indexOf("\n"));
		patches.push(header === lastHeader ? `${String(patches.pop())}\ndiff --git ${part}` : part);
		lastHeader = header;
	}
	return patches;
}
function titleOf({ file, status, from }) {
	return `=== ${JSON.stringify(file)} (${status}${from === void 0 ? "" : ` from ${JSON.stringify(from)}`})`;
}
function* numberedLines(patch, secrets) {
	let number;
	for (const line of patch.split("\n").slice(1)) {
		const start = /^@@ -\S+ \+(\d+)/.exec(line)?.[1];
		if (start !== void 0) number = Number(start);
		else if (line.startsWith("diff --git ")) number = void 0;
		if (number === void 0) {
			if (/^(?:old mode|new mode|new file mode (?!100644))/.test(line)) yield line;
			if (line.startsWith("Binary files ")) yield "A binary file, which is not shown.";
		} else if (/^[+ ]/.test(line)) yield `${number++}: ${require_paths.shownLine(line, secrets)}`;
		else if (line.startsWith("-")) yield `${" ".repeat(String(number).length)}  ${require_paths.shownLine(line, secrets)}`;
		else if (line) yield require_paths.shownLine(line, secrets);
	}
}

// src/capabilities/repo/scratch.ts
const newFolder = () => (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "agentctl-repo-"));
async function scratchRepository(head, { context, signal }) {
	const parent = context.shared(newFolder, (folder) => (0, node_fs_promises.rm)(folder, {
		recursive: true,
		force: true
	}));
	const repository = (0, node_fs.mkdtempSync)((0, node_path.join)(parent, "git-"));
	const format = head.length === 64 ? ["--object-format=sha256"] : [];
	await require_paths.runGit(require_bare_git.bareGit([
		"init",
		"--quiet",
		"--bare",
		"--template=",
		...format
	], repository, context.env), signal);
	return repository;
}

// src/capabilities/repo/origin.ts
function fetchCommit(commit, repository, repo) {
	return fetchFromGitHub(["--depth=1"], [commit], repository, repo);
}
async function remoteMergeBase(base, head, repo) {
	const repository = await scratchRepository(head, repo);
	await fetchFromGitHub(["--filter=tree:0"], [`${base.replace(/^origin\//, "")}:refs/base`, `${head}:refs/head`], repository, repo);
	const launch = require_bare_git.bareGit([
		"merge-base",
		"refs/base",
		"refs/head"
	], repository, repo.context.env);
	const found = (await require_paths.runGit(launch, repo.signal, { nothingFound: 1 })).trim();
	if (!found) throw new require_failure.TaskError("error", `${base} and the checkout have no commit in common`);
	return found;
}
function originOf({ context: { env } }) {
	const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = env;
	return server && name ? new URL(`${server}/${name}`) : void 0;
}
async function fetchFromGitHub(options, wanted, repository, repo) {
	const { context, signal } = repo;
	const url = originOf(repo);
	if (!url) throw new require_failure.TaskError("error", "the checkout lacks the base", { hint: "Fetch it first." });
	try {
		const settings = {
			...await require_bare_git.httpsSettings(url, await require_run_connector.connectorOf(context), repository),
			"http.extraHeader": await authorization(url, repo),
			"maintenance.auto": "false"
		};
		const args = [
			"fetch",
			"--quiet",
			"--no-tags",
			...options,
			"--",
			url.href,
			...wanted
		];
		await require_paths.runGit(require_bare_git.bareGit(args, repository, context.env, {
			settings,
			protocols: "http:https"
		}), signal);
	} catch (error) {
		signal.throwIfAborted();
		const { kind, message, details } = require_failure.withDetails(error, { outcome: "not_applied" });
		const remedy = details.hint ?? "The token needs the permission contents: read.";
		throw new require_failure.TaskError(kind, `the checkout lacks the base, and it cannot be fetched: ${message}`, {
			...details,
			hint: `${remedy} Or check out all files, with fetch-depth: 0, or 2 for a pull request's merge commit.`
		});
	}
}
async function authorization(url, { context, checkout }) {
	const token = context.githubToken ?? context.env.GITHUB_TOKEN;
	const header = token ? `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}` : await checkout.text([
		"config",
		"--get-urlmatch",
		"http.extraheader",
		url.href
	]);
	const credential = /^authorization: \w+ (\S+)$/i.exec(header ?? "")?.[1];
	if (!header || !credential) return "";
	context.secrets.add(credential);
	return header;
}

// src/capabilities/repo/base.ts
const revision = /^(?![-+^])(?!.*\.\.)[^\s\0:*?[\\{]+$/;
async function baseOf(given, head, repo) {
	const { env, call } = repo.context;
	const event = env.GITHUB_EVENT_PATH ? require_json.parseJson(await (0, node_fs_promises.readFile)(env.GITHUB_EVENT_PATH, "utf8")) : null;
	const pullHead = commitAt(event, "pull_request", "head", "sha");
	if (given) {
		if (!revision.test(given)) throw require_paths.badArgument("base", "base must name one branch, tag or commit");
		if (pullHead && !Object.hasOwn(require_templates.fieldsOf(call.input), "base")) throw require_paths.badArgument("base", "the pull request sets the base: leave it out");
		return mergeBase(given, head, repo);
	}
	if (pullHead && head.id !== pullHead) return mergedInto(pullHead, head, repo);
	const base = pullHead ? commitAt(event, "pull_request", "base", "sha") : commitAt(event, "merge_group", "base_sha") ?? commitAt(event, "before");
	if (base === void 0) throw new require_failure.TaskError("error", "this run has no pull request to take the base from: give base, such as main", { endsAgent: false });
	return mergeBase(base, head, repo);
}
function mergedInto(pullHead, { id, parents: [first, second] }, { context: { env } }) {
	const isEventMerge = id === env.GITHUB_SHA && env.GITHUB_REF?.startsWith("refs/pull/");
	if (first && second && (second === pullHead || isEventMerge)) return first;
	throw new require_failure.TaskError("error", `the checkout holds ${id}, which is neither the pull request's head nor its merge`, { hint: "Check out the pull request, or give base." });
}
async function mergeBase(base, head, repo) {
	const { checkout } = repo;
	const local = (name) => checkout.text([
		"merge-base",
		name,
		head.id
	]);
	const found = await local(base) ?? await local(`origin/${base}`);
	if (found) return found;
	if (head.parents.includes(base)) return base;
	if (originOf(repo)) return remoteMergeBase(base, head.id, repo);
	throw require_paths.badArgument("base", `the checkout has no history in common with ${base}: check the name, or fetch more of it`);
}
function commitAt(event, ...path) {
	const value = require_json.valueAt(event, path);
	return typeof value === "string" && /^(?!0+$)[\da-f]{40,64}$/.test(value) ? value : void 0;
}

// src/capabilities/repo/comparison.ts
const newCache = () => /* @__PURE__ */ new Map();
async function compare(given, repo) {
	const { checkout, context, signal } = repo;
	const head = await checkout.head();
	if (!head) throw new require_failure.TaskError("error", "the checkout has no commit");
	const cache = context.shared(newCache);
	const key = JSON.stringify([
		head.id,
		given,
		given && context.call
	]);
	let known = cache.get(key);
	if (!known) {
		known = {
			base: await baseOf(given, head, repo),
			repository: await scratchRepository(head.id, repo)
		};
		for (const commit of /* @__PURE__ */ new Set([known.base, head.id])) if (!await holdsFilesOf(commit, repo)) await fetchCommit(commit, known.repository, repo);
		cache.set(key, known);
	}
	const { base, repository } = known;
	const gitPath = await require_paths.runGit(checkout.launch([
		"rev-parse",
		"--git-path",
		"objects"
	]), signal);
	const objects = (0, node_path.resolve)(await (0, node_fs_promises.realpath)(context.place.workingDirectory), gitPath.trimEnd());
	const borrowed = objects.includes(node_path.delimiter) ? JSON.stringify(objects) : objects;
	const diffTree = (options, pathspecs = []) => {
		const args = [
			"diff-tree",
			"-r",
			"-M",
			...options,
			base,
			head.id,
			"--",
			...pathspecs
		];
		const launch = require_bare_git.bareGit(args, repository, context.env);
		return {
			...launch,
			env: {
				...launch.env,
				GIT_ALTERNATE_OBJECT_DIRECTORIES: borrowed
			}
		};
	};
	return {
		base,
		head: head.id,
		diff: (options, pathspecs) => require_paths.runGit(diffTree(options, pathspecs), signal),
		async patch(options, pathspecs) {
			let sizeBytes = 0;
			const onOutput = (chunk) => void (sizeBytes += chunk.length);
			return {
				text: await require_paths.runGit(diffTree(["--patch", ...options], pathspecs), signal, { onOutput }),
				isCut: sizeBytes > require_paths.MOST_KEPT_BYTES
			};
		}
	};
}
async function holdsFilesOf(commit, { checkout }) {
	return await checkout.text([
		"rev-list",
		"--objects",
		"--quiet",
		"--missing=print",
		`${commit}^{tree}`
	]) === "";
}

// src/capabilities/repo/diff.ts
const MOST_FILES = 200;
const diff = require_paths.repoKind(({ base = "the base" }) => `diff against ${base}`, async ({ base, path, offset = 0, maxCharacters = require_paths.MOST_CHARACTERS }, repo) => {
	const start = require_paths.relativePath(path);
	const { prefix } = repo.checkout;
	const comparison = await compare(base, repo).catch((error) => {
		if (base && !Object.hasOwn(require_templates.fieldsOf(repo.context.call.input), "base") || !(error instanceof require_failure.TaskError)) throw error;
		throw new require_failure.TaskError(error.kind, error.message, {
			endsAgent: true,
			...error.details
		});
	});
	const relative = prefix ? [`--relative=${prefix}`] : [];
	const changesAt = async (options, pathspecs) => changesIn(await comparison.diff([
		"--name-status",
		"-z",
		...options
	], pathspecs));
	const selected = (await changesAt(relative)).filter(({ file }) => !start || `${file}/`.startsWith(`${start}/`));
	if (start && selected.length === 0) await require_paths.trackedFiles({ path }, repo);
	const isOneFile = selected.length === 1;
	const listed = isOneFile ? selected : require_paths.fitting(selected.slice(offset, offset + MOST_FILES), (change) => titleOf(change).length);
	const pathspecs = listed.flatMap(({ file, from }) => [file, ...from === void 0 ? [] : [from]].map((name) => `:(literal)${prefix}${name}`));
	const patches = /* @__PURE__ */ new Map();
	if (listed.length > 0) {
		const names = await changesAt(relative, pathspecs);
		const { text, isCut } = await comparison.patch(relative, pathspecs);
		patchesIn(text).slice(0, isCut ? -1 : void 0).forEach((part, index) => patches.set(names[index]?.file ?? "", part));
	}
	const { secrets } = repo.context;
	const { files, lines, notes } = isOneFile && listed[0] ? partOfFile(listed[0], patches, {
		offset,
		maxCharacters
	}, secrets) : wholeFiles(listed, patches, maxCharacters, secrets);
	const next = offset + listed.length;
	if (!isOneFile && next < selected.length) notes.push(`${selected.length - next} more changed files are not listed. Go on with offset ${next}.`);
	const outside = prefix && !start ? (await changesAt([])).filter(({ file }) => !file.startsWith(prefix)) : [];
	if (outside.length > 0) notes.push(`${outside.length} changed files are outside the working directory.`);
	return {
		base: comparison.base,
		head: comparison.head,
		total: selected.length,
		leftOut: notes.join(" ") || null,
		files: files.map((file) => ({ ...file })),
		text: lines.join("\n")
	};
});
function wholeFiles(changes, patches, room, secrets) {
	const lines = [];
	const files = changes.map((change) => {
		const patch = patches.get(change.file);
		if (patch === void 0) return {
			...change,
			shown: false
		};
		const text = [titleOf(change), ...numberedLines(patch, secrets)].join("\n");
		const shown = text.length < room;
		if (shown) {
			lines.push(text);
			room -= text.length + 1;
		}
		return {
			...change,
			shown
		};
	});
	const hidden = files.filter(({ shown }) => !shown).length;
	const note = `The files with "shown": false did not fit (${hidden}). Give one as path.`;
	return {
		files,
		lines,
		notes: hidden > 0 ? [note] : []
	};
}
function partOfFile(change, patches, { offset, maxCharacters }, secrets) {
	const patch = patches.get(change.file);
	if (patch === void 0) throw require_paths.badArgument("path", `the diff of ${change.file} cannot be shown: it is over 64 MiB, or the name is not UTF-8`);
	const title = titleOf(change);
	const rest = [...numberedLines(patch, secrets)].slice(offset);
	const lines = require_paths.fitting(rest, (line) => line.length, maxCharacters - title.length);
	const more = rest.length - lines.length;
	const note = `${more} more lines of this file's diff. Go on with offset ${offset + lines.length}.`;
	return {
		files: [{
			...change,
			shown: true
		}],
		lines: [title, ...lines],
		notes: more > 0 ? [note] : []
	};
}

exports.diff = diff;