"use strict";

const require_json = require("./json.js");

// src/operations/kafka/registry/codec.ts
const RECORD_NAME = "__record_name__";
function withoutRecordName(value) {
	if (!require_json.isJsonObject(value)) return value;
	return Object.fromEntries(Object.entries(value).filter(([key]) => key !== RECORD_NAME));
}

Object.defineProperty(exports, "RECORD_NAME", {
  enumerable: true,
  get: function () {
    return RECORD_NAME;
  }
});
Object.defineProperty(exports, "withoutRecordName", {
  enumerable: true,
  get: function () {
    return withoutRecordName;
  }
});