"use strict";

// src/cli/agentctl/views/stream-event.ts
function streamEventView({ created }, event) {
	const isCopy = created.mode === "replay";
	return {
		runId: created.runId,
		taskId: event.taskId,
		taskAttempt: event.try,
		sequence: event.sequence,
		effectId: event.effectId,
		eventType: event.type,
		providerSequence: null,
		payload: event.payload ?? null,
		truncated: event.truncated ?? false,
		sourceRunId: isCopy && created.parentRunId || null,
		sourceSequence: isCopy ? event.sequence : null,
		createdAt: event.time
	};
}

Object.defineProperty(exports, "streamEventView", {
  enumerable: true,
  get: function () {
    return streamEventView;
  }
});