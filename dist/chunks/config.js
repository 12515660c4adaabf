"use strict";

const require_params = require("./params.js");
const require_suggest = require("./suggest.js");

// src/config/config.ts
function defaultCluster({ clusters, default_cluster }) {
	const [only, another] = Object.keys(clusters);
	return default_cluster ?? (another === void 0 ? only : void 0);
}
function defaultConnections({ defaults, database: { connections } }) {
	if (defaults.database_connection !== void 0) return [defaults.database_connection];
	return Object.keys(connections).filter((name) => connections[name]?.default);
}
function named(entries, name, { noun, ...rest }) {
	const entry = Object.hasOwn(entries, name) ? entries[name] : void 0;
	if (entry !== void 0) return entry;
	throw require_params.configError(require_suggest.withSuggestion(`the config has no ${noun} "${name}"`, name, Object.keys(entries)), rest);
}

Object.defineProperty(exports, "defaultCluster", {
  enumerable: true,
  get: function () {
    return defaultCluster;
  }
});
Object.defineProperty(exports, "defaultConnections", {
  enumerable: true,
  get: function () {
    return defaultConnections;
  }
});
Object.defineProperty(exports, "named", {
  enumerable: true,
  get: function () {
    return named;
  }
});