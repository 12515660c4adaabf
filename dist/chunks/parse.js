"use strict";

const require_json = require("./json.js");
let node_util = require("node:util");

// src/cli/syntax/command.ts
function isRepeatable({ type }) {
	return type === "list" || type === "pairs" || type === "fields";
}
function commandsIn(commands, group) {
	return commands.filter(({ name }) => name.startsWith(group && `${group} `));
}
function wordsAfter(commands, group) {
	const words = commandsIn(commands, group).flatMap(({ name }) => name.slice(group.length).trim().split(" ", 1));
	return [...new Set(words)];
}

// src/cli/syntax/parse.ts
function scan(args, flags) {
	const options = require_json.mapValues(flags, ({ type, short }) => ({
		type: type === "switch" ? "boolean" : "string",
		...short && { short }
	}));
	return (0, node_util.parseArgs)({
		args,
		options,
		strict: false,
		tokens: true
	});
}
function parse(args, command, globalFlags) {
	const known = new Map(Object.entries({
		...command.flags,
		...globalFlags
	}));
	const { tokens, positionals } = scan(args, Object.fromEntries(known));
	const options = [];
	const flags = /* @__PURE__ */ new Map();
	for (const token of tokens) {
		if (token.kind !== "option") continue;
		const earlier = flags.get(token.name) ?? [];
		options.push({
			...token,
			flag: known.get(token.name),
			earlier
		});
		flags.set(token.name, token.value === void 0 ? earlier : [...earlier, token.value]);
	}
	const absent = [...known].filter(([name]) => !flags.has(name));
	for (const [name, flag] of absent) if (flag.default !== void 0) flags.set(name, [flag.default]);
	const operands = positionals.slice(command.name.split(" ").length);
	const dashes = tokens.find(({ kind }) => kind === "option-terminator");
	return {
		options,
		operands,
		wordsAfterDashes: dashes ? args.length - dashes.index - 1 : 0,
		flags,
		spellings: [...known.keys()].map((name) => `--${name}`),
		missingFlag: absent.find(([, flag]) => flag.required)?.[0],
		requiredOperands: command.operands?.filter((name) => !name.startsWith("[")) ?? [],
		extraOperand: command.operands?.at(-1)?.endsWith("...") ? void 0 : operands.at(command.operands?.length ?? 0)
	};
}

Object.defineProperty(exports, "commandsIn", {
  enumerable: true,
  get: function () {
    return commandsIn;
  }
});
Object.defineProperty(exports, "isRepeatable", {
  enumerable: true,
  get: function () {
    return isRepeatable;
  }
});
Object.defineProperty(exports, "parse", {
  enumerable: true,
  get: function () {
    return parse;
  }
});
Object.defineProperty(exports, "scan", {
  enumerable: true,
  get: function () {
    return scan;
  }
});
Object.defineProperty(exports, "wordsAfter", {
  enumerable: true,
  get: function () {
    return wordsAfter;
  }
});