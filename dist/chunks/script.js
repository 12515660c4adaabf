"use strict";

// src/kernel/script.ts
const BASH_WORDS = [
	"bash",
	"--noprofile",
	"--norc",
	"-eo",
	"pipefail",
	"-c"
];
function valueVariable(index) {
	return `AGENTCTL_VALUE_${index + 1}`;
}

Object.defineProperty(exports, "BASH_WORDS", {
  enumerable: true,
  get: function () {
    return BASH_WORDS;
  }
});
Object.defineProperty(exports, "valueVariable", {
  enumerable: true,
  get: function () {
    return valueVariable;
  }
});