"use strict";

// src/github/exit.ts
function exitOncePrinted() {
	process.stdout.write("", () => process.stderr.write("", () => process.exit()));
}

Object.defineProperty(exports, "exitOncePrinted", {
  enumerable: true,
  get: function () {
    return exitOncePrinted;
  }
});