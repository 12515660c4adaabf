"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_templates = require("./templates.js");
const require_run_config = require("./run-config.js");
const require_run_connector = require("./run-connector.js");
const require_paths = require("./paths.js");

// src/capabilities/operation-task.ts
const neverAborted = new AbortController().signal;
function taskOf(prepare, table) {
	return { async prepare(input, context) {
		context.secrets.learn(input);
		const { kind } = context.call;
		const task = taskFor(context);
		const prepareWith = async (seenAs, values, generators, signal) => {
			const prepared = await prepare(values, {
				...contextOf(task, generators, signal),
				task: seenAs
			});
			return {
				prepared,
				effect: {
					...await prepared.effect(seenAs),
					operation: kind,
					policyName: kind
				}
			};
		};
		const { effect } = await prepareWith({
			...task,
			resolveSecret: () => Promise.resolve(require_failure.REDACTED)
		}, masked(input, context), require_params.Generators.off, neverAborted).catch(failBeforeSending);
		return {
			effect,
			async execute(execution) {
				const generators = new require_params.Generators(execution.idempotencyKey);
				const prepareForReal = async () => prepareWith(task, generated(input, generators, table, context), generators, execution.signal);
				const { prepared } = await prepareForReal().catch(failBeforeSending);
				try {
					return await prepared.run(execution);
				} catch (error) {
					if (!(error instanceof require_params.OperationError)) execution.signal.throwIfAborted();
					throw taskErrorOf(error);
				}
			}
		};
	} };
}
function taskFor(context) {
	const { workingDirectory } = context.place;
	return {
		...context,
		async checkReadable(path) {
			if (!context.call.trusted) await require_paths.pathForUntrustedReader(path, context);
		},
		writtenText(key) {
			const written = require_templates.fieldsOf(context.call.input)[key];
			return (written && "text" in written ? written.text : [require_templates.literalOf(written)]).map((part) => typeof part === "string" ? part : "x").join("");
		},
		async readsOf(paths) {
			const { pathMatcher } = await Promise.resolve().then(() => require("./named-paths.js")).then((n) => n.named_paths_exports);
			return { names: pathMatcher(() => paths, {
				cwd: workingDirectory,
				workingDirectory
			}) };
		}
	};
}
function contextOf(task, generators, signal) {
	return {
		config: () => require_run_config.configOf(task),
		connector: () => require_run_connector.connectorOf(task),
		shared: (create, close) => task.shared(create, close),
		generators,
		secrets: task.secrets,
		env: task.env,
		workingDirectory: task.place.workingDirectory,
		signal,
		task
	};
}
function masked(input, { call, secrets }) {
	let result = { ...input };
	for (const key of ["params", "form"]) if (require_json.isJsonObject(input[key])) result[key] = secrets.redact(input[key]);
	for (const { at } of call.references) if (at[0] !== "url") result = require_json.withValueAt(result, at, require_failure.REDACTED);
	return result;
}
function generated(input, generators, table, context) {
	const written = require_templates.fieldsOf(context.call.input);
	const filled = require_json.mapValues(written, (field, key) => mapWritten(field, (text) => generators.fill(text, table[key]?.braces)));
	if (require_json.jsonEqual(filled, written)) return input;
	return withChanges(input, context.render(written), context.render(filled));
}
function withChanges(value, before, after) {
	const inner = (item, key) => withChanges(item, require_json.valueAt(before, [key]), require_json.valueAt(after, [key]));
	if (Array.isArray(value)) return value.map(inner);
	if (require_json.isJsonObject(value)) return require_json.mapValues(value, inner);
	return value === before ? after ?? value : value;
}
function mapWritten(template, convert) {
	if ("literal" in template) return { literal: require_params.mapStrings(template.literal, convert) };
	if ("list" in template) return { list: template.list.map((item) => mapWritten(item, convert)) };
	if ("map" in template) return { map: require_json.mapValues(template.map, (item) => mapWritten(item, convert)) };
	if ("expression" in template) return template;
	return { text: template.text.map((part) => typeof part === "string" ? convert(part) : part) };
}
function failBeforeSending(error) {
	const { kind, message, details } = taskErrorOf(error);
	throw new require_failure.TaskError(kind, message, {
		...details,
		outcome: "not_applied"
	});
}
function taskErrorOf(error) {
	if (error instanceof require_failure.TaskError) return error;
	const { type, message, details } = require_params.OperationError.from(error);
	return new require_failure.TaskError(type === "AssertionError" ? "assertion" : type === "TimeoutError" ? "timeout" : "error", message, details);
}

exports.taskOf = taskOf;