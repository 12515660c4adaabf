"use strict";

const require_memo = require("./memo.js");
const require_run = require("./run.js");

// src/report/task-names.ts
const byId = require_memo.perObject((outlines) => new Map(outlines.map((each) => [each.id, each])));
function outlineById({ outlines }, taskId) {
	const plan = outlines.findLast((each) => byId(each).has(taskId));
	return plan && byId(plan).get(taskId);
}
function titleOf(run, taskId) {
	const outline = outlineById(run, taskId);
	if (!outline) {
		const undone = require_run.compensatedIdOf(taskId);
		return undone === taskId ? taskId : require_run.compensationIdOf(titleOf(run, undone));
	}
	const { name, label = "", file } = outline;
	if (name !== void 0) return name;
	const itemStart = label.indexOf("[");
	const parentName = itemStart > 0 ? outlineById(run, label.slice(0, itemStart))?.name : void 0;
	if (parentName !== void 0) return `${parentName} ${label.slice(itemStart)}`;
	const id = require_run.labelOrId(outline);
	return file === void 0 ? id : id.slice(id.indexOf(":") + 1);
}
function fileOf(run, taskId) {
	return outlineById(run, require_run.compensatedIdOf(taskId))?.file;
}
function taskNameOf(run, taskId) {
	const file = fileOf(run, taskId);
	return file === void 0 ? titleOf(run, taskId) : `${file} › ${titleOf(run, taskId)}`;
}

Object.defineProperty(exports, "fileOf", {
  enumerable: true,
  get: function () {
    return fileOf;
  }
});
Object.defineProperty(exports, "outlineById", {
  enumerable: true,
  get: function () {
    return outlineById;
  }
});
Object.defineProperty(exports, "taskNameOf", {
  enumerable: true,
  get: function () {
    return taskNameOf;
  }
});
Object.defineProperty(exports, "titleOf", {
  enumerable: true,
  get: function () {
    return titleOf;
  }
});