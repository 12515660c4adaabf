"use strict";

const require_json = require("./json.js");

// src/matching/jq/syntax.ts
const assignments = [
	"=",
	"|=",
	"+=",
	"-=",
	"*=",
	"/=",
	"%=",
	"//="
];
const comparisons = [
	"==",
	"!=",
	"<",
	"<=",
	">",
	">="
];
const levels = [
	["|"],
	[","],
	["//"],
	assignments,
	["or"],
	["and"],
	comparisons,
	["+", "-"],
	[
		"*",
		"/",
		"%"
	]
];
const AFTER_COMMA = 2;
const anyOperator = /\/\/=?|[=!<>|+*/%-]=|[|,=<>+*/%-]|(?:and|or)\b/y;
const blank = /(?:\s|#.*)*/y;
const word = /[A-Za-z_]\w*(?:::\w+)*/y;
const input = { type: "input" };
const other = (...parts) => ({
	type: "other",
	parts
});
function parseJq(source) {
	try {
		return new Parser(source).program();
	} catch (error) {
		if (error instanceof SyntaxError || error instanceof RangeError) return void 0;
		throw error;
	}
}
function partsOf(node) {
	if ("of" in node) return [node.of];
	if (node.type === "binary") return [node.left, node.right];
	if (node.type === "if") return [node.condition, ...node.branches];
	if (node.type === "call") return node.args;
	return node.type === "other" ? node.parts : [];
}
const MOST_TOKENS = 2e3;
var Parser = class {
	source;
	position = 0;
	tokenEnd = 0;
	tokens = 0;
	constructor(source) {
		this.source = source;
	}
	program() {
		const node = this.expression();
		this.need(/$/y);
		return node;
	}
	expression(level = 0) {
		const operators = levels[level];
		if (!operators) return this.binding();
		const start = this.nextToken();
		let left = this.expression(level + 1);
		for (;;) {
			const leftSource = this.since(start);
			const operator = this.take(anyOperator, operators);
			if (operator === void 0) return left;
			const [right, rightSource] = this.spelt(level + 1);
			left = {
				type: "binary",
				operator,
				left,
				right,
				sources: [leftSource, rightSource]
			};
		}
	}
	spelt(level = 0) {
		const start = this.nextToken();
		return [this.expression(level), this.since(start)];
	}
	binding() {
		const start = this.nextToken();
		const left = this.postfix();
		if (!this.take(/as\b/y)) return left;
		this.postfix();
		const leftSource = this.since(start);
		this.need(/\|/y);
		const [right, rightSource] = this.spelt();
		return {
			type: "binary",
			operator: "as",
			left,
			right,
			sources: [leftSource, rightSource]
		};
	}
	postfix() {
		let node = this.term();
		for (;;) {
			const key = this.take(/\.[A-Za-z_]\w*/y)?.slice(1);
			if (key !== void 0) node = {
				type: "field",
				of: node,
				key
			};
			else if (this.take(/\.\s*"/y)) node = indexed(node, this.text());
			else if (this.take(/\.?\[/y)) node = this.brackets(node);
			else if (!this.take(/\?/y)) return node;
			else if (node.type === "item") node = {
				...node,
				isOptional: true
			};
		}
	}
	brackets(of) {
		if (this.take(/\]/y)) return {
			type: "item",
			of
		};
		const index = this.sees(/:/y) ? input : this.expression();
		const isSlice = this.take(/:/y);
		if (isSlice && !this.sees(/\]/y)) this.expression();
		this.need(/\]/y);
		return indexed(of, isSlice ? input : index);
	}
	term() {
		const digits = this.take(/(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy);
		if (digits) return {
			type: "literal",
			value: Number(digits)
		};
		if (this.take(/\.\.|\$\w+/y)) return other();
		if (this.sees(/\.(?:[A-Za-z_[]|\s*")/y) || this.take(/\./y)) return input;
		if (this.take(/"/y)) return this.text();
		if (this.take(/@\w+/y)) return this.take(/"/y) ? other(this.text()) : other();
		if (this.take(/-/y)) return other(this.postfix());
		if (this.take(/\(/y)) return this.until(/\)/y);
		if (this.take(/\[/y)) return this.take(/\]/y) ? {
			type: "literal",
			value: []
		} : {
			type: "list",
			of: this.until(/\]/y)
		};
		return this.take(/\{/y) ? this.map() : this.named(this.need(word));
	}
	named(name) {
		if ([
			"true",
			"false",
			"null"
		].includes(name)) return {
			type: "literal",
			value: require_json.jsonOrText(name)
		};
		if (name === "if") return this.conditional();
		if (name === "try") {
			const body = this.postfix();
			if (this.take(/catch\b/y)) this.postfix();
			return other(body);
		}
		if (name === "def") {
			this.need(/[^:]*:/y);
			this.until(/;/y);
			return this.expression();
		}
		if (name !== "reduce" && name !== "foreach") return {
			type: "call",
			name,
			...this.args()
		};
		const source = this.postfix();
		this.need(/as\b/y);
		this.term();
		this.args();
		return other(source);
	}
	args() {
		const all = [];
		if (this.take(/\(/y)) {
			do
				all.push(this.spelt());
			while (this.take(/;/y));
			this.need(/\)/y);
		}
		return {
			args: all.map(([node]) => node),
			sources: all.map(([, source]) => source)
		};
	}
	conditional() {
		const condition = this.until(/then\b/y);
		const branches = [this.expression()];
		if (this.take(/elif\b/y)) branches.push(this.conditional());
		else if (this.take(/else\b/y)) branches.push(this.until(/end\b/y));
		else this.need(/end\b/y);
		return {
			type: "if",
			condition,
			branches
		};
	}
	map() {
		const parts = [];
		while (!this.take(/\}/y)) {
			const name = this.take(word);
			const key = name === void 0 ? this.term() : {
				type: "literal",
				value: name
			};
			if (this.take(/:/y)) {
				let value = this.expression(AFTER_COMMA);
				while (this.take(/\|/y)) value = {
					type: "binary",
					operator: "|",
					left: value,
					right: this.expression(AFTER_COMMA)
				};
				parts.push(value);
			} else parts.push(indexed(input, key));
			this.take(/,/y);
		}
		return parts.length > 0 ? {
			type: "other",
			parts,
			isMap: true
		} : {
			type: "literal",
			value: {}
		};
	}
	text() {
		const parts = [];
		for (;;) {
			const piece = this.need(/[^"\\]*(?:\\[^(][^"\\]*)*(?:"|\\\()/y, { skipsBlanks: false });
			if (piece.endsWith("\"")) return parts.length > 0 ? other(...parts) : {
				type: "literal",
				value: require_json.jsonOrText(`"${piece}`)
			};
			parts.push(this.until(/\)/y));
		}
	}
	until(closing) {
		const node = this.expression();
		this.need(closing);
		return node;
	}
	nextToken() {
		return this.position += this.at(blank)?.length ?? 0;
	}
	since(start) {
		return this.source.slice(start, this.tokenEnd);
	}
	sees(pattern) {
		this.nextToken();
		return this.at(pattern) !== void 0;
	}
	take(pattern, among) {
		return this.sees(pattern) && (among?.includes(this.at(pattern) ?? "") ?? true) ? this.need(pattern) : void 0;
	}
	need(pattern, { skipsBlanks = true } = {}) {
		const text = !skipsBlanks || this.sees(pattern) ? this.at(pattern) : void 0;
		if (text === void 0 || ++this.tokens > MOST_TOKENS) throw new SyntaxError("not understood");
		this.tokenEnd = this.position += text.length;
		return text;
	}
	at(pattern) {
		pattern.lastIndex = this.position;
		return pattern.exec(this.source)?.[0];
	}
};
function indexed(of, index) {
	return index.type === "literal" && typeof index.value === "string" ? {
		type: "field",
		of,
		key: index.value
	} : {
		type: "item",
		of,
		isOne: true
	};
}

// src/matching/jq/reads.ts
const onInput = /^(?:select|first|last|limit|isempty|IN|contains|inside|index|test|startswith|endswith)$/;
const onItems = /^(?:map|any|all|(?:sort|group|unique|min|max)_by)$/;
function readsOf(program) {
	const reads = [];
	function follow(node, input, isAlternative) {
		const into = (part, from) => follow(part, from, isAlternative);
		const read = (parent, key, isQuestion) => {
			if (parent) reads.push({
				node,
				path: [...parent, key],
				isQuestion,
				isAlternative
			});
			return parent && [...parent, key];
		};
		if (node.type === "input") return input;
		if (node.type === "field") return read(into(node.of, input), node.key, false);
		if (node.type === "item") return itemOf(into(node.of, input));
		if (node.type === "binary" && node.operator === "|") return into(node.right, into(node.left, input));
		if (node.type !== "call") {
			const chooses = node.type === "if" || node.type === "binary" && ["or", "//"].includes(node.operator);
			for (const part of partsOf(node)) follow(part, input, isAlternative || chooses);
			return;
		}
		const { name, args } = node;
		const [first, second] = args;
		if (name === "has" && first?.type === "literal" && typeof first.value === "string") read(input, first.value, true);
		else if (onInput.test(name)) for (const argument of args) into(argument, input);
		else if (onItems.test(name) && first) {
			if (second) into(second, into(first, input));
			else into(first, itemOf(input));
		}
		return name === "select" ? input : void 0;
	}
	if (program) follow(program, [], false);
	return reads;
}
const itemOf = (path) => path && [...path, null];
function pathText(path) {
	return path.map((key) => {
		if (typeof key !== "string") return `[${key ?? ""}]`;
		return /^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
	}).join("").replace(/^(?!\.)/, ".");
}

Object.defineProperty(exports, "assignments", {
  enumerable: true,
  get: function () {
    return assignments;
  }
});
Object.defineProperty(exports, "comparisons", {
  enumerable: true,
  get: function () {
    return comparisons;
  }
});
Object.defineProperty(exports, "parseJq", {
  enumerable: true,
  get: function () {
    return parseJq;
  }
});
Object.defineProperty(exports, "partsOf", {
  enumerable: true,
  get: function () {
    return partsOf;
  }
});
Object.defineProperty(exports, "pathText", {
  enumerable: true,
  get: function () {
    return pathText;
  }
});
Object.defineProperty(exports, "readsOf", {
  enumerable: true,
  get: function () {
    return readsOf;
  }
});