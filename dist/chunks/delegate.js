"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_address = require("./address2.js");
const require_faults = require("./faults.js");
const require_registry = require("./registry.js");

// src/capabilities/a2a/delegate.ts
const a2aDelegate = { async prepare(input, context) {
	const { peer, messageId, message } = input;
	const { cardUrl } = require_faults.declared(context.plan.definitions.a2aPeers, peer, "peer");
	const { url, scope } = await require_address.allowedAddress(cardUrl, context);
	return {
		effect: {
			...require_registry.a2aTraits,
			scope,
			operation: "a2a.delegate",
			policyName: "a2a.delegate",
			summary: `send ${messageId} to ${peer}`,
			input: {
				peer,
				cardUrl: url,
				messageId,
				message
			},
			resumable: true
		},
		async execute(execution) {
			const { Delegation } = await Promise.resolve().then(() => require("./delegation.js"));
			const delegation = new Delegation(peer, context, execution);
			if (execution.progress !== void 0) return delegation.goOn(execution.progress);
			return delegation.start(messageId, message);
		}
	};
} };

exports.a2aDelegate = a2aDelegate;