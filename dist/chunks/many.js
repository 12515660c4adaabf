"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_labels = require("./labels.js");
const require_digest = require("./digest.js");
const require_files = require("./files.js");
const require_templates = require("./templates.js");
const require_json = require("./json.js");
const require_members = require("./members.js");
const require_load = require("./load3.js");
const require_request = require("./request.js");

// src/workflow/suite/prefix.ts
function prefixOf(file) {
	const stem = file.replace(/\.test\.yaml$/, "");
	const word = stem.replace(/[^\p{L}\p{N}_./-]|^-/gu, "_");
	return word === stem && stem === file === /\.ya?ml$/.test(stem) ? word : `${word}-${require_digest.sha256(file).slice(0, 6)}`;
}
function withPrefix(plan, giverOf) {
	const prefix = `${prefixOf(plan.file)}:`;
	const id = (written) => prefix + written;
	const path = (written) => {
		const [root, name = "", ...rest] = written;
		if (root === "setup") return [
			"tasks",
			giverOf(name),
			"output",
			name,
			...rest
		];
		return root === "tasks" ? [
			root,
			id(name),
			...rest
		] : written;
	};
	const { template, templates, call } = require_labels.rewriter(path);
	const rename = require_labels.renamer(id, path);
	const task = (each) => ({
		...rename(each),
		file: plan.file,
		...each.stamp && { stamp: {
			parent: id(each.stamp.parent),
			pattern: id(each.stamp.pattern)
		} }
	});
	const { tasks, outputs, definitions } = plan;
	const agents = require_json.mapValues(definitions.agents, (agent) => ({
		...agent,
		tools: agent.tools.map((tool) => tool.call ? {
			...tool,
			call: call(tool.call)
		} : tool)
	}));
	return {
		...plan,
		tasks: tasks.map(task),
		outputs: outputs && {
			...outputs,
			template: template(outputs.template),
			vars: templates(outputs.vars)
		},
		definitions: {
			...definitions,
			agents
		}
	};
}

// src/workflow/suite/join.ts
function addedId({ file }, name) {
	return `${prefixOf(file)}::${name}`;
}
function joinPlans(tests, blank, base) {
	const joiner = new Joiner(blank, base);
	const foldersOf = ({ fault, folders }) => fault ? [] : folders;
	const lastBelow = new Map(tests.flatMap((test) => foldersOf(test).map((folder) => [folder, test])));
	const starts = /* @__PURE__ */ new Map();
	for (const test of tests) {
		for (const folder of foldersOf(test).filter((each) => !starts.has(each))) {
			starts.set(folder, joiner.lastTasks.length);
			if (folder.setup) joiner.add(folder.setup, {
				role: "setup",
				setup: folder.setup.setups.at(-1)
			});
		}
		joiner.add(test, { setup: test.setups.at(-1) });
		for (const folder of foldersOf(test).toReversed()) {
			const { setup, teardown } = folder;
			if (!teardown || lastBelow.get(folder) !== test) continue;
			const outer = (setup ?? teardown).setups.at(-1);
			joiner.add(teardown, {
				role: "teardown",
				setup: outer,
				after: joiner.lastTasks.slice(starts.get(folder))
			});
		}
	}
	return joiner.toPlan();
}
var Joiner = class {
	blank;
	base;
	lastTasks = [];
	tasks = [];
	files = [];
	sources = {};
	outputs = {};
	constructor(blank, base) {
		this.blank = blank;
		this.base = base;
	}
	add(member, position) {
		const { file, loaded, fault } = member;
		const { role, setup } = position;
		const { tasks: own, sources, outputs, ...settings } = loaded ? withPrefix(loaded.plan, (name) => giverOf(member, name)) : {
			...this.blank,
			file,
			tasks: [faultTaskOf(member)]
		};
		const requires = setup && !fault ? addedId(setup, setup.loaded ? "outputs" : "file") : void 0;
		const tasks = placed(member, own, position, requires);
		if (loaded && (outputs ?? role === "setup")) {
			const end = addedTask(member, "outputs", {
				type: "file_boundary",
				outputs: outputs?.template ?? { map: {} }
			}, lastOf(tasks));
			tasks.push({
				...end,
				...outputs && {
					vars: outputs.vars,
					origin: outputs.origin
				}
			});
			for (const name of role ? [] : Object.keys(require_templates.fieldsOf(outputs?.template))) this.outputs[`${prefixOf(file)}:${name}`] = { expression: { path: [
				"tasks",
				end.id,
				"output",
				name
			] } };
		}
		for (const id of lastOf(tasks)) this.lastTasks.push(id);
		this.tasks.push(tasks);
		Object.assign(this.sources, sources);
		const inherited = member.setups.flatMap((each) => each.loaded ? each.file : []);
		const base = require_files.displayPath(this.base, loaded?.base ?? this.base);
		if (inherited.length > 0) settings.setups = inherited;
		this.files.push({
			settings,
			sources: [...Object.keys(sources), ...inherited],
			base,
			role,
			requires
		});
	}
	toPlan() {
		const { blank, files, sources, outputs } = this;
		const settings = files.map((file) => file.settings);
		const reads = [...new Set(settings.flatMap(({ env }) => env?.reads ?? []))];
		const packFiles = settings.flatMap((each) => Object.entries(each.packFiles ?? {}));
		const tasks = this.tasks.flat();
		const workflowDigest = require_digest.digestOf(settings.map(({ file, workflowDigest: digest }) => [file, digest]));
		const origin = {
			file: blank.file,
			path: []
		};
		return {
			...blank,
			files,
			sources,
			tasks,
			workflowDigest,
			planDigest: require_digest.planDigestOf(workflowDigest, tasks),
			...reads.length > 0 && { env: {
				values: {},
				vars: {},
				reads
			} },
			...packFiles.length > 0 && { packFiles: Object.fromEntries(packFiles) },
			...Object.keys(outputs).length > 0 && { outputs: {
				template: { map: outputs },
				vars: {},
				origin
			} }
		};
	}
};
function giverOf(member, name) {
	const gives = ({ loaded }) => Object.hasOwn(require_templates.fieldsOf(loaded?.plan.outputs?.template), name);
	return addedId(member.setups.findLast(gives) ?? member, "outputs");
}
function placed(member, tasks, { after }, requires) {
	const below = (id) => tasks.map((task) => task.needs.length > 0 ? task : {
		...task,
		needs: [id]
	});
	if (!after) return requires === void 0 ? tasks : below(requires);
	const start = addedTask(member, "start", {
		type: "file_boundary",
		outputs: { map: {} }
	}, after);
	return [start, ...below(start.id)].map((task) => ({
		...task,
		always: true,
		teardown: true,
		...!task.always && task !== start && { heedsOwnFile: true }
	}));
}
function lastOf(tasks) {
	const needed = new Set(tasks.flatMap(({ needs }) => needs));
	return tasks.flatMap(({ id }) => needed.has(id) ? [] : id);
}
function addedTask(member, name, work, needs) {
	const { file } = member;
	return {
		...require_labels.plainTask(addedId(member, name), {
			file,
			path: []
		}, work, needs, "stop"),
		file
	};
}
function faultTaskOf(member) {
	return {
		...addedTask(member, "file", {
			type: "file_fault",
			failure: member.fault && failureOf(member.fault)
		}, []),
		name: "compiles"
	};
}
function failureOf({ message, hint, diagnostics }) {
	const findings = diagnostics.filter(({ severity }) => severity === "error").map(({ message: text, help, span }) => ({
		message: help ? `${text} (${help})` : text,
		span
	}));
	return {
		kind: "error",
		message,
		hint,
		findings,
		context: [],
		span: findings[0]?.span
	};
}

// src/workflow/suite/many.ts
async function loadMany(files, request, options) {
	const { workingDirectory, workspace = "." } = options;
	const { all, tests } = await require_members.compileMembers(files, options);
	const fault = require_members.faultOf(all);
	const compiled = all.flatMap(({ loaded }) => loaded ?? []);
	const runnable = tests.flatMap(({ loaded }) => loaded?.plan ?? []);
	const [sample] = runnable;
	if (!sample) throw fault ?? require_load.nothingPicked(request);
	if (!fault) require_load.assertEachPicks(runnable.map((plan) => [plan, prefixOf(plan.file)]), request);
	const picked = tests.flatMap((test) => {
		if (!test.loaded) return test;
		const plan = require_load.pickTasks(test.loaded.plan, request, prefixOf(test.file));
		return plan.tasks.length > 0 ? {
			...test,
			loaded: {
				...test.loaded,
				plan
			}
		} : [];
	});
	if (picked.length === 0) throw require_load.nothingPicked(request);
	const base = (0, node_path.resolve)(workingDirectory, workspace);
	const blank = blankPlan(require_request.subjectOf(request.paths, workingDirectory), sample);
	const plan = {
		...joinPlans(require_load.pickShard(picked, request.shard), blank, base),
		request
	};
	const running = new Set(plan.files?.map(({ settings }) => settings.file));
	return {
		plan,
		base,
		fault,
		warnings: compiled.flatMap((each) => running.has(each.plan.file) ? warningsOf(each) : []),
		screen: (given) => ({
			inputs: given,
			slips: [...fault ? [] : unknownNames(compiled, given, options.vars), ...misfits(compiled, given)]
		})
	};
}
function warningsOf({ warnings, screen }) {
	const foreign = new Set(screen({}).slips.flatMap(({ isUnknown, message }) => isUnknown ? message : []));
	return warnings.filter(({ message }) => !foreign.has(message));
}
function unknownNames(compiled, inputs, vars = {}) {
	const unknown = (noun, given) => {
		const known = new Set(compiled.flatMap(({ names }) => [...names[noun]]));
		return Object.keys(given).filter((name) => !known.has(name)).map((name) => require_labels.unknownName(noun, name, known, "no file declares or reads"));
	};
	return [...unknown("input", inputs), ...unknown("variable", vars)];
}
function misfits(compiled, given) {
	return compiled.flatMap(({ plan, screen }) => screen(given).slips.flatMap((slip) => slip.isUnknown ? [] : {
		...slip,
		message: `${plan.file}: ${slip.message}`
	}));
}
function blankPlan(subject, { policy, runtime, definitions }) {
	const { longTermMemory } = definitions;
	return {
		name: subject === "." ? "tests" : subject,
		file: subject,
		workflowDigest: "",
		planDigest: "",
		sources: {},
		inputs: {},
		memory: {},
		tasks: [],
		policy,
		runtime: {
			maxConcurrency: 1,
			defaultTimeoutSeconds: runtime.defaultTimeoutSeconds,
			limits: {}
		},
		compensation: {
			onFailure: "manual",
			approval: "policy"
		},
		definitions: {
			actions: {},
			providers: {},
			agents: {},
			tools: {},
			mcpServers: {},
			a2aPeers: {},
			longTermMemory
		}
	};
}

exports.loadMany = loadMany;