"use strict";

const require_digest = require("./digest.js");
const require_errors = require("./errors.js");
const require_ledger = require("./ledger.js");

// src/engine/replay.ts
async function replayRun({ history, host, onEvent }, source) {
	const results = [...source.tasks.values()].flatMap(({ current }) => current ?? []);
	for (const { taskId, files } of results) {
		const lost = await firstLostFile(history.files, files);
		if (lost) throw new require_errors.AgentctlError("storage", `${lost.path}, which "${taskId}" kept, is no longer stored`);
	}
	const runId = require_digest.newId("replay");
	const journal = await history.createRun(runId);
	const ledger = new require_ledger.Ledger(host.secrets, journal);
	if (onEvent) ledger.listen(onEvent);
	try {
		const facts = {
			runId,
			traceId: require_digest.newId("trace"),
			mode: "replay",
			parentRunId: source.created.runId
		};
		ledger.record({
			kind: "run.created",
			facts
		});
		for (const [event, withheld] of copiesOf(source, results)) ledger.record(event, { withheld });
	} finally {
		await journal.close();
	}
	return ledger.run;
}
async function firstLostFile(store, files = []) {
	for (const file of files) if (!file.withheld && !await store.get(file.digest)) return file;
}
function* copiesOf(source, results) {
	const { name, file, workflowDigest, planDigest, limits, tasks, plan, withheld } = source.workflow;
	yield [{
		kind: "plan.adopted",
		facts: {
			name,
			file,
			workflowDigest,
			planDigest,
			limits,
			tasks
		},
		values: { plan }
	}, withheld];
	const attempt = source.attempts.at(-1);
	if (!attempt?.end) return;
	yield [attemptLike(attempt, 1), attempt.withheld];
	for (const event of source.streamEvents) {
		const { taskId, effectId, sequence, type, truncated, payload = null } = event;
		yield [{
			kind: "stream.emitted",
			task: taskId,
			facts: {
				effectId,
				try: event.try,
				sequence,
				type,
				truncated
			},
			values: { payload }
		}, event.withheld];
	}
	for (const result of results) yield [recordedResult(source, result), result.withheld];
	const { verdict, failureKind, failedTask, exceeded, output, failure } = attempt.end;
	yield [{
		kind: "attempt.ended",
		facts: {
			verdict,
			failureKind,
			failedTask,
			exceeded
		},
		values: {
			output,
			failure
		}
	}, attempt.end.withheld];
}
function attemptLike({ inputs, place, github = {} }, attempt) {
	return {
		kind: "attempt.started",
		facts: {
			attempt,
			newRunner: false,
			gaps: []
		},
		values: inputs && place && {
			inputs,
			place,
			github
		}
	};
}
function recordedResult({ created }, result) {
	const { state, nature, inputDigest, failureKind, tolerated, unpredictable, reason, files } = result;
	const { output, failure, memory, waived } = result;
	const facts = {
		state,
		nature,
		inputDigest,
		failureKind,
		tolerated,
		unpredictable,
		waived,
		reason,
		files
	};
	return {
		kind: "task.ended",
		task: result.taskId,
		facts: {
			...facts,
			disposition: "recorded",
			reusedFrom: { runId: created.runId }
		},
		values: {
			output,
			failure,
			memory
		}
	};
}

Object.defineProperty(exports, "attemptLike", {
  enumerable: true,
  get: function () {
    return attemptLike;
  }
});
Object.defineProperty(exports, "firstLostFile", {
  enumerable: true,
  get: function () {
    return firstLostFile;
  }
});
Object.defineProperty(exports, "replayRun", {
  enumerable: true,
  get: function () {
    return replayRun;
  }
});