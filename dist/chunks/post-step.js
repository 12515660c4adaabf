"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_interrupted = require("./interrupted.js");
const require_known_secrets = require("./known-secrets.js");
const require_errors = require("./errors.js");
const require_fold = require("./fold.js");
const require_step = require("./step.js");
const require_outcome = require("./outcome2.js");
const require_teardown_terms = require("./teardown-terms.js");
const require_state_target = require("./state-target.js");
const require_process = require("./process.js");

// src/github/post-step.ts
async function runPostStep(handoverFile, stopping) {
	const secrets = require_step.maskedSecrets();
	const toolkit = require_process.toolkitOfRunner(process.env);
	let handover;
	try {
		const wasAlive = await stopping;
		if (wasAlive) new require_step.Log(secrets).print("The step had not been told of the cancel. It is stopped now.");
		handover = require_step.readHandover(handoverFile);
		if (!handover) return;
		const env = handover.teardown ? require_teardown_terms.environmentUnder(handover.teardown, process.env) : process.env;
		const step = new require_step.Step(env, secrets, toolkit, handover);
		const attempt = await finishAttempt(step, handover);
		if (!attempt) return;
		const outcome = step.inputs.isOnce ? require_outcome.asOnce(require_step.outcomeOfRun(attempt)) : require_step.outcomeOfRun(attempt);
		const outranCancel = (wasAlive || handover.isOver) && outcome.report.status === "succeeded";
		await require_step.publish(step, outranCancel ? require_step.asCancelled(outcome) : outcome);
	} catch (error) {
		const teardowns = handover?.teardown?.taskIds.join(", ");
		new require_step.Log(secrets).warn(handover?.ended ? `The attempt had ended, and its reports may be incomplete: ${require_errors.messageOf(error)}` : `The interrupted attempt could not be sealed: ${require_errors.messageOf(error)}. A re-run asks about what it cannot know.` + (teardowns ? ` These teardowns may not have run: ${teardowns}.` : ""));
	}
}
async function finishAttempt(step, { ended, storeDigest, place, teardown }) {
	const session = step.openSession();
	const reading = step.inputs.isOnce ? Promise.reject(/* @__PURE__ */ new Error("a script has no workflow file")) : require_teardown_terms.readRequest(step, session);
	const [read] = await Promise.allSettled([reading]);
	if (read.status === "fulfilled") {
		const { plan, inputs } = read.value.request;
		require_known_secrets.learnSecrets({
			...session.host,
			plan
		}, {
			...plan.inputs,
			...inputs
		});
	}
	if (ended) {
		const events = await session.history.readEvents(ended.runId);
		return {
			run: require_fold.foldEvents(events),
			events,
			state: ended.state
		};
	}
	if (require_step.storeDigestOf(step.inputs) !== storeDigest) throw new Error("the runner gave the post step another state-url or encryption-key than the step");
	const { resumeFrom } = step.inputs;
	const reload = teardown && (async () => {
		const { request } = await reading;
		require_teardown_terms.assertTermsHold(teardown, request.plan, step.env);
		return request;
	});
	return require_state_target.withStateTarget(step, (target) => require_interrupted.sealInterrupted(session, {
		...target,
		resumeFrom,
		place,
		teardown: reload && {
			taskIds: teardown.taskIds,
			reload
		}
	}));
}

exports.runPostStep = runPostStep;