"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_fs = require("node:fs");
let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
let node_vm = require("node:vm");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_sqlite = require("./sqlite.js");
const require_cell_text = require("./cell-text.js");
const require_dialects = require("./dialects.js");
const require_poll = require("./poll.js");

// src/operations/database/sqlite/wal.ts
const WAL_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
const MAGIC = 931071618;
function withWalApplied(database, wal) {
	const { pageBytes, frames, pageCount } = committedFrames(wal);
	if (frames.length === 0) return database;
	const merged = Buffer.alloc(pageCount * pageBytes);
	database.copy(merged);
	for (const frame of frames) {
		const page = frame.readUInt32BE(0);
		if (page <= pageCount) frame.copy(merged, (page - 1) * pageBytes, FRAME_HEADER_BYTES);
	}
	return merged;
}
function committedFrames(wal) {
	if (!(wal.length >= 32 && (wal.readUInt32BE(0) & -2) === MAGIC)) return {
		pageBytes: 0,
		frames: [],
		pageCount: 0
	};
	const pageBytes = wal.readUInt32BE(8);
	const frameBytes = FRAME_HEADER_BYTES + pageBytes;
	const checksum = new Checksum(wal.readUInt32BE(0) === MAGIC);
	const frames = [];
	let commit = {
		frameCount: 0,
		pageCount: 0
	};
	const isSound = checksum.add(wal.subarray(0, 24)).matches(wal, 24);
	for (let offset = 32; isSound && offset + frameBytes <= wal.length; offset += frameBytes) {
		const frame = wal.subarray(offset, offset + frameBytes);
		checksum.add(frame.subarray(0, 8)).add(frame.subarray(FRAME_HEADER_BYTES));
		if (!frame.subarray(8, 16).equals(wal.subarray(16, 24)) || !checksum.matches(frame, 16)) break;
		frames.push(frame);
		const pageCount = frame.readUInt32BE(4);
		if (pageCount > 0) commit = {
			frameCount: frames.length,
			pageCount
		};
	}
	return {
		pageBytes,
		frames: frames.slice(0, commit.frameCount),
		pageCount: commit.pageCount
	};
}
var Checksum = class {
	isLittleEndian;
	first = 0;
	second = 0;
	constructor(isLittleEndian) {
		this.isLittleEndian = isLittleEndian;
	}
	add(bytes) {
		const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
		for (let offset = 0; offset + 8 <= bytes.length; offset += 8) {
			this.first = this.first + words.getUint32(offset, this.isLittleEndian) + this.second >>> 0;
			this.second = this.second + words.getUint32(offset + 4, this.isLittleEndian) + this.first >>> 0;
		}
		return this;
	}
	matches(bytes, offset) {
		return bytes.readUInt32BE(offset) === this.first && bytes.readUInt32BE(offset + 4) === this.second;
	}
};

// src/operations/database/sqlite/file.ts
const MAX_FILE_BYTES = 536870912;
const PATIENCE_SECONDS = 2;
const LOCK_PATIENCE_SECONDS = 10;
const JOURNAL_MAGIC = Buffer.from("d9d505f920a163d7", "hex");
async function readCommitted(path, signal) {
	const settled = (result) => typeof result !== "string";
	const { result } = await require_poll.poll(() => tryReading(path), settled, {
		withinSeconds: PATIENCE_SECONDS,
		signal
	});
	if (typeof result !== "string") return result;
	throw require_dialects.connectFault(`cannot read ${path}: ${result}`, { passing: true });
}
async function tryReading(path) {
	const database = await contentOf(path);
	if (!database) return void 0;
	const wal = await contentOf(`${path}-wal`) ?? Buffer.alloc(0);
	if ((await contentOf(`${path}-journal`))?.subarray(0, 8).equals(JOURNAL_MAGIC)) return "its -journal file holds a transaction that has not ended. If its writer has died, open the database once with sqlite3, which rolls it back";
	const walHeader = (bytes) => bytes?.toString("hex", 0, 32) ?? "";
	return (await contentOf(path))?.equals(database) && walHeader(await contentOf(`${path}-wal`)) === walHeader(wal) ? withWalApplied(database, wal) : "it keeps changing while it is read";
}
async function replaceIfUnchanged(path, before, after) {
	await refuseIfInUse(path);
	const staging = `${path}.agctl-lock`;
	const file = await claim(staging);
	let isReplaced = false;
	try {
		const now = await contentOf(path);
		if (before ? !now?.equals(before) : now) return false;
		const old = await unlessMissing((0, node_fs_promises.stat)(path));
		if (old) await file.chmod(old.mode);
		if (old && process.getuid?.() === 0) await file.chown(old.uid, old.gid);
		await file.writeFile(after);
		await file.sync();
		await file.close();
		await (0, node_fs_promises.rename)(staging, path);
		return isReplaced = true;
	} finally {
		if (!isReplaced) await file.close().finally(() => (0, node_fs_promises.rm)(staging));
	}
}
async function claim(staging) {
	const create = () => (0, node_fs_promises.open)(staging, "wx").catch((error) => {
		if (require_errors.codeOf(error) !== "EEXIST") throw error;
	});
	const { result } = await require_poll.poll(create, Boolean, { withinSeconds: LOCK_PATIENCE_SECONDS });
	if (result) return result;
	throw require_dialects.connectFault(`another db execute holds ${staging}`, { hint: "If none is running, one was killed before it changed the database: delete that file." });
}
async function refuseIfInUse(path) {
	const userOf = async () => await unlessMissing((0, node_fs_promises.stat)(`${path}-wal`)) ? "it has a -wal file" : await processHolding(path);
	const { result } = await require_poll.poll(userOf, (user) => user === void 0, { withinSeconds: PATIENCE_SECONDS });
	if (result === void 0) return;
	throw require_dialects.connectFault(`cannot write ${path} while another program uses it: ${result}`, { hint: "Write before that program starts, or use the sqlite3 command, which shares its locks." });
}
async function processHolding(path) {
	const entries = (folder) => (0, node_fs_promises.readdir)(folder).catch(() => []);
	for (const pid of await entries("/proc")) {
		if (!/^\d+$/.test(pid) || Number(pid) === process.pid) continue;
		const targetOf = (fd) => (0, node_fs_promises.readlink)(`/proc/${pid}/fd/${fd}`).catch(() => "");
		if ((await Promise.all((await entries(`/proc/${pid}/fd`)).map(targetOf))).includes(path)) return `process ${pid} has it open`;
	}
}
async function contentOf(path) {
	if (((await unlessMissing((0, node_fs_promises.stat)(path)))?.size ?? 0) > MAX_FILE_BYTES) throw require_dialects.connectFault(`${path} is larger than 512 MiB, the most that the sqlite driver loads`);
	return unlessMissing((0, node_fs_promises.readFile)(path));
}
async function unlessMissing(work) {
	try {
		return await work;
	} catch (error) {
		if (require_errors.codeOf(error) === "ENOENT") return void 0;
		throw error;
	}
}

// src/operations/database/sqlite/driver.ts
const JOURNAL_MODE = {
	start: 18,
	end: 20
};
const MOST_CONFLICTS = 100;
const COMMIT = {
	text: "COMMIT",
	values: [],
	verb: "commit"
};
var SqliteDriver = class {
	path;
	engine;
	constructor(path) {
		this.path = path;
	}
	read(statement, limits) {
		return this.explained(async (path) => {
			const bytes = path === void 0 ? void 0 : await readCommitted(path, limits.signal);
			if (path && !bytes) throw require_dialects.connectFault(`there is no SQLite database at ${path}`, { passing: true });
			return this.use(bytes, limits, (database) => {
				database.run("PRAGMA query_only = ON");
				const { rows, count, hasColumns } = run(database, statement, limits);
				if (!hasColumns) throw require_dialects.statementFault("the statement returns no result set");
				return {
					rows,
					count
				};
			});
		});
	}
	write(statements, limits) {
		return this.explained(async (path) => {
			if (path) await (0, node_fs_promises.access)((0, node_path.dirname)(path), node_fs.constants.W_OK);
			if (path) await unlessMissing((0, node_fs_promises.access)(path, node_fs.constants.W_OK));
			for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
				const before = path === void 0 ? void 0 : await readCommitted(path, limits.signal);
				const { written, after } = await this.use(before, limits, (database) => ({
					written: transact(database, statements, limits),
					after: database.export()
				}));
				if (before?.length) after.set(before.subarray(JOURNAL_MODE.start, JOURNAL_MODE.end), JOURNAL_MODE.start);
				if (path === void 0 || await replaceIfUnchanged(path, before, after)) return written;
			}
			throw require_dialects.connectFault(`cannot write ${String(path)}: others keep changing it`, { passing: true });
		});
	}
	close() {
		this.engine = void 0;
	}
	async explained(work) {
		try {
			return await work(this.path && (await unlessMissing((0, node_fs_promises.realpath)(this.path)) ?? this.path));
		} catch (cause) {
			if (cause instanceof require_dialects.DatabaseFault) throw cause;
			throw require_dialects.connectFault(`cannot use ${this.path ?? "SQLite"}: ${require_errors.messageOf(cause)}`, { cause });
		}
	}
	async use(bytes, limits, work) {
		const engine = this.engine ??= require_sqlite.newSqlite();
		const sqlite = await engine;
		if (this.engine !== engine) return this.use(bytes, limits, work);
		limits.signal?.throwIfAborted();
		const withoutLog = bytes && new Uint8Array(bytes).fill(1, JOURNAL_MODE.start, JOURNAL_MODE.end);
		const database = new sqlite.Database(withoutLog);
		try {
			database.run("SELECT count(*) FROM sqlite_schema");
			const timeout = Math.ceil(limits.timeoutMs);
			return (0, node_vm.runInNewContext)("work()", { work: () => work(database) }, { timeout });
		} catch (error) {
			if (require_errors.codeOf(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
			this.engine = void 0;
			throw require_dialects.timeoutFault(limits, error);
		} finally {
			if (this.engine === engine) database.close();
		}
	}
};
function transact(database, statements, limits) {
	const firstChange = statements.findIndex(({ verb }) => verb !== "pragma");
	let written = {
		rowsAffected: null,
		returning: []
	};
	for (const [i, statement] of statements.entries()) {
		refuseOtherFiles(statement);
		if (i === firstChange) database.run("BEGIN");
		if (statement.verb === "vacuum") run(database, COMMIT, limits);
		const { rows, isChange } = run(database, statement, require_dialects.limitsInScript(statement, statements, limits), require_dialects.placeIn(statements, statement));
		if (statement.verb === "vacuum") database.run("BEGIN");
		const count = isChange ? database.getRowsModified() : null;
		written = require_dialects.addWritten(written, count, rows);
	}
	if (firstChange >= 0) run(database, COMMIT, limits);
	return written;
}
function refuseOtherFiles({ verb, text, line }) {
	if (!(verb === "attach" ? !/^attach\s+(?:database\s+)?(['"])(?::memory:)?\1/i.test(text) : verb === "vacuum" && /\binto\b/i.test(text))) return;
	throw require_dialects.statementFault(`${verb.toUpperCase()} on line ${line} names another file, and only the connection's own can be used`, { hint: "Run it with the sqlite3 command." });
}
function run(database, statement, limits, place = "") {
	const { text, verb } = statement;
	const collector = new require_dialects.RowCollector(limits);
	try {
		const values = statement.values.map(boundValue);
		const prepared = database.prepare(text, values);
		const columns = prepared.getColumnNames();
		while (prepared.step()) {
			const cells = prepared.get(null, { useBigInt: true });
			const size = cells.reduce((sum, cell) => sum + bytesOf(cell), 0);
			collector.add(require_dialects.rowOf(columns.map((name, i) => [name, cellValue(cells[i] ?? null)]), limits), size);
		}
		prepared.free();
		const isChange = /^(?:insert|update|delete|replace)$/.test(verb) || verb === "with" && columns.length === 0;
		return {
			rows: collector.rows,
			count: collector.count,
			hasColumns: columns.length > 0,
			isChange
		};
	} catch (cause) {
		if (cause instanceof require_dialects.DatabaseFault) throw cause;
		throw require_dialects.statementFault(`${place}${require_errors.messageOf(cause)}`, { cause });
	}
}
const bytesOf = (cell) => typeof cell === "string" || cell instanceof Uint8Array ? cell.length : 8;
const boundValue = (value) => typeof value === "boolean" ? Number(value) : require_cell_text.paramText(value);
function cellValue(cell) {
	if (typeof cell === "bigint") return require_json.numberFromDigits(String(cell));
	if (typeof cell === "number") return Number.isFinite(cell) ? cell : String(cell);
	return cell === null || typeof cell === "string" ? cell : require_cell_text.bytesText(cell);
}

exports.SqliteDriver = SqliteDriver;