"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_os = require("node:os");
const require_params = require("./params.js");
const require_version = require("./version.js");
const require_elapsed = require("./elapsed.js");
const require_failure = require("./failure.js");
const require_suggest = require("./suggest.js");
const require_parse = require("./parse.js");
const require_json = require("./json.js");
const require_commands = require("./commands2.js");
const require_kafka = require("./kafka.js");

// src/cli/agctl/flags.ts
const MOST_SECONDS = 2073600;
const numberTypes = {
	count: {
		wanted: "a whole number",
		fits: (number) => Number.isSafeInteger(number) && number >= 0
	},
	seconds: {
		wanted: "a number of seconds from 0, up to 24 days",
		fits: (number) => number >= 0 && number <= MOST_SECONDS
	},
	timeout: {
		wanted: "a number of seconds above 0, up to 24 days",
		fits: (number) => number > 0 && number <= MOST_SECONDS
	}
};
function rootInput({ options }) {
	const input = {};
	for (const { flag, ...option } of options) {
		if (!flag || !Object.hasOwn(require_commands.rootFlags, option.name)) continue;
		input[keyOf(option.name, flag)] = valueOf(option, flag, input[keyOf(option.name, flag)]);
	}
	return input;
}
function refuseStrays(name, { options, spellings, extraOperand }) {
	const flag = options.find((option) => !option.flag)?.rawName;
	if (flag) {
		const fault = `"${name}" has no flag ${flag}`;
		const message = flag.startsWith("--") ? require_suggest.withSuggestion(fault, flag, spellings) : `${fault}: a long flag starts with two dashes`;
		throw require_params.configError(message, { detail: { flag } });
	}
	if (extraOperand !== void 0) throw require_params.configError(`"${name}" is given too many arguments: put a value that has spaces in quotes`);
}
function commandInput(command, line, generators) {
	const input = {};
	for (const { flag, ...option } of line.options) {
		if (!flag || Object.hasOwn(require_commands.rootFlags, option.name)) continue;
		const key = keyOf(option.name, flag);
		if (key in input && !require_parse.isRepeatable(flag) && flag.type !== "switch") throw usageError(`${option.rawName} is given twice`, option);
		const value = option.value && generators.fill(option.value, flag.braces);
		input[key] = valueOf({
			...option,
			value
		}, flag, input[key]);
	}
	const [key = "", operand] = [command.operandKey, line.operands[0]];
	if (operand !== void 0) input[key] = operand;
	else if (line.requiredOperands.length > 0) throw require_params.configError(`"${command.name}" needs a ${key}`);
	const name = line.missingFlag;
	if (name) throw usageError(`"${command.name}" needs --${name}`, { name });
	return input;
}
function keyOf(name, { key }) {
	return key ?? name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
}
function valueOf(option, { type }, earlier) {
	const { name, rawName, value } = option;
	if (type === "switch") {
		if (value === void 0) return true;
		throw usageError(`${rawName} takes no value`, option);
	}
	if (value === void 0) throw usageError(`${rawName} needs a value`, option);
	if (type === "text") return value;
	if (type === "value") return require_json.jsonOrText(value);
	if (type === "list") return [...Array.isArray(earlier) ? earlier : [], value];
	if (type === "json") return jsonOf(value, option);
	if (type === "pairs" || type === "fields") return withPair(require_json.isJsonObject(earlier) ? earlier : {}, pairOf(value, option), type, option);
	const number = /^-?(?:\d+\.?\d*|\.\d+)$/.test(value) ? Number(value) : NaN;
	const { wanted, fits } = numberTypes[type];
	if (fits(number)) return number;
	throw require_params.configError(`${rawName} must be ${wanted}, not "${value}"`, { detail: { [name]: Number.isNaN(number) ? value : number } });
}
function withPair(pairs, [key, value], type, option) {
	const earlier = require_json.valueAt(pairs, [key]);
	if (earlier === void 0) return {
		...pairs,
		[key]: value
	};
	if (type === "fields") return {
		...pairs,
		[key]: [earlier, value].flat()
	};
	if (earlier === value) return pairs;
	throw usageError(`${option.rawName} gives "${key}" two values`, option);
}
function pairOf(text, { rawName }) {
	const [, key, value = ""] = /^([^=]+)=([^]*)$/.exec(text) ?? [];
	if (key !== void 0) return [key, value];
	throw require_params.configError(`${rawName} must be KEY=VALUE`, { detail: { value: text.replace(/(?<=:)[^]+/, " ***") } });
}
function jsonOf(text, option) {
	try {
		return require_json.parseJson(text);
	} catch (cause) {
		const message = `${option.rawName} is not valid JSON: keys and strings need double quotes, and the shell needs single ones around it all`;
		throw require_params.configError(message, {
			detail: { flag: `--${option.name}` },
			cause
		});
	}
}
function usageError(message, { name }) {
	return require_params.configError(message, { detail: { flag: `--${name}` } });
}

// src/cli/agctl/output.ts
const obeyed = /#(?=[^ -~]*#)|[\x7f-\x9f\u2028\u2029]/g;
function jsonLine(value) {
	const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
	return `${require_json.stringifyJson(value).replace(obeyed, escape)}\n`;
}
function failureFields({ type, message, details }, secrets) {
	const text = secrets.redactText(details.hint ? `${message}\n${details.hint}` : message);
	return {
		result: secrets.redact(details.result ?? null),
		error: {
			type,
			message: text,
			detail: secrets.redact(details.detail ?? {})
		}
	};
}
async function annotation(label, { type, message, details }, secrets) {
	const { defuse } = await Promise.resolve().then(() => require("./untrusted.js")).then((n) => n.untrusted_exports);
	const { comparisonLines } = await Promise.resolve().then(() => require("./comparison.js")).then((n) => n.comparison_exports);
	const { renderLines } = await Promise.resolve().then(() => require("./lines.js")).then((n) => n.lines_exports);
	const values = (details.findings ?? []).flatMap(({ expected, actual, clauses }) => [...Object.entries({
		expected,
		actual
	}).flatMap(([name, value]) => value === void 0 ? [] : [`${name}: ${require_kafka.preview(value, secrets)}`]), ...comparisonLines({
		message,
		clauses
	}).map((line) => renderLines([line]))]);
	const context = (details.context ?? []).map(([name, text]) => `${name}: ${text}`);
	const text = defuse(secrets.redactText([
		message,
		...values,
		...context,
		details.hint ?? ""
	].join("\n").trim()));
	return `::error title=${`agctl ${label}`.trim()} (${type})::${text.replace(/[%\n]/g, encodeURIComponent)}\n`;
}

// src/cli/agctl/invocation.ts
function createInvocation(root, stream, shared) {
	const { env } = process;
	const workingDirectory = process.cwd();
	const search = {
		env,
		workingDirectory,
		file: root.config
	};
	const source = {
		...search,
		overlays: root.overlay,
		envFile: root.envFile,
		secrets: shared.secrets
	};
	let loaded;
	let connector;
	const values = /* @__PURE__ */ new Map();
	const loadConfig = () => loaded ??= Promise.resolve().then(() => require("./load.js")).then((module) => module.loadConfig(source));
	return {
		...shared,
		env,
		workingDirectory,
		search,
		loadConfig,
		config: async () => (await loadConfig()).config,
		connector: () => connector ??= Promise.resolve().then(() => require("./connector.js")).then((n) => n.connector_exports).then(({ Connector }) => new Connector({ env })),
		shared(create, close) {
			if (!values.has(create)) {
				const value = create();
				values.set(create, {
					value,
					close: () => close?.(value)
				});
			}
			return values.get(create)?.value;
		},
		close: () => Promise.all([...values.values()].map((entry) => entry.close())),
		emit(line) {
			stream.started = true;
			process.stdout.write(jsonLine(shared.secrets.redact(line)));
		},
		setExitCode(code) {
			stream.exitCode = code;
		}
	};
}

// src/cli/agctl/main.ts
async function main() {
	const { stdout, stderr = "", exitCode } = await new CommandLine(process.argv.slice(2)).run();
	await Promise.all([write(process.stdout, stdout), write(process.stderr, stderr)]);
	process.exit(exitCode);
}
var CommandLine = class {
	args;
	startMs = performance.now();
	secrets = new require_failure.Masker();
	interruption = new AbortController();
	stream = {
		started: false,
		exitCode: 0
	};
	label = "";
	constructor(args) {
		this.args = args;
	}
	async run() {
		try {
			return await this.dispatch();
		} catch (error) {
			return this.failure(error);
		}
	}
	async dispatch() {
		const words = require_parse.scan(this.args, require_commands.rootFlags).positionals;
		const command = require_commands.commands.find(({ name }) => startsWith(words, name));
		this.label = command?.label?.({}) ?? command?.name.replace(" ", ".") ?? "";
		const name = command?.name ?? words[0] ?? "agctl";
		const line = require_parse.parse(this.args, command ?? { name }, require_commands.rootFlags);
		const root = rootInput(line);
		if (!command && !isGroupOrNothing(words)) throw unknownCommand(words);
		refuseStrays(name, line);
		if (root.version) return {
			stdout: `agctl ${require_version.version}\n`,
			exitCode: 0
		};
		if (root.help) {
			const { helpFor } = await Promise.resolve().then(() => require("./help2.js"));
			return {
				stdout: `${helpFor(command, words[0])}\n`,
				exitCode: 0
			};
		}
		if (!command) throw unknownCommand(words);
		const generators = root.noTemplateVars ? require_params.Generators.off : new require_params.Generators();
		const input = commandInput(command, line, generators);
		this.label = command.label?.(input) ?? this.label;
		this.secrets.addEnvironment(process.env);
		this.secrets.learn(input);
		const shared = {
			generators,
			secrets: this.secrets,
			signal: this.interruption.signal
		};
		const invocation = createInvocation(root, this.stream, shared);
		const work = command.load().then((handler) => handler(input, invocation));
		const result = await Promise.race([work, this.interrupted(command)]);
		if (!this.stream.started) return {
			stdout: this.envelope(true, {
				result,
				error: null
			}),
			exitCode: 0
		};
		const failed = new require_params.OperationError("AssertionError", "not every request succeeded");
		return {
			stdout: "",
			stderr: this.stream.exitCode ? await this.annotate(failed) : "",
			exitCode: this.stream.exitCode
		};
	}
	interrupted({ handlesSignals }) {
		return new Promise((_, reject) => {
			const stop = (signal) => {
				const error = new require_params.OperationError("InternalError", `interrupted by ${signal}`, { detail: { signal } });
				this.interruption.abort(error);
				if (handlesSignals) return;
				this.stream.exitCode = 128 + node_os.constants.signals[signal];
				reject(error);
			};
			process.once("SIGINT", stop).once("SIGTERM", stop).once("uncaughtException", reject);
			process.stdout.on("error", () => stop("SIGPIPE"));
		});
	}
	async failure(thrown) {
		const error = require_params.OperationError.from(thrown);
		return {
			stdout: this.envelope(false, failureFields(error, this.secrets)),
			stderr: await this.annotate(error),
			exitCode: this.stream.exitCode || require_params.exitCodeOfType[error.type]
		};
	}
	async annotate(error) {
		return process.env.GITHUB_ACTIONS === "true" ? annotation(this.label, error, this.secrets) : "";
	}
	envelope(ok, fields) {
		return jsonLine({
			ok,
			command: this.label,
			...fields,
			duration_ms: require_elapsed.msSince(this.startMs)
		});
	}
};
function startsWith(words, name) {
	return name.split(" ").every((word, index) => words[index] === word);
}
function isGroupOrNothing([group, ...rest]) {
	return rest.length === 0 && require_parse.commandsIn(require_commands.commands, group ?? "").length > 0;
}
function unknownCommand(words) {
	const missing = require_commands.notBuilt.find((name) => startsWith(words, name));
	if (missing) return require_params.configError(`"${missing}" is not part of this agctl`, { detail: { command: missing } });
	const typed = words.slice(0, 2).join(" ");
	const names = require_commands.commands.map(({ name }) => name);
	const inGroup = names.filter((name) => name.split(" ")[0] === words[0]);
	const help = require_suggest.suggestion(typed, inGroup.length > 0 ? inGroup : names) ?? "see agctl --help";
	return require_params.configError(`${typed ? `"${typed}" is not a command` : "no command is given"}: ${help}`, { detail: { command: typed } });
}
function write(stream, text) {
	return new Promise((resolve) => text ? stream.on("error", resolve).write(text, resolve) : resolve(void 0));
}

exports.main = main;