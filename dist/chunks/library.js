"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_errors = require("./errors.js");
const require_control_plane = require("./control-plane.js");

// src/library.ts
const load = () => Promise.resolve().then(() => require("./workflows.js"));
const compileWorkflow = async (...args) => (await load()).compileWorkflow(...args);
const runWorkflow = async (...args) => (await load()).runWorkflow(...args);
const resumeWorkflow = async (...args) => (await load()).resumeWorkflow(...args);

exports.AgentctlError = require_errors.AgentctlError;
exports.ControlPlane = require_control_plane.ControlPlane;
exports.ExecutionBudget = require_control_plane.ExecutionBudget;
exports.Task = require_control_plane.Task;
exports.compileWorkflow = compileWorkflow;
exports.resumeWorkflow = resumeWorkflow;
exports.runWorkflow = runWorkflow;