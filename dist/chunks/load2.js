"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_files = require("./files.js");
const require_document = require("./document.js");
const require_templates = require("./templates.js");
const require_secret_references = require("./secret-references.js");
const require_violations = require("./violations.js");
const require_suggest = require("./suggest.js");
const require_coerce = require("./coerce2.js");
const require_container_engine = require("./container-engine.js");
const require_document$1 = require("./document2.js");
const require_effect = require("./effect.js");
const require_source_findings = require("./source-findings.js");
const require_shape = require("./shape.js");
const require_command = require("./command2.js");
const require_provider_kinds = require("./provider-kinds.js");
const require_services = require("./services.js");
const require_render = require("./render.js");
const require_labels = require("./labels.js");
const require_known_secrets = require("./known-secrets.js");
const require_size = require("./size.js");
const require_pattern = require("./pattern.js");
const require_digest = require("./digest.js");
const require_operators = require("./operators.js");
const require_path = require("./path.js");
const require_steps = require("./steps.js");
const require_json_schema = require("./json-schema.js");
const require_side_files = require("./side-files.js");

// src/workflow/catalog.ts
const nouns = {
	actions: "action",
	agents: "agent",
	tools: "tool",
	subworkflows: "sub-workflow"
};
var Catalog = class {
	faults;
	items = {
		actions: /* @__PURE__ */ new Map(),
		agents: /* @__PURE__ */ new Map(),
		tools: /* @__PURE__ */ new Map(),
		subworkflows: /* @__PURE__ */ new Map()
	};
	sections = [];
	constructor(faults) {
		this.faults = faults;
	}
	add(section, entries, origin, source) {
		const items = this.items[section];
		this.sections.push({
			section,
			origin,
			prefix: source.prefix
		});
		for (const [key, syntax] of Object.entries(entries)) {
			const name = source.prefix + key;
			if (items.has(name)) this.faults.invalid(require_templates.at(origin, key), `the ${nouns[section]} "${name}" is declared twice`);
			else items.set(name, {
				name,
				syntax,
				origin: require_templates.at(origin, key),
				source
			});
		}
	}
	find(section, name, usedAt) {
		const items = this.items[section];
		const item = items.get(name);
		if (!item && !this.wasDropped(section, name)) this.faults.unknown(nouns[section], name, usedAt, items.keys(), `declare it under spec.${section}`);
		return item;
	}
	wasDropped(section, name) {
		return this.sections.some((entry) => entry.section === section && name.startsWith(entry.prefix) && this.faults.isLost(require_templates.at(entry.origin, name.slice(entry.prefix.length))));
	}
};

// src/workflow/tasks/arguments.ts
function readArguments(kind, map, origin, parser, compilation) {
	const textAt = (path) => compilation.faults.textAt(require_templates.at(origin, ...path));
	const fitted = kind ? require_coerce.coerce(kind.inputSchema, map, textAt) : map;
	return new Map(Object.entries(fitted).map(([key, written]) => {
		const here = require_templates.at(origin, key);
		if (kind?.secretValues?.includes(key)) {
			const { masked, references } = takeReferences(kind, key, written, origin, compilation);
			return [key, {
				written: masked,
				template: parser.value(masked, here),
				references,
				origin: here
			}];
		}
		if (!kind?.secretFields?.includes(key) || !require_json.isJsonObject(written)) return [key, {
			written,
			template: parser.value(written, here),
			references: [],
			origin: here
		}];
		const isSecret = key === "env" ? require_json.isJsonObject : require_secret_references.looksLikeReference;
		const entries = Object.entries(written);
		const references = entries.flatMap(([name, value]) => {
			const reference = isSecret(value) ? require_secret_references.readReference(value, require_templates.at(here, name), compilation) : void 0;
			return reference ? [{
				at: [key, name],
				reference
			}] : [];
		});
		const template = parser.value(Object.fromEntries(entries.filter(([, value]) => !isSecret(value))), here);
		return [key, {
			written: require_json.mapValues(written, (value) => isSecret(value) ? "secret" : value),
			template,
			references: references.sort(byPlace),
			origin: here
		}];
	}));
}
function takeReferences(kind, key, written, origin, compilation) {
	const mayBeData = require_secret_references.holdsData(kind, key);
	const isReference = mayBeData ? require_secret_references.isReferenceAmongData : require_secret_references.looksLikeReference;
	const isMap = require_secret_references.typeAt(kind.inputSchema, key) === "object";
	const references = [];
	function take(value, path) {
		if (Array.isArray(value)) return value.map((item, index) => take(item, [...path, index]));
		if (!require_json.isJsonObject(value)) return value;
		if (!isReference(value) || isMap && path.length === 1) return require_json.mapValues(value, (item, name) => take(item, [...path, name]));
		const reference = require_secret_references.readReference(value, require_templates.at(origin, ...path), compilation, { mayBeData });
		if (reference) references.push({
			at: path.map(String),
			reference
		});
		return "secret";
	}
	return {
		masked: take(written, [key]),
		references
	};
}
function byPlace(left, right) {
	return left.at.join(".") < right.at.join(".") ? -1 : 1;
}
function inputOf(args) {
	return {
		input: require_templates.mapOf(require_json.fieldsFrom(args, ({ template }) => template)),
		references: [...args.values()].flatMap(({ references }) => references).sort(byPlace)
	};
}
function checkArguments(kind, args, origin, faults, { partial = false, task = {} } = {}) {
	const originOf = ([key = "", ...rest]) => require_templates.at(args.get(String(key))?.origin ?? origin, ...rest);
	const written = require_json.fieldsFrom(args, (argument) => argument.written);
	const violations = kind.validate(require_json.approximate(written)) ? [] : kind.validate.errors;
	const problems = require_violations.describeViolations(kind.inputSchema, written, violations).filter((problem) => !dependsOnRendering(problem, args) && !(partial && problem.path.length === 0));
	for (const { path, message, help } of problems) {
		const named = path.length === 0 ? message.replace("the value", kind.kind) : message;
		faults.invalid(originOf(path), named, help);
	}
	if (partial || !kind.check || problems.some(({ keyword }) => keyword !== "additionalProperties")) return;
	const known = require_json.fieldsFrom(args, ({ template, written }) => "literal" in template ? written : void 0);
	for (const { message, at: key } of kind.check(known, task)) if (problems.length === 0 || key !== void 0 && args.has(key)) faults.invalid(originOf([key ?? ""]), message);
}
function dependsOnRendering({ path: [key = "", ...rest], keyword }, args) {
	if (keyword === "additionalProperties" || keyword === "propertyNames") return false;
	const template = require_templates.templateAt(args.get(String(key))?.template, rest);
	return template !== void 0 && ("expression" in template || "text" in template && keyword !== "type");
}
function checkKeys(schema, keys, origin, faults) {
	if (schema.additionalProperties !== false || schema.patternProperties !== void 0) return;
	const known = require_violations.keysOf(require_violations.branchesOf(schema, schema));
	for (const key of keys.filter((key) => !known.includes(key))) faults.invalid(require_templates.at(origin, key), `unknown key "${key}"`, require_suggest.suggestion(key, known));
}

// src/workflow/definitions/actions.ts
const MIB = 1048576;
const processKeys = [
	"command",
	"args",
	"cwd",
	"env",
	"stdoutLimitBytes",
	"stderrLimitBytes",
	"combinedOutputLimitBytes",
	"isolation",
	"container"
];
const handshakeKeys = [
	"protocolVersion",
	"inputSchema",
	"outputSchema"
];
function compileAction(item, compilation) {
	const { faults } = compilation;
	const { origin, syntax } = item;
	const { with: defaults = {}, env, ...settings } = syntax;
	const kind = require_document$1.findKind(syntax.kind, require_templates.at(origin, "kind"), compilation);
	if (kind) {
		const here = require_templates.at(origin, "with");
		const args = readArguments(kind, defaults, here, new require_templates.TemplateParser(faults), compilation);
		checkArguments(kind, args, here, faults, { partial: true });
		checkSettings(item, faults);
	}
	for (const key of ["inputSchema", "outputSchema"]) if (syntax[key]) compilation.userSchemas.set(syntax[key], require_templates.at(origin, key));
	return {
		args: [],
		stdoutLimitBytes: MIB,
		stderrLimitBytes: MIB,
		combinedOutputLimitBytes: 2 * MIB,
		isolation: "process",
		capabilities: [],
		...settings,
		...environmentOf(item, compilation)
	};
}
function environmentOf({ origin, syntax }, compilation) {
	const { env = {}, command, isolation } = syntax;
	const own = require_secret_references.readReferences(env, require_templates.at(origin, "env"), compilation);
	if (command === void 0) return { env: own };
	const listed = compilation.spec.policy.environmentAllowlist.filter((name) => !Object.hasOwn(env, name) && !(isolation === "container" && require_container_engine.engineVariables.includes(name)));
	const { names = [], references = [] } = compilation.environment?.sharedWith(listed) ?? {};
	return {
		env: {
			...Object.fromEntries(references),
			...own
		},
		...names.length > 0 && { sharedEnv: names }
	};
}
function checkSettings({ syntax, origin }, faults) {
	const { kind } = syntax;
	const refuse = (keys, reason) => faults.refuseKeys(origin, syntax, keys, reason);
	const demand = (keys, who) => {
		for (const key of keys.filter((key) => syntax[key] === void 0 && !faults.isLost(require_templates.at(origin, key)))) faults.invalid(origin, `${who} needs "${key}"`);
	};
	if (kind === "extension.process") demand(["idempotency", ...handshakeKeys], kind);
	else refuse([...handshakeKeys, "capabilities"], `is only for ${require_document$1.EXTENSION_KIND}`);
	if (kind !== "extension.process" && kind !== "mcp.call") refuse(["idempotency"], `is only for mcp.call and ${require_document$1.EXTENSION_KIND}`);
	if (!require_document$1.needsDeclaration(kind)) return refuse(processKeys, `is only for actions that start a process, not for ${kind}`);
	demand(["command"], kind);
	const { command, args, cwd } = syntax;
	require_templates.warnOfUnfilled({
		command,
		args,
		cwd
	}, origin, faults, "use \"run\" or \"once\" for a command that takes values");
	if (syntax.isolation !== "container") {
		if (!faults.isLost(require_templates.at(origin, "isolation"))) refuse(["container"], "needs \"isolation: container\"");
		return;
	}
	demand(["container"], "\"isolation: container\"");
	for (const name of Object.keys(syntax.env ?? {}).filter((name) => require_container_engine.engineVariables.includes(name))) faults.invalid(require_templates.at(origin, "env", name), `${name} cannot be set for a container: its engine reads it`);
}

// src/workflow/tasks/call.ts
var import_document_validators = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_shape.require_document_validators(), 1);
function closeCall({ kind, name, args, trusted, origin, requestLine }) {
	return {
		kind: kind.kind,
		...name !== void 0 && { name },
		...inputOf(args),
		trusted,
		origin,
		...requestLine && { requestLine }
	};
}
function mutatingMethodOf({ args }) {
	const method = require_templates.literalOf(args.get("method")?.template);
	return typeof method === "string" && !/^(?:GET|HEAD|OPTIONS)$/i.test(method) ? method : void 0;
}
const forms = [
	"uses",
	"http",
	"run",
	"once"
];
function formOf(syntax, { origin, compilation: { faults } }) {
	const [form, second] = forms.filter((key) => syntax[key] !== void 0);
	if (form === void 0) {
		const explained = forms.some((key) => faults.isLost(require_templates.at(origin, key)));
		const choices = origin.path.at(-1) === "reconcile" ? "\"uses\", \"http\" or \"run\"" : "\"uses\", \"http\", \"run\" or \"once\"";
		if (!explained) faults.invalid(origin, `this needs ${choices}, to say what it does`);
		return;
	}
	if (second) faults.invalid(require_templates.at(origin, second), `"${second}" cannot stand beside "${form}"`, "keep one of them");
	else if (form === "run" || form === "once") {
		const help = "write arguments in the command, and variables in \"env\"";
		if (syntax.with) faults.invalid(require_templates.at(origin, "with"), `"with" belongs to "uses", not to "${form}"`, help);
	} else {
		const reason = `belongs to "run" and "once", not to "${form}"`;
		faults.refuseKeys(origin, syntax, [
			"shell",
			"env",
			"cwd"
		], reason);
	}
	return form;
}
function openCall(form, syntax, site, { task, terms }) {
	if (form === "run" || form === "once") return openCommand(form, syntax, site, task);
	const own = syntax.with ?? {};
	if (form === "uses") return openUse(syntax.uses ?? "", own, site, { task: terms });
	const requestLine = require_document$1.requestLineOf(syntax.http ?? "", own, site.origin, site.compilation.faults);
	const call = requestLine && openUse("http.request", own, site, {
		task: terms,
		requestLine
	});
	return call && {
		...call,
		requestLine: require_templates.at(site.origin, "http")
	};
}
function openCommand(form, syntax, site, task) {
	const { origin, parser, scope, compilation } = site;
	const kind = compilation.kinds.get(`process.${form}`);
	const { shell, env, cwd } = syntax;
	const args = readArguments(kind, {
		...shell && { shell },
		...env && { env },
		...cwd && { cwd }
	}, origin, parser, compilation);
	const here = require_templates.at(origin, form);
	const words = require_command.commandWords(syntax[form] ?? [], here, compilation.faults, shell);
	if (!kind) compilation.faults.error("unsupported_capability", here, `"${form}" is not available here`);
	if (!kind || !words) return void 0;
	args.set("command", {
		written: words,
		template: parser.value(words, here),
		references: [],
		origin: here
	});
	checkArguments(kind, args, origin, compilation.faults);
	if (task?.args.has("command") && task.kind.internal) inherit(args, task.args);
	else shareEnvironment(args, site);
	return {
		kind,
		args,
		origin,
		trusted: scope.source.trusted && !words[0]?.includes("${{")
	};
}
function inherit(args, from) {
	const cwd = args.get("cwd") ?? from.get("cwd");
	if (cwd) args.set("cwd", cwd);
	const inherited = from.get("env");
	if (inherited) putUnderEnv(args, inherited);
}
function shareEnvironment(args, { origin, scope, compilation }) {
	const { environment, spec } = compilation;
	const { names = [], references = [] } = environment?.sharedWith(scope.source.trusted ? void 0 : spec.policy.environmentAllowlist) ?? {};
	if (names.length === 0 && references.length === 0) return;
	putUnderEnv(args, {
		written: {},
		template: require_templates.mapOf(Object.fromEntries(names.map((name) => [name, { expression: { path: ["env", name] } }]))),
		references: references.map(([name, reference]) => ({
			at: ["env", name],
			reference
		})),
		origin
	});
}
function putUnderEnv(args, inherited) {
	const own = args.get("env");
	const isInherited = (name = "") => !(require_json.isJsonObject(own?.written) && Object.hasOwn(own.written, name));
	const fields = Object.entries(require_templates.fieldsOf(inherited.template)).filter(([name]) => isInherited(name));
	args.set("env", {
		...own ?? inherited,
		template: require_templates.mapOf({
			...Object.fromEntries(fields),
			...require_templates.fieldsOf(own?.template)
		}),
		references: [...inherited.references.filter((entry) => isInherited(entry.at[1])), ...own?.references ?? []]
	});
}
function openUse(uses, own, site, { partial = false, task, requestLine = {} }) {
	const { parser, scope, compilation } = site;
	const { faults } = compilation;
	const origin = require_templates.at(site.origin, "with");
	const { kind, action } = resolveUse(uses, site);
	const args = readArguments(kind, own, origin, parser, compilation);
	if (!kind) return void 0;
	for (const [key, written] of Object.entries(requestLine)) {
		const here = require_templates.at(site.origin, "http");
		args.set(key, {
			written,
			template: parser.value(written, here),
			references: [],
			origin: here
		});
	}
	if (action?.syntax.with) {
		const defaults = Object.fromEntries(Object.entries(action.syntax.with).filter(([key]) => !args.has(key)));
		const defaultArgs = readArguments(kind, defaults, require_templates.at(action.origin, "with"), parser.withoutRenaming(), compilation);
		for (const [key, argument] of defaultArgs) args.set(key, argument);
	}
	const incomplete = faults.isLost(origin) || action !== void 0 && faults.isLost(action.origin);
	checkArguments(kind, args, origin, faults, {
		partial: partial || incomplete,
		task
	});
	if (action?.syntax.inputSchema) checkKeys(action.syntax.inputSchema, Object.keys(own), origin, faults);
	checkPeer(kind, args, compilation);
	isolateMemory(kind, args, site);
	const trusted = scope.source.trusted && (action?.source.trusted ?? true);
	return {
		kind,
		action,
		name: action?.name,
		args,
		origin,
		trusted
	};
}
function resolveUse(uses, site) {
	const { scope, compilation } = site;
	const { catalog, faults, kinds } = compilation;
	const origin = require_templates.at(site.origin, "uses");
	const [, prefix, name = ""] = /^(\w+):(.*)$/s.exec(uses) ?? [];
	if (prefix === "action") {
		const action = catalog.find("actions", scope.source.prefix + name, origin);
		const kind = action && kinds.get(action.syntax.kind);
		return kind?.internal ? {} : {
			kind,
			action
		};
	}
	if (prefix === "agent" || prefix === "workflow" || uses === "router") faults.invalid(origin, `only a task can use "${uses}"`, "name a kind or an action here");
	else if (prefix !== void 0) {
		const closest = require_suggest.didYouMean(prefix, [
			"action",
			"agent",
			"workflow"
		]);
		const help = closest ? `did you mean "${closest}:${name}"?` : "write action:NAME, agent:NAME or workflow:NAME";
		faults.error("unsupported_capability", origin, `"${prefix}:" is not supported`, help);
	} else if (require_document$1.needsDeclaration(uses)) faults.invalid(origin, `${uses} needs the settings of a declared action`, "use \"run\" or \"once\", or declare an action with a \"command\" and use action:NAME");
	else return { kind: require_document$1.findKind(uses, origin, compilation) };
	return {};
}
const peerFields = /* @__PURE__ */ new Map([["mcp.call", {
	key: "server",
	section: "mcpServers",
	noun: "MCP server"
}], ["a2a.delegate", {
	key: "peer",
	section: "a2aPeers",
	noun: "A2A peer"
}]]);
function checkPeer({ kind }, args, compilation) {
	const field = peerFields.get(kind);
	const argument = field && args.get(field.key);
	const name = require_templates.literalOf(argument?.template);
	if (!field || !argument || typeof name !== "string") return;
	const { spec, origin, faults } = compilation;
	if (Object.hasOwn(spec[field.section], name) || faults.isLost(require_templates.at(origin, field.section, name))) return;
	const declared = Object.keys(spec[field.section]);
	faults.unknown(field.noun, name, argument.origin, declared, `declare it under spec.${field.section}`);
}
const memoryWriters = ["builtin.memory.write", "builtin.long_term_memory.promote"];
const MEMORY_READER = "builtin.memory.read";
function isolateMemory({ kind }, args, { scope, compilation }) {
	if (scope.memoryPrefix === "") return;
	const isWorking = kind === "builtin.memory.read" || memoryWriters.includes(kind);
	if (!isWorking && !kind.startsWith("builtin.long_term_memory.")) return;
	const key = isWorking ? "key" : "namespace";
	const argument = args.get(key);
	if (!argument) return;
	const name = require_templates.literalOf(argument.template);
	if (typeof name === "string") args.set(key, {
		...argument,
		template: { literal: scope.memoryPrefix + name }
	});
	else if (name === void 0) compilation.faults.invalid(argument.origin, `inside a sub-workflow, "${key}" cannot hold a placeholder`);
}

// src/workflow/tasks/scope.ts
function rootScope(source) {
	return {
		source,
		callers: [],
		taskId: (name) => name,
		memoryPrefix: "",
		rename: (path) => path
	};
}
function innerScope(outer, { id, name, inputTaskId, localIds, source }) {
	const taskId = (local) => localIds.has(local) ? `${id}--${local}` : outer.taskId(local);
	const memoryPrefix = `${id.replaceAll("-", "_")}__`;
	const rename = (path) => {
		const [root, first = "", ...rest] = path;
		if (root === "inputs") return [
			"tasks",
			inputTaskId,
			"output",
			first,
			...rest
		];
		if (root === "tasks") return [
			root,
			taskId(first),
			...rest
		];
		return root === "memory" ? [
			root,
			memoryPrefix + first,
			...rest
		] : path;
	};
	return {
		source,
		callers: [...outer.callers, name],
		inputTaskId,
		taskId,
		memoryPrefix,
		rename
	};
}

// src/workflow/definitions/services.ts
function compileServices(compilation) {
	const { spec, origin, faults } = compilation;
	checkEmbedding(compilation);
	const { namespace, retentionDays, embedding } = spec.memory.longTerm;
	return {
		providers: require_json.mapValues(spec.providers, (syntax, name) => compileProvider(syntax, require_templates.at(origin, "providers", name), compilation)),
		mcpServers: require_json.mapValues(spec.mcpServers, ({ url, headers, timeoutSeconds }, name) => {
			const here = require_templates.at(origin, "mcpServers", name);
			checkUrl(url, require_templates.at(here, "url"), faults);
			return {
				url,
				timeoutSeconds,
				headers: require_secret_references.readReferences(headers, require_templates.at(here, "headers"), compilation)
			};
		}),
		a2aPeers: require_json.mapValues(spec.a2aPeers, ({ cardUrl, headers, timeoutSeconds, maxPolls, pollIntervalMs }, name) => {
			const here = require_templates.at(origin, "a2aPeers", name);
			checkUrl(cardUrl, require_templates.at(here, "cardUrl"), faults);
			return {
				cardUrl,
				timeoutSeconds,
				maxPolls,
				pollIntervalMs,
				headers: require_secret_references.readReferences(headers, require_templates.at(here, "headers"), compilation)
			};
		}),
		longTermMemory: {
			namespace,
			retentionDays,
			embedding
		}
	};
}
function findProvider(name, usedAt, { spec, origin, faults }) {
	if (Object.hasOwn(spec.providers, name)) return spec.providers[name];
	if (!faults.isLost(require_templates.at(origin, "providers", name))) faults.unknown("provider", name, usedAt, Object.keys(spec.providers), "declare it under spec.providers");
}
function compileProvider(syntax, origin, compilation) {
	const { faults } = compilation;
	const { kind } = syntax;
	const { endpoint: defaultEndpoint, credentialVariable } = require_provider_kinds.providerKinds[kind];
	const endpoint = syntax.endpoint ?? defaultEndpoint;
	if (endpoint !== void 0) checkUrl(endpoint, require_templates.at(origin, "endpoint"), faults);
	else if (kind !== "fake" && !faults.isLost(require_templates.at(origin, "endpoint"))) faults.invalid(origin, `a provider of kind ${kind} needs an "endpoint"`);
	if (syntax.apiVersion !== void 0 && kind !== "azure_openai") faults.invalid(require_templates.at(origin, "apiVersion"), "\"apiVersion\" is only for azure_openai");
	const defaultCredential = credentialVariable === void 0 ? void 0 : { env: credentialVariable };
	return {
		kind,
		endpoint,
		credential: syntax.credential === void 0 ? defaultCredential : require_secret_references.readReference(syntax.credential, require_templates.at(origin, "credential"), compilation),
		apiVersion: kind === "azure_openai" ? syntax.apiVersion ?? "v1" : void 0,
		headers: require_secret_references.readReferences(syntax.headers, require_templates.at(origin, "headers"), compilation)
	};
}
function checkUrl(text, origin, faults) {
	const url = URL.parse(text);
	if (text.includes("${{")) faults.error("invalid_template", origin, "this URL cannot hold a placeholder");
	else if (!url || !/^https?:$/.test(url.protocol)) faults.invalid(origin, "this must be a full http or https URL");
	else if (url.username || url.password) faults.invalid(origin, "this URL cannot hold a user name or a password", "send them in \"headers\", as a secret");
}
function checkEmbedding(compilation) {
	const { spec, faults } = compilation;
	const { provider: name, model } = spec.memory.longTerm.embedding;
	if (name === "local_hash") return;
	const origin = require_templates.at(compilation.origin, "memory", "longTerm", "embedding");
	const kind = findProvider(name, require_templates.at(origin, "provider"), compilation)?.kind;
	if (kind === "openai" && model === void 0) faults.invalid(origin, "an openai embedding needs a \"model\"");
	if (kind && kind !== "openai" && kind !== "fake") faults.error("unsupported_capability", require_templates.at(origin, "provider"), `a provider of kind ${kind} cannot embed`, "use local_hash, or a provider of kind openai");
}

// src/workflow/definitions/agents.ts
function compileAgent(item, compilation) {
	const { name, syntax, origin, source } = item;
	const { instructions, vars, varsFiles, retry, structuredOutput: written, ...settings } = syntax;
	const parser = new require_templates.TemplateParser(compilation.faults);
	const kind = findProvider(syntax.provider, require_templates.at(origin, "provider"), compilation)?.kind;
	const providerOptions = kind ? checkCapabilities(item, kind, compilation) : {};
	if (kind) checkPricing(item, compilation);
	const structuredOutput = outputSchemaOf(written, require_templates.at(origin, "structuredOutput"), compilation);
	const tools = syntax.tools.flatMap((_, i) => compileAgentTool(item, i, parser, compilation) ?? []);
	const text = instructionsOf(item, compilation);
	return {
		definition: {
			...settings,
			...structuredOutput && { structuredOutput },
			providerOptions,
			tools: tools.map(({ tool }) => tool)
		},
		instructions: parser.value(text, require_templates.at(origin, instructions === void 0 ? "instructionsFile" : "instructions")),
		reads: parser.reads,
		variables: compilation.variables.layer(`agent:${name}`, {
			vars,
			varsFiles
		}, origin, source),
		retry,
		mayMutate: tools.length < syntax.tools.length || tools.some(({ mayMutate }) => mayMutate),
		trusted: source.trusted
	};
}
function outputSchemaOf(written, origin, { faults, userSchemas }) {
	if (typeof written === "object") userSchemas.set(written, origin);
	if (typeof written !== "string") return written;
	if (written !== "findings") faults.invalid(origin, `"structuredOutput" takes a JSON Schema or "findings", not "${written}"`);
	return require_source_findings.findingsOutput;
}
function instructionsOf({ syntax, origin, source }, { faults, files }) {
	const { instructions, instructionsFile } = syntax;
	const fileOrigin = require_templates.at(origin, "instructionsFile");
	if (instructions !== void 0) {
		if (instructionsFile) faults.invalid(fileOrigin, "\"instructionsFile\" cannot stand beside \"instructions\"");
		return instructions;
	}
	if (instructionsFile) return files.instructions(instructionsFile, fileOrigin, source) ?? "";
	if (!faults.isLost(fileOrigin) && !faults.isLost(require_templates.at(origin, "instructions"))) faults.invalid(origin, "an agent needs \"instructions\" or \"instructionsFile\"");
	return "";
}
function compileAgentTool({ syntax, origin: agentOrigin, source }, index, parser, compilation) {
	const { catalog, kinds, faults } = compilation;
	const { tools, actions } = catalog.items;
	const origin = require_templates.at(agentOrigin, "tools", index);
	const written = (syntax.tools[index] ?? "").replace(/^action:/, "");
	const name = source.prefix + written;
	const declared = written === syntax.tools[index] ? tools.get(name) : void 0;
	if (declared) return {
		tool: { name },
		mayMutate: require_effect.mutates(declared.syntax)
	};
	const kindNames = require_document$1.usableKinds(kinds).flatMap(({ kind }) => require_document$1.needsDeclaration(kind) ? [] : [kind]);
	if (!actions.has(name) && !kindNames.includes(written)) {
		if (catalog.wasDropped("tools", name) || catalog.wasDropped("actions", name)) return void 0;
		faults.unknown("tool", name, origin, [
			...tools.keys(),
			...actions.keys(),
			...kindNames
		]);
		return;
	}
	const site = {
		origin,
		parser,
		scope: rootScope(source),
		compilation
	};
	const call = openUse(actions.has(name) ? `action:${written}` : written, {}, site, { partial: true });
	if (!call) return void 0;
	if (call.kind.kind === "builtin.memory.read" || memoryWriters.includes(call.kind.kind)) faults.invalid(origin, "an agent cannot use working memory as a tool", "pass values in \"with\", and read its output");
	if (call.kind.kind === "annotate") faults.invalid(origin, "an agent cannot use annotate as a tool", "give the agent \"structuredOutput: findings\", and annotate them in a task");
	return {
		tool: {
			name: call.name ?? written,
			call: {
				...closeCall(call),
				trusted: false,
				origin
			}
		},
		mayMutate: require_document$1.canMutate(call.kind)
	};
}
function checkCapabilities({ syntax, origin }, kind, { faults }) {
	const code = "unsupported_capability";
	const demands = [
		{
			wanted: syntax.stream,
			capability: "streaming",
			path: ["stream"]
		},
		{
			wanted: syntax.reasoning,
			capability: "reasoning_effort",
			path: ["reasoning"]
		},
		{
			wanted: syntax.reasoning?.mode,
			capability: "reasoning_mode",
			path: ["reasoning", "mode"]
		}
	];
	for (const { wanted, capability, path } of demands) {
		if (!wanted || require_provider_kinds.providerKinds[kind].capabilities.includes(capability)) continue;
		const help = `these kinds have it: ${Object.entries(require_provider_kinds.providerKinds).filter(([, { capabilities }]) => capabilities.includes(capability)).map(([name]) => name).join(", ")}`;
		faults.error(code, require_templates.at(origin, ...path), `a provider of kind ${kind} has no ${capability}`, help);
	}
	if (kind === "google") checkGemini(syntax, origin, faults);
	if (kind === "anthropic") checkClaude(syntax, origin, faults);
	const options = optionShapes[kind];
	if (options === "openaiOptions" && typeof syntax.structuredOutput === "object" && syntax.structuredOutput.type !== "object") {
		const message = `a provider of kind ${kind} needs "type: object" at the top of structuredOutput`;
		faults.error(code, require_templates.at(origin, "structuredOutput"), message, "make the value a property of an object");
	}
	const shape = {
		schema: require_shape.schemas[options],
		validate: import_document_validators.default[options],
		code
	};
	return require_shape.readShape(shape, syntax.providerOptions, require_templates.at(origin, "providerOptions"), faults);
}
const optionShapes = {
	fake: "fakeOptions",
	openai: "openaiOptions",
	azure_openai: "openaiOptions",
	anthropic: "anthropicOptions",
	google: "noOptions",
	openai_chat: "noOptions"
};
function checkGemini(syntax, origin, faults) {
	const code = "unsupported_capability";
	const effort = syntax.reasoning?.effort;
	if (effort === "xhigh" || effort === "max") faults.error(code, require_templates.at(origin, "reasoning", "effort"), `a provider of kind google has no effort ${effort}`, "use high");
	if (require_provider_kinds.isBeforeGemini3(syntax.model) && syntax.structuredOutput && syntax.tools.length > 0) faults.error(code, require_templates.at(origin, "structuredOutput"), `${syntax.model} cannot give structured output beside tools`, "use Gemini 3 or later, or hand the text to a second agent without tools");
}
function checkClaude(syntax, origin, faults) {
	const { model, reasoning, maxOutputTokens, structuredOutput } = syntax;
	if (!reasoning || reasoning.effort === "none") return;
	const refuse = (message, help = "remove reasoning, or use a later model") => faults.error("unsupported_capability", require_templates.at(origin, "reasoning"), `${model} ${message}`, help);
	const style = require_provider_kinds.claudeThinking(model);
	if (style === "none") refuse("cannot reason");
	else if (structuredOutput && require_provider_kinds.isBeforeClaude41(model)) refuse("cannot both reason and give structured output");
	else if (style === "budget" && maxOutputTokens <= 1024) refuse(`needs ${require_provider_kinds.LEAST_THINKING_TOKENS} tokens for reasoning, and more for its answer`, "raise maxOutputTokens");
}
function checkPricing({ syntax, origin }, { spec, faults, origin: specOrigin }) {
	const { budgets, pricing } = spec.runtime;
	const limited = syntax.usageLimit?.maxCostUsd !== void 0 || pricing && budgets.maxCostMicrousd !== void 0;
	const key = `${syntax.provider}/${syntax.model}`;
	if (!limited || Object.hasOwn(pricing?.models ?? {}, key) || faults.isLost(require_templates.at(specOrigin, "runtime", "pricing"))) return;
	const help = `add "${key}" to runtime.pricing.models`;
	faults.error("missing_reference", require_templates.at(origin, "model"), "a cost limit applies, and this model has no price", help);
}

// src/workflow/definitions/service-headers.ts
function compileHeaders(service, written, origin, compilation) {
	const { faults, variables, spec } = compilation;
	const parser = new require_templates.TemplateParser(faults);
	const all = Object.entries(require_json.mapValues(written, (value, name) => parser.value(value, require_templates.at(origin, name))));
	const isLate = ([, header]) => require_render.pathsOf(header).some(([root]) => root === "vars" || root === "setup");
	const isOwnOutput = ({ path: [root, name = ""] }) => root === "setup" && require_render.isNamedAs("setup", origin.file) && Object.hasOwn(spec.outputs, name);
	const selected = variables.select(parser.reads.filter((read) => !isOwnOutput(read)));
	const hidden = (name) => `${require_services.headersVariableOf(service)}.${name}`;
	const { template } = require_labels.rewriter((path) => path[0] === "vars" ? [
		"vars",
		hidden(path[1] ?? ""),
		...path.slice(2)
	] : path);
	const late = all.filter(isLate);
	const vars = {
		...Object.fromEntries([...selected].map(([name, variable]) => [hidden(name), variable.template])),
		[require_services.headersVariableOf(service)]: template({ map: Object.fromEntries(late) })
	};
	return {
		fixed: Object.fromEntries(all.filter((header) => !isLate(header))),
		vars: late.length > 0 ? vars : void 0,
		reads: [...parser.reads, ...require_labels.readsOf(selected)].filter(({ path: [root] }) => root !== "vars" && root !== "setup")
	};
}
function withServices(plan, declared, handedDown = []) {
	const canFill = ([, header]) => require_render.pathsOf(header).every(([root, name = ""]) => root !== "setup" || handedDown.includes(name));
	const shared = {};
	const services = require_json.mapValues(declared, ({ vars, ...service }, name) => {
		if (!vars) return service;
		const key = require_services.headersVariableOf(name);
		const map = Object.fromEntries(Object.entries(require_templates.fieldsOf(vars[key])).filter(canFill));
		Object.assign(shared, vars, { [key]: { map } });
		return {
			...service,
			hasTaskHeaders: true
		};
	});
	if (Object.keys(shared).length === 0) return {
		services,
		tasks: plan.tasks
	};
	return {
		services,
		tasks: plan.tasks.map((task) => require_services.httpCallsOf(plan, task).length > 0 ? {
			...task,
			vars: {
				...task.vars,
				...shared
			}
		} : task)
	};
}

// src/workflow/definitions/http-services.ts
const readable = [
	"inputs",
	"env",
	"github"
];
function compileHttpServices(compilation) {
	const services = require_json.mapValues(compilation.spec.services ?? {}, (syntax, name) => compileService(name, syntax, require_templates.at(compilation.origin, "services", name), compilation));
	return Object.keys(services).length > 0 ? { services } : {};
}
function servicesOver(inherited, { services, tasks }) {
	const isForEveryTask = !tasks.some(({ work }) => work.type === "call" && require_services.isHttpCall(work.call)) || void 0;
	return require_json.mapValues({
		...inherited,
		...services
	}, (service) => ({
		...service,
		isForEveryTask
	}));
}
function compileService(name, syntax, origin, compilation) {
	const { faults, variables, environment, source } = compilation;
	const { run, shell, env, cwd, headers = {}, ...plain } = syntax;
	const parser = new require_templates.TemplateParser(faults);
	const headersThat = (areSecret) => Object.fromEntries(Object.entries(headers).filter(([, value]) => require_json.isJsonObject(value) === areSecret));
	const { fixed, vars, reads: ofHeaders } = compileHeaders(name, headersThat(false), require_templates.at(origin, "headers"), compilation);
	const settings = {
		...require_templates.fieldsOf(parser.value(plain, origin)),
		headers: require_templates.mapOf(fixed)
	};
	const secretHeaders = require_secret_references.readReferences(headersThat(true), require_templates.at(origin, "headers"), compilation);
	const site = {
		origin,
		parser,
		scope: rootScope(source),
		compilation
	};
	const command = run === void 0 ? void 0 : openCommand("run", {
		run,
		shell,
		env,
		cwd
	}, site);
	checkService(syntax, origin, compilation);
	const reads = [...parser.reads, ...ofHeaders].filter(({ path: [root = ""], origin: place }) => {
		const message = `a service is set up before any task runs, so it cannot read ${root}`;
		if (!readable.includes(root)) faults.error("invalid_template", place, message, "read an input, or env. A header may also read vars and setup");
		return readable.includes(root);
	});
	variables.select(reads);
	environment?.note(reads, compilation);
	return {
		origin,
		settings,
		secretHeaders,
		...vars && { vars },
		...command && { run: closeCall(command) }
	};
}
function checkService(syntax, origin, { faults }) {
	const { baseUrl = "${{", run } = syntax;
	if (!baseUrl.includes("${{") && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) faults.invalid(require_templates.at(origin, "baseUrl"), "\"baseUrl\" must be an http:// or https:// URL", "for example, http://localhost:3000");
	if (run !== void 0 || faults.isLost(require_templates.at(origin, "run"))) return;
	faults.refuseKeys(origin, syntax, [
		"shell",
		"env",
		"cwd"
	], "belongs to \"run\", and this service has none");
}

// src/workflow/definitions/settings.ts
function compilePolicy(compilation) {
	checkDenials(compilation);
	return policyOf(compilation);
}
function policyOf(compilation) {
	const { policy } = compilation.spec;
	const origin = require_templates.at(compilation.origin, "policy", "network", "customCa");
	const { customCa: written, ...network } = policy.network;
	const customCa = written === void 0 ? void 0 : require_secret_references.readReference(written, origin, compilation);
	if (customCa && "env" in customCa && !policy.environmentAllowlist.includes(customCa.env)) compilation.faults.error("invalid_secret_reference", origin, `${customCa.env} may not be read`, "add it to policy.environmentAllowlist");
	return {
		...policy,
		network: {
			...network,
			...customCa && { customCa }
		}
	};
}
function checkDenials({ spec, origin, kinds, catalog, faults }) {
	const names = [...[...kinds.values()].flatMap(({ policyName }) => policyName ?? []), ...catalog.items.tools.keys()];
	for (const [i, name] of spec.policy.toolsDeny.entries()) {
		if (names.includes(name)) continue;
		const meant = kinds.get(catalog.items.actions.get(name)?.syntax.kind ?? name)?.policyName ?? require_suggest.didYouMean(name, names);
		const help = meant && `did you mean "${meant}"?`;
		faults.warn("policy_denied", require_templates.at(origin, "policy", "toolsDeny", i), `"${name}" is no policy name, so it denies nothing`, help);
	}
}
function compileRuntime({ spec, origin, faults }, tasks) {
	const { budgets, ...runtime } = spec.runtime;
	const size = require_size.graphSize(tasks);
	const limits = {};
	const graphLimits = {};
	for (const [key, limit] of Object.entries(budgets)) {
		const here = require_templates.at(origin, "runtime", "budgets", key);
		const dimension = require_known_secrets.dimensionOf(key);
		const planned = size[dimension];
		if (planned === void 0) limits[dimension] = limit;
		else graphLimits[dimension] = limit;
		if (planned !== void 0 && planned > limit) faults.invalid(here, `${key} is ${limit}, and the plan needs ${planned}`);
		if (dimension === "costMicrousd" && !runtime.pricing && !faults.isLost(require_templates.at(origin, "runtime", "pricing"))) faults.invalid(here, `${key} needs runtime.pricing`);
	}
	return {
		...runtime,
		limits,
		graphLimits
	};
}

// src/workflow/definitions/tools.ts
const contracts = {
	"builtin.echo": {
		capability: ["internal"],
		effectClass: ["pure"],
		idempotency: ["pure"]
	},
	"builtin.workspace.read": {
		capability: ["filesystem.read"],
		effectClass: ["observe"],
		idempotency: ["idempotent"]
	},
	"builtin.workspace.write": {
		capability: ["filesystem.write"],
		effectClass: ["workspace_mutate"],
		idempotency: ["idempotent", "keyed"]
	}
};
function compileTool({ syntax, origin }, { faults, userSchemas }) {
	const { kind, description, inputSchema, outputSchema, capability, risk, effectClass, idempotency } = syntax;
	for (const key of [
		"capability",
		"effectClass",
		"idempotency"
	]) {
		const allowed = contracts[kind][key];
		if (!allowed.includes(syntax[key])) faults.invalid(require_templates.at(origin, key), `"${key}" must be ${allowed.join(" or ")} for ${kind}`);
	}
	if (!isStrict(inputSchema)) faults.invalid(require_templates.at(origin, "inputSchema"), "a tool's input schema must be strict", "give it \"type: object\" and \"additionalProperties: false\", and list every property in \"required\"");
	userSchemas.set(inputSchema, require_templates.at(origin, "inputSchema")).set(outputSchema, require_templates.at(origin, "outputSchema"));
	const { timeoutSeconds, approval } = syntax;
	return {
		kind,
		description,
		inputSchema,
		outputSchema,
		capability,
		risk,
		effectClass,
		idempotency,
		timeoutSeconds,
		approval
	};
}
function isStrict({ type, additionalProperties, properties, required }) {
	const names = require_json.isJsonObject(properties) ? Object.keys(properties) : [];
	return type === "object" && additionalProperties === false && names.every((name) => [required].flat().includes(name));
}

// src/workflow/graph/ancestry.ts
const BITS = 32;
function falseDescents(needs, claims) {
	const refuted = [];
	const byAncestor = /* @__PURE__ */ new Map();
	for (const claim of claims) {
		const group = byAncestor.get(claim.ancestor);
		if (claim.ancestor >= claim.descendant) refuted.push(claim);
		else if (group) group.push(claim);
		else byAncestor.set(claim.ancestor, [claim]);
	}
	const ancestors = [...byAncestor.keys()].sort((left, right) => left - right);
	const reached = new Int32Array(needs.length);
	for (let start = 0; start < ancestors.length; start += BITS) {
		const batch = ancestors.slice(start, start + BITS);
		const groups = batch.map((ancestor) => byAncestor.get(ancestor) ?? []);
		const [first = 0] = batch;
		const last = groups.flat().reduce((highest, { descendant }) => Math.max(highest, descendant), first);
		for (const [bit, ancestor] of batch.entries()) reached[ancestor] = 1 << bit;
		for (let node = first; node <= last; node++) {
			let bits = reached[node] ?? 0;
			for (const need of needs[node] ?? []) bits |= reached[need] ?? 0;
			reached[node] = bits;
		}
		for (const [bit, group] of groups.entries()) for (const claim of group) if (((reached[claim.descendant] ?? 0) & 1 << bit) === 0) refuted.push(claim);
		reached.fill(0, first, last + 1);
	}
	return refuted;
}

// src/workflow/graph/memory.ts
function orderMemory(ordered, needs, parallel, faults) {
	const lastWriters = /* @__PURE__ */ new Map();
	const claims = [];
	for (const [index, { task, memoryReads }] of ordered.entries()) {
		const writes = task.memoryWrites ?? [];
		const after = (memoryReads.includes(void 0) ? [...lastWriters.keys()] : [...memoryReads, ...writes]).flatMap((key) => lastWriters.get(key ?? "") ?? []).sort((left, right) => left.index - right.index);
		if (after.length > 0) task.after = [...new Set(after.map((writer) => writer.task.id))];
		for (const key of writes) {
			const last = lastWriters.get(key);
			if (last && parallel) claims.push({
				ancestor: last.index,
				descendant: index,
				key,
				earlier: last.task,
				later: task
			});
			lastWriters.set(key, {
				index,
				task
			});
		}
	}
	for (const { key, earlier, later } of falseDescents(needs, claims)) {
		const [first, second] = [earlier, later].map(({ id, expansion }) => expansion?.parent ?? id);
		const who = first === second ? `the children of "${first ?? ""}"` : `"${first ?? ""}" and "${second ?? ""}"`;
		faults.invalid(later.origin, `${who} may write the memory key "${key}" at the same time`, "order them with \"needs\", give each its own key, or set runtime.maxConcurrency to 1");
	}
}

// src/workflow/graph/order.ts
function orderOf(needs) {
	const waitingFor = needs.map(({ length }) => length);
	const dependents = needs.map(() => []);
	const ready = new MinHeap();
	for (const [node, own] of needs.entries()) {
		for (const need of own) dependents[need]?.push(node);
		if (own.length === 0) ready.push(node);
	}
	const order = [];
	for (let node = ready.pop(); node !== void 0; node = ready.pop()) {
		order.push(node);
		for (const dependent of dependents[node] ?? []) {
			waitingFor[dependent] = (waitingFor[dependent] ?? 0) - 1;
			if (waitingFor[dependent] === 0) ready.push(dependent);
		}
	}
	return order;
}
function cyclesOf(needs, ordered) {
	const visited = new Set(ordered);
	const cycles = [];
	for (const start of needs.keys()) {
		const walk = [];
		let node = start;
		while (node !== void 0 && !visited.has(node)) {
			visited.add(node);
			walk.push(node);
			node = needs[node]?.find((need) => !ordered.has(need));
		}
		const entry = walk.indexOf(node ?? -1);
		if (entry >= 0) cycles.push(walk.slice(entry));
	}
	return cycles;
}
var MinHeap = class {
	items = [];
	push(item) {
		let hole = this.items.length;
		while (hole > 0 && this.at(hole - 1 >> 1) > item) {
			this.items[hole] = this.at(hole - 1 >> 1);
			hole = hole - 1 >> 1;
		}
		this.items[hole] = item;
	}
	pop() {
		const lowest = this.items[0];
		const last = this.items.pop();
		if (last === void 0 || this.items.length === 0) return lowest;
		let hole = 0;
		for (;;) {
			const left = 2 * hole + 1;
			const child = this.at(left + 1) < this.at(left) ? left + 1 : left;
			if (this.at(child) >= last) break;
			this.items[hole] = this.at(child);
			hole = child;
		}
		this.items[hole] = last;
		return lowest;
	}
	at(index) {
		return this.items[index] ?? 1e400;
	}
};

// src/workflow/graph/output-names.ts
function useOutputNames(path, tasks, kinds) {
	const own = tasks.get(path[1] ?? "")?.work;
	const hasItems = own?.type === "aggregate" || own?.type === "loop_aggregate";
	const work = hasItems ? tasks.get(own.children[0] ?? "")?.work : own;
	const start = hasItems ? 6 : 3;
	const shape = work?.type === "call" ? kinds.get(work.call.kind)?.output : void 0;
	const [holder, field, name] = path.slice(start - 1);
	if (!shape || holder !== "output" || field === void 0) return;
	path[start] = require_pattern.fieldOf(field, shape);
	if (name !== void 0 && shape.headers?.includes(field)) path[start + 1] = name.toLowerCase();
}

// src/workflow/graph/routes.ts
function guardDestinations(tasks, exists, faults) {
	for (const router of tasks.values()) for (const { id, origin } of destinationsOf(router).filter(exists)) {
		const task = tasks.get(id);
		if (!task) continue;
		if (task.routeGuards?.includes(router.id)) faults.invalid(origin, `this router already names "${id}"`);
		else if ("children" in task.work && task.work.children.length > 0) faults.invalid(origin, "a router cannot choose a foreach, a matrix, a loop or a sub-workflow", "route to a plain task, and let this one need it");
		else if (!task.needs.includes(router.id) && !faults.isLost(require_templates.at(task.origin, "needs"))) faults.error("missing_reference", origin, `"${id}" does not need this router`, "add the router to its \"needs\"");
		task.routeGuards = [...task.routeGuards ?? [], router.id];
	}
}
function destinationsOf({ work, origin }) {
	if (work.type !== "router") return [];
	const route = require_templates.at(origin, "route");
	return [...work.cases.flatMap(({ tasks }, i) => tasks.map((id, j) => ({
		id,
		origin: require_templates.at(route, "cases", i, "tasks", j)
	}))), ...work.default.map((id, i) => ({
		id,
		origin: require_templates.at(route, "default", i)
	}))];
}

// src/workflow/graph/link.ts
const MAX_CYCLE_SHOWN = 10;
function linkTasks({ drafts, mentions, hasGaps }, { faults, spec, kinds }) {
	const tasks = /* @__PURE__ */ new Map();
	for (const { task } of drafts) if (tasks.has(task.id)) faults.error("duplicate_task", require_templates.at(task.origin, "id"), `two tasks have the id "${task.id}" once they are expanded`);
	else tasks.set(task.id, task);
	const exists = ({ id, origin }) => {
		if (!tasks.has(id) && !hasGaps) faults.unknown("task", id, origin, writtenIds(tasks));
		return tasks.has(id);
	};
	const sure = new Set(drafts.filter(({ task, mentions: own }) => {
		return !own.filter((mention) => !exists(mention)).some(({ as }) => as === "need") && !faults.isLost(require_templates.at(task.origin, "needs"));
	}));
	mentions.forEach(exists);
	for (const { path } of [...mentions, ...drafts.flatMap((draft) => draft.mentions)]) if (path) useOutputNames(path, tasks, kinds);
	guardDestinations(tasks, exists, faults);
	const ordered = inPlanOrder(drafts, faults);
	const { indexes, needs } = graphOf(ordered);
	const claims = ordered.flatMap((draft, descendant) => (sure.has(draft) ? draft.mentions : []).flatMap((mention) => {
		const ancestor = mention.as === "read" ? indexes.get(mention.id) : void 0;
		return ancestor === void 0 ? [] : [{
			ancestor,
			descendant,
			mention,
			task: draft.task
		}];
	}));
	for (const { mention, task } of falseDescents(needs, claims)) reportStranger(mention, task, faults);
	orderMemory(ordered, needs, spec.runtime.maxConcurrency > 1, faults);
	return ordered.map(({ task }) => task);
}
function graphOf(drafts) {
	const indexes = new Map(drafts.map(({ task }, i) => [task.id, i]));
	return {
		indexes,
		needs: drafts.map(({ task }) => task.needs.flatMap((id) => indexes.get(id) ?? []))
	};
}
function inPlanOrder(drafts, faults) {
	const { needs } = graphOf(drafts);
	const order = orderOf(needs);
	for (const cycle of order.length < drafts.length ? cyclesOf(needs, new Set(order)) : []) {
		const tasks = cycle.flatMap((i) => drafts[i]?.task ?? []).filter(({ expansion }) => !expansion);
		const [first = drafts[cycle[0] ?? 0]?.task] = tasks;
		if (!first) continue;
		const shown = tasks.slice(0, MAX_CYCLE_SHOWN).map(({ id }) => id);
		const circle = [
			...shown,
			...tasks.length > shown.length ? ["…"] : [],
			first.id
		].join(" → ");
		faults.error("dependency_cycle", require_templates.at(first.origin, "needs"), `"needs" goes in a circle: ${circle}`);
	}
	return order.flatMap((i) => drafts[i] ?? []);
}
function reportStranger({ id, origin }, reader, faults) {
	const readerId = reader.work.type === "list" ? reader.work.parent : reader.expansion?.parent ?? reader.id;
	if (id === readerId) return faults.error("missing_reference", origin, `"${localName(id)}" cannot read its own result`);
	const message = `"${localName(readerId)}" reads "${localName(id)}", which may not have run by then`;
	faults.error("missing_reference", origin, message, `add "${localName(id)}" to its "needs"`);
}
function localName(id) {
	return id.replace(/(?:--\d{4}-[\da-f]{12})?--inputs-[0-9a-f]{8}$/, "").replace(/^.*--(?=[A-Za-z])/, "");
}
function writtenIds(tasks) {
	return new Set([...tasks.values()].filter(({ expansion }) => !expansion).map(({ id }) => localName(id)));
}

// src/workflow/tasks/expect-operands.ts
const generator = /(?<!\$)\{\{(?:uuid|ts|rand)(?::\w+)?\}\}/;
function hasNoValue(value, { origin, compilation: { faults } }) {
	if (value !== null || faults.textAt(origin)) return false;
	faults.invalid(origin, "this has no value", "write a matcher, such as \"{ exists: true }\", or write null");
	return true;
}
function valueOperand(name, written, place) {
	const { origin, parser, compilation } = place;
	if (name === "type" && written === null) return { literal: "null" };
	checkLiteral(written, place, name === "equals");
	const template = parser.value(written, origin);
	const value = require_templates.literalOf(template);
	if (value === void 0) return template;
	const fault = name && require_operators.operators[name].refuse?.(value, name);
	if (fault) compilation.faults.invalid(origin, fault.message, fault.help);
	else if (place.isStatus && name === "oneOf" && Array.isArray(value)) value.forEach((status, index) => checkStatus(status, require_templates.at(origin, index), compilation));
	else if (place.isStatus && (name ?? "equals") === "equals") checkStatus(value, origin, compilation);
	return template;
}
function checkStatus(value, origin, { faults }) {
	if (require_operators.isStatusClass(value) || typeof value === "number" && /^[1-5]\d\d$/.test(String(value))) return;
	const help = Array.isArray(value) ? `write { oneOf: ${require_json.stringifyJson(value)} }` : void 0;
	faults.invalid(origin, "a status is a number from 100 to 599, without quotes, or a class such as 2xx", help);
}
function checkLiteral(value, place, allowsOperators) {
	const { origin, compilation } = place;
	if (hasNoValue(value, place)) return;
	const token = typeof value === "string" ? generator.exec(value)?.[0] : void 0;
	if (token) compilation.faults.invalid(origin, `${token} is not filled in "expect"`, "put it in \"vars\", and read that in both places");
	if (require_json.isJsonObject(value) && !allowsOperators && spellsOperators(value)) compilation.faults.invalid(origin, `"${Object.keys(value).join("\", \"")}" would be compared as data here, not as an operator`, "give it a path of its own, or use \"some\" and \"where\". If it is data, put the whole value under \"equals\"");
	else if (Array.isArray(value) || require_json.isJsonObject(value)) for (const [key, part] of Object.entries(value)) checkLiteral(part, {
		...place,
		origin: require_templates.at(origin, Array.isArray(value) ? Number(key) : key)
	}, allowsOperators);
}
function spellsOperators(map) {
	const isData = "type" in map && !require_operators.typeNames.some((name) => name === map.type);
	return !require_operators.isEmpty(map) && !isData && Object.keys(map).every(require_operators.isOperator);
}
function patternOperand(written, { origin, parser, compilation: { faults } }) {
	if (typeof written !== "string") {
		const text = Array.isArray(written) ? `[${written.map((item) => typeof item === "string" ? item : require_json.stringifyJson(item)).join(",")}]` : faults.textAt(origin);
		faults.invalid(origin, "\"matches\" takes a pattern, which is text", text ? `quote it: '${text}'` : "put it in single quotes");
		return { literal: null };
	}
	const template = parser.value(written, origin);
	if ("expression" in template) return require_templates.listOf([template]);
	const parts = [];
	for (const part of "text" in template ? template.text : [written]) {
		if (typeof part !== "string" && parts.length % 2 === 0) parts.push({ literal: "" });
		parts.push(typeof part === "string" ? { literal: part } : { expression: { path: part } });
	}
	const pattern = require_pattern.patternOf(parts.map((part) => require_templates.literalOf(part) ?? "0"));
	if (!(pattern instanceof RegExp)) faults.invalid(origin, pattern.message, pattern.help);
	return require_templates.listOf(parts);
}
function schemaOperand(written, { origin, scope, compilation }) {
	const { faults, files, userSchemas } = compilation;
	if (require_json.stringifyJson(written).includes("${{")) {
		faults.invalid(origin, "\"schema\" cannot hold a placeholder");
		return { literal: null };
	}
	const found = typeof written === "string" && written !== "" ? files.schema(written, origin, scope.source) : {
		value: written,
		origin
	};
	if (!found) return { literal: null };
	const { value } = found;
	if (require_operators.isEmpty(value)) faults.invalid(origin, "this schema is empty, so it would check nothing");
	else if (require_json.isJsonObject(value)) userSchemas.set(value, found.origin);
	else faults.invalid(origin, "\"schema\" takes a JSON Schema, which is a map, or the name of a file with one");
	return { literal: value };
}
async function checkSelectors({ selectors, faults }) {
	for (const { language, text, origin } of selectors) {
		const { languageOf } = await Promise.resolve().then(() => require("./selectors.js")).then((n) => n.selectors_exports);
		const parser = await languageOf(language);
		try {
			if (text.trim() === "") throw new Error("it is empty");
			parser.check(text);
		} catch (error) {
			faults.invalid(origin, `this is not ${language === "css" ? "a CSS" : "an XPath"} selector: ${require_errors.messageOf(error)}`);
		}
	}
}

// src/workflow/tasks/expect.ts
const atFault = { literal: null };
const foreignOperators = new Map(Object.entries({
	equals: "eq equal is == toBe toEqual value",
	not: "ne neq != notEquals",
	oneOf: "in enum anyOf",
	contains: "includes include has",
	matches: "regex regexp pattern startsWith endsWith",
	length: "len size count",
	some: "any",
	gt: "> greaterThan",
	gte: ">= ge min minimum",
	lt: "< lessThan",
	lte: "<= le max maximum"
}).flatMap(([ours, theirs]) => theirs.split(" ").map((name) => [name, ours])));
function compileExpect(syntax, site, shape = {}) {
	const { expect } = syntax;
	if (expect === void 0) return void 0;
	const { faults } = site.compilation;
	const origin = require_templates.at(site.origin, "expect");
	if (syntax.failure === "warn") faults.invalid(require_templates.at(site.origin, "failure"), "an assertion cannot be \"failure: warn\"", "write \"continue\" to let the other tasks go on; the run still fails");
	const compile = (paths, here) => entries(paths, "\"expect\"", {
		isStatus: false,
		under: void 0,
		...site,
		origin: here
	}, shape);
	return Array.isArray(expect) && expect.length > 0 ? require_templates.listOf(expect.map((paths, index) => compile(paths, require_templates.at(origin, index)))) : compile(expect, origin);
}
function entries(written, noun, place, shape) {
	const { faults } = place.compilation;
	return eachOf(written, noun, "paths", place, (matcher, text, here) => {
		const path = require_path.parsePath(text);
		if (!path) faults.invalid(here.origin, `"${text}" is not a path`, require_path.PATH_HELP);
		const [first, deeper] = path ?? [];
		if (first === void 0 || !shape?.fields) return matcherOf(matcher, here);
		const field = require_pattern.fieldOf(String(first), shape);
		if (!shape.fields.includes(field)) {
			const names = [...Object.keys(shape.aliases ?? {}), ...shape.fields];
			const help = names.includes("body") && !require_operators.isOperator(field) && !require_suggest.didYouMean(field, names) ? `did you mean "${require_path.pathText(path ?? [], "body")}"?` : require_suggest.suggestion(field, names);
			faults.invalid(here.origin, `the output of this task never has "${field}"`, help);
		}
		const isStatus = shape.hasStatusClasses && field === shape.outcome && deeper === void 0;
		return matcherOf(matcher, {
			...here,
			isStatus
		});
	});
}
function eachOf(written, noun, keys, place, compile) {
	const { faults } = place.compilation;
	if (written === null || require_operators.isEmpty(written)) faults.invalid(place.origin, `${noun} is empty, so it would check nothing`);
	else if (!require_json.isJsonObject(written)) faults.invalid(place.origin, `${noun} takes a map of ${keys} to matchers`);
	if (!require_json.isJsonObject(written)) return atFault;
	return require_templates.mapOf(require_json.mapValues(written, (matcher, key) => {
		const origin = require_templates.at(place.origin, key);
		if (!key.includes("${{")) return compile(matcher, key, {
			...place,
			origin,
			isStatus: false,
			under: void 0
		});
		faults.invalid(origin, `${keys} cannot hold a placeholder`, "to pick an item by a value, use \"some\" and \"where\"");
		return atFault;
	}));
}
function matcherOf(written, place) {
	const { faults } = place.compilation;
	if (!require_json.isJsonObject(written)) return require_templates.mapOf({ equals: valueOperand(void 0, written, place) });
	if (require_operators.isEmpty(written)) faults.invalid(place.origin, "this matcher is empty, so it would check nothing", "for an empty map, write \"equals: {}\"");
	if (written.exists === false && Object.keys(written).length > 1) faults.invalid(require_templates.at(place.origin, "exists"), "\"exists: false\" leaves no value for the other operators");
	return require_templates.mapOf(require_json.mapValues(written, (operand, name) => {
		const here = {
			...place,
			origin: require_templates.at(place.origin, name)
		};
		if (require_operators.isOperator(name)) return hasNoValue(operand, here) ? atFault : operandOf(name, operand, here);
		faults.invalid(here.origin, `unknown operator "${name}"`, helpFor(name, written));
		return atFault;
	}));
}
function helpFor(name, matcher) {
	const closest = foreignOperators.get(name) ?? require_suggest.didYouMean(name, Object.keys(require_operators.operators));
	if (matcher[name] === null && typeof matcher.matches === "string") return `inside { }, quote a pattern that holds a comma: '${matcher.matches},${name}'`;
	return closest ? `did you mean "${closest}"?` : `to compare a map, put it under "equals" or "contains". The operators are ${Object.keys(require_operators.operators).join(", ")}`;
}
function operandOf(name, operand, place) {
	const { faults, selectors } = place.compilation;
	if (name === "exists" && place.under) {
		const help = place.under === "not" ? "write \"exists: false\" or \"exists: true\" by itself" : void 0;
		faults.invalid(place.origin, `"exists" says nothing under "${place.under}"`, help);
	}
	switch (require_operators.operators[name].takes) {
		case "value": return valueOperand(name, operand, place);
		case "pattern": return patternOperand(operand, place);
		case "schema": return schemaOperand(operand, place);
		case "matcher": return matcherOf(operand, {
			...place,
			under: name
		});
		case "paths": return entries(operand, `"${name}"`, place);
		case "selectors": return eachOf(operand, `"${name}"`, "selectors", place, (matcher, text, here) => {
			selectors.push({
				language: name === "css" ? name : "xpath",
				text,
				origin: here.origin
			});
			return matcherOf(matcher, here);
		});
	}
}

// src/workflow/tasks/rules.ts
function allowOnly(syntax, keys, what, origin, faults) {
	const allowed = [
		"id",
		"name",
		"tags",
		"uses",
		"http",
		"run",
		"once",
		"shell",
		"env",
		"cwd",
		"needs",
		"failure",
		...keys
	];
	const others = Object.keys(syntax).filter((key) => !allowed.includes(key));
	faults.refuseKeys(origin, syntax, others, `cannot be set on ${what}`);
}
function checkCallTask(syntax, call, origin, { faults }) {
	const { kind } = call;
	const name = kind.internal ? `"${kind.kind.replace("process.", "")}"` : kind.kind;
	const refuse = (keys, reason) => faults.refuseKeys(origin, syntax, keys, reason);
	if (!kind.traits || kind.traits.effectClass === "internal_state") refuse(["scope"], `means nothing for ${name}, which touches nothing outside the run`);
	const ofChanges = [
		"reconcile",
		"produces",
		...syntax.secrets ? [] : ["idempotency"]
	];
	if (!require_document$1.canMutate(kind)) refuse(ofChanges, `means nothing for ${name}, which changes nothing`);
	if (!require_document$1.canBeUndone(kind)) refuse(["compensate"], `has nothing to undo: ${name} changes nothing`);
	if (!kind.kind.startsWith("process.") && !require_document$1.needsDeclaration(kind.kind)) refuse(["reads"], `is only for tasks that run a process, which ${name} does not`);
	if (syntax.precondition && isSurelyChange(syntax, call)) faults.invalid(require_templates.at(origin, "precondition"), "\"precondition\" means nothing for a task that makes a change", "put it on the task that checks whether the change is needed");
	if (!memoryWriters.includes(kind.kind)) refuse(["memoryWrites"], "is only for tasks that write working memory");
	if (syntax.run !== void 0 && syntax.scope !== "external" && syntax.reconcile) faults.invalid(require_templates.at(origin, "reconcile"), "\"reconcile\" means nothing for \"run\", which is simply run again", "write \"once\" in place of \"run\" if the command changes the outside world");
	if (syntax.idempotency === "keyed" && /^(?:kafka|db|a2a)\.|^builtin\.write$/.test(kind.kind)) faults.invalid(require_templates.at(origin, "idempotency"), `${name} has no way to send an idempotency key`, "write \"idempotent\" if repeating it does no harm, or add a \"reconcile\" probe");
	if (syntax.failure === "warn" && (kind.asserts || kind.expectations?.some((key) => call.args.has(key)))) faults.invalid(require_templates.at(origin, "failure"), "an assertion cannot be \"failure: warn\"", "write \"continue\" to let the other tasks go on; the run still fails");
	if (syntax.within !== void 0 && syntax.run === void 0) {
		const help = require_document$1.takesWithin(kind) ? "move it into \"with\"" : void 0;
		const reason = syntax.once === void 0 ? "stands beside \"run\" only" : "would repeat a \"once\" command";
		faults.invalid(require_templates.at(origin, "within"), `"within" ${reason}`, help);
	}
	if (syntax.within !== void 0 && syntax.run !== void 0 && syntax.scope === "external" && !syntax.idempotency) faults.invalid(require_templates.at(origin, "within"), "\"within\" would repeat a command that changes the outside world", "wait in a task of its own that only looks, or write \"idempotency: idempotent\" if repeating does no harm");
	if (syntax.scope === void 0 && hasUnknownScope(syntax, call)) faults.warn("incompatible_state", require_templates.at(origin, "uses"), `nothing says whether "${syntax.id}" changes more than the runner, so a re-run will stop and ask`, "add \"scope: runner\" or \"scope: external\" to the task");
}
function isSurelyChange({ run, once, scope }, call) {
	const { kind } = call;
	if (once !== void 0 || kind.traits?.effectClass === "workspace_mutate") return true;
	if (!require_document$1.canMutate(kind) || scope === "runner") return false;
	if (run !== void 0) return scope === "external";
	return !require_document$1.canObserve(kind) || mutatingMethodOf(call) !== void 0;
}
function hasUnknownScope({ idempotency }, { kind, action }) {
	const repeatable = [
		"pure",
		"idempotent",
		"keyed"
	].includes(idempotency ?? action?.syntax.idempotency ?? "");
	return kind.kind === "builtin.shell.exec" || kind.kind === "extension.process" && !repeatable;
}

// src/workflow/tasks/subworkflow-inputs.ts
function untypedDefaults({ inputs, inputSchema }) {
	const described = require_violations.keysOf(require_violations.branchesOf(inputSchema, inputSchema));
	return Object.fromEntries(Object.entries(inputs).filter(([name, value]) => !described.includes(name) && (typeof value === "boolean" || require_json.isJsonObject(value))));
}
function checkGivenInputs(definition, given, read, origin, faults) {
	const { inputs, inputSchema } = definition;
	const branches = require_violations.branchesOf(inputSchema, inputSchema);
	if (!branches.some(({ additionalProperties, patternProperties }) => (additionalProperties ?? patternProperties) !== void 0) && faults.errorCount === 0) {
		const required = branches.flatMap((branch) => branch.required ?? []);
		const known = /* @__PURE__ */ new Set([
			...Object.keys(inputs),
			...require_violations.keysOf(branches),
			...required,
			...read
		]);
		for (const name of Object.keys(require_templates.fieldsOf(given)).filter((name) => !known.has(name))) {
			const message = `the sub-workflow neither declares nor reads the input "${name}"`;
			faults.invalid(require_templates.at(origin, name), message, require_suggest.suggestion(name, known) ?? "remove it");
		}
	}
	const written = require_render.literalAt(given, []);
	for (const { path, message } of require_labels.fitBooleans(untypedDefaults(definition), written, "inputs").misfits) faults.invalid(require_templates.at(origin, ...path), message, require_labels.BOOLEAN_HINT);
}

// src/workflow/tasks/probe.ts
function compileProbe(syntax, site, task) {
	const { faults } = site.compilation;
	const before = faults.errorCount;
	const form = formOf(syntax, site);
	if (!form) return void 0;
	const call = openCall(form, syntax, site, { task });
	if (!call) return void 0;
	const mutatingMethod = mutatingMethodOf(call);
	if (form !== "run" && (!require_document$1.canObserve(call.kind) || mutatingMethod)) {
		const what = mutatingMethod ? `a ${mutatingMethod} request` : call.kind.kind;
		faults.invalid(require_templates.at(site.origin, form), `a probe must observe, and ${what} does not`, "use \"run\", a GET request, db.assert or kafka.assert");
		return;
	}
	const withinSeconds = takeWithin(syntax, call, site);
	const notApplied = syntax.notApplied && readNotApplied(syntax.notApplied, call, site, faults.errorCount === before);
	return {
		call: closeCall(call),
		...notApplied && { notApplied },
		...withinSeconds !== void 0 && { withinSeconds }
	};
}
function takeWithin(syntax, call, { compilation: { faults } }) {
	const argument = call.args.get("within");
	if (!argument) return syntax.within;
	call.args.delete("within");
	const seconds = require_templates.literalOf(argument.template);
	if (seconds === void 0) faults.invalid(argument.origin, "the \"within\" of a probe cannot hold a placeholder");
	if (syntax.within !== void 0 && !call.action?.syntax.with?.within) faults.invalid(argument.origin, "\"within\" is set twice for this probe", "keep one of them");
	return syntax.within ?? (typeof seconds === "number" ? seconds : void 0);
}
function readNotApplied(written, call, site, callIsSound) {
	const { compilation, parser } = site;
	const { faults } = compilation;
	const { kind } = call;
	const origin = require_templates.at(site.origin, "notApplied");
	const expectations = kind.expectations ?? [];
	const args = readArguments(kind, written, origin, parser, compilation);
	const strangers = [...args.keys()].filter((key) => !expectations.includes(key));
	for (const key of strangers) {
		const help = require_suggest.suggestion(key, expectations) ?? `${kind.kind} has no expectations`;
		faults.invalid(require_templates.at(origin, key), `"${key}" is not an expectation of this probe`, help);
		args.delete(key);
	}
	const rest = callIsSound ? [...call.args].filter(([key]) => !expectations.includes(key)) : [];
	checkArguments(kind, new Map([...rest, ...args]), origin, faults, { partial: !callIsSound || strangers.length > 0 });
	return inputOf(args).input;
}

// src/workflow/tasks/router.ts
function compileRouter(syntax, { origin, parser, scope, compilation: { faults } }) {
	allowOnly(syntax, [
		"route",
		"when",
		"vars",
		"varsFiles",
		"always",
		"teardown",
		"precondition",
		"outputSchema",
		"expect"
	], "a router", origin, faults);
	const { route } = syntax;
	const here = require_templates.at(origin, "route");
	if (!route) {
		if (!faults.isLost(here)) faults.invalid(require_templates.at(origin, "uses"), "a router needs \"route\"");
		return require_labels.noWork;
	}
	for (const [i, { equals }] of route.cases.entries()) {
		require_templates.warnOfUnfilled({ equals }, require_templates.at(here, "cases", i), faults, "write the value out");
		if (route.cases.findIndex((other) => require_json.jsonEqual(other.equals, equals)) < i) faults.invalid(require_templates.at(here, "cases", i, "equals"), "an earlier case already has this value");
	}
	return {
		type: "router",
		select: { expression: parser.condition(route.select, require_templates.at(here, "select")).expression },
		cases: route.cases.map(({ equals, tasks }) => ({
			equals,
			tasks: tasks.map(scope.taskId)
		})),
		default: route.default.map(scope.taskId)
	};
}

// src/workflow/tasks/work.ts
function compileWork(syntax, site, agents) {
	const { origin, compilation } = site;
	const form = formOf(syntax, site);
	const uses = syntax.uses ?? "";
	if (uses === "router") return { work: compileRouter(syntax, site) };
	if (form) compilation.faults.refuseKeys(origin, syntax, ["route"], "goes with \"uses: router\" only");
	if (uses.startsWith("agent:")) return compileAgentWork(syntax, site, agents);
	const call = form && openCall(form, syntax, site, { terms: syntax });
	if (!call) return { work: require_labels.noWork };
	checkCallTask(syntax, call, origin, compilation);
	const { within } = syntax;
	if (form === "run" && within !== void 0) call.args.set("within", {
		written: within,
		template: { literal: within },
		references: [],
		origin
	});
	return {
		work: {
			type: "call",
			call: closeCall(call)
		},
		call,
		...memoryUseOf(syntax, call, site)
	};
}
function outputShapeOf({ work, agent }, { kinds }) {
	if (work.type === "router") return { fields: [
		"selected",
		"matched",
		"destinations"
	] };
	const schema = agent?.definition.structuredOutput;
	if (!schema) return work.type === "call" ? kinds.get(work.call.kind)?.output : void 0;
	const { properties, additionalProperties, patternProperties } = schema;
	return additionalProperties === false && !patternProperties && require_json.isJsonObject(properties) ? { fields: Object.keys(properties) } : void 0;
}
function compileAgentWork(syntax, site, agents) {
	const { parser, scope, compilation } = site;
	const { faults, catalog, kinds } = compilation;
	const origin = require_templates.at(site.origin, "with");
	const own = parser.value(syntax.with ?? {}, origin);
	const name = scope.source.prefix + (syntax.uses ?? "").slice(6);
	const agent = catalog.find("agents", name, require_templates.at(site.origin, "uses")) && agents.get(name);
	const refuse = (keys, reason) => faults.refuseKeys(site.origin, syntax, keys, reason);
	const notHere = "cannot be set on an agent task";
	refuse([
		"scope",
		"idempotency",
		"reconcile",
		"reads",
		"produces",
		"memoryWrites",
		"within"
	], notHere);
	refuse(["secrets"], `${notHere}: its replies are recorded as they arrive`);
	if (!agent) return { work: require_labels.noWork };
	const { kind = "" } = [...kinds.values()].find(({ runsAgent }) => runsAgent) ?? {};
	if (!kind) faults.error("unsupported_capability", require_templates.at(site.origin, "uses"), "agents are not available here");
	if (!agent.mayMutate) refuse(["compensate"], "has nothing to undo: no tool of this agent changes anything");
	for (const read of agent.reads) parser.reads.push(read);
	return {
		work: {
			type: "call",
			call: {
				kind,
				name,
				input: require_templates.mapOf({
					instructions: agent.instructions,
					with: own
				}),
				references: [],
				trusted: scope.source.trusted && agent.trusted,
				origin
			}
		},
		agent
	};
}
function memoryUseOf(syntax, call, site) {
	const { origin, scope, compilation } = site;
	const argument = call.args.get("key");
	const literal = require_templates.literalOf(argument?.template);
	const key = typeof literal === "string" ? literal : void 0;
	if (call.kind.kind === "builtin.memory.read") return { memoryReads: [key] };
	if (!argument || !memoryWriters.includes(call.kind.kind)) return {};
	const listed = syntax.memoryWrites?.map((name) => scope.memoryPrefix + name);
	if (listed && key !== void 0 && !listed.includes(key)) compilation.faults.invalid(require_templates.at(origin, "memoryWrites"), "\"memoryWrites\" must list the key that the task writes");
	if (!listed && literal === void 0 && !compilation.faults.isLost(require_templates.at(origin, "memoryWrites"))) compilation.faults.invalid(argument.origin, "a key with a placeholder needs \"memoryWrites\"", "list every key that it may write in \"memoryWrites\"");
	return { memoryWrites: listed ?? (key === void 0 ? [] : [key]) };
}
function compileCompensation(syntax, site, task) {
	const { origin, compilation } = site;
	const form = formOf(syntax, site);
	const call = form && openCall(form, syntax, site, { task });
	if (!call) return void 0;
	if (!require_document$1.canBeUndone(call.kind)) compilation.faults.invalid(require_templates.at(origin, "uses"), `${call.kind.kind} changes nothing, so it cannot undo anything`);
	const { retry = require_labels.singleTry, timeoutSeconds } = syntax;
	return {
		call: closeCall(call),
		retry,
		...timeoutSeconds && { timeoutSeconds },
		origin
	};
}

// src/workflow/tasks/task.ts
function compileTask(syntax, origin, scope, compilation, agents) {
	const { faults, variables } = compilation;
	const id = scope.taskId(syntax.id);
	const parser = new require_templates.TemplateParser(faults, scope.rename);
	const site = {
		origin,
		parser,
		scope,
		compilation
	};
	const compiled = compileWork(syntax, site, agents);
	const { work, call, agent, memoryWrites, memoryReads = [] } = compiled;
	const needs = require_labels.needsOf(syntax, origin, scope);
	const { failure = "stop", always, teardown, timeoutSeconds, approval, idempotency } = syntax;
	const retry = syntax.retry ?? agent?.retry ?? require_labels.singleTry;
	const task = {
		id,
		origin,
		work,
		needs: require_labels.idsOf(needs, scope),
		vars: {},
		failure,
		retry
	};
	if (syntax.when !== void 0) task.when = parser.condition(syntax.when, require_templates.at(origin, "when"));
	if (syntax.loop) task.when = parser.condition(syntax.loop.while, require_templates.at(origin, "loop", "while"), { inLoop: true });
	if (always || teardown) task.always = true;
	if (teardown) task.teardown = true;
	if (teardown && always === false) faults.invalid(require_templates.at(origin, "always"), "a teardown always runs, so \"always\" cannot be false", "remove \"always\"");
	if (syntax.precondition) task.precondition = true;
	if (timeoutSeconds) task.timeoutSeconds = timeoutSeconds;
	if (approval) task.approval = approval;
	if (syntax.scope) task.scope = syntax.scope;
	if (idempotency) task.idempotency = idempotency;
	if (memoryWrites) task.memoryWrites = memoryWrites;
	if (syntax.reads) task.reads = parser.value(syntax.reads, require_templates.at(origin, "reads"));
	if (syntax.produces) task.produces = parser.value(syntax.produces, require_templates.at(origin, "produces"));
	if (syntax.secrets) task.secrets = syntax.secrets.map(require_labels.segmentsOf);
	const expect = compileExpect(syntax, site, outputShapeOf(compiled, compilation));
	if (expect) task.expect = expect;
	if (syntax.outputSchema) compilation.userSchemas.set(syntax.outputSchema, require_templates.at(origin, "outputSchema"));
	const outputSchema = syntax.outputSchema ?? agent?.definition.structuredOutput;
	if (outputSchema) task.outputSchema = outputSchema;
	if (syntax.reconcile) task.reconcile = compileProbe(syntax.reconcile, {
		...site,
		origin: require_templates.at(origin, "reconcile")
	}, call);
	const later = new require_templates.TemplateParser(faults, scope.rename);
	if (syntax.compensate) {
		const laterSite = {
			...site,
			origin: require_templates.at(origin, "compensate"),
			parser: later
		};
		task.compensate = compileCompensation(syntax.compensate, laterSite, call);
	}
	const written = variables.layer(`task:${id}`, syntax, origin, scope.source, scope.rename);
	const own = agent ? new Map([...agent.variables, ...written]) : written;
	const varReads = [...parser.reads, ...later.reads];
	require_labels.checkBindings(syntax, varReads, own, site);
	const unsure = [
		"foreach",
		"matrix",
		"loop"
	].some((key) => faults.isLost(require_templates.at(origin, key)));
	const selected = variables.select(unsure ? [] : varReads, own, require_labels.boundNames(syntax));
	variables.noteTask(id, own);
	task.vars = require_labels.templatesOf(selected);
	const reads = [...parser.reads, ...require_labels.readsOf(selected)];
	const followsFailures = task.always === true || require_render.isNamedAs("teardown", origin.file);
	require_templates.refuseFailureReads(followsFailures ? later.reads : [...reads, ...later.reads], faults);
	compilation.environment?.note([...reads, ...later.reads], compilation);
	const draft = {
		task,
		mentions: [
			...needs,
			...require_labels.mentionsIn(reads),
			...require_labels.mentionsIn(later.reads, "name")
		],
		memoryReads: [...memoryReads, ...require_labels.memoryKeysIn(reads)]
	};
	return require_labels.expand(draft, syntax, site, [], own);
}

// src/workflow/tasks/task-list.ts
const MAX_NESTING = 32;
const INVOKES = "workflow:";
var TaskList = class TaskList {
	compilation;
	agents;
	invoked;
	drafts = [];
	subworkflowDefaults = /* @__PURE__ */ new Map();
	hasGaps = false;
	droppedCount = 0;
	constructor(compilation, agents, invoked = /* @__PURE__ */ new Set()) {
		this.compilation = compilation;
		this.agents = agents;
		this.invoked = invoked;
	}
	addSteps(steps, listOrigin, scope) {
		this.add(require_steps.withIds(steps), listOrigin, scope, new require_steps.StepOrder(steps, this.compilation.faults));
	}
	add(tasks, listOrigin, scope, order) {
		const { compilation } = this;
		const ids = /* @__PURE__ */ new Set();
		for (const [i, syntax] of tasks.entries()) {
			if (!syntax) {
				this.hasGaps = true;
				continue;
			}
			const origin = require_templates.at(listOrigin, i);
			if (ids.has(syntax.id)) compilation.faults.error("duplicate_task", require_templates.at(origin, "id"), `an earlier task already has the id "${syntax.id}"`);
			const count = this.drafts.length;
			if (syntax.uses?.startsWith(INVOKES)) this.addInvocation(syntax, origin, scope);
			else for (const draft of compileTask(syntax, origin, scope, compilation, this.agents)) this.drafts.push(draft);
			require_labels.label(this.drafts.slice(count), syntax, origin, compilation.faults);
			if (ids.has(syntax.id)) this.droppedCount += this.drafts.splice(count).length;
			else order?.place(syntax, i, origin, this.drafts.slice(count));
			ids.add(syntax.id);
			require_labels.refuseOversize(this.drafts.length + this.droppedCount, origin, compilation.faults);
		}
	}
	checkUnused() {
		const { catalog, variables } = this.compilation;
		const scratch = new TaskList({
			...this.compilation,
			variables: variables.forUnused(),
			environment: void 0
		}, this.agents, this.invoked);
		for (const item of catalog.items.subworkflows.values()) {
			if (this.invoked.has(item.name)) continue;
			scratch.addBody(item, require_labels.plainTask(item.name, item.origin, require_labels.noWork, [], "stop"), "", rootScope(item.source));
		}
	}
	addInvocation(syntax, origin, scope) {
		const { compilation } = this;
		const { faults } = compilation;
		const parser = new require_templates.TemplateParser(faults, scope.rename);
		const site = {
			origin,
			parser,
			scope,
			compilation
		};
		formOf(syntax, site);
		allowOnly(syntax, [
			"expect",
			"with",
			"when",
			"foreach"
		], "a task that uses a sub-workflow", origin, faults);
		if (syntax.failure === "warn" && syntax.expect === void 0) faults.invalid(require_templates.at(origin, "failure"), "a sub-workflow cannot be \"failure: warn\"", "set it on the tasks inside");
		const needs = require_labels.needsOf(syntax, origin, scope);
		const own = parser.value(syntax.with ?? {}, require_templates.at(origin, "with"));
		const when = syntax.when === void 0 ? void 0 : parser.condition(syntax.when, require_templates.at(origin, "when"));
		require_labels.checkBindings(syntax, [], /* @__PURE__ */ new Map(), site);
		const bound = faults.isLost(require_templates.at(origin, "foreach")) ? parser.reads.flatMap(({ path: [root, name = ""] }) => root === "vars" ? name : []) : require_labels.boundNames(syntax);
		const invocation = require_labels.plainTask(scope.taskId(syntax.id), origin, require_labels.noWork, require_labels.idsOf(needs, scope), syntax.failure ?? "stop");
		const item = this.findSubworkflow(syntax, require_templates.at(origin, "uses"), scope);
		if (!item) return this.push(invocation, parser, needs, bound);
		const { name, syntax: definition } = item;
		const { version, inputSchema } = definition;
		const given = Object.keys(syntax.with ?? {});
		checkKeys(inputSchema, given, require_templates.at(origin, "with"), faults);
		const defaults = Object.fromEntries(Object.entries(definition.inputs).filter(([key]) => !given.includes(key)));
		const defaultInput = parser.withoutRenaming().value(defaults, require_templates.at(item.origin, "inputs"));
		const input = require_templates.mapOf({
			...require_templates.fieldsOf(defaultInput),
			...require_templates.fieldsOf(own)
		});
		const id = `${invocation.id}--inputs-${require_digest.sha256(`${name}@${version}`).slice(0, 8)}`;
		const work = {
			type: "subworkflow_input",
			name,
			version,
			input
		};
		const start = this.drafts.length;
		this.push({
			...invocation,
			id,
			work,
			outputSchema: inputSchema,
			...when && { when }
		}, parser, needs, bound);
		const judging = new require_templates.TemplateParser(faults, scope.rename);
		const shape = { fields: Object.keys(definition.outputs) };
		const expect = compileExpect(syntax, {
			...site,
			parser: judging
		}, shape);
		this.addBody(item, {
			...invocation,
			...expect && { expect }
		}, id, scope, judging.reads, bound);
		const inner = this.drafts.splice(start);
		if (when) for (const { task } of inner.slice(1)) task.entry ??= id;
		if (syntax.foreach) this.useInnerOutputNames(inner);
		const parent = inner.pop();
		for (const draft of parent ? require_labels.expand(parent, syntax, site, inner) : []) this.drafts.push(draft);
		checkGivenInputs(definition, own, compilation.variables.namesReadIn(`tasks.${id}`), require_templates.at(origin, "with"), faults);
		const untyped = untypedDefaults(definition);
		if (Object.keys(untyped).length > 0) this.subworkflowDefaults.set(name, untyped);
	}
	useInnerOutputNames(inner) {
		const tasks = new Map(inner.map(({ task }) => [task.id, task]));
		for (const { path } of inner.flatMap(({ mentions }) => mentions)) if (path) useOutputNames(path, tasks, this.compilation.kinds);
	}
	findSubworkflow(syntax, usedAt, scope) {
		const { catalog, faults } = this.compilation;
		const name = scope.source.prefix + (syntax.uses ?? "").slice(9);
		if (scope.callers.includes(name)) {
			const circle = [...scope.callers.slice(scope.callers.indexOf(name)), name].join(" → ");
			faults.error("dependency_cycle", usedAt, `a sub-workflow uses itself: ${circle}`);
		} else if (scope.callers.length >= MAX_NESTING) faults.fatal("schema_violation", usedAt, `sub-workflows may nest ${MAX_NESTING} levels deep`);
		else return catalog.find("subworkflows", name, usedAt);
	}
	addBody(item, invocation, inputTaskId, outer, expectReads = [], bound) {
		const { name, syntax, origin, source } = item;
		this.invoked.add(name);
		const localIds = new Set(syntax.tasks.flatMap((task) => task ? [task.id] : []));
		const scope = innerScope(outer, {
			id: invocation.id,
			name,
			inputTaskId,
			localIds,
			source
		});
		this.add(syntax.tasks, require_templates.at(origin, "tasks"), scope);
		const parser = new require_templates.TemplateParser(this.compilation.faults, scope.rename, expectReads);
		const outputs = parser.value(syntax.outputs, require_templates.at(origin, "outputs"));
		const children = [...localIds].map(scope.taskId);
		const work = {
			type: "subworkflow_aggregate",
			name,
			version: syntax.version,
			children,
			outputs
		};
		this.push({
			...invocation,
			work,
			needs: [inputTaskId, ...children],
			outputSchema: syntax.outputSchema
		}, parser, [], bound);
	}
	push(task, parser, needs, bound = []) {
		const selected = this.compilation.variables.select(parser.reads, void 0, bound);
		const reads = [...parser.reads, ...require_labels.readsOf(selected)];
		this.compilation.environment?.note(reads, this.compilation);
		this.drafts.push({
			task: {
				...task,
				vars: require_labels.templatesOf(selected)
			},
			mentions: [...needs, ...require_labels.mentionsIn(reads)],
			memoryReads: require_labels.memoryKeysIn(reads)
		});
	}
};

// src/workflow/compile.ts
function compile(compilation) {
	const { spec, origin, source, catalog, faults, userSchemas, environment } = compilation;
	const each = (items, convert) => [...items.values()].map((item) => [item.name, convert(item, compilation)]);
	const useVariable = "for a value that is computed, use \"vars\"";
	require_templates.warnOfUnfilled(spec.inputs, require_templates.at(origin, "inputs"), faults, useVariable);
	require_templates.warnOfUnfilled(spec.memory.working, require_templates.at(origin, "memory", "working"), faults, useVariable);
	environment?.declare(compilation);
	const agents = each(catalog.items.agents, compileAgent);
	const definitions = {
		actions: Object.fromEntries(each(catalog.items.actions, compileAction)),
		tools: Object.fromEntries(each(catalog.items.tools, compileTool)),
		agents: Object.fromEntries(agents.map(([name, { definition }]) => [name, definition])),
		...compileServices(compilation)
	};
	for (const item of catalog.items.subworkflows.values()) for (const key of ["inputSchema", "outputSchema"]) userSchemas.set(item.syntax[key], require_templates.at(item.origin, key));
	const list = new TaskList(compilation, new Map(agents));
	if (spec.tasks) list.add(spec.tasks, require_templates.at(origin, "tasks"), rootScope(source));
	else list.addSteps(spec.steps ?? [], require_templates.at(origin, "steps"), rootScope(source));
	list.checkUnused();
	const { outputs, mentions } = compileOutputs(compilation);
	const tasks = linkTasks({
		drafts: list.drafts,
		hasGaps: list.hasGaps,
		mentions
	}, compilation);
	const services = compileHttpServices(compilation);
	return {
		inputs: spec.inputs,
		...list.subworkflowDefaults.size > 0 && { subworkflowDefaults: Object.fromEntries(list.subworkflowDefaults) },
		...outputs && { outputs },
		...environment?.toPlan(),
		memory: spec.memory.working,
		policy: compilePolicy(compilation),
		runtime: compileRuntime(compilation, tasks),
		compensation: spec.compensation,
		definitions,
		...services,
		tasks,
		...spec.exclusive && { exclusive: true }
	};
}
function compileOutputs(compilation) {
	const { spec, faults, variables, environment } = compilation;
	if (Object.keys(spec.outputs).length === 0) return { mentions: [] };
	const origin = require_templates.at(compilation.origin, "outputs");
	const parser = new require_templates.TemplateParser(faults);
	const template = parser.value(spec.outputs, origin);
	const selected = variables.select(parser.reads);
	const reads = [...parser.reads, ...require_labels.readsOf(selected)];
	require_templates.refuseFailureReads(reads, faults);
	environment?.note(reads, compilation);
	return {
		outputs: {
			template,
			vars: require_labels.templatesOf(selected),
			origin
		},
		mentions: require_labels.mentionsIn(reads, "name")
	};
}

// src/workflow/definitions/user-schemas.ts
const holdsSchemas = `items prefixItems additionalItems unevaluatedItems contains additionalProperties
  unevaluatedProperties propertyNames allOf anyOf oneOf not if then else contentSchema`.split(/\s+/);
const holdsNamedSchemas = "properties patternProperties dependentSchemas dependencies $defs definitions".split(" ");
const keywords = [
	...holdsSchemas,
	...holdsNamedSchemas,
	...`type enum const required dependentRequired format pattern multipleOf uniqueItems nullable minimum maximum
  exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems minContains maxContains minProperties
  maxProperties title description default example examples deprecated readOnly writeOnly contentEncoding
  contentMediaType $schema $id $ref $anchor $dynamicRef $dynamicAnchor $comment`.split(/\s+/)
];
const holdsLists = [
	"items",
	"prefixItems",
	"allOf",
	"anyOf",
	"oneOf"
];
const newerKeywords = `prefixItems unevaluatedItems unevaluatedProperties dependentSchemas dependentRequired
  minContains maxContains $dynamicRef`.split(/\s+/);
async function checkUserSchemas({ userSchemas, faults }) {
	if (userSchemas.size === 0) return;
	const { formatNames, isDraft7 } = await Promise.resolve().then(() => require("./schema-compiler.js"));
	for (const [schema, origin] of userSchemas) {
		const before = faults.errorCount;
		checkKeywords(schema, origin, isDraft7(schema.$schema) ? {
			name: "draft-07",
			ignoredKeywords: newerKeywords,
			formatNames
		} : {
			name: "draft 2020-12",
			ignoredKeywords: ["additionalItems"],
			formatNames
		}, faults);
		if (faults.errorCount > before) continue;
		try {
			await require_json_schema.validatorOf(schema);
		} catch (error) {
			faults.invalid(origin, `this is not a valid JSON Schema: ${require_errors.messageOf(error)}`);
		}
	}
}
function checkKeywords(schema, origin, dialect, faults) {
	for (const [key, value] of Object.entries(schema)) {
		const here = require_templates.at(origin, key);
		if (dialect.ignoredKeywords.includes(key)) faults.invalid(here, `"${key}" means nothing in ${dialect.name}`, "\"$schema\" chooses the draft");
		else if (!keywords.includes(key) && !key.startsWith("x-")) {
			const closest = require_suggest.didYouMean(key, keywords);
			const help = closest ? `did you mean "${closest}"?` : "name fields under \"properties\", and start your own keywords with x-";
			faults.invalid(here, `"${key}" is not a JSON Schema keyword`, help);
		} else if (key === "format" && typeof value === "string" && !dialect.formatNames.includes(value)) faults.warn("schema_violation", here, `the format "${value}" is not checked`, require_suggest.suggestion(value, dialect.formatNames));
		for (const [child, place] of subschemasOf(key, value, here)) if (require_json.isJsonObject(child)) checkKeywords(child, place, dialect, faults);
		else if (typeof child !== "boolean") faults.invalid(place, "a schema must be a map, true or false", "write a type as { type: NAME }");
	}
}
function subschemasOf(keyword, value, origin) {
	if (holdsLists.includes(keyword) && Array.isArray(value)) return value.map((item, i) => [item, require_templates.at(origin, i)]);
	if (holdsSchemas.includes(keyword)) return [[value, origin]];
	if (!holdsNamedSchemas.includes(keyword) || !require_json.isJsonObject(value)) return [];
	return Object.entries(value).filter(([, child]) => keyword !== "dependencies" || !Array.isArray(child)).map(([name, child]) => [child, require_templates.at(origin, name)]);
}

// src/workflow/environment.ts
const ofTheAction = /^(?:INPUT|ACTIONS)_/i;
var WorkflowEnvironment = class {
	values = /* @__PURE__ */ new Map();
	references = /* @__PURE__ */ new Map();
	vars = {};
	outerNames = /* @__PURE__ */ new Set();
	packFiles = /* @__PURE__ */ new Set();
	declare(input) {
		const { spec, faults, variables, catalog } = input;
		const packItems = Object.values(catalog.items).flatMap((items) => [...items.values()]).filter(({ source }) => !source.trusted);
		const listed = [...new Set(packItems.map(({ source }) => source))].flatMap(({ listedFiles }) => [...listedFiles?.values() ?? []]);
		this.packFiles = new Set([...packItems.map(({ origin }) => origin), ...listed].map(({ file }) => file));
		const declared = spec.env ?? {};
		for (const [name, written] of Object.entries(declared)) {
			const origin = require_templates.at(input.origin, "env", name);
			if (require_json.isJsonObject(written)) {
				const reference = require_secret_references.readReference(written, origin, input);
				if (reference) this.references.set(name, reference);
				continue;
			}
			const parser = new require_templates.TemplateParser(faults);
			this.values.set(name, parser.value(written, origin));
			const selected = variables.select(parser.reads);
			this.vars = {
				...this.vars,
				...require_labels.templatesOf(selected)
			};
			for (const read of [...parser.reads, ...require_labels.readsOf(selected)]) {
				const [root, other = ""] = read.path;
				if (root === "tasks" || root === "memory" || root === "run") {
					const message = `spec.env is set before any task runs, so ${name} cannot read ${root}`;
					faults.error("invalid_template", origin, message, `set ${name} in the "env" of the task`);
				} else if (root === "env" && other !== name && Object.hasOwn(declared, other)) {
					const message = `${name} cannot read ${other}, another variable of spec.env`;
					faults.error("invalid_template", origin, message, "put what they share under \"vars\"");
				} else if (root === "env") this.noteOuter(read, input);
			}
		}
	}
	note(reads, input) {
		const { faults, spec } = input;
		for (const read of reads.filter(({ path }) => path[0] === "env")) {
			const [, name = ""] = read.path;
			const reference = this.references.get(name);
			if (this.packFiles.has(read.origin.file) && !spec.policy.environmentAllowlist.includes(name)) {
				const message = `a pack reads env.${name}, and ${name} is not in policy.environmentAllowlist`;
				faults.error("invalid_template", read.origin, message, `add ${name} to that list to allow it`);
			} else if (reference && !("env" in reference && reference.env === name)) {
				const message = `${name} is a secret reference in spec.env, which only processes get`;
				faults.error("invalid_template", read.origin, message, "write the same reference here");
			} else if (!this.values.has(name)) this.noteOuter(read, input);
		}
	}
	sharedWith(allowlist) {
		const isShared = (name) => allowlist?.includes(name) ?? true;
		return {
			names: [...this.values.keys()].filter(isShared),
			references: [...this.references].filter(([name]) => isShared(name))
		};
	}
	toPlan() {
		if (this.values.size === 0 && this.outerNames.size === 0) return {};
		const { values, vars, outerNames } = this;
		return { env: {
			values: Object.fromEntries(values),
			vars,
			reads: [...outerNames].sort()
		} };
	}
	noteOuter({ path: [, name = ""], origin }, { faults }) {
		if (!ofTheAction.test(name)) return void this.outerNames.add(name);
		const help = /^INPUT_/i.test(name) ? `pass the value in the Action's "inputs", or in a variable of another name` : `to hand it to a process, write env: { ${name}: { env: ${name} } }`;
		faults.error("invalid_template", origin, `env.${name} cannot be read: it is the Action's own`, help);
	}
};

// src/workflow/suite/inheritance.ts
function policyOver(inherited, own, written) {
	const writtenIn = (part, spelled) => Object.entries(part).filter(([key]) => require_json.isJsonObject(spelled) && Object.hasOwn(spelled, key));
	const lists = new Map(Object.entries(inherited).filter((entry) => Array.isArray(entry[1])));
	const settings = writtenIn(own, written).map(([key, value]) => {
		const list = lists.get(key);
		return [key, list ? [...new Set([...list, value].flat())] : value];
	});
	const network = Object.fromEntries(writtenIn(own.network, require_json.valueAt(written, ["network"])));
	return {
		...inherited,
		...Object.fromEntries(settings),
		network: {
			...inherited.network,
			...network
		}
	};
}
function bequestOf({ policy, outputs }, { file, services }, base, above) {
	const { workspaceRoot, writableRoots, secretFileRoots } = policy;
	const namesRoots = workspaceRoot !== "." || writableRoots.length + secretFileRoots.length > 0;
	const { templates, call } = require_labels.rewriter((path) => path[0] === "inputs" || path[0] === "env" ? [
		"files",
		file,
		...path
	] : path);
	return {
		policy,
		base: namesRoots ? base : void 0,
		services: services && require_json.mapValues(services, (service) => ({
			...service,
			settings: templates(service.settings),
			vars: service.vars && templates(service.vars),
			run: service.run && call(service.run)
		})),
		outputs: [...above?.outputs ?? [], ...Object.keys(outputs)]
	};
}

// src/workflow/load.ts
async function loadWorkflow(name, options) {
	const { compilation, document, text, title } = beginCompilation(name, options);
	const { spec, faults, files, variables, origin, source } = compilation;
	const { file } = origin;
	const ofPacks = spec.packs.length > 0 ? await (await Promise.resolve().then(() => require("./loading.js"))).addPacks(compilation, options) : void 0;
	const compiled = compile(compilation);
	await checkUserSchemas(compilation);
	variables.checkSetupReads(options.inheritance?.outputs);
	await checkSelectors(compilation);
	if (faults.errorCount > 0 || title === void 0) throw faults.toError();
	const sources = {
		[file]: text,
		...ofPacks?.sources
	};
	require_steps.offerDocuments(sources, faults.documents);
	const inherited = options.inheritance?.services;
	const services = (inherited ?? compiled.services) && servicesOver(inherited, compiled);
	if (services) Object.assign(compiled, withServices(compiled, services, options.inheritance?.outputs));
	const variableSlips = variables.slipsOfCaller();
	const inputsRead = variables.namesReadIn("inputs");
	const plan = require_steps.withDigests({
		name: title,
		file,
		...ofPacks,
		sources,
		...compiled
	}, {
		document,
		files: Object.fromEntries(files.captured),
		overrides: variables.overrides
	}, options.secretsOf);
	return {
		plan,
		warnings: faults.diagnostics(),
		base: source.root,
		variableOrigins: variables.declaredOrigins(),
		effectiveOrigins: () => variables.effectiveOrigins(),
		names: {
			input: /* @__PURE__ */ new Set([...Object.keys(plan.inputs), ...inputsRead]),
			variable: variables.knownNames()
		},
		bequest: () => bequestOf(spec, {
			file,
			services
		}, source.root, options.inheritance),
		screen(given) {
			const { inputs, slips } = require_labels.screenInputs(plan, inputsRead, given);
			return {
				inputs,
				slips: [...slips, ...variableSlips]
			};
		}
	};
}
function beginCompilation(name, options) {
	const { kinds, workingDirectory, workspace, varsFiles = [], vars = {}, inheritance } = options;
	const path = (0, node_path.resolve)(workingDirectory, name);
	const base = workspace === void 0 ? inheritance?.base ?? (0, node_path.dirname)(path) : (0, node_path.resolve)(workingDirectory, workspace);
	const file = require_files.displayPath(workingDirectory, path);
	const text = options.text ?? readWorkflowText(path, name);
	const faults = new require_templates.Faults(file);
	const yaml = require_document.parseYaml(text, file);
	faults.documents.set(file, yaml);
	const { document, name: title, specOrigin: origin } = require_document$1.readDocument(yaml.value, {
		file,
		path: []
	}, faults);
	const { spec } = document;
	if (!spec) throw faults.toError();
	if (inheritance) spec.policy = policyOver(inheritance.policy, spec.policy, require_json.valueAt(yaml.value, [...origin.path, "policy"]));
	const source = {
		folder: (0, node_path.dirname)(path),
		root: base,
		prefix: "",
		trusted: true
	};
	const files = new require_side_files.SideFiles(workingDirectory, faults);
	const variables = new require_labels.Variables(faults, files);
	variables.readWorkflow(spec, origin, source);
	variables.readCaller(varsFiles, vars);
	const catalog = new Catalog(faults);
	for (const section of [
		"actions",
		"agents",
		"tools",
		"subworkflows"
	]) catalog.add(section, spec[section], require_templates.at(origin, section), source);
	return {
		compilation: {
			kinds,
			faults,
			spec,
			origin,
			source,
			catalog,
			files,
			variables,
			environment: new WorkflowEnvironment(),
			userSchemas: /* @__PURE__ */ new Map(),
			selectors: []
		},
		document,
		text,
		title
	};
}
function readWorkflowText(path, name) {
	try {
		return require_files.readTextFile(path, 4);
	} catch (error) {
		throw new require_errors.AgentctlError("usage", require_files.unreadableMessage(name, error), { cause: error });
	}
}

Object.defineProperty(exports, "MEMORY_READER", {
  enumerable: true,
  get: function () {
    return MEMORY_READER;
  }
});
Object.defineProperty(exports, "beginCompilation", {
  enumerable: true,
  get: function () {
    return beginCompilation;
  }
});
Object.defineProperty(exports, "loadWorkflow", {
  enumerable: true,
  get: function () {
    return loadWorkflow;
  }
});
Object.defineProperty(exports, "policyOf", {
  enumerable: true,
  get: function () {
    return policyOf;
  }
});