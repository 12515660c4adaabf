"use strict";

// src/operations/mocks/events.ts
const counterOf = {
	"http.hit": "http_hits",
	"http.unmatched": "http_unmatched",
	"http.body_parse_skipped": "http_body_parse_skipped",
	"http.error": "http_errors",
	"capture.missing": "captures_missing"
};
const unusedCounters = [
	"kafka_reactions",
	"kafka_skipped",
	"kafka_errors",
	"grpc_hits",
	"grpc_unmatched",
	"grpc_errors"
];
var Tally = class {
	counters = Object.fromEntries([...Object.values(counterOf), ...unusedCounters].map((name) => [name, 0]));
	add({ event }) {
		this.counters[counterOf[event]] = (this.counters[counterOf[event]] ?? 0) + 1;
	}
};
function isMockEvent(line) {
	return typeof line.event === "string" && Object.hasOwn(counterOf, line.event);
}
function isFailure(event) {
	return event.event !== "http.hit";
}
function describeFailure(failure) {
	const request = `${failure.method} ${failure.path}`;
	if (failure.event === "http.unmatched") {
		const { nearest } = failure;
		return `no stub matches ${request}${(nearest && `; the nearest is ${nearest.stub} (${nearest.method} ${nearest.path}): ${nearest.differs}`) ?? ""}`;
	}
	const reason = "reason" in failure ? failure.reason : `the capture ${failure.name} found nothing at ${failure.from}`;
	return `${failure.stub === void 0 ? "the mocks" : `the stub ${failure.stub}`} could not answer ${request}: ${reason}`;
}

Object.defineProperty(exports, "Tally", {
  enumerable: true,
  get: function () {
    return Tally;
  }
});
Object.defineProperty(exports, "describeFailure", {
  enumerable: true,
  get: function () {
    return describeFailure;
  }
});
Object.defineProperty(exports, "isFailure", {
  enumerable: true,
  get: function () {
    return isFailure;
  }
});
Object.defineProperty(exports, "isMockEvent", {
  enumerable: true,
  get: function () {
    return isMockEvent;
  }
});