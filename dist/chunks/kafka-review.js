"use strict";

const require_config = require("./config.js");

// src/config/kafka-review.ts
function isRegistryFormat(format) {
	return format !== void 0 && format !== "json" && format !== "string";
}
function registryFault({ schema_registry_url: url, schema_registry = {} }) {
	const { auth, basic_auth: login, ssl } = schema_registry;
	if (!url) return "has no schema_registry_url, which avro, protobuf and json_schema need";
	if (!/^https?:\/\//i.test(url) || !URL.canParse(url) || /,\s*https?:/i.test(url)) return "has a schema_registry_url that is not one http or https URL";
	if (auth === "basic" && !login?.username) return "has schema_registry.auth \"basic\", and no basic_auth with a username";
	if (auth === "mtls" && !ssl?.certificate_location) return "has schema_registry.auth \"mtls\", and no ssl with a certificate_location";
	if (ssl?.certificate_location && !/^https/i.test(url)) return "has a client certificate for its schema registry, whose URL is not https";
}
function reviewRegistries({ kafka }) {
	const topics = Object.entries(kafka.topics).map(([name, topic]) => {
		const cluster = kafka.clusters[topic.cluster ?? require_config.defaultCluster(kafka) ?? ""];
		return {
			name,
			topic,
			cluster,
			usesRegistry: [topic.value_format ?? cluster?.value_format, topic.key_format ?? cluster?.key_format].some(isRegistryFormat)
		};
	});
	return {
		errors: Object.entries(kafka.clusters).flatMap(([name, cluster]) => {
			const fault = Boolean(cluster.schema_registry_url) || cluster.schema_registry?.auth !== void 0 || [cluster.value_format, cluster.key_format].some(isRegistryFormat) || topics.some((topic) => topic.cluster === cluster && topic.usesRegistry) ? registryFault(cluster) : void 0;
			return fault ? [{
				path: `kafka.clusters.${name}`,
				message: `it ${fault}`
			}] : [];
		}),
		warnings: topics.filter(({ topic, usesRegistry }) => topic.subject_strategy !== void 0 && !usesRegistry).map(({ name }) => ({
			path: `kafka.topics.${name}.subject_strategy`,
			message: "it has no effect, since the topic's formats need no schema registry"
		}))
	};
}

Object.defineProperty(exports, "isRegistryFormat", {
  enumerable: true,
  get: function () {
    return isRegistryFormat;
  }
});
Object.defineProperty(exports, "registryFault", {
  enumerable: true,
  get: function () {
    return registryFault;
  }
});
Object.defineProperty(exports, "reviewRegistries", {
  enumerable: true,
  get: function () {
    return reviewRegistries;
  }
});