"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_errors = require("./errors.js");
const require_load = require("./load2.js");

// src/workflow/suite/members.ts
async function compileMembers(files, options) {
	const all = [];
	async function compile(file, setups) {
		const member = {
			file,
			setups
		};
		all.push(member);
		const above = setups.at(-1);
		if (above && !above.loaded) return member;
		try {
			member.loaded = await require_load.loadWorkflow(file, {
				...options,
				inheritance: above?.loaded?.bequest()
			});
		} catch (error) {
			if (!(error instanceof require_errors.AgentctlError)) throw error;
			member.fault = error;
		}
		return member;
	}
	const compiled = /* @__PURE__ */ new Map();
	const tests = [];
	for (const { file, folders: found } of files) {
		const folders = [];
		for (const folder of found) {
			const known = compiled.get(folder);
			const own = known ?? {};
			const outer = setupsOf(folders);
			folders.push(own);
			if (known) continue;
			compiled.set(folder, own);
			if (folder.setup) own.setup = await compile(folder.setup, outer);
			if (folder.teardown) own.teardown = await compile(folder.teardown, setupsOf(folders));
		}
		tests.push({
			...await compile(file, setupsOf(folders)),
			folders
		});
	}
	return {
		all,
		tests
	};
}
function setupsOf(folders) {
	return folders.flatMap(({ setup }) => setup ?? []);
}
function faultOf(members) {
	const faults = members.flatMap(({ fault }) => fault ?? []);
	if (faults.length <= 1) return faults[0];
	const diagnostics = faults.flatMap(({ diagnostics: own, message }) => own.length > 0 ? own : {
		code: "yaml_syntax",
		severity: "error",
		message
	});
	return new require_errors.AgentctlError("usage", `${faults.length} files have errors`, { diagnostics });
}

exports.compileMembers = compileMembers;
exports.faultOf = faultOf;