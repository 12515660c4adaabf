"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_client = require("./client.js");
const require_errors = require("./errors2.js");
const require_dialects = require("./dialects.js");
let node_events = require("node:events");
const require_cell_text = require("./cell-text.js");
const require_json = require("./json.js");

// src/operations/database/postgresql/values.ts
const types = require_client.esm_default.types.builtins;
const TEXT_ARRAY = 1009;
const parserOf = require_client.esm_default.types.getTypeParser;
const cells = new Map([
	[types.BOOL, (text) => text === "t"],
	[types.INT2, Number],
	[types.INT4, Number],
	[types.OID, Number],
	[types.INT8, require_json.numberFromDigits],
	[types.NUMERIC, require_cell_text.decimal],
	[types.FLOAT4, float],
	[types.FLOAT8, float],
	[types.JSON, require_json.parseJson],
	[types.JSONB, require_json.parseJson],
	[types.TIMESTAMP, require_cell_text.timestamp],
	[types.TIMESTAMPTZ, require_cell_text.timestamp],
	[types.TIME, require_cell_text.clock],
	[types.TIMETZ, require_cell_text.clock],
	[types.INTERVAL, require_cell_text.duration],
	[types.BYTEA, (text) => require_cell_text.bytesText(Buffer.from(text.slice(2), "hex"))],
	...[
		3904,
		3906,
		3908,
		3910,
		3912,
		3926
	].map((oid) => [oid, range]),
	...[
		types.TEXT,
		types.VARCHAR,
		types.BPCHAR
	].map((oid) => [oid, String])
]);
const elements = new Map([
	...cells,
	[types.NUMERIC, String],
	[types.TIMESTAMP, require_cell_text.clock],
	[types.TIMESTAMPTZ, require_cell_text.clock]
]);
function mayBeArray(typeOid, text) {
	return !cells.has(typeOid) && /^[{[]/.test(text ?? "");
}
function cellValue(text, typeOid, elementOid) {
	if (text === null || text === void 0) return null;
	if (elementOid === void 0) return (cells.get(typeOid) ?? String)(text);
	const convert = elements.get(elementOid) ?? String;
	const walk = (tree) => Array.isArray(tree) ? tree.map(walk) : tree === null ? null : convert(tree);
	return walk(parserOf(TEXT_ARRAY)(text.slice(text.indexOf("{"))));
}
function float(text) {
	return Number.isFinite(Number(text)) ? Number(text) : text;
}
function range(text) {
	const [, open, lower = "", upper = "", close = ""] = /^([[(])(.*),(.*)([\])])$/.exec(text) ?? [];
	const bound = (value) => require_cell_text.clock(value.replaceAll("\"", "")) || "None";
	return open ? `${open}${bound(lower)}, ${bound(upper)}${close}` : text;
}

// src/operations/database/postgresql/session.ts
const GRACE_MS = 2e3;
const CANCEL_REQUEST = 80877102;
const arrayElements = `
  SELECT list.oid AS list, coalesce(nullif(element.typbasetype, 0), element.oid) AS element
  FROM pg_catalog.pg_type list JOIN pg_catalog.pg_type element ON element.typarray = list.oid
  WHERE list.oid = ANY ($1) AND element.typdelim = ','`;
const sending = (data) => (connection) => {
	connection.sendCopyFromChunk(Buffer.from(data));
	connection.endCopyFrom();
};
var PostgresSession = class PostgresSession {
	connection;
	connector;
	settings;
	interruption;
	static async open(connector, settings, signal) {
		return new PostgresSession(await require_client.openPostgres(connector, settings, signal), connector, settings);
	}
	constructor(connection, connector, settings) {
		this.connection = connection;
		this.connector = connector;
		this.settings = settings;
	}
	async control(sql, limits) {
		await this.bounded(() => this.connection.client.query(sql), limits);
	}
	async run(statement, limits) {
		const collector = new require_dialects.RowCollector(limits);
		const { fields, rowCount } = await this.bounded(() => this.stream(statement, collector), limits);
		const { rows: texts, count } = collector;
		const unsure = fields.filter((field, i) => texts.some((row) => mayBeArray(field.dataTypeID, row[i])));
		const elementOids = await this.elementOids(unsure, limits);
		const cell = (row, oid, i) => cellValue(row[i], oid, elementOids.get(oid));
		return {
			rows: texts.map((row) => require_dialects.rowOf(fields.map(({ name, dataTypeID }, i) => [name, cell(row, dataTypeID, i)]), limits)),
			count,
			rowsAffected: rowCount,
			hasColumns: fields.length > 0
		};
	}
	setIdle(isIdle) {
		this.connection.socket[isIdle ? "unref" : "ref"]();
	}
	close() {
		this.setIdle(true);
		this.connection.client.end();
	}
	stream({ text, values, data }, collector) {
		const config = {
			text,
			values: values.map(require_cell_text.paramText),
			queryMode: data === void 0 ? "extended" : void 0,
			rowMode: "array",
			types: { getTypeParser: () => String }
		};
		return new Promise((resolve, reject) => {
			const query = new require_client.esm_default.Query(config);
			if (data !== void 0) Object.assign(query, { handleCopyInResponse: sending(data) });
			this.connection.client.query(query);
			query.on("end", resolve).on("error", reject);
			query.on("row", (row) => {
				if (this.interruption) return;
				try {
					const size = row.reduce((sum, cell) => sum + (cell?.length ?? 0), 0);
					collector.add(row, size);
				} catch (error) {
					this.interrupt(error);
				}
			});
		});
	}
	async elementOids(fields, limits) {
		if (fields.length === 0) return /* @__PURE__ */ new Map();
		const oids = fields.map(({ dataTypeID }) => dataTypeID);
		const ask = () => this.connection.client.query(arrayElements, [oids]);
		return new Map((await this.bounded(ask, limits)).rows.map(({ list, element }) => [list, element]));
	}
	async bounded(work, limits) {
		const { signal } = limits;
		signal?.throwIfAborted();
		const abort = () => this.interrupt(signal?.reason);
		const timer = setTimeout(() => this.interrupt(require_dialects.timeoutFault(limits)), limits.timeoutMs + GRACE_MS);
		signal?.addEventListener("abort", abort);
		try {
			const result = await work();
			if (this.interruption instanceof require_dialects.DatabaseFault) throw this.interruption;
			return result;
		} catch (error) {
			if (this.interruption instanceof require_dialects.DatabaseFault && this.interruption.stage === "timeout" || signal?.aborted) await this.cancel();
			throw this.interruption ?? error;
		} finally {
			clearTimeout(timer);
			signal?.removeEventListener("abort", abort);
		}
	}
	interrupt(reason) {
		this.interruption ??= reason;
		this.connection.socket.destroy();
	}
	async cancel() {
		const { client } = this.connection;
		if (!("processID" in client && "secretKey" in client)) return;
		const request = Buffer.alloc(16);
		[
			16,
			CANCEL_REQUEST,
			client.processID,
			client.secretKey
		].forEach((word, i) => request.writeInt32BE(Number(word), i * 4));
		const signal = AbortSignal.timeout(1e3);
		await require_client.plainSocket(this.connector, this.settings, { signal }).then((socket) => (0, node_events.once)(socket.unref().end(request), "finish", { signal })).catch(() => void 0);
	}
};

// src/operations/database/postgresql/driver.ts
const passingStates = /^(?:08|40|53|55P03|57P0)/;
const PROTOCOL_VIOLATION = "08P01";
const QUERY_CANCELED = "57014";
const READ_ONLY_TRANSACTION = "25006";
const needsNoTransaction = /^(?:25001|2D000)$/;
const refusedAtOnce = /^(?:42P0[147]|4270[34]|42710|3D000|55006)$/;
const ALONE_HINT = "Give that statement a db execute of its own, where it runs outside a transaction.";
var PostgresDriver = class {
	connector;
	settings;
	idle = [];
	constructor(connector, settings) {
		this.connector = connector;
		this.settings = settings;
	}
	async read(statement, limits) {
		const session = await this.begin("BEGIN READ ONLY", limits);
		try {
			const { rows, count, hasColumns } = await session.run(statement, limits);
			if (!hasColumns && statement.verb !== "select") throw require_dialects.statementFault("the statement returns no result set");
			return {
				rows,
				count
			};
		} catch (error) {
			throw explain(error, limits);
		} finally {
			await this.release(session, limits);
		}
	}
	async write(statements, limits) {
		const session = await this.begin("BEGIN", limits);
		let written = {
			rowsAffected: null,
			returning: []
		};
		for (const statement of statements) {
			let result;
			try {
				result = await session.run(statement, require_dialects.limitsInScript(statement, statements, limits));
			} catch (error) {
				await this.release(session, limits);
				const fault = explain(error, limits, require_dialects.placeIn(statements, statement));
				if (!needsNoTransaction.test(fault.details.code ?? "")) throw fault;
				if (standsAlone(statement, statements)) return this.writeWithoutTransaction(statements, limits);
				throw require_dialects.statementFault(fault.message, {
					...fault.details,
					hint: ALONE_HINT
				});
			}
			const count = statement.verb === "select" && statements.length > 1 ? null : result.rowsAffected;
			written = require_dialects.addWritten(written, count, result.rows);
		}
		await this.commit(session, limits);
		return written;
	}
	close() {
		for (const session of this.idle.splice(0)) session.close();
	}
	async writeWithoutTransaction(statements, limits) {
		const session = await this.connect("BEGIN; ROLLBACK", limits);
		let written = {
			rowsAffected: null,
			returning: []
		};
		try {
			for (const statement of statements) {
				const { rowsAffected, rows } = await session.run(statement, limits);
				written = require_dialects.addWritten(written, rowsAffected, rows);
			}
			return written;
		} catch (error) {
			throw partlyApplied(explain(error, limits), statements);
		} finally {
			await this.release(session, limits, []);
		}
	}
	begin(opening, limits) {
		const setUp = `${opening}; SET LOCAL statement_timeout = ${Math.ceil(limits.timeoutMs)}; SET LOCAL DateStyle = ISO;
      SET LOCAL IntervalStyle = postgres; SET LOCAL bytea_output = hex; SET LOCAL extra_float_digits = 3`;
		return this.connect(setUp, limits);
	}
	async connect(setUp, limits) {
		for (;;) {
			const kept = this.idle.pop();
			const session = kept ?? await PostgresSession.open(this.connector, this.settings, limits.signal);
			session.setIdle(false);
			try {
				await session.control(setUp, limits);
				return session;
			} catch (error) {
				session.close();
				if (!kept || limits.signal?.aborted) throw explain(error, limits);
			}
		}
	}
	async commit(session, limits) {
		try {
			await session.control("COMMIT", limits);
		} catch (error) {
			if (await this.release(session, limits) && error instanceof require_client.esm_default.DatabaseError && !/^(?:08|40003)/.test(error.code ?? "")) throw explain(error, limits);
			const message = `the connection ended during COMMIT, so the change may or may not have been made: ${require_errors.causeOf(error)}`;
			throw require_dialects.statementFault(message, {
				outcome: "uncertain",
				passing: true,
				cause: error
			});
		}
		await this.release(session, limits, []);
	}
	async release(session, limits, steps = ["ROLLBACK"]) {
		try {
			for (const step of [...steps, "DISCARD ALL"]) await session.control(step, limits);
		} catch {
			session.close();
			return false;
		}
		session.setIdle(true);
		this.idle.push(session);
		return true;
	}
};
function standsAlone(statement, statements) {
	const isSetting = ({ verb, text }) => verb === "set" && !/^set\s+(?:local|transaction)\b/i.test(text);
	return statement === statements.at(-1) && statements.slice(0, -1).every(isSetting);
}
function partlyApplied(fault, statements) {
	if (!statements.some(({ verb }) => verb === "call" || verb === "do") && refusedAtOnce.test(fault.details.code ?? "")) return fault;
	const message = `${fault.message}. It ran outside a transaction, so part of it may have taken effect`;
	return new require_dialects.DatabaseFault(fault.stage, message, {
		...fault.details,
		outcome: "uncertain",
		hint: "Look before you repeat it. A failed CREATE INDEX CONCURRENTLY leaves an invalid index, which must be dropped."
	});
}
function explain(error, limits, place = "") {
	if (error instanceof require_dialects.DatabaseFault) return error;
	if (!(error instanceof require_client.esm_default.DatabaseError)) return require_dialects.lostConnection(error);
	const { code = "", message, detail, hint, routine } = error;
	if (code === QUERY_CANCELED && !message.includes("user request")) return require_dialects.timeoutFault(limits, error);
	return require_dialects.statementFault(`${place}${message}${detail ? `. ${detail}` : ""} (SQLSTATE ${code})`, {
		code,
		hint: code === READ_ONLY_TRANSACTION ? require_dialects.READ_ONLY_HINT : hint,
		passing: passingStates.test(code) && !(code === PROTOCOL_VIOLATION && routine),
		cause: error
	});
}

exports.PostgresDriver = PostgresDriver;