"use strict";

const require_fold = require("./fold.js");
const require_json = require("./json.js");

// src/kernel/ledger.ts
var Ledger = class {
	secrets;
	journal;
	run = require_fold.emptyRun();
	events = [];
	listeners = /* @__PURE__ */ new Set();
	constructor(secrets, journal, earlier = []) {
		this.secrets = secrets;
		this.journal = journal;
		for (const event of earlier) this.accept(event, require_fold.decodeEvent(event));
	}
	listen(listener) {
		this.listeners.add(listener);
	}
	record(event, { withheld = false } = {}) {
		const { stored, isRedacted } = storedEventOf(event, this.secrets, this.events.at(-1), withheld);
		this.journal?.append(stored);
		const { kind, task, facts, values } = event;
		const { seq, time } = stored;
		const folded = isRedacted ? require_fold.decodeEvent(stored) : {
			kind,
			task,
			facts,
			values,
			seq,
			time,
			withheld
		};
		this.accept(stored, folded);
		for (const listener of this.listeners) listener(folded, this.run);
	}
	warn(message) {
		this.record({
			kind: "warning.raised",
			facts: {},
			values: { message }
		});
	}
	accept(stored, event) {
		this.events.push(stored);
		require_fold.applyEvent(this.run, event);
		this.run.head = stored.hash;
	}
};
let clock = {
	ms: NaN,
	text: ""
};
function now() {
	const ms = Date.now();
	if (ms !== clock.ms) clock = {
		ms,
		text: new Date(ms).toISOString()
	};
	return clock.text;
}
function storedEventOf(event, secrets, previous, withheld = false) {
	const values = redactedValuesOf(event, secrets);
	const isRedacted = values !== event.values;
	const safe = values === void 0 ? "{}" : require_json.stringifyJson(values);
	return {
		stored: require_fold.chainEvent(previous, {
			kind: event.kind,
			task: event.task ?? null,
			time: now(),
			facts: JSON.stringify(withheld || isRedacted ? {
				...event.facts,
				redacted: true
			} : event.facts),
			values: safe === "{}" ? null : safe
		}),
		isRedacted
	};
}
function redactedValuesOf({ kind, values }, secrets) {
	if (values === void 0) return void 0;
	if (kind === "plan.adopted" || kind === "attempt.started") return secrets.redactWritten(values);
	const safe = secrets.redact(values);
	if (safe === values || !("failure" in values && "failure" in safe) || !values.failure || !safe.failure) return safe;
	return {
		...safe,
		failure: withPlacesOf(values.failure, safe.failure)
	};
}
function withPlacesOf(live, safe) {
	const placed = (place, masked) => place && masked && {
		...place,
		lineText: masked.lineText
	};
	return {
		...safe,
		kind: live.kind,
		span: placed(live.span, safe.span),
		findings: safe.findings.map((finding, index) => ({
			...finding,
			span: placed(live.findings[index]?.span, finding.span)
		}))
	};
}

Object.defineProperty(exports, "Ledger", {
  enumerable: true,
  get: function () {
    return Ledger;
  }
});
Object.defineProperty(exports, "storedEventOf", {
  enumerable: true,
  get: function () {
    return storedEventOf;
  }
});