"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_address = require("./address.js");
let node_os = require("node:os");
const require_params = require("./params.js");
let node_fs = require("node:fs");
let node_querystring = require("node:querystring");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_errors$1 = require("./errors2.js");
const require_failure = require("./failure.js");
let node_path = require("node:path");

// src/operations/database/driver.ts
var DatabaseFault = class extends Error {
	stage;
	details;
	constructor(stage, message, details = {}) {
		super(message, { cause: details.cause });
		this.stage = stage;
		this.details = details;
	}
};
const faultAt = (stage) => (message, details) => new DatabaseFault(stage, message, details);
const settingsFault = faultAt("settings");
const connectFault = faultAt("connect");
const statementFault = faultAt("statement");
const READ_ONLY_HINT = "Queries and assertions only read. To change data, use db execute.";
const MAX_RESULT_BYTES = 0x8000000;
var RowCollector = class {
	limits;
	rows = [];
	count = 0;
	bytes = 0;
	constructor(limits) {
		this.limits = limits;
	}
	add(row, sizeBytes) {
		const { maxRows, keptRows = 1e400 } = this.limits;
		if (++this.count > maxRows) throw statementFault(`the statement returns more than ${maxRows} rows (maxRows, --max-rows)`, { hint: "Narrow the query, or raise the limit." });
		if (this.rows.length >= keptRows) return;
		if ((this.bytes += sizeBytes) > MAX_RESULT_BYTES) throw statementFault("the statement returns more than 128 MiB", { hint: "Select fewer rows or columns." });
		this.rows.push(row);
	}
};
function rowOf(cells, { usesColumn }) {
	const row = Object.fromEntries(cells);
	for (const [name, value] of cells) {
		if (value === row[name] || require_json.jsonEqual(value, row[name]) || usesColumn?.(name) === false) continue;
		throw statementFault(`the statement returns more than one column named "${name}", with different values`, { hint: "Give each column a name of its own with AS." });
	}
	return row;
}
function limitsInScript(statement, script, limits) {
	return statement === script.at(-1) ? limits : {
		...limits,
		usesColumn: () => false
	};
}
function timeoutFault({ timeoutMs }, cause) {
	const message = `the statement did not end within ${timeoutMs / 1e3} s (timeout, --timeout)`;
	return new DatabaseFault("timeout", message, {
		passing: true,
		cause
	});
}
function lostConnection(cause) {
	return statementFault(`the connection to the database was lost: ${require_errors$1.causeOf(cause)}`, {
		passing: true,
		cause
	});
}
function placeIn(script, { line }) {
	return script.length > 1 ? `the statement on line ${line} failed: ` : "";
}
function addWritten({ rowsAffected }, count, returning) {
	return {
		rowsAffected: count === null ? rowsAffected : (rowsAffected ?? 0) + count,
		returning
	};
}

// src/operations/database/connection-entry.ts
function filled(entries) {
	const given = entries.filter(([, value]) => (value ?? "") !== "");
	return Object.fromEntries(given.map(([key, value]) => [key, String(value)]));
}
function settingsInUrl(url, { scheme, pattern, databaseKeyword, settingOf }) {
	const match = pattern.exec(url.trim());
	if (!match) throw settingsFault(`the url is not of the form ${scheme}://USER:PASSWORD@HOST:PORT/DATABASE`, { hint: "Name one host, and percent-encode any / in the password as %2F." });
	const [, user, password, host = "", port, database, query = ""] = match;
	const parts = Object.entries({
		user,
		password,
		host: require_address.withoutBrackets(host),
		port,
		[databaseKeyword]: database
	});
	for (const pair of query.split("&").filter(Boolean)) {
		const [name = "", ...value] = pair.split("=");
		const setting = settingOf(name, value.join("="));
		if (setting) parts.push(setting);
	}
	return filled(parts.map(([keyword, value]) => [keyword, value && (0, node_querystring.unescape)(value)]));
}
function checkedPort(given) {
	const port = Number(given);
	if (Number.isInteger(port) && port >= 1 && port <= 65535) return port;
	throw settingsFault("the port must be a number from 1 to 65535");
}
function readPem(keyword, path) {
	try {
		return (0, node_fs.readFileSync)(path);
	} catch (cause) {
		throw settingsFault(`cannot read ${keyword}: ${require_errors.messageOf(cause)}`, { cause });
	}
}

// src/operations/database/postgresql/settings.ts
const variables = {
	host: "PGHOST",
	port: "PGPORT",
	dbname: "PGDATABASE",
	user: "PGUSER",
	password: "PGPASSWORD",
	options: "PGOPTIONS",
	application_name: "PGAPPNAME",
	connect_timeout: "PGCONNECT_TIMEOUT",
	channel_binding: "PGCHANNELBINDING",
	sslmode: "PGSSLMODE",
	sslrootcert: "PGSSLROOTCERT",
	sslcert: "PGSSLCERT",
	sslkey: "PGSSLKEY",
	sslpassword: ""
};
const keywordsWithoutEffect = /^(?:keepalives\w*|client_encoding|gssencmode|target_session_attrs)$/;
const choices = {
	sslmode: [
		"disable",
		"allow",
		"prefer",
		"require",
		"verify-ca",
		"verify-full"
	],
	channel_binding: [
		"disable",
		"prefer",
		"require"
	]
};
function postgresSettings(entry, env) {
	const { url, host, port, dbname, user, password, options = {} } = entry;
	const tlsOptions = Object.entries(options).filter(([keyword]) => /^(?:ssl|channel_binding$)/.test(keyword));
	const given = {
		...filled(Object.entries(variables).map(([keyword, variable]) => [keyword, env[variable]])),
		...url ? settingsInUrl(url, urlForm$1) : {},
		...filled(tlsOptions.map(([keyword, value]) => [keyword, require_params.asText(value ?? "")])),
		...filled(Object.entries({
			host,
			port,
			dbname,
			user,
			password
		}))
	};
	const role = given.user ?? (0, node_os.userInfo)().username;
	const settings = {
		...given,
		host: given.host ?? "localhost",
		port: checkedPort(given.port ?? 5432),
		user: role,
		dbname: given.dbname ?? role,
		sslmode: given.sslmode ?? (given.sslrootcert === "system" ? "verify-full" : "prefer")
	};
	for (const keyword of ["sslmode", "channel_binding"]) {
		const value = settings[keyword];
		if (value === void 0 || choices[keyword].includes(value)) continue;
		throw settingsFault(`${keyword} must be one of ${choices[keyword].join(", ")}, not "${value}"`);
	}
	return settings;
}
const urlForm$1 = {
	scheme: "postgresql",
	pattern: /^postgres(?:ql)?:\/\/(?:([^:/?]*)(?::([^/]*))?@)?(\[[^\]]*\]|[^:/?,@]*)(?::(\d*))?(?:\/([^?@]*))?(?:\?(.*))?$/,
	databaseKeyword: "dbname",
	settingOf(name, value) {
		if (name === "ssl" && value === "true") return ["sslmode", "require"];
		if (Object.hasOwn(variables, name)) return [name, value];
		if (keywordsWithoutEffect.test(name)) return void 0;
		throw settingsFault(`the url's parameter "${name}" is not supported`, { hint: `These are: ${Object.keys(variables).join(", ")}.` });
	}
};

// src/operations/database/sql-tokens.ts
const letter = String.raw`A-Za-z_\u0080-\uffff`;
const word = `[${letter}\\d][${letter}\\d$]*`;
const wordOrParam = String.raw`(?<word>${word})|(?<param>:[A-Za-z_]\w*)`;
const copyFromStdin = /^copy (?:.* )?from stdin\b/i;
const kinds = [
	"blank",
	"quoted",
	"word",
	"param",
	"positional"
];
function tokenAt(sql, offset, pattern) {
	pattern.lastIndex = offset;
	const match = pattern.exec(sql);
	return {
		kind: kinds.find((name) => match?.groups?.[name]) ?? "symbol",
		text: match?.[0] ?? sql.charAt(offset)
	};
}

// src/operations/database/statement.ts
const commonStatements = {
	reading: /^(?:select|with|values|table|show|explain|call|pragma)(?: |$)/,
	plainBegin: /^(?:begin|start)(?: (?:work|transaction|deferred|immediate|exclusive))*$/,
	plainCommit: /^(?:commit|end)(?: work| transaction)?$/,
	transactionControl: /^(?:begin|start|commit|end|abort|prepare transaction|rollback(?!(?: \w+)? to))\b/,
	hasBody: /^create (?:or replace |temp |temporary )?(?:function|procedure|trigger)\b/
};
function readingStatement(sql, syntax, params) {
	const [first, ...rest] = split(sql, syntax);
	const hint = "To change data, use db execute.";
	const count = rest.length + 1;
	if (count > 1) throw statementFault(`a query is one statement, and this SQL holds ${count}`, { hint });
	const statement = bind(first, syntax, params);
	for (const [name, value] of statement.params) if (value === null) throw missing(name, {});
	if (syntax.statements.reading.test(openingWords(first.tokens))) return statement;
	const message = `a query only reads, so it starts with SELECT or the like, not with "${statement.verb.toUpperCase()}"`;
	throw statementFault(message, { hint });
}
function writingStatements(sql, syntax, params) {
	const { plainBegin, plainCommit, transactionControl } = syntax.statements;
	return split(sql, syntax).flatMap((source, i, all) => {
		const opening = openingWords(source.tokens);
		if (plainBegin.test(opening) || plainCommit.test(opening) && all.slice(i + 1).every(isUpkeep)) return [];
		if (opening.startsWith("copy ")) refuseMissingRows(source);
		if (!transactionControl.test(opening)) return [bind(source, syntax, params)];
		const message = `"${opening.toUpperCase()}" on line ${source.line} is refused: the SQL runs as one transaction`;
		throw statementFault(message, { hint: "Use one db execute for each transaction." });
	});
}
function isUpkeep({ tokens }) {
	return /^(?:pragma|vacuum)$/.test(openingWords(tokens, 1));
}
function refuseMissingRows({ tokens, line, data }) {
	if (data !== void 0 || !copyFromStdin.test(openingWords(tokens, 1e400))) return;
	throw statementFault(`the rows of COPY FROM STDIN on line ${line} do not end with a line that holds \\.`, { hint: "If this is a dump, it was cut short." });
}
function sqlParamNames(sql, syntax) {
	return [...new Set(paramsUsed([...syntax.tokenise(sql)]))].sort();
}
function paramsUsed(tokens) {
	return tokens.filter(({ kind }) => kind === "param").map(({ text }) => text.slice(1));
}
function split(sql, syntax) {
	if (sql.includes("\0")) throw statementFault("the SQL holds a NUL character");
	const sources = [];
	let current;
	let line = 1;
	let depth = 0;
	for (const token of syntax.tokenise(sql)) {
		if (token.text === ";" && depth <= 0) {
			current = void 0;
			depth = 0;
		} else if (current && token.kind === "data") current.data = token.text.slice(token.text.indexOf("\n") + 1, -2);
		else if (current ?? token.kind !== "blank") {
			if (!current) sources.push(current = {
				tokens: [],
				line
			});
			depth += nesting(token, current.tokens, depth, syntax.statements.hasBody);
			current.tokens.push(token);
		}
		if (token.text.includes("\n")) line += token.text.split("\n").length - 1;
	}
	sources.forEach(refuseClientCommand);
	const [first, ...rest] = sources;
	if (!first) throw statementFault("the SQL holds no statement");
	return [first, ...rest];
}
function refuseClientCommand({ tokens: [mark, name], line }) {
	if (mark?.text !== "\\" && mark?.text !== ".") return;
	const client = mark.text === "." ? "sqlite3" : "psql";
	throw statementFault(`${mark.text}${name?.text ?? ""} on line ${line} is a command of ${client}, not SQL`, { hint: `Remove the line, or run the file with ${client}.` });
}
function nesting({ kind, text }, before, depth, hasBody) {
	if (kind === "symbol") return Number(text === "(") - Number(text === ")");
	if (kind !== "word" || !/^(?:begin|end)$/i.test(text) || !hasBody.test(openingWords(before))) return 0;
	const previous = before.findLast((token) => token.kind !== "blank")?.text ?? "";
	if (/^begin$/i.test(text)) return Number(depth === 0 && previous !== ".");
	return /^(?:;|atomic)$/i.test(previous) ? -1 : 0;
}
function openingWords(tokens, count = 4) {
	const words = [];
	for (const { kind, text } of tokens) if (kind === "word" && words.push(text) === count) break;
	return words.join(" ").toLowerCase();
}
function bind({ tokens, line, data }, { placeholders }, given) {
	const used = paramsUsed(tokens);
	const native = tokens.find(({ kind }) => kind === "positional");
	if (native && (!placeholders.allowsNative || used.length > 0)) throw statementFault(`the placeholder ${native.text} is not supported: write it as :name`);
	const params = new Map(used.map((name) => [name, valueOf(name, given)]));
	const bound = placeholders.areNumbered ? [...params.keys()] : used;
	const placeholder = (name) => placeholders.text(bound.indexOf(name) + 1, params.get(name));
	const text = tokens.map((token) => token.kind === "param" ? placeholder(token.text.slice(1)) : token.text);
	const values = bound.map((name) => valueOf(name, given));
	return {
		text: text.join(""),
		params,
		values,
		verb: openingWords(tokens, 1),
		line,
		data
	};
}
function valueOf(name, given) {
	const value = require_json.valueAt(given, [name]);
	if (value === void 0) throw missing(name, given);
	return value;
}
function missing(name, given) {
	const { message, details } = require_params.missingParam(name, given);
	return new require_params.OperationError("ConnectionError", message, details);
}

// src/operations/database/mysql/catalogue.ts
const inUserDatabase = `t.table_schema NOT IN ('mysql', 'information_schema', 'performance_schema', 'sys')`;
const kind$1 = `IF(t.table_type = 'VIEW', 'view', 'table')`;
const relations$2 = `FROM information_schema.tables t WHERE ${inUserDatabase} AND (:schema = '' OR t.table_schema = :schema)`;
const json = (text) => `JSON_EXTRACT(${text}, '$')`;
const list = (item, order) => json(`CONCAT('[', COALESCE(GROUP_CONCAT(${item} ORDER BY ${order}), ''), ']')`);
const ofTable = (alias) => `${alias}.table_schema = t.table_schema AND ${alias}.table_name = t.table_name`;
const keyColumns = (column, constraint) => json(`(
  SELECT ${list(`JSON_QUOTE(k.${column})`, "k.ordinal_position")} FROM information_schema.key_column_usage k
  WHERE ${ofTable("k")} AND ${constraint})`);
const ownKey = "k.constraint_name = u.constraint_name AND k.referenced_table_name IS NULL";
const foreignKey = "k.constraint_name = f.constraint_name AND k.referenced_table_name IS NOT NULL";
const enumValues = json(`CONCAT('[', REPLACE(REPLACE(
  JSON_QUOTE(SUBSTRING(c.column_type, 7, CHAR_LENGTH(c.column_type) - 8)), ''',''', '","'), '''''', ''''), ']')`);
const column = `JSON_OBJECT(
  'name', c.column_name, 'data_type', CONVERT(c.column_type USING utf8mb4),
  'nullable', ${json(`IF(c.is_nullable = 'YES', 'true', 'false')`)},
  'default', NULLIF(CONVERT(c.column_default USING utf8mb4), 'NULL'),
  'generated', CASE WHEN c.extra LIKE '%auto_increment%' THEN 'by_default_identity'
    WHEN c.generation_expression <> '' THEN 'stored' END,
  'enum_values', ${json(`IF(c.data_type = 'enum', ${enumValues}, NULL)`)},
  'comment', NULLIF(CONVERT(c.column_comment USING utf8mb4), ''))`;
const reference = `JSON_OBJECT(
  'name', f.constraint_name, 'columns', ${keyColumns("column_name", foreignKey)},
  'references_schema', f.unique_constraint_schema, 'references_table', f.referenced_table_name,
  'references_columns', ${keyColumns("referenced_column_name", foreignKey)})`;
const unique = `JSON_OBJECT('name', u.constraint_name, 'columns', ${keyColumns("column_name", ownKey)})`;
const catalogue$2 = {
	tables: `
    SELECT t.table_schema AS \`schema\`, t.table_name AS name, ${kind$1} AS kind,
      (SELECT COUNT(*) FROM information_schema.columns c WHERE ${ofTable("c")}) AS column_count
    ${relations$2} ORDER BY 1, 2`,
	table: `
    SELECT JSON_OBJECT(
      'schema', t.table_schema, 'table', t.table_name, 'kind', ${kind$1},
      'comment', IF(t.table_type = 'VIEW', NULL, NULLIF(t.table_comment, '')),
      'columns', ${json(`(SELECT ${list(column, "c.ordinal_position")} FROM information_schema.columns c WHERE ${ofTable("c")})`)},
      'primary_key', ${keyColumns("column_name", `k.constraint_name = 'PRIMARY'`)},
      'foreign_keys', ${json(`(
        SELECT ${list(reference, "f.constraint_name")} FROM information_schema.referential_constraints f
        WHERE f.constraint_schema = t.table_schema AND f.table_name = t.table_name)`)},
      'unique_constraints', ${json(`(
        SELECT ${list(unique, "u.constraint_name")} FROM information_schema.table_constraints u
        WHERE ${ofTable("u")} AND u.constraint_type = 'UNIQUE')`)}
    ) AS description
    ${relations$2} AND t.table_name = :table ORDER BY t.table_schema`
};

// src/operations/database/mysql/settings.ts
const keywords = [
	"host",
	"port",
	"database",
	"user",
	"password",
	"connect_timeout",
	"ssl_mode",
	"ssl_ca",
	"ssl_cert",
	"ssl_key",
	"ssl_key_password",
	"ssl_disabled",
	"ssl_verify_cert",
	"ssl_verify_identity"
];
const withoutEffect = /^(?:charset|use_unicode|autocommit|read_timeout|write_timeout)$/;
const tlsModes = [
	"disabled",
	"preferred",
	"required",
	"verify_ca",
	"verify_identity"
];
function mysqlSettings({ url, host, port, dbname, user, password, options }) {
	const chosen = Object.entries(options).filter(([name]) => !withoutEffect.test(name));
	const given = {
		...url ? settingsInUrl(url, urlForm) : {},
		...filled(Object.entries({
			host,
			port,
			database: dbname,
			user,
			password
		})),
		...filled(chosen.map(([name, value]) => [keywordOf(name, "the option"), require_params.asText(value ?? "")]))
	};
	return {
		...given,
		host: given.host ?? "localhost",
		port: checkedPort(given.port ?? 3306),
		user: given.user ?? (0, node_os.userInfo)().username,
		ssl_mode: tlsModeOf(given)
	};
}
function keywordOf(name, noun) {
	const letters = (text) => text.toLowerCase().replace(/[-_]/g, "");
	const keyword = keywords.find((each) => letters(each) === letters(name));
	if (keyword) return keyword;
	throw settingsFault(`${noun} "${name}" is not supported`, { hint: `These are: ${keywords.join(", ")}.` });
}
function tlsModeOf(given) {
	const flag = (name) => {
		const value = given[name];
		if (value === void 0 || /^(?:true|false|1|0)$/i.test(value)) return value && /^[t1]/i.test(value);
		throw settingsFault(`${name} must be true or false, not "${value}"`);
	};
	if (given.ssl_mode !== void 0) {
		const mode = tlsModes.find((each) => each === given.ssl_mode?.toLowerCase());
		if (!mode) throw settingsFault(`ssl_mode must be one of ${tlsModes.join(", ")}, not "${given.ssl_mode}"`);
		return given.ssl_ca && (mode === "preferred" || mode === "required") ? "verify_identity" : mode;
	}
	if (flag("ssl_disabled")) return "disabled";
	const checksName = flag("ssl_verify_identity");
	if (checksName || (flag("ssl_verify_cert") ?? given.ssl_ca)) return checksName === false ? "verify_ca" : "verify_identity";
	return given.ssl_cert ?? given.ssl_ca ? "required" : "preferred";
}
const urlForm = {
	scheme: "mysql",
	pattern: /^(?:mysql|mariadb)(?:\+\w+)?:\/\/(?:([^:/?]*)(?::([^/]*))?@)?(\[[^\]]*\]|[^:/?,@()]*)(?::(\d*))?(?:\/([^?@]*))?(?:\?(.*))?$/,
	databaseKeyword: "database",
	settingOf: (name, value) => /ssl|tls/i.test(name) ? [keywordOf(name, "the url's parameter"), value] : void 0
};

// src/operations/database/mysql/tokens.ts
const executableComment = String.raw`/\*M?!(?!999999)\d*`;
const pattern$2 = new RegExp(String.raw`${executableComment}|(?<blank>\s+|(?:#|--(?![^\s]))[^\n]*|/\*[^]*?(?:\*/|$))` + String.raw`|(?<quoted>['"]|\x60[^\x60]*\x60?)|${wordOrParam}|(?<positional>\?)`, "y");
const delimiterCommand = /delimiter[ \t]+(\S+)/iy;
const storedProgram = /^(?:create (?:or replace )?(?:definer (?:\S+ ){0,2})?(?:aggregate )?(?:procedure|function|trigger|event)|begin not atomic) /;
const innerSemicolon = {
	kind: "symbol",
	text: "; "
};
function* tokenise$2(sql) {
	let delimiter = ";";
	let body = new Body();
	for (let offset = 0; offset < sql.length;) {
		delimiterCommand.lastIndex = offset;
		const command = body.isEmpty ? delimiterCommand.exec(sql) : null;
		if (command) {
			delimiter = command[1] ?? delimiter;
			offset += command[0].length;
		} else if (sql.startsWith(delimiter, offset) && !(delimiter === ";" && body.isOpen)) {
			offset += delimiter.length;
			body = new Body();
			yield {
				kind: "symbol",
				text: ";"
			};
		} else {
			const token = nextToken(sql, offset, delimiter);
			offset += token.text.length;
			body.add(token);
			yield token.text === ";" ? innerSemicolon : token;
		}
	}
}
function nextToken(sql, offset, delimiter) {
	const { kind, text } = tokenAt(sql, offset, pattern$2);
	if (text === "'" || text === "\"") return {
		kind,
		text: sql.slice(offset, endOfString(sql, offset))
	};
	if (kind === "word" && text.indexOf(delimiter) > 0) return {
		kind,
		text: text.slice(0, text.indexOf(delimiter))
	};
	if (kind === "param" && /^:(?:begin|loop|repeat|while)$/i.test(text) && /\w/.test(sql.charAt(offset - 1))) return {
		kind: "symbol",
		text: ":"
	};
	return {
		kind,
		text
	};
}
function endOfString(sql, start) {
	for (let i = start + 1; i < sql.length; i += sql[i] === "\\" ? 2 : 1) if (sql[i] === sql[start]) return i + 1;
	return sql.length;
}
var Body = class {
	opening = [];
	previous = "";
	depth = 0;
	hasJustClosed = false;
	get isEmpty() {
		return this.previous === "";
	}
	get isOpen() {
		return this.depth > 0 && storedProgram.test(`${this.opening.join(" ")} `);
	}
	add({ kind, text }) {
		if (kind === "blank") return;
		const word = kind === "word" ? text.toLowerCase() : "";
		if (word && this.opening.length < 8) this.opening.push(word);
		if (this.hasJustClosed && /^(?:if|case|loop|while|repeat|for)$/.test(word)) this.depth++;
		this.hasJustClosed = word === "end" && /^(?:;|begin)$/.test(this.previous);
		this.depth += Number(word === "begin" && this.previous !== ".") - Number(this.hasJustClosed);
		this.previous = word || text;
	}
};

// src/operations/database/mysql/dialect.ts
const mysql = {
	name: "mysql",
	urlSchemes: ["mysql", "mariadb"],
	credentialVariables: [],
	catalogue: catalogue$2,
	tokenise: tokenise$2,
	statements: {
		reading: /^(?:select|with|values|table|show|explain|describe|desc)(?: |$)/,
		plainBegin: /^(?:begin(?: work)?|start transaction)$/,
		plainCommit: /^commit(?: work)?$/,
		transactionControl: /^(?:begin(?! not atomic)|start transaction|commit|xa|rollback(?!(?: work)? to))\b/,
		hasBody: /(?!)/
	},
	placeholders: {
		areNumbered: false,
		allowsNative: false,
		text: () => "?"
	},
	withStrictNames: (sql) => sql,
	locate(entry, context) {
		const settings = mysqlSettings(entry);
		const { user, host, port, database = "", password = null, ssl_key_password = null } = settings;
		context.secrets.learn({
			user,
			password,
			ssl_key_password
		});
		return {
			settings,
			address: `mysql://${user}@${require_address.endpointOf(host, port)}/${database}`,
			databaseName: database || host,
			scope: async () => (await context.connector()).scopeOf(host, port),
			withholdStoredCredentials: () => [settings.ssl_cert, settings.ssl_key].filter((path) => path !== void 0),
			createDriver: async () => new (await (Promise.resolve().then(() => require("./driver.js")))).MysqlDriver(await context.connector(), settings)
		};
	}
};

// src/operations/database/postgresql/catalogue.ts
const kind = `CASE WHEN c.relkind = 'v' THEN 'view' ELSE 'table' END`;
const relations$1 = `
  FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE c.relkind IN ('r', 'p', 'v') AND NOT c.relispartition
    AND n.nspname !~ '^(pg_|information_schema$)' AND :schema::text IN ('', n.nspname)`;
const liveColumns = "a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped";
function columnNames(relation, numbers) {
	return `(
    SELECT coalesce(json_agg(a.attname ORDER BY key.position), '[]')
    FROM unnest(${numbers}) WITH ORDINALITY key(number, position)
    JOIN pg_attribute a ON a.attrelid = ${relation} AND a.attnum = key.number)`;
}
const indexedColumns = columnNames("c.oid", "(i.indkey::int2[])[0:i.indnkeyatts - 1]");
const catalogue$1 = {
	tables: `
    SELECT n.nspname AS schema, c.relname AS name, ${kind} AS kind,
      (SELECT count(*) FROM pg_attribute a WHERE ${liveColumns}) AS column_count
    ${relations$1} ORDER BY 1, 2`,
	table: `
    SELECT json_build_object(
      'schema', n.nspname, 'table', c.relname, 'kind', ${kind},
      'comment', obj_description(c.oid, 'pg_class'),
      'columns', (
        SELECT coalesce(json_agg(json_build_object(
          'name', a.attname, 'data_type', format_type(a.atttypid, a.atttypmod), 'nullable', NOT a.attnotnull,
          'default', CASE WHEN a.attgenerated = '' THEN pg_get_expr(d.adbin, d.adrelid) END,
          'generated', CASE WHEN a.attidentity = 'a' THEN 'always_identity'
            WHEN a.attidentity = 'd' THEN 'by_default_identity' WHEN a.attgenerated <> '' THEN 'stored' END,
          'enum_values', (SELECT json_agg(enumlabel ORDER BY enumsortorder) FROM pg_enum WHERE enumtypid = a.atttypid),
          'comment', col_description(c.oid, a.attnum)) ORDER BY a.attnum), '[]')
        FROM pg_attribute a LEFT JOIN pg_attrdef d ON d.adrelid = c.oid AND d.adnum = a.attnum
        WHERE ${liveColumns}),
      'primary_key', coalesce(
        (SELECT ${indexedColumns} FROM pg_index i WHERE i.indrelid = c.oid AND i.indisprimary), '[]'),
      'foreign_keys', (
        SELECT coalesce(json_agg(json_build_object(
          'name', k.conname, 'columns', ${columnNames("c.oid", "k.conkey")},
          'references_schema', rn.nspname, 'references_table', r.relname,
          'references_columns', ${columnNames("r.oid", "k.confkey")}) ORDER BY k.conname), '[]')
        FROM pg_constraint k JOIN pg_class r ON r.oid = k.confrelid JOIN pg_namespace rn ON rn.oid = r.relnamespace
        WHERE k.conrelid = c.oid AND k.contype = 'f' AND k.conparentid = 0),
      'unique_constraints', (
        SELECT coalesce(json_agg(json_build_object('name', x.relname, 'columns', ${indexedColumns}) ORDER BY x.relname), '[]')
        FROM pg_index i JOIN pg_class x ON x.oid = i.indexrelid
        WHERE i.indrelid = c.oid AND i.indisunique AND NOT i.indisprimary AND i.indpred IS NULL AND i.indexprs IS NULL)
    )::text AS description
    ${relations$1} AND c.relname = :table ORDER BY n.nspname`
};

// src/operations/database/postgresql/tokens.ts
const idleCommand = String.raw`\\(?:(?:un)?restrict|echo|set[ \t]+ON_ERROR_STOP)\b[^\n\r\\]*`;
const pattern$1 = new RegExp(String.raw`(?<blank>\s+|--[^\n\r]*|/\*|${idleCommand})|(?<quoted>[eE]'|'[^']*'?|"[^"]*"?|\$(?:[${letter}][${letter}\d]*)?\$)` + String.raw`|${wordOrParam}|(?<positional>\$\d+)|::`, "y");
function* tokenise$1(sql) {
	let bracketDepth = 0;
	let words = [];
	for (let offset = 0; offset < sql.length;) {
		const { kind, text: start } = tokenAt(sql, offset, pattern$1);
		const text = sql.slice(offset, endOfToken(sql, start, kind, offset + start.length));
		bracketDepth += Number(text === "[") - Number(text === "]");
		const isSlice = kind === "param" && bracketDepth > 0 && /[\w)\]]/.test(sql.charAt(offset - 1));
		offset += text.length;
		if (kind === "word") words.push(text);
		if (text === ";") {
			const data = copyFromStdin.test(words.join(" ")) ? inlineRows(sql, offset) : void 0;
			if (data !== void 0) yield {
				kind: "data",
				text: data
			};
			offset += data?.length ?? 0;
			words = [];
		}
		yield {
			kind: isSlice ? "symbol" : kind,
			text
		};
	}
}
function inlineRows(sql, from) {
	const closing = /\n\\\.(?=\r?\n|$)/g;
	closing.lastIndex = from;
	return closing.test(sql) ? sql.slice(from, closing.lastIndex) : void 0;
}
function endOfToken(sql, start, kind, from) {
	if (start === "/*") {
		let depth = 1;
		return scan(sql, /\/\*|\*\//g, from, (mark) => (depth += mark === "/*" ? 1 : -1) === 0);
	}
	if (kind !== "quoted") return from;
	if (/^e/i.test(start)) return scan(sql, /\\[^]|''|'/g, from, (mark) => mark === "'");
	if (!start.startsWith("$")) return from;
	const closing = sql.indexOf(start, from);
	return closing < 0 ? sql.length : closing + start.length;
}
function scan(sql, marks, from, isLast) {
	marks.lastIndex = from;
	for (let match = marks.exec(sql); match; match = marks.exec(sql)) if (isLast(match[0])) return marks.lastIndex;
	return sql.length;
}

// src/operations/database/postgresql/dialect.ts
const postgresql = {
	name: "postgresql",
	urlSchemes: ["postgresql", "postgres"],
	credentialVariables: [
		"PGPASSWORD",
		"PGSSLCERT",
		"PGSSLKEY"
	],
	catalogue: catalogue$1,
	tokenise: tokenise$1,
	statements: commonStatements,
	placeholders: {
		areNumbered: true,
		allowsNative: true,
		text: (position) => ` $${position}`
	},
	withStrictNames: (sql) => sql,
	locate(entry, context) {
		const { env, secrets } = context;
		const settings = postgresSettings(entry, env);
		const { user, host, port, dbname, password = null, sslpassword = null, sslcert, sslkey } = settings;
		secrets.learn({
			user,
			password,
			sslpassword
		});
		return {
			settings,
			address: `${user}@${require_address.endpointOf(host, port)}/${dbname}`,
			databaseName: dbname,
			async scope() {
				if (!host.startsWith("/")) return (await context.connector()).scopeOf(host, port);
				throw new require_failure.TaskError("policy", `${host} is a Unix socket, which the network policy cannot grant`, { hint: "Connect to localhost, and add it to policy.ephemeralHosts." });
			},
			withholdStoredCredentials() {
				settings.password ??= "";
				return [sslcert, sslkey].filter((path) => path !== void 0).filter((path) => path !== env.PGSSLCERT && path !== env.PGSSLKEY);
			},
			createDriver: async () => new (await (Promise.resolve().then(() => require("./driver2.js")))).PostgresDriver(await context.connector(), settings)
		};
	}
};

// src/operations/database/sqlite/catalogue.ts
const relations = `
  FROM sqlite_schema t
  WHERE t.type IN ('table', 'view') AND t.name NOT GLOB 'sqlite_*' AND :schema IN ('', 'main')`;
const catalogue = {
	tables: `
    SELECT 'main' AS schema, t.name, t.type AS kind,
      (SELECT count(*) FROM pragma_table_xinfo(t.name) WHERE hidden <> 1) AS column_count
    ${relations} ORDER BY t.name`,
	table: `
    SELECT json_object(
      'schema', 'main', 'table', t.name, 'kind', t.type, 'comment', NULL,
      'columns', json((
        SELECT json_group_array(json_object(
          'name', name, 'data_type', type, 'nullable', json(iif("notnull", 'false', 'true')), 'default', dflt_value,
          'generated', iif(hidden, 'stored', NULL), 'enum_values', NULL, 'comment', NULL))
        FROM pragma_table_xinfo(t.name) WHERE hidden <> 1)),
      'primary_key', json((SELECT json_group_array(name ORDER BY pk) FROM pragma_table_info(t.name) WHERE pk)),
      'foreign_keys', json((
        SELECT json_group_array(json(key)) FROM (
          SELECT json_object(
            'name', NULL, 'columns', json_group_array(k."from"), 'references_schema', NULL, 'references_table', k."table",
            'references_columns',
            json_group_array(coalesce(k."to", (SELECT name FROM pragma_table_info(k."table") WHERE pk = k.seq + 1)))) AS key
          FROM pragma_foreign_key_list(t.name) k GROUP BY k.id))),
      'unique_constraints', json((
        SELECT json_group_array(json_object(
          'name', i.name, 'columns', json((SELECT json_group_array(name) FROM pragma_index_info(i.name)))))
        FROM pragma_index_list(t.name) i WHERE i."unique" AND i.origin <> 'pk' AND NOT i.partial))
    ) AS description
    ${relations} AND t.name = :table`
};

// src/operations/database/sqlite/dialect.ts
const pattern = new RegExp(String.raw`(?<blank>\s+|--[^\n]*|/\*[^]*?(?:\*/|$))|(?<quoted>'[^']*'?|(?:"[^"]*"?)+|\x60[^\x60]*\x60?|\[[^\]]*\]?)` + String.raw`|${wordOrParam}|(?<positional>\?\d*|[:@$#]${word})`, "y");
function* tokenise(sql) {
	for (let offset = 0, token; offset < sql.length; offset += token.text.length) yield token = tokenAt(sql, offset, pattern);
}
function inBackticks({ text }) {
	return /^"[^]*"$/.test(text) ? `\`${text.slice(1, -1).replaceAll("\"\"", "\"").replaceAll("`", "``")}\`` : text;
}
const sqlite = {
	name: "sqlite",
	urlSchemes: [],
	credentialVariables: [],
	catalogue,
	tokenise,
	statements: commonStatements,
	placeholders: {
		areNumbered: true,
		allowsNative: false,
		text: (position, value) => require_json.isJsonNumber(value) ? ` +CAST(?${position} AS NUMERIC)` : `?${position}`
	},
	withStrictNames: (sql) => [...tokenise(sql)].map(inBackticks).join(""),
	locate({ url, dbname }, { workingDirectory }) {
		const text = url ?? dbname ?? ":memory:";
		const file = text.startsWith("file:") ? (0, node_querystring.unescape)(text.replace(/^file:(?:\/\/(?:localhost)?)?|[?#].*/g, "")) : text;
		const path = file === ":memory:" ? void 0 : (0, node_path.resolve)(workingDirectory, file);
		return {
			settings: { path },
			address: void 0,
			databaseName: file,
			scope: () => Promise.resolve("runner"),
			withholdStoredCredentials: () => [],
			createDriver: async () => new (await (Promise.resolve().then(() => require("./driver3.js")))).SqliteDriver(path)
		};
	}
};

// src/operations/database/dialects.ts
var dialects_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	mysql: () => mysql,
	postgresql: () => postgresql,
	sqlite: () => sqlite
});

Object.defineProperty(exports, "DatabaseFault", {
  enumerable: true,
  get: function () {
    return DatabaseFault;
  }
});
Object.defineProperty(exports, "READ_ONLY_HINT", {
  enumerable: true,
  get: function () {
    return READ_ONLY_HINT;
  }
});
Object.defineProperty(exports, "RowCollector", {
  enumerable: true,
  get: function () {
    return RowCollector;
  }
});
Object.defineProperty(exports, "addWritten", {
  enumerable: true,
  get: function () {
    return addWritten;
  }
});
Object.defineProperty(exports, "connectFault", {
  enumerable: true,
  get: function () {
    return connectFault;
  }
});
Object.defineProperty(exports, "dialects_exports", {
  enumerable: true,
  get: function () {
    return dialects_exports;
  }
});
Object.defineProperty(exports, "executableComment", {
  enumerable: true,
  get: function () {
    return executableComment;
  }
});
Object.defineProperty(exports, "inUserDatabase", {
  enumerable: true,
  get: function () {
    return inUserDatabase;
  }
});
Object.defineProperty(exports, "limitsInScript", {
  enumerable: true,
  get: function () {
    return limitsInScript;
  }
});
Object.defineProperty(exports, "lostConnection", {
  enumerable: true,
  get: function () {
    return lostConnection;
  }
});
Object.defineProperty(exports, "placeIn", {
  enumerable: true,
  get: function () {
    return placeIn;
  }
});
Object.defineProperty(exports, "postgresSettings", {
  enumerable: true,
  get: function () {
    return postgresSettings;
  }
});
Object.defineProperty(exports, "postgresql", {
  enumerable: true,
  get: function () {
    return postgresql;
  }
});
Object.defineProperty(exports, "readPem", {
  enumerable: true,
  get: function () {
    return readPem;
  }
});
Object.defineProperty(exports, "readingStatement", {
  enumerable: true,
  get: function () {
    return readingStatement;
  }
});
Object.defineProperty(exports, "rowOf", {
  enumerable: true,
  get: function () {
    return rowOf;
  }
});
Object.defineProperty(exports, "sqlParamNames", {
  enumerable: true,
  get: function () {
    return sqlParamNames;
  }
});
Object.defineProperty(exports, "statementFault", {
  enumerable: true,
  get: function () {
    return statementFault;
  }
});
Object.defineProperty(exports, "timeoutFault", {
  enumerable: true,
  get: function () {
    return timeoutFault;
  }
});
Object.defineProperty(exports, "tokenise", {
  enumerable: true,
  get: function () {
    return tokenise$2;
  }
});
Object.defineProperty(exports, "writingStatements", {
  enumerable: true,
  get: function () {
    return writingStatements;
  }
});