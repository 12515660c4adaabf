"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_protobufjs$1 = require("./protobufjs.js");
const require_kafka = require("./kafka.js");
const require_params = require("./params.js");
const require_expected = require("./expected.js");
const require_operations = require("./operations.js");
const require_within = require("./within.js");
const require_exchange = require("./exchange.js");

// src/operations/grpc/health.ts
var import_protobufjs = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_protobufjs$1.require_protobufjs(), 1);
const DEFAULT_TIMEOUT_SECONDS = 10;
const { root: protocol } = import_protobufjs.default.parse(`syntax = "proto3";
  message Question { string service = 1; }
  message Reply { int32 status = 1; }`);
const healthNames = [
	"UNKNOWN",
	"SERVING",
	"NOT_SERVING",
	"SERVICE_UNKNOWN"
];
async function prepareHealthcheck(args, context) {
	const one = args.target ?? args.address;
	const names = one === void 0 ? Object.keys((await context.config()).grpc.targets) : [one];
	if (names.length === 0) throw require_params.configError("the config has no gRPC targets, so there is nothing to check");
	const targets = await Promise.all(names.map(async (name) => ({
		name,
		target: await require_exchange.targetOf({
			...args,
			target: name
		}, context)
	})));
	const metadata = require_exchange.metadataOf({}, args.metadata ?? {}, context);
	async function assertServing() {
		const answers = await Promise.all(targets.map(async ({ name, target }) => [name, await healthOf(target, metadata, args, context)]));
		const findings = answers.filter(([, { status }]) => status !== "SERVING").map(([name, { status, note }]) => ({ message: `${name} is ${status}${note ? `: ${note}` : ""}` }));
		const result = {
			targets: Object.fromEntries(answers),
			all_serving: findings.length === 0
		};
		if (result.all_serving) return require_expected.asExpected(result, context, []);
		const details = {
			result,
			detail: result,
			output: result,
			findings,
			transient: true
		};
		throw new require_params.OperationError("AssertionError", require_kafka.summaryOf(findings), details);
	}
	return {
		async effect() {
			const scopes = await Promise.all(targets.map(({ target }) => require_exchange.scopeOf(target, context)));
			const addresses = targets.map(({ target }) => target.address);
			return {
				...require_operations.observation(scopes.includes("runner") ? "runner" : "external"),
				summary: `check the health of ${addresses.join(", ")}`,
				input: {
					addresses,
					service: args.service ?? ""
				}
			};
		},
		run: () => require_within.within(args.within, context.signal, assertServing)
	};
}
async function healthOf(target, metadata, { service = "", timeout: timeoutSeconds = DEFAULT_TIMEOUT_SECONDS }, context) {
	const { address } = target;
	const question = protocol.lookupType("Question").encode({ service }).finish();
	const { fault, status, messages } = await require_exchange.withChannel(target, context, timeoutSeconds, (channel) => require_exchange.exchange(channel, {
		path: "grpc.health.v1.Health/Check",
		metadata,
		messages: [question],
		timeoutSeconds
	}));
	if (fault) throw fault;
	if (status.name === "UNIMPLEMENTED") return {
		address,
		status: "UNKNOWN",
		note: "it has no health service"
	};
	const [reply] = messages;
	if (status.name !== "OK" || !reply) {
		const subject = `the health check${service && ` of "${service}"`}`;
		throw new require_params.OperationError("ConnectionError", `${address} answered ${subject} with ${require_operations.statusText(status)}`, {
			transient: require_operations.mayPass(status),
			mayChange: status.name === "NOT_FOUND"
		});
	}
	const { status: code } = protocol.lookupType("Reply").decode(reply);
	return {
		address,
		status: healthNames[code] ?? "UNKNOWN"
	};
}

exports.prepareHealthcheck = prepareHealthcheck;