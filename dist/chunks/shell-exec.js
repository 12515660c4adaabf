"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_status = require("./status.js");
const require_declared_process = require("./declared-process.js");
const require_task_process = require("./task-process.js");
const require_registry = require("./registry.js");

// src/capabilities/process/shell-exec.ts
const shellExec = { async prepare(_input, context) {
	const declared = await require_declared_process.declaredProcess(context);
	return {
		effect: {
			...require_registry.declaredProcessTraits,
			...require_task_process.footprintOf(declared.invocation).effect,
			operation: context.call.kind,
			policyName: require_registry.PROCESS_POLICY_NAME,
			summary: declared.commandLine,
			input: declared.settings,
			reserve: { processOutputBytes: declared.action.combinedOutputLimitBytes }
		},
		async execute(execution) {
			const exited = await (await declared.open(execution))();
			const { exitCode, stdout, stderr } = exited;
			const { expect } = context;
			const output = {
				...require_status.statusOf(true),
				exitCode,
				stdout: stdout.whole ?? null,
				stderr: stderr.whole ?? null
			};
			if ((exitCode === 0 || expect?.statesOutcome) && !expect?.judge(output).length) return output;
			throw expect ? require_task_process.expectFailure(declared.command, exited, output, expect) : require_task_process.exitFailure(declared.command, exited);
		},
		preview: require_task_process.previewOfProcess
	};
} };

exports.shellExec = shellExec;