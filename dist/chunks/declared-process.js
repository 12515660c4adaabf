"use strict";

const require_failure = require("./failure.js");
const require_paths = require("./paths.js");
let node_crypto = require("node:crypto");
const require_errors = require("./errors.js");
const require_container_engine = require("./container-engine.js");
const require_child = require("./child.js");
const require_program = require("./program.js");
const require_grants = require("./grants.js");
const require_task_process = require("./task-process.js");

// src/capabilities/process/container.ts
const ENGINE_TIMEOUT_SECONDS = 15;
const COMPLAINT_CHARS = 2e3;
async function inContainer(container, launch, { hostEnv, execution }, run) {
	const engine = await readyEngine(container, hostEnv, execution.signal);
	const name = `agentctl-${(0, node_crypto.randomUUID)()}`;
	const variables = [...Object.keys(launch.env), ...execution.idempotencyKey ? ["AGENTCTL_IDEMPOTENCY_KEY"] : []];
	try {
		return await run({
			...launch,
			program: engine.program,
			args: runArguments(container, launch, name, variables),
			env: {
				...launch.env,
				...engine.env
			}
		});
	} catch (error) {
		const complaint = await ask(engine, [
			"rm",
			"--force",
			name
		]).catch(require_errors.messageOf);
		if (complaint === void 0 || /no such container/i.test(complaint)) throw error;
		throw require_failure.withDetails(error, { hint: `The container ${name} may still be running: ${complaint}` });
	}
}
async function readyEngine(container, hostEnv, signal) {
	const { runtime, image } = container;
	const names = runtime === "auto" ? ["docker", "podman"] : [runtime];
	const env = Object.fromEntries(require_container_engine.engineVariables.map((name) => [name, hostEnv[name]]));
	const complaints = [];
	for (const name of names) {
		const program = require_program.findOnPath(name, hostEnv);
		if (program === void 0) continue;
		const engine = {
			program,
			env,
			cwd: "."
		};
		const complaint = await ask(engine, [
			"image",
			"inspect",
			image
		], signal).catch((error) => {
			throw require_failure.withDetails(error, { outcome: "not_applied" });
		});
		if (complaint === void 0) return engine;
		complaints.push([name, complaint]);
	}
	if (complaints.length === 0) throw new require_failure.TaskError("error", `isolation: container needs ${names.join(" or ")} on PATH`, {
		hint: "Install it. The command never falls back to running on the host.",
		outcome: "not_applied"
	});
	throw new require_failure.TaskError("error", `the image ${image} is not available`, {
		context: complaints,
		hint: "Check that the engine is running, and pull the image first: it is never pulled for you.",
		outcome: "not_applied"
	});
}
async function ask(engine, args, signal) {
	let complaint = "";
	const exitCode = await require_child.runChild({
		...engine,
		args
	}, {
		signal,
		timeoutSeconds: ENGINE_TIMEOUT_SECONDS,
		onOutput(chunk, stream) {
			if (stream === "stderr" && complaint.length < COMPLAINT_CHARS) complaint += chunk.toString();
		}
	});
	if (complaint.length >= COMPLAINT_CHARS) complaint = complaint.slice(0, complaint.lastIndexOf("\n") + 1);
	return exitCode === 0 ? void 0 : complaint.trim() || `exit code ${exitCode}`;
}
function runArguments(container, launch, name, variables) {
	return [
		"run",
		"--rm",
		`--name=${name}`,
		...launch.stdin === void 0 ? [] : ["--interactive"],
		"--pull=never",
		"--network=none",
		"--read-only",
		"--user=65532:65532",
		"--cap-drop=ALL",
		"--security-opt=no-new-privileges",
		`--memory=${container.memoryLimitBytes}`,
		`--memory-swap=${container.memoryLimitBytes}`,
		`--cpus=${container.cpuLimitMillis / 1e3}`,
		`--pids-limit=${container.pidsLimit}`,
		"--tmpfs=/tmp:rw,noexec,nosuid,nodev,size=16m",
		`--mount=type=bind,${csvField(`source=${launch.cwd}`)},target=/workspace,readonly`,
		"--workdir=/workspace",
		...variables.map((variable) => `--env=${variable}`),
		`--entrypoint=${launch.program}`,
		container.image,
		...launch.args
	];
}
function csvField(text) {
	return /[",\r\n]/.test(text) ? `"${text.replaceAll("\"", "\"\"")}"` : text;
}

// src/capabilities/process/declared-process.ts
const mountPoint = /(?<![\w./-])\/workspace(?![\w.-])/g;
async function declaredProcess(context) {
	const { call, plan, place } = context;
	const action = call.name === void 0 ? void 0 : plan.definitions.actions[call.name];
	if (action?.command === void 0) throw new require_failure.TaskError("error", `${call.kind} needs a command`, { hint: "Declare it under spec.actions and use action:NAME, or write run: or once: on the task." });
	const { command, args, container } = action;
	require_grants.requireProcessGrants(plan.policy, command, Object.keys(action.env));
	for (const reference of Object.values(action.env)) if ("env" in reference) require_grants.requireListed(plan.policy, "environmentAllowlist", reference.env);
	const cwd = action.cwd === void 0 ? place.base : await require_paths.grantedPath(action.cwd, "workspaceRoot", context);
	const shared = Object.fromEntries((action.sharedEnv ?? []).map((name) => [name, context.variable(name)]));
	const commandLine = require_task_process.commandLineOf([command, ...args]);
	const timeoutSeconds = action.timeoutSeconds ?? context.timeoutSeconds ?? plan.runtime.defaultTimeoutSeconds;
	function start(launch, replies, execution) {
		const run = (actual) => require_task_process.runTaskProcess(actual, {
			commandLine,
			timeoutSeconds,
			limits: action,
			replies
		}, context, execution);
		if (container) return inContainer(container, launch, {
			hostEnv: context.env,
			execution
		}, run);
		return run({
			...launch,
			program: require_program.locateProgram(command, {
				...context.env,
				...launch.env
			})
		});
	}
	return {
		action,
		command,
		commandLine,
		invocation: {
			words: [command, ...args].map((word) => container ? word.replace(mountPoint, ".") : word),
			env: shared,
			cwd,
			workingDirectory: place.workingDirectory
		},
		settings: {
			command,
			args,
			cwd: action.cwd ?? null,
			env: {
				...shared,
				...action.env
			},
			image: container?.image ?? null
		},
		async open(execution) {
			const env = {
				...shared,
				...await environmentOf(action, context)
			};
			return (request) => {
				const allArgs = request ? [...args, request.argument] : args;
				return start({
					program: command,
					args: allArgs,
					cwd,
					env,
					stdin: request?.stdin
				}, !!request, execution);
			};
		}
	};
}
async function environmentOf(action, context) {
	const env = {};
	try {
		for (const [name, reference] of Object.entries(action.env)) env[name] = await context.resolveSecret(reference);
	} catch (error) {
		throw require_failure.withDetails(error, { outcome: "not_applied" });
	}
	return env;
}

Object.defineProperty(exports, "declaredProcess", {
  enumerable: true,
  get: function () {
    return declaredProcess;
  }
});