"use strict";

let node_fs = require("node:fs");
const require_errors = require("./errors.js");
const require_json = require("./json.js");

// src/checkpoint/github-context.ts
const keys = [
	"actor",
	"actor_id",
	"api_url",
	"base_ref",
	"event_name",
	"graphql_url",
	"head_ref",
	"job",
	"ref",
	"ref_name",
	"ref_type",
	"repository",
	"repository_id",
	"repository_owner",
	"repository_owner_id",
	"run_attempt",
	"run_id",
	"run_number",
	"server_url",
	"sha",
	"triggering_actor",
	"workflow",
	"workflow_ref",
	"workflow_sha",
	"workspace"
];
function githubContext(env) {
	const context = {};
	for (const key of keys) {
		const value = env[`GITHUB_${key.toUpperCase()}`];
		if (value !== void 0) context[key] = value;
	}
	if (env.GITHUB_EVENT_PATH) context.event = readEvent(env.GITHUB_EVENT_PATH);
	return context;
}
function readEvent(path) {
	try {
		return require_json.parseJson((0, node_fs.readFileSync)(path, "utf8"));
	} catch (cause) {
		throw new require_errors.AgentctlError("usage", `cannot read the event in GITHUB_EVENT_PATH: ${require_errors.messageOf(cause)}`, {
			cause,
			hint: "Point the variable at a JSON file, or unset it."
		});
	}
}

Object.defineProperty(exports, "githubContext", {
  enumerable: true,
  get: function () {
    return githubContext;
  }
});