"use strict";

const require_kafka = require("./kafka.js");

// src/config/shapes/grpc.ts
const target = require_kafka.fields("a gRPC server", {
	address: require_kafka.text("its host and port, such as localhost:50051"),
	use_tls: require_kafka.flag("connects with TLS"),
	tls: require_kafka.fields("the settings of TLS", {
		ca_location: require_kafka.text("the file of the authorities to trust"),
		certificate_location: require_kafka.text("the file of the client's certificate"),
		key_location: require_kafka.text("the file of the client's key"),
		override_authority: require_kafka.text("the name that the server's certificate must have")
	}),
	reflection: require_kafka.text("whether the server is asked for its types: \"auto\" falls back to the descriptors", {
		enum: [
			"auto",
			"on",
			"off"
		],
		default: "auto"
	})
}, ["address"]);
const descriptor = require_kafka.fields("a file of types", {
	proto: require_kafka.text("a .proto file"),
	descriptor_set: require_kafka.text("a file from \"protoc --include_imports --descriptor_set_out\""),
	include_paths: {
		description: "where imports are looked for, after the file's own folder",
		type: "array",
		items: require_kafka.text("a folder")
	}
});
const template = require_kafka.fields("a gRPC call", {
	description: require_kafka.description,
	target: require_kafka.text("a name under \"grpc.targets\""),
	service: require_kafka.text("the service, with its package"),
	method: require_kafka.text("the method"),
	metadata: require_kafka.mapOf(require_kafka.text("a value of the metadata")),
	message: {
		description: "the request, with {name} for a parameter",
		type: "object"
	}
}, [
	"target",
	"service",
	"method"
]);
const grpcSection = require_kafka.section("gRPC servers and calls", {
	targets: require_kafka.mapOf(target),
	descriptors: {
		description: "types for servers without reflection",
		type: "array",
		items: descriptor
	},
	templates: require_kafka.mapOf(template)
});
function addressFault(address) {
	if (Number(/^(?:\[[\da-f:.]+\]|[\w.-]+):(\d+)$/i.exec(address)?.[1]) > 0 && URL.canParse(`http://${address}`)) return void 0;
	return `"${address.replace(/.*@/s, "")}" is not a host and port, such as localhost:50051`;
}
function targetFault({ address, use_tls, tls = {} }) {
	if (!use_tls && (tls.ca_location || tls.certificate_location)) return "it names certificates, but without \"use_tls: true\" it would send plain text";
	if (!tls.certificate_location !== !tls.key_location) return "give \"certificate_location\" and \"key_location\" together";
	return addressFault(address);
}
function descriptorFault({ proto, descriptor_set }) {
	return !proto === !descriptor_set ? "give either \"proto\" or \"descriptor_set\"" : void 0;
}
function grpcFaults({ targets, descriptors = [] }) {
	return [...Object.entries(targets).map(([name, entry]) => [`targets.${name}`, targetFault(entry)]), ...descriptors.map((entry, index) => [`descriptors.${index}`, descriptorFault(entry)])].flatMap(([path, message]) => message ? {
		path: `grpc.${path}`,
		message
	} : []);
}

Object.defineProperty(exports, "addressFault", {
  enumerable: true,
  get: function () {
    return addressFault;
  }
});
Object.defineProperty(exports, "descriptorFault", {
  enumerable: true,
  get: function () {
    return descriptorFault;
  }
});
Object.defineProperty(exports, "grpcFaults", {
  enumerable: true,
  get: function () {
    return grpcFaults;
  }
});
Object.defineProperty(exports, "grpcSection", {
  enumerable: true,
  get: function () {
    return grpcSection;
  }
});
Object.defineProperty(exports, "targetFault", {
  enumerable: true,
  get: function () {
    return targetFault;
  }
});