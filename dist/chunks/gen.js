"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_params = require("./params.js");

// src/cli/agctl/commands/gen.ts
function generate(spec) {
	return new require_params.Generators().valueOf(`{{${spec}}}`);
}
function uuid({ count, upper }) {
	const text = generate(count === void 0 ? "uuid" : `uuid:${count}`);
	const value = upper ? text.toUpperCase() : text;
	return count === void 0 ? { value } : { values: value.split(" ") };
}
function timestamp({ ms, iso }) {
	if (ms && iso) throw require_params.configError("give either --ms or --iso");
	return { value: generate(ms ? "ts:ms" : iso ? "ts:iso" : "ts") };
}
function random({ length }) {
	return { value: generate(length === void 0 ? "rand" : `rand:${length}`) };
}

exports.random = random;
exports.timestamp = timestamp;
exports.uuid = uuid;