"use strict";

// src/capabilities/workspace/git-settings.ts
function settingVariables(settings) {
	return {
		GIT_CONFIG_COUNT: String(settings.length),
		...Object.fromEntries(settings.flatMap(([key, value], i) => [[`GIT_CONFIG_KEY_${i}`, key], [`GIT_CONFIG_VALUE_${i}`, value]]))
	};
}

Object.defineProperty(exports, "settingVariables", {
  enumerable: true,
  get: function () {
    return settingVariables;
  }
});