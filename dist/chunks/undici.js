"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_stream = require("node:stream");
const require_api_connect$1 = require("./api-connect.js");
const require_errors = require("./errors.js");

// src/net/undici.ts
var import_api_connect = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_api_connect$1.require_api_connect(), 1);
var import_api_request = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_api_connect$1.require_api_request(), 1);
var import_client = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_api_connect$1.require_client(), 1);
const settings = {
	keepAliveTimeout: 1e3,
	keepAliveMaxTimeout: 1e3,
	keepAliveTimeoutThreshold: 1e3,
	headersTimeout: 0,
	bodyTimeout: 0,
	maxHeaderSize: 131072
};
function clientOn(socket) {
	const destroy = socket.destroy.bind(socket);
	socket.destroy = (error) => {
		return require_errors.codeOf(error) === "UND_ERR_INFO" && error?.message !== "aborted" && socket.writableLength > 0 ? socket.end(() => destroy()) : destroy(error);
	};
	const handOver = (_, done) => {
		if (socket.writable) done(null, socket);
		else done(/* @__PURE__ */ new Error("it was closed"), null);
	};
	const client = new import_client.default("http://connected", {
		...settings,
		connect: handOver
	});
	return Object.assign(client, {
		request: import_api_request.default,
		connect: import_api_connect.default
	});
}
async function parserCompiled() {
	await clientOn(new node_stream.PassThrough()).request({
		method: "GET",
		path: "/"
	}).catch(() => void 0);
}

exports.clientOn = clientOn;
exports.parserCompiled = parserCompiled;