"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_params = require("./params.js");
const require_program = require("./program2.js");
const require_kafka = require("./kafka.js");
const require_expected = require("./expected.js");
const require_within = require("./within.js");
const require_operations = require("./operations.js");
const require_request = require("./request2.js");

// src/operations/database/calls.ts
const SHOWN_ROWS = 5;
async function prepareQuery(args, context) {
	const request = await require_request.resolveRequest(args, "read", context);
	return {
		effect: request.effect,
		run: () => require_within.within(args.within, context.signal, async () => {
			const { rows, count } = await request.read();
			const output = {
				rows,
				row_count: count,
				connection: request.target.name
			};
			return require_expected.asExpected(output, context, [["query", request.summary]]);
		})
	};
}
async function prepareAssert(args, context) {
	const { target, sql, summary, effect, read } = await require_request.resolveRequest(args, "read", context, { strictNames: true });
	const site = {
		...require_program.program_exports,
		sql,
		summary,
		connection: target.name,
		secrets: context.secrets
	};
	const [judge] = await require_kafka.judgesOf(require_operations.expectations$1, args, site);
	if (!judge) throw new Error("db assert was prepared without an expectation");
	const limits = {
		keptRows: SHOWN_ROWS,
		maxRows: args.maxRows ?? 1e400,
		usesColumn: columnsUsedBy(args.path)
	};
	const look = async () => require_expected.asExpected(await judge(await read(limits)), context, [["query", summary]]);
	return {
		effect,
		run: () => require_within.within(args.within, context.signal, look)
	};
}
function columnsUsedBy(path) {
	if (path === void 0) return () => false;
	const [, column] = /^\s*\.(\w+)(?:\.\w+|\[\d*\])*\s*$/.exec(path) ?? [];
	return (name) => column === void 0 || name === column;
}
async function prepareExecute(args, context) {
	if (!args.write && !context.task) throw require_params.configError("db execute commits, so it needs --write");
	const request = await require_request.resolveRequest(args, "write", context);
	const { name: connection, writable } = request.target;
	if (!writable) throw require_params.configError(`the connection "${connection}" is not writable`, {
		at: "connection",
		detail: { connection },
		hint: `Set database.connections.${connection}.writable to true in the config.`
	});
	return {
		effect: request.effect,
		async run() {
			const { rowsAffected, returning } = await request.write();
			const output = {
				rows_affected: rowsAffected,
				returning,
				connection,
				sql: request.sql
			};
			return require_expected.asExpected(output, context, [["query", request.summary]]);
		}
	};
}

exports.prepareAssert = prepareAssert;
exports.prepareExecute = prepareExecute;
exports.prepareQuery = prepareQuery;