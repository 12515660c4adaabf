"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_memo = require("./memo.js");
const require_poll = require("./poll.js");
const require_script = require("./script.js");
const require_plural = require("./plural.js");
const require_environment = require("./environment.js");
const require_task_process = require("./task-process.js");
const require_grants = require("./grants.js");
const require_digest = require("./digest.js");
let node_fs_promises = require("node:fs/promises");
let node_os = require("node:os");
const require_errors = require("./errors.js");
const require_child = require("./child.js");
const require_lookout = require("./lookout.js");
const require_registry = require("./registry.js");

// src/capabilities/process/known/settings.ts
const dryRun = /dry[_-]?run/i;
const toolSettings = [
	{
		tool: /\b(?:p?npm|p?npx|yarn|changeset|lerna)\b/,
		setting: /^NPM_CONFIG_/i
	},
	{
		tool: /\btwine\b/,
		setting: /^TWINE_/
	},
	{
		tool: /\b(?:terraform|tofu|terragrunt)\b/,
		setting: /^TF_/
	}
];
const incidental = new RegExp(`^(?:${[
	"NPM_CONFIG_(?:(?:user|global)config|cache|(?:local_|global_)?prefix|store_dir|user_agent|npm_version|node_gyp)",
	"NPM_CONFIG_(?:init[_.]module|(?:no|https_)?proxy|cafile|yes|call|package|loglevel|color|progress|fund|audit)",
	"NPM_CONFIG_update_notifier|TWINE_(?:CERT|NON_INTERACTIVE)",
	"TF_(?:LOG.*|PLUGIN_CACHE_DIR|DATA_DIR|CLI_CONFIG_FILE|IN_AUTOMATION|INPUT|BUILD)"
].join("|")})$`, "i");
const mayBeSecret = /^TF_(?:VAR_|CLI_ARGS)/;
function settingsOf(words, inherited) {
	const text = words.join(" ");
	const patterns = [dryRun, ...toolSettings.filter(({ tool }) => tool.test(text)).map(({ setting }) => setting)];
	const isSetting = (name) => patterns.some((pattern) => pattern.test(name)) && !incidental.test(name) && !require_failure.isCredentialName(name);
	return Object.fromEntries(Object.entries(inherited).filter(([name]) => isSetting(name)).map(([name, value = ""]) => [name, mayBeSecret.test(name) ? `sha256:${require_digest.sha256(value)}` : value]));
}

// src/capabilities/process/probes/step.ts
const TOOL_TIMEOUT_SECONDS = 60;
function probeOf(load, command, launch) {
	const { cwd, env } = launch;
	return async (inDoubt, signal) => {
		const run = ([program = "", ...args], more) => replyOf({
			program,
			args,
			cwd,
			...more,
			env: {
				...env,
				...more?.env
			}
		}, signal);
		const askTool = (args) => run(command.withArgs(args));
		const scratch = await (0, node_fs_promises.mkdtemp)((0, node_path.join)((0, node_os.tmpdir)(), "agentctl-probe-"));
		try {
			return sightingOf(await (await load())({
				cwd,
				env,
				scratch,
				inDoubt,
				run,
				askTool
			}));
		} catch (error) {
			signal.throwIfAborted();
			return {
				finding: "nothing",
				message: require_errors.messageOf(error),
				...error instanceof require_lookout.Unsure && { gist: error.message }
			};
		} finally {
			await (0, node_fs_promises.rm)(scratch, {
				recursive: true,
				force: true
			});
		}
	};
}
async function assertArrived(probe, signal) {
	const uncertain = (error) => {
		throw require_failure.withDetails(error, { outcome: "uncertain" });
	};
	if ((await probe?.(false, signal).catch(uncertain))?.finding !== "not_applied") return;
	throw new require_failure.TaskError("error", "it exited with code 0, but the registry does not have the version", { outcome: "uncertain" });
}
async function replyOf(launch, signal) {
	const chunks = {
		stdout: new Array(),
		stderr: new Array()
	};
	const exitCode = await require_child.runChild(launch, {
		signal,
		timeoutSeconds: TOOL_TIMEOUT_SECONDS,
		onOutput: (chunk, stream) => chunks[stream].push(chunk)
	});
	const textOf = (parts) => Buffer.concat(parts).toString().trim();
	return {
		exitCode,
		stdout: textOf(chunks.stdout),
		stderr: textOf(chunks.stderr)
	};
}
function sightingOf({ items, stdout = "" }) {
	if (items.length === 0) return {
		finding: "nothing",
		message: "the command names nothing to look for"
	};
	const flawed = items.find(({ flaw }) => flaw !== void 0);
	const lacking = items.flatMap(({ lacks = [] }) => lacks);
	const missing = items.filter(({ isThere }) => !isThere).map(({ name }) => name);
	if (flawed) {
		const absent = [...missing, ...lacking].join(", ");
		return {
			finding: "nothing",
			message: `${flawed.name} is there, but ${flawed.flaw}${absent && `. Missing: ${absent}`}`,
			isFinal: true
		};
	}
	if (lacking.length > 0) return {
		...partWithout(lacking),
		isFinal: true
	};
	if (missing.length === 0) return {
		finding: "holds",
		output: {
			exitCode: 0,
			stdout,
			json: null
		}
	};
	if (missing.length === items.length) return { finding: "not_applied" };
	return partWithout(missing);
}
function partWithout(missing) {
	const advice = "Upload the rest by hand, and then answer applied.";
	return {
		finding: "nothing",
		message: `only a part is there, without ${missing.join(", ")}. ${advice}`,
		gist: `only a part is there, and the log names what is missing. ${advice}`
	};
}

// src/capabilities/process/step-environment.ts
const commandFile = /^GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$/i;
const ownName = /^(?:INPUT_|STATE_[a-z]|ACTIONS_(?!RUNNER_|STEP_DEBUG$)|AGENTCTL_IDEMPOTENCY_KEY$)/;
const likelyCredential = /(?:^|_)(?:(?<!(?:^|_)(?:cache|public|project|partition|sort|primary|routing|object|issue)_)key|webhook(?:_url)?|hook_url|auth|auth_config|otp|secrets|tokens|creds)$|(?:^|_)(?:secret|password|private_key|jwt)_(?!.*(?:name|id|arn|file|path|length|url|issuer|audience)$)|^TF_TOKEN_/i;
const noCredential = /^(?:|true|false|XXXXX-XXXXX-XXXXX-XXXXX)$/;
const publicName = /^GITHUB_(?:SHA|REF|REF_NAME|HEAD_REF|REPOSITORY)$/;
const SHORTEST_COPIED = 16;
function stepEnvironment(env) {
	const variables = Object.entries(env).flatMap(([name, value]) => value === void 0 ? [] : [{
		name,
		value
	}]);
	const credentials = variables.filter(({ name, value }) => (require_failure.isCredentialName(name) || likelyCredential.test(name)) && !noCredential.test(value));
	const copied = credentials.filter(({ value }) => value.length >= SHORTEST_COPIED && !value.startsWith("/"));
	const held = variables.filter(({ name, value }) => commandFile.test(name) || ownName.test(name) || credentials.some((credential) => credential.name === name) || !publicName.test(name) && copied.some((credential) => credential.value === value) || require_environment.credentialInValue.test(value) || /proxy$/i.test(name) && require_environment.bareLogin.test(value) || require_failure.starred(value) !== value);
	const passed = variables.filter((variable) => !held.includes(variable));
	return {
		inherited: Object.fromEntries(passed.map(({ name, value }) => [name, value])),
		heldBack: held.map(({ name }) => name).sort()
	};
}

// src/capabilities/process/command.ts
var command_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	once: () => once,
	run: () => run
});
const run = commandCapability(require_registry.runTraits);
const once = commandCapability(require_registry.onceTraits);
function commandCapability(traits) {
	return { prepare(json, context) {
		const input = json;
		const launch = launchOf(input, context);
		const words = [launch.program, ...launch.args];
		const { workingDirectory } = context.place;
		const footprint = require_task_process.footprintOf({
			words,
			env: launch.env,
			cwd: launch.cwd,
			workingDirectory
		});
		const inherited = isMutation(traits, context) ? inheritedSettings(input, words, context) : {};
		const own = footprint.usesOidc ? withOidc(launch, context) : launch;
		const probe = footprint.probe && probeOf(footprint.probe.load, footprint.probe.command, launch);
		return {
			probe,
			effect: {
				operation: context.call.kind,
				policyName: require_registry.PROCESS_POLICY_NAME,
				summary: shownCommand(input),
				...Object.keys(inherited).length > 0 && { input: {
					...json,
					inherited
				} },
				...traits,
				...footprint.isSafeToRepeat && { idempotency: "idempotent" },
				...footprint.effect,
				...footprint.isOutward && traits.scope === "runner" && !context.call.isProbe && { unlessScoped: {
					scope: "unknown",
					idempotency: footprint.isSafeToRepeat ? "idempotent" : "unknown"
				} }
			},
			async execute(execution) {
				const output = await runUntilItHolds(input, own, context, execution);
				if (footprint.mayFailSilently && require_json.valueAt(output, ["exitCode"]) === 0) await assertArrived(probe, execution.signal);
				if (footprint.afterRepeat && execution.isRepeat) await completeRepeat(footprint.afterRepeat, launch, context, execution);
				return output;
			},
			preview: require_task_process.previewOfProcess
		};
	} };
}
function launchOf({ command, shell, env = {}, cwd = "." }, context) {
	const words = command.map(String);
	const values = shell ? words.splice(require_script.BASH_WORDS.length + 1) : [];
	const [program = "", ...args] = words;
	if (program === "") throw badInput("the name of the program is empty", []);
	const badName = Object.keys(env).find((name) => !/^[^=\0]+$/.test(name));
	if (badName !== void 0) throw badInput(`"${badName}" cannot be a variable's name`, ["env", badName]);
	if (!context.call.trusted) require_grants.requireProcessGrants(context.plan.policy, program, Object.keys(env));
	const folder = (0, node_path.resolve)(context.place.workingDirectory, cwd);
	const inherited = inheritedBy(context);
	return {
		program,
		args,
		cwd: folder,
		env: {
			...inherited,
			...inherited.PWD !== void 0 && { PWD: folder },
			...require_json.mapValues(env, (value) => String(value)),
			...Object.fromEntries(values.map((value, i) => [require_script.valueVariable(i), value]))
		}
	};
}
function withOidc(launch, { call, env, secrets }) {
	const { ACTIONS_ID_TOKEN_REQUEST_URL, ACTIONS_ID_TOKEN_REQUEST_TOKEN } = env;
	if (!call.trusted || !ACTIONS_ID_TOKEN_REQUEST_URL || !ACTIONS_ID_TOKEN_REQUEST_TOKEN) return launch;
	secrets.add(ACTIONS_ID_TOKEN_REQUEST_TOKEN);
	return {
		...launch,
		env: {
			ACTIONS_ID_TOKEN_REQUEST_URL,
			ACTIONS_ID_TOKEN_REQUEST_TOKEN,
			...launch.env
		}
	};
}
function inheritedBy(context) {
	return context.call.trusted ? context.shared(ofStep).inherited : context.shared(ofRunner);
}
const ofStep = ({ env }) => stepEnvironment(env);
const ofRunner = ({ env }) => require_environment.inheritedEnvironment(env);
const externalTasks = ({ plan }) => new Set(plan.tasks.filter(({ scope }) => scope === "external").map(({ id }) => id));
function isMutation({ scope }, context) {
	return !context.call.isProbe && (scope === "external" || context.shared(externalTasks).has(context.taskId));
}
function inheritedSettings({ env = {} }, words, context) {
	const settings = Object.entries(settingsOf(words, inheritedBy(context)));
	return Object.fromEntries(settings.filter(([name]) => !Object.hasOwn(env, name)));
}
function heldBackFrom({ env = {} }, context) {
	return (context.call.trusted ? context.shared(ofStep).heldBack : []).filter((name) => !Object.hasOwn(env, name));
}
function shownCommand({ command, shell }) {
	const words = command.map(String);
	if (!shell) return require_task_process.commandLineOf(words);
	const [script = "", ...values] = words.slice(require_script.BASH_WORDS.length);
	return require_task_process.commandLineOf([
		...values.map((value, i) => `${require_script.valueVariable(i)}=${value}`),
		"bash",
		"-c",
		script.trim()
	]);
}
function badInput(message, at) {
	return new require_failure.TaskError("error", message, {
		findings: [{
			message,
			at
		}],
		outcome: "not_applied"
	});
}
async function runUntilItHolds(input, launch, context, execution) {
	const { signal } = execution;
	const options = {
		commandLine: shownCommand(input),
		sought: input.output,
		heldBack: heldBackFrom(input, context).filter((name) => launch.env[name] === void 0)
	};
	const { expect } = context;
	const outputOf = require_memo.perObject((exited) => processOutput(exited, expect));
	const unmetBy = (exited) => expect?.judge(outputOf(exited)) ?? [];
	const { result, tries } = await require_poll.poll(() => require_task_process.runTaskProcess(launch, options, context, execution), (exited) => mismatchesOf(input, exited, expect).length + unmetBy(exited).length === 0, {
		withinSeconds: input.within,
		signal
	}).catch((error) => {
		throw error instanceof require_failure.TaskError ? error : require_failure.withDetails(signal.reason ?? error, { outcome: "uncertain" });
	});
	const findings = mismatchesOf(input, result, expect);
	if (findings.length + unmetBy(result).length === 0) return outputOf(result);
	const output = result.printsSecrets ? { exitCode: result.exitCode } : outputOf(result);
	const patience = input.within ? ` after ${input.within} s (${require_plural.plural(tries, "try", "tries")})` : "";
	if (input.exitCode === void 0 && input.output === void 0) {
		const { kind, message, details } = expect ? require_task_process.expectFailure(launch.program, result, outputOf(result), expect) : require_task_process.exitFailure(launch.program, result);
		throw new require_failure.TaskError(kind, message + patience, {
			...details,
			output
		});
	}
	const message = findings.map((finding) => finding.message).join(", and ") + patience;
	throw new require_failure.TaskError("assertion", message, {
		...result.evidence(),
		findings,
		output
	});
}
async function completeRepeat(words, launch, context, execution) {
	const [program = "", ...args] = words;
	const options = { commandLine: require_task_process.commandLineOf(words) };
	const exited = await require_task_process.runTaskProcess({
		...launch,
		program,
		args
	}, options, context, execution).catch((error) => {
		throw require_failure.withDetails(error, { outcome: "uncertain" });
	});
	if (exited.exitCode !== 0) throw require_task_process.exitFailure(program, exited);
}
function mismatchesOf({ exitCode, output }, exited, expect) {
	if (expect?.statesOutcome) return [];
	const findings = [];
	const actual = exited.exitCode;
	if (exitCode === void 0 && output !== void 0) {
		if (actual === 0) findings.push({
			message: "the command succeeded",
			at: ["output"]
		});
	} else if (actual !== (exitCode ?? 0)) {
		const expected = exitCode ?? 0;
		findings.push({
			message: `the exit code is not ${expected}`,
			at: ["exitCode"],
			expected,
			actual
		});
	}
	if (output !== void 0 && !exited.stdout.found && !exited.stderr.found) findings.push({
		message: `the output does not contain "${output}"`,
		at: ["output"],
		expected: output
	});
	return findings;
}
function processOutput({ exitCode, stdout, stderr, printsSecrets }, expect) {
	const errors = expect && !printsSecrets && stderr.whole !== void 0 && { stderr: stderr.whole.trim() };
	if (stdout.whole === void 0) return {
		exitCode,
		truncated: true,
		stdoutTail: printsSecrets ? "" : stdout.tail,
		...errors
	};
	return {
		exitCode,
		stdout: stdout.whole.trim(),
		json: stdout.json,
		...errors
	};
}

Object.defineProperty(exports, "assertArrived", {
  enumerable: true,
  get: function () {
    return assertArrived;
  }
});
Object.defineProperty(exports, "command_exports", {
  enumerable: true,
  get: function () {
    return command_exports;
  }
});
Object.defineProperty(exports, "heldBackFrom", {
  enumerable: true,
  get: function () {
    return heldBackFrom;
  }
});
Object.defineProperty(exports, "launchOf", {
  enumerable: true,
  get: function () {
    return launchOf;
  }
});
Object.defineProperty(exports, "once", {
  enumerable: true,
  get: function () {
    return once;
  }
});
Object.defineProperty(exports, "run", {
  enumerable: true,
  get: function () {
    return run;
  }
});
Object.defineProperty(exports, "settingsOf", {
  enumerable: true,
  get: function () {
    return settingsOf;
  }
});
Object.defineProperty(exports, "shownCommand", {
  enumerable: true,
  get: function () {
    return shownCommand;
  }
});