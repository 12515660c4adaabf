"use strict";

const require_params = require("./params.js");
const require_send = require("./send.js");

// src/operations/http/probe.ts
async function probe(...request) {
	try {
		const { status_code: status, response_time_ms: timeMs } = await require_send.send(...request);
		return {
			status,
			timeMs,
			...status >= 300 && { error: `the status is ${status}` }
		};
	} catch (error) {
		if (error instanceof require_params.NetworkError) return {
			status: null,
			timeMs: null,
			error: error.message
		};
		throw error;
	}
}

Object.defineProperty(exports, "probe", {
  enumerable: true,
  get: function () {
    return probe;
  }
});