"use strict";

let node_crypto = require("node:crypto");
const require_checkout = require("./checkout.js");
const require_digest = require("./digest.js");
const require_git_folder = require("./git-folder.js");
const require_open = require("./open.js");

// src/checkpoint/checkout-commit.ts
async function checkoutCommit(folder, { env, secrets }, declared) {
	if (!require_git_folder.gitFolderOf(folder)) return { commit: declared };
	const checkout = await require_checkout.Checkout.at(folder, env);
	const head = await checkout?.text([
		"rev-parse",
		"--verify",
		"--quiet",
		"HEAD"
	]);
	if (checkout && head === void 0) return { commit: declared };
	const patch = head && await checkout?.bytes([
		"diff-index",
		"--patch",
		"--full-index",
		head,
		"--"
	]);
	if (head && patch) {
		const edits = withoutSecrets(patch, secrets);
		const other = declared === head ? "" : declared ?? "";
		return { commit: edits || other ? `${head}+${require_digest.sha256(`${other}\n${edits}`).slice(0, 12)}` : head };
	}
	if (declared !== void 0) return { commit: declared };
	return {
		commit: `unknown+${(0, node_crypto.randomUUID)()}`,
		warning: "git cannot name the commit of this checkout, so no attempt reuses the files of another. Set GIT_COMMIT, or mend what \"git status\" reports there."
	};
}
function withoutSecrets(patch, secrets) {
	const masked = (file) => {
		const bytes = Buffer.from(file, "latin1");
		return secrets.occurInBytes(bytes) ? secrets.redactText(bytes.toString().replace(/^index .*/m, "")) : file;
	};
	return patch.toString("latin1").split(/^(?=diff --git )/m).map(masked).join("");
}

// src/cli/agentctl/ci-job.ts
const originVariables = {
	commit: [
		"CI_COMMIT_SHA",
		"GITHUB_SHA",
		"BUILDKITE_COMMIT",
		"CIRCLE_SHA1",
		"GIT_COMMIT"
	],
	run: [
		"CI_PIPELINE_ID",
		"GITHUB_RUN_ID",
		"BUILDKITE_BUILD_ID",
		"CIRCLE_WORKFLOW_ID",
		"BUILD_NUMBER"
	],
	job: [
		"CI_JOB_NAME",
		"GITHUB_JOB",
		"BUILDKITE_LABEL",
		"CIRCLE_JOB",
		"JOB_NAME"
	],
	actor: [
		"GITLAB_USER_LOGIN",
		"GITHUB_TRIGGERING_ACTOR",
		"BUILDKITE_BUILD_CREATOR",
		"CIRCLE_USERNAME"
	]
};
function readCiJob(invocation) {
	const { env, secrets } = invocation;
	const url = invocation.required("state-url");
	const stateKey = invocation.required("state-key").trim();
	if (!/[\p{L}\p{N}]/u.test(stateKey)) invocation.refuse("--state-key has no letter or digit");
	const encryptionKey = encryptionKeyOf(invocation);
	for (const credential of [...require_open.credentialsIn(url), encryptionKey ?? ""]) secrets.add(credential);
	const lines = invocation.list("decision").flatMap((text) => text.split("\n")).filter((line) => line.trim() !== "");
	const actor = namedOrigin(env).actor ?? "cli-user";
	const decisions = () => Promise.resolve(lines.map((line) => ({
		line,
		actor,
		source: "flag",
		mayOmitId: true
	})));
	return {
		url,
		stateKey,
		encryptionKey,
		decisions
	};
}
async function originOf(workingDirectory, host) {
	const ci = namedOrigin(host.env);
	const { commit, warning } = await checkoutCommit(workingDirectory, host, ci.commit);
	if (commit !== void 0) ci.commit = commit;
	return {
		ci,
		warning
	};
}
function encryptionKeyOf(invocation) {
	const name = invocation.text("encryption-key-env");
	if (name === void 0) return void 0;
	return invocation.env[name]?.trim() || invocation.refuse(`--encryption-key-env names ${name}, which is not set`);
}
function namedOrigin(env) {
	return Object.fromEntries(Object.entries(originVariables).flatMap(([fact, names]) => {
		const value = names.map((name) => env[name]).find(Boolean);
		return value === void 0 ? [] : [[fact, value]];
	}));
}

Object.defineProperty(exports, "originOf", {
  enumerable: true,
  get: function () {
    return originOf;
  }
});
Object.defineProperty(exports, "readCiJob", {
  enumerable: true,
  get: function () {
    return readCiJob;
  }
});