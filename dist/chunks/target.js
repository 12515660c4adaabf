"use strict";

const require_config = require("./config.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_failure = require("./failure.js");
const require_dialects = require("./dialects.js");

// src/operations/database/target.ts
const dialects = Object.values(require_dialects.dialects_exports);
function findDialect(isMeant) {
	return dialects.find(isMeant) ?? require_dialects.postgresql;
}
function dialectOfTemplate(config, connection = require_config.defaultConnections(config)[0] ?? "") {
	return findDialect(({ name }) => name === config.database.connections[connection]?.type);
}
async function resolveTarget(args, context) {
	const { connection, url } = args;
	if (url !== void 0) {
		const { name: type } = findDialect(({ urlSchemes }) => urlSchemes.includes(url.trim().replace(/[:+][^]*/, "")));
		const target = targetOf("url", {
			type,
			url,
			default: false,
			writable: true,
			options: {}
		}, context);
		return {
			...target,
			name: target.databaseName
		};
	}
	const config = await context.config();
	const name = connection ?? onlyDefault(config);
	const lookup = {
		noun: "database connection",
		at: "connection",
		detail: { connection: name }
	};
	return targetOf(name, require_config.named(config.database.connections, name, lookup), context);
}
function onlyDefault(config) {
	const names = require_config.defaultConnections(config);
	if (names[0] !== void 0 && names.length === 1) return names[0];
	const several = `more than one connection is the default: ${names.join(", ")}`;
	throw require_params.configError(names.length > 0 ? several : "no database connection is named", { hint: "Name a connection, or set defaults.database_connection in the config." });
}
function targetOf(name, entry, context) {
	const shown = require_json.mapValues({
		...entry,
		options: {}
	}, (value, key) => {
		if (key === "password") return "***";
		return typeof value === "string" ? require_failure.starred(value) : value;
	});
	const { type, writable } = entry;
	const dialect = dialects.find((each) => each.name === type);
	if (!dialect) {
		const types = new Intl.ListFormat("en-GB").format(dialects.map((each) => each.name));
		throw require_params.configError(`connection "${name}": the type "${type}" is unknown; the types are ${types}`, { detail: { type } });
	}
	try {
		return {
			...dialect.locate(entry, context),
			dialect,
			name,
			writable,
			shown
		};
	} catch (cause) {
		if (!(cause instanceof require_dialects.DatabaseFault)) throw cause;
		const details = {
			detail: { connection: name },
			hint: cause.details.hint,
			cause
		};
		throw require_params.configError(`connection "${name}": ${cause.message}`, details);
	}
}

Object.defineProperty(exports, "dialectOfTemplate", {
  enumerable: true,
  get: function () {
    return dialectOfTemplate;
  }
});
Object.defineProperty(exports, "dialects", {
  enumerable: true,
  get: function () {
    return dialects;
  }
});
Object.defineProperty(exports, "resolveTarget", {
  enumerable: true,
  get: function () {
    return resolveTarget;
  }
});