"use strict";

const require_dist = require("./dist3.js");

// node_modules/zod/v4/classic/coerce.js
function number(params) {
	return require_dist._coercedNumber(require_dist.ZodNumber, params);
}

Object.defineProperty(exports, "number", {
  enumerable: true,
  get: function () {
    return number;
  }
});