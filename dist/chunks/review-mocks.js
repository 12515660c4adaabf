"use strict";

let node_http = require("node:http");
const require_errors = require("./errors.js");
const require_params = require("./params.js");
const require_mocks = require("./mocks.js");

// src/config/review-mocks.ts
const segmentName = (segment) => /^\{([A-Za-z_]\w*)\}$/.exec(segment)?.[1];
function addressOf(listen) {
	const [, bracketed, host = bracketed, port] = /^(?:\[([^\]]+)\]|([^:\s/]+)):(\d{1,5})$/.exec(listen) ?? [];
	return host === void 0 || Number(port) > 65535 ? void 0 : {
		host,
		port: Number(port)
	};
}
const ADDRESS_HELP = "write a host and a port, such as 127.0.0.1:18080 or [::1]:18080";
function mockErrors(http) {
	if (!http) return [];
	return [...addressOf(http.listen) ? [] : [{
		path: "mocks.http.listen",
		message: ADDRESS_HELP
	}], ...Object.entries(http.stubs).flatMap(([name, stub]) => faultsOf(stub).map(([key, message]) => ({
		path: `mocks.http.stubs.${name}.${key}`,
		message
	})))];
}
function faultsOf({ method, path, capture = {}, response }) {
	const faults = [];
	if (!/^[A-Za-z-]+$/.test(method)) faults.push(["method", "write one method, such as POST"]);
	if (!path.startsWith("/")) faults.push(["path", "it must start with \"/\""]);
	if (/[?#]/.test(path)) faults.push(["path", "it cannot hold a query: ask for .query.NAME in match.jq"]);
	if (path.split("/").some((segment) => /[{}]/.test(segment) && !segmentName(segment))) faults.push(["path", "a {name} must be a whole segment"]);
	for (const [name, value] of Object.entries(response.headers ?? {})) try {
		(0, node_http.validateHeaderName)(name);
		(0, node_http.validateHeaderValue)(name, value);
	} catch (error) {
		faults.push([`response.headers.${name}`, require_errors.messageOf(error)]);
	}
	for (const [name, { type }] of Object.entries(capture)) {
		const inText = [...require_params.stringsIn(response.body).filter((text) => text !== `{${name}}`), ...require_params.stringsIn(response.headers)];
		if (type === "object" && require_params.paramNames(inText).includes(name)) faults.push([`capture.${name}`, `an object can only stand for a whole value of the body: "{${name}}"`]);
	}
	return faults;
}
function mockWarnings(mocks = {}) {
	const stubs = Object.entries(mocks.http?.stubs ?? {});
	const hidden = stubs.flatMap(([name, stub], index) => {
		const [earlier] = stubs.slice(0, index).find(([, other]) => hides(other, stub)) ?? [];
		const message = `it never answers, since "${String(earlier)}" comes first and matches all that it does`;
		return earlier === void 0 ? [] : [{
			path: `mocks.http.stubs.${name}`,
			message
		}];
	});
	const unserved = Object.entries(require_mocks.leftOutMocks).filter(([part]) => part in mocks).map(([part, what]) => ({
		path: `mocks.${part}`,
		message: `this agctl has no ${what}, so it is ignored`
	}));
	return [...hidden, ...unserved];
}
function hides(first, second) {
	if (first.match?.body ?? first.match?.jq) return false;
	const [wide, narrow] = [first.path.split("/"), second.path.split("/")];
	return first.method.toUpperCase() === second.method.toUpperCase() && wide.length === narrow.length && wide.every((segment, index) => segment === narrow[index] || segmentName(segment) && narrow[index]);
}

Object.defineProperty(exports, "ADDRESS_HELP", {
  enumerable: true,
  get: function () {
    return ADDRESS_HELP;
  }
});
Object.defineProperty(exports, "addressOf", {
  enumerable: true,
  get: function () {
    return addressOf;
  }
});
Object.defineProperty(exports, "mockErrors", {
  enumerable: true,
  get: function () {
    return mockErrors;
  }
});
Object.defineProperty(exports, "mockWarnings", {
  enumerable: true,
  get: function () {
    return mockWarnings;
  }
});
Object.defineProperty(exports, "segmentName", {
  enumerable: true,
  get: function () {
    return segmentName;
  }
});