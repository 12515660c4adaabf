"use strict";

const require_failure = require("./failure.js");
const require_params = require("./params.js");
const require_poll = require("./poll.js");
const require_plural = require("./plural.js");

// src/operations/within.ts
const OVERRUN_MS = 1e3;
async function within(seconds, signal, observe) {
	if (!seconds) return observe();
	const lateMs = performance.now() + seconds * 1e3 + OVERRUN_MS;
	const { result, tries } = await require_poll.poll(() => observe(lateMs).catch(keepIfItMayChange), (outcome) => !(outcome instanceof require_params.OperationError) || performance.now() > lateMs, {
		withinSeconds: seconds,
		signal
	});
	if (!(result instanceof require_params.OperationError)) return result;
	const message = `${result.message} after ${seconds} s (${require_plural.plural(tries, "try", "tries")})`;
	throw new require_params.OperationError(result.type, message, result.details);
}
function keepIfItMayChange(thrown) {
	if (thrown instanceof require_failure.TaskError) throw thrown;
	const error = require_params.OperationError.from(thrown);
	if (error.type === "AssertionError" || error.details.transient || error.details.mayChange) return error;
	throw thrown;
}

Object.defineProperty(exports, "within", {
  enumerable: true,
  get: function () {
    return within;
  }
});