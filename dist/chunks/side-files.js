"use strict";

let node_fs = require("node:fs");
let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_is_inside = require("./is-inside.js");
const require_json = require("./json.js");
const require_files = require("./files.js");
const require_document = require("./document.js");
const require_templates = require("./templates.js");
const require_inputs = require("./inputs.js");

// src/workflow/side-files.ts
const MAX_FILES = 256;
const MAX_TOTAL_BYTES = 16777216;
const includeKeys = [
	"varsFiles",
	"include",
	"includes"
];
var SideFiles = class {
	workingDirectory;
	faults;
	captured = /* @__PURE__ */ new Map();
	texts = /* @__PURE__ */ new Map();
	totalBytes = 0;
	constructor(workingDirectory, faults) {
		this.workingDirectory = workingDirectory;
		this.faults = faults;
	}
	instructions(name, usedAt, source) {
		const text = this.read(name, usedAt, source)?.text;
		if (text !== void 0) this.captured.set(`instructions ${source.prefix} ${name}`, text);
		return text;
	}
	variables(name, usedAt, source) {
		const read = this.read(name, usedAt, source);
		const values = read && this.parse(read.file, read.text);
		if (!read || values === void 0) return void 0;
		const origin = {
			file: read.file,
			path: []
		};
		if (!require_json.isJsonObject(values)) {
			this.faults.invalid(origin, "a variable file must be a map of names to values");
			return;
		}
		const slip = require_inputs.slipIn(values);
		if (slip) this.faults.invalid(origin, slip);
		for (const key of includeKeys.filter((key) => Object.hasOwn(values, key))) this.faults.invalid(require_templates.at(origin, key), "a variable file cannot include others", "list each one in varsFiles");
		if (source) this.captured.set(`variables ${source.prefix} ${name}`, values);
		return {
			values,
			origin
		};
	}
	schema(name, usedAt, source) {
		const read = this.read(name, usedAt, source.trusted ? void 0 : source);
		const value = read && this.parse(read.file, read.text);
		if (!read || value === void 0) return void 0;
		this.captured.set(`schema ${source.prefix} ${name}`, read.text);
		return {
			value,
			origin: {
				file: read.file,
				path: []
			}
		};
	}
	parse(file, text) {
		try {
			const document = this.faults.documents.get(file) ?? require_document.parseYaml(text, file);
			this.faults.documents.set(file, document);
			return document.value ?? {};
		} catch (error) {
			if (!(error instanceof require_errors.AgentctlError)) throw error;
			for (const diagnostic of error.diagnostics) this.faults.add(diagnostic);
			return;
		}
	}
	read(name, usedAt, source) {
		const path = (0, node_path.resolve)(source?.folder ?? this.workingDirectory, name);
		try {
			if (source?.listedFiles) return listedFile(name, source.listedFiles);
			if (source) refuseEscape(name, path, source.root);
			return {
				file: require_files.displayPath(this.workingDirectory, path),
				text: this.texts.get(path) ?? this.load(path)
			};
		} catch (error) {
			this.faults.error("missing_reference", usedAt, require_files.unreadableMessage(name, error));
			return;
		}
	}
	load(path) {
		if (this.texts.size >= MAX_FILES) throw new Error(`a workflow may name ${MAX_FILES} files`);
		const text = require_files.readTextFile(path, 1);
		this.totalBytes += Buffer.byteLength(text);
		if (this.totalBytes > MAX_TOTAL_BYTES) throw new Error("a workflow's files may hold 16 MiB in all");
		this.texts.set(path, text);
		return text;
	}
};
function listedFile(name, files) {
	const listed = files.get(node_path.posix.normalize(name));
	if (!listed) throw new Error("it is not among the \"files\" of its pack");
	require_files.assertSize({ size: listed.bytes.length }, 1);
	return {
		file: listed.file,
		text: require_files.decodeText(listed.bytes)
	};
}
function refuseEscape(name, path, root, noun = "the workspace") {
	if (name.split(/[\\/]/).includes("..")) throw new Error("its path may not hold \"..\"");
	if (!require_is_inside.isInside((0, node_fs.realpathSync)(root), (0, node_fs.realpathSync)(path))) throw new Error(`it lies outside ${noun}`);
}

Object.defineProperty(exports, "SideFiles", {
  enumerable: true,
  get: function () {
    return SideFiles;
  }
});
Object.defineProperty(exports, "refuseEscape", {
  enumerable: true,
  get: function () {
    return refuseEscape;
  }
});