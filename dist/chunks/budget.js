"use strict";

// src/kernel/budget.ts
function addUsage(total, more, factor = 1) {
	const sum = { ...total };
	for (const [dimension, amount = 0] of Object.entries(more)) sum[dimension] = (sum[dimension] ?? 0) + factor * amount;
	return sum;
}
function amountOf(usage, dimension) {
	if (dimension === "totalTokens") return (usage.inputTokens ?? 0) + (usage.outputTokens ?? 0) + (usage.tokens ?? 0);
	return usage[dimension] ?? 0;
}
var Budget = class {
	limits;
	used;
	reserved = {};
	waiting = [];
	constructor(limits, used = {}) {
		this.limits = limits;
		this.used = used;
	}
	reserve(amounts) {
		const reserved = addUsage(this.reserved, amounts);
		const overrun = this.overrunOf(addUsage(this.used, reserved), amounts);
		if (!overrun) this.reserved = reserved;
		return overrun;
	}
	overrunAlone(amounts) {
		return this.overrunOf(addUsage(this.used, amounts), amounts);
	}
	onNextSettlement(listener) {
		this.waiting.push(listener);
	}
	settle(reservation, spent) {
		this.reserved = addUsage(this.reserved, reservation, -1);
		this.used = addUsage(this.used, spent);
		for (const listener of this.waiting.splice(0)) listener();
		return this.overrunOf(this.used, spent);
	}
	overrunOf(total, change) {
		for (const [dimension, limit = 1e400] of Object.entries(this.limits)) {
			const attempted = amountOf(total, dimension);
			if (attempted > limit && amountOf(change, dimension) > 0) return {
				dimension,
				limit,
				attempted
			};
		}
	}
};

Object.defineProperty(exports, "Budget", {
  enumerable: true,
  get: function () {
    return Budget;
  }
});
Object.defineProperty(exports, "addUsage", {
  enumerable: true,
  get: function () {
    return addUsage;
  }
});
Object.defineProperty(exports, "amountOf", {
  enumerable: true,
  get: function () {
    return amountOf;
  }
});