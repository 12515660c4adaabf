"use strict";

// src/text/plural.ts
function plural(count, noun, nouns = `${noun}s`) {
	return `${count} ${count === 1 ? noun : nouns}`;
}

Object.defineProperty(exports, "plural", {
  enumerable: true,
  get: function () {
    return plural;
  }
});