"use strict";

let node_fs = require("node:fs");
const require_errors = require("./errors.js");
const require_disk = require("./disk.js");
const require_fold = require("./fold.js");
const require_json = require("./json.js");
const require_ledger = require("./ledger.js");
const require_digest = require("./digest.js");
let node_path = require("node:path");
let node_timers_promises = require("node:timers/promises");
let node_crypto = require("node:crypto");
let node_events = require("node:events");
let node_net = require("node:net");
let node_os = require("node:os");
const require_sqlite = require("./sqlite.js");
const require_state_folder = require("./state-folder.js");

// src/store/migrations.ts
const APPLICATION_ID = 0x6163746c;
const migrations = [`CREATE TABLE events (
     run_id TEXT NOT NULL,
     seq INTEGER NOT NULL,
     kind TEXT NOT NULL,
     task TEXT,
     time TEXT NOT NULL,
     facts TEXT NOT NULL,
     "values" TEXT,
     values_digest TEXT NOT NULL,
     hash TEXT NOT NULL,
     PRIMARY KEY (run_id, seq)
   );
   CREATE TABLE runs (
     run_id TEXT PRIMARY KEY,
     workflow TEXT NOT NULL,
     mode TEXT NOT NULL,
     state TEXT NOT NULL,
     parent_run_id TEXT,
     source_run_id TEXT,
     created_at TEXT NOT NULL,
     updated_at TEXT NOT NULL,
     head TEXT NOT NULL
   ) WITHOUT ROWID;
   CREATE TABLE memory (
     namespace TEXT NOT NULL,
     key TEXT NOT NULL,
     entry TEXT NOT NULL,
     embedding TEXT,
     embedding_provider TEXT,
     embedding_dimensions INTEGER,
     created_at TEXT NOT NULL,
     updated_at TEXT NOT NULL,
     expires_at TEXT,
     PRIMARY KEY (namespace, key)
   );
   CREATE TABLE encryption (key_id TEXT NOT NULL, key_env TEXT NOT NULL, key_check TEXT NOT NULL);
   CREATE TABLE files (digest TEXT PRIMARY KEY, content BLOB NOT NULL);`];
const SCHEMA_VERSION = migrations.length;

// src/store/database.ts
var Database = class {
	name;
	foundVersion;
	connection;
	constructor(sqlite, name, bytes) {
		this.name = name;
		this.connection = new sqlite.Database(bytes);
		try {
			this.foundVersion = bytes?.length ? this.check(bytes.length) : 0;
			this.migrate();
		} catch (error) {
			this.close();
			throw error instanceof require_errors.AgentctlError ? error : this.damaged(require_errors.messageOf(error), error);
		}
	}
	rows(sql, parameters = []) {
		const [result] = require_disk.onDisk(`use ${this.name}`, () => this.connection.exec(sql, parameters));
		if (!result) return [];
		return result.values.map((values) => Object.fromEntries(result.columns.map((column, i) => [column, values[i]])));
	}
	*eachRow(sql, parameters) {
		const use = `use ${this.name}`;
		const statement = require_disk.onDisk(use, () => this.connection.prepare(sql, parameters));
		const next = () => statement.step() ? statement.get() : void 0;
		try {
			for (let row = require_disk.onDisk(use, next); row; row = require_disk.onDisk(use, next)) yield row;
		} finally {
			statement.free();
		}
	}
	value(sql, parameters = []) {
		return Object.values(this.rows(sql, parameters)[0] ?? {})[0];
	}
	run(sql, parameters) {
		return require_disk.onDisk(`use ${this.name}`, () => this.connection.run(sql, parameters).getRowsModified());
	}
	runEach(sql, parameterLists) {
		require_disk.onDisk(`use ${this.name}`, () => {
			const statement = this.connection.prepare(sql);
			try {
				for (const parameters of parameterLists) statement.run(parameters);
			} finally {
				statement.free();
			}
		});
	}
	compact() {
		this.run("PRAGMA secure_delete = ON; VACUUM");
	}
	export() {
		return require_disk.onDisk(`export ${this.name}`, () => this.connection.export());
	}
	close() {
		this.connection.close();
	}
	check(sizeBytes) {
		const pragma = (name) => this.connection.exec(`PRAGMA ${name}`)[0]?.values[0]?.[0];
		if (pragma("application_id") !== 0x6163746c) throw new require_errors.AgentctlError("storage", `${this.name} is a SQLite database of another program`, { hint: "It was left as it is. Choose another file with --db." });
		const version = Number(pragma("user_version"));
		if (version > SCHEMA_VERSION) throw new require_errors.AgentctlError("storage", `${this.name} has schema version ${version}, which is newer than this agentctl's ${SCHEMA_VERSION}`, { hint: "Upgrade agentctl, or choose another file with --db." });
		if (sizeBytes < Number(pragma("page_count")) * Number(pragma("page_size"))) throw this.damaged("its end is missing");
		const verdict = String(pragma("quick_check(1)"));
		if (verdict !== "ok") throw this.damaged(verdict.replace(/^\*\*\*.*\n/, ""));
		return version;
	}
	migrate() {
		if (this.foundVersion === SCHEMA_VERSION) return;
		this.connection.exec(`BEGIN; ${migrations.slice(this.foundVersion).join("\n")}
       PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${SCHEMA_VERSION}; COMMIT`);
	}
	damaged(reason, cause) {
		return new require_errors.AgentctlError("storage", `${this.name} is damaged or is no agentctl database: ${reason}`, {
			hint: "It was left as it is. Restore it from a backup, move it away, or choose another file with --db.",
			cause
		});
	}
};

// src/store/database-file.ts
const HEADER_BYTES = 100;
let kept;
function loadDatabase(sqlite, path) {
	const open = (version, read) => {
		if (kept?.version === version) return kept.database;
		forgetDatabase();
		kept = {
			database: new Database(sqlite, path, read?.()),
			version
		};
		return kept.database;
	};
	const openFile = (descriptor) => open(versionOf(path, descriptor), () => (0, node_fs.readFileSync)(descriptor));
	return require_disk.onDisk(`read ${path}`, () => require_disk.unlessMissing(() => require_disk.withFile(path, "r", openFile)) ?? open(path));
}
function saveDatabase(database, path, stagingPath) {
	require_disk.replaceFile(path, database.export(), { stagingPath });
}
function forgetDatabase() {
	kept?.database.close();
	kept = void 0;
}
function versionOf(path, descriptor) {
	const { ino, size, ctimeNs } = (0, node_fs.fstatSync)(descriptor, { bigint: true });
	const header = Buffer.alloc(HEADER_BYTES);
	(0, node_fs.readSync)(descriptor, header, 0, HEADER_BYTES, 0);
	return [
		path,
		ino,
		size,
		ctimeNs,
		header.toString("hex")
	].join("\0");
}

// src/store/journal-format.ts
const FORMAT = "agentctl.journal.v1";
function headerLine(runId, base) {
	return checkedLine([
		FORMAT,
		runId,
		base
	]);
}
function deliveredLine(count) {
	return checkedLine(["delivered", count]);
}
function syncedLine(size) {
	return checkedLine(["synced", size]);
}
function eventLine(event, vault) {
	return `${JSON.stringify(vault.encryptEvent(event))}\n`;
}
function checkedLine(fields) {
	return `${JSON.stringify([...fields, require_digest.sha256(JSON.stringify(fields)).slice(0, 16)])}\n`;
}
function completeLines(bytes) {
	const lines = [];
	for (let start = 0, end; (end = bytes.indexOf("\n", start)) >= 0; start = end + 1) lines.push(bytes.toString("utf8", start, end + 1));
	return lines;
}
function withoutZeros(bytes) {
	const firstZero = bytes.indexOf(0);
	if (firstZero < 0) return bytes;
	const newest = [...bytes.toString("latin1").matchAll(/\["synced",(\d+),"\w+"]\n/g)].at(-1);
	return newest && Number(newest[1]) <= firstZero ? bytes.subarray(0, firstZero) : bytes;
}
function parseJournal(bytes, runId, vault, path) {
	const content = {
		runId,
		base: "",
		events: [],
		delivered: 0
	};
	if (bytes.length === 0) return content;
	const [header = "", ...lines] = completeLines(withoutZeros(bytes));
	try {
		content.base = /"([\da-f]{64})","\w+"]\n$/.exec(header)?.[1] ?? "";
		if (header !== headerLine(runId, content.base)) throw new Error(`${path} is damaged, or is not a journal of ${runId} in the format ${FORMAT}`);
		for (const [index, line] of lines.entries()) {
			const count = Number(/^\["\w+",(\d+)/.exec(line)?.[1]);
			if (count >= 0 && line === syncedLine(count)) continue;
			if (count >= 0 && line === deliveredLine(count)) content.delivered = count;
			else content.events.push(parseEventLine(line, index + 2, vault, path));
		}
		require_fold.assertIntact(content.events, path);
	} catch (cause) {
		throw unusableFile(require_errors.messageOf(cause), cause);
	}
	return content;
}
function parseEventLine(line, lineNumber, vault, path) {
	const event = tryParse(line);
	if (!isStoredEvent(event)) throw unusableFile(`${path} is damaged: line ${lineNumber} is not an event`);
	return vault.openEvent(event, path);
}
function unusableFile(message, cause) {
	return new require_errors.AgentctlError("storage", message, {
		hint: "The file was left as it is. It may record effects that happened: read it, then move it out of its folder to go on without it.",
		cause
	});
}
function tryParse(line) {
	try {
		return JSON.parse(line);
	} catch {
		return;
	}
}
function isStoredEvent(value) {
	if (typeof value !== "object" || value === null) return false;
	const { seq, kind, task, time, facts, values, valuesDigest, hash } = value;
	return typeof seq === "number" && [
		kind,
		time,
		facts,
		valuesDigest,
		hash
	].every((field) => typeof field === "string") && [task, values].every((field) => field === null || typeof field === "string");
}

// src/store/inbox.ts
function toMessages(events, secrets) {
	return events.map((event) => require_ledger.storedEventOf(event, secrets).stored);
}
function readInbox(path, vault) {
	if (!(0, node_fs.existsSync)(path)) return [];
	return completeLines(require_disk.onDisk(`read ${path}`, () => (0, node_fs.readFileSync)(path))).map((line, index) => {
		const message = parseEventLine(line, index + 1, vault, path);
		require_fold.assertIntact([message], path);
		return message;
	});
}
function addToInbox(folder, runId, messages, vault) {
	const path = folder.pathOf(runId, "inbox");
	const lines = [...readInbox(path, vault), ...messages].map((event) => eventLine(event, vault));
	require_disk.replaceFile(path, lines.join(""), folder);
}
function withMessages(events, messages) {
	const all = [...events];
	for (const message of messages) {
		const { kind, task, time, facts } = message;
		const { values } = require_fold.decodeEvent(message);
		all.push(require_fold.chainEvent(all.at(-1), {
			kind,
			task,
			time,
			facts,
			values: values ? require_json.stringifyJson(values) : null
		}));
	}
	return all;
}

// src/store/run-table.ts
function selectRuns(database) {
	return database.rows(`SELECT run_id AS runId, workflow, mode, state, parent_run_id AS parentRunId, source_run_id AS sourceRunId,
       (SELECT time FROM events WHERE events.run_id = runs.run_id AND seq = 1) AS createdAt, updated_at AS updatedAt
     FROM runs ORDER BY created_at DESC, run_id DESC`);
}
function placeAfterAllRuns(database) {
	const newestMs = Date.parse(String(database.value("SELECT max(created_at) FROM runs")));
	return newestMs >= Date.now() ? new Date(newestMs + 1).toISOString() : void 0;
}
function selectHead(database, runId) {
	return String(database.value("SELECT head FROM runs WHERE run_id = ?", [runId]) ?? "");
}
function selectEvents({ database, vault }, runId) {
	const where = `run ${runId} in ${database.name}`;
	const events = database.rows(`SELECT seq, kind, task, time, facts, "values", values_digest AS valuesDigest, hash
       FROM events WHERE run_id = ? ORDER BY seq`, [runId]).map((row) => {
		if (isStoredEvent(row)) return vault.openEvent(row, where);
		throw new require_errors.AgentctlError("storage", `${where} is damaged: one of its rows is not an event`);
	});
	require_fold.assertIntact(events, where);
	if ((events.at(-1)?.hash ?? "") !== selectHead(database, runId)) throw new require_errors.AgentctlError("storage", `${where} is damaged: it does not end with the event that was saved last`);
	return events;
}
function insertRun({ database, vault }, runId, events, place) {
	const [first, last] = [events[0], events.at(-1)];
	if (!first || !last) return;
	const createdAt = database.value("SELECT created_at FROM runs WHERE run_id = ?", [runId]) ?? place ?? first.time;
	deleteRuns(database, [runId]);
	database.runEach("INSERT INTO events VALUES (?, ?, ?, ?, ?, CAST(? AS TEXT), CAST(? AS TEXT), ?, ?)", rowsOf(runId, events, vault));
	const created = newestFacts(events, "run.created");
	database.run("INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", [
		runId,
		newestFacts(events, "plan.adopted")?.name ?? "",
		created?.mode ?? "execute",
		stateOf(events),
		created?.parentRunId ?? null,
		created?.sourceRunId ?? null,
		createdAt,
		last.time,
		last.hash
	]);
}
function* rowsOf(runId, events, vault) {
	for (const event of events) {
		const { seq, kind, task, time, facts, values, valuesDigest, hash } = vault.encryptEvent(event);
		yield [
			runId,
			seq,
			kind,
			task,
			time,
			Buffer.from(facts),
			values && Buffer.from(values),
			valuesDigest,
			hash
		];
	}
}
function deleteRuns(database, runIds) {
	const parameters = runIds.map((runId) => [runId]);
	database.runEach("DELETE FROM events WHERE run_id = ?", parameters);
	database.runEach("DELETE FROM runs WHERE run_id = ?", parameters);
}
function newestFacts(events, kind) {
	const event = events.findLast((candidate) => candidate.kind === kind);
	return event && JSON.parse(event.facts);
}
function stateOf(events) {
	return newestFacts(events.slice(events.findLastIndex(({ kind }) => kind === "attempt.started") + 1), "attempt.ended")?.verdict ?? "running";
}

// src/store/journal-fold.ts
function readJournalFiles(folder, runIds) {
	return runIds.flatMap((runId) => {
		const path = folder.pathOf(runId, "journal");
		const bytes = require_disk.onDisk(`read ${path}`, () => require_disk.unlessMissing(() => readWritten(path)));
		return bytes ? [{
			runId,
			path,
			bytes
		}] : [];
	});
}
function readWritten(path) {
	const bytes = (0, node_fs.readFileSync)(path);
	const firstZero = bytes.indexOf(0);
	return firstZero >= 0 && bytes.includes("\n", firstZero) && (0, node_fs.readFileSync)(path)[firstZero] !== 0 ? bytes.subarray(0, firstZero) : bytes;
}
function contentOf({ bytes, runId, path }, { vault }) {
	return parseJournal(bytes, runId, vault, path);
}
function foldJournal(tables, folder, journal) {
	if (!isNews(tables, folder, journal)) return;
	const messages = readInbox(folder.pathOf(journal.runId, "inbox"), tables.vault).slice(journal.delivered);
	insertRun(tables, journal.runId, withMessages(journal.events, messages), journal.place);
}
function overlayJournal(tables, folder, journal) {
	if (isNews(tables, folder, journal)) insertRun(tables, journal.runId, journal.events);
}
function deleteJournal(folder, runId) {
	for (const path of [folder.pathOf(runId, "inbox"), folder.pathOf(runId, "journal")]) require_disk.onDisk(`delete ${path}`, () => (0, node_fs.rmSync)(path, { force: true }));
}
function isNews({ database }, folder, { runId, base, events }) {
	const last = events.at(-1);
	if (!last) return false;
	const head = selectHead(database, runId);
	if (head === base || head === "") return true;
	if (database.value("SELECT hash FROM events WHERE run_id = ? AND seq = ?", [runId, last.seq]) === last.hash) return false;
	if (events.some(({ hash }) => hash === head)) return true;
	throw unusableFile(`${folder.pathOf(runId, "journal")} does not continue the run of that id in ${database.name}`);
}

// src/store/lock-holder.ts
const textOf = (path) => require_disk.unlessMissing(() => (0, node_fs.readFileSync)(path, "utf8")) ?? "";
const pidNamespace = require_disk.unlessMissing(() => (0, node_fs.readlinkSync)("/proc/self/ns/pid")) ?? "";
const host = require_digest.sha256((0, node_os.hostname)() + textOf("/etc/machine-id") + pidNamespace).slice(0, 8);
const boot = textOf("/proc/sys/kernel/random/boot_id").slice(0, 8);
function newHolderName() {
	return [
		host,
		boot,
		process.pid,
		(0, node_crypto.randomBytes)(6).toString("hex")
	].join("-");
}
function describeHolder(name) {
	const [itsHost, , pid = "?"] = name.split("-");
	return itsHost === host ? `process ${pid}` : `process ${pid} of another machine or container`;
}
async function announceHolder(folder, name) {
	const server = (0, node_net.createServer)((socket) => socket.destroy()).unref();
	if (!(boot !== "" && await atShortPath(folder, name, (path) => (0, node_events.once)(server.listen({
		path,
		exclusive: true
	}), "listening")).then(() => true, () => false))) (0, node_fs.writeFileSync)((0, node_path.join)(folder, name), "");
	return () => server.close();
}
async function mayBeAlive(folder, name) {
	const entry = (0, node_fs.lstatSync)((0, node_path.join)(folder, name), { throwIfNoEntry: false });
	const [itsHost, itsBoot, pid] = name.split("-");
	if (!entry || pid === void 0) return false;
	if (itsBoot === boot && entry.isSocket()) return answers(folder, name);
	return itsHost !== host || itsBoot === boot && processExists(Number(pid));
}
async function answers(folder, name) {
	try {
		await atShortPath(folder, name, async (path) => {
			const socket = (0, node_net.connect)(path);
			await (0, node_events.once)(socket, "connect");
			socket.destroy();
		});
		return true;
	} catch (error) {
		return require_errors.codeOf(error) !== "ECONNREFUSED" && (0, node_fs.existsSync)((0, node_path.join)(folder, name));
	}
}
async function atShortPath(folder, name, use) {
	const descriptor = (0, node_fs.openSync)(folder, "r");
	try {
		await use(`/proc/self/fd/${descriptor}/${name}`);
	} finally {
		(0, node_fs.closeSync)(descriptor);
	}
}
function processExists(pid) {
	try {
		return process.kill(pid, 0);
	} catch (error) {
		return require_errors.codeOf(error) !== "ESRCH";
	}
}

// src/store/lock.ts
const CLAIM_SUFFIX = ".claim";
const RETRY_MS = 10;
const REFUSAL_PATIENCE_MS = 6e4;
const occupiedCodes = [
	"ENOTEMPTY",
	"EEXIST",
	...process.platform === "win32" ? ["EPERM"] : []
];
async function liveHolder(path) {
	return (await survey(path)).alive;
}
async function acquireLock(path, what, patienceMs) {
	const name = newHolderName();
	const claim = (0, node_path.join)((0, node_path.dirname)(path), name + CLAIM_SUFFIX);
	let withdraw;
	try {
		(0, node_fs.mkdirSync)(claim);
		withdraw = await announceHolder(claim, name);
		await moveIn(claim, path, what, patienceMs);
	} catch (error) {
		withdraw?.();
		(0, node_fs.rmSync)(claim, {
			recursive: true,
			force: true
		});
		throw require_disk.storageError(`lock ${what}`, error);
	}
	return () => {
		withdraw();
		vacate(path, [name]);
	};
}
async function clearAbandoned(path) {
	const { alive, dead } = await survey(path);
	if (alive === void 0) vacate(path, dead);
	return alive;
}
function heldError(path, what, holder) {
	return new require_errors.AgentctlError("storage", `${what} is in use by ${describeHolder(holder)}`, { hint: `Wait for it to end. Only if you are sure that it no longer exists, delete ${path}.` });
}
async function moveIn(claim, path, what, patienceMs) {
	let waiting;
	for (;;) {
		try {
			(0, node_fs.renameSync)(claim, path);
			return;
		} catch (error) {
			if (!occupiedCodes.includes(require_errors.codeOf(error) ?? "")) throw error;
			const holder = await clearAbandoned(path);
			if (!waiting || waiting.holder !== holder) waiting = {
				holder,
				sinceMs: performance.now()
			};
			const waitedMs = performance.now() - waiting.sinceMs;
			if (holder !== void 0 && waitedMs >= patienceMs) throw heldError(path, what, holder);
			if (holder === void 0 && waitedMs >= REFUSAL_PATIENCE_MS) throw error;
		}
		await (0, node_timers_promises.setTimeout)(RETRY_MS * (.5 + Math.random()));
	}
}
async function survey(path) {
	const names = require_disk.namesIn(path);
	for (const name of names) if (await mayBeAlive(path, name)) return {
		alive: name,
		dead: []
	};
	return { dead: names };
}
function vacate(path, names) {
	try {
		for (const name of names) (0, node_fs.rmSync)((0, node_path.join)(path, name), { force: true });
		(0, node_fs.rmdirSync)(path);
	} catch (error) {
		if (!["ENOENT", ...occupiedCodes].includes(require_errors.codeOf(error) ?? "")) throw require_disk.storageError(`unlock ${path}`, error);
	}
}

// src/store/cipher.ts
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
function encrypt(key, bytes, associatedData) {
	return Buffer.concat(encryptPieces(key, [bytes], associatedData));
}
function encryptPieces(key, pieces, associatedData) {
	const nonce = (0, node_crypto.randomBytes)(NONCE_BYTES);
	const cipher = (0, node_crypto.createCipheriv)("aes-256-gcm", key, nonce).setAAD(Buffer.from(associatedData));
	return [
		nonce,
		...Array.from(pieces, (piece) => cipher.update(piece)),
		cipher.final(),
		cipher.getAuthTag()
	];
}
function decrypt(key, bytes, associatedData) {
	try {
		const decipher = (0, node_crypto.createDecipheriv)("aes-256-gcm", key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
		decipher.setAAD(Buffer.from(associatedData)).setAuthTag(bytes.subarray(-16));
		return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -16)), decipher.final()]);
	} catch (cause) {
		throw new require_errors.AgentctlError("storage", "cannot decrypt: the key is wrong or the data is damaged", { cause });
	}
}

// src/store/vault.ts
const ENVELOPE = "agentctl.encrypted.v1:";
function isCiphertext(text) {
	return text.startsWith(ENVELOPE);
}
var Vault = class Vault {
	key;
	constructor(key) {
		this.key = key;
	}
	static plain = new Vault();
	static withKey(reference, env) {
		const { keyId, keyEnv } = reference;
		const text = env[keyEnv]?.trim() ?? "";
		const bytes = Buffer.from(text, "base64");
		if (bytes.length === 32 && /^[\w+/-]+=?$/.test(text)) return new Vault({
			keyId,
			keyEnv,
			bytes
		});
		const fault = text ? `does not hold ${32} bytes in base64` : "is not set";
		throw new require_errors.AgentctlError("storage", `the encryption key "${keyId}" is needed, but ${keyEnv} ${fault}`, { hint: `Set ${keyEnv} to that key. Keys are made with: openssl rand -base64 ${32}` });
	}
	static of(database, env) {
		const [row] = database.rows("SELECT key_id AS keyId, key_env AS keyEnv, key_check AS keyCheck FROM encryption");
		if (!row) return Vault.plain;
		const vault = Vault.withKey(row, env);
		if (vault.keyCheck() === row.keyCheck) return vault;
		throw new require_errors.AgentctlError("storage", `${database.name} is encrypted with the key "${row.keyId}", but ${row.keyEnv} holds another key`, { hint: `Set ${row.keyEnv} to the key that was given to "agentctl db encryption".` });
	}
	get reference() {
		return this.key && {
			keyId: this.key.keyId,
			keyEnv: this.key.keyEnv
		};
	}
	register(database) {
		if (!this.key) return;
		database.run("DELETE FROM encryption");
		database.run("INSERT INTO encryption VALUES (?, ?, ?)", [
			this.key.keyId,
			this.key.keyEnv,
			this.keyCheck()
		]);
	}
	encrypt(text, place) {
		if (!this.key) return text;
		return `${ENVELOPE}${this.key.keyId}:${encrypt(this.key.bytes, Buffer.from(text), place).toString("base64")}`;
	}
	tryOpen(stored, place) {
		if (!this.key) return isCiphertext(stored) ? void 0 : stored;
		const prefix = `${ENVELOPE}${this.key.keyId}:`;
		if (!stored.startsWith(prefix)) return void 0;
		try {
			return decrypt(this.key.bytes, Buffer.from(stored.slice(prefix.length), "base64"), place).toString();
		} catch {
			return;
		}
	}
	open(stored, place, what) {
		const text = this.tryOpen(stored, place);
		if (text !== void 0) return text;
		throw new require_errors.AgentctlError("storage", `${what} is damaged, or is not encrypted with this database's key`);
	}
	encryptEvent(event) {
		if (!this.key || event.values === null) return event;
		return {
			...event,
			values: this.encrypt(event.values, eventPlace(event.hash))
		};
	}
	openEvent(event, where) {
		if (event.values === null) return event;
		return {
			...event,
			values: this.open(event.values, eventPlace(event.hash), `event ${event.seq} of ${where}`)
		};
	}
	keyCheck() {
		return this.key ? (0, node_crypto.createHmac)("sha256", this.key.bytes).update("agentctl key check").digest("hex") : "";
	}
};
function eventPlace(hash) {
	return `events.values:${hash}`;
}
function embeddingPlace(namespace, key) {
	return `memory.embedding:${JSON.stringify([namespace, key])}`;
}
function memoryPlace(namespace, key) {
	return `memory.entry:${JSON.stringify([namespace, key])}`;
}

// src/store/store.ts
const LOCK_PATIENCE_MS = 6e4;
var Store = class {
	path;
	env;
	constructor(path, env) {
		this.path = path;
		this.env = env;
	}
	async view(work) {
		return (await this.open()).view(work);
	}
	async viewRuns(work) {
		const access = await this.open();
		if ((await access.abandonedRuns()).length > 0) await this.locked(() => void 0).catch((error) => {
			if (!require_disk.isUnwritable(error)) throw error;
		});
		return access.viewRuns(work);
	}
	transact(work) {
		return this.locked((access) => access.change(work));
	}
	async locked(work, { recover = true } = {}) {
		const access = await this.open();
		const { folder } = access;
		if (recover) access.view(() => void 0);
		folder.create();
		const release = await acquireLock(folder.lockPath, folder.databasePath, LOCK_PATIENCE_MS);
		try {
			if (recover) await access.recover();
			return await work(access);
		} finally {
			release();
		}
	}
	async open() {
		return new Access(await require_sqlite.loadSqlite(), new require_state_folder.StateFolder(this.path), this.env);
	}
};
var Access = class {
	sqlite;
	folder;
	env;
	constructor(sqlite, folder, env) {
		this.sqlite = sqlite;
		this.folder = folder;
		this.env = env;
	}
	view(work) {
		const tables = this.load();
		tables.database.run("BEGIN");
		try {
			return work(tables);
		} finally {
			tables.database.run("ROLLBACK");
		}
	}
	viewRuns(work) {
		const files = readJournalFiles(this.folder, this.journalledRuns());
		return this.view((tables) => {
			for (const file of files) overlayJournal(tables, this.folder, contentOf(file, tables));
			return work(tables);
		});
	}
	change(work, { compact = false } = {}) {
		const tables = this.load();
		const { database } = tables;
		try {
			database.run("PRAGMA secure_delete = ON; BEGIN");
			const result = work(tables);
			database.run("COMMIT");
			if (compact) database.compact();
			saveDatabase(database, this.folder.databasePath, this.folder.stagingPath);
			return result;
		} finally {
			forgetDatabase();
		}
	}
	journalledRuns() {
		return this.folder.list(".journal");
	}
	async abandonedRuns() {
		const runIds = this.journalledRuns();
		const holders = await Promise.all(runIds.map((runId) => liveHolder(this.folder.pathOf(runId, "writer"))));
		return runIds.filter((_, index) => holders[index] === void 0);
	}
	async recover() {
		const runIds = await this.abandonedRuns();
		if (runIds.length > 0) this.foldIn(runIds);
		for (const runId of this.folder.list(".writer")) await clearAbandoned(this.folder.pathOf(runId, "writer"));
	}
	foldIn(runIds) {
		const files = readJournalFiles(this.folder, runIds);
		this.change((tables) => {
			for (const file of files) foldJournal(tables, this.folder, contentOf(file, tables));
		});
		for (const runId of runIds) deleteJournal(this.folder, runId);
	}
	load() {
		const database = loadDatabase(this.sqlite, this.folder.databasePath);
		return {
			database,
			vault: Vault.of(database, this.env)
		};
	}
};

Object.defineProperty(exports, "APPLICATION_ID", {
  enumerable: true,
  get: function () {
    return APPLICATION_ID;
  }
});
Object.defineProperty(exports, "CLAIM_SUFFIX", {
  enumerable: true,
  get: function () {
    return CLAIM_SUFFIX;
  }
});
Object.defineProperty(exports, "Database", {
  enumerable: true,
  get: function () {
    return Database;
  }
});
Object.defineProperty(exports, "SCHEMA_VERSION", {
  enumerable: true,
  get: function () {
    return SCHEMA_VERSION;
  }
});
Object.defineProperty(exports, "Store", {
  enumerable: true,
  get: function () {
    return Store;
  }
});
Object.defineProperty(exports, "Vault", {
  enumerable: true,
  get: function () {
    return Vault;
  }
});
Object.defineProperty(exports, "acquireLock", {
  enumerable: true,
  get: function () {
    return acquireLock;
  }
});
Object.defineProperty(exports, "addToInbox", {
  enumerable: true,
  get: function () {
    return addToInbox;
  }
});
Object.defineProperty(exports, "boot", {
  enumerable: true,
  get: function () {
    return boot;
  }
});
Object.defineProperty(exports, "clearAbandoned", {
  enumerable: true,
  get: function () {
    return clearAbandoned;
  }
});
Object.defineProperty(exports, "contentOf", {
  enumerable: true,
  get: function () {
    return contentOf;
  }
});
Object.defineProperty(exports, "decrypt", {
  enumerable: true,
  get: function () {
    return decrypt;
  }
});
Object.defineProperty(exports, "deleteJournal", {
  enumerable: true,
  get: function () {
    return deleteJournal;
  }
});
Object.defineProperty(exports, "deleteRuns", {
  enumerable: true,
  get: function () {
    return deleteRuns;
  }
});
Object.defineProperty(exports, "deliveredLine", {
  enumerable: true,
  get: function () {
    return deliveredLine;
  }
});
Object.defineProperty(exports, "embeddingPlace", {
  enumerable: true,
  get: function () {
    return embeddingPlace;
  }
});
Object.defineProperty(exports, "encryptPieces", {
  enumerable: true,
  get: function () {
    return encryptPieces;
  }
});
Object.defineProperty(exports, "eventLine", {
  enumerable: true,
  get: function () {
    return eventLine;
  }
});
Object.defineProperty(exports, "eventPlace", {
  enumerable: true,
  get: function () {
    return eventPlace;
  }
});
Object.defineProperty(exports, "foldJournal", {
  enumerable: true,
  get: function () {
    return foldJournal;
  }
});
Object.defineProperty(exports, "headerLine", {
  enumerable: true,
  get: function () {
    return headerLine;
  }
});
Object.defineProperty(exports, "host", {
  enumerable: true,
  get: function () {
    return host;
  }
});
Object.defineProperty(exports, "insertRun", {
  enumerable: true,
  get: function () {
    return insertRun;
  }
});
Object.defineProperty(exports, "isCiphertext", {
  enumerable: true,
  get: function () {
    return isCiphertext;
  }
});
Object.defineProperty(exports, "isStoredEvent", {
  enumerable: true,
  get: function () {
    return isStoredEvent;
  }
});
Object.defineProperty(exports, "liveHolder", {
  enumerable: true,
  get: function () {
    return liveHolder;
  }
});
Object.defineProperty(exports, "memoryPlace", {
  enumerable: true,
  get: function () {
    return memoryPlace;
  }
});
Object.defineProperty(exports, "newestFacts", {
  enumerable: true,
  get: function () {
    return newestFacts;
  }
});
Object.defineProperty(exports, "placeAfterAllRuns", {
  enumerable: true,
  get: function () {
    return placeAfterAllRuns;
  }
});
Object.defineProperty(exports, "processExists", {
  enumerable: true,
  get: function () {
    return processExists;
  }
});
Object.defineProperty(exports, "readInbox", {
  enumerable: true,
  get: function () {
    return readInbox;
  }
});
Object.defineProperty(exports, "readJournalFiles", {
  enumerable: true,
  get: function () {
    return readJournalFiles;
  }
});
Object.defineProperty(exports, "selectEvents", {
  enumerable: true,
  get: function () {
    return selectEvents;
  }
});
Object.defineProperty(exports, "selectHead", {
  enumerable: true,
  get: function () {
    return selectHead;
  }
});
Object.defineProperty(exports, "selectRuns", {
  enumerable: true,
  get: function () {
    return selectRuns;
  }
});
Object.defineProperty(exports, "syncedLine", {
  enumerable: true,
  get: function () {
    return syncedLine;
  }
});
Object.defineProperty(exports, "toMessages", {
  enumerable: true,
  get: function () {
    return toMessages;
  }
});
Object.defineProperty(exports, "withMessages", {
  enumerable: true,
  get: function () {
    return withMessages;
  }
});