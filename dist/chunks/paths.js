"use strict";

let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_is_inside = require("./is-inside.js");

// src/capabilities/workspace/paths.ts
const MOST_LINKS = 40;
function workspaceRootOf({ plan, place }) {
	return followLinks((0, node_path.resolve)(place.base, plan.policy.workspaceRoot));
}
async function grantedPath(path, setting, context) {
	if (path.split(/[\\/]/).includes("..")) throw refusal(`${path} contains "..", which no path may`, `Give a path inside policy.${setting}.`);
	const workspace = await workspaceRootOf(context);
	const written = (0, node_path.resolve)(workspace, path);
	const target = await followLinks(written);
	const roots = setting === "workspaceRoot" ? [workspace] : context.plan.policy[setting];
	for (const root of roots) {
		const writtenRoot = (0, node_path.resolve)(workspace, root);
		const realRoot = await followLinks(writtenRoot);
		if (!(!(0, node_path.isAbsolute)(root) && require_is_inside.isInside(workspace, writtenRoot) && !require_is_inside.isInside(workspace, realRoot)) && require_is_inside.isInside(realRoot, target)) return target;
	}
	throw refusal(`${target === written ? path : `${path} leads through a symbolic link to ${target}, which`} is outside policy.${setting} (${roots.join(", ") || "empty"})`, setting === "workspaceRoot" ? "Move the file into the workspace, or change policy.workspaceRoot." : `Add its folder to policy.${setting}.`);
}
async function pathForUntrustedReader(path, context) {
	const target = await grantedPath(path, "workspaceRoot", context);
	if (!require_is_inside.isInGitFolder((0, node_path.relative)(await workspaceRootOf(context), target))) return target;
	throw refusal(`${path} leads into .git, which may hold credentials and is closed to agents and packs`, "Use repo.diff or repo.read, or read the file in a task of the workflow itself.");
}
function refusal(message, hint) {
	return new require_failure.TaskError("policy", message, {
		hint,
		outcome: "not_applied"
	});
}
async function followLinks(path, linksLeft = MOST_LINKS) {
	if (linksLeft < 0) throw new Error("too many symbolic links");
	try {
		return await (0, node_fs_promises.realpath)(path);
	} catch (error) {
		if (require_errors.codeOf(error) !== "ENOENT" || (0, node_path.dirname)(path) === path) throw error;
	}
	const parent = await followLinks((0, node_path.dirname)(path), linksLeft);
	const entry = (0, node_path.join)(parent, (0, node_path.basename)(path));
	try {
		return await followLinks((0, node_path.resolve)(parent, await (0, node_fs_promises.readlink)(entry)), linksLeft - 1);
	} catch (error) {
		if (require_errors.codeOf(error) === "ENOENT" || require_errors.codeOf(error) === "EINVAL") return entry;
		throw error;
	}
}

Object.defineProperty(exports, "grantedPath", {
  enumerable: true,
  get: function () {
    return grantedPath;
  }
});
Object.defineProperty(exports, "pathForUntrustedReader", {
  enumerable: true,
  get: function () {
    return pathForUntrustedReader;
  }
});
Object.defineProperty(exports, "workspaceRootOf", {
  enumerable: true,
  get: function () {
    return workspaceRootOf;
  }
});