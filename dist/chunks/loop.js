"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_budget = require("./budget.js");
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_digest = require("./digest.js");
const require_deadline = require("./deadline.js");
let node_timers_promises = require("node:timers/promises");
const require_effect = require("./effect.js");
const require_policy = require("./policy.js");
const require_kafka = require("./kafka.js");
const require_file_access = require("./file-access.js");
const require_json_schema = require("./json-schema.js");
const require_templates = require("./templates.js");
const require_provider_kinds = require("./provider-kinds.js");
const require_errors = require("./errors.js");

// src/capabilities/agent/conversation.ts
const FRAMING_TOKENS = 256;
const ANTHROPIC_PREAMBLE_TOKENS = 1024;
const COUNT_MARGIN = 1.02;
var Conversation = class {
	secrets;
	request;
	mostInputTokens;
	uncountedTokens;
	repliesDigest = "";
	constructor({ agent, provider, instructions, prompt }, tools, secrets) {
		this.secrets = secrets;
		this.request = {
			instructions: secrets.redactText(instructions),
			prompt: secrets.redactText(prompt),
			tools,
			exchanges: []
		};
		const hasPreamble = provider.kind === "anthropic" && (tools.length > 0 || agent.structuredOutput);
		this.uncountedTokens = bytesOf(agent.structuredOutput ?? "");
		this.mostInputTokens = bytesOf([this.request, agent.structuredOutput]) + FRAMING_TOKENS + (hasPreamble ? ANTHROPIC_PREAMBLE_TOKENS : 0);
	}
	get turn() {
		return this.request.exchanges.length + 1;
	}
	get record() {
		const { turn, request, repliesDigest } = this;
		return turn === 1 ? {
			turn,
			instructions: request.instructions,
			prompt: request.prompt
		} : {
			turn,
			repliesDigest
		};
	}
	noteCount(counted) {
		const bound = Math.ceil(counted * COUNT_MARGIN) + FRAMING_TOKENS + this.uncountedTokens;
		this.mostInputTokens = Math.max(counted, Math.min(bound, this.mostInputTokens));
	}
	noteUsage(inputTokens) {
		this.mostInputTokens = inputTokens + FRAMING_TOKENS;
	}
	add({ parts, usage }, results) {
		this.request.exchanges.push({
			parts,
			results
		});
		this.mostInputTokens += bytesOf([parts, results.map(({ text }) => text)]) + (usage.reasoningTokens ?? 0);
		this.uncountedTokens += usage.reasoningTokens ?? 0;
		this.repliesDigest = require_digest.digestOf([this.repliesDigest, this.secrets.redact(parts)]);
	}
};
function bytesOf(value) {
	return Buffer.byteLength(require_json.stringifyJson(value));
}

// src/capabilities/agent/model.ts
const OUTPUT_TOOL = "json";
function textOf(parts) {
	return parts.map((part) => part.type === "text" && part.metadata?.openai?.phase !== "commentary" ? part.text : "").join("");
}
function toolCallsOf(parts) {
	return parts.filter((part) => part.type === "tool-call");
}
function argumentsOf({ input }) {
	const value = require_json.jsonOrText(input.trim() || "{}");
	return require_json.isJsonObject(value) ? value : void 0;
}

// src/capabilities/agent/providers/fake.ts
const callsByProvider = () => /* @__PURE__ */ new Map();
function fakeModel({ agent, provider }, context) {
	const { delayMs = 0, failFirst = 0, toolInput, finalText } = agent.providerOptions;
	const ask = async ({ prompt, tools: [tool], exchanges }, { signal, emit }) => {
		if (delayMs > 0) await (0, node_timers_promises.setTimeout)(delayMs, void 0, { signal });
		const calls = context.shared(callsByProvider);
		const number = (calls.get(provider.name) ?? 0) + 1;
		calls.set(provider.name, number);
		if (number <= failFirst) throw new require_failure.TaskError("provider", `the provider ${provider.name} answered 503: scripted transient failure`, {
			outcome: "not_applied",
			transient: true,
			context: [["request id", `fake-${number}`]]
		});
		const parts = toolInput && tool && exchanges.length === 0 ? [{
			type: "tool-call",
			id: `fake-call-${number}`,
			name: tool.name,
			input: require_json.stringifyJson(toolInput)
		}] : [{
			type: "text",
			text: finalText ?? `fake: ${prompt}`
		}];
		if (agent.stream) {
			emit("response.created", {});
			const text = context.secrets.redactText(textOf(parts));
			for (const [delta] of text.matchAll(/.{1,8}/gsu)) emit("response.output_text.delta", { delta });
			emit("response.completed", {});
		}
		return {
			parts,
			ending: "complete",
			tokens: {
				...require_deadline.noTokens,
				inputTokens: 1,
				outputTokens: 1
			}
		};
	};
	return {
		ask,
		count: () => Promise.resolve(1)
	};
}

// src/capabilities/agent/providers/open-model.ts
const responses = async () => (await Promise.resolve().then(() => require("./openai.js"))).responses;
const dialects = {
	openai: responses,
	azure_openai: responses,
	openai_chat: async () => (await Promise.resolve().then(() => require("./openai-chat.js"))).chatCompletions,
	anthropic: async () => (await Promise.resolve().then(() => require("./anthropic.js"))).messages,
	google: async () => (await Promise.resolve().then(() => require("./google.js"))).generateContent
};
async function openModel(assignment, tools, context) {
	const { provider } = assignment;
	if (provider.kind === "fake") return fakeModel(assignment, context);
	const [dialect, { remoteModel }] = await Promise.all([dialects[provider.kind](), Promise.resolve().then(() => require("./remote-model.js"))]);
	return remoteModel(assignment, tools, dialect, context);
}

// src/capabilities/agent/tools/tool.ts
async function assertFits(schema, value, what) {
	const violations = await require_json_schema.schemaViolations(schema, value);
	if (violations.length === 0) return;
	throw new require_failure.TaskError("error", `the ${what} does not fit the tool's ${what}Schema: ${violations.join("; ")}`, { outcome: what === "input" ? "not_applied" : "applied" });
}

// src/capabilities/agent/tools/builtin-tool.ts
const kinds = {
	"builtin.echo": (input) => Promise.resolve({
		summary: "echo",
		execute: () => input
	}),
	async "builtin.workspace.read"(input, context) {
		const path = textField(input, "path");
		const read = await require_file_access.prepareRead(path, context, { trusted: false });
		return {
			summary: `read ${path}`,
			async execute() {
				const { text, bytes } = await read();
				return {
					path,
					content: text,
					bytes: bytes.length,
					sha256: require_digest.sha256(bytes)
				};
			}
		};
	},
	async "builtin.workspace.write"(input, context) {
		const path = textField(input, "path");
		const write = await require_file_access.prepareWrite(path, textField(input, "content"), context);
		const { bytes } = write;
		return {
			summary: `write ${path}`,
			reserve: { artifactBytes: bytes.length },
			async execute(execution) {
				await write.apply(execution);
				return {
					path,
					bytes: bytes.length,
					sha256: require_digest.sha256(bytes)
				};
			}
		};
	}
};
function builtinTool(name, definition, context) {
	const { kind, description, inputSchema, outputSchema, timeoutSeconds, effectClass, risk, idempotency } = definition;
	const approval = definition.approval === "always" ? "always" : void 0;
	return {
		name,
		description,
		inputSchema,
		timeoutSeconds,
		policyName: name,
		alias: definition.capability,
		async prepare(input) {
			await assertFits(inputSchema, input, "input");
			const { execute, ...work } = await kinds[kind](input, context);
			return {
				effect: {
					...work,
					effectClass,
					risk,
					idempotency,
					scope: "runner",
					operation: kind,
					approval
				},
				async execute(execution) {
					const output = await execute(execution);
					await assertFits(outputSchema, output, "output");
					return output;
				}
			};
		}
	};
}
function textField(input, key) {
	const value = input[key];
	if (typeof value !== "string") throw new require_failure.TaskError("error", `this tool needs "${key}" as a string`);
	return value;
}

// src/capabilities/agent/tools/call-tool.ts
async function callTool(name, call, context, execution) {
	const { definitions, runtime } = context.plan;
	const kind = context.kinds.get(call.kind);
	if (!kind) throw new require_failure.TaskError("error", `this agentctl has no kind called ${call.kind}`);
	const action = call.name === void 0 ? void 0 : definitions.actions[call.name];
	for (const reference of [...call.references.map((entry) => entry.reference), ...Object.values(action?.env ?? {})]) await context.resolveSecret(reference);
	const common = {
		name,
		timeoutSeconds: action?.timeoutSeconds ?? runtime.defaultTimeoutSeconds,
		policyName: kind.policyName ?? name,
		alias: name
	};
	const fixed = Object.keys(require_templates.fieldsOf(call.input)).concat(call.references.flatMap(({ at }) => at.slice(0, 1)));
	if (call.kind.startsWith("http.") && [
		"url",
		"path",
		"template"
	].some((key) => fixed.includes(key))) fixed.push("query");
	const inquiry = fixed.includes("arguments") ? void 0 : await context.describe(call);
	if (inquiry) {
		const described = await execution.perform(inquiry);
		const [description, schema] = [require_json.valueAt(described, ["description"]), require_json.valueAt(described, ["inputSchema"])];
		const inputSchema = require_json.isJsonObject(schema) ? schema : { type: "object" };
		return {
			...common,
			description: action?.description ?? (typeof description === "string" ? description : kind.description),
			inputSchema,
			async prepare(input) {
				await assertFits(inputSchema, input, "input");
				return context.prepare(call, { arguments: input });
			}
		};
	}
	return {
		...common,
		description: (action?.description ?? kind.description) + settingsOf(call),
		inputSchema: without(action?.inputSchema ?? kind.inputSchema, fixed),
		async prepare(input) {
			const taken = fixed.find((key) => Object.hasOwn(input, key));
			if (taken !== void 0) throw new require_failure.TaskError("error", `"${taken}" is set by the workflow: leave it out`);
			return context.prepare(call, input);
		}
	};
}
function settingsOf({ input }) {
	const settings = Object.entries(require_templates.fieldsOf(input)).flatMap(([key, template]) => {
		const value = require_templates.literalOf(template);
		return value === void 0 || typeof value === "object" ? [] : [`${key}: ${require_json.stringifyJson(value)}`];
	});
	return settings.length > 0 ? ` Already set: ${settings.join(", ")}.` : "";
}
function without({ properties, required, ...schema }, keys) {
	const isOpen = (key) => !keys.includes(String(key));
	const open = Object.entries(require_json.isJsonObject(properties) ? properties : {}).filter(([key]) => isOpen(key));
	return {
		...schema,
		properties: Object.fromEntries(open),
		required: Array.isArray(required) ? required.filter(isOpen) : []
	};
}

// src/capabilities/agent/tools/toolbox.ts
const LONGEST_RESULT_CHARACTERS = 262144;
var Toolbox = class Toolbox {
	providerKind;
	context;
	execution;
	tools = /* @__PURE__ */ new Map();
	static async open({ agent, provider }, context, execution) {
		const toolbox = new Toolbox(provider.kind, context, execution);
		for (const { name, call } of agent.tools) {
			const definition = context.plan.definitions.tools[name];
			if (call) toolbox.add(await callTool(name, call, context, execution));
			else if (definition) toolbox.add(builtinTool(name, definition, context));
		}
		return toolbox;
	}
	constructor(providerKind, context, execution) {
		this.providerKind = providerKind;
		this.context = context;
		this.execution = execution;
	}
	get descriptions() {
		return [...this.tools].map(([name, { description, inputSchema }]) => ({
			name,
			description: this.context.secrets.redactText(description),
			inputSchema
		}));
	}
	async run(call, position) {
		const tool = this.tools.get(call.name);
		try {
			if (!tool) throw new require_failure.TaskError("error", `there is no tool called ${call.name}`);
			const input = argumentsOf(call);
			if (!input) throw new require_failure.TaskError("error", "the arguments are not a JSON object");
			const step = await this.stepOf(tool, input, position);
			const output = await this.execution.perform(step);
			return {
				call,
				text: this.textOf(output),
				failed: false,
				changed: step.effect && require_effect.mutates(step.effect)
			};
		} catch (error) {
			if (!(error instanceof require_failure.TaskError) || this.execution.signal.aborted) throw error;
			const { kind, message, details } = error;
			if (require_failure.isFaultOfWork(kind) && !details.endsAgent) return {
				call,
				text: this.textOf({
					error: message,
					output: details.output ?? null
				}),
				failed: true
			};
			const named = `the agent called ${tool?.name ?? call.name} with ${require_kafka.preview(argumentsOf(call) ?? null, this.context.secrets)}: ${message}`;
			throw new require_failure.TaskError(kind, named, {
				...details,
				findings: []
			});
		}
	}
	add(tool) {
		const plain = tool.name.replace(/[^\w-]/g, "_").slice(-60);
		const stem = this.providerKind === "google" ? plain.replace(/^[\d-]/, "_$&") : plain;
		let name = stem;
		for (let copy = 2; this.tools.has(name) || name === "json"; copy++) name = `${stem}_${copy}`;
		this.tools.set(name, tool);
	}
	async stepOf(tool, input, position) {
		const { name, alias, policyName, timeoutSeconds: seconds } = tool;
		const { policy } = this.context.plan;
		const denial = require_policy.denialOf({
			...policy,
			toolsAllow: []
		}, alias) ?? require_policy.denialOf(policy, policyName);
		if (denial !== void 0) throw new require_failure.TaskError("policy", denial, { outcome: "not_applied" });
		const step = await tool.prepare(input);
		const { effect } = step;
		const deadline = {
			seconds,
			message: `the tool did not end within ${seconds} s`
		};
		return {
			effect: {
				...effect ?? {
					...require_effect.pureTraits,
					summary: name
				},
				operation: `tool.${name}`,
				input: {
					call: position,
					input: effect?.input ?? input
				},
				reserve: {
					...effect?.reserve,
					toolCalls: 1
				}
			},
			execute(execution) {
				execution.spend({ toolCalls: 1 });
				if (effect && require_effect.mutates(effect) && require_json.stringifyJson(input).includes("[REDACTED]")) {
					const message = `the arguments hold ${require_failure.REDACTED}, which stands for a secret and must not be written in its place`;
					throw new require_failure.TaskError("error", message, { outcome: "not_applied" });
				}
				return require_deadline.withDeadline(execution.signal, deadline, (signal) => step.execute(Object.create(execution, { signal: { value: signal } })));
			}
		};
	}
	textOf(value) {
		const text = require_json.stringifyJson(this.context.secrets.redact(value));
		const excess = text.length - LONGEST_RESULT_CHARACTERS;
		if (excess <= 0) return text;
		return `${Buffer.from(text.slice(0, LONGEST_RESULT_CHARACTERS)).toString()}\n[The result is cut off here: ${excess} more characters are not shown.]`;
	}
};

// src/capabilities/agent/reply-checks.ts
async function assertUsable({ parts, ending, reason }, { maxOutputTokens, structuredOutput }, { exchanges }, secrets) {
	const text = textOf(parts);
	const why = ` (${reason ?? "no reason given"})`;
	const fault = (kind, message, details = {}) => new require_failure.TaskError(kind, message, {
		...details,
		outcome: "applied",
		context: text === "" ? [] : [["reply", require_kafka.preview(text, secrets, 500)]]
	});
	if (ending === "refused") throw fault("provider", `the model refused to answer${reason === void 0 || reason === "stop" || reason === "refusal" ? "" : why}`);
	if (ending === "truncated") throw fault("provider", `the reply was cut off before its end${why}`, { hint: `Raise the agent's maxOutputTokens, which is ${maxOutputTokens}. Reasoning counts against it.` });
	if (ending === "abnormal") throw fault("provider", `the reply ended abnormally${why}`, { transient: true });
	if (toolCallsOf(parts).length > 0) return;
	const didWork = exchanges.some(({ results }) => results.some(({ changed }) => changed));
	if (text.trim() === "" && (!didWork || structuredOutput)) throw fault("provider", "the reply is empty", { transient: true });
	const misfit = structuredOutput && await misfitOf(text, structuredOutput);
	if (misfit) throw fault("error", `the model's output ${misfit}`, { transient: true });
}
async function misfitOf(text, schema) {
	let value;
	try {
		value = require_json.parseJson(text);
	} catch (error) {
		return `is not the JSON that structuredOutput asks for: ${require_errors.messageOf(error)}`;
	}
	const violations = await require_json_schema.schemaViolations(schema, value);
	return violations.length > 0 ? `does not fit structuredOutput: ${violations.join("; ")}` : void 0;
}

// src/capabilities/agent/turn.ts
const oneRequest = {
	providerRequests: 1,
	turns: 1
};
const inputDimensions = [
	"inputTokens",
	"totalTokens",
	"costMicrousd"
];
function turnStep(assignment, conversation, openModel, context) {
	const { agent, provider } = assignment;
	const { model, maxOutputTokens } = agent;
	const { turn, request } = conversation;
	const rates = require_deadline.ratesOf(context.plan.runtime.pricing, provider.name, model);
	const costOf = (price) => rates ? { costMicrousd: price(rates) } : { unpricedProviderRequests: 1 };
	const worstCase = () => ({
		...oneRequest,
		inputTokens: conversation.mostInputTokens,
		outputTokens: maxOutputTokens,
		...costOf((known) => require_deadline.highestCostMicrousd(conversation.mostInputTokens, maxOutputTokens, known))
	});
	return {
		effect: {
			...require_provider_kinds.modelCallTraits,
			operation: provider.name,
			summary: `ask ${provider.name}/${model}, turn ${turn}`,
			input: {
				model,
				...conversation.record
			},
			reserve: worstCase()
		},
		async tighten({ dimension }, outer) {
			if (!inputDimensions.includes(dimension)) return {};
			const { count } = await openModel();
			try {
				conversation.noteCount(await require_deadline.withDeadline(outer, deadlineOf(agent), (signal) => count(request, signal)));
				return { reserve: worstCase() };
			} catch (error) {
				return { obstacle: lastingObstacle(require_failure.TaskError.from(error)) };
			}
		},
		async execute(execution) {
			const { ask } = await openModel();
			const reply = await require_deadline.withDeadline(execution.signal, deadlineOf(agent), (signal) => ask(request, {
				signal,
				emit: (type, payload) => execution.stream(type, payload)
			})).catch((error) => {
				if (require_failure.TaskError.from(error).details.outcome === "not_applied") execution.spend(oneRequest);
				throw error;
			});
			const { tokens, parts } = reply;
			const usage = tokens ? {
				...oneRequest,
				...tokens,
				...costOf((known) => require_deadline.costMicrousd(tokens, known))
			} : {
				...worstCase(),
				unmeteredProviderRequests: 1
			};
			execution.spend(usage);
			if (tokens) conversation.noteUsage(tokens.inputTokens);
			await assertUsable(reply, agent, request, context.secrets);
			return {
				parts,
				usage
			};
		}
	};
}
function lastingObstacle({ kind, message, details }) {
	if (kind === "provider" && !details.transient) return `Each byte of input was taken as a token, since counting failed: ${message}`;
	throw new require_failure.TaskError(kind, `counting the request's tokens failed: ${message}`, {
		...details,
		outcome: "not_applied"
	});
}
function deadlineOf({ provider, timeoutSeconds: seconds }) {
	return {
		seconds,
		message: `the provider ${provider} did not finish its reply within ${seconds} s`,
		hint: "Raise the agent's timeoutSeconds."
	};
}

// src/capabilities/agent/loop.ts
async function converse(assignment, context, execution) {
	const { agent } = assignment;
	const toolbox = await Toolbox.open(assignment, context, execution);
	const conversation = new Conversation(assignment, toolbox.descriptions, context.secrets);
	let model;
	const open = () => model ??= openModel(assignment, conversation.request.tools, context);
	let usage = {};
	let toolCalls = 0;
	for (let number = 1;; number++) {
		const turn = await execution.perform(turnStep(assignment, conversation, open, context));
		usage = require_budget.addUsage(usage, turn.usage);
		assertWithinUsageLimit(agent, usage);
		const calls = toolCallsOf(turn.parts);
		if (calls.length === 0) return finalAnswer(agent, textOf(turn.parts), usage);
		toolCalls += calls.length;
		if (toolCalls > agent.maxToolCalls) throw pastBound("maxToolCalls", agent.maxToolCalls, `${toolCalls} tool calls`);
		if (number === agent.maxTurns) throw pastBound("maxTurns", agent.maxTurns, "another turn");
		const results = [];
		for (const [index, call] of calls.entries()) results.push(await toolbox.run(call, `${number}.${index + 1}`));
		conversation.add(turn, results);
	}
}
function finalAnswer({ structuredOutput }, text, usage) {
	if (structuredOutput) return require_json.parseJson(text);
	return {
		text,
		usage: {
			...require_json.mapValues(require_deadline.noTokens, (_, dimension) => usage[dimension] ?? 0),
			costMicrousd: usage.costMicrousd ?? null
		}
	};
}
function assertWithinUsageLimit({ usageLimit = {} }, usage) {
	const { inputTokens = 0, outputTokens = 0, costMicrousd = 0 } = usage;
	const measures = [
		[
			"maxInputTokens",
			inputTokens,
			"input tokens"
		],
		[
			"maxOutputTokens",
			outputTokens,
			"output tokens"
		],
		[
			"maxCostUsd",
			costMicrousd / 1e6,
			"USD"
		]
	];
	for (const [setting, used, unit] of measures) {
		const limit = usageLimit[setting] ?? 1e400;
		if (used > limit) throw pastBound(`usageLimit.${setting}`, limit, `${used} ${unit}`);
	}
}
function pastBound(setting, limit, needed) {
	return new require_failure.TaskError("error", `the agent needed ${needed}, and its ${setting} is ${limit}`, { hint: `Raise the agent's ${setting}, or give it a narrower job.` });
}

exports.OUTPUT_TOOL = OUTPUT_TOOL;
exports.argumentsOf = argumentsOf;
exports.converse = converse;