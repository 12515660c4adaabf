"use strict";

const require_plural = require("./plural.js");
const require_wording = require("./wording.js");
const require_verdict = require("./verdict.js");
const require_files = require("./files3.js");

// src/report/graph.ts
const MAX_UNGROUPED_TASKS = 24;
const MAX_STAGES = 8;
const MAX_STAGES_ACROSS = 5;
const MAX_SINGLED_OUT = 3;
const MAX_TITLE_LENGTH = 32;
const troubles = /* @__PURE__ */ new Set([
	"failed",
	"blocked",
	"waiting_for_approval",
	"running"
]);
function graphOf(tasks) {
	const depths = depthsOf(tasks);
	const depthOf = ({ id }) => depths.get(id) ?? 0;
	const isGrouped = tasks.length > MAX_UNGROUPED_TASKS;
	const alone = isGrouped ? tasks.filter((task) => troubles.has(require_files.standingOf(task))).slice(0, MAX_SINGLED_OUT) : tasks;
	const starts = stageStarts([...new Set(depths.values())], alone.map(depthOf), isGrouped);
	const groups = /* @__PURE__ */ new Map();
	for (const task of tasks) {
		const stage = starts.findLastIndex((start) => start <= depthOf(task));
		const key = alone.includes(task) ? `task ${task.id}` : `stage ${stage} ${require_files.standingOf(task)}`;
		const group = groups.get(key);
		if (group) group.members.push(task);
		else groups.set(key, {
			stage,
			members: [task]
		});
	}
	const ordered = [...groups.values()].sort((left, right) => left.stage - right.stage);
	return {
		nodes: ordered.map(nodeOf),
		edges: edgesOf(ordered),
		isGrouped
	};
}
function runsDownwards({ nodes }) {
	return nodes.some(({ stage }) => stage >= MAX_STAGES_ACROSS);
}
function describeGraph({ tasks, run }, { isGrouped }) {
	const note = isGrouped ? " Tasks in the same state share a box." : "";
	return `${require_files.tally(tasks)} in ${require_wording.formatDuration(run?.wallTimeMs ?? 0)}.${note}`;
}
function depthsOf(tasks) {
	const depths = /* @__PURE__ */ new Map();
	for (const { id, needs } of tasks) depths.set(id, needs.reduce((depth, need) => Math.max(depth, (depths.get(need) ?? 0) + 1), 0));
	return depths;
}
function stageStarts(depths, ofInterest, isGrouped) {
	const ascending = (left, right) => left - right;
	if (!isGrouped || depths.length <= MAX_STAGES) return depths.sort(ascending);
	return [.../* @__PURE__ */ new Set([
		0,
		1,
		...ofInterest.flatMap((depth) => [depth, depth + 1]),
		depths.length - 1
	])].filter((depth) => depth < depths.length).sort(ascending);
}
function nodeOf({ stage, members }) {
	const [first] = members;
	const standing = require_files.standingOf(first);
	const { mark, word } = require_files.looks[standing];
	const name = (task) => require_wording.clip(task.name, MAX_TITLE_LENGTH);
	const [title, caption] = members.length === 1 ? [name(first), standing === "succeeded" ? first.kind : word] : [`${require_plural.plural(members.length, "task")} ${word}`, `${name(first)} … ${name(members.at(-1) ?? first)}`];
	return {
		title: `${mark} ${title}`,
		caption,
		standing,
		stage
	};
}
function edgesOf(groups) {
	const indexes = new Map(groups.flatMap(({ members }, index) => members.map(({ id }) => [id, index])));
	const ancestors = [];
	return groups.flatMap(({ members }, to) => {
		const parents = [...new Set(members.flatMap(({ needs }) => needs.flatMap((need) => indexes.get(need) ?? [])))].filter((from) => from < to);
		const implied = new Set(parents.flatMap((from) => [...ancestors[from] ?? []]));
		ancestors[to] = /* @__PURE__ */ new Set([...parents, ...implied]);
		return parents.filter((from) => !implied.has(from)).map((from) => [from, to]);
	});
}

// src/report/tables.ts
function uncheckedTable({ run, tasks }) {
	return taskTable("Assertions that were not checked", require_verdict.uncheckedAssertions(run?.mode, tasks));
}
const MAX_QUIET_FILES = 10;
function filesTable({ tasks }) {
	const files = require_files.filesOf(tasks);
	const quiet = files.filter(require_files.isQuiet);
	const isFew = quiet.length <= MAX_QUIET_FILES;
	const rows = [...files.filter((file) => !require_files.isQuiet(file)), ...isFew ? quiet : []].map(({ file, standing, tasks: own }) => [
		`\`${file}\``,
		`${require_files.looks[standing].mark} ${require_files.looks[standing].word}`,
		require_files.tally(own)
	]);
	const together = ["succeeded", "heldEarlier"].flatMap((standing) => {
		const alike = isFew ? [] : quiet.filter((file) => file.standing === standing);
		const { mark, word } = require_files.looks[standing];
		const counts = require_files.tally(alike.flatMap((file) => file.tasks));
		return alike.length > 0 ? [[
			require_plural.plural(alike.length, "file"),
			`${mark} ${word}`,
			counts
		]] : [];
	});
	return {
		heading: "Files",
		columns: [
			"File",
			"State",
			"Tasks"
		],
		rows: [...rows, ...together]
	};
}
function accountTables({ tasks, effects, decisions, spend, coverage }) {
	const skipped = require_files.filesOf(tasks).filter(({ standing }) => standing === "heldEarlier");
	const skippedTasks = new Set(skipped.flatMap((file) => file.tasks));
	const reused = tasks.filter((task) => task.reusedFrom && !skippedTasks.has(task));
	const lasting = new Set(effects.filter(({ scope }) => scope !== "runner").map(({ taskName }) => taskName));
	const repeated = tasks.filter(({ executedAgain, file, name }) => executedAgain && (!file || lasting.has(name)));
	return [
		taskTable("Flaky", tasks.filter(({ failedIn }) => failedIn !== void 0)),
		{
			heading: "Operations that nothing called",
			columns: ["Operation", "Contract"],
			rows: coverage.flatMap(({ file, uncalled }) => uncalled.map((name) => [`\`${name}\``, file]))
		},
		taskTable("Reused", reused),
		taskTable("Executed again", repeated),
		{
			heading: "Decisions",
			columns: [
				"Decision",
				"By",
				"Through",
				"Attempt"
			],
			rows: decisions.map(({ verb, taskName, actor, source, attempt }) => [
				`\`${[verb, taskName].join(" ").trim()}\``,
				actor,
				source ? `\`${source}\`` : "a command",
				String(attempt)
			])
		},
		{
			heading: "Spend",
			columns: [
				"Budget",
				"Used",
				"Limit"
			],
			rows: spend.map(({ label, used, limit = "none", exhausted }) => [
				label,
				used,
				exhausted ? `${limit} (ran out)` : limit
			])
		}
	];
}
function taskTable(heading, tasks) {
	return {
		heading,
		columns: [
			"Task",
			"Kind",
			"State",
			"Why"
		],
		rows: tasks.map((task) => [
			`\`${task.name}\``,
			task.kind,
			require_files.describeState({
				...task,
				reason: void 0
			}),
			task.reason ?? ""
		])
	};
}

Object.defineProperty(exports, "accountTables", {
  enumerable: true,
  get: function () {
    return accountTables;
  }
});
Object.defineProperty(exports, "describeGraph", {
  enumerable: true,
  get: function () {
    return describeGraph;
  }
});
Object.defineProperty(exports, "filesTable", {
  enumerable: true,
  get: function () {
    return filesTable;
  }
});
Object.defineProperty(exports, "graphOf", {
  enumerable: true,
  get: function () {
    return graphOf;
  }
});
Object.defineProperty(exports, "runsDownwards", {
  enumerable: true,
  get: function () {
    return runsDownwards;
  }
});
Object.defineProperty(exports, "uncheckedTable", {
  enumerable: true,
  get: function () {
    return uncheckedTable;
  }
});