"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_params = require("./params.js");
const require_expected = require("./expected.js");
const require_operations = require("./operations.js");
const require_within = require("./within.js");
const require_send = require("./send.js");
const require_probe = require("./probe.js");
const require_service = require("./service.js");
const require_kafka = require("./kafka.js");

// src/operations/http/ready.ts
async function prepareReady(args, context) {
	const { service, timeout } = args;
	const names = service === void 0 ? await require_service.serviceNames(context) : [service];
	if (names.length === 0) throw require_params.configError(`${context.task ? "there are" : "the config has"} no services, so there is nothing to check`);
	const checks = [];
	for (const name of names) {
		const found = await require_service.serviceOf(context, name, "service");
		checks.push({
			name,
			url: require_kafka.joinUrl(found.baseUrl, found.healthPath ?? "/"),
			headers: require_send.headersOf({}, await require_service.headersOfService(found, context.task), { generators: context.generators }),
			timeoutSeconds: timeout ?? found.timeoutSeconds
		});
	}
	return {
		async effect() {
			const connector = await context.connector();
			const scopes = checks.map(({ url }) => connector.checkUrl(url));
			const urls = checks.map(({ url }) => require_kafka.requestedUrl(url));
			const scope = scopes.includes("runner") ? "runner" : "external";
			return {
				...require_operations.observation(scope),
				summary: `GET ${urls.join(", ")}`,
				input: { urls }
			};
		},
		run: (execution) => assertReady(checks, args, context, execution && { traceparent: execution.traceparent })
	};
}
function assertReady(checks, args, context, trace = {}) {
	return require_within.within(args.within, context.signal, async (lateMs) => {
		const answers = await Promise.all(checks.map(async ({ name, ...check }) => ({
			name,
			url: require_kafka.requestedUrl(check.url),
			...await require_probe.probe({
				...check,
				method: "GET",
				insecure: args.insecure
			}, { headers: {
				...trace,
				...check.headers
			} }, context, { lateMs })
		})));
		const down = answers.filter(({ error }) => error !== void 0);
		const services = answers.map(({ name, url, status, timeMs, error }) => [name, {
			ready: !error,
			status_code: status,
			url,
			response_time_ms: timeMs,
			...error && { error }
		}]);
		const result = {
			services: Object.fromEntries(services),
			all_ready: down.length === 0
		};
		if (result.all_ready) return require_expected.asExpected(result, context, []);
		const names = down.map(({ name }) => name).join(", ");
		throw new require_params.OperationError("AssertionError", `${names} ${down.length === 1 ? "is" : "are"} not ready`, {
			result,
			detail: result,
			output: result,
			transient: true,
			findings: down.map(({ name, error = "" }) => ({
				message: `${name} is not ready: ${error}`,
				at: args.service === void 0 ? void 0 : ["service"]
			})),
			context: down.map(({ url }) => ["request", `GET ${url}`])
		});
	});
}

exports.prepareReady = prepareReady;