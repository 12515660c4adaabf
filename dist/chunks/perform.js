"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_attempt = require("./attempt3.js");
const require_errors = require("./errors.js");
const require_sqlite = require("./sqlite.js");
const require_sat_out = require("./sat-out.js");
const require_step = require("./step.js");
const require_state_target = require("./state-target.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_open = require("./open.js");
const require_decision = require("./decision.js");
const require_workspace = require("./workspace.js");
const require_disk = require("./disk.js");
const require_outcome = require("./outcome2.js");
const require_core = require("./core.js");
const require_script = require("./script.js");
const require_task_output = require("./task-output.js");

// src/github/once/neighbours.ts
function notesFile({ env, trigger }) {
	return (0, node_path.join)(require_step.runnerVariable(env, "RUNNER_TEMP"), `agentctl-once-${trigger.runId}-${trigger.attempt}.jsonl`);
}
function tellLaterSteps(step, state, carried) {
	for (const { attempt, isRepeated, effect, before, after, here } of carried) {
		const entries = [require_workspace.HEAD_ENTRY, ...[
			before,
			after,
			here
		].flatMap((survey) => [...survey?.keys() ?? []])];
		const { reads, makesRefs } = effect ?? {};
		const note = {
			id: `the step “${step.identity.label}”`,
			attempt,
			isRepeated,
			makesRefs,
			workingDirectory: step.inputs.workingDirectory,
			rerun: require_decision.answerLine("rerun", require_attempt.SCRIPT, require_open.questionIdOf(require_open.parseStateName(state))),
			surveys: {
				before: before && [...before],
				after: after && [...after],
				here: here && [...here]
			},
			reads: reads && {
				everything: reads.everything,
				scriptsPush: !(before && after) && reads.scriptsPush?.(),
				named: [...new Set(entries)].filter((entry) => reads.names(entry))
			}
		};
		(0, node_fs.appendFileSync)(notesFile(step), `${JSON.stringify(note)}\n`);
	}
}
function earlierSteps(step) {
	const notes = (require_disk.unlessMissing(() => (0, node_fs.readFileSync)(notesFile(step), "utf8"))?.split("\n") ?? []).filter(Boolean).map((line) => JSON.parse(line));
	return {
		carried: notes.map((note) => carriedFrom(note, step.inputs.workingDirectory)),
		reruns: Object.fromEntries(notes.map(({ id, rerun }) => [id, rerun]))
	};
}
function carriedFrom(note, workingDirectory) {
	const { id, attempt, isRepeated, surveys, makesRefs, reads } = note;
	const moved = (entry) => {
		if (require_workspace.isRefEntry(entry) || require_workspace.imageOfEntry(entry)) return [entry];
		const path = (0, node_path.relative)(workingDirectory, (0, node_path.join)(note.workingDirectory, entry)).replaceAll(node_path.sep, "/");
		return path.startsWith("../") ? [] : [path];
	};
	const surveyOf = (entries) => entries && new Map(entries.flatMap(([entry, digest]) => moved(entry).map((path) => [path, digest])));
	const named = new Set(reads?.named.flatMap(moved));
	return {
		id,
		attempt,
		isRepeated,
		effect: {
			makesRefs,
			reads: reads && {
				everything: reads.everything,
				names: (entry) => named.has(entry),
				scriptsPush: () => reads.scriptsPush === true
			}
		},
		before: surveyOf(surveys.before),
		after: surveyOf(surveys.after),
		here: surveyOf(surveys.here)
	};
}

// src/github/once/script.ts
const ownInput = /^INPUT_(?:ONCE|PROBE|NOT-APPLIED|WORKFLOW|COMMAND|INPUTS|JOBS?|ONLY|TAGS|SHARD|DECISIONS|COMMENT|MATRIX|\w+-[\w-]+)$/;
const ofActions = /^ACTIONS_(?:RUNTIME_(?:TOKEN|URL)|CACHE_(?:URL|SERVICE_V2|MODE)|RESULTS_URL)$/;
function readScript({ env, folder }) {
	const [probe, notApplied] = [require_core.getInput("probe"), require_core.getInput("not-applied") || void 0];
	const variables = Object.entries(env).filter(([name]) => !ownInput.test(name) && !ofActions.test(name));
	return {
		words: [...require_script.BASH_WORDS, require_core.getInput("once")],
		env: Object.fromEntries(variables),
		probe: probe ? {
			words: [...require_script.BASH_WORDS, probe],
			notApplied
		} : void 0,
		folder,
		print(bytes, stream) {
			process[stream].write(bytes);
			if (!/[\r\n]/.test(bytes.subarray(-1).toString())) process[stream].write("\n");
			return require_task_output.backlogOf(process[stream]);
		}
	};
}

// src/github/once/perform.ts
async function performOnce(step, session) {
	require_sqlite.warmUpSqliteLazily();
	const { workingDirectory } = step.inputs;
	const place = {
		workingDirectory,
		base: workingDirectory
	};
	const { carried, reruns } = earlierSteps(step);
	require_state_target.claimIdentityInJob(step);
	const release = step.log.holdBack();
	const attempt = await require_state_target.withStateTarget(step, (target) => {
		require_state_target.printIdentity(step, target);
		require_step.leaveToPostStep(step, { place });
		return require_attempt.runOnce(session, {
			...target,
			workingDirectory,
			script: readScript(step),
			neighbours: carried,
			ci: require_sat_out.originOf(step),
			decisions: () => require_sat_out.readDecisions(step),
			satOut: (attempts) => require_sat_out.attemptsSatOut(step, attempts)
		});
	}).catch((error) => {
		release(true);
		throw error;
	});
	const { run, state, exports, probeOutput, historyFault } = attempt;
	require_step.leaveToPostStep(step, {
		place,
		ended: {
			runId: run.created.runId,
			state
		}
	});
	release(run.state !== "succeeded");
	if (run.state !== "succeeded" && probeOutput) step.log.group("What the probe printed", probeOutput);
	tellLaterSteps(step, state, attempt.carried?.() ?? []);
	const outcome = require_outcome.asOnce(require_step.outcomeOfRun(attempt), reruns);
	if (attempt.lacksExports) outcome.report.warnings.push("Later steps go without the outputs and variables that the script sets.");
	try {
		outcome.outputs = require_attempt.pairsIn(exports.GITHUB_OUTPUT ?? "");
	} catch (cause) {
		const message = `the script wrote something to GITHUB_OUTPUT that is no output: ${require_errors.messageOf(cause)}`;
		return require_step.withError(outcome, new require_errors.AgentctlError("failed", message, { cause }), step.secrets);
	}
	return historyFault ? require_step.withError(outcome, historyFault, step.secrets) : outcome;
}

exports.performOnce = performOnce;