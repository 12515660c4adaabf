"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_parse$1 = require("./parse2.js");
const require_templates = require("./templates.js");
const require_script = require("./script.js");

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
	if (script.trim() === "") throw new require_templates.TemplateFault("the script is empty");
	const parts = require_templates.splitPlaceholders(script);
	const texts = parts.filter((_, i) => i % 2 === 0);
	const placeholders = parts.filter((_, i) => i % 2 === 1).map((inside) => `${"${{"}${inside}}}`);
	const marked = texts.join(MARK$1);
	if (evaluating.some((pattern) => pattern.test(marked.replaceAll("\\\n", " ")))) throw new require_templates.TemplateFault("a placeholder here would let its value run as code", PASS_THROUGH_ENV);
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
		} else if (found === `\\${MARK$1}`) throw new require_templates.TemplateFault("a backslash cannot stand before a placeholder", PASS_THROUGH_ENV);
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
			if (isLiteral && body.includes(MARK$1)) throw new require_templates.TemplateFault("a placeholder cannot be filled in a quoted here-document", PASS_THROUGH_ENV);
			quotes.push(...quotesAroundMarks(body, [DOCUMENT]));
		}
	}
	return quotes;
}

// src/workflow/tasks/command.ts
function commandWords(command, origin, faults, shell) {
	try {
		if (typeof command === "string") {
			if (command.includes(MARK)) throw new require_templates.TemplateFault("a command cannot hold a NUL character");
			refuseFoldedLines(origin, faults);
			if (shell) return scriptWords(command);
		} else if (shell) throw new require_templates.TemplateFault("with \"shell\", the command is a script and not a list", "write it as text");
		const words = typeof command === "string" ? splitWords(command) : command;
		if (!words[0]) throw new require_templates.TemplateFault("the command names no program");
		warnOfUncheckedLines(words, origin, faults);
		const script = scriptsOf(words).find((i) => words[i]?.includes("${{"));
		if (script === void 0) return words;
		faults.error("invalid_template", typeof command === "string" ? origin : require_templates.at(origin, script), "a placeholder inside a shell script would let its value run as code", PASS_THROUGH_ENV);
	} catch (error) {
		if (!(error instanceof require_templates.TemplateFault)) throw error;
		faults.invalid(origin, error.message, error.help);
	}
}
const MARK = "\0";
function splitWords(command) {
	const parts = require_templates.splitPlaceholders(command.trim());
	const masked = parts.filter((_, i) => i % 2 === 0).join(MARK);
	const syntax = shellSyntaxIn(masked);
	if (syntax !== void 0) throw new require_templates.TemplateFault(`${syntax} is shell syntax, and no shell runs this command`, "to use a shell, add \"shell: bash\"; to pass text as it is, put it in single quotes");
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
	if (/['"]/.test(command.replace(quotedOrEscaped, ""))) throw new require_templates.TemplateFault("a quote is not closed");
	found ??= (bareSyntax.exec(bare) ?? expansion.exec(bare) ?? shellBuiltin.exec(bare))?.[0];
	if (found === void 0) return void 0;
	return found === "\n" ? "a second line" : `"${found.replaceAll(MARK, "…")}"`;
}
function refuseFoldedLines(origin, faults) {
	if (!/^[^|>"'][^]*\n\s*[^\s-]/.test(faults.textAt(origin) ?? "")) return;
	const keyLine = faults.documents.get(origin.file)?.locate(origin.path).lineText ?? "";
	if (!/:\s*(?:#.*)?$/.test(keyLine)) return;
	throw new require_templates.TemplateFault("these lines would be joined into one command", "for a script, start it with \"|\" and add \"shell: bash\"; for one long command, start it with \">-\"");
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

Object.defineProperty(exports, "commandWords", {
  enumerable: true,
  get: function () {
    return commandWords;
  }
});
Object.defineProperty(exports, "splitWords", {
  enumerable: true,
  get: function () {
    return splitWords;
  }
});