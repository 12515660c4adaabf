"use strict";

const require_json = require("./json.js");
const require_labels = require("./labels.js");
const require_params = require("./params.js");

// src/workflow/tasks/computed-children.ts
function withChildren(tasks, list, children) {
	const { parent } = list.work;
	const pattern = require_labels.patternOfList(list, tasks);
	const ids = children.map(({ itemId }) => require_labels.childIdOf(parent, itemId));
	return tasks.flatMap((task) => {
		if (task.id === list.id) return list.work.pattern ? task : {
			...list,
			work: {
				...list.work,
				pattern
			}
		};
		if (task.id !== parent) return task.stamp?.parent === parent ? [] : task;
		const gatherer = {
			...task,
			work: {
				type: "aggregate",
				children: ids
			},
			needs: [list.id, ...ids]
		};
		return [...children.flatMap((child, index) => stamped(pattern, list, child, index)), gatherer];
	});
}
function stamped(pattern, { work }, child, index) {
	const { parent, as, key, name } = work;
	const { itemId, item, shown = null, label } = child;
	const written = {
		[as]: shown,
		foreachIndex: index
	};
	const tasks = require_labels.stamp(pattern, index, {
		id: require_labels.childIdOf(parent, itemId),
		known: {
			parent,
			itemId,
			label
		},
		written,
		vars: {
			...item !== void 0 && { [as]: { literal: item } },
			foreachIndex: { literal: index }
		},
		key: key === void 0 ? void 0 : require_json.valueAt(shown, require_labels.segmentsOf(key))
	});
	const own = tasks.at(-1);
	const textOf = (value = null) => value === null || require_json.isJsonObject(value) || Array.isArray(value) ? "…" : require_params.asText(value);
	if (own && name) own.name = require_labels.nameFrom(name, (path) => textOf(require_json.valueAt(written, path.slice(1))));
	return tasks;
}
function childrenIn({ taskId, itemIds, items, tasks }) {
	const labels = new Map(items ? [] : tasks.map(({ id, label }) => [id, label]));
	return itemIds.map((itemId, index) => {
		const item = items?.[index];
		return {
			itemId,
			item,
			shown: item,
			label: labels.get(require_labels.childIdOf(taskId, itemId))
		};
	});
}
function withLists(plan, lists) {
	const own = plan.tasks.filter(require_labels.isList);
	if (own.length === 0) return plan;
	let tasks = [...plan.tasks];
	for (const list of own) {
		const record = lists.get(list.work.parent);
		if (record) tasks = withChildren(tasks, list, childrenIn(record));
	}
	return {
		...plan,
		tasks
	};
}
function storedPlanOf({ workflow: { plan }, lists }) {
	return plan && withLists(plan, lists);
}

Object.defineProperty(exports, "childrenIn", {
  enumerable: true,
  get: function () {
    return childrenIn;
  }
});
Object.defineProperty(exports, "storedPlanOf", {
  enumerable: true,
  get: function () {
    return storedPlanOf;
  }
});
Object.defineProperty(exports, "withChildren", {
  enumerable: true,
  get: function () {
    return withChildren;
  }
});
Object.defineProperty(exports, "withLists", {
  enumerable: true,
  get: function () {
    return withLists;
  }
});