"use strict";

const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_failure = require("./failure.js");
const require_disk = require("./disk.js");
const require_suggest = require("./suggest.js");
const require_untrusted = require("./untrusted.js");
const require_task_output = require("./task-output.js");
const require_process = require("./process.js");
const require_digest = require("./digest.js");
const require_provenance = require("./provenance.js");
const require_open = require("./open.js");
const require_history = require("./history2.js");
const require_host = require("./host.js");
const require_request = require("./request.js");
const require_github_context = require("./github-context.js");
const require_wording = require("./wording.js");
const require_model = require("./model.js");
const require_terminal = require("./terminal.js");
const require_publication = require("./publication.js");
const require_core = require("./core.js");
const require_junit = require("./junit.js");
const require_markdown = require("./markdown.js");
const require_progress = require("./progress.js");
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_fs_promises = require("node:fs/promises");

// src/github/trigger.ts
function readTrigger(env) {
	const context = require_github_context.githubContext(env);
	const event = (path) => require_json.valueAt(context.event, path.split("."));
	const repository = runnerVariable(env, "GITHUB_REPOSITORY");
	const runId = Number(runnerVariable(env, "GITHUB_RUN_ID"));
	const attempt = Number(runnerVariable(env, "GITHUB_RUN_ATTEMPT"));
	const sha = runnerVariable(env, "GITHUB_SHA");
	return {
		repository,
		runId,
		attempt,
		runUrl: `${runnerVariable(env, "GITHUB_SERVER_URL")}/${repository}/actions/runs/${runId}/attempts/${attempt}`,
		actor: env.GITHUB_TRIGGERING_ACTOR ?? runnerVariable(env, "GITHUB_ACTOR"),
		sha,
		...subjectOf(env.GITHUB_EVENT_NAME ?? "", context.event, sha),
		isKnownPrivate: event("repository.private") === true,
		context
	};
}
function subjectOf(eventName, payload, sha) {
	const at = (path, root = payload) => require_json.valueAt(root, path.split("."));
	const text = (path) => [at(path)].find((value) => typeof value === "string");
	const threadOf = (number, isPullRequest = true) => typeof number === "number" ? {
		number,
		isPullRequest
	} : void 0;
	switch (eventName) {
		case "workflow_run":
		case "check_suite":
		case "check_run": {
			const headSha = text(`${eventName}.head_sha`) ?? sha;
			const listed = [at(`${eventName}.pull_requests`) ?? []].flat().filter((pull) => at("base.repo.id", pull) === at("repository.id"));
			const pull = listed.find((candidate) => at("head.sha", candidate) === headSha) ?? listed[0];
			const owner = text("workflow_run.head_repository.owner.login");
			const branch = text("workflow_run.head_branch");
			const hasPull = owner && branch && text("workflow_run.event")?.startsWith("pull_request");
			return {
				headSha,
				relay: "commit",
				thread: threadOf(at("number", pull ?? null)),
				threadSearch: hasPull ? { branch: `${owner}:${branch}` } : {}
			};
		}
		case "status": return {
			headSha: text("sha") ?? sha,
			relay: "commit",
			threadSearch: {}
		};
		case "deployment":
		case "deployment_status": return {
			headSha: sha,
			threadSearch: {}
		};
	}
	const isPullRequest = Boolean(at("pull_request") ?? at("issue.pull_request"));
	return {
		headSha: text("pull_request.head.sha") ?? text("merge_group.head_sha") ?? sha,
		thread: threadOf(at("pull_request.number") ?? at("issue.number"), isPullRequest),
		...eventName === "issue_comment" && isPullRequest && {
			relay: "comment",
			commentedAt: text("comment.created_at")
		}
	};
}
function runnerVariable(env, name) {
	const value = env[name];
	if (value) return value;
	throw new require_errors.AgentctlError("usage", `${name} is not set, so this is not a GitHub Actions runner`, { hint: "On other CI systems, use \"agentctl ci\"." });
}

// src/github/api.ts
const REQUEST_TIMEOUT_MS = 1e4;
async function openApi(token, env) {
	if (!token) throw Object.assign(/* @__PURE__ */ new Error("the github-token input is empty"), { status: 401 });
	const [owner = "", repo = ""] = runnerVariable(env, "GITHUB_REPOSITORY").split("/");
	const { getOctokit } = await Promise.resolve().then(() => require("./github.js"));
	const octokit = getOctokit(token, { baseUrl: runnerVariable(env, "GITHUB_API_URL") });
	octokit.hook.before("request", (options) => {
		options.request = {
			...options.request,
			signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS)
		};
	});
	octokit.hook.after("request", ({ data }, { method }) => {
		if (method === "GET" && typeof data !== "object") throw new Error("the reply was cut short, or is not JSON");
	});
	return {
		octokit,
		repository: {
			owner,
			repo
		}
	};
}
function statusOf(error) {
	return error instanceof Error && "status" in error ? error.status : void 0;
}
function isDenied(error) {
	const status = statusOf(error);
	return (status === 401 || status === 403 || status === 404) && !/rate limit/i.test(require_errors.messageOf(error));
}

// src/github/comment-lines.ts
const COMMENT_MARKER = "<!-- agentctl ";
function commandLines(body) {
	if (body.startsWith("<!-- agentctl ")) return [];
	const spoken = body.replace(/<!--[^]*?(?:-->|$)/g, "").replace(/<(blockquote|pre)\b[^]*?(?:<\/\1>|$)/gi, "");
	const commands = [];
	let openFence;
	for (const line of spoken.split("\n").map((text) => text.trimEnd())) {
		const [, fence, info = ""] = /^ {0,3}(`{3,}|~{3,})([^]*)/.exec(line) ?? [];
		const command = /^ {0,3}(`?)\/agentctl[ \t]([^`]+)\1$/.exec(line)?.[2];
		if (openFence) {
			if (fence?.startsWith(openFence) && info === "") openFence = void 0;
		} else if (command) commands.push(command.trim());
		else if (fence?.startsWith("~") || !info.includes("`")) openFence = fence;
	}
	return commands;
}

// src/github/thread.ts
async function findThread(step) {
	const { thread, threadSearch, headSha } = step.trigger;
	if (thread ?? !threadSearch) return thread;
	const { octokit, repository } = await step.api();
	const list = {
		...repository,
		per_page: 100
	};
	const { branch } = threadSearch;
	const pulls = await (branch ? octokit.paginate(octokit.rest.pulls.list, {
		...list,
		head: branch,
		state: "all"
	}) : octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, {
		...list,
		commit_sha: headSha
	}));
	const open = pulls.filter(({ state }) => state === "open");
	const pull = open.find(({ head }) => head.sha === headSha) ?? (branch ? open[0] ?? pulls[0] : void 0);
	return pull && {
		number: pull.number,
		isPullRequest: true
	};
}
function unlessDenied(error) {
	if (isDenied(error)) return void 0;
	throw error;
}

// src/github/handover.ts
function leaveToPostStep({ inputs: all, identity, folder, checkout, handoverFile }, more) {
	write({
		inputs: {
			...all,
			decisions: "",
			stateUrl: void 0,
			encryptionKey: void 0
		},
		identity,
		folder,
		checkout,
		handoverFile,
		storeDigest: storeDigestOf(all),
		...more
	});
}
function readHandover(file) {
	return require_disk.unlessMissing(() => JSON.parse((0, node_fs.readFileSync)(file, "utf8")));
}
function storeDigestOf({ stateUrl = "", encryptionKey = "" }) {
	return require_digest.digestOf([stateUrl, encryptionKey]);
}
function relievePostStep(file) {
	const handover = readHandover(file);
	if (handover && !handover.ended) return;
	if (handover) write({
		...handover,
		isOver: true
	});
	require_core.saveState("unfinished", "");
}
function write(handover) {
	const file = handover.handoverFile;
	require_disk.replaceFile(file, Buffer.from(JSON.stringify(handover)), {
		stagingPath: `${file}.new`,
		durable: false
	});
}

// src/github/outcome.ts
const MOST_OUTPUT_CHARS = 49e4;
function outcomeOfRun({ run, events, state }, warnings = []) {
	const report = require_model.buildReport(run);
	report.problems.push(...require_model.reportOfDiagnostics(report.title, warnings).problems);
	const { output, outputsEveryTask } = run.attempts.at(-1)?.end ?? {};
	const { kept, dropped } = outputsEveryTask && require_json.isJsonObject(output) ? withinOutputLimit(output) : {
		kept: output,
		dropped: []
	};
	if (dropped.length > 0) {
		const named = dropped.slice(0, 5).join(", ") + (dropped.length > 5 ? ` and ${dropped.length - 5} more` : "");
		report.warnings.push(`The step's outputs leave out ${named}, since GitHub takes 1 MB. Name what later steps need in spec.outputs.`);
	}
	return {
		report,
		outputs: kept,
		events,
		run,
		state
	};
}
function withinOutputLimit(outputs) {
	const sizes = Object.entries(outputs).map(([id, output]) => ({
		id,
		size: require_json.stringifyJson({ [id]: output }).length
	}));
	let total = 0;
	const dropped = new Set(sizes.sort((left, right) => left.size - right.size).flatMap(({ id, size }) => (total += size) > MOST_OUTPUT_CHARS ? id : []));
	return {
		kept: Object.fromEntries(Object.entries(outputs).filter(([id]) => !dropped.has(id))),
		dropped: [...dropped]
	};
}
function withError({ report, ...rest }, error, secrets) {
	const { status, headline, next, problems } = outcomeOfError(error, secrets).report;
	return {
		...rest,
		report: {
			...report,
			status,
			headline,
			next,
			problems: [...problems, ...report.problems]
		}
	};
}
function asCancelled({ report, ...rest }) {
	const headline = "The job was cancelled or timed out before this step ended";
	return {
		...rest,
		report: {
			...report,
			status: "cancelled",
			headline
		}
	};
}
function outcomeOfError(error, secrets) {
	const { category, message, hint, diagnostics } = error instanceof require_errors.AgentctlError ? error : new require_errors.AgentctlError("failed", require_errors.messageOf(error));
	const redact = (text) => secrets.redactText(text);
	const safe = diagnostics.map((diagnostic) => ({
		...diagnostic,
		message: redact(diagnostic.message),
		span: diagnostic.span && {
			...diagnostic.span,
			lineText: redact(diagnostic.span.lineText)
		}
	}));
	return { report: require_model.reportOfError(new require_errors.AgentctlError(category, redact(message), {
		hint: hint && redact(hint),
		diagnostics: safe
	})) };
}

// src/github/inputs.ts
function readInputs(workspace) {
	const workingDirectory = (0, node_path.resolve)(workspace, require_core.getInput("working-directory"));
	if (!(0, node_fs.statSync)(workingDirectory, { throwIfNoEntry: false })?.isDirectory()) throw refusal("working-directory", `is not a folder: ${workingDirectory}`, "Check out the repository first.");
	const paths = require_core.getMultilineInput("workflow").filter(Boolean);
	const isOnce = optional("once") !== void 0;
	checkForm(isOnce, paths.length > 0);
	const agctlConfig = optional("agctl-config");
	return {
		isOnce,
		workflow: isOnce ? workspace : (0, node_path.resolve)(workingDirectory, require_request.subjectOf(paths, workingDirectory)),
		suite: {
			paths,
			...readSelection()
		},
		command: choice("command", require_process.commands, "run"),
		workingDirectory,
		agctlConfig: agctlConfig && (0, node_path.resolve)(workingDirectory, agctlConfig),
		decisions: require_core.getInput("decisions"),
		resumeFrom: require_open.resumeFromOf(process.env["INPUT_RESUME-FROM"]),
		stateKey: optional("state-key"),
		...readStoreInputs(),
		checkName: optional("check-name"),
		comment: choice("comment", ["true", "false"], "false") === "true",
		matrix: context("matrix"),
		job: context("job")
	};
}
const ofWorkflows = {
	workflow: "",
	command: "run",
	inputs: "",
	jobs: "",
	only: "",
	tags: "",
	shard: "",
	"agctl-config": "",
	"resume-from": "none"
};
function checkForm(isOnce, hasWorkflow) {
	if (optional("probe") && !isOnce) throw refusal("probe", "needs the input \"once\"", "In a workflow file, a task has \"reconcile\" for that.");
	if (optional("not-applied") && !optional("probe")) throw refusal("not-applied", "needs the input \"probe\"", "It is text that the probe prints.");
	if (!isOnce && !hasWorkflow) throw refusal("workflow", "is required, unless \"once\" is given", "Name a workflow file, as in \"workflow: ci/gate.yaml\", or a script, as in \"once: npm publish\".");
	for (const [name, fallback] of isOnce ? Object.entries(ofWorkflows) : []) if ((optional(name) ?? fallback) !== fallback) throw refusal(name, "cannot be given together with \"once\"", "Remove one of the two.");
}
function readSelection() {
	const [shardText, jobsText] = [optional("shard"), optional("jobs")];
	const shard = shardText === void 0 ? void 0 : require_request.parseShard(shardText);
	if (shardText !== void 0 && !shard) throw refusal("shard", `${require_request.SHARD_FORM}, not "${shardText}"`);
	const jobs = jobsText === void 0 ? void 0 : Number(jobsText);
	if (jobs !== void 0 && !(Number.isInteger(jobs) && jobs >= 1 && jobs <= 256)) throw refusal("jobs", `must be a whole number from 1 to ${256}, not "${String(jobsText)}"`);
	return {
		only: require_core.getMultilineInput("only").filter(Boolean),
		tags: require_request.parseTags([require_core.getInput("tags")]),
		shard,
		jobs
	};
}
function workflowInputsText() {
	return require_core.getInput("inputs", { trimWhitespace: false });
}
function readStoreInputs() {
	return {
		stateUrl: optional("state-url"),
		encryptionKey: optional("encryption-key")
	};
}
function readCredentials() {
	const token = optional("github-token");
	return {
		token,
		all: [
			token,
			optional("encryption-key"),
			...require_open.credentialsIn(require_core.getInput("state-url"))
		].filter((value) => value !== void 0)
	};
}
function optional(name) {
	return require_core.getInput(name) || void 0;
}
function choice(name, words, fallback) {
	const given = optional(name) ?? fallback;
	const word = words.find((candidate) => candidate === given.toLowerCase());
	if (word) return word;
	const nearest = require_suggest.didYouMean(given, words);
	throw refusal(name, `must be one of ${words.join(", ")}, not "${given}"`, nearest && `Did you mean "${nearest}"?`);
}
function context(name) {
	const hint = `Remove the input. Its default is the runner's "${name}" context.`;
	try {
		const value = require_json.parseJson(optional(name) ?? "null") ?? {};
		if (require_json.isJsonObject(value)) return value;
	} catch (cause) {
		throw refusal(name, "is not JSON", hint, cause);
	}
	throw refusal(name, "is not a JSON object", hint);
}
function refusal(name, problem, hint, cause) {
	return new require_errors.AgentctlError("usage", `the input "${name}" ${problem}`, {
		hint,
		cause
	});
}

// src/github/log.ts
const title = "agentctl";
var Log = class {
	secrets;
	hasColour = !process.env.NO_COLOR;
	held;
	constructor(secrets) {
		this.secrets = secrets;
	}
	print(text) {
		require_core.info(this.safe(text));
	}
	printRendered(text) {
		process.stdout.write(require_publication.maskAroundAnswers(text, (part) => this.secrets.redactText(part)));
	}
	printTaskOutput(taskName, lines) {
		process.stdout.write(require_task_output.taskOutput(this.secrets.redactText(taskName), lines));
		return require_task_output.backlogOf(process.stdout);
	}
	warn(message) {
		this.say(() => require_core.warning(this.safe(message), { title }));
	}
	notice(message) {
		this.say(() => require_core.notice(this.safe(message), { title }));
	}
	group(heading, text) {
		this.say(() => {
			require_core.startGroup(heading);
			this.print(text);
			require_core.endGroup();
		});
	}
	holdBack() {
		const held = this.held = [];
		return (isWanted) => {
			this.held = void 0;
			if (isWanted) for (const print of held) print();
		};
	}
	say(print) {
		if (this.held) this.held.push(print);
		else print();
	}
	safe(text) {
		return require_untrusted.defuse(this.secrets.redactText(text));
	}
};

// src/github/outputs.ts
function setOutputs(outcome, files = {}) {
	const status = outcome?.report.status ?? "error";
	const outputs = {
		status: status === "running" ? "error" : status,
		"run-id": outcome?.report.run?.id,
		outputs: require_json.stringifyJson(outcome?.outputs ?? {}),
		state: outcome?.state,
		pending: outcome?.report.pending.join("\n"),
		"provenance-path": files.provenance,
		"junit-path": files.junit
	};
	for (const [name, value = ""] of Object.entries(outputs)) require_core.setOutput(name, value);
}

// src/github/identity.ts
const LONGEST_LEG = 80;
function identify(inputs, trigger, env) {
	const file = repositoryPath(runnerVariable(env, "GITHUB_WORKSPACE"), inputs.workflow);
	const job = runnerVariable(env, "GITHUB_JOB");
	const step = runnerVariable(env, "GITHUB_ACTION");
	const caller = withoutRef(env.GITHUB_WORKFLOW_REF ?? env.GITHUB_WORKFLOW ?? "");
	const owner = inputs.job.workflow_ref;
	const reusable = typeof owner === "string" && withoutRef(owner) !== caller ? withoutRef(owner) : "";
	const selection = require_request.selectionIdentityOf(inputs.suite);
	const picked = Object.entries(selection).map((entry) => entry.join(" "));
	const lasting = {
		"reusable workflow": reusable,
		job,
		step,
		"matrix leg": require_json.canonicalJson(inputs.matrix),
		"workflow file": file,
		"state-key": inputs.stateKey ?? "",
		...selection
	};
	return {
		ingredients: {
			repository: trigger.repository,
			"workflow run": String(trigger.runId),
			...lasting
		},
		file,
		label: [
			jobLabel(job, inputs),
			stepLabel(step),
			inputs.stateKey,
			file,
			...picked
		].filter(Boolean).join(" / "),
		seriesKey: require_digest.digestOf({
			caller,
			...lasting
		}).slice(0, 12),
		ambiguous: reusable && !inputs.stateKey ? "this step is in a reusable workflow, whose calls all look the same until the state-key input is set" : void 0
	};
}
function repositoryPath(workspace, absolutePath) {
	return (0, node_path.relative)(workspace, absolutePath).replaceAll("\\", "/");
}
function withoutRef(workflowRef) {
	return workflowRef.replace(/(\.ya?ml)@.*$/, "$1");
}
function jobLabel(job, { matrix }) {
	const leg = Object.values(matrix).map((value) => typeof value === "string" ? value : require_json.canonicalJson(value)).join(", ");
	if (leg.length > LONGEST_LEG) return `${job} (${leg.slice(0, LONGEST_LEG)}… ${require_digest.digestOf(matrix).slice(0, 6)})`;
	return leg ? `${job} (${leg})` : job;
}
function stepLabel(step) {
	return step.startsWith("__") ? /_(\d+)$/.exec(step)?.[1] : step;
}

// src/github/annotations.ts
const MOST_OF_A_LEVEL = 10;
function placeAnnotations(annotations, { workspace, inputs }) {
	const placeOf = (file) => {
		if (inputs.isOnce) return void 0;
		const path = (0, node_path.resolve)(inputs.workingDirectory, file);
		return ((0, node_fs.existsSync)(path) ? !(0, node_fs.statSync)(path).isDirectory() : path !== inputs.workflow) ? repositoryPath(workspace, path) : void 0;
	};
	return annotations.map(({ file = inputs.workflow, column, endColumn, ...rest }) => ({
		...rest,
		file: placeOf(file),
		column,
		endColumn: column && endColumn && Math.max(column, endColumn - 1)
	}));
}
function isPlaced(annotation) {
	return annotation.file !== void 0;
}
function printAnnotations(annotations) {
	for (const [level, print] of Object.entries({
		error: require_core.error,
		warning: require_core.warning,
		notice: require_core.notice
	})) {
		const shown = annotations.filter((annotation) => annotation.level === level).slice(0, MOST_OF_A_LEVEL);
		for (const { file, line, endLine, column, endColumn, title, message } of shown) print(message, {
			title,
			...file && {
				file,
				startLine: line,
				endLine,
				startColumn: column,
				endColumn
			}
		});
	}
}

// src/github/check-run.ts
const BATCH_SIZE = 50;
const MAX_SUMMARY_BYTES$2 = 65e3;
const MAX_TITLE_LENGTH = 255;
const DEADLINE_MS = 45e3;
const conclusions = {
	succeeded: "success",
	failed: "failure",
	error: "failure",
	running: "failure",
	cancelled: "cancelled",
	paused: "action_required",
	blocked: "action_required"
};
async function publishCheckRun(step, report, annotations) {
	const { inputs, identity, trigger, log } = step;
	const deadline = performance.now() + DEADLINE_MS;
	let delivered = 0;
	try {
		const { octokit, repository } = await step.api();
		const { sha, isElsewhere, noPass } = await step.checkTarget();
		if (noPass && report.status === "succeeded") {
			log.notice(`No check run: ${noPass}. Check out the pull request's head to get one.`);
			return 0;
		}
		const suffix = isElsewhere ? " (not checked out)" : "";
		const name = inputs.checkName ?? require_wording.clip(`agentctl / ${identity.label}`, MAX_TITLE_LENGTH - suffix.length);
		const texts = {
			title: require_wording.clip(require_untrusted.defuseLine(report.headline), MAX_TITLE_LENGTH),
			summary: await require_markdown.renderSummary(report, { maxBytes: MAX_SUMMARY_BYTES$2 }),
			text: report.run && `Head digest of the provenance manifest: \`${report.run.head}\``
		};
		const nextOutput = () => ({
			...texts,
			annotations: annotations.slice(delivered, delivered + BATCH_SIZE).map(forChecksApi)
		});
		const { data } = await octokit.rest.checks.create({
			...repository,
			name: name + suffix,
			head_sha: sha,
			details_url: trigger.runUrl,
			status: "completed",
			conclusion: report.status === "succeeded" && report.checkedNothing ? "neutral" : conclusions[report.status],
			output: nextOutput()
		});
		for (delivered = BATCH_SIZE; delivered < annotations.length; delivered += BATCH_SIZE) {
			if (performance.now() > deadline) throw new Error(`it took more than ${DEADLINE_MS / 1e3} s`);
			await octokit.rest.checks.update({
				...repository,
				check_run_id: data.id,
				output: nextOutput()
			});
		}
		log.print(`Check run: ${data.html_url ?? data.id}`);
	} catch (error) {
		if (delivered === 0 && isDenied(error)) log.print("No check run: the token lacks \"checks: write\".");
		else log.warn(`The check run is ${delivered > 0 ? "incomplete" : "missing"}: ${require_errors.messageOf(error)}`);
	}
	return delivered;
}
function forChecksApi({ level, file, line, endLine, column, endColumn, title, message }) {
	return {
		path: file,
		start_line: line,
		end_line: endLine ?? line,
		start_column: column,
		end_column: endColumn,
		annotation_level: level === "error" ? "failure" : level,
		title,
		message
	};
}

// src/github/pull-request-comment.ts
const MAX_SUMMARY_BYTES$1 = 6e4;
async function publishComment(step, report) {
	const { runId, runUrl, attempt } = step.trigger;
	const thread = await findThread(step);
	if (!thread?.isPullRequest) return;
	const { sha, isElsewhere } = await step.checkTarget();
	const api = await step.api();
	const { issues } = api.octokit.rest;
	const marker = `${COMMENT_MARKER}${step.identity.seriesKey} run `;
	const body = [
		`${marker}${runId} -->`,
		await require_markdown.renderSummary(report, { maxBytes: MAX_SUMMARY_BYTES$1 }),
		`<sub>[Attempt ${attempt}](${runUrl}) on ${sha}${isElsewhere ? ", which the job did not check out" : ""}</sub>`
	].join("\n\n");
	const own = await ownComment(api, thread.number, marker);
	if (!own) await issues.createComment({
		...api.repository,
		issue_number: thread.number,
		body
	});
	else if (parseInt(own.body?.slice(marker.length) ?? "") > runId) step.log.print("A newer run has the comment.");
	else await issues.updateComment({
		...api.repository,
		comment_id: own.id,
		body
	});
}
async function ownComment(api, threadNumber, marker) {
	const request = {
		...api.repository,
		issue_number: threadNumber,
		per_page: 100
	};
	return (await ownAmong(api, await api.octokit.paginate(api.octokit.rest.issues.listComments, request), marker))[0];
}
async function ownAmong({ octokit }, posts, marker) {
	const marked = posts.filter(({ body }) => body?.startsWith(marker));
	if (marked.length === 0) return [];
	const { viewer } = await octokit.graphql("query { viewer { login } }");
	return marked.filter(({ user }) => user?.login === viewer.login || user?.login === `${viewer.login}[bot]`);
}

// src/github/publish.ts
const MAX_SUMMARY_BYTES = 1e6;
const MAX_NAME_LENGTH = 150;
async function publish(step, outcome) {
	const { events, run } = outcome;
	const publication = new require_publication.Publication(step.publisher(), outcome);
	const report = publication.reportOf(outcome.report);
	const { log, folder, inputs } = step;
	const write = (name, text) => {
		(0, node_fs.writeFileSync)((0, node_path.join)(folder, name), text);
		return (0, node_path.join)(folder, name);
	};
	const files = {
		junit: await tolerate(log, "The JUnit report", () => write("junit.xml", require_junit.renderJunit(report))),
		provenance: events && await tolerate(log, "The provenance manifest", () => write("provenance.json", `${require_json.stringifyJson(require_provenance.buildManifest(publication.ledger), 2)}\n`))
	};
	await publishOnRunner({
		...outcome,
		report: publication.withHead(outcome.report)
	}, files, log, inputs.isOnce);
	const findings = report.findings.length > 0 ? await (await Promise.resolve().then(() => require("./placement.js"))).placeFindings(step, report.findings, outcome.report.findings) : [];
	const annotations = placeAnnotations(require_model.annotationsOfReport({
		...report,
		findings
	}), step);
	const { provenance } = files;
	const page = run && !inputs.isOnce ? await tolerate(log, "The HTML report", async () => {
		const { renderPage } = await Promise.resolve().then(() => require("./page.js"));
		const disclosure = {
			isPublic: !step.trigger.isKnownPrivate,
			withStandIns: publication.text
		};
		return write("report.html", renderPage(report, run, disclosure));
	}) : void 0;
	const placed = annotations.filter(isPlaced);
	const [delivered] = await Promise.all([
		inputs.isOnce && !inputs.checkName ? 0 : publishCheckRun(step, report, placed),
		provenance && tolerate(log, "The provenance artifact", () => uploadManifest(step, provenance, page)),
		inputs.comment && tolerate(log, "The pull request comment", () => comment(step, report)),
		findings.length > 0 && run && run.created.mode !== "check" && Promise.resolve().then(() => require("./review2.js")).then(({ publishReview }) => publishReview(step, run.created.runId, findings))
	]);
	const taken = new Set(placed.slice(0, delivered));
	printAnnotations(annotations.filter((annotation) => !taken.has(annotation)));
}
async function publishWithoutStep(outcome, log) {
	await publishOnRunner(outcome, {}, log);
	printAnnotations(require_model.annotationsOfReport(outcome.report));
}
async function publishOnRunner(outcome, files, log, isOnce = false) {
	const report = isOnce ? {
		...outcome.report,
		run: void 0
	} : outcome.report;
	await tolerate(log, "The step's output", () => {
		setOutputs(outcome, files);
		if (isOnce && require_json.isJsonObject(outcome.outputs)) for (const [name, value] of Object.entries(outcome.outputs)) require_core.setOutput(name, value);
	});
	if (isOnce && report.status === "succeeded" && report.questions.length === 0) {
		for (const warning of report.warnings) log.warn(warning);
		log.print(report.headline);
		return;
	}
	await tolerate(log, "The report", () => log.printRendered(`\n${require_terminal.renderTerminal({
		...report,
		warnings: []
	}, { colour: log.hasColour })}`));
	for (const warning of report.warnings) log.warn(warning);
	await tolerate(log, "The job summary", async () => {
		const summary = await require_markdown.renderSummary(report, { maxBytes: MAX_SUMMARY_BYTES });
		(0, node_fs.appendFileSync)(runnerVariable(process.env, "GITHUB_STEP_SUMMARY"), summary);
	});
}
async function uploadManifest({ identity, trigger, toolkit, log, env, inputs }, file, page) {
	if (!env.ACTIONS_RESULTS_URL) {
		if (!inputs.isOnce) log.print(`This runner offers no artifacts. The manifest is at ${file}`);
		return;
	}
	const name = `provenance-${identity.label.replace(/[^\w.]+/g, "-").slice(0, MAX_NAME_LENGTH)}-${(0, node_crypto.randomBytes)(3).toString("hex")}-attempt-${trigger.attempt}`;
	await toolkit.uploadArtifact(name, page ? [file, page] : [file]);
	if (!inputs.isOnce) log.print(`Provenance artifact: ${name}`);
}
async function comment(step, report) {
	try {
		await publishComment(step, report);
	} catch (cause) {
		throw isDenied(cause) ? new Error("the token lacks \"pull-requests: write\"", { cause }) : cause;
	}
}
async function tolerate(log, what, work) {
	try {
		return await work();
	} catch (error) {
		log.warn(`${what} is missing: ${require_errors.messageOf(error)}`);
		return;
	}
}

// src/github/check-target.ts
async function findCheckTarget(job) {
	const { trigger, checkout } = job;
	if (trigger.relay === void 0) return { sha: trigger.headSha };
	if (trigger.relay === "commit") return {
		sha: trigger.headSha,
		isElsewhere: trigger.headSha !== (checkout?.sha ?? trigger.sha)
	};
	try {
		return await commitBehindComment(job);
	} catch (cause) {
		throw isDenied(cause) ? new Error("the token lacks \"pull-requests: read\"", { cause }) : cause;
	}
}
async function commitBehindComment(job) {
	const { trigger, checkout } = job;
	const { octokit, repository } = await job.api();
	const request = {
		...repository,
		pull_number: trigger.thread?.number ?? 0
	};
	const { head, merge_commit_sha: mergeSha } = (await octokit.rest.pulls.get(request)).data;
	if (checkout?.sha === head.sha) return { sha: head.sha };
	if (checkout?.secondParent && checkout.sha === mergeSha) return { sha: checkout.secondParent };
	if (checkout && checkout.sha !== trigger.sha) {
		if ((await octokit.paginate(octokit.rest.pulls.listCommits, {
			...request,
			per_page: 100
		})).some(({ sha }) => sha === checkout.sha)) return { sha: checkout.sha };
	}
	const pushedAt = head.repo?.pushed_at;
	const isUnmoved = Date.parse(pushedAt ?? "") < Date.parse(trigger.commentedAt ?? "");
	const noPass = `the job did not check out ${head.sha}, which may have been pushed after the comment`;
	return {
		sha: head.sha,
		isElsewhere: true,
		noPass: isUnmoved ? void 0 : noPass
	};
}

// src/github/toolkit/client.ts
const CALL_TIMEOUT_MS = 2e4;
const DOWNLOAD_TIMEOUT_MS = 9e4;
const SLOWEST_BYTES_PER_MS = 2e3;
const BRIEF = {
	tries: 2,
	timeoutMs: CALL_TIMEOUT_MS
};
var ToolkitClient = class {
	toolkit;
	entryPath;
	queue = Promise.resolve();
	restoreCount = 0;
	constructor(toolkit) {
		this.toolkit = toolkit;
		this.entryPath = (0, node_path.join)(toolkit.folder, require_process.ENTRY_FILE);
	}
	save({ key, bytes }, uploadUrl) {
		return this.inTurn(async () => {
			(0, node_fs.writeFileSync)(this.entryPath, bytes);
			const timeoutMs = CALL_TIMEOUT_MS + Math.floor(bytes.length / SLOWEST_BYTES_PER_MS);
			return this.toolkit.call({
				call: "save",
				key,
				uploadUrl
			}, {
				tries: 1,
				timeoutMs
			}).then(() => void 0, (error) => {
				const reason = require_errors.messageOf(error);
				return {
					reason,
					isConflict: /\(409\)|already exists/i.test(reason)
				};
			});
		});
	}
	reserve(key) {
		return this.toolkit.call({
			call: "reserve",
			key
		}, BRIEF);
	}
	async restore(keyOrPrefix) {
		const file = (0, node_path.join)(this.toolkit.folder, `restored-${++this.restoreCount}`);
		const patience = {
			...BRIEF,
			timeoutMs: DOWNLOAD_TIMEOUT_MS
		};
		const key = await this.toolkit.call({
			call: "restore",
			key: keyOrPrefix,
			file
		}, patience);
		return key === void 0 ? void 0 : {
			key,
			bytes: await (0, node_fs_promises.readFile)(file).finally(() => (0, node_fs_promises.rm)(file))
		};
	}
	lookUp(keyOrPrefix) {
		return this.inTurn(() => this.toolkit.call({
			call: "lookUp",
			key: keyOrPrefix
		}, BRIEF));
	}
	async uploadArtifact(name, files) {
		await this.inTurn(() => this.toolkit.call({
			call: "upload",
			name,
			files
		}, BRIEF));
	}
	inTurn(work) {
		const turn = this.queue.then(work, work);
		this.queue = turn;
		return turn;
	}
};

// src/github/step.ts
function maskedSecrets() {
	const secrets = new require_failure.Masker(require_core.setSecret);
	for (const credential of readCredentials().all) secrets.add(credential);
	return secrets;
}
var Step = class {
	env;
	secrets;
	workspace;
	inputs;
	trigger;
	identity;
	folder;
	handoverFile;
	checkout;
	binFolder;
	log;
	toolkit;
	isMidAttempt = false;
	request = { reads: [] };
	foundCheckTarget;
	openedApi;
	constructor(env, secrets, toolkit, known) {
		this.env = env;
		this.secrets = secrets;
		const earlier = "inputs" in known ? known : void 0;
		this.handoverFile = known.handoverFile;
		this.workspace = runnerVariable(env, "GITHUB_WORKSPACE");
		this.inputs = earlier ? {
			...earlier.inputs,
			...readStoreInputs()
		} : readInputs(this.workspace);
		this.trigger = readTrigger(env);
		this.identity = earlier?.identity ?? identify(this.inputs, this.trigger, env);
		this.folder = earlier?.folder ?? (0, node_fs.mkdtempSync)((0, node_path.join)(runnerVariable(env, "RUNNER_TEMP"), "agentctl-"));
		this.checkout = earlier?.checkout;
		this.binFolder = (0, node_path.join)(this.folder, "bin");
		this.log = new Log(secrets);
		this.toolkit = new ToolkitClient(toolkit);
	}
	api() {
		return this.openedApi ??= openApi(readCredentials().token, this.env);
	}
	checkTarget() {
		return this.foundCheckTarget ??= findCheckTarget(this);
	}
	publisher() {
		const { inputs, reads } = this.request;
		const published = [require_json.stringifyJson(this.inputs.matrix), this.trigger.headSha];
		return {
			env: this.workflowEnvironment(),
			inputs,
			published,
			ofAction: { reads }
		};
	}
	openSession(signal) {
		const env = this.workflowEnvironment();
		const printProgress = require_progress.progressPrinter((text) => this.log.printRendered(text), {
			colour: this.log.hasColour,
			live: false
		});
		return {
			history: new require_history.History((0, node_path.join)(this.folder, "state", "runtime.db"), { env }),
			host: {
				...require_host.createHost(env, this.secrets),
				githubToken: readCredentials().token
			},
			describeFailures: async (...args) => (await Promise.resolve().then(() => require("./failure-text.js"))).describeFailures(...args, this.publisher()),
			signal,
			diff: this.inputs.command === "preview",
			onEvent: (event, run) => {
				this.isMidAttempt = run.attempts.length > 0 && !run.attempts.at(-1)?.end;
				if (!this.inputs.isOnce) printProgress(event, run);
			},
			log: (taskId, text) => this.log.printTaskOutput(taskId, text)
		};
	}
	workflowEnvironment() {
		const variables = Object.entries(this.env).filter(([name]) => !name.startsWith("INPUT_")).map(([name, value]) => [name, /^path$/i.test(name) ? [this.binFolder, value].join(node_path.delimiter) : value]);
		return Object.fromEntries(variables);
	}
};

Object.defineProperty(exports, "COMMENT_MARKER", {
  enumerable: true,
  get: function () {
    return COMMENT_MARKER;
  }
});
Object.defineProperty(exports, "Log", {
  enumerable: true,
  get: function () {
    return Log;
  }
});
Object.defineProperty(exports, "Step", {
  enumerable: true,
  get: function () {
    return Step;
  }
});
Object.defineProperty(exports, "asCancelled", {
  enumerable: true,
  get: function () {
    return asCancelled;
  }
});
Object.defineProperty(exports, "commandLines", {
  enumerable: true,
  get: function () {
    return commandLines;
  }
});
Object.defineProperty(exports, "findThread", {
  enumerable: true,
  get: function () {
    return findThread;
  }
});
Object.defineProperty(exports, "isDenied", {
  enumerable: true,
  get: function () {
    return isDenied;
  }
});
Object.defineProperty(exports, "leaveToPostStep", {
  enumerable: true,
  get: function () {
    return leaveToPostStep;
  }
});
Object.defineProperty(exports, "maskedSecrets", {
  enumerable: true,
  get: function () {
    return maskedSecrets;
  }
});
Object.defineProperty(exports, "outcomeOfError", {
  enumerable: true,
  get: function () {
    return outcomeOfError;
  }
});
Object.defineProperty(exports, "outcomeOfRun", {
  enumerable: true,
  get: function () {
    return outcomeOfRun;
  }
});
Object.defineProperty(exports, "ownAmong", {
  enumerable: true,
  get: function () {
    return ownAmong;
  }
});
Object.defineProperty(exports, "publish", {
  enumerable: true,
  get: function () {
    return publish;
  }
});
Object.defineProperty(exports, "publishWithoutStep", {
  enumerable: true,
  get: function () {
    return publishWithoutStep;
  }
});
Object.defineProperty(exports, "readHandover", {
  enumerable: true,
  get: function () {
    return readHandover;
  }
});
Object.defineProperty(exports, "relievePostStep", {
  enumerable: true,
  get: function () {
    return relievePostStep;
  }
});
Object.defineProperty(exports, "repositoryPath", {
  enumerable: true,
  get: function () {
    return repositoryPath;
  }
});
Object.defineProperty(exports, "runnerVariable", {
  enumerable: true,
  get: function () {
    return runnerVariable;
  }
});
Object.defineProperty(exports, "setOutputs", {
  enumerable: true,
  get: function () {
    return setOutputs;
  }
});
Object.defineProperty(exports, "statusOf", {
  enumerable: true,
  get: function () {
    return statusOf;
  }
});
Object.defineProperty(exports, "storeDigestOf", {
  enumerable: true,
  get: function () {
    return storeDigestOf;
  }
});
Object.defineProperty(exports, "unlessDenied", {
  enumerable: true,
  get: function () {
    return unlessDenied;
  }
});
Object.defineProperty(exports, "withError", {
  enumerable: true,
  get: function () {
    return withError;
  }
});
Object.defineProperty(exports, "workflowInputsText", {
  enumerable: true,
  get: function () {
    return workflowInputsText;
  }
});