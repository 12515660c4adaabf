"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_config = require("./config.js");
const require_locate = require("./locate.js");
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_services = require("./services.js");
const require_address = require("./address.js");
const require_suggest = require("./suggest.js");
const require_kafka = require("./kafka.js");

// src/operations/http/service.ts
var service_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ serviceOf: () => serviceOf });
async function serviceOf(source, given, at) {
	const name = given ?? onlyOf(await serviceNames(source), at);
	const { task } = source;
	const declared = task?.plan.services ?? {};
	const own = Object.hasOwn(declared, name) ? declared[name] : void 0;
	if (task && own) return ofWorkflow(name, own, task);
	if (Object.keys(declared).length === 0) return ofConfig(name, await source.config(), at);
	const config = await source.config().catch(require_locate.unlessAbsent);
	if (config && Object.hasOwn(config.services, name)) return ofConfig(name, config, at);
	const known = [...Object.keys(declared), ...Object.keys(config?.services ?? {})];
	const help = require_suggest.suggestion(name, known) ?? `the services are ${known.join(", ")}`;
	throw require_params.configError(`there is no service "${name}": ${help}`, { at });
}
async function serviceNames(source) {
	const declared = Object.keys(source.task?.plan.services ?? {});
	if (declared.length > 0) return declared;
	const config = await (source.task ? source.config().catch(require_locate.unlessAbsent) : source.config());
	return Object.keys(config?.services ?? {});
}
async function headersOfService({ headers, secretHeaders }, task) {
	const all = { ...headers };
	for (const [name, reference] of Object.entries(secretHeaders)) if (task) all[name] = await task.resolveSecret(reference, { granted: true });
	return all;
}
async function headersOfRequestTo(service, task) {
	const headers = await headersOfService(service, task);
	const declared = service.origin && task?.plan.services?.[service.name];
	if (!task || !declared?.hasTaskHeaders) return headers;
	const path = ["vars", require_services.headersVariableOf(service.name)];
	const filled = onLineOf(declared, () => task.render({ headers: { expression: { path } } }));
	return {
		...headers,
		...require_json.mapValues(filled.headers ?? {}, require_params.asText)
	};
}
async function serviceAt(source, url, names) {
	return (await Promise.all(names.map((name) => serviceOf(source, name)))).find(({ baseUrl }) => require_kafka.isUnder(baseUrl, url));
}
function onlyOf(names, at) {
	const [only, another] = names;
	if (only !== void 0 && another === void 0) return only;
	if (only !== void 0) throw require_params.configError(`the path could go to any of the services ${names.join(", ")}`, {
		at,
		hint: "Name one as \"service\"."
	});
	throw require_params.configError("there is no service for the path to go to", {
		at,
		hint: "Declare one under \"services\", or give a whole URL."
	});
}
function ofConfig(name, { services, defaults }, at) {
	const service = require_config.named(services, name, {
		noun: "service",
		at,
		detail: { service: name }
	});
	const baseUrl = require_kafka.parseUrl(service.base_url, `the base_url of "${name}"`);
	return {
		name,
		baseUrl,
		healthPath: service.health_path || void 0,
		timeoutSeconds: service.timeout_seconds ?? defaults.timeout_seconds,
		headers: service.headers ?? {},
		secretHeaders: {},
		openapi: service.openapi,
		...lifeOf(baseUrl, service)
	};
}
function ofWorkflow(name, service, task) {
	const { origin, secretHeaders, run } = service;
	const settings = onLineOf(service, () => task.render(service.settings));
	const text = (key) => settings[key] === void 0 ? void 0 : require_params.asText(settings[key]);
	const baseUrl = onLineOf(service, () => require_kafka.parseUrl(text("baseUrl") ?? "", `the baseUrl of "${name}"`, "baseUrl"));
	return {
		name,
		baseUrl,
		healthPath: text("healthPath") || void 0,
		timeoutSeconds: settings.timeoutSeconds,
		headers: require_json.mapValues(settings.headers ?? {}, require_params.asText),
		secretHeaders,
		openapi: text("openapi"),
		...lifeOf(baseUrl, {
			run,
			scope: settings.scope
		}),
		origin
	};
}
function onLineOf({ origin }, fill) {
	try {
		return fill();
	} catch (error) {
		if (!(error instanceof require_failure.TaskError || error instanceof require_params.OperationError)) throw error;
		const findings = error.details.findings?.map((finding) => ({
			...finding,
			origin
		}));
		throw require_params.configError(error.message, {
			...error.details,
			findings
		});
	}
}
function lifeOf({ hostname }, { run, scope }) {
	const isStartedByRun = run !== void 0 && require_address.knownKind(require_address.canonicalHost(hostname)) === "loopback";
	return {
		isStartedByRun,
		isEphemeral: isStartedByRun || scope === "runner"
	};
}

Object.defineProperty(exports, "headersOfRequestTo", {
  enumerable: true,
  get: function () {
    return headersOfRequestTo;
  }
});
Object.defineProperty(exports, "headersOfService", {
  enumerable: true,
  get: function () {
    return headersOfService;
  }
});
Object.defineProperty(exports, "onLineOf", {
  enumerable: true,
  get: function () {
    return onLineOf;
  }
});
Object.defineProperty(exports, "serviceAt", {
  enumerable: true,
  get: function () {
    return serviceAt;
  }
});
Object.defineProperty(exports, "serviceNames", {
  enumerable: true,
  get: function () {
    return serviceNames;
  }
});
Object.defineProperty(exports, "serviceOf", {
  enumerable: true,
  get: function () {
    return serviceOf;
  }
});
Object.defineProperty(exports, "service_exports", {
  enumerable: true,
  get: function () {
    return service_exports;
  }
});