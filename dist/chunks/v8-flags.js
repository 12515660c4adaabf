"use strict";

// src/bundled/v8-flags.ts
const optimiser = ["wasm-dynamic-tiering", "wasm-tier-up"];
let isCommand = false;
let holders = 0;
const switchedOff = /* @__PURE__ */ new Set();
function allowV8Flags() {
	isCommand = true;
}
function setFlags(prefix, names) {
	if (!isCommand) return;
	for (const name of names) {
		process.getBuiltinModule("node:v8").setFlagsFromString(prefix + name);
		if (prefix === "--") switchedOff.delete(name);
		else switchedOff.add(name);
	}
}
function rememberV8Flags() {
	const then = [...switchedOff];
	return () => {
		setFlags("--", [...switchedOff].filter((name) => !then.includes(name)));
		setFlags("--no-", then.filter((name) => !switchedOff.has(name)));
	};
}
function switchOffWasmOptimiser() {
	if (holders++ === 0) setFlags("--no-", optimiser);
}
function withoutWasmOptimiser(builtins, load) {
	const features = [...optimiser, "wasm-lazy-compilation"];
	for (const name of builtins) process.getBuiltinModule(name);
	if (holders++ === 0) setFlags("--no-", features);
	return load().finally(() => {
		if (--holders === 0) setFlags("--", features);
	});
}

Object.defineProperty(exports, "allowV8Flags", {
  enumerable: true,
  get: function () {
    return allowV8Flags;
  }
});
Object.defineProperty(exports, "rememberV8Flags", {
  enumerable: true,
  get: function () {
    return rememberV8Flags;
  }
});
Object.defineProperty(exports, "switchOffWasmOptimiser", {
  enumerable: true,
  get: function () {
    return switchOffWasmOptimiser;
  }
});
Object.defineProperty(exports, "withoutWasmOptimiser", {
  enumerable: true,
  get: function () {
    return withoutWasmOptimiser;
  }
});