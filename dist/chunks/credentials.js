"use strict";

let node_querystring = require("node:querystring");

// src/net/credentials.ts
function basicAuthorization(header, { username, password }) {
	if (!username && !password) return {};
	const credentials = Buffer.from(`${(0, node_querystring.unescape)(username)}:${(0, node_querystring.unescape)(password)}`);
	return { [header]: `Basic ${credentials.toString("base64")}` };
}

Object.defineProperty(exports, "basicAuthorization", {
  enumerable: true,
  get: function () {
    return basicAuthorization;
  }
});