"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_digest = require("./digest.js");
const require_errors = require("./errors.js");
const require_fitting = require("./fitting.js");
const require_findings = require("./findings.js");
const require_plural = require("./plural.js");
const require_step = require("./step.js");

// src/github/review/review.ts
const MOST_COMMENTS = 50;
const MAX_LISTING_BYTES = 55e3;
const REFUSED = 422;
const MARKER = `${require_step.COMMENT_MARKER}review `;
async function publishReview(step, runId, findings) {
	const wanted = findings.filter(({ comment }) => comment);
	try {
		if (wanted.length > 0) step.log.print(await review(step, runId, wanted));
	} catch (error) {
		if (require_step.isDenied(error)) step.log.print("No review: the token lacks \"pull-requests: write\".");
		else step.log.warn(`The review may be missing: ${require_errors.messageOf(error)}. A re-run posts it if it is.`);
	}
}
async function review(step, runId, wanted) {
	const thread = await require_step.findThread(step);
	if (!thread?.isPullRequest) return "No review: this run has no pull request.";
	const { sha } = await step.checkTarget();
	const api = await step.api();
	const { pulls } = api.octokit.rest;
	const request = {
		...api.repository,
		pull_number: thread.number
	};
	const names = [runId, `${step.identity.seriesKey}-${step.trigger.runId}`];
	const reviews = await api.octokit.paginate(pulls.listReviews, {
		...request,
		per_page: 100
	});
	const earlier = (await require_step.ownAmong(api, reviews, MARKER)).filter((each) => markOf(each).some((word) => names.includes(word)));
	const posted = new Set(earlier.flatMap(markOf));
	const findings = wanted.filter((finding) => !posted.has(taskKeyOf(finding)));
	if (findings.length === 0) return `Review, posted earlier: ${earlier.at(-1)?.html_url ?? ""}`;
	const head = require_fitting.paragraphs([`${MARKER}${[...names, ...new Set(findings.map(taskKeyOf))].join(" ")} -->`, `${require_plural.plural(findings.length, "finding")} on ${sha}, from [this run](${step.trigger.runUrl}).`]);
	const post = (onLines, commit) => {
		const rest = findings.filter((finding) => !onLines.includes(finding));
		const listed = require_findings.findingsSection(rest.map((finding) => ({
			...finding,
			file: finding.path
		})), onLines.length > 0 ? "Other findings" : "Findings");
		return pulls.createReview({
			...request,
			commit_id: commit,
			event: "COMMENT",
			body: require_fitting.paragraphs([head, listed(MAX_LISTING_BYTES)]),
			comments: onLines.map(commentOf)
		});
	};
	const { data } = await post(findings.filter(({ isInDiff }) => isInDiff).slice(0, MOST_COMMENTS), sha).catch((error) => {
		if (require_step.statusOf(error) !== REFUSED) throw error;
		step.log.print(`GitHub refused the review's lines, so all findings go in its body: ${require_errors.messageOf(error)}`);
		return post([]);
	});
	return `Review: ${data.html_url}`;
}
function markOf({ body }) {
	return body.slice(MARKER.length, body.indexOf(" -->")).split(" ");
}
function taskKeyOf({ task }) {
	return require_digest.digestOf(task.id).slice(0, 8);
}
function commentOf(finding) {
	const { path, line, endLine } = finding;
	return {
		path,
		body: require_findings.commentOnLines(finding),
		side: "RIGHT",
		line: endLine ?? line,
		...endLine && {
			start_line: line,
			start_side: "RIGHT"
		}
	};
}

exports.publishReview = publishReview;