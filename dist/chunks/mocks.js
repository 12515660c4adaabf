"use strict";

const require_json = require("./json.js");
const require_kafka = require("./kafka.js");

// src/config/shapes/mocks.ts
const leftOutMocks = {
	kafka: "Kafka reactors",
	grpc: "gRPC mocks"
};
const capture = require_kafka.fields("a value taken from the request", {
	from: require_kafka.text("a jq path, such as .body.order.id"),
	type: require_kafka.text("\"scalar\" gives text, \"json\" JSON text, and \"object\" the value itself", {
		enum: [
			"scalar",
			"object",
			"json"
		],
		default: "scalar"
	})
}, ["from"]);
const stub = require_kafka.fields("a request and its answer", {
	description: require_kafka.description,
	method: require_kafka.text("such as GET or POST"),
	path: require_kafka.text("the path, undecoded and without the query, with {name} for a whole segment"),
	match: require_kafka.fields("what else the request must have", {
		body: {
			description: "a subset of its body",
			type: "object"
		},
		jq: require_kafka.text("a jq predicate on its method, path, query, headers and body")
	}),
	capture: {
		description: "values for {name}, by name",
		type: "object",
		additionalProperties: capture
	},
	response: require_kafka.fields("the answer", {
		status: {
			description: "its status",
			type: "integer",
			minimum: 200,
			maximum: 599,
			default: 200
		},
		headers: require_kafka.textsByName("its headers", "the value of a header"),
		body: { description: "a map or a list is sent as JSON, and anything else as text" }
	}),
	delay_ms: {
		description: "how long to wait before answering",
		type: "integer",
		minimum: 0,
		maximum: 864e5,
		default: 0
	}
}, [
	"method",
	"path",
	"response"
]);
const mocksSection = require_kafka.fields("stand-ins for the services that cannot be started", {
	http: require_kafka.fields("an HTTP server", {
		listen: require_kafka.text("its host and port", { default: "127.0.0.1:18080" }),
		stubs: require_kafka.mapOf(stub)
	}),
	kafka: {
		description: "not served by this agctl",
		type: "object"
	},
	grpc: {
		description: "not served by this agctl",
		type: "object"
	}
});
function withoutUnservedMocks(document) {
	const { mocks } = document;
	if (!require_json.isJsonObject(mocks)) return document;
	const present = Object.keys(leftOutMocks).filter((part) => require_json.isJsonObject(require_json.valueAt(mocks, [part])));
	return {
		...document,
		mocks: {
			...mocks,
			...Object.fromEntries(present.map((part) => [part, {}]))
		}
	};
}

Object.defineProperty(exports, "leftOutMocks", {
  enumerable: true,
  get: function () {
    return leftOutMocks;
  }
});
Object.defineProperty(exports, "mocksSection", {
  enumerable: true,
  get: function () {
    return mocksSection;
  }
});
Object.defineProperty(exports, "withoutUnservedMocks", {
  enumerable: true,
  get: function () {
    return withoutUnservedMocks;
  }
});