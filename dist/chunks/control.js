"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_crypto = require("node:crypto");
let node_events = require("node:events");
let node_http = require("node:http");
let node_stream_consumers = require("node:stream/consumers");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_control_client = require("./control-client.js");
const require_records = require("./records.js");

// src/operations/mocks/control.ts
async function openControl(mock, secrets) {
	const path = `/${(0, node_crypto.randomUUID)()}`;
	const answerTo = async (question) => {
		try {
			const search = require_json.parseJson(question);
			return search && { found: await mock.find(search) };
		} catch (error) {
			const { type, message, details } = require_params.OperationError.from(error);
			return {
				type,
				message,
				detail: details.detail ?? {}
			};
		}
	};
	const server = (0, node_http.createServer)((request, response) => {
		if (request.url !== path) return void response.writeHead(404).end();
		(0, node_stream_consumers.text)(request).then(answerTo).then((answer) => response.setHeader("x-mock", path).end(require_json.stringifyJson(secrets.redact(answer)))).catch(() => response.destroy());
	});
	await (0, node_events.once)(server.listen(0, "127.0.0.1"), "listening");
	return {
		port: server.address().port,
		path
	};
}
async function finderOf(args, context) {
	const record = await require_records.selectRecord(args, context);
	if (!record?.isLive) throw require_params.configError("no mock is running", { hint: "Start one with \"agctl mock start\"." });
	return async (search) => {
		const answer = await require_control_client.ask(record.control, search).catch((error) => {
			throw new require_params.OperationError("ConnectionError", `the mock on ${record.listen} does not answer: ${require_errors.messageOf(error)}`);
		});
		if ("found" in answer) return answer.found;
		throw new require_params.OperationError(answer.type, answer.message, { detail: answer.detail });
	};
}

exports.finderOf = finderOf;
exports.openControl = openControl;