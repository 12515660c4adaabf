"use strict";

require("./json.js");
const require_group_by = require("./group-by.js");
const require_effect = require("./effect.js");
const require_memo = require("./memo.js");
const require_run = require("./run.js");
const require_render = require("./render.js");
const require_children = require("./children.js");
const require_known_secrets = require("./known-secrets.js");

// src/recovery/graph.ts
var TaskGraph = class {
	plan;
	positions = /* @__PURE__ */ new Map();
	dependents;
	labels;
	labelled;
	reads;
	needs = /* @__PURE__ */ new WeakMap();
	needsOf = (task) => {
		const needs = this.needs.get(task) ?? task.needs.flatMap((id) => this.find(id) ?? []);
		this.needs.set(task, needs);
		return needs;
	};
	constructor(plan) {
		this.plan = plan;
		this.refresh();
	}
	refresh() {
		this.positions = new Map(this.plan.tasks.map(({ id }, position) => [id, position]));
		this.dependents = this.labels = this.labelled = this.reads = void 0;
		this.needs = /* @__PURE__ */ new WeakMap();
		require_memo.forget(this);
	}
	positionOf(taskId) {
		return this.positions.get(taskId) ?? this.plan.tasks.length;
	}
	find(taskId) {
		return this.plan.tasks[this.positionOf(taskId)];
	}
	nameOf(taskId) {
		const undone = require_run.compensatedIdOf(taskId);
		const label = (this.labels ??= require_children.labelsOf(this.plan.tasks)).get(this.find(taskId) ? taskId : undone);
		return label === void 0 ? taskId : this.find(taskId) ? label : require_run.compensationIdOf(label);
	}
	idOf(name) {
		this.labelled ??= new Map(this.plan.tasks.map(({ id }) => [this.nameOf(id), id]));
		const undone = this.labelled.get(require_run.compensatedIdOf(name));
		return this.labelled.get(name) ?? (undone === void 0 ? name : require_run.compensationIdOf(undone));
	}
	dependentsOf({ id }) {
		this.dependents ??= require_group_by.groupPairs(this.plan.tasks.flatMap((dependent) => dependent.needs.map((need) => [need, dependent])));
		return this.dependents.get(id) ?? [];
	}
	ancestorsOf(task, isKnown) {
		const unknownNeeds = (next) => this.needsOf(next).filter((need) => !isKnown?.(need));
		return [...reachable(task, unknownNeeds)].sort((left, right) => this.positionOf(left.id) - this.positionOf(right.id));
	}
	hasAncestor(task, test) {
		for (const ancestor of reachable(task, this.needsOf)) if (test(ancestor)) return true;
		return false;
	}
	readsOf(taskId) {
		return (this.reads ??= this.collectReads()).get(taskId) ?? [];
	}
	collectReads() {
		const { tasks, outputs } = this.plan;
		const reads = require_group_by.groupPairs([...tasks.flatMap((task) => outputReadsIn(require_known_secrets.templatesOf(task), task)), ...outputReadsIn(outputs ? [outputs.template, ...Object.values(outputs.vars)] : [])]);
		for (const task of tasks.toReversed()) {
			if (task.work.type !== "aggregate" && task.work.type !== "loop_aggregate") continue;
			const passedOn = (reads.get(task.id) ?? []).filter(({ path }) => path[0] !== "iterations");
			const { children } = task.work;
			for (const [index, child] of children.entries()) {
				const names = [
					"[*]",
					`${index}`,
					`${index - children.length}`
				];
				const own = passedOn.filter(({ path: [, item, field] }) => names.includes(item ?? "[*]") && (field ?? "output") === "output").map(({ reader, path }) => ({
					reader,
					path: path.slice(3)
				}));
				reads.set(child, [...reads.get(child) ?? [], ...own]);
			}
		}
		return reads;
	}
};
function* reachable(start, neighbours) {
	const found = new Set(neighbours(start));
	for (const task of found) {
		yield task;
		for (const next of neighbours(task)) found.add(next);
	}
}
function outputReadsIn(templates, reader) {
	return templates.flatMap((template) => require_render.pathsOf(template)).filter(([root, , field]) => root === "tasks" && field === "output").map(([, id = "", , ...path]) => [id, {
		reader,
		path
	}]);
}
function startsRegardless(task) {
	return task.always === true || "children" in task.work || task.work.type === "file_boundary";
}

// src/recovery/situation.ts
function hasProbe({ reconcile }, subject) {
	return reconcile !== void 0 || subject?.effect?.probed === true;
}
function outlivesRunner({ nature, mayMutate }) {
	return nature === "external" || nature === "unknown" || mayMutate === true;
}
function localSituation(graph, kinds, run) {
	return {
		graph,
		kinds,
		run,
		attempt: (run.attempts.at(-1)?.attempt ?? 0) + 1,
		newRunner: false,
		earlierRuns: [],
		compensates: false,
		mayOutlastRunner: (taskId) => run.tasks.get(taskId)?.effects.some(require_effect.outlastsRunner) === true,
		subjectOf: () => void 0,
		hasFile: () => true
	};
}
function endOfEarlierRuns({ earlierRuns }) {
	return earlierRuns.at(-1)?.through ?? 0;
}
function earlierRunOf({ earlierRuns }, attempt) {
	return earlierRuns.find(({ through }) => attempt <= through);
}
function isCompensation({ graph }, taskId) {
	return !graph.find(taskId) && require_run.compensatedIdOf(taskId) !== taskId;
}
function gapsOf({ run }) {
	return run.attempts.at(-1)?.gaps ?? [];
}
function isSameCommit({ run, attempt: now }, earlier) {
	const commitOf = (number) => run.attempts.findLast(({ attempt }) => attempt <= number)?.ci?.commit;
	return commitOf(earlier) === commitOf(now);
}

Object.defineProperty(exports, "TaskGraph", {
  enumerable: true,
  get: function () {
    return TaskGraph;
  }
});
Object.defineProperty(exports, "earlierRunOf", {
  enumerable: true,
  get: function () {
    return earlierRunOf;
  }
});
Object.defineProperty(exports, "endOfEarlierRuns", {
  enumerable: true,
  get: function () {
    return endOfEarlierRuns;
  }
});
Object.defineProperty(exports, "gapsOf", {
  enumerable: true,
  get: function () {
    return gapsOf;
  }
});
Object.defineProperty(exports, "hasProbe", {
  enumerable: true,
  get: function () {
    return hasProbe;
  }
});
Object.defineProperty(exports, "isCompensation", {
  enumerable: true,
  get: function () {
    return isCompensation;
  }
});
Object.defineProperty(exports, "isSameCommit", {
  enumerable: true,
  get: function () {
    return isSameCommit;
  }
});
Object.defineProperty(exports, "localSituation", {
  enumerable: true,
  get: function () {
    return localSituation;
  }
});
Object.defineProperty(exports, "outlivesRunner", {
  enumerable: true,
  get: function () {
    return outlivesRunner;
  }
});
Object.defineProperty(exports, "outputReadsIn", {
  enumerable: true,
  get: function () {
    return outputReadsIn;
  }
});
Object.defineProperty(exports, "reachable", {
  enumerable: true,
  get: function () {
    return reachable;
  }
});
Object.defineProperty(exports, "startsRegardless", {
  enumerable: true,
  get: function () {
    return startsRegardless;
  }
});