"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_run_connector = require("./run-connector.js");
const require_provider_access = require("./provider-access.js");
const require_memo = require("./memo.js");
const require_loop = require("./loop.js");
const require_transport = require("./transport.js");
const require_errors = require("./errors.js");
const require_whole_lines = require("./whole-lines.js");

// src/capabilities/agent/providers/tool-schema.ts
const refusedAtTop = /* @__PURE__ */ new Set([
	"oneOf",
	"anyOf",
	"allOf",
	"enum",
	"not"
]);
function portableToolSchema(schema) {
	const entries = Object.entries(require_json.mapValues(schema, withItems));
	const kept = Object.fromEntries(entries.filter(([key]) => !refusedAtTop.has(key)));
	const moved = entries.filter(([key]) => refusedAtTop.has(key));
	if (moved.length > 0) kept.description = `${typeof kept.description === "string" ? `${kept.description} ` : ""}The input must also fit ${require_json.stringifyJson(Object.fromEntries(moved))}`;
	return {
		type: "object",
		properties: {},
		...kept
	};
}
function withItems(value) {
	if (Array.isArray(value)) return value.map(withItems);
	if (!require_json.isJsonObject(value)) return value;
	const schema = require_json.mapValues(value, withItems);
	return [schema.type].flat().includes("array") ? {
		...schema,
		items: schema.items ?? {}
	} : schema;
}

// src/capabilities/agent/providers/call-options.ts
function callOptionsOf({ maxOutputTokens, structuredOutput }, { instructions, prompt, tools, exchanges }, { options, systemOptions, looseTools }) {
	return {
		prompt: [
			{
				role: "system",
				content: instructions,
				providerOptions: systemOptions
			},
			{
				role: "user",
				content: [{
					type: "text",
					text: prompt
				}]
			},
			...exchanges.flatMap(knownMessagesOf)
		],
		maxOutputTokens,
		tools: tools.map(({ inputSchema, ...tool }) => ({
			type: "function",
			...tool,
			inputSchema: plainSchema(portableToolSchema(inputSchema)),
			...looseTools && { strict: false }
		})),
		responseFormat: structuredOutput && {
			type: "json",
			schema: plainSchema(structuredOutput)
		},
		providerOptions: options
	};
}
function plainSchema(schema) {
	return require_json.approximate(schema);
}
const knownMessagesOf = require_memo.perObject(messagesOf);
function messagesOf({ parts, results }) {
	return [{
		role: "assistant",
		content: parts.filter(saysAnything).map((part) => {
			const providerOptions = part.metadata;
			if (part.type !== "tool-call") return {
				type: part.type,
				text: part.text,
				providerOptions
			};
			const input = require_json.approximate(require_loop.argumentsOf(part) ?? {});
			return {
				type: part.type,
				toolCallId: part.id,
				toolName: part.name,
				input,
				providerOptions
			};
		})
	}, {
		role: "tool",
		content: results.map(({ call, text, failed }) => ({
			type: "tool-result",
			toolCallId: call.id,
			toolName: call.name,
			output: {
				type: failed ? "error-text" : "text",
				value: text
			}
		}))
	}];
}
function saysAnything(part) {
	return part.type !== "text" || part.text.trim() !== "" || part.metadata !== void 0;
}

// src/capabilities/agent/providers/counting.ts
function counter(assignment, dialect, destination) {
	return async (request, signal) => {
		let built;
		const wire = dialect(assignment, request.tools, (_url, init) => {
			built = init;
			return Promise.reject(/* @__PURE__ */ new Error("this request is only counted"));
		});
		const stopped = await wire.model.doGenerate(callOptionsOf(assignment.agent, request, wire)).then(void 0, (error) => error);
		if (!built) throw require_transport.exchangeFailure(destination.name, stopped, false);
		const { headers, body } = built;
		const send = async (url, question) => {
			try {
				const response = await require_transport.post({
					...destination,
					url
				}, {
					headers,
					body: require_json.stringifyJson(question),
					signal
				});
				return require_json.jsonOrText(await response.text());
			} catch (error) {
				throw error instanceof require_failure.TaskError ? error : require_transport.exchangeFailure(destination.name, error);
			}
		};
		const count = await wire.count(JSON.parse(wire.amend?.(body) ?? body), send);
		if (typeof count === "number" && Number.isSafeInteger(count) && count > 0) return count;
		throw new require_failure.TaskError("provider", `the provider ${destination.name} answered with no count`);
	};
}

// src/capabilities/agent/providers/reply.ts
const endings = {
	stop: "complete",
	"tool-calls": "complete",
	length: "truncated",
	"content-filter": "refused",
	error: "abnormal",
	other: "abnormal"
};
function replyOf({ content, finishReason, usage }) {
	const parts = content.flatMap(partOf);
	return {
		parts,
		ending: endings[finishReason.unified],
		reason: finishReason.raw,
		tokens: tokensOf(usage, parts.length > 0)
	};
}
function partOf(content) {
	const { providerMetadata } = content;
	const annotation = providerMetadata && { metadata: JSON.parse(JSON.stringify(providerMetadata)) };
	if (content.type === "text" || content.type === "reasoning") return [{
		type: content.type,
		text: content.text,
		...annotation
	}];
	if (content.type !== "tool-call") return [];
	return [{
		type: "tool-call",
		id: content.toolCallId,
		name: content.toolName,
		input: content.input,
		...annotation
	}];
}
function tokensOf({ inputTokens: input, outputTokens: output, raw }, hasOutput) {
	const inputTokens = input.total ?? 0;
	const beyondInput = typeof raw?.total_tokens === "number" ? raw.total_tokens - inputTokens : 0;
	const tokens = {
		inputTokens,
		outputTokens: Math.max(output.total ?? 0, beyondInput),
		reasoningTokens: output.reasoning ?? 0,
		cacheReadTokens: input.cacheRead ?? 0,
		cacheWriteTokens: input.cacheWrite ?? 0
	};
	return Object.values(tokens).every((count) => Number.isSafeInteger(count) && count >= 0) && inputTokens > 0 && (tokens.outputTokens > 0 || !hasOutput) ? tokens : void 0;
}

// src/capabilities/agent/providers/stream.ts
const deltaEvents = {
	text: "response.output_text.delta",
	reasoning: "response.reasoning.delta"
};
var GrowingText = class {
	send;
	content;
	lines = new require_whole_lines.WholeLines();
	constructor(type, send) {
		this.send = send;
		this.content = {
			type,
			text: ""
		};
	}
	add(delta) {
		this.content.text += delta;
		this.pass(this.lines.add(delta));
	}
	flush() {
		this.pass(this.lines.flush());
	}
	pass(text) {
		if (text !== "") this.send(text);
	}
};
async function collectStream(stream, emit) {
	const content = [];
	const texts = /* @__PURE__ */ new Map();
	const textFor = (type, id) => {
		const known = texts.get(type + id);
		if (known) return known;
		const text = new GrowingText(type, (delta) => emit(deltaEvents[type], { delta }));
		texts.set(type + id, text);
		content.push(text.content);
		return text;
	};
	let ending;
	let lastEvent = null;
	emit("response.created", {});
	for await (const part of stream) if (part.type === "error") throw new Error(require_errors.messageOf(part.error), { cause: part.error });
	else if (part.type === "raw") lastEvent = part.rawValue ?? null;
	else if (part.type === "finish") ending = part;
	else if (part.type === "tool-call") {
		content.push(part);
		emit("response.function_call", {
			name: part.toolName,
			arguments: part.input
		});
	} else if (isAboutText(part)) {
		const type = part.type.startsWith("text") ? "text" : "reasoning";
		const text = textFor(type, part.id);
		text.content.providerMetadata = part.providerMetadata ?? text.content.providerMetadata;
		if ("delta" in part) text.add(part.delta);
		if (!part.type.endsWith("-end")) continue;
		text.flush();
		texts.delete(type + part.id);
	}
	if (!ending || ending.finishReason.unified === "other" && ending.finishReason.raw === void 0) throw new Error("its stream ended before the reply did");
	for (const text of texts.values()) text.flush();
	emit("response.completed", { finishReason: ending.finishReason.unified });
	return {
		...ending,
		content,
		lastEvent
	};
}
function isAboutText(part) {
	return part.type.startsWith("text-") || part.type.startsWith("reasoning-");
}

// src/capabilities/agent/providers/remote-model.ts
var SecondRequest = class extends Error {};
async function remoteModel(assignment, tools, dialect, context) {
	const { agent, provider } = assignment;
	const headers = await require_provider_access.providerHeaders(provider, context);
	const destination = {
		name: provider.name,
		headers,
		connector: await require_run_connector.connectorOf(context),
		secrets: context.secrets
	};
	let requests = 0;
	let wholeBody = "";
	const wire = dialect(assignment, tools, async (_url, init) => {
		if (requests++ > 0) throw new SecondRequest();
		const sent = init;
		const body = wire.amend?.(sent.body) ?? sent.body;
		const response = await require_transport.post({
			...destination,
			url: wire.url
		}, {
			...sent,
			body
		});
		if (agent.stream) return response;
		wholeBody = await response.text();
		return new Response(wholeBody, { headers: response.headers });
	});
	const revised = (reply, raw) => wire.revise?.(reply, raw()) ?? reply;
	const ask = async (request, { signal, emit }) => {
		requests = 0;
		const options = {
			...callOptionsOf(agent, request, wire),
			abortSignal: signal
		};
		try {
			if (!agent.stream) return revised(replyOf(await wire.model.doGenerate(options)), () => require_json.jsonOrText(wholeBody));
			const { stream } = await wire.model.doStream({
				...options,
				includeRawChunks: true
			});
			const { lastEvent, ...generated } = await collectStream(stream, emit);
			return revised(replyOf(generated), () => lastEvent);
		} catch (error) {
			const causes = causesOf(error);
			if (causes.some((cause) => cause instanceof SecondRequest)) return {
				parts: [],
				ending: "truncated",
				reason: "CONTINUATION"
			};
			throw failureOf(destination, causes, requests > 0);
		}
	};
	return {
		ask,
		count: counter(assignment, dialect, destination)
	};
}
function causesOf(error) {
	return error instanceof Error && error.cause !== void 0 ? [error, ...causesOf(error.cause)] : [error];
}
function failureOf(speaker, causes, wasSent) {
	const own = causes.find((cause) => cause instanceof require_failure.TaskError || cause instanceof require_params.NetworkError);
	if (own instanceof require_failure.TaskError) return own;
	const reported = own ? void 0 : causes.map(providerErrorIn).find((error) => error !== void 0);
	if (reported !== void 0) return require_transport.reportedFailure(speaker, reported);
	return require_transport.exchangeFailure(speaker.name, own ?? causes[0], wasSent);
}
function providerErrorIn(cause) {
	if (!require_json.isJsonObject(cause)) return void 0;
	const { responseBody, data } = cause;
	const isAdapters = cause instanceof Error;
	const report = typeof responseBody === "string" ? require_json.jsonOrText(responseBody) : isAdapters ? null : data ?? cause;
	return require_transport.errorIn(report) ?? (typeof require_json.valueAt(report, ["message"]) === "string" ? report : void 0);
}

exports.remoteModel = remoteModel;