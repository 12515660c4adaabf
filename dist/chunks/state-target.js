"use strict";

let node_fs = require("node:fs");
let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_poll = require("./poll.js");
const require_open = require("./open.js");
const require_digest = require("./digest.js");
const require_json = require("./json.js");
const require_public_facts = require("./public-facts.js");
const require_step = require("./step.js");

// src/checkpoint/stores/actions-cache.ts
const LONGEST_LAG_SECONDS = 10;
var ActionsCacheStore = class {
	client;
	isMidAttempt;
	name = "the Actions cache";
	lossless = false;
	longestSaveSeconds = 30;
	readOnlyReason;
	remedy = "Set the state-url input to keep checkpoints in PostgreSQL or a folder.";
	isReadable;
	unseen = [];
	hasLostAnEntry = false;
	constructor(client, env, isMidAttempt = () => false) {
		this.client = client;
		this.isMidAttempt = isMidAttempt;
		const address = env.ACTIONS_CACHE_SERVICE_V2 ? env.ACTIONS_RESULTS_URL : env.ACTIONS_CACHE_URL;
		const isOffered = Boolean(address && env.ACTIONS_RUNTIME_TOKEN);
		const mode = env.ACTIONS_CACHE_MODE?.trim().toLowerCase() ?? "";
		this.isReadable = isOffered && mode !== "none" && mode !== "write-only";
		if (!isOffered) this.readOnlyReason = "this runner offers no cache service";
		else if (!this.isReadable || mode === "read") {
			this.readOnlyReason = `this job's cache mode is "${mode}"`;
			this.remedy = "Set \"cache-mode: write\" in the GitHub workflow, or set the state-url input.";
		}
	}
	async get(key) {
		const entry = await this.newest(key);
		return entry?.key === key ? entry : void 0;
	}
	async newest(prefix) {
		const own = this.unseen.findLast((key) => key.startsWith(prefix));
		if (own !== void 0) await this.confirm(own);
		const entry = this.isReadable ? await this.client.restore(prefix) : void 0;
		return entry?.key.startsWith(prefix) ? entry : void 0;
	}
	async reserve(key) {
		return this.readOnlyReason ? void 0 : this.client.reserve(key);
	}
	async create(entry, reservation) {
		if (this.readOnlyReason) throw new require_errors.AgentctlError("storage", this.readOnlyReason);
		const refusal = await this.client.save(entry, reservation);
		if (!refusal) {
			if (this.isMidAttempt()) this.unseen.push(entry.key);
			else await this.confirm(entry.key);
			return "created";
		}
		const existing = await this.get(entry.key);
		if (existing) return Buffer.compare(existing.bytes, entry.bytes) ? "taken" : "created";
		if (refusal.isConflict) return "taken";
		throw new require_errors.AgentctlError("storage", refusal.reason);
	}
	async confirm(key) {
		const { result } = await require_poll.poll(() => this.client.lookUp(key), (found) => found === key, { withinSeconds: this.hasLostAnEntry ? 0 : LONGEST_LAG_SECONDS });
		this.unseen = this.unseen.filter((other) => other !== key);
		if (result === key) return;
		this.hasLostAnEntry = true;
		throw new require_errors.AgentctlError("storage", "the service accepted the entry and then did not find it");
	}
};

// src/github/state-target.ts
async function withStateTarget(step, work) {
	const { inputs, trigger, identity, toolkit, env, workspace } = step;
	const { stateUrl, workingDirectory, encryptionKey } = inputs;
	const transient = [workspace, require_step.runnerVariable(env, "RUNNER_TEMP")];
	const store = stateUrl ? await require_open.openStateStore(stateUrl, workingDirectory, env, transient) : new ActionsCacheStore(toolkit, env, () => step.isMidAttempt);
	const publiclyReadable = !stateUrl && !trigger.isKnownPrivate;
	try {
		return await work({
			store,
			identity: require_json.canonicalJson(identity.ingredients),
			attempt: trigger.attempt,
			encryptionKey,
			publiclyReadable,
			standIns: publiclyReadable ? new require_public_facts.StandIns(step.publisher()) : void 0,
			ambiguous: identity.ambiguous
		});
	} finally {
		await store.close?.();
	}
}
function claimIdentityInJob({ identity, trigger, env }) {
	const marker = `agentctl-${require_digest.digestOf([identity.ingredients, trigger.attempt])}`;
	try {
		(0, node_fs.writeFileSync)((0, node_path.join)(require_step.runnerVariable(env, "RUNNER_TEMP"), marker), "", { flag: "wx" });
	} catch (cause) {
		if (require_errors.codeOf(cause) !== "EEXIST") throw cause;
		throw new require_errors.AgentctlError("usage", `an earlier step of this job has the same identity (${identity.label})`, {
			cause,
			hint: "Give each call its own state-key input."
		});
	}
}
function printIdentity({ identity, trigger, inputs, log }, target) {
	const values = target.publiclyReadable ? "withheld, since the repository may be public" : "kept";
	const rows = Object.entries({
		...identity.ingredients,
		attempt: String(trigger.attempt),
		store: target.store.name,
		"values and files": inputs.encryptionKey ? "encrypted" : values
	});
	log.group("Whose state this is", rows.map(([name, value]) => `${name.padEnd(19)}${value || "-"}`).join("\n"));
}

Object.defineProperty(exports, "claimIdentityInJob", {
  enumerable: true,
  get: function () {
    return claimIdentityInJob;
  }
});
Object.defineProperty(exports, "printIdentity", {
  enumerable: true,
  get: function () {
    return printIdentity;
  }
});
Object.defineProperty(exports, "withStateTarget", {
  enumerable: true,
  get: function () {
    return withStateTarget;
  }
});