"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_provider_kinds = require("./provider-kinds.js");
const require_source_findings = require("./source-findings.js");
const require_traits = require("./traits.js");
const require_kafka = require("./kafka.js");
const require_operations = require("./operations.js");
const require_ucs2length$1 = require("./ucs2length.js");

// src/capabilities/peers/traits.ts
const mcpTraits = {
	effectClass: "network",
	risk: "medium",
	idempotency: "unknown",
	scope: "external"
};
const a2aTraits = {
	effectClass: "remote_agent",
	risk: "high",
	idempotency: "at_most_once",
	scope: "external"
};

// src/capabilities/builtins/traits.ts
const readTraits = {
	effectClass: "observe",
	risk: "low",
	idempotency: "idempotent",
	scope: "runner"
};
const writeTraits = {
	effectClass: "workspace_mutate",
	risk: "medium",
	idempotency: "idempotent",
	scope: "runner"
};
const memoryWriteTraits = {
	effectClass: "internal_state",
	risk: "low",
	idempotency: "keyed",
	scope: "runner"
};

// src/capabilities/process/traits.ts
const PROCESS_POLICY_NAME = "process.exec";
const runTraits = {
	effectClass: "process_execution",
	risk: "medium",
	idempotency: "idempotent",
	scope: "runner"
};
const onceTraits = {
	effectClass: "process_execution",
	risk: "high",
	idempotency: "at_most_once",
	scope: "external"
};
const declaredProcessTraits = {
	effectClass: "process_execution",
	risk: "high",
	idempotency: "unknown",
	scope: "unknown"
};

// src/capabilities/builtins/descriptors.ts
function fields(required, properties) {
	return {
		type: "object",
		additionalProperties: false,
		required,
		properties
	};
}
function withStatus(...names) {
	return { fields: [
		"status",
		"changed",
		...names
	] };
}
const path$1 = {
	type: "string",
	minLength: 1,
	description: "The file, relative to policy.workspaceRoot."
};
const key$1 = {
	type: "string",
	minLength: 1,
	description: "The key in working memory."
};
const value = { description: "Any value. Left out, it is null." };
const builtinDescriptors = [
	{
		kind: "builtin.assign",
		description: "Gives names to values. Read them as tasks.ID.output.output.KEY.",
		output: withStatus("before", "after", "diff", "output", "predictability"),
		inputSchema: { type: "object" },
		predictability: "fully_predictable",
		load: async () => (await Promise.resolve().then(() => require("./values.js"))).assign
	},
	{
		kind: "builtin.assert",
		description: "Fails unless a condition is true.",
		output: withStatus("passed"),
		inputSchema: fields(["that"], {
			that: {
				type: "boolean",
				description: "The condition, such as ${{ inputs.count > 0 }}."
			},
			message: {
				type: "string",
				description: "What the failure says."
			}
		}),
		predictability: "fully_predictable",
		expectations: ["that"],
		asserts: true,
		load: async () => (await Promise.resolve().then(() => require("./values.js"))).assert
	},
	{
		kind: "builtin.read",
		description: "Reads a text file inside the workspace.",
		output: withStatus("content"),
		inputSchema: fields(["path"], { path: path$1 }),
		traits: readTraits,
		policyName: "filesystem.read",
		predictability: "partially_predictable",
		load: async () => (await Promise.resolve().then(() => require("./files2.js"))).read
	},
	{
		kind: "builtin.write",
		description: "Writes a text file inside policy.writableRoots.",
		output: withStatus("before", "after", "diff", "path", "predictability"),
		inputSchema: fields(["path", "content"], {
			path: path$1,
			content: {
				type: "string",
				description: "The whole text of the file."
			}
		}),
		traits: writeTraits,
		policyName: "filesystem.write",
		predictability: "partially_predictable",
		load: async () => (await Promise.resolve().then(() => require("./files2.js"))).write
	},
	{
		kind: "builtin.memory.read",
		description: "Reads a key of the run's working memory.",
		output: withStatus("value"),
		inputSchema: fields(["key"], { key: key$1 }),
		predictability: "fully_predictable",
		load: async () => (await Promise.resolve().then(() => require("./working-memory.js"))).read
	},
	{
		kind: "builtin.memory.write",
		description: "Sets a key of the run's working memory.",
		output: withStatus("before", "after", "key"),
		inputSchema: fields(["key"], {
			key: key$1,
			value
		}),
		traits: memoryWriteTraits,
		policyName: "memory.write",
		predictability: "fully_predictable",
		load: async () => (await Promise.resolve().then(() => require("./working-memory.js"))).write
	},
	{
		kind: "builtin.long_term_memory.promote",
		description: "Copies a value, usually one found in long-term memory, into working memory.",
		output: withStatus("before", "after", "key"),
		inputSchema: fields(["key"], {
			key: key$1,
			value
		}),
		traits: memoryWriteTraits,
		policyName: "memory.promote",
		predictability: "fully_predictable",
		load: async () => (await Promise.resolve().then(() => require("./working-memory.js"))).promote
	}
];

// src/capabilities/memory/descriptors.ts
const MEMORY_WRITE = "builtin.long_term_memory.write";
const name = (description) => ({
	type: "string",
	minLength: 1,
	maxLength: require_traits.LONGEST_NAME,
	description
});
const map = (description) => ({
	type: "object",
	description
});
const key = name("The name of the entry.");
const namespace = name("Default: memory.longTerm.namespace.");
const text$1 = {
	type: "string",
	minLength: 1,
	description: "What searches look at."
};
const metadata = map("Values that a search can filter by.");
const content = {
	...fields(["type"], {
		type: {
			enum: ["text", "json"],
			description: "With json, it has a value."
		},
		value: { description: "Any value." },
		text: text$1
	}),
	description: "A text, or a value with a text for it."
};
const memoryDescriptors = [
	{
		kind: "builtin.long_term_memory.read",
		description: "Reads an entry of long-term memory. Its value is null when it is absent or has expired.",
		output: withStatus("value", "record"),
		inputSchema: fields(["key"], {
			key,
			namespace
		}),
		traits: require_traits.recallTraits,
		policyName: "memory.read",
		predictability: "requires_execution",
		load: async () => (await Promise.resolve().then(() => require("./tasks.js"))).read
	},
	{
		kind: "builtin.long_term_memory.search",
		description: "Finds entries of long-term memory, best first.",
		output: withStatus("count", "query", "results"),
		inputSchema: fields(["query"], {
			query: {
				type: "string",
				minLength: 1,
				description: "The words to look for."
			},
			namespace,
			mode: {
				enum: require_traits.searchModes,
				description: "By shared words (the default), by vectors, or by both."
			},
			limit: {
				type: "integer",
				minimum: 1,
				maximum: 100,
				description: "The most results. Default: 10."
			},
			filters: map("Metadata that an entry must have, exactly.")
		}),
		traits: require_traits.recallTraits,
		policyName: "memory.search",
		predictability: "requires_execution",
		load: async () => (await Promise.resolve().then(() => require("./tasks.js"))).search
	},
	{
		kind: MEMORY_WRITE,
		description: "Writes an entry of long-term memory. Give one of value, content and entry.",
		output: withStatus("namespace", "key", "entry", "expiresAt", "embeddingProvider", "embeddingDimensions"),
		inputSchema: fields(["key"], {
			key,
			namespace,
			value: { description: "Any value." },
			text: {
				...text$1,
				description: "What searches look at. Default: the value."
			},
			content,
			entry: {
				...fields(["content"], {
					formatVersion: {
						const: 1,
						description: "Always 1."
					},
					content,
					metadata
				}),
				description: "A whole entry, as a read returns it."
			},
			metadata,
			retentionDays: {
				type: "integer",
				minimum: 1,
				maximum: 36500,
				description: "When it expires."
			}
		}),
		traits: require_traits.storeTraits,
		policyName: "memory.write",
		predictability: "requires_execution",
		check(input) {
			const [form, second] = [
				"value",
				"content",
				"entry"
			].filter((field) => field in input);
			if (form === void 0 || second !== void 0) return [{
				message: "give exactly one of \"value\", \"content\" and \"entry\"",
				at: second
			}];
			return form !== "value" && "text" in input ? [{
				message: "\"text\" goes only with \"value\"",
				at: "text"
			}] : [];
		},
		load: async () => (await Promise.resolve().then(() => require("./tasks.js"))).write
	}
];

// src/capabilities/agent/descriptors.ts
const agentDescriptor = {
	kind: "agent",
	description: "Runs a model with instructions, tools and limits.",
	output: { fields: ["text", "usage"] },
	inputSchema: fields(["instructions", "with"], {
		instructions: { type: "string" },
		with: { type: "object" }
	}),
	traits: require_provider_kinds.modelCallTraits,
	predictability: "requires_execution",
	runsAgent: true,
	internal: true,
	load: async () => (await Promise.resolve().then(() => require("./agent.js"))).agentCapability
};

// src/capabilities/annotate/descriptors.ts
const annotateDescriptor = {
	kind: require_source_findings.ANNOTATE,
	description: "Puts findings on source lines, and fails if one has the level error.",
	output: { fields: [
		"findings",
		"errors",
		"warnings",
		"notices",
		"comment"
	] },
	inputSchema: fields(["findings"], {
		findings: require_source_findings.findingsSchema(["file", "message"]),
		comment: {
			type: "boolean",
			description: "The Action also posts them as a review of the pull request."
		}
	}),
	predictability: "fully_predictable",
	asserts: true,
	load: async () => (await Promise.resolve().then(() => require("./annotate.js"))).annotate
};

// src/capabilities/operation-descriptors.ts
const operationDescriptors = require_operations.operations.flatMap((operation) => operation.task ? descriptorOf(operation) : []);
function descriptorOf(operation) {
	const kind = require_operations.kindOf(operation);
	const table = require_operations.argumentsFor("task", operation);
	const entries = Object.entries(table);
	const keysOf = (fits) => entries.filter(([, argument]) => fits(argument)).map(([key]) => key);
	return {
		kind,
		policyName: kind,
		inputSchema: require_kafka.schemaOf(table),
		predictability: "requires_execution",
		expectations: keysOf((argument) => "evaluator" in argument),
		secretFields: keysOf(({ secret }) => secret === "fields"),
		secretValues: keysOf(({ secret }) => secret === "values"),
		splices: Object.fromEntries(entries.flatMap(([key, { splice }]) => splice ? [[key, splice]] : [])),
		...operation.task,
		check: operation.check,
		async load() {
			const [{ taskOf }, prepare] = await Promise.all([Promise.resolve().then(() => require("./operation-task.js")), operation.load()]);
			return taskOf(prepare, table);
		}
	};
}

// src/capabilities/peers/descriptors.ts
const peerDescriptors = [{
	kind: "mcp.call",
	policyName: "mcp.call",
	description: "Calls a tool of an MCP server.",
	inputSchema: require_kafka.schemaOf({
		server: require_kafka.required(require_kafka.text$1("A name under spec.mcpServers.")),
		tool: require_kafka.required(require_kafka.text$1("A tool that the server lists.")),
		arguments: require_kafka.json("The tool's input.", { schema: { type: "object" } })
	}),
	traits: mcpTraits,
	predictability: "requires_execution",
	load: async () => (await Promise.resolve().then(() => require("./call.js"))).mcpCall
}, {
	kind: "a2a.delegate",
	policyName: "a2a.delegate",
	description: "Sends a message to an A2A agent, and waits for its result.",
	output: { fields: [
		"id",
		"contextId",
		"status",
		"artifacts",
		"history",
		"metadata"
	] },
	inputSchema: require_kafka.schemaOf({
		peer: require_kafka.required(require_kafka.text$1("A name under spec.a2aPeers.")),
		messageId: require_kafka.required(require_kafka.text$1("An id for the message, unique at the peer.")),
		message: require_kafka.required(require_kafka.text$1("What the agent is asked to do."))
	}),
	traits: a2aTraits,
	predictability: "requires_execution",
	load: async () => (await Promise.resolve().then(() => require("./delegate.js"))).a2aDelegate
}];

// src/capabilities/process/descriptors.ts
const scalar = { type: [
	"string",
	"number",
	"boolean"
] };
function commandSchema(more = {}) {
	return fields(["command"], {
		command: {
			type: "array",
			minItems: 1,
			items: scalar,
			description: "The program and its arguments."
		},
		shell: {
			enum: ["bash"],
			description: "The words after the script are the values of its placeholders."
		},
		env: {
			type: "object",
			additionalProperties: scalar,
			description: "Variables for the process. A value may be a secret reference."
		},
		cwd: {
			type: "string",
			description: "The folder to start in, relative to the working directory."
		},
		...more
	});
}
const commandOutput = {
	fields: [
		"exitCode",
		"stdout",
		"json",
		"stderr",
		"truncated",
		"stdoutTail"
	],
	outcome: "exitCode"
};
const processDescriptors = [
	{
		kind: "process.run",
		description: "Runs a command whose effects stay on the runner.",
		output: commandOutput,
		inputSchema: commandSchema({
			within: {
				type: "number",
				minimum: 0,
				description: "Try until it succeeds, for this many seconds."
			},
			exitCode: {
				type: "integer",
				description: "The exit code that a probe expects."
			},
			output: {
				type: "string",
				minLength: 1,
				description: "Text that a probe expects in stdout or stderr."
			}
		}),
		traits: runTraits,
		policyName: PROCESS_POLICY_NAME,
		predictability: "requires_execution",
		expectations: ["exitCode", "output"],
		secretFields: ["env"],
		internal: true,
		load: async () => (await Promise.resolve().then(() => require("./command.js")).then((n) => n.command_exports)).run
	},
	{
		kind: "process.once",
		description: "Runs a command that changes the outside world, and never repeats it.",
		output: commandOutput,
		inputSchema: commandSchema(),
		traits: onceTraits,
		policyName: PROCESS_POLICY_NAME,
		predictability: "requires_execution",
		secretFields: ["env"],
		internal: true,
		load: async () => (await Promise.resolve().then(() => require("./command.js")).then((n) => n.command_exports)).once
	},
	{
		kind: "builtin.shell.exec",
		description: "Runs the command of a declared action, with only the variables that it names.",
		output: {
			...withStatus("exitCode", "stdout", "stderr"),
			outcome: "exitCode"
		},
		inputSchema: {
			type: "object",
			additionalProperties: false,
			properties: {}
		},
		traits: declaredProcessTraits,
		policyName: PROCESS_POLICY_NAME,
		predictability: "requires_execution",
		load: async () => (await Promise.resolve().then(() => require("./shell-exec.js"))).shellExec
	},
	{
		kind: "extension.process",
		description: "Calls a program that speaks the process extension protocol.",
		inputSchema: { type: "object" },
		traits: declaredProcessTraits,
		policyName: "extension.process",
		predictability: "requires_execution",
		load: async () => (await Promise.resolve().then(() => require("./extension.js"))).extension
	}
];

// src/capabilities/repo/descriptors.ts
const text = (description) => ({
	type: "string",
	maxLength: 4096,
	description
});
const flag = (description) => ({
	type: "boolean",
	description
});
const count = (minimum, maximum, description) => ({
	type: "integer",
	minimum,
	maximum,
	description
});
const position = (minimum, description) => count(minimum, 1e9, description);
const path = text("Only this folder or file, relative to the working directory.");
const glob = text("Only files that match, at any depth below path, such as *.ts. It knows *, **, ? and [].");
function repoKind(kind) {
	return {
		kind,
		policyName: kind,
		traits: readTraits,
		predictability: "requires_execution"
	};
}
const repoDescriptors = [
	{
		...repoKind("repo.list"),
		description: "Lists the files that git tracks.",
		output: { fields: [
			"files",
			"total",
			"folders",
			"leftOut"
		] },
		inputSchema: fields([], {
			path,
			glob,
			offset: position(0, "How many files to skip."),
			limit: count(1, 2e3, "The most files to give. Default: 200.")
		}),
		load: async () => (await Promise.resolve().then(() => require("./list2.js"))).list
	},
	{
		...repoKind("repo.search"),
		description: "Finds the lines that match a pattern in the text files that git tracks.",
		output: { fields: [
			"matches",
			"total",
			"leftOut"
		] },
		inputSchema: fields(["pattern"], {
			pattern: {
				...text("A POSIX extended regular expression, as for grep -E. Write [0-9] for a digit."),
				minLength: 1
			},
			literal: flag("Take the pattern as plain text."),
			ignoreCase: flag("Let capital and small letters match each other."),
			path,
			glob,
			limit: count(1, 500, "The most lines to give. Default: 50.")
		}),
		load: async () => (await Promise.resolve().then(() => require("./search.js"))).search
	},
	{
		...repoKind("repo.read"),
		description: "Reads lines of a text file that git tracks. Each line starts with its number and a colon.",
		output: { fields: [
			"file",
			"text",
			"startLine",
			"endLine",
			"totalLines",
			"leftOut"
		] },
		inputSchema: fields(["path"], {
			path: {
				...text("The file, relative to the working directory."),
				minLength: 1
			},
			startLine: position(1, "The first line. Default: 1."),
			endLine: position(1, "The last line. Default: 400 lines in all.")
		}),
		load: async () => (await Promise.resolve().then(() => require("./read.js"))).read
	},
	{
		...repoKind("repo.diff"),
		description: "Shows what the pull request or branch changes. Added (+) and unchanged lines start with their number in the new file: cite that. Removed (-) lines have none.",
		output: { fields: [
			"base",
			"head",
			"files",
			"total",
			"text",
			"leftOut"
		] },
		inputSchema: fields([], {
			base: text("The branch, tag or commit to compare with. Leave it out on a pull request."),
			path,
			offset: position(0, "To go on after a result that left something out: the number that it names."),
			maxCharacters: count(4e3, 2e5, "The most text to give. Default: 60000.")
		}),
		load: async () => (await Promise.resolve().then(() => require("./diff.js"))).diff
	}
];

// src/capabilities/descriptors.ts
const descriptors = [
	...builtinDescriptors,
	...memoryDescriptors,
	...processDescriptors,
	agentDescriptor,
	annotateDescriptor,
	...operationDescriptors,
	...peerDescriptors,
	...repoDescriptors
];

// src/capabilities/inputs.validators.cjs
var require_inputs_validators = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports) {
	exports["builtin.assign"] = validate21;
	function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (!(data && typeof data == "object" && !Array.isArray(data))) {
			const err0 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		validate21.errors = vErrors;
		return errors === 0;
	}
	exports["builtin.assert"] = validate22;
	function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.that === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "that" },
					message: "must have required property 'that'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "that" || key0 === "message")) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.that !== void 0) {
				if (typeof data.that !== "boolean") {
					const err2 = {
						instancePath: instancePath + "/that",
						schemaPath: "#/properties/that/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.message !== void 0) {
				if (typeof data.message !== "string") {
					const err3 = {
						instancePath: instancePath + "/message",
						schemaPath: "#/properties/message/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
		} else {
			const err4 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate22.errors = vErrors;
		return errors === 0;
	}
	exports["builtin.read"] = validate23;
	const func2 = require_ucs2length$1.require_ucs2length().default;
	function validate23(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.path === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "path" },
					message: "must have required property 'path'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "path")) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.path !== void 0) {
				let data0 = data.path;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err2 = {
							instancePath: instancePath + "/path",
							schemaPath: "#/properties/path/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/path",
						schemaPath: "#/properties/path/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
		} else {
			const err4 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate23.errors = vErrors;
		return errors === 0;
	}
	exports["builtin.write"] = validate24;
	function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.path === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "path" },
					message: "must have required property 'path'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.content === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "content" },
					message: "must have required property 'content'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "path" || key0 === "content")) {
				const err2 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.path !== void 0) {
				let data0 = data.path;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err3 = {
							instancePath: instancePath + "/path",
							schemaPath: "#/properties/path/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/path",
						schemaPath: "#/properties/path/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.content !== void 0) {
				if (typeof data.content !== "string") {
					const err5 = {
						instancePath: instancePath + "/content",
						schemaPath: "#/properties/content/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
		} else {
			const err6 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err6];
			else vErrors.push(err6);
			errors++;
		}
		validate24.errors = vErrors;
		return errors === 0;
	}
	exports["builtin.memory.read"] = validate25;
	function validate25(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.key === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "key" },
					message: "must have required property 'key'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "key")) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.key !== void 0) {
				let data0 = data.key;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err2 = {
							instancePath: instancePath + "/key",
							schemaPath: "#/properties/key/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/key",
						schemaPath: "#/properties/key/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
		} else {
			const err4 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate25.errors = vErrors;
		return errors === 0;
	}
	exports["builtin.memory.write"] = validate26;
	function validate26(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.key === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "key" },
					message: "must have required property 'key'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "key" || key0 === "value")) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.key !== void 0) {
				let data0 = data.key;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err2 = {
							instancePath: instancePath + "/key",
							schemaPath: "#/properties/key/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/key",
						schemaPath: "#/properties/key/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
		} else {
			const err4 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate26.errors = vErrors;
		return errors === 0;
	}
	exports["builtin.long_term_memory.promote"] = validate27;
	function validate27(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.key === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "key" },
					message: "must have required property 'key'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "key" || key0 === "value")) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.key !== void 0) {
				let data0 = data.key;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err2 = {
							instancePath: instancePath + "/key",
							schemaPath: "#/properties/key/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/key",
						schemaPath: "#/properties/key/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
		} else {
			const err4 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate27.errors = vErrors;
		return errors === 0;
	}
	exports["builtin.long_term_memory.read"] = validate28;
	function validate28(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.key === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "key" },
					message: "must have required property 'key'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "key" || key0 === "namespace")) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.key !== void 0) {
				let data0 = data.key;
				if (typeof data0 === "string") {
					if (func2(data0) > 1024) {
						const err2 = {
							instancePath: instancePath + "/key",
							schemaPath: "#/properties/key/maxLength",
							keyword: "maxLength",
							params: { limit: 1024 },
							message: "must NOT have more than 1024 characters"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (func2(data0) < 1) {
						const err3 = {
							instancePath: instancePath + "/key",
							schemaPath: "#/properties/key/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/key",
						schemaPath: "#/properties/key/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.namespace !== void 0) {
				let data1 = data.namespace;
				if (typeof data1 === "string") {
					if (func2(data1) > 1024) {
						const err5 = {
							instancePath: instancePath + "/namespace",
							schemaPath: "#/properties/namespace/maxLength",
							keyword: "maxLength",
							params: { limit: 1024 },
							message: "must NOT have more than 1024 characters"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (func2(data1) < 1) {
						const err6 = {
							instancePath: instancePath + "/namespace",
							schemaPath: "#/properties/namespace/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				} else {
					const err7 = {
						instancePath: instancePath + "/namespace",
						schemaPath: "#/properties/namespace/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
		} else {
			const err8 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err8];
			else vErrors.push(err8);
			errors++;
		}
		validate28.errors = vErrors;
		return errors === 0;
	}
	exports["builtin.long_term_memory.search"] = validate29;
	const schema14 = {
		"type": "object",
		"additionalProperties": false,
		"required": ["query"],
		"properties": {
			"query": {
				"type": "string",
				"minLength": 1
			},
			"namespace": {
				"type": "string",
				"minLength": 1,
				"maxLength": 1024
			},
			"mode": { "enum": [
				"text",
				"vector",
				"hybrid"
			] },
			"limit": {
				"type": "integer",
				"minimum": 1,
				"maximum": 100
			},
			"filters": { "type": "object" }
		},
		"definitions": {}
	};
	function validate29(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.query === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "query" },
					message: "must have required property 'query'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "query" || key0 === "namespace" || key0 === "mode" || key0 === "limit" || key0 === "filters")) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.query !== void 0) {
				let data0 = data.query;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err2 = {
							instancePath: instancePath + "/query",
							schemaPath: "#/properties/query/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/query",
						schemaPath: "#/properties/query/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.namespace !== void 0) {
				let data1 = data.namespace;
				if (typeof data1 === "string") {
					if (func2(data1) > 1024) {
						const err4 = {
							instancePath: instancePath + "/namespace",
							schemaPath: "#/properties/namespace/maxLength",
							keyword: "maxLength",
							params: { limit: 1024 },
							message: "must NOT have more than 1024 characters"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
					if (func2(data1) < 1) {
						const err5 = {
							instancePath: instancePath + "/namespace",
							schemaPath: "#/properties/namespace/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				} else {
					const err6 = {
						instancePath: instancePath + "/namespace",
						schemaPath: "#/properties/namespace/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.mode !== void 0) {
				let data2 = data.mode;
				if (!(data2 === "text" || data2 === "vector" || data2 === "hybrid")) {
					const err7 = {
						instancePath: instancePath + "/mode",
						schemaPath: "#/properties/mode/enum",
						keyword: "enum",
						params: { allowedValues: schema14.properties.mode.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.limit !== void 0) {
				let data3 = data.limit;
				if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3))) {
					const err8 = {
						instancePath: instancePath + "/limit",
						schemaPath: "#/properties/limit/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
				if (typeof data3 == "number" && isFinite(data3)) {
					if (data3 > 100 || isNaN(data3)) {
						const err9 = {
							instancePath: instancePath + "/limit",
							schemaPath: "#/properties/limit/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 100
							},
							message: "must be <= 100"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
					if (data3 < 1 || isNaN(data3)) {
						const err10 = {
							instancePath: instancePath + "/limit",
							schemaPath: "#/properties/limit/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
			}
			if (data.filters !== void 0) {
				let data4 = data.filters;
				if (!(data4 && typeof data4 == "object" && !Array.isArray(data4))) {
					const err11 = {
						instancePath: instancePath + "/filters",
						schemaPath: "#/properties/filters/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
		} else {
			const err12 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err12];
			else vErrors.push(err12);
			errors++;
		}
		validate29.errors = vErrors;
		return errors === 0;
	}
	exports["builtin.long_term_memory.write"] = validate30;
	const schema15 = {
		"type": "object",
		"additionalProperties": false,
		"required": ["key"],
		"properties": {
			"key": {
				"type": "string",
				"minLength": 1,
				"maxLength": 1024
			},
			"namespace": {
				"type": "string",
				"minLength": 1,
				"maxLength": 1024
			},
			"value": {},
			"text": {
				"type": "string",
				"minLength": 1
			},
			"content": {
				"type": "object",
				"additionalProperties": false,
				"required": ["type"],
				"properties": {
					"type": { "enum": ["text", "json"] },
					"value": {},
					"text": {
						"type": "string",
						"minLength": 1
					}
				}
			},
			"entry": {
				"type": "object",
				"additionalProperties": false,
				"required": ["content"],
				"properties": {
					"formatVersion": { "const": 1 },
					"content": {
						"type": "object",
						"additionalProperties": false,
						"required": ["type"],
						"properties": {
							"type": { "enum": ["text", "json"] },
							"value": {},
							"text": {
								"type": "string",
								"minLength": 1
							}
						}
					},
					"metadata": { "type": "object" }
				}
			},
			"metadata": { "type": "object" },
			"retentionDays": {
				"type": "integer",
				"minimum": 1,
				"maximum": 36500
			}
		},
		"definitions": {}
	};
	function validate30(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.key === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "key" },
					message: "must have required property 'key'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "key" || key0 === "namespace" || key0 === "value" || key0 === "text" || key0 === "content" || key0 === "entry" || key0 === "metadata" || key0 === "retentionDays")) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.key !== void 0) {
				let data0 = data.key;
				if (typeof data0 === "string") {
					if (func2(data0) > 1024) {
						const err2 = {
							instancePath: instancePath + "/key",
							schemaPath: "#/properties/key/maxLength",
							keyword: "maxLength",
							params: { limit: 1024 },
							message: "must NOT have more than 1024 characters"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (func2(data0) < 1) {
						const err3 = {
							instancePath: instancePath + "/key",
							schemaPath: "#/properties/key/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/key",
						schemaPath: "#/properties/key/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.namespace !== void 0) {
				let data1 = data.namespace;
				if (typeof data1 === "string") {
					if (func2(data1) > 1024) {
						const err5 = {
							instancePath: instancePath + "/namespace",
							schemaPath: "#/properties/namespace/maxLength",
							keyword: "maxLength",
							params: { limit: 1024 },
							message: "must NOT have more than 1024 characters"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (func2(data1) < 1) {
						const err6 = {
							instancePath: instancePath + "/namespace",
							schemaPath: "#/properties/namespace/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				} else {
					const err7 = {
						instancePath: instancePath + "/namespace",
						schemaPath: "#/properties/namespace/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.text !== void 0) {
				let data2 = data.text;
				if (typeof data2 === "string") {
					if (func2(data2) < 1) {
						const err8 = {
							instancePath: instancePath + "/text",
							schemaPath: "#/properties/text/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				} else {
					const err9 = {
						instancePath: instancePath + "/text",
						schemaPath: "#/properties/text/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.content !== void 0) {
				let data3 = data.content;
				if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
					if (data3.type === void 0) {
						const err10 = {
							instancePath: instancePath + "/content",
							schemaPath: "#/properties/content/required",
							keyword: "required",
							params: { missingProperty: "type" },
							message: "must have required property 'type'"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
					for (const key1 in data3) if (!(key1 === "type" || key1 === "value" || key1 === "text")) {
						const err11 = {
							instancePath: instancePath + "/content",
							schemaPath: "#/properties/content/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
					if (data3.type !== void 0) {
						let data4 = data3.type;
						if (!(data4 === "text" || data4 === "json")) {
							const err12 = {
								instancePath: instancePath + "/content/type",
								schemaPath: "#/properties/content/properties/type/enum",
								keyword: "enum",
								params: { allowedValues: schema15.properties.content.properties.type.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
					}
					if (data3.text !== void 0) {
						let data5 = data3.text;
						if (typeof data5 === "string") {
							if (func2(data5) < 1) {
								const err13 = {
									instancePath: instancePath + "/content/text",
									schemaPath: "#/properties/content/properties/text/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err13];
								else vErrors.push(err13);
								errors++;
							}
						} else {
							const err14 = {
								instancePath: instancePath + "/content/text",
								schemaPath: "#/properties/content/properties/text/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
						}
					}
				} else {
					const err15 = {
						instancePath: instancePath + "/content",
						schemaPath: "#/properties/content/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
			if (data.entry !== void 0) {
				let data6 = data.entry;
				if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
					if (data6.content === void 0) {
						const err16 = {
							instancePath: instancePath + "/entry",
							schemaPath: "#/properties/entry/required",
							keyword: "required",
							params: { missingProperty: "content" },
							message: "must have required property 'content'"
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
					for (const key2 in data6) if (!(key2 === "formatVersion" || key2 === "content" || key2 === "metadata")) {
						const err17 = {
							instancePath: instancePath + "/entry",
							schemaPath: "#/properties/entry/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key2 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
					if (data6.formatVersion !== void 0) {
						if (1 !== data6.formatVersion) {
							const err18 = {
								instancePath: instancePath + "/entry/formatVersion",
								schemaPath: "#/properties/entry/properties/formatVersion/const",
								keyword: "const",
								params: { allowedValue: 1 },
								message: "must be equal to constant"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
					}
					if (data6.content !== void 0) {
						let data8 = data6.content;
						if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
							if (data8.type === void 0) {
								const err19 = {
									instancePath: instancePath + "/entry/content",
									schemaPath: "#/properties/entry/properties/content/required",
									keyword: "required",
									params: { missingProperty: "type" },
									message: "must have required property 'type'"
								};
								if (vErrors === null) vErrors = [err19];
								else vErrors.push(err19);
								errors++;
							}
							for (const key3 in data8) if (!(key3 === "type" || key3 === "value" || key3 === "text")) {
								const err20 = {
									instancePath: instancePath + "/entry/content",
									schemaPath: "#/properties/entry/properties/content/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key3 },
									message: "must NOT have additional properties"
								};
								if (vErrors === null) vErrors = [err20];
								else vErrors.push(err20);
								errors++;
							}
							if (data8.type !== void 0) {
								let data9 = data8.type;
								if (!(data9 === "text" || data9 === "json")) {
									const err21 = {
										instancePath: instancePath + "/entry/content/type",
										schemaPath: "#/properties/entry/properties/content/properties/type/enum",
										keyword: "enum",
										params: { allowedValues: schema15.properties.entry.properties.content.properties.type.enum },
										message: "must be equal to one of the allowed values"
									};
									if (vErrors === null) vErrors = [err21];
									else vErrors.push(err21);
									errors++;
								}
							}
							if (data8.text !== void 0) {
								let data10 = data8.text;
								if (typeof data10 === "string") {
									if (func2(data10) < 1) {
										const err22 = {
											instancePath: instancePath + "/entry/content/text",
											schemaPath: "#/properties/entry/properties/content/properties/text/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err22];
										else vErrors.push(err22);
										errors++;
									}
								} else {
									const err23 = {
										instancePath: instancePath + "/entry/content/text",
										schemaPath: "#/properties/entry/properties/content/properties/text/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err23];
									else vErrors.push(err23);
									errors++;
								}
							}
						} else {
							const err24 = {
								instancePath: instancePath + "/entry/content",
								schemaPath: "#/properties/entry/properties/content/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
						}
					}
					if (data6.metadata !== void 0) {
						let data11 = data6.metadata;
						if (!(data11 && typeof data11 == "object" && !Array.isArray(data11))) {
							const err25 = {
								instancePath: instancePath + "/entry/metadata",
								schemaPath: "#/properties/entry/properties/metadata/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err25];
							else vErrors.push(err25);
							errors++;
						}
					}
				} else {
					const err26 = {
						instancePath: instancePath + "/entry",
						schemaPath: "#/properties/entry/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err26];
					else vErrors.push(err26);
					errors++;
				}
			}
			if (data.metadata !== void 0) {
				let data12 = data.metadata;
				if (!(data12 && typeof data12 == "object" && !Array.isArray(data12))) {
					const err27 = {
						instancePath: instancePath + "/metadata",
						schemaPath: "#/properties/metadata/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err27];
					else vErrors.push(err27);
					errors++;
				}
			}
			if (data.retentionDays !== void 0) {
				let data13 = data.retentionDays;
				if (!(typeof data13 == "number" && !(data13 % 1) && !isNaN(data13) && isFinite(data13))) {
					const err28 = {
						instancePath: instancePath + "/retentionDays",
						schemaPath: "#/properties/retentionDays/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err28];
					else vErrors.push(err28);
					errors++;
				}
				if (typeof data13 == "number" && isFinite(data13)) {
					if (data13 > 36500 || isNaN(data13)) {
						const err29 = {
							instancePath: instancePath + "/retentionDays",
							schemaPath: "#/properties/retentionDays/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 36500
							},
							message: "must be <= 36500"
						};
						if (vErrors === null) vErrors = [err29];
						else vErrors.push(err29);
						errors++;
					}
					if (data13 < 1 || isNaN(data13)) {
						const err30 = {
							instancePath: instancePath + "/retentionDays",
							schemaPath: "#/properties/retentionDays/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err30];
						else vErrors.push(err30);
						errors++;
					}
				}
			}
		} else {
			const err31 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err31];
			else vErrors.push(err31);
			errors++;
		}
		validate30.errors = vErrors;
		return errors === 0;
	}
	exports["process.run"] = validate31;
	const schema16 = {
		"type": "object",
		"additionalProperties": false,
		"required": ["command"],
		"properties": {
			"command": {
				"type": "array",
				"minItems": 1,
				"items": { "type": [
					"string",
					"number",
					"boolean"
				] }
			},
			"shell": { "enum": ["bash"] },
			"env": {
				"type": "object",
				"additionalProperties": { "type": [
					"string",
					"number",
					"boolean"
				] }
			},
			"cwd": { "type": "string" },
			"within": {
				"type": "number",
				"minimum": 0
			},
			"exitCode": { "type": "integer" },
			"output": {
				"type": "string",
				"minLength": 1
			}
		},
		"definitions": {}
	};
	function validate31(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.command === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "command" },
					message: "must have required property 'command'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "command" || key0 === "shell" || key0 === "env" || key0 === "cwd" || key0 === "within" || key0 === "exitCode" || key0 === "output")) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.command !== void 0) {
				let data0 = data.command;
				if (Array.isArray(data0)) {
					if (data0.length < 1) {
						const err2 = {
							instancePath: instancePath + "/command",
							schemaPath: "#/properties/command/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					const len0 = data0.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data1 = data0[i0];
						if (typeof data1 !== "string" && !(typeof data1 == "number" && isFinite(data1)) && typeof data1 !== "boolean") {
							const err3 = {
								instancePath: instancePath + "/command/" + i0,
								schemaPath: "#/properties/command/items/type",
								keyword: "type",
								params: { type: schema16.properties.command.items.type },
								message: "must be string,number,boolean"
							};
							if (vErrors === null) vErrors = [err3];
							else vErrors.push(err3);
							errors++;
						}
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/command",
						schemaPath: "#/properties/command/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.shell !== void 0) {
				if (!(data.shell === "bash")) {
					const err5 = {
						instancePath: instancePath + "/shell",
						schemaPath: "#/properties/shell/enum",
						keyword: "enum",
						params: { allowedValues: schema16.properties.shell.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.env !== void 0) {
				let data3 = data.env;
				if (data3 && typeof data3 == "object" && !Array.isArray(data3)) for (const key1 in data3) {
					let data4 = data3[key1];
					if (typeof data4 !== "string" && !(typeof data4 == "number" && isFinite(data4)) && typeof data4 !== "boolean") {
						const err6 = {
							instancePath: instancePath + "/env/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/env/additionalProperties/type",
							keyword: "type",
							params: { type: schema16.properties.env.additionalProperties.type },
							message: "must be string,number,boolean"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
				else {
					const err7 = {
						instancePath: instancePath + "/env",
						schemaPath: "#/properties/env/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.cwd !== void 0) {
				if (typeof data.cwd !== "string") {
					const err8 = {
						instancePath: instancePath + "/cwd",
						schemaPath: "#/properties/cwd/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.within !== void 0) {
				let data6 = data.within;
				if (typeof data6 == "number" && isFinite(data6)) {
					if (data6 < 0 || isNaN(data6)) {
						const err9 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.exitCode !== void 0) {
				let data7 = data.exitCode;
				if (!(typeof data7 == "number" && !(data7 % 1) && !isNaN(data7) && isFinite(data7))) {
					const err11 = {
						instancePath: instancePath + "/exitCode",
						schemaPath: "#/properties/exitCode/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.output !== void 0) {
				let data8 = data.output;
				if (typeof data8 === "string") {
					if (func2(data8) < 1) {
						const err12 = {
							instancePath: instancePath + "/output",
							schemaPath: "#/properties/output/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				} else {
					const err13 = {
						instancePath: instancePath + "/output",
						schemaPath: "#/properties/output/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
		} else {
			const err14 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err14];
			else vErrors.push(err14);
			errors++;
		}
		validate31.errors = vErrors;
		return errors === 0;
	}
	exports["process.once"] = validate32;
	const schema17 = {
		"type": "object",
		"additionalProperties": false,
		"required": ["command"],
		"properties": {
			"command": {
				"type": "array",
				"minItems": 1,
				"items": { "type": [
					"string",
					"number",
					"boolean"
				] }
			},
			"shell": { "enum": ["bash"] },
			"env": {
				"type": "object",
				"additionalProperties": { "type": [
					"string",
					"number",
					"boolean"
				] }
			},
			"cwd": { "type": "string" }
		},
		"definitions": {}
	};
	function validate32(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.command === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "command" },
					message: "must have required property 'command'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "command" || key0 === "shell" || key0 === "env" || key0 === "cwd")) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.command !== void 0) {
				let data0 = data.command;
				if (Array.isArray(data0)) {
					if (data0.length < 1) {
						const err2 = {
							instancePath: instancePath + "/command",
							schemaPath: "#/properties/command/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					const len0 = data0.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data1 = data0[i0];
						if (typeof data1 !== "string" && !(typeof data1 == "number" && isFinite(data1)) && typeof data1 !== "boolean") {
							const err3 = {
								instancePath: instancePath + "/command/" + i0,
								schemaPath: "#/properties/command/items/type",
								keyword: "type",
								params: { type: schema17.properties.command.items.type },
								message: "must be string,number,boolean"
							};
							if (vErrors === null) vErrors = [err3];
							else vErrors.push(err3);
							errors++;
						}
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/command",
						schemaPath: "#/properties/command/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.shell !== void 0) {
				if (!(data.shell === "bash")) {
					const err5 = {
						instancePath: instancePath + "/shell",
						schemaPath: "#/properties/shell/enum",
						keyword: "enum",
						params: { allowedValues: schema17.properties.shell.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.env !== void 0) {
				let data3 = data.env;
				if (data3 && typeof data3 == "object" && !Array.isArray(data3)) for (const key1 in data3) {
					let data4 = data3[key1];
					if (typeof data4 !== "string" && !(typeof data4 == "number" && isFinite(data4)) && typeof data4 !== "boolean") {
						const err6 = {
							instancePath: instancePath + "/env/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/env/additionalProperties/type",
							keyword: "type",
							params: { type: schema17.properties.env.additionalProperties.type },
							message: "must be string,number,boolean"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
				else {
					const err7 = {
						instancePath: instancePath + "/env",
						schemaPath: "#/properties/env/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.cwd !== void 0) {
				if (typeof data.cwd !== "string") {
					const err8 = {
						instancePath: instancePath + "/cwd",
						schemaPath: "#/properties/cwd/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
		} else {
			const err9 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err9];
			else vErrors.push(err9);
			errors++;
		}
		validate32.errors = vErrors;
		return errors === 0;
	}
	exports["builtin.shell.exec"] = validate33;
	function validate33(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			const err0 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				message: "must NOT have additional properties"
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		else {
			const err1 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate33.errors = vErrors;
		return errors === 0;
	}
	exports["extension.process"] = validate34;
	function validate34(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (!(data && typeof data == "object" && !Array.isArray(data))) {
			const err0 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		validate34.errors = vErrors;
		return errors === 0;
	}
	exports.agent = validate35;
	function validate35(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.instructions === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "instructions" },
					message: "must have required property 'instructions'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.with === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "with" },
					message: "must have required property 'with'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "instructions" || key0 === "with")) {
				const err2 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.instructions !== void 0) {
				if (typeof data.instructions !== "string") {
					const err3 = {
						instancePath: instancePath + "/instructions",
						schemaPath: "#/properties/instructions/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.with !== void 0) {
				let data1 = data.with;
				if (!(data1 && typeof data1 == "object" && !Array.isArray(data1))) {
					const err4 = {
						instancePath: instancePath + "/with",
						schemaPath: "#/properties/with/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
		} else {
			const err5 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err5];
			else vErrors.push(err5);
			errors++;
		}
		validate35.errors = vErrors;
		return errors === 0;
	}
	exports.annotate = validate36;
	const schema21 = {
		"type": "object",
		"additionalProperties": false,
		"required": ["findings"],
		"properties": {
			"findings": {
				"type": "array",
				"items": {
					"type": "object",
					"additionalProperties": false,
					"required": ["file", "message"],
					"properties": {
						"file": { "type": "string" },
						"line": { "type": ["integer", "null"] },
						"endLine": { "type": ["integer", "null"] },
						"level": {
							"type": "string",
							"enum": [
								"error",
								"warning",
								"notice"
							]
						},
						"message": { "type": "string" },
						"suggestion": { "type": ["string", "null"] }
					}
				}
			},
			"comment": { "type": "boolean" }
		},
		"definitions": {}
	};
	function validate36(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.findings === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "findings" },
					message: "must have required property 'findings'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "findings" || key0 === "comment")) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.findings !== void 0) {
				let data0 = data.findings;
				if (Array.isArray(data0)) {
					const len0 = data0.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data1 = data0[i0];
						if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
							if (data1.file === void 0) {
								const err2 = {
									instancePath: instancePath + "/findings/" + i0,
									schemaPath: "#/properties/findings/items/required",
									keyword: "required",
									params: { missingProperty: "file" },
									message: "must have required property 'file'"
								};
								if (vErrors === null) vErrors = [err2];
								else vErrors.push(err2);
								errors++;
							}
							if (data1.message === void 0) {
								const err3 = {
									instancePath: instancePath + "/findings/" + i0,
									schemaPath: "#/properties/findings/items/required",
									keyword: "required",
									params: { missingProperty: "message" },
									message: "must have required property 'message'"
								};
								if (vErrors === null) vErrors = [err3];
								else vErrors.push(err3);
								errors++;
							}
							for (const key1 in data1) if (!(key1 === "file" || key1 === "line" || key1 === "endLine" || key1 === "level" || key1 === "message" || key1 === "suggestion")) {
								const err4 = {
									instancePath: instancePath + "/findings/" + i0,
									schemaPath: "#/properties/findings/items/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key1 },
									message: "must NOT have additional properties"
								};
								if (vErrors === null) vErrors = [err4];
								else vErrors.push(err4);
								errors++;
							}
							if (data1.file !== void 0) {
								if (typeof data1.file !== "string") {
									const err5 = {
										instancePath: instancePath + "/findings/" + i0 + "/file",
										schemaPath: "#/properties/findings/items/properties/file/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err5];
									else vErrors.push(err5);
									errors++;
								}
							}
							if (data1.line !== void 0) {
								let data3 = data1.line;
								if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3)) && data3 !== null) {
									const err6 = {
										instancePath: instancePath + "/findings/" + i0 + "/line",
										schemaPath: "#/properties/findings/items/properties/line/type",
										keyword: "type",
										params: { type: schema21.properties.findings.items.properties.line.type },
										message: "must be integer,null"
									};
									if (vErrors === null) vErrors = [err6];
									else vErrors.push(err6);
									errors++;
								}
							}
							if (data1.endLine !== void 0) {
								let data4 = data1.endLine;
								if (!(typeof data4 == "number" && !(data4 % 1) && !isNaN(data4) && isFinite(data4)) && data4 !== null) {
									const err7 = {
										instancePath: instancePath + "/findings/" + i0 + "/endLine",
										schemaPath: "#/properties/findings/items/properties/endLine/type",
										keyword: "type",
										params: { type: schema21.properties.findings.items.properties.endLine.type },
										message: "must be integer,null"
									};
									if (vErrors === null) vErrors = [err7];
									else vErrors.push(err7);
									errors++;
								}
							}
							if (data1.level !== void 0) {
								let data5 = data1.level;
								if (typeof data5 !== "string") {
									const err8 = {
										instancePath: instancePath + "/findings/" + i0 + "/level",
										schemaPath: "#/properties/findings/items/properties/level/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err8];
									else vErrors.push(err8);
									errors++;
								}
								if (!(data5 === "error" || data5 === "warning" || data5 === "notice")) {
									const err9 = {
										instancePath: instancePath + "/findings/" + i0 + "/level",
										schemaPath: "#/properties/findings/items/properties/level/enum",
										keyword: "enum",
										params: { allowedValues: schema21.properties.findings.items.properties.level.enum },
										message: "must be equal to one of the allowed values"
									};
									if (vErrors === null) vErrors = [err9];
									else vErrors.push(err9);
									errors++;
								}
							}
							if (data1.message !== void 0) {
								if (typeof data1.message !== "string") {
									const err10 = {
										instancePath: instancePath + "/findings/" + i0 + "/message",
										schemaPath: "#/properties/findings/items/properties/message/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err10];
									else vErrors.push(err10);
									errors++;
								}
							}
							if (data1.suggestion !== void 0) {
								let data7 = data1.suggestion;
								if (typeof data7 !== "string" && data7 !== null) {
									const err11 = {
										instancePath: instancePath + "/findings/" + i0 + "/suggestion",
										schemaPath: "#/properties/findings/items/properties/suggestion/type",
										keyword: "type",
										params: { type: schema21.properties.findings.items.properties.suggestion.type },
										message: "must be string,null"
									};
									if (vErrors === null) vErrors = [err11];
									else vErrors.push(err11);
									errors++;
								}
							}
						} else {
							const err12 = {
								instancePath: instancePath + "/findings/" + i0,
								schemaPath: "#/properties/findings/items/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
					}
				} else {
					const err13 = {
						instancePath: instancePath + "/findings",
						schemaPath: "#/properties/findings/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
			if (data.comment !== void 0) {
				if (typeof data.comment !== "boolean") {
					const err14 = {
						instancePath: instancePath + "/comment",
						schemaPath: "#/properties/comment/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
		} else {
			const err15 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err15];
			else vErrors.push(err15);
			errors++;
		}
		validate36.errors = vErrors;
		return errors === 0;
	}
	exports["http.call"] = validate37;
	const schema22 = {
		"type": "object",
		"properties": {
			"template": {
				"type": "string",
				"minLength": 1
			},
			"params": { "type": "object" },
			"query": {
				"type": "object",
				"additionalProperties": {
					"type": [
						"string",
						"number",
						"boolean",
						"array"
					],
					"items": { "type": [
						"string",
						"number",
						"boolean"
					] }
				}
			},
			"auth": {
				"type": "object",
				"properties": {
					"basic": {
						"type": "object",
						"properties": {
							"username": { "type": "string" },
							"password": { "type": "string" }
						},
						"required": ["username", "password"],
						"additionalProperties": false
					},
					"bearer": {
						"type": "string",
						"minLength": 1
					}
				},
				"required": [],
				"additionalProperties": false
			},
			"headers": {
				"type": "object",
				"additionalProperties": {
					"type": [
						"string",
						"number",
						"boolean",
						"array",
						"null"
					],
					"items": { "type": [
						"string",
						"number",
						"boolean"
					] }
				}
			},
			"body": {},
			"text": { "type": "string" },
			"bodyFile": {
				"type": "string",
				"minLength": 1
			},
			"form": {
				"type": "object",
				"additionalProperties": {
					"type": [
						"string",
						"number",
						"boolean",
						"array"
					],
					"items": { "type": [
						"string",
						"number",
						"boolean"
					] }
				}
			},
			"files": { "$ref": "#/definitions/field0" },
			"followRedirects": { "type": "boolean" },
			"insecure": { "type": "boolean" },
			"timeout": {
				"type": "number",
				"exclusiveMinimum": 0,
				"maximum": 604800
			},
			"cookies": { "type": "boolean" },
			"openapi": { "type": "boolean" },
			"within": {
				"type": "number",
				"minimum": 0,
				"maximum": 604800
			},
			"status": {
				"type": "integer",
				"minimum": 100,
				"maximum": 599
			},
			"contains": {},
			"match": {
				"type": "string",
				"minLength": 1
			},
			"jqPath": {
				"type": "string",
				"minLength": 1
			},
			"equals": {}
		},
		"required": ["template"],
		"additionalProperties": false,
		"definitions": { "field0": {
			"type": "object",
			"additionalProperties": {
				"type": [
					"string",
					"object",
					"array"
				],
				"properties": {
					"path": {
						"type": "string",
						"minLength": 1
					},
					"text": { "type": "string" },
					"contentType": {
						"type": "string",
						"minLength": 1
					},
					"filename": {
						"type": "string",
						"minLength": 1
					}
				},
				"required": [],
				"additionalProperties": false,
				"minLength": 1,
				"items": {
					"type": ["string", "object"],
					"properties": {
						"path": {
							"type": "string",
							"minLength": 1
						},
						"text": { "type": "string" },
						"contentType": {
							"type": "string",
							"minLength": 1
						},
						"filename": {
							"type": "string",
							"minLength": 1
						}
					},
					"required": [],
					"additionalProperties": false,
					"minLength": 1
				}
			}
		} }
	};
	const func22 = Object.prototype.hasOwnProperty;
	const schema23 = {
		"type": "object",
		"additionalProperties": {
			"type": [
				"string",
				"object",
				"array"
			],
			"properties": {
				"path": {
					"type": "string",
					"minLength": 1
				},
				"text": { "type": "string" },
				"contentType": {
					"type": "string",
					"minLength": 1
				},
				"filename": {
					"type": "string",
					"minLength": 1
				}
			},
			"required": [],
			"additionalProperties": false,
			"minLength": 1,
			"items": {
				"type": ["string", "object"],
				"properties": {
					"path": {
						"type": "string",
						"minLength": 1
					},
					"text": { "type": "string" },
					"contentType": {
						"type": "string",
						"minLength": 1
					},
					"filename": {
						"type": "string",
						"minLength": 1
					}
				},
				"required": [],
				"additionalProperties": false,
				"minLength": 1
			}
		}
	};
	function validate38(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if ((!data0 || typeof data0 != "object") && typeof data0 !== "string") {
				const err0 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/type",
					keyword: "type",
					params: { type: schema23.additionalProperties.type },
					message: "must be string,object,array"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (typeof data0 === "string") {
				if (func2(data0) < 1) {
					const err1 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/minLength",
						keyword: "minLength",
						params: { limit: 1 },
						message: "must NOT have fewer than 1 characters"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (Array.isArray(data0)) {
				const len0 = data0.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data1 = data0[i0];
					if (typeof data1 !== "string" && !(data1 && typeof data1 == "object" && !Array.isArray(data1))) {
						const err2 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0,
							schemaPath: "#/additionalProperties/items/type",
							keyword: "type",
							params: { type: schema23.additionalProperties.items.type },
							message: "must be string,object"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (typeof data1 === "string") {
						if (func2(data1) < 1) {
							const err3 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0,
								schemaPath: "#/additionalProperties/items/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err3];
							else vErrors.push(err3);
							errors++;
						}
					}
					if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
						for (const key1 in data1) if (!(key1 === "path" || key1 === "text" || key1 === "contentType" || key1 === "filename")) {
							const err4 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0,
								schemaPath: "#/additionalProperties/items/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key1 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err4];
							else vErrors.push(err4);
							errors++;
						}
						if (data1.path !== void 0) {
							let data2 = data1.path;
							if (typeof data2 === "string") {
								if (func2(data2) < 1) {
									const err5 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/path",
										schemaPath: "#/additionalProperties/items/properties/path/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err5];
									else vErrors.push(err5);
									errors++;
								}
							} else {
								const err6 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/path",
									schemaPath: "#/additionalProperties/items/properties/path/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err6];
								else vErrors.push(err6);
								errors++;
							}
						}
						if (data1.text !== void 0) {
							if (typeof data1.text !== "string") {
								const err7 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/text",
									schemaPath: "#/additionalProperties/items/properties/text/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err7];
								else vErrors.push(err7);
								errors++;
							}
						}
						if (data1.contentType !== void 0) {
							let data4 = data1.contentType;
							if (typeof data4 === "string") {
								if (func2(data4) < 1) {
									const err8 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/contentType",
										schemaPath: "#/additionalProperties/items/properties/contentType/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err8];
									else vErrors.push(err8);
									errors++;
								}
							} else {
								const err9 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/contentType",
									schemaPath: "#/additionalProperties/items/properties/contentType/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err9];
								else vErrors.push(err9);
								errors++;
							}
						}
						if (data1.filename !== void 0) {
							let data5 = data1.filename;
							if (typeof data5 === "string") {
								if (func2(data5) < 1) {
									const err10 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/filename",
										schemaPath: "#/additionalProperties/items/properties/filename/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err10];
									else vErrors.push(err10);
									errors++;
								}
							} else {
								const err11 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/filename",
									schemaPath: "#/additionalProperties/items/properties/filename/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err11];
								else vErrors.push(err11);
								errors++;
							}
						}
					}
				}
			}
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				for (const key2 in data0) if (!(key2 === "path" || key2 === "text" || key2 === "contentType" || key2 === "filename")) {
					const err12 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key2 },
						message: "must NOT have additional properties"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
				if (data0.path !== void 0) {
					let data6 = data0.path;
					if (typeof data6 === "string") {
						if (func2(data6) < 1) {
							const err13 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/path",
								schemaPath: "#/additionalProperties/properties/path/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
					} else {
						const err14 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/path",
							schemaPath: "#/additionalProperties/properties/path/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
				}
				if (data0.text !== void 0) {
					if (typeof data0.text !== "string") {
						const err15 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/text",
							schemaPath: "#/additionalProperties/properties/text/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				}
				if (data0.contentType !== void 0) {
					let data8 = data0.contentType;
					if (typeof data8 === "string") {
						if (func2(data8) < 1) {
							const err16 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/contentType",
								schemaPath: "#/additionalProperties/properties/contentType/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err16];
							else vErrors.push(err16);
							errors++;
						}
					} else {
						const err17 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/contentType",
							schemaPath: "#/additionalProperties/properties/contentType/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
				}
				if (data0.filename !== void 0) {
					let data9 = data0.filename;
					if (typeof data9 === "string") {
						if (func2(data9) < 1) {
							const err18 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/filename",
								schemaPath: "#/additionalProperties/properties/filename/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
					} else {
						const err19 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/filename",
							schemaPath: "#/additionalProperties/properties/filename/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				}
			}
		}
		else {
			const err20 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err20];
			else vErrors.push(err20);
			errors++;
		}
		validate38.errors = vErrors;
		return errors === 0;
	}
	function validate37(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.template === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "template" },
					message: "must have required property 'template'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!func22.call(schema22.properties, key0)) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.template !== void 0) {
				let data0 = data.template;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err2 = {
							instancePath: instancePath + "/template",
							schemaPath: "#/properties/template/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/template",
						schemaPath: "#/properties/template/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.params !== void 0) {
				let data1 = data.params;
				if (!(data1 && typeof data1 == "object" && !Array.isArray(data1))) {
					const err4 = {
						instancePath: instancePath + "/params",
						schemaPath: "#/properties/params/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.query !== void 0) {
				let data2 = data.query;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) for (const key1 in data2) {
					let data3 = data2[key1];
					if (typeof data3 !== "string" && !(typeof data3 == "number" && isFinite(data3)) && typeof data3 !== "boolean" && !Array.isArray(data3)) {
						const err5 = {
							instancePath: instancePath + "/query/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/query/additionalProperties/type",
							keyword: "type",
							params: { type: schema22.properties.query.additionalProperties.type },
							message: "must be string,number,boolean,array"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (Array.isArray(data3)) {
						const len0 = data3.length;
						for (let i0 = 0; i0 < len0; i0++) {
							let data4 = data3[i0];
							if (typeof data4 !== "string" && !(typeof data4 == "number" && isFinite(data4)) && typeof data4 !== "boolean") {
								const err6 = {
									instancePath: instancePath + "/query/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0,
									schemaPath: "#/properties/query/additionalProperties/items/type",
									keyword: "type",
									params: { type: schema22.properties.query.additionalProperties.items.type },
									message: "must be string,number,boolean"
								};
								if (vErrors === null) vErrors = [err6];
								else vErrors.push(err6);
								errors++;
							}
						}
					}
				}
				else {
					const err7 = {
						instancePath: instancePath + "/query",
						schemaPath: "#/properties/query/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.auth !== void 0) {
				let data5 = data.auth;
				if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
					for (const key2 in data5) if (!(key2 === "basic" || key2 === "bearer")) {
						const err8 = {
							instancePath: instancePath + "/auth",
							schemaPath: "#/properties/auth/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key2 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					if (data5.basic !== void 0) {
						let data6 = data5.basic;
						if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
							if (data6.username === void 0) {
								const err9 = {
									instancePath: instancePath + "/auth/basic",
									schemaPath: "#/properties/auth/properties/basic/required",
									keyword: "required",
									params: { missingProperty: "username" },
									message: "must have required property 'username'"
								};
								if (vErrors === null) vErrors = [err9];
								else vErrors.push(err9);
								errors++;
							}
							if (data6.password === void 0) {
								const err10 = {
									instancePath: instancePath + "/auth/basic",
									schemaPath: "#/properties/auth/properties/basic/required",
									keyword: "required",
									params: { missingProperty: "password" },
									message: "must have required property 'password'"
								};
								if (vErrors === null) vErrors = [err10];
								else vErrors.push(err10);
								errors++;
							}
							for (const key3 in data6) if (!(key3 === "username" || key3 === "password")) {
								const err11 = {
									instancePath: instancePath + "/auth/basic",
									schemaPath: "#/properties/auth/properties/basic/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key3 },
									message: "must NOT have additional properties"
								};
								if (vErrors === null) vErrors = [err11];
								else vErrors.push(err11);
								errors++;
							}
							if (data6.username !== void 0) {
								if (typeof data6.username !== "string") {
									const err12 = {
										instancePath: instancePath + "/auth/basic/username",
										schemaPath: "#/properties/auth/properties/basic/properties/username/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err12];
									else vErrors.push(err12);
									errors++;
								}
							}
							if (data6.password !== void 0) {
								if (typeof data6.password !== "string") {
									const err13 = {
										instancePath: instancePath + "/auth/basic/password",
										schemaPath: "#/properties/auth/properties/basic/properties/password/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err13];
									else vErrors.push(err13);
									errors++;
								}
							}
						} else {
							const err14 = {
								instancePath: instancePath + "/auth/basic",
								schemaPath: "#/properties/auth/properties/basic/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
						}
					}
					if (data5.bearer !== void 0) {
						let data9 = data5.bearer;
						if (typeof data9 === "string") {
							if (func2(data9) < 1) {
								const err15 = {
									instancePath: instancePath + "/auth/bearer",
									schemaPath: "#/properties/auth/properties/bearer/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err15];
								else vErrors.push(err15);
								errors++;
							}
						} else {
							const err16 = {
								instancePath: instancePath + "/auth/bearer",
								schemaPath: "#/properties/auth/properties/bearer/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err16];
							else vErrors.push(err16);
							errors++;
						}
					}
				} else {
					const err17 = {
						instancePath: instancePath + "/auth",
						schemaPath: "#/properties/auth/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
			if (data.headers !== void 0) {
				let data10 = data.headers;
				if (data10 && typeof data10 == "object" && !Array.isArray(data10)) for (const key4 in data10) {
					let data11 = data10[key4];
					if (typeof data11 !== "string" && !(typeof data11 == "number" && isFinite(data11)) && typeof data11 !== "boolean" && !Array.isArray(data11) && data11 !== null) {
						const err18 = {
							instancePath: instancePath + "/headers/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/headers/additionalProperties/type",
							keyword: "type",
							params: { type: schema22.properties.headers.additionalProperties.type },
							message: "must be string,number,boolean,array,null"
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
					if (Array.isArray(data11)) {
						const len1 = data11.length;
						for (let i1 = 0; i1 < len1; i1++) {
							let data12 = data11[i1];
							if (typeof data12 !== "string" && !(typeof data12 == "number" && isFinite(data12)) && typeof data12 !== "boolean") {
								const err19 = {
									instancePath: instancePath + "/headers/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i1,
									schemaPath: "#/properties/headers/additionalProperties/items/type",
									keyword: "type",
									params: { type: schema22.properties.headers.additionalProperties.items.type },
									message: "must be string,number,boolean"
								};
								if (vErrors === null) vErrors = [err19];
								else vErrors.push(err19);
								errors++;
							}
						}
					}
				}
				else {
					const err20 = {
						instancePath: instancePath + "/headers",
						schemaPath: "#/properties/headers/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
			}
			if (data.text !== void 0) {
				if (typeof data.text !== "string") {
					const err21 = {
						instancePath: instancePath + "/text",
						schemaPath: "#/properties/text/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
			}
			if (data.bodyFile !== void 0) {
				let data14 = data.bodyFile;
				if (typeof data14 === "string") {
					if (func2(data14) < 1) {
						const err22 = {
							instancePath: instancePath + "/bodyFile",
							schemaPath: "#/properties/bodyFile/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err22];
						else vErrors.push(err22);
						errors++;
					}
				} else {
					const err23 = {
						instancePath: instancePath + "/bodyFile",
						schemaPath: "#/properties/bodyFile/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err23];
					else vErrors.push(err23);
					errors++;
				}
			}
			if (data.form !== void 0) {
				let data15 = data.form;
				if (data15 && typeof data15 == "object" && !Array.isArray(data15)) for (const key5 in data15) {
					let data16 = data15[key5];
					if (typeof data16 !== "string" && !(typeof data16 == "number" && isFinite(data16)) && typeof data16 !== "boolean" && !Array.isArray(data16)) {
						const err24 = {
							instancePath: instancePath + "/form/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/form/additionalProperties/type",
							keyword: "type",
							params: { type: schema22.properties.form.additionalProperties.type },
							message: "must be string,number,boolean,array"
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
					if (Array.isArray(data16)) {
						const len2 = data16.length;
						for (let i2 = 0; i2 < len2; i2++) {
							let data17 = data16[i2];
							if (typeof data17 !== "string" && !(typeof data17 == "number" && isFinite(data17)) && typeof data17 !== "boolean") {
								const err25 = {
									instancePath: instancePath + "/form/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2,
									schemaPath: "#/properties/form/additionalProperties/items/type",
									keyword: "type",
									params: { type: schema22.properties.form.additionalProperties.items.type },
									message: "must be string,number,boolean"
								};
								if (vErrors === null) vErrors = [err25];
								else vErrors.push(err25);
								errors++;
							}
						}
					}
				}
				else {
					const err26 = {
						instancePath: instancePath + "/form",
						schemaPath: "#/properties/form/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err26];
					else vErrors.push(err26);
					errors++;
				}
			}
			if (data.files !== void 0) {
				if (!validate38(data.files, {
					instancePath: instancePath + "/files",
					parentData: data,
					parentDataProperty: "files",
					rootData
				})) {
					vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
					errors = vErrors.length;
				}
			}
			if (data.followRedirects !== void 0) {
				if (typeof data.followRedirects !== "boolean") {
					const err27 = {
						instancePath: instancePath + "/followRedirects",
						schemaPath: "#/properties/followRedirects/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err27];
					else vErrors.push(err27);
					errors++;
				}
			}
			if (data.insecure !== void 0) {
				if (typeof data.insecure !== "boolean") {
					const err28 = {
						instancePath: instancePath + "/insecure",
						schemaPath: "#/properties/insecure/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err28];
					else vErrors.push(err28);
					errors++;
				}
			}
			if (data.timeout !== void 0) {
				let data21 = data.timeout;
				if (typeof data21 == "number" && isFinite(data21)) {
					if (data21 > 604800 || isNaN(data21)) {
						const err29 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err29];
						else vErrors.push(err29);
						errors++;
					}
					if (data21 <= 0 || isNaN(data21)) {
						const err30 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/exclusiveMinimum",
							keyword: "exclusiveMinimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err30];
						else vErrors.push(err30);
						errors++;
					}
				} else {
					const err31 = {
						instancePath: instancePath + "/timeout",
						schemaPath: "#/properties/timeout/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err31];
					else vErrors.push(err31);
					errors++;
				}
			}
			if (data.cookies !== void 0) {
				if (typeof data.cookies !== "boolean") {
					const err32 = {
						instancePath: instancePath + "/cookies",
						schemaPath: "#/properties/cookies/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err32];
					else vErrors.push(err32);
					errors++;
				}
			}
			if (data.openapi !== void 0) {
				if (typeof data.openapi !== "boolean") {
					const err33 = {
						instancePath: instancePath + "/openapi",
						schemaPath: "#/properties/openapi/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err33];
					else vErrors.push(err33);
					errors++;
				}
			}
			if (data.within !== void 0) {
				let data24 = data.within;
				if (typeof data24 == "number" && isFinite(data24)) {
					if (data24 > 604800 || isNaN(data24)) {
						const err34 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err34];
						else vErrors.push(err34);
						errors++;
					}
					if (data24 < 0 || isNaN(data24)) {
						const err35 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err35];
						else vErrors.push(err35);
						errors++;
					}
				} else {
					const err36 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err36];
					else vErrors.push(err36);
					errors++;
				}
			}
			if (data.status !== void 0) {
				let data25 = data.status;
				if (!(typeof data25 == "number" && !(data25 % 1) && !isNaN(data25) && isFinite(data25))) {
					const err37 = {
						instancePath: instancePath + "/status",
						schemaPath: "#/properties/status/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err37];
					else vErrors.push(err37);
					errors++;
				}
				if (typeof data25 == "number" && isFinite(data25)) {
					if (data25 > 599 || isNaN(data25)) {
						const err38 = {
							instancePath: instancePath + "/status",
							schemaPath: "#/properties/status/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 599
							},
							message: "must be <= 599"
						};
						if (vErrors === null) vErrors = [err38];
						else vErrors.push(err38);
						errors++;
					}
					if (data25 < 100 || isNaN(data25)) {
						const err39 = {
							instancePath: instancePath + "/status",
							schemaPath: "#/properties/status/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 100
							},
							message: "must be >= 100"
						};
						if (vErrors === null) vErrors = [err39];
						else vErrors.push(err39);
						errors++;
					}
				}
			}
			if (data.match !== void 0) {
				let data26 = data.match;
				if (typeof data26 === "string") {
					if (func2(data26) < 1) {
						const err40 = {
							instancePath: instancePath + "/match",
							schemaPath: "#/properties/match/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err40];
						else vErrors.push(err40);
						errors++;
					}
				} else {
					const err41 = {
						instancePath: instancePath + "/match",
						schemaPath: "#/properties/match/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err41];
					else vErrors.push(err41);
					errors++;
				}
			}
			if (data.jqPath !== void 0) {
				let data27 = data.jqPath;
				if (typeof data27 === "string") {
					if (func2(data27) < 1) {
						const err42 = {
							instancePath: instancePath + "/jqPath",
							schemaPath: "#/properties/jqPath/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err42];
						else vErrors.push(err42);
						errors++;
					}
				} else {
					const err43 = {
						instancePath: instancePath + "/jqPath",
						schemaPath: "#/properties/jqPath/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err43];
					else vErrors.push(err43);
					errors++;
				}
			}
		} else {
			const err44 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err44];
			else vErrors.push(err44);
			errors++;
		}
		validate37.errors = vErrors;
		return errors === 0;
	}
	exports["http.request"] = validate40;
	const schema24 = {
		"type": "object",
		"properties": {
			"url": {
				"type": "string",
				"minLength": 1
			},
			"service": {
				"type": "string",
				"minLength": 1
			},
			"path": { "type": "string" },
			"method": {
				"type": "string",
				"pattern": "^[A-Za-z-]+$"
			},
			"params": { "type": "object" },
			"query": {
				"type": "object",
				"additionalProperties": {
					"type": [
						"string",
						"number",
						"boolean",
						"array"
					],
					"items": { "type": [
						"string",
						"number",
						"boolean"
					] }
				}
			},
			"auth": {
				"type": "object",
				"properties": {
					"basic": {
						"type": "object",
						"properties": {
							"username": { "type": "string" },
							"password": { "type": "string" }
						},
						"required": ["username", "password"],
						"additionalProperties": false
					},
					"bearer": {
						"type": "string",
						"minLength": 1
					}
				},
				"required": [],
				"additionalProperties": false
			},
			"headers": {
				"type": "object",
				"additionalProperties": {
					"type": [
						"string",
						"number",
						"boolean",
						"array",
						"null"
					],
					"items": { "type": [
						"string",
						"number",
						"boolean"
					] }
				}
			},
			"body": {},
			"text": { "type": "string" },
			"bodyFile": {
				"type": "string",
				"minLength": 1
			},
			"form": {
				"type": "object",
				"additionalProperties": {
					"type": [
						"string",
						"number",
						"boolean",
						"array"
					],
					"items": { "type": [
						"string",
						"number",
						"boolean"
					] }
				}
			},
			"files": { "$ref": "#/definitions/field0" },
			"followRedirects": { "type": "boolean" },
			"insecure": { "type": "boolean" },
			"timeout": {
				"type": "number",
				"exclusiveMinimum": 0,
				"maximum": 604800
			},
			"cookies": { "type": "boolean" },
			"openapi": { "type": "boolean" },
			"within": {
				"type": "number",
				"minimum": 0,
				"maximum": 604800
			},
			"status": {
				"type": "integer",
				"minimum": 100,
				"maximum": 599
			},
			"contains": {},
			"match": {
				"type": "string",
				"minLength": 1
			},
			"jqPath": {
				"type": "string",
				"minLength": 1
			},
			"equals": {}
		},
		"required": [],
		"additionalProperties": false,
		"definitions": { "field0": {
			"type": "object",
			"additionalProperties": {
				"type": [
					"string",
					"object",
					"array"
				],
				"properties": {
					"path": {
						"type": "string",
						"minLength": 1
					},
					"text": { "type": "string" },
					"contentType": {
						"type": "string",
						"minLength": 1
					},
					"filename": {
						"type": "string",
						"minLength": 1
					}
				},
				"required": [],
				"additionalProperties": false,
				"minLength": 1,
				"items": {
					"type": ["string", "object"],
					"properties": {
						"path": {
							"type": "string",
							"minLength": 1
						},
						"text": { "type": "string" },
						"contentType": {
							"type": "string",
							"minLength": 1
						},
						"filename": {
							"type": "string",
							"minLength": 1
						}
					},
					"required": [],
					"additionalProperties": false,
					"minLength": 1
				}
			}
		} }
	};
	const pattern0 = /* @__PURE__ */ new RegExp("^[A-Za-z-]+$", "u");
	const schema25 = {
		"type": "object",
		"additionalProperties": {
			"type": [
				"string",
				"object",
				"array"
			],
			"properties": {
				"path": {
					"type": "string",
					"minLength": 1
				},
				"text": { "type": "string" },
				"contentType": {
					"type": "string",
					"minLength": 1
				},
				"filename": {
					"type": "string",
					"minLength": 1
				}
			},
			"required": [],
			"additionalProperties": false,
			"minLength": 1,
			"items": {
				"type": ["string", "object"],
				"properties": {
					"path": {
						"type": "string",
						"minLength": 1
					},
					"text": { "type": "string" },
					"contentType": {
						"type": "string",
						"minLength": 1
					},
					"filename": {
						"type": "string",
						"minLength": 1
					}
				},
				"required": [],
				"additionalProperties": false,
				"minLength": 1
			}
		}
	};
	function validate41(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if ((!data0 || typeof data0 != "object") && typeof data0 !== "string") {
				const err0 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/type",
					keyword: "type",
					params: { type: schema25.additionalProperties.type },
					message: "must be string,object,array"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (typeof data0 === "string") {
				if (func2(data0) < 1) {
					const err1 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/minLength",
						keyword: "minLength",
						params: { limit: 1 },
						message: "must NOT have fewer than 1 characters"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (Array.isArray(data0)) {
				const len0 = data0.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data1 = data0[i0];
					if (typeof data1 !== "string" && !(data1 && typeof data1 == "object" && !Array.isArray(data1))) {
						const err2 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0,
							schemaPath: "#/additionalProperties/items/type",
							keyword: "type",
							params: { type: schema25.additionalProperties.items.type },
							message: "must be string,object"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (typeof data1 === "string") {
						if (func2(data1) < 1) {
							const err3 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0,
								schemaPath: "#/additionalProperties/items/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err3];
							else vErrors.push(err3);
							errors++;
						}
					}
					if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
						for (const key1 in data1) if (!(key1 === "path" || key1 === "text" || key1 === "contentType" || key1 === "filename")) {
							const err4 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0,
								schemaPath: "#/additionalProperties/items/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key1 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err4];
							else vErrors.push(err4);
							errors++;
						}
						if (data1.path !== void 0) {
							let data2 = data1.path;
							if (typeof data2 === "string") {
								if (func2(data2) < 1) {
									const err5 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/path",
										schemaPath: "#/additionalProperties/items/properties/path/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err5];
									else vErrors.push(err5);
									errors++;
								}
							} else {
								const err6 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/path",
									schemaPath: "#/additionalProperties/items/properties/path/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err6];
								else vErrors.push(err6);
								errors++;
							}
						}
						if (data1.text !== void 0) {
							if (typeof data1.text !== "string") {
								const err7 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/text",
									schemaPath: "#/additionalProperties/items/properties/text/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err7];
								else vErrors.push(err7);
								errors++;
							}
						}
						if (data1.contentType !== void 0) {
							let data4 = data1.contentType;
							if (typeof data4 === "string") {
								if (func2(data4) < 1) {
									const err8 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/contentType",
										schemaPath: "#/additionalProperties/items/properties/contentType/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err8];
									else vErrors.push(err8);
									errors++;
								}
							} else {
								const err9 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/contentType",
									schemaPath: "#/additionalProperties/items/properties/contentType/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err9];
								else vErrors.push(err9);
								errors++;
							}
						}
						if (data1.filename !== void 0) {
							let data5 = data1.filename;
							if (typeof data5 === "string") {
								if (func2(data5) < 1) {
									const err10 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/filename",
										schemaPath: "#/additionalProperties/items/properties/filename/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err10];
									else vErrors.push(err10);
									errors++;
								}
							} else {
								const err11 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/filename",
									schemaPath: "#/additionalProperties/items/properties/filename/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err11];
								else vErrors.push(err11);
								errors++;
							}
						}
					}
				}
			}
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				for (const key2 in data0) if (!(key2 === "path" || key2 === "text" || key2 === "contentType" || key2 === "filename")) {
					const err12 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key2 },
						message: "must NOT have additional properties"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
				if (data0.path !== void 0) {
					let data6 = data0.path;
					if (typeof data6 === "string") {
						if (func2(data6) < 1) {
							const err13 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/path",
								schemaPath: "#/additionalProperties/properties/path/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
					} else {
						const err14 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/path",
							schemaPath: "#/additionalProperties/properties/path/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
				}
				if (data0.text !== void 0) {
					if (typeof data0.text !== "string") {
						const err15 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/text",
							schemaPath: "#/additionalProperties/properties/text/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				}
				if (data0.contentType !== void 0) {
					let data8 = data0.contentType;
					if (typeof data8 === "string") {
						if (func2(data8) < 1) {
							const err16 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/contentType",
								schemaPath: "#/additionalProperties/properties/contentType/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err16];
							else vErrors.push(err16);
							errors++;
						}
					} else {
						const err17 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/contentType",
							schemaPath: "#/additionalProperties/properties/contentType/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
				}
				if (data0.filename !== void 0) {
					let data9 = data0.filename;
					if (typeof data9 === "string") {
						if (func2(data9) < 1) {
							const err18 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/filename",
								schemaPath: "#/additionalProperties/properties/filename/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
					} else {
						const err19 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/filename",
							schemaPath: "#/additionalProperties/properties/filename/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				}
			}
		}
		else {
			const err20 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err20];
			else vErrors.push(err20);
			errors++;
		}
		validate41.errors = vErrors;
		return errors === 0;
	}
	function validate40(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func22.call(schema24.properties, key0)) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.url !== void 0) {
				let data0 = data.url;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/url",
							schemaPath: "#/properties/url/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/url",
						schemaPath: "#/properties/url/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.service !== void 0) {
				let data1 = data.service;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err3 = {
							instancePath: instancePath + "/service",
							schemaPath: "#/properties/service/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/service",
						schemaPath: "#/properties/service/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.path !== void 0) {
				if (typeof data.path !== "string") {
					const err5 = {
						instancePath: instancePath + "/path",
						schemaPath: "#/properties/path/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.method !== void 0) {
				let data3 = data.method;
				if (typeof data3 === "string") {
					if (!pattern0.test(data3)) {
						const err6 = {
							instancePath: instancePath + "/method",
							schemaPath: "#/properties/method/pattern",
							keyword: "pattern",
							params: { pattern: "^[A-Za-z-]+$" },
							message: "must match pattern \"^[A-Za-z-]+$\""
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				} else {
					const err7 = {
						instancePath: instancePath + "/method",
						schemaPath: "#/properties/method/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.params !== void 0) {
				let data4 = data.params;
				if (!(data4 && typeof data4 == "object" && !Array.isArray(data4))) {
					const err8 = {
						instancePath: instancePath + "/params",
						schemaPath: "#/properties/params/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.query !== void 0) {
				let data5 = data.query;
				if (data5 && typeof data5 == "object" && !Array.isArray(data5)) for (const key1 in data5) {
					let data6 = data5[key1];
					if (typeof data6 !== "string" && !(typeof data6 == "number" && isFinite(data6)) && typeof data6 !== "boolean" && !Array.isArray(data6)) {
						const err9 = {
							instancePath: instancePath + "/query/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/query/additionalProperties/type",
							keyword: "type",
							params: { type: schema24.properties.query.additionalProperties.type },
							message: "must be string,number,boolean,array"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
					if (Array.isArray(data6)) {
						const len0 = data6.length;
						for (let i0 = 0; i0 < len0; i0++) {
							let data7 = data6[i0];
							if (typeof data7 !== "string" && !(typeof data7 == "number" && isFinite(data7)) && typeof data7 !== "boolean") {
								const err10 = {
									instancePath: instancePath + "/query/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0,
									schemaPath: "#/properties/query/additionalProperties/items/type",
									keyword: "type",
									params: { type: schema24.properties.query.additionalProperties.items.type },
									message: "must be string,number,boolean"
								};
								if (vErrors === null) vErrors = [err10];
								else vErrors.push(err10);
								errors++;
							}
						}
					}
				}
				else {
					const err11 = {
						instancePath: instancePath + "/query",
						schemaPath: "#/properties/query/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.auth !== void 0) {
				let data8 = data.auth;
				if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
					for (const key2 in data8) if (!(key2 === "basic" || key2 === "bearer")) {
						const err12 = {
							instancePath: instancePath + "/auth",
							schemaPath: "#/properties/auth/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key2 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
					if (data8.basic !== void 0) {
						let data9 = data8.basic;
						if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
							if (data9.username === void 0) {
								const err13 = {
									instancePath: instancePath + "/auth/basic",
									schemaPath: "#/properties/auth/properties/basic/required",
									keyword: "required",
									params: { missingProperty: "username" },
									message: "must have required property 'username'"
								};
								if (vErrors === null) vErrors = [err13];
								else vErrors.push(err13);
								errors++;
							}
							if (data9.password === void 0) {
								const err14 = {
									instancePath: instancePath + "/auth/basic",
									schemaPath: "#/properties/auth/properties/basic/required",
									keyword: "required",
									params: { missingProperty: "password" },
									message: "must have required property 'password'"
								};
								if (vErrors === null) vErrors = [err14];
								else vErrors.push(err14);
								errors++;
							}
							for (const key3 in data9) if (!(key3 === "username" || key3 === "password")) {
								const err15 = {
									instancePath: instancePath + "/auth/basic",
									schemaPath: "#/properties/auth/properties/basic/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key3 },
									message: "must NOT have additional properties"
								};
								if (vErrors === null) vErrors = [err15];
								else vErrors.push(err15);
								errors++;
							}
							if (data9.username !== void 0) {
								if (typeof data9.username !== "string") {
									const err16 = {
										instancePath: instancePath + "/auth/basic/username",
										schemaPath: "#/properties/auth/properties/basic/properties/username/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err16];
									else vErrors.push(err16);
									errors++;
								}
							}
							if (data9.password !== void 0) {
								if (typeof data9.password !== "string") {
									const err17 = {
										instancePath: instancePath + "/auth/basic/password",
										schemaPath: "#/properties/auth/properties/basic/properties/password/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err17];
									else vErrors.push(err17);
									errors++;
								}
							}
						} else {
							const err18 = {
								instancePath: instancePath + "/auth/basic",
								schemaPath: "#/properties/auth/properties/basic/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
					}
					if (data8.bearer !== void 0) {
						let data12 = data8.bearer;
						if (typeof data12 === "string") {
							if (func2(data12) < 1) {
								const err19 = {
									instancePath: instancePath + "/auth/bearer",
									schemaPath: "#/properties/auth/properties/bearer/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err19];
								else vErrors.push(err19);
								errors++;
							}
						} else {
							const err20 = {
								instancePath: instancePath + "/auth/bearer",
								schemaPath: "#/properties/auth/properties/bearer/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err20];
							else vErrors.push(err20);
							errors++;
						}
					}
				} else {
					const err21 = {
						instancePath: instancePath + "/auth",
						schemaPath: "#/properties/auth/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
			}
			if (data.headers !== void 0) {
				let data13 = data.headers;
				if (data13 && typeof data13 == "object" && !Array.isArray(data13)) for (const key4 in data13) {
					let data14 = data13[key4];
					if (typeof data14 !== "string" && !(typeof data14 == "number" && isFinite(data14)) && typeof data14 !== "boolean" && !Array.isArray(data14) && data14 !== null) {
						const err22 = {
							instancePath: instancePath + "/headers/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/headers/additionalProperties/type",
							keyword: "type",
							params: { type: schema24.properties.headers.additionalProperties.type },
							message: "must be string,number,boolean,array,null"
						};
						if (vErrors === null) vErrors = [err22];
						else vErrors.push(err22);
						errors++;
					}
					if (Array.isArray(data14)) {
						const len1 = data14.length;
						for (let i1 = 0; i1 < len1; i1++) {
							let data15 = data14[i1];
							if (typeof data15 !== "string" && !(typeof data15 == "number" && isFinite(data15)) && typeof data15 !== "boolean") {
								const err23 = {
									instancePath: instancePath + "/headers/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i1,
									schemaPath: "#/properties/headers/additionalProperties/items/type",
									keyword: "type",
									params: { type: schema24.properties.headers.additionalProperties.items.type },
									message: "must be string,number,boolean"
								};
								if (vErrors === null) vErrors = [err23];
								else vErrors.push(err23);
								errors++;
							}
						}
					}
				}
				else {
					const err24 = {
						instancePath: instancePath + "/headers",
						schemaPath: "#/properties/headers/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err24];
					else vErrors.push(err24);
					errors++;
				}
			}
			if (data.text !== void 0) {
				if (typeof data.text !== "string") {
					const err25 = {
						instancePath: instancePath + "/text",
						schemaPath: "#/properties/text/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
			}
			if (data.bodyFile !== void 0) {
				let data17 = data.bodyFile;
				if (typeof data17 === "string") {
					if (func2(data17) < 1) {
						const err26 = {
							instancePath: instancePath + "/bodyFile",
							schemaPath: "#/properties/bodyFile/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
				} else {
					const err27 = {
						instancePath: instancePath + "/bodyFile",
						schemaPath: "#/properties/bodyFile/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err27];
					else vErrors.push(err27);
					errors++;
				}
			}
			if (data.form !== void 0) {
				let data18 = data.form;
				if (data18 && typeof data18 == "object" && !Array.isArray(data18)) for (const key5 in data18) {
					let data19 = data18[key5];
					if (typeof data19 !== "string" && !(typeof data19 == "number" && isFinite(data19)) && typeof data19 !== "boolean" && !Array.isArray(data19)) {
						const err28 = {
							instancePath: instancePath + "/form/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/form/additionalProperties/type",
							keyword: "type",
							params: { type: schema24.properties.form.additionalProperties.type },
							message: "must be string,number,boolean,array"
						};
						if (vErrors === null) vErrors = [err28];
						else vErrors.push(err28);
						errors++;
					}
					if (Array.isArray(data19)) {
						const len2 = data19.length;
						for (let i2 = 0; i2 < len2; i2++) {
							let data20 = data19[i2];
							if (typeof data20 !== "string" && !(typeof data20 == "number" && isFinite(data20)) && typeof data20 !== "boolean") {
								const err29 = {
									instancePath: instancePath + "/form/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2,
									schemaPath: "#/properties/form/additionalProperties/items/type",
									keyword: "type",
									params: { type: schema24.properties.form.additionalProperties.items.type },
									message: "must be string,number,boolean"
								};
								if (vErrors === null) vErrors = [err29];
								else vErrors.push(err29);
								errors++;
							}
						}
					}
				}
				else {
					const err30 = {
						instancePath: instancePath + "/form",
						schemaPath: "#/properties/form/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err30];
					else vErrors.push(err30);
					errors++;
				}
			}
			if (data.files !== void 0) {
				if (!validate41(data.files, {
					instancePath: instancePath + "/files",
					parentData: data,
					parentDataProperty: "files",
					rootData
				})) {
					vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
					errors = vErrors.length;
				}
			}
			if (data.followRedirects !== void 0) {
				if (typeof data.followRedirects !== "boolean") {
					const err31 = {
						instancePath: instancePath + "/followRedirects",
						schemaPath: "#/properties/followRedirects/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err31];
					else vErrors.push(err31);
					errors++;
				}
			}
			if (data.insecure !== void 0) {
				if (typeof data.insecure !== "boolean") {
					const err32 = {
						instancePath: instancePath + "/insecure",
						schemaPath: "#/properties/insecure/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err32];
					else vErrors.push(err32);
					errors++;
				}
			}
			if (data.timeout !== void 0) {
				let data24 = data.timeout;
				if (typeof data24 == "number" && isFinite(data24)) {
					if (data24 > 604800 || isNaN(data24)) {
						const err33 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err33];
						else vErrors.push(err33);
						errors++;
					}
					if (data24 <= 0 || isNaN(data24)) {
						const err34 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/exclusiveMinimum",
							keyword: "exclusiveMinimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err34];
						else vErrors.push(err34);
						errors++;
					}
				} else {
					const err35 = {
						instancePath: instancePath + "/timeout",
						schemaPath: "#/properties/timeout/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err35];
					else vErrors.push(err35);
					errors++;
				}
			}
			if (data.cookies !== void 0) {
				if (typeof data.cookies !== "boolean") {
					const err36 = {
						instancePath: instancePath + "/cookies",
						schemaPath: "#/properties/cookies/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err36];
					else vErrors.push(err36);
					errors++;
				}
			}
			if (data.openapi !== void 0) {
				if (typeof data.openapi !== "boolean") {
					const err37 = {
						instancePath: instancePath + "/openapi",
						schemaPath: "#/properties/openapi/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err37];
					else vErrors.push(err37);
					errors++;
				}
			}
			if (data.within !== void 0) {
				let data27 = data.within;
				if (typeof data27 == "number" && isFinite(data27)) {
					if (data27 > 604800 || isNaN(data27)) {
						const err38 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err38];
						else vErrors.push(err38);
						errors++;
					}
					if (data27 < 0 || isNaN(data27)) {
						const err39 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err39];
						else vErrors.push(err39);
						errors++;
					}
				} else {
					const err40 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err40];
					else vErrors.push(err40);
					errors++;
				}
			}
			if (data.status !== void 0) {
				let data28 = data.status;
				if (!(typeof data28 == "number" && !(data28 % 1) && !isNaN(data28) && isFinite(data28))) {
					const err41 = {
						instancePath: instancePath + "/status",
						schemaPath: "#/properties/status/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err41];
					else vErrors.push(err41);
					errors++;
				}
				if (typeof data28 == "number" && isFinite(data28)) {
					if (data28 > 599 || isNaN(data28)) {
						const err42 = {
							instancePath: instancePath + "/status",
							schemaPath: "#/properties/status/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 599
							},
							message: "must be <= 599"
						};
						if (vErrors === null) vErrors = [err42];
						else vErrors.push(err42);
						errors++;
					}
					if (data28 < 100 || isNaN(data28)) {
						const err43 = {
							instancePath: instancePath + "/status",
							schemaPath: "#/properties/status/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 100
							},
							message: "must be >= 100"
						};
						if (vErrors === null) vErrors = [err43];
						else vErrors.push(err43);
						errors++;
					}
				}
			}
			if (data.match !== void 0) {
				let data29 = data.match;
				if (typeof data29 === "string") {
					if (func2(data29) < 1) {
						const err44 = {
							instancePath: instancePath + "/match",
							schemaPath: "#/properties/match/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err44];
						else vErrors.push(err44);
						errors++;
					}
				} else {
					const err45 = {
						instancePath: instancePath + "/match",
						schemaPath: "#/properties/match/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err45];
					else vErrors.push(err45);
					errors++;
				}
			}
			if (data.jqPath !== void 0) {
				let data30 = data.jqPath;
				if (typeof data30 === "string") {
					if (func2(data30) < 1) {
						const err46 = {
							instancePath: instancePath + "/jqPath",
							schemaPath: "#/properties/jqPath/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err46];
						else vErrors.push(err46);
						errors++;
					}
				} else {
					const err47 = {
						instancePath: instancePath + "/jqPath",
						schemaPath: "#/properties/jqPath/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err47];
					else vErrors.push(err47);
					errors++;
				}
			}
		} else {
			const err48 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err48];
			else vErrors.push(err48);
			errors++;
		}
		validate40.errors = vErrors;
		return errors === 0;
	}
	exports["check.ready"] = validate43;
	function validate43(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "service" || key0 === "all" || key0 === "insecure" || key0 === "timeout" || key0 === "within")) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.service !== void 0) {
				let data0 = data.service;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/service",
							schemaPath: "#/properties/service/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/service",
						schemaPath: "#/properties/service/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.all !== void 0) {
				if (true !== data.all) {
					const err3 = {
						instancePath: instancePath + "/all",
						schemaPath: "#/properties/all/const",
						keyword: "const",
						params: { allowedValue: true },
						message: "must be equal to constant"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.insecure !== void 0) {
				if (typeof data.insecure !== "boolean") {
					const err4 = {
						instancePath: instancePath + "/insecure",
						schemaPath: "#/properties/insecure/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.timeout !== void 0) {
				let data3 = data.timeout;
				if (typeof data3 == "number" && isFinite(data3)) {
					if (data3 > 604800 || isNaN(data3)) {
						const err5 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (data3 <= 0 || isNaN(data3)) {
						const err6 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/exclusiveMinimum",
							keyword: "exclusiveMinimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				} else {
					const err7 = {
						instancePath: instancePath + "/timeout",
						schemaPath: "#/properties/timeout/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.within !== void 0) {
				let data4 = data.within;
				if (typeof data4 == "number" && isFinite(data4)) {
					if (data4 > 604800 || isNaN(data4)) {
						const err8 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					if (data4 < 0 || isNaN(data4)) {
						const err9 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
		} else {
			const err11 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err11];
			else vErrors.push(err11);
			errors++;
		}
		validate43.errors = vErrors;
		return errors === 0;
	}
	exports["kafka.produce"] = validate44;
	const schema27 = {
		"type": "object",
		"properties": {
			"topic": {
				"type": "string",
				"minLength": 1
			},
			"cluster": {
				"type": "string",
				"minLength": 1
			},
			"valueFormat": { "enum": [
				"json",
				"string",
				"avro",
				"protobuf",
				"json_schema"
			] },
			"keyFormat": { "enum": [
				"json",
				"string",
				"avro",
				"protobuf",
				"json_schema"
			] },
			"message": {},
			"key": { "type": [
				"string",
				"number",
				"object"
			] },
			"partitioner": { "enum": ["crc32", "murmur2"] },
			"headers": {
				"type": "object",
				"additionalProperties": { "type": [
					"string",
					"number",
					"boolean"
				] }
			}
		},
		"required": ["topic", "message"],
		"additionalProperties": false,
		"definitions": {}
	};
	function validate44(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.topic === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "topic" },
					message: "must have required property 'topic'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.message === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "message" },
					message: "must have required property 'message'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "topic" || key0 === "cluster" || key0 === "valueFormat" || key0 === "keyFormat" || key0 === "message" || key0 === "key" || key0 === "partitioner" || key0 === "headers")) {
				const err2 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.topic !== void 0) {
				let data0 = data.topic;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err3 = {
							instancePath: instancePath + "/topic",
							schemaPath: "#/properties/topic/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/topic",
						schemaPath: "#/properties/topic/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.cluster !== void 0) {
				let data1 = data.cluster;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err5 = {
							instancePath: instancePath + "/cluster",
							schemaPath: "#/properties/cluster/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				} else {
					const err6 = {
						instancePath: instancePath + "/cluster",
						schemaPath: "#/properties/cluster/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.valueFormat !== void 0) {
				let data2 = data.valueFormat;
				if (!(data2 === "json" || data2 === "string" || data2 === "avro" || data2 === "protobuf" || data2 === "json_schema")) {
					const err7 = {
						instancePath: instancePath + "/valueFormat",
						schemaPath: "#/properties/valueFormat/enum",
						keyword: "enum",
						params: { allowedValues: schema27.properties.valueFormat.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.keyFormat !== void 0) {
				let data3 = data.keyFormat;
				if (!(data3 === "json" || data3 === "string" || data3 === "avro" || data3 === "protobuf" || data3 === "json_schema")) {
					const err8 = {
						instancePath: instancePath + "/keyFormat",
						schemaPath: "#/properties/keyFormat/enum",
						keyword: "enum",
						params: { allowedValues: schema27.properties.keyFormat.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.key !== void 0) {
				let data4 = data.key;
				if (typeof data4 !== "string" && !(typeof data4 == "number" && isFinite(data4)) && !(data4 && typeof data4 == "object" && !Array.isArray(data4))) {
					const err9 = {
						instancePath: instancePath + "/key",
						schemaPath: "#/properties/key/type",
						keyword: "type",
						params: { type: schema27.properties.key.type },
						message: "must be string,number,object"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.partitioner !== void 0) {
				let data5 = data.partitioner;
				if (!(data5 === "crc32" || data5 === "murmur2")) {
					const err10 = {
						instancePath: instancePath + "/partitioner",
						schemaPath: "#/properties/partitioner/enum",
						keyword: "enum",
						params: { allowedValues: schema27.properties.partitioner.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.headers !== void 0) {
				let data6 = data.headers;
				if (data6 && typeof data6 == "object" && !Array.isArray(data6)) for (const key1 in data6) {
					let data7 = data6[key1];
					if (typeof data7 !== "string" && !(typeof data7 == "number" && isFinite(data7)) && typeof data7 !== "boolean") {
						const err11 = {
							instancePath: instancePath + "/headers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/headers/additionalProperties/type",
							keyword: "type",
							params: { type: schema27.properties.headers.additionalProperties.type },
							message: "must be string,number,boolean"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				}
				else {
					const err12 = {
						instancePath: instancePath + "/headers",
						schemaPath: "#/properties/headers/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
		} else {
			const err13 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err13];
			else vErrors.push(err13);
			errors++;
		}
		validate44.errors = vErrors;
		return errors === 0;
	}
	exports["kafka.consume"] = validate45;
	const schema28 = {
		"type": "object",
		"properties": {
			"topic": {
				"type": "string",
				"minLength": 1
			},
			"cluster": {
				"type": "string",
				"minLength": 1
			},
			"valueFormat": { "enum": [
				"json",
				"string",
				"avro",
				"protobuf",
				"json_schema"
			] },
			"keyFormat": { "enum": [
				"json",
				"string",
				"avro",
				"protobuf",
				"json_schema"
			] },
			"timeout": {
				"type": "number",
				"exclusiveMinimum": 0,
				"maximum": 604800
			},
			"within": {
				"type": "number",
				"minimum": 0,
				"maximum": 604800
			},
			"lookback": {
				"type": "number",
				"minimum": 0
			},
			"fromBeginning": { "type": "boolean" },
			"consumerGroup": {
				"type": "string",
				"minLength": 1
			},
			"match": {
				"type": "string",
				"minLength": 1
			},
			"expectCount": {
				"type": "integer",
				"minimum": 0
			}
		},
		"required": ["topic"],
		"additionalProperties": false,
		"definitions": {}
	};
	function validate45(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.topic === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "topic" },
					message: "must have required property 'topic'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!func22.call(schema28.properties, key0)) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.topic !== void 0) {
				let data0 = data.topic;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err2 = {
							instancePath: instancePath + "/topic",
							schemaPath: "#/properties/topic/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/topic",
						schemaPath: "#/properties/topic/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.cluster !== void 0) {
				let data1 = data.cluster;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err4 = {
							instancePath: instancePath + "/cluster",
							schemaPath: "#/properties/cluster/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				} else {
					const err5 = {
						instancePath: instancePath + "/cluster",
						schemaPath: "#/properties/cluster/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.valueFormat !== void 0) {
				let data2 = data.valueFormat;
				if (!(data2 === "json" || data2 === "string" || data2 === "avro" || data2 === "protobuf" || data2 === "json_schema")) {
					const err6 = {
						instancePath: instancePath + "/valueFormat",
						schemaPath: "#/properties/valueFormat/enum",
						keyword: "enum",
						params: { allowedValues: schema28.properties.valueFormat.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.keyFormat !== void 0) {
				let data3 = data.keyFormat;
				if (!(data3 === "json" || data3 === "string" || data3 === "avro" || data3 === "protobuf" || data3 === "json_schema")) {
					const err7 = {
						instancePath: instancePath + "/keyFormat",
						schemaPath: "#/properties/keyFormat/enum",
						keyword: "enum",
						params: { allowedValues: schema28.properties.keyFormat.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.timeout !== void 0) {
				let data4 = data.timeout;
				if (typeof data4 == "number" && isFinite(data4)) {
					if (data4 > 604800 || isNaN(data4)) {
						const err8 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					if (data4 <= 0 || isNaN(data4)) {
						const err9 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/exclusiveMinimum",
							keyword: "exclusiveMinimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/timeout",
						schemaPath: "#/properties/timeout/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.within !== void 0) {
				let data5 = data.within;
				if (typeof data5 == "number" && isFinite(data5)) {
					if (data5 > 604800 || isNaN(data5)) {
						const err11 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
					if (data5 < 0 || isNaN(data5)) {
						const err12 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				} else {
					const err13 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
			if (data.lookback !== void 0) {
				let data6 = data.lookback;
				if (typeof data6 == "number" && isFinite(data6)) {
					if (data6 < 0 || isNaN(data6)) {
						const err14 = {
							instancePath: instancePath + "/lookback",
							schemaPath: "#/properties/lookback/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
				} else {
					const err15 = {
						instancePath: instancePath + "/lookback",
						schemaPath: "#/properties/lookback/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
			if (data.fromBeginning !== void 0) {
				if (typeof data.fromBeginning !== "boolean") {
					const err16 = {
						instancePath: instancePath + "/fromBeginning",
						schemaPath: "#/properties/fromBeginning/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.consumerGroup !== void 0) {
				let data8 = data.consumerGroup;
				if (typeof data8 === "string") {
					if (func2(data8) < 1) {
						const err17 = {
							instancePath: instancePath + "/consumerGroup",
							schemaPath: "#/properties/consumerGroup/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
				} else {
					const err18 = {
						instancePath: instancePath + "/consumerGroup",
						schemaPath: "#/properties/consumerGroup/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
			}
			if (data.match !== void 0) {
				let data9 = data.match;
				if (typeof data9 === "string") {
					if (func2(data9) < 1) {
						const err19 = {
							instancePath: instancePath + "/match",
							schemaPath: "#/properties/match/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				} else {
					const err20 = {
						instancePath: instancePath + "/match",
						schemaPath: "#/properties/match/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
			}
			if (data.expectCount !== void 0) {
				let data10 = data.expectCount;
				if (!(typeof data10 == "number" && !(data10 % 1) && !isNaN(data10) && isFinite(data10))) {
					const err21 = {
						instancePath: instancePath + "/expectCount",
						schemaPath: "#/properties/expectCount/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
				if (typeof data10 == "number" && isFinite(data10)) {
					if (data10 < 0 || isNaN(data10)) {
						const err22 = {
							instancePath: instancePath + "/expectCount",
							schemaPath: "#/properties/expectCount/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err22];
						else vErrors.push(err22);
						errors++;
					}
				}
			}
		} else {
			const err23 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err23];
			else vErrors.push(err23);
			errors++;
		}
		validate45.errors = vErrors;
		return errors === 0;
	}
	exports["kafka.assert"] = validate46;
	const schema29 = {
		"type": "object",
		"properties": {
			"topic": {
				"type": "string",
				"minLength": 1
			},
			"cluster": {
				"type": "string",
				"minLength": 1
			},
			"valueFormat": { "enum": [
				"json",
				"string",
				"avro",
				"protobuf",
				"json_schema"
			] },
			"keyFormat": { "enum": [
				"json",
				"string",
				"avro",
				"protobuf",
				"json_schema"
			] },
			"timeout": {
				"type": "number",
				"exclusiveMinimum": 0,
				"maximum": 604800
			},
			"within": {
				"type": "number",
				"minimum": 0,
				"maximum": 604800
			},
			"lookback": {
				"type": "number",
				"minimum": 0
			},
			"fromBeginning": { "type": "boolean" },
			"consumerGroup": {
				"type": "string",
				"minLength": 1
			},
			"pattern": {
				"type": "string",
				"minLength": 1
			},
			"contains": {},
			"path": {
				"type": "string",
				"minLength": 1
			},
			"match": {
				"type": "string",
				"minLength": 1
			},
			"absent": { "type": "boolean" },
			"params": { "type": "object" }
		},
		"required": [],
		"additionalProperties": false,
		"definitions": {}
	};
	function validate46(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func22.call(schema29.properties, key0)) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.topic !== void 0) {
				let data0 = data.topic;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/topic",
							schemaPath: "#/properties/topic/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/topic",
						schemaPath: "#/properties/topic/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.cluster !== void 0) {
				let data1 = data.cluster;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err3 = {
							instancePath: instancePath + "/cluster",
							schemaPath: "#/properties/cluster/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/cluster",
						schemaPath: "#/properties/cluster/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.valueFormat !== void 0) {
				let data2 = data.valueFormat;
				if (!(data2 === "json" || data2 === "string" || data2 === "avro" || data2 === "protobuf" || data2 === "json_schema")) {
					const err5 = {
						instancePath: instancePath + "/valueFormat",
						schemaPath: "#/properties/valueFormat/enum",
						keyword: "enum",
						params: { allowedValues: schema29.properties.valueFormat.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.keyFormat !== void 0) {
				let data3 = data.keyFormat;
				if (!(data3 === "json" || data3 === "string" || data3 === "avro" || data3 === "protobuf" || data3 === "json_schema")) {
					const err6 = {
						instancePath: instancePath + "/keyFormat",
						schemaPath: "#/properties/keyFormat/enum",
						keyword: "enum",
						params: { allowedValues: schema29.properties.keyFormat.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.timeout !== void 0) {
				let data4 = data.timeout;
				if (typeof data4 == "number" && isFinite(data4)) {
					if (data4 > 604800 || isNaN(data4)) {
						const err7 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
					if (data4 <= 0 || isNaN(data4)) {
						const err8 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/exclusiveMinimum",
							keyword: "exclusiveMinimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				} else {
					const err9 = {
						instancePath: instancePath + "/timeout",
						schemaPath: "#/properties/timeout/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.within !== void 0) {
				let data5 = data.within;
				if (typeof data5 == "number" && isFinite(data5)) {
					if (data5 > 604800 || isNaN(data5)) {
						const err10 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
					if (data5 < 0 || isNaN(data5)) {
						const err11 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				} else {
					const err12 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.lookback !== void 0) {
				let data6 = data.lookback;
				if (typeof data6 == "number" && isFinite(data6)) {
					if (data6 < 0 || isNaN(data6)) {
						const err13 = {
							instancePath: instancePath + "/lookback",
							schemaPath: "#/properties/lookback/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
				} else {
					const err14 = {
						instancePath: instancePath + "/lookback",
						schemaPath: "#/properties/lookback/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.fromBeginning !== void 0) {
				if (typeof data.fromBeginning !== "boolean") {
					const err15 = {
						instancePath: instancePath + "/fromBeginning",
						schemaPath: "#/properties/fromBeginning/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
			if (data.consumerGroup !== void 0) {
				let data8 = data.consumerGroup;
				if (typeof data8 === "string") {
					if (func2(data8) < 1) {
						const err16 = {
							instancePath: instancePath + "/consumerGroup",
							schemaPath: "#/properties/consumerGroup/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
				} else {
					const err17 = {
						instancePath: instancePath + "/consumerGroup",
						schemaPath: "#/properties/consumerGroup/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
			if (data.pattern !== void 0) {
				let data9 = data.pattern;
				if (typeof data9 === "string") {
					if (func2(data9) < 1) {
						const err18 = {
							instancePath: instancePath + "/pattern",
							schemaPath: "#/properties/pattern/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
				} else {
					const err19 = {
						instancePath: instancePath + "/pattern",
						schemaPath: "#/properties/pattern/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
			}
			if (data.path !== void 0) {
				let data10 = data.path;
				if (typeof data10 === "string") {
					if (func2(data10) < 1) {
						const err20 = {
							instancePath: instancePath + "/path",
							schemaPath: "#/properties/path/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
				} else {
					const err21 = {
						instancePath: instancePath + "/path",
						schemaPath: "#/properties/path/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
			}
			if (data.match !== void 0) {
				let data11 = data.match;
				if (typeof data11 === "string") {
					if (func2(data11) < 1) {
						const err22 = {
							instancePath: instancePath + "/match",
							schemaPath: "#/properties/match/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err22];
						else vErrors.push(err22);
						errors++;
					}
				} else {
					const err23 = {
						instancePath: instancePath + "/match",
						schemaPath: "#/properties/match/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err23];
					else vErrors.push(err23);
					errors++;
				}
			}
			if (data.absent !== void 0) {
				if (typeof data.absent !== "boolean") {
					const err24 = {
						instancePath: instancePath + "/absent",
						schemaPath: "#/properties/absent/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err24];
					else vErrors.push(err24);
					errors++;
				}
			}
			if (data.params !== void 0) {
				let data13 = data.params;
				if (!(data13 && typeof data13 == "object" && !Array.isArray(data13))) {
					const err25 = {
						instancePath: instancePath + "/params",
						schemaPath: "#/properties/params/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
			}
		} else {
			const err26 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err26];
			else vErrors.push(err26);
			errors++;
		}
		validate46.errors = vErrors;
		return errors === 0;
	}
	exports["db.query"] = validate47;
	const schema30 = {
		"type": "object",
		"properties": {
			"template": {
				"type": "string",
				"minLength": 1
			},
			"sql": {
				"type": "string",
				"minLength": 1
			},
			"sqlFile": {
				"type": "string",
				"minLength": 1
			},
			"params": { "type": "object" },
			"connection": {
				"type": "string",
				"minLength": 1
			},
			"url": {
				"type": "string",
				"minLength": 1
			},
			"timeout": {
				"type": "number",
				"exclusiveMinimum": 0,
				"maximum": 604800
			},
			"maxRows": {
				"type": "integer",
				"minimum": 0
			},
			"within": {
				"type": "number",
				"minimum": 0,
				"maximum": 604800
			}
		},
		"required": [],
		"additionalProperties": false,
		"definitions": {}
	};
	function validate47(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func22.call(schema30.properties, key0)) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.template !== void 0) {
				let data0 = data.template;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/template",
							schemaPath: "#/properties/template/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/template",
						schemaPath: "#/properties/template/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.sql !== void 0) {
				let data1 = data.sql;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err3 = {
							instancePath: instancePath + "/sql",
							schemaPath: "#/properties/sql/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/sql",
						schemaPath: "#/properties/sql/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.sqlFile !== void 0) {
				let data2 = data.sqlFile;
				if (typeof data2 === "string") {
					if (func2(data2) < 1) {
						const err5 = {
							instancePath: instancePath + "/sqlFile",
							schemaPath: "#/properties/sqlFile/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				} else {
					const err6 = {
						instancePath: instancePath + "/sqlFile",
						schemaPath: "#/properties/sqlFile/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.params !== void 0) {
				let data3 = data.params;
				if (!(data3 && typeof data3 == "object" && !Array.isArray(data3))) {
					const err7 = {
						instancePath: instancePath + "/params",
						schemaPath: "#/properties/params/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.connection !== void 0) {
				let data4 = data.connection;
				if (typeof data4 === "string") {
					if (func2(data4) < 1) {
						const err8 = {
							instancePath: instancePath + "/connection",
							schemaPath: "#/properties/connection/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				} else {
					const err9 = {
						instancePath: instancePath + "/connection",
						schemaPath: "#/properties/connection/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.url !== void 0) {
				let data5 = data.url;
				if (typeof data5 === "string") {
					if (func2(data5) < 1) {
						const err10 = {
							instancePath: instancePath + "/url",
							schemaPath: "#/properties/url/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				} else {
					const err11 = {
						instancePath: instancePath + "/url",
						schemaPath: "#/properties/url/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.timeout !== void 0) {
				let data6 = data.timeout;
				if (typeof data6 == "number" && isFinite(data6)) {
					if (data6 > 604800 || isNaN(data6)) {
						const err12 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
					if (data6 <= 0 || isNaN(data6)) {
						const err13 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/exclusiveMinimum",
							keyword: "exclusiveMinimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
				} else {
					const err14 = {
						instancePath: instancePath + "/timeout",
						schemaPath: "#/properties/timeout/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.maxRows !== void 0) {
				let data7 = data.maxRows;
				if (!(typeof data7 == "number" && !(data7 % 1) && !isNaN(data7) && isFinite(data7))) {
					const err15 = {
						instancePath: instancePath + "/maxRows",
						schemaPath: "#/properties/maxRows/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
				if (typeof data7 == "number" && isFinite(data7)) {
					if (data7 < 0 || isNaN(data7)) {
						const err16 = {
							instancePath: instancePath + "/maxRows",
							schemaPath: "#/properties/maxRows/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
				}
			}
			if (data.within !== void 0) {
				let data8 = data.within;
				if (typeof data8 == "number" && isFinite(data8)) {
					if (data8 > 604800 || isNaN(data8)) {
						const err17 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
					if (data8 < 0 || isNaN(data8)) {
						const err18 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
				} else {
					const err19 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
			}
		} else {
			const err20 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err20];
			else vErrors.push(err20);
			errors++;
		}
		validate47.errors = vErrors;
		return errors === 0;
	}
	exports["db.assert"] = validate48;
	const schema31 = {
		"type": "object",
		"properties": {
			"template": {
				"type": "string",
				"minLength": 1
			},
			"sql": {
				"type": "string",
				"minLength": 1
			},
			"sqlFile": {
				"type": "string",
				"minLength": 1
			},
			"params": { "type": "object" },
			"connection": {
				"type": "string",
				"minLength": 1
			},
			"url": {
				"type": "string",
				"minLength": 1
			},
			"timeout": {
				"type": "number",
				"exclusiveMinimum": 0,
				"maximum": 604800
			},
			"maxRows": {
				"type": "integer",
				"minimum": 0
			},
			"expectRows": {
				"type": "integer",
				"minimum": 0
			},
			"expectValue": { "const": true },
			"path": {
				"type": "string",
				"minLength": 1
			},
			"equals": {},
			"within": {
				"type": "number",
				"minimum": 0,
				"maximum": 604800
			}
		},
		"required": [],
		"additionalProperties": false,
		"definitions": {}
	};
	function validate48(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func22.call(schema31.properties, key0)) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.template !== void 0) {
				let data0 = data.template;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/template",
							schemaPath: "#/properties/template/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/template",
						schemaPath: "#/properties/template/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.sql !== void 0) {
				let data1 = data.sql;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err3 = {
							instancePath: instancePath + "/sql",
							schemaPath: "#/properties/sql/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/sql",
						schemaPath: "#/properties/sql/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.sqlFile !== void 0) {
				let data2 = data.sqlFile;
				if (typeof data2 === "string") {
					if (func2(data2) < 1) {
						const err5 = {
							instancePath: instancePath + "/sqlFile",
							schemaPath: "#/properties/sqlFile/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				} else {
					const err6 = {
						instancePath: instancePath + "/sqlFile",
						schemaPath: "#/properties/sqlFile/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.params !== void 0) {
				let data3 = data.params;
				if (!(data3 && typeof data3 == "object" && !Array.isArray(data3))) {
					const err7 = {
						instancePath: instancePath + "/params",
						schemaPath: "#/properties/params/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.connection !== void 0) {
				let data4 = data.connection;
				if (typeof data4 === "string") {
					if (func2(data4) < 1) {
						const err8 = {
							instancePath: instancePath + "/connection",
							schemaPath: "#/properties/connection/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				} else {
					const err9 = {
						instancePath: instancePath + "/connection",
						schemaPath: "#/properties/connection/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.url !== void 0) {
				let data5 = data.url;
				if (typeof data5 === "string") {
					if (func2(data5) < 1) {
						const err10 = {
							instancePath: instancePath + "/url",
							schemaPath: "#/properties/url/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				} else {
					const err11 = {
						instancePath: instancePath + "/url",
						schemaPath: "#/properties/url/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.timeout !== void 0) {
				let data6 = data.timeout;
				if (typeof data6 == "number" && isFinite(data6)) {
					if (data6 > 604800 || isNaN(data6)) {
						const err12 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
					if (data6 <= 0 || isNaN(data6)) {
						const err13 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/exclusiveMinimum",
							keyword: "exclusiveMinimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
				} else {
					const err14 = {
						instancePath: instancePath + "/timeout",
						schemaPath: "#/properties/timeout/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.maxRows !== void 0) {
				let data7 = data.maxRows;
				if (!(typeof data7 == "number" && !(data7 % 1) && !isNaN(data7) && isFinite(data7))) {
					const err15 = {
						instancePath: instancePath + "/maxRows",
						schemaPath: "#/properties/maxRows/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
				if (typeof data7 == "number" && isFinite(data7)) {
					if (data7 < 0 || isNaN(data7)) {
						const err16 = {
							instancePath: instancePath + "/maxRows",
							schemaPath: "#/properties/maxRows/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
				}
			}
			if (data.expectRows !== void 0) {
				let data8 = data.expectRows;
				if (!(typeof data8 == "number" && !(data8 % 1) && !isNaN(data8) && isFinite(data8))) {
					const err17 = {
						instancePath: instancePath + "/expectRows",
						schemaPath: "#/properties/expectRows/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
				if (typeof data8 == "number" && isFinite(data8)) {
					if (data8 < 0 || isNaN(data8)) {
						const err18 = {
							instancePath: instancePath + "/expectRows",
							schemaPath: "#/properties/expectRows/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
				}
			}
			if (data.expectValue !== void 0) {
				if (true !== data.expectValue) {
					const err19 = {
						instancePath: instancePath + "/expectValue",
						schemaPath: "#/properties/expectValue/const",
						keyword: "const",
						params: { allowedValue: true },
						message: "must be equal to constant"
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
			}
			if (data.path !== void 0) {
				let data10 = data.path;
				if (typeof data10 === "string") {
					if (func2(data10) < 1) {
						const err20 = {
							instancePath: instancePath + "/path",
							schemaPath: "#/properties/path/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
				} else {
					const err21 = {
						instancePath: instancePath + "/path",
						schemaPath: "#/properties/path/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
			}
			if (data.within !== void 0) {
				let data11 = data.within;
				if (typeof data11 == "number" && isFinite(data11)) {
					if (data11 > 604800 || isNaN(data11)) {
						const err22 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err22];
						else vErrors.push(err22);
						errors++;
					}
					if (data11 < 0 || isNaN(data11)) {
						const err23 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err23];
						else vErrors.push(err23);
						errors++;
					}
				} else {
					const err24 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err24];
					else vErrors.push(err24);
					errors++;
				}
			}
		} else {
			const err25 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err25];
			else vErrors.push(err25);
			errors++;
		}
		validate48.errors = vErrors;
		return errors === 0;
	}
	exports["db.execute"] = validate49;
	const schema32 = {
		"type": "object",
		"properties": {
			"template": {
				"type": "string",
				"minLength": 1
			},
			"sql": {
				"type": "string",
				"minLength": 1
			},
			"sqlFile": {
				"type": "string",
				"minLength": 1
			},
			"params": { "type": "object" },
			"connection": {
				"type": "string",
				"minLength": 1
			},
			"url": {
				"type": "string",
				"minLength": 1
			},
			"timeout": {
				"type": "number",
				"exclusiveMinimum": 0,
				"maximum": 604800
			},
			"maxRows": {
				"type": "integer",
				"minimum": 0
			},
			"write": { "const": true }
		},
		"required": [],
		"additionalProperties": false,
		"definitions": {}
	};
	function validate49(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func22.call(schema32.properties, key0)) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.template !== void 0) {
				let data0 = data.template;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/template",
							schemaPath: "#/properties/template/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/template",
						schemaPath: "#/properties/template/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.sql !== void 0) {
				let data1 = data.sql;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err3 = {
							instancePath: instancePath + "/sql",
							schemaPath: "#/properties/sql/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/sql",
						schemaPath: "#/properties/sql/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.sqlFile !== void 0) {
				let data2 = data.sqlFile;
				if (typeof data2 === "string") {
					if (func2(data2) < 1) {
						const err5 = {
							instancePath: instancePath + "/sqlFile",
							schemaPath: "#/properties/sqlFile/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				} else {
					const err6 = {
						instancePath: instancePath + "/sqlFile",
						schemaPath: "#/properties/sqlFile/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.params !== void 0) {
				let data3 = data.params;
				if (!(data3 && typeof data3 == "object" && !Array.isArray(data3))) {
					const err7 = {
						instancePath: instancePath + "/params",
						schemaPath: "#/properties/params/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.connection !== void 0) {
				let data4 = data.connection;
				if (typeof data4 === "string") {
					if (func2(data4) < 1) {
						const err8 = {
							instancePath: instancePath + "/connection",
							schemaPath: "#/properties/connection/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				} else {
					const err9 = {
						instancePath: instancePath + "/connection",
						schemaPath: "#/properties/connection/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.url !== void 0) {
				let data5 = data.url;
				if (typeof data5 === "string") {
					if (func2(data5) < 1) {
						const err10 = {
							instancePath: instancePath + "/url",
							schemaPath: "#/properties/url/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				} else {
					const err11 = {
						instancePath: instancePath + "/url",
						schemaPath: "#/properties/url/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.timeout !== void 0) {
				let data6 = data.timeout;
				if (typeof data6 == "number" && isFinite(data6)) {
					if (data6 > 604800 || isNaN(data6)) {
						const err12 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
					if (data6 <= 0 || isNaN(data6)) {
						const err13 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/exclusiveMinimum",
							keyword: "exclusiveMinimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
				} else {
					const err14 = {
						instancePath: instancePath + "/timeout",
						schemaPath: "#/properties/timeout/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.maxRows !== void 0) {
				let data7 = data.maxRows;
				if (!(typeof data7 == "number" && !(data7 % 1) && !isNaN(data7) && isFinite(data7))) {
					const err15 = {
						instancePath: instancePath + "/maxRows",
						schemaPath: "#/properties/maxRows/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
				if (typeof data7 == "number" && isFinite(data7)) {
					if (data7 < 0 || isNaN(data7)) {
						const err16 = {
							instancePath: instancePath + "/maxRows",
							schemaPath: "#/properties/maxRows/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
				}
			}
			if (data.write !== void 0) {
				if (true !== data.write) {
					const err17 = {
						instancePath: instancePath + "/write",
						schemaPath: "#/properties/write/const",
						keyword: "const",
						params: { allowedValue: true },
						message: "must be equal to constant"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
		} else {
			const err18 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err18];
			else vErrors.push(err18);
			errors++;
		}
		validate49.errors = vErrors;
		return errors === 0;
	}
	exports["grpc.call"] = validate50;
	const schema33 = {
		"type": "object",
		"properties": {
			"template": {
				"type": "string",
				"minLength": 1
			},
			"target": {
				"type": "string",
				"minLength": 1
			},
			"address": {
				"type": "string",
				"minLength": 1
			},
			"tls": { "type": "boolean" },
			"metadata": {
				"type": "object",
				"additionalProperties": { "type": [
					"string",
					"number",
					"boolean"
				] }
			},
			"service": {
				"type": "string",
				"minLength": 1
			},
			"method": {
				"type": "string",
				"minLength": 1
			},
			"proto": {
				"type": "string",
				"minLength": 1
			},
			"message": {},
			"messages": { "type": "array" },
			"params": { "type": "object" },
			"timeout": {
				"type": "number",
				"exclusiveMinimum": 0,
				"maximum": 604800
			},
			"maxMessages": {
				"type": "integer",
				"minimum": 1
			},
			"readOnly": { "const": true },
			"within": {
				"type": "number",
				"minimum": 0,
				"maximum": 604800
			},
			"status": { "enum": [
				"OK",
				"CANCELLED",
				"UNKNOWN",
				"INVALID_ARGUMENT",
				"DEADLINE_EXCEEDED",
				"NOT_FOUND",
				"ALREADY_EXISTS",
				"PERMISSION_DENIED",
				"RESOURCE_EXHAUSTED",
				"FAILED_PRECONDITION",
				"ABORTED",
				"OUT_OF_RANGE",
				"UNIMPLEMENTED",
				"INTERNAL",
				"UNAVAILABLE",
				"DATA_LOSS",
				"UNAUTHENTICATED",
				0,
				1,
				2,
				3,
				4,
				5,
				6,
				7,
				8,
				9,
				10,
				11,
				12,
				13,
				14,
				15,
				16
			] },
			"contains": {},
			"match": {
				"type": "string",
				"minLength": 1
			},
			"jqPath": {
				"type": "string",
				"minLength": 1
			},
			"equals": {},
			"expectCount": {
				"type": "integer",
				"minimum": 0
			}
		},
		"required": [],
		"additionalProperties": false,
		"definitions": {}
	};
	function validate50(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func22.call(schema33.properties, key0)) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.template !== void 0) {
				let data0 = data.template;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/template",
							schemaPath: "#/properties/template/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/template",
						schemaPath: "#/properties/template/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.target !== void 0) {
				let data1 = data.target;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err3 = {
							instancePath: instancePath + "/target",
							schemaPath: "#/properties/target/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/target",
						schemaPath: "#/properties/target/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.address !== void 0) {
				let data2 = data.address;
				if (typeof data2 === "string") {
					if (func2(data2) < 1) {
						const err5 = {
							instancePath: instancePath + "/address",
							schemaPath: "#/properties/address/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				} else {
					const err6 = {
						instancePath: instancePath + "/address",
						schemaPath: "#/properties/address/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.tls !== void 0) {
				if (typeof data.tls !== "boolean") {
					const err7 = {
						instancePath: instancePath + "/tls",
						schemaPath: "#/properties/tls/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.metadata !== void 0) {
				let data4 = data.metadata;
				if (data4 && typeof data4 == "object" && !Array.isArray(data4)) for (const key1 in data4) {
					let data5 = data4[key1];
					if (typeof data5 !== "string" && !(typeof data5 == "number" && isFinite(data5)) && typeof data5 !== "boolean") {
						const err8 = {
							instancePath: instancePath + "/metadata/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/metadata/additionalProperties/type",
							keyword: "type",
							params: { type: schema33.properties.metadata.additionalProperties.type },
							message: "must be string,number,boolean"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				}
				else {
					const err9 = {
						instancePath: instancePath + "/metadata",
						schemaPath: "#/properties/metadata/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.service !== void 0) {
				let data6 = data.service;
				if (typeof data6 === "string") {
					if (func2(data6) < 1) {
						const err10 = {
							instancePath: instancePath + "/service",
							schemaPath: "#/properties/service/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				} else {
					const err11 = {
						instancePath: instancePath + "/service",
						schemaPath: "#/properties/service/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.method !== void 0) {
				let data7 = data.method;
				if (typeof data7 === "string") {
					if (func2(data7) < 1) {
						const err12 = {
							instancePath: instancePath + "/method",
							schemaPath: "#/properties/method/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				} else {
					const err13 = {
						instancePath: instancePath + "/method",
						schemaPath: "#/properties/method/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
			if (data.proto !== void 0) {
				let data8 = data.proto;
				if (typeof data8 === "string") {
					if (func2(data8) < 1) {
						const err14 = {
							instancePath: instancePath + "/proto",
							schemaPath: "#/properties/proto/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
				} else {
					const err15 = {
						instancePath: instancePath + "/proto",
						schemaPath: "#/properties/proto/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
			if (data.messages !== void 0) {
				if (!Array.isArray(data.messages)) {
					const err16 = {
						instancePath: instancePath + "/messages",
						schemaPath: "#/properties/messages/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.params !== void 0) {
				let data10 = data.params;
				if (!(data10 && typeof data10 == "object" && !Array.isArray(data10))) {
					const err17 = {
						instancePath: instancePath + "/params",
						schemaPath: "#/properties/params/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
			if (data.timeout !== void 0) {
				let data11 = data.timeout;
				if (typeof data11 == "number" && isFinite(data11)) {
					if (data11 > 604800 || isNaN(data11)) {
						const err18 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
					if (data11 <= 0 || isNaN(data11)) {
						const err19 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/exclusiveMinimum",
							keyword: "exclusiveMinimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				} else {
					const err20 = {
						instancePath: instancePath + "/timeout",
						schemaPath: "#/properties/timeout/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
			}
			if (data.maxMessages !== void 0) {
				let data12 = data.maxMessages;
				if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12) && isFinite(data12))) {
					const err21 = {
						instancePath: instancePath + "/maxMessages",
						schemaPath: "#/properties/maxMessages/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
				if (typeof data12 == "number" && isFinite(data12)) {
					if (data12 < 1 || isNaN(data12)) {
						const err22 = {
							instancePath: instancePath + "/maxMessages",
							schemaPath: "#/properties/maxMessages/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err22];
						else vErrors.push(err22);
						errors++;
					}
				}
			}
			if (data.readOnly !== void 0) {
				if (true !== data.readOnly) {
					const err23 = {
						instancePath: instancePath + "/readOnly",
						schemaPath: "#/properties/readOnly/const",
						keyword: "const",
						params: { allowedValue: true },
						message: "must be equal to constant"
					};
					if (vErrors === null) vErrors = [err23];
					else vErrors.push(err23);
					errors++;
				}
			}
			if (data.within !== void 0) {
				let data14 = data.within;
				if (typeof data14 == "number" && isFinite(data14)) {
					if (data14 > 604800 || isNaN(data14)) {
						const err24 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
					if (data14 < 0 || isNaN(data14)) {
						const err25 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err25];
						else vErrors.push(err25);
						errors++;
					}
				} else {
					const err26 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err26];
					else vErrors.push(err26);
					errors++;
				}
			}
			if (data.status !== void 0) {
				let data15 = data.status;
				if (!(data15 === "OK" || data15 === "CANCELLED" || data15 === "UNKNOWN" || data15 === "INVALID_ARGUMENT" || data15 === "DEADLINE_EXCEEDED" || data15 === "NOT_FOUND" || data15 === "ALREADY_EXISTS" || data15 === "PERMISSION_DENIED" || data15 === "RESOURCE_EXHAUSTED" || data15 === "FAILED_PRECONDITION" || data15 === "ABORTED" || data15 === "OUT_OF_RANGE" || data15 === "UNIMPLEMENTED" || data15 === "INTERNAL" || data15 === "UNAVAILABLE" || data15 === "DATA_LOSS" || data15 === "UNAUTHENTICATED" || data15 === 0 || data15 === 1 || data15 === 2 || data15 === 3 || data15 === 4 || data15 === 5 || data15 === 6 || data15 === 7 || data15 === 8 || data15 === 9 || data15 === 10 || data15 === 11 || data15 === 12 || data15 === 13 || data15 === 14 || data15 === 15 || data15 === 16)) {
					const err27 = {
						instancePath: instancePath + "/status",
						schemaPath: "#/properties/status/enum",
						keyword: "enum",
						params: { allowedValues: schema33.properties.status.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err27];
					else vErrors.push(err27);
					errors++;
				}
			}
			if (data.match !== void 0) {
				let data16 = data.match;
				if (typeof data16 === "string") {
					if (func2(data16) < 1) {
						const err28 = {
							instancePath: instancePath + "/match",
							schemaPath: "#/properties/match/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err28];
						else vErrors.push(err28);
						errors++;
					}
				} else {
					const err29 = {
						instancePath: instancePath + "/match",
						schemaPath: "#/properties/match/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err29];
					else vErrors.push(err29);
					errors++;
				}
			}
			if (data.jqPath !== void 0) {
				let data17 = data.jqPath;
				if (typeof data17 === "string") {
					if (func2(data17) < 1) {
						const err30 = {
							instancePath: instancePath + "/jqPath",
							schemaPath: "#/properties/jqPath/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err30];
						else vErrors.push(err30);
						errors++;
					}
				} else {
					const err31 = {
						instancePath: instancePath + "/jqPath",
						schemaPath: "#/properties/jqPath/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err31];
					else vErrors.push(err31);
					errors++;
				}
			}
			if (data.expectCount !== void 0) {
				let data18 = data.expectCount;
				if (!(typeof data18 == "number" && !(data18 % 1) && !isNaN(data18) && isFinite(data18))) {
					const err32 = {
						instancePath: instancePath + "/expectCount",
						schemaPath: "#/properties/expectCount/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err32];
					else vErrors.push(err32);
					errors++;
				}
				if (typeof data18 == "number" && isFinite(data18)) {
					if (data18 < 0 || isNaN(data18)) {
						const err33 = {
							instancePath: instancePath + "/expectCount",
							schemaPath: "#/properties/expectCount/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err33];
						else vErrors.push(err33);
						errors++;
					}
				}
			}
		} else {
			const err34 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err34];
			else vErrors.push(err34);
			errors++;
		}
		validate50.errors = vErrors;
		return errors === 0;
	}
	exports["grpc.healthcheck"] = validate51;
	const schema34 = {
		"type": "object",
		"properties": {
			"target": {
				"type": "string",
				"minLength": 1
			},
			"address": {
				"type": "string",
				"minLength": 1
			},
			"tls": { "type": "boolean" },
			"metadata": {
				"type": "object",
				"additionalProperties": { "type": [
					"string",
					"number",
					"boolean"
				] }
			},
			"all": { "const": true },
			"service": {
				"type": "string",
				"minLength": 1
			},
			"timeout": {
				"type": "number",
				"exclusiveMinimum": 0,
				"maximum": 604800
			},
			"within": {
				"type": "number",
				"minimum": 0,
				"maximum": 604800
			}
		},
		"required": [],
		"additionalProperties": false,
		"definitions": {}
	};
	function validate51(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "target" || key0 === "address" || key0 === "tls" || key0 === "metadata" || key0 === "all" || key0 === "service" || key0 === "timeout" || key0 === "within")) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.target !== void 0) {
				let data0 = data.target;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/target",
							schemaPath: "#/properties/target/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/target",
						schemaPath: "#/properties/target/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.address !== void 0) {
				let data1 = data.address;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err3 = {
							instancePath: instancePath + "/address",
							schemaPath: "#/properties/address/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/address",
						schemaPath: "#/properties/address/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.tls !== void 0) {
				if (typeof data.tls !== "boolean") {
					const err5 = {
						instancePath: instancePath + "/tls",
						schemaPath: "#/properties/tls/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.metadata !== void 0) {
				let data3 = data.metadata;
				if (data3 && typeof data3 == "object" && !Array.isArray(data3)) for (const key1 in data3) {
					let data4 = data3[key1];
					if (typeof data4 !== "string" && !(typeof data4 == "number" && isFinite(data4)) && typeof data4 !== "boolean") {
						const err6 = {
							instancePath: instancePath + "/metadata/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/metadata/additionalProperties/type",
							keyword: "type",
							params: { type: schema34.properties.metadata.additionalProperties.type },
							message: "must be string,number,boolean"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
				else {
					const err7 = {
						instancePath: instancePath + "/metadata",
						schemaPath: "#/properties/metadata/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.all !== void 0) {
				if (true !== data.all) {
					const err8 = {
						instancePath: instancePath + "/all",
						schemaPath: "#/properties/all/const",
						keyword: "const",
						params: { allowedValue: true },
						message: "must be equal to constant"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.service !== void 0) {
				let data6 = data.service;
				if (typeof data6 === "string") {
					if (func2(data6) < 1) {
						const err9 = {
							instancePath: instancePath + "/service",
							schemaPath: "#/properties/service/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/service",
						schemaPath: "#/properties/service/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.timeout !== void 0) {
				let data7 = data.timeout;
				if (typeof data7 == "number" && isFinite(data7)) {
					if (data7 > 604800 || isNaN(data7)) {
						const err11 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
					if (data7 <= 0 || isNaN(data7)) {
						const err12 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/exclusiveMinimum",
							keyword: "exclusiveMinimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				} else {
					const err13 = {
						instancePath: instancePath + "/timeout",
						schemaPath: "#/properties/timeout/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
			if (data.within !== void 0) {
				let data8 = data.within;
				if (typeof data8 == "number" && isFinite(data8)) {
					if (data8 > 604800 || isNaN(data8)) {
						const err14 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
					if (data8 < 0 || isNaN(data8)) {
						const err15 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				} else {
					const err16 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
		} else {
			const err17 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err17];
			else vErrors.push(err17);
			errors++;
		}
		validate51.errors = vErrors;
		return errors === 0;
	}
	exports["logs.query"] = validate52;
	const schema35 = {
		"type": "object",
		"properties": {
			"source": {
				"type": "string",
				"minLength": 1
			},
			"file": {
				"type": "string",
				"minLength": 1
			},
			"service": {
				"type": "string",
				"minLength": 1
			},
			"level": {
				"type": "string",
				"minLength": 1
			},
			"logger": {
				"type": "string",
				"minLength": 1
			},
			"message": {
				"type": "string",
				"minLength": 1
			},
			"match": {
				"type": "string",
				"minLength": 1
			},
			"since": {
				"type": "string",
				"minLength": 1
			},
			"lookback": {
				"type": "number",
				"minimum": 0
			},
			"fromBeginning": { "type": "boolean" },
			"until": {
				"type": "string",
				"minLength": 1
			},
			"limit": {
				"type": "integer",
				"minimum": 0
			},
			"within": {
				"type": "number",
				"minimum": 0,
				"maximum": 604800
			}
		},
		"required": [],
		"additionalProperties": false,
		"definitions": {}
	};
	function validate52(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func22.call(schema35.properties, key0)) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.source !== void 0) {
				let data0 = data.source;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/source",
							schemaPath: "#/properties/source/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/source",
						schemaPath: "#/properties/source/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.file !== void 0) {
				let data1 = data.file;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err3 = {
							instancePath: instancePath + "/file",
							schemaPath: "#/properties/file/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/file",
						schemaPath: "#/properties/file/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.service !== void 0) {
				let data2 = data.service;
				if (typeof data2 === "string") {
					if (func2(data2) < 1) {
						const err5 = {
							instancePath: instancePath + "/service",
							schemaPath: "#/properties/service/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				} else {
					const err6 = {
						instancePath: instancePath + "/service",
						schemaPath: "#/properties/service/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.level !== void 0) {
				let data3 = data.level;
				if (typeof data3 === "string") {
					if (func2(data3) < 1) {
						const err7 = {
							instancePath: instancePath + "/level",
							schemaPath: "#/properties/level/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				} else {
					const err8 = {
						instancePath: instancePath + "/level",
						schemaPath: "#/properties/level/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.logger !== void 0) {
				let data4 = data.logger;
				if (typeof data4 === "string") {
					if (func2(data4) < 1) {
						const err9 = {
							instancePath: instancePath + "/logger",
							schemaPath: "#/properties/logger/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/logger",
						schemaPath: "#/properties/logger/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.message !== void 0) {
				let data5 = data.message;
				if (typeof data5 === "string") {
					if (func2(data5) < 1) {
						const err11 = {
							instancePath: instancePath + "/message",
							schemaPath: "#/properties/message/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				} else {
					const err12 = {
						instancePath: instancePath + "/message",
						schemaPath: "#/properties/message/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.match !== void 0) {
				let data6 = data.match;
				if (typeof data6 === "string") {
					if (func2(data6) < 1) {
						const err13 = {
							instancePath: instancePath + "/match",
							schemaPath: "#/properties/match/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
				} else {
					const err14 = {
						instancePath: instancePath + "/match",
						schemaPath: "#/properties/match/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.since !== void 0) {
				let data7 = data.since;
				if (typeof data7 === "string") {
					if (func2(data7) < 1) {
						const err15 = {
							instancePath: instancePath + "/since",
							schemaPath: "#/properties/since/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				} else {
					const err16 = {
						instancePath: instancePath + "/since",
						schemaPath: "#/properties/since/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.lookback !== void 0) {
				let data8 = data.lookback;
				if (typeof data8 == "number" && isFinite(data8)) {
					if (data8 < 0 || isNaN(data8)) {
						const err17 = {
							instancePath: instancePath + "/lookback",
							schemaPath: "#/properties/lookback/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
				} else {
					const err18 = {
						instancePath: instancePath + "/lookback",
						schemaPath: "#/properties/lookback/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
			}
			if (data.fromBeginning !== void 0) {
				if (typeof data.fromBeginning !== "boolean") {
					const err19 = {
						instancePath: instancePath + "/fromBeginning",
						schemaPath: "#/properties/fromBeginning/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
			}
			if (data.until !== void 0) {
				let data10 = data.until;
				if (typeof data10 === "string") {
					if (func2(data10) < 1) {
						const err20 = {
							instancePath: instancePath + "/until",
							schemaPath: "#/properties/until/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
				} else {
					const err21 = {
						instancePath: instancePath + "/until",
						schemaPath: "#/properties/until/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
			}
			if (data.limit !== void 0) {
				let data11 = data.limit;
				if (!(typeof data11 == "number" && !(data11 % 1) && !isNaN(data11) && isFinite(data11))) {
					const err22 = {
						instancePath: instancePath + "/limit",
						schemaPath: "#/properties/limit/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
				if (typeof data11 == "number" && isFinite(data11)) {
					if (data11 < 0 || isNaN(data11)) {
						const err23 = {
							instancePath: instancePath + "/limit",
							schemaPath: "#/properties/limit/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err23];
						else vErrors.push(err23);
						errors++;
					}
				}
			}
			if (data.within !== void 0) {
				let data12 = data.within;
				if (typeof data12 == "number" && isFinite(data12)) {
					if (data12 > 604800 || isNaN(data12)) {
						const err24 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
					if (data12 < 0 || isNaN(data12)) {
						const err25 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err25];
						else vErrors.push(err25);
						errors++;
					}
				} else {
					const err26 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err26];
					else vErrors.push(err26);
					errors++;
				}
			}
		} else {
			const err27 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err27];
			else vErrors.push(err27);
			errors++;
		}
		validate52.errors = vErrors;
		return errors === 0;
	}
	exports["logs.assert"] = validate53;
	const schema36 = {
		"type": "object",
		"properties": {
			"source": {
				"type": "string",
				"minLength": 1
			},
			"file": {
				"type": "string",
				"minLength": 1
			},
			"service": {
				"type": "string",
				"minLength": 1
			},
			"level": {
				"type": "string",
				"minLength": 1
			},
			"logger": {
				"type": "string",
				"minLength": 1
			},
			"message": {
				"type": "string",
				"minLength": 1
			},
			"match": {
				"type": "string",
				"minLength": 1
			},
			"since": {
				"type": "string",
				"minLength": 1
			},
			"lookback": {
				"type": "number",
				"minimum": 0
			},
			"fromBeginning": { "type": "boolean" },
			"not": { "type": "boolean" },
			"timeout": {
				"type": "number",
				"exclusiveMinimum": 0,
				"maximum": 604800
			},
			"within": {
				"type": "number",
				"minimum": 0,
				"maximum": 604800
			}
		},
		"required": [],
		"additionalProperties": false,
		"definitions": {}
	};
	function validate53(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func22.call(schema36.properties, key0)) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.source !== void 0) {
				let data0 = data.source;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/source",
							schemaPath: "#/properties/source/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/source",
						schemaPath: "#/properties/source/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.file !== void 0) {
				let data1 = data.file;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err3 = {
							instancePath: instancePath + "/file",
							schemaPath: "#/properties/file/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/file",
						schemaPath: "#/properties/file/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.service !== void 0) {
				let data2 = data.service;
				if (typeof data2 === "string") {
					if (func2(data2) < 1) {
						const err5 = {
							instancePath: instancePath + "/service",
							schemaPath: "#/properties/service/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				} else {
					const err6 = {
						instancePath: instancePath + "/service",
						schemaPath: "#/properties/service/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.level !== void 0) {
				let data3 = data.level;
				if (typeof data3 === "string") {
					if (func2(data3) < 1) {
						const err7 = {
							instancePath: instancePath + "/level",
							schemaPath: "#/properties/level/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				} else {
					const err8 = {
						instancePath: instancePath + "/level",
						schemaPath: "#/properties/level/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.logger !== void 0) {
				let data4 = data.logger;
				if (typeof data4 === "string") {
					if (func2(data4) < 1) {
						const err9 = {
							instancePath: instancePath + "/logger",
							schemaPath: "#/properties/logger/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/logger",
						schemaPath: "#/properties/logger/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.message !== void 0) {
				let data5 = data.message;
				if (typeof data5 === "string") {
					if (func2(data5) < 1) {
						const err11 = {
							instancePath: instancePath + "/message",
							schemaPath: "#/properties/message/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				} else {
					const err12 = {
						instancePath: instancePath + "/message",
						schemaPath: "#/properties/message/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.match !== void 0) {
				let data6 = data.match;
				if (typeof data6 === "string") {
					if (func2(data6) < 1) {
						const err13 = {
							instancePath: instancePath + "/match",
							schemaPath: "#/properties/match/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
				} else {
					const err14 = {
						instancePath: instancePath + "/match",
						schemaPath: "#/properties/match/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.since !== void 0) {
				let data7 = data.since;
				if (typeof data7 === "string") {
					if (func2(data7) < 1) {
						const err15 = {
							instancePath: instancePath + "/since",
							schemaPath: "#/properties/since/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				} else {
					const err16 = {
						instancePath: instancePath + "/since",
						schemaPath: "#/properties/since/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.lookback !== void 0) {
				let data8 = data.lookback;
				if (typeof data8 == "number" && isFinite(data8)) {
					if (data8 < 0 || isNaN(data8)) {
						const err17 = {
							instancePath: instancePath + "/lookback",
							schemaPath: "#/properties/lookback/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
				} else {
					const err18 = {
						instancePath: instancePath + "/lookback",
						schemaPath: "#/properties/lookback/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
			}
			if (data.fromBeginning !== void 0) {
				if (typeof data.fromBeginning !== "boolean") {
					const err19 = {
						instancePath: instancePath + "/fromBeginning",
						schemaPath: "#/properties/fromBeginning/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
			}
			if (data.not !== void 0) {
				if (typeof data.not !== "boolean") {
					const err20 = {
						instancePath: instancePath + "/not",
						schemaPath: "#/properties/not/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
			}
			if (data.timeout !== void 0) {
				let data11 = data.timeout;
				if (typeof data11 == "number" && isFinite(data11)) {
					if (data11 > 604800 || isNaN(data11)) {
						const err21 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					}
					if (data11 <= 0 || isNaN(data11)) {
						const err22 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/exclusiveMinimum",
							keyword: "exclusiveMinimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err22];
						else vErrors.push(err22);
						errors++;
					}
				} else {
					const err23 = {
						instancePath: instancePath + "/timeout",
						schemaPath: "#/properties/timeout/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err23];
					else vErrors.push(err23);
					errors++;
				}
			}
			if (data.within !== void 0) {
				let data12 = data.within;
				if (typeof data12 == "number" && isFinite(data12)) {
					if (data12 > 604800 || isNaN(data12)) {
						const err24 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
					if (data12 < 0 || isNaN(data12)) {
						const err25 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err25];
						else vErrors.push(err25);
						errors++;
					}
				} else {
					const err26 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err26];
					else vErrors.push(err26);
					errors++;
				}
			}
		} else {
			const err27 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err27];
			else vErrors.push(err27);
			errors++;
		}
		validate53.errors = vErrors;
		return errors === 0;
	}
	exports["mock.assert"] = validate54;
	function validate54(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.stub === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "stub" },
					message: "must have required property 'stub'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "stub" || key0 === "contains" || key0 === "match" || key0 === "expectCount" || key0 === "within" || key0 === "timeout" || key0 === "lookback" || key0 === "fromBeginning")) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.stub !== void 0) {
				let data0 = data.stub;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err2 = {
							instancePath: instancePath + "/stub",
							schemaPath: "#/properties/stub/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/stub",
						schemaPath: "#/properties/stub/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.match !== void 0) {
				let data1 = data.match;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err4 = {
							instancePath: instancePath + "/match",
							schemaPath: "#/properties/match/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				} else {
					const err5 = {
						instancePath: instancePath + "/match",
						schemaPath: "#/properties/match/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.expectCount !== void 0) {
				let data2 = data.expectCount;
				if (!(typeof data2 == "number" && !(data2 % 1) && !isNaN(data2) && isFinite(data2))) {
					const err6 = {
						instancePath: instancePath + "/expectCount",
						schemaPath: "#/properties/expectCount/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
				if (typeof data2 == "number" && isFinite(data2)) {
					if (data2 < 0 || isNaN(data2)) {
						const err7 = {
							instancePath: instancePath + "/expectCount",
							schemaPath: "#/properties/expectCount/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				}
			}
			if (data.within !== void 0) {
				let data3 = data.within;
				if (typeof data3 == "number" && isFinite(data3)) {
					if (data3 > 604800 || isNaN(data3)) {
						const err8 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					if (data3 < 0 || isNaN(data3)) {
						const err9 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.timeout !== void 0) {
				let data4 = data.timeout;
				if (typeof data4 == "number" && isFinite(data4)) {
					if (data4 > 604800 || isNaN(data4)) {
						const err11 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
					if (data4 < 0 || isNaN(data4)) {
						const err12 = {
							instancePath: instancePath + "/timeout",
							schemaPath: "#/properties/timeout/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				} else {
					const err13 = {
						instancePath: instancePath + "/timeout",
						schemaPath: "#/properties/timeout/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
			if (data.lookback !== void 0) {
				let data5 = data.lookback;
				if (typeof data5 == "number" && isFinite(data5)) {
					if (data5 > 604800 || isNaN(data5)) {
						const err14 = {
							instancePath: instancePath + "/lookback",
							schemaPath: "#/properties/lookback/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 604800
							},
							message: "must be <= 604800"
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
					if (data5 < 0 || isNaN(data5)) {
						const err15 = {
							instancePath: instancePath + "/lookback",
							schemaPath: "#/properties/lookback/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				} else {
					const err16 = {
						instancePath: instancePath + "/lookback",
						schemaPath: "#/properties/lookback/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.fromBeginning !== void 0) {
				if (typeof data.fromBeginning !== "boolean") {
					const err17 = {
						instancePath: instancePath + "/fromBeginning",
						schemaPath: "#/properties/fromBeginning/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
		} else {
			const err18 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err18];
			else vErrors.push(err18);
			errors++;
		}
		validate54.errors = vErrors;
		return errors === 0;
	}
	exports["mcp.call"] = validate55;
	function validate55(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.server === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "server" },
					message: "must have required property 'server'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.tool === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "tool" },
					message: "must have required property 'tool'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "server" || key0 === "tool" || key0 === "arguments")) {
				const err2 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.server !== void 0) {
				let data0 = data.server;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err3 = {
							instancePath: instancePath + "/server",
							schemaPath: "#/properties/server/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/server",
						schemaPath: "#/properties/server/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.tool !== void 0) {
				let data1 = data.tool;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err5 = {
							instancePath: instancePath + "/tool",
							schemaPath: "#/properties/tool/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				} else {
					const err6 = {
						instancePath: instancePath + "/tool",
						schemaPath: "#/properties/tool/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.arguments !== void 0) {
				let data2 = data.arguments;
				if (!(data2 && typeof data2 == "object" && !Array.isArray(data2))) {
					const err7 = {
						instancePath: instancePath + "/arguments",
						schemaPath: "#/properties/arguments/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
		} else {
			const err8 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err8];
			else vErrors.push(err8);
			errors++;
		}
		validate55.errors = vErrors;
		return errors === 0;
	}
	exports["a2a.delegate"] = validate56;
	function validate56(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.peer === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "peer" },
					message: "must have required property 'peer'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.messageId === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "messageId" },
					message: "must have required property 'messageId'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.message === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "message" },
					message: "must have required property 'message'"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "peer" || key0 === "messageId" || key0 === "message")) {
				const err3 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.peer !== void 0) {
				let data0 = data.peer;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err4 = {
							instancePath: instancePath + "/peer",
							schemaPath: "#/properties/peer/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				} else {
					const err5 = {
						instancePath: instancePath + "/peer",
						schemaPath: "#/properties/peer/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.messageId !== void 0) {
				let data1 = data.messageId;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err6 = {
							instancePath: instancePath + "/messageId",
							schemaPath: "#/properties/messageId/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				} else {
					const err7 = {
						instancePath: instancePath + "/messageId",
						schemaPath: "#/properties/messageId/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.message !== void 0) {
				let data2 = data.message;
				if (typeof data2 === "string") {
					if (func2(data2) < 1) {
						const err8 = {
							instancePath: instancePath + "/message",
							schemaPath: "#/properties/message/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				} else {
					const err9 = {
						instancePath: instancePath + "/message",
						schemaPath: "#/properties/message/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
		} else {
			const err10 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err10];
			else vErrors.push(err10);
			errors++;
		}
		validate56.errors = vErrors;
		return errors === 0;
	}
	exports["repo.list"] = validate57;
	function validate57(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "path" || key0 === "glob" || key0 === "offset" || key0 === "limit")) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.path !== void 0) {
				let data0 = data.path;
				if (typeof data0 === "string") {
					if (func2(data0) > 4096) {
						const err1 = {
							instancePath: instancePath + "/path",
							schemaPath: "#/properties/path/maxLength",
							keyword: "maxLength",
							params: { limit: 4096 },
							message: "must NOT have more than 4096 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/path",
						schemaPath: "#/properties/path/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.glob !== void 0) {
				let data1 = data.glob;
				if (typeof data1 === "string") {
					if (func2(data1) > 4096) {
						const err3 = {
							instancePath: instancePath + "/glob",
							schemaPath: "#/properties/glob/maxLength",
							keyword: "maxLength",
							params: { limit: 4096 },
							message: "must NOT have more than 4096 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/glob",
						schemaPath: "#/properties/glob/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.offset !== void 0) {
				let data2 = data.offset;
				if (!(typeof data2 == "number" && !(data2 % 1) && !isNaN(data2) && isFinite(data2))) {
					const err5 = {
						instancePath: instancePath + "/offset",
						schemaPath: "#/properties/offset/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
				if (typeof data2 == "number" && isFinite(data2)) {
					if (data2 > 1e9 || isNaN(data2)) {
						const err6 = {
							instancePath: instancePath + "/offset",
							schemaPath: "#/properties/offset/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 1e9
							},
							message: "must be <= 1000000000"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
					if (data2 < 0 || isNaN(data2)) {
						const err7 = {
							instancePath: instancePath + "/offset",
							schemaPath: "#/properties/offset/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				}
			}
			if (data.limit !== void 0) {
				let data3 = data.limit;
				if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3))) {
					const err8 = {
						instancePath: instancePath + "/limit",
						schemaPath: "#/properties/limit/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
				if (typeof data3 == "number" && isFinite(data3)) {
					if (data3 > 2e3 || isNaN(data3)) {
						const err9 = {
							instancePath: instancePath + "/limit",
							schemaPath: "#/properties/limit/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 2e3
							},
							message: "must be <= 2000"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
					if (data3 < 1 || isNaN(data3)) {
						const err10 = {
							instancePath: instancePath + "/limit",
							schemaPath: "#/properties/limit/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
			}
		} else {
			const err11 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err11];
			else vErrors.push(err11);
			errors++;
		}
		validate57.errors = vErrors;
		return errors === 0;
	}
	exports["repo.search"] = validate58;
	function validate58(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.pattern === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "pattern" },
					message: "must have required property 'pattern'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "pattern" || key0 === "literal" || key0 === "ignoreCase" || key0 === "path" || key0 === "glob" || key0 === "limit")) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.pattern !== void 0) {
				let data0 = data.pattern;
				if (typeof data0 === "string") {
					if (func2(data0) > 4096) {
						const err2 = {
							instancePath: instancePath + "/pattern",
							schemaPath: "#/properties/pattern/maxLength",
							keyword: "maxLength",
							params: { limit: 4096 },
							message: "must NOT have more than 4096 characters"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (func2(data0) < 1) {
						const err3 = {
							instancePath: instancePath + "/pattern",
							schemaPath: "#/properties/pattern/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/pattern",
						schemaPath: "#/properties/pattern/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.literal !== void 0) {
				if (typeof data.literal !== "boolean") {
					const err5 = {
						instancePath: instancePath + "/literal",
						schemaPath: "#/properties/literal/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.ignoreCase !== void 0) {
				if (typeof data.ignoreCase !== "boolean") {
					const err6 = {
						instancePath: instancePath + "/ignoreCase",
						schemaPath: "#/properties/ignoreCase/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.path !== void 0) {
				let data3 = data.path;
				if (typeof data3 === "string") {
					if (func2(data3) > 4096) {
						const err7 = {
							instancePath: instancePath + "/path",
							schemaPath: "#/properties/path/maxLength",
							keyword: "maxLength",
							params: { limit: 4096 },
							message: "must NOT have more than 4096 characters"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				} else {
					const err8 = {
						instancePath: instancePath + "/path",
						schemaPath: "#/properties/path/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.glob !== void 0) {
				let data4 = data.glob;
				if (typeof data4 === "string") {
					if (func2(data4) > 4096) {
						const err9 = {
							instancePath: instancePath + "/glob",
							schemaPath: "#/properties/glob/maxLength",
							keyword: "maxLength",
							params: { limit: 4096 },
							message: "must NOT have more than 4096 characters"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/glob",
						schemaPath: "#/properties/glob/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.limit !== void 0) {
				let data5 = data.limit;
				if (!(typeof data5 == "number" && !(data5 % 1) && !isNaN(data5) && isFinite(data5))) {
					const err11 = {
						instancePath: instancePath + "/limit",
						schemaPath: "#/properties/limit/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
				if (typeof data5 == "number" && isFinite(data5)) {
					if (data5 > 500 || isNaN(data5)) {
						const err12 = {
							instancePath: instancePath + "/limit",
							schemaPath: "#/properties/limit/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 500
							},
							message: "must be <= 500"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
					if (data5 < 1 || isNaN(data5)) {
						const err13 = {
							instancePath: instancePath + "/limit",
							schemaPath: "#/properties/limit/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
				}
			}
		} else {
			const err14 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err14];
			else vErrors.push(err14);
			errors++;
		}
		validate58.errors = vErrors;
		return errors === 0;
	}
	exports["repo.read"] = validate59;
	function validate59(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.path === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "path" },
					message: "must have required property 'path'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "path" || key0 === "startLine" || key0 === "endLine")) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.path !== void 0) {
				let data0 = data.path;
				if (typeof data0 === "string") {
					if (func2(data0) > 4096) {
						const err2 = {
							instancePath: instancePath + "/path",
							schemaPath: "#/properties/path/maxLength",
							keyword: "maxLength",
							params: { limit: 4096 },
							message: "must NOT have more than 4096 characters"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (func2(data0) < 1) {
						const err3 = {
							instancePath: instancePath + "/path",
							schemaPath: "#/properties/path/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/path",
						schemaPath: "#/properties/path/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.startLine !== void 0) {
				let data1 = data.startLine;
				if (!(typeof data1 == "number" && !(data1 % 1) && !isNaN(data1) && isFinite(data1))) {
					const err5 = {
						instancePath: instancePath + "/startLine",
						schemaPath: "#/properties/startLine/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
				if (typeof data1 == "number" && isFinite(data1)) {
					if (data1 > 1e9 || isNaN(data1)) {
						const err6 = {
							instancePath: instancePath + "/startLine",
							schemaPath: "#/properties/startLine/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 1e9
							},
							message: "must be <= 1000000000"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
					if (data1 < 1 || isNaN(data1)) {
						const err7 = {
							instancePath: instancePath + "/startLine",
							schemaPath: "#/properties/startLine/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				}
			}
			if (data.endLine !== void 0) {
				let data2 = data.endLine;
				if (!(typeof data2 == "number" && !(data2 % 1) && !isNaN(data2) && isFinite(data2))) {
					const err8 = {
						instancePath: instancePath + "/endLine",
						schemaPath: "#/properties/endLine/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
				if (typeof data2 == "number" && isFinite(data2)) {
					if (data2 > 1e9 || isNaN(data2)) {
						const err9 = {
							instancePath: instancePath + "/endLine",
							schemaPath: "#/properties/endLine/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 1e9
							},
							message: "must be <= 1000000000"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
					if (data2 < 1 || isNaN(data2)) {
						const err10 = {
							instancePath: instancePath + "/endLine",
							schemaPath: "#/properties/endLine/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
			}
		} else {
			const err11 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err11];
			else vErrors.push(err11);
			errors++;
		}
		validate59.errors = vErrors;
		return errors === 0;
	}
	exports["repo.diff"] = validate60;
	function validate60(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "base" || key0 === "path" || key0 === "offset" || key0 === "maxCharacters")) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.base !== void 0) {
				let data0 = data.base;
				if (typeof data0 === "string") {
					if (func2(data0) > 4096) {
						const err1 = {
							instancePath: instancePath + "/base",
							schemaPath: "#/properties/base/maxLength",
							keyword: "maxLength",
							params: { limit: 4096 },
							message: "must NOT have more than 4096 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/base",
						schemaPath: "#/properties/base/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.path !== void 0) {
				let data1 = data.path;
				if (typeof data1 === "string") {
					if (func2(data1) > 4096) {
						const err3 = {
							instancePath: instancePath + "/path",
							schemaPath: "#/properties/path/maxLength",
							keyword: "maxLength",
							params: { limit: 4096 },
							message: "must NOT have more than 4096 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/path",
						schemaPath: "#/properties/path/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.offset !== void 0) {
				let data2 = data.offset;
				if (!(typeof data2 == "number" && !(data2 % 1) && !isNaN(data2) && isFinite(data2))) {
					const err5 = {
						instancePath: instancePath + "/offset",
						schemaPath: "#/properties/offset/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
				if (typeof data2 == "number" && isFinite(data2)) {
					if (data2 > 1e9 || isNaN(data2)) {
						const err6 = {
							instancePath: instancePath + "/offset",
							schemaPath: "#/properties/offset/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 1e9
							},
							message: "must be <= 1000000000"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
					if (data2 < 0 || isNaN(data2)) {
						const err7 = {
							instancePath: instancePath + "/offset",
							schemaPath: "#/properties/offset/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				}
			}
			if (data.maxCharacters !== void 0) {
				let data3 = data.maxCharacters;
				if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3))) {
					const err8 = {
						instancePath: instancePath + "/maxCharacters",
						schemaPath: "#/properties/maxCharacters/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
				if (typeof data3 == "number" && isFinite(data3)) {
					if (data3 > 2e5 || isNaN(data3)) {
						const err9 = {
							instancePath: instancePath + "/maxCharacters",
							schemaPath: "#/properties/maxCharacters/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 2e5
							},
							message: "must be <= 200000"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
					if (data3 < 4e3 || isNaN(data3)) {
						const err10 = {
							instancePath: instancePath + "/maxCharacters",
							schemaPath: "#/properties/maxCharacters/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 4e3
							},
							message: "must be >= 4000"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
			}
		} else {
			const err11 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err11];
			else vErrors.push(err11);
			errors++;
		}
		validate60.errors = vErrors;
		return errors === 0;
	}
}));

// src/capabilities/registry.ts
var import_inputs_validators = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_inputs_validators(), 1);
const registry = new Map(descriptors.map((descriptor) => {
	const validate = import_inputs_validators.default[descriptor.kind];
	if (!validate) throw new Error(`${descriptor.kind} has no validator: run "npm run generate"`);
	return [descriptor.kind, {
		...descriptor,
		validate
	}];
}));

Object.defineProperty(exports, "MEMORY_WRITE", {
  enumerable: true,
  get: function () {
    return MEMORY_WRITE;
  }
});
Object.defineProperty(exports, "PROCESS_POLICY_NAME", {
  enumerable: true,
  get: function () {
    return PROCESS_POLICY_NAME;
  }
});
Object.defineProperty(exports, "a2aTraits", {
  enumerable: true,
  get: function () {
    return a2aTraits;
  }
});
Object.defineProperty(exports, "declaredProcessTraits", {
  enumerable: true,
  get: function () {
    return declaredProcessTraits;
  }
});
Object.defineProperty(exports, "mcpTraits", {
  enumerable: true,
  get: function () {
    return mcpTraits;
  }
});
Object.defineProperty(exports, "memoryDescriptors", {
  enumerable: true,
  get: function () {
    return memoryDescriptors;
  }
});
Object.defineProperty(exports, "memoryWriteTraits", {
  enumerable: true,
  get: function () {
    return memoryWriteTraits;
  }
});
Object.defineProperty(exports, "onceTraits", {
  enumerable: true,
  get: function () {
    return onceTraits;
  }
});
Object.defineProperty(exports, "readTraits", {
  enumerable: true,
  get: function () {
    return readTraits;
  }
});
Object.defineProperty(exports, "registry", {
  enumerable: true,
  get: function () {
    return registry;
  }
});
Object.defineProperty(exports, "runTraits", {
  enumerable: true,
  get: function () {
    return runTraits;
  }
});
Object.defineProperty(exports, "writeTraits", {
  enumerable: true,
  get: function () {
    return writeTraits;
  }
});