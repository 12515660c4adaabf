"use strict";

// src/store/default-database.ts
const defaultDatabase = ".agentctl/runtime.db";

Object.defineProperty(exports, "defaultDatabase", {
  enumerable: true,
  get: function () {
    return defaultDatabase;
  }
});