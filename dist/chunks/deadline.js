"use strict";

const require_failure = require("./failure.js");

// src/capabilities/agent/pricing.ts
const noTokens = {
	inputTokens: 0,
	outputTokens: 0,
	reasoningTokens: 0,
	cacheReadTokens: 0,
	cacheWriteTokens: 0
};
function ratesOf(pricing, provider, model) {
	return pricing?.models[`${provider}/${model}`];
}
function costMicrousd(tokens, rates) {
	const { input, output, reasoning, cacheRead, cacheWrite } = everyRate(rates);
	const { inputTokens, outputTokens, reasoningTokens, cacheReadTokens, cacheWriteTokens } = tokens;
	return priceOf(inputTokens - cacheReadTokens - cacheWriteTokens, input) + priceOf(cacheReadTokens, cacheRead) + priceOf(cacheWriteTokens, cacheWrite) + priceOf(outputTokens - reasoningTokens, output) + priceOf(reasoningTokens, reasoning);
}
function highestCostMicrousd(inputTokens, outputTokens, rates) {
	const { input, output, reasoning, cacheRead, cacheWrite } = everyRate(rates);
	return priceOf(inputTokens, Math.max(input, cacheRead, cacheWrite)) + priceOf(outputTokens, Math.max(output, reasoning));
}
function everyRate(rates) {
	const { inputMicrousdPerMillionTokens: input, outputMicrousdPerMillionTokens: output } = rates;
	return {
		input,
		output,
		reasoning: rates.reasoningMicrousdPerMillionTokens ?? output,
		cacheRead: rates.cacheReadMicrousdPerMillionTokens ?? input,
		cacheWrite: rates.cacheWriteMicrousdPerMillionTokens ?? input
	};
}
function priceOf(tokens, microusdPerMillion) {
	return Math.ceil(Math.max(0, tokens) * microusdPerMillion / 1e6);
}

// src/capabilities/agent/deadline.ts
async function withDeadline(outer, { seconds, message, hint }, work) {
	outer.throwIfAborted();
	const controller = new AbortController();
	const { signal } = controller;
	const follow = () => controller.abort(outer.reason);
	outer.addEventListener("abort", follow);
	const timer = setTimeout(() => controller.abort(new require_failure.TaskError("timeout", message, { hint })), seconds * 1e3);
	try {
		return await work(signal);
	} catch (error) {
		throw signal.aborted ? signal.reason : error;
	} finally {
		clearTimeout(timer);
		outer.removeEventListener("abort", follow);
	}
}

Object.defineProperty(exports, "costMicrousd", {
  enumerable: true,
  get: function () {
    return costMicrousd;
  }
});
Object.defineProperty(exports, "highestCostMicrousd", {
  enumerable: true,
  get: function () {
    return highestCostMicrousd;
  }
});
Object.defineProperty(exports, "noTokens", {
  enumerable: true,
  get: function () {
    return noTokens;
  }
});
Object.defineProperty(exports, "ratesOf", {
  enumerable: true,
  get: function () {
    return ratesOf;
  }
});
Object.defineProperty(exports, "withDeadline", {
  enumerable: true,
  get: function () {
    return withDeadline;
  }
});