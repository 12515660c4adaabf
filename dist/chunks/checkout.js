"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_environment = require("./environment.js");
const require_program = require("./program.js");
const require_git_settings = require("./git-settings.js");

// src/capabilities/workspace/survey/checkout.ts
var checkout_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ Checkout: () => Checkout });
const TIMEOUT_MS = 12e4;
const MOST_OUTPUT_BYTES = 256 * 2 ** 20;
function stdoutOf(program, args, { stdin, ...options }) {
	const limits = {
		timeout: TIMEOUT_MS,
		maxBuffer: MOST_OUTPUT_BYTES,
		windowsHide: true
	};
	return new Promise((resolve) => {
		(0, node_child_process.execFile)(program, args, {
			...options,
			...limits,
			encoding: "buffer"
		}, (error, stdout) => resolve(error ? void 0 : stdout)).stdin?.on("error", () => void 0).end(stdin);
	});
}
var Checkout = class Checkout {
	program;
	folder;
	env;
	prefix = "";
	constructor(program, folder, env) {
		this.program = program;
		this.folder = folder;
		this.env = env;
	}
	static async at(folder, env, trusted = runnerCheckouts(env)) {
		const program = require_program.findOnPath("git", env);
		if (program === void 0) return void 0;
		const checkout = new Checkout(program, folder, gitEnvironment(env, trusted));
		const [isInside, prefix = ""] = await checkout.lines([
			"rev-parse",
			"--is-inside-work-tree",
			"--show-prefix"
		]) ?? [];
		checkout.prefix = prefix;
		return isInside === "true" ? checkout : void 0;
	}
	top() {
		const folder = (0, node_path.join)((0, node_fs.realpathSync)(this.folder), this.prefix.replace(/[^/]+/g, ".."));
		return new Checkout(this.program, folder, this.env);
	}
	launch(args) {
		return {
			program: this.program,
			args,
			cwd: this.folder,
			env: this.env
		};
	}
	bytes(args, stdin) {
		return stdoutOf(this.program, args, {
			cwd: this.folder,
			env: this.env,
			stdin
		});
	}
	async succeeds(args, stdin) {
		return await this.bytes(args, stdin) !== void 0;
	}
	async text(args, stdin) {
		return (await this.bytes(args, stdin))?.toString().trimEnd();
	}
	async lines(args, stdin) {
		const end = args.includes("-z") ? "\0" : "\n";
		return (await this.bytes(args, stdin))?.toString().split(end).slice(0, -1);
	}
	async head() {
		const [header = ""] = (await this.text(["cat-file", "--batch"], "HEAD\n"))?.split("\n\n") ?? [];
		const id = /^(\w+) commit /.exec(header)?.[1];
		return id === void 0 ? void 0 : {
			id,
			parents: header.match(/(?<=\nparent )\w+/g) ?? []
		};
	}
	async refs() {
		const refs = /* @__PURE__ */ new Map();
		for (const line of await this.lines([
			"show-ref",
			"--head",
			"--heads",
			"--tags",
			"--dereference"
		]) ?? []) {
			const [id = "", name = ""] = line.split(" ");
			const ref = name.replace(/\^\{\}$/, "");
			refs.set(ref, {
				id: refs.get(ref)?.id ?? id,
				commit: id
			});
		}
		return refs;
	}
	isAncestor(commit, of) {
		return this.succeeds([
			"merge-base",
			"--is-ancestor",
			commit,
			of
		]);
	}
};
function gitEnvironment(env, trusted) {
	const settings = [
		["core.hooksPath", node_os.devNull],
		["core.fsmonitor", ""],
		...trusted.map((folder) => ["safe.directory", folder])
	];
	return {
		...require_environment.inheritedEnvironment(env),
		GIT_OPTIONAL_LOCKS: "0",
		GIT_NO_REPLACE_OBJECTS: "1",
		GIT_TERMINAL_PROMPT: "0",
		GIT_ALLOW_PROTOCOL: "",
		...require_git_settings.settingVariables(settings)
	};
}
function runnerCheckouts({ GITHUB_WORKSPACE, CI_PROJECT_DIR }) {
	return [GITHUB_WORKSPACE, CI_PROJECT_DIR].flatMap((folder) => {
		try {
			return folder ? [(0, node_fs.realpathSync)(folder).replaceAll("\\", "/")] : [];
		} catch {
			return [];
		}
	});
}

Object.defineProperty(exports, "Checkout", {
  enumerable: true,
  get: function () {
    return Checkout;
  }
});
Object.defineProperty(exports, "checkout_exports", {
  enumerable: true,
  get: function () {
    return checkout_exports;
  }
});
Object.defineProperty(exports, "stdoutOf", {
  enumerable: true,
  get: function () {
    return stdoutOf;
  }
});