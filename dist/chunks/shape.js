"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_json = require("./json.js");
const require_suggest = require("./suggest.js");
const require_memo = require("./memo.js");
const require_templates = require("./templates.js");
const require_violations = require("./violations.js");
const require_provider_kinds = require("./provider-kinds.js");
const require_coerce = require("./coerce2.js");
const require_tasks = require("./tasks2.js");
const require_shape = require("./shape2.js");
const require_ucs2length$1 = require("./ucs2length.js");

// src/workflow/schema/actions.ts
const MIB = 1048576;
const container = require_tasks.shape("The container that the command runs in.", {
	image: require_tasks.text("A local image by digest: NAME@sha256:HEX or sha256:HEX, with 64 hex digits.", { pattern: "^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$" }),
	runtime: require_tasks.or("auto", require_tasks.choice("The container engine.", [
		"auto",
		"docker",
		"podman"
	])),
	memoryLimitBytes: require_tasks.or(256 * MIB, require_tasks.whole("Its memory.", 16 * MIB, 16384 * MIB)),
	cpuLimitMillis: require_tasks.or(1e3, require_tasks.whole("Its processor share, in thousandths of a core.", 1, 64e3)),
	pidsLimit: require_tasks.or(64, require_tasks.whole("How many processes it may hold.", 1, 4096))
}, ["image"]);
const action = require_tasks.shape("A kind with settings and default inputs, used as action:NAME.", {
	kind: require_tasks.text("What the action does, such as builtin.assign or http.request."),
	description: require_tasks.prose("What the action is for."),
	with: require_tasks.values("Default inputs. A task's own replace them key by key."),
	command: require_tasks.text("The program of builtin.shell.exec or extension.process."),
	args: require_tasks.list("Its arguments. They are not rendered.", { type: "string" }),
	cwd: require_tasks.text("The folder that it starts in, inside the workspace."),
	env: require_tasks.named("Its whole environment. Each value is a secret reference.", require_tasks.ref("secret"), { propertyNames: require_tasks.variableNames }),
	timeoutSeconds: require_tasks.seconds("How long it may take. Default: the task's timeout."),
	stdoutLimitBytes: require_tasks.whole("The most that it may print to stdout. Default: 1 MiB.", 1, 16 * MIB),
	stderrLimitBytes: require_tasks.whole("The most that it may print to stderr. Default: 1 MiB.", 1, 16 * MIB),
	combinedOutputLimitBytes: require_tasks.whole("The most that it may print in all. Default: 2 MiB.", 1, 16 * MIB),
	isolation: require_tasks.choice("Where the command runs. Default: process.", ["process", "container"]),
	container,
	idempotency: require_tasks.choice("Whether an mcp.call or an extension.process may be repeated.", require_tasks.idempotencies),
	protocolVersion: require_tasks.choice("The protocol of an extension.", ["agentctl.dev/process-extension/v1"]),
	inputSchema: require_tasks.values("The JSON Schema of an extension's input."),
	outputSchema: require_tasks.values("The JSON Schema of an extension's output."),
	capabilities: require_tasks.texts("What an extension must report in its handshake.", { uniqueItems: true })
}, ["kind"]);
const mcpServer = require_tasks.shape("An MCP server, over Streamable HTTP.", {
	url: require_tasks.text("Its endpoint."),
	headers: require_tasks.secretHeaders,
	timeoutSeconds: require_tasks.or(120, require_tasks.seconds("How long one call may take.")),
	protocolVersion: require_tasks.text("For the reader: the client and the server agree on a version by themselves.")
}, ["url"]);
const a2aPeer = require_tasks.shape("An A2A agent.", {
	cardUrl: require_tasks.text("The URL of its agent card."),
	headers: require_tasks.secretHeaders,
	timeoutSeconds: require_tasks.or(120, require_tasks.seconds("How long one request may take.")),
	maxPolls: require_tasks.or(100, require_tasks.whole("How often a remote task is polled.", 1, 1e3)),
	pollIntervalMs: require_tasks.or(100, require_tasks.whole("The wait between polls.", 1, 6e4)),
	protocolVersion: require_tasks.text("For the reader: the client always speaks 1.0.")
}, ["cardUrl"]);

// src/workflow/schema/agents.ts
const provider = require_tasks.shape("A model provider.", {
	kind: require_tasks.choice("The API that it speaks.", Object.keys(require_provider_kinds.providerKinds)),
	endpoint: require_tasks.text("The full URL. azure_openai and openai_chat need it."),
	credential: require_tasks.ref("secret", "The API key, as a secret reference."),
	apiVersion: require_tasks.text("The api-version of azure_openai. Default: v1."),
	headers: require_tasks.secretHeaders
}, ["kind"]);
const agent = require_tasks.shape("A model with instructions, tools and limits.", {
	provider: require_tasks.text("The name of an entry in spec.providers."),
	model: require_tasks.text("The provider's name for the model."),
	description: require_tasks.prose("What the agent is for."),
	instructions: require_tasks.text("The system prompt. It may hold placeholders."),
	instructionsFile: require_tasks.text("A file that holds the instructions, relative to this file."),
	...require_tasks.variableFields,
	tools: require_tasks.or([], require_tasks.texts("Tools, declared actions or kinds that it may call.", { uniqueItems: true })),
	maxTurns: require_tasks.or(8, require_tasks.whole("How many requests it may make.", 1, 64)),
	maxToolCalls: require_tasks.or(16, require_tasks.whole("How many tool calls it may make.", 0, 256)),
	maxOutputTokens: require_tasks.or(2048, require_tasks.whole("The longest reply to one request, reasoning included. Claude before 4.6 needs over 1,024 to reason.", 1)),
	timeoutSeconds: require_tasks.or(120, require_tasks.seconds("How long one request may take. The task's own timeoutSeconds bounds the whole agent.")),
	retry: require_tasks.ref("retry", "The retry of its tasks, unless they set their own."),
	reasoning: require_tasks.shape("How much the model reasons.", {
		effort: require_tasks.choice("The effort.", [
			"none",
			"low",
			"medium",
			"high",
			"xhigh",
			"max"
		]),
		mode: require_tasks.choice("The reasoning mode of the Responses API.", ["standard", "pro"])
	}, ["effort"]),
	structuredOutput: {
		description: "A JSON Schema that the reply must fit, which then is the output. \"findings\" asks for what annotate takes.",
		type: ["object", "string"]
	},
	usageLimit: require_tasks.shape("Limits for one try of a task. They are tested after each reply, so for a hard cap use runtime.budgets.", {
		maxInputTokens: require_tasks.whole("Input tokens.", 1),
		maxOutputTokens: require_tasks.whole("Output tokens.", 1),
		maxCostUsd: {
			description: "US dollars. Needs runtime.pricing.",
			type: "number",
			exclusiveMinimum: 0
		}
	}),
	stream: require_tasks.or(false, require_tasks.flag("Prints the reply as it arrives, and records up to 256 events of it.")),
	providerOptions: require_tasks.or({}, require_tasks.values("For openai and azure_openai: store, parallelToolCalls, reasoningContext, promptCacheMode, promptCacheTtl and safetyIdentifier. For anthropic: promptCacheTtl (5m or 1h). For fake: finalText, toolInput, delayMs and failFirst."))
}, ["provider", "model"]);
const fakeOptions = require_tasks.shape("The script of the fake provider.", {
	delayMs: require_tasks.whole("How long each call waits.", 0),
	failFirst: require_tasks.whole("How many calls fail before one succeeds.", 0),
	toolInput: require_tasks.values("The input of one call to the agent's first tool."),
	finalText: require_tasks.prose("The reply.")
});
const openaiOptions = require_tasks.shape("Options of the Responses API.", {
	store: require_tasks.flag("Whether the provider stores responses."),
	parallelToolCalls: require_tasks.flag("Whether one reply may call several tools."),
	reasoningContext: require_tasks.choice("Which turns keep their reasoning.", [
		"auto",
		"current_turn",
		"all_turns"
	]),
	promptCacheMode: require_tasks.choice("How prompts are cached.", ["implicit", "explicit"]),
	promptCacheTtl: require_tasks.choice("How long prompts are cached.", ["30m"]),
	safetyIdentifier: require_tasks.text("A stable identifier of the end user.")
});
const anthropicOptions = require_tasks.shape("Options of the Messages API.", { promptCacheTtl: require_tasks.choice("Caches the prompt, for this long.", ["5m", "1h"]) });
const toolFields = {
	kind: require_tasks.choice("What the tool does.", [
		"builtin.echo",
		"builtin.workspace.read",
		"builtin.workspace.write"
	]),
	description: require_tasks.text("What the model is told about it."),
	inputSchema: require_tasks.values("The JSON Schema of its input: an object with every property required, and no others."),
	outputSchema: require_tasks.values("The JSON Schema of its output."),
	capability: require_tasks.text("internal, filesystem.read or filesystem.write, as its kind demands."),
	risk: require_tasks.choice("Its risk, for policy.approval.", [
		"low",
		"medium",
		"high",
		"critical"
	]),
	effectClass: require_tasks.choice("Its effect class, as its kind demands.", [
		"pure",
		"internal_state",
		"observe",
		"workspace_mutate",
		"external_mutate",
		"process_execution",
		"network",
		"model",
		"remote_agent"
	]),
	idempotency: require_tasks.choice("Whether it may be repeated, as its kind demands.", require_tasks.idempotencies),
	retrySafe: require_tasks.flag("Whether a call may be retried. idempotency is what decides."),
	timeoutSeconds: require_tasks.seconds("How long one call may take.")
};
const tool = require_tasks.shape("A built-in tool for agents.", {
	...toolFields,
	approval: require_tasks.or("policy", require_tasks.choice("always asks for each call.", [
		"policy",
		"never",
		"always"
	])),
	secrets: require_tasks.list("Must be empty: built-in tools take no secrets.", {}, { maxItems: 0 }),
	network: require_tasks.list("Must be empty: built-in tools reach no hosts.", {}, { maxItems: 0 })
}, Object.keys(toolFields));

// src/workflow/schema/packs.ts
const integrity = require_tasks.text("A digest: sha256: and 64 hex digits.", { pattern: "^sha256:[0-9a-f]{64}$" });
const signer = {
	identity: require_tasks.text("The signer's identity, as its certificate states it."),
	issuer: require_tasks.text("The OIDC issuer that vouched for the signer.")
};
const packName = require_tasks.text("A name with a dot, such as acme.release. It becomes the prefix of its items.", { pattern: "^[\\w-]+(?:\\.[\\w-]+)+$" });
const packSource = require_tasks.shape("Where it comes from: {path}, {git, rev} or {url, integrity}.", {
	path: require_tasks.text("Its manifest, inside this file's folder."),
	git: require_tasks.text("The URL of a git repository: https, or file inside this file's folder."),
	rev: require_tasks.text("A commit, as 40 hex digits.", { pattern: "^[0-9a-fA-F]{40}$" }),
	url: require_tasks.text("The https URL of a tar.gz archive without links."),
	integrity,
	manifest: require_tasks.text("The manifest inside the repository or archive. Default: agentctl.pack.yaml.")
});
const packSignature = require_tasks.shape("A Sigstore signature over the manifest.", {
	bundle: require_tasks.text("The file that holds the Sigstore bundle."),
	...signer
}, [
	"bundle",
	"identity",
	"issuer"
]);
const pack = require_tasks.shape("A pack of actions, agents, tools and sub-workflows.", {
	name: packName,
	version: require_tasks.text("The versions that will do, such as ^1.0. A comma means \"and\", and a bare 1.2 means ^1.2."),
	source: packSource,
	signature: packSignature,
	path: require_tasks.text("The manifest, in the older form that has no source."),
	integrity
}, ["name", "version"]);
const packTrust = require_tasks.shape("Which packs may load.", {
	unsigned: require_tasks.or("warn", require_tasks.choice("What to do with a pack that has no signature.", [
		"warn",
		"deny",
		"allow"
	])),
	identities: require_tasks.or([], require_tasks.list("The signers that are trusted.", require_tasks.shape("A signer.", signer, ["identity", "issuer"]))),
	allowUnsignedProcess: require_tasks.or(false, require_tasks.flag("Lets an unsigned pack start processes.")),
	trustedRoot: require_tasks.text("A Sigstore trusted_root.json, in place of the public instance's.")
});

// src/workflow/schema/policy.ts
const secretReference = {
	...require_tasks.shape("Where a secret comes from: {env: NAME}, {file: PATH} or {process: {command}}.", {
		env: require_tasks.text("The name of an environment variable, such as NPM_TOKEN.", { pattern: require_tasks.VARIABLE_NAME }),
		file: require_tasks.text("A file under policy.secretFileRoots."),
		process: require_tasks.shape("A program that prints the secret.", {
			command: require_tasks.text("The program. Its name must be in policy.secretProcessAllowlist."),
			args: require_tasks.or([], require_tasks.list("Its arguments.", {
				type: "string",
				maxLength: 4096
			}, { maxItems: 64 })),
			timeoutSeconds: require_tasks.or(5, require_tasks.whole("How long it may take.", 1, 60)),
			outputLimitBytes: require_tasks.or(16384, require_tasks.whole("How much it may print.", 1, 65536))
		}, ["command"])
	}),
	minProperties: 1,
	maxProperties: 1
};
const network = require_tasks.shape("Limits on every connection.", {
	allowedSchemes: require_tasks.or(["https", "http"], require_tasks.list("The URL schemes that may be used.", require_tasks.choice("A scheme.", ["https", "http"]), { minItems: 1 })),
	allowedPorts: require_tasks.or([], require_tasks.list("The ports that may be used. Empty: any.", require_tasks.whole("A port.", 1, 65535))),
	allowPrivate: require_tasks.or(false, require_tasks.flag("Lets allowed hosts resolve to private and loopback addresses.")),
	allowProxy: require_tasks.or(false, require_tasks.flag("Honours the proxy variables of the environment.")),
	customCa: require_tasks.ref("secret", "PEM certificates to trust, as a secret reference."),
	connectTimeoutSeconds: require_tasks.or(10, require_tasks.whole("How long a name lookup and a connection may take.", 1, 120)),
	maxResponseBytes: require_tasks.or(8388608, require_tasks.whole("The largest response that is read.", 1, 67108864))
});
const allowedHost = require_tasks.text("A host name, an IP address or *.suffix, with no scheme, port or path.", { pattern: "^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$" });
const ephemeralHost = require_tasks.text("A host or host:port, with no scheme, path or wildcard.", { pattern: "^[^\\s/*]+$" });
const policy = require_tasks.shape("What the workflow may touch, and what needs approval.", {
	workspaceRoot: require_tasks.or(".", require_tasks.text("The folder that file reads stay inside.")),
	writableRoots: require_tasks.or([], require_tasks.texts("The folders that may be written, relative to workspaceRoot.")),
	environmentAllowlist: require_tasks.or([], require_tasks.texts("The environment variables that declared actions and packs may read.")),
	networkAllowlist: require_tasks.or([], require_tasks.list("The hosts that may be reached.", allowedHost)),
	ephemeralHosts: require_tasks.or([], require_tasks.list("Hosts that live and die with the runner. Grants access.", ephemeralHost)),
	processAllowlist: require_tasks.or([], require_tasks.texts("The programs that declared actions, packs and models may start.")),
	secretFileRoots: require_tasks.or([], require_tasks.texts("The folders that {file: PATH} secrets may come from.")),
	secretProcessAllowlist: require_tasks.or([], require_tasks.texts("The programs that {process: …} secrets may come from.")),
	providers: require_tasks.or([], require_tasks.texts("The providers that may be called. Empty: all.")),
	toolsAllow: require_tasks.or([], require_tasks.texts("The tools and actions that may be used, by policy name. Empty: all.")),
	toolsDeny: require_tasks.or([], require_tasks.texts("The tools and actions that are refused, by policy name.")),
	approval: require_tasks.or("mutations", require_tasks.choice("Which effects need approval.", [
		"never",
		"mutations",
		"high_risk",
		"always"
	])),
	nonInteractive: require_tasks.or("pause", require_tasks.choice("What happens when approval is needed and nobody can be asked.", [
		"pause",
		"deny_approval",
		"fail"
	])),
	network: require_tasks.or({}, network)
});

// src/workflow/schema/runtime.ts
const budgets = require_tasks.shape("Limits for the whole run. Reaching one exactly is allowed.", {
	maxTasks: require_tasks.whole("Tasks in the compiled plan.", 1),
	maxExpansionItems: require_tasks.whole("Children of every foreach and matrix.", 1),
	maxLoopIterations: require_tasks.whole("The sum of every maxIterations.", 1),
	maxProviderRequests: require_tasks.whole("Requests to model providers.", 1),
	maxTurns: require_tasks.whole("Turns of every agent.", 1),
	maxToolCalls: require_tasks.whole("Tool calls of every agent.", 1),
	maxInputTokens: require_tasks.whole("Tokens sent to models.", 1),
	maxOutputTokens: require_tasks.whole("Tokens that models return.", 1),
	maxTotalTokens: require_tasks.whole("Input plus output tokens.", 1),
	maxWallTimeSeconds: require_tasks.whole("Active time. Pauses do not count.", 1),
	maxProcessOutputBytes: require_tasks.whole("Bytes that processes print.", 1),
	maxArtifactBytes: require_tasks.whole("Bytes of the files that tasks write or produce.", 1),
	maxCostMicrousd: require_tasks.whole("Money, in millionths of a US dollar. Needs pricing.", 1)
});
const rates = require_tasks.shape("What one model costs, in millionths of a US dollar for a million tokens.", {
	inputMicrousdPerMillionTokens: require_tasks.whole("The rate of input tokens.", 1),
	outputMicrousdPerMillionTokens: require_tasks.whole("The rate of output tokens.", 1),
	reasoningMicrousdPerMillionTokens: require_tasks.whole("The rate of reasoning tokens. Default: the output rate.", 0),
	cacheReadMicrousdPerMillionTokens: require_tasks.whole("The rate of cache reads. Default: the input rate.", 0),
	cacheWriteMicrousdPerMillionTokens: require_tasks.whole("The rate of cache writes. Default: the input rate.", 0)
}, ["inputMicrousdPerMillionTokens", "outputMicrousdPerMillionTokens"]);
const runtime = require_tasks.shape("Concurrency, timeouts and budgets.", {
	maxConcurrency: require_tasks.or(1, require_tasks.whole("How many tasks may run at once.", 1, 64)),
	defaultTimeoutSeconds: require_tasks.or(120, require_tasks.seconds("The timeout of declared process actions that set none.")),
	budgets: require_tasks.or({}, budgets),
	pricing: require_tasks.shape("The prices that cost limits are measured in.", {
		version: require_tasks.text("A label for this price list, such as its date.", { pattern: "\\S" }),
		models: require_tasks.named("Rates by PROVIDER/MODEL.", rates, {
			minProperties: 1,
			propertyNames: {
				pattern: "^[^/]+/.+$",
				description: "Write it as PROVIDER/MODEL."
			}
		})
	}, ["version", "models"])
});
const embedding = require_tasks.shape("How entries become vectors.", {
	provider: require_tasks.or("local_hash", require_tasks.text("local_hash, which knows spelling but not meaning, or the name of an openai or fake provider.")),
	model: require_tasks.text("The embedding model. An openai provider needs it."),
	dimensions: require_tasks.or(64, require_tasks.whole("The length of each vector.", 8, 4096))
});
const memory = require_tasks.shape("Working and long-term memory.", {
	working: require_tasks.or({}, require_tasks.values("What working memory holds when the run starts.")),
	longTerm: require_tasks.or({}, require_tasks.shape("Memory that outlasts a run.", {
		provider: require_tasks.choice("Where it is stored.", ["sqlite"]),
		namespace: require_tasks.or("default", require_tasks.text("The namespace of tasks that name none.")),
		retentionDays: require_tasks.whole("How long an entry is kept.", 1, 36500),
		embedding: require_tasks.or({}, embedding)
	}))
});
const compensation = require_tasks.shape("When and how compensations run.", {
	onFailure: require_tasks.or("manual", require_tasks.choice("Whether a failed run compensates by itself.", ["manual", "automatic"])),
	approval: require_tasks.or("policy", require_tasks.choice("The approval mode of compensations.", [
		"policy",
		"never",
		"always"
	]))
});

// src/workflow/schema/services.ts
const camelCase = (key) => key.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());
const sentence = (words) => `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
const fields = Object.entries(require_shape.serviceShape.properties ?? {}).map(([key, field]) => [camelCase(key), {
	...field,
	description: sentence(field.description)
}]);
const services = require_tasks.named("HTTP services by name. Declaring one grants its host and port.", require_tasks.shape("An HTTP service.", {
	...Object.fromEntries(fields),
	env: require_tasks.processVariables("Variables for the command."),
	headers: require_tasks.named("Default headers of its requests.", {
		description: "Text, or a secret reference such as {env: NAME}.",
		type: [
			"string",
			"number",
			"boolean",
			"object"
		]
	})
}, require_shape.serviceShape.required?.map(camelCase)), { propertyNames: require_tasks.identifierNames });

// src/workflow/document.schema.ts
const API_VERSION = "agentctl.dev/v1";
const definitions = {
	task: require_tasks.task,
	retry: require_tasks.retry,
	secret: { description: secretReference.description }
};
const metadata = require_tasks.shape("What the workflow is.", {
	name: require_tasks.text("Its name, as reports show it.", { pattern: "\\S" }),
	description: require_tasks.prose("What it is for."),
	labels: require_tasks.named("Labels for your own use.", { type: "string" })
}, ["name"]);
const spec = require_tasks.shape("What the workflow does.", {
	tasks: require_tasks.tasks,
	steps: require_tasks.steps,
	inputs: require_tasks.or({}, require_tasks.values("Default inputs, read as inputs.NAME.")),
	outputs: require_tasks.or({}, require_tasks.values("The run's output, with placeholders. Empty: every task's output.")),
	...require_tasks.variableFields,
	env: require_tasks.processVariables("Variables for every process. A task's own env goes over them."),
	services,
	exclusive: require_tasks.flag("In a run of many files, no other runs beside this one."),
	policy: require_tasks.or({}, policy),
	runtime: require_tasks.or({}, runtime),
	memory: require_tasks.or({}, memory),
	compensation: require_tasks.or({}, compensation),
	actions: require_tasks.or({}, require_tasks.named("Actions by name.", action)),
	subworkflows: require_tasks.or({}, require_tasks.named("Sub-workflows by name.", require_tasks.subworkflow)),
	providers: require_tasks.or({}, require_tasks.named("Model providers by name.", provider)),
	agents: require_tasks.or({}, require_tasks.named("Agents by name.", agent)),
	tools: require_tasks.or({}, require_tasks.named("Tools by name.", tool, { propertyNames: require_tasks.identifierNames })),
	mcpServers: require_tasks.or({}, require_tasks.named("MCP servers by name.", mcpServer)),
	a2aPeers: require_tasks.or({}, require_tasks.named("A2A peers by name.", a2aPeer)),
	packs: require_tasks.or([], require_tasks.list("The packs to load.", pack)),
	packTrust: require_tasks.or({}, packTrust),
	output: require_tasks.shape("Accepted, and without effect.", {
		verbose: require_tasks.flag("Without effect: use --verbose."),
		showDiff: require_tasks.flag("Without effect: use --diff.")
	})
});
const envelope = require_tasks.shape("An agentctl workflow.", {
	apiVersion: require_tasks.choice("The version of this format.", [API_VERSION]),
	kind: require_tasks.choice("Always Workflow.", ["Workflow"]),
	metadata,
	spec
}, [
	"apiVersion",
	"kind",
	"metadata",
	"spec"
]);
const workflow = {
	...envelope,
	definitions
};
const schemas = {
	workflow,
	secretReference,
	fakeOptions,
	openaiOptions,
	anthropicOptions,
	noOptions: require_tasks.shape("This kind of provider has no options.", {})
};

// src/workflow/document.validators.cjs
var require_document_validators = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports) {
	exports.workflow = validate21;
	const schema6 = {
		"type": "object",
		"additionalProperties": false,
		"required": [
			"apiVersion",
			"kind",
			"metadata",
			"spec"
		],
		"properties": {
			"apiVersion": {
				"type": "string",
				"enum": ["agentctl.dev/v1"]
			},
			"kind": {
				"type": "string",
				"enum": ["Workflow"]
			},
			"metadata": {
				"type": "object",
				"additionalProperties": false,
				"required": ["name"],
				"properties": {
					"name": {
						"type": "string",
						"minLength": 1,
						"pattern": "\\S"
					},
					"description": { "type": "string" },
					"labels": {
						"type": "object",
						"additionalProperties": { "type": "string" }
					}
				}
			},
			"spec": { "$ref": "#/definitions/field16" }
		},
		"definitions": {
			"task": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"id": {
						"type": "string",
						"minLength": 1,
						"pattern": "^[A-Za-z][A-Za-z0-9_-]*$"
					},
					"name": {
						"type": "string",
						"minLength": 1,
						"pattern": "\\S"
					},
					"tags": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"needs": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"uses": {
						"type": "string",
						"minLength": 1
					},
					"http": {
						"type": "string",
						"minLength": 1
					},
					"with": { "type": "object" },
					"run": {
						"type": ["string", "array"],
						"minItems": 1,
						"items": { "type": "string" }
					},
					"shell": {
						"type": "string",
						"enum": ["bash"]
					},
					"env": {
						"type": "object",
						"additionalProperties": { "type": ["string", "object"] },
						"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
					},
					"cwd": {
						"type": "string",
						"minLength": 1
					},
					"once": {
						"type": ["string", "array"],
						"minItems": 1,
						"items": { "type": "string" }
					},
					"retry": { "$ref": "#/definitions/retry" },
					"timeoutSeconds": {
						"type": "integer",
						"minimum": 1,
						"maximum": 86400
					},
					"within": {
						"type": "number",
						"minimum": 0,
						"maximum": 86400
					},
					"when": {
						"type": "string",
						"minLength": 1
					},
					"vars": { "type": "object" },
					"varsFiles": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"failure": {
						"type": "string",
						"enum": [
							"stop",
							"continue",
							"warn"
						]
					},
					"always": { "type": "boolean" },
					"teardown": { "type": "boolean" },
					"precondition": { "type": "boolean" },
					"approval": {
						"type": "string",
						"enum": ["always"]
					},
					"scope": {
						"type": "string",
						"enum": ["runner", "external"]
					},
					"idempotency": {
						"type": "string",
						"enum": ["idempotent", "keyed"]
					},
					"reads": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"produces": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						},
						"minItems": 1
					},
					"secrets": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1,
							"pattern": "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"
						}
					},
					"expect": {},
					"outputSchema": { "type": "object" },
					"memoryWrites": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						},
						"uniqueItems": true,
						"minItems": 1
					},
					"reconcile": { "$ref": "#/definitions/field17" },
					"compensate": { "$ref": "#/definitions/field18" },
					"foreach": { "$ref": "#/definitions/field19" },
					"matrix": {
						"type": "object",
						"additionalProperties": false,
						"required": ["axes"],
						"properties": {
							"axes": {
								"type": "object",
								"additionalProperties": {
									"type": "array",
									"items": {}
								},
								"minProperties": 1,
								"propertyNames": { "pattern": "^[A-Za-z][A-Za-z0-9_-]*$" }
							},
							"maxItems": {
								"type": "integer",
								"minimum": 1,
								"maximum": 1e4
							}
						}
					},
					"loop": {
						"type": "object",
						"additionalProperties": false,
						"required": ["maxIterations", "while"],
						"properties": {
							"maxIterations": {
								"type": "integer",
								"minimum": 1,
								"maximum": 64
							},
							"while": {
								"type": "string",
								"minLength": 1
							},
							"initial": {}
						}
					},
					"route": { "$ref": "#/definitions/field20" }
				}
			},
			"retry": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"maxAttempts": {
						"type": "integer",
						"minimum": 1,
						"maximum": 20
					},
					"backoffMs": {
						"type": "integer",
						"minimum": 0,
						"maximum": 6e4
					}
				}
			},
			"secret": {},
			"field0": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"additionalProperties": false,
					"required": ["baseUrl"],
					"properties": {
						"baseUrl": { "type": "string" },
						"healthPath": { "type": "string" },
						"timeoutSeconds": {
							"type": "integer",
							"minimum": 1,
							"maximum": 86400
						},
						"headers": {
							"type": "object",
							"additionalProperties": { "type": [
								"string",
								"number",
								"boolean",
								"object"
							] }
						},
						"openapi": { "type": "string" },
						"scope": {
							"type": "string",
							"enum": ["runner"]
						},
						"run": {
							"type": ["string", "array"],
							"items": { "type": "string" }
						},
						"shell": {
							"type": "string",
							"enum": ["bash"]
						},
						"cwd": { "type": "string" },
						"env": {
							"type": "object",
							"additionalProperties": { "type": ["string", "object"] },
							"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
						}
					}
				},
				"propertyNames": { "pattern": "^[A-Za-z][A-Za-z0-9_-]*$" }
			},
			"field1": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"allowedSchemes": {
						"type": "array",
						"items": {
							"type": "string",
							"enum": ["https", "http"]
						},
						"minItems": 1
					},
					"allowedPorts": {
						"type": "array",
						"items": {
							"type": "integer",
							"minimum": 1,
							"maximum": 65535
						}
					},
					"allowPrivate": { "type": "boolean" },
					"allowProxy": { "type": "boolean" },
					"customCa": { "$ref": "#/definitions/secret" },
					"connectTimeoutSeconds": {
						"type": "integer",
						"minimum": 1,
						"maximum": 120
					},
					"maxResponseBytes": {
						"type": "integer",
						"minimum": 1,
						"maximum": 67108864
					}
				}
			},
			"field2": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"workspaceRoot": {
						"type": "string",
						"minLength": 1
					},
					"writableRoots": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"environmentAllowlist": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"networkAllowlist": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1,
							"pattern": "^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"
						}
					},
					"ephemeralHosts": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1,
							"pattern": "^[^\\s/*]+$"
						}
					},
					"processAllowlist": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"secretFileRoots": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"secretProcessAllowlist": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"providers": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"toolsAllow": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"toolsDeny": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"approval": {
						"type": "string",
						"enum": [
							"never",
							"mutations",
							"high_risk",
							"always"
						]
					},
					"nonInteractive": {
						"type": "string",
						"enum": [
							"pause",
							"deny_approval",
							"fail"
						]
					},
					"network": { "$ref": "#/definitions/field1" }
				}
			},
			"field3": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"maxTasks": {
						"type": "integer",
						"minimum": 1,
						"maximum": 0x1fffffffffffff
					},
					"maxExpansionItems": {
						"type": "integer",
						"minimum": 1,
						"maximum": 0x1fffffffffffff
					},
					"maxLoopIterations": {
						"type": "integer",
						"minimum": 1,
						"maximum": 0x1fffffffffffff
					},
					"maxProviderRequests": {
						"type": "integer",
						"minimum": 1,
						"maximum": 0x1fffffffffffff
					},
					"maxTurns": {
						"type": "integer",
						"minimum": 1,
						"maximum": 0x1fffffffffffff
					},
					"maxToolCalls": {
						"type": "integer",
						"minimum": 1,
						"maximum": 0x1fffffffffffff
					},
					"maxInputTokens": {
						"type": "integer",
						"minimum": 1,
						"maximum": 0x1fffffffffffff
					},
					"maxOutputTokens": {
						"type": "integer",
						"minimum": 1,
						"maximum": 0x1fffffffffffff
					},
					"maxTotalTokens": {
						"type": "integer",
						"minimum": 1,
						"maximum": 0x1fffffffffffff
					},
					"maxWallTimeSeconds": {
						"type": "integer",
						"minimum": 1,
						"maximum": 0x1fffffffffffff
					},
					"maxProcessOutputBytes": {
						"type": "integer",
						"minimum": 1,
						"maximum": 0x1fffffffffffff
					},
					"maxArtifactBytes": {
						"type": "integer",
						"minimum": 1,
						"maximum": 0x1fffffffffffff
					},
					"maxCostMicrousd": {
						"type": "integer",
						"minimum": 1,
						"maximum": 0x1fffffffffffff
					}
				}
			},
			"field4": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"additionalProperties": false,
					"required": ["inputMicrousdPerMillionTokens", "outputMicrousdPerMillionTokens"],
					"properties": {
						"inputMicrousdPerMillionTokens": {
							"type": "integer",
							"minimum": 1,
							"maximum": 0x1fffffffffffff
						},
						"outputMicrousdPerMillionTokens": {
							"type": "integer",
							"minimum": 1,
							"maximum": 0x1fffffffffffff
						},
						"reasoningMicrousdPerMillionTokens": {
							"type": "integer",
							"minimum": 0,
							"maximum": 0x1fffffffffffff
						},
						"cacheReadMicrousdPerMillionTokens": {
							"type": "integer",
							"minimum": 0,
							"maximum": 0x1fffffffffffff
						},
						"cacheWriteMicrousdPerMillionTokens": {
							"type": "integer",
							"minimum": 0,
							"maximum": 0x1fffffffffffff
						}
					}
				},
				"minProperties": 1,
				"propertyNames": { "pattern": "^[^/]+/.+$" }
			},
			"field5": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"maxConcurrency": {
						"type": "integer",
						"minimum": 1,
						"maximum": 64
					},
					"defaultTimeoutSeconds": {
						"type": "integer",
						"minimum": 1,
						"maximum": 86400
					},
					"budgets": { "$ref": "#/definitions/field3" },
					"pricing": {
						"type": "object",
						"additionalProperties": false,
						"required": ["version", "models"],
						"properties": {
							"version": {
								"type": "string",
								"minLength": 1,
								"pattern": "\\S"
							},
							"models": { "$ref": "#/definitions/field4" }
						}
					}
				}
			},
			"field6": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"provider": {
						"type": "string",
						"enum": ["sqlite"]
					},
					"namespace": {
						"type": "string",
						"minLength": 1
					},
					"retentionDays": {
						"type": "integer",
						"minimum": 1,
						"maximum": 36500
					},
					"embedding": {
						"type": "object",
						"additionalProperties": false,
						"required": [],
						"properties": {
							"provider": {
								"type": "string",
								"minLength": 1
							},
							"model": {
								"type": "string",
								"minLength": 1
							},
							"dimensions": {
								"type": "integer",
								"minimum": 8,
								"maximum": 4096
							}
						}
					}
				}
			},
			"field7": {
				"type": "object",
				"additionalProperties": false,
				"required": ["image"],
				"properties": {
					"image": {
						"type": "string",
						"minLength": 1,
						"pattern": "^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"
					},
					"runtime": {
						"type": "string",
						"enum": [
							"auto",
							"docker",
							"podman"
						]
					},
					"memoryLimitBytes": {
						"type": "integer",
						"minimum": 16777216,
						"maximum": 0x400000000
					},
					"cpuLimitMillis": {
						"type": "integer",
						"minimum": 1,
						"maximum": 64e3
					},
					"pidsLimit": {
						"type": "integer",
						"minimum": 1,
						"maximum": 4096
					}
				}
			},
			"field8": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"additionalProperties": false,
					"required": ["kind"],
					"properties": {
						"kind": {
							"type": "string",
							"minLength": 1
						},
						"description": { "type": "string" },
						"with": { "type": "object" },
						"command": {
							"type": "string",
							"minLength": 1
						},
						"args": {
							"type": "array",
							"items": { "type": "string" }
						},
						"cwd": {
							"type": "string",
							"minLength": 1
						},
						"env": {
							"type": "object",
							"additionalProperties": { "$ref": "#/definitions/secret" },
							"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
						},
						"timeoutSeconds": {
							"type": "integer",
							"minimum": 1,
							"maximum": 86400
						},
						"stdoutLimitBytes": {
							"type": "integer",
							"minimum": 1,
							"maximum": 16777216
						},
						"stderrLimitBytes": {
							"type": "integer",
							"minimum": 1,
							"maximum": 16777216
						},
						"combinedOutputLimitBytes": {
							"type": "integer",
							"minimum": 1,
							"maximum": 16777216
						},
						"isolation": {
							"type": "string",
							"enum": ["process", "container"]
						},
						"container": { "$ref": "#/definitions/field7" },
						"idempotency": {
							"type": "string",
							"enum": [
								"pure",
								"idempotent",
								"keyed",
								"at_most_once",
								"unknown"
							]
						},
						"protocolVersion": {
							"type": "string",
							"enum": ["agentctl.dev/process-extension/v1"]
						},
						"inputSchema": { "type": "object" },
						"outputSchema": { "type": "object" },
						"capabilities": {
							"type": "array",
							"items": {
								"type": "string",
								"minLength": 1
							},
							"uniqueItems": true
						}
					}
				}
			},
			"field9": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"additionalProperties": false,
					"required": [
						"version",
						"inputSchema",
						"outputSchema",
						"tasks"
					],
					"properties": {
						"version": {
							"type": "string",
							"minLength": 1,
							"pattern": "^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$"
						},
						"inputSchema": { "type": "object" },
						"outputSchema": { "type": "object" },
						"inputs": { "type": "object" },
						"outputs": { "type": "object" },
						"tasks": {
							"type": "array",
							"items": {
								"$ref": "#/definitions/task",
								"type": "object",
								"required": ["id"]
							},
							"minItems": 1
						}
					}
				}
			},
			"field10": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"additionalProperties": false,
					"required": ["kind"],
					"properties": {
						"kind": {
							"type": "string",
							"enum": [
								"fake",
								"openai",
								"azure_openai",
								"anthropic",
								"google",
								"openai_chat"
							]
						},
						"endpoint": {
							"type": "string",
							"minLength": 1
						},
						"credential": { "$ref": "#/definitions/secret" },
						"apiVersion": {
							"type": "string",
							"minLength": 1
						},
						"headers": {
							"type": "object",
							"additionalProperties": { "$ref": "#/definitions/secret" }
						}
					}
				}
			},
			"field11": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"additionalProperties": false,
					"required": ["provider", "model"],
					"properties": {
						"provider": {
							"type": "string",
							"minLength": 1
						},
						"model": {
							"type": "string",
							"minLength": 1
						},
						"description": { "type": "string" },
						"instructions": {
							"type": "string",
							"minLength": 1
						},
						"instructionsFile": {
							"type": "string",
							"minLength": 1
						},
						"vars": { "type": "object" },
						"varsFiles": {
							"type": "array",
							"items": {
								"type": "string",
								"minLength": 1
							}
						},
						"tools": {
							"type": "array",
							"items": {
								"type": "string",
								"minLength": 1
							},
							"uniqueItems": true
						},
						"maxTurns": {
							"type": "integer",
							"minimum": 1,
							"maximum": 64
						},
						"maxToolCalls": {
							"type": "integer",
							"minimum": 0,
							"maximum": 256
						},
						"maxOutputTokens": {
							"type": "integer",
							"minimum": 1,
							"maximum": 0x1fffffffffffff
						},
						"timeoutSeconds": {
							"type": "integer",
							"minimum": 1,
							"maximum": 86400
						},
						"retry": { "$ref": "#/definitions/retry" },
						"reasoning": {
							"type": "object",
							"additionalProperties": false,
							"required": ["effort"],
							"properties": {
								"effort": {
									"type": "string",
									"enum": [
										"none",
										"low",
										"medium",
										"high",
										"xhigh",
										"max"
									]
								},
								"mode": {
									"type": "string",
									"enum": ["standard", "pro"]
								}
							}
						},
						"structuredOutput": { "type": ["object", "string"] },
						"usageLimit": {
							"type": "object",
							"additionalProperties": false,
							"required": [],
							"properties": {
								"maxInputTokens": {
									"type": "integer",
									"minimum": 1,
									"maximum": 0x1fffffffffffff
								},
								"maxOutputTokens": {
									"type": "integer",
									"minimum": 1,
									"maximum": 0x1fffffffffffff
								},
								"maxCostUsd": {
									"type": "number",
									"exclusiveMinimum": 0
								}
							}
						},
						"stream": { "type": "boolean" },
						"providerOptions": { "type": "object" }
					}
				}
			},
			"field12": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"additionalProperties": false,
					"required": [
						"kind",
						"description",
						"inputSchema",
						"outputSchema",
						"capability",
						"risk",
						"effectClass",
						"idempotency",
						"retrySafe",
						"timeoutSeconds"
					],
					"properties": {
						"kind": {
							"type": "string",
							"enum": [
								"builtin.echo",
								"builtin.workspace.read",
								"builtin.workspace.write"
							]
						},
						"description": {
							"type": "string",
							"minLength": 1
						},
						"inputSchema": { "type": "object" },
						"outputSchema": { "type": "object" },
						"capability": {
							"type": "string",
							"minLength": 1
						},
						"risk": {
							"type": "string",
							"enum": [
								"low",
								"medium",
								"high",
								"critical"
							]
						},
						"effectClass": {
							"type": "string",
							"enum": [
								"pure",
								"internal_state",
								"observe",
								"workspace_mutate",
								"external_mutate",
								"process_execution",
								"network",
								"model",
								"remote_agent"
							]
						},
						"idempotency": {
							"type": "string",
							"enum": [
								"pure",
								"idempotent",
								"keyed",
								"at_most_once",
								"unknown"
							]
						},
						"retrySafe": { "type": "boolean" },
						"timeoutSeconds": {
							"type": "integer",
							"minimum": 1,
							"maximum": 86400
						},
						"approval": {
							"type": "string",
							"enum": [
								"policy",
								"never",
								"always"
							]
						},
						"secrets": {
							"type": "array",
							"items": {},
							"maxItems": 0
						},
						"network": {
							"type": "array",
							"items": {},
							"maxItems": 0
						}
					}
				},
				"propertyNames": { "pattern": "^[A-Za-z][A-Za-z0-9_-]*$" }
			},
			"field13": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"additionalProperties": false,
					"required": ["cardUrl"],
					"properties": {
						"cardUrl": {
							"type": "string",
							"minLength": 1
						},
						"headers": {
							"type": "object",
							"additionalProperties": { "$ref": "#/definitions/secret" }
						},
						"timeoutSeconds": {
							"type": "integer",
							"minimum": 1,
							"maximum": 86400
						},
						"maxPolls": {
							"type": "integer",
							"minimum": 1,
							"maximum": 1e3
						},
						"pollIntervalMs": {
							"type": "integer",
							"minimum": 1,
							"maximum": 6e4
						},
						"protocolVersion": {
							"type": "string",
							"minLength": 1
						}
					}
				}
			},
			"field14": {
				"type": "array",
				"items": {
					"type": "object",
					"additionalProperties": false,
					"required": ["name", "version"],
					"properties": {
						"name": {
							"type": "string",
							"minLength": 1,
							"pattern": "^[\\w-]+(?:\\.[\\w-]+)+$"
						},
						"version": {
							"type": "string",
							"minLength": 1
						},
						"source": {
							"type": "object",
							"additionalProperties": false,
							"required": [],
							"properties": {
								"path": {
									"type": "string",
									"minLength": 1
								},
								"git": {
									"type": "string",
									"minLength": 1
								},
								"rev": {
									"type": "string",
									"minLength": 1,
									"pattern": "^[0-9a-fA-F]{40}$"
								},
								"url": {
									"type": "string",
									"minLength": 1
								},
								"integrity": {
									"type": "string",
									"minLength": 1,
									"pattern": "^sha256:[0-9a-f]{64}$"
								},
								"manifest": {
									"type": "string",
									"minLength": 1
								}
							}
						},
						"signature": {
							"type": "object",
							"additionalProperties": false,
							"required": [
								"bundle",
								"identity",
								"issuer"
							],
							"properties": {
								"bundle": {
									"type": "string",
									"minLength": 1
								},
								"identity": {
									"type": "string",
									"minLength": 1
								},
								"issuer": {
									"type": "string",
									"minLength": 1
								}
							}
						},
						"path": {
							"type": "string",
							"minLength": 1
						},
						"integrity": {
							"type": "string",
							"minLength": 1,
							"pattern": "^sha256:[0-9a-f]{64}$"
						}
					}
				}
			},
			"field15": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"unsigned": {
						"type": "string",
						"enum": [
							"warn",
							"deny",
							"allow"
						]
					},
					"identities": {
						"type": "array",
						"items": {
							"type": "object",
							"additionalProperties": false,
							"required": ["identity", "issuer"],
							"properties": {
								"identity": {
									"type": "string",
									"minLength": 1
								},
								"issuer": {
									"type": "string",
									"minLength": 1
								}
							}
						}
					},
					"allowUnsignedProcess": { "type": "boolean" },
					"trustedRoot": {
						"type": "string",
						"minLength": 1
					}
				}
			},
			"field16": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"tasks": {
						"type": "array",
						"items": {
							"$ref": "#/definitions/task",
							"type": "object",
							"required": ["id"]
						},
						"minItems": 1
					},
					"steps": {
						"type": "array",
						"items": { "$ref": "#/definitions/task" },
						"minItems": 1
					},
					"inputs": { "type": "object" },
					"outputs": { "type": "object" },
					"vars": { "type": "object" },
					"varsFiles": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"env": {
						"type": "object",
						"additionalProperties": { "type": ["string", "object"] },
						"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
					},
					"services": { "$ref": "#/definitions/field0" },
					"exclusive": { "type": "boolean" },
					"policy": { "$ref": "#/definitions/field2" },
					"runtime": { "$ref": "#/definitions/field5" },
					"memory": {
						"type": "object",
						"additionalProperties": false,
						"required": [],
						"properties": {
							"working": { "type": "object" },
							"longTerm": { "$ref": "#/definitions/field6" }
						}
					},
					"compensation": {
						"type": "object",
						"additionalProperties": false,
						"required": [],
						"properties": {
							"onFailure": {
								"type": "string",
								"enum": ["manual", "automatic"]
							},
							"approval": {
								"type": "string",
								"enum": [
									"policy",
									"never",
									"always"
								]
							}
						}
					},
					"actions": { "$ref": "#/definitions/field8" },
					"subworkflows": { "$ref": "#/definitions/field9" },
					"providers": { "$ref": "#/definitions/field10" },
					"agents": { "$ref": "#/definitions/field11" },
					"tools": { "$ref": "#/definitions/field12" },
					"mcpServers": {
						"type": "object",
						"additionalProperties": {
							"type": "object",
							"additionalProperties": false,
							"required": ["url"],
							"properties": {
								"url": {
									"type": "string",
									"minLength": 1
								},
								"headers": {
									"type": "object",
									"additionalProperties": { "$ref": "#/definitions/secret" }
								},
								"timeoutSeconds": {
									"type": "integer",
									"minimum": 1,
									"maximum": 86400
								},
								"protocolVersion": {
									"type": "string",
									"minLength": 1
								}
							}
						}
					},
					"a2aPeers": { "$ref": "#/definitions/field13" },
					"packs": { "$ref": "#/definitions/field14" },
					"packTrust": { "$ref": "#/definitions/field15" },
					"output": {
						"type": "object",
						"additionalProperties": false,
						"required": [],
						"properties": {
							"verbose": { "type": "boolean" },
							"showDiff": { "type": "boolean" }
						}
					}
				}
			},
			"field17": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"uses": {
						"type": "string",
						"minLength": 1
					},
					"http": {
						"type": "string",
						"minLength": 1
					},
					"with": { "type": "object" },
					"run": {
						"type": ["string", "array"],
						"minItems": 1,
						"items": { "type": "string" }
					},
					"shell": {
						"type": "string",
						"enum": ["bash"]
					},
					"env": {
						"type": "object",
						"additionalProperties": { "type": ["string", "object"] },
						"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
					},
					"cwd": {
						"type": "string",
						"minLength": 1
					},
					"notApplied": {
						"type": "object",
						"minProperties": 1
					},
					"within": {
						"type": "number",
						"minimum": 0,
						"maximum": 86400
					}
				}
			},
			"field18": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"uses": {
						"type": "string",
						"minLength": 1
					},
					"http": {
						"type": "string",
						"minLength": 1
					},
					"with": { "type": "object" },
					"run": {
						"type": ["string", "array"],
						"minItems": 1,
						"items": { "type": "string" }
					},
					"shell": {
						"type": "string",
						"enum": ["bash"]
					},
					"env": {
						"type": "object",
						"additionalProperties": { "type": ["string", "object"] },
						"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
					},
					"cwd": {
						"type": "string",
						"minLength": 1
					},
					"once": {
						"type": ["string", "array"],
						"minItems": 1,
						"items": { "type": "string" }
					},
					"retry": { "$ref": "#/definitions/retry" },
					"timeoutSeconds": {
						"type": "integer",
						"minimum": 1,
						"maximum": 86400
					}
				}
			},
			"field19": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"items": {
						"type": ["array", "string"],
						"items": {}
					},
					"file": {
						"type": "string",
						"minLength": 1,
						"pattern": "\\S"
					},
					"as": {
						"type": "string",
						"minLength": 1,
						"pattern": "^[A-Za-z][A-Za-z0-9_-]*$"
					},
					"key": {
						"type": "string",
						"minLength": 1,
						"pattern": "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"
					},
					"maxItems": {
						"type": "integer",
						"minimum": 1,
						"maximum": 1e4
					}
				}
			},
			"field20": {
				"type": "object",
				"additionalProperties": false,
				"required": ["select", "cases"],
				"properties": {
					"select": {
						"type": "string",
						"minLength": 1
					},
					"cases": {
						"type": "array",
						"items": {
							"type": "object",
							"additionalProperties": false,
							"required": ["equals", "tasks"],
							"properties": {
								"equals": {},
								"tasks": {
									"type": "array",
									"items": {
										"type": "string",
										"minLength": 1
									},
									"minItems": 1
								}
							}
						},
						"minItems": 1
					},
					"default": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					}
				}
			}
		}
	};
	const func2 = require_ucs2length$1.require_ucs2length().default;
	const pattern0 = /* @__PURE__ */ new RegExp("\\S", "u");
	const schema7 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"tasks": {
				"type": "array",
				"items": {
					"$ref": "#/definitions/task",
					"type": "object",
					"required": ["id"]
				},
				"minItems": 1
			},
			"steps": {
				"type": "array",
				"items": { "$ref": "#/definitions/task" },
				"minItems": 1
			},
			"inputs": { "type": "object" },
			"outputs": { "type": "object" },
			"vars": { "type": "object" },
			"varsFiles": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"env": {
				"type": "object",
				"additionalProperties": { "type": ["string", "object"] },
				"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
			},
			"services": { "$ref": "#/definitions/field0" },
			"exclusive": { "type": "boolean" },
			"policy": { "$ref": "#/definitions/field2" },
			"runtime": { "$ref": "#/definitions/field5" },
			"memory": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"working": { "type": "object" },
					"longTerm": { "$ref": "#/definitions/field6" }
				}
			},
			"compensation": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"onFailure": {
						"type": "string",
						"enum": ["manual", "automatic"]
					},
					"approval": {
						"type": "string",
						"enum": [
							"policy",
							"never",
							"always"
						]
					}
				}
			},
			"actions": { "$ref": "#/definitions/field8" },
			"subworkflows": { "$ref": "#/definitions/field9" },
			"providers": { "$ref": "#/definitions/field10" },
			"agents": { "$ref": "#/definitions/field11" },
			"tools": { "$ref": "#/definitions/field12" },
			"mcpServers": {
				"type": "object",
				"additionalProperties": {
					"type": "object",
					"additionalProperties": false,
					"required": ["url"],
					"properties": {
						"url": {
							"type": "string",
							"minLength": 1
						},
						"headers": {
							"type": "object",
							"additionalProperties": { "$ref": "#/definitions/secret" }
						},
						"timeoutSeconds": {
							"type": "integer",
							"minimum": 1,
							"maximum": 86400
						},
						"protocolVersion": {
							"type": "string",
							"minLength": 1
						}
					}
				}
			},
			"a2aPeers": { "$ref": "#/definitions/field13" },
			"packs": { "$ref": "#/definitions/field14" },
			"packTrust": { "$ref": "#/definitions/field15" },
			"output": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"verbose": { "type": "boolean" },
					"showDiff": { "type": "boolean" }
				}
			}
		}
	};
	const func3 = Object.prototype.hasOwnProperty;
	const schema8 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"id": {
				"type": "string",
				"minLength": 1,
				"pattern": "^[A-Za-z][A-Za-z0-9_-]*$"
			},
			"name": {
				"type": "string",
				"minLength": 1,
				"pattern": "\\S"
			},
			"tags": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"needs": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"uses": {
				"type": "string",
				"minLength": 1
			},
			"http": {
				"type": "string",
				"minLength": 1
			},
			"with": { "type": "object" },
			"run": {
				"type": ["string", "array"],
				"minItems": 1,
				"items": { "type": "string" }
			},
			"shell": {
				"type": "string",
				"enum": ["bash"]
			},
			"env": {
				"type": "object",
				"additionalProperties": { "type": ["string", "object"] },
				"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
			},
			"cwd": {
				"type": "string",
				"minLength": 1
			},
			"once": {
				"type": ["string", "array"],
				"minItems": 1,
				"items": { "type": "string" }
			},
			"retry": { "$ref": "#/definitions/retry" },
			"timeoutSeconds": {
				"type": "integer",
				"minimum": 1,
				"maximum": 86400
			},
			"within": {
				"type": "number",
				"minimum": 0,
				"maximum": 86400
			},
			"when": {
				"type": "string",
				"minLength": 1
			},
			"vars": { "type": "object" },
			"varsFiles": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"failure": {
				"type": "string",
				"enum": [
					"stop",
					"continue",
					"warn"
				]
			},
			"always": { "type": "boolean" },
			"teardown": { "type": "boolean" },
			"precondition": { "type": "boolean" },
			"approval": {
				"type": "string",
				"enum": ["always"]
			},
			"scope": {
				"type": "string",
				"enum": ["runner", "external"]
			},
			"idempotency": {
				"type": "string",
				"enum": ["idempotent", "keyed"]
			},
			"reads": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"produces": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				},
				"minItems": 1
			},
			"secrets": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1,
					"pattern": "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"
				}
			},
			"expect": {},
			"outputSchema": { "type": "object" },
			"memoryWrites": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				},
				"uniqueItems": true,
				"minItems": 1
			},
			"reconcile": { "$ref": "#/definitions/field17" },
			"compensate": { "$ref": "#/definitions/field18" },
			"foreach": { "$ref": "#/definitions/field19" },
			"matrix": {
				"type": "object",
				"additionalProperties": false,
				"required": ["axes"],
				"properties": {
					"axes": {
						"type": "object",
						"additionalProperties": {
							"type": "array",
							"items": {}
						},
						"minProperties": 1,
						"propertyNames": { "pattern": "^[A-Za-z][A-Za-z0-9_-]*$" }
					},
					"maxItems": {
						"type": "integer",
						"minimum": 1,
						"maximum": 1e4
					}
				}
			},
			"loop": {
				"type": "object",
				"additionalProperties": false,
				"required": ["maxIterations", "while"],
				"properties": {
					"maxIterations": {
						"type": "integer",
						"minimum": 1,
						"maximum": 64
					},
					"while": {
						"type": "string",
						"minLength": 1
					},
					"initial": {}
				}
			},
			"route": { "$ref": "#/definitions/field20" }
		}
	};
	const pattern1 = /* @__PURE__ */ new RegExp("^[A-Za-z][A-Za-z0-9_-]*$", "u");
	const pattern3 = /* @__PURE__ */ new RegExp("^[A-Za-z_][A-Za-z0-9_]*$", "u");
	const pattern4 = /* @__PURE__ */ new RegExp("^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$", "u");
	function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "maxAttempts" || key0 === "backoffMs")) {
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
			if (data.maxAttempts !== void 0) {
				let data0 = data.maxAttempts;
				if (!(typeof data0 == "number" && !(data0 % 1) && !isNaN(data0) && isFinite(data0))) {
					const err1 = {
						instancePath: instancePath + "/maxAttempts",
						schemaPath: "#/properties/maxAttempts/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (typeof data0 == "number" && isFinite(data0)) {
					if (data0 > 20 || isNaN(data0)) {
						const err2 = {
							instancePath: instancePath + "/maxAttempts",
							schemaPath: "#/properties/maxAttempts/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 20
							},
							message: "must be <= 20"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (data0 < 1 || isNaN(data0)) {
						const err3 = {
							instancePath: instancePath + "/maxAttempts",
							schemaPath: "#/properties/maxAttempts/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
			}
			if (data.backoffMs !== void 0) {
				let data1 = data.backoffMs;
				if (!(typeof data1 == "number" && !(data1 % 1) && !isNaN(data1) && isFinite(data1))) {
					const err4 = {
						instancePath: instancePath + "/backoffMs",
						schemaPath: "#/properties/backoffMs/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (typeof data1 == "number" && isFinite(data1)) {
					if (data1 > 6e4 || isNaN(data1)) {
						const err5 = {
							instancePath: instancePath + "/backoffMs",
							schemaPath: "#/properties/backoffMs/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 6e4
							},
							message: "must be <= 60000"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (data1 < 0 || isNaN(data1)) {
						const err6 = {
							instancePath: instancePath + "/backoffMs",
							schemaPath: "#/properties/backoffMs/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
			}
		} else {
			const err7 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err7];
			else vErrors.push(err7);
			errors++;
		}
		validate24.errors = vErrors;
		return errors === 0;
	}
	const schema10 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"uses": {
				"type": "string",
				"minLength": 1
			},
			"http": {
				"type": "string",
				"minLength": 1
			},
			"with": { "type": "object" },
			"run": {
				"type": ["string", "array"],
				"minItems": 1,
				"items": { "type": "string" }
			},
			"shell": {
				"type": "string",
				"enum": ["bash"]
			},
			"env": {
				"type": "object",
				"additionalProperties": { "type": ["string", "object"] },
				"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
			},
			"cwd": {
				"type": "string",
				"minLength": 1
			},
			"notApplied": {
				"type": "object",
				"minProperties": 1
			},
			"within": {
				"type": "number",
				"minimum": 0,
				"maximum": 86400
			}
		}
	};
	function validate26(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func3.call(schema10.properties, key0)) {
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
			if (data.uses !== void 0) {
				let data0 = data.uses;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/uses",
							schemaPath: "#/properties/uses/minLength",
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
						instancePath: instancePath + "/uses",
						schemaPath: "#/properties/uses/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.http !== void 0) {
				let data1 = data.http;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err3 = {
							instancePath: instancePath + "/http",
							schemaPath: "#/properties/http/minLength",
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
						instancePath: instancePath + "/http",
						schemaPath: "#/properties/http/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.with !== void 0) {
				let data2 = data.with;
				if (!(data2 && typeof data2 == "object" && !Array.isArray(data2))) {
					const err5 = {
						instancePath: instancePath + "/with",
						schemaPath: "#/properties/with/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.run !== void 0) {
				let data3 = data.run;
				if (typeof data3 !== "string" && !Array.isArray(data3)) {
					const err6 = {
						instancePath: instancePath + "/run",
						schemaPath: "#/properties/run/type",
						keyword: "type",
						params: { type: schema10.properties.run.type },
						message: "must be string,array"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
				if (Array.isArray(data3)) {
					if (data3.length < 1) {
						const err7 = {
							instancePath: instancePath + "/run",
							schemaPath: "#/properties/run/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
					const len0 = data3.length;
					for (let i0 = 0; i0 < len0; i0++) if (typeof data3[i0] !== "string") {
						const err8 = {
							instancePath: instancePath + "/run/" + i0,
							schemaPath: "#/properties/run/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				}
			}
			if (data.shell !== void 0) {
				let data5 = data.shell;
				if (typeof data5 !== "string") {
					const err9 = {
						instancePath: instancePath + "/shell",
						schemaPath: "#/properties/shell/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
				if (!(data5 === "bash")) {
					const err10 = {
						instancePath: instancePath + "/shell",
						schemaPath: "#/properties/shell/enum",
						keyword: "enum",
						params: { allowedValues: schema10.properties.shell.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.env !== void 0) {
				let data6 = data.env;
				if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
					for (const key1 in data6) {
						const _errs16 = errors;
						if (typeof key1 === "string") {
							if (!pattern3.test(key1)) {
								const err11 = {
									instancePath: instancePath + "/env",
									schemaPath: "#/properties/env/propertyNames/pattern",
									keyword: "pattern",
									params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" },
									message: "must match pattern \"^[A-Za-z_][A-Za-z0-9_]*$\"",
									propertyName: key1
								};
								if (vErrors === null) vErrors = [err11];
								else vErrors.push(err11);
								errors++;
							}
						}
						if (!(_errs16 === errors)) {
							const err12 = {
								instancePath: instancePath + "/env",
								schemaPath: "#/properties/env/propertyNames",
								keyword: "propertyNames",
								params: { propertyName: key1 },
								message: "property name must be valid"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
					}
					for (const key2 in data6) {
						let data7 = data6[key2];
						if (typeof data7 !== "string" && !(data7 && typeof data7 == "object" && !Array.isArray(data7))) {
							const err13 = {
								instancePath: instancePath + "/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/env/additionalProperties/type",
								keyword: "type",
								params: { type: schema10.properties.env.additionalProperties.type },
								message: "must be string,object"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
					}
				} else {
					const err14 = {
						instancePath: instancePath + "/env",
						schemaPath: "#/properties/env/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.cwd !== void 0) {
				let data8 = data.cwd;
				if (typeof data8 === "string") {
					if (func2(data8) < 1) {
						const err15 = {
							instancePath: instancePath + "/cwd",
							schemaPath: "#/properties/cwd/minLength",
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
						instancePath: instancePath + "/cwd",
						schemaPath: "#/properties/cwd/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.notApplied !== void 0) {
				let data9 = data.notApplied;
				if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
					if (Object.keys(data9).length < 1) {
						const err17 = {
							instancePath: instancePath + "/notApplied",
							schemaPath: "#/properties/notApplied/minProperties",
							keyword: "minProperties",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 properties"
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
				} else {
					const err18 = {
						instancePath: instancePath + "/notApplied",
						schemaPath: "#/properties/notApplied/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
			}
			if (data.within !== void 0) {
				let data10 = data.within;
				if (typeof data10 == "number" && isFinite(data10)) {
					if (data10 > 86400 || isNaN(data10)) {
						const err19 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 86400
							},
							message: "must be <= 86400"
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
					if (data10 < 0 || isNaN(data10)) {
						const err20 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
				} else {
					const err21 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
			}
		} else {
			const err22 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err22];
			else vErrors.push(err22);
			errors++;
		}
		validate26.errors = vErrors;
		return errors === 0;
	}
	const schema11 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"uses": {
				"type": "string",
				"minLength": 1
			},
			"http": {
				"type": "string",
				"minLength": 1
			},
			"with": { "type": "object" },
			"run": {
				"type": ["string", "array"],
				"minItems": 1,
				"items": { "type": "string" }
			},
			"shell": {
				"type": "string",
				"enum": ["bash"]
			},
			"env": {
				"type": "object",
				"additionalProperties": { "type": ["string", "object"] },
				"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
			},
			"cwd": {
				"type": "string",
				"minLength": 1
			},
			"once": {
				"type": ["string", "array"],
				"minItems": 1,
				"items": { "type": "string" }
			},
			"retry": { "$ref": "#/definitions/retry" },
			"timeoutSeconds": {
				"type": "integer",
				"minimum": 1,
				"maximum": 86400
			}
		}
	};
	function validate28(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func3.call(schema11.properties, key0)) {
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
			if (data.uses !== void 0) {
				let data0 = data.uses;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/uses",
							schemaPath: "#/properties/uses/minLength",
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
						instancePath: instancePath + "/uses",
						schemaPath: "#/properties/uses/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.http !== void 0) {
				let data1 = data.http;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err3 = {
							instancePath: instancePath + "/http",
							schemaPath: "#/properties/http/minLength",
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
						instancePath: instancePath + "/http",
						schemaPath: "#/properties/http/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.with !== void 0) {
				let data2 = data.with;
				if (!(data2 && typeof data2 == "object" && !Array.isArray(data2))) {
					const err5 = {
						instancePath: instancePath + "/with",
						schemaPath: "#/properties/with/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.run !== void 0) {
				let data3 = data.run;
				if (typeof data3 !== "string" && !Array.isArray(data3)) {
					const err6 = {
						instancePath: instancePath + "/run",
						schemaPath: "#/properties/run/type",
						keyword: "type",
						params: { type: schema11.properties.run.type },
						message: "must be string,array"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
				if (Array.isArray(data3)) {
					if (data3.length < 1) {
						const err7 = {
							instancePath: instancePath + "/run",
							schemaPath: "#/properties/run/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
					const len0 = data3.length;
					for (let i0 = 0; i0 < len0; i0++) if (typeof data3[i0] !== "string") {
						const err8 = {
							instancePath: instancePath + "/run/" + i0,
							schemaPath: "#/properties/run/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				}
			}
			if (data.shell !== void 0) {
				let data5 = data.shell;
				if (typeof data5 !== "string") {
					const err9 = {
						instancePath: instancePath + "/shell",
						schemaPath: "#/properties/shell/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
				if (!(data5 === "bash")) {
					const err10 = {
						instancePath: instancePath + "/shell",
						schemaPath: "#/properties/shell/enum",
						keyword: "enum",
						params: { allowedValues: schema11.properties.shell.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.env !== void 0) {
				let data6 = data.env;
				if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
					for (const key1 in data6) {
						const _errs16 = errors;
						if (typeof key1 === "string") {
							if (!pattern3.test(key1)) {
								const err11 = {
									instancePath: instancePath + "/env",
									schemaPath: "#/properties/env/propertyNames/pattern",
									keyword: "pattern",
									params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" },
									message: "must match pattern \"^[A-Za-z_][A-Za-z0-9_]*$\"",
									propertyName: key1
								};
								if (vErrors === null) vErrors = [err11];
								else vErrors.push(err11);
								errors++;
							}
						}
						if (!(_errs16 === errors)) {
							const err12 = {
								instancePath: instancePath + "/env",
								schemaPath: "#/properties/env/propertyNames",
								keyword: "propertyNames",
								params: { propertyName: key1 },
								message: "property name must be valid"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
					}
					for (const key2 in data6) {
						let data7 = data6[key2];
						if (typeof data7 !== "string" && !(data7 && typeof data7 == "object" && !Array.isArray(data7))) {
							const err13 = {
								instancePath: instancePath + "/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/env/additionalProperties/type",
								keyword: "type",
								params: { type: schema11.properties.env.additionalProperties.type },
								message: "must be string,object"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
					}
				} else {
					const err14 = {
						instancePath: instancePath + "/env",
						schemaPath: "#/properties/env/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.cwd !== void 0) {
				let data8 = data.cwd;
				if (typeof data8 === "string") {
					if (func2(data8) < 1) {
						const err15 = {
							instancePath: instancePath + "/cwd",
							schemaPath: "#/properties/cwd/minLength",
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
						instancePath: instancePath + "/cwd",
						schemaPath: "#/properties/cwd/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.once !== void 0) {
				let data9 = data.once;
				if (typeof data9 !== "string" && !Array.isArray(data9)) {
					const err17 = {
						instancePath: instancePath + "/once",
						schemaPath: "#/properties/once/type",
						keyword: "type",
						params: { type: schema11.properties.once.type },
						message: "must be string,array"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
				if (Array.isArray(data9)) {
					if (data9.length < 1) {
						const err18 = {
							instancePath: instancePath + "/once",
							schemaPath: "#/properties/once/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
					const len1 = data9.length;
					for (let i1 = 0; i1 < len1; i1++) if (typeof data9[i1] !== "string") {
						const err19 = {
							instancePath: instancePath + "/once/" + i1,
							schemaPath: "#/properties/once/items/type",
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
			if (data.retry !== void 0) {
				if (!validate24(data.retry, {
					instancePath: instancePath + "/retry",
					parentData: data,
					parentDataProperty: "retry",
					rootData
				})) {
					vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
					errors = vErrors.length;
				}
			}
			if (data.timeoutSeconds !== void 0) {
				let data12 = data.timeoutSeconds;
				if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12) && isFinite(data12))) {
					const err20 = {
						instancePath: instancePath + "/timeoutSeconds",
						schemaPath: "#/properties/timeoutSeconds/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
				if (typeof data12 == "number" && isFinite(data12)) {
					if (data12 > 86400 || isNaN(data12)) {
						const err21 = {
							instancePath: instancePath + "/timeoutSeconds",
							schemaPath: "#/properties/timeoutSeconds/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 86400
							},
							message: "must be <= 86400"
						};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					}
					if (data12 < 1 || isNaN(data12)) {
						const err22 = {
							instancePath: instancePath + "/timeoutSeconds",
							schemaPath: "#/properties/timeoutSeconds/minimum",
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
		validate28.errors = vErrors;
		return errors === 0;
	}
	const schema12 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"items": {
				"type": ["array", "string"],
				"items": {}
			},
			"file": {
				"type": "string",
				"minLength": 1,
				"pattern": "\\S"
			},
			"as": {
				"type": "string",
				"minLength": 1,
				"pattern": "^[A-Za-z][A-Za-z0-9_-]*$"
			},
			"key": {
				"type": "string",
				"minLength": 1,
				"pattern": "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$"
			},
			"maxItems": {
				"type": "integer",
				"minimum": 1,
				"maximum": 1e4
			}
		}
	};
	function validate31(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "items" || key0 === "file" || key0 === "as" || key0 === "key" || key0 === "maxItems")) {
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
			if (data.items !== void 0) {
				let data0 = data.items;
				if (!Array.isArray(data0) && typeof data0 !== "string") {
					const err1 = {
						instancePath: instancePath + "/items",
						schemaPath: "#/properties/items/type",
						keyword: "type",
						params: { type: schema12.properties.items.type },
						message: "must be array,string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.file !== void 0) {
				let data1 = data.file;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err2 = {
							instancePath: instancePath + "/file",
							schemaPath: "#/properties/file/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (!pattern0.test(data1)) {
						const err3 = {
							instancePath: instancePath + "/file",
							schemaPath: "#/properties/file/pattern",
							keyword: "pattern",
							params: { pattern: "\\S" },
							message: "must match pattern \"\\S\""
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
			if (data.as !== void 0) {
				let data2 = data.as;
				if (typeof data2 === "string") {
					if (func2(data2) < 1) {
						const err5 = {
							instancePath: instancePath + "/as",
							schemaPath: "#/properties/as/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (!pattern1.test(data2)) {
						const err6 = {
							instancePath: instancePath + "/as",
							schemaPath: "#/properties/as/pattern",
							keyword: "pattern",
							params: { pattern: "^[A-Za-z][A-Za-z0-9_-]*$" },
							message: "must match pattern \"^[A-Za-z][A-Za-z0-9_-]*$\""
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				} else {
					const err7 = {
						instancePath: instancePath + "/as",
						schemaPath: "#/properties/as/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.key !== void 0) {
				let data3 = data.key;
				if (typeof data3 === "string") {
					if (func2(data3) < 1) {
						const err8 = {
							instancePath: instancePath + "/key",
							schemaPath: "#/properties/key/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					if (!pattern4.test(data3)) {
						const err9 = {
							instancePath: instancePath + "/key",
							schemaPath: "#/properties/key/pattern",
							keyword: "pattern",
							params: { pattern: "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$" },
							message: "must match pattern \"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$\""
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/key",
						schemaPath: "#/properties/key/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.maxItems !== void 0) {
				let data4 = data.maxItems;
				if (!(typeof data4 == "number" && !(data4 % 1) && !isNaN(data4) && isFinite(data4))) {
					const err11 = {
						instancePath: instancePath + "/maxItems",
						schemaPath: "#/properties/maxItems/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
				if (typeof data4 == "number" && isFinite(data4)) {
					if (data4 > 1e4 || isNaN(data4)) {
						const err12 = {
							instancePath: instancePath + "/maxItems",
							schemaPath: "#/properties/maxItems/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 1e4
							},
							message: "must be <= 10000"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
					if (data4 < 1 || isNaN(data4)) {
						const err13 = {
							instancePath: instancePath + "/maxItems",
							schemaPath: "#/properties/maxItems/minimum",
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
		validate31.errors = vErrors;
		return errors === 0;
	}
	function validate33(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.select === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "select" },
					message: "must have required property 'select'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.cases === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "cases" },
					message: "must have required property 'cases'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "select" || key0 === "cases" || key0 === "default")) {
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
			if (data.select !== void 0) {
				let data0 = data.select;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err3 = {
							instancePath: instancePath + "/select",
							schemaPath: "#/properties/select/minLength",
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
						instancePath: instancePath + "/select",
						schemaPath: "#/properties/select/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.cases !== void 0) {
				let data1 = data.cases;
				if (Array.isArray(data1)) {
					if (data1.length < 1) {
						const err5 = {
							instancePath: instancePath + "/cases",
							schemaPath: "#/properties/cases/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					const len0 = data1.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data2 = data1[i0];
						if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
							if (data2.equals === void 0) {
								const err6 = {
									instancePath: instancePath + "/cases/" + i0,
									schemaPath: "#/properties/cases/items/required",
									keyword: "required",
									params: { missingProperty: "equals" },
									message: "must have required property 'equals'"
								};
								if (vErrors === null) vErrors = [err6];
								else vErrors.push(err6);
								errors++;
							}
							if (data2.tasks === void 0) {
								const err7 = {
									instancePath: instancePath + "/cases/" + i0,
									schemaPath: "#/properties/cases/items/required",
									keyword: "required",
									params: { missingProperty: "tasks" },
									message: "must have required property 'tasks'"
								};
								if (vErrors === null) vErrors = [err7];
								else vErrors.push(err7);
								errors++;
							}
							for (const key1 in data2) if (!(key1 === "equals" || key1 === "tasks")) {
								const err8 = {
									instancePath: instancePath + "/cases/" + i0,
									schemaPath: "#/properties/cases/items/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key1 },
									message: "must NOT have additional properties"
								};
								if (vErrors === null) vErrors = [err8];
								else vErrors.push(err8);
								errors++;
							}
							if (data2.tasks !== void 0) {
								let data3 = data2.tasks;
								if (Array.isArray(data3)) {
									if (data3.length < 1) {
										const err9 = {
											instancePath: instancePath + "/cases/" + i0 + "/tasks",
											schemaPath: "#/properties/cases/items/properties/tasks/minItems",
											keyword: "minItems",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 items"
										};
										if (vErrors === null) vErrors = [err9];
										else vErrors.push(err9);
										errors++;
									}
									const len1 = data3.length;
									for (let i1 = 0; i1 < len1; i1++) {
										let data4 = data3[i1];
										if (typeof data4 === "string") {
											if (func2(data4) < 1) {
												const err10 = {
													instancePath: instancePath + "/cases/" + i0 + "/tasks/" + i1,
													schemaPath: "#/properties/cases/items/properties/tasks/items/minLength",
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
												instancePath: instancePath + "/cases/" + i0 + "/tasks/" + i1,
												schemaPath: "#/properties/cases/items/properties/tasks/items/type",
												keyword: "type",
												params: { type: "string" },
												message: "must be string"
											};
											if (vErrors === null) vErrors = [err11];
											else vErrors.push(err11);
											errors++;
										}
									}
								} else {
									const err12 = {
										instancePath: instancePath + "/cases/" + i0 + "/tasks",
										schemaPath: "#/properties/cases/items/properties/tasks/type",
										keyword: "type",
										params: { type: "array" },
										message: "must be array"
									};
									if (vErrors === null) vErrors = [err12];
									else vErrors.push(err12);
									errors++;
								}
							}
						} else {
							const err13 = {
								instancePath: instancePath + "/cases/" + i0,
								schemaPath: "#/properties/cases/items/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
					}
				} else {
					const err14 = {
						instancePath: instancePath + "/cases",
						schemaPath: "#/properties/cases/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.default !== void 0) {
				let data5 = data.default;
				if (Array.isArray(data5)) {
					const len2 = data5.length;
					for (let i2 = 0; i2 < len2; i2++) {
						let data6 = data5[i2];
						if (typeof data6 === "string") {
							if (func2(data6) < 1) {
								const err15 = {
									instancePath: instancePath + "/default/" + i2,
									schemaPath: "#/properties/default/items/minLength",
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
								instancePath: instancePath + "/default/" + i2,
								schemaPath: "#/properties/default/items/type",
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
						instancePath: instancePath + "/default",
						schemaPath: "#/properties/default/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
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
		validate33.errors = vErrors;
		return errors === 0;
	}
	const emptyObj0 = Object.create(null);
	function validate23(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func3.call(schema8.properties, key0)) {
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
			if (data.id !== void 0) {
				let data0 = data.id;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/id",
							schemaPath: "#/properties/id/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
					if (!pattern1.test(data0)) {
						const err2 = {
							instancePath: instancePath + "/id",
							schemaPath: "#/properties/id/pattern",
							keyword: "pattern",
							params: { pattern: "^[A-Za-z][A-Za-z0-9_-]*$" },
							message: "must match pattern \"^[A-Za-z][A-Za-z0-9_-]*$\""
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/id",
						schemaPath: "#/properties/id/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.name !== void 0) {
				let data1 = data.name;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err4 = {
							instancePath: instancePath + "/name",
							schemaPath: "#/properties/name/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
					if (!pattern0.test(data1)) {
						const err5 = {
							instancePath: instancePath + "/name",
							schemaPath: "#/properties/name/pattern",
							keyword: "pattern",
							params: { pattern: "\\S" },
							message: "must match pattern \"\\S\""
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				} else {
					const err6 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.tags !== void 0) {
				let data2 = data.tags;
				if (Array.isArray(data2)) {
					const len0 = data2.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data3 = data2[i0];
						if (typeof data3 === "string") {
							if (func2(data3) < 1) {
								const err7 = {
									instancePath: instancePath + "/tags/" + i0,
									schemaPath: "#/properties/tags/items/minLength",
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
								instancePath: instancePath + "/tags/" + i0,
								schemaPath: "#/properties/tags/items/type",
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
						instancePath: instancePath + "/tags",
						schemaPath: "#/properties/tags/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.needs !== void 0) {
				let data4 = data.needs;
				if (Array.isArray(data4)) {
					const len1 = data4.length;
					for (let i1 = 0; i1 < len1; i1++) {
						let data5 = data4[i1];
						if (typeof data5 === "string") {
							if (func2(data5) < 1) {
								const err10 = {
									instancePath: instancePath + "/needs/" + i1,
									schemaPath: "#/properties/needs/items/minLength",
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
								instancePath: instancePath + "/needs/" + i1,
								schemaPath: "#/properties/needs/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err11];
							else vErrors.push(err11);
							errors++;
						}
					}
				} else {
					const err12 = {
						instancePath: instancePath + "/needs",
						schemaPath: "#/properties/needs/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.uses !== void 0) {
				let data6 = data.uses;
				if (typeof data6 === "string") {
					if (func2(data6) < 1) {
						const err13 = {
							instancePath: instancePath + "/uses",
							schemaPath: "#/properties/uses/minLength",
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
						instancePath: instancePath + "/uses",
						schemaPath: "#/properties/uses/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.http !== void 0) {
				let data7 = data.http;
				if (typeof data7 === "string") {
					if (func2(data7) < 1) {
						const err15 = {
							instancePath: instancePath + "/http",
							schemaPath: "#/properties/http/minLength",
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
						instancePath: instancePath + "/http",
						schemaPath: "#/properties/http/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.with !== void 0) {
				let data8 = data.with;
				if (!(data8 && typeof data8 == "object" && !Array.isArray(data8))) {
					const err17 = {
						instancePath: instancePath + "/with",
						schemaPath: "#/properties/with/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
			if (data.run !== void 0) {
				let data9 = data.run;
				if (typeof data9 !== "string" && !Array.isArray(data9)) {
					const err18 = {
						instancePath: instancePath + "/run",
						schemaPath: "#/properties/run/type",
						keyword: "type",
						params: { type: schema8.properties.run.type },
						message: "must be string,array"
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
				if (Array.isArray(data9)) {
					if (data9.length < 1) {
						const err19 = {
							instancePath: instancePath + "/run",
							schemaPath: "#/properties/run/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
					const len2 = data9.length;
					for (let i2 = 0; i2 < len2; i2++) if (typeof data9[i2] !== "string") {
						const err20 = {
							instancePath: instancePath + "/run/" + i2,
							schemaPath: "#/properties/run/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
				}
			}
			if (data.shell !== void 0) {
				let data11 = data.shell;
				if (typeof data11 !== "string") {
					const err21 = {
						instancePath: instancePath + "/shell",
						schemaPath: "#/properties/shell/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
				if (!(data11 === "bash")) {
					const err22 = {
						instancePath: instancePath + "/shell",
						schemaPath: "#/properties/shell/enum",
						keyword: "enum",
						params: { allowedValues: schema8.properties.shell.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
			}
			if (data.env !== void 0) {
				let data12 = data.env;
				if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
					for (const key1 in data12) {
						const _errs28 = errors;
						if (typeof key1 === "string") {
							if (!pattern3.test(key1)) {
								const err23 = {
									instancePath: instancePath + "/env",
									schemaPath: "#/properties/env/propertyNames/pattern",
									keyword: "pattern",
									params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" },
									message: "must match pattern \"^[A-Za-z_][A-Za-z0-9_]*$\"",
									propertyName: key1
								};
								if (vErrors === null) vErrors = [err23];
								else vErrors.push(err23);
								errors++;
							}
						}
						if (!(_errs28 === errors)) {
							const err24 = {
								instancePath: instancePath + "/env",
								schemaPath: "#/properties/env/propertyNames",
								keyword: "propertyNames",
								params: { propertyName: key1 },
								message: "property name must be valid"
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
						}
					}
					for (const key2 in data12) {
						let data13 = data12[key2];
						if (typeof data13 !== "string" && !(data13 && typeof data13 == "object" && !Array.isArray(data13))) {
							const err25 = {
								instancePath: instancePath + "/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/env/additionalProperties/type",
								keyword: "type",
								params: { type: schema8.properties.env.additionalProperties.type },
								message: "must be string,object"
							};
							if (vErrors === null) vErrors = [err25];
							else vErrors.push(err25);
							errors++;
						}
					}
				} else {
					const err26 = {
						instancePath: instancePath + "/env",
						schemaPath: "#/properties/env/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err26];
					else vErrors.push(err26);
					errors++;
				}
			}
			if (data.cwd !== void 0) {
				let data14 = data.cwd;
				if (typeof data14 === "string") {
					if (func2(data14) < 1) {
						const err27 = {
							instancePath: instancePath + "/cwd",
							schemaPath: "#/properties/cwd/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err27];
						else vErrors.push(err27);
						errors++;
					}
				} else {
					const err28 = {
						instancePath: instancePath + "/cwd",
						schemaPath: "#/properties/cwd/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err28];
					else vErrors.push(err28);
					errors++;
				}
			}
			if (data.once !== void 0) {
				let data15 = data.once;
				if (typeof data15 !== "string" && !Array.isArray(data15)) {
					const err29 = {
						instancePath: instancePath + "/once",
						schemaPath: "#/properties/once/type",
						keyword: "type",
						params: { type: schema8.properties.once.type },
						message: "must be string,array"
					};
					if (vErrors === null) vErrors = [err29];
					else vErrors.push(err29);
					errors++;
				}
				if (Array.isArray(data15)) {
					if (data15.length < 1) {
						const err30 = {
							instancePath: instancePath + "/once",
							schemaPath: "#/properties/once/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err30];
						else vErrors.push(err30);
						errors++;
					}
					const len3 = data15.length;
					for (let i3 = 0; i3 < len3; i3++) if (typeof data15[i3] !== "string") {
						const err31 = {
							instancePath: instancePath + "/once/" + i3,
							schemaPath: "#/properties/once/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err31];
						else vErrors.push(err31);
						errors++;
					}
				}
			}
			if (data.retry !== void 0) {
				if (!validate24(data.retry, {
					instancePath: instancePath + "/retry",
					parentData: data,
					parentDataProperty: "retry",
					rootData
				})) {
					vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
					errors = vErrors.length;
				}
			}
			if (data.timeoutSeconds !== void 0) {
				let data18 = data.timeoutSeconds;
				if (!(typeof data18 == "number" && !(data18 % 1) && !isNaN(data18) && isFinite(data18))) {
					const err32 = {
						instancePath: instancePath + "/timeoutSeconds",
						schemaPath: "#/properties/timeoutSeconds/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err32];
					else vErrors.push(err32);
					errors++;
				}
				if (typeof data18 == "number" && isFinite(data18)) {
					if (data18 > 86400 || isNaN(data18)) {
						const err33 = {
							instancePath: instancePath + "/timeoutSeconds",
							schemaPath: "#/properties/timeoutSeconds/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 86400
							},
							message: "must be <= 86400"
						};
						if (vErrors === null) vErrors = [err33];
						else vErrors.push(err33);
						errors++;
					}
					if (data18 < 1 || isNaN(data18)) {
						const err34 = {
							instancePath: instancePath + "/timeoutSeconds",
							schemaPath: "#/properties/timeoutSeconds/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err34];
						else vErrors.push(err34);
						errors++;
					}
				}
			}
			if (data.within !== void 0) {
				let data19 = data.within;
				if (typeof data19 == "number" && isFinite(data19)) {
					if (data19 > 86400 || isNaN(data19)) {
						const err35 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 86400
							},
							message: "must be <= 86400"
						};
						if (vErrors === null) vErrors = [err35];
						else vErrors.push(err35);
						errors++;
					}
					if (data19 < 0 || isNaN(data19)) {
						const err36 = {
							instancePath: instancePath + "/within",
							schemaPath: "#/properties/within/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err36];
						else vErrors.push(err36);
						errors++;
					}
				} else {
					const err37 = {
						instancePath: instancePath + "/within",
						schemaPath: "#/properties/within/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err37];
					else vErrors.push(err37);
					errors++;
				}
			}
			if (data.when !== void 0) {
				let data20 = data.when;
				if (typeof data20 === "string") {
					if (func2(data20) < 1) {
						const err38 = {
							instancePath: instancePath + "/when",
							schemaPath: "#/properties/when/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err38];
						else vErrors.push(err38);
						errors++;
					}
				} else {
					const err39 = {
						instancePath: instancePath + "/when",
						schemaPath: "#/properties/when/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err39];
					else vErrors.push(err39);
					errors++;
				}
			}
			if (data.vars !== void 0) {
				let data21 = data.vars;
				if (!(data21 && typeof data21 == "object" && !Array.isArray(data21))) {
					const err40 = {
						instancePath: instancePath + "/vars",
						schemaPath: "#/properties/vars/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err40];
					else vErrors.push(err40);
					errors++;
				}
			}
			if (data.varsFiles !== void 0) {
				let data22 = data.varsFiles;
				if (Array.isArray(data22)) {
					const len4 = data22.length;
					for (let i4 = 0; i4 < len4; i4++) {
						let data23 = data22[i4];
						if (typeof data23 === "string") {
							if (func2(data23) < 1) {
								const err41 = {
									instancePath: instancePath + "/varsFiles/" + i4,
									schemaPath: "#/properties/varsFiles/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err41];
								else vErrors.push(err41);
								errors++;
							}
						} else {
							const err42 = {
								instancePath: instancePath + "/varsFiles/" + i4,
								schemaPath: "#/properties/varsFiles/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err42];
							else vErrors.push(err42);
							errors++;
						}
					}
				} else {
					const err43 = {
						instancePath: instancePath + "/varsFiles",
						schemaPath: "#/properties/varsFiles/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err43];
					else vErrors.push(err43);
					errors++;
				}
			}
			if (data.failure !== void 0) {
				let data24 = data.failure;
				if (typeof data24 !== "string") {
					const err44 = {
						instancePath: instancePath + "/failure",
						schemaPath: "#/properties/failure/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err44];
					else vErrors.push(err44);
					errors++;
				}
				if (!(data24 === "stop" || data24 === "continue" || data24 === "warn")) {
					const err45 = {
						instancePath: instancePath + "/failure",
						schemaPath: "#/properties/failure/enum",
						keyword: "enum",
						params: { allowedValues: schema8.properties.failure.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err45];
					else vErrors.push(err45);
					errors++;
				}
			}
			if (data.always !== void 0) {
				if (typeof data.always !== "boolean") {
					const err46 = {
						instancePath: instancePath + "/always",
						schemaPath: "#/properties/always/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err46];
					else vErrors.push(err46);
					errors++;
				}
			}
			if (data.teardown !== void 0) {
				if (typeof data.teardown !== "boolean") {
					const err47 = {
						instancePath: instancePath + "/teardown",
						schemaPath: "#/properties/teardown/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err47];
					else vErrors.push(err47);
					errors++;
				}
			}
			if (data.precondition !== void 0) {
				if (typeof data.precondition !== "boolean") {
					const err48 = {
						instancePath: instancePath + "/precondition",
						schemaPath: "#/properties/precondition/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err48];
					else vErrors.push(err48);
					errors++;
				}
			}
			if (data.approval !== void 0) {
				let data28 = data.approval;
				if (typeof data28 !== "string") {
					const err49 = {
						instancePath: instancePath + "/approval",
						schemaPath: "#/properties/approval/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err49];
					else vErrors.push(err49);
					errors++;
				}
				if (!(data28 === "always")) {
					const err50 = {
						instancePath: instancePath + "/approval",
						schemaPath: "#/properties/approval/enum",
						keyword: "enum",
						params: { allowedValues: schema8.properties.approval.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err50];
					else vErrors.push(err50);
					errors++;
				}
			}
			if (data.scope !== void 0) {
				let data29 = data.scope;
				if (typeof data29 !== "string") {
					const err51 = {
						instancePath: instancePath + "/scope",
						schemaPath: "#/properties/scope/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err51];
					else vErrors.push(err51);
					errors++;
				}
				if (!(data29 === "runner" || data29 === "external")) {
					const err52 = {
						instancePath: instancePath + "/scope",
						schemaPath: "#/properties/scope/enum",
						keyword: "enum",
						params: { allowedValues: schema8.properties.scope.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err52];
					else vErrors.push(err52);
					errors++;
				}
			}
			if (data.idempotency !== void 0) {
				let data30 = data.idempotency;
				if (typeof data30 !== "string") {
					const err53 = {
						instancePath: instancePath + "/idempotency",
						schemaPath: "#/properties/idempotency/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err53];
					else vErrors.push(err53);
					errors++;
				}
				if (!(data30 === "idempotent" || data30 === "keyed")) {
					const err54 = {
						instancePath: instancePath + "/idempotency",
						schemaPath: "#/properties/idempotency/enum",
						keyword: "enum",
						params: { allowedValues: schema8.properties.idempotency.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err54];
					else vErrors.push(err54);
					errors++;
				}
			}
			if (data.reads !== void 0) {
				let data31 = data.reads;
				if (Array.isArray(data31)) {
					const len5 = data31.length;
					for (let i5 = 0; i5 < len5; i5++) {
						let data32 = data31[i5];
						if (typeof data32 === "string") {
							if (func2(data32) < 1) {
								const err55 = {
									instancePath: instancePath + "/reads/" + i5,
									schemaPath: "#/properties/reads/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err55];
								else vErrors.push(err55);
								errors++;
							}
						} else {
							const err56 = {
								instancePath: instancePath + "/reads/" + i5,
								schemaPath: "#/properties/reads/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err56];
							else vErrors.push(err56);
							errors++;
						}
					}
				} else {
					const err57 = {
						instancePath: instancePath + "/reads",
						schemaPath: "#/properties/reads/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err57];
					else vErrors.push(err57);
					errors++;
				}
			}
			if (data.produces !== void 0) {
				let data33 = data.produces;
				if (Array.isArray(data33)) {
					if (data33.length < 1) {
						const err58 = {
							instancePath: instancePath + "/produces",
							schemaPath: "#/properties/produces/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err58];
						else vErrors.push(err58);
						errors++;
					}
					const len6 = data33.length;
					for (let i6 = 0; i6 < len6; i6++) {
						let data34 = data33[i6];
						if (typeof data34 === "string") {
							if (func2(data34) < 1) {
								const err59 = {
									instancePath: instancePath + "/produces/" + i6,
									schemaPath: "#/properties/produces/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err59];
								else vErrors.push(err59);
								errors++;
							}
						} else {
							const err60 = {
								instancePath: instancePath + "/produces/" + i6,
								schemaPath: "#/properties/produces/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err60];
							else vErrors.push(err60);
							errors++;
						}
					}
				} else {
					const err61 = {
						instancePath: instancePath + "/produces",
						schemaPath: "#/properties/produces/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err61];
					else vErrors.push(err61);
					errors++;
				}
			}
			if (data.secrets !== void 0) {
				let data35 = data.secrets;
				if (Array.isArray(data35)) {
					const len7 = data35.length;
					for (let i7 = 0; i7 < len7; i7++) {
						let data36 = data35[i7];
						if (typeof data36 === "string") {
							if (func2(data36) < 1) {
								const err62 = {
									instancePath: instancePath + "/secrets/" + i7,
									schemaPath: "#/properties/secrets/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err62];
								else vErrors.push(err62);
								errors++;
							}
							if (!pattern4.test(data36)) {
								const err63 = {
									instancePath: instancePath + "/secrets/" + i7,
									schemaPath: "#/properties/secrets/items/pattern",
									keyword: "pattern",
									params: { pattern: "^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$" },
									message: "must match pattern \"^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$\""
								};
								if (vErrors === null) vErrors = [err63];
								else vErrors.push(err63);
								errors++;
							}
						} else {
							const err64 = {
								instancePath: instancePath + "/secrets/" + i7,
								schemaPath: "#/properties/secrets/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err64];
							else vErrors.push(err64);
							errors++;
						}
					}
				} else {
					const err65 = {
						instancePath: instancePath + "/secrets",
						schemaPath: "#/properties/secrets/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err65];
					else vErrors.push(err65);
					errors++;
				}
			}
			if (data.outputSchema !== void 0) {
				let data37 = data.outputSchema;
				if (!(data37 && typeof data37 == "object" && !Array.isArray(data37))) {
					const err66 = {
						instancePath: instancePath + "/outputSchema",
						schemaPath: "#/properties/outputSchema/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err66];
					else vErrors.push(err66);
					errors++;
				}
			}
			if (data.memoryWrites !== void 0) {
				let data38 = data.memoryWrites;
				if (Array.isArray(data38)) {
					if (data38.length < 1) {
						const err67 = {
							instancePath: instancePath + "/memoryWrites",
							schemaPath: "#/properties/memoryWrites/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err67];
						else vErrors.push(err67);
						errors++;
					}
					const len8 = data38.length;
					for (let i8 = 0; i8 < len8; i8++) {
						let data39 = data38[i8];
						if (typeof data39 === "string") {
							if (func2(data39) < 1) {
								const err68 = {
									instancePath: instancePath + "/memoryWrites/" + i8,
									schemaPath: "#/properties/memoryWrites/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err68];
								else vErrors.push(err68);
								errors++;
							}
						} else {
							const err69 = {
								instancePath: instancePath + "/memoryWrites/" + i8,
								schemaPath: "#/properties/memoryWrites/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err69];
							else vErrors.push(err69);
							errors++;
						}
					}
					let i9 = data38.length;
					let j0;
					if (i9 > 1) {
						const indices0 = Object.create(emptyObj0);
						for (; i9--;) {
							let item0 = data38[i9];
							if (typeof item0 !== "string") continue;
							if (typeof indices0[item0] == "number") {
								j0 = indices0[item0];
								const err70 = {
									instancePath: instancePath + "/memoryWrites",
									schemaPath: "#/properties/memoryWrites/uniqueItems",
									keyword: "uniqueItems",
									params: {
										i: i9,
										j: j0
									},
									message: "must NOT have duplicate items (items ## " + j0 + " and " + i9 + " are identical)"
								};
								if (vErrors === null) vErrors = [err70];
								else vErrors.push(err70);
								errors++;
								break;
							}
							indices0[item0] = i9;
						}
					}
				} else {
					const err71 = {
						instancePath: instancePath + "/memoryWrites",
						schemaPath: "#/properties/memoryWrites/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err71];
					else vErrors.push(err71);
					errors++;
				}
			}
			if (data.reconcile !== void 0) {
				if (!validate26(data.reconcile, {
					instancePath: instancePath + "/reconcile",
					parentData: data,
					parentDataProperty: "reconcile",
					rootData
				})) {
					vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
					errors = vErrors.length;
				}
			}
			if (data.compensate !== void 0) {
				if (!validate28(data.compensate, {
					instancePath: instancePath + "/compensate",
					parentData: data,
					parentDataProperty: "compensate",
					rootData
				})) {
					vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
					errors = vErrors.length;
				}
			}
			if (data.foreach !== void 0) {
				if (!validate31(data.foreach, {
					instancePath: instancePath + "/foreach",
					parentData: data,
					parentDataProperty: "foreach",
					rootData
				})) {
					vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
					errors = vErrors.length;
				}
			}
			if (data.matrix !== void 0) {
				let data43 = data.matrix;
				if (data43 && typeof data43 == "object" && !Array.isArray(data43)) {
					if (data43.axes === void 0) {
						const err72 = {
							instancePath: instancePath + "/matrix",
							schemaPath: "#/properties/matrix/required",
							keyword: "required",
							params: { missingProperty: "axes" },
							message: "must have required property 'axes'"
						};
						if (vErrors === null) vErrors = [err72];
						else vErrors.push(err72);
						errors++;
					}
					for (const key3 in data43) if (!(key3 === "axes" || key3 === "maxItems")) {
						const err73 = {
							instancePath: instancePath + "/matrix",
							schemaPath: "#/properties/matrix/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key3 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err73];
						else vErrors.push(err73);
						errors++;
					}
					if (data43.axes !== void 0) {
						let data44 = data43.axes;
						if (data44 && typeof data44 == "object" && !Array.isArray(data44)) {
							if (Object.keys(data44).length < 1) {
								const err74 = {
									instancePath: instancePath + "/matrix/axes",
									schemaPath: "#/properties/matrix/properties/axes/minProperties",
									keyword: "minProperties",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 properties"
								};
								if (vErrors === null) vErrors = [err74];
								else vErrors.push(err74);
								errors++;
							}
							for (const key4 in data44) {
								const _errs91 = errors;
								if (typeof key4 === "string") {
									if (!pattern1.test(key4)) {
										const err75 = {
											instancePath: instancePath + "/matrix/axes",
											schemaPath: "#/properties/matrix/properties/axes/propertyNames/pattern",
											keyword: "pattern",
											params: { pattern: "^[A-Za-z][A-Za-z0-9_-]*$" },
											message: "must match pattern \"^[A-Za-z][A-Za-z0-9_-]*$\"",
											propertyName: key4
										};
										if (vErrors === null) vErrors = [err75];
										else vErrors.push(err75);
										errors++;
									}
								}
								if (!(_errs91 === errors)) {
									const err76 = {
										instancePath: instancePath + "/matrix/axes",
										schemaPath: "#/properties/matrix/properties/axes/propertyNames",
										keyword: "propertyNames",
										params: { propertyName: key4 },
										message: "property name must be valid"
									};
									if (vErrors === null) vErrors = [err76];
									else vErrors.push(err76);
									errors++;
								}
							}
							for (const key5 in data44) if (!Array.isArray(data44[key5])) {
								const err77 = {
									instancePath: instancePath + "/matrix/axes/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/matrix/properties/axes/additionalProperties/type",
									keyword: "type",
									params: { type: "array" },
									message: "must be array"
								};
								if (vErrors === null) vErrors = [err77];
								else vErrors.push(err77);
								errors++;
							}
						} else {
							const err78 = {
								instancePath: instancePath + "/matrix/axes",
								schemaPath: "#/properties/matrix/properties/axes/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err78];
							else vErrors.push(err78);
							errors++;
						}
					}
					if (data43.maxItems !== void 0) {
						let data46 = data43.maxItems;
						if (!(typeof data46 == "number" && !(data46 % 1) && !isNaN(data46) && isFinite(data46))) {
							const err79 = {
								instancePath: instancePath + "/matrix/maxItems",
								schemaPath: "#/properties/matrix/properties/maxItems/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err79];
							else vErrors.push(err79);
							errors++;
						}
						if (typeof data46 == "number" && isFinite(data46)) {
							if (data46 > 1e4 || isNaN(data46)) {
								const err80 = {
									instancePath: instancePath + "/matrix/maxItems",
									schemaPath: "#/properties/matrix/properties/maxItems/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 1e4
									},
									message: "must be <= 10000"
								};
								if (vErrors === null) vErrors = [err80];
								else vErrors.push(err80);
								errors++;
							}
							if (data46 < 1 || isNaN(data46)) {
								const err81 = {
									instancePath: instancePath + "/matrix/maxItems",
									schemaPath: "#/properties/matrix/properties/maxItems/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									message: "must be >= 1"
								};
								if (vErrors === null) vErrors = [err81];
								else vErrors.push(err81);
								errors++;
							}
						}
					}
				} else {
					const err82 = {
						instancePath: instancePath + "/matrix",
						schemaPath: "#/properties/matrix/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err82];
					else vErrors.push(err82);
					errors++;
				}
			}
			if (data.loop !== void 0) {
				let data47 = data.loop;
				if (data47 && typeof data47 == "object" && !Array.isArray(data47)) {
					if (data47.maxIterations === void 0) {
						const err83 = {
							instancePath: instancePath + "/loop",
							schemaPath: "#/properties/loop/required",
							keyword: "required",
							params: { missingProperty: "maxIterations" },
							message: "must have required property 'maxIterations'"
						};
						if (vErrors === null) vErrors = [err83];
						else vErrors.push(err83);
						errors++;
					}
					if (data47.while === void 0) {
						const err84 = {
							instancePath: instancePath + "/loop",
							schemaPath: "#/properties/loop/required",
							keyword: "required",
							params: { missingProperty: "while" },
							message: "must have required property 'while'"
						};
						if (vErrors === null) vErrors = [err84];
						else vErrors.push(err84);
						errors++;
					}
					for (const key6 in data47) if (!(key6 === "maxIterations" || key6 === "while" || key6 === "initial")) {
						const err85 = {
							instancePath: instancePath + "/loop",
							schemaPath: "#/properties/loop/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key6 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err85];
						else vErrors.push(err85);
						errors++;
					}
					if (data47.maxIterations !== void 0) {
						let data48 = data47.maxIterations;
						if (!(typeof data48 == "number" && !(data48 % 1) && !isNaN(data48) && isFinite(data48))) {
							const err86 = {
								instancePath: instancePath + "/loop/maxIterations",
								schemaPath: "#/properties/loop/properties/maxIterations/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err86];
							else vErrors.push(err86);
							errors++;
						}
						if (typeof data48 == "number" && isFinite(data48)) {
							if (data48 > 64 || isNaN(data48)) {
								const err87 = {
									instancePath: instancePath + "/loop/maxIterations",
									schemaPath: "#/properties/loop/properties/maxIterations/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 64
									},
									message: "must be <= 64"
								};
								if (vErrors === null) vErrors = [err87];
								else vErrors.push(err87);
								errors++;
							}
							if (data48 < 1 || isNaN(data48)) {
								const err88 = {
									instancePath: instancePath + "/loop/maxIterations",
									schemaPath: "#/properties/loop/properties/maxIterations/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									message: "must be >= 1"
								};
								if (vErrors === null) vErrors = [err88];
								else vErrors.push(err88);
								errors++;
							}
						}
					}
					if (data47.while !== void 0) {
						let data49 = data47.while;
						if (typeof data49 === "string") {
							if (func2(data49) < 1) {
								const err89 = {
									instancePath: instancePath + "/loop/while",
									schemaPath: "#/properties/loop/properties/while/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err89];
								else vErrors.push(err89);
								errors++;
							}
						} else {
							const err90 = {
								instancePath: instancePath + "/loop/while",
								schemaPath: "#/properties/loop/properties/while/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err90];
							else vErrors.push(err90);
							errors++;
						}
					}
				} else {
					const err91 = {
						instancePath: instancePath + "/loop",
						schemaPath: "#/properties/loop/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err91];
					else vErrors.push(err91);
					errors++;
				}
			}
			if (data.route !== void 0) {
				if (!validate33(data.route, {
					instancePath: instancePath + "/route",
					parentData: data,
					parentDataProperty: "route",
					rootData
				})) {
					vErrors = vErrors === null ? validate33.errors : vErrors.concat(validate33.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err92 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err92];
			else vErrors.push(err92);
			errors++;
		}
		validate23.errors = vErrors;
		return errors === 0;
	}
	const schema14 = {
		"type": "object",
		"additionalProperties": {
			"type": "object",
			"additionalProperties": false,
			"required": ["baseUrl"],
			"properties": {
				"baseUrl": { "type": "string" },
				"healthPath": { "type": "string" },
				"timeoutSeconds": {
					"type": "integer",
					"minimum": 1,
					"maximum": 86400
				},
				"headers": {
					"type": "object",
					"additionalProperties": { "type": [
						"string",
						"number",
						"boolean",
						"object"
					] }
				},
				"openapi": { "type": "string" },
				"scope": {
					"type": "string",
					"enum": ["runner"]
				},
				"run": {
					"type": ["string", "array"],
					"items": { "type": "string" }
				},
				"shell": {
					"type": "string",
					"enum": ["bash"]
				},
				"cwd": { "type": "string" },
				"env": {
					"type": "object",
					"additionalProperties": { "type": ["string", "object"] },
					"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
				}
			}
		},
		"propertyNames": { "pattern": "^[A-Za-z][A-Za-z0-9_-]*$" }
	};
	function validate37(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) {
				const _errs1 = errors;
				if (typeof key0 === "string") {
					if (!pattern1.test(key0)) {
						const err0 = {
							instancePath,
							schemaPath: "#/propertyNames/pattern",
							keyword: "pattern",
							params: { pattern: "^[A-Za-z][A-Za-z0-9_-]*$" },
							message: "must match pattern \"^[A-Za-z][A-Za-z0-9_-]*$\"",
							propertyName: key0
						};
						if (vErrors === null) vErrors = [err0];
						else vErrors.push(err0);
						errors++;
					}
				}
				if (!(_errs1 === errors)) {
					const err1 = {
						instancePath,
						schemaPath: "#/propertyNames",
						keyword: "propertyNames",
						params: { propertyName: key0 },
						message: "property name must be valid"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			for (const key1 in data) {
				let data0 = data[key1];
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
					if (data0.baseUrl === void 0) {
						const err2 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "baseUrl" },
							message: "must have required property 'baseUrl'"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					for (const key2 in data0) if (!func3.call(schema14.additionalProperties.properties, key2)) {
						const err3 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key2 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
					if (data0.baseUrl !== void 0) {
						if (typeof data0.baseUrl !== "string") {
							const err4 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/baseUrl",
								schemaPath: "#/additionalProperties/properties/baseUrl/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err4];
							else vErrors.push(err4);
							errors++;
						}
					}
					if (data0.healthPath !== void 0) {
						if (typeof data0.healthPath !== "string") {
							const err5 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/healthPath",
								schemaPath: "#/additionalProperties/properties/healthPath/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err5];
							else vErrors.push(err5);
							errors++;
						}
					}
					if (data0.timeoutSeconds !== void 0) {
						let data3 = data0.timeoutSeconds;
						if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3))) {
							const err6 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
								schemaPath: "#/additionalProperties/properties/timeoutSeconds/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err6];
							else vErrors.push(err6);
							errors++;
						}
						if (typeof data3 == "number" && isFinite(data3)) {
							if (data3 > 86400 || isNaN(data3)) {
								const err7 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
									schemaPath: "#/additionalProperties/properties/timeoutSeconds/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 86400
									},
									message: "must be <= 86400"
								};
								if (vErrors === null) vErrors = [err7];
								else vErrors.push(err7);
								errors++;
							}
							if (data3 < 1 || isNaN(data3)) {
								const err8 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
									schemaPath: "#/additionalProperties/properties/timeoutSeconds/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									message: "must be >= 1"
								};
								if (vErrors === null) vErrors = [err8];
								else vErrors.push(err8);
								errors++;
							}
						}
					}
					if (data0.headers !== void 0) {
						let data4 = data0.headers;
						if (data4 && typeof data4 == "object" && !Array.isArray(data4)) for (const key3 in data4) {
							let data5 = data4[key3];
							if (typeof data5 !== "string" && !(typeof data5 == "number" && isFinite(data5)) && typeof data5 !== "boolean" && !(data5 && typeof data5 == "object" && !Array.isArray(data5))) {
								const err9 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/additionalProperties/properties/headers/additionalProperties/type",
									keyword: "type",
									params: { type: schema14.additionalProperties.properties.headers.additionalProperties.type },
									message: "must be string,number,boolean,object"
								};
								if (vErrors === null) vErrors = [err9];
								else vErrors.push(err9);
								errors++;
							}
						}
						else {
							const err10 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers",
								schemaPath: "#/additionalProperties/properties/headers/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err10];
							else vErrors.push(err10);
							errors++;
						}
					}
					if (data0.openapi !== void 0) {
						if (typeof data0.openapi !== "string") {
							const err11 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/openapi",
								schemaPath: "#/additionalProperties/properties/openapi/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err11];
							else vErrors.push(err11);
							errors++;
						}
					}
					if (data0.scope !== void 0) {
						let data7 = data0.scope;
						if (typeof data7 !== "string") {
							const err12 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/scope",
								schemaPath: "#/additionalProperties/properties/scope/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
						if (!(data7 === "runner")) {
							const err13 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/scope",
								schemaPath: "#/additionalProperties/properties/scope/enum",
								keyword: "enum",
								params: { allowedValues: schema14.additionalProperties.properties.scope.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
					}
					if (data0.run !== void 0) {
						let data8 = data0.run;
						if (typeof data8 !== "string" && !Array.isArray(data8)) {
							const err14 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/run",
								schemaPath: "#/additionalProperties/properties/run/type",
								keyword: "type",
								params: { type: schema14.additionalProperties.properties.run.type },
								message: "must be string,array"
							};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
						}
						if (Array.isArray(data8)) {
							const len0 = data8.length;
							for (let i0 = 0; i0 < len0; i0++) if (typeof data8[i0] !== "string") {
								const err15 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/run/" + i0,
									schemaPath: "#/additionalProperties/properties/run/items/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err15];
								else vErrors.push(err15);
								errors++;
							}
						}
					}
					if (data0.shell !== void 0) {
						let data10 = data0.shell;
						if (typeof data10 !== "string") {
							const err16 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/shell",
								schemaPath: "#/additionalProperties/properties/shell/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err16];
							else vErrors.push(err16);
							errors++;
						}
						if (!(data10 === "bash")) {
							const err17 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/shell",
								schemaPath: "#/additionalProperties/properties/shell/enum",
								keyword: "enum",
								params: { allowedValues: schema14.additionalProperties.properties.shell.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err17];
							else vErrors.push(err17);
							errors++;
						}
					}
					if (data0.cwd !== void 0) {
						if (typeof data0.cwd !== "string") {
							const err18 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/cwd",
								schemaPath: "#/additionalProperties/properties/cwd/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
					}
					if (data0.env !== void 0) {
						let data12 = data0.env;
						if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
							for (const key4 in data12) {
								const _errs31 = errors;
								if (typeof key4 === "string") {
									if (!pattern3.test(key4)) {
										const err19 = {
											instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/env",
											schemaPath: "#/additionalProperties/properties/env/propertyNames/pattern",
											keyword: "pattern",
											params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" },
											message: "must match pattern \"^[A-Za-z_][A-Za-z0-9_]*$\"",
											propertyName: key4
										};
										if (vErrors === null) vErrors = [err19];
										else vErrors.push(err19);
										errors++;
									}
								}
								if (!(_errs31 === errors)) {
									const err20 = {
										instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/env",
										schemaPath: "#/additionalProperties/properties/env/propertyNames",
										keyword: "propertyNames",
										params: { propertyName: key4 },
										message: "property name must be valid"
									};
									if (vErrors === null) vErrors = [err20];
									else vErrors.push(err20);
									errors++;
								}
							}
							for (const key5 in data12) {
								let data13 = data12[key5];
								if (typeof data13 !== "string" && !(data13 && typeof data13 == "object" && !Array.isArray(data13))) {
									const err21 = {
										instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/env/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/additionalProperties/properties/env/additionalProperties/type",
										keyword: "type",
										params: { type: schema14.additionalProperties.properties.env.additionalProperties.type },
										message: "must be string,object"
									};
									if (vErrors === null) vErrors = [err21];
									else vErrors.push(err21);
									errors++;
								}
							}
						} else {
							const err22 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/env",
								schemaPath: "#/additionalProperties/properties/env/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err22];
							else vErrors.push(err22);
							errors++;
						}
					}
				} else {
					const err23 = {
						instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err23];
					else vErrors.push(err23);
					errors++;
				}
			}
		} else {
			const err24 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err24];
			else vErrors.push(err24);
			errors++;
		}
		validate37.errors = vErrors;
		return errors === 0;
	}
	const schema15 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"workspaceRoot": {
				"type": "string",
				"minLength": 1
			},
			"writableRoots": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"environmentAllowlist": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"networkAllowlist": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1,
					"pattern": "^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$"
				}
			},
			"ephemeralHosts": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1,
					"pattern": "^[^\\s/*]+$"
				}
			},
			"processAllowlist": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"secretFileRoots": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"secretProcessAllowlist": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"providers": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"toolsAllow": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"toolsDeny": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"approval": {
				"type": "string",
				"enum": [
					"never",
					"mutations",
					"high_risk",
					"always"
				]
			},
			"nonInteractive": {
				"type": "string",
				"enum": [
					"pause",
					"deny_approval",
					"fail"
				]
			},
			"network": { "$ref": "#/definitions/field1" }
		}
	};
	const pattern14 = /* @__PURE__ */ new RegExp("^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$", "u");
	const pattern15 = /* @__PURE__ */ new RegExp("^[^\\s/*]+$", "u");
	const schema16 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"allowedSchemes": {
				"type": "array",
				"items": {
					"type": "string",
					"enum": ["https", "http"]
				},
				"minItems": 1
			},
			"allowedPorts": {
				"type": "array",
				"items": {
					"type": "integer",
					"minimum": 1,
					"maximum": 65535
				}
			},
			"allowPrivate": { "type": "boolean" },
			"allowProxy": { "type": "boolean" },
			"customCa": { "$ref": "#/definitions/secret" },
			"connectTimeoutSeconds": {
				"type": "integer",
				"minimum": 1,
				"maximum": 120
			},
			"maxResponseBytes": {
				"type": "integer",
				"minimum": 1,
				"maximum": 67108864
			}
		}
	};
	function validate41(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		validate41.errors = null;
		return true;
	}
	function validate40(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "allowedSchemes" || key0 === "allowedPorts" || key0 === "allowPrivate" || key0 === "allowProxy" || key0 === "customCa" || key0 === "connectTimeoutSeconds" || key0 === "maxResponseBytes")) {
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
			if (data.allowedSchemes !== void 0) {
				let data0 = data.allowedSchemes;
				if (Array.isArray(data0)) {
					if (data0.length < 1) {
						const err1 = {
							instancePath: instancePath + "/allowedSchemes",
							schemaPath: "#/properties/allowedSchemes/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
					const len0 = data0.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data1 = data0[i0];
						if (typeof data1 !== "string") {
							const err2 = {
								instancePath: instancePath + "/allowedSchemes/" + i0,
								schemaPath: "#/properties/allowedSchemes/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err2];
							else vErrors.push(err2);
							errors++;
						}
						if (!(data1 === "https" || data1 === "http")) {
							const err3 = {
								instancePath: instancePath + "/allowedSchemes/" + i0,
								schemaPath: "#/properties/allowedSchemes/items/enum",
								keyword: "enum",
								params: { allowedValues: schema16.properties.allowedSchemes.items.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err3];
							else vErrors.push(err3);
							errors++;
						}
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/allowedSchemes",
						schemaPath: "#/properties/allowedSchemes/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.allowedPorts !== void 0) {
				let data2 = data.allowedPorts;
				if (Array.isArray(data2)) {
					const len1 = data2.length;
					for (let i1 = 0; i1 < len1; i1++) {
						let data3 = data2[i1];
						if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3))) {
							const err5 = {
								instancePath: instancePath + "/allowedPorts/" + i1,
								schemaPath: "#/properties/allowedPorts/items/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err5];
							else vErrors.push(err5);
							errors++;
						}
						if (typeof data3 == "number" && isFinite(data3)) {
							if (data3 > 65535 || isNaN(data3)) {
								const err6 = {
									instancePath: instancePath + "/allowedPorts/" + i1,
									schemaPath: "#/properties/allowedPorts/items/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 65535
									},
									message: "must be <= 65535"
								};
								if (vErrors === null) vErrors = [err6];
								else vErrors.push(err6);
								errors++;
							}
							if (data3 < 1 || isNaN(data3)) {
								const err7 = {
									instancePath: instancePath + "/allowedPorts/" + i1,
									schemaPath: "#/properties/allowedPorts/items/minimum",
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
				} else {
					const err8 = {
						instancePath: instancePath + "/allowedPorts",
						schemaPath: "#/properties/allowedPorts/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.allowPrivate !== void 0) {
				if (typeof data.allowPrivate !== "boolean") {
					const err9 = {
						instancePath: instancePath + "/allowPrivate",
						schemaPath: "#/properties/allowPrivate/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.allowProxy !== void 0) {
				if (typeof data.allowProxy !== "boolean") {
					const err10 = {
						instancePath: instancePath + "/allowProxy",
						schemaPath: "#/properties/allowProxy/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.customCa !== void 0) {
				if (!validate41(data.customCa, {
					instancePath: instancePath + "/customCa",
					parentData: data,
					parentDataProperty: "customCa",
					rootData
				})) {
					vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
					errors = vErrors.length;
				}
			}
			if (data.connectTimeoutSeconds !== void 0) {
				let data7 = data.connectTimeoutSeconds;
				if (!(typeof data7 == "number" && !(data7 % 1) && !isNaN(data7) && isFinite(data7))) {
					const err11 = {
						instancePath: instancePath + "/connectTimeoutSeconds",
						schemaPath: "#/properties/connectTimeoutSeconds/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
				if (typeof data7 == "number" && isFinite(data7)) {
					if (data7 > 120 || isNaN(data7)) {
						const err12 = {
							instancePath: instancePath + "/connectTimeoutSeconds",
							schemaPath: "#/properties/connectTimeoutSeconds/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 120
							},
							message: "must be <= 120"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
					if (data7 < 1 || isNaN(data7)) {
						const err13 = {
							instancePath: instancePath + "/connectTimeoutSeconds",
							schemaPath: "#/properties/connectTimeoutSeconds/minimum",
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
			if (data.maxResponseBytes !== void 0) {
				let data8 = data.maxResponseBytes;
				if (!(typeof data8 == "number" && !(data8 % 1) && !isNaN(data8) && isFinite(data8))) {
					const err14 = {
						instancePath: instancePath + "/maxResponseBytes",
						schemaPath: "#/properties/maxResponseBytes/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
				if (typeof data8 == "number" && isFinite(data8)) {
					if (data8 > 67108864 || isNaN(data8)) {
						const err15 = {
							instancePath: instancePath + "/maxResponseBytes",
							schemaPath: "#/properties/maxResponseBytes/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 67108864
							},
							message: "must be <= 67108864"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
					if (data8 < 1 || isNaN(data8)) {
						const err16 = {
							instancePath: instancePath + "/maxResponseBytes",
							schemaPath: "#/properties/maxResponseBytes/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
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
		validate40.errors = vErrors;
		return errors === 0;
	}
	function validate39(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func3.call(schema15.properties, key0)) {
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
			if (data.workspaceRoot !== void 0) {
				let data0 = data.workspaceRoot;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err1 = {
							instancePath: instancePath + "/workspaceRoot",
							schemaPath: "#/properties/workspaceRoot/minLength",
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
						instancePath: instancePath + "/workspaceRoot",
						schemaPath: "#/properties/workspaceRoot/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.writableRoots !== void 0) {
				let data1 = data.writableRoots;
				if (Array.isArray(data1)) {
					const len0 = data1.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data2 = data1[i0];
						if (typeof data2 === "string") {
							if (func2(data2) < 1) {
								const err3 = {
									instancePath: instancePath + "/writableRoots/" + i0,
									schemaPath: "#/properties/writableRoots/items/minLength",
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
								instancePath: instancePath + "/writableRoots/" + i0,
								schemaPath: "#/properties/writableRoots/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err4];
							else vErrors.push(err4);
							errors++;
						}
					}
				} else {
					const err5 = {
						instancePath: instancePath + "/writableRoots",
						schemaPath: "#/properties/writableRoots/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.environmentAllowlist !== void 0) {
				let data3 = data.environmentAllowlist;
				if (Array.isArray(data3)) {
					const len1 = data3.length;
					for (let i1 = 0; i1 < len1; i1++) {
						let data4 = data3[i1];
						if (typeof data4 === "string") {
							if (func2(data4) < 1) {
								const err6 = {
									instancePath: instancePath + "/environmentAllowlist/" + i1,
									schemaPath: "#/properties/environmentAllowlist/items/minLength",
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
								instancePath: instancePath + "/environmentAllowlist/" + i1,
								schemaPath: "#/properties/environmentAllowlist/items/type",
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
						instancePath: instancePath + "/environmentAllowlist",
						schemaPath: "#/properties/environmentAllowlist/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.networkAllowlist !== void 0) {
				let data5 = data.networkAllowlist;
				if (Array.isArray(data5)) {
					const len2 = data5.length;
					for (let i2 = 0; i2 < len2; i2++) {
						let data6 = data5[i2];
						if (typeof data6 === "string") {
							if (func2(data6) < 1) {
								const err9 = {
									instancePath: instancePath + "/networkAllowlist/" + i2,
									schemaPath: "#/properties/networkAllowlist/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err9];
								else vErrors.push(err9);
								errors++;
							}
							if (!pattern14.test(data6)) {
								const err10 = {
									instancePath: instancePath + "/networkAllowlist/" + i2,
									schemaPath: "#/properties/networkAllowlist/items/pattern",
									keyword: "pattern",
									params: { pattern: "^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$" },
									message: "must match pattern \"^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$\""
								};
								if (vErrors === null) vErrors = [err10];
								else vErrors.push(err10);
								errors++;
							}
						} else {
							const err11 = {
								instancePath: instancePath + "/networkAllowlist/" + i2,
								schemaPath: "#/properties/networkAllowlist/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err11];
							else vErrors.push(err11);
							errors++;
						}
					}
				} else {
					const err12 = {
						instancePath: instancePath + "/networkAllowlist",
						schemaPath: "#/properties/networkAllowlist/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.ephemeralHosts !== void 0) {
				let data7 = data.ephemeralHosts;
				if (Array.isArray(data7)) {
					const len3 = data7.length;
					for (let i3 = 0; i3 < len3; i3++) {
						let data8 = data7[i3];
						if (typeof data8 === "string") {
							if (func2(data8) < 1) {
								const err13 = {
									instancePath: instancePath + "/ephemeralHosts/" + i3,
									schemaPath: "#/properties/ephemeralHosts/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err13];
								else vErrors.push(err13);
								errors++;
							}
							if (!pattern15.test(data8)) {
								const err14 = {
									instancePath: instancePath + "/ephemeralHosts/" + i3,
									schemaPath: "#/properties/ephemeralHosts/items/pattern",
									keyword: "pattern",
									params: { pattern: "^[^\\s/*]+$" },
									message: "must match pattern \"^[^\\s/*]+$\""
								};
								if (vErrors === null) vErrors = [err14];
								else vErrors.push(err14);
								errors++;
							}
						} else {
							const err15 = {
								instancePath: instancePath + "/ephemeralHosts/" + i3,
								schemaPath: "#/properties/ephemeralHosts/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err15];
							else vErrors.push(err15);
							errors++;
						}
					}
				} else {
					const err16 = {
						instancePath: instancePath + "/ephemeralHosts",
						schemaPath: "#/properties/ephemeralHosts/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.processAllowlist !== void 0) {
				let data9 = data.processAllowlist;
				if (Array.isArray(data9)) {
					const len4 = data9.length;
					for (let i4 = 0; i4 < len4; i4++) {
						let data10 = data9[i4];
						if (typeof data10 === "string") {
							if (func2(data10) < 1) {
								const err17 = {
									instancePath: instancePath + "/processAllowlist/" + i4,
									schemaPath: "#/properties/processAllowlist/items/minLength",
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
								instancePath: instancePath + "/processAllowlist/" + i4,
								schemaPath: "#/properties/processAllowlist/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
					}
				} else {
					const err19 = {
						instancePath: instancePath + "/processAllowlist",
						schemaPath: "#/properties/processAllowlist/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
			}
			if (data.secretFileRoots !== void 0) {
				let data11 = data.secretFileRoots;
				if (Array.isArray(data11)) {
					const len5 = data11.length;
					for (let i5 = 0; i5 < len5; i5++) {
						let data12 = data11[i5];
						if (typeof data12 === "string") {
							if (func2(data12) < 1) {
								const err20 = {
									instancePath: instancePath + "/secretFileRoots/" + i5,
									schemaPath: "#/properties/secretFileRoots/items/minLength",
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
								instancePath: instancePath + "/secretFileRoots/" + i5,
								schemaPath: "#/properties/secretFileRoots/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err21];
							else vErrors.push(err21);
							errors++;
						}
					}
				} else {
					const err22 = {
						instancePath: instancePath + "/secretFileRoots",
						schemaPath: "#/properties/secretFileRoots/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
			}
			if (data.secretProcessAllowlist !== void 0) {
				let data13 = data.secretProcessAllowlist;
				if (Array.isArray(data13)) {
					const len6 = data13.length;
					for (let i6 = 0; i6 < len6; i6++) {
						let data14 = data13[i6];
						if (typeof data14 === "string") {
							if (func2(data14) < 1) {
								const err23 = {
									instancePath: instancePath + "/secretProcessAllowlist/" + i6,
									schemaPath: "#/properties/secretProcessAllowlist/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err23];
								else vErrors.push(err23);
								errors++;
							}
						} else {
							const err24 = {
								instancePath: instancePath + "/secretProcessAllowlist/" + i6,
								schemaPath: "#/properties/secretProcessAllowlist/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
						}
					}
				} else {
					const err25 = {
						instancePath: instancePath + "/secretProcessAllowlist",
						schemaPath: "#/properties/secretProcessAllowlist/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
			}
			if (data.providers !== void 0) {
				let data15 = data.providers;
				if (Array.isArray(data15)) {
					const len7 = data15.length;
					for (let i7 = 0; i7 < len7; i7++) {
						let data16 = data15[i7];
						if (typeof data16 === "string") {
							if (func2(data16) < 1) {
								const err26 = {
									instancePath: instancePath + "/providers/" + i7,
									schemaPath: "#/properties/providers/items/minLength",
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
								instancePath: instancePath + "/providers/" + i7,
								schemaPath: "#/properties/providers/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err27];
							else vErrors.push(err27);
							errors++;
						}
					}
				} else {
					const err28 = {
						instancePath: instancePath + "/providers",
						schemaPath: "#/properties/providers/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err28];
					else vErrors.push(err28);
					errors++;
				}
			}
			if (data.toolsAllow !== void 0) {
				let data17 = data.toolsAllow;
				if (Array.isArray(data17)) {
					const len8 = data17.length;
					for (let i8 = 0; i8 < len8; i8++) {
						let data18 = data17[i8];
						if (typeof data18 === "string") {
							if (func2(data18) < 1) {
								const err29 = {
									instancePath: instancePath + "/toolsAllow/" + i8,
									schemaPath: "#/properties/toolsAllow/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err29];
								else vErrors.push(err29);
								errors++;
							}
						} else {
							const err30 = {
								instancePath: instancePath + "/toolsAllow/" + i8,
								schemaPath: "#/properties/toolsAllow/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err30];
							else vErrors.push(err30);
							errors++;
						}
					}
				} else {
					const err31 = {
						instancePath: instancePath + "/toolsAllow",
						schemaPath: "#/properties/toolsAllow/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err31];
					else vErrors.push(err31);
					errors++;
				}
			}
			if (data.toolsDeny !== void 0) {
				let data19 = data.toolsDeny;
				if (Array.isArray(data19)) {
					const len9 = data19.length;
					for (let i9 = 0; i9 < len9; i9++) {
						let data20 = data19[i9];
						if (typeof data20 === "string") {
							if (func2(data20) < 1) {
								const err32 = {
									instancePath: instancePath + "/toolsDeny/" + i9,
									schemaPath: "#/properties/toolsDeny/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err32];
								else vErrors.push(err32);
								errors++;
							}
						} else {
							const err33 = {
								instancePath: instancePath + "/toolsDeny/" + i9,
								schemaPath: "#/properties/toolsDeny/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err33];
							else vErrors.push(err33);
							errors++;
						}
					}
				} else {
					const err34 = {
						instancePath: instancePath + "/toolsDeny",
						schemaPath: "#/properties/toolsDeny/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err34];
					else vErrors.push(err34);
					errors++;
				}
			}
			if (data.approval !== void 0) {
				let data21 = data.approval;
				if (typeof data21 !== "string") {
					const err35 = {
						instancePath: instancePath + "/approval",
						schemaPath: "#/properties/approval/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err35];
					else vErrors.push(err35);
					errors++;
				}
				if (!(data21 === "never" || data21 === "mutations" || data21 === "high_risk" || data21 === "always")) {
					const err36 = {
						instancePath: instancePath + "/approval",
						schemaPath: "#/properties/approval/enum",
						keyword: "enum",
						params: { allowedValues: schema15.properties.approval.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err36];
					else vErrors.push(err36);
					errors++;
				}
			}
			if (data.nonInteractive !== void 0) {
				let data22 = data.nonInteractive;
				if (typeof data22 !== "string") {
					const err37 = {
						instancePath: instancePath + "/nonInteractive",
						schemaPath: "#/properties/nonInteractive/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err37];
					else vErrors.push(err37);
					errors++;
				}
				if (!(data22 === "pause" || data22 === "deny_approval" || data22 === "fail")) {
					const err38 = {
						instancePath: instancePath + "/nonInteractive",
						schemaPath: "#/properties/nonInteractive/enum",
						keyword: "enum",
						params: { allowedValues: schema15.properties.nonInteractive.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err38];
					else vErrors.push(err38);
					errors++;
				}
			}
			if (data.network !== void 0) {
				if (!validate40(data.network, {
					instancePath: instancePath + "/network",
					parentData: data,
					parentDataProperty: "network",
					rootData
				})) {
					vErrors = vErrors === null ? validate40.errors : vErrors.concat(validate40.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err39 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err39];
			else vErrors.push(err39);
			errors++;
		}
		validate39.errors = vErrors;
		return errors === 0;
	}
	const schema19 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"maxTasks": {
				"type": "integer",
				"minimum": 1,
				"maximum": 0x1fffffffffffff
			},
			"maxExpansionItems": {
				"type": "integer",
				"minimum": 1,
				"maximum": 0x1fffffffffffff
			},
			"maxLoopIterations": {
				"type": "integer",
				"minimum": 1,
				"maximum": 0x1fffffffffffff
			},
			"maxProviderRequests": {
				"type": "integer",
				"minimum": 1,
				"maximum": 0x1fffffffffffff
			},
			"maxTurns": {
				"type": "integer",
				"minimum": 1,
				"maximum": 0x1fffffffffffff
			},
			"maxToolCalls": {
				"type": "integer",
				"minimum": 1,
				"maximum": 0x1fffffffffffff
			},
			"maxInputTokens": {
				"type": "integer",
				"minimum": 1,
				"maximum": 0x1fffffffffffff
			},
			"maxOutputTokens": {
				"type": "integer",
				"minimum": 1,
				"maximum": 0x1fffffffffffff
			},
			"maxTotalTokens": {
				"type": "integer",
				"minimum": 1,
				"maximum": 0x1fffffffffffff
			},
			"maxWallTimeSeconds": {
				"type": "integer",
				"minimum": 1,
				"maximum": 0x1fffffffffffff
			},
			"maxProcessOutputBytes": {
				"type": "integer",
				"minimum": 1,
				"maximum": 0x1fffffffffffff
			},
			"maxArtifactBytes": {
				"type": "integer",
				"minimum": 1,
				"maximum": 0x1fffffffffffff
			},
			"maxCostMicrousd": {
				"type": "integer",
				"minimum": 1,
				"maximum": 0x1fffffffffffff
			}
		}
	};
	function validate46(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func3.call(schema19.properties, key0)) {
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
			if (data.maxTasks !== void 0) {
				let data0 = data.maxTasks;
				if (!(typeof data0 == "number" && !(data0 % 1) && !isNaN(data0) && isFinite(data0))) {
					const err1 = {
						instancePath: instancePath + "/maxTasks",
						schemaPath: "#/properties/maxTasks/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (typeof data0 == "number" && isFinite(data0)) {
					if (data0 > 0x1fffffffffffff || isNaN(data0)) {
						const err2 = {
							instancePath: instancePath + "/maxTasks",
							schemaPath: "#/properties/maxTasks/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x1fffffffffffff
							},
							message: "must be <= 9007199254740991"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (data0 < 1 || isNaN(data0)) {
						const err3 = {
							instancePath: instancePath + "/maxTasks",
							schemaPath: "#/properties/maxTasks/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
			}
			if (data.maxExpansionItems !== void 0) {
				let data1 = data.maxExpansionItems;
				if (!(typeof data1 == "number" && !(data1 % 1) && !isNaN(data1) && isFinite(data1))) {
					const err4 = {
						instancePath: instancePath + "/maxExpansionItems",
						schemaPath: "#/properties/maxExpansionItems/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (typeof data1 == "number" && isFinite(data1)) {
					if (data1 > 0x1fffffffffffff || isNaN(data1)) {
						const err5 = {
							instancePath: instancePath + "/maxExpansionItems",
							schemaPath: "#/properties/maxExpansionItems/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x1fffffffffffff
							},
							message: "must be <= 9007199254740991"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (data1 < 1 || isNaN(data1)) {
						const err6 = {
							instancePath: instancePath + "/maxExpansionItems",
							schemaPath: "#/properties/maxExpansionItems/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
			}
			if (data.maxLoopIterations !== void 0) {
				let data2 = data.maxLoopIterations;
				if (!(typeof data2 == "number" && !(data2 % 1) && !isNaN(data2) && isFinite(data2))) {
					const err7 = {
						instancePath: instancePath + "/maxLoopIterations",
						schemaPath: "#/properties/maxLoopIterations/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
				if (typeof data2 == "number" && isFinite(data2)) {
					if (data2 > 0x1fffffffffffff || isNaN(data2)) {
						const err8 = {
							instancePath: instancePath + "/maxLoopIterations",
							schemaPath: "#/properties/maxLoopIterations/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x1fffffffffffff
							},
							message: "must be <= 9007199254740991"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					if (data2 < 1 || isNaN(data2)) {
						const err9 = {
							instancePath: instancePath + "/maxLoopIterations",
							schemaPath: "#/properties/maxLoopIterations/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
			}
			if (data.maxProviderRequests !== void 0) {
				let data3 = data.maxProviderRequests;
				if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3))) {
					const err10 = {
						instancePath: instancePath + "/maxProviderRequests",
						schemaPath: "#/properties/maxProviderRequests/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
				if (typeof data3 == "number" && isFinite(data3)) {
					if (data3 > 0x1fffffffffffff || isNaN(data3)) {
						const err11 = {
							instancePath: instancePath + "/maxProviderRequests",
							schemaPath: "#/properties/maxProviderRequests/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x1fffffffffffff
							},
							message: "must be <= 9007199254740991"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
					if (data3 < 1 || isNaN(data3)) {
						const err12 = {
							instancePath: instancePath + "/maxProviderRequests",
							schemaPath: "#/properties/maxProviderRequests/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				}
			}
			if (data.maxTurns !== void 0) {
				let data4 = data.maxTurns;
				if (!(typeof data4 == "number" && !(data4 % 1) && !isNaN(data4) && isFinite(data4))) {
					const err13 = {
						instancePath: instancePath + "/maxTurns",
						schemaPath: "#/properties/maxTurns/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
				if (typeof data4 == "number" && isFinite(data4)) {
					if (data4 > 0x1fffffffffffff || isNaN(data4)) {
						const err14 = {
							instancePath: instancePath + "/maxTurns",
							schemaPath: "#/properties/maxTurns/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x1fffffffffffff
							},
							message: "must be <= 9007199254740991"
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
					if (data4 < 1 || isNaN(data4)) {
						const err15 = {
							instancePath: instancePath + "/maxTurns",
							schemaPath: "#/properties/maxTurns/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				}
			}
			if (data.maxToolCalls !== void 0) {
				let data5 = data.maxToolCalls;
				if (!(typeof data5 == "number" && !(data5 % 1) && !isNaN(data5) && isFinite(data5))) {
					const err16 = {
						instancePath: instancePath + "/maxToolCalls",
						schemaPath: "#/properties/maxToolCalls/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
				if (typeof data5 == "number" && isFinite(data5)) {
					if (data5 > 0x1fffffffffffff || isNaN(data5)) {
						const err17 = {
							instancePath: instancePath + "/maxToolCalls",
							schemaPath: "#/properties/maxToolCalls/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x1fffffffffffff
							},
							message: "must be <= 9007199254740991"
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
					if (data5 < 1 || isNaN(data5)) {
						const err18 = {
							instancePath: instancePath + "/maxToolCalls",
							schemaPath: "#/properties/maxToolCalls/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
				}
			}
			if (data.maxInputTokens !== void 0) {
				let data6 = data.maxInputTokens;
				if (!(typeof data6 == "number" && !(data6 % 1) && !isNaN(data6) && isFinite(data6))) {
					const err19 = {
						instancePath: instancePath + "/maxInputTokens",
						schemaPath: "#/properties/maxInputTokens/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
				if (typeof data6 == "number" && isFinite(data6)) {
					if (data6 > 0x1fffffffffffff || isNaN(data6)) {
						const err20 = {
							instancePath: instancePath + "/maxInputTokens",
							schemaPath: "#/properties/maxInputTokens/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x1fffffffffffff
							},
							message: "must be <= 9007199254740991"
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
					if (data6 < 1 || isNaN(data6)) {
						const err21 = {
							instancePath: instancePath + "/maxInputTokens",
							schemaPath: "#/properties/maxInputTokens/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					}
				}
			}
			if (data.maxOutputTokens !== void 0) {
				let data7 = data.maxOutputTokens;
				if (!(typeof data7 == "number" && !(data7 % 1) && !isNaN(data7) && isFinite(data7))) {
					const err22 = {
						instancePath: instancePath + "/maxOutputTokens",
						schemaPath: "#/properties/maxOutputTokens/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
				if (typeof data7 == "number" && isFinite(data7)) {
					if (data7 > 0x1fffffffffffff || isNaN(data7)) {
						const err23 = {
							instancePath: instancePath + "/maxOutputTokens",
							schemaPath: "#/properties/maxOutputTokens/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x1fffffffffffff
							},
							message: "must be <= 9007199254740991"
						};
						if (vErrors === null) vErrors = [err23];
						else vErrors.push(err23);
						errors++;
					}
					if (data7 < 1 || isNaN(data7)) {
						const err24 = {
							instancePath: instancePath + "/maxOutputTokens",
							schemaPath: "#/properties/maxOutputTokens/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
				}
			}
			if (data.maxTotalTokens !== void 0) {
				let data8 = data.maxTotalTokens;
				if (!(typeof data8 == "number" && !(data8 % 1) && !isNaN(data8) && isFinite(data8))) {
					const err25 = {
						instancePath: instancePath + "/maxTotalTokens",
						schemaPath: "#/properties/maxTotalTokens/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
				if (typeof data8 == "number" && isFinite(data8)) {
					if (data8 > 0x1fffffffffffff || isNaN(data8)) {
						const err26 = {
							instancePath: instancePath + "/maxTotalTokens",
							schemaPath: "#/properties/maxTotalTokens/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x1fffffffffffff
							},
							message: "must be <= 9007199254740991"
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
					if (data8 < 1 || isNaN(data8)) {
						const err27 = {
							instancePath: instancePath + "/maxTotalTokens",
							schemaPath: "#/properties/maxTotalTokens/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err27];
						else vErrors.push(err27);
						errors++;
					}
				}
			}
			if (data.maxWallTimeSeconds !== void 0) {
				let data9 = data.maxWallTimeSeconds;
				if (!(typeof data9 == "number" && !(data9 % 1) && !isNaN(data9) && isFinite(data9))) {
					const err28 = {
						instancePath: instancePath + "/maxWallTimeSeconds",
						schemaPath: "#/properties/maxWallTimeSeconds/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err28];
					else vErrors.push(err28);
					errors++;
				}
				if (typeof data9 == "number" && isFinite(data9)) {
					if (data9 > 0x1fffffffffffff || isNaN(data9)) {
						const err29 = {
							instancePath: instancePath + "/maxWallTimeSeconds",
							schemaPath: "#/properties/maxWallTimeSeconds/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x1fffffffffffff
							},
							message: "must be <= 9007199254740991"
						};
						if (vErrors === null) vErrors = [err29];
						else vErrors.push(err29);
						errors++;
					}
					if (data9 < 1 || isNaN(data9)) {
						const err30 = {
							instancePath: instancePath + "/maxWallTimeSeconds",
							schemaPath: "#/properties/maxWallTimeSeconds/minimum",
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
			if (data.maxProcessOutputBytes !== void 0) {
				let data10 = data.maxProcessOutputBytes;
				if (!(typeof data10 == "number" && !(data10 % 1) && !isNaN(data10) && isFinite(data10))) {
					const err31 = {
						instancePath: instancePath + "/maxProcessOutputBytes",
						schemaPath: "#/properties/maxProcessOutputBytes/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err31];
					else vErrors.push(err31);
					errors++;
				}
				if (typeof data10 == "number" && isFinite(data10)) {
					if (data10 > 0x1fffffffffffff || isNaN(data10)) {
						const err32 = {
							instancePath: instancePath + "/maxProcessOutputBytes",
							schemaPath: "#/properties/maxProcessOutputBytes/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x1fffffffffffff
							},
							message: "must be <= 9007199254740991"
						};
						if (vErrors === null) vErrors = [err32];
						else vErrors.push(err32);
						errors++;
					}
					if (data10 < 1 || isNaN(data10)) {
						const err33 = {
							instancePath: instancePath + "/maxProcessOutputBytes",
							schemaPath: "#/properties/maxProcessOutputBytes/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err33];
						else vErrors.push(err33);
						errors++;
					}
				}
			}
			if (data.maxArtifactBytes !== void 0) {
				let data11 = data.maxArtifactBytes;
				if (!(typeof data11 == "number" && !(data11 % 1) && !isNaN(data11) && isFinite(data11))) {
					const err34 = {
						instancePath: instancePath + "/maxArtifactBytes",
						schemaPath: "#/properties/maxArtifactBytes/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err34];
					else vErrors.push(err34);
					errors++;
				}
				if (typeof data11 == "number" && isFinite(data11)) {
					if (data11 > 0x1fffffffffffff || isNaN(data11)) {
						const err35 = {
							instancePath: instancePath + "/maxArtifactBytes",
							schemaPath: "#/properties/maxArtifactBytes/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x1fffffffffffff
							},
							message: "must be <= 9007199254740991"
						};
						if (vErrors === null) vErrors = [err35];
						else vErrors.push(err35);
						errors++;
					}
					if (data11 < 1 || isNaN(data11)) {
						const err36 = {
							instancePath: instancePath + "/maxArtifactBytes",
							schemaPath: "#/properties/maxArtifactBytes/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err36];
						else vErrors.push(err36);
						errors++;
					}
				}
			}
			if (data.maxCostMicrousd !== void 0) {
				let data12 = data.maxCostMicrousd;
				if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12) && isFinite(data12))) {
					const err37 = {
						instancePath: instancePath + "/maxCostMicrousd",
						schemaPath: "#/properties/maxCostMicrousd/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err37];
					else vErrors.push(err37);
					errors++;
				}
				if (typeof data12 == "number" && isFinite(data12)) {
					if (data12 > 0x1fffffffffffff || isNaN(data12)) {
						const err38 = {
							instancePath: instancePath + "/maxCostMicrousd",
							schemaPath: "#/properties/maxCostMicrousd/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x1fffffffffffff
							},
							message: "must be <= 9007199254740991"
						};
						if (vErrors === null) vErrors = [err38];
						else vErrors.push(err38);
						errors++;
					}
					if (data12 < 1 || isNaN(data12)) {
						const err39 = {
							instancePath: instancePath + "/maxCostMicrousd",
							schemaPath: "#/properties/maxCostMicrousd/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err39];
						else vErrors.push(err39);
						errors++;
					}
				}
			}
		} else {
			const err40 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err40];
			else vErrors.push(err40);
			errors++;
		}
		validate46.errors = vErrors;
		return errors === 0;
	}
	const pattern17 = /* @__PURE__ */ new RegExp("^[^/]+/.+$", "u");
	function validate48(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (Object.keys(data).length < 1) {
				const err0 = {
					instancePath,
					schemaPath: "#/minProperties",
					keyword: "minProperties",
					params: { limit: 1 },
					message: "must NOT have fewer than 1 properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) {
				const _errs1 = errors;
				if (typeof key0 === "string") {
					if (!pattern17.test(key0)) {
						const err1 = {
							instancePath,
							schemaPath: "#/propertyNames/pattern",
							keyword: "pattern",
							params: { pattern: "^[^/]+/.+$" },
							message: "must match pattern \"^[^/]+/.+$\"",
							propertyName: key0
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
				}
				if (!(_errs1 === errors)) {
					const err2 = {
						instancePath,
						schemaPath: "#/propertyNames",
						keyword: "propertyNames",
						params: { propertyName: key0 },
						message: "property name must be valid"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			for (const key1 in data) {
				let data0 = data[key1];
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
					if (data0.inputMicrousdPerMillionTokens === void 0) {
						const err3 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "inputMicrousdPerMillionTokens" },
							message: "must have required property 'inputMicrousdPerMillionTokens'"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
					if (data0.outputMicrousdPerMillionTokens === void 0) {
						const err4 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "outputMicrousdPerMillionTokens" },
							message: "must have required property 'outputMicrousdPerMillionTokens'"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
					for (const key2 in data0) if (!(key2 === "inputMicrousdPerMillionTokens" || key2 === "outputMicrousdPerMillionTokens" || key2 === "reasoningMicrousdPerMillionTokens" || key2 === "cacheReadMicrousdPerMillionTokens" || key2 === "cacheWriteMicrousdPerMillionTokens")) {
						const err5 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key2 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (data0.inputMicrousdPerMillionTokens !== void 0) {
						let data1 = data0.inputMicrousdPerMillionTokens;
						if (!(typeof data1 == "number" && !(data1 % 1) && !isNaN(data1) && isFinite(data1))) {
							const err6 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputMicrousdPerMillionTokens",
								schemaPath: "#/additionalProperties/properties/inputMicrousdPerMillionTokens/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err6];
							else vErrors.push(err6);
							errors++;
						}
						if (typeof data1 == "number" && isFinite(data1)) {
							if (data1 > 0x1fffffffffffff || isNaN(data1)) {
								const err7 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputMicrousdPerMillionTokens",
									schemaPath: "#/additionalProperties/properties/inputMicrousdPerMillionTokens/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 0x1fffffffffffff
									},
									message: "must be <= 9007199254740991"
								};
								if (vErrors === null) vErrors = [err7];
								else vErrors.push(err7);
								errors++;
							}
							if (data1 < 1 || isNaN(data1)) {
								const err8 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputMicrousdPerMillionTokens",
									schemaPath: "#/additionalProperties/properties/inputMicrousdPerMillionTokens/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									message: "must be >= 1"
								};
								if (vErrors === null) vErrors = [err8];
								else vErrors.push(err8);
								errors++;
							}
						}
					}
					if (data0.outputMicrousdPerMillionTokens !== void 0) {
						let data2 = data0.outputMicrousdPerMillionTokens;
						if (!(typeof data2 == "number" && !(data2 % 1) && !isNaN(data2) && isFinite(data2))) {
							const err9 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/outputMicrousdPerMillionTokens",
								schemaPath: "#/additionalProperties/properties/outputMicrousdPerMillionTokens/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err9];
							else vErrors.push(err9);
							errors++;
						}
						if (typeof data2 == "number" && isFinite(data2)) {
							if (data2 > 0x1fffffffffffff || isNaN(data2)) {
								const err10 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/outputMicrousdPerMillionTokens",
									schemaPath: "#/additionalProperties/properties/outputMicrousdPerMillionTokens/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 0x1fffffffffffff
									},
									message: "must be <= 9007199254740991"
								};
								if (vErrors === null) vErrors = [err10];
								else vErrors.push(err10);
								errors++;
							}
							if (data2 < 1 || isNaN(data2)) {
								const err11 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/outputMicrousdPerMillionTokens",
									schemaPath: "#/additionalProperties/properties/outputMicrousdPerMillionTokens/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									message: "must be >= 1"
								};
								if (vErrors === null) vErrors = [err11];
								else vErrors.push(err11);
								errors++;
							}
						}
					}
					if (data0.reasoningMicrousdPerMillionTokens !== void 0) {
						let data3 = data0.reasoningMicrousdPerMillionTokens;
						if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3))) {
							const err12 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoningMicrousdPerMillionTokens",
								schemaPath: "#/additionalProperties/properties/reasoningMicrousdPerMillionTokens/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
						if (typeof data3 == "number" && isFinite(data3)) {
							if (data3 > 0x1fffffffffffff || isNaN(data3)) {
								const err13 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoningMicrousdPerMillionTokens",
									schemaPath: "#/additionalProperties/properties/reasoningMicrousdPerMillionTokens/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 0x1fffffffffffff
									},
									message: "must be <= 9007199254740991"
								};
								if (vErrors === null) vErrors = [err13];
								else vErrors.push(err13);
								errors++;
							}
							if (data3 < 0 || isNaN(data3)) {
								const err14 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoningMicrousdPerMillionTokens",
									schemaPath: "#/additionalProperties/properties/reasoningMicrousdPerMillionTokens/minimum",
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
						}
					}
					if (data0.cacheReadMicrousdPerMillionTokens !== void 0) {
						let data4 = data0.cacheReadMicrousdPerMillionTokens;
						if (!(typeof data4 == "number" && !(data4 % 1) && !isNaN(data4) && isFinite(data4))) {
							const err15 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/cacheReadMicrousdPerMillionTokens",
								schemaPath: "#/additionalProperties/properties/cacheReadMicrousdPerMillionTokens/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err15];
							else vErrors.push(err15);
							errors++;
						}
						if (typeof data4 == "number" && isFinite(data4)) {
							if (data4 > 0x1fffffffffffff || isNaN(data4)) {
								const err16 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/cacheReadMicrousdPerMillionTokens",
									schemaPath: "#/additionalProperties/properties/cacheReadMicrousdPerMillionTokens/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 0x1fffffffffffff
									},
									message: "must be <= 9007199254740991"
								};
								if (vErrors === null) vErrors = [err16];
								else vErrors.push(err16);
								errors++;
							}
							if (data4 < 0 || isNaN(data4)) {
								const err17 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/cacheReadMicrousdPerMillionTokens",
									schemaPath: "#/additionalProperties/properties/cacheReadMicrousdPerMillionTokens/minimum",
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
						}
					}
					if (data0.cacheWriteMicrousdPerMillionTokens !== void 0) {
						let data5 = data0.cacheWriteMicrousdPerMillionTokens;
						if (!(typeof data5 == "number" && !(data5 % 1) && !isNaN(data5) && isFinite(data5))) {
							const err18 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/cacheWriteMicrousdPerMillionTokens",
								schemaPath: "#/additionalProperties/properties/cacheWriteMicrousdPerMillionTokens/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
						if (typeof data5 == "number" && isFinite(data5)) {
							if (data5 > 0x1fffffffffffff || isNaN(data5)) {
								const err19 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/cacheWriteMicrousdPerMillionTokens",
									schemaPath: "#/additionalProperties/properties/cacheWriteMicrousdPerMillionTokens/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 0x1fffffffffffff
									},
									message: "must be <= 9007199254740991"
								};
								if (vErrors === null) vErrors = [err19];
								else vErrors.push(err19);
								errors++;
							}
							if (data5 < 0 || isNaN(data5)) {
								const err20 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/cacheWriteMicrousdPerMillionTokens",
									schemaPath: "#/additionalProperties/properties/cacheWriteMicrousdPerMillionTokens/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 0
									},
									message: "must be >= 0"
								};
								if (vErrors === null) vErrors = [err20];
								else vErrors.push(err20);
								errors++;
							}
						}
					}
				} else {
					const err21 = {
						instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
			}
		} else {
			const err22 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err22];
			else vErrors.push(err22);
			errors++;
		}
		validate48.errors = vErrors;
		return errors === 0;
	}
	function validate45(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "maxConcurrency" || key0 === "defaultTimeoutSeconds" || key0 === "budgets" || key0 === "pricing")) {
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
			if (data.maxConcurrency !== void 0) {
				let data0 = data.maxConcurrency;
				if (!(typeof data0 == "number" && !(data0 % 1) && !isNaN(data0) && isFinite(data0))) {
					const err1 = {
						instancePath: instancePath + "/maxConcurrency",
						schemaPath: "#/properties/maxConcurrency/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (typeof data0 == "number" && isFinite(data0)) {
					if (data0 > 64 || isNaN(data0)) {
						const err2 = {
							instancePath: instancePath + "/maxConcurrency",
							schemaPath: "#/properties/maxConcurrency/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 64
							},
							message: "must be <= 64"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (data0 < 1 || isNaN(data0)) {
						const err3 = {
							instancePath: instancePath + "/maxConcurrency",
							schemaPath: "#/properties/maxConcurrency/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
			}
			if (data.defaultTimeoutSeconds !== void 0) {
				let data1 = data.defaultTimeoutSeconds;
				if (!(typeof data1 == "number" && !(data1 % 1) && !isNaN(data1) && isFinite(data1))) {
					const err4 = {
						instancePath: instancePath + "/defaultTimeoutSeconds",
						schemaPath: "#/properties/defaultTimeoutSeconds/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (typeof data1 == "number" && isFinite(data1)) {
					if (data1 > 86400 || isNaN(data1)) {
						const err5 = {
							instancePath: instancePath + "/defaultTimeoutSeconds",
							schemaPath: "#/properties/defaultTimeoutSeconds/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 86400
							},
							message: "must be <= 86400"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (data1 < 1 || isNaN(data1)) {
						const err6 = {
							instancePath: instancePath + "/defaultTimeoutSeconds",
							schemaPath: "#/properties/defaultTimeoutSeconds/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
			}
			if (data.budgets !== void 0) {
				if (!validate46(data.budgets, {
					instancePath: instancePath + "/budgets",
					parentData: data,
					parentDataProperty: "budgets",
					rootData
				})) {
					vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
					errors = vErrors.length;
				}
			}
			if (data.pricing !== void 0) {
				let data3 = data.pricing;
				if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
					if (data3.version === void 0) {
						const err7 = {
							instancePath: instancePath + "/pricing",
							schemaPath: "#/properties/pricing/required",
							keyword: "required",
							params: { missingProperty: "version" },
							message: "must have required property 'version'"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
					if (data3.models === void 0) {
						const err8 = {
							instancePath: instancePath + "/pricing",
							schemaPath: "#/properties/pricing/required",
							keyword: "required",
							params: { missingProperty: "models" },
							message: "must have required property 'models'"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					for (const key1 in data3) if (!(key1 === "version" || key1 === "models")) {
						const err9 = {
							instancePath: instancePath + "/pricing",
							schemaPath: "#/properties/pricing/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
					if (data3.version !== void 0) {
						let data4 = data3.version;
						if (typeof data4 === "string") {
							if (func2(data4) < 1) {
								const err10 = {
									instancePath: instancePath + "/pricing/version",
									schemaPath: "#/properties/pricing/properties/version/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err10];
								else vErrors.push(err10);
								errors++;
							}
							if (!pattern0.test(data4)) {
								const err11 = {
									instancePath: instancePath + "/pricing/version",
									schemaPath: "#/properties/pricing/properties/version/pattern",
									keyword: "pattern",
									params: { pattern: "\\S" },
									message: "must match pattern \"\\S\""
								};
								if (vErrors === null) vErrors = [err11];
								else vErrors.push(err11);
								errors++;
							}
						} else {
							const err12 = {
								instancePath: instancePath + "/pricing/version",
								schemaPath: "#/properties/pricing/properties/version/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
					}
					if (data3.models !== void 0) {
						if (!validate48(data3.models, {
							instancePath: instancePath + "/pricing/models",
							parentData: data3,
							parentDataProperty: "models",
							rootData
						})) {
							vErrors = vErrors === null ? validate48.errors : vErrors.concat(validate48.errors);
							errors = vErrors.length;
						}
					}
				} else {
					const err13 = {
						instancePath: instancePath + "/pricing",
						schemaPath: "#/properties/pricing/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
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
		validate45.errors = vErrors;
		return errors === 0;
	}
	const schema21 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"provider": {
				"type": "string",
				"enum": ["sqlite"]
			},
			"namespace": {
				"type": "string",
				"minLength": 1
			},
			"retentionDays": {
				"type": "integer",
				"minimum": 1,
				"maximum": 36500
			},
			"embedding": {
				"type": "object",
				"additionalProperties": false,
				"required": [],
				"properties": {
					"provider": {
						"type": "string",
						"minLength": 1
					},
					"model": {
						"type": "string",
						"minLength": 1
					},
					"dimensions": {
						"type": "integer",
						"minimum": 8,
						"maximum": 4096
					}
				}
			}
		}
	};
	function validate51(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "provider" || key0 === "namespace" || key0 === "retentionDays" || key0 === "embedding")) {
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
			if (data.provider !== void 0) {
				let data0 = data.provider;
				if (typeof data0 !== "string") {
					const err1 = {
						instancePath: instancePath + "/provider",
						schemaPath: "#/properties/provider/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (!(data0 === "sqlite")) {
					const err2 = {
						instancePath: instancePath + "/provider",
						schemaPath: "#/properties/provider/enum",
						keyword: "enum",
						params: { allowedValues: schema21.properties.provider.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.namespace !== void 0) {
				let data1 = data.namespace;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err3 = {
							instancePath: instancePath + "/namespace",
							schemaPath: "#/properties/namespace/minLength",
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
						instancePath: instancePath + "/namespace",
						schemaPath: "#/properties/namespace/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.retentionDays !== void 0) {
				let data2 = data.retentionDays;
				if (!(typeof data2 == "number" && !(data2 % 1) && !isNaN(data2) && isFinite(data2))) {
					const err5 = {
						instancePath: instancePath + "/retentionDays",
						schemaPath: "#/properties/retentionDays/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
				if (typeof data2 == "number" && isFinite(data2)) {
					if (data2 > 36500 || isNaN(data2)) {
						const err6 = {
							instancePath: instancePath + "/retentionDays",
							schemaPath: "#/properties/retentionDays/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 36500
							},
							message: "must be <= 36500"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
					if (data2 < 1 || isNaN(data2)) {
						const err7 = {
							instancePath: instancePath + "/retentionDays",
							schemaPath: "#/properties/retentionDays/minimum",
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
			if (data.embedding !== void 0) {
				let data3 = data.embedding;
				if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
					for (const key1 in data3) if (!(key1 === "provider" || key1 === "model" || key1 === "dimensions")) {
						const err8 = {
							instancePath: instancePath + "/embedding",
							schemaPath: "#/properties/embedding/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					if (data3.provider !== void 0) {
						let data4 = data3.provider;
						if (typeof data4 === "string") {
							if (func2(data4) < 1) {
								const err9 = {
									instancePath: instancePath + "/embedding/provider",
									schemaPath: "#/properties/embedding/properties/provider/minLength",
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
								instancePath: instancePath + "/embedding/provider",
								schemaPath: "#/properties/embedding/properties/provider/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err10];
							else vErrors.push(err10);
							errors++;
						}
					}
					if (data3.model !== void 0) {
						let data5 = data3.model;
						if (typeof data5 === "string") {
							if (func2(data5) < 1) {
								const err11 = {
									instancePath: instancePath + "/embedding/model",
									schemaPath: "#/properties/embedding/properties/model/minLength",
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
								instancePath: instancePath + "/embedding/model",
								schemaPath: "#/properties/embedding/properties/model/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
					}
					if (data3.dimensions !== void 0) {
						let data6 = data3.dimensions;
						if (!(typeof data6 == "number" && !(data6 % 1) && !isNaN(data6) && isFinite(data6))) {
							const err13 = {
								instancePath: instancePath + "/embedding/dimensions",
								schemaPath: "#/properties/embedding/properties/dimensions/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
						if (typeof data6 == "number" && isFinite(data6)) {
							if (data6 > 4096 || isNaN(data6)) {
								const err14 = {
									instancePath: instancePath + "/embedding/dimensions",
									schemaPath: "#/properties/embedding/properties/dimensions/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 4096
									},
									message: "must be <= 4096"
								};
								if (vErrors === null) vErrors = [err14];
								else vErrors.push(err14);
								errors++;
							}
							if (data6 < 8 || isNaN(data6)) {
								const err15 = {
									instancePath: instancePath + "/embedding/dimensions",
									schemaPath: "#/properties/embedding/properties/dimensions/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 8
									},
									message: "must be >= 8"
								};
								if (vErrors === null) vErrors = [err15];
								else vErrors.push(err15);
								errors++;
							}
						}
					}
				} else {
					const err16 = {
						instancePath: instancePath + "/embedding",
						schemaPath: "#/properties/embedding/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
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
	const schema22 = {
		"type": "object",
		"additionalProperties": {
			"type": "object",
			"additionalProperties": false,
			"required": ["kind"],
			"properties": {
				"kind": {
					"type": "string",
					"minLength": 1
				},
				"description": { "type": "string" },
				"with": { "type": "object" },
				"command": {
					"type": "string",
					"minLength": 1
				},
				"args": {
					"type": "array",
					"items": { "type": "string" }
				},
				"cwd": {
					"type": "string",
					"minLength": 1
				},
				"env": {
					"type": "object",
					"additionalProperties": { "$ref": "#/definitions/secret" },
					"propertyNames": { "pattern": "^[A-Za-z_][A-Za-z0-9_]*$" }
				},
				"timeoutSeconds": {
					"type": "integer",
					"minimum": 1,
					"maximum": 86400
				},
				"stdoutLimitBytes": {
					"type": "integer",
					"minimum": 1,
					"maximum": 16777216
				},
				"stderrLimitBytes": {
					"type": "integer",
					"minimum": 1,
					"maximum": 16777216
				},
				"combinedOutputLimitBytes": {
					"type": "integer",
					"minimum": 1,
					"maximum": 16777216
				},
				"isolation": {
					"type": "string",
					"enum": ["process", "container"]
				},
				"container": { "$ref": "#/definitions/field7" },
				"idempotency": {
					"type": "string",
					"enum": [
						"pure",
						"idempotent",
						"keyed",
						"at_most_once",
						"unknown"
					]
				},
				"protocolVersion": {
					"type": "string",
					"enum": ["agentctl.dev/process-extension/v1"]
				},
				"inputSchema": { "type": "object" },
				"outputSchema": { "type": "object" },
				"capabilities": {
					"type": "array",
					"items": {
						"type": "string",
						"minLength": 1
					},
					"uniqueItems": true
				}
			}
		}
	};
	const schema23 = {
		"type": "object",
		"additionalProperties": false,
		"required": ["image"],
		"properties": {
			"image": {
				"type": "string",
				"minLength": 1,
				"pattern": "^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$"
			},
			"runtime": {
				"type": "string",
				"enum": [
					"auto",
					"docker",
					"podman"
				]
			},
			"memoryLimitBytes": {
				"type": "integer",
				"minimum": 16777216,
				"maximum": 0x400000000
			},
			"cpuLimitMillis": {
				"type": "integer",
				"minimum": 1,
				"maximum": 64e3
			},
			"pidsLimit": {
				"type": "integer",
				"minimum": 1,
				"maximum": 4096
			}
		}
	};
	const pattern19 = /* @__PURE__ */ new RegExp("^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$", "u");
	function validate55(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.image === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "image" },
					message: "must have required property 'image'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "image" || key0 === "runtime" || key0 === "memoryLimitBytes" || key0 === "cpuLimitMillis" || key0 === "pidsLimit")) {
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
			if (data.image !== void 0) {
				let data0 = data.image;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err2 = {
							instancePath: instancePath + "/image",
							schemaPath: "#/properties/image/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (!pattern19.test(data0)) {
						const err3 = {
							instancePath: instancePath + "/image",
							schemaPath: "#/properties/image/pattern",
							keyword: "pattern",
							params: { pattern: "^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$" },
							message: "must match pattern \"^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$\""
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/image",
						schemaPath: "#/properties/image/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.runtime !== void 0) {
				let data1 = data.runtime;
				if (typeof data1 !== "string") {
					const err5 = {
						instancePath: instancePath + "/runtime",
						schemaPath: "#/properties/runtime/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
				if (!(data1 === "auto" || data1 === "docker" || data1 === "podman")) {
					const err6 = {
						instancePath: instancePath + "/runtime",
						schemaPath: "#/properties/runtime/enum",
						keyword: "enum",
						params: { allowedValues: schema23.properties.runtime.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.memoryLimitBytes !== void 0) {
				let data2 = data.memoryLimitBytes;
				if (!(typeof data2 == "number" && !(data2 % 1) && !isNaN(data2) && isFinite(data2))) {
					const err7 = {
						instancePath: instancePath + "/memoryLimitBytes",
						schemaPath: "#/properties/memoryLimitBytes/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
				if (typeof data2 == "number" && isFinite(data2)) {
					if (data2 > 0x400000000 || isNaN(data2)) {
						const err8 = {
							instancePath: instancePath + "/memoryLimitBytes",
							schemaPath: "#/properties/memoryLimitBytes/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x400000000
							},
							message: "must be <= 17179869184"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					if (data2 < 16777216 || isNaN(data2)) {
						const err9 = {
							instancePath: instancePath + "/memoryLimitBytes",
							schemaPath: "#/properties/memoryLimitBytes/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 16777216
							},
							message: "must be >= 16777216"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
			}
			if (data.cpuLimitMillis !== void 0) {
				let data3 = data.cpuLimitMillis;
				if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3))) {
					const err10 = {
						instancePath: instancePath + "/cpuLimitMillis",
						schemaPath: "#/properties/cpuLimitMillis/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
				if (typeof data3 == "number" && isFinite(data3)) {
					if (data3 > 64e3 || isNaN(data3)) {
						const err11 = {
							instancePath: instancePath + "/cpuLimitMillis",
							schemaPath: "#/properties/cpuLimitMillis/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 64e3
							},
							message: "must be <= 64000"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
					if (data3 < 1 || isNaN(data3)) {
						const err12 = {
							instancePath: instancePath + "/cpuLimitMillis",
							schemaPath: "#/properties/cpuLimitMillis/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				}
			}
			if (data.pidsLimit !== void 0) {
				let data4 = data.pidsLimit;
				if (!(typeof data4 == "number" && !(data4 % 1) && !isNaN(data4) && isFinite(data4))) {
					const err13 = {
						instancePath: instancePath + "/pidsLimit",
						schemaPath: "#/properties/pidsLimit/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
				if (typeof data4 == "number" && isFinite(data4)) {
					if (data4 > 4096 || isNaN(data4)) {
						const err14 = {
							instancePath: instancePath + "/pidsLimit",
							schemaPath: "#/properties/pidsLimit/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 4096
							},
							message: "must be <= 4096"
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
					if (data4 < 1 || isNaN(data4)) {
						const err15 = {
							instancePath: instancePath + "/pidsLimit",
							schemaPath: "#/properties/pidsLimit/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				}
			}
		} else {
			const err16 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err16];
			else vErrors.push(err16);
			errors++;
		}
		validate55.errors = vErrors;
		return errors === 0;
	}
	function validate53(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				if (data0.kind === void 0) {
					const err0 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "kind" },
						message: "must have required property 'kind'"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				for (const key1 in data0) if (!func3.call(schema22.additionalProperties.properties, key1)) {
					const err1 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						message: "must NOT have additional properties"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (data0.kind !== void 0) {
					let data1 = data0.kind;
					if (typeof data1 === "string") {
						if (func2(data1) < 1) {
							const err2 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/kind",
								schemaPath: "#/additionalProperties/properties/kind/minLength",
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
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/kind",
							schemaPath: "#/additionalProperties/properties/kind/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
				if (data0.description !== void 0) {
					if (typeof data0.description !== "string") {
						const err4 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
							schemaPath: "#/additionalProperties/properties/description/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
				if (data0.with !== void 0) {
					let data3 = data0.with;
					if (!(data3 && typeof data3 == "object" && !Array.isArray(data3))) {
						const err5 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/with",
							schemaPath: "#/additionalProperties/properties/with/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				}
				if (data0.command !== void 0) {
					let data4 = data0.command;
					if (typeof data4 === "string") {
						if (func2(data4) < 1) {
							const err6 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/command",
								schemaPath: "#/additionalProperties/properties/command/minLength",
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
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/command",
							schemaPath: "#/additionalProperties/properties/command/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				}
				if (data0.args !== void 0) {
					let data5 = data0.args;
					if (Array.isArray(data5)) {
						const len0 = data5.length;
						for (let i0 = 0; i0 < len0; i0++) if (typeof data5[i0] !== "string") {
							const err8 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/args/" + i0,
								schemaPath: "#/additionalProperties/properties/args/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err8];
							else vErrors.push(err8);
							errors++;
						}
					} else {
						const err9 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/args",
							schemaPath: "#/additionalProperties/properties/args/type",
							keyword: "type",
							params: { type: "array" },
							message: "must be array"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
				if (data0.cwd !== void 0) {
					let data7 = data0.cwd;
					if (typeof data7 === "string") {
						if (func2(data7) < 1) {
							const err10 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/cwd",
								schemaPath: "#/additionalProperties/properties/cwd/minLength",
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
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/cwd",
							schemaPath: "#/additionalProperties/properties/cwd/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				}
				if (data0.env !== void 0) {
					let data8 = data0.env;
					if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
						for (const key2 in data8) {
							const _errs21 = errors;
							if (typeof key2 === "string") {
								if (!pattern3.test(key2)) {
									const err12 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/env",
										schemaPath: "#/additionalProperties/properties/env/propertyNames/pattern",
										keyword: "pattern",
										params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" },
										message: "must match pattern \"^[A-Za-z_][A-Za-z0-9_]*$\"",
										propertyName: key2
									};
									if (vErrors === null) vErrors = [err12];
									else vErrors.push(err12);
									errors++;
								}
							}
							if (!(_errs21 === errors)) {
								const err13 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/env",
									schemaPath: "#/additionalProperties/properties/env/propertyNames",
									keyword: "propertyNames",
									params: { propertyName: key2 },
									message: "property name must be valid"
								};
								if (vErrors === null) vErrors = [err13];
								else vErrors.push(err13);
								errors++;
							}
						}
						for (const key3 in data8) if (!validate41(data8[key3], {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/env/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
							parentData: data8,
							parentDataProperty: key3,
							rootData
						})) {
							vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
							errors = vErrors.length;
						}
					} else {
						const err14 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/env",
							schemaPath: "#/additionalProperties/properties/env/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
				}
				if (data0.timeoutSeconds !== void 0) {
					let data10 = data0.timeoutSeconds;
					if (!(typeof data10 == "number" && !(data10 % 1) && !isNaN(data10) && isFinite(data10))) {
						const err15 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
							schemaPath: "#/additionalProperties/properties/timeoutSeconds/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
					if (typeof data10 == "number" && isFinite(data10)) {
						if (data10 > 86400 || isNaN(data10)) {
							const err16 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
								schemaPath: "#/additionalProperties/properties/timeoutSeconds/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 86400
								},
								message: "must be <= 86400"
							};
							if (vErrors === null) vErrors = [err16];
							else vErrors.push(err16);
							errors++;
						}
						if (data10 < 1 || isNaN(data10)) {
							const err17 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
								schemaPath: "#/additionalProperties/properties/timeoutSeconds/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								message: "must be >= 1"
							};
							if (vErrors === null) vErrors = [err17];
							else vErrors.push(err17);
							errors++;
						}
					}
				}
				if (data0.stdoutLimitBytes !== void 0) {
					let data11 = data0.stdoutLimitBytes;
					if (!(typeof data11 == "number" && !(data11 % 1) && !isNaN(data11) && isFinite(data11))) {
						const err18 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/stdoutLimitBytes",
							schemaPath: "#/additionalProperties/properties/stdoutLimitBytes/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
					if (typeof data11 == "number" && isFinite(data11)) {
						if (data11 > 16777216 || isNaN(data11)) {
							const err19 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/stdoutLimitBytes",
								schemaPath: "#/additionalProperties/properties/stdoutLimitBytes/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 16777216
								},
								message: "must be <= 16777216"
							};
							if (vErrors === null) vErrors = [err19];
							else vErrors.push(err19);
							errors++;
						}
						if (data11 < 1 || isNaN(data11)) {
							const err20 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/stdoutLimitBytes",
								schemaPath: "#/additionalProperties/properties/stdoutLimitBytes/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								message: "must be >= 1"
							};
							if (vErrors === null) vErrors = [err20];
							else vErrors.push(err20);
							errors++;
						}
					}
				}
				if (data0.stderrLimitBytes !== void 0) {
					let data12 = data0.stderrLimitBytes;
					if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12) && isFinite(data12))) {
						const err21 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/stderrLimitBytes",
							schemaPath: "#/additionalProperties/properties/stderrLimitBytes/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					}
					if (typeof data12 == "number" && isFinite(data12)) {
						if (data12 > 16777216 || isNaN(data12)) {
							const err22 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/stderrLimitBytes",
								schemaPath: "#/additionalProperties/properties/stderrLimitBytes/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 16777216
								},
								message: "must be <= 16777216"
							};
							if (vErrors === null) vErrors = [err22];
							else vErrors.push(err22);
							errors++;
						}
						if (data12 < 1 || isNaN(data12)) {
							const err23 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/stderrLimitBytes",
								schemaPath: "#/additionalProperties/properties/stderrLimitBytes/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								message: "must be >= 1"
							};
							if (vErrors === null) vErrors = [err23];
							else vErrors.push(err23);
							errors++;
						}
					}
				}
				if (data0.combinedOutputLimitBytes !== void 0) {
					let data13 = data0.combinedOutputLimitBytes;
					if (!(typeof data13 == "number" && !(data13 % 1) && !isNaN(data13) && isFinite(data13))) {
						const err24 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/combinedOutputLimitBytes",
							schemaPath: "#/additionalProperties/properties/combinedOutputLimitBytes/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
					if (typeof data13 == "number" && isFinite(data13)) {
						if (data13 > 16777216 || isNaN(data13)) {
							const err25 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/combinedOutputLimitBytes",
								schemaPath: "#/additionalProperties/properties/combinedOutputLimitBytes/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 16777216
								},
								message: "must be <= 16777216"
							};
							if (vErrors === null) vErrors = [err25];
							else vErrors.push(err25);
							errors++;
						}
						if (data13 < 1 || isNaN(data13)) {
							const err26 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/combinedOutputLimitBytes",
								schemaPath: "#/additionalProperties/properties/combinedOutputLimitBytes/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								message: "must be >= 1"
							};
							if (vErrors === null) vErrors = [err26];
							else vErrors.push(err26);
							errors++;
						}
					}
				}
				if (data0.isolation !== void 0) {
					let data14 = data0.isolation;
					if (typeof data14 !== "string") {
						const err27 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/isolation",
							schemaPath: "#/additionalProperties/properties/isolation/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err27];
						else vErrors.push(err27);
						errors++;
					}
					if (!(data14 === "process" || data14 === "container")) {
						const err28 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/isolation",
							schemaPath: "#/additionalProperties/properties/isolation/enum",
							keyword: "enum",
							params: { allowedValues: schema22.additionalProperties.properties.isolation.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err28];
						else vErrors.push(err28);
						errors++;
					}
				}
				if (data0.container !== void 0) {
					if (!validate55(data0.container, {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/container",
						parentData: data0,
						parentDataProperty: "container",
						rootData
					})) {
						vErrors = vErrors === null ? validate55.errors : vErrors.concat(validate55.errors);
						errors = vErrors.length;
					}
				}
				if (data0.idempotency !== void 0) {
					let data16 = data0.idempotency;
					if (typeof data16 !== "string") {
						const err29 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/idempotency",
							schemaPath: "#/additionalProperties/properties/idempotency/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err29];
						else vErrors.push(err29);
						errors++;
					}
					if (!(data16 === "pure" || data16 === "idempotent" || data16 === "keyed" || data16 === "at_most_once" || data16 === "unknown")) {
						const err30 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/idempotency",
							schemaPath: "#/additionalProperties/properties/idempotency/enum",
							keyword: "enum",
							params: { allowedValues: schema22.additionalProperties.properties.idempotency.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err30];
						else vErrors.push(err30);
						errors++;
					}
				}
				if (data0.protocolVersion !== void 0) {
					let data17 = data0.protocolVersion;
					if (typeof data17 !== "string") {
						const err31 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/protocolVersion",
							schemaPath: "#/additionalProperties/properties/protocolVersion/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err31];
						else vErrors.push(err31);
						errors++;
					}
					if (!(data17 === "agentctl.dev/process-extension/v1")) {
						const err32 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/protocolVersion",
							schemaPath: "#/additionalProperties/properties/protocolVersion/enum",
							keyword: "enum",
							params: { allowedValues: schema22.additionalProperties.properties.protocolVersion.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err32];
						else vErrors.push(err32);
						errors++;
					}
				}
				if (data0.inputSchema !== void 0) {
					let data18 = data0.inputSchema;
					if (!(data18 && typeof data18 == "object" && !Array.isArray(data18))) {
						const err33 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputSchema",
							schemaPath: "#/additionalProperties/properties/inputSchema/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err33];
						else vErrors.push(err33);
						errors++;
					}
				}
				if (data0.outputSchema !== void 0) {
					let data19 = data0.outputSchema;
					if (!(data19 && typeof data19 == "object" && !Array.isArray(data19))) {
						const err34 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/outputSchema",
							schemaPath: "#/additionalProperties/properties/outputSchema/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err34];
						else vErrors.push(err34);
						errors++;
					}
				}
				if (data0.capabilities !== void 0) {
					let data20 = data0.capabilities;
					if (Array.isArray(data20)) {
						const len1 = data20.length;
						for (let i1 = 0; i1 < len1; i1++) {
							let data21 = data20[i1];
							if (typeof data21 === "string") {
								if (func2(data21) < 1) {
									const err35 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/capabilities/" + i1,
										schemaPath: "#/additionalProperties/properties/capabilities/items/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err35];
									else vErrors.push(err35);
									errors++;
								}
							} else {
								const err36 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/capabilities/" + i1,
									schemaPath: "#/additionalProperties/properties/capabilities/items/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err36];
								else vErrors.push(err36);
								errors++;
							}
						}
						let i2 = data20.length;
						let j0;
						if (i2 > 1) {
							const indices0 = Object.create(emptyObj0);
							for (; i2--;) {
								let item0 = data20[i2];
								if (typeof item0 !== "string") continue;
								if (typeof indices0[item0] == "number") {
									j0 = indices0[item0];
									const err37 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/capabilities",
										schemaPath: "#/additionalProperties/properties/capabilities/uniqueItems",
										keyword: "uniqueItems",
										params: {
											i: i2,
											j: j0
										},
										message: "must NOT have duplicate items (items ## " + j0 + " and " + i2 + " are identical)"
									};
									if (vErrors === null) vErrors = [err37];
									else vErrors.push(err37);
									errors++;
									break;
								}
								indices0[item0] = i2;
							}
						}
					} else {
						const err38 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/capabilities",
							schemaPath: "#/additionalProperties/properties/capabilities/type",
							keyword: "type",
							params: { type: "array" },
							message: "must be array"
						};
						if (vErrors === null) vErrors = [err38];
						else vErrors.push(err38);
						errors++;
					}
				}
			} else {
				const err39 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object"
				};
				if (vErrors === null) vErrors = [err39];
				else vErrors.push(err39);
				errors++;
			}
		}
		else {
			const err40 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err40];
			else vErrors.push(err40);
			errors++;
		}
		validate53.errors = vErrors;
		return errors === 0;
	}
	const pattern20 = /* @__PURE__ */ new RegExp("^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$", "u");
	function validate58(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				if (data0.version === void 0) {
					const err0 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "version" },
						message: "must have required property 'version'"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				if (data0.inputSchema === void 0) {
					const err1 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "inputSchema" },
						message: "must have required property 'inputSchema'"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (data0.outputSchema === void 0) {
					const err2 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "outputSchema" },
						message: "must have required property 'outputSchema'"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				if (data0.tasks === void 0) {
					const err3 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "tasks" },
						message: "must have required property 'tasks'"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
				for (const key1 in data0) if (!(key1 === "version" || key1 === "inputSchema" || key1 === "outputSchema" || key1 === "inputs" || key1 === "outputs" || key1 === "tasks")) {
					const err4 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						message: "must NOT have additional properties"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (data0.version !== void 0) {
					let data1 = data0.version;
					if (typeof data1 === "string") {
						if (func2(data1) < 1) {
							const err5 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/version",
								schemaPath: "#/additionalProperties/properties/version/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters"
							};
							if (vErrors === null) vErrors = [err5];
							else vErrors.push(err5);
							errors++;
						}
						if (!pattern20.test(data1)) {
							const err6 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/version",
								schemaPath: "#/additionalProperties/properties/version/pattern",
								keyword: "pattern",
								params: { pattern: "^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$" },
								message: "must match pattern \"^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$\""
							};
							if (vErrors === null) vErrors = [err6];
							else vErrors.push(err6);
							errors++;
						}
					} else {
						const err7 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/version",
							schemaPath: "#/additionalProperties/properties/version/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				}
				if (data0.inputSchema !== void 0) {
					let data2 = data0.inputSchema;
					if (!(data2 && typeof data2 == "object" && !Array.isArray(data2))) {
						const err8 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputSchema",
							schemaPath: "#/additionalProperties/properties/inputSchema/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				}
				if (data0.outputSchema !== void 0) {
					let data3 = data0.outputSchema;
					if (!(data3 && typeof data3 == "object" && !Array.isArray(data3))) {
						const err9 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/outputSchema",
							schemaPath: "#/additionalProperties/properties/outputSchema/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
				if (data0.inputs !== void 0) {
					let data4 = data0.inputs;
					if (!(data4 && typeof data4 == "object" && !Array.isArray(data4))) {
						const err10 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputs",
							schemaPath: "#/additionalProperties/properties/inputs/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
				if (data0.outputs !== void 0) {
					let data5 = data0.outputs;
					if (!(data5 && typeof data5 == "object" && !Array.isArray(data5))) {
						const err11 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/outputs",
							schemaPath: "#/additionalProperties/properties/outputs/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				}
				if (data0.tasks !== void 0) {
					let data6 = data0.tasks;
					if (Array.isArray(data6)) {
						if (data6.length < 1) {
							const err12 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tasks",
								schemaPath: "#/additionalProperties/properties/tasks/minItems",
								keyword: "minItems",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 items"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
						const len0 = data6.length;
						for (let i0 = 0; i0 < len0; i0++) {
							let data7 = data6[i0];
							if (!validate23(data7, {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tasks/" + i0,
								parentData: data6,
								parentDataProperty: i0,
								rootData
							})) {
								vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
								errors = vErrors.length;
							}
							if (data7 && typeof data7 == "object" && !Array.isArray(data7)) {
								if (data7.id === void 0) {
									const err13 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tasks/" + i0,
										schemaPath: "#/additionalProperties/properties/tasks/items/required",
										keyword: "required",
										params: { missingProperty: "id" },
										message: "must have required property 'id'"
									};
									if (vErrors === null) vErrors = [err13];
									else vErrors.push(err13);
									errors++;
								}
							} else {
								const err14 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tasks/" + i0,
									schemaPath: "#/additionalProperties/properties/tasks/items/type",
									keyword: "type",
									params: { type: "object" },
									message: "must be object"
								};
								if (vErrors === null) vErrors = [err14];
								else vErrors.push(err14);
								errors++;
							}
						}
					} else {
						const err15 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tasks",
							schemaPath: "#/additionalProperties/properties/tasks/type",
							keyword: "type",
							params: { type: "array" },
							message: "must be array"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				}
			} else {
				const err16 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object"
				};
				if (vErrors === null) vErrors = [err16];
				else vErrors.push(err16);
				errors++;
			}
		}
		else {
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
		validate58.errors = vErrors;
		return errors === 0;
	}
	const schema25 = {
		"type": "object",
		"additionalProperties": {
			"type": "object",
			"additionalProperties": false,
			"required": ["kind"],
			"properties": {
				"kind": {
					"type": "string",
					"enum": [
						"fake",
						"openai",
						"azure_openai",
						"anthropic",
						"google",
						"openai_chat"
					]
				},
				"endpoint": {
					"type": "string",
					"minLength": 1
				},
				"credential": { "$ref": "#/definitions/secret" },
				"apiVersion": {
					"type": "string",
					"minLength": 1
				},
				"headers": {
					"type": "object",
					"additionalProperties": { "$ref": "#/definitions/secret" }
				}
			}
		}
	};
	function validate61(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				if (data0.kind === void 0) {
					const err0 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "kind" },
						message: "must have required property 'kind'"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				for (const key1 in data0) if (!(key1 === "kind" || key1 === "endpoint" || key1 === "credential" || key1 === "apiVersion" || key1 === "headers")) {
					const err1 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						message: "must NOT have additional properties"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (data0.kind !== void 0) {
					let data1 = data0.kind;
					if (typeof data1 !== "string") {
						const err2 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/kind",
							schemaPath: "#/additionalProperties/properties/kind/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (!(data1 === "fake" || data1 === "openai" || data1 === "azure_openai" || data1 === "anthropic" || data1 === "google" || data1 === "openai_chat")) {
						const err3 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/kind",
							schemaPath: "#/additionalProperties/properties/kind/enum",
							keyword: "enum",
							params: { allowedValues: schema25.additionalProperties.properties.kind.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
				if (data0.endpoint !== void 0) {
					let data2 = data0.endpoint;
					if (typeof data2 === "string") {
						if (func2(data2) < 1) {
							const err4 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/endpoint",
								schemaPath: "#/additionalProperties/properties/endpoint/minLength",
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
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/endpoint",
							schemaPath: "#/additionalProperties/properties/endpoint/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				}
				if (data0.credential !== void 0) {
					if (!validate41(data0.credential, {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/credential",
						parentData: data0,
						parentDataProperty: "credential",
						rootData
					})) {
						vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
						errors = vErrors.length;
					}
				}
				if (data0.apiVersion !== void 0) {
					let data4 = data0.apiVersion;
					if (typeof data4 === "string") {
						if (func2(data4) < 1) {
							const err6 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/apiVersion",
								schemaPath: "#/additionalProperties/properties/apiVersion/minLength",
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
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/apiVersion",
							schemaPath: "#/additionalProperties/properties/apiVersion/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				}
				if (data0.headers !== void 0) {
					let data5 = data0.headers;
					if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
						for (const key2 in data5) if (!validate41(data5[key2], {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
							parentData: data5,
							parentDataProperty: key2,
							rootData
						})) {
							vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
							errors = vErrors.length;
						}
					} else {
						const err8 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers",
							schemaPath: "#/additionalProperties/properties/headers/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				}
			} else {
				const err9 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object"
				};
				if (vErrors === null) vErrors = [err9];
				else vErrors.push(err9);
				errors++;
			}
		}
		else {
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
		validate61.errors = vErrors;
		return errors === 0;
	}
	const schema26 = {
		"type": "object",
		"additionalProperties": {
			"type": "object",
			"additionalProperties": false,
			"required": ["provider", "model"],
			"properties": {
				"provider": {
					"type": "string",
					"minLength": 1
				},
				"model": {
					"type": "string",
					"minLength": 1
				},
				"description": { "type": "string" },
				"instructions": {
					"type": "string",
					"minLength": 1
				},
				"instructionsFile": {
					"type": "string",
					"minLength": 1
				},
				"vars": { "type": "object" },
				"varsFiles": {
					"type": "array",
					"items": {
						"type": "string",
						"minLength": 1
					}
				},
				"tools": {
					"type": "array",
					"items": {
						"type": "string",
						"minLength": 1
					},
					"uniqueItems": true
				},
				"maxTurns": {
					"type": "integer",
					"minimum": 1,
					"maximum": 64
				},
				"maxToolCalls": {
					"type": "integer",
					"minimum": 0,
					"maximum": 256
				},
				"maxOutputTokens": {
					"type": "integer",
					"minimum": 1,
					"maximum": 0x1fffffffffffff
				},
				"timeoutSeconds": {
					"type": "integer",
					"minimum": 1,
					"maximum": 86400
				},
				"retry": { "$ref": "#/definitions/retry" },
				"reasoning": {
					"type": "object",
					"additionalProperties": false,
					"required": ["effort"],
					"properties": {
						"effort": {
							"type": "string",
							"enum": [
								"none",
								"low",
								"medium",
								"high",
								"xhigh",
								"max"
							]
						},
						"mode": {
							"type": "string",
							"enum": ["standard", "pro"]
						}
					}
				},
				"structuredOutput": { "type": ["object", "string"] },
				"usageLimit": {
					"type": "object",
					"additionalProperties": false,
					"required": [],
					"properties": {
						"maxInputTokens": {
							"type": "integer",
							"minimum": 1,
							"maximum": 0x1fffffffffffff
						},
						"maxOutputTokens": {
							"type": "integer",
							"minimum": 1,
							"maximum": 0x1fffffffffffff
						},
						"maxCostUsd": {
							"type": "number",
							"exclusiveMinimum": 0
						}
					}
				},
				"stream": { "type": "boolean" },
				"providerOptions": { "type": "object" }
			}
		}
	};
	function validate65(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				if (data0.provider === void 0) {
					const err0 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "provider" },
						message: "must have required property 'provider'"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				if (data0.model === void 0) {
					const err1 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "model" },
						message: "must have required property 'model'"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				for (const key1 in data0) if (!func3.call(schema26.additionalProperties.properties, key1)) {
					const err2 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						message: "must NOT have additional properties"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				if (data0.provider !== void 0) {
					let data1 = data0.provider;
					if (typeof data1 === "string") {
						if (func2(data1) < 1) {
							const err3 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/provider",
								schemaPath: "#/additionalProperties/properties/provider/minLength",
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
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/provider",
							schemaPath: "#/additionalProperties/properties/provider/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
				if (data0.model !== void 0) {
					let data2 = data0.model;
					if (typeof data2 === "string") {
						if (func2(data2) < 1) {
							const err5 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/model",
								schemaPath: "#/additionalProperties/properties/model/minLength",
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
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/model",
							schemaPath: "#/additionalProperties/properties/model/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
				if (data0.description !== void 0) {
					if (typeof data0.description !== "string") {
						const err7 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
							schemaPath: "#/additionalProperties/properties/description/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				}
				if (data0.instructions !== void 0) {
					let data4 = data0.instructions;
					if (typeof data4 === "string") {
						if (func2(data4) < 1) {
							const err8 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/instructions",
								schemaPath: "#/additionalProperties/properties/instructions/minLength",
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
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/instructions",
							schemaPath: "#/additionalProperties/properties/instructions/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
				if (data0.instructionsFile !== void 0) {
					let data5 = data0.instructionsFile;
					if (typeof data5 === "string") {
						if (func2(data5) < 1) {
							const err10 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/instructionsFile",
								schemaPath: "#/additionalProperties/properties/instructionsFile/minLength",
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
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/instructionsFile",
							schemaPath: "#/additionalProperties/properties/instructionsFile/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				}
				if (data0.vars !== void 0) {
					let data6 = data0.vars;
					if (!(data6 && typeof data6 == "object" && !Array.isArray(data6))) {
						const err12 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/vars",
							schemaPath: "#/additionalProperties/properties/vars/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				}
				if (data0.varsFiles !== void 0) {
					let data7 = data0.varsFiles;
					if (Array.isArray(data7)) {
						const len0 = data7.length;
						for (let i0 = 0; i0 < len0; i0++) {
							let data8 = data7[i0];
							if (typeof data8 === "string") {
								if (func2(data8) < 1) {
									const err13 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/varsFiles/" + i0,
										schemaPath: "#/additionalProperties/properties/varsFiles/items/minLength",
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
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/varsFiles/" + i0,
									schemaPath: "#/additionalProperties/properties/varsFiles/items/type",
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
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/varsFiles",
							schemaPath: "#/additionalProperties/properties/varsFiles/type",
							keyword: "type",
							params: { type: "array" },
							message: "must be array"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				}
				if (data0.tools !== void 0) {
					let data9 = data0.tools;
					if (Array.isArray(data9)) {
						const len1 = data9.length;
						for (let i1 = 0; i1 < len1; i1++) {
							let data10 = data9[i1];
							if (typeof data10 === "string") {
								if (func2(data10) < 1) {
									const err16 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tools/" + i1,
										schemaPath: "#/additionalProperties/properties/tools/items/minLength",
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
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tools/" + i1,
									schemaPath: "#/additionalProperties/properties/tools/items/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err17];
								else vErrors.push(err17);
								errors++;
							}
						}
						let i2 = data9.length;
						let j0;
						if (i2 > 1) {
							const indices0 = Object.create(emptyObj0);
							for (; i2--;) {
								let item0 = data9[i2];
								if (typeof item0 !== "string") continue;
								if (typeof indices0[item0] == "number") {
									j0 = indices0[item0];
									const err18 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tools",
										schemaPath: "#/additionalProperties/properties/tools/uniqueItems",
										keyword: "uniqueItems",
										params: {
											i: i2,
											j: j0
										},
										message: "must NOT have duplicate items (items ## " + j0 + " and " + i2 + " are identical)"
									};
									if (vErrors === null) vErrors = [err18];
									else vErrors.push(err18);
									errors++;
									break;
								}
								indices0[item0] = i2;
							}
						}
					} else {
						const err19 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/tools",
							schemaPath: "#/additionalProperties/properties/tools/type",
							keyword: "type",
							params: { type: "array" },
							message: "must be array"
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				}
				if (data0.maxTurns !== void 0) {
					let data11 = data0.maxTurns;
					if (!(typeof data11 == "number" && !(data11 % 1) && !isNaN(data11) && isFinite(data11))) {
						const err20 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxTurns",
							schemaPath: "#/additionalProperties/properties/maxTurns/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
					if (typeof data11 == "number" && isFinite(data11)) {
						if (data11 > 64 || isNaN(data11)) {
							const err21 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxTurns",
								schemaPath: "#/additionalProperties/properties/maxTurns/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 64
								},
								message: "must be <= 64"
							};
							if (vErrors === null) vErrors = [err21];
							else vErrors.push(err21);
							errors++;
						}
						if (data11 < 1 || isNaN(data11)) {
							const err22 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxTurns",
								schemaPath: "#/additionalProperties/properties/maxTurns/minimum",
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
				if (data0.maxToolCalls !== void 0) {
					let data12 = data0.maxToolCalls;
					if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12) && isFinite(data12))) {
						const err23 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxToolCalls",
							schemaPath: "#/additionalProperties/properties/maxToolCalls/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err23];
						else vErrors.push(err23);
						errors++;
					}
					if (typeof data12 == "number" && isFinite(data12)) {
						if (data12 > 256 || isNaN(data12)) {
							const err24 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxToolCalls",
								schemaPath: "#/additionalProperties/properties/maxToolCalls/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 256
								},
								message: "must be <= 256"
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
						}
						if (data12 < 0 || isNaN(data12)) {
							const err25 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxToolCalls",
								schemaPath: "#/additionalProperties/properties/maxToolCalls/minimum",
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
					}
				}
				if (data0.maxOutputTokens !== void 0) {
					let data13 = data0.maxOutputTokens;
					if (!(typeof data13 == "number" && !(data13 % 1) && !isNaN(data13) && isFinite(data13))) {
						const err26 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxOutputTokens",
							schemaPath: "#/additionalProperties/properties/maxOutputTokens/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
					if (typeof data13 == "number" && isFinite(data13)) {
						if (data13 > 0x1fffffffffffff || isNaN(data13)) {
							const err27 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxOutputTokens",
								schemaPath: "#/additionalProperties/properties/maxOutputTokens/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 0x1fffffffffffff
								},
								message: "must be <= 9007199254740991"
							};
							if (vErrors === null) vErrors = [err27];
							else vErrors.push(err27);
							errors++;
						}
						if (data13 < 1 || isNaN(data13)) {
							const err28 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxOutputTokens",
								schemaPath: "#/additionalProperties/properties/maxOutputTokens/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								message: "must be >= 1"
							};
							if (vErrors === null) vErrors = [err28];
							else vErrors.push(err28);
							errors++;
						}
					}
				}
				if (data0.timeoutSeconds !== void 0) {
					let data14 = data0.timeoutSeconds;
					if (!(typeof data14 == "number" && !(data14 % 1) && !isNaN(data14) && isFinite(data14))) {
						const err29 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
							schemaPath: "#/additionalProperties/properties/timeoutSeconds/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err29];
						else vErrors.push(err29);
						errors++;
					}
					if (typeof data14 == "number" && isFinite(data14)) {
						if (data14 > 86400 || isNaN(data14)) {
							const err30 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
								schemaPath: "#/additionalProperties/properties/timeoutSeconds/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 86400
								},
								message: "must be <= 86400"
							};
							if (vErrors === null) vErrors = [err30];
							else vErrors.push(err30);
							errors++;
						}
						if (data14 < 1 || isNaN(data14)) {
							const err31 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
								schemaPath: "#/additionalProperties/properties/timeoutSeconds/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								message: "must be >= 1"
							};
							if (vErrors === null) vErrors = [err31];
							else vErrors.push(err31);
							errors++;
						}
					}
				}
				if (data0.retry !== void 0) {
					if (!validate24(data0.retry, {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/retry",
						parentData: data0,
						parentDataProperty: "retry",
						rootData
					})) {
						vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
						errors = vErrors.length;
					}
				}
				if (data0.reasoning !== void 0) {
					let data16 = data0.reasoning;
					if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
						if (data16.effort === void 0) {
							const err32 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoning",
								schemaPath: "#/additionalProperties/properties/reasoning/required",
								keyword: "required",
								params: { missingProperty: "effort" },
								message: "must have required property 'effort'"
							};
							if (vErrors === null) vErrors = [err32];
							else vErrors.push(err32);
							errors++;
						}
						for (const key2 in data16) if (!(key2 === "effort" || key2 === "mode")) {
							const err33 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoning",
								schemaPath: "#/additionalProperties/properties/reasoning/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key2 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err33];
							else vErrors.push(err33);
							errors++;
						}
						if (data16.effort !== void 0) {
							let data17 = data16.effort;
							if (typeof data17 !== "string") {
								const err34 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoning/effort",
									schemaPath: "#/additionalProperties/properties/reasoning/properties/effort/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err34];
								else vErrors.push(err34);
								errors++;
							}
							if (!(data17 === "none" || data17 === "low" || data17 === "medium" || data17 === "high" || data17 === "xhigh" || data17 === "max")) {
								const err35 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoning/effort",
									schemaPath: "#/additionalProperties/properties/reasoning/properties/effort/enum",
									keyword: "enum",
									params: { allowedValues: schema26.additionalProperties.properties.reasoning.properties.effort.enum },
									message: "must be equal to one of the allowed values"
								};
								if (vErrors === null) vErrors = [err35];
								else vErrors.push(err35);
								errors++;
							}
						}
						if (data16.mode !== void 0) {
							let data18 = data16.mode;
							if (typeof data18 !== "string") {
								const err36 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoning/mode",
									schemaPath: "#/additionalProperties/properties/reasoning/properties/mode/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err36];
								else vErrors.push(err36);
								errors++;
							}
							if (!(data18 === "standard" || data18 === "pro")) {
								const err37 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoning/mode",
									schemaPath: "#/additionalProperties/properties/reasoning/properties/mode/enum",
									keyword: "enum",
									params: { allowedValues: schema26.additionalProperties.properties.reasoning.properties.mode.enum },
									message: "must be equal to one of the allowed values"
								};
								if (vErrors === null) vErrors = [err37];
								else vErrors.push(err37);
								errors++;
							}
						}
					} else {
						const err38 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/reasoning",
							schemaPath: "#/additionalProperties/properties/reasoning/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err38];
						else vErrors.push(err38);
						errors++;
					}
				}
				if (data0.structuredOutput !== void 0) {
					let data19 = data0.structuredOutput;
					if (!(data19 && typeof data19 == "object" && !Array.isArray(data19)) && typeof data19 !== "string") {
						const err39 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/structuredOutput",
							schemaPath: "#/additionalProperties/properties/structuredOutput/type",
							keyword: "type",
							params: { type: schema26.additionalProperties.properties.structuredOutput.type },
							message: "must be object,string"
						};
						if (vErrors === null) vErrors = [err39];
						else vErrors.push(err39);
						errors++;
					}
				}
				if (data0.usageLimit !== void 0) {
					let data20 = data0.usageLimit;
					if (data20 && typeof data20 == "object" && !Array.isArray(data20)) {
						for (const key3 in data20) if (!(key3 === "maxInputTokens" || key3 === "maxOutputTokens" || key3 === "maxCostUsd")) {
							const err40 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit",
								schemaPath: "#/additionalProperties/properties/usageLimit/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key3 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err40];
							else vErrors.push(err40);
							errors++;
						}
						if (data20.maxInputTokens !== void 0) {
							let data21 = data20.maxInputTokens;
							if (!(typeof data21 == "number" && !(data21 % 1) && !isNaN(data21) && isFinite(data21))) {
								const err41 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit/maxInputTokens",
									schemaPath: "#/additionalProperties/properties/usageLimit/properties/maxInputTokens/type",
									keyword: "type",
									params: { type: "integer" },
									message: "must be integer"
								};
								if (vErrors === null) vErrors = [err41];
								else vErrors.push(err41);
								errors++;
							}
							if (typeof data21 == "number" && isFinite(data21)) {
								if (data21 > 0x1fffffffffffff || isNaN(data21)) {
									const err42 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit/maxInputTokens",
										schemaPath: "#/additionalProperties/properties/usageLimit/properties/maxInputTokens/maximum",
										keyword: "maximum",
										params: {
											comparison: "<=",
											limit: 0x1fffffffffffff
										},
										message: "must be <= 9007199254740991"
									};
									if (vErrors === null) vErrors = [err42];
									else vErrors.push(err42);
									errors++;
								}
								if (data21 < 1 || isNaN(data21)) {
									const err43 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit/maxInputTokens",
										schemaPath: "#/additionalProperties/properties/usageLimit/properties/maxInputTokens/minimum",
										keyword: "minimum",
										params: {
											comparison: ">=",
											limit: 1
										},
										message: "must be >= 1"
									};
									if (vErrors === null) vErrors = [err43];
									else vErrors.push(err43);
									errors++;
								}
							}
						}
						if (data20.maxOutputTokens !== void 0) {
							let data22 = data20.maxOutputTokens;
							if (!(typeof data22 == "number" && !(data22 % 1) && !isNaN(data22) && isFinite(data22))) {
								const err44 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit/maxOutputTokens",
									schemaPath: "#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/type",
									keyword: "type",
									params: { type: "integer" },
									message: "must be integer"
								};
								if (vErrors === null) vErrors = [err44];
								else vErrors.push(err44);
								errors++;
							}
							if (typeof data22 == "number" && isFinite(data22)) {
								if (data22 > 0x1fffffffffffff || isNaN(data22)) {
									const err45 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit/maxOutputTokens",
										schemaPath: "#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/maximum",
										keyword: "maximum",
										params: {
											comparison: "<=",
											limit: 0x1fffffffffffff
										},
										message: "must be <= 9007199254740991"
									};
									if (vErrors === null) vErrors = [err45];
									else vErrors.push(err45);
									errors++;
								}
								if (data22 < 1 || isNaN(data22)) {
									const err46 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit/maxOutputTokens",
										schemaPath: "#/additionalProperties/properties/usageLimit/properties/maxOutputTokens/minimum",
										keyword: "minimum",
										params: {
											comparison: ">=",
											limit: 1
										},
										message: "must be >= 1"
									};
									if (vErrors === null) vErrors = [err46];
									else vErrors.push(err46);
									errors++;
								}
							}
						}
						if (data20.maxCostUsd !== void 0) {
							let data23 = data20.maxCostUsd;
							if (typeof data23 == "number" && isFinite(data23)) {
								if (data23 <= 0 || isNaN(data23)) {
									const err47 = {
										instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit/maxCostUsd",
										schemaPath: "#/additionalProperties/properties/usageLimit/properties/maxCostUsd/exclusiveMinimum",
										keyword: "exclusiveMinimum",
										params: {
											comparison: ">",
											limit: 0
										},
										message: "must be > 0"
									};
									if (vErrors === null) vErrors = [err47];
									else vErrors.push(err47);
									errors++;
								}
							} else {
								const err48 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit/maxCostUsd",
									schemaPath: "#/additionalProperties/properties/usageLimit/properties/maxCostUsd/type",
									keyword: "type",
									params: { type: "number" },
									message: "must be number"
								};
								if (vErrors === null) vErrors = [err48];
								else vErrors.push(err48);
								errors++;
							}
						}
					} else {
						const err49 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/usageLimit",
							schemaPath: "#/additionalProperties/properties/usageLimit/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err49];
						else vErrors.push(err49);
						errors++;
					}
				}
				if (data0.stream !== void 0) {
					if (typeof data0.stream !== "boolean") {
						const err50 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/stream",
							schemaPath: "#/additionalProperties/properties/stream/type",
							keyword: "type",
							params: { type: "boolean" },
							message: "must be boolean"
						};
						if (vErrors === null) vErrors = [err50];
						else vErrors.push(err50);
						errors++;
					}
				}
				if (data0.providerOptions !== void 0) {
					let data25 = data0.providerOptions;
					if (!(data25 && typeof data25 == "object" && !Array.isArray(data25))) {
						const err51 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/providerOptions",
							schemaPath: "#/additionalProperties/properties/providerOptions/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err51];
						else vErrors.push(err51);
						errors++;
					}
				}
			} else {
				const err52 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object"
				};
				if (vErrors === null) vErrors = [err52];
				else vErrors.push(err52);
				errors++;
			}
		}
		else {
			const err53 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err53];
			else vErrors.push(err53);
			errors++;
		}
		validate65.errors = vErrors;
		return errors === 0;
	}
	const schema27 = {
		"type": "object",
		"additionalProperties": {
			"type": "object",
			"additionalProperties": false,
			"required": [
				"kind",
				"description",
				"inputSchema",
				"outputSchema",
				"capability",
				"risk",
				"effectClass",
				"idempotency",
				"retrySafe",
				"timeoutSeconds"
			],
			"properties": {
				"kind": {
					"type": "string",
					"enum": [
						"builtin.echo",
						"builtin.workspace.read",
						"builtin.workspace.write"
					]
				},
				"description": {
					"type": "string",
					"minLength": 1
				},
				"inputSchema": { "type": "object" },
				"outputSchema": { "type": "object" },
				"capability": {
					"type": "string",
					"minLength": 1
				},
				"risk": {
					"type": "string",
					"enum": [
						"low",
						"medium",
						"high",
						"critical"
					]
				},
				"effectClass": {
					"type": "string",
					"enum": [
						"pure",
						"internal_state",
						"observe",
						"workspace_mutate",
						"external_mutate",
						"process_execution",
						"network",
						"model",
						"remote_agent"
					]
				},
				"idempotency": {
					"type": "string",
					"enum": [
						"pure",
						"idempotent",
						"keyed",
						"at_most_once",
						"unknown"
					]
				},
				"retrySafe": { "type": "boolean" },
				"timeoutSeconds": {
					"type": "integer",
					"minimum": 1,
					"maximum": 86400
				},
				"approval": {
					"type": "string",
					"enum": [
						"policy",
						"never",
						"always"
					]
				},
				"secrets": {
					"type": "array",
					"items": {},
					"maxItems": 0
				},
				"network": {
					"type": "array",
					"items": {},
					"maxItems": 0
				}
			}
		},
		"propertyNames": { "pattern": "^[A-Za-z][A-Za-z0-9_-]*$" }
	};
	function validate68(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) {
				const _errs1 = errors;
				if (typeof key0 === "string") {
					if (!pattern1.test(key0)) {
						const err0 = {
							instancePath,
							schemaPath: "#/propertyNames/pattern",
							keyword: "pattern",
							params: { pattern: "^[A-Za-z][A-Za-z0-9_-]*$" },
							message: "must match pattern \"^[A-Za-z][A-Za-z0-9_-]*$\"",
							propertyName: key0
						};
						if (vErrors === null) vErrors = [err0];
						else vErrors.push(err0);
						errors++;
					}
				}
				if (!(_errs1 === errors)) {
					const err1 = {
						instancePath,
						schemaPath: "#/propertyNames",
						keyword: "propertyNames",
						params: { propertyName: key0 },
						message: "property name must be valid"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			for (const key1 in data) {
				let data0 = data[key1];
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
					if (data0.kind === void 0) {
						const err2 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "kind" },
							message: "must have required property 'kind'"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (data0.description === void 0) {
						const err3 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "description" },
							message: "must have required property 'description'"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
					if (data0.inputSchema === void 0) {
						const err4 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "inputSchema" },
							message: "must have required property 'inputSchema'"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
					if (data0.outputSchema === void 0) {
						const err5 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "outputSchema" },
							message: "must have required property 'outputSchema'"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (data0.capability === void 0) {
						const err6 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "capability" },
							message: "must have required property 'capability'"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
					if (data0.risk === void 0) {
						const err7 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "risk" },
							message: "must have required property 'risk'"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
					if (data0.effectClass === void 0) {
						const err8 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "effectClass" },
							message: "must have required property 'effectClass'"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					if (data0.idempotency === void 0) {
						const err9 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "idempotency" },
							message: "must have required property 'idempotency'"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
					if (data0.retrySafe === void 0) {
						const err10 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "retrySafe" },
							message: "must have required property 'retrySafe'"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
					if (data0.timeoutSeconds === void 0) {
						const err11 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "timeoutSeconds" },
							message: "must have required property 'timeoutSeconds'"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
					for (const key2 in data0) if (!func3.call(schema27.additionalProperties.properties, key2)) {
						const err12 = {
							instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key2 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
					if (data0.kind !== void 0) {
						let data1 = data0.kind;
						if (typeof data1 !== "string") {
							const err13 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/kind",
								schemaPath: "#/additionalProperties/properties/kind/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
						if (!(data1 === "builtin.echo" || data1 === "builtin.workspace.read" || data1 === "builtin.workspace.write")) {
							const err14 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/kind",
								schemaPath: "#/additionalProperties/properties/kind/enum",
								keyword: "enum",
								params: { allowedValues: schema27.additionalProperties.properties.kind.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
						}
					}
					if (data0.description !== void 0) {
						let data2 = data0.description;
						if (typeof data2 === "string") {
							if (func2(data2) < 1) {
								const err15 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
									schemaPath: "#/additionalProperties/properties/description/minLength",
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
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
								schemaPath: "#/additionalProperties/properties/description/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err16];
							else vErrors.push(err16);
							errors++;
						}
					}
					if (data0.inputSchema !== void 0) {
						let data3 = data0.inputSchema;
						if (!(data3 && typeof data3 == "object" && !Array.isArray(data3))) {
							const err17 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/inputSchema",
								schemaPath: "#/additionalProperties/properties/inputSchema/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err17];
							else vErrors.push(err17);
							errors++;
						}
					}
					if (data0.outputSchema !== void 0) {
						let data4 = data0.outputSchema;
						if (!(data4 && typeof data4 == "object" && !Array.isArray(data4))) {
							const err18 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/outputSchema",
								schemaPath: "#/additionalProperties/properties/outputSchema/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
					}
					if (data0.capability !== void 0) {
						let data5 = data0.capability;
						if (typeof data5 === "string") {
							if (func2(data5) < 1) {
								const err19 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/capability",
									schemaPath: "#/additionalProperties/properties/capability/minLength",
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
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/capability",
								schemaPath: "#/additionalProperties/properties/capability/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err20];
							else vErrors.push(err20);
							errors++;
						}
					}
					if (data0.risk !== void 0) {
						let data6 = data0.risk;
						if (typeof data6 !== "string") {
							const err21 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/risk",
								schemaPath: "#/additionalProperties/properties/risk/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err21];
							else vErrors.push(err21);
							errors++;
						}
						if (!(data6 === "low" || data6 === "medium" || data6 === "high" || data6 === "critical")) {
							const err22 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/risk",
								schemaPath: "#/additionalProperties/properties/risk/enum",
								keyword: "enum",
								params: { allowedValues: schema27.additionalProperties.properties.risk.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err22];
							else vErrors.push(err22);
							errors++;
						}
					}
					if (data0.effectClass !== void 0) {
						let data7 = data0.effectClass;
						if (typeof data7 !== "string") {
							const err23 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/effectClass",
								schemaPath: "#/additionalProperties/properties/effectClass/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err23];
							else vErrors.push(err23);
							errors++;
						}
						if (!(data7 === "pure" || data7 === "internal_state" || data7 === "observe" || data7 === "workspace_mutate" || data7 === "external_mutate" || data7 === "process_execution" || data7 === "network" || data7 === "model" || data7 === "remote_agent")) {
							const err24 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/effectClass",
								schemaPath: "#/additionalProperties/properties/effectClass/enum",
								keyword: "enum",
								params: { allowedValues: schema27.additionalProperties.properties.effectClass.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
						}
					}
					if (data0.idempotency !== void 0) {
						let data8 = data0.idempotency;
						if (typeof data8 !== "string") {
							const err25 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/idempotency",
								schemaPath: "#/additionalProperties/properties/idempotency/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err25];
							else vErrors.push(err25);
							errors++;
						}
						if (!(data8 === "pure" || data8 === "idempotent" || data8 === "keyed" || data8 === "at_most_once" || data8 === "unknown")) {
							const err26 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/idempotency",
								schemaPath: "#/additionalProperties/properties/idempotency/enum",
								keyword: "enum",
								params: { allowedValues: schema27.additionalProperties.properties.idempotency.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err26];
							else vErrors.push(err26);
							errors++;
						}
					}
					if (data0.retrySafe !== void 0) {
						if (typeof data0.retrySafe !== "boolean") {
							const err27 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/retrySafe",
								schemaPath: "#/additionalProperties/properties/retrySafe/type",
								keyword: "type",
								params: { type: "boolean" },
								message: "must be boolean"
							};
							if (vErrors === null) vErrors = [err27];
							else vErrors.push(err27);
							errors++;
						}
					}
					if (data0.timeoutSeconds !== void 0) {
						let data10 = data0.timeoutSeconds;
						if (!(typeof data10 == "number" && !(data10 % 1) && !isNaN(data10) && isFinite(data10))) {
							const err28 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
								schemaPath: "#/additionalProperties/properties/timeoutSeconds/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err28];
							else vErrors.push(err28);
							errors++;
						}
						if (typeof data10 == "number" && isFinite(data10)) {
							if (data10 > 86400 || isNaN(data10)) {
								const err29 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
									schemaPath: "#/additionalProperties/properties/timeoutSeconds/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 86400
									},
									message: "must be <= 86400"
								};
								if (vErrors === null) vErrors = [err29];
								else vErrors.push(err29);
								errors++;
							}
							if (data10 < 1 || isNaN(data10)) {
								const err30 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
									schemaPath: "#/additionalProperties/properties/timeoutSeconds/minimum",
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
					if (data0.approval !== void 0) {
						let data11 = data0.approval;
						if (typeof data11 !== "string") {
							const err31 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/approval",
								schemaPath: "#/additionalProperties/properties/approval/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err31];
							else vErrors.push(err31);
							errors++;
						}
						if (!(data11 === "policy" || data11 === "never" || data11 === "always")) {
							const err32 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/approval",
								schemaPath: "#/additionalProperties/properties/approval/enum",
								keyword: "enum",
								params: { allowedValues: schema27.additionalProperties.properties.approval.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err32];
							else vErrors.push(err32);
							errors++;
						}
					}
					if (data0.secrets !== void 0) {
						let data12 = data0.secrets;
						if (Array.isArray(data12)) {
							if (data12.length > 0) {
								const err33 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/secrets",
									schemaPath: "#/additionalProperties/properties/secrets/maxItems",
									keyword: "maxItems",
									params: { limit: 0 },
									message: "must NOT have more than 0 items"
								};
								if (vErrors === null) vErrors = [err33];
								else vErrors.push(err33);
								errors++;
							}
						} else {
							const err34 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/secrets",
								schemaPath: "#/additionalProperties/properties/secrets/type",
								keyword: "type",
								params: { type: "array" },
								message: "must be array"
							};
							if (vErrors === null) vErrors = [err34];
							else vErrors.push(err34);
							errors++;
						}
					}
					if (data0.network !== void 0) {
						let data13 = data0.network;
						if (Array.isArray(data13)) {
							if (data13.length > 0) {
								const err35 = {
									instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/network",
									schemaPath: "#/additionalProperties/properties/network/maxItems",
									keyword: "maxItems",
									params: { limit: 0 },
									message: "must NOT have more than 0 items"
								};
								if (vErrors === null) vErrors = [err35];
								else vErrors.push(err35);
								errors++;
							}
						} else {
							const err36 = {
								instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/network",
								schemaPath: "#/additionalProperties/properties/network/type",
								keyword: "type",
								params: { type: "array" },
								message: "must be array"
							};
							if (vErrors === null) vErrors = [err36];
							else vErrors.push(err36);
							errors++;
						}
					}
				} else {
					const err37 = {
						instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err37];
					else vErrors.push(err37);
					errors++;
				}
			}
		} else {
			const err38 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err38];
			else vErrors.push(err38);
			errors++;
		}
		validate68.errors = vErrors;
		return errors === 0;
	}
	function validate71(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				if (data0.cardUrl === void 0) {
					const err0 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/required",
						keyword: "required",
						params: { missingProperty: "cardUrl" },
						message: "must have required property 'cardUrl'"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				for (const key1 in data0) if (!(key1 === "cardUrl" || key1 === "headers" || key1 === "timeoutSeconds" || key1 === "maxPolls" || key1 === "pollIntervalMs" || key1 === "protocolVersion")) {
					const err1 = {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						message: "must NOT have additional properties"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (data0.cardUrl !== void 0) {
					let data1 = data0.cardUrl;
					if (typeof data1 === "string") {
						if (func2(data1) < 1) {
							const err2 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/cardUrl",
								schemaPath: "#/additionalProperties/properties/cardUrl/minLength",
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
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/cardUrl",
							schemaPath: "#/additionalProperties/properties/cardUrl/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
				if (data0.headers !== void 0) {
					let data2 = data0.headers;
					if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
						for (const key2 in data2) if (!validate41(data2[key2], {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
							parentData: data2,
							parentDataProperty: key2,
							rootData
						})) {
							vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
							errors = vErrors.length;
						}
					} else {
						const err4 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers",
							schemaPath: "#/additionalProperties/properties/headers/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
				if (data0.timeoutSeconds !== void 0) {
					let data4 = data0.timeoutSeconds;
					if (!(typeof data4 == "number" && !(data4 % 1) && !isNaN(data4) && isFinite(data4))) {
						const err5 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
							schemaPath: "#/additionalProperties/properties/timeoutSeconds/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (typeof data4 == "number" && isFinite(data4)) {
						if (data4 > 86400 || isNaN(data4)) {
							const err6 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
								schemaPath: "#/additionalProperties/properties/timeoutSeconds/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 86400
								},
								message: "must be <= 86400"
							};
							if (vErrors === null) vErrors = [err6];
							else vErrors.push(err6);
							errors++;
						}
						if (data4 < 1 || isNaN(data4)) {
							const err7 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
								schemaPath: "#/additionalProperties/properties/timeoutSeconds/minimum",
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
				if (data0.maxPolls !== void 0) {
					let data5 = data0.maxPolls;
					if (!(typeof data5 == "number" && !(data5 % 1) && !isNaN(data5) && isFinite(data5))) {
						const err8 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxPolls",
							schemaPath: "#/additionalProperties/properties/maxPolls/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					if (typeof data5 == "number" && isFinite(data5)) {
						if (data5 > 1e3 || isNaN(data5)) {
							const err9 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxPolls",
								schemaPath: "#/additionalProperties/properties/maxPolls/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 1e3
								},
								message: "must be <= 1000"
							};
							if (vErrors === null) vErrors = [err9];
							else vErrors.push(err9);
							errors++;
						}
						if (data5 < 1 || isNaN(data5)) {
							const err10 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/maxPolls",
								schemaPath: "#/additionalProperties/properties/maxPolls/minimum",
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
				if (data0.pollIntervalMs !== void 0) {
					let data6 = data0.pollIntervalMs;
					if (!(typeof data6 == "number" && !(data6 % 1) && !isNaN(data6) && isFinite(data6))) {
						const err11 = {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/pollIntervalMs",
							schemaPath: "#/additionalProperties/properties/pollIntervalMs/type",
							keyword: "type",
							params: { type: "integer" },
							message: "must be integer"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
					if (typeof data6 == "number" && isFinite(data6)) {
						if (data6 > 6e4 || isNaN(data6)) {
							const err12 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/pollIntervalMs",
								schemaPath: "#/additionalProperties/properties/pollIntervalMs/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 6e4
								},
								message: "must be <= 60000"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
						if (data6 < 1 || isNaN(data6)) {
							const err13 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/pollIntervalMs",
								schemaPath: "#/additionalProperties/properties/pollIntervalMs/minimum",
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
				if (data0.protocolVersion !== void 0) {
					let data7 = data0.protocolVersion;
					if (typeof data7 === "string") {
						if (func2(data7) < 1) {
							const err14 = {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/protocolVersion",
								schemaPath: "#/additionalProperties/properties/protocolVersion/minLength",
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
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/protocolVersion",
							schemaPath: "#/additionalProperties/properties/protocolVersion/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				}
			} else {
				const err16 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object"
				};
				if (vErrors === null) vErrors = [err16];
				else vErrors.push(err16);
				errors++;
			}
		}
		else {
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
		validate71.errors = vErrors;
		return errors === 0;
	}
	const pattern22 = /* @__PURE__ */ new RegExp("^[\\w-]+(?:\\.[\\w-]+)+$", "u");
	const pattern23 = /* @__PURE__ */ new RegExp("^[0-9a-fA-F]{40}$", "u");
	const pattern24 = /* @__PURE__ */ new RegExp("^sha256:[0-9a-f]{64}$", "u");
	function validate74(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
					if (data0.name === void 0) {
						const err0 = {
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/required",
							keyword: "required",
							params: { missingProperty: "name" },
							message: "must have required property 'name'"
						};
						if (vErrors === null) vErrors = [err0];
						else vErrors.push(err0);
						errors++;
					}
					if (data0.version === void 0) {
						const err1 = {
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/required",
							keyword: "required",
							params: { missingProperty: "version" },
							message: "must have required property 'version'"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
					for (const key0 in data0) if (!(key0 === "name" || key0 === "version" || key0 === "source" || key0 === "signature" || key0 === "path" || key0 === "integrity")) {
						const err2 = {
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key0 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (data0.name !== void 0) {
						let data1 = data0.name;
						if (typeof data1 === "string") {
							if (func2(data1) < 1) {
								const err3 = {
									instancePath: instancePath + "/" + i0 + "/name",
									schemaPath: "#/items/properties/name/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err3];
								else vErrors.push(err3);
								errors++;
							}
							if (!pattern22.test(data1)) {
								const err4 = {
									instancePath: instancePath + "/" + i0 + "/name",
									schemaPath: "#/items/properties/name/pattern",
									keyword: "pattern",
									params: { pattern: "^[\\w-]+(?:\\.[\\w-]+)+$" },
									message: "must match pattern \"^[\\w-]+(?:\\.[\\w-]+)+$\""
								};
								if (vErrors === null) vErrors = [err4];
								else vErrors.push(err4);
								errors++;
							}
						} else {
							const err5 = {
								instancePath: instancePath + "/" + i0 + "/name",
								schemaPath: "#/items/properties/name/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err5];
							else vErrors.push(err5);
							errors++;
						}
					}
					if (data0.version !== void 0) {
						let data2 = data0.version;
						if (typeof data2 === "string") {
							if (func2(data2) < 1) {
								const err6 = {
									instancePath: instancePath + "/" + i0 + "/version",
									schemaPath: "#/items/properties/version/minLength",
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
								instancePath: instancePath + "/" + i0 + "/version",
								schemaPath: "#/items/properties/version/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err7];
							else vErrors.push(err7);
							errors++;
						}
					}
					if (data0.source !== void 0) {
						let data3 = data0.source;
						if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
							for (const key1 in data3) if (!(key1 === "path" || key1 === "git" || key1 === "rev" || key1 === "url" || key1 === "integrity" || key1 === "manifest")) {
								const err8 = {
									instancePath: instancePath + "/" + i0 + "/source",
									schemaPath: "#/items/properties/source/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key1 },
									message: "must NOT have additional properties"
								};
								if (vErrors === null) vErrors = [err8];
								else vErrors.push(err8);
								errors++;
							}
							if (data3.path !== void 0) {
								let data4 = data3.path;
								if (typeof data4 === "string") {
									if (func2(data4) < 1) {
										const err9 = {
											instancePath: instancePath + "/" + i0 + "/source/path",
											schemaPath: "#/items/properties/source/properties/path/minLength",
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
										instancePath: instancePath + "/" + i0 + "/source/path",
										schemaPath: "#/items/properties/source/properties/path/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err10];
									else vErrors.push(err10);
									errors++;
								}
							}
							if (data3.git !== void 0) {
								let data5 = data3.git;
								if (typeof data5 === "string") {
									if (func2(data5) < 1) {
										const err11 = {
											instancePath: instancePath + "/" + i0 + "/source/git",
											schemaPath: "#/items/properties/source/properties/git/minLength",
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
										instancePath: instancePath + "/" + i0 + "/source/git",
										schemaPath: "#/items/properties/source/properties/git/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err12];
									else vErrors.push(err12);
									errors++;
								}
							}
							if (data3.rev !== void 0) {
								let data6 = data3.rev;
								if (typeof data6 === "string") {
									if (func2(data6) < 1) {
										const err13 = {
											instancePath: instancePath + "/" + i0 + "/source/rev",
											schemaPath: "#/items/properties/source/properties/rev/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err13];
										else vErrors.push(err13);
										errors++;
									}
									if (!pattern23.test(data6)) {
										const err14 = {
											instancePath: instancePath + "/" + i0 + "/source/rev",
											schemaPath: "#/items/properties/source/properties/rev/pattern",
											keyword: "pattern",
											params: { pattern: "^[0-9a-fA-F]{40}$" },
											message: "must match pattern \"^[0-9a-fA-F]{40}$\""
										};
										if (vErrors === null) vErrors = [err14];
										else vErrors.push(err14);
										errors++;
									}
								} else {
									const err15 = {
										instancePath: instancePath + "/" + i0 + "/source/rev",
										schemaPath: "#/items/properties/source/properties/rev/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err15];
									else vErrors.push(err15);
									errors++;
								}
							}
							if (data3.url !== void 0) {
								let data7 = data3.url;
								if (typeof data7 === "string") {
									if (func2(data7) < 1) {
										const err16 = {
											instancePath: instancePath + "/" + i0 + "/source/url",
											schemaPath: "#/items/properties/source/properties/url/minLength",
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
										instancePath: instancePath + "/" + i0 + "/source/url",
										schemaPath: "#/items/properties/source/properties/url/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err17];
									else vErrors.push(err17);
									errors++;
								}
							}
							if (data3.integrity !== void 0) {
								let data8 = data3.integrity;
								if (typeof data8 === "string") {
									if (func2(data8) < 1) {
										const err18 = {
											instancePath: instancePath + "/" + i0 + "/source/integrity",
											schemaPath: "#/items/properties/source/properties/integrity/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err18];
										else vErrors.push(err18);
										errors++;
									}
									if (!pattern24.test(data8)) {
										const err19 = {
											instancePath: instancePath + "/" + i0 + "/source/integrity",
											schemaPath: "#/items/properties/source/properties/integrity/pattern",
											keyword: "pattern",
											params: { pattern: "^sha256:[0-9a-f]{64}$" },
											message: "must match pattern \"^sha256:[0-9a-f]{64}$\""
										};
										if (vErrors === null) vErrors = [err19];
										else vErrors.push(err19);
										errors++;
									}
								} else {
									const err20 = {
										instancePath: instancePath + "/" + i0 + "/source/integrity",
										schemaPath: "#/items/properties/source/properties/integrity/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err20];
									else vErrors.push(err20);
									errors++;
								}
							}
							if (data3.manifest !== void 0) {
								let data9 = data3.manifest;
								if (typeof data9 === "string") {
									if (func2(data9) < 1) {
										const err21 = {
											instancePath: instancePath + "/" + i0 + "/source/manifest",
											schemaPath: "#/items/properties/source/properties/manifest/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err21];
										else vErrors.push(err21);
										errors++;
									}
								} else {
									const err22 = {
										instancePath: instancePath + "/" + i0 + "/source/manifest",
										schemaPath: "#/items/properties/source/properties/manifest/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err22];
									else vErrors.push(err22);
									errors++;
								}
							}
						} else {
							const err23 = {
								instancePath: instancePath + "/" + i0 + "/source",
								schemaPath: "#/items/properties/source/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err23];
							else vErrors.push(err23);
							errors++;
						}
					}
					if (data0.signature !== void 0) {
						let data10 = data0.signature;
						if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
							if (data10.bundle === void 0) {
								const err24 = {
									instancePath: instancePath + "/" + i0 + "/signature",
									schemaPath: "#/items/properties/signature/required",
									keyword: "required",
									params: { missingProperty: "bundle" },
									message: "must have required property 'bundle'"
								};
								if (vErrors === null) vErrors = [err24];
								else vErrors.push(err24);
								errors++;
							}
							if (data10.identity === void 0) {
								const err25 = {
									instancePath: instancePath + "/" + i0 + "/signature",
									schemaPath: "#/items/properties/signature/required",
									keyword: "required",
									params: { missingProperty: "identity" },
									message: "must have required property 'identity'"
								};
								if (vErrors === null) vErrors = [err25];
								else vErrors.push(err25);
								errors++;
							}
							if (data10.issuer === void 0) {
								const err26 = {
									instancePath: instancePath + "/" + i0 + "/signature",
									schemaPath: "#/items/properties/signature/required",
									keyword: "required",
									params: { missingProperty: "issuer" },
									message: "must have required property 'issuer'"
								};
								if (vErrors === null) vErrors = [err26];
								else vErrors.push(err26);
								errors++;
							}
							for (const key2 in data10) if (!(key2 === "bundle" || key2 === "identity" || key2 === "issuer")) {
								const err27 = {
									instancePath: instancePath + "/" + i0 + "/signature",
									schemaPath: "#/items/properties/signature/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key2 },
									message: "must NOT have additional properties"
								};
								if (vErrors === null) vErrors = [err27];
								else vErrors.push(err27);
								errors++;
							}
							if (data10.bundle !== void 0) {
								let data11 = data10.bundle;
								if (typeof data11 === "string") {
									if (func2(data11) < 1) {
										const err28 = {
											instancePath: instancePath + "/" + i0 + "/signature/bundle",
											schemaPath: "#/items/properties/signature/properties/bundle/minLength",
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
										instancePath: instancePath + "/" + i0 + "/signature/bundle",
										schemaPath: "#/items/properties/signature/properties/bundle/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err29];
									else vErrors.push(err29);
									errors++;
								}
							}
							if (data10.identity !== void 0) {
								let data12 = data10.identity;
								if (typeof data12 === "string") {
									if (func2(data12) < 1) {
										const err30 = {
											instancePath: instancePath + "/" + i0 + "/signature/identity",
											schemaPath: "#/items/properties/signature/properties/identity/minLength",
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
										instancePath: instancePath + "/" + i0 + "/signature/identity",
										schemaPath: "#/items/properties/signature/properties/identity/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err31];
									else vErrors.push(err31);
									errors++;
								}
							}
							if (data10.issuer !== void 0) {
								let data13 = data10.issuer;
								if (typeof data13 === "string") {
									if (func2(data13) < 1) {
										const err32 = {
											instancePath: instancePath + "/" + i0 + "/signature/issuer",
											schemaPath: "#/items/properties/signature/properties/issuer/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters"
										};
										if (vErrors === null) vErrors = [err32];
										else vErrors.push(err32);
										errors++;
									}
								} else {
									const err33 = {
										instancePath: instancePath + "/" + i0 + "/signature/issuer",
										schemaPath: "#/items/properties/signature/properties/issuer/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err33];
									else vErrors.push(err33);
									errors++;
								}
							}
						} else {
							const err34 = {
								instancePath: instancePath + "/" + i0 + "/signature",
								schemaPath: "#/items/properties/signature/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err34];
							else vErrors.push(err34);
							errors++;
						}
					}
					if (data0.path !== void 0) {
						let data14 = data0.path;
						if (typeof data14 === "string") {
							if (func2(data14) < 1) {
								const err35 = {
									instancePath: instancePath + "/" + i0 + "/path",
									schemaPath: "#/items/properties/path/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err35];
								else vErrors.push(err35);
								errors++;
							}
						} else {
							const err36 = {
								instancePath: instancePath + "/" + i0 + "/path",
								schemaPath: "#/items/properties/path/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err36];
							else vErrors.push(err36);
							errors++;
						}
					}
					if (data0.integrity !== void 0) {
						let data15 = data0.integrity;
						if (typeof data15 === "string") {
							if (func2(data15) < 1) {
								const err37 = {
									instancePath: instancePath + "/" + i0 + "/integrity",
									schemaPath: "#/items/properties/integrity/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err37];
								else vErrors.push(err37);
								errors++;
							}
							if (!pattern24.test(data15)) {
								const err38 = {
									instancePath: instancePath + "/" + i0 + "/integrity",
									schemaPath: "#/items/properties/integrity/pattern",
									keyword: "pattern",
									params: { pattern: "^sha256:[0-9a-f]{64}$" },
									message: "must match pattern \"^sha256:[0-9a-f]{64}$\""
								};
								if (vErrors === null) vErrors = [err38];
								else vErrors.push(err38);
								errors++;
							}
						} else {
							const err39 = {
								instancePath: instancePath + "/" + i0 + "/integrity",
								schemaPath: "#/items/properties/integrity/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err39];
							else vErrors.push(err39);
							errors++;
						}
					}
				} else {
					const err40 = {
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err40];
					else vErrors.push(err40);
					errors++;
				}
			}
		} else {
			const err41 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "array" },
				message: "must be array"
			};
			if (vErrors === null) vErrors = [err41];
			else vErrors.push(err41);
			errors++;
		}
		validate74.errors = vErrors;
		return errors === 0;
	}
	const schema30 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"unsigned": {
				"type": "string",
				"enum": [
					"warn",
					"deny",
					"allow"
				]
			},
			"identities": {
				"type": "array",
				"items": {
					"type": "object",
					"additionalProperties": false,
					"required": ["identity", "issuer"],
					"properties": {
						"identity": {
							"type": "string",
							"minLength": 1
						},
						"issuer": {
							"type": "string",
							"minLength": 1
						}
					}
				}
			},
			"allowUnsignedProcess": { "type": "boolean" },
			"trustedRoot": {
				"type": "string",
				"minLength": 1
			}
		}
	};
	function validate76(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "unsigned" || key0 === "identities" || key0 === "allowUnsignedProcess" || key0 === "trustedRoot")) {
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
			if (data.unsigned !== void 0) {
				let data0 = data.unsigned;
				if (typeof data0 !== "string") {
					const err1 = {
						instancePath: instancePath + "/unsigned",
						schemaPath: "#/properties/unsigned/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (!(data0 === "warn" || data0 === "deny" || data0 === "allow")) {
					const err2 = {
						instancePath: instancePath + "/unsigned",
						schemaPath: "#/properties/unsigned/enum",
						keyword: "enum",
						params: { allowedValues: schema30.properties.unsigned.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.identities !== void 0) {
				let data1 = data.identities;
				if (Array.isArray(data1)) {
					const len0 = data1.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data2 = data1[i0];
						if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
							if (data2.identity === void 0) {
								const err3 = {
									instancePath: instancePath + "/identities/" + i0,
									schemaPath: "#/properties/identities/items/required",
									keyword: "required",
									params: { missingProperty: "identity" },
									message: "must have required property 'identity'"
								};
								if (vErrors === null) vErrors = [err3];
								else vErrors.push(err3);
								errors++;
							}
							if (data2.issuer === void 0) {
								const err4 = {
									instancePath: instancePath + "/identities/" + i0,
									schemaPath: "#/properties/identities/items/required",
									keyword: "required",
									params: { missingProperty: "issuer" },
									message: "must have required property 'issuer'"
								};
								if (vErrors === null) vErrors = [err4];
								else vErrors.push(err4);
								errors++;
							}
							for (const key1 in data2) if (!(key1 === "identity" || key1 === "issuer")) {
								const err5 = {
									instancePath: instancePath + "/identities/" + i0,
									schemaPath: "#/properties/identities/items/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key1 },
									message: "must NOT have additional properties"
								};
								if (vErrors === null) vErrors = [err5];
								else vErrors.push(err5);
								errors++;
							}
							if (data2.identity !== void 0) {
								let data3 = data2.identity;
								if (typeof data3 === "string") {
									if (func2(data3) < 1) {
										const err6 = {
											instancePath: instancePath + "/identities/" + i0 + "/identity",
											schemaPath: "#/properties/identities/items/properties/identity/minLength",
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
										instancePath: instancePath + "/identities/" + i0 + "/identity",
										schemaPath: "#/properties/identities/items/properties/identity/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err7];
									else vErrors.push(err7);
									errors++;
								}
							}
							if (data2.issuer !== void 0) {
								let data4 = data2.issuer;
								if (typeof data4 === "string") {
									if (func2(data4) < 1) {
										const err8 = {
											instancePath: instancePath + "/identities/" + i0 + "/issuer",
											schemaPath: "#/properties/identities/items/properties/issuer/minLength",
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
										instancePath: instancePath + "/identities/" + i0 + "/issuer",
										schemaPath: "#/properties/identities/items/properties/issuer/type",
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
								instancePath: instancePath + "/identities/" + i0,
								schemaPath: "#/properties/identities/items/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err10];
							else vErrors.push(err10);
							errors++;
						}
					}
				} else {
					const err11 = {
						instancePath: instancePath + "/identities",
						schemaPath: "#/properties/identities/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.allowUnsignedProcess !== void 0) {
				if (typeof data.allowUnsignedProcess !== "boolean") {
					const err12 = {
						instancePath: instancePath + "/allowUnsignedProcess",
						schemaPath: "#/properties/allowUnsignedProcess/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.trustedRoot !== void 0) {
				let data6 = data.trustedRoot;
				if (typeof data6 === "string") {
					if (func2(data6) < 1) {
						const err13 = {
							instancePath: instancePath + "/trustedRoot",
							schemaPath: "#/properties/trustedRoot/minLength",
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
						instancePath: instancePath + "/trustedRoot",
						schemaPath: "#/properties/trustedRoot/type",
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
		validate76.errors = vErrors;
		return errors === 0;
	}
	function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!func3.call(schema7.properties, key0)) {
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
			if (data.tasks !== void 0) {
				let data0 = data.tasks;
				if (Array.isArray(data0)) {
					if (data0.length < 1) {
						const err1 = {
							instancePath: instancePath + "/tasks",
							schemaPath: "#/properties/tasks/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
					const len0 = data0.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data1 = data0[i0];
						if (!validate23(data1, {
							instancePath: instancePath + "/tasks/" + i0,
							parentData: data0,
							parentDataProperty: i0,
							rootData
						})) {
							vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
							errors = vErrors.length;
						}
						if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
							if (data1.id === void 0) {
								const err2 = {
									instancePath: instancePath + "/tasks/" + i0,
									schemaPath: "#/properties/tasks/items/required",
									keyword: "required",
									params: { missingProperty: "id" },
									message: "must have required property 'id'"
								};
								if (vErrors === null) vErrors = [err2];
								else vErrors.push(err2);
								errors++;
							}
						} else {
							const err3 = {
								instancePath: instancePath + "/tasks/" + i0,
								schemaPath: "#/properties/tasks/items/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err3];
							else vErrors.push(err3);
							errors++;
						}
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/tasks",
						schemaPath: "#/properties/tasks/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.steps !== void 0) {
				let data2 = data.steps;
				if (Array.isArray(data2)) {
					if (data2.length < 1) {
						const err5 = {
							instancePath: instancePath + "/steps",
							schemaPath: "#/properties/steps/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					const len1 = data2.length;
					for (let i1 = 0; i1 < len1; i1++) if (!validate23(data2[i1], {
						instancePath: instancePath + "/steps/" + i1,
						parentData: data2,
						parentDataProperty: i1,
						rootData
					})) {
						vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
						errors = vErrors.length;
					}
				} else {
					const err6 = {
						instancePath: instancePath + "/steps",
						schemaPath: "#/properties/steps/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.inputs !== void 0) {
				let data4 = data.inputs;
				if (!(data4 && typeof data4 == "object" && !Array.isArray(data4))) {
					const err7 = {
						instancePath: instancePath + "/inputs",
						schemaPath: "#/properties/inputs/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.outputs !== void 0) {
				let data5 = data.outputs;
				if (!(data5 && typeof data5 == "object" && !Array.isArray(data5))) {
					const err8 = {
						instancePath: instancePath + "/outputs",
						schemaPath: "#/properties/outputs/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.vars !== void 0) {
				let data6 = data.vars;
				if (!(data6 && typeof data6 == "object" && !Array.isArray(data6))) {
					const err9 = {
						instancePath: instancePath + "/vars",
						schemaPath: "#/properties/vars/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.varsFiles !== void 0) {
				let data7 = data.varsFiles;
				if (Array.isArray(data7)) {
					const len2 = data7.length;
					for (let i2 = 0; i2 < len2; i2++) {
						let data8 = data7[i2];
						if (typeof data8 === "string") {
							if (func2(data8) < 1) {
								const err10 = {
									instancePath: instancePath + "/varsFiles/" + i2,
									schemaPath: "#/properties/varsFiles/items/minLength",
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
								instancePath: instancePath + "/varsFiles/" + i2,
								schemaPath: "#/properties/varsFiles/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err11];
							else vErrors.push(err11);
							errors++;
						}
					}
				} else {
					const err12 = {
						instancePath: instancePath + "/varsFiles",
						schemaPath: "#/properties/varsFiles/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.env !== void 0) {
				let data9 = data.env;
				if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
					for (const key1 in data9) {
						const _errs21 = errors;
						if (typeof key1 === "string") {
							if (!pattern3.test(key1)) {
								const err13 = {
									instancePath: instancePath + "/env",
									schemaPath: "#/properties/env/propertyNames/pattern",
									keyword: "pattern",
									params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" },
									message: "must match pattern \"^[A-Za-z_][A-Za-z0-9_]*$\"",
									propertyName: key1
								};
								if (vErrors === null) vErrors = [err13];
								else vErrors.push(err13);
								errors++;
							}
						}
						if (!(_errs21 === errors)) {
							const err14 = {
								instancePath: instancePath + "/env",
								schemaPath: "#/properties/env/propertyNames",
								keyword: "propertyNames",
								params: { propertyName: key1 },
								message: "property name must be valid"
							};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
						}
					}
					for (const key2 in data9) {
						let data10 = data9[key2];
						if (typeof data10 !== "string" && !(data10 && typeof data10 == "object" && !Array.isArray(data10))) {
							const err15 = {
								instancePath: instancePath + "/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/env/additionalProperties/type",
								keyword: "type",
								params: { type: schema7.properties.env.additionalProperties.type },
								message: "must be string,object"
							};
							if (vErrors === null) vErrors = [err15];
							else vErrors.push(err15);
							errors++;
						}
					}
				} else {
					const err16 = {
						instancePath: instancePath + "/env",
						schemaPath: "#/properties/env/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.services !== void 0) {
				if (!validate37(data.services, {
					instancePath: instancePath + "/services",
					parentData: data,
					parentDataProperty: "services",
					rootData
				})) {
					vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
					errors = vErrors.length;
				}
			}
			if (data.exclusive !== void 0) {
				if (typeof data.exclusive !== "boolean") {
					const err17 = {
						instancePath: instancePath + "/exclusive",
						schemaPath: "#/properties/exclusive/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
			if (data.policy !== void 0) {
				if (!validate39(data.policy, {
					instancePath: instancePath + "/policy",
					parentData: data,
					parentDataProperty: "policy",
					rootData
				})) {
					vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
					errors = vErrors.length;
				}
			}
			if (data.runtime !== void 0) {
				if (!validate45(data.runtime, {
					instancePath: instancePath + "/runtime",
					parentData: data,
					parentDataProperty: "runtime",
					rootData
				})) {
					vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
					errors = vErrors.length;
				}
			}
			if (data.memory !== void 0) {
				let data15 = data.memory;
				if (data15 && typeof data15 == "object" && !Array.isArray(data15)) {
					for (const key3 in data15) if (!(key3 === "working" || key3 === "longTerm")) {
						const err18 = {
							instancePath: instancePath + "/memory",
							schemaPath: "#/properties/memory/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key3 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
					if (data15.working !== void 0) {
						let data16 = data15.working;
						if (!(data16 && typeof data16 == "object" && !Array.isArray(data16))) {
							const err19 = {
								instancePath: instancePath + "/memory/working",
								schemaPath: "#/properties/memory/properties/working/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err19];
							else vErrors.push(err19);
							errors++;
						}
					}
					if (data15.longTerm !== void 0) {
						if (!validate51(data15.longTerm, {
							instancePath: instancePath + "/memory/longTerm",
							parentData: data15,
							parentDataProperty: "longTerm",
							rootData
						})) {
							vErrors = vErrors === null ? validate51.errors : vErrors.concat(validate51.errors);
							errors = vErrors.length;
						}
					}
				} else {
					const err20 = {
						instancePath: instancePath + "/memory",
						schemaPath: "#/properties/memory/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
			}
			if (data.compensation !== void 0) {
				let data18 = data.compensation;
				if (data18 && typeof data18 == "object" && !Array.isArray(data18)) {
					for (const key4 in data18) if (!(key4 === "onFailure" || key4 === "approval")) {
						const err21 = {
							instancePath: instancePath + "/compensation",
							schemaPath: "#/properties/compensation/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key4 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					}
					if (data18.onFailure !== void 0) {
						let data19 = data18.onFailure;
						if (typeof data19 !== "string") {
							const err22 = {
								instancePath: instancePath + "/compensation/onFailure",
								schemaPath: "#/properties/compensation/properties/onFailure/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err22];
							else vErrors.push(err22);
							errors++;
						}
						if (!(data19 === "manual" || data19 === "automatic")) {
							const err23 = {
								instancePath: instancePath + "/compensation/onFailure",
								schemaPath: "#/properties/compensation/properties/onFailure/enum",
								keyword: "enum",
								params: { allowedValues: schema7.properties.compensation.properties.onFailure.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err23];
							else vErrors.push(err23);
							errors++;
						}
					}
					if (data18.approval !== void 0) {
						let data20 = data18.approval;
						if (typeof data20 !== "string") {
							const err24 = {
								instancePath: instancePath + "/compensation/approval",
								schemaPath: "#/properties/compensation/properties/approval/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
						}
						if (!(data20 === "policy" || data20 === "never" || data20 === "always")) {
							const err25 = {
								instancePath: instancePath + "/compensation/approval",
								schemaPath: "#/properties/compensation/properties/approval/enum",
								keyword: "enum",
								params: { allowedValues: schema7.properties.compensation.properties.approval.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err25];
							else vErrors.push(err25);
							errors++;
						}
					}
				} else {
					const err26 = {
						instancePath: instancePath + "/compensation",
						schemaPath: "#/properties/compensation/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err26];
					else vErrors.push(err26);
					errors++;
				}
			}
			if (data.actions !== void 0) {
				if (!validate53(data.actions, {
					instancePath: instancePath + "/actions",
					parentData: data,
					parentDataProperty: "actions",
					rootData
				})) {
					vErrors = vErrors === null ? validate53.errors : vErrors.concat(validate53.errors);
					errors = vErrors.length;
				}
			}
			if (data.subworkflows !== void 0) {
				if (!validate58(data.subworkflows, {
					instancePath: instancePath + "/subworkflows",
					parentData: data,
					parentDataProperty: "subworkflows",
					rootData
				})) {
					vErrors = vErrors === null ? validate58.errors : vErrors.concat(validate58.errors);
					errors = vErrors.length;
				}
			}
			if (data.providers !== void 0) {
				if (!validate61(data.providers, {
					instancePath: instancePath + "/providers",
					parentData: data,
					parentDataProperty: "providers",
					rootData
				})) {
					vErrors = vErrors === null ? validate61.errors : vErrors.concat(validate61.errors);
					errors = vErrors.length;
				}
			}
			if (data.agents !== void 0) {
				if (!validate65(data.agents, {
					instancePath: instancePath + "/agents",
					parentData: data,
					parentDataProperty: "agents",
					rootData
				})) {
					vErrors = vErrors === null ? validate65.errors : vErrors.concat(validate65.errors);
					errors = vErrors.length;
				}
			}
			if (data.tools !== void 0) {
				if (!validate68(data.tools, {
					instancePath: instancePath + "/tools",
					parentData: data,
					parentDataProperty: "tools",
					rootData
				})) {
					vErrors = vErrors === null ? validate68.errors : vErrors.concat(validate68.errors);
					errors = vErrors.length;
				}
			}
			if (data.mcpServers !== void 0) {
				let data26 = data.mcpServers;
				if (data26 && typeof data26 == "object" && !Array.isArray(data26)) for (const key5 in data26) {
					let data27 = data26[key5];
					if (data27 && typeof data27 == "object" && !Array.isArray(data27)) {
						if (data27.url === void 0) {
							const err27 = {
								instancePath: instancePath + "/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/mcpServers/additionalProperties/required",
								keyword: "required",
								params: { missingProperty: "url" },
								message: "must have required property 'url'"
							};
							if (vErrors === null) vErrors = [err27];
							else vErrors.push(err27);
							errors++;
						}
						for (const key6 in data27) if (!(key6 === "url" || key6 === "headers" || key6 === "timeoutSeconds" || key6 === "protocolVersion")) {
							const err28 = {
								instancePath: instancePath + "/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/mcpServers/additionalProperties/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key6 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err28];
							else vErrors.push(err28);
							errors++;
						}
						if (data27.url !== void 0) {
							let data28 = data27.url;
							if (typeof data28 === "string") {
								if (func2(data28) < 1) {
									const err29 = {
										instancePath: instancePath + "/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/url",
										schemaPath: "#/properties/mcpServers/additionalProperties/properties/url/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err29];
									else vErrors.push(err29);
									errors++;
								}
							} else {
								const err30 = {
									instancePath: instancePath + "/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/url",
									schemaPath: "#/properties/mcpServers/additionalProperties/properties/url/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err30];
								else vErrors.push(err30);
								errors++;
							}
						}
						if (data27.headers !== void 0) {
							let data29 = data27.headers;
							if (data29 && typeof data29 == "object" && !Array.isArray(data29)) {
								for (const key7 in data29) if (!validate41(data29[key7], {
									instancePath: instancePath + "/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),
									parentData: data29,
									parentDataProperty: key7,
									rootData
								})) {
									vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
									errors = vErrors.length;
								}
							} else {
								const err31 = {
									instancePath: instancePath + "/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers",
									schemaPath: "#/properties/mcpServers/additionalProperties/properties/headers/type",
									keyword: "type",
									params: { type: "object" },
									message: "must be object"
								};
								if (vErrors === null) vErrors = [err31];
								else vErrors.push(err31);
								errors++;
							}
						}
						if (data27.timeoutSeconds !== void 0) {
							let data31 = data27.timeoutSeconds;
							if (!(typeof data31 == "number" && !(data31 % 1) && !isNaN(data31) && isFinite(data31))) {
								const err32 = {
									instancePath: instancePath + "/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
									schemaPath: "#/properties/mcpServers/additionalProperties/properties/timeoutSeconds/type",
									keyword: "type",
									params: { type: "integer" },
									message: "must be integer"
								};
								if (vErrors === null) vErrors = [err32];
								else vErrors.push(err32);
								errors++;
							}
							if (typeof data31 == "number" && isFinite(data31)) {
								if (data31 > 86400 || isNaN(data31)) {
									const err33 = {
										instancePath: instancePath + "/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
										schemaPath: "#/properties/mcpServers/additionalProperties/properties/timeoutSeconds/maximum",
										keyword: "maximum",
										params: {
											comparison: "<=",
											limit: 86400
										},
										message: "must be <= 86400"
									};
									if (vErrors === null) vErrors = [err33];
									else vErrors.push(err33);
									errors++;
								}
								if (data31 < 1 || isNaN(data31)) {
									const err34 = {
										instancePath: instancePath + "/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/timeoutSeconds",
										schemaPath: "#/properties/mcpServers/additionalProperties/properties/timeoutSeconds/minimum",
										keyword: "minimum",
										params: {
											comparison: ">=",
											limit: 1
										},
										message: "must be >= 1"
									};
									if (vErrors === null) vErrors = [err34];
									else vErrors.push(err34);
									errors++;
								}
							}
						}
						if (data27.protocolVersion !== void 0) {
							let data32 = data27.protocolVersion;
							if (typeof data32 === "string") {
								if (func2(data32) < 1) {
									const err35 = {
										instancePath: instancePath + "/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/protocolVersion",
										schemaPath: "#/properties/mcpServers/additionalProperties/properties/protocolVersion/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters"
									};
									if (vErrors === null) vErrors = [err35];
									else vErrors.push(err35);
									errors++;
								}
							} else {
								const err36 = {
									instancePath: instancePath + "/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/protocolVersion",
									schemaPath: "#/properties/mcpServers/additionalProperties/properties/protocolVersion/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err36];
								else vErrors.push(err36);
								errors++;
							}
						}
					} else {
						const err37 = {
							instancePath: instancePath + "/mcpServers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/mcpServers/additionalProperties/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err37];
						else vErrors.push(err37);
						errors++;
					}
				}
				else {
					const err38 = {
						instancePath: instancePath + "/mcpServers",
						schemaPath: "#/properties/mcpServers/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err38];
					else vErrors.push(err38);
					errors++;
				}
			}
			if (data.a2aPeers !== void 0) {
				if (!validate71(data.a2aPeers, {
					instancePath: instancePath + "/a2aPeers",
					parentData: data,
					parentDataProperty: "a2aPeers",
					rootData
				})) {
					vErrors = vErrors === null ? validate71.errors : vErrors.concat(validate71.errors);
					errors = vErrors.length;
				}
			}
			if (data.packs !== void 0) {
				if (!validate74(data.packs, {
					instancePath: instancePath + "/packs",
					parentData: data,
					parentDataProperty: "packs",
					rootData
				})) {
					vErrors = vErrors === null ? validate74.errors : vErrors.concat(validate74.errors);
					errors = vErrors.length;
				}
			}
			if (data.packTrust !== void 0) {
				if (!validate76(data.packTrust, {
					instancePath: instancePath + "/packTrust",
					parentData: data,
					parentDataProperty: "packTrust",
					rootData
				})) {
					vErrors = vErrors === null ? validate76.errors : vErrors.concat(validate76.errors);
					errors = vErrors.length;
				}
			}
			if (data.output !== void 0) {
				let data36 = data.output;
				if (data36 && typeof data36 == "object" && !Array.isArray(data36)) {
					for (const key8 in data36) if (!(key8 === "verbose" || key8 === "showDiff")) {
						const err39 = {
							instancePath: instancePath + "/output",
							schemaPath: "#/properties/output/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key8 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err39];
						else vErrors.push(err39);
						errors++;
					}
					if (data36.verbose !== void 0) {
						if (typeof data36.verbose !== "boolean") {
							const err40 = {
								instancePath: instancePath + "/output/verbose",
								schemaPath: "#/properties/output/properties/verbose/type",
								keyword: "type",
								params: { type: "boolean" },
								message: "must be boolean"
							};
							if (vErrors === null) vErrors = [err40];
							else vErrors.push(err40);
							errors++;
						}
					}
					if (data36.showDiff !== void 0) {
						if (typeof data36.showDiff !== "boolean") {
							const err41 = {
								instancePath: instancePath + "/output/showDiff",
								schemaPath: "#/properties/output/properties/showDiff/type",
								keyword: "type",
								params: { type: "boolean" },
								message: "must be boolean"
							};
							if (vErrors === null) vErrors = [err41];
							else vErrors.push(err41);
							errors++;
						}
					}
				} else {
					const err42 = {
						instancePath: instancePath + "/output",
						schemaPath: "#/properties/output/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err42];
					else vErrors.push(err42);
					errors++;
				}
			}
		} else {
			const err43 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err43];
			else vErrors.push(err43);
			errors++;
		}
		validate22.errors = vErrors;
		return errors === 0;
	}
	function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.apiVersion === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "apiVersion" },
					message: "must have required property 'apiVersion'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.kind === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "kind" },
					message: "must have required property 'kind'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.metadata === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "metadata" },
					message: "must have required property 'metadata'"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.spec === void 0) {
				const err3 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "spec" },
					message: "must have required property 'spec'"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "apiVersion" || key0 === "kind" || key0 === "metadata" || key0 === "spec")) {
				const err4 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
			if (data.apiVersion !== void 0) {
				let data0 = data.apiVersion;
				if (typeof data0 !== "string") {
					const err5 = {
						instancePath: instancePath + "/apiVersion",
						schemaPath: "#/properties/apiVersion/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
				if (!(data0 === "agentctl.dev/v1")) {
					const err6 = {
						instancePath: instancePath + "/apiVersion",
						schemaPath: "#/properties/apiVersion/enum",
						keyword: "enum",
						params: { allowedValues: schema6.properties.apiVersion.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.kind !== void 0) {
				let data1 = data.kind;
				if (typeof data1 !== "string") {
					const err7 = {
						instancePath: instancePath + "/kind",
						schemaPath: "#/properties/kind/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
				if (!(data1 === "Workflow")) {
					const err8 = {
						instancePath: instancePath + "/kind",
						schemaPath: "#/properties/kind/enum",
						keyword: "enum",
						params: { allowedValues: schema6.properties.kind.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.metadata !== void 0) {
				let data2 = data.metadata;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					if (data2.name === void 0) {
						const err9 = {
							instancePath: instancePath + "/metadata",
							schemaPath: "#/properties/metadata/required",
							keyword: "required",
							params: { missingProperty: "name" },
							message: "must have required property 'name'"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
					for (const key1 in data2) if (!(key1 === "name" || key1 === "description" || key1 === "labels")) {
						const err10 = {
							instancePath: instancePath + "/metadata",
							schemaPath: "#/properties/metadata/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
					if (data2.name !== void 0) {
						let data3 = data2.name;
						if (typeof data3 === "string") {
							if (func2(data3) < 1) {
								const err11 = {
									instancePath: instancePath + "/metadata/name",
									schemaPath: "#/properties/metadata/properties/name/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters"
								};
								if (vErrors === null) vErrors = [err11];
								else vErrors.push(err11);
								errors++;
							}
							if (!pattern0.test(data3)) {
								const err12 = {
									instancePath: instancePath + "/metadata/name",
									schemaPath: "#/properties/metadata/properties/name/pattern",
									keyword: "pattern",
									params: { pattern: "\\S" },
									message: "must match pattern \"\\S\""
								};
								if (vErrors === null) vErrors = [err12];
								else vErrors.push(err12);
								errors++;
							}
						} else {
							const err13 = {
								instancePath: instancePath + "/metadata/name",
								schemaPath: "#/properties/metadata/properties/name/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
					}
					if (data2.description !== void 0) {
						if (typeof data2.description !== "string") {
							const err14 = {
								instancePath: instancePath + "/metadata/description",
								schemaPath: "#/properties/metadata/properties/description/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
						}
					}
					if (data2.labels !== void 0) {
						let data5 = data2.labels;
						if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
							for (const key2 in data5) if (typeof data5[key2] !== "string") {
								const err15 = {
									instancePath: instancePath + "/metadata/labels/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/metadata/properties/labels/additionalProperties/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err15];
								else vErrors.push(err15);
								errors++;
							}
						} else {
							const err16 = {
								instancePath: instancePath + "/metadata/labels",
								schemaPath: "#/properties/metadata/properties/labels/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err16];
							else vErrors.push(err16);
							errors++;
						}
					}
				} else {
					const err17 = {
						instancePath: instancePath + "/metadata",
						schemaPath: "#/properties/metadata/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
			if (data.spec !== void 0) {
				if (!validate22(data.spec, {
					instancePath: instancePath + "/spec",
					parentData: data,
					parentDataProperty: "spec",
					rootData
				})) {
					vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
					errors = vErrors.length;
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
		validate21.errors = vErrors;
		return errors === 0;
	}
	exports.secretReference = validate79;
	function validate79(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (Object.keys(data).length > 1) {
				const err0 = {
					instancePath,
					schemaPath: "#/maxProperties",
					keyword: "maxProperties",
					params: { limit: 1 },
					message: "must NOT have more than 1 properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (Object.keys(data).length < 1) {
				const err1 = {
					instancePath,
					schemaPath: "#/minProperties",
					keyword: "minProperties",
					params: { limit: 1 },
					message: "must NOT have fewer than 1 properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "env" || key0 === "file" || key0 === "process")) {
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
			if (data.env !== void 0) {
				let data0 = data.env;
				if (typeof data0 === "string") {
					if (func2(data0) < 1) {
						const err3 = {
							instancePath: instancePath + "/env",
							schemaPath: "#/properties/env/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
					if (!pattern3.test(data0)) {
						const err4 = {
							instancePath: instancePath + "/env",
							schemaPath: "#/properties/env/pattern",
							keyword: "pattern",
							params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" },
							message: "must match pattern \"^[A-Za-z_][A-Za-z0-9_]*$\""
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				} else {
					const err5 = {
						instancePath: instancePath + "/env",
						schemaPath: "#/properties/env/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.file !== void 0) {
				let data1 = data.file;
				if (typeof data1 === "string") {
					if (func2(data1) < 1) {
						const err6 = {
							instancePath: instancePath + "/file",
							schemaPath: "#/properties/file/minLength",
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
						instancePath: instancePath + "/file",
						schemaPath: "#/properties/file/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.process !== void 0) {
				let data2 = data.process;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					if (data2.command === void 0) {
						const err8 = {
							instancePath: instancePath + "/process",
							schemaPath: "#/properties/process/required",
							keyword: "required",
							params: { missingProperty: "command" },
							message: "must have required property 'command'"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					for (const key1 in data2) if (!(key1 === "command" || key1 === "args" || key1 === "timeoutSeconds" || key1 === "outputLimitBytes")) {
						const err9 = {
							instancePath: instancePath + "/process",
							schemaPath: "#/properties/process/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
					if (data2.command !== void 0) {
						let data3 = data2.command;
						if (typeof data3 === "string") {
							if (func2(data3) < 1) {
								const err10 = {
									instancePath: instancePath + "/process/command",
									schemaPath: "#/properties/process/properties/command/minLength",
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
								instancePath: instancePath + "/process/command",
								schemaPath: "#/properties/process/properties/command/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err11];
							else vErrors.push(err11);
							errors++;
						}
					}
					if (data2.args !== void 0) {
						let data4 = data2.args;
						if (Array.isArray(data4)) {
							if (data4.length > 64) {
								const err12 = {
									instancePath: instancePath + "/process/args",
									schemaPath: "#/properties/process/properties/args/maxItems",
									keyword: "maxItems",
									params: { limit: 64 },
									message: "must NOT have more than 64 items"
								};
								if (vErrors === null) vErrors = [err12];
								else vErrors.push(err12);
								errors++;
							}
							const len0 = data4.length;
							for (let i0 = 0; i0 < len0; i0++) {
								let data5 = data4[i0];
								if (typeof data5 === "string") {
									if (func2(data5) > 4096) {
										const err13 = {
											instancePath: instancePath + "/process/args/" + i0,
											schemaPath: "#/properties/process/properties/args/items/maxLength",
											keyword: "maxLength",
											params: { limit: 4096 },
											message: "must NOT have more than 4096 characters"
										};
										if (vErrors === null) vErrors = [err13];
										else vErrors.push(err13);
										errors++;
									}
								} else {
									const err14 = {
										instancePath: instancePath + "/process/args/" + i0,
										schemaPath: "#/properties/process/properties/args/items/type",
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
								instancePath: instancePath + "/process/args",
								schemaPath: "#/properties/process/properties/args/type",
								keyword: "type",
								params: { type: "array" },
								message: "must be array"
							};
							if (vErrors === null) vErrors = [err15];
							else vErrors.push(err15);
							errors++;
						}
					}
					if (data2.timeoutSeconds !== void 0) {
						let data6 = data2.timeoutSeconds;
						if (!(typeof data6 == "number" && !(data6 % 1) && !isNaN(data6) && isFinite(data6))) {
							const err16 = {
								instancePath: instancePath + "/process/timeoutSeconds",
								schemaPath: "#/properties/process/properties/timeoutSeconds/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err16];
							else vErrors.push(err16);
							errors++;
						}
						if (typeof data6 == "number" && isFinite(data6)) {
							if (data6 > 60 || isNaN(data6)) {
								const err17 = {
									instancePath: instancePath + "/process/timeoutSeconds",
									schemaPath: "#/properties/process/properties/timeoutSeconds/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 60
									},
									message: "must be <= 60"
								};
								if (vErrors === null) vErrors = [err17];
								else vErrors.push(err17);
								errors++;
							}
							if (data6 < 1 || isNaN(data6)) {
								const err18 = {
									instancePath: instancePath + "/process/timeoutSeconds",
									schemaPath: "#/properties/process/properties/timeoutSeconds/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									message: "must be >= 1"
								};
								if (vErrors === null) vErrors = [err18];
								else vErrors.push(err18);
								errors++;
							}
						}
					}
					if (data2.outputLimitBytes !== void 0) {
						let data7 = data2.outputLimitBytes;
						if (!(typeof data7 == "number" && !(data7 % 1) && !isNaN(data7) && isFinite(data7))) {
							const err19 = {
								instancePath: instancePath + "/process/outputLimitBytes",
								schemaPath: "#/properties/process/properties/outputLimitBytes/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer"
							};
							if (vErrors === null) vErrors = [err19];
							else vErrors.push(err19);
							errors++;
						}
						if (typeof data7 == "number" && isFinite(data7)) {
							if (data7 > 65536 || isNaN(data7)) {
								const err20 = {
									instancePath: instancePath + "/process/outputLimitBytes",
									schemaPath: "#/properties/process/properties/outputLimitBytes/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 65536
									},
									message: "must be <= 65536"
								};
								if (vErrors === null) vErrors = [err20];
								else vErrors.push(err20);
								errors++;
							}
							if (data7 < 1 || isNaN(data7)) {
								const err21 = {
									instancePath: instancePath + "/process/outputLimitBytes",
									schemaPath: "#/properties/process/properties/outputLimitBytes/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									message: "must be >= 1"
								};
								if (vErrors === null) vErrors = [err21];
								else vErrors.push(err21);
								errors++;
							}
						}
					}
				} else {
					const err22 = {
						instancePath: instancePath + "/process",
						schemaPath: "#/properties/process/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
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
		validate79.errors = vErrors;
		return errors === 0;
	}
	exports.fakeOptions = validate80;
	function validate80(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "delayMs" || key0 === "failFirst" || key0 === "toolInput" || key0 === "finalText")) {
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
			if (data.delayMs !== void 0) {
				let data0 = data.delayMs;
				if (!(typeof data0 == "number" && !(data0 % 1) && !isNaN(data0) && isFinite(data0))) {
					const err1 = {
						instancePath: instancePath + "/delayMs",
						schemaPath: "#/properties/delayMs/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (typeof data0 == "number" && isFinite(data0)) {
					if (data0 > 0x1fffffffffffff || isNaN(data0)) {
						const err2 = {
							instancePath: instancePath + "/delayMs",
							schemaPath: "#/properties/delayMs/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x1fffffffffffff
							},
							message: "must be <= 9007199254740991"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (data0 < 0 || isNaN(data0)) {
						const err3 = {
							instancePath: instancePath + "/delayMs",
							schemaPath: "#/properties/delayMs/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
			}
			if (data.failFirst !== void 0) {
				let data1 = data.failFirst;
				if (!(typeof data1 == "number" && !(data1 % 1) && !isNaN(data1) && isFinite(data1))) {
					const err4 = {
						instancePath: instancePath + "/failFirst",
						schemaPath: "#/properties/failFirst/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (typeof data1 == "number" && isFinite(data1)) {
					if (data1 > 0x1fffffffffffff || isNaN(data1)) {
						const err5 = {
							instancePath: instancePath + "/failFirst",
							schemaPath: "#/properties/failFirst/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 0x1fffffffffffff
							},
							message: "must be <= 9007199254740991"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (data1 < 0 || isNaN(data1)) {
						const err6 = {
							instancePath: instancePath + "/failFirst",
							schemaPath: "#/properties/failFirst/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
			}
			if (data.toolInput !== void 0) {
				let data2 = data.toolInput;
				if (!(data2 && typeof data2 == "object" && !Array.isArray(data2))) {
					const err7 = {
						instancePath: instancePath + "/toolInput",
						schemaPath: "#/properties/toolInput/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.finalText !== void 0) {
				if (typeof data.finalText !== "string") {
					const err8 = {
						instancePath: instancePath + "/finalText",
						schemaPath: "#/properties/finalText/type",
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
		validate80.errors = vErrors;
		return errors === 0;
	}
	exports.openaiOptions = validate81;
	const schema33 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": {
			"store": { "type": "boolean" },
			"parallelToolCalls": { "type": "boolean" },
			"reasoningContext": {
				"type": "string",
				"enum": [
					"auto",
					"current_turn",
					"all_turns"
				]
			},
			"promptCacheMode": {
				"type": "string",
				"enum": ["implicit", "explicit"]
			},
			"promptCacheTtl": {
				"type": "string",
				"enum": ["30m"]
			},
			"safetyIdentifier": {
				"type": "string",
				"minLength": 1
			}
		},
		"definitions": {}
	};
	function validate81(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "store" || key0 === "parallelToolCalls" || key0 === "reasoningContext" || key0 === "promptCacheMode" || key0 === "promptCacheTtl" || key0 === "safetyIdentifier")) {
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
			if (data.store !== void 0) {
				if (typeof data.store !== "boolean") {
					const err1 = {
						instancePath: instancePath + "/store",
						schemaPath: "#/properties/store/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.parallelToolCalls !== void 0) {
				if (typeof data.parallelToolCalls !== "boolean") {
					const err2 = {
						instancePath: instancePath + "/parallelToolCalls",
						schemaPath: "#/properties/parallelToolCalls/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.reasoningContext !== void 0) {
				let data2 = data.reasoningContext;
				if (typeof data2 !== "string") {
					const err3 = {
						instancePath: instancePath + "/reasoningContext",
						schemaPath: "#/properties/reasoningContext/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
				if (!(data2 === "auto" || data2 === "current_turn" || data2 === "all_turns")) {
					const err4 = {
						instancePath: instancePath + "/reasoningContext",
						schemaPath: "#/properties/reasoningContext/enum",
						keyword: "enum",
						params: { allowedValues: schema33.properties.reasoningContext.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.promptCacheMode !== void 0) {
				let data3 = data.promptCacheMode;
				if (typeof data3 !== "string") {
					const err5 = {
						instancePath: instancePath + "/promptCacheMode",
						schemaPath: "#/properties/promptCacheMode/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
				if (!(data3 === "implicit" || data3 === "explicit")) {
					const err6 = {
						instancePath: instancePath + "/promptCacheMode",
						schemaPath: "#/properties/promptCacheMode/enum",
						keyword: "enum",
						params: { allowedValues: schema33.properties.promptCacheMode.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.promptCacheTtl !== void 0) {
				let data4 = data.promptCacheTtl;
				if (typeof data4 !== "string") {
					const err7 = {
						instancePath: instancePath + "/promptCacheTtl",
						schemaPath: "#/properties/promptCacheTtl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
				if (!(data4 === "30m")) {
					const err8 = {
						instancePath: instancePath + "/promptCacheTtl",
						schemaPath: "#/properties/promptCacheTtl/enum",
						keyword: "enum",
						params: { allowedValues: schema33.properties.promptCacheTtl.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.safetyIdentifier !== void 0) {
				let data5 = data.safetyIdentifier;
				if (typeof data5 === "string") {
					if (func2(data5) < 1) {
						const err9 = {
							instancePath: instancePath + "/safetyIdentifier",
							schemaPath: "#/properties/safetyIdentifier/minLength",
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
						instancePath: instancePath + "/safetyIdentifier",
						schemaPath: "#/properties/safetyIdentifier/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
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
		validate81.errors = vErrors;
		return errors === 0;
	}
	exports.anthropicOptions = validate82;
	const schema34 = {
		"type": "object",
		"additionalProperties": false,
		"required": [],
		"properties": { "promptCacheTtl": {
			"type": "string",
			"enum": ["5m", "1h"]
		} },
		"definitions": {}
	};
	function validate82(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "promptCacheTtl")) {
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
			if (data.promptCacheTtl !== void 0) {
				let data0 = data.promptCacheTtl;
				if (typeof data0 !== "string") {
					const err1 = {
						instancePath: instancePath + "/promptCacheTtl",
						schemaPath: "#/properties/promptCacheTtl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (!(data0 === "5m" || data0 === "1h")) {
					const err2 = {
						instancePath: instancePath + "/promptCacheTtl",
						schemaPath: "#/properties/promptCacheTtl/enum",
						keyword: "enum",
						params: { allowedValues: schema34.properties.promptCacheTtl.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
		} else {
			const err3 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		}
		validate82.errors = vErrors;
		return errors === 0;
	}
	exports.noOptions = validate83;
	function validate83(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
		validate83.errors = vErrors;
		return errors === 0;
	}
}));

// src/workflow/shape.ts
function readShape(shape, written, origin, faults) {
	const { schema, validate, code = "schema_violation", impliedLevels = 0 } = shape;
	const placeOf = (path) => require_templates.at(origin, ...path.slice(impliedLevels));
	const value = require_coerce.coerce(schema, written, (path) => faults.textAt(placeOf(path)));
	if (!validate(require_json.approximate(value))) {
		const violations = validate.errors ?? [];
		for (const { path, message, help } of require_violations.describeViolations(schema, value, violations)) faults.error(code, placeOf(path), message, help);
		for (const violation of violations) for (const path of drop(schema, value, violation)) faults.lose(placeOf(path));
	}
	fillDefaults(schema, value, require_violations.branchesOf(schema, schema));
	return value;
}
function drop(root, document, { instancePath, params }) {
	const unknownKey = params.additionalProperty ?? params.propertyName;
	const segments = [...require_violations.pointerSegments(instancePath), ...typeof unknownKey === "string" ? [unknownKey] : []];
	let removal;
	let branches = require_violations.branchesOf(root, root);
	let parent = document;
	for (const [i, key] of segments.entries()) {
		const above = segments.slice(0, i);
		if (Array.isArray(parent)) {
			if (require_violations.keysOf(require_violations.branchesAt(root, branches, 0)).includes("id")) removal = {
				parent,
				key,
				lost: [[...above, key]]
			};
		} else if (!require_json.isJsonObject(parent)) return [];
		else if (i === 0 || !branches.some(({ required }) => Array.isArray(required) && required.includes(key))) {
			const known = require_violations.keysOf(branches);
			const meant = known.includes(key) ? key : require_suggest.didYouMean(key, known) ?? key;
			removal = {
				parent,
				key,
				lost: [[...above, meant]]
			};
		}
		branches = require_violations.branchesAt(root, branches, Array.isArray(parent) ? Number(key) : key);
		parent = require_json.valueAt(parent, [key]);
	}
	if (!removal) return [];
	if (Array.isArray(removal.parent)) removal.parent[Number(removal.key)] = null;
	else Reflect.deleteProperty(removal.parent, removal.key);
	return removal.lost;
}
function fillDefaults(root, value, branches) {
	if (branches.length === 0) return;
	if (Array.isArray(value)) {
		const itemBranches = require_violations.branchesAt(root, branches, 0);
		for (const item of value) fillDefaults(root, item, itemBranches);
	} else if (require_json.isJsonObject(value)) {
		for (const { key, fallback } of defaultsOf(branches)) if (!Object.hasOwn(value, key)) value[key] = structuredClone(fallback);
		for (const key of Object.keys(value)) if (typeof value[key] === "object") fillDefaults(root, value[key], require_violations.branchesAt(root, branches, key));
	}
}
const defaultsOf = require_memo.perObject((branches) => branches.flatMap(({ properties }) => Object.entries(require_json.isJsonObject(properties) ? properties : {})).flatMap(([key, field]) => require_json.isJsonObject(field) && field.default !== void 0 ? [{
	key,
	fallback: field.default
}] : []));

Object.defineProperty(exports, "API_VERSION", {
  enumerable: true,
  get: function () {
    return API_VERSION;
  }
});
Object.defineProperty(exports, "action", {
  enumerable: true,
  get: function () {
    return action;
  }
});
Object.defineProperty(exports, "agent", {
  enumerable: true,
  get: function () {
    return agent;
  }
});
Object.defineProperty(exports, "definitions", {
  enumerable: true,
  get: function () {
    return definitions;
  }
});
Object.defineProperty(exports, "envelope", {
  enumerable: true,
  get: function () {
    return envelope;
  }
});
Object.defineProperty(exports, "integrity", {
  enumerable: true,
  get: function () {
    return integrity;
  }
});
Object.defineProperty(exports, "packName", {
  enumerable: true,
  get: function () {
    return packName;
  }
});
Object.defineProperty(exports, "packSignature", {
  enumerable: true,
  get: function () {
    return packSignature;
  }
});
Object.defineProperty(exports, "packSource", {
  enumerable: true,
  get: function () {
    return packSource;
  }
});
Object.defineProperty(exports, "policy", {
  enumerable: true,
  get: function () {
    return policy;
  }
});
Object.defineProperty(exports, "readShape", {
  enumerable: true,
  get: function () {
    return readShape;
  }
});
Object.defineProperty(exports, "require_document_validators", {
  enumerable: true,
  get: function () {
    return require_document_validators;
  }
});
Object.defineProperty(exports, "schemas", {
  enumerable: true,
  get: function () {
    return schemas;
  }
});
Object.defineProperty(exports, "spec", {
  enumerable: true,
  get: function () {
    return spec;
  }
});
Object.defineProperty(exports, "tool", {
  enumerable: true,
  get: function () {
    return tool;
  }
});