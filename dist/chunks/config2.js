"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_layer = require("./layer.js");
const require_load = require("./load.js");
const require_locate = require("./locate.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_suggest = require("./suggest.js");
const require_config = require("./config.js");
const require_kafka_review = require("./kafka-review.js");
const require_logs = require("./logs.js");
const require_review_mocks = require("./review-mocks.js");
const require_grpc = require("./grpc.js");
const require_text_file = require("./text-file2.js");
const require_failure = require("./failure.js");
const require_shape = require("./shape2.js");
const require_kafka = require("./kafka.js");
const require_errors = require("./errors.js");

// src/config/review.ts
function reviewConfig({ config, overrides }) {
	const described = {
		templates: config.templates,
		"database.templates": config.database.templates,
		"kafka.patterns": config.kafka.patterns,
		"grpc.templates": config.grpc.templates
	};
	const entries = Object.entries(described).flatMap(([section, map]) => Object.entries(map).map(([name, entry]) => ({
		path: `${section}.${name}`,
		entry
	})));
	const logs = require_logs.reviewLogs(config.logs);
	const stubs = Object.entries(config.mocks?.http?.stubs ?? {}).map(([name, entry]) => ({
		path: `mocks.http.stubs.${name}`,
		entry
	}));
	const registries = require_kafka_review.reviewRegistries(config);
	return {
		errors: [
			...registries.errors,
			...danglingReferences(config),
			...unwritableTemplates(config),
			...logs.errors,
			...require_review_mocks.mockErrors(config.mocks?.http),
			...require_grpc.grpcFaults(config.grpc),
			...entries.flatMap(({ path, entry }) => unknownTokens({
				...entry,
				description: null
			}, path))
		],
		warnings: [
			...registries.warnings,
			...[...entries, ...stubs].filter(({ entry }) => !entry.description?.trim()).map(({ path }) => ({
				path,
				message: "it has no description for \"agctl discover\" to show"
			})),
			...logs.warnings,
			...require_review_mocks.mockWarnings(config.mocks),
			...overrides.map(({ path, overlay }) => ({
				path,
				message: `it is replaced by the overlay ${overlay}`
			}))
		]
	};
}
function danglingReferences({ services, templates, database, kafka, grpc, defaults }) {
	const check = (path, name, noun, known) => {
		if (name === void 0 || Object.hasOwn(known, name)) return [];
		return [{
			path,
			message: require_suggest.withSuggestion(`there is no ${noun} "${name}"`, name, Object.keys(known))
		}];
	};
	const clustersIn = (section) => Object.entries(kafka[section]).flatMap(([name, { cluster }]) => check(`kafka.${section}.${name}.cluster`, cluster, "cluster", kafka.clusters));
	return [
		...Object.entries(templates).flatMap(([name, { service }]) => check(`templates.${name}.service`, service, "service", services)),
		...Object.entries(database.templates).flatMap(([name, { connection }]) => check(`database.templates.${name}.connection`, connection, "connection", database.connections)),
		...check("defaults.database_connection", defaults.database_connection, "connection", database.connections),
		...check("kafka.default_cluster", kafka.default_cluster, "cluster", kafka.clusters),
		...clustersIn("patterns"),
		...clustersIn("topics"),
		...Object.entries(grpc.templates).flatMap(([name, { target }]) => check(`grpc.templates.${name}.target`, target, "target", grpc.targets))
	];
}
function unwritableTemplates(config) {
	const { templates, connections } = config.database;
	const [fallback] = require_config.defaultConnections(config);
	return Object.entries(templates).flatMap(([name, { mode, connection = fallback }]) => {
		if (mode !== "write" || connection === void 0 || connections[connection]?.writable !== false) return [];
		const message = `it writes, and the connection "${connection}" is not writable`;
		return [{
			path: `database.templates.${name}`,
			message
		}];
	});
}
function unknownTokens(value, path) {
	if (Array.isArray(value) || require_json.isJsonObject(value)) return Object.entries(value).flatMap(([key, item]) => unknownTokens(item, `${path}.${key}`));
	return ((typeof value === "string" ? value.match(require_params.generatorToken) : null) ?? []).flatMap((token) => {
		try {
			new require_params.Generators().valueOf(token, /^(grpc\.)?templates\.[^.]+\.(body|message)\b/.test(path) ? "content" : void 0);
			return [];
		} catch (error) {
			return [{
				path,
				message: require_params.OperationError.from(error).message
			}];
		}
	});
}

// src/config/view.ts
const MASK = "***";
const newerThanVersion2 = [
	"clusters",
	"default_cluster",
	"topics",
	"cluster",
	"sasl"
];
const newerThanVersion1 = [
	...newerThanVersion2,
	"url",
	"writable",
	"options",
	"mode"
];
const ownServiceFields = [
	"headers",
	"openapi",
	"scope",
	"run",
	"shell",
	"cwd",
	"env"
];
function completeView({ document, config: { major } }) {
	const isForeign = (key, parent) => parent === require_shape.serviceShape ? ownServiceFields.includes(key) : major === 3 ? parent === require_shape.configSchema.properties?.kafka && key in require_kafka.brokerSettings : (major === 1 ? newerThanVersion1 : newerThanVersion2).includes(key);
	function complete(value, shape) {
		if (!require_json.isJsonObject(value) || shape?.type !== "object") return value;
		if (!shape.properties) return require_json.mapValues(value, (item, key) => complete(item, require_kafka.shapeOfKey(shape, key)));
		const fields = Object.entries(shape.properties).flatMap(([key, field]) => {
			const item = require_json.valueAt(value, [key]);
			if (isForeign(key, shape) && require_json.jsonEqual(item, field.default)) return [];
			return [[key, complete(item ?? (field.type === "array" ? [] : null), field)]];
		});
		return Object.fromEntries(fields);
	}
	return complete(document, require_shape.configSchema);
}
function maskedView(value, secrets) {
	if (typeof value === "string") return secrets.redactText(value).replaceAll(require_failure.REDACTED, MASK);
	if (Array.isArray(value)) return value.map((item) => maskedView(item, secrets));
	if (!require_json.isJsonObject(value)) return value;
	return require_json.mapValues(value, (item, key) => {
		const isEmpty = item === null || item === "" || require_json.jsonEqual(item, {}) || require_json.jsonEqual(item, []);
		return isSecretKey(key) && !isEmpty ? MASK : maskedView(item, secrets);
	});
}
function isSecretKey(key) {
	return /password|token|secret|^key$|_key$|\.auth\.user\.info$/i.test(key) || require_failure.namesCredential(key);
}

// src/cli/agctl/commands/config.ts
async function validate(_, invocation) {
	const loaded = await load(invocation);
	const { errors, warnings } = reviewConfig(loaded);
	const { mocks, major } = loaded.config;
	if (mocks?.http && errors.length === 0) {
		const { prepareStubs } = await Promise.resolve().then(() => require("./stubs.js"));
		await prepareStubs(mocks.http, major).catch((error) => {
			errors.push({
				path: "mocks.http.stubs",
				message: require_errors.messageOf(error)
			});
		});
	}
	if (errors.length === 0) return {
		valid: true,
		warnings
	};
	throw require_params.configError(errors.map(({ path, message }) => `${path}: ${message}`).join("\n"), {
		detail: {
			errors,
			warnings
		},
		result: {
			valid: false,
			errors,
			warnings
		}
	});
}
async function show({ unmask }, invocation) {
	const loaded = await load(invocation);
	const config = unmask ? completeView(loaded) : maskedView(completeView(loaded), invocation.secrets);
	return loaded.hasOverlays ? {
		config,
		overrides: loaded.overrides
	} : config;
}
async function init({ output = "agctl.yaml", force }) {
	const { sampleConfig } = await Promise.resolve().then(() => require("./sample.js"));
	const path = (0, node_path.resolve)(output);
	if (writeNew(path, sampleConfig, { force })) return {
		path,
		created: true,
		bytes: Buffer.byteLength(sampleConfig)
	};
	throw require_params.configError(`${path} exists: --force replaces it`, { result: {
		path,
		created: false
	} });
}
async function migrate({ dryRun }, { search }) {
	const { migrated } = await Promise.resolve().then(() => require("./migration.js"));
	const path = require_locate.locateConfig(search);
	const { value } = require_layer.readLayer(path);
	const major = require_load.majorOf(value.version, path);
	const original = require_text_file.readTextFile(path);
	const { text, rewritten } = major === 3 ? {
		text: original,
		rewritten: []
	} : migrated(original, value, major, path);
	if (major < 3 && !dryRun) {
		if (!writeNew(`${path}.bak`, original, { mode: (0, node_fs.statSync)(path).mode })) throw require_params.configError(`${path}.bak exists: move it away first`, { detail: { path: `${path}.bak` } });
		writeNew(path, text, { force: true });
	}
	return {
		path,
		already_current: major === 3,
		from_version: String(major),
		to_version: "3",
		rewritten,
		cli_flags_note: major === 1 ? "In scripts and workflows, start each Kafka match with \".value | \" and each HTTP match with \".body | \"." : null,
		formatting_note: major === 3 ? null : "Comments are kept. Indentation and spacing may change."
	};
}
async function load(invocation) {
	try {
		return await invocation.loadConfig();
	} catch (thrown) {
		const { type, message, details } = require_params.OperationError.from(thrown);
		throw new require_params.OperationError(type, message, {
			...details,
			result: {
				valid: false,
				errors: [{
					message,
					...details.detail
				}]
			}
		});
	}
}
function writeNew(path, text, { force, mode }) {
	try {
		(0, node_fs.mkdirSync)((0, node_path.dirname)(path), { recursive: true });
		(0, node_fs.writeFileSync)(path, text, {
			flag: force ? "w" : "wx",
			mode
		});
		return true;
	} catch (cause) {
		if (require_errors.codeOf(cause) === "EEXIST" && !force && (0, node_fs.existsSync)(path)) return false;
		throw require_params.configError(`cannot write ${path}: ${require_errors.messageOf(cause)}`, {
			detail: { path },
			cause
		});
	}
}

exports.init = init;
exports.migrate = migrate;
exports.show = show;
exports.validate = validate;