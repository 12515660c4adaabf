"use strict";

const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_document = require("./document.js");
const require_text_file = require("./text-file2.js");

// src/config/layer.ts
function readLayer(file) {
	const { value, locate } = parseFile(file);
	if (value !== null && !require_json.isJsonObject(value)) throw require_params.configError(`${file} must be a map with keys such as "version" and "services"`, { detail: { path: file } });
	return {
		name: file,
		value: value ?? {},
		placeOf: (path) => `${file}:${locate(path).line}:${locate(path).column}`
	};
}
function parseFile(file) {
	try {
		return require_document.parseYaml(require_text_file.readTextFile(file), file);
	} catch (cause) {
		if (!(cause instanceof require_errors.AgentctlError)) throw cause;
		const [{ span, message, help } = { message: cause.message }] = cause.diagnostics;
		throw require_params.configError(span ? `${file}:${span.line}:${span.column}: not valid YAML: ${message}` : message, {
			detail: {
				path: file,
				line: span?.line ?? null
			},
			hint: help,
			cause
		});
	}
}

Object.defineProperty(exports, "readLayer", {
  enumerable: true,
  get: function () {
    return readLayer;
  }
});