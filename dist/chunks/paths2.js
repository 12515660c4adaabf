"use strict";

const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_registry = require("./registry.js");
const require_child = require("./child.js");
const require_checkout = require("./checkout.js");
let node_path = require("node:path");
let node_fs_promises = require("node:fs/promises");

// src/capabilities/repo/bounds.ts
const MOST_CHARACTERS = 6e4;
const LONGEST_LINE = 2e3;
function shownLine(line, secrets, longest = LONGEST_LINE) {
	const whole = line.replace(/\r$/, "");
	const text = whole.length > longest ? secrets.redactText(whole) : whole;
	if (text.length <= longest) return text;
	return `${Buffer.from(text.slice(0, longest)).toString()} [${text.length - longest} more characters]`;
}
function fitting(items, sizeOf, room = MOST_CHARACTERS) {
	const kept = [];
	for (const item of items) {
		if ((room -= sizeOf(item) + 1) < 0) break;
		kept.push(item);
	}
	return kept;
}

// src/capabilities/repo/git.ts
const MOST_KEPT_BYTES = 64 * 2 ** 20;
const MOST_ERROR_CHARACTERS = 2e3;
async function runGit(launch, signal, { nothingFound, onOutput } = {}) {
	const kept = [];
	let sizeBytes = 0;
	let errors = "";
	const name = `git ${String(launch.args[0])}`;
	const exitCode = await require_child.runChild(launch, {
		signal,
		onOutput(chunk, stream) {
			if (stream === "stderr") {
				if (errors.length < MOST_ERROR_CHARACTERS) errors += chunk.toString();
				return;
			}
			onOutput?.(chunk);
			if ((sizeBytes += chunk.length) <= MOST_KEPT_BYTES) kept.push(chunk);
			else if (!onOutput) throw new require_failure.TaskError("error", `${name} printed more than 64 MiB: give a narrower path`);
		}
	});
	if (exitCode === 0 || exitCode === nothingFound) return Buffer.concat(kept).toString();
	const reason = /^fatal: (.*)/m.exec(errors)?.[1] ?? errors.trim().split("\n")[0];
	throw new require_failure.TaskError("error", `${name} failed: ${String(reason)}`);
}

// src/capabilities/repo/repo-kind.ts
function repoKind(summaryOf, look) {
	return { prepare(input, context) {
		const { kind } = context.call;
		return {
			effect: {
				...require_registry.readTraits,
				operation: kind,
				policyName: kind,
				summary: summaryOf(input)
			},
			execute: async ({ signal }) => look(input, {
				checkout: await openCheckout(context),
				context,
				signal
			})
		};
	} };
}
async function openCheckout({ place: { workingDirectory }, env }) {
	const checkout = await require_checkout.Checkout.at(workingDirectory, env);
	if (checkout) return checkout;
	throw new require_failure.TaskError("error", `git finds no checkout at ${workingDirectory}`, {
		hint: "Check the repository out first. git must be on the PATH, and must trust the owner of the folder.",
		endsAgent: true
	});
}
function badArgument(key, message) {
	return new require_failure.TaskError("error", message, {
		findings: [{
			message,
			at: [key]
		}],
		outcome: "not_applied"
	});
}

// src/capabilities/repo/paths.ts
function relativePath(written = "", key = "path") {
	if (node_path.win32.isAbsolute(written) || written.split(/[\\/]/).includes("..") || written.includes("\0")) throw badArgument(key, `${key} must be relative to the working directory, and hold no ".."`);
	return node_path.posix.normalize(written).replace(/\/$/, "").replace(/^\.$/, "");
}
function pathspecOf({ path, glob }) {
	const start = relativePath(path);
	if (!glob) return `:(literal)${start || "."}`;
	return `:(glob)${start && `${start.replace(/[\\*?[]/g, "\\$&")}/`}**/${relativePath(glob, "glob")}`;
}
async function trackedFiles(selection, { checkout, signal }) {
	const listed = await runGit(checkout.launch([
		"ls-files",
		"-z",
		"--",
		pathspecOf(selection)
	]), signal);
	const files = [...new Set(listed.split("\0").slice(0, -1))];
	const { path, glob } = selection;
	if (files.length > 0) return files;
	const place = relativePath(path) || "the working directory";
	if (glob) throw badArgument("glob", `git tracks no file that matches ${glob} in ${place}`);
	throw badArgument("path", `git tracks no file at ${place}`);
}
async function unlinkedPath(file, { context }) {
	const path = (0, node_path.join)(await (0, node_fs_promises.realpath)(context.place.workingDirectory), file);
	try {
		return await (0, node_fs_promises.realpath)(path) === path ? path : void 0;
	} catch (error) {
		if ([
			"ENOENT",
			"ENOTDIR",
			"ELOOP"
		].includes(require_errors.codeOf(error) ?? "")) return void 0;
		throw error;
	}
}

Object.defineProperty(exports, "MOST_CHARACTERS", {
  enumerable: true,
  get: function () {
    return MOST_CHARACTERS;
  }
});
Object.defineProperty(exports, "MOST_KEPT_BYTES", {
  enumerable: true,
  get: function () {
    return MOST_KEPT_BYTES;
  }
});
Object.defineProperty(exports, "badArgument", {
  enumerable: true,
  get: function () {
    return badArgument;
  }
});
Object.defineProperty(exports, "fitting", {
  enumerable: true,
  get: function () {
    return fitting;
  }
});
Object.defineProperty(exports, "pathspecOf", {
  enumerable: true,
  get: function () {
    return pathspecOf;
  }
});
Object.defineProperty(exports, "relativePath", {
  enumerable: true,
  get: function () {
    return relativePath;
  }
});
Object.defineProperty(exports, "repoKind", {
  enumerable: true,
  get: function () {
    return repoKind;
  }
});
Object.defineProperty(exports, "runGit", {
  enumerable: true,
  get: function () {
    return runGit;
  }
});
Object.defineProperty(exports, "shownLine", {
  enumerable: true,
  get: function () {
    return shownLine;
  }
});
Object.defineProperty(exports, "trackedFiles", {
  enumerable: true,
  get: function () {
    return trackedFiles;
  }
});
Object.defineProperty(exports, "unlinkedPath", {
  enumerable: true,
  get: function () {
    return unlinkedPath;
  }
});