"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_events = require("node:events");
const require_failure = require("./failure.js");
const require_params = require("./params.js");
const require_services = require("./services.js");
const require_address = require("./address.js");
const require_registry = require("./registry.js");
const require_mentions = require("./mentions.js");
const require_layer = require("./layer.js");
const require_locate = require("./locate.js");
const require_run_config = require("./run-config.js");
const require_needs = require("./needs.js");

// src/capabilities/services/mocks.ts
async function startMocks(context, { needsAllWell }) {
	if (!context.shared(declaresMocks)) return;
	const config = await require_run_config.configOf(context);
	const http = config.mocks?.http;
	if (!http || Object.keys(http.stubs).length === 0) return;
	const { serveMocks } = await Promise.resolve().then(() => require("./served.js"));
	const { fault } = await serveMocks(http, config, context);
	if (fault && needsAllWell) throw fault;
}
function declaresMocks(context) {
	const file = require_locate.findConfig(require_run_config.configSearchOf(context));
	return file !== void 0 && "mocks" in require_layer.readLayer(file).value;
}

// src/capabilities/services/start.ts
const newCell = () => /* @__PURE__ */ new Map();
async function startServices(context, input, demand) {
	const ofFile = context.shared(newCell);
	const needed = await require_needs.servicesNeeded(context, input, demand.onlyItsOwn);
	if (needed.length > 0 || !demand.onlyItsOwn && context.sharedByAllFiles(require_mentions.assertsOnMocks)) await startMocks(context, demand).catch(asTaskError);
	for (const service of needed) {
		const started = ofFile.get(service) ?? await startOnce(service, context, demand).catch(asTaskError);
		ofFile.set(service, started);
		if (started.readyAtMs === void 0) await unlessAborted(started.settled, demand.signal);
		if (started.fault) throw started.fault;
	}
}
async function startOnce(service, context, { admit }) {
	const [{ commandOf, faultOf }, { ServiceProcess }] = await Promise.all([Promise.resolve().then(() => require("./command3.js")), Promise.resolve().then(() => require("./service-process.js"))]);
	const command = await commandOf(service, context);
	const port = require_address.portOf(service.baseUrl);
	const all = require_services.startedServices(context);
	if (!all.has(port)) {
		const summary = `start the service ${service.name}: ${command.shown}`;
		await admit({
			...require_registry.runTraits,
			operation: "process.run",
			policyName: require_registry.PROCESS_POLICY_NAME,
			summary
		});
	}
	const started = all.get(port) ?? new ServiceProcess(service, command, context);
	all.set(port, started);
	if (started.signature === command.signature) return started;
	throw faultOf(command, "baseUrl", `the service ${service.name} is to run on port ${port}, where ${started.file} runs ${started.name} with another command, folder or variables`, { hint: "Give each its own port, or declare the service once, in setup.yaml or agctl.yaml." });
}
function asTaskError(error) {
	throw error instanceof require_params.OperationError ? new require_failure.TaskError("error", error.message, error.details) : error;
}
async function unlessAborted(wait, signal) {
	signal.throwIfAborted();
	const over = new AbortController();
	await Promise.race([wait, (0, node_events.once)(signal, "abort", { signal: over.signal })]).finally(() => over.abort());
	signal.throwIfAborted();
}

exports.startServices = startServices;