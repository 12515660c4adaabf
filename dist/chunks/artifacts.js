"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_columns = require("./columns.js");
const require_untrusted = require("./untrusted.js");
const require_disk = require("./disk.js");
const require_store = require("./store.js");
const require_gc = require("./gc.js");
const require_state_folder = require("./state-folder.js");
const require_history = require("./history3.js");
const require_stored_run = require("./stored-run.js");

// src/store/artifacts.ts
const APPLICATION_ID_OFFSET = 68;
async function fileReferences(store) {
	const events = await store.viewRuns(({ database }) => database.rows(`SELECT run_id AS runId, task AS taskId, time AS createdAt, facts FROM events
       WHERE kind IN ('task.ended', 'effect.ended', 'effect.reconciled') AND instr(facts, '"files":[{') ORDER BY time, seq`));
	const references = /* @__PURE__ */ new Map();
	for (const { facts, ...event } of events) {
		const { files = [], reusedFrom } = JSON.parse(facts);
		for (const file of files) {
			const key = JSON.stringify([
				event.runId,
				event.taskId,
				file.path,
				file.digest
			]);
			if (!references.has(key)) references.set(key, {
				...file,
				...event,
				sourceRunId: reusedFrom?.runId ?? null
			});
		}
	}
	return [...references.values()];
}
function listBlobs({ files }) {
	return entriesOf(files.folder, /^[\da-f]{64}$/).map(({ name, sizeBytes, changed }) => ({
		digest: `sha256:${name}`,
		sizeBytes,
		storedAt: changed.toISOString()
	}));
}
async function collectBlobs(history, env, before, dryRun) {
	const { referenced, anyIsLive } = await useOfBlobs(history, env);
	const leasedSince = new Date(Date.now() - require_gc.LEASE_MS);
	const cutoff = (anyIsLive && leasedSince < before ? leasedSince : before).toISOString();
	const blobs = listBlobs(history);
	const unused = blobs.filter(({ digest, storedAt }) => !referenced.has(digest) && storedAt <= cutoff);
	const temporary = entriesOf(history.files.folder, /^[\da-f-]{36}\.tmp$/);
	const stale = temporary.filter(({ changed }) => changed < leasedSince);
	const paths = [...unused.map(({ digest }) => history.files.pathOf(digest)), ...stale.map(({ name }) => (0, node_path.join)(history.files.folder, name))];
	if (!dryRun) for (const path of paths) require_disk.onDisk(`delete ${path}`, () => (0, node_fs.rmSync)(path, { force: true }));
	return {
		considered: blobs.length,
		removed: unused.map(({ digest }) => digest),
		reclaimedBytes: [...unused, ...stale].reduce((sum, { sizeBytes }) => sum + sizeBytes, 0),
		temporaryFilesConsidered: temporary.length,
		temporaryFilesRemoved: stale.length
	};
}
async function useOfBlobs(history, env) {
	const folder = (0, node_path.dirname)(history.path);
	const neighbours = require_disk.namesIn(folder).map((name) => (0, node_path.join)(folder, name)).flatMap((path) => path.endsWith(".live") ? path.slice(0, -require_state_folder.LIVE_SUFFIX.length) : isHistory(path) ? path : []);
	const referenced = /* @__PURE__ */ new Set();
	let anyIsLive = false;
	for (const path of /* @__PURE__ */ new Set([history.path, ...neighbours])) {
		for (const { digest } of await fileReferences(new require_store.Store(path, env))) referenced.add(digest);
		anyIsLive ||= new require_state_folder.StateFolder(path).list(".journal").length > 0;
	}
	return {
		referenced,
		anyIsLive
	};
}
function isHistory(path) {
	const header = Buffer.alloc(72);
	try {
		if ((0, node_fs.statSync)(path).isFile()) require_disk.withFile(path, "r", (descriptor) => (0, node_fs.readSync)(descriptor, header));
	} catch (error) {
		if (require_errors.codeOf(error) !== "ENOENT" && require_errors.codeOf(error) !== "EACCES") throw require_disk.storageError(`read ${path}`, error);
	}
	return header.readUInt32BE(APPLICATION_ID_OFFSET) === require_store.APPLICATION_ID;
}
function entriesOf(folder, pattern) {
	return require_disk.namesIn(folder).filter((name) => pattern.test(name)).flatMap((name) => {
		const stats = (0, node_fs.statSync)((0, node_path.join)(folder, name), { throwIfNoEntry: false });
		return stats ? [{
			name,
			sizeBytes: stats.size,
			changed: new Date(Math.floor(stats.mtimeMs))
		}] : [];
	});
}

// src/cli/agentctl/commands/artifacts.ts
const list = async (invocation) => {
	const history = require_history.historyFor(invocation);
	const run = invocation.text("run");
	if (invocation.has("task") && run === void 0) invocation.refuse("--task needs --run");
	const stored = run === void 0 ? void 0 : await history.readRun(run);
	const runId = stored?.created.runId;
	const task = stored && require_stored_run.taskFlagOf(invocation, stored);
	const references = (await fileReferences(history.store)).filter((reference) => (runId ?? reference.runId) === reference.runId && (task ?? reference.taskId) === reference.taskId);
	const digests = new Set(references.map(({ digest }) => digest));
	const blobs = listBlobs(history).filter(({ digest }) => runId === void 0 || digests.has(digest));
	return {
		kind: "ArtifactList",
		data: {
			references: references.map(referenceView),
			blobs
		},
		text: referenceTable(references)
	};
};
const inspect = async (invocation) => {
	const history = require_history.historyFor(invocation);
	const digest = digestIn(invocation);
	const references = await referencesTo(history, digest);
	const blob = listBlobs(history).find((candidate) => candidate.digest === digest);
	if (!blob) throw absent(invocation, history, digest, references);
	return {
		kind: "ArtifactInspection",
		data: {
			blob,
			references: references.map(referenceView)
		},
		text: `${blob.sizeBytes} bytes in ${history.files.pathOf(digest)}\n${referenceTable(references)}`
	};
};
const verify = async (invocation) => {
	if (invocation.has("all") === (invocation.optionalOperand("DIGEST") !== void 0)) invocation.refuse("give either a DIGEST or --all");
	const history = require_history.historyFor(invocation);
	const artifacts = [];
	for (const digest of invocation.has("all") ? await expectedDigests(history) : [digestIn(invocation)]) {
		const error = await contentOf(invocation, history, digest).then(() => null, require_errors.messageOf);
		artifacts.push({
			digest,
			valid: error === null,
			error
		});
	}
	const faults = artifacts.flatMap(({ error }) => error ?? []);
	return {
		kind: "ArtifactVerification",
		data: {
			valid: faults.length === 0,
			artifacts
		},
		text: [...faults, `Files intact: ${artifacts.length - faults.length} of ${artifacts.length}.`].join("\n"),
		exit: faults.length > 0 ? "storage" : void 0
	};
};
const exportArtifact = async (invocation) => {
	const history = require_history.historyFor(invocation);
	const digest = digestIn(invocation);
	const destination = (0, node_path.resolve)(invocation.operand("DEST"));
	const content = await contentOf(invocation, history, digest);
	const references = await referencesTo(history, digest);
	const isExecutable = references.some(({ executable }) => executable);
	const [only] = references.every(({ type }) => type) ? references : [];
	if (only?.type === "folder") invocation.refuse(`${require_untrusted.defuseLine(only.path)} is a folder, and has no content to export`);
	const existing = require_disk.onDisk(`write ${destination}`, () => (0, node_fs.lstatSync)(destination, { throwIfNoEntry: false }));
	if (existing && !existing.isFile()) invocation.refuse(`${destination} is not a regular file: name one as DEST`);
	if (existing && !invocation.has("overwrite")) invocation.refuse(`${destination} exists: --overwrite replaces it`);
	require_disk.onDisk(`write ${destination}`, () => {
		(0, node_fs.mkdirSync)((0, node_path.dirname)(destination), { recursive: true });
		require_disk.replaceFile(destination, content, { stagingPath: (0, node_path.resolve)(destination, "..", `${(0, node_crypto.randomUUID)()}.tmp`) });
		if (isExecutable) (0, node_fs.chmodSync)(destination, 448);
	});
	return {
		kind: "ArtifactExport",
		data: {
			digest,
			destination,
			overwritten: existing !== void 0
		},
		text: `Wrote ${content.length} bytes to ${destination}${only ? `: the target of the link ${require_untrusted.defuseLine(only.path)}` : ""}.`
	};
};
const gc = async (invocation) => {
	const [before, dryRun] = [require_gc.cutoffOf(invocation), invocation.has("dry-run")];
	const report = await collectBlobs(require_history.historyFor(invocation), invocation.env, before, dryRun);
	const { removed, considered, reclaimedBytes } = report;
	return {
		kind: "ArtifactGarbageCollection",
		data: {
			dryRun,
			before: before.toISOString(),
			report
		},
		text: `${dryRun ? "Would remove" : "Removed"} ${removed.length} of ${considered} files, ${reclaimedBytes} bytes.`
	};
};
function digestIn(invocation) {
	const text = invocation.operand("DIGEST");
	return `sha256:${/^(?:sha256:)?([\da-f]{64})$/.exec(text.toLowerCase())?.[1] ?? invocation.refuse(`DIGEST is sha256: and 64 hexadecimal digits, not "${text}"`)}`;
}
async function expectedDigests(history) {
	const references = (await fileReferences(history.store)).filter(({ withheld }) => !withheld);
	return new Set([...references, ...listBlobs(history)].map(({ digest }) => digest));
}
async function referencesTo(history, digest) {
	return (await fileReferences(history.store)).filter((reference) => reference.digest === digest);
}
async function contentOf(invocation, history, digest) {
	const content = await history.files.get(digest);
	if (!content) throw absent(invocation, history, digest, await referencesTo(history, digest));
	return content;
}
function absent(invocation, history, digest, [reference]) {
	const message = reference?.withheld ? `${reference.path} (${digest}) held a secret, so its content was not kept` : `there is no file ${digest} in ${history.files.folder}`;
	return new require_errors.AgentctlError("storage", message, { hint: `List the kept files: ${invocation.suggest("artifacts", "list")}` });
}
const mediaTypes = {
	file: "application/octet-stream",
	link: "inode/symlink",
	folder: "inode/directory"
};
function referenceView(reference) {
	const { runId, taskId, path, type, digest, sourceRunId, createdAt, withheld } = reference;
	return {
		runId,
		taskId,
		logicalPath: path,
		logicalName: (0, node_path.basename)(path),
		mediaType: mediaTypes[type ?? "file"],
		digest,
		sourceRunId,
		sourceTaskId: sourceRunId && taskId,
		createdAt,
		withheld: withheld ?? false
	};
}
function referenceTable(references) {
	if (references.length === 0) return "No kept file is referred to.";
	return require_columns.columns([[
		"RUN",
		"TASK",
		"PATH",
		"BYTES",
		"DIGEST"
	], ...references.map(({ runId, taskId, path, type, sizeBytes, digest, withheld }) => [
		runId,
		taskId,
		require_untrusted.defuseLine(path),
		withheld ? "withheld" : type ?? String(sizeBytes),
		digest
	])]);
}

exports.exportArtifact = exportArtifact;
exports.gc = gc;
exports.inspect = inspect;
exports.list = list;
exports.verify = verify;