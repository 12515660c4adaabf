"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_files = require("./files.js");
const require_document = require("./document.js");

// src/workflow/lists/listing.ts
const MAX_LIST_ITEMS = 1e4;
var ListFault = class ListFault extends Error {
	line;
	constructor(line, message) {
		super(message);
		this.line = line;
	}
	static tooLong(line) {
		return new ListFault(line, `the list passes the limit of ${MAX_LIST_ITEMS} items here`);
	}
};

// src/workflow/list-file.ts
const MAX_MEBIBYTES = 4;
const tableEndings = [".csv", ".tsv"];
const documentEndings = [
	".json",
	".yaml",
	".yml"
];
const encodingsByMark = {
	"255,254": "utf-16le",
	"254,255": "utf-16be"
};
async function readListFile(path, name) {
	const ending = (0, node_path.extname)(name).toLowerCase();
	try {
		if (documentEndings.includes(ending)) return parseList(textOf(path), name);
		if (tableEndings.includes(ending)) return (await Promise.resolve().then(() => require("./csv.js"))).parseCsv(textOf(path));
		throw new Error(`its name must end in one of ${[...tableEndings, ...documentEndings].join(", ")}`);
	} catch (error) {
		const message = error instanceof ListFault ? `${name}:${error.line}: ${error.message}` : require_files.unreadableMessage(name, error);
		throw new Error(message, { cause: error });
	}
}
function textOf(path) {
	const bytes = require_files.readFileBytes(path, MAX_MEBIBYTES);
	const text = new TextDecoder(encodingsByMark[bytes.subarray(0, 2).join()], { fatal: true }).decode(bytes);
	if (text.includes("\0")) throw new Error("it is not UTF-8 text; save it as UTF-8");
	return text;
}
function parseList(text, name) {
	try {
		const { value, locate } = require_document.parseYaml(text, name);
		const lineOf = (index) => locate([index]).line;
		if (!Array.isArray(value)) throw new ListFault(locate([]).line, `the file must hold a list, and its value is of type ${require_json.jsonType(value)}`);
		if (value.length > 1e4) throw ListFault.tooLong(lineOf(MAX_LIST_ITEMS));
		return {
			items: value,
			lineOf
		};
	} catch (error) {
		const [fault] = error instanceof require_errors.AgentctlError ? error.diagnostics : [];
		throw fault?.span ? new ListFault(fault.span.line, fault.message) : error;
	}
}

exports.ListFault = ListFault;
exports.MAX_LIST_ITEMS = MAX_LIST_ITEMS;
exports.readListFile = readListFile;