"use strict";

const require_json = require("./json.js");

// src/capabilities/process/probes/lookout.ts
var Unsure = class extends Error {};
function jsonIn(text) {
	try {
		return require_json.parseJson(text);
	} catch {
		return;
	}
}
const mapIn = (value) => require_json.isJsonObject(value) ? value : {};
const textIn = (value) => typeof value === "string" && value !== "" ? value : void 0;

Object.defineProperty(exports, "Unsure", {
  enumerable: true,
  get: function () {
    return Unsure;
  }
});
Object.defineProperty(exports, "jsonIn", {
  enumerable: true,
  get: function () {
    return jsonIn;
  }
});
Object.defineProperty(exports, "mapIn", {
  enumerable: true,
  get: function () {
    return mapIn;
  }
});
Object.defineProperty(exports, "textIn", {
  enumerable: true,
  get: function () {
    return textIn;
  }
});