"use strict";

const require_code_cache = require("./code-cache.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_os = require("node:os");
let node_child_process = require("node:child_process");
let node_readline = require("node:readline");

// src/github/command-names.ts
const commands = [
	"run",
	"check",
	"plan",
	"preview",
	"repair",
	"compensate"
];
function onlyCompiles(command) {
	return command === "check" || command === "plan";
}

// src/github/toolkit/protocol.ts
const SERVE_ARGUMENT = "--serve-toolkit";
const REPLY_PREFIX = "agentctl-reply ";
const ENTRY_FILE = "agentctl-checkpoint";

// src/github/toolkit/process.ts
const distFolder = (0, node_path.dirname)(process.argv[1] ?? "");
function toolkitOfRunner(env) {
	return new ToolkitProcess((0, node_path.join)(distFolder, "action.js"), env.RUNNER_TEMP ?? (0, node_os.tmpdir)(), env);
}
var ToolkitProcess = class {
	program;
	env;
	running;
	callCount = 0;
	folder;
	constructor(program, parentFolder, env) {
		this.program = program;
		this.env = env;
		this.folder = (0, node_fs.mkdtempSync)((0, node_path.join)(parentFolder, "agentctl-toolkit-"));
	}
	call(request, { tries, timeoutMs }) {
		const { child, lines } = this.running ??= this.start();
		const id = ++this.callCount;
		return new Promise((resolve, reject) => {
			const settle = ({ result, error }) => {
				clearTimeout(timer);
				lines.off("line", onLine).off("close", onClose);
				if (error === void 0) resolve(result);
				else reject(new Error(withoutSignatures(error)));
			};
			const giveUp = (error) => {
				settle({ error });
				if (this.running?.child === child) this.stop();
			};
			const onClose = () => giveUp("the toolkit's process ended unexpectedly");
			const onLine = (line) => {
				const [, tried, reason] = /^Attempt (\d+) of \d+ failed with error: (.*)\. Retrying/.exec(line) ?? [];
				if (line.startsWith("agentctl-reply ")) {
					const reply = JSON.parse(line.slice(REPLY_PREFIX.length));
					if (reply.id === id) settle(reply);
				} else if (reason && Number(tried) >= tries) giveUp(reason);
			};
			const timer = setTimeout(() => giveUp(`no answer within ${timeoutMs / 1e3} s`), timeoutMs);
			lines.on("line", onLine).on("close", onClose);
			child.stdin.write(`${JSON.stringify({
				id,
				request
			})}\n`);
		});
	}
	warmUp() {
		this.running ??= this.start();
	}
	stop() {
		this.running?.child.kill("SIGKILL");
		this.running = void 0;
	}
	start() {
		const child = (0, node_child_process.spawn)(process.execPath, [this.program, SERVE_ARGUMENT], {
			cwd: this.folder,
			env: {
				...this.env,
				...require_code_cache.codeCacheVariables(),
				GITHUB_WORKSPACE: this.folder,
				RUNNER_TEMP: this.folder
			},
			stdio: [
				"pipe",
				"pipe",
				"ignore"
			]
		});
		const lines = (0, node_readline.createInterface)({ input: child.stdout }).on("close", () => {
			if (this.running?.child === child) this.stop();
		});
		for (const emitter of [child, child.stdin]) emitter.on("error", () => lines.close());
		return {
			child,
			lines
		};
	}
};
function withoutSignatures(text) {
	return text.replace(/\bsig=[^&\s"]+/g, "sig=***");
}

Object.defineProperty(exports, "ENTRY_FILE", {
  enumerable: true,
  get: function () {
    return ENTRY_FILE;
  }
});
Object.defineProperty(exports, "REPLY_PREFIX", {
  enumerable: true,
  get: function () {
    return REPLY_PREFIX;
  }
});
Object.defineProperty(exports, "SERVE_ARGUMENT", {
  enumerable: true,
  get: function () {
    return SERVE_ARGUMENT;
  }
});
Object.defineProperty(exports, "commands", {
  enumerable: true,
  get: function () {
    return commands;
  }
});
Object.defineProperty(exports, "distFolder", {
  enumerable: true,
  get: function () {
    return distFolder;
  }
});
Object.defineProperty(exports, "onlyCompiles", {
  enumerable: true,
  get: function () {
    return onlyCompiles;
  }
});
Object.defineProperty(exports, "toolkitOfRunner", {
  enumerable: true,
  get: function () {
    return toolkitOfRunner;
  }
});