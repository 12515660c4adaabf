"use strict";

// src/workflow/budgets.ts
function dimensionOf(budget) {
	return budget.replace(/^max(.)/, (_, first) => first.toLowerCase());
}
function asBudgets(limits) {
	const nameOf = (dimension) => `max${dimension.charAt(0).toUpperCase()}${dimension.slice(1)}`;
	return Object.fromEntries(Object.entries(limits).map(([dimension, limit]) => [nameOf(dimension), limit]));
}

Object.defineProperty(exports, "asBudgets", {
  enumerable: true,
  get: function () {
    return asBudgets;
  }
});
Object.defineProperty(exports, "dimensionOf", {
  enumerable: true,
  get: function () {
    return dimensionOf;
  }
});