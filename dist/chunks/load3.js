"use strict";

const require_load = require("./load2.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_render = require("./render.js");
const require_files = require("./files.js");
const require_digest = require("./digest.js");
const require_labels = require("./labels.js");
const require_suggest = require("./suggest.js");
const require_known_secrets = require("./known-secrets.js");
const require_templates = require("./templates.js");

// src/workflow/suite/find.ts
function isTestFile(file) {
	return /\.test\.ya?ml$/.test(file);
}
async function findFiles(paths, workingDirectory) {
	const statOf = (path) => {
		try {
			return (0, node_fs.statSync)((0, node_path.resolve)(workingDirectory, path));
		} catch {
			return;
		}
	};
	const names = /* @__PURE__ */ new Set();
	let isExpanded = false;
	for (const path of paths) {
		const stats = statOf(path);
		const expands = stats ? stats.isDirectory() : /[*?[{]/.test(path);
		if (!stats && !expands && paths.length > 1) throw new require_errors.AgentctlError("usage", require_files.unreadableMessage(path, { code: "ENOENT" }));
		const found = expands ? await expand(path, stats !== void 0, workingDirectory) : [path];
		for (const name of found) names.add(require_files.displayPath(workingDirectory, (0, node_path.resolve)(workingDirectory, name)));
		isExpanded ||= expands;
	}
	const known = /* @__PURE__ */ new Map();
	const foldersOver = (path) => {
		let folders = known.get(path);
		if (folders) return folders;
		const [setup, teardown] = ["setup", "teardown"].map((role) => {
			const [file, rival] = require_render.fileNamesOf(role).map((name) => node_path.posix.join(path, name)).filter((each) => statOf(each)?.isFile());
			if (file && rival) throw new require_errors.AgentctlError("usage", `there is both ${file} and ${rival}: keep one`);
			return file;
		});
		const parent = node_path.posix.dirname(path);
		folders = [...parent === path || node_path.posix.basename(parent) === ".." || node_path.posix.basename(path) === ".." ? [] : foldersOver(parent), ...setup ?? teardown ? [{
			path,
			setup,
			teardown
		}] : []];
		known.set(path, folders);
		return folders;
	};
	const all = [...names].sort(inPathOrder).map((file) => ({
		file,
		folders: isTestFile(file) && statOf(file) ? foldersOver(node_path.posix.dirname(file)) : []
	}));
	const fixtures = new Set([...known.values()].flat().flatMap(({ setup, teardown }) => [setup, teardown]));
	return {
		files: all.filter(({ file }) => !fixtures.has(file)),
		isSingle: !isExpanded && all.length === 1 && all[0]?.folders.length === 0
	};
}
async function expand(path, isFolder, workingDirectory) {
	const { glob } = await Promise.resolve().then(() => require("./dist.js")).then((n) => n.dist_exports);
	const options = {
		absolute: true,
		expandDirectories: false,
		ignore: ["**/node_modules/**"]
	};
	const found = isFolder ? await glob("**/*.test.{yaml,yml}", {
		...options,
		cwd: (0, node_path.resolve)(workingDirectory, path)
	}) : await glob(path, {
		...options,
		cwd: workingDirectory
	});
	if (found.length > 0) return found;
	if (!isFolder) throw new require_errors.AgentctlError("usage", `no file matches ${path}`);
	throw new require_errors.AgentctlError("usage", `the folder ${path} holds no *.test.yaml file`, { hint: "Name each test file like orders.test.yaml, or give the files themselves." });
}
function inPathOrder(left, right) {
	return left.replaceAll("/", "\0") < right.replaceAll("/", "\0") ? -1 : 1;
}

// src/workflow/suite/pick.ts
function picksTasks({ only = [], tags = [] }) {
	return only.length + tags.length > 0;
}
function isNamed({ id, name = "" }, text, prefix) {
	const wanted = text.toLowerCase();
	return [name, text.includes(":") ? `${prefix}:${id}` : id].some((each) => each.toLowerCase().includes(wanted));
}
function pickTasks(plan, selection, prefix) {
	if (!picksTasks(selection)) return plan;
	const { only = [], tags = [] } = selection;
	const isWanted = (task) => (only.length === 0 || only.some((text) => isNamed(task, text, prefix))) && (tags.length === 0 || tags.some((tag) => task.tags?.includes(tag)));
	const picked = new Set(plan.tasks.filter(isWanted).map((task) => require_labels.isList(task) ? task.work.parent : task.stamp?.parent ?? task.id));
	for (const task of plan.tasks.toReversed()) {
		if (!picked.has(task.id)) continue;
		for (const id of [
			task.id,
			...task.needs,
			...task.after ?? []
		]) picked.add(id);
	}
	if (picked.size === 0) return {
		...plan,
		tasks: []
	};
	const canRead = (nodes) => nodes.flatMap(require_render.pathsOf).every(([root, id = ""]) => root !== "tasks" || picked.has(id));
	const isPicked = (id) => picked.has(id);
	for (const task of plan.tasks) {
		const hasItsParts = !("children" in task.work) || task.work.children.every(isPicked);
		const hasItsRouters = task.routeGuards?.every(isPicked) ?? true;
		const hasItsList = !task.stamp || isPicked(require_labels.listIdOf(task.stamp.parent));
		if (task.always && hasItsList && hasItsParts && hasItsRouters && canRead(require_known_secrets.templatesOf(task))) picked.add(task.id);
	}
	const tasks = withoutOthers(plan.tasks, isPicked);
	const planDigest = require_digest.planDigestOf(plan.workflowDigest, tasks);
	if (!plan.outputs) return {
		...plan,
		tasks,
		planDigest
	};
	const { template, vars } = plan.outputs;
	const variablesIn = (field) => require_render.pathsOf(field).flatMap(([root, name = ""]) => root === "vars" ? vars[name] ?? [] : []);
	const fields = Object.entries(require_templates.fieldsOf(template)).filter(([, field]) => canRead([field, ...variablesIn(field)]));
	return {
		...plan,
		tasks,
		planDigest,
		outputs: {
			...plan.outputs,
			template: require_templates.mapOf(Object.fromEntries(fields))
		}
	};
}
function withoutOthers(tasks, isPicked) {
	const standIns = /* @__PURE__ */ new Map();
	const resolve = (ids) => [...new Set(ids.flatMap((id) => standIns.get(id) ?? id))];
	return tasks.flatMap((task) => {
		const needs = resolve(task.needs);
		if (isPicked(task.id)) return {
			...task,
			needs,
			follows: task.follows && resolve(task.follows),
			after: task.after?.filter(isPicked)
		};
		standIns.set(task.id, needs);
		return [];
	});
}
function assertEachPicks(plans, { only = [], tags = [] }) {
	const known = new Set(plans.flatMap(([plan]) => plan.tasks.flatMap((task) => task.tags ?? [])));
	for (const tag of tags.filter((each) => !known.has(each))) {
		const nearest = require_suggest.didYouMean(tag, known);
		const listed = known.size > 0 ? `The tags are: ${[...known].sort().slice(0, 30).join(", ")}.` : void 0;
		const hint = nearest === void 0 ? listed : `Did you mean "${nearest}"?`;
		throw new require_errors.AgentctlError("usage", `no task has the tag "${tag}"`, { hint });
	}
	for (const text of only) {
		if (plans.some(([plan, prefix]) => plan.tasks.some((task) => isNamed(task, text, prefix)))) continue;
		throw new require_errors.AgentctlError("usage", `no task has "${text}" in its name or its id`);
	}
}
function nothingPicked({ only = [], tags = [] }) {
	const quoted = (texts) => texts.map((text) => `"${text}"`).join(" or ");
	return new require_errors.AgentctlError("usage", `no task has both ${quoted(only)} in its name or id and the tag ${quoted(tags)}`);
}
function pickShard(files, shard) {
	if (!shard) return files;
	const { index, count } = shard;
	if (index <= files.length) return files.filter((_, position) => position % count === index - 1);
	const there = files.length === 1 ? "there is only 1" : `there are only ${files.length}`;
	throw new require_errors.AgentctlError("usage", `the shard ${index}/${count} has no file to run: ${there}`, { hint: "Use fewer shards." });
}

// src/workflow/suite/load.ts
async function loadSuite(request, options) {
	const { files, isSingle } = await findFiles(request.paths, options.workingDirectory);
	if (!isSingle) return (await Promise.resolve().then(() => require("./many.js"))).loadMany(files, request, options);
	const [path = ""] = pickShard(request.paths.slice(0, 1), request.shard);
	const loaded = await require_load.loadWorkflow(path, options);
	if (!picksTasks(request)) return loaded;
	assertEachPicks([[loaded.plan, ""]], request);
	const plan = pickTasks(loaded.plan, request, "");
	if (plan.tasks.length === 0) throw nothingPicked(request);
	return {
		...loaded,
		plan: {
			...plan,
			request
		}
	};
}
async function loadOne(path, options) {
	const found = isTestFile(path) ? await findFiles([path], options.workingDirectory) : void 0;
	if (found?.files.length !== 1 || found.isSingle) return require_load.loadWorkflow(path, options);
	const { compileMembers, faultOf } = await Promise.resolve().then(() => require("./members.js"));
	const { all, tests } = await compileMembers(found.files, options);
	const loaded = tests[0]?.loaded;
	if (loaded) return loaded;
	throw faultOf(all) ?? /* @__PURE__ */ new Error(`${path} was not compiled`);
}

Object.defineProperty(exports, "assertEachPicks", {
  enumerable: true,
  get: function () {
    return assertEachPicks;
  }
});
Object.defineProperty(exports, "loadOne", {
  enumerable: true,
  get: function () {
    return loadOne;
  }
});
Object.defineProperty(exports, "loadSuite", {
  enumerable: true,
  get: function () {
    return loadSuite;
  }
});
Object.defineProperty(exports, "nothingPicked", {
  enumerable: true,
  get: function () {
    return nothingPicked;
  }
});
Object.defineProperty(exports, "pickShard", {
  enumerable: true,
  get: function () {
    return pickShard;
  }
});
Object.defineProperty(exports, "pickTasks", {
  enumerable: true,
  get: function () {
    return pickTasks;
  }
});