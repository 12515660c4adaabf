"use strict";

// src/capabilities/memory/traits.ts
const LONGEST_NAME = 1024;
const searchModes = [
	"text",
	"vector",
	"hybrid"
];
const recallTraits = {
	effectClass: "observe",
	risk: "low",
	idempotency: "keyed",
	scope: "external"
};
const storeTraits = {
	effectClass: "external_mutate",
	risk: "medium",
	idempotency: "keyed",
	scope: "external"
};

Object.defineProperty(exports, "LONGEST_NAME", {
  enumerable: true,
  get: function () {
    return LONGEST_NAME;
  }
});
Object.defineProperty(exports, "recallTraits", {
  enumerable: true,
  get: function () {
    return recallTraits;
  }
});
Object.defineProperty(exports, "searchModes", {
  enumerable: true,
  get: function () {
    return searchModes;
  }
});
Object.defineProperty(exports, "storeTraits", {
  enumerable: true,
  get: function () {
    return storeTraits;
  }
});