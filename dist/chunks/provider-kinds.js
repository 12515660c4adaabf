"use strict";

// src/workflow/definitions/provider-kinds.ts
const modelCallTraits = {
	effectClass: "model",
	risk: "medium",
	idempotency: "at_most_once",
	scope: "external"
};
const common = [
	"text",
	"function_tools",
	"structured_output",
	"continuation",
	"usage",
	"cancellation"
];
const remote = [
	...common,
	"reasoning_effort",
	"multiple_function_calls",
	"streaming"
];
const caching = [...remote, "prompt_caching"];
const responses = [
	...caching,
	"reasoning_mode",
	"persisted_reasoning",
	"response_storage"
];
const providerKinds = {
	fake: { capabilities: [...common, "streaming"] },
	openai: {
		endpoint: "https://api.openai.com/v1/responses",
		credentialVariable: "OPENAI_API_KEY",
		capabilities: responses
	},
	azure_openai: {
		credentialVariable: "AZURE_OPENAI_API_KEY",
		capabilities: responses
	},
	anthropic: {
		endpoint: "https://api.anthropic.com/v1/messages",
		credentialVariable: "ANTHROPIC_API_KEY",
		capabilities: caching
	},
	google: {
		endpoint: "https://generativelanguage.googleapis.com/v1beta/models",
		credentialVariable: "GEMINI_API_KEY",
		capabilities: caching
	},
	openai_chat: { capabilities: remote }
};
function isBeforeGemini3(model) {
	return /(?:^|\/)gemini-[12](?:[.-]|$)/.test(model);
}
const LEAST_THINKING_TOKENS = 1024;
function claudeThinking(model) {
	if (/claude-3-(?!7)/.test(model)) return "none";
	if (model.includes("claude-opus-4-5")) return "effort";
	return isBeforeClaude41(model) || /claude-\w+-4-[15](?!\d)/.test(model) ? "budget" : "adaptive";
}
function isBeforeClaude41(model) {
	return /claude-(?:3-|(?:sonnet|opus)-4(?:-0|[-@]\d{8}|$))/.test(model);
}

Object.defineProperty(exports, "LEAST_THINKING_TOKENS", {
  enumerable: true,
  get: function () {
    return LEAST_THINKING_TOKENS;
  }
});
Object.defineProperty(exports, "claudeThinking", {
  enumerable: true,
  get: function () {
    return claudeThinking;
  }
});
Object.defineProperty(exports, "isBeforeClaude41", {
  enumerable: true,
  get: function () {
    return isBeforeClaude41;
  }
});
Object.defineProperty(exports, "isBeforeGemini3", {
  enumerable: true,
  get: function () {
    return isBeforeGemini3;
  }
});
Object.defineProperty(exports, "modelCallTraits", {
  enumerable: true,
  get: function () {
    return modelCallTraits;
  }
});
Object.defineProperty(exports, "providerKinds", {
  enumerable: true,
  get: function () {
    return providerKinds;
  }
});