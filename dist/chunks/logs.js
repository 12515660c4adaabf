"use strict";

const require_json = require("./json.js");
const require_kafka = require("./kafka.js");

// src/config/shapes/logs.ts
const logDefaults = {
	tail_lines: 200,
	limit: 50,
	timeout_seconds: 10,
	poll_interval_ms: 100
};
const IN_LOKI = "is in Loki, and this agctl reads only files";
const source = require_kafka.fields("a log", {
	type: require_kafka.text("\"file\". A source of type \"loki\" loads, and cannot be read", { default: "file" }),
	path: require_kafka.text("the file, from the working directory"),
	format: require_kafka.text("accepted and unused: each line shows whether it is JSON", { default: "logstash" }),
	service: require_kafka.text("for Loki only"),
	url: require_kafka.text("for Loki only"),
	query: require_kafka.text("for Loki only"),
	options: require_kafka.mapOf({ description: "a setting for Loki" })
});
function positive(description, key) {
	return {
		description,
		type: "integer",
		minimum: 1,
		maximum: 1e6,
		default: logDefaults[key]
	};
}
const logsSection = require_kafka.section("log files", {
	sources: require_kafka.mapOf(source),
	defaults: require_kafka.section("what applies where a call says nothing else", {
		tail_lines: positive("how many lines \"logs query\" reads when it is given no time", "tail_lines"),
		limit: positive("how many entries \"logs query\" returns", "limit"),
		timeout_seconds: {
			...require_kafka.seconds("how long a logs.assert task waits"),
			default: logDefaults.timeout_seconds
		},
		poll_interval_ms: positive("the pause between two looks of \"logs tail\"", "poll_interval_ms")
	})
});
function withoutLokiSettings(document) {
	const sources = require_json.valueAt(document, ["logs", "sources"]);
	if (!require_json.isJsonObject(sources)) return document;
	const bare = require_json.mapValues(sources, (each) => require_json.valueAt(each, ["type"]) === "loki" ? { type: "loki" } : each);
	return require_json.withValueAt(document, ["logs", "sources"], bare);
}
function logSourceFault({ type, path }) {
	if (type === "file") return path ? void 0 : "has no path";
	return type === "loki" ? void 0 : `has the type "${type}", and only "file" is read`;
}
function reviewLogs({ sources }) {
	const remarks = (describe) => Object.entries(sources).flatMap(([name, each]) => {
		const ending = describe(each);
		return ending ? [{
			path: `logs.sources.${name}`,
			message: `it ${ending}`
		}] : [];
	});
	return {
		errors: remarks(logSourceFault),
		warnings: remarks(({ type }) => type === "loki" ? IN_LOKI : void 0)
	};
}

Object.defineProperty(exports, "IN_LOKI", {
  enumerable: true,
  get: function () {
    return IN_LOKI;
  }
});
Object.defineProperty(exports, "logDefaults", {
  enumerable: true,
  get: function () {
    return logDefaults;
  }
});
Object.defineProperty(exports, "logSourceFault", {
  enumerable: true,
  get: function () {
    return logSourceFault;
  }
});
Object.defineProperty(exports, "logsSection", {
  enumerable: true,
  get: function () {
    return logsSection;
  }
});
Object.defineProperty(exports, "reviewLogs", {
  enumerable: true,
  get: function () {
    return reviewLogs;
  }
});
Object.defineProperty(exports, "withoutLokiSettings", {
  enumerable: true,
  get: function () {
    return withoutLokiSettings;
  }
});