"use strict";

// src/kernel/effect.ts
const pureTraits = {
	effectClass: "pure",
	risk: "low",
	idempotency: "pure",
	scope: "runner"
};
const harmlessClasses = /* @__PURE__ */ new Set([
	"pure",
	"internal_state",
	"observe",
	"model"
]);
function mutates({ effectClass }) {
	return !harmlessClasses.has(effectClass);
}
function outlastsRunner(effect) {
	return mutates(effect) && effect.scope !== "runner";
}
function safeToRepeat(effect) {
	return !mutates(effect) || effect.idempotency !== "at_most_once" && effect.idempotency !== "unknown";
}

Object.defineProperty(exports, "mutates", {
  enumerable: true,
  get: function () {
    return mutates;
  }
});
Object.defineProperty(exports, "outlastsRunner", {
  enumerable: true,
  get: function () {
    return outlastsRunner;
  }
});
Object.defineProperty(exports, "pureTraits", {
  enumerable: true,
  get: function () {
    return pureTraits;
  }
});
Object.defineProperty(exports, "safeToRepeat", {
  enumerable: true,
  get: function () {
    return safeToRepeat;
  }
});