"use strict";

// src/cli/agentctl/ready/list.ts
const readyWorkflows = {
	review: {
		help: "Write an agent that reviews pull requests, in place of the first workflow",
		load: async () => (await Promise.resolve().then(() => require("./review.js"))).reviewFiles
	},
	explain: {
		help: "Write an agent that explains why the tests failed, in place of the first workflow",
		load: async () => (await Promise.resolve().then(() => require("./explain2.js"))).explainFiles
	}
};

Object.defineProperty(exports, "readyWorkflows", {
  enumerable: true,
  get: function () {
    return readyWorkflows;
  }
});