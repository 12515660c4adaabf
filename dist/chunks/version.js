"use strict";

// src/kernel/version.ts
const version = "1.2.0";

Object.defineProperty(exports, "version", {
  enumerable: true,
  get: function () {
    return version;
  }
});