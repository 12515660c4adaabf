"use strict";

let node_path = require("node:path");
const require_config = require("./config.js");
const require_text_file = require("./text-file2.js");
const require_digest = require("./digest.js");
const require_params = require("./params.js");
const require_kafka = require("./kafka.js");
const require_operations = require("./operations.js");
const require_dialects = require("./dialects.js");
const require_target = require("./target.js");

// src/operations/database/databases.ts
const createDrivers = () => /* @__PURE__ */ new Map();
function driverFor(target, context) {
	const drivers = context.shared(createDrivers, closeAll);
	const key = JSON.stringify([target.dialect.name, target.settings]);
	const driver = drivers.get(key) ?? target.createDriver();
	drivers.set(key, driver);
	return driver;
}
async function closeAll(drivers) {
	for (const created of await Promise.allSettled(drivers.values())) if (created.status === "fulfilled") created.value.close();
}
const errorTypes = {
	settings: "ConfigError",
	connect: "ConnectionError",
	statement: "ConnectionError",
	timeout: "TimeoutError"
};
function reported(error, target, call = {}) {
	const { at, summary } = call;
	if (!(error instanceof require_dialects.DatabaseFault)) return error;
	const { stage, message, details } = error;
	const { passing, outcome = "not_applied", code, hint } = details;
	const isInSql = stage === "statement" || stage === "timeout";
	return new require_params.OperationError(errorTypes[stage], message, {
		detail: isInSql ? { ...code && { sqlstate: code } } : {
			driver: target.dialect.name,
			config: target.shown
		},
		findings: isInSql && at ? [{
			message,
			at: [at]
		}] : [],
		context: summary ? [["query", summary]] : [],
		transient: passing,
		outcome,
		hint,
		cause: error
	});
}

// src/operations/database/request.ts
const DEFAULT_TIMEOUT_SECONDS = 60;
const DEFAULT_MAX_ROWS = 1e5;
const SHOWN_SQL_LENGTH = 160;
function limitsOf({ timeout, maxRows }, { signal, task }) {
	return {
		timeoutMs: (timeout ?? task?.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1e3,
		maxRows: maxRows ?? DEFAULT_MAX_ROWS,
		signal
	};
}
async function resolveRequest(args, mode, context, { strictNames = false } = {}) {
	const { at, sql, script, connection } = await sourceOf(args, mode, context);
	const target = await targetOf({
		url: args.url,
		connection: args.connection ?? connection
	}, context);
	const text = script ?? sql.replaceAll("%%", "%");
	const { sqlFile, params = {} } = args;
	const query = strictNames ? target.dialect.withStrictNames(text) : text;
	const readable = () => require_dialects.readingStatement(query, target.dialect, params);
	let statements;
	try {
		statements = mode === "read" ? [readable()] : require_dialects.writingStatements(text, target.dialect, params);
	} catch (error) {
		throw reported(error, target, { at });
	}
	require_params.refuseUnusedParams(params, statements.flatMap((statement) => [...statement.params.keys()]), "the SQL", context.task?.call);
	const summary = summarise(args, target, statements, context);
	const limits = limitsOf(args, context);
	async function use(work) {
		try {
			return await work(await driverFor(target, context));
		} catch (error) {
			throw reported(error, target, {
				at,
				summary
			});
		}
	}
	return {
		target,
		sql,
		summary,
		effect: async () => ({
			...(mode === "read" ? require_operations.observation : require_operations.mutation)(await target.scope()),
			summary,
			input: {
				database: target.address ?? target.name,
				...sqlFile === void 0 ? { sql } : {
					sqlFile,
					sha256: require_digest.sha256(sql)
				},
				params
			}
		}),
		read: (own) => use((driver) => driver.read(readable(), {
			...limits,
			...own
		})),
		write: () => use((driver) => driver.write(statements, limits))
	};
}
async function targetOf(args, context) {
	const { task } = context;
	if (args.url === void 0 || !task || task.call.trusted) return require_target.resolveTarget(args, context);
	const credentials = require_target.dialects.flatMap(({ credentialVariables }) => credentialVariables);
	const isGranted = (name) => !credentials.includes(name) || task.plan.policy.environmentAllowlist.includes(name);
	const env = Object.fromEntries(Object.entries(context.env).filter(([name]) => isGranted(name)));
	const target = await require_target.resolveTarget(args, {
		...context,
		env
	});
	for (const path of target.withholdStoredCredentials()) await task.checkReadable((0, node_path.resolve)(path));
	return target;
}
async function sourceOf({ template, sql = "", sqlFile }, mode, context) {
	if (sqlFile !== void 0) {
		const path = (0, node_path.resolve)(context.workingDirectory, sqlFile);
		await context.task?.checkReadable(path);
		const saved = require_text_file.readTextFile(path, "sqlFile");
		return {
			at: "sqlFile",
			sql: saved.replaceAll("\r\n", "\n"),
			script: withPlainLineEnds(saved)
		};
	}
	if (template === void 0) return {
		at: "sql",
		sql
	};
	const entry = require_config.named((await context.config()).database.templates, template, {
		noun: "database template",
		at: "template",
		type: "TemplateNotFound",
		detail: { path: `database.templates.${template}` }
	});
	if (entry.mode !== mode) {
		const remedy = mode === "write" ? "db execute needs \"mode: write\"" : "only db execute runs it";
		throw require_params.configError(`the template "${template}" has mode ${entry.mode}: ${remedy}`, {
			at: "template",
			detail: {
				template,
				mode: entry.mode
			}
		});
	}
	return {
		at: "template",
		sql: context.generators.fill(entry.sql),
		connection: entry.connection
	};
}
function withPlainLineEnds(text) {
	const [ending = "\n"] = /\r?\n/.exec(text) ?? /\r/.exec(text) ?? [];
	return text.replaceAll(ending, "\n");
}
function summarise(args, target, statements, { secrets }) {
	const line = secrets.redactText(args.template ?? args.sqlFile ?? args.sql ?? "").replace(/\s+/g, " ").trim();
	const used = new Map(statements.flatMap(({ params }) => [...params]));
	return [`${require_kafka.cut(line, SHOWN_SQL_LENGTH)} on ${target.name}`, ...require_kafka.paramPreviews(used, secrets)].join(", ");
}

Object.defineProperty(exports, "driverFor", {
  enumerable: true,
  get: function () {
    return driverFor;
  }
});
Object.defineProperty(exports, "limitsOf", {
  enumerable: true,
  get: function () {
    return limitsOf;
  }
});
Object.defineProperty(exports, "reported", {
  enumerable: true,
  get: function () {
    return reported;
  }
});
Object.defineProperty(exports, "resolveRequest", {
  enumerable: true,
  get: function () {
    return resolveRequest;
  }
});