"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_events = require("node:events");
let node_fs = require("node:fs");
let node_net = require("node:net");
const require_which$1 = require("./which.js");
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
let node_child_process = require("node:child_process");
let node_os = require("node:os");
let node_path = require("node:path");
const require_tree = require("./tree.js");

// node_modules/path-key/index.js
var require_path_key = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const pathKey = (options = {}) => {
		const environment = options.env || process.env;
		if ((options.platform || process.platform) !== "win32") return "PATH";
		return Object.keys(environment).reverse().find((key) => key.toUpperCase() === "PATH") || "Path";
	};
	module.exports = pathKey;
	module.exports.default = pathKey;
}));

// node_modules/cross-spawn/lib/util/resolveCommand.js
var require_resolveCommand = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const path = require("path");
	const which = require_which$1.require_which();
	const getPathKey = require_path_key();
	function getPathExt(env) {
		const key = Object.keys(env).find((name) => name.toUpperCase() === "PATHEXT");
		return key ? env[key] : void 0;
	}
	function resolveCommandAttempt(parsed, withoutPathExt) {
		const env = parsed.options.env || process.env;
		const cwd = process.cwd();
		const hasCustomCwd = parsed.options.cwd != null;
		const shouldSwitchCwd = hasCustomCwd && process.chdir !== void 0 && !process.chdir.disabled;
		if (shouldSwitchCwd) try {
			process.chdir(parsed.options.cwd);
		} catch (err) {}
		let resolved;
		try {
			resolved = which.sync(parsed.command, {
				path: env[getPathKey({ env })],
				pathExt: withoutPathExt ? path.delimiter : getPathExt(env)
			});
		} catch (e) {} finally {
			if (shouldSwitchCwd) process.chdir(cwd);
		}
		if (resolved) resolved = path.resolve(hasCustomCwd ? parsed.options.cwd : "", resolved);
		return resolved;
	}
	function resolveCommand(parsed) {
		return resolveCommandAttempt(parsed) || resolveCommandAttempt(parsed, true);
	}
	module.exports = resolveCommand;
}));

// node_modules/cross-spawn/lib/util/escape.js
var require_escape = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const metaCharsRegExp = /([()\][!^"`<>&|;, *?])/g;
	const lineBreakRegExp = /[\r\n]/;
	function assertNoLineBreaks(arg) {
		if (lineBreakRegExp.test(arg)) throw new TypeError("The command and its arguments cannot contain line breaks when executed through cmd.exe");
	}
	function escapePercent(arg) {
		return arg.replace(/%/g, "%%cd:~,%");
	}
	function quoteArgument(arg, escapedQuote) {
		let quoted = "\"";
		let backslashes = 0;
		for (const char of arg) {
			if (char === "\\") {
				backslashes += 1;
				continue;
			}
			if (char === "\"") quoted += "\\".repeat(backslashes * 2) + escapedQuote;
			else quoted += "\\".repeat(backslashes) + char;
			backslashes = 0;
		}
		return `${quoted}${"\\".repeat(backslashes * 2)}"`;
	}
	function escapeCommand(arg) {
		assertNoLineBreaks(arg);
		return `"${escapePercent(arg)}"`;
	}
	function escapeArgument(arg) {
		arg = `${arg}`;
		assertNoLineBreaks(arg);
		arg = quoteArgument(arg, "\\\"");
		arg = escapePercent(arg.replace(metaCharsRegExp, "^$1"));
		return arg;
	}
	function escapeBatchCommand(arg) {
		assertNoLineBreaks(arg);
		return `"${escapePercent(arg)}"`;
	}
	function escapeBatchArgument(arg) {
		arg = `${arg}`;
		assertNoLineBreaks(arg);
		return escapePercent(quoteArgument(arg, "\"\""));
	}
	module.exports.command = escapeCommand;
	module.exports.argument = escapeArgument;
	module.exports.batchCommand = escapeBatchCommand;
	module.exports.batchArgument = escapeBatchArgument;
}));

// node_modules/shebang-regex/index.js
var require_shebang_regex = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = /^#!(.*)/;
}));

// node_modules/shebang-command/index.js
var require_shebang_command = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const shebangRegex = require_shebang_regex();
	module.exports = (string = "") => {
		const match = string.match(shebangRegex);
		if (!match) return null;
		const [path, argument] = match[0].replace(/#! ?/, "").split(" ");
		const binary = path.split("/").pop();
		if (binary === "env") return argument;
		return argument ? `${binary} ${argument}` : binary;
	};
}));

// node_modules/cross-spawn/lib/util/readShebang.js
var require_readShebang = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const fs = require("fs");
	const shebangCommand = require_shebang_command();
	function readShebang(command) {
		const size = 150;
		const buffer = Buffer.alloc(size);
		let fd;
		try {
			fd = fs.openSync(command, "r");
			fs.readSync(fd, buffer, 0, size, 0);
		} catch (e) {} finally {
			if (fd !== void 0) try {
				fs.closeSync(fd);
			} catch (e) {}
		}
		return shebangCommand(buffer.toString());
	}
	module.exports = readShebang;
}));

// node_modules/cross-spawn/lib/parse.js
var require_parse = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const path = require("path");
	const resolveCommand = require_resolveCommand();
	const escape = require_escape();
	const readShebang = require_readShebang();
	const isWin = process.platform === "win32";
	const isExecutableRegExp = /\.(?:com|exe)$/i;
	const isBatchFileRegExp = /\.(?:bat|cmd)$/i;
	const trailingDotsAndSpacesRegExp = /[.\s]+$/;
	function detectShebang(parsed) {
		parsed.file = resolveCommand(parsed);
		const shebang = parsed.file && readShebang(parsed.file);
		if (shebang) {
			parsed.args.unshift(parsed.file);
			parsed.command = shebang;
			return resolveCommand(parsed);
		}
		return parsed.file;
	}
	function isBatchFile(parsed, commandFile) {
		if (commandFile) return isBatchFileRegExp.test(commandFile.replace(trailingDotsAndSpacesRegExp, ""));
		const command = parsed.command.replace(trailingDotsAndSpacesRegExp, "");
		const file = command !== parsed.command ? resolveCommand(Object.assign({}, parsed, { command })) : null;
		return isBatchFileRegExp.test(file || command);
	}
	function parseNonShell(parsed) {
		if (!isWin) return parsed;
		parsed.command = parsed.command.replace(/"/g, "");
		const commandFile = detectShebang(parsed);
		const needsShell = !isExecutableRegExp.test(commandFile);
		if (parsed.options.forceShell || needsShell) {
			parsed.command = path.normalize(parsed.command);
			if (isBatchFile(parsed, commandFile)) {
				parsed.command = escape.batchCommand(commandFile ? path.normalize(commandFile) : parsed.command);
				parsed.args = parsed.args.map((arg) => escape.batchArgument(arg));
			} else {
				parsed.command = escape.command(parsed.command);
				parsed.args = parsed.args.map((arg) => escape.argument(arg));
			}
			parsed.args = [
				"/d",
				"/e:on",
				"/v:off",
				"/s",
				"/c",
				`"${[parsed.command].concat(parsed.args).join(" ")}"`
			];
			parsed.command = process.env.comspec || "cmd.exe";
			parsed.options.windowsVerbatimArguments = true;
		}
		return parsed;
	}
	function parse(command, args, options) {
		if (args && !Array.isArray(args)) {
			options = args;
			args = null;
		}
		args = args ? args.slice(0) : [];
		options = Object.assign({}, options);
		const parsed = {
			command,
			args,
			options,
			file: void 0,
			original: {
				command,
				args
			}
		};
		return options.shell ? parsed : parseNonShell(parsed);
	}
	module.exports = parse;
}));

// node_modules/cross-spawn/lib/enoent.js
var require_enoent = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const isWin = process.platform === "win32";
	function notFoundError(original, syscall) {
		return Object.assign(/* @__PURE__ */ new Error(`${syscall} ${original.command} ENOENT`), {
			code: "ENOENT",
			errno: "ENOENT",
			syscall: `${syscall} ${original.command}`,
			path: original.command,
			spawnargs: original.args
		});
	}
	function hookChildProcess(cp, parsed) {
		if (!isWin) return;
		const originalEmit = cp.emit;
		cp.emit = function(name, arg1) {
			if (name === "exit") {
				const err = verifyENOENT(arg1, parsed);
				if (err) return originalEmit.call(cp, "error", err);
			}
			return originalEmit.apply(cp, arguments);
		};
	}
	function verifyENOENT(status, parsed) {
		if (isWin && status === 1 && !parsed.file) return notFoundError(parsed.original, "spawn");
		return null;
	}
	function verifyENOENTSync(status, parsed) {
		if (isWin && status === 1 && !parsed.file) return notFoundError(parsed.original, "spawnSync");
		return null;
	}
	module.exports = {
		hookChildProcess,
		verifyENOENT,
		verifyENOENTSync,
		notFoundError
	};
}));

// node_modules/cross-spawn/index.js
var require_cross_spawn = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const cp = require("child_process");
	const parse = require_parse();
	const enoent = require_enoent();
	function spawn(command, args, options) {
		const parsed = parse(command, args, options);
		const spawned = cp.spawn(parsed.command, parsed.args, parsed.options);
		enoent.hookChildProcess(spawned, parsed);
		return spawned;
	}
	function spawnSync(command, args, options) {
		const parsed = parse(command, args, options);
		const result = cp.spawnSync(parsed.command, parsed.args, parsed.options);
		result.error = result.error || enoent.verifyENOENTSync(result.status, parsed);
		return result;
	}
	module.exports = spawn;
	module.exports.spawn = spawn;
	module.exports.sync = spawnSync;
	module.exports._parse = parse;
	module.exports._enoent = enoent;
}));

// src/capabilities/process/pipes.ts
var import_cross_spawn = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_cross_spawn(), 1);
const MADE_AT_ONCE = 16;
const spare = [];
function takePipe() {
	if (process.platform !== "linux") return void 0;
	try {
		if (spare.length === 0) makePipes();
	} catch {}
	return spare.pop();
}
function makePipes() {
	const folder = (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "agentctl-pipes-"));
	try {
		const paths = Array.from({ length: MADE_AT_ONCE }, (_, i) => (0, node_path.join)(folder, String(i)));
		const env = { PATH: `/usr/bin:/bin:${process.env.PATH ?? "/sbin"}` };
		(0, node_child_process.execFileSync)("mkfifo", [
			"-m",
			"600",
			...paths
		], {
			env,
			stdio: "ignore"
		});
		for (const path of paths) {
			const readFd = (0, node_fs.openSync)(path, node_fs.constants.O_RDONLY | node_fs.constants.O_NONBLOCK);
			spare.push({
				readFd,
				writeFd: (0, node_fs.openSync)(path, node_fs.constants.O_WRONLY)
			});
		}
	} finally {
		(0, node_fs.rmSync)(folder, {
			recursive: true,
			force: true
		});
	}
}

// src/capabilities/process/child.ts
var child_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ runChild: () => runChild });
const DRAIN_MS = 250;
const running = /* @__PURE__ */ new Set();
process.once("exit", () => running.forEach(require_tree.killTree));
async function runChild(launch, supervision) {
	if (supervision.signal?.aborted) throw require_failure.withDetails(supervision.signal.reason, { outcome: "not_applied" });
	const started = await start(launch);
	const { pid } = started;
	running.add(pid);
	try {
		supervision.onStart?.(pid);
		return await supervise(started, launch, supervision);
	} catch (error) {
		await require_tree.endTree(pid);
		throw require_failure.withDetails(error, {
			outcome: "uncertain",
			...require_failure.TaskError.from(error).details
		});
	} finally {
		running.delete(pid);
		release(started);
	}
}
async function start(launch) {
	const { program, args, cwd, env, stdin } = launch;
	const pipes = [takePipe(), takePipe()];
	try {
		if (!(0, node_fs.statSync)(cwd, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`there is no folder ${cwd}`);
		if ([...args, ...Object.values(env)].some((text) => text?.includes("\0"))) throw new Error("an argument or a variable holds a NUL character");
		const child = (0, import_cross_spawn.default)(program, args, {
			cwd,
			env,
			stdio: [launch.inheritsStdin ? "inherit" : stdin === void 0 ? "ignore" : "pipe", ...pipes.map((pipe) => pipe?.writeFd ?? "pipe")],
			detached: process.platform !== "win32",
			windowsHide: true
		});
		if (child.pid === void 0) throw (await (0, node_events.once)(child, "error"))[0];
		child.stdin?.on("error", () => void 0).end(stdin);
		const [stdout, stderr] = pipes.map((pipe) => pipe && new node_net.Socket({
			fd: pipe.readFd,
			writable: false
		}));
		return {
			child,
			pid: child.pid,
			streams: {
				stdout: stdout ?? child.stdout,
				stderr: stderr ?? child.stderr
			}
		};
	} catch (error) {
		for (const pipe of pipes) if (pipe) (0, node_fs.closeSync)(pipe.readFd);
		throw startFailure(program, error);
	} finally {
		for (const pipe of pipes) if (pipe) (0, node_fs.closeSync)(pipe.writeFd);
	}
}
const startReasons = {
	ENOENT: "the program, or the interpreter on its first line, was not found",
	EACCES: "it is not executable",
	E2BIG: "its arguments and variables are too long"
};
function startFailure(program, cause) {
	const message = `${program} could not start: ${startReasons[require_errors.codeOf(cause) ?? ""] ?? require_errors.messageOf(cause)}`;
	return new require_failure.TaskError("error", message, {
		outcome: "not_applied",
		transient: true,
		cause
	});
}
function supervise(started, { program }, supervision) {
	const { signal, timeoutSeconds } = supervision;
	const { child, streams } = started;
	const pipes = Object.values(streams).filter((pipe) => pipe !== null);
	const closed = Promise.all(pipes.map((pipe) => new Promise((resolve) => pipe.once("close", resolve))));
	const resume = () => pipes.forEach((pipe) => pipe.resume());
	let hasExited = false;
	let timer;
	let onAbort;
	return new Promise((resolve, reject) => {
		const stop = (reason) => {
			release(started);
			reject(require_failure.TaskError.from(reason));
		};
		onAbort = () => stop(signal?.reason);
		signal?.addEventListener("abort", onAbort);
		if (signal?.aborted) onAbort();
		if (timeoutSeconds !== void 0) {
			const expire = () => stop(new require_failure.TaskError("timeout", `${program} timed out after ${timeoutSeconds} s`));
			timer = setTimeout(expire, timeoutSeconds * 1e3);
		}
		for (const stream of ["stdout", "stderr"]) streams[stream]?.on("error", stop).on("data", (chunk) => {
			try {
				supervision.onOutput(chunk, stream);
				const backlog = hasExited ? void 0 : supervision.backlog?.();
				if (!backlog) return;
				for (const pipe of pipes) pipe.pause();
				backlog.then(resume, stop);
			} catch (error) {
				stop(error);
			}
		});
		child.on("error", (error) => stop(startFailure(program, error)));
		child.once("exit", (exitCode, endedBy) => {
			hasExited = true;
			resume();
			clearTimeout(timer);
			signal?.removeEventListener("abort", onAbort);
			const finish = () => {
				if (exitCode === null) stop(new require_failure.TaskError("error", `${program} was ended by ${String(endedBy)}`));
				else resolve(exitCode);
			};
			closed.then(finish);
			timer = setTimeout(() => setImmediate(finish), DRAIN_MS).unref();
		});
	}).finally(() => {
		clearTimeout(timer);
		signal?.removeEventListener("abort", onAbort);
	});
}
function release({ child, streams }) {
	child.stdin?.destroy();
	for (const pipe of Object.values(streams)) {
		pipe?.removeAllListeners("data").resume();
		if (pipe instanceof node_net.Socket && !pipe.destroyed) pipe.unref();
	}
}

Object.defineProperty(exports, "child_exports", {
  enumerable: true,
  get: function () {
    return child_exports;
  }
});
Object.defineProperty(exports, "runChild", {
  enumerable: true,
  get: function () {
    return runChild;
  }
});