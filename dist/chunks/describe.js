"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_protobufjs$1 = require("./protobufjs.js");
const require_params = require("./params.js");
const require_exchange = require("./exchange.js");
const require_method = require("./method.js");

// src/operations/grpc/describe.ts
var import_protobufjs = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_protobufjs$1.require_protobufjs(), 1);
async function describe(name, context) {
	const template = await require_exchange.templateOf(name, context);
	const known = Object.entries(template.metadata).filter(([, value]) => require_params.paramNames(value).length === 0);
	try {
		const wanted = {
			...template,
			metadata: require_exchange.metadataOf(Object.fromEntries(known), {}, context)
		};
		const { callType, input } = await require_method.methodInFiles(wanted, context) ?? await require_exchange.withChannel(await require_exchange.targetOf(template, context), context, 10, (channel) => require_method.findMethod(wanted, channel, context));
		return {
			call_type: callType,
			request_fields: input.fieldsArray.map((field) => ({
				name: field.protoName,
				type: `TYPE_${typeOf(field)}`,
				repeated: field.repeated || field.map
			}))
		};
	} catch (error) {
		return {
			unavailable: true,
			error: require_params.OperationError.from(error).message
		};
	}
}
function typeOf({ map, resolvedType, type }) {
	if (map || resolvedType instanceof import_protobufjs.Type) return "MESSAGE";
	return resolvedType ? "ENUM" : type.toUpperCase();
}

exports.describe = describe;