"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_suggest = require("./suggest.js");
const require_request = require("./request2.js");
const require_dialects = require("./dialects.js");
const require_target = require("./target.js");

// src/operations/database/catalogue.ts
async function describeSchema(args, context) {
	const { schema, table } = args;
	const target = await require_target.resolveTarget(args, context);
	const connection = target.name;
	async function ask(query) {
		const statement = require_dialects.readingStatement(target.dialect.catalogue[query], target.dialect, {
			schema: schema ?? "",
			table: table ?? ""
		});
		try {
			return (await (await require_request.driverFor(target, context)).read(statement, require_request.limitsOf({}, context))).rows;
		} catch (error) {
			throw require_request.reported(error, target);
		}
	}
	if (table === void 0) {
		const items = await ask("tables");
		return {
			connection,
			schema_filter: schema ?? null,
			count: items.length,
			items,
			hint: "Add --table NAME to see the columns and keys of one."
		};
	}
	const matches = (await ask("table")).map(({ description = null }) => require_json.parseJson(require_params.asText(description)));
	if (matches.length > 1) {
		const candidates = matches.map(({ schema = null, kind = null }) => ({
			schema,
			kind
		}));
		throw require_params.configError(`more than one schema has a table "${table}": add --schema`, { detail: {
			table,
			candidates
		} });
	}
	if (matches[0]) return {
		connection,
		...matches[0],
		hint: "Use these names in db query, db assert and db execute."
	};
	const names = (await ask("tables")).map(({ name = null }) => require_params.asText(name));
	throw require_params.configError(require_suggest.withSuggestion(`"${connection}" has no table "${table}"`, table, names), { detail: { table } });
}

exports.describeSchema = describeSchema;