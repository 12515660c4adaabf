"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_sqlite = require("./sqlite.js");
const require_suggest = require("./suggest.js");
const require_parse = require("./parse.js");
let node_path = require("node:path");
const require_shell_word = require("./shell-word.js");
const require_commands = require("./commands.js");
const require_flags = require("./flags.js");
const require_printing = require("./printing.js");
const require_json = require("./json.js");
const require_task_output = require("./task-output.js");

// src/cli/agentctl/invocation.ts
var Invocation = class {
	line;
	terminal;
	env;
	secrets;
	closers = [];
	constructor(line, terminal, env, secrets) {
		this.line = line;
		this.terminal = terminal;
		this.env = env;
		this.secrets = secrets;
		secrets.addEnvironment(env);
	}
	get databasePath() {
		return (0, node_path.resolve)(this.required("db"));
	}
	operand(name) {
		return this.optionalOperand(name) ?? this.refuse(`${name} is missing`);
	}
	optionalOperand(name) {
		const names = this.line.command.operands ?? [];
		return this.line.operands[names.findIndex((each) => each === name || each === `[${name}]`)];
	}
	has(flag) {
		return this.line.flags.has(flag);
	}
	text(flag) {
		return this.list(flag).at(-1);
	}
	required(flag) {
		return this.text(flag) ?? this.refuse(`--${flag} is missing`);
	}
	list(flag) {
		return this.line.flags.get(flag) ?? [];
	}
	integer(flag, { min = 0, max = 1e6 } = {}) {
		const text = this.text(flag);
		if (text === void 0) return void 0;
		if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
		return this.refuse(`--${flag} takes a whole number from ${min} to ${max}, not "${text}"`);
	}
	refuse(message) {
		throw usageError(this.line.command.name, message);
	}
	suggest(...words) {
		const database = this.required("db");
		return ["agentctl", ...(database === ".agentctl/runtime.db" ? words : [
			...words,
			"--db",
			database
		]).map(require_shell_word.shellWord)].join(" ");
	}
};
function usageError(commandName, message) {
	return new require_errors.AgentctlError("usage", message, { hint: `Try: ${[
		"agentctl",
		commandName,
		"--help"
	].filter(Boolean).join(" ")}` });
}

// src/cli/agentctl/arguments.ts
function glance(args) {
	const everyFlag = require_commands.commands.flatMap(({ flags = {} }) => Object.entries(flags));
	const flags = {
		...Object.fromEntries(everyFlag),
		...require_flags.globalFlags,
		...require_flags.versionFlag
	};
	const { values, positionals } = require_parse.scan(args, flags);
	if (positionals.length > 0) delete values.version;
	return {
		values,
		words: positionals
	};
}
function selectName(words) {
	let name = "";
	for (const word of words) {
		const longer = `${name} ${word}`.trim();
		const known = require_parse.wordsAfter(require_commands.commands, name);
		if (known.includes(word)) name = longer;
		else if (Object.hasOwn(require_commands.leftOut, longer)) throw new require_errors.AgentctlError("usage", `this agentctl has no "${longer}" command`, { hint: require_commands.leftOut[longer] });
		else if (require_commands.commands.some((command) => command.name === name)) break;
		else throw usageError(name, `unknown command "${longer}"${nearMiss(word, known)}`);
	}
	return name;
}
function parseCommandLine(name, args) {
	const refusal = (fault) => usageError(name, `${name || "agentctl"} ${fault}`);
	const command = require_commands.commands.find((each) => each.name === name);
	if (!command) throw refusal(`needs a command: ${require_parse.wordsAfter(require_commands.commands, name).join(", ")}`);
	const line = require_parse.parse(args, command, require_flags.globalFlags);
	for (const { flag, ...option } of line.options) {
		if (!flag) throw refusal(`has no flag ${option.rawName}${nearMiss(`--${option.name}`, line.spellings)}`);
		const fault = faultOf(flag, option);
		if (fault) throw usageError(name, `--${option.name} ${fault}`);
	}
	const { missingFlag, extraOperand } = line;
	const missing = line.requiredOperands.filter((_, i) => !line.operands[i]);
	if (missing.length > 0) throw refusal(`needs ${missing.join(" and ").replace("...", "")}`);
	if (extraOperand !== void 0) throw refusal(`does not expect "${extraOperand}"`);
	if (missingFlag) throw refusal(`needs --${missingFlag} ${command.flags?.[missingFlag]?.shown ?? ""}`);
	return {
		...line,
		command,
		commands: require_commands.commands
	};
}
function faultOf(flag, { value, inlineValue, earlier }) {
	if (flag.type === "switch") return value === void 0 ? void 0 : "takes no value";
	const needsValue = `needs a value: ${flag.shown ?? ""}`;
	if (value === void 0 || !inlineValue && /^--[a-z]/.test(value)) return needsValue;
	if (value.trim() === "" && !require_parse.isRepeatable(flag)) return `is empty, and ${needsValue}`;
	if (!require_parse.isRepeatable(flag) && earlier.some((each) => each !== value)) return "is given twice";
	if (flag.choices && !flag.choices.includes(value)) return `takes ${flag.choices.join(", ")}, not "${value}"${nearMiss(value, flag.choices)}`;
}
function nearMiss(word, candidates) {
	const nearest = require_suggest.didYouMean(word, candidates);
	return nearest === void 0 ? "" : `; did you mean "${nearest}"?`;
}

// src/cli/agentctl/terminal.ts
const GATHER_MS = 50;
var Terminal = class {
	flags;
	env;
	secrets;
	mode;
	used = /* @__PURE__ */ new Set();
	fault;
	gathered = "";
	constructor(flags, env, secrets) {
		this.flags = flags;
		this.env = env;
		this.secrets = secrets;
		this.mode = flags.output === "json" || flags.output === "jsonl" ? flags.output : "human";
	}
	get isLive() {
		return this.isTerminal("stderr");
	}
	colour(stream) {
		if (this.mode !== "human" || this.flags.color === "never") return false;
		return this.flags.color === "always" || !this.env.NO_COLOR && this.isTerminal(stream);
	}
	writeSoon(text) {
		if (this.gathered === "") setTimeout(() => this.sendGathered(), GATHER_MS).unref();
		this.gathered += text;
	}
	writeLine(stream, text) {
		if (text !== "") this.send(stream, this.secrets.redactText(text.endsWith("\n") ? text : `${text}\n`));
	}
	writeTaskOutput(taskName, lines) {
		this.send("stderr", require_task_output.taskOutput(this.secrets.redactText(taskName), lines));
		return require_task_output.backlogOf(process.stderr);
	}
	relay(stream, bytes) {
		this.send(stream, bytes);
		return require_task_output.backlogOf(process[stream]);
	}
	writeEnvelope(stream, body) {
		const line = require_json.stringifyJson({
			apiVersion: "agentctl.dev/cli/v1",
			...body
		});
		const safe = "error" in body || this.secrets.occurIn(line) ? require_json.stringifyJson(this.secrets.redact(require_json.parseJson(line))) : line;
		this.send(stream, `${safe}\n`);
	}
	async flush() {
		this.sendGathered();
		for (const name of this.used) await new Promise((resolve) => process[name].write("", resolve));
		return this.fault;
	}
	isTerminal(stream) {
		return process[stream].isTTY && this.env.TERM !== "dumb";
	}
	sendGathered() {
		const text = this.gathered;
		this.gathered = "";
		if (text !== "") this.send("stderr", this.secrets.redactText(text));
	}
	send(stream, text) {
		this.sendGathered();
		const note = (error) => {
			if (error && stream === "stdout") this.fault ??= require_errors.codeOf(error) === "EPIPE" ? false : error;
		};
		if (!this.used.has(stream)) process[stream].on("error", note);
		this.used.add(stream);
		process[stream].write(text, note);
	}
};

// src/cli/agentctl/main.ts
async function main() {
	const args = process.argv.slice(2);
	const { values, words } = glance(args);
	const verbose = values.verbose === true;
	const secrets = new require_failure.Masker();
	const terminal = new Terminal(values, process.env, secrets);
	async function perform() {
		const name = values.version ? "version" : selectName(words);
		if (values.help || args.length === 0) {
			const { helpFor } = await Promise.resolve().then(() => require("./help3.js"));
			return {
				text: helpFor(name),
				exit: values.help ? void 0 : "usage"
			};
		}
		const line = parseCommandLine(name, values.version ? [name] : args);
		if (name === "run" || name === "ci") await require_sqlite.warmUpSqlite();
		const handler = await line.command.load();
		const invocation = new Invocation(line, terminal, process.env, secrets);
		try {
			return await handler(invocation);
		} finally {
			for (const close of invocation.closers) await close();
		}
	}
	async function fail(error) {
		secrets.addEnvironment(process.env);
		const exitCode = await require_printing.printError(terminal, error, verbose);
		await terminal.flush();
		process.exit(exitCode);
	}
	process.on("uncaughtException", (error) => void fail(error));
	try {
		const exitCode = await require_printing.printResult(terminal, await perform(), verbose);
		const cause = await terminal.flush();
		if (cause) throw new require_errors.AgentctlError("storage", `cannot write the output: ${require_errors.messageOf(cause)}`, { cause });
		process.exit(exitCode);
	} catch (error) {
		await fail(error);
	}
}

exports.main = main;