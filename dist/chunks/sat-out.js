"use strict";

const require_errors = require("./errors.js");
const require_step = require("./step.js");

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

Object.defineProperty(exports, "attemptsSatOut", {
  enumerable: true,
  get: function () {
    return attemptsSatOut;
  }
});
Object.defineProperty(exports, "originOf", {
  enumerable: true,
  get: function () {
    return originOf;
  }
});
Object.defineProperty(exports, "readDecisions", {
  enumerable: true,
  get: function () {
    return readDecisions;
  }
});