"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_errors = require("./errors.js");
const require_fold = require("./fold.js");
const require_json = require("./json.js");
const require_provenance = require("./provenance.js");
const require_wording = require("./wording.js");
const require_publication = require("./publication.js");
const require_plural = require("./plural.js");
const require_user_files = require("./user-files.js");

// src/report/provenance/verification.ts
function repeatedKeyIn(text) {
	let repeated;
	require_json.parse(text, null, { onDuplicateKey: ({ key }) => void (repeated ??= key) });
	return repeated;
}
function refuse(reason) {
	return {
		valid: false,
		reason
	};
}
function verifyManifestText(text, { head } = {}) {
	let manifest;
	try {
		manifest = JSON.parse(text);
	} catch {
		return refuse("it is not valid JSON");
	}
	if (!require_json.isJsonObject(manifest) || manifest.schema !== "agent-control-plane.provenance.v1") return refuse(`its "schema" is not "${require_provenance.MANIFEST_SCHEMA}"`);
	const { chain } = manifest;
	if (!Array.isArray(chain) || chain.length === 0) return refuse("it has no hash chain");
	const ledger = chain.map(storedEvent);
	const broken = require_fold.firstBrokenEvent(ledger);
	if (broken !== void 0) return refuse(`link ${broken} of its hash chain was edited, dropped or moved`);
	let rebuilt;
	try {
		rebuilt = require_provenance.buildManifest(ledger);
	} catch (error) {
		return refuse(`its hash chain is no ledger that this agentctl can read: ${require_errors.messageOf(error)}`);
	}
	const rebuiltText = JSON.stringify(rebuilt, null, 2);
	const edit = rebuiltText === text.trimEnd() ? void 0 : editIn(text, manifest, JSON.parse(rebuiltText));
	if (edit !== void 0) return refuse(edit);
	if (head !== void 0 && head.toLowerCase() !== rebuilt.head) return refuse(`its head digest is ${rebuilt.head}, not ${head}`);
	const { run_id: runId, status, event_count: eventCount } = rebuilt;
	return {
		valid: true,
		runId,
		status,
		eventCount,
		head: rebuilt.head
	};
}
function editIn(text, manifest, rebuilt) {
	if (require_json.nestsDeeperThan(100, manifest)) return `it is nested more than ${100} levels deep`;
	const repeated = repeatedKeyIn(text);
	if (repeated !== void 0) return `it has the key "${require_wording.clip(repeated, 200)}" twice`;
	const difference = firstDifference(manifest, rebuilt);
	return difference === void 0 ? void 0 : `${require_wording.clip(difference, 200)} is not what its hash chain records`;
}
function storedEvent(link) {
	const text = (key) => {
		const value = require_json.valueAt(link, [key]);
		return typeof value === "string" ? value : void 0;
	};
	const seq = require_json.valueAt(link, ["seq"]);
	return {
		seq: typeof seq === "number" ? seq : NaN,
		kind: text("kind") ?? "",
		task: text("task") ?? null,
		time: text("time") ?? "",
		facts: text("facts") ?? "",
		values: null,
		valuesDigest: text("values_digest") ?? "",
		hash: text("hash") ?? ""
	};
}
function firstDifference(found, expected) {
	if (require_json.jsonEqual(found, expected)) return void 0;
	const keys = Array.isArray(found) && Array.isArray(expected) ? [...(found.length > expected.length ? found : expected).keys()] : require_json.isJsonObject(found) && require_json.isJsonObject(expected) ? [...Object.keys(expected), ...Object.keys(found)] : [];
	for (const key of keys) {
		const rest = firstDifference(require_json.valueAt(found, [key]), require_json.valueAt(expected, [key]));
		if (rest !== void 0) return (typeof key === "number" ? `[${key}]` : `.${key}`) + rest;
	}
	return "";
}

// src/cli/agentctl/commands/provenance.ts
const provenance = async (invocation) => {
	const { historyFor } = await Promise.resolve().then(() => require("./history3.js")).then((n) => n.history_exports);
	const history = historyFor(invocation);
	const runId = await history.resolveRunId(invocation.operand("RUN"));
	const events = await history.readEvents(runId);
	const { ledger } = new require_publication.Publication({ env: invocation.env }, {
		run: require_fold.foldEvents(events),
		events
	});
	const manifest = require_provenance.buildManifest(ledger);
	const text = require_json.stringifyJson(manifest, 2);
	const path = invocation.text("write");
	if (path === void 0) return {
		kind: "Provenance",
		data: manifest,
		text,
		verbatim: true
	};
	await require_user_files.writeUserFile(path, text);
	const { head } = manifest;
	return {
		kind: "ProvenanceWrite",
		data: {
			runId,
			path,
			head
		},
		text: `Wrote ${path}, with the head digest ${head}`
	};
};
const verify = async (invocation) => {
	const path = invocation.operand("FILE");
	const head = invocation.text("head");
	const result = verifyManifestText(await require_user_files.readUserFile(path), { head });
	if (!result.valid) throw new require_errors.AgentctlError("failed", `${path} does not verify: ${result.reason}`);
	return {
		kind: "ProvenanceVerification",
		data: result,
		text: [
			`${path} is intact: ${result.runId} ${result.status}, with ${require_plural.plural(result.eventCount, "event")}`,
			`Head digest: ${result.head}`,
			head === void 0 && "Compare it with the one that the run printed, or pass that as --head."
		].filter(Boolean).join("\n")
	};
};

exports.provenance = provenance;
exports.verify = verify;