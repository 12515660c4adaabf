"use strict";

const require_json = require("./json.js");
const require_services = require("./services.js");
const require_render = require("./render.js");
const require_address = require("./address.js");
const require_service = require("./service.js");
const require_kafka = require("./kafka.js");
const require_templates = require("./templates.js");
const require_run_config = require("./run-config.js");
const require_known = require("./known.js");
const require_mentions = require("./mentions.js");

// src/capabilities/services/grpc-addresses.ts
async function grpcAddressesOf({ kind }, input, context) {
	const { address, template, target } = input;
	if (address !== void 0) return typeof address === "string" ? [address] : [];
	const { targets, templates } = (await require_run_config.configOf(context)).grpc;
	const name = typeof template === "string" ? templates[template]?.target : target;
	const isForAll = kind === "grpc.healthcheck" && name === void 0;
	return Object.entries(targets).flatMap(([key, entry]) => isForAll || key === name ? entry.address : []);
}

// src/capabilities/services/needs.ts
const newCell = () => ({});
async function servicesNeeded(context, input, onlyItsOwn) {
	const startable = (await require_known.knownServices(context)).filter(({ isStartedByRun }) => isStartedByRun);
	if (startable.length === 0) return [];
	const own = await targetsOf(context.call, input, startable, context);
	const ofFile = onlyItsOwn ? [] : await (context.shared(newCell).services ??= neededByFile(startable, context));
	return startable.filter((service) => own.includes(service) || ofFile.includes(service));
}
async function neededByFile(startable, context) {
	const { plan } = context;
	if (require_render.isNamedAs("setup", plan.file) || require_render.isNamedAs("teardown", plan.file)) return [];
	const firstUses = /* @__PURE__ */ new Map();
	const calls = new Map(plan.tasks.flatMap((task) => require_services.serviceCallsOf(plan, task)).map((call) => [call.input, call]));
	for (const call of [...calls.values(), ...require_mentions.logCallsOf(plan)]) for (const service of await targetsOf(call, foreseenTarget(call, context), startable, context)) if (!firstUses.has(service)) firstUses.set(service, call);
	return startable.filter((service) => {
		const first = firstUses.get(service);
		return first ? first.kind !== require_services.READY_KIND : plan.services?.[service.name]?.isForEveryTask === true;
	});
}
async function targetsOf(call, input, among, context) {
	if (require_services.isGrpcCall(call)) {
		const addresses = await grpcAddressesOf(call, input, context).catch(require_known.leftToTasks) ?? [];
		return among.filter(({ baseUrl }) => addresses.some((address) => isAt(`http://${address}`, baseUrl)));
	}
	if (require_services.isLogCall(call)) return among.filter(({ name }) => name === input.service);
	if (!require_services.isHttpCall(call)) return [];
	const { path, service, url = service === void 0 && typeof path === "string" && require_kafka.isAbsolute(path) ? path : void 0 } = input;
	if (url !== void 0) return among.filter(({ baseUrl }) => typeof url === "string" && isAt(url, baseUrl));
	const names = await namesIn(call, input, context).catch(require_known.leftToTasks) ?? [];
	return among.filter(({ name }) => names.includes(name));
}
async function namesIn({ kind }, { service, template }, context) {
	if (typeof template === "string") return [(await require_run_config.configOf(context)).templates[template]?.service];
	if (service !== void 0 || template !== void 0) return [service];
	const all = await require_service.serviceNames(require_known.sourceOf(context));
	return kind === "check.ready" || all.length === 1 ? all : [];
}
function isAt(text, baseUrl) {
	const url = URL.parse(text);
	return !!url && require_address.portOf(url) === require_address.portOf(baseUrl) && require_address.knownKind(require_address.canonicalHost(url.hostname)) === "loopback";
}
function foreseenTarget({ input }, context) {
	const isKnown = (template) => require_render.pathsOf(template).every(([root]) => root === "inputs" || root === "env");
	const fields = Object.entries(require_templates.fieldsOf(input)).filter(([key]) => [
		"url",
		"service",
		"template",
		"address",
		"target",
		"source",
		"file"
	].includes(key));
	return require_json.mapValues(Object.fromEntries(fields), (field) => {
		const end = "text" in field ? field.text.findIndex((part) => !isKnown({ text: [part] })) : -1;
		const start = "text" in field && end >= 0 ? { text: field.text.slice(0, end) } : field;
		try {
			return isKnown(start) ? context.render({ start }).start ?? null : null;
		} catch (error) {
			require_known.leftToTasks(error);
			return null;
		}
	});
}

Object.defineProperty(exports, "foreseenTarget", {
  enumerable: true,
  get: function () {
    return foreseenTarget;
  }
});
Object.defineProperty(exports, "servicesNeeded", {
  enumerable: true,
  get: function () {
    return servicesNeeded;
  }
});