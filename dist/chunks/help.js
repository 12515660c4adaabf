"use strict";

const require_columns = require("./columns.js");
const require_parse = require("./parse.js");

// src/cli/syntax/help.ts
const valueNames = {
	switch: "",
	text: "TEXT",
	list: "TEXT",
	seconds: "SECONDS",
	timeout: "SECONDS",
	count: "N",
	json: "JSON",
	value: "VALUE",
	pairs: "KEY=VALUE",
	fields: "KEY=VALUE"
};
function page(...paragraphs) {
	return paragraphs.filter(Boolean).join("\n\n");
}
function synopsis({ name, operands = [] }) {
	return [name, ...operands].join(" ");
}
function commandSection(title, commands, label = synopsis) {
	return section(title, commands.map((command) => [label(command), command.help]));
}
function spellingOf(name, flag) {
	return `${flag.short ? `-${flag.short}, ` : ""}--${name} ${flag.shown ?? valueNames[flag.type]}`.trim();
}
function flagSection(title, flags = {}, { marksRequired = false } = {}) {
	return section(title, Object.entries(flags).map(([name, flag]) => {
		const notes = [
			flag.choices?.join(", "),
			flag.default && `default: ${flag.default}`,
			marksRequired && flag.required ? "required" : require_parse.isRepeatable(flag) && "repeatable"
		].filter(Boolean);
		return [spellingOf(name, flag), notes.length > 0 ? `${flag.help} (${notes.join("; ")})` : flag.help];
	}));
}
function section(title, rows) {
	return rows.length > 0 ? `${title}:\n${require_columns.columns(rows, "  ")}` : "";
}

Object.defineProperty(exports, "commandSection", {
  enumerable: true,
  get: function () {
    return commandSection;
  }
});
Object.defineProperty(exports, "flagSection", {
  enumerable: true,
  get: function () {
    return flagSection;
  }
});
Object.defineProperty(exports, "page", {
  enumerable: true,
  get: function () {
    return page;
  }
});
Object.defineProperty(exports, "synopsis", {
  enumerable: true,
  get: function () {
    return synopsis;
  }
});