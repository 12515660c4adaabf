"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_memo = require("./memo.js");
const require_run = require("./run.js");
const require_files = require("./files3.js");
const require_lines = require("./lines.js");
const require_untrusted = require("./untrusted.js");
const require_wording = require("./wording.js");
const require_json = require("./json.js");
const require_task_names = require("./task-names.js");
const require_task_output = require("./task-output.js");
const require_task_rows = require("./task-rows.js");

// src/report/status-line.ts
const ERASE_LINE = "\r\x1B[2K";
const REDRAW_MS = 200;
var StatusLine = class {
	write;
	columns;
	describeProgress;
	running = /* @__PURE__ */ new Map();
	timer;
	isDrawn = false;
	constructor(write, columns, describeProgress) {
		this.write = write;
		this.columns = columns;
		this.describeProgress = describeProgress;
	}
	add(id, name) {
		if (!this.running.has(id)) this.running.set(id, {
			name,
			startedMs: Date.now()
		});
		this.timer ??= setInterval(() => this.draw(), REDRAW_MS).unref();
	}
	remove(id) {
		this.running.delete(id);
	}
	erase() {
		if (this.isDrawn) this.write(ERASE_LINE);
		this.isDrawn = false;
	}
	close() {
		clearInterval(this.timer);
		this.timer = void 0;
		this.running.clear();
		this.erase();
	}
	draw() {
		if (this.running.size === 0) return;
		const names = [...this.running.values()].map(({ name, startedMs }) => `${name} ${Math.floor((Date.now() - startedMs) / 1e3)} s`);
		const room = this.columns() - 1;
		let text = require_wording.clip(require_untrusted.defuseLine(`${require_files.looks.running.mark} ${this.describeProgress()}: ${names.join(", ")}`), room);
		while (text.length > 2 && require_lines.widthOf(text) > room) text = require_wording.clip(text, text.length - 1);
		this.write(ERASE_LINE + text);
		this.isDrawn = true;
	}
};

// src/report/streamed-text.ts
function streamedText(print) {
	const unfinished = /* @__PURE__ */ new Map();
	return (event, run) => {
		const { task = "" } = event;
		if (event.kind !== "stream.emitted" && !unfinished.has(task)) return;
		const isText = event.kind === "stream.emitted" && event.facts.type === "response.output_text.delta";
		const delta = isText ? require_json.valueAt(event.values?.payload, ["delta"]) ?? "[…]\n" : void 0;
		const text = (unfinished.get(task) ?? "") + (typeof delta === "string" ? delta : "");
		const end = isText ? text.lastIndexOf("\n") + 1 : text.length;
		if (end > 0) print(require_task_names.taskNameOf(run, task), text.slice(0, end));
		if (end < text.length) unfinished.set(task, text.slice(end));
		else unfinished.delete(task);
	};
}

// src/report/progress.ts
var progress_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ progressPrinter: () => progressPrinter });
const filesIn = require_memo.perObject(({ tasks }) => require_files.groupByFile(tasks));
function progressPrinter(write, { colour, live, columns = () => 80 }) {
	const ended = /* @__PURE__ */ new Set();
	const awaited = /* @__PURE__ */ new Map();
	let [total, failed] = [0, 0];
	const describe = () => `${ended.size} of ${total} done${failed > 0 ? `, ${failed} failed` : ""}`;
	const status = live ? new StatusLine(write, columns, describe) : void 0;
	const around = (print) => {
		status?.erase();
		return print();
	};
	const print = (lines) => around(() => write(`${require_lines.renderLines(lines, colour)}\n`));
	const printFile = (run, file) => {
		awaited.delete(file);
		print(fileLines(run, file));
	};
	const streamed = streamedText((name, text) => around(() => write(require_task_output.taskOutput(name, text).toString())));
	function taskEnded(run, id) {
		const outline = require_task_names.outlineById(run, id);
		const row = require_task_rows.taskRowOf(run, outline ?? {
			id,
			kind: "none",
			needs: []
		});
		status?.remove(id);
		ended.add(id);
		if (require_files.standingOf(row) === "failed") failed++;
		const file = outline?.file;
		if (file === void 0) {
			print([taskLine(row, row.name)]);
			return;
		}
		const others = awaited.get(file) ?? unendedIn(run, file);
		others.delete(id);
		awaited.set(file, others);
		if (others.size === 0) printFile(run, file);
	}
	const listener = (event, run) => {
		const { kind, task = "" } = event;
		streamed(event, run);
		total = Math.max(run.workflow.tasks.length, ended.size);
		if (kind === "task.started") status?.add(task, require_task_names.taskNameOf(run, task));
		if (kind === "task.ended") taskEnded(run, task);
		if (kind !== "attempt.ended") return;
		status?.close();
		for (const file of [...awaited.keys()]) printFile(run, file);
	};
	return Object.assign(listener, { around });
}
function unendedIn(run, file) {
	const ids = (filesIn(run.workflow).get(file) ?? []).map(({ id }) => id);
	return new Set(ids.filter((id) => !require_run.historyOf(run, id).current || endedEarlier(run, id)));
}
function endedEarlier(run, id) {
	const { current } = require_run.historyOf(run, id);
	return current !== void 0 && current.attempt !== run.attempts.at(-1)?.attempt;
}
function fileLines(run, file) {
	const tasks = (filesIn(run.workflow).get(file) ?? []).map((outline) => require_task_rows.taskRowOf(run, outline)).filter(require_task_rows.isShown);
	const row = require_files.fileRowOf(file, tasks);
	const { mark, style } = require_files.looks[row.standing];
	const lines = (require_files.isQuiet(row) ? [] : tasks.filter(({ id }) => !endedEarlier(run, id))).map((task) => taskLine(task, task.title));
	return [[
		[style, `${mark} `],
		file,
		["dim", `  ${require_files.tally(tasks)}`]
	], ...require_lines.indented(lines, 2)];
}
function taskLine(task, name) {
	const { mark, style } = require_files.looks[require_files.standingOf(task)];
	const notes = require_files.notesOn(task);
	const line = [[style, `${mark} `], name];
	return notes.length > 0 ? [...line, ["dim", `  ${notes.join(", ")}`]] : line;
}

Object.defineProperty(exports, "progressPrinter", {
  enumerable: true,
  get: function () {
    return progressPrinter;
  }
});
Object.defineProperty(exports, "progress_exports", {
  enumerable: true,
  get: function () {
    return progress_exports;
  }
});