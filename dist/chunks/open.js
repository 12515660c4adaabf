"use strict";

const require_errors = require("./errors.js");
const require_digest = require("./digest.js");
const require_is_inside = require("./is-inside.js");
const require_dialects = require("./dialects.js");
let node_querystring = require("node:querystring");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_url = require("node:url");

// src/checkpoint/state-name.ts
const ID_LENGTH = 24;
const QUESTION_PREFIX_LENGTH = 6;
const INPUT_PREFIX_LENGTH = 12;
function stateIdOf(identity) {
	return require_digest.sha256(identity).slice(0, ID_LENGTH);
}
function formatStateName({ id, attempt, root }) {
	return root === id ? `${id}.${attempt}` : `${id}.${attempt}.${root}`;
}
function resumeFromOf(text = "none") {
	if (text.trim() !== "") return text.trim() === "none" ? void 0 : text;
	throw new require_errors.AgentctlError("usage", "resume-from is empty, and starting from nothing could repeat what was done", { hint: "Re-run the job that should have given its \"state\" output. To go on from no other job, give \"none\"." });
}
function parseStateName(text) {
	const [, id, attempt, root] = /^([\da-f]{24})\.([1-9]\d{0,3})(?:\.([\da-f]{24}))?$/.exec(text.trim()) ?? [];
	if (id !== void 0) return {
		id,
		attempt: Number(attempt),
		root: root ?? id
	};
	throw new require_errors.AgentctlError("usage", `resume-from is "${text}", which is not the name of a state`, { hint: "Give it the \"state\" output of the job to continue." });
}
function questionIdOf({ root, attempt }, inputDigest) {
	return [
		root.slice(0, QUESTION_PREFIX_LENGTH),
		attempt,
		inputDigest?.slice(0, INPUT_PREFIX_LENGTH)
	].filter((part) => part !== void 0).join("-");
}
function parseQuestionId(text) {
	const [, root, attempt, inputDigest] = /^([\da-f]{6})-([1-9]\d{0,5})(?:-([\da-f]{12}))?$/.exec(text) ?? [];
	return root === void 0 ? void 0 : {
		root,
		through: Number(attempt),
		inputDigest
	};
}

// src/checkpoint/stores/open.ts
function credentialsIn(url) {
	return [/:\/\/[^:/]*:(.+)@/, /[?&]password=([^&]+)/].flatMap((pattern) => pattern.exec(url)?.[1] ?? []).flatMap((password) => [password, (0, node_querystring.unescape)(password)]);
}
async function openStateStore(url, workingDirectory, env, transient = []) {
	const scheme = /^([a-z][\w+.-]+):\/\//i.exec(url)?.[1]?.toLowerCase();
	if (require_dialects.postgresql.urlSchemes.includes(scheme ?? "")) return new (await (Promise.resolve().then(() => require("./postgres.js")))).PostgresStore(url, env);
	if (url.trim() === "" || scheme !== void 0 && scheme !== "file") throw new require_errors.AgentctlError("usage", `state-url ${scheme ? `cannot be a ${scheme}:// URL` : "is empty"}`, { hint: "Give a postgresql:// URL, or the path of a folder that outlives the job." });
	const folder = scheme ? pathOf(url) : (0, node_path.resolve)(workingDirectory, url);
	if (!(0, node_fs.statSync)(folder, { throwIfNoEntry: false })?.isDirectory()) {
		const problem = /=|:.*@/.test(url) ? "neither a postgresql:// URL nor a folder" : `not a folder: ${folder}`;
		throw new require_errors.AgentctlError("usage", `state-url is ${problem}`, { hint: "Create it on storage that outlives the job, and that every runner mounts." });
	}
	if (transient.some((root) => require_is_inside.isInside((0, node_fs.realpathSync)(root), (0, node_fs.realpathSync)(folder)))) throw new require_errors.AgentctlError("usage", `state-url does not outlive the job: ${folder}`, { hint: "A re-run would find it empty, and repeat everything. Use storage that every runner mounts." });
	return new (await (Promise.resolve().then(() => require("./folder.js")))).FolderStore(folder);
}
function pathOf(fileUrl) {
	try {
		return (0, node_url.fileURLToPath)(fileUrl);
	} catch (cause) {
		throw new require_errors.AgentctlError("usage", `state-url is not the URL of a folder: ${require_errors.messageOf(cause)}`, {
			cause,
			hint: "Write file:///PATH, with three slashes, or the path alone."
		});
	}
}

Object.defineProperty(exports, "credentialsIn", {
  enumerable: true,
  get: function () {
    return credentialsIn;
  }
});
Object.defineProperty(exports, "formatStateName", {
  enumerable: true,
  get: function () {
    return formatStateName;
  }
});
Object.defineProperty(exports, "openStateStore", {
  enumerable: true,
  get: function () {
    return openStateStore;
  }
});
Object.defineProperty(exports, "parseQuestionId", {
  enumerable: true,
  get: function () {
    return parseQuestionId;
  }
});
Object.defineProperty(exports, "parseStateName", {
  enumerable: true,
  get: function () {
    return parseStateName;
  }
});
Object.defineProperty(exports, "questionIdOf", {
  enumerable: true,
  get: function () {
    return questionIdOf;
  }
});
Object.defineProperty(exports, "resumeFromOf", {
  enumerable: true,
  get: function () {
    return resumeFromOf;
  }
});
Object.defineProperty(exports, "stateIdOf", {
  enumerable: true,
  get: function () {
    return stateIdOf;
  }
});