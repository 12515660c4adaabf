"use strict";

// src/kernel/memo.ts
const generations = /* @__PURE__ */ new WeakMap();
function perObject(compute) {
	const known = /* @__PURE__ */ new WeakMap();
	return (object) => {
		const key = generations.get(object) ?? object;
		let value = known.get(key);
		if (value === void 0) known.set(key, value = compute(object));
		return value;
	};
}
function forget(object) {
	generations.set(object, {});
}

Object.defineProperty(exports, "forget", {
  enumerable: true,
  get: function () {
    return forget;
  }
});
Object.defineProperty(exports, "perObject", {
  enumerable: true,
  get: function () {
    return perObject;
  }
});