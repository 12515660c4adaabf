"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_within = require("./within.js");
const require_task = require("./task.js");
const require_formats = require("./formats.js");

// src/operations/kafka/registry/decoder.ts
async function openDecoder(settings, context, patienceSeconds) {
	const registry = new require_formats.Registry(settings, context);
	const patiently = (ask) => require_within.within(patienceSeconds, context.signal, ask);
	await patiently(() => registry.check());
	const codecs = /* @__PURE__ */ new Map();
	function codecFor(id, { side, format }, { message }) {
		const key = `${format} ${id}`;
		let codec = codecs.get(key);
		if (!codec) {
			const owner = `the ${side} at ${require_task.placeOf(message)}`;
			codec = patiently(() => registry.schemaWithId(id, owner)).then((schema) => require_formats.codecOf(schema, format));
			codecs.set(key, codec);
		}
		return codec;
	}
	async function problemDecoding(frame, item) {
		const { side, format, bytes } = frame;
		if (!require_task.isFramed(bytes)) return `its ${side} is not ${format}: it does not start with a schema's id`;
		const { schemaId, payload } = require_task.unframed(bytes);
		const codec = await codecFor(schemaId, frame, item);
		if (typeof codec === "string") return `schema ${schemaId} of its ${side} ${codec}`;
		try {
			item.message[side] = codec.decode(payload);
		} catch (error) {
			return `its ${side} does not fit schema ${schemaId}: ${require_errors.messageOf(error)}`;
		}
	}
	return async (chunk) => {
		for (const item of chunk) try {
			for (const frame of item.frames) item.undecodable ??= await problemDecoding(frame, item);
			item.text = require_json.stringifyJson([item.message.key, item.message.value]);
		} catch (error) {
			if (!(error instanceof require_params.OperationError)) throw error;
			item.registryFault = error;
			return;
		}
	};
}

exports.openDecoder = openDecoder;