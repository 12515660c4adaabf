"use strict";

const require_json = require("./json.js");
const require_params = require("./params.js");
const require_templates = require("./templates.js");
const require_tasks = require("./tasks2.js");
const require_violations = require("./violations.js");
const require_suggest = require("./suggest.js");
const require_failure = require("./failure.js");
const require_errors = require("./errors.js");
const require_digest = require("./digest.js");
const require_memo = require("./memo.js");

// src/kernel/lists.ts
function isList(task) {
	return task.work.type === "list";
}
function isPattern({ id, stamp }) {
	return stamp?.pattern === id;
}
function listIdOf(parent) {
	return `${parent}--list`;
}
function patternIdOf(parent) {
	return `${parent}[*]`;
}
function childIdOf(parent, itemId) {
	return `${parent}--item-${itemId.slice(0, 12)}`;
}
function belongsToList({ id, stamp }, parent) {
	return id === parent || stamp?.parent === parent;
}
function patternOfList({ work }, tasks) {
	return work.pattern ?? tasks.filter(({ stamp }) => stamp?.parent === work.parent);
}

// src/workflow/generated.ts
const ROOT = "generated";
function generatorAt([root, place = "", name = "", token = "", secret]) {
	return root === ROOT ? {
		place,
		name,
		token,
		isSecret: secret !== void 0
	} : void 0;
}
function withGenerators(variable, name, scope, origin, faults) {
	function convert(template, keys) {
		if ("expression" in template) return template;
		if ("list" in template) return require_templates.listOf(template.list.map((item, i) => convert(item, [...keys, i])));
		if ("map" in template) return require_templates.mapOf(require_json.mapValues(template.map, (item, key) => convert(item, [...keys, key])));
		const opened = "text" in template ? template : openedUp(template.literal);
		if (!opened) return template;
		if (!("text" in opened)) return convert(opened, keys);
		const text = opened.text.flatMap((part) => typeof part === "string" ? split(part, keys) : [part]);
		return text.every((part) => typeof part === "string") ? { literal: text.join("") } : { text };
	}
	function split(text, keys) {
		const label = require_violations.formatPath([
			"vars",
			name,
			...keys
		]);
		const secret = [name, ...keys].some((key) => require_failure.namesCredential(String(key))) ? ["secret"] : [];
		return text.split(new RegExp(`(${require_params.generatorToken.source})`)).map((part, i) => {
			const sample = i % 2 === 1 ? sampleOf(part, require_templates.at(origin, ...keys), faults) : part;
			return sample !== part && !part.startsWith("{{raw:") ? [
				ROOT,
				`${origin.file} ${scope} ${label}`,
				label,
				part,
				...secret
			] : sample;
		}).filter((part) => part !== "");
	}
	return convert(variable, []);
}
function openedUp(value) {
	if (typeof value === "string") return value.includes("{{") ? { text: [value] } : void 0;
	if (Array.isArray(value)) return { list: value.map((literal) => ({ literal })) };
	return require_json.isJsonObject(value) ? { map: require_json.mapValues(value, (literal) => ({ literal })) } : void 0;
}
function sampleOf(token, origin, faults) {
	try {
		return new require_params.Generators().valueOf(token, "content");
	} catch (error) {
		if (!(error instanceof require_params.OperationError)) throw error;
		faults.error("invalid_template", origin, error.message, error.details.hint);
		return token;
	}
}

// src/workflow/tasks/assertion.ts
function isAssertion({ work, expect }, kinds) {
	if (expect) return true;
	if (work.type !== "call") return false;
	const { asserts, expectations = [] } = kinds.get(work.call.kind) ?? {};
	const written = require_templates.fieldsOf(work.call.input);
	return asserts ?? expectations.some((key) => Object.hasOwn(written, key));
}
function checksOnly(tasks, kinds) {
	const isExternal = ({ scope, work }) => scope ? scope === "external" : work.type === "call" && work.call.kind === "process.once";
	return tasks.some((task) => isAssertion(task, kinds)) && !tasks.some(isExternal);
}

// src/workflow/booleans.ts
const BOOLEAN_HINT = "write true or false, or leave it out to get the default";
function fitBooleans(defaults, given, root) {
	const misfits = [];
	function fit(value, path) {
		const fallback = require_json.valueAt(defaults, path);
		if (require_json.isJsonObject(fallback) && require_json.isJsonObject(value)) return require_json.mapValues(value, (item, key) => fit(item, [...path, key]));
		if (typeof fallback !== "boolean" || typeof value === "boolean") return value;
		if (value === "true" || value === "false") return value === "true";
		const message = `${[root, ...path].join(".")} must be true or false, as its default is, and it is ${nounOf(value)}`;
		misfits.push({
			path,
			value,
			message
		});
		return value;
	}
	return {
		values: require_json.mapValues(given, (value, name) => fit(value, [name])),
		misfits
	};
}
function nounOf(value) {
	if (value === null || value === "") return "empty";
	return typeof value === "string" ? "other text" : `of type ${require_json.jsonType(value)}`;
}

// src/workflow/tasks/item-keys.ts
function segmentsOf(path) {
	return path.replace(/^\./, "").split(".");
}
function refuseCredentialKey(key, origin, faults) {
	if (!segmentsOf(key).some(require_failure.namesCredential)) return false;
	const message = `"${key}" is named like a credential, and a child's key is shown to anyone`;
	faults.invalid(require_templates.at(origin, "key"), message, "give each item a name, and use that");
	return true;
}
function keysOfItems(items, key, origin, faults) {
	if (refuseCredentialKey(key, origin, faults)) return [];
	const path = segmentsOf(key);
	const seen = /* @__PURE__ */ new Set();
	return items.map((item, index) => {
		const here = require_templates.at(origin, "items", index);
		const value = require_json.valueAt(item, path) ?? void 0;
		if (value === void 0) faults.invalid(here, `this item has no value at the key "${key}"`, helpFor(item, path));
		else if (seen.has(require_json.canonicalJson(value))) faults.invalid(require_templates.at(here, ...path), `an earlier item has the same "${key}"`, "each item needs a key of its own");
		else seen.add(require_json.canonicalJson(value));
		return value;
	});
}
function helpFor(item, [first = ""]) {
	if (require_json.isJsonObject(item)) return Object.hasOwn(item, first) ? void 0 : require_suggest.suggestion(first, Object.keys(item));
	return Array.isArray(item) ? void 0 : "an item that is not written as a map is its own key: remove \"key\"";
}

// src/workflow/slips.ts
function screenInputs(plan, read, given) {
	const known = /* @__PURE__ */ new Set([...Object.keys(plan.inputs), ...read]);
	const { values: inputs, misfits } = fitBooleans(plan.inputs, given, "inputs");
	return {
		inputs,
		slips: [
			...Object.keys(given).flatMap((name) => known.has(name) ? [] : unknownName("input", name, known)),
			...misfits.map(({ message, value }) => ({
				message,
				help: BOOLEAN_HINT,
				isInert: value === null || value === ""
			})),
			...mistypedInputs(plan, inputs)
		]
	};
}
function unknownName(noun, name, known, nobodyUses = "the workflow neither declares nor reads") {
	const shown = /^[\w.-]{1,60}$/.test(name) ? `the ${noun} "${name}"` : `one ${noun}, whose name is no word`;
	const [outer = ""] = name.split(".");
	const help = known.has(outer) ? `give "${outer}" as a whole map` : require_suggest.suggestion(name, known) ?? `remove it, or declare it under spec.${noun === "input" ? "inputs" : "vars"}`;
	return {
		message: `${nobodyUses} ${shown}`,
		help,
		isInert: true,
		isUnknown: true
	};
}
function mistypedInputs({ tasks }, inputs) {
	const compared = /* @__PURE__ */ new Map();
	for (const when of new Set(tasks.map((task) => task.when))) for (const { left, right } of when ? comparisonsIn(when.expression) : []) {
		const name = left.join(".");
		if (left[0] === "inputs") compared.set(name, [...compared.get(name) ?? [], right]);
	}
	return [...compared].flatMap(([name, literals]) => {
		const value = require_json.valueAt({ inputs }, name.split("."));
		if (value === void 0 || literals.some((literal) => require_json.jsonEqual(literal, value))) return [];
		const twin = literals.find((literal) => textOf(literal) !== void 0 && textOf(literal) === textOf(value));
		if (twin === void 0) return [];
		return {
			message: `${name} is a ${require_json.jsonType(value)}, and a condition compares it with a ${require_json.jsonType(twin)} that reads the same`,
			help: "write both in quotes, or neither"
		};
	});
}
function textOf(value) {
	if (typeof value === "string") return value;
	return typeof value === "boolean" || require_json.isJsonNumber(value) ? String(value) : void 0;
}
function comparisonsIn(node) {
	if ("left" in node) return [node];
	if ("path" in node) return [];
	return ("not" in node ? [node.not] : "and" in node ? node.and : node.or).flatMap(comparisonsIn);
}
function refuseSlips(slips) {
	if (slips.length > 0) throw refusalOf(slips);
}
function refusalOfNewRun(slips) {
	if (slips.some(({ isInert }) => !isInert)) throw refusalOf(slips);
	return slips.length > 0 ? refusalOf(slips) : void 0;
}
const MOST_SHOWN = 5;
function refusalOf(slips) {
	const shown = slips.slice(0, MOST_SHOWN).map(({ message, help }) => help ? `${message} (${help})` : message);
	if (slips.length > MOST_SHOWN) shown.push(`and ${slips.length - MOST_SHOWN} more`);
	return new require_errors.AgentctlError("usage", shown.join("; "));
}

// src/workflow/variables.ts
const reservedNames = [
	"loopIndex",
	"loopPrevious",
	"foreachIndex",
	"matrix",
	"matrixIndex"
];
const noVariables = /* @__PURE__ */ new Map();
var Variables = class Variables {
	faults;
	files;
	overrides = {};
	workflow = /* @__PURE__ */ new Map();
	caller = /* @__PURE__ */ new Map();
	isIncomplete = false;
	declared = /* @__PURE__ */ new Map();
	tasks = /* @__PURE__ */ new Map();
	read = /* @__PURE__ */ new Map();
	setupReads = /* @__PURE__ */ new Set();
	misfits = [];
	constructor(faults, files) {
		this.faults = faults;
		this.files = files;
	}
	forUnused() {
		const variables = new Variables(this.faults, this.files);
		variables.isIncomplete = true;
		return variables;
	}
	readWorkflow(syntax, origin, source) {
		this.workflow = this.layer("workflow", syntax, origin, source);
	}
	readCaller(varsFiles, vars) {
		const maps = varsFiles.map((name) => this.files.variables(name, {
			file: "--vars-file",
			path: []
		}));
		maps.push({
			values: vars,
			origin: {
				file: "--var",
				path: []
			}
		});
		this.overrides = Object.fromEntries(maps.flatMap((map) => Object.entries(map?.values ?? {})));
		const defaults = require_json.fieldsFrom(this.workflow, ({ template }) => require_templates.literalOf(template) ?? null);
		const fitted = maps.map((map) => {
			if (!map) return void 0;
			const { values, misfits } = fitBooleans(defaults, map.values, "vars");
			for (const { path, value, message } of misfits) {
				if (this.overrides[path[0] ?? ""] !== map.values[path[0] ?? ""] || require_json.stringifyJson(value).includes("${{")) continue;
				this.faults.warn("schema_violation", require_templates.at(map.origin, ...path), message, BOOLEAN_HINT);
				this.misfits.push({
					message,
					help: BOOLEAN_HINT
				});
			}
			return {
				...map,
				values
			};
		});
		this.caller = this.merge("invocation", fitted);
	}
	slipsOfCaller() {
		const known = this.knownNames();
		const slips = [...this.misfits];
		for (const [name, { origin }] of this.caller) {
			const isDirect = origin.file === "--var";
			if (known.has(name) || !(isDirect || require_suggest.didYouMean(name, known))) continue;
			const slip = unknownName("variable", name, known);
			this.faults.warn("missing_reference", origin, slip.message, slip.help);
			if (isDirect) slips.push(slip);
		}
		return slips;
	}
	knownNames() {
		const layers = [...this.declared.values()].filter((layer) => layer !== this.caller);
		return /* @__PURE__ */ new Set([...layers.flatMap((layer) => [...layer.keys()]), ...this.namesReadIn("vars")]);
	}
	checkSetupReads(outputs) {
		for (const { path, origin } of this.setupReads) {
			const [, name = ""] = path;
			if (!outputs) this.faults.error("missing_reference", origin, `setup.${name} has no set-up to come from`, "only *.test.yaml files and teardown.yaml read the setup.yaml in or above their folder");
			else if (!outputs.includes(name)) this.faults.unknown("set-up output", name, origin, outputs, "add it to \"outputs\" in setup.yaml");
		}
	}
	namesReadIn(holder) {
		return this.read.get(holder) ?? /* @__PURE__ */ new Set();
	}
	noteReads(reads) {
		for (const read of reads) {
			const [root = "", name = "", , field] = read.path;
			if (root === "setup") this.setupReads.add(read);
			const [holder, key] = root === "tasks" ? [`tasks.${name}`, field] : [root, name];
			if (key !== void 0) this.read.set(holder, (this.read.get(holder) ?? /* @__PURE__ */ new Set()).add(key));
		}
	}
	layer(scope, syntax, origin, source, rename) {
		const { varsFiles = [], vars } = syntax;
		if (!vars && varsFiles.length === 0 && !this.faults.isLost(origin)) return noVariables;
		const maps = varsFiles.map((name, i) => this.files.variables(name, require_templates.at(origin, "varsFiles", i), source));
		if (vars) maps.push({
			values: vars,
			origin: require_templates.at(origin, "vars")
		});
		if (this.faults.isLost(require_templates.at(origin, "vars")) || this.faults.isLost(require_templates.at(origin, "varsFiles"))) maps.push(void 0);
		return this.merge(scope, maps, rename);
	}
	parse(value, origin, rename) {
		const parser = new require_templates.TemplateParser(this.faults, rename);
		const template = parser.value(value, origin);
		for (const read of parser.reads.filter(({ path }) => path[0] === "vars")) this.faults.error("invalid_template", read.origin, "a variable cannot read another variable");
		this.noteReads(parser.reads);
		return {
			template,
			reads: parser.reads,
			origin
		};
	}
	find(name, own) {
		return this.caller.get(name) ?? own.get(name) ?? this.workflow.get(name);
	}
	select(reads, own = /* @__PURE__ */ new Map(), bound = []) {
		this.noteReads(reads);
		const selected = new Map([...own].map(([name, variable]) => [name, this.caller.get(name) ?? variable]));
		for (const { path, origin } of reads) {
			const [root, name = ""] = path;
			if (root !== "vars" || bound.includes(name)) continue;
			const variable = this.find(name, own);
			if (variable) selected.set(name, variable);
			else if (!this.isIncomplete) {
				const known = /* @__PURE__ */ new Set([
					...bound,
					...own.keys(),
					...this.workflow.keys(),
					...this.caller.keys()
				]);
				this.faults.unknown("variable", name, origin, known, "set it under \"vars\", or pass --var");
			}
		}
		return selected;
	}
	noteTask(id, own) {
		this.tasks.set(id, own);
	}
	declaredOrigins() {
		return Object.fromEntries([...this.declared].map(([scope, layer]) => [scope, originsOf(layer)]));
	}
	effectiveOrigins() {
		const shared = originsOf([...this.workflow, ...this.caller]);
		return Object.fromEntries([...this.tasks].map(([id, own]) => [id, own.size === 0 ? shared : originsOf([
			...this.workflow,
			...own,
			...this.caller
		])]));
	}
	merge(scope, maps, rename) {
		const layer = /* @__PURE__ */ new Map();
		for (const map of maps) {
			if (!map) {
				this.isIncomplete = true;
				continue;
			}
			for (const [name, value] of Object.entries(map.values)) {
				const origin = require_templates.at(map.origin, name);
				if (reservedNames.includes(name)) {
					this.faults.invalid(origin, `the variable "${name}" is reserved for foreach, matrix and loop`);
					continue;
				}
				const variable = this.parse(value, origin, rename);
				if (scope !== "invocation") variable.template = withGenerators(variable.template, name, scope, origin, this.faults);
				layer.set(name, variable);
			}
		}
		if (layer.size > 0) this.declared.set(scope, layer);
		return layer;
	}
};
function originsOf(variables) {
	return Object.fromEntries([...variables].map(([name, { origin }]) => [name, origin.path.length > 1 ? `${origin.file}#${require_violations.formatPath(origin.path.slice(0, -1))}` : origin.file]));
}
function templatesOf(variables) {
	return require_json.fieldsFrom(variables, ({ template }) => template);
}
function readsOf(variables) {
	return [...variables.values()].flatMap(({ reads }) => reads);
}

// src/workflow/tasks/draft.ts
const MAX_TASKS = 1e5;
function refuseOversize(taskCount, origin, faults) {
	if (taskCount > 1e5) faults.fatal("schema_violation", origin, `the plan passes the limit of ${MAX_TASKS} tasks here`);
}
const singleTry = {
	maxAttempts: 1,
	backoffMs: 0
};
const noWork = {
	type: "aggregate",
	children: []
};
function plainTask(id, origin, work, needs, failure) {
	return {
		id,
		origin,
		work,
		needs,
		vars: {},
		failure,
		retry: singleTry
	};
}
function needsOf({ needs = [] }, origin, scope) {
	return needs.map((name, i) => ({
		id: scope.taskId(name),
		origin: require_templates.at(origin, "needs", i),
		as: "need"
	}));
}
function idsOf(needs, { inputTaskId }) {
	return [.../* @__PURE__ */ new Set([...needs.map(({ id }) => id), ...inputTaskId ? [inputTaskId] : []])];
}
function mentionsIn(reads, as = "read") {
	return reads.flatMap(({ path, origin }) => path[0] === "tasks" ? [{
		id: path[1] ?? "",
		origin,
		as,
		path
	}] : []);
}
function memoryKeysIn(reads) {
	return reads.flatMap(({ path: [root, key = ""] }) => root === "memory" ? [key] : []);
}

// src/workflow/tasks/computed-list.ts
function patternBindings({ id }) {
	return {
		written: {},
		vars: {},
		id: patternIdOf(id),
		known: { label: patternIdOf(id) }
	};
}
function withList(drafts, foreach, site, own) {
	const [first, parent] = [drafts[0]?.task, drafts.at(-1)?.task];
	if (!first || !parent) return drafts;
	const { origin, scope, compilation } = site;
	const { faults, variables } = compilation;
	const { as, key, file, items, maxItems = require_tasks.MAX_CHILDREN } = foreach;
	const isFile = file !== void 0;
	const here = require_templates.at(origin, "foreach", isFile ? "file" : "items");
	const parser = new require_templates.TemplateParser(faults, scope.rename);
	const errorCount = faults.errorCount;
	const source = parser.value(file ?? items ?? [], here);
	if (!isFile && items === void 0) {
		if (!faults.isLost(here) && !faults.isLost(require_templates.at(origin, "foreach", "file"))) faults.invalid(require_templates.at(origin, "foreach"), "\"foreach\" needs \"items\" or \"file\"");
	} else if (isFile && items !== void 0) faults.invalid(here, "\"file\" cannot stand beside \"items\"", "keep one of them");
	else if (!isFile && errorCount === faults.errorCount && !require_templates.solePathOf(source)) faults.invalid(here, "\"items\" must be a list, or one placeholder and nothing else", "for a file, use \"file\"");
	if (key !== void 0) refuseCredentialKey(key, require_templates.at(origin, "foreach"), faults);
	for (const { task } of drafts.slice(0, -1)) {
		if (task.work.type === "list") faults.invalid(require_templates.at(task.origin, "foreach"), "a computed list cannot stand inside another", "write one of them out");
		else if (task.memoryWrites) faults.invalid(task.origin, "the children of a computed list cannot write working memory", "read their outputs");
		task.stamp = {
			parent: parent.id,
			pattern: task.id
		};
	}
	const selected = variables.select(parser.reads, own);
	const reads = [...parser.reads, ...readsOf(selected)];
	compilation.environment?.note(reads, compilation);
	const work = {
		type: "list",
		parent: parent.id,
		source,
		as,
		maxItems,
		key,
		isFile
	};
	const { failure, always, teardown } = parent;
	const { needs } = first;
	first.needs = [...needs, listIdOf(parent.id)];
	return [{
		task: {
			...plainTask(listIdOf(parent.id), origin, work, needs, failure),
			vars: templatesOf(selected),
			...always && { always },
			...teardown && { teardown }
		},
		mentions: mentionsIn(reads),
		memoryReads: memoryKeysIn(reads)
	}, ...drafts];
}

// src/workflow/suite/rewrite.ts
function rewriter(path) {
	const expression = (node) => {
		if ("path" in node) return { path: path(node.path) };
		if ("left" in node) return {
			...node,
			left: path(node.left)
		};
		if ("not" in node) return { not: expression(node.not) };
		return "and" in node ? { and: node.and.map(expression) } : { or: node.or.map(expression) };
	};
	const template = require_memo.perObject((node) => {
		if ("literal" in node) return node;
		if ("expression" in node) return { expression: expression(node.expression) };
		if ("list" in node) return { list: node.list.map(template) };
		if ("map" in node) return { map: templates(node.map) };
		return { text: node.text.map((part) => typeof part === "string" ? part : path(part)) };
	});
	const templates = (map) => require_json.mapValues(map, (node) => template(node));
	return {
		template,
		templates,
		condition: require_memo.perObject((when) => ({
			...when,
			expression: expression(when.expression)
		})),
		call: require_memo.perObject((each) => ({
			...each,
			input: template(each.input)
		}))
	};
}

// src/workflow/tasks/rename.ts
function renamer(id, path) {
	const { template, templates, condition, call } = rewriter(path);
	const work = (each) => {
		switch (each.type) {
			case "call": return {
				...each,
				call: call(each.call)
			};
			case "router": return {
				...each,
				select: template(each.select),
				cases: each.cases.map(({ equals, tasks }) => ({
					equals,
					tasks: tasks.map(id)
				})),
				default: each.default.map(id)
			};
			case "aggregate": return {
				...each,
				children: each.children.map(id)
			};
			case "list": return {
				...each,
				parent: id(each.parent),
				source: template(each.source)
			};
			case "loop_aggregate": return {
				...each,
				children: each.children.map(id),
				condition: condition(each.condition)
			};
			case "subworkflow_input": return {
				...each,
				input: template(each.input)
			};
			case "subworkflow_aggregate": return {
				...each,
				children: each.children.map(id),
				outputs: template(each.outputs)
			};
			case "file_boundary":
			case "file_fault": return each;
		}
	};
	return (each) => {
		const { after, follows, when, routeGuards, expansion, reads, produces, reconcile, compensate } = each;
		return {
			...each,
			id: id(each.id),
			work: work(each.work),
			needs: each.needs.map(id),
			vars: templates(each.vars),
			...after && { after: after.map(id) },
			...each.entry && { entry: id(each.entry) },
			...follows && { follows: follows.map(id) },
			...when && { when: condition(when) },
			...routeGuards && { routeGuards: routeGuards.map(id) },
			...expansion && { expansion: {
				...expansion,
				parent: id(expansion.parent)
			} },
			...reads && { reads: template(reads) },
			...produces && { produces: template(produces) },
			...each.expect && { expect: template(each.expect) },
			...compensate && { compensate: {
				...compensate,
				call: call(compensate.call)
			} },
			...reconcile && { reconcile: {
				...reconcile,
				call: call(reconcile.call),
				notApplied: reconcile.notApplied && template(reconcile.notApplied)
			} }
		};
	};
}

// src/workflow/tasks/stamp.ts
function childOf(parent, index, bindings) {
	const { written, vars, key, known } = bindings;
	const id = bindings.id ?? `${parent.id}--${String(index).padStart(4, "0")}-${require_digest.digestOf(written).slice(0, 12)}`;
	const expansion = {
		parent: parent.id,
		index,
		bindings: written,
		...key !== void 0 && { key },
		...known
	};
	return Object.assign({}, parent, {
		id,
		vars: {
			...parent.vars,
			...vars
		},
		expansion
	});
}
function stamp(pattern, index, bindings) {
	const parent = pattern.at(-1);
	if (!parent) return [];
	const child = childOf(parent, index, bindings);
	if (pattern.length === 1) return [child];
	const ids = new Map(pattern.map(({ id }) => [id, child.id + id.slice(parent.id.length)]));
	const id = (written) => ids.get(written) ?? written;
	const rename = renamer(id, (path) => {
		const inside = path[0] === "tasks" ? ids.get(path[1] ?? "") : void 0;
		return inside === void 0 ? path : path.with(1, inside);
	});
	return [...pattern.slice(0, -1).map((task, i) => rename(i === 0 ? {
		...task,
		vars: {
			...task.vars,
			...bindings.vars
		}
	} : task)), {
		...rename(child),
		expansion: child.expansion
	}];
}

// src/workflow/tasks/expansion.ts
function boundNames({ foreach, matrix, loop }) {
	return [
		...foreach ? [foreach.as, "foreachIndex"] : [],
		...matrix ? ["matrix", "matrixIndex"] : [],
		...loop ? ["loopIndex", "loopPrevious"] : []
	];
}
function checkBindings(syntax, reads, own, { origin, compilation }) {
	const { faults, variables } = compilation;
	const { foreach, matrix, loop } = syntax;
	if (loop) faults.refuseKeys(origin, syntax, [
		"when",
		"always",
		"teardown",
		"foreach",
		"matrix"
	], "cannot stand beside \"loop\"");
	else if (foreach) faults.refuseKeys(origin, syntax, ["matrix"], "cannot stand beside \"foreach\"");
	if (foreach && (reservedNames.includes(foreach.as) || variables.find(foreach.as, own))) {
		const message = `the variable "${foreach.as}" is already taken`;
		faults.invalid(require_templates.at(origin, "foreach", "as"), message, "give the item another name with \"as\"");
	}
	if (!matrix || faults.isLost(require_templates.at(origin, "matrix"))) return;
	for (const read of reads) {
		const [root, name, axis] = read.path;
		if (root !== "vars" || name !== "matrix" || axis === void 0 || Object.hasOwn(matrix.axes, axis)) continue;
		faults.unknown("axis", axis, read.origin, Object.keys(matrix.axes));
	}
}
function expand(parent, syntax, site, inner, own) {
	const { foreach, matrix, loop } = syntax;
	if (!foreach && !matrix && !loop) return [...inner, parent];
	const drafts = [...inner, parent];
	const pattern = drafts.map(({ task }) => task);
	const { origin, scope, compilation } = site;
	const reads = [];
	const bind = (value, ...keys) => {
		const variable = compilation.variables.parse(value, require_templates.at(origin, ...keys), scope.rename);
		for (const read of variable.reads) reads.push(read);
		return variable.template;
	};
	const written = Array.isArray(foreach?.items) && foreach.file === void 0 ? foreach.items : void 0;
	let tasks;
	if (loop) tasks = loopTasks(parent.task, loop, bind(loop.initial, "loop", "initial"));
	else {
		const bindings = foreach ? written ? foreachBindings({
			...foreach,
			items: written
		}, bind, site) : [patternBindings(parent.task)] : matrix ? matrixBindings(matrix, bind, site) : [];
		refuseEmptyAssertion(pattern, syntax, site);
		refuseOversize(bindings.length * pattern.length, site.origin, compilation.faults);
		const stamped = bindings.map((bound, index) => stamp(pattern, index, bound));
		const children = stamped.flatMap((own) => own.at(-1)?.id ?? []);
		const { needs } = (inner[0] ?? parent).task;
		tasks = [...stamped.flat(), gatherer({
			...parent.task,
			needs
		}, {
			type: "aggregate",
			children
		})];
	}
	compilation.environment?.note(reads, compilation);
	const itemReads = memoryKeysIn(reads);
	const memoryReads = drafts.map((draft) => [.../* @__PURE__ */ new Set([...draft.memoryReads, ...itemReads])]);
	const mentions = mentionsOfFirstChild(drafts, tasks);
	const expanded = tasks.map((task, i) => ({
		task,
		mentions: i === 0 ? [...mentions[0] ?? [], ...mentionsIn(reads)] : mentions[i] ?? [],
		memoryReads: task.work.type === "aggregate" ? [] : memoryReads[i % drafts.length] ?? []
	}));
	return foreach && !written && !loop ? withList(expanded, foreach, site, own) : expanded;
}
function mentionsOfFirstChild(pattern, tasks) {
	const written = tasks.length > pattern.length ? pattern : pattern.slice(0, 1);
	const ids = new Map(pattern.length > 1 ? written.map(({ task }, i) => [task.id, tasks[i]?.id]) : []);
	return written.map(({ mentions }) => mentions.map((each) => ({
		...each,
		id: ids.get(each.id) ?? each.id
	})));
}
function refuseEmptyAssertion(pattern, { foreach, matrix }, site) {
	const { faults, kinds } = site.compilation;
	if (!checksOnly(pattern, kinds)) return;
	const lists = foreach ? [{
		items: foreach.items,
		origin: require_templates.at(site.origin, "foreach", "items")
	}] : Object.entries(matrix?.axes ?? {}).map(([axis, items]) => ({
		items,
		origin: require_templates.at(site.origin, "matrix", "axes", axis)
	}));
	for (const { items, origin } of lists) {
		if (!Array.isArray(items) || items.length > 0 || faults.isLost(origin)) continue;
		faults.invalid(origin, "this list is empty, so the assertion would check nothing", "add an item, or remove the task");
	}
}
function foreachBindings({ items, as, key, maxItems = 32 }, bind, site) {
	if (!fits(items.length, maxItems, require_templates.at(site.origin, "foreach"), site)) return [];
	const keys = key === void 0 ? [] : keysOfItems(items, key, require_templates.at(site.origin, "foreach"), site.compilation.faults);
	return items.map((item, index) => ({
		key: keys[index],
		written: {
			[as]: item,
			foreachIndex: index
		},
		vars: {
			[as]: bind(item, "foreach", "items", index),
			foreachIndex: { literal: index }
		}
	}));
}
function matrixBindings({ axes, maxItems }, bind, site) {
	const sorted = Object.entries(axes).sort(([left], [right]) => left < right ? -1 : 1);
	const count = sorted.some(([, values]) => values.length === 0) ? 0 : sorted.reduce((n, [, { length }]) => n * length, 1);
	if (count === 0 || !fits(count, maxItems, require_templates.at(site.origin, "matrix"), site)) return [];
	let rows = [[]];
	for (const [axis, values] of sorted) {
		const cells = values.map((value, i) => ({
			axis,
			value,
			template: bind(value, "matrix", "axes", axis, i)
		}));
		rows = rows.flatMap((row) => cells.map((cell) => [...row, cell]));
	}
	return rows.map((row, index) => ({
		written: {
			matrix: Object.fromEntries(row.map(({ axis, value }) => [axis, value])),
			matrixIndex: index
		},
		vars: {
			matrix: require_templates.mapOf(Object.fromEntries(row.map(({ axis, template }) => [axis, template]))),
			matrixIndex: { literal: index }
		}
	}));
}
function fits(count, maxItems, origin, { compilation: { faults } }) {
	if (count <= maxItems) return true;
	const tooMany = count > require_tasks.MAX_CHILDREN;
	const message = `this makes ${count} tasks, and ${tooMany ? `the limit is ${require_tasks.MAX_CHILDREN}` : `"maxItems" is ${maxItems}`}`;
	const help = tooMany ? "split it into several tasks" : `set "maxItems: ${count}" beside them`;
	if (!faults.isLost(require_templates.at(origin, "maxItems"))) faults.invalid(origin, message, help);
	return false;
}
function loopTasks(parent, loop, initial) {
	const children = [];
	const bindingsAt = (index) => {
		const previous = children[index - 1]?.id;
		const path = [
			"tasks",
			previous ?? "",
			"output"
		];
		return {
			written: {
				loopIndex: index,
				loopPrevious: previous ? `\${{ ${path.join(".")} }}` : loop.initial
			},
			vars: {
				loopIndex: { literal: index },
				loopPrevious: previous ? { expression: { path } } : initial
			}
		};
	};
	for (let index = 0; index < loop.maxIterations; index++) {
		const needs = [...parent.needs, ...children.slice(-1).map(({ id }) => id)];
		children.push({
			...childOf(parent, index, bindingsAt(index)),
			needs
		});
	}
	const { when: condition = {
		source: loop.while,
		expression: { or: [] }
	} } = parent;
	const last = gatherer(parent, {
		type: "loop_aggregate",
		children: children.map(({ id }) => id),
		condition
	});
	return [...children, {
		...last,
		vars: {
			...parent.vars,
			...bindingsAt(loop.maxIterations).vars
		}
	}];
}
function gatherer({ id, origin, needs, failure, always, teardown, precondition }, work) {
	return {
		...plainTask(id, origin, work, work.children.length > 0 ? work.children : needs, failure),
		...always && { always },
		...teardown && { teardown },
		...precondition && { precondition }
	};
}

// src/workflow/tasks/labels.ts
function label(drafts, syntax, origin, faults) {
	const { name, tags } = syntax;
	if (tags) for (const { task } of drafts) task.tags = [.../* @__PURE__ */ new Set([...tags, ...task.tags ?? []])];
	const parent = drafts.at(-1)?.task;
	if (name === void 0 || !parent) return;
	const here = require_templates.at(origin, "name");
	const parts = partsOf(name, boundNames(syntax), here, faults);
	parent.name = nameFrom(parts, () => "…");
	if (parts.every((part) => typeof part === "string")) return;
	for (const { task } of drafts) {
		if (task.work.type === "list" && task.work.parent === parent.id) task.work.name = parts;
		if (task.expansion?.parent !== parent.id || task.stamp?.parent === parent.id) continue;
		const { bindings } = task.expansion;
		task.name = nameFrom(parts, (path) => {
			const value = require_json.valueAt(bindings, path.slice(1));
			if (value === void 0) faults.error("invalid_template", here, `an item has no ${path.join(".")}`);
			else if (require_json.isJsonObject(value) || Array.isArray(value)) faults.error("invalid_template", here, `${path.join(".")} is no text`, "name one of its fields");
			return require_params.asText(value ?? null);
		});
	}
}
function nameFrom(parts, textOf) {
	return parts.map((part) => typeof part === "string" ? part : textOf(part)).join("").replace(/\s+/g, " ").trim();
}
function partsOf(name, bound, origin, faults) {
	const before = faults.errorCount;
	const template = new require_templates.TemplateParser(faults).value(name, origin);
	if ("literal" in template || faults.errorCount > before) return [name];
	const parts = "text" in template ? template.text : [require_templates.solePathOf(template) ?? []];
	const isKnown = ([root, variable = ""]) => root === "vars" && bound.includes(variable);
	if (parts.every((part) => typeof part === "string" || isKnown(part))) return parts;
	faults.error("invalid_template", origin, "a name can read only the item of its \"foreach\" or \"matrix\"");
	return [name];
}

Object.defineProperty(exports, "BOOLEAN_HINT", {
  enumerable: true,
  get: function () {
    return BOOLEAN_HINT;
  }
});
Object.defineProperty(exports, "MAX_TASKS", {
  enumerable: true,
  get: function () {
    return MAX_TASKS;
  }
});
Object.defineProperty(exports, "Variables", {
  enumerable: true,
  get: function () {
    return Variables;
  }
});
Object.defineProperty(exports, "belongsToList", {
  enumerable: true,
  get: function () {
    return belongsToList;
  }
});
Object.defineProperty(exports, "boundNames", {
  enumerable: true,
  get: function () {
    return boundNames;
  }
});
Object.defineProperty(exports, "checkBindings", {
  enumerable: true,
  get: function () {
    return checkBindings;
  }
});
Object.defineProperty(exports, "checksOnly", {
  enumerable: true,
  get: function () {
    return checksOnly;
  }
});
Object.defineProperty(exports, "childIdOf", {
  enumerable: true,
  get: function () {
    return childIdOf;
  }
});
Object.defineProperty(exports, "expand", {
  enumerable: true,
  get: function () {
    return expand;
  }
});
Object.defineProperty(exports, "fitBooleans", {
  enumerable: true,
  get: function () {
    return fitBooleans;
  }
});
Object.defineProperty(exports, "generatorAt", {
  enumerable: true,
  get: function () {
    return generatorAt;
  }
});
Object.defineProperty(exports, "idsOf", {
  enumerable: true,
  get: function () {
    return idsOf;
  }
});
Object.defineProperty(exports, "isAssertion", {
  enumerable: true,
  get: function () {
    return isAssertion;
  }
});
Object.defineProperty(exports, "isList", {
  enumerable: true,
  get: function () {
    return isList;
  }
});
Object.defineProperty(exports, "isPattern", {
  enumerable: true,
  get: function () {
    return isPattern;
  }
});
Object.defineProperty(exports, "keysOfItems", {
  enumerable: true,
  get: function () {
    return keysOfItems;
  }
});
Object.defineProperty(exports, "label", {
  enumerable: true,
  get: function () {
    return label;
  }
});
Object.defineProperty(exports, "listIdOf", {
  enumerable: true,
  get: function () {
    return listIdOf;
  }
});
Object.defineProperty(exports, "memoryKeysIn", {
  enumerable: true,
  get: function () {
    return memoryKeysIn;
  }
});
Object.defineProperty(exports, "mentionsIn", {
  enumerable: true,
  get: function () {
    return mentionsIn;
  }
});
Object.defineProperty(exports, "nameFrom", {
  enumerable: true,
  get: function () {
    return nameFrom;
  }
});
Object.defineProperty(exports, "needsOf", {
  enumerable: true,
  get: function () {
    return needsOf;
  }
});
Object.defineProperty(exports, "noWork", {
  enumerable: true,
  get: function () {
    return noWork;
  }
});
Object.defineProperty(exports, "patternOfList", {
  enumerable: true,
  get: function () {
    return patternOfList;
  }
});
Object.defineProperty(exports, "plainTask", {
  enumerable: true,
  get: function () {
    return plainTask;
  }
});
Object.defineProperty(exports, "readsOf", {
  enumerable: true,
  get: function () {
    return readsOf;
  }
});
Object.defineProperty(exports, "refusalOfNewRun", {
  enumerable: true,
  get: function () {
    return refusalOfNewRun;
  }
});
Object.defineProperty(exports, "refuseOversize", {
  enumerable: true,
  get: function () {
    return refuseOversize;
  }
});
Object.defineProperty(exports, "refuseSlips", {
  enumerable: true,
  get: function () {
    return refuseSlips;
  }
});
Object.defineProperty(exports, "renamer", {
  enumerable: true,
  get: function () {
    return renamer;
  }
});
Object.defineProperty(exports, "rewriter", {
  enumerable: true,
  get: function () {
    return rewriter;
  }
});
Object.defineProperty(exports, "screenInputs", {
  enumerable: true,
  get: function () {
    return screenInputs;
  }
});
Object.defineProperty(exports, "segmentsOf", {
  enumerable: true,
  get: function () {
    return segmentsOf;
  }
});
Object.defineProperty(exports, "singleTry", {
  enumerable: true,
  get: function () {
    return singleTry;
  }
});
Object.defineProperty(exports, "stamp", {
  enumerable: true,
  get: function () {
    return stamp;
  }
});
Object.defineProperty(exports, "templatesOf", {
  enumerable: true,
  get: function () {
    return templatesOf;
  }
});
Object.defineProperty(exports, "unknownName", {
  enumerable: true,
  get: function () {
    return unknownName;
  }
});