"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_kafka = require("./kafka.js");
const require_params = require("./params.js");
const require_subset = require("./subset.js");
const require_plural = require("./plural.js");
const require_suggest = require("./suggest.js");
const require_json = require("./json.js");

// src/operations/operation.ts
function operation(definition) {
	return definition;
}
const kindOf = ({ name }) => name.replace(" ", ".");
function argumentsFor(caller, { arguments: table }) {
	return Object.fromEntries(Object.entries(table).filter(([, { only = caller }]) => only === caller));
}

// src/operations/traits.ts
function observation(scope) {
	return {
		effectClass: "observe",
		risk: "low",
		idempotency: "idempotent",
		scope
	};
}
function mutation(scope) {
	return {
		effectClass: "external_mutate",
		risk: scope === "runner" ? "medium" : "high",
		idempotency: "at_most_once",
		scope
	};
}

// src/operations/database/expectations.ts
const expectation$1 = require_kafka.expectationOf();
const expectations$1 = {
	...expectation$1({ expectRows: require_kafka.count("The exact number of rows to expect.", { help: "the exact number of rows" }) }, ({ expectRows: expected }, { sql, connection, summary }) => ({ rows, count: actual }) => {
		const result = {
			assertion_type: "expect_rows",
			expected,
			actual,
			passed: actual === expected,
			sql,
			connection
		};
		if (result.passed) return result;
		throw failed(summary, {
			message: `the query returns ${require_plural.plural(actual, "row")}, not ${expected}`,
			at: ["expectRows"],
			expected,
			actual
		}, {
			expected,
			actual,
			sql,
			connection,
			rows
		}, result);
	}),
	...expectation$1({
		expectValue: require_kafka.implied("Compare path with equals, which is implied.", { help: "compare --path of the first row with --equals" }),
		path: require_kafka.jq("A jq path into the first row, such as .status.", { help: "a jq path into the first row" }),
		equals: require_kafka.equals("The value to expect at path.")
	}, async ({ path = "", equals: expected = null }, { JqProgram, sql, connection, summary, secrets }) => {
		const program = await JqProgram.compile(path, "path");
		const wanted = require_kafka.preview(expected, secrets, 80);
		return async ({ rows: [row] }) => {
			if (!row) throw failed(summary, {
				message: `${path} is not ${wanted}: the query returns no row`,
				at: ["equals"],
				expected
			}, {
				sql,
				connection,
				rows: []
			});
			secrets.learn(row);
			checkColumns(program, row, summary);
			const outputs = await program.pick(row);
			const unequal = require_subset.firstUnequal(expected, outputs);
			const result = {
				assertion_type: "expect_value",
				path,
				expected,
				actual: (unequal ? unequal.actual : outputs[0]) ?? null,
				passed: !unequal,
				connection
			};
			if (!unequal) return result;
			const { actual, which } = unequal;
			throw failed(summary, {
				message: actual === void 0 ? `${path} is not ${wanted}: the first row has nothing there${which}` : `${path} is not ${wanted}${which}`,
				at: ["equals"],
				expected,
				actual
			}, {
				path,
				expected,
				actual: actual ?? null,
				connection,
				root: "first row",
				row
			}, result);
		};
	})
};
function expectationFaults(given) {
	const [comparing] = [
		"path",
		"equals",
		"expectValue"
	].filter((key) => key in given);
	if (require_kafka.evaluatorsOf(expectations$1, given).length !== 1) return [{
		message: "give exactly one expectation: expectRows, or path with equals",
		at: comparing
	}];
	const isHalf = comparing !== void 0 && !("path" in given && "equals" in given);
	return require_kafka.faultIf(isHalf, "comparing a value takes both path and equals", comparing);
}
function checkColumns({ source: path, reads }, row, summary) {
	const column = reads.flatMap((read) => read.isQuestion ? [] : read.path[0] ?? []).find((name) => !Object.hasOwn(row, name));
	if (column === void 0) return;
	const columns = Object.keys(row);
	throw require_params.configError(require_suggest.withSuggestion(`the query has no column "${column}"`, column, columns), {
		at: "path",
		detail: {
			path,
			columns
		},
		context: [["query", summary]]
	});
}
function failed(summary, finding, detail, output) {
	return new require_params.OperationError("AssertionError", finding.message, {
		detail,
		output,
		findings: [finding],
		context: [["query", summary]]
	});
}

// src/operations/database/arguments.ts
const { count: count$3, implied, name: name$3, params: params$1, plugIn: plugIn$1, text: text$2, timeout: timeout$3, within } = require_kafka.argument_exports;
const spliceSql = (value) => /^[\w.-]+$/.test(value) && !/^-|--|-$/.test(value) ? value : { refusal: "cannot stand inside SQL, since it is not one plain word: write :name, and give it in params" };
const statement = {
	template: name$3("A name under database.templates in agctl.yaml.", { help: "a database template in the config" }),
	sql: text$2("The SQL, with :name for each param.", {
		help: "the statement, with :name for a parameter",
		splice: spliceSql
	}),
	sqlFile: text$2("A file of SQL, from the working directory.", {
		help: "a file that holds the statement",
		shown: "FILE"
	}),
	params: params$1,
	connection: name$3("A name under database.connections in agctl.yaml. The default is the template's, else defaults.database_connection, else the one marked default.", { help: "a connection in the config" }),
	url: text$2("A postgresql:// or mysql:// URL, in place of a connection.", { only: "task" }),
	timeout: timeout$3("The longest that a statement may run, in seconds. The default is 60.", { help: "the longest that the statement may run (default 60)" }),
	maxRows: count$3("The most rows that it may return. The default is 100000.", { help: "the most rows that it may return (default 100000)" })
};
const query$1 = {
	...statement,
	within
};
const assert$3 = {
	...statement,
	...expectations$1,
	within,
	assertion: plugIn$1
};
const execute = {
	...statement,
	write: implied("Commit, which is implied.", { help: "confirm that the statement is to be committed" })
};
const schema = {
	connection: statement.connection,
	schema: name$3("Only this schema."),
	table: name$3("Describe this table.")
};

// src/operations/database/definitions.ts
const databaseOperations = [
	operation({
		name: "db query",
		help: "Read rows",
		arguments: query$1,
		check: sqlFaults,
		task: {
			description: "Reads rows from PostgreSQL, MySQL or SQLite with one read-only statement.",
			output: { fields: [
				"rows",
				"row_count",
				"connection"
			] },
			traits: observation("external")
		},
		load: async () => (await Promise.resolve().then(() => require("./calls.js"))).prepareQuery
	}),
	operation({
		name: "db assert",
		help: "Assert on the number of rows, or on a value in the first",
		arguments: assert$3,
		check: (given) => [...sqlFaults(given), ...expectationFaults(given)],
		command: { refuse: ({ assertion }) => require_kafka.refusePlugIn(assertion, /^expect[-_](?:rows|value)$/, "--expect-rows or --expect-value") },
		task: {
			description: "Asserts on the number of rows that a query returns, or on a value in the first.",
			output: { fields: [
				"assertion_type",
				"path",
				"expected",
				"actual",
				"passed",
				"sql",
				"connection"
			] },
			traits: observation("external"),
			asserts: true
		},
		load: async () => (await Promise.resolve().then(() => require("./calls.js"))).prepareAssert
	}),
	operation({
		name: "db execute",
		help: "Run a statement that writes, and commit it",
		arguments: execute,
		check: executeFaults,
		task: {
			description: "Runs SQL that writes, in one transaction, and commits it.",
			output: { fields: [
				"rows_affected",
				"returning",
				"connection",
				"sql"
			] },
			traits: {
				...mutation("external"),
				risk: "medium"
			}
		},
		load: async () => (await Promise.resolve().then(() => require("./calls.js"))).prepareExecute
	}),
	operation({
		name: "db schema",
		help: "List the tables, or one table's columns and keys",
		arguments: schema,
		command: { label: ({ table }) => table === void 0 ? "db.schema.tables" : "db.schema.table" },
		load: async () => (await Promise.resolve().then(() => require("./catalogue.js"))).describeSchema
	})
];
function sqlFaults(given) {
	const sources = [
		"template",
		"sql",
		"sqlFile"
	].filter((key) => key in given);
	return [...require_kafka.faultIf(sources.length !== 1, "give exactly one of template, sql and sqlFile", sources[1]), ...require_kafka.atMostOne(given, ["connection", "url"], "a connection or a url")];
}
function executeFaults(given) {
	const [source] = ["sql", "sqlFile"].filter((key) => key in given);
	const isAimless = source !== void 0 && !("connection" in given || "url" in given);
	const message = "SQL that writes must name its connection, unless it is a template";
	return [...sqlFaults(given), ...require_kafka.faultIf(isAimless, message, source)];
}

// src/operations/grpc/result.ts
const resultRoot = {
	noun: "result",
	fields: [
		"target",
		"service",
		"method",
		"call_type",
		"status",
		"message",
		"messages",
		"initial_metadata",
		"trailers"
	],
	content: "message",
	isContentOnly: false
};
const grpcOutput = {
	fields: resultRoot.fields,
	outcome: "status",
	headers: ["initial_metadata", "trailers"]
};

// src/operations/grpc/status.ts
const outcomeOfStatus = {
	OK: "applied",
	CANCELLED: "uncertain",
	UNKNOWN: "uncertain",
	INVALID_ARGUMENT: "not_applied",
	DEADLINE_EXCEEDED: "uncertain",
	NOT_FOUND: "not_applied",
	ALREADY_EXISTS: "not_applied",
	PERMISSION_DENIED: "not_applied",
	RESOURCE_EXHAUSTED: "uncertain",
	FAILED_PRECONDITION: "not_applied",
	ABORTED: "uncertain",
	OUT_OF_RANGE: "not_applied",
	UNIMPLEMENTED: "not_applied",
	INTERNAL: "uncertain",
	UNAVAILABLE: "uncertain",
	DATA_LOSS: "uncertain",
	UNAUTHENTICATED: "not_applied"
};
const statusNames = Object.keys(outcomeOfStatus);
function statusName(given) {
	return statusNames.find((name, code) => name === given || String(code) === String(given));
}
function statusOf(name, message) {
	return {
		code: statusNames.indexOf(name),
		name,
		message
	};
}
function statusText({ name, message }) {
	return message && message !== name ? `${name} (${message})` : name;
}
function mayPass({ name }) {
	return name === "UNAVAILABLE" || name === "RESOURCE_EXHAUSTED" || name === "ABORTED";
}

// src/operations/grpc/expectations.ts
const expectation = require_kafka.expectationOf();
const status$1 = require_kafka.argumentOf("text", { enum: [...statusNames, ...statusNames.keys()] });
const expectations = {
	...expectation({ status: status$1("The status to expect in place of OK, as a name or a code.", { shown: "NAME" }) }, ({ status: given }) => (result) => {
		const miss = statusMiss(statusName(given) ?? "", result.status);
		return miss && {
			...miss,
			finding: {
				...miss.finding,
				at: ["status"]
			}
		};
	}),
	...require_kafka.contentExpectations(resultRoot, require_kafka.jq("A jq predicate on the whole result. Of a stream of responses, it picks messages.")),
	...expectation({ expectCount: require_kafka.count("Expect at least this many messages of a stream to match. 0 expects none.") }, ({ expectCount: expected }) => ({ messages = [] }) => {
		const actual = messages.length;
		if (expected === 0 ? actual === 0 : actual >= expected) return void 0;
		return {
			finding: {
				message: `${actual} of the stream's messages matched, not ${expected}`,
				at: ["expectCount"],
				expected,
				actual
			},
			failure: {
				mode: "expect-count",
				expected,
				actual
			}
		};
	})
};
function statusMiss(expected, status) {
	const actual = status.name;
	if (actual === expected) return void 0;
	return {
		finding: {
			message: `the status is ${statusText(status)}, not ${expected}`,
			expected,
			actual
		},
		failure: {
			mode: "status",
			expected,
			actual
		}
	};
}

// src/operations/grpc/arguments.ts
const list = require_kafka.argumentOf("json", { type: "array" });
const server = {
	target: require_kafka.name("A target under grpc.targets in agctl.yaml."),
	address: require_kafka.text$1("The host and port, in place of a target.", { shown: "HOST:PORT" }),
	tls: require_kafka.toggle("Connect to the address with TLS."),
	metadata: {
		...require_kafka.headers("Metadata, over the template's."),
		flag: "metadata",
		help: "an entry of the metadata"
	}
};
const call = {
	template: require_kafka.name("A template under grpc.templates in agctl.yaml."),
	...server,
	service: require_kafka.name("The service, with its package."),
	method: require_kafka.name("The method."),
	proto: require_kafka.text$1("A .proto file with the service, in place of reflection.", { shown: "FILE" }),
	message: require_kafka.json("The request, merged over the template's.", {
		secret: "values",
		braces: "content"
	}),
	messages: list("The requests, for a method that takes a stream.", {
		only: "task",
		secret: "values",
		braces: "content"
	}),
	params: require_kafka.params,
	timeout: require_kafka.timeout("The deadline of the call, in seconds."),
	maxMessages: require_kafka.count("End a stream of responses once this many have come.", { schema: {
		type: "integer",
		minimum: 1
	} }),
	readOnly: require_kafka.implied("The call changes nothing, so it may be repeated."),
	within: require_kafka.within,
	...expectations
};
const healthcheck = {
	...server,
	all: require_kafka.implied("Check every target, as is done when none is named."),
	service: require_kafka.name("The service to ask about, in place of the whole server."),
	timeout: require_kafka.timeout("The longest wait for an answer, in seconds."),
	within: require_kafka.within
};

// src/operations/grpc/definitions.ts
const grpcOperations = [operation({
	name: "grpc call",
	help: "Call a gRPC method",
	arguments: call,
	check: (given) => [
		...callFaults(given),
		...tlsFaults(given),
		...require_kafka.jqPathFaults(given)
	],
	command: {
		operand: "template",
		handlesSignals: true
	},
	task: {
		description: "Calls a gRPC method, and checks the response.",
		output: grpcOutput,
		traits: mutation("external")
	},
	load: async () => (await Promise.resolve().then(() => require("./call2.js"))).prepareCall
}), operation({
	name: "grpc healthcheck",
	help: "Assert that gRPC servers are serving",
	arguments: healthcheck,
	check: (given) => [...require_kafka.faultIf([
		"target",
		"address",
		"all"
	].filter((key) => key in given).length > 1, "give one of a target, an address and \"all\""), ...tlsFaults(given)],
	task: {
		description: "Asserts that gRPC servers answer the standard health check with SERVING.",
		output: { fields: ["targets", "all_serving"] },
		traits: observation("external"),
		asserts: true
	},
	load: async () => (await Promise.resolve().then(() => require("./health.js"))).prepareHealthcheck
})];
function callFaults(given) {
	const has = (key) => key in given;
	const { status, maxMessages } = given;
	const isWhole = has("target") !== has("address") && has("service") && has("method");
	const isOneForm = has("template") ? ![
		"target",
		"address",
		"service",
		"method"
	].some(has) : isWhole;
	return [
		...require_kafka.faultIf(!isOneForm, "give either a template, or a service, a method and one of target and address"),
		...require_kafka.atMostOne(given, ["message", "messages"], "\"message\" or \"messages\""),
		...require_kafka.faultIf(maxMessages === 0, "a stream cannot end after 0 messages", "maxMessages"),
		...require_kafka.faultIf(typeof status === "string" && !statusName(status), `the status must be a code from 0 to 16, or one of ${statusNames.join(", ")}`, "status")
	];
}
function tlsFaults(given) {
	return require_kafka.faultIf("tls" in given && !("address" in given), "\"tls\" is for an address: a target says \"use_tls\"", "tls");
}

// src/operations/http/definitions.ts
const load = async () => (await Promise.resolve().then(() => require("./call3.js"))).prepareRequest;
const httpOperations$1 = [
	operation({
		name: "http call",
		help: "Send a request template",
		arguments: require_kafka.call,
		check: (given) => [...requestFaults({
			template: "",
			...given
		}), ...authFaults(given)],
		command: { operand: "template" },
		task: {
			description: "Sends a request template from agctl.yaml, and checks the response.",
			output: require_kafka.httpOutput,
			traits: mutation("external")
		},
		load
	}),
	operation({
		name: "http request",
		help: "Send one request",
		arguments: require_kafka.request,
		check: (given, task) => [
			...requestFaults(given),
			...authFaults(given),
			...typeof given.method === "string" ? require_kafka.withinFaults(given, given.method, task) : []
		],
		task: {
			description: "Sends one HTTP request, and checks the response.",
			output: require_kafka.httpOutput,
			traits: mutation("external"),
			observes: ({ method = "GET" }) => typeof method === "string" && require_kafka.onlyObserves(method)
		},
		load
	}),
	operation({
		name: "http ping",
		help: "Send a request again and again, and print a line for each",
		arguments: require_kafka.ping,
		check: (given) => [...require_kafka.endingFaults(given), ...requestFaults(given)],
		command: {
			operand: "template",
			handlesSignals: true
		},
		load: async () => (await Promise.resolve().then(() => require("./ping.js"))).ping
	}),
	operation({
		name: "check ready",
		help: "Assert that services answer their health check",
		arguments: require_kafka.ready,
		check: (given) => require_kafka.atMostOne(given, ["service", "all"], "a service or \"all\""),
		task: {
			description: "Asserts that services answer their health check with a 2xx.",
			traits: observation("external"),
			output: { fields: ["services", "all_ready"] },
			asserts: true
		},
		load: async () => (await Promise.resolve().then(() => require("./ready.js"))).prepareReady
	})
];
function requestFaults(given) {
	const has = (key) => Object.hasOwn(given, key);
	const target = has("template") ? "template" : has("url") ? "url" : void 0;
	const bodies = [
		"body",
		"text",
		"bodyFile",
		has("form") ? "form" : "files"
	].filter(has);
	return [...[
		[
			has("template") && has("url"),
			"url",
			"give either a template or a url, not both"
		],
		[
			target === "url" && (has("service") || has("path")),
			"url",
			"give either a url, or a service and a path"
		],
		[
			!target && !has("path"),
			"service",
			"give a url, or a service and a path"
		],
		[
			bodies.length > 1,
			bodies[0] ?? "",
			"a request has either a body, a text, a body file, or a form and files"
		]
	].filter(([broken]) => broken).map(([, at, message]) => ({
		at,
		message
	})), ...require_kafka.jqPathFaults(given)];
}
function authFaults({ auth, headers }) {
	if (!require_json.isJsonObject(auth)) return [];
	const username = require_json.isJsonObject(auth.basic) ? auth.basic.username : void 0;
	return [
		...require_kafka.faultIf(Object.keys(auth).length !== 1, "\"auth\" takes either \"basic\" or \"bearer\"", "auth"),
		...require_kafka.faultIf(typeof username === "string" && username.includes(":"), "a username cannot hold \":\", since the server would take the rest for the password", "auth"),
		...require_kafka.faultIf(require_json.isJsonObject(headers) && Object.keys(headers).some((name) => /^authorization$/i.test(name) && headers[name] !== null), "give either \"auth\" or an Authorization header, not both", "auth")
	];
}

// src/operations/kafka/criteria.ts
const stringLiteral = /"(?:[^"\\]|\\.)*"/g;
const envelopeKey = /(?<![\w\])?])\.(?:key\b|\[?"key")/;
const messageRoot = {
	noun: "message",
	fields: [
		"key",
		"value",
		"partition",
		"offset",
		"timestamp",
		"headers"
	],
	content: "value",
	isContentOnly: false
};
const criterion = require_kafka.expectationOf();
const criteria = {
	...criterion({
		contains: require_kafka.json("A subset of the message's value."),
		path: require_kafka.jq("A jq path to the part of the value that contains is compared with.", { help: "the part of the value that --contains is compared with" })
	}, async ({ contains: needle = null, path }, { JqProgram, JqFault, seeksNone }) => {
		const program = path === void 0 ? void 0 : await JqProgram.compile(path, "path");
		const partsOf = async (messages) => {
			const values = messages.map(({ value }) => value);
			return program ? program.pickEach(values) : values.map((value) => [value]);
		};
		const isAnyMap = require_json.jsonEqual(needle, {}) && (seeksNone || !program);
		const holds = (part) => isAnyMap ? require_json.isJsonObject(part) : require_subset.isSubset(needle, part);
		const verdictOn = (parts) => {
			if (!seeksNone) return parts.every(holds);
			if (parts.some(holds)) return true;
			return parts.some((part) => require_subset.isSubset(needle, part, require_subset.isAlike)) && new JqFault("a message differs only in a type, as \"5\" does from 5: write the right type");
		};
		return {
			at: "contains",
			mode: {
				mode: "contains",
				root: "message value",
				needle,
				...path !== void 0 && { path }
			},
			clues: require_params.stringsIn(needle),
			program,
			test: async (messages) => (await partsOf(messages)).map((parts) => parts instanceof JqFault ? parts : verdictOn(parts)),
			async contrast(message) {
				const [parts = []] = await partsOf([message]);
				const [first] = parts instanceof JqFault ? [] : parts.flatMap((part) => require_subset.differences(needle, part));
				return first && {
					at: ["contains", ...first.path],
					expected: first.expected,
					actual: first.actual,
					isPart: true
				};
			}
		};
	}),
	...criterion({ match: require_kafka.jq("A jq predicate on a message, such as .value.total > 0.", { help: "a jq predicate on a message" }) }, ({ match }, site) => predicateCriterion(match, site))
};
async function predicateCriterion(source, { JqProgram, major, seeksNone }, pattern) {
	const at = pattern === void 0 ? "match" : "pattern";
	const root = {
		...messageRoot,
		isContentOnly: major === 1
	};
	const program = await JqProgram.compile(source, at, {
		root,
		seeksNone
	});
	return {
		at,
		mode: {
			mode: at,
			root: major === 1 ? "message value" : "message envelope",
			...pattern !== void 0 && { pattern },
			expr: source
		},
		clues: (source.match(stringLiteral) ?? []).flatMap((literal) => require_params.stringsIn(require_json.jsonOrText(literal))),
		readsKey: major > 1 && envelopeKey.test(source),
		program,
		test: (messages) => program.testEach(major === 1 ? messages.map(({ value }) => value) : messages),
		contrast: async (message, secrets) => ({ clauses: await program.explain(major === 1 ? message.value : message, secrets) })
	};
}

// src/operations/kafka/arguments.ts
const { count: count$2, jq: jq$2, json: json$1, name: name$2, params, plugIn, required: required$1, seconds: seconds$2, timeout: timeout$2, toggle: toggle$2 } = require_kafka.argument_exports;
const format = require_kafka.argumentOf("text", { enum: require_kafka.formats }, { shown: "FORMAT" });
const target = {
	topic: name$2("The topic."),
	cluster: name$2("A name under kafka.clusters in agctl.yaml. The default is the pattern's, else default_cluster, else the only one.", { help: "a cluster in the config" }),
	valueFormat: format("How values are encoded: json (the default), string, avro, protobuf or json_schema.", { help: "json, string, avro, protobuf or json_schema" }),
	keyFormat: format("The same for keys. The default is string.", { help: "the same for keys" })
};
const window = {
	timeout: timeout$2("How long to wait for messages. The default is the cluster's timeout_seconds, else 30.", { help: "how long to wait for messages" }),
	within: seconds$2("Like timeout, and it also waits for the broker and the topic.", {
		type: "timeout",
		help: "like --timeout, and it also waits for the broker and the topic"
	}),
	lookback: seconds$2("Open the window this many seconds ago.", {
		schema: {
			type: "number",
			minimum: 0
		},
		help: "how far back to start (default: the timeout)"
	}),
	fromBeginning: toggle$2("Open the window at the earliest message.", { help: "start at the earliest message" }),
	consumerGroup: name$2("Accepted and unused: reading joins no group.")
};
const produce = {
	...target,
	topic: required$1(target.topic),
	message: required$1(json$1("The message's value, as JSON. null sends a tombstone.", {
		help: "the message's value, or null for a tombstone",
		secret: "values",
		braces: "content"
	})),
	key: json$1("The message's key, which chooses the partition.", {
		type: "text",
		schema: { type: [
			"string",
			"number",
			"object"
		] },
		help: "the message's key"
	}),
	partitioner: require_kafka.argumentOf("text", { enum: ["crc32", "murmur2"] }, { shown: "HASH" })("How the key chooses: crc32 as in librdkafka, which is the default, or murmur2 as in Java's producer.", { help: "crc32 (librdkafka's, the default) or murmur2 (Java's)" }),
	headers: require_kafka.headers("The message's headers.")
};
const consume = {
	...target,
	topic: required$1(target.topic),
	...window,
	match: criteria.match,
	expectCount: count$2("Stop at this many matches, and fail with fewer. 0 asserts that there is none.", { help: "stop at this many matches, and fail with fewer" }),
	filterKey: jq$2("An old name for --match.", { only: "command" })
};
const assert$2 = {
	...target,
	...window,
	pattern: name$2("A name under kafka.patterns in agctl.yaml.", { help: "a Kafka pattern in the config" }),
	...criteria,
	absent: toggle$2("Assert that no message in the whole window matches."),
	params,
	assertion: plugIn
};

// src/operations/kafka/definitions.ts
const kafkaOperations$1 = [
	operation({
		name: "kafka produce",
		help: "Publish one message",
		arguments: produce,
		task: {
			description: "Publishes one message, and waits until every in-sync replica has it.",
			output: { fields: [
				"topic",
				"partition",
				"offset",
				"key",
				"timestamp"
			] },
			traits: mutation("external")
		},
		load: async () => (await Promise.resolve().then(() => require("./produce2.js"))).prepareProduce
	}),
	operation({
		name: "kafka consume",
		help: "Read messages",
		arguments: consume,
		check: consumeFaults,
		task: {
			description: "Reads the messages of a window.",
			output: {
				fields: [
					"topic",
					"messages",
					"count",
					"timed_out",
					"decode_errors"
				],
				headers: ["messages[*].headers"]
			},
			traits: observation("external"),
			expectations: ["expectCount"]
		},
		load: async () => (await Promise.resolve().then(() => require("./consume.js"))).prepareConsume
	}),
	operation({
		name: "kafka assert",
		help: "Wait for a matching message, or assert that there is none",
		arguments: assert$2,
		check: assertFaults,
		command: { refuse({ timeout, within, assertion }) {
			if (timeout === void 0 && within === void 0) throw require_params.configError("\"kafka assert\" needs --timeout or --within", { detail: { flag: "--timeout" } });
			require_kafka.refusePlugIn(assertion, /^(?:contains|match|pattern)$/, "--contains, --match or --pattern");
		} },
		task: {
			description: "Waits for a matching message, or asserts that there is none.",
			output: {
				fields: [
					"topic",
					"matched",
					"matching_message",
					"messages_scanned",
					"elapsed_ms",
					"decode_errors"
				],
				headers: ["matching_message.headers"]
			},
			traits: observation("external"),
			asserts: true,
			expectations: ["absent"]
		},
		load: async () => (await Promise.resolve().then(() => require("./assertion.js"))).prepareAssert
	})
];
function consumeFaults(given) {
	return [...require_kafka.waitingFaults(given), ...require_kafka.atMostOne(given, ["filterKey", "match"], "match or its old name, filterKey")];
}
function assertFaults(given) {
	const hasMode = ["pattern", ...Object.keys(criteria)].some((key) => key !== "path" && key in given);
	return [
		...consumeFaults(given),
		...require_kafka.faultIf("path" in given && !("contains" in given), "a path checks nothing without \"contains\"", "path"),
		...require_kafka.faultIf(!hasMode, "say which message is meant: give pattern, contains or match"),
		...require_kafka.faultIf(!("topic" in given || "pattern" in given), "give a topic or a pattern")
	];
}

// src/operations/logs/arguments.ts
const { count: count$1, jq: jq$1, name: name$1, seconds: seconds$1, text: text$1, timeout: timeout$1, toggle: toggle$1 } = require_kafka.argument_exports;
const source = {
	source: name$1("A name under logs.sources in agctl.yaml.", { help: "a log source in the config" }),
	file: text$1("The path of a log file, in place of source.", {
		shown: "PATH",
		help: "a log file, in place of --source"
	}),
	service: name$1("A service that the run starts, whose output is read in place of a file.", { only: "task" })
};
const filter = {
	level: text$1("The level, in any case. It is no threshold.", {
		shown: "LEVEL",
		help: "the level, in any case"
	}),
	logger: text$1("A glob for the logger's name.", { shown: "GLOB" }),
	message: text$1("Text that the message holds."),
	match: jq$1("A jq predicate on an entry, such as .fields.orderId == \"ord-1\".", { help: "a jq predicate on an entry" }),
	params: {
		...require_kafka.params,
		only: "command"
	}
};
const opening = {
	since: text$1("Open the window at this time: 30s, 5m or 2h ago, or ISO 8601.", { shown: "TIME" }),
	lookback: seconds$1("Open the window this many seconds ago.", {
		schema: {
			type: "number",
			minimum: 0
		},
		only: "task"
	}),
	fromBeginning: toggle$1("Open the window at the first line of the file.")
};
const query = {
	...source,
	...filter,
	...opening,
	until: text$1("Close the window at this time.", { shown: "TIME" }),
	limit: count$1("How many entries to return. The default is logs.defaults.limit, else 50.", { help: "how many entries to return" }),
	within: {
		...require_kafka.within,
		only: "task"
	}
};
const assert$1 = {
	...source,
	...filter,
	...opening,
	not: toggle$1("Assert that no entry in the whole window matches."),
	timeout: timeout$1("How long to wait. The default is logs.defaults.timeout_seconds, else 10.", {
		type: "seconds",
		help: "how long to wait (default: look once)"
	}),
	within: seconds$1("The same as timeout. 0 reads only what is there.", { help: "the same as --timeout" })
};
const tail = {
	...source,
	...filter,
	duration: seconds$1("Stop after this long."),
	untilStopped: toggle$1("Run until SIGINT or SIGTERM, which is the default.")
};
const filterKeys = [
	"level",
	"logger",
	"message",
	"match"
];

// src/operations/logs/definitions.ts
const openings = [
	"since",
	"lookback",
	"fromBeginning"
];
const logOperations = [
	operation({
		name: "logs query",
		help: "Read the entries of a log",
		arguments: query,
		check: readingFaults,
		task: {
			description: "Reads the log entries of a window.",
			output: { fields: [
				"source",
				"matched",
				"scanned",
				"truncated",
				"entries"
			] },
			traits: observation("external"),
			exclusive: true
		},
		load: async () => (await Promise.resolve().then(() => require("./query.js"))).prepareQuery
	}),
	operation({
		name: "logs assert",
		help: "Wait for a matching log entry, or assert that there is none",
		arguments: assert$1,
		check: (given, task) => [
			...readingFaults(given, task),
			...require_kafka.waitingFaults(given),
			...require_kafka.faultIf(!task && countOf(openings, given) === 0, "\"logs assert\" needs --since or --from-beginning"),
			...require_kafka.faultIf(countOf(filterKeys, given) === 0 && given.not !== true, "say which entry is meant: give level, logger, message or match")
		],
		task: {
			description: "Waits for a matching log entry, or asserts that there is none.",
			output: { fields: [
				"source",
				"matched",
				"matching_entry",
				"entries_scanned",
				"elapsed_ms"
			] },
			traits: observation("external"),
			asserts: true,
			exclusive: true,
			expectations: ["not"]
		},
		load: async () => (await Promise.resolve().then(() => require("./assertion2.js"))).prepareAssert
	}),
	operation({
		name: "logs tail",
		help: "Print each new entry of a log",
		arguments: tail,
		check: (given) => [...readingFaults(given), ...require_kafka.endingFaults(given)],
		command: { handlesSignals: true },
		load: async () => (await Promise.resolve().then(() => require("./tail.js"))).tail
	})
];
function readingFaults(given, task) {
	const sources = task ? "source, file and service" : "--source and --file";
	return [
		...require_kafka.faultIf(countOf([
			"source",
			"file",
			"service"
		], given) !== 1, `give one of ${sources}`),
		...require_kafka.faultIf(countOf(openings, given) > 1, "give only one of since, lookback and fromBeginning"),
		...filterKeys.flatMap((key) => require_kafka.faultIf(given[key] === "", `${key} is empty`, key))
	];
}
function countOf(keys, given) {
	return keys.filter((key) => key in given && given[key] !== false).length;
}

// src/operations/mocks/arguments.ts
const { argumentOf, count, jq, json, name, required, seconds, text, timeout, toggle } = require_kafka.argument_exports;
const address = (description) => text(description, {
	shown: "HOST:PORT",
	only: "command"
});
const stateDir = text("Where started mocks are recorded (default: ./.agctl).", {
	shown: "DIR",
	only: "command"
});
const selection = {
	listen: address("Which mock, if several are running."),
	stateDir
};
const serving = {
	only: argumentOf("text", { enum: ["http"] })("Serve only this part: http.", { shown: "PART" }),
	httpListen: address("Where to listen, in place of mocks.http.listen."),
	failFast: toggle("Stop at the first request that cannot be answered."),
	duration: timeout("Stop after this many seconds.")
};
const run = {
	...serving,
	untilStopped: toggle("Run until SIGINT or SIGTERM, as it does by default.")
};
const start = {
	...serving,
	stateDir
};
const status = selection;
const stop = {
	...selection,
	pid: count("Which mock, by its process id."),
	all: toggle("Stop every mock."),
	timeout: timeout("How long to wait before SIGKILL (default: 10).")
};
const assert = {
	stub: required(name("A name under mocks.http.stubs in agctl.yaml.", { help: "a stub in the config" })),
	contains: json("Count only the calls whose body has this subset.", { secret: "values" }),
	match: jq("Count only the calls that meet this jq predicate, such as .body.amount > 0."),
	expectCount: count("Expect exactly this many calls. 0 asserts that there is none."),
	within: seconds("How long to wait for calls. The default is 5. An exact count must hold until the end.", { help: "how long to wait for calls (default: 5)" }),
	timeout: seconds("Another name for within.", { help: "another name for --within" }),
	lookback: seconds("Open the window this many seconds ago.", { help: "how far back to start (default: when the mock started)" }),
	fromBeginning: toggle("Open the window when the mocks started.", { only: "task" }),
	...selection
};

// src/operations/mocks/definitions.ts
const mockOperations = [
	operation({
		name: "mock run",
		help: "Serve the config's stubs, and print a line for each request",
		arguments: run,
		check: require_kafka.endingFaults,
		command: { handlesSignals: true },
		load: async () => (await Promise.resolve().then(() => require("./run3.js"))).runMock
	}),
	operation({
		name: "mock start",
		help: "Serve the config's stubs in the background",
		arguments: start,
		command: { handlesSignals: true },
		load: async () => (await Promise.resolve().then(() => require("./start3.js"))).startMock
	}),
	operation({
		name: "mock status",
		help: "Show what a started mock has seen",
		arguments: status,
		load: async () => (await Promise.resolve().then(() => require("./stop.js"))).mockStatus
	}),
	operation({
		name: "mock stop",
		help: "Stop a started mock, and fail if it could not answer a request",
		arguments: stop,
		check: (given) => require_kafka.atMostOne(given, [
			"listen",
			"pid",
			"all"
		], "--listen, --pid or --all"),
		load: async () => (await Promise.resolve().then(() => require("./stop.js"))).stopMock
	}),
	operation({
		name: "mock assert",
		help: "Judge the calls that a stub has received",
		arguments: assert,
		check: (given) => [...require_kafka.waitingFaults(given), ...require_kafka.atMostOne(given, ["fromBeginning", "lookback"], "fromBeginning or lookback")],
		task: {
			description: "Judges the calls that a stub has received. Without expect, it needs one.",
			output: {
				fields: ["count", "calls"],
				headers: ["calls[*].headers"]
			},
			traits: observation("runner"),
			asserts: true,
			exclusive: true
		},
		load: async () => (await Promise.resolve().then(() => require("./assertion3.js"))).prepareAssert
	})
];

// src/operations/families.ts
var families_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	databaseOperations: () => databaseOperations,
	grpcOperations: () => grpcOperations,
	httpOperations: () => httpOperations$1,
	kafkaOperations: () => kafkaOperations$1,
	logOperations: () => logOperations,
	mockOperations: () => mockOperations
});

// src/operations/operations.ts
const { httpOperations, kafkaOperations, ...others } = families_exports;
const operations = [
	httpOperations,
	kafkaOperations,
	...Object.values(others)
].flat();

Object.defineProperty(exports, "argumentsFor", {
  enumerable: true,
  get: function () {
    return argumentsFor;
  }
});
Object.defineProperty(exports, "criteria", {
  enumerable: true,
  get: function () {
    return criteria;
  }
});
Object.defineProperty(exports, "expectations", {
  enumerable: true,
  get: function () {
    return expectations;
  }
});
Object.defineProperty(exports, "expectations$1", {
  enumerable: true,
  get: function () {
    return expectations$1;
  }
});
Object.defineProperty(exports, "filterKeys", {
  enumerable: true,
  get: function () {
    return filterKeys;
  }
});
Object.defineProperty(exports, "kindOf", {
  enumerable: true,
  get: function () {
    return kindOf;
  }
});
Object.defineProperty(exports, "mayPass", {
  enumerable: true,
  get: function () {
    return mayPass;
  }
});
Object.defineProperty(exports, "messageRoot", {
  enumerable: true,
  get: function () {
    return messageRoot;
  }
});
Object.defineProperty(exports, "mutation", {
  enumerable: true,
  get: function () {
    return mutation;
  }
});
Object.defineProperty(exports, "observation", {
  enumerable: true,
  get: function () {
    return observation;
  }
});
Object.defineProperty(exports, "operations", {
  enumerable: true,
  get: function () {
    return operations;
  }
});
Object.defineProperty(exports, "outcomeOfStatus", {
  enumerable: true,
  get: function () {
    return outcomeOfStatus;
  }
});
Object.defineProperty(exports, "predicateCriterion", {
  enumerable: true,
  get: function () {
    return predicateCriterion;
  }
});
Object.defineProperty(exports, "statusMiss", {
  enumerable: true,
  get: function () {
    return statusMiss;
  }
});
Object.defineProperty(exports, "statusName", {
  enumerable: true,
  get: function () {
    return statusName;
  }
});
Object.defineProperty(exports, "statusOf", {
  enumerable: true,
  get: function () {
    return statusOf;
  }
});
Object.defineProperty(exports, "statusText", {
  enumerable: true,
  get: function () {
    return statusText;
  }
});