"use strict";

let node_timers_promises = require("node:timers/promises");

// src/kernel/poll.ts
const FIRST_DELAY_MS = 25;
const LONGEST_DELAY_MS = 500;
async function poll(attempt, done, { withinSeconds = 0, signal }) {
	const deadline = performance.now() + withinSeconds * 1e3;
	for (let tries = 1;; tries++) {
		const isLast = performance.now() >= deadline;
		const result = await attempt();
		if (isLast || done(result)) return {
			result,
			tries
		};
		const delayMs = Math.min(FIRST_DELAY_MS * 2 ** (tries - 1), LONGEST_DELAY_MS, deadline - performance.now());
		await (0, node_timers_promises.setTimeout)(Math.max(0, Math.ceil(delayMs)), void 0, { signal });
	}
}

Object.defineProperty(exports, "poll", {
  enumerable: true,
  get: function () {
    return poll;
  }
});