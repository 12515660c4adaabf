"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_json = require("./json.js");
const require_failure = require("./failure.js");
const require_params = require("./params.js");
const require_subset = require("./subset.js");

// src/text/cut.ts
function cut(text, length = 200) {
	return text.length > length ? `${text.slice(0, length)}…` : text;
}

// src/operations/preview.ts
function preview(value, secrets, maxLength) {
	return cut(require_json.stringifyJson(secrets.redact(value)), maxLength);
}
function paramPreviews(params, secrets) {
	return [...params].map(([name, value]) => {
		const safe = require_json.valueAt(secrets.redact({ [name]: value }), [name]) ?? null;
		return `${name} = ${safe === "[REDACTED]" ? require_failure.REDACTED : preview(safe, secrets, 80)}`;
	});
}

// src/operations/argument-faults.ts
function faultIf(isFault, message, at) {
	return isFault ? [{
		message,
		at
	}] : [];
}
function atMostOne(given, keys, choice) {
	const [, second] = keys.filter((key) => key in given);
	return faultIf(second !== void 0, `give either ${choice}`, second);
}
const endingFaults = (given) => atMostOne(given, ["duration", "untilStopped"], "--duration or --until-stopped");
const waitingFaults = (given) => atMostOne(given, ["timeout", "within"], "timeout or within");
function refuse([fault]) {
	if (fault) throw require_params.configError(fault.message, { at: fault.at });
}
function refusePlugIn(mode, builtIn, flags) {
	if (mode === void 0) return;
	const type = builtIn.test(mode) ? "ConfigError" : "TemplateNotFound";
	throw require_params.configError(`there is no plug-in assertion "${mode}": use ${flags}`, {
		type,
		detail: { mode }
	});
}

// src/matching/jq/fill.ts
const token = new RegExp(String.raw`${require_params.placeholder.source}|\\[^]|["()#\n]`, "g");
function fillJq(source, { params, generators }) {
	const open = [];
	return source.replace(token, (text, name) => {
		const place = open.at(-1);
		if (!text.startsWith("{")) {
			follow(open, text);
			return text;
		}
		if (place === "#") return text;
		return fitted(name === void 0 ? generators.valueOf(text) : require_params.asText(require_params.paramValue(name, params)), place);
	});
}
const spliceJq = (value, before) => {
	const open = [];
	for (const [text] of before.matchAll(token)) follow(open, text);
	return fitted(value, open.at(-1));
};
function fitted(value, place) {
	return place === "\"" ? literal(value).slice(1, -1) : `(${require_json.stringifyJson(require_json.jsonOrText(require_params.wellFormed(value)))})`;
}
function follow(open, text) {
	const place = open.at(-1);
	if (place === "#") {
		if (text === "\n") open.pop();
	} else if (place === "\"") {
		if (text === "\"") open.pop();
		else if (text === "\\(") open.push("(");
	} else if (text === ")") open.pop();
	else if (text === "\"" || text === "(" || text === "#") open.push(text);
}
function literal(text) {
	return JSON.stringify(require_params.wellFormed(text));
}

// src/operations/argument.ts
var argument_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	argumentOf: () => argumentOf$1,
	count: () => count,
	equals: () => equals,
	fields: () => fields$2,
	flagNameOf: () => flagNameOf,
	headers: () => headers,
	implied: () => implied$1,
	jq: () => jq,
	json: () => json$1,
	name: () => name$1,
	params: () => params$1,
	plugIn: () => plugIn,
	required: () => required$1,
	scalarTypes: () => scalarTypes$1,
	schemaOf: () => schemaOf,
	seconds: () => seconds$2,
	text: () => text$2,
	timeout: () => timeout$1,
	toggle: () => toggle$1,
	within: () => within$1
});
const LONGEST_WAIT_SECONDS = 604800;
function argumentOf$1(type, schema, defaults) {
	return (description, options) => ({
		description,
		type,
		schema,
		...defaults,
		...options
	});
}
const someText = {
	type: "string",
	minLength: 1
};
const scalarTypes$1 = [
	"string",
	"number",
	"boolean"
];
const text$2 = argumentOf$1("text", someText);
const name$1 = argumentOf$1("text", someText, { shown: "NAME" });
const jq = argumentOf$1("text", someText, {
	shown: "JQ",
	splice: spliceJq
});
const toggle$1 = argumentOf$1("switch", { type: "boolean" });
const implied$1 = argumentOf$1("switch", { const: true });
const count = argumentOf$1("count", {
	type: "integer",
	minimum: 0
});
const seconds$2 = argumentOf$1("seconds", {
	type: "number",
	minimum: 0,
	maximum: LONGEST_WAIT_SECONDS
});
const timeout$1 = argumentOf$1("timeout", {
	type: "number",
	exclusiveMinimum: 0,
	maximum: LONGEST_WAIT_SECONDS
});
const json$1 = argumentOf$1("json", {});
const pairs = argumentOf$1("pairs", {
	type: "object",
	additionalProperties: { type: scalarTypes$1 }
}, { secret: "fields" });
const fields$2 = argumentOf$1("fields", {
	type: "object",
	additionalProperties: {
		type: [...scalarTypes$1, "array"],
		items: { type: scalarTypes$1 }
	}
}, { secret: "fields" });
function required$1(argument) {
	return {
		...argument,
		required: true
	};
}
const params$1 = pairs("Values for the placeholders of the template or pattern.", {
	schema: { type: "object" },
	flag: "param",
	help: "a value for a placeholder"
});
const within$1 = seconds$2("Try again for this many seconds, until it holds.", { help: "try again for this long, until it holds" });
const headers = (description) => pairs(description, {
	flag: "header",
	help: "a header"
});
const equals = (description) => json$1(description, {
	type: "value",
	help: "the value to expect, as JSON or plain text"
});
const plugIn = name$1("A plug-in assertion (there are none).", { only: "command" });
function flagNameOf(key, { flag }) {
	return flag ?? key.replace(/[A-Z]/g, "-$&").toLowerCase();
}
function schemaOf(table) {
	const entries = Object.entries(table);
	return {
		type: "object",
		properties: Object.fromEntries(entries.map(([key, { description, schema }]) => [key, {
			description,
			...schema
		}])),
		required: entries.filter(([, argument]) => argument.required).map(([key]) => key),
		additionalProperties: false
	};
}

// src/operations/expectation.ts
function expectationOf() {
	return (group, evaluator) => require_json.mapValues(group, (argument) => ({
		...argument,
		evaluator
	}));
}
function evaluatorsOf(table, given) {
	return [...new Set(Object.entries(table).flatMap(([key, { evaluator }]) => key in given ? evaluator : []))];
}
async function judgesOf(table, given, site) {
	const judges = [];
	for (const evaluator of evaluatorsOf(table, given)) judges.push(await evaluator(given, site));
	return judges;
}

// src/kernel/expect.ts
function summaryOf(findings) {
	return findings.map(({ message }) => message).join("; ");
}

// src/operations/response-expectations.ts
const LONGEST_BODY_SHOWN = 4096;
function contentExpectations(resultRoot, matchArgument) {
	const expectation = expectationOf();
	const { content } = resultRoot;
	const contentOf = (response) => response[content] ?? null;
	return {
		...expectation({ contains: json$1(`A subset of the response ${content}.`, { help: `a subset of the ${content}` }) }, ({ contains: needle }, { secrets }) => (response) => {
			const body = contentOf(response);
			const [first, ...others] = require_subset.differences(needle, body);
			if (!first) return void 0;
			const { path, expected, actual } = first;
			const subject = path.length > 0 ? `.${path.join(".")} in the ${content}` : `the ${content}`;
			const verb = typeof expected === "object" && Array.isArray(actual) && !require_json.jsonEqual(expected, []) ? "does not contain" : "is not";
			return {
				finding: {
					message: `${subject} ${actual === void 0 ? "is missing" : `${verb} ${preview(expected, secrets)}`}${others.length > 0 ? ` (and ${others.length} more)` : ""}`,
					at: ["contains", ...path],
					place: [content, ...path],
					expected,
					isPart: true,
					actual
				},
				failure: {
					mode: "contains",
					needle,
					matched: false,
					...about(content, body, secrets)
				}
			};
		}),
		...expectation({ match: matchArgument }, async ({ match }, { JqProgram, matchesBody, secrets }) => {
			const program = await JqProgram.compile(match, "match", { root: {
				...resultRoot,
				isContentOnly: matchesBody
			} });
			const root = matchesBody ? `response ${content}` : "response envelope";
			const message = `${/^.{1,120}$/.test(match.trim()) ? match.trim() : "match"} does not hold for the ${root}`;
			return async (response) => {
				const input = matchesBody ? contentOf(response) : response;
				if (await program.test(input)) return void 0;
				return {
					finding: {
						message,
						at: ["match"],
						clauses: await program.explain(input, secrets)
					},
					failure: {
						mode: "match",
						expr: match,
						result: false,
						...about(content, contentOf(response), secrets),
						root
					}
				};
			};
		}),
		...expectation({
			jqPath: jq(`A jq path into the response ${content}, compared with equals.`, { help: `a jq path into the ${content}, compared with --equals` }),
			equals: equals("The value to expect at jqPath.")
		}, async ({ jqPath: path = "", equals: expected = null }, { JqProgram, secrets }) => {
			const program = await JqProgram.compile(path, "jqPath");
			return async (response) => {
				const body = contentOf(response);
				const unequal = require_subset.firstUnequal(expected, await program.pick(body));
				if (!unequal) return void 0;
				const { actual, which } = unequal;
				return {
					finding: {
						message: actual === void 0 ? `the ${content} has nothing at ${path}${which}` : `${path} is not ${preview(expected, secrets)}${which}`,
						at: ["equals"],
						expected,
						actual
					},
					failure: {
						mode: "jq-path",
						path,
						expected,
						actual: actual ?? null,
						...about(content, body, secrets)
					}
				};
			};
		})
	};
}
function jqPathFaults(given) {
	const [hasPath, hasValue] = ["jqPath" in given, "equals" in given];
	return [...faultIf(hasPath && !hasValue, "a jq path checks nothing without \"equals\"", "jqPath"), ...faultIf(hasValue && !hasPath, "\"equals\" needs a jq path that picks the value to compare", "equals")];
}
function about(content, body, secrets) {
	const root = `response ${content}`;
	if (require_json.stringifyJson(body).length <= LONGEST_BODY_SHOWN) return {
		root,
		body
	};
	return {
		root,
		body: {
			_truncated: true,
			preview: preview(body, secrets, LONGEST_BODY_SHOWN),
			full_in: `error.detail.response.${content}`
		}
	};
}
async function failureOf(response, judges, unmet) {
	const misses = [];
	const errors = [];
	for (const judge of judges) try {
		const miss = await judge(response);
		if (miss) misses.push(miss);
	} catch (error) {
		errors.push(require_params.OperationError.from(error));
	}
	const findings = [
		...misses.map(({ finding }) => finding),
		...unmet,
		...errors.flatMap(({ details }) => details.findings ?? [])
	];
	const message = summaryOf(findings);
	if (misses.length + unmet.length > 0) {
		const failures = misses.map(({ failure }) => failure);
		return new require_params.OperationError("AssertionError", message, {
			findings,
			detail: {
				response,
				failures
			}
		});
	}
	const [first] = errors;
	if (!first) return void 0;
	const detail = {
		...first.details.detail,
		response
	};
	return new require_params.OperationError(first.type, message || first.message, {
		...first.details,
		findings,
		detail
	});
}

// src/operations/http/result.ts
const resultRoot = {
	noun: "result",
	fields: [
		"status_code",
		"response_time_ms",
		"headers",
		"body",
		"url",
		"method",
		"cookies"
	],
	content: "body",
	isContentOnly: false,
	hasLowerCaseHeaders: true
};
const httpOutput = {
	fields: resultRoot.fields,
	aliases: { status: "status_code" },
	outcome: "status_code",
	hasStatusClasses: true,
	headers: ["headers"]
};

// src/operations/http/expectations.ts
const expectation = expectationOf();
const expectations = {
	...expectation({ status: count("The status code to expect.", { schema: {
		type: "integer",
		minimum: 100,
		maximum: 599
	} }) }, ({ status: expected }) => ({ status_code: actual }) => {
		if (actual === expected) return void 0;
		return {
			finding: {
				message: `the status is ${actual}, not ${expected}`,
				at: ["status"],
				expected,
				actual
			},
			failure: {
				mode: "status",
				expected,
				actual
			}
		};
	}),
	...contentExpectations(resultRoot, jq("A jq predicate on the whole result, such as .body.total > 0.", { help: "a jq predicate on the whole result (config version 1: on the body)" }))
};

// src/operations/http/url.ts
const movingSegment = /^(?:\.|%2e){0,2}$/i;
const repositoryName = /^(?:github\.repository|github\.event\..*\.full_name|env\.GITHUB_REPOSITORY)$/;
const encode = (text) => encodeURIComponent(require_params.wellFormed(text));
function fillUrl(template, bindings) {
	const fill = (text) => require_params.fillText(text, bindings, encode);
	const queryStart = template.search(/[?#]|$/);
	return template.slice(0, queryStart).split("/").map((segment) => {
		const filled = fill(segment);
		const [param] = require_params.paramNames(segment);
		if (param === void 0 || !movingSegment.test(filled)) return filled;
		const message = `the parameter "${param}" is ${filled ? `"${filled}"` : "empty"}, which would ask for another path`;
		throw require_params.configError(message, {
			at: "params",
			detail: { param }
		});
	}).join("/") + fill(template.slice(queryStart));
}
function refuseUnfilled(text, at) {
	const [path = "", query = ""] = text.split(/[?#]/);
	const misnamed = /(?<=\/)\{[A-Za-z_]\w*[.-][\w.-]+\}(?=\/|$)/.exec(path)?.[0];
	if (misnamed) {
		const message = `${misnamed} cannot be filled: a parameter's name has only letters, digits and "_"`;
		throw require_params.configError(message, {
			at,
			hint: require_params.escapeHint(misnamed)
		});
	}
	const [param] = require_params.paramNames([path, ...query.match(/(?<==)\{\w+\}(?=&|$)/g) ?? []]);
	if (param === void 0) return;
	throw require_params.configError(`the parameter "${param}" has no value`, {
		at,
		detail: { param },
		hint: require_params.escapeHint(`{${param}}`)
	});
}
const spliceUrl = (value, before, after, source) => {
	if (!/[/?#]/.test(before.replace(/^[a-z]*:\/\//i, ""))) return value;
	const encoded = encode(value);
	if (/[?#]/.test(before)) return encoded;
	const text = repositoryName.test(source.join(".")) ? encoded.replace("%2F", "/") : encoded;
	return (before.replace(/^[^]*\//, "") + text + after.replace(/[/?#][^]*/, "")).split("/").some((segment) => movingSegment.test(segment)) ? { refusal: `would ask for another path, since it is "${value}"` } : text;
};
function parseUrl(text, subject, at) {
	const parsed = isAbsolute(text) && URL.parse(text);
	if (parsed) return parsed;
	const url = require_failure.starred(text).replace(/^[^/]*@/, "***@");
	throw require_params.configError(`${subject} must be an http:// or https:// URL, not "${url}"`, {
		at,
		detail: { url }
	});
}
function joinUrl(base, path) {
	if (isAbsolute(path)) return parseUrl(path, "the path");
	const folder = new URL(base);
	folder.search = folder.hash = "";
	const url = new URL(`${folder.href.replace(/\/$/, "")}/${path.replace(/^\/+/, "")}`);
	if (base.search) url.search = [base.search, url.search.slice(1)].filter(Boolean).join("&");
	return url;
}
function withQuery(url, query) {
	const fields = Object.entries(query).flatMap(([name, value]) => [value].flat().map((item) => `${encode(name)}=${encode(require_params.asText(item))}`));
	return fields.length === 0 ? url : `${url}${url.includes("?") ? "&" : "?"}${fields.join("&")}`;
}
function isUnder(base, { origin, pathname }) {
	return origin === base.origin && `${pathname}/`.startsWith(base.pathname.replace(/\/?$/, "/"));
}
function requestedUrl({ origin, pathname, search }) {
	return origin + pathname + search;
}
function isAbsolute(text) {
	return /^\s*https?:\/\//i.test(text);
}

// src/operations/http/arguments.ts
const { argumentOf, fields: fields$1, implied, json, name, params, required, scalarTypes, seconds: seconds$1, text: text$1, toggle, within } = argument_exports;
const timeout = timeout$1("The longest wait, in seconds, to connect and for each part of the response.", { help: "the longest wait to connect, and for each part of the response" });
const insecure = toggle("Skip the check of an ephemeral host's certificate.", { help: "skip the check of the server's certificate" });
const service = name("A service of the workflow or of agctl.yaml. The default is the only one.", { help: "a service in the config" });
const template = text$1("A name under templates in agctl.yaml.");
const target = {
	url: text$1("An http or https URL, in place of service and path.", {
		help: "a whole URL, in place of --service and --path",
		shown: "URL",
		secret: "values",
		splice: spliceUrl,
		braces: "url"
	}),
	service,
	path: text$1("The path and query, appended to the service's base URL.", {
		schema: { type: "string" },
		splice: (value, before, ...rest) => spliceUrl(value, before && `/${before}`, ...rest),
		braces: "url"
	}),
	method: text$1("Such as POST. The default is GET.", {
		help: "such as POST (default: GET)",
		shown: "METHOD",
		schema: {
			type: "string",
			pattern: "^[A-Za-z-]+$"
		}
	})
};
const credential = (description) => required(text$1(description, { schema: { type: "string" } }));
const auth = argumentOf("json", schemaOf({
	basic: json("A username and a password, for the Basic scheme.", { schema: schemaOf({
		username: credential("The name of the user."),
		password: credential("The user's password.")
	}) }),
	bearer: text$1("The token, without the word Bearer.")
}));
const part = {
	...schemaOf({
		path: text$1("A path from the working directory."),
		text: text$1("The content, in place of a path.", { schema: { type: "string" } }),
		contentType: text$1("The default is application/octet-stream."),
		filename: text$1("The default is the path's last segment.")
	}),
	description: "A path from the working directory, or a map that describes the part.",
	type: ["string", "object"],
	minLength: 1
};
const files = argumentOf("fields", {
	type: "object",
	additionalProperties: {
		...part,
		type: [...part.type, "array"],
		items: part
	}
});
const content = {
	query: fields$1("Fields to add to the URL's query, encoded. A list repeats the name.", {
		help: "a field to add to the query",
		secret: "values"
	}),
	auth: auth("Credentials for the Authorization header: basic or bearer.", {
		only: "task",
		secret: "values"
	}),
	headers: fields$1("Request headers. A list repeats the name, and null removes a service's or a template's.", {
		flag: "header",
		help: "a header",
		schema: {
			type: "object",
			additionalProperties: {
				type: [
					...scalarTypes,
					"array",
					"null"
				],
				items: { type: scalarTypes }
			}
		}
	}),
	body: json("Any value, sent as JSON. It is merged over a template's body.", {
		help: "the body, merged over a template's",
		secret: "values",
		braces: "content"
	}),
	text: text$1("A body that is sent as it is.", {
		help: "a body that is sent as it is",
		schema: { type: "string" },
		secret: "values",
		braces: "verbatim"
	}),
	bodyFile: text$1("A file whose bytes are the body, from the working directory.", {
		help: "a file whose bytes are the body",
		shown: "FILE"
	}),
	form: fields$1("Form fields, sent URL-encoded, or as multipart together with files.", {
		help: "a form field",
		braces: "content"
	}),
	files: files("Files to upload as multipart: field name to path, part or list.", {
		flag: "file",
		help: "a file to upload as multipart; ;type=TYPE and ;filename=NAME may follow",
		shown: "FIELD=FILE",
		braces: "content"
	}),
	followRedirects: toggle("Follow up to 20 redirects, and judge the last response.", { help: "follow up to 20 redirects" }),
	insecure,
	timeout
};
const cookies = toggle("Whether to use the file's cookie jar. Steps do by default.", { only: "task" });
const openapi = toggle("Whether to check the response against the service's contract. The default is true.", { only: "task" });
const checked = {
	...content,
	cookies,
	openapi,
	within,
	...expectations
};
const call = {
	template: required(template),
	params,
	...checked
};
const request = {
	...target,
	params: {
		...params,
		description: "Values for {name} placeholders in url or path, URL-encoded."
	},
	...checked
};
const ping = {
	interval: required(seconds$1("The pause between requests.")),
	duration: seconds$1("Stop after this long."),
	untilStopped: toggle("Run until SIGINT or SIGTERM, which is the default."),
	template,
	...target,
	params,
	...content
};
const ready = {
	service: {
		...service,
		description: "One service. Without it, all are checked."
	},
	all: implied("Check every service, which is the default.", { help: "every service, which is the default" }),
	insecure,
	timeout,
	within
};
function onlyObserves(method) {
	return [
		"GET",
		"HEAD",
		"OPTIONS"
	].includes(method.toUpperCase());
}
function withinFaults(given, method, task) {
	const allowed = `GET, HEAD and OPTIONS${task ? ", or a task that says \"idempotency: idempotent\"" : ""}`;
	const isRepeatable = onlyObserves(method) || task?.idempotency === "idempotent";
	return faultIf("within" in given && !isRepeatable, `"within" would repeat a ${method}: it is only for ${allowed}`, "within");
}

// src/config/shapes/builders.ts
const text = (description, more) => ({
	description,
	type: "string",
	...more
});
const flag = (description) => ({
	description,
	type: "boolean",
	default: false
});
const seconds = (description) => ({
	description,
	type: "integer",
	minimum: 1,
	maximum: 86400
});
function fields(description, properties, required = []) {
	return {
		description,
		type: "object",
		properties,
		required,
		additionalProperties: false
	};
}
function section(description, properties) {
	return {
		...fields(description, properties),
		default: {}
	};
}
function mapOf(entry) {
	return {
		description: `By name: ${entry.description}`,
		type: "object",
		additionalProperties: entry,
		default: {}
	};
}
const description = text("what it is for, as \"agctl discover\" shows it");
const textsByName = (description, entry) => ({
	description,
	type: "object",
	additionalProperties: text(entry)
});
function shapeOfKey({ properties, additionalProperties }, key) {
	if (properties) return Object.hasOwn(properties, key) ? properties[key] : void 0;
	return additionalProperties || void 0;
}

// src/config/shapes/kafka.ts
const ssl = fields("TLS", {
	ca_location: text("a PEM file of trusted authorities"),
	certificate_location: text("the PEM file of the client certificate"),
	key_location: text("the PEM file of the client key"),
	key_password: text("the password of the client key"),
	endpoint_identification_algorithm: text("\"none\" skips the check of the host name"),
	security_protocol: text("the protocol. Without it, any other TLS setting turns TLS on", { enum: [
		"PLAINTEXT",
		"SSL",
		"SASL_SSL",
		"SASL_PLAINTEXT"
	] })
});
const sasl = fields("the login at the brokers", {
	mechanism: text("PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512", { enum: [
		"PLAIN",
		"SCRAM-SHA-256",
		"SCRAM-SHA-512"
	] }),
	username: text("the user"),
	password: text("the password")
}, [
	"mechanism",
	"username",
	"password"
]);
const brokerSettings = {
	brokers: {
		description: "a list of host:port",
		type: "array",
		items: text("host:port")
	},
	default_consumer_group: text("accepted and unused: reading joins no group"),
	schema_registry_url: text("the URL of the schema registry"),
	timeout_seconds: seconds("how long a read waits"),
	ssl,
	sasl
};
const formats = [
	"json",
	"string",
	"avro",
	"protobuf",
	"json_schema"
];
const valueFormat = text("how message values are encoded", { enum: formats });
const keyFormat = text("how message keys are encoded", { enum: formats });
const partitioner = text("crc32 (librdkafka's, the default) or murmur2 (Java's)", { enum: ["crc32", "murmur2"] });
const clusterName = text("a name under \"kafka.clusters\"");
const schemaRegistry = fields("how to reach the schema registry", {
	auth: text("which of the other two must be there", { enum: [
		"plaintext",
		"basic",
		"mtls"
	] }),
	basic_auth: fields("the login at the registry", {
		username: text("the user"),
		password: text("the password")
	}),
	ssl
});
const cluster = fields("a Kafka cluster", {
	...brokerSettings,
	brokers: {
		description: "a list of host:port",
		...brokerSettings.brokers,
		default: []
	},
	schema_registry: schemaRegistry,
	value_format: {
		...valueFormat,
		default: "json"
	},
	key_format: {
		...keyFormat,
		default: "string"
	},
	partitioner
});
const pattern = fields("a message to look for", {
	description,
	topic: text("the topic"),
	match: text("a jq predicate, with {name} for a parameter"),
	cluster: clusterName
}, ["topic"]);
const topic = fields("the settings of a topic", {
	cluster: clusterName,
	value_format: valueFormat,
	key_format: keyFormat,
	partitioner,
	subject_strategy: text("the subject whose schema is used to produce: TOPIC-value (the default), the name of the record, or TOPIC-NAME", { enum: [
		"topic",
		"record",
		"topic_record"
	] })
});
const kafkaSection = section("Kafka", {
	...brokerSettings,
	clusters: mapOf(cluster),
	default_cluster: clusterName,
	patterns: mapOf(pattern),
	topics: mapOf(topic)
});

Object.defineProperty(exports, "argumentOf", {
  enumerable: true,
  get: function () {
    return argumentOf$1;
  }
});
Object.defineProperty(exports, "argument_exports", {
  enumerable: true,
  get: function () {
    return argument_exports;
  }
});
Object.defineProperty(exports, "atMostOne", {
  enumerable: true,
  get: function () {
    return atMostOne;
  }
});
Object.defineProperty(exports, "brokerSettings", {
  enumerable: true,
  get: function () {
    return brokerSettings;
  }
});
Object.defineProperty(exports, "call", {
  enumerable: true,
  get: function () {
    return call;
  }
});
Object.defineProperty(exports, "contentExpectations", {
  enumerable: true,
  get: function () {
    return contentExpectations;
  }
});
Object.defineProperty(exports, "count", {
  enumerable: true,
  get: function () {
    return count;
  }
});
Object.defineProperty(exports, "cut", {
  enumerable: true,
  get: function () {
    return cut;
  }
});
Object.defineProperty(exports, "description", {
  enumerable: true,
  get: function () {
    return description;
  }
});
Object.defineProperty(exports, "endingFaults", {
  enumerable: true,
  get: function () {
    return endingFaults;
  }
});
Object.defineProperty(exports, "equals", {
  enumerable: true,
  get: function () {
    return equals;
  }
});
Object.defineProperty(exports, "evaluatorsOf", {
  enumerable: true,
  get: function () {
    return evaluatorsOf;
  }
});
Object.defineProperty(exports, "expectationOf", {
  enumerable: true,
  get: function () {
    return expectationOf;
  }
});
Object.defineProperty(exports, "expectations", {
  enumerable: true,
  get: function () {
    return expectations;
  }
});
Object.defineProperty(exports, "failureOf", {
  enumerable: true,
  get: function () {
    return failureOf;
  }
});
Object.defineProperty(exports, "faultIf", {
  enumerable: true,
  get: function () {
    return faultIf;
  }
});
Object.defineProperty(exports, "fields", {
  enumerable: true,
  get: function () {
    return fields;
  }
});
Object.defineProperty(exports, "fillJq", {
  enumerable: true,
  get: function () {
    return fillJq;
  }
});
Object.defineProperty(exports, "fillUrl", {
  enumerable: true,
  get: function () {
    return fillUrl;
  }
});
Object.defineProperty(exports, "flag", {
  enumerable: true,
  get: function () {
    return flag;
  }
});
Object.defineProperty(exports, "flagNameOf", {
  enumerable: true,
  get: function () {
    return flagNameOf;
  }
});
Object.defineProperty(exports, "formats", {
  enumerable: true,
  get: function () {
    return formats;
  }
});
Object.defineProperty(exports, "headers", {
  enumerable: true,
  get: function () {
    return headers;
  }
});
Object.defineProperty(exports, "httpOutput", {
  enumerable: true,
  get: function () {
    return httpOutput;
  }
});
Object.defineProperty(exports, "implied", {
  enumerable: true,
  get: function () {
    return implied$1;
  }
});
Object.defineProperty(exports, "isAbsolute", {
  enumerable: true,
  get: function () {
    return isAbsolute;
  }
});
Object.defineProperty(exports, "isUnder", {
  enumerable: true,
  get: function () {
    return isUnder;
  }
});
Object.defineProperty(exports, "joinUrl", {
  enumerable: true,
  get: function () {
    return joinUrl;
  }
});
Object.defineProperty(exports, "jq", {
  enumerable: true,
  get: function () {
    return jq;
  }
});
Object.defineProperty(exports, "jqPathFaults", {
  enumerable: true,
  get: function () {
    return jqPathFaults;
  }
});
Object.defineProperty(exports, "json", {
  enumerable: true,
  get: function () {
    return json$1;
  }
});
Object.defineProperty(exports, "judgesOf", {
  enumerable: true,
  get: function () {
    return judgesOf;
  }
});
Object.defineProperty(exports, "kafkaSection", {
  enumerable: true,
  get: function () {
    return kafkaSection;
  }
});
Object.defineProperty(exports, "mapOf", {
  enumerable: true,
  get: function () {
    return mapOf;
  }
});
Object.defineProperty(exports, "name", {
  enumerable: true,
  get: function () {
    return name$1;
  }
});
Object.defineProperty(exports, "onlyObserves", {
  enumerable: true,
  get: function () {
    return onlyObserves;
  }
});
Object.defineProperty(exports, "paramPreviews", {
  enumerable: true,
  get: function () {
    return paramPreviews;
  }
});
Object.defineProperty(exports, "params", {
  enumerable: true,
  get: function () {
    return params$1;
  }
});
Object.defineProperty(exports, "parseUrl", {
  enumerable: true,
  get: function () {
    return parseUrl;
  }
});
Object.defineProperty(exports, "ping", {
  enumerable: true,
  get: function () {
    return ping;
  }
});
Object.defineProperty(exports, "preview", {
  enumerable: true,
  get: function () {
    return preview;
  }
});
Object.defineProperty(exports, "ready", {
  enumerable: true,
  get: function () {
    return ready;
  }
});
Object.defineProperty(exports, "refuse", {
  enumerable: true,
  get: function () {
    return refuse;
  }
});
Object.defineProperty(exports, "refusePlugIn", {
  enumerable: true,
  get: function () {
    return refusePlugIn;
  }
});
Object.defineProperty(exports, "refuseUnfilled", {
  enumerable: true,
  get: function () {
    return refuseUnfilled;
  }
});
Object.defineProperty(exports, "request", {
  enumerable: true,
  get: function () {
    return request;
  }
});
Object.defineProperty(exports, "requestedUrl", {
  enumerable: true,
  get: function () {
    return requestedUrl;
  }
});
Object.defineProperty(exports, "required", {
  enumerable: true,
  get: function () {
    return required$1;
  }
});
Object.defineProperty(exports, "resultRoot", {
  enumerable: true,
  get: function () {
    return resultRoot;
  }
});
Object.defineProperty(exports, "schemaOf", {
  enumerable: true,
  get: function () {
    return schemaOf;
  }
});
Object.defineProperty(exports, "seconds", {
  enumerable: true,
  get: function () {
    return seconds;
  }
});
Object.defineProperty(exports, "section", {
  enumerable: true,
  get: function () {
    return section;
  }
});
Object.defineProperty(exports, "shapeOfKey", {
  enumerable: true,
  get: function () {
    return shapeOfKey;
  }
});
Object.defineProperty(exports, "summaryOf", {
  enumerable: true,
  get: function () {
    return summaryOf;
  }
});
Object.defineProperty(exports, "text", {
  enumerable: true,
  get: function () {
    return text;
  }
});
Object.defineProperty(exports, "text$1", {
  enumerable: true,
  get: function () {
    return text$2;
  }
});
Object.defineProperty(exports, "textsByName", {
  enumerable: true,
  get: function () {
    return textsByName;
  }
});
Object.defineProperty(exports, "timeout", {
  enumerable: true,
  get: function () {
    return timeout$1;
  }
});
Object.defineProperty(exports, "toggle", {
  enumerable: true,
  get: function () {
    return toggle$1;
  }
});
Object.defineProperty(exports, "waitingFaults", {
  enumerable: true,
  get: function () {
    return waitingFaults;
  }
});
Object.defineProperty(exports, "withQuery", {
  enumerable: true,
  get: function () {
    return withQuery;
  }
});
Object.defineProperty(exports, "within", {
  enumerable: true,
  get: function () {
    return within$1;
  }
});
Object.defineProperty(exports, "withinFaults", {
  enumerable: true,
  get: function () {
    return withinFaults;
  }
});