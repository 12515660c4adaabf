"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_params = require("./params.js");
const require_program = require("./program2.js");
const require_redirect = require("./redirect.js");
const require_retry_after = require("./retry-after.js");
const require_status_outcome = require("./status-outcome.js");
const require_kafka = require("./kafka.js");
const require_payload = require("./payload.js");
const require_request = require("./request3.js");
const require_service = require("./service.js");
let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
const require_text_file = require("./text-file2.js");
const require_digest = require("./digest.js");
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_operations = require("./operations.js");
const require_json = require("./json.js");
const require_policy = require("./policy.js");
const require_trace = require("./trace.js");
const require_within = require("./within.js");
const require_send = require("./send.js");
const require_redirects = require("./redirects.js");

// src/operations/http/secret-url.ts
const SHORTEST_SECRET_PART = 12;
function nameOfSecretUrl({ references }) {
	const entry = references.find(({ at }) => at[0] === "url");
	return entry && require_policy.standInFor(entry.reference);
}
function learnSecretUrl(text, name, secrets) {
	const url = require_kafka.isAbsolute(text) ? URL.parse(text) : null;
	if (!url) throw require_params.configError(`the url ${name} must be an http:// or https:// URL`, { at: "url" });
	const { pathname, search, searchParams } = url;
	const keys = [...pathname.split("/"), ...searchParams.values()].filter((part) => /[\dA-Z]/.test(part));
	for (const part of [
		pathname + search,
		pathname,
		...keys
	]) if (part.length >= SHORTEST_SECRET_PART) secrets.add(part);
}
function shownUrl(target, args, call) {
	let query = args.query ?? {};
	const names = /* @__PURE__ */ new Map();
	for (const { at, reference } of call.references.filter((entry) => entry.at[0] === "query")) {
		const name = require_policy.standInFor(reference);
		query = require_json.withValueAt(query, at.slice(1), name);
		names.set(encodeURIComponent(name), name);
	}
	const text = require_kafka.withQuery(nameOfSecretUrl(call) ?? require_kafka.requestedUrl(target), query);
	return [...names].reduce((shown, [encoded, name]) => shown.replaceAll(encoded, () => name), text);
}

// src/operations/http/task.ts
const UNREAD_URL = "https://unread.invalid/";
async function taskRequest(args, context, task) {
	const name = nameOfSecretUrl(task.call);
	const url = isUnread(args, task) ? UNREAD_URL : void 0;
	if (name !== void 0 && !url) learnSecretUrl(args.url ?? "", name, context.secrets);
	const request = await require_request.buildRequest(url ? {
		...args,
		url,
		params: void 0
	} : args, context);
	if (args.path !== void 0) checkStaysIn(request);
	const timeoutSeconds = request.timeoutSeconds ?? task.timeoutSeconds;
	return {
		...request,
		timeoutSeconds,
		shownUrl: shownUrl(request.target, args, task.call)
	};
}
function isUnread({ url }, { call }) {
	return url === "[REDACTED]" && nameOfSecretUrl(call) !== void 0;
}
function checkStaysIn({ service, url }) {
	if (!service || require_kafka.isUnder(service.baseUrl, url)) return;
	throw require_params.configError(`the path leads outside the service "${service.name}"`, {
		at: "path",
		hint: "To ask for another address, give a url in place of service and path."
	});
}
async function effectOf(request, args, context, task) {
	const { headers, body, text, bodyFile, form, files, followRedirects } = request;
	const { query } = args;
	const method = request.method.toUpperCase();
	const paths = [bodyFile, ...Object.values(files ?? {}).flatMap((parts) => parts.map(({ path }) => path))].filter((path) => path !== void 0);
	const scope = isUnread(args, task) ? "external" : (await context.connector()).checkUrl(request.url);
	return {
		...require_kafka.onlyObserves(method) ? require_operations.observation(scope) : require_operations.mutation(scope),
		summary: `${method} ${shownUrl(request.target, args, task.call)}`,
		...(files ?? bodyFile) !== void 0 && { reads: await task.readsOf(paths) },
		input: {
			method,
			url: nameOfSecretUrl(task.call) ?? require_kafka.requestedUrl(request.target),
			...query && { query },
			headers,
			...body !== null && { body },
			...text !== void 0 && { text },
			...bodyFile !== void 0 && { bodyFile: await describeFile(bodyFile, task, "bodyFile") },
			...form && { form },
			...followRedirects && { followRedirects },
			...files && { files: await describeFiles(files, task) }
		}
	};
}
async function describeFiles(files, task) {
	const entries = Object.entries(files).map(async ([field, parts]) => {
		const described = await Promise.all(parts.map(async (part) => ({
			...part,
			...part.path !== void 0 && await describeFile(part.path, task, "files")
		})));
		const [first, ...others] = described;
		return [field, first && others.length === 0 ? first : described];
	});
	return Object.fromEntries(await Promise.all(entries));
}
async function describeFile(path, task, at) {
	const absolute = (0, node_path.resolve)(task.place.workingDirectory, path);
	await task.checkReadable(absolute);
	try {
		if ((await (0, node_fs_promises.stat)(absolute)).isFIFO()) throw new Error("it is a pipe");
		return {
			path,
			sha256: require_digest.sha256(await (0, node_fs_promises.readFile)(absolute))
		};
	} catch (cause) {
		if (require_errors.codeOf(cause) === "ENOENT") return {
			path,
			sha256: null
		};
		throw require_text_file.unreadableFile(path, cause, at);
	}
}

// src/operations/http/tries.ts
async function sendUntilItHolds(request, args, context, execution, check) {
	const { workingDirectory, signal, task } = context;
	const payload = await require_payload.payloadOf(request, workingDirectory, task !== void 0);
	const isShared = args.cookies ?? (task?.isStep || void 0);
	const jar = task && isShared && require_send.jarOfFile(task);
	const onJarChange = () => isShared && execution?.noteCookies();
	let hops = [];
	let outcome = "not_applied";
	async function tryOnce(lateMs) {
		hops = [];
		try {
			const response = await require_send.send(request, payload, context, {
				lateMs,
				jar,
				onJarChange,
				hops
			});
			await check(response, hops);
			return response;
		} catch (error) {
			outcome = require_redirects.furthest([outcome, require_redirects.outcomeOfHops(hops, lastOutcomeOf(error, hops, args, task?.expect))]);
			throw error;
		}
	}
	try {
		return await require_within.within(args.within, signal, tryOnce);
	} catch (error) {
		const isRefusal = error instanceof require_failure.TaskError && !signal.aborted;
		if (!task && (isRefusal || signal.aborted)) throw error;
		const { type, message, details } = require_params.OperationError.from(error);
		const rows = [
			...(task && (await Promise.resolve().then(() => require("./evidence.js"))).evidenceOf(request, hops, details.findings ?? [], task)) ?? [],
			...details.context ?? [],
			...traceOf(execution, context)
		];
		const all = {
			...details,
			outcome,
			context: rows
		};
		throw isRefusal ? new require_failure.TaskError(error.kind, message, all) : new require_params.OperationError(type, message, all);
	}
}
function lastOutcomeOf(error, hops, args, expect) {
	if (error instanceof require_params.NetworkError && error.status !== void 0) return error.status === args.status || expect?.acceptsOutcome({ status_code: error.status }) ? "applied" : require_status_outcome.outcomeOfStatus(error.status);
	return error instanceof require_failure.TaskError && hops.at(-1)?.response !== void 0 ? void 0 : require_params.OperationError.from(error).details.outcome;
}
function traceOf(execution, { env }) {
	const [, traceId] = execution?.traceparent.split("-") ?? [];
	return traceId !== void 0 && require_trace.exportsTraces(env) ? [["trace", traceId]] : [];
}

// src/operations/http/call.ts
async function prepareRequest(args, context) {
	const request = context.task ? await taskRequest(args, context, context.task) : await require_request.buildRequest(args, context);
	const contract = await contractOf(request, args, context);
	return {
		effect: (task) => effectOf(request, args, context, task),
		run(execution) {
			const { idempotencyKey, traceparent } = execution ?? {};
			const headers = require_payload.withDefaultHeaders(request.headers, {
				"idempotency-key": idempotencyKey,
				traceparent
			});
			return callHttp({
				...request,
				headers
			}, args, context, execution, contract);
		}
	};
}
async function contractOf(request, { openapi }, context) {
	const { task } = context;
	const withContract = Object.entries(task?.plan.services ?? {}).flatMap(([name, { settings }]) => settings.openapi ? name : []);
	const service = request.service ?? await require_service.serviceAt(context, request.url, withContract);
	if (task && service?.openapi !== void 0) {
		const { contractCheckOf } = await Promise.resolve().then(() => require("./check2.js"));
		return contractCheckOf(service, service.openapi, task, openapi !== false);
	}
	if (!openapi) return void 0;
	throw require_params.configError("there is no contract to check the response against", {
		at: "openapi",
		hint: "Ask a service that has \"openapi\"."
	});
}
async function callHttp(request, args, context, execution, contract) {
	const { secrets, task } = context;
	const { matchesBody } = request;
	const judges = await require_kafka.judgesOf(require_kafka.expectations, args, {
		...require_program.program_exports,
		matchesBody,
		secrets
	});
	const expect = task?.expect;
	if (args.status === void 0 && !expect?.statesOutcome) judges.unshift(statusBelow(task ? 300 : 500, matchesBody ? void 0 : args.match));
	return sendUntilItHolds(request, args, context, execution, async (response, hops) => {
		const breaches = contract?.(hops, execution) ?? [];
		const error = await require_kafka.failureOf(response, judges, [...expect?.judge(response) ?? [], ...breaches]);
		if (!error) return;
		const { status_code: status } = response;
		const isExpected = status === args.status || expect?.acceptsOutcome(response);
		throw new require_params.OperationError(error.type, error.message, {
			...error.details,
			...task && require_redirect.redirectStatuses.has(status) && !args.followRedirects && !isExpected && { hint: redirectHint(response) },
			output: response,
			outcome: isExpected ? "applied" : require_status_outcome.outcomeOfStatus(status),
			transient: require_status_outcome.isTransientStatus(status),
			retryAfterMs: require_retry_after.retryAfterMs(response.headers["retry-after"]?.toString())
		});
	});
}
function statusBelow(limit, match) {
	return async (response) => {
		const actual = response.status_code;
		if (actual < limit || match && await judgesStatus(match, response)) return void 0;
		return {
			finding: { message: `the status is ${actual}` },
			failure: {
				mode: "status",
				expected: `below ${limit}`,
				actual
			}
		};
	};
}
async function judgesStatus(match, response) {
	if (!match.includes("status_code")) return false;
	const predicate = await require_program.JqProgram.compile(match, "match");
	const spelt = match.match(/\b[1-5]\d\d\b/g) ?? [];
	const holdsWith = (status) => predicate.test({
		...response,
		status_code: status
	}).catch(() => void 0);
	const verdict = await holdsWith(response.status_code);
	if (verdict === void 0) return false;
	for (const status of /* @__PURE__ */ new Set([
		...spelt.map(Number),
		200,
		599,
		-1,
		null
	])) if (await holdsWith(status) === !verdict) return true;
	return false;
}
function redirectHint({ status_code: status, headers: { location } }) {
	const where = location?.toString().replace(/[?#].*/s, "").replace(/\/\/[^/]*@/, "//");
	return `A redirect${where ? ` (to ${where})` : ""} is not followed. Say "followRedirects: true", or expect it with "status: ${status}".`;
}

exports.prepareRequest = prepareRequest;