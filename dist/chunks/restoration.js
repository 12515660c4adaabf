"use strict";

let node_fs = require("node:fs");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_failure = require("./failure.js");
const require_files = require("./files.js");
const require_labels = require("./labels.js");
const require_steps = require("./steps.js");
const require_inputs = require("./inputs2.js");
const require_workspace = require("./workspace2.js");

// src/cli/agentctl/restoration.ts
async function restoreStart(invocation, run, planned = run) {
	const place = restorePlace(invocation, run);
	return {
		plan: await restorePlan(invocation, planned, place),
		place,
		inputs: await restoreInputs(invocation, run),
		github: run.attempts.at(-1)?.github
	};
}
function restorePlace(invocation, { created, attempts }) {
	const stored = attempts.at(-1)?.place;
	if (!stored) throw new require_errors.AgentctlError("failed", `${created.runId} has no record of how it started`, { hint: "Start a new run: agentctl run FILE" });
	const workspace = require_workspace.workspaceOf(invocation);
	if (workspace !== void 0) return {
		...stored,
		workingDirectory: workspace,
		base: workspace
	};
	const lost = [stored.workingDirectory, stored.base].find((folder) => !(0, node_fs.existsSync)(folder));
	if (lost === void 0) return stored;
	throw new require_errors.AgentctlError("usage", `${created.runId} ran in ${lost}, which no longer exists`, { hint: "Say where it is now with --workspace." });
}
async function restorePlan(invocation, run, place) {
	const { created, workflow } = run;
	if (workflow.plan && !workflow.withheld && !invocation.has("var") && !invocation.has("vars-file")) return withPackFilesAt(place, workflow.plan, run);
	const { compile, compileSuite } = await Promise.resolve().then(() => require("./source3.js"));
	const { request, files } = workflow.plan ?? {};
	const { plan } = await (request ? compileSuite(invocation, {
		request,
		files,
		place
	}) : compile(invocation, require_workspace.whereNow(workflow.file, run, place)[0], place));
	if (require_steps.isPlanOf(plan, workflow)) return plan;
	const why = workflow.withheld ? "its stored plan is redacted, and " : "";
	throw new require_errors.AgentctlError("usage", `${created.runId} cannot go on: ${why}${workflow.file} compiles to another`, { hint: "Put the file back as it was, and give the same --var and --vars-file as the run had." });
}
function withPackFilesAt(place, plan, run) {
	if (!plan.packFiles) return plan;
	const files = Object.entries(plan.packFiles).flatMap(([file, integrity]) => require_workspace.whereNow(file, run, place).map((path) => [require_files.displayPath(place.workingDirectory, path), integrity]));
	return {
		...plan,
		packFiles: Object.fromEntries(files)
	};
}
async function restoreInputs(invocation, { created, attempts }) {
	const { inputs: stored = {}, withheld = false } = attempts.at(-1) ?? {};
	const given = require_labels.fitBooleans(stored, await require_inputs.inputsOf(invocation), "inputs").values;
	const masked = Object.keys(stored).filter((key) => withheld && require_failure.isMasked(stored[key]));
	const missing = masked.filter((key) => !Object.hasOwn(given, key) || require_failure.isMasked(given[key]));
	if (missing.length > 0) throw new require_errors.AgentctlError("usage", `${created.runId} did not store its secret inputs: ${missing.join(", ")}`, { hint: `Give them again: ${missing.map((key) => `--input ${key}=VALUE`).join(" ")}` });
	for (const [key, value] of Object.entries(given)) if (masked.includes(key)) keepSecret(invocation.secrets, key, stored[key], value);
	else if (!require_json.jsonEqual(require_json.valueAt(stored, [key]), value)) throw new require_errors.AgentctlError("usage", `the input "${key}" differs from that of ${created.runId}`, { hint: "A run keeps its inputs. For others, start a new one: agentctl run FILE" });
	return {
		...stored,
		...given
	};
}
function keepSecret(secrets, name, stored, given = null) {
	if (!require_failure.isMasked(stored) || require_json.jsonEqual({ [name]: stored ?? null }, secrets.redact({ [name]: given }))) return;
	if (typeof stored !== "object" || stored === null) return secrets.addAll(given);
	for (const key of Object.keys(stored)) keepSecret(secrets, key, require_json.valueAt(stored, [key]), require_json.valueAt(given, [key]));
}

Object.defineProperty(exports, "restoreInputs", {
  enumerable: true,
  get: function () {
    return restoreInputs;
  }
});
Object.defineProperty(exports, "restorePlace", {
  enumerable: true,
  get: function () {
    return restorePlace;
  }
});
Object.defineProperty(exports, "restoreStart", {
  enumerable: true,
  get: function () {
    return restoreStart;
  }
});