"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_review_mocks = require("./review-mocks.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_program = require("./program2.js");
const require_path = require("./path.js");
const require_subset = require("./subset.js");
const require_suggest = require("./suggest.js");
const require_kafka = require("./kafka.js");

// src/operations/mocks/request.ts
const LARGEST_BODY_MIB = 10;
const callRoot = {
	noun: "request",
	fields: [
		"method",
		"path",
		"query",
		"headers",
		"body"
	],
	content: "body",
	isContentOnly: false,
	hasLowerCaseHeaders: true
};
async function readCall(request) {
	const chunks = [];
	let bytes = 0;
	const isTooLarge = () => bytes > 10 * 2 ** 20;
	for await (const chunk of request) {
		bytes += chunk.length;
		if (!isTooLarge()) chunks.push(chunk);
	}
	const [path = "", ...query] = (request.url ?? "").split("?");
	const headers = Object.fromEntries(Object.entries(request.headersDistinct).map(([name, values = []]) => [name, values.join(", ")]));
	const body = isTooLarge() ? null : bodyOf(Buffer.concat(chunks).toString(), headers["content-type"]);
	return {
		call: {
			method: request.method ?? "",
			path,
			query: fieldsIn(query.join("?")),
			headers,
			body
		},
		bytes: bytes + request.rawHeaders.join("").length,
		isTooLarge: isTooLarge()
	};
}
function bodyOf(text, type = "") {
	if (text === "") return null;
	try {
		const value = require_json.parseJson(text);
		return require_json.nestsDeeperThan(100, value) ? text : value;
	} catch {
		return /^application\/x-www-form-urlencoded\b/i.test(type) ? fieldsIn(text) : text;
	}
}
function fieldsIn(text) {
	const fields = /* @__PURE__ */ new Map();
	for (const [name, value] of new URLSearchParams(text)) {
		const earlier = fields.get(name);
		if (Array.isArray(earlier)) earlier.push(value);
		else fields.set(name, earlier === void 0 ? value : [earlier, value]);
	}
	return Object.fromEntries(fields);
}

// src/operations/mocks/stubs.ts
async function prepareStubs(http, major) {
	const errors = require_review_mocks.mockErrors(http);
	if (errors.length > 0) throw require_params.configError(errors.map(({ path, message }) => `${path}: ${message}`).join("\n"), { detail: { errors } });
	const stubs = [];
	for (const [name, stub] of Object.entries(http.stubs)) {
		const at = `mocks.http.stubs.${name}`;
		const method = stub.method.toUpperCase();
		const ready = {
			...stub,
			name,
			method,
			segments: stub.path.split("/"),
			captures: []
		};
		if (stub.match?.jq !== void 0) {
			const root = {
				...callRoot,
				isContentOnly: major === 1
			};
			ready.predicate = {
				program: await require_program.JqProgram.compile(stub.match.jq, `${at}.match.jq`, { root }),
				readsBody: root.isContentOnly
			};
		}
		for (const [key, { from, type }] of Object.entries(stub.capture ?? {})) ready.captures.push({
			name: key,
			type,
			program: await require_program.JqProgram.compile(from, `${at}.capture.${key}`)
		});
		stubs.push(ready);
	}
	return stubs;
}
async function stubFor(call, stubs) {
	for (const stub of stubs) {
		if (stub.method !== call.method || strayCount(stub, call) > 0) continue;
		if (stub.match?.body && !require_subset.isSubset(stub.match.body, call.body)) continue;
		if (!stub.predicate) return stub;
		const { program, readsBody } = stub.predicate;
		if (await holds(program, readsBody ? call.body : call)) return stub;
	}
}
async function holds(program, input) {
	const [verdict] = await program.testEach([input]);
	if (verdict instanceof require_program.JqFault && !verdict.lacksField) throw program.errorOf(verdict);
	return verdict === true;
}
function strayCount({ segments }, { path }) {
	const given = path.split("/");
	const fits = (segment, index) => require_review_mocks.segmentName(segment) ? Boolean(given[index]) : segment === given[index];
	return segments.filter((each, index) => !fits(each, index)).length + Math.max(0, given.length - segments.length);
}
function nearestStub(call, stubs, secrets) {
	const alike = require_suggest.didYouMean(call.path, new Set(stubs.map(({ path }) => path)));
	const distance = (stub) => 4 * strayCount(stub, call) + (stub.method === call.method ? 0 : 2) + (stub.path === alike ? 0 : 1);
	const [stub] = stubs.toSorted((left, right) => distance(left) - distance(right));
	return stub && {
		stub: stub.name,
		method: stub.method,
		path: stub.path,
		differs: contrast(stub, call, secrets)
	};
}
function contrast(stub, call, secrets) {
	if (strayCount(stub, call) > 0) return "the path differs";
	if (stub.method !== call.method) return "the method differs";
	const wanted = stub.match?.body;
	const [first] = wanted ? require_subset.differences(wanted, call.body) : [];
	if (!wanted || !first) return `match.jq does not hold: ${secrets.redactText(stub.match?.jq ?? "").trim()}`;
	const [expected, actual] = [wanted, call.body].map((whole) => {
		const value = require_json.valueAt(secrets.redact(whole), first.path);
		return value === void 0 ? "missing" : require_kafka.preview(value, secrets);
	});
	return `${require_path.pathText(first.path, "body")} is ${String(actual)}, and should be ${String(expected)}`;
}

exports.callRoot = callRoot;
exports.nearestStub = nearestStub;
exports.prepareStubs = prepareStubs;
exports.readCall = readCall;
exports.stubFor = stubFor;