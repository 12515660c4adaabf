"use strict";

const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_params = require("./params.js");

// src/net/errors.ts
const plainCauses = {
	ECONNREFUSED: "connection refused",
	ECONNRESET: "connection reset",
	EHOSTUNREACH: "no route to the host",
	ENETUNREACH: "the network is unreachable",
	ENOTFOUND: "no such host",
	EAI_AGAIN: "the name server did not answer",
	EPIPE: "the server closed the connection",
	ERR_SSL_WRONG_VERSION_NUMBER: "the server does not speak TLS on this port",
	ERR_SSL_PACKET_LENGTH_TOO_LONG: "the server does not speak TLS on this port"
};
function causeOf(error) {
	const code = require_errors.codeOf(error);
	const plain = code === void 0 ? void 0 : plainCauses[code];
	return plain ? `${plain} (${String(code)})` : require_errors.messageOf(error).trim() || String(code);
}
function unsendable(reason, cause) {
	return new require_failure.TaskError("error", `the request cannot be sent: ${reason}`, {
		outcome: "not_applied",
		cause
	});
}
function connectFailure(error, endpoint) {
	if (error instanceof require_params.NetworkError || error instanceof require_failure.TaskError) return error;
	const reason = require_errors.codeOf(error) === "ETIMEDOUT" ? "connect-timeout" : "refused";
	return new require_params.NetworkError(reason, `cannot connect to ${endpoint}: ${causeOf(error)}`, { cause: error });
}

Object.defineProperty(exports, "causeOf", {
  enumerable: true,
  get: function () {
    return causeOf;
  }
});
Object.defineProperty(exports, "connectFailure", {
  enumerable: true,
  get: function () {
    return connectFailure;
  }
});
Object.defineProperty(exports, "unsendable", {
  enumerable: true,
  get: function () {
    return unsendable;
  }
});