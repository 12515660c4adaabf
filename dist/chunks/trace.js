"use strict";

// src/kernel/trace.ts
function traceIdOf({ created }) {
	return created.traceId.slice(-36).replaceAll("-", "");
}
function spanIdOf(effectId) {
	return effectId.slice(0, 16);
}
function otelSetting(env, name) {
	const value = env[`OTEL_${name}`]?.trim();
	return value === "" ? void 0 : value;
}
function exportsTraces(env) {
	const endpoint = otelSetting(env, "EXPORTER_OTLP_TRACES_ENDPOINT") ?? otelSetting(env, "EXPORTER_OTLP_ENDPOINT");
	const exporters = otelSetting(env, "TRACES_EXPORTER") ?? "otlp";
	const isDisabled = otelSetting(env, "SDK_DISABLED")?.toLowerCase() === "true";
	return endpoint !== void 0 && /\botlp\b/i.test(exporters) && !isDisabled;
}

Object.defineProperty(exports, "exportsTraces", {
  enumerable: true,
  get: function () {
    return exportsTraces;
  }
});
Object.defineProperty(exports, "otelSetting", {
  enumerable: true,
  get: function () {
    return otelSetting;
  }
});
Object.defineProperty(exports, "spanIdOf", {
  enumerable: true,
  get: function () {
    return spanIdOf;
  }
});
Object.defineProperty(exports, "traceIdOf", {
  enumerable: true,
  get: function () {
    return traceIdOf;
  }
});