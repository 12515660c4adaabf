"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_json = require("./json.js");
const require_kafka = require("./kafka.js");
const require_document_validators = require("./document.validators.js");
const require_violations = require("./violations.js");
const require_suggest = require("./suggest.js");
const require_failure = require("./failure.js");
const require_errors = require("./errors.js");
const require_http = require("./http2.js");
const require_secret_references = require("./secret-references.js");
let node_path = require("node:path");
const require_parse$1 = require("./parse2.js");
const require_script = require("./script.js");
const require_digest = require("./digest.js");
const require_memo = require("./memo.js");

// src/workflow/tasks/script.ts
var import_parse = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_parse$1.require_parse(), 1);
const MARK$1 = "\0";
const PASS_THROUGH_ENV = "pass the value through \"env\", as in env: { NAME: \"${{ … }}\" }, and write \"$NAME\" in the script";
const evaluating = [
	/(?:\(\(|\$\[)(?:(?!\)\))[^])*\0/,
	/\$\{[^}]*\0|\w\[[^\]\s]*\0[^\]\s]*\]\+?=/,
	/(?:^|[;&|({!]|\b(?:then|do|else|if|while|until|command|builtin)\s)\s*(?:eval|let|trap|(?:declare|local|typeset) +-\w*i)\s[^\n]*\0/m,
	/\b(?:ba|da|z|k)?sh +(?:-\S+ +(?:pipefail +)?)*-[a-z]*c[a-z]* +(?:"(?:\\[^]|[^"\\])*|'[^']*|[^\s"']*)\0/,
	/\[\[(?=(?:(?!\]\]).)*\s-(?:eq|ne|[lg][te]|v)\s)(?:(?!\]\]).)*\0/
];
const syntax = /\\[^]|\$\(|\$'|<<<|<<-?[ \t]*(["'\\]?)([\w.-]+)["']?|(?<=^|[\s;(&|])#|['"`()\n\0]/;
const caseWord = /\b(?=case\s|esac\b)(?<=(?:^|[\n;(){&|]|\b(?:then|do|else))[ \t]*)\w+/;
const DOCUMENT = "<<";
function scriptWords(script) {
	if (script.trim() === "") throw new require_document_validators.TemplateFault("the script is empty");
	const parts = require_document_validators.splitPlaceholders(script);
	const texts = parts.filter((_, i) => i % 2 === 0);
	const placeholders = parts.filter((_, i) => i % 2 === 1).map((inside) => `${"${{"}${inside}}}`);
	const marked = texts.join(MARK$1);
	if (evaluating.some((pattern) => pattern.test(marked.replaceAll("\\\n", " ")))) throw new require_document_validators.TemplateFault("a placeholder here would let its value run as code", PASS_THROUGH_ENV);
	const quotes = quotesAroundMarks(marked);
	const filled = texts.reduce((all, text, i) => all + expansion$1(i - 1, quotes[i - 1]) + text);
	return [
		...require_script.BASH_WORDS,
		filled,
		...placeholders
	];
}
function expansion$1(index, quote) {
	const variable = `\${${require_script.valueVariable(index)}}`;
	if (quote === "\"" || quote === DOCUMENT) return variable;
	return quote === "'" || quote === "$'" ? `'"${variable}"${quote}` : `"${variable}"`;
}
function quotesAroundMarks(script, open = []) {
	const token = new RegExp(`${syntax.source}|${caseWord.source}`, "g");
	const quotes = [];
	const documents = [];
	const skipTo = (end) => {
		const skipped = script.slice(token.lastIndex, end < 0 ? void 0 : end);
		token.lastIndex += skipped.length;
		return skipped;
	};
	for (let match = token.exec(script); match; match = token.exec(script)) {
		const { 0: found, 1: quoted, 2: delimiter, index } = match;
		const inside = open.at(-1);
		if (found === MARK$1) quotes.push(inside);
		else if (inside === "'" || inside === "$'") {
			if (found === "'") open.pop();
			else if (inside === "'" || !found.startsWith("\\")) token.lastIndex = index + 1;
		} else if (found === `\\${MARK$1}`) throw new require_document_validators.TemplateFault("a backslash cannot stand before a placeholder", PASS_THROUGH_ENV);
		else if (found === inside && found !== "case" || found === ")" && inside?.endsWith("(")) {
			if (found.endsWith("(")) open.push(found);
			else open.pop();
		} else if (found === "$(" || found === "`") open.push(found);
		else if (inside === "\"" || inside === DOCUMENT) {
			if (!found.startsWith("\\")) token.lastIndex = index + 1;
		} else if ([
			"\"",
			"'",
			"$'",
			"(",
			"case"
		].includes(found)) open.push(found);
		else if (found === "esac" && inside === "case") open.pop();
		else if (found === "#") {
			const comment = skipTo(script.indexOf("\n", index));
			quotes.push(...Array.from(comment.matchAll(/\0/g), () => "\""));
		} else if (delimiter && !/^\d/.test(delimiter)) documents.push({
			delimiter,
			isLiteral: quoted !== ""
		});
		else if (found === "\n") for (const { delimiter, isLiteral } of documents.splice(0)) {
			const rest = script.slice(token.lastIndex);
			const end = new RegExp(`^\\t*${delimiter.replaceAll(".", "\\.")}$`, "m").exec(rest);
			const body = skipTo(end ? token.lastIndex + end.index + end[0].length : -1);
			if (isLiteral && body.includes(MARK$1)) throw new require_document_validators.TemplateFault("a placeholder cannot be filled in a quoted here-document", PASS_THROUGH_ENV);
			quotes.push(...quotesAroundMarks(body, [DOCUMENT]));
		}
	}
	return quotes;
}

// src/workflow/tasks/command.ts
function commandWords(command, origin, faults, shell) {
	try {
		if (typeof command === "string") {
			if (command.includes(MARK)) throw new require_document_validators.TemplateFault("a command cannot hold a NUL character");
			refuseFoldedLines(origin, faults);
			if (shell) return scriptWords(command);
		} else if (shell) throw new require_document_validators.TemplateFault("with \"shell\", the command is a script and not a list", "write it as text");
		const words = typeof command === "string" ? splitWords(command) : command;
		if (!words[0]) throw new require_document_validators.TemplateFault("the command names no program");
		warnOfUncheckedLines(words, origin, faults);
		const script = scriptsOf(words).find((i) => words[i]?.includes("${{"));
		if (script === void 0) return words;
		faults.error("invalid_template", typeof command === "string" ? origin : require_document_validators.at(origin, script), "a placeholder inside a shell script would let its value run as code", PASS_THROUGH_ENV);
	} catch (error) {
		if (!(error instanceof require_document_validators.TemplateFault)) throw error;
		faults.invalid(origin, error.message, error.help);
	}
}
const MARK = "\0";
function splitWords(command) {
	const parts = require_document_validators.splitPlaceholders(command.trim());
	const masked = parts.filter((_, i) => i % 2 === 0).join(MARK);
	const syntax = shellSyntaxIn(masked);
	if (syntax !== void 0) throw new require_document_validators.TemplateFault(`${syntax} is shell syntax, and no shell runs this command`, "to use a shell, add \"shell: bash\"; to pass text as it is, put it in single quotes");
	let placeholder = -1;
	return (0, import_parse.default)(masked).map((word) => typeof word === "string" ? word : "pattern" in word ? word.pattern : "").map((word) => word.replaceAll(MARK, () => `${"${{"}${parts[placeholder += 2] ?? ""}}}`));
}
const quotedOrEscaped = /'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]/g;
const expansion = /`|\$(?:\w+|[{(@*#?$!-])/;
const bareSyntax = /[|&;<>]+|[()*\n]|\$'|(?<=^|\s)[#~]|\{[^\s{},]*,[^\s{}]*\}|^\w+=/;
const shellBuiltin = /^(?:cd|export|source|set|unset|exit|eval|exec|if|for|while|\.)(?=\s|$)/;
function shellSyntaxIn(command) {
	let found;
	const bare = command.replace(quotedOrEscaped, (quoted) => {
		if (quoted.startsWith("\"")) found ??= expansion.exec(quoted.replace(/\\[^]/g, " "))?.[0];
		if (quoted === "\\\n") return "";
		return quoted.startsWith("'") ? "'" : "%";
	});
	if (/['"]/.test(command.replace(quotedOrEscaped, ""))) throw new require_document_validators.TemplateFault("a quote is not closed");
	found ??= (bareSyntax.exec(bare) ?? expansion.exec(bare) ?? shellBuiltin.exec(bare))?.[0];
	if (found === void 0) return void 0;
	return found === "\n" ? "a second line" : `"${found.replaceAll(MARK, "…")}"`;
}
function refuseFoldedLines(origin, faults) {
	if (!/^[^|>"'][^]*\n\s*[^\s-]/.test(faults.textAt(origin) ?? "")) return;
	const keyLine = faults.documents.get(origin.file)?.locate(origin.path).lineText ?? "";
	if (!/:\s*(?:#.*)?$/.test(keyLine)) return;
	throw new require_document_validators.TemplateFault("these lines would be joined into one command", "for a script, start it with \"|\" and add \"shell: bash\"; for one long command, start it with \">-\"");
}
function warnOfUncheckedLines(words, origin, faults) {
	const [program = "", option, script = ""] = words;
	if (!/^(?:ba)?sh$/.test(program) || option !== "-c" || /\bset +(?:[-+]\w*e|-o errexit)|\bexit\b/.test(script)) return;
	if (!/[^\\&|\s][ \t]*\n\s*\S/.test(script.replace(quotedOrEscaped, (part) => part === "\\\n" ? "" : "_"))) return;
	faults.warn("invalid_template", origin, "only the last line of this script can fail the task", "write the script by itself, and add \"shell: bash\"");
}
const takesOptionName = /^[-+][a-z]*o/i;
function scriptsOf(words) {
	const scripts = [];
	let shell;
	let inScript = false;
	for (const [i, word] of words.entries()) if (inScript) {
		scripts.push(i);
		const isOption = /^[-+]/.test(word) || takesOptionName.test(words[i - 1] ?? "");
		if (shell === "posix" && !isOption) [shell, inScript] = [void 0, false];
	} else if (shell === "posix" ? /^-[A-Za-z]*c[A-Za-z]*$/.test(word) : shell && /^[-/](?:c|k|command)$/i.test(word)) inScript = true;
	else {
		const program = node_path.win32.basename(word).replace(/\.exe$/i, "");
		if (/^(?:ba|da|z|k|a|fi)?sh$/.test(program)) shell = "posix";
		else if (/^(?:pwsh|powershell|cmd)$/i.test(program)) shell = "windows";
	}
	return scripts;
}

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
		if ("list" in template) return require_document_validators.listOf(template.list.map((item, i) => convert(item, [...keys, i])));
		if ("map" in template) return require_document_validators.mapOf(require_json.mapValues(template.map, (item, key) => convert(item, [...keys, key])));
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
		return text.split(new RegExp(`(${require_kafka.generatorToken.source})`)).map((part, i) => {
			const sample = i % 2 === 1 ? sampleOf(part, require_document_validators.at(origin, ...keys), faults) : part;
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
		return new require_kafka.Generators().valueOf(token, "content");
	} catch (error) {
		if (!(error instanceof require_kafka.OperationError)) throw error;
		faults.error("invalid_template", origin, error.message, error.details.hint);
		return token;
	}
}

// src/workflow/tasks/assertion.ts
function isAssertion({ work, expect }, kinds) {
	if (expect) return true;
	if (work.type !== "call") return false;
	const { asserts, expectations = [] } = kinds.get(work.call.kind) ?? {};
	const written = require_document_validators.fieldsOf(work.call.input);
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
	faults.invalid(require_document_validators.at(origin, "key"), message, "give each item a name, and use that");
	return true;
}
function keysOfItems(items, key, origin, faults) {
	if (refuseCredentialKey(key, origin, faults)) return [];
	const path = segmentsOf(key);
	const seen = /* @__PURE__ */ new Set();
	return items.map((item, index) => {
		const here = require_document_validators.at(origin, "items", index);
		const value = require_json.valueAt(item, path) ?? void 0;
		if (value === void 0) faults.invalid(here, `this item has no value at the key "${key}"`, helpFor(item, path));
		else if (seen.has(require_json.canonicalJson(value))) faults.invalid(require_document_validators.at(here, ...path), `an earlier item has the same "${key}"`, "each item needs a key of its own");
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
		const defaults = require_json.fieldsFrom(this.workflow, ({ template }) => require_document_validators.literalOf(template) ?? null);
		const fitted = maps.map((map) => {
			if (!map) return void 0;
			const { values, misfits } = fitBooleans(defaults, map.values, "vars");
			for (const { path, value, message } of misfits) {
				if (this.overrides[path[0] ?? ""] !== map.values[path[0] ?? ""] || require_json.stringifyJson(value).includes("${{")) continue;
				this.faults.warn("schema_violation", require_document_validators.at(map.origin, ...path), message, BOOLEAN_HINT);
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
		const maps = varsFiles.map((name, i) => this.files.variables(name, require_document_validators.at(origin, "varsFiles", i), source));
		if (vars) maps.push({
			values: vars,
			origin: require_document_validators.at(origin, "vars")
		});
		if (this.faults.isLost(require_document_validators.at(origin, "vars")) || this.faults.isLost(require_document_validators.at(origin, "varsFiles"))) maps.push(void 0);
		return this.merge(scope, maps, rename);
	}
	parse(value, origin, rename) {
		const parser = new require_document_validators.TemplateParser(this.faults, rename);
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
				const origin = require_document_validators.at(map.origin, name);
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
		origin: require_document_validators.at(origin, "needs", i),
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
	const { as, key, file, items, maxItems = require_document_validators.MAX_CHILDREN } = foreach;
	const isFile = file !== void 0;
	const here = require_document_validators.at(origin, "foreach", isFile ? "file" : "items");
	const parser = new require_document_validators.TemplateParser(faults, scope.rename);
	const errorCount = faults.errorCount;
	const source = parser.value(file ?? items ?? [], here);
	if (!isFile && items === void 0) {
		if (!faults.isLost(here) && !faults.isLost(require_document_validators.at(origin, "foreach", "file"))) faults.invalid(require_document_validators.at(origin, "foreach"), "\"foreach\" needs \"items\" or \"file\"");
	} else if (isFile && items !== void 0) faults.invalid(here, "\"file\" cannot stand beside \"items\"", "keep one of them");
	else if (!isFile && errorCount === faults.errorCount && !("expression" in source && "path" in source.expression)) faults.invalid(here, "\"items\" must be a list, or one placeholder and nothing else", "for a file, use \"file\"");
	if (key !== void 0) refuseCredentialKey(key, require_document_validators.at(origin, "foreach"), faults);
	for (const { task } of drafts.slice(0, -1)) {
		if (task.work.type === "list") faults.invalid(require_document_validators.at(task.origin, "foreach"), "a computed list cannot stand inside another", "write one of them out");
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

// src/workflow/tasks/arguments.ts
function readArguments(kind, map, origin, parser, compilation) {
	const textAt = (path) => compilation.faults.textAt(require_document_validators.at(origin, ...path));
	const fitted = kind ? require_document_validators.coerce(kind.inputSchema, map, textAt) : map;
	return new Map(Object.entries(fitted).map(([key, written]) => {
		const here = require_document_validators.at(origin, key);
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
			const reference = isSecret(value) ? require_secret_references.readReference(value, require_document_validators.at(here, name), compilation) : void 0;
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
		const reference = require_secret_references.readReference(value, require_document_validators.at(origin, ...path), compilation, { mayBeData });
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
		input: require_document_validators.mapOf(require_json.fieldsFrom(args, ({ template }) => template)),
		references: [...args.values()].flatMap(({ references }) => references).sort(byPlace)
	};
}
function checkArguments(kind, args, origin, faults, { partial = false, task = {} } = {}) {
	const originOf = ([key = "", ...rest]) => require_document_validators.at(args.get(String(key))?.origin ?? origin, ...rest);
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
	let template = args.get(String(key))?.template;
	for (const segment of rest) if (template && "map" in template) template = template.map[segment];
	else if (template && "list" in template) template = template.list[Number(segment)];
	else return false;
	return template !== void 0 && ("expression" in template || "text" in template && keyword !== "type");
}
function checkKeys(schema, keys, origin, faults) {
	if (schema.additionalProperties !== false || schema.patternProperties !== void 0) return;
	const known = require_violations.keysOf(require_violations.branchesOf(schema, schema));
	for (const key of keys.filter((key) => !known.includes(key))) faults.invalid(require_document_validators.at(origin, key), `unknown key "${key}"`, require_suggest.suggestion(key, known));
}

// src/workflow/tasks/call.ts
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
	const method = require_document_validators.literalOf(args.get("method")?.template);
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
		const explained = forms.some((key) => faults.isLost(require_document_validators.at(origin, key)));
		const choices = origin.path.at(-1) === "reconcile" ? "\"uses\", \"http\" or \"run\"" : "\"uses\", \"http\", \"run\" or \"once\"";
		if (!explained) faults.invalid(origin, `this needs ${choices}, to say what it does`);
		return;
	}
	if (second) faults.invalid(require_document_validators.at(origin, second), `"${second}" cannot stand beside "${form}"`, "keep one of them");
	else if (form === "run" || form === "once") {
		const help = "write arguments in the command, and variables in \"env\"";
		if (syntax.with) faults.invalid(require_document_validators.at(origin, "with"), `"with" belongs to "uses", not to "${form}"`, help);
	} else for (const key of [
		"shell",
		"env",
		"cwd"
	].filter((key) => syntax[key] !== void 0)) faults.invalid(require_document_validators.at(origin, key), `"${key}" belongs to "run" and "once", not to "${form}"`);
	return form;
}
function openCall(form, syntax, site, { task, terms } = {}) {
	if (form === "run" || form === "once") return openCommand(form, syntax, site, task);
	const own = syntax.with ?? {};
	if (form === "uses") return openUse(syntax.uses ?? "", own, site, { task: terms });
	const requestLine = require_http.requestLineOf(syntax.http ?? "", own, site.origin, site.compilation.faults);
	const call = requestLine && openUse("http.request", own, site, {
		task: terms,
		requestLine
	});
	return call && {
		...call,
		requestLine: require_document_validators.at(site.origin, "http")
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
	const here = require_document_validators.at(origin, form);
	const words = commandWords(syntax[form] ?? [], here, compilation.faults, shell);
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
		template: require_document_validators.mapOf(Object.fromEntries(names.map((name) => [name, { expression: { path: ["env", name] } }]))),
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
	const fields = Object.entries(require_document_validators.fieldsOf(inherited.template)).filter(([name]) => isInherited(name));
	args.set("env", {
		...own ?? inherited,
		template: require_document_validators.mapOf({
			...Object.fromEntries(fields),
			...require_document_validators.fieldsOf(own?.template)
		}),
		references: [...inherited.references.filter((entry) => isInherited(entry.at[1])), ...own?.references ?? []]
	});
}
function openUse(uses, own, site, { partial = false, task, requestLine = {} } = {}) {
	const { parser, scope, compilation } = site;
	const { faults } = compilation;
	const origin = require_document_validators.at(site.origin, "with");
	const { kind, action } = resolveUse(uses, site);
	const args = readArguments(kind, own, origin, parser, compilation);
	if (!kind) return void 0;
	for (const [key, written] of Object.entries(requestLine)) {
		const here = require_document_validators.at(site.origin, "http");
		args.set(key, {
			written,
			template: parser.value(written, here),
			references: [],
			origin: here
		});
	}
	if (action?.syntax.with) {
		const defaults = Object.fromEntries(Object.entries(action.syntax.with).filter(([key]) => !args.has(key)));
		const defaultArgs = readArguments(kind, defaults, require_document_validators.at(action.origin, "with"), parser.withoutRenaming(), compilation);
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
	const origin = require_document_validators.at(site.origin, "uses");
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
	} else if (require_http.needsDeclaration(uses)) faults.invalid(origin, `${uses} needs the settings of a declared action`, "use \"run\" or \"once\", or declare an action with a \"command\" and use action:NAME");
	else return { kind: require_http.findKind(uses, origin, compilation) };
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
	const name = require_document_validators.literalOf(argument?.template);
	if (!field || !argument || typeof name !== "string") return;
	const { spec, origin, faults } = compilation;
	if (Object.hasOwn(spec[field.section], name) || faults.isLost(require_document_validators.at(origin, field.section, name))) return;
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
	const name = require_document_validators.literalOf(argument.template);
	if (typeof name === "string") args.set(key, {
		...argument,
		template: { literal: scope.memoryPrefix + name }
	});
	else if (name === void 0) compilation.faults.invalid(argument.origin, `inside a sub-workflow, "${key}" cannot hold a placeholder`);
}

// src/workflow/tasks/rules.ts
function refuseKeys(syntax, keys, reason, origin, faults) {
	for (const key of keys) if (syntax[key] !== void 0) faults.invalid(require_document_validators.at(origin, key), `"${key}" ${reason}`);
}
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
	refuseKeys(syntax, Object.keys(syntax).filter((key) => !allowed.includes(key)), `cannot be set on ${what}`, origin, faults);
}
function checkCallTask(syntax, call, origin, { faults }) {
	const { kind } = call;
	const name = kind.internal ? `"${kind.kind.replace("process.", "")}"` : kind.kind;
	const refuse = (keys, reason) => refuseKeys(syntax, keys, reason, origin, faults);
	if (!kind.traits || kind.traits.effectClass === "internal_state") refuse(["scope"], `means nothing for ${name}, which touches nothing outside the run`);
	const ofChanges = [
		"reconcile",
		"produces",
		...syntax.secrets ? [] : ["idempotency"]
	];
	if (!require_http.canMutate(kind)) refuse(ofChanges, `means nothing for ${name}, which changes nothing`);
	if (!require_http.canBeUndone(kind)) refuse(["compensate"], `has nothing to undo: ${name} changes nothing`);
	if (!kind.kind.startsWith("process.") && !require_http.needsDeclaration(kind.kind)) refuse(["reads"], `is only for tasks that run a process, which ${name} does not`);
	if (syntax.precondition && isSurelyChange(syntax, call)) faults.invalid(require_document_validators.at(origin, "precondition"), "\"precondition\" means nothing for a task that makes a change", "put it on the task that checks whether the change is needed");
	if (!memoryWriters.includes(kind.kind)) refuse(["memoryWrites"], "is only for tasks that write working memory");
	if (syntax.run !== void 0 && syntax.scope !== "external" && syntax.reconcile) faults.invalid(require_document_validators.at(origin, "reconcile"), "\"reconcile\" means nothing for \"run\", which is simply run again", "write \"once\" in place of \"run\" if the command changes the outside world");
	if (syntax.idempotency === "keyed" && /^(?:kafka|db|a2a)\.|^builtin\.write$/.test(kind.kind)) faults.invalid(require_document_validators.at(origin, "idempotency"), `${name} has no way to send an idempotency key`, "write \"idempotent\" if repeating it does no harm, or add a \"reconcile\" probe");
	if (syntax.failure === "warn" && (kind.asserts || kind.expectations?.some((key) => call.args.has(key)))) faults.invalid(require_document_validators.at(origin, "failure"), "an assertion cannot be \"failure: warn\"", "write \"continue\" to let the other tasks go on; the run still fails");
	if (syntax.within !== void 0 && syntax.run === void 0) {
		const help = require_http.takesWithin(kind) ? "move it into \"with\"" : void 0;
		const reason = syntax.once === void 0 ? "stands beside \"run\" only" : "would repeat a \"once\" command";
		faults.invalid(require_document_validators.at(origin, "within"), `"within" ${reason}`, help);
	}
	if (syntax.within !== void 0 && syntax.run !== void 0 && syntax.scope === "external" && !syntax.idempotency) faults.invalid(require_document_validators.at(origin, "within"), "\"within\" would repeat a command that changes the outside world", "wait in a task of its own that only looks, or write \"idempotency: idempotent\" if repeating does no harm");
	if (syntax.scope === void 0 && hasUnknownScope(syntax, call)) faults.warn("incompatible_state", require_document_validators.at(origin, "uses"), `nothing says whether "${syntax.id}" changes more than the runner, so a re-run will stop and ask`, "add \"scope: runner\" or \"scope: external\" to the task");
}
function isSurelyChange({ run, once, scope }, call) {
	const { kind } = call;
	if (once !== void 0 || kind.traits?.effectClass === "workspace_mutate") return true;
	if (!require_http.canMutate(kind) || scope === "runner") return false;
	if (run !== void 0) return scope === "external";
	return !require_http.canObserve(kind) || mutatingMethodOf(call) !== void 0;
}
function hasUnknownScope({ idempotency }, { kind, action }) {
	const repeatable = [
		"pure",
		"idempotent",
		"keyed"
	].includes(idempotency ?? action?.syntax.idempotency ?? "");
	return kind.kind === "builtin.shell.exec" || kind.kind === "extension.process" && !repeatable;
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
	if (loop) refuseKeys(syntax, [
		"when",
		"always",
		"teardown",
		"foreach",
		"matrix"
	], "cannot stand beside \"loop\"", origin, faults);
	else if (foreach) refuseKeys(syntax, ["matrix"], "cannot stand beside \"foreach\"", origin, faults);
	if (foreach && (reservedNames.includes(foreach.as) || variables.find(foreach.as, own))) {
		const message = `the variable "${foreach.as}" is already taken`;
		faults.invalid(require_document_validators.at(origin, "foreach", "as"), message, "give the item another name with \"as\"");
	}
	if (!matrix || faults.isLost(require_document_validators.at(origin, "matrix"))) return;
	for (const read of reads) {
		const [root, name, axis] = read.path;
		if (root !== "vars" || name !== "matrix" || axis === void 0 || Object.hasOwn(matrix.axes, axis)) continue;
		faults.unknown("axis", axis, read.origin, Object.keys(matrix.axes));
	}
}
function expand(parent, syntax, site, inner = [], own) {
	const { foreach, matrix, loop } = syntax;
	if (!foreach && !matrix && !loop) return [...inner, parent];
	const drafts = [...inner, parent];
	const pattern = drafts.map(({ task }) => task);
	const { origin, scope, compilation } = site;
	const reads = [];
	const bind = (value, ...keys) => {
		const variable = compilation.variables.parse(value, require_document_validators.at(origin, ...keys), scope.rename);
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
		origin: require_document_validators.at(site.origin, "foreach", "items")
	}] : Object.entries(matrix?.axes ?? {}).map(([axis, items]) => ({
		items,
		origin: require_document_validators.at(site.origin, "matrix", "axes", axis)
	}));
	for (const { items, origin } of lists) {
		if (!Array.isArray(items) || items.length > 0 || faults.isLost(origin)) continue;
		faults.invalid(origin, "this list is empty, so the assertion would check nothing", "add an item, or remove the task");
	}
}
function foreachBindings({ items, as, key, maxItems = 32 }, bind, site) {
	if (!fits(items.length, maxItems, require_document_validators.at(site.origin, "foreach"), site)) return [];
	const keys = key === void 0 ? [] : keysOfItems(items, key, require_document_validators.at(site.origin, "foreach"), site.compilation.faults);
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
	if (count === 0 || !fits(count, maxItems, require_document_validators.at(site.origin, "matrix"), site)) return [];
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
			matrix: require_document_validators.mapOf(Object.fromEntries(row.map(({ axis, template }) => [axis, template]))),
			matrixIndex: { literal: index }
		}
	}));
}
function fits(count, maxItems, origin, { compilation: { faults } }) {
	if (count <= maxItems) return true;
	const tooMany = count > require_document_validators.MAX_CHILDREN;
	const message = `this makes ${count} tasks, and ${tooMany ? `the limit is ${require_document_validators.MAX_CHILDREN}` : `"maxItems" is ${maxItems}`}`;
	const help = tooMany ? "split it into several tasks" : `set "maxItems: ${count}" beside them`;
	if (!faults.isLost(require_document_validators.at(origin, "maxItems"))) faults.invalid(origin, message, help);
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
	const here = require_document_validators.at(origin, "name");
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
			return require_kafka.asText(value ?? null);
		});
	}
}
function nameFrom(parts, textOf) {
	return parts.map((part) => typeof part === "string" ? part : textOf(part)).join("").replace(/\s+/g, " ").trim();
}
function partsOf(name, bound, origin, faults) {
	const before = faults.errorCount;
	const template = new require_document_validators.TemplateParser(faults).value(name, origin);
	if ("literal" in template || faults.errorCount > before) return [name];
	const whole = "expression" in template && "path" in template.expression ? template.expression.path : [];
	const parts = "text" in template ? template.text : [whole];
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
Object.defineProperty(exports, "MEMORY_READER", {
  enumerable: true,
  get: function () {
    return MEMORY_READER;
  }
});
Object.defineProperty(exports, "Variables", {
  enumerable: true,
  get: function () {
    return Variables;
  }
});
Object.defineProperty(exports, "allowOnly", {
  enumerable: true,
  get: function () {
    return allowOnly;
  }
});
Object.defineProperty(exports, "boundNames", {
  enumerable: true,
  get: function () {
    return boundNames;
  }
});
Object.defineProperty(exports, "checkArguments", {
  enumerable: true,
  get: function () {
    return checkArguments;
  }
});
Object.defineProperty(exports, "checkBindings", {
  enumerable: true,
  get: function () {
    return checkBindings;
  }
});
Object.defineProperty(exports, "checkCallTask", {
  enumerable: true,
  get: function () {
    return checkCallTask;
  }
});
Object.defineProperty(exports, "checkKeys", {
  enumerable: true,
  get: function () {
    return checkKeys;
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
Object.defineProperty(exports, "closeCall", {
  enumerable: true,
  get: function () {
    return closeCall;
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
Object.defineProperty(exports, "formOf", {
  enumerable: true,
  get: function () {
    return formOf;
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
Object.defineProperty(exports, "inputOf", {
  enumerable: true,
  get: function () {
    return inputOf;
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
Object.defineProperty(exports, "memoryWriters", {
  enumerable: true,
  get: function () {
    return memoryWriters;
  }
});
Object.defineProperty(exports, "mentionsIn", {
  enumerable: true,
  get: function () {
    return mentionsIn;
  }
});
Object.defineProperty(exports, "mutatingMethodOf", {
  enumerable: true,
  get: function () {
    return mutatingMethodOf;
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
Object.defineProperty(exports, "openCall", {
  enumerable: true,
  get: function () {
    return openCall;
  }
});
Object.defineProperty(exports, "openCommand", {
  enumerable: true,
  get: function () {
    return openCommand;
  }
});
Object.defineProperty(exports, "openUse", {
  enumerable: true,
  get: function () {
    return openUse;
  }
});
Object.defineProperty(exports, "plainTask", {
  enumerable: true,
  get: function () {
    return plainTask;
  }
});
Object.defineProperty(exports, "readArguments", {
  enumerable: true,
  get: function () {
    return readArguments;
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
Object.defineProperty(exports, "refuseKeys", {
  enumerable: true,
  get: function () {
    return refuseKeys;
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
Object.defineProperty(exports, "splitWords", {
  enumerable: true,
  get: function () {
    return splitWords;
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