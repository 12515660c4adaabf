"use strict";

let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_disk = require("./disk.js");
const require_task_process = require("./task-process.js");
const require_digest = require("./digest.js");
const require_command = require("./command.js");
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_child = require("./child.js");
const require_survivor = require("./survivor.js");
const require_load = require("./load2.js");
const require_attempt = require("./attempt2.js");
const require_open = require("./open.js");
const require_remote_link = require("./remote-link.js");
const require_run = require("./run.js");

// src/capabilities/script/script.ts
const SCRIPT = "script";
const PROBE = "probe";
const EXPORT_FILES = [
	"GITHUB_OUTPUT",
	"GITHUB_ENV",
	"GITHUB_PATH"
];

// src/capabilities/script/command-files.ts
function lendCommandFiles({ env, folder }) {
	const own = (0, node_fs.mkdtempSync)((0, node_path.join)(folder, "files-"));
	const names = [...EXPORT_FILES, "GITHUB_STATE"].filter((name) => env[name]);
	for (const name of names) (0, node_fs.writeFileSync)((0, node_path.join)(own, name), "");
	const textOf = (name) => require_disk.unlessMissing(() => (0, node_fs.readFileSync)((0, node_path.join)(own, name), "utf8")) ?? "";
	return {
		variables: Object.fromEntries(names.map((name) => [name, (0, node_path.join)(own, name)])),
		read: () => Object.fromEntries(EXPORT_FILES.map((name) => [name, textOf(name)]).filter(([, text]) => text))
	};
}
function namesCommandFile({ words, env }, workingDirectory) {
	return require_task_process.scriptsSay(new RegExp(EXPORT_FILES.join("|")), words, env, {
		cwd: workingDirectory,
		workingDirectory
	});
}
function pairsIn(text) {
	const lines = text.split(/\r?\n/);
	const pairs = /* @__PURE__ */ new Map();
	for (let index = 0; index < lines.length; index++) {
		if (lines[index] === "") continue;
		const [, name, sign, rest = ""] = /^([^=]+?)(=|<<)(.*)$/s.exec(lines[index] ?? "") ?? [];
		if (name === void 0) throw new Error(`line ${index + 1} is neither NAME=value nor NAME<<END`);
		const end = sign === "=" ? index : lines.indexOf(rest, index + 1);
		if (end < 0) throw new Error(`the value that starts in line ${index + 1} has no end`);
		pairs.set(name, sign === "=" ? rest : lines.slice(index + 1, end).join("\n"));
		index = end;
	}
	return Object.fromEntries(pairs);
}

// src/capabilities/script/fingerprint.ts
const version = /(?<![\d.])\d{1,4}\.\d{1,4}\.\d{1,6}(?:-(?:alpha|beta|rc|next|canary)\.\d+)?(?!\.?\d)/g;
const onOrOff = /^(?:true|false|[01]?)$/i;
function fingerprintOf({ words, env }, secrets) {
	const masked = words.map((word) => secrets.redactText(word));
	const named = [...words.join(" ").matchAll(/\$\{?(\w+)/g)].map(([, name = ""]) => env[name] ?? "").filter((value) => !/[/\\]/.test(value) && !secrets.occurIn(value));
	const settings = Object.entries(require_command.settingsOf(words, env)).filter(([, value]) => !value.startsWith("sha256:")).map(([name, value]) => [name, secrets.redactText(value)]).sort(([left], [right]) => left < right ? -1 : 1);
	return (nonce) => ({
		versions: [...masked, ...named].join(" ").match(version) ?? [],
		switches: Object.fromEntries(settings.filter(([, value]) => onOrOff.test(value))),
		...nonce !== void 0 && { fingerprint: require_digest.digestOf([
			nonce,
			masked,
			settings
		]) }
	});
}

// src/capabilities/script/relay.ts
const LONGEST_LINE_BYTES = 1048576;
async function relay(launch, { secrets, print, sought }, execution) {
	const { effectId, signal } = execution;
	const open = () => ({
		transcript: new require_task_process.Transcript({
			secrets,
			keepBytes: 0,
			sought
		}),
		rest: Buffer.alloc(0)
	});
	const streams = {
		stdout: open(),
		stderr: open()
	};
	let backlog;
	const pass = (bytes, name) => {
		if (bytes.length === 0) return;
		streams[name].transcript.write(bytes);
		const wait = print?.(bytes, name);
		backlog ??= wait?.finally(() => backlog = void 0);
	};
	const onOutput = (chunk, name) => {
		const bytes = Buffer.concat([streams[name].rest, chunk]);
		const end = bytes.length > LONGEST_LINE_BYTES ? bytes.length : Math.max(bytes.lastIndexOf("\n"), bytes.lastIndexOf("\r")) + 1;
		streams[name].rest = bytes.subarray(end);
		pass(bytes.subarray(0, end), name);
	};
	const exitCode = await require_child.runChild({
		...launch,
		env: {
			...launch.env,
			[require_survivor.EFFECT_VARIABLE]: effectId
		}
	}, {
		signal,
		onStart: (pid) => require_survivor.noteProcess(effectId, pid),
		onOutput,
		backlog: () => backlog
	});
	for (const name of ["stdout", "stderr"]) {
		pass(streams[name].rest, name);
		streams[name].transcript.end();
	}
	return {
		exitCode,
		transcripts: [streams.stdout.transcript, streams.stderr.transcript]
	};
}

// src/capabilities/script/kinds.ts
function kindsFor(script, mayExport, kinds, input, seen) {
	const own = {
		"process.once": scriptCapability(script, mayExport, input, seen),
		"process.run": probeCapability(script, seen)
	};
	return new Map([...kinds].map(([name, kind]) => {
		const capability = own[name];
		return [name, capability ? {
			...kind,
			load: () => Promise.resolve(capability)
		} : kind];
	}));
}
function scriptCapability(script, mayExport, input, seen) {
	const { words, env, inheritsStdin, print } = script;
	return { async prepare(_, context) {
		const variables = require_json.mapValues({ ...env }, (value) => value ?? "");
		const step = await require_command.once.prepare({
			command: words,
			env: variables
		}, context);
		const { workingDirectory } = context.place;
		const { afterRepeat, mayFailSilently } = require_task_process.footprintOf({
			words,
			env,
			cwd: workingDirectory,
			workingDirectory
		});
		return {
			...step,
			probe: step.probe && unquoting(step.probe, seen),
			effect: step.effect && {
				...step.effect,
				summary: "the script",
				input: input(),
				mayExport
			},
			async execute(execution) {
				const files = lendCommandFiles(script);
				const commands = afterRepeat && execution.isRepeat ? [words, afterRepeat] : [words];
				try {
					for (const command of commands) {
						const launch = {
							...launchOf(command, script, files.variables, context),
							inheritsStdin
						};
						seen.exitCode = (await relay(launch, {
							secrets: context.secrets,
							print
						}, execution)).exitCode;
						if (seen.exitCode !== 0) throw new require_failure.TaskError("error", `it exited with code ${seen.exitCode}`, { outcome: "uncertain" });
					}
					if (mayFailSilently) await require_command.assertArrived(step.probe, execution.signal);
				} finally {
					seen.exports = files.read();
					if (Object.keys(seen.exports).length > 0) execution.noteExports();
				}
				return seen.exports;
			}
		};
	} };
}
function unquoting(probe, seen) {
	return async (inDoubt, signal) => {
		const sighting = await probe(inDoubt, signal);
		seen.probeOutput = sighting.finding === "nothing" ? sighting.message : void 0;
		if (sighting.finding === "nothing") return {
			...sighting,
			message: sighting.gist ?? "the log says why"
		};
		return sighting.finding === "holds" ? {
			...sighting,
			output: {}
		} : sighting;
	};
}
function probeCapability(script, seen) {
	return { async prepare(input, context) {
		const { probe } = script;
		const step = await require_command.run.prepare(input, context);
		if (!probe) return step;
		const sought = input.output === void 0 ? void 0 : probe.notApplied;
		return {
			effect: step.effect,
			async execute(execution) {
				const launch = launchOf(probe.words, script, lendCommandFiles(script).variables, context);
				const { exitCode, transcripts } = await relay(launch, {
					secrets: context.secrets,
					sought
				}, execution);
				seen.probeOutput = transcripts.flatMap(({ tail }) => tail || []).join("\n");
				const isFound = exitCode !== 0 && transcripts.some(({ found }) => found);
				if (sought === void 0 ? exitCode === 0 : isFound) return {};
				throw new require_failure.TaskError("assertion", `it exited with code ${exitCode}`);
			}
		};
	} };
}
function launchOf(words, { env }, files, context) {
	const [program = "", ...args] = words;
	return {
		program,
		args,
		cwd: context.place.workingDirectory,
		env: {
			...env,
			...files
		}
	};
}

// src/checkpoint/once/exports.ts
function exportsOf(run, mayExport) {
	const { state, effects } = require_run.historyOf(run, SCRIPT);
	if (state !== "succeeded") return {
		exports: {},
		isWhole: true
	};
	const end = effects.findLast(({ effectClass }) => effectClass !== "observe")?.end;
	const files = EXPORT_FILES.flatMap((name) => {
		const text = require_json.valueAt(end?.result, [name]);
		return typeof text === "string" && !require_failure.isMasked(text) ? [[name, text]] : [];
	});
	return {
		exports: Object.fromEntries(files),
		isWhole: end?.outcome === "applied" ? !(end.exports && end.withheld) : !(mayExport || end?.exports)
	};
}
function handOn(exports, env) {
	for (const [name, text] of Object.entries(exports)) {
		const file = env[name];
		if (file) (0, node_fs.appendFileSync)(file, text.endsWith("\n") ? text : `${text}\n`);
	}
}

// src/checkpoint/once/attempt.ts
const PROBE_SECONDS = 10;
async function runOnce(session, { script, ...request }) {
	const { workingDirectory, identity } = request;
	const seen = {};
	const fingerprint = fingerprintOf(script, session.host.secrets);
	const inputs = require_remote_link.withholdsValues(request) ? {} : { nonce: (0, node_crypto.randomBytes)(16).toString("hex") };
	let run;
	const mayExport = namesCommandFile(script, workingDirectory);
	const kinds = kindsFor(script, mayExport, session.host.kinds, () => fingerprint(run && nonceOf(run)), seen);
	const result = await require_attempt.runAttempt({
		...session,
		host: {
			...session.host,
			kinds
		},
		log: void 0,
		onEvent(event, current) {
			run = current;
			session.onEvent?.(event, current);
		}
	}, {
		...request,
		inputs,
		keepsInputs: true,
		github: {},
		command: "run",
		plan: await planOf(script, kinds, workingDirectory),
		place: {
			workingDirectory,
			base: workingDirectory
		},
		decisions: async () => (await request.decisions()).filter(({ line }) => !isForAnother(line, identity))
	});
	const { exports, isWhole } = seen.exports ? {
		exports: seen.exports,
		isWhole: true
	} : exportsOf(result.run, mayExport);
	handOn(exports, script.env);
	return {
		...result,
		...seen,
		exports,
		lacksExports: !isWhole
	};
}
function nonceOf({ attempts }) {
	return attempts.map(({ inputs }) => inputs?.nonce).find((nonce) => typeof nonce === "string");
}
function isForAnother(line, identity) {
	const id = require_open.parseQuestionId(line.trim().split(/\s+/).at(-1) ?? "");
	return id !== void 0 && !require_open.stateIdOf(identity).startsWith(id.root);
}
async function planOf({ probe }, kinds, workingDirectory) {
	const reconcile = probe && {
		run: ["probe"],
		within: PROBE_SECONDS,
		...probe.notApplied !== void 0 && { notApplied: { output: "not-applied" } }
	};
	const text = JSON.stringify({
		policy: { approval: "never" },
		tasks: [{
			id: SCRIPT,
			once: [SCRIPT],
			reconcile
		}]
	});
	const { plan } = await require_load.loadWorkflow("once", {
		kinds,
		workingDirectory,
		text
	});
	return {
		...plan,
		tasks: plan.tasks.map((task) => ({
			...task,
			timeoutSeconds: void 0
		}))
	};
}

Object.defineProperty(exports, "SCRIPT", {
  enumerable: true,
  get: function () {
    return SCRIPT;
  }
});
Object.defineProperty(exports, "pairsIn", {
  enumerable: true,
  get: function () {
    return pairsIn;
  }
});
Object.defineProperty(exports, "runOnce", {
  enumerable: true,
  get: function () {
    return runOnce;
  }
});