"use strict";

let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_fold = require("./fold.js");
const require_file_store = require("./file-store.js");
const require_store = require("./store.js");
let node_fs = require("node:fs");
let node_util = require("node:util");
const require_disk = require("./disk.js");
const require_state_folder = require("./state-folder.js");

// src/store/journal-writer.ts
const BUFFER_CHARACTERS = 262144;
const RESERVE_BYTES = 262144;
const syncData = (0, node_util.promisify)(node_fs.fdatasync);
var JournalWriter = class {
	folder;
	content;
	vault;
	finish;
	path;
	inboxPath;
	descriptor;
	buffer = "";
	writtenBytes;
	reservedBytes = 0;
	openEffects = 0;
	fault;
	newestSync;
	syncIsWaiting = false;
	closing;
	constructor(folder, content, vault, finish) {
		this.folder = folder;
		this.content = content;
		this.vault = vault;
		this.finish = finish;
		const { runId, base, events } = content;
		this.path = folder.pathOf(runId, "journal");
		this.inboxPath = folder.pathOf(runId, "inbox");
		const text = require_store.headerLine(runId, base) + events.map((event) => require_store.eventLine(event, vault)).join("");
		require_disk.replaceFile(this.path, text, {
			stagingPath: folder.stagingPath,
			durable: events.length > 0
		});
		this.descriptor = require_disk.onDisk(`open ${this.path}`, () => (0, node_fs.openSync)(this.path, "r+"));
		this.writtenBytes = require_disk.onDisk(`read ${this.path}`, () => (0, node_fs.readFileSync)(this.descriptor).length);
	}
	append(event) {
		if (this.fault) throw this.fault;
		this.content.events.push(event);
		if (event.kind === "effect.started") this.openEffects++;
		if (event.kind === "effect.ended") this.openEffects--;
		this.buffer += require_store.eventLine(event, this.vault);
		if (this.buffer.length > BUFFER_CHARACTERS) this.flush();
	}
	flush() {
		if (this.fault) throw this.fault;
		if (this.buffer === "") return;
		try {
			(0, node_fs.writeFileSync)(this.descriptor, this.buffer);
		} catch (error) {
			throw this.fail(error);
		}
		this.writtenBytes += Buffer.byteLength(this.buffer);
		this.buffer = "";
	}
	async sync() {
		if (this.fault) throw this.fault;
		if (!this.syncIsWaiting) {
			this.syncIsWaiting = true;
			this.newestSync = this.syncAfter(this.newestSync);
		}
		await this.newestSync;
	}
	takeInbox() {
		if (this.closing) return [];
		const messages = require_store.readInbox(this.inboxPath, this.vault).slice(this.content.delivered);
		if (messages.length === 0) return [];
		const line = require_store.deliveredLine(this.content.delivered += messages.length);
		queueMicrotask(() => this.buffer += line);
		return messages.map((message) => {
			const { seq, time, withheld, ...event } = require_fold.decodeEvent(message);
			return event;
		});
	}
	close() {
		return this.closing ??= this.end();
	}
	async syncAfter(previous) {
		await previous;
		this.syncIsWaiting = false;
		this.flush();
		const size = this.writtenBytes;
		try {
			if (previous) this.reserve();
			if (this.openEffects > 1) await syncData(this.descriptor);
			else (0, node_fs.fdatasyncSync)(this.descriptor);
			if (!previous) this.folder.sync();
		} catch (error) {
			throw this.fail(error);
		}
		this.buffer += require_store.syncedLine(size);
		this.flush();
	}
	reserve() {
		const { descriptor, writtenBytes } = this;
		if (writtenBytes < this.reservedBytes) return;
		const zeros = Buffer.alloc(RESERVE_BYTES);
		this.reservedBytes = writtenBytes + (0, node_fs.writeSync)(descriptor, zeros, 0, zeros.length, writtenBytes);
	}
	async end() {
		await Promise.allSettled([this.newestSync]);
		await Promise.allSettled([Promise.resolve().then(() => this.flush())]);
		this.fail(/* @__PURE__ */ new Error("the journal is closed"));
		try {
			await this.finish();
		} catch (error) {
			await Promise.allSettled([syncData(this.descriptor)]);
			const { message, hint } = require_disk.storageError(`save the run ${this.content.runId}`, error);
			const kept = `The run stays in ${this.path}, and the next command adds it to the database.`;
			throw new require_errors.AgentctlError("storage", message, {
				hint: [hint, kept].join(" ").trim(),
				cause: error
			});
		} finally {
			(0, node_fs.closeSync)(this.descriptor);
		}
	}
	fail(error) {
		return this.fault ??= require_disk.storageError(`write ${this.path}`, error);
	}
};

// src/store/run-lookup.ts
const LISTED_CANDIDATES = 10;
function unknownRun(database, runId) {
	return new require_errors.AgentctlError("storage", `there is no run "${runId}" in ${database.name}`, { hint: "List the runs with \"agentctl runs list\", or name another database with --db." });
}
function findRun(database, wanted) {
	const runIds = require_store.selectRuns(database).map(({ runId }) => runId);
	if (runIds.includes(wanted)) return wanted;
	const matches = wanted === "latest" ? runIds.slice(0, 1) : runIds.filter((id) => wanted && id.startsWith(wanted));
	if (matches[0] === void 0) throw unknownRun(database, wanted);
	if (matches.length === 1) return matches[0];
	const listed = matches.slice(0, LISTED_CANDIDATES).join(", ") + (matches.length > LISTED_CANDIDATES ? ", …" : "");
	throw new require_errors.AgentctlError("storage", `"${wanted}" is the start of ${matches.length} runs: ${listed}`, { hint: "Give more of the id." });
}
function findRunOf(database, what, id) {
	const runId = database.value(`SELECT run_id FROM events
     WHERE kind IN ('effect.started', 'approval.requested') AND json_extract(facts, ?) = ?
     ORDER BY time LIMIT 1`, [`$.${what}Id`, id]);
	if (typeof runId === "string") return runId;
	throw new require_errors.AgentctlError("storage", `there is no ${what} "${id}" in ${database.name}`, { hint: `List a run's ${what}s with "agentctl ${what}s list RUN", and give the whole id.` });
}

// src/store/history.ts
var History = class {
	path;
	files;
	store;
	constructor(databasePath, { env }) {
		this.path = (0, node_path.resolve)(databasePath);
		this.files = new require_file_store.FolderFileStore((0, node_path.dirname)(this.path));
		this.store = new require_store.Store(this.path, env);
	}
	async createRun(runId, earlier) {
		const { journal } = await this.openJournal(runId, ({ database }) => {
			if (earlier || require_store.selectHead(database, runId) === "") return [...earlier ?? []];
			throw new require_errors.AgentctlError("storage", `${database.name} already holds a run ${runId}`);
		});
		return journal;
	}
	continueRun(runId) {
		return this.openJournal(runId, (tables) => knownEvents(tables, runId));
	}
	resolveRunId(idOrPrefixOrLatest) {
		return this.store.viewRuns(({ database }) => findRun(database, idOrPrefixOrLatest));
	}
	readEvents(runId) {
		return this.store.viewRuns((tables) => knownEvents(tables, runId));
	}
	readRun(idOrPrefixOrLatest) {
		return this.store.viewRuns((tables) => require_fold.foldEvents(knownEvents(tables, findRun(tables.database, idOrPrefixOrLatest))));
	}
	async isLive(runId) {
		return await require_store.liveHolder(new require_state_folder.StateFolder(this.path).pathOf(runId, "writer")) !== void 0;
	}
	async send(runId, sent, secrets, check) {
		await this.store.locked((access) => {
			const { folder } = access;
			const [file] = require_store.readJournalFiles(folder, [runId]);
			const messages = require_store.toMessages([sent].flat(), secrets);
			if (!file) {
				access.change((tables) => {
					const events = knownEvents(tables, runId);
					check?.(require_fold.foldEvents(events));
					require_store.insertRun(tables, runId, require_store.withMessages(events, messages));
				});
				return;
			}
			access.view((tables) => {
				const { events, delivered } = require_store.contentOf(file, tables);
				const waiting = require_store.readInbox(folder.pathOf(runId, "inbox"), tables.vault).slice(delivered);
				check?.(require_fold.foldEvents(require_store.withMessages(events, waiting)));
				require_store.addToInbox(folder, runId, messages, tables.vault);
			});
		});
	}
	listRuns() {
		return this.store.viewRuns(({ database }) => require_store.selectRuns(database));
	}
	async exclusively(runId, what, work) {
		const folder = new require_state_folder.StateFolder(this.path);
		folder.create();
		const release = await require_store.acquireLock(folder.pathOf(`${runId}.recovery`, "writer"), what, 0);
		return work().finally(release);
	}
	runOfEffect(effectId) {
		return this.store.viewRuns(({ database }) => findRunOf(database, "effect", effectId));
	}
	runOfApproval(approvalId) {
		return this.store.viewRuns(({ database }) => findRunOf(database, "approval", approvalId));
	}
	openJournal(runId, earlierEvents) {
		return this.store.locked(async (access) => {
			const release = await require_store.acquireLock(access.folder.pathOf(runId, "writer"), `the run ${runId}`, 0);
			try {
				if (access.journalledRuns().includes(runId)) access.foldIn([runId]);
				return access.view((tables) => {
					const { database, vault } = tables;
					const events = earlierEvents(tables);
					const content = {
						runId,
						base: require_store.selectHead(database, runId),
						events: [...events],
						delivered: 0,
						place: require_store.placeAfterAllRuns(database)
					};
					const finish = () => this.store.locked((later) => saveRun(later, content, vault), { recover: false }).finally(release);
					return {
						journal: new JournalWriter(access.folder, content, vault, finish),
						events
					};
				});
			} catch (error) {
				release();
				throw error;
			}
		});
	}
};
function saveRun(access, content, vault) {
	access.change((tables) => {
		const isNew = tables.database.foundVersion === 0;
		if (isNew) vault.register(tables.database);
		require_store.foldJournal(isNew ? {
			...tables,
			vault
		} : tables, access.folder, content);
	});
	require_store.deleteJournal(access.folder, content.runId);
}
function knownEvents(tables, runId) {
	const events = require_store.selectEvents(tables, runId);
	if (events.length === 0) throw unknownRun(tables.database, runId);
	return events;
}

Object.defineProperty(exports, "History", {
  enumerable: true,
  get: function () {
    return History;
  }
});