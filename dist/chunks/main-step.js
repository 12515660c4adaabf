"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_core = require("./core.js");
const require_kill_notice = require("./kill-notice.js");
const require_tracing = require("./tracing.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_git_folder = require("./git-folder.js");
const require_known_secrets = require("./known-secrets.js");
const require_model = require("./model.js");
const require_sqlite = require("./sqlite.js");
const require_plural = require("./plural.js");
const require_labels = require("./labels.js");
const require_errors = require("./errors.js");
const require_step = require("./step.js");
const require_main_process = require("./main-process.js");
const require_process = require("./process.js");

// src/github/checkout.ts
function mayHoldAnotherCommit(folder, sha) {
	const gitFolder = require_git_folder.gitFolderOf(folder);
	if (gitFolder === void 0) return false;
	const read = (name) => (0, node_fs.readFileSync)((0, node_path.join)(gitFolder, name), "utf8").trim();
	try {
		const head = read("HEAD");
		return (head.startsWith("ref: ") ? read(head.slice(5)) : head) !== sha;
	} catch {
		return true;
	}
}
async function readCheckout(folder, env) {
	const { Checkout } = await Promise.resolve().then(() => require("./checkout.js")).then((n) => n.checkout_exports);
	const head = await (await Checkout.at(folder, env, ["*"]))?.head();
	return head && {
		sha: head.id,
		secondParent: head.parents[1]
	};
}

// src/github/decisions.ts
async function readDecisions(step) {
	const { inputs, trigger } = step;
	const given = inputs.decisions.split("\n").map((line) => line.trim().replace(/^\/agentctl\s+/, "")).filter(Boolean).map((line) => ({
		line,
		actor: trigger.actor,
		source: "input",
		mayOmitId: true
	}));
	if (trigger.attempt === 1 && !inputs.resumeFrom) return given;
	try {
		return [...given, ...await commentedDecisions(await step.api(), step)];
	} catch (error) {
		const threads = trigger.thread?.isPullRequest ? "pull-requests" : "issues";
		const remedy = require_step.isDenied(error) ? `The job needs the permission "${trigger.thread ? threads : "contents"}: read".` : "A re-run reads them again.";
		step.log.warn(`Comments could not be read, so no /agentctl answer in them counts: ${require_errors.messageOf(error)}. ${remedy} The decisions input works without them.`);
		return given;
	}
}
async function commentsOf({ octokit, repository }, step) {
	const { trigger } = step;
	const list = {
		...repository,
		per_page: 100
	};
	const thread = await require_step.findThread(step).catch(require_step.unlessDenied);
	const onThread = thread ? await octokit.paginate(octokit.rest.issues.listComments, {
		...list,
		issue_number: thread.number
	}) : [];
	const onCommit = trigger.thread ? [] : await octokit.paginate(octokit.rest.repos.listCommentsForCommit, {
		...list,
		commit_sha: trigger.headSha
	});
	return [...onThread, ...onCommit].sort((left, right) => Date.parse(left.created_at) - Date.parse(right.created_at) || left.id - right.id);
}
async function commentedDecisions(api, step) {
	const refusals = /* @__PURE__ */ new Map();
	const decisions = [];
	for (const { user, body = "", html_url: source } of await commentsOf(api, step)) {
		if (!user || user.type === "Bot") continue;
		for (const line of require_step.commandLines(body)) {
			if (!refusals.has(user.login)) refusals.set(user.login, await refusalOf(api, user.login));
			decisions.push({
				line,
				actor: user.login,
				source,
				refusal: refusals.get(user.login)
			});
		}
	}
	return decisions;
}
async function refusalOf({ octokit, repository }, username) {
	try {
		const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({
			...repository,
			username
		});
		if (data.permission === "admin" || data.permission === "write") return void 0;
		return `${username} does not have write access to the repository`;
	} catch (error) {
		return `the write access of ${username} could not be checked (${require_errors.messageOf(error)})`;
	}
}

// src/github/origin.ts
function originOf({ trigger, identity, env, checkout }) {
	return {
		system: "github-actions",
		repository: trigger.repository,
		commit: checkout?.sha ?? trigger.sha,
		headCommit: trigger.relay === "comment" && checkout?.sha || trigger.headSha,
		ref: env.GITHUB_REF ?? "",
		run: String(trigger.runId),
		job: require_step.runnerVariable(env, "GITHUB_JOB"),
		step: identity.label,
		actor: trigger.actor,
		url: trigger.runUrl
	};
}

// src/github/sat-out.ts
const JOBS_A_PAGE = 30;
async function attemptsSatOut(step, attempts) {
	const ownId = step.inputs.job.check_run_id;
	if (typeof ownId !== "number") return [];
	try {
		const { octokit, repository } = await step.api();
		const { runId, attempt: current } = step.trigger;
		const wanted = /* @__PURE__ */ new Set([current, ...attempts.flatMap((attempt) => attempt > 1 ? [attempt - 1, attempt] : [1])]);
		const listings = /* @__PURE__ */ new Map();
		for (const attempt of wanted) {
			const request = {
				...repository,
				run_id: runId,
				attempt_number: attempt,
				per_page: JOBS_A_PAGE
			};
			listings.set(attempt, await octokit.paginate(octokit.rest.actions.listJobsForWorkflowRunAttempt, request));
		}
		const jobsOf = (attempt) => listings.get(attempt) ?? [];
		const own = jobsOf(current).find(({ id }) => id === ownId);
		if (!own) return [];
		return attempts.filter((attempt) => satOut(own, jobsOf(current), jobsOf(attempt), jobsOf(attempt - 1)));
	} catch (error) {
		const remedy = require_step.isDenied(error) ? "Give the job the permission \"actions: read\"." : "A re-run asks again.";
		step.log.notice(`The list of jobs could not be read (${require_errors.messageOf(error)}), so this step may have run in attempt ${attempts.join(", ")} for all that is known. ${remedy}`);
		return [];
	}
}
function satOut(own, now, then, before) {
	const namesakes = then.filter(({ name }) => name === own.name);
	if (namesakes.length > 0) return namesakes.every((job) => job.conclusion === "skipped" || isCarriedOver(job, before) || skippedOurStep(job, own));
	const strangers = then.filter(({ name }) => !now.some((job) => job.name === name));
	return strangers.length > 0 && strangers.every(({ conclusion }) => conclusion === "skipped");
}
function isCarriedOver(job, before) {
	return job.completed_at !== null && before.some(({ name, started_at, completed_at }) => name === job.name && started_at === job.started_at && completed_at === job.completed_at);
}
function skippedOurStep({ steps = [] }, own) {
	const earliest = own.steps?.find(({ status }) => status === "in_progress");
	const first = steps.find(({ number }) => number === earliest?.number);
	if (!first || first.name !== earliest?.name) return false;
	const isCleanUp = ({ name }) => name === "Complete job" || name === "Stop containers" || steps.some((step) => name === `Post ${step.name}`);
	const later = steps.filter(({ number }) => number > first.number);
	return first.conclusion === "skipped" && later.some(({ name }) => name === "Complete job") && later.every((step) => step.conclusion === "skipped" || isCleanUp(step));
}

// src/github/commands.ts
async function performCommand(step, session) {
	const { command, resumeFrom } = step.inputs;
	const { host, history } = session;
	if (command !== "check" && command !== "plan") {
		require_sqlite.warmUpSqlite();
		Promise.allSettled([
			step.api(),
			step.checkTarget(),
			Promise.resolve().then(() => require("./page.js"))
		]);
	}
	const { request, warnings, slips, fault } = await require_step.readRequest(step, session);
	const { plan, inputs, place } = request;
	require_known_secrets.learnSecrets({
		...host,
		plan
	}, {
		...plan.inputs,
		...inputs
	});
	if (fault && (command === "check" || command === "plan")) throw fault;
	const refusal = require_labels.refusalOfNewRun(slips);
	if (refusal && (command !== "run" || step.env.GITHUB_RUN_ATTEMPT === "1")) throw refusal;
	const verdict = `${plan.name} is valid, with ${require_plural.plural(plan.tasks.length, "task")}`;
	if (command === "check") {
		const { scopeWarnings } = await Promise.resolve().then(() => require("./look-ahead.js")).then((n) => n.look_ahead_exports);
		return { report: require_model.reportOfDiagnostics(verdict, [...warnings, ...await scopeWarnings(session, plan, place, inputs)]) };
	}
	if (command === "plan") {
		const { describePlan } = await Promise.resolve().then(() => require("./plan-view.js"));
		const { planTable } = await Promise.resolve().then(() => require("./plan-table.js"));
		for (const each of require_known_secrets.plansIn(plan)) step.log.print(planTable(each));
		const described = require_known_secrets.plansIn(plan).map((each) => [each.file, describePlan(each, host.kinds)]);
		return {
			report: require_model.reportOfDiagnostics(verdict, warnings),
			outputs: host.secrets.redact(plan.files ? Object.fromEntries(described) : described[0]?.[1] ?? null)
		};
	}
	if (command === "preview") {
		const { startRun } = await Promise.resolve().then(() => require("./local-run.js"));
		const run = await startRun(session, {
			...request,
			created: { mode: "check" }
		});
		return require_step.outcomeOfRun({
			run,
			events: await history.readEvents(run.created.runId)
		}, warnings);
	}
	const { runAttempt } = await Promise.resolve().then(() => require("./attempt2.js")).then((n) => n.attempt_exports);
	require_step.claimIdentityInJob(step);
	return require_step.withStateTarget(step, async (target) => {
		require_step.printIdentity(step, target);
		require_step.leaveToPostStep(step, {
			place,
			teardown: command === "compensate" ? void 0 : require_step.termsOf(plan, step.env)
		});
		const attempt = await runAttempt(session, {
			...target,
			...request,
			command,
			resumeFrom,
			refusal,
			ci: originOf(step),
			decisions: () => readDecisions(step),
			satOut: (attempts) => attemptsSatOut(step, attempts)
		}).catch((error) => {
			if (error instanceof require_kill_notice.TeardownsLeft) return error;
			throw error;
		});
		if (attempt instanceof require_kill_notice.TeardownsLeft) {
			const { interruptedStateOf } = await Promise.resolve().then(() => require("./interrupted.js"));
			step.log.print(`The step is cancelled, and ${attempt.message}. The post step runs them, and reports.`);
			const state = interruptedStateOf({
				...target,
				resumeFrom
			}, attempt.run);
			return {
				...require_step.asCancelled(require_step.outcomeOfRun({
					run: attempt.run,
					events: [],
					state
				})),
				isLeftToPostStep: true
			};
		}
		require_step.leaveToPostStep(step, {
			place,
			ended: {
				runId: attempt.run.created.runId,
				state: attempt.state
			}
		});
		const outcome = require_step.outcomeOfRun(attempt, warnings);
		return attempt.historyFault ? require_step.withError(outcome, attempt.historyFault, step.secrets) : outcome;
	});
}

// src/github/shims.ts
const programs = {
	agentctl: "agentctl.js",
	agctl: "agctl.js",
	agt: "agctl.js"
};
function writeShims(folder, distFolder) {
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	for (const [name, program] of Object.entries(programs)) {
		const words = [process.execPath, (0, node_path.join)(distFolder, program)];
		const forShell = words.map((word) => `'${word.replaceAll("'", String.raw`'\''`)}'`).join(" ");
		(0, node_fs.writeFileSync)((0, node_path.join)(folder, name), `#!/bin/sh\nexec ${forShell} "$@"\n`, { mode: 493 });
		if (process.platform !== "win32") continue;
		const forCmd = words.map((word) => `"${word.replaceAll("%", "%%")}"`).join(" ");
		(0, node_fs.writeFileSync)((0, node_path.join)(folder, `${name}.cmd`), `@${forCmd} %*\r\n`);
	}
}

// src/github/main-step.ts
async function runMainStep(toolkit, main) {
	process.exitCode = 1;
	require_step.setOutputs();
	const cancellation = new AbortController();
	for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => cancellation.abort(new require_kill_notice.KillNotice(`the job was cancelled or timed out (${name})`)));
	const yielding = new AbortController();
	process.on(require_main_process.YIELD_SIGNAL, () => {
		yielding.abort();
		cancellation.abort(new require_kill_notice.KillNotice("the job was cancelled or timed out"));
	});
	const secrets = require_step.maskedSecrets();
	let step;
	try {
		step = new require_step.Step({ ...process.env }, secrets, toolkit, main);
	} catch (error) {
		return require_step.publishWithoutStep(require_step.outcomeOfError(error, secrets), new require_step.Log(secrets));
	}
	const outcome = await perform(step, cancellation.signal);
	if (outcome.isLeftToPostStep ?? yielding.signal.aborted) require_step.setOutputs(outcome);
	else {
		yielding.signal.addEventListener("abort", () => process.exit());
		await require_step.publish(step, outcome);
		require_step.relievePostStep(main.handoverFile);
		if (outcome.report.status === "succeeded") process.exitCode = 0;
	}
	require_step.exitSoon();
}
async function perform(step, signal) {
	try {
		const { isOnce, workingDirectory } = step.inputs;
		if (step.trigger.relay !== void 0 || mayHoldAnotherCommit(workingDirectory, step.trigger.sha)) step.checkout = await readCheckout(workingDirectory, step.env);
		if (!isOnce) {
			writeShims(step.binFolder, require_process.distFolder);
			require_core.addPath(step.binFolder);
		}
		const performIt = isOnce ? (await Promise.resolve().then(() => require("./perform.js"))).performOnce : performCommand;
		const session = step.openSession(signal);
		const finishTracing = await require_tracing.startTracing(session, (message) => step.log.warn(message));
		return await performIt(step, session).finally(finishTracing);
	} catch (error) {
		return require_step.outcomeOfError(error, step.secrets);
	}
}

exports.attemptsSatOut = attemptsSatOut;
exports.originOf = originOf;
exports.readDecisions = readDecisions;
exports.runMainStep = runMainStep;